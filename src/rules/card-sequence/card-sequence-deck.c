/* The decks: whose card it is, who may act on it, and what a response costs. */
#include "rules/card-sequence/card-sequence-private.h"

static int copies(const MjRow *row) {
  return MAX(mj_cell_number(row, COL_COUNT), 0);
}

static int deck_size(const MjState *state) {
  int size = 0;
  MJ_EACH (const MjRow, row, mj_rows(state->rules, SHEET_DECK))
    size += copies(row);
  return size;
}

SequenceCard sequence_card(const MjState *state, const MjPiece *side, int ahead) {
  int size = deck_size(state);
  if (size == 0)
    return (SequenceCard){1, NULL};
  SequenceCard card = {(MAX(mj_get(side, CARD), 1) - 1 + ahead) % size + 1, NULL};
  int reached = 0;
  MJ_EACH (const MjRow, row, mj_rows(state->rules, SHEET_DECK)) {
    card.row = row;
    reached += copies(row);
    if (reached >= card.number)
      break;
  }
  return card;
}

SequenceCard sequence_present_card(const MjState *state) {
  return sequence_card(state, mj_bound(state), 0);
}

const char *sequence_card_name(SequenceCard card) {
  return card.row ? card.row->label : N_("No card");
}

static gboolean calls_on(SequenceCard card, const MjPiece *unit) {
  return mj_cell_has(card.row, MJ_COL_TYPES, unit->type);
}

static gboolean has_acted(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, ACTED) == mj_now(state);
}

gboolean sequence_may_act(const MjState *state, const MjPiece *unit) {
  return unit->side == mj_bound(state) && mj_is_on_table(unit) && !has_acted(state, unit) &&
         calls_on(sequence_present_card(state), unit);
}

GPtrArray *sequence_actors(const MjState *state) {
  GPtrArray *actors = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, mj_bound(state)->units)
    if (sequence_may_act(state, unit))
      g_ptr_array_add(actors, unit);
  return actors;
}

void sequence_spend(MjRun *run, const MjPiece *side, int cost) {
  int held = mj_get(side, RP);
  if (cost > held)
    mj_breach(run, MJ_T("That costs %d RP, and %s has %d.", cost, mj_name(side), held));
  mj_set(run, side, RP, CLAMP(held - cost, 0, MAX_RP));
}

static void pay_for_response(MjRun *run, const MjPiece *side) {
  int held = mj_get(side, RP);
  sequence_spend(run, side, mj_figure(run->state, FIG_RESPONSE_COST));
  mj_say(run, MJ_LINE_EVENT,
         MJ_T("%s spends %d RP to respond, and has %d left.", mj_name(side),
              held - mj_get(side, RP), mj_get(side, RP)));
}

gboolean sequence_responds(MjRun *run, const MjPiece *unit) {
  if (unit->side == mj_bound(run->state) || !mj_fact_flag(run, FACT_REACT))
    return FALSE;
  pay_for_response(run, unit->side);
  return TRUE;
}

void sequence_likely_response(const MjState *state, MjOrder *order) {
  const MjPiece *unit = mj_order_subject(order, state, MJ_OF_FIRST);
  if (unit && unit->side != mj_bound(state))
    mj_order_set(order, FACT_REACT, "yes");
}

void sequence_take_action(MjRun *run, const MjPiece *unit) {
  const MjState *state = run->state;
  const MjPiece *drawer = mj_bound(state);
  SequenceCard card = sequence_present_card(state);
  if (unit->side != drawer) {
    if (!sequence_responds(run, unit))
      mj_breach(run, MJ_T("%s drew this card, so %s acts only as a response (“react”).",
                          mj_name(drawer), unit->id));
  } else if (!calls_on(card, unit)) {
    mj_breach(run, MJ_T("%s does not act on card %d (%s).", unit->id, card.number,
                        sequence_card_name(card)));
  } else if (has_acted(state, unit)) {
    mj_breach(run, MJ_T("%s has already moved or fired on this card.", unit->id));
  }
  mj_set(run, unit, ACTED, mj_now(state));
  mj_go_to_step(run, unit->side == drawer ? STEP_ACT : STEP_REACT);
}

static void leave_place(MjRun *run, const MjPiece *unit) {
  mj_set(run, unit, COVER, 0);
  mj_disengage(run, unit);
}

static void move(MjRun *run) {
  const GPtrArray *units = mj_fact_pieces(run, FACT_UNIT);
  mj_title(run, MJ_TN("%s moves", "%s move", (int)units->len, mj_list(run, units)));
  MJ_EACH (const MjPiece, unit, units) {
    if (!mj_check_present(run, unit))
      return;
    sequence_take_action(run, unit);
    leave_place(run, unit);
  }
  mj_say(run, MJ_LINE_ACTION,
         MJ_T("Move %s up to %d″.", mj_list(run, units), mj_figure(run->state, FIG_MOVE)));
}

