/* The order "opponent", which gives a side, or some of its commands, to Montjoy. The engine only
 * keeps what was said and the plan that was drawn; src/opponent plays. */
#pragma once

#include "engine/run/mj-run.h"

typedef enum {
  MJ_PLAN_ATTACK,
  MJ_PLAN_HOLD,
  MJ_PLAN_REFUSE_LEFT, /* its own left */
  MJ_PLAN_REFUSE_RIGHT,
  MJ_PLAN_STRIKE_LEFT,
  MJ_PLAN_STRIKE_RIGHT,
  MJ_PLAN_OBJECTIVE,
  MJ_N_PLANS,
} MjPlan;
/* By MjPlan, ending in an empty one. */
extern const MjChoice mj_plans[];

typedef enum { MJ_CAUTIOUS, MJ_STEADY, MJ_BOLD, MJ_RASH } MjCharacter;
/* By MjCharacter, ending in an empty one. */
extern const MjChoice mj_characters[];

/* One of the plans that suit the battle, by the scenario's weights and the character. */
MjPlan mj_draw_plan(const MjState *state, const MjPiece *side, MjCharacter character, guint64 seed);
