/* The field, as Agincourt plays on it. */
#include "engine/ground/mj-suggest.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

static void assert_place(MjBattle *battle, const char *id, double x, double y) {
  MjPlace place;
  g_assert_true(mj_place_of(mj_find(mj_battle_state(battle), id), &place));
  g_assert_cmpfloat_with_epsilon(place.x / (double)MJ_MM, x, 0.01);
  g_assert_cmpfloat_with_epsilon(place.y / (double)MJ_MM, y, 0.01);
}

static void assert_targets(MjBattle *battle, const char *id, const char *expected) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autoptr(GPtrArray) targets = mj_survey_targets(survey, mj_find(survey->state, id));
  g_autoptr(GString) ids = g_string_new(NULL);
  MJ_EACH (const MjPiece, target, targets)
    mj_append_part(ids, " ", target->id);
  g_assert_cmpstr(ids->str, ==, expected);
}

static void assert_suggests(MjBattle *battle, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_assert_true(mj_suggest_facts(mj_battle_state(battle), order));
  g_autofree char *spelt = mj_order_spell_whole(order);
  g_assert_cmpstr(spelt, ==, expected);
}

static void assert_stopped(MjBattle *battle, const char *line, MjError code, const char *part) {
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_battle_play_line(battle, line, NULL, &error));
  assert_contains(error->message, part);
  g_assert_cmpint(error->code, ==, code);
}

static char *fights_due(const MjState *state) {
  g_autoptr(GPtrArray) orders = mj_suggest_fights(state);
  GString *lines = g_string_new(NULL);
  MJ_EACH (const MjOrder, order, orders) {
    g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
    mj_append_part(lines, "\n", spelt);
  }
  return g_string_free(lines, FALSE);
}

static void assert_bases_are_apart(const MjState *state) {
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  MJ_EACH (const MjPiece, unit, state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    if (!mj_is_on_table(unit))
      continue;
    const MjPiece *other =
        mj_piece_of(survey, mj_scene_base_in_way(survey->scene, base, base->place));
    g_assert_true(base->is_present && mj_field_holds(survey->field, &base->quad));
    g_assert_cmpstr(other ? other->id : NULL, ==, NULL);
  }
}

static void test_targets_at_the_start(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound");
  assert_targets(battle, "E1", "F13 F2");
  assert_targets(battle, "E4", "F3 F1 F2");
  assert_targets(battle, "E2", "");
  assert_suggests(battle, "fire E4 F3", "fire E4 F3 support=E5 pushes=F8");
}

static void test_a_nearer_stand_blocks_a_shot(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "put F13 at=180,400\nnext bound");
  assert_targets(battle, "E1", "F13");
}

static void test_recoils_push_in_a_chain(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound\nfire E4 F3 pushes=F8 dice=4,1\nnext bound\nnext bound");
  assert_place(battle, "F8", 260, 480);
  assert_suggests(battle, "fire E4 F3", "fire E4 F3 support=E5 pushes=F8,F16,F19");
  test_play(battle, "fire E4 F3 pushes=F8,F16,F19 dice=3,1");
  assert_place(battle, "F16", 260, 510);
}

static void test_a_plain_move_stops_at_a_wood(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  static const double REACHED[] = {412.5, 375, 350};
  for (gsize i = 0; i < G_N_ELEMENTS(REACHED); i++) {
    test_play(battle, "move F14\nnext bound\nnext bound");
    assert_place(battle, "F14", 460, REACHED[i]);
  }
  assert_stopped(battle, "move F14 ahead=10", MJ_ERROR_BREACH, "“Wood” is closed to it");
}

