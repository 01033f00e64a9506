/* What each player is handed: whose name it bears, what it keeps from them, and the whole pile. */
#include "engine/state/mj-state.h"
#include "formats/mj-catalogue.h"
#include "support/print-helpers.h"

static guint count_pages(MjBattle *battle, MjPrintOptions options) {
  g_autoptr(MjPrintout) document = document_new(battle, options, MJ_PAPER_A4);
  return mj_printout_n_pages(document);
}

static void assert_lacks(const char *text, const char *pattern) {
  if (g_regex_match_simple(pattern, text, 0, 0))
    g_assert_cmpstr(text, ==, "what does not match");
}

static void test_all_is_every_kind(void) {
  static const char *const SCENARIOS[] = {"cove", "five-contingents", "relief"};
  for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
    g_autoptr(MjBattle) battle = test_battle(SCENARIOS[i], 1);
    guint pages = 0;
    for (MjPrintKind kind = 0; kind < MJ_PRINT_ALL; kind++)
      pages += count_pages(battle, (MjPrintOptions){kind});
    g_assert_cmpuint(count_pages(battle, (MjPrintOptions){MJ_PRINT_ALL}), ==, pages);
  }
}

static void test_a_briefing_has_the_diagram(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche", 1);
  g_autoptr(MjBattle) bare = test_battle("auberoche --no-field", 1);
  g_autofree char *text = print(battle, (MjPrintOptions){MJ_PRINT_BRIEFING});
  g_autofree char *plain = print(bare, (MjPrintOptions){MJ_PRINT_BRIEFING});
  g_assert_cmpint(count_of(text, "Set-up diagram"), ==, 2);
  g_assert_cmpint(count_of(text, "\f"), ==, 2);
  assert_lacks(plain, "Set-up diagram");
}

static void test_all_keeps_a_side_together(void) {
  g_autoptr(MjBattle) battle = test_battle("cove", 1);
  g_autofree char *both = print(battle, (MjPrintOptions){MJ_PRINT_ALL, .size = MJ_PRINT_COMPACT});
  assert_matches(both, "(?s)^Revenue briefing.*\fRevenue army.*\fSmugglers briefing.*"
                       "\fSmugglers army.*Reference sheet");
  g_autofree char *one = print(battle, (MjPrintOptions){MJ_PRINT_ALL, .side = "smugglers"});
  assert_contains(one, "Reference sheet");
  assert_lacks(one, "\\bR\\d|Tidesmen");
}

static void test_a_sheet_to_each_command(void) {
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 1);
  const MjState *state = mj_battle_state(battle);
  for (MjPrintSize size = 0; mj_print_sizes[size].id; size++) {
    g_autofree char *text = print(battle, (MjPrintOptions){.size = size, .per_command = TRUE});
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    g_assert_cmpuint(g_strv_length(pages) - 1, ==, state->commands->len);
    MJ_EACH (const MjPiece, command, state->commands) {
      assert_contains(pages[command_index], mj_name(command));
      MJ_EACH (const MjPiece, unit, state->units) {
        g_autofree char *id = g_strdup_printf("\\b%s\\b", unit->id);
        g_assert_cmpint(g_regex_match_simple(id, pages[command_index], 0, 0), ==,
                        unit->command == command);
      }
    }
  }
}

static void test_commanders_are_named(void) {
  static const MjPrintOptions SHEETS[] = {
      {MJ_PRINT_ROSTERS}, {.per_command = TRUE}, {MJ_PRINT_BRIEFING}, {MJ_PRINT_UNIT_CARDS}};
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("cove", NULL);
  mj_scenario_find(scenario, "revenue")->leader = g_strdup("The Collector");
  mj_scenario_find(scenario, "patrol")->leader = g_strdup("Mr Dance");
  mj_scenario_find(scenario, "crew")->leader = g_strdup("The crew");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++) {
    g_autofree char *text = print(battle, SHEETS[i]);
    assert_contains(text, "The patrol, under Mr Dance");
    assert_lacks(text, "under The crew");
    if (SHEETS[i].kind != MJ_PRINT_UNIT_CARDS)
      assert_contains(text, "Commander: The Collector");
  }
}

static void test_reinforcements_are_kept_from_the_enemy(void) {
  g_autoptr(MjBattle) cove = test_battle("cove", 1);
  test_play(cove, "add crew gang name=Villagers arrives=2\nadd crew gang arrives=2");
  for (int per_command = 0; per_command <= 1; per_command++) {
    MjPrintOptions options = {.side = "revenue", .per_command = per_command};
    g_autofree char *revenue = print(cove, options);
    assert_contains(revenue, "2: R5 arrives");
    assert_lacks(revenue, "\\bS\\d|Villagers|units arrive");
    options.side = "smugglers";
    g_autofree char *smugglers = print(cove, options);
    assert_contains(smugglers, "2: S6–S7 arrive");
    assert_contains(smugglers, "4 points for holding the brandy.");
    assert_lacks(smugglers, "\\bR\\d|Tidesmen|second gang|units arrive");
  }
}

static void test_a_game_with_no_limit_flags_arrivals_too(void) {
  g_autoptr(MjBattle) battle = test_battle("dba", 1);
  test_play(battle, "add king Kn arrives=7");
  g_autofree char *text = print(battle, (MjPrintOptions){0});
  g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
  assert_matches(pages[0], "7: R\\d+ arrives");
  assert_lacks(pages[1], "arrive");
}

static void test_a_track_has_only_its_own_sides_flags(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche", 1);
  g_autofree char *english = print(battle, (MjPrintOptions){.side = "english"});
  g_autofree char *french = print(battle, (MjPrintOptions){.side = "french"});
  assert_contains(french, "French units are ready in turn 3");
  assert_lacks(english, "units are ready in turn");
}

static void test_no_sign_touches_a_figure(void) {
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  int daggers = 0;
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjBattle) battle = test_battle(ids[i], 1);
    g_autoptr(MjPrintout) all = document_new(battle, (MjPrintOptions){MJ_PRINT_ALL}, MJ_PAPER_A4);
    g_autofree char *text = read_back(all, "-raw");
    assert_lacks(text, "\\d[†?]|\\x{fdd0}");
    daggers += count_of(text, "†");
  }
  g_assert_cmpint(daggers, >, 0);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/handouts/all/is-every-kind", test_all_is_every_kind);
  g_test_add_func("/handouts/all/keeps-a-side-together", test_all_keeps_a_side_together);
  g_test_add_func("/handouts/a-sheet-to-each-command", test_a_sheet_to_each_command);
  g_test_add_func("/handouts/commanders-are-named", test_commanders_are_named);
  g_test_add_func("/handouts/reinforcements/kept", test_reinforcements_are_kept_from_the_enemy);
  g_test_add_func("/handouts/reinforcements/no-limit",
                  test_a_game_with_no_limit_flags_arrivals_too);
  g_test_add_func("/handouts/reinforcements/flags", test_a_track_has_only_its_own_sides_flags);
  g_test_add_func("/handouts/no-sign-touches-a-figure", test_no_sign_touches_a_figure);
  g_test_add_func("/handouts/a-briefing-has-the-diagram", test_a_briefing_has_the_diagram);
  return g_test_run();
}
