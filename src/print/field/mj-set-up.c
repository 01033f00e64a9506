#include "print/field/mj-set-up.h"

#include "engine/state/mj-look.h"
#include "print/field/mj-field-pen.h"

/* Of the rulers, in the size of the type. */
static const double MARGIN_ACROSS = 3.6, MARGIN_DOWN = 2;

MjBattle *mj_battle_as_laid_out(MjBattle *battle) {
  guint count = 0;
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (mj_same(entry->verb, "put"))
      count = n;
    else if (entry->changes->len)
      break;
  }
  return mj_battle_fork(battle, count);
}

/* As fine as a tape measure, and without its unit. */
static char *figure_of(const MjField *field, double length) {
  double step = mj_unit_size(field->unit) / (field->unit == MJ_UNIT_MILLIMETRE ? 1. : 10.);
  return g_strdup_printf("%g", round(length / step) * step / mj_unit_size(field->unit) + 0.);
}

static void append_point(GString *out, const MjField *field, MjVec point) {
  g_autofree char *x = figure_of(field, MAX(point.x, 0));
  g_autofree char *y = figure_of(field, MAX(point.y, 0));
  /* Translators: a point. Where the decimal sign is a comma, part the two with a semicolon. */
  g_autofree char *text = g_strdup_printf(_("(%s, %s)"), x, y);
  g_autoptr(GString) whole = g_string_new(text);
  g_string_replace(whole, " ", "\u00a0", 0);
  mj_append_part(out, " ", whole->str);
}

typedef struct {
  const MjBase *base; /* the first of this size */
  GPtrArray *types;   /* their names */
} BaseSize;

static void base_size_clear(BaseSize *size) {
  g_ptr_array_unref(size->types);
}

static BaseSize *size_of(GArray *sizes, const MjBase *base) {
  enum { MOST_SIZES = 30 };
  MJ_EACH_IN (BaseSize, size, sizes)
    if (size->base->width == base->width && size->base->depth == base->depth &&
        size->base->is_round == base->is_round)
      return size;
  if (sizes->len == MOST_SIZES)
    return NULL;
  BaseSize size = {base, g_ptr_array_new()};
  g_array_append_val(sizes, size);
  return &g_array_index(sizes, BaseSize, sizes->len - 1);
}

static void append_base_sizes(GString *out, const MjSurvey *survey) {
  g_autoptr(GArray) sizes = mj_array_new(sizeof(BaseSize), MJ_FREE_FUNC(base_size_clear));
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    BaseSize *size = base->is_present ? size_of(sizes, base) : NULL;
    const char *type = unit->row && unit->row->label ? mj_tr(unit->row->label) : unit->type;
    if (size && !g_ptr_array_find_with_equal_func(size->types, type, g_str_equal, NULL))
      g_ptr_array_add(size->types, (char *)type);
  }
  g_autoptr(GString) all = g_string_new(NULL);
  MJ_EACH_IN (BaseSize, size, sizes) {
    g_ptr_array_add(size->types, NULL);
    g_autofree char *types = g_strjoinv(", ", (GStrv)size->types->pdata);
    g_autofree char *width = mj_field_show_length(survey->field, size->base->width);
    g_autofree char *depth = mj_field_show_length(survey->field, size->base->depth);
    g_autofree char *part = size->base->is_round
                                ? g_strdup_printf(_("%s across (%s)"), width, types)
                                : g_strdup_printf(_("%s by %s (%s)"), width, depth, types);
    mj_append_part(all, MJ_SEMICOLON, part);
  }
  g_autofree char *line = g_strdup_printf(_("Bases, with the front first: %s."), all->str);
  mj_append_part(out, "\n", all->len ? line : NULL);
}

