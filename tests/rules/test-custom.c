/* Games that are made by adding rows and filling cells, as an editor would. */
#include "engine/state/mj-table-problems.h"
#include "formats/mj-catalogue.h"
#include "rules/mj-registry.h"
#include "support/helpers.h"
#include "table/mj-table-check.h"
#include "table/mj-table-edit.h"

#include <string.h>

static MjRuleTable *copy_of(const char *id) {
  g_autoptr(MjRuleTable) published = mj_catalogue_table(id, NULL);
  return mj_table_derive(published, "Our game");
}

/* cells is "COLUMN=TEXT ...". */
static void fill(MjRuleTable *table, const char *sheet, const char *row, const char *cells) {
  g_auto(GStrv) pairs = g_strsplit(cells, " ", -1);
  for (guint i = 0; pairs[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
    g_assert_true(mj_row_set(mj_table_row(table, sheet, row),
                             mj_sheet_column(mj_table_sheet(table, sheet), pair[0]), pair[1],
                             NULL));
  }
}

static void add(MjRuleTable *table, const char *sheet, const char *label, const char *cells) {
  fill(table, sheet, mj_sheet_new_row(mj_table_sheet(table, sheet), label, NULL)->id, cells);
}

/* The skirmish as the first release stored it, with one more row in each of these sheets. */
static MjRuleTable *old_skirmish_with(const char *calculator, const char *modifier) {
  g_autofree char *path = test_source_path("tests/formats/own-game-1.xml");
  g_autofree char *stored = test_read(path);
  g_autoptr(GString) text = g_string_new(stored);
  g_autofree char *calculators = g_strdup_printf("<row %s/><row id=\"shoot\"", calculator);
  g_autofree char *modifiers =
      g_strdup_printf("<row %s/><row id=\"shaken\"", modifier ? modifier : "");
  g_autofree char *changed = test_scratch_path("old.xml");
  g_autoptr(GError) error = NULL;
  g_string_replace(text, "<row id=\"shoot\"", calculators, 1);
  if (modifier)
    g_string_replace(text, "<row id=\"shaken\"", modifiers, 1);
  g_assert_true(g_file_set_contents(changed, text->str, -1, NULL));
  MjRuleTable *table = mj_table_load(changed, &error);
  g_assert_no_error(error);
  return table;
}

static MjBattle *begin_with(MjRuleTable *table) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("cove", NULL);
  mj_table_unref(scenario->table);
  scenario->table = mj_table_ref(table);
  MjBattle *battle = mj_battle_begin(scenario, 1, NULL);
  g_assert_nonnull(battle);
  return battle;
}

static const MjPiece *piece(MjBattle *battle, const char *id) {
  return mj_find(mj_battle_state(battle), id);
}

static char *problems_of(const MjRuleTable *table) {
  g_autoptr(GArray) problems = mj_table_problems(table, mj_system_find(table->module));
  GString *text = g_string_new(NULL);
  MJ_EACH_IN (const MjProblem, problem, problems) {
    g_autofree char *line = mj_problem_to_string(problem, table);
    mj_append_part(text, "\n", line);
  }
  return g_string_free(text, FALSE);
}

static void copy_rows_by_hand(MjSheet *sheet, const MjSheet *model) {
  MJ_EACH (const MjColumn, column, model->columns)
    if (column->own)
      g_assert_nonnull(mj_sheet_new_column(sheet, column->label, column->kind, NULL));
  MJ_EACH (const MjRow, original, model->rows) {
    MjRow *row = mj_sheet_row(sheet, original->id);
    if (!row)
      row = mj_sheet_new_row(sheet, original->label, NULL);
    MJ_EACH_IN (const MjCell, cell, original->cells)
      g_assert_true(mj_row_set(row, mj_sheet_column(sheet, cell->column), cell->text, NULL));
  }
}

