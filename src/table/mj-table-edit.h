/* What a table editor does. Each change either succeeds or leaves the table as it was. A cell is
 * changed with mj_row_set(); to undo, keep an mj_table_copy(). */
#pragma once

#include "table/mj-table.h"

/* A copy to be edited under a new name, which remembers the published table that it comes from. */
MjRuleTable *mj_table_derive(const MjRuleTable *table, const char *name);

/* "Long range!" gives "long-range". */
char *mj_id_from_label(const char *label);

/* These make the id from the label, and it stays when the label changes. */
MjRow *mj_sheet_new_row(MjSheet *sheet, const char *label, GError **error);
MjColumn *mj_sheet_new_column(MjSheet *sheet, const char *label, MjColumnKind kind, GError **error);

gboolean mj_table_rename(MjRuleTable *table, const char *name, GError **error);
gboolean mj_row_rename(MjRow *row, const char *label, GError **error);
gboolean mj_column_rename(MjColumn *column, const char *label, GError **error);

/* Cells that named what is removed are kept, and become problems. */
gboolean mj_sheet_remove_row(MjSheet *sheet, const char *id, GError **error);
gboolean mj_sheet_remove_column(MjSheet *sheet, const char *id, GError **error);
/* A place past the end is the end. */
gboolean mj_sheet_move_row(MjSheet *sheet, const char *id, guint place, GError **error);

/* Vouches for an unconfirmed figure. */
void mj_row_confirm(MjRow *row, const char *column);

/* Undoes one of mj_table_edits(table, published). The list is stale afterwards. */
void mj_table_put_back(MjRuleTable *table, const MjRuleTable *published, const MjEdit *edit);

/* MjChoice: what a column of words offers, with labels for mj_tr(); empty where any word will do or
 * there is nothing yet to name. Good until the table changes. */
GArray *mj_column_choices(const MjRuleTable *table, const MjColumn *column);
