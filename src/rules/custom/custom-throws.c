/* Plans the stages that throw dice or work something out. */
#include "rules/custom/custom-planner.h"

/* Translators: what a throw or a score starts from, before its modifiers. */
static const char BASIC[] = N_("Basic");

static Working *working_new(const Reader *reader, WorkingKind kind, const MjStage *stage) {
  Plan *plan = reader->plan;
  const Frame *frame = reader->frame;
  return PLAN_NEW(plan, Working, kind, plan->n_workings++, reader->me, stage,
                  frame->first == reader->me ? frame->weapon : NULL, .total = &plan_false);
}

static void add_term(Plan *plan, Working *working, Term shape) {
  static const MjSumKind SIGNS[] = {[MJ_TERM_ADD] = MJ_SUM_ADD,
                                    [MJ_TERM_DIVIDE] = MJ_SUM_DIVIDE_UP,
                                    [MJ_TERM_MULTIPLY] = MJ_SUM_MULTIPLY};
  if (working->terms && shape.kind == MJ_TERM_ADD && plan_is_known(shape.value) &&
      shape.value->value == 0)
    return;
  Term *term = memcpy(plan_alloc(plan, sizeof shape), &shape, sizeof shape);
  *(working->last ? &working->last->next : &working->terms) = term;
  working->last = term;
  working->total = plan_apply(plan, SIGNS[term->kind], working->total, term->value);
  if (!term->after_dice)
    working->ready =
        MAX(working->ready, MAX(term->value->ready, term->times ? term->times->ready : 0));
}

/* Each thing that is added or taken away is a term, under its own name. */
static void add_sum(const Reader *reader, Working *working, const MjSum *sum, int sign) {
  Plan *plan = reader->plan;
  if (!sum)
    return;
  const Formula *test = sum->kind == MJ_SUM_IF ? plan_read(reader, sum->parts[0], NULL) : NULL;
  if (test && plan_is_known(test)) {
    add_sum(reader, working, sum->parts[plan_is_never(test) ? 2 : 1], sign);
    return;
  }
  if (sum->kind == MJ_SUM_ADD || sum->kind == MJ_SUM_SUBTRACT || sum->kind == MJ_SUM_BRACKETS ||
      sum->kind == MJ_SUM_NEGATE) {
    add_sum(reader, working, sum->parts[0], sum->kind == MJ_SUM_NEGATE ? -sign : sign);
    add_sum(reader, working, sum->parts[1], sum->kind == MJ_SUM_SUBTRACT ? -sign : sign);
    return;
  }
  const MjSum *inner = sum->kind == MJ_SUM_THEIR ? sum->parts[0] : sum;
  gboolean is_name = inner->kind == MJ_SUM_NAME && !inner->aspect;
  gboolean is_basic = sum->kind == MJ_SUM_NUMBER || (is_name && inner->name->kind == MJ_NAME_WORD &&
                                                     inner->name->word == MJ_WORD_GIVEN);
  add_term(plan, working,
           (Term){MJ_TERM_ADD,
                  plan_apply(plan, MJ_SUM_MULTIPLY, plan_read(reader, sum, NULL),
                             plan_number(plan, sign)),
                  .label = is_basic  ? BASIC
                           : is_name ? inner->name->label
                                     : NULL,
                  .sum = sum, .of = is_name && inner != sum ? reader->enemy : NULL});
}

static const Formula *times_for(const Reader *reader, const MjModifier *modifier) {
  Plan *plan = reader->plan;
  const MjRow *row = modifier->row;
  const MjPiece *subject = says(row, COL_ABOUT, "enemy") ? reader->enemy : reader->me;
  if (!subject || says(row, COL_ONLY, plan_party_of(plan, reader->me) ? "attacker" : "defender") ||
      !covers(row, COL_TYPES, reader->me) || !covers(row, COL_AGAINST, reader->enemy))
    return &plan_false;
  const Formula *holds = plan_read(reader, modifier->condition, &plan_true);
  return plan_is_never(holds) ? holds
                              : plan_if(plan, holds, plan_times(reader, row, subject), &plan_false);
}

/* A stage's modifiers, and whether those that name no stage are among them. */
typedef struct {
  const Reader *reader;
  const MjStage *stage;
  gboolean is_first;
} Modifiers;

