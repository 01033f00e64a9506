#include "table/mj-table-check.h"

#include "base/mj-text.h"

static void problem_clear(MjProblem *problem) {
  g_free(problem->message);
}

GArray *mj_problems_new(void) {
  return mj_array_new(sizeof(MjProblem), MJ_FREE_FUNC(problem_clear));
}

void mj_problems_add(GArray *problems, const char *sheet, const char *row, const char *column,
                     const char *format, ...) {
  va_list args;
  va_start(args, format);
  MjProblem problem = {g_intern_string(sheet), g_intern_string(row), g_intern_string(column),
                       g_strdup_vprintf(format, args)};
  va_end(args);
  g_array_append_val(problems, problem);
}

/* Without these cells a figure is silently 0, and a house modifier is never offered. */
static gboolean is_wanted(const MjSheet *sheet, const MjColumn *column, gboolean whole_modifiers) {
  if (mj_same(sheet->id, MJ_SHEET_MODIFIERS) && whole_modifiers)
    return mj_words_have("order value", column->id);
  return column->required || (mj_same(sheet->id, MJ_SHEET_FIGURES) && mj_same(column->id, "value"));
}

/* Outside the troop types' own sheet, a column that takes any word picks out troops. */
static gboolean names_troops(const MjSheet *sheet, const MjColumn *column) {
  return column->kind == MJ_COLUMN_WORDS && !column->words && !column->rows_of &&
         !column->columns_of && !mj_same(sheet->id, MJ_SHEET_TYPES) &&
         !(mj_same(sheet->id, MJ_SHEET_ARMY) && mj_same(column->id, "having"));
}

/* A troop type, or a class or trait that one may have, or the word for them all. */
static gboolean is_troops(const MjRuleTable *table, const char *word) {
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  if (!types || mj_sheet_row(types, word) || mj_same(word, "any"))
    return TRUE;
  MJ_EACH (const MjColumn, column, types->columns)
    if (mj_words_have(column->words, word))
      return TRUE;
  return FALSE;
}

static void check_cell(const MjRuleTable *table, const MjSheet *sheet, const MjRow *row,
                       const MjColumn *column, gboolean wanted, GArray *problems) {
  const MjSheet *rows_of = mj_table_sheet(table, column->rows_of);
  const MjSheet *columns_of = mj_table_sheet(table, column->columns_of);
  const MjCell *cell = mj_row_cell(row, column->id);
  if (!cell && !wanted)
    return;
  g_auto(GStrv) words = mj_words_split(cell ? cell->text : NULL);
  if (cell && column->reads == MJ_READS_LENGTH && cell->value.kind != MJ_VALUE_LENGTH)
    mj_problems_add(problems, sheet->id, row->id, column->id,
                    _("“%s” is not a distance. Write one as 6″ or 15 cm."), cell->text);
  if (wanted && !words[0])
    mj_problems_add(problems, sheet->id, row->id, column->id, _("“%s” is empty."),
                    mj_tr(column->label));
  for (guint i = 0; words[i]; i++) {
    const MjColumn *named = mj_sheet_column(columns_of, words[i]);
    if (rows_of && !mj_sheet_row(rows_of, words[i]))
      mj_problems_add(problems, sheet->id, row->id, column->id, _("“%s” has no row “%s”."),
                      mj_tr(rows_of->label), words[i]);
    if (names_troops(sheet, column) && !is_troops(table, words[i]))
      mj_problems_add(problems, sheet->id, row->id, column->id,
                      _("These rules have no troop type “%s”."), words[i]);
    if (columns_of && (!named || named->kind != MJ_COLUMN_NUMBER))
      mj_problems_add(problems, sheet->id, row->id, column->id,
                      _("“%s” has no column of numbers called “%s”."), mj_tr(columns_of->label),
                      words[i]);
  }
}

GArray *mj_table_cell_problems(const MjRuleTable *table, gboolean whole_modifiers) {
  GArray *problems = mj_problems_new();
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  if (!types || types->rows->len == 0)
    mj_problems_add(problems, MJ_SHEET_TYPES, NULL, NULL, _("There are no troop types."));
  MJ_EACH (const MjSheet, sheet, table->sheets)
    MJ_EACH (const MjRow, row, sheet->rows) {
      if (mj_words_have(sheet->reserved, row->id))
        mj_problems_add(problems, sheet->id, row->id, NULL,
                        _("The id “%s” already means something else."), row->id);
      MJ_EACH (const MjColumn, column, sheet->columns)
        check_cell(table, sheet, row, column, is_wanted(sheet, column, whole_modifiers), problems);
    }
  return problems;
}

char *mj_problem_to_string(const MjProblem *problem, const MjRuleTable *table) {
  const MjSheet *sheet = mj_table_sheet(table, problem->sheet);
  const MjRow *row = mj_sheet_row(sheet, problem->row);
  if (row)
    /* Translators: a sheet, one of its rows, and what is wrong there. */
    return g_strdup_printf(_("%s, %s: %s"), mj_tr(sheet->label), mj_tr(row->label),
                           problem->message);
  return sheet ? g_strdup_printf(_("%s: %s"), mj_tr(sheet->label), problem->message)
               : g_strdup(problem->message);
}

typedef struct {
  int edition; /* of the user's table */
  GArray *faults;
} Fitting;

