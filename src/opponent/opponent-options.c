/* The moves that are worth judging for one unit. */
#include "opponent/opponent-best.h"

/* A move has to be worth a player's trouble, and one straight ahead is the least trouble. */
static const double TROUBLE = 0.008;
static const double TROUBLE_OF_TURNING = 0.006;
static const double TROUBLE_OF_SIDLING = 0.02;

Options opponent_options_new(void) {
  return (Options){g_array_new(FALSE, FALSE, sizeof(Option)), MJ_LIST_OF(g_ptr_array_unref)};
}

void opponent_options_clear(Options *options) {
  g_clear_pointer(&options->list, g_array_unref);
  g_clear_pointer(&options->groups, g_ptr_array_unref);
}

/* How far a line goes sideways, in full moves. It looks absurd, though the rules allow it. */
static double sidling(Mind *mind, const Move *move) {
  const MjBase *base = move->lead;
  if (move->into || !mind->survey->rules->pivots || base->width < 2 * base->depth)
    return 0;
  return fabs(mj_seen_from(move->end, centre_of(base)).x) /
         fmax(opponent_study(mind, base)->stride, 1);
}

void opponent_add_option(Mind *mind, Options *options, const Move *move) {
  if (opponent_is_in_river(mind, move->lead, move->end))
    return;
  Option option = {*move, opponent_judge_move(mind, move)};
  gboolean is_straight = move->into || (move->is_ahead && !move->wheel);
  option.merit = opponent_total(&option.gain) - TROUBLE - (is_straight ? 0 : TROUBLE_OF_TURNING);
  option.merit -= TROUBLE_OF_SIDLING * sidling(mind, move);
  if (option.merit > 0)
    g_array_append_val(options->list, option);
}

/* A unit that charged from further than two moves would leave its friends far behind. */
static void add_charges(Mind *mind, Options *options, MjBase *base, const Aim *aim) {
  const MjPiece *unit = mj_piece_of(mind->survey, base);
  double stride = opponent_study(mind, base)->stride;
  double reach = opponent_study(mind, base)->reach;
  for (guint i = 0; i < aim->n_foes && opponent_may_close(mind, unit); i++) {
    const MjBase *foe = aim->foes[i];
    if (mj_apart(centre_of(base), centre_of(foe)) > reach + base->width + foe->width ||
        (reach > 2 * stride && mj_bases_apart(base, foe) > 2 * stride) ||
        !opponent_may_attack(mind, unit, mj_piece_of(mind->survey, foe)))
      continue;
    MjFace sector = mj_face_towards(foe, mj_point_of(base->place));
    Move move;
    for (MjFace face = MJ_FACE_FRONT; face <= MJ_FACE_LEFT; face++)
      if ((face == sector || !mind->survey->rules->pivots) &&
          opponent_charge(mind, base, foe, face, &move))
        opponent_add_option(mind, options, &move);
  }
}

static void add_step(Mind *mind, Options *options, MjBase *base, int course, double most,
                     int facing) {
  Move move;
  if ((most > 0 || facing != base->place.facing) &&
      opponent_step(mind, base, course, most, facing, &move))
    opponent_add_option(mind, options, &move);
}

static void add_step_to(Mind *mind, Options *options, MjBase *base, MjPlace place) {
  Move move;
  if (opponent_step_to(mind, base, place, &move))
    opponent_add_option(mind, options, &move);
}

/* The way that it would face from a point, to have its nearest free enemy before it. */
static int facing_from(Mind *mind, const MjBase *base, const Aim *aim, MjVec point, int otherwise) {
  for (guint i = 0; i < MIN(aim->n_foes, 3); i++) {
    const Study *foe = opponent_study(mind, aim->foes[i]);
    double matters = fmax(foe->reach, opponent_study(mind, base)->range) + 2.0 * base->width;
    if (!foe->is_pinned && mj_apart(point, centre_of(aim->foes[i])) <= matters)
      return opponent_rounded(base, mj_bearing(point, centre_of(aim->foes[i])));
  }
  return otherwise;
}

