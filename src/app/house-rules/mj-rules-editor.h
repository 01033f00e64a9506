/* The editor of any system's table: its sheets down the side, and ways to print and try it. */
#pragma once

#include "mj-house-rules.h"
#include "mj-widgets.h"

#define MJ_TYPE_RULES_EDITOR (mj_rules_editor_get_type())
G_DECLARE_FINAL_TYPE(MjRulesEditor, mj_rules_editor, MJ, RULES_EDITOR, GtkBox)

/* A whole page, for mj_window_push(). */
GtkWidget *mj_rules_editor_page_new(MjHouseRules *rules);
/* Asks where to put a copy of the table, to send to a friend. */
void mj_rules_export(GtkWidget *widget, const MjTable *table);
