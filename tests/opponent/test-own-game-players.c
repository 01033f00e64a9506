/* What the opponent finds out for itself of an own game: its tests, weapons and ranges. */
#include "engine/ground/mj-suggest.h"
#include "formats/mj-catalogue.h"
#include "opponent/mj-game.h"
#include "rules/custom/mj-custom.h"
#include "support/player-helpers.h"

/* All that the side to act says in its bound. */
static char *bound_after(const char *start, const char *orders, MjPlayerKind kind) {
  g_autoptr(MjBattle) battle = test_battle(start, 1);
  if (orders)
    test_play(battle, orders);
  g_autoptr(MjPlayer) player = mj_player_new(kind, mj_bound(mj_battle_state(battle))->id, 0);
  mj_player_set_plan(player, MJ_PLAN_ATTACK);
  return test_play_bound(player, battle);
}

static void assert_lacks(const char *text, const char *part) {
  g_assert_cmpstr(strstr(text, part), ==, NULL);
}

static void assert_in_order(const char *text, const char *first, const char *second) {
  assert_contains(text, first);
  assert_contains(strstr(text, first), second);
}

static void test_it_takes_a_test_that_is_due(void) {
  g_autofree char *said =
      test_told_after("retinue", "set A1 battered=yes", "abbey", MJ_PLAN_ATTACK);
  assert_contains(said, "rally A1 # ");
}

static void test_it_rallies_before_it_moves_where_that_is_free(void) {
  g_autofree char *said = bound_after("banners", "set K2 hits=2\nnext", MJ_PLAYER_BEST);
  g_assert_true(g_str_has_prefix(said, "rally K2 # Rally: K2. It would fight better for that."));
  assert_lacks(said, "rally K1");
}

/* A failed rally halts the brigade. */
static void test_it_rallies_after_its_moves_where_that_is_a_risk(void) {
  g_autofree char *said = bound_after(
      "brigade", "set C1 casualties=3\norder C1 a.with=C2,C3,C4 dice=3,4", MJ_PLAYER_BEST);
  assert_in_order(said, "move C2", "rally C1 # ");
  assert_in_order(said, "rally C1 # ", "fire C");
}

static void test_a_rally_has_the_points_that_are_left(void) {
  static const char START[] = "set C1 cohesion=2\npoints coast-wing\npoints coast-centre dice=";
  g_autofree char *plenty = g_strconcat(START, "6", NULL);
  g_autofree char *none = g_strconcat(START, "6\nset coast-centre pips=0", NULL);
  g_autofree char *with = bound_after("battle-line", plenty, MJ_PLAYER_BEST);
  g_autofree char *without = bound_after("battle-line", none, MJ_PLAYER_BEST);
  g_autofree char *simple = bound_after("battle-line", plenty, MJ_PLAYER_SIMPLE);
  assert_contains(with, "rally C1 # ");
  assert_lacks(without, "rally");
  assert_lacks(simple, "rally");
}

static void test_a_rally_may_take_the_whole_go(void) {
  g_autofree char *said = bound_after("platoon", "set G1 pins=6\nnext", MJ_PLAYER_BEST);
  assert_contains(said, "Rally: G1. That does it more good than a move or a shot.");
  assert_contains(said, "G1: nothing left of its go.");
  assert_lacks(said, "move G1");
}

static void test_it_rallies_a_unit_whose_hits_are_hidden(void) {
  g_autofree char *said = bound_after(
      "battle-line", "suspense on\nshoot U5 C1 force\nnext bound\nnext bound", MJ_PLAYER_BEST);
  assert_contains(said, "rally C1 # ");
  assert_lacks(said, "rally C2");
}

static void test_every_player_throws_for_its_orders(void) {
  for (MjPlayerKind kind = MJ_PLAYER_RANDOM; kind <= MJ_PLAYER_BEST; kind++) {
    g_autofree char *said = bound_after("brigade", NULL, kind);
    g_assert_true(g_str_has_prefix(said, "order C"));
    assert_in_order(said, " a.with=C", "\nmove C");
  }
  g_autofree char *said = bound_after("brigade --no-field", NULL, MJ_PLAYER_BEST);
  assert_contains(said, "order C1 a.with=C2,C3,C4 # ");
}