static void test_a_measured_move_is_checked(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  assert_stopped(battle, "move F1 ahead=26", MJ_ERROR_BREACH, "F1 would go 26");
  assert_stopped(battle, "move F9 ahead=10", MJ_ERROR_BREACH, "F9 would stand on F1");
  assert_stopped(battle, "move F1 to=300,900 force", MJ_ERROR_NONSENSE, "off the table");
  assert_stopped(battle, "move F1 ahead=far", MJ_ERROR_NONSENSE, "takes a length or “full”");
  assert_stopped(battle, "move F1 wheel=1e9", MJ_ERROR_NONSENSE, "takes degrees");
  assert_stopped(battle, "move F1 on=flank", MJ_ERROR_NONSENSE, "goes with “into”");
  assert_stopped(battle, "put F1 at=300", MJ_ERROR_NONSENSE, "is not a point");
  assert_stopped(battle, "put F1 at=-5,300", MJ_ERROR_NONSENSE, "is off the table");
  test_play(battle, "move F1,F9 ahead=2.5cm\nmove F2 into=E3 force");
  assert_place(battle, "F9", 300, 440);
  assert_place(battle, "F2", 220, 250);
}

static void test_a_named_melee_brings_up_the_line(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  assert_suggests(battle, "melee F3 E4 dice=3,?",
                  "melee F3 E4 stakes a.behind=F8 b.behind=E5 dice=3,?");
  test_play(battle, "melee F2 E3 a.behind=F7 dice=1,4");
  assert_place(battle, "F7", 220, 280);
  assert_place(battle, "F14", 460, 350);
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "F4"), MJ_ASSUMED), ==, MJ_PLACE_GUESSED);
  g_assert_cmpint(mj_get(mj_find(mj_battle_state(battle), "F7"), mj_variable("caps")), ==, 1);
  g_autofree char *due = fights_due(mj_battle_state(battle));
  g_assert_cmpstr(due, ==,
                  "melee F13 E1 charge stakes a.overlaps=E3 b.behind=E2\n"
                  "melee F3 E4 stakes a.overlaps=E3 a.behind=F8 b.behind=E5\n"
                  "melee F1 E6 a.behind=F9\n"
                  "melee F4 E7 stakes a.behind=F10 b.behind=E8\n"
                  "melee F5 E9 a.behind=F11\n"
                  "melee F6 E10 stakes a.behind=F12 b.behind=E11");
}

static void test_flanks_and_blocks(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "put F1 at=300,300\nput E3 at=300,300 facing=N\nput F31 at=300,280 facing=N");
  assert_suggests(battle, "melee F1 E3", "melee F1 E3 b.no-room");
  test_play(battle, "put E9 at=280,320 facing=E");
  assert_suggests(battle, "melee F1 E3", "melee F1 E3 a.flank b.no-room");
}

static void test_marchers_stay_until_they_arrive(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "flank-march F40 dice=1 force\nnext bound");
  assert_place(battle, "F40", 380, 675);
  test_play(battle, "next bound");
  assert_place(battle, "F40", 440, 30);
}

static void test_the_field_can_be_put_away(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "field off\nmove F1-F14");
  assert_place(battle, "F1", 300, 450);
  g_autoptr(MjOrder) order = test_order(battle, "melee F3 E4");
  g_assert_false(mj_suggest_facts(mj_battle_state(battle), order));
  test_play(battle, "field on\nmove F1-F14 ahead=full");
  assert_place(battle, "F1", 300, 425);
}

static void test_arrivals_are_placed_when_the_field_comes_back(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "field off\nadd marle Kn\nfield on");
  const MjPiece *unit = mj_find(mj_battle_state(battle), "F41");
  MjPlace place;
  g_assert_true(mj_place_of(unit, &place));
  g_assert_true(mj_get(unit, MJ_ASSUMED));
}

static void test_small_steps_add_up(void) {
  g_autoptr(MjBattle) stepped = test_battle("agincourt", 1);
  g_autoptr(MjBattle) once = test_battle("agincourt", 1);
  test_play(stepped, "put F1 at=300,400 facing=197.3");
  test_play(once, "put F1 at=300,400 facing=197.3\nmove F1 ahead=100 force");
  for (int i = 0; i < 100; i++)
    test_play(stepped, "move F1 ahead=1");
  MjPlace a;
  MjPlace b;
  g_assert_true(mj_place_of(mj_find(mj_battle_state(stepped), "F1"), &a));
  g_assert_true(mj_place_of(mj_find(mj_battle_state(once), "F1"), &b));
  g_assert_cmpfloat(mj_apart(mj_point_of(a), mj_point_of(b)), <, MJ_MM / 10.0);
}

