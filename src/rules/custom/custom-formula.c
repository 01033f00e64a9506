/* Formulas, and the steps that a plan is made of. */
#include "rules/custom/custom-planner.h"

enum { BLOCK_SIZE = 4000, MOST_STEPS = 20000 };

struct Block {
  Block *next;
  gsize used, size;
  gint64 room[];
};

struct Variable {
  const MjPiece *piece;
  const MjCounterSpec *counter;
  const Formula *value;
  Variable *next;
};

const Formula plan_false = {MJ_SUM_NUMBER, 0, .is_flag = TRUE};
const Formula plan_true = {MJ_SUM_NUMBER, 1, .is_flag = TRUE};

void *plan_alloc(Plan *plan, gsize size) {
  gsize words = (size + sizeof(gint64) - 1) / sizeof(gint64);
  if (!plan->blocks || plan->blocks->used + words > plan->blocks->size) {
    gsize room = MAX(words, BLOCK_SIZE / sizeof(gint64));
    Block *block = g_malloc(sizeof *block + room * sizeof(gint64));
    *block = (Block){plan->blocks, 0, room};
    plan->blocks = block;
  }
  plan->blocks->used += words;
  return memset(plan->blocks->room + plan->blocks->used - words, 0, size);
}

void custom_plan_clear(Plan *plan) {
  while (plan->blocks) {
    g_autofree Block *block = plan->blocks;
    plan->blocks = block->next;
  }
  g_clear_pointer(&plan->parties[0], g_ptr_array_unref);
  g_clear_pointer(&plan->parties[1], g_ptr_array_unref);
  g_clear_pointer(&plan->steps, g_ptr_array_unref);
  g_clear_pointer(&plan->asked, g_ptr_array_unref);
  g_clear_pointer(&plan->refusal, mj_text_free);
}

void custom_plan_free(Plan *plan) {
  custom_plan_clear(plan);
  g_free(plan);
}

int custom_work_out(const Formula *formula, const int *slots) {
  const Formula *const *parts = formula->parts;
  int first = custom_evaluate(parts[0], slots);
  if (formula->kind == MJ_SUM_IF)
    return custom_evaluate(parts[first > 0 ? 1 : 2], slots);
  if (formula->kind == MJ_SUM_LOOKUP)
    return first < 0 ? 0 : formula->cells[first];
  if (formula->kind == MJ_SUM_AND && first <= 0)
    return 0;
  return mj_sum_apply(formula->kind, first, parts[1] ? custom_evaluate(parts[1], slots) : 0);
}

const Formula *plan_number(Plan *plan, int number) {
  return number == 0   ? &plan_false
         : number == 1 ? &plan_true
                       : PLAN_NEW(plan, Formula, MJ_SUM_NUMBER, .value = number);
}

static gboolean is_number(const Formula *formula, int number) {
  return formula && plan_is_known(formula) && formula->value == number;
}

static const Formula *as_flag(Plan *plan, const Formula *formula) {
  return formula->is_flag ? formula : plan_apply(plan, MJ_SUM_MORE, formula, &plan_false);
}

const Formula *plan_apply(Plan *plan, MjSumKind kind, const Formula *a, const Formula *b) {
  if (plan_is_known(a) && (!b || plan_is_known(b)))
    return plan_number(plan, mj_sum_apply(kind, a->value, b ? b->value : 0));
  if (b && (kind == MJ_SUM_AND || kind == MJ_SUM_OR) && (plan_is_known(a) || plan_is_known(b))) {
    const Formula *known = plan_is_known(a) ? a : b;
    return (known->value > 0) == (kind == MJ_SUM_OR) ? as_flag(plan, known)
                                                     : as_flag(plan, known == a ? b : a);
  }
  if (kind == MJ_SUM_MULTIPLY && (is_number(a, 0) || is_number(b, 0)))
    return &plan_false;
  if (((kind == MJ_SUM_ADD || kind == MJ_SUM_SUBTRACT) && is_number(b, 0)) ||
      (kind == MJ_SUM_MULTIPLY && is_number(b, 1)))
    return a;
  if (b && kind == MJ_SUM_ADD && is_number(a, 0))
    return b;
  return PLAN_NEW(plan, Formula, kind, .parts = {a, b}, .ready = MAX(a->ready, b ? b->ready : 0),
                  .is_flag = (kind >= MJ_SUM_LESS && kind <= MJ_SUM_MORE) ||
                             (kind >= MJ_SUM_AND && kind <= MJ_SUM_NOT));
}

