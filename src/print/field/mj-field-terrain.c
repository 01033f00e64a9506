/* The table and its terrain. Each kind has a sign of its own, as on a printed map. */
#include "print/field/mj-field-pen.h"

typedef struct {
  MjInk fill, line, symbol;
} Inks;

/* Draws one sign, about size across. luck is from 0 to 1, and the same each time for a place. */
typedef void (*Sign)(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks);

static void draw_tree(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  enum { LOBES = 7 };
  double radius = size * (0.27 + 0.12 * luck);
  for (int i = 0; i < LOBES; i++) {
    static const double TURNS[] = {0.12, 0.88, 1};
    static const double REACHES[] = {1.25, 1.25, 0.85};
    MjVec lobe[3];
    for (int k = 0; k < 3; k++) {
      double angle = ((i + TURNS[k]) / LOBES + luck) * 2 * G_PI;
      lobe[k] = mj_along(at, (MjVec){cos(angle), sin(angle)}, radius * REACHES[k]);
    }
    if (i == 0)
      cairo_move_to(pen->cr, at.x + radius * REACHES[2] * cos(luck * 2 * G_PI),
                    at.y + radius * REACHES[2] * sin(luck * 2 * G_PI));
    cairo_curve_to(pen->cr, lobe[0].x, lobe[0].y, lobe[1].x, lobe[1].y, lobe[2].x, lobe[2].y);
  }
  cairo_close_path(pen->cr);
  mj_pen_fill(pen, mj_ink_mix(inks.symbol, inks.line, luck * 0.25), 1);
  mj_pen_stroke(pen, inks.line, 0.8);
}

static void draw_reeds(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  double half = size * (0.2 + 0.1 * luck);
  mj_pen_line(pen, (MjVec){at.x - half, at.y}, (MjVec){at.x + half, at.y});
  mj_pen_line(pen, (MjVec){at.x - half / 2, at.y + size / 9},
              (MjVec){at.x + half / 2, at.y + size / 9});
  mj_pen_stroke(pen, inks.symbol, 1);
  for (int i = -1; i <= 1; i++)
    mj_pen_line(pen, (MjVec){at.x + i * size / 16, at.y},
                (MjVec){at.x + i * size / 6, at.y - size * (i ? 0.2 : 0.3)});
  mj_pen_stroke(pen, inks.line, 0.9);
}

static void draw_stones(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  mj_pen_circle(pen, at, size * (0.06 + 0.06 * luck));
  mj_pen_circle(pen, (MjVec){at.x + size * 0.22, at.y + size * (luck - 0.5) / 2}, size * 0.045);
  mj_pen_fill(pen, inks.symbol, 1);
  mj_pen_stroke(pen, inks.line, 0.8);
}

static void draw_ripple(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  double half = size * (0.2 + 0.1 * luck);
  cairo_move_to(pen->cr, at.x - half, at.y);
  cairo_curve_to(pen->cr, at.x, at.y - half * 0.7, at.x, at.y + half * 0.7, at.x + half, at.y);
  mj_pen_stroke(pen, inks.symbol, 1);
}

/* A roof, from above. */
static void draw_house(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  double half = size * (0.25 + 0.08 * luck);
  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x, at.y);
  cairo_rotate(pen->cr, (luck > 0.6 ? G_PI_2 : 0) + fmod(luck * 7, 0.3) - 0.15);
  cairo_rectangle(pen->cr, -half, -size * 0.18, 2 * half, size * 0.36);
  mj_pen_fill(pen, inks.symbol, 1);
  mj_pen_line(pen, (MjVec){-half, 0}, (MjVec){half, 0});
  mj_pen_stroke(pen, inks.line, 0.9);
  cairo_restore(pen->cr);
}

