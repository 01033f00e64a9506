/* DBA on the field: bases, deployment, and the table of functions that the engine calls. */
#include "rules/dba/dba-ground.h"

/* In millimetres. */
enum { TABLE = 600, DEPLOY = 150, CLEAR_OF_SIDES = 75, USUAL_DEPTH = 20, BEHIND_THE_LINE = 10 };

static int side_of_base(const MjSurvey *survey, int thousandths, MjUnit unit) {
  return (int)mj_true_length(survey, (MjLength){thousandths, unit ? unit : MJ_UNIT_MILLIMETRE});
}

static gboolean size_base(const MjSurvey *survey, const MjPiece *unit, MjBase *base) {
  const MjCell *cell = mj_cell(unit->row, COL_BASE);
  MjPoint size = {MJ_FRONTAGE * MJ_THOUSANDTHS, USUAL_DEPTH * MJ_THOUSANDTHS};
  if (cell && cell->value.kind == MJ_VALUE_POINT)
    size = cell->value.point;
  else if (is_followers(unit))
    size = (MjPoint){2 * size.x, size.x};
  base->width = side_of_base(survey, size.x, size.unit);
  base->depth = side_of_base(survey, size.y, size.unit);
  base->is_round = size.round;
  return !is_attached(unit);
}

/* The one whose bound it is, unless the rules would not let it have moved. */
static const MjPiece *comes_up(const MjSurvey *survey, const MjOrder *order) {
  const MjPiece *a = mj_order_piece(order, survey->state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  const MjPiece *mover = a->side == survey->mover ? a : b;
  const MjPiece *other = mover == a ? b : a;
  return !may_close(mover) && may_close(other) ? other : mover;
}

static void facts(MjSurvey *survey, MjOrder *order) {
  if (order->spec->flags & MJ_ORDER_FIGHT)
    dba_say_fight(survey, order);
  else if (order->spec->flags & MJ_ORDER_MOVE)
    dba_say_move(survey, order);
}

/* Behind the element that he has left, or as near to that as there is room. */
static void set_general_down(MjSurvey *survey, const MjPiece *stand, const MjPiece *host) {
  MjBase *base = mj_base_of(survey, stand);
  const MjBase *left = mj_base_of(survey, host);
  MjPlace place = mj_place_moved(left->place, mj_heading(left->place.facing), -left->depth);
  if (is_attached(stand) || !mj_is_on_table(stand) || !left->has_place ||
      !mj_find_room(survey->scene, base, &place, 3.0 * left->width, dba_closed(survey, stand)))
    return;
  mj_scene_put(survey->scene, base, place);
  base->is_present = base->is_assumed = TRUE;
}

static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  if (order->spec->flags & MJ_ORDER_FIGHT)
    dba_follow_fight(survey, order, entry);
  else if (order->spec->flags & MJ_ORDER_MOVE && !mj_move_is_measured(order))
    dba_line_up(survey, order);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, HOST) && mj_value_is_set(change->from))
      set_general_down(survey, mj_find(survey->state, change->piece),
                       mj_find(survey->state, mj_value_to_word(change->from)));
}

/* A camp changes hands when its followers are gone and only one side has an element in it. */
static void add_camp_due(MjSurvey *survey, GPtrArray *orders, const MjPiece *side) {
  gboolean is_taken = mj_get(side, CAMP_TAKEN);
  const MjPiece *taker = NULL;
  MJ_EACH (const MjPiece, unit, side->units)
    if (is_followers(unit) && mj_is_on_table(unit))
      return;
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    if (!base->is_present || dba_camp_at(survey, mj_quad_centre(&base->quad)) != side)
      continue;
    if ((unit->side == side) != is_taken)
      return;
    taker = unit;
  }
  if (taker)
    mj_survey_add_due(survey, orders, is_taken ? "retake-camp" : "take-camp", taker, NULL);
}

static void due(MjSurvey *survey, GPtrArray *orders) {
  MJ_EACH (const MjPiece, side, survey->state->sides)
    add_camp_due(survey, orders, side);
  if (!mj_at_step(survey->state, "melee"))
    dba_add_shots_due(survey, orders);
  mj_add_element_melees(survey, orders);
}

/* From the middle of the line outward. */
static int station_of(const MjPiece *unit) {
  if (is_mounted(unit))
    return 2 + (mj_cell_list(unit->row, COL_AGAIN)->len > 0);
  return can_shoot(unit) || mj_has_trait(unit, TRAIT_SURE_FOOTED);
}

static int middle_first(const void *a, const void *b) {
  return station_of(*(MjPiece *const *)a) - station_of(*(MjPiece *const *)b);
}

/* The general's element stands behind a line that would otherwise come too near the sides. */
static void keep_reserve(const MjSurvey *survey, GPtrArray *units) {
  double frontage = 0;
  double deepest = 0;
  guint reserve = units->len - 1;
  MJ_EACH (const MjPiece, unit, units) {
    frontage += mj_base_of(survey, unit)->width;
    deepest = MAX(deepest, mj_base_of(survey, unit)->depth);
    reserve = mj_get(unit, MJ_GENERAL) ? unit_index : reserve;
  }
  if (units->len > 1 && frontage > survey->field->width - 2 * mj_true_mm(survey, CLEAR_OF_SIDES) &&
      mj_draw_up_at(survey, units->pdata[reserve],
                    mj_true_mm(survey, DEPLOY - BEHIND_THE_LINE) - deepest))
    g_ptr_array_remove_index(units, reserve);
}

/* Close foot in the middle, light foot and shooters beside them, and horse on the wings. */
static void marshal(const MjSurvey *survey, GPtrArray *units) {
  mj_pitch_camps(survey, units);
  keep_reserve(survey, units);
  g_ptr_array_sort(units, middle_first);
  g_autoptr(GPtrArray) in_turn = g_ptr_array_copy(units, NULL, NULL);
  guint middle = units->len / 2;
  MJ_EACH (MjPiece, unit, in_turn)
    units->pdata[unit_index % 2 ? middle - (unit_index + 1) / 2 : middle + unit_index / 2] = unit;
}

const MjGroundRules dba_ground = {
    .unit = MJ_UNIT_MILLIMETRE,
    .inch = 25 * MJ_MM,
    .width = TABLE * MJ_MM,
    .depth = TABLE * MJ_MM,
    .frontage = MJ_FRONTAGE * MJ_MM,
    .deploy = DEPLOY * MJ_MM,
    .zone = MJ_FRONTAGE * MJ_MM,
    .base = size_base,
    .reach = dba_reach,
    .reach_to = dba_reach_to,
    .closed = dba_closed,
    .arc = dba_arc,
    .may_push = dba_may_push,
    .may_pass = dba_moves_through,
    .doubts = dba_doubt_move,
    .before_fights = dba_turn_to_face,
    .may_shoot = dba_may_shoot_at,
    .comes_up = comes_up,
    .contact_of = mj_front_to_front,
    .facts = facts,
    .follow = follow,
    .due = due,
    .marshal = marshal,
};