static void test_our_skirmish_needs_only_rows_and_cells(void) {
  g_autoptr(MjRuleTable) cove = mj_catalogue_table("cove", NULL);
  g_autoptr(MjRuleTable) table = copy_of("custom");
  g_assert_true(mj_sheet_remove_row(mj_table_sheet(table, "types"), "unit", NULL));
  g_assert_true(mj_sheet_remove_row(mj_table_sheet(table, "steps"), "play", NULL));
  MJ_EACH (MjSheet, sheet, table->sheets) {
    const MjSheet *model = mj_table_sheet(cove, sheet->id);
    if (mj_same(sheet->id, "procedure")) {
      MJ_EACH (const MjRow, row, model->rows)
        mj_sheet_copy_row(sheet, row);
      continue;
    }
    copy_rows_by_hand(sheet, model);
    g_assert_cmpuint(sheet->columns->len, ==, model->columns->len);
    MJ_EACH (const MjColumn, column, sheet->columns)
      g_assert_cmpstr(column->help, ==, mj_sheet_column(model, column->id)->help);
  }
  g_autoptr(GArray) edits = mj_table_edits(table, cove);
  g_autofree char *problems = problems_of(table);
  g_assert_cmpuint(edits->len, ==, 0);
  g_assert_cmpstr(problems, ==, "");
}

static void test_both_units_strike_at_once(void) {
  g_autoptr(MjRuleTable) table =
      old_skirmish_with("id='rush' label='Rush' mechanism='pool' kind='melee' sides='10' base='1' "
                        "per='men' needs='8' counter='men' reply='yes'",
                        NULL);
  g_autoptr(MjBattle) battle = begin_with(table);
  test_play(battle, "rush R4 S3 dice=8,9,10,10,7,8,1,9");
  g_assert_cmpint(piece(battle, "S3")->status, ==, MJ_STATUS_ELIMINATED);
  g_assert_cmpint(mj_get(piece(battle, "R4"), mj_variable("men")), ==, 2);
}

static void test_a_shooter_survives_a_lost_opposed_throw(void) {
  g_autoptr(MjRuleTable) table = old_skirmish_with(
      "id='snipe' label='Snipe' mechanism='opposed' attack='shots' defence='fight' counter='hits'",
      "id='big' label='Big target' order='snipe' value='2' always='yes' against='captain' "
      "only='attacker'");
  g_autoptr(MjBattle) battle = begin_with(table);
  test_play(battle, "snipe R2 S1 dice=1,6\nsnipe R2 S1 dice=4,3");
  g_assert_cmpint(mj_get(piece(battle, "R2"), mj_variable("hits")), ==, 0);
  g_assert_cmpint(mj_get(piece(battle, "S1"), mj_variable("hits")), ==, 2);
}

static void test_a_result_can_befall_the_striker(void) {
  g_autoptr(MjRuleTable) table = copy_of("cove");
  add(table, "counters", "Jammed", "style=flag clears=turn");
  add(table, "results", "Misfire", "order=shoot from=0 who=striker counter=jammed");
  g_autoptr(MjBattle) battle = begin_with(table);
  test_play(battle, "shoot R2 S3 dice=0h\nshoot R3 S3 dice=1h\nnext bound");
  g_assert_cmpint(mj_get(piece(battle, "R2"), mj_variable("jammed")), ==, 1);
  g_assert_cmpint(mj_get(piece(battle, "R3"), mj_variable("jammed")), ==, 0);
  test_play(battle, "next bound");
  g_assert_cmpint(mj_get(piece(battle, "R2"), mj_variable("jammed")), ==, 0);
}

static void test_enough_points_end_the_game(void) {
  g_autoptr(MjRuleTable) table = copy_of("cove");
  fill(table, "figures", "win-at", "value=5");
  g_autoptr(MjBattle) battle = begin_with(table);
  test_play(battle, "set brandy holder=smugglers");
  g_assert_false(mj_is_finished(mj_battle_state(battle)));
  test_play(battle, "set R2 cost=1 hits=2");
  g_assert_cmpstr(mj_get_word(piece(battle, "game"), MJ_WINNER), ==, "smugglers");
}

