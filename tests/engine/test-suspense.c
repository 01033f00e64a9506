/* Hidden hits. Two games that look the same on the table must look the same everywhere, however
 * their dice fell. */
#include "engine/log/mj-entry-text.h"
#include "engine/state/mj-suspense.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-report-xml.h"
#include "support/form-helpers.h"
#include "support/random-player.h"

static int hits_of(const MjState *state, const char *unit) {
  return mj_get(mj_find(state, unit), mj_hidden_counter(state->rules)->variable);
}

/* Every figure as the rules have it. */
static char *true_hits(MjBattle *battle) {
  g_autoptr(MjState) state = mj_battle_state_before(battle, mj_battle_n_entries(battle) + 1);
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjPiece, unit, state->units)
    g_string_append_printf(out, "%d ", hits_of(state, unit->id));
  return g_string_free(out, FALSE);
}

static void append_taken(GString *out, char *text) {
  g_string_append_printf(out, "%s\n", text);
  g_free(text);
}

/* The rosters, the board, the log and the report. */
static char *all_that_is_shown(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjBattle) view = mj_battle_view(battle, state->sides->pdata[0]);
  GString *out = g_string_new(NULL);
  append_taken(out, test_board_text(state));
  append_taken(out, mj_state_dump(mj_battle_state(view)));
  MJ_EACH (const MjPiece, unit, state->units)
    append_taken(out, mj_unit_describe(state, unit));
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    append_taken(out, mj_entry_summary(entry));
    append_taken(out, mj_entry_working(entry));
    append_taken(out, mj_entry_order_text(entry));
  }
  append_taken(out, mj_report_xml(battle));
  return g_string_free(out, FALSE);
}

/* What the players can see has happened: who is on the table, where, and in how many stands. */
static char *on_the_table(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjPiece, unit, state->units)
    g_string_append_printf(out, "%d %d %d %d;", unit->status, mj_is_in_doubt(unit),
                           mj_piece_value(unit, "stands").number,
                           mj_piece_value(unit, "disordered").number);
  MJ_EACH (const MjPiece, side, state->sides) /* which tell who won a melee */
    g_string_append_printf(out, "%d;", mj_piece_value(side, "vp").number);
  return g_string_free(out, FALSE);
}

typedef struct {
  const char *start, *orders;
} Fight;

static const Fight FIGHTS[] = {
    {"auberoche --no-field", "shoot E1 F1 force\nmelee E2 F2 force"},
    {"jak --no-field", "fire S5 L3 force\nmelee S2 L2 force"},
    {"five-contingents --no-field", "fire R3 B4 force"},
    {"cove --no-field", "shoot R2 S1 force"},
    {"brigade --no-field", "fire U1 C2 force"},
    {"battle-line --no-field",
     "shoot U5 C5 force\nshoot U8 C5 force\nset coast-centre pips=2\nrally C5"},
};

static void test_games_alike_on_the_table_are_shown_alike(const void *data) {
  const Fight *fight = data;
  g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) truths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint64 seed = 1; seed <= 24; seed++) {
    g_autoptr(MjBattle) battle = test_battle(fight->start, seed);
    test_play(battle, "suspense on");
    test_play(battle, fight->orders);
    g_autofree char *table = on_the_table(battle);
    g_autofree char *text = all_that_is_shown(battle);
    if (strstr(text, "Now known"))
      continue;
    if (g_hash_table_contains(shown, table))
      g_assert_cmpstr(text, ==, g_hash_table_lookup(shown, table));
    g_autofree char *truth = true_hits(battle);
    g_hash_table_add(truths, g_strconcat(table, truth, NULL));
    g_hash_table_insert(shown, g_steal_pointer(&table), g_steal_pointer(&text));
  }
  g_assert_cmpuint(g_hash_table_size(truths), >, g_hash_table_size(shown));
}

