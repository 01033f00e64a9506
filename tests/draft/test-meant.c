/* What the umpire meant is what is recorded: no key or pick is dropped, given to the other unit or
 * turned into another order. */
#include "support/form-helpers.h"

typedef struct {
  const char *name;
  const char *start;
  const char *orders; /* played first, or NULL */
  const char *keys;
  const char *logged; /* by the keys */
  const char *shown;  /* afterwards, or NULL */
} Case;

static const Case CASES[] = {
    /* The first die is for the unit that was picked first, whichever began the melee. */
    {"order/dba", "dba", "melee R6 L7 dice=4,4\nnext bound", "l7 r6 61\n", "melee L7 R6 dice=6,1",
     "R6 recoils"},
    {"order/dba-same", "dba", "melee R6 L7 dice=4,4\nnext bound", "r6 l7 61\n",
     "melee R6 L7 dice=6,1", "L7 recoils"},
    {"order/dba-one-pick", "dba", "melee R6 L7 dice=4,4\nnext bound", "l7 61\n",
     "melee L7 R6 dice=6,1", "R6 recoils"},
    {"order/dba-rrr", "dba-rrr", "melee D5 E3 dice=3,3\nnext bound", "e3 d5 61\n",
     "melee E3 D5 dice=6,1"},
    {"order/lasting-facts", "agincourt", "melee F2 E3 b.overlaps=1 dice=3,3\nnext bound",
     "e3 f2 61\n", "melee E3 F2 a.overlaps=1 dice=6,1", "F2 recoils"},
    {"order/one-hour", "bottleneck", "melee E1 F1 dice=1\nnext", "f1 e1 6\n", "melee F1 E1 dice=6"},
    {"order/card-sequence", "jak", "draw\nmelee L6 S4 dice=1h,1h", "s4 l6 30", "", "S4 wins;"},

    /* A complete result is applied when the next pair is begun. */
    {"no-enter/kill", "agincourt", "next bound\nset F6 caps=2", "e2 f6 61e8 f4 ",
     "fire E2 F6 dice=6,1", "Take F6 off the table."},
    {"no-enter/recoil", "agincourt", "next bound", "e2 f6 61e8 f4 33\n",
     "fire E2 F6 dice=6,1; fire E8 F4 dice=3,3"},
    {"no-enter/pushed", "agincourt", "next bound", "e2 f6 61f16e8 f4 33\n",
     "fire E2 F6 pushes=F16 dice=6,1; fire E8 F4 dice=3,3"},
    {"no-enter/losers-friend-fights-next", "agincourt", NULL, "f2 e3 14f3 e6 43\n",
     "melee F2 E3 dice=1,4; melee F3 E6 dice=4,3"},
    {"no-enter/dba", "dba", NULL, "r6 l7 61r7 l1 33\n",
     "melee R6 L7 dice=6,1; melee R7 L1 dice=3,3"},
    {"no-enter/one-hour", "auberoche", NULL, "e1 f3 4e2 f4 2\n",
     "shoot E1 F3 dice=4; shoot E2 F4 dice=2"},
    {"no-enter/card-sequence", "jak", "draw", "l5 s4 250l6 s3 12\n",
     "fire L5 S4 dice=2h,50; melee L6 S3 dice=1h,2h"},
    {"no-enter/armour-value", "five-contingents", "cards 10 2", "r3 b4 75r1 b2 80702010\n",
     "fire R3 B4 dice=75; melee R1 B2 dice=80,70,20,10"},
    {"no-enter/custom", "cove", NULL, "r2 s3 1r3 s2 0\n",
     "shoot R2 S3 dice=1h; shoot R3 S2 dice=0h"},
    {"no-enter/pips", "agincourt", NULL, "345f2 e3 43\n", "pips dice=3,4,5; melee F2 E3 dice=4,3"},
    {"no-enter/a-die-short", "agincourt", "next bound", "e2 f6 6e8 f4 33\n", "fire E8 F4 dice=3,3",
     "Not applied: E2 shoots at F6. A die was still wanted."},
    {"no-enter/against-the-rules", "agincourt", "next bound\nfire E2 F5 dice=1,1",
     "e2 f6 61e8 f4 33\n", "fire E8 F4 dice=3,3", "Not applied: E2 shoots at F6."},

    /* The kind of fight follows the pair, and not the last fight. */
    {"kind/one-hour", "auberoche", NULL, "e3 f3 4\ne1 f5 6\n",
     "melee E3 F3 dice=4; shoot E1 F5 dice=6"},
    {"kind/one-hour-back", "auberoche", NULL, "e1 f5 6\ne3 f3 4\n",
     "shoot E1 F5 dice=6; melee E3 F3 dice=4"},
    {"kind/agincourt", "agincourt", "next bound", "e1 f2 11\ne3 f5 34\n",
     "fire E1 F2 dice=1,1; melee E3 F5 dice=3,4"},
    {"kind/agincourt-next-turn", "agincourt", "melee F2 E3 dice=1,2\nnext bound", "e1 f5 11\n",
     "fire E1 F5 dice=1,1"},
    {"kind/archers-in-a-melee", "bottleneck", "next\nmelee F1 E7 dice=1\nnext", "e7 f1 6\n",
     "melee E7 F1 dice=6"},
    {"kind/armour-value", "five-contingents", "cards 10 2", "r1 b2 80702010\nr3 b4 75\n",
     "melee R1 B2 dice=80,70,20,10; fire R3 B4 dice=75"},

    /* Enter between an activation and its fight throws none of Montjoy's dice. */
    {"activation/enter", "auberoche", "melee E3 F2 dice=6\nset F2 hits=9\nnext", "f2 4\n3\n",
     "activate F2 dice=4; melee F2 E3 dice=3"},
    {"activation/no-enter", "auberoche", "melee E3 F2 dice=6\nset F2 hits=9\nnext", "f2 43\n",
     "activate F2 dice=4; melee F2 E3 dice=3"},
    {"activation/shot", "auberoche", "set E1 hits=9", "e1 f3 4\n3\n",
     "activate E1 dice=4; shoot E1 F3 dice=3"},
    {"activation/table-outranks", "agincourt", "next bound", "e1 f2 \n61\n", "fire E1 F2 dice=6,1"},

    /* A key that cannot be used is named, and the Enter after it does nothing. */
    {"slip/face", "agincourt", "next bound", "e1 f2 67\n", "", "A d6 cannot show 7."},
    {"slip/id", "agincourt", "next bound", "e1 f99\n", "", "There is no unit “F99”."},
    {"slip/no-enemy", "agincourt", "next bound", "e1 61\n", "", "pick the enemy of E1"},
    {"slip/third-die", "agincourt", "next bound", "e1 f2 612", "", "“2” was not used"},
    {"slip/wrong-unit", "agincourt", "next bound", "e1 e2 f5 11\n", "fire E2 F5 dice=1,1"},

    {"d100/hundred", "five-contingents", "cards 10 2", "r3 b4 100\n", "fire R3 B4 dice=100"},
    {"d100/noughts", "five-contingents", "cards 10 2", "r3 b4 00\n", "fire R3 B4 dice=100"},
    {"d100/spaced", "five-contingents", "cards 10 2", "r1 b2 100 10 5 100\n",
     "melee R1 B2 dice=100,10,5,100"},
    {"d100/run-on", "five-contingents", "cards 10 2", "r1 b2 10051000\n",
     "melee R1 B2 dice=10,5,10,100"},

    /* An Enter too many does not end the bound. */
    {"bounce/one-hour", "auberoche", NULL, "e1 f3 5\n\ne2 f4 5\n",
     "shoot E1 F3 dice=5; shoot E2 F4 dice=5"},
    {"bounce/instruction-stays", "auberoche", NULL, "e1 f3 5\n\n", "shoot E1 F3 dice=5",
     "F3 now has 5 hits."},
    {"bounce/meant", "auberoche", NULL, "e1 f3 5\n\n\n", "shoot E1 F3 dice=5; next"},
    {"bounce/failed-activation", "auberoche", "set E1 hits=9", "e1 f3 1\n\n", "activate E1 dice=1"},
    {"bounce/card-sequence", "jak", "draw", "l5 s4 0\n\nl6 s3 12\n",
     "fire L5 S4 dice=0h; melee L6 S3 dice=1h,2h"},
    {"bounce/armour-value", "five-contingents", "cards 10 2", "r3 b4 75\n\nr7 b4 20\n",
     "fire R3 B4 dice=75; fire R7 B4 dice=20"},
    {"bounce/custom", "cove", NULL, "r2 s3 1\n\nr3 s4 0\n",
     "shoot R2 S3 dice=1h; shoot R3 S4 dice=0h"},

    {"pips/agincourt", "agincourt", NULL, "\n345\n\n", "pips dice=3,4,5; next"},
    {"pips/dba", "dba", NULL, "\n3\n\n", "pips dice=3; next"},

    {"range/agincourt", "agincourt", NULL, "f15-18\n", "move F15 F16 F17 F18"},
    {"range/dba", "dba", NULL, "r1-r3\n", "move R1 R2 R3"},
    {"range/one-hour", "auberoche", NULL, "e1-3\n", "move E1 E2 E3"},
    {"range/card-sequence", "jak", "draw", "l5-6\n", "move L5 L6"},
    {"range/no-moves", "rules/custom/plain.xml", NULL, "a1-2\n", "",
     "These rules have no order for several units."},

    {"mark/plus", "agincourt", NULL, "f2 ++-", "set F2 caps=1; set F2 caps=2; set F2 caps=1"},

    /* Stakes count whenever the French come on to them, and not while a melee goes on. */
    {"stakes/first", "agincourt", NULL, "f2 e1 23\n", "melee F2 E1 stakes dice=2,3"},
    {"stakes/again", "agincourt", "melee F2 E1 stakes dice=1,4\nnext bound\nnext bound",
     "f3 e1 23\n", "melee F3 E1 stakes dice=2,3"},
    {"stakes/going-on", "agincourt", "melee F2 E1 stakes dice=2,3\nnext bound", "e1 f2 42\n",
     "melee E1 F2 dice=4,2"},
};

