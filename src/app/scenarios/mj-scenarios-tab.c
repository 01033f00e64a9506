#include "mj-scenarios-tab.h"

#include "mj-file.h"
#include "mj-library.h"
#include "mj-scenario-editor.h"
#include "mj-scenario-shelf.h"
#include "mj-scenario-widgets.h"
#include "mj-window.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { UNDO_SECONDS = 10 };

typedef struct {
  char *title;
  GBytes *bytes;
} Deleted;

struct _MjScenariosTab {
  GtkBox parent;
  GtkListBox *list;
  GtkWidget *empty, *make_button;
  AdwComboRow *rules, *first, *second, *original;
  GtkLabel *army_note;
  GPtrArray *own, *bundled; /* MjListedScenario */
  GPtrArray *tables;        /* MjTable */
  GPtrArray *armies;        /* MjListedArmy */
  GPtrArray *deleted;       /* Deleted, the latest last */
  AdwToast *toast;          /* that offers to bring the latest back */
};

G_DEFINE_FINAL_TYPE(MjScenariosTab, mj_scenarios_tab, GTK_TYPE_BOX)

static void deleted_free(Deleted *deleted) {
  g_free(deleted->title);
  g_bytes_unref(deleted->bytes);
  g_free(deleted);
}

static char *title_of(const MjListedScenario *listed) {
  return listed->scenario ? g_strdup(mj_tr(listed->scenario->title))
                          : g_filename_display_basename(listed->path);
}

static void add_item(GMenu *menu, const char *label, const char *action, guint place) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target(item, action, "u", place);
  g_menu_append_item(menu, item);
}

static GtkWidget *menu_button_new(const MjListedScenario *listed, const char *title, guint place) {
  g_autoptr(GMenu) menu = g_menu_new();
  g_autofree char *name = g_strdup_printf(_("More for %s"), title);
  if (listed->scenario) {
    add_item(menu, _("_Edit"), "scenarios.edit", place);
    add_item(menu, _("D_uplicate"), "scenarios.duplicate", place);
    add_item(menu, _("_Send to a friend…"), "scenarios.send", place);
    add_item(menu, _("_Print…"), "scenarios.print", place);
  }
  add_item(menu, _("_Delete"), "scenarios.delete", place);
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                   "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text", _("More"), NULL);
  mj_set_name(button, name);
  mj_set_name(gtk_widget_get_first_child(button), name);
  return button;
}

static GtkWidget *row_new(const MjListedScenario *listed, guint place) {
  g_autofree char *title = title_of(listed);
  g_autofree char *outline = listed->scenario ? mj_scenario_outline(listed->scenario) : NULL;
  g_autofree char *edit = g_strdup_printf(_("Edit %s"), title);
  GtkWidget *row = mj_row_new(title, outline ? outline : listed->problem);
  if (listed->scenario) {
    g_autofree char *name = g_strdup_printf(_("Play %s"), title);
    GtkWidget *play =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Play"), "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(play), "u", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(play), "scenarios.play");
    mj_set_name(play, name);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), play);
    mj_set_name(row, edit);
  } else {
    adw_action_row_add_prefix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("dialog-warning-symbolic"));
  }
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), menu_button_new(listed, title, place));
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  return row;
}

static void fill_list(MjScenariosTab *self) {
  mj_remove_children(GTK_WIDGET(self->list));
  g_clear_pointer(&self->own, g_ptr_array_unref);
  self->own = mj_scenarios_own();
  MJ_EACH (const MjListedScenario, listed, self->own)
    gtk_list_box_append(self->list, row_new(listed, listed_index));
  gtk_widget_set_visible(GTK_WIDGET(self->list), self->own->len > 0);
  gtk_widget_set_visible(self->empty, self->own->len == 0);
}

/* The row that had the keyboard is about to go. */
static void refill_list(MjScenariosTab *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->rules));
  fill_list(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* Returns its path, or NULL having said why not. */
static char *shelve(MjScenariosTab *self, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  char *path = mj_scenarios_add(scenario, &error);
  if (!path)
    mj_window_complain(GTK_WIDGET(self), _("The scenario was not saved"), error->message);
  return path;
}

static void shelve_and_edit(MjScenariosTab *self, const MjScenario *scenario) {
  g_autofree char *path = shelve(self, scenario);
  if (path)
    mj_edit_scenario(GTK_WIDGET(self), path);
}

static void withdraw_toast(MjScenariosTab *self) {
  if (self->toast)
    adw_toast_dismiss(self->toast);
  g_clear_weak_pointer(&self->toast);
}

static void undelete(MjScenariosTab *self) {
  if (self->deleted->len == 0)
    return;
  const Deleted *last = self->deleted->pdata[self->deleted->len - 1];
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_SCENARIOS, last->title);
  g_autoptr(GError) error = NULL;
  if (mj_file_write(path, g_bytes_get_data(last->bytes, NULL), g_bytes_get_size(last->bytes),
                    &error))
    g_ptr_array_set_size(self->deleted, (int)self->deleted->len - 1);
  else
    mj_window_complain(GTK_WIDGET(self), _("The scenario was not saved"), error->message);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    refill_list(self);
}

