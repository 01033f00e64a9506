/* What the editor of an own game decides without any widget. */
#include "draft/documents/mj-army-document.h"
#include "draft/library/mj-army-shelf.h"
#include "draft/library/mj-rules-shelf.h"
#include "draft/library/mj-scenario-shelf.h"
#include "draft/own-game/mj-calculator-edit.h"
#include "draft/own-game/mj-clauses.h"
#include "draft/own-game/mj-lookup-edit.h"
#include "draft/own-game/mj-paste.h"
#include "draft/own-game/mj-sample-fight.h"
#include "draft/own-game/mj-suggestions.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear-summary.h"
#include "support/helpers.h"

#define PLACE(...) ((MjTablePlace){__VA_ARGS__})

static MjRulesDocument *copy_of(const char *id) {
  g_autoptr(MjRuleTable) published = mj_catalogue_table(id, NULL);
  g_autofree char *path = mj_rules_shelf_add_copy(published, "Ours", NULL);
  return mj_rules_document_open(path, NULL);
}

static void assert_text(MjRulesDocument *rules, MjTablePlace place, const char *expected) {
  g_autofree char *text = mj_place_text(mj_rules_document_table(rules), place);
  g_assert_cmpstr(text, ==, expected);
}

static void assert_sound(MjRulesDocument *rules) {
  MJ_EACH_IN (const MjProblem, problem, mj_rules_document_problems(rules))
    g_assert_cmpstr(problem->message, ==, NULL);
}

static void assert_stages(MjRulesDocument *rules, const char *calculator, const char *expected) {
  g_autoptr(GPtrArray) stages = mj_stages_of(mj_rules_document_table(rules), calculator);
  g_autoptr(GString) names = g_string_new(NULL);
  MJ_EACH (const MjRow, stage, stages)
    mj_append_part(names, ", ", stage->label);
  g_assert_cmpstr(names->str, ==, expected);
}

static double chance_of(MjSampleFight *sample, MjRulesDocument *rules, const char *text) {
  mj_sample_fight_update(sample, mj_rules_document_table(rules));
  MJ_EACH_IN (const MjSampleChance, chance, sample->chances)
    if (g_str_equal(chance->text, text))
      return chance->chance;
  return 0;
}

static void choose(MjSampleFight *sample, const char *label, int value) {
  MJ_EACH_IN (const MjSampleInput, input, sample->inputs)
    if (g_str_equal(input->label, label)) {
      mj_sample_fight_set(sample, input->id, value);
      return;
    }
  g_error("no input “%s”", label);
}

static void test_every_template_works_at_once_and_is_undone_as_one(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("custom");
  for (const MjTemplate *template = mj_templates; template->id; template ++) {
    g_autoptr(MjSampleFight) sample = mj_sample_fight_new();
    g_assert_true(mj_rules_add_calculator(rules, "", template, NULL));
    assert_sound(rules);
    mj_sample_fight_update(sample, mj_rules_document_table(rules));
    g_assert_false(sample->is_faulty);
    g_assert_cmpuint(sample->chances->len, >=, mj_same(template->kind, "part") ? 0 : 2);
    mj_editor_document_undo(MJ_EDITOR_DOCUMENT(rules));
    g_assert_false(mj_editor_document_can_undo(MJ_EDITOR_DOCUMENT(rules)));
  }
}

static void test_the_sample_fight_follows_each_change(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  g_autoptr(MjSampleFight) sample = mj_sample_fight_new();
  mj_sample_fight_update(sample, mj_rules_document_table(rules));
  choose(sample, "B1", 2); /* Serjeants. A1 is of the first type that can shoot */
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "B1 is battered"), 0.151611, 1e-6);
  assert_contains(sample->remark->str, "28%");
  choose(sample, "B1: In cover", 1);
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 0.393075, 1e-6);
  mj_rules_document_type(rules, PLACE("stages", "shoot-hits", "dice"), "4");
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 80.0 / 81, 1e-9);

  mj_rules_document_type(rules, PLACE("stages", "shoot-hits", "dice"), "4 + Sho");
  g_assert_cmpfloat(chance_of(sample, rules, "no effect"), ==, 0);
  g_assert_true(sample->is_faulty);
  assert_contains(sample->remark->str, "“Sho”");
  g_assert_cmpint(g_array_index(sample->inputs, MjSampleInput, 1).value, ==, 3); /* still Archers */

  const MjRuleTable *table = mj_rules_document_table(rules);
  g_assert_cmpstr(mj_place_bears_on(table, PLACE("modifiers", "few-left"), "attack"), ==, "attack");
  mj_sample_fight_follow(sample,
                         mj_place_bears_on(table, PLACE("modifiers", "near-leader"), "shoot"));
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "A1 stands"), 35.0 / 36, 1e-9);
  choose(sample, "A1: Losses", 2);
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "A1 stands"), 30.0 / 36, 1e-9);
}

