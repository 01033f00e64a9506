/* The decks of card-sequence and armour-value, and what their scripts cannot reach. */
#include "engine/log/mj-entry-text.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

#include <string.h>

enum { CARDS = 12, HAND = 4 };

static const MjPiece *piece(MjBattle *battle, const char *id) {
  return mj_find(mj_battle_state(battle), id);
}

static gboolean may_act(MjBattle *battle, const char *id) {
  g_auto(MjLook) look = {0};
  mj_look_at(mj_battle_state(battle), piece(battle, id), &look);
  return look.may_act;
}

static char *default_offer(MjBattle *battle) {
  g_autoptr(MjBoard) board = mj_board_new(mj_battle_state(battle));
  char *order = NULL;
  g_assert_cmpuint(board->offers->len, <=, 4);
  g_assert_cmpuint(board->prompt->len, >, 0);
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    if (offer->kind == MJ_OFFER_DEFAULT) {
      g_assert_null(order);
      order = mj_order_spell_whole(offer->order);
    }
  g_assert_nonnull(order);
  return order;
}

static void take_default(MjBattle *battle) {
  g_autofree char *order = default_offer(battle);
  test_play(battle, order);
}

static void test_each_type_acts_on_its_cards(void) {
  static const struct {
    const char *unit, *cards;
  } expected[] = {{"S1", "1 4 8 11 14"},   {"S2", "1 4 8 11 14"},  {"S3", "5 9 16"},
                  {"S4", "3 7 13"},        {"S5", "2 6 10 12 15"}, {"S6", "2 6 10 12 15"},
                  {"S12", "2 6 10 12 15"}, {"L3", "9 16 5"}};
  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_autoptr(MjBattle) battle = test_battle("jak", 1);
    g_autoptr(GString) cards = g_string_new(NULL);
    test_play(battle, "add sinclair-1 crossbows");
    for (; mj_turn(mj_battle_state(battle)) == 1; take_default(battle))
      if (may_act(battle, expected[i].unit))
        g_string_append_printf(cards, cards->len ? " %d" : "%d",
                               mj_get(piece(battle, expected[i].unit)->side, mj_variable("card")));
    g_assert_cmpstr(cards->str, ==, expected[i].cards);
  }
}

/* The most stands that any spending saves among three units of 3 stands. */
static int most_saved(const int hits[3], int rp) {
  int best = 0;
  for (int a = 0; a <= hits[0]; a++)
    for (int b = 0; b <= hits[1]; b++)
      for (int c = 0; c <= hits[2] && a + b + c <= rp; c++) {
        const int off[] = {a, b, c};
        int saved = 0;
        for (int i = 0; i < 3; i++)
          saved += MIN(hits[i] / 3, 3) - MIN((hits[i] - off[i]) / 3, 3);
        best = MAX(best, saved);
      }
  return best;
}

static void test_the_proposal_saves_most_stands(void) {
  static const char *const units[] = {"L3", "L4", "L6"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(MjBattle) battle = test_battle("jak", 1);
  for (int round = 0; round < 300; round++) {
    int rp = g_rand_int_range(random, 0, 20);
    int hits[3];
    int left = 0;
    for (int i = 0; i < 3; i++) {
      hits[i] = g_rand_int_range(random, 1, 15);
      left += 3 - MIN(hits[i] / 3, 3);
    }
    g_autofree char *orders =
        g_strdup_printf("set luger rp=%d\nset L3 hits=%d\nset L4 hits=%d\nset L6 hits=%d\ndraw", rp,
                        hits[0], hits[1], hits[2]);
    test_play(battle, orders);
    take_default(battle);
    int stands = 0;
    for (int i = 0; i < 3; i++)
      stands += mj_get(piece(battle, units[i]), mj_variable("stands"));
    g_assert_cmpint(stands, ==, left + most_saved(hits, rp));
    mj_battle_wind_to(battle, 0);
  }
}

static const MjSheet *deck_of(MjBattle *battle) {
  return mj_table_sheet(mj_battle_scenario(battle)->table, "deck");
}

static void test_the_bidding_deck(void) {
  static const int actions[CARDS] = {4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2};
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 1);
  g_assert_cmpuint(deck_of(battle)->rows->len, ==, CARDS);
  MJ_EACH (const MjRow, card, deck_of(battle)->rows) {
    g_assert_cmpint(mj_row_number(card, "count"), ==, 1);
    g_assert_cmpint(mj_row_number(card, "number"), ==, (int)card_index + 1);
    g_assert_cmpint(mj_row_number(card, "actions"), ==, actions[card_index]);
    g_assert_cmpint(mj_row_number(card, "melee"), ==, (int)card_index % 2);
    g_assert_nonnull(mj_cell_text(card, MJ_COL_TEXT));
  }
}

