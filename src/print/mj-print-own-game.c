/* The reference sheet of an own game. Its figures are the user's, and so are no house rules; its
 * sheets' notes are help for the editor, and are left out. */
#include "print/mj-print-reference.h"
#include "rules/custom/language/mj-lookup.h"
#include "rules/custom/language/mj-stage-kind.h"

#include "rules/custom/language/custom-keys.def"

enum { BOTTOMLESS = -99 }; /* a result from so low a score is meant to have no lower end */

/* Each cell that has something to say, but for those of the columns listed. */
static void append_cells(GString *text, MjWording *wording, const char *sheet, const MjRow *row,
                         const char *except) {
  MJ_EACH (const MjColumn, column, mj_table_sheet(wording->scenario->table, sheet)->columns) {
    g_autofree char *phrase =
        mj_words_have(except, column->id) ? NULL : mj_wording_phrase(wording, row, column);
    mj_append_part(text, MJ_SEMICOLON, phrase);
  }
}

static void add_turn(GArray *panels, const MjWording *wording) {
  const MjScenario *scenario = wording->scenario;
  MjPanel *panel = mj_panels_add(panels, _("Sequence of play"), NULL);
  const MjOption *order = mj_table_option(scenario->table, MJ_ID(OPT_BAG));
  GString *text = mj_panel_add_paragraph(panel, mj_tr(order->label));
  g_string_assign(text, mj_option_value_label(order, mj_scenario_option(scenario, order->id)));
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = mj_scenario_option(scenario, option->id);
    if (option != order && !mj_same(value, "0"))
      g_string_assign(mj_panel_add_paragraph(panel, mj_tr(option->label)),
                      mj_option_value_label(option, value));
  }
  MJ_EACH (const MjRow, step, mj_table_rows(scenario->table, MJ_ID(SHEET_STEPS)))
    mj_append_part(mj_panel_add_paragraph(panel, mj_row_name(step)), "",
                   mj_wording_prose(wording, mj_cell_text(step, COL_PROMPT)));
}

static void append_effect(GString *text, const MjRow *modifier) {
  g_autoptr(GString) figure = g_string_new(NULL);
  mj_append_number(figure, mj_cell_number(modifier, MJ_COL_VALUE), TRUE);
  if (mj_cell_has(modifier, COL_EFFECT, "halve"))
    g_string_append(text, _("Halves"));
  else if (mj_cell_has(modifier, COL_EFFECT, "double"))
    g_string_append(text, _("Doubles"));
  else if (mj_cell_has(modifier, COL_EFFECT, "dice"))
    g_string_append_printf(text, _("%s to the number of dice"), figure->str);
  else if (mj_cell_has(modifier, COL_EFFECT, "save"))
    g_string_append_printf(text, _("%s to saves"), figure->str);
  else if (!mj_cell_has(modifier, COL_EFFECT, "none"))
    g_string_append(text, figure->str);
}

/* Players need the distance that a modifier is about, but not how the field finds the rest. */
static void append_distance(GString *text, MjWording *wording, const MjRow *modifier) {
  const MjSheet *sheet = mj_table_sheet(wording->scenario->table, MJ_SHEET_MODIFIERS);
  g_autofree char *distance =
      mj_cell(modifier, COL_DISTANCE)
          ? mj_wording_cell(wording, modifier, mj_sheet_column(sheet, MJ_ID(COL_DISTANCE)))
          : NULL;
  if (distance)
    mj_append_sentence(text, MJ_SEMICOLON,
                       mj_cell_has(modifier, COL_FIELD, "over") ? MJ_T("Over %s", distance)
                                                                : MJ_T("Within %s", distance));
}

static void add_modifier(MjPanel *panel, MjWording *wording, const MjRow *modifier) {
  GString *text = mj_panel_add_paragraph(panel, mj_row_name(modifier));
  append_effect(text, modifier);
  append_distance(text, wording, modifier);
  append_cells(text, wording, MJ_SHEET_MODIFIERS, modifier,
               "order value effect always lasting field distance");
}

