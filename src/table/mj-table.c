#include "table/mj-table.h"

#include "base/mj-text.h"

const char *const mj_column_kind_names[] = {"number", "flag", "words", "text", NULL};

const char *const mj_reads_names[] = {"prose", "sum",  "gear",   "die",
                                      "faces", "grid", "length", NULL};

static void cell_clear(MjCell *cell) {
  g_free(cell->text);
}

static void row_free(MjRow *row) {
  g_free(row->label);
  g_array_unref(row->cells);
  g_free(row);
}

static void column_free(MjColumn *column) {
  g_free(column->label);
  g_free(column->words);
  g_free(column->help);
  g_array_unref(column->choices);
  g_free(column);
}

static void sheet_free(MjSheet *sheet) {
  g_free(sheet->label);
  g_free(sheet->note);
  g_free(sheet->reserved);
  g_ptr_array_unref(sheet->columns);
  g_ptr_array_unref(sheet->rows);
  g_free(sheet);
}

static void option_free(MjOption *option) {
  g_free(option->label);
  g_free(option->help);
  g_array_unref(option->choices);
  g_free(option);
}

static void table_clear(MjRuleTable *table) {
  g_free(table->name);
  g_free(table->credit);
  g_ptr_array_unref(table->options);
  g_ptr_array_unref(table->sheets);
}

MjRuleTable *mj_table_new(const char *id, const char *module, const char *name) {
  MjRuleTable *table = g_rc_box_new0(MjRuleTable);
  table->id = g_intern_string(id);
  table->module = g_intern_string(module);
  table->name = g_strdup(name);
  table->edition = 1;
  table->options = MJ_LIST_OF(option_free);
  table->sheets = MJ_LIST_OF(sheet_free);
  return table;
}

MjRuleTable *mj_table_ref(MjRuleTable *table) {
  return g_rc_box_acquire(table);
}

void mj_table_unref(MjRuleTable *table) {
  g_rc_box_release_full(table, MJ_FREE_FUNC(table_clear));
}

MjOption *mj_table_add_option(MjRuleTable *table, const char *id, const char *label) {
  MjOption *option = g_new0(MjOption, 1);
  option->id = g_intern_string(id);
  option->label = g_strdup(label);
  option->choices = mj_array_new(sizeof(MjChoice), NULL);
  g_ptr_array_add(table->options, option);
  return option;
}

MjSheet *mj_table_add_sheet(MjRuleTable *table, const char *id, const char *label) {
  MjSheet *sheet = g_new0(MjSheet, 1);
  sheet->id = g_intern_string(id);
  sheet->label = g_strdup(label);
  sheet->columns = MJ_LIST_OF(column_free);
  sheet->rows = MJ_LIST_OF(row_free);
  g_ptr_array_add(table->sheets, sheet);
  return sheet;
}

/* Files do not say which columns measure the table, so they are known by their ids: "move",
 * "long-range", "base". That serves a user's own columns as well as ours. */
static MjValueKind measure_of(const MjSheet *sheet, const char *id) {
  g_autofree char *words = g_strdelimit(g_strdup(id), "-", ' ');
  if (!mj_same(sheet->id, MJ_SHEET_TYPES))
    return MJ_VALUE_NUMBER;
  if (mj_words_have(words, "move") || mj_words_have(words, "movement") ||
      mj_words_have(words, "range"))
    return MJ_VALUE_LENGTH;
  return mj_words_have("base base-size", id) ? MJ_VALUE_POINT : MJ_VALUE_NUMBER;
}

MjColumn *mj_sheet_add_column(MjSheet *sheet, const char *id, const char *label,
                              MjColumnKind kind) {
  MjColumn *column = g_new(MjColumn, 1);
  *column = (MjColumn){g_intern_string(id),
                       g_strdup(label),
                       kind,
                       measure_of(sheet, id),
                       -MJ_MAX_FIGURE,
                       MJ_MAX_FIGURE,
                       .choices = mj_array_new(sizeof(MjChoice), NULL)};
  g_ptr_array_add(sheet->columns, column);
  return column;
}

MjRow *mj_sheet_add_row(MjSheet *sheet, const char *id, const char *label) {
  MjRow *row = g_new(MjRow, 1);
  *row = (MjRow){g_intern_string(id), g_strdup(label),
                 .cells = mj_array_new(sizeof(MjCell), MJ_FREE_FUNC(cell_clear))};
  g_ptr_array_add(sheet->rows, row);
  return row;
}