static MjBattle *after_a_shot(guint64 seed) {
  MjBattle *battle = test_battle("auberoche --no-field", seed);
  test_play(battle, "set F1 hits=2\nsuspense on\nshoot E1 F1 force");
  return battle;
}

static void assert_refused(MjBattle *battle, const char *line, const char *why) {
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_battle_play_line(battle, line, NULL, &error));
  assert_contains(error->message, why);
}

static void test_nothing_can_be_asked_that_would_tell(void) {
  g_autoptr(MjBattle) battle = after_a_shot(1);
  g_autoptr(MjOrder) order = test_order(battle, "shoot E2 F1");
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(hits_of(mj_battle_state(battle), "F1"), ==, 2);
  g_assert_null(mj_battle_odds(battle, order, MJ_ODDS_QUICK, &error));
  assert_contains(error->message, "kept until the end");
  assert_refused(battle, "shoot E2 F1 dice=4 force", "Montjoy throws these dice");
  assert_refused(battle, "set F1 hits=3", "cannot be set by hand");
  assert_refused(battle, "amend 3 shoot E1 F2", "Nothing can be amended");
  test_play(battle, "set F2 hits=1");
  g_assert_cmpint(hits_of(mj_battle_state(battle), "F2"), ==, 1);
}

static void test_the_end_brings_everything_out(void) {
  g_autoptr(MjBattle) battle = after_a_shot(1);
  g_autoptr(MjBattle) open = test_battle("auberoche --no-field", 1);
  test_play(open, "set F1 hits=2\nnote same\nshoot E1 F1 force");
  int hits = hits_of(mj_battle_state(open), "F1");
  g_autofree char *before = all_that_is_shown(battle);
  g_assert_cmpint(hits, >, 2);
  const char *const endings[] = {"end", "suspense off"};
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    test_play(battle, endings[i]);
    g_autoptr(MjEntry) shot = mj_battle_entry(battle, 3);
    g_assert_cmpint(hits_of(mj_battle_state(battle), "F1"), ==, hits);
    g_assert_cmpuint(shot->throws->len, ==, 1);
    g_assert_cmpuint(shot->tallies->len, ==, 1);
    test_play(battle, "undo");
    g_autofree char *again = all_that_is_shown(battle);
    g_assert_cmpstr(again, ==, before);
  }
}

static void test_a_recoil_tells_the_caps(void) {
  for (guint64 seed = 1;; seed++) {
    g_autoptr(MjBattle) battle = test_battle("agincourt --no-field", seed);
    test_play(battle, "suspense on\nfire E1 F2 force");
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, 2);
    g_autofree char *working = mj_entry_working(entry);
    g_assert_null(strstr(working, "die"));
    if (mj_entry_harm(entry) != MJ_HARM_LIGHT)
      continue;
    assert_contains(working, "Now known of F2: Casualty caps 1.");
    g_assert_cmpint(hits_of(mj_battle_state(battle), "F2"), ==, 1);
    return;
  }
}

static void test_the_calculator_keeps_the_secret(void) {
  g_autofree char *first = NULL;
  for (int hits = 0; hits < 3; hits++) {
    /* Each spare throw moves the dice on, so the shots fall differently. */
    g_autoptr(MjForm) form = test_form("auberoche", "suspense on");
    MjBattle *battle = mj_draft_battle(mj_form_draft(form));
    g_autofree char *spare = g_strdup_printf("roll %dd6\nnote Go", hits + 1);
    test_play(battle, spare);
    g_autoptr(GString) seen = g_string_new(NULL);
    const char *const keys[] = {"e1 f1 ", "4", "\n", "\n", "e2 f1 "};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
      test_type(form, keys[i]);
      g_string_append(seen, test_shown(form));
    }
    assert_contains(seen->str, "“4” was not used: while hits are hidden, Montjoy throws.");
    assert_contains(test_log(form, 4), "shoot E1 F1");
    if (first)
      g_assert_cmpstr(seen->str, ==, first);
    else
      first = g_strdup(seen->str);
  }
}

