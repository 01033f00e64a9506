/* The replay of an XML report, and "what if". */
#include "engine/ground/mj-survey.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"
#include "report/replay/mj-entry-pieces.h"
#include "report/replay/mj-replay.h"
#include "report/replay/mj-what-if.h"
#include "support/random-player.h"
#include "support/report-helpers.h"

static void test_what_if_keeps_secrets(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, MARCH);
  g_autoptr(MjBattle) running = replay_of(battle);
  g_autoptr(MjBattle) afresh = what_if(running, 2);
  g_assert_false(mj_what_if_shares_secrets(battle, 1));
  g_assert_true(mj_what_if_shares_secrets(battle, 2));
  assert_reports(afresh, "It is due", FALSE);

  test_play(battle, "end");
  g_autoptr(MjBattle) finished = replay_of(battle);
  MjBattle *const sources[] = {battle, finished};
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    g_autoptr(MjBattle) branch = what_if(sources[i], 2);
    g_assert_false(mj_what_if_shares_secrets(sources[i], 2));
    assert_reports(branch, MARCH_SECRET, FALSE);
    test_play(branch, "end");
    assert_reports(branch, MARCH_SECRET, TRUE);
  }
}

static void test_what_if_leaves_the_battle(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autofree char *before = mj_report_xml(battle);
  g_autoptr(MjBattle) branch = what_if(battle, mj_replay_turn_after(battle, 0));
  g_autoptr(MjBattle) twig = what_if(branch, 1);
  g_assert_cmpint(mj_turn(mj_battle_state(branch)), ==, 2);
  g_assert_cmpuint(mj_battle_n_undone(branch), ==, 0);
  g_assert_cmpstr(mj_battle_scenario(twig)->title, ==, "What if: Agincourt 1415");
  test_play(branch, "melee F13 E1 dice=6,1");
  g_autofree char *after = mj_report_xml(battle);
  g_assert_cmpstr(after, ==, before);
}

static void test_steps_by_turn(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "note a\nnext bound\nnext bound\nnote b\nnote c");
  g_assert_cmpuint(mj_replay_turn_after(battle, 0), ==, 3);
  g_assert_cmpuint(mj_replay_turn_after(battle, 3), ==, 5);
  g_assert_cmpuint(mj_replay_turn_after(battle, 5), ==, 5);
  g_assert_cmpuint(mj_replay_turn_before(battle, 5), ==, 3);
  g_assert_cmpuint(mj_replay_turn_before(battle, 3), ==, 0);
}

static void test_edited_report(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "melee F2 E3 dice=1,6");
  g_autofree char *xml = mj_report_xml(battle);
  g_autoptr(GString) edited = g_string_new(xml);
  g_autoptr(GError) error = NULL;
  g_string_replace(edited, "melee F2 E3", "melee F3 E3", 1);
  g_autoptr(MjBattle) replay = replay_of_text(edited->str, NULL);
  g_assert_false(mj_battle_play_line(replay, "note more", NULL, NULL));
  g_assert_null(mj_what_if(replay, 1, 1, &error));
  assert_contains(error->message, "do not come to the figures");
  g_clear_error(&error);

  g_string_replace(edited, "<change id=\"F2\"", "<change id=\"F99\"", 1);
  g_autofree char *place = g_strdup_printf("report.xml:%d:", test_line_of(edited->str, "<entry"));
  g_assert_null(replay_of_text(edited->str, &error));
  assert_contains(error->message, place);
  assert_contains(error->message, "F99");
}

static void assert_edited_report_tells(const char *from, const char *to, const char *part) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "move F2 F4");
  g_autofree char *xml = mj_report_xml(battle);
  g_autoptr(GString) edited = g_string_new(xml);
  g_assert_cmpuint(g_string_replace(edited, from, to, 0), >, 0);
  g_autoptr(MjBattle) replay = replay_of_text(edited->str, NULL);
  g_autofree char *text = read_report(replay, MJ_REPORT_TEXT);
  assert_contains(text, part);
}

static void test_units_are_named_where_the_report_says(void) {
  assert_edited_report_tells("F2 and F4", "F2 et F4", "F2, F4 (Men-at-arms) move.");
  assert_edited_report_tells("F2 and F4 move", "At last F2 and F4 move", "At last F2 and F4 move.");
  assert_edited_report_tells("pattern=\"%s move", "pattern=\"%1$s%1$s %", "F2 and F4 move.");
}

