#include "table/mj-table-edit.h"

#include "base/mj-text.h"

enum { LONGEST_STEM = 30 };

/* "Long range!" gives "long-range". It begins with a letter, so that it can name an attribute. */
static char *stem_of(const char *label, const char *fallback) {
  g_autofree char *ascii = g_str_to_ascii(label, "C");
  GString *stem = g_string_new(NULL);
  gboolean gap = FALSE;
  for (const char *at = ascii; *at && stem->len < LONGEST_STEM; at++) {
    if (!g_ascii_isalnum(*at)) {
      gap = stem->len > 0;
      continue;
    }
    if (stem->len == 0 && g_ascii_isdigit(*at))
      g_string_printf(stem, "%s-", fallback);
    if (gap)
      g_string_append_c(stem, '-');
    g_string_append_c(stem, g_ascii_tolower(*at));
    gap = FALSE;
  }
  if (stem->len == 0)
    g_string_assign(stem, fallback);
  return g_string_free(stem, FALSE);
}

static gboolean suits_row(const MjSheet *sheet, const char *id) {
  return !mj_sheet_row(sheet, id) && !mj_words_have(sheet->reserved, id);
}

static gboolean suits_column(const MjSheet *sheet, const char *id) {
  return !mj_sheet_column(sheet, id) && mj_is_column_id(id);
}

static char *fresh_id(const MjSheet *sheet, const char *label, const char *fallback,
                      gboolean (*suits)(const MjSheet *sheet, const char *id)) {
  g_autofree char *stem = stem_of(label, fallback);
  char *id = g_strdup(stem);
  for (int copy = 2; !suits(sheet, id); copy++) {
    g_free(id);
    id = g_strdup_printf("%s-%d", stem, copy);
  }
  return id;
}

/* The label on one line, or NULL with an error. */
static char *tidy_label(const char *label, GError **error) {
  if (!mj_is_plain_text(label)) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("The text holds control characters or is not UTF-8."));
    return NULL;
  }
  g_autofree char *tidy = g_strstrip(g_strdelimit(g_strdup(label), "\t\r\n", ' '));
  if (*tidy)
    return g_steal_pointer(&tidy);
  mj_fail(error, MJ_ERROR_NONSENSE, _("A name cannot be empty."));
  return NULL;
}

static gboolean relabel(char **label, const char *text, GError **error) {
  char *tidy = tidy_label(text, error);
  if (!tidy)
    return FALSE;
  g_free(*label);
  *label = tidy;
  return TRUE;
}

static gboolean check_open(const MjSheet *sheet, GError **error) {
  return sheet->open ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("The rows of “%s” are fixed."), mj_tr(sheet->label));
}

static gboolean find_loose_row(const MjSheet *sheet, const char *id, guint *place, GError **error) {
  return check_open(sheet, error) &&
         (g_ptr_array_find(sheet->rows, mj_sheet_row(sheet, id), place) ||
          mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” has no row “%s”."), mj_tr(sheet->label), id));
}

static void move_row(MjSheet *sheet, guint from, guint to) {
  MjRow *row = g_ptr_array_steal_index(sheet->rows, from);
  g_ptr_array_insert(sheet->rows, (int)MIN(to, sheet->rows->len), row);
}

static void put_back_cell(MjRow *row, const MjColumn *column, const MjCell *original) {
  mj_row_set(row, column, original ? original->text : "", NULL);
  MjCell *cell = mj_row_cell(row, column->id);
  if (cell && original) {
    cell->ruling = original->ruling;
    cell->unconfirmed = original->unconfirmed;
  }
}

/* It goes after the nearest of the rows that were published before it. */
static void put_back_row(MjSheet *sheet, const MjSheet *published, const MjRow *original) {
  guint place = 0;
  MJ_EACH (const MjRow, earlier, published->rows) {
    guint found = 0;
    if (earlier == original)
      break;
    if (g_ptr_array_find(sheet->rows, mj_sheet_row(sheet, earlier->id), &found))
      place = found + 1;
  }
  mj_sheet_copy_row(sheet, original);
  move_row(sheet, sheet->rows->len - 1, place);
}

char *mj_id_from_label(const char *label) {
  return stem_of(label, "row");
}

MjRuleTable *mj_table_derive(const MjRuleTable *table, const char *name) {
  MjRuleTable *copy = mj_table_copy(table);
  relabel(&copy->name, name, NULL); /* a name that will not do leaves the old one */
  g_autofree char *id = stem_of(copy->name, "rules");
  copy->id = g_intern_string(id);
  copy->based_on = table->based_on ? table->based_on : table->id;
  return copy;
}

MjRow *mj_sheet_new_row(MjSheet *sheet, const char *label, GError **error) {
  g_autofree char *tidy = check_open(sheet, error) ? tidy_label(label, error) : NULL;
  if (!tidy)
    return NULL;
  if (sheet->rows->len >= mj_sheet_most_rows(sheet)) {
    mj_fail(error, MJ_ERROR_LIMIT, _("A sheet can hold %d rows at most."),
            (int)mj_sheet_most_rows(sheet));
    return NULL;
  }
  g_autofree char *id = fresh_id(sheet, tidy, "row", suits_row);
  return mj_sheet_add_row(sheet, id, tidy);
}

MjColumn *mj_sheet_new_column(MjSheet *sheet, const char *label, MjColumnKind kind,
                              GError **error) {
  if (!sheet->open_columns) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("The columns of “%s” are fixed."), mj_tr(sheet->label));
    return NULL;
  }
  if (sheet->columns->len >= MJ_MAX_COLUMNS) {
    mj_fail(error, MJ_ERROR_LIMIT, _("A sheet can hold %d columns at most."), MJ_MAX_COLUMNS);
    return NULL;
  }
  g_autofree char *tidy = tidy_label(label, error);
  if (!tidy)
    return NULL;
  g_autofree char *id = fresh_id(sheet, tidy, "column", suits_column);
  MjColumn *column = mj_sheet_add_column(sheet, id, tidy, kind);
  column->own = TRUE;
  return column;
}

