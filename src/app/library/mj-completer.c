#include "app/library/mj-completer.h"

#include <string.h>

enum { MOST_LISTED = 200, HELP_CHARACTERS = 34 };

struct _MjCompleter {
  GtkPopover parent;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkEditable *entry;
  MjSuggest suggest;
  MjSuggestions shown;
  GtkEventController *watcher; /* on the window, from the list's first showing */
  gboolean has_arrow;
  gboolean is_typing; /* the entry's next change comes from a key, and not from an undo */
  MjLater update;     /* the cursor moves only after the entry has said that it changed */
};

G_DEFINE_FINAL_TYPE(MjCompleter, mj_completer, GTK_TYPE_POPOVER)

gboolean mj_is_within_window(GtkWidget *widget) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  graphene_rect_t box;
  return window && gtk_widget_get_width(widget) > 0 &&
         gtk_widget_compute_bounds(widget, window, &box) && box.origin.y + box.size.height > 0 &&
         box.origin.y < (float)gtk_widget_get_height(window) && box.origin.x + box.size.width > 0 &&
         box.origin.x < (float)gtk_widget_get_width(window);
}

static void put_away(MjCompleter *self) {
  mj_later_cancel(&self->update);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void add_line(MjCompleter *self, const MjCompletion *name) {
  GtkWidget *line = mj_box_new(GTK_ORIENTATION_HORIZONTAL, 14);
  g_object_set(mj_append(line, mj_label_new(name->spelling, NULL)), "hexpand", TRUE,
               "max-width-chars", HELP_CHARACTERS, NULL);
  g_object_set(mj_append(line, mj_label_new(name->help, "quiet small")), "max-width-chars",
               HELP_CHARACTERS, "tooltip-text", name->help, NULL);
  gtk_list_box_append(self->list, line);
  mj_set_name(gtk_widget_get_parent(line), name->spelling);
}

static void list_names(MjCompleter *self, gboolean is_asked) {
  const char *text = gtk_editable_get_text(self->entry);
  int cursor = (int)(g_utf8_offset_to_pointer(text, gtk_editable_get_position(self->entry)) - text);
  int start = 0;
  /* What is selected is about to be replaced. */
  if (gtk_editable_get_selection_bounds(self->entry, &start, NULL))
    cursor = (int)(g_utf8_offset_to_pointer(text, start) - text);
  put_away(self);
  mj_suggestions_clear(&self->shown);
  self->shown = self->suggest(gtk_widget_get_parent(GTK_WIDGET(self)), text, cursor);
  const GArray *names = self->shown.names;
  if (names->len == 0 || !mj_is_within_window(GTK_WIDGET(self->entry)) ||
      (!is_asked && (!self->shown.is_begun ||
                     (names->len == 1 && g_str_equal(g_array_index(names, MjCompletion, 0).spelling,
                                                     text + self->shown.from)))))
    return;
  mj_remove_children(GTK_WIDGET(self->list));
  MJ_EACH_IN (const MjCompletion, name, names)
    if (name_index < MOST_LISTED)
      add_line(self, name);
  if (is_asked || self->shown.is_needed)
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void update(GtkWidget *widget) {
  list_names(MJ_COMPLETER(widget), FALSE);
}

static void accept(MjCompleter *self, GtkListBoxRow *row) {
  const char *name =
      g_array_index(self->shown.names, MjCompletion, gtk_list_box_row_get_index(row)).spelling;
  const char *text = gtk_editable_get_text(self->entry);
  int end = gtk_editable_get_position(self->entry);
  gtk_editable_get_selection_bounds(self->entry, NULL, &end);
  g_autofree char *before = g_strndup(text, (gsize)self->shown.from);
  g_autofree char *whole = g_strconcat(before, name, g_utf8_offset_to_pointer(text, end), NULL);
  self->is_typing = FALSE;
  gtk_editable_set_text(self->entry, whole);
  gtk_editable_set_position(self->entry,
                            (int)(g_utf8_strlen(before, -1) + g_utf8_strlen(name, -1)));
  put_away(self);
}

static void step(MjCompleter *self, int by) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  graphene_rect_t box;
  row = gtk_list_box_get_row_at_index(self->list,
                                      row ? MAX(gtk_list_box_row_get_index(row) + by, 0) : 0);
  if (!row)
    return;
  gtk_list_box_select_row(self->list, row);
  if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &box))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), box.origin.y,
                              box.origin.y + box.size.height);
}