static void test_stages_stay_in_their_calculator(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  mj_rules_move_part(rules, PLACE("stages", "order-throw"), -1, NULL);
  assert_stages(rules, "order", "Order, Failure");
  mj_rules_add_stage(rules, "order", &mj_stage_kinds[MJ_STAGE_TOTAL], NULL);
  mj_rules_duplicate_part(rules, mj_rules_document_cursor(rules), NULL);
  mj_rules_move_part(rules, mj_rules_document_cursor(rules), -2, NULL);
  assert_stages(rules, "order", "Order, Total 2, Failure, Total");
  mj_rules_remove_part(rules, mj_rules_document_cursor(rules), NULL);
  assert_stages(rules, "order", "Order, Failure, Total");
  g_assert_cmpstr(mj_rules_document_cursor(rules).row, ==, "order-fails");
  mj_rules_document_set(rules, PLACE("stages", "order-throw", "does"), "work", NULL);
  assert_text(rules, PLACE("stages", "order-throw", "dice"), "");
}

static void test_a_calculator_takes_its_stages_and_modifiers_with_it(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  guint n_stages = mj_table_rows(mj_rules_document_table(rules), "stages")->len;
  mj_rules_duplicate_part(rules, PLACE("calculators", "shoot"), NULL);
  assert_stages(rules, "shoot-copy", "Order, Hits, Fallen, Losses, Courage test");
  assert_text(rules, PLACE("modifiers", "long-range", "order"), "Shoot, Shoot (copy)");
  assert_sound(rules);
  mj_rules_remove_part(rules, PLACE("calculators", "shoot"), NULL);
  assert_text(rules, PLACE("modifiers", "long-range", "order"), "Shoot (copy)");
  g_assert_cmpuint(mj_table_rows(mj_rules_document_table(rules), "stages")->len, ==, n_stages);
  assert_sound(rules);
}

static void test_sums_follow_a_new_name(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  mj_rules_document_type(rules, PLACE("stages", "shoot-hits"), "A");
  mj_rules_document_type(rules, PLACE("stages", "shoot-hits"), "Arrows home ");
  mj_rules_document_set(rules, PLACE("types", NULL, "armour"), "Défense", NULL);
  mj_rules_document_set(rules, PLACE("counters", "losses"), "Dead", NULL);
  assert_text(rules, PLACE("stages", "shoot-fallen", "sum"), "Arrows home / (Défense + In cover)");
  assert_text(rules, PLACE("stages", "attack-fallen", "sum"),
              "their Hits / (Défense + (not attacking and In cover))");
  assert_text(rules, PLACE("states", "half-strength", "when"), "Dead × 2 >= Dead in all");
  mj_rules_document_put_back(rules,
                             mj_rules_document_difference_at(rules, PLACE("counters", "losses")));
  assert_text(rules, PLACE("states", "half-strength", "when"), "Losses × 2 >= Losses in all");
  /* Under this name the sum would mean the counter. */
  mj_rules_document_set(rules, PLACE("types", NULL, "courage"), "Battered", NULL);
  assert_text(rules, PLACE("stages", "test", "need"), "Courage");
  assert_sound(rules);
}

