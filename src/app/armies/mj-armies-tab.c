#include "mj-armies-tab.h"

#include "mj-army-editor.h"
#include "mj-army-shelf.h"
#include "mj-army-widgets.h"
#include "mj-army-xml.h"
#include "mj-export.h"
#include "mj-import-page.h"
#include "mj-library.h"
#include "mj-muster.h"
#include "mj-save-file.h"
#include "mj-text.h"
#include "mj-window.h"

#include <string.h>

enum { UNDO_SECONDS = 15 };

struct _MjArmiesTab {
  GtkBox parent;
  GtkWidget *empty, *library, *first_button;
  GtkListBox *list;
  GtkLabel *title, *summary, *advice;
  MjMuster *muster;

  GPtrArray *armies; /* MjStoredArmy: one for each row */
  GPtrArray *tables;
  GString *table_faults;
  const MjStoredArmy *selected; /* NULL only if there are none */
  MjTable *table;               /* the selected army's, or NULL */
  GPtrArray *discarded;         /* char: where deleted files are, the latest last */
  AdwToast *toast;              /* that offers to bring the latest back */
};

G_DEFINE_FINAL_TYPE(MjArmiesTab, mj_armies_tab, GTK_TYPE_BOX)

static void enable_actions(MjArmiesTab *self);

static char *title_of(const MjStoredArmy *stored) {
  return stored->army ? g_strdup(mj_army_name(stored->army))
                      : g_filename_display_basename(stored->path);
}

/* A cause begins with the file's path, and beside the file's name the folder is only in the way. */
static const char *short_cause(const MjStoredArmy *stored) {
  return g_str_has_prefix(stored->cause, stored->path)
             ? stored->cause + (strrchr(stored->path, G_DIR_SEPARATOR) + 1 - stored->path)
             : stored->cause;
}

static GtkWidget *row_new(MjArmiesTab *self, const MjStoredArmy *stored) {
  const MjArmy *army = stored->army;
  const MjTable *table = army ? mj_army_table(army, self->tables) : NULL;
  g_autofree char *title = title_of(stored);
  g_autofree char *count = army ? mj_count_units(mj_army_n_units(army)) : NULL;
  g_autoptr(GString) subtitle = g_string_new(army ? count : short_cause(stored));
  if (army)
    mj_append_part(subtitle, " · ", table ? mj_tr(table->name) : army->rules);
  AdwActionRow *row = ADW_ACTION_ROW(mj_row_new(title, subtitle->str));
  adw_action_row_set_title_lines(row, 1);
  adw_action_row_set_subtitle_lines(row, army ? 1 : 3);
  adw_action_row_add_prefix(row, army ? mj_colour_patch_new(army->side->colour, 8, 30)
                                      : gtk_image_new_from_icon_name("dialog-warning-symbolic"));
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), army != NULL);
  return GTK_WIDGET(row);
}

static void on_selected(MjArmiesTab *self, GtkListBoxRow *row) {
  if (!row)
    return;
  self->selected = self->armies->pdata[gtk_list_box_row_get_index(row)];
  const MjArmy *army = self->selected->army;
  self->table = army ? mj_army_table(army, self->tables) : NULL;
  g_autofree char *title = title_of(self->selected);
  g_autofree char *summary = army ? mj_army_summary(army, self->table) : NULL;
  g_autofree char *advice =
      army ? mj_army_advice(army, self->table)
           : g_strdup_printf(_("This file cannot be read, and is left as it is.\n%s"),
                             self->selected->cause);
  mj_label_show(self->title, title);
  mj_label_show(self->summary, summary);
  mj_label_show(self->advice, advice);
  if (army)
    mj_muster_show(self->muster, army, self->armies, self->tables, self->table_faults->str);
  else
    gtk_widget_set_visible(GTK_WIDGET(self->muster), FALSE);
  enable_actions(self);
}

static gboolean mj_armies_tab_focus(GtkWidget *widget, GtkDirectionType direction) {
  return mj_focus_past_rows(widget, mj_armies_tab_parent_class, MJ_ARMIES_TAB(widget)->list,
                            direction);
}

static gboolean mj_armies_tab_grab_focus(GtkWidget *widget) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(MJ_ARMIES_TAB(widget)->list);
  return gtk_widget_grab_focus(row ? GTK_WIDGET(row) : MJ_ARMIES_TAB(widget)->first_button);
}

static const char *newest_path(const GPtrArray *armies) {
  return armies->len ? ((const MjStoredArmy *)armies->pdata[0])->path : NULL;
}

