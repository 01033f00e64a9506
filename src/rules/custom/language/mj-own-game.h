/* An own game's table, read: every sum parsed and every name found. Reading it is also what finds
 * its problems, so none is left to be met first in a game. */
#pragma once

#include "rules/custom/language/mj-die-kind.h"
#include "rules/custom/language/mj-stage-kind.h"
#include "table/mj-table-check.h"

enum {
  MJ_MAX_CALL_DEPTH = 8,
  MJ_MAX_ORDER_STAGES = 1000, /* in one order, with every call and repeat written out */
  MJ_MAX_TOTAL_DICE = 40,     /* in a total, or cards in a pool */
};

/* In the order of the choices of their columns. */
typedef enum {
  MJ_CALCULATOR_FIRE,
  MJ_CALCULATOR_MELEE,
  MJ_CALCULATOR_TEST,
  MJ_CALCULATOR_MOVE,
  MJ_CALCULATOR_RESERVE,
  MJ_CALCULATOR_COMMAND,
  MJ_CALCULATOR_SIDE,
  MJ_CALCULATOR_PART,
} MjCalculatorKind;

typedef enum {
  MJ_WHO_FIRST,
  MJ_WHO_SECOND,
  MJ_WHO_BOTH,
  MJ_WHO_FRIENDS,
  MJ_WHO_ENEMIES,
  MJ_WHO_ALL,
} MjWho;

typedef enum {
  MJ_EFFECT_ADD,
  MJ_EFFECT_DICE,
  MJ_EFFECT_SAVE,
  MJ_EFFECT_HALVE,
  MJ_EFFECT_DOUBLE,
  MJ_EFFECT_NONE,
} MjEffect;

typedef struct MjOwnCalculator MjOwnCalculator;

/* A stage; or a row of the results, which is a stage that gives one. An empty sum is NULL. */
typedef struct MjStage {
  const MjRow *row;
  MjStageAction action;
  MjWho who;
  const MjName *name;
  const char *outcome; /* its id in the log */
  const MjSum *condition, *dice, *plus, *need, *sum, *doubled, *amount;
  const MjDieKind *die;
  const struct MjStage *earlier; /* that it re-rolls, or goes back to */
  guint place;                   /* in its calculator */
  MjOwnCalculator *uses;
  GPtrArray *modifiers; /* MjModifier: those that may change it */
  GPtrArray *results;   /* MjStage: the lines that it reads, the highest first */
  GPtrArray *quoted;    /* MjSum: those in braces in what it tells the table */
  gboolean is_faulty;
} MjStage;

typedef struct {
  const MjRow *row;
  MjEffect effect;
  const MjSum *condition;
  gboolean is_faulty;
} MjModifier;

struct MjOwnCalculator {
  const MjRow *row;
  MjCalculatorKind kind;
  const MjSum *condition;
  MjScope *scope;
  GPtrArray *stages;     /* MjStage */
  GHashTable *modifiers; /* the MjRow of each that it, or what it uses, may ask for */
  char *problem;         /* why it cannot be used, or NULL */
  gboolean needs_enemy, activates;
  int depth, size; /* as the limits count them; depth is 0 until they are known */
};

typedef struct {
  const MjRuleTable *table;
  MjScope *scope;
  GPtrArray *calculators; /* MjOwnCalculator */
  GPtrArray *modifiers;   /* MjModifier */
  GPtrArray *results;     /* MjStage */
  GPtrArray *states;      /* MjName: those with no mistake */
  GPtrArray *dice;        /* MjDieKind */
  const MjSum *command_breaks, *side_breaks;
  gboolean counts_commands; /* any sum but those two may add up over a command */
} MjOwnGame;

/* It points into the table. Problems are added to the list, and those that are there already, for a
 * calculator or a stage, count against it too. */
MjOwnGame *mj_own_game_new(const MjRuleTable *table, GArray *problems);
void mj_own_game_free(MjOwnGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjOwnGame, mj_own_game_free)

MjOwnCalculator *mj_own_calculator(const MjOwnGame *game, const char *id); /* or NULL */

static inline gboolean mj_calculator_is_fight(const MjOwnCalculator *calculator) {
  return calculator->kind <= MJ_CALCULATOR_MELEE;
}

static inline int mj_stage_most_dice(const MjStage *stage) {
  return stage->action == MJ_STAGE_TOTAL || (stage->die && stage->die->copies) ? MJ_MAX_TOTAL_DICE
                                                                               : MJ_MAX_POOL;
}

/* The first sum in braces at or after the text, without them; NULL if there is none. */
const char *mj_find_braces(const char *text, gssize *length);
