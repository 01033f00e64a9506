/* A move that is being shaped by a drag, a key or a button. It works on a survey of its own, so
 * each change costs by the number of movers and not by the size of the armies. */
#pragma once

#include "engine/ground/mj-manoeuvre.h"

typedef struct {
  MjSurvey *survey;   /* in which the movers stand where the order takes them */
  MjOrder *order;     /* with no facts from the field */
  GPtrArray *bases;   /* MjBase: the movers, the first named first */
  MjBase *starts;     /* each as it was before */
  MjManoeuvre result; /* of the order */
} MjMovePlan;

/* For an order with the flag MJ_ORDER_MOVE. NULL unless a field is in play and one of its units
 * stands on it. The state must outlast it, unchanged. */
MjMovePlan *mj_move_plan_new(const MjState *state, const MjOrder *order);
void mj_move_plan_free(MjMovePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjMovePlan, mj_move_plan_free)

/* The rules' move of these units, whose ids are parted by commas; or NULL. */
MjOrder *mj_move_of(const MjState *state, const char *ids);
/* Whether the order is a move that says where it goes. */
gboolean mj_move_is_shaped(const MjOrder *order);
/* The ids of the unit and of those in its command that are in one group with it. */
char *mj_group_ids(const MjState *state, const MjPiece *unit);

/* Where the first mover has been sent. A move that says nothing yet has sent it nowhere. */
MjPlace mj_move_plan_lead(const MjMovePlan *plan);
/* Where a mover stands when the first stands so. */
MjPlace mj_move_plan_station(const MjMovePlan *plan, guint mover, MjPlace lead);
/* The movers' outermost front corner on one hand, when the first stands so. */
MjVec mj_move_plan_corner(const MjMovePlan *plan, MjPlace lead, gboolean right);

/* Each of these changes the order. Angles are clockwise. */
void mj_move_plan_go_full(MjMovePlan *plan);
void mj_move_plan_go_to(MjMovePlan *plan, MjPlace lead);
/* The same, but drawn on to a contact, a line, a column or straight ahead if one is close. */
void mj_move_plan_drag_to(MjMovePlan *plan, MjPlace lead);
/* The same for a place that is being corrected, which may be drawn on to a friend's, to swap. */
void mj_move_plan_correct_to(MjMovePlan *plan, MjPlace lead);
/* Turns it from that place on the corner of the hand that it turns to. */
void mj_move_plan_wheel(MjMovePlan *plan, MjPlace from, int angle);

/* A way for one of the movers to stand squarely against another base. */
typedef struct {
  guint mover;
  const MjPiece *other;
  MjFace face;  /* of the other */
  MjPlace lead; /* where that puts the first mover */
  double gap;   /* how far away it is */
} MjSnap;

/* MjSnap: those within reach of the movers when the first stands so, the nearest first. */
GArray *mj_move_plan_snaps(MjMovePlan *plan, MjPlace lead, double reach);
void mj_move_plan_snap(MjMovePlan *plan, const MjSnap *snap);

/* The order that puts the movers where this one sends them, or that swaps a lone one with the
 * friend that it would stand on. NULL where the rules have a "put" of their own. */
MjOrder *mj_move_plan_put(const MjMovePlan *plan);
/* The same full move with files dropped behind; NULL if that would make no difference. */
MjOrder *mj_move_plan_dropping_files(const MjMovePlan *plan);
/* "38 mm of 50 mm": how far the furthest corner goes, and may. */
char *mj_move_plan_measure(const MjMovePlan *plan);