static void draw_tent(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  double half = size * (0.24 + 0.06 * luck);
  mj_pen_line(pen, (MjVec){at.x - half, at.y + half * 0.7}, (MjVec){at.x, at.y - half});
  cairo_line_to(pen->cr, at.x + half, at.y + half * 0.7);
  cairo_close_path(pen->cr);
  mj_pen_fill(pen, inks.symbol, 1);
  mj_pen_line(pen, (MjVec){at.x, at.y}, (MjVec){at.x, at.y + half * 0.7});
  mj_pen_stroke(pen, inks.line, 0.9);
}

static void draw_furrow(const MjFieldPen *pen, MjVec at, double size, double luck, Inks inks) {
  mj_pen_line(pen, at, (MjVec){at.x + size * (0.06 + 0.12 * luck), at.y});
  mj_pen_stroke(pen, inks.symbol, 1);
}

static double luck_at(int column, int row, guint32 salt) {
  guint32 mixed = (guint32)column * 0x9e3779b1U ^ (guint32)row * 0x85ebca77U ^ salt * 0xc2b2ae3dU;
  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
  mixed = (mixed ^ mixed >> 13) * 0x297a2d39U;
  return (mixed >> 16) / 65536.;
}

typedef struct {
  Sign sign;
  double size;
  Inks inks;
  guint variety;
} Mark;

enum { VARIETIES = 12 };

static void draw_mark(const MjFieldPen *pen, MjVec at, const void *subject) {
  const Mark *mark = subject;
  mark->sign(pen, at, mark->size, (mark->variety + 0.5) / VARIETIES, mark->inks);
}

/* The signs keep their places on the table while it is zoomed, until they are twice the size. */
static void scatter(const MjFieldPen *pen, MjOutline outline, double spacing, Sign sign,
                    Inks inks) {
  double scale = pen->viewport->scale;
  double step = exp2(round(log2(spacing * pen->hair / scale)));
  MjExtent extent = MJ_NO_EXTENT;
  mj_extent_add(&extent, outline);
  /* A small piece still has room for some. */
  if (fmin(extent.most.x - extent.least.x, extent.most.y - extent.least.y) < 3 * step)
    step /= 2;
  extent = mj_extent_shared(extent, mj_extent_grown(pen->seen, step));
  for (int row = (int)(extent.least.y / step) - 1; row * step <= extent.most.y; row++)
    for (int column = (int)(extent.least.x / step) - 1; column * step <= extent.most.x; column++) {
      MjVec at = {(column + (row & 1) * 0.5 + luck_at(column, row, 1) * 0.3) * step,
                  (row + luck_at(column, row, 2) * 0.3) * step};
      Mark mark = {sign, step * scale, inks, (guint)(luck_at(column, row, 3) * VARIETIES)};
      double reach = mark.size / 2 + pen->hair;
      if (mj_outline_holds(outline, at, step * 0.28))
        mj_pen_stamp(pen, mj_viewport_to_page(pen->viewport, at),
                     &(MjStamp){draw_mark, &mark, sizeof mark, {reach, reach}, .may_shift = TRUE});
    }
}

/* A point on the edge or the course of a feature, on the page. */
typedef struct {
  MjVec at, along, right; /* the last two have a length of 1 */
  int count;
} Stop;

/* Stop: those in view, evenly spaced along each stretch, about so many page units apart. */
static GArray *stops_along(const MjFieldPen *pen, MjOutline outline, gboolean is_closed,
                           double spacing) {
  GArray *stops = mj_array_new(sizeof(Stop), NULL);
  MjVec middle = {pen->viewport->width / 2, pen->viewport->height / 2};
  double sight = mj_apart(middle, (MjVec){0, 0}) + 4 * spacing;
  for (guint i = 0; i + !is_closed < outline.count; i++) {
    MjVec from = mj_viewport_to_page(pen->viewport, outline.points[i]);
    MjVec to = mj_viewport_to_page(pen->viewport, outline.points[(i + 1) % outline.count]);
    double length = mj_apart(from, to);
    if (length < spacing / 3)
      continue;
    MjVec along = {(to.x - from.x) / length, (to.y - from.y) / length};
    double count = MAX(1, round(length / spacing));
    double step = length / count;
    double nearest = mj_dot(mj_minus(middle, from), along);
    int last = (int)fmin(count - 1, (nearest + sight) / step);
    for (int k = (int)fmax(0, (nearest - sight) / step); k <= last; k++) {
      Stop stop = {mj_along(from, along, (k + 0.5) * step), along, {-along.y, along.x}, k};
      g_array_append_val(stops, stop);
    }
  }
  return stops;
}

