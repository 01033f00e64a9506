/* To fuzz another reader, give it a feed function and a row in FUZZ_TARGETS. */
#include "engine/log/mj-entry-text.h"
#include "engine/state/mj-complete.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"
#include "formats/mj-scenario-xml.h"
#include "formats/mj-table-xml.h"
#include "fuzz/fuzz.h"
#include "import/mj-export.h"
#include "import/mj-import.h"
#include "report/replay/mj-replay.h"
#include "support/helpers.h"
#include "support/random-player.h"

#include <string.h>

enum {
  ORDERS_PLAYED = 6,
  ODDS_BUDGET = 20,
  LINES_TO_ONE_ODDS = 8,
  GAMES_TO_ONE_CHECK = 4,
  QUESTIONS_ANSWERED = 2
};

static gboolean play_on(MjBattle *battle, GBytes *input) {
  fuzz_play(battle, g_bytes_hash(input), ORDERS_PLAYED);
  fuzz_check_battle(battle);
  return TRUE;
}

static gboolean begin(const MjScenario *scenario, GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, &error);
  return fuzz_accepted(battle, &error) && play_on(battle, input);
}

static GStrv lines_of(GBytes *input) {
  gsize size = 0;
  const char *data = g_bytes_get_data(input, &size);
  g_autofree char *text = g_strndup(data ? data : "", size);
  return g_strsplit(text, "\n", -1);
}

/* The named scenario as it opens, or else Agincourt. Kept, since reading it takes longer than
 * most inputs do. */
static MjBattle *opening_of(const char *id) {
  static GHashTable *battles;
  if (!battles) {
    battles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_auto(GStrv) ids = mj_catalogue_playable_ids();
    for (char **each = ids; *each; each++)
      g_hash_table_insert(battles, g_strdup(*each), test_battle(*each, 1));
  }
  MjBattle *battle = id ? g_hash_table_lookup(battles, id) : NULL;
  return battle ? battle : g_hash_table_lookup(battles, "agincourt");
}

static MjOrder *parse_order(const MjState *state, const char *line) {
  GError *error = NULL;
  MjOrder *order = mj_order_parse(state, line, &error);
  fuzz_accepted(order, &error);
  return order;
}

/* An order that has all its names must be read back from its own spelling, as amending does. */
static void check_spelling(const MjState *state, const MjOrder *order) {
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++)
    if (fact->flags & MJ_FACT_NAME && !(fact->flags & MJ_FACT_OPTIONAL) &&
        !mj_order_get(order, fact->id))
      return;
  g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOrder) again = mj_order_parse(state, spelt, &error);
  g_assert_no_error(error);
  g_autofree char *spelt_again = mj_order_spell(again, MJ_SPELL_ALL);
  g_assert_cmpstr(spelt_again, ==, spelt);
}

/* A scenario's id, and then an order a line. None is played. */
static gboolean feed_grammar(GBytes *input) {
  g_auto(GStrv) lines = lines_of(input);
  const MjState *state = mj_battle_state(opening_of(lines[0]));
  gboolean any = FALSE;
  for (char **line = lines; *line; line++) {
    gsize start = 0;
    if (g_utf8_validate(*line, -1, NULL)) /* only the window completes, and its text is valid */
      g_strfreev(mj_complete(state, *line, 8, &start));
    g_autoptr(MjOrder) order = parse_order(state, *line);
    if (order)
      check_spelling(state, order);
    any |= order != NULL;
  }
  return any;
}

static void give_order(MjBattle *battle, const char *line) {
  GError *error = NULL;
  g_autoptr(MjOrder) order = parse_order(mj_battle_state(battle), line);
  if (!order)
    return;
  if (g_str_hash(line) % LINES_TO_ONE_ODDS == 0) {
    g_autoptr(MjOdds) odds = mj_battle_odds(battle, order, ODDS_BUDGET, &error);
    fuzz_accepted(odds, &error);
  }
  fuzz_accepted(mj_battle_play(battle, order, NULL, &error) ? order : NULL, &error);
}

