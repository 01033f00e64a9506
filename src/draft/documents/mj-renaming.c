#include "draft/documents/mj-renaming.h"

#include "rules/custom/language/mj-own-game.h"
#include "table/mj-table-edit.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

/* Where sums name one row or column. */
typedef struct {
  const MjRow *row;
  const char *column;
  GHashTable *spans; /* from the start of each mention, within a cell's text, to its end */
} Mentions;

static gboolean spells(const char *from, const char *to, const char *name) {
  g_autofree char *found = mj_name_fold(from, to - from);
  g_autofree char *wanted = mj_name_fold(name, -1);
  return g_str_equal(found, wanted);
}

static gboolean is_within_word(const MjSum *sum, const char *at) {
  return at > sum->text && at < sum->text + sum->length && g_unichar_isalnum(g_utf8_get_char(at)) &&
         g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)));
}

/* A name's part of a sum may have words round it, as "6s in Hits" has. */
static void note_mention(Mentions *mentions, const MjSum *sum) {
  const char *limit = sum->text + sum->length;
  for (const char *from = sum->text; from < limit; from = g_utf8_next_char(from)) {
    if (is_within_word(sum, from) || *from == ' ')
      continue;
    for (const char *to = limit; to > from; to = g_utf8_prev_char(to))
      if (!is_within_word(sum, to) && to[-1] != ' ' &&
          (spells(from, to, sum->name->label) || spells(from, to, sum->name->id))) {
        g_hash_table_insert(mentions->spans, (char *)from, (char *)to);
        return;
      }
  }
}

static void search_sum(Mentions *mentions, const MjSum *sum) {
  if (!sum)
    return;
  const MjName *name = sum->name;
  if (name && (name->kind == MJ_NAME_FIGURE
                   ? mj_same(name->id, mentions->column)
                   : name->row && name->row == mentions->row && name->kind != MJ_NAME_SYMBOL))
    note_mention(mentions, sum);
  for (gsize i = 0; i < G_N_ELEMENTS(sum->parts); i++)
    search_sum(mentions, sum->parts[i]);
}

static void search_stages(Mentions *mentions, const GPtrArray *stages) {
  MJ_EACH (const MjStage, stage, stages) {
    const MjSum *sums[] = {stage->condition, stage->dice,    stage->plus,  stage->need,
                           stage->sum,       stage->doubled, stage->amount};
    for (gsize i = 0; i < G_N_ELEMENTS(sums); i++)
      search_sum(mentions, sums[i]);
    MJ_EACH (const MjSum, sum, stage->quoted)
      search_sum(mentions, sum);
  }
}

static GHashTable *find_mentions(const MjRuleTable *table, MjTablePlace place) {
  Mentions mentions = {mj_table_row(table, place.sheet, place.row), place.column,
                       g_hash_table_new(NULL, NULL)};
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(table, problems);
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators) {
    search_sum(&mentions, calculator->condition);
    search_stages(&mentions, calculator->stages);
  }
  search_stages(&mentions, game->results);
  MJ_EACH (const MjModifier, modifier, game->modifiers)
    search_sum(&mentions, modifier->condition);
  MJ_EACH (const MjName, state, game->states)
    search_sum(&mentions, state->sum);
  search_sum(&mentions, game->command_breaks);
  search_sum(&mentions, game->side_breaks);
  return mentions.spans;
}

static char *reword(const char *text, GHashTable *spans, const char *name) {
  GString *out = g_string_new(NULL);
  while (*text) {
    const char *end = g_hash_table_lookup(spans, text);
    g_string_append_len(out, end ? name : text, end ? -1 : 1);
    text = end ? end : text + 1;
  }
  return g_string_free(out, FALSE);
}

/* The spans are in the source, of which the target is a copy. */
static void reword_all(MjRuleTable *target, const MjRuleTable *source, GHashTable *spans,
                       const char *name) {
  MJ_EACH (const MjSheet, sheet, source->sheets)
    MJ_EACH (const MjRow, row, sheet->rows)
      MJ_EACH_IN (const MjCell, cell, row->cells) {
        g_autofree char *text = reword(cell->text, spans, name);
        const MjSheet *copy = target->sheets->pdata[sheet_index];
        if (!g_str_equal(text, cell->text))
          mj_row_set(copy->rows->pdata[row_index], mj_sheet_column(copy, cell->column), text, NULL);
      }
}

static gboolean shares_its_name(const MjRuleTable *table, MjTablePlace place) {
  if (!mj_same(place.sheet, MJ_SHEET_STAGES))
    return FALSE;
  const MjRow *stage = mj_table_row(table, place.sheet, place.row);
  g_autoptr(GPtrArray) stages = mj_stages_of(table, mj_cell_text(stage, COL_CALCULATOR));
  MJ_EACH (const MjRow, other, stages)
    if (other != stage && spells(other->label, strchr(other->label, '\0'), stage->label))
      return TRUE;
  return FALSE;
}

static gboolean relabel(MjRuleTable *table, MjTablePlace place, const char *name, GError **error) {
  const MjSheet *sheet = mj_table_sheet(table, place.sheet);
  return place.row ? mj_row_rename(mj_sheet_row(sheet, place.row), name, error)
                   : mj_column_rename(mj_sheet_column(sheet, place.column), name, error);
}

gboolean mj_place_rename(MjRuleTable *table, MjTablePlace place, const char *name, GError **error) {
  if (!mj_table_sheet(table, MJ_SHEET_STAGES) || shares_its_name(table, place))
    return relabel(table, place, name, error);
  g_autoptr(MjRuleTable) before = mj_table_copy(table);
  if (!relabel(table, place, name, error))
    return FALSE;
  g_autoptr(GHashTable) spans = find_mentions(before, place);
  if (g_hash_table_size(spans) == 0)
    return TRUE;
  g_autofree char *tidy = g_strstrip(g_strdup(name));
  g_autoptr(MjRuleTable) trial = mj_table_copy(table);
  reword_all(trial, before, spans, tidy);
  g_autoptr(GHashTable) kept = find_mentions(trial, place);
  if (g_hash_table_size(kept) >= g_hash_table_size(spans))
    reword_all(table, before, spans, tidy);
  return TRUE;
}
