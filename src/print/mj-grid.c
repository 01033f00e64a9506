#include "mj-grid.h"

/* In ems. */
static const double GAP = 0.7;
static const double WIDEST_COLUMN = 30;
static const double NARROWEST_WRAP = 4;
static const double LONGEST_WORD = 10;

typedef struct {
  char *text;
  gboolean bold;
} Cell;

typedef struct {
  double width; /* that its cells want */
  double least; /* that keeps its words whole */
  PangoAlignment align;
} Column;

struct MjGrid {
  double size;
  double padding; /* in ems */
  gboolean has_headings;
  GArray *columns; /* Column */
  GArray *cells;   /* Cell */
};

static void cell_clear(Cell *cell) {
  g_free(cell->text);
}

MjGrid *mj_grid_new(guint n_columns, double size) {
  MjGrid *grid = g_new0(MjGrid, 1);
  grid->size = size;
  grid->padding = 0.1;
  grid->columns = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Column)), n_columns);
  grid->cells = mj_array_new(sizeof(Cell), MJ_FREE_FUNC(cell_clear));
  return grid;
}

void mj_grid_free(MjGrid *grid) {
  g_array_unref(grid->columns);
  g_array_unref(grid->cells);
  g_free(grid);
}

void mj_grid_align(MjGrid *grid, guint column, PangoAlignment align) {
  g_array_index(grid->columns, Column, column).align = align;
}

void mj_grid_tighten(MjGrid *grid) {
  grid->padding = 0;
}

static MjFont heading_font(const MjGrid *grid) {
  return (MjFont){grid->size * 0.92, .ink = MJ_INK_SOFT};
}

static double widest_word(MjFont font, const char *text) {
  double widest = 0;
  g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);
  for (guint i = 0; words[i]; i++) {
    double word = mj_text_width(font, words[i]);
    widest = MAX(widest, word);
  }
  return widest;
}

static void append(MjGrid *grid, const char *text, MjFont font, double width) {
  Column *column = &g_array_index(grid->columns, Column, grid->cells->len % grid->columns->len);
  double word = width > column->least ? widest_word(font, text) : 0;
  column->least = MAX(column->least, MIN(word, LONGEST_WORD * grid->size));
  column->width =
      MAX(column->width, CLAMP(MAX(width, word), grid->size, WIDEST_COLUMN * grid->size));
  Cell cell = {g_strdup(text), font.bold};
  g_array_append_val(grid->cells, cell);
}

void mj_grid_add_heading(MjGrid *grid, const char *text) {
  MjFont font = heading_font(grid);
  grid->has_headings = TRUE;
  append(grid, text, font, mj_text_width(font, text) / 2.2); /* three lines at most */
}

void mj_grid_add_cell(MjGrid *grid, const char *text, gboolean bold) {
  MjFont font = {grid->size, bold};
  append(grid, text, font, mj_text_width(font, text));
}

gboolean mj_grid_has_headings(const MjGrid *grid) {
  return grid->has_headings;
}

static double column_width(const Column *column, double limit) {
  return MIN(column->width, MAX(column->least, limit));
}

static double width_with_limit(const MjGrid *grid, double limit) {
  double width = -GAP * grid->size;
  MJ_EACH_IN (const Column, column, grid->columns)
    width += column_width(column, limit) + GAP * grid->size;
  return width;
}

double mj_grid_width(const MjGrid *grid) {
  return width_with_limit(grid, G_MAXDOUBLE);
}

double mj_grid_least_width(const MjGrid *grid) {
  return width_with_limit(grid, NARROWEST_WRAP * grid->size);
}

static MjBlock *row_new(const MjGrid *grid, guint row, double width, double limit) {
  MjBlock *block = mj_block_new(width);
  gboolean is_heading = row == 0 && grid->has_headings;
  double gaps = (grid->columns->len - 1) * GAP * grid->size;
  double stretch = (width - gaps) / (width_with_limit(grid, limit) - gaps);
  double padding = grid->size * grid->padding;
  double x = 0;
  MJ_EACH_IN (const Column, column, grid->columns) {
    const Cell *cell = &g_array_index(grid->cells, Cell, row * grid->columns->len + column_index);
    MjFont font = is_heading ? heading_font(grid) : (MjFont){grid->size, cell->bold};
    double across = column_width(column, limit) * stretch;
    font.align = column->align;
    mj_block_text(block, x, padding, across, font, cell->text);
    x += across + GAP * grid->size;
  }
  mj_block_line(block, 0, block->height + padding, width, block->height + padding,
                (MjPen){0.3, MJ_INK_RULE});
  return block;
}

GPtrArray *mj_grid_rows(const MjGrid *grid, double width) {
  /* The widest columns give way first. */
  int ems = (int)WIDEST_COLUMN;
  while (ems > NARROWEST_WRAP && width_with_limit(grid, ems * grid->size) > width)
    ems--;
  double limit = ems * grid->size;
  double needed = MAX(width, width_with_limit(grid, limit));

  GPtrArray *rows = MJ_LIST_OF(mj_block_unref);
  for (guint i = 0; i < grid->cells->len / grid->columns->len; i++) {
    MjBlock *row = mj_block_new(width);
    mj_block_fit(row, (MjRect){0, 0, width, G_MAXINT}, row_new(grid, i, needed, limit));
    row->keep_with_next = i == 0 && grid->has_headings;
    g_ptr_array_add(rows, row);
  }
  return rows;
}
