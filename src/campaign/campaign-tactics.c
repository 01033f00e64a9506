/* How the opponent plays a campaign: where its forces march, and where a loser goes. */
#include "campaign/campaign-private.h"
#include "campaign/mj-campaign-rules.h"

enum { FAR = MJ_MAX_MAP * MJ_MAX_MAP };

/* The marches from each square to the nearest of some, round closed terrain. */
typedef struct {
  int to[MJ_MAX_MAP][MJ_MAX_MAP];
} Marches;

static int *marches_at(Marches *marches, const MjSquare *square) {
  return &marches->to[square->column][square->row];
}

/* MjSquare: the open ones that are next to it. */
static GPtrArray *neighbours_of(const MjCampaign *campaign, const MjSquare *square) {
  GPtrArray *found = g_ptr_array_new();
  for (int i = 0; i < 9; i++) {
    MjSquare *other = mj_square_at(campaign, square->column + i % 3 - 1, square->row + i / 3 - 1);
    if (other && !other->terrain->closed && mj_square_distance(campaign, square, other) == 1)
      g_ptr_array_add(found, other);
  }
  return found;
}

/* Uses aims as its queue. */
static void count_marches(const MjCampaign *campaign, GPtrArray *aims, Marches *marches) {
  MJ_EACH (const MjSquare, square, campaign->squares)
    *marches_at(marches, square) = g_ptr_array_find(aims, square, NULL) ? 0 : FAR;
  MJ_EACH (const MjSquare, square, aims) {
    g_autoptr(GPtrArray) near = neighbours_of(campaign, square);
    MJ_EACH (MjSquare, other, near)
      if (*marches_at(marches, other) == FAR) {
        *marches_at(marches, other) = *marches_at(marches, square) + 1;
        g_ptr_array_add(aims, other);
      }
  }
}

static gboolean has_goal(const MjState *state, const MjPiece *side) {
  return campaign_goal_distance(state, side, mj_campaign_of(state)->squares->pdata[0]) >= 0;
}

/* Its goals. A side that has none goes for the enemy, and for what scores and is not yet its own.
 */
static void aim(const MjState *state, const MjPiece *side, Marches *marches) {
  g_autoptr(GPtrArray) aims = g_ptr_array_new();
  gboolean races = has_goal(state, side);
  MJ_EACH (MjSquare, square, mj_campaign_of(state)->squares) {
    gboolean is_prize = square->points > 0 &&
                        !mj_same(mj_get_word(state->game, campaign_holder_mark(square)), side->id);
    MJ_EACH (const MjPiece, force, mj_enemy_side(state, side)->commands)
      is_prize |= mj_force_square(state, force) == square;
    if (races ? mj_same(square->goal, side->id) : is_prize)
      g_ptr_array_add(aims, square);
  }
  count_marches(mj_campaign_of(state), aims, marches);
}

/* The units that a side has within so many marches, leaving one force out. */
static int strength_near(const MjState *state, const MjPiece *side, const MjSquare *square,
                         int within, const MjPiece *except) {
  int strength = 0;
  MJ_EACH (const MjPiece, force, side->commands) {
    const MjSquare *at = force == except ? NULL : mj_force_square(state, force);
    if (at && mj_square_distance(mj_campaign_of(state), at, square) <=
                  (mj_get(force, MJ_FIXED) ? 0 : within))
      strength += MAX(mj_force_strength(force) - mj_get(force, MJ_WORN), 0);
  }
  return strength;
}

/* From −1 to 1. */
static double balance(double own, double theirs) {
  return own + theirs > 0 ? (own - theirs) / (own + theirs) : 0;
}

