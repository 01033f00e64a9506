/* A plan: one order's stages, written out for its units as a straight list of steps.
 *
 * Calls and repeats are unrolled, and all that is known before the first die (figures, counters,
 * facts) is folded in. What remains are formulas over slots, each of which one step fills once. So
 * a fact that cannot matter is never read, play and odds go through the same list, and the odds can
 * tell which slots no later step reads, and merge the throws that differ only in those. */
#pragma once

#include "rules/custom/custom-private.h"

/* MJ_SUM_NUMBER is a constant, and MJ_SUM_NAME a slot. Anything above 0 is true. */
typedef struct Formula {
  MjSumKind kind;
  int value;
  const struct Formula *parts[3];
  const int *cells; /* of a look-up table, which its first part indexes */
  int ready;        /* the number of steps after which it is known: 0, or just after a throw */
  gboolean is_flag; /* it is 0 or 1 */
} Formula;

typedef struct Term {
  MjTermKind kind;
  const Formula *value;
  const Formula *times; /* of a modifier */
  const char *label;    /* or NULL for the words of the sum */
  const MjSum *sum;
  const MjPiece *of; /* whose figure it is, if not the thrower's */
  gboolean after_dice;
  struct Term *next;
} Term;

typedef enum {
  WORKING_DICE,
  WORKING_HIT,
  WORKING_SAVE,
  WORKING_TOTAL,
  WORKING_NEED,
  WORKING_FIGURE,
} WorkingKind;

/* One column of working. */
typedef struct {
  WorkingKind kind;
  int index; /* among the plan's */
  const MjPiece *unit;
  const MjStage *stage;
  const MjWeapon *weapon; /* where a unit uses each of its weapons in turn */
  gboolean is_first;      /* of the order's own first throws, which need no name */
  Term *terms, *last;
  const Formula *total;
  int ready; /* of its terms before the dice */
} Working;

/* Faces of a pool that a later sum counts. */
typedef struct Faces {
  int first, last;
  int slot;
  struct Faces *next;
} Faces;

/* A name in a sum that is shown with its figures filled in. */
typedef struct Seen {
  const MjSum *name;
  const Formula *value;
  struct Seen *next;
} Seen;

typedef enum {
  STEP_POOL,
  STEP_DIE,
  STEP_DRAW,
  STEP_SET,
  /* These are outcomes, by which the odds tell results apart. */
  STEP_MARK,
  STEP_RESULT,
  STEP_LOSE,
  STEP_INACTIVE,
  /* And these only tell, or keep the books. */
  STEP_FATE,
  STEP_OPEN,
  STEP_CLOSE,
  STEP_EXPLAIN,
  STEP_TESTED,
  STEP_SCORE,
  STEP_TELL,
  STEP_ENGAGE,
  STEP_PART,
  STEP_END_BOUND,
  STEP_TOO_MANY,
} StepKind;

typedef struct Step {
  StepKind kind;
  const Formula *guard;      /* it happens only if this holds */
  const Formula *value;      /* the dice of a pool, a slot's figure, a counter's change, a score */
  const Formula *low, *high; /* the faces that succeed; low is also a second score, or one needed */
  const Formula **quoted;
  const Seen *seen; /* the last first */
  int slot;         /* that it fills, or -1 */
  int place;
  int ready;
  const MjPiece *piece;
  const MjStage *stage;
  const MjName *state; /* that a result announces, in place of a stage */
  const MjDieKind *die;
  const MjCounterSpec *counter;
  const Working *working;
  Faces *faces;
  const struct Step *earlier; /* the last draw from the same deck */
  int *drawn;                 /* before the order, of each of a deck's faces */
  MjStatus status;
  gboolean is_quiet, is_reroll, is_chart, is_activation;
  gboolean is_counted; /* a card of a pool whose face a sum counts */
} Step;

typedef struct Variable Variable;
typedef struct Block Block;

typedef struct {
  const MjState *state;
  const MjOrder *order; /* NULL where a sum is worked out on its own */
  const MjOwnCalculator *calculator;
  GPtrArray *parties[2]; /* MjPiece: the order's units on its first side, and on the other */
  GPtrArray *steps;      /* Step */
  GPtrArray *asked;      /* MjFactKey */
  MjText *refusal;
  const MjPiece *barred; /* the first unit for which the calculator's condition does not hold */
  int n_slots, n_workings;
  gboolean assumes_activation;
  gboolean is_unsure;   /* a sum named an enemy or a modifier, and there was none to ask */
  const MjSum *watched; /* the sum whose names are being noted in seen */
  Seen *seen;
  Variable *variables;
  Block *blocks;
} Plan;

/* The order must have its names. */
Plan *custom_plan_new(const MjState *state, const MjOrder *order);
void custom_plan_clear(Plan *plan);
void custom_plan_free(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, custom_plan_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, custom_plan_free)

/* Of a formula that has parts. */
int custom_work_out(const Formula *formula, const int *slots);

static inline int custom_evaluate(const Formula *formula, const int *slots) {
  return formula->kind == MJ_SUM_NUMBER ? formula->value
         : formula->kind == MJ_SUM_NAME ? slots[formula->value]
                                        : custom_work_out(formula, slots);
}

static inline gboolean custom_happens(const Step *step, const int *slots) {
  return custom_evaluate(step->guard, slots) > 0;
}

/* SplitMix64's finaliser. */
static inline guint64 custom_mix(guint64 bits) {
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Does a step that throws nothing, and returns the trace of the outcomes with its own mixed in. */
guint64 custom_follow(const Step *step, int *slots, guint64 trace);

/* A pool is asked about one kind of face at a time: its successes, and then each that a sum counts,
 * among the successes or among the rest. */
typedef struct {
  enum { AMONG_ALL, AMONG_SUCCESSES, AMONG_FAILURES } among;
  int first, last;
  int n_faces, n_good; /* that those dice may show, and that count */
  int slot;
  guint8 is_possible[MJ_MAX_FACES];
} Question;

enum { MOST_QUESTIONS = MJ_MAX_FACES + 1 };
int custom_questions(const Step *pool, const int *slots, Question questions[MOST_QUESTIONS]);
/* Whether the players are asked it, when so many dice are left. Otherwise it counts them all. */
static inline gboolean custom_is_asked(const Question *question, int dice) {
  return dice > 0 && (question->among == AMONG_ALL || question->n_good < question->n_faces);
}
/* Counts one die towards every question; and the same for a whole pool, spelt "1,5,2". */
void custom_count_faces(const Question *questions, int n_questions, int face, int *slots);
void custom_count_faces_in(const Question *questions, int n_questions, const char *faces,
                           int *slots);
/* How many of each card a draw may bring, by the first of like faces. Returns whether the deck had
 * run out, and is whole again. */
gboolean custom_cards_left(const Step *draw, const int *slots, int left[MJ_MAX_FACES]);
/* A face as an order spells it. */
const char *custom_card_id(const MjDieKind *deck, int place);
/* The place of the first face that is like this one. */
int custom_first_like(const MjDieKind *die, int place);
const MjVariable *custom_drawn_mark(const MjDieKind *deck, int place);

/* Plays it. Returns whether it ended the bound. A quiet run leaves the working out. */
gboolean custom_play_plan(MjRun *run, const Plan *plan, gboolean is_quiet);
gboolean custom_find_ways(const MjState *state, const MjOrder *order, MjWays *ways, GError **error);
