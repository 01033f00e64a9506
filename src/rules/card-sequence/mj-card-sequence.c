/* The counters, the steps of a card, and the score. */
#include "rules/card-sequence/mj-card-sequence.h"

#include "rules/card-sequence/card-sequence-private.h"
#include "rules/shared/mj-by-hand.h"
#include "rules/shared/mj-higher-score.h"
#include "rules/shared/mj-inch-ground.h"

static const MjCounterSpec COUNTERS[] = {
    {MJ_HITS, N_("Hits"), MJ_PIECE_UNIT, MJ_COUNTER_BOXES, .boxes = sequence_hit_boxes},
    {COVER, N_("In cover"), MJ_PIECE_UNIT, .style = MJ_COUNTER_FLAG},
    {RP, N_("Reaction Points"), MJ_PIECE_SIDE, .max = MAX_RP},
    {VP, N_("Victory points"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_WORKED_OUT | MJ_COUNTER_SCORE,
     .min = -MJ_MAX_FIGURE, .max = MJ_MAX_FIGURE},
    {CARD, N_("Card"), MJ_PIECE_SIDE, .min = 1, .max = MJ_MAX_FIGURE},
};

static gboolean has_administration(const MjState *state) {
  return sequence_administering(state) != NULL;
}

static const MjStepSpec STEPS[] = {
    {.id = STEP_ACT, N_("Move or fire")},
    {.id = STEP_REACT, N_("Respond")},
    {.id = STEP_MELEE, N_("Melee")},
    {STEP_ADMINISTRATION, N_("Administration"), has_administration},
};

static void declare(MjLoadedRules *rules) {
  mj_declare_stands(rules);
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  MJ_DECLARE_ALL(step, rules, STEPS);
  mj_declare_within(rules);
  sequence_declare_fights(rules);
  sequence_declare_deck(rules);
  sequence_declare_administration(rules);
}

static void set_unless_given(MjRun *run, const MjPiece *side, const MjVariable *counter,
                             int value) {
  if (mj_get(side, counter) == 0)
    mj_set(run, side, counter, value);
}

static void set_up(MjRun *run, const MjPiece *piece) {
  const MjState *state = run->state;
  if (piece->kind == MJ_PIECE_UNIT)
    mj_set_up_stands(run, piece);
  if (piece->kind != MJ_PIECE_SIDE)
    return;
  set_unless_given(run, piece, RP, mj_figure(state, FIG_START_RP));
  set_unless_given(run, piece, VP, mj_figure(state, FIG_START_VP));
  set_unless_given(run, piece, CARD,
                   piece == mj_first_side(state) ? 1 : mj_option_number(state, OPT_SECOND_CARD));
  mj_set(run, piece, VP_KEPT, mj_get(piece, VP));
}

static void settle_unit(MjRun *run, const MjPiece *unit) {
  mj_settle_stands(run, unit, FALSE);
}

static void settle(MjRun *run) {
  MJ_EACH (const MjPiece, side, run->state->sides) {
    int moved = mj_work_out(run, side, VP,
                            mj_get(side, VP_KEPT) + mj_final_objective_points(run->state, side));
    int points = mj_get(side, VP);
    if (moved >= 0 || mj_is_finished(run->state))
      continue;
    mj_say(run, MJ_LINE_EVENT,
           MJ_TN("%s loses %d victory point, and has %d.",
                 "%s loses %d victory points, and has %d.", -moved, mj_name(side), -moved, points));
    if (points <= 0 && points - moved > 0)
      mj_say(run, MJ_LINE_EVENT,
             MJ_T("%s has no victory points left. Play on, or end the game.", mj_name(side)));
  }
}

static void judge(MjRun *run) {
  mj_judge_by_score(run, VP);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "rules/card-sequence/card-sequence-keys.def"
#include "rules/shared/by-hand-keys.def"
#include "rules/shared/ground-keys.def"
#include "rules/shared/stands-keys.def"
    NULL};

const MjRuleSystem mj_card_sequence = {
    .id = "card-sequence",
    .keys = KEYS,
    .hit_outcomes = "hit passes",
    .setbacks = "fails stand",
    .declare = declare,
    .set_up = set_up,
    .advance = sequence_advance,
    .settle_unit = settle_unit,
    .settle = settle,
    .judge = judge,
    .board = sequence_board,
    .look = sequence_look,
    .factors = sequence_factors,
    .ground = &sequence_ground,
};