static void fit_options(const Fitting *fitting, MjRuleTable *fitted, const MjRuleTable *table,
                        const MjRuleTable *published) {
  MJ_EACH (const MjOption, original, published->options) {
    MjOption *option = mj_table_copy_option(fitted, original);
    const MjOption *theirs = mj_table_option(table, option->id);
    g_autoptr(GError) error = NULL;
    if (theirs)
      option->fallback = mj_option_parse(original, theirs->fallback, &error);
    else if (option->since <= fitting->edition)
      mj_problems_add(fitting->faults, NULL, NULL, NULL, _("The option “%s” is missing."),
                      option->id);
    if (error)
      mj_problems_add(fitting->faults, NULL, option->id, NULL, "%s", error->message);
  }
  MJ_EACH (const MjOption, option, table->options)
    if (!mj_table_option(published, option->id))
      mj_problems_add(fitting->faults, NULL, option->id, NULL,
                      _("These rules have no option “%s”."), option->id);
}

static void fit_columns(const Fitting *fitting, MjSheet *fitted, const MjSheet *sheet) {
  MJ_EACH (const MjColumn, column, fitted->columns)
    if (!column->own && column->since <= fitting->edition && !mj_sheet_column(sheet, column->id))
      mj_problems_add(fitting->faults, sheet->id, NULL, NULL,
                      _("The sheet “%s” lacks its column “%s”."), sheet->id, column->id);
  /* No rule depends on a published game's own columns, so the user's stand in their place. */
  for (guint i = fitted->columns->len; i-- > 0;) {
    const MjColumn *column = fitted->columns->pdata[i];
    if (column->own && (column->since <= fitting->edition || mj_sheet_column(sheet, column->id)))
      g_ptr_array_remove_index(fitted->columns, i);
  }
  MJ_EACH (const MjColumn, column, sheet->columns) {
    if (mj_sheet_column(fitted, column->id))
      continue;
    if (fitted->open_columns)
      mj_sheet_copy_column(fitted, column)->own = TRUE;
    else
      mj_problems_add(fitting->faults, sheet->id, NULL, column->id,
                      _("The sheet “%s” has no column “%s”."), sheet->id, column->id);
  }
}

static void fit_row(const Fitting *fitting, MjSheet *fitted, const MjSheet *sheet, const MjRow *row,
                    const MjRow *original) {
  MjRow *copy = mj_sheet_add_row(fitted, original ? original->id : row->id, row->label);
  copy->since = original ? original->since : 0;
  MJ_EACH (const MjColumn, column, fitted->columns) {
    const MjCell *source =
        mj_row_cell(mj_sheet_column(sheet, column->id) ? row : original, column->id);
    g_autoptr(GError) error = NULL;
    if (!source)
      continue;
    if (!mj_row_set(copy, column, source->text, &error)) {
      mj_problems_add(fitting->faults, sheet->id, row->id, column->id, "%s", error->message);
      continue;
    }
    MjCell *cell = mj_row_cell(copy, column->id);
    cell->ruling = source->ruling;
    cell->unconfirmed = source->unconfirmed;
  }
}

/* Rules may count on the order of fixed rows, so that is the published one. */
static void fit_rows(const Fitting *fitting, MjSheet *fitted, const MjSheet *sheet,
                     const MjSheet *published) {
  MJ_EACH (const MjRow, row, sheet->rows) {
    const MjRow *original = mj_sheet_row(published, row->id);
    if (published->open)
      fit_row(fitting, fitted, sheet, row, original);
    else if (!original)
      mj_problems_add(fitting->faults, sheet->id, row->id, NULL,
                      _("The sheet “%s” has fixed rows, and “%s” is not one of them."), sheet->id,
                      row->id);
  }
  MJ_EACH (const MjRow, original, published->rows) {
    const MjRow *row = mj_sheet_row(sheet, original->id);
    if (!row && original->since > fitting->edition)
      fit_row(fitting, fitted, published, original, original);
    else if (row && !published->open)
      fit_row(fitting, fitted, sheet, row, original);
    else if (!published->open)
      mj_problems_add(fitting->faults, sheet->id, NULL, NULL,
                      _("The sheet “%s” lacks its row “%s”."), sheet->id, original->id);
  }
}

MjRuleTable *mj_table_conform(const MjRuleTable *table, const MjRuleTable *published,
                              GArray *faults) {
  const Fitting fitting = {table->edition, faults};
  guint before = faults->len;
  g_autoptr(MjRuleTable) fitted = mj_table_new(table->id, published->module, table->name);
  fitted->credit = g_strdup(table->credit);
  fitted->edition = published->edition;
  if (table->based_on || !mj_same(table->id, published->id))
    fitted->based_on = published->id;

  fit_options(&fitting, fitted, table, published);
  MJ_EACH (const MjSheet, original, published->sheets) {
    const MjSheet *sheet = mj_table_sheet(table, original->id);
    if (!sheet && original->since <= table->edition) {
      mj_problems_add(faults, NULL, NULL, NULL, _("The sheet “%s” is missing."), original->id);
      continue;
    }
    MjSheet *copy = mj_table_copy_sheet(fitted, original);
    fit_columns(&fitting, copy, sheet ? sheet : original);
    fit_rows(&fitting, copy, sheet ? sheet : original, original);
  }
  MJ_EACH (const MjSheet, sheet, table->sheets)
    if (!mj_table_sheet(published, sheet->id))
      mj_problems_add(faults, sheet->id, NULL, NULL, _("These rules have no sheet “%s”."),
                      sheet->id);
  return faults->len == before ? g_steal_pointer(&fitted) : NULL;
}
