/* A move in words that a tape measure can follow. */
#include "engine/state/mj-unit-list.h"
#include "opponent/opponent-private.h"

static int degrees(int angle) {
  return (ABS(angle) + MJ_DEGREE / 2) / MJ_DEGREE;
}

static MjText *charge_words(const Mind *mind, const Move *move, const char *who,
                            const char *length) {
  const char *lead = mj_piece_of(mind->survey, move->lead)->id;
  const char *enemy = mj_piece_of(mind->survey, move->into)->id;
  if (move_size(move) > 1)
    return MJ_T("Move %s together, until %s is front to front with %s.", who, lead, enemy);
  if (move->distance < 2.0 * MJ_CLOSE)
    return MJ_T("Square %s up against the nearest face of %s.", who, enemy);
  if (move->on == MJ_CONTACT_FRONT)
    return MJ_T("Move %s %s, on to the front of %s.", who, length, enemy);
  return move->on == MJ_CONTACT_FLANK
             ? MJ_T("Move %s %s, on to the flank of %s.", who, length, enemy)
             : MJ_T("Move %s %s, on to the rear of %s.", who, length, enemy);
}

static MjText *ahead_words(const Move *move, const char *who, const char *length) {
  int angle = degrees(move->wheel);
  if (!move->wheel)
    return MJ_T("Advance %s %s.", who, length);
  if (move->distance == 0)
    return move->wheel < 0 ? MJ_T("Wheel %s %d° to the left.", who, angle)
                           : MJ_T("Wheel %s %d° to the right.", who, angle);
  return move->wheel < 0 ? MJ_T("Wheel %s %d° to the left, then advance %s.", who, angle, length)
                         : MJ_T("Wheel %s %d° to the right, then advance %s.", who, angle, length);
}

/* Where it ends up beside or behind a friend, that says more than any angle. */
static MjText *station_words(const Mind *mind, const Move *move, const char *who) {
  MjBase there = *move->lead;
  there.place = move->end;
  there.quad = mj_base_quad_at(&there, move->end);
  for (MjFace face = MJ_FACE_FRONT; face <= MJ_FACE_LEFT; face++) {
    const MjBase *other = mj_friend_at(mind->survey->scene, &there, face);
    if (!other || other == move->lead || face == MJ_FACE_REAR)
      continue;
    const char *id = mj_piece_of(mind->survey, other)->id;
    if (face == MJ_FACE_FRONT)
      return MJ_T("Move %s up behind %s, facing the same way.", who, id);
    return face == MJ_FACE_RIGHT ? MJ_T("Move %s into line on the left of %s.", who, id)
                                 : MJ_T("Move %s into line on the right of %s.", who, id);
  }
  return NULL;
}

/* Each is a whole sentence, and they are followed in turn. */
static void add_turn(GString *out, const char *who, int turn) {
  if (degrees(turn) == 180)
    mj_append_sentence(out, " ", MJ_T("Turn %s about.", who));
  else if (degrees(turn))
    mj_append_sentence(out, " ",
                       turn < 0 ? MJ_T("Turn %s %d° to its left.", who, degrees(turn))
                                : MJ_T("Turn %s %d° to its right.", who, degrees(turn)));
}

static MjText *slip_words(const char *who, const char *length, int turn) {
  if (degrees(turn) <= 1)
    return MJ_T("Advance %s %s.", who, length);
  if (degrees(turn) >= 179)
    return MJ_T("Move %s straight back %s, without turning.", who, length);
  return turn < 0 ? MJ_T("Slide %s %s, at %d° to the left of straight ahead.", who, length,
                         degrees(turn))
                  : MJ_T("Slide %s %s, at %d° to the right of straight ahead.", who, length,
                         degrees(turn));
}

static MjText *step_words(const Mind *mind, const Move *move, const char *who) {
  const MjBase *base = move->lead;
  MjQuad end = mj_base_quad_at(base, move->end);
  double distance = mj_apart(centre_of(base), mj_quad_centre(&end));
  g_autofree char *length = mj_field_show_length(mind->survey->field, distance + MJ_MM / 5.0);
  g_autoptr(GString) out = g_string_new(NULL);
  int course =
      distance > MJ_CLOSE ? mj_bearing(centre_of(base), mj_quad_centre(&end)) : move->end.facing;
  int turn = mj_turn_between(base->place.facing, course);
  int last = mj_turn_between(course, move->end.facing);
  /* It goes the way that it will face, or else slips aside and then turns. */
  gboolean turns_first = degrees(last) <= 1;
  if (turns_first)
    add_turn(out, who, mj_turn_between(base->place.facing, move->end.facing));
  if (distance > MJ_CLOSE)
    mj_append_sentence(out, " ", slip_words(who, length, turns_first ? 0 : turn));
  if (!turns_first)
    add_turn(out, who, mj_turn_between(base->place.facing, move->end.facing));
  return mj_text_label(out->str);
}

MjText *opponent_move_words(const Mind *mind, const Move *move) {
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  for (guint i = 0; i < move_size(move); i++)
    g_ptr_array_add(units, (MjPiece *)mj_piece_of(mind->survey, move_member(move, i)));
  g_autofree char *who = mj_piece_list_text(units);
  g_autofree char *length = mj_field_show_length(mind->survey->field, move->distance);
  if (move->into)
    return charge_words(mind, move, who, length);
  if (move->is_ahead)
    return ahead_words(move, who, length);
  MjText *station = station_words(mind, move, who);
  return station ? station : step_words(mind, move, who);
}
