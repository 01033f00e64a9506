/* One base: its outline, a bar along its front, and as much about it as there is room for. */
#include "engine/state/mj-look.h"
#include "engine/state/mj-suspense.h"
#include "print/field/mj-field-pen.h"

#include <string.h>

enum { MOST_DOTS = 3 };

/* Widths and heights are in type of size 1. */
static const double STAR = 0.8, DOT = 0.62, GAP = 0.3, SMALL = 0.84, LINE = 1.08;

typedef struct {
  const char *id;
  gboolean is_general;
  const char *badge; /* or NULL */
  int dots;          /* caps */
  char harm[32];     /* "7/15", or the number of caps where there are too many for a dot each */
} Label;

/* In page units. */
typedef struct {
  double width, depth, angle;
  gboolean is_round;
} Shape;

/* All that decides how a base looks, wherever it is. */
typedef struct {
  Shape shape;
  MjInk ink;
  gboolean is_second_side, is_filled, is_assumed, is_routing;
  Label label; /* with no id if there is no room */
} Face;

MjInk mj_pen_side_ink(const MjFieldPen *pen, const MjState *state, const MjPiece *side) {
  if (pen->style->theme == MJ_FIELD_BLACK_AND_WHITE)
    return MJ_INK_BLACK;
  MjInk ink = mj_ink_parse(mj_side_rgb(state, side), MJ_INK_SOFT);
  double lightness = mj_ink_lightness(ink);
  if (pen->style->theme == MJ_FIELD_DARK)
    return lightness < 0.58 ? mj_ink_mix(ink, MJ_INK_WHITE, (0.58 - lightness) / (1 - lightness))
                            : ink;
  return lightness > 0.42 ? mj_ink_mix(ink, MJ_INK_BLACK, 1 - 0.42 / lightness) : ink;
}

static void measure_shape(const MjFieldPen *pen, const MjBase *base, int facing, Shape *shape) {
  shape->width = base->width * pen->viewport->scale;
  shape->depth = base->depth * pen->viewport->scale;
  shape->angle = mj_viewport_angle(pen->viewport, facing);
  shape->is_round = base->is_round;
}

/* Until the context is restored, the front edge runs along y = 0, with the base below it. */
static void enter_shape(const MjFieldPen *pen, const Shape *shape, MjVec centre) {
  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_rotate(pen->cr, shape->angle);
  cairo_translate(pen->cr, 0, -shape->depth / 2);
}

static void trace_shape(const MjFieldPen *pen, const Shape *shape, MjVec centre, double larger) {
  larger = fmax(larger, -fmin(shape->width, shape->depth) / 4);
  MjRect area = {-shape->width / 2 - larger, -larger, shape->width + 2 * larger,
                 shape->depth + 2 * larger};
  enter_shape(pen, shape, centre);
  if (shape->is_round)
    mj_pen_rounded(pen, area, G_MAXDOUBLE);
  else if (larger > 0 || shape->width > 24 * pen->hair)
    mj_pen_rounded(pen, area, 2 * pen->hair + fmax(0, larger));
  else
    cairo_rectangle(pen->cr, area.x, area.y, area.width, area.height);
  cairo_restore(pen->cr);
}

static MjVec centre_on_page(const MjFieldPen *pen, const MjBase *base, MjPlace place) {
  return mj_viewport_to_page(pen->viewport, mj_offset_from(place, 0, -base->depth / 2.));
}

void mj_pen_trace_base(const MjFieldPen *pen, const MjBase *base, MjPlace place, double larger) {
  Shape shape;
  measure_shape(pen, base, place.facing, &shape);
  trace_shape(pen, &shape, centre_on_page(pen, base, place), larger);
}

static void read_harm(const MjState *state, const MjPiece *unit, Label *label) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    if (!mj_counter_is_drawn(counter) || !mj_counter_is_on(counter, state, unit))
      continue;
    int value = mj_get(unit, counter->variable);
    if (counter->style == MJ_COUNTER_CAPS && value > 0) {
      label->dots = value > MOST_DOTS ? 1 : value;
      if (value > MOST_DOTS && !*label->harm)
        g_snprintf(label->harm, sizeof label->harm, "%d", value);
    } else if (counter->style != MJ_COUNTER_CAPS && !*label->harm) {
      int count = mj_boxes_of(state, unit, counter->id).count;
      if (value != (counter->style == MJ_COUNTER_STANDS ? count : 0))
        g_snprintf(label->harm, sizeof label->harm, "%d/%d", value, count);
    }
  }
  if (mj_is_in_doubt(unit) && mj_suspense_since(state))
    g_strlcat(label->harm, *label->harm ? " ?" : "?", sizeof label->harm);
}

static double name_width(const Label *label) {
  return mj_letters_width(MJ_LETTERS_BOLD, label->id) + (label->is_general ? STAR : 0);
}

static double badge_width(const Label *label) {
  return label->badge ? mj_letters_width(MJ_LETTERS_PLAIN, label->badge) * SMALL : 0;
}

