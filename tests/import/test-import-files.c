/* Workbooks, documents, rosters and named encodings. In files/, LibreOffice saved host.* and
 * slips.ods, and openpyxl the other two. */
#include "import-helpers.h"

#include "base/mj-file.h"
#include "formats/mj-catalogue.h"
#include "import/mj-export.h"

#define TOO_LARGE "larger than the limit of 16 MiB"

static GBytes *read_file(const char *name) {
  g_autofree char *folder = test_source_path("tests/import");
  g_autofree char *path = g_build_filename(folder, name, NULL);
  GBytes *bytes = mj_file_read(path, MJ_MAX_IMPORT_BYTES, NULL);
  g_assert_nonnull(bytes);
  return bytes;
}

static void check_file(const char *name, const char *answer, const char *armies, const char *said) {
  g_autoptr(GBytes) source = read_file(name);
  g_autofree char *got = outcome(source, "dba", answer);
  check_outcome(name, got, armies, said);
}

/* Merged cells, formulas, a margin, and a hidden sheet with troops on it. */
static void test_workbooks(void) {
  static const char ARMY[] =
      "Marcher host = Van: 1 Kn'Household*, 2 Ps'Gwŷr Gwent; Rear: 9 Sp'Town, \"militia\"";
  check_file("files/host.xlsx", NULL, ARMY, NULL);
  check_file("files/host.ods", NULL, ARMY, NULL);
}

/* Headings, bullets, a line that is struck out, and then a table. */
static void test_documents(void) {
  static const char ARMY[] =
      "Marcher host = Van: 1 Kn'Household*, 2 Ps'Gwŷr Gwent; Rear: 9 Sp'Town militia";
  check_file("files/host.docx", NULL, ARMY, "“3 x Bw” is struck out");
  check_file("files/host.odt", NULL, ARMY, "“3 x Bw” is struck out");
}

static void test_each_sheet_is_an_army(void) {
  check_file("files/two-sheets.xlsx", NULL, NULL, "2 armies: “Normans”, “Saxons”");
  check_file("files/two-sheets.xlsx", "army=all", "Normans = 8 Kn, 4 Bw || Saxons = 3 Bd, 9 Sp",
             NULL);
}

static void test_dates_and_struck_rows_are_not_counted(const void *name) {
  g_autoptr(GBytes) source = read_file(name);
  g_autoptr(MjRuleTable) table = mj_catalogue_table("dba", NULL);
  g_autoptr(MjImport) import = mj_import_new(source, "list", table, NULL, NULL);
  g_autofree char *rest = sketch(import->army);
  check_file(name, NULL, NULL, "list:3: “2024-03-04” is not a whole number");
  g_assert_cmpstr(rest, ==, "8 Kn, 2 Sp");
}

static char *zip_outcome(const char *const *members) {
  g_autoptr(GBytes) zip = zip_of(members);
  return outcome(zip, "dba", NULL);
}

static void test_the_limit_is_on_all_that_is_unpacked(void) {
  static const char LINKS[] = "<Relationships><Relationship Type='a/officeDocument' "
                              "Target='word/document.xml'/></Relationships>";
  static const char TEXT[] = "<document><body><p><r><t>3 x Kn</t></r></p></body></document>";
  gsize room = MJ_MAX_IMPORT_BYTES - strlen(LINKS) - strlen(TEXT);
  g_autofree char *picture = g_strnfill(room + 1, 'x');
  for (gsize over = 0; over <= 1; over++) {
    g_autofree char *got = zip_outcome((const char *[]){"[Content_Types].xml", "", "_rels/.rels",
                                                        LINKS, "word/document.xml", TEXT, "picture",
                                                        picture + 1 - over, NULL});
    check_outcome("a document", got, over ? NULL : "3 Kn", over ? TOO_LARGE : NULL);
  }
}

static void test_repeated_rows_count_against_the_limit(void) {
  g_autofree char *got = zip_outcome((const char *[]){
      "content.xml",
      "<document-content><body><spreadsheet><table><table-row number-rows-repeated='2000000000'>"
      "<table-cell><p>1 x Kn</p></table-cell></table-row></table></spreadsheet></body>"
      "</document-content>",
      NULL});
  check_outcome("a workbook", got, NULL, TOO_LARGE);
}

static void test_other_files_are_refused(void) {
  g_autofree char *locked = zip_outcome((const char *[]){"content.xml", "\x8f\x01?", NULL});
  g_autofree char *torn = zip_outcome((const char *[]){"[Content_Types].xml", "<Types/>", NULL});
  g_autoptr(GBytes) binary = g_bytes_new_static("\xd0\xcf\x11\xe0", 4);
  g_autofree char *old = outcome(binary, "dba", NULL);
  assert_contains(locked, "with no password");
  assert_contains(torn, "it lacks its “_rels/.rels”");
  assert_contains(old, "Save it as .xlsx or .docx");
}

/* A squad that is typed as an upgrade, units within a unit, and a cost on the force. */
static void test_nested_roster(const void *name) {
  g_autoptr(GBytes) source = read_file(name);
  g_autoptr(MjRuleTable) table = mj_catalogue_table("custom", NULL);
  g_autoptr(MjImport) import = mj_import_new(source, "list", table, NULL, NULL);
  g_autofree char *got = outcome(source, "custom", NULL);
  check_outcome(name, got,
                "Toll Guard = Patrol: 1 unit'Halberd Squad#5, 1 unit'Bow Company#8, "
                "1 unit'Wagon#1, 1 unit'Command Squad#2",
                "It is listed within “Bow Company”");
  g_assert_cmpstr(import->total, ==, "204 pts");
  g_assert_null(strstr(got, "The roster says"));
}

