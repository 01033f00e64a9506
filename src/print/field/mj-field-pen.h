/* What the parts of a field's drawing share. Private to this folder. Points here are the page's,
 * unless they are said to be the field's. */
#pragma once

#include "print/field/mj-field-art.h"

typedef struct {
  MjInk table, edge, text, soft, paper, harm;
  struct {
    MjInk fill, line, symbol;
  } grounds[MJ_N_GROUNDS];
} MjPalette;

typedef struct {
  cairo_t *cr;
  const MjViewport *viewport;
  const MjFieldStyle *style;
  const MjPalette *palette;
  double type;   /* the size of lettering */
  double hair;   /* the width of a plain line */
  MjExtent seen; /* of the field */
} MjFieldPen;

double mj_field_type(const MjFieldStyle *style);

/* Saves the context, and clips it to the page, until the pen is cleared. */
MjFieldPen mj_field_pen(const MjViewport *viewport, const MjFieldStyle *style, cairo_t *cr);
void mj_field_pen_clear(MjFieldPen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjFieldPen, mj_field_pen_clear)

MjInk mj_ink_mix(MjInk from, MjInk to, double share);

/* Adds a shape of the field to the path. */
void mj_pen_trace(const MjFieldPen *pen, MjOutline outline, gboolean is_closed);
void mj_pen_line(const MjFieldPen *pen, MjVec from, MjVec to);
void mj_pen_circle(const MjFieldPen *pen, MjVec centre, double radius);
void mj_pen_rounded(const MjFieldPen *pen, MjRect area, double radius);
void mj_pen_star(const MjFieldPen *pen, MjVec centre, double radius);

/* Keeps the path. */
void mj_pen_fill(const MjFieldPen *pen, MjInk ink, double alpha);
/* Each ends the path. Widths are in hairs. */
void mj_pen_stroke(const MjFieldPen *pen, MjInk ink, double width);
void mj_pen_dash(const MjFieldPen *pen, MjInk ink, double width);
void mj_pen_arrow(const MjFieldPen *pen, MjVec from, MjVec to, MjInk ink);

/* Draws about a point, going by nothing but the subject and the pen's palette and type. */
typedef void (*MjStampArt)(const MjFieldPen *pen, MjVec at, const void *subject);

/* Something small that is often drawn just as it was before. */
typedef struct {
  MjStampArt art;
  const void *subject;
  gsize size;         /* of the subject, whose bytes tell it from others */
  MjVec reach;        /* how far to either side it is drawn */
  gboolean may_shift; /* to the nearest pixel */
} MjStamp;

/* Copies it from the style's stamps, if there are any. */
void mj_pen_stamp(const MjFieldPen *pen, MjVec at, const MjStamp *stamp);

typedef enum { MJ_LETTERS_PLAIN, MJ_LETTERS_BOLD, MJ_LETTERS_ITALIC, MJ_N_LETTERS } MjLetters;

/* In type of size 1, on one line. Text is never read as markup, and is cut short if very long. */
double mj_letters_width(MjLetters letters, const char *text);
void mj_pen_write(const MjFieldPen *pen, MjVec centre, double size, MjLetters letters, MjInk ink,
                  const char *text);
/* The same on a patch of its own, to be read over anything. */
void mj_pen_tag(const MjFieldPen *pen, MjVec centre, MjLetters letters, MjInk ink, MjInk patch,
                const char *text);
MjRect mj_pen_tag_area(const MjFieldPen *pen, MjVec centre, MjLetters letters, const char *text);

/* A round length of the field's unit, from its bottom left or right corner. Returns its area. */
MjRect mj_pen_draw_scale(const MjFieldPen *pen, const MjField *field, MjVec corner,
                         gboolean is_right);

static inline gboolean mj_rects_meet(MjRect a, MjRect b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* A side's colour, as it stands out on this table. */
MjInk mj_pen_side_ink(const MjFieldPen *pen, const MjState *state, const MjPiece *side);
/* Adds a base's outline in any place to the path, so many page units larger all round. */
void mj_pen_trace_base(const MjFieldPen *pen, const MjBase *base, MjPlace place, double larger);
void mj_pen_draw_base(const MjFieldPen *pen, const MjSurvey *survey, const MjBase *base,
                      gboolean is_filled);

/* The middle of where a piece of terrain has its name. */
MjVec mj_pen_name_point(const MjFieldPen *pen, const MjFeature *feature);
