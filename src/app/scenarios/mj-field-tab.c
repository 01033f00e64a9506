#include "app/scenarios/mj-field-tab.h"

#include "app/library/mj-form-rows.h"
#include "app/library/mj-table-rows.h"
#include "app/photos/mj-table-photo.h"
#include "app/scenarios/mj-field-canvas.h"
#include "draft/setup/mj-table-setup.h"

struct _MjFieldTab {
  GtkBox parent;
  MjFieldCanvas *canvas;
  MjTableRows *table_rows;
  GtkWidget *workbench, *picked_box, *turn_left, *turn_right, *add_corner, *remove, *photo_button;
  GtkWidget *raise, *lower;
  GtkDropDown *kinds, *picked;
  GtkToggleButton *draw;
  GtkLabel *status, *no_field;
  GtkEditable *details[MJ_N_DETAILS];

  MjFieldEdit *edit;
  GStrv listed; /* what the list of things to pick holds */
  gboolean has_photo;
  gboolean filling; /* controls are being set, and their signals mean nothing */
};

G_DEFINE_FINAL_TYPE(MjFieldTab, mj_field_tab, GTK_TYPE_BOX)

static gboolean is_ready(MjFieldTab *self) {
  return !self->filling && self->edit && mj_field_edit_layout(self->edit);
}

static const MjScenario *scenario_of(MjFieldTab *self) {
  return mj_scenario_document_scenario(self->edit->document);
}

/* refusal may be NULL. */
static void show_status(MjFieldTab *self, const char *refusal) {
  g_autofree char *picked = self->edit->is_drawing
                                ? g_strdup(_("Click each point and press Enter, or drag out the "
                                             "whole shape. Backspace takes a point back."))
                                : mj_field_edit_describe(self->edit);
  g_autofree char *cursor = mj_field_canvas_describe_cursor(self->canvas);
  g_autofree char *text = refusal ? g_strdup_printf(_("Not changed. %s"), refusal)
                                  : g_strjoin(" ", picked, cursor, NULL);
  gtk_label_set_text(self->status, text);
  mj_set_class(GTK_WIDGET(self->status), "error", refusal != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text, -1);
}

static void show_list(MjFieldTab *self) {
  g_auto(GStrv) names = mj_field_edit_list(self->edit);
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->picked));
  if (!self->listed ||
      !g_strv_equal((const char *const *)names, (const char *const *)self->listed)) {
    gtk_string_list_splice(list, 1, g_list_model_get_n_items(G_LIST_MODEL(list)) - 1,
                           (const char *const *)names);
    g_strfreev(self->listed);
    self->listed = g_steal_pointer(&names);
  }
  gtk_drop_down_set_selected(self->picked, (guint)(mj_field_edit_listed(self->edit) + 1));
}

static void show_picked(MjFieldTab *self) {
  const MjFieldEdit *edit = self->edit;
  const MjPiece *piece = mj_field_edit_piece(self->edit, 0);
  gboolean is_terrain = edit->feature != MJ_NONE_PICKED;
  self->filling = TRUE;
  show_list(self);
  for (MjFieldDetail detail = 0; detail < MJ_N_DETAILS; detail++) {
    g_autofree char *text = mj_field_edit_detail(self->edit, detail);
    GtkEditable *entry = self->details[detail];
    if (text && !g_str_equal(text, gtk_editable_get_text(entry)))
      gtk_editable_set_text(entry, text);
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(entry), GTK_TYPE_LIST_BOX_ROW),
                           text != NULL);
  }
  gtk_widget_set_sensitive(self->turn_left, is_terrain || piece);
  gtk_widget_set_sensitive(self->turn_right, is_terrain || piece);
  gtk_widget_set_sensitive(self->raise, mj_field_edit_can_raise(edit, 1));
  gtk_widget_set_sensitive(self->lower, mj_field_edit_can_raise(edit, -1));
  gtk_widget_set_sensitive(self->add_corner, is_terrain);
  gtk_widget_set_sensitive(
      self->remove, piece ? !mj_base_of(edit->layout->survey, piece)->is_present : is_terrain);
  gtk_toggle_button_set_active(self->draw, edit->is_drawing);
  self->filling = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_acted(MjFieldTab *self, const char *refusal) {
  show_picked(self);
  show_status(self, refusal);
}

static void show_outcome(MjFieldTab *self, const GError *error) {
  on_acted(self, error ? error->message : NULL);
}

static void show_document(MjFieldTab *self) {
  if (!self->edit || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gboolean has_layout = mj_field_edit_layout(self->edit) != NULL;
  mj_table_rows_show(self->table_rows, scenario_of(self));
  mj_label_show(self->no_field,
                has_layout ? NULL
                : mj_scenario_can_have_field(scenario_of(self))
                    ? _("Switch on “Play on a field” to draw terrain and place the troops.")
                    : _("These rules cannot be played on a field."));
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  gtk_widget_set_visible(self->workbench, has_layout);
  gtk_widget_set_visible(self->picked_box, has_layout);
  if (has_layout)
    on_acted(self, NULL);
  /* The keyboard must stay on the page, or the next undo would not reach it. */
  if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) &&
      (!gtk_widget_is_visible(focus) || !gtk_widget_is_sensitive(focus)))
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void tell_refusal(MjFieldTab *self, const GError *error) {
  mj_editor_document_message(MJ_EDITOR_DOCUMENT(self->edit->document), _("Not changed. %s"),
                             error->message);
}

