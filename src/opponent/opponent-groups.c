/* The moves that are worth judging for elements that stand corner to corner. */
#include "opponent/opponent-best.h"

enum { MOST_CHARGES = 6, MOST_SLANT = 20 * MJ_DEGREE };

static gboolean have_same_posture(Mind *mind, const MjBase *one, const MjBase *other) {
  return (opponent_aim(mind, one)->push > 0) == (opponent_aim(mind, other)->push > 0);
}

/* Takes out of pool, and returns, its first base and all that are joined to that. */
static GPtrArray *take_group(Mind *mind, GPtrArray *pool) {
  GPtrArray *group = g_ptr_array_new();
  g_ptr_array_add(group, g_ptr_array_remove_index(pool, 0));
  MJ_EACH (const MjBase, member, group)
    for (MjFace face = MJ_FACE_FRONT; face <= MJ_FACE_LEFT; face++) {
      MjBase *other = mj_friend_at(mind->survey->scene, member, face);
      if (other && have_same_posture(mind, member, other) && g_ptr_array_remove(pool, other))
        g_ptr_array_add(group, other);
    }
  return group;
}

static gboolean fits(Mind *mind, const Move *move, const MjBase *base) {
  MjSurvey *survey = mind->survey;
  const MjPiece *unit = mj_piece_of(survey, base);
  MjPlace end = opponent_end_of(move, base);
  MjQuad quad = mj_base_quad_at(base, end);
  double reach = opponent_study(mind, base)->reach;
  /* Ground that slows it would break the group up. */
  if (mj_furthest_corner(&base->quad, &quad) > reach + MJ_SLACK ||
      (survey->rules->reach_to && survey->rules->reach_to(survey, unit, end) < reach))
    return FALSE;
  if (!move->is_ahead || move->wheel)
    return mj_scene_has_room(survey->scene, base, end, closed_to(mind, base));
  double clear = 2.0 * MJ_CLOSE;
  MjRoom room = mj_room(survey->scene, base, mj_heading(base->place.facing), move->distance + clear,
                        closed_to(mind, base));
  return room.distance + MJ_SLACK >=
         move->distance + (room.base && room.base->side != base->side ? clear : 0);
}

/* MjBase: those of the group that could go along. One that stays is in the way of the rest. */
static GPtrArray *those_that_fit(Mind *mind, const Move *move) {
  GPtrArray *going = g_ptr_array_copy((GPtrArray *)move->group, NULL, NULL);
  MJ_EACH (MjBase, base, going)
    base->is_present = FALSE;
  for (guint before = 0; before != going->len;) {
    before = going->len;
    for (guint i = going->len; i-- > 0;)
      if (!fits(mind, move, going->pdata[i]))
        ((MjBase *)g_ptr_array_remove_index(going, i))->is_present = TRUE;
  }
  MJ_EACH (MjBase, base, going)
    base->is_present = TRUE;
  return going;
}

static void add_advance(Mind *mind, Options *options, const GPtrArray *group, double distance) {
  MjBase *first = group->pdata[0];
  MjVec way = mj_heading(first->place.facing);
  Move move = {first, group, mj_place_moved(first->place, way, distance), TRUE,
               .distance = distance};
  g_autoptr(GPtrArray) going =
      opponent_tape(mind, distance) > 0 ? those_that_fit(mind, &move) : NULL;
  while (going && going->len) {
    GPtrArray *part = take_group(mind, going);
    g_ptr_array_add(options->groups, part);
    move.group = part;
    move.lead = part->pdata[0];
    move.end = mj_place_moved(move.lead->place, way, distance);
    if (part->len > 1)
      opponent_add_option(mind, options, &move);
  }
}

/* As the engine does it: on the front corner that is furthest towards the way that it turns. */
static void add_wheel(Mind *mind, Options *options, const GPtrArray *group, int wanted,
                      double reach) {
  MjBase *lead = group->pdata[0];
  double hand = wanted > 0 ? 1 : -1;
  MjVec pivot = {-G_MAXDOUBLE, -G_MAXDOUBLE};
  double radius = 1;
  MJ_EACH (const MjBase, base, group)
    for (int corner = 0; corner < 4; corner++) {
      MjVec seen = mj_seen_from(lead->place, base->quad.corners[corner]);
      pivot = (MjVec){fmax(pivot.x, seen.x * hand), fmax(pivot.y, seen.y)};
    }
  pivot = mj_offset_from(lead->place, pivot.x * hand, pivot.y);
  MJ_EACH (const MjBase, base, group)
    for (int corner = 0; corner < 4; corner++)
      radius = fmax(radius, mj_apart(pivot, base->quad.corners[corner]));
  /* An arc is a little longer than its chord, so this errs on the safe side. */
  int degrees = (int)fmin((ABS(wanted) + MJ_DEGREE / 2.0) / MJ_DEGREE, reach / radius * 180 / G_PI);
  if (degrees < 3)
    return;
  Move move = {lead, group, .is_ahead = TRUE, .wheel = (int)hand * degrees * MJ_DEGREE};
  move.distance = opponent_tape(mind, reach - radius * degrees * G_PI / 180);
  move.end = mj_place_wheeled(lead->place, pivot, move.wheel);
  move.end = mj_place_moved(move.end, mj_heading(move.end.facing), move.distance);
  g_autoptr(GPtrArray) going = those_that_fit(mind, &move);
  if (going->len == group->len)
    opponent_add_option(mind, options, &move);
}

