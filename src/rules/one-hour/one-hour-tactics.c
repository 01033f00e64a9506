/* How the opponent plays One-Hour: armies, defences, cards, the bag and second throws. */
#include "rules/one-hour/mj-one-hour.h"
#include "rules/one-hour/one-hour-private.h"
#include "rules/shared/mj-inch-ground.h"

static gboolean lacks_army(const MjPiece *side) {
  return side->units->len == 0 && side->commands->len > 0;
}

/* Pavises go to the shooters, and stakes to the foot that will stand. */
static void place_defences(MjSituation *situation) {
  MJ_EACH (const MjPiece, unit, situation->side->units)
    if (situation->has(situation, unit) && mj_verb_suits(situation->state, "place", unit))
      mj_propose(situation, 0, can_shoot(unit) - mj_cell_number(unit->row, COL_MOVE) / 100.0,
                 MJ_T("It is among the likeliest to stand still."), "place %s %s", unit->id,
                 can_shoot(unit) && unit_index % 2 ? "pavises" : "stakes");
}

static void choose_command(MjSituation *situation) {
  const MjState *state = situation->state;
  MJ_EACH (const MjPiece, command, situation->side->commands) {
    if (!mj_verb_suits(state, "choose", command) || !situation->has(situation, command))
      continue;
    double use[MJ_MOST_MOVES + 1] = {0};
    if (situation->weighs)
      situation->use_of_moves(situation, command, use);
    double merit = use[MJ_MOST_MOVES];
    MJ_EACH (const MjPiece, unit, command->units)
      merit += mj_is_on_table(unit) && mj_is_engaged(unit) ? 0.3 : 0;
    mj_propose(situation, situation->has_whole_side ? 0 : MJ_PROPOSAL_OPTIONAL, merit + 0.001,
               MJ_T("It has most to gain by acting now."), "choose %s", command->id);
  }
}

static void prepare(MjSituation *situation) {
  const MjState *state = situation->state;
  const MjPiece *side = situation->side;
  const MjPiece *drawing = one_hour_card_due(state);
  gboolean is_opening = mj_turn(state) == 1 && situation->has_whole_side;
  if (lacks_army(side) && situation->has_whole_side) {
    mj_propose(situation, 0, 0, MJ_T("It has no army yet."), "muster %s",
               ((const MjPiece *)side->commands->pdata[0])->id);
    return;
  }
  if (is_opening && mj_get(side, DEFENCES_DUE))
    mj_propose(situation, 0, 0, MJ_T("The scenario gives it stakes and pavises."), "defences %s",
               side->id);
  else if (mj_turn(state) == 1 && mj_get(side, DEFENCES) > 0)
    place_defences(situation);
  situation->must_wait = drawing || lacks_army(mj_enemy_side(state, side));
  if (situation->proposals->len || lacks_army(mj_enemy_side(state, side)))
    return;
  if (drawing == side)
    mj_propose(situation, 0, 0, MJ_T("Its chance card is due."), "card");
  else if (!drawing && mj_bound(state) == side && uses_bag(state))
    choose_command(situation);
}

static void finish(MjSituation *situation) {
  const MjState *state = situation->state;
  gboolean draws = uses_bag(state) && !one_hour_bag_is_spent(state);
  mj_propose(situation, 0, 0,
             mj_bound(state) ? MJ_T("It has done all that it means to.")
                             : MJ_T("The bag says who acts next."),
             "%s", draws ? "draw" : "next");
}

static const char *why_still(const MjState *state, const MjPiece *unit) {
  if (this_turn(state, unit, FAILED))
    return N_("failed to activate");
  return is_waiting(state, unit) ? N_("not yet ready") : NULL;
}

static gboolean has_shot(const MjState *state, const MjPiece *unit) {
  return this_turn(state, unit, ACTED) && one_hour_has_go(state, unit->command) &&
         mj_get(unit, MJ_MOVED_IN) != mj_now(state);
}

static gboolean may_attack(const MjState *state G_GNUC_UNUSED, const MjPiece *unit G_GNUC_UNUSED,
                           const MjPiece *enemy) {
  return !mj_get(enemy, SHELTERED);
}

/* It cannot see its die before it gives the order, so it says beforehand what it will throw again.
 * So does a defender that is Montjoy's too. */
static void complete(const MjSituation *situation, MjOrder *order) {
  const MjState *state = situation->state;
  const MjPiece *unit = mj_order_subject(order, state, MJ_OF_FIRST);
  const MjPiece *enemy = mj_order_piece(order, state, MJ_SECOND);
  if (situation->weighs && unit && one_hour_may_reroll(state, unit))
    mj_order_set(order, FACT_REROLL_POOR, "yes");
  if (enemy && has_green_die(state) && mj_is_opponents(enemy) && one_hour_may_reroll(state, enemy))
    mj_order_set(order, MJ_B(FACT_REROLL_POOR), "yes");
}

static void suppose(const MjSituation *situation, MjOrder *fight, MjSupposition supposition) {
  const MjState *state = situation->state;
  const char *defence = mj_get_word(mj_order_piece(fight, state, MJ_SECOND), DEFENCE);
  if (!supposition.contact) {
    mj_survey_say_flag(fight, MJ_B(FACT_COVER),
                       supposition.ground & MJ_COVER || mj_same(defence, "pavises"));
    return;
  }
  mj_survey_say_flag(fight, MJ_B(FACT_FLANK), supposition.contact != MJ_CONTACT_FRONT);
  mj_survey_say_flag(fight, MJ_B(FACT_TERRAIN),
                     supposition.ground & (MJ_COVER | MJ_GROUND(MJ_HILL)) ||
                         mj_same(defence, "stakes"));
}

static gboolean has_goal(const MjPiece *side, const char *goal) {
  return mj_same(mj_get_word(side, GOAL), goal);
}

static double worth(const MjState *state, const MjPiece *unit) {
  double worth = 1 + 0.1 * mj_cell_number(unit->row, COL_MELEE) +
                 (mj_cell_number(unit->row, COL_ARMOUR) ? 0.3 : 0) + (can_shoot(unit) ? 0.2 : 0);
  return fmax(worth, 0.5) + (mj_get(unit, MJ_GENERAL) && uses_activation(state) ? 0.5 : 0);
}

/* Objectives come before losses, unless a side must destroy the other. */
static double prize(const MjState *state, const MjPiece *side,
                    const MjPiece *objective G_GNUC_UNUSED) {
  return has_goal(side, "destroy") || has_goal(mj_enemy_side(state, side), "destroy") ? 0 : 4;
}

static gboolean is_dug_in(const MjSituation *situation G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_get_word(unit, DEFENCE) != NULL;
}

const MjTactics mj_one_hour_tactics = {
    .shoot = "shoot",
    .melee = "melee",
    .rounds = 3,
    .moves_or_shoots = TRUE,
    .prepare = prepare,
    .finish = finish,
    .why_still = why_still,
    .has_shot = has_shot,
    .may_attack = may_attack,
    .complete = complete,
    .suppose = suppose,
    .worth = worth,
    .prize = prize,
    .is_dug_in = is_dug_in,
};
