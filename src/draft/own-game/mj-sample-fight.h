/* One calculator of an own game, tried on fresh units, with its exact odds. It is worked out again
 * after each change to the rules, and keeps what the user has chosen for as long as that applies.
 */
#pragma once

#include "table/mj-table.h"

typedef enum {
  MJ_SAMPLE_CHOICE,
  MJ_SAMPLE_FLAG,
  MJ_SAMPLE_NUMBER,
} MjSampleInputKind;

/* Something to choose: the calculator, a unit's type or weapon, a modifier or a counter. */
typedef struct {
  const char *id; /* interned */
  char *label;
  MjSampleInputKind kind;
  gboolean is_main; /* it says what the fight is; the rest are its circumstances */
  int value;        /* of a choice, its place */
  int max;
  GArray *choices; /* MjChoice, interned; or NULL */
} MjSampleInput;

typedef struct {
  char *text; /* "B1 is battered" */
  double chance;
} MjSampleChance;

typedef struct {
  GArray *inputs;  /* MjSampleInput */
  GArray *chances; /* MjSampleChance: of each thing that can befall a unit, so they overlap */
  GString *remark; /* what to know about the odds, or why there are none */
  gboolean is_faulty;
  GHashTable *chosen; /* from an input's id to its value as an order spells it, both interned */
} MjSampleFight;

MjSampleFight *mj_sample_fight_new(void);
void mj_sample_fight_free(MjSampleFight *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjSampleFight, mj_sample_fight_free)

/* These two take effect at the next update. A part of other calculators is tried in the first that
 * uses it. */
void mj_sample_fight_follow(MjSampleFight *sample, const char *calculator);
void mj_sample_fight_set(MjSampleFight *sample, const char *input, int value);
void mj_sample_fight_update(MjSampleFight *sample, MjRuleTable *table);
