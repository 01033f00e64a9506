/* The reference sheet. It is made from the table that the calculator reads, and from nothing else,
 * so that the two cannot disagree. */
#include "mj-catalogue.h"
#include "mj-grid.h"
#include "mj-print-job.h"

#include <math.h>

enum { LANES = 6 }; /* a panel spans some of these, side by side */
static const double SIZE = 9;
static const double GUTTER = 16;
/* Tried in turn until all fits on one page; the last gives type of about 5 points. */
static const double SCALES[] = {1.1, 1, 0.93, 0.86, 0.79, 0.74, 0.7, 0.66, 0.62, 0.58};

typedef enum { FOOTNOTE_HOUSE, FOOTNOTE_UNCONFIRMED, FOOTNOTE_RULING, N_FOOTNOTES } Footnote;
static const struct {
  const char *sign, *meaning;
} FOOTNOTES[] = {
    {"*", N_("House rule")},
    {"?", N_("Not checked against the published rules")},
    {"†", N_("Montjoy’s ruling, where the author is silent")},
};

typedef struct {
  const char *title;
  const char *note;
  MjGrid *grid;
  MjBlock *by_span[LANES];
} Panel;

typedef struct {
  const MjPrintJob *job;
  GArray *panels; /* Panel */
  GArray *edits;  /* MjEdit */
  gboolean uses[N_FOOTNOTES];
} Reference;

static void forget_layouts(Panel *panel) {
  for (int i = 0; i < LANES; i++)
    g_clear_pointer(&panel->by_span[i], mj_block_unref);
}

static void panel_clear(Panel *panel) {
  forget_layouts(panel);
  mj_grid_free(panel->grid);
}

static MjGrid *add_panel(Reference *reference, const char *title, const char *note,
                         guint n_columns) {
  Panel panel = {title, note, mj_grid_new(n_columns, SIZE)};
  g_array_append_val(reference->panels, panel);
  return panel.grid;
}

static const MjEdit *find_edit(const Reference *reference, const MjRow *row,
                               const MjColumn *column) {
  MJ_EACH_IN (const MjEdit, edit, reference->edits)
    if (edit->row == row && edit->column == column)
      return edit;
  return NULL;
}

static void add_sign(Reference *reference, GString *out, Footnote footnote) {
  reference->uses[footnote] = TRUE;
  g_string_append(out, FOOTNOTES[footnote].sign);
}

static const char *word_label(const MjColumn *column, const char *word) {
  if (column->choices)
    MJ_EACH_IN (const MjChoice, choice, column->choices)
      if (choice->label && mj_same(choice->id, word))
        return mj_tr(choice->label);
  return word;
}

static char *cell_words(const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  GString *out = g_string_new(NULL);
  if (cell && column->kind == MJ_COLUMN_NUMBER) {
    mj_append_number(out, cell->number, FALSE);
  } else if (cell && column->kind == MJ_COLUMN_FLAG) {
    g_string_append(out, cell->number ? _("yes") : _("no"));
  } else if (cell && column->kind == MJ_COLUMN_WORDS) {
    g_auto(GStrv) words = mj_words_split(cell->text);
    for (guint i = 0; words[i]; i++)
      mj_append_part(out, ", ", word_label(column, words[i]));
  } else if (cell) {
    g_string_append(out, mj_tr(cell->text));
  }
  return g_string_free(out, FALSE);
}

static void add_cell(Reference *reference, MjGrid *grid, const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  g_autofree char *words = cell_words(row, column);
  g_autoptr(GString) text = g_string_new(cell ? words : "–");
  gboolean is_edited = find_edit(reference, row, column) != NULL;
  if (is_edited)
    add_sign(reference, text, FOOTNOTE_HOUSE);
  if (!is_edited && cell && cell->unconfirmed)
    add_sign(reference, text, FOOTNOTE_UNCONFIRMED);
  if (!is_edited && cell && cell->ruling)
    add_sign(reference, text, FOOTNOTE_RULING);
  mj_grid_add_cell(grid, text->str, is_edited || (cell && column->kind == MJ_COLUMN_NUMBER));
}

static gboolean is_printed(const Reference *reference, const MjSheet *sheet,
                           const MjColumn *column) {
  if (mj_words_have("also badge", column->id))
    return FALSE;
  MJ_EACH (const MjRow, row, sheet->rows)
    if (mj_row_cell(row, column->id) || find_edit(reference, row, column))
      return TRUE;
  return FALSE;
}

