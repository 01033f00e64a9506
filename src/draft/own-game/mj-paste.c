#include "draft/own-game/mj-paste.h"

#include "base/mj-text.h"
#include "draft/own-game/mj-lookup-edit.h"
#include "import/source/import-source.h"
#include "rules/custom/language/mj-sum.h"
#include "table/mj-table-edit.h"

#include <string.h>

enum { MOST_BYTES = 1 << 20, MOST_TITLE_LINES = 10 };

typedef struct {
  MjRulesDocument *rules;
  MjRuleTable *table;
  MjSheet *sheet;
  GPtrArray *lines;
  GPtrArray *columns; /* MjColumn, or NULL, for each cell of a line */
  GHashTable *filled; /* MjRow */
  GString *remarks;   /* on what was not taken as it stands */
  guint rows_added, columns_added;
} Paste;

gboolean mj_is_block_of_cells(const char *text) {
  const char *gap = strpbrk(text, "\t\r\n");
  return gap && gap[strspn(gap, "\r\n")];
}

/* A blank line has no cells. Those at the end are left out. */
static GPtrArray *split_lines(const char *text, char separator, GError **error) {
  if (strlen(text) > MOST_BYTES) {
    mj_fail(error, MJ_ERROR_LIMIT, _("That is more than a sheet can hold."));
    return NULL;
  }
  g_autoptr(GPtrArray) lines = MJ_LIST_OF(g_ptr_array_unref);
  g_auto(GStrv) parts = g_strsplit(text, "\r\n", -1);
  g_autofree char *plain = g_strdelimit(g_strjoinv("\n", parts), "\r", '\n');
  Cursor cursor = {plain, 1, separator};
  guint blanks = 0;
  while (*cursor.at && lines->len <= MJ_MAX_ROWS + 1) {
    g_autoptr(GPtrArray) cells = import_read_row(&cursor);
    while (cells->len && !*(char *)cells->pdata[cells->len - 1])
      g_ptr_array_remove_index(cells, cells->len - 1);
    /* A forum's fence round the cells. */
    if (cells->len == 1 && g_str_has_prefix(cells->pdata[0], "```"))
      continue;
    for (; cells->len && blanks; blanks--)
      g_ptr_array_add(lines, g_ptr_array_new());
    if (cells->len)
      g_ptr_array_add(lines, g_steal_pointer(&cells));
    else
      blanks++;
  }
  if (cursor.unclosed)
    mj_fail(error, MJ_ERROR_NONSENSE, _("A cell begins with a quotation mark that is not closed."));
  else if (lines->len > MJ_MAX_ROWS + 1)
    mj_fail(error, MJ_ERROR_LIMIT, _("That is more than a sheet can hold."));
  else if (lines->len == 0)
    mj_fail(error, MJ_ERROR_NONSENSE, _("Copy some cells of a spreadsheet first."));
  else
    return g_steal_pointer(&lines);
  return NULL;
}

static GPtrArray *without_blanks(const GPtrArray *all) {
  GPtrArray *lines = MJ_LIST_OF(g_ptr_array_unref);
  MJ_EACH (GPtrArray, line, all)
    if (line->len)
      g_ptr_array_add(lines, g_ptr_array_ref(line));
  return lines;
}

GPtrArray *mj_cells_split(const char *text, GError **error) {
  g_autoptr(GPtrArray) all = split_lines(text, '\t', error);
  return all ? without_blanks(all) : NULL;
}

guint mj_cells_width(const GPtrArray *lines) {
  guint width = 0;
  MJ_EACH (const GPtrArray, line, lines)
    width = MAX(width, line->len);
  return width;
}

