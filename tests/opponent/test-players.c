/* Montjoy's players: what they may know, what they say, and whole games between them. */
#include "engine/ground/mj-suggest.h"
#include "formats/mj-catalogue.h"
#include "opponent/mj-game.h"
#include "support/player-helpers.h"

static MjPlayer *player_for(MjBattle *battle, int side, MjPlayerKind kind, guint64 seed) {
  const MjPiece *piece = mj_battle_state(battle)->sides->pdata[side];
  return mj_player_new(kind, piece->id, seed);
}

static void test_games_end(gconstpointer id) {
  int cap = g_test_thorough() ? 0 : 1;
  for (MjPlayerKind kind = MJ_PLAYER_RANDOM; kind <= MJ_PLAYER_SIMPLE; kind++) {
    g_autoptr(MjBattle) battle = test_battle(id, kind);
    g_autoptr(MjPlayer) one = player_for(battle, kind, kind, 1);
    g_autoptr(MjPlayer) other =
        player_for(battle, !kind, kind || cap == 0 ? MJ_PLAYER_BEST : MJ_PLAYER_SIMPLE, 2);
    g_autoptr(GError) error = NULL;
    mj_game_play_battle(battle, (MjPlayer *[]){one, other}, cap, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(mj_is_finished(mj_battle_state(battle)));
    for (guint n = 1; n < mj_battle_n_entries(battle); n++) {
      const MjEntry *entry = mj_battle_stored_entry(battle, n);
      g_assert_false(entry->forced);
      g_assert_nonnull(entry->remark);
    }
  }
}

/* A player that has thought about all that went before, and one made afresh for a copy with other
 * dice to come, say the same at every point of a game. */
static void test_only_the_view_counts(gconstpointer id) {
  g_autoptr(MjBattle) battle = test_battle(id, 5);
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjPlayer) one = player_for(battle, 0, MJ_PLAYER_BEST, 1);
  g_autoptr(MjPlayer) other = player_for(battle, 1, MJ_PLAYER_BEST, 2);
  for (guint n = 0; n < (g_test_thorough() ? 120 : 5) && !mj_is_finished(state); n++) {
    gboolean has_played = FALSE;
    int mover = mj_bound(state) == state->sides->pdata[1];
    for (int i = 1; i >= 0 && !has_played; i--) {
      g_autoptr(MjAdvice) kept = test_advice(mover ^ i ? other : one, battle);
      g_autoptr(MjPlayer) fresh = player_for(battle, mover ^ i, MJ_PLAYER_BEST, 1 + (mover ^ i));
      g_autoptr(MjState) copy = mj_state_copy(state, 77 + n);
      g_autoptr(MjAdvice) again = mj_player_advise(fresh, copy, NULL, NULL);
      g_autofree char *first = kept->order ? mj_order_spell_whole(kept->order) : NULL;
      g_autofree char *second = again->order ? mj_order_spell_whole(again->order) : NULL;
      g_assert_cmpstr(first, ==, second);
      has_played = kept->order && mj_battle_play(battle, kept->order, NULL, NULL);
    }
    g_assert_true(has_played);
  }
}

static void test_the_enemys_hand_and_bid_do_not_count(void) {
  static const char *const DEALS[] = {"deal dice=1,2,3,4,5,6,7,8\nbid red 1",
                                      "deal dice=9,10,11,12,5,6,7,8\nbid red 12"};
  g_autofree char *one = test_told_after("five-contingents", DEALS[0], "blue", MJ_PLAN_ATTACK);
  g_autofree char *other = test_told_after("five-contingents", DEALS[1], "blue", MJ_PLAN_ATTACK);
  g_assert_true(g_str_has_prefix(one, "bid blue "));
  g_assert_cmpstr(one, ==, other);
  g_assert_null(strpbrk(strchr(one, '#'), "0123456789"));
}

