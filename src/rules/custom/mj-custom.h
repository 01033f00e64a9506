/* Any other game: its types, counters, steps and calculators are all rows of its table. */
#pragma once

#include "engine/state/mj-system.h"
#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_custom;
extern const MjTactics mj_custom_tactics;
