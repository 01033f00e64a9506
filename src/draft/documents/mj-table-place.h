/* A place in a table, and what it holds in a player's words. */
#pragma once

#include "table/mj-table.h"

/* Interned ids, which outlast the table. With no column it is a row's name, with no row a column's,
 * and with no sheet the table's. */
typedef struct {
  const char *sheet;
  const char *row;
  const char *column;
} MjTablePlace;

gboolean mj_place_equal(MjTablePlace a, MjTablePlace b);
gboolean mj_place_exists(const MjRuleTable *table, MjTablePlace place);
/* Each is NULL unless the place is a cell; the second also if that is empty. */
const MjColumn *mj_place_column(const MjRuleTable *table, MjTablePlace place);
const MjCell *mj_place_cell(const MjRuleTable *table, MjTablePlace place);
/* "Longbows, Shoots". */
char *mj_place_title(const MjRuleTable *table, MjTablePlace place);
/* What is there, translated, with names for ids; "" for nothing. */
char *mj_place_text(const MjRuleTable *table, MjTablePlace place);
/* A row's cells on one line: "Mechanism: Opposed throw · Goes on". */
char *mj_place_summary(const MjRuleTable *table, MjTablePlace place);

/* MjColumn, in the order that a grid shows them: a user's figures come before other names and gear.
 */
GPtrArray *mj_sheet_shown_columns(const MjSheet *sheet);

/* MjChoice, with interned and translated labels: the words to offer for a cell, and those that it
 * already holds. */
GArray *mj_place_choices(const MjRuleTable *table, MjTablePlace place);
/* Whether the column takes words that it does not offer. */
gboolean mj_column_takes_any_word(const MjColumn *column);
/* The cell's text with a word put in or taken out. */
char *mj_place_toggle_word(const MjRuleTable *table, MjTablePlace place, const char *word,
                           gboolean on);