/* The cards that the window would put before the side's player, as a set of bits. */
static guint hand_of(MjBattle *battle, const char *side) {
  g_autofree char *line = g_strconcat("bid ", side, NULL);
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  guint hand = 0;
  mj_order_spec_fact(order->spec, "card")->offer(mj_battle_state(battle), order, choices);
  g_assert_cmpuint(choices->len, ==, HAND);
  MJ_EACH_IN (const MjChoice, choice, choices)
    hand |= 1U << (mj_value_parse(choice->id).number - 1);
  return hand;
}

/* Each card is as likely to go to Red, to Blue or to neither. */
static void test_the_deal_is_fair(void) {
  enum { SEEDS = 30, TURNS = 40 };
  int went[CARDS][3] = {{0}};
  for (guint64 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(MjBattle) battle = test_battle("five-contingents", seed);
    for (int turn = 0; turn < TURNS; turn++) {
      take_default(battle);
      guint red = hand_of(battle, "red");
      guint blue = hand_of(battle, "blue");
      g_assert_cmpuint(red & blue, ==, 0);
      for (int card = 0; card < CARDS; card++)
        went[card][(red >> card & 1) + 2 * (blue >> card & 1)]++;
      g_autofree char *orders =
          g_strdup_printf("bid red %d\nbid blue %d\nnext\nnext", g_bit_nth_lsf(red, -1) + 1,
                          g_bit_nth_lsf(blue, -1) + 1);
      test_play(battle, orders);
    }
  }
  /* 400 are expected, with a standard deviation of 16.3; this allows four of those. */
  for (int card = 0; card < CARDS; card++)
    for (int place = 0; place < 3; place++)
      g_assert_cmpint(ABS(went[card][place] - SEEDS * TURNS / 3), <=, 65);
}

static void test_undoing_a_deal_does_not_change_it(void) {
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 7);
  test_play(battle, "deal");
  guint hand = hand_of(battle, "red");
  test_play(battle, "undo\ndeal");
  g_assert_cmpuint(hand_of(battle, "red"), ==, hand);
}

static void test_a_preview_of_the_second_bid_hides_the_first(void) {
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 1);
  test_play(battle, "bid red 11");
  g_autoptr(MjOrder) order = test_order(battle, "bid blue 3");
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  g_autoptr(MjEntry) shown = mj_entry_censor(trial->entry);
  g_autofree char *summary = mj_entry_summary(shown);
  g_autofree char *working = mj_entry_working(shown);
  g_assert_cmpstr(summary, ==, "Blue plays a card, and both are turned up");
  g_assert_cmpstr(working, ==, "");
}

static void test_support_comes_back_into_the_melee(void) {
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 1);
  test_play(battle, "cards 12 1\nsupport R5 for=R2 dice=1\nsupport B5 for=B2 dice=99");
  g_autoptr(MjOrder) order = test_order(battle, "melee R2 B2");
  order->spec->likely(mj_battle_state(battle), order);
  g_assert_cmpstr(mj_order_get(order, "a.support"), ==, "R5");
  g_assert_null(mj_order_get(order, "b.support"));
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  g_assert_cmpuint(trial->offers->len, ==, 0);
}

static void test_the_chart_is_bands_of_the_die(void) {
  g_autoptr(MjBattle) battle = test_battle("five-contingents", 1);
  g_autoptr(MjOrder) order = test_order(battle, "fire R3 B2");
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  g_autoptr(GString) bands = g_string_new(NULL);
  MJ_EACH_IN (const MjBand, band, g_array_index(trial->requests, MjRequest, 0).bands)
    g_string_append_printf(bands, "%d: %s. ", band->up_to, band->label);
  g_assert_cmpstr(bands->str, ==, "20: No effect. 70: 2 hits. 100: 1 stand, 3 hits. ");
}

static void test_a_response_and_cover_are_filled_in(void) {
  g_autoptr(MjBattle) battle = test_battle("jak", 1);
  test_play(battle, "draw");
  g_autoptr(MjOrder) order = test_order(battle, "fire S5 L5");
  order->spec->likely(mj_battle_state(battle), order);
  g_assert_cmpstr(mj_order_get(order, "react"), ==, "yes");
  g_assert_cmpstr(mj_order_get(order, "b.cover"), ==, "yes");
}

