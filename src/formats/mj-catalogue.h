/* The tables and scenarios that are built into Montjoy, and those in files. */
#pragma once

#include "mj-battle.h"

/* Ids, sorted. */
GStrv mj_catalogue_table_ids(void);
GStrv mj_catalogue_scenario_ids(void);

/* An error lists the ids that there are. */
MjTable *mj_catalogue_table(const char *id, GError **error);
MjScenario *mj_catalogue_scenario(const char *id, GError **error);

/* One of ours by its id, or else a file by its path. */
MjTable *mj_table_load(const char *id_or_path, GError **error);
MjScenario *mj_scenario_load(const char *id_or_path, GError **error);

/* A new battle, under the system that the scenario's table names. */
MjBattle *mj_battle_begin(const MjScenario *scenario, guint64 seed, GError **error);
guint64 mj_random_seed(void);
