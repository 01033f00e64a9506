/* The shapes in a roster. Catalogues differ in what they call a unit, so a selection's own "type"
 * is only one clue. */
#pragma once

#include "import/import-readers.h"

/* The children of a node's <selections>, <costs> or the like. */
const GPtrArray *roster_members(const MjNode *node, const char *group);
const char *roster_get(const MjNode *node, const char *attribute); /* "" if absent */
int roster_number(const MjNode *selection);

gboolean roster_holds_troops(const MjNode *node);
/* Whether it is a unit, and not equipment or a group of units. */
gboolean roster_is_unit(const MjNode *selection);
/* Whether something within a unit, such as its transport, is a unit too. */
gboolean roster_is_own_unit(const MjNode *parent, const MjNode *child);
/* Without those of such units. 0 if the roster does not say. */
int roster_count_models(const MjNode *selection);

/* import-roster-gear.c. Both do nothing under rules whose units have no gear. The selection may
 * stand for several units, of which this is one. */
void roster_set_gear(Importer *in, const MjNode *selection, MjPiece *unit, int n_units);
void roster_set_points(Importer *in, MjPiece *unit, double points);