static void add_result(MjPanel *panel, MjWording *wording, const MjRow *result) {
  g_autoptr(GString) lead = g_string_new(NULL);
  int from = mj_cell(result, COL_FROM) ? mj_cell_number(result, COL_FROM) : 1;
  mj_append_number(lead, from, FALSE);
  g_string_append_c(lead, '+');
  if (from <= BOTTOMLESS)
    g_string_assign(lead, _("Any lower score"));
  mj_append_part(lead, MJ_COLON, mj_row_name(result));
  append_cells(mj_panel_add_paragraph(panel, g_intern_string(lead->str)), wording,
               MJ_ID(SHEET_RESULTS), result, "order from says good stages");
}

static gboolean applies_in(const MjRow *row, const MjRow *calculator, const GPtrArray *stages) {
  MJ_EACH (const MjRow, stage, stages)
    if (mj_cell_has(row, COL_STAGES, stage->id))
      return TRUE;
  return !mj_cell(row, COL_STAGES) && mj_cell_has(row, MJ_COL_ORDER, calculator->id);
}

/* How the log words a result is nothing that players need to know. */
static char *sentence_for_paper(const MjRuleTable *table, const MjRow *stage) {
  const MjSheet *sheet = mj_table_sheet(table, MJ_SHEET_STAGES);
  g_autoptr(MjRuleTable) scratch = mj_table_new("", "", "");
  MjRow *copy = mj_sheet_copy_row(mj_table_add_sheet(scratch, "", ""), stage);
  MJ_EACH_IN (const MjCell, cell, stage->cells) {
    const MjColumn *column = mj_sheet_column(sheet, cell->column);
    g_autofree char *words = mj_cell_words(table, column, cell->text);
    if (mj_words_have("says good quiet", column->id))
      mj_row_set(copy, column, "", NULL);
    else if (column->reads == MJ_READS_SUM)
      mj_row_set(copy, column, words, NULL);
  }
  return mj_stage_sentence(table, copy);
}

/* Its stages, and then the modifiers and results that they use. */
static void add_calculator(GArray *panels, MjWording *wording, const MjRow *calculator) {
  const MjRuleTable *table = wording->scenario->table;
  g_autoptr(GPtrArray) stages = mj_stages_of(table, calculator->id);
  g_autoptr(GString) terms =
      g_string_new(mj_wording_prose(wording, mj_cell_text(calculator, COL_HELP)));
  append_cells(terms, wording, MJ_ID(SHEET_CALCULATORS), calculator, "kind help due goes-on");
  if (!terms->len && !stages->len)
    return;
  MjPanel *panel = mj_panels_add(panels, mj_row_name(calculator), NULL);
  if (terms->len)
    g_string_assign(mj_panel_add_paragraph(panel, NULL), terms->str);
  MJ_EACH (const MjRow, stage, stages) {
    g_autofree char *lead = g_strdup_printf("%u. %s", stage_index + 1, mj_row_name(stage));
    g_autofree char *sentence = sentence_for_paper(table, stage);
    g_string_assign(mj_panel_add_paragraph(panel, g_intern_string(lead)),
                    mj_wording_prose(wording, sentence));
  }
  MJ_EACH (const MjRow, modifier, mj_table_rows(table, MJ_SHEET_MODIFIERS))
    if (applies_in(modifier, calculator, stages))
      add_modifier(panel, wording, modifier);
  MJ_EACH (const MjRow, result, mj_table_rows(table, MJ_ID(SHEET_RESULTS)))
    if (applies_in(result, calculator, stages))
      add_result(panel, wording, result);
}

static void add_lookup(GArray *panels, const MjRow *lookup) {
  g_autoptr(GPtrArray) lines = mj_grid_split(mj_cell_text(lookup, COL_GRID));
  guint width = 0;
  MJ_EACH (char *, cells, lines)
    width = MAX(width, g_strv_length(cells));
  if (width == 0 || width > MJ_MAX_HEADINGS + 1)
    return;
  MjGrid *grid = mj_grid_new(width, MJ_REFERENCE_SIZE);
  mj_panels_add(panels, mj_row_name(lookup), NULL)->grid = grid;
  mj_grid_tighten(grid);
  for (guint column = 1; column < width; column++)
    mj_grid_align(grid, column, PANGO_ALIGN_CENTER);
  MJ_EACH (char *, cells, lines)
    for (guint column = 0, given = g_strv_length(cells); column < width; column++)
      if (cells_index == 0 && width > 2)
        mj_grid_add_heading(grid, column < given ? cells[column] : NULL);
      else
        mj_grid_add_cell(grid, column < given ? cells[column] : "", column > 0);
}

