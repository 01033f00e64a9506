#include "print/map/mj-map-art.h"

#include <math.h>

enum { INK = 0x33291c, PAPER = 0xfffdf6 };
/* A square's width against its height. Wide squares leave more room for names. */
static const double NARROWEST = 0.95;
static const double WIDEST = 1.45;

static double margin_for(double width) {
  return CLAMP(width / 42, 10, 20);
}

MjMapFrame mj_map_fit(const MjCampaign *campaign, double width, double height) {
  double margin = margin_for(width);
  double across = MAX((width - margin - 3) / campaign->columns, 8);
  double down = MAX((height - margin - 3) / campaign->rows, 8);
  across = floor(MIN(across, down * WIDEST));
  down = floor(MIN(down, across / NARROWEST));
  MjRect grid = {0, 0, across * campaign->columns, down * campaign->rows};
  grid.x = floor(MAX((width + margin - 3 - grid.width) / 2, margin));
  grid.y = floor(MAX((height + margin - 3 - grid.height) / 2, margin));
  return (MjMapFrame){grid, across, down, CLAMP(MIN(across / 8, down / 6.5), 4, 16)};
}

double mj_map_height(const MjCampaign *campaign, double width) {
  return (width - margin_for(width)) / campaign->columns * campaign->rows + margin_for(width);
}

MjRect mj_map_cell(const MjMapFrame *frame, const MjSquare *square) {
  return (MjRect){frame->grid.x + square->column * frame->cell_width,
                  frame->grid.y + square->row * frame->cell_height, frame->cell_width,
                  frame->cell_height};
}

/* Markers pile up from the foot of the square, below its name. */
MjRect mj_map_marker(const MjMapFrame *frame, const MjSquare *square, guint position, guint count) {
  MjRect cell = mj_map_cell(frame, square);
  double inset = cell.width * 0.05;
  double step = MIN(frame->type * 2, (cell.height - frame->type * 1.7 - inset) / count);
  return (MjRect){cell.x + inset, cell.y + cell.height - inset - step * (count - position - 0.1),
                  cell.width - 2 * inset, step * 0.9};
}

/* On one line in the middle of the area's height, in smaller type before it is cut short. */
static void draw_text(cairo_t *cr, MjRect area, MjFont font, const char *text) {
  double needed = mj_text_width(font, text);
  if (area.width < 2 || font.size < 1)
    return;
  if (needed > area.width)
    font.size *= MAX(area.width / needed * 0.98, 0.75);
  font.one_line = TRUE;
  g_autoptr(MjBlock) block = mj_block_new_text(area.width, font, text);
  cairo_save(cr);
  cairo_translate(cr, area.x, area.y + (area.height - block->height) / 2);
  mj_block_draw(block, cr);
  cairo_restore(cr);
}

static MjInk side_ink(const MjState *state, const MjPiece *piece) {
  return mj_ink_parse(piece->side->colour, mj_side_index(state, piece) ? 0x1c71d8 : 0xc01c28);
}

/* Fills and outlines the side's shape, and returns the ink to write on it with. */
static MjInk draw_token(const MjState *state, const MjPiece *piece, MjRect area, cairo_t *cr) {
  MjInk colour = side_ink(state, piece);
  gboolean hollow = mj_side_index(state, piece);
  double half = MIN(area.height, area.width) / 2;
  double right = area.x + area.width;
  cairo_new_path(cr);
  if (hollow) {
    cairo_arc(cr, area.x + half, area.y + half, half * 0.92, G_PI_2, 3 * G_PI_2);
    cairo_arc(cr, right - half, area.y + half, half * 0.92, -G_PI_2, G_PI_2);
  } else {
    cairo_move_to(cr, area.x, area.y);
    cairo_line_to(cr, right - half * 0.8, area.y);
    cairo_line_to(cr, right, area.y + area.height / 2);
    cairo_line_to(cr, right - half * 0.8, area.y + area.height);
    cairo_line_to(cr, area.x, area.y + area.height);
  }
  cairo_close_path(cr);
  mj_set_ink(cr, hollow ? MJ_INK_WHITE : colour, 1);
  cairo_fill_preserve(cr);
  mj_set_ink(cr, hollow ? colour : INK, 1);
  cairo_set_line_width(cr, area.height * (hollow ? 0.11 : 0.04));
  cairo_stroke(cr);
  return hollow || mj_ink_lightness(colour) > 0.55 ? INK : MJ_INK_WHITE;
}

static void draw_cart(cairo_t *cr, MjRect area, MjInk ink) {
  double unit = area.height;
  double x = area.x + area.width / 2;
  mj_set_ink(cr, ink, 1);
  cairo_arc(cr, x, area.y + unit * 0.5, unit * 0.3, G_PI, 2 * G_PI);
  cairo_rectangle(cr, x - unit * 0.36, area.y + unit * 0.5, unit * 0.72, unit * 0.09);
  cairo_fill(cr);
  for (int wheel = -1; wheel <= 1; wheel += 2) {
    cairo_arc(cr, x + wheel * unit * 0.18, area.y + unit * 0.72, unit * 0.1, 0, 2 * G_PI);
    cairo_fill(cr);
  }
}

