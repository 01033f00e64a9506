/* What the window, the command line and paper show. A hand or a face-down card is never here. */
#include "rules/armour-value/armour-value-private.h"
#include "rules/shared/mj-show.h"

static void show_points(const MjState *state, const MjPiece *side, MjBoard *board) {
  int target = mj_option_number(state, OPT_TARGET);
  g_autoptr(MjText) label = MJ_TN("%s: %d of %d point", "%s: %d of %d points", target,
                                  mj_name(side), mj_get(side, POINTS), target);
  MjDisplay *gauge = mj_board_add(board, MJ_DISPLAY_GAUGE, mj_text_to_string(label), NULL);
  gauge->side = side;
  gauge->value = CLAMP(mj_get(side, POINTS), 0, target);
  gauge->max = target;
}

static void show_cards(const MjState *state, MjBoard *board) {
  MjDisplay *cards = NULL;
  MJ_EACH (const MjPiece, side, state->sides) {
    const MjRow *card = armour_card(state, mj_get(side, CARD));
    const char *name = mj_tr(mj_name(side));
    if (!card && !armour_has_bid(side))
      continue;
    if (!cards)
      cards = mj_board_add(board, MJ_DISPLAY_CARDS, g_strdup(_("Cards")), NULL);
    MjItem *item =
        card ? mj_display_add(cards, g_strdup_printf(_("%s: %d"), name, mj_get(side, CARD)),
                              armour_card_effect(card))
             : mj_display_add(cards, g_strdup(name), g_strdup(_("face down")));
    item->colour = side->colour;
    item->current = side == mj_bound(state);
  }
}

/* The cards are left to Montjoy in so many words, so that the window does not ask for them. */
static void offer_deal(const MjState *state, MjBoard *board) {
  MjOrder *deal = mj_board_offer(board, MJ_OFFER_DEFAULT, _("Deal the hands"), "deal");
  for (int i = 0; i < 2 * armour_hand_size(state); i++)
    mj_order_add_answer(deal, (MjAnswer){MJ_ANSWER_ROLL});
}

static void guide_bidding(const MjState *state, MjBoard *board) {
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  MJ_EACH (MjPiece, side, state->sides)
    if (!armour_has_bid(side))
      g_ptr_array_add(waiting, side);
  if (waiting->len == 2 && !armour_is_dealt(state)) {
    mj_board_tell(board, MJ_T("Deal the hands, or enter the two cards played."));
    offer_deal(state, board);
    mj_board_offer_verb(board, state, "cards");
    return;
  }
  mj_board_tell(
      board,
      waiting->len == 1
          ? MJ_T("%s now plays a card, and both are turned up.", mj_name(waiting->pdata[0]))
          : MJ_T("Each side plays a card while the other looks away. The higher goes first."));
  MJ_EACH (const MjPiece, side, waiting)
    mj_offers_add(board->offers, side_index ? MJ_OFFER_PLAIN : MJ_OFFER_DEFAULT,
                  g_strdup_printf(_("Card for %s"), mj_tr(mj_name(side))),
                  mj_order_about(state->rules, "bid", side->id));
}

static void guide_go(const MjState *state, const MjPiece *side, MjBoard *board) {
  gboolean is_first = mj_points_at(state->game, GOES_FIRST, side);
  g_free(board->when);
  board->when =
      g_strdup_printf(is_first ? _("Turn %d · first go: %s") : _("Turn %d · second go: %s"),
                      mj_turn(state), mj_tr(mj_name(side)));
  mj_board_tell(board, armour_go_instruction(state, side));
  mj_offers_add(board->offers, MJ_OFFER_DEFAULT,
                is_first
                    ? g_strdup_printf(_("Over to %s"), mj_tr(mj_name(mj_enemy_side(state, side))))
                    : g_strdup(_("End the turn")),
                mj_order_about(state->rules, "next", NULL));
  mj_board_offer_verb(board, state, "arrive");
}

void armour_board(const MjState *state, MjBoard *board) {
  gboolean wiped_out = FALSE;
  if (!mj_is_finished(state))
    show_cards(state, board);
  if (mj_bound(state))
    guide_go(state, mj_bound(state), board);
  else
    guide_bidding(state, board);
  MJ_EACH (const MjPiece, side, state->sides) {
    show_points(state, side, board);
    if (mj_is_wiped_out(side)) {
      mj_board_tell(board, MJ_T("%s has no units left.", mj_name(side)));
      wiped_out = TRUE;
    }
  }
  if (wiped_out)
    mj_board_offer_verb(board, state, "end");
}

void armour_look(const MjState *state, const MjPiece *piece, MjLook *look) {
  if (piece->kind != MJ_PIECE_UNIT || mj_is_lost(piece))
    return;
  const MjRow *weapon = armour_weapon(state, piece);
  look->spent = mj_get(piece, FIRED) == mj_now(state);
  look->may_act = piece->side == mj_bound(state) && mj_is_on_table(piece) && !look->spent;
  if (weapon)
    mj_look_note(look, "%s", mj_tr(weapon->label));
  if (look->spent)
    mj_look_note(look, _("fired"));
  if (armour_came_in(state, piece))
    mj_look_note(look, _("supporting"));
}

void armour_factors(const MjState *state, const MjPiece *unit, GString *out) {
  const MjRow *weapon = armour_weapon(state, unit);
  const MjFigureKey *move =
      mj_cell_number(unit->row, COL_MOUNTED) ? FIG_MOUNTED_MOVE : FIG_FOOT_MOVE;
  g_string_append_printf(out, _("Move %d″ an action · armour %d"), mj_figure(state, move),
                         mj_cell_number(unit->row, COL_ARMOUR));
  if (!weapon)
    return;
  g_autofree char *impact =
      g_strdup_printf(_("%s, impact %d"), mj_tr(weapon->label), mj_cell_number(weapon, COL_IMPACT));
  mj_append_part(out, " · ", impact);
}
