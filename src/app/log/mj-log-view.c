#include "app/log/mj-log-view.h"

#include "app/log/mj-log-row.h"
#include "app/photos/mj-photo-dialog.h"
#include "draft/order/mj-log-list.h"

struct _MjLogView {
  GtkBox parent;
  GtkToggleButton *search_button;
  GtkEditable *search;
  GtkListView *list;
  GtkLabel *empty;
  MjBattle *battle;
  MjLogList *entries;
  GPtrArray *bound; /* the GtkListItem that show an entry */
};

G_DEFINE_FINAL_TYPE(MjLogView, mj_log_view, GTK_TYPE_BOX)

static int turn_at(MjLogView *self, guint position) {
  guint number = mj_log_list_number_at(self->entries, position);
  return number ? mj_battle_stored_entry(self->battle, number)->turn : 0;
}

static void show_heading(MjLogView *self, GtkListItem *item) {
  guint position = gtk_list_item_get_position(item);
  mj_log_row_set_heads_turn(MJ_LOG_ROW(gtk_list_item_get_child(item)),
                            position == 0 ||
                                turn_at(self, position) != turn_at(self, position - 1));
}

static void on_setup(MjLogView *self G_GNUC_UNUSED, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(MJ_TYPE_LOG_ROW, NULL));
}

/* GTK 4.8 binds a row again whenever its position changes, as hundreds do with each order. */
static void on_bind(MjLogView *self, GtkListItem *item) {
  mj_log_row_show(MJ_LOG_ROW(gtk_list_item_get_child(item)), self->battle,
                  gtk_list_item_get_item(item));
  show_heading(self, item);
  g_ptr_array_add(self->bound, item);
}

static void on_unbind(MjLogView *self, GtkListItem *item) {
  g_ptr_array_remove_fast(self->bound, item);
}

static void on_activate(MjLogView *self, guint position) {
  MJ_EACH (GtkListItem, item, self->bound)
    if (gtk_list_item_get_position(item) == position)
      mj_log_row_toggle(MJ_LOG_ROW(gtk_list_item_get_child(item)));
}

static void on_items_changed(MjLogView *self) {
  gboolean empty = mj_log_list_number_at(self->entries, 0) == 0;
  MJ_EACH (GtkListItem, item, self->bound)
    show_heading(self, item);
  mj_label_show(self->empty, !empty ? NULL
                             : mj_battle_n_entries(self->battle)
                                 ? _("Nothing in the log matches.")
                                 : _("Every order is listed here with its working."));
  if (!empty)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", 0);
}

static void on_search_changed(MjLogView *self) {
  if (self->entries)
    mj_log_list_search(self->entries, gtk_editable_get_text(self->search));
}

static void on_search_toggled(MjLogView *self) {
  gboolean open = gtk_toggle_button_get_active(self->search_button);
  gtk_widget_set_visible(GTK_WIDGET(self->search), open);
  if (open) {
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
  } else {
    gtk_editable_set_text(self->search, "");
    gtk_widget_activate_action(GTK_WIDGET(self), "battle.home", NULL);
  }
}

static void on_stop_search(MjLogView *self) {
  gtk_toggle_button_set_active(self->search_button, FALSE);
}

static gboolean mj_log_view_grab_focus(GtkWidget *widget) {
  MjLogView *self = MJ_LOG_VIEW(widget);
  MJ_EACH (GtkListItem, item, self->bound)
    if (gtk_list_item_get_position(item) == 0)
      return gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(item)));
  return gtk_widget_grab_focus(GTK_WIDGET(self->search_button));
}

static void mj_log_view_dispose(GObject *object) {
  MjLogView *self = MJ_LOG_VIEW(object);
  if (self->entries)
    gtk_list_view_set_model(self->list, NULL);
  g_clear_object(&self->entries);
  g_clear_object(&self->battle);
  G_OBJECT_CLASS(mj_log_view_parent_class)->dispose(object);
}

static void mj_log_view_finalize(GObject *object) {
  g_ptr_array_unref(MJ_LOG_VIEW(object)->bound);
  G_OBJECT_CLASS(mj_log_view_parent_class)->finalize(object);
}

static void mj_log_view_class_init(MjLogViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_log_view_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_log_view_finalize;
  widget->grab_focus = mj_log_view_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("log/log-view"));
  gtk_widget_class_bind_template_child(widget, MjLogView, search_button);
  gtk_widget_class_bind_template_child(widget, MjLogView, search);
  gtk_widget_class_bind_template_child(widget, MjLogView, list);
  gtk_widget_class_bind_template_child(widget, MjLogView, empty);
  gtk_widget_class_bind_template_callback(widget, on_setup);
  gtk_widget_class_bind_template_callback(widget, on_bind);
  gtk_widget_class_bind_template_callback(widget, on_unbind);
  gtk_widget_class_bind_template_callback(widget, on_activate);
  gtk_widget_class_bind_template_callback(widget, on_search_changed);
  gtk_widget_class_bind_template_callback(widget, on_search_toggled);
  gtk_widget_class_bind_template_callback(widget, on_stop_search);
}

static void mj_log_view_init(MjLogView *self) {
  self->bound = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  /* From GTK 4.12, Tab would otherwise stop at every entry of the log. */
  enum { TAB_WITHIN_ITEM = 1 };
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(self->list), "tab-behavior"))
    g_object_set(self->list, "tab-behavior", TAB_WITHIN_ITEM, NULL);
}

void mj_log_view_set_battle(MjLogView *self, MjBattle *battle) {
  self->battle = g_object_ref(battle);
  mj_photos_accept_drops(GTK_WIDGET(self), battle, mj_log_row_turn_of);
  self->entries = mj_log_list_new(battle);
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->entries)));
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
  g_signal_connect_object(self->entries, "items-changed", G_CALLBACK(on_items_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_items_changed(self);
}

void mj_log_view_search(MjLogView *self, const char *text) {
  gtk_toggle_button_set_active(self->search_button, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  if (text)
    gtk_editable_set_text(self->search, text);
}

gboolean mj_log_view_wants_unit(MjLogView *self) {
  return gtk_toggle_button_get_active(self->search_button) && !*gtk_editable_get_text(self->search);
}
