/* One-Hour, card sequence, armour value and own games on the field. */
#include "campaign/mj-playable.h"
#include "engine/ground/mj-suggest.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

static MjBattle *after(const char *start, const char *orders) {
  MjBattle *battle = test_battle(start, 1);
  if (orders)
    test_play(battle, orders);
  return battle;
}

static char *suggested(MjBattle *battle, const char *line) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_assert_true(mj_suggest_facts(mj_battle_state(battle), order));
  return mj_order_spell(order, MJ_SPELL_ALL);
}

static char *place_of(MjBattle *battle, const char *id) {
  MjPlace place;
  if (!mj_place_of(mj_find(mj_battle_state(battle), id), &place))
    return g_strdup("nowhere");
  return g_strdup_printf("%g,%g %g", round(100.0 * place.x / MJ_INCH) / 100,
                         round(100.0 * place.y / MJ_INCH) / 100, (double)place.facing / MJ_DEGREE);
}

static char *fights_due(MjBattle *battle) {
  g_autoptr(GPtrArray) orders = mj_suggest_fights(mj_battle_state(battle));
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjOrder, order, orders) {
    g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
    mj_append_part(out, "; ", spelt);
  }
  return g_string_free(out, FALSE);
}

/* Plays the order, and gives its cautions; or why it was not played. */
static char *objections(MjBattle *battle, const char *line) {
  g_autoptr(GError) error = NULL;
  g_auto(MjPlayed) played = {0};
  if (!mj_battle_play_line(battle, line, &played, &error))
    return g_strconcat("! ", error->message, NULL);
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjLine, each, played.entry->lines)
    if (each->kind == MJ_LINE_CAUTION)
      mj_append_sentence(out, " ", mj_text_copy(each->text));
  return g_string_free(out, FALSE);
}

typedef enum { SUGGESTS, STANDS, DUE, OBJECTS } Question;

/* After the orders, what the field says about the subject. */
typedef struct {
  const char *name, *start, *orders;
  Question question;
  const char *subject, *answer;
} Case;

/* Auberoche with the French out of the way, but for F6 at (30,21), facing north. */
#define CLEARED                                                                                    \
  "put F5 at=5,46\nput F2 at=15,46\nput F3 at=45,46\nput F4 at=55,46\nput F1 at=55,42\n"
/* Random armies has a hill about (15,24), a wood about (49,24) and a road at x=32. */
#define MUSTERED "muster english-host dice=1\nmuster french-host dice=1\n"
#define AT_BRIDGE "put E2 at=16,24\n"
#define KNIGHTS_MEET "put S2 at=6,28\n"
#define LINES_MEET "cards 12 5\nput R1 at=13,34\n"