/* The group may slide half a base to line up. Returns whether it could go. */
static gboolean add_charge(Mind *mind, Options *options, const GPtrArray *group, MjBase *lead,
                           const MjBase *enemy) {
  Move move = {lead, group, mj_lined_up(lead, enemy, MJ_FACE_FRONT, FALSE), .into = enemy,
               .on = MJ_CONTACT_FRONT};
  MjVec seen = mj_seen_from(lead->place, mj_point_of(move.end));
  if (ABS(mj_turn_between(lead->place.facing, move.end.facing)) > MOST_SLANT ||
      fabs(seen.x) > lead->width / 2.0 + MJ_SLACK || seen.y > opponent_study(mind, lead)->reach)
    return FALSE;
  g_autoptr(GPtrArray) going = those_that_fit(mind, &move);
  if (!g_ptr_array_remove(going, lead))
    return FALSE;
  g_ptr_array_insert(going, 0, lead);
  GPtrArray *part = take_group(mind, going);
  g_ptr_array_add(options->groups, part);
  move.group = part;
  if (part->len > 1)
    opponent_add_option(mind, options, &move);

  /* Or only it and its neighbours, who give it its overlaps. */
  GPtrArray *few = g_ptr_array_new();
  g_ptr_array_add(options->groups, few);
  MJ_EACH (MjBase, base, part)
    if (fabs(mj_seen_from(lead->place, mj_point_of(base->place)).x) < 1.5 * lead->width)
      g_ptr_array_add(few, base);
  move.group = few;
  if (few->len > 1 && few->len < part->len)
    opponent_add_option(mind, options, &move);
  return TRUE;
}

static void add_charges(Mind *mind, Options *options, const GPtrArray *group) {
  int added = 0;
  MJ_EACH (MjBase, base, group) {
    const MjPiece *unit = mj_piece_of(mind->survey, base);
    const Aim *aim = opponent_aim(mind, base);
    for (guint i = 0; i < MIN(aim->n_foes, 3) && added < MOST_CHARGES; i++)
      if (opponent_may_close(mind, unit) &&
          opponent_may_attack(mind, unit, mj_piece_of(mind->survey, aim->foes[i])))
        added += add_charge(mind, options, group, base, aim->foes[i]);
  }
}

static void add_moves_of(Mind *mind, Options *options, const GPtrArray *group) {
  const MjBase *first = group->pdata[0];
  const MjBase *nearest = NULL;
  double slowest = G_MAXDOUBLE;
  double fastest = 0;
  double closest = G_MAXDOUBLE;
  double room_ahead = G_MAXDOUBLE;
  MjVec pull = {0};
  MJ_EACH (const MjBase, base, group) {
    const Aim *aim = opponent_aim(mind, base);
    double reach = opponent_study(mind, base)->reach;
    double gap = aim->n_foes ? mj_apart(centre_of(base), centre_of(aim->foes[0])) : G_MAXDOUBLE;
    MjRoom room = mj_room(mind->survey->scene, base, mj_heading(base->place.facing), reach,
                          closed_to(mind, base));
    slowest = fmin(slowest, reach);
    fastest = fmax(fastest, reach);
    pull = mj_along(pull, mj_minus(aim->waypoint, centre_of(base)), 1);
    nearest = gap < closest ? aim->foes[0] : nearest;
    closest = fmin(closest, gap);
    if (mj_is_stopped(room) && room.distance > MJ_CLOSE)
      room_ahead = fmin(room_ahead, room.distance);
  }
  add_advance(mind, options, group, slowest);
  add_advance(mind, options, group, opponent_tape(mind, slowest * 0.7));
  add_advance(mind, options, group, opponent_tape(mind, slowest * 0.4));
  if (fastest > slowest)
    add_advance(mind, options, group, fastest);
  if (room_ahead < slowest)
    add_advance(mind, options, group, room_ahead);
  add_wheel(mind, options, group,
            mj_turn_between(first->place.facing, mj_bearing((MjVec){0}, pull)), slowest);
  if (nearest && closest < 4 * slowest)
    add_wheel(mind, options, group,
              mj_turn_between(first->place.facing, nearest->place.facing + MJ_FULL_TURN / 2),
              slowest);
  add_charges(mind, options, group);
}

void opponent_add_group_options(Mind *mind, Options *options, const GPtrArray *bases) {
  g_autoptr(GPtrArray) pool = g_ptr_array_copy((GPtrArray *)bases, NULL, NULL);
  while (pool->len && !g_cancellable_is_cancelled(mind->cancellable)) {
    GPtrArray *group = take_group(mind, pool);
    g_ptr_array_add(options->groups, group);
    if (group->len > 1)
      add_moves_of(mind, options, group);
  }
}