static void test_any_two_armies_are_drawn_up(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  mj_scenario_set_field(scenario, mj_field_new(600 * MJ_MM, 750 * MJ_MM, MJ_UNIT_MILLIMETRE));
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "add henry Lb");
  assert_bases_are_apart(mj_battle_state(battle));
  MJ_EACH (const MjPiece, unit, mj_battle_state(battle)->units) {
    MjPlace place;
    g_assert_true(mj_place_of(unit, &place));
    g_assert_cmpint(place.y < 375 * MJ_MM, ==, *unit->id == 'E');
    g_assert_cmpint(place.facing, ==, *unit->id == 'E' ? 0 : 180 * MJ_DEGREE);
  }
}

typedef struct {
  int angle;
  gboolean mirrored;
} Turn;

/* About the middle of a table that is large enough to hold ours at any angle. */
static MjPlace turned(MjPlace place, Turn turn) {
  const MjVec middle = {1000 * MJ_MM, 1000 * MJ_MM};
  place.x = turn.mirrored ? 600 * MJ_MM - place.x : place.x;
  place.facing = turn.mirrored ? -place.facing : place.facing;
  return mj_place_wheeled((MjPlace){place.x + 700 * MJ_MM, place.y + 625 * MJ_MM, place.facing},
                          middle, turn.angle);
}

static int by_spelling(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Every unit's targets, and each pair's facts, in an order that no direction has a part in. */
static char *facts_when_turned(const MjState *state, Turn turn) {
  g_autoptr(MjScenario) scenario = mj_scenario_copy(state->rules->scenario);
  MjField *field = mj_field_copy(scenario->field);
  field->width = field->depth = 2000 * MJ_MM;
  g_array_set_size(field->starts, 0);
  MJ_EACH (const MjFeature, feature, field->features)
    MJ_EACH_IN (MjVec, point, feature->points)
      *point = mj_point_of(turned(mj_place_at(*point, 0), turn));
  mj_scenario_set_field(scenario, field);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjState) copy = mj_state_copy(state, 0);
  mj_rules_unref(copy->rules);
  copy->rules = mj_rules_ref(mj_battle_state(battle)->rules);

  g_autoptr(MjSurvey) survey = mj_survey_new(copy);
  g_autoptr(GPtrArray) found = MJ_LIST_OF(g_free);
  MJ_EACH (const MjPiece, unit, copy->units) {
    MjBase *base = mj_base_of(survey, unit);
    MjPlace from = turned(base->from, turn);
    mj_scene_put(survey->scene, base, turned(base->place, turn));
    base->from = from;
  }
  MJ_EACH (const MjPiece, unit, copy->units) {
    g_autoptr(GPtrArray) orders = MJ_LIST_OF(mj_order_free);
    g_autoptr(GPtrArray) targets = mj_survey_targets(survey, unit);
    g_autoptr(GPtrArray) foes = mj_enemies_in_contact(survey->scene, mj_base_of(survey, unit));
    MJ_EACH (const MjPiece, target, targets)
      mj_survey_add_due(survey, orders, "fire", unit, target);
    MJ_EACH (const MjBase, foe, foes)
      mj_survey_add_due(survey, orders, "melee", unit, mj_piece_of(survey, foe));
    MJ_EACH (MjOrder, order, orders) {
      survey->rules->facts(survey, order);
      MJ_EACH_IN (const MjFact, fact, order->facts) {
        g_auto(GStrv) words = mj_words_split(fact->value);
        for (guint i = 0; words[i]; i++)
          g_ptr_array_add(found, g_strjoin(" ", unit->id, mj_order_word(order, MJ_SECOND),
                                           fact->spec->id, words[i], NULL));
      }
    }
  }
  g_ptr_array_sort(found, by_spelling);
  g_ptr_array_add(found, NULL);
  return g_strjoinv("\n", (GStrv)found->pdata);
}

