/* A rule's facts, checks, changes and words. */
#include "engine/run/mj-melee.h"
#include "engine/run/mj-run-private.h"
#include "engine/state/mj-unit-list.h"

gboolean mj_going(const MjRun *run) {
  return ((const MjRunner *)run)->trial->status == MJ_TRIAL_DONE;
}

void mj_run_keep(MjRun *run, void *thing, GDestroyNotify free_thing) {
  MjKept *kept = g_new(MjKept, 1);
  *kept = (MjKept){thing, free_thing, mj_runner(run)->kept};
  mj_runner(run)->kept = kept;
}

void mj_run_stop(MjRun *run, MjTrialStatus status, MjText *reason) {
  MjTrial *trial = mj_runner(run)->trial;
  if (mj_going(run)) {
    trial->status = status;
    trial->reason = reason;
  } else {
    mj_text_free(reason);
  }
}

static const MjFactSpec *declared(const MjRun *run, const MjFactKey *key) {
  const MjFactSpec *fact = run->order ? mj_declared_fact(run->order->spec, key) : NULL;
  if (run->order && !fact && !key->key.optional)
    g_critical("The order “%s” declares no fact “%s”.", run->order->spec->verb, MJ_ID(key));
  return fact;
}

static MjQuestion *question_about(const MjTrial *trial, const MjFactSpec *fact) {
  MJ_EACH_IN (MjQuestion, question, trial->questions)
    if (question->fact == fact)
      return question;
  return NULL;
}

/* Notes that the rule has looked at it. NULL if it was not given. */
static const MjFact *ask(MjRun *run, const MjFactKey *key) {
  MjTrial *trial = mj_runner(run)->trial;
  const MjFactSpec *fact = declared(run, key);
  if (!fact)
    return NULL;
  gboolean required = (fact->flags & (MJ_FACT_NAME | MJ_FACT_OPTIONAL)) == MJ_FACT_NAME;
  if (!required && mj_going(run) && !question_about(trial, fact)) {
    MjQuestion question = {fact, .late = trial->requests->len > 0};
    g_array_append_val(trial->questions, question);
  }
  return mj_order_given(run->order, fact);
}

const char *mj_fact_word(MjRun *run, const MjFactKey *key) {
  const MjFact *fact = ask(run, key);
  return fact ? fact->value : NULL;
}

gboolean mj_fact_flag(MjRun *run, const MjFactKey *key) {
  const MjFact *fact = ask(run, key);
  return fact && fact->spec->kind == MJ_FACT_FLAG && fact->number;
}

int mj_fact_number(MjRun *run, const MjFactKey *key) {
  const MjFact *fact = ask(run, key);
  if (fact)
    return fact->spec->kind == MJ_FACT_FLAG ? 0 : fact->number;
  const MjFactSpec *spec = declared(run, key);
  return spec ? MAX(spec->min, 0) : 0;
}

const MjList *mj_fact_numbers(MjRun *run, const MjFactKey *key) {
  const MjFact *fact = ask(run, key);
  return fact && fact->items ? fact->items : mj_value_items((MjValue){0});
}

const MjPiece *mj_fact_piece(MjRun *run, const MjFactKey *fact) {
  return mj_find(run->state, mj_fact_word(run, fact));
}

const GPtrArray *mj_fact_pieces(MjRun *run, const MjFactKey *key) {
  static const GPtrArray none = {0};
  const MjFact *fact = ask(run, key);
  if (!fact || !fact->items)
    return &none;
  GPtrArray *pieces = g_ptr_array_sized_new(fact->items->len);
  MJ_EACH_ITEM (item, fact->items) {
    const MjPiece *piece = mj_find(run->state, mj_value_to_word(*item));
    if (piece)
      g_ptr_array_add(pieces, (MjPiece *)piece);
  }
  mj_run_keep(run, pieces, MJ_FREE_FUNC(g_ptr_array_unref));
  return pieces;
}

gboolean mj_fact_require(MjRun *run, const MjFactKey *fact, MjText *question) {
  if (ask(run, fact) || !mj_going(run)) {
    mj_text_free(question);
    return mj_going(run);
  }
  MjQuestion *asked = question_about(mj_runner(run)->trial, declared(run, fact));
  if (asked)
    asked->wanted = TRUE;
  mj_run_stop(run, MJ_TRIAL_WANTS_FACT, question);
  return FALSE;
}

const MjFactKey *mj_about(const MjRun *run, const MjPiece *unit, const MjFactKey *fact) {
  return mj_order_names(run->order, MJ_SECOND, unit) ? MJ_B(fact) : MJ_A(fact);
}

void mj_refuse(MjRun *run, MjText *why) {
  mj_run_stop(run, MJ_TRIAL_REFUSED, why);
}

