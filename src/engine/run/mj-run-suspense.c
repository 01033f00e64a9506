#include "engine/run/mj-run-suspense.h"

#include "engine/run/mj-run-private.h"

#include "engine/state/common-order-keys.def"

void mj_say_of_hits(MjRun *run, MjLineKind kind, MjText *text) {
  mj_say(run, mj_suspense_since(run->state) ? MJ_LINE_DETAIL : kind, text);
}

static void note_as_told(MjRun *run, const MjPiece *unit) {
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters)
    if (mj_counter_can_be_hidden(counter))
      mj_set(run, unit, mj_told(counter), mj_get(unit, counter->variable));
  mj_set(run, unit, MJ_IN_DOUBT, 0);
}

void mj_tell_hits(MjRun *run, const MjPiece *unit) {
  if (!mj_is_in_doubt(unit))
    return;
  note_as_told(run, unit);
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters)
    if (mj_counter_can_be_hidden(counter) && mj_counter_is_on(counter, run->state, unit) &&
        !mj_is_lost(unit))
      mj_say(run, MJ_LINE_EVENT,
             /* Translators: as in "Now known of F2: Hits 7." */
             MJ_T("Now known of %s: %s %d.", unit->id, counter->label,
                  mj_get(unit, counter->variable)));
}

static void switch_suspense(MjRun *run) {
  gboolean on = mj_same(mj_fact_word(run, FACT_HIDDEN), "on");
  mj_title(run, on ? MJ_T("Hits are hidden from here on") : MJ_T("The hidden hits come out"));
  if (on == (mj_suspense_since(run->state) != 0))
    mj_refuse(run, on ? MJ_T("Hits are hidden already.") : MJ_T("No hits are hidden."));
  MJ_EACH (const MjPiece, unit, run->state->units)
    note_as_told(run, unit);
  mj_set(run, run->state->game, MJ_SUSPENSE, on ? mj_runner(run)->entry->n : 0);
}

static gboolean never(const MjState *state G_GNUC_UNUSED) {
  return FALSE;
}

void mj_declare_suspense(MjLoadedRules *rules) {
  static const MjChoice CHOICES[] = {{"on", N_("Hidden")}, {"off", N_("Shown")}, {0}};
  static const MjFactSpec FACTS[] = {
      {"hidden", N_("Hits"), MJ_FACT_CHOICE, MJ_FACT_NAME, .choices = CHOICES}, {0}};
  if (mj_hidden_counter(rules) && !rules->scenario->campaign &&
      !mj_rules_order(rules, MJ_SUSPENSE_VERB))
    mj_declare_order(
        rules,
        &(MjOrderSpec){MJ_SUSPENSE_VERB, N_("Hide the hits"),
                       N_("Keep a unit’s hits and caps secret until it falls back or breaks."),
                       switch_suspense, FACTS, .flags = MJ_ORDER_COMMON, .applies = never});
}

static gboolean has_dice_from_table(const MjOrder *order) {
  for (guint i = 0; order->dice && i < order->dice->len; i++) {
    const MjAnswer *answer = &g_array_index(order->dice, MjAnswer, i);
    if (answer->kind <= MJ_ANSWER_HITS && !answer->rolled)
      return TRUE;
  }
  return FALSE;
}

static gboolean sets_hidden_counter(const MjRun *run) {
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters)
    if (mj_counter_can_be_hidden(counter) && mj_order_get(run->order, counter->id))
      return run->order->spec->flags & MJ_ORDER_COMMON;
  return FALSE;
}

static void refuse_dice(MjRun *run) {
  mj_refuse(run, MJ_T("While hits are hidden, Montjoy throws these dice."));
}

void mj_suspense_before(MjRun *run) {
  const MjPiece *unit = mj_order_subject(run->order, run->state, MJ_OF_FIRST);
  if (mj_order_bears_on_hits(run->order->spec) && has_dice_from_table(run->order))
    refuse_dice(run);
  if (unit && mj_is_in_doubt(unit) && sets_hidden_counter(run))
    mj_refuse(run, MJ_T("The hits of %s are hidden, so they cannot be set by hand.", unit->id));
}

/* All who could have been harmed, so that being in doubt says nothing of the dice. */
static void doubt_fighters(MjRun *run) {
  gboolean is_melee = run->order->spec->flags & MJ_ORDER_MELEE;
  const MjPiece *first = mj_order_piece(run->order, run->state, MJ_FIRST);
  const MjPiece *second = mj_order_piece(run->order, run->state, MJ_SECOND);
  if (first && is_melee)
    mj_set(run, first, MJ_IN_DOUBT, 1);
  if (second)
    mj_set(run, second, MJ_IN_DOUBT, 1);
}

static gboolean was_thrown_on_table(const MjEntry *entry, const MjPiece *unit) {
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    if (thrown->piece == unit->id && !thrown->rolled)
      return TRUE;
  return FALSE;
}

static void follow_change(MjRun *run, const MjChange *change) {
  const MjPiece *unit = mj_find(run->state, change->piece);
  if (!change->added && !mj_hidden_counter_of(run->state->rules, change))
    return;
  if (was_thrown_on_table(mj_runner(run)->entry, unit))
    refuse_dice(run);
  /* What no die had a part in is no secret. */
  if (mj_is_in_doubt(unit) || mj_runner(run)->entry->throws->len)
    mj_set(run, unit, MJ_IN_DOUBT, 1);
  else if (unit->kind == MJ_PIECE_UNIT)
    note_as_told(run, unit);
}

void mj_suspense_after(MjRun *run) {
  const MjEntry *entry = mj_runner(run)->entry;
  guint n_changes = entry->changes->len; /* the list grows, and so moves, as it is read */
  if (run->order->spec->flags & MJ_ORDER_FIGHT)
    doubt_fighters(run);
  for (guint i = 0; i < n_changes; i++) {
    MjChange change = g_array_index(entry->changes, MjChange, i);
    follow_change(run, &change);
  }
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (outcome->piece && mj_is_setback(run->state->rules, run->order->spec->verb, outcome))
      mj_tell_hits(run, mj_find(run->state, outcome->piece));
}

void mj_suspense_tell_broken(MjRun *run) {
  const GArray *changes = mj_runner(run)->entry->changes;
  for (guint i = 0, count = changes->len; i < count; i++) {
    MjChange change = g_array_index(changes, MjChange, i);
    const MjPiece *unit = mj_find(run->state, change.piece);
    if (mj_change_is_to(&change, MJ_STATUS) && unit->status >= MJ_STATUS_ROUTING)
      mj_tell_hits(run, unit);
  }
}
