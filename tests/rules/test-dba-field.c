/* DBA on the field: each fact that places give, and each result that moves a base. */
#include "campaign/mj-playable.h"
#include "engine/ground/mj-suggest.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

/* units is "ID TYPE X Y FACING [g]; …". Ids that begin with A are of the south side, which moves
 * first. A script's lines are orders to play, or checks:
 *   ORDER => FACTS     the facts that the field gives it
 *   due => ORDERS      the fights due
 *   at ID => X,Y,FACING, or "nowhere"
 *   warns ORDER => part of its first breach or caution, or "nothing" */
typedef struct {
  const char *name, *units, *script;
  const char *terrain; /* may be NULL, as may the next */
  const char *rules;
} Case;

#define AREA(kind, points) "<terrain kind='" kind "' points='" points "'/>"
#define LINE(kind, points) "<terrain kind='" kind "' width='20' points='" points "'/>"
#define SECOND_TURN "next bound\nnext bound\n"

static const Case CASES[] = {
    {"example-5-wheel", "A1 Bd 100 100 N; A2 Bd 140 100 N; A3 Bd 180 100 N; B1 Bd 500 500 S",
     "warns move A1-A3 wheel=-23,86 => nothing\n"
     "warns move A1-A3 wheel=-23.9 => can go 50"},
    {"example-6-zone", "A1 Bd 139 60 N; B1 Sp 100 100 S",
     "warns move A1 to=160,60 => zone of control\n"
     "warns move A1 ahead=-20 => nothing\n"
     "warns move A1 to=100,60 => nothing\n"
     "put A1 at=140,60\nwarns move A1 to=160,60 => nothing\n"
     "put A1 at=100,59\nwarns move A1 to=140,59 => nothing\n"
     "warns move A1 into=B1 => nothing"},
    {"example-7-contacts", "A1 Bd 100 100 N; A2 Bd 140 100 N; A3 Bd 80 120 E; B1 Sp 100 100 S",
     "due => melee A1 B1 b.overlaps=A2 b.flank"},
    {"example-8-recoil", "A1 Kn 100 100 N; A2 Pk 100 45 N; B1 Bd 100 100 S",
     "melee A1 B1 => \nmelee A1 B1 dice=1,2\nat A1 => 100,70,0\nat A2 => 100,40,0\n"
     "undo\nput A2 at=110,25 facing=E\nmelee A1 B1 => a.blocked"},
    {"example-9-command", "A1 Kn 100 100 N g; A2 Bd 440 100 N; B1 Bd 500 500 S",
     SECOND_TURN "move A2 => \nput A2 at=441,100\nmove A2 => far\nmove A1,A2 => "},
    {"command-unseen", "A1 Kn 100 100 N g; A2 Bd 290 100 N; B1 Bd 500 500 S",
     SECOND_TURN "move A2 => \nput A2 at=291,100\nmove A2 => far\n"
                 "put A1 at=200,100\nmove A2 => general-in-cover",
     AREA("wood", "170,50 230,50 230,150 170,150")},
    {"command-over-crest", "A1 Kn 100 100 N g; A2 Bd 300 100 N; B1 Bd 500 500 S", "move A2 => far",
     AREA("hill", "170,50 230,50 230,150 170,150")},
    {"bad-going", "A1 Cv 100 100 N; A2 Ps 200 100 N; A3 Art 300 100 N; B1 Bd 500 500 S",
     "warns move A1 ahead=51 => can go 50\nwarns move A3 ahead=40 => closed\n"
     "move A1\nat A1 => 100,150,0\nmove A2\nat A2 => 200,175,0\nmove A3\nat A3 => 300,120,0",
     AREA("rough", "0,120 400,120 400,130 0,130")},
    {"road-and-ford", "A1 Bd 100 100 N; A2 Cv 200 110 N; A3 Bd 400 100 N; B1 Bd 500 500 S",
     "move A1 => \nmove A1\nat A1 => 100,200,0\nmove A1 => road\nmove A1 to=140,200 => \n"
     "move A2\nat A2 => 200,135,0\nmove A3\nat A3 => 400,120,0",
     LINE("river", "0,130 300,130") LINE("road", "100,0 100,600")
         AREA("lake", "350,120 450,120 450,200 350,200")},
    {"built-up-area", "A1 Bd 100 100 N; B1 Bd 100 160 S",
     "move A1 => bua\nmove A1\nmelee A1 B1 => a.bua b.bua",
     AREA("town", "50,120 150,120 150,200 50,200")},
    {"second-moves", "A1 LH 100 100 N; A2 Wb 300 100 N; B1 Bd 100 390 S; B2 Bd 300 200 S",
     "move A1\nmove A1 => \nmove A1 ahead=124 => clear\nmove A2\nmove A2 => contact"},
    {"passing", "A1 Ps 100 100 N; A2 Bd 100 120 N; A3 Bd 100 80 N; B1 Bd 500 500 S",
     "warns move A1 ahead=50 => nothing\nwarns move A3 ahead=50 => cannot go through"},
    {"groups", "A1 Ax 100 100 N; A2 Ax 140 100 N; A3 Ax 100 80 N; A4 Ax 300 100 N; B1 Bd 500 500 S",
     "warns move A1,A4 ahead=10 => not in a group\nwarns move A1,A2 ahead=30 => as a column\n"
     "warns move A1,A3 ahead=30 => nothing",
     AREA("wood", "0,120 400,120 400,200 0,200")},
    {"lining-up", "A1 Bd 100 100 N; A2 Bd 140 100 N; B1 Bd 85 140 S; B2 Bd 125 140 S",
     "move A1,A2\nat A1 => 85,140,0\nat A2 => 125,140,0\ndue => melee A1 B1; melee A2 B2"},
    {"dropping-files", "A1 Bd 100 100 N; A2 Bd 140 100 N; A3 Bd 180 100 N; B1 Bd 500 500 S",
     "move A1-A3 drop\nat A2 => 140,150,0\nat A1 => 140,135,0\nat A3 => 140,120,0\nundo\n"
     "move A1-A3\nat A1 => 100,110,0",
     AREA("lake", "0,110 120,110 120,200 0,200") AREA("lake", "160,110 300,110 300,200 160,200")},
    {"lone-element-conforms", "A1 Bd 100 100 N; A2 Bd 140 100 N; B1 Sp 95 140 150",
     "move A1,A2\ndue => melee A1 B1 b.overlaps=A2\nundo\nput A2 at=300,100\nmove A1\ndue => "},
    {"swapping", "A1 Bd 100 100 N; A2 Kn 140 100 N; B1 Bd 500 500 S",
     "warns put A1 swap=A2 => nothing\nput A1 swap=A2\nat A1 => 140,100,0\nat A2 => 100,100,0\n"
     "put A1 at=200,200 facing=E with=A2\nat A2 => 200,240,90"},
    {"one-shot-each", "A1 Bw 100 100 N; A2 Bw 140 100 N; B1 Bw 120 140 S; B2 Bw 160 140 S",
     "due => shoot A1 B1 mutual; shoot B2 A2 mutual"},
    {"artillery-keeps-off", "A1 Art 100 100 N; B1 Bd 100 140 S",
     "warns move A1 into=B1 => cannot move into contact\nmove A1\nat A1 => 100,138,0"},
    {"artillery-holds-nobody-back",
     "A1 Art 100 100 N; A2 Bd 140 100 N; B1 Bd 100 140 S; B2 Bd 140 140 S",
     "move A1,A2\nat A1 => 100,138,0\nat A2 => 140,140,0"},
    {"breaking-off", "A1 Cv 100 200 N; B1 Bd 100 200 S; B2 Bd 300 300 S",
     "warns move A1 ahead=-49 => To break off\nwarns move A1 ahead=-50 => nothing\n"
     "put B2 at=80,180 facing=E\nwarns move A1 ahead=-50 => cannot break off"},
    {"on-to-a-flank", "A1 Bd 100 100 N; A2 Bd 140 100 N; A3 LH 70 60 N; B1 Sp 100 100 S",
     "warns move A2 into=B1 on=flank => nothing\n"
     "warns move A3 into=B1 on=flank => did not begin far enough"},
    {"turning-to-face", "A1 Kn 80 120 E; B1 Pk 100 100 S; B2 Pk 100 115 S",
     "due => melee A1 B1 b.backed=B2\nmelee A1 B1 dice=4,3\n"
     "at B1 => 80,120,270\nat B2 => 95,120,270"},
    {"charge", "A1 Kn 100 100 N; B1 Bw 100 160 S",
     "move A1\nmelee A1 B1 => charge\nmelee B1 A1 => b.charge\nundo\n"
     "put A1 at=40,180 facing=E\nmove A1\nmelee A1 B1 => "},
    {"rear-support",
     "A1 Sp 100 100 N; A2 Sp 140 100 N; A3 Ps 140 85 N; B1 Cv 100 100 S; B2 Cv 140 100 S",
     "due => melee A1 B1 a.backed=A3 a.backed-aside; melee A2 B2 a.backed=A3"},
    {"slope-and-bank", "A1 Bd 100 120 N; A2 Bd 300 120 N; B1 Bd 100 120 S; B2 Bd 300 120 S",
     "due => melee A1 B1 b.uphill; melee A2 B2 a.uphill b.bad-going",
     AREA("hill", "20,100 180,100 180,200 20,200") LINE("river", "250,130 400,130")
         AREA("marsh", "250,130 400,130 400,200 250,200")},
    {"arcs-and-support", "A1 Bw 100 100 N; A2 Bw 140 100 N; A3 Bw 180 100 N; B1 Bd 100 150 S",
     "due => shoot A1 B1 a.support=A2\nput B1 at=100,151\ndue => \n"
     "put B1 at=100,150\nshoot A1 B1 dice=6,6\ndue => "},
    {"mutual", "A1 Bw 100 100 N; B1 Bw 100 150 S; B2 Bw 140 150 S; B3 Art 100 320 S",
     "due => shoot A1 B1 mutual b.support=B2"},
    {"no-shot-into-melee", "A1 Bw 140 100 N; A2 Bd 100 100 N; B1 Bd 100 100 S; B2 Bw 140 150 S",
     "due => melee A2 B1 b.overlaps=A1"},
    {"woods-and-crests", "A1 Art 100 100 N; A2 Art 300 100 N; B1 Bd 100 200 S; B2 Bd 300 200 S",
     "due => \nput B2 at=300,150\ndue => shoot A2 B2",
     AREA("wood", "50,130 150,130 150,160 50,160") AREA("hill", "220,120 380,120 380,180 220,180")},
    {"wagons-shoot-all-round", "A1 WWg 100 200 N; B1 Bd 160 160 W", "due => shoot A1 B1"},
    {"shot-from-behind", "A1 Bw 100 100 N; B1 Ax 100 160 N",
     "shoot A1 B1 dice=3,1\nat B1 => 100,160,180"},
    {"recoil-through", "A1 Bd 100 100 N; A2 Sp 100 85 N; B1 Bd 100 100 S",
     "melee A1 B1 => \nmelee A1 B1 dice=1,2\nat A1 => 100,70,0\nat A2 => 100,85,0"},
    {"recoil-blocked", "A1 Sp 100 100 N; A2 WWg 100 85 N; B1 Bd 100 100 S; B2 Bd 300 300 S",
     "melee A1 B1 => a.blocked\nput A2 at=400,100\nput B2 at=100,60 facing=S\n"
     "melee A1 B1 => a.blocked a.backs-into=B2\n"
     "melee A1 B1 a.blocked a.backs-into=B2 dice=1,1\nat A1 => nowhere\nat B2 => nowhere"},
    {"trampling", "A1 El 100 100 N; A2 Bd 100 50 N; B1 Bd 100 100 S",
     "melee A1 B1 => tramples=A2\nmelee A1 B1 tramples=A2 dice=1,3\n"
     "at A1 => 100,60,0\nat A2 => nowhere"},
    {"flight", "A1 Ps 100 300 N; B1 Bd 100 300 S; B2 Bd 500 500 S",
     "melee A1 B1 dice=1,6\nat A1 => 100,185,180\nundo\n"
     "put B2 at=68,205\nmelee A1 B1 dice=1,6\nat A1 => 122,188,165"},
    {"flight-cut-off", "A1 Ps 100 100 N; B1 Bd 100 100 S",
     "melee A1 B1 => a.cut-off\nmelee A1 B1 a.cut-off dice=1,6\nat A1 => nowhere\nundo\n"
     "melee A1 B1 dice=1,6\nat A1 => 100,0,180"},
    {"pursuit", "A1 Kn 100 100 N; B1 Cv 100 100 S; A2 Kn 300 100 N; B2 Cv 300 100 S",
     "melee A1 B1 dice=2,1\nat B1 => 100,130,180\nat A1 => 100,130,0\n"
     "melee A2 B2 dice=6,1\nat A2 => 300,110,0",
     AREA("wood", "250,110 350,110 350,200 250,200")},
    {"flank-and-rear-recoil", "A1 Bd 100 100 N; A2 Bd 80 120 E; A3 Bd 100 115 S; B1 Sp 100 100 S",
     "melee A1 B1 => b.flank b.rear\nmelee A1 B1 b.flank b.rear dice=1,6\n"
     "at A1 => 100,85,0\nat A2 => 65,120,90\nat A3 => 100,130,180"},
    {"camp", "A1 Bd 300 520 N; B1 camp 300 560 S; B2 Bd 100 100 S",
     "move A1\ndue => melee A1 B1 b.camp\nmelee A1 B1 b.camp dice=6,1\ndue => \n" SECOND_TURN
     "move A1 ahead=30\ndue => take-camp A1\ntake-camp A1\ndue => "},
    {"general-s-stand", "A1 Pi 100 100 N g; A2 Pk 200 100 N; B1 Sh 100 200 S",
     "at A3 => nowhere\nmove A1\ndetach A3\nat A3 => 100,145,0\nattach A3 A2\nat A3 => nowhere",
     .rules = "dba-rrr"},
};