static const Case CASES[] = {
    {"one-hour/flank", "auberoche", CLEARED "put E3 at=18,20 facing=90", SUGGESTS, "melee E3 F6",
     "melee E3 F6 charge b.flank"},
    {"one-hour/rear", "auberoche", CLEARED "put E2 at=5,10\nput E3 at=30,5", SUGGESTS,
     "melee E3 F6", "melee E3 F6 charge b.rear"},
    {"one-hour/squares-up", "auberoche", CLEARED "put E3 at=18,20 facing=90\nmelee E3 F6 dice=1",
     STANDS, "E3", "26,20 90"},
    {"one-hour/charge-in-reach", "auberoche", CLEARED "put E2 at=5,10\nput E3 at=30,5", OBJECTS,
     "melee E3 F6 dice=1", ""},
    {"one-hour/charge-too-far", "auberoche", CLEARED "put E2 at=5,10\nput E3 at=30,2", OBJECTS,
     "melee E3 F6 dice=1", "On the field, E3 is 17″ from F6, and can reach 16″."},
    {"one-hour/charge-turns-too-far", "auberoche", CLEARED "put E3 at=18,20 facing=270", OBJECTS,
     "melee E3 F6 dice=1", "On the field, E3 cannot see F6 within 45° of straight ahead."},
    {"one-hour/face-taken", "auberoche", CLEARED "put E2 at=26,19\nput E3 at=35,12", OBJECTS,
     "melee E3 F6 dice=1", "On the field, E3 has no room on that face of F6."},
    {"one-hour/unlogged-moves-are-not-doubted", "auberoche", NULL, OBJECTS, "melee E3 F3 dice=1",
     ""},
    {"one-hour/move-into-then-strike", "auberoche", "move E3 into=F2", DUE, NULL,
     "shoot E1 F5; shoot E2 F6; melee E3 F2 charge b.rear"},
    {"one-hour/no-charge-after-shooting", "auberoche", "shoot E2 F2 dice=1", OBJECTS,
     "move E3 into=F2", "F2 was shot at this turn, and cannot be charged."},
    {"one-hour/strikes-once", "auberoche", "move E3 into=F2\nmelee E3 F2 dice=1", OBJECTS,
     "melee E3 F2 dice=1", "! E3 has already acted this turn."},
    {"one-hour/turns-to-face", "auberoche", "melee E3 F2 dice=1\nnext\nmelee F2 E3 dice=1", STANDS,
     "F2", "42,19 180"},
    {"one-hour/surprised-units-fight-back", "auberoche", "melee E3 F2 dice=1\nnext", DUE, NULL,
     "melee F2 E3"},
    {"one-hour/both-strike", "auberoche sequence=bag-green", "put E3 at=42,19", SUGGESTS,
     "melee F2 E3", "melee F2 E3 charge=no a.rear"},
    {"one-hour/short", "auberoche", "put E3 at=42,12\nput F2 at=42,12 facing=180", SUGGESTS,
     "activate E3", "activate E3 short=6"},
    {"one-hour/retires", "auberoche",
     "put E3 at=42,12\nput F2 at=42,12 facing=180\nset E3 hits=8\nactivate E3 short=6 dice=1",
     STANDS, "E3", "42,4 180"},
    {"one-hour/retiring-pushes", "the-bottleneck",
     "put F1 at=26,30\nput F4 at=26,20\nset F1 hits=8\nactivate F1 short=0 dice=1", STANDS, "F4",
     "26,16 0"},
    {"one-hour/road", "two-bridges", "move E2", STANDS, "E2", "16,20 0"},
    {"one-hour/off-road", "two-bridges", "move E3", STANDS, "E3", "34,16 0"},
    {"one-hour/no-charge-by-road", "two-bridges", "put E2 at=16,20", OBJECTS, "move E2 into=F2",
     "! E2 would go 10″, and can go 8″."},
    {"one-hour/bridge", "two-bridges", AT_BRIDGE "put F2 at=30,45\nmove E2", STANDS, "E2",
     "16,36 0"},
    {"one-hour/river", "two-bridges", "put E3 at=30,24\nput F7 at=30,36", OBJECTS,
     "move E3 ahead=8", "! E3 cannot go there: “River” is closed to it."},
    {"one-hour/keeps-to-the-bridge", "two-bridges", "put F2 at=30,45\nput E2 at=17,28 facing=90",
     OBJECTS, "move E2 ahead=6", "! E2 cannot go there: “River” is closed to it."},
    {"one-hour/no-charge-over-river", "two-bridges", "put E3 at=30,25", OBJECTS,
     "melee E3 F7 dice=1", "On the field, closed ground lies between E3 and F7."},
    {"one-hour/bridge-held", "two-bridges", "put E2 at=16,24", SUGGESTS, "melee E2 F2",
     "melee E2 F2 charge b.terrain"},
    {"one-hour/pavises", "two-bridges", "set F7 defence=pavises", SUGGESTS, "shoot E6 F7",
     "shoot E6 F7 b.cover"},
    {"one-hour/stakes", "auberoche", "set F2 defence=stakes", SUGGESTS, "melee E3 F2",
     "melee E3 F2 charge b.terrain b.rear"},
    {"one-hour/wood-closed", "the-bottleneck", "move F2", STANDS, "F2", "10,16 0"},
    {"one-hour/wood-opened", "the-bottleneck open-woods=yes", "move F2", STANDS, "F2", "10,22 0"},
    {"one-hour/marsh-closed", "the-bottleneck open-woods=yes", "move F5", STANDS, "F5", "42,16 0"},
    {"one-hour/hill-held", "random-armies", MUSTERED "put F1 at=16,19 facing=180\nput E1 at=16,9",
     SUGGESTS, "melee E1 F1", "melee E1 F1 charge b.terrain"},
    {"one-hour/hill-shared", "random-armies", MUSTERED "put F1 at=15,24 facing=180\nput E1 at=15,9",
     SUGGESTS, "melee E1 F1", "melee E1 F1 charge"},
    {"one-hour/cover", "auberoche", "put F6 at=30,3\nput E2 at=30,10 facing=180", SUGGESTS,
     "shoot E2 F6", "shoot E2 F6 b.cover"},
    {"one-hour/wood-hides", "the-bottleneck", "put F11 at=10,15\nput E5 at=10,33", OBJECTS,
     "shoot F11 E5 dice=1", "On the field, F11 cannot see E5 within 45° of straight ahead."},
    {"one-hour/road-held", "the-bottleneck", "put F1 at=30,28", SUGGESTS, "end",
     "end road=english"},
    {"one-hour/bridges-held", "two-bridges",
     AT_BRIDGE "put F2 at=30,45\nput F4 at=5,45\nput F6 at=15,45\nset stone-bridge within=0\n"
               "set wooden-bridge within=0",
     SUGGESTS, "end", "end stone-bridge=english wooden-bridge=french"},

    {"one-hour/bridge-contested", "two-bridges", "put E2 at=16,30", SUGGESTS, "end",
     "end stone-bridge=english wooden-bridge=none"},

    {"card-sequence/move", "jak", "move S7", STANDS, "S7", "53,20 0"},
    {"card-sequence/woods-halve", "jak", "put S2 at=4,20\nmove S2", STANDS, "S2", "4,25 0"},
    {"card-sequence/cover", "jak", "put S5 at=30,25", SUGGESTS, "fire S5 L5", "fire S5 L5 b.cover"},
    {"card-sequence/cover-left", "jak", "put L5 at=30,20", SUGGESTS, "fire S5 L5",
     "fire S5 L5 b.cover=no"},
    {"card-sequence/commander", "jak", "put S2 at=6,28", SUGGESTS, "melee S2 L2",
     "melee S2 L2 b.commander"},
    {"card-sequence/loser-falls-back", "jak", KNIGHTS_MEET "melee S2 L2 dice=0h,2h", STANDS, "S2",
     "6,28 0"},
    {"card-sequence/stops-at-a-friend", "jak", "put S3 at=15,30\nmelee S3 L3 dice=2h,0h", STANDS,
     "L3", "15,37 180"},
    {"card-sequence/failed-morale", "jak", "put S5 at=30,25\nfire S5 L5 force dice=1h,99", STANDS,
     "L5", "30,42 180"},
    {"card-sequence/evades", "jak", "put S7 at=53,30\nput L11 at=5,45\nreact L7", STANDS, "L7",
     "53,43 180"},
    {"card-sequence/melee-due", "jak", "put S2 at=5,33", DUE, NULL, "melee S2 L2 b.commander"},
    {"card-sequence/shot-due", "jak", "put S5 at=30,25\ndraw\ndraw", DUE, NULL, "fire S5 L4"},

    {"armour-value/mounted", "five-contingents", "cards 12 5\nmove R1", STANDS, "R1", "13,22 0"},
    {"armour-value/foot", "five-contingents", "cards 4 1\nmove R3", STANDS, "R3", "19,24 0"},
    {"armour-value/stops-short", "five-contingents", "cards 11 5\nput R1 at=13,29\nmove R1", STANDS,
     "R1", "13,34 0"},
    {"armour-value/closes", "five-contingents", "cards 12 5\nput R1 at=12,29\nmove R1", DUE, NULL,
     "melee R1 B15"},
    {"armour-value/moves-once", "five-contingents", "cards 12 5\nmove R1", OBJECTS, "move R1",
     "! R1 has already moved in this go."},
    {"armour-value/support", "five-contingents", "cards 12 5\nput R2 at=20,36\nput R1 at=20,24.5",
     SUGGESTS, "support R6", "support R6 distance=27 commander=10"},
    {"armour-value/comes-in", "five-contingents", LINES_MEET "support R3 for=R1 dice=1", STANDS,
     "R3", "19,34 0"},
    {"armour-value/loser-falls-back", "five-contingents",
     LINES_MEET "melee R1 B15 winner=B15 dice=1,1,1,1", STANDS, "R1", "12,31 0"},
    {"armour-value/late-units-wait", "five-contingents", NULL, STANDS, "R13", "nowhere"},
    {"armour-value/arrives", "five-contingents", "arrive blue-5", STANDS, "B17", "39,46 180"},
    {"armour-value/crowded-edge", "five-contingents", "arrive red-4\narrive red-5", STANDS, "R20",
     "30,4 0"},

    {"custom/move", "cove", "move R1", STANDS, "R1", "13,17 180"},
    {"custom/sea", "cove", "next bound\nput S4 at=11,4 facing=180\nmove S4", STANDS, "S4",
     "11,2 180"},
    {"custom/brawl-due", "cove", "put R1 at=13,12", DUE, NULL, "brawl R1 S3"},
    {"custom/objectives", "cove", "put S4 at=11,4\nput R1 at=10,11", SUGGESTS, "end",
     "end brandy=none boat=smugglers"},
};

