/* The report in every format. */
#include "engine/log/mj-entry-text.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"
#include "report/mj-luck.h"
#include "support/report-helpers.h"

#define AWKWARD "<b>&\"Alençon’s ½″ %s &amp;</b><script>"

static void test_tells_the_game(void) {
  static const char *const PARTS[] = {
      "A marginal victory for the English",
      "F13 (Knights) fights E1 (Longbows): F13 captured.",
      "4 attacks come to nothing (E1 on F13, E4 on F5, E7 on F8, E10 on F14).",
      "Boucicaut is routed.",
      "Eliminated in turn 5",
      "Dry ground: Yes (usually: No)",
      "The least likely throws",
      "Blades in melee"};
  g_autoptr(MjBattle) battle = sample_game();
  for (MjReportFormat format = MJ_REPORT_HTML; format <= MJ_REPORT_TEXT; format++) {
    g_autofree char *text = read_report(battle, format);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
      assert_contains(text, PARTS[i]);
  }
}

static void test_xml_tells_the_same_story(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autofree char *expected = read_report(battle, MJ_REPORT_TEXT);
  g_autofree char *found = read_report(replay, MJ_REPORT_TEXT);
  assert_same_lines(found, expected);
}

/* In the battle's own report, and in that of its replay. */
static void assert_told(const char *start, const char *orders, const char *part) {
  g_autofree char *without_maps = g_strconcat(start, " --no-field", NULL);
  g_autoptr(MjBattle) battle = test_battle(without_maps, 1);
  test_play(battle, orders);
  g_autoptr(MjBattle) replay = replay_of(battle);
  for (MjReportFormat format = MJ_REPORT_HTML; format <= MJ_REPORT_TEXT; format++) {
    g_autofree char *text = read_report(battle, format);
    g_autofree char *replayed = read_report(replay, format);
    assert_contains(text, part);
    assert_contains(replayed, part);
  }
}

static void test_arrival_is_told(void) {
  assert_told("agincourt", "set marle banked=10\nflank-march F33 dice=1\nnext bound\nnext bound",
              "F33 (Peasants) ends its flank march");
}

static void test_cautions_are_told(void) {
  assert_told("agincourt", "move F2\nmove F2", "Caution: F2 has already moved in this bound.");
  assert_told("agincourt", "next bound\nmelee F2 E1 stakes dice=1,3",
              "Caution: Stakes give E1 nothing");
}

static void test_amendments_are_told(void) {
  assert_told("agincourt",
              "next bound\nfire E1 F2 dice=6,1\nfire E2 F4 dice=1,6\namend 2 fire E1 F3",
              "F3 recoils, 1 cap. (Amended.)");
  assert_told("agincourt", "note Rain\namend 1 note Hail", "Hail (Amended.)");
  assert_told("agincourt", "note Rain\nmove F2\namend 1 set F2 status=eliminated force",
              "Set aside: move F2. F2 ");
}

static void test_saves_are_told_as_saves(void) {
  assert_told("cove", "shoot R4 S1 dice=2h,1h force", "1 save from 2");
}

static void test_generals_are_told_by_name(void) {
  assert_told("agincourt", "melee F1 E9 dice=1,6", "F1 (Boucicaut) fights E9 (York)");
  assert_told("agincourt", "melee F1 E9 dice=1,6", "1. F1 Boucicaut fights E9 York");
  assert_told("agincourt", "move F1-F12", "F1–F12 move.");
}

static void test_charts_follow_the_turns(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  const MjDocNode *charts = child_of_kind(report_section(report, "course"), MJ_DOC_GALLERY, 0);
  const MjChart *strength = child_of_kind(charts, MJ_DOC_CHART, 0)->chart;
  const MjChart *score = child_of_kind(charts, MJ_DOC_CHART, 1)->chart;
  g_assert_cmpuint(strength->points->len, ==, 13);
  /* Two of the forty French stands are captured in turn 2, for 2 points each. */
  g_assert_cmpfloat(g_array_index(strength->points, MjChartPoint, 1).values[1], ==, 100);
  g_assert_cmpfloat(g_array_index(strength->points, MjChartPoint, 2).values[1], ==, 95);
  g_assert_cmpfloat(g_array_index(score->points, MjChartPoint, 2).values[0], ==, 4);
}

static void test_luck_is_by_exact_odds(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound\nfire E1 F2 dice=6,1");
  g_autoptr(MjBattle) replay = mj_battle_fork(battle, 2);
  g_auto(MjLuck) luck = mj_luck_new(battle, replay);
  const MjUpset *upset = &g_array_index(luck.upsets, MjUpset, 0);
  g_autoptr(MjBattle) before = mj_battle_fork(battle, 1);
  g_autoptr(MjOrder) order = test_order(before, "fire E1 F2");
  g_autoptr(MjOdds) odds = mj_battle_odds(before, order, MJ_ODDS_QUICK, NULL);
  g_autofree char *best = mj_entry_outcomes(mj_battle_stored_entry(battle, 2));
  double chance = 0;
  MJ_EACH_IN (const MjResult, result, odds->results)
    chance += g_str_equal(result->text, best) ? result->chance : 0;
  g_assert_cmpuint(luck.upsets->len, ==, 1);
  g_assert_cmpint(upset->side, ==, 0);
  g_assert_cmpfloat_with_epsilon(upset->chance, chance, 1e-9);
  g_assert_cmpfloat(luck.lean, >, 0);
}

static void test_luck_outlasts_a_rewording(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound\nfire E1 F2 dice=6,1");
  g_autofree char *xml = mj_report_xml(battle);
  g_autoptr(GString) reworded = g_string_new(xml);
  g_assert_cmpuint(g_string_replace(reworded, ">F2 ", ">At once F2 ", 0), >, 0);
  g_autoptr(MjBattle) replay = replay_of_text(reworded->str, NULL);
  g_autofree char *text = read_report(replay, MJ_REPORT_TEXT);
  assert_contains(text, "That is by the exact odds of 1 fight.");
}

