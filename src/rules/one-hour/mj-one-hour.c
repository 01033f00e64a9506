/* The counters, and the system's table of functions. */
#include "rules/one-hour/mj-one-hour.h"

#include "rules/one-hour/one-hour-private.h"
#include "rules/shared/mj-by-hand.h"
#include "rules/shared/mj-inch-ground.h"

static gboolean has_bag(const MjState *state, const MjPiece *side G_GNUC_UNUSED) {
  return uses_bag(state);
}

static const MjCounterSpec COUNTERS[] = {
    {HITS, N_("Hits"), MJ_PIECE_UNIT, MJ_COUNTER_BOXES, .max = MJ_MAX_BOXES,
     .boxes = one_hour_boxes},
    {READY, N_("Moves and shoots from turn"), MJ_PIECE_UNIT,
     .flags = MJ_COUNTER_TRAIT | MJ_COUNTER_SET_UP},
    {SHELTERED, N_("Behind walls"), MJ_PIECE_UNIT, MJ_COUNTER_FLAG, .flags = MJ_COUNTER_SET_UP},
    {DEFENCE, N_("Defence"), MJ_PIECE_UNIT, MJ_COUNTER_WORD, .choices = one_hour_defences},
    {COMMANDERS_LOST, N_("Commanders lost"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_WORKED_OUT},
    {GOAL, N_("Wins only by"), MJ_PIECE_SIDE, MJ_COUNTER_WORD, MJ_COUNTER_TRAIT | MJ_COUNTER_SET_UP,
     .choices = one_hour_goals},
    {BAG_COLOUR, N_("Dice in the bag"), MJ_PIECE_SIDE, MJ_COUNTER_WORD, MJ_COUNTER_TRAIT,
     .choices = one_hour_bag_colours, .has = has_bag},
    {DEFENCES_DUE, N_("Throws for defences"), MJ_PIECE_SIDE, .style = MJ_COUNTER_FLAG},
    {DEFENCES, N_("Defences to place"), MJ_PIECE_SIDE, .max = 99},
};

static void declare(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  mj_declare_within(rules);
  one_hour_declare_fights(rules);
  one_hour_declare_actions(rules);
  one_hour_declare_turn(rules);
  one_hour_declare_cards(rules);
  one_hour_declare_muster(rules);
}

static void set_up(MjRun *run, const MjPiece *piece) {
  if (piece->kind == MJ_PIECE_UNIT)
    one_hour_settle_unit(run, piece);
  if (piece->kind != MJ_PIECE_GAME)
    return;
  one_hour_count_commanders(run);
  if (uses_bag(run->state))
    mj_begin_bound(run, NULL);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "rules/one-hour/one-hour-keys.def"
#include "rules/shared/by-hand-keys.def"
#include "rules/shared/ground-keys.def"
    NULL};

const MjRuleSystem mj_one_hour = {
    .id = "one-hour",
    .keys = KEYS,
    .has_open_bounds = TRUE,
    .hit_outcomes = "hit unhurt rallies",
    .setbacks = "retires",
    .declare = declare,
    .set_up = set_up,
    .advance = one_hour_advance,
    .settle_unit = one_hour_settle_unit,
    .settle = one_hour_settle,
    .melee_is_due = one_hour_melee_is_due,
    .judge = one_hour_judge,
    .board = one_hour_board,
    .look = one_hour_look,
    .factors = one_hour_factors,
    .ground = &one_hour_ground,
};