static void add_sheet(Reference *reference, const MjSheet *sheet) {
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  MJ_EACH (MjColumn, column, sheet->columns)
    if (is_printed(reference, sheet, column))
      g_ptr_array_add(columns, column);
  if (!sheet->rows->len)
    return;

  MjGrid *grid = add_panel(reference, mj_tr(sheet->label), mj_tr(sheet->note), columns->len + 1);
  gboolean is_list = columns->len == 1 && mj_same(((MjColumn *)columns->pdata[0])->id, "value");
  gboolean has_headings = columns->len && !is_list;
  if (has_headings)
    mj_grid_add_heading(grid, NULL);
  MJ_EACH (const MjColumn, column, columns) {
    if (column->kind == MJ_COLUMN_NUMBER || column->kind == MJ_COLUMN_FLAG)
      mj_grid_align(grid, column_index + 1, is_list ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_CENTER);
    if (has_headings)
      mj_grid_add_heading(grid, mj_tr(column->label));
  }
  MJ_EACH (const MjRow, row, sheet->rows) {
    mj_grid_add_cell(grid, row->label ? mj_tr(row->label) : row->id, FALSE);
    MJ_EACH (const MjColumn, column, columns)
      add_cell(reference, grid, row, column);
  }
}

static void add_steps(Reference *reference) {
  const GArray *steps = reference->job->state->rules->steps;
  if (steps->len < 2)
    return;
  MjGrid *grid = add_panel(reference, _("Sequence of play"), NULL, 1);
  MJ_EACH_IN (const MjStepSpec, step, steps) {
    g_autofree char *line = g_strdup_printf("%u. %s", step_index + 1, mj_tr(step->label));
    mj_grid_add_cell(grid, line, FALSE);
  }
}

static void add_options(Reference *reference) {
  const MjScenario *scenario = reference->job->scenario;
  if (!scenario->table->options->len)
    return;
  MjGrid *grid = add_panel(reference, _("Options in force"), NULL, 2);
  mj_grid_align(grid, 1, PANGO_ALIGN_RIGHT);
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = mj_scenario_option(scenario, option->id);
    mj_grid_add_cell(grid, mj_tr(option->label), FALSE);
    mj_grid_add_cell(grid, mj_option_value_label(option, value), TRUE);
  }
}

static GPtrArray *panel_blocks(const Panel *panel, double width) {
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_heading(blocks, width, SIZE * 1.2, panel->title);
  g_ptr_array_extend_and_steal(blocks, mj_grid_rows(panel->grid, width));
  mj_blocks_add_paragraphs(blocks, width, (MjFont){SIZE * 0.88, .ink = MJ_INK_SOFT}, panel->note);
  return blocks;
}

static double deepest(const double *depths, int first, int span) {
  double depth = 0;
  for (int i = first; i < first + span; i++)
    depth = MAX(depth, depths[i]);
  return depth;
}

/* One way to set the panels out. */
typedef struct {
  double squeeze; /* the part of its width that a panel may be wrapped to, to save a column */
  int columns;
  gboolean widest_first;
} Plan;

/* The first that fits is used, so those that keep the table's order come first. */
static const Plan PLANS[] = {{0.92, 2},       {0.92, 3},      {0.92, 2, TRUE},
                             {0.92, 3, TRUE}, {0.7, 2, TRUE}, {0.7, 3, TRUE}};

static int span_of(const Panel *panel, double width, const Plan *plan) {
  double column = (width + GUTTER) / plan->columns;
  int span = (int)ceil((mj_grid_width(panel->grid) * plan->squeeze + GUTTER) / column);
  return MIN(span, plan->columns) * LANES / plan->columns;
}

/* Laying out is the slow part, so plans share what has been laid out for their width. */
static MjBlock *laid_out(Panel *panel, int span, double lane) {
  MjBlock **block = &panel->by_span[span - 1];
  if (!*block) {
    g_autoptr(GPtrArray) rows = panel_blocks(panel, span * lane - GUTTER);
    *block = mj_block_new(span * lane - GUTTER);
    MJ_EACH (MjBlock, row, rows)
      mj_block_put(*block, 0, (*block)->height + row->space_before, mj_block_ref(row));
  }
  return mj_block_ref(*block);
}

