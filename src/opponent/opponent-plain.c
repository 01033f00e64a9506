/* The moves of the two plain players, against which the opponent is measured. Each takes one unit
 * at a time. */
#include "opponent/opponent-private.h"

enum { SALT_MOVE = 4 << 24, RANDOM_TRIES = 4 };

typedef struct {
  const MjPiece *unit;
  double rank;
} Turn;

static int by_rank(const void *a, const void *b) {
  const Turn *one = a;
  const Turn *other = b;
  if (one->rank != other->rank)
    return one->rank < other->rank ? -1 : 1;
  return (int)one->unit->place - (int)other->unit->place;
}

/* Where turning uses up a move, it turns only so far in one. */
static int facing_for(const Mind *mind, const MjBase *base, int course) {
  int most = mind->survey->rules->pivots ? MJ_FULL_TURN : 30 * MJ_DEGREE;
  int turn = mj_turn_between(base->place.facing, course);
  return mj_turned(base->place.facing, CLAMP(turn, -most, most));
}

static gboolean charge(Mind *mind, MjBase *base, const MjBase *enemy, const char *why) {
  MjFace nearest = mj_face_towards(enemy, mj_point_of(base->place));
  int faces = mind->survey->rules->pivots ? 1 : 4;
  Move move;
  for (int i = 0; i < faces; i++)
    if (opponent_charge(mind, base, enemy, (MjFace)((nearest + i) % 4), &move) &&
        opponent_choose_move(mind, &move, mj_text_label(why)))
      return TRUE;
  return FALSE;
}

/* MjBase: the enemies that might be within a charge. */
static GPtrArray *within_charge(const Mind *mind, const MjPiece *unit) {
  const MjBase *base = mj_base_of(mind->survey, unit);
  if (!opponent_may_close(mind, unit))
    return g_ptr_array_new();
  GPtrArray *near = mj_scene_near(mind->survey->scene, &base->quad, reach_of(mind, unit));
  for (guint i = near->len; i-- > 0;) {
    const MjPiece *other = mj_piece_of(mind->survey, near->pdata[i]);
    if (other->side == unit->side || !opponent_may_attack(mind, unit, other))
      g_ptr_array_remove_index(near, i);
  }
  return near;
}

static gboolean head_for(Mind *mind, MjBase *base, const MjBase *enemy) {
  static const int SWERVES[] = {0, 30, -30, 60, -60, 90, -90};
  MjVec point = opponent_waypoint(mind, base, centre_of(enemy), NULL);
  double reach = reach_of(mind, mj_piece_of(mind->survey, base));
  double most = fmin(reach, mj_apart(centre_of(base), point));
  int straight = opponent_rounded(base, mj_bearing(centre_of(base), point));
  Move move;
  /* An enemy that it may not close with is not walked round. */
  gboolean is_near = mj_bases_apart(base, enemy) < reach;
  if (is_near)
    most = fmin(most, mj_bases_apart(base, enemy) - 2.0 * MJ_CLOSE);
  for (gsize i = 0; i < (is_near ? 3 : G_N_ELEMENTS(SWERVES)); i++) {
    int course = mj_turned(straight, SWERVES[i] * MJ_DEGREE);
    for (int part = 1; part <= 2 && most > 0; part++)
      if (opponent_step(mind, base, course, most / part, facing_for(mind, base, straight), &move) &&
          opponent_choose_move(mind, &move, MJ_T("It heads for the nearest enemy.")))
        return TRUE;
  }
  return straight != base->place.facing &&
         opponent_step(mind, base, straight, 0, facing_for(mind, base, straight), &move) &&
         opponent_choose_move(mind, &move, MJ_T("It heads for the nearest enemy."));
}

