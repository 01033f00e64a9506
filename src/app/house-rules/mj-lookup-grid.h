/* Edits a look-up table cell by cell. It grows as its last line or column is typed in. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

#define MJ_TYPE_LOOKUP_GRID (mj_lookup_grid_get_type())
G_DECLARE_FINAL_TYPE(MjLookupGrid, mj_lookup_grid, MJ, LOOKUP_GRID, GtkBox)

GtkWidget *mj_lookup_grid_new(MjRulesDocument *rules, MjTablePlace place);
