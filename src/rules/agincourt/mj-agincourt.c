/* The counters and the sequence of play. */
#include "rules/agincourt/mj-agincourt.h"

#include "rules/agincourt/agincourt-private.h"
#include "rules/shared/mj-by-hand.h"

static gboolean has_banked(const MjState *state, const MjPiece *command) {
  return command == agincourt_marching_command(state);
}

static gboolean has_bows(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return is_longbow(unit);
}

static gboolean has_break_ins(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return is_camp(unit);
}

static gboolean has_reprieve(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_get(unit, KING);
}

static gboolean may_be_king(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, KING) || (is_defender(state, unit) && mj_get(unit, MJ_GENERAL));
}

static const MjCounterSpec COUNTERS[] = {
    {CAPS, N_("Casualty caps"), MJ_PIECE_UNIT, MJ_COUNTER_CAPS, .max = MOST_CAPS},
    {BOWS_BACK, N_("Has its bows again in turn"), MJ_PIECE_UNIT, .has = has_bows},
    {BREAK_INS, N_("Break-ins"), MJ_PIECE_UNIT, .has = has_break_ins},
    {KING, N_("The king"), MJ_PIECE_UNIT, MJ_COUNTER_FLAG, MJ_COUNTER_TRAIT, .has = may_be_king},
    {REPRIEVED, N_("Second throw spent"), MJ_PIECE_UNIT, MJ_COUNTER_FLAG, .has = has_reprieve},
    {PIPS, N_("PIPs"), MJ_PIECE_COMMAND, .max = 99},
    {BANKED, N_("PIPs saved"), MJ_PIECE_COMMAND, .has = has_banked},
    {MJ_ROUTED, N_("Routed"), MJ_PIECE_COMMAND, MJ_COUNTER_FLAG},
    {VP, N_("Victory points"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_WORKED_OUT | MJ_COUNTER_SCORE,
     .min = -MJ_MAX_FIGURE, .max = MJ_MAX_FIGURE, .has = is_defender},
};

static const MjStepSpec STEPS[] = {
    {"pips", N_("PIPs")}, {"move", N_("Move")}, {"fire", N_("Fire")}, {"melee", N_("Melee")}};

static void declare(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  MJ_DECLARE_ALL(step, rules, STEPS);
  agincourt_declare_fights(rules);
  agincourt_declare_pips(rules);
  agincourt_declare_camp(rules);
  agincourt_declare_rout(rules);
}

/* The side with more longbows defends; failing that, the side that moves second. */
static void set_up(MjRun *run, const MjPiece *piece) {
  if (piece->kind != MJ_PIECE_GAME)
    return;
  const MjPiece *first = mj_first_side(run->state);
  int lead = 0;
  MJ_EACH (const MjPiece, unit, run->state->units)
    if (is_longbow(unit))
      lead += unit->side == first ? 1 : -1;
  mj_set_piece(run, piece, DEFENDERS, lead > 0 ? first : mj_enemy_side(run->state, first));
}

static void announce_bows(MjRun *run) {
  g_autoptr(GPtrArray) armed = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, run->state->units)
    if (mj_get(unit, BOWS_BACK) == mj_turn(run->state) && mj_is_on_table(unit))
      g_ptr_array_add(armed, unit);
  if (armed->len)
    mj_say(run, MJ_LINE_EVENT,
           MJ_TN("%s has its bows again.", "%s have their bows again.", (int)armed->len,
                 mj_list(run, armed)));
}

static void advance(MjRun *run) {
  int turn = mj_turn(run->state);
  agincourt_clear_pips(run);
  if (!mj_pass_bound(run))
    return;
  if (mj_turn(run->state) != turn)
    announce_bows(run);
  agincourt_bring_marchers(run);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "rules/agincourt/agincourt-keys.def"
#include "rules/shared/by-hand-keys.def"
#include "rules/shared/contest-keys.def"
    NULL};

const MjRuleSystem mj_agincourt = {
    .id = "agincourt",
    .keys = KEYS,
    .ground = &agincourt_ground,
    .setbacks = "recoils",
    .declare = declare,
    .set_up = set_up,
    .advance = advance,
    .settle_unit = agincourt_settle_march,
    .settle = agincourt_settle,
    .judge = agincourt_judge,
    .peek = agincourt_peek,
    .board = agincourt_board,
    .look = agincourt_look,
    .factors = agincourt_factors,
};
