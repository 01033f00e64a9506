/* The balance test: one scenario played many times, on several threads, and perhaps a variant of it
 * on the same seeds. What it finds depends on its settings alone, and not on the threads. */
#pragma once

#include "opponent/mj-game.h"

enum {
  MJ_USUAL_GAMES = 200,
  MJ_MAX_GAMES = 1000000,
  MJ_MAX_JOBS = 256,
  MJ_DRAWN = 2, /* as a winner, after the two sides' places */
  /* The field is counted in cells, from the south-west. Both are multiples of three. */
  MJ_FALL_COLUMNS = 36,
  MJ_FALL_ROWS = 24,
};

typedef struct {
  MjPlayerKind players[2]; /* in the order of the sides */
  guint games;
  guint64 seed;
  guint jobs; /* 0 for one to each core */
} MjBalanceSettings;

/* What is measured in each game. The second side's figure follows the first's. */
typedef enum {
  MJ_MEASURE_TURNS,
  MJ_MEASURE_POINTS,
  MJ_MEASURE_LOSSES = MJ_MEASURE_POINTS + 2,
  MJ_N_MEASURES = MJ_MEASURE_LOSSES + 2,
} MjMeasure;

typedef struct {
  int winner; /* a side's place, or MJ_DRAWN */
  gboolean reached_cap;
  int measures[MJ_N_MEASURES];
} MjGameResult;

/* All the games of one variant. */
typedef struct {
  MjBattle *start;
  const MjCounterSpec *score; /* what its points are; NULL where objectives' are all there are */
  MjGameResult *results;      /* by game, from 0 */
  guint n_games;
  int falls[2][MJ_FALL_ROWS][MJ_FALL_COLUMNS]; /* units lost, by side */
} MjSeries;

typedef struct {
  MjBalanceSettings settings;
  MjSeries series[2];
  guint n_series;
  gboolean has_usual_field; /* the scenario had none */
  int n_played;             /* read it with g_atomic_int_get() while the games go on */
} MjBalance;

/* versus may be NULL. It shares nothing with either, so it may be handed to another thread. */
MjBalance *mj_balance_new(const MjScenario *scenario, const MjScenario *versus,
                          const MjBalanceSettings *settings, GError **error);
MjBalance *mj_balance_ref(MjBalance *balance);
void mj_balance_unref(MjBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjBalance, mj_balance_unref)

/* Is given each finished game, by one thread at a time and in no set order. */
typedef struct {
  gboolean (*keep)(MjBattle *battle, guint series, guint game, const char *folder, GError **error);
  const char *folder;
} MjGameKeeper;

/* Plays all the games, once. keeper and cancellable may be NULL. */
gboolean mj_balance_run(MjBalance *balance, const MjGameKeeper *keeper, GCancellable *cancellable,
                        GError **error);

/* One of the games again, as a battle with a reason for each order. One thread at a time. */
MjBattle *mj_balance_replay(MjBalance *balance, guint series, guint game, GCancellable *cancellable,
                            GError **error);
