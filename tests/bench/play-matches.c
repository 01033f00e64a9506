/* Plays games between two of Montjoy's players, each taking each side in turn.
 *
 *   play-matches SCENARIO GAMES ONE OTHER [--replay] [--keep FOLDER] [--set OPTION=VALUE]...
 *   play-matches SCENARIO 1 ONE OTHER --bounds N
 *
 * It prints figures as NAME=NUMBER, for ONE. Times are processor time, in milliseconds a game. The
 * second form asks for each order as the window does, and gives the slowest of the first N bounds.
 */
#include "base/mj-platform.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-store.h"
#include "opponent/mj-game.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int wins[2][2]; /* by player, then by the side that it had */
  int draws, capped, turns, orders;
  double seconds, replay_seconds;
} Tally;

static void check(gboolean is_well, GError *const *error) {
  if (is_well)
    return;
  fprintf(stderr, "%s\n", *error ? (*error)->message : "play-matches SCENARIO GAMES ONE OTHER");
  exit(1);
}

static MjPlayerKind kind_named(const char *name) {
  int kind = 0;
  while (mj_player_kinds[kind].id && !mj_same(mj_player_kinds[kind].id, name))
    kind++;
  check(mj_player_kinds[kind].id != NULL, &(GError *){NULL});
  return (MjPlayerKind)kind;
}

static MjPlayer *player_for(const MjState *state, int side, MjPlayerKind kind) {
  return mj_player_new(kind, ((const MjPiece *)state->sides->pdata[side])->id, (guint64)side);
}

/* The time that the game's orders take when they are typed again, with the same dice. */
static double replay(const MjScenario *scenario, guint64 seed, const MjGame *game,
                     const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, seed, &error);
  double start = mj_thread_seconds();
  MJ_EACH (MjEntry, entry, game->entries)
    check(path ? mj_battle_replay(battle, MJ_RECORD_ENTRY, entry, &error)
               : mj_battle_play_line(battle, entry->order, NULL, &error),
          &error);
  double seconds = mj_thread_seconds() - start;
  g_autoptr(MjStore) store = path ? mj_store_new(battle, MJ_SYNC_AT_ONCE) : NULL;
  check(!store || mj_store_move(store, path, &error), &error);
  return seconds;
}

static void play(MjBattle *battle, int games, const MjPlayerKind kinds[2], const char *folder,
                 gboolean replays) {
  const MjState *start = mj_battle_state(battle);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) players = MJ_LIST_OF(mj_player_free);
  Tally tally = {0};
  for (int i = 0; i < 4; i++)
    g_ptr_array_add(players, player_for(start, i % 2 ^ i / 2, kinds[i % 2]));
  MjGameFlags flags = (folder ? MJ_GAME_KEEP | MJ_GAME_EXPLAIN : 0) | (replays ? MJ_GAME_KEEP : 0);
  for (int n = 0; n < games; n++) {
    MjPlayer **pair = (MjPlayer **)&players->pdata[n % 2 * 2];
    mj_player_set_seed(pair[0], 1000003U * (guint64)n + 1);
    mj_player_set_seed(pair[1], 1000003U * (guint64)n + 2);
    double before = mj_thread_seconds();
    g_autoptr(MjGame) game = mj_game_play(start, (guint64)n, pair, 0, flags, NULL, &error);
    check(game != NULL, &error);
    tally.seconds += mj_thread_seconds() - before;
    g_autofree char *path = folder ? g_strdup_printf("%s/%d.montjoy", folder, n) : NULL;
    if (game->entries)
      tally.replay_seconds += replay(mj_battle_scenario(battle), (guint64)n, game, path);
    if (game->winner)
      tally.wins[!mj_same(game->winner->id, mj_player_side(pair[0]))]
                [game->winner != game->state->sides->pdata[0]]++;
    tally.draws += !game->winner;
    tally.capped += game->reached_cap;
    tally.turns += game->turns;
    tally.orders += game->n_orders;
  }
  printf("won=%d+%d lost=%d+%d drawn=%d capped=%d turns=%.1f orders=%d ms=%.2f replay-ms=%.2f\n",
         tally.wins[0][0], tally.wins[0][1], tally.wins[1][1], tally.wins[1][0], tally.draws,
         tally.capped, (double)tally.turns / games, tally.orders / games,
         1000 * tally.seconds / games, 1000 * tally.replay_seconds / games);
}

static void time_bounds(MjBattle *battle, int bounds, const MjPlayerKind kinds[2]) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjPlayer) one = player_for(state, 0, kinds[0]);
  g_autoptr(MjPlayer) other = player_for(state, 1, kinds[1]);
  g_autoptr(GError) error = NULL;
  double slowest = 0;
  double spent = 0;
  mj_player_set_plan(one, MJ_PLAN_ATTACK);
  mj_player_set_plan(other, MJ_PLAN_ATTACK);
  while (mj_now(state) <= bounds && !mj_is_finished(state)) {
    int now = mj_now(state);
    int mover = mj_bound(state) == state->sides->pdata[1];
    g_autoptr(MjAdvice) advice = NULL;
    for (int i = 1; i >= 0 && !(advice && advice->order); i--) {
      double before = mj_thread_seconds();
      mj_advice_free(advice);
      advice = mj_player_advise(mover ^ i ? other : one, state, NULL, NULL);
      spent += advice->order ? mj_thread_seconds() - before : 0;
    }
    check(advice->order && mj_battle_play(battle, advice->order, NULL, &error), &error);
    slowest = MAX(slowest, spent);
    spent = mj_now(state) == now ? spent : 0;
  }
  printf("ms=%.1f\n", 1000 * slowest);
}

int main(int argc, char **argv) {
  g_autofree char *folder = NULL;
  g_auto(GStrv) settings = NULL;
  gboolean replays = FALSE;
  int bounds = 0;
  const GOptionEntry options[] = {{"keep", .arg = G_OPTION_ARG_FILENAME, .arg_data = &folder},
                                  {"replay", .arg = G_OPTION_ARG_NONE, .arg_data = &replays},
                                  {"bounds", .arg = G_OPTION_ARG_INT, .arg_data = &bounds},
                                  {"set", .arg = G_OPTION_ARG_STRING_ARRAY, .arg_data = &settings},
                                  {0}};
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_autoptr(GError) error = NULL;
  g_option_context_add_main_entries(context, options, NULL);
  check(g_option_context_parse(context, &argc, &argv, &error) && argc == 5, &error);
  g_autoptr(MjScenario) scenario = mj_scenario_load(argv[1], &error);
  check(scenario != NULL, &error);
  for (guint i = 0; settings && settings[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(settings[i], "=", 2);
    check(pair[0] && pair[1] && mj_scenario_set_option(scenario, pair[0], pair[1], &error), &error);
  }
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 0, &error);
  check(battle != NULL, &error);
  const MjPlayerKind kinds[] = {kind_named(argv[3]), kind_named(argv[4])};
  if (bounds)
    time_bounds(battle, bounds, kinds);
  else
    play(battle, MAX((int)g_ascii_strtoll(argv[2], NULL, 10), 1), kinds, folder, replays);
  return 0;
}
