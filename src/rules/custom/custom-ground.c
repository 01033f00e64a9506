/* An own game on the field: its units' moves, ranges and bases, and the modifiers tied to it. */
#include "rules/custom/custom-plan.h"
#include "rules/shared/mj-inch-ground.h"

/* In inches, for a type whose row does not say. */
enum { USUAL_BASE = 1, USUAL_MOVE = 6 };
enum { MOST_MOVES = 9 };

static gboolean is_range(const MjGearFigure *figure) {
  return strstr(figure->column->id, "range") != NULL;
}

/* The unit's first measure of this kind that is not a range; or NULL. */
static const MjValue *measure_of(const MjSurvey *survey, const MjPiece *unit, MjValueKind kind) {
  MJ_EACH_IN (const MjGearFigure, figure, custom_gear(survey->state, unit)->figures)
    if (figure->value.kind == kind && !is_range(figure))
      return &figure->value;
  return NULL;
}

/* Bases are sold in millimetres, so that is what a bare size counts. */
static int side_of_base(const MjSurvey *survey, int thousandths, MjUnit unit) {
  double length = mj_true_length(survey, (MjLength){thousandths, unit ? unit : MJ_UNIT_MILLIMETRE});
  return (int)fmin(length, MJ_MOST_TABLE);
}

static gboolean size_base(const MjSurvey *survey, const MjPiece *unit, MjBase *base) {
  const MjValue *given = measure_of(survey, unit, MJ_VALUE_POINT);
  MjPoint usual = {USUAL_BASE * MJ_THOUSANDTHS, USUAL_BASE * MJ_THOUSANDTHS, MJ_UNIT_INCH};
  MjPoint size = given ? given->point : usual;
  base->width = side_of_base(survey, size.x, size.unit);
  base->depth = side_of_base(survey, size.y, size.unit);
  base->is_round = size.round;
  return TRUE;
}

int custom_moves_given(const MjState *state, const MjPiece *unit) {
  const MjCounterSpec *moves = custom_counter(state, unit, MOVES);
  return moves ? CLAMP(mj_get(custom_holder(unit, moves), moves->variable), 1, MOST_MOVES) : 1;
}

static double reach(const MjSurvey *survey, const MjPiece *unit) {
  const MjValue *move = measure_of(survey, unit, MJ_VALUE_LENGTH);
  return custom_moves_given(survey->state, unit) *
         (move ? mj_true_length(survey, move->length) : mj_true_inches(survey, USUAL_MOVE));
}

static MjGrounds closed(const MjSurvey *survey G_GNUC_UNUSED, const MjPiece *unit G_GNUC_UNUSED) {
  return MJ_IMPASSABLE;
}

/* The shot that a column such as "Parley range" is named after, or NULL. */
static const MjOwnCalculator *shot_named_by(const MjState *state, const MjColumn *column) {
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(state->rules)->calculators)
    if (calculator->kind == MJ_CALCULATOR_FIRE &&
        g_str_has_prefix(column->id, calculator->row->id) &&
        g_str_equal(column->id + strlen(calculator->row->id), "-range"))
      return calculator;
  return NULL;
}

/* Of the weapon with this id; with NULL, the longest that the unit has. */
static double weapon_range(const MjSurvey *survey, const MjPiece *unit, const char *id) {
  double range = 0;
  MJ_EACH_IN (const MjWeapon, weapon, custom_gear(survey->state, unit)->weapons)
    if (mj_weapon_shoots(weapon) && (!id || mj_same(weapon->id, id)))
      range = fmax(
          range,
          mj_true_length(survey, mj_gear_figure(weapon->figures, MJ_ID(COL_RANGE))->value.length));
  return range;
}

