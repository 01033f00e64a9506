#include "print/field/mj-field-action.h"

#include "print/field/mj-field-pen.h"

static const char *const LABELS[MJ_N_TRACES] = {
    NC_("a map's key", "move"),  NC_("a map's key", "charge"), NC_("a map's key", "shot"),
    NC_("a map's key", "melee"), NC_("a map's key", "recoil"), NC_("a map's key", "flight"),
    NC_("a map's key", "lost")};
/* How much each matters, when a map has no room for all. */
static const double WEIGHTS[MJ_N_TRACES] = {0.3, 2, 1.5, 4, 3, 5, 12};

static const MjBase *base_at(const MjSurvey *survey, guint place) {
  return &survey->scene->bases[place];
}

static gboolean is_fight(const MjTrace *trace) {
  return trace->kind == MJ_TRACE_SHOT || trace->kind == MJ_TRACE_MELEE;
}

static MjQuad quad_from(const MjSurvey *survey, const MjTrace *trace) {
  return mj_base_quad_at(base_at(survey, trace->unit), trace->from);
}

static MjQuad quad_to(const MjSurvey *survey, const MjTrace *trace) {
  return mj_base_quad_at(base_at(survey, is_fight(trace) ? trace->target : trace->unit), trace->to);
}

static void add_trace(MjExtent *extent, const MjSurvey *survey, const MjTrace *trace) {
  MjQuad from = quad_from(survey, trace);
  MjQuad to = quad_to(survey, trace);
  mj_extent_add(extent, MJ_OUTLINE(from));
  mj_extent_add(extent, MJ_OUTLINE(to));
}

MjExtent mj_extent_of_traces(const MjSurvey *survey, const GArray *traces) {
  MjExtent extent = MJ_NO_EXTENT;
  MJ_EACH_IN (const MjTrace, trace, traces)
    add_trace(&extent, survey, trace);
  return extent;
}

static gboolean ends_in(MjExtent extent, const MjTrace *trace) {
  return trace->to.x >= extent.least.x && trace->to.x <= extent.most.x &&
         trace->to.y >= extent.least.y && trace->to.y <= extent.most.y;
}

MjExtent mj_extent_of_action(const MjSurvey *survey, const GArray *traces, MjVec most) {
  enum { STEPS = 8 };
  MjExtent all = mj_extent_of_traces(survey, traces);
  MjVec spare = {fmax(0, all.most.x - all.least.x - most.x),
                 fmax(0, all.most.y - all.least.y - most.y)};
  if (mj_extent_is_empty(all) || spare.x + spare.y == 0)
    return all;
  MjExtent best = all;
  double heaviest = 0;
  for (int column = 0; column <= STEPS; column++)
    for (int row = 0; row <= STEPS; row++) {
      MjVec least = {all.least.x + spare.x * column / STEPS, all.least.y + spare.y * row / STEPS};
      MjExtent part = mj_extent_shared(all, (MjExtent){least, mj_along(least, most, 1)});
      double weight = 0;
      MJ_EACH_IN (const MjTrace, trace, traces)
        weight += ends_in(part, trace) ? WEIGHTS[trace->kind] : 0;
      if (weight > heaviest) {
        heaviest = weight;
        best = part;
      }
    }
  return best;
}

/* From here on, points are the page's. */

static void trace_head(const MjFieldPen *pen, MjVec tip, MjVec way, double size) {
  MjVec neck = mj_along(tip, way, -size);
  MjVec across = {-way.y, way.x};
  MjVec barb = mj_along(neck, across, -size * 0.6);
  mj_pen_line(pen, mj_along(neck, across, size * 0.6), tip);
  cairo_line_to(pen->cr, barb.x, barb.y);
}

/* A pale edge keeps it clear of whatever it crosses. */
static void stroke_edged(const MjFieldPen *pen, MjInk ink, double width) {
  mj_set_ink(pen->cr, pen->palette->paper, 1);
  cairo_set_line_width(pen->cr, (width + 1.4) * pen->hair);
  cairo_stroke_preserve(pen->cr);
  mj_pen_stroke(pen, ink, width);
}

static void trace_zigzag(const MjFieldPen *pen, MjVec from, MjVec to, MjVec way) {
  int count = (int)CLAMP(mj_apart(from, to) / (4 * pen->hair), 2, 200);
  cairo_move_to(pen->cr, from.x, from.y);
  for (int i = 1; i <= count; i++) {
    double out = i == count ? 0 : (i % 2 ? 2.4 : -2.4) * pen->hair;
    MjVec at = mj_along(mj_between(from, to, (double)i / count), (MjVec){-way.y, way.x}, out);
    cairo_line_to(pen->cr, at.x, at.y);
  }
}

