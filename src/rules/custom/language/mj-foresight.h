/* The mistakes that only a game's figures show: a sum that can come to too many dice, and a side or
 * a command that is broken before it has fought. */
#pragma once

#include "rules/custom/language/mj-own-game.h"

/* These problems stop no calculator, since the units that would meet them may never be fielded. */
void mj_own_game_foresee(const MjOwnGame *game, GArray *problems);
