/* The user's stored armies, and the tables that an army can be written for. */
#pragma once

#include "scenario/mj-army.h"

/* MjRuleTable: ours by name, then mj_rules_shelf_tables(). */
GPtrArray *mj_army_tables(GString *faults);
/* The table that an army is written for, or NULL if it has gone. */
MjRuleTable *mj_army_table(const MjArmy *army, const GPtrArray *tables);
gboolean mj_army_fits(const MjArmy *army,
                      const MjRuleTable *table); /* it has all the army's types */
/* MjRuleTable, borrowed: those of the army's rule system under which it can fight, its own first.
 */
GPtrArray *mj_army_battle_tables(const MjArmy *army, const GPtrArray *tables);

/* A copy to play or print under this table, without the counters that its rules do not take. */
MjArmy *mj_army_fitted(const MjArmy *army, MjRuleTable *table);
/* All that the user should know about an army under a table (NULL if it has gone), a sentence to a
 * line; "" if there is nothing. */
char *mj_army_advice(const MjArmy *army, MjRuleTable *table);
const char *mj_army_name(const MjArmy *army);
char *mj_count_units(guint count); /* "12 units" */

typedef struct {
  char *path;
  MjArmy *army; /* NULL if the file cannot be read */
  char *cause;  /* and then why */
} MjStoredArmy;

/* MjStoredArmy, the last changed first. */
GPtrArray *mj_stored_armies(void);
/* The table of the army that was changed last, or NULL. */
MjRuleTable *mj_usual_table(const GPtrArray *tables);
/* For a first army: the user's rules that were changed last, or else the first of the tables. */
MjRuleTable *mj_first_army_table(const GPtrArray *tables);
/* Puts an army on the shelf in a new file, and returns its path. */
char *mj_army_store(const MjArmy *army, MjRuleTable *table, GError **error);