static void test_a_brigade_with_no_orders_stays_and_shoots(void) {
  g_autofree char *said =
      bound_after("brigade", "order C1 a.with=C2,C3,C4 dice=6,5\norder C5 a.with=C6,C7 dice=6,5",
                  MJ_PLAYER_BEST);
  assert_lacks(said, "move C");
  assert_contains(said, "fire C4 ");
  assert_contains(said, "C7: no orders to move.");
}

static void test_fresh_troops_do_not_back_away_from_distant_guns(void) {
  g_autoptr(MjBattle) battle = test_battle("brigade", 1);
  g_autoptr(MjPlayer) player = mj_player_new(MJ_PLAYER_BEST, "crown", 0);
  mj_player_set_plan(player, MJ_PLAN_ATTACK);
  test_play(battle, "order C1 a.with=C2,C3,C4 dice=1,1\norder C5 a.with=C6,C7 dice=1,1");
  g_autofree char *said = test_play_bound(player, battle);
  assert_contains(said, "Advance C");
  assert_lacks(said, "straight back");
}

static void test_it_shoots_back_in_the_enemys_bound(void) {
  g_autofree char *said =
      test_told_after("battle-line", "put C5 at=24,14 facing=0\nput U5 at=24,18 facing=180\nnext",
                      "upland", MJ_PLAN_HOLD);
  assert_contains(said, "shoot U5 C5 # ");
}

static char *due_after(const char *start, const char *orders) {
  g_autoptr(MjBattle) battle = test_battle(start, 1);
  test_play(battle, orders);
  g_autoptr(GPtrArray) due = mj_suggest_fights(mj_battle_state(battle));
  GString *text = g_string_new(NULL);
  MJ_EACH (const MjOrder, order, due) {
    g_autofree char *spelt = mj_order_spell_whole(order);
    g_string_append_printf(text, "%s\n", spelt);
  }
  return g_string_free(text, FALSE);
}

/* Heavies list a repeater, which carries 24″, before a lance, which carries 36″. */
static void test_the_field_offers_a_weapon_that_reaches(void) {
  g_autofree char *far =
      due_after("outpost", "put G3 at=40,2 facing=0\nput R3 at=40,28 facing=180\n"
                           "set R1 status=fled\nset R2 status=fled\n"
                           "set R4 status=fled");
  assert_contains(far, "shoot G3 R3 a.weapon=lance");
  g_autofree char *near =
      due_after("outpost", "put G3 at=40,9 facing=0\nput R3 at=40,15 facing=180");
  assert_contains(near, "shoot G3 R3");
  assert_lacks(near, "shoot G3 R3 a.weapon");
}

static void test_it_picks_the_weapon_for_the_target(void) {
  static const char *const TARGETS[][2] = {{"R1", "repeater"}, {"R4", "lance"}};
  for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
    g_autofree char *orders =
        g_strdup_printf("put G4 at=40,4 facing=0\nput %s at=40,9 facing=180\nmove G4 ahead=0.5\n"
                        "set R2 status=fled\nset R3 status=fled\nset %s status=fled",
                        TARGETS[i][0], TARGETS[!i][0]);
    g_autofree char *said = test_told_after("outpost", orders, "garrison", MJ_PLAN_HOLD);
    g_autofree char *shot =
        g_strdup_printf("shoot G4 %s a.weapon=%s", TARGETS[i][0], TARGETS[i][1]);
    assert_contains(said, shot);
  }
}

static void test_a_calculator_may_have_a_range_of_its_own(void) {
  g_autofree char *far = due_after("cove", "put S3 at=22,3 facing=0\nput R1 at=22,12 facing=180");
  g_autofree char *near = due_after("cove", "put S3 at=22,3 facing=0\nput R1 at=22,8 facing=180");
  assert_contains(far, "shoot R1 S3");
  assert_lacks(far, "parley R1");
  assert_contains(near, "parley R1 S3");
}

