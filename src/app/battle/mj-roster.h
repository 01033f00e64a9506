/* Both armies, by command. */
#pragma once

#include "mj-draft.h"
#include "mj-unit-card.h"

#define MJ_TYPE_ROSTER (mj_roster_get_type())
G_DECLARE_FINAL_TYPE(MjRoster, mj_roster, MJ, ROSTER, GtkWidget)

/* Brings it up to date with a state. It keeps no pointer into it. */
void mj_roster_show(MjRoster *self, const MjState *state);
/* Marks the units that the order in hand names, or could name next. */
void mj_roster_mark(MjRoster *self, MjDraft *draft);
/* Leaves only the units whose id or name has the text in it; "" brings all back. */
void mj_roster_filter(MjRoster *self, const MjState *state, const char *text);
MjUnitCard *mj_roster_card(MjRoster *self, const char *id); /* or NULL */
