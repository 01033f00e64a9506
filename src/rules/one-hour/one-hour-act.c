/* Activation, moving, and what every action has in common. */
#include "rules/one-hour/one-hour-private.h"

static int activation_step(const MjState *state) {
  return MAX(mj_figure(state, FIG_ACTIVATION), 1);
}

static int die_to_beat(const MjState *state, int hits, int modifier) {
  return MAX(hits / activation_step(state) + 1 - modifier, 1);
}

int one_hour_die_needed(const MjState *state, const MjPiece *side, int hits) {
  int modifier = mj_get(side, COMMANDERS_LOST) > 0 ? mj_figure(state, FIG_COMMANDER_LOST) : 0;
  return uses_activation(state) ? die_to_beat(state, hits, modifier) : 1;
}

static gboolean must_activate(const MjState *state, const MjPiece *unit) {
  return !this_turn(state, unit, ACTIVATED) && !this_turn(state, unit, FAILED) &&
         (one_hour_die_needed(state, unit->side, mj_get(unit, HITS)) > 1 ||
          (mj_is_in_doubt(unit) && uses_activation(state))); /* or being spared would tell */
}

gboolean one_hour_is_spent(const MjState *state, const MjPiece *unit) {
  return this_turn(state, unit, FAILED) ||
         (this_turn(state, unit, ACTED) && !this_turn(state, unit, INITIATIVE));
}

gboolean one_hour_may_act(const MjState *state, const MjPiece *unit) {
  return mj_is_on_table(unit) && one_hour_has_go(state, unit->command) &&
         !one_hour_is_spent(state, unit) && (!is_waiting(state, unit) || mj_is_engaged(unit));
}

void one_hour_act(MjRun *run, const MjPiece *unit) {
  const MjState *state = run->state;
  gboolean in_order = one_hour_check_cards(run) && one_hour_has_go(state, unit->command);
  one_hour_take_go(run, unit->command);
  if (this_turn(state, unit, FAILED)) {
    mj_breach(run, MJ_T("%s failed to activate, and does nothing this turn.", unit->id));
  } else if (one_hour_is_spent(state, unit)) {
    mj_breach(run, MJ_T("%s has already acted this turn.", unit->id));
  } else if (must_activate(state, unit)) {
    mj_breach(run, MJ_T("%s has not activated this turn.", unit->id));
    if (in_order)
      mj_offer(run, MJ_OFFER_FIRST, MJ_T("Activate %s", unit->id),
               mj_order_about(state->rules, "activate", unit->id));
  }
  if (this_turn(state, unit, ACTED))
    mj_set(run, unit, INITIATIVE, 0);
  mark_turn(run, unit, ACTED);
  mark_turn(run, unit, ACTIVATED);
}

GPtrArray *one_hour_bans_on_moving(const MjState *state, const MjPiece *unit) {
  GPtrArray *bans = MJ_LIST_OF(mj_text_free);
  if (is_waiting(state, unit))
    g_ptr_array_add(bans,
                    mj_get(unit, SHELTERED)
                        ? MJ_T("%s may not come out before turn %d.", unit->id, mj_get(unit, READY))
                        : MJ_T("%s may not move before turn %d.", unit->id, mj_get(unit, READY)));
  if (this_turn(state, unit, NO_MOVE))
    g_ptr_array_add(bans, MJ_T("%s is confused, and cannot move this turn.", unit->id));
  return bans;
}

void one_hour_check_move(MjRun *run, const MjPiece *unit) {
  g_autoptr(GPtrArray) bans = one_hour_bans_on_moving(run->state, unit);
  MJ_EACH (const MjText, ban, bans)
    mj_breach(run, mj_text_copy(ban));
  if (mj_get(unit, SHELTERED))
    mj_say(run, MJ_LINE_EVENT, MJ_T("%s comes out, and can now be attacked.", unit->id));
  mj_set(run, unit, SHELTERED, 0);
  mj_set(run, unit, DEFENCE, 0);
}

gboolean one_hour_may_reroll(const MjState *state, const MjPiece *unit) {
  return mj_option_on(state, OPT_REROLLS) && mj_get(unit, MJ_GENERAL);
}

