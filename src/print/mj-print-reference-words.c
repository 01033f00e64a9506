/* A table's cells and procedure in words. Every figure is read from the table in force. */
#include "mj-catalogue.h"
#include "mj-print-reference.h"

#include <string.h>

typedef enum { FOOTNOTE_HOUSE, FOOTNOTE_UNCONFIRMED, FOOTNOTE_RULING, N_FOOTNOTES } Footnote;
static const struct {
  const char *sign, *meaning;
} FOOTNOTES[] = {
    {"*", N_("House rule")},
    {"?", N_("Unconfirmed: check it in your rulebook")},
    {"†", N_("Montjoy’s ruling, where the author is silent")},
};

MjWording mj_wording_of(const MjScenario *scenario) {
  MjTable *published = mj_catalogue_published(scenario->table);
  if (!published)
    published = mj_table_ref(scenario->table);
  return (MjWording){scenario, published, mj_table_edits(scenario->table, published),
                     g_hash_table_new(NULL, NULL)};
}

void mj_wording_clear(MjWording *wording) {
  g_hash_table_unref(wording->quoted);
  g_array_unref(wording->edits);
  mj_table_unref(wording->published);
}

gboolean mj_wording_is_edited(const MjWording *wording, const MjRow *row, const MjColumn *column) {
  MJ_EACH_IN (const MjEdit, edit, wording->edits)
    if (edit->row == row && edit->column == column)
      return TRUE;
  return FALSE;
}

static void add_sign(MjWording *wording, GString *out, Footnote footnote) {
  wording->signs |= 1U << footnote;
  g_string_append(out, FOOTNOTES[footnote].sign);
}

static void add_signs(MjWording *wording, GString *out, const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  if (mj_wording_is_edited(wording, row, column)) {
    add_sign(wording, out, FOOTNOTE_HOUSE);
    return;
  }
  if (cell && cell->unconfirmed)
    add_sign(wording, out, FOOTNOTE_UNCONFIRMED);
  if (cell && cell->ruling)
    add_sign(wording, out, FOOTNOTE_RULING);
}

static const char *choice_label(const MjColumn *column, const char *word) {
  if (column->choices)
    MJ_EACH_IN (const MjChoice, choice, column->choices)
      if (choice->label && mj_same(choice->id, word))
        return choice->label;
  return NULL;
}

/* Troops are named by their class or a trait as well as by their type. */
static const char *kind_label(const MjTable *table, const char *word) {
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  if (types)
    MJ_EACH (const MjColumn, column, types->columns)
      if (choice_label(column, word))
        return mj_tr(choice_label(column, word));
  return word;
}

/* The name of what a word stands for. Players know a type's abbreviation, so that stays. */
static const char *word_label(const MjTable *table, const MjColumn *column, const char *word) {
  if (choice_label(column, word))
    return mj_tr(choice_label(column, word));
  if (column->columns_of) {
    const MjColumn *named = mj_sheet_column(mj_table_sheet(table, column->columns_of), word);
    return named ? mj_tr(named->label) : word;
  }
  if (!column->rows_of && (column->words || mj_is_abbreviation(word)))
    return word;
  const MjRow *row = mj_table_row(table, column->rows_of ? column->rows_of : MJ_SHEET_TYPES, word);
  return row && row->label ? mj_tr(row->label) : kind_label(table, word);
}

char *mj_words_label(const MjTable *table, const MjColumn *column, const char *text) {
  GString *out = g_string_new(NULL);
  g_auto(GStrv) words = mj_words_split(text);
  for (guint i = 0; words[i]; i++)
    mj_append_part(out, ", ", word_label(table, column, words[i]));
  return g_string_free(out, FALSE);
}

char *mj_wording_cell(MjWording *wording, const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  GString *out = g_string_new(cell ? NULL : "–");
  if (cell && column->kind == MJ_COLUMN_NUMBER) {
    mj_append_number(out, cell->number, FALSE);
  } else if (cell && column->kind == MJ_COLUMN_FLAG) {
    g_string_append(out, cell->number ? _("yes") : _("no"));
  } else if (cell && column->kind == MJ_COLUMN_WORDS) {
    g_autofree char *labels = mj_words_label(wording->scenario->table, column, cell->text);
    g_string_append(out, labels);
  } else if (cell) {
    g_string_append(out, mj_tr(cell->text));
  }
  add_signs(wording, out, row, column);
  return g_string_free(out, FALSE);
}

