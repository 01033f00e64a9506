#pragma once

#include "rules/shared/mj-tactics.h"

/* Plays any scenario that has a map, whichever system fights its battles. */
extern const MjRuleSystem mj_campaign_rules;
extern const MjTactics mj_campaign_tactics;
