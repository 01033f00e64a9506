/* Turns a sum into a formula, for one unit at one point of a plan. */
#include "rules/custom/custom-planner.h"
#include "rules/custom/language/mj-lookup.h"

int plan_party_of(const Plan *plan, const MjPiece *unit) {
  return plan->parties[0] && unit->side != ((const MjPiece *)plan->parties[0]->pdata[0])->side;
}

/* Notes that the plan depends on it. NULL if it is not given. */
static const MjFact *ask(Plan *plan, const MjFactKey *fact, const MjPiece *subject) {
  const MjFactKey *key = plan_party_of(plan, subject) ? MJ_B(fact) : MJ_A(fact);
  plan->is_unsure |= !plan->order;
  if (!plan->order || !mj_declared_fact(plan->order->spec, key))
    return NULL;
  if (!g_ptr_array_find(plan->asked, key, NULL))
    g_ptr_array_add(plan->asked, (MjFactKey *)key);
  return mj_order_fact(plan->order, key);
}

const Formula *plan_times(const Reader *reader, const MjRow *modifier, const MjPiece *subject) {
  Plan *plan = reader->plan;
  if (custom_is_asked_for(modifier)) {
    const MjFact *fact = ask(plan, mj_fact_key(modifier->id), subject);
    return plan_number(plan, fact ? fact->number : 0);
  }
  if (!mj_cell(modifier, COL_COUNTER))
    return &plan_true;
  const MjCounterSpec *counter =
      custom_counter(plan->state, subject, mj_cell_text(modifier, COL_COUNTER));
  return counter ? plan_apply(plan, MJ_SUM_MIN,
                              plan_get(plan, custom_holder(subject, counter), counter),
                              plan_number(plan, number_or(modifier, COL_MOST, MJ_MAX_FIGURE)))
                 : &plan_false;
}

/* The one that it is going through, or that the order names, or else its first that suits. */
static const MjWeapon *weapon_of(const Reader *reader) {
  Plan *plan = reader->plan;
  const MjWeapon *first = NULL;
  int count = 0;
  for (const Frame *frame = reader->frame; frame; frame = frame->outer)
    if (frame->weapon && frame->first == reader->me)
      return frame->weapon;
  const GArray *weapons = custom_gear(plan->state, reader->me)->weapons;
  MJ_EACH_IN (const MjWeapon, weapon, weapons)
    if (custom_weapon_suits(plan->calculator, weapon) && count++ == 0)
      first = weapon;
  const MjFact *named = count > 1 && plan->order ? ask(plan, FACT_WEAPON, reader->me) : NULL;
  MJ_EACH_IN (const MjWeapon, weapon, weapons)
    if (named && mj_same(weapon->id, named->value) && custom_weapon_suits(plan->calculator, weapon))
      return weapon;
  return first;
}

static const MjGearFigure *figure_of(const Reader *reader, const char *column) {
  const MjState *state = reader->plan->state;
  gboolean of_weapons = !mj_same(column, MJ_ID(COL_COST)) &&
                        mj_sheet_column(mj_sheet(state->rules, SHEET_WEAPONS), column);
  const MjWeapon *weapon = of_weapons ? weapon_of(reader) : NULL;
  const MjGearFigure *figure = weapon ? mj_gear_figure(weapon->figures, column) : NULL;
  return figure ? figure : mj_gear_figure(custom_gear(state, reader->me)->figures, column);
}

static Reader turned(const Reader *reader) {
  return (Reader){reader->plan, reader->frame, reader->enemy, reader->me, reader->given};
}

gboolean plan_lacks(const Reader *reader, const MjSum *sum) {
  Reader other = turned(reader);
  if (sum->kind == MJ_SUM_THEIR)
    return other.me && plan_lacks(&other, sum->parts[0]);
  if (sum->kind == MJ_SUM_ADD || sum->kind == MJ_SUM_SUBTRACT || sum->kind == MJ_SUM_BRACKETS)
    return plan_lacks(reader, sum->parts[0]);
  return sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_FIGURE && !sum->aspect &&
         !figure_of(reader, sum->name->id);
}

Figure *plan_find_figure(const Frame *frame, const MjName *name, const MjPiece *unit) {
  Figure *figure = frame->figures;
  while (figure && (figure->name != name || figure->unit != unit))
    figure = figure->next;
  return figure;
}