static MjBattle *reopened(MjBattle *battle) {
  g_autoptr(GString) xml = g_string_new(NULL);
  mj_battle_to_xml(battle, xml);
  g_string_append(xml, MJ_BATTLE_CLOSING);
  g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
  return mj_battle_from_xml(bytes, "battle", NULL, NULL);
}

/* The figures shown are what the shown log adds up to, and survive undoing and reopening. */
static void test_random_games_keep_in_step(const void *id) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(MjBattle) battle = test_battle(id, 7);
  test_play(battle, "suspense on");
  for (int i = 0; i < 150 && !mj_is_finished(mj_battle_state(battle)); i++) {
    g_autoptr(MjOrder) order = random_order(random, battle);
    g_clear_pointer(&order->dice, g_array_unref);
    order->force = TRUE;
    if (!mj_words_have("end suspense", order->spec->verb))
      mj_battle_play(battle, order, NULL, NULL);
  }
  g_autofree char *shown = all_that_is_shown(battle);
  g_autoptr(MjBattle) view = mj_battle_view(battle, NULL);
  g_autoptr(MjBattle) added_up = mj_battle_fork(view, mj_battle_n_entries(view));
  MJ_EACH (const MjPiece, unit, mj_battle_state(battle)->units)
    g_assert_cmpint(hits_of(mj_battle_state(added_up), unit->id), ==,
                    hits_of(mj_battle_state(battle), unit->id));
  guint n_entries = mj_battle_n_entries(battle);
  mj_battle_wind_to(battle, 0);
  mj_battle_wind_to(battle, n_entries);
  g_autoptr(MjBattle) again = reopened(battle);
  g_autofree char *shown_again = all_that_is_shown(again);
  g_assert_cmpstr(shown_again, ==, shown);
}

static void test_falling_back_in_an_own_game_tells_the_hits(void) {
  int retired = 0;
  for (guint64 seed = 1; seed <= 24; seed++) {
    g_autoptr(MjBattle) battle = test_battle("brigade --no-field", seed);
    test_play(battle, "set C1 casualties=3\nsuspense on\nfire U1 C1 a.close-range force");
    g_autofree char *shown = all_that_is_shown(battle);
    gboolean retires = strstr(shown, "C1 retires") != NULL;
    g_assert_cmpint(strstr(shown, "Now known of C1: Casualties 3.") != NULL, ==, retires);
    retired += retires;
  }
  g_assert_cmpint(retired, >, 0);
}

static void test_only_a_condition_on_hidden_hits_is_waived(void) {
  g_autoptr(MjBattle) battle = test_battle("battle-line --no-field", 1);
  test_play(battle, "suspense on\nset coast-centre pips=1");
  assert_refused(battle, "rally C1", "only if: Disordered.");
  test_play(battle, "shoot U5 C1 force\nset coast-centre pips=0");
  assert_refused(battle, "rally C1", "only if: Command points > 0.");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(FIGHTS); i++) {
    g_autofree char *path = g_strdup_printf("/suspense/paired-games/%zu", i);
    g_test_add_data_func(path, &FIGHTS[i], test_games_alike_on_the_table_are_shown_alike);
  }
  g_test_add_func("/suspense/nothing-can-be-asked", test_nothing_can_be_asked_that_would_tell);
  g_test_add_func("/suspense/the-end", test_the_end_brings_everything_out);
  g_test_add_func("/suspense/recoil", test_a_recoil_tells_the_caps);
  g_test_add_func("/suspense/own-game-falls-back", test_falling_back_in_an_own_game_tells_the_hits);
  g_test_add_func("/suspense/own-game-conditions", test_only_a_condition_on_hidden_hits_is_waived);
  g_test_add_func("/suspense/calculator", test_the_calculator_keeps_the_secret);
  g_auto(GStrv) ids = g_strsplit("agincourt auberoche jak five-contingents cove", " ", -1);
  test_add_each("/suspense/random-games/", ids, test_random_games_keep_in_step);
  return g_test_run();
}