/* The same, played. Checking the battle takes longer than playing it, so only some are checked. */
static gboolean feed_orders(GBytes *input) {
  g_auto(GStrv) lines = lines_of(input);
  g_autoptr(MjBattle) battle = mj_battle_begin(mj_battle_scenario(opening_of(lines[0])), 1, NULL);
  for (char **line = lines; *line; line++)
    give_order(battle, *line);
  if (g_bytes_hash(input) % GAMES_TO_ONE_CHECK == 0)
    fuzz_check_battle(battle);
  return mj_battle_n_entries(battle) > 0;
}

static char *orders_of(MjBattle *battle) {
  GString *text = g_string_new(mj_battle_scenario(battle)->id);
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autofree char *order = mj_entry_order_text(mj_battle_stored_entry(battle, n));
    g_string_append_printf(text, "\n%s", order);
  }
  return g_string_free(g_string_append(text, "\nundo\nredo\nend\n"), FALSE);
}

static gboolean feed_battle(GBytes *input) {
  GError *error = NULL;
  MjBattleTail tail = {0};
  g_autoptr(MjBattle) battle = mj_battle_from_xml(input, "input", &tail, &error);
  if (!fuzz_accepted(battle, &error))
    return FALSE;

  /* The next record goes where the tail says, so the file must close there. */
  g_assert_cmpuint(tail.end, <=, g_bytes_get_size(input));
  g_assert_cmpint(((const char *)g_bytes_get_data(input, NULL))[tail.end - 1], ==, '>');
  return play_on(battle, input);
}

static char *file_of(MjBattle *battle) {
  GString *text = g_string_new(NULL);
  mj_battle_to_xml(battle, text);
  return g_string_free(g_string_append(text, MJ_BATTLE_CLOSING), FALSE);
}

static gboolean feed_report(GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjBattle) battle = mj_replay_from_xml(input, "input", &error);
  if (!fuzz_accepted(battle, &error))
    return FALSE;
  guint entries = mj_battle_n_entries(battle);
  g_free(mj_report_xml(battle));
  mj_battle_wind_to(battle, 0);
  mj_battle_wind_to(battle, entries);
  g_assert_cmpuint(mj_battle_n_entries(battle), ==, entries);
  return TRUE;
}

static MjNode *parse_own(char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  MjNode *root = mj_xml_parse(bytes, "written", &error);
  g_assert_no_error(error);
  return root;
}

static gboolean feed_scenario(GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjNode) root = fuzz_parse(input);
  g_autoptr(MjScenario) scenario =
      root ? mj_scenario_from_xml(root, MJ_READ_CHECKED, &error) : NULL;
  return root && fuzz_accepted(scenario, &error) && begin(scenario, input);
}

static gboolean feed_table(GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjNode) root = fuzz_parse(input);
  g_autoptr(MjRuleTable) table = root ? mj_table_from_xml(root, &error) : NULL;
  if (!root || !fuzz_accepted(table, &error))
    return FALSE;
  MjWriter *writer = mj_writer_new(MJ_WRITE_DOCUMENT);
  mj_table_to_xml(table, writer);
  g_autoptr(MjNode) written = parse_own(mj_writer_finish(writer));
  g_autoptr(MjRuleTable) again = mj_table_from_xml(written, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(again->sheets->len, ==, table->sheets->len);

  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  g_autoptr(GRand) random = g_rand_new_with_seed(g_bytes_hash(input));
  g_autoptr(MjScenario) scenario =
      types && types->rows->len ? random_scenario(random, table) : NULL;
  return scenario && begin(scenario, input);
}

static void check_army_is_kept(const MjArmy *army, MjRuleTable *table) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjNode) written = parse_own(mj_army_to_xml(army, table));
  g_autoptr(MjArmy) again = mj_army_from_xml(written, table, &error);
  g_assert_no_error(error);
  g_assert_true(mj_army_equal(army, again));
}