static void test_case(gconstpointer data) {
  const Case *each = data;
  g_autoptr(MjBattle) battle = after(each->start, each->orders);
  g_autofree char *answer = each->question == SUGGESTS ? suggested(battle, each->subject)
                            : each->question == STANDS ? place_of(battle, each->subject)
                            : each->question == DUE    ? fights_due(battle)
                                                       : objections(battle, each->subject);
  g_assert_cmpstr(answer, ==, each->answer);
}

static const MjBase *base_of(const MjSurvey *survey, const char *id) {
  return mj_base_of(survey, mj_find(survey->state, id));
}

static gboolean has_shot(const char *orders, double *inches) {
  g_autoptr(MjBattle) battle = after("auberoche", orders);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  gboolean has = mj_has_shot(survey->scene, base_of(survey, "E2"), base_of(survey, "F2"),
                             survey->rules->arc(survey, mj_find(survey->state, "E2")), inches);
  *inches /= MJ_INCH;
  return has;
}

static void test_arc(void) {
  double inches = 0;
  g_assert_true(has_shot("put E2 at=30,10\nput F2 at=44,22 facing=180", &inches));
  g_assert_cmpfloat_with_epsilon(inches, 15.62, 0.005);
  g_assert_false(has_shot("put E2 at=30,10\nput F2 at=44,16 facing=180", &inches));
}

