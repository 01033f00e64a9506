/* Making up moves, and finding out whether they are allowed. */
#include "opponent/opponent-private.h"

MjPlace opponent_end_of(const Move *move, const MjBase *member) {
  if (member == move->lead)
    return move->end;
  return mj_keeping_station(member->place, move->lead->place, move->end);
}

gboolean opponent_is_in_melee(const Mind *mind, const MjPiece *unit) {
  if (mj_is_engaged(unit) || !mind->survey)
    return mj_is_engaged(unit);
  g_autoptr(GPtrArray) enemies =
      mj_enemies_in_contact(mind->survey->scene, mj_base_of(mind->survey, unit));
  return enemies->len > 0;
}

/* Where moves have no step of their own, they come before those of the fights. */
static gboolean is_time_to_fight(const Mind *mind) {
  int step = mj_step_index(mind->view, mj_get_word(mind->view->game, MJ_STEP));
  if (mind->move && mind->move->step)
    return step > mj_step_index(mind->view, mind->move->step);
  if (step <= 0)
    return FALSE;
  MJ_EACH (const MjOrderSpec, spec, mind->view->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT && spec->step && mj_at_step(mind->view, spec->step))
      return TRUE;
  return FALSE;
}

int opponent_moves_left(const Mind *mind, const MjPiece *command) {
  if (is_time_to_fight(mind))
    return 0;
  return mind->tactics->moves_left ? mind->tactics->moves_left(mind->view, command) : G_MAXINT;
}

gboolean opponent_may_move(const Mind *mind, const MjPiece *unit) {
  const MjBase *base = mj_base_of(mind->survey, unit);
  return mind->move && base->is_present && !base->has_moved && unit->status == MJ_STATUS_ACTIVE &&
         opponent_has(mind, unit) && !mj_has_fought(mind->view, unit) &&
         mj_order_suits(NULL, mind->view, &mind->move->facts[0], unit) &&
         !(mind->tactics->why_still && mind->tactics->why_still(mind->view, unit)) &&
         !opponent_lacks_orders(mind, unit) && reach_of(mind, unit) > 0;
}

gboolean opponent_lacks_orders(const Mind *mind, const MjPiece *unit) {
  return mind->tactics->lacks_orders && mind->tactics->lacks_orders(mind->view, unit);
}

gboolean opponent_may_attack(const Mind *mind, const MjPiece *unit, const MjPiece *enemy) {
  return (mind->survey ? mj_base_of(mind->survey, enemy)->is_present : mj_is_on_table(enemy)) &&
         (!mind->tactics->may_attack || mind->tactics->may_attack(mind->view, unit, enemy));
}

gboolean opponent_spares(const Mind *mind, const MjPiece *enemy) {
  return mind->situation.weighs && mind->tactics->must_spare &&
         mind->tactics->must_spare(mind->view, enemy);
}

gboolean opponent_may_close(const Mind *mind, const MjPiece *unit) {
  return !mind->tactics->may_close || mind->tactics->may_close(mind->survey, unit);
}

const MjBase *opponent_nearest(const Mind *mind, const MjPiece *unit, MjVec from) {
  const MjBase *nearest = NULL;
  double least = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(mind->view, unit)->units) {
    const MjBase *base = mj_base_of(mind->survey, enemy);
    MjVec gap = mj_minus(mj_between(base->quad.corners[0], base->quad.corners[2], 0.5), from);
    if (mj_dot(gap, gap) < least && opponent_may_attack(mind, unit, enemy)) {
      least = mj_dot(gap, gap);
      nearest = base;
    }
  }
  return nearest;
}

double opponent_tape(const Mind *mind, double length) {
  double mark = mind->survey->field->unit == MJ_UNIT_INCH ? MJ_INCH / 2 : 5 * MJ_MM;
  return floor((length + MJ_SLACK) / mark) * mark;
}

int opponent_rounded(const MjBase *base, int facing) {
  enum { STEP = 5 * MJ_DEGREE };
  int turn = mj_turn_between(base->place.facing, facing);
  return mj_turned(base->place.facing, (int)lround((double)turn / STEP) * STEP);
}

static double allowance(const Mind *mind, const MjBase *base, MjPlace end) {
  const MjSurvey *survey = mind->survey;
  const MjPiece *unit = mj_piece_of(survey, base);
  return survey->rules->reach_to ? survey->rules->reach_to(survey, unit, end)
                                 : survey->rules->reach(survey, unit);
}

