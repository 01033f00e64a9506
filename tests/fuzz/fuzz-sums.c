/* The language of own games. Each line is a sheet, a row, a column and a text, between spaces. */
#include "engine/state/mj-table-problems.h"
#include "formats/mj-catalogue.h"
#include "fuzz/fuzz.h"
#include "rules/custom/language/mj-stage-kind.h"
#include "rules/custom/language/mj-sum-help.h"
#include "rules/mj-registry.h"
#include "support/helpers.h"

enum { ODDS_BUDGET = 100, MOST_LINES = 40, ORDERS_PLAYED = 6 };

static gboolean is_in_text(const char *text, int place) {
  return place >= 0 && place <= (int)strlen(text) && g_utf8_validate(text, place, NULL);
}

static gboolean fill_in(MjRuleTable *table, const char *line) {
  g_auto(GStrv) parts = g_strsplit(line, " ", 4);
  if (g_strv_length(parts) < 4)
    return FALSE;
  MjRow *row = mj_table_row(table, parts[0], parts[1]);
  const MjColumn *column = mj_sheet_column(mj_table_sheet(table, parts[0]), parts[2]);
  return row && column && mj_row_set(row, column, parts[3], NULL);
}

/* Returns whether the table has none. */
static gboolean check_problems(const MjRuleTable *table) {
  g_autoptr(GArray) problems = mj_table_problems(table, mj_system_find(table->module));
  MJ_EACH_IN (const MjProblem, problem, problems) {
    const char *text =
        mj_row_text(mj_table_row(table, problem->sheet, problem->row), problem->column);
    g_assert_true(*problem->message && g_utf8_validate(problem->message, -1, NULL));
    if (!problem->to)
      continue;
    g_assert_true(problem->from <= problem->to && is_in_text(text, problem->from) &&
                  is_in_text(text, problem->to));
    int from = 0;
    if (problem_index == 0)
      g_array_unref(mj_sum_complete(table, problem->sheet, problem->row, text, problem->to, &from));
    g_assert_true(is_in_text(text, from));
  }
  return problems->len == 0;
}

static void check_odds(MjBattle *battle, const MjOrderSpec *spec) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjOrder) order = mj_order_new(spec);
  g_autoptr(GError) error = NULL;
  double total = 0;
  for (guint i = 0; spec->facts[i].flags & MJ_FACT_NAME; i++) {
    const MjPiece *unit = ((const MjPiece *)state->sides->pdata[i])->units->pdata[0];
    const MjPiece *piece = mj_fact_takes(&spec->facts[i], unit)         ? unit
                           : mj_fact_takes(&spec->facts[i], unit->side) ? unit->side
                                                                        : unit->command;
    mj_order_put(order, spec->facts[i].id, piece->id);
  }
  g_autoptr(MjOdds) odds = mj_battle_odds(battle, order, ODDS_BUDGET, &error);
  /* The odds must find just the dice that the rule asks for. */
  g_assert_true(odds || !strstr(error->message, "Too few dice"));
  for (guint i = 0; odds && i < odds->results->len; i++)
    total += g_array_index(odds->results, MjResult, i).chance;
  g_assert_cmpfloat_with_epsilon(total, odds ? 1 : 0, 1e-9);
  order->force = TRUE;
  mj_battle_play(battle, order, NULL, NULL);
}

gboolean fuzz_feed_sums(GBytes *input) {
  gsize size = 0;
  const char *data = g_bytes_get_data(input, &size);
  g_autofree char *text = g_strndup(data ? data : "", size);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(MjScenario) scenario = lines[0] ? mj_catalogue_scenario(lines[0], NULL) : NULL;
  if (!scenario || !mj_table_sheet(scenario->table, MJ_SHEET_STAGES) || scenario->campaign)
    return FALSE;
  for (guint i = 1; i <= MOST_LINES && lines[i]; i++)
    fill_in(scenario->table, lines[i]);
  gboolean is_sound = check_problems(scenario->table);
  MJ_EACH (const MjRow, stage, mj_table_rows(scenario->table, MJ_SHEET_STAGES))
    g_free(mj_stage_sentence(scenario->table, stage));
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  MJ_EACH (const MjOrderSpec, spec, mj_battle_state(battle)->rules->orders)
    if (spec->ways)
      check_odds(battle, spec);
  fuzz_play(battle, g_bytes_hash(input), ORDERS_PLAYED);
  g_free(test_board_text(mj_battle_state(battle)));
  return is_sound;
}