static void test_pieces_come_from_typed_parts(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound\nfire E1 F2 support=E2,E4 dice=6,1 # E7 looks on\n"
                    "add marle Kn name=\"The \\\" F9 guard\"");
  g_autoptr(GHashTable) shot = mj_entry_pieces(mj_battle_stored_entry(battle, 2));
  g_autoptr(GHashTable) added = mj_entry_pieces(mj_battle_stored_entry(battle, 3));
  static const char *const FIGHTERS[] = {"E1", "F2", "E2", "E4"};
  for (gsize i = 0; i < G_N_ELEMENTS(FIGHTERS); i++)
    g_assert_true(g_hash_table_contains(shot, FIGHTERS[i]));
  g_assert_false(g_hash_table_contains(shot, "E7"));
  g_assert_true(g_hash_table_contains(added, "F41"));
  g_assert_false(g_hash_table_contains(added, "F9"));

  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autofree char *text = read_report(replay, MJ_REPORT_TEXT);
  assert_contains(text, "E1 (Longbows)");
  assert_contains(text, "The \" F9 guard joins");
}

/* The turn, and every piece with its counters, boxes and place. */
static char *figures_of(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  GString *out = g_string_new(NULL);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  MJ_EACH (MjPiece, side, state->sides) {
    g_ptr_array_add(pieces, side);
    MJ_EACH (MjPiece, command, side->commands) {
      g_ptr_array_add(pieces, command);
      g_ptr_array_extend(pieces, command->units, NULL, NULL);
    }
  }
  g_ptr_array_extend(pieces, state->objectives, NULL, NULL);
  g_string_printf(out, "turn %d, finished %d", mj_turn(state), mj_is_finished(state));
  MJ_EACH (const MjPiece, piece, pieces) {
    g_string_append_printf(out, "\n%s %s", piece->id, mj_name(piece));
    g_auto(MjLook) look = {0};
    mj_look_at(state, piece, &look);
    g_string_append_printf(out, " lost %d of %d", look.lost, look.breaks_at);
    MjPlace place;
    if (mj_field_in_play(state) && mj_place_of(piece, &place))
      g_string_append_printf(out, " at %d,%d facing %d assumed %d", place.x, place.y, place.facing,
                             mj_get(piece, MJ_ASSUMED));
    MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
      if (mj_counter_is_on(counter, state, piece))
        g_string_append_printf(
            out, " %s=%s/%d", counter->id, mj_value_to_word(mj_get_value(piece, counter->variable)),
            mj_counter_is_drawn(counter) ? mj_boxes_of(state, piece, counter->id).count : 0);
  }
  return g_string_free(out, FALSE);
}

static void assert_same_figures(MjBattle *battle, MjBattle *other) {
  g_autofree char *expected = figures_of(battle);
  g_autofree char *found = figures_of(other);
  assert_same_lines(found, expected);
}

static void play_at_random(MjBattle *battle, GRand *random) {
  for (int i = 0; i < 120; i++) {
    g_autoptr(MjOrder) order = random_order(random, battle);
    mj_battle_play(battle, order, NULL, NULL);
  }
  for (int tries = 0; tries < 20 && !mj_is_finished(mj_battle_state(battle)); tries++) {
    g_autoptr(MjOrder) order = test_order(battle, "end");
    random_answers(random, battle, order);
    mj_battle_play(battle, order, NULL, NULL);
  }
}

static void check_replay(MjScenario *scenario, GRand *random) {
  random_options(random, scenario);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  play_at_random(battle, random);
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autofree char *xml = mj_report_xml(battle);
  g_autofree char *same_xml = mj_report_xml(replay);
  g_autofree char *page = read_report(battle, MJ_REPORT_HTML);
  g_auto(MjVerdict) verdict = {0};
  assert_same_lines(same_xml, xml);
  g_assert_true(mj_battle_verdict(replay, &verdict));
  assert_contains(page, verdict.verdict);

  g_autoptr(MjBattle) branch = what_if(replay, mj_battle_n_entries(replay));
  for (guint n = mj_battle_n_entries(battle) + 1; n-- > 0;) {
    mj_battle_wind_to(battle, n);
    mj_battle_wind_to(replay, n);
    mj_battle_wind_to(branch, n);
    assert_same_figures(battle, replay);
    assert_same_figures(battle, branch);
  }
}

static const char FIELD_GAME[] = "put E12 at=200,60 facing=22.5\nmove F2 F3 ahead=30 force\n"
                                 "melee F13 E1 dice=1,4\nadd marle Kn\nfield off\nnote a\nfield on";

