/* One question put to Montjoy's players, which another thread can answer. */
#pragma once

#include "opponent/mj-player.h"

typedef struct {
  MjState *state;
  MjPlayer *players[2]; /* in the order of the sides; either may be NULL */

  /* The answer. */
  MjAdvice *advice; /* or NULL, if it was cancelled */
  const char *side; /* whose it is */
  /* With no order now, a later step of the enemy's bound in which there would be one; or NULL. */
  const char *wanted_step;
} MjThought;

/* It has a copy of the state, and takes the players. */
MjThought *mj_thought_new(const MjState *state, MjPlayer *players[2]);
void mj_thought_free(MjThought *thought);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjThought, mj_thought_free)

void mj_think(MjThought *thought, GCancellable *cancellable);
