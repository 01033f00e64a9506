/* One base: its outline, a bar along its front, and as much about it as there is room for. */
#include "engine/state/mj-look.h"
#include "engine/state/mj-order.h"
#include "print/field/mj-field-pen.h"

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

/* Until the context is restored, the front edge runs along y = 0, with the base below it. */
static void enter_place(const MjFieldPen *pen, MjPlace place) {
  MjVec front = mj_viewport_to_page(pen->viewport, mj_point_of(place));
  cairo_save(pen->cr);
  cairo_translate(pen->cr, front.x, front.y);
  cairo_rotate(pen->cr, mj_viewport_angle(pen->viewport, place.facing));
}

void mj_pen_trace_base(const MjFieldPen *pen, const MjBase *base, MjPlace place, double larger) {
  double width = base->width * pen->viewport->scale;
  double depth = base->depth * pen->viewport->scale;
  larger = fmax(larger, -fmin(width, depth) / 4);
  MjRect area = {-width / 2 - larger, -larger, width + 2 * larger, depth + 2 * larger};
  enter_place(pen, place);
  if (base->is_round)
    mj_pen_rounded(pen, area, G_MAXDOUBLE);
  else if (larger > 0 || width > 24 * pen->hair)
    mj_pen_rounded(pen, area, 2 * pen->hair + fmax(0, larger));
  else
    cairo_rectangle(pen->cr, area.x, area.y, area.width, area.height);
  cairo_restore(pen->cr);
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

static void write_label(const MjFieldPen *pen, const MjSurvey *survey, const MjBase *base,
                        double bar, LabelInks inks) {
  double scale = pen->viewport->scale;
  double least = pen->type * 0.42;
  MjVec room = {base->width * scale * 0.92 - 2 * pen->hair, base->depth * scale - bar - pen->hair};
  double angle = base->is_round ? 0 : mj_viewport_angle(pen->viewport, base->place.facing);
  gboolean may_overhang =
      pen->style->least_id > 0 && base->width * scale > 1.3 * pen->style->least_id;
  if (!may_overhang && (fmin(room.x, room.y) < least * 0.85 || fmax(room.x, room.y) < least * 1.2))
    return;
  const MjPiece *unit = mj_piece_of(survey, base);
  g_auto(MjLook) look = {0};
  mj_look_at(survey->state, unit, &look);
  Label label = {unit->id, mj_get(unit, MJ_GENERAL), look.badge};
  read_harm(survey->state, unit, &label);
  Setting setting = trim_label(pen, &label, room, angle);
  if (may_overhang)
    setting.size = fmax(setting.size, pen->style->least_id);
  if (setting.size < least)
    return;
  double size = setting.size;
  double name = name_width(&label) * size;
  double detail = detail_width(&label) * size;
  MjVec centre = mj_viewport_to_page(
      pen->viewport, mj_offset_from(base->place, 0, -(base->depth + bar / scale) / 2));
  if (setting.is_stacked) {
    write_name(pen, &label, (MjVec){centre.x - name / 2, centre.y - LINE * size / 2}, size,
               inks.name);
    write_detail(pen, &label, (MjVec){centre.x - detail / 2, centre.y + LINE * size / 2}, size,
                 inks);
    return;
  }
  double width = name + (detail > 0 ? detail + GAP * size : 0);
  /* Along a rank, names and details make columns. */
  if (detail > 0 && !base->is_round && fabs(sin(angle)) < 0.02)
    width = CLAMP(room.x - size * 0.3, width, width + 2 * size);
  write_name(pen, &label, (MjVec){centre.x - width / 2, centre.y}, size, inks.name);
  write_detail(pen, &label, (MjVec){centre.x + width / 2 - detail, centre.y}, size, inks);
}

static void draw_front(const MjFieldPen *pen, const MjBase *base, double bar, MjInk ink) {
  double width = base->width * pen->viewport->scale;
  enter_place(pen, base->place);
  if (base->is_round) {
    cairo_arc(pen->cr, 0, width / 2, fmax(width - bar, 0) / 2, -G_PI * 0.75, -G_PI * 0.25);
  } else {
    double half = fmax(width / 2 - pen->hair * 0.6, width / 4);
    mj_pen_line(pen, (MjVec){-half, bar / 2}, (MjVec){half, bar / 2});
  }
  mj_pen_stroke(pen, ink, bar / pen->hair);
  cairo_restore(pen->cr);
}

void mj_pen_draw_base(const MjFieldPen *pen, const MjSurvey *survey, const MjBase *base,
                      gboolean is_filled) {
  const MjPalette *palette = pen->palette;
  const MjPiece *unit = mj_piece_of(survey, base);
  MjInk ink = mj_pen_side_ink(pen, survey->state, unit->side);
  /* The second side is the darker, so that the two differ in grey as well. */
  double tint = base->side ? 0.22 : 0.09;
  if (pen->style->theme == MJ_FIELD_BLACK_AND_WHITE)
    tint = base->side ? 0.2 : 0;
  else if (pen->style->theme == MJ_FIELD_DARK)
    tint += 0.12;
  double depth = base->depth * pen->viewport->scale;
  double bar = CLAMP(depth * 0.14, fmin(1.6 * pen->hair, depth / 2), 4.5 * pen->hair);

  mj_pen_trace_base(pen, base, base->place, -0.8 * pen->hair);
  mj_pen_fill(pen, is_filled ? ink : mj_ink_mix(palette->paper, ink, tint), 1);
  if (base->is_assumed)
    mj_pen_dash(pen, is_filled ? palette->paper : ink, 1.2);
  else
    mj_pen_stroke(pen, ink, depth > 8 * pen->hair ? 1.1 : 0.7);
  draw_front(pen, base, bar, is_filled ? mj_ink_mix(ink, palette->text, 0.55) : ink);
  if (unit->status == MJ_STATUS_ROUTING) {
    mj_pen_trace(pen, (MjOutline){(MjVec[]){base->quad.corners[0], base->quad.corners[2]}, 2},
                 FALSE);
    mj_pen_stroke(pen, mj_ink_mix(ink, palette->paper, 0.45), 1.2);
  }
  write_label(pen, survey, base, bar,
              is_filled ? (LabelInks){palette->paper, palette->paper, palette->paper}
                        : (LabelInks){palette->text, palette->soft, palette->harm});
}
