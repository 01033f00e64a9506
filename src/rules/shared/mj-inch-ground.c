#include "rules/shared/mj-inch-ground.h"

#include "engine/run/mj-melee.h"

void mj_declare_within(MjLoadedRules *rules) {
  static const MjCounterSpec COUNTERS[] = {
      {MJ_WITHIN, N_("Held from within, in inches"), MJ_PIECE_OBJECTIVE,
       .flags = MJ_COUNTER_TRAIT | MJ_COUNTER_SET_UP, .max = 99}};
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
}

/* An objective that stands on a road is the whole of that road. */
static double gap_to_objective(const MjSurvey *survey, const MjBase *base, MjVec point) {
  const MjFeature *road = mj_ground_at(survey->field, MJ_GROUND(MJ_ROAD), point);
  const MjVec dot[] = {point, point};
  double gap = mj_outlines_apart(MJ_OUTLINE(base->quad), (MjOutline){dot, 2});
  MjQuad room;
  for (guint part = 0; road && part < mj_feature_n_parts(road); part++)
    gap = fmin(gap, mj_outlines_apart(MJ_OUTLINE(base->quad), mj_feature_part(road, part, &room)));
  return gap;
}

gboolean mj_is_at_objective(const MjSurvey *survey, const MjBase *base, const MjPiece *objective) {
  MjVec point = mj_point_of(mj_base_of(survey, objective)->place);
  double within = mj_true_inches(survey, mj_get(objective, MJ_WITHIN)) + MJ_SLACK;
  return base->is_present && gap_to_objective(survey, base, point) <= within;
}

static gboolean is_near(const MjSurvey *survey, const MjPiece *side, const MjPiece *objective) {
  MJ_EACH (const MjPiece, unit, side->units)
    if (mj_is_at_objective(survey, mj_base_of(survey, unit), objective))
      return TRUE;
  return FALSE;
}

void mj_say_holders(MjSurvey *survey, MjOrder *order, const MjPiece *keeper) {
  if (!(order->spec->flags & MJ_ORDER_ADVANCES))
    return;
  MJ_EACH (const MjPiece, objective, survey->state->objectives) {
    const char *holder = "none";
    if (!mj_get(objective, MJ_WITHIN) || !mj_base_of(survey, objective)->has_place)
      continue;
    MJ_EACH (const MjPiece, side, survey->state->sides)
      if (is_near(survey, side, objective) &&
          (side == keeper || !is_near(survey, mj_enemy_side(survey->state, side), objective)))
        holder = side->id;
    mj_survey_say(order, mj_fact_key(objective->id), holder);
  }
}

MjArc mj_cone(double range) {
  return (MjArc){MJ_ARC_CONE, range,
                 .screen = MJ_COVER | MJ_GROUND(MJ_HILL) | MJ_GROUND(MJ_CASTLE)};
}

gboolean mj_is_in_cover(const MjSurvey *survey, const MjPiece *unit) {
  return mj_ground_under_all(survey->field, MJ_COVER, &mj_base_of(survey, unit)->quad) != NULL;
}

gboolean mj_is_in_melee(const MjSurvey *survey, const MjPiece *unit) {
  g_autoptr(GPtrArray) enemies = mj_enemies_in_contact(survey->scene, mj_base_of(survey, unit));
  return enemies->len > 0 || mj_is_engaged(unit);
}

const MjPiece *mj_opponent_of(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = mj_base_of(survey, unit);
  if (!base->is_present)
    return NULL;
  const MjBase *ahead = mj_enemy_ahead(survey->scene, base);
  if (ahead)
    return mj_piece_of(survey, ahead);
  g_autoptr(GPtrArray) enemies = mj_enemies_in_contact(survey->scene, base);
  if (enemies->len)
    return mj_piece_of(survey, enemies->pdata[0]);
  const MjPiece *first = mj_melee_first(survey->state, unit);
  if (first)
    return first == unit ? mj_melee_foe(survey->state, unit) : first;
  /* One that has run into an enemy at an angle squares up when it fights. */
  ahead = mj_room(survey->scene, base, mj_heading(base->place.facing), MJ_CLOSE, 0).base;
  return ahead && ahead->side != base->side ? mj_piece_of(survey, ahead) : NULL;
}

