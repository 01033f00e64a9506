/* Makes and exports reports in another thread, since that of a long battle takes seconds. Each
 * works on its own copy of the battle as it stood at the call, so play may go on meanwhile. */
#pragma once

#include "report/mj-report-output.h"

#include <gio/gio.h>

/* path is as for mj_report_new(). */
void mj_report_new_async(MjBattle *battle, const char *path, GAsyncReadyCallback done, void *data);
MjDoc *mj_report_new_finish(GAsyncResult *result, GError **error);

/* As mj_report_render(). report is the battle's if it has been made already, or else NULL. */
void mj_report_render_async(MjBattle *battle, const char *path, MjDoc *report,
                            MjReportOptions options, GAsyncReadyCallback done, void *data);
GBytes *mj_report_render_finish(GAsyncResult *result, GError **error);

/* As mj_report_save_post(). Its GTask gives a boolean. */
void mj_report_save_post_async(MjDoc *report, MjReportOptions options, const char *path,
                               GAsyncReadyCallback done, void *data);