static void offer_undo(MjScenariosTab *self, const char *title) {
  g_autofree char *text = g_markup_printf_escaped(_("Deleted “%s”"), title);
  GtkWidget *overlay = gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TOAST_OVERLAY);
  withdraw_toast(self);
  g_set_weak_pointer(&self->toast, adw_toast_new(text));
  g_object_set(self->toast, "button-label", _("_Undo"), "timeout", UNDO_SECONDS, "priority",
               ADW_TOAST_PRIORITY_HIGH, NULL);
  g_signal_connect_object(self->toast, "button-clicked", G_CALLBACK(undelete), self,
                          G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), self->toast);
}

static void delete_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mj_file_read(listed->path, MJ_MAX_IMPORT_BYTES, &error);
  if (bytes && g_remove(listed->path) != 0)
    mj_fail_to_write(&error, listed->path, errno);
  if (error) {
    mj_window_complain(GTK_WIDGET(self), _("The scenario was not deleted"), error->message);
    return;
  }
  Deleted *deleted = g_new(Deleted, 1);
  *deleted = (Deleted){title_of(listed), g_steal_pointer(&bytes)};
  g_ptr_array_add(self->deleted, deleted);
  offer_undo(self, deleted->title);
  refill_list(self);
}

static void duplicate_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  g_autoptr(MjScenario) copy = mj_scenario_derive(listed->scenario);
  g_free(shelve(self, copy));
  refill_list(self);
}

static void edit_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  mj_edit_scenario(GTK_WIDGET(self), listed->path);
}

static void play_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  mj_window_begin(GTK_WIDGET(self), listed->scenario);
}

static void print_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  mj_print_scenario(GTK_WIDGET(self), listed->scenario);
}

static void send_scenario(MjScenariosTab *self, const MjListedScenario *listed) {
  mj_send_scenario(GTK_WIDGET(self), listed->scenario);
}

static const struct {
  const char *name;
  void (*run)(MjScenariosTab *self, const MjListedScenario *listed);
} ACTIONS[] = {
    {"scenarios.edit", edit_scenario},     {"scenarios.play", play_scenario},
    {"scenarios.print", print_scenario},   {"scenarios.send", send_scenario},
    {"scenarios.delete", delete_scenario}, {"scenarios.duplicate", duplicate_scenario},
};

static void activate(GtkWidget *widget, const char *name, GVariant *place) {
  MjScenariosTab *self = MJ_SCENARIOS_TAB(widget);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, name))
      ACTIONS[i].run(self, self->own->pdata[g_variant_get_uint32(place)]);
}

static gboolean on_undo_key(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                            void *data G_GNUC_UNUSED) {
  withdraw_toast(MJ_SCENARIOS_TAB(widget));
  undelete(MJ_SCENARIOS_TAB(widget));
  return TRUE;
}

static void on_activated(MjScenariosTab *self, GtkListBoxRow *row) {
  edit_scenario(self, self->own->pdata[gtk_list_box_row_get_index(row)]);
}

static void import_file(GtkWidget *widget, const char *path) {
  mj_import_scenario(widget, path);
}

static void on_import(MjScenariosTab *self) {
  mj_choose_file(GTK_WIDGET(self), _("Import a scenario"), "xml", import_file);
}

static MjTable *chosen_table(MjScenariosTab *self) {
  guint chosen = adw_combo_row_get_selected(self->rules);
  return self->tables && chosen < self->tables->len ? self->tables->pdata[chosen] : NULL;
}

/* The army that was chosen stays so, if it is still offered. */
static void offer_armies(MjScenariosTab *self, AdwComboRow *row, guint selected) {
  GtkStringObject *before = adw_combo_row_get_selected_item(row);
  GtkStringList *labels = gtk_string_list_new(NULL);
  MJ_EACH (const MjListedArmy, listed, self->armies) {
    gtk_string_list_append(labels, listed->label);
    if (before && g_str_equal(listed->label, gtk_string_object_get_string(before)))
      selected = listed_index;
  }
  mj_combo_row_fill(row, labels, selected < self->armies->len ? selected : 0);
}

