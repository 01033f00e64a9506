#include "rules/custom/language/mj-sum-help.h"

#include "rules/custom/language/mj-own-game.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

static void completion_clear(MjCompletion *completion) {
  g_free(completion->spelling);
}

/* Takes spelling. */
static void offer(GArray *names, char *spelling, MjNameKind kind, const char *help) {
  MjCompletion completion = {.kind = kind, .help = help};
  completion.spelling = spelling;
  g_array_append_val(names, completion);
}

static const char *help_for(const MjName *name) {
  static const char *const KINDS[] = {N_("An earlier stage"),
                                      N_("A modifier"),
                                      N_("A state"),
                                      N_("A counter"),
                                      N_("A figure"),
                                      N_("Whether it has this tag"),
                                      N_("How many it has of this weapon"),
                                      N_("Whether it is of this type"),
                                      N_("A look-up table")};
  return _(name->kind == MJ_NAME_WORD ? mj_sum_words[name->word].help : KINDS[name->kind]);
}

static void offer_faces(GArray *names, const char *owner, const MjName *name) {
  const MjDieKind *die = name->die;
  for (int i = 0; i < die->sides; i++) {
    const char *help = _("How many dice show this face");
    if (die->symbols[i] && (i == 0 || die->symbols[i] != die->symbols[i - 1]))
      offer(names, g_strdup_printf("%s%s in %s", owner, die->symbols[i], name->label), name->kind,
            help);
    else if (!die->symbols[i] && (i == 0 || i == die->sides - 1))
      offer(names, g_strdup_printf("%s%ds in %s", owner, die->faces[i], name->label), name->kind,
            help);
  }
}

static void offer_name(GArray *names, const MjScope *scope, const char *owner, const MjName *name) {
  gboolean is_hidden = mj_scope_find(scope, name->label) != name;
  if (name->kind == MJ_NAME_SYMBOL || (is_hidden && name->kind != MJ_NAME_FIGURE) ||
      (name->kind == MJ_NAME_STATE && !name->sum) ||
      (name->kind == MJ_NAME_LOOKUP && (*owner || !name->lookup)))
    return;
  offer(names,
        g_strconcat(owner, is_hidden ? "figure " : "", name->label, name->lookup ? "(" : "", NULL),
        name->kind, help_for(name));
  for (const MjKeyword *aspect = mj_sum_aspects; aspect->spelling; aspect++)
    if (name->aspects & 1U << aspect->meaning)
      offer(names, g_strconcat(owner, name->label, " ", aspect->spelling, NULL), name->kind,
            _(aspect->help));
  if (name->die)
    offer_faces(names, owner, name);
}

/* A copy of the table that stops short of the row, where later rows' names are not to be known. */
static MjRuleTable *cut_at(const MjRuleTable *table, const char *sheet, const char *row) {
  MjRuleTable *copy = mj_table_copy(table);
  MjSheet *cut = mj_table_sheet(copy, sheet);
  guint place = 0;
  if ((mj_same(sheet, MJ_SHEET_STAGES) || mj_same(sheet, MJ_ID(SHEET_STATES))) &&
      g_ptr_array_find(cut->rows, mj_sheet_row(cut, row), &place))
    g_ptr_array_set_size(cut->rows, (int)place);
  return copy;
}

GArray *mj_sum_names(const MjRuleTable *table, const char *sheet, const char *row) {
  GArray *names = mj_array_new(sizeof(MjCompletion), MJ_FREE_FUNC(completion_clear));
  g_autoptr(MjRuleTable) cut = cut_at(table, sheet, row);
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(cut, problems);
  gboolean is_stage = mj_same(sheet, MJ_SHEET_STAGES);
  const MjOwnCalculator *calculator = mj_own_calculator(
      game, is_stage ? mj_cell_text(mj_table_row(table, sheet, row), COL_CALCULATOR)
            : mj_same(sheet, MJ_ID(SHEET_CALCULATORS)) ? row
                                                       : NULL);
  const MjScope *scope = calculator && is_stage ? calculator->scope : game->scope;
  gboolean has_enemy =
      calculator ? mj_calculator_is_fight(calculator) || calculator->kind == MJ_CALCULATOR_PART
                 : !mj_words_have("states breaking", sheet);
  for (int theirs = 0; theirs <= has_enemy; theirs++) {
    if (scope != game->scope)
      MJ_EACH (const MjName, name, mj_scope_names(scope))
        offer_name(names, scope, theirs ? "their " : "", name);
    MJ_EACH (const MjName, name, mj_scope_names(game->scope))
      offer_name(names, scope, theirs ? "their " : "", name);
  }
  for (const MjKeyword *function = mj_sum_functions; function->spelling; function++)
    offer(names, g_strconcat(function->spelling, "(", NULL), MJ_NAME_FUNCTION, _(function->help));
  return names;
}

static gboolean begins_word(const char *text, const char *at) {
  return g_unichar_isalnum(g_utf8_get_char(at)) &&
         (at == text || !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at))));
}

static void keep_those_beginning(GArray *kept, const GArray *names, const char *start,
                                 const char *end) {
  g_autofree char *typed = mj_name_fold(start, end - start);
  g_autofree char *wanted = g_strconcat(typed, end[-1] == ' ' ? " " : "", NULL);
  MJ_EACH_IN (const MjCompletion, name, names) {
    g_autofree char *folded = mj_name_fold(name->spelling, -1);
    if (g_str_has_prefix(folded, wanted))
      offer(kept, g_strdup(name->spelling), name->kind, name->help);
  }
}

GArray *mj_sum_complete(const MjRuleTable *table, const char *sheet, const char *row,
                        const char *text, int cursor, int *from) {
  g_autoptr(GArray) names = mj_sum_names(table, sheet, row);
  GArray *kept = mj_array_new(sizeof(MjCompletion), MJ_FREE_FUNC(completion_clear));
  const char *end = text + cursor;
  for (const char *at = text; at < end && cursor <= 4 * MJ_MAX_SUM_LENGTH;
       at = g_utf8_next_char(at)) {
    if (begins_word(text, at))
      keep_those_beginning(kept, names, at, end);
    *from = (int)(at - text);
    if (kept->len)
      return kept;
  }
  *from = cursor;
  if (cursor && g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(end))))
    return kept;
  g_array_unref(kept);
  return g_steal_pointer(&names);
}

gboolean mj_sum_check(const MjRuleTable *table, const char *sheet, const char *row,
                      const char *column, const char *text, MjMistake *mistake) {
  g_autoptr(MjRuleTable) copy = mj_table_copy(table);
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(GError) error = NULL;
  if (!mj_row_set(mj_table_row(copy, sheet, row),
                  mj_sheet_column(mj_table_sheet(copy, sheet), column), text, &error)) {
    *mistake = (MjMistake){g_strdup(error->message), 0, 0};
    return FALSE;
  }
  mj_own_game_free(mj_own_game_new(copy, problems));
  MJ_EACH_IN (const MjProblem, problem, problems)
    if (mj_same(problem->sheet, sheet) && mj_same(problem->row, row) &&
        mj_same(problem->column, column)) {
      *mistake = (MjMistake){g_strdup(problem->message), problem->from, problem->to};
      return FALSE;
    }
  return TRUE;
}
