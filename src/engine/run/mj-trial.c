#include "engine/run/mj-run-field.h"
#include "engine/run/mj-run-private.h"
#include "engine/run/mj-run-suspense.h"
#include "engine/run/mj-sequence.h"

static void forecast_clear(MjForecast *forecast) {
  mj_text_free(forecast->text);
}

static void trial_destroy(MjTrial *trial) {
  g_array_unref(trial->requests);
  g_array_unref(trial->questions);
  g_ptr_array_unref(trial->breaches);
  g_array_unref(trial->room);
  g_array_unref(trial->offers);
  g_array_unref(trial->forecasts);
  g_ptr_array_unref(trial->asides);
  g_free(trial);
}

/* Making a trial's lists costs as much as a short rule, so each thread keeps its last, emptied. */
static GPrivate spare_trial = G_PRIVATE_INIT(MJ_FREE_FUNC(trial_destroy));

static GArray *emptied(GArray *array) {
  return array->len ? g_array_set_size(array, 0) : array;
}

static GPtrArray *emptied_list(GPtrArray *list) {
  if (list->len)
    g_ptr_array_set_size(list, 0);
  return list;
}

void mj_trial_free(MjTrial *trial) {
  if (!trial)
    return;
  mj_text_free(trial->reason);
  mj_entry_unref(trial->entry);
  *trial = (MjTrial){.requests = emptied(trial->requests),
                     .questions = emptied(trial->questions),
                     .breaches = emptied_list(trial->breaches),
                     .room = trial->room,
                     .offers = emptied(trial->offers),
                     .forecasts = emptied(trial->forecasts),
                     .asides = emptied_list(trial->asides)};
  g_private_replace(&spare_trial, trial);
}

static MjTrial *trial_new(void) {
  MjTrial *trial = g_private_get(&spare_trial);
  g_private_set(&spare_trial, NULL);
  if (trial)
    return trial;
  trial = g_new0(MjTrial, 1);
  trial->requests = mj_array_new(sizeof(MjRequest), MJ_FREE_FUNC(mj_request_clear));
  trial->questions = mj_array_new(sizeof(MjQuestion), NULL);
  trial->breaches = MJ_LIST_OF(mj_text_free);
  trial->room = g_array_new(FALSE, FALSE, sizeof(MjChange));
  trial->offers = mj_offers_new();
  trial->forecasts = mj_array_new(sizeof(MjForecast), MJ_FREE_FUNC(forecast_clear));
  trial->asides = MJ_LIST_OF(mj_text_free);
  return trial;
}

/* Changes are gathered in a list that has already grown, and then handed to the entry at once. */
static void exchange_changes(MjTrial *trial) {
  GArray *own = trial->entry->changes;
  trial->entry->changes = g_array_append_vals(trial->room, own->data, own->len);
  trial->room = emptied(own);
}

static MjRunner runner_start(MjState *state, const MjOrder *order) {
  MjTrial *trial = trial_new();
  trial->entry = mj_entry_new();
  exchange_changes(trial);
  return (MjRunner){
      .run = {state, order},
      .state = state,
      .trial = trial,
      .entry = trial->entry,
  };
}

static MjTrial *runner_finish(MjRunner *runner, gboolean stands) {
  const MjPiece *side = mj_bound(runner->state);
  runner->entry->turn = mj_turn(runner->state);
  runner->entry->bound = side ? side->id : NULL;
  exchange_changes(runner->trial);
  if (stands)
    runner->state->n_entries = runner->entry->n;
  else
    mj_state_revert_entry(runner->state, runner->entry);
  if (!mj_going(&runner->run))
    g_array_set_size(runner->entry->changes, 0);
  while (runner->kept) {
    g_autofree MjKept *kept = runner->kept;
    runner->kept = kept->next;
    kept->free_thing(kept->thing);
  }
  return runner->trial;
}