static void test_the_flank_marchs_die_does_not_count(void) {
  char *said[2];
  for (int i = 0; i < 2; i++) {
    g_autofree char *orders = g_strdup_printf(
        "set marle banked=10\nflank-march F33 dice=%d\nnext bound\npips dice=4", i ? 1 : 6);
    said[i] = test_told_after("agincourt", orders, "english", MJ_PLAN_HOLD);
  }
  g_assert_cmpstr(said[0], ==, said[1]);
  g_free(said[0]);
  g_free(said[1]);
}

static void test_ten_games_show_three_plans(gconstpointer id) {
  g_autoptr(MjBattle) battle = test_battle(id, 0);
  MJ_EACH (const MjPiece, side, mj_battle_state(battle)->sides) {
    guint seen = 0;
    for (guint64 seed = 1; seed <= 10; seed++) {
      MjPlan plan = mj_draw_plan(mj_battle_state(battle), side, MJ_STEADY, seed);
      /* Left and right count as one. */
      seen |=
          1U << (plan == MJ_PLAN_REFUSE_RIGHT || plan == MJ_PLAN_STRIKE_RIGHT ? plan - 1 : plan);
    }
    g_assert_cmpint(__builtin_popcount(seen), >=, 3);
  }
}

static void test_plans_differ_on_the_table(void) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (MjPlan plan = 0; plan < MJ_PLAN_OBJECTIVE; plan++) {
    g_autoptr(MjBattle) battle = test_battle("dba", 1);
    g_autoptr(MjPlayer) player = player_for(battle, 0, MJ_PLAYER_BEST, 0);
    mj_player_set_plan(player, plan);
    test_play(battle, "pips dice=4");
    char *said = test_play_bound(player, battle);
    for (MjPlan any = 0; any < MJ_N_PLANS; any++)
      g_assert_null(strstr(said, mj_plans[any].label));
    g_hash_table_add(seen, said);
  }
  g_assert_cmpuint(g_hash_table_size(seen), >=, 4);
}

static void test_it_moves_in_groups_and_accounts_for_the_idle(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjPlayer) player = player_for(battle, 1, MJ_PLAYER_BEST, 0);
  mj_player_set_plan(player, MJ_PLAN_ATTACK);
  test_play(battle, "pips dice=1,1,1");
  g_autofree char *said = test_play_bound(player, battle);
  assert_contains(said, "# Advance F1–F14 25\u00a0mm. That gains ground.");
  assert_contains(said, "F33–F40: waiting for the flank march.");
}

static void test_it_takes_an_open_flank(void) {
  g_autofree char *said = test_told_after("auberoche", "put E3 at=54,20 facing=270\nput E1 at=6,44",
                                          "english", MJ_PLAN_ATTACK);
  assert_contains(said, "move E3 into=F1 on=flank");
  assert_contains(said, "F1 has left that side open.");
}

static void test_a_commander_throws_a_poor_die_again(void) {
  g_autofree char *said =
      test_told_after("auberoche",
                      "move E3 into=F2\nput E1 at=5,2 facing=180\nput E2 at=55,8 facing=180\n"
                      "set E1 ready=9\nset E2 ready=9",
                      "english", MJ_PLAN_HOLD);
  assert_contains(said, "reroll-poor");
  g_autoptr(MjBattle) battle = test_battle("auberoche", 1);
  test_play(battle, "melee E3 F2 reroll-poor dice=3,6\nundo\nmelee E3 F2 reroll-poor dice=4");
}

static void test_it_deploys_once_where_there_is_no_layout(void) {
  g_autoptr(MjBattle) battle = test_battle("opponent/equal/one-hour.xml", 1);
  g_autoptr(MjPlayer) player = player_for(battle, 0, MJ_PLAYER_BEST, 0);
  g_autofree char *said = test_play_bound(player, battle);
  g_assert_true(g_str_has_prefix(said, "deploy red line="));
  assert_contains(said, "reserve=R2,R1");
  assert_contains(said, "12″ from its edge");
  g_assert_null(strstr(said, "\ndeploy"));
  g_autoptr(GError) error = NULL;
  test_play(battle, "move B1 ahead=1");
  g_assert_false(mj_battle_play_line(battle, "deploy blue line=B1", NULL, &error));
  assert_contains(error->message, "The battle has begun.");
}