double custom_range(const MjSurvey *survey, const MjOwnCalculator *shot, const MjPiece *unit,
                    const char *weapon) {
  double usual = 0;
  double others = 0;
  if (weapon)
    return weapon_range(survey, unit, weapon);
  MJ_EACH_IN (const MjGearFigure, figure, custom_gear(survey->state, unit)->figures) {
    if (figure->value.kind != MJ_VALUE_LENGTH || !is_range(figure))
      continue;
    const MjOwnCalculator *named = shot_named_by(survey->state, figure->column);
    double range = mj_true_length(survey, figure->value.length);
    if (named && named == shot)
      return range;
    if (named)
      others = fmax(others, range);
    else if (usual <= 0)
      usual = range;
  }
  usual = fmax(usual, weapon_range(survey, unit, NULL));
  return shot && usual > 0 ? usual : fmax(usual, others);
}

static gboolean is_within(const MjSurvey *survey, const MjPiece *unit, const MjPiece *target,
                          double range) {
  return mj_bases_apart(mj_base_of(survey, unit), mj_base_of(survey, target)) <= range + MJ_SLACK;
}

static MjArc arc(const MjSurvey *survey, const MjPiece *unit) {
  return mj_cone(custom_range(survey, NULL, unit, NULL));
}

/* A melee that does not go on is no shot, and leaves no trace of where it was fought. */
static const MjPiece *comes_up(const MjSurvey *survey, const MjOrder *order) {
  const MjOwnCalculator *calculator = custom_calculator(survey->state->rules, order->spec);
  gboolean is_brief = calculator && calculator->kind == MJ_CALCULATOR_MELEE &&
                      !(order->spec->flags & MJ_ORDER_MELEE);
  return is_brief ? NULL : mj_attacker_of(survey, order);
}

static int count_friends(const MjSurvey *survey, const MjPiece *unit, double distance,
                         gboolean only_generals) {
  int count = only_generals && mj_get(unit, MJ_GENERAL);
  const MjBase *base = mj_base_of(survey, unit);
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad, distance + MJ_SLACK);
  MJ_EACH (const MjBase, other, near)
    count += other != base && other->side == base->side &&
             mj_bases_apart(base, other) <= distance + MJ_SLACK &&
             (!only_generals || mj_get(mj_piece_of(survey, other), MJ_GENERAL));
  return count;
}

/* The face of the target that the unit is on, or shoots at. */
static MjContact face_met(const MjBase *unit, const MjBase *target) {
  MjFace face = mj_face_towards(target, mj_quad_centre(&unit->quad));
  if (mj_contact(unit, target))
    return mj_contact(unit, target);
  return face == MJ_FACE_FRONT || mj_contact(target, unit) ? MJ_CONTACT_FRONT
         : face == MJ_FACE_REAR                            ? MJ_CONTACT_REAR
                                                           : MJ_CONTACT_FLANK;
}

static gboolean is_on_hill(const MjSurvey *survey, const MjBase *base) {
  return mj_ground_at(survey->field, MJ_GROUND(MJ_HILL), mj_quad_centre(&base->quad)) != NULL;
}

/* How often the field would have a modifier count for one of the order's units. */
static int times_seen(const MjSurvey *survey, const MjOrder *order, const MjRow *row,
                      const MjPiece *unit, const MjPiece *enemy) {
  const MjBase *base = mj_base_of(survey, unit);
  double distance = mj_true_cell(survey, row, COL_DISTANCE);
  if (says(row, COL_FIELD, "cover"))
    return mj_is_in_cover(survey, unit);
  if (says(row, COL_FIELD, "moved"))
    return base->has_moved && !(order->spec->flags & MJ_ORDER_MOVE);
  if (says(row, COL_FIELD, "leader") || says(row, COL_FIELD, "friends"))
    return count_friends(survey, unit, distance, says(row, COL_FIELD, "leader"));
  const MjBase *other = enemy ? mj_base_of(survey, enemy) : NULL;
  if (!other || !other->is_present)
    return 0;
  double gap = mj_bases_apart(base, other) - MJ_SLACK;
  double range = custom_range(survey, custom_calculator(survey->state->rules, order->spec), unit,
                              mj_order_word(order, mj_order_names(order, MJ_SECOND, unit)
                                                       ? MJ_B(FACT_WEAPON)
                                                       : MJ_A(FACT_WEAPON)));
  return (says(row, COL_FIELD, "over") && gap > distance) ||
         (says(row, COL_FIELD, "within") && gap <= distance) ||
         (says(row, COL_FIELD, "long") && range > 0 && gap > range / 2) ||
         (says(row, COL_FIELD, "flanking") && face_met(base, other) != MJ_CONTACT_FRONT) ||
         (says(row, COL_FIELD, "flanked") && face_met(other, base) != MJ_CONTACT_FRONT) ||
         (says(row, COL_FIELD, "rear") && face_met(other, base) == MJ_CONTACT_REAR) ||
         (says(row, COL_FIELD, "uphill") && is_on_hill(survey, base) && !is_on_hill(survey, other));
}