/* What Brigade's odds are kept apart by, once its melee has these dice. */
static char *heeded_with(const char *dice) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("brigade", NULL);
  test_set_cell(scenario->table, "stages", "melee-hits", "dice", dice);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  const MjLoadedRules *rules = mj_battle_state(battle)->rules;
  GString *text = g_string_new(NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (mj_words_have("general casualties disordered moves rating halted", counter->id) &&
        mj_custom_tactics.heeds_counter(rules, counter))
      mj_append_part(text, " ", counter->id);
  mj_append_part(text, " ", mj_custom_tactics.heeds_comrades(rules) ? "comrades" : NULL);
  return g_string_free(text, FALSE);
}

static void test_odds_are_kept_by_all_that_fights_read(void) {
  static const char *const CASES[][2] = {
      {"Melee", "casualties disordered"},
      {"Melee + Moves", "casualties disordered moves"},
      {"Melee + Moves earned(their Rating)", "casualties disordered rating"},
      {"Melee + general", "casualties disordered general"},
      {"Melee + command(Shaken)", "casualties disordered comrades"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *heeded = heeded_with(CASES[i][0]);
    g_assert_cmpstr(heeded, ==, CASES[i][1]);
  }
}

/* It knows only what was last told, and the rules go by the truth. */
static void test_no_order_is_refused_while_hits_are_hidden(gconstpointer id) {
  for (guint64 seed = 1; seed <= 2; seed++) {
    g_autoptr(MjBattle) battle = test_battle(id, seed);
    const GPtrArray *sides = mj_battle_state(battle)->sides;
    g_autoptr(MjPlayer) one =
        mj_player_new(MJ_PLAYER_RANDOM, ((const MjPiece *)sides->pdata[0])->id, seed);
    g_autoptr(MjPlayer) other =
        mj_player_new(MJ_PLAYER_BEST, ((const MjPiece *)sides->pdata[1])->id, seed);
    g_autoptr(GError) error = NULL;
    test_play(battle, "suspense on");
    mj_game_play_battle(battle, (MjPlayer *[]){one, other}, 4, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(mj_is_finished(mj_battle_state(battle)));
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/own/due-test", test_it_takes_a_test_that_is_due);
  g_test_add_func("/own/rally/free", test_it_rallies_before_it_moves_where_that_is_free);
  g_test_add_func("/own/rally/risky", test_it_rallies_after_its_moves_where_that_is_a_risk);
  g_test_add_func("/own/rally/points", test_a_rally_has_the_points_that_are_left);
  g_test_add_func("/own/rally/whole-go", test_a_rally_may_take_the_whole_go);
  g_test_add_func("/own/rally/hidden", test_it_rallies_a_unit_whose_hits_are_hidden);
  g_test_add_func("/own/orders/thrown", test_every_player_throws_for_its_orders);
  g_test_add_func("/own/orders/failed", test_a_brigade_with_no_orders_stays_and_shoots);
  g_test_add_func("/own/orders/forward", test_fresh_troops_do_not_back_away_from_distant_guns);
  g_test_add_func("/own/answer", test_it_shoots_back_in_the_enemys_bound);
  g_test_add_func("/own/weapon/offered", test_the_field_offers_a_weapon_that_reaches);
  g_test_add_func("/own/weapon/picked", test_it_picks_the_weapon_for_the_target);
  g_test_add_func("/own/range", test_a_calculator_may_have_a_range_of_its_own);
  g_test_add_func("/own/heeded", test_odds_are_kept_by_all_that_fights_read);
  g_test_add_data_func("/own/hidden/brigade", "brigade",
                       test_no_order_is_refused_while_hits_are_hidden);
  g_test_add_data_func("/own/hidden/battle-line", "battle-line",
                       test_no_order_is_refused_while_hits_are_hidden);
  return g_test_run();
}