static void rename_awkwardly(char **name) {
  g_free(*name);
  *name = g_strdup(AWKWARD);
}

static void test_text_stays_text(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  rename_awkwardly(&scenario->title);
  rename_awkwardly(&scenario->summary);
  MJ_EACH (MjPiece, piece, scenario->pieces)
    rename_awkwardly(&piece->name);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "note Note " AWKWARD "\nmelee F2 E3 dice=1,6 # Remark " AWKWARD);
  add_photo(battle, 1, "Caption " AWKWARD);
  g_autoptr(MjBattle) replay = replay_of(battle);
  assert_reports(battle, "Note " AWKWARD, TRUE);
  assert_reports(battle, "Caption " AWKWARD, TRUE);
  assert_reports(replay, "Note " AWKWARD, TRUE);
  for (MjReportFormat format = MJ_REPORT_XML; format <= MJ_REPORT_HTML; format++) {
    g_autoptr(GBytes) bytes = report_file(battle, format);
    g_autofree char *text = text_of_markup(bytes);
    assert_contains(text, "Remark " AWKWARD);
    g_assert_false(bytes_have(bytes, "<script"));
    g_assert_false(bytes_have(bytes, "<b>&"));
  }
  g_assert_cmpstr(mj_find(mj_battle_state(replay), "E1")->name, ==, AWKWARD);
}

static void test_final_reports_reveal(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, MARCH);
  g_autoptr(MjBattle) running = replay_of(battle);
  assert_reports(battle, MARCH_SECRET, FALSE);
  assert_reports(running, MARCH_SECRET, FALSE);
  test_play(battle, "end");
  g_autoptr(MjBattle) finished = replay_of(battle);
  assert_reports(battle, MARCH_SECRET, TRUE);
  assert_reports(finished, MARCH_SECRET, TRUE);
}

/* Two games that differ only in their secrets must read alike until they end. */
static void check_secrets_leave_no_trace(const char *scenario, const char *one, const char *other) {
  g_autoptr(MjBattle) first = test_battle(scenario, 1);
  g_autoptr(MjBattle) second = test_battle(scenario, 2);
  test_play(first, one);
  test_play(second, other);
  for (int ended = 0; ended < 2; ended++) {
    for (MjReportFormat format = MJ_REPORT_HTML; format <= MJ_REPORT_TEXT; format++) {
      g_autofree char *text = read_report(first, format);
      g_autofree char *other_text = read_report(second, format);
      g_assert_cmpint(g_str_equal(text, other_text), ==, !ended);
    }
    g_autofree char *xml = mj_report_xml(first);
    g_autofree char *other_xml = mj_report_xml(second);
    g_assert_cmpint(g_str_equal(xml, other_xml), ==, !ended);
    if (!ended) {
      test_play(first, "end");
      test_play(second, "end");
    }
  }
}

static void test_secrets_leave_no_trace(void) {
  check_secrets_leave_no_trace("agincourt --no-field", MARCH,
                               "set marle banked=20\nflank-march F33 dice=2");
  check_secrets_leave_no_trace("five-contingents --no-field", "deal", "deal");
  check_secrets_leave_no_trace("five-contingents --no-field", "bid red 3", "bid red 7");
}

static void test_house_rules_are_in_words(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  test_set_cell(scenario->table, MJ_SHEET_FIGURES, "overlap", "value", "-3");
  test_set_cell(scenario->table, MJ_SHEET_TYPES, "Kn", "traits", "noble");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *text = read_report(battle, MJ_REPORT_TEXT);
  assert_contains(text, "Each overlap: −3 (published: −1)");
  assert_contains(text, "Knights · Traits: Noble (published: Mounted, Noble)");
  assert_contains(text, "Captured −2");
}

static void test_army_that_runs_on_is_named(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  for (int i = 0; i < 30; i++)
    test_play(battle, "add marle Kn");
  g_autofree char *text = read_report(battle, MJ_REPORT_PDF);
  assert_contains(text, "French, continued");
}

static void test_no_appendix_without_dice(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "note Dawn");
  assert_reports(battle, "Dice and working", FALSE);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/report/tells-the-game", test_tells_the_game);
  g_test_add_func("/report/xml-tells-the-same-story", test_xml_tells_the_same_story);
  g_test_add_func("/report/arrival-is-told", test_arrival_is_told);
  g_test_add_func("/report/cautions-are-told", test_cautions_are_told);
  g_test_add_func("/report/amendments-are-told", test_amendments_are_told);
  g_test_add_func("/report/saves-are-told-as-saves", test_saves_are_told_as_saves);
  g_test_add_func("/report/generals-are-told-by-name", test_generals_are_told_by_name);
  g_test_add_func("/report/charts-follow-the-turns", test_charts_follow_the_turns);
  g_test_add_func("/report/luck-is-by-exact-odds", test_luck_is_by_exact_odds);
  g_test_add_func("/report/luck-outlasts-a-rewording", test_luck_outlasts_a_rewording);
  g_test_add_func("/report/text-stays-text", test_text_stays_text);
  g_test_add_func("/report/final-reports-reveal", test_final_reports_reveal);
  g_test_add_func("/report/secrets-leave-no-trace", test_secrets_leave_no_trace);
  g_test_add_func("/report/house-rules-are-in-words", test_house_rules_are_in_words);
  g_test_add_func("/report/army-that-runs-on-is-named", test_army_that_runs_on_is_named);
  g_test_add_func("/report/no-appendix-without-dice", test_no_appendix_without_dice);
  return g_test_run();
}
