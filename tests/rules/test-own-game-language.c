/* Sums, stages, tables and gear: what they mean, and what is said of a mistake in them. */
#include "engine/log/mj-entry-text.h"
#include "engine/state/mj-table-problems.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/mj-own-game.h"
#include "rules/custom/language/mj-sum-help.h"
#include "rules/custom/language/mj-template.h"
#include "rules/mj-registry.h"
#include "support/helpers.h"
#include "table/mj-table-edit.h"

static MjScenario *retinue(void) {
  MjScenario *scenario = mj_catalogue_scenario("retinue", NULL);
  g_assert_nonnull(scenario);
  return scenario;
}

static const char *add_row(MjRuleTable *table, const char *sheet, const char *label,
                           const char *column, const char *text) {
  const char *id = mj_sheet_new_row(mj_table_sheet(table, sheet), label, NULL)->id;
  test_set_cell(table, sheet, id, column, text);
  return id;
}

#define ADD_STAGE(table, calculator, label, ...)                                                   \
  g_assert_nonnull(                                                                                \
      mj_stage_add(table, calculator, label, (const char *const[]){__VA_ARGS__, NULL}, NULL))

static char *problems_of(const MjRuleTable *table) {
  g_autoptr(GArray) problems = mj_table_problems(table, mj_system_find(table->module));
  GString *text = g_string_new(NULL);
  MJ_EACH_IN (const MjProblem, problem, problems) {
    g_autofree char *line = mj_problem_to_string(problem, table);
    mj_append_part(text, "\n", line);
  }
  return g_string_free(text, FALSE);
}

static void assert_sound(const MjRuleTable *table) {
  g_autofree char *problems = problems_of(table);
  g_assert_cmpstr(problems, ==, "");
}

static void assert_problem(const MjRuleTable *table, const char *part) {
  g_autofree char *problems = problems_of(table);
  assert_contains(problems, part);
}

static void assert_refused(const MjScenario *scenario, const char *order, const char *part) {
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_battle_play_line(battle, order, NULL, &error));
  assert_contains(error->message, part);
}

static void test_sums_have_their_values(void) {
  static const char *const CASES[][2] = {{"1 + 2 × 3", "7"},
                                         {"(1 + 2) * 3", "9"},
                                         {"2 x 3 - 1", "5"},
                                         {"7 / 2", "3"},
                                         {"-7 / 2", "−4"},
                                         {"up(7 / 2)", "4"},
                                         {"up(7 / 3) + 7 / 3", "5"},
                                         {"nearest(5 / 2)", "3"},
                                         {"nearest(7 / 3)", "2"},
                                         {"5 / 0", "0"},
                                         {"5+", "5"},
                                         {"5+ - 1", "4"},
                                         {"5+1", "6"},
                                         {"min(5+, 3, 4)", "3"},
                                         {"max(Shoot, 6)", "6"},
                                         {"9999 × 9999 × 9999", "999999"},
                                         {"2 ≥ 2 and not 1 ≠ 1", "1"},
                                         {"not 1 or 1 and 0", "0"},
                                         {"if(0, 5)", "0"},
                                         {"my Armour + their Armour", "5"},
                                         {"enemy’s ARMOUR", "3"},
                                         {"their (Armour + their Armour)", "5"},
                                         {"Losses", "7"},
                                         {"Losses left", "5"},
                                         {"Losses in all", "12"},
                                         {"Half strength", "1"},
                                         {"half-strength", "1"},
                                         {"their Half strength", "0"},
                                         {"has Shoot", "1"},
                                         {"their has Shoot", "0"},
                                         {"Archers + their Archers", "1"},
                                         {"Range", "18"},
                                         {"side(Points)", "24"},
                                         {"command(Veterans)", "1"},
                                         {"their side(Serjeants)", "2"},
                                         {"attacking + their attacking", "1"},
                                         {"turn", "1"},
                                         {"their In cover", "1"},
                                         {"In cover", "0"},
                                         {"Throw", "9"},
                                         {"Throw natural", "7"},
                                         {"Throw highest × 10 + Throw lowest", "61"},
                                         {"Throw double", "0"},
                                         {"6s in Throw", "1"},
                                         {"Throw passed", "1"},
                                         {"Throw failed", "0"},
                                         {"Band(-5)", "10"},
                                         {"Band(3)", "20"},
                                         {"Band(Throw)", "30"},
                                         {"Grid(type, Throw)", "2"},
                                         {"Grid(their type, 1)", "3"}};
  g_autoptr(MjScenario) scenario = retinue();
  MjRuleTable *table = scenario->table;
  add_row(table, "lookups", "Band", "grid", "1-2\t10\r\n3\t20\r\n4 to 6\t30\r\n");
  add_row(table, "lookups", "Grid", "grid", "| 5 or less | 6+; Archers | 1 | 2; other | 3 | 4");
  add_row(table, "calculators", "Try", "kind", "fire");
  ADD_STAGE(table, "try", "Throw", "does", "total", "dice", "2", "plus", "2", "need", "9");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *words = g_strdup_printf("%u is {%s}.", (guint)i, CASES[i][0]);
    ADD_STAGE(table, "try", "Say", "does", "tell", "action", words);
  }
  assert_sound(table);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "set A1 losses=7\ntry A1 B1 b.in-cover dice=6,1");
  g_autofree char *said = mj_entry_working(mj_battle_stored_entry(battle, 2));
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *wanted = g_strdup_printf("A1: %u is %s.", (guint)i, CASES[i][1]);
    assert_contains(said, wanted);
  }
}