char *mj_wording_phrase(MjWording *wording, const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  if (cell && column->kind == MJ_COLUMN_FLAG && cell->number) {
    GString *out = g_string_new(mj_tr(column->label));
    add_signs(wording, out, row, column);
    return g_string_free(out, FALSE);
  }
  if (!cell && !mj_wording_is_edited(wording, row, column))
    return NULL;
  g_autofree char *words = mj_wording_cell(wording, row, column);
  return g_strdup_printf(_("%s: %s"), mj_tr(column->label), words);
}

/* An option's condition; or "SHEET.COLUMN=WORD" or "SHEET.COLUMN", true if any row has that. */
static gboolean holds(const MjScenario *scenario, const char *condition) {
  if (!strchr(condition, '.'))
    return mj_scenario_holds(scenario, condition);
  g_auto(GStrv) parts = g_strsplit_set(condition, ".=", 3);
  const MjSheet *sheet = mj_table_sheet(scenario->table, parts[0]);
  if (sheet)
    MJ_EACH (const MjRow, row, sheet->rows) {
      const char *text = mj_row_text(row, parts[1]);
      if (text && (!parts[2] || mj_words_have(text, parts[2])))
        return TRUE;
    }
  return FALSE;
}

static gboolean all_are(const MjScenario *scenario, const char *conditions, gboolean truth) {
  g_auto(GStrv) words = mj_words_split(conditions);
  for (guint i = 0; words[i]; i++)
    if (holds(scenario, words[i]) != truth)
      return FALSE;
  return TRUE;
}

/* "cap" is a figure or an option, and "+cap" the figure with its sign. */
static gboolean append_figure(MjWording *wording, GString *out, const char *name) {
  const MjTable *table = wording->scenario->table;
  const char *id = name + (*name == '+');
  const MjSheet *figures = mj_table_sheet(table, MJ_SHEET_FIGURES);
  const MjColumn *column = mj_sheet_column(figures, "value");
  const MjRow *row = column ? mj_sheet_row(figures, id) : NULL;
  const MjOption *option = mj_table_option(table, id);
  if (row) {
    mj_append_number(out, mj_row_number(row, column->id), id != name);
    add_signs(wording, out, row, column);
  } else if (option) {
    g_string_append(out, mj_option_value_label(option, mj_scenario_option(wording->scenario, id)));
  }
  return row || option;
}

/* A figure whose rule is not in force is not worth listing either. */
static void claim_figures(MjWording *wording, const char *text) {
  g_auto(GStrv) parts = g_strsplit(text, "{", -1);
  for (guint i = 1; parts[0] && parts[i]; i++) {
    g_autofree char *name = g_strndup(parts[i], strcspn(parts[i], "}"));
    MjRow *figure = mj_table_row(wording->scenario->table, MJ_SHEET_FIGURES, name + (*name == '+'));
    if (figure && strchr(parts[i], '}'))
      g_hash_table_add(wording->quoted, figure);
  }
}

char *mj_wording_procedure(MjWording *wording, const MjRow *row) {
  const char *text = mj_tr(mj_row_text(row, "text"));
  if (!text)
    return NULL;
  claim_figures(wording, text);
  if (!all_are(wording->scenario, mj_row_text(row, "if"), TRUE) ||
      !all_are(wording->scenario, mj_row_text(row, "unless"), FALSE))
    return NULL;
  GString *out = g_string_new(NULL);
  while (*text) {
    gsize length = *text == '{' ? strcspn(text + 1, "{}") : 0;
    g_autofree char *name = length && text[length + 1] == '}' ? g_strndup(text + 1, length) : NULL;
    if (name && append_figure(wording, out, name))
      text += length + 2;
    else /* braces that name nothing are printed, so that the slip is seen */
      g_string_append_c(out, *text++);
  }
  return g_string_free(out, FALSE);
}

char *mj_wording_legend(const MjWording *wording) {
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < N_FOOTNOTES; i++)
    if (wording->signs & 1U << i) {
      mj_append_part(out, "    ", FOOTNOTES[i].sign);
      mj_append_part(out, " ", _(FOOTNOTES[i].meaning));
    }
  return g_string_free(out, FALSE);
}
