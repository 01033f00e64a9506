/* PIPs and moves. */
#include "rules/agincourt/agincourt-private.h"

enum { MOST_DEALT = 4 }; /* commands whose every deal is offered as a button */

gboolean agincourt_pips_thrown(const MjState *state) {
  MJ_EACH (const MjPiece, command, state->commands)
    if (mj_get(command, THROWN))
      return TRUE;
  return FALSE;
}

void agincourt_clear_pips(MjRun *run) {
  MJ_EACH (const MjPiece, command, run->state->commands)
    if (command->side == mj_bound(run->state)) {
      mj_set(run, command, PIPS, 0);
      mj_set(run, command, THROWN, 0);
      mj_set(run, command, COUNTED, 0);
    }
}

void agincourt_spend(MjRun *run, const MjPiece *command, int cost) {
  int left = mj_get(command, PIPS);
  mj_check_bound(run, command);
  if (left == 0 && !mj_get(command, COUNTED))
    return;
  if (left < cost)
    mj_breach(run,
              MJ_TN("%s has %d PIP left, and this takes %d.",
                    "%s has %d PIPs left, and this takes %d.", left, mj_name(command), left, cost));
  mj_set(run, command, COUNTED, command->side == mj_bound(run->state));
  mj_set(run, command, PIPS, MAX(left - cost, 0));
}

static void give(MjRun *run, const MjPiece *command, int die) {
  int spent = MAX(mj_get(command, THROWN) - mj_get(command, PIPS), 0);
  if (die < spent)
    mj_breach(run, MJ_T("%s has already spent more than %d.", mj_name(command), die));
  mj_set(run, command, THROWN, die);
  mj_set(run, command, COUNTED, 1);
  mj_set(run, command, PIPS, MAX(die - spent, 0));
  /* Translators: a command's name, then its PIPs. */
  mj_outcome(run, command, "pips", MJ_HARM_NONE, MJ_T("%s %d", mj_name(command), die));
}

static void pips(MjRun *run) {
  const MjPiece *side = mj_bound(run->state);
  mj_title(run, MJ_T("%s PIPs", mj_name(side)));
  if (agincourt_pips_thrown(run->state))
    mj_breach(run, MJ_T("PIPs have been thrown in this bound."));
  agincourt_clear_pips(run);
  MJ_EACH (const MjPiece, command, side->commands)
    give(run, command,
         mj_throw(run, &(MjDie){.sides = 6, .together = command_index > 0},
                  mj_text_label(mj_name(command))));
}

static gboolean pips_applies(const MjState *state) {
  return !agincourt_pips_thrown(state);
}

static gboolean assign_applies(const MjState *state) {
  return agincourt_pips_thrown(state) && mj_bound(state)->commands->len > 1;
}

static void assign(MjRun *run) {
  const GPtrArray *commands = mj_bound(run->state)->commands;
  const MjList *dice = mj_fact_numbers(run, FACT_PIPS);
  g_autoptr(GString) thrown = g_string_new(NULL);
  int unmatched[7] = {0};
  gboolean same = dice->len == commands->len;
  MJ_EACH (const MjPiece, command, commands) {
    int die = CLAMP(mj_get(command, THROWN), 0, 6);
    g_string_append_printf(thrown, command_index ? ",%d" : "%d", die);
    unmatched[die]++;
  }
  MJ_EACH_ITEM (die, dice)
    same &= unmatched[die->number]-- > 0;
  if (!agincourt_pips_thrown(run->state))
    mj_refuse(run, MJ_T("No PIPs have been thrown in this bound."));
  else if (!same)
    mj_refuse(run, MJ_T("Deal out the dice that were thrown, in any order: %s.", thrown->str));
  mj_title(run, MJ_T("PIPs dealt out afresh"));
  MJ_EACH (const MjPiece, command, commands)
    if (mj_going(run))
      give(run, command, dice->items[command_index].number);
}

/* Counts through every way of giving each command one of the dice, and keeps those that use each
 * die once and have not been offered already. */
static void offer_deals(const MjState *state, const MjOrder *order G_GNUC_UNUSED, GArray *choices) {
  const GPtrArray *commands = mj_bound(state)->commands;
  guint n = commands->len;
  guint ways = n <= MOST_DEALT;
  for (guint i = 0; i < n; i++)
    ways *= n;
  for (guint way = 0; way < ways; way++) {
    g_autoptr(GString) id = g_string_new(NULL);
    g_autoptr(GString) label = g_string_new(NULL);
    guint used = 0;
    for (guint i = 0, digits = way; i < n; i++, digits /= n) {
      int die = mj_get(commands->pdata[digits % n], THROWN);
      used |= 1U << (digits % n);
      g_string_append_printf(id, i ? ",%d" : "%d", die);
      g_string_append_printf(label, i ? " · %s %d" : "%s %d", mj_tr(mj_name(commands->pdata[i])),
                             die);
    }
    gboolean fresh = used == (1U << n) - 1;
    MJ_EACH_IN (const MjChoice, earlier, choices)
      fresh &= !g_str_equal(earlier->id, id->str);
    if (fresh) {
      MjChoice choice = {g_intern_string(id->str), g_intern_string(label->str)};
      g_array_append_val(choices, choice);
    }
  }
}