static MjBattle *begin(const Case *test) {
  g_autoptr(GString) places = g_string_new(test->terrain);
  g_autoptr(GString) south = g_string_new(NULL);
  g_autoptr(GString) north = g_string_new(NULL);
  g_auto(GStrv) units = g_strsplit(test->units, "; ", -1);
  for (guint i = 0; units[i]; i++) {
    g_auto(GStrv) word = g_strsplit(units[i], " ", -1);
    g_string_append_printf(*word[0] == 'A' ? south : north, "<unit id='%s' type='%s'%s/>", word[0],
                           word[1], word[5] ? " general='yes'" : "");
    g_string_append_printf(places, "<place id='%s' x='%s' y='%s' facing='%s'/>", word[0], word[2],
                           word[3], word[4]);
  }
  g_autofree char *xml = g_strdup_printf(
      "<scenario version='2' id='case' rules='%s' title='Case'>"
      "<side id='south' name='South' letter='A'><command id='one' name='One'>%s</command></side>"
      "<side id='north' name='North' letter='B'><command id='two' name='Two'>%s</command></side>"
      "<field width='600' depth='600' unit='mm'>%s</field></scenario>",
      test->rules ? test->rules : "dba", south->str, north->str, places->str);
  g_autofree char *path = test_scratch_path("case.xml");
  g_autoptr(GError) error = NULL;
  g_assert_true(g_file_set_contents(path, xml, -1, NULL));
  g_autoptr(MjScenario) scenario = mj_scenario_load(path, &error);
  g_assert_no_error(error);
  return mj_battle_begin(scenario, 1, NULL);
}