char *mj_set_up_summary(const MjSurvey *survey) {
  const MjPiece *first = survey->state->sides->pdata[0];
  const MjPiece *south = mj_is_south(survey, first) ? first : mj_enemy_side(survey->state, first);
  g_autofree char *width = mj_field_show_length(survey->field, survey->field->width);
  g_autofree char *depth = mj_field_show_length(survey->field, survey->field->depth);
  GString *out = g_string_new(NULL);
  g_string_printf(out,
                  _("The table is %s from west to east and %s from south to north. South edge: "
                    "%s. North edge: %s."),
                  width, depth, mj_tr(mj_name(south)),
                  mj_tr(mj_name(mj_enemy_side(survey->state, south))));
  append_base_sizes(out, survey);
  g_autofree char *inch = mj_field_show_length(survey->field, mj_true_inches(survey, 1));
  g_autofree char *scale = g_strdup_printf(_("Where the rules say 1″, measure %s."), inch);
  if (survey->field->unit != MJ_UNIT_INCH || survey->field->scale != MJ_THOUSANDTHS)
    mj_append_part(out, "\n", scale);
  return g_string_free(out, FALSE);
}

/* The side of a base that is more to the west, or failing that to the south. */
static MjFace first_side(const MjBase *base) {
  MjVec along = mj_minus(base->quad.corners[MJ_FRONT_RIGHT], base->quad.corners[MJ_FRONT_LEFT]);
  return (fabs(along.x) > MJ_SLACK ? along.x : along.y) > 0 ? MJ_FACE_LEFT : MJ_FACE_RIGHT;
}

static MjVec first_corner(const MjBase *base) {
  return base->quad.corners[first_side(base) == MJ_FACE_LEFT ? MJ_FRONT_LEFT : MJ_FRONT_RIGHT];
}

static MjBase *next_in_rank(const MjSurvey *survey, const MjBase *base, MjFace side) {
  MjBase *next = mj_friend_at(survey->scene, base, side);
  return next && next->place.facing == base->place.facing ? next : NULL;
}

/* An array of MjBase for each rank, from its first side. Every base is in one. */
static GPtrArray *find_ranks(const MjSurvey *survey) {
  GPtrArray *ranks = MJ_LIST_OF(g_ptr_array_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    MjBase *base = mj_base_of(survey, unit);
    if (!base->is_present || !g_hash_table_add(seen, base))
      continue;
    GPtrArray *rank = g_ptr_array_new();
    MjFace back = first_side(base);
    MjFace on = back == MJ_FACE_LEFT ? MJ_FACE_RIGHT : MJ_FACE_LEFT;
    g_ptr_array_add(rank, base);
    for (MjBase *at = base; (at = next_in_rank(survey, at, back)) && g_hash_table_add(seen, at);)
      g_ptr_array_insert(rank, 0, at);
    for (MjBase *at = base; (at = next_in_rank(survey, at, on)) && g_hash_table_add(seen, at);)
      g_ptr_array_add(rank, at);
    g_ptr_array_add(ranks, rank);
  }
  return ranks;
}

static char *describe_facing(int facing) {
  static const char *const WAYS[] = {N_("facing north"), N_("facing east"), N_("facing south"),
                                     N_("facing west")};
  if (facing % (MJ_FULL_TURN / 4) == 0)
    return g_strdup(_(WAYS[facing / (MJ_FULL_TURN / 4) % 4]));
  return g_strdup_printf(_("facing %.0f° clockwise from north"), (double)facing / MJ_DEGREE);
}

/* Takes both. */
static void add_measurement(GArray *measurements, GString *what, GString *where) {
  MjMeasurement measurement = {g_string_free(what, FALSE), g_string_free(where, FALSE)};
  g_array_append_val(measurements, measurement);
}

static void measure_feature(GArray *measurements, const MjField *field, const MjFeature *feature) {
  GString *what = g_string_new(_(mj_ground_labels[feature->kind]));
  GString *where = g_string_new(NULL);
  mj_append_part(what, " · ", mj_tr(feature->name));
  MJ_EACH_IN (const MjVec, point, feature->points)
    append_point(where, field, *point);
  g_autofree char *width = mj_field_show_length(field, feature->width);
  g_autofree char *wide = g_strdup_printf(_("%s wide"), width);
  mj_append_part(where, ", ", mj_ground_is_line(feature->kind) ? wide : NULL);
  add_measurement(measurements, what, where);
}

static void measure_rank(GArray *measurements, const MjSurvey *survey, const GPtrArray *rank) {
  const MjBase *first = rank->pdata[0];
  GString *what = g_string_new(NULL);
  GString *where = g_string_new(NULL);
  g_autofree char *facing = describe_facing(first->place.facing);
  MJ_EACH (const MjBase, base, rank)
    mj_append_part(what, ", ", mj_piece_of(survey, base)->id);
  append_point(where, survey->field, first_corner(first));
  mj_append_part(where, ", ", facing);
  add_measurement(measurements, what, where);
}