static void check_peasants_first(MjRun *run, const MjPiece *command) {
  if (mj_get(command, PIPS) < mj_figure(run->state, FIG_MARCH_MOVE))
    return;
  MJ_EACH (const MjPiece, unit, command->units)
    if (mj_get(unit, AT_CAMP) && unit->status == MJ_STATUS_ACTIVE && !mj_is_engaged(unit) &&
        mj_get(unit, MOVED) != mj_now(run->state)) {
      mj_breach(run, MJ_T("%s must pay for %s’s move on the camp before any other.",
                          mj_name(command), unit->id));
      return;
    }
}

static void move_stand(MjRun *run, const MjPiece *unit, gboolean in_group) {
  if (is_camp(unit))
    mj_refuse(run, MJ_T("The camp cannot move."));
  if (unit->status == MJ_STATUS_ROUTING && (in_group || !mj_get(unit, MJ_GENERAL)))
    mj_breach(run, MJ_T("%s is routing: a PIP can hold it, and only a general can advance, alone.",
                        unit->id));
  if (unit->status == MJ_STATUS_ROUTING && mj_is_engaged(unit))
    mj_breach(run, MJ_T("%s stays until its melee breaks up.", unit->id));
  if (has_dropped_bows(run->state, unit))
    agincourt_drop_bows(run, unit);
  mj_set(run, unit, MOVED, mj_now(run->state));
  mj_set(run, unit, GARRISON, 0);
  mj_disengage(run, unit);
}

/* DBA allows one only along a road, or to light troops, and this field has neither. */
static void mention_second_moves(MjRun *run, const GPtrArray *stands) {
  g_autoptr(GPtrArray) again = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, stands)
    if (mj_get(unit, MOVED) == mj_now(run->state))
      g_ptr_array_add(again, unit);
  if (again->len)
    mj_caution(run,
               MJ_TN("%s has already moved in this bound.", "%s have already moved in this bound.",
                     (int)again->len, mj_list(run, again)));
}

static int cost_without_general(const MjState *state, const MjPiece *command) {
  gboolean lost = FALSE;
  MJ_EACH (const MjPiece, unit, command->units) {
    if (mj_get(unit, MJ_GENERAL) && !mj_is_lost(unit))
      return 0;
    lost |= mj_get(unit, MJ_GENERAL);
  }
  return lost ? MAX(mj_figure(state, FIG_LEADERLESS), 0) : 0;
}

static void move(MjRun *run) {
  const GPtrArray *stands = mj_fact_pieces(run, FACT_STANDS);
  const MjPiece *leader = stands->pdata[0];
  guint at_camp = 0;
  mj_title(run, MJ_TN("%s moves", "%s move", (int)stands->len, mj_list(run, stands)));
  mention_second_moves(run, stands);
  MJ_EACH (const MjPiece, unit, stands) {
    if (unit->side != leader->side)
      mj_refuse(run, MJ_T("%s is not on the same side as %s.", unit->id, leader->id));
    else if (unit->command != leader->command)
      mj_breach(run, MJ_T("%s and %s are in different commands.", leader->id, unit->id));
    if (mj_check_present(run, unit))
      move_stand(run, unit, stands->len > 1);
    at_camp += mj_get(unit, AT_CAMP) != 0;
  }
  if (at_camp < stands->len)
    check_peasants_first(run, leader->command);
  agincourt_spend(run, leader->command,
                  (int)at_camp * mj_figure(run->state, FIG_MARCH_MOVE) + (at_camp < stands->len) +
                      cost_without_general(run->state, leader->command));
}

static gboolean suits_mover(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_on_table(unit) && !is_camp(unit);
}

static const MjOrderSpec ORDERS[] = {
    {"pips", N_("Throw PIPs"), N_("One die for each command of the side whose bound it is."), pips,
     .step = "pips", .applies = pips_applies, .given_by = mj_by_mover},
    {"assign", N_("Deal out PIPs"), N_("Give the same dice to the commands in another order."),
     assign,
     (const MjFactSpec[]){{"pips", N_("PIPs for each command"), MJ_FACT_NUMBERS, MJ_FACT_NAME, 1, 6,
                           .offer = offer_deals},
                          {0}},
     "pips", .applies = assign_applies, .given_by = mj_by_mover},
    {"move", N_("Move"), N_("Spend a PIP on a stand or a group. Logging moves is optional."), move,
     (const MjFactSpec[]){{"stands", N_("Stands"), MJ_FACT_UNITS, MJ_FACT_NAME | MJ_FACT_IN_BOUND,
                           .suits = suits_mover},
                          {0}},
     "move", MJ_ORDER_MOVE, .given_by = mj_by_owner},
};

void agincourt_declare_pips(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