Figure *plan_figure(Plan *plan, Frame *frame, const MjName *name, const MjPiece *unit) {
  Figure *figure = plan_find_figure(frame, name, unit);
  if (figure)
    return figure;
  figure = frame->figures = PLAN_NEW(plan, Figure, name, unit, .next = frame->figures);
  for (gsize i = 0; i < G_N_ELEMENTS(figure->aspects); i++)
    figure->aspects[i] = &plan_false;
  return figure;
}

static const Formula *count_own_faces(Plan *plan, const Thrown *thrown, int first, int last) {
  const Formula *count = &plan_false;
  for (int i = 0; i < thrown->n_dice; i++)
    count = plan_apply(
        plan, MJ_SUM_ADD, count,
        plan_between(plan, thrown->dice[i], plan_number(plan, first), plan_number(plan, last)));
  for (guint i = thrown->first_step, left = (guint)thrown->n_dice; left > 0 && i < plan->steps->len;
       i++) {
    Step *step = plan->steps->pdata[i];
    step->is_counted |= step->kind == STEP_DRAW;
    left -= step->kind < STEP_SET;
  }
  if (!thrown->pool)
    return count;
  Faces **faces = &thrown->pool->faces;
  while (*faces && (*faces)->first != first)
    faces = &(*faces)->next;
  if (!*faces)
    *faces = PLAN_NEW(plan, Faces, first, last, .slot = -1);
  return plan_outcome_of(plan, thrown->pool, &(*faces)->slot);
}

const Formula *plan_count_faces(Plan *plan, const Thrown *thrown, int first, int last) {
  if (!thrown)
    return &plan_false;
  const Formula *is_gone = thrown->guard;
  if (thrown->reroll) {
    const Formula *succeeds =
        plan_between(plan, plan_number(plan, first), thrown->low, thrown->high);
    is_gone = says(thrown->reroll->row, COL_WHICH, "ones")
                  ? plan_and(plan, is_gone, plan_number(plan, first == 1))
              : says(thrown->reroll->row, COL_WHICH, "failures")
                  ? plan_unless(plan, is_gone, succeeds)
                  : plan_and(plan, is_gone, succeeds);
  }
  const Formula *kept = plan_is_known(is_gone) && is_gone->value > 0
                            ? &plan_false
                            : plan_count_faces(plan, thrown->before, first, last);
  return plan_apply(plan, MJ_SUM_ADD, count_own_faces(plan, thrown, first, last),
                    plan_if(plan, is_gone, &plan_false, kept));
}

static const Formula *read_stage(const Reader *reader, const MjSum *sum) {
  const Figure *found = NULL;
  for (const Figure *figure = reader->frame ? reader->frame->figures : NULL; figure;
       figure = figure->next)
    if (figure->name == sum->name && (figure->unit == reader->me || (figure->is_shared && !found)))
      found = figure;
  if (!found)
    return &plan_false;
  return sum->aspect == MJ_ASPECT_FACES
             ? plan_count_faces(reader->plan, found->thrown, sum->number, sum->last_face)
             : found->aspects[sum->aspect];
}

static const Formula *read_counter(const Reader *reader, const MjSum *sum) {
  Plan *plan = reader->plan;
  const MjCounterSpec *counter = custom_counter(plan->state, reader->me, sum->name->id);
  if (!counter || sum->aspect == MJ_ASPECT_HAS)
    return plan_number(plan, counter != NULL);
  const MjPiece *holder = custom_holder(reader->me, counter);
  const Formula *value = plan_get(plan, holder, counter);
  gboolean is_strength = counter->style == MJ_COUNTER_STANDS;
  if (sum->aspect == MJ_ASPECT_VALUE ||
      sum->aspect == (is_strength ? MJ_ASPECT_LEFT : MJ_ASPECT_LOST))
    return value;
  const Formula *size = plan_number(plan, custom_size(plan->state, counter, holder));
  return sum->aspect == MJ_ASPECT_IN_ALL
             ? size
             : plan_apply(plan, MJ_SUM_MAX, plan_apply(plan, MJ_SUM_SUBTRACT, size, value),
                          &plan_false);
}

