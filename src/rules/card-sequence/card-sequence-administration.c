/* Administration: rallying, turning hits into lost stands, and fresh Reaction Points. */
#include "rules/card-sequence/card-sequence-private.h"

const MjPiece *sequence_administering(const MjState *state) {
  return mj_cell_number(sequence_present_card(state).row, COL_ADMINISTRATION)
             ? mj_enemy_side(state, mj_bound(state))
             : NULL;
}

int sequence_hits_a_stand(const MjState *state) {
  return MAX(mj_figure(state, FIG_HITS_A_STAND), 1);
}

static int rally_cost(const MjState *state) {
  return MAX(mj_figure(state, FIG_RALLY_COST), 0);
}

int sequence_stands_at_risk(const MjState *state, const MjPiece *unit, int hits) {
  return MIN(hits / sequence_hits_a_stand(state), mj_stands_left(unit));
}

static int at_risk(const MjState *state, const MjPiece *unit) {
  return sequence_stands_at_risk(state, unit, mj_get(unit, MJ_HITS));
}

static gboolean carries_hits(const MjPiece *unit) {
  return !mj_is_lost(unit) && (mj_get(unit, MJ_HITS) > 0 || mj_is_in_doubt(unit));
}

gboolean sequence_has_hits(const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units)
    if (carries_hits(unit))
      return TRUE;
  return FALSE;
}

static GPtrArray *units_at_risk(const MjState *state, const MjPiece *side) {
  GPtrArray *units = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, side->units)
    if (at_risk(state, unit) > 0)
      g_ptr_array_add(units, unit);
  return units;
}

/* What some spending achieves, the weightiest first. */
typedef struct {
  int stands, units, cost, attack;
} Saving;

static gboolean is_better(Saving a, Saving b) {
  if (a.stands != b.stands)
    return a.stands > b.stands;
  if (a.units != b.units)
    return a.units > b.units;
  return a.cost != b.cost ? a.cost < b.cost : a.attack > b.attack;
}

/* One row of the knapsack. best holds the best saving for each budget, and takes this unit in;
 * taken gets the hits that come off it at each budget. */
static void weigh_unit(const MjState *state, const MjPiece *unit, int budget, Saving *best,
                       int *taken) {
  int risk = at_risk(state, unit);
  int per_stand = sequence_hits_a_stand(state);
  int price = rally_cost(state);
  int least = mj_get(unit, MJ_HITS) - (risk * per_stand - 1);
  int doomed = risk == mj_stands_left(unit);
  int attack = mj_cell_number(unit->row, COL_ATTACK);
  for (int rp = budget; rp >= 0; rp--) {
    Saving without = best[rp];
    for (int saved = 1, hits = least; saved <= risk && hits * price <= rp;
         saved++, hits += per_stand) {
      Saving rest = price ? best[rp - hits * price] : without;
      Saving with = {rest.stands + saved, rest.units + doomed, rest.cost + hits * price,
                     rest.attack + saved * attack};
      if (is_better(with, best[rp])) {
        best[rp] = with;
        taken[rp] = hits;
      }
    }
  }
}

/* Taking the cheapest stand each time is not enough: a unit with more hits than it can lose stands
 * to is dear for its first stand and cheaper for the rest. */
GArray *sequence_best_rallies(const MjState *state, const MjPiece *side) {
  g_autoptr(GPtrArray) units = units_at_risk(state, side);
  int budget = rally_cost(state) ? CLAMP(mj_get(side, RP), 0, MAX_RP) : 0;
  gsize width = (gsize)budget + 1;
  g_autofree Saving *best = g_new0(Saving, width);
  g_autofree int *taken = g_new0(int, (units->len + 1) * width);
  MJ_EACH (const MjPiece, unit, units)
    weigh_unit(state, unit, budget, best, &taken[unit_index * width]);

  GArray *rallies = mj_array_new(sizeof(SequenceRally), NULL);
  for (guint i = units->len; i-- > 0;) {
    SequenceRally rally = {units->pdata[i], taken[i * width + (gsize)budget]};
    budget -= rally.hits * rally_cost(state);
    if (rally.hits)
      g_array_prepend_val(rallies, rally);
  }
  return rallies;
}

static MjText *describe_proposal(const MjState *state, const GArray *rallies) {
  g_autoptr(GString) list = g_string_new(NULL);
  int hits = 0;
  int saved = 0;
  MJ_EACH_IN (const SequenceRally, rally, rallies) {
    g_autofree char *part = g_strdup_printf("%s −%d", rally->unit->id, rally->hits);
    int left = mj_get(rally->unit, MJ_HITS) - rally->hits;
    mj_append_part(list, "\t", part);
    hits += rally->hits;
    saved += at_risk(state, rally->unit) - sequence_stands_at_risk(state, rally->unit, left);
  }
  return MJ_TN("Proposed: spend %d RP on hits (%s) to save %d stand.",
               "Proposed: spend %d RP on hits (%s) to save %d stands.", saved,
               hits * rally_cost(state), list->str, saved);
}