/* The editor's names for these two cells make sense only beside one another. */
static void append_size(GString *text, const MjRuleTable *table, const MjRow *counter) {
  const MjColumn *by_type =
      mj_sheet_column(mj_table_sheet(table, MJ_SHEET_TYPES), mj_cell_text(counter, COL_SIZE));
  int most = mj_cell_number(counter, COL_MOST);
  if (by_type && most)
    mj_append_sentence(text, "", MJ_T("As many as its %s, or else %d", by_type->label, most));
  else if (by_type)
    mj_append_sentence(text, "", MJ_T("As many as its %s", by_type->label));
  else if (most)
    mj_append_sentence(text, "", MJ_T("Up to %d", most));
}

/* A paragraph for each row, of its cells but for those of the columns listed. */
static void add_rows(GArray *panels, MjWording *wording, const MjSheetKey *key,
                     const char *except) {
  const MjSheet *sheet = mj_table_sheet(wording->scenario->table, MJ_ID(key));
  MjPanel *panel = NULL;
  MJ_EACH (const MjRow, row, sheet->rows) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (key == SHEET_COUNTERS)
      append_size(text, wording->scenario->table, row);
    append_cells(text, wording, sheet->id, row, except);
    mj_append_part(text, MJ_SEMICOLON, mj_wording_prose(wording, mj_cell_text(row, COL_HELP)));
    if (!text->len)
      continue;
    panel = panel ? panel : mj_panels_add(panels, mj_tr(sheet->label), NULL);
    g_string_assign(mj_panel_add_paragraph(panel, mj_row_name(row)), text->str);
  }
}

/* A figure of 0 turns its line off. */
static void add_victory(GArray *panels, MjWording *wording) {
  const MjSheet *sheet = mj_table_sheet(wording->scenario->table, MJ_SHEET_FIGURES);
  MjPanel *panel = NULL;
  MJ_EACH (const MjRow, row, sheet->rows) {
    if (!mj_cell_number(row, MJ_COL_VALUE) || g_hash_table_contains(wording->quoted, row))
      continue;
    if (!panel) {
      panel = mj_panels_add(panels, mj_tr(sheet->label), mj_tr(sheet->note));
      panel->grid = mj_grid_new(2, MJ_REFERENCE_SIZE);
      mj_grid_tighten(panel->grid);
      mj_grid_align(panel->grid, 1, PANGO_ALIGN_RIGHT);
    }
    mj_grid_add_cell(panel->grid, mj_row_name(row), FALSE);
    mj_grid_add_cell(panel->grid, mj_cell_text(row, MJ_COL_VALUE), TRUE);
  }
}

void mj_own_game_add_panels(GArray *panels, MjWording *wording) {
  const MjRuleTable *table = wording->scenario->table;
  mj_panels_add_sheet(panels, wording, mj_table_sheet(table, MJ_SHEET_TYPES), NULL);
  add_turn(panels, wording);
  mj_panels_add_sheet(panels, wording, mj_table_sheet(table, MJ_ID(SHEET_WEAPONS)), NULL);
  MJ_EACH (const MjRow, calculator, mj_table_rows(table, MJ_ID(SHEET_CALCULATORS)))
    add_calculator(panels, wording, calculator);
  MJ_EACH (const MjRow, lookup, mj_table_rows(table, MJ_ID(SHEET_LOOKUPS)))
    add_lookup(panels, lookup);
  add_rows(panels, wording, SHEET_STATES, NULL);
  add_rows(panels, wording, SHEET_COUNTERS, "style size most");
  add_rows(panels, wording, SHEET_UPGRADES, "help");
  add_rows(panels, wording, SHEET_DICE, NULL);
  add_rows(panels, wording, SHEET_BREAKING, NULL);
  add_victory(panels, wording);
}
