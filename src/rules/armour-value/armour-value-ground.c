/* Armour value on the field: moves by the card, support distances, and falling back. */
#include "rules/armour-value/armour-value-private.h"
#include "rules/shared/mj-stand-ground.h"

static double reach(const MjSurvey *survey, const MjPiece *unit) {
  return mj_true_inches(survey, armour_move_of(survey->state, unit));
}

/* Whether the place is nearer to some enemy than it may go, and than it is already. */
static gboolean is_too_near(const MjSurvey *survey, const MjBase *base, MjPlace place) {
  double keep = mj_true_figure(survey, FIG_STOP_SHORT);
  MjBase there = *base;
  there.quad = mj_base_quad_at(base, place);
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &there.quad, keep);
  MJ_EACH (const MjBase, other, near)
    if (other->side != base->side &&
        mj_bases_apart(&there, other) < fmin(keep, mj_bases_apart(base, other)) - 1)
      return TRUE;
  return FALSE;
}

static double reach_to(const MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  const MjBase *base = mj_base_of(survey, unit);
  double most = mj_reach_through_woods(survey, unit, place);
  if (armour_may_close(survey->state, unit) || !is_too_near(survey, base, place))
    return most;
  MjVec from = mj_point_of(base->place);
  MjVec clear = from;
  MjVec barred = mj_point_of(place);
  while (mj_apart(clear, barred) > 1) {
    MjVec middle = mj_between(clear, barred, 0.5);
    *(is_too_near(survey, base, mj_place_at(middle, place.facing)) ? &barred : &clear) = middle;
  }
  return fmin(most, mj_apart(from, clear));
}

static MjArc arc(const MjSurvey *survey, const MjPiece *unit) {
  return mj_cone(armour_weapon(survey->state, unit) ? mj_true_figure_or(survey, FIG_RANGE, 15) : 0);
}

static gboolean may_shoot(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target) {
  return shooter->side == survey->mover && mj_get(shooter, FIRED) != survey->now &&
         !mj_is_in_melee(survey, shooter) && !mj_is_in_melee(survey, target);
}

static int inches_between(const MjSurvey *survey, const MjPiece *one, const MjPiece *other) {
  double gap = mj_bases_apart(mj_base_of(survey, one), mj_base_of(survey, other));
  return (int)ceil((gap - MJ_SLACK) / mj_true_inches(survey, 1));
}

static gboolean is_general(const MjSurvey *survey G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_get(unit, MJ_GENERAL);
}

/* The nearest unit of its side that passes the test, leaving one out; or NULL. */
static const MjPiece *nearest_friend(const MjSurvey *survey, const MjPiece *unit,
                                     gboolean (*test)(const MjSurvey *, const MjPiece *),
                                     const MjPiece *except) {
  const MjPiece *nearest = NULL;
  MJ_EACH (const MjPiece, other, unit->side->units)
    if (other != except && mj_base_of(survey, other)->is_present && test(survey, other) &&
        (!nearest || inches_between(survey, unit, other) < inches_between(survey, unit, nearest)))
      nearest = other;
  return nearest;
}

/* The unit that a support throw is for, if both are on the field. */
static const MjPiece *lead_of(const MjSurvey *survey, const MjOrder *order, const MjPiece *unit) {
  const MjPiece *lead = mj_order_piece(order, survey->state, FACT_FOR);
  if (!unit || !mj_base_of(survey, unit)->is_present)
    return NULL;
  lead = lead ? lead : nearest_friend(survey, unit, mj_is_in_melee, unit);
  return lead && mj_base_of(survey, lead)->is_present ? lead : NULL;
}

static void facts(MjSurvey *survey, MjOrder *order) {
  mj_say_holders(survey, order, NULL);
  if (!mj_same(order->spec->verb, "support"))
    return;
  const MjPiece *unit = mj_order_piece(order, survey->state, FACT_UNIT);
  const MjPiece *lead = lead_of(survey, order, unit);
  if (!lead)
    return;
  const MjPiece *general = nearest_friend(survey, lead, is_general, NULL);
  mj_survey_say_number(order, FACT_DISTANCE, inches_between(survey, lead, unit));
  if (general)
    mj_survey_say_number(order, FACT_COMMANDER, inches_between(survey, lead, general));
}

/* Beside the lead unit, on the nearer hand first, or else behind it. */
static void come_in(MjSurvey *survey, const MjPiece *unit, const MjPiece *lead) {
  MjBase *base = mj_base_of(survey, unit);
  const MjBase *other = mj_base_of(survey, lead);
  double aside = copysign((base->width + other->width) / 2.0,
                          mj_seen_from(other->place, mj_point_of(base->place)).x);
  const MjVec spots[] = {{aside, 0}, {-aside, 0}, {0, -other->depth}};
  for (gsize i = 0; i < G_N_ELEMENTS(spots); i++)
    if (mj_stand_at(survey, unit,
                    mj_place_at(mj_offset_from(other->place, spots[i].x, spots[i].y),
                                other->place.facing))) {
      base->is_assumed = TRUE;
      return;
    }
}

/* The support goes first, since it may stand behind. */
static void follow_melee(MjSurvey *survey, const MjOrder *order, const MjPiece *winner) {
  MjOwner owner = mj_order_names(order, MJ_FIRST, winner) ? MJ_OF_SECOND : MJ_OF_FIRST;
  const MjPiece *loser = mj_order_subject(order, survey->state, owner);
  const MjPiece *support = mj_order_piece(order, survey->state, &FACT_SUPPORT[owner]);
  if (support)
    mj_fall_back_from(survey, support, NULL, FIG_FALL_BACK);
  mj_fall_back_from(survey, loser, winner, FIG_FALL_BACK);
}

static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  const MjPiece *winner = mj_piece_that(survey, entry, "wins");
  const MjPiece *support = mj_piece_that(survey, entry, "supports");
  const MjPiece *lead = support ? lead_of(survey, order, support) : NULL;
  if (lead)
    come_in(survey, support, lead);
  else if (winner && order->spec->flags & MJ_ORDER_MELEE)
    follow_melee(survey, order, winner);
}

static gboolean may_fight(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe) {
  return !armour_came_in(survey->state, unit) && !armour_came_in(survey->state, foe) &&
         (mj_are_engaged(unit, foe) || armour_may_close(survey->state, unit));
}

static void due(MjSurvey *survey, GPtrArray *orders) {
  mj_add_shots_due(survey, orders, "fire");
  mj_add_melees_due(survey, orders, "melee", may_fight);
}

const MjGroundRules armour_ground = {
    MJ_STAND_TABLE,         .reach = reach, .reach_to = reach_to, .arc = arc,
    .may_shoot = may_shoot, .facts = facts, .follow = follow,     .due = due,
};