static void draw_arrow(const MjFieldPen *pen, MjTraceKind kind, MjVec from, MjVec to, MjInk ink) {
  double length = mj_apart(from, to);
  if (length < 3 * pen->hair)
    return;
  MjVec way = mj_along((MjVec){0, 0}, mj_minus(to, from), 1 / length);
  double head = fmin((kind == MJ_TRACE_CHARGE ? 10 : 6) * pen->hair, length * 0.65);
  MjVec neck = mj_along(to, way, -head * 0.9);
  if (kind == MJ_TRACE_RECOIL) {
    trace_head(pen, to, way, head * 0.8);
    trace_head(pen, mj_along(to, way, -head * 0.7), way, head * 0.8);
    stroke_edged(pen, ink, 1.5);
    return;
  }
  if (kind == MJ_TRACE_FLIGHT)
    trace_zigzag(pen, from, neck, way);
  else
    mj_pen_line(pen, from, neck);
  if (kind == MJ_TRACE_SHOT)
    mj_pen_dash(pen, ink, 1.2);
  else
    mj_pen_stroke(pen, ink, kind == MJ_TRACE_CHARGE ? 5 : 1.5);
  trace_head(pen, to, way, head);
  if (kind == MJ_TRACE_SHOT) {
    mj_pen_stroke(pen, ink, 1.4);
  } else {
    mj_set_ink(pen->cr, ink, 1);
    cairo_fill(pen->cr);
  }
}

static void draw_burst(const MjFieldPen *pen, MjVec at) {
  enum { RAYS = 8 };
  for (int i = 0; i < 2 * RAYS; i++) {
    double out = pen->hair * (i % 2 ? 2.2 : 4.8);
    cairo_line_to(pen->cr, at.x + out * sin(i * G_PI / RAYS), at.y + out * cos(i * G_PI / RAYS));
  }
  cairo_close_path(pen->cr);
  mj_pen_fill(pen, 0xffd75e, 1);
  mj_pen_stroke(pen, MJ_INK_BLACK, 0.6);
}

static void draw_cross(const MjFieldPen *pen, MjVec at, MjInk ink) {
  double arm = 2.6 * pen->hair;
  mj_pen_circle(pen, at, 5.6 * pen->hair);
  mj_pen_fill(pen, ink, 1);
  mj_pen_stroke(pen, pen->palette->paper, 0.9);
  for (int way = -1; way <= 1; way += 2)
    mj_pen_line(pen, (MjVec){at.x - arm, at.y - way * arm}, (MjVec){at.x + arm, at.y + way * arm});
  mj_pen_stroke(pen, pen->palette->paper, 1.6);
}

static MjInk ink_of(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  const MjPiece *unit = mj_piece_of(survey, base_at(survey, trace->unit));
  return mj_pen_side_ink(pen, survey->state, unit->side);
}

/* Where a line from a base's centre, going one way, leaves it. Both are the field's. */
static MjVec edge_of(const MjQuad *quad, MjVec way) {
  MjVec centre = mj_quad_centre(quad);
  double times = 0;
  for (int side = 0; side < 2; side++) {
    MjVec edge = mj_minus(quad->corners[side + 1], quad->corners[side]);
    times = fmax(times, 2 * fabs(mj_dot(way, edge)) / fmax(1, mj_dot(edge, edge)));
  }
  return times > 0 ? mj_along(centre, way, 1 / times) : centre;
}

static gboolean is_under_a_base(const MjSurvey *survey, MjVec point) {
  MjQuad spot = mj_extent_quad((MjExtent){point, point});
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &spot, MJ_CLOSE);
  MJ_EACH (const MjBase, base, near)
    if (mj_outline_holds(MJ_OUTLINE(base->quad), point, -MJ_SLACK))
      return TRUE;
  return FALSE;
}

/* An arrow trails a base that has moved. Those of a block's front ranks would be under the rest. */
static void draw_trail(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  MjQuad from = quad_from(survey, trace);
  MjQuad to = quad_to(survey, trace);
  MjVec back = mj_minus(mj_quad_centre(&from), mj_quad_centre(&to));
  MjVec tail = edge_of(&from, back);
  MjVec tip = edge_of(&to, back);
  double length = mj_apart(tail, tip) * pen->viewport->scale;
  if (length < pen->hair ||
      is_under_a_base(survey, mj_between(tip, tail, fmin(0.5, 4 * pen->hair / length))))
    return;
  tail =
      mj_between(tip, tail, fmax(1, (trace->kind == MJ_TRACE_MOVE ? 8 : 14) * pen->hair / length));
  draw_arrow(pen, trace->kind, mj_viewport_to_page(pen->viewport, tail),
             mj_viewport_to_page(pen->viewport, tip), ink_of(pen, survey, trace));
}

