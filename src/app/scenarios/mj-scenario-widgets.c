#include "mj-scenario-widgets.h"

#include "mj-catalogue.h"
#include "mj-print-page.h"
#include "mj-scenario-shelf.h"
#include "mj-scenario-xml.h"
#include "mj-window.h"

#include <string.h>

static void bind_label(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item) {
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  GtkWidget *label = mj_label_new(text, NULL);
  g_object_set(label, "max-width-chars", 52, "width-chars", (int)MIN(g_utf8_strlen(text, -1), 52),
               NULL);
  gtk_list_item_set_child(item, label);
}

void mj_combo_row_fill(AdwComboRow *row, GtkStringList *labels, guint selected) {
  if (!adw_combo_row_get_list_factory(row)) {
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_combo_row_set_list_factory(row, factory);
    adw_combo_row_set_use_subtitle(row, TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(row), "chosen-below");
  }
  adw_combo_row_set_model(row, G_LIST_MODEL(labels));
  adw_combo_row_set_selected(row, selected);
  g_object_unref(labels);
}

GPtrArray *mj_combo_row_fill_rules(AdwComboRow *row, MjTable *table) {
  GPtrArray *tables = mj_tables_akin(table);
  GtkStringList *labels = gtk_string_list_new(NULL);
  MJ_EACH (const MjTable, other, tables) {
    const char *name = mj_tr(other->name);
    gboolean is_namesake = other != table && g_str_equal(other->name, table->name);
    gtk_string_list_take(labels, is_namesake ? g_strdup_printf(_("%s, as it is now"), name)
                                             : g_strdup(name));
  }
  mj_combo_row_fill(row, labels, 0);
  return tables;
}

void mj_spin_ignore_wheel(GtkWidget *spin) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

void mj_print_scenario(GtkWidget *widget, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 0, &error);
  if (battle)
    mj_window_push(widget, mj_print_page_new(battle));
  else
    mj_window_complain(widget, _("The scenario cannot be printed"), error->message);
}

void mj_send_scenario(GtkWidget *widget, const MjScenario *scenario) {
  char *text = mj_scenario_to_text(scenario);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  mj_save_file(widget, _("Export the scenario"), mj_tr(scenario->title), "xml", bytes);
}
