/* A player who knows no rules: it makes up orders from a system's declarations, as the window
 * would let an umpire make them. */
#pragma once

#include "engine/battle/mj-battle.h"

/* Gives about half of the table's options a value at random. */
void random_options(GRand *random, MjScenario *scenario);

/* Two armies as a user might bring them: any types, in any commands, with no generals. */
MjScenario *random_scenario(GRand *random, MjRuleTable *table);

/* An order that is usually, but not always, one that can be carried out. Never NULL. */
MjOrder *random_order(GRand *random, MjBattle *battle);

/* Answers the facts and dice that the order wants. */
void random_answers(GRand *random, MjBattle *battle, MjOrder *order);

/* Gives a campaign one order, by force, for any square. It may still be refused. */
void random_campaign_order(GRand *random, MjBattle *campaign);
