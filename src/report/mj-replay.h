/* A battle rebuilt from its XML report, to be looked through but not played on. */
#pragma once

#include "mj-battle.h"

/* The battle is read-only. Its entries hold the report's sentences, dice, working, photographs and
 * changes, so that mj_battle_fork() and mj_battle_wind_to() give the rosters as they stood. A
 * report holds none of the rules' own marks, such as who has shot or what is left in a deck: show
 * the rosters and the log of such a battle, but not its board. No rule is run. */
MjBattle *mj_replay_from_xml(GBytes *bytes, const char *file, GError **error);
MjBattle *mj_replay_read(const char *path, GError **error);