/* Three noughts may be thousands, and so are left to be refused. */
gboolean mj_cell_is_figure(const char *text, char **plain) {
  GString *tidy = g_string_new(text);
  int number = 0;
  g_string_replace(tidy, "–", "-", 1);
  if (g_regex_match_simple("^[^.,]+[.,]00?$", tidy->str, 0, 0))
    g_string_truncate(tidy, strcspn(tidy->str, ".,"));
  gboolean is_figure = mj_parse_figure(tidy->str, &number);
  if (!is_figure)
    g_string_assign(tidy, text);
  *plain = g_string_free(tidy, FALSE);
  return is_figure;
}

/* A dash is how a rulebook leaves a cell empty. */
static const char *cell_at(const GPtrArray *line, guint position) {
  const char *text = position < line->len ? line->pdata[position] : "";
  return mj_words_have("- – —", text) ? "" : text;
}

static gboolean is_called(const char *text, const char *id, const char *label) {
  g_autofree char *folded = mj_name_fold(text, -1);
  const char *names[] = {id, label, mj_tr(label)};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *name = mj_name_fold(names[i], -1);
    if (g_str_equal(folded, name))
      return TRUE;
  }
  return FALSE;
}

/* A label outranks an id, which the user never sees: "Hits" may be meant as a new column. */
static MjColumn *column_called(const MjSheet *sheet, const char *text) {
  MJ_EACH (MjColumn, column, sheet->columns)
    if (is_called(text, column->label, column->label))
      return column;
  MjColumn *column = mj_sheet_column(sheet, text);
  return column && !column->own ? column : NULL;
}

static gboolean has_figure(const GPtrArray *line) {
  for (guint i = 1; i < line->len; i++)
    if (g_regex_match_simple("^[-+−–]?\\d", line->pdata[i], 0, 0))
      return TRUE;
  return FALSE;
}

static gboolean heads_names(const char *text) {
  return is_called(text, "name", N_("Name"));
}

static gboolean has_known_heading(const MjSheet *sheet, const GPtrArray *line) {
  MJ_EACH (const char, cell, line)
    if (!has_figure(line) && (heads_names(cell) || (cell_index && column_called(sheet, cell))))
      return TRUE;
  return FALSE;
}

/* Text that was copied from a CSV file shows by its headings what parts its cells. */
static char separator_of(const MjSheet *sheet, const char *text) {
  g_autofree char *first = g_strndup(text, strcspn(text, "\r\n"));
  for (const char *separator = strchr(text, '\t') ? "" : ";,"; *separator; separator++) {
    g_autoptr(GPtrArray) line = import_read_row(&(Cursor){first, 1, *separator});
    if (line->len > 1 && has_known_heading(sheet, line))
      return *separator;
  }
  return '\t';
}

/* A title is known by the wider line of headings that follows it. */
static void drop_title(Paste *paste) {
  GPtrArray *lines = paste->lines;
  guint widest = 0;
  for (guint i = 0; i + 1 < lines->len && i <= MOST_TITLE_LINES; i++) {
    const GPtrArray *line = lines->pdata[i];
    gboolean is_known = has_known_heading(paste->sheet, line);
    if (is_known && i && line->len > widest) {
      g_ptr_array_remove_range(lines, 0, i);
      mj_append_part(paste->remarks, " ", _("What stands above the headings is left out."));
    }
    if (is_known)
      return;
    widest = MAX(widest, line->len);
  }
}

static gboolean has_headings(const Paste *paste, gboolean from_names) {
  const GPtrArray *first = paste->lines->pdata[0];
  if (has_figure(first) || paste->lines->len < 2)
    return FALSE;
  if (has_known_heading(paste->sheet, first))
    return TRUE;
  return paste->sheet->open_columns && first->len > 1 && has_figure(paste->lines->pdata[1]) &&
         (from_names || !g_ascii_isdigit(*cell_at(paste->lines->pdata[1], 0)));
}

static gboolean parse_flag(const char *text, gboolean *flag) {
  *flag = mj_words_have("x y ✓ ✔", text) || mj_same(text, _("Yes"));
  return *flag || mj_same(text, "n") || mj_same(text, _("No")) || mj_parse_flag(text, flag);
}