static void test_a_mistake_is_shown_at_its_place(void) {
  static const char *const CASES[][3] = {{"Hits / Armor + 1", "Armor", "is called “Armor”"},
                                         {"Hits Armour", "Armour", "Is a sign such as + missing"},
                                         {"1 + (Hits / 2", "(Hits / 2", "not closed"},
                                         {"Hits +", "Hits +", "ends too soon"},
                                         {"Hits × × 2", "×", "is wanted before"},
                                         {"Hits / 1.5", "1.5", "whole numbers"},
                                         {"Hits + d6", "d6", "cannot throw “d6”"},
                                         {"1 + 2d6", "2d6", "cannot throw “2d6”"},
                                         {"1 < Hits < 3", "1 < Hits < 3", "two figures at a time"},
                                         {"Fallen + 1", "Fallen", "earlier stage"},
                                         {"7s in Hits", "7s in Hits", "no such face"},
                                         {"Hits passed", "Hits passed", "cannot follow"},
                                         {"min(1)", "min(1)", "from 2 to 10"},
                                         {"side(command(1))", "side(command(1))", "inside another"},
                                         {"type = 1", "type", "look-up table"},
                                         {"10000", "10000", "9999 at most"}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_auto(MjMistake) mistake = {0};
    g_assert_false(
        mj_sum_check(scenario->table, "stages", "shoot-fallen", "sum", CASES[i][0], &mistake));
    g_autofree char *part =
        g_strndup(CASES[i][0] + mistake.from, (gsize)(mistake.to - mistake.from));
    assert_contains(mistake.message, CASES[i][2]);
    g_assert_cmpstr(part, ==, CASES[i][1]);
  }
}

static void test_a_mistake_stops_only_what_uses_it(void) {
  g_autoptr(MjScenario) scenario = retinue();
  test_set_cell(scenario->table, "stages", "test", "need", "their Courage");
  assert_problem(scenario->table, "Stages, Courage test: There is no enemy here");
  assert_refused(scenario, "shoot A1 B1",
                 "“Shoot” is not ready. Courage test: There is no enemy here");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "move A1");
}