/* sign is -1 for a score needed, which a bonus lowers. */
static void add_modifiers(const Modifiers *modifiers, Working *working, MjEffect effect, int sign,
                          gboolean after_dice) {
  Plan *plan = modifiers->reader->plan;
  MJ_EACH (const MjModifier, modifier, modifiers->stage->modifiers) {
    const MjRow *row = modifier->row;
    if (modifier->effect != effect ||
        (!modifiers->is_first && effect != MJ_EFFECT_SAVE && !mj_cell(row, COL_STAGES)))
      continue;
    const Formula *times = times_for(modifiers->reader, modifier);
    Term term = {MJ_TERM_ADD, .times = times, .label = row->label, .after_dice = after_dice};
    if (effect >= MJ_EFFECT_HALVE) {
      term.kind = effect == MJ_EFFECT_HALVE ? MJ_TERM_DIVIDE : MJ_TERM_MULTIPLY;
      term.value = plan_if(plan, times, plan_number(plan, 2), &plan_true);
    } else {
      term.value = plan_apply(plan, MJ_SUM_MULTIPLY, times,
                              plan_number(plan, sign * mj_cell_number(row, MJ_COL_VALUE)));
    }
    if (!plan_is_never(times))
      add_term(plan, working, term);
  }
}

/* Doubling comes first, so that one of each cancels out in spite of rounding. */
static void scale(const Modifiers *modifiers, Working *working, gboolean after_dice) {
  add_modifiers(modifiers, working, MJ_EFFECT_DOUBLE, 1, after_dice);
  add_modifiers(modifiers, working, MJ_EFFECT_HALVE, 1, after_dice);
}

static void show(Plan *plan, const Working *working, const Formula *guard) {
  plan_add(plan, (Step){STEP_OPEN, guard, .working = working, .ready = working->ready});
}

static gboolean has_terms_to_show(const Working *working) {
  return working->terms && working->terms->next;
}

static const Step *last_draw(const Plan *plan, const MjDieKind *deck, const MjPiece *unit) {
  for (guint i = plan->steps->len; i-- > 0;) {
    const Step *step = plan->steps->pdata[i];
    if (step->kind == STEP_DRAW && step->die == deck && step->piece->side == unit->side)
      return step;
  }
  return NULL;
}

static const Formula *throw_one(Plan *plan, Step shape) {
  const MjDieKind *die = shape.die;
  if (die->copies) {
    shape.kind = STEP_DRAW;
    shape.earlier = last_draw(plan, die, shape.piece);
    shape.drawn =
        shape.earlier ? shape.earlier->drawn : plan_alloc(plan, sizeof(int) * (gsize)die->sides);
    for (int i = 0; !shape.earlier && i < die->sides; i++)
      shape.drawn[i] = mj_get(shape.piece->side, custom_drawn_mark(die, i));
  }
  Step *step = plan_add(plan, shape);
  return step ? plan_outcome_of(plan, step, &step->slot) : &plan_false;
}

/* Throws the dice one by one, and keeps a running figure for each aspect that a sum may ask for.
 * The odds drop those that none does. A die that is not thrown shows 0. */
static void throw_singly(Plan *plan, Thrown *thrown, Step shape, const Formula **aspects) {
  const Formula *most = plan_number(plan, MJ_MAX_TOTAL_DICE);
  plan_add(plan,
           (Step){STEP_TOO_MANY,
                  plan_and(plan, thrown->guard, plan_apply(plan, MJ_SUM_MORE, thrown->count, most)),
                  .stage = shape.stage});
  thrown->n_dice = plan_is_known(thrown->count) ? CLAMP(thrown->count->value, 0, MJ_MAX_TOTAL_DICE)
                                                : MJ_MAX_TOTAL_DICE;
  thrown->dice = plan_alloc(plan, sizeof(Formula *) * (gsize)thrown->n_dice);
  thrown->successes = aspects[MJ_ASPECT_NATURAL] = aspects[MJ_ASPECT_HIGHEST] =
      aspects[MJ_ASPECT_LOWEST] = &plan_false;
  thrown->first_step = plan->steps->len;
  shape.kind = STEP_DIE;
  shape.low = thrown->low;
  shape.high = thrown->high;
  shape.is_chart = thrown->n_dice == 1;
  for (int i = 0; i < thrown->n_dice; i++) {
    shape.guard = plan_and(plan, thrown->guard,
                           plan_apply(plan, MJ_SUM_MORE, thrown->count, plan_number(plan, i)));
    const Formula *face = thrown->dice[i] = throw_one(plan, shape);
    const Formula *lowest = aspects[MJ_ASPECT_LOWEST];
    aspects[MJ_ASPECT_NATURAL] =
        plan_hold(plan, plan_apply(plan, MJ_SUM_ADD, aspects[MJ_ASPECT_NATURAL], face));
    aspects[MJ_ASPECT_HIGHEST] =
        plan_hold(plan, plan_apply(plan, MJ_SUM_MAX, aspects[MJ_ASPECT_HIGHEST], face));
    aspects[MJ_ASPECT_LOWEST] =
        i ? plan_hold(plan, plan_if(plan, face, plan_apply(plan, MJ_SUM_MIN, lowest, face), lowest))
          : face;
    if (thrown->low)
      thrown->successes = plan_hold(
          plan,
          plan_apply(plan, MJ_SUM_ADD, thrown->successes,
                     plan_and(plan, face, plan_between(plan, face, thrown->low, thrown->high))));
  }
}

