/* A battle's two states while its hits are hidden: the one that is shown, whose hits are those last
 * told, and the true one that rules work on. The shown state is the battle's own throughout, so
 * whatever reads a battle is safe without knowing of this. */
#pragma once

#include "engine/run/mj-trial.h"

typedef struct {
  MjState *shown;
  MjState *truth; /* NULL while nothing is hidden */
} MjVeil;

static inline MjState *mj_veil_truth(const MjVeil *veil) {
  return veil->truth ? veil->truth : veil->shown;
}

/* Draws or lifts it, as the state now asks. */
void mj_veil_follow(MjVeil *veil);
void mj_veil_lift(MjVeil *veil);

/* As mj_state_apply_entry() and mj_state_revert_entry(), on both states. */
gboolean mj_veil_apply(MjVeil *veil, const MjEntry *entry, GError **error);
void mj_veil_revert(MjVeil *veil, const MjEntry *entry);

/* What may be known of an entry. */
MjEntry *mj_veil_entry(const MjVeil *veil, MjEntry *entry);

/* Tries an order in a state of the caller's that is in step with the true one, and leaves in the
 * trial only what may be shown. All of an order's hidden dice are then wanted as one throw. */
MjTrial *mj_veil_try(const MjVeil *veil, MjState *state, const MjOrder *order);
/* The order with that one throw spelt as the rules take it. */
MjOrder *mj_veil_order(const MjVeil *veil, const MjOrder *order);
