/* Routs, victory points and the end of the game. */
#include "rules/agincourt/agincourt-private.h"
#include "rules/shared/mj-by-hand.h"

const MjPiece *agincourt_defenders(const MjState *state) {
  return state->sides->pdata[!is_defender(state, state->sides->pdata[0])];
}

int agincourt_lost(const MjState *state, const MjPiece *group) {
  gboolean routing_counts =
      group->kind == MJ_PIECE_SIDE && !mj_option_on(state, OPT_ROUTED_COUNT_WHEN_FLED);
  int lost = 0;
  MJ_EACH (const MjPiece, unit, group->units)
    lost += (mj_is_lost(unit) || (routing_counts && unit->status == MJ_STATUS_ROUTING)) &&
            !is_camp(unit);
  return lost;
}

int agincourt_breaks_at(const MjState *state, const MjPiece *group) {
  int share =
      MAX(mj_figure(state, group->kind == MJ_PIECE_SIDE ? FIG_ARMY_SHARE : FIG_ROUT_SHARE), 1);
  int strength = 0;
  MJ_EACH (const MjPiece, unit, group->units)
    strength += !is_camp(unit);
  return (strength + share - 1) / share;
}

static void turn_survivors(MjRun *run, const MjPiece *command, MjStatus from, MjStatus to) {
  MJ_EACH (const MjPiece, unit, command->units)
    if (unit->status == from) {
      mj_set_status(run, unit, to);
      agincourt_settle_march(run, unit);
    }
}

static void settle_command(MjRun *run, const MjPiece *command) {
  int lost = agincourt_lost(run->state, command);
  if (mj_get(command, FLEEING) && !mj_get(command, MJ_ROUTED)) {
    mj_set(run, command, FLEEING, 0);
    mj_set(run, command, RALLIED, lost);
    turn_survivors(run, command, MJ_STATUS_ROUTING, MJ_STATUS_ACTIVE);
  }
  if (lost >= agincourt_breaks_at(run->state, command) && lost > mj_get(command, RALLIED))
    mj_set(run, command, MJ_ROUTED, 1);
  if (!mj_get(command, MJ_ROUTED) || mj_get(command, FLEEING))
    return;

  mj_set(run, command, FLEEING, 1);
  if (is_defender(run->state, command)) {
    mj_finish_on_figures(run, MJ_TN("%s’s command has routed, with %d stand lost.",
                                    "%s’s command has routed, with %d stands lost.", lost,
                                    mj_name(command), lost));
    return;
  }
  turn_survivors(run, command, MJ_STATUS_ACTIVE, MJ_STATUS_ROUTING);
  mj_say(run, MJ_LINE_ACTION,
         MJ_T("%s’s command routs: from now on its stands flee at half speed.", mj_name(command)));
}

static gboolean has_routed_command(const MjPiece *side) {
  MJ_EACH (const MjPiece, command, side->commands)
    if (mj_get(command, MJ_ROUTED))
      return TRUE;
  return FALSE;
}

const MjRowKey *agincourt_scoring_line(const MjState *state, const MjPiece *unit) {
  gboolean noble = mj_has_trait(unit, TRAIT_NOBLE);
  if (!is_defender(state, unit))
    return mj_get(unit, MJ_GENERAL) ? POINTS_FOR_GENERAL : noble ? POINTS_FOR_NOBLE : NULL;
  if (mj_get(unit, KING))
    return POINTS_FOR_KING;
  return is_longbow(unit) ? POINTS_FOR_LONGBOW : noble ? POINTS_FOR_OWN_NOBLE : NULL;
}

static int points_for(const MjState *state, const MjPiece *side) {
  int points = 0;
  MJ_EACH (const MjPiece, unit, side->units) {
    gboolean captured = unit->status == MJ_STATUS_CAPTURED;
    const MjRowKey *line = captured || unit->status == MJ_STATUS_ELIMINATED
                               ? agincourt_scoring_line(state, unit)
                               : NULL;
    if (line)
      points += mj_cell_number(mj_fixed_row(state->rules, line),
                               captured ? COL_IF_CAPTURED : COL_IF_ELIMINATED);
  }
  return points;
}

void agincourt_settle(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *defenders = agincourt_defenders(state);
  const MjPiece *attackers = mj_enemy_side(state, defenders);
  int gained = mj_work_out(run, defenders, VP,
                           points_for(state, attackers) + points_for(state, defenders) +
                               mj_objective_points(state, defenders) -
                               mj_objective_points(state, attackers));
  if (gained)
    mj_say(run, MJ_LINE_EVENT, MJ_T("%+d VP, making %d.", gained, mj_get(defenders, VP)));
  MJ_EACH (const MjPiece, command, state->commands)
    settle_command(run, command);
  int lost = agincourt_lost(state, attackers);
  if (lost && lost >= agincourt_breaks_at(state, attackers))
    mj_finish_on_figures(run, MJ_TN("The %s army is broken, with %d stand lost or in flight.",
                                    "The %s army is broken, with %d stands lost or in flight.",
                                    lost, mj_name(attackers), lost));
  else if (!has_routed_command(defenders))
    mj_play_on(run);
}

