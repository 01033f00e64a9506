/* What the editor of tables decides without any widget. */
#include "draft/documents/mj-rules-document.h"
#include "draft/library/mj-rules-shelf.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

static const MjTablePlace SHOOTS = {"types", "Lb", "shoot"};

static MjRulesDocument *copy_of(const char *id) {
  g_autoptr(MjRuleTable) published = mj_catalogue_table(id, NULL);
  g_autofree char *path = mj_rules_shelf_add_copy(published, "Alençon <b>&\"", NULL);
  MjRulesDocument *rules = mj_rules_document_open(path, NULL);
  g_assert_nonnull(rules);
  return rules;
}

static void assert_on_disk(MjRulesDocument *rules, MjTablePlace place, const char *expected) {
  g_autoptr(MjRuleTable) table =
      mj_table_load(mj_editor_document_path(MJ_EDITOR_DOCUMENT(rules)), NULL);
  g_autofree char *text = mj_place_text(table, place);
  g_assert_cmpstr(text, ==, expected);
}

static void test_keystrokes_are_saved_and_undone_as_one(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  mj_rules_document_type(rules, SHOOTS, "1");
  mj_rules_document_type(rules, SHOOTS, " −12 ");
  assert_on_disk(rules, SHOOTS, "-12");
  g_assert_cmpstr(mj_rules_document_difference_at(rules, SHOOTS)->detail, ==,
                  "Changed from “3” to “-12”.");
  mj_editor_document_undo(MJ_EDITOR_DOCUMENT(rules));
  assert_on_disk(rules, SHOOTS, "3");
  g_assert_cmpuint(mj_rules_document_differences(rules)->len, ==, 0);
}

static void test_a_refused_figure_leaves_no_part_of_itself(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  MjTablePlace cap = {"figures", "cap", "value"};
  g_assert_true(mj_rules_document_type(rules, cap, "25"));
  g_assert_false(mj_rules_document_type(rules, cap, "250"));
  assert_contains(mj_rules_document_refusal(rules), "from -99 to 99");
  assert_on_disk(rules, cap, "-1");
  g_assert_false(mj_editor_document_can_undo(MJ_EDITOR_DOCUMENT(rules)));
}

static void test_an_empty_figure_and_an_idle_modifier_are_problems(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  MjTablePlace cap = {"figures", "cap", "value"};
  g_assert_cmpuint(mj_rules_document_problems(rules)->len, ==, 0);
  mj_rules_document_set(rules, cap, "", NULL);
  mj_rules_document_add_row(rules, "modifiers", "Rain", NULL);
  g_assert_nonnull(mj_rules_document_problem_at(rules, cap));
  g_assert_nonnull(
      mj_rules_document_problem_at(rules, (MjTablePlace){"modifiers", "rain", "order"}));
  g_assert_nonnull(
      mj_rules_document_problem_at(rules, (MjTablePlace){"modifiers", "rain", "value"}));
}

static void test_a_modifier_never_takes_the_id_of_a_fact(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  mj_rules_document_add_row(rules, "modifiers", "Flank", NULL);
  g_assert_cmpstr(mj_rules_document_cursor(rules).row, ==, "flank-2");
}

static void put_back_one_by_one(MjRulesDocument *rules, guint count) {
  for (; count > 0; count--) {
    const GArray *differences = mj_rules_document_differences(rules);
    g_assert_cmpuint(differences->len, ==, count);
    mj_rules_document_put_back(rules, &g_array_index(differences, MjDifference, 0));
  }
  g_assert_cmpuint(mj_rules_document_differences(rules)->len, ==, 0);
}

