/* Goes through an order's stages: who does each, when it applies, and where it leads. */
#include "engine/state/mj-suspense.h"
#include "rules/custom/custom-planner.h"

typedef struct {
  Plan *plan;
  const Formula *going;      /* no stage has ended the order */
  const Formula *bound_goes; /* nor the bound */
  /* The last throw of each party, which is told as the score before anything comes of it. */
  const Formula *scores[2];
  const MjStage *scored;
  gboolean is_score_told, is_engaged;
} Planner;

/* One unit, in one use of a calculator. */
typedef struct {
  const MjPiece *unit;
  const Formula *chosen; /* a stage that "otherwise" would follow has applied */
  const MjStage *first_throw;
  const Formula *guard, *amount; /* of the stage in hand */
} Actor;

typedef struct {
  Frame frame;
  Actor *actors; /* the first, the second if there is one, and then the rest of the order's units */
  guint n_actors;
} Use;

static const Formula *use_calculator(Planner *planner, Frame frame);

static Reader reader_for(const Planner *planner, Use *use, const Actor *actor) {
  Frame *frame = &use->frame;
  return (Reader){planner->plan, frame, actor->unit,
                  actor->unit->side == frame->first->side ? frame->second : frame->first,
                  frame->given};
}

static gboolean does(const Use *use, const Actor *actor, MjWho who) {
  gboolean is_friend = actor->unit->side == use->frame.first->side;
  gboolean leads = actor->unit == use->frame.first || actor->unit == use->frame.second;
  return (leads || who >= MJ_WHO_FRIENDS) &&
         (who == MJ_WHO_BOTH || who == MJ_WHO_ALL ||
          is_friend == (who == MJ_WHO_FIRST || who == MJ_WHO_FRIENDS));
}

static void note_score(Planner *planner, const Reader *reader, const MjStage *stage,
                       const Formula *value) {
  int party = plan_party_of(planner->plan, reader->me);
  if (reader->frame->is_activation || stage->who >= MJ_WHO_FRIENDS || stage->die->symbols[0] ||
      (stage->action == MJ_STAGE_TOTAL && stage->need))
    return;
  planner->scores[stage->action == MJ_STAGE_SAVE ? !party : party] = value;
  planner->scored = stage;
  planner->is_score_told |= reader->frame->weapon != NULL;
}

/* The fight is listed first, so that a loss or a result that parts the two takes it off again. */
static void come_to_results(Planner *planner) {
  Plan *plan = planner->plan;
  const Formula *const *scores = planner->scores;
  if (planner->scored && !planner->is_score_told)
    plan_add(plan, (Step){STEP_SCORE, planner->going, scores[0] ? scores[0] : scores[1],
                          scores[0] ? scores[1] : NULL, .stage = planner->scored});
  planner->is_score_told |= planner->scored != NULL;
  if (!planner->is_engaged && plan->order->spec->flags & MJ_ORDER_MELEE)
    plan_add(plan, (Step){STEP_ENGAGE, .guard = planner->going});
  planner->is_engaged = TRUE;
}

static void end_bound(Planner *planner, const Formula *guard) {
  plan_add(planner->plan, (Step){STEP_END_BOUND, .guard = guard});
  planner->bound_goes =
      plan_hold(planner->plan, plan_unless(planner->plan, planner->bound_goes, guard));
}

static void end(Planner *planner, Frame *frame, const MjStage *stage, const Formula *guard) {
  gboolean of_bound = says(stage->row, COL_ENDS, "bound");
  const Formula **going =
      of_bound || says(stage->row, COL_ENDS, "order") ? &planner->going : &frame->going;
  *going = plan_hold(planner->plan, plan_unless(planner->plan, *going, guard));
  if (of_bound)
    end_bound(planner, guard);
}

