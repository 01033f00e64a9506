/* Dealing, bidding, and the order of the goes. */
#include "rules/armour-value/armour-value-private.h"

enum { MAX_HAND = 20 };

static int number_of(const MjRow *card) {
  return mj_cell_number(card, COL_NUMBER);
}

/* MjRow: the cards that the deck has any of. */
static GPtrArray *cards_in_deck(const MjState *state) {
  GPtrArray *cards = g_ptr_array_new();
  MJ_EACH (MjRow, card, mj_rows(state->rules, SHEET_DECK))
    if (mj_cell_number(card, COL_COUNT) > 0 && number_of(card) > 0)
      g_ptr_array_add(cards, card);
  return cards;
}

const MjRow *armour_card(const MjState *state, int number) {
  g_autoptr(GPtrArray) cards = cards_in_deck(state);
  MJ_EACH (const MjRow, card, cards)
    if (number_of(card) == number)
      return card;
  return NULL;
}

/* How many cards have this number; 0 counts the whole deck. */
static int count_cards(const MjState *state, int number) {
  g_autoptr(GPtrArray) cards = cards_in_deck(state);
  int count = 0;
  MJ_EACH (const MjRow, card, cards)
    if (number == 0 || number_of(card) == number)
      count += mj_cell_number(card, COL_COUNT);
  return count;
}

int armour_hand_size(const MjState *state) {
  int size = MIN(mj_figure(state, FIG_HAND), count_cards(state, 0) / 2);
  return CLAMP(size, 0, MAX_HAND);
}

gboolean armour_is_dealt(const MjState *state) {
  return mj_get(state->game, DEALT) == mj_turn(state);
}

gboolean armour_has_bid(const MjPiece *side) {
  return mj_get(side, BID) != 0;
}

static gboolean anyone_has_bid(const MjState *state) {
  return armour_has_bid(state->sides->pdata[0]) || armour_has_bid(state->sides->pdata[1]);
}

static gboolean holds(const MjPiece *side, int number) {
  return mj_list_has(mj_get_list(side, HAND), (MjValue){.number = number});
}

static MjText *effect_text(const MjRow *card) {
  int actions = mj_cell_number(card, COL_ACTIONS);
  return mj_cell_number(card, COL_MELEE)
             ? MJ_TN("%d action, melee allowed", "%d actions, melee allowed", actions, actions)
             : MJ_TN("%d action, no melee", "%d actions, no melee", actions, actions);
}

char *armour_card_effect(const MjRow *card) {
  g_autoptr(MjText) text = effect_text(card);
  return mj_text_to_string(text);
}

MjText *armour_go_instruction(const MjState *state, const MjPiece *side) {
  const MjRow *card = armour_card(state, mj_get(side, CARD));
  int actions = mj_cell_number(card, COL_ACTIONS);
  int foot = actions * mj_figure(state, FIG_FOOT_MOVE);
  int mounted = actions * mj_figure(state, FIG_MOUNTED_MOVE);
  if (!card)
    return MJ_T("%s moves, fires and fights.", mj_name(side));
  if (mj_cell_number(card, COL_MELEE))
    return MJ_TN("%s has %d action (foot %d″, mounted %d″), and may close to melee.",
                 "%s has %d actions (foot %d″, mounted %d″), and may close to melee.", actions,
                 mj_name(side), actions, foot, mounted);
  return MJ_TN("%s has %d action (foot %d″, mounted %d″), and must stop %d″ short of the enemy.",
               "%s has %d actions (foot %d″, mounted %d″), and must stop %d″ short of the enemy.",
               actions, mj_name(side), actions, foot, mounted, mj_figure(state, FIG_STOP_SHORT));
}

static void begin_go(MjRun *run, const MjPiece *side) {
  mj_begin_bound(run, side);
  mj_say(run, MJ_LINE_ACTION, armour_go_instruction(run->state, side));
}

static void clear_bids(MjRun *run) {
  MJ_EACH (const MjPiece, side, run->state->sides)
    mj_set(run, side, BID, 0);
  mj_reveal(run, run->state->game, BIDS_SECRET);
}

