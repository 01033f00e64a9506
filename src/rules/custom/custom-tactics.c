/* What the opponent must be told of an own game. It finds out the rest by trying the orders. */
#include "rules/custom/custom-plan.h"
#include "rules/custom/mj-custom.h"
#include "rules/shared/mj-inch-ground.h"

/* Whether a modifier would count for one unit of a fight that has yet to come about. */
static gboolean is_supposed(const MjSurvey *survey, const MjRow *row, const MjPiece *unit,
                            gboolean is_second, MjSupposition supposition) {
  double distance = mj_true_cell(survey, row, COL_DISTANCE) + MJ_SLACK;
  if (says(row, COL_FIELD, "cover"))
    return is_second && supposition.ground & MJ_COVER;
  if (supposition.contact > MJ_CONTACT_FRONT)
    return says(row, COL_FIELD, is_second ? "flanked" : "flanking") ||
           (is_second && says(row, COL_FIELD, "rear") && supposition.contact == MJ_CONTACT_REAR);
  return supposition.gap > 0 &&
         ((says(row, COL_FIELD, "over") && supposition.gap > distance) ||
          (says(row, COL_FIELD, "within") && supposition.gap <= distance) ||
          (says(row, COL_FIELD, "long") &&
           supposition.gap > custom_range(survey, NULL, unit, NULL) / 2 + MJ_SLACK));
}

static void suppose(const MjSituation *situation, MjOrder *fight, MjSupposition supposition) {
  const MjState *state = situation->state;
  const MjOwnCalculator *calculator = custom_calculator(state->rules, fight->spec);
  if (!situation->survey || !calculator || !custom_has_ties(calculator) ||
      !custom_can_plan(state, fight))
    return;
  g_autoptr(Plan) plan = custom_plan_new(state, fight);
  MJ_EACH (const MjFactKey, key, plan->asked) {
    const MjFactSpec *fact = mj_declared_fact(fight->spec, key);
    const MjRow *row = mj_sheet_row(mj_sheet(state->rules, MJ_MODIFIERS), fact->name);
    gboolean is_second = fact->owner == MJ_OF_SECOND;
    if (fact->kind == MJ_FACT_FLAG && mj_cell(row, COL_FIELD))
      mj_survey_say_flag(fight, key,
                         is_supposed(situation->survey, row, plan->parties[is_second]->pdata[0],
                                     is_second, supposition));
  }
}

static gboolean heeds_comrades(const MjLoadedRules *rules) {
  return custom_game(rules)->counts_commands;
}

static gboolean uses_modifier(const MjRow *modifier) {
  return mj_cell(modifier, COL_FIELD) || !custom_is_asked_for(modifier);
}

static gboolean is_called_for(const MjLoadedRules *rules, const MjOwnCalculator *test) {
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(rules)->calculators)
    MJ_EACH (const MjStage, stage, calculator->stages)
      if (stage->uses == test)
        return TRUE;
  return FALSE;
}

static gboolean marks_moves(const MjOwnCalculator *calculator) {
  MJ_EACH (const MjStage, stage, calculator->stages) {
    if (says(stage->row, COL_COUNTER, MOVES) || (stage->uses && marks_moves(stage->uses)))
      return TRUE;
    MJ_EACH (const MjStage, result, stage->results)
      if (says(result->row, COL_COUNTER, MOVES))
        return TRUE;
  }
  return FALSE;
}

/* The test that says how many moves a unit has, or NULL. One that uses up the go cannot. */
static const MjOwnCalculator *giver_of_moves(const MjLoadedRules *rules) {
  if (!mj_sheet_row(mj_sheet(rules, SHEET_COUNTERS), MOVES))
    return NULL;
  MJ_EACH (const MjOwnCalculator, test, custom_game(rules)->calculators)
    if ((test->kind == MJ_CALCULATOR_TEST || test->kind == MJ_CALCULATOR_COMMAND ||
         test->kind == MJ_CALCULATOR_SIDE) &&
        !test->problem && !mj_cell_number(test->row, COL_ACTS) &&
        custom_is_usable(rules, SHEET_CALCULATORS, test->row) && marks_moves(test) &&
        !is_called_for(rules, test))
      return test;
  return NULL;
}

static gboolean is_optional(const MjLoadedRules *rules, const MjOwnCalculator *test) {
  return (test->kind == MJ_CALCULATOR_TEST || test->kind == MJ_CALCULATOR_RESERVE) &&
         !test->problem && !mj_cell_number(test->row, COL_DUE) && !is_called_for(rules, test) &&
         test != giver_of_moves(rules);
}

static gboolean offers_test(const MjLoadedRules *rules, const MjOrderSpec *order) {
  const MjOwnCalculator *test = custom_calculator(rules, order);
  return test && is_optional(rules, test);
}

static gboolean leaves_out(const MjLoadedRules *rules, const MjOrderSpec *order) {
  const MjOwnCalculator *test = custom_calculator(rules, order);
  return test && !(order->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MOVE)) &&
         !mj_cell_number(test->row, COL_DUE) && !is_called_for(rules, test) &&
         !is_optional(rules, test) && test != giver_of_moves(rules);
}