static void test_hits_for_falling_short(void) {
  g_autoptr(MjBattle) battle =
      after("auberoche", "put E3 at=42,12\nput F2 at=42,12 facing=180\nset E3 hits=8");
  g_autofree char *order = suggested(battle, "activate E3");
  g_autofree char *line = g_strconcat(order, " dice=1", NULL);
  test_play(battle, line);
  g_assert_cmpint(mj_piece_value(mj_find(mj_battle_state(battle), "E3"), "hits").number, ==, 10);
}

static int width_of(const char *start, const char *orders, const char *id) {
  g_autoptr(MjBattle) battle = after(start, orders);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  return base_of(survey, id)->width;
}

static void test_bases(void) {
  g_assert_cmpint(width_of("auberoche", NULL, "E1"), ==, 8 * MJ_INCH);
  g_assert_cmpint(width_of("three-battles", NULL, "E1"), ==, 4 * MJ_INCH);
  g_assert_cmpint(width_of("jak", NULL, "S3"), ==, 8 * MJ_INCH);
  g_assert_cmpint(width_of("jak", "set S3 stands=2", "S3"), ==, 4 * MJ_INCH);
  g_assert_cmpint(width_of("cove", NULL, "R1"), ==, MJ_INCH);
}

static MjScenario *on_usual_field(const char *file) {
  g_autofree char *path = test_source_path(file);
  MjScenario *scenario = mj_scenario_load(path, NULL);
  mj_scenario_set_field(scenario, mj_usual_field(mj_scenario_system(scenario), scenario->table));
  return scenario;
}

