/* A table's cells and procedure in words. Every figure is read from the table in force. */
#include "campaign/mj-playable.h"
#include "formats/mj-catalogue.h"
#include "print/mj-print-reference.h"

#include <string.h>

typedef enum { FOOTNOTE_HOUSE, FOOTNOTE_UNCONFIRMED, FOOTNOTE_RULING, N_FOOTNOTES } Footnote;
static const struct {
  const char *sign, *meaning;
} FOOTNOTES[] = {
    {"*", N_("House rule")},
    {MJ_SIGN_UNCONFIRMED, N_("Unconfirmed: check it in your rulebook")},
    {MJ_FOOTNOTE "†", N_("Montjoy’s ruling, where the author is silent")},
};

MjWording mj_wording_of(const MjScenario *scenario) {
  /* An own game departs from nothing, even if it began as a copy of a starter game. */
  MjRuleTable *published = mj_table_sheet(scenario->table, MJ_SHEET_STAGES)
                               ? NULL
                               : mj_catalogue_published(scenario->table);
  if (!published)
    published = mj_table_ref(scenario->table);
  return (MjWording){scenario, published, mj_table_edits(scenario->table, published),
                     g_hash_table_new(NULL, NULL), mj_scenario_tape(scenario)};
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

const char *mj_wording_prose(const MjWording *wording, const char *words) {
  g_autofree char *restated = mj_tape_restate(wording->tape, mj_tr(words));
  return g_intern_string(restated);
}

/* A bare number stays, since its heading may say "in inches" or "in paces". */
static char *cell_words(const MjWording *wording, const MjColumn *column, const MjCell *cell) {
  g_autofree char *words = mj_cell_words(wording->scenario->table, column, cell->text);
  MjTape tape = wording->tape;
  if (tape.field && cell->value.kind == MJ_VALUE_POINT)
    return mj_tape_size(tape, cell->value.point);
  if (!tape.field || cell->value.kind != MJ_VALUE_LENGTH || !cell->value.length.thousandths)
    return mj_tape_restate(tape, words);
  MjLength length = cell->value.length;
  if (length.unit)
    return mj_tape_length(tape, length);
  length.unit = mj_scenario_system(wording->scenario)->unit;
  g_autofree char *measured = mj_tape_length(tape, length);
  return g_strdup_printf("%s\u00a0(%s)", words, measured);
}

char *mj_wording_cell(MjWording *wording, const MjRow *row, const MjColumn *column) {
  const MjCell *cell = mj_row_cell(row, column->id);
  g_autofree char *words = cell ? cell_words(wording, column, cell) : NULL;
  GString *out = g_string_new(words ? words : "–");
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

/* "cap" is a figure or an option, and "+cap" the figure with its sign. A footnote's sign goes after
 * the unit. */
static gboolean append_figure(MjWording *wording, GString *out, const char *name,
                              const char *unit) {
  const MjRuleTable *table = wording->scenario->table;
  const char *id = name + (*name == '+');
  const MjSheet *figures = mj_table_sheet(table, MJ_SHEET_FIGURES);
  const MjColumn *column = mj_sheet_column(figures, "value");
  const MjRow *row = column ? mj_sheet_row(figures, id) : NULL;
  const MjOption *option = mj_table_option(table, id);
  if (row) {
    mj_append_number(out, mj_row_number(row, column->id), id != name);
    g_string_append(out, unit);
    add_signs(wording, out, row, column);
  } else if (option) {
    g_string_append(out, mj_option_value_label(option, mj_scenario_option(wording->scenario, id)));
    g_string_append(out, unit);
  }
  return row || option;
}

/* The unit of measure that the text begins with, or "". */
static const char *unit_at(const char *text) {
  static const char *const UNITS[] = {"″", "\"", "′", "°", "%", "\u00a0%"};
  for (gsize i = 0; i < G_N_ELEMENTS(UNITS); i++)
    if (g_str_has_prefix(text, UNITS[i]))
      return UNITS[i];
  return "";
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
  const char *text = mj_tr(mj_cell_text(row, MJ_COL_TEXT));
  if (!text)
    return NULL;
  claim_figures(wording, text);
  if (!all_are(wording->scenario, mj_cell_text(row, MJ_COL_IF), TRUE) ||
      !all_are(wording->scenario, mj_cell_text(row, MJ_COL_UNLESS), FALSE))
    return NULL;
  g_autoptr(GString) out = g_string_new(NULL);
  while (*text) {
    gsize length = *text == '{' ? strcspn(text + 1, "{}") : 0;
    g_autofree char *name = length && text[length + 1] == '}' ? g_strndup(text + 1, length) : NULL;
    const char *unit = name ? unit_at(text + length + 2) : NULL;
    if (name && append_figure(wording, out, name, unit))
      text += length + 2 + strlen(unit);
    else /* braces that name nothing are printed, so that the slip is seen */
      g_string_append_c(out, *text++);
  }
  return mj_tape_restate(wording->tape, out->str);
}

char *mj_wording_legend(const MjWording *wording, const char *separator) {
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < N_FOOTNOTES; i++)
    if (wording->signs & 1U << i) {
      mj_append_part(out, separator, FOOTNOTES[i].sign);
      mj_append_part(out, " ", _(FOOTNOTES[i].meaning));
    }
  if (wording->tape.field) {
    g_autofree char *inch = mj_tape_length(wording->tape, (MjLength){MJ_THOUSANDTHS});
    mj_append_sentence(out, separator,
                       MJ_T("Lengths are for this table, at %s to the rules’ inch", inch));
  }
  return g_string_free(out, FALSE);
}
