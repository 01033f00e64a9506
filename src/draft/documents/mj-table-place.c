#include "draft/documents/mj-table-place.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-stage-kind.h"
#include "scenario/mj-army.h"
#include "table/mj-table-edit.h"

#include "rules/custom/language/custom-keys.def"

gboolean mj_place_equal(MjTablePlace a, MjTablePlace b) {
  return mj_same(a.sheet, b.sheet) && mj_same(a.row, b.row) && mj_same(a.column, b.column);
}

gboolean mj_place_exists(const MjRuleTable *table, MjTablePlace place) {
  const MjSheet *sheet = mj_table_sheet(table, place.sheet);
  return (!place.sheet || sheet) && (!place.row || mj_sheet_row(sheet, place.row)) &&
         (!place.column || mj_sheet_column(sheet, place.column));
}

const MjColumn *mj_place_column(const MjRuleTable *table, MjTablePlace place) {
  return place.row ? mj_sheet_column(mj_table_sheet(table, place.sheet), place.column) : NULL;
}

const MjCell *mj_place_cell(const MjRuleTable *table, MjTablePlace place) {
  return mj_row_cell(mj_table_row(table, place.sheet, place.row), place.column);
}

char *mj_place_title(const MjRuleTable *table, MjTablePlace place) {
  const MjSheet *sheet = mj_table_sheet(table, place.sheet);
  const MjRow *row = mj_sheet_row(sheet, place.row);
  const MjColumn *column = mj_sheet_column(sheet, place.column);
  if (row && column)
    /* Translators: a row of a table, and one of its columns. */
    return g_strdup_printf(_("%s, %s"), mj_tr(row->label), mj_tr(column->label));
  return g_strdup(mj_tr(row      ? row->label
                        : column ? column->label
                        : sheet  ? sheet->label
                                 : table->name));
}

GPtrArray *mj_sheet_shown_columns(const MjSheet *sheet) {
  GPtrArray *shown = g_ptr_array_new();
  for (int late = FALSE; late <= TRUE; late++)
    MJ_EACH (MjColumn, column, sheet->columns)
      if (late == (sheet->open_columns && !column->own && column->kind == MJ_COLUMN_TEXT &&
                   column->reads != MJ_READS_LENGTH))
        g_ptr_array_add(shown, column);
  return shown;
}

static const MjChoice *find_choice(const GArray *choices, const char *id) {
  MJ_EACH_IN (const MjChoice, choice, choices)
    if (mj_same(choice->id, id))
      return choice;
  return NULL;
}

/* A word with no label of its own is tidied: "good-going" reads "Good going". */
static void offer(GArray *choices, const MjRuleTable *table, const char *id, const char *label) {
  if (find_choice(choices, id))
    return;
  const char *known = label ? label : mj_table_trait_label(table, id);
  g_autofree char *shown = g_strdup(known ? mj_tr(known) : mj_same(id, "any") ? _("Any") : id);
  if (g_str_equal(shown, id))
    *g_strdelimit(shown, "-", ' ') = g_ascii_toupper(*id);
  MjChoice choice = {.id = g_intern_string(id), .label = g_intern_string(shown)};
  MJ_EACH_IN (const MjChoice, earlier, choices)
    if (!label && earlier->label == choice.label) {
      /* Translators: tells a class or trait of troops from the one type that has the same name. */
      g_autofree char *group = g_strdup_printf(_("%s (all kinds)"), shown);
      choice.label = g_intern_string(group);
    }
  g_array_append_val(choices, choice);
}

static void offer_words(GArray *choices, const MjRuleTable *table, const char *text) {
  g_auto(GStrv) words = mj_words_split(text);
  for (guint i = 0; words[i]; i++)
    offer(choices, table, words[i], NULL);
}

gboolean mj_column_takes_any_word(const MjColumn *column) {
  return !column->words && !column->rows_of && !column->columns_of;
}

/* What a column names when it does not say. A type's own words name the rows of some other sheet,
 * such as its weapon, and other sheets' words name types. */
static const MjSheet *likely_sheet(const MjRuleTable *table, const MjSheet *sheet,
                                   const MjColumn *column) {
  if (mj_same(sheet->id, MJ_SHEET_ARMY) && mj_same(column->id, "having"))
    return NULL;
  if (!mj_same(sheet->id, MJ_SHEET_TYPES))
    return mj_table_sheet(table, MJ_SHEET_TYPES);
  MJ_EACH (const MjSheet, other, table->sheets)
    MJ_EACH (const MjRow, row, sheet->rows)
      if (other->open && other != sheet && mj_sheet_row(other, mj_row_text(row, column->id)))
        return other;
  return NULL;
}

static void offer_likely(GArray *choices, const MjRuleTable *table, const MjSheet *sheet,
                         const MjColumn *column) {
  const MjSheet *named = likely_sheet(table, sheet, column);
  if (named)
    MJ_EACH (const MjRow, row, named->rows)
      offer(choices, table, row->id, row->label);
  MJ_EACH (const MjColumn, other, sheet->columns)
    if (other->kind == MJ_COLUMN_WORDS && mj_column_takes_any_word(other) &&
        likely_sheet(table, sheet, other) == named)
      MJ_EACH (const MjRow, row, sheet->rows)
        offer_words(choices, table, mj_row_text(row, other->id));
}

