/* The balance test's games and figures. */
#include "formats/mj-catalogue.h"
#include "opponent/mj-balance-figures.h"
#include "support/helpers.h"

#include <math.h>

static MjBalance *run(const MjScenario *scenario, const MjScenario *versus,
                      MjBalanceSettings settings) {
  g_autoptr(GError) error = NULL;
  MjBalance *balance = mj_balance_new(scenario, versus, &settings, &error);
  g_assert_no_error(error);
  mj_balance_run(balance, NULL, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpint(balance->n_played, ==, settings.games * balance->n_series);
  return balance;
}

static const MjBalanceSettings FEW = {{MJ_PLAYER_SIMPLE, MJ_PLAYER_RANDOM}, 4, 3, 1};

static void check_threads_change_nothing(MjPlayerKind first) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("auberoche", NULL);
  MjBalanceSettings alone = FEW;
  alone.players[0] = first;
  MjBalanceSettings threaded = alone;
  threaded.jobs = 3;
  g_autoptr(MjBalance) one = run(scenario, NULL, alone);
  g_autoptr(MjBalance) three = run(scenario, scenario, threaded);
  for (guint i = 0; i < 2; i++) {
    g_assert_cmpmem(one->series[0].results, FEW.games * sizeof(MjGameResult),
                    three->series[i].results, FEW.games * sizeof(MjGameResult));
    g_assert_cmpmem(one->series[0].falls, sizeof one->series[0].falls, three->series[i].falls,
                    sizeof one->series[0].falls);
  }
  g_assert_cmpfloat(mj_change_in_wins(three, 0).value, ==, 0);
}

static void test_threads_change_nothing(void) {
  check_threads_change_nothing(MJ_PLAYER_SIMPLE);
  check_threads_change_nothing(MJ_PLAYER_BEST); /* whose threads pool their odds */
}

static void test_a_game_opens_as_it_was_counted(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("auberoche", NULL);
  g_autoptr(MjBalance) balance =
      run(scenario, NULL, (MjBalanceSettings){{MJ_PLAYER_BEST, MJ_PLAYER_SIMPLE}, 2, 5});
  const MjSeries *series = &balance->series[0];
  int unplaced = 0;
  for (guint game = 0; game < 2; game++) {
    g_autoptr(MjBattle) battle = mj_balance_replay(balance, 0, game, NULL, NULL);
    const MjState *state = mj_battle_state(battle);
    const MjGameResult *result = &series->results[game];
    g_auto(MjVerdict) verdict = {0};
    g_assert_true(mj_battle_verdict(battle, &verdict));
    g_assert_true(verdict.winner ==
                  (result->winner == MJ_DRAWN ? NULL : state->sides->pdata[result->winner]));
    g_assert_cmpint(mj_turn(state), ==, result->measures[MJ_MEASURE_TURNS]);
    g_assert_cmpint(mj_units_lost(state->sides->pdata[1]), ==,
                    result->measures[MJ_MEASURE_LOSSES + 1]);
    unplaced += result->measures[MJ_MEASURE_LOSSES + 1];
  }
  g_assert_cmpint(unplaced, >, 0);
  for (int cell = 0; cell < MJ_FALL_ROWS * MJ_FALL_COLUMNS; cell++)
    unplaced -= series->falls[1][cell / MJ_FALL_COLUMNS][cell % MJ_FALL_COLUMNS];
  g_assert_cmpint(unplaced, ==, 0);
}

static void test_cancelling_stops_it(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("auberoche", NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBalance) balance =
      mj_balance_new(scenario, NULL, &(MjBalanceSettings){.games = MJ_MAX_GAMES}, NULL);
  g_cancellable_cancel(cancellable);
  g_assert_false(mj_balance_run(balance, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* 60 of 100 games go to the first side. With the change, it loses 5 of those and gains 15. */
static void test_margins_are_the_textbooks(void) {
  MjGameResult results[2][100] = {0};
  MjBalance balance = {
      {.games = 100},
      {{.results = results[0], .n_games = 100}, {.results = results[1], .n_games = 100}},
      2};
  for (int i = 0; i < 100; i++) {
    results[0][i] = (MjGameResult){i >= 60, .measures = {i + 1}};
    results[1][i] = (MjGameResult){i < 5 || i >= 75, .measures = {i + 1 + i % 2 * 2}};
  }
  MjEstimate share = mj_share_of_wins(&balance.series[0], 0);
  g_assert_cmpfloat_with_epsilon(share.value, 0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon(share.value - share.margin, 0.5020, 1e-4);
  g_assert_cmpfloat_with_epsilon(mj_share_of_wins(&balance.series[0], MJ_DRAWN).margin, 0.0370,
                                 1e-4);
  MjEstimate change = mj_change_in_wins(&balance, 0);
  g_assert_cmpfloat_with_epsilon(change.value, 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon(change.margin, 0.0860, 1e-4);
  MjEstimate longer = mj_change_in_mean(&balance, MJ_MEASURE_TURNS);
  g_assert_cmpfloat_with_epsilon(longer.value, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon(longer.margin, 0.1970, 1e-4);
  MjMeasureSpread spread = mj_spread_of(&balance.series[0], MJ_MEASURE_TURNS);
  g_assert_true(spread.least == 1 && spread.low == 11 && spread.high == 90 && spread.most == 100);
}

/* Brigade's break test is called for by fire, and its other modifiers need nobody to choose them.
 */
static void test_unused_rules_are_named(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("brigade", NULL);
  g_autoptr(MjBalance) balance = mj_balance_new(scenario, NULL, &FEW, NULL);
  g_autofree char *caveats = mj_balance_caveats(balance);
  assert_contains(caveats, "does not use: Charging.");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/balance/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func("/balance/a-game-opens-as-counted", test_a_game_opens_as_it_was_counted);
  g_test_add_func("/balance/cancelling", test_cancelling_stops_it);
  g_test_add_func("/balance/unused-rules", test_unused_rules_are_named);
  g_test_add_func("/balance/margins", test_margins_are_the_textbooks);
  return g_test_run();
}