static gboolean on_key(MjCompleter *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers) {
  gboolean is_plain = !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK));
  gboolean takes =
      is_plain && (key == GDK_KEY_Tab || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter);
  gboolean steps = is_plain && (key == GDK_KEY_Down || key == GDK_KEY_Up);
  self->is_typing = is_plain;
  if (self->update.source && (takes || steps || key == GDK_KEY_Escape))
    list_names(self, FALSE);
  gboolean is_open = gtk_widget_get_visible(GTK_WIDGET(self));
  if ((key == GDK_KEY_space && modifiers & GDK_CONTROL_MASK) ||
      (steps && key == GDK_KEY_Down && !is_open && self->has_arrow))
    list_names(self, TRUE);
  else if (is_open && steps)
    step(self, key == GDK_KEY_Down ? 1 : -1);
  else if (is_open && takes && gtk_list_box_get_selected_row(self->list))
    accept(self, gtk_list_box_get_selected_row(self->list));
  else if (is_open && key == GDK_KEY_Escape)
    put_away(self);
  else
    return FALSE;
  return TRUE;
}

static void on_changed(MjCompleter *self) {
  if (self->is_typing)
    mj_later_queue(&self->update);
  else
    put_away(self);
}

static void on_cursor_moved(MjCompleter *self) {
  if (!self->update.source)
    put_away(self);
}

static void on_leave(MjCompleter *self) {
  self->is_typing = FALSE;
  put_away(self);
}

static void on_arrow(MjCompleter *self) {
  if (gtk_widget_get_visible(GTK_WIDGET(self))) {
    put_away(self);
    return;
  }
  if (!gtk_widget_get_focus_child(GTK_WIDGET(self->entry)))
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  list_names(self, TRUE);
}

/* A click or a turn of the wheel elsewhere may carry the entry out of the window while it keeps the
 * focus, and GTK cannot place a list there. */
static gboolean on_window_event(MjCompleter *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_on_entry =
      (gtk_widget_get_state_flags(GTK_WIDGET(self->entry)) & GTK_STATE_FLAG_PRELIGHT) != 0;
  if (gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(self)) &&
      (type == GDK_SCROLL || type == GDK_TOUCH_UPDATE ||
       (type == GDK_BUTTON_PRESS && !is_on_entry)))
    put_away(self);
  return FALSE;
}

static void watch_window(MjCompleter *self) {
  if (self->watcher)
    return;
  self->watcher = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->watcher, "event", G_CALLBACK(on_window_event), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->watcher);
}

static void stop_watching(MjCompleter *self) {
  GtkEventController *watcher = g_steal_pointer(&self->watcher);
  if (watcher)
    gtk_widget_remove_controller(gtk_event_controller_get_widget(watcher), watcher);
}

static void mj_completer_dispose(GObject *object) {
  mj_later_cancel(&MJ_COMPLETER(object)->update);
  mj_suggestions_clear(&MJ_COMPLETER(object)->shown);
  G_OBJECT_CLASS(mj_completer_parent_class)->dispose(object);
}

static void mj_completer_class_init(MjCompleterClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_completer_dispose;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("library/completer"));
  gtk_widget_class_bind_template_child(widget, MjCompleter, scroller);
  gtk_widget_class_bind_template_child(widget, MjCompleter, list);
  gtk_widget_class_bind_template_callback(widget, accept);
}

static void mj_completer_init(MjCompleter *self) {
  self->update = (MjLater){GTK_WIDGET(self), update};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "realize", G_CALLBACK(watch_window), NULL);
  g_signal_connect(self, "unrealize", G_CALLBACK(stop_watching), NULL);
}

void mj_completer_attach(GtkEntry *entry, GtkBox *owner, MjSuggest suggest, gboolean has_arrow) {
  MjCompleter *self = g_object_new(MJ_TYPE_COMPLETER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  self->entry = GTK_EDITABLE(entry);
  self->suggest = suggest;
  self->has_arrow = has_arrow;
  gtk_box_append(owner, GTK_WIDGET(self));
  if (has_arrow)
    g_object_set(entry, "secondary-icon-name", "pan-down-symbolic", "secondary-icon-tooltip-text",
                 _("Show the names that can go here (Down)"), NULL);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(entry, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(entry, "notify::cursor-position", G_CALLBACK(on_cursor_moved), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(entry, "icon-release", G_CALLBACK(on_arrow), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(entry), keys);
  gtk_widget_add_controller(GTK_WIDGET(entry), focus);
}
