/* Whatever Montjoy writes it can read again, and a file has the oldest version that can hold it. */
#include "support/helpers.h"

#include "base/mj-file.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-output.h"
#include "formats/mj-report-xml.h"
#include "formats/mj-scenario-xml.h"
#include "import/reading/mj-type-names.h"
#include "report/replay/mj-replay.h"

/* Past the 10 MB that libxml2 allows a tag unless it is told otherwise. */
enum { LONG_TEXT = 10800000 };
/* Within the limit of a file until each character is written as "&quot;". */
enum { SWELLING_TEXT = MJ_MAX_IMPORT_BYTES / 5 };

static MjArmy *one_unit(const MjRuleTable *table) {
  MjArmy *army = mj_army_new(table->id, "Host");
  const MjRow *type = mj_table_rows(table, MJ_SHEET_TYPES)->pdata[0];
  mj_army_add_unit(mj_army_add_command(army, NULL, NULL), type->id);
  return army;
}

static MjPiece *first_unit(const MjArmy *army) {
  return ((const MjPiece *)army->commands->pdata[0])->units->pdata[0];
}

static void assert_not_written(gboolean written, GError **error, const char *path,
                               const char *cause) {
  g_assert_false(written);
  assert_contains((*error)->message, "could not be read again");
  assert_contains((*error)->message, cause);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_clear_error(error);
}

static void test_a_long_note_reads_back(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjRuleTable) table = mj_catalogue_table("dba", NULL);
  g_autoptr(MjArmy) army = one_unit(table);
  g_autofree char *path = test_scratch_path("long");
  g_autofree char *game = test_scratch_path("long.montjoy");
  first_unit(army)->note = g_strnfill(LONG_TEXT, 'n');
  g_assert_true(mj_army_write(army, table, path, NULL));
  g_autoptr(MjArmy) again = mj_army_read(path, table, &error);
  g_assert_no_error(error);
  g_assert_true(mj_army_equal(army, again));

  g_autoptr(MjBattle) battle = mj_army_battle(army, table, NULL);
  g_assert_true(mj_scenario_save(mj_battle_scenario(battle), path, NULL));
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  g_assert_true(mj_store_move(store, game, NULL));
  g_autoptr(MjBattle) opened = mj_battle_read(game, NULL, &error);
  g_assert_no_error(error);
  g_autofree char *report = mj_report_xml(opened);
  g_assert_true(mj_output_write(path, report, strlen(report), NULL));
  g_autoptr(MjBattle) replayed = mj_replay_read(path, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(strlen(mj_find(mj_battle_state(replayed), "A1")->note), ==, LONG_TEXT);
}

static void test_what_is_too_large_is_not_written(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjRuleTable) table = mj_catalogue_table("dba", NULL);
  g_autoptr(MjArmy) army = one_unit(table);
  g_autofree char *path = test_scratch_path("large");
  g_autofree char *quotes = g_strnfill(SWELLING_TEXT, '"');
  army->side->note = g_strdup(quotes);
  assert_not_written(mj_army_write(army, table, path, &error), &error, path, "16 MiB");

  g_autoptr(MjScenario) scenario = mj_scenario_from_armies(table, army, NULL, NULL);
  assert_not_written(mj_scenario_save(scenario, path, &error), &error, path, "16 MiB");

  g_autoptr(MjTypeNames) names = mj_type_names_read(path, NULL);
  mj_type_names_set(names, "dba", quotes, "Sp");
  assert_not_written(mj_type_names_write(names, path, &error), &error, path, "16 MiB");

  g_free(table->credit);
  table->credit = g_strdup(quotes);
  assert_not_written(mj_table_save(table, path, &error), &error, path, "16 MiB");
}

static void test_an_army_keeps_to_its_numbers(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("dba", NULL);
  g_autofree char *within = test_scratch_path("within");
  g_autofree char *past = test_scratch_path("past");
  for (int commands = 0; commands <= 1; commands++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MjArmy) army = one_unit(table);
    for (int n = 1; n <= MJ_MAX_UNITS; n++) {
      if (n == MJ_MAX_UNITS)
        g_assert_true(mj_army_write(army, table, within, NULL));
      if (commands)
        mj_army_add_command(army, NULL, NULL);
      else
        mj_army_add_unit(army->commands->pdata[0], "Kn");
    }
    assert_not_written(mj_army_write(army, table, past, &error), &error, past,
                       commands ? "5000 commands" : "5000 units");
  }
}

static void test_a_battle_of_too_many_elements_is_not_begun(void) {
  enum { PARAGRAPHS = 1000000 };
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("dba", NULL);
  g_autofree char *path = test_scratch_path("wordy.montjoy");
  g_autofree char *text = g_strnfill(2 * PARAGRAPHS, '\n');
  for (gsize i = 0; i < PARAGRAPHS; i++)
    text[2 * i] = 'a';
  mj_scenario_add_section(scenario, "Orders", text);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  assert_not_written(mj_store_move(store, path, &error), &error, path, "1000000 elements");
}

