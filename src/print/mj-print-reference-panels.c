/* What the reference sheet says of each sheet of the table. */
#include "print/mj-print-reference.h"

/* A sheet with more rows than this, and at least half its cells filled, must be a grid. */
enum { FEW_ROWS = 5 };

static void paragraph_clear(MjParagraph *paragraph) {
  g_string_free(paragraph->text, TRUE);
}

static void panel_clear(MjPanel *panel) {
  g_clear_pointer(&panel->grid, mj_grid_free);
  g_array_unref(panel->paragraphs);
}

/* A note that several sheets share is given once. */
MjPanel *mj_panels_add(GArray *panels, const char *title, const char *note) {
  MJ_EACH_IN (const MjPanel, earlier, panels)
    if (note && g_strcmp0(earlier->note, note) == 0)
      note = NULL;
  MjPanel panel = {title, note, NULL,
                   mj_array_new(sizeof(MjParagraph), MJ_FREE_FUNC(paragraph_clear))};
  g_array_append_val(panels, panel);
  return &g_array_index(panels, MjPanel, panels->len - 1);
}

GString *mj_panel_add_paragraph(MjPanel *panel, const char *lead) {
  MjParagraph paragraph = {lead, g_string_new(NULL)};
  g_array_append_val(panel->paragraphs, paragraph);
  return paragraph.text;
}

/* Neighbouring rows with one name make one paragraph. */
static void add_procedure(GArray *panels, MjWording *wording, const MjSheet *sheet) {
  MjPanel *panel = NULL;
  GString *paragraph = NULL;
  const char *lead = NULL;
  MJ_EACH (const MjRow, row, sheet->rows) {
    g_autofree char *text = mj_wording_procedure(wording, row);
    if (!text)
      continue;
    if (!panel)
      panel = mj_panels_add(panels, mj_tr(sheet->label), NULL);
    if (g_strcmp0(lead, mj_row_name(row)) != 0)
      paragraph = mj_panel_add_paragraph(panel, lead = mj_row_name(row));
    mj_append_part(paragraph, " ", text);
  }
}

/* A card's text is on the card. */
static gboolean is_printed(const MjSheet *sheet, const MjColumn *column) {
  return !g_str_has_prefix(column->id, "field-") &&
         !mj_words_have(mj_same(sheet->id, MJ_SHEET_DECK) ? "text" : "also badge", column->id);
}

static guint count_cells(const MjWording *wording, const MjSheet *sheet, const MjColumn *column) {
  guint count = 0;
  MJ_EACH (const MjRow, row, sheet->rows)
    count += mj_row_cell(row, column->id) || mj_wording_is_edited(wording, row, column);
  return count;
}

/* Where every cell is a list of words and the first is always filled, as in "Kn | Bw | eliminated",
 * the rows' names only say the same again. */
static gboolean needs_names(const MjWording *wording, const MjSheet *sheet,
                            const GPtrArray *columns) {
  MJ_EACH (const MjColumn, column, columns)
    if (column->kind != MJ_COLUMN_WORDS)
      return TRUE;
  return columns->len < 2 || mj_same(sheet->id, MJ_SHEET_TYPES) ||
         count_cells(wording, sheet, columns->pdata[0]) < sheet->rows->len;
}

static void add_name(MjGrid *grid, const MjSheet *sheet, const MjRow *row) {
  gboolean is_abbreviated = mj_same(sheet->id, MJ_SHEET_TYPES) && mj_is_abbreviation(row->id) &&
                            !mj_same(row->id, mj_row_name(row));
  g_autofree char *name =
      is_abbreviated ? g_strdup_printf("%s (%s)", mj_row_name(row), row->id) : mj_row_title(row);
  mj_grid_add_cell(grid, name, FALSE);
}