static void test_other_cells_have_their_problems(void) {
  static const char *const CASES[][5] = {
      {"stages", "shoot-hits", "die", "2d6", "neither one die"},
      {"stages", "shoot-hits", "dice", "201", "200 dice at most"},
      {"stages", "shoot-hits", "need", "", "Nothing says what score hits."},
      {"stages", "shoot-hits", "fate", "fled", "no use for “Fate”"},
      {"stages", "shoot-order", "otherwise", "yes", "needs a stage above it"},
      {"stages", "rally-courage", "uses", "attack", "“Attack” needs an enemy"},
      {"stages", "retreats", "retreat", "half", "not a distance"},
      {"states", "half-strength", "when", "Half strength", "has a mistake, or comes later"},
      {"states", "half-strength", "when", "In cover", "only known during an order"},
      {"modifiers", "long-range", "order", "move", "No stage there has a throw"},
      {"modifiers", "long-range", "distance", "", "needs a distance"},
      {"types", "archers", "gear", "Longbow", "“Longbow” is no weapon"},
      {"upgrades", "pavises", "gives", "Veterans", "no other upgrade"}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjRuleTable) table = mj_table_copy(scenario->table);
    test_set_cell(table, CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
    assert_problem(table, CASES[i][4]);
  }
}

static void test_tables_and_dice_are_checked(void) {
  static const char *const CASES[][4] = {
      {"lookups", "grid", "1-2 | 0; 4+ | 1", "“4+” does not follow on from “1-2”"},
      {"lookups", "grid", "1-3 | 0; 3-4 | 1", "does not follow on"},
      {"lookups", "grid", "| 1 | 2; 1 | 5", "should have 2 figures"},
      {"lookups", "grid", "1 | rout", "“rout”, in the line “1”, is not a whole number"},
      {"lookups", "grid", "Archers | 1; Archres | 2", "“Archres”"},
      {"lookups", "grid", "01/02/2024 | 0; 03/04/2024 | 1", "is a date"},
      {"dice", "faces", "1, 2, skull", "all numbers or all symbols"},
      {"dice", "faces", "1 2 3", "is no face"},
      {"dice", "faces", "1-101", "from 2 to 100 sides"}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjRuleTable) table = mj_table_copy(scenario->table);
    add_row(table, CASES[i][0], "Ours", CASES[i][1], CASES[i][2]);
    assert_problem(table, CASES[i][3]);
  }
}

static void test_a_circle_of_calls_is_refused_by_name(void) {
  g_autoptr(MjScenario) scenario = retinue();
  ADD_STAGE(scenario->table, "courage", "Once more", "does", "call", "uses", "rally");
  assert_problem(scenario->table, "in a circle: Courage test → Rally → Courage test.");
  assert_refused(scenario, "shoot A1 B1", "in a circle");
  assert_refused(scenario, "rally A1 force", "in a circle");
}

static void test_a_call_is_not_taken_for_a_figure(void) {
  g_autoptr(MjScenario) scenario = retinue();
  ADD_STAGE(scenario->table, "rally", "Courage", "does", "call", "uses", "courage");
  assert_sound(scenario->table);
  ADD_STAGE(scenario->table, "rally", "More", "does", "work", "sum", "Courage + 1");
  assert_problem(scenario->table, "“Courage” is the name of a stage and of something else.");
}

static char *repeated(const char *before, int times, const char *middle, const char *after) {
  GString *text = g_string_new(middle);
  for (int i = 0; i < times; i++)
    g_string_append(g_string_prepend(text, before), after);
  return g_string_free(text, FALSE);
}

static void test_a_sum_has_limits(void) {
  g_autoptr(MjScenario) scenario = retinue();
  for (int over = 0; over < 2; over++) {
    g_autofree char *deep = repeated("(", MJ_MAX_SUM_DEPTH + over, "1", ")");
    g_autofree char *wide = repeated("1+", MJ_MAX_SUM_LENGTH / 2 - 1, over ? "111" : "11", "");
    g_auto(MjMistake) too_deep = {0};
    g_auto(MjMistake) too_wide = {0};
    g_assert_cmpint(mj_sum_check(scenario->table, "stages", "shoot-hits", "dice", deep, &too_deep),
                    ==, !over);
    g_assert_cmpint(mj_sum_check(scenario->table, "stages", "shoot-hits", "dice", wide, &too_wide),
                    ==, !over);
  }
  g_autofree char *last = g_strdup("Battered");
  for (int i = 0; i < 40; i++) {
    g_autofree char *twice = g_strdup_printf("%s + %s", last, last);
    g_free(last);
    last = g_strdup_printf("State %d", i);
    add_row(scenario->table, "states", last, "when", twice);
  }
  assert_problem(scenario->table, "States, State 9: With its states and tables written out");
}

