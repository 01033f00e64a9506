/* A battle's report, to read and to export. */
#pragma once

#include "mj-battle.h"
#include "mj-widgets.h"

#define MJ_TYPE_REPORT_PAGE (mj_report_page_get_type())
G_DECLARE_FINAL_TYPE(MjReportPage, mj_report_page, MJ, REPORT_PAGE, GtkBox)

GtkWidget *mj_report_page_new(MjBattle *battle);
