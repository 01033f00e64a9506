/* For tests of what Montjoy's players say and do. */
#pragma once

#include "opponent/mj-player.h"
#include "support/helpers.h"

MjAdvice *test_advice(MjPlayer *player, MjBattle *battle);
/* All that the opponent says, order and notes, of a battle after these orders, which may be NULL.
 */
char *test_told_after(const char *start, const char *orders, const char *side, MjPlan plan);
/* Plays its bound, and returns all that it said. */
char *test_play_bound(MjPlayer *player, MjBattle *battle);