/* Each of so many calculators uses the next, so many times. */
static MjScenario *chain_of_calls(int count, int times) {
  MjScenario *scenario = retinue();
  const char *next = NULL;
  for (int i = 0; i < count; i++) {
    const char *id =
        add_row(scenario->table, "calculators", i == count - 1 ? "Top" : "Link", "kind", "test");
    for (int k = 0; k < times; k++)
      ADD_STAGE(scenario->table, id, "Step", "does", next ? "call" : "total", "uses", next);
    next = id;
  }
  return scenario;
}

static void test_calls_have_limits(void) {
  g_autoptr(MjScenario) deepest = chain_of_calls(MJ_MAX_CALL_DEPTH, 1);
  g_autoptr(MjScenario) too_deep = chain_of_calls(MJ_MAX_CALL_DEPTH + 1, 1);
  g_autoptr(MjScenario) too_long = chain_of_calls(MJ_MAX_CALL_DEPTH, 10);
  g_autoptr(MjBattle) battle = mj_battle_begin(deepest, 1, NULL);
  test_play(battle, "top A1 dice=3");
  assert_refused(too_deep, "top A1", "8 deep at most");
  assert_refused(too_long, "top A1", "1000 stages at most");
}

static void test_stages_read_as_sentences(void) {
  static const char *const CASES[][2] = {
      {"shoot-hits", "Throw 12 dice, needing Shoot, where the best face succeeds."},
      {"shoot-losses", "For the enemy, mark Fallen on Losses."},
      {"shoot-courage", "If Fallen > 0, for the enemy, use Courage test."},
      {"stands", "Otherwise, the result is “Stands”, told as “stands”, which is good news."}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *sentence =
        mj_stage_sentence(scenario->table, mj_table_row(scenario->table, "stages", CASES[i][0]));
    g_assert_cmpstr(sentence, ==, CASES[i][1]);
  }
  test_set_cell(scenario->table, "stages", "shoot-hits", "dice", "1");
  g_autofree char *one =
      mj_stage_sentence(scenario->table, mj_table_row(scenario->table, "stages", "shoot-hits"));
  assert_contains(one, "Throw 1 die,");
}

static void test_every_kind_is_a_choice_and_every_field_a_column(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("custom", NULL);
  const MjSheet *sheet = mj_table_sheet(table, "stages");
  const GArray *choices = mj_sheet_column(sheet, "does")->choices;
  MJ_EACH_IN (const MjChoice, choice, choices) {
    const MjStageKind *kind = &mj_stage_kinds[choice_index];
    g_assert_cmpstr(kind->id, ==, choice->id);
    g_assert_cmpuint(kind->action, ==, choice_index);
    for (const MjStageField *field = kind->fields; field->column; field++)
      g_assert_nonnull(mj_sheet_column(sheet, field->column));
  }
  g_assert_null(mj_stage_kinds[choices->len].id);
}

static void test_names_are_completed(void) {
  static const char *const CASES[][3] = {
      {"1 + their ar", "their ar", "their Armour, their Archers"},
      {"Hits / Losses l", "Losses l", "Losses left, Losses lost"},
      {"6s", "6s", "6s in Hits"},
      {"Fal", "", ""}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    int from = 0;
    g_autoptr(GArray) names = mj_sum_complete(scenario->table, "stages", "shoot-fallen",
                                              CASES[i][0], (int)strlen(CASES[i][0]), &from);
    g_autoptr(GString) found = g_string_new(NULL);
    MJ_EACH_IN (const MjCompletion, name, names)
      mj_append_part(found, ", ", name->spelling);
    g_assert_cmpstr(found->str, ==, CASES[i][2]);
    g_assert_cmpstr(CASES[i][0] + from, ==, CASES[i][1]);
  }
}

