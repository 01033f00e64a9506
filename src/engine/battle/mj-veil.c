#include "engine/battle/mj-veil.h"

#include "engine/state/mj-suspense.h"

static void copy_hits(MjVeil *veil, const MjPiece *from, gboolean as_told) {
  MjPiece *unit = (MjPiece *)mj_find(veil->shown, from->id);
  MJ_EACH_IN (const MjCounterSpec, counter, veil->shown->rules->counters)
    if (mj_counter_can_be_hidden(counter))
      mj_piece_put(unit, counter->id,
                   mj_get_value(from, as_told ? mj_told(counter) : counter->variable));
}

void mj_veil_lift(MjVeil *veil) {
  if (!veil->truth)
    return;
  MJ_EACH (const MjPiece, unit, veil->truth->units)
    copy_hits(veil, unit, FALSE);
  g_clear_pointer(&veil->truth, mj_state_free);
}

void mj_veil_follow(MjVeil *veil) {
  if (!mj_suspense_since(veil->shown)) {
    mj_veil_lift(veil);
  } else if (!veil->truth) {
    veil->truth = mj_state_copy(veil->shown, veil->shown->seed);
    MJ_EACH (const MjPiece, unit, veil->truth->units)
      copy_hits(veil, unit, TRUE);
  }
}

/* An entry's changes start from the true figures, so the units that it touches have those for a
 * moment. */
static void show_touched(MjVeil *veil, const MjEntry *entry, gboolean as_told) {
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    const MjPiece *unit = mj_find(veil->truth, change->piece);
    if (unit && unit->kind == MJ_PIECE_UNIT)
      copy_hits(veil, unit, as_told);
  }
}

gboolean mj_veil_apply(MjVeil *veil, const MjEntry *entry, GError **error) {
  if (!veil->truth)
    return mj_state_apply_entry(veil->shown, entry, error);
  show_touched(veil, entry, FALSE);
  gboolean applied = mj_state_apply_entry(veil->truth, entry, error) &&
                     mj_state_apply_entry(veil->shown, entry, error);
  show_touched(veil, entry, TRUE);
  return applied;
}

void mj_veil_revert(MjVeil *veil, const MjEntry *entry) {
  if (veil->truth) {
    show_touched(veil, entry, FALSE);
    mj_state_revert_entry(veil->truth, entry);
  }
  mj_state_revert_entry(veil->shown, entry);
  if (veil->truth)
    show_touched(veil, entry, TRUE);
}

MjEntry *mj_veil_entry(const MjVeil *veil, MjEntry *entry) {
  return veil->truth && entry->n > mj_suspense_since(veil->truth)
             ? mj_entry_in_suspense(veil->truth->rules, entry)
             : mj_entry_ref(entry);
}

MjOrder *mj_veil_order(const MjVeil *veil, const MjOrder *order) {
  MjOrder *copy = mj_order_copy(order);
  if (!veil->truth || !order->dice || order->dice->len == 0 || !mj_order_bears_on_hits(order->spec))
    return copy;
  MJ_EACH_IN (const MjAnswer, answer, order->dice)
    if (answer->kind <= MJ_ANSWER_HITS)
      return copy;
  g_clear_pointer(&copy->dice, g_array_unref);
  return copy;
}

/* Even whether a die is needed may depend on the hits, so one is always wanted. */
static void want_one_throw(MjTrial *trial) {
  g_autoptr(MjEntry) whole = trial->entry;
  trial->entry = mj_entry_new();
  trial->entry->n = whole->n;
  trial->entry->verb = whole->verb;
  trial->entry->order = g_strdup(whole->order);
  trial->entry->title = mj_text_copy(whole->title);
  MJ_EACH_IN (const MjLine, line, whole->lines)
    if (line->kind == MJ_LINE_CAUTION) {
      MjLine kept = {line->kind, mj_text_copy(line->text), line->secret, line->known_to};
      g_array_append_val(trial->entry->lines, kept);
    }
  trial->status = MJ_TRIAL_WANTS_DICE;
  mj_text_free(trial->reason);
  trial->reason = MJ_T("While hits are hidden, Montjoy throws these dice.");
}

static void hide_dice(MjTrial *trial, const MjState *state, const MjOrder *order) {
  const MjPiece *unit = mj_order_subject(order, state, MJ_OF_FIRST);
  gboolean may_throw =
      trial->requests->len > 0 || (unit && mj_is_in_doubt(unit) && trial->entry->outcomes->len > 0);
  g_array_set_size(trial->requests, 0);
  if (!may_throw || !order->dice || order->dice->len > 0 ||
      (trial->status != MJ_TRIAL_DONE && trial->status != MJ_TRIAL_WANTS_DICE))
    return;
  MjRequest all = {MJ_THROW_DIE,        MJ_T("Montjoy throws the dice"),
                   .tally = -1,         .sides = 6,
                   .is_montjoys = TRUE, .thrown = -1};
  g_array_append_val(trial->requests, all);
  want_one_throw(trial);
}

/* An order that is not about a unit, such as a chance card, may still throw for one's hits. */
static void drop_hidden_requests(MjTrial *trial, const MjState *state, const MjEntry *whole) {
  gboolean is_stripped = trial->entry->throws->len != whole->throws->len ||
                         trial->entry->tallies->len != whole->tallies->len;
  for (guint i = trial->requests->len; i-- > 0;) {
    MjRequest *request = &g_array_index(trial->requests, MjRequest, i);
    const MjPiece *piece = mj_find(state, request->piece);
    request->is_montjoys |= piece && piece->kind == MJ_PIECE_UNIT;
    request->tally = is_stripped ? -1 : request->tally;
    if (is_stripped && request->thrown >= 0)
      g_array_remove_index(trial->requests, i);
  }
}

MjTrial *mj_veil_try(const MjVeil *veil, MjState *state, const MjOrder *order) {
  if (!veil->truth)
    return mj_try_in(state, order, MJ_TRY_WHOLE);
  g_autoptr(MjOrder) spelt = mj_veil_order(veil, order);
  MjTrial *trial = mj_try_in(state, spelt, MJ_TRY_WHOLE);
  g_array_set_size(trial->forecasts, 0);
  if (mj_order_bears_on_hits(order->spec))
    hide_dice(trial, state, order);
  g_autoptr(MjEntry) whole = trial->entry;
  trial->entry = mj_entry_in_suspense(state->rules, whole);
  drop_hidden_requests(trial, state, whole);
  return trial;
}