static void check_sides(MjRun *run, const MjFact *given) {
  const MjFactSpec *fact = given->spec;
  const MjPiece *subject = mj_order_subject(run->order, run->state, fact->owner);
  for (guint i = 0; subject && i < (given->items ? given->items->len : 1); i++) {
    const MjPiece *piece =
        mj_find(run->state, given->items ? mj_value_to_word(given->items->items[i]) : given->value);
    if (piece && fact->flags & MJ_FACT_FRIEND && piece->side != subject->side)
      mj_refuse(run, MJ_T("%s is not on the same side as %s.", piece->id, subject->id));
    if (piece && fact->flags & MJ_FACT_ENEMY && piece->side == subject->side)
      mj_refuse(run, MJ_T("%s and %s are on the same side.", subject->id, piece->id));
  }
}

static void check_facts(MjRun *run) {
  for (const MjFactSpec *fact = run->order->spec->facts; fact->id; fact++) {
    const MjFact *value = mj_order_given(run->order, fact);
    if (!value && (fact->flags & (MJ_FACT_NAME | MJ_FACT_OPTIONAL)) == MJ_FACT_NAME) {
      g_autofree char *usage = mj_order_usage(run->order->spec);
      mj_run_stop(run, MJ_TRIAL_WANTS_FACT,
                  MJ_T("“%s” is missing. The order is typed: %s", fact->label, usage));
    }
    if (value && fact->flags & (MJ_FACT_FRIEND | MJ_FACT_ENEMY) &&
        value != mj_order_fact(run->order, MJ_SECOND))
      check_sides(run, value);
  }
}

/* So that nobody believes that a modifier counted when it did not. */
static void mention_unused_facts(MjRunner *runner) {
  MJ_EACH_IN (const MjFact, given, runner->run.order->facts) {
    const MjFactSpec *fact = given->spec;
    if (!(fact->flags & (MJ_FACT_NAME | MJ_FACT_LATE)) &&
        !mj_trial_question(runner->trial, fact->id))
      mj_say(&runner->run, MJ_LINE_REASON, MJ_T("“%s” makes no difference here.", fact->label));
  }
}

/* Settling one unit may change another, so the list of changes grows as it is read. */
static void settle_units(MjRunner *runner) {
  const MjRuleSystem *system = runner->state->rules->system;
  const char *last = NULL;
  for (guint i = 0; system->settle_unit && i < runner->entry->changes->len; i++) {
    const MjChange *change = &g_array_index(runner->entry->changes, MjChange, i);
    if (change->piece == last)
      continue;
    const MjPiece *piece = mj_find(runner->state, change->piece);
    if (piece->kind == MJ_PIECE_UNIT)
      system->settle_unit(&runner->run, piece);
    last = piece->id;
  }
}

static void settle_battle(MjRunner *runner) {
  const MjRuleSystem *system = runner->state->rules->system;
  if (runner->entry->changes->len == 0)
    return;
  if (system->settle)
    system->settle(&runner->run);
  if (mj_is_finished(runner->state))
    mj_judge(&runner->run);
}

static gboolean has_secret_fact(const MjOrder *order) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec->flags & MJ_FACT_SECRET)
      return TRUE;
  return FALSE;
}

static void describe_order(MjEntry *entry, const MjOrder *order) {
  entry->author = order->author;
  entry->sender = order->sender;
  entry->verb = order->spec->verb;
  entry->order = mj_order_spell(order, MJ_SPELL_ALL);
  entry->open_order = has_secret_fact(order) ? mj_order_spell(order, MJ_SPELL_OPEN) : NULL;
  entry->remark = g_strdup(order->remark);
  entry->forced = mj_entry_find_line(entry, MJ_LINE_OVERRULED) != NULL;
  if (!entry->title)
    entry->title = mj_text_label(order->spec->label);
}

static void restate_lengths(MjTrial *trial, MjTape tape) {
  mj_tape_restate_text(tape, &trial->reason);
  MJ_EACH_IN (MjLine, line, trial->entry->lines)
    mj_tape_restate_text(tape, &line->text);
  MJ_EACH (MjTally, tally, trial->entry->tallies)
    MJ_EACH_IN (MjTerm, term, tally->terms)
      mj_tape_restate_text(tape, &term->label);
}

MjTrial *mj_try(const MjState *state, const MjOrder *order, MjTryDepth depth) {
  g_autoptr(MjState) copy = mj_state_copy(state, MJ_TRIAL_SEED);
  return mj_try_in(copy, order, depth);
}