/* Selects the file, or else whatever is now at the place that was selected. */
static void show_armies(MjArmiesTab *self, GPtrArray *armies, const char *path) {
  g_autoptr(GPtrArray) old = self->armies;
  guint place = 0;
  g_ptr_array_find(old, self->selected, &place);
  gtk_list_box_set_selection_mode(self->list, GTK_SELECTION_NONE);
  mj_remove_children(GTK_WIDGET(self->list));
  self->armies = armies;
  self->selected = NULL;
  self->table = NULL;
  MJ_EACH (const MjStoredArmy, stored, armies) {
    gtk_list_box_append(self->list, row_new(self, stored));
    if (g_strcmp0(stored->path, path) == 0)
      place = stored_index;
  }
  gtk_widget_set_visible(self->empty, armies->len == 0);
  gtk_widget_set_visible(self->library, armies->len > 0);
  gtk_list_box_set_selection_mode(self->list, GTK_SELECTION_BROWSE);
  gtk_list_box_select_row(
      self->list, gtk_list_box_get_row_at_index(self->list, MIN((int)place, (int)armies->len - 1)));
  enable_actions(self);
}

/* After a change to the shelf; the error is why it could not be made. */
static void finish(MjArmiesTab *self, const char *path, const char *heading, const GError *error) {
  show_armies(self, mj_stored_armies(), path);
  mj_armies_tab_grab_focus(GTK_WIDGET(self));
  if (error)
    mj_window_complain(GTK_WIDGET(self), heading, error->message);
}

static void new_army(MjArmiesTab *self) {
  const MjTable *table = self->table ? self->table : self->tables->pdata[0];
  g_autoptr(MjArmy) army = mj_army_new(table->id, NULL);
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_ARMIES, _("Army"));
  mj_edit_army(GTK_WIDGET(self), army, path);
}

static void import(MjArmiesTab *self) {
  mj_show_import(GTK_WIDGET(self));
}

static void paste(MjArmiesTab *self) {
  mj_show_import_of_clipboard(GTK_WIDGET(self));
}

/* Read afresh, since another window may have changed it. */
static void edit(MjArmiesTab *self) {
  g_autoptr(GError) error = NULL;
  if (!mj_open_army_file(GTK_WIDGET(self), self->selected->path, &error))
    finish(self, NULL, _("The file cannot be opened"), error);
}

static void duplicate(MjArmiesTab *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjArmy) copy = mj_army_copy(self->selected->army);
  g_free(copy->side->name);
  copy->side->name = g_strdup_printf(_("%s (copy)"), mj_army_name(self->selected->army));
  g_autofree char *path = mj_army_store(copy, &error);
  finish(self, path, _("The army was not saved"), error);
}

static void dismiss_toast(MjArmiesTab *self) {
  g_autoptr(AdwToast) toast = g_steal_pointer(&self->toast);
  if (toast)
    adw_toast_dismiss(toast);
}

static void forget_toast(MjArmiesTab *self, AdwToast *toast) {
  if (toast == self->toast)
    g_clear_object(&self->toast);
}

static void restore(MjArmiesTab *self) {
  if (self->discarded->len == 0)
    return;
  g_autoptr(GError) error = NULL;
  g_autofree char *discarded = g_ptr_array_steal_index(self->discarded, self->discarded->len - 1);
  g_autofree char *path = mj_army_restore(discarded, &error);
  finish(self, path, _("The army was not brought back"), error);
}

static void undo(MjArmiesTab *self) {
  dismiss_toast(self);
  restore(self);
}

static void offer_undo(MjArmiesTab *self, const char *title) {
  g_autofree char *markup = g_markup_printf_escaped(_("Deleted “%s”"), title);
  dismiss_toast(self);
  self->toast = adw_toast_new(markup);
  adw_toast_set_button_label(self->toast, _("Undo"));
  adw_toast_set_timeout(self->toast, UNDO_SECONDS);
  adw_toast_set_priority(self->toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object(self->toast, "button-clicked", G_CALLBACK(restore), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                          G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(
      ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TOAST_OVERLAY)),
      g_object_ref(self->toast));
}

static void discard(MjArmiesTab *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *title = title_of(self->selected);
  char *discarded = mj_army_discard(self->selected->path, &error);
  if (discarded) {
    g_ptr_array_add(self->discarded, discarded);
    offer_undo(self, title);
  }
  finish(self, NULL, _("The army was not deleted"), error);
}

static void print(MjArmiesTab *self) {
  mj_print_army(GTK_WIDGET(self), self->selected->army, self->table);
}

/* Takes the text. */
static void export_as(MjArmiesTab *self, const char *extension, char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  mj_save_file(GTK_WIDGET(self), _("Export the army"), mj_army_name(self->selected->army),
               extension, bytes);
}

static void export_text(MjArmiesTab *self) {
  export_as(self, "txt", mj_army_to_text(self->selected->army, self->table));
}

static void export_csv(MjArmiesTab *self) {
  export_as(self, "csv", mj_army_to_csv(self->selected->army, self->table));
}

static void export_file(MjArmiesTab *self) {
  export_as(self, MJ_ARMY_EXTENSION, mj_army_to_xml(self->selected->army));
}

