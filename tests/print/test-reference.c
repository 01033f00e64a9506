/* The reference sheet. */
#include "formats/mj-catalogue.h"
#include "print/layout/mj-grid.h"
#include "support/print-helpers.h"

static void test_reference_marks_house_rules(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjBattle) published = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *before = print(published, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(before, "Each overlap\\s+−1\\s");
  assert_matches(before, "Holding the camp\\s+2\\s?†");
  g_assert_null(strstr(before, "*"));
  g_assert_null(strstr(before, "longbowmen"));

  test_set_cell(scenario->table, MJ_SHEET_FIGURES, "overlap", "value", "-3");
  g_assert_true(mj_scenario_set_option(scenario, "distance", "6", NULL));
  g_autoptr(MjBattle) house = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *after = print(house, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(after, "Each overlap\\s+−3\\*");
  assert_matches(after, "Armies start apart\\s+6″");
  assert_contains(after, "* House rule");

  g_autoptr(MjBattle) doubtful = battle_new((Shape){1, 1});
  g_autofree char *text = print(doubtful, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(text, "t0x\\s+7\\s?\\?");
}

/* The sheet's words in reading order, on one line. */
static char *reference_words(const MjScenario *scenario) {
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjPrintout) document =
      document_new(battle, (MjPrintOptions){MJ_PRINT_REFERENCE}, MJ_PAPER_A4);
  g_assert_cmpuint(mj_printout_n_pages(document), ==, 1);
  return g_strdelimit(read_back(document, "-raw"), "\n", ' ');
}

static void test_procedure_follows_the_table(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autofree char *before = reference_words(scenario);
  assert_contains(before, "For 10 of them");
  assert_contains(before, "Any other loser recoils and takes a cap.");
  g_assert_null(strstr(before, "without a cap"));
  g_assert_null(strstr(before, "Saved PIPs for a flank march"));

  test_set_cell(scenario->table, MJ_SHEET_FIGURES, "march-cost", "value", "7");
  test_set_cell(scenario->table, "procedure", "turn", "text",
                "{+general} {distance} {slip} {{cap} {");
  g_assert_true(mj_scenario_set_option(scenario, "melee-caps", "no", NULL));
  g_autofree char *after = reference_words(scenario);
  assert_contains(after, "For 7* of them");
  assert_contains(after, "Any other loser recoils, without a cap.");
  assert_contains(after, "+1 8″ {slip} {−1 {");
  g_assert_null(strstr(after, "Any other loser recoils and"));
}

static void test_older_table_borrows_the_procedure(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_ptr_array_remove(scenario->table->sheets, mj_table_sheet(scenario->table, "procedure"));
  test_set_cell(scenario->table, MJ_SHEET_FIGURES, "march-cost", "value", "7");
  g_autofree char *text = reference_words(scenario);
  assert_contains(text, "For 7* of them");
}

/* Every row is printed at once, so that a slip in one that an option hides is found too. */
static void test_procedures_name_only_what_there_is(void) {
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjRuleTable) table = mj_catalogue_table(ids[i], NULL);
    g_autoptr(MjScenario) scenario = mj_scenario_new("all", "All", table);
    const MjSheet *procedure = mj_table_sheet(table, "procedure");
    g_assert_nonnull(procedure);
    MJ_EACH (const MjRow, row, procedure->rows) {
      test_set_cell(table, "procedure", row->id, "if", "");
      test_set_cell(table, "procedure", row->id, "unless", "");
    }
    add_piece(scenario, MJ_PIECE_SIDE, "a", NULL, "Red");
    add_piece(scenario, MJ_PIECE_SIDE, "b", NULL, "Blue");
    g_autofree char *text = reference_words(scenario);
    assert_contains(text, procedure->rows->len ? "How to play" : "Sequence of play");
    g_assert_null(strpbrk(text, "{}"));
  }
}

static void test_sign_follows_the_unit(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("auberoche", NULL);
  g_autofree char *text = reference_words(scenario);
  assert_matches(text, "for each full +4″ † +that");
}

static void test_large_type_takes_more_pages(void) {
  g_autoptr(MjBattle) battle = test_battle("dba-rrr", 1);
  MjPrintOptions options = {MJ_PRINT_REFERENCE, .size = MJ_PRINT_LARGE};
  for (MjPaper paper = 0; mj_papers[paper].id; paper++) {
    g_autoptr(MjPrintout) document = document_new(battle, options, paper);
    g_autofree char *text = text_of(document);
    g_assert_cmpuint(mj_printout_n_pages(document), ==, 2);
    assert_pages_are_sound(document, paper);
    assert_matches(text, "Elephants \\(El\\) +Mounted +4 +5");
    assert_matches(text, "Elephants \\(El\\) +400 .*Slow, Tramples");
    assert_contains(text, "Generals");
  }
}