/* 1 if the inside is on the right of the edge as it runs, or else -1. */
static int inside_of(MjOutline outline) {
  double area = 0;
  for (guint i = 0; i < outline.count; i++) {
    MjVec next = outline.points[(i + 1) % outline.count];
    area += outline.points[i].x * next.y - next.x * outline.points[i].y;
  }
  return area < 0 ? 1 : -1;
}

/* It darkens towards the top, and has hachures round its foot. */
static void draw_slopes(const MjFieldPen *pen, MjOutline outline, Inks inks) {
  enum { CONTOURS = 3 };
  MjRect bounds = mj_viewport_bounds(pen->viewport, outline);
  double band = fmin(bounds.width, bounds.height) / 10;
  cairo_save(pen->cr);
  mj_pen_trace(pen, outline, TRUE);
  mj_pen_fill(pen, mj_ink_mix(inks.symbol, inks.line, 0.08), 1);
  cairo_clip(pen->cr);
  for (int i = CONTOURS; i > 0; i--) {
    mj_pen_trace(pen, outline, TRUE);
    mj_pen_stroke(pen, mj_ink_mix(inks.fill, inks.symbol, (i - 1.) / (CONTOURS - 0.5)),
                  2 * i * band / pen->hair);
  }
  double length = fmin(band, 11 * pen->hair) * inside_of(outline);
  g_autoptr(GArray) stops = stops_along(pen, outline, TRUE, 6 * pen->hair);
  MJ_EACH_IN (const Stop, stop, stops)
    mj_pen_line(pen, stop->at, mj_along(stop->at, stop->right, length / (1 + stop->count % 2)));
  mj_pen_stroke(pen, inks.line, 0.7);
  cairo_restore(pen->cr);
}

/* The path is a wall, of a width in page units. */
static void draw_masonry(const MjFieldPen *pen, MjOutline outline, gboolean is_closed, double width,
                         MjInk stone, MjInk line) {
  mj_pen_trace(pen, outline, is_closed);
  mj_pen_stroke(pen, line, width / pen->hair + 1);
  mj_pen_trace(pen, outline, is_closed);
  mj_pen_stroke(pen, stone, width / pen->hair - 1);
  g_autoptr(GArray) stops = stops_along(pen, outline, is_closed, width * 1.6);
  MJ_EACH_IN (const Stop, stop, stops)
    mj_pen_line(pen, stop->at, mj_along(stop->at, stop->right, -width / 2));
  mj_pen_stroke(pen, line, width * 0.7 / pen->hair);
}

static void draw_castle(const MjFieldPen *pen, MjOutline outline, Inks inks) {
  MjRect bounds = mj_viewport_bounds(pen->viewport, outline);
  double wall = fmax(3 * pen->hair, fmin(bounds.width, bounds.height) / 14);
  draw_masonry(pen, outline, TRUE, wall, inks.symbol, inks.line);
  for (guint i = 0; i < outline.count; i++) {
    MjVec corner = mj_viewport_to_page(pen->viewport, outline.points[i]);
    mj_pen_circle(pen, corner, wall * 1.3);
    mj_pen_fill(pen, inks.symbol, 1);
    mj_pen_circle(pen, corner, wall * 0.7);
    mj_pen_stroke(pen, inks.line, 1.1);
  }
}