static void assert_sentence(MjRulesDocument *rules, const char *stage, GHashTable *asked,
                            const char *expected) {
  g_autoptr(GArray) clauses = mj_stage_clauses(rules, stage, asked);
  g_autoptr(GString) text = g_string_new(NULL);
  MJ_EACH_IN (const MjClause, clause, clauses)
    if (clause->is_shown)
      g_string_append_printf(text, "%s[%s]%s ", clause->before, clause->column, clause->after);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_a_clause_is_shown_once_it_is_filled_or_asked_for(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
  assert_sentence(rules, "shoot-hits", asked, "Throw[dice]dice, needing[need], where[naturals] ");
  g_hash_table_add(asked, (char *)g_intern_string("if"));
  mj_rules_document_set(rules, PLACE("stages", "shoot-hits", "naturals"), "", NULL);
  assert_sentence(rules, "shoot-hits", asked,
                  "If[if], throw[dice]dice, needing[need], where[naturals] ");
}

static void assert_suggests(MjSuggestions got, const char *first, int from, gboolean is_needed) {
  g_auto(MjSuggestions) suggestions = got;
  g_assert_cmpstr(g_array_index(suggestions.names, MjCompletion, 0).spelling, ==, first);
  g_assert_cmpint(suggestions.from, ==, from);
  g_assert_cmpint(suggestions.is_needed, ==, is_needed);
}

static void test_tab_finishes_a_name_only_where_it_is_not_whole(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("retinue", NULL);
  MjTablePlace sum = {"stages", "shoot-fallen", "sum"};
  assert_suggests(mj_suggest_for_place(table, sum, "2 × their arm", 14), "their Armour", 5, TRUE);
  assert_suggests(mj_suggest_for_place(table, sum, "6", 1), "6s in Hits", 0, FALSE);
  assert_suggests(mj_suggest_for_place(table, sum, "min(Losses", 10), "Losses", 4, FALSE);
  assert_suggests(mj_suggest_for_place(table, sum, "Armur + Losses", 14), "Losses", 8, FALSE);
  assert_suggests(mj_suggest_for_place(table, PLACE("stages", "test", "die"), "d1", 2), "d10", 0,
                  TRUE);
  assert_suggests(mj_suggest_gear(table, "Veterans; pa", 12), "Pavises", 10, TRUE);
}

static void assert_pasted(MjRulesDocument *rules, MjTablePlace place, const char *text,
                          const char *expected) {
  g_autofree char *before = g_strdup(mj_editor_document_text(MJ_EDITOR_DOCUMENT(rules)));
  g_autoptr(GError) error = NULL;
  g_autofree char *news = mj_rules_paste(rules, place, text, &error);
  assert_contains(news ? news : error->message, expected);
  if (error)
    g_assert_cmpstr(mj_editor_document_text(MJ_EDITOR_DOCUMENT(rules)), ==, before);
}

static void test_rows_are_pasted_under_their_headings(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("custom");
  assert_pasted(rules, PLACE("types", "unit", "cost"),
                "Troops\tSave\tMove\tpoints\tFearless\t\r\n\t\t\r\n"
                "Élite <b>\t3+\t\"6\"\"\"\t12\tx\t\r\nunit\t–\t4\"\t2\t\t\r\n",
                "1 row is added. 1 row is filled in. 3 columns are added.");
  g_autofree char *elite =
      mj_place_summary(mj_rules_document_table(rules), PLACE("types", "elite-b"));
  g_assert_cmpstr(elite, ==, "Points: 12 · Save: 3+ · Move: 6\" · Fearless");
  assert_text(rules, PLACE("types", "unit", "hits"), "6");
  assert_text(rules, PLACE("types", "unit", "save"), "");
  assert_pasted(rules, PLACE("counters"), "Name\tShown as\tCleared\nPins\tCaps that pile up\tturn",
                "1 row is added.");
  assert_text(rules, PLACE("counters", "pins", "clears"), "After each turn");
  assert_sound(rules);
  mj_editor_document_undo(MJ_EDITOR_DOCUMENT(rules));
  mj_editor_document_undo(MJ_EDITOR_DOCUMENT(rules));
  g_assert_false(mj_editor_document_can_undo(MJ_EDITOR_DOCUMENT(rules)));
}

static void test_figures_are_pasted_from_the_cursor(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  assert_pasted(rules, PLACE("types", "riders", "armour"), "5\t2+\n6\t\n", "2 rows are filled in.");
  assert_text(rules, PLACE("types", "riders", "courage"), "2+");
  assert_text(rules, PLACE("types", "serjeants", "armour"), "6");
  assert_text(rules, PLACE("types", "serjeants", "courage"), "");
  assert_text(rules, PLACE("types", "serjeants", "base"), "4×3 in");
  g_assert_false(mj_is_block_of_cells("5+\r\n"));
}

static void test_a_paste_that_does_not_fit_changes_nothing(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  g_autoptr(GString) many = g_string_new(NULL);
  for (int i = 0; i < 2 * MJ_MAX_ROWS; i++)
    g_string_append_printf(many, "Type %d\t1\n", i);
  assert_pasted(rules, PLACE("types"), many->str, "more than a sheet can hold");
  assert_pasted(rules, PLACE("types", "peasants", "armour"), "1\n2", "not so many rows");
  assert_pasted(rules, PLACE("types", "knights", "gear"), "1\t2", "has no column to go in");
  assert_pasted(rules, PLACE("types"), "\tArmour\nOgres\tlots", "Ogres, Armour: ");
  assert_pasted(rules, PLACE("types"), "\tArmour\tarmour\nOgres\t1\t2", "Two columns");
  assert_pasted(rules, PLACE("types"), "\tArmour\nOgres\t1\n\t2", "Row 2 of those pasted");
  assert_pasted(rules, PLACE("types"), "\"Ogres\t1", "quotation mark");
  assert_pasted(rules, PLACE("counters"), "Name\tColour\nPins\tRed", "no column “Colour”");
  assert_pasted(rules, PLACE("counters"), "Name\tShown as\nPins\tPegs", "“Pegs” is not one");
  assert_pasted(rules, PLACE("figures"), "Glory\t3", "are fixed");
  assert_pasted(rules, PLACE("types"), "\n", "Copy some cells");
}

static void test_a_lookup_is_pasted_however_it_runs(void) {
  static const char *const ONE_WAY[] = {
      "1-3\t0\r\n4-5\t1\r\n6+\t2\r\n", "Throw\tHits\n1-3\t0\n4-5\t1\n6+\t2",
      "Throw\t1-3\t4-5\t6+\nHits\t0\t1\t2", "1-3\t4-5\t6+\n0\t1\t2"};
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  MjTablePlace place = {"lookups", "fire", "grid"};
  assert_pasted(rules, PLACE("lookups"), ONE_WAY[0], "Add a row");
  mj_rules_document_add_row(rules, "lookups", "Fire", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(ONE_WAY); i++) {
    assert_pasted(rules, place, ONE_WAY[i], "filled in");
    assert_text(rules, place, "1-3 | 0; 4-5 | 1; 6+ | 2");
  }
  assert_pasted(rules, place, "\t1-3\t4+\nKnights\t0\t1\nother\t1\t\n", "filled in");
  assert_text(rules, place, "| 1-3 | 4+; Knights | 0 | 1; other | 1 |");
  assert_sound(rules);
}

static void test_a_lookup_grows_as_it_is_typed(void) {
  g_auto(MjLookupCells) grid = mj_lookup_cells("1-3 | 0; 4+ | 1");
  g_assert_cmpuint(grid.lines, ==, 3);
  g_assert_true(mj_lookup_cells_set(&grid, 2, 0, "9;|"));
  g_autofree char *text = mj_lookup_cells_text(&grid);
  g_assert_cmpstr(text, ==, "1-3 | 0; 4+ | 1; 9,, |");
  g_assert_cmpuint(grid.lines, ==, 4);
}

static void test_an_army_has_points_against_the_limit(void) {
  g_autoptr(MjArmyDocument) army = mj_army_document_new("retinue");
  const MjRuleTable *table = mj_army_document_table(army);
  const MjCounterSpec *gear = mj_rules_counter(mj_army_document_rules(army), MJ_PIECE_UNIT, "gear");
  g_autoptr(GError) error = NULL;
  mj_army_document_add_line(army, "4 knights");
  g_autofree char *within = mj_army_document_advice(army);
  g_assert_cmpstr(within, ==, "");
  g_assert_true(mj_army_document_type_trait(army, gear, "veterans; Armour +1 ", NULL));
  g_assert_false(mj_army_document_type_trait(army, gear, "Wings", &error));
  assert_contains(error->message, "“Wings”");
  g_autofree char *points = mj_army_points_text(mj_army_document_army(army), table);
  g_autofree char *over = mj_army_document_advice(army);
  g_autofree char *summary = mj_gear_summary(table, mj_army_document_selected(army));
  g_assert_cmpstr(points, ==, "26 of 24 points");
  g_assert_cmpstr(over, ==, "It is 2 points over the limit of 24.");
  g_assert_cmpstr(summary, ==, "Veterans · Attack 2+ · Armour 5 · Courage 2+");
}

static void test_rows_are_found_in_an_untidy_sheet(void) {
  static const char *const CASES[][2] = {
      {"My troops\nPrinted\tMonday\n\nName\tPoints\tSave\nOgres\t9\t4+\nElves\t2\t5+",
       "above the headings"},
      {"Name\tPoints\tSave\nOgres\t9\t4+\nElves\t2\t5+\nTotal\t11", "totals is left out"},
      {"Save\tPoints\tName\n4+\t9\tOgres\n5+\t2\tElves", ""},
      {"\tTroops\tPoints\tSave\n\tOgres\t9.0\t4+\n\tElves\t2,00\t5+", ""},
      {"```text\nName\tPoints\tSave\nOgres\t9\t4+\nElves\t2\t5+\n```\n", ""},
      {"Name;Points;Save\r\nOgres;9;4+\r\nElves;2;5+\r\n", ""},
      {"Name,Points,Save\n\"Ogres\",9,4+\nElves,2,5+\n", ""}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjRulesDocument) rules = copy_of("custom");
    assert_pasted(rules, PLACE("types"), CASES[i][0], CASES[i][1]);
    g_assert_cmpuint(mj_table_rows(mj_rules_document_table(rules), "types")->len, ==, 3);
    assert_text(rules, PLACE("types", "ogres", "cost"), "9");
    assert_text(rules, PLACE("types", "elves", "cost"), "2");
    assert_text(rules, PLACE("types", "elves", "save"), "5+");
  }
}