static void test_long_sheet_runs_down_columns(void) {
  enum { ROWS = 300 };
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  for (int i = 1; i <= ROWS; i++) {
    g_autofree char *id = g_strdup_printf("f%dx", i);
    mj_sheet_add_row(mj_table_sheet(scenario->table, MJ_SHEET_FIGURES), id, id);
    test_set_cell(scenario->table, MJ_SHEET_FIGURES, id, "value", "1");
  }
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjPrintout) document =
      document_new(battle, (MjPrintOptions){MJ_PRINT_REFERENCE}, MJ_PAPER_A4);
  g_autofree char *text = text_of(document);
  assert_pages_are_sound(document, MJ_PAPER_A4);
  assert_matches(text, "f\\d+x +1\\* +f\\d+x +1\\*");
  for (int i = 1; i <= ROWS; i++) {
    g_autofree char *id = g_strdup_printf("f%dx", i);
    g_assert_cmpint(count_of(text, id), ==, 1);
  }
}

static void test_grid_wraps_its_one_long_cell(void) {
  enum { ROWS = 8 };
  g_autoptr(MjGrid) grid = mj_grid_new(2, 10);
  for (int i = 0; i < ROWS; i++) {
    mj_grid_add_cell(grid, "The name of a type of troops", FALSE);
    mj_grid_add_cell(grid, i ? "–" : "A rare note of some length", FALSE);
  }
  g_autoptr(GPtrArray) whole = mj_grid_rows(grid, mj_grid_width(grid));
  g_autoptr(GPtrArray) rows = mj_grid_rows(grid, mj_grid_width(grid) - 40);
  double line = ((const MjBlock *)whole->pdata[0])->height;
  MJ_EACH (const MjBlock, row, rows)
    g_assert_cmpint(row->height > line * 1.5, ==, row_index == 0);
}

static void test_own_game_prints_its_sentences(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("retinue", NULL);
  test_set_cell(scenario->table, MJ_SHEET_TYPES, "archers", "shoot", "2+");
  g_autofree char *words = reference_words(scenario);
  assert_contains(words, "2. Hits Throw 12 dice, needing Shoot");
  assert_contains(words, "If Courage test ≤ 0, the result is “Routs”, leaving it Fled.");
  assert_contains(words, "Long range −1; Over 12″");
  assert_matches(words, "Archers[^A-Z]+2\\+");
  g_assert_null(strstr(words, "*"));
  MJ_EACH (const MjSheet, sheet, scenario->table->sheets)
    if (sheet->note && !mj_same(sheet->id, MJ_SHEET_FIGURES))
      g_assert_null(strstr(words, sheet->note));
}

static void test_markers_have_boxes(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("brigade", NULL);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  const MjState *state = mj_battle_state(battle);
  g_autofree char *rosters = print(battle, (MjPrintOptions){MJ_PRINT_ROSTERS});
  g_autofree char *cards = print(battle, (MjPrintOptions){MJ_PRINT_UNIT_CARDS});
  g_assert_cmpint(count_of(rosters, "Disordered"), ==, state->units->len);
  g_assert_cmpint(count_of(rosters, "Halted"), ==, state->commands->len);
  g_assert_cmpint(count_of(cards, "Disordered"), ==, state->units->len);
  g_assert_null(strstr(rosters, "continued"));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/reference/own-game-prints-its-sentences", test_own_game_prints_its_sentences);
  g_test_add_func("/reference/markers-have-boxes", test_markers_have_boxes);
  g_test_add_func("/reference/marks-house-rules", test_reference_marks_house_rules);
  g_test_add_func("/reference/procedure-follows-table", test_procedure_follows_the_table);
  g_test_add_func("/reference/older-table", test_older_table_borrows_the_procedure);
  g_test_add_func("/reference/no-slips", test_procedures_name_only_what_there_is);
  g_test_add_func("/reference/sign-follows-the-unit", test_sign_follows_the_unit);
  g_test_add_func("/reference/large-type-takes-more-pages", test_large_type_takes_more_pages);
  g_test_add_func("/reference/long-sheet-runs-down-columns", test_long_sheet_runs_down_columns);
  g_test_add_func("/reference/grid-wraps-its-one-long-cell", test_grid_wraps_its_one_long_cell);
  return g_test_run();
}