static void test_with_no_field_it_gives_postures_and_targets(void) {
  g_autofree char *said =
      test_told_after("auberoche", "set F5 hits=15\nfield off", "english", MJ_PLAN_ATTACK);
  assert_contains(said, "Earl of Derby: advance on the enemy");
  assert_contains(said, "E1 and E2: if in range, shoot at F5; then ");
  assert_contains(said, "E3: if within reach, charge ");
  g_autofree char *bid =
      test_told_after("five-contingents --no-field", "deal", "red", MJ_PLAN_ATTACK);
  g_assert_true(g_str_has_prefix(bid, "bid red "));
  g_autofree char *own = test_told_after("cove --no-field", NULL, "revenue", MJ_PLAN_HOLD);
  assert_contains(own, "The patrol: stand");
  assert_contains(own, "shoot at S");
  g_autofree char *staked =
      test_told_after("agincourt --no-field", "next bound\npips", "english", MJ_PLAN_ATTACK);
  assert_contains(staked, "Henry V: stand");
}

static void test_a_charged_unit_evades(void) {
  g_autofree char *said = test_told_after(
      "jak", "put L10 at=50,20 facing=180\nmove S7 into=L10\nnext", "luger", MJ_PLAN_HOLD);
  assert_contains(said, "react L10 # ");
}

static void test_it_saves_for_the_flank_march_and_sends_it(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjPlayer) player = player_for(battle, 1, MJ_PLAYER_BEST, 0);
  mj_player_set_plan(player, MJ_PLAN_ATTACK);
  test_play(battle, "set marle banked=9\npips dice=6,6,6");
  g_autofree char *said = test_play_bound(player, battle);
  assert_contains(said, "\nbank ");
  assert_contains(said, "\nflank-march F33 ");
}

/* Nine of Red's stands are shot down, and a tenth would end the game with Blue a point short. */
static void test_it_does_not_shoot_its_way_to_defeat(void) {
  for (int last = 11; last <= 12; last++) {
    g_autoptr(MjBattle) battle = test_battle("opponent/equal/agincourt.xml", 1);
    g_autoptr(MjPlayer) player = player_for(battle, 1, MJ_PLAYER_BEST, 0);
    for (int stand = 4; stand <= last; stand++) {
      g_autofree char *loss = g_strdup_printf("set R%d status=eliminated", stand);
      test_play(battle, loss);
    }
    test_play(battle, "put B25 at=300,420 facing=180\nput R19 at=300,320 facing=0\n"
                      "set R19 caps=2\nnext bound\npips dice=1\nset blue-1 pips=0");
    g_autofree char *said = test_play_bound(player, battle);
    g_assert_cmpint(strstr(said, "fire B25 R19") != NULL, ==, last == 11);
    g_assert_cmpint(strstr(said, "B25: not shooting") != NULL, ==, last == 12);
  }
}

static void test_it_stands_on_a_free_bridge_at_the_end(void) {
  g_autoptr(MjBattle) battle = test_battle("two-bridges", 1);
  g_autoptr(MjPlayer) player = player_for(battle, 0, MJ_PLAYER_BEST, 0);
  test_play(battle, "put F2 at=8,42\nput F3 at=52,42\nput E2 at=16,24\nput E4 at=44,24");
  while (mj_turn(mj_battle_state(battle)) < 15)
    test_play(battle, "next");
  g_free(test_play_bound(player, battle));
  g_autoptr(MjOrder) end = mj_order_about(mj_battle_state(battle)->rules, "end", NULL);
  mj_suggest_facts(mj_battle_state(battle), end);
  g_autofree char *spelt = mj_order_spell_whole(end);
  assert_contains(spelt, "stone-bridge=english wooden-bridge=english");
}