static double cost_of(const Mind *mind, const MjBase *base, MjPlace end) {
  MjQuad quad = mj_base_quad_at(base, end);
  return mind->survey->rules->pivots ? mj_apart(centre_of(base), mj_quad_centre(&quad))
                                     : mj_furthest_corner(&base->quad, &quad);
}

/* A base may overhang the river that it is crossing. */
static gboolean has_room(const Mind *mind, const MjBase *base, MjPlace end) {
  return mj_scene_has_room(mind->survey->scene, base, end,
                           closed_to(mind, base) & ~MJ_GROUND(MJ_RIVER));
}

static gboolean step_ahead(const Mind *mind, MjBase *base, double most, Move *move) {
  MjVec way = mj_heading(base->place.facing);
  double clear = 2.0 * MJ_CLOSE;
  MjRoom room = mj_room(mind->survey->scene, base, way, most + clear, closed_to(mind, base));
  double distance = most;
  if (room.base && room.base->side == base->side && !mind->survey->rules->pivots)
    distance = fmin(most, room.distance);
  else if (mj_is_stopped(room))
    distance = opponent_tape(
        mind, fmin(most, room.distance - (room.base && room.base->side != base->side ? clear : 0)));
  else if (mind->survey->rules->pivots)
    distance = opponent_tape(mind, most);
  double allowed = allowance(mind, base, mj_place_moved(base->place, way, distance));
  distance = allowed < distance ? opponent_tape(mind, allowed) : distance;
  *move = (Move){base, .end = mj_place_moved(base->place, way, distance), .is_ahead = TRUE,
                 .distance = distance};
  return opponent_tape(mind, distance) > 0;
}

/* A point that is short to type: to a hundredth of an inch, or a tenth of a millimetre. */
static MjPlace tidied(const Mind *mind, MjVec point, int facing) {
  double grain = mind->survey->field->unit == MJ_UNIT_INCH ? MJ_INCH / 100 : MJ_MM / 10;
  return mj_place_at((MjVec){round(point.x / grain) * grain, round(point.y / grain) * grain},
                     facing);
}

gboolean opponent_step(const Mind *mind, MjBase *base, int course, double most, int facing,
                       Move *move) {
  enum { TRIES = 4, ROUNDING = 200 };
  if (course == base->place.facing && facing == course)
    return step_ahead(mind, base, most, move);
  double distance = opponent_tape(mind, most);
  for (int i = 0; i < TRIES && (distance > 0 || (most == 0 && i == 0)); i++) {
    MjVec centre = mj_along(centre_of(base), mj_heading(course), fmax(distance - ROUNDING, 0));
    MjPlace end = tidied(mind, mj_along(centre, mj_heading(facing), base->depth / 2.0), facing);
    double excess = cost_of(mind, base, end) - allowance(mind, base, end);
    if (excess <= 0) {
      *move = (Move){base, .end = end, .distance = distance};
      return has_room(mind, base, end);
    }
    distance = opponent_tape(mind, distance - excess - MJ_SLACK - 1);
  }
  return FALSE;
}

gboolean opponent_step_to(const Mind *mind, MjBase *base, MjPlace place, Move *move) {
  *move = (Move){base, .end = place, .distance = cost_of(mind, base, place)};
  return move->distance > MJ_CLOSE && move->distance <= allowance(mind, base, place) + MJ_SLACK &&
         has_room(mind, base, place);
}

gboolean opponent_charge(const Mind *mind, MjBase *base, const MjBase *enemy, MjFace face,
                         Move *move) {
  static const MjContact CONTACTS[] = {MJ_CONTACT_FRONT, MJ_CONTACT_FLANK, MJ_CONTACT_REAR,
                                       MJ_CONTACT_FLANK};
  gboolean pivots = mind->survey->rules->pivots;
  if (CONTACTS[face] == MJ_CONTACT_FLANK &&
      face != mj_side_towards(enemy, mj_point_of(base->place)))
    return FALSE;
  MjPlace end = mj_lined_up(base, enemy, face, pivots);
  double cost = cost_of(mind, base, end);
  *move = (Move){base, .end = end, .into = enemy, .on = CONTACTS[face],
                 .distance = pivots ? fmin(cost, mj_bases_apart(base, enemy)) : cost};
  return move->distance <= allowance(mind, base, end) + MJ_SLACK && has_room(mind, base, end);
}

static void take_fact(MjOrder *order, const MjFactKey *fact, char *value) {
  mj_order_take(order, mj_declared_fact(order->spec, fact), value);
}