static void react(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  if (!mj_check_present(run, unit))
    return;
  mj_title(run, MJ_T("%s responds", unit->id));
  if (unit->side == mj_bound(run->state))
    mj_breach(run, MJ_T("%s drew this card, and only the other side may respond to it.",
                        mj_name(unit->side)));
  leave_place(run, unit);
  mj_say(run, MJ_LINE_ACTION,
         MJ_T("%s may evade or move up to %d″.", unit->id, mj_figure(run->state, FIG_MOVE)));
  pay_for_response(run, unit->side);
}

void sequence_advance(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *drawer = mj_bound(state);
  const MjPiece *other = mj_enemy_side(state, drawer);
  if (sequence_administering(state))
    sequence_administer(run, other);

  if (mj_get(state->game, DRAWN) + 1 < 2 * deck_size(state)) {
    mj_change(run, state->game, DRAWN, 1);
  } else if (mj_begin_turn(run)) {
    mj_set(run, state->game, DRAWN, 0);
    mj_say(run, MJ_LINE_EVENT,
           MJ_T("Both decks have been gone through: turn %d begins.", mj_turn(state)));
  } else {
    mj_title(run, MJ_T("The game ends"));
    return;
  }
  mj_set(run, drawer, CARD, sequence_card(state, drawer, 1).number);
  mj_begin_bound(run, other);

  SequenceCard card = sequence_present_card(state);
  mj_title(run,
           MJ_T("%s draws card %d (%s)", mj_name(other), card.number, sequence_card_name(card)));
  mj_say(run, MJ_LINE_ACTION, sequence_card_instruction(state));
}

static void stop_for_administration(MjRun *run, const MjPiece *side) {
  g_autoptr(GPtrArray) advice = sequence_advice(run->state, side);
  mj_go_to_step(run, STEP_ADMINISTRATION);
  mj_title(run, MJ_T("Administration for %s", mj_name(side)));
  MJ_EACH (const MjText, sentence, advice)
    mj_say(run, MJ_LINE_ACTION, mj_text_copy(sentence));
}

static void draw(MjRun *run) {
  const MjPiece *side = sequence_administering(run->state);
  gboolean has_hits = side && sequence_has_hits(side);
  if (has_hits) /* a side cannot choose whom to rally without counting */
    MJ_EACH (const MjPiece, unit, side->units)
      mj_tell_hits(run, unit);
  if (has_hits && mj_fact_flag(run, FACT_RALLY)) {
    g_autoptr(GArray) rallies = sequence_best_rallies(run->state, side);
    MJ_EACH_IN (const SequenceRally, rally, rallies)
      sequence_rally(run, rally->unit, rally->hits);
  } else if (has_hits && !mj_at_step(run->state, STEP_ADMINISTRATION)) {
    stop_for_administration(run, side);
    return;
  }
  mj_advance(run);
}

static gboolean suits_response(const MjState *state, const MjPiece *unit) {
  return mj_is_on_table(unit) && unit->side != mj_bound(state) &&
         mj_get(unit->side, RP) >= mj_figure(state, FIG_RESPONSE_COST);
}

static gboolean suits_move(const MjState *state, const MjPiece *unit) {
  return sequence_may_act(state, unit) || suits_response(state, unit);
}

static const MjOrderSpec ORDERS[] = {
    {"draw", N_("Draw the next card"),
     N_("Finish this card and turn the next, stopping for an administration that has hits to deal "
        "with."),
     draw, (const MjFactSpec[]){{"rally", N_("Rally as proposed"), .kind = MJ_FACT_FLAG}, {0}},
     .flags = MJ_ORDER_ADVANCES, .given_by = mj_by_mover},
    {"move", N_("Move"), N_("Log a unit’s move. This is optional."), move,
     (const MjFactSpec[]){{"unit", N_("Units"), MJ_FACT_UNITS, MJ_FACT_NAME, .suits = suits_move},
                          {"react", N_("As a response"), .kind = MJ_FACT_FLAG},
                          {0}},
     .flags = MJ_ORDER_MOVE, .likely = sequence_likely_response, .given_by = mj_by_owner},
    {"react", N_("Evade or respond"), N_("Pay for a unit to evade or move on the enemy’s card."),
     react,
     (const MjFactSpec[]){{"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_response},
                          {0}},
     .step = STEP_REACT, .given_by = mj_by_owner},
};

void sequence_declare_deck(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