static void test_a_paste_is_not_misread_in_silence(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("retinue");
  assert_pasted(rules, PLACE("types", "knights", "cost"), "7\r\n\r\n9\r\n",
                "3 rows are filled in.");
  assert_text(rules, PLACE("types", "riders", "cost"), "");
  assert_text(rules, PLACE("types", "serjeants", "cost"), "9");
  assert_pasted(rules, PLACE("types"), "Armour\tPoints\n3\t4", "Copy the rows’ names too.");
  assert_pasted(rules, PLACE("types"), "Name\tPoints\nOgres\t1.000", "not “1.000”");
  assert_pasted(rules, PLACE("types"), "Name\tBlows\nOgres\t2\nTrolls\tD6",
                "Sums cannot use “Blows”, because “D6”");
  MjTablePlace place = {"lookups", "fire", "grid"};
  mj_rules_document_add_row(rules, "lookups", "Fire", NULL);
  assert_pasted(rules, place, "Fire table\nThrow\tHits\n1-3\t–1\n4+\t2.0", "filled in");
  assert_text(rules, place, "1-3 | -1; 4+ | 2");
  assert_pasted(rules, place, "1-3\tmiss\n4-5\t1\n6+\t2", "filled in");
  assert_text(rules, place, "1-3 | miss; 4-5 | 1; 6+ | 2");
}