static gboolean passes(const MjTrial *trial, gboolean force) {
  return trial->status == MJ_TRIAL_DONE && (force || trial->breaches->len == 0);
}

static MjTrial *run_order(MjState *state, const MjOrder *order, MjTryDepth depth,
                          gboolean may_stand) {
  /* A rule may write to what a viewer cannot see, and that must be taken back like the rest. */
  gboolean is_view = state->is_view;
  state->is_view = FALSE;
  MjRunner runner = runner_start(state, order);
  MjRun *run = &runner.run;
  runner.entry->n = state->n_entries + 1;

  if (!mj_order_is_allowed(order, state))
    mj_refuse(run, MJ_T("That order is not this side’s to give."));
  check_facts(run);
  if (mj_is_finished(state) && !(order->spec->flags & MJ_ORDER_ANY_TIME))
    mj_breach(run, MJ_T("The game is over."));
  gboolean in_suspense = depth == MJ_TRY_WHOLE && mj_suspense_since(state);
  if (in_suspense && mj_going(run))
    mj_suspense_before(run);
  g_autoptr(MjSurvey) survey = depth == MJ_TRY_WHOLE && mj_going(run) ? mj_field_before(run) : NULL;
  if (mj_going(run) && order->spec->rule) {
    if (order->spec->step)
      mj_go_to_step(run, order->spec->step);
    order->spec->rule(run);
  }
  if (mj_going(run))
    settle_units(&runner);
  if (depth == MJ_TRY_WHOLE) {
    if (in_suspense && mj_going(run))
      mj_suspense_after(run);
    if (mj_going(run))
      settle_battle(&runner);
    if (survey && mj_going(run))
      mj_field_after(run, survey);
    if (in_suspense && mj_going(run))
      mj_suspense_tell_broken(run);
    mention_unused_facts(&runner);
    describe_order(runner.entry, order);
    if (state->rules->tape.field)
      restate_lengths(runner.trial, state->rules->tape);
  }
  MjTrial *trial = runner_finish(&runner, may_stand && passes(runner.trial, order->force));
  state->is_view = is_view;
  return trial;
}

MjTrial *mj_try_in(MjState *state, const MjOrder *order, MjTryDepth depth) {
  return run_order(state, order, depth, FALSE);
}

MjTrial *mj_do_in(MjState *state, const MjOrder *order) {
  return run_order(state, order, MJ_TRY_WHOLE, TRUE);
}

MjEntry *mj_try_opening(MjState *state) {
  const MjRuleSystem *system = state->rules->system;
  MjRunner runner = runner_start(state, NULL);
  mj_open_sequence(&runner.run);
  if (system->set_up) {
    MJ_EACH (const MjPiece, piece, state->pieces)
      system->set_up(&runner.run, piece);
    system->set_up(&runner.run, state->game);
  }
  mj_field_open(&runner.run);
  g_autoptr(MjTrial) trial = runner_finish(&runner, FALSE);
  return mj_entry_ref(trial->entry);
}

gboolean mj_trial_check(const MjTrial *trial, gboolean force, GError **error) {
  if (passes(trial, force))
    return TRUE;
  g_autoptr(GString) why = g_string_new(NULL);
  if (trial->status != MJ_TRIAL_REFUSED && !force && trial->breaches->len) {
    MJ_EACH (const MjText, breach, trial->breaches) {
      g_string_append(why, breach_index ? " " : "");
      mj_text_append(breach, why);
    }
    return mj_fail(error, MJ_ERROR_BREACH, "%s", why->str);
  }
  mj_text_append(trial->reason, why);
  return mj_fail(error, MJ_ERROR_NONSENSE, "%s", why->str);
}

const MjRequest *mj_trial_wanted(const MjTrial *trial) {
  if (trial->status == MJ_TRIAL_WANTS_DICE)
    MJ_EACH_IN (const MjRequest, request, trial->requests)
      if (request->thrown < 0)
        return request;
  return NULL;
}

const MjQuestion *mj_trial_question(const MjTrial *trial, const char *fact) {
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (mj_same(question->fact->id, fact))
      return question;
  return NULL;
}
