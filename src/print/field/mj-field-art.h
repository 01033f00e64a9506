/* A field, drawn once for the window, paper and the report. Nothing in it depends on colour. It
 * costs by what is in view, and not by the size of the table or the armies. */
#pragma once

#include "engine/ground/mj-survey.h"
#include "print/field/mj-viewport.h"

typedef enum { MJ_FIELD_LIGHT, MJ_FIELD_DARK, MJ_FIELD_BLACK_AND_WHITE } MjFieldTheme;

/* Small pictures of the bases and signs that have been drawn, for a window that draws them over and
 * over on an image. */
typedef struct MjStamps MjStamps;
MjStamps *mj_stamps_new(void);
void mj_stamps_free(MjStamps *stamps);

/* All zero is the light one. */
typedef struct {
  MjFieldTheme theme;
  double type;              /* the size of its lettering, in page units; 0 for 13 */
  gboolean is_thin;         /* terrain is drawn as outlines, so that a picture shows through */
  cairo_surface_t *picture; /* an image of exactly the table, with north at its top; or NULL */
  double least_id;  /* an id is written no smaller, though it overhangs its base; 0 for any size */
  MjStamps *stamps; /* or NULL */
} MjFieldStyle;

typedef enum {
  MJ_GHOST_WILL_BE, /* where a result or a drag would put the unit, with an arrow to there */
  MJ_GHOST_BARRED,  /* the same, but too far or with no room */
  MJ_GHOST_WAS,     /* where it came from, with an arrow from there */
  MJ_GHOST_LOST,    /* crossed out */
} MjGhostKind;

typedef struct {
  MjGhostKind kind;
  const MjPiece *unit;
  MjPlace place;
} MjGhost;

/* With both ends at one point, it is only a label there. */
typedef struct {
  MjVec from, to;
  const char *label; /* or NULL */
} MjArrow;

typedef enum {
  MJ_SHOW_CAPTIONS = 1 << 0, /* of commands */
  MJ_SHOW_SCALE = 1 << 1,
  MJ_SHOW_REACH = 1 << 2, /* these three are of the unit that is studied */
  MJ_SHOW_ARC = 1 << 3,   /* out to its range */
  MJ_SHOW_ZONE = 1 << 4,
} MjFieldShows;

/* What to point out. It owns nothing, and any of it may be NULL. Pieces may be those of any copy of
 * the survey's state. */
typedef struct {
  MjFieldShows shows;
  const GPtrArray *picked;  /* MjPiece: filled with their colour */
  const GPtrArray *offered; /* MjPiece: ringed, as a shooter's targets are */
  const MjPiece *cursor;    /* the unit that the keyboard is on */
  const MjPiece *studied;
  const MjPiece *fight[2]; /* filled too; joined by a bar if they touch, or else by an arrow */
  const GArray *ghosts;    /* MjGhost */
  const GArray *arrows;    /* MjArrow */
} MjFieldMarks;

/* The table and its terrain, which a window may keep until the viewport changes. What is beyond the
 * table is not painted. */
void mj_field_draw_ground(const MjField *field, const MjViewport *viewport,
                          const MjFieldStyle *style, cairo_t *cr);
/* All that goes over the ground. marks may be NULL. */
void mj_field_draw_troops(const MjSurvey *survey, const MjViewport *viewport,
                          const MjFieldStyle *style, const MjFieldMarks *marks, cairo_t *cr);
/* Both. */
void mj_field_draw(const MjSurvey *survey, const MjViewport *viewport, const MjFieldStyle *style,
                   const MjFieldMarks *marks, cairo_t *cr);

/* The marks' ghosts and arrows alone, over a picture that has been kept. */
void mj_field_draw_marks(const MjSurvey *survey, const MjViewport *viewport,
                         const MjFieldStyle *style, const MjFieldMarks *marks, cairo_t *cr);

/* The part of the table that has bases on it; all of it, if none has. */
MjExtent mj_extent_of_troops(const MjSurvey *survey);

/* Appends an MjGhost for each unit that an entry moves or loses. The first is for an entry that has
 * yet to be applied to the survey's state, and the second for the last that was. */
void mj_ghosts_foresee(GArray *ghosts, const MjSurvey *survey, const MjEntry *entry);
void mj_ghosts_recall(GArray *ghosts, const MjSurvey *survey, const MjEntry *entry);
