/* Fire, melee and morale. */
#include "engine/ground/mj-suggest.h"
#include "rules/card-sequence/card-sequence-private.h"
#include "rules/shared/mj-percentage.h"

gboolean sequence_can_fire(const MjPiece *unit) {
  return mj_cell(unit->row, COL_FIRE) != NULL;
}

gboolean sequence_is_commander(const MjPiece *unit) {
  return mj_cell_number(unit->row, COL_COMMANDER);
}

/* The part of a pool that fire and melee share. */
static MjTally *open_pool(MjRun *run, const MjPiece *unit, const MjColumnKey *factor, MjText *label,
                          const MjPiece *enemy) {
  MjTally *tally = mj_tally(run, unit, NULL);
  mj_tally_sum(tally, MJ_T("Hit Dice"));
  mj_add_cell(tally, unit->row, factor, 1, label);
  mj_add_cell(tally, enemy->row, COL_DEFENCE, -1, MJ_T("Defence of %s", enemy->id));
  mj_add(tally, mj_get(unit, MJ_STANDS), MJ_T("Stands"));
  return tally;
}

static void close_pool(MjRun *run, MjTally *tally, const MjPiece *unit) {
  mj_add_house_modifiers(run, tally, unit);
  if (tally->total < 0)
    mj_apply(tally, MJ_TERM_AT_LEAST, 0, MJ_T("No fewer than"));
}

static int throw_pool(MjRun *run, MjTally *tally, gboolean together) {
  return mj_pool(run, &(MjDie){.sides = 6, .tally = tally, .together = together}, tally->total, 1,
                 mj_figure(run->state, FIG_HITS_ON), MJ_T("Hit Dice of %s", tally->piece));
}

/* No stand goes until the administration, so the worst that a fight does is to put one at risk. */
static void take_hits(MjRun *run, const MjPiece *unit, int hits) {
  int before = mj_get(unit, MJ_HITS);
  if (hits <= 0)
    return;
  mj_set(run, unit, MJ_HITS, MIN(before + hits, MJ_MAX_FIGURE));
  int carried = mj_get(unit, MJ_HITS);
  int risk = sequence_stands_at_risk(run->state, unit, carried);
  gboolean worse = risk > sequence_stands_at_risk(run->state, unit, before);
  mj_outcome(run, unit, "hit", worse ? MJ_HARM_HEAVY : MJ_HARM_LIGHT,
             MJ_TN("%s takes %d hit", "%s takes %d hits", hits, unit->id, hits));
  mj_say_of_hits(run, MJ_LINE_ACTION,
                 MJ_TN("Put %d hit on %s, making %d.", "Put %d hits on %s, making %d.", hits, hits,
                       unit->id, carried));
  if (worse)
    mj_say_of_hits(run, MJ_LINE_EVENT,
                   MJ_TN("Unless it rallies, %s will lose %d stand at its next administration.",
                         "Unless it rallies, %s will lose %d stands at its next administration.",
                         risk, unit->id, risk));
}

static void check_morale(MjRun *run, const MjPiece *unit) {
  int hits = mj_get(unit, MJ_HITS);
  MjTally *tally = mj_tally(run, unit, MJ_T("Morale of %s", unit->id));
  mj_add_figure(run, tally, FIG_MORALE, 1, NULL);
  mj_add_figure(run, tally, FIG_MORALE_HIT, hits, MJ_TN("%d hit", "%d hits", hits, hits));
  if (mj_same(run->order->spec->verb, "morale"))
    mj_add_house_modifiers(run, tally, unit);
  if (mj_percentage_check(run, tally, N_("Passes"), N_("Fails"), NULL)) {
    mj_outcome(run, unit, "passes", MJ_HARM_GOOD, MJ_T("%s passes its morale check", unit->id));
    return;
  }
  mj_outcome(run, unit, "fails", MJ_HARM_LIGHT, MJ_T("%s fails its morale check", unit->id));
  mj_say(run, MJ_LINE_ACTION, MJ_T("Decide what %s does: the rules leave it to you.", unit->id));
  mj_change(run, unit->side, VP_KEPT, -mj_figure(run->state, FIG_FAILED_CHECK_VP));
}

static void morale(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  if (!mj_check_present(run, unit))
    return;
  mj_title(run, MJ_T("%s checks its morale", unit->id));
  mj_forecast(run, unit, "fails", MJ_T("%s fails its morale check", unit->id));
  check_morale(run, unit);
}

static void fire(MjRun *run) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (!mj_fighters(run, &a, &b))
    return;
  if (!sequence_can_fire(a)) {
    mj_refuse(run, MJ_T("%s (%s) cannot fire.", a->id, mj_name(a)));
    return;
  }
  mj_title(run, MJ_T("%s fires at %s", a->id, b->id));
  sequence_take_action(run, a);

  MjTally *pool = open_pool(run, a, COL_FIRE, MJ_T("Fire"), b);
  mj_set(run, b, COVER, mj_fact_flag(run, MJ_B(FACT_COVER)));
  mj_add_figure(run, pool, FIG_COVER, mj_get(b, COVER), NULL);
  close_pool(run, pool, a);
  mj_forecast(run, b, "hit", MJ_T("%s is hit, and checks its morale", b->id));
  mj_forecast(run, b, "fails", MJ_T("%s fails its morale check", b->id));

  int hits = throw_pool(run, pool, FALSE);
  if (hits == 0) {
    mj_no_effect(run);
    return;
  }
  take_hits(run, b, hits);
  check_morale(run, b);
}

