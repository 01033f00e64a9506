/* One-Hour on the field: bases, roads, charges, the ground that is held, and retiring. */
#include "rules/one-hour/one-hour-private.h"
#include "rules/shared/mj-inch-ground.h"

/* In inches. */
enum { USUAL_FRONTAGE = 8, DEPTH = 2 };

static gboolean size_base(const MjSurvey *survey, const MjPiece *unit G_GNUC_UNUSED, MjBase *base) {
  int frontage = mj_option_number(survey->state, OPT_FRONTAGE);
  base->width = (int)mj_true_inches(survey, frontage > 0 ? frontage : USUAL_FRONTAGE);
  base->depth = (int)mj_true_inches(survey, DEPTH);
  return TRUE;
}

static double reach(const MjSurvey *survey, const MjPiece *unit) {
  return mj_true_cell(survey, unit->row, COL_MOVE);
}

static gboolean is_by_road(const MjSurvey *survey, const MjBase *base, const MjQuad *end) {
  enum { SAMPLES = 32 };
  for (int i = 0; i <= SAMPLES; i++)
    if (!mj_ground_at(
            survey->field, MJ_GROUND(MJ_ROAD) | MJ_GROUND(MJ_BRIDGE),
            mj_between(mj_quad_centre(&base->quad), mj_quad_centre(end), (double)i / SAMPLES)))
      return FALSE;
  return TRUE;
}

static gboolean meets_enemy(const MjSurvey *survey, const MjBase *base, const MjQuad *end) {
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, end, MJ_CLOSE);
  MJ_EACH (const MjBase, other, near)
    if (other->side != base->side &&
        mj_outlines_apart(MJ_OUTLINE(*end), MJ_OUTLINE(other->quad)) <= MJ_CLOSE)
      return TRUE;
  return FALSE;
}

static double reach_to(const MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  const MjBase *base = mj_base_of(survey, unit);
  MjQuad end = mj_base_quad_at(base, place);
  gboolean has_bonus = is_by_road(survey, base, &end) && !meets_enemy(survey, base, &end);
  return reach(survey, unit) + (has_bonus ? mj_true_figure(survey, FIG_ROAD) : 0);
}

static MjGrounds closed(const MjSurvey *survey, const MjPiece *unit G_GNUC_UNUSED) {
  return MJ_IMPASSABLE | MJ_GROUND(MJ_MARSH) |
         (mj_option_on(survey->state, OPT_OPEN_WOODS) ? 0 : MJ_GROUND(MJ_WOOD));
}

static MjArc arc(const MjSurvey *survey, const MjPiece *unit) {
  return mj_cone(mj_true_cell(survey, unit->row, COL_RANGE));
}

static gboolean may_push(const MjSurvey *survey G_GNUC_UNUSED, const MjPiece *pusher,
                         const MjPiece *pushed) {
  return pushed->side == pusher->side && !mj_get(pushed, SHELTERED);
}

static gboolean may_shoot(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target) {
  return one_hour_may_act(survey->state, shooter) && !this_turn(survey->state, shooter, NO_SHOT) &&
         !mj_get(target, SHELTERED) && !mj_is_in_melee(survey, shooter) &&
         !mj_is_in_melee(survey, target);
}

static MjContact contact_of(const MjOrder *order, MjOwner target) {
  if (mj_same(mj_order_word(order, &FACT_REAR[target]), "yes"))
    return MJ_CONTACT_REAR;
  return mj_same(mj_order_word(order, &FACT_FLANK[target]), "yes") ? MJ_CONTACT_FLANK
                                                                   : MJ_CONTACT_NONE;
}

static gboolean is_on(const MjSurvey *survey, const MjPiece *unit, MjGrounds kinds) {
  return mj_ground_at(survey->field, kinds, mj_quad_centre(&mj_base_of(survey, unit)->quad)) !=
         NULL;
}

static gboolean rides_in_town(const MjSurvey *survey, const MjPiece *unit) {
  return mj_same(unit->type, "mounted") && mj_base_of(survey, unit)->is_present &&
         is_on(survey, unit, MJ_GROUND(MJ_TOWN));
}

