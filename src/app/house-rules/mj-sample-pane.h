/* A sample fight with its odds, beside the editor of an own game. It follows each change, and goes
 * to the calculator that the cursor is in. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

#define MJ_TYPE_SAMPLE_PANE (mj_sample_pane_get_type())
G_DECLARE_FINAL_TYPE(MjSamplePane, mj_sample_pane, MJ, SAMPLE_PANE, GtkBox)

GtkWidget *mj_sample_pane_new(MjRulesDocument *rules);
/* The id of the calculator that the cursor was last in, or NULL. */
const char *mj_sample_pane_followed(MjSamplePane *self);