void mj_breach(MjRun *run, MjText *why) {
  if (mj_going(run))
    g_ptr_array_add(mj_runner(run)->trial->breaches, mj_text_copy(why));
  mj_say(run, MJ_LINE_OVERRULED, why);
}

void mj_caution(MjRun *run, MjText *why) {
  MJ_EACH_IN (const MjLine, line, mj_runner(run)->entry->lines)
    if (line->kind == MJ_LINE_CAUTION && mj_text_equal(line->text, why)) {
      mj_text_free(why);
      return;
    }
  mj_say(run, MJ_LINE_CAUTION, why);
}

void mj_check_bound(MjRun *run, const MjPiece *piece) {
  const MjPiece *side = mj_bound(run->state);
  MjTrial *trial = mj_runner(run)->trial;
  if (!side || side == piece->side || trial->next_bound || !mj_going(run))
    return;
  trial->next_bound = TRUE;
  mj_breach(run, MJ_T("It is the %s bound, and this belongs to the %s one.", mj_name(side),
                      mj_name(piece->side)));
}

gboolean mj_check_present(MjRun *run, const MjPiece *unit) {
  if (mj_is_lost(unit))
    mj_refuse(run, MJ_T("%s is out of the game (%s).", unit->id, mj_statuses[unit->status].label));
  else if (!mj_is_on_table(unit))
    mj_breach(run, MJ_T("%s is not on the table.", unit->id));
  return mj_going(run);
}

gboolean mj_fighters(MjRun *run, const MjPiece **a, const MjPiece **b) {
  *a = mj_fact_piece(run, MJ_FIRST);
  *b = mj_fact_piece(run, MJ_SECOND);
  if (*a == *b)
    mj_refuse(run, MJ_T("%s cannot fight itself.", (*a)->id));
  else if ((*a)->side == (*b)->side)
    mj_refuse(run, MJ_T("%s and %s are on the same side.", (*a)->id, (*b)->id));
  MJ_EACH_IN (const MjFact, fact, run->order->facts)
    if (!(fact->spec->flags & (MJ_FACT_NAME | MJ_FACT_LATE)) && mj_fact_names_pieces(fact->spec) &&
        (mj_fact_lists(fact, *a) || mj_fact_lists(fact, *b)))
      mj_refuse(run, MJ_T("“%s” cannot name one of the two that are fighting.", fact->spec->id));
  return mj_check_present(run, *a) && mj_check_present(run, *b);
}

/* Changes are made even after the run has stopped, so that a rule's loops end as they would have;
 * they are all taken back. */
void mj_set_value(MjRun *run, const MjPiece *piece, const MjVariable *variable, MjValue value) {
  MjRunner *runner = mj_runner(run);
  MjValue before = mj_get_value(piece, variable);
  if (mj_value_equal(before, value))
    return;
  if (MAX(value.kind, variable->key.holds) > MJ_VALUE_WORD && value.kind != variable->key.holds &&
      mj_value_is_set(value))
    g_critical("“%s” is not declared to hold “%s”.", MJ_ID(variable), mj_value_to_word(value));
  MjChange change = {
      piece->id,         mj_key_symbol(&variable->key), before, value, .secret = runner->in_secret,
      .made_here = TRUE, .place = piece->place};
  if (mj_state_apply(runner->state, &change, NULL))
    g_array_append_val(runner->entry->changes, change);
}

void mj_set(MjRun *run, const MjPiece *piece, const MjVariable *variable, int value) {
  const int most = 999999999; /* what mj_value_parse() reads back as a number */
  mj_set_value(run, piece, variable, (MjValue){.number = CLAMP(value, -most, most)});
}

void mj_set_word(MjRun *run, const MjPiece *piece, const MjVariable *variable, const char *word) {
  if (g_strcmp0(mj_get_word(piece, variable), word) != 0)
    mj_set_value(run, piece, variable, mj_value_as(mj_value_parse(word), variable->key.holds));
}

void mj_set_piece(MjRun *run, const MjPiece *piece, const MjVariable *variable,
                  const MjPiece *other) {
  mj_set_value(run, piece, variable, mj_value_of_piece(other));
}

void mj_change(MjRun *run, const MjPiece *piece, const MjVariable *counter, int by) {
  mj_set(run, piece, counter, mj_get(piece, counter) + by);
}

int mj_work_out(MjRun *run, const MjPiece *piece, const MjVariable *counter, int value) {
  const MjCounterSpec *spec =
      mj_rules_counter(run->state->rules, piece->kind, mj_key_symbol(&counter->key));
  int before = mj_get(piece, counter);
  mj_set(run, piece, counter, value + mj_get(piece, spec->adjustment));
  return mj_get(piece, counter) - before;
}