const MjPiece *mj_nearest_enemy(const MjSurvey *survey, const MjPiece *unit) {
  const MjPiece *nearest = NULL;
  double least = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(survey->state, unit)->units) {
    const MjBase *base = mj_base_of(survey, enemy);
    double gap = base->is_present ? mj_bases_apart(mj_base_of(survey, unit), base) : G_MAXDOUBLE;
    if (gap < least) {
      least = gap;
      nearest = enemy;
    }
  }
  return nearest;
}

gboolean mj_fighters_on_field(const MjSurvey *survey, const MjOrder *order, const MjPiece **a,
                              const MjPiece **b) {
  if (!(order->spec->flags & MJ_ORDER_FIGHT))
    return FALSE;
  *a = mj_order_piece(order, survey->state, MJ_FIRST);
  *b = mj_order_piece(order, survey->state, MJ_SECOND);
  return *a && *b && (*a)->side != (*b)->side && mj_base_of(survey, *a)->is_present &&
         mj_base_of(survey, *b)->is_present;
}

/* Moves need not be logged, so a unit that seems never to have left its place may be anywhere. */
static gboolean is_followed(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = mj_base_of(survey, unit);
  gboolean has_left = FALSE;
  MJ_EACH_IN (const MjStart, start, survey->field->starts)
    if (start->piece == unit->id &&
        mj_scenario_holds(survey->state->rules->scenario, start->only_if))
      has_left = !mj_same_place(start->place, base->place);
  return !base->is_assumed && (has_left || mj_get(unit, MJ_MOVED_IN));
}

static gboolean may_turn_to(MjSurvey *survey, const MjBase *base, const MjPiece *target) {
  return mj_has_shot(survey->scene, base, mj_base_of(survey, target), mj_cone(2.0 * MJ_MOST_TABLE),
                     NULL);
}

static MjText *out_of_sight(const MjPiece *unit, const MjPiece *target) {
  return MJ_T("On the field, %s cannot see %s within 45° of straight ahead.", unit->id, target->id);
}

static MjText *out_of_reach(const MjSurvey *survey, const MjPiece *unit, const MjPiece *target,
                            double distance, double reach) {
  g_autofree char *gap = mj_field_show_length(survey->field, distance);
  g_autofree char *most = mj_field_show_length(survey->field, reach);
  return MJ_T("On the field, %s is %s from %s, and can reach %s.", unit->id, gap, target->id, most);
}

static gboolean is_way_closed(const MjSurvey *survey, const MjPiece *unit, MjPlace to) {
  MjGrounds closed = survey->rules->closed(survey, unit);
  const MjBase *base = mj_base_of(survey, unit);
  MjQuad quad = mj_base_quad_at(base, to);
  MjVec start = mj_quad_centre(&base->quad);
  MjVec end = mj_quad_centre(&quad);
  if (mj_ground_across(survey->field, MJ_GROUND(MJ_BRIDGE), start, end))
    closed &= ~MJ_GROUND(MJ_RIVER);
  const MjFeature *ground = mj_ground_across(survey->field, closed, start, end);
  return ground && !mj_feature_meets(ground, &base->quad);
}

static MjText *doubt_charge(MjSurvey *survey, const MjPiece *unit, const MjPiece *target) {
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *enemy = mj_base_of(survey, target);
  MjPlace end = mj_lined_up(base, enemy, mj_face_towards(enemy, mj_point_of(base->place)), TRUE);
  double gap = mj_bases_apart(base, enemy);
  double reach = survey->rules->reach(survey, unit);
  if (gap <= MJ_CLOSE || mj_are_engaged(unit, target))
    return NULL;
  if (survey->rules->reach_to)
    reach = fmin(reach, survey->rules->reach_to(survey, unit, end));
  if (gap > reach + MJ_SLACK)
    return out_of_reach(survey, unit, target, gap, reach);
  if (!may_turn_to(survey, base, target))
    return out_of_sight(unit, target);
  if (is_way_closed(survey, unit, end))
    return MJ_T("On the field, closed ground lies between %s and %s.", unit->id, target->id);
  if (!mj_scene_has_room(survey->scene, base, end, 0))
    return MJ_T("On the field, %s has no room on that face of %s.", unit->id, target->id);
  return NULL;
}

