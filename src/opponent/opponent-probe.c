/* A system with no tactics, such as a club's own game, is found out by trying its orders. */
#include "engine/run/mj-odds.h"
#include "opponent/opponent-private.h"

enum { MOST_TRIES = 32 };

gboolean opponent_is_melee(const Mind *mind, const MjOrder *fight) {
  const MjGroundRules *ground = mind->view->rules->system->ground;
  MjSurvey bare = {mind->view, .rules = ground, .mover = mj_bound(mind->view)};
  /* Nobody is brought up to a melee that is over at once. */
  return fight->spec->flags & MJ_ORDER_MELEE ||
         (!mind->tactics->melee && ground && ground->comes_up && !ground->comes_up(&bare, fight));
}

/* The game's marks may name the unit or the command that has the present bound. */
GArray *opponent_suppose_bound(MjState *state, const MjPiece *side) {
  GArray *before = g_array_copy(state->game->slots);
  MJ_EACH_IN (const MjSlot, slot, before)
    if (slot->value.kind == MJ_VALUE_PIECE && !mj_same(slot->value.word, side->id) &&
        !mj_same(slot->value.word, mj_enemy_side(state, side)->id))
      mj_piece_unset(state->game, slot->name);
  mj_piece_put(state->game, MJ_ID(MJ_BOUND), mj_value_of_piece(side));
  mj_piece_put(state->game, MJ_ID(MJ_TURN), (MjValue){.number = mj_turn(state) + 1});
  mj_piece_put(state->game, MJ_ID(MJ_BOUNDS), (MjValue){.number = mj_now(state) + 1});
  return before;
}

void opponent_restore_bound(MjState *state, GArray *before) {
  g_array_unref(state->game->slots);
  state->game->slots = before;
}

guint opponent_count_breaches(MjState *state, const MjOrder *given) {
  g_autoptr(MjOrder) order = mj_order_copy(given);
  order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  g_autoptr(MjTrial) trial = mj_try_in(state, order, MJ_TRY_RESULT);
  return trial->breaches->len;
}

/* An entry in which the unit has moved, and the bound goes on; or NULL. */
static MjEntry *make_move(MjState *state, const MjOrderSpec *spec, const MjPiece *unit) {
  g_autoptr(MjOrder) move = mj_order_about(state->rules, spec->verb, unit->id);
  for (guint64 seed = 0; seed < MOST_TRIES; seed++) {
    state->seed = seed;
    g_autoptr(MjTrial) trial = mj_try_in(state, move, MJ_TRY_RESULT);
    gboolean has_failed = !mj_trial_check(trial, FALSE, NULL);
    MJ_EACH_IN (const MjOutcome, outcome, trial->entry->outcomes)
      has_failed |= mj_same(outcome->id, MJ_INACTIVE);
    if (!has_failed)
      return mj_entry_ref(trial->entry);
  }
  return NULL;
}

/* By how much an order moves the scores of the two sides, all told. */
static double scores_moved(MjState *state, const char *verb, const char *name, const char *fact,
                           const char *value) {
  g_autoptr(MjOrder) order = mj_order_about(state->rules, verb, name);
  mj_order_set(order, mj_fact_key(fact), value);
  g_autoptr(MjTrial) trial = mj_try_in(state, order, MJ_TRY_WHOLE);
  double moved = 0;
  MJ_EACH_IN (const MjChange, change, trial->entry->changes) {
    const MjCounterSpec *counter = mj_rules_counter(state->rules, MJ_PIECE_SIDE, change->counter);
    if (counter && counter->flags & MJ_COUNTER_SCORE)
      moved += ABS(change->to.number - change->from.number);
  }
  return moved;
}

static void find_scores(MjState *state, GArray *scores) {
  enum { MOST_ASKED = 200 };
  double total = 0;
  guint asked = MIN(state->units->len, MOST_ASKED);
  double *score = (double *)g_array_set_size(scores, state->pieces->len)->data;
  mj_piece_put(state->game, MJ_ID(MJ_FIELD_AWAY), (MjValue){.number = 1});
  for (guint i = 0; i < asked; i++) {
    const MjPiece *unit = state->units->pdata[i];
    total += score[unit->place] = scores_moved(state, "set", unit->id, MJ_ID(MJ_STATUS),
                                               mj_statuses[MJ_STATUS_ELIMINATED].id);
  }
  MJ_EACH (const MjPiece, objective, state->objectives) {
    const MjPiece *side = state->sides->pdata[0];
    side = mj_points_at(objective, MJ_HOLDER, side) ? mj_enemy_side(state, side) : side;
    score[objective->place] = scores_moved(state, "end", NULL, objective->id, side->id) /
                              (mj_get_piece(state, objective, MJ_HOLDER) ? 2 : 1);
  }
  /* Where units score nothing, the objectives are all that do. */
  for (guint i = 0; i < scores->len; i++)
    score[i] = total > 0 ? score[i] * asked / total : 3 * (score[i] > 0);
}

