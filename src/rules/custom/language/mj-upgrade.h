/* Own games from before there were stages. */
#pragma once

#include "table/mj-table.h"

enum { MJ_FIRST_EDITION_WITH_STAGES = 4 };

/* The same game in the shape of today's blank table, with stages for each calculator's mechanism.
 */
MjRuleTable *mj_own_game_upgrade(const MjRuleTable *old, const MjRuleTable *blank, GError **error);