static void test_it_beats_the_simple_player(gconstpointer name) {
  enum { GAMES = 10 };
  g_autofree char *path = g_strconcat("opponent/equal/", (const char *)name, NULL);
  g_autoptr(MjBattle) battle = test_battle(path, 0);
  int won = 0;
  for (int n = 0; n < GAMES; n++) {
    g_autoptr(MjPlayer) best = player_for(battle, n % 2, MJ_PLAYER_BEST, (guint64)n);
    g_autoptr(MjPlayer) simple = player_for(battle, !(n % 2), MJ_PLAYER_SIMPLE, 0);
    g_autoptr(MjGame) game = mj_game_play(mj_battle_state(battle), (guint64)n,
                                          (MjPlayer *[]){best, simple}, 0, 0, NULL, NULL);
    g_assert_nonnull(game);
    won += game->winner && game->winner->id == mj_player_side(best);
  }
  g_assert_cmpint(won, >, GAMES / 2);
}

static void test_it_can_be_cancelled(void) {
  g_autoptr(MjBattle) battle = test_battle("dba", 1);
  g_autoptr(MjPlayer) one = player_for(battle, 0, MJ_PLAYER_BEST, 1);
  g_autoptr(MjPlayer) other = player_for(battle, 1, MJ_PLAYER_BEST, 2);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(mj_player_advise(one, mj_battle_state(battle), cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);
  g_assert_false(mj_game_play_battle(battle, (MjPlayer *[]){one, other}, 0, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint(mj_battle_n_entries(battle), ==, 0);
}

static gpointer play_apart(gpointer start) {
  g_autoptr(MjPlayer) one = mj_player_new(MJ_PLAYER_BEST, "english", 1);
  g_autoptr(MjPlayer) other = mj_player_new(MJ_PLAYER_RANDOM, "french", 2);
  g_autoptr(MjGame) game = mj_game_play(start, 9, (MjPlayer *[]){one, other}, 4, 0, NULL, NULL);
  g_assert_true(game->reached_cap);
  return mj_state_dump(game->state);
}

static void test_threads_play_the_same_game(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche", 1);
  gpointer start = (gpointer)mj_battle_state(battle);
  GThread *thread = g_thread_new("game", play_apart, start);
  g_autofree char *here = play_apart(start);
  g_autofree char *there = g_thread_join(thread);
  g_assert_cmpstr(here, ==, there);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) scenarios = mj_catalogue_scenario_ids();
  test_add_each("/players/games-end/", scenarios, test_games_end);
  test_add_each("/players/only-the-view-counts/", scenarios, test_only_the_view_counts);
  test_add_each("/players/three-plans/", scenarios, test_ten_games_show_three_plans);
  g_test_add_func("/players/hand-and-bid", test_the_enemys_hand_and_bid_do_not_count);
  g_test_add_func("/players/flank-march", test_the_flank_marchs_die_does_not_count);
  g_test_add_func("/players/plans-differ", test_plans_differ_on_the_table);
  g_test_add_func("/players/groups", test_it_moves_in_groups_and_accounts_for_the_idle);
  g_test_add_func("/players/open-flank", test_it_takes_an_open_flank);
  g_test_add_func("/players/second-throw", test_a_commander_throws_a_poor_die_again);
  g_test_add_func("/players/deploys", test_it_deploys_once_where_there_is_no_layout);
  g_test_add_func("/players/no-field", test_with_no_field_it_gives_postures_and_targets);
  g_test_add_func("/players/evades", test_a_charged_unit_evades);
  g_test_add_func("/players/sends-the-march", test_it_saves_for_the_flank_march_and_sends_it);
  g_test_add_func("/players/holds-its-fire", test_it_does_not_shoot_its_way_to_defeat);
  g_test_add_func("/players/free-bridge", test_it_stands_on_a_free_bridge_at_the_end);
  g_autofree char *equal = test_source_path("tests/opponent/equal");
  g_auto(GStrv) armies = test_list_folder(equal);
  if (g_test_thorough())
    test_add_each("/players/beats-simple/", armies, test_it_beats_the_simple_player);
  g_test_add_func("/players/cancel", test_it_can_be_cancelled);
  g_test_add_func("/players/threads", test_threads_play_the_same_game);
  return g_test_run();
}
