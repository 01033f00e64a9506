/* A look-up table as a grid of cells. The rules keep it in one cell; see mj-lookup.h. */
#pragma once

#include "draft/documents/mj-table-place.h"

typedef struct {
  guint lines, columns;
  GPtrArray *cells; /* strings, line by line */
} MjLookupCells;

void mj_lookup_cells_clear(MjLookupCells *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjLookupCells, mj_lookup_cells_clear)

/* Whether a table is within the limits, and so can be shown as a grid. */
gboolean mj_lookup_fits_grid(const char *text);
/* With an empty line and an empty column after the last, to be typed in. */
MjLookupCells mj_lookup_cells(const char *text);
/* Changes a cell, and keeps an empty line and column spare. Returns whether the grid has grown. */
gboolean mj_lookup_cells_set(MjLookupCells *grid, guint line, guint column, const char *text);
char *mj_lookup_cells_text(const MjLookupCells *grid);

/* A spreadsheet's table. One of a single list may run across or down, and may have headings. */
char *mj_lookup_from_paste(const char *text, GError **error);