static double harm_width(const Label *label) {
  return label->dots * DOT +
         (*label->harm ? mj_letters_width(MJ_LETTERS_BOLD, label->harm) * SMALL : 0);
}

static double detail_width(const Label *label) {
  double badge = badge_width(label);
  double harm = harm_width(label);
  return badge + harm + (badge > 0 && harm > 0 ? GAP : 0);
}

/* The largest type at which an upright box fits in a room that is turned by an angle. */
static double size_to_fit(MjVec box, MjVec room, double angle) {
  double along = fabs(cos(angle));
  double across = fabs(sin(angle));
  return fmin(room.x / (box.x * along + box.y * across), room.y / (box.x * across + box.y * along));
}

typedef struct {
  double size;
  gboolean is_stacked; /* the detail is under the name, and not beside it */
} Setting;

static Setting set_label(const Label *label, MjVec room, double angle, double most) {
  double name = name_width(label);
  double detail = detail_width(label);
  double row = size_to_fit((MjVec){name + (detail > 0 ? GAP + detail : 0), 0.85}, room, angle);
  double stack = size_to_fit((MjVec){fmax(name, detail), 0.85 + LINE}, room, angle);
  gboolean is_stacked = detail > 0 && fmin(stack, most) > 1.15 * row;
  return (Setting){fmin(most, is_stacked ? stack : row), is_stacked};
}

/* Leaves things out, the least needed first, until the rest can be read. */
static Setting trim_label(const MjFieldPen *pen, Label *label, MjVec room, double angle) {
  double most = pen->type * CLAMP(fmin(room.x, room.y * 2) / pen->type / 6, 1, 1.6);
  Setting setting = set_label(label, room, angle, most);
  if (setting.size < fmax(pen->type * 0.72, pen->style->least_id)) {
    label->badge = NULL;
    setting = set_label(label, room, angle, most);
  }
  if (setting.size < fmax(pen->type * 0.55, pen->style->least_id)) {
    label->dots = 0;
    *label->harm = '\0';
    setting = set_label(label, room, angle, most);
  }
  return setting;
}

typedef struct {
  MjInk name, badge, harm;
} LabelInks;

static void write_name(const MjFieldPen *pen, const Label *label, MjVec left, double size,
                       MjInk ink) {
  double width = mj_letters_width(MJ_LETTERS_BOLD, label->id) * size;
  mj_pen_write(pen, (MjVec){left.x + width / 2, left.y}, size, MJ_LETTERS_BOLD, ink, label->id);
  if (!label->is_general)
    return;
  mj_pen_star(pen, (MjVec){left.x + width + STAR * size * 0.55, left.y}, STAR * size * 0.52);
  mj_set_ink(pen->cr, ink, 1);
  cairo_fill(pen->cr);
}

static void write_detail(const MjFieldPen *pen, const Label *label, MjVec left, double size,
                         LabelInks inks) {
  if (label->badge)
    mj_pen_write(pen, (MjVec){left.x + badge_width(label) * size / 2, left.y}, size * SMALL,
                 MJ_LETTERS_PLAIN, inks.badge, label->badge);
  double right = left.x + detail_width(label) * size;
  double x = right - harm_width(label) * size;
  for (int i = 0; i < label->dots; i++) {
    mj_pen_circle(pen, (MjVec){x + DOT * size / 2, left.y}, DOT * size * 0.42);
    x += DOT * size;
  }
  mj_set_ink(pen->cr, inks.harm, 1);
  cairo_fill(pen->cr);
  if (*label->harm)
    mj_pen_write(pen, (MjVec){(x + right) / 2, left.y}, size * SMALL, MJ_LETTERS_BOLD, inks.harm,
                 label->harm);
}

/* The thickness of the bar along the front. */
static double bar_of(const MjFieldPen *pen, const Shape *shape) {
  return CLAMP(shape->depth * 0.14, fmin(1.6 * pen->hair, shape->depth / 2), 4.5 * pen->hair);
}

static MjVec room_of(const MjFieldPen *pen, const Shape *shape) {
  return (MjVec){shape->width * 0.92 - 2 * pen->hair,
                 shape->depth - bar_of(pen, shape) - pen->hair};
}

static double least_type(const MjFieldPen *pen) {
  return pen->type * 0.42;
}

static gboolean may_overhang(const MjFieldPen *pen, const Shape *shape) {
  return pen->style->least_id > 0 && shape->width > 1.3 * pen->style->least_id;
}

static gboolean may_have_label(const MjFieldPen *pen, const Shape *shape) {
  MjVec room = room_of(pen, shape);
  return may_overhang(pen, shape) || (fmin(room.x, room.y) >= least_type(pen) * 0.85 &&
                                      fmax(room.x, room.y) >= least_type(pen) * 1.2);
}

