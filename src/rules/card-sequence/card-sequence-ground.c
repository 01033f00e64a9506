/* Card sequence on the field: cover, commanders, evading and falling back. */
#include "rules/card-sequence/card-sequence-private.h"
#include "rules/shared/mj-stand-ground.h"

static double reach(const MjSurvey *survey, const MjPiece *unit G_GNUC_UNUSED) {
  return mj_true_figure(survey, FIG_MOVE);
}

static MjArc arc(const MjSurvey *survey, const MjPiece *unit) {
  return mj_cone(sequence_can_fire(unit) ? mj_true_cell(survey, unit->row, COL_RANGE) : 0);
}

/* The side that did not draw may fire too, as a response. */
static gboolean may_shoot(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target) {
  return (shooter->side != survey->mover || sequence_may_act(survey->state, shooter)) &&
         !mj_is_in_melee(survey, shooter) && !mj_is_in_melee(survey, target);
}

/* Either side may charge on a card, so it is the first that is named. */
static const MjPiece *comes_up(const MjSurvey *survey, const MjOrder *order) {
  return mj_order_piece(order, survey->state, MJ_FIRST);
}

static gboolean has_commander(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = mj_base_of(survey, unit);
  if (sequence_is_commander(unit))
    return FALSE;
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad, MJ_CLOSE);
  MJ_EACH (const MjBase, other, near)
    if (other->side == base->side && sequence_is_commander(mj_piece_of(survey, other)) &&
        mj_bases_apart(base, other) <= MJ_CLOSE)
      return TRUE;
  return mj_get(unit, MJ_GENERAL);
}

static void facts(MjSurvey *survey, MjOrder *order) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  mj_say_holders(survey, order, NULL);
  if (!mj_fighters_on_field(survey, order, &a, &b))
    return;
  if (order->spec->flags & MJ_ORDER_MELEE) {
    mj_survey_say_flag(order, MJ_A(FACT_COMMANDER), has_commander(survey, a));
    mj_survey_say_flag(order, MJ_B(FACT_COMMANDER), has_commander(survey, b));
  } else if (mj_is_in_cover(survey, b) || mj_get(b, COVER)) {
    /* It may have fallen back out of the cover that it was last shot at in. */
    mj_survey_say(order, MJ_B(FACT_COVER), mj_is_in_cover(survey, b) ? "yes" : "no");
  }
}

static void evade(MjSurvey *survey, const MjPiece *unit) {
  MjBase *base = mj_base_of(survey, unit);
  int way = mj_way_from(survey, unit, mj_nearest_enemy(survey, unit));
  MjPlace end = mj_place_moved(base->place, mj_heading(way), reach(survey, unit));
  base->is_assumed = TRUE;
  mj_give_ground(survey, unit, way, mj_reach_through_woods(survey, unit, end));
}

static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  const MjPiece *shaken = mj_piece_that(survey, entry, "fails");
  const MjPiece *winner = mj_piece_that(survey, entry, "wins");
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  gboolean is_fight = mj_fighters_on_field(survey, order, &a, &b);
  if (mj_same(order->spec->verb, "react"))
    evade(survey, mj_order_piece(order, survey->state, FACT_UNIT));
  else if (shaken)
    mj_fall_back_from(survey, shaken, is_fight ? a : mj_nearest_enemy(survey, shaken),
                      FIG_FALL_BACK);
  else if (winner && is_fight)
    mj_fall_back_from(survey, winner == a ? b : a, winner, FIG_FALL_BACK);
}

static void due(MjSurvey *survey, GPtrArray *orders) {
  if (mj_at_step(survey->state, STEP_ADMINISTRATION))
    return;
  if (!mj_at_step(survey->state, STEP_MELEE))
    mj_add_shots_due(survey, orders, "fire");
  mj_add_melees_due(survey, orders, "melee", NULL);
}

const MjGroundRules sequence_ground = {
    MJ_STAND_TABLE, .reach = reach,         .reach_to = mj_reach_through_woods,
    .arc = arc,     .may_shoot = may_shoot, .comes_up = comes_up,
    .facts = facts, .follow = follow,       .due = due,
};
