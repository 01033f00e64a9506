#include "mj-rules-tab.h"

#include "mj-catalogue.h"
#include "mj-file.h"
#include "mj-rules-editor.h"
#include "mj-rules-shelf.h"
#include "mj-save-file.h"
#include "mj-text.h"
#include "mj-window.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _MjRulesTab {
  GtkBox parent;
  GtkListBox *own_list, *published_list;
  GtkWidget *none_yet;
  GStrv paths;          /* of the user's own, as listed */
  GPtrArray *published; /* MjTable, as listed */
  MjTable *frame;       /* what a new game starts from */
  GQueue deleted;       /* Deleted, the latest first */
};

typedef struct {
  char *path;
  GBytes *bytes;
} Deleted;

G_DEFINE_FINAL_TYPE(MjRulesTab, mj_rules_tab, GTK_TYPE_BOX)

static void list_own(MjRulesTab *self);

static void deleted_free(Deleted *deleted) {
  g_free(deleted->path);
  g_bytes_unref(deleted->bytes);
  g_free(deleted);
}

static const char *path_of(MjRulesTab *self, GtkWidget *part) {
  GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);
  return self->paths[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
}

static MjHouseRules *open_or_complain(MjRulesTab *self, const char *path) {
  g_autoptr(GError) error = NULL;
  MjHouseRules *rules = mj_house_rules_open(path, &error);
  if (!rules)
    mj_window_complain(GTK_WIDGET(self), _("The rules cannot be opened"), error->message);
  return rules;
}

/* New rules open at their name. */
static void edit(MjRulesTab *self, const char *path, gboolean is_new) {
  g_autoptr(MjHouseRules) rules = open_or_complain(self, path);
  if (!rules)
    return;
  if (!is_new)
    mj_house_rules_point_at(rules, (MjPlace){MJ_SHEET_TYPES});
  mj_window_push(GTK_WIDGET(self), mj_rules_editor_page_new(rules));
}

static void edit_copy(MjRulesTab *self, const MjTable *table, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = mj_rules_shelf_add_copy(table, name, &error);
  if (path)
    edit(self, path, TRUE);
  else
    mj_window_complain(GTK_WIDGET(self), _("The file was not saved"), error->message);
}

static void on_own_activated(MjRulesTab *self, GtkWidget *row) {
  edit(self, path_of(self, row), FALSE);
}

static void on_published_activated(MjRulesTab *self, GtkListBoxRow *row) {
  const MjTable *table = self->published->pdata[gtk_list_box_row_get_index(row)];
  /* Translators: the first name of a set of house rules; %s names the published ones. */
  g_autofree char *name = g_strdup_printf(_("Our %s"), mj_tr(table->name));
  edit_copy(self, table, name);
}

static void on_new_game(MjRulesTab *self) {
  edit_copy(self, self->frame, _("New game"));
}

static void import_chosen(GtkWidget *widget, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *shelved = mj_rules_shelf_import(path, &error);
  if (shelved)
    edit(MJ_RULES_TAB(widget), shelved, FALSE);
  else
    mj_window_complain(widget, _("The rules cannot be imported"), error->message);
}

static void on_import(MjRulesTab *self) {
  mj_choose_file(GTK_WIDGET(self), _("Import rules"), "xml", import_chosen);
}

static void on_duplicate(MjRulesTab *self, GtkWidget *button) {
  g_autoptr(MjHouseRules) rules = open_or_complain(self, path_of(self, button));
  if (!rules)
    return;
  g_autofree char *name = g_strdup_printf(_("%s (copy)"), mj_house_rules_table(rules)->name);
  edit_copy(self, mj_house_rules_table(rules), name);
}

static void on_export(MjRulesTab *self, GtkWidget *button) {
  g_autoptr(MjHouseRules) rules = open_or_complain(self, path_of(self, button));
  if (rules)
    mj_rules_export(GTK_WIDGET(self), mj_house_rules_table(rules));
}

static void restore(MjRulesTab *self) {
  g_autoptr(GError) error = NULL;
  const Deleted *deleted = g_queue_peek_head(&self->deleted);
  if (!deleted)
    return;
  /* Newer rules may have taken its file's name. */
  g_autofree char *path = g_file_test(deleted->path, G_FILE_TEST_EXISTS)
                              ? mj_library_fresh_path(MJ_SHELF_RULES, "restored")
                              : g_strdup(deleted->path);
  if (mj_file_write(path, g_bytes_get_data(deleted->bytes, NULL), g_bytes_get_size(deleted->bytes),
                    &error))
    deleted_free(g_queue_pop_head(&self->deleted));
  else
    mj_window_complain(GTK_WIDGET(self), _("The file was not saved"), error->message);
  list_own(self);
}

static void undo_delete(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED) {
  restore(MJ_RULES_TAB(widget));
}

static void offer_undo(MjRulesTab *self, const char *title) {
  g_autofree char *news = g_markup_printf_escaped(_("Deleted “%s”"), title);
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "title", news, "button-label", _("_Undo"),
                                 "priority", ADW_TOAST_PRIORITY_HIGH, "timeout", 15, NULL);
  g_signal_connect_object(toast, "button-clicked", G_CALLBACK(restore), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(
      ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TOAST_OVERLAY)), toast);
}