static guint next_entry(MjForm *form) {
  return mj_battle_n_entries(mj_draft_battle(mj_form_draft(form))) + 1;
}

static void test_keys(const void *data) {
  const Case *test = data;
  g_autoptr(MjForm) form = test_form(test->start, test->orders);
  guint from = next_entry(form);
  test_type(form, test->keys);
  g_assert_cmpstr(test_log(form, from), ==, test->logged);
  if (test->shown)
    assert_contains(test_shown(form), test->shown);
}

static void test_a_range_moves_in_an_own_game_with_a_field(void) {
  g_autoptr(MjForm) form = test_form_on_field("cove", NULL);
  guint from = next_entry(form);
  test_type(form, "r1-3\n");
  g_assert_cmpstr(test_log(form, from), ==, "move R1 R2 R3");
}

static void test_a_pick_after_the_dice_is_no_supporter(void) {
  g_autoptr(MjForm) form = test_form("agincourt", "next bound");
  test_type(form, "e1 f13");
  test_press(form, "Supporting stands (pick the units)");
  test_pick(form, "E2");
  test_type(form, "52");
  test_pick(form, "F6");
  test_type(form, "\n");
  g_assert_cmpstr(test_log(form, 2), ==, "fire E1 F13 support=E2 pushes=F6 dice=5,2");
}