gboolean mj_has_gained(MjRun *run, const MjPiece *piece, const MjVariable *counter) {
  MJ_EACH_IN (const MjChange, change, mj_runner(run)->entry->changes)
    if (change->piece == piece->id &&
        (change->added ? mj_get(change->added, counter)
                       : mj_change_is_to(change, counter) && change->to.number))
      return TRUE;
  return FALSE;
}

void mj_set_status(MjRun *run, const MjPiece *unit, MjStatus status) {
  if (unit->status == status)
    return;
  mj_set_word(run, unit, MJ_STATUS, mj_statuses[status].id);
  mj_set(run, unit, MJ_LOST_TURN, mj_is_lost(unit) ? mj_turn(run->state) : 0);
  if (!mj_is_on_table(unit))
    mj_disengage(run, unit);
}

void mj_lose(MjRun *run, const MjPiece *unit, MjStatus status) {
  MjText *text = status == MJ_STATUS_CAPTURED ? MJ_T("%s captured", unit->id)
                 : status == MJ_STATUS_FLED   ? MJ_T("%s has fled", unit->id)
                                              : MJ_T("%s eliminated", unit->id);
  mj_set_status(run, unit, status);
  mj_outcome(run, unit, mj_statuses[status].id, MJ_HARM_LOST, text);
}

const MjPiece *mj_add_piece(MjRun *run, const MjPiece *piece) {
  MjRunner *runner = mj_runner(run);
  g_autoptr(GError) error = NULL;
  MjChange change = {.piece = piece->id, .added = mj_piece_copy(piece)};
  if (!mj_state_apply(runner->state, &change, &error)) {
    mj_piece_free(change.added);
    mj_refuse(run, mj_text_label(error->message));
    return NULL;
  }
  g_array_append_val(runner->entry->changes, change);
  const MjPiece *added = mj_find(run->state, piece->id);
  if (run->state->rules->system->set_up)
    run->state->rules->system->set_up(run, added);
  return added;
}

/* Whether a text is to be recorded; if not, it is freed. */
static gboolean keeps(MjRun *run, MjText *text) {
  if (!mj_going(run))
    mj_text_free(text);
  return mj_going(run);
}

void mj_title(MjRun *run, MjText *title) {
  MjEntry *entry = mj_runner(run)->entry;
  if (keeps(run, title)) {
    mj_text_free(entry->title);
    entry->title = title;
  }
}

void mj_outcome(MjRun *run, const MjPiece *piece, const char *id, MjHarm harm, MjText *text) {
  MjOutcome outcome = {piece ? piece->id : NULL, id, harm, text};
  if (keeps(run, text))
    g_array_append_val(mj_runner(run)->entry->outcomes, outcome);
}

void mj_no_effect(MjRun *run) {
  mj_outcome(run, NULL, MJ_NO_EFFECT, MJ_HARM_NONE, MJ_T("no effect"));
}

void mj_say(MjRun *run, MjLineKind kind, MjText *text) {
  MjLine line = {kind, text, mj_runner(run)->in_secret, mj_runner(run)->known_to};
  if (keeps(run, text))
    g_array_append_val(mj_runner(run)->entry->lines, line);
}

void mj_forecast(MjRun *run, const MjPiece *piece, const char *outcome, MjText *text) {
  MjForecast forecast = {piece->id, outcome, text};
  if (keeps(run, text))
    g_array_append_val(mj_runner(run)->trial->forecasts, forecast);
}

void mj_aside(MjRun *run, MjText *text) {
  if (keeps(run, text))
    g_ptr_array_add(mj_runner(run)->trial->asides, text);
}

void mj_offer(MjRun *run, MjOfferKind kind, MjText *label, MjOrder *order) {
  if (mj_going(run))
    mj_offers_add(mj_runner(run)->trial->offers, kind, mj_text_to_string(label), order);
  else
    mj_order_free(order);
  mj_text_free(label);
}

const char *mj_list(MjRun *run, const GPtrArray *pieces) {
  char *text = mj_piece_list_text(pieces);
  mj_run_keep(run, text, g_free);
  return text;
}

void mj_secret_begin(MjRun *run, const MjPiece *piece, const MjSecret *secret,
                     const MjPiece *owner) {
  MjRunner *runner = mj_runner(run);
  if (!mj_is_sealed(piece, secret))
    mj_set(run, piece, mj_seal_of(secret), runner->entry->n);
  runner->entry->seal.piece = piece->id;
  runner->entry->seal.secret = g_intern_string(MJ_ID(secret) + strlen(MJ_SEALED));
  runner->entry->seal.known_to = runner->known_to = owner ? owner->id : NULL;
  runner->in_secret = TRUE;
}

void mj_secret_end(MjRun *run) {
  mj_runner(run)->in_secret = FALSE;
  mj_runner(run)->known_to = NULL;
}

void mj_reveal(MjRun *run, const MjPiece *piece, const MjSecret *secret) {
  mj_set(run, piece, mj_seal_of(secret), 0);
}
