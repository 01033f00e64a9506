#include "app/solo/mj-solo-dialog.h"

#include "app/widgets/mj-window-actions.h"

static void on_apply(GtkWindow *dialog, const char *response G_GNUC_UNUSED, MjBattle *battle) {
  g_autoptr(GError) error = NULL;
  MjSoloRows *rows = g_object_get_data(G_OBJECT(dialog), "rows");
  if (!mj_solo_setup_apply(mj_solo_rows_setup(rows), battle, &error))
    mj_window_complain(GTK_WIDGET(gtk_window_get_transient_for(dialog)), _("Montjoy cannot play"),
                       error->message);
}

void mj_solo_dialog_present(GtkWidget *page, MjBattle *battle) {
  MjSoloRows *rows = g_object_new(MJ_TYPE_SOLO_ROWS, "width-request", 380, NULL);
  mj_solo_rows_show(rows, mj_battle_state(battle));
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy", GTK_POLICY_NEVER,
      "overlay-scrolling", FALSE, "propagate-natural-height", TRUE, "max-content-height",
      gtk_widget_get_height(page) - 8 * mj_line_height(page), "focusable", FALSE, NULL);
  AdwMessageDialog *dialog = g_object_new(
      ADW_TYPE_MESSAGE_DIALOG, "transient-for", gtk_widget_get_root(page), "heading",
      _("Play against Montjoy"), "title", _("Play against Montjoy"), "extra-child", scroller, NULL);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "apply", _("_Apply"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "apply", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "apply");
  g_object_set_data(G_OBJECT(dialog), "rows", rows);
  g_signal_connect_object(dialog, "response::apply", G_CALLBACK(on_apply), battle, 0);
  gtk_window_present(GTK_WINDOW(dialog));
}