static void measurement_clear(MjMeasurement *measurement) {
  g_free(measurement->what);
  g_free(measurement->where);
}

GArray *mj_set_up_measurements(const MjSurvey *survey) {
  GArray *measurements = mj_array_new(sizeof(MjMeasurement), MJ_FREE_FUNC(measurement_clear));
  MJ_EACH (const MjFeature, feature, survey->field->features)
    measure_feature(measurements, survey->field, feature);
  MJ_EACH (const MjPiece, objective, survey->state->objectives) {
    MjPlace place;
    if (!mj_place_of(objective, &place))
      continue;
    GString *where = g_string_new(NULL);
    append_point(where, survey->field, mj_point_of(place));
    add_measurement(measurements, g_string_new(mj_tr(mj_name(objective))), where);
  }
  g_autoptr(GPtrArray) ranks = find_ranks(survey);
  MJ_EACH (const GPtrArray, rank, ranks)
    measure_rank(measurements, survey, rank);
  return measurements;
}

char *mj_set_up_key(const MjSurvey *survey) {
  MjUnit unit = survey->field->unit;
  return g_strjoin(
      " ",
      unit == MJ_UNIT_INCH ? _("A point is in inches from the west edge, and then from the south.")
      : unit == MJ_UNIT_CENTIMETRE
          ? _("A point is in centimetres from the west edge, and then from the south.")
          : _("A point is in millimetres from the west edge, and then from the south."),
      _("Terrain is given by its corners or its course. A rank of bases that touch is listed from "
        "its west end, or else its south, and given by the front corner at that end."),
      NULL);
}

double mj_set_up_height(MjExtent extent, const MjFieldStyle *style, double width) {
  MjVec size = mj_minus(extent.most, extent.least);
  double type = mj_field_type(style);
  return fmax(0, width - 2 * MARGIN_ACROSS * type) * size.y / size.x + 2 * MARGIN_DOWN * type;
}

MjViewport mj_set_up_viewport(MjExtent extent, const MjFieldStyle *style, double width,
                              double height) {
  MjViewport viewport = {width - 2 * MARGIN_ACROSS * mj_field_type(style),
                         height - 2 * MARGIN_DOWN * mj_field_type(style)};
  mj_viewport_fit(&viewport, extent, 0);
  viewport.width = width;
  viewport.height = height;
  return viewport;
}

typedef struct {
  const MjFieldPen *pen;
  const MjField *field;
  MjRect frame;
  GArray *taken; /* MjRect */
} Rulers;

/* A tick and a figure outside the frame, for a point of the field; nothing where there is no room.
 */
static void draw_tick(const Rulers *rulers, MjFace edge, MjVec point, MjLetters letters) {
  const MjFieldPen *pen = rulers->pen;
  MjRect frame = rulers->frame;
  gboolean is_upright = edge == MJ_FACE_LEFT || edge == MJ_FACE_RIGHT;
  MjVec at = mj_viewport_to_page(pen->viewport, point);
  MjVec out = mj_heading((int)edge * MJ_FULL_TURN / 4);
  out.y = -out.y;
  if (is_upright)
    at.x = frame.x + (edge == MJ_FACE_RIGHT ? frame.width : 0);
  else
    at.y = frame.y + (edge == MJ_FACE_REAR ? frame.height : 0);
  g_autofree char *text = figure_of(rulers->field, fmax(0, is_upright ? point.y : point.x));
  double size = pen->type * 0.85;
  double width = (mj_letters_width(letters, text) + 0.4) * size;
  MjVec centre = mj_along(at, out, 5 * pen->hair + (is_upright ? width : size * 1.2) / 2);
  MjRect area = {centre.x - width / 2, centre.y - size / 2, width, size};
  if (!mj_rects_meet(frame, (MjRect){at.x - 1, at.y - 1, 2, 2}))
    return;
  MJ_EACH_IN (const MjRect, other, rulers->taken)
    if (mj_rects_meet(area, *other))
      return;
  g_array_append_val(rulers->taken, area);
  mj_pen_line(pen, at, mj_along(at, out, 4 * pen->hair));
  mj_pen_stroke(pen, pen->palette->text, 1);
  mj_pen_write(pen, centre, size, letters,
               letters == MJ_LETTERS_BOLD ? pen->palette->text : pen->palette->soft, text);
}