static void doubts(MjSurvey *survey, const MjOrder *order, const GArray *before,
                   GPtrArray *cautions) {
  mj_doubt_attack(survey, order, before, cautions);
  for (guint i = 0; before && i < before->len; i++) {
    const MjPiece *unit = mj_piece_of(survey, &g_array_index(before, MjBase, i));
    if (rides_in_town(survey, unit))
      g_ptr_array_add(cautions, MJ_T("%s is mounted, and may not stop in a town.", unit->id));
  }
}

static gboolean holds_terrain(const MjSurvey *survey, const MjPiece *unit,
                              const MjPiece *attacker) {
  const MjGrounds hill = MJ_GROUND(MJ_HILL);
  return is_on(survey, unit, MJ_COVER) ||
         (is_on(survey, unit, hill) && !is_on(survey, attacker, hill)) ||
         is_on(survey, attacker, MJ_GROUND(MJ_BRIDGE)) ||
         mj_same(mj_get_word(unit, DEFENCE), "stakes");
}

/* One that has yet to square up is on the face whose sector it is in. */
static MjContact face_struck(const MjBase *striker, const MjBase *target) {
  if (mj_in_contact(striker, target))
    return mj_contact(striker, target);
  MjFace face = mj_face_towards(target, mj_point_of(striker->place));
  if (face == MJ_FACE_FRONT)
    return MJ_CONTACT_FRONT;
  return face == MJ_FACE_REAR ? MJ_CONTACT_REAR : MJ_CONTACT_FLANK;
}

static void say_blow(MjSurvey *survey, MjOrder *order, const MjPiece *from, const MjPiece *at,
                     MjOwner struck) {
  MjContact face = face_struck(mj_base_of(survey, from), mj_base_of(survey, at));
  mj_survey_say_flag(order, &FACT_FLANK[struck], face == MJ_CONTACT_FLANK);
  mj_survey_say_flag(order, &FACT_REAR[struck], face == MJ_CONTACT_REAR);
  mj_survey_say_flag(order, &FACT_TERRAIN[struck], holds_terrain(survey, at, from));
}

static void say_melee(MjSurvey *survey, MjOrder *order, const MjPiece *a, const MjPiece *b) {
  const MjBase *base = mj_base_of(survey, a);
  gboolean was_there = !base->has_moved && mj_bases_apart(base, mj_base_of(survey, b)) <= MJ_CLOSE;
  if (!mj_are_engaged(a, b))
    mj_survey_say(order, FACT_CHARGE, was_there ? "no" : "yes");
  say_blow(survey, order, a, b, MJ_OF_SECOND);
  if (has_green_die(survey->state))
    say_blow(survey, order, b, a, MJ_OF_FIRST);
}

static int way_to_retire(const MjSurvey *survey, const MjPiece *unit) {
  return mj_way_from(survey, unit, mj_opponent_of(survey, unit));
}

static void say_short(MjSurvey *survey, MjOrder *order) {
  const MjPiece *unit = mj_order_piece(order, survey->state, FACT_UNIT);
  if (!unit || !mj_base_of(survey, unit)->is_present || !mj_is_in_melee(survey, unit))
    return;
  double whole = mj_true_figure(survey, FIG_RETIRE);
  g_auto(MjPush) push = mj_try_push(survey->scene, mj_base_of(survey, unit),
                                    mj_heading(way_to_retire(survey, unit)), whole, &survey->paths);
  int inches = (int)((whole - push.room.distance + MJ_SLACK) / mj_true_inches(survey, 1));
  mj_survey_say_number(order, FACT_SHORT, inches);
  /* Even a 0 tells the rule of a melee in which no blow has been struck. */
  if (!mj_is_engaged(unit))
    mj_survey_say(order, FACT_SHORT, "0");
}