MjOption *mj_table_copy_option(MjRuleTable *table, const MjOption *option) {
  MjOption *copy = g_memdup2(option, sizeof *option);
  copy->label = g_strdup(option->label);
  copy->help = g_strdup(option->help);
  copy->choices = g_array_copy(option->choices);
  g_ptr_array_add(table->options, copy);
  return copy;
}

MjColumn *mj_sheet_copy_column(MjSheet *sheet, const MjColumn *column) {
  MjColumn *copy = g_memdup2(column, sizeof *column);
  copy->label = g_strdup(column->label);
  copy->words = g_strdup(column->words);
  copy->help = g_strdup(column->help);
  copy->choices = g_array_copy(column->choices);
  g_ptr_array_add(sheet->columns, copy);
  return copy;
}

MjRow *mj_sheet_copy_row(MjSheet *sheet, const MjRow *row) {
  MjRow *copy = mj_sheet_add_row(sheet, row->id, row->label);
  copy->since = row->since;
  g_array_append_vals(copy->cells, row->cells->data, row->cells->len);
  MJ_EACH_IN (MjCell, cell, copy->cells)
    cell->text = g_strdup(cell->text);
  return copy;
}

MjSheet *mj_table_copy_sheet(MjRuleTable *table, const MjSheet *sheet) {
  MjSheet *copy = mj_table_add_sheet(table, sheet->id, sheet->label);
  copy->note = g_strdup(sheet->note);
  copy->reserved = g_strdup(sheet->reserved);
  copy->open = sheet->open;
  copy->open_columns = sheet->open_columns;
  copy->since = sheet->since;
  MJ_EACH (const MjColumn, column, sheet->columns)
    mj_sheet_copy_column(copy, column);
  return copy;
}

MjRuleTable *mj_table_copy(const MjRuleTable *table) {
  MjRuleTable *copy = mj_table_new(table->id, table->module, table->name);
  copy->credit = g_strdup(table->credit);
  copy->based_on = table->based_on;
  copy->edition = table->edition;
  MJ_EACH (const MjOption, option, table->options)
    mj_table_copy_option(copy, option);
  MJ_EACH (const MjSheet, sheet, table->sheets) {
    MjSheet *added = mj_table_copy_sheet(copy, sheet);
    MJ_EACH (const MjRow, row, sheet->rows)
      mj_sheet_copy_row(added, row);
  }
  return copy;
}

guint mj_sheet_most_rows(const MjSheet *sheet) {
  return mj_same(sheet->id, MJ_SHEET_STAGES) ? MJ_MAX_STAGES : MJ_MAX_ROWS;
}

static gboolean needs_version_2(const MjSheet *sheet, const MjColumn *column) {
  int number = 0;
  for (guint i = 0; column->kind == MJ_COLUMN_NUMBER && i < sheet->rows->len; i++) {
    const char *text = mj_row_text(sheet->rows->pdata[i], column->id);
    if (text && !mj_parse_number(text, &number))
      return TRUE;
  }
  return column->reads != MJ_READS_PROSE;
}

int mj_table_version(const MjRuleTable *table) {
  MJ_EACH (const MjSheet, sheet, table->sheets)
    MJ_EACH (const MjColumn, column, sheet->columns)
      if (needs_version_2(sheet, column))
        return 2;
  return 1;
}

gboolean mj_parse_figure(const char *text, int *number) {
  if (mj_parse_number(text, number))
    return TRUE;
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "−", "-", 1);
  if (g_ascii_isdigit(*plain->str) && plain->str[plain->len - 1] == '+')
    g_string_truncate(plain, plain->len - 1);
  return mj_parse_number(plain->str, number);
}

gboolean mj_is_column_id(const char *text) {
  return mj_is_id(text) && g_ascii_isalpha(*text) &&
         !mj_words_have("id label ruling unconfirmed since xmlns", text);
}

static gboolean check_words(const MjColumn *column, const char *text, GError **error) {
  g_auto(GStrv) words = mj_words_split(text);
  if (column->single && (g_strv_length(words) != 1 || !g_str_equal(words[0], text)))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes one word, not “%s”."),
                   mj_tr(column->label), text);
  for (guint i = 0; column->words && words[i]; i++)
    if (!mj_words_have(column->words, words[i]))
      return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” cannot be “%s”. It takes: %s."),
                     mj_tr(column->label), words[i], column->words);
  return TRUE;
}