static gboolean move_simply(Mind *mind, const MjPiece *unit) {
  MjBase *base = mj_base_of(mind->survey, unit);
  const MjBase *nearest = opponent_nearest(mind, unit, centre_of(base));
  g_autoptr(GPtrArray) targets = mj_survey_targets(mind->survey, unit);
  if (!nearest || targets->len)
    return FALSE;
  g_autoptr(GPtrArray) near = within_charge(mind, unit);
  if (g_ptr_array_remove(near, (MjBase *)nearest) &&
      charge(mind, base, nearest, N_("It is the nearest enemy.")))
    return TRUE;
  MJ_EACH (const MjBase, enemy, near)
    if (charge(mind, base, enemy, N_("It cannot get at the nearest enemy.")))
      return TRUE;
  /* In an element's zone of control, lining up opposite is all that is left. */
  MjPlace front = mj_lined_up(base, nearest, MJ_FACE_FRONT, TRUE);
  double gap = mj_seen_from(nearest->place, mj_point_of(base->place)).y;
  Move move;
  return head_for(mind, base, nearest) ||
         (mind->survey->rules->zone && gap > 2.0 * MJ_CLOSE &&
          opponent_step_to(mind, base, mj_place_moved(front, mj_heading(front.facing), -gap),
                           &move) &&
          opponent_choose_move(mind, &move, MJ_T("It heads for the nearest enemy.")));
}

/* It stands, charges or goes somewhere, each as likely as the others. */
static gboolean move_at_random(Mind *mind, const MjPiece *unit) {
  MjBase *base = mj_base_of(mind->survey, unit);
  guint salt = SALT_MOVE + unit->place * 16;
  int kind = opponent_roll(mind, salt++, 3);
  if (kind == 0)
    return FALSE;
  g_autoptr(GPtrArray) near = kind == 1 ? within_charge(mind, unit) : g_ptr_array_new();
  if (near->len && charge(mind, base, near->pdata[opponent_roll(mind, salt, (int)near->len)],
                          N_("It is chosen at random.")))
    return TRUE;
  for (int i = 0; i < RANDOM_TRIES; i++) {
    int course = mj_turned(base->place.facing, opponent_roll(mind, ++salt, 24) * 15 * MJ_DEGREE);
    double most = reach_of(mind, unit) * (1 + opponent_roll(mind, ++salt, 4)) / 4;
    Move move;
    if (opponent_step(mind, base, course, most, facing_for(mind, base, course), &move) &&
        opponent_choose_move(mind, &move, MJ_T("It is chosen at random.")))
      return TRUE;
  }
  return FALSE;
}

static double rank_of(const Mind *mind, const MjPiece *unit) {
  if (mind->player->kind == MJ_PLAYER_RANDOM)
    return opponent_roll(mind, unit->place, G_MAXINT);
  MjVec from = mj_point_of(mj_base_of(mind->survey, unit)->from);
  const MjBase *nearest = opponent_nearest(mind, unit, from);
  return nearest ? mj_apart(from, centre_of(nearest)) : 0;
}

/* The units nearest to the enemy go first. It takes up after the last that moved, so those that
 * could not are looked at again only when the rest have been. */
gboolean opponent_take_turns(Mind *mind, gboolean (*move)(Mind *mind, const MjPiece *unit)) {
  g_autoptr(GArray) turns = g_array_sized_new(FALSE, FALSE, sizeof(Turn), mind->side->units->len);
  MJ_EACH (const MjPiece, command, mind->side->commands) {
    if (opponent_moves_left(mind, command) <= 0)
      continue;
    MJ_EACH (const MjPiece, unit, command->units)
      if (mj_base_of(mind->survey, unit)->has_moved || opponent_may_move(mind, unit))
        g_array_append_vals(turns, &(Turn){unit, rank_of(mind, unit)}, 1);
  }
  g_array_sort(turns, by_rank);
  guint start = 0;
  MJ_EACH_IN (const Turn, turn, turns)
    start = mj_base_of(mind->survey, turn->unit)->has_moved ? turn_index + 1 : start;
  for (guint i = 0; i < turns->len && !g_cancellable_is_cancelled(mind->cancellable); i++) {
    const MjPiece *unit = g_array_index(turns, Turn, (start + i) % turns->len).unit;
    if (!mj_base_of(mind->survey, unit)->has_moved && !opponent_is_in_melee(mind, unit) &&
        move(mind, unit))
      return TRUE;
  }
  return FALSE;
}

gboolean opponent_choose_plain_move(Mind *mind) {
  return opponent_take_turns(mind,
                             mind->player->kind == MJ_PLAYER_RANDOM ? move_at_random : move_simply);
}
