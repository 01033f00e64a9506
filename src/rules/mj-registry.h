/* The rule systems that Montjoy has. Nothing outside this folder names one. */
#pragma once

#include "rules/shared/mj-tactics.h"

/* By the "module" of a table; NULL if there is none. */
const MjRuleSystem *mj_system_find(const char *id);
/* Never NULL: a system that has none is given an empty table. */
const MjTactics *mj_system_tactics(const MjRuleSystem *system);