static void begin_goes(MjRun *run, const MjPiece *first) {
  clear_bids(run);
  mj_set_piece(run, run->state->game, GOES_FIRST, first);
  begin_go(run, first);
}

static gboolean begin_bidding(MjRun *run) {
  if (!mj_begin_turn(run))
    return FALSE;
  MJ_EACH (const MjPiece, side, run->state->sides)
    mj_set(run, side, CARD, 0);
  mj_begin_bound(run, NULL);
  return TRUE;
}

void armour_advance(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *side = mj_bound(state);
  if (!side) {
    if (armour_is_dealt(state) || anyone_has_bid(state))
      mj_breach(run, MJ_T("Both sides must play a card first."));
    mj_say(run, MJ_LINE_EVENT,
           MJ_T("No cards count in this turn, so %s goes first.", mj_name(mj_first_side(state))));
    mj_title(run, MJ_T("The cards are left out"));
    begin_goes(run, mj_first_side(state));
  } else if (mj_points_at(state->game, GOES_FIRST, side)) {
    mj_title(run, MJ_T("Over to %s", mj_name(mj_enemy_side(state, side))));
    begin_go(run, mj_enemy_side(state, side));
  } else if (begin_bidding(run)) {
    mj_title(run, MJ_T("Turn %d begins", mj_turn(state)));
    mj_say(run, MJ_LINE_ACTION, MJ_T("Deal the hands, or enter the two cards played."));
  }
}

/* Cards belong to the start of a turn, so overruling this begins the next. */
static gboolean check_bidding(MjRun *run) {
  const MjPiece *side = mj_bound(run->state);
  if (!side)
    return TRUE;
  mj_breach(run, MJ_T("This turn’s cards have been played, and %s has yet to finish its go.",
                      mj_name(side)));
  return begin_bidding(run);
}

static void deal(MjRun *run) {
  const MjState *state = run->state;
  int size = armour_hand_size(state);
  if (size == 0)
    mj_refuse(run, MJ_T("The deck has too few cards to deal."));
  if (!check_bidding(run))
    return;
  if (armour_is_dealt(state) || anyone_has_bid(state))
    mj_breach(run, MJ_T("The sides already have their cards for this turn."));
  clear_bids(run);
  mj_set(run, state->game, DEALT, mj_turn(state));
  mj_title(run, MJ_TN("Each side is dealt %d card", "Each side is dealt %d cards", size, size));
  mj_say(run, MJ_LINE_ACTION, MJ_T("Each side now plays one card, unseen by the other."));

  g_autoptr(GPtrArray) cards = cards_in_deck(state);
  g_autoptr(GArray) deck = mj_array_new(sizeof(MjChoice), NULL);
  MJ_EACH (const MjRow, card, cards) {
    MjChoice choice = {card->id, card->label, .weight = mj_cell_number(card, COL_COUNT)};
    g_array_append_val(deck, choice);
  }
  MJ_EACH (const MjPiece, side, state->sides) {
    mj_secret_begin(run, state->game, HANDS_SECRET, side);
    MjValue hand[MAX_HAND];
    guint held = 0;
    while ((int)held < size && mj_going(run)) {
      guint drawn = mj_pick(run, deck, NULL, MJ_T("Card for %s", mj_name(side)));
      g_array_index(deck, MjChoice, drawn).weight--;
      hand[held++] = (MjValue){.number = number_of(cards->pdata[drawn])};
    }
    if (mj_going(run))
      mj_set_value(run, side, HAND, mj_value_of_list(hand, held, ","));
  }
  mj_secret_end(run);
}

/* Whoever names the cards has seen both hands. */
static gboolean by_either_unseen(const MjState *state G_GNUC_UNUSED, const MjOrder *order,
                                 const MjPiece *side G_GNUC_UNUSED) {
  for (guint i = 0; order->dice && i < order->dice->len; i++)
    if (g_array_index(order->dice, MjAnswer, i).kind == MJ_ANSWER_VALUE)
      return FALSE;
  return TRUE;
}