static void assert_no_direction_matters(const MjState *state, GRand *random) {
  g_autofree char *upright = facts_when_turned(state, (Turn){0});
  Turn turn = {g_rand_int_range(random, 1, MJ_FULL_TURN), g_rand_boolean(random)};
  g_autofree char *other = facts_when_turned(state, turn);
  g_assert_cmpstr(other, ==, upright);
}

static void move_the_french(MjBattle *battle, GRand *random) {
  const MjState *state = mj_battle_state(battle);
  static const char *const LINES[] = {"F1-F14", "F15-F22", "F23-F32"};
  for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
    g_autofree char *line = g_strdup_printf("move %s", LINES[i]);
    mj_battle_play_line(battle, line, NULL, NULL); /* a line may have routed */
    assert_bases_are_apart(state);
  }
  g_autofree char *wheel =
      g_strdup_printf("move F%d wheel=%d ahead=%d", g_rand_int_range(random, 1, 41),
                      g_rand_int_range(random, -20, 21), g_rand_int_range(random, 0, 15));
  mj_battle_play_line(battle, wheel, NULL, NULL); /* if it is legal */
  assert_bases_are_apart(state);
}

static void test_whole_games_from_suggestions(void) {
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 60 : 3); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjBattle) battle = test_battle(seed % 2 ? "agincourt dry=yes" : "agincourt", seed);
    const MjState *state = mj_battle_state(battle);
    g_autofree char *start = mj_state_dump(state);
    int melees = 0;
    while (!mj_is_finished(state) && mj_turn(state) <= 20) {
      if (mj_bound(state) == mj_first_side(state))
        move_the_french(battle, random);
      if (mj_now(state) % 5 == 0)
        assert_no_direction_matters(state, random);
      for (;;) {
        g_autoptr(GPtrArray) due = mj_suggest_fights(state);
        g_autoptr(GError) error = NULL;
        if (due->len == 0)
          break;
        MjOrder *order = due->pdata[g_rand_int_range(random, 0, (int)due->len)];
        mj_battle_play(battle, order, NULL, &error);
        g_assert_no_error(error);
        melees += (order->spec->flags & MJ_ORDER_MELEE) != 0;
        assert_bases_are_apart(state);
      }
      if (!mj_is_finished(state))
        test_play(battle, "next bound");
      assert_bases_are_apart(state);
    }
    g_assert_cmpint(melees, >, 0);
    mj_battle_wind_to(battle, 0);
    g_autofree char *undone = mj_state_dump(state);
    g_assert_cmpstr(undone, ==, start);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/field/example/targets", test_targets_at_the_start);
  g_test_add_func("/field/example/blocked-shot", test_a_nearer_stand_blocks_a_shot);
  g_test_add_func("/field/example/chain", test_recoils_push_in_a_chain);
  g_test_add_func("/field/example/wood", test_a_plain_move_stops_at_a_wood);
  g_test_add_func("/field/measured-move", test_a_measured_move_is_checked);
  g_test_add_func("/field/named-melee", test_a_named_melee_brings_up_the_line);
  g_test_add_func("/field/flanks-and-blocks", test_flanks_and_blocks);
  g_test_add_func("/field/flank-march", test_marchers_stay_until_they_arrive);
  g_test_add_func("/field/put-away", test_the_field_can_be_put_away);
  g_test_add_func("/field/brought-back", test_arrivals_are_placed_when_the_field_comes_back);
  g_test_add_func("/field/small-steps", test_small_steps_add_up);
  g_test_add_func("/field/drawn-up", test_any_two_armies_are_drawn_up);
  g_test_add_func("/field/whole-games", test_whole_games_from_suggestions);
  return g_test_run();
}