static void test_units_join_the_sample_fight(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("custom");
  g_autoptr(MjSampleFight) sample = mj_sample_fight_new();
  guint before = mj_table_sheet(mj_rules_document_table(rules), "types")->columns->len;
  mj_rules_add_calculator(rules, "Shoot", &mj_templates[0], NULL);
  g_autofree char *news = mj_added_columns_news(mj_rules_document_table(rules), before);
  assert_contains(news, ": Attacks, Skill, Save");
  mj_rules_document_set(rules, PLACE("calculators", "shoot", "several"), "yes", NULL);
  mj_rules_document_set(rules, PLACE("stages", "hits-scored", "dice"), "all(1) × their all(1)",
                        NULL);
  /* Half the dice hit, and a third of those are saved. */
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 2.0 / 3, 1e-9);
  choose(sample, "A2", 1);
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 4.0 / 9, 1e-9);
  choose(sample, "A3", 1);
  choose(sample, "B2", 1);
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 64.0 / 729, 1e-9);
  choose(sample, "A2", 0);
  g_assert_cmpfloat_with_epsilon(chance_of(sample, rules, "no effect"), 4.0 / 9, 1e-9);
  mj_rules_document_set(rules, PLACE("stages", "hits-scored", "dice"), "all(1)", NULL);
  mj_rules_remove_part(rules, PLACE("stages", "harm"), NULL);
  mj_rules_remove_part(rules, PLACE("stages", "unsaved"), NULL);
  choose(sample, "A2", 1);
  static const char *const KINDS[] = {"melee", "test", "move", "reserve", "command", "side"};
  for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++) {
    mj_rules_document_set(rules, PLACE("calculators", "shoot", "kind"), KINDS[i], NULL);
    mj_sample_fight_update(sample, mj_rules_document_table(rules));
    g_assert_cmpstr(sample->remark->str, ==, "");
  }
}

