/* When a row or a column of an own game is renamed, the sums that name it follow. */
#pragma once

#include "draft/documents/mj-table-place.h"

/* Renames the place's row, or else its column. Sums are left alone if the new name would not mean
 * the same in them, or if another stage shares the old one. */
gboolean mj_place_rename(MjRuleTable *table, MjTablePlace place, const char *name, GError **error);
