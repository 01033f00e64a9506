/* The calculator with a field in play: its facts, this bound's fights, and moves. */
#include "draft/field/mj-base-words.h"
#include "support/form-helpers.h"

/* The French first line, come all the way on to the English in this bound. */
#define IN_CONTACT "move boucicaut ahead=200 force"
/* The same, in bowshot, in the English bound. */
#define IN_RANGE "move boucicaut ahead=150 force\nnext bound"

static const MjDraftView *view_of(const MjForm *form) {
  return mj_draft_view(mj_form_draft(form));
}

static void assert_in_hand(const MjForm *form, const char *expected) {
  g_autofree char *order =
      view_of(form)->order ? mj_order_spell(view_of(form)->order, MJ_SPELL_ALL) : NULL;
  if (!expected || !order || !g_pattern_match_simple(expected, order))
    g_assert_cmpstr(order, ==, expected);
}

static void assert_shows(const MjForm *form, const char *text) {
  if (!strstr(test_shown(form), text))
    g_error("There is no “%s” in:\n%s", text, test_shown(form));
}

static void assert_at(const MjForm *form, const char *id, int x, int y) {
  MjPlace place;
  g_assert_true(mj_place_of(mj_find(mj_draft_state(mj_form_draft(form)), id), &place));
  g_assert_cmpint(place.x, ==, x * MJ_MM);
  g_assert_cmpint(place.y, ==, y * MJ_MM);
}

static void test_facts_are_marked_and_logged(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT);
  test_type(form, "f3 e4 ");
  assert_shows(form, "[From the field: On to the stakes. Take it off]");
  test_type(form, "24");
  assert_shows(form, "◈ Pushes back");
  test_type(form, "\n");
  g_assert_cmpstr(test_log(form, 2), ==, "melee F3 E4 stakes a.behind=F8 dice=2,4");
  assert_at(form, "F8", 260, 280);
}

static void test_a_pushed_stand_may_be_picked_out_of_habit(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT);
  test_type(form, "f3 e4 24f8 \n");
  g_assert_cmpstr(test_log(form, 2), ==, "melee F3 E4 stakes a.behind=F8 dice=2,4");
}

static void test_a_fact_stays_off_while_the_melee_lasts(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT "\nset F2 status=eliminated\n"
                                                                      "set F7 status=eliminated");
  test_type(form, "f3 e4 ");
  test_press(form, "From the field: F3: Overlaps E3. Take it off");
  test_type(form, "34\n");
  g_assert_cmpstr(test_log(form, 4), ==, "melee F3 E4 stakes dice=3,4");
  test_send(form, (MjInput){MJ_INPUT_OPEN, "next bound"});
  test_type(form, "e4 f3 ");
  g_assert_null(mj_order_get(view_of(form)->order, "b.overlaps"));
}

static void test_a_remembered_overlap_follows_the_field(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT "\nset F2 status=eliminated\n"
                                                                      "set F7 status=eliminated");
  test_type(form, "f3 e4 44\n");
  g_assert_cmpstr(test_log(form, 4), ==, "melee F3 E4 stakes a.overlaps=E3 dice=4,4");
  test_send(form, (MjInput){MJ_INPUT_TYPED, "put E3 at=300,150"});
  test_send(form, (MjInput){MJ_INPUT_OPEN, "next bound"});
  test_type(form, "f3 e4 ");
  g_assert_null(mj_order_get(view_of(form)->order, "a.overlaps"));
}

static void test_a_melee_costs_its_dice_and_one_key(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", NULL);
  test_send(form, (MjInput){MJ_INPUT_TYPED, IN_CONTACT});
  assert_shows(form, "[*Due: F13 v E1]");
  test_type(form, "61\n16\n");
  assert_shows(form, "2 of ");
  assert_shows(form, "[Fought: F2 v E3. F2 ");
  assert_in_hand(form, "melee F3 E4 *a.overlaps=E3*");
  test_press(form, "Due: F6 v E10");
  test_type(form, "33\n");
  g_assert_true(g_str_has_prefix(test_log(form, 4), "melee F6 E10 stakes"));
  assert_in_hand(form, "melee F3 E4*");
}

static MjForm *form_with_offer(void) {
  MjForm *form = test_form_on_field("agincourt", IN_CONTACT);
  test_type(form, "f13 e1 61\n");
  g_assert_true(view_of(form)->offered);
  return form;
}

static void test_an_offer_gives_way_to_another_pair(void) {
  g_autoptr(MjForm) form = form_with_offer();
  test_type(form, "e6 f1 33\n");
  g_assert_cmpstr(test_log(form, 3), ==, "melee E6 F1 dice=3,3");
  test_pick(form, "E9"); /* an enemy of the offer's first unit */
  test_pick(form, "F5");
  assert_in_hand(form, "melee E9 F5*");
}

