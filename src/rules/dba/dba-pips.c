/* The throw for invader and defender, PIPs and moves. */
#include "rules/dba/dba-private.h"

/* Until PIPs are thrown or set, the players keep their own count, and no move is refused for want
 * of them. */
gboolean dba_counts_pips(const MjState *state) {
  const MjPiece *side = mj_bound(state);
  return mj_get(side, PIPS) > 0 || mj_get(side, COUNTED) == mj_now(state);
}

void dba_spend(MjRun *run, const MjPiece *side, int cost) {
  int left = mj_get(side, PIPS);
  mj_check_bound(run, side);
  mj_say(run, MJ_LINE_EVENT, MJ_TN("It costs %d PIP.", "It costs %d PIPs.", cost, cost));
  if (side != mj_bound(run->state) || !dba_counts_pips(run->state))
    return;
  if (left < cost)
    mj_breach(run,
              MJ_TN("%s has %d PIP left, and this takes %d.",
                    "%s has %d PIPs left, and this takes %d.", left, mj_name(side), left, cost));
  mj_set(run, side, COUNTED, mj_now(run->state));
  mj_set(run, side, PIPS, MAX(left - cost, 0));
}

static gboolean set_up_applies(const MjState *state) {
  return mj_now(state) == 1 && mj_at_step(state, "pips") && !dba_counts_pips(state);
}

static MjTally *aggression_tally(MjRun *run, const MjPiece *side) {
  MjTally *tally = mj_tally(run, NULL, mj_text_label(mj_name(side)));
  mj_add(tally, mj_get(side, AGGRESSION), MJ_T("Aggression"));
  return tally;
}

static void throw_for_invader(MjRun *run) {
  const GPtrArray *sides = run->state->sides;
  mj_title(run, MJ_T("Who invades"));
  if (mj_get_word(run->state->game, INVADER))
    mj_breach(run, MJ_T("The invader has been chosen."));
  else if (mj_now(run->state) > 1 || dba_counts_pips(run->state))
    mj_breach(run, MJ_T("The battle has begun."));
  MjTally *first = aggression_tally(run, sides->pdata[0]);
  MjTally *second = aggression_tally(run, sides->pdata[1]);
  mj_opposed(run, first, second);
  mj_say_score(run, first, second);
  if (first->total == second->total) {
    mj_outcome(run, NULL, "tie", MJ_HARM_NONE, MJ_T("a tie, to be thrown again"));
    return;
  }
  const MjPiece *invader = sides->pdata[second->total > first->total];
  mj_set(run, mj_bound(run->state), PIPS, 0);
  mj_set_piece(run, run->state->game, INVADER, invader);
  mj_begin_bound(run, invader);
  mj_outcome(run, invader, "invades", MJ_HARM_GOOD, MJ_T("the %s side invades", mj_name(invader)));
  mj_say(run, MJ_LINE_ACTION,
         MJ_T("The %s side defends. Set out the table; the first bound is the invader’s.",
              mj_name(mj_enemy_side(run->state, invader))));
}

static gboolean pips_applies(const MjState *state) {
  return !dba_counts_pips(state);
}

static void pips(MjRun *run) {
  const MjPiece *side = mj_bound(run->state);
  /* Translators: the first %s is a side's name, such as "French". */
  mj_title(run, MJ_T("%s PIPs", mj_name(side)));
  if (mj_get(side, COUNTED) == mj_now(run->state))
    mj_breach(run, MJ_T("PIPs have been thrown in this bound."));
  int die = mj_d6(run, MJ_T("PIPs"));
  mj_set(run, side, PIPS, die);
  mj_set(run, side, COUNTED, mj_now(run->state));
  mj_outcome(run, side, "pips", MJ_HARM_NONE, MJ_TN("%d PIP", "%d PIPs", die, die));
}

static gboolean is_first_bound(const MjState *state) {
  return mj_turn(state) == 1;
}

static gboolean may_move_again(MjRun *run, const MjPiece *unit) {
  if (mj_cell_has(unit->row, COL_AGAIN, "first-bound") && is_first_bound(run->state))
    return TRUE;
  gboolean on_road = mj_fact_flag(run, FACT_ROAD);
  return (mj_cell_has(unit->row, COL_AGAIN, "clear") && mj_fact_flag(run, FACT_CLEAR)) ||
         (mj_cell_has(unit->row, COL_AGAIN, "contact") && mj_fact_flag(run, FACT_CONTACT)) ||
         on_road;
}

static void move_general(MjRun *run, const MjPiece *stand) {
  if (is_attached(stand))
    mj_refuse(run, MJ_T("%s is attached to %s: name that element instead.", stand->id,
                        mj_get_word(stand, HOST)));
  if (mj_get(stand, CARRIED) == mj_now(run->state))
    mj_breach(
        run, MJ_T("%s has moved with an element in this bound, and cannot move alone.", stand->id));
  if (mj_order_word(run->order, FACT_CONTACT) && mj_fact_flag(run, FACT_CONTACT))
    mj_breach(run, MJ_T("A general on his own cannot move into contact."));
}

