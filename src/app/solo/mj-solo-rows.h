/* Rows that choose what Montjoy plays, in what character, and whether hits are hidden. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/solo/mj-solo-setup.h"

/* Signal "changed": the user has chosen something. */
#define MJ_TYPE_SOLO_ROWS (mj_solo_rows_get_type())
G_DECLARE_FINAL_TYPE(MjSoloRows, mj_solo_rows, MJ, SOLO_ROWS, GtkBox)

/* Offers the state's sides and commands, with what it has chosen. */
void mj_solo_rows_show(MjSoloRows *self, const MjState *state);
const MjSoloSetup *mj_solo_rows_setup(MjSoloRows *self);
/* The id of the side that is left to the player, if Montjoy has the whole of the other; or NULL. */
const char *mj_solo_rows_own_side(MjSoloRows *self);
