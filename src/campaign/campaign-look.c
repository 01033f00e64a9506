/* What to show. */
#include "campaign/campaign-private.h"

static void offer(MjBoard *board, MjOfferKind kind, const char *label, const char *verb,
                  const MjClash *clash) {
  mj_order_set(mj_board_offer(board, kind, label, verb), MJ_FACT_OF_BATTLE,
               mj_intern_number(clash->number));
}

static void prompt_battle(const MjState *state, MjBoard *board, const MjClash *clash) {
  g_string_printf(board->prompt,
                  clash->file ? _("Battle %d at %s is under way. The %s side defends.")
                              : _("Battle %d is due at %s. The %s side defends."),
                  clash->number, mj_tr(mj_square_name(clash->square)),
                  mj_tr(mj_name(clash->defender)));
  if (!clash->file)
    offer(board, MJ_OFFER_DEFAULT, _("Fight the battle"), "fight", clash);
  if (!clash->file && mj_rules_order(state->rules, "table"))
    mj_board_offer(board, MJ_OFFER_PLAIN, _("Set up the table"), "table");
  if (clash->stage == MJ_STAGE_DUE)
    offer(board, MJ_OFFER_PLAIN, _("Throw its dice"), "prepare", clash);
  offer(board, MJ_OFFER_PLAIN, _("Enter its result"), "result", clash);
}

static void prompt_retreat(const MjState *state, MjBoard *board, const MjClash *clash) {
  g_autoptr(MjText) prompt = campaign_retreat_prompt(state, clash);
  g_autoptr(GPtrArray) squares = campaign_retreats(state, clash);
  mj_text_append(prompt, board->prompt);
  MJ_EACH (const MjSquare, square, squares)
    mj_offers_add(board->offers, MJ_OFFER_PLAIN,
                  g_strdup_printf(_("To %s"), mj_tr(mj_square_name(square))),
                  mj_order_about(state->rules, "retreat", square->id));
}

static void prompt_marches(const MjState *state, MjBoard *board) {
  const MjPiece *side = mj_bound(state);
  const char *name = mj_tr(mj_name(side));
  gboolean waiting = FALSE;
  MJ_EACH (const MjPiece, force, side->commands)
    waiting |= campaign_may_march(state, force);
  if (!waiting)
    g_string_printf(board->prompt, _("The %s side has nothing left to move."), name);
  else if (mj_get(side, MJ_MOVES_ON) > 1)
    g_string_printf(board->prompt,
                    _("Each %s force may move one square, on a throw of %d or more."), name,
                    mj_get(side, MJ_MOVES_ON));
  else
    g_string_printf(board->prompt, _("Each %s force may move one square."), name);
  mj_offers_add(board->offers, waiting ? MJ_OFFER_PLAIN : MJ_OFFER_DEFAULT,
                g_strdup_printf(_("End the %s bound"), name),
                mj_order_about(state->rules, "next", NULL));
}

void campaign_board(const MjState *state, MjBoard *board) {
  MjClash clash = mj_clash_in_hand(state);
  MJ_EACH (const MjPiece, side, state->sides) {
    int points = mj_get(side, MJ_CAMPAIGN_POINTS);
    char *label = g_strdup_printf(ngettext("%s: %d point", "%s: %d points", points),
                                  mj_tr(mj_name(side)), points);
    mj_board_add(board, MJ_DISPLAY_FIGURE, label, NULL)->side = side;
  }
  if (clash.stage == MJ_STAGE_NONE)
    prompt_marches(state, board);
  else if (clash.stage == MJ_STAGE_RETREAT)
    prompt_retreat(state, board, &clash);
  else
    prompt_battle(state, board, &clash);
}

void campaign_look(const MjState *state, const MjPiece *piece, MjLook *look) {
  if (piece->kind != MJ_PIECE_COMMAND)
    return;
  const MjSquare *square = mj_force_square(state, piece);
  const MjPiece *escort = mj_get_piece(state, piece, MJ_ESCORT);
  int worn = mj_get(piece, MJ_WORN);
  if (!square) {
    mj_look_note(look, "%s", _(mj_fates[mj_force_fate(piece)].label));
    return;
  }
  if (square->name)
    mj_look_note(look, _("at %s (%s)"), mj_tr(square->name), square->id);
  else
    mj_look_note(look, _("at %s"), square->id);
  if (escort)
    mj_look_note(look, _("with %s"), mj_tr(mj_name(escort)));
  if (worn)
    mj_look_note(look, ngettext("fields %d unit fewer", "fields %d units fewer", worn), worn);
  if (mj_get(piece, MJ_FIXED))
    mj_look_note(look, "%s", _("never marches"));
  look->may_act = campaign_may_march(state, piece);
  look->spent = mj_get(piece, MOVED) == mj_now(state);
  if (look->spent && !mj_is_finished(state))
    mj_look_note(look, "%s", _("has had its move"));
}