static void throw_pool(Plan *plan, Thrown *thrown, Step shape) {
  const Formula *unused[MJ_ASPECT_FACES];
  if (shape.die->copies) {
    throw_singly(plan, thrown, shape, unused);
    return;
  }
  shape.kind = STEP_POOL;
  shape.guard = plan_and(plan, thrown->guard, thrown->count);
  shape.value = thrown->count;
  shape.low = thrown->low;
  shape.high = thrown->high;
  thrown->pool = plan_add(plan, shape);
  thrown->successes =
      thrown->pool ? plan_outcome_of(plan, thrown->pool, &thrown->pool->slot) : &plan_false;
}

static void find_successes(Plan *plan, Thrown *thrown, const MjStage *stage, const Formula *need) {
  const Formula *bottom = plan_number(plan, stage->die->faces[0]);
  const Formula *top = plan_number(plan, stage->die->faces[stage->die->sides - 1]);
  gboolean is_under = mj_cell_number(stage->row, COL_UNDER);
  if (says(stage->row, COL_NATURALS, "worst"))
    need = plan_apply(plan, is_under ? MJ_SUM_MIN : MJ_SUM_MAX, need,
                      plan_number(plan, is_under ? top->value - 1 : bottom->value + 1));
  if (says(stage->row, COL_NATURALS, "best"))
    need = plan_apply(plan, is_under ? MJ_SUM_MAX : MJ_SUM_MIN, need, is_under ? bottom : top);
  thrown->low = is_under ? bottom : plan_hold(plan, need);
  thrown->high = is_under ? plan_hold(plan, need) : top;
}

static gboolean names_a_stage(const MjSum *sum) {
  sum = sum->kind == MJ_SUM_THEIR ? sum->parts[0] : sum;
  return sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_STAGE;
}

static Working *count_dice(const Modifiers *modifiers, gboolean scales) {
  const Reader *reader = modifiers->reader;
  const MjStage *stage = modifiers->stage;
  const MjCounterSpec *per =
      custom_counter(reader->plan->state, reader->me, mj_cell_text(stage->row, COL_PER));
  Working *dice = working_new(reader, WORKING_DICE, stage);
  dice->is_first = modifiers->is_first && !reader->frame->outer;
  add_sum(reader, dice, stage->dice, 1);
  if (!stage->dice)
    add_term(reader->plan, dice, (Term){MJ_TERM_ADD, &plan_true, .label = BASIC});
  if (per)
    add_term(reader->plan, dice,
             (Term){MJ_TERM_MULTIPLY, plan_strength(reader->plan, reader->me, per),
                    .label = per->label});
  add_modifiers(modifiers, dice, MJ_EFFECT_DICE, 1, FALSE);
  if (scales)
    scale(modifiers, dice, FALSE);
  return dice;
}

static void record(const Reader *reader, const MjStage *stage, Thrown *thrown) {
  Figure *figure = plan_figure(reader->plan, reader->frame, stage->name, reader->me);
  thrown->before = figure->thrown;
  figure->thrown = thrown;
}

