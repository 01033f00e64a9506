/* The writer's own words: kept with the battle, and checked against its log. */
#include "formats/mj-battle-xml.h"
#include "formats/mj-store.h"
#include "report/mj-rewriting.h"
#include "support/report-helpers.h"

#define AWKWARD "<b>“Alençon” &amp; %s\n\nA second paragraph."

static const MjWordsPart TURN_1 = {MJ_WORDS_TURN, 1};

static const char *notice(MjBattle *battle, MjWordsPart part) {
  return mj_rewriting_notice(battle, mj_write_up_get(mj_battle_write_up(battle), part));
}

static void test_words_are_kept_and_outlast_undo(void) {
  g_autofree char *path = test_scratch_path("written.montjoy");
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  g_assert_true(mj_store_move(store, path, NULL));
  test_play(battle, "note One\nnote Two\nundo");
  g_assert_true(mj_rewrite(battle, TURN_1, AWKWARD, NULL));
  g_assert_true(mj_rewrite(battle, (MjWordsPart){MJ_WORDS_DATE}, "Friday", NULL));
  g_assert_true(mj_rewrite(battle, (MjWordsPart){MJ_WORDS_DATE}, " ", NULL));
  test_play(battle, "redo\nundo\nundo");
  g_autofree char *text = test_read(path);
  assert_contains(text, "<battle version=\"3\"");
  g_autoptr(MjBattle) again = mj_battle_read(path, NULL, NULL);
  g_autoptr(MjBattle) replay = replay_of(again);
  test_assert_report_is_valid(again);
  g_assert_cmpuint(mj_battle_n_undone(again), ==, 2);
  g_assert_cmpstr(mj_write_up_text(mj_battle_write_up(replay), TURN_1), ==, AWKWARD);
  g_assert_null(mj_write_up_text(mj_battle_write_up(replay), (MjWordsPart){MJ_WORDS_DATE}));
}

static void test_version_3_still_reads(void) {
  g_autofree char *path = test_source_path("tests/formats/battle-3.montjoy");
  g_autoptr(MjBattle) battle = mj_battle_read(path, NULL, NULL);
  g_assert_cmpstr(mj_write_up_text(mj_battle_write_up(battle), TURN_1), ==, "A shot rang out.");
  g_assert_null(notice(battle, TURN_1));
}

static void test_changed_play_is_noticed(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, MARCH "\nnext bound\nfire E1 F2 dice=6,1");
  g_assert_true(mj_rewrite(battle, TURN_1, "Arrows.", NULL));
  test_play(battle, "note Rain\nnext bound\nmove F3\nend");
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_assert_null(notice(battle, TURN_1));
  g_assert_null(notice(replay, TURN_1));
  test_play(battle, "amend 4 fire E1 F2 dice=1,1");
  assert_contains(notice(battle, TURN_1), "was amended");
  test_play(battle, "undo");
  g_assert_null(notice(battle, TURN_1));
  test_play(battle, "undo\nundo\nundo\nfire E4 F3 dice=1,1");
  assert_contains(notice(battle, TURN_1), "went on");
  g_assert_true(mj_rewrite(battle, TURN_1, "Arrows.", NULL));
  g_assert_null(notice(battle, TURN_1));
}

static void assert_refused(MjBattle *battle, const char *name, const char *text, const char *why) {
  g_autoptr(GError) error = NULL;
  MjWordsPart part;
  g_assert_false(mj_words_part_parse(name, &part, &error) &&
                 mj_rewrite(battle, part, text, &error));
  assert_contains(error->message, why);
}

static void test_what_cannot_be_kept_is_refused(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autofree char *longest = g_strnfill(MJ_MAX_WORDS + 1, 'a');
  assert_refused(battle, "titles", "A", "no part “titles”");
  assert_refused(battle, "point-4", "A", "no part");
  assert_refused(battle, "turn-2", "A", "no turn 2");
  assert_refused(battle, "player-E1", "A", "no side or command “E1”");
  assert_refused(battle, "title", "\x01", "control characters");
  assert_refused(battle, "title", longest, "20000 characters");
  g_assert_true(mj_rewrite(battle, TURN_1, longest + 1, NULL));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/rewriting/words-are-kept-and-outlast-undo",
                  test_words_are_kept_and_outlast_undo);
  g_test_add_func("/rewriting/version-3-still-reads", test_version_3_still_reads);
  g_test_add_func("/rewriting/changed-play-is-noticed", test_changed_play_is_noticed);
  g_test_add_func("/rewriting/what-cannot-be-kept-is-refused", test_what_cannot_be_kept_is_refused);
  return g_test_run();
}
