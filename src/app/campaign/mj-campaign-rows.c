/* The rows of the campaign editor's forms. */
#include "mj-campaign-editor-private.h"

static void row_free(void *row, GClosure *closure G_GNUC_UNUSED) {
  g_free(row);
}

static void bind(GtkWidget *control, const char *signal, GCallback changed, const MjFormRow *row) {
  MjFormRow *kept = g_memdup2(row, sizeof *row);
  kept->title = kept->subtitle = NULL;
  g_signal_connect_data(control, signal, changed, kept, row_free, 0);
}

static gboolean is_stale(GtkWidget *control, const MjFormRow *row) {
  const MjCampaignEditor *editor = row->editor;
  return !editor->scenario || editor->all_are_stale ||
         (editor->square_is_stale && gtk_widget_is_ancestor(control, editor->square_form));
}

/* Changes to one control in a row are undone together. */
static void commit(GtkWidget *control, const MjFormRow *row) {
  g_autofree char *step = g_strdup_printf("%p", (void *)control);
  mj_campaign_editor_commit(row->editor, step);
}

static void store(GtkWidget *control, const MjFormRow *row, int value) {
  if (is_stale(control, row))
    return;
  if (row->set) {
    row->set(row, value);
    return;
  }
  if (row->number)
    *row->number = value;
  else
    mj_piece_put(row->piece, row->counter, (MjValue){.number = value});
  commit(control, row);
}

static int stored(const MjFormRow *row, int fallback) {
  return row->number ? *row->number : row->piece ? mj_get(row->piece, row->counter) : fallback;
}

static void on_text(GtkWidget *entry, const MjFormRow *row) {
  const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
  if (is_stale(entry, row))
    return;
  g_free(*row->text);
  *row->text = *text ? g_strdelimit(g_strdup(text), "\t\r\n", ' ') : NULL;
  commit(entry, row);
}

static void on_number(GtkWidget *spin, const MjFormRow *row) {
  store(spin, row, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin)));
}

static void on_flag(GtkWidget *toggle, GParamSpec *spec G_GNUC_UNUSED, const MjFormRow *row) {
  store(toggle, row, gtk_switch_get_active(GTK_SWITCH(toggle)));
}

static void on_choice(GtkWidget *combo, GParamSpec *spec G_GNUC_UNUSED, const MjFormRow *row) {
  guint chosen = adw_combo_row_get_selected(ADW_COMBO_ROW(combo));
  if (chosen != GTK_INVALID_LIST_POSITION)
    store(combo, row, (int)chosen);
}

static void on_press(GtkWidget *button, const MjFormRow *row) {
  store(button, row, 0);
}

GtkWidget *mj_form_add_group(GtkWidget *form, const char *title) {
  GtkWidget *group = mj_append(form, mj_box_new(GTK_ORIENTATION_VERTICAL, 6));
  mj_append(group, mj_paragraph_new(title, "heading"));
  GtkWidget *list =
      mj_append(group, g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL));
  gtk_widget_add_css_class(list, "boxed-list");
  mj_set_name(list, title);
  return list;
}

static GtkWidget *add_row(GtkWidget *list, const MjFormRow *row, GtkWidget *control) {
  GtkWidget *line = mj_row_new(row->title, row->subtitle);
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable(line, FALSE);
  mj_set_name(control, row->title);
  adw_action_row_add_suffix(ADW_ACTION_ROW(line), control);
  gtk_list_box_append(GTK_LIST_BOX(list), line);
  return line;
}

void mj_form_add_text(GtkWidget *list, MjFormRow row) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", *row.text ? mj_tr(*row.text) : "",
                                  "width-chars", 22, NULL);
  add_row(list, &row, entry);
  bind(entry, "changed", G_CALLBACK(on_text), &row);
}

void mj_form_add_number(GtkWidget *list, MjFormRow row, int least, int most, int value) {
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), stored(&row, value));
  gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
  add_row(list, &row, spin);
  bind(spin, "value-changed", G_CALLBACK(on_number), &row);
}

void mj_form_add_flag(GtkWidget *list, MjFormRow row, gboolean value) {
  GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "active", stored(&row, value) != 0, NULL);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(add_row(list, &row, toggle)), toggle);
  mj_set_name(toggle, row.title);
  bind(toggle, "notify::active", G_CALLBACK(on_flag), &row);
}

static void set_up_item(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void bind_item(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The list shows its names in full, since many armies' begin alike. */
void mj_form_add_choice(GtkWidget *list, MjFormRow row, const char *const *labels, guint chosen) {
  g_autoptr(GtkStringList) model = gtk_string_list_new(labels);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  GtkWidget *combo = adw_combo_row_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_item), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
  mj_row_set_text(ADW_PREFERENCES_ROW(combo), row.title, row.subtitle);
  g_object_set(combo, "list-factory", factory, "model", model, "selected", chosen, "use-subtitle",
               !row.subtitle, NULL);
  gtk_list_box_append(GTK_LIST_BOX(list), combo);
  bind(combo, "notify::selected", G_CALLBACK(on_choice), &row);
}

void mj_form_add_button(GtkWidget *box, MjFormRow row, const char *classes) {
  GtkWidget *button = mj_append(box, gtk_button_new_with_label(row.title));
  mj_add_classes(button, classes);
  if (row.subtitle)
    mj_set_name(button, row.subtitle);
  bind(button, "clicked", G_CALLBACK(on_press), &row);
}