static const Formula *call(Planner *planner, const Reader *reader, const MjStage *stage,
                           const Formula *guard) {
  Plan *plan = planner->plan;
  Frame frame = {stage->uses,
                 reader->frame,
                 reader->me,
                 reader->enemy,
                 .going = guard,
                 .last = &plan_false,
                 .is_activation =
                     reader->frame->is_activation || stage->action == MJ_STAGE_ACTIVATE};
  const Formula *total = &plan_false;
  frame.given = plan_hold(plan, plan_read(reader, stage->sum, &plan_false));
  if (!mj_cell_number(stage->row, COL_EACH))
    return use_calculator(planner, frame);
  MJ_EACH_IN (const MjWeapon, weapon, custom_gear(plan->state, reader->me)->weapons) {
    Reader armed = {plan, &frame, reader->me, reader->enemy, frame.given};
    frame.weapon = weapon;
    if (!custom_weapon_suits(plan->calculator, weapon))
      continue;
    frame.going = plan_hold(
        plan, plan_and(plan, guard, plan_read(&armed, stage->uses->condition, &plan_true)));
    total = plan_hold(plan, plan_apply(plan, MJ_SUM_ADD, total, use_calculator(planner, frame)));
  }
  return total;
}

static const Formula *activate(Planner *planner, const Reader *reader, const MjStage *stage,
                               const Formula *guard) {
  Plan *plan = planner->plan;
  const Formula *value = call(planner, reader, stage, guard);
  const Formula *failed = plan_hold(plan, plan_unless(plan, guard, planner->going));
  plan_add(plan, (Step){STEP_INACTIVE, failed, .piece = reader->me});
  if (mj_option_on(plan->state, OPT_FAILURE))
    end_bound(planner, failed);
  plan->assumes_activation |= stage->place + 1 < reader->frame->calculator->stages->len &&
                              plan->calculator->kind != MJ_CALCULATOR_MOVE;
  return value;
}

static void go_through(Planner *planner, Use *use, guint from, guint to, const Formula *gate);

static void go_back(Planner *planner, Use *use, const Reader *reader, const MjStage *stage,
                    const Formula *guard) {
  Plan *plan = planner->plan;
  for (int left = number_or(stage->row, COL_TIMES, 1); left > 0 && !plan_is_never(guard); left--) {
    go_through(planner, use, stage->earlier->place, stage->place, guard);
    guard = plan_hold(plan, plan_and(plan, guard, plan_read(reader, stage->condition, &plan_true)));
  }
}

/* Returns what its name stands for, if it applies. */
static const Formula *do_stage(Planner *planner, Use *use, Actor *actor, const MjStage *stage) {
  Reader reader = reader_for(planner, use, actor);
  const Formula *guard = actor->guard;
  if (!actor->first_throw && (stage->action == MJ_STAGE_POOL || stage->action == MJ_STAGE_TOTAL))
    actor->first_throw = stage;
  switch (stage->action) {
  case MJ_STAGE_POOL:
  case MJ_STAGE_SAVE:
  case MJ_STAGE_TOTAL:
    return plan_throw(&reader, stage, guard,
                      actor->first_throw && actor->first_throw->name == stage->name);
  case MJ_STAGE_WORK:
    return plan_work(&reader, stage, guard);
  case MJ_STAGE_MARK:
    return plan_mark(&reader, stage, guard, actor->amount);
  case MJ_STAGE_CALL:
    return call(planner, &reader, stage, guard);
  case MJ_STAGE_ACTIVATE:
    return activate(planner, &reader, stage, guard);
  case MJ_STAGE_REROLL:
    plan_reroll(&reader, stage, guard);
    break;
  case MJ_STAGE_RESULT:
    plan_result(&reader, stage, guard, actor->amount);
    break;
  case MJ_STAGE_READ:
    plan_read_results(&reader, stage, guard);
    break;
  case MJ_STAGE_TELL:
    plan_tell(&reader, stage, guard);
    break;
  case MJ_STAGE_AGAIN:
    go_back(planner, use, &reader, stage, guard);
    break;
  case MJ_STAGE_END:
    end(planner, &use->frame, stage, guard);
    break;
  }
  return &plan_true;
}

/* A unit that is out of the game throws nothing and suffers nothing more. */
static gboolean spares_the_lost(MjStageAction action) {
  return action != MJ_STAGE_WORK && action != MJ_STAGE_READ && action != MJ_STAGE_AGAIN &&
         action != MJ_STAGE_END;
}

