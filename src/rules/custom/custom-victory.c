/* Points for losses and objectives, and sides that break. */
#include "rules/custom/custom-private.h"
#include "rules/shared/mj-by-hand.h"

int custom_breaks_at(const MjState *state, const MjPiece *side) {
  int percent = CLAMP(mj_figure(state, FIG_BREAK_AT), 0, 100);
  return ((int)side->units->len * percent + 99) / 100;
}

static gboolean breaks(const MjState *state, const MjSum *sum, const MjPiece *group) {
  return sum && group->units->len &&
         custom_may_hold(state, NULL, sum, group->units->pdata[0], NULL);
}

static gboolean has_lost_too_many(const MjState *state, const MjPiece *side) {
  int breaks_at = custom_breaks_at(state, side);
  return breaks_at > 0 && mj_units_lost(side) >= breaks_at;
}

static gboolean is_broken(const MjState *state, const MjPiece *side) {
  return has_lost_too_many(state, side) ||
         breaks(state, custom_game(state->rules)->side_breaks, side);
}

/* A command stays broken, until the umpire says otherwise. */
static void break_commands(MjRun *run) {
  const MjState *state = run->state;
  MjStatus fate = custom_fate(mj_sheet_row(mj_sheet(state->rules, SHEET_BREAKING), "command"));
  MJ_EACH (const MjPiece, command, state->commands) {
    if (mj_get(command, MJ_ROUTED) || mj_is_set_by_hand(run, command, MJ_ROUTED) ||
        !breaks(state, custom_game(state->rules)->command_breaks, command))
      continue;
    g_autoptr(GPtrArray) swept = g_ptr_array_new();
    mj_set(run, command, MJ_ROUTED, 1);
    mj_say(run, MJ_LINE_EVENT, MJ_T("The command “%s” breaks.", mj_name(command)));
    MJ_EACH (MjPiece, unit, command->units)
      if (fate != MJ_STATUS_ACTIVE && mj_is_on_table(unit) && unit->status != fate) {
        mj_set_status(run, unit, fate);
        g_ptr_array_add(swept, unit);
      }
    if (swept->len)
      mj_say(run, MJ_LINE_ACTION,
             fate == MJ_STATUS_FLED
                 ? MJ_T("Take %s off the table.", mj_list(run, swept))
                 : MJ_T("Mark %s: %s.", mj_list(run, swept), mj_statuses[fate].label));
  }
}

static int points_of(const MjState *state, const MjPiece *side) {
  gint64 points = (gint64)mj_objective_points(state, side) * mj_figure(state, FIG_OBJECTIVE_POINTS);
  MJ_EACH (const MjPiece, unit, mj_enemy_side(state, side)->units) {
    if (!mj_is_lost(unit))
      continue;
    gint64 cost = custom_cost(state, unit);
    points += mj_figure(state, FIG_UNIT_POINTS) + cost * mj_figure(state, FIG_COST_POINTS);
  }
  return (int)CLAMP(points, G_MININT / 4, G_MAXINT / 4);
}

/* NULL if it does not. */
static MjText *why_side_ends_game(const MjState *state, const MjPiece *side) {
  int target = mj_figure(state, FIG_WIN_AT);
  if (breaks(state, custom_game(state->rules)->side_breaks, side))
    return MJ_T("The side “%s” is broken.", mj_name(side));
  if (has_lost_too_many(state, side))
    /* Translators: the units that it has lost, out of all that it had. */
    return MJ_T("The side “%s” has lost %d of its %d.", mj_name(side), mj_units_lost(side),
                (int)side->units->len);
  if (target > 0 && mj_get(side, VP) >= target)
    return MJ_TN("The side “%s” has reached %d point.", "The side “%s” has reached %d points.",
                 target, mj_name(side), target);
  return NULL;
}

void custom_settle(MjRun *run) {
  const MjState *state = run->state;
  break_commands(run);
  MJ_EACH (const MjPiece, side, state->sides)
    if (mj_work_out(run, side, VP, points_of(state, side)))
      mj_say(run, MJ_LINE_EVENT,
             MJ_TN("%s: %d victory point.", "%s: %d victory points.", mj_get(side, VP),
                   mj_name(side), mj_get(side, VP)));
  MJ_EACH (const MjPiece, side, state->sides) {
    MjText *why = why_side_ends_game(state, side);
    if (why) {
      mj_finish_on_figures(run, why);
      return;
    }
  }
  mj_play_on(run);
}

void custom_judge(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *first = state->sides->pdata[0];
  const MjPiece *second = state->sides->pdata[1];
  if (is_broken(state, first) != is_broken(state, second)) {
    const MjPiece *winner = is_broken(state, first) ? second : first;
    mj_verdict(run, winner, MJ_T("Victory for %s", mj_name(winner)),
               MJ_T("The other side is broken."));
    return;
  }
  const MjPiece *leader = mj_get(first, VP) >= mj_get(second, VP) ? first : second;
  int high = mj_get(leader, VP);
  int low = mj_get(mj_enemy_side(state, leader), VP);
  gboolean wins = high - low >= MAX(mj_figure(state, FIG_MARGIN), 1);
  mj_verdict(run, wins ? leader : NULL,
             wins ? MJ_T("Victory for %s", mj_name(leader)) : MJ_T("A draw"),
             MJ_TN("%d victory point to %d.", "%d victory points to %d.", high, high, low));
}