/* A modifier or a result names the stages that can take it. Many of those share a name. */
static void offer_stages(GArray *choices, const MjRuleTable *table, MjTablePlace place) {
  const MjRow *row = mj_table_row(table, place.sheet, place.row);
  MJ_EACH (const MjRow, stage, mj_table_rows(table, MJ_SHEET_STAGES)) {
    const MjStageKind *kind = mj_stage_kind_of(stage);
    const MjRow *calculator =
        mj_table_row(table, MJ_ID(SHEET_CALCULATORS), mj_cell_text(stage, COL_CALCULATOR));
    gboolean suits = kind && (mj_same(place.sheet, MJ_SHEET_MODIFIERS)
                                  ? kind->action <= MJ_STAGE_WORK && kind->action != MJ_STAGE_REROLL
                                  : kind->action == MJ_STAGE_READ);
    if (!calculator || (!suits && !mj_cell_has(row, COL_STAGES, stage->id)))
      continue;
    g_autofree char *label =
        g_strdup_printf(_("%s: %s"), mj_tr(calculator->label), mj_tr(stage->label));
    offer(choices, table, stage->id, label);
  }
}

static void offer_declared(GArray *choices, const MjRuleTable *table, MjTablePlace place) {
  const MjColumn *column = mj_place_column(table, place);
  gboolean is_stage = mj_same(place.sheet, MJ_SHEET_STAGES);
  if (!is_stage && mj_same(column->rows_of, MJ_SHEET_STAGES)) {
    offer_stages(choices, table, place);
    return;
  }
  g_autoptr(GArray) declared =
      is_stage ? mj_stage_choices(table, mj_table_row(table, place.sheet, place.row), column->id)
               : mj_column_choices(table, column);
  MJ_EACH_IN (const MjChoice, choice, declared)
    if (is_stage && column->choices->len) /* these are worded to stand within a sentence */
      g_array_append_vals(choices, &(MjChoice){choice->id, g_intern_string(mj_tr(choice->label))},
                          1);
    else
      offer(choices, table, choice->id, choice->label);
}

GArray *mj_place_choices(const MjRuleTable *table, MjTablePlace place) {
  const MjColumn *column = mj_place_column(table, place);
  const MjCell *cell = mj_place_cell(table, place);
  GArray *choices = mj_array_new(sizeof(MjChoice), NULL);
  offer_declared(choices, table, place);
  if (mj_column_takes_any_word(column))
    offer_likely(choices, table, mj_table_sheet(table, place.sheet), column);
  offer_words(choices, table, cell ? cell->text : NULL);
  return choices;
}

char *mj_place_toggle_word(const MjRuleTable *table, MjTablePlace place, const char *word,
                           gboolean on) {
  const MjCell *cell = mj_place_cell(table, place);
  gboolean replaces = on && mj_place_column(table, place)->single;
  g_auto(GStrv) words = mj_words_split(cell && !replaces ? cell->text : NULL);
  GString *text = g_string_new(NULL);
  for (guint i = 0; words[i]; i++)
    mj_append_part(text, " ", mj_same(words[i], word) ? NULL : words[i]);
  mj_append_part(text, " ", on ? word : NULL);
  return g_string_free(text, FALSE);
}

char *mj_place_text(const MjRuleTable *table, MjTablePlace place) {
  if (!place.row || !place.column)
    return mj_place_title(table, place);
  const MjCell *cell = mj_place_cell(table, place);
  if (!cell)
    return g_strdup("");
  MjColumnKind kind = mj_place_column(table, place)->kind;
  if (kind == MJ_COLUMN_NUMBER)
    return g_strdup_printf("%d%s", cell->number, g_str_has_suffix(cell->text, "+") ? "+" : "");
  if (kind == MJ_COLUMN_FLAG)
    return g_strdup(cell->number ? _("Yes") : _("No"));
  if (kind == MJ_COLUMN_TEXT)
    return g_strdup(mj_place_column(table, place)->reads ? cell->text : mj_tr(cell->text));
  g_autoptr(GArray) choices = mj_place_choices(table, place);
  g_auto(GStrv) words = mj_words_split(cell->text);
  GString *text = g_string_new(NULL);
  for (guint i = 0; words[i]; i++)
    mj_append_part(text, ", ", find_choice(choices, words[i])->label);
  return g_string_free(text, FALSE);
}

char *mj_place_summary(const MjRuleTable *table, MjTablePlace place) {
  GString *summary = g_string_new(NULL);
  MJ_EACH (const MjColumn, column, mj_table_sheet(table, place.sheet)->columns) {
    place.column = column->id;
    const MjCell *cell = mj_place_cell(table, place);
    if (cell && column->kind == MJ_COLUMN_FLAG) {
      mj_append_part(summary, " · ", cell->number ? mj_tr(column->label) : NULL);
    } else if (cell) {
      g_autofree char *text = mj_place_text(table, place);
      g_autofree char *part = g_strdup_printf(_("%s: %s"), mj_tr(column->label), text);
      mj_append_part(summary, " · ", part);
    }
  }
  return g_string_free(summary, FALSE);
}