/* It is at a front corner, where it hides no id and no melee. */
static void draw_recoil(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  double right = base_at(survey, trace->unit)->width * 0.32;
  double length = 10 * pen->hair / pen->viewport->scale;
  draw_arrow(pen, MJ_TRACE_RECOIL,
             mj_viewport_to_page(pen->viewport, mj_offset_from(trace->to, right, length)),
             mj_viewport_to_page(pen->viewport, mj_offset_from(trace->to, right, 0)),
             ink_of(pen, survey, trace));
}

static void draw_fight(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  MjQuad from = quad_from(survey, trace);
  MjQuad to = quad_to(survey, trace);
  MjVec centre = mj_quad_centre(&from);
  MjVec target = mj_quad_centre(&to);
  MjVec start = mj_viewport_to_page(pen->viewport, edge_of(&from, mj_minus(target, centre)));
  MjVec end = mj_viewport_to_page(pen->viewport, edge_of(&to, mj_minus(centre, target)));
  if (trace->kind == MJ_TRACE_SHOT)
    draw_arrow(pen, trace->kind, start, end, ink_of(pen, survey, trace));
  else
    draw_burst(pen, mj_between(start, end, 0.5));
}

/* Its outline and its id lie under any base that has taken its ground. */
static void draw_fallen(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  const MjBase *base = base_at(survey, trace->unit);
  MjQuad quad = quad_to(survey, trace);
  mj_pen_trace_base(pen, base, trace->to, -0.8 * pen->hair);
  mj_pen_fill(pen, pen->palette->table, 1);
  mj_pen_dash(pen, ink_of(pen, survey, trace), 1);
  if (!is_under_a_base(survey, mj_quad_centre(&quad)))
    mj_pen_write(pen, mj_viewport_to_page(pen->viewport, mj_quad_centre(&quad)), pen->type * 0.72,
                 MJ_LETTERS_PLAIN, pen->palette->soft, mj_piece_of(survey, base)->id);
}

static void draw_loss(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace) {
  MjQuad quad = quad_to(survey, trace);
  MjRect area = mj_viewport_bounds(pen->viewport, MJ_OUTLINE(quad));
  draw_cross(pen, (MjVec){area.x + pen->hair, area.y + fmin(area.height / 2, 2 * pen->hair)},
             ink_of(pen, survey, trace));
}

typedef void (*DrawTrace)(const MjFieldPen *pen, const MjSurvey *survey, const MjTrace *trace);

static void draw_traces(const MjFieldPen *pen, const MjSurvey *survey, const GArray *traces,
                        const DrawTrace *draw) {
  for (MjTraceKind kind = 0; kind < MJ_N_TRACES; kind++)
    MJ_EACH_IN (const MjTrace, trace, traces) {
      if (trace->kind != kind || !draw[kind])
        continue;
      MjExtent extent = MJ_NO_EXTENT;
      add_trace(&extent, survey, trace);
      if (!mj_extent_is_empty(mj_extent_shared(extent, pen->seen)))
        draw[kind](pen, survey, trace);
    }
}

void mj_field_draw_action(const MjSurvey *survey, const MjViewport *viewport,
                          const MjFieldStyle *style, const GArray *traces, cairo_t *cr) {
  static const DrawTrace UNDER[MJ_N_TRACES] = {[MJ_TRACE_MOVE] = draw_trail,
                                               [MJ_TRACE_CHARGE] = draw_trail,
                                               [MJ_TRACE_SHOT] = draw_fight,
                                               [MJ_TRACE_FLIGHT] = draw_trail,
                                               [MJ_TRACE_LOSS] = draw_fallen};
  static const DrawTrace OVER[MJ_N_TRACES] = {
      [MJ_TRACE_MELEE] = draw_fight, [MJ_TRACE_RECOIL] = draw_recoil, [MJ_TRACE_LOSS] = draw_loss};
  g_auto(MjFieldPen) pen = mj_field_pen(viewport, style, cr);
  draw_traces(&pen, survey, traces, UNDER);
  mj_field_draw_troops(survey, viewport, style, &(MjFieldMarks){traces->len ? 0 : MJ_SHOW_CAPTIONS},
                       cr);
  draw_traces(&pen, survey, traces, OVER);
}

