/* The XML battle report; its schema is data/schemas/battle-report.xsd. */
#pragma once

#include "mj-battle.h"

/* Ids and numbers are the same in every language; names and sentences are in the user's. */
char *mj_report_xml(MjBattle *battle);
