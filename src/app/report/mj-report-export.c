#include "app/report/mj-report-export.h"

#include "app/print/mj-print-page.h"
#include "app/report/mj-report-task.h"
#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"

/* An export that is under way. Its page keeps it. */
typedef struct {
  const char *question;
  char *name;
  const char *extension;
  GtkWidget *spinner;
} Pending;

static G_DEFINE_QUARK(mj_report_export_pending, pending)

static void pending_free(Pending *pending) {
  g_free(pending->name);
  g_free(pending);
}

static void show_busy(GtkWidget *page, const Pending *pending, gboolean is_busy) {
  gtk_widget_set_cursor_from_name(page, is_busy ? "progress" : NULL);
  if (pending->spinner)
    gtk_widget_set_visible(pending->spinner, is_busy);
}

static void on_rendered(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
  g_autoptr(GtkWidget) page = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mj_report_render_finish(result, &error);
  Pending *pending = g_object_steal_qdata(G_OBJECT(page), pending_quark());
  if (gtk_widget_get_root(page)) {
    show_busy(page, pending, FALSE);
    if (bytes)
      mj_save_file(page, pending->question, pending->name, pending->extension, bytes);
    else
      mj_window_complain(page, _("The report cannot be made"), error->message);
  }
  pending_free(pending);
}

void mj_report_export(GtkWidget *page, const MjReportExport *export) {
  if (g_object_get_qdata(G_OBJECT(page), pending_quark()))
    return;
  const MjScenario *scenario = mj_battle_scenario(export->battle);
  Pending *pending = g_new(Pending, 1);
  *pending = (Pending){
      scenario->campaign ? _("Export the campaign report") : _("Export the battle report"),
      g_strdup(mj_tr(scenario->title)), mj_report_extensions[export->format], export->spinner};
  g_object_set_qdata(G_OBJECT(page), pending_quark(), pending);
  show_busy(page, pending, TRUE);
  mj_report_render_async(export->battle, export->path, export->report,
                         (MjReportOptions){export->format, export->appendix, mj_usual_paper()},
                         on_rendered, g_object_ref(page));
}
