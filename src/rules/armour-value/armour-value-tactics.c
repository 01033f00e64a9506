/* How the opponent plays armour value: bids, arrivals and supports. */
#include "rules/armour-value/armour-value-private.h"
#include "rules/armour-value/mj-armour-value.h"
#include "rules/shared/mj-inch-ground.h"

enum { FURTHEST_SUPPORT = 12, USUAL_STRENGTH = 24 }; /* in inches, and in stands times armour */

/* A card buys distance, the right to close, and the chance of going before the enemy closes. */
static double merit_of_card(MjSituation *situation, const MjRow *card) {
  const MjState *state = situation->state;
  int most = 1;
  int lower = 0;
  int cards = 0;
  MJ_EACH (const MjRow, other, mj_rows(state->rules, SHEET_DECK)) {
    int count = MAX(mj_cell_number(other, COL_COUNT), 0);
    most = MAX(most, mj_cell_number(other, COL_ACTIONS));
    cards += count;
    lower += mj_cell_number(other, COL_NUMBER) < mj_cell_number(card, COL_NUMBER) ? count : 0;
  }
  double share = (double)mj_cell_number(card, COL_ACTIONS) / most;
  double first = (double)lower / MAX(cards - 1, 1);
  double own = mj_cell_number(card, COL_MELEE)
                   ? situation->use_of_charges(situation, situation->side, share) + 0.02
                   : 0;
  double theirs = situation->use_of_charges(situation, mj_enemy_side(state, situation->side), 0.75);
  return 0.1 * share + own * (0.7 + 0.3 * first) + 0.3 * first * theirs;
}

static void bid(MjSituation *situation) {
  const MjState *state = situation->state;
  MJ_EACH_ITEM (number, mj_get_list(situation->side, HAND)) {
    const MjRow *card = armour_card(state, number->number);
    /* A plain player wants only to get to grips. */
    double plain = mj_cell_number(card, COL_MELEE) * 10 + mj_cell_number(card, COL_ACTIONS);
    mj_propose(situation, 0, card && situation->weighs ? merit_of_card(situation, card) : plain,
               MJ_T("It has chosen from its hand."), "bid %s %d", situation->side->id,
               number->number);
  }
}

static int strength_of(const MjPiece *unit) {
  return mj_stands_left(unit) * mj_cell_number(unit->row, COL_ARMOUR);
}

static void call_support(MjSituation *situation, const MjPiece *lead) {
  const MjState *state = situation->state;
  const MjSurvey *survey = situation->survey;
  const MjBase *base = mj_base_of(survey, lead);
  double furthest = mj_true_inches(survey, FURTHEST_SUPPORT);
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad, furthest);
  MJ_EACH (const MjBase, other, near) {
    const MjPiece *unit = mj_piece_of(survey, other);
    double gap = mj_bases_apart(base, other);
    if (unit->side == lead->side && unit != lead && gap <= furthest &&
        situation->has(situation, unit) && mj_verb_suits(state, "support", unit) &&
        !mj_is_in_melee(survey, unit) && !mj_has_fought(state, unit))
      mj_propose(situation, MJ_PROPOSAL_OPTIONAL, strength_of(unit) * (1 - gap / furthest / 4),
                 MJ_T("It adds its weight to the melee."), "support %s for=%s", unit->id, lead->id);
  }
}

/* Each side has one try for each melee that has yet to be fought for the first time. */
static void call_supports(MjSituation *situation) {
  const MjState *state = situation->state;
  if (!situation->survey || !armour_may_close(state, mj_bound(state)))
    return;
  MJ_EACH (const MjPiece, lead, situation->side->units) {
    if (!mj_base_of(situation->survey, lead)->is_present || mj_is_engaged(lead) ||
        mj_has_fought(state, lead) || armour_came_in(state, lead) ||
        !mj_is_in_melee(situation->survey, lead) || armour_support_tried(state, lead))
      continue;
    const MjPiece *foe = mj_opponent_of(situation->survey, lead);
    if (foe && !mj_has_fought(state, foe) && !armour_came_in(state, foe))
      call_support(situation, lead);
    if (situation->proposals->len)
      return;
  }
}

static void bring_on(MjSituation *situation) {
  MJ_EACH (const MjPiece, command, situation->side->commands) {
    gboolean is_timed = FALSE;
    MJ_EACH (const MjPiece, unit, command->units)
      is_timed |= mj_get(unit, MJ_ARRIVES) > mj_turn(situation->state);
    if (!is_timed && situation->has(situation, command) &&
        mj_verb_suits(situation->state, "arrive", command))
      mj_propose(situation, 0, 0, MJ_T("It is needed on the table."), "arrive %s", command->id);
  }
}

static void prepare(MjSituation *situation) {
  const MjState *state = situation->state;
  if (mj_bound(state) == situation->side) {
    if (mj_turn(state) > 1)
      bring_on(situation);
  } else if (mj_bound(state)) {
    call_supports(situation);
  } else if (mj_verb_applies(state, "deal") && situation->has_whole_side) {
    mj_propose(situation, 0, 0, MJ_T("The turn begins with the cards."), "deal");
  } else {
    situation->must_wait = TRUE;
    if (situation->has_whole_side && armour_is_dealt(state) && !armour_has_bid(situation->side))
      bid(situation);
  }
}

static const char *why_still(const MjState *state, const MjPiece *unit) {
  if (mj_get(unit, TRIED) == mj_now(state))
    return N_("called on to support");
  return mj_get(unit, FIRED) == mj_now(state) ? N_("has fired") : NULL;
}

static gboolean has_shot(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, FIRED) == mj_now(state) || mj_get(unit, TRIED) == mj_now(state);
}

static gboolean may_close(const MjSurvey *survey, const MjPiece *unit) {
  return armour_may_close(survey->state, unit);
}

static void complete(const MjSituation *situation, MjOrder *order) {
  if (order->spec->flags & MJ_ORDER_MELEE)
    order->spec->likely(situation->state, order);
}

static double worth(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return (double)mj_get(unit, MJ_FULL_STANDS) * mj_cell_number(unit->row, COL_ARMOUR) /
         USUAL_STRENGTH;
}

static double prize(const MjState *state G_GNUC_UNUSED, const MjPiece *side G_GNUC_UNUSED,
                    const MjPiece *objective) {
  return (double)mj_get(objective, MJ_POINTS) / USUAL_STRENGTH;
}

const MjTactics mj_armour_value_tactics = {
    .shoot = "fire",
    .melee = "melee",
    .charge_risk = 0.1, /* the enemy may call up a support */
    .one_melee_each = TRUE,
    .boxes_only_kill = TRUE,
    .prepare = prepare,
    .after_moves = call_supports,
    .why_still = why_still,
    .has_shot = has_shot,
    .may_close = may_close,
    .complete = complete,
    .worth = worth,
    .prize = prize,
};