static gboolean feed_army(GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjNode) root = fuzz_parse(input);
  g_autoptr(MjArmy) army = root ? mj_army_from_xml(root, NULL, &error) : NULL;
  if (!root || !fuzz_accepted(army, &error))
    return FALSE;
  check_army_is_kept(army, NULL);
  g_autoptr(MjBattle) battle = mj_army_battle(army, NULL, &error);
  return fuzz_accepted(battle, &error) && play_on(battle, input);
}

static gboolean import_under(MjRuleTable *table, GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjImport) import = mj_import_new(input, "input", table, NULL, &error);
  if (!fuzz_accepted(import, &error))
    return FALSE;
  for (guint i = 0; i < MIN(import->questions->len, QUESTIONS_ANSWERED); i++) {
    const MjImportQuestion *question = import->questions->pdata[i];
    const GArray *choices = question->choices;
    g_assert_cmpuint(choices->len, >, 0);
    g_autofree char *key = g_strdup(question->key);
    g_autofree char *choice =
        g_strdup(g_array_index(choices, MjImportChoice, g_bytes_hash(input) % choices->len).id);
    fuzz_accepted(mj_import_answer(import, key, choice, &error) ? import : NULL, &error);
  }
  fuzz_accepted(mj_import_check(import, &error) ? import : NULL, &error);
  g_strfreev(mj_import_remarks(import));
  g_strfreev(mj_army_notes(import->army, table));
  g_free(mj_army_to_text(import->army, table));
  g_free(mj_army_to_csv(import->army, table));
  check_army_is_kept(import->army, table);
  return TRUE;
}

/* Typed lists, spreadsheets and rosters, under rules with few types, with stands, and with any. */
static gboolean feed_import(GBytes *input) {
  static const char *const rules[] = {"dba", "one-hour", "card-sequence", "custom"};
  static MjRuleTable *tables[G_N_ELEMENTS(rules)]; /* reading one takes longer than an import */
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(input, &size);
  /* Most mutations leave this as it was, so that what they reach can be built on. */
  gsize which = ((size ? data[0] : 0) + size / 64) % G_N_ELEMENTS(rules);
  if (!tables[which])
    tables[which] = mj_catalogue_table(rules[which], NULL);
  return import_under(tables[which], input);
}

static gboolean feed_type_names(GBytes *input) {
  GError *error = NULL;
  g_autoptr(MjTypeNames) names = mj_type_names_read(fuzz_as_file(input), &error);
  if (!fuzz_accepted(names, &error))
    return FALSE;
  mj_type_names_set(names, "dba", "Hoplites", "Sp");
  g_assert_cmpstr(mj_type_names_get(names, "dba", "hoplite"), ==, "Sp");
  return TRUE;
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"grammar", feed_grammar, "data/samples/*.txt", orders_of},
    {"orders", feed_orders, "data/samples/*.txt", orders_of},
    {"import", feed_import, "tests/import/armies/* tests/import/files/* tests/fuzz/seeds/*.rosz"},
    {"battle", feed_battle, "tests/formats/*.montjoy", file_of},
    {"report", feed_report, "tests/formats/report-*.xml", mj_report_xml},
    {"scenario", feed_scenario, "data/scenarios/*.xml tests/formats/scenario-*.xml"},
    {"campaign", feed_scenario, "data/campaigns/*.xml tests/formats/campaign-*.xml"},
    {"table", feed_table,
     "data/rules/*.xml tests/formats/table-*.xml tests/formats/own-game-*.xml"},
    {"sums", fuzz_feed_sums, "tests/fuzz/seeds/sums-*.txt"},
    {"army", feed_army, "tests/formats/*.army"},
    {"type-names", feed_type_names, "tests/formats/type-names-*.xml"},
    {"phones", fuzz_phones, "tests/fuzz/seeds/phones-*.txt"},
    {"guest-list", fuzz_guest_list, "tests/fuzz/seeds/guest-list.txt"},
    {NULL},
};

const FuzzTarget *fuzz_target(const char *name) {
  for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++)
    if (g_strcmp0(target->name, name) == 0)
      return target;
  g_error("there is no fuzz target called “%s”", name ? name : "");
}
