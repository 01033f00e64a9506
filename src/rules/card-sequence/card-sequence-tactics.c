/* How the opponent plays the card sequence: responses, rallies and victory points. */
#include "rules/card-sequence/card-sequence-private.h"
#include "rules/card-sequence/mj-card-sequence.h"
#include "rules/shared/mj-inch-ground.h"

/* In units' worth. */
static const double VICTORY_POINT = 0.3;
static const double REACTION_POINT = 0.03;

static void rally(MjSituation *situation) {
  g_autoptr(GArray) rallies = sequence_best_rallies(situation->state, situation->side);
  MJ_EACH_IN (const SequenceRally, each, rallies)
    if (situation->has(situation, each->unit))
      mj_propose(situation, 0, 0, MJ_T("It would otherwise lose a stand."), "rally %s %d",
                 each->unit->id, each->hits);
}

static double cost_of_response(const MjState *state) {
  return REACTION_POINT * mj_figure(state, FIG_RESPONSE_COST);
}

static void shoot_back(MjSituation *situation) {
  const MjState *state = situation->state;
  MJ_EACH (const MjPiece, unit, situation->side->units) {
    if (!sequence_can_fire(unit) || !situation->has(situation, unit) ||
        !mj_verb_suits(state, "react", unit) || mj_get(unit, ACTED) == mj_now(state))
      continue;
    g_autoptr(GPtrArray) targets = mj_survey_targets(situation->survey, unit);
    MJ_EACH (const MjPiece, target, targets) {
      MjOrder *shot = mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0,
                                 MJ_T("The shot is worth its Reaction Points."), "fire %s %s react",
                                 unit->id, target->id);
      if (shot && situation->weighs)
        g_array_index(situation->proposals, MjProposal, situation->proposals->len - 1).merit =
            situation->merit_of(situation, shot) - cost_of_response(state);
    }
  }
}

/* A unit that has just been charged may evade before a blow is struck. */
static void evade(MjSituation *situation) {
  const MjState *state = situation->state;
  MjSurvey *survey = situation->survey;
  MJ_EACH (const MjPiece, unit, situation->side->units) {
    const MjPiece *foe = situation->has(situation, unit) && mj_verb_suits(state, "react", unit) &&
                                 !mj_is_engaged(unit) && mj_is_in_melee(survey, unit)
                             ? mj_opponent_of(survey, unit)
                             : NULL;
    const MjBase *base = mj_base_of(survey, unit);
    MjVec away = mj_heading(mj_way_from(survey, unit, mj_nearest_enemy(survey, unit)));
    if (!foe || mj_is_stopped(mj_room(survey->scene, base, away, base->depth,
                                      survey->rules->closed(survey, unit))))
      continue;
    g_autoptr(MjOrder) melee = mj_order_about(state->rules, "melee", foe->id);
    mj_order_set(melee, MJ_SECOND, unit->id);
    /* The charger will come again, so only a part of the harm is saved. */
    double saved = situation->weighs ? 0.5 * situation->merit_of(situation, melee) : 0;
    mj_propose(situation, MJ_PROPOSAL_OPTIONAL, saved - cost_of_response(state),
               MJ_T("It would have the worse of a melee with %s.", foe->id), "react %s", unit->id);
  }
}

static void prepare(MjSituation *situation) {
  const MjState *state = situation->state;
  if (mj_at_step(state, STEP_ADMINISTRATION) && sequence_administering(state) == situation->side)
    rally(situation);
  if (!mj_at_step(state, STEP_REACT) || mj_bound(state) == situation->side || !situation->survey)
    return;
  shoot_back(situation);
  evade(situation);
}

static gboolean card_was_used(const MjState *state) {
  MJ_EACH (const MjPiece, unit, mj_bound(state)->units)
    if (mj_get(unit, ACTED) == mj_now(state))
      return TRUE;
  return FALSE;
}

static gboolean has_shot_due(const MjSituation *situation) {
  MJ_EACH (const MjPiece, unit, situation->side->units) {
    if (!sequence_may_act(situation->state, unit) || !situation->has(situation, unit))
      continue;
    g_autoptr(GPtrArray) targets = mj_survey_targets(situation->survey, unit);
    if (targets->len)
      return TRUE;
  }
  return FALSE;
}

/* The enemy's responses come between the card's moves and shots and its melees. */
static void after_moves(MjSituation *situation) {
  const MjState *state = situation->state;
  if (situation->has_whole_side && situation->survey && mj_at_step(state, STEP_ACT) &&
      card_was_used(state) && mj_verb_applies(state, "react") && !has_shot_due(situation))
    mj_propose(situation, MJ_PROPOSAL_WAITS, 0, MJ_T("The enemy may now respond."), "next");
}

static void finish(MjSituation *situation) {
  const MjState *state = situation->state;
  const MjPiece *side = sequence_administering(state);
  gboolean stops = side && sequence_has_hits(side) && !mj_at_step(state, STEP_ADMINISTRATION);
  mj_propose(situation, stops ? MJ_PROPOSAL_WAITS : 0, 0,
             stops ? MJ_T("The enemy may now rally.") : MJ_T("It has done all that it means to."),
             "draw");
}

static int moves_left(const MjState *state, const MjPiece *command G_GNUC_UNUSED) {
  return mj_at_step(state, STEP_ACT) ? G_MAXINT : 0;
}

static const char *why_still(const MjState *state, const MjPiece *unit) {
  return sequence_may_act(state, unit) ? NULL : N_("not called on by this card");
}

static gboolean has_shot(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, ACTED) == mj_now(state) && mj_get(unit, MJ_MOVED_IN) != mj_now(state);
}

static void suppose(const MjSituation *situation, MjOrder *fight, MjSupposition supposition) {
  const MjState *state = situation->state;
  if (!supposition.contact)
    mj_survey_say_flag(fight, MJ_B(FACT_COVER), (supposition.ground & MJ_COVER) != 0);
  for (MjOwner owner = MJ_OF_FIRST; supposition.contact && owner <= MJ_OF_SECOND; owner++)
    mj_survey_say_flag(fight, &FACT_COMMANDER[owner],
                       mj_get(mj_order_subject(fight, state, owner), MJ_GENERAL));
}

static double gain(const MjState *state G_GNUC_UNUSED, const MjChange *change) {
  return mj_change_is_to(change, VP_KEPT)
             ? VICTORY_POINT * (change->to.number - change->from.number)
             : 0;
}

static double prize(const MjState *state G_GNUC_UNUSED, const MjPiece *side G_GNUC_UNUSED,
                    const MjPiece *objective) {
  return VICTORY_POINT * mj_get(objective, MJ_POINTS);
}

static gboolean is_decided(const MjState *state) {
  MJ_EACH (const MjPiece, side, state->sides)
    if (mj_get(side, VP) <= 0)
      return TRUE;
  return FALSE;
}

const MjTactics mj_card_sequence_tactics = {
    .shoot = "fire",
    .melee = "melee",
    .unused = "morale",
    .turn_cap = 10,
    .pace = 8,
    .one_melee_each = TRUE,
    .moves_or_shoots = TRUE,
    .prepare = prepare,
    .after_moves = after_moves,
    .finish = finish,
    .moves_left = moves_left,
    .why_still = why_still,
    .has_shot = has_shot,
    .suppose = suppose,
    .gain = gain,
    .prize = prize,
    .is_decided = is_decided,
};