const MjRow *agincourt_grade(const MjState *state, const MjRow **next) {
  const MjRow *reached = NULL;
  *next = NULL;
  MJ_EACH (const MjRow, row, mj_rows(state->rules, SHEET_VICTORY)) {
    if (!reached || mj_get(agincourt_defenders(state), VP) >= mj_cell_number(row, COL_FROM))
      reached = row;
    else if (!*next)
      *next = row;
  }
  return reached;
}

void agincourt_judge(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *defenders = agincourt_defenders(state);
  const MjPiece *attackers = mj_enemy_side(state, defenders);
  const MjRow *next = NULL;
  const MjRow *grade = agincourt_grade(state, &next);
  gboolean won = mj_cell_number(grade, COL_WIN);
  const char *label = grade ? grade->label : "";
  mj_verdict(
      run, won ? defenders : attackers,
      /* Translators: a grade such as "A marginal victory", then the sides' names. */
      won ? MJ_T("%s for the %s", label, mj_name(defenders))
          : MJ_T("%s for the %s: the %s win", label, mj_name(defenders), mj_name(attackers)),
      MJ_TN("The %s have %d victory point: %+d for the enemy’s losses and %+d for their own.",
            "The %s have %d victory points: %+d for the enemy’s losses and %+d for their own.",
            mj_get(defenders, VP), mj_name(defenders), mj_get(defenders, VP),
            points_for(state, attackers), points_for(state, defenders)));
  int others = mj_get(defenders, VP) - points_for(state, attackers) - points_for(state, defenders);
  if (others)
    mj_say(run, MJ_LINE_GROUNDS, MJ_T("Objectives and the umpire’s adjustments add %+d.", others));
  if (next)
    mj_say(run, MJ_LINE_GROUNDS,
           /* Translators: the next grade of victory, and the points that it needs. */
           MJ_T("%s would have taken %d.", next->label, mj_cell_number(next, COL_FROM)));
}

static gboolean suits_fugitive(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return unit->status == MJ_STATUS_ROUTING;
}

static void check_routing(MjRun *run, const MjPiece *unit) {
  if (mj_check_present(run, unit) && unit->status != MJ_STATUS_ROUTING)
    mj_breach(run, MJ_T("%s is not routing.", unit->id));
}

static void check_fleeing(MjRun *run, const MjPiece *unit) {
  check_routing(run, unit);
  if (mj_is_engaged(unit))
    mj_breach(run, MJ_T("%s stays until its melee breaks up.", unit->id));
}

static void hold(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_STAND);
  check_routing(run, unit);
  if (mj_get(unit, HELD) == mj_now(run->state))
    mj_breach(run, MJ_T("%s has already been held in this bound.", unit->id));
  agincourt_spend(run, unit->command, 1);
  mj_set(run, unit, HELD, mj_now(run->state));
  mj_title(run, MJ_T("%s is held in place", unit->id));
}

static void rout_through(MjRun *run) {
  const MjPiece *a = mj_fact_piece(run, MJ_FIRST);
  const MjPiece *b = mj_fact_piece(run, MJ_SECOND);
  if (a == b || a->side != b->side)
    mj_refuse(run, MJ_T("%s can rout only through another stand of its own side.", a->id));
  check_fleeing(run, a);
  mj_check_present(run, b);
  agincourt_add_cap(run, a);
  agincourt_add_cap(run, b);
  mj_title(run, MJ_T("%s routs through %s", a->id, b->id));
  mj_say(run, MJ_LINE_ACTION, MJ_T("Put 1 cap on each."));
}

static void fled(MjRun *run) {
  const GPtrArray *stands = mj_fact_pieces(run, FACT_STANDS);
  mj_title(run, MJ_T("Fugitives leave the table"));
  MJ_EACH (const MjPiece, unit, stands) {
    check_fleeing(run, unit);
    mj_lose(run, unit, MJ_STATUS_FLED);
  }
}

static const MjOrderSpec ORDERS[] = {
    {"hold", N_("Hold a fugitive"), N_("A PIP keeps one routing stand where it is."), hold,
     (const MjFactSpec[]){
         {"stand", N_("Routing stand"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_fugitive}, {0}},
     "move", .given_by = mj_by_owner},
    {"rout-through", N_("Rout through"),
     N_("A fugitive finds no gap: it and the stand in its way take a cap."), rout_through,
     (const MjFactSpec[]){
         {"a", N_("Routing stand"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_fugitive},
         {"b", N_("Stand in its way"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_FRIEND},
         {0}},
     .given_by = mj_by_owner},
    {"fled", N_("Fled"), N_("Routing stands have left the table."), fled,
     (const MjFactSpec[]){
         {"stands", N_("Routing stands"), MJ_FACT_UNITS, MJ_FACT_NAME, .suits = suits_fugitive},
         {0}},
     .given_by = mj_by_owner},
};

void agincourt_declare_rout(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
