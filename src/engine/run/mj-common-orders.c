#include "engine/run/mj-common-orders.h"

#include "engine/run/mj-melee.h"
#include "engine/run/mj-opponent-order.h"
#include "engine/run/mj-run-private.h"
#include "engine/run/mj-sequence.h"
#include "scenario/mj-leader.h"

#include <string.h>

#include "engine/state/common-order-keys.def"

enum { MAX_SIDES = 1000 };

static void next(MjRun *run) {
  const MjStepSpec *step = mj_fact_flag(run, FACT_BOUND) ? NULL : mj_next_step(run->state);
  if (step) {
    mj_go_to_step(run, step->id);
    mj_title(run, MJ_T("Next step: %s", step->label));
    return;
  }
  mj_advance(run);
  const MjPiece *side = mj_bound(run->state);
  if (mj_runner(run)->entry->title)
    return;
  if (mj_is_finished(run->state))
    mj_title(run, MJ_T("The game ends"));
  else if (side)
    mj_title(run, MJ_T("Turn %d: %s bound", mj_turn(run->state), mj_name(side)));
  else
    mj_title(run, MJ_T("Turn %d goes on", mj_turn(run->state)));
}

/* The id of the side that the text names, or MJ_NOBODY. */
static const char *holder_named(MjRun *run, const char *text) {
  const MjPiece *side = mj_find(run->state, text);
  if (side ? side->kind != MJ_PIECE_SIDE : !mj_same(text, MJ_NOBODY))
    mj_refuse(run, MJ_T("An objective is held by a side or by none, not by “%s”.", text));
  return side ? side->id : MJ_NOBODY;
}

static void set_counter(MjRun *run, const MjPiece *piece, const MjCounterSpec *counter,
                        const char *text) {
  g_autoptr(GError) error = NULL;
  MjValue before = mj_get_value(piece, counter->variable);
  MjValue value = {0};
  if (!mj_counter_parse(run->state->rules, counter, text, &value, &error)) {
    mj_refuse(run, mj_text_label(error->message));
    return;
  }
  if (counter->variable == MJ_HOLDER)
    value = mj_value_parse(holder_named(run, text));
  value = mj_value_as(value, counter->variable->key.holds);
  if (counter->flags & MJ_COUNTER_WORKED_OUT)
    mj_change(run, piece, counter->adjustment, value.number - before.number);
  if (counter->choices == mj_statuses) {
    for (int status = 0; mj_statuses[status].id; status++)
      if (mj_same(mj_statuses[status].id, text))
        mj_set_status(run, piece, (MjStatus)status);
  } else {
    mj_set_value(run, piece, counter->variable, value);
  }
  mj_outcome(run, piece, "set", MJ_HARM_NONE,
             mj_counter_change_text(run->state->rules, counter, before, value));
}

static void set(MjRun *run) {
  const MjPiece *piece = mj_fact_piece(run, MJ_FACT_OF_PIECE);
  g_autoptr(GString) ids = g_string_new(NULL);
  g_autoptr(GPtrArray) counters = g_ptr_array_new();
  mj_title(run, MJ_T("%s set by hand", mj_short_name(piece)));
  /* Chosen before any is set, since setting one may decide whether the piece has another. */
  MJ_EACH_IN (MjCounterSpec, counter, run->state->rules->counters)
    if (mj_counter_is_on(counter, run->state, piece)) {
      mj_append_part(ids, ", ", counter->id);
      if (mj_fact_word(run, mj_fact_key(counter->id)))
        g_ptr_array_add(counters, counter);
    }
  MJ_EACH_IN (const MjFact, fact, run->order->facts)
    if (!(fact->spec->flags & MJ_FACT_NAME) && !mj_words_have(ids->str, fact->spec->id))
      mj_refuse(run, MJ_T("%s has no counter “%s”. It has: %s.", mj_short_name(piece),
                          fact->spec->id, ids->len ? ids->str : N_("none")));
  if (counters->len == 0)
    mj_run_stop(run, MJ_TRIAL_WANTS_FACT,
                MJ_T("Say what to set. %s has: %s.", mj_short_name(piece),
                     ids->len ? ids->str : N_("none")));
  MJ_EACH (const MjCounterSpec, counter, counters)
    set_counter(run, piece, counter, mj_fact_word(run, mj_fact_key(counter->id)));
  if (mj_order_fact(run->order, FACT_ARRIVES) && !mj_order_fact(run->order, FACT_STATUS))
    mj_keep_timetable(run, piece);
}

