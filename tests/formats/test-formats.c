/* Files from the first release still open, newer ones are refused, and faults in tables and
 * scenarios are named. The files in tests/formats/ must never be made again. */
#include "engine/log/mj-entry-text.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-scenario-xml.h"
#include "formats/mj-table-xml.h"
#include "import/reading/mj-type-names.h"
#include "support/helpers.h"

typedef struct {
  const char *from, *to, *cause;
} Fault;

static char *stored_path(const char *name) {
  g_autofree char *folder = test_source_path("tests/formats");
  return g_build_filename(folder, name, NULL);
}

static GString *stored_text(const char *name) {
  g_autofree char *path = stored_path(name);
  g_autofree char *text = test_read(path);
  return g_string_new(text);
}

static char *scratch_copy(const GString *text) {
  char *path = test_scratch_path("file.xml");
  g_assert_true(g_file_set_contents(path, text->str, (gssize)text->len, NULL));
  return path;
}

static void test_stored_battle_opens(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = stored_path("battle-1.montjoy");
  g_autoptr(MjBattle) battle = mj_battle_read(path, NULL, &error);
  g_assert_no_error(error);
  const MjState *state = mj_battle_state(battle);
  g_assert_cmpuint(mj_battle_n_entries(battle), ==, 9);
  g_assert_cmpuint(mj_battle_n_undone(battle), ==, 1);
  g_assert_cmpint(mj_find(state, "F13")->status, ==, MJ_STATUS_CAPTURED);
  g_assert_cmpint(mj_get(mj_find(state, "english"), mj_variable("vp")), ==, 2);
  g_assert_cmpstr(mj_name(mj_find(state, "E15")), ==, "Late & weary");
  g_autoptr(MjEntry) march = mj_battle_entry(battle, 3);
  g_autofree char *order = mj_entry_order_text(march);
  g_assert_cmpstr(order, ==, "flank-march F33 dice=?");
  test_assert_report_is_valid(battle);

  /* Montjoy's own dice still follow from the stored seed. */
  g_autofree char *undone =
      mj_entry_order_text(g_array_index(mj_battle_records(battle), MjRecord, 9).entry);
  test_play(battle, "roll 10d6");
  g_autofree char *again = mj_entry_order_text(mj_battle_stored_entry(battle, 10));
  g_assert_cmpstr(again, ==, undone);
  mj_battle_wind_to(battle, 0);
  g_assert_cmpint(mj_find(state, "F13")->status, ==, MJ_STATUS_ACTIVE);
}

static void test_stored_scenario_plays(void) {
  g_autoptr(MjBattle) battle = test_battle("formats/scenario-1.xml", 1);
  const MjState *state = mj_battle_state(battle);
  g_assert_null(mj_find(state, "B3"));
  g_assert_cmpint(mj_get(mj_find(state, "B2"), mj_variable("caps")), ==, 1);
  g_assert_cmpint(mj_find(state, "R2")->status, ==, MJ_STATUS_OFF_TABLE);
  test_play(battle, "next bound\nnext bound");
  g_assert_cmpint(mj_find(state, "R2")->status, ==, MJ_STATUS_ACTIVE);
  while (mj_battle_play_line(battle, "next bound", NULL, NULL))
    g_assert_cmpint(mj_turn(state), <=, 6);
  g_assert_false(mj_is_finished(state));
  test_play(battle, "next bound crossing=blue");
  g_auto(MjVerdict) verdict = {0};
  g_assert_true(mj_battle_verdict(battle, &verdict));
  g_assert_cmpstr(verdict.winner->id, ==, "blue");
}

static void test_stored_table_opens(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = stored_path("table-1.xml");
  g_autoptr(MjRuleTable) table = mj_table_load(path, &error);
  g_assert_no_error(error);
  const MjRow *longbows = mj_table_row(table, MJ_SHEET_TYPES, "Lb");
  g_assert_cmpint(mj_row_number(longbows, "shoot"), ==, 3);
  g_assert_true(mj_row_cell(longbows, "shot-at")->ruling);
  g_assert_cmpstr(mj_table_option(table, "distance")->fallback, ==, "8");
}

static gboolean load_scenario(const char *path, GError **error) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(path, error);
  return scenario != NULL;
}

static gboolean load_table(const char *path, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_load(path, error);
  return table != NULL;
}

/* Each message must name the line on which the faulty tag begins. */
static void check_faults(const char *name, gboolean (*load)(const char *, GError **),
                         const Fault *faults) {
  for (const Fault *fault = faults; fault->from; fault++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = stored_text(name);
    int line = test_line_of(text->str, fault->from);
    g_string_replace(text, fault->from, fault->to, 1);
    g_autofree char *path = scratch_copy(text);
    g_autofree char *place = g_strdup_printf("%s:%d: ", path, line);
    if (load(path, &error))
      g_error("“%s” was accepted", fault->to);
    assert_contains(error->message, fault->cause);
    assert_contains(error->message, place);
  }
}