GPtrArray *sequence_advice(const MjState *state, const MjPiece *side) {
  GPtrArray *advice = MJ_LIST_OF(mj_text_free);
  g_autoptr(GPtrArray) units = units_at_risk(state, side);
  g_autoptr(GArray) rallies = sequence_best_rallies(state, side);
  g_autofree char *list = sequence_list(units);
  int stands = 0;
  MJ_EACH (const MjPiece, unit, units)
    stands += at_risk(state, unit);
  if (stands == 0) {
    g_ptr_array_add(advice,
                    MJ_T("%s has no stand at risk, and need spend nothing.", mj_name(side)));
    return advice;
  }
  g_ptr_array_add(advice, MJ_TN("%s is about to lose %d stand, from %s.",
                                "%s is about to lose %d stands, from %s.", stands, mj_name(side),
                                stands, list));
  g_ptr_array_add(advice, rallies->len
                              ? describe_proposal(state, rallies)
                              : MJ_T("With %d RP, no stand can be saved.", mj_get(side, RP)));
  return advice;
}

void sequence_rally(MjRun *run, const MjPiece *unit, int hits) {
  int held = mj_get(unit->side, RP);
  sequence_spend(run, unit->side, hits * rally_cost(run->state));
  mj_change(run, unit, MJ_HITS, -hits);
  mj_say(run, MJ_LINE_ACTION,
         MJ_TN("Take %d hit off %s for %d RP.", "Take %d hits off %s for %d RP.", hits, hits,
               unit->id, held - mj_get(unit->side, RP)));
}

static void remove_stands(MjRun *run, const MjPiece *unit, int stands) {
  mj_change(run, unit, MJ_STANDS, -stands);
  mj_change(run, unit, MJ_HITS, -stands * sequence_hits_a_stand(run->state));
  int hits = mj_get(unit, MJ_HITS);
  if (mj_get(unit, MJ_STANDS) == 0) {
    mj_lose(run, unit, MJ_STATUS_ELIMINATED);
    mj_say(run, MJ_LINE_ACTION, MJ_T("Take %s off the table.", unit->id));
    return;
  }
  mj_outcome(run, unit, "stand", MJ_HARM_HEAVY,
             MJ_TN("%s loses %d stand", "%s loses %d stands", stands, unit->id, stands));
  mj_say(run, MJ_LINE_ACTION,
         MJ_TN("Take %d stand from %s, leaving %d (hits left: %d).",
               "Take %d stands from %s, leaving %d (hits left: %d).", stands, stands, unit->id,
               mj_get(unit, MJ_STANDS), hits));
}

void sequence_administer(MjRun *run, const MjPiece *side) {
  g_autoptr(GPtrArray) units = units_at_risk(run->state, side);
  MJ_EACH (const MjPiece, unit, units)
    remove_stands(run, unit, at_risk(run->state, unit));
  int held = mj_get(side, RP);
  mj_set(run, side, RP, CLAMP(held + mj_figure(run->state, FIG_RP_GAIN), 0, MAX_RP));
  mj_say(run, MJ_LINE_EVENT,
         MJ_T("%s gains %d RP in its administration, and has %d.", mj_name(side),
              mj_get(side, RP) - held, mj_get(side, RP)));
}

static void rally(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  int hits = mj_fact_number(run, FACT_HITS);
  int carried = mj_get(unit, MJ_HITS);
  if (mj_is_in_doubt(unit))
    mj_refuse(run, MJ_T("The hits of %s are hidden until its side’s administration.", unit->id));
  if (mj_check_present(run, unit) && hits > carried)
    mj_refuse(run, MJ_TN("%s carries %d hit.", "%s carries %d hits.", carried, unit->id, carried));
  if (sequence_administering(run->state) == unit->side)
    mj_go_to_step(run, STEP_ADMINISTRATION);
  else
    mj_breach(run, MJ_T("%s has no administration on this card.", mj_name(unit->side)));
  mj_title(run, MJ_T("%s rallies", unit->id));
  sequence_rally(run, unit, hits);
  mj_outcome(run, unit, "rallies", MJ_HARM_GOOD,
             MJ_TN("%d hit left", "%d hits left", carried - hits, carried - hits));
}

static gboolean suits_rally(const MjState *state, const MjPiece *unit) {
  return carries_hits(unit) && !mj_is_in_doubt(unit) &&
         unit->side == sequence_administering(state) && mj_get(unit->side, RP) >= rally_cost(state);
}

/* As many as save the unit its next stand. */
static void likely_rally(const MjState *state, MjOrder *order) {
  const MjPiece *unit = mj_order_piece(order, state, FACT_UNIT);
  if (!unit || mj_order_word(order, FACT_HITS))
    return;
  int risk = at_risk(state, unit);
  int hits = risk ? mj_get(unit, MJ_HITS) - risk * sequence_hits_a_stand(state) + 1 : 1;
  g_autofree char *number = g_strdup_printf("%d", hits);
  mj_order_set(order, FACT_HITS, number);
}

void sequence_declare_administration(MjLoadedRules *rules) {
  static const MjFactSpec facts[] = {
      {"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_rally},
      {"hits", N_("Hits to take off"), MJ_FACT_NUMBER, MJ_FACT_NAME, .min = 1,
       .max = MJ_MAX_FIGURE},
      {0}};
  mj_declare_order(rules,
                   &(MjOrderSpec){"rally", N_("Rally a unit"),
                                  N_("In an administration, spend RP to take hits off."), rally,
                                  facts, .likely = likely_rally, .given_by = mj_by_owner});
}