/* Settles whether it applies to the unit. All are settled before any acts, as they act at once. */
static void decide(Planner *planner, Use *use, Actor *actor, const MjStage *stage,
                   const Formula *gate) {
  Plan *plan = planner->plan;
  Reader reader = reader_for(planner, use, actor);
  const Formula *chosen = mj_cell_number(stage->row, COL_OTHERWISE) ? actor->chosen : &plan_false;
  const Formula *open = plan_unless(
      plan, plan_and(plan, gate, plan_and(plan, use->frame.going, planner->going)), chosen);
  const Formula *holds = plan_is_never(open)
                             ? open
                             : plan_hold(plan, plan_read(&reader, stage->condition, &plan_true));
  actor->chosen = plan_hold(plan, plan_apply(plan, MJ_SUM_OR, chosen, holds));
  actor->guard = plan_and(plan, open, holds);
  if (stage->uses && !mj_cell_number(stage->row, COL_EACH) &&
      stage->uses->kind == MJ_CALCULATOR_PART && !plan_is_never(actor->guard))
    actor->guard =
        plan_and(plan, actor->guard, plan_read(&reader, stage->uses->condition, &plan_true));
  actor->guard =
      plan_hold(plan, spares_the_lost(stage->action)
                          ? plan_unless(plan, actor->guard, plan_is_lost(plan, actor->unit))
                          : actor->guard);
  actor->amount = plan_hold(
      plan, plan_read(&reader, plan_is_never(actor->guard) ? NULL : stage->amount, &plan_true));
}

static void act(Planner *planner, Use *use, Actor *actor, const MjStage *stage,
                const Formula *gate) {
  Plan *plan = planner->plan;
  Reader reader = reader_for(planner, use, actor);
  const Formula *guard = actor->guard;
  const Formula *value = plan_is_never(guard) ? NULL : do_stage(planner, use, actor, stage);
  const Figure *known = plan_find_figure(&use->frame, stage->name, actor->unit);
  const Formula *unchanged = known ? known->aspects[MJ_ASPECT_VALUE] : &plan_false;
  /* With no save to throw, every hit gets through. */
  if (stage->action == MJ_STAGE_SAVE && unchanged == &plan_false &&
      !plan_is_never(plan_and(plan, gate, use->frame.going)))
    unchanged = plan_apply(plan, MJ_SUM_MAX, plan_read(&reader, stage->dice, NULL), &plan_false);
  Figure *figure = plan_figure(plan, &use->frame, stage->name, actor->unit);
  figure->is_shared = stage->who <= MJ_WHO_SECOND;
  figure->aspects[MJ_ASPECT_VALUE] =
      plan_hold(plan, value ? plan_if(plan, guard, value, unchanged) : unchanged);
  const MjStage *counted = stage->action == MJ_STAGE_REROLL ? stage->earlier : stage;
  known = plan_find_figure(&use->frame, counted->name, actor->unit);
  const Formula *result = known ? known->aspects[MJ_ASPECT_VALUE] : &plan_false;
  if (value && counted->die)
    note_score(planner, &reader, counted, result);
  if (stage->action <= MJ_STAGE_WORK || stage->action == MJ_STAGE_CALL)
    use->frame.last = result;
}

static void go_through(Planner *planner, Use *use, guint from, guint to, const Formula *gate) {
  for (guint place = from; place < to && !planner->plan->refusal; place++) {
    const MjStage *stage = use->frame.calculator->stages->pdata[place];
    int only = -1;
    if (stage->action >= MJ_STAGE_MARK && stage->action <= MJ_STAGE_READ &&
        !use->frame.is_activation)
      come_to_results(planner);
    for (guint i = 0; i < use->n_actors; i++)
      if (does(use, &use->actors[i], stage->who)) {
        decide(planner, use, &use->actors[i], stage, gate);
        only = stage->who <= MJ_WHO_SECOND ? (int)i : -1;
      }
    for (guint i = 0; i < use->n_actors && only >= 0; i++)
      use->actors[i].chosen = use->actors[only].chosen;
    /* The first unit's hits are dealt with first, so it is its enemy that saves first. */
    for (guint i = 0; i < use->n_actors; i++) {
      Actor *actor =
          &use->actors[stage->action == MJ_STAGE_SAVE && use->frame.second && i < 2 ? 1 - i : i];
      if (does(use, actor, stage->who))
        act(planner, use, actor, stage, gate);
    }
  }
}

static void add_actor(Use *use, const MjPiece *unit) {
  use->actors[use->n_actors++] = (Actor){unit, .chosen = &plan_false};
}