gboolean mj_table_rename(MjRuleTable *table, const char *name, GError **error) {
  return relabel(&table->name, name, error);
}

gboolean mj_row_rename(MjRow *row, const char *label, GError **error) {
  return relabel(&row->label, label, error);
}

gboolean mj_column_rename(MjColumn *column, const char *label, GError **error) {
  if (!column->own)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("Only a column that you added can be renamed."));
  return relabel(&column->label, label, error);
}

gboolean mj_sheet_remove_row(MjSheet *sheet, const char *id, GError **error) {
  guint place = 0;
  if (!find_loose_row(sheet, id, &place, error))
    return FALSE;
  g_ptr_array_remove_index(sheet->rows, place);
  return TRUE;
}

gboolean mj_sheet_remove_column(MjSheet *sheet, const char *id, GError **error) {
  MjColumn *column = mj_sheet_column(sheet, id);
  if (!column || !column->own)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("Only a column that you added can be removed."));
  MJ_EACH (MjRow, row, sheet->rows)
    mj_row_set(row, column, "", NULL);
  return g_ptr_array_remove(sheet->columns, column);
}

gboolean mj_sheet_move_row(MjSheet *sheet, const char *id, guint place, GError **error) {
  guint from = 0;
  if (!find_loose_row(sheet, id, &from, error))
    return FALSE;
  move_row(sheet, from, place);
  return TRUE;
}

void mj_row_confirm(MjRow *row, const char *column) {
  MjCell *cell = mj_row_cell(row, column);
  if (cell)
    cell->unconfirmed = FALSE;
}

void mj_table_put_back(MjRuleTable *table, const MjRuleTable *published, const MjEdit *edit) {
  MjSheet *sheet = mj_table_sheet(table, edit->sheet->id);
  MjRow *row = mj_sheet_row(sheet, edit->row->id);
  const MjRow *original = mj_table_row(published, sheet->id, edit->row->id);
  switch (edit->kind) {
  case MJ_EDIT_CELL:
    put_back_cell(row, edit->column, mj_row_cell(original, edit->column->id));
    break;
  case MJ_EDIT_ROW_ADDED:
    g_ptr_array_remove(sheet->rows, row);
    break;
  case MJ_EDIT_ROW_REMOVED:
    put_back_row(sheet, mj_table_sheet(published, sheet->id), original);
    break;
  case MJ_EDIT_ROW_RENAMED:
    g_free(row->label);
    row->label = g_strdup(original->label);
    break;
  }
}

static void add_choice(GArray *choices, const char *id, const char *label) {
  MjChoice choice = {.id = id, .label = label};
  g_array_append_val(choices, choice);
}

GArray *mj_column_choices(const MjRuleTable *table, const MjColumn *column) {
  GArray *choices = g_array_copy(column->choices);
  const MjSheet *rows_of = mj_table_sheet(table, column->rows_of);
  const MjSheet *columns_of = mj_table_sheet(table, column->columns_of);
  g_auto(GStrv) words = mj_words_split(choices->len ? NULL : column->words);
  for (guint i = 0; words[i]; i++)
    add_choice(choices, g_intern_string(words[i]), g_intern_string(words[i]));
  if (rows_of)
    MJ_EACH (const MjRow, row, rows_of->rows)
      add_choice(choices, row->id, row->label);
  if (columns_of)
    MJ_EACH (const MjColumn, named, columns_of->columns)
      if (named->kind == MJ_COLUMN_NUMBER)
        add_choice(choices, named->id, named->label);
  return choices;
}