static void test_a_scenario_has_its_own_points_limit(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("retinue", NULL);
  g_auto(GStrv) none = mj_scenario_notes(scenario);
  g_assert_null(none[0]);
  mj_scenario_set_option(scenario, "points-limit", "20", NULL);
  g_auto(GStrv) notes = mj_scenario_notes(scenario);
  g_assert_cmpuint(g_strv_length(notes), ==, 2);
  assert_contains(notes[0], ": It is 4 points over the limit of 20.");
}

static void test_a_first_army_is_for_the_game_just_made(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("custom");
  g_autoptr(GPtrArray) tables = mj_army_tables(NULL);
  g_assert_cmpstr(mj_first_army_table(tables)->id, ==, mj_rules_document_table(rules)->id);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/own-game-editor/every-template-works-at-once-and-is-undone-as-one",
                  test_every_template_works_at_once_and_is_undone_as_one);
  g_test_add_func("/own-game-editor/the-sample-fight-follows-each-change",
                  test_the_sample_fight_follows_each_change);
  g_test_add_func("/own-game-editor/stages-stay-in-their-calculator",
                  test_stages_stay_in_their_calculator);
  g_test_add_func("/own-game-editor/a-calculator-takes-its-stages-and-modifiers-with-it",
                  test_a_calculator_takes_its_stages_and_modifiers_with_it);
  g_test_add_func("/own-game-editor/sums-follow-a-new-name", test_sums_follow_a_new_name);
  g_test_add_func("/own-game-editor/a-clause-is-shown-once-it-is-filled-or-asked-for",
                  test_a_clause_is_shown_once_it_is_filled_or_asked_for);
  g_test_add_func("/own-game-editor/tab-finishes-a-name-only-where-it-is-not-whole",
                  test_tab_finishes_a_name_only_where_it_is_not_whole);
  g_test_add_func("/own-game-editor/rows-are-pasted-under-their-headings",
                  test_rows_are_pasted_under_their_headings);
  g_test_add_func("/own-game-editor/figures-are-pasted-from-the-cursor",
                  test_figures_are_pasted_from_the_cursor);
  g_test_add_func("/own-game-editor/a-paste-that-does-not-fit-changes-nothing",
                  test_a_paste_that_does_not_fit_changes_nothing);
  g_test_add_func("/own-game-editor/a-lookup-is-pasted-however-it-runs",
                  test_a_lookup_is_pasted_however_it_runs);
  g_test_add_func("/own-game-editor/a-lookup-grows-as-it-is-typed",
                  test_a_lookup_grows_as_it_is_typed);
  g_test_add_func("/own-game-editor/an-army-has-points-against-the-limit",
                  test_an_army_has_points_against_the_limit);
  g_test_add_func("/own-game-editor/rows-are-found-in-an-untidy-sheet",
                  test_rows_are_found_in_an_untidy_sheet);
  g_test_add_func("/own-game-editor/a-paste-is-not-misread-in-silence",
                  test_a_paste_is_not_misread_in_silence);
  g_test_add_func("/own-game-editor/units-join-the-sample-fight", test_units_join_the_sample_fight);
  g_test_add_func("/own-game-editor/a-scenario-has-its-own-points-limit",
                  test_a_scenario_has_its_own_points_limit);
  g_test_add_func("/own-game-editor/a-first-army-is-for-the-game-just-made",
                  test_a_first_army_is_for_the_game_just_made);
  return g_test_run();
}
