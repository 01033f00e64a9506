/* The home page's tab of campaigns to make, edit and begin. */
#pragma once

#include "mj-widgets.h"

#define MJ_TYPE_CAMPAIGNS_TAB (mj_campaigns_tab_get_type())
G_DECLARE_FINAL_TYPE(MjCampaignsTab, mj_campaigns_tab, MJ, CAMPAIGNS_TAB, GtkBox)

/* Opens it in the editor, having put it on the user's shelf unless it is there already. */
void mj_import_campaign(GtkWidget *widget, const MjScenario *scenario);