static char *facts_for(MjBattle *battle, const char *line) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_autoptr(GString) facts = g_string_new(NULL);
  g_assert_true(mj_suggest_facts(mj_battle_state(battle), order));
  MJ_EACH_IN (const MjFact, fact, order->facts) {
    if (fact->from_field)
      mj_append_part(facts, " ", fact->spec->id);
    if (fact->from_field && !mj_same(fact->value, "yes"))
      g_string_append_printf(facts, "=%s", fact->value);
  }
  return g_strdup(facts->str);
}

static char *fights_due(MjBattle *battle) {
  g_autoptr(GPtrArray) orders = mj_suggest_fights(mj_battle_state(battle));
  g_autoptr(GString) all = g_string_new(NULL);
  MJ_EACH (const MjOrder, order, orders) {
    g_autofree char *line = mj_order_spell(order, MJ_SPELL_ALL);
    mj_append_part(all, "; ", line);
  }
  return g_strdup(all->str);
}

static char *place_of(MjBattle *battle, const char *id) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  const MjBase *base = mj_base_of(survey, mj_find(survey->state, id));
  if (!base->is_present)
    return g_strdup("nowhere");
  return g_strdup_printf("%.0f,%.0f,%d", (double)base->place.x / MJ_MM,
                         (double)base->place.y / MJ_MM, base->place.facing / MJ_DEGREE);
}

