#include "rules/custom/language/mj-stage-kind.h"

#include "base/mj-text.h"
#include "table/mj-table-edit.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

/* Translators: these are clauses of a sentence, which commas join: "If Hits > 0, for the enemy,
 * throw 2 dice, needing Courage." */
const MjStageField mj_stage_lead_fields[] = {{"otherwise", .clause = N_("otherwise")},
                                             {"if", .clause = N_("if %s")},
                                             {"who", .clause = N_("for %s")},
                                             {0}};

/* clang-format off */
#define DIE   {"die", .clause = N_("using %s")}
#define NEEDS(is_required) \
              {"need", N_("needing %s"), .required = (is_required)}, \
              {"under", N_("or less"), .runs_on = TRUE}
#define NATURALS {"naturals", .clause = N_("where %s")}
#define USES(words) {"uses", words, .required = TRUE}, {"sum", .clause = N_("given %s")}

const MjStageKind mj_stage_kinds[] = {
  {"pool", MJ_STAGE_POOL, N_("Each die that makes the score succeeds. Its name stands for how many did."),
   .fields = {{"dice", N_("throw %s dice"), .required = TRUE, .singular = N_("throw %s die")},
              {"per", N_("for each of %s"), .runs_on = TRUE}, DIE, NEEDS(FALSE), NATURALS}},
  {"save", MJ_STAGE_SAVE, N_("A die for each hit taken. Its name stands for the hits that are not saved."),
   .fields = {{"dice", N_("throw to save %s"), .required = TRUE}, DIE, NEEDS(TRUE), NATURALS}},
  {"reroll", MJ_STAGE_REROLL, N_("Some dice of an earlier pool or save are thrown once more, and count as they fall."),
   .fields = {{"which", N_("re-roll %s"), .required = TRUE},
              {"stage", N_("in %s"), .required = TRUE, .runs_on = TRUE}}},
  {"total", MJ_STAGE_TOTAL, N_("The dice are added up. Its name stands for the total, and can be followed by “passed” or “failed”."),
   .fields = {{"dice", N_("throw the total of %s dice"), .usual = "1",
               .singular = N_("throw the total of %s die")}, DIE,
              {"plus", .clause = N_("adding %s")}, NEEDS(FALSE), {"whole", .clause = N_("as hits")}}},
  {"work", MJ_STAGE_WORK, N_("No dice are thrown. Its name stands for the answer."),
   .fields = {{"sum", N_("work out %s"), .required = TRUE}, {"quiet", .clause = N_("unannounced")}}},
  {"mark", MJ_STAGE_MARK, N_("Changes a counter. Its name stands for how much was marked."),
   .fields = {{"how", "%s", .usual = N_("mark")},
              {"amount", "%s", .usual = "1", .runs_on = TRUE},
              {"counter", N_("on %s"), .required = TRUE, .runs_on = TRUE},
              {"quiet", .clause = N_("unannounced")}}},
  {"result", MJ_STAGE_RESULT, N_("A named result, with its odds. Its name stands for whether it came about."),
   N_("the result is “%s”"),
   .fields = {{"says", .clause = N_("told as “%s”")}, {"good", .clause = N_("which is good news")},
              {"counter", .clause = N_("marking %s")}, {"amount", N_("by %s"), .runs_on = TRUE},
              {"fate", .clause = N_("leaving it %s")}, {"retreat", .clause = N_("falling back %s")},
              {"parts", .clause = N_("ending the fight")}, {"action", .clause = N_("saying “%s”")}}},
  {"read", MJ_STAGE_READ, N_("The unit suffers the highest line of the Results that the score reaches."),
   .fields = {{"sum", N_("read %s in the results"), .required = TRUE},
              {"doubled", .clause = N_("as doubled when %s")}}},
  {"tell", MJ_STAGE_TELL, N_("A line for the players. A sum in braces prints its figure."),
   .fields = {{"action", N_("say “%s”"), .required = TRUE}}},
  {"call", MJ_STAGE_CALL, N_("Goes through another calculator. Its name stands for that one’s last figure."),
   .fields = {USES(N_("use %s")), {"each", .clause = N_("for each weapon")}}},
  {"activate", MJ_STAGE_ACTIVATE, N_("Uses a calculator that may stop the order. The odds take it as passed."),
   .fields = {USES(N_("activate with %s"))}},
  {"again", MJ_STAGE_AGAIN, N_("Goes back to an earlier stage, for as long as its condition holds."),
   .fields = {{"stage", N_("go back to %s"), .required = TRUE},
              {"times", N_("at most %s times"), .usual = NULL}}},
  {"end", MJ_STAGE_END, N_("No later stage is gone through."),
   .fields = {{"ends", N_("end %s"), .usual = N_("this calculator")}}},
  {0}};
