/* An own game's calculators. One is shown at a time, with its stages as sentences; the stage that
 * the cursor is in is open for editing. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

#define MJ_TYPE_CALCULATORS_VIEW (mj_calculators_view_get_type())
G_DECLARE_FINAL_TYPE(MjCalculatorsView, mj_calculators_view, MJ, CALCULATORS_VIEW, GtkBox)

/* It begins at the cursor, or else at this calculator, which may be NULL. */
GtkWidget *mj_calculators_view_new(MjRulesDocument *rules, const char *calculator);
