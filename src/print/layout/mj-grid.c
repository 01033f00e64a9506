#include "print/layout/mj-grid.h"

/* In ems. */
static const double GAP = 0.7;
static const double WIDEST_COLUMN = 30;
static const double NARROWEST_WRAP = 4;
static const double LONGEST_WORD = 10;
static const double STEP = 0.25; /* by which a column gives way */

typedef struct {
  char *text;
  gboolean bold;
  double width; /* that it wants */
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
  Cell cell = {g_strdup(text), font.bold, width};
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

static const Cell *cell_at(const MjGrid *grid, guint row, guint column) {
  return &g_array_index(grid->cells, Cell, row * grid->columns->len + column);
}

static guint n_rows(const MjGrid *grid) {
  return grid->cells->len / MAX(grid->columns->len, 1);
}

static double narrowest(const MjGrid *grid, const Column *column) {
  return MIN(column->width, MAX(column->least, NARROWEST_WRAP * grid->size));
}

static double gaps(const MjGrid *grid) {
  return (grid->columns->len - 1) * GAP * grid->size;
}

double mj_grid_width(const MjGrid *grid) {
  double width = gaps(grid);
  MJ_EACH_IN (const Column, column, grid->columns)
    width += column->width;
  return width;
}

double mj_grid_least_width(const MjGrid *grid) {
  double width = gaps(grid);
  MJ_EACH_IN (const Column, column, grid->columns)
    width += narrowest(grid, column);
  return width;
}

guint mj_grid_n_columns(const MjGrid *grid) {
  return grid->columns->len;
}

MjGrid *mj_grid_half(const MjGrid *grid, int half) {
  guint middle = grid->columns->len / 2 + 1;
  guint first = half ? middle : 1;
  guint end = half ? grid->columns->len : middle;
  MjGrid *part = mj_grid_new(0, grid->size);
  part->padding = grid->padding;
  part->has_headings = grid->has_headings;
  for (guint i = 0; i < end; i = MAX(i + 1, first))
    g_array_append_vals(part->columns, &g_array_index(grid->columns, Column, i), 1);
  for (guint row = 0; row < n_rows(grid); row++)
    for (guint i = 0; i < end; i = MAX(i + 1, first)) {
      Cell cell = *cell_at(grid, row, i);
      cell.text = g_strdup(cell.text);
      g_array_append_val(part->cells, cell);
    }
  return part;
}

/* About how many lines a column of this width would gain for each point that it lost. */
static double cost_of_narrowing(const MjGrid *grid, guint index, double width) {
  if (width <= narrowest(grid, &g_array_index(grid->columns, Column, index)))
    return G_MAXDOUBLE;
  double wrapped = 0;
  for (guint row = 0; row < n_rows(grid); row++)
    if (cell_at(grid, row, index)->width > width - STEP * grid->size)
      wrapped += cell_at(grid, row, index)->width;
  return wrapped / (width * width);
}

/* The columns in which least would wrap give way first. */
static void narrow(const MjGrid *grid, double *widths, double excess) {
  g_autofree double *costs = g_new0(double, grid->columns->len);
  for (guint i = 0; i < grid->columns->len; i++)
    costs[i] = cost_of_narrowing(grid, i, widths[i]);
  while (excess > 0) {
    guint best = 0;
    for (guint i = 1; i < grid->columns->len; i++)
      best = costs[i] < costs[best] ? i : best;
    if (costs[best] == G_MAXDOUBLE)
      return;
    double least = narrowest(grid, &g_array_index(grid->columns, Column, best));
    double width = MAX(widths[best] - STEP * grid->size, least);
    excess -= widths[best] - width;
    widths[best] = width;
    costs[best] = cost_of_narrowing(grid, best, width);
  }
}

/* Room to spare goes first to putting headings on one line. */
static void widen(const MjGrid *grid, double *widths, double spare) {
  for (guint i = 0; grid->has_headings && i < grid->columns->len; i++) {
    double more = mj_text_width(heading_font(grid), cell_at(grid, 0, i)->text) - widths[i];
    if (more > 0 && more <= spare) {
      widths[i] += more;
      spare -= more;
    }
  }
}

/* Widths that fill the room, which is at least the grid's least width. */
static double *column_widths(const MjGrid *grid, double room) {
  double *widths = g_new0(double, grid->columns->len);
  MJ_EACH_IN (const Column, column, grid->columns)
    widths[column_index] = column->width;
  if (mj_grid_width(grid) > room)
    narrow(grid, widths, mj_grid_width(grid) - room);
  else
    widen(grid, widths, room - mj_grid_width(grid));
  double sum = 0;
  for (guint i = 0; i < grid->columns->len; i++)
    sum += widths[i];
  for (guint i = 0; i < grid->columns->len; i++)
    widths[i] *= (room - gaps(grid)) / sum;
  return widths;
}

/* Headings stand on their rule, and other cells hang from the one above. */
static MjBlock *row_new(const MjGrid *grid, guint row, double width, const double *widths) {
  gboolean is_heading = row == 0 && grid->has_headings;
  g_autoptr(GPtrArray) texts = g_ptr_array_new();
  double height = 0;
  MJ_EACH_IN (const Column, column, grid->columns) {
    const Cell *cell = cell_at(grid, row, column_index);
    MjFont font = is_heading ? heading_font(grid) : (MjFont){grid->size, cell->bold};
    font.align = column->align;
    MjBlock *text = mj_block_new_text(widths[column_index], font, cell->text);
    height = MAX(height, text->height);
    g_ptr_array_add(texts, text);
  }
  MjBlock *block = mj_block_new(width);
  double padding = grid->size * grid->padding;
  double x = 0;
  MJ_EACH (MjBlock, text, texts) {
    mj_block_put(block, x, padding + (is_heading ? height - text->height : 0), text);
    x += text->width + GAP * grid->size;
  }
  mj_block_line(block, 0, block->height + padding, width, block->height + padding,
                (MjPen){0.3, MJ_INK_RULE});
  return block;
}

GPtrArray *mj_grid_rows(const MjGrid *grid, double width) {
  double needed = MAX(width, mj_grid_least_width(grid));
  g_autofree double *widths = column_widths(grid, needed);
  GPtrArray *rows = MJ_LIST_OF(mj_block_unref);
  for (guint i = 0; i < n_rows(grid); i++) {
    MjBlock *row = mj_block_new(width);
    mj_block_fit(row, (MjRect){0, 0, width, G_MAXINT}, row_new(grid, i, needed, widths));
    row->keep_with_next = i == 0 && grid->has_headings;
    g_ptr_array_add(rows, row);
  }
  return rows;
}

const char *mj_grid_cell(const MjGrid *grid, guint index) {
  if (index >= grid->cells->len)
    return NULL;
  const char *text = g_array_index(grid->cells, Cell, index).text;
  return text ? text : "";
}
