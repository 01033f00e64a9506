/* What every rule system must pass: seeded random games of each scenario in the catalogue, and of
 * random armies under each table. "-m slow" plays many more, and "--verbose" prints the orders. */
#include "engine/log/mj-entry-text.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"
#include "formats/mj-store.h"
#include "support/helpers.h"
#include "support/random-player.h"
#include "table/mj-table-edit.h"

#include <math.h>
#include <string.h>

enum { ORDERS = 150, SAMPLES = 300 };

typedef struct {
  GRand *random;
  MjBattle *battle;
  GHashTable *sampled; /* the verbs whose odds have been set against the dice */
} Game;

static char *dump(MjBattle *battle) {
  return mj_state_dump(mj_battle_state(battle));
}

static void assert_state(MjBattle *battle, const char *expected) {
  g_autofree char *found = dump(battle);
  g_assert_cmpstr(found, ==, expected);
}

static void check_looks(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  g_autofree char *text = test_board_text(state);
  g_autoptr(MjBoard) board = mj_board_new(state);
  guint defaults = 0;
  g_assert_true(g_utf8_validate(text, -1, NULL));
  MJ_EACH_IN (const MjOffer, offer, board->offers) {
    g_autofree char *spelt = mj_order_spell_whole(offer->order);
    mj_order_free(test_order(battle, spelt));
    defaults += offer->kind == MJ_OFFER_DEFAULT;
  }
  g_assert_cmpuint(defaults, <=, 1);
  MJ_EACH (const MjPiece, piece, state->pieces) {
    g_auto(MjLook) look = {0};
    mj_look_at(state, piece, &look);
    if (piece->kind == MJ_PIECE_UNIT) {
      g_autofree char *description = mj_unit_describe(state, piece);
      g_autofree char *factors = mj_unit_factors(state, piece);
      g_assert_true(g_str_has_prefix(description, piece->id));
      g_assert_true(g_utf8_validate(factors, -1, NULL));
    } else if (piece->units) {
      g_free(mj_look_losses(piece, &look));
    }
  }
}

static const char *first_piece(const MjEntry *entry) {
  return entry->outcomes->len ? g_array_index(entry->outcomes, MjOutcome, 0).piece : NULL;
}

static guint place_of(const MjOdds *odds, const MjEntry *entry) {
  g_autofree char *text = entry->outcomes->len ? mj_entry_outcomes(entry) : g_strdup("no effect");
  MJ_EACH_IN (const MjResult, result, odds->results)
    if (g_str_equal(result->text, text) && first_piece(result->entry) == first_piece(entry))
      return result_index;
  g_error("the dice gave “%s”, which the odds do not list", text);
}

static gboolean is_inactive(const MjEntry *entry) {
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (mj_same(outcome->id, MJ_INACTIVE))
      return TRUE;
  return FALSE;
}

/* Throws for the order under many seeds, in a state of its own. */
static void check_dice_follow_odds(MjBattle *battle, const MjOrder *order, const MjOdds *odds) {
  g_autoptr(MjState) state = mj_state_new(mj_battle_state(battle)->rules, 0, NULL);
  g_autofree int *counts = g_new0(int, odds->results->len);
  for (guint n = 0; n <= mj_battle_n_entries(battle); n++)
    g_assert_true(mj_state_apply_entry(state, mj_battle_stored_entry(battle, n), NULL));
  int samples = 0;
  for (state->seed = 0; state->seed < SAMPLES; state->seed++) {
    g_autoptr(MjTrial) trial = mj_try_in(state, order, MJ_TRY_RESULT);
    g_assert_cmpint(trial->status, ==, MJ_TRIAL_DONE);
    if (odds->inactive > 0 && is_inactive(trial->entry))
      continue;
    counts[place_of(odds, trial->entry)]++;
    samples++;
  }
  MJ_EACH_IN (const MjResult, result, odds->results) {
    double expected = samples * result->chance;
    double deviation = sqrt(expected * MAX(1 - result->chance, 0));
    g_assert_cmpfloat_with_epsilon(counts[result_index], expected, 5 * deviation + 3);
  }
}