static void add_text(GString *all, const MjText *text) {
  g_autofree char *words = mj_text_to_string(text);
  mj_append_part(all, " ", words);
}

static char *warnings_of(MjBattle *battle, const char *line) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  g_autoptr(GString) all = g_string_new(NULL);
  g_assert_cmpint(trial->status, ==, MJ_TRIAL_DONE);
  MJ_EACH (const MjText, breach, trial->breaches)
    add_text(all, breach);
  MJ_EACH_IN (const MjLine, said, trial->entry->lines)
    if (said->kind == MJ_LINE_CAUTION)
      add_text(all, said->text);
  return g_strdup(all->len ? all->str : "nothing");
}

static void test_case(const void *data) {
  const Case *test = data;
  g_autoptr(MjBattle) battle = begin(test);
  g_auto(GStrv) lines = g_strsplit(test->script, "\n", -1);
  for (guint i = 0; lines[i]; i++) {
    g_auto(GStrv) part = g_strsplit(lines[i], " => ", 2);
    if (!part[1]) {
      test_play(battle, lines[i]);
      continue;
    }
    gboolean warns = g_str_has_prefix(part[0], "warns ");
    g_autofree char *found = warns ? warnings_of(battle, part[0] + strlen("warns "))
                             : mj_same(part[0], "due")          ? fights_due(battle)
                             : g_str_has_prefix(part[0], "at ") ? place_of(battle, part[0] + 3)
                                                                : facts_for(battle, part[0]);
    if (warns ? !strstr(found, part[1]) : !mj_same(found, part[1])) {
      g_test_message("“%s” gave “%s”", lines[i], found);
      g_test_fail();
    }
  }
}

