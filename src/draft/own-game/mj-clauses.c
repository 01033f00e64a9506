#include "draft/own-game/mj-clauses.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-stage-kind.h"

#include <string.h>

typedef struct {
  MjRulesDocument *rules;
  const MjRow *stage;
  GHashTable *asked;
  GArray *clauses;
  int last_shown; /* or -1 */
} Sentence;

static void clause_clear(MjClause *clause) {
  g_free(clause->before);
  g_free(clause->after);
}

static void append_mark(MjClause *clause, const char *mark) {
  char **words = clause->column && !clause->is_flag ? &clause->after : &clause->before;
  g_autofree char *old = *words;
  *words = g_strconcat(old, clause->is_flag ? "" : mark, NULL);
}

static void capitalise(char **words) {
  g_autofree char *old = *words;
  char capital[8] = {0};
  g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(old)), capital);
  *words = g_strconcat(capital, *old ? g_utf8_next_char(old) : "", NULL);
}

static void add_clause(Sentence *sentence, MjClause clause, gboolean runs_on) {
  if (clause.is_shown && sentence->last_shown < 0)
    capitalise(&clause.before);
  else if (clause.is_shown && !runs_on)
    append_mark(&g_array_index(sentence->clauses, MjClause, sentence->last_shown), ",");
  if (clause.is_shown)
    sentence->last_shown = (int)sentence->clauses->len;
  g_array_append_val(sentence->clauses, clause);
}

static void add_field(Sentence *sentence, const MjStageField *field) {
  const MjRuleTable *table = mj_rules_document_table(sentence->rules);
  MjTablePlace place = {MJ_SHEET_STAGES, sentence->stage->id, g_intern_string(field->column)};
  g_autofree char *text = mj_stage_field_text(table, sentence->stage, field);
  const char *words = mj_tr(mj_stage_clause(field, text));
  const char *gap = strstr(words, "%s");
  MjClause clause = {place.column,
                     g_strstrip(gap ? g_strndup(words, gap - words) : g_strdup(words)),
                     g_strstrip(g_strdup(gap ? gap + 2 : "")), mj_tr(field->usual),
                     mj_place_column(table, place)->kind == MJ_COLUMN_FLAG};
  clause.is_shown = text || field->required || field->usual ||
                    g_hash_table_contains(sentence->asked, place.column) ||
                    mj_rules_document_problem_at(sentence->rules, place);
  /* A cell must not vanish when it is emptied in order to be typed again. */
  if (clause.is_shown && !clause.is_flag)
    g_hash_table_add(sentence->asked, (char *)place.column);
  add_clause(sentence, clause, field->runs_on);
}

GArray *mj_stage_clauses(MjRulesDocument *rules, const char *stage, GHashTable *asked) {
  Sentence sentence = {rules, mj_table_row(mj_rules_document_table(rules), MJ_SHEET_STAGES, stage),
                       asked, mj_array_new(sizeof(MjClause), MJ_FREE_FUNC(clause_clear)), -1};
  const MjStageKind *kind = mj_stage_kind_of(sentence.stage);
  for (const MjStageField *field = mj_stage_lead_fields; field->column; field++)
    add_field(&sentence, field);
  if (kind && kind->opening) {
    GString *words = g_string_new(mj_tr(kind->opening));
    g_string_replace(words, "%s", mj_tr(sentence.stage->label), 1);
    add_clause(&sentence,
               (MjClause){NULL, g_string_free(words, FALSE), g_strdup(""), .is_shown = TRUE},
               FALSE);
  }
  for (const MjStageField *field = kind ? kind->fields : NULL; field && field->column; field++)
    add_field(&sentence, field);
  return sentence.clauses;
}