double opponent_score_of(const Mind *mind, const MjPiece *piece) {
  const GArray *scores = mind->player->scores;
  if (scores->len == 0 && piece->kind == MJ_PIECE_OBJECTIVE)
    return 0.5 * mj_get(piece, MJ_POINTS);
  return piece->place < scores->len ? g_array_index(scores, double, piece->place) : 0;
}

/* In the battle as it began, so that the answer is the same all through it. */
void opponent_probe(const Mind *mind) {
  MjTactics *tactics = &mind->player->tactics;
  g_autoptr(MjState) state = mj_state_new(mind->view->rules, 0, NULL);
  g_autoptr(MjEntry) opening = state ? mj_try_opening(state) : NULL;
  if (!opening || !mj_state_apply_entry(state, opening, NULL))
    return;
  mind->player->opening = mj_state_copy(state, MJ_TRIAL_SEED);
  find_scores(state, mind->player->scores);
  const MjPiece *pair[2] = {NULL};
  MJ_EACH (const MjPiece, unit, state->units)
    if (mj_is_on_table(unit) && !pair[unit->side != state->sides->pdata[0]])
      pair[unit->side != state->sides->pdata[0]] = unit;
  if (!pair[0] || !pair[1] || !mind->move)
    return;
  g_array_unref(opponent_suppose_bound(state, pair[0]->side));
  g_autoptr(MjEntry) move = make_move(state, mind->move, pair[0]);
  for (guint i = 0; move && i < state->rules->orders->len; i++) {
    const MjOrderSpec *spec = state->rules->orders->pdata[i];
    if (!(spec->flags & MJ_ORDER_FIGHT) || !mj_declared_fact(spec, MJ_SECOND))
      continue;
    g_autoptr(MjOrder) fight = opponent_fight_new(spec, pair[0], pair[1]);
    guint before = opponent_count_breaches(state, fight);
    mj_state_apply_entry(state, move, NULL);
    if (opponent_count_breaches(state, fight) > before)
      *(opponent_is_melee(mind, fight) ? &tactics->moves_or_fights : &tactics->moves_or_shoots) =
          TRUE;
    mj_state_revert_entry(state, move);
  }
}

static gboolean has_tests(const MjLoadedRules *rules) {
  MJ_EACH (const MjOrderSpec, spec, rules->orders)
    if (!(spec->flags & (MJ_ORDER_COMMON | MJ_ORDER_FIGHT | MJ_ORDER_MOVE)))
      return TRUE;
  return FALSE;
}

void opponent_propose_offers(MjSituation *situation) {
  const MjState *state = situation->state;
  g_autoptr(MjBoard) board =
      has_tests(state->rules) && mj_bound(state) ? mj_board_new(state) : NULL;
  for (guint i = 0; board && i < board->offers->len; i++) {
    const MjOrder *order = g_array_index(board->offers, MjOffer, i).order;
    const MjPiece *piece = mj_order_subject(order, state, MJ_OF_FIRST);
    if (!piece || order->spec->flags & MJ_ORDER_COMMON || !situation->has(situation, piece))
      continue;
    MjProposal due = {mj_order_copy(order), MJ_T("That is what the rules call for."), -(double)i};
    g_array_append_val(situation->proposals, due);
  }
}

gboolean opponent_skips_offers(Mind *mind, const MjOrder *order) {
  MjState *view = mind->view;
  const GArray *steps = view->rules->steps;
  GArray *proposals = mind->situation.proposals;
  MjValue step = mj_get_value(view->game, MJ_STEP);
  int until = order->spec->flags & MJ_ORDER_ADVANCES ? (int)steps->len - 1
                                                     : mj_step_index(view, order->spec->step);
  gboolean skips = FALSE;
  for (int i = mj_step_index(view, step.word) + 1; i <= until && !skips; i++) {
    mj_piece_put(view->game, MJ_ID(MJ_STEP),
                 mj_value_parse(g_array_index(steps, MjStepSpec, i).id));
    opponent_propose_offers(&mind->situation);
    skips = proposals->len > 0 || opponent_wants_test(mind);
  }
  mj_piece_put(view->game, MJ_ID(MJ_STEP), step);
  g_array_set_size(proposals, 0);
  return skips;
}
