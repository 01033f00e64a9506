/* The opponent at the calculator: what it shows, and what each of the player's inputs does. */
#include "draft/solo/mj-solo-setup.h"
#include "support/form-helpers.h"

static const MjSoloView *solo_of(const MjForm *form) {
  return &mj_draft_view(mj_form_draft(form))->solo;
}

static MjBattle *battle_of(const MjForm *form) {
  return mj_draft_battle(mj_form_draft(form));
}

static const MjState *state_of(const MjForm *form) {
  return mj_battle_state(battle_of(form));
}

static guint n_entries(const MjForm *form) {
  return mj_battle_n_entries(battle_of(form));
}

static guint n_tasks;

static void on_task_gone(void *data G_GNUC_UNUSED, GObject *task G_GNUC_UNUSED) {
  g_atomic_int_add(&n_tasks, -1);
  g_main_context_wakeup(NULL);
}

static void run_counted(GTask *task, GTaskThreadFunc work) {
  g_atomic_int_inc(&n_tasks);
  g_object_weak_ref(G_OBJECT(task), on_task_gone, NULL);
  g_task_run_in_thread(task, work);
}

static void settle(MjForm *form) {
  while (g_atomic_int_get(&n_tasks))
    g_main_context_iteration(NULL, TRUE);
  mj_form_update(form);
}

static MjForm *begin_thinking(const char *start, const char *orders) {
  MjForm *form = test_form_on_field(start, orders);
  mj_draft_let_opponent_think(mj_form_draft(form), run_counted);
  mj_form_update(form);
  return form;
}

static MjForm *solo_form(const char *start, const char *orders) {
  MjForm *form = begin_thinking(start, orders);
  settle(form);
  return form;
}

static void type(MjForm *form, const char *keys) {
  test_type(form, keys);
  settle(form);
}

static void press(MjForm *form, const char *name) {
  test_press(form, name);
  settle(form);
}

static const MjEntry *last_entry(const MjForm *form) {
  return mj_battle_stored_entry(battle_of(form), n_entries(form));
}

static void test_enter_accepts_its_order_with_its_reason(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent english");
  const MjAdvice *advice = solo_of(form)->advice;
  g_autofree char *remark = g_strdup(advice->order->remark);
  assert_contains(test_shown(form), advice->words);
  assert_contains(test_shown(form), advice->reason);
  g_assert_cmpuint(n_entries(form), ==, 1);
  type(form, "\n");
  g_assert_cmpuint(n_entries(form), ==, 2);
  g_assert_cmpstr(last_entry(form)->remark, ==, remark);
  g_assert_cmpstr(last_entry(form)->author, ==, "english");
}

static void test_enter_while_it_thinks_does_not_end_its_bound(void) {
  g_autoptr(MjForm) form = begin_thinking("auberoche", "opponent english");
  assert_contains(test_shown(form), "Montjoy is thinking");
  type(form, "\n\n\n");
  g_assert_cmpuint(n_entries(form), ==, 1);
}

static void test_enter_in_the_players_bound_is_not_lost(void) {
  g_autoptr(MjForm) form = begin_thinking("auberoche", "opponent french");
  type(form, "\n");
  g_assert_cmpstr(test_log(form, 2), ==, "next");
}

static void test_thinking_can_be_cancelled_and_resumed(void) {
  g_autoptr(MjForm) form = begin_thinking("auberoche", "opponent english");
  press(form, "Stop it thinking");
  assert_contains(test_shown(form), "Montjoy is waiting for you.");
  g_assert_null(mj_draft_view(mj_form_draft(form))->order);
  type(form, "\n");
  g_assert_true(solo_of(form)->is_in_hand);
  g_assert_cmpuint(n_entries(form), ==, 1);
}