gboolean custom_has_ties(const MjOwnCalculator *calculator) {
  GHashTableIter iter;
  void *row = NULL;
  g_hash_table_iter_init(&iter, calculator->modifiers);
  while (g_hash_table_iter_next(&iter, &row, NULL))
    if (mj_cell(row, COL_FIELD))
      return TRUE;
  return FALSE;
}

/* Only what the order would ask is proposed. Returns whether anything was. */
static gboolean say_modifiers(MjSurvey *survey, MjOrder *order) {
  const MjState *state = survey->state;
  g_autoptr(Plan) plan = custom_plan_new(state, order);
  guint before = order->facts->len;
  MJ_EACH (const MjFactKey, key, plan->asked) {
    const MjFactSpec *fact = mj_declared_fact(order->spec, key);
    const MjRow *row = mj_sheet_row(mj_sheet(state->rules, MJ_MODIFIERS), fact->name);
    const GPtrArray *others = plan->parties[fact->owner != MJ_OF_SECOND];
    const MjPiece *unit = plan->parties[fact->owner == MJ_OF_SECOND]->pdata[0];
    if (!mj_cell(row, COL_FIELD) || !mj_base_of(survey, unit)->is_present)
      continue;
    int times = times_seen(survey, order, row, unit, others->len ? others->pdata[0] : NULL);
    if (fact->kind == MJ_FACT_FLAG)
      mj_survey_say_flag(order, key, times > 0);
    else if (fact->kind == MJ_FACT_NUMBER)
      mj_survey_say_number(order, key, MIN(times, fact->max));
  }
  return order->facts->len > before;
}

/* An order that names no weapon takes the first, which may not reach. */
static void say_weapon(MjSurvey *survey, MjOrder *shot) {
  const MjPiece *unit = mj_order_piece(shot, survey->state, MJ_FIRST);
  const MjPiece *target = mj_order_piece(shot, survey->state, MJ_SECOND);
  gboolean is_first = TRUE;
  if (!unit || !target || !mj_base_of(survey, unit)->is_present ||
      !mj_base_of(survey, target)->is_present)
    return;
  MJ_EACH_IN (const MjWeapon, weapon, custom_gear(survey->state, unit)->weapons) {
    if (!mj_weapon_shoots(weapon))
      continue;
    if (is_within(survey, unit, target, weapon_range(survey, unit, weapon->id))) {
      if (!is_first)
        mj_survey_say(shot, MJ_A(FACT_WEAPON), weapon->id);
      return;
    }
    is_first = FALSE;
  }
}

static void facts(MjSurvey *survey, MjOrder *order) {
  const MjOwnCalculator *calculator = custom_calculator(survey->state->rules, order->spec);
  mj_say_holders(survey, order, NULL);
  if (calculator && calculator->kind == MJ_CALCULATOR_FIRE &&
      mj_cell_number(calculator->row, COL_WEAPON))
    say_weapon(survey, order);
  /* One fact may make another matter. */
  if (calculator && custom_has_ties(calculator) && custom_can_plan(survey->state, order) &&
      say_modifiers(survey, order))
    say_modifiers(survey, order);
}

static const MjRow *result_that_retreats(const MjOwnCalculator *calculator, const char *outcome) {
  const MjRow *found = NULL;
  for (guint i = 0; !found && i < calculator->stages->len; i++) {
    const MjStage *stage = calculator->stages->pdata[i];
    if (stage->outcome == outcome && mj_cell(stage->row, COL_RETREAT))
      found = stage->row;
    MJ_EACH (const MjStage, result, stage->results)
      if (result->outcome == outcome && mj_cell(result->row, COL_RETREAT))
        found = result->row;
    found = found || !stage->uses ? found : result_that_retreats(stage->uses, outcome);
  }
  return found;
}