static MjColumnKind kind_under(const Paste *paste, guint position) {
  gboolean are_figures = TRUE;
  gboolean are_flags = TRUE;
  for (guint i = 1; i < paste->lines->len; i++) {
    const char *text = cell_at(paste->lines->pdata[i], position);
    g_autofree char *plain = NULL;
    gboolean flag = FALSE;
    are_figures &= !*text || mj_cell_is_figure(text, &plain);
    are_flags &= !*text || parse_flag(text, &flag);
  }
  return are_figures ? MJ_COLUMN_NUMBER : are_flags ? MJ_COLUMN_FLAG : MJ_COLUMN_TEXT;
}

/* One cell such as "D6" makes text of a new column of figures, and then no sum can use it. */
static void remark_on_text(const Paste *paste, const MjColumn *column, guint position) {
  const char *odd = NULL;
  gboolean has_some = FALSE;
  for (guint i = 1; i < paste->lines->len; i++) {
    const char *text = cell_at(paste->lines->pdata[i], position);
    g_autofree char *plain = NULL;
    if (mj_cell_is_figure(text, &plain))
      has_some = TRUE;
    else if (*text && !odd)
      odd = text;
  }
  if (has_some && odd && column->kind == MJ_COLUMN_TEXT && column->holds == MJ_VALUE_NUMBER)
    mj_append_sentence(
        paste->remarks, " ",
        MJ_T("Sums cannot use “%s”, because “%s” is no whole number.", column->label, odd));
}

static gboolean is_blank_column(const Paste *paste, guint position) {
  MJ_EACH (const GPtrArray, line, paste->lines)
    if (*cell_at(line, position))
      return FALSE;
  return TRUE;
}

/* The column that is headed as the names, or else the first that has anything in it. */
static void put_names_first(const Paste *paste) {
  const GPtrArray *headings = paste->lines->pdata[0];
  guint names = 0;
  while (names + 1 < headings->len && is_blank_column(paste, names))
    names++;
  MJ_EACH (const char, heading, headings)
    if (heads_names(heading) && !column_called(paste->sheet, heading))
      names = heading_index;
  MJ_EACH (GPtrArray, line, paste->lines)
    g_ptr_array_insert(line, 0,
                       names < line->len ? g_ptr_array_steal_index(line, names) : g_strdup(""));
}

static void drop_total(const Paste *paste) {
  const GPtrArray *last = paste->lines->pdata[paste->lines->len - 1];
  if (paste->lines->len < 3 || !is_called(last->pdata[0], "totals", N_("Total")))
    return;
  g_ptr_array_remove_index(paste->lines, paste->lines->len - 1);
  mj_append_part(paste->remarks, " ", _("The line of totals is left out."));
}

static gboolean read_headings(Paste *paste, GError **error) {
  const GPtrArray *headings = paste->lines->pdata[0];
  g_autofree char *plain = NULL;
  put_names_first(paste);
  drop_total(paste);
  if (mj_cell_is_figure(cell_at(paste->lines->pdata[1], 0), &plain) &&
      column_called(paste->sheet, headings->pdata[0]))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The first column, “%s”, holds figures. Copy the rows’ names too."),
                   (char *)headings->pdata[0]);
  g_ptr_array_add(paste->columns, NULL);
  for (guint i = 1; i < headings->len; i++) {
    const char *heading = headings->pdata[i];
    MjColumn *column = column_called(paste->sheet, heading);
    if (*heading && !column && !paste->sheet->open_columns)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” has no column “%s”."),
                     mj_tr(paste->sheet->label), heading);
    if (*heading && !column) {
      column = mj_sheet_new_column(paste->sheet, heading, kind_under(paste, i), error);
      if (!column)
        return FALSE;
      paste->columns_added++;
      remark_on_text(paste, column, i);
    }
    if (column && g_ptr_array_find(paste->columns, column, NULL))
      return mj_fail(error, MJ_ERROR_NONSENSE, _("Two columns are headed “%s”."), heading);
    g_ptr_array_add(paste->columns, column);
  }
  g_ptr_array_remove_index(paste->lines, 0);
  return TRUE;
}