/* clang-format on */

const MjStageKind *mj_stage_kind_of(const MjRow *stage) {
  for (const MjStageKind *kind = mj_stage_kinds; kind->id; kind++)
    if (mj_cell_has(stage, COL_DOES, kind->id))
      return kind;
  return NULL;
}

GPtrArray *mj_stages_of(const MjRuleTable *table, const char *calculator) {
  GPtrArray *stages = g_ptr_array_new();
  MJ_EACH (MjRow, stage, mj_table_rows(table, MJ_SHEET_STAGES))
    if (mj_same(mj_cell_text(stage, COL_CALCULATOR), calculator))
      g_ptr_array_add(stages, stage);
  return stages;
}

static const MjColumn *column_of(const MjRuleTable *table, const char *id) {
  return mj_sheet_column(mj_table_sheet(table, MJ_SHEET_STAGES), id);
}

char *mj_stage_field_text(const MjRuleTable *table, const MjRow *stage, const MjStageField *field) {
  const MjColumn *column = column_of(table, field->column);
  const MjCell *cell = mj_row_cell(stage, field->column);
  if (!cell || (column->kind == MJ_COLUMN_FLAG && !cell->number))
    return NULL;
  const MjRow *die =
      column->reads == MJ_READS_DIE ? mj_table_row(table, MJ_ID(SHEET_DICE), cell->text) : NULL;
  if (column->kind != MJ_COLUMN_WORDS)
    return g_strdup(die ? mj_tr(die->label) : column->reads ? cell->text : mj_tr(cell->text));
  GString *text = g_string_new(NULL);
  g_auto(GStrv) words = mj_words_split(cell->text);
  for (guint i = 0; words[i]; i++) {
    const MjRow *row = mj_table_row(table, column->rows_of, words[i]);
    const char *label = row ? row->label : mj_column_word_label(column, words[i]);
    mj_append_part(text,
                   column->rows_of ? C_("between alternatives", " or ")
                                   : C_("between the last two of a list", " and "),
                   label ? mj_tr(label) : words[i]);
  }
  return g_string_free(text, FALSE);
}

/* A clause comes from a catalogue of messages, so it never reaches printf. */
static void append_clause(GString *out, const char *separator, const char *clause,
                          const char *text) {
  g_autoptr(GString) filled = g_string_new(mj_tr(clause));
  g_string_replace(filled, "%s", text, 1);
  mj_append_part(out, separator, filled->str);
}

const char *mj_stage_clause(const MjStageField *field, const char *text) {
  return field->singular && mj_same(text ? text : field->usual, "1") ? field->singular
                                                                     : field->clause;
}

static void append_fields(GString *out, const MjRuleTable *table, const MjRow *stage,
                          const MjStageField *fields) {
  for (const MjStageField *field = fields; field->column; field++) {
    g_autofree char *text = mj_stage_field_text(table, stage, field);
    if (text || field->usual || field->required)
      append_clause(out, field->runs_on ? " " : ", ", mj_stage_clause(field, text),
                    text           ? text
                    : field->usual ? mj_tr(field->usual)
                                   : "…");
  }
}

char *mj_stage_sentence(const MjRuleTable *table, const MjRow *stage) {
  const MjStageKind *kind = mj_stage_kind_of(stage);
  g_autoptr(GString) out = g_string_new(NULL);
  append_fields(out, table, stage, mj_stage_lead_fields);
  if (kind && kind->opening)
    append_clause(out, ", ", kind->opening, mj_tr(stage->label));
  if (kind)
    append_fields(out, table, stage, kind->fields);
  else
    mj_append_part(out, ", ", "…");
  char capital[8] = {0};
  g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(out->str)), capital);
  gboolean is_ended = g_str_has_suffix(out->str, "…") || g_str_has_suffix(out->str, ".”");
  return g_strconcat(capital, g_utf8_next_char(out->str), is_ended ? "" : ".", NULL);
}

