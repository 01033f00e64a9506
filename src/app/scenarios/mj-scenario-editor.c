#include "app/scenarios/mj-scenario-editor.h"

#include "app/library/mj-editor-page.h"
#include "app/library/mj-option-rows.h"
#include "app/scenarios/mj-scenario-editor-private.h"
#include "app/widgets/mj-briefing.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/library/mj-scenario-shelf.h"
#include "formats/mj-catalogue.h"

G_DEFINE_FINAL_TYPE(MjScenarioEditor, mj_scenario_editor, GTK_TYPE_BOX)

const MjScenario *mj_scenario_editor_scenario(MjScenarioEditor *self) {
  return mj_scenario_document_scenario(self->document);
}

static gboolean shows(MjScenarioEditor *self, const char *page) {
  return mj_same(gtk_stack_get_visible_child_name(self->pages), page);
}

/* By the army editor, whose every keystroke changes the scenario. */
static gboolean is_covered(MjScenarioEditor *self) {
  return gtk_widget_get_realized(GTK_WIDGET(self)) && !gtk_widget_get_mapped(GTK_WIDGET(self));
}

void mj_scenario_editor_focus_tab(MjScenarioEditor *self) {
  MJ_EACH_CHILD (tab, self->switcher)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)))
      gtk_widget_grab_focus(tab);
}

/* What follows from the scenario and is not typed in. */
static void show_consequences(MjScenarioEditor *self) {
  if (self->is_stale)
    return;
  const MjScenario *scenario = mj_scenario_editor_scenario(self);
  g_auto(GStrv) notes = mj_scenario_notes(scenario);
  g_autofree char *text = g_strjoinv("\n", notes);
  g_autofree char *outline = mj_scenario_outline(scenario);
  mj_label_show(self->notes, text);
  mj_editor_page_set_title(mj_editor_page_of(GTK_WIDGET(self)), mj_tr(scenario->title), outline);
  if (shows(self, "briefing"))
    mj_fill_briefing(self->preview, scenario);
}

static void on_option_changed(GtkWidget *widget) {
  MjScenarioEditor *self = MJ_SCENARIO_EDITOR(widget);
  if (!self->filling)
    mj_scenario_document_set_options(self->document, self->settings);
}

static void show_text(GtkEditable *entry, const char *text) {
  gboolean was_empty = !*gtk_editable_get_text(entry);
  if (g_str_equal(gtk_editable_get_text(entry), text ? text : ""))
    return;
  gtk_editable_set_text(entry, text ? text : "");
  gtk_editable_set_position(entry, was_empty ? 0 : -1);
}

static void show_turns(MjScenarioEditor *self) {
  const MjRow *figure =
      mj_table_row(mj_scenario_editor_scenario(self)->table, MJ_SHEET_FIGURES, MJ_ID(MJ_FIG_TURNS));
  int usual = mj_cell_number(figure, MJ_COL_VALUE);
  g_autofree char *zero =
      usual ? g_strdup_printf(ngettext("0 leaves it at the rules’ %d turn",
                                       "0 leaves it at the rules’ %d turns", usual),
                              usual)
            : g_strdup(_("0 for no limit"));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->turns_row), zero);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->turns), mj_scenario_editor_scenario(self)->turns);
}

static void fill_game(MjScenarioEditor *self) {
  const MjScenario *scenario = mj_scenario_editor_scenario(self);
  const char *const sides[] = {mj_tr(mj_name(mj_nth_side(scenario, 0))),
                               mj_tr(mj_name(mj_nth_side(scenario, 1))), NULL};
  show_text(self->title, mj_tr(scenario->title));
  show_text(self->summary, mj_tr(scenario->summary));
  mj_combo_row_fill(self->first, gtk_string_list_new(sides),
                    mj_scenario_document_first(self->document));
  show_turns(self);
  mj_scenario_free(self->settings);
  self->settings = mj_scenario_document_copy_options(self->document);
  mj_fill_option_rows(self->options, self->settings, on_option_changed, GTK_WIDGET(self));
  mj_scenario_editor_fill_objectives(self);
}