static void add_free_step(Mind *mind, Options *options, MjBase *base, const Aim *aim, int course,
                          double most) {
  MjVec end = mj_along(centre_of(base), mj_heading(course), most);
  int onward = mj_apart(end, aim->waypoint) > base->width
                   ? opponent_rounded(base, mj_bearing(end, aim->waypoint))
                   : course;
  int facing = facing_from(mind, base, aim, end, onward);
  /* Nobody wants to turn a unit twice for the sake of a few degrees. */
  if (ABS(mj_turn_between(facing, base->place.facing)) <= 15 * MJ_DEGREE)
    facing = base->place.facing;
  else if (ABS(mj_turn_between(facing, course)) <= 15 * MJ_DEGREE)
    facing = course;
  guint before = options->list->len;
  add_step(mind, options, base, course, most, facing);
  /* Side on, it may fit where it would not. */
  if (options->list->len == before && facing != course && aim->further > 0)
    add_step(mind, options, base, course, most, course);
}

/* Fresh troops who edged back from every distant shot would never form a line. */
static gboolean stands_the_fire(Mind *mind, const MjBase *base, const Aim *aim) {
  if (!mind->tactics->heeds_gap || opponent_health(mind, mj_piece_of(mind->survey, base)) < 1)
    return FALSE;
  for (guint i = 0; i < aim->n_foes; i++)
    if (mj_bases_apart(base, aim->foes[i]) <= opponent_study(mind, aim->foes[i])->reach + MJ_SLACK)
      return FALSE;
  return TRUE;
}

/* For a unit that turns for nothing. */
static void add_free_steps(Mind *mind, Options *options, MjBase *base, const Aim *aim) {
  static const int SWERVES[] = {0, 30, -30, 60, -60, 90, -90};
  double stride = opponent_study(mind, base)->stride;
  double reach = opponent_study(mind, base)->reach;
  int course = opponent_rounded(base, mj_bearing(centre_of(base), aim->waypoint));
  double left = mj_apart(centre_of(base), aim->waypoint);
  gboolean is_near = aim->n_foes && mj_apart(centre_of(base), centre_of(aim->foes[0])) <
                                        2 * reach + opponent_study(mind, aim->foes[0])->reach;
  for (int quarters = 4; quarters > 0; quarters -= is_near ? 1 : 2) {
    add_step(mind, options, base, base->place.facing, reach * quarters / 4, base->place.facing);
    if (course != base->place.facing)
      add_free_step(mind, options, base, aim, course, reach * quarters / 4);
  }
  if (left < reach)
    add_free_step(mind, options, base, aim, course, left);
  /* Only an exact course will find the middle of a bridge. */
  if (aim->post) {
    int exact = mj_bearing(centre_of(base), aim->waypoint);
    add_step(mind, options, base, exact, fmin(left, reach), base->place.facing);
    add_step(mind, options, base, exact, fmin(left, reach), course);
  }
  for (gsize i = 1; i < G_N_ELEMENTS(SWERVES); i++)
    for (int part = 1; part <= (i < 5 ? 2 : 1); part++)
      add_free_step(mind, options, base, aim, mj_turned(course, SWERVES[i] * MJ_DEGREE),
                    stride / part);
  if (!is_near)
    return;
  for (guint i = 0; i < MIN(aim->n_foes, 2); i++)
    add_step(mind, options, base, base->place.facing, 0,
             opponent_rounded(base, mj_bearing(centre_of(base), centre_of(aim->foes[i]))));
  if (opponent_judge_standing(mind, base)->terms[TERM_ROOM] < 0)
    for (int eighth = 2; eighth <= 6; eighth++)
      add_step(mind, options, base, mj_turned(base->place.facing, eighth * MJ_FULL_TURN / 8),
               1.5 * base->depth, base->place.facing);
  if (opponent_judge_standing(mind, base)->terms[TERM_DANGER] >= 0 ||
      stands_the_fire(mind, base, aim))
    return;
  int away = opponent_rounded(base, mj_bearing(centre_of(aim->foes[0]), centre_of(base)));
  for (int part = 1; part <= 3; part++)
    add_free_step(mind, options, base, aim, away, stride / part);
}

