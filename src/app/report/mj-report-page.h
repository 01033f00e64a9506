/* A battle's report, to read and to export. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "engine/battle/mj-battle.h"

#define MJ_TYPE_REPORT_PAGE (mj_report_page_get_type())
G_DECLARE_FINAL_TYPE(MjReportPage, mj_report_page, MJ, REPORT_PAGE, GtkBox)

/* path is as for mj_report_new(). */
GtkWidget *mj_report_page_new(MjBattle *battle, const char *path);
