#include "print/mj-phrases.h"

#include "base/mj-text.h"

#include <string.h>

gboolean mj_is_abbreviation(const char *id) {
  return g_ascii_isupper(*id) && strlen(id) <= 3;
}

const char *mj_row_name(const MjRow *row) {
  return row->label ? mj_tr(row->label) : row->id;
}

char *mj_row_title(const MjRow *row) {
  const char *name = mj_row_name(row);
  int number = 0;
  if (mj_parse_number(row->id, &number) && !mj_words_have(name, row->id))
    return g_strdup_printf("%d. %s", number, name);
  return g_strdup(name);
}

/* The name of what a word stands for. Players know a type's abbreviation, so that stays. */
static const char *word_label(const MjRuleTable *table, const MjColumn *column, const char *word) {
  if (mj_column_word_label(column, word))
    return mj_tr(mj_column_word_label(column, word));
  if (column->columns_of) {
    const MjColumn *named = mj_sheet_column(mj_table_sheet(table, column->columns_of), word);
    return named ? mj_tr(named->label) : word;
  }
  if (!column->rows_of && (column->words || mj_is_abbreviation(word)))
    return word;
  const MjRow *row = mj_table_row(table, column->rows_of ? column->rows_of : MJ_SHEET_TYPES, word);
  const char *label = row && row->label ? row->label : mj_table_trait_label(table, word);
  if (label)
    return mj_tr(label);
  /* Translators: in a table of results, troops of whatever type. */
  return mj_same(word, "any") ? C_("troops", "any") : word;
}

/* With the signs that a keyboard lacks. A hyphen within a name stays as it is. */
static void append_sum(GString *out, const char *text) {
  for (const char *at = text; *at; at++)
    if (*at == '-' && (at == text || strchr(" (,", at[-1])))
      g_string_append(out, "−");
    else if (strchr("<>", *at) && at[1] == '=')
      g_string_append(out, *at++ == '<' ? "≤" : "≥");
    else
      g_string_append_c(out, *at);
}

char *mj_cell_words(const MjRuleTable *table, const MjColumn *column, const char *text) {
  GString *out = g_string_new(NULL);
  int number = 0;
  gboolean flag = FALSE;
  if (column->kind == MJ_COLUMN_NUMBER && mj_parse_number(text, &number)) {
    mj_append_number(out, number, FALSE);
  } else if (column->kind == MJ_COLUMN_FLAG && mj_parse_flag(text, &flag)) {
    g_string_append(out, flag ? _("yes") : _("no"));
  } else if (column->kind == MJ_COLUMN_WORDS) {
    g_auto(GStrv) words = mj_words_split(text);
    for (guint i = 0; words[i]; i++)
      mj_append_part(out, ", ", word_label(table, column, words[i]));
  } else if (column->reads == MJ_READS_SUM) {
    append_sum(out, text);
  } else {
    g_string_append(out, column->reads ? text : mj_tr(text));
  }
  return g_string_free(out, FALSE);
}

char *mj_name_with_leader(const MjPiece *piece) {
  const char *name = mj_tr(mj_name(piece));
  if (!piece->leader || strstr(name, mj_tr(piece->leader)))
    return g_strdup(name);
  /* Translators: a unit or a command, and its commander. */
  return g_strdup_printf(_("%s, under %s"), name, mj_tr(piece->leader));
}

static gboolean comes_next(const MjPiece *unit, const MjPiece *next) {
  gsize stem = strcspn(unit->id, "0123456789");
  int number = 0;
  int next_number = 0;
  return strncmp(unit->id, next->id, stem) == 0 && mj_parse_number(unit->id + stem, &number) &&
         mj_parse_number(next->id + stem, &next_number) && next_number == number + 1;
}

char *mj_id_ranges(const GPtrArray *units) {
  GString *ids = g_string_new(NULL);
  MJ_EACH (const MjPiece, unit, units) {
    gboolean continues = unit_index > 0 && comes_next(units->pdata[unit_index - 1], unit);
    gboolean goes_on =
        unit_index + 1 < units->len && comes_next(unit, units->pdata[unit_index + 1]);
    if (!continues || !goes_on)
      mj_append_part(ids, continues ? "–" : ", ", unit->id);
  }
  return g_string_free(ids, FALSE);
}