static void test_an_enter_too_many_spoils_no_dice(void) {
  g_autoptr(MjForm) form = form_with_offer();
  test_type(form, "\n33\n");
  g_assert_cmpstr(test_log(form, 3), ==, "melee F2 E3 b.overlaps=F13 dice=3,3");
}

static void test_an_offer_takes_no_undo(void) {
  g_autoptr(MjForm) form = form_with_offer();
  test_send(form, (MjInput){MJ_INPUT_UNDO});
  g_assert_cmpstr(test_log(form, 2), ==, "");
  assert_in_hand(form, NULL);
}

static void test_an_offer_that_enter_rolled_is_not_applied_unasked(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT);
  test_type(form, "f13 e1 \n\n\ne6 f1 ");
  g_assert_cmpstr(test_log(form, 3), ==, "");
  assert_shows(form, "Not applied: F2 fights E3. It was rolled for, but never picked.");
}

static void test_a_shooter_offers_its_targets(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_RANGE);
  test_type(form, "e4 ");
  const GArray *targets = mj_draft_targets(mj_form_draft(form));
  g_assert_cmpuint(targets->len, ==, 3);
  g_assert_cmpstr(g_array_index(targets, MjTarget, 0).unit, ==, "F3");
  /* 3 against 5 − 1 for the support: 10 throws of the 36 win. */
  test_press(form, "Target F3 · 28%");
  test_type(form, "51\n");
  g_assert_cmpstr(test_log(form, 3), ==, "fire E4 F3 support=E5 pushes=F8 dice=5,1");
  assert_in_hand(form, "fire E1 *");
}

static void test_targets_give_the_hits_to_expect(void) {
  g_autoptr(MjForm) form = test_form_on_field("auberoche", NULL);
  test_type(form, "e2 ");
  assert_shows(form, "[Target F6 · Hits 3.5]");
}

static void test_an_offer_leaves_enter_to_the_sequence(void) {
  g_autoptr(MjForm) form = test_form_on_field("auberoche", NULL);
  test_type(form, "e1 f5 4\n");
  g_assert_true(view_of(form)->offered);
  test_type(form, "\n");
  assert_in_hand(form, "next*");
}

static void test_a_line_advances_in_two_inputs(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", NULL);
  test_send(form, (MjInput){MJ_INPUT_GROUP, "F3"});
  test_send(form, (MjInput){MJ_INPUT_FULL_MOVE});
  g_assert_cmpstr(test_log(form, 1), ==,
                  "move F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 ahead=full");
}

static void test_steps_and_wheels_are_spelt_as_a_player_would(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", NULL);
  test_pick(form, "F3");
  test_press(form, "Step ahead");
  test_press(form, "Step ahead");
  assert_in_hand(form, "move F3 ahead=10");
  assert_shows(form, "10\u00a0mm of ");
  test_press(form, "Step left");
  assert_in_hand(form, "move F3 to=265,440");
  test_type(form, "\033f3 ");
  test_press(form, "Wheel left");
  test_press(form, "Wheel left");
  test_press(form, "Step ahead");
  assert_in_hand(form, "move F3 ahead=5 wheel=-30");
}

static void test_a_button_makes_contact(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", "put F3 at=263,270");
  test_pick(form, "F3");
  test_press(form, "Into E4");
  test_type(form, "\n");
  assert_at(form, "F3", 260, 250);
  assert_in_hand(form, "melee F3 E4 stakes a.overlaps=E*");
}

static void test_a_group_is_put_right(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", NULL);
  test_send(form, (MjInput){MJ_INPUT_DRAG, "move E4 E5 to=260,200"});
  test_press(form, "Put there, with no move");
  g_assert_cmpstr(test_log(form, 1), ==, "put E4 at=260,200 facing=0 with=E5");
  assert_at(form, "E5", 260, 180);
}

static void test_a_unit_put_on_a_friend_changes_places_with_it(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", NULL);
  test_send(form, (MjInput){MJ_INPUT_DRAG, "move F1 to=264,452"});
  test_press(form, "Put there, with no move");
  g_assert_cmpstr(test_log(form, 1), ==, "put F1 swap=F3");
  assert_at(form, "F1", 260, 450);
  assert_at(form, "F3", 300, 450);
}

static void test_files_drop_behind_where_the_field_narrows(void) {
  g_autoptr(MjForm) form =
      test_form_on_field("agincourt", "move boucicaut ahead=90 force\nnext bound\nnext bound");
  test_send(form, (MjInput){MJ_INPUT_GROUP, "F3"});
  test_press(form, "Drop files behind");
  test_type(form, "\n");
  assert_at(form, "F6", 420, 335);
  assert_at(form, "F14", 420, 365);
}