static void on_table_chosen(MjFieldTab *self) {
  g_autoptr(MjScenario) changed = mj_scenario_copy(scenario_of(self));
  gboolean had_work =
      changed->field && (changed->field->features->len > 0 || changed->field->starts->len > 0);
  g_autoptr(GError) error = NULL;
  if (!mj_table_rows_apply(self->table_rows, changed, &error) ||
      !mj_field_edit_set_field(self->edit, g_steal_pointer(&changed->field), &error))
    tell_refusal(self, error);
  else if (had_work && !mj_field_edit_field(self->edit))
    mj_editor_document_message(MJ_EDITOR_DOCUMENT(self->edit->document), "%s",
                               _("The terrain and the layout have gone. Undo brings them back."));
}

static void begin_drawing(MjFieldTab *self) {
  if (!is_ready(self))
    return;
  mj_field_edit_begin_drawing(self->edit, (MjGroundKind)gtk_drop_down_get_selected(self->kinds));
  on_acted(self, NULL);
}

static void on_draw_toggled(MjFieldTab *self) {
  if (!is_ready(self))
    return;
  if (gtk_toggle_button_get_active(self->draw)) {
    begin_drawing(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  } else {
    mj_field_edit_stop_drawing(self->edit);
    on_acted(self, NULL);
  }
}

static void on_kind_chosen(MjFieldTab *self) {
  if (is_ready(self) && self->edit->is_drawing)
    begin_drawing(self);
}

static void on_picked(MjFieldTab *self) {
  if (!is_ready(self))
    return;
  mj_field_edit_stop_drawing(self->edit);
  mj_field_edit_pick_listed(self->edit, (int)gtk_drop_down_get_selected(self->picked) - 1);
  on_acted(self, NULL);
}

static gboolean take_details(MjFieldTab *self, GError **error) {
  for (MjFieldDetail detail = 0; is_ready(self) && detail < MJ_N_DETAILS; detail++) {
    g_autofree char *typed = mj_typed_text(G_OBJECT(self->details[detail]));
    if (!mj_field_edit_set_detail(self->edit, detail, typed, error))
      return FALSE;
  }
  return TRUE;
}

/* What is refused stays in its entry, to be mended. */
static void on_detail_entered(MjFieldTab *self) {
  g_autoptr(GError) error = NULL;
  if (!take_details(self, &error))
    show_status(self, error->message);
}

/* The status is about to tell of whatever is picked next, so a refusal goes elsewhere. */
static void on_detail_left(MjFieldTab *self) {
  g_autoptr(GError) error = NULL;
  if (!take_details(self, &error))
    tell_refusal(self, error);
}

/* For a button. The keyboard goes to the field, since the button may cease to apply. */
static void act(MjFieldTab *self, gboolean (*change)(MjFieldEdit *edit, GError **error)) {
  g_autoptr(GError) error = NULL;
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  change(self->edit, &error);
  show_outcome(self, error);
}

static gboolean add_corner(MjFieldEdit *edit, GError **error) {
  return mj_field_edit_add_corner(edit, NULL, error);
}

static void on_add_corner(MjFieldTab *self) {
  act(self, add_corner);
}

static void on_remove(MjFieldTab *self) {
  act(self, mj_field_edit_remove);
}

static gboolean put_over(MjFieldEdit *edit, GError **error) {
  return mj_field_edit_raise(edit, 1, error);
}

static gboolean put_under(MjFieldEdit *edit, GError **error) {
  return mj_field_edit_raise(edit, -1, error);
}

static void on_raise(MjFieldTab *self) {
  act(self, put_over);
}

static void on_lower(MjFieldTab *self) {
  act(self, put_under);
}

static void on_deploy(MjFieldTab *self) {
  act(self, mj_field_edit_deploy);
}

static void on_change_edges(MjFieldTab *self) {
  act(self, mj_field_edit_change_edges);
}

static void turn(MjFieldTab *self, int angle) {
  g_autoptr(GError) error = NULL;
  mj_field_edit_turn(self->edit, angle, &error);
  show_outcome(self, error);
}

static void on_turn_left(MjFieldTab *self) {
  turn(self, -MJ_CANVAS_TURN);
}

static void on_turn_right(MjFieldTab *self) {
  turn(self, MJ_CANVAS_TURN);
}

static void show_photo(GtkWidget *widget, cairo_surface_t *plan) {
  MjFieldTab *self = MJ_FIELD_TAB(widget);
  self->has_photo = plan != NULL;
  mj_field_canvas_set_picture(self->canvas, plan);
  gtk_button_set_label(GTK_BUTTON(self->photo_button),
                       plan ? _("Take the photograph away") : _("Trace a photograph…"));
}

/* A copy of a scenario has the same id. */
static const char *photo_key(MjFieldTab *self) {
  return mj_editor_document_path(MJ_EDITOR_DOCUMENT(self->edit->document));
}

static void on_photo(MjFieldTab *self) {
  if (self->has_photo) {
    mj_table_photo_forget(photo_key(self));
    show_photo(GTK_WIDGET(self), NULL);
  } else {
    mj_table_photo_choose(GTK_WIDGET(self), photo_key(self), show_photo);
  }
}

static void mj_field_tab_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mj_field_tab_parent_class)->map(widget);
  show_document(MJ_FIELD_TAB(widget));
}