static gboolean check_card(MjRun *run, int number) {
  if (!armour_card(run->state, number))
    mj_refuse(run, MJ_T("The deck has no card %d.", number));
  return mj_going(run);
}

static gboolean is_impossible_pair(const MjState *state, int one, int other) {
  return one == other && count_cards(state, one) < 2;
}

/* numbers is in the order of the sides. Nothing here is a title or an outcome, which a preview of
 * the second bid, or its odds, would give away. */
static void show_cards(MjRun *run, const int numbers[2]) {
  const MjState *state = run->state;
  const MjPiece *one = state->sides->pdata[0];
  const MjPiece *other = state->sides->pdata[1];
  const MjPiece *first = mj_first_side(state);
  if (numbers[0] != numbers[1])
    first = numbers[0] > numbers[1] ? one : other;
  mj_set(run, one, CARD, numbers[0]);
  mj_set(run, other, CARD, numbers[1]);
  mj_say(run, MJ_LINE_EVENT,
         MJ_T("%s plays %d and %s plays %d: %s goes first.", mj_name(one), numbers[0],
              mj_name(other), numbers[1], mj_name(first)));
  begin_goes(run, first);
}

static void bid(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *side = mj_fact_piece(run, FACT_SIDE);
  const MjPiece *enemy = mj_enemy_side(state, side);
  int number = mj_fact_number(run, FACT_CARD);
  if (!check_card(run, number) || !check_bidding(run))
    return;
  if (armour_has_bid(side))
    mj_breach(run, MJ_T("%s has already played a card.", mj_name(side)));

  gboolean is_second = armour_has_bid(enemy);
  mj_title(run, is_second ? MJ_T("%s plays a card, and both are turned up", mj_name(side))
                          : MJ_T("%s plays a card face down", mj_name(side)));
  mj_secret_begin(run, state->game, BIDS_SECRET, side);
  /* Breaches, which odds pass over, and secret ones: either tells something of a hidden card. */
  if (armour_is_dealt(state) && !holds(side, number))
    mj_breach(run, MJ_T("%s was not dealt that card.", mj_name(side)));
  else if (!armour_is_dealt(state) && is_impossible_pair(state, number, mj_get(enemy, BID)))
    mj_breach(run, MJ_T("The two sides cannot both have played that card."));
  mj_set(run, side, BID, number);
  if (is_second)
    show_cards(run, (const int[]){mj_get(state->sides->pdata[0], BID),
                                  mj_get(state->sides->pdata[1], BID)});
  mj_secret_end(run);
}

static void cards(MjRun *run) {
  const int numbers[] = {mj_fact_number(run, FACT_FIRST), mj_fact_number(run, FACT_SECOND)};
  if (!check_card(run, numbers[0]) || !check_card(run, numbers[1]) || !check_bidding(run))
    return;
  if (is_impossible_pair(run->state, numbers[0], numbers[1]))
    mj_refuse(run, MJ_T("The two sides cannot both have played that card."));
  if (armour_is_dealt(run->state) || anyone_has_bid(run->state))
    mj_breach(run, MJ_T("The sides already have their cards for this turn."));
  mj_title(run, MJ_T("The cards are turned up"));
  show_cards(run, numbers);
}

/* MjRow: a side's hand in the deck's order, or the whole deck if Montjoy has not dealt. */
static GPtrArray *cards_to_play(const MjState *state, const MjPiece *side) {
  GPtrArray *cards = cards_in_deck(state);
  for (guint i = cards->len; side && armour_is_dealt(state) && i-- > 0;)
    if (!holds(side, number_of(cards->pdata[i])))
      g_ptr_array_remove_index(cards, i);
  return cards;
}

static char *card_label(const MjRow *card) {
  g_autofree char *effect = armour_card_effect(card);
  /* Translators: a card's number, then what it allows. */
  return g_strdup_printf(_("%d: %s"), number_of(card), effect);
}