/* Once a bound is enough, though the table may allow more. */
static gboolean may_take(const MjState *state, const MjOwnCalculator *test, const MjPiece *piece) {
  return !custom_has_used(state, test, piece) && custom_may_use(state, test, piece);
}

static gboolean has_begun(const MjState *state, const MjPiece *unit) {
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(state->rules)->calculators)
    if (calculator->kind <= MJ_CALCULATOR_MOVE && calculator->kind != MJ_CALCULATOR_TEST &&
        custom_has_used(state, calculator, unit))
      return TRUE;
  return mj_get(unit, MJ_MOVED_IN) == mj_now(state);
}

static MjTestUse use_of_test(const MjState *state, const MjOrderSpec *order, const MjPiece *unit) {
  const MjOwnCalculator *test = custom_calculator(state->rules, order);
  if (!may_take(state, test, unit))
    return MJ_TEST_BARRED;
  if (test->kind == MJ_CALCULATOR_RESERVE || !mj_cell_number(test->row, COL_ACTS))
    return MJ_TEST_EXTRA;
  return has_begun(state, unit) ? MJ_TEST_BARRED : MJ_TEST_WHOLE_GO;
}

static const char *why_still(const MjState *state, const MjPiece *unit) {
  return custom_gave_go_to_test(state, unit) ? N_("nothing left of its go") : NULL;
}

static gboolean lasts(const MjState *state, const MjCounterSpec *counter) {
  return !mj_cell(mj_sheet_row(mj_sheet(state->rules, SHEET_COUNTERS), counter->id), COL_CLEARS);
}

static gboolean is_past(const MjState *state, const char *step) {
  int index = mj_step_index(state, step);
  return index >= 0 && index < mj_step_index(state, mj_get_word(state->game, MJ_STEP));
}

/* Whom the test would be thrown for, to give the unit its moves; NULL if it cannot be now. */
static const MjPiece *thrower_for(const MjState *state, const MjOwnCalculator *giver,
                                  const MjPiece *unit) {
  const MjPiece *piece = giver->kind == MJ_CALCULATOR_SIDE      ? unit->side
                         : giver->kind == MJ_CALCULATOR_COMMAND ? unit->command
                                                                : unit;
  return !is_past(state, mj_cell_text(giver->row, COL_STEP)) && may_take(state, giver, piece)
             ? piece
             : NULL;
}

static gboolean lacks_orders(const MjState *state, const MjPiece *unit) {
  const MjOwnCalculator *giver = giver_of_moves(state->rules);
  const MjCounterSpec *moves = giver ? custom_counter(state, unit, MOVES) : NULL;
  return moves && mj_get(custom_holder(unit, moves), moves->variable) <= 0 &&
         !thrower_for(state, giver, unit);
}

static gboolean is_free(const MjSituation *situation, const MjPiece *unit) {
  return unit->status == MJ_STATUS_ACTIVE && situation->has(situation, unit) &&
         !mj_is_engaged(unit) && !has_begun(situation->state, unit) &&
         !(situation->survey && mj_is_in_melee(situation->survey, unit));
}

/* One throw for the whole command is one chance to fail. */
static MjOrder *order_to_move(const MjSituation *situation, const MjPiece *unit) {
  const MjState *state = situation->state;
  const MjOwnCalculator *giver = giver_of_moves(state->rules);
  const MjPiece *thrower = giver ? thrower_for(state, giver, unit) : NULL;
  if (!thrower || !is_free(situation, unit))
    return NULL;
  MjOrder *order = mj_order_about(state->rules, giver->row->id, thrower->id);
  if (thrower != unit || !mj_cell_number(giver->row, COL_SEVERAL) || custom_goes_by_units(state))
    return order;
  g_autoptr(GString) others = g_string_new(NULL);
  int count = 1;
  MJ_EACH (const MjPiece, other, unit->command->units)
    if (other != unit && count < MOST_IN_PARTY && is_free(situation, other) &&
        may_take(state, giver, other)) {
      mj_append_part(others, ",", other->id);
      count++;
    }
  mj_order_set(order, MJ_A(FACT_WITH), others->len ? others->str : NULL);
  return order;
}

static gboolean is_answer(const MjLoadedRules *rules, const MjOrderSpec *order) {
  const MjOwnCalculator *calculator = custom_calculator(rules, order);
  return calculator && custom_is_for_both_sides(calculator);
}

static double range_of(const MjSurvey *survey, const MjOrder *shot) {
  return custom_range(survey, custom_calculator(survey->state->rules, shot->spec),
                      mj_order_piece(shot, survey->state, MJ_FIRST),
                      mj_order_word(shot, MJ_A(FACT_WEAPON)));
}

const MjTactics mj_custom_tactics = {
    .heeds_gap = TRUE,
    .weapon = MJ_A(FACT_WEAPON),
    .leaves_out = leaves_out,
    .heeds_comrades = heeds_comrades,
    .heeds_counter = custom_fights_heed,
    .uses_modifier = uses_modifier,
    .offers_test = offers_test,
    .use_of_test = use_of_test,
    .lasts = lasts,
    .is_answer = is_answer,
    .range_of = range_of,
    .order_to_move = order_to_move,
    .moves_given = custom_moves_given,
    .lacks_orders = lacks_orders,
    .why_still = why_still,
    .suppose = suppose,
};