static void test_a_pick_after_the_dice_is_no_overlap(void) {
  g_autoptr(MjForm) form = test_form("dba", NULL);
  test_type(form, "r6 l7 ");
  test_press(form, "L7: Overlaps (pick the units)");
  test_pick(form, "R5");
  test_type(form, "44r7 l1 33\n");
  g_assert_cmpstr(test_log(form, 1), ==,
                  "melee R6 L7 b.overlaps=R5 dice=4,4; melee R7 L1 dice=3,3");
}

static void test_typed_distances_move_the_odds(void) {
  g_autoptr(MjForm) form = test_form("five-contingents", "cards 10 2");
  test_type(form, "r1 b2 ");
  test_press(form, "Support for B2");
  test_pick(form, "B1");
  assert_contains(test_region(form, MJ_REGION_ODDS), "B1 comes in: 70%");
  test_fill(form, "Inches away", "12");
  test_fill(form, "Commander’s inches", "10");
  assert_contains(test_region(form, MJ_REGION_ODDS), "B1 comes in: 48%");
  test_type(form, "48\n80702010\n");
  g_assert_cmpstr(test_log(form, 2), ==,
                  "support B1 for=B2 distance=12 commander=10 dice=48; "
                  "melee R1 B2 b.support=B1 dice=80,70,20,10");
}

static void test_dice_that_were_set_aside_are_taken_up(void) {
  g_autoptr(MjForm) form = test_form("agincourt", "next bound");
  test_type(form, "e2 f6 6e8 f4 33\n");
  test_press(form, "Take up “E2 shoots at F6” again");
  test_type(form, "1\n");
  g_assert_cmpstr(test_log(form, 2), ==, "fire E8 F4 dice=3,3; fire E2 F6 dice=6,1");
}

static void test_next_bound_applies_the_result_in_hand(void) {
  g_autoptr(MjForm) form = test_form("agincourt", "next bound");
  test_type(form, "e2 f6 61");
  test_send(form, (MjInput){MJ_INPUT_OPEN, "next bound"});
  g_assert_cmpstr(test_log(form, 2), ==, "fire E2 F6 dice=6,1; next bound");
}

static void test_a_command_moves_in_two_inputs(void) {
  g_autoptr(MjForm) form = test_form("agincourt", NULL);
  test_pick(form, "alencon");
  test_type(form, "\n");
  g_assert_cmpstr(test_log(form, 1), ==, "move F15 F16 F17 F18 F19 F20 F21 F22");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/meant/", CASES[i].name, NULL);
    g_test_add_data_func(path, &CASES[i], test_keys);
  }
  g_test_add_func("/meant/supporter", test_a_pick_after_the_dice_is_no_supporter);
  g_test_add_func("/meant/overlap", test_a_pick_after_the_dice_is_no_overlap);
  g_test_add_func("/meant/distances", test_typed_distances_move_the_odds);
  g_test_add_func("/meant/take-up", test_dice_that_were_set_aside_are_taken_up);
  g_test_add_func("/meant/next-bound", test_next_bound_applies_the_result_in_hand);
  g_test_add_func("/meant/command", test_a_command_moves_in_two_inputs);
  g_test_add_func("/meant/range/own-game", test_a_range_moves_in_an_own_game_with_a_field);
  return g_test_run();
}