static const Formula *plan_pool(const Modifiers *modifiers, const Formula *guard) {
  const Reader *reader = modifiers->reader;
  const MjStage *stage = modifiers->stage;
  Plan *plan = reader->plan;
  gboolean saves = stage->action == MJ_STAGE_SAVE;
  gboolean can_succeed = stage->need && !plan_lacks(reader, stage->need);
  Working *dice = count_dice(modifiers, TRUE);
  Working *need = working_new(reader, saves ? WORKING_SAVE : WORKING_HIT, stage);
  need->is_first = saves ? !reader->frame->outer : dice->is_first;
  Thrown *thrown =
      PLAN_NEW(plan, Thrown, guard,
               .count = plan_hold(plan, plan_apply(plan, MJ_SUM_MAX, dice->total, &plan_false)),
               .low = &plan_true, .high = &plan_false, .successes = &plan_false);
  /* A later pool that has no dice is not shown. */
  const Formula *shown =
      modifiers->is_first || saves ? guard : plan_and(plan, guard, thrown->count);
  if (has_terms_to_show(dice) || (!saves && !names_a_stage(stage->dice) &&
                                  (dice->is_first || stage->dice->kind != MJ_SUM_NUMBER)))
    show(plan, dice, shown);
  if (stage->need && (can_succeed || !saves)) {
    int sign = mj_cell_number(stage->row, COL_UNDER) ? 1 : -1;
    add_sum(reader, need, stage->need, 1);
    add_modifiers(modifiers, need, MJ_EFFECT_ADD, sign, FALSE);
    add_modifiers(modifiers, need, MJ_EFFECT_SAVE, sign, FALSE);
    show(plan, need, shown);
  }
  if (can_succeed)
    find_successes(plan, thrown, stage, need->total);
  if (can_succeed || !stage->need)
    throw_pool(plan, thrown,
               (Step){.piece = reader->me, .stage = stage, .die = stage->die, .working = need});
  record(reader, stage, thrown);
  return saves         ? plan_apply(plan, MJ_SUM_SUBTRACT, thrown->count, thrown->successes)
         : stage->need ? thrown->successes
                       : thrown->count;
}

static const Formula *plan_need(const Modifiers *modifiers, const Formula *guard) {
  const MjStage *stage = modifiers->stage;
  Working *need = working_new(modifiers->reader, WORKING_NEED, stage);
  add_sum(modifiers->reader, need, stage->need, 1);
  if (mj_cell_number(stage->row, COL_UNDER))
    add_modifiers(modifiers, need, MJ_EFFECT_ADD, 1, FALSE);
  if (has_terms_to_show(need) && need->last->label != BASIC)
    show(modifiers->reader->plan, need, guard);
  return plan_hold(modifiers->reader->plan, need->total);
}

static const Formula *plan_total(const Modifiers *modifiers, const Formula *guard) {
  const Reader *reader = modifiers->reader;
  const MjStage *stage = modifiers->stage;
  Plan *plan = reader->plan;
  const Formula *aspects[MJ_ASPECT_FACES] = {0};
  gboolean is_under = stage->need && mj_cell_number(stage->row, COL_UNDER);
  gboolean is_whole = mj_cell_number(stage->row, COL_WHOLE);
  Working *dice = count_dice(modifiers, FALSE);
  Working *total = working_new(reader, WORKING_TOTAL, stage);
  Thrown *thrown = PLAN_NEW(plan, Thrown, guard, .count = plan_hold(plan, dice->total));
  const Formula *need = stage->need ? plan_need(modifiers, guard) : NULL;
  total->is_first = dice->is_first && !need;
  add_sum(reader, total, stage->plus, 1);
  if (!is_under)
    add_modifiers(modifiers, total, MJ_EFFECT_ADD, 1, FALSE);
  if (!is_whole)
    scale(modifiers, total, FALSE);
  if (has_terms_to_show(dice))
    show(plan, dice, guard);
  plan_add(plan, (Step){STEP_OPEN, plan_and(plan, guard, total->terms ? &plan_true : thrown->count),
                        .low = need, .working = total, .ready = total->ready});
  throw_singly(plan, thrown,
               (Step){.piece = reader->me, .stage = stage, .die = stage->die, .working = total},
               aspects);
  total->total = plan_apply(plan, MJ_SUM_ADD, total->total, aspects[MJ_ASPECT_NATURAL]);
  if (is_whole) {
    scale(modifiers, total, TRUE);
    plan_add(plan, (Step){STEP_CLOSE, guard, .working = total, .ready = total->ready});
  }
  const Formula *score = plan_hold(
      plan, is_whole ? plan_apply(plan, MJ_SUM_MAX, total->total, &plan_false) : total->total);
  aspects[MJ_ASPECT_DOUBLE] = plan_and(
      plan, plan_apply(plan, MJ_SUM_MORE, thrown->count, &plan_true),
      plan_apply(plan, MJ_SUM_EQUAL, aspects[MJ_ASPECT_HIGHEST], aspects[MJ_ASPECT_LOWEST]));
  if (need) {
    aspects[MJ_ASPECT_PASSED] =
        plan_lacks(reader, stage->need)
            ? &plan_false
            : plan_apply(plan, is_under ? MJ_SUM_AT_MOST : MJ_SUM_AT_LEAST, score, need);
    aspects[MJ_ASPECT_FAILED] = plan_apply(plan, MJ_SUM_NOT, aspects[MJ_ASPECT_PASSED], NULL);
    plan_add(plan, (Step){STEP_TESTED, guard, score, need, aspects[MJ_ASPECT_PASSED],
                          .piece = reader->me, .stage = stage});
  }
  Figure *figure = plan_figure(plan, reader->frame, stage->name, reader->me);
  for (gsize i = 0; i < G_N_ELEMENTS(aspects); i++)
    if (aspects[i])
      figure->aspects[i] = plan_hold(plan, plan_if(plan, guard, aspects[i], figure->aspects[i]));
  record(reader, stage, thrown);
  return score;
}