static void test_book(void) {
  g_autoptr(MjScenario) scenario = on_usual_field("tests/rules/one-hour/book.xml");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_assert_cmpint(scenario->field->width, ==, 36 * MJ_INCH);
  g_assert_cmpint(scenario->field->depth, ==, 36 * MJ_INCH);
  g_autofree char *due = fights_due(battle);
  g_assert_cmpstr(due, ==, "shoot A1 B1");
  test_play(battle, "put A1 at=4,2\nmove A1");
  g_autofree char *bowmen = place_of(battle, "A1");
  g_autofree char *mounted = place_of(battle, "A2");
  g_assert_cmpstr(bowmen, ==, "4,8 0");
  g_assert_cmpstr(mounted, ==, "21,12 0");
}

static void test_own_measures(void) {
  static const char *const CELLS[][2] = {
      {"range", "30 cm"}, {"movement", "2½″"}, {"base", "40×20"}};
  g_autoptr(MjScenario) scenario = on_usual_field("tests/rules/custom/plain.xml");
  g_autoptr(MjRuleTable) table = mj_table_copy(scenario->table);
  for (gsize i = 0; i < G_N_ELEMENTS(CELLS); i++) {
    mj_sheet_add_column(mj_table_sheet(table, "types"), CELLS[i][0], CELLS[i][0], MJ_COLUMN_TEXT);
    test_set_cell(table, "types", "unit", CELLS[i][0], CELLS[i][1]);
  }
  g_autoptr(MjScenario) own = mj_scenario_with_table(scenario, table, NULL);
  g_autoptr(MjBattle) battle = mj_battle_begin(own, 1, NULL);
  test_play(battle, "next bound\nmove B1");
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autofree char *place = place_of(battle, "B1");
  g_assert_cmpstr(place, ==, "30,33.5 180");
  g_assert_cmpint(base_of(survey, "B1")->width, ==, 40 * MJ_MM);
  g_assert_cmpint(base_of(survey, "B1")->depth, ==, 20 * MJ_MM);
  g_assert_cmpfloat(survey->rules->arc(survey, mj_find(survey->state, "B1")).range, ==,
                    300 * MJ_MM);
}

static void test_towns(void) {
  g_autoptr(MjScenario) scenario = on_usual_field("tests/rules/one-hour/book.xml");
  const MjVec corners[] = {{16, 19}, {26, 19}, {26, 26}, {16, 26}};
  MjFeature *town = mj_field_add_feature(scenario->field, MJ_TOWN);
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    MjVec corner = mj_along((MjVec){0}, corners[i], MJ_INCH);
    g_array_append_val(town->points, corner);
  }
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "put B1 at=5,30\nmove A2");
  g_autofree char *place = place_of(battle, "A2");
  g_assert_cmpstr(place, ==, "21,19.5 0");
  test_play(battle, "undo");
  g_autofree char *caution = objections(battle, "move A2 ahead=10");
  g_assert_cmpstr(caution, ==, "A2 is mounted, and may not stop in a town.");
}

static void assert_clear(MjBattle *battle, gboolean of_closed_ground) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    MjGrounds closed = survey->rules->closed(survey, unit) & ~MJ_GROUND(MJ_CASTLE);
    g_assert_cmpint(base->is_present, ==, mj_is_on_table(unit));
    if (base->is_present &&
        !mj_scene_has_room(survey->scene, base, base->place, of_closed_ground ? closed : 0))
      g_error("%s has no room after entry %u", unit->id, mj_battle_n_entries(battle));
  }
}

