/* Makes a campaign: paints its map, places its armies, and sets its rules and points. */
#pragma once

#include "mj-widgets.h"

#define MJ_TYPE_CAMPAIGN_EDITOR (mj_campaign_editor_get_type())
G_DECLARE_FINAL_TYPE(MjCampaignEditor, mj_campaign_editor, MJ, CAMPAIGN_EDITOR, GtkBox)

/* Opens the file on a page of the widget's window, or says why not. */
void mj_campaign_editor_open(GtkWidget *widget, const char *path);
