/* A scenario as <scenario>: a file of its own, or the head of a battle. */
#pragma once

#include "formats/mj-xml.h"
#include "scenario/mj-scenario.h"

typedef enum {
  MJ_READ_CHECKED, /* a file that someone wrote: checked against today's declarations */
  MJ_READ_STORED,  /* a battle's own copy, which must open whatever has changed since */
} MjReadMode;

MjScenario *mj_scenario_from_xml(const MjNode *node, MjReadMode mode, GError **error);
/* A battle's own copy, with the table inside it. Every release takes the counters of such a copy as
 * they stand, so it is always version 1. */
void mj_scenario_to_xml(const MjScenario *scenario, MjWriter *writer);

/* The same for a whole file's text, in the oldest version that can hold it. name stands for the
 * file in messages. */
char *mj_scenario_to_text(const MjScenario *scenario);
MjScenario *mj_scenario_from_text(const char *text, const char *name, MjReadMode mode,
                                  GError **error);
/* The version of the format that its field and its table call for. */
int mj_scenario_version(const MjScenario *scenario);
