/* DBA 2.2 and its Renaissance extension: one module, two tables. docs/dba.md has our rulings. */
#pragma once

#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_dba;
extern const MjTactics mj_dba_tactics;
