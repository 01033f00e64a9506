/* One whole game between two of Montjoy's players. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "opponent/mj-player.h"

typedef enum {
  MJ_GAME_KEEP = 1 << 0,    /* keeps its entries */
  MJ_GAME_EXPLAIN = 1 << 1, /* each with its words and its reason as its remark, which is slower */
} MjGameFlags;

typedef struct {
  MjState *state;        /* as it ended; mj_place_of() gives where each lost unit fell */
  const MjPiece *winner; /* a side of that state, or NULL for a draw */
  int turns;
  int n_orders;
  gboolean reached_cap; /* it was ended there, and judged by its rules as it stood */
  GPtrArray *entries;   /* MjEntry, if they were kept; or NULL */
} MjGame;

void mj_game_free(MjGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjGame, mj_game_free)

/* The turn after which a game is stopped: its own last, or a cap for one that has none. */
int mj_turn_cap(const MjLoadedRules *rules);

/* Plays on from start, on a copy whose dice come from seed, so any number of threads may share one
 * start. Each has two players of its own, one for each side, in either order. A turn_cap of 0 is
 * mj_turn_cap(). It fails if it is cancelled, if there is no field in play or a side has no units,
 * and with the order and the cause if the game cannot go on. */
MjGame *mj_game_play(const MjState *start, guint64 seed, MjPlayer *const players[2], int turn_cap,
                     MjGameFlags flags, GCancellable *cancellable, GError **error);

/* The same with a battle's own dice, adding the explained entries to its log. */
gboolean mj_game_play_battle(MjBattle *battle, MjPlayer *const players[2], int turn_cap,
                             GCancellable *cancellable, GError **error);