static void assert_bases_are_apart(MjBattle *battle) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    MjBase size = {0};
    g_assert_cmpint(base->is_present, ==,
                    mj_is_on_table(unit) && survey->rules->base(survey, unit, &size));
    if (base->is_present && !mj_scene_has_room(survey->scene, base, base->place, 0))
      g_error("%s has no room after entry %u", unit->id, mj_battle_n_entries(battle));
  }
}

static gboolean play_as_suggested(MjBattle *battle, MjOrder *order) {
  mj_suggest_facts(mj_battle_state(battle), order);
  gboolean played = mj_battle_play(battle, order, NULL, NULL);
  assert_bases_are_apart(battle);
  return played;
}

/* Towards the nearest enemy, and into it once it is near. The rules turn many of these down. */
static void move_up(MjBattle *battle, const MjPiece *unit) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *nearest = NULL;
  if (!base->is_present || mj_enemy_ahead(survey->scene, base))
    return;
  MJ_EACH (const MjPiece, other, mj_enemy_side(survey->state, unit->side)->units) {
    const MjBase *enemy = mj_base_of(survey, other);
    if (enemy->is_present &&
        (!nearest || mj_bases_apart(base, enemy) < mj_bases_apart(base, nearest)))
      nearest = enemy;
  }
  g_assert_nonnull(nearest);
  int bearing = mj_bearing(mj_point_of(base->place), mj_quad_centre(&nearest->quad));
  g_autofree char *into =
      g_strdup_printf("move %s into=%s", unit->id, mj_piece_of(survey, nearest)->id);
  g_autofree char *turn = g_strdup_printf("move %s facing=%d", unit->id, bearing / MJ_DEGREE);
  g_autofree char *ahead = g_strdup_printf("move %s", unit->id);
  gboolean is_aside = ABS(mj_turn_between(base->place.facing, bearing)) > 60 * MJ_DEGREE;
  const char *const tries[] = {into, is_aside ? turn : ahead, ahead};
  for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
    g_autoptr(MjOrder) order = test_order(battle, tries[i]);
    if (play_as_suggested(battle, order))
      return;
  }
}