void mj_map_draw_marker(const MjState *state, const MjPiece *force, MjRect area, cairo_t *cr) {
  g_auto(MjLook) look = {0};
  g_autofree char *strength = g_strdup_printf("%d", mj_force_strength(force));
  double unit = area.height;
  mj_look_at(state, force, &look);
  g_autofree char *name = g_strconcat(look.spent ? "✓ " : "", mj_tr(mj_name(force)), NULL);
  MjFont font = {unit * 0.54, TRUE, draw_token(state, force, area, cr)};
  MjRect figure = {area.x + area.width - unit * 1.2, area.y, unit * 0.85, unit};
  draw_text(cr, (MjRect){area.x + unit * 0.32, area.y, area.width - unit * 1.5, unit}, font, name);
  font.align = PANGO_ALIGN_CENTER;
  if (mj_get(force, MJ_BAGGAGE))
    draw_cart(cr, figure, font.ink);
  else
    draw_text(cr, figure, font, strength);
}

static void draw_swords(cairo_t *cr, double x, double y, double radius) {
  cairo_new_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  mj_set_ink(cr, INK, 1);
  cairo_fill(cr);
  mj_set_ink(cr, 0xffd75e, 1);
  cairo_set_line_width(cr, radius * 0.17);
  for (int way = -1; way <= 1; way += 2) {
    cairo_move_to(cr, x - way * radius * 0.55, y + radius * 0.55);
    cairo_line_to(cr, x + way * radius * 0.55, y - radius * 0.55);
    cairo_move_to(cr, x - way * radius * 0.56, y + radius * 0.12);
    cairo_line_to(cr, x - way * radius * 0.12, y + radius * 0.56);
  }
  cairo_stroke(cr);
}

/* A goal is a star on its side's shape; a square's points are in a diamond. */
static void draw_prizes(const MjState *state, const MjSquare *square, MjRect cell, double type,
                        cairo_t *cr) {
  const MjPiece *side = mj_find(state, square->goal);
  MjRect badge = {cell.x + type * 0.35, cell.y + type * 1.8, type * 1.9, type * 1.35};
  if (side) {
    mj_set_ink(cr, draw_token(state, side, badge, cr), 1);
    for (int point = 0; point < 10; point++) {
      double reach = type * (point % 2 ? 0.22 : 0.55);
      cairo_line_to(cr, badge.x + type * 0.85 + reach * sin(point * G_PI / 5),
                    badge.y + type * 0.72 - reach * cos(point * G_PI / 5));
    }
    cairo_fill(cr);
  }
  if (!square->points)
    return;
  g_autofree char *points = g_strdup_printf("%d", square->points);
  badge = (MjRect){cell.x + cell.width - type * 2.2, cell.y + type * 1.6, type * 2, type * 2};
  cairo_move_to(cr, badge.x, badge.y + type);
  cairo_rel_line_to(cr, type, -type);
  cairo_rel_line_to(cr, type, type);
  cairo_rel_line_to(cr, -type, type);
  cairo_close_path(cr);
  mj_set_ink(cr, 0xffd75e, 1);
  cairo_fill_preserve(cr);
  mj_set_ink(cr, INK, 1);
  cairo_set_line_width(cr, type / 14);
  cairo_stroke(cr);
  draw_text(cr, badge, (MjFont){type * 0.9, TRUE, INK, PANGO_ALIGN_CENTER}, points);
}

static void draw_square(const MjState *state, const MjMapFrame *frame, const MjSquare *square,
                        cairo_t *cr) {
  MjRect cell = mj_map_cell(frame, square);
  double type = frame->type;
  g_autoptr(GPtrArray) forces = mj_square_forces(state, square);
  gboolean troops[2] = {FALSE, FALSE};
  MJ_EACH (const MjPiece, force, forces)
    troops[mj_side_index(state, force)] |= mj_force_strength(force) > 0;
  gboolean contested = troops[0] && troops[1];
  draw_text(cr,
            (MjRect){cell.x + type * 0.4, cell.y, cell.width - type * (contested ? 2.2 : 0.8),
                     type * 1.7},
            (MjFont){type * 0.95, TRUE, INK}, mj_tr(square->name));
  draw_prizes(state, square, cell, type, cr);
  MJ_EACH (const MjPiece, force, forces)
    mj_map_draw_marker(state, force, mj_map_marker(frame, square, force_index, forces->len), cr);
  if (contested)
    draw_swords(cr, cell.x + cell.width - type * 0.95, cell.y + type * 0.95, type * 0.8);
}

