#include "engine/ground/mj-survey.h"

MJ_OPTION(OPT_FRONTAGE, "frontage")

const MjField *mj_field_in_play(const MjState *state) {
  const MjField *field = state->rules->system->ground ? state->rules->scenario->field : NULL;
  return field && !mj_get(state->game, MJ_FIELD_AWAY) ? field : NULL;
}

static int table_size(const MjRuleTable *table, const char *figure, int usual) {
  int inches = mj_table_figure(table, figure);
  return inches > 0 ? CLAMP(MIN(inches, 999) * MJ_INCH, MJ_LEAST_TABLE, MJ_MOST_TABLE) : usual;
}

MjField *mj_usual_field(const MjRuleSystem *system, const MjRuleTable *table) {
  const MjGroundRules *rules = system->ground;
  return rules ? mj_field_new(table_size(table, "table-width", rules->width),
                              table_size(table, "table-depth", rules->depth), rules->unit)
               : NULL;
}

/* The width that the table gives a troop type's base, or 0. */
static int width_of_type(const MjRow *type) {
  MJ_EACH_IN (const MjCell, cell, type->cells)
    if (cell->value.kind == MJ_VALUE_POINT && cell->value.point.unit != MJ_UNIT_PACE) {
      MjPoint size = cell->value.point;
      double width = (double)size.x * mj_unit_size(size.unit ? size.unit : MJ_UNIT_INCH);
      return (int)fmin(width / MJ_THOUSANDTHS, MJ_MOST_TABLE);
    }
  return 0;
}

static int commonest_width(const MjRuleTable *table) {
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  int commonest = 0;
  int most = 0;
  MJ_EACH (const MjRow, type, mj_table_rows(table, MJ_SHEET_TYPES)) {
    int width = width_of_type(type);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, GINT_TO_POINTER(width))) + 1;
    g_hash_table_insert(counts, GINT_TO_POINTER(width), GINT_TO_POINTER(count));
    if (width > 0 && count > most) {
      commonest = width;
      most = count;
    }
  }
  return commonest;
}

int mj_usual_frontage(const MjGroundRules *rules, const MjScenario *scenario) {
  int inches = mj_value_parse(mj_scenario_option(scenario, MJ_ID(OPT_FRONTAGE))).number;
  int width = inches > 0 ? MIN(inches, 99) * MJ_INCH : commonest_width(scenario->table);
  return width ? width : rules->frontage;
}

MjTape mj_tape_of(const MjGroundRules *rules, const MjField *field) {
  if (!rules || !field ||
      (field->scale == MJ_THOUSANDTHS &&
       (field->unit == rules->unit || field->unit == MJ_UNIT_INCH)))
    return (MjTape){0};
  return (MjTape){field, (double)rules->inch * field->scale / MJ_THOUSANDTHS};
}

static gboolean read_place(MjValue at, MjValue facing, MjPlace *place) {
  if (at.kind != MJ_VALUE_POINT)
    return FALSE;
  *place = (MjPlace){at.point.x, at.point.y, mj_turned(facing.number, 0)};
  return TRUE;
}

gboolean mj_place_of(const MjPiece *piece, MjPlace *place) {
  return read_place(mj_get_value(piece, MJ_PLACE), mj_get_value(piece, MJ_FACING), place);
}

gboolean mj_place_after(const MjPiece *piece, const MjEntry *entry, MjPlace *place) {
  MjValue at = mj_get_value(piece, MJ_PLACE);
  MjValue facing = mj_get_value(piece, MJ_FACING);
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    if (change->piece == piece->id && mj_change_is_to(change, MJ_PLACE))
      at = mj_value_as(change->to, MJ_VALUE_POINT);
    if (change->piece == piece->id && mj_change_is_to(change, MJ_FACING))
      facing = change->to;
  }
  return read_place(at, facing, place);
}

MjValue mj_value_of_place(MjPlace place) {
  return mj_value_of_point((MjPoint){CLAMP(place.x, 0, MJ_MOST_TABLE),
                                     CLAMP(place.y, 0, MJ_MOST_TABLE), MJ_UNIT_MILLIMETRE});
}

static MjGrounds closed_to(const MjPathRules *paths, const MjBase *base) {
  return paths->survey->rules->closed(paths->survey, mj_piece_of(paths->survey, base));
}

static gboolean may_push(const MjPathRules *paths, const MjBase *pusher, const MjBase *pushed) {
  const MjSurvey *survey = paths->survey;
  return survey->rules->may_push &&
         survey->rules->may_push(survey, mj_piece_of(survey, pusher), mj_piece_of(survey, pushed));
}

/* Returns whether it takes room. */
static gboolean measure(const MjSurvey *survey, const MjPiece *unit, MjBase *base) {
  gboolean takes_room = survey->rules->base(survey, unit, base);
  base->side = unit->side != survey->state->sides->pdata[0];
  base->width = CLAMP(base->width, MJ_MM, MJ_MOST_TABLE);
  base->depth = CLAMP(base->depth, MJ_MM, MJ_MOST_TABLE);
  return takes_room && mj_is_on_table(unit);
}

static void read_base(MjSurvey *survey, const MjPiece *piece) {
  MjBase *base = mj_base_of(survey, piece);
  gboolean takes_room = piece->kind == MJ_PIECE_UNIT && measure(survey, piece, base);
  MjPlace place;
  if (!mj_place_of(piece, &place))
    return;
  mj_scene_put(survey->scene, base, place);
  base->is_changed = FALSE;
  base->is_present = takes_room;
  base->is_assumed = mj_get(piece, MJ_ASSUMED) != MJ_PLACE_KNOWN;
  base->is_guessed = mj_get(piece, MJ_ASSUMED) == MJ_PLACE_GUESSED;
  base->has_moved =
      mj_get(piece, MJ_MOVED_IN) == survey->now &&
      read_place(mj_get_value(piece, MJ_MOVED_FROM), mj_get_value(piece, MJ_FACED), &base->from);
}

