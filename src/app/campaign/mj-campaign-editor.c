#include "app/campaign/mj-campaign-editor-private.h"
#include "app/library/mj-editor-page.h"
#include "app/scenarios/mj-scenario-widgets.h"
#include "app/widgets/mj-window-actions.h"
#include "app/widgets/mj-wrap.h"
#include "formats/mj-catalogue.h"
#include "print/map/mj-map-terrain.h"

G_DEFINE_FINAL_TYPE(MjCampaignEditor, mj_campaign_editor, GTK_TYPE_BOX)

enum { SWATCH = 30 };

const MjScenario *mj_campaign_editor_scenario(MjCampaignEditor *self) {
  return mj_scenario_document_scenario(MJ_SCENARIO_DOCUMENT(self->document));
}

static void show_map(MjCampaignEditor *self) {
  g_autoptr(MjScenario) scenario = mj_campaign_document_copy(self->document);
  g_autoptr(MjBattle) preview = mj_battle_begin(scenario, 0, NULL);
  MjEditorPage *page = mj_editor_page_of(GTK_WIDGET(self));
  mj_map_view_show(self->map, preview);
  mj_map_view_mark(self->map, NULL, mj_campaign_document_selected(self->document)->id, NULL);
  if (page)
    mj_editor_page_set_title(page, mj_tr(scenario->title), mj_tr(scenario->table->name));
}

static void refresh(GtkWidget *widget) {
  MjCampaignEditor *self = MJ_CAMPAIGN_EDITOR(widget);
  GtkWidget *focus = mj_focus_near(widget);
  GtkWidget *doomed = self->all_are_stale ? GTK_WIDGET(self->forms) : self->square_form;
  if ((self->all_are_stale || self->square_is_stale) && focus &&
      gtk_widget_is_ancestor(focus, doomed))
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
  if (self->all_are_stale) {
    mj_campaign_editor_fill_sides(self);
    mj_campaign_editor_fill_rules(self);
    mj_campaign_editor_fill_terrain(self);
  }
  if (self->all_are_stale || self->square_is_stale)
    mj_campaign_editor_fill_square(self);
  self->all_are_stale = self->square_is_stale = FALSE;
  show_map(self);
}

/* Later, since the control that made the change may be one of those that go. */
static void on_document_changed(MjCampaignEditor *self, MjDocumentChange change) {
  self->square_is_stale |= change == MJ_CHANGED_PARTS;
  self->all_are_stale |= change == MJ_CHANGED_ALL || change == MJ_CHANGED_NOTHING;
  mj_later_queue(&self->refresh);
}

static void on_selection_changed(MjCampaignEditor *self) {
  on_document_changed(self, MJ_CHANGED_PARTS);
}

static void on_chosen(MjCampaignEditor *self, const char *square) {
  mj_campaign_document_select(self->document, square);
  gtk_stack_set_visible_child_name(self->forms, "square");
  mj_editor_document_end_step(MJ_EDITOR_DOCUMENT(self->document));
  mj_campaign_document_paint(self->document, square, self->brush);
}

static void on_swept(MjCampaignEditor *self, const char *square) {
  mj_campaign_document_paint(self->document, square, self->brush);
}

static void on_pressed(MjCampaignEditor *self) {
  mj_editor_document_end_step(MJ_EDITOR_DOCUMENT(self->document));
}

static void on_dropped(MjCampaignEditor *self, const char *square, const char *force) {
  mj_campaign_document_move_force(self->document, force, square);
}

/* The square's form names the sides, which another form may have renamed. */
static void on_form_changed(MjCampaignEditor *self) {
  self->square_is_stale = TRUE;
  if (self->document)
    mj_later_queue(&self->refresh);
}

static void on_tool_toggled(MjCampaignEditor *self, GtkToggleButton *tool) {
  if (!gtk_toggle_button_get_active(tool))
    return;
  const MjTerrain *terrain = mj_campaign_terrain(mj_campaign_editor_scenario(self)->campaign,
                                                 gtk_widget_get_name(GTK_WIDGET(tool)));
  g_autofree char *hint =
      terrain
          ? g_strdup_printf(_("Press or drag over squares to paint: %s."), mj_tr(terrain->label))
          : g_strdup(_("Press a square to name it or to put a force on it. Drag a marker to "
                       "move it."));
  self->brush = terrain ? terrain->id : NULL;
  gtk_label_set_text(self->hint, hint);
  mj_map_view_set_painting(self->map, terrain != NULL);
}

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        void *land) {
  mj_draw_rounded(cr, 0, 0, width, height, 4);
  cairo_clip(cr);
  mj_terrain_draw((MjTerrainLook)GPOINTER_TO_INT(land), cr, (MjRect){0, 0, width, height}, 0);
}