/* A round distance, which is at least a few letters long on the page. Inches go by the foot. */
static double ruler_step(const MjFieldPen *pen, const MjField *field) {
  static const double METRIC[] = {10, 20, 50, 100, 200, 500, 1000, 2000};
  static const double INCHES[] = {1, 2, 3, 6, 12, 24, 48, 96};
  double step = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(METRIC) && step * pen->viewport->scale < 3.5 * pen->type; i++)
    step = field->unit == MJ_UNIT_INCH ? INCHES[i] * MJ_INCH : METRIC[i] * MJ_MM;
  return step;
}

static void draw_grid(const Rulers *rulers, MjExtent extent) {
  const MjFieldPen *pen = rulers->pen;
  double step = ruler_step(pen, rulers->field);
  draw_tick(rulers, MJ_FACE_REAR, extent.most, MJ_LETTERS_PLAIN);
  draw_tick(rulers, MJ_FACE_LEFT, extent.most, MJ_LETTERS_PLAIN);
  for (int upright = 0; upright < 2; upright++) {
    double last = upright ? extent.most.x : extent.most.y;
    for (int i = (int)ceil((upright ? extent.least.x : extent.least.y) / step); i * step <= last;
         i++) {
      MjVec ends[] = {extent.least, extent.most};
      *(upright ? &ends[0].x : &ends[0].y) = *(upright ? &ends[1].x : &ends[1].y) = i * step;
      draw_tick(rulers, upright ? MJ_FACE_REAR : MJ_FACE_LEFT, ends[0], MJ_LETTERS_PLAIN);
      mj_pen_trace(pen, (MjOutline){ends, 2}, FALSE);
      mj_set_ink(pen->cr, pen->palette->text, 0.2);
      cairo_set_line_width(pen->cr, 0.6 * pen->hair);
      cairo_stroke(pen->cr);
    }
  }
}

void mj_set_up_draw(const MjSurvey *survey, MjExtent extent, const MjFieldStyle *style,
                    double width, double height, cairo_t *cr) {
  MjViewport viewport = mj_set_up_viewport(extent, style, width, height);
  g_auto(MjFieldPen) pen = mj_field_pen(&viewport, style, cr);
  MjQuad shown = mj_extent_quad(extent);
  g_autoptr(GArray) taken = mj_array_new(sizeof(MjRect), NULL);
  Rulers rulers = {&pen, survey->field, mj_viewport_bounds(&viewport, MJ_OUTLINE(shown)), taken};
  MjViewport inside = {rulers.frame.width, rulers.frame.height, viewport.centre, viewport.scale};

  cairo_translate(cr, rulers.frame.x, rulers.frame.y);
  mj_field_draw_ground(survey->field, &inside, style, cr);
  cairo_translate(cr, -rulers.frame.x, -rulers.frame.y);
  draw_grid(&rulers, extent);
  cairo_translate(cr, rulers.frame.x, rulers.frame.y);
  mj_field_draw_troops(survey, &inside, style, &(MjFieldMarks){MJ_SHOW_CAPTIONS}, cr);
  cairo_translate(cr, -rulers.frame.x, -rulers.frame.y);
  mj_pen_trace(&pen, MJ_OUTLINE(shown), TRUE);
  mj_pen_stroke(&pen, pen.palette->edge, 1.2);

  g_autoptr(GPtrArray) ranks = find_ranks(survey);
  MJ_EACH (const GPtrArray, rank, ranks) {
    MjVec corner = first_corner(rank->pdata[0]);
    if (!mj_outline_holds(MJ_OUTLINE(shown), corner, -MJ_SLACK))
      continue;
    draw_tick(&rulers, MJ_FACE_FRONT, corner, MJ_LETTERS_BOLD);
    draw_tick(&rulers, MJ_FACE_RIGHT, corner, MJ_LETTERS_BOLD);
  }
}