static void fill_page(MjScenarioEditor *self) {
  if (shows(self, "game"))
    fill_game(self);
  else if (shows(self, "armies"))
    mj_scenario_editor_fill_sides(self);
  else if (shows(self, "briefing"))
    mj_scenario_editor_fill_sections(self);
}

static void fill(MjScenarioEditor *self) {
  self->filling = TRUE;
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(self->objectives));)
    gtk_grid_remove(GTK_GRID(self->objectives), child);
  mj_remove_children(GTK_WIDGET(self->options));
  mj_remove_children(self->first_side);
  mj_remove_children(self->second_side);
  mj_remove_children(self->sections);
  self->is_stale = is_covered(self);
  if (!self->is_stale)
    fill_page(self);
  self->filling = FALSE;
  show_consequences(self);
}

static void offer_rules(MjScenarioEditor *self) {
  self->filling = TRUE;
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  self->tables = mj_combo_row_fill_rules(self->rules, mj_scenario_editor_scenario(self)->table);
  self->filling = FALSE;
}

static gboolean is_in_made_control(MjScenarioEditor *self, GtkWidget *focus) {
  GtkWidget *const boxes[] = {self->objectives, GTK_WIDGET(self->options), self->first_side,
                              self->second_side, self->sections};
  for (gsize i = 0; focus && i < G_N_ELEMENTS(boxes); i++)
    if (gtk_widget_is_ancestor(focus, boxes[i]))
      return TRUE;
  return FALSE;
}

static void refill(GtkWidget *widget) {
  MjScenarioEditor *self = MJ_SCENARIO_EDITOR(widget);
  /* The keyboard must stay on the page, or the next undo would not reach it. */
  self->filling = TRUE;
  if (is_in_made_control(self, mj_focus_near(widget)))
    mj_scenario_editor_focus_tab(self);
  fill(self);
  offer_rules(self);
}

static void on_document_changed(MjScenarioEditor *self, MjDocumentChange change) {
  if (change == MJ_CHANGED_VALUE)
    show_consequences(self);
  else if (change == MJ_CHANGED_PARTS)
    fill(self);
  else if (change == MJ_CHANGED_ALL)
    refill(GTK_WIDGET(self));
  else
    mj_later_queue(&self->refill);
}

static void on_page_changed(MjScenarioEditor *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  /* A click on a tab leaves the keyboard where it was, which may be about to go. */
  if (is_in_made_control(self, mj_focus_near(GTK_WIDGET(self)))) {
    self->filling = TRUE;
    mj_scenario_editor_focus_tab(self);
  }
  fill(self);
}

static void on_heading_changed(MjScenarioEditor *self, GtkEditable *entry) {
  if (self->filling)
    return;
  g_autofree char *typed = mj_typed_text(G_OBJECT(entry));
  if (entry == self->title)
    mj_scenario_document_set_title(self->document, typed);
  else
    mj_scenario_document_set_summary(self->document, typed);
}

static void on_first_chosen(MjScenarioEditor *self) {
  if (!self->filling)
    mj_scenario_document_set_first(self->document, adw_combo_row_get_selected(self->first) == 1);
}

static void on_turns_changed(MjScenarioEditor *self) {
  if (!self->filling)
    mj_scenario_document_set_turns(self->document, mj_spin_typed(self->turns));
}

static void on_rules_chosen(MjScenarioEditor *self) {
  guint chosen = adw_combo_row_get_selected(self->rules);
  g_autoptr(GError) error = NULL;
  if (self->filling || chosen >= self->tables->len ||
      mj_scenario_document_set_table(self->document, self->tables->pdata[chosen], &error))
    return;
  mj_later_queue(&self->refill);
  mj_window_complain(GTK_WIDGET(self), _("Those rules do not fit this scenario"), error->message);
}

static void play(GtkWidget *widget) {
  mj_window_begin(widget, mj_scenario_editor_scenario(MJ_SCENARIO_EDITOR(widget)));
}

static void print(GtkWidget *widget) {
  mj_print_scenario(widget, mj_scenario_editor_scenario(MJ_SCENARIO_EDITOR(widget)));
}

static void on_test_balance(MjScenarioEditor *self) {
  mj_window_test_balance(GTK_WIDGET(self), mj_scenario_editor_scenario(self));
}