static const Formula *read_word(const Reader *reader, MjWord word) {
  Plan *plan = reader->plan;
  const MjPiece *me = reader->me;
  const MjWeapon *weapon = word == MJ_WORD_CARRIED ? weapon_of(reader) : NULL;
  switch (word) {
  case MJ_WORD_TURN:
    return plan_number(plan, MIN(mj_turn(plan->state), MJ_MAX_SUM_VALUE));
  case MJ_WORD_ATTACKING:
    return plan_number(plan, !plan_party_of(plan, me));
  case MJ_WORD_LOST:
    return plan_is_lost(plan, me);
  case MJ_WORD_ROUTING:
    return plan_apply(plan, MJ_SUM_EQUAL, plan_get(plan, me, NULL),
                      plan_number(plan, MJ_STATUS_ROUTING));
  case MJ_WORD_GENERAL:
    return plan_number(plan, mj_get(me, MJ_GENERAL));
  case MJ_WORD_ENGAGED:
    return plan_number(plan, mj_is_engaged(me));
  case MJ_WORD_BROKEN:
    return plan_number(plan, mj_get(me->command, MJ_ROUTED));
  case MJ_WORD_MODELS:
    return plan_number(plan, mj_get(me, MJ_MODELS));
  case MJ_WORD_CARRIED:
    return plan_number(plan, weapon ? weapon->count : 0);
  case MJ_WORD_GIVEN:
    return reader->given ? reader->given : &plan_false;
  default:
    return &plan_false;
  }
}

/* What no stage can change. */
static int read_trait(const Reader *reader, const MjSum *sum) {
  const MjName *name = sum->name;
  const MjState *state = reader->plan->state;
  int count = name->kind == MJ_NAME_TYPE && name->row == reader->me->row;
  if (name->kind == MJ_NAME_FIGURE) {
    const MjGearFigure *figure = figure_of(reader, name->id);
    return sum->aspect == MJ_ASPECT_HAS         ? figure != NULL
           : mj_same(name->id, MJ_ID(COL_COST)) ? custom_cost(state, reader->me)
           : figure                             ? figure->number
                                                : 0;
  }
  const MjGear *gear = custom_gear(state, reader->me);
  MJ_EACH_IN (const MjTag, tag, gear->tags)
    count += tag->row == name->row;
  MJ_EACH_IN (const MjWeapon, weapon, gear->weapons)
    count += weapon->row == name->row ? weapon->count : 0;
  return sum->aspect == MJ_ASPECT_HAS ? count > 0 : MIN(count, MJ_MAX_SUM_VALUE);
}

static const Formula *read_name(const Reader *reader, const MjSum *sum) {
  switch (sum->name->kind) {
  case MJ_NAME_STAGE:
    return read_stage(reader, sum);
  case MJ_NAME_MODIFIER:
    return plan_times(reader, sum->name->row, reader->me);
  case MJ_NAME_STATE:
    return plan_and(reader->plan, &plan_true, plan_read(reader, sum->name->sum, NULL));
  case MJ_NAME_COUNTER:
    return read_counter(reader, sum);
  case MJ_NAME_WORD:
    return read_word(reader, sum->name->word);
  default:
    return plan_number(reader->plan, read_trait(reader, sum));
  }
}

static const Formula *note(Plan *plan, const MjSum *sum, const Formula *value) {
  const MjSum *watched = plan->watched;
  if (watched && (guintptr)sum->text - (guintptr)watched->text < (guintptr)watched->length) {
    while (plan->seen && plan->seen->name->text >= sum->text)
      plan->seen = plan->seen->next;
    plan->seen = PLAN_NEW(plan, Seen, sum, value, plan->seen);
  }
  return value;
}

static const Formula *add_up(const Reader *reader, const MjSum *sum) {
  Plan *plan = reader->plan;
  const GPtrArray *units = sum->kind == MJ_SUM_SIDE ? reader->me->side->units
                           : sum->kind == MJ_SUM_COMMAND
                               ? reader->me->command->units
                               : plan->parties[plan_party_of(plan, reader->me)];
  const Formula *open = &plan_false;
  int known = 0;
  if (!units)
    return plan_read(reader, sum->parts[0], NULL);
  MJ_EACH (const MjPiece, unit, units) {
    Reader each = {plan, reader->frame, unit, reader->enemy, reader->given};
    const Formula *part = plan_read(&each, sum->parts[0], NULL);
    if (plan_is_known(part))
      known = mj_sum_apply(MJ_SUM_ADD, known, part->value);
    else
      open = plan_hold(plan, plan_apply(plan, MJ_SUM_ADD, open, part));
  }
  return plan_apply(plan, MJ_SUM_ADD, open, plan_number(plan, known));
}