static void fill_palette(MjCampaignEditor *self) {
  GtkWidget *first = mj_append(self->palette, gtk_toggle_button_new_with_label(_("Choose")));
  g_signal_connect_swapped(first, "toggled", G_CALLBACK(on_tool_toggled), self);
  MJ_EACH (const MjTerrain, terrain, mj_campaign_editor_scenario(self)->campaign->terrains) {
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH,
                                     "content-height", SWATCH, NULL);
    GtkWidget *tool = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", terrain->id, "child", swatch,
                                   "group", first, "tooltip-text", mj_tr(terrain->label), NULL);
    g_autofree char *name = g_strdup_printf(_("Paint: %s"), mj_tr(terrain->label));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch,
                                   GINT_TO_POINTER(terrain->look), NULL);
    gtk_widget_add_css_class(mj_append(self->palette, tool), "brush");
    mj_set_name(tool, name);
    g_signal_connect_swapped(tool, "toggled", G_CALLBACK(on_tool_toggled), self);
  }
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(first), TRUE);
}

static void play(GtkWidget *widget) {
  g_autoptr(MjScenario) scenario = mj_campaign_document_copy(MJ_CAMPAIGN_EDITOR(widget)->document);
  mj_window_begin(widget, scenario);
}

static void print(GtkWidget *widget) {
  g_autoptr(MjScenario) scenario = mj_campaign_document_copy(MJ_CAMPAIGN_EDITOR(widget)->document);
  mj_print_scenario(widget, scenario);
}

static void export(GtkWidget *widget) {
  mj_export_scenario(widget, mj_campaign_editor_scenario(MJ_CAMPAIGN_EDITOR(widget)));
}

static gboolean mj_campaign_editor_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MJ_CAMPAIGN_EDITOR(widget)->map));
}

static void mj_campaign_editor_dispose(GObject *object) {
  MjCampaignEditor *self = MJ_CAMPAIGN_EDITOR(object);
  mj_later_cancel(&self->refresh);
  self->all_are_stale = TRUE; /* rows signal as they go */
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  g_clear_object(&self->document);
  g_clear_pointer(&self->settings, mj_scenario_free);
  G_OBJECT_CLASS(mj_campaign_editor_parent_class)->dispose(object);
}

static void mj_campaign_editor_class_init(MjCampaignEditorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_campaign_editor_dispose;
  widget->grab_focus = mj_campaign_editor_grab_focus;
  g_type_ensure(MJ_TYPE_WRAP);
  g_type_ensure(MJ_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("campaign/campaign-editor"));
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, palette);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, hint);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, map);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, forms);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, square_form);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, sides_form);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, rules_form);
  gtk_widget_class_bind_template_child(widget, MjCampaignEditor, terrain_form);
  gtk_widget_class_bind_template_callback(widget, on_chosen);
  gtk_widget_class_bind_template_callback(widget, on_swept);
  gtk_widget_class_bind_template_callback(widget, on_dropped);
  gtk_widget_class_bind_template_callback(widget, on_pressed);
  gtk_widget_class_bind_template_callback(widget, on_form_changed);
}

static void mj_campaign_editor_init(MjCampaignEditor *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  gtk_widget_init_template(GTK_WIDGET(self));
}

gboolean mj_edit_campaign(GtkWidget *widget, const char *path, GError **error) {
  MjCampaignDocument *document = mj_campaign_document_open(path, error);
  if (!document)
    return FALSE;
  MjCampaignEditor *self = g_object_new(MJ_TYPE_CAMPAIGN_EDITOR, NULL);
  self->document = document;
  GtkWidget *page = mj_editor_page_new(MJ_EDITOR_DOCUMENT(document), GTK_WIDGET(self),
                                       (MjEditorActions){export, print, play});
  g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
  g_signal_connect_swapped(document, "selection-changed", G_CALLBACK(on_selection_changed), self);
  self->all_are_stale = TRUE;
  refresh(GTK_WIDGET(self));
  fill_palette(self);
  mj_window_push(widget, page);
  return TRUE;
}