static void move_element(MjRun *run, const MjPiece *unit) {
  const MjPiece *stand = dba_stand_of(run->state, unit);
  int now = mj_now(run->state);
  if (is_followers(unit))
    mj_refuse(run, MJ_T("The camp cannot move."));
  if (is_general_stand(unit))
    move_general(run, unit);
  if (mj_get(unit, MOVED) == now && !may_move_again(run, unit))
    mj_breach(run, MJ_T("%s has already moved in this bound.", unit->id));
  if (stand && mj_get(stand, MOVED) == now)
    mj_breach(run, MJ_T("%s has moved alone in this bound, and cannot move with %s.", stand->id,
                        unit->id));
  if (stand)
    mj_set(run, stand, CARRIED, now);
  mj_set(run, unit, MOVED, now);
  mj_disengage(run, unit);
}

/* Each of the three surcharges is paid once, however many of its causes there are. */
static void add_surcharges(MjRun *run, MjTally *cost, const GPtrArray *units) {
  const MjPiece *side = ((const MjPiece *)units->pdata[0])->side;
  gboolean slow = FALSE;
  gboolean mounted = FALSE;
  gboolean led = FALSE;
  MJ_EACH (const MjPiece, unit, units) {
    slow |= mj_has_trait(unit, TRAIT_SLOW);
    mounted |= is_mounted(unit) && !is_general_stand(unit);
    led |= mj_get(unit, MJ_GENERAL) || is_general_stand(unit);
  }
  if (slow || (mounted && mj_fact_flag(run, FACT_DISMOUNT)) || mj_fact_flag(run, FACT_BUA))
    mj_add_figure(run, cost, FIG_AWKWARD, 1, NULL);
  gboolean leaderless = !led && dba_general_is_lost(side);
  if (leaderless || (!led && mj_fact_flag(run, FACT_FAR)))
    mj_add_figure(run, cost, FIG_FAR, 1, NULL);
  if (!led && !leaderless && mj_fact_flag(run, FACT_GENERAL_IN_COVER))
    mj_add_figure(run, cost, FIG_GENERAL_IN_COVER, 1, NULL);
}

static void move(MjRun *run) {
  const GPtrArray *units = mj_fact_pieces(run, FACT_ELEMENTS);
  const MjPiece *first = units->pdata[0];
  mj_title(run, MJ_TN("%s moves", "%s move", (int)units->len, mj_list(run, units)));
  MJ_EACH (const MjPiece, unit, units) {
    if (unit->side != first->side)
      mj_refuse(run, MJ_T("%s is not on the same side as %s.", unit->id, first->id));
    if (mj_check_present(run, unit))
      move_element(run, unit);
    if (is_general_stand(unit) && units->len > 1)
      mj_breach(run, MJ_T("%s is detached, and moves on his own.", unit->id));
  }

  MjTally *cost = mj_tally(run, NULL, MJ_T("Cost"));
  mj_tally_sum(cost, MJ_T("PIPs"));
  mj_add_figure(run, cost, FIG_MOVE, 1, NULL);
  if (!is_first_bound(run->state))
    add_surcharges(run, cost, units);
  if (units->len == 1 && is_general_stand(first) &&
      mj_get(first->side, FREE_PIP) != mj_now(run->state)) {
    mj_add_figure(run, cost, FIG_FREE_PIP, -1, NULL);
    mj_set(run, first->side, FREE_PIP, mj_now(run->state));
  }
  dba_spend(run, first->side, MAX(cost->total, 0));
}

static gboolean suits_mover(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_on_table(unit) && !is_followers(unit) && !is_attached(unit);
}

static const MjOrderSpec ORDERS[] = {
    {"set-up", N_("Who invades?"), N_("Each side throws and adds its aggression."),
     throw_for_invader, .applies = set_up_applies, .given_by = mj_by_either},
    {"pips", N_("Throw PIPs"), N_("One die for the side whose bound it is."), pips, .step = "pips",
     .applies = pips_applies, .given_by = mj_by_mover},
    {"move", N_("Move"), N_("Pay for an element’s or a group’s move. Logging moves is optional."),
     move,
     (const MjFactSpec[]){{"elements", N_("Elements"), MJ_FACT_UNITS,
                           MJ_FACT_NAME | MJ_FACT_IN_BOUND, .suits = suits_mover},
                          {"dismount", N_("Dismounting")},
                          {"bua", N_("Built-up area")},
                          {"far", N_("General too far")},
                          {"general-in-cover", N_("General in cover")},
                          {"road", N_("Along a road")},
                          {"clear", N_("Clear of enemy")},
                          {"contact", N_("Into contact")},
                          {0}},
     "move", MJ_ORDER_MOVE, .given_by = mj_by_owner},
};

void dba_declare_pips(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
