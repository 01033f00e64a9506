#include "app/house-rules/mj-lookup-grid.h"

#include "draft/own-game/mj-lookup-edit.h"

enum { HEADING_CHARACTERS = 10, FIGURE_CHARACTERS = 5, MOST_CHARACTERS = 16 };

struct _MjLookupGrid {
  GtkBox parent;
  GtkGrid *grid;
  MjRulesDocument *rules;
  MjTablePlace place;
  MjLookupCells cells;
  gboolean is_busy; /* the entries and the table are being made to agree */
};

G_DEFINE_FINAL_TYPE(MjLookupGrid, mj_lookup_grid, GTK_TYPE_BOX)

static void show_cells(MjLookupGrid *self, gboolean with_text);

static void on_edited(MjLookupGrid *self, GtkWidget *entry) {
  int line = 0;
  int column = 0;
  if (self->is_busy || !mj_place_exists(mj_rules_document_table(self->rules), self->place))
    return;
  gtk_grid_query_child(self->grid, entry, &column, &line, NULL, NULL);
  self->is_busy = TRUE;
  mj_lookup_cells_set(&self->cells, (guint)line, (guint)column,
                      gtk_editable_get_text(GTK_EDITABLE(entry)));
  show_cells(self, FALSE);
  g_autofree char *text = mj_lookup_cells_text(&self->cells);
  mj_rules_document_type(self->rules, self->place, text);
  self->is_busy = FALSE;
}

static void on_activate(MjLookupGrid *self, GtkWidget *entry) {
  int line = 0;
  gtk_grid_query_child(self->grid, entry, NULL, &line, NULL, NULL);
  if ((guint)line + 1 < self->cells.lines)
    gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, 0, line + 1));
}

static GtkWidget *add_entry(MjLookupGrid *self, guint line, guint column) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "xalign", column ? 0.5 : 0.0,
                                  "truncate-multiline", TRUE, "max-width-chars", 1, NULL);
  g_autofree char *name = g_strdup_printf(_("Line %u, column %u"), line + 1, column + 1);
  mj_set_name(entry, name);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_edited), self);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);
  gtk_grid_attach(self->grid, entry, (int)column, (int)line, 1, 1);
  return entry;
}

/* Entries are kept, and those to spare are hidden, so that the focus stays where it is. */
static void show_cells(MjLookupGrid *self, gboolean with_text) {
  const MjLookupCells *cells = &self->cells;
  MJ_EACH (const char, text, cells->cells) {
    guint line = text_index / cells->columns;
    guint column = text_index % cells->columns;
    GtkWidget *entry = gtk_grid_get_child_at(self->grid, (int)column, (int)line);
    entry = entry ? entry : add_entry(self, line, column);
    if (with_text || !gtk_widget_get_visible(entry))
      gtk_editable_set_text(GTK_EDITABLE(entry), text);
    gtk_editable_set_width_chars(GTK_EDITABLE(entry),
                                 CLAMP(g_utf8_strlen(text, -1),
                                       column ? FIGURE_CHARACTERS : HEADING_CHARACTERS,
                                       MOST_CHARACTERS));
  }
  MJ_EACH_CHILD (entry, GTK_WIDGET(self->grid)) {
    int line = 0;
    int column = 0;
    gtk_grid_query_child(self->grid, entry, &column, &line, NULL, NULL);
    gtk_widget_set_visible(entry, (guint)line < cells->lines && (guint)column < cells->columns);
  }
}

static void refresh(MjLookupGrid *self) {
  const MjCell *cell = mj_place_cell(mj_rules_document_table(self->rules), self->place);
  if (self->is_busy)
    return;
  self->is_busy = TRUE;
  mj_lookup_cells_clear(&self->cells);
  self->cells = mj_lookup_cells(cell ? cell->text : NULL);
  show_cells(self, TRUE);
  self->is_busy = FALSE;
}

static gboolean mj_lookup_grid_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(gtk_grid_get_child_at(MJ_LOOKUP_GRID(widget)->grid, 0, 0));
}

static void mj_lookup_grid_finalize(GObject *object) {
  g_object_unref(MJ_LOOKUP_GRID(object)->rules);
  mj_lookup_cells_clear(&MJ_LOOKUP_GRID(object)->cells);
  G_OBJECT_CLASS(mj_lookup_grid_parent_class)->finalize(object);
}

static void mj_lookup_grid_class_init(MjLookupGridClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_lookup_grid_finalize;
  widget->grab_focus = mj_lookup_grid_grab_focus;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/lookup-grid"));
  gtk_widget_class_bind_template_child(widget, MjLookupGrid, grid);
}

static void mj_lookup_grid_init(MjLookupGrid *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_lookup_grid_new(MjRulesDocument *rules, MjTablePlace place) {
  MjLookupGrid *self = g_object_new(MJ_TYPE_LOOKUP_GRID, NULL);
  self->rules = g_object_ref(rules);
  self->place = place;
  g_signal_connect_object(rules, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