/* The place of the heading that the key falls under, or far below 0 if there is none. */
static const Formula *find_heading(const Reader *reader, const MjHeadings *headings,
                                   const MjSum *key) {
  Plan *plan = reader->plan;
  Reader subject = *reader;
  if (!headings->are_names) {
    const Formula *figure = plan_hold(plan, plan_read(reader, key, NULL));
    gboolean rises = headings->count < 2 || headings->from[1] > headings->from[0];
    const Formula *place = &plan_false;
    for (int i = 1; i < headings->count; i++)
      place = plan_apply(plan, MJ_SUM_ADD, place,
                         plan_apply(plan, rises ? MJ_SUM_AT_LEAST : MJ_SUM_LESS, figure,
                                    plan_number(plan, headings->from[rises ? i : i - 1])));
    return place;
  }
  for (; key->kind == MJ_SUM_THEIR; key = key->parts[0])
    subject = turned(&subject);
  const Formula *place = plan_number(plan, -MJ_MAX_FIGURE);
  for (int i = headings->count - 1; i >= 0 && subject.me; i--)
    place = plan_if(plan, plan_read(&subject, headings->names[i], &plan_true), plan_number(plan, i),
                    place);
  return place;
}

static const Formula *look_up(const Reader *reader, const MjSum *sum) {
  Plan *plan = reader->plan;
  const MjLookup *lookup = sum->name->lookup;
  const Formula *place = find_heading(reader, &lookup->headings[0], sum->parts[0]);
  if (lookup->two_way)
    place = plan_apply(
        plan, MJ_SUM_ADD,
        plan_apply(plan, MJ_SUM_MULTIPLY, place, plan_number(plan, lookup->headings[1].count)),
        find_heading(reader, &lookup->headings[1], sum->parts[1]));
  const Formula *cell = PLAN_NEW(plan, Formula, MJ_SUM_LOOKUP, .parts = {place},
                                 .cells = lookup->cells, .ready = place->ready);
  return plan_is_known(place) ? plan_number(plan, custom_evaluate(cell, &place->value)) : cell;
}

/* A part that cannot matter is not read, so that its facts are not asked. */
static const Formula *read_operator(const Reader *reader, const MjSum *sum) {
  const Formula *first = plan_read(reader, sum->parts[0], NULL);
  gboolean is_never = plan_is_never(first);
  gboolean is_always = plan_is_known(first) && !is_never;
  if (sum->kind == MJ_SUM_IF) {
    const Formula *yes = plan_read(reader, is_never ? NULL : sum->parts[1], &plan_false);
    return plan_if(reader->plan, first, yes,
                   plan_read(reader, is_always ? NULL : sum->parts[2], &plan_false));
  }
  gboolean is_settled = (sum->kind == MJ_SUM_AND && is_never) ||
                        (sum->kind == MJ_SUM_OR && is_always) ||
                        (sum->kind == MJ_SUM_MULTIPLY && is_never && first->value == 0);
  return plan_apply(reader->plan, sum->kind, first,
                    is_settled ? &plan_false : plan_read(reader, sum->parts[1], NULL));
}

const Formula *plan_read(const Reader *reader, const MjSum *sum, const Formula *fallback) {
  Reader other = turned(reader);
  if (!sum)
    return fallback;
  switch (sum->kind) {
  case MJ_SUM_NUMBER:
    return plan_number(reader->plan, sum->number);
  case MJ_SUM_NAME:
    return note(reader->plan, sum, read_name(reader, sum));
  case MJ_SUM_BRACKETS:
    return plan_read(reader, sum->parts[0], NULL);
  case MJ_SUM_THEIR:
    reader->plan->is_unsure |= !other.me;
    return other.me ? plan_read(&other, sum->parts[0], NULL) : &plan_false;
  case MJ_SUM_ALL:
  case MJ_SUM_COMMAND:
  case MJ_SUM_SIDE:
    return note(reader->plan, sum, add_up(reader, sum));
  case MJ_SUM_LOOKUP:
    return look_up(reader, sum);
  default:
    return read_operator(reader, sum);
  }
}

gboolean custom_may_hold(const MjState *state, const MjOwnCalculator *calculator, const MjSum *sum,
                         const MjPiece *unit, const MjPiece *enemy) {
  if (sum && sum->kind == MJ_SUM_AND)
    return custom_may_hold(state, calculator, sum->parts[0], unit, enemy) &&
           custom_may_hold(state, calculator, sum->parts[1], unit, enemy);
  g_auto(Plan) plan = {state, .calculator = calculator};
  return !plan_is_never(plan_read(&(Reader){&plan, .me = unit, .enemy = enemy}, sum, &plan_true)) ||
         plan.is_unsure;
}