static void draw_area(const MjFieldPen *pen, MjGroundKind kind, MjOutline outline, Inks inks) {
  static const Sign SIGNS[MJ_N_GROUNDS] = {
      [MJ_WOOD] = draw_tree,   [MJ_MARSH] = draw_reeds, [MJ_ROUGH] = draw_stones,
      [MJ_LAKE] = draw_ripple, [MJ_TOWN] = draw_house,  [MJ_CAMP] = draw_tent};
  mj_pen_trace(pen, outline, TRUE);
  mj_pen_fill(pen, inks.fill, 1);
  cairo_new_path(pen->cr);
  if (kind == MJ_HILL)
    draw_slopes(pen, outline, inks);
  if (SIGNS[kind])
    scatter(pen, outline, 30, SIGNS[kind], inks);
  mj_pen_trace(pen, outline, TRUE);
  if (kind == MJ_MARSH || kind == MJ_ROUGH || kind == MJ_CAMP)
    mj_pen_dash(pen, inks.line, 0.8);
  else
    mj_pen_stroke(pen, inks.line, 1);
  if (kind == MJ_CASTLE)
    draw_castle(pen, outline, inks);
}

static void draw_stakes(const MjFieldPen *pen, MjOutline course, double width, MjInk ink) {
  g_autoptr(GArray) stops = stops_along(pen, course, FALSE, width * 1.1);
  MJ_EACH_IN (const Stop, stop, stops)
    for (int lean = -1; lean <= 1; lean += 2) {
      MjVec way = mj_along(stop->right, stop->along, 0.6 * lean);
      mj_pen_line(pen, mj_along(stop->at, way, -width / 2), mj_along(stop->at, way, width / 2));
    }
  mj_pen_stroke(pen, ink, CLAMP(width / pen->hair / 6, 0.9, 2.5));
}

/* A river, a road or a bridge. */
static void draw_way(const MjFieldPen *pen, MjGroundKind kind, MjOutline course, double width,
                     Inks inks) {
  double bank = kind == MJ_BRIDGE ? 2.2 : 1;
  mj_pen_trace(pen, course, FALSE);
  mj_pen_stroke(pen, inks.line, width / pen->hair + bank);
  mj_pen_trace(pen, course, FALSE);
  mj_pen_stroke(pen, inks.fill, width / pen->hair - bank);
  if (kind == MJ_ROAD) {
    mj_pen_trace(pen, course, FALSE);
    mj_pen_dash(pen, inks.symbol, 0.9);
    return;
  }
  double ripple = fmin(width * 0.9, 26 * pen->hair);
  g_autoptr(GArray) stops =
      stops_along(pen, course, FALSE, kind == MJ_RIVER ? ripple * 1.3 : 4.5 * pen->hair);
  MJ_EACH_IN (const Stop, stop, stops)
    if (kind == MJ_RIVER) {
      draw_ripple(pen, mj_along(stop->at, stop->right, width * (stop->count % 2 ? 0.15 : -0.15)),
                  ripple, 0.5, inks);
    } else {
      mj_pen_line(pen, mj_along(stop->at, stop->right, pen->hair - width / 2),
                  mj_along(stop->at, stop->right, width / 2 - pen->hair));
      mj_pen_stroke(pen, inks.symbol, 0.7);
    }
}

static MjOutline outline_of(const MjFeature *feature) {
  return (MjOutline){(const MjVec *)feature->points->data, feature->points->len};
}

static void draw_thin(const MjFieldPen *pen, const MjFeature *feature, Inks inks) {
  for (guint part = 0; part < mj_feature_n_parts(feature); part++) {
    MjQuad room;
    MjOutline outline = mj_feature_part(feature, part, &room);
    mj_pen_trace(pen, outline, TRUE);
    mj_pen_fill(pen, inks.fill, 0.25);
    mj_pen_stroke(pen, pen->palette->paper, 3.5);
    mj_pen_trace(pen, outline, TRUE);
    mj_pen_stroke(pen, inks.line, 1.8);
  }
}