static MjOrder *spell_move(const Mind *mind, const Move *move) {
  static const char *const FACES[] = {NULL, "front", "flank", "rear"};
  const MjSurvey *survey = mind->survey;
  MjOrder *order = mj_order_new(mind->move);
  GString *ids = g_string_new(mj_piece_of(survey, move->lead)->id);
  for (guint i = 0; i < move_size(move); i++)
    if (move_member(move, i) != move->lead)
      mj_append_part(ids, ",", mj_piece_of(survey, move_member(move, i))->id);
  mj_order_take(order, &order->spec->facts[0], g_string_free(ids, FALSE));
  if (move->into) {
    mj_order_set(order, MJ_FACT_INTO, mj_piece_of(survey, move->into)->id);
    mj_order_set(order, MJ_FACT_ON, FACES[move->on]);
  } else if (move->is_ahead) {
    if (move->wheel)
      take_fact(order, MJ_FACT_WHEEL, mj_spell_angle(move->wheel));
    if (move->distance != 0)
      take_fact(order, MJ_FACT_AHEAD, mj_field_spell_length(survey->field, move->distance));
  } else {
    take_fact(order, MJ_FACT_TO, mj_field_spell_point(survey->field, mj_point_of(move->end)));
    take_fact(order, MJ_FACT_FACING, mj_spell_angle(move->end.facing));
  }
  return order;
}

MjOrder *opponent_move_order(Mind *mind, const Move *move) {
  MjSurvey *survey = mind->survey;
  g_autoptr(MjOrder) order = spell_move(mind, move);
  g_autofree MjBase *before = g_new(MjBase, move_size(move));
  for (guint i = 0; i < move_size(move); i++)
    before[i] = *move_member(move, i);
  g_auto(MjManoeuvre) manoeuvre = mj_survey_move(survey, order);
  gboolean is_sound = !manoeuvre.nonsense && !manoeuvre.breaches->len && !manoeuvre.cautions->len;
  if (is_sound && survey->rules->facts)
    survey->rules->facts(survey, order);
  for (guint i = 0; i < move_size(move); i++) {
    mj_scene_put(survey->scene, move_member(move, i), before[i].place);
    *move_member(move, i) = before[i];
  }
  return is_sound ? g_steal_pointer(&order) : NULL;
}

/* The field brings the attacker up. */
static MjOrder *attack_order(Mind *mind, const Move *move) {
  const MjPiece *unit = mj_piece_of(mind->survey, move->lead);
  const MjPiece *enemy = mj_piece_of(mind->survey, move->into);
  MJ_EACH (const MjOrderSpec, spec, mind->view->rules->orders) {
    gboolean is_fight = spec->flags & MJ_ORDER_FIGHT && mj_declared_fact(spec, MJ_SECOND);
    g_autoptr(MjOrder) fight = is_fight ? opponent_fight_new(spec, unit, enemy) : NULL;
    if (fight && opponent_is_melee(mind, fight) && !opponent_count_breaches(mind->view, fight) &&
        mj_suggest_facts(mind->view, fight))
      return g_steal_pointer(&fight);
  }
  return NULL;
}

/* The throw that one of the move's units has yet to make, or NULL. */
static MjOrder *order_to_move(const Mind *mind, const Move *move) {
  MjOrder *order = NULL;
  for (guint i = 0; mind->tactics->order_to_move && !order && i < move_size(move); i++)
    order = mind->tactics->order_to_move(&mind->situation,
                                         mj_piece_of(mind->survey, move_member(move, i)));
  return order;
}

gboolean opponent_choose_move(Mind *mind, const Move *move, MjText *reason) {
  MjOrder *order = opponent_move_order(mind, move);
  if (!order) {
    mj_text_free(reason);
    return FALSE;
  }
  MjOrder *first = order_to_move(mind, move);
  if (first) {
    mj_order_free(order);
    mj_text_free(reason);
    return opponent_choose_with_facts(mind, first, MJ_T("That must come before it can move."));
  }
  if (move->into && mind->tactics->moves_or_fights) {
    mj_order_free(order);
    order = attack_order(mind, move);
  }
  const MjOrderSpec *spec = order ? order->spec : NULL;
  if (!order)
    mj_text_free(reason);
  if (!order || !opponent_choose(mind, order, reason))
    return FALSE;
  if (mind->explains && mind->order->spec == spec) {
    mj_text_free(mind->words);
    mind->words = opponent_move_words(mind, move);
  }
  return TRUE;
}
