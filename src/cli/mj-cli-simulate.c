/* "simulate". */
#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "cli/mj-cli-army.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "opponent/mj-balance-figures.h"

#include <errno.h>
#include <stdio.h>

enum { FORMAT_TEXT, FORMAT_CSV };
static const MjChoice FORMATS[] = {[FORMAT_TEXT] = {"text"}, [FORMAT_CSV] = {"csv"}, {0}};

typedef struct {
  char *source, *rules, *versus_rules, *games, *seed, *jobs, *keep, *format;
  GStrv armies, settings, versus, players;
  MjCliListOptions list;
} Arguments;

static void arguments_clear(Arguments *given) {
  char *const texts[] = {given->source, given->rules, given->versus_rules, given->games,
                         given->seed,   given->jobs,  given->keep,         given->format};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  g_strfreev(given->armies);
  g_strfreev(given->settings);
  g_strfreev(given->versus);
  g_strfreev(given->players);
  mj_cli_list_options_clear(&given->list);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static gboolean read_count(const char *option, const char *text, guint most, guint *count,
                           GError **error) {
  guint64 value = *count;
  if (text && !g_ascii_string_to_unsigned(text, 10, 1, most, &value, NULL))
    return mj_cli_usage(error, _("%s takes a whole number from 1 to %u, not “%s”."), option, most,
                        text);
  *count = (guint)value;
  return TRUE;
}

static gboolean read_player(const MjScenario *scenario, const char *text, MjPlayerKind players[2],
                            GError **error) {
  g_auto(GStrv) pair = g_strsplit(text, "=", 2);
  const char *ids[2] = {0};
  guint n_sides = 0;
  int kind = 0;
  if (!pair[0] || !pair[1])
    return mj_cli_usage(error, _("--player takes SIDE=random, SIDE=simple or SIDE=best."));
  if (!mj_cli_choose("--player", pair[1], mj_player_kinds, &kind, error))
    return FALSE;
  MJ_EACH (const MjPiece, side, scenario->pieces) {
    if (side->kind != MJ_PIECE_SIDE || n_sides == 2)
      continue;
    if (mj_same(side->id, pair[0])) {
      players[n_sides] = (MjPlayerKind)kind;
      return TRUE;
    }
    ids[n_sides++] = side->id;
  }
  return mj_fail(error, MJ_ERROR_NONSENSE, _("There is no side “%s”. The sides are %s and %s."),
                 pair[0], ids[0], ids[1]);
}

static MjScenario *make_versus(const MjScenario *scenario, const Arguments *given, GError **error) {
  g_autoptr(MjRuleTable) table = given->versus_rules ? mj_table_load(given->versus_rules, error)
                                                     : mj_table_ref(scenario->table);
  g_autoptr(MjScenario) versus = table ? mj_scenario_with_table(scenario, table, error) : NULL;
  return versus && mj_cli_set_options(versus, given->versus, error) ? g_steal_pointer(&versus)
                                                                    : NULL;
}

static MjBalance *make_balance(const Arguments *given, GError **error) {
  MjBalanceSettings settings = {{MJ_PLAYER_BEST, MJ_PLAYER_BEST}, MJ_USUAL_GAMES, 1};
  if (!read_count("--games", given->games, MJ_MAX_GAMES, &settings.games, error) ||
      !read_count("--jobs", given->jobs, MJ_MAX_JOBS, &settings.jobs, error) ||
      !mj_cli_read_seed(given->seed, &settings.seed, error))
    return NULL;
  g_autoptr(MjScenario) scenario =
      mj_cli_load_scenario(given->source, given->rules, given->armies, &given->list, error);
  if (!scenario || !mj_cli_set_options(scenario, given->settings, error))
    return NULL;
  for (guint i = 0; given->players && given->players[i]; i++)
    if (!read_player(scenario, given->players[i], settings.players, error))
      return NULL;
  gboolean compares = given->versus || given->versus_rules;
  g_autoptr(MjScenario) versus = compares ? make_versus(scenario, given, error) : NULL;
  return compares && !versus ? NULL : mj_balance_new(scenario, versus, &settings, error);
}

static gboolean keep_game(MjBattle *battle, guint series, guint game, const char *folder,
                          GError **error) {
  g_autofree char *name =
      g_strdup_printf("game-%04u%s.%s", game + 1, series ? "-versus" : "", MJ_BATTLE_EXTENSION);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return mj_fail_to_write(error, folder, errno);
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  return mj_store_move(store, path, error);
}

/* The count of games on a terminal, until the queue has something in it. */
typedef struct {
  MjBalance *balance;
  GAsyncQueue *done;
} Progress;

static void *show_progress(void *data) {
  const Progress *progress = data;
  const MjBalance *balance = progress->balance;
  while (!g_async_queue_timeout_pop(progress->done, G_USEC_PER_SEC / 4))
    (void)fprintf(stderr, "\r%d/%u", g_atomic_int_get(&progress->balance->n_played),
                  balance->settings.games * balance->n_series);
  (void)fprintf(stderr, "\r%16s\r", "");
  return NULL;
}

static gboolean run(MjBalance *balance, const char *folder, GError **error) {
  g_autoptr(GAsyncQueue) done = g_async_queue_new();
  Progress progress = {balance, done};
  GThread *shower = mj_fd_is_terminal(MJ_FD_STDERR)
                        ? g_thread_try_new("progress", show_progress, &progress, NULL)
                        : NULL;
  const MjGameKeeper keeper = {keep_game, folder};
  gboolean played = mj_balance_run(balance, folder ? &keeper : NULL, NULL, error);
  g_async_queue_push(done, balance);
  if (shower)
    g_thread_join(shower);
  return played;
}

static const char *side_id(const MjSeries *series, guint side) {
  return ((const MjPiece *)mj_battle_state(series->start)->sides->pdata[side])->id;
}

static void print_csv(const MjBalance *balance) {
  const char *first = side_id(balance->series, 0);
  const char *second = side_id(balance->series, 1);
  mj_cli_print("game");
  for (guint i = 0; i < balance->n_series; i++) {
    const char *of = i ? "versus_" : "";
    mj_cli_print(",%swinner,%sturns,%scapped,%s%s_points,%s%s_points,%s%s_lost,%s%s_lost", of, of,
                 of, of, first, of, second, of, first, of, second);
  }
  mj_cli_print("\n");
  for (guint game = 0; game < balance->settings.games; game++) {
    mj_cli_print("%u", game + 1);
    for (guint i = 0; i < balance->n_series; i++) {
      const MjGameResult *result = &balance->series[i].results[game];
      mj_cli_print(",%s,%d,%s",
                   result->winner == MJ_DRAWN ? "draw" : side_id(balance->series, result->winner),
                   result->measures[MJ_MEASURE_TURNS], result->reached_cap ? "yes" : "no");
      for (MjMeasure measure = MJ_MEASURE_POINTS; measure < MJ_N_MEASURES; measure++)
        mj_cli_print(",%d", result->measures[measure]);
    }
    mj_cli_print("\n");
  }
}

/* Takes both. */
static void print_pair(char *label, char *figures) {
  g_autofree char *line = g_strdup_printf(_("%s: %s"), label, figures);
  mj_cli_print_indented(line);
  g_free(label);
  g_free(figures);
}

static void print_falls(const MjSeries *series, guint side) {
  mj_cli_print(_("Where the %s side’s units fell, with north at the top:\n"),
               mj_series_side(series, side));
  for (int row = 2; row >= 0; row--) {
    for (int column = 0; column < 3; column++)
      mj_cli_print("%7.0f%%", 100 * mj_share_of_falls(series, side, column, row));
    mj_cli_print("\n");
  }
}

static void print_series(const MjSeries *series) {
  g_autofree char *verdict = mj_series_verdict(series);
  g_autofree char *cap = mj_series_cap_note(series);
  mj_cli_print("%s\n", verdict);
  for (int winner = 0; winner <= MJ_DRAWN; winner++)
    print_pair(mj_winner_label(series, winner), mj_share_text(mj_share_of_wins(series, winner)));
  mj_cli_print("%s\n", cap);
  for (MjMeasure measure = 0; measure < MJ_N_MEASURES; measure++)
    if (mj_has_measure(series, measure))
      print_pair(mj_measure_label(series, measure), mj_spread_text(mj_spread_of(series, measure)));
  print_falls(series, 0);
  print_falls(series, 1);
}

static void print_change(const MjBalance *balance) {
  g_autofree char *verdict = mj_change_verdict(balance);
  mj_cli_print("\n%s\n%s\n", _("The difference, on the same seeds"), verdict);
  for (int winner = 0; winner <= MJ_DRAWN; winner++)
    print_pair(mj_winner_label(balance->series, winner),
               mj_change_text(mj_change_in_wins(balance, winner), TRUE));
  for (MjMeasure measure = 0; measure < MJ_N_MEASURES; measure++)
    if (mj_has_measure(balance->series, measure))
      print_pair(mj_measure_label(balance->series, measure),
                 mj_change_text(mj_change_in_mean(balance, measure), FALSE));
}

static void print_text(const MjBalance *balance) {
  g_autofree char *caveats = mj_balance_caveats(balance);
  guint games = balance->settings.games;
  mj_cli_print(ngettext("%s: %u game\n", "%s: %u games\n", games),
               mj_tr(mj_battle_scenario(balance->series[0].start)->title), games);
  print_series(&balance->series[0]);
  if (balance->n_series > 1) {
    g_autofree char *difference = mj_balance_difference(balance);
    mj_cli_print("\n%s\n", difference);
    print_series(&balance->series[1]);
    print_change(balance);
  }
  mj_cli_print("\n%s\n", caveats);
}

gboolean mj_cli_simulate(GStrv *argv, GError **error) {
  g_auto(Arguments) given = {0};
  const GOptionEntry options[] = {
      {"scenario", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.source},
      {"rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.rules},
      {"army", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &given.armies},
      MJ_CLI_LIST_OPTIONS(given.list),
      {"set", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &given.settings},
      {"versus", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &given.versus},
      {"versus-rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.versus_rules},
      {"games", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.games},
      {"seed", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.seed},
      {"jobs", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.jobs},
      {"player", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &given.players},
      {"keep", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.keep},
      {"format", .arg = G_OPTION_ARG_FILENAME, .arg_data = &given.format},
      {0},
  };
  int format = FORMAT_TEXT;
  if (!mj_cli_parse(argv, options, 0, 0, error) ||
      !mj_cli_choose("--format", given.format, FORMATS, &format, error))
    return FALSE;
  g_autoptr(MjBalance) balance = make_balance(&given, error);
  if (!balance || !run(balance, given.keep, error))
    return FALSE;
  (format == FORMAT_CSV ? print_csv : print_text)(balance);
  return TRUE;
}
