#include "draft/solo/mj-thought.h"

#include "engine/run/mj-sequence.h"

MjThought *mj_thought_new(const MjState *state, MjPlayer *players[2]) {
  MjThought *thought = g_new0(MjThought, 1);
  thought->state = mj_state_copy(state, MJ_TRIAL_SEED);
  thought->players[0] = g_steal_pointer(&players[0]);
  thought->players[1] = g_steal_pointer(&players[1]);
  return thought;
}

void mj_thought_free(MjThought *thought) {
  mj_advice_free(thought->advice);
  mj_player_free(thought->players[0]);
  mj_player_free(thought->players[1]);
  mj_state_free(thought->state);
  g_free(thought);
}

static gboolean take_next_step(MjState *state) {
  if (!mj_next_step(state))
    return FALSE;
  g_autoptr(MjOrder) next = mj_order_about(state->rules, "next", NULL);
  g_autoptr(MjTrial) trial = mj_try_in(state, next, MJ_TRY_WHOLE);
  return mj_trial_check(trial, FALSE, NULL) && mj_state_apply_entry(state, trial->entry, NULL);
}

/* A player may go straight from moving to the melees, past the step in which the enemy answers. */
static void look_ahead(MjThought *thought, MjPlayer *player, GCancellable *cancellable) {
  MjState *state = thought->state;
  while (!thought->wanted_step && take_next_step(state)) {
    g_autoptr(MjAdvice) advice = mj_player_advise(player, state, cancellable, NULL);
    if (!advice)
      return;
    if (advice->order)
      thought->wanted_step = mj_get_word(state->game, MJ_STEP);
  }
}

/* The side whose bound it is not is asked first, since it only ever interrupts. */
void mj_think(MjThought *thought, GCancellable *cancellable) {
  const MjState *state = thought->state;
  int mover = mj_bound(state) == state->sides->pdata[1];
  for (int i = 1; i >= 0; i--) {
    MjPlayer *player = thought->players[mover ^ i];
    if (!player)
      continue;
    mj_advice_free(thought->advice);
    thought->advice = mj_player_advise(player, state, cancellable, NULL);
    thought->side = mj_player_side(player);
    if (!thought->advice || thought->advice->order)
      return;
  }
  if (mj_bound(state) && thought->players[!mover] && !thought->players[mover])
    look_ahead(thought, thought->players[!mover], cancellable);
}