static void test_every_change_to_rows_is_listed_and_put_back(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("dba");
  MjEditorDocument *file = MJ_EDITOR_DOCUMENT(rules);
  g_autofree char *at_first = g_strdup(mj_editor_document_text(file));
  mj_rules_document_set(rules, (MjTablePlace){"types", "Kn", "v-foot"}, "4", NULL);
  mj_rules_document_set(rules, (MjTablePlace){"types", "Cv"}, "Riders", NULL);
  mj_rules_document_confirm(rules, (MjTablePlace){"types", "Wb", "move"});
  mj_rules_document_duplicate_row(rules, (MjTablePlace){"types", "Sp"}, NULL);
  mj_rules_document_remove(rules, (MjTablePlace){"types", "El"}, NULL);
  mj_rules_document_move_row(rules, (MjTablePlace){"beaten", "any"}, 1, NULL);
  mj_rules_document_put_all_back(rules);
  g_assert_cmpstr(mj_editor_document_text(file), ==, at_first);
  mj_editor_document_undo(file);
  put_back_one_by_one(rules, 6);
  g_assert_cmpstr(mj_editor_document_text(file), ==, at_first);
}

static void test_every_change_to_columns_is_listed_and_put_back(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("cove");
  mj_rules_document_add_column(rules, "types", "Luck", MJ_COLUMN_NUMBER, NULL);
  mj_rules_document_set(rules, (MjTablePlace){"types", "gang", "luck"}, "2", NULL);
  mj_rules_document_set(rules, (MjTablePlace){"types", NULL, "move"}, "Pace", NULL);
  mj_rules_document_remove(rules, (MjTablePlace){"types", NULL, "dodge"}, NULL);
  g_assert_nonnull(
      mj_rules_document_problem_at(rules, (MjTablePlace){"stages", "unsaved", "need"}));
  put_back_one_by_one(rules, 3);
  assert_on_disk(rules, (MjTablePlace){"types", "captain", "dodge"}, "5");
}

static void test_a_new_game_departs_from_nothing(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("custom");
  mj_rules_document_remove(rules, (MjTablePlace){"types", "unit"}, NULL);
  g_autofree char *description = mj_rules_document_describe(rules);
  g_assert_cmpstr(description, ==, "Your own game · 1 problem");
  g_assert_null(mj_rules_sample_scenario(mj_rules_document_table(rules), NULL));
}

static void test_words_are_shown_by_name_and_kept_in_the_order_picked(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("cove");
  const MjRuleTable *table = mj_rules_document_table(rules);
  g_autofree char *several =
      mj_place_toggle_word(table, (MjTablePlace){"results", "rattled", "counter"}, "hits", TRUE);
  g_autofree char *one =
      mj_place_toggle_word(table, (MjTablePlace){"calculators", "brawl", "kind"}, "fire", TRUE);
  g_assert_cmpstr(several, ==, "shock hits");
  g_assert_cmpstr(one, ==, "fire");
  g_autoptr(MjRulesDocument) dba = copy_of("dba");
  assert_on_disk(dba, (MjTablePlace){"beaten", "elephants", "winner"},
                 "Psiloi, Auxilia, Light Horse");
}

static void test_every_table_can_be_tried_and_has_no_problems(void) {
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjRulesDocument) rules = copy_of(ids[i]);
    g_autoptr(MjScenario) muster = mj_rules_sample_scenario(mj_rules_document_table(rules), NULL);
    g_autoptr(MjBattle) battle = mj_battle_begin(muster, 1, NULL);
    g_assert_nonnull(battle);
    g_assert_cmpuint(mj_rules_document_problems(rules)->len, ==, 0);
    g_assert_cmpuint(mj_rules_document_differences(rules)->len, ==, 0);
  }
}

static void test_a_scenario_is_offered_while_its_types_are_there(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  g_autoptr(GPtrArray) before = mj_rules_scenarios(mj_rules_document_table(rules));
  mj_rules_document_remove(rules, SHOOTS, NULL);
  g_autoptr(GPtrArray) after = mj_rules_scenarios(mj_rules_document_table(rules));
  g_assert_cmpuint(before->len, ==, 1);
  g_assert_cmpuint(after->len, ==, 0);
}

static void test_an_import_never_takes_the_name_or_id_of_another(void) {
  g_autofree char *source = test_source_path("data/rules/agincourt.xml");
  g_autofree char *path = mj_rules_shelf_import(source, NULL);
  g_autoptr(MjRuleTable) table = mj_table_load(path, NULL);
  g_assert_cmpstr(table->id, ==, "agincourt-2");
  g_assert_cmpstr(table->name, ==, "Agincourt with casualty caps 2");
  g_assert_cmpstr(table->based_on, ==, "agincourt");
}