int one_hour_throw(MjRun *run, const MjPiece *unit, MjDie die, const MjFactKey *fact, int content) {
  gboolean allowed = one_hour_may_reroll(run->state, unit);
  gboolean given = mj_same(mj_order_word(run->order, fact), "yes");
  if (given && !allowed)
    mj_breach(run, mj_option_on(run->state, OPT_REROLLS)
                       ? MJ_T("%s has no commander, and cannot throw again.", unit->id)
                       : MJ_T("No die is thrown again in this game."));
  int face = mj_throw(run, &die, NULL);
  /* Nobody sees a hidden die, and an order may be given before its die is seen. Then one that has
   * failed, or is below the average, is thrown again. */
  gboolean is_poor = face < (die.bands ? content : 4);
  const MjFactKey *standing =
      mj_same(MJ_ID(fact), MJ_ID(FACT_REROLL)) ? FACT_REROLL_POOR : MJ_B(FACT_REROLL_POOR);
  gboolean is_unseen = mj_suspense_since(run->state) ||
                       (mj_order_word(run->order, standing) && mj_fact_flag(run, standing));
  if (is_unseen && !given ? allowed && is_poor
                          : (given || (allowed && face < content)) && mj_fact_flag(run, fact)) {
    mj_say(run, MJ_LINE_REASON, MJ_T("%s sets aside a %d and throws again.", unit->id, face));
    die.together = FALSE;
    face = mj_throw(run, &die, MJ_T("%s, second throw", unit->id));
  }
  mj_apply(die.tally, MJ_TERM_DIE, mj_going(run) ? face : 0, NULL);
  return face;
}

static void retire(MjRun *run, const MjPiece *unit) {
  int distance = mj_figure(run->state, FIG_RETIRE);
  int inches = mj_fact_number(run, FACT_SHORT);
  int hits = inches / MAX(mj_figure(run->state, FIG_SHORT_STEP), 1) *
             mj_figure(run->state, FIG_SHORT_HITS);
  if (inches > distance)
    mj_refuse(run, MJ_T("A unit retires %d″, so it cannot fall %d″ short.", distance, inches));
  mj_outcome(run, unit, "retires", MJ_HARM_HEAVY, MJ_T("%s fails and retires", unit->id));
  if (!one_hour_is_fatal(run->state, unit, hits))
    mj_say(run, MJ_LINE_ACTION,
           inches == distance
               ? MJ_T("Turn %s to face away, where it stands. The melee ends.", unit->id)
               : MJ_T("Move %s back %d″, facing away and pushing friends back. The melee ends.",
                      unit->id, distance - inches));
  mj_disengage(run, unit);
  mj_set(run, unit, DEFENCE, 0);
  if (hits > 0)
    one_hour_inflict(run, unit, hits);
}

static int add_modifiers(MjRun *run, MjTally *tally, const MjPiece *unit) {
  if (mj_get(unit->side, COMMANDERS_LOST) > 0)
    mj_add_figure(run, tally, FIG_COMMANDER_LOST, 1, MJ_T("Commander lost"));
  mj_add_house_modifiers(run, tally, unit);
  return tally->total;
}

static gboolean passes_activation(MjRun *run, const MjPiece *unit) {
  const MjState *state = run->state;
  int hits = mj_get(unit, HITS);
  /* Worked out aside, so that a unit that needs no die has no column of working. */
  MjTally *aside = mj_tally_new(NULL, NULL);
  int needed = die_to_beat(state, hits, add_modifiers(run, aside, unit));
  mj_tally_free(aside);
  if (needed == 1) {
    mj_say(run, MJ_LINE_REASON, MJ_T("%s cannot fail, and needs no die.", unit->id));
    return TRUE;
  }
  MjTally *tally = mj_tally(run, unit, NULL);
  add_modifiers(run, tally, unit);
  mj_forecast(run, unit, "activates",
              needed > 6 ? MJ_T("No die activates %s", unit->id)
                         : MJ_T("%s activates on %d or more", unit->id, needed));
  const MjBand bands[] = {
      {needed - 1, mj_is_engaged(unit) ? N_("Retires") : N_("Fails"), MJ_HARM_LIGHT},
      {6, N_("Activates"), MJ_HARM_GOOD}};
  MjDie die = {.sides = 6, .bands = bands, .n_bands = G_N_ELEMENTS(bands), .tally = tally};
  int face = one_hour_throw(run, unit, die, FACT_REROLL, needed);
  mj_apply_figure(run, tally, MJ_TERM_MULTIPLY, FIG_ACTIVATION, MJ_T("To beat its hits"));
  mj_say(run, MJ_LINE_SCORE,
         MJ_TN("%d against %d hit", "%d against %d hits", hits, tally->total, hits));
  return face >= needed;
}