const Formula *plan_throw(const Reader *reader, const MjStage *stage, const Formula *guard,
                          gboolean is_first) {
  Modifiers modifiers = {reader, stage, is_first};
  return stage->action == MJ_STAGE_TOTAL ? plan_total(&modifiers, guard)
                                         : plan_pool(&modifiers, guard);
}

const Formula *plan_work(const Reader *reader, const MjStage *stage, const Formula *guard) {
  Modifiers modifiers = {reader, stage, FALSE};
  Working *working = working_new(reader, WORKING_FIGURE, stage);
  reader->plan->watched = stage->sum;
  add_sum(reader, working, stage->sum, 1);
  reader->plan->watched = NULL;
  const Seen *seen = g_steal_pointer(&reader->plan->seen);
  const Term *last = working->last;
  add_modifiers(&modifiers, working, MJ_EFFECT_ADD, 1, FALSE);
  scale(&modifiers, working, FALSE);
  const Formula *value = plan_hold(reader->plan, working->total);
  if (working->last != last)
    show(reader->plan, working, guard);
  else if (seen && seen->name != stage->sum && !mj_cell_number(stage->row, COL_QUIET))
    plan_add(reader->plan,
             (Step){STEP_EXPLAIN, guard, value, .seen = seen, .piece = reader->me, .stage = stage});
  return value;
}

void plan_reroll(const Reader *reader, const MjStage *stage, const Formula *guard) {
  Plan *plan = reader->plan;
  const MjStage *pool = stage->earlier;
  Figure *figure = plan_find_figure(reader->frame, pool->name, reader->me);
  const Thrown *before = figure ? figure->thrown : NULL;
  if (!before || !before->low)
    return;
  const Thrown *first = before;
  while (first->reroll)
    first = first->before;
  guard = plan_hold(plan, plan_and(plan, guard, first->guard));
  gboolean of_ones = says(stage->row, COL_WHICH, "ones");
  gboolean of_failures = says(stage->row, COL_WHICH, "failures");
  const Formula *count = of_ones ? plan_count_faces(plan, before, 1, 1)
                         : of_failures
                             ? plan_apply(plan, MJ_SUM_SUBTRACT, before->count, before->successes)
                             : before->successes;
  Thrown *again = PLAN_NEW(
      plan, Thrown, guard, .count = plan_hold(plan, plan_if(plan, guard, count, &plan_false)),
      .low = before->low, .high = before->high, .before = before, .reroll = stage);
  const Formula *given_up =
      of_failures ? &plan_false
      : of_ones   ? plan_if(plan, plan_between(plan, &plan_true, before->low, before->high),
                            again->count, &plan_false)
                  : again->count;
  throw_pool(plan, again,
             (Step){.piece = reader->me, .stage = pool, .die = pool->die, .is_reroll = TRUE});
  const Formula *gained =
      plan_hold(plan, plan_apply(plan, MJ_SUM_SUBTRACT, again->successes, given_up));
  again->count = before->count;
  again->successes = plan_hold(plan, plan_apply(plan, MJ_SUM_ADD, before->successes, gained));
  figure->thrown = again;
  figure->aspects[MJ_ASPECT_VALUE] =
      plan_hold(plan, plan_apply(plan, pool->action == MJ_STAGE_SAVE ? MJ_SUM_SUBTRACT : MJ_SUM_ADD,
                                 figure->aspects[MJ_ASPECT_VALUE], gained));
}