double mj_action_key_height(const MjFieldStyle *style) {
  return ceil(2.9 * mj_field_type(style));
}

/* Returns the x after it. */
static double write_label(const MjFieldPen *pen, MjVec left, double size, const char *text) {
  double width = mj_letters_width(MJ_LETTERS_PLAIN, text) * size;
  mj_pen_write(pen, (MjVec){left.x + width / 2, left.y}, size, MJ_LETTERS_PLAIN, pen->palette->text,
               text);
  return left.x + width + size * 0.8;
}

static void draw_sides(const MjFieldPen *pen, const MjState *state, MjVec at) {
  double type = pen->type;
  double widest = 0;
  MJ_EACH (const MjPiece, side, state->sides)
    widest += mj_letters_width(MJ_LETTERS_PLAIN, mj_tr(mj_name(side))) + 1;
  double size = fmin(type * 0.8, (pen->viewport->width - 21 * type) / widest);
  MJ_EACH (const MjPiece, side, state->sides) {
    MjInk ink = mj_pen_side_ink(pen, state, side);
    cairo_rectangle(pen->cr, at.x, at.y - type * 0.45, type * 1.5, type * 0.9);
    mj_pen_fill(pen, mj_ink_mix(pen->palette->paper, ink, side_index ? 0.22 : 0.09), 1);
    mj_pen_stroke(pen, ink, 1.1);
    mj_pen_write(pen, (MjVec){at.x + type * 0.75, at.y}, type * 0.7, MJ_LETTERS_BOLD,
                 pen->palette->text, side->letter ? side->letter : "");
    at.x = write_label(pen, (MjVec){at.x + type * 1.8, at.y}, size, mj_tr(mj_name(side)));
  }
  mj_pen_star(pen, (MjVec){at.x + type * 0.4, at.y}, type * 0.4);
  mj_set_ink(pen->cr, pen->palette->text, 1);
  cairo_fill(pen->cr);
  write_label(pen, (MjVec){at.x + type, at.y}, type * 0.8, C_("a map's key", "general"));
}

void mj_action_draw_key(const MjState *state, const MjViewport *viewport, const MjFieldStyle *style,
                        const char *title, const GArray *traces, cairo_t *cr) {
  MjViewport strip = {viewport->width, mj_action_key_height(style), .scale = viewport->scale};
  g_auto(MjFieldPen) pen = mj_field_pen(&strip, style, cr);
  gboolean is_traced[MJ_N_TRACES] = {0};
  MJ_EACH_IN (const MjTrace, trace, traces)
    is_traced[trace->kind] = TRUE;
  mj_set_ink(cr, pen.palette->paper, 1);
  cairo_paint(cr);
  MjVec at = {pen.type / 2, strip.height * (traces->len ? 0.27 : 0.5)};
  mj_pen_draw_scale(&pen, state->rules->scenario->field,
                    (MjVec){strip.width, at.y + pen.type * 0.75}, TRUE);
  draw_sides(&pen, state, at);
  at.y = strip.height * 0.73;
  if (title && traces->len) {
    double width = mj_letters_width(MJ_LETTERS_BOLD, title) * pen.type * 0.9;
    mj_pen_write(&pen, (MjVec){strip.width - (width + pen.type) / 2, at.y}, pen.type * 0.9,
                 MJ_LETTERS_BOLD, pen.palette->text, title);
  }
  for (MjTraceKind kind = 0; kind < MJ_N_TRACES; kind++) {
    if (!is_traced[kind])
      continue;
    gboolean is_short = kind == MJ_TRACE_MELEE || kind == MJ_TRACE_LOSS || kind == MJ_TRACE_RECOIL;
    MjVec end = {at.x + pen.type * (is_short ? 0.8 : 1.5), at.y};
    if (kind == MJ_TRACE_MELEE)
      draw_burst(&pen, mj_between(at, end, 0.5));
    else if (kind == MJ_TRACE_LOSS)
      draw_cross(&pen, mj_between(at, end, 0.5), pen.palette->soft);
    else
      draw_arrow(&pen, kind, at, end, pen.palette->soft);
    at.x = write_label(&pen, (MjVec){end.x + pen.type * 0.3, at.y}, pen.type * 0.8,
                       g_dpgettext2(GETTEXT_PACKAGE, "a map's key", LABELS[kind]));
  }
}