static void test_nothing_else_applies_its_order(void) {
  g_autoptr(MjForm) form = solo_form("agincourt", "opponent french");
  while (!(mj_draft_view(mj_form_draft(form))->order->spec->flags & MJ_ORDER_MOVE))
    type(form, "\n");
  guint before = n_entries(form);
  test_send(form, (MjInput){MJ_INPUT_LEAVE});
  test_send(form, (MjInput){MJ_INPUT_DRAG, "move E3 ahead=10"});
  type(form, "\033");
  test_pick(form, "E3");
  type(form, "\033");
  g_assert_true(solo_of(form)->is_in_hand);
  test_send(form, (MjInput){MJ_INPUT_TYPED, "note Rain"});
  settle(form);
  g_assert_cmpstr(test_log(form, before + 1), ==, "note Rain");
  test_send(form, (MjInput){MJ_INPUT_UNDO});
  settle(form);
  g_assert_cmpuint(n_entries(form), ==, before);
  g_assert_true(solo_of(form)->is_in_hand);
}

static MjForm *at_its_shot(void) {
  MjForm *form = solo_form("auberoche", "opponent english");
  while (!(mj_draft_view(mj_form_draft(form))->order->spec->flags & MJ_ORDER_FIGHT))
    type(form, "\n");
  return form;
}

static void test_the_player_can_throw_its_dice(void) {
  g_autoptr(MjForm) form = at_its_shot();
  type(form, "6\n");
  const MjThrow *thrown = &g_array_index(last_entry(form)->throws, MjThrow, 0);
  g_assert_true(thrown->value == 6 && !thrown->rolled);
  g_assert_nonnull(last_entry(form)->remark);
}

static void test_a_changed_order_loses_its_reason(void) {
  g_autoptr(MjForm) form = at_its_shot();
  test_send(form, (MjInput){MJ_INPUT_FACT, "yes", "b.cover"});
  type(form, "6\n");
  assert_contains(last_entry(form)->order, "b.cover");
  g_assert_null(last_entry(form)->remark);
}

static void test_it_plays_its_bound_and_lists_what_it_did(void) {
  g_autoptr(MjForm) stepped = solo_form("auberoche", "opponent english");
  while (!solo_of(stepped)->advice->ends_bound)
    type(stepped, "\n");
  g_autofree char *log = g_strdup(test_log(stepped, 1));
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent english");
  press(form, "Play its bound");
  g_assert_cmpstr(test_log(form, 1), ==, log);
  g_assert_cmpuint(solo_of(form)->done_from, ==, 2);
  assert_contains(test_shown(form), solo_of(form)->done->pdata[0]);
  type(form, "\n");
  g_assert_cmpstr(mj_bound(state_of(form))->id, ==, "french");
  type(form, "\n"); /* one too many only asks */
  g_assert_cmpstr(mj_bound(state_of(form))->id, ==, "french");
}

static void test_undoing_an_enter_too_many_brings_its_list_back(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent english");
  press(form, "Play its bound");
  g_autofree char *shown = g_strdup(test_shown(form));
  type(form, "\n");
  g_assert_null(solo_of(form)->done);
  test_send(form, (MjInput){MJ_INPUT_UNDO});
  settle(form);
  g_assert_cmpstr(test_shown(form), ==, shown);
  test_send(form, (MjInput){MJ_INPUT_UNDO});
  settle(form);
  g_assert_null(solo_of(form)->done);
}

static void test_in_a_campaign_it_lists_every_march(void) {
  g_autoptr(MjForm) form = solo_form("chevauchee", "opponent english");
  press(form, "Play its bound");
  assert_contains(test_shown(form), "gets there");
  g_assert_cmpuint(solo_of(form)->done->len, ==, n_entries(form) - 1);
}

static void test_a_die_typed_out_of_habit_is_left_out(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent french\nsuspense on");
  type(form, "e1 f5 4\n");
  assert_contains(test_shown(form), "“4” was not used: while hits are hidden");
  type(form, "\n\n");
  g_assert_cmpstr(last_entry(form)->verb, ==, "shoot");
}

static void test_the_ending_tells_its_plan(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent french plan=attack\nend");
  assert_contains(test_shown(form), "Montjoy’s plan for French: Attack all along the line.");
  g_assert_null(strstr(test_shown(form), "plan for Anglo-Gascon"));
}