static const Formula *use_calculator(Planner *planner, Frame frame) {
  Plan *plan = planner->plan;
  Use use = {frame,
             plan_alloc(plan, sizeof(Actor) * (plan->parties[0]->len + plan->parties[1]->len + 2)),
             0};
  add_actor(&use, frame.first);
  if (frame.second)
    add_actor(&use, frame.second);
  for (int party = 0; party < 2; party++)
    MJ_EACH (const MjPiece, unit, plan->parties[party])
      if (unit != frame.first && unit != frame.second)
        add_actor(&use, unit);
  go_through(planner, &use, 0, frame.calculator->stages->len, &plan_true);
  return use.frame.last;
}

typedef struct {
  const MjPiece *unit;
  const MjName *state;
} Watched;

/* Those that the order's units are not in yet. */
static void watch_states(Plan *plan, GArray *watched) {
  for (int party = 0; party < 2; party++)
    MJ_EACH (const MjPiece, unit, plan->parties[party])
      MJ_EACH (const MjName, state, custom_game(plan->state->rules)->states)
        if (plan_is_never(plan_read(&(Reader){plan, .me = unit}, state->sum, NULL)))
          g_array_append_vals(watched, &(Watched){unit, state}, 1);
}

static gboolean is_unmet(const Reader *reader, const MjSum *sum) {
  if (sum && sum->kind == MJ_SUM_AND && mj_suspense_since(reader->plan->state))
    return is_unmet(reader, sum->parts[0]) || is_unmet(reader, sum->parts[1]);
  return !custom_is_waived(reader->plan->state, sum, reader->me, reader->enemy) &&
         plan_is_never(plan_read(reader, sum, &plan_true));
}

static void plan_lead(Planner *planner, const MjPiece *first, const MjPiece *second) {
  Plan *plan = planner->plan;
  Frame frame = {plan->calculator, NULL, first, second, .going = &plan_true, .last = &plan_false};
  g_autoptr(GArray) watched = mj_array_new(sizeof(Watched), NULL);
  watch_states(plan, watched);
  planner->going = planner->bound_goes;
  plan_add(plan,
           (Step){STEP_INACTIVE, plan_unless(plan, &plan_true, planner->going), .piece = first});
  if (!plan->barred &&
      is_unmet(&(Reader){plan, &frame, first, second, NULL}, plan->calculator->condition))
    plan->barred = first;
  use_calculator(planner, frame);
  come_to_results(planner);
  /* A unit that has moved is out of any fight that it was in. */
  if (plan->calculator->kind == MJ_CALCULATOR_MOVE)
    MJ_EACH (const MjPiece, unit, plan->parties[0])
      plan_add(plan, (Step){STEP_PART, planner->going, .piece = unit});
  MJ_EACH_IN (const Watched, each, watched) {
    const Formula *holds = plan_read(&(Reader){plan, .me = each->unit}, each->state->sum, NULL);
    plan_add(plan, (Step){STEP_RESULT, plan_unless(plan, holds, plan_is_lost(plan, each->unit)),
                          .piece = each->unit, .state = each->state});
  }
}

Plan *custom_plan_new(const MjState *state, const MjOrder *order) {
  Plan *plan = g_new(Plan, 1);
  *plan =
      (Plan){state,
             order,
             custom_calculator(state->rules, order->spec),
             {custom_party(state, order, MJ_OF_FIRST), custom_party(state, order, MJ_OF_SECOND)},
             g_ptr_array_new(),
             .asked = g_ptr_array_new()};
  Planner planner = {plan, .bound_goes = &plan_true};
  g_autoptr(GPtrArray) movers = g_ptr_array_copy(plan->parties[0], NULL, NULL);
  if (plan->calculator->kind != MJ_CALCULATOR_MOVE ||
      mj_cell_number(plan->calculator->row, COL_SEVERAL)) {
    plan_lead(&planner, movers->pdata[0],
              plan->parties[1]->len ? plan->parties[1]->pdata[0] : NULL);
    return plan;
  }
  /* Each unit of a move goes through the stages on its own. */
  g_ptr_array_set_size(plan->parties[0], 1);
  MJ_EACH (MjPiece, unit, movers) {
    plan->parties[0]->pdata[0] = unit;
    plan_lead(&planner, unit, NULL);
  }
  return plan;
}