static void on_delete(MjRulesTab *self, GtkWidget *button) {
  g_autoptr(GError) error = NULL;
  const char *path = path_of(self, button);
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_IMPORT_BYTES, &error);
  if (bytes && g_unlink(path) != 0)
    mj_fail_to_write(&error, path, errno);
  if (error) {
    mj_window_complain(GTK_WIDGET(self), _("The rules were not deleted"), error->message);
    return;
  }
  Deleted deleted = {g_strdup(path), g_steal_pointer(&bytes)};
  g_queue_push_head(&self->deleted, g_memdup2(&deleted, sizeof deleted));
  offer_undo(self, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(
                       gtk_widget_get_ancestor(button, ADW_TYPE_PREFERENCES_ROW))));
  list_own(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void add_button(MjRulesTab *self, GtkWidget *row, const char *icon, char *name,
                       GCallback clicked) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  mj_set_name(button, name);
  mj_add_classes(button, "flat");
  g_signal_connect_swapped(button, "clicked", clicked, self);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
  g_free(name);
}

static GtkWidget *own_row_new(MjRulesTab *self, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjHouseRules) rules = mj_house_rules_open(path, &error);
  g_autofree char *name =
      rules ? g_strdup(mj_house_rules_table(rules)->name) : g_filename_display_basename(path);
  g_autofree char *about = rules ? mj_house_rules_describe(rules) : g_strdup(error->message);
  GtkWidget *row = mj_row_new(name, about);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  if (rules) {
    add_button(self, row, "edit-copy-symbolic", g_strdup_printf(_("Duplicate %s"), name),
               G_CALLBACK(on_duplicate));
    add_button(self, row, "document-save-symbolic", g_strdup_printf(_("Export %s"), name),
               G_CALLBACK(on_export));
  }
  add_button(self, row, "user-trash-symbolic", g_strdup_printf(_("Delete %s"), name),
             G_CALLBACK(on_delete));
  return row;
}

static void list_own(MjRulesTab *self) {
  mj_remove_children(GTK_WIDGET(self->own_list));
  g_strfreev(self->paths);
  self->paths = mj_library_list(MJ_SHELF_RULES);
  for (guint i = 0; self->paths[i]; i++)
    gtk_list_box_append(self->own_list, own_row_new(self, self->paths[i]));
  gtk_widget_set_visible(GTK_WIDGET(self->own_list), self->paths[0] != NULL);
  gtk_widget_set_visible(self->none_yet, !self->paths[0]);
}

static void list_published(MjRulesTab *self) {
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++) {
    MjTable *table = mj_catalogue_table(ids[i], NULL);
    if (!self->frame && mj_table_is_frame(table)) {
      self->frame = table;
      continue;
    }
    GtkWidget *row = mj_row_new(mj_tr(table->name), mj_tr(table->credit));
    g_autofree char *name = g_strdup_printf(_("Make house rules for %s"), mj_tr(table->name));
    mj_set_name(row, name);
    adw_action_row_set_subtitle_lines(ADW_ACTION_ROW(row), 1);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("list-add-symbolic"));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_list_box_append(self->published_list, row);
    g_ptr_array_add(self->published, table);
  }
}

static void mj_rules_tab_map(GtkWidget *widget) {
  list_own(MJ_RULES_TAB(widget));
  GTK_WIDGET_CLASS(mj_rules_tab_parent_class)->map(widget);
}

static gboolean mj_rules_tab_grab_focus(GtkWidget *widget) {
  MjRulesTab *self = MJ_RULES_TAB(widget);
  GtkListBoxRow *own = gtk_list_box_get_row_at_index(self->own_list, 0);
  return gtk_widget_grab_focus(
      GTK_WIDGET(own ? own : gtk_list_box_get_row_at_index(self->published_list, 0)));
}

static void mj_rules_tab_finalize(GObject *object) {
  MjRulesTab *self = MJ_RULES_TAB(object);
  g_strfreev(self->paths);
  g_ptr_array_unref(self->published);
  g_clear_pointer(&self->frame, mj_table_unref);
  g_queue_clear_full(&self->deleted, MJ_FREE_FUNC(deleted_free));
  G_OBJECT_CLASS(mj_rules_tab_parent_class)->finalize(object);
}

static void mj_rules_tab_class_init(MjRulesTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_rules_tab_finalize;
  widget->map = mj_rules_tab_map;
  widget->grab_focus = mj_rules_tab_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("rules-tab"));
  gtk_widget_class_bind_template_child(widget, MjRulesTab, own_list);
  gtk_widget_class_bind_template_child(widget, MjRulesTab, published_list);
  gtk_widget_class_bind_template_child(widget, MjRulesTab, none_yet);
  gtk_widget_class_bind_template_callback(widget, on_own_activated);
  gtk_widget_class_bind_template_callback(widget, on_published_activated);
  gtk_widget_class_bind_template_callback(widget, on_new_game);
  gtk_widget_class_bind_template_callback(widget, on_import);
  gtk_widget_class_install_action(widget, "rules.undo-delete", NULL, undo_delete);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "rules.undo-delete",
                                      NULL);
}

static void mj_rules_tab_init(MjRulesTab *self) {
  self->published = MJ_LIST_OF(mj_table_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  list_published(self);
}
