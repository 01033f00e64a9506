#include "app/widgets/mj-widgets.h"

#include "app/widgets/mj-wrap.h"

void mj_add_classes(GtkWidget *widget, const char *classes) {
  g_auto(GStrv) names = mj_words_split(classes);
  for (guint i = 0; names[i]; i++)
    gtk_widget_add_css_class(widget, names[i]);
}

void mj_set_class(GtkWidget *widget, const char *name, gboolean on) {
  if (on)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

void mj_set_name(GtkWidget *widget, const char *accessible_name) {
  /* A button is labelled by its text, and that relation would win over the name. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 accessible_name, -1);
}

GtkWidget *mj_focus_near(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  return root ? gtk_root_get_focus(root) : NULL;
}

GtkWidget *mj_label_new(const char *text, const char *classes) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text ? text : "", "xalign", 0.0,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  mj_add_classes(label, classes);
  return label;
}

GtkWidget *mj_paragraph_new(const char *text, const char *classes) {
  /* With no least width, GTK 4.8 measures spare spaces in two ways, and complains of itself. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text ? text : "", "xalign", 0.0, "wrap",
                                  TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 5, NULL);
  mj_add_classes(label, classes);
  return label;
}

void mj_label_show(GtkLabel *label, const char *text) {
  if (g_strcmp0(gtk_label_get_text(label), text ? text : "") != 0)
    gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

gboolean mj_has_text(GtkWidget *owner G_GNUC_UNUSED, const char *text) {
  return text && *text;
}

GtkWidget *mj_box_new(GtkOrientation orientation, int spacing) {
  return gtk_box_new(orientation, spacing);
}

GtkWidget *mj_group_new(GtkOrientation orientation, int spacing) {
  return g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
}

void mj_row_set_text(AdwPreferencesRow *row, const char *title, const char *subtitle) {
  adw_preferences_row_set_use_markup(row, FALSE);
  adw_preferences_row_set_title(row, title);
  if (subtitle)
    g_object_set(row, "subtitle", subtitle, NULL);
  mj_set_name(GTK_WIDGET(row), title);
}

GtkWidget *mj_row_new(const char *title, const char *subtitle) {
  GtkWidget *row = adw_action_row_new();
  mj_row_set_text(ADW_PREFERENCES_ROW(row), title, subtitle);
  return row;
}

GtkWidget *mj_append(GtkWidget *parent, GtkWidget *child) {
  if (GTK_IS_BOX(parent))
    gtk_box_append(GTK_BOX(parent), child);
  else
    mj_wrap_append(MJ_WRAP(parent), child);
  return child;
}

void mj_expander_fill(GtkExpander *expander, GtkWidget *child) {
  gtk_expander_set_child(expander, child);
  g_object_bind_property(expander, "expanded", child, "visible", G_BINDING_SYNC_CREATE);
}

void mj_remove_children(GtkWidget *parent) {
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(parent));)
    if (GTK_IS_LIST_BOX(parent))
      gtk_list_box_remove(GTK_LIST_BOX(parent), child);
    else
      gtk_widget_unparent(child);
}

static gboolean tab_past(GtkWidget *list, guint key, guint code G_GNUC_UNUSED,
                         GdkModifierType modifiers) {
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return FALSE;
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(list, TRUE);
  return TRUE;
}

/* GTK selects the row again whenever the keyboard comes back to it, which would throw away
 * whatever had been chosen beside it. */
static void drop_repeat(GObject *list, GtkListBoxRow *row) {
  if (row == g_object_get_data(list, "mj-followed"))
    g_signal_stop_emission_by_name(list, "row-selected");
  else
    g_object_set_data_full(list, "mj-followed", row ? g_object_ref(row) : NULL,
                           row ? g_object_unref : NULL);
}

void mj_list_follow(GtkListBox *list, GCallback selected, GtkWidget *page) {
  g_signal_connect(list, "row-selected", G_CALLBACK(drop_repeat), NULL);
  g_signal_connect_object(list, "row-selected", selected, page, G_CONNECT_SWAPPED);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(tab_past), list);
  gtk_widget_add_controller(GTK_WIDGET(list), keys);
}

static void make_menu(GtkMenuButton *button, void *model) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, model);
}

void mj_set_menu_lazily(GtkMenuButton *button, GMenuModel *model) {
  gtk_menu_button_set_create_popup_func(button, make_menu, g_object_ref(model), g_object_unref);
}

GdkRGBA mj_side_colour(const MjState *state, const MjPiece *side) {
  GdkRGBA colour = {0};
  gdk_rgba_parse(&colour, mj_side_rgb(state, side));
  return colour;
}

GdkRGBA mj_named_colour(GtkWidget *widget, const char *name) {
  GdkRGBA colour = {0};
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
  return colour;
}

GdkRGBA mj_text_colour(GtkWidget *widget, float alpha) {
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
  if (adw_style_manager_get_high_contrast(adw_style_manager_get_default()) && alpha > 0.2F)
    alpha = 1;
  colour.alpha *= alpha;
  return colour;
}

GdkRGBA mj_harm_colour(GtkWidget *widget, MjHarm harm) {
  g_autofree char *name = g_strconcat("harm_", mj_harm_names[harm], NULL);
  return mj_named_colour(widget, name);
}

int mj_line_height(GtkWidget *widget) {
  PangoFontMetrics *metrics =
      pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
  int height = pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics);
  pango_font_metrics_unref(metrics);
  return PANGO_PIXELS(height);
}

void mj_draw_rounded(cairo_t *cr, double x, double y, double width, double height, double radius) {
  radius = MIN(radius, MIN(width, height) / 2);
  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path(cr);
}

void mj_draw_text(cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                  double scale) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  int width = 0;
  int height = 0;
  pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, (int)(x - width / 2.0 + 0.5), (int)(y - height / 2.0 + 0.5));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void draw_stripe(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        void *colour) {
  gdk_cairo_set_source_rgba(cr, colour);
  mj_draw_rounded(cr, 0, 0, width, height, 3);
  cairo_fill(cr);
}

GtkWidget *mj_stripe_new(GdkRGBA colour, int thickness) {
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                   "content-width", thickness, "content-height", thickness, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_stripe, gdk_rgba_copy(&colour),
                                 MJ_FREE_FUNC(gdk_rgba_free));
  return area;
}

static void run_later(MjLater *later) {
  mj_later_cancel(later);
  later->run(later->widget);
}

static gboolean on_idle(void *later) {
  run_later(later);
  return G_SOURCE_REMOVE;
}

/* GTK begins a frame straight after an input, ahead of any idle function. That frame would show
 * half of the change, and the rest would have to wait for the next. */
void mj_later_queue(MjLater *later) {
  if (later->source)
    return;
  later->source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, later, NULL);
  if (g_set_object(&later->clock, gtk_widget_get_frame_clock(later->widget)))
    g_signal_connect_swapped(later->clock, "before-paint", G_CALLBACK(run_later), later);
}

void mj_later_cancel(MjLater *later) {
  g_clear_handle_id(&later->source, g_source_remove);
  if (later->clock)
    g_signal_handlers_disconnect_by_data(later->clock, later);
  g_clear_object(&later->clock);
}
