/* A table as <rules>: a file of its own, or part of a scenario or a battle. */
#pragma once

#include "mj-table.h"
#include "mj-xml.h"

MjTable *mj_table_from_xml(const MjNode *node, GError **error);
void mj_table_to_xml(const MjTable *table, MjWriter *writer);