/* The side that wins only by holding the objectives, or NULL. */
static const MjPiece *keeper_of(const MjState *state) {
  const MjPiece *keeper = NULL;
  MJ_EACH (const MjPiece, side, state->sides)
    if (mj_same(mj_get_word(side, GOAL), "hold"))
      keeper = keeper ? NULL : side;
  return keeper;
}

static void facts(MjSurvey *survey, MjOrder *order) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  mj_say_holders(survey, order, keeper_of(survey->state));
  if (mj_same(order->spec->verb, "activate"))
    say_short(survey, order);
  if (!mj_fighters_on_field(survey, order, &a, &b))
    return;
  if (order->spec->flags & MJ_ORDER_MELEE)
    say_melee(survey, order, a, b);
  else
    mj_survey_say_flag(order, MJ_B(FACT_COVER),
                       mj_is_in_cover(survey, b) || mj_same(mj_get_word(b, DEFENCE), "pavises"));
}

static void retire(MjSurvey *survey, const MjOrder *order, const MjPiece *unit) {
  const MjFact *lacking = mj_order_fact(order, FACT_SHORT);
  MjBase *base = mj_base_of(survey, unit);
  int way = way_to_retire(survey, unit);
  if (!base->is_present)
    return;
  mj_push(survey->scene, base, mj_heading(way),
          mj_true_figure(survey, FIG_RETIRE) -
              mj_true_inches(survey, lacking ? lacking->number : 0),
          &survey->paths);
  mj_stand_at(survey, unit, mj_base_pivoted(base, way));
}

/* A unit that strikes at an enemy on its flank or rear has turned to it, if its front was free. */
static void turn_to_face(MjSurvey *survey, const MjPiece *unit, const MjPiece *foe) {
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *enemy = mj_base_of(survey, foe);
  if (mj_contact(enemy, base) && !mj_enemy_ahead(survey->scene, base))
    mj_stand_at(survey, unit, mj_lined_up(base, enemy, MJ_FACE_FRONT, TRUE));
}

/* A move that gives no distance stops short of a town that it cannot ride right through. */
static void keep_out_of_towns(MjSurvey *survey) {
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    double step = mj_true_inches(survey, 0.5);
    int steps = (int)(mj_apart(mj_point_of(base->from), mj_point_of(base->place)) / step);
    while (base->is_changed && steps-- > 0 && rides_in_town(survey, unit))
      mj_give_ground(survey, unit, mj_way_from(survey, unit, NULL), step);
  }
}

static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  const MjPiece *retiring = mj_piece_that(survey, entry, "retires");
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (retiring)
    retire(survey, order, retiring);
  else if (order->spec->flags & MJ_ORDER_MOVE && !mj_move_is_measured(order))
    keep_out_of_towns(survey);
  else if (order->spec->flags & MJ_ORDER_MELEE && mj_fighters_on_field(survey, order, &a, &b))
    turn_to_face(survey, a, b);
}

static void due(MjSurvey *survey, GPtrArray *orders) {
  if (!survey->mover || one_hour_card_due(survey->state))
    return;
  mj_add_shots_due(survey, orders, "shoot");
  MJ_EACH (const MjPiece, unit, survey->mover->units) {
    const MjPiece *foe = mj_opponent_of(survey, unit);
    gboolean is_banned = foe && mj_base_of(survey, unit)->has_moved && !mj_are_engaged(unit, foe) &&
                         may_not_be_charged(survey->state, foe);
    if (foe && !is_banned && one_hour_may_strike(survey->state, unit, foe))
      mj_survey_add_due(survey, orders, "melee", unit, foe);
  }
}

const MjGroundRules one_hour_ground = {
    MJ_INCH_TABLE,
    .frontage = USUAL_FRONTAGE * MJ_INCH,
    .base = size_base,
    .reach = reach,
    .reach_to = reach_to,
    .closed = closed,
    .arc = arc,
    .may_push = may_push,
    .may_shoot = may_shoot,
    .contact_of = contact_of,
    .doubts = doubts,
    .facts = facts,
    .follow = follow,
    .due = due,
};