static void test_a_half_made_game_lists_its_problems(void) {
  g_autoptr(MjRuleTable) table = copy_of("cove");
  add(table, "calculators", "Roll", "kind=fire");
  g_assert_true(mj_sheet_remove_column(mj_table_sheet(table, "types"), "aim", NULL));
  g_assert_true(mj_sheet_remove_row(mj_table_sheet(table, "counters"), "shock", NULL));
  g_autofree char *problems = problems_of(table);
  assert_contains(problems, "Calculators, Roll: It has no stages.");
  assert_contains(problems,
                  "Stages, Hits: No figure, counter, tag or earlier stage is called “Aim”.");
  assert_contains(problems, "Modifiers, Shaken: “Counters” has no row “shock”");

  g_autoptr(MjBattle) battle = begin_with(table);
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_battle_play_line(battle, "shoot R2 S1", NULL, &error));
  assert_contains(error->message, "“Shoot” is not ready");
  test_play(battle, "roll d6\nbrawl R1 S1 dice=4,3");
  g_autofree char *board = test_board_text(mj_battle_state(battle));
  assert_contains(board, "problems in the rules");
}

static guint any_of(GRand *random, guint count) {
  return (guint)g_rand_int_range(random, 0, (int)count);
}

static void scramble_cell(GRand *random, MjRuleTable *table) {
  static const char *const texts[] = {"", "0", "1", "2", "-3", "99", "9999", "-9999", "yes", "x"};
  MjSheet *sheet = table->sheets->pdata[any_of(random, table->sheets->len)];
  if (any_of(random, 10) == 0 || sheet->rows->len == 0)
    mj_sheet_new_row(sheet, "Status", NULL);
  MjRow *row = sheet->rows->pdata[any_of(random, sheet->rows->len)];
  const MjColumn *column = sheet->columns->pdata[any_of(random, sheet->columns->len)];
  g_autoptr(GArray) choices = mj_column_choices(table, column);
  mj_row_set(row, column,
             choices->len && any_of(random, 4)
                 ? g_array_index(choices, MjChoice, any_of(random, choices->len)).id
                 : texts[any_of(random, G_N_ELEMENTS(texts))],
             NULL);
}

static void test_any_table_plays_and_undoes(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int fought = 0;
  for (int game = 0; game < 100; game++) {
    g_autoptr(MjRuleTable) table = copy_of("cove");
    for (int i = 0; i < game; i++)
      scramble_cell(random, table);
    g_autoptr(MjBattle) battle = begin_with(table);
    const MjState *state = mj_battle_state(battle);
    g_autofree char *before = mj_state_dump(state);
    MJ_EACH (const MjRow, calculator, mj_table_sheet(table, "calculators")->rows) {
      g_autofree char *line = g_strdup_printf("%s S%u R%u force", calculator->id,
                                              any_of(random, 5) + 1, any_of(random, 5) + 1);
      fought += mj_battle_play_line(battle, line, NULL, NULL);
      test_play(battle, "next bound force");
    }
    g_free(test_board_text(state));
    MJ_EACH (const MjPiece, unit, state->units) {
      g_free(mj_unit_describe(state, unit));
      g_free(mj_unit_factors(state, unit));
    }
    if (game % 10 == 0)
      test_assert_report_is_valid(battle);
    mj_battle_wind_to(battle, 0);
    g_autofree char *after = mj_state_dump(state);
    g_assert_cmpstr(after, ==, before);
  }
  g_assert_cmpint(fought, >, 100);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/custom/our-skirmish-needs-only-rows-and-cells",
                  test_our_skirmish_needs_only_rows_and_cells);
  g_test_add_func("/custom/both-units-strike-at-once", test_both_units_strike_at_once);
  g_test_add_func("/custom/a-shooter-survives-a-lost-opposed-throw",
                  test_a_shooter_survives_a_lost_opposed_throw);
  g_test_add_func("/custom/a-result-can-befall-the-striker", test_a_result_can_befall_the_striker);
  g_test_add_func("/custom/enough-points-end-the-game", test_enough_points_end_the_game);
  g_test_add_func("/custom/a-half-made-game-lists-its-problems",
                  test_a_half_made_game_lists_its_problems);
  g_test_add_func("/custom/any-table-plays-and-undoes", test_any_table_plays_and_undoes);
  return g_test_run();
}
