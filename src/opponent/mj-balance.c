#include "opponent/mj-balance.h"

#include "campaign/mj-playable.h"
#include "engine/ground/mj-survey.h"
#include "engine/run/mj-sequence.h"

/* What the threads of one run share. */
typedef struct {
  MjBalance *balance;
  const MjGameKeeper *keeper;
  GCancellable *cancellable;
  MjSharedSums *sums[2][2]; /* by series and side */
  int next;                 /* counts the games of all series, which are taken in turn */
  int stopping;             /* a game has failed */
  GMutex lock;              /* over the rest, and the keeper */
  GError *error;
  int failed; /* the earliest game that did, so that the error does not depend on the threads */
} Run;

static void balance_clear(MjBalance *balance) {
  for (gsize i = 0; i < G_N_ELEMENTS(balance->series); i++) {
    g_clear_object(&balance->series[i].start);
    g_free(balance->series[i].results);
  }
}

MjBalance *mj_balance_ref(MjBalance *balance) {
  return g_atomic_rc_box_acquire(balance);
}

void mj_balance_unref(MjBalance *balance) {
  g_atomic_rc_box_release_full(balance, MJ_FREE_FUNC(balance_clear));
}

static const MjCounterSpec *score_of(const MjLoadedRules *rules) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (counter->on == MJ_PIECE_SIDE && counter->flags & MJ_COUNTER_SCORE)
      return counter;
  return NULL;
}

/* A table's count of users is not atomic, so whatever may change threads has a table to itself. */
static MjBattle *begin(const MjScenario *scenario, guint64 seed, MjEntry *opening, GError **error) {
  g_autoptr(MjScenario) own = mj_scenario_copy(scenario);
  mj_table_unref(own->table);
  own->table = mj_table_copy(scenario->table);
  const MjRuleSystem *system = mj_scenario_system(own);
  if (!own->field)
    mj_scenario_set_field(own, mj_usual_field(system, own->table));
  if (own->field)
    return mj_battle_new(system, own, seed, opening, error);
  mj_fail(error, MJ_ERROR_NONSENSE, _("These rules cannot be played on a field."));
  return NULL;
}

/* Where neither side has any, the rules may yet raise both armies; if not, the first game fails. */
static gboolean check_armies(const MjState *state, GError **error) {
  MJ_EACH (const MjPiece, side, state->sides)
    if (side->units->len == 0 && state->units->len > 0)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("The side “%s” has no units."),
                     mj_tr(mj_name(side)));
  return TRUE;
}

static gboolean add_series(MjBalance *balance, const MjScenario *scenario, GError **error) {
  MjSeries *series = &balance->series[balance->n_series++];
  if (scenario->campaign)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("A campaign’s balance cannot be tested. Test one of its battles."));
  if (!(series->start = begin(scenario, balance->settings.seed, NULL, error)) ||
      !check_armies(mj_battle_state(series->start), error))
    return FALSE;
  balance->has_usual_field |= !scenario->field;
  series->score = score_of(mj_battle_state(series->start)->rules);
  series->n_games = balance->settings.games;
  series->results = g_new0(MjGameResult, series->n_games);
  return TRUE;
}

MjBalance *mj_balance_new(const MjScenario *scenario, const MjScenario *versus,
                          const MjBalanceSettings *settings, GError **error) {
  g_return_val_if_fail(settings->games >= 1 && settings->games <= MJ_MAX_GAMES, NULL);
  g_autoptr(MjBalance) balance = g_atomic_rc_box_new0(MjBalance);
  balance->settings = *settings;
  if (!add_series(balance, scenario, error) || (versus && !add_series(balance, versus, error)))
    return NULL;
  return g_steal_pointer(&balance);
}

/* Streams 0 and 1 are the players', and 2 the dice's. Tests with neighbouring seeds share no game.
 */
static guint64 seed_of(const MjBalance *balance, guint game, guint stream) {
  return balance->settings.seed * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + (guint64)game * 3 +
         stream;
}

typedef struct {
  MjPlayer *of[2];
} Players;

static Players players_new(const MjBalance *balance, guint series) {
  Players players;
  const MjState *start = mj_battle_state(balance->series[MIN(series, balance->n_series - 1)].start);
  for (guint side = 0; side < 2; side++)
    players.of[side] = mj_player_new(balance->settings.players[side],
                                     ((const MjPiece *)start->sides->pdata[side])->id, 0);
  return players;
}