static void set_cell(const MjSheet *sheet, MjRow *row, const char *column, const char *text) {
  g_assert_true(mj_row_set(row, mj_sheet_column(sheet, column), text, NULL));
}

/* A battle whose deck has only copies of its first card. */
static MjBattle *with_one_card(const char *id, const char *copies) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(id, NULL);
  const MjSheet *deck = mj_table_sheet(scenario->table, "deck");
  MJ_EACH (MjRow, row, deck->rows)
    set_cell(deck, row, "count", row_index ? "0" : copies);
  return mj_battle_begin(scenario, 1, NULL);
}

static void test_edited_decks(void) {
  g_autoptr(MjBattle) knights = with_one_card("jak", "2");
  test_play(knights, "draw\ndraw\ndraw\ndraw");
  g_assert_cmpint(mj_turn(mj_battle_state(knights)), ==, 2);
  g_assert_cmpint(mj_get(piece(knights, "luger"), mj_variable("rp")), ==, 12);

  g_autoptr(MjBattle) no_cards = with_one_card("jak", "0");
  take_default(no_cards);
  g_assert_false(may_act(no_cards, "L2"));

  g_autoptr(MjBattle) tied = with_one_card("five-contingents", "2");
  test_play(tied, "deal\nbid blue 1\nbid red 1");
  g_assert_true(mj_bound(mj_battle_state(tied)) == piece(tied, "red"));

  g_autoptr(MjBattle) too_few = with_one_card("five-contingents", "1");
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_battle_play_line(too_few, "deal", NULL, &error));
  assert_contains(error->message, "too few cards");
}

/* The working of an order under a table with the house modifier "uphill". */
static char *working_uphill(const char *id, const char *value, const char *line) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(id, NULL);
  MjSheet *sheet = mj_table_sheet(scenario->table, MJ_SHEET_MODIFIERS);
  MjRow *row = mj_sheet_add_row(sheet, "uphill", "Uphill");
  set_cell(sheet, row, "order", mj_sheet_column(sheet, "order")->words);
  set_cell(sheet, row, "value", value);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, line);
  g_autoptr(MjEntry) entry = mj_battle_entry(battle, 1);
  return mj_entry_working(entry);
}

static void test_house_modifiers(void) {
  static const struct {
    const char *scenario, *value, *order, *working;
  } cases[] = {
      {"jak", "1", "fire S5 L6 uphill force", "Uphill +1 = 10"},
      {"jak", "-20", "melee S2 L2 b.uphill", "Uphill −20, No fewer than ≥0 = 0"},
      {"jak", "5", "morale S2 uphill", "Uphill +5 = 90"},
      {"five-contingents", "5", "fire R3 B2 uphill force", "Uphill +5 = 35"},
      {"five-contingents", "5", "melee R4 B4 b.uphill force", "Uphill +5 = 11"},
      {"five-contingents", "5", "support R4 uphill", "Uphill +5 = 75"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *working = working_uphill(cases[i].scenario, cases[i].value, cases[i].order);
    assert_contains(working, cases[i].working);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/card-sequence/each-type-acts-on-its-cards", test_each_type_acts_on_its_cards);
  g_test_add_func("/card-sequence/the-proposal-saves-most-stands",
                  test_the_proposal_saves_most_stands);
  g_test_add_func("/card-sequence/a-response-and-cover-are-filled-in",
                  test_a_response_and_cover_are_filled_in);
  g_test_add_func("/armour-value/the-bidding-deck", test_the_bidding_deck);
  g_test_add_func("/armour-value/the-deal-is-fair", test_the_deal_is_fair);
  g_test_add_func("/armour-value/undoing-a-deal-does-not-change-it",
                  test_undoing_a_deal_does_not_change_it);
  g_test_add_func("/armour-value/a-preview-of-the-second-bid-hides-the-first",
                  test_a_preview_of_the_second_bid_hides_the_first);
  g_test_add_func("/armour-value/support-comes-back-into-the-melee",
                  test_support_comes_back_into_the_melee);
  g_test_add_func("/armour-value/the-chart-is-bands-of-the-die",
                  test_the_chart_is_bands_of_the_die);
  g_test_add_func("/both/edited-decks", test_edited_decks);
  g_test_add_func("/both/house-modifiers", test_house_modifiers);
  return g_test_run();
}