/* In marches saved. */
static double merit_of_square(const MjSituation *situation, const MjPiece *force,
                              const MjSquare *square, Marches *marches) {
  static const double DARING[] = {-0.1, 0, 0.1, 0.3};
  const MjState *state = situation->state;
  const MjPiece *enemy = mj_enemy_side(state, force);
  double merit = -*marches_at(marches, square);
  if (!situation->weighs)
    return merit;
  gboolean races = has_goal(state, force->side);
  double daring = DARING[situation->character] - (situation->plan == MJ_PLAN_HOLD ? 0.05 : 0);
  double own = MAX(mj_force_strength(force) - mj_get(force, MJ_WORN), 0) +
               strength_near(state, force->side, square, 0, force);
  double help = 0.3 * (strength_near(state, force->side, square, 1, force) -
                       strength_near(state, force->side, square, 0, force));
  int there = strength_near(state, enemy, square, 0, NULL);
  int near = strength_near(state, enemy, square, 1, NULL);
  if (there)
    merit += 6 * (balance(own + help, there) + daring) - (races ? 0.7 : 0);
  else if (near)
    merit += 2 * fmin(balance(own + help, near) + daring, 0);
  /* A side that must stop the other keeps between it and its goal. */
  if (!races && has_goal(state, enemy))
    merit -= 0.3 * campaign_goal_distance(state, enemy, square);
  gboolean leans_east =
      situation->plan == MJ_PLAN_STRIKE_RIGHT || situation->plan == MJ_PLAN_REFUSE_LEFT;
  return merit + 0.02 * help + (leans_east ? 0.001 : -0.001) * square->column;
}

static MjText *reason_for(const MjState *state, const MjPiece *force, const MjSquare *square,
                          int nearer) {
  if (campaign_is_in(state, mj_enemy_side(state, force), square))
    return MJ_T("It offers battle.");
  if (nearer <= 0)
    return MJ_T("It is better placed there.");
  return has_goal(state, force->side) ? MJ_T("That is nearer its goal.")
                                      : MJ_T("That is nearer to what it must take.");
}

static void march(MjSituation *situation) {
  const MjState *state = situation->state;
  Marches marches;
  aim(state, situation->side, &marches);
  MJ_EACH (const MjPiece, force, situation->side->commands) {
    const MjSquare *from = mj_force_square(state, force);
    /* Baggage goes with its escort, and a force that was never given a unit is only a name. */
    if (!campaign_may_march(state, force) || !situation->has(situation, force) ||
        (mj_get(force, MJ_BAGGAGE) ? mj_get_word(force, MJ_ESCORT) != NULL : !force->units->len))
      continue;
    double staying = merit_of_square(situation, force, from, &marches) + 0.05;
    g_autoptr(GPtrArray) near = neighbours_of(mj_campaign_of(state), from);
    MJ_EACH (const MjSquare, square, near) {
      double gain = merit_of_square(situation, force, square, &marches) - staying;
      int nearer = *marches_at(&marches, from) - *marches_at(&marches, square);
      mj_propose(situation, gain > 0 ? 0 : MJ_PROPOSAL_OPTIONAL, gain,
                 reason_for(state, force, square, nearer), "move %s %s", force->id, square->id);
    }
  }
}

/* The winner of a major victory chooses for the loser. */
static void retreat(MjSituation *situation, const MjClash *clash) {
  const MjState *state = situation->state;
  const MjPiece *loser = mj_enemy_side(state, clash->winner);
  if (situation->side != (clash->major ? clash->winner : loser) || !situation->has_whole_side)
    return;
  g_autoptr(GPtrArray) squares = campaign_retreats(state, clash);
  MJ_EACH (const MjSquare, square, squares) {
    double good = 0.2 * (strength_near(state, loser, square, 1, NULL) -
                         strength_near(state, clash->winner, square, 1, NULL)) -
                  (has_goal(state, loser) ? campaign_goal_distance(state, loser, square)
                                          : campaign_goal_distance(state, clash->winner, square));
    mj_propose(situation, 0, clash->major ? -good : good,
               clash->major ? MJ_T("That is the worst place for the loser.")
                            : MJ_T("That is the best of the ways out."),
               "retreat %s", square->id);
  }
}

static void prepare(MjSituation *situation) {
  MjClash clash = mj_clash_in_hand(situation->state);
  situation->must_wait = clash.stage != MJ_STAGE_NONE;
  if (clash.stage == MJ_STAGE_RETREAT)
    retreat(situation, &clash);
  else if (clash.stage <= MJ_STAGE_DUE && mj_bound(situation->state) == situation->side)
    march(situation);
}

const MjTactics mj_campaign_tactics = {.unused = "escort", .prepare = prepare};