static void add_choice(GArray *choices, const char *id, const char *label) {
  g_array_append_vals(choices, &(MjChoice){.id = id, .label = label}, 1);
}

GArray *mj_stage_choices(const MjRuleTable *table, const MjRow *stage, const char *column) {
  static const char *const DICE[] = {"d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100"};
  const MjStageKind *kind = mj_stage_kind_of(stage);
  const char *calculator = mj_cell_text(stage, COL_CALCULATOR);
  GArray *choices = mj_array_new(sizeof(MjChoice), NULL);
  if (mj_same(column, MJ_ID(COL_DIE))) {
    for (gsize i = 0; i < G_N_ELEMENTS(DICE); i++)
      add_choice(choices, DICE[i], DICE[i]);
    MJ_EACH (const MjRow, die, mj_table_rows(table, MJ_ID(SHEET_DICE)))
      add_choice(choices, die->id, die->label);
  } else if (mj_same(column, MJ_ID(COL_STAGE))) {
    g_autoptr(GPtrArray) stages = mj_stages_of(table, calculator);
    for (guint i = 0; i < stages->len && stages->pdata[i] != stage; i++) {
      const MjRow *earlier = stages->pdata[i];
      const MjStageKind *other = mj_stage_kind_of(earlier);
      if (!kind || kind->action != MJ_STAGE_REROLL || (other && other->action <= MJ_STAGE_SAVE))
        add_choice(choices, earlier->id, earlier->label);
    }
  } else {
    g_autoptr(GArray) all = mj_column_choices(table, column_of(table, column));
    MJ_EACH_IN (const MjChoice, choice, all)
      if (!mj_same(column, MJ_ID(COL_USES)) || !mj_same(choice->id, calculator))
        g_array_append_vals(choices, choice, 1);
  }
  return choices;
}

MjRow *mj_stage_add(MjRuleTable *table, const char *calculator, const char *label,
                    const char *const *cells, GError **error) {
  MjSheet *sheet = mj_table_sheet(table, MJ_SHEET_STAGES);
  guint place = sheet->rows->len;
  MJ_EACH (const MjRow, other, sheet->rows)
    if (mj_same(mj_cell_text(other, COL_CALCULATOR), calculator))
      place = other_index + 1;
  MjRow *stage = mj_sheet_new_row(sheet, label, error);
  gboolean done =
      stage && mj_row_set(stage, column_of(table, MJ_ID(COL_CALCULATOR)), calculator, error);
  for (; done && cells && *cells; cells += 2)
    done = !cells[1] || mj_row_set(stage, column_of(table, cells[0]), cells[1], error);
  if (done)
    mj_sheet_move_row(sheet, stage->id, place, NULL);
  else if (stage)
    mj_sheet_remove_row(sheet, stage->id, NULL);
  return done ? stage : NULL;
}

static gboolean lists(const MjStageField *fields, const char *column) {
  while (fields->column && !mj_same(fields->column, column))
    fields++;
  return fields->column != NULL;
}

gboolean mj_stage_kind_uses(const MjStageKind *kind, const char *column) {
  return mj_same(column, MJ_ID(COL_CALCULATOR)) || mj_same(column, MJ_ID(COL_DOES)) ||
         lists(mj_stage_lead_fields, column) || lists(kind->fields, column);
}

void mj_stage_set_kind(MjRuleTable *table, MjRow *stage, const MjStageKind *kind) {
  MJ_EACH (const MjColumn, column, mj_table_sheet(table, MJ_SHEET_STAGES)->columns)
    if (!mj_stage_kind_uses(kind, column->id))
      mj_row_set(stage, column, "", NULL);
  mj_row_set(stage, column_of(table, MJ_ID(COL_DOES)), kind->id, NULL);
}
