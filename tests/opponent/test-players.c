/* Whole games between Montjoy's players. */
#include "formats/mj-catalogue.h"
#include "opponent/mj-game.h"
#include "support/helpers.h"

static MjPlayer *player_for(MjBattle *battle, int side, MjPlayerKind kind, guint64 seed) {
  const MjPiece *piece = mj_battle_state(battle)->sides->pdata[side];
  return mj_player_new(kind, piece->id, seed);
}

static void test_plain_players_finish(gconstpointer id) {
  g_autoptr(MjBattle) battle = test_battle(id, 1);
  g_autoptr(MjPlayer) one = player_for(battle, 0, MJ_PLAYER_SIMPLE, 1);
  g_autoptr(MjPlayer) other = player_for(battle, 1, MJ_PLAYER_RANDOM, 2);
  g_autoptr(GError) error = NULL;
  mj_game_play_battle(battle, (MjPlayer *[]){one, other}, 3, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(mj_is_finished(mj_battle_state(battle)));
  for (guint n = 1; n < mj_battle_n_entries(battle); n++) {
    const MjEntry *entry = mj_battle_stored_entry(battle, n);
    g_assert_false(entry->forced);
    g_assert_nonnull(entry->remark);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  test_add_each("/players/plain-players-finish", mj_catalogue_scenario_ids(),
                test_plain_players_finish);
  return g_test_run();
}
