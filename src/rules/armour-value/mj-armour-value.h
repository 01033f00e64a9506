/* Bidding cards and one percentage chart. docs/armour-value.md has the rules and our rulings. */
#pragma once

#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_armour_value;
extern const MjTactics mj_armour_value_tactics;