static void export(GtkWidget *widget) {
  mj_export_scenario(widget, mj_scenario_editor_scenario(MJ_SCENARIO_EDITOR(widget)));
}

static void mj_scenario_editor_map(GtkWidget *widget) {
  MjScenarioEditor *self = MJ_SCENARIO_EDITOR(widget);
  GTK_WIDGET_CLASS(mj_scenario_editor_parent_class)->map(widget);
  if (self->is_stale)
    fill(self);
}

static gboolean mj_scenario_editor_grab_focus(GtkWidget *widget) {
  MjScenarioEditor *self = MJ_SCENARIO_EDITOR(widget);
  if (shows(self, "game"))
    return gtk_widget_grab_focus(GTK_WIDGET(self->title));
  mj_scenario_editor_focus_tab(self);
  return TRUE;
}

static void mj_scenario_editor_dispose(GObject *object) {
  MJ_SCENARIO_EDITOR(object)->filling = TRUE; /* controls signal as they go */
  mj_later_cancel(&MJ_SCENARIO_EDITOR(object)->refill);
  G_OBJECT_CLASS(mj_scenario_editor_parent_class)->dispose(object);
}

static void mj_scenario_editor_finalize(GObject *object) {
  MjScenarioEditor *self = MJ_SCENARIO_EDITOR(object);
  g_object_unref(self->document);
  g_hash_table_unref(self->unfolded);
  g_ptr_array_unref(self->tables);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  mj_scenario_free(self->settings);
  G_OBJECT_CLASS(mj_scenario_editor_parent_class)->finalize(object);
}

static void mj_scenario_editor_class_init(MjScenarioEditorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_scenario_editor_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_scenario_editor_finalize;
  widget->map = mj_scenario_editor_map;
  widget->grab_focus = mj_scenario_editor_grab_focus;
  g_type_ensure(MJ_TYPE_FIELD_TAB);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("scenarios/scenario-editor"));
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, field_tab);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, pages);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, notes);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, switcher);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, headings);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, first);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, rules);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, options);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, turns);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, turns_row);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, objectives);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, add_objective);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, first_side);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, second_side);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, sections);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, add_section);
  gtk_widget_class_bind_template_child(widget, MjScenarioEditor, preview);
  gtk_widget_class_bind_template_callback(widget, on_page_changed);
  gtk_widget_class_bind_template_callback(widget, on_first_chosen);
  gtk_widget_class_bind_template_callback(widget, on_turns_changed);
  gtk_widget_class_bind_template_callback(widget, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget, mj_scenario_editor_add_objective);
  gtk_widget_class_bind_template_callback(widget, mj_scenario_editor_add_section);
}

static GtkEditable *add_heading(MjScenarioEditor *self, const char *title) {
  GtkWidget *entry = mj_form_list_add_entry(self->headings, title);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_heading_changed), self);
  return GTK_EDITABLE(entry);
}

static void mj_scenario_editor_init(MjScenarioEditor *self) {
  self->filling = TRUE;
  self->refill = (MjLater){GTK_WIDGET(self), refill};
  self->unfolded = g_hash_table_new(NULL, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  self->title = add_heading(self, _("Title"));
  self->summary = add_heading(self, _("Summary"));
  mj_spin_ignore_wheel(self->turns);
}

gboolean mj_edit_scenario(GtkWidget *widget, const char *path, GError **error) {
  MjScenarioDocument *document = mj_scenario_document_open(path, error);
  if (!document)
    return FALSE;
  MjScenarioEditor *self = g_object_new(MJ_TYPE_SCENARIO_EDITOR, NULL);
  self->document = document;
  mj_field_tab_set_document(self->field_tab, document);
  GtkWidget *page = mj_editor_page_new(MJ_EDITOR_DOCUMENT(document), GTK_WIDGET(self),
                                       (MjEditorActions){export, print, play});
  GtkWidget *balance = gtk_button_new_with_label(_("Balance…"));
  g_signal_connect_swapped(balance, "clicked", G_CALLBACK(on_test_balance), self);
  mj_editor_page_add_button(MJ_EDITOR_PAGE(page), balance);
  refill(GTK_WIDGET(self));
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  mj_window_push(widget, page);
  return TRUE;
}
