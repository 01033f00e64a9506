/* A scenario is played either as a battle or as a campaign. These answer for both, so that the
 * folders above this one need not know that there are campaigns. */
#pragma once

#include "engine/state/mj-system.h"

/* The system that plays it: its table's, unless it is a campaign. */
const MjRuleSystem *mj_scenario_system(const MjScenario *scenario);
/* MjSection: mj_scenario_written_briefing(), then what the scenario's figures say. */
GPtrArray *mj_scenario_briefing(const MjScenario *scenario, const char *side);
/* For the lengths that its rules and its briefing quote. */
MjTape mj_scenario_tape(const MjScenario *scenario);
