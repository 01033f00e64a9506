/* Pieces of the boards, looks and lines of factors that several systems draw alike. */
#pragma once

#include "base/mj-text.h"
#include "engine/state/mj-look.h"

/* Adds a sentence to the prompt. Takes it. */
void mj_board_tell(MjBoard *board, MjText *sentence);

/* What Enter does at the step of PIPs: throw for them, and then go on. */
void mj_board_offer_pips(MjBoard *board, gboolean thrown);

/* Adds one factor to a unit's line. format is an N_() string with a %s; a NULL figure adds none. */
void mj_append_factor(GString *out, const char *format, const char *figure);

/* Whether the unit is in a melee that has yet to be fought in this bound. */
gboolean mj_awaits_melee(const MjState *state, const MjPiece *unit);
