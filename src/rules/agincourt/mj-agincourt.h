/* Agincourt 1415 with casualty caps. docs/agincourt.md has the rules and our rulings. */
#pragma once

#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_agincourt;
extern const MjTactics mj_agincourt_tactics;