static void check_odds(Game *game, const MjOrder *given) {
  g_autoptr(MjOrder) order = mj_order_copy(given);
  g_clear_pointer(&order->dice, g_array_unref);
  g_autoptr(MjOdds) odds = mj_battle_odds(game->battle, order, MJ_ODDS_QUICK, NULL);
  if (!odds)
    return;
  double total = 0;
  MJ_EACH_IN (const MjResult, result, odds->results)
    total += result->chance;
  g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
  if (odds->results->len > 1 && g_hash_table_add(game->sampled, (char *)order->spec->verb))
    check_dice_follow_odds(game->battle, order, odds);
}

static void play_one(Game *game) {
  g_autofree char *before = dump(game->battle);
  guint entries = mj_battle_n_entries(game->battle);
  g_autoptr(MjOrder) order = random_order(game->random, game->battle);
  g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
  if (g_test_verbose())
    g_test_message("%s", spelt);
  if (!(order->spec->flags & MJ_ORDER_COMMON) && g_rand_int_range(game->random, 0, 4) == 0)
    check_odds(game, order);
  assert_state(game->battle, before); /* trials and odds leave no trace */

  g_autoptr(GError) error = NULL;
  g_auto(MjPlayed) played = {0};
  if (mj_battle_play(game->battle, order, &played, &error)) {
    g_autofree char *summary = mj_entry_summary(played.entry);
    g_autofree char *working = mj_entry_working(played.entry);
    g_assert_cmpstr(summary, !=, "");
    g_assert_true(g_utf8_validate(working, -1, NULL));
    check_looks(game->battle);
    return;
  }
  g_assert_cmpstr(error->message, !=, "");
  g_assert_false(order->force && error->code == MJ_ERROR_BREACH);
  g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, entries);
  assert_state(game->battle, before);
}

static void check_undo_and_redo(MjBattle *battle, const char *start) {
  g_autofree char *end = dump(battle);
  guint entries = mj_battle_n_entries(battle);
  mj_battle_wind_to(battle, 0);
  assert_state(battle, start);
  mj_battle_wind_to(battle, entries);
  assert_state(battle, end);
}

/* The log spells out the dice that Montjoy rolled, so a replay uses none of its own. */
static char *dump_without_throws(MjBattle *battle) {
  g_autofree char *text = dump(battle);
  g_autoptr(GRegex) throws = g_regex_new(" throws=\\d+", 0, 0, NULL);
  return g_regex_replace_literal(throws, text, -1, 0, "", 0, NULL);
}

static void check_log_replays(MjBattle *battle) {
  g_autoptr(MjBattle) replay = mj_battle_fork(battle, 0);
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autofree char *line = mj_entry_order_text(mj_battle_stored_entry(battle, n));
    g_autoptr(GError) error = NULL;
    if (!mj_battle_play_line(replay, line, NULL, &error))
      g_error("entry %u, “%s”, does not replay: %s", n, line, error->message);
    g_autofree char *again = mj_entry_order_text(mj_battle_stored_entry(replay, n));
    g_assert_cmpstr(again, ==, line);
  }
  g_autofree char *expected = dump_without_throws(battle);
  g_autofree char *found = dump_without_throws(replay);
  g_assert_cmpstr(found, ==, expected);
}

static void check_reopens(MjBattle *battle, const char *path, const char *start) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjStore) store = mj_store_open(path, MJ_SYNC_AT_ONCE, &error);
  g_assert_no_error(error);
  MjBattle *reopened = mj_store_battle(store);
  g_autofree char *end = dump(battle);
  g_autofree char *report = mj_report_xml(battle);
  g_autofree char *same_report = mj_report_xml(reopened);
  g_assert_false(mj_store_was_torn(store));
  assert_state(reopened, end);
  g_assert_cmpstr(same_report, ==, report);
  g_assert_cmpuint(mj_battle_n_undone(reopened), ==, mj_battle_n_undone(battle));
  check_undo_and_redo(reopened, start);
}