static MjTally *melee_pool(MjRun *run, const MjPiece *unit, const MjPiece *enemy) {
  MjTally *pool = open_pool(run, unit, COL_ATTACK, MJ_T("Attack"), enemy);
  mj_add_figure(run, pool, FIG_ENEMY_HIT, mj_get(enemy, MJ_HITS), MJ_T("Hits on %s", enemy->id));
  if (!sequence_is_commander(unit) && mj_fact_flag(run, mj_about(run, unit, FACT_COMMANDER)))
    mj_add_figure(run, pool, FIG_COMMANDER, 1, NULL);
  close_pool(run, pool, unit);
  mj_forecast(run, unit, "wins", MJ_T("%s wins", unit->id));
  return pool;
}

static void melee(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (!mj_fighters(run, &a, &b))
    return;
  mj_title(run, MJ_T("%s fights %s", a->id, b->id));
  sequence_responds(run, a);
  MjTally *pool_a = melee_pool(run, a, b);
  MjTally *pool_b = melee_pool(run, b, a);
  int by_a = throw_pool(run, pool_a, FALSE);
  int by_b = throw_pool(run, pool_b, TRUE);
  int each = mj_figure(state, FIG_MELEE_HITS);
  int more = mj_figure(state, FIG_LOSER_HITS);

  mj_say(run, MJ_LINE_SCORE, MJ_TN("%d hit against %d", "%d hits against %d", by_a, by_a, by_b));
  if (by_a == by_b) {
    mj_outcome(run, NULL, "draw", MJ_HARM_NONE, MJ_T("a draw"));
    mj_say(run, MJ_LINE_DETAIL, MJ_T("Each takes the hits thrown against it, and %d more.", each));
    mj_engage(run, a, b);
  } else {
    const MjPiece *winner = by_a > by_b ? a : b;
    const MjPiece *loser = by_a > by_b ? b : a;
    mj_outcome(run, winner, "wins", MJ_HARM_GOOD, MJ_T("%s wins", winner->id));
    mj_say(run, MJ_LINE_DETAIL,
           MJ_T("Each takes the hits thrown against it, and %d more; the loser takes another %d.",
                each, more));
    mj_change(run, loser->side, VP_KEPT, -mj_figure(state, FIG_LOST_MELEE_VP));
    mj_disengage(run, loser);
  }
  take_hits(run, a, each + by_b + (by_b > by_a ? more : 0));
  take_hits(run, b, each + by_a + (by_a > by_b ? more : 0));
}

static void likely_fire(const MjState *state, MjOrder *order) {
  const MjPiece *target = mj_order_piece(order, state, MJ_SECOND);
  sequence_likely_response(state, order);
  if (target && mj_get(target, COVER))
    mj_order_set(order, MJ_B(FACT_COVER), "yes");
}

static void likely_melee(const MjState *state, MjOrder *order) {
  if (mj_field_knows(state, order))
    return;
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++) {
    const MjPiece *unit = mj_order_subject(order, state, owner);
    if (unit && mj_get(unit, MJ_GENERAL) && !sequence_is_commander(unit))
      mj_order_set(order, &FACT_COMMANDER[owner], "yes");
  }
}

static gboolean suits_shooter(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_on_table(unit) && sequence_can_fire(unit);
}

static const MjOrderSpec ORDERS[] = {
    {"fire", N_("Fire"), N_("Throw Hit Dice at a unit, which checks its morale if it is hit."),
     fire,
     (const MjFactSpec[]){{"a", N_("Shooter"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_shooter},
                          {"b", N_("Target"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME | MJ_FACT_ENEMY},
                          MJ_FACT_OF_SECOND("cover", N_("In cover")),
                          {"react", N_("As a response"), .kind = MJ_FACT_FLAG},
                          {0}},
     .flags = MJ_ORDER_FIGHT, .likely = likely_fire, .given_by = mj_by_owner},
    {"melee", N_("Melee"), N_("Both units throw Hit Dice, and the one that scores more wins."),
     melee,
     (const MjFactSpec[]){
         {"a", N_("Attacker"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME},
         {"b", N_("Defender"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME | MJ_FACT_ENEMY},
         MJ_FACT_PAIR("commander", N_("Commander joined"), .flags = MJ_FACT_LASTING),
         {"react", N_("As a response"), .kind = MJ_FACT_FLAG},
         {0}},
     STEP_MELEE, MJ_ORDER_FIGHT | MJ_ORDER_MELEE, .likely = likely_melee, .given_by = mj_by_owner},
    {"morale", N_("Morale check"), N_("Throw a d100 against a unit’s morale."), morale,
     .facts = (const MjFactSpec[]){{"unit", N_("Unit"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME}, {0}},
     .given_by = mj_by_owner},
};

void sequence_declare_fights(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