static void test_the_same_import_twice_is_one_file(void) {
  g_autofree char *source = test_source_path("data/rules/agincourt.xml");
  g_autofree char *first = mj_rules_shelf_import(source, NULL);
  g_autofree char *second = mj_rules_shelf_import(source, NULL);
  g_assert_cmpstr(first, ==, second);
}

static void test_an_options_default_is_a_change_that_can_be_put_back(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("agincourt");
  g_autoptr(MjScenario) settings = mj_scenario_new("options", "", mj_rules_document_table(rules));
  g_assert_true(mj_scenario_set_option(settings, "dry", "yes", NULL));
  mj_rules_document_set_defaults(rules, settings);
  g_assert_cmpstr(mj_table_option(mj_rules_document_table(rules), "dry")->fallback, ==, "yes");
  mj_rules_document_put_back(rules,
                             mj_rules_document_difference_at(rules, (MjTablePlace){NULL, "dry"}));
  g_assert_cmpstr(mj_table_option(mj_rules_document_table(rules), "dry")->fallback, ==, "no");
}

static void test_a_word_that_names_no_troops_is_a_problem(void) {
  g_autoptr(MjRulesDocument) rules = copy_of("dba");
  g_assert_true(mj_rules_document_add_row(rules, "beaten", "Mud", NULL));
  MjTablePlace types = {"beaten", "mud", "loser"};
  g_assert_true(mj_rules_document_set(rules, types, "Kn", NULL));
  g_assert_null(mj_rules_document_problem_at(rules, types));
  g_assert_true(mj_rules_document_set(rules, types, "Kn Tanks", NULL));
  assert_contains(mj_rules_document_problem_at(rules, types)->message, "no troop type “Tanks”");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/rules-editor/keystrokes-are-saved-and-undone-as-one",
                  test_keystrokes_are_saved_and_undone_as_one);
  g_test_add_func("/rules-editor/a-refused-figure-leaves-no-part-of-itself",
                  test_a_refused_figure_leaves_no_part_of_itself);
  g_test_add_func("/rules-editor/an-empty-figure-and-an-idle-modifier-are-problems",
                  test_an_empty_figure_and_an_idle_modifier_are_problems);
  g_test_add_func("/rules-editor/a-modifier-never-takes-the-id-of-a-fact",
                  test_a_modifier_never_takes_the_id_of_a_fact);
  g_test_add_func("/rules-editor/every-change-to-rows-is-listed-and-put-back",
                  test_every_change_to_rows_is_listed_and_put_back);
  g_test_add_func("/rules-editor/every-change-to-columns-is-listed-and-put-back",
                  test_every_change_to_columns_is_listed_and_put_back);
  g_test_add_func("/rules-editor/a-new-game-differs-from-nothing",
                  test_a_new_game_departs_from_nothing);
  g_test_add_func("/rules-editor/words-are-shown-by-name-and-kept-in-the-order-picked",
                  test_words_are_shown_by_name_and_kept_in_the_order_picked);
  g_test_add_func("/rules-editor/every-table-can-be-tried-and-has-no-problems",
                  test_every_table_can_be_tried_and_has_no_problems);
  g_test_add_func("/rules-editor/a-scenario-is-offered-while-its-types-are-there",
                  test_a_scenario_is_offered_while_its_types_are_there);
  g_test_add_func("/rules-editor/an-import-never-takes-the-name-or-id-of-another",
                  test_an_import_never_takes_the_name_or_id_of_another);
  g_test_add_func("/rules-editor/the-same-import-twice-is-one-file",
                  test_the_same_import_twice_is_one_file);
  g_test_add_func("/rules-editor/an-options-default-is-a-change-that-can-be-put-back",
                  test_an_options_default_is_a_change_that_can_be_put_back);
  g_test_add_func("/rules-editor/a-word-that-names-no-troops-is-a-problem",
                  test_a_word_that_names_no_troops_is_a_problem);
  return g_test_run();
}
