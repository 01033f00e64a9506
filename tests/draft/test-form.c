/* What the calculator says before and after the dice. */
#include "support/form-helpers.h"

static void test_a_pool_gives_the_score_needed(void) {
  static const char *const cases[][4] = {
      {"jak", "draw", "l5 s4 ", "\n7 dice, hitting on 1–2\n"},
      {"jak", "draw\nmelee L6 S4 dice=1h,1h", "l6 s4 ", " dice, hitting on 1–2\n"},
      {"cove", NULL, "r2 s3 ", "\nAim\n3\nHits on\n3\nR2 to hit · 2 dice, hitting on 3–6\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MjForm) form = test_form(cases[i][0], cases[i][1]);
    test_type(form, cases[i][2]);
    assert_contains(test_shown(form), cases[i][3]);
  }
}

static void test_a_save_is_called_a_save(void) {
  g_autoptr(MjForm) form = test_form("cove", NULL);
  test_type(form, "r2 s1 1");
  assert_contains(test_shown(form), "1 die, saving on ");
  assert_contains(test_shown(form), ", saves: 1]");
}

static void test_hits_include_the_die(void) {
  g_autoptr(MjForm) form = test_form("auberoche", NULL);
  test_type(form, "e3 f3 ");
  assert_contains(test_region(form, MJ_REGION_TOTALS), "Hits on F3\n–\n");
  test_type(form, "3");
  assert_contains(test_region(form, MJ_REGION_TOTALS), "Hits on F3\n5\n");
}

static void test_a_result_leads_with_what_to_do(void) {
  static const char *const cases[][4] = {
      {"agincourt", NULL, "f2 e6 61",
       "\nMove E6 Henry V back one base depth.\nPut 1 cap on E6 Henry V.\n"},
      {"five-contingents", "cards 10 2", "r1 b2 80702010",
       "\nTake 1 stand from B2, leaving 2.\nMark 5 hits on B2, making 5 of 10.\nB2 falls back.\n"},
      {"jak", "draw", "l5 s4 250", "\nPut 2 hits on S4, making 2.\n"},
      {"dba", NULL, "r6 l7 61", "\nMove L7 straight back, still facing the enemy.\n"},
      {"auberoche", NULL, "e1 f5 6", "\nF5 now has 6 hits.\n"},
      {"cove", NULL, "r2 s3 1", "\nMark S3: Men 3.\nMark S3: Shock 1.\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MjForm) form = test_form(cases[i][0], cases[i][1]);
    test_type(form, cases[i][2]);
    g_autofree char *start = g_strndup(test_region(form, MJ_REGION_RESULT), strlen(cases[i][3]));
    g_assert_cmpstr(start, ==, cases[i][3]);
  }
}

static void test_losses_have_their_sides_colour(void) {
  g_autoptr(MjForm) form = test_form("dba", NULL);
  const MjState *state = mj_draft_state(mj_form_draft(form));
  test_type(form, "l7 r6 ");
  g_autoptr(MjPart) bar =
      g_list_model_get_item(G_LIST_MODEL(mj_form_region(form, MJ_REGION_ODDS)), 0);
  const GArray *slices = mj_part_content(bar)->slices;
  g_assert_cmpuint(slices->len, ==, 3);
  g_assert_cmpstr(g_array_index(slices, MjSlice, 0).colour, ==,
                  mj_side_rgb(state, mj_find(state, "L7")->side));
  g_assert_null(g_array_index(slices, MjSlice, 1).colour);
  g_assert_cmpstr(g_array_index(slices, MjSlice, 2).colour, ==,
                  mj_side_rgb(state, mj_find(state, "R6")->side));
}

static void test_next_bound_mentions_unfought_melees(void) {
  static const char *const cases[][3] = {
      {"agincourt", "melee F2 E3 dice=4,3\nnext bound", "F2/E3"},
      {"dba", "melee R6 L7 dice=4,4\nnext bound", "R6/L7"},
      {"auberoche", "melee E3 F3 dice=1\nnext", "F3/E3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MjForm) form = test_form(cases[i][0], cases[i][1]);
    test_send(form, (MjInput){MJ_INPUT_OPEN, "next bound"});
    assert_contains(test_shown(form), "1 melee has not been fought in this bound");
    assert_contains(test_shown(form), cases[i][2]);
    g_assert_cmpstr(test_log(form, 3), ==, "");
    test_type(form, "\n");
    g_assert_cmpstr(test_log(form, 3), ==, "next bound");
  }
}

static void test_a_stage_with_no_die_shows_its_working(void) {
  g_autoptr(MjForm) form = test_form("retinue", NULL);
  test_type(form, "a1 b1 347");
  assert_contains(test_region(form, MJ_REGION_DICE),
                  "B1, Fallen: Hits 7 / (Armour 3 + In cover 0) = 2.");
  g_autoptr(MjForm) platoon = test_form(
      "platoon",
      "next dice=green\nset Y1 down=1\nset G1 gear=\"2 × Rifle; Gun (Range 24″, Shots 3)\"");
  test_type(platoon, "g1 y1 0");
  assert_contains(test_shown(platoon), "G1, Gun: Aim: Basic 0, Target is down −1 = −1");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/form/score-needed", test_a_pool_gives_the_score_needed);
  g_test_add_func("/form/saves", test_a_save_is_called_a_save);
  g_test_add_func("/form/hits", test_hits_include_the_die);
  g_test_add_func("/form/what-to-do", test_a_result_leads_with_what_to_do);
  g_test_add_func("/form/odds-colours", test_losses_have_their_sides_colour);
  g_test_add_func("/form/unfought", test_next_bound_mentions_unfought_melees);
  g_test_add_func("/form/a-stage-with-no-die-shows-its-working",
                  test_a_stage_with_no_die_shows_its_working);
  return g_test_run();
}
