/* Hidden hits. From "suspense on" to the end of the game, nobody knows a unit's hits or caps until
 * it falls back or breaks, nor the dice and the working that bear on them.
 *
 * Rules work on the true figures. All else is shown what was last told of them, which each unit
 * keeps in a mark, and entries that have been through mj_entry_in_suspense(). */
#pragma once

#include "engine/state/mj-order.h"

#define MJ_SUSPENSE_VERB "suspense"

/* The number of the entry after which hits are hidden, or 0 if they are not. */
static inline int mj_suspense_since(const MjState *state) {
  int since = mj_get(state->game, MJ_SUSPENSE);
  return since && !mj_is_finished(state) ? since : 0;
}

/* Whether the unit may have other hits than those last told. It depends on no die. */
static inline gboolean mj_is_in_doubt(const MjPiece *unit) {
  return mj_get(unit, MJ_IN_DOUBT) != 0;
}

/* Boxes and caps are hidden. Stands are there for all to count. */
gboolean mj_counter_can_be_hidden(const MjCounterSpec *counter);
/* The first such counter of the rules, or NULL. */
const MjCounterSpec *mj_hidden_counter(const MjLoadedRules *rules);
/* The same for the one that a change is to. */
const MjCounterSpec *mj_hidden_counter_of(const MjLoadedRules *rules, const MjChange *change);
/* The mark that holds what was last told of one. */
const MjVariable *mj_told(const MjCounterSpec *counter);

/* Whether an order's dice could tell of hits: it is a fight, or is about one unit. */
gboolean mj_order_bears_on_hits(const MjOrderSpec *spec);
/* Whether an outcome of such an order says that its piece has fallen back or broken. */
gboolean mj_is_setback(const MjLoadedRules *rules, const char *verb, const MjOutcome *outcome);

/* What may be known of an entry that was made in suspense. A change to what is told of a counter
 * stands for those to the counter, so a log of these adds up to the figures that are shown. */
MjEntry *mj_entry_in_suspense(const MjLoadedRules *rules, MjEntry *entry);