static void test_replay_moves_the_bases(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, FIELD_GAME);
  test_assert_report_is_valid(battle);
  g_autofree char *xml = mj_report_xml(battle);
  assert_contains(xml, "<moved id=\"E12\" x=\"200\" y=\"60\" facing=\"22.5\"/>");
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autoptr(MjBattle) branch = what_if(replay, mj_battle_n_entries(replay));
  for (guint n = mj_battle_n_entries(battle) + 1; n-- > 0;) {
    mj_battle_wind_to(battle, n);
    mj_battle_wind_to(replay, n);
    mj_battle_wind_to(branch, n);
    assert_same_figures(battle, replay);
    assert_same_figures(battle, branch);
  }
}

static void test_bad_moves_are_named(void) {
  static const char *const EDITS[][3] = {
      {"<moved id=\"E12\" x=\"200\"", "<moved id=\"E12\" x=\"2000\"", "off the table"},
      {"<moved id=\"E12\" x=\"200\"", "<moved id=\"E12\" x=\"far\"", "takes a length"},
      {"<moved id=\"E12\"", "<moved id=\"E99\"", "E99"},
      {"<moved id=\"E12\"", "<moved id=\"french\"", "no unit or objective"},
      {"<field width=\"600\"", "<field width=\"6\"", "report.xml:"},
  };
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, FIELD_GAME);
  g_autofree char *xml = mj_report_xml(battle);
  for (gsize i = 0; i < G_N_ELEMENTS(EDITS); i++) {
    g_autoptr(GString) edited = g_string_new(xml);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(g_string_replace(edited, EDITS[i][0], EDITS[i][1], 1), ==, 1);
    g_assert_null(replay_of_text(edited->str, &error));
    assert_contains(error->message, EDITS[i][2]);
  }
}

static void test_report_has_the_field(void) {
  static const struct {
    const char *orders;
    guint pictures;
  } STEPS[] = {{"put E12 at=200,60", 1}, {"set F2 status=captured", 3}, {"field off", 1}};
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    test_play(battle, STEPS[i].orders);
    g_autoptr(MjBattle) replay = replay_of(battle);
    g_autoptr(MjDoc) report = mj_report_new(replay, NULL);
    guint pictures = 0;
    MJ_EACH (const MjDocNode, topic, report_section(report, "story")->children)
      MJ_EACH (const MjDocNode, node, topic->children)
        pictures += node->kind == MJ_DOC_FIGURES;
    g_assert_cmpuint(pictures, ==, STEPS[i].pictures);
  }
}

static guint32 n_games(void) {
  return g_test_slow() ? 15 : 1;
}

static void test_replay_of_scenario(const void *id) {
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(id, NULL);
    check_replay(scenario, random);
  }
}

static void test_replay_of_own_armies(const void *id) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table(id, NULL);
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjScenario) scenario = random_scenario(random, table);
    check_replay(scenario, random);
  }
}

static void test_stored_report_opens(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = test_source_path("tests/formats/report-1.xml");
  g_autoptr(MjBattle) replay = mj_replay_read(path, &error);
  g_assert_no_error(error);
  g_autofree char *text = read_report(replay, MJ_REPORT_TEXT);
  assert_contains(text, "(Photograph: The field)");
  assert_contains(text, MARCH_SECRET);
  assert_contains(text, "F13 (Knights)");
  g_assert_true(mj_is_lost(mj_find(mj_battle_state(replay), "F13")));
  mj_battle_wind_to(replay, 0);
  g_assert_false(mj_is_lost(mj_find(mj_battle_state(replay), "F13")));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/replay/moves-the-bases", test_replay_moves_the_bases);
  g_test_add_func("/replay/bad-moves-are-named", test_bad_moves_are_named);
  g_test_add_func("/replay/report-has-the-field", test_report_has_the_field);
  g_auto(GStrv) scenarios = mj_catalogue_scenario_ids();
  g_auto(GStrv) tables = mj_catalogue_table_ids();
  g_test_add_func("/replay/what-if-keeps-secrets", test_what_if_keeps_secrets);
  g_test_add_func("/replay/what-if-leaves-the-battle", test_what_if_leaves_the_battle);
  g_test_add_func("/replay/steps-by-turn", test_steps_by_turn);
  g_test_add_func("/replay/edited-report", test_edited_report);
  g_test_add_func("/replay/pieces-come-from-typed-parts", test_pieces_come_from_typed_parts);
  g_test_add_func("/replay/units-are-named-where-the-report-says",
                  test_units_are_named_where_the_report_says);
  g_test_add_func("/replay/stored-report-opens", test_stored_report_opens);
  test_add_each("/replay/scenario/", scenarios, test_replay_of_scenario);
  test_add_each("/replay/own-armies/", tables, test_replay_of_own_armies);
  return g_test_run();
}
