/* The counters, the steps, arrivals and the score. */
#include "rules/armour-value/mj-armour-value.h"

#include "rules/armour-value/armour-value-private.h"
#include "rules/shared/mj-by-hand.h"
#include "rules/shared/mj-higher-score.h"
#include "rules/shared/mj-inch-ground.h"

static gboolean has_weapon(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_cell_text(unit->row, COL_WEAPON) != NULL;
}

static void count_boxes(const MjState *state, const MjPiece *unit G_GNUC_UNUSED, MjBoxes *boxes) {
  boxes->count = armour_hit_boxes(state);
  boxes->last_is_fatal = TRUE;
}

static const MjCounterSpec COUNTERS[] = {
    {MJ_HITS, N_("Hits"), MJ_PIECE_UNIT, MJ_COUNTER_BOXES, .boxes = count_boxes},
    {WEAPON, N_("Weapon"), MJ_PIECE_UNIT, MJ_COUNTER_WORD, MJ_COUNTER_TRAIT, .sheet = "weapons",
     .has = has_weapon},
    {POINTS, N_("Points"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_WORKED_OUT | MJ_COUNTER_SCORE,
     .min = -MJ_MAX_FIGURE, .max = MJ_MAX_FIGURE},
    {CARD, N_("Card played"), .on = MJ_PIECE_SIDE},
};

static gboolean is_bidding(const MjState *state) {
  return mj_bound(state) == NULL;
}

static gboolean is_go(const MjState *state) {
  return mj_bound(state) != NULL;
}

static const MjStepSpec STEPS[] = {{"bid", N_("Cards"), is_bidding},
                                   {"go", N_("Move and fight"), is_go}};

static gboolean suits_arrival(const MjState *state, const MjPiece *command) {
  if (is_go(state) && command->side != mj_bound(state))
    return FALSE;
  MJ_EACH (const MjPiece, unit, command->units)
    if (unit->status == MJ_STATUS_OFF_TABLE)
      return TRUE;
  return FALSE;
}

static void arrive(MjRun *run) {
  const MjPiece *command = mj_fact_piece(run, FACT_COMMAND);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, command->units)
    if (unit->status == MJ_STATUS_OFF_TABLE) {
      mj_set_status(run, unit, MJ_STATUS_ACTIVE);
      g_ptr_array_add(waiting, unit);
    }
  if (waiting->len == 0)
    mj_refuse(run, MJ_T("%s has no unit waiting off the table.", mj_name(command)));
  mj_check_bound(run, command);
  mj_title(run, MJ_T("%s arrives", mj_name(command)));
  mj_say(run, MJ_LINE_ACTION, MJ_T("Bring %s on to the table.", mj_list(run, waiting)));
}

static const MjOrderSpec ARRIVE = {
    "arrive",
    N_("Bring on a contingent"),
    N_("Bring a command on to the table."),
    arrive,
    .facts = (const MjFactSpec[]){{"command", N_("Contingent"), MJ_FACT_COMMAND, MJ_FACT_NAME,
                                   .suits = suits_arrival},
                                  {0}},
    .given_by = mj_by_owner};

static void declare(MjLoadedRules *rules) {
  mj_declare_stands(rules);
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  MJ_DECLARE_ALL(step, rules, STEPS);
  mj_declare_within(rules);
  armour_declare_fights(rules);
  armour_declare_move(rules);
  armour_declare_support(rules);
  armour_declare_cards(rules);
  mj_declare_order(rules, &ARRIVE);
}

static void set_up(MjRun *run, const MjPiece *piece) {
  if (piece->kind == MJ_PIECE_GAME)
    mj_begin_bound(run, NULL);
  if (piece->kind != MJ_PIECE_UNIT)
    return;
  mj_set_up_stands(run, piece);
  const MjRow *weapon = armour_weapon(run->state, piece);
  if (weapon)
    mj_set_word(run, piece, WEAPON, weapon->id);
}

static void score(MjRun *run, const MjPiece *side, int target) {
  gint64 points = mj_final_objective_points(run->state, side);
  MJ_EACH (const MjPiece, unit, mj_enemy_side(run->state, side)->units)
    points += (gint64)mj_stands_lost(unit) * mj_cell_number(unit->row, COL_ARMOUR);
  int moved = mj_work_out(run, side, POINTS, (int)CLAMP(points, 0, G_MAXINT / 4));
  if (moved > 0)
    mj_say(run, MJ_LINE_EVENT,
           MJ_TN("%s scores %d point, and has %d of %d.", "%s scores %d points, and has %d of %d.",
                 moved, mj_name(side), moved, mj_get(side, POINTS), target));
  else if (moved < 0)
    mj_say(run, MJ_LINE_EVENT,
           MJ_TN("%s gives back %d point, and has %d of %d.",
                 "%s gives back %d points, and has %d of %d.", -moved, mj_name(side), -moved,
                 mj_get(side, POINTS), target));
}

static void settle(MjRun *run) {
  const MjState *state = run->state;
  int target = mj_option_number(state, OPT_TARGET);
  gboolean was_over = mj_is_finished(state);
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  MJ_EACH (MjPiece, side, state->sides) {
    score(run, side, target);
    if (mj_get(side, POINTS) - mj_final_objective_points(state, side) >= target)
      g_ptr_array_add(reached, side);
  }
  if (reached->len)
    mj_finish_on_figures(run,
                         MJ_TN("%s reached the target of %d.", "%s both reached the target of %d.",
                               (int)reached->len, mj_list(run, reached), target));
  else
    mj_play_on(run);
  if (mj_is_finished(state) != was_over)
    MJ_EACH (const MjPiece, side, state->sides) /* objectives count only once it is over */
      score(run, side, target);
}

static void judge(MjRun *run) {
  mj_judge_by_score(run, POINTS);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "rules/armour-value/armour-value-keys.def"
#include "rules/shared/by-hand-keys.def"
#include "rules/shared/ground-keys.def"
#include "rules/shared/stands-keys.def"
    NULL};

const MjRuleSystem mj_armour_value = {
    .id = "armour-value",
    .keys = KEYS,
    .has_open_bounds = TRUE,
    .hit_outcomes = "hit",
    .declare = declare,
    .set_up = set_up,
    .advance = armour_advance,
    .settle_unit = armour_settle_unit,
    .settle = settle,
    .judge = judge,
    .peek = armour_peek,
    .board = armour_board,
    .look = armour_look,
    .factors = armour_factors,
    .ground = &armour_ground,
};