const Formula *plan_if(Plan *plan, const Formula *test, const Formula *yes, const Formula *no) {
  if (plan_is_known(test) || yes == no)
    return plan_is_never(test) ? no : yes;
  int ready = MAX(yes->ready, no->ready);
  return PLAN_NEW(plan, Formula, MJ_SUM_IF, .parts = {test, yes, no},
                  .ready = MAX(test->ready, ready), .is_flag = yes->is_flag && no->is_flag);
}

const Formula *plan_and(Plan *plan, const Formula *a, const Formula *b) {
  return plan_apply(plan, MJ_SUM_AND, a, b);
}

const Formula *plan_unless(Plan *plan, const Formula *a, const Formula *b) {
  return plan_and(plan, a, plan_apply(plan, MJ_SUM_NOT, b, NULL));
}

const Formula *plan_between(Plan *plan, const Formula *face, const Formula *low,
                            const Formula *high) {
  return plan_and(plan, plan_apply(plan, MJ_SUM_AT_LEAST, face, low),
                  plan_apply(plan, MJ_SUM_AT_MOST, face, high));
}

Step *plan_add(Plan *plan, Step step) {
  const Formula *inputs[] = {step.guard, step.value, step.low, step.high};
  if (plan_is_never(step.guard))
    return NULL;
  if (plan->steps->len >= MOST_STEPS && !plan->refusal)
    plan->refusal = MJ_T("This order is too long to work out. Name fewer units or weapons.");
  step.slot = -1;
  step.place = (int)plan->steps->len;
  for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++)
    step.ready = MAX(step.ready, inputs[i] ? inputs[i]->ready : 0);
  Step *added = memcpy(plan_alloc(plan, sizeof step), &step, sizeof step);
  g_ptr_array_add(plan->steps, added);
  return added;
}

const Formula *plan_outcome_of(Plan *plan, const Step *step, int *slot) {
  if (*slot < 0)
    *slot = plan->n_slots++;
  return PLAN_NEW(plan, Formula, MJ_SUM_NAME, *slot, .ready = step->place + 1);
}

const Formula *plan_hold(Plan *plan, const Formula *formula) {
  if (formula->kind <= MJ_SUM_NAME)
    return formula;
  Step *step = plan_add(plan, (Step){STEP_SET, &plan_true, .value = formula});
  step->slot = plan->n_slots++;
  return PLAN_NEW(plan, Formula, MJ_SUM_NAME, step->slot, .ready = formula->ready,
                  .is_flag = formula->is_flag);
}

static Variable *find_variable(const Plan *plan, const MjPiece *piece,
                               const MjCounterSpec *counter) {
  Variable *variable = plan->variables;
  while (variable && (variable->piece != piece || variable->counter != counter))
    variable = variable->next;
  return variable;
}

const Formula *plan_get(Plan *plan, const MjPiece *piece, const MjCounterSpec *counter) {
  const Variable *variable = find_variable(plan, piece, counter);
  return variable
             ? variable->value
             : plan_number(plan, counter ? mj_get(piece, counter->variable) : (int)piece->status);
}

void plan_put(Plan *plan, const MjPiece *piece, const MjCounterSpec *counter,
              const Formula *value) {
  Variable *variable = find_variable(plan, piece, counter);
  if (!variable)
    variable = plan->variables = PLAN_NEW(plan, Variable, piece, counter, .next = plan->variables);
  variable->value = plan_hold(plan, value);
}

const Formula *plan_is_lost(Plan *plan, const MjPiece *unit) {
  return plan_apply(plan, MJ_SUM_AT_LEAST, plan_get(plan, unit, NULL),
                    plan_number(plan, MJ_STATUS_FLED));
}

const Formula *plan_strength(Plan *plan, const MjPiece *unit, const MjCounterSpec *counter) {
  const Formula *value = plan_get(plan, custom_holder(unit, counter), counter);
  if (counter->style != MJ_COUNTER_BOXES)
    return value;
  const Formula *size = plan_number(plan, custom_size(plan->state, counter, unit));
  return plan_apply(plan, MJ_SUM_MAX, plan_apply(plan, MJ_SUM_SUBTRACT, size, value), &plan_false);
}

guint64 custom_follow(const Step *step, int *slots, guint64 trace) {
  if (step->kind == STEP_SET)
    slots[step->slot] = custom_evaluate(step->value, slots);
  if (step->kind < STEP_MARK || step->kind > STEP_INACTIVE || step->is_quiet ||
      !custom_happens(step, slots))
    return trace;
  trace ^= (guint64)(step->place + 1) << 32 |
           (guint32)(step->value ? custom_evaluate(step->value, slots) : 0);
  return custom_mix(trace);
}