static MjGrid *grid_new(MjWording *wording, const MjSheet *sheet, const GPtrArray *rows,
                        const GPtrArray *columns) {
  guint names = needs_names(wording, sheet, columns) ? 1 : 0;
  MjGrid *grid = mj_grid_new(columns->len + names, MJ_REFERENCE_SIZE);
  gboolean has_headings =
      columns->len > 1 ||
      (columns->len == 1 && !mj_same("value", ((const MjColumn *)columns->pdata[0])->id));
  mj_grid_tighten(grid);
  if (has_headings && names)
    mj_grid_add_heading(grid, NULL);
  MJ_EACH (const MjColumn, column, columns) {
    if (column->kind == MJ_COLUMN_NUMBER || column->kind == MJ_COLUMN_FLAG)
      mj_grid_align(grid, column_index + names,
                    has_headings ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
    if (has_headings)
      mj_grid_add_heading(grid, mj_tr(column->label));
  }
  MJ_EACH (const MjRow, row, rows) {
    if (names)
      add_name(grid, sheet, row);
    MJ_EACH (const MjColumn, column, columns) {
      g_autofree char *text = mj_wording_cell(wording, row, column);
      gboolean is_key = column->kind == MJ_COLUMN_NUMBER || (!names && column_index == 0);
      mj_grid_add_cell(grid, text,
                       (is_key && mj_row_cell(row, column->id)) ||
                           mj_wording_is_edited(wording, row, column));
    }
  }
  return grid;
}

void mj_panels_add_sheet(GArray *panels, MjWording *wording, const MjSheet *sheet,
                         const char *note) {
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  guint filled = 0;
  MJ_EACH (MjRow, row, sheet->rows)
    if (!g_hash_table_contains(wording->quoted, row))
      g_ptr_array_add(rows, row);
  MJ_EACH (MjColumn, column, sheet->columns) {
    guint count = is_printed(sheet, column) ? count_cells(wording, sheet, column) : 0;
    if (count)
      g_ptr_array_add(columns, column);
    filled += count;
  }
  if (rows->len == 0)
    return;

  MjPanel *panel = mj_panels_add(panels, mj_tr(sheet->label), note);
  const MjColumn *only = columns->len == 1 ? columns->pdata[0] : NULL;
  panel->is_foremost = mj_same(sheet->id, MJ_SHEET_TYPES);
  if (only && only->kind == MJ_COLUMN_TEXT && !panel->is_foremost) {
    MJ_EACH (const MjRow, row, rows) {
      g_autofree char *text = mj_wording_cell(wording, row, only);
      g_string_assign(mj_panel_add_paragraph(panel, mj_row_name(row)), text);
    }
    return;
  }
  panel->grid = grid_new(wording, sheet, rows, columns);
  if (panel->is_foremost || (rows->len > FEW_ROWS && filled * 2 >= rows->len * columns->len))
    return;
  MJ_EACH (const MjRow, row, rows) {
    GString *text = mj_panel_add_paragraph(panel, mj_row_name(row));
    MJ_EACH (const MjColumn, column, columns) {
      g_autofree char *phrase = mj_wording_phrase(wording, row, column);
      mj_append_part(text, MJ_SEMICOLON, phrase);
    }
  }
}

static void add_steps(GArray *panels, const MjLoadedRules *rules) {
  MjPanel *panel = mj_panels_add(panels, _("Sequence of play"), NULL);
  GString *text = mj_panel_add_paragraph(panel, NULL);
  MJ_EACH_IN (const MjStepSpec, step, rules->steps) {
    g_autofree char *line = g_strdup_printf("%u. %s", step_index + 1, mj_tr(step->label));
    mj_append_part(text, " · ", line);
  }
}

static void add_options(GArray *panels, const MjWording *wording) {
  const MjScenario *scenario = wording->scenario;
  MjGrid *grid = mj_grid_new(2, MJ_REFERENCE_SIZE);
  mj_panels_add(panels, _("Options in force"), NULL)->grid = grid;
  mj_grid_tighten(grid);
  mj_grid_align(grid, 1, PANGO_ALIGN_RIGHT);
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = mj_scenario_option(scenario, option->id);
    mj_grid_add_cell(grid, mj_tr(option->label), FALSE);
    mj_grid_add_cell(grid, mj_wording_prose(wording, mj_option_value_label(option, value)), TRUE);
  }
}

GArray *mj_procedure_panels(MjWording *wording) {
  GArray *panels = mj_array_new(sizeof(MjPanel), MJ_FREE_FUNC(panel_clear));
  const MjRuleTable *table = wording->scenario->table;
  const MjSheet *procedure = mj_table_sheet(table, MJ_SHEET_PROCEDURE);
  if (!procedure) /* a battle keeps the table that it began with, which may be older */
    procedure = mj_table_sheet(wording->published, MJ_SHEET_PROCEDURE);
  if (procedure)
    add_procedure(panels, wording, procedure);
  return panels;
}

GArray *mj_reference_panels(MjWording *wording, const MjLoadedRules *rules) {
  GArray *panels = mj_procedure_panels(wording);
  const MjRuleTable *table = wording->scenario->table;
  if (mj_table_sheet(table, MJ_SHEET_STAGES)) {
    mj_own_game_add_panels(panels, wording);
    return panels;
  }
  if (panels->len == 0 && rules->steps->len > 1)
    add_steps(panels, rules);
  MJ_EACH (const MjSheet, sheet, table->sheets)
    if (!mj_same(sheet->id, MJ_SHEET_PROCEDURE))
      mj_panels_add_sheet(panels, wording, sheet, mj_wording_prose(wording, sheet->note));
  if (table->options->len)
    add_options(panels, wording);
  return panels;
}