static void players_clear(Players *players) {
  mj_player_free(players->of[0]);
  mj_player_free(players->of[1]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Players, players_clear)

static MjGame *play(const MjBalance *balance, guint series, guint game, const Players *players,
                    MjGameFlags flags, GCancellable *cancellable, GError **error) {
  for (guint side = 0; side < 2; side++)
    mj_player_set_seed(players->of[side], seed_of(balance, game, side));
  return mj_game_play(mj_battle_state(balance->series[series].start), seed_of(balance, game, 2),
                      players->of, 0, flags, cancellable, error);
}

static MjBattle *battle_of(const MjBalance *balance, guint series, guint game, const MjGame *played,
                           GError **error) {
  MjBattle *start = balance->series[series].start;
  g_autoptr(MjEntry) opening = mj_entry_copy(mj_battle_stored_entry(start, 0));
  g_autoptr(MjBattle) battle =
      begin(mj_battle_scenario(start), seed_of(balance, game, 2), opening, error);
  for (guint i = 0; battle && i < played->entries->len; i++)
    if (!mj_battle_replay(battle, MJ_RECORD_ENTRY, played->entries->pdata[i], error))
      return NULL;
  return g_steal_pointer(&battle);
}

MjBattle *mj_balance_replay(MjBalance *balance, guint series, guint game, GCancellable *cancellable,
                            GError **error) {
  g_auto(Players) players = players_new(balance, series);
  g_autoptr(MjGame) played =
      play(balance, series, game, &players, MJ_GAME_KEEP | MJ_GAME_EXPLAIN, cancellable, error);
  return played ? battle_of(balance, series, game, played, error) : NULL;
}

static void count_fall(MjSeries *series, const MjField *field, guint side, const MjPiece *unit) {
  MjPlace place;
  if (!mj_is_lost(unit) || !mj_place_of(unit, &place))
    return;
  MjVec at = mj_point_of(place);
  int column = (int)CLAMP(at.x * MJ_FALL_COLUMNS / field->width, 0, MJ_FALL_COLUMNS - 1);
  int row = (int)CLAMP(at.y * MJ_FALL_ROWS / field->depth, 0, MJ_FALL_ROWS - 1);
  g_atomic_int_inc(&series->falls[side][row][column]);
}

static void record(MjSeries *series, guint game, const MjGame *played) {
  const MjState *state = played->state;
  MjGameResult *result = &series->results[game];
  *result = (MjGameResult){MJ_DRAWN, played->reached_cap, {played->turns}};
  MJ_EACH (const MjPiece, side, state->sides) {
    if (side == played->winner)
      result->winner = (int)side_index;
    result->measures[MJ_MEASURE_POINTS + side_index] =
        series->score ? mj_get(side, series->score->variable) : mj_objective_points(state, side);
    result->measures[MJ_MEASURE_LOSSES + side_index] = mj_units_lost(side);
    MJ_EACH (const MjPiece, unit, side->units)
      count_fall(series, state->rules->scenario->field, side_index, unit);
  }
}

static gboolean keep(Run *run, guint series, guint game, const MjGame *played, GError **error) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  g_autoptr(MjBattle) battle = battle_of(run->balance, series, game, played, error);
  return battle && run->keeper->keep(battle, series, game, run->keeper->folder, error);
}

/* Takes error. */
static void fail(Run *run, int number, GError *error) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  g_atomic_int_set(&run->stopping, TRUE);
  if (!run->error || number < run->failed) {
    g_clear_error(&run->error);
    run->error = g_steal_pointer(&error);
    run->failed = number;
  }
  g_clear_error(&error);
}

static void *work(void *data) {
  Run *run = data;
  MjBalance *balance = run->balance;
  MjGameFlags flags = run->keeper ? MJ_GAME_KEEP | MJ_GAME_EXPLAIN : 0;
  /* A player keeps its sums from game to game, and they hold for one variant only. */
  g_auto(Players) first = players_new(balance, 0);
  g_auto(Players) second = players_new(balance, 1);
  for (guint side = 0; side < 2; side++) {
    mj_player_share_sums(first.of[side], run->sums[0][side]);
    mj_player_share_sums(second.of[side], run->sums[1][side]);
  }
  while (!g_atomic_int_get(&run->stopping)) {
    int number = g_atomic_int_add(&run->next, 1);
    guint series = (guint)number % balance->n_series;
    guint game = (guint)number / balance->n_series;
    if (game >= balance->settings.games)
      break;
    GError *error = NULL;
    g_autoptr(MjGame) played =
        play(balance, series, game, series ? &second : &first, flags, run->cancellable, &error);
    if (played && (!run->keeper || keep(run, series, game, played, &error))) {
      record(&balance->series[series], game, played);
      g_atomic_int_inc(&balance->n_played);
      continue;
    }
    if (!played && number > 0) /* what stops the first is the scenario's fault, and not a game's */
      g_prefix_error(&error, _("Game %u: "), game + 1);
    fail(run, number, error);
  }
  return NULL;
}

gboolean mj_balance_run(MjBalance *balance, const MjGameKeeper *keeper, GCancellable *cancellable,
                        GError **error) {
  Run run = {balance, keeper, cancellable};
  guint jobs = balance->settings.jobs ? balance->settings.jobs : g_get_num_processors();
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  g_mutex_init(&run.lock);
  for (guint i = 0; i < 4; i++)
    run.sums[i / 2][i % 2] = mj_shared_sums_new();
  for (guint i = 1; i < MIN(jobs, balance->settings.games * balance->n_series); i++) {
    GThread *thread = g_thread_try_new("balance", work, &run, NULL);
    if (thread) /* fewer threads play the same games */
      g_ptr_array_add(threads, thread);
  }
  work(&run);
  MJ_EACH (GThread, thread, threads)
    g_thread_join(thread);
  for (guint i = 0; i < 4; i++)
    mj_shared_sums_free(run.sums[i / 2][i % 2]);
  g_mutex_clear(&run.lock);
  if (run.error)
    g_propagate_error(error, run.error);
  return !run.error;
}