MjSurvey *mj_survey_new(const MjState *state) {
  const MjField *field = state->rules->scenario->field;
  if (!field || !state->rules->system->ground)
    return NULL;
  MjSurvey *survey = g_new(MjSurvey, 1);
  *survey = (MjSurvey){state,
                       field,
                       state->rules->system->ground,
                       mj_scene_new(field, state->pieces->len),
                       {closed_to, may_push, survey},
                       mj_bound(state),
                       mj_now(state)};
  MJ_EACH (const MjPiece, piece, state->pieces)
    read_base(survey, piece);
  return survey;
}

void mj_survey_free(MjSurvey *survey) {
  if (survey)
    mj_scene_free(survey->scene);
  g_free(survey);
}

void mj_survey_take_stock(MjSurvey *survey) {
  MjScene *scene = survey->scene;
  guint count = survey->state->pieces->len;
  if (count > scene->n_bases) {
    survey->scene = mj_scene_new(survey->field, count);
    for (guint i = 0; i < scene->n_bases; i++)
      survey->scene->bases[i] = scene->bases[i];
    mj_scene_free(scene);
  }
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    MjBase *base = mj_base_of(survey, unit);
    MjBase before = *base;
    /* One that comes back must first find room, so it is not made present here. */
    base->is_present &= measure(survey, unit, base);
    if (base->has_place && (base->width != before.width || base->depth != before.depth))
      mj_scene_put(survey->scene, base, base->place);
  }
}

gboolean mj_is_south(const MjSurvey *survey, const MjPiece *piece) {
  return survey->field->south ? mj_same(piece->side->id, survey->field->south)
                              : piece->side == survey->state->sides->pdata[0];
}

double mj_true_mm(const MjSurvey *survey, double millimetres) {
  return millimetres * MJ_MM * survey->field->scale / MJ_THOUSANDTHS;
}

double mj_true_inches(const MjSurvey *survey, double inches) {
  return mj_true_mm(survey, inches * survey->rules->inch / MJ_MM);
}

double mj_true_length(const MjSurvey *survey, MjLength length) {
  double amount = (double)length.thousandths / MJ_THOUSANDTHS;
  if (length.unit == MJ_UNIT_MILLIMETRE || length.unit == MJ_UNIT_CENTIMETRE)
    return mj_true_mm(survey, amount * mj_unit_size(length.unit) / MJ_MM);
  return mj_true_inches(survey, length.unit == MJ_UNIT_PACE ? amount / 100 : amount);
}

double mj_true_cell(const MjSurvey *survey, const MjRow *row, const MjColumnKey *column) {
  MjLength length;
  return mj_cell_length(survey->state, row, column, &length) ? mj_true_length(survey, length) : 0;
}

double mj_true_figure(const MjSurvey *survey, const MjFigureKey *figure) {
  return mj_true_length(survey, mj_figure_length(survey->state, figure));
}

void mj_survey_say(MjOrder *order, const MjFactKey *fact, const char *value) {
  if (!value || !*value || mj_order_fact(order, fact))
    return;
  mj_order_set(order, fact, value);
  MjFact *said = (MjFact *)mj_order_fact(order, fact);
  if (said)
    said->from_field = TRUE;
}

void mj_survey_say_flag(MjOrder *order, const MjFactKey *fact, gboolean value) {
  mj_survey_say(order, fact, value ? "yes" : NULL);
}

void mj_survey_say_number(MjOrder *order, const MjFactKey *fact, int value) {
  const MjFactSpec *spec = mj_declared_fact(order->spec, fact);
  if (spec && value > 0)
    mj_survey_say(order, fact, mj_intern_number(MIN(value, mj_fact_max(spec))));
}

void mj_survey_say_bases(const MjSurvey *survey, MjOrder *order, const MjFactKey *fact,
                         const GPtrArray *bases) {
  const MjFactSpec *spec = mj_declared_fact(order->spec, fact);
  g_autoptr(GString) ids = g_string_new(NULL);
  MJ_EACH (const MjBase, base, bases)
    if (spec && (int)base_index < mj_fact_max(spec))
      mj_append_part(ids, ",", mj_piece_of(survey, base)->id);
  mj_survey_say(order, fact, ids->str);
}

MjOrder *mj_survey_add_due(const MjSurvey *survey, GPtrArray *orders, const char *verb,
                           const MjPiece *a, const MjPiece *b) {
  MjOrder *order = mj_order_new(mj_rules_order(survey->state->rules, verb));
  mj_order_take(order, &order->spec->facts[0], g_strdup(a->id));
  if (b)
    mj_order_take(order, &order->spec->facts[1], g_strdup(b->id));
  g_ptr_array_add(orders, order);
  return order;
}

gboolean mj_has_fought(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, MJ_FOUGHT_IN) == mj_now(state);
}

GPtrArray *mj_survey_targets(MjSurvey *survey, const MjPiece *shooter) {
  const MjGroundRules *rules = survey->rules;
  g_autoptr(GPtrArray) bases =
      mj_targets_of(survey->scene, mj_base_of(survey, shooter), rules->arc(survey, shooter));
  GPtrArray *targets = g_ptr_array_new();
  MJ_EACH (const MjBase, base, bases)
    if (!rules->may_shoot || rules->may_shoot(survey, shooter, mj_piece_of(survey, base)))
      g_ptr_array_add(targets, (MjPiece *)mj_piece_of(survey, base));
  return targets;
}