static void test_every_template_works_at_once(void) {
  for (const MjTemplate *template = mj_templates; template->id; template ++) {
    g_autoptr(MjScenario) scenario = retinue();
    g_autoptr(MjRuleTable) blank = mj_catalogue_table("custom", NULL);
    MjRuleTable *tables[] = {blank, scenario->table};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
      g_assert_true(mj_template_apply(
          template, tables[i], add_row(tables[i], "calculators", "Try", "kind", "fire"), NULL));
      assert_sound(tables[i]);
    }
    if (mj_same(template->kind, "part"))
      continue;
    g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
    g_autoptr(MjOrder) order =
        test_order(battle, mj_same(template->kind, "test") ? "try A1" : "try A1 B1");
    g_autoptr(MjOdds) odds = mj_battle_odds(battle, order, MJ_ODDS_QUICK, NULL);
    g_assert_cmpuint(odds->results->len, >, 1);
  }
}

static void test_gear_is_read_and_written(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("outpost", NULL);
  const char *typed =
      "2x lance, Plasma gun (range 18″, Attacks: 2); shields; “Fly, high”; Toughness +1; Skill 2+";
  g_autoptr(MjGear) own = mj_gear_parse(table, typed, NULL);
  g_autofree char *text = mj_gear_to_text(own);
  g_assert_cmpstr(
      text, ==,
      "2 × Lance; Plasma gun (Range 18″, Attacks 2); Shields; “Fly, high”; Toughness +1; Skill 2+");
  g_autoptr(MjGear) whole = mj_gear_resolve(table, mj_table_row(table, "types", "troopers"), text);
  g_assert_cmpuint(whole->weapons->len, ==, 2);
  g_assert_cmpstr(mj_gear_figure(whole->figures, "save")->text, ==, "4+");
  g_assert_cmpint(mj_gear_figure(whole->figures, "toughness")->number, ==, 4);
  g_assert_cmpint(mj_gear_figure(whole->figures, "skill")->number, ==, 2);
  g_assert_cmpint(whole->cost, ==, 10 + 2 * 2 + 2);
}

static void test_a_score_needed_is_a_number_in_any_table(void) {
  g_autoptr(MjRuleTable) table = mj_catalogue_table("one-hour", NULL);
  g_assert_cmpint(mj_table_version(table), ==, 1);
  test_set_cell(table, "types", "mounted", "melee", "2+");
  g_assert_cmpint(mj_row_number(mj_table_row(table, "types", "mounted"), "melee"), ==, 2);
  g_assert_cmpint(mj_table_version(table), ==, 2);
}

static MjRuleTable *stored_table(const char *name) {
  g_autofree char *path = test_source_path(name);
  g_autoptr(GError) error = NULL;
  MjRuleTable *table = mj_table_load(path, &error);
  g_assert_no_error(error);
  assert_sound(table);
  return table;
}

static void test_a_game_of_each_version_opens(void) {
  g_autoptr(MjRuleTable) first = stored_table("tests/formats/own-game-1.xml");
  g_autoptr(MjRuleTable) second = stored_table("tests/formats/own-game-2.xml");
  g_autoptr(MjRuleTable) cove = mj_catalogue_table("cove", NULL);
  g_autoptr(GArray) edits = mj_table_edits(first, cove);
  g_assert_cmpuint(edits->len, ==, 0);
  g_assert_cmpstr(mj_row_text(mj_table_row(second, "stages", "attack-second-chance"), "which"), ==,
                  "ones");
}

static void test_a_stored_battle_of_stages_plays_on(void) {
  g_autofree char *stored = test_source_path("tests/formats/own-game-2.montjoy");
  g_autofree char *text = test_read(stored);
  g_autofree char *path = test_scratch_path("battle.montjoy");
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  MjStore *store = mj_store_open(path, MJ_SYNC_AT_ONCE, NULL);
  MjBattle *battle = mj_store_battle(store);
  test_play(battle, "next\nshoot G2 R1 dice=2h,0h,2h,0h");
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "R1"), mj_variable("wounds")), ==, 5);
  test_close_store(store);
}

static void test_a_result_for_a_tie_befalls_both(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("cove", NULL);
  add_row(scenario->table, "results", "Locked", "order", "brawl");
  test_set_cell(scenario->table, "results", "locked", "from", "0");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "brawl R1 S1 dice=3,3");
  g_autofree char *outcomes = mj_entry_outcomes(mj_battle_stored_entry(battle, 1));
  g_assert_cmpstr(outcomes, ==, "R1: Locked; S1: Locked");
}

