/* What a unit carries, and what an army costs, in few words. Each gives NULL where there is nothing
 * to say, as there never is outside an own game. */
#pragma once

#include "scenario/mj-army.h"

/* "10 × Rifle · Fearless · Armour 4": its weapons, its tags, and the figures that are not its
 * type's. */
char *mj_gear_summary(const MjRuleTable *table, const MjPiece *unit);

/* The points of these MjPiece, which are units, with their upgrades. */
gint64 mj_units_points(const MjRuleTable *table, const GPtrArray *units);
/* "4 points"; NULL for none. */
char *mj_points_text(gint64 points);
/* "22 of 24 points", or "22 points" under no limit. */
char *mj_army_points_text(const MjArmy *army, const MjRuleTable *table);
/* A sentence, if the army is over the limit. */
char *mj_army_points_note(const MjArmy *army, const MjRuleTable *table);
/* The table by which to price a scenario's armies: its own, with the limit that it sets. */
MjRuleTable *mj_scenario_priced_table(const MjScenario *scenario);
/* A sentence for each side that is over that limit. It is never NULL. */
GStrv mj_scenario_points_notes(const MjScenario *scenario);
/* mj_army_summary(), after the army's points. It is never NULL. */
char *mj_army_priced_summary(const MjArmy *army, const MjRuleTable *table);
