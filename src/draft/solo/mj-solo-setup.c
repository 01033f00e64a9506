#include "draft/solo/mj-solo-setup.h"

#include "engine/state/mj-suspense.h"

#include "engine/state/opponent-keys.def"

MjSoloSetup mj_solo_setup_of(const MjState *state) {
  MjSoloSetup setup = {g_hash_table_new(NULL, NULL), MJ_STEADY, state && mj_suspense_since(state)};
  for (guint i = 0; state && i < state->sides->len; i++) {
    const MjPiece *side = state->sides->pdata[i];
    if (mj_has_opponent(side))
      setup.character = mj_opponent_character(side);
    if (mj_is_opponents(side))
      g_hash_table_add(setup.taken, (char *)side->id);
    MJ_EACH (const MjPiece, command, side->commands)
      if (mj_is_opponents(command) && !mj_is_opponents(side))
        g_hash_table_add(setup.taken, (char *)command->id);
  }
  return setup;
}

void mj_solo_setup_clear(MjSoloSetup *setup) {
  g_clear_pointer(&setup->taken, g_hash_table_unref);
}

static gboolean takes(const MjSoloSetup *setup, const MjPiece *piece) {
  return g_hash_table_contains(setup->taken, piece->id) ||
         g_hash_table_contains(setup->taken, piece->side->id);
}

static gboolean hand_over(const MjSoloSetup *setup, MjBattle *battle, const MjPiece *piece,
                          GError **error) {
  gboolean wanted = takes(setup, piece);
  gboolean has = piece == piece->side && !wanted ? mj_has_opponent(piece) : mj_is_opponents(piece);
  if (wanted == has && (!wanted || mj_opponent_character(piece->side) == setup->character))
    return TRUE;
  g_autoptr(MjOrder) order =
      mj_opponent_order(mj_battle_state(battle), piece,
                        wanted ? setup->character : mj_opponent_character(piece->side));
  if (!order)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("These rules have an order “opponent” of their own."));
  mj_order_set(order, FACT_OFF, wanted ? NULL : "yes");
  return mj_battle_play(battle, order, NULL, error);
}

static gboolean share_side(const MjSoloSetup *setup, MjBattle *battle, const MjPiece *side,
                           GError **error) {
  guint taken = 0;
  MJ_EACH (const MjPiece, command, side->commands)
    taken += takes(setup, command);
  if (taken == 0 || takes(setup, side))
    return hand_over(setup, battle, side, error);
  MJ_EACH (const MjPiece, command, side->commands)
    if (!hand_over(setup, battle, command, error))
      return FALSE;
  return TRUE;
}

gboolean mj_solo_setup_apply(const MjSoloSetup *setup, MjBattle *battle, GError **error) {
  const MjState *state = mj_battle_state(battle);
  MJ_EACH (const MjPiece, side, state->sides)
    if (!share_side(setup, battle, side, error))
      return FALSE;
  if (!mj_can_hide_hits(state) || setup->hides_hits == (mj_suspense_since(state) != 0))
    return TRUE;
  return mj_battle_play_line(
      battle, setup->hides_hits ? MJ_SUSPENSE_VERB " on" : MJ_SUSPENSE_VERB " off", NULL, error);
}

gboolean mj_can_hide_hits(const MjState *state) {
  const MjOrderSpec *spec = mj_rules_order(state->rules, MJ_SUSPENSE_VERB);
  return spec && spec->flags & MJ_ORDER_COMMON;
}

const char *mj_solo_side(const MjState *state) {
  MJ_EACH (const MjPiece, side, state->sides)
    if (!mj_is_opponents(side) && mj_is_opponents(mj_enemy_side(state, side)) &&
        !mj_is_finished(state))
      return side->id;
  return NULL;
}
