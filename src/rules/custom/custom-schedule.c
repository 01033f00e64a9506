/* What the odds need to know of a plan, so that they can merge as many ways as may be merged. */
#include "rules/custom/custom-schedule.h"

#include <string.h>

/* A sum is worked out as soon as its last die has fallen, so that its parts can be forgotten. */
static int moment_of(const Step *step) {
  return step->kind == STEP_SET ? 2 * step->ready - 1 : 2 * step->place;
}

static int earliest_first(gconstpointer a, gconstpointer b) {
  return moment_of(*(const Step *const *)a) - moment_of(*(const Step *const *)b);
}

static void note_reads(Schedule *schedule, const Formula *formula, int place) {
  if (formula && formula->kind == MJ_SUM_NAME)
    schedule->slots[formula->value].last_read =
        MAX(schedule->slots[formula->value].last_read, place);
  for (gsize i = 0; formula && i < G_N_ELEMENTS(formula->parts); i++)
    note_reads(schedule, formula->parts[i], place);
}

static gboolean matters(const Schedule *schedule, const Step *step) {
  if (step->kind == STEP_SET)
    return schedule->slots[step->slot].last_read >= 0;
  return step->kind == STEP_TOO_MANY || (step->kind <= STEP_INACTIVE && !step->is_quiet);
}

typedef struct {
  int least, most;
} Range;

static Range range_of(const Schedule *schedule, const Formula *formula) {
  const Range any = {-MJ_MAX_SUM_VALUE, MJ_MAX_SUM_VALUE};
  MjSumKind kind = formula->kind;
  if (kind == MJ_SUM_NUMBER)
    return (Range){formula->value, formula->value};
  if (formula->is_flag)
    return (Range){0, 1};
  if (kind == MJ_SUM_NAME)
    return (Range){schedule->slots[formula->value].least, schedule->slots[formula->value].most};
  if (kind != MJ_SUM_IF && kind != MJ_SUM_ADD && kind != MJ_SUM_SUBTRACT && kind != MJ_SUM_MIN &&
      kind != MJ_SUM_MAX)
    return any;
  Range a = range_of(schedule, formula->parts[kind == MJ_SUM_IF]);
  Range b = range_of(schedule, formula->parts[1 + (kind == MJ_SUM_IF)]);
  if (kind == MJ_SUM_IF)
    return (Range){MIN(a.least, b.least), MAX(a.most, b.most)};
  if (kind == MJ_SUM_SUBTRACT)
    b = (Range){b.most, b.least};
  return (Range){mj_sum_apply(kind, a.least, b.least), mj_sum_apply(kind, a.most, b.most)};
}

/* Whether this draw may tell a card from the one below it. */
static gboolean tells_apart(const Schedule *schedule, const Step *draw, int place) {
  if (!draw->low || draw->is_counted)
    return TRUE;
  int below = draw->die->faces[place - 1];
  int face = draw->die->faces[place];
  Range low = range_of(schedule, draw->low);
  Range high = range_of(schedule, draw->high);
  return (low.least <= face && low.most > below) || (high.least < face && high.most >= below);
}

/* If it may, the order in which its cards were drawn matters. */
static gboolean may_run_out(const Step *draw) {
  int left = draw->die->sides * draw->die->copies;
  for (int i = 0; i < draw->die->sides; i++)
    left -= custom_first_like(draw->die, i) == i ? MAX(draw->drawn[i], 0) : 0;
  for (; draw; draw = draw->earlier)
    left--;
  return left < 0;
}

static void note_draw(Schedule *schedule, const Step *draw, int place) {
  gboolean is_ordered = may_run_out(draw);
  gboolean differs[MJ_MAX_FACES] = {0};
  for (int i = 1; i < draw->die->sides; i++)
    differs[i] = tells_apart(schedule, draw, i);
  for (const Step *earlier = draw->earlier; earlier; earlier = earlier->earlier) {
    Slot *slot = &schedule->slots[earlier->slot];
    slot->last_draw = MAX(slot->last_draw, place);
    slot->last_read = is_ordered ? MAX(slot->last_read, place) : slot->last_read;
    slot->draw = earlier;
    slot->differs = slot->differs ? slot->differs : g_new0(gboolean, draw->die->sides);
    for (int i = 1; i < draw->die->sides; i++)
      slot->differs[i] |= differs[i];
  }
}

void custom_schedule_init(Schedule *schedule, const Plan *plan) {
  g_autoptr(GPtrArray) steps = g_ptr_array_copy(plan->steps, NULL, NULL);
  *schedule = (Schedule){g_ptr_array_new(), g_new(Slot, plan->n_slots + 1), plan->n_slots};
  for (int i = 0; i < plan->n_slots; i++)
    schedule->slots[i] = (Slot){-1, -1, -MJ_MAX_SUM_VALUE, .most = MJ_MAX_SUM_VALUE};
  MJ_EACH (const Step, step, steps)
    if (step->kind == STEP_SET) {
      Range range = range_of(schedule, step->value);
      schedule->slots[step->slot].least = range.least;
      schedule->slots[step->slot].most = range.most;
    }
  g_ptr_array_sort(steps, earliest_first);
  g_ptr_array_set_size(schedule->steps, (int)steps->len);
  for (int place = (int)steps->len - 1; place >= 0; place--) {
    Step *step = steps->pdata[place];
    const Formula *inputs[] = {step->guard, step->value, step->low, step->high};
    if (!matters(schedule, step))
      continue;
    schedule->steps->pdata[place] = step;
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++)
      note_reads(schedule, inputs[i], place);
    if (step->earlier)
      note_draw(schedule, step, place);
  }
}

void custom_schedule_clear(Schedule *schedule) {
  for (int i = 0; i < schedule->n_slots; i++)
    g_free(schedule->slots[i].differs);
  g_free(schedule->slots);
  g_ptr_array_unref(schedule->steps);
}

guint64 custom_card_class(const Slot *slot, int face) {
  const MjDieKind *deck = slot->draw->die;
  int least = 0;
  if (face == 0)
    return 0;
  for (int i = 1; i < deck->sides && deck->faces[i] <= face; i++)
    least = slot->differs[i] ? i : least;
  /* The draws from one side's deck share their list of what was drawn before. */
  return custom_mix(custom_mix((guintptr)slot->draw->drawn) + (guint)least);
}
