#include "support/player-helpers.h"

MjAdvice *test_advice(MjPlayer *player, MjBattle *battle) {
  return mj_player_advise(player, mj_battle_state(battle), NULL, NULL);
}

static void append_advice(GString *text, const MjAdvice *advice) {
  g_autofree char *order = advice->order ? mj_order_spell_whole(advice->order) : NULL;
  mj_append_part(text, "\n", order);
  MJ_EACH (const char, note, advice->notes)
    mj_append_part(text, "\n", note);
}

char *test_told_after(const char *start, const char *orders, const char *side, MjPlan plan) {
  g_autoptr(MjBattle) battle = test_battle(start, 1);
  g_autoptr(MjPlayer) player = mj_player_new(MJ_PLAYER_BEST, side, 0);
  mj_player_set_plan(player, plan);
  if (orders)
    test_play(battle, orders);
  g_autoptr(MjAdvice) advice = test_advice(player, battle);
  GString *text = g_string_new(NULL);
  append_advice(text, advice);
  return g_string_free(text, FALSE);
}

char *test_play_bound(MjPlayer *player, MjBattle *battle) {
  GString *text = g_string_new(NULL);
  for (gboolean is_over = FALSE; !is_over;) {
    g_autoptr(MjAdvice) advice = test_advice(player, battle);
    g_autoptr(GError) error = NULL;
    g_assert_nonnull(advice->order);
    append_advice(text, advice);
    mj_battle_play(battle, advice->order, NULL, &error);
    g_assert_no_error(error);
    is_over = advice->ends_bound;
  }
  return g_string_free(text, FALSE);
}
