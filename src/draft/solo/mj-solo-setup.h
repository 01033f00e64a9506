/* Who plays what in a battle or a campaign, as the window lets it be chosen. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "engine/run/mj-opponent-order.h"

typedef struct {
  GHashTable *taken; /* the interned ids of the sides and commands that Montjoy plays */
  MjCharacter character;
  gboolean hides_hits;
} MjSoloSetup;

/* As things stand; with NULL, Montjoy plays nothing. */
MjSoloSetup mj_solo_setup_of(const MjState *state);
void mj_solo_setup_clear(MjSoloSetup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjSoloSetup, mj_solo_setup_clear)

/* Gives the orders that make it so, and no others. */
gboolean mj_solo_setup_apply(const MjSoloSetup *setup, MjBattle *battle, GError **error);

gboolean mj_can_hide_hits(const MjState *state);
/* The id of the side that plays against Montjoy, while the game goes on; or else NULL. */
const char *mj_solo_side(const MjState *state);
