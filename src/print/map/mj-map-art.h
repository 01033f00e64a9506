/* A campaign's map, drawn once for the window, paper and the web. The first side's markers are
 * solid pennants and the second's are hollow and round, so that colour is not needed. */
#pragma once

#include "campaign/mj-campaign-state.h"
#include "print/map/mj-map-terrain.h"

/* Where the map lies in the space that it is given. */
typedef struct {
  MjRect grid; /* the squares, without the letters and numbers around them */
  double cell_width, cell_height;
  double type; /* the size of its lettering */
} MjMapFrame;

MjMapFrame mj_map_fit(const MjCampaign *campaign, double width, double height);
/* The height that suits a width. */
double mj_map_height(const MjCampaign *campaign, double width);
MjRect mj_map_cell(const MjMapFrame *frame, const MjSquare *square);
/* The marker at a position among the count that are in a square. */
MjRect mj_map_marker(const MjMapFrame *frame, const MjSquare *square, guint position, guint count);

/* A march, or a retreat, which is dashed. With both ends in one square, it marks a battle there. */
typedef struct {
  const char *side; /* its id */
  const MjSquare *from, *to;
  gboolean is_retreat;
} MjMapArrow;

void mj_map_draw_ground(const MjCampaign *campaign, const MjMapFrame *frame, cairo_t *cr);
/* All that goes over the ground. arrows is an array of MjMapArrow, or NULL. */
void mj_map_draw_forces(const MjState *state, const MjMapFrame *frame, const GArray *arrows,
                        cairo_t *cr);
/* Both. */
void mj_map_draw(const MjState *state, const MjMapFrame *frame, cairo_t *cr);
void mj_map_draw_marker(const MjState *state, const MjPiece *force, MjRect area, cairo_t *cr);
/* Appends the map, its key and each side's forces to an array of MjBlock. */
void mj_blocks_add_map(GPtrArray *blocks, double width, double most_height, const MjState *state);