/* A copy of a fact's text; NULL for one that was left empty. */
static char *given_text(MjRun *run, const MjFactKey *fact) {
  const char *text = mj_fact_word(run, fact);
  return text && *text ? g_strdup(text) : NULL;
}

static MjPiece *unit_new(MjRun *run, const MjPiece *command, const char *type) {
  MjPiece *unit = mj_recruit(run->state, command);
  unit->type = g_intern_string(type);
  unit->row = mj_sheet_row(mj_sheet(run->state->rules, MJ_TYPES), type);
  unit->leader = given_text(run, FACT_LEADER);
  return unit;
}

static void add(MjRun *run) {
  const MjPiece *command = mj_fact_piece(run, FACT_COMMAND);
  g_autoptr(MjPiece) unit = unit_new(run, command, mj_fact_word(run, FACT_TYPE));
  int arrives = mj_fact_number(run, FACT_ARRIVES);
  unit->name = given_text(run, FACT_NAME);
  if (mj_fact_flag(run, FACT_GENERAL) || unit->leader)
    mj_piece_put(unit, MJ_ID(MJ_GENERAL), (MjValue){.number = 1});
  if (arrives)
    mj_piece_put(unit, MJ_ID(MJ_ARRIVES), (MjValue){.number = arrives});
  mj_title(run, MJ_T("%s %s joins %s", unit->id, mj_name(unit), mj_name(command)));
  const MjPiece *added = mj_add_piece(run, unit);
  if (added)
    mj_keep_timetable(run, added);
}

static void add_command(MjRun *run) {
  const MjPiece *side = mj_fact_piece(run, FACT_SIDE);
  g_autoptr(MjPiece) command = mj_recruit(run->state, side);
  const char *type = mj_fact_word(run, FACT_TYPE);
  command->name = given_text(run, FACT_NAME);
  command->leader = given_text(run, FACT_LEADER);
  if (!command->name)
    command->name = g_strdup(command->leader);
  if (!command->name)
    mj_run_stop(run, MJ_TRIAL_WANTS_FACT, MJ_T("Give the command’s name or its commander’s."));
  mj_title(run, MJ_T("A new command for %s: %s", mj_name(side), mj_name(command)));
  const MjPiece *added = mj_add_piece(run, command);
  if (!added || !type)
    return;
  g_autoptr(MjPiece) unit = unit_new(run, added, type);
  mj_piece_put(unit, MJ_ID(MJ_GENERAL), (MjValue){.number = 1});
  mj_say(run, MJ_LINE_EVENT, MJ_T("Its commander is with %s %s.", unit->id, mj_name(unit)));
  mj_add_piece(run, unit);
}

static void appoint(MjRun *run) {
  const MjPiece *piece = mj_fact_piece(run, MJ_FACT_OF_PIECE);
  g_autofree char *name = given_text(run, FACT_LEADER);
  if (piece->kind != MJ_PIECE_UNIT && piece->kind != MJ_PIECE_COMMAND)
    mj_refuse(run, MJ_T("Only a unit or a command has a commander."));
  else if (!name)
    mj_run_stop(run, MJ_TRIAL_WANTS_FACT, MJ_T("Give the commander’s name."));
  if (!mj_going(run))
    return;
  MjChange change = {piece->id, g_intern_static_string(MJ_LEADER), mj_changeable(piece, MJ_LEADER),
                     mj_value_parse(name)};
  mj_title(run, MJ_T("%s now leads %s", name, mj_short_name(piece)));
  if (mj_state_apply(mj_runner(run)->state, &change, NULL))
    g_array_append_val(mj_runner(run)->entry->changes, change);
  if (piece->kind == MJ_PIECE_UNIT)
    mj_set(run, piece, MJ_GENERAL, 1);
}