static void test_scenario_faults_are_named(void) {
  static const Fault faults[] = {
      {"type=\"Kn\"", "type=\"Tank\"", "no troop type “Tank”"},
      {"type=\"Kn\"", "", "needs its “type”"},
      {"id=\"R2\"", "id=\"r1\"", "used twice"},
      {"id=\"R1\"", "id=\"R 1\"", "is not an id"},
      {"id=\"R1\"", "id=\"force\"", "cannot be an id"},
      {"caps=\"1\"", "caps=\"lots\"", "whole number"},
      {"caps=\"1\"", "hats=\"1\"", "takes no “hats”"},
      {"colour=\"#1c71d8\"", "colour=\"blue\"", "not a colour"},
      {"letter=\"R\"", "", "needs a “letter”"},
      {"<option id=\"dry\"", "<option id=\"wet\"", "no option “wet”"},
      {"value=\"yes\"", "value=\"damp\"", "damp"},
      {"<unit id=\"R1\"", "<side id=\"R1\"", "does not belong"},
      {"name=\"The van\"", "name=\"Van & rear\"", "The XML is damaged"},
      {"if=\"extra-archers\"", "if=\"extra-archer\"", "no option “extra-archer”"},
      {"if=\"extra-archers\"", "if=\"distance=9\"", "distance"},
      {"first=\"red\"", "first=\"green\"", "no side “green”"},
      {"turns=\"6\"", "turns=\"-1\"", "cannot last"},
      {"rules=\"agincourt\"", "rules=\"chess\"", "no rules called “chess”"},
      {"<scenario version=\"1\"", "<scenario version=\"99\"", "newer Montjoy"},
      {0},
  };
  check_faults("scenario-1.xml", load_scenario, faults);
}

/* libxml2 stops at such a byte as if the file had ended. */
static void test_bytes_outside_the_declared_encoding_are_refused(void) {
  static const char *const texts[] = {"<a b='\xff'/>", "<a><b/>\xff<b/></a>"};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    char *text = g_strconcat("<?xml version='1.0' encoding='Shift_JIS'?>\n", texts[i], NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_assert_null(mj_xml_parse(bytes, "list", &error));
    assert_contains(error->message, "list:1: The file must be saved as UTF-8.");
  }
}

static void test_table_faults_are_named(void) {
  static const Fault faults[] = {
      {"value=\"-1\"", "value=\"-1.5\"", "whole number"},
      {"value=\"10\"", "value=\"100\"", "from -99 to 99"},
      {"shot-at=\"4\"", "shot=\"4\"", "no column “shot”"},
      {"traits=\"marcher\"", "traits=\"flying\"", "flying"},
      {"<row id=\"rear\"", "<row id=\"flank\"", "used twice"},
      {"kind=\"flag\"", "kind=\"tick\"", "It takes"},
      {"default=\"8\"", "default=\"9\"", "distance"},
      {"module=\"agincourt\"", "module=\"chess\"", "no rule system “chess”"},
      {"<rules version=\"1\"", "<rules version=\"3\"", "newer Montjoy"},
      {0},
  };
  check_faults("table-1.xml", load_table, faults);
}

static gboolean load_battle(const char *path, GError **error) {
  g_autoptr(MjStore) store = mj_store_open(path, MJ_SYNC_AT_ONCE, error);
  return store != NULL;
}

static gboolean load_army(const char *path, GError **error) {
  g_autoptr(MjArmy) army = mj_army_read(path, NULL, error);
  return army != NULL;
}

static gboolean load_type_names(const char *path, GError **error) {
  g_autoptr(MjTypeNames) names = mj_type_names_read(path, error);
  return names != NULL;
}

static void test_stored_type_names_open(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = stored_path("type-names-1.xml");
  g_autoptr(MjTypeNames) names = mj_type_names_read(path, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(mj_type_names_get(names, "dba", "huscarl"), ==, "Bd");
  g_assert_cmpstr(mj_type_names_get(names, "dba", "Écorcheurs & routiers"), ==, "Ax");
}

/* The version is what is told, and not the first thing in the file that is new to us. */
static void test_newer_files_are_refused_and_left_alone(void) {
  static const struct {
    const char *name;
    gboolean (*load)(const char *, GError **);
  } formats[] = {
      {"battle-1.montjoy", load_battle},     {"scenario-1.xml", load_scenario},
      {"table-1.xml", load_table},           {"army-1.army", load_army},
      {"type-names-1.xml", load_type_names}, {"campaign-1.montjoy", load_battle},
      {"campaign-1.xml", load_scenario},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = stored_text(formats[i].name);
    g_string_replace(text, "version=\"1\"", "version=\"99\" novelty=\"yes\"", 1);
    g_string_replace(text, "</", "<novelty/></", 0);
    g_autofree char *path = scratch_copy(text);
    g_assert_false(formats[i].load(path, &error));
    g_assert_error(error, MJ_ERROR, MJ_ERROR_NEWER);
    assert_contains(error->message, "file.xml:2: ");
    g_autofree char *after = test_read(path);
    g_assert_cmpstr(after, ==, text->str);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/formats/stored-battle-opens", test_stored_battle_opens);
  g_test_add_func("/formats/stored-scenario-plays", test_stored_scenario_plays);
  g_test_add_func("/formats/stored-table-opens", test_stored_table_opens);
  g_test_add_func("/formats/scenario-faults-are-named", test_scenario_faults_are_named);
  g_test_add_func("/formats/bytes-outside-the-encoding",
                  test_bytes_outside_the_declared_encoding_are_refused);
  g_test_add_func("/formats/table-faults-are-named", test_table_faults_are_named);
  g_test_add_func("/formats/stored-type-names-open", test_stored_type_names_open);
  g_test_add_func("/formats/newer-files-are-refused", test_newer_files_are_refused_and_left_alone);
  return g_test_run();
}