static void draw_feature(const MjFieldPen *pen, const MjFeature *feature) {
  MjGroundKind kind = feature->kind;
  Inks inks = {pen->palette->grounds[kind].fill, pen->palette->grounds[kind].line,
               pen->palette->grounds[kind].symbol};
  double width = fmax(feature->width * pen->viewport->scale, 4 * pen->hair);
  if (pen->style->is_thin)
    draw_thin(pen, feature, inks);
  else if (!mj_ground_is_line(kind))
    draw_area(pen, kind, outline_of(feature), inks);
  else if (kind == MJ_STAKES)
    draw_stakes(pen, outline_of(feature), width, inks.line);
  else if (kind == MJ_WALL)
    draw_masonry(pen, outline_of(feature), FALSE, width, inks.fill, inks.line);
  else
    draw_way(pen, kind, outline_of(feature), width, inks);
}

MjVec mj_pen_name_point(const MjFieldPen *pen, const MjFeature *feature) {
  MjOutline outline = outline_of(feature);
  MjRect bounds = mj_viewport_bounds(pen->viewport, outline);
  MjVec at = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
  if (mj_ground_is_line(feature->kind))
    at = mj_viewport_to_page(pen->viewport, mj_between(outline.points[0], outline.points[1], 0.5));
  return at;
}

static void draw_name(const MjFieldPen *pen, const MjFeature *feature) {
  mj_pen_tag(pen, mj_pen_name_point(pen, feature), MJ_LETTERS_ITALIC, pen->palette->soft,
             pen->palette->grounds[feature->kind].fill, mj_tr(feature->name));
}

static gboolean is_in_view(const MjFieldPen *pen, const MjFeature *feature) {
  MjExtent extent = MJ_NO_EXTENT;
  mj_extent_add(&extent, outline_of(feature));
  double fringe = feature->width + 4 * pen->type / pen->viewport->scale;
  return feature->points->len >= 2 &&
         !mj_extent_is_empty(mj_extent_shared(extent, mj_extent_grown(pen->seen, fringe)));
}

static void draw_picture(const MjFieldPen *pen, const MjField *field, cairo_surface_t *picture) {
  MjVec corner = mj_viewport_to_page(pen->viewport, (MjVec){0, field->depth});
  double scale = pen->viewport->scale;
  cairo_save(pen->cr);
  cairo_translate(pen->cr, corner.x, corner.y);
  cairo_rotate(pen->cr, mj_viewport_angle(pen->viewport, 0));
  cairo_scale(pen->cr, field->width * scale / MAX(1, cairo_image_surface_get_width(picture)),
              field->depth * scale / MAX(1, cairo_image_surface_get_height(picture)));
  cairo_set_source_surface(pen->cr, picture, 0, 0);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
}

void mj_field_draw_ground(const MjField *field, const MjViewport *viewport,
                          const MjFieldStyle *style, cairo_t *cr) {
  g_auto(MjFieldPen) pen = mj_field_pen(viewport, style, cr);
  const MjPalette *palette = pen.palette;
  MjQuad table = mj_extent_quad(mj_extent_of_table(field));
  cairo_save(cr);
  mj_pen_trace(&pen, MJ_OUTLINE(table), TRUE);
  mj_pen_fill(&pen, palette->table, 1);
  cairo_clip(cr);
  if (style->picture)
    draw_picture(&pen, field, style->picture);
  else if (style->theme != MJ_FIELD_BLACK_AND_WHITE)
    scatter(&pen, MJ_OUTLINE(table), 64, draw_furrow,
            (Inks){.symbol = mj_ink_mix(palette->table, palette->edge, 0.22)});
  MJ_EACH (const MjFeature, feature, field->features)
    if (is_in_view(&pen, feature))
      draw_feature(&pen, feature);
  MJ_EACH (const MjFeature, feature, field->features)
    if (feature->name && is_in_view(&pen, feature))
      draw_name(&pen, feature);
  cairo_restore(cr);
  mj_pen_trace(&pen, MJ_OUTLINE(table), TRUE);
  mj_pen_stroke(&pen, palette->edge, 1.4);
}
