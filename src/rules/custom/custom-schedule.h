/* The order in which the odds take a plan's steps, and for how long each slot matters to them. */
#pragma once

#include "rules/custom/custom-plan.h"

typedef struct {
  int last_read; /* by which of the schedule's steps; or -1 */
  int last_draw; /* the same for a card, which changes what later draws may bring */
  int least, most;
  const Step *draw;  /* that filled it */
  gboolean *differs; /* for each of that deck's faces: later draws tell it from the one below */
} Slot;

typedef struct {
  GPtrArray *steps; /* Step; NULL for one that makes no difference to the odds */
  Slot *slots;
  int n_slots;
} Schedule;

void custom_schedule_init(Schedule *schedule, const Plan *plan);
void custom_schedule_clear(Schedule *schedule);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Schedule, custom_schedule_clear)

/* The same for cards that later draws cannot tell apart. A hand's is the sum of its cards'. */
guint64 custom_card_class(const Slot *slot, int face);