static void test_assumed_places_are_confirmed_first(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", "opponent french\nmove E1\nnext");
  MjValue place = mj_get_value(mj_find(state_of(form), "E1"), MJ_PLACE);
  assert_contains(test_shown(form), "Does E1 stand as it is drawn?");
  g_assert_null(solo_of(form)->advice);
  type(form, "\n");
  const MjPiece *unit = mj_find(state_of(form), "E1");
  g_assert_false(mj_get(unit, MJ_ASSUMED));
  g_assert_true(mj_value_equal(mj_get_value(unit, MJ_PLACE), place));
  g_assert_true(solo_of(form)->is_in_hand);
}

static void test_its_hand_and_its_bid_are_not_shown(void) {
  g_autofree char *first = NULL;
  const char *const deals[] = {"opponent blue\ndeal dice=1,2,3,4,5,6,7,8",
                               "opponent blue\ndeal dice=1,2,3,4,9,10,11,12"};
  for (gsize i = 0; i < G_N_ELEMENTS(deals); i++) {
    g_autoptr(MjForm) form = solo_form("five-contingents", deals[i]);
    g_autoptr(GString) seen = g_string_new(test_shown(form));
    g_assert_cmpstr(solo_of(form)->advice->order->spec->verb, ==, "bid");
    test_send(form, (MjInput){MJ_INPUT_UNCOVER});
    type(form, "1");
    g_string_append(seen, test_shown(form));
    test_send(form, (MjInput){MJ_INPUT_TYPED, "hand blue"});
    settle(form);
    g_string_append(seen, test_shown(form));
    type(form, "\n");
    g_assert_cmpstr(last_entry(form)->verb, ==, "bid");
    type(form, "\n");
    g_string_append(seen, test_shown(form));
    assert_contains(test_shown(form), "4: "); /* the player's own hand needs no uncovering */
    if (first)
      g_assert_cmpstr(seen->str, ==, first);
    else
      first = g_strdup(seen->str);
  }
}

static void test_asking_changes_nothing_until_it_is_accepted(void) {
  g_autoptr(MjForm) form = solo_form("auberoche", NULL);
  test_send(form, (MjInput){MJ_INPUT_ASK});
  settle(form);
  assert_contains(test_shown(form), "What Montjoy would do for Anglo-Gascon");
  type(form, "\033");
  g_assert_null(strstr(test_shown(form), "Montjoy"));
  g_assert_cmpuint(n_entries(form), ==, 0);
  test_send(form, (MjInput){MJ_INPUT_ASK});
  settle(form);
  type(form, "\n");
  g_assert_cmpuint(n_entries(form), ==, 1);
  g_assert_false(solo_of(form)->is_in_hand);
}

static void test_with_no_field_it_gives_postures(void) {
  g_autoptr(MjForm) form = solo_form("auberoche --no-field", "opponent english");
  const GPtrArray *notes = solo_of(form)->advice->notes;
  g_assert_cmpuint(notes->len, >, 0);
  assert_contains(test_shown(form), notes->pdata[0]);
}

static void test_ending_the_card_does_not_skip_its_response(void) {
  g_autoptr(MjForm) form = solo_form("jak", "opponent luger\nput S2 at=30,24\nput L5 at=30,30");
  test_send(form, (MjInput){MJ_INPUT_OPEN, "draw"});
  settle(form);
  assert_contains(test_shown(form), "Montjoy has something to do first");
  g_assert_cmpstr(mj_bound(state_of(form))->id, ==, "sinclair");
  assert_contains(solo_of(form)->advice->words, "L5");
}

