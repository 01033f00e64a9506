/* What the window, the command line and paper show. */
#include "rules/card-sequence/card-sequence-private.h"
#include "rules/shared/mj-show.h"

enum { CARDS_TO_COME = 3, MOST_LISTED = 8 };

char *sequence_list(const GPtrArray *units) {
  GString *list = g_string_new(NULL);
  MJ_EACH (const MjPiece, unit, units)
    if (unit_index < MOST_LISTED)
      mj_append_part(list, "\t", unit->id);
  if (units->len > MOST_LISTED)
    /* Translators: ends a long list of units, as in "A1, A2 and others". */
    mj_append_part(list, "\t", N_("others"));
  return g_string_free(list, FALSE);
}

MjText *sequence_card_instruction(const MjState *state) {
  g_autoptr(GPtrArray) actors = sequence_actors(state);
  g_autofree char *list = sequence_list(actors);
  int count = (int)actors->len;
  int move = mj_figure(state, FIG_MOVE);
  if (count == 0)
    return MJ_T("%s has nobody left to act on this card.", mj_name(mj_bound(state)));
  MJ_EACH (const MjPiece, unit, actors)
    if (sequence_can_fire(unit))
      return MJ_TN("%s may move %d″ or fire.", "%s may move %d″, or fire if they can.", count, list,
                   move);
  return MJ_TN("%s may move %d″.", "%s may each move %d″.", count, list, move);
}

/* Each group of boxes is a stand that will go when it is full. */
void sequence_hit_boxes(const MjState *state, const MjPiece *unit, MjBoxes *boxes) {
  int stands = MAX(mj_get(unit, MJ_STANDS), 0);
  int per_stand = sequence_hits_a_stand(state);
  int beyond = MAX(mj_get(unit, MJ_HITS) - stands * per_stand, 0);
  boxes->count = stands * per_stand + beyond;
  if (stands >= MJ_MAX_BOX_GROUPS || boxes->count > MJ_MAX_BOXES)
    return;
  boxes->legend = _("Stands lost at the next administration");
  for (int i = 0; i < stands; i++) {
    boxes->groups[i].count = per_stand;
    g_snprintf(boxes->groups[i].label, sizeof boxes->groups[i].label, "−%d", i + 1);
  }
  boxes->groups[stands].count = beyond;
  boxes->n_groups = (guint)stands + (beyond > 0);
}

static void show_cards(const MjState *state, MjBoard *board) {
  MjDisplay *cards = mj_board_add(board, MJ_DISPLAY_CARDS, g_strdup(_("Cards")), NULL);
  for (int i = 0; i <= CARDS_TO_COME; i++) {
    const MjPiece *side = i % 2 ? mj_enemy_side(state, mj_bound(state)) : mj_bound(state);
    SequenceCard card = sequence_card(state, side, i / 2);
    MjItem *item =
        mj_display_add(cards, g_strdup(mj_tr(sequence_card_name(card))),
                       g_strdup_printf(_("%s, card %d"), mj_tr(mj_name(side)), card.number));
    item->colour = side->colour;
    item->current = i == 0;
  }
}

static void show_points(const MjPiece *side, MjBoard *board) {
  g_autoptr(MjText) vp = MJ_T("%d VP", mj_get(side, VP));
  mj_board_add(board, MJ_DISPLAY_FIGURE,
               g_strdup_printf(_("%s: %d RP"), mj_tr(mj_name(side)), mj_get(side, RP)),
               mj_text_to_string(vp))
      ->side = side;
}

static void guide_administration(const MjState *state, const MjPiece *side, MjBoard *board) {
  g_autoptr(GPtrArray) advice = sequence_advice(state, side);
  g_autoptr(GArray) rallies = sequence_best_rallies(state, side);
  MJ_EACH (const MjText, sentence, advice)
    mj_board_tell(board, mj_text_copy(sentence));
  if (rallies->len) {
    mj_order_set(mj_board_offer(board, MJ_OFFER_DEFAULT, _("Accept and draw"), "draw"), FACT_RALLY,
                 "yes");
    mj_board_offer(board, MJ_OFFER_PLAIN, _("Keep the RP and draw"), "draw");
  } else {
    mj_board_offer(board, MJ_OFFER_DEFAULT, _("Draw the next card"), "draw");
  }
  mj_board_offer_verb(board, state, "rally");
}