/* Each panel goes as high up as there is room for it. */
static MjBlock *pack(const Reference *reference, double width, const Plan *plan) {
  MjBlock *block = mj_block_new(width);
  double lane = (width + GUTTER) / LANES;
  double depths[LANES] = {0};
  for (int pass = plan->widest_first ? LANES : 1; pass > 0; pass--)
    MJ_EACH_IN (Panel, panel, reference->panels) {
      int span = span_of(panel, width, plan);
      if (plan->widest_first && span != pass)
        continue;
      int best = 0;
      for (int first = 0; first + span <= LANES; first += LANES / plan->columns)
        if (deepest(depths, first, span) < deepest(depths, best, span))
          best = first;
      double y = mj_block_put(block, best * lane, deepest(depths, best, span),
                              laid_out(panel, span, lane));
      for (int i = best; i < best + span; i++)
        depths[i] = y;
    }
  return block;
}

static gboolean add_on_one_page(const Reference *reference, double room) {
  double width = mj_flow_width(reference->job->flow);
  double least_area = 0; /* the height of the best plan so far, times its width */
  for (gsize i = 0; i < G_N_ELEMENTS(SCALES); i++) {
    double scale = SCALES[i];
    if (least_area * scale * scale > 1.4 * width * room)
      continue; /* hopeless */
    MJ_EACH_IN (Panel, panel, reference->panels)
      forget_layouts(panel);
    least_area = G_MAXDOUBLE;
    for (gsize k = 0; k < G_N_ELEMENTS(PLANS); k++) {
      g_autoptr(MjBlock) packed = pack(reference, width / scale, &PLANS[k]);
      least_area = MIN(least_area, packed->width * packed->height);
      if (packed->height * scale > room)
        continue;
      MjBlock *block = mj_block_new(width);
      mj_block_put_scaled(block, 0, 0, scale, g_steal_pointer(&packed));
      mj_flow_add(reference->job->flow, block);
      return TRUE;
    }
  }
  return FALSE;
}

static void add_on_many_pages(const Reference *reference) {
  MjFlow *flow = reference->job->flow;
  MJ_EACH_IN (const Panel, panel, reference->panels) {
    g_autoptr(GPtrArray) blocks = panel_blocks(panel, mj_flow_width(flow));
    MJ_EACH (MjBlock, block, blocks) {
      mj_flow_add(flow, mj_block_ref(block));
      if (block_index == 2 && mj_grid_has_headings(panel->grid)) /* title, headings, first row */
        mj_flow_set_running_head(flow, mj_block_ref(blocks->pdata[1]));
    }
    mj_flow_set_running_head(flow, NULL);
  }
}

static GPtrArray *footnote_blocks(const Reference *reference) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < N_FOOTNOTES; i++)
    if (reference->uses[i]) {
      mj_append_part(text, "    ", FOOTNOTES[i].sign);
      mj_append_part(text, " ", _(FOOTNOTES[i].meaning));
    }
  mj_append_part(text, "\n", mj_tr(reference->job->scenario->table->credit));
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_paragraphs(blocks, mj_flow_width(reference->job->flow),
                           (MjFont){7.5, .ink = MJ_INK_SOFT}, text->str);
  if (blocks->len)
    ((MjBlock *)blocks->pdata[0])->space_before = 10;
  return blocks;
}

void mj_print_reference(const MjPrintJob *job) {
  const MjTable *table = job->scenario->table;
  g_autoptr(MjTable) published = mj_catalogue_published(table);
  g_autoptr(GArray) edits = mj_table_edits(table, published ? published : table);
  g_autoptr(GArray) panels = mj_array_new(sizeof(Panel), MJ_FREE_FUNC(panel_clear));
  Reference reference = {job, panels, edits};
  MJ_EACH (const MjSheet, sheet, table->sheets)
    add_sheet(&reference, sheet);
  add_options(&reference);
  add_steps(&reference);

  mj_flow_begin_part(job->flow, _("Reference sheet"));
  mj_flow_add(job->flow, mj_job_masthead(job, mj_flow_width(job->flow), 1, mj_tr(table->name), NULL,
                                         _("Reference sheet")));
  GPtrArray *footnotes = footnote_blocks(&reference);
  if (!add_on_one_page(&reference, mj_flow_room(job->flow) - mj_blocks_height(footnotes)))
    add_on_many_pages(&reference);
  mj_flow_add_all(job->flow, footnotes);
}