static void take_columns_from(Paste *paste, const char *first) {
  gboolean is_reached = !first;
  if (!first)
    g_ptr_array_add(paste->columns, NULL);
  g_autoptr(GPtrArray) shown = mj_sheet_shown_columns(paste->sheet);
  MJ_EACH (MjColumn, column, shown) {
    is_reached |= mj_same(column->id, first);
    if (is_reached)
      g_ptr_array_add(paste->columns, column);
  }
}

static const char *word_called(const GArray *choices, const char *text) {
  MJ_EACH_IN (const MjChoice, choice, choices)
    if (is_called(text, choice->id, choice->label))
      return choice->id;
  return NULL;
}

/* Words are pasted as they are shown, with commas between. */
static char *words_for(const Paste *paste, MjTablePlace place, const char *text, GError **error) {
  g_autoptr(GArray) choices = mj_place_choices(paste->table, place);
  if (word_called(choices, text))
    return g_strdup(word_called(choices, text));
  g_auto(GStrv) parts = g_strsplit_set(text, ",;", -1);
  g_autoptr(GString) words = g_string_new(NULL);
  for (guint i = 0; parts[i]; i++) {
    const char *word = word_called(choices, g_strstrip(parts[i]));
    if (!word && *parts[i] && !mj_column_takes_any_word(mj_place_column(paste->table, place))) {
      mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is not one of its choices."), parts[i]);
      return NULL;
    }
    mj_append_part(words, " ", word ? word : parts[i]);
  }
  return g_strdup(words->str);
}

static gboolean put_cell(const Paste *paste, MjRow *row, const MjColumn *column, const char *text,
                         GError **error) {
  MjTablePlace place = {paste->sheet->id, row->id, column->id};
  g_autofree char *plain = NULL;
  gboolean flag = FALSE;
  if (column->kind == MJ_COLUMN_NUMBER)
    mj_cell_is_figure(text, &plain);
  else if (column->kind == MJ_COLUMN_WORDS)
    plain = words_for(paste, place, text, error);
  else if (column->kind == MJ_COLUMN_FLAG && parse_flag(text, &flag))
    plain = g_strdup(flag ? "yes" : "");
  else
    plain = g_strdelimit(g_strdup(text), "\t\n", ' ');
  if (plain && mj_row_set(row, column, plain, error))
    return TRUE;
  g_autofree char *title = mj_place_title(paste->table, place);
  g_prefix_error(error, "%s%s", title, MJ_COLON);
  return FALSE;
}

static gboolean put_line(Paste *paste, MjRow *row, const GPtrArray *line, gboolean has_name,
                         GError **error) {
  g_hash_table_add(paste->filled, row);
  for (guint i = has_name; i < MAX(line->len, paste->columns->len); i++) {
    const MjColumn *column = i < paste->columns->len ? paste->columns->pdata[i] : NULL;
    if (!column && *cell_at(line, i))
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("“%s”, in the row “%s”, has no column to go in. Copy the headings too."),
                     cell_at(line, i), mj_tr(row->label));
    if (column && !put_cell(paste, row, column, cell_at(line, i), error))
      return FALSE;
  }
  return TRUE;
}

/* Two lines with one name are two rows, as two results may be. */
static MjRow *row_for(Paste *paste, GHashTable *known, const char *name, GError **error) {
  g_autofree char *folded = mj_name_fold(name, -1);
  MjRow *row = g_hash_table_lookup(known, folded);
  if (row && !g_hash_table_contains(paste->filled, row))
    return row;
  paste->rows_added++;
  return mj_rules_document_new_row(paste->rules, paste->sheet, name, error);
}