static gboolean tell_of_melees(const MjState *state, MjBoard *board) {
  g_autoptr(GPtrArray) locked = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, state->units)
    if (mj_awaits_melee(state, unit))
      g_ptr_array_add(locked, unit);
  g_autofree char *list = sequence_list(locked);
  if (locked->len)
    mj_board_tell(board,
                  MJ_TN("%s is still in melee.", "%s are still in melee.", (int)locked->len, list));
  return locked->len > 0;
}

static gboolean card_was_used(const MjState *state) {
  MJ_EACH (const MjPiece, unit, mj_bound(state)->units)
    if (mj_get(unit, ACTED) == mj_now(state))
      return TRUE;
  return FALSE;
}

static void guide_card(const MjState *state, MjBoard *board) {
  const MjPiece *other = mj_enemy_side(state, mj_bound(state));
  g_autoptr(GPtrArray) actors = sequence_actors(state);
  gboolean is_empty = actors->len == 0 && !card_was_used(state);
  int cost = mj_figure(state, FIG_RESPONSE_COST);
  gboolean may_respond = !is_empty && !mj_at_step(state, STEP_MELEE);
  if (actors->len || is_empty)
    mj_board_tell(board, sequence_card_instruction(state));
  if (may_respond)
    mj_board_tell(board, mj_get(other, RP) >= cost
                             ? MJ_T("%s may respond, at %d RP a unit.", mj_name(other), cost)
                             : MJ_T("%s has too few RP to respond.", mj_name(other)));
  gboolean melees = tell_of_melees(state, board);
  mj_board_tell(board, is_empty && !melees ? MJ_T("Draw the next card.")
                                           : MJ_T("Fight any melees, then draw."));
  gboolean stops = sequence_administering(state) && sequence_has_hits(other);
  mj_board_offer(board, MJ_OFFER_DEFAULT,
                 stops ? _("On to administration") : _("Draw the next card"), "draw");
  if (may_respond)
    mj_board_offer_verb(board, state, "react");
}

static void suggest_ending(const MjState *state, MjBoard *board) {
  gboolean beaten = FALSE;
  MJ_EACH (const MjPiece, side, state->sides) {
    gboolean wiped_out = mj_is_wiped_out(side);
    if (!wiped_out && mj_get(side, VP) > 0)
      continue;
    mj_board_tell(board, wiped_out ? MJ_T("%s has no units left.", mj_name(side))
                                   : MJ_T("%s has no victory points left.", mj_name(side)));
    beaten = TRUE;
  }
  if (beaten)
    mj_board_offer_verb(board, state, "end");
}

void sequence_board(const MjState *state, MjBoard *board) {
  const MjPiece *administering = sequence_administering(state);
  g_free(board->when);
  board->when =
      g_strdup_printf(_("Turn %d · %s, card %d"), mj_turn(state), mj_tr(mj_name(mj_bound(state))),
                      sequence_present_card(state).number);
  if (!mj_is_finished(state))
    show_cards(state, board);
  MJ_EACH (const MjPiece, side, state->sides)
    show_points(side, board);
  if (administering && mj_at_step(state, STEP_ADMINISTRATION))
    guide_administration(state, administering, board);
  else
    guide_card(state, board);
  suggest_ending(state, board);
}

void sequence_look(const MjState *state, const MjPiece *piece, MjLook *look) {
  if (piece->kind != MJ_PIECE_UNIT || mj_is_lost(piece))
    return;
  int risk = sequence_stands_at_risk(state, piece, mj_get(piece, MJ_HITS));
  if (mj_at_step(state, STEP_ADMINISTRATION)) {
    look->may_act = risk > 0 && piece->side == sequence_administering(state);
  } else {
    look->may_act = sequence_may_act(state, piece) || mj_awaits_melee(state, piece);
    look->spent = !look->may_act && mj_get(piece, ACTED) == mj_now(state);
  }
  if (risk)
    mj_look_note(look, ngettext("%d stand at risk", "%d stands at risk", risk), risk);
  if (mj_get(piece, COVER))
    mj_look_note(look, _("in cover"));
}

void sequence_factors(const MjState *state, const MjPiece *unit, GString *out) {
  g_string_append_printf(out, _("Move %d″ · attack %d · defence %d"), mj_figure(state, FIG_MOVE),
                         mj_cell_number(unit->row, COL_ATTACK),
                         mj_cell_number(unit->row, COL_DEFENCE));
  if (!sequence_can_fire(unit))
    return;
  g_autofree char *fire = g_strdup_printf(_("fire %d to %d″"), mj_cell_number(unit->row, COL_FIRE),
                                          mj_cell_number(unit->row, COL_RANGE));
  mj_append_part(out, " · ", fire);
}