static void hand(MjRun *run) {
  const MjPiece *side = mj_fact_piece(run, FACT_SIDE);
  g_autoptr(GPtrArray) cards = cards_to_play(run->state, side);
  if (!armour_is_dealt(run->state))
    mj_refuse(run, MJ_T("No hands have been dealt in this turn."));
  mj_title(run, MJ_T("%s looks at its hand", mj_name(side)));
  MJ_EACH (const MjRow, card, cards) {
    g_autofree char *label = card_label(card);
    mj_aside(run, mj_text_label(label));
  }
}

void armour_peek(MjRun *run) {
  int dealt = mj_get(run->state->game, DEALT);
  MJ_EACH (const MjPiece, side, run->state->sides) {
    g_autoptr(GString) list = g_string_new(NULL);
    MJ_EACH_ITEM (card, mj_get_list(side, HAND))
      mj_append_part(list, "\t", mj_value_to_word(*card));
    /* A side's view lacks the other's hand, and has its card as -1. */
    if (dealt && list->len)
      mj_aside(run, MJ_T("In turn %d, %s was dealt %s.", dealt, mj_name(side), list->str));
    if (mj_get(side, BID) > 0)
      mj_aside(run, MJ_T("%s has played %d face down.", mj_name(side), mj_get(side, BID)));
  }
}

static void offer_cards(const MjState *state, const MjOrder *order, GArray *choices) {
  g_autoptr(GPtrArray) cards =
      cards_to_play(state, order ? mj_order_piece(order, state, FACT_SIDE) : NULL);
  MJ_EACH (const MjRow, card, cards) {
    g_autofree char *label = card_label(card);
    MjChoice choice = {.id = mj_value_to_word((MjValue){.number = number_of(card)}),
                       .label = g_intern_string(label)};
    g_array_append_val(choices, choice);
  }
}

static gboolean awaits_cards(const MjState *state) {
  return !mj_bound(state) && !armour_is_dealt(state) && !anyone_has_bid(state);
}

static gboolean suits_bid(const MjState *state, const MjPiece *side) {
  return !mj_bound(state) && !armour_has_bid(side);
}

static gboolean suits_hand(const MjState *state, const MjPiece *side) {
  return armour_is_dealt(state) && suits_bid(state, side);
}

static const MjOrderSpec ORDERS[] = {
    {"deal", N_("Deal the hands"), N_("Shuffle, and deal each side its hand in secret."), deal,
     .applies = awaits_cards, .given_by = by_either_unseen},
    {"bid", N_("Play a card"), N_("Play one side’s card, which is hidden until both are in."), bid,
     .facts =
         (const MjFactSpec[]){{"side", N_("Side"), MJ_FACT_SIDE, MJ_FACT_NAME, .suits = suits_bid},
                              {"card", N_("Card"), MJ_FACT_NUMBER, MJ_FACT_NAME | MJ_FACT_SECRET,
                               .offer = offer_cards},
                              {0}},
     .given_by = mj_by_owner},
    {"cards", N_("Enter real cards"), N_("Give the card that each side played from a real deck."),
     cards, .applies = awaits_cards},
    {"hand", N_("Look at a hand"), N_("Show one side its cards. The log does not keep them."), hand,
     .facts =
         (const MjFactSpec[]){{"side", N_("Side"), MJ_FACT_SIDE, MJ_FACT_NAME, .suits = suits_hand},
                              {0}},
     .given_by = mj_by_owner},
};

void armour_declare_cards(MjLoadedRules *rules) {
  const char *id = "first";
  MJ_DECLARE_ALL(order, rules, ORDERS);
  MJ_EACH (const MjPiece, piece, rules->scenario->pieces)
    if (piece->kind == MJ_PIECE_SIDE) {
      mj_declare_fact(
          rules, "cards",
          &(MjFactSpec){id, mj_name(piece), MJ_FACT_NUMBER, MJ_FACT_NAME, .offer = offer_cards});
      id = "second";
    }
}
