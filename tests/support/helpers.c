#include "support/helpers.h"

#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"

#include <ftw.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons its table of interned strings, on purpose, each time that the table fills. A block
 * is the next table if it has room for one more batch just as the last batch has been used up. */
void __sanitizer_malloc_hook(const void *block, size_t size);
void __sanitizer_malloc_hook(const void *block, size_t size) {
  const size_t batch = 2048;
  if (size == 0 || size % (batch * sizeof(char *)) != 0)
    return;
  GQuark used = (GQuark)(size / sizeof(char *) - batch);
  if (used ? g_quark_to_string(used - 1) && !g_quark_to_string(used) : !g_quark_to_string(1))
    __lsan_ignore_object(block);
}
#endif

static char *home;

static int remove_part(const char *path, const struct stat *info G_GNUC_UNUSED,
                       int kind G_GNUC_UNUSED, struct FTW *place) {
  return place->level > 0 ? remove(path) : 0;
}

static void empty_folder(void *path) {
  const int open_folders = 8;
  nftw(path, remove_part, open_folders, FTW_DEPTH | FTW_PHYS);
}

static void remove_home(void) {
  empty_folder(home);
  (void)remove(home);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do the same, but leaks on purpose, and LeakSanitizer cannot see
 * far enough into GLib to tell those leaks from ours. */
void test_init(int *argc, char ***argv) {
  static const char *const folders[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                        "XDG_STATE_HOME"};
  home = g_dir_make_tmp("montjoy-test-XXXXXX", NULL);
  g_assert_nonnull(home);
  g_assert_cmpint(atexit(remove_home), ==, 0);
  g_setenv("HOME", home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *folder = g_build_filename(home, folders[i], NULL);
    g_setenv(folders[i], folder, TRUE);
  }
  g_test_init(argc, argv, NULL);
}

void test_add_each(const char *prefix, GStrv ids, GTestDataFunc test) {
  static const char STARTERS[] = "banners battle-line brigade one-hour-retinues outpost platoon";
  gboolean only_starters = g_getenv("MONTJOY_STARTER_GAMES") != NULL;
  for (guint i = 0; ids[i]; i++) {
    g_autofree char *name = g_strconcat(prefix, ids[i], NULL);
    if (mj_words_have(STARTERS, ids[i]) == only_starters)
      g_test_add_data_func(name, ids[i], test);
  }
}

char *test_source_path(const char *relative) {
  return g_build_filename(MJ_SOURCE_DIR, relative, NULL);
}

char *test_read(const char *path) {
  g_autoptr(GError) error = NULL;
  char *text = NULL;
  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return text;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv test_list_folder(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  GPtrArray *names = g_ptr_array_new();
  g_assert_nonnull(folder);
  for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
    g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

int test_line_of(const char *text, const char *part) {
  const char *found = strstr(text, part);
  int line = 1;
  g_assert_nonnull(found);
  for (; text < found; text++)
    line += *text == '\n';
  return line;
}

char *test_scratch_path(const char *name) {
  g_test_queue_destroy(empty_folder, home);
  g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
  return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

MjBattle *test_battle(const char *start, guint64 seed) {
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) words = g_strsplit(start, " ", -1);
  g_autofree char *file = g_build_filename(MJ_SOURCE_DIR, "tests", words[0], NULL);
  g_autoptr(MjScenario) scenario = mj_scenario_load(mj_is_id(words[0]) ? words[0] : file, &error);
  g_assert_no_error(error);
  for (guint i = 1; words[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(words[i], "=", 2);
    if (g_str_equal(words[i], "--no-field"))
      mj_scenario_set_field(scenario, NULL);
    else
      mj_scenario_set_option(scenario, pair[0], pair[1] ? pair[1] : "yes", &error);
    g_assert_no_error(error);
  }
  MjBattle *battle = mj_battle_begin(scenario, seed, &error);
  g_assert_no_error(error);
  return battle;
}

MjOrder *test_order(MjBattle *battle, const char *line) {
  g_autoptr(GError) error = NULL;
  MjOrder *order = mj_order_parse(mj_battle_state(battle), line, &error);
  g_assert_no_error(error);
  return order;
}

void test_play(MjBattle *battle, const char *lines) {
  g_auto(GStrv) orders = g_strsplit(lines, "\n", -1);
  for (guint i = 0; orders[i]; i++) {
    g_autoptr(GError) error = NULL;
    mj_battle_play_line(battle, orders[i], NULL, &error);
    g_assert_no_error(error);
  }
}

void test_set_cell(MjRuleTable *table, const char *sheet_id, const char *row, const char *column,
                   const char *text) {
  const MjSheet *sheet = mj_table_sheet(table, sheet_id);
  g_assert_true(mj_row_set(mj_sheet_row(sheet, row), mj_sheet_column(sheet, column), text, NULL));
}

void test_close_store(MjStore *store) {
  GWeakRef alive;
  g_weak_ref_init(&alive, store);
  do {
    g_object_unref(store);
    if (!g_main_context_iteration(NULL, FALSE))
      g_usleep(100);
  } while ((store = g_weak_ref_get(&alive)));
  g_weak_ref_clear(&alive);
}

char *test_board_text(const MjState *state) {
  g_autoptr(MjBoard) board = mj_board_new(state);
  GString *text = g_string_new(board->when);
  mj_append_part(text, "\n", board->prompt->str);
  MJ_EACH (const MjDisplay, display, board->displays) {
    g_autofree char *line = mj_display_to_string(display);
    mj_append_part(text, "\n", line);
  }
  MJ_EACH_IN (const MjOffer, offer, board->offers) {
    g_autofree char *order = mj_order_spell_whole(offer->order);
    g_string_append_printf(text, "\n%s: %s", offer->label, order);
  }
  return g_string_free(text, FALSE);
}

void test_assert_valid(const char *xml, const char *schema) {
  g_autofree char *path = g_build_filename(MJ_SOURCE_DIR, "data", "schemas", schema, NULL);
  xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(path);
  xmlSchema *rules = xmlSchemaParse(parser);
  xmlDoc *document = xmlReadMemory(xml, (int)strlen(xml), "report", NULL, XML_PARSE_NONET);
  g_assert_nonnull(rules);
  g_assert_nonnull(document);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(rules);
  g_assert_cmpint(xmlSchemaValidateDoc(validator, document), ==, 0);
  xmlSchemaFreeValidCtxt(validator);
  xmlFreeDoc(document);
  xmlSchemaFree(rules);
  xmlSchemaFreeParserCtxt(parser);
}

void test_assert_report_is_valid(MjBattle *battle) {
  g_autofree char *report = mj_report_xml(battle);
  test_assert_valid(report, "battle-report.xsd");
}