static void test_json_is_never_a_typed_list(void) {
  static const char *const CASES[][3] = {
      {"```json\n{\"roster\": {\"forces\": [{\"selections\": [{\"name\": \"Guard\", "
       "\"type\": \"unit\"}]}]}}\n```",
       "1 unit'Guard"},
      {"// exported\n{\"roster\": {}}", NULL, "The JSON is damaged"},
      {"{\"roster\": {\n\"name\": }}", NULL, "list:2: The JSON is damaged"},
      {"{\"catalogue\": {}}", NULL, "This is a catalogue"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GBytes) source = g_bytes_new_static(CASES[i][0], strlen(CASES[i][0]));
    g_autofree char *got = outcome(source, "custom", NULL);
    check_outcome(CASES[i][0], got, CASES[i][1], CASES[i][2]);
  }
  g_autofree char *brackets = g_strnfill(100000, '[');
  g_autofree char *deep = g_strconcat("{\"roster\": ", brackets, NULL);
  g_autoptr(GBytes) source = g_bytes_new_static(deep, strlen(deep));
  g_autofree char *got = outcome(source, "custom", NULL);
  assert_contains(got, "nests more than 64 deep");
}

static void test_an_encoding_is_named_and_not_guessed(void) {
  static const char CZECH[] = "1 Kn\n4 x St\xf8"
                              "elci (Bw)";
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) source = g_bytes_new_static(CZECH, strlen(CZECH));
  g_autoptr(GBytes) named = mj_import_recode(source, "list", "Windows-1250", NULL);
  g_autofree char *assumed = outcome(source, "dba", NULL);
  g_autofree char *told = outcome(named, "dba", NULL);
  check_outcome("assumed", assumed, "1 Kn, 4 Bw'Støelci", "name its encoding");
  check_outcome("named", told, "1 Kn, 4 Bw'Střelci", NULL);
  g_assert_null(mj_import_recode(source, "list", "UTF-8", &error));
  g_assert_cmpstr(error->message, ==, "list:2: This is not text in UTF-8.");
}

static void test_profiles_become_gear(void) {
  g_autoptr(GBytes) source = read_file("armies/profiles.ros");
  g_autoptr(MjRuleTable) table = mj_catalogue_table("outpost", NULL);
  g_autoptr(MjImport) import = mj_import_new(source, "list", table, NULL, NULL);
  const MjPiece *unit = ((const MjPiece *)import->army->commands->pdata[0])->units->pdata[0];
  g_assert_cmpstr(mj_piece_value(unit, "gear").word, ==,
                  "5 × Knife; Flamer heavy (Range 8″, Strength 5); Shields; “Infantry light”; "
                  "Move 7″; Toughness 4; Save 4+; Wounds 10");
  g_assert_cmpint(mj_piece_value(unit, "cost").number, ==, 65);
  g_autofree char *said = outcome(source, "outpost", NULL);
  assert_contains(said, "“D6” is not a figure for “Attacks”");
  assert_contains(said, "those of “Corporal” are only in the note");
  assert_contains(said, "“Shields” changes the roster’s “Save”");
  assert_contains(said, "“+1” is not a figure for “Damage”");
  assert_contains(said, "2 for each model, and 10 in all");
  assert_contains(said, "no column for OC, AP.");

  g_autofree char *text = mj_army_to_text(import->army, table);
  g_autofree char *csv = mj_army_to_csv(import->army, table);
  g_autoptr(MjImport) from_text = mj_import_text(text, table, NULL, NULL);
  g_autoptr(MjImport) from_csv = mj_import_text(csv, table, NULL, NULL);
  g_assert_true(mj_army_equal(import->army, from_text->army));
  g_assert_true(mj_army_equal(import->army, from_csv->army));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/files/profiles-become-gear", test_profiles_become_gear);
  g_test_add_func("/files/workbooks", test_workbooks);
  g_test_add_func("/files/documents", test_documents);
  g_test_add_func("/files/each-sheet-is-an-army", test_each_sheet_is_an_army);
  g_test_add_data_func("/files/dates-and-struck-rows/xlsx", "files/slips.xlsx",
                       test_dates_and_struck_rows_are_not_counted);
  g_test_add_data_func("/files/dates-and-struck-rows/ods", "files/slips.ods",
                       test_dates_and_struck_rows_are_not_counted);
  g_test_add_func("/files/limit-on-all-that-is-unpacked",
                  test_the_limit_is_on_all_that_is_unpacked);
  g_test_add_func("/files/repeated-rows-count", test_repeated_rows_count_against_the_limit);
  g_test_add_func("/files/others-are-refused", test_other_files_are_refused);
  g_test_add_data_func("/files/nested-roster/xml", "armies/nested.ros", test_nested_roster);
  g_test_add_data_func("/files/nested-roster/json", "armies/nested.json", test_nested_roster);
  g_test_add_func("/files/json-is-never-a-typed-list", test_json_is_never_a_typed_list);
  g_test_add_func("/files/named-encoding", test_an_encoding_is_named_and_not_guessed);
  return g_test_run();
}
