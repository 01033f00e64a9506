#include "mj-army-widgets.h"

#include "mj-text.h"

static void set_up_label(void *max_chars, GtkListItem *item) {
  GtkWidget *label = mj_label_new(NULL, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), GPOINTER_TO_INT(max_chars));
  gtk_list_item_set_child(item, label);
}

static void bind_label(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The list keeps GTK's own rows, which tick the one that is selected. */
static void shorten_button(GtkDropDown *drop_down) {
  enum { MAX_CHARS = 30 };
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_label), GINT_TO_POINTER(MAX_CHARS));
  g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
  gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
  gtk_drop_down_set_factory(drop_down, factory);
}

static gboolean has_labels(GListModel *model, const GPtrArray *labels) {
  if (!model || g_list_model_get_n_items(model) != labels->len)
    return FALSE;
  MJ_EACH (const char, label, labels)
    if (!g_str_equal(label, gtk_string_list_get_string(GTK_STRING_LIST(model), label_index)))
      return FALSE;
  return TRUE;
}

void mj_drop_down_fill(GtkDropDown *drop_down, const GPtrArray *labels, guint selected) {
  if (!gtk_drop_down_get_model(drop_down))
    shorten_button(drop_down);
  if (!has_labels(gtk_drop_down_get_model(drop_down), labels)) {
    g_autoptr(GtkStringList) model = gtk_string_list_new(NULL);
    MJ_EACH (const char, label, labels)
      gtk_string_list_append(model, label);
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(model));
  }
  gtk_drop_down_set_selected(drop_down, selected);
}

void mj_drop_down_fill_tables(GtkDropDown *drop_down, GPtrArray *tables, const MjTable *chosen,
                              const char *other) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  guint selected = 0;
  MJ_EACH (const MjTable, table, tables)
    g_ptr_array_add(labels, (char *)mj_tr(table->name));
  if (!g_ptr_array_find(tables, chosen, &selected)) {
    selected = tables->len;
    g_ptr_array_add(labels, (char *)other);
  }
  mj_drop_down_fill(drop_down, labels, selected);
}

char *mj_count_units(guint count) {
  return g_strdup_printf(ngettext("%u unit", "%u units", count), count);
}