static gboolean put_named_lines(Paste *paste, GError **error) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = paste->sheet->rows->len; i-- > 0;) {
    MjRow *row = paste->sheet->rows->pdata[i];
    g_hash_table_insert(known, mj_name_fold(mj_tr(row->label), -1), row);
  }
  MJ_EACH (const GPtrArray, line, paste->lines) {
    MjRow *row = row_for(paste, known, line->pdata[0], error);
    if (!row)
      g_prefix_error(error, _("Row %u of those pasted: "), line_index + 1);
    if (!row || !put_line(paste, row, line, TRUE, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean put_block(Paste *paste, const char *first_row, GError **error) {
  GPtrArray *rows = paste->sheet->rows;
  guint start = 0;
  g_ptr_array_find(rows, mj_sheet_row(paste->sheet, first_row), &start);
  if (start + paste->lines->len > rows->len)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("There are not so many rows below. To add some, copy their names too."));
  MJ_EACH (const GPtrArray, line, paste->lines)
    if (!put_line(paste, rows->pdata[start + line_index], line, FALSE, error))
      return FALSE;
  return TRUE;
}

static char *describe(const Paste *paste) {
  guint changed = g_hash_table_size(paste->filled) - paste->rows_added;
  GString *news = g_string_new(NULL);
  if (paste->rows_added)
    mj_append_sentence(news, " ",
                       MJ_TN("%d row is added.", "%d rows are added.", (int)paste->rows_added,
                             (int)paste->rows_added));
  if (changed)
    mj_append_sentence(
        news, " ",
        MJ_TN("%d row is filled in.", "%d rows are filled in.", (int)changed, (int)changed));
  if (paste->columns_added)
    mj_append_sentence(news, " ",
                       MJ_TN("%d column is added.", "%d columns are added.",
                             (int)paste->columns_added, (int)paste->columns_added));
  mj_append_part(news, " ", paste->remarks->str);
  return g_string_free(news, FALSE);
}

static char *paste_lookup(MjRulesDocument *rules, MjTablePlace place, const char *text,
                          GError **error) {
  if (!place.row) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("Add a row with the table’s name first."));
    return NULL;
  }
  g_autofree char *grid = mj_lookup_from_paste(text, error);
  return grid && mj_rules_document_set(rules, place, grid, error)
             ? g_strdup(_("The table is filled in."))
             : NULL;
}

char *mj_rules_paste(MjRulesDocument *rules, MjTablePlace place, const char *text, GError **error) {
  MJ_EACH (const MjColumn, column,
           mj_table_sheet(mj_rules_document_table(rules), place.sheet)->columns)
    if (column->reads == MJ_READS_GRID)
      return paste_lookup(rules, (MjTablePlace){place.sheet, place.row, column->id}, text, error);
  g_autoptr(MjRuleTable) table = mj_table_copy(mj_rules_document_table(rules));
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  g_autoptr(GPtrArray) all = split_lines(text, separator_of(sheet, text), error);
  g_autoptr(GPtrArray) lines = all ? without_blanks(all) : NULL;
  g_autoptr(GString) remarks = g_string_new(NULL);
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  g_autoptr(GHashTable) filled = g_hash_table_new(NULL, NULL);
  if (!lines)
    return NULL;
  Paste paste = {rules, table, sheet, lines, columns, filled, remarks};
  gboolean has_names = !place.row || !place.column;
  drop_title(&paste);
  if (has_headings(&paste, has_names)) {
    has_names = TRUE;
    if (!read_headings(&paste, error))
      return NULL;
  } else {
    /* Among figures alone, a blank line is a row whose cells are empty. */
    paste.lines = has_names ? lines : all;
    take_columns_from(&paste, has_names ? NULL : place.column);
    g_ptr_array_set_size(columns, (int)MIN(mj_cells_width(lines), columns->len));
  }
  if (!(has_names ? put_named_lines(&paste, error) : put_block(&paste, place.row, error)) ||
      !mj_rules_document_replace(rules, table, place, error))
    return NULL;
  return describe(&paste);
}