static void assert_drag(MjMovePlan *plan, int x, int y, const char *expected) {
  mj_move_plan_drag_to(plan, (MjPlace){x * MJ_MM, y * MJ_MM, 180 * MJ_DEGREE});
  g_autofree char *order = mj_order_spell(plan->order, MJ_SPELL_ALL);
  g_assert_cmpstr(order, ==, expected);
}

static void test_a_drag_is_drawn_on(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "put F3 at=260,350\nput F4 at=340,350");
  g_autoptr(MjOrder) move = test_order(battle, "move F3");
  g_autoptr(MjMovePlan) plan = mj_move_plan_new(mj_battle_state(battle), move);
  assert_drag(plan, 264, 338, "move F3 ahead=12");
  assert_drag(plan, 296, 353, "move F3 to=300,350");
  assert_drag(plan, 344, 368, "move F3 to=340,365");
  assert_drag(plan, 257, 254, "move F3 into=E4 on=front");
  g_assert_cmpuint(plan->result.breaches->len, ==, 1);
  assert_drag(plan, 230, 320, "move F3 to=230,320");
}

static void test_a_base_is_told_in_words(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "put F3 at=260,250\nput F1 at=300,250");
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  g_autofree char *fighting = mj_base_describe(survey, mj_find(state, "F3"));
  g_autofree char *idle = mj_base_describe(survey, mj_find(state, "F2"));
  g_assert_cmpstr(fighting, ==, "F3, in front contact with E4, overlapped by E3");
  g_assert_cmpstr(idle, ==, "F2, 220\u00a0mm east and 450\u00a0mm north, facing 180°");
}

static void test_a_field_that_is_put_away_says_nothing(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_CONTACT "\nfield off");
  test_type(form, "f3 e4 24\n");
  g_assert_cmpstr(test_log(form, 3), ==, "melee F3 E4 stakes dice=2,4");
  assert_in_hand(form, NULL);
  g_assert_cmpstr(test_region(form, MJ_REGION_BOUND), ==, "\n");
}

static void test_a_due_shot_names_the_chosen_target(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", "move F1-F14\nnext bound");
  assert_contains(test_region(form, MJ_REGION_BOUND), "E1 at F13");
  test_type(form, "e1 f2 ");
  assert_contains(test_region(form, MJ_REGION_BOUND), "[*Due: E1 at F2]");
}

/* The French first line is brought up by a fight, so where it stands is only assumed. */
static MjForm *form_with_guesses(void) {
  MjForm *form =
      test_form_on_field("agincourt", "set F2 status=eliminated\nset F7 status=eliminated");
  test_type(form, "f3 e4 ");
  assert_in_hand(form, "melee F3 E4 stakes");
  return form;
}

static void test_a_guess_counts_only_if_it_is_pressed(void) {
  g_autoptr(MjForm) form = form_with_guesses();
  test_press(form, "A guess: F3: Overlaps E3. Take it");
  test_type(form, "34");
  assert_shows(form, "[A guess: F3: Pushes back F8. Take it]");
  test_type(form, "\n");
  g_assert_cmpstr(test_log(form, 3), ==, "melee F3 E4 stakes a.overlaps=E3 dice=3,4");
}

static void test_a_plain_move_is_taken_at_its_word(void) {
  g_autoptr(MjForm) form = test_form_on_field(
      "agincourt", "move boucicaut ahead=175 force\nnext bound\nnext bound\nmove boucicaut");
  test_type(form, "f3 e4 ");
  assert_in_hand(form, "melee F3 E4 stakes*a.behind=F8*");
}

static void test_a_target_that_is_brought_up_leaves_the_support_sure(void) {
  g_autoptr(MjForm) form =
      test_form_on_field("agincourt", "move boucicaut ahead=-25 force\nnext bound");
  test_type(form, "e4 f3 ");
  assert_in_hand(form, "fire E4 F3 support=E5");
  test_type(form, "51");
  assert_shows(form, "[A guess: Pushes back F8");
}

static void test_guesses_are_taken_until_one_is_wrong(void) {
  g_autoptr(MjForm) form = form_with_guesses();
  test_press(form, "Take all guesses");
  test_type(form, "34\n");
  g_assert_cmpstr(test_log(form, 3), ==, "melee F3 E4 stakes a.overlaps=E3 a.behind=F8 dice=3,4");
  test_type(form, "f1 e6 ");
  test_press(form, "From the field: F1: Overlaps E4. Take it off");
  g_assert_false(mj_draft_trusts_field(mj_form_draft(form)));
  assert_in_hand(form, "melee F1 E6 a.behind=F9");
}