static void test_commands_change_hands_by_the_fewest_orders(void) {
  g_autoptr(MjForm) form = test_form_on_field("five-contingents", "opponent blue");
  const MjPiece *command = mj_find(state_of(form), "B1")->command;
  g_auto(MjSoloSetup) setup = mj_solo_setup_of(state_of(form));
  g_assert_true(mj_solo_setup_apply(&setup, battle_of(form), NULL));
  g_assert_cmpuint(n_entries(form), ==, 1);
  g_assert_cmpstr(mj_solo_side(state_of(form)), ==, "red");
  g_hash_table_remove_all(setup.taken);
  g_hash_table_add(setup.taken, (char *)command->id);
  setup.character = MJ_RASH;
  setup.hides_hits = TRUE;
  g_assert_true(mj_solo_setup_apply(&setup, battle_of(form), NULL));
  g_auto(MjSoloSetup) now = mj_solo_setup_of(state_of(form));
  g_assert_cmpuint(g_hash_table_size(now.taken), ==, 1);
  g_assert_true(g_hash_table_contains(now.taken, command->id));
  g_assert_true(now.character == MJ_RASH && now.hides_hits);
}

/* With both sides Montjoy's, its two buttons alone must get through any game. */
static void test_a_whole_game(const void *start) {
  g_autoptr(MjForm) form = solo_form(start, NULL);
  g_auto(MjSoloSetup) setup = mj_solo_setup_of(NULL);
  MJ_EACH (const MjPiece, side, state_of(form)->sides)
    g_hash_table_add(setup.taken, (char *)side->id);
  setup.hides_hits = TRUE;
  g_assert_true(mj_solo_setup_apply(&setup, battle_of(form), NULL));
  settle(form);
  for (int idle = 0; !mj_is_finished(state_of(form)) && mj_turn(state_of(form)) <= 8; idle++) {
    guint before = n_entries(form);
    press(form, test_control(form, "Play its bound") ? "Play its bound"
                : test_control(form, "Confirm")      ? "Confirm"
                : test_control(form, "Accept")       ? "Accept"
                                                     : "Let it go on");
    g_assert_null(mj_draft_view(mj_form_draft(form))->complaint);
    g_assert_cmpint(idle, <, 3);
    idle = n_entries(form) > before ? 0 : idle;
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/solo/enter-accepts", test_enter_accepts_its_order_with_its_reason);
  g_test_add_func("/solo/enter-while-it-thinks", test_enter_while_it_thinks_does_not_end_its_bound);
  g_test_add_func("/solo/enter-is-not-lost", test_enter_in_the_players_bound_is_not_lost);
  g_test_add_func("/solo/cancel", test_thinking_can_be_cancelled_and_resumed);
  g_test_add_func("/solo/nothing-else-applies", test_nothing_else_applies_its_order);
  g_test_add_func("/solo/the-players-dice", test_the_player_can_throw_its_dice);
  g_test_add_func("/solo/changed-order", test_a_changed_order_loses_its_reason);
  g_test_add_func("/solo/play-its-bound", test_it_plays_its_bound_and_lists_what_it_did);
  g_test_add_func("/solo/list-is-kept", test_undoing_an_enter_too_many_brings_its_list_back);
  g_test_add_func("/solo/campaign-list", test_in_a_campaign_it_lists_every_march);
  g_test_add_func("/solo/hidden-die", test_a_die_typed_out_of_habit_is_left_out);
  g_test_add_func("/solo/plan-is-told", test_the_ending_tells_its_plan);
  g_test_add_func("/solo/assumed-places", test_assumed_places_are_confirmed_first);
  g_test_add_func("/solo/secrets", test_its_hand_and_its_bid_are_not_shown);
  g_test_add_func("/solo/asking", test_asking_changes_nothing_until_it_is_accepted);
  g_test_add_func("/solo/no-field", test_with_no_field_it_gives_postures);
  g_test_add_func("/solo/response", test_ending_the_card_does_not_skip_its_response);
  g_test_add_func("/solo/setup", test_commands_change_hands_by_the_fewest_orders);
  g_auto(GStrv) starts = g_strsplit("agincourt,auberoche chance=classic,two-bridges sequence=bag,"
                                    "random-armies,jak,five-contingents,dba,cove",
                                    ",", -1);
  if (g_test_slow())
    test_add_each("/solo/whole-game/", starts, test_a_whole_game);
  return g_test_run();
}