static void on_rules_chosen(MjScenariosTab *self) {
  guint left_out = 0;
  if (!chosen_table(self))
    return;
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  self->armies = mj_armies_for(chosen_table(self), self->bundled, &left_out);
  offer_armies(self, self->first, 0);
  offer_armies(self, self->second, 1);
  g_autofree char *note = g_strdup_printf(
      ngettext("%u of your armies is not offered, since these rules cannot play it.",
               "%u of your armies are not offered, since these rules cannot play them.", left_out),
      left_out);
  if (self->armies->len == 0)
    mj_label_show(self->army_note, _("No army fits these rules yet. Make one under Armies."));
  else
    mj_label_show(self->army_note, left_out ? note : NULL);
  gtk_widget_set_sensitive(self->make_button, self->armies->len > 0);
}

static void offer_rules(MjScenariosTab *self) {
  const MjTable *before = chosen_table(self);
  const char *latest = before ? NULL : mj_armies_latest_rules();
  GPtrArray *tables = mj_tables_all();
  GtkStringList *labels = gtk_string_list_new(NULL);
  guint selected = 0;
  MJ_EACH (const MjTable, table, tables) {
    gtk_string_list_append(labels, mj_tr(table->name));
    if (before ? g_str_equal(table->name, before->name) : mj_same(table->id, latest))
      selected = table_index;
  }
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  mj_combo_row_fill(self->rules, labels, selected);
  self->tables = tables;
  on_rules_chosen(self);
}

static const MjArmy *chosen_army(MjScenariosTab *self, AdwComboRow *row) {
  return ((const MjListedArmy *)self->armies->pdata[adw_combo_row_get_selected(row)])->army;
}

static void on_make(MjScenariosTab *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = mj_scenario_from_armies(
      chosen_table(self), chosen_army(self, self->first), chosen_army(self, self->second), &error);
  if (scenario)
    shelve_and_edit(self, scenario);
  else
    mj_window_complain(GTK_WIDGET(self), _("Those rules do not fit these armies"), error->message);
}

static void on_copy(MjScenariosTab *self) {
  const MjListedScenario *listed = self->bundled->pdata[adw_combo_row_get_selected(self->original)];
  g_autoptr(MjScenario) copy = mj_scenario_derive(listed->scenario);
  shelve_and_edit(self, copy);
}

/* Any of the three shelves may have changed while another page was on show. */
static void mj_scenarios_tab_map(GtkWidget *widget) {
  fill_list(MJ_SCENARIOS_TAB(widget));
  offer_rules(MJ_SCENARIOS_TAB(widget));
  GTK_WIDGET_CLASS(mj_scenarios_tab_parent_class)->map(widget);
}

static gboolean mj_scenarios_tab_grab_focus(GtkWidget *widget) {
  MjScenariosTab *self = MJ_SCENARIOS_TAB(widget);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, 0);
  return gtk_widget_grab_focus(row ? GTK_WIDGET(row) : GTK_WIDGET(self->rules));
}

static void mj_scenarios_tab_dispose(GObject *object) {
  g_clear_pointer(&MJ_SCENARIOS_TAB(object)->tables, g_ptr_array_unref);
  g_clear_weak_pointer(&MJ_SCENARIOS_TAB(object)->toast);
  G_OBJECT_CLASS(mj_scenarios_tab_parent_class)->dispose(object);
}

static void mj_scenarios_tab_finalize(GObject *object) {
  MjScenariosTab *self = MJ_SCENARIOS_TAB(object);
  g_clear_pointer(&self->own, g_ptr_array_unref);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  g_ptr_array_unref(self->bundled);
  g_ptr_array_unref(self->deleted);
  G_OBJECT_CLASS(mj_scenarios_tab_parent_class)->finalize(object);
}

static void mj_scenarios_tab_class_init(MjScenariosTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_scenarios_tab_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_scenarios_tab_finalize;
  widget->map = mj_scenarios_tab_map;
  widget->grab_focus = mj_scenarios_tab_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("scenarios-tab"));
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, list);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, empty);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, make_button);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, rules);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, first);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, second);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, original);
  gtk_widget_class_bind_template_child(widget, MjScenariosTab, army_note);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_import);
  gtk_widget_class_bind_template_callback(widget, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget, on_make);
  gtk_widget_class_bind_template_callback(widget, on_copy);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(widget, ACTIONS[i].name, "u", activate);
  gtk_widget_class_add_binding(widget, GDK_KEY_z, GDK_CONTROL_MASK, on_undo_key, NULL);
}

static void mj_scenarios_tab_init(MjScenariosTab *self) {
  GtkStringList *titles = gtk_string_list_new(NULL);
  self->bundled = mj_scenarios_bundled();
  self->deleted = MJ_LIST_OF(deleted_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  MJ_EACH (const MjListedScenario, listed, self->bundled)
    gtk_string_list_append(titles, mj_tr(listed->scenario->title));
  mj_combo_row_fill(self->original, titles, 0);
  mj_accept_dropped_files(GTK_WIDGET(self), import_file);
}