static gboolean parse_cell(const MjColumn *column, const char *text, int *number, GError **error) {
  switch (column->kind) {
  case MJ_COLUMN_NUMBER:
    if (mj_parse_figure(text, number) && *number >= column->min && *number <= column->max)
      return TRUE;
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("“%s” takes a whole number from %d to %d, not “%s”."), mj_tr(column->label),
                   column->min, column->max, text);
  case MJ_COLUMN_FLAG:
    return mj_parse_flag(text, number) ||
           mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes yes or no, not “%s”."),
                   mj_tr(column->label), text);
  case MJ_COLUMN_WORDS:
    return check_words(column, text, error);
  case MJ_COLUMN_TEXT:
    break;
  }
  return TRUE;
}

/* What is no length, such as "2d6″", stays text. */
static MjValue cell_value(const MjColumn *column, const char *text) {
  if (column->kind == MJ_COLUMN_WORDS)
    return mj_value_as(mj_value_parse(mj_fold(text)), MJ_VALUE_LIST);
  MjValueKind holds = column->reads == MJ_READS_LENGTH ? MJ_VALUE_LENGTH : column->holds;
  if (column->kind == MJ_COLUMN_FLAG || holds == MJ_VALUE_NUMBER)
    return (MjValue){0};
  MjValue value = mj_value_as(mj_value_parse(text), holds);
  return value.kind == holds ? value : (MjValue){0};
}

gboolean mj_row_set(MjRow *row, const MjColumn *column, const char *text, GError **error) {
  int number = 0;
  if (!mj_is_plain_text(text))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The text holds control characters or is not UTF-8."));
  if (*text && !parse_cell(column, text, &number, error))
    return FALSE;

  MjCell fresh = {column->id, mj_fold(column->id), *text ? g_strdup(text) : NULL, number,
                  cell_value(column, text)};
  MjCell *cell = mj_row_cell(row, column->id);
  if (cell)
    g_array_remove_index(row->cells, (guint)(cell - &g_array_index(row->cells, MjCell, 0)));
  if (fresh.text)
    g_array_append_val(row->cells, fresh);
  return TRUE;
}

/* Options, sheets, columns and rows all begin with their id. */
static void *find_by_id(const GPtrArray *parts, const char *id) {
  MJ_EACH (const char *, part, parts)
    if (mj_same(*part, id))
      return (void *)part;
  return NULL;
}

MjOption *mj_table_option(const MjRuleTable *table, const char *id) {
  return table ? find_by_id(table->options, id) : NULL;
}

MjSheet *mj_table_sheet(const MjRuleTable *table, const char *id) {
  return table ? find_by_id(table->sheets, id) : NULL;
}

MjColumn *mj_sheet_column(const MjSheet *sheet, const char *id) {
  return sheet ? find_by_id(sheet->columns, id) : NULL;
}

MjRow *mj_sheet_row(const MjSheet *sheet, const char *id) {
  return sheet ? find_by_id(sheet->rows, id) : NULL;
}

MjRow *mj_table_row(const MjRuleTable *table, const char *sheet, const char *id) {
  return mj_sheet_row(mj_table_sheet(table, sheet), id);
}

const GPtrArray *mj_table_rows(const MjRuleTable *table, const char *sheet) {
  static const GPtrArray none = {0};
  const MjSheet *found = mj_table_sheet(table, sheet);
  return found ? found->rows : &none;
}

int mj_table_figure(const MjRuleTable *table, const char *id) {
  return mj_cell_number(mj_table_row(table, MJ_SHEET_FIGURES, id), MJ_COL_VALUE);
}

gboolean mj_table_is_own_game(const MjRuleTable *table) {
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  return types && types->open_columns;
}

gboolean mj_cell_has(const MjRow *row, const MjColumnKey *column, const char *word) {
  const MjList *words = mj_cell_list(row, column);
  MJ_EACH_ITEM (each, words)
    if (mj_same(mj_value_to_word(*each), word))
      return TRUE;
  return FALSE;
}

MjCell *mj_row_cell(const MjRow *row, const char *column) {
  if (row)
    MJ_EACH_IN (MjCell, cell, row->cells)
      if (mj_same(cell->column, column))
        return cell;
  return NULL;
}

