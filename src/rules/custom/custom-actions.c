/* Plans what befalls a unit: marks on its counters, named results and its fate. */
#include "rules/custom/custom-planner.h"

static void change_status(Plan *plan, StepKind kind, const MjPiece *unit, MjStatus status,
                          const Formula *guard) {
  guard = plan_hold(plan, guard);
  if (plan_add(plan, (Step){kind, guard, .piece = unit, .status = status}))
    plan_put(plan, unit, NULL,
             plan_if(plan, guard, plan_number(plan, (int)status), plan_get(plan, unit, NULL)));
}

static const Formula *is_spent(Plan *plan, const MjPiece *unit) {
  const Formula *spent = &plan_false;
  MJ_EACH_IN (const MjCounterSpec, counter, plan->state->rules->counters) {
    if (!custom_is_fatal(plan->state, counter, unit))
      continue;
    int size = custom_size(plan->state, counter, unit);
    const Formula *value = plan_get(plan, unit, counter);
    if (counter->style == MJ_COUNTER_STANDS)
      spent = plan_apply(plan, MJ_SUM_OR, spent, plan_apply(plan, MJ_SUM_NOT, value, NULL));
    else if (size > 0)
      spent = plan_apply(plan, MJ_SUM_OR, spent,
                         plan_apply(plan, MJ_SUM_AT_LEAST, value, plan_number(plan, size)));
  }
  return spent;
}

const Formula *plan_mark(const Reader *reader, const MjStage *stage, const Formula *guard,
                         const Formula *amount) {
  Plan *plan = reader->plan;
  const MjCounterSpec *counter =
      custom_counter(plan->state, reader->me, mj_cell_text(stage->row, COL_COUNTER));
  if (!counter || plan_is_never(guard))
    return &plan_false;
  const MjPiece *holder = custom_holder(reader->me, counter);
  int size = custom_size(plan->state, counter, holder);
  const Formula *before = plan_get(plan, holder, counter);
  const Formula *way = plan_number(plan, counter->style == MJ_COUNTER_STANDS ? -1 : 1);
  if (says(stage->row, COL_HOW, "set"))
    amount =
        plan_apply(plan, MJ_SUM_MULTIPLY, plan_apply(plan, MJ_SUM_SUBTRACT, amount, before), way);
  else if (says(stage->row, COL_HOW, "restore"))
    amount = plan_apply(plan, MJ_SUM_NEGATE, amount, NULL);
  amount = plan_hold(plan, plan_if(plan, guard, amount, &plan_false));

  const Formula *most =
      plan_apply(plan, MJ_SUM_MAX, plan_number(plan, size ? size : counter->max), before);
  const Formula *after =
      plan_apply(plan, MJ_SUM_ADD, before, plan_apply(plan, MJ_SUM_MULTIPLY, amount, way));
  after = plan_hold(
      plan,
      plan_if(plan, guard,
              plan_apply(plan, MJ_SUM_MAX, plan_apply(plan, MJ_SUM_MIN, after, most), &plan_false),
              before));
  const Formula *change = plan_hold(plan, plan_apply(plan, MJ_SUM_SUBTRACT, after, before));
  /* "B1 is battered" need not be followed by "B1 is marked “Battered”". */
  gboolean is_told = counter->style == MJ_COUNTER_FLAG && mj_cell(stage->row, COL_SAYS);
  plan_add(plan, (Step){STEP_MARK, plan_apply(plan, MJ_SUM_UNEQUAL, change, &plan_false), change,
                        .piece = holder, .stage = stage, .counter = counter,
                        .is_quiet = is_told || mj_cell_number(stage->row, COL_QUIET)});
  plan_put(plan, holder, counter, after);
  /* The umpire may have kept it in the game with nothing left to mark. */
  if (custom_is_fatal(plan->state, counter, holder))
    change_status(plan, STEP_LOSE, holder, MJ_STATUS_ELIMINATED,
                  plan_and(plan, amount, is_spent(plan, holder)));
  return plan_apply(plan, MJ_SUM_MAX, change, plan_apply(plan, MJ_SUM_NEGATE, change, NULL));
}

void plan_tell(const Reader *reader, const MjStage *stage, const Formula *guard) {
  if (!mj_cell(stage->row, COL_ACTION) || plan_is_never(guard))
    return;
  const Formula **quoted = plan_alloc(reader->plan, sizeof(Formula *) * (stage->quoted->len + 1));
  MJ_EACH (const MjSum, sum, stage->quoted)
    quoted[sum_index] = plan_read(reader, sum, NULL);
  plan_add(reader->plan,
           (Step){STEP_TELL, guard, .quoted = quoted, .piece = reader->me, .stage = stage});
}

void plan_result(const Reader *reader, const MjStage *result, const Formula *guard,
                 const Formula *amount) {
  Plan *plan = reader->plan;
  const MjPiece *unit = reader->me;
  MjStatus fate = custom_fate(result->row);
  if (!plan_add(plan, (Step){STEP_RESULT, guard, .piece = unit, .stage = result,
                             .is_activation = reader->frame->is_activation}))
    return;
  plan_mark(reader, result, guard, amount);
  guard = plan_hold(plan, plan_unless(plan, guard, plan_is_lost(plan, unit)));
  if (mj_cell(result->row, COL_FATE))
    change_status(plan,
                  fate >= MJ_STATUS_FLED && !mj_cell(result->row, COL_SAYS) ? STEP_LOSE : STEP_FATE,
                  unit, fate, guard);
  if (mj_cell_number(result->row, COL_PARTS))
    plan_add(plan, (Step){STEP_PART, guard, .piece = unit});
  plan_tell(reader, result, guard);
}

static gboolean rank_alike(const MjStage *a, const MjStage *b) {
  return number_or(a->row, COL_FROM, 1) == number_or(b->row, COL_FROM, 1) &&
         mj_cell_number(a->row, COL_DOUBLED) == mj_cell_number(b->row, COL_DOUBLED);
}

void plan_read_results(const Reader *reader, const MjStage *stage, const Formula *guard) {
  Plan *plan = reader->plan;
  const Formula *score = plan_hold(plan, plan_read(reader, stage->sum, NULL));
  const Formula *doubled = plan_hold(plan, plan_read(reader, stage->doubled, &plan_false));
  const Formula *reached = &plan_false;
  Reader struck = {plan, reader->frame, reader->me, reader->enemy, score};
  Reader striker = {plan, reader->frame, reader->enemy, reader->me, score};
  MJ_EACH (const MjStage, result, stage->results) {
    if (result_index && !rank_alike(result, stage->results->pdata[result_index - 1]))
      guard = plan_hold(plan, plan_unless(plan, guard, reached));
    if (!covers(result->row, COL_TYPES, reader->me))
      continue;
    const Formula *applies =
        plan_and(plan, guard,
                 plan_apply(plan, MJ_SUM_AT_LEAST, score,
                            plan_number(plan, number_or(result->row, COL_FROM, 1))));
    applies =
        plan_and(plan, applies, mj_cell_number(result->row, COL_DOUBLED) ? doubled : &plan_true);
    applies =
        plan_hold(plan, plan_and(plan, applies, plan_read(&struck, result->condition, &plan_true)));
    reached = plan_hold(plan, plan_apply(plan, MJ_SUM_OR, reached, applies));
    const Reader *sufferer = says(result->row, COL_WHO, "striker") ? &striker : &struck;
    if (sufferer->me)
      plan_result(sufferer, result,
                  plan_hold(plan, plan_unless(plan, applies, plan_is_lost(plan, sufferer->me))),
                  plan_read(&struck, result->amount, &plan_true));
  }
}
