/* A table of text, laid out as a block for each row. */
#pragma once

#include "print/layout/mj-block.h"

typedef struct MjGrid MjGrid;

MjGrid *mj_grid_new(guint n_columns, double size);
void mj_grid_free(MjGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjGrid, mj_grid_free)

void mj_grid_align(MjGrid *grid, guint column, PangoAlignment align);
/* Leaves no room between rows beyond the type's own. */
void mj_grid_tighten(MjGrid *grid);
/* Cells are added across, then down. Headings, if there are any, are the first row. */
void mj_grid_add_heading(MjGrid *grid, const char *text);
void mj_grid_add_cell(MjGrid *grid, const char *text, gboolean bold);
gboolean mj_grid_has_headings(const MjGrid *grid);
/* The text of a cell, in the order that they were added; NULL past the last. */
const char *mj_grid_cell(const MjGrid *grid, guint index);

/* The width at which it reads well: only headings and long sentences wrap. */
double mj_grid_width(const MjGrid *grid);
/* The width below which its type is reduced. */
double mj_grid_least_width(const MjGrid *grid);
/* A new grid with the first column and about half of the others: 0 for the left half, 1 for the
 * right. The grid must have three columns or more. */
MjGrid *mj_grid_half(const MjGrid *grid, int half);
guint mj_grid_n_columns(const MjGrid *grid);
/* An MjBlock for each row. A table that cannot be wrapped to the width is reduced to it. */
GPtrArray *mj_grid_rows(const MjGrid *grid, double width);
