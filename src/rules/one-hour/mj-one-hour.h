/* A medieval variant of One-Hour Wargames. docs/one-hour.md has the rules and our rulings. */
#pragma once

#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_one_hour;
extern const MjTactics mj_one_hour_tactics;