int mj_row_number(const MjRow *row, const char *column) {
  const MjCell *cell = mj_row_cell(row, column);
  return cell ? cell->number : 0;
}

const char *mj_row_text(const MjRow *row, const char *column) {
  const MjCell *cell = mj_row_cell(row, column);
  return cell ? cell->text : NULL;
}

const char *mj_column_word_label(const MjColumn *column, const char *word) {
  if (column && column->choices)
    MJ_EACH_IN (const MjChoice, choice, column->choices)
      if (choice->label && mj_same(choice->id, word))
        return choice->label;
  return NULL;
}

const char *mj_table_trait_label(const MjRuleTable *table, const char *word) {
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  const char *label = NULL;
  for (guint i = 0; types && !label && i < types->columns->len; i++)
    label = mj_column_word_label(types->columns->pdata[i], word);
  return label;
}

const char *mj_option_parse(const MjOption *option, const char *text, GError **error) {
  int number = 0;
  if (option->is_number) {
    if (mj_parse_number(text, &number) && number >= option->min && number <= option->max) {
      g_autofree char *plain = g_strdup_printf("%d", number);
      return g_intern_string(plain);
    }
    mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes a whole number from %d to %d, not “%s”."),
            option->id, option->min, option->max, text);
    return NULL;
  }
  if (option->choices->len == 0) {
    if (mj_parse_flag(text, &number))
      return number ? "yes" : "no";
    mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes yes or no, not “%s”."), option->id, text);
    return NULL;
  }
  g_autoptr(GString) ids = g_string_new(NULL);
  MJ_EACH_IN (const MjChoice, choice, option->choices) {
    if (mj_same(choice->id, text))
      return choice->id;
    mj_append_part(ids, ", ", choice->id);
  }
  mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” cannot be “%s”. It takes: %s."), option->id, text,
          ids->str);
  return NULL;
}

const char *mj_option_value_label(const MjOption *option, const char *value) {
  MJ_EACH_IN (const MjChoice, choice, option->choices)
    if (mj_same(choice->id, value))
      return mj_tr(choice->label);
  if (option->is_number)
    return value;
  return mj_same(value, "yes") ? _("Yes") : _("No");
}

static const MjColumn LABEL = {.id = "label", .label = (char *)N_("Name"), .kind = MJ_COLUMN_TEXT};

/* "+1" is 1, and a flag that is not there is "no". */
static gboolean cells_agree(const MjColumn *column, const MjCell *a, const MjCell *b) {
  if (column->kind == MJ_COLUMN_FLAG)
    return (a && a->number) == (b && b->number);
  if (!a || !b)
    return a == b;
  return column->kind == MJ_COLUMN_NUMBER ? a->number == b->number : g_str_equal(a->text, b->text);
}

static void add_row_edits(GArray *edits, const MjSheet *sheet, const MjRow *row,
                          const MjRow *original) {
  MjEdit whole = {sheet,      row,
                  &LABEL,     original ? original->label : NULL,
                  row->label, original ? MJ_EDIT_ROW_RENAMED : MJ_EDIT_ROW_ADDED};
  if (g_strcmp0(whole.published, whole.played) != 0)
    g_array_append_val(edits, whole);
  MJ_EACH (const MjColumn, column, sheet->columns) {
    MjEdit edit = {
        sheet,       row, column, mj_row_text(original, column->id), mj_row_text(row, column->id),
        MJ_EDIT_CELL};
    if (!cells_agree(column, mj_row_cell(original, column->id), mj_row_cell(row, column->id)))
      g_array_append_val(edits, edit);
  }
}

GArray *mj_table_edits(const MjRuleTable *played, const MjRuleTable *published) {
  GArray *edits = mj_array_new(sizeof(MjEdit), NULL);
  MJ_EACH (const MjSheet, sheet, played->sheets) {
    const MjSheet *original = mj_table_sheet(published, sheet->id);
    MJ_EACH (const MjRow, row, sheet->rows)
      add_row_edits(edits, sheet, row, mj_sheet_row(original, row->id));
    if (!original)
      continue;
    MJ_EACH (const MjRow, row, original->rows) {
      MjEdit edit = {sheet, row, &LABEL, row->label, NULL, MJ_EDIT_ROW_REMOVED};
      if (row->since <= played->edition && !mj_sheet_row(sheet, row->id))
        g_array_append_val(edits, edit);
    }
  }
  return edits;
}
