/* How the opponent plays DBA: PIPs, the general and the camp. */
#include "rules/dba/dba-ground.h"
#include "rules/dba/mj-dba.h"

static gboolean is_moving_time(const MjState *state) {
  return mj_at_step(state, "pips") || mj_at_step(state, "move");
}

static void prepare(MjSituation *situation) {
  const MjState *state = situation->state;
  if (mj_bound(state) == situation->side && is_moving_time(state) && !dba_counts_pips(state))
    mj_propose(situation, 0, 0, MJ_T("A bound begins with PIPs."), "pips");
}

/* A general whose stand is on its own joins an element that he touches. */
static void after_moves(MjSituation *situation) {
  const MjSurvey *survey = situation->survey;
  if (!survey || !is_moving_time(situation->state) || !dba_has_detached_general(situation->side))
    return;
  MJ_EACH (const MjPiece, stand, situation->side->units) {
    if (!mj_verb_suits(situation->state, "attach", stand) || !situation->has(situation, stand))
      continue;
    const MjBase *base = mj_base_of(survey, stand);
    g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad, MJ_CLOSE);
    MJ_EACH (const MjBase, other, near)
      if (other != base && other->side == base->side && mj_bases_apart(base, other) <= MJ_CLOSE)
        mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0.1, MJ_T("He is safer with an element."),
                   "attach %s %s", stand->id, mj_piece_of(survey, other)->id);
  }
}

static int moves_left(const MjState *state G_GNUC_UNUSED, const MjPiece *command) {
  return mj_get(command->side, PIPS);
}

static gboolean has_shot(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, SHOT) == mj_now(state);
}

static gboolean may_move_into_contact(const MjSurvey *survey G_GNUC_UNUSED, const MjPiece *unit) {
  return may_close(unit);
}

static gboolean is_forced(const MjOrder *shot) {
  return dba_order_says(shot, FACT_MUTUAL);
}

static void suppose(const MjSituation *situation, MjOrder *fight, MjSupposition supposition) {
  const MjState *state = situation->state;
  const MjPiece *target = mj_order_piece(fight, state, MJ_SECOND);
  mj_survey_say_flag(fight, MJ_B(FACT_BAD_GOING), (supposition.ground & BAD_GOING) != 0);
  mj_survey_say_flag(fight, MJ_B(FACT_BUA), (supposition.ground & MJ_GROUND(MJ_TOWN)) != 0);
  mj_survey_say_flag(fight, MJ_B(FACT_CAMP), is_followers(target));
  if (!supposition.contact)
    return;
  /* An element that is alone on a flank is turned to, so only one with help counts. */
  mj_survey_say_flag(fight, MJ_B(FACT_FLANK),
                     supposition.contact != MJ_CONTACT_FRONT && supposition.overlaps > 0);
  mj_survey_say_flag(fight, FACT_CHARGE, supposition.contact == MJ_CONTACT_FRONT);
  mj_survey_say_flag(fight, MJ_B(FACT_UPHILL), (supposition.ground & MJ_GROUND(MJ_HILL)) != 0);
  mj_survey_say_number(fight, MJ_B(FACT_OVERLAPS), supposition.overlaps);
}

static double worth(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  gboolean is_general = mj_get(unit, MJ_GENERAL) || is_general_stand(unit);
  return fmax(mj_cell_number(unit->row, COL_COUNTS), 0.3) + (is_general ? 1.5 : 0);
}

const MjTactics mj_dba_tactics = {
    .shoot = "shoot",
    .melee = "melee",
    .unused = "detach pass set-up",
    .shares_moves = TRUE,
    .prepare = prepare,
    .after_moves = after_moves,
    .moves_left = moves_left,
    .has_shot = has_shot,
    .may_close = may_move_into_contact,
    .is_forced = is_forced,
    .suppose = suppose,
    .worth = worth,
};
