#include "app/widgets/mj-window-actions.h"

#include "base/mj-file.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"

void mj_window_toast(GtkWidget *widget, const char *text) {
  gtk_widget_activate_action(widget, "win.toast", "s", text);
}

void mj_window_complain(GtkWidget *widget, const char *heading, const char *cause) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
  GtkWidget *dialog = adw_message_dialog_new(window, heading, cause);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  if (!gtk_widget_get_visible(GTK_WIDGET(window))) /* a file given at launch */
    gtk_window_present(window);
  gtk_window_present(GTK_WINDOW(dialog));
}

void mj_window_push(GtkWidget *widget, GtkWidget *page) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "push", page);
}

void mj_window_open(GtkWidget *widget, const char *path) {
  gtk_widget_activate_action(widget, "win.open-file", "^ay", path);
}

void mj_window_edit_scenario(GtkWidget *widget, const char *path) {
  gtk_widget_activate_action(widget, "win.edit-scenario", "^ay", path);
}

void mj_window_import_scenario(GtkWidget *widget, const char *path) {
  gtk_widget_activate_action(widget, "win.import-scenario", "^ay", path);
}

void mj_window_edit_army(GtkWidget *widget, MjArmyDocument *document) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "edit-army", document);
}

void mj_window_begin(GtkWidget *widget, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, mj_random_seed(), &error);
  if (battle)
    mj_window_play_new(widget, battle);
  else
    mj_window_complain(widget, _("The battle cannot begin"), error->message);
}

void mj_window_play_new(GtkWidget *widget, MjBattle *battle) {
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_BACKGROUND);
  g_autofree char *folder = mj_user_folder("battles");
  g_autofree char *path =
      mj_file_fresh_path(folder, mj_tr(mj_battle_scenario(battle)->title), MJ_BATTLE_EXTENSION);
  mj_store_move(store, path, NULL); /* the page shows a failure, and play goes on in memory */
  mj_window_play(widget, store);
}

void mj_window_play(GtkWidget *widget, MjStore *store) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "play", store);
}

void mj_window_remember(GtkWidget *widget) {
  gtk_widget_activate_action(widget, "win.remember", NULL);
}

void mj_window_print(GtkWidget *widget, MjBattle *battle) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "print", battle);
}

void mj_window_print_reference(GtkWidget *widget, MjBattle *battle) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "print-reference", battle);
}

void mj_window_report(GtkWidget *widget, MjBattle *battle) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "report", battle);
}

void mj_window_replay(GtkWidget *widget, MjBattle *battle) {
  g_signal_emit_by_name(gtk_widget_get_root(widget), "replay", battle);
}

void mj_window_test_balance(GtkWidget *widget, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 0, &error);
  if (battle)
    g_signal_emit_by_name(gtk_widget_get_root(widget), "test-balance", battle);
  else
    mj_window_complain(widget, _("The games cannot be played"), error->message);
}
