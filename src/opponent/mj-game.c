#include "opponent/mj-game.h"

#include "opponent/opponent-private.h"

enum { USUAL_TURN_CAP = 40, ORDERS_A_UNIT = 12, ORDERS_A_BOUND = 100 };

/* A game in progress. Each view follows the state, entry by entry. */
typedef struct {
  MjGame *game;
  MjPlayer *players[2]; /* in the order of the sides */
  MjState *views[2];
  MjGameFlags flags;
  GCancellable *cancellable;
} Match;

static void match_clear(Match *match) {
  mj_game_free(match->game);
  mj_state_free(match->views[0]);
  mj_state_free(match->views[1]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Match, match_clear)

void mj_game_free(MjGame *game) {
  if (!game)
    return;
  mj_state_free(game->state);
  g_clear_pointer(&game->entries, g_ptr_array_unref);
  g_free(game);
}

int mj_turn_cap(const MjLoadedRules *rules) {
  int cap = mj_system_tactics(rules->system)->turn_cap;
  if (rules->last_turn)
    return rules->last_turn;
  return cap ? cap : USUAL_TURN_CAP;
}

static MjTrial *try_order(Match *match, const MjOrder *order, GError **error) {
  g_autoptr(MjTrial) trial = mj_try_in(match->game->state, order, MJ_TRY_WHOLE);
  if (mj_trial_check(trial, FALSE, error))
    return g_steal_pointer(&trial);
  g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
  g_prefix_error(error, "%s: ", spelt);
  return NULL;
}

static gboolean apply(Match *match, MjEntry *entry, GError **error) {
  match->game->n_orders++;
  if (match->game->entries)
    g_ptr_array_add(match->game->entries, mj_entry_ref(entry));
  return mj_state_apply_entry(match->game->state, entry, error) &&
         mj_state_apply_entry(match->views[0], entry, error) &&
         mj_state_apply_entry(match->views[1], entry, error);
}

static gboolean end_game(Match *match, GError **error) {
  const MjState *state = match->game->state;
  g_autoptr(MjOrder) order = mj_order_new(mj_rules_order(state->rules, "end"));
  mj_suggest_facts(state, order);
  g_autoptr(MjTrial) trial = try_order(match, order, error);
  return trial && apply(match, trial->entry, error);
}

static gboolean is_decided(const MjState *state) {
  const MjTactics *tactics = mj_system_tactics(state->rules->system);
  MJ_EACH (const MjPiece, side, state->sides)
    if (side->units->len && !mj_units_left(side))
      return TRUE;
  return tactics->is_decided && tactics->is_decided(state);
}

static gboolean passes_turn(const MjEntry *entry, int turn) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_TURN) && change->to.number > turn)
      return TRUE;
  return FALSE;
}

/* The side whose bound it is not is asked first, since it only ever interrupts. */
static MjOrder *next_order(Match *match) {
  const MjState *state = match->game->state;
  int mover = mj_bound(state) == state->sides->pdata[1];
  MjOrder *order = NULL;
  for (int i = 1; i >= 0 && !order; i--) {
    g_autoptr(MjAdvice) advice =
        opponent_advise(match->players[mover ^ i], match->views[mover ^ i],
                        (match->flags & MJ_GAME_EXPLAIN) != 0, match->cancellable);
    order = g_steal_pointer(&advice->order);
  }
  return order;
}

static gboolean check_armies(const MjState *state, GError **error) {
  MJ_EACH (const MjPiece, side, state->sides)
    if (side->units->len == 0)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("The side “%s” has no units."),
                     mj_tr(mj_name(side)));
  return TRUE;
}

static gboolean play_out(Match *match, int turn_cap, GError **error) {
  MjGame *game = match->game;
  const MjState *state = game->state;
  int bound = mj_now(state);
  guint in_bound = 0;
  while (!mj_is_finished(state)) {
    if (is_decided(state))
      return end_game(match, error);
    g_autoptr(MjOrder) order = next_order(match);
    if (g_cancellable_set_error_if_cancelled(match->cancellable, error))
      return FALSE;
    /* Until then, an army may yet be thrown for. */
    if ((!order || order->spec->flags & MJ_ORDER_ADVANCES) && !check_armies(state, error))
      return FALSE;
    in_bound = mj_now(state) == bound ? in_bound + 1 : 0;
    bound = mj_now(state);
    if (!order || in_bound > ORDERS_A_UNIT * state->units->len + ORDERS_A_BOUND)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("The players cannot get past turn %d."),
                     mj_turn(state));
    g_autoptr(MjTrial) trial = try_order(match, order, error);
    game->reached_cap = trial && passes_turn(trial->entry, turn_cap);
    if (game->reached_cap)
      return end_game(match, error);
    if (!trial || !apply(match, trial->entry, error))
      return FALSE;
  }
  return TRUE;
}

MjGame *mj_game_play(const MjState *start, guint64 seed, MjPlayer *const players[2], int turn_cap,
                     MjGameFlags flags, GCancellable *cancellable, GError **error) {
  if (!mj_field_in_play(start)) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("This battle has no field in play."));
    return NULL;
  }
  g_auto(Match) match = {g_new0(MjGame, 1), .flags = flags, .cancellable = cancellable};
  MjState *state = match.game->state = mj_state_copy(start, seed);
  if (flags & MJ_GAME_KEEP)
    match.game->entries = MJ_LIST_OF(mj_entry_unref);
  MJ_EACH (const MjPiece, side, state->sides) {
    match.players[side_index] = players[!mj_same(mj_player_side(players[0]), side->id)];
    g_return_val_if_fail(mj_same(mj_player_side(match.players[side_index]), side->id), NULL);
    match.views[side_index] = opponent_view(state, side->id);
  }
  if (!play_out(&match, turn_cap > 0 ? turn_cap : mj_turn_cap(state->rules), error))
    return NULL;
  match.game->winner = mj_get_piece(state, state->game, MJ_WINNER);
  match.game->turns = mj_turn(state);
  return g_steal_pointer(&match.game);
}

gboolean mj_game_play_battle(MjBattle *battle, MjPlayer *const players[2], int turn_cap,
                             GCancellable *cancellable, GError **error) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjGame) game = mj_game_play(state, state->seed, players, turn_cap,
                                        MJ_GAME_KEEP | MJ_GAME_EXPLAIN, cancellable, error);
  if (!game)
    return FALSE;
  MJ_EACH (MjEntry, entry, game->entries)
    if (!mj_battle_replay(battle, MJ_RECORD_ENTRY, entry, error))
      return FALSE;
  return TRUE;
}