static void test_a_report_of_too_many_elements_is_not_written(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = test_scratch_path("report.xml");
  g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\"?>\n<battle-report>");
  for (gsize n = mj_xml_most_elements(0); n > 0; n--)
    g_string_append(text, "<die/>");
  g_string_append(text, "</battle-report>");
  assert_not_written(mj_output_write(path, text->str, text->len, &error), &error, path,
                     "1000000 elements");
}

static void assert_models_are_kept(MjRuleTable *table, const char *head) {
  g_autoptr(MjArmy) army = one_unit(table);
  g_autofree char *path = test_scratch_path("kept");
  g_autofree char *plain = mj_army_to_xml(army, table);
  assert_contains(plain, "<army version=\"1\"");
  mj_piece_put(first_unit(army), MJ_ID(MJ_MODELS), (MjValue){.number = 12});
  g_assert_true(mj_army_write(army, table, path, NULL));
  g_autofree char *army_text = test_read(path);
  assert_contains(strstr(army_text, "<army "), head);

  g_autoptr(MjArmy) again = mj_army_read(path, table, NULL);
  g_autoptr(MjScenario) made = mj_scenario_from_armies(table, again, again, NULL);
  g_assert_true(mj_scenario_save(made, path, NULL));
  g_autofree char *scenario_text = test_read(path);
  g_assert_true(g_str_has_prefix(strstr(scenario_text, "<scenario ") + strlen("<scenario "),
                                 mj_table_version(table) == 2 ? "version=\"2\"" : head));

  g_autoptr(MjScenario) scenario = mj_scenario_load(path, NULL);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  test_play(battle, "set B1 models=9");
  mj_battle_to_xml(battle, text);
  g_string_append(text, MJ_BATTLE_CLOSING);
  g_assert_cmpint(strstr(text->str, "version=\"2\"") != NULL, ==, mj_table_version(table) == 2);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
  g_autoptr(MjBattle) opened = mj_battle_from_xml(bytes, "battle", NULL, NULL);
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(opened), "A1"), MJ_MODELS), ==, 12);
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(opened), "B1"), MJ_MODELS), ==, 9);
  g_autofree char *report = mj_report_xml(opened);
  assert_contains(report, "<counter name=\"models\" value=\"12\"");
}

static void test_models_are_kept(const void *id) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table(id, NULL);
  assert_models_are_kept(table, "version=\"2\"");
}

static void test_a_table_keeps_its_own_models(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("custom", NULL);
  mj_sheet_add_row(mj_table_sheet(table, "counters"), MJ_ID(MJ_MODELS), "Figures");
  test_set_cell(table, "counters", MJ_ID(MJ_MODELS), "style", "stands");
  test_set_cell(table, "counters", MJ_ID(MJ_MODELS), "most", "20");
  g_autoptr(MjLoadedRules) rules = mj_army_rules(table);
  g_assert_cmpint(mj_rules_counter(rules, MJ_PIECE_UNIT, MJ_ID(MJ_MODELS))->style, ==,
                  MJ_COUNTER_STANDS);
  assert_models_are_kept(table, "version=\"1\"");
}

static void test_version_2_still_reads(void) {
  g_autofree char *army_path = test_source_path("tests/formats/army-2.army");
  g_autoptr(MjRuleTable) table = mj_catalogue_table("dba", NULL);
  g_autoptr(MjArmy) army = mj_army_read(army_path, table, NULL);
  g_assert_cmpint(mj_get(first_unit(army), MJ_MODELS), ==, 3);
  g_autoptr(MjBattle) battle = test_battle("formats/scenario-2.xml", 1);
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "R1"), MJ_MODELS), ==, 24);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/read-back/a-long-note", test_a_long_note_reads_back);
  g_test_add_func("/read-back/too-large-is-not-written", test_what_is_too_large_is_not_written);
  g_test_add_func("/read-back/an-army-keeps-to-its-numbers", test_an_army_keeps_to_its_numbers);
  g_test_add_func("/read-back/wordy-battle", test_a_battle_of_too_many_elements_is_not_begun);
  g_test_add_func("/read-back/crowded-report", test_a_report_of_too_many_elements_is_not_written);
  g_auto(GStrv) tables = mj_catalogue_table_ids();
  test_add_each("/read-back/models-are-kept", tables, test_models_are_kept);
  g_test_add_func("/read-back/a-table-keeps-its-own-models", test_a_table_keeps_its_own_models);
  g_test_add_func("/read-back/version-2-still-reads", test_version_2_still_reads);
  return g_test_run();
}