static void write_label(const MjFieldPen *pen, const Shape *shape, Label label, MjVec centre,
                        LabelInks inks) {
  MjVec room = room_of(pen, shape);
  double angle = shape->is_round ? 0 : shape->angle;
  Setting setting = trim_label(pen, &label, room, angle);
  if (may_overhang(pen, shape))
    setting.size = fmax(setting.size, pen->style->least_id);
  if (setting.size < least_type(pen))
    return;
  double size = setting.size;
  double name = name_width(&label) * size;
  double detail = detail_width(&label) * size;
  centre = mj_along(centre, (MjVec){-sin(shape->angle), cos(shape->angle)}, bar_of(pen, shape) / 2);
  if (setting.is_stacked) {
    write_name(pen, &label, (MjVec){centre.x - name / 2, centre.y - LINE * size / 2}, size,
               inks.name);
    write_detail(pen, &label, (MjVec){centre.x - detail / 2, centre.y + LINE * size / 2}, size,
                 inks);
    return;
  }
  double width = name + (detail > 0 ? detail + GAP * size : 0);
  /* Along a rank, names and details make columns. */
  if (detail > 0 && !shape->is_round && fabs(sin(angle)) < 0.02)
    width = CLAMP(room.x - size * 0.3, width, width + 2 * size);
  write_name(pen, &label, (MjVec){centre.x - width / 2, centre.y}, size, inks.name);
  write_detail(pen, &label, (MjVec){centre.x + width / 2 - detail, centre.y}, size, inks);
}

static void draw_front(const MjFieldPen *pen, const Shape *shape, MjVec centre, MjInk ink) {
  double width = shape->width;
  double bar = bar_of(pen, shape);
  enter_shape(pen, shape, centre);
  if (shape->is_round) {
    cairo_arc(pen->cr, 0, width / 2, fmax(width - bar, 0) / 2, -G_PI * 0.75, -G_PI * 0.25);
  } else {
    double half = fmax(width / 2 - pen->hair * 0.6, width / 4);
    mj_pen_line(pen, (MjVec){-half, bar / 2}, (MjVec){half, bar / 2});
  }
  mj_pen_stroke(pen, ink, bar / pen->hair);
  cairo_restore(pen->cr);
}

/* The second side is the darker, so that the two differ in grey as well. */
static double tint_of(const MjFieldPen *pen, const Face *face) {
  if (pen->style->theme == MJ_FIELD_BLACK_AND_WHITE)
    return face->is_second_side ? 0.2 : 0;
  return (face->is_second_side ? 0.22 : 0.09) + (pen->style->theme == MJ_FIELD_DARK ? 0.12 : 0);
}

static void draw_face(const MjFieldPen *pen, MjVec centre, const void *subject) {
  const Face *face = subject;
  const Shape *shape = &face->shape;
  const MjPalette *palette = pen->palette;
  MjInk ink = face->ink;
  trace_shape(pen, shape, centre, -0.8 * pen->hair);
  mj_pen_fill(pen, face->is_filled ? ink : mj_ink_mix(palette->paper, ink, tint_of(pen, face)), 1);
  if (face->is_assumed)
    mj_pen_dash(pen, face->is_filled ? palette->paper : ink, 1.2);
  else
    mj_pen_stroke(pen, ink, shape->depth > 8 * pen->hair ? 1.1 : 0.7);
  draw_front(pen, shape, centre, face->is_filled ? mj_ink_mix(ink, palette->text, 0.55) : ink);
  if (face->is_routing) {
    enter_shape(pen, shape, centre);
    mj_pen_line(pen, (MjVec){-shape->width / 2, 0}, (MjVec){shape->width / 2, shape->depth});
    cairo_restore(pen->cr);
    mj_pen_stroke(pen, mj_ink_mix(ink, palette->paper, 0.45), 1.2);
  }
  if (face->label.id)
    write_label(pen, shape, face->label, centre,
                face->is_filled ? (LabelInks){palette->paper, palette->paper, palette->paper}
                                : (LabelInks){palette->text, palette->soft, palette->harm});
}

static void read_label(const MjState *state, const MjPiece *unit, Label *label) {
  g_auto(MjLook) look = {0};
  mj_look_at(state, unit, &look);
  label->id = unit->id;
  label->is_general = mj_get(unit, MJ_GENERAL);
  label->badge = g_intern_string(look.badge);
  read_harm(state, unit, label);
}

void mj_pen_draw_base(const MjFieldPen *pen, const MjSurvey *survey, const MjBase *base,
                      gboolean is_filled) {
  const MjPiece *unit = mj_piece_of(survey, base);
  Face face;
  memset(&face, 0, sizeof face); /* its padding too, since stamps go by its bytes */
  measure_shape(pen, base, base->place.facing, &face.shape);
  face.ink = mj_pen_side_ink(pen, survey->state, unit->side);
  face.is_second_side = base->side != 0;
  face.is_filled = is_filled;
  face.is_assumed = base->is_assumed;
  face.is_routing = unit->status == MJ_STATUS_ROUTING;
  if (may_have_label(pen, &face.shape))
    read_label(survey->state, unit, &face.label);
  MjRect bounds = mj_viewport_bounds(pen->viewport, MJ_OUTLINE(base->quad));
  mj_pen_stamp(pen, centre_on_page(pen, base, base->place),
               &(MjStamp){draw_face,
                          &face,
                          sizeof face,
                          {bounds.width / 2 + pen->hair, bounds.height / 2 + pen->hair}});
}
