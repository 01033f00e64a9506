#include "engine/run/mj-deploy-order.h"

#include "engine/ground/mj-survey.h"
#include "engine/run/mj-melee.h"

#include "engine/state/opponent-keys.def"

static gboolean has_begun(const MjState *state) {
  MJ_EACH (const MjPiece, unit, state->units)
    if (mj_get(unit, MJ_MOVED_IN) || mj_get(unit, MJ_FOUGHT_IN) || mj_is_lost(unit))
      return TRUE;
  return mj_turn(state) > 1;
}

gboolean mj_may_deploy(const MjState *state, const MjPiece *side) {
  return mj_field_in_play(state) && !mj_get(side, DEPLOYED) && !has_begun(state);
}

/* MjBase: those of a list, taken off the table. */
static GPtrArray *lift(MjRun *run, MjSurvey *survey, const MjFactKey *fact, const MjPiece *side) {
  GPtrArray *bases = g_ptr_array_new();
  const GPtrArray *units = mj_fact_pieces(run, fact);
  MJ_EACH (const MjPiece, unit, units) {
    MjBase *base = mj_base_of(survey, unit);
    if (unit->side != side)
      mj_refuse(run, MJ_T("%s is not on the same side as %s.", unit->id, side->id));
    else if (!base->is_present)
      mj_refuse(run, MJ_T("%s is named twice, or is not on the field.", unit->id));
    base->is_present = FALSE;
    g_ptr_array_add(bases, base);
  }
  return bases;
}

/* Returns the depth of its deepest base. */
static double draw_up(MjRun *run, MjSurvey *survey, const GPtrArray *bases, gboolean is_south,
                      double in) {
  g_autoptr(GString) ids = g_string_new(NULL);
  double deepest = 0;
  mj_draw_up(survey->scene, bases, is_south, in, &survey->paths);
  MJ_EACH (const MjBase, base, bases) {
    const MjPiece *unit = mj_piece_of(survey, base);
    if (!base->is_present)
      mj_refuse(run, MJ_T("There is no room to draw up %s.", unit->id));
    mj_set_value(run, unit, MJ_PLACE, mj_value_of_place(base->place));
    mj_set(run, unit, MJ_FACING, base->place.facing);
    mj_set(run, unit, MJ_ASSUMED, 0);
    mj_append_part(ids, ", ", unit->id);
    deepest = fmax(deepest, base->depth);
  }
  g_autofree char *length = mj_field_show_length(survey->field, in);
  if (bases->len)
    mj_say(run, MJ_LINE_ACTION,
           MJ_T("In the middle, %s from its edge and from its left: %s.", length, ids->str));
  return deepest;
}

static void deploy(MjRun *run) {
  const MjPiece *side = mj_fact_piece(run, MJ_FACT_OF_PIECE);
  g_autoptr(MjSurvey) survey = mj_survey_new(run->state);
  mj_title(run, MJ_T("The %s side deploys", mj_name(side)));
  if (has_begun(run->state))
    mj_breach(run, MJ_T("The battle has begun."));
  mj_fact_require(run, FACT_LINE, MJ_T("Name its first line from the left, as in “line=A1,A2”."));
  g_autoptr(GPtrArray) line = lift(run, survey, FACT_LINE, side);
  g_autoptr(GPtrArray) reserve = lift(run, survey, FACT_RESERVE, side);
  if (!mj_going(run))
    return;
  double in =
      fmin(mj_true_mm(survey, (double)survey->rules->deploy / MJ_MM), survey->field->depth / 3.0);
  double deepest = draw_up(run, survey, line, mj_is_south(survey, side), in);
  draw_up(run, survey, reserve, mj_is_south(survey, side), fmax(in - 2 * deepest, in / 2));
  mj_set(run, side, DEPLOYED, 1);
}

static void put_list(MjOrder *order, const MjFactKey *fact, const GPtrArray *units) {
  g_autoptr(GString) ids = g_string_new(NULL);
  MJ_EACH (const MjPiece, unit, units)
    mj_append_part(ids, ",", unit->id);
  mj_order_set(order, fact, ids->len ? ids->str : NULL);
}

MjOrder *mj_deploy_order(const MjState *state, const GPtrArray *line, const GPtrArray *reserve) {
  if (mj_rules_order(state->rules, "deploy")->rule != deploy)
    return NULL;
  MjOrder *order =
      mj_order_about(state->rules, "deploy", ((const MjPiece *)line->pdata[0])->side->id);
  put_list(order, FACT_LINE, line);
  put_list(order, FACT_RESERVE, reserve);
  return order;
}

/* In the window, players drag their bases instead. */
static gboolean never(const MjState *state G_GNUC_UNUSED) {
  return FALSE;
}

static const MjOrderSpec ORDER = {
    "deploy",
    N_("Deploy"),
    N_("Draw a side up afresh, in a line and a reserve, before the first move."),
    deploy,
    (const MjFactSpec[]){{"piece", N_("Side"), MJ_FACT_SIDE, MJ_FACT_NAME},
                         {"line", N_("First line"), MJ_FACT_UNITS},
                         {"reserve", N_("In reserve"), MJ_FACT_UNITS},
                         {0}},
    .flags = MJ_ORDER_COMMON,
    .applies = never,
    .given_by = mj_by_owner};

void mj_declare_deploy(MjLoadedRules *rules) {
  if (rules->scenario->field && rules->system->ground && !mj_rules_order(rules, ORDER.verb))
    mj_declare_order(rules, &ORDER);
}