static void fight_all_due(MjBattle *battle) {
  for (guint fought = 0;; fought++) {
    g_autoptr(GPtrArray) due = mj_suggest_fights(mj_battle_state(battle));
    g_autoptr(GError) error = NULL;
    if (due->len == 0)
      return;
    g_assert_cmpuint(fought, <, 40);
    mj_battle_play(battle, due->pdata[0], NULL, &error);
    g_assert_no_error(error);
    assert_bases_are_apart(battle);
  }
}

static MjBattle *begin_game(const char *id, guint64 seed, gboolean on_open_ground) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(id, NULL);
  if (on_open_ground)
    mj_scenario_set_field(scenario, mj_usual_field(mj_scenario_system(scenario), scenario->table));
  return mj_battle_begin(scenario, seed, NULL);
}

static void test_whole_games(const void *id) {
  enum { GAMES = 6 };
  for (guint64 seed = 1; seed <= GAMES; seed++) {
    g_autoptr(MjBattle) battle = begin_game(id, seed, seed % 2 == 0);
    const MjState *state = mj_battle_state(battle);
    while (!mj_is_finished(state) && mj_turn(state) < 40) {
      MJ_EACH (const MjPiece, unit, mj_bound(state)->units)
        move_up(battle, unit);
      fight_all_due(battle);
      test_play(battle, "next bound");
    }
    g_test_message("Game %d ends in turn %d", (int)seed, mj_turn(state));
    g_assert_true(mj_is_finished(state));
  }
}

/* Within 150 mm of its own edge and 75 mm from the sides, with the camp on the edge. */
static void test_deployment(const void *id) {
  for (int on_open_ground = FALSE; on_open_ground <= TRUE; on_open_ground++) {
    g_autoptr(MjBattle) battle = begin_game(id, 1, on_open_ground);
    g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
    assert_bases_are_apart(battle);
    MJ_EACH (const MjPiece, unit, survey->state->units) {
      const MjBase *base = mj_base_of(survey, unit);
      int in = mj_is_south(survey, unit) ? base->place.y : 600 * MJ_MM - base->place.y;
      if (!base->is_present)
        continue;
      g_assert_cmpint(in, <=, 150 * MJ_MM);
      g_assert_cmpint(ABS(base->place.x - 300 * MJ_MM) + base->width / 2, <=, 225 * MJ_MM);
      g_assert_cmpint(in == base->depth, ==, mj_same(unit->type, "camp"));
    }
  }
}

int main(int argc, char **argv) {
  static char *SCENARIOS[] = {"dba", "dba-rrr", NULL};
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/dba-field/", CASES[i].name, NULL);
    g_test_add_data_func(path, &CASES[i], test_case);
  }
  test_add_each("/dba-field/deployment/", SCENARIOS, test_deployment);
  test_add_each("/dba-field/whole-games/", SCENARIOS, test_whole_games);
  return g_test_run();
}