static MjText *doubt_shot(MjSurvey *survey, const MjPiece *unit, const MjPiece *target) {
  double range = survey->rules->arc(survey, unit).range;
  double distance = 0;
  if (range <= 0)
    return NULL;
  if (!mj_has_shot(survey->scene, mj_base_of(survey, unit), mj_base_of(survey, target),
                   mj_cone(2.0 * MJ_MOST_TABLE), &distance))
    return out_of_sight(unit, target);
  if (distance > range + MJ_SLACK)
    return out_of_reach(survey, unit, target, distance, range);
  return mj_is_in_melee(survey, target) ? MJ_T("On the field, %s is in a melee.", target->id)
                                        : NULL;
}

/* The move itself checks its length and its room. */
static MjText *doubt_move(MjSurvey *survey, const MjOrder *order, const GArray *before) {
  const MjPiece *target = mj_order_piece(order, survey->state, MJ_FACT_INTO);
  MjText *doubt = NULL;
  for (guint i = 0; target && !doubt && i < before->len; i++) {
    const MjBase *was = &g_array_index(before, MjBase, i);
    MjBase *base = &survey->scene->bases[was->index];
    base->is_present = FALSE; /* where it has got to is in its own way */
    if (!may_turn_to(survey, was, target))
      doubt = out_of_sight(mj_piece_of(survey, was), target);
    base->is_present = TRUE;
  }
  return doubt;
}

void mj_doubt_attack(MjSurvey *survey, const MjOrder *order, const GArray *before,
                     GPtrArray *cautions) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  MjText *doubt = NULL;
  if (before)
    doubt = doubt_move(survey, order, before);
  else if (mj_fighters_on_field(survey, order, &a, &b) && is_followed(survey, a) &&
           !mj_base_of(survey, b)->is_assumed)
    doubt = (order->spec->flags & MJ_ORDER_MELEE ? doubt_charge : doubt_shot)(survey, a, b);
  if (doubt)
    g_ptr_array_add(cautions, doubt);
}

int mj_way_from(const MjSurvey *survey, const MjPiece *unit, const MjPiece *enemy) {
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *other = enemy ? mj_base_of(survey, enemy) : NULL;
  if (!other || !other->has_place || mj_contact(base, other))
    return mj_turned(base->place.facing, MJ_FULL_TURN / 2);
  return mj_contact(other, base)
             ? other->place.facing
             : mj_bearing(mj_quad_centre(&other->quad), mj_quad_centre(&base->quad));
}

void mj_give_ground(MjSurvey *survey, const MjPiece *unit, int way, double distance) {
  MjBase *base = mj_base_of(survey, unit);
  if (!base->is_present)
    return;
  MjRoom room =
      mj_room(survey->scene, base, mj_heading(way), distance, survey->rules->closed(survey, unit));
  mj_scene_put(survey->scene, base, mj_place_moved(base->place, mj_heading(way), room.distance));
}

gboolean mj_stand_at(MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  MjBase *base = mj_base_of(survey, unit);
  gboolean fits = base->is_present && mj_scene_has_room(survey->scene, base, place,
                                                        survey->rules->closed(survey, unit));
  if (fits)
    mj_scene_put(survey->scene, base, place);
  return fits;
}

const MjPiece *mj_piece_that(const MjSurvey *survey, const MjEntry *entry, const char *outcome) {
  MJ_EACH_IN (const MjOutcome, each, entry->outcomes)
    if (mj_same(each->id, outcome) && each->piece)
      return mj_find(survey->state, each->piece);
  return NULL;
}

void mj_add_shots_due(MjSurvey *survey, GPtrArray *orders, const char *verb) {
  if (!survey->mover)
    return;
  MJ_EACH (const MjPiece, unit, survey->mover->units) {
    g_autoptr(GPtrArray) targets = mj_survey_targets(survey, unit);
    if (targets->len)
      mj_survey_add_due(survey, orders, verb, unit, targets->pdata[0]);
  }
}

void mj_add_melees_due(MjSurvey *survey, GPtrArray *orders, const char *verb,
                       MjMayFight may_fight) {
  g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
  if (!survey->mover)
    return;
  MJ_EACH (const MjPiece, unit, survey->mover->units) {
    const MjPiece *foe = mj_opponent_of(survey, unit);
    if (foe && !mj_has_fought(survey->state, unit) && !mj_has_fought(survey->state, foe) &&
        (!may_fight || may_fight(survey, unit, foe)) && g_hash_table_add(paired, (MjPiece *)foe))
      mj_survey_add_due(survey, orders, verb, unit, foe);
  }
}