static void award(MjRun *run) {
  const char *id = mj_fact_word(run, FACT_OBJECTIVE);
  const MjPiece *objective = mj_find(run->state, id);
  if (!objective || objective->kind != MJ_PIECE_OBJECTIVE) {
    g_autoptr(GString) ids = g_string_new(NULL);
    MJ_EACH (const MjPiece, known, run->state->objectives)
      mj_append_part(ids, ", ", known->id);
    mj_refuse(run, MJ_T("There is no objective “%s”. This battle has: %s.", id,
                        ids->len ? ids->str : N_("none")));
    return;
  }
  const char *holder = holder_named(run, mj_fact_word(run, FACT_HOLDER));
  const MjPiece *side = mj_find(run->state, holder);
  int points = mj_get(objective, MJ_POINTS);
  mj_set_word(run, objective, MJ_HOLDER, holder);
  mj_title(run,
           side ? MJ_TN("Awarded to %s: %s, worth %d point", "Awarded to %s: %s, worth %d points",
                        points, mj_name(side), mj_name(objective), points)
                : MJ_T("Neither side holds %s", mj_name(objective)));
}

static gboolean has_objectives(const MjState *state) {
  return state->objectives->len > 0;
}

static void offer_objectives(const MjState *state, const MjOrder *order G_GNUC_UNUSED,
                             GArray *choices) {
  MJ_EACH (const MjPiece, objective, state->objectives) {
    MjChoice choice = {.id = objective->id, .label = mj_name(objective)};
    g_array_append_val(choices, choice);
  }
}

static void note(MjRun *run) {
  if (!run->order->remark)
    mj_run_stop(run, MJ_TRIAL_WANTS_FACT, MJ_T("A note needs some text."));
}

/* "2d6", "d100", "3d6+1". */
static gboolean parse_throw(const char *text, int *count, int *sides, int *bonus) {
  g_autofree char *copy = g_ascii_strdown(text, -1);
  char *d = strchr(copy, 'd');
  char *sign = d ? strpbrk(d, "+-") : NULL;
  if (!d || (sign && !mj_parse_number(sign, bonus)))
    return FALSE;
  *d = '\0';
  if (sign)
    *sign = '\0';
  return (d == copy || mj_parse_number(copy, count)) && mj_parse_number(d + 1, sides) &&
         *count >= 1 && *sides >= 2 && *sides <= MAX_SIDES;
}

static void roll(MjRun *run) {
  const char *text = mj_fact_word(run, FACT_THROW);
  int count = 1;
  int sides = 0;
  int bonus = 0;
  if (!parse_throw(text, &count, &sides, &bonus))
    mj_refuse(run, MJ_T("“%s” is not a throw. Give one such as d6, 2d6 or d100+10.", text));
  else if (count > MJ_MAX_POOL)
    mj_refuse(run, MJ_T("A pool holds %d dice at most, and this one has %d.", MJ_MAX_POOL, count));
  if (!mj_going(run))
    return;
  mj_title(run, MJ_T("A throw of %s", text));
  MjTally *tally = mj_tally(run, NULL, mj_text_label(text));
  for (int i = 0; i < count; i++)
    mj_throw(run, &(MjDie){.sides = sides, .tally = tally, .adds = TRUE, .together = i > 0},
             MJ_T("Die %d", i + 1));
  mj_add(tally, bonus, MJ_T("Modifier"));
  mj_outcome(run, NULL, "total", MJ_HARM_NONE, MJ_T("total %d", tally->total));
}

static void likely_roll(const MjState *state G_GNUC_UNUSED, MjOrder *order) {
  if (!mj_order_fact(order, FACT_THROW))
    mj_order_set(order, FACT_THROW, "d6");
}

static gboolean suits_part(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_engaged(unit);
}

static void part(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  if (!mj_is_engaged(unit))
    mj_refuse(run, MJ_T("%s is not in a melee.", unit->id));
  mj_title(run, MJ_T("%s is out of melee", unit->id));
  mj_disengage(run, unit);
}

static void peek(MjRun *run) {
  mj_title(run, MJ_T("The umpire peeks at the secrets"));
  run->state->rules->system->peek(run);
  mj_peek_at_plans(run);
  if (mj_runner(run)->trial->asides->len == 0)
    mj_refuse(run, MJ_T("Nothing is secret at the moment."));
}

