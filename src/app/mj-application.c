#include "mj-application.h"

#include "mj-recent.h"
#include "mj-ui-resources.h"
#include "mj-window.h"

static GtkWidget *window_new(GtkApplication *application) {
  return g_object_new(MJ_TYPE_WINDOW, "application", application, NULL);
}

/* The battle that was open when Montjoy closed, or was killed, is open again. */
static void on_activate(GtkApplication *application) {
  GtkWindow *window = gtk_application_get_active_window(application);
  if (!window) {
    g_autofree char *path = mj_recent_get_open();
    window = GTK_WINDOW(window_new(application));
    if (path && !mj_window_open(GTK_WIDGET(window), path))
      mj_recent_set_open(NULL);
  }
  gtk_window_present(window);
}

static void on_open(GtkApplication *application, GFile **files, int count) {
  for (int i = 0; i < count; i++) {
    GtkWidget *window = window_new(application);
    g_autofree char *name = g_file_get_parse_name(files[i]);
    if (mj_window_open(window, g_file_peek_path(files[i]) ? g_file_peek_path(files[i]) : name))
      gtk_window_present(GTK_WINDOW(window));
  }
}

static void on_startup(void) {
  gtk_window_set_default_icon_name(MJ_APP_ID);
}

AdwApplication *mj_application_new(void) {
  g_resources_register(mj_ui_get_resource());
  /* Pango then reads the fonts' configuration in a thread, while GTK reads its style sheets. */
  pango_cairo_font_map_get_default();
  g_set_application_name(_("Montjoy"));
  AdwApplication *application = adw_application_new(MJ_APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_signal_connect(application, "startup", on_startup, NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  return application;
}
