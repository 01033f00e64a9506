/* Cells that were copied from a spreadsheet: a line a row, with tabs between. */
#pragma once

#include "draft/documents/mj-rules-document.h"

/* Whether text is more than one cell. */
gboolean mj_is_block_of_cells(const char *text);
/* GPtrArray of strings: the cells of each line that has any. NULL if it is too large. */
GPtrArray *mj_cells_split(const char *text, GError **error);
guint mj_cells_width(const GPtrArray *lines);
/* Whether a cell is a whole number, as "8.0" and "–1" are. *plain is then that number as a table
 * spells it, and otherwise a copy of the text. */
gboolean mj_cell_is_figure(const char *text, char **plain);

/* Pastes all of it or none, and returns a sentence on what has changed.
 *
 * Under a line of headings, cells go to the columns so named, which are added where the sheet
 * allows it. Without one, they fill the sheet from the place rightwards. Lines that begin with a
 * name go to the row of that name, or to a new one; figures alone go to the rows from the place
 * down. In the sheet of look-up tables, the cells become the table of the place's row. */
char *mj_rules_paste(MjRulesDocument *rules, MjTablePlace place, const char *text, GError **error);
