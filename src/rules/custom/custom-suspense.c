/* An own game while hits are hidden: which of its conditions and results would give them away. */
#include "engine/state/mj-suspense.h"
#include "rules/custom/custom-private.h"

static gboolean reads_hits(const MjLoadedRules *rules, const MjSum *sum) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (mj_counter_can_be_hidden(counter) && custom_sum_reads(sum, counter))
      return TRUE;
  return FALSE;
}

gboolean custom_is_waived(const MjState *state, const MjSum *part, const MjPiece *unit,
                          const MjPiece *enemy) {
  return part && mj_suspense_since(state) &&
         (mj_is_in_doubt(unit) || (enemy && part->needs_enemy && mj_is_in_doubt(enemy)) ||
          part->counts_units) &&
         reads_hits(state->rules, part);
}

gboolean custom_may_allow(const MjState *state, const MjOwnCalculator *calculator, const MjSum *sum,
                          const MjPiece *unit) {
  if (sum && sum->kind == MJ_SUM_AND)
    return custom_may_allow(state, calculator, sum->parts[0], unit) &&
           custom_may_allow(state, calculator, sum->parts[1], unit);
  return custom_is_waived(state, sum, unit, NULL) ||
         custom_may_hold(state, calculator, sum, unit, NULL);
}

static gboolean marks_hits(const MjLoadedRules *rules, const MjStage *stage) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (mj_counter_can_be_hidden(counter) && says(stage->row, COL_COUNTER, counter->id))
      return TRUE;
  return FALSE;
}

/* What a calculator, with all that it uses, can come to. */
typedef struct {
  const MjStage *result; /* that has the outcome */
  gboolean marks_hits;
} Findings;

static void study_stage(const MjLoadedRules *rules, const MjStage *stage, const char *outcome,
                        Findings *findings) {
  findings->marks_hits |= marks_hits(rules, stage);
  if (!findings->result && stage->action == MJ_STAGE_RESULT && mj_same(stage->outcome, outcome))
    findings->result = stage;
  MJ_EACH (const MjStage, result, stage->results)
    study_stage(rules, result, outcome, findings);
  for (guint i = 0; stage->uses && i < stage->uses->stages->len; i++)
    study_stage(rules, stage->uses->stages->pdata[i], outcome, findings);
}

static gboolean shows_on_table(const MjLoadedRules *rules, const MjStage *result) {
  const MjRow *row = result->row;
  return mj_cell(row, COL_ACTION) || mj_cell(row, COL_FATE) || mj_cell_number(row, COL_PARTS) ||
         (mj_cell(row, COL_COUNTER) && !marks_hits(rules, result));
}

/* It must not depend on what else the dice did, or a result that is shown would tell of that. */
MjBearing custom_bearing(const MjLoadedRules *rules, const char *verb, const MjOutcome *outcome) {
  const MjOwnCalculator *calculator = mj_own_calculator(custom_game(rules), verb);
  Findings findings = {0};
  for (guint i = 0; calculator && !calculator->problem && i < calculator->stages->len; i++)
    study_stage(rules, calculator->stages->pdata[i], outcome->id, &findings);
  if (findings.result) {
    if (outcome->harm >= MJ_HARM_HEAVY || mj_cell(findings.result->row, COL_RETREAT))
      return MJ_IS_SETBACK;
    return findings.marks_hits && !shows_on_table(rules, findings.result) ? MJ_TELLS_OF_HITS
                                                                          : MJ_HAS_NO_BEARING;
  }
  MJ_EACH (const MjName, state, custom_game(rules)->states)
    if (mj_same(state->id, outcome->id) && reads_hits(rules, state->sum))
      return MJ_TELLS_OF_HITS;
  return MJ_HAS_NO_BEARING;
}
