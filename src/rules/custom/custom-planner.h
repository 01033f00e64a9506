/* What the files that make a plan share. */
#pragma once

#include "rules/custom/custom-plan.h"

#include <string.h>

/* The dice that a stage has thrown, with any that they replace or re-roll. */
typedef struct Thrown {
  const Formula *guard;
  Step *pool; /* or else they were thrown one by one */
  const Formula **dice;
  guint first_step; /* from which those are found */
  int n_dice;
  const Formula *count, *low, *high, *successes;
  const struct Thrown *before;
  const MjStage *reroll; /* the stage that threw some of those again; NULL if it replaced them */
} Thrown;

/* What a stage's name stands for, for one unit. */
typedef struct Figure {
  const MjName *name;
  const MjPiece *unit;
  gboolean is_shared; /* only one unit does the stage, so the others' sums mean this too */
  const Formula *aspects[MJ_ASPECT_FACES];
  const Thrown *thrown;
  struct Figure *next;
} Figure;

/* One use of a calculator. */
typedef struct Frame {
  const MjOwnCalculator *calculator;
  const struct Frame *outer;
  const MjPiece *first, *second;
  const MjWeapon *weapon; /* the first's, if it uses each in turn */
  const Formula *given;
  const Formula *going; /* it was called, and has not ended */
  const Formula *last;  /* figure of its stages */
  Figure *figures;
  gboolean is_activation;
} Frame;

/* Whose sum is read. */
typedef struct {
  Plan *plan;
  Frame *frame; /* may be NULL */
  const MjPiece *me, *enemy;
  const Formula *given;
} Reader;

/* Zeroed room that lasts as long as the plan. */
void *plan_alloc(Plan *plan, gsize size);
#define PLAN_NEW(plan, Type, ...)                                                                  \
  ((Type *)memcpy(plan_alloc(plan, sizeof(Type)), &(Type){__VA_ARGS__}, sizeof(Type)))

/* Each folds what is constant. */
extern const Formula plan_false, plan_true;
const Formula *plan_number(Plan *plan, int number);
const Formula *plan_apply(Plan *plan, MjSumKind kind, const Formula *a, const Formula *b);
const Formula *plan_if(Plan *plan, const Formula *test, const Formula *yes, const Formula *no);
const Formula *plan_and(Plan *plan, const Formula *a, const Formula *b);
const Formula *plan_unless(Plan *plan, const Formula *a, const Formula *b); /* a and not b */
const Formula *plan_between(Plan *plan, const Formula *face, const Formula *low,
                            const Formula *high);
/* The same in a slot of its own, so that what it was made from can be forgotten. */
const Formula *plan_hold(Plan *plan, const Formula *formula);

static inline gboolean plan_is_known(const Formula *formula) {
  return formula->kind == MJ_SUM_NUMBER;
}

static inline gboolean plan_is_never(const Formula *formula) {
  return plan_is_known(formula) && formula->value <= 0;
}

/* NULL for a step that never happens. */
Step *plan_add(Plan *plan, Step step);
/* What a throw comes to, in a new slot whose number is put in *slot unless that has one. */
const Formula *plan_outcome_of(Plan *plan, const Step *step, int *slot);

/* A counter as it stands at this point of the plan; with NULL, a unit's status. */
const Formula *plan_get(Plan *plan, const MjPiece *piece, const MjCounterSpec *counter);
void plan_put(Plan *plan, const MjPiece *piece, const MjCounterSpec *counter, const Formula *value);
const Formula *plan_is_lost(Plan *plan, const MjPiece *unit);
const Formula *plan_strength(Plan *plan, const MjPiece *unit, const MjCounterSpec *counter);

/* An empty sum is the fallback. */
const Formula *plan_read(const Reader *reader, const MjSum *sum, const Formula *fallback);
/* How often a modifier that is said of this unit counts. */
const Formula *plan_times(const Reader *reader, const MjRow *modifier, const MjPiece *subject);
/* Whether the sum begins with a figure that the unit does not have. */
gboolean plan_lacks(const Reader *reader, const MjSum *sum);
const Formula *plan_count_faces(Plan *plan, const Thrown *thrown, int first, int last);
/* NULL if the unit has done no stage of that name. */
Figure *plan_find_figure(const Frame *frame, const MjName *name, const MjPiece *unit);
/* The same, made if need be. */
Figure *plan_figure(Plan *plan, Frame *frame, const MjName *name, const MjPiece *unit);
/* 0 for the side that the order names first, and otherwise 1. */
int plan_party_of(const Plan *plan, const MjPiece *unit);

/* These return what the stage's name then stands for. is_first is whether it is the unit's first
 * throw in its calculator, which takes the modifiers that name no stage. */
const Formula *plan_throw(const Reader *reader, const MjStage *stage, const Formula *guard,
                          gboolean is_first);
const Formula *plan_work(const Reader *reader, const MjStage *stage, const Formula *guard);
void plan_reroll(const Reader *reader, const MjStage *stage, const Formula *guard);

const Formula *plan_mark(const Reader *reader, const MjStage *stage, const Formula *guard,
                         const Formula *amount);
void plan_result(const Reader *reader, const MjStage *result, const Formula *guard,
                 const Formula *amount);
void plan_read_results(const Reader *reader, const MjStage *stage, const Formula *guard);
void plan_tell(const Reader *reader, const MjStage *stage, const Formula *guard);
