/* The players' orders and dice, beside the umpire's calculator. */
#include "phones/seat.h"

typedef struct {
  Game *game;
  Seat *hal, *anne;
  MjDesk *desk;
} Table;

static void set_up(Table *table, const void *start) {
  table->game = game_new(start, 1, GAME_IN_WINDOW);
  table->hal = game_join(table->game, "english", "Hal", "");
  table->anne = game_join(table->game, "french", "Anne", "");
  table->desk = mj_server_desk(table->game->server);
  game_play(table->game, "next bound");
}

static void tear_down(Table *table, const void *start G_GNUC_UNUSED) {
  game_free(table->game);
}

static void type(Table *table, const char *keys) {
  for (; *keys; keys++)
    mj_draft_input(table->game->draft,
                   &(MjInput){*keys == '\n' ? MJ_INPUT_ENTER : MJ_INPUT_KEY, .key = *keys});
  game_settle(table->game);
}

static void assert_last(Table *table, const char *order) {
  g_autofree char *last = game_last_order(table->game);
  g_assert_cmpstr(last, ==, order);
}

/* Hal's shot has no effect, and so no follow-up. */
static void shoot(Table *table, const char *order) {
  seat_order(table->hal, order);
  game_settle(table->game);
  const char *id = ((const MjTicket *)mj_desk_tickets(table->desk)->pdata[0])->id;
  seat_ask(table->hal, "POST /die", "hand", id, "place", "0", "value", "1", NULL);
  seat_ask(table->anne, "POST /die", "hand", id, "place", "1", "value", "6", NULL);
  game_settle(table->game);
}

static void test_orders_wait_for_one_key(Table *table, const void *start G_GNUC_UNUSED) {
  shoot(table, "fire E10 F6");
  assert_last(table, "next bound");
  g_assert_cmpstr(json_word(seat_hand(table->anne, "E10"), "status"), ==, "ready");
  mj_desk_apply(table->desk, NULL);
  assert_last(table, "fire E10 F6 dice=1,6");

  game_settle(table->game);
  shoot(table, "fire E7 F5");
  mj_desk_refuse(table->desk, NULL);
  game_settle(table->game);
  assert_contains(table->hal->heard->str, "The umpire has turned it down");
  assert_last(table, "fire E10 F6 dice=1,6");
}

/* The phones' whole fight comes between each two keys in turn. */
static void test_typing_is_not_disturbed(Table *table, const void *start G_GNUC_UNUSED) {
  const char *keys = "e1 f12 52\n";
  mj_server_set_waits_for_key(table->game->server, FALSE, NULL);
  for (gsize split = 0; keys[split]; split++) {
    g_autofree char *first = g_strndup(keys, split);
    type(table, first);
    shoot(table, "fire E10 F6");
    assert_last(table, "fire E10 F6 dice=1,6");
    type(table, keys + split);
    assert_last(table, "fire E1 F12 dice=5,2");
    game_play(table->game, "undo\nundo");
  }
}

static void test_an_order_waits_if_it_would_upset_the_hand(Table *table,
                                                           const void *start G_GNUC_UNUSED) {
  mj_server_set_waits_for_key(table->game->server, FALSE, NULL);
  type(table, "e1 f2 1");
  assert_contains(seat_order(table->hal, "fire E4 F2"), "already in hand");
  seat_order(table->hal, "next bound");
  seat_order(table->anne, "note Meanwhile");
  assert_last(table, "note Meanwhile");
  type(table, "6\n");
  g_assert_cmpstr(mj_battle_stored_entry(table->game->battle, 3)->order, ==, "fire E1 F2");
}

static void test_players_throw_for_the_umpires_fight(Table *table,
                                                     const void *start G_GNUC_UNUSED) {
  type(table, "e1 f2 ");
  assert_contains(seat_die(table->hal, "E1", 1, "1"), "another player’s");
  seat_die(table->anne, "E1", 1, "2");
  seat_die(table->hal, "E1", 0, "5");
  game_settle(table->game);
  g_assert_cmpstr(json_word(seat_hand(table->hal, "E1"), "result"), ==,
                  "8 against 7: F2 recoils, 1 cap");
  type(table, "\n");
  assert_last(table, "fire E1 F2 dice=5,2");
}

static void test_the_umpires_digits_outrank_a_phones(Table *table,
                                                     const void *start G_GNUC_UNUSED) {
  for (guint place = 0; place < 2; place++) {
    type(table, "e1 f2 ");
    seat_die(place ? table->anne : table->hal, "E1", place, "3");
    type(table, "16\n");
    assert_last(table, "fire E1 F2 dice=1,6");
    game_play(table->game, "undo");
  }
}

static void test_the_umpire_takes_over(Table *table, const void *start G_GNUC_UNUSED) {
  seat_order(table->hal, "fire E1 F2 support=1");
  game_settle(table->game);
  seat_die(table->hal, "E1", 0, "1");
  mj_desk_take_over(table->desk, json_word(seat_hand(table->hal, "E1"), "id"));
  type(table, "6\n");
  assert_last(table, "fire E1 F2 support=1 dice=1,6");
  g_assert_cmpstr(seat_status(table->hal), ==, "taken");
  g_assert_cmpstr(mj_battle_stored_entry(table->game->battle, 2)->sender.name, ==, "Hal");
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(Table *table, const void *start);
  } TESTS[] = {
      {"/umpire/orders-wait-for-one-key", test_orders_wait_for_one_key},
      {"/umpire/typing-is-not-disturbed", test_typing_is_not_disturbed},
      {"/umpire/an-order-waits-if-it-would-upset-the-hand",
       test_an_order_waits_if_it_would_upset_the_hand},
      {"/umpire/players-throw-for-the-umpires-fight", test_players_throw_for_the_umpires_fight},
      {"/umpire/the-umpires-digits-outrank-a-phones", test_the_umpires_digits_outrank_a_phones},
      {"/umpire/takes-over", test_the_umpire_takes_over},
  };
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].name, Table, "agincourt --no-field", set_up, TESTS[i].run, tear_down);
  return g_test_run();
}