static void check_ends(Game *game) {
  g_auto(MjVerdict) verdict = {0};
  for (int tries = 0; tries < 20 && !mj_is_finished(mj_battle_state(game->battle)); tries++) {
    g_autoptr(MjOrder) order = test_order(game->battle, "end");
    random_answers(game->random, game->battle, order);
    mj_battle_play(game->battle, order, NULL, NULL);
  }
  g_assert_true(mj_battle_verdict(game->battle, &verdict));
  g_assert_cmpstr(verdict.verdict, !=, "");
  g_assert_cmpstr(verdict.ending, !=, "");
  check_looks(game->battle);
}

static void play_game(MjScenario *scenario, guint32 seed, GHashTable *sampled) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_test_message("game %u", seed);
  if (seed > 1)
    random_options(random, scenario);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, seed, &error);
  g_assert_no_error(error);
  g_autofree char *start = dump(battle);
  g_autofree char *name = g_strdup_printf("%u.montjoy", seed);
  g_autofree char *path = test_scratch_path(name);
  MjStore *store = mj_store_new(battle, MJ_SYNC_BACKGROUND);
  g_assert_true(mj_store_move(store, path, NULL));

  Game game = {random, battle, sampled};
  check_looks(battle);
  for (int i = 0; i < ORDERS; i++) {
    play_one(&game);
    g_main_context_iteration(NULL, FALSE);
  }
  test_assert_report_is_valid(battle);
  check_ends(&game);
  test_assert_report_is_valid(battle);
  check_undo_and_redo(battle, start);
  check_log_replays(battle);
  test_play(battle, "undo");
  test_close_store(store);
  check_reopens(battle, path, start);
}

static guint32 n_games(void) {
  return g_test_slow() ? 60 : 3;
}

static void test_scenario(const void *id) {
  g_autoptr(GHashTable) sampled = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(id, &error);
    g_assert_no_error(error);
    play_game(scenario, seed, sampled);
  }
  g_assert_cmpuint(g_hash_table_size(sampled), >, 0);
}

static void test_own_armies(const void *id) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GHashTable) sampled = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(MjRuleTable) table = mj_catalogue_table(id, &error);
  g_assert_no_error(error);
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjScenario) scenario = random_scenario(random, table);
    play_game(scenario, seed, sampled);
  }
}

/* Any edit that the editor would take, with the ends of each figure's range among them. */
static void edit_at_random(GRand *random, MjRuleTable *table) {
  const MjSheet *sheet = table->sheets->pdata[g_rand_int(random) % table->sheets->len];
  if (sheet->rows->len == 0 || sheet->columns->len == 0)
    return;
  MjRow *row = sheet->rows->pdata[g_rand_int(random) % sheet->rows->len];
  const MjColumn *column = sheet->columns->pdata[g_rand_int(random) % sheet->columns->len];
  const int figures[] = {column->min, column->max, -1, 0, 1};
  g_autoptr(GArray) choices = mj_column_choices(table, column);
  g_autofree char *figure =
      g_strdup_printf("%d", figures[g_rand_int(random) % G_N_ELEMENTS(figures)]);
  const char *text = choices->len
                         ? g_array_index(choices, MjChoice, g_rand_int(random) % choices->len).id
                         : figure;
  mj_row_set(row, column, g_rand_int(random) % 4 ? text : "", NULL);
}

static void test_house_rules(const void *id) {
  g_autoptr(GHashTable) sampled = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjRuleTable) table = mj_catalogue_table(id, NULL);
    for (int edit = 0; edit < 100; edit++)
      edit_at_random(random, table);
    g_autoptr(MjScenario) scenario = random_scenario(random, table);
    play_game(scenario, seed, sampled);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) scenarios = mj_catalogue_scenario_ids();
  g_auto(GStrv) tables = mj_catalogue_table_ids();
  test_add_each("/random-games/scenario/", scenarios, test_scenario);
  test_add_each("/random-games/own-armies/", tables, test_own_armies);
  test_add_each("/random-games/house-rules/", tables, test_house_rules);
  return g_test_run();
}
