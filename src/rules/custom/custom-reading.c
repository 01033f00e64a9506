/* Which counters an own game's sums and calculators read. */
#include "rules/custom/custom-private.h"
#include "rules/custom/language/mj-lookup.h"

static gboolean is_general(const MjCounterSpec *counter) {
  return mj_same(counter->id, MJ_ID(MJ_GENERAL));
}

gboolean custom_sum_reads(const MjSum *sum, const MjCounterSpec *counter) {
  if (!sum)
    return FALSE;
  if (sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_STATE)
    return custom_sum_reads(sum->name->sum, counter);
  if (sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_WORD)
    return sum->name->word == MJ_WORD_GENERAL && is_general(counter);
  if (sum->kind == MJ_SUM_NAME)
    return sum->name->kind == MJ_NAME_COUNTER && mj_same(sum->name->id, counter->id) &&
           sum->aspect != MJ_ASPECT_HAS && sum->aspect != MJ_ASPECT_IN_ALL;
  for (int way = 0; sum->name && sum->kind == MJ_SUM_LOOKUP && way < 2; way++) {
    const MjHeadings *headings = &sum->name->lookup->headings[way];
    for (int i = 0; i < headings->count; i++)
      if (custom_sum_reads(headings->names[i], counter))
        return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(sum->parts); i++)
    if (custom_sum_reads(sum->parts[i], counter))
      return TRUE;
  return FALSE;
}

static gboolean calculator_heeds(const MjOwnCalculator *calculator, const MjCounterSpec *counter);

static gboolean stage_heeds(const MjStage *stage, const MjCounterSpec *counter) {
  const MjSum *const sums[] = {stage->condition, stage->dice,    stage->plus,  stage->need,
                               stage->sum,       stage->doubled, stage->amount};
  for (gsize i = 0; i < G_N_ELEMENTS(sums); i++)
    if (custom_sum_reads(sums[i], counter))
      return TRUE;
  MJ_EACH (const MjStage, result, stage->results)
    if (stage_heeds(result, counter))
      return TRUE;
  return says(stage->row, COL_COUNTER, counter->id) || says(stage->row, COL_PER, counter->id) ||
         (stage->uses && calculator_heeds(stage->uses, counter));
}

static gboolean calculator_heeds(const MjOwnCalculator *calculator, const MjCounterSpec *counter) {
  MJ_EACH (const MjStage, stage, calculator->stages)
    if (stage_heeds(stage, counter))
      return TRUE;
  return custom_sum_reads(calculator->condition, counter);
}

gboolean custom_fights_heed(const MjLoadedRules *rules, const MjCounterSpec *counter) {
  const MjOwnGame *game = custom_game(rules);
  gboolean is_ours = mj_sheet_row(mj_sheet(rules, SHEET_COUNTERS), counter->id) != NULL;
  if (is_ours ? mj_counter_is_drawn(counter) : !is_general(counter))
    return TRUE;
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators)
    if (mj_calculator_is_fight(calculator) && !calculator->problem &&
        calculator_heeds(calculator, counter))
      return TRUE;
  MJ_EACH (const MjModifier, modifier, game->modifiers)
    if (says(modifier->row, COL_COUNTER, counter->id) ||
        custom_sum_reads(modifier->condition, counter))
      return TRUE;
  MJ_EACH (const MjName, state, game->states)
    if (custom_sum_reads(state->sum, counter))
      return TRUE;
  return FALSE;
}