/* Merging must change no chance, so the odds are held to those from running the rule with every
 * die. */
static void test_merged_odds_are_those_of_every_throw(void) {
  static const char *const CASES[][3] = {
      {"outpost", "set G2 gear=\"Repeater; Drilled\"", "shoot G2 R1"},
      {"brigade", "set U1 casualties=2", "fire C1 U1"},
      {"banners", "set K1 last-card=0", "move K1 K2"},
      {"rules/own-games/to-the-strongest.xml", "activate A1 dice=9", "charge A1 B1"},
      {"brigade", "set C3 gear=\"Melee 1\"\nset C4 gear=\"Melee 2\"", "melee C3 U4 with=C4"},
      {"platoon", "set G1 men=2\nset Y1 men=3", "assault G1 Y1"},
      {"rules/own-games/commands-and-colors.xml", "set B2 gear=\"Battle dice 2\"",
       "battle A1 B2 b.with-a-leader"}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjBattle) battle = test_battle(CASES[i][0], 1);
    test_play(battle, CASES[i][1]);
    g_autoptr(MjOrder) order = test_order(battle, CASES[i][2]);
    g_autoptr(MjOdds) merged = mj_battle_odds(battle, order, MJ_ODDS_PATIENT, NULL);
    MjOrderSpec *spec = (MjOrderSpec *)order->spec;
    spec->ways = NULL;
    g_autoptr(MjOdds) walked = mj_battle_odds(battle, order, MJ_ODDS_PATIENT, NULL);
    g_assert_cmpuint(merged->results->len, ==, walked->results->len);
    MJ_EACH_IN (const MjResult, result, walked->results) {
      const MjResult *same = &g_array_index(merged->results, MjResult, result_index);
      g_assert_cmpstr(same->text, ==, result->text);
      g_assert_cmpfloat_with_epsilon(same->chance, result->chance, 1e-12);
    }
  }
}

static void test_too_many_dice_show_before_a_game(void) {
  static const char *const CASES[][3] = {
      {"shoot-hits", "Losses left × 20", "this can come to 240 dice, and the stage can throw 200"},
      {"shoot-hits", "their Armour × 60", "240 dice"},
      {"shoot-hits", "if(In cover, 201, 6)", "201 dice"},
      {"test", "Losses × 4", "48 dice, and the stage can throw 40"},
      {"shoot-hits", "min(Losses left × 20, 200)", NULL},
      {"shoot-hits", "if(Knights, 300, 6)", NULL}, /* they do not shoot */
      {"shoot-hits", "side(Points) × 2", NULL}};
  g_autoptr(MjScenario) scenario = retinue();
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjRuleTable) table = mj_table_copy(scenario->table);
    test_set_cell(table, "stages", CASES[i][0], "dice", CASES[i][1]);
    if (CASES[i][2])
      assert_problem(table, CASES[i][2]);
    else
      assert_sound(table);
  }
  test_set_cell(scenario->table, "stages", "shoot-hits", "dice", "if(In cover, 50, 6)");
  ADD_STAGE(scenario->table, "shoot", "Damage", "does", "total", "dice", "Hits");
  assert_problem(scenario->table, "Damage: For “Archers” this can come to 50 dice");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "shoot A1 B1");
}

static void test_a_counter_starts_at_its_figure(void) {
  g_autoptr(MjScenario) scenario = retinue();
  MjRuleTable *table = scenario->table;
  add_row(table, "counters", "Spirit", "style", "figure");
  test_set_cell(table, "counters", "spirit", "kept-on", "side");
  test_set_cell(table, "counters", "spirit", "clears", "turn");
  test_set_cell(table, "breaking", "side", "when", "Spirit <= 0");
  assert_problem(table, "This holds before the first order.");
  test_set_cell(table, "counters", "spirit", "start", "9");
  add_row(table, "calculators", "Lose heart", "kind", "test");
  ADD_STAGE(table, "lose-heart", "Drop", "does", "mark", "counter", "spirit", "how", "restore",
            "amount", "2");
  assert_sound(table);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "lose-heart A1");
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "A1")->side, mj_variable("spirit")), ==,
                  7);
  test_play(battle, "next bound\nnext bound");
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "A1")->side, mj_variable("spirit")), ==,
                  9);
  test_set_cell(table, "counters", "losses", "start", "1");
  assert_problem(table, "Only caps or a number can start");
}