static void put_back(MjSurvey *survey, const MjPiece *unit) {
  MjBase *base = mj_base_of(survey, unit);
  MjPlace place;
  if (!base->is_changed || !mj_place_of(unit, &place))
    return;
  mj_scene_put(survey->scene, base, place);
  base->is_changed = FALSE;
}

/* A unit that fails to activate stays where it was, and so does any that came up with it. */
static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  const MjState *state = survey->state;
  const MjOwnCalculator *calculator = custom_calculator(state->rules, order->spec);
  for (guint i = 0; calculator && i < entry->outcomes->len; i++) {
    const MjOutcome *outcome = &g_array_index(entry->outcomes, MjOutcome, i);
    const MjPiece *unit = mj_find(state, outcome->piece);
    if (!unit || unit->kind != MJ_PIECE_UNIT)
      continue;
    if (mj_same(outcome->id, MJ_INACTIVE))
      MJ_EACH (const MjPiece, other, unit->side->units)
        if (other == unit || calculator->kind != MJ_CALCULATOR_MOVE ||
            mj_cell_number(calculator->row, COL_SEVERAL))
          put_back(survey, other);
    const MjRow *result = result_that_retreats(calculator, outcome->id);
    const MjPiece *first = mj_order_subject(order, state, MJ_OF_FIRST);
    const MjPiece *enemy =
        first->side == unit->side ? mj_order_subject(order, state, MJ_OF_SECOND) : first;
    if (result)
      mj_give_ground(survey, unit, mj_way_from(survey, unit, enemy),
                     mj_true_cell(survey, result, COL_RETREAT));
  }
}

/* Whom the unit could use the calculator on, or NULL. */
static const MjPiece *target_for(MjSurvey *survey, const MjOwnCalculator *calculator,
                                 const MjPiece *unit) {
  if (custom_has_used(survey->state, calculator, unit) ||
      !custom_may_use(survey->state, calculator, unit))
    return NULL;
  if (calculator->kind == MJ_CALCULATOR_MELEE) {
    const MjPiece *foe = mj_opponent_of(survey, unit);
    return foe && !mj_has_fought(survey->state, unit) ? foe : NULL;
  }
  if (custom_gave_go_to_test(survey->state, unit))
    return NULL;
  g_autoptr(GPtrArray) targets = mj_survey_targets(survey, unit);
  MJ_EACH (const MjPiece, target, targets)
    if (is_within(survey, unit, target, custom_range(survey, calculator, unit, NULL)))
      return mj_is_in_melee(survey, unit) ? NULL : target;
  return NULL;
}

static void add_due(MjSurvey *survey, GPtrArray *orders, const MjOwnCalculator *calculator,
                    const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units) {
    const MjPiece *target = target_for(survey, calculator, unit);
    if (target && custom_may_hold(survey->state, calculator, calculator->condition, unit, target))
      mj_survey_add_due(survey, orders, calculator->row->id, unit, target);
  }
}

static void due(MjSurvey *survey, GPtrArray *orders) {
  MJ_EACH (const MjOrderSpec, spec, survey->state->rules->orders) {
    const MjOwnCalculator *calculator = custom_calculator(survey->state->rules, spec);
    if (!calculator || !mj_calculator_is_fight(calculator) || !survey->mover)
      continue;
    add_due(survey, orders, calculator, survey->mover);
    if (custom_is_for_both_sides(calculator))
      add_due(survey, orders, calculator, mj_enemy_side(survey->state, survey->mover));
  }
}

const MjGroundRules custom_ground = {
    MJ_INCH_TABLE,        .frontage = USUAL_BASE * MJ_INCH,
    .base = size_base,    .reach = reach,
    .closed = closed,     .arc = arc,
    .comes_up = comes_up, .facts = facts,
    .follow = follow,     .due = due,
};