/* Returns whether the rules allowed it. Takes line. */
static gboolean attempt(MjBattle *battle, char *line) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_free(line);
  mj_suggest_facts(mj_battle_state(battle), order);
  gboolean played = mj_battle_play(battle, order, NULL, NULL);
  if (played)
    assert_clear(battle, FALSE);
  return played;
}

static int fight_all_that_is_due(MjBattle *battle) {
  for (int fought = 0;; fought++) {
    g_autoptr(GPtrArray) orders = mj_suggest_fights(mj_battle_state(battle));
    g_autoptr(GError) error = NULL;
    if (orders->len == 0)
      return fought;
    g_assert_cmpint(fought, <, 100);
    const MjOrder *order = orders->pdata[0];
    if (mj_rules_order(mj_battle_state(battle)->rules, "activate") &&
        attempt(battle, g_strconcat("activate ", mj_order_word(order, MJ_FIRST), NULL)))
      continue;
    mj_battle_play(battle, order, NULL, &error);
    g_assert_no_error(error);
    assert_clear(battle, FALSE);
  }
}

/* Into any enemy that it can reach, or else straight ahead. */
static void advance(MjBattle *battle, const MjPiece *unit) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  const MjBase *base = mj_base_of(survey, unit);
  double reach = survey->rules->reach(survey, unit);
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(state, unit)->units)
    if (base->is_present && mj_base_of(survey, enemy)->is_present &&
        mj_bases_apart(base, mj_base_of(survey, enemy)) <= reach &&
        attempt(battle, g_strdup_printf("move %s into=%s", unit->id, enemy->id)))
      return;
  attempt(battle, g_strconcat("move ", unit->id, NULL));
}

static void test_whole_game(gconstpointer start) {
  g_autoptr(MjBattle) battle = test_battle(start, 1345);
  const MjState *state = mj_battle_state(battle);
  int fights = 0;
  if (state->units->len == 0)
    test_play(battle, MUSTERED "note Both armies are thrown for.");
  assert_clear(battle, TRUE);
  for (int bound = 0; bound < 120 && !mj_is_finished(state); bound++) {
    if (mj_rules_order(state->rules, "arrive") && !mj_bound(state)) {
      attempt(battle, g_strdup_printf("arrive red-%d", 4 + mj_turn(state) % 2));
      test_play(battle, mj_turn(state) % 2 ? "cards 3 6" : "cards 8 1");
    }
    fights += fight_all_that_is_due(battle);
    for (guint i = 0; mj_bound(state) && i < mj_bound(state)->units->len; i++)
      advance(battle, mj_bound(state)->units->pdata[i]);
    fights += fight_all_that_is_due(battle);
    attempt(battle, g_strdup("next bound"));
  }
  g_assert_true(mj_is_finished(state) || attempt(battle, g_strdup("end")));
  g_test_message("%d fights in %u entries", fights, mj_battle_n_entries(battle));
  g_assert_cmpint(fights, >=, 3);
}

int main(int argc, char **argv) {
  static const char *const GAMES[] = {
      "auberoche",     "the-bottleneck",
      "three-battles", "three-battles sequence=bag-green frontage=8",
      "two-bridges",   "random-armies",
      "jak",           "five-contingents",
      "cove",          NULL};
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/inch-ground/", CASES[i].name, NULL);
    g_test_add_data_func(path, &CASES[i], test_case);
  }
  g_test_add_func("/inch-ground/one-hour/arc", test_arc);
  g_test_add_func("/inch-ground/one-hour/hits-for-falling-short", test_hits_for_falling_short);
  g_test_add_func("/inch-ground/one-hour/towns", test_towns);
  g_test_add_func("/inch-ground/custom/measures", test_own_measures);
  g_test_add_func("/inch-ground/bases", test_bases);
  g_test_add_func("/inch-ground/one-hour/book", test_book);
  for (guint i = 0; GAMES[i]; i++) {
    g_autofree char *path = g_strconcat("/inch-ground/whole-game/", GAMES[i], NULL);
    g_test_add_data_func(g_strdelimit(path, " =", '-'), GAMES[i], test_whole_game);
  }
  return g_test_run();
}