static void copy_text(MjArmiesTab *self) {
  g_autofree char *text = mj_army_to_text(self->selected->army, self->table);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  mj_window_toast(GTK_WIDGET(self), _("Copied the list"));
}

/* Each includes those before it. */
typedef enum { NEEDS_NOTHING, NEEDS_FILE, NEEDS_ARMY, NEEDS_TABLE } Need;

static const struct {
  const char *name;
  void (*run)(MjArmiesTab *self);
  Need need;
  guint key;
  GdkModifierType modifiers;
} ACTIONS[] = {
    {"armies.new", new_army, NEEDS_NOTHING, GDK_KEY_n, GDK_CONTROL_MASK},
    {"armies.import", import, NEEDS_NOTHING, GDK_KEY_i, GDK_CONTROL_MASK},
    {"armies.paste", paste, NEEDS_NOTHING, GDK_KEY_v, GDK_CONTROL_MASK},
    {"armies.undo", undo, NEEDS_NOTHING, GDK_KEY_z, GDK_CONTROL_MASK},
    {"armies.delete", discard, NEEDS_FILE, GDK_KEY_Delete},
    {"armies.edit", edit, NEEDS_ARMY, GDK_KEY_F2},
    {"armies.duplicate", duplicate, NEEDS_ARMY, GDK_KEY_d, GDK_CONTROL_MASK},
    {"armies.export-file", export_file, NEEDS_ARMY},
    {"armies.export-text", export_text, NEEDS_TABLE},
    {"armies.export-csv", export_csv, NEEDS_TABLE},
    {"armies.copy", copy_text, NEEDS_TABLE, GDK_KEY_c, GDK_CONTROL_MASK},
    {"armies.print", print, NEEDS_TABLE, GDK_KEY_p, GDK_CONTROL_MASK},
};

static Need need_met(MjArmiesTab *self) {
  if (!self->selected)
    return NEEDS_NOTHING;
  if (!self->selected->army)
    return NEEDS_FILE;
  return self->table && mj_army_fits(self->selected->army, self->table) ? NEEDS_TABLE : NEEDS_ARMY;
}

static void enable_actions(MjArmiesTab *self) {
  Need met = need_met(self);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), ACTIONS[i].name, ACTIONS[i].need <= met);
}

static void activate(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(action, ACTIONS[i].name))
      ACTIONS[i].run(MJ_ARMIES_TAB(widget));
}

/* Other pages change the shelves. An army that one has just added or edited is selected. */
static void mj_armies_tab_map(GtkWidget *widget) {
  MjArmiesTab *self = MJ_ARMIES_TAB(widget);
  GPtrArray *armies = mj_stored_armies();
  const char *newest = newest_path(armies);
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  self->tables = mj_army_tables(g_string_truncate(self->table_faults, 0));
  show_armies(self, armies, g_strcmp0(newest, newest_path(self->armies)) != 0 ? newest : NULL);
  GTK_WIDGET_CLASS(mj_armies_tab_parent_class)->map(widget);
}

static void mj_armies_tab_unmap(GtkWidget *widget) {
  dismiss_toast(MJ_ARMIES_TAB(widget));
  GTK_WIDGET_CLASS(mj_armies_tab_parent_class)->unmap(widget);
}

static void mj_armies_tab_finalize(GObject *object) {
  MjArmiesTab *self = MJ_ARMIES_TAB(object);
  g_ptr_array_unref(self->armies);
  g_ptr_array_unref(self->discarded);
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  g_string_free(self->table_faults, TRUE);
  G_OBJECT_CLASS(mj_armies_tab_parent_class)->finalize(object);
}

static void mj_armies_tab_class_init(MjArmiesTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_armies_tab_finalize;
  widget->map = mj_armies_tab_map;
  widget->unmap = mj_armies_tab_unmap;
  widget->focus = mj_armies_tab_focus;
  widget->grab_focus = mj_armies_tab_grab_focus;
  g_type_ensure(MJ_TYPE_MUSTER);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies-tab"));
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, empty);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, library);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, first_button);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, list);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, title);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, summary);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, advice);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, muster);
  gtk_widget_class_bind_template_callback(widget, on_selected);
  gtk_widget_class_bind_template_callback(widget, edit);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    gtk_widget_class_install_action(widget, ACTIONS[i].name, NULL, activate);
    if (ACTIONS[i].key)
      gtk_widget_class_add_binding_action(widget, ACTIONS[i].key, ACTIONS[i].modifiers,
                                          ACTIONS[i].name, NULL);
  }
}

static void mj_armies_tab_init(MjArmiesTab *self) {
  self->armies = g_ptr_array_new();
  self->discarded = MJ_LIST_OF(g_free);
  self->table_faults = g_string_new(NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_accept_army_drops(GTK_WIDGET(self));
}