static void mj_field_tab_dispose(GObject *object) {
  MJ_FIELD_TAB(object)->filling = TRUE; /* controls signal as they go */
  G_OBJECT_CLASS(mj_field_tab_parent_class)->dispose(object);
}

static void mj_field_tab_finalize(GObject *object) {
  g_clear_pointer(&MJ_FIELD_TAB(object)->edit, mj_field_edit_free);
  g_strfreev(MJ_FIELD_TAB(object)->listed);
  G_OBJECT_CLASS(mj_field_tab_parent_class)->finalize(object);
}

static void mj_field_tab_class_init(MjFieldTabClass *class) {
  static const char *const DETAILS[MJ_N_DETAILS] = {"name", "width", "points", "place", "facing"};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_field_tab_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_field_tab_finalize;
  widget->map = mj_field_tab_map;
  g_type_ensure(MJ_TYPE_FIELD_CANVAS);
  g_type_ensure(MJ_TYPE_TABLE_ROWS);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("scenarios/field-tab"));
  for (gsize i = 0; i < MJ_N_DETAILS; i++)
    gtk_widget_class_bind_template_child_full(
        widget, DETAILS[i], FALSE,
        (gssize)(offsetof(MjFieldTab, details) + i * sizeof(GtkEditable *)));
  gtk_widget_class_bind_template_child(widget, MjFieldTab, canvas);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, table_rows);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, workbench);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, picked_box);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, turn_left);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, turn_right);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, add_corner);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, remove);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, raise);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, lower);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, photo_button);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, kinds);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, picked);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, draw);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, status);
  gtk_widget_class_bind_template_child(widget, MjFieldTab, no_field);
  gtk_widget_class_bind_template_callback(widget, on_acted);
  gtk_widget_class_bind_template_callback(widget, on_table_chosen);
  gtk_widget_class_bind_template_callback(widget, on_draw_toggled);
  gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
  gtk_widget_class_bind_template_callback(widget, on_picked);
  gtk_widget_class_bind_template_callback(widget, on_detail_entered);
  gtk_widget_class_bind_template_callback(widget, on_detail_left);
  gtk_widget_class_bind_template_callback(widget, on_add_corner);
  gtk_widget_class_bind_template_callback(widget, on_remove);
  gtk_widget_class_bind_template_callback(widget, on_raise);
  gtk_widget_class_bind_template_callback(widget, on_lower);
  gtk_widget_class_bind_template_callback(widget, on_deploy);
  gtk_widget_class_bind_template_callback(widget, on_change_edges);
  gtk_widget_class_bind_template_callback(widget, on_turn_left);
  gtk_widget_class_bind_template_callback(widget, on_turn_right);
  gtk_widget_class_bind_template_callback(widget, on_photo);
}

static void mj_field_tab_init(MjFieldTab *self) {
  static const MjLabelWidth WIDTH = {8, 28};
  g_autoptr(GtkListItemFactory) labels = mj_label_factory_new(&WIDTH);
  g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
  g_autoptr(GtkStringList) things = gtk_string_list_new((const char *[]){_("Nothing"), NULL});
  self->filling = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int kind = 0; kind < MJ_N_GROUNDS; kind++)
    gtk_string_list_append(kinds, _(mj_ground_labels[kind]));
  gtk_drop_down_set_model(self->kinds, G_LIST_MODEL(kinds));
  gtk_drop_down_set_model(self->picked, G_LIST_MODEL(things));
  gtk_drop_down_set_factory(self->picked, labels);
  mj_name_inner_button(GTK_WIDGET(self->kinds));
  mj_name_inner_button(GTK_WIDGET(self->picked));
  self->filling = FALSE;
}

void mj_field_tab_set_document(MjFieldTab *self, MjScenarioDocument *document) {
  self->edit = mj_field_edit_new(document);
  mj_field_canvas_set_edit(self->canvas, self->edit);
  mj_table_photo_recall(GTK_WIDGET(self), photo_key(self), show_photo);
  g_signal_connect_object(document, "changed", G_CALLBACK(show_document), self, G_CONNECT_SWAPPED);
}
