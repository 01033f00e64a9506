/* Times the odds in tests/rules/own-games/examples.txt, and prints a line for each: milliseconds,
 * the example and the order, between tabs. */
#include "support/helpers.h"

#include <stdlib.h>
#include <time.h>

enum { REPEATS = 9 };

static int compare_times(const void *a, const void *b) {
  return (*(const clock_t *)a > *(const clock_t *)b) - (*(const clock_t *)a < *(const clock_t *)b);
}

/* The median processor time, as the calculator asks for them. */
static double time_odds(MjBattle *battle, const char *line) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  clock_t times[REPEATS];
  for (int i = 0; i < REPEATS; i++) {
    g_autoptr(GError) error = NULL;
    clock_t start = clock();
    mj_odds_free(mj_battle_odds(battle, order, MJ_ODDS_QUICK, &error));
    times[i] = clock() - start;
    g_assert_no_error(error);
  }
  qsort(times, REPEATS, sizeof *times, compare_times);
  clock_t median = times[REPEATS / 2];
  return 1e3 * (double)median / CLOCKS_PER_SEC;
}

int main(void) {
  g_autofree char *path = test_source_path("tests/rules/own-games/examples.txt");
  g_autofree char *text = test_read(path);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(MjBattle) battle = NULL;
  const char *scenario = NULL;
  const char *example = NULL;
  for (char **line = lines; *line; line++) {
    if (**line == '@') {
      scenario = *line + strlen("@ ");
    } else if (**line == '=') {
      example = *line + strlen("= ");
      g_clear_object(&battle);
      battle = test_battle(scenario, 1);
    } else if (**line == '?') {
      g_auto(GStrv) halves = g_strsplit(*line + strlen("? odds "), " -> ", 2);
      g_print("%.3f\t%s\t%s\n", time_odds(battle, halves[0]), example, halves[0]);
    } else if (**line && **line != '#') {
      test_play(battle, *line);
    }
  }
  return 0;
}