/* Each chip keeps its figure when it is pressed, and so is made of the odds in hand. */
static void assert_chips_hold(MjForm *form, const char *shooter) {
  test_type(form, "\033");
  test_pick(form, shooter);
  g_autoptr(GArray) targets = g_array_copy((GArray *)mj_draft_targets(mj_form_draft(form)));
  g_assert_cmpuint(targets->len, >, 1);
  MJ_EACH_IN (const MjTarget, target, targets) {
    g_autofree char *percent = mj_percent(target->chance);
    g_autofree char *chip = g_strdup_printf("Target %s · %s", target->unit, percent);
    test_press(form, chip);
    g_assert_nonnull(test_control(form, chip));
  }
}

static void test_chips_agree_with_the_odds_where_places_are_guessed(void) {
  g_autoptr(MjForm) form = test_form_on_field("agincourt", IN_RANGE "\nfield off\nfield on");
  test_type(form, "e4 ");
  g_autofree char *unsure = g_strdup(test_region(form, MJ_REGION_FIELD));
  assert_chips_hold(form, "E4");
  test_press(form, "Take all guesses");
  assert_chips_hold(form, "E4");
  test_type(form, "\033e4 f3 ");
  assert_shows(form, "[*Target F3 · 28%]");
  test_press(form, "From the field: Supporting stands E5. Take it off");
  assert_shows(form, "[*Target F3 · 17%]");
  test_type(form, "\033e4 ");
  g_assert_cmpstr(test_region(form, MJ_REGION_FIELD), ==, unsure);
}

static void test_the_picked_chip_follows_the_facts(void) {
  g_autoptr(MjForm) form = test_form_on_field("auberoche", NULL);
  test_type(form, "e2 f6 ");
  test_press(form, "F6: In cover");
  assert_shows(form, "[*Target F6 · Hits 2.0]");
  assert_shows(form, "33%\nF6 takes 1 hit\n33%\nF6 takes 2 hits\n33%\nF6 takes 3 hits");
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/facts/marked", test_facts_are_marked_and_logged);
  g_test_add_func("/facts/habit", test_a_pushed_stand_may_be_picked_out_of_habit);
  g_test_add_func("/facts/stay-off", test_a_fact_stays_off_while_the_melee_lasts);
  g_test_add_func("/facts/follow", test_a_remembered_overlap_follows_the_field);
  g_test_add_func("/facts/put-away", test_a_field_that_is_put_away_says_nothing);
  g_test_add_func("/bound/one-key", test_a_melee_costs_its_dice_and_one_key);
  g_test_add_func("/bound/another-pair", test_an_offer_gives_way_to_another_pair);
  g_test_add_func("/bound/enter", test_an_enter_too_many_spoils_no_dice);
  g_test_add_func("/bound/undo", test_an_offer_takes_no_undo);
  g_test_add_func("/bound/rolled", test_an_offer_that_enter_rolled_is_not_applied_unasked);
  g_test_add_func("/bound/targets", test_a_shooter_offers_its_targets);
  g_test_add_func("/bound/hits", test_targets_give_the_hits_to_expect);
  g_test_add_func("/bound/sequence", test_an_offer_leaves_enter_to_the_sequence);
  g_test_add_func("/move/line", test_a_line_advances_in_two_inputs);
  g_test_add_func("/move/steps", test_steps_and_wheels_are_spelt_as_a_player_would);
  g_test_add_func("/move/contact", test_a_button_makes_contact);
  g_test_add_func("/move/put", test_a_group_is_put_right);
  g_test_add_func("/move/swap", test_a_unit_put_on_a_friend_changes_places_with_it);
  g_test_add_func("/move/drop", test_files_drop_behind_where_the_field_narrows);
  g_test_add_func("/move/drag", test_a_drag_is_drawn_on);
  g_test_add_func("/words/base", test_a_base_is_told_in_words);
  g_test_add_func("/guesses/pressed", test_a_guess_counts_only_if_it_is_pressed);
  g_test_add_func("/guesses/plain-move", test_a_plain_move_is_taken_at_its_word);
  g_test_add_func("/guesses/support", test_a_target_that_is_brought_up_leaves_the_support_sure);
  g_test_add_func("/guesses/trusted", test_guesses_are_taken_until_one_is_wrong);
  g_test_add_func("/field-draft/chosen-target", test_a_due_shot_names_the_chosen_target);
  g_test_add_func("/guesses/chips", test_chips_agree_with_the_odds_where_places_are_guessed);
  g_test_add_func("/bound/picked-chip", test_the_picked_chip_follows_the_facts);
  return g_test_run();
}