static void activate(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  if (!mj_check_present(run, unit))
    return;
  mj_title(run, MJ_T("Activation of %s", unit->id));
  one_hour_check_cards(run);
  one_hour_take_go(run, unit->command);
  if (this_turn(state, unit, ACTIVATED) || this_turn(state, unit, FAILED))
    mj_breach(run, MJ_T("%s has had its activation this turn.", unit->id));

  gboolean passes = !uses_activation(state) || passes_activation(run, unit);
  mark_turn(run, unit, passes ? ACTIVATED : FAILED);
  mj_set(run, unit, passes ? FAILED : ACTIVATED, 0);
  if (passes) {
    mj_outcome(run, unit, "activates", MJ_HARM_GOOD, MJ_T("%s activates", unit->id));
  } else if (mj_is_engaged(unit) || mj_order_word(run->order, FACT_SHORT)) {
    /* A distance short is the umpire's word that it is in a melee that was never logged. */
    retire(run, unit);
  } else {
    mj_outcome(run, unit, "fails", MJ_HARM_LIGHT, MJ_T("%s fails", unit->id));
    mj_say(run, MJ_LINE_ACTION, MJ_T("%s does nothing this turn.", unit->id));
  }
}

static void move_unit(MjRun *run, const MjPiece *unit) {
  one_hour_act(run, unit);
  one_hour_check_move(run, unit);
  if (mj_is_engaged(unit))
    mj_breach(run, MJ_T("%s is in a melee, and cannot move away.", unit->id));
  mj_disengage(run, unit);
  const MjPiece *target = mj_order_piece(run->order, run->state, MJ_FACT_INTO);
  if (target)
    mark_turn(run, unit, CHARGED);
  if (target && may_not_be_charged(run->state, target))
    mj_caution(run, MJ_T("%s was shot at this turn, and cannot be charged.", target->id));
  mj_say(run, MJ_LINE_ACTION,
         MJ_T("Move %s up to %d″, or %d″ if all of it is by road.", unit->id,
              mj_cell_number(unit->row, COL_MOVE),
              mj_cell_number(unit->row, COL_MOVE) + mj_figure(run->state, FIG_ROAD)));
}

static void move(MjRun *run) {
  const GPtrArray *units = mj_fact_pieces(run, FACT_UNIT);
  mj_title(run, MJ_TN("%s moves", "%s move", (int)units->len, mj_list(run, units)));
  MJ_EACH (const MjPiece, unit, units)
    if (mj_check_present(run, unit))
      move_unit(run, unit);
}

static gboolean suits_activate(const MjState *state, const MjPiece *unit) {
  return one_hour_may_act(state, unit) && must_activate(state, unit);
}

static gboolean suits_move(const MjState *state, const MjPiece *unit) {
  return one_hour_may_act(state, unit) && !mj_is_engaged(unit) && !this_turn(state, unit, NO_MOVE);
}

static const MjOrderSpec ORDERS[] = {
    {"activate", N_("Activate"), N_("Throw to see whether a worn unit acts this turn."), activate,
     .facts =
         (const MjFactSpec[]){
             {"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_activate},
             {"reroll", N_("Throw again"), MJ_FACT_FLAG, .flags = MJ_FACT_LATE},
             {"reroll-poor", N_("Throw a poor die again"), .flags = MJ_FACT_LATE | MJ_FACT_RARE},
             {"short", N_("Inches it could not retire"), MJ_FACT_NUMBER, MJ_FACT_LATE, .max = 99},
             {0}},
     .given_by = mj_by_owner},
    {"move", N_("Move"), N_("Log a move as the unit’s action for this turn."), move,
     .facts =
         (const MjFactSpec[]){
             {"unit", N_("Units"), MJ_FACT_UNITS, MJ_FACT_NAME, .suits = suits_move}, {0}},
     .flags = MJ_ORDER_MOVE, .given_by = mj_by_owner},
};

void one_hour_declare_actions(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