/* Beside or behind a friend, opposite an enemy, or corner to corner with one that is fighting. */
static void add_stations(Mind *mind, Options *options, MjBase *base) {
  double reach = opponent_study(mind, base)->reach;
  g_autoptr(GPtrArray) near = mj_scene_near(mind->survey->scene, &base->quad, reach);
  MJ_EACH (const MjBase, other, near) {
    MjPlace place = other->place;
    double aside = (base->width + other->width) / 2.0;
    double gap = mj_seen_from(place, mj_point_of(base->place)).y;
    if (other->side != base->side && gap > 2.0 * MJ_CLOSE && gap < 2.0 * base->width)
      add_step_to(mind, options, base,
                  mj_place_at(mj_offset_from(place, 0, gap), place.facing + MJ_FULL_TURN / 2));
    if (other->side != base->side || other == base || opponent_study(mind, other)->reach <= 0)
      continue;
    add_step_to(mind, options, base, mj_place_at(mj_offset_from(place, aside, 0), place.facing));
    add_step_to(mind, options, base, mj_place_at(mj_offset_from(place, -aside, 0), place.facing));
    if (opponent_study(mind, other)->is_pinned)
      add_step_to(mind, options, base,
                  mj_place_at(mj_offset_from(place, 0, -other->depth), place.facing));
  }
}

/* As much of the way to its berth, and of the turn, as one move allows. */
static void add_approaches(Mind *mind, Options *options, MjBase *base, const Aim *aim) {
  MjQuad berth = mj_base_quad_at(base, aim->berth);
  double reach = opponent_study(mind, base)->reach;
  double share = fmin(reach / fmax(mj_furthest_corner(&base->quad, &berth), 1), 1);
  int turn = mj_turn_between(base->place.facing, aim->berth.facing);
  int course = opponent_rounded(base, mj_bearing(centre_of(base), mj_quad_centre(&berth)));
  int facing = opponent_rounded(base, mj_turned(base->place.facing, (int)(share * turn)));
  double way = share * mj_apart(centre_of(base), mj_quad_centre(&berth));
  add_step(mind, options, base, course, way, facing);
  add_step(mind, options, base, course, way / 2, facing);
  add_step(mind, options, base, course, 0, facing);
}

/* For an element, whose every turn uses up some of its move. */
static void add_paid_steps(Mind *mind, Options *options, MjBase *base, const Aim *aim) {
  static const int SWERVES[] = {0, 45, -45};
  double reach = opponent_study(mind, base)->reach;
  int own = base->place.facing;
  int course = opponent_rounded(base, mj_bearing(centre_of(base), aim->waypoint));
  int turn = mj_turn_between(own, course);
  int facing = mj_turned(own, CLAMP(turn, -45 * MJ_DEGREE, 45 * MJ_DEGREE));
  add_step(mind, options, base, own, reach, own);
  add_step(mind, options, base, own, reach / 2, own);
  for (gsize i = turn == 0; i < G_N_ELEMENTS(SWERVES); i++)
    add_step(mind, options, base, mj_turned(course, SWERVES[i] * MJ_DEGREE), reach, facing);
  if (ABS(turn) > 45 * MJ_DEGREE) {
    add_step(mind, options, base, course, reach, course);
    add_step(mind, options, base, course, 0, course);
    add_step(mind, options, base, course, 0, facing);
  }
  if (opponent_judge_standing(mind, base)->terms[TERM_DANGER] < 0)
    add_step(mind, options, base, mj_turned(own, MJ_FULL_TURN / 2), reach, own);
  if (aim->has_berth)
    add_approaches(mind, options, base, aim);
  add_stations(mind, options, base);
}

void opponent_add_unit_options(Mind *mind, Options *options, MjBase *base) {
  const Aim *aim = opponent_aim(mind, base);
  add_charges(mind, options, base, aim);
  (mind->survey->rules->pivots ? add_free_steps : add_paid_steps)(mind, options, base, aim);
}