/* Lines between squares, heavier along the edge of ground that no force may enter. */
static void draw_borders(const MjCampaign *campaign, const MjMapFrame *frame, cairo_t *cr) {
  MJ_EACH (const MjSquare, square, campaign->squares)
    for (int down = 0; down <= 1; down++) {
      const MjSquare *next = mj_square_at(campaign, square->column + !down, square->row + down);
      MjRect cell = mj_map_cell(frame, square);
      if (!next)
        continue;
      gboolean coast = next->terrain->closed != square->terrain->closed;
      cairo_move_to(cr, cell.x + cell.width, cell.y + cell.height);
      cairo_rel_line_to(cr, down ? -cell.width : 0, down ? 0 : -cell.height);
      mj_set_ink(cr, INK, coast ? 0.8 : square->terrain->closed ? 0.08 : 0.3);
      cairo_set_line_width(cr, frame->type / (coast ? 6 : 14));
      cairo_stroke(cr);
    }
}

static void draw_margin(const MjCampaign *campaign, const MjMapFrame *frame, cairo_t *cr) {
  MjRect grid = frame->grid;
  double room = MIN(MIN(grid.x, grid.y), 20);
  MjFont font = {room * 0.6, TRUE, 0x6b5d48, PANGO_ALIGN_CENTER};
  mj_set_ink(cr, PAPER, 1);
  cairo_rectangle(cr, grid.x - room, grid.y - room, grid.width + room + 3, grid.height + room + 3);
  cairo_fill(cr);
  MJ_EACH (const MjSquare, square, campaign->squares) {
    MjRect cell = mj_map_cell(frame, square);
    const char letter[] = {square->id[0], '\0'};
    if (square->row == 0)
      draw_text(cr, (MjRect){cell.x, cell.y - room, cell.width, room}, font, letter);
    if (square->column == 0)
      draw_text(cr, (MjRect){cell.x - room, cell.y, room, cell.height}, font, square->id + 1);
  }
}

void mj_map_draw_ground(const MjCampaign *campaign, const MjMapFrame *frame, cairo_t *cr) {
  cairo_save(cr);
  draw_margin(campaign, frame, cr);
  MJ_EACH (const MjSquare, square, campaign->squares)
    mj_terrain_draw(square->terrain->look, cr, mj_map_cell(frame, square),
                    square->column + square->row);
  draw_borders(campaign, frame, cr);
  cairo_rectangle(cr, frame->grid.x, frame->grid.y, frame->grid.width, frame->grid.height);
  mj_set_ink(cr, INK, 1);
  cairo_set_line_width(cr, frame->type / 7);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* It keeps to its right, so that one the other way is seen too. It spans only the way from one
 * square into the next, where it hides little of their markers. */
static void draw_arrow(const MjState *state, const MjMapFrame *frame, const MjMapArrow *arrow,
                       cairo_t *cr) {
  MjRect from = mj_map_cell(frame, arrow->from);
  MjRect to = mj_map_cell(frame, arrow->to);
  double type = frame->type;
  double spare = MIN(to.width, to.height) * 0.27;
  double tip = hypot(to.x - from.x, to.y - from.y) - spare;
  MjInk ink = side_ink(state, mj_find(state, arrow->side));
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, from.x + from.width * (from.x == to.x ? 0.75 : 0.5),
                  from.y + from.height * (from.y == to.y ? 0.33 : 0.5));
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  cairo_translate(cr, 0, type * 0.45);
  for (int edge = 1; edge >= 0; edge--) {
    mj_set_ink(cr, edge ? PAPER : ink, 1);
    cairo_set_dash(cr, (double[]){type * 0.45, type * 0.3}, arrow->is_retreat && !edge ? 2 : 0, 0);
    cairo_set_line_width(cr, type * (0.4 + 0.3 * edge));
    cairo_move_to(cr, spare, 0);
    cairo_line_to(cr, tip - type, 0);
    cairo_stroke(cr);
    cairo_move_to(cr, tip - type * (1.1 + 0.15 * edge), -type * (0.65 + 0.25 * edge));
    cairo_line_to(cr, tip + type * 0.3 * edge, 0);
    cairo_line_to(cr, tip - type * (1.1 + 0.15 * edge), type * (0.65 + 0.25 * edge));
    cairo_fill(cr);
  }
  cairo_restore(cr);
}

void mj_map_draw_forces(const MjState *state, const MjMapFrame *frame, const GArray *arrows,
                        cairo_t *cr) {
  cairo_save(cr);
  MJ_EACH (const MjSquare, square, mj_campaign_of(state)->squares)
    draw_square(state, frame, square, cr);
  for (guint i = 0; arrows && i < arrows->len; i++) {
    const MjMapArrow *arrow = &g_array_index(arrows, MjMapArrow, i);
    MjRect cell = mj_map_cell(frame, arrow->to);
    if (arrow->from != arrow->to)
      draw_arrow(state, frame, arrow, cr);
    else
      draw_swords(cr, cell.x + cell.width - frame->type * 0.95, cell.y + frame->type * 0.95,
                  frame->type * 0.8);
  }
  cairo_restore(cr);
}

void mj_map_draw(const MjState *state, const MjMapFrame *frame, cairo_t *cr) {
  mj_map_draw_ground(mj_campaign_of(state), frame, cr);
  mj_map_draw_forces(state, frame, NULL, cr);
}
