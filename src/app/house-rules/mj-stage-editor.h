/* One stage of a calculator, as a sentence whose cells are filled in. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

#define MJ_TYPE_STAGE_EDITOR (mj_stage_editor_get_type())
G_DECLARE_FINAL_TYPE(MjStageEditor, mj_stage_editor, MJ, STAGE_EDITOR, GtkBox)

/* It is for the kind that the stage has now. Its buttons use its parent's "stage." actions. */
GtkWidget *mj_stage_editor_new(MjRulesDocument *rules, const char *stage, guint number);