static gboolean has_seal(const MjPiece *piece) {
  MJ_EACH_IN (const MjSlot, slot, piece->slots)
    if (slot->value.number && mj_is_seal(slot->name))
      return TRUE;
  return FALSE;
}

static gboolean has_secrets(const MjState *state) {
  MJ_EACH (const MjPiece, piece, state->pieces)
    if (has_seal(piece))
      return TRUE;
  return has_seal(state->game);
}

static void end(MjRun *run) {
  if (mj_is_finished(run->state))
    mj_refuse(run, MJ_T("The game is over."));
  mj_title(run, MJ_T("The game ends"));
  if (mj_ask_objectives(run, FALSE))
    mj_finish(run, MJ_T("The umpire ended the game."));
}

static void offer_holders(const MjState *state, const MjOrder *order G_GNUC_UNUSED,
                          GArray *choices) {
  MJ_EACH (const MjPiece, side, state->sides) {
    MjChoice choice = {.id = side->id, .label = mj_name(side)};
    g_array_append_val(choices, choice);
  }
  MjChoice nobody = {.id = MJ_NOBODY, .label = N_("Neither")};
  g_array_append_val(choices, nobody);
}

static const MjOrderSpec ORDERS[] = {
    {"next", N_("Next step"), N_("Go on to the next step, or straight to the next bound."), next,
     (const MjFactSpec[]){{"bound", N_("Skip to the next bound"), .kind = MJ_FACT_FLAG}, {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ADVANCES, .given_by = mj_by_mover},
    {"set", N_("Set a figure"), N_("Change a counter or a unit’s status by hand."), set,
     (const MjFactSpec[]){
         {"piece", N_("Unit, command or side"), MJ_FACT_PIECE, .flags = MJ_FACT_NAME}, {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME},
    {"add", N_("Add a unit"), N_("Bring a new unit into a command."), add,
     (const MjFactSpec[]){
         {"command", N_("Command"), MJ_FACT_COMMAND, .flags = MJ_FACT_NAME},
         {"type", N_("Troop type"), MJ_FACT_CHOICE, MJ_FACT_NAME, .sheet = MJ_SHEET_TYPES},
         {"name", N_("Name"), .kind = MJ_FACT_TEXT},
         {"leader", N_("Commander’s name"), .kind = MJ_FACT_TEXT},
         {"general", N_("With a general"), .kind = MJ_FACT_FLAG},
         {"arrives", N_("Arrives in turn"), .kind = MJ_FACT_NUMBER},
         {0}},
     .flags = MJ_ORDER_COMMON},
    {"add-command", N_("Add a command"), N_("Give a side a new command and its commander."),
     add_command,
     (const MjFactSpec[]){
         {"side", N_("Side"), MJ_FACT_SIDE, .flags = MJ_FACT_NAME},
         {"name", N_("Name"), .kind = MJ_FACT_TEXT},
         {"leader", N_("Commander’s name"), .kind = MJ_FACT_TEXT},
         {"type", N_("Commander’s own unit"), MJ_FACT_CHOICE, .sheet = MJ_SHEET_TYPES},
         {0}},
     .flags = MJ_ORDER_COMMON},
    {"appoint", N_("Name a commander"), N_("Put a commander with a unit, or over a command."),
     appoint,
     (const MjFactSpec[]){{"piece", N_("Unit or command"), MJ_FACT_PIECE, .flags = MJ_FACT_NAME},
                          {MJ_LEADER, N_("Commander’s name"), .kind = MJ_FACT_TEXT},
                          {0}},
     .flags = MJ_ORDER_COMMON},
    {MJ_AWARD, N_("Award an objective"), N_("Say which side holds it now."), award,
     (const MjFactSpec[]){
         {"objective", N_("Objective"), MJ_FACT_CHOICE, MJ_FACT_NAME, .offer = offer_objectives},
         {"holder", N_("Held by"), MJ_FACT_CHOICE, MJ_FACT_NAME, .offer = offer_holders},
         {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME, .applies = has_objectives},
    {"part", N_("Break off a melee"), N_("Take a unit off the list of melees that go on."), part,
     (const MjFactSpec[]){{"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_part},
                          {0}},
     .flags = MJ_ORDER_COMMON},
    {"roll", N_("Throw dice"), N_("Throw any dice, such as 2d6, and log them."), roll,
     (const MjFactSpec[]){{"throw", N_("Dice"), MJ_FACT_TEXT, .flags = MJ_FACT_NAME}, {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME, .likely = likely_roll, .given_by = mj_by_either},
    {"note", N_("Note"), N_("Write a line in the log."), note,
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME | MJ_ORDER_TEXT, .given_by = mj_by_either},
    {"peek", N_("Peek at the secrets"), N_("See what is hidden. The log says that you looked."),
     peek, .flags = MJ_ORDER_COMMON, .applies = has_secrets},
    {"end", N_("End the game"), N_("Stop here and give the result."), end,
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ADVANCES},
    {"undo", N_("Undo"), N_("Take back the last order."), .flags = MJ_ORDER_COMMON | MJ_ORDER_UNDO},
    {"redo", N_("Redo"), N_("Put back the order last undone."),
     .flags = MJ_ORDER_COMMON | MJ_ORDER_REDO},
    {"amend", N_("Amend"),
     N_("Put another order in an entry’s place, and play the later ones again with their dice."),
     .facts =
         (const MjFactSpec[]){{"entry", N_("Entry"), MJ_FACT_TEXT, .flags = MJ_FACT_NAME}, {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME | MJ_ORDER_AMEND | MJ_ORDER_TEXT},
};

static const MjCounterSpec COUNTERS[] = {
    {MJ_STATUS, N_("Status"), MJ_PIECE_UNIT, MJ_COUNTER_WORD, .choices = mj_statuses},
    {MJ_GENERAL, N_("General"), MJ_PIECE_UNIT, MJ_COUNTER_FLAG, .flags = MJ_COUNTER_TRAIT},
    {MJ_ARRIVES, N_("Arrives in turn"), MJ_PIECE_UNIT, .flags = MJ_COUNTER_TRAIT},
    {MJ_MODELS, N_("Models"), MJ_PIECE_UNIT, .flags = MJ_COUNTER_TRAIT},
    {MJ_HOLDER, N_("Held by"), MJ_PIECE_OBJECTIVE, .style = MJ_COUNTER_WORD},
    {MJ_POINTS, N_("Worth"), MJ_PIECE_OBJECTIVE, .flags = MJ_COUNTER_TRAIT},
};

static void declare_objectives(MjLoadedRules *rules, const MjOrderSpec *order) {
  MJ_EACH (const MjPiece, piece, rules->scenario->pieces)
    if (piece->kind == MJ_PIECE_OBJECTIVE)
      mj_declare_fact(rules, order->verb,
                      &(MjFactSpec){piece->id, mj_name(piece), MJ_FACT_CHOICE, MJ_FACT_LATE,
                                    .offer = offer_holders});
}

static void declare_house_modifiers(MjLoadedRules *rules, const MjOrderSpec *order) {
  MJ_EACH (const MjRow, row, mj_rows(rules, MJ_MODIFIERS))
    for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++)
      if (mj_cell_has(row, MJ_COL_ORDER, order->verb))
        mj_declare_fact_of(rules, order->verb, owner,
                           &(MjFactSpec){row->id, row->label, .flags = MJ_FACT_LASTING});
}

void mj_declare_common(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  for (gsize i = 0; i < G_N_ELEMENTS(ORDERS); i++)
    if (!mj_rules_order(rules, ORDERS[i].verb) && (ORDERS[i].rule != peek || rules->system->peek))
      mj_declare_order(rules, &ORDERS[i]);
  mj_declare_opponent(rules);
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters) {
    MjFactSpec fact = mj_counter_as_fact(counter);
    if (counter->variable == MJ_HOLDER)
      fact.offer = offer_holders;
    if (counter->on != MJ_PIECE_GAME)
      mj_declare_fact(rules, "set", &fact);
  }
  MJ_EACH (const MjOrderSpec, order, rules->orders) {
    if (order->flags & MJ_ORDER_ADVANCES)
      declare_objectives(rules, order);
    declare_house_modifiers(rules, order);
  }
}
