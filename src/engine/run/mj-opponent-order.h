/* The order "opponent", which gives a side, or some of its commands, to Montjoy. The engine only
 * keeps what was said and the plan that was drawn; src/opponent plays. */
#pragma once

#include "engine/run/mj-run.h"

/* opponent SIDE|COMMAND [character=ID] [plan=ID] [off] */
#define MJ_OPPONENT_VERB "opponent"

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
/* The one that the scenario makes likeliest. */
MjPlan mj_usual_plan(const MjState *state, const MjPiece *side);
/* Whether a counter is one of those weights, which Montjoy 0.1 cannot read. */
gboolean mj_is_plan_weight(const char *counter);

/* Whether Montjoy plays a unit, a command, or the whole of a side. */
gboolean mj_is_opponents(const MjPiece *piece);
/* Whether it plays any of the side's commands. */
gboolean mj_has_opponent(const MjPiece *side);
MjCharacter mj_opponent_character(const MjPiece *side);
/* MJ_N_PLANS if none has been drawn, and in a view that may not know it. */
MjPlan mj_opponent_plan(const MjPiece *side);
/* The order that gives it a side or a command; NULL if an own game has taken the verb. */
MjOrder *mj_opponent_order(const MjState *state, const MjPiece *piece, MjCharacter character);

void mj_declare_opponent(MjLoadedRules *rules);
/* For the umpire's peek. */
void mj_peek_at_plans(MjRun *run);
