#include "draft/own-game/mj-lookup-edit.h"

#include "draft/own-game/mj-paste.h"
#include "rules/custom/language/mj-lookup.h"

#include <string.h>

enum { MOST = MJ_MAX_HEADINGS + 1, LEAST_LINES = 3, LEAST_COLUMNS = 3 };

void mj_lookup_cells_clear(MjLookupCells *grid) {
  g_clear_pointer(&grid->cells, g_ptr_array_unref);
}

static char **cell_at(const MjLookupCells *grid, guint line, guint column) {
  return (char **)&grid->cells->pdata[line * grid->columns + column];
}

static gboolean grow(MjLookupCells *grid, guint lines, guint columns) {
  MjLookupCells larger = {CLAMP(lines, grid->lines, MOST), CLAMP(columns, grid->columns, MOST)};
  if (larger.lines == grid->lines && larger.columns == grid->columns)
    return FALSE;
  larger.cells = MJ_LIST_OF(g_free);
  for (guint line = 0; line < larger.lines; line++)
    for (guint column = 0; column < larger.columns; column++)
      g_ptr_array_add(larger.cells, g_strdup(line < grid->lines && column < grid->columns
                                                 ? *cell_at(grid, line, column)
                                                 : ""));
  mj_lookup_cells_clear(grid);
  *grid = larger;
  return TRUE;
}

static MjLookupCells grid_new(void) {
  MjLookupCells grid = {0};
  grow(&grid, LEAST_LINES, LEAST_COLUMNS);
  return grid;
}

gboolean mj_lookup_cells_set(MjLookupCells *grid, guint line, guint column, const char *text) {
  gboolean has_grown = *text && grow(grid, line + 2, column + 2);
  if (line >= grid->lines || column >= grid->columns)
    return FALSE;
  g_free(*cell_at(grid, line, column));
  /* These part the cells where the table is kept. As commas, they are shown to be a mistake. */
  *cell_at(grid, line, column) = g_strstrip(g_strdelimit(g_strdup(text), ";|\t\r\n", ','));
  return has_grown;
}

gboolean mj_lookup_fits_grid(const char *text) {
  g_autoptr(GPtrArray) lines = mj_grid_split(text);
  MJ_EACH (char *, cells, lines)
    if (g_strv_length(cells) > MOST)
      return FALSE;
  return lines->len <= MOST;
}

MjLookupCells mj_lookup_cells(const char *text) {
  MjLookupCells grid = grid_new();
  g_autoptr(GPtrArray) lines = mj_grid_split(text);
  MJ_EACH (char *, cells, lines)
    for (guint column = 0; cells[column]; column++)
      mj_lookup_cells_set(&grid, cells_index, column, cells[column]);
  return grid;
}

char *mj_lookup_cells_text(const MjLookupCells *grid) {
  g_autoptr(GPtrArray) lines = MJ_LIST_OF(g_free);
  guint width = 0;
  MJ_EACH (const char, cell, grid->cells)
    width = *cell ? MAX(width, cell_index % grid->columns + 1) : width;
  for (guint line = 0; line < grid->lines; line++) {
    char **cells = g_new0(char *, width + 1);
    gboolean is_used = FALSE;
    for (guint column = 0; column < width; column++) {
      cells[column] = *cell_at(grid, line, column);
      is_used |= *cells[column] != '\0';
    }
    if (is_used)
      g_ptr_array_add(lines, cells);
    else
      g_free(cells);
  }
  return mj_grid_join(lines);
}

static gboolean is_caption(const GPtrArray *line, guint position) {
  const char *text = position < line->len ? line->pdata[position] : "";
  g_autofree char *plain = NULL;
  return *text && !mj_words_have("- – —", text) && !mj_cell_is_figure(text, &plain);
}

static gboolean begins_with_band(const GPtrArray *line) {
  int low = 0;
  int high = 0;
  return mj_band_parse(line->pdata[0], &low, &high);
}

/* A title is a cell by itself, above the headings or the captions. */
static void drop_title(GPtrArray *lines) {
  guint count = 0;
  while (count < lines->len && ((const GPtrArray *)lines->pdata[count])->len == 1 &&
         !begins_with_band(lines->pdata[count]))
    count++;
  const GPtrArray *next = count < lines->len ? lines->pdata[count] : NULL;
  if (next && (next->len > 2 || is_caption(next, 1)))
    g_ptr_array_remove_range(lines, 0, count);
}

char *mj_lookup_from_paste(const char *text, GError **error) {
  g_autoptr(GPtrArray) lines = mj_cells_split(text, error);
  if (!lines)
    return NULL;
  drop_title(lines);
  guint width = mj_cells_width(lines);
  if (width > MOST || lines->len > MOST) {
    mj_fail(error, MJ_ERROR_LIMIT, _("A table can have %d lines, and as many columns, at most."),
            MJ_MAX_HEADINGS);
    return NULL;
  }
  gboolean runs_across = lines->len == 2 && width > 2;
  /* A word beside a band is a mistake, which must not take that band out of the table. */
  gboolean has_captions =
      !begins_with_band(lines->pdata[0]) &&
      (runs_across ? is_caption(lines->pdata[1], 0) : width == 2 && is_caption(lines->pdata[0], 1));
  g_auto(MjLookupCells) grid = grid_new();
  MJ_EACH (const GPtrArray, line, lines)
    MJ_EACH (const char, cell, line) {
      guint down = runs_across ? cell_index : line_index;
      g_autofree char *plain = NULL;
      mj_cell_is_figure(cell, &plain);
      if (down > 0 || !has_captions)
        mj_lookup_cells_set(&grid, down, runs_across ? line_index : cell_index, plain);
    }
  return mj_lookup_cells_text(&grid);
}