static void test_the_log_names_each_throw_and_marker(void) {
  g_autoptr(MjScenario) scenario = retinue();
  add_row(scenario->table, "calculators", "Turn", "kind", "test");
  ADD_STAGE(scenario->table, "turn", "Marker", "does", "mark", "counter", "battered", "how", "set",
            "amount", "not Battered");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "shoot A1 B1 dice=3,4,7h,2,3\nturn A2\nturn A2");
  g_autofree char *sums = mj_entry_sums(mj_battle_stored_entry(battle, 1));
  g_autofree char *marked = mj_entry_outcomes(mj_battle_stored_entry(battle, 2));
  g_autofree char *cleared = mj_entry_outcomes(mj_battle_stored_entry(battle, 3));
  g_assert_cmpstr(sums, ==,
                  "A1: Order: die 3 + die 4 = 7  ·  A1 to hit: 7 hits from 12  ·  "
                  "B1: Courage test: −2 + die 2 + die 3 = 3");
  g_assert_cmpstr(marked, ==, "A2 is marked “Battered”");
  g_assert_cmpstr(cleared, ==, "A2 is no longer marked “Battered”");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/own-game-language/sums-have-their-values", test_sums_have_their_values);
  g_test_add_func("/own-game-language/a-mistake-is-shown-at-its-place",
                  test_a_mistake_is_shown_at_its_place);
  g_test_add_func("/own-game-language/a-mistake-stops-only-what-uses-it",
                  test_a_mistake_stops_only_what_uses_it);
  g_test_add_func("/own-game-language/other-cells-have-their-problems",
                  test_other_cells_have_their_problems);
  g_test_add_func("/own-game-language/tables-and-dice-are-checked",
                  test_tables_and_dice_are_checked);
  g_test_add_func("/own-game-language/a-circle-of-calls-is-refused-by-name",
                  test_a_circle_of_calls_is_refused_by_name);
  g_test_add_func("/own-game-language/a-call-is-not-taken-for-a-figure",
                  test_a_call_is_not_taken_for_a_figure);
  g_test_add_func("/own-game-language/a-sum-has-limits", test_a_sum_has_limits);
  g_test_add_func("/own-game-language/calls-have-limits", test_calls_have_limits);
  g_test_add_func("/own-game-language/stages-read-as-sentences", test_stages_read_as_sentences);
  g_test_add_func("/own-game-language/every-kind-is-a-choice-and-every-field-a-column",
                  test_every_kind_is_a_choice_and_every_field_a_column);
  g_test_add_func("/own-game-language/names-are-completed", test_names_are_completed);
  g_test_add_func("/own-game-language/every-template-works-at-once",
                  test_every_template_works_at_once);
  g_test_add_func("/own-game-language/gear-is-read-and-written", test_gear_is_read_and_written);
  g_test_add_func("/own-game-language/a-score-needed-is-a-number-in-any-table",
                  test_a_score_needed_is_a_number_in_any_table);
  g_test_add_func("/own-game-language/a-game-of-each-version-opens",
                  test_a_game_of_each_version_opens);
  g_test_add_func("/own-game-language/a-stored-battle-of-stages-plays-on",
                  test_a_stored_battle_of_stages_plays_on);
  g_test_add_func("/own-game-language/a-result-for-a-tie-befalls-both",
                  test_a_result_for_a_tie_befalls_both);
  g_test_add_func("/own-game-language/merged-odds-are-those-of-every-throw",
                  test_merged_odds_are_those_of_every_throw);
  g_test_add_func("/own-game-language/too-many-dice-show-before-a-game",
                  test_too_many_dice_show_before_a_game);
  g_test_add_func("/own-game-language/a-counter-starts-at-its-figure",
                  test_a_counter_starts_at_its_figure);
  g_test_add_func("/own-game-language/the-log-names-each-throw-and-marker",
                  test_the_log_names_each_throw_and_marker);
  return g_test_run();
}
