#include "app/house-rules/mj-rules-editor.h"

#include "app/house-rules/mj-calculators-view.h"
#include "app/house-rules/mj-cell-editor.h"
#include "app/house-rules/mj-differences-view.h"
#include "app/house-rules/mj-options-view.h"
#include "app/house-rules/mj-sample-pane.h"
#include "app/house-rules/mj-sheet-view.h"
#include "app/library/mj-editor-page.h"
#include "app/library/mj-shelf-controls.h"
#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-text.h"
#include "draft/documents/mj-rules-review.h"
#include "draft/library/mj-rules-shelf.h"
#include "draft/own-game/mj-calculator-edit.h"
#include "formats/mj-catalogue.h"

#include <string.h>

struct _MjRulesEditor {
  GtkBox parent;
  AdwBin *name, *view;
  GtkListBox *sheets;
  GtkWidget *try_button, *sample_button;
  MjSamplePane *sample; /* NULL unless the rules are an own game */
  MjRulesDocument *rules;
  GPtrArray *scenarios; /* MjScenario: those in the menu */
};

G_DEFINE_FINAL_TYPE(MjRulesEditor, mj_rules_editor, GTK_TYPE_BOX)

/* NULL for the lines after the sheets: the options, if there are any, and the list of changes. */
static const MjSheet *sheet_at(MjRulesEditor *self, int position) {
  const GPtrArray *sheets = mj_rules_document_table(self->rules)->sheets;
  return (guint)position < sheets->len ? sheets->pdata[position] : NULL;
}

static gboolean is_options_line(MjRulesEditor *self, GtkListBoxRow *line) {
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  return table->options->len && gtk_list_box_row_get_index(line) == (int)table->sheets->len;
}

static void add_line(MjRulesEditor *self, const char *label) {
  GtkWidget *line = mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = mj_append(line, mj_paragraph_new(label, NULL));
  g_object_set(name, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_widget_set_valign(mj_append(line, gtk_label_new(NULL)), GTK_ALIGN_CENTER);
  mj_add_classes(gtk_widget_get_last_child(line), "count");
  gtk_list_box_append(self->sheets, line);
  mj_set_name(gtk_widget_get_parent(line), label);
}

static void count_on_line(MjRulesEditor *self, GtkListBoxRow *line) {
  const MjSheet *sheet = sheet_at(self, gtk_list_box_row_get_index(line));
  GtkWidget *badge = gtk_widget_get_last_child(gtk_list_box_row_get_child(line));
  MjReviewCounts counts =
      sheet || is_options_line(self, line)
          ? mj_review_sheet(self->rules, sheet ? sheet->id : NULL)
          : (MjReviewCounts){.changes = mj_rules_document_differences(self->rules)->len};
  /* Stages are edited with their calculators, and counted there. */
  if (sheet && self->sample && mj_same(sheet->id, MJ_SHEET_CALCULATORS)) {
    MjReviewCounts more = mj_review_sheet(self->rules, MJ_SHEET_STAGES);
    counts = (MjReviewCounts){counts.problems + more.problems, counts.changes + more.changes};
  }
  if (sheet && mj_same(sheet->id, MJ_SHEET_STAGES) && !gtk_list_box_row_is_selected(line))
    gtk_widget_set_visible(GTK_WIDGET(line),
                           mj_table_has_stray_stages(mj_rules_document_table(self->rules)));
  guint problems = counts.problems;
  guint count = problems ? problems : counts.changes;
  g_autofree char *text = g_strdup_printf(problems ? "! %u" : "%u", count);
  g_autofree char *spoken = g_strdup_printf(problems ? ngettext("%u problem", "%u problems", count)
                                                     : ngettext("%u change", "%u changes", count),
                                            count);
  mj_label_show(GTK_LABEL(badge), count ? text : NULL);
  mj_set_class(badge, "at-fault", problems > 0);
  gtk_widget_set_tooltip_text(badge, spoken);
  gtk_accessible_update_property(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 count ? spoken : "", -1);
}

/* Until there is a calculator to try, the sheets have the sample fight's room. */
static void show_sample(MjRulesEditor *self) {
  gboolean can_try =
      mj_table_rows(mj_rules_document_table(self->rules), MJ_SHEET_CALCULATORS)->len > 0;
  gtk_widget_set_sensitive(self->sample_button, can_try);
  if (self->sample)
    gtk_widget_set_visible(
        GTK_WIDGET(self->sample),
        can_try && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->sample_button)));
}

static void refresh(MjRulesEditor *self) {
  show_sample(self);
  MjEditorPage *page = mj_editor_page_of(GTK_WIDGET(self));
  g_autofree char *description = mj_rules_document_describe(self->rules);
  if (page)
    mj_editor_page_set_title(page, mj_rules_document_table(self->rules)->name, description);
  MJ_EACH_CHILD (line, GTK_WIDGET(self->sheets))
    count_on_line(self, GTK_LIST_BOX_ROW(line));
}

static void on_line_selected(MjRulesEditor *self, GtkListBoxRow *line) {
  if (!line)
    return;
  const MjSheet *sheet = sheet_at(self, gtk_list_box_row_get_index(line));
  if (is_options_line(self, line))
    adw_bin_set_child(self->view, mj_options_view_new(self->rules));
  else if (sheet && self->sample && mj_same(sheet->id, MJ_SHEET_CALCULATORS))
    adw_bin_set_child(self->view,
                      mj_calculators_view_new(self->rules, mj_sample_pane_followed(self->sample)));
  else
    adw_bin_set_child(self->view, sheet ? mj_sheet_view_new(self->rules, sheet->id)
                                        : mj_differences_view_new(self->rules));
}

static void on_line_activated(MjRulesEditor *self) {
  if (gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
    gtk_widget_grab_focus(adw_bin_get_child(self->view));
}

/* A line that is hidden is passed over, in the direction given. */
static void go_to_line(MjRulesEditor *self, int position, int direction) {
  GtkListBoxRow *line = gtk_list_box_get_row_at_index(self->sheets, position);
  if (line && !gtk_widget_get_visible(GTK_WIDGET(line)))
    line = gtk_list_box_get_row_at_index(self->sheets, position + direction);
  if (!line)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(line));
  gtk_list_box_select_row(self->sheets, line);
  gtk_widget_grab_focus(adw_bin_get_child(self->view));
}

static void show_cursor(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED) {
  MjRulesEditor *self = MJ_RULES_EDITOR(widget);
  int position = 0; /* a place on no sheet is an option, and those come next */
  while (sheet_at(self, position) &&
         !mj_same(sheet_at(self, position)->id, mj_rules_document_cursor(self->rules).sheet))
    position++;
  go_to_line(self, position, -1);
}

static void turn_sheet(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *by) {
  MjRulesEditor *self = MJ_RULES_EDITOR(widget);
  GtkListBoxRow *line = gtk_list_box_get_selected_row(self->sheets);
  go_to_line(self, MAX(gtk_list_box_row_get_index(line) + g_variant_get_int32(by), 0),
             g_variant_get_int32(by));
}

static void name_new_row(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED) {
  gtk_widget_activate_action(adw_bin_get_child(MJ_RULES_EDITOR(widget)->view), "sheet.new-row",
                             NULL);
}

static void toggle_sample(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                          GVariant *parameter G_GNUC_UNUSED) {
  GtkToggleButton *button = GTK_TOGGLE_BUTTON(MJ_RULES_EDITOR(widget)->sample_button);
  gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

static void on_scenario_chosen(MjRulesEditor *self, GtkListBoxRow *row) {
  g_autoptr(GError) error = NULL;
  int position = gtk_list_box_row_get_index(row);
  g_autoptr(MjScenario) scenario =
      (guint)position < self->scenarios->len
          ? mj_scenario_copy(self->scenarios->pdata[position])
          : mj_rules_sample_scenario(mj_rules_document_table(self->rules), &error);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->try_button));
  if (error)
    mj_window_complain(GTK_WIDGET(self), _("The battle cannot begin"), error->message);
  else
    mj_window_begin(GTK_WIDGET(self), scenario);
}

static void list_scenarios(GtkMenuButton *button, void *data) {
  MjRulesEditor *self = data;
  GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_clear_pointer(&self->scenarios, g_ptr_array_unref);
  self->scenarios = mj_rules_scenarios(mj_rules_document_table(self->rules));
  MJ_EACH (const MjScenario, scenario, self->scenarios)
    mj_list_add_choice(list, mj_tr(scenario->title));
  mj_list_add_choice(list, _("One unit of each type a side"));
  mj_add_classes(GTK_WIDGET(list), "navigation-sidebar");
  mj_set_name(GTK_WIDGET(list), _("Scenarios"));
  g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_scenario_chosen), self);
  gtk_popover_set_child(gtk_menu_button_get_popover(button), GTK_WIDGET(list));
}

static void print(GtkWidget *widget) {
  mj_rules_print(widget, mj_rules_document_table(MJ_RULES_EDITOR(widget)->rules));
}

static void export(GtkWidget *widget) {
  mj_rules_export(widget, mj_rules_document_table(MJ_RULES_EDITOR(widget)->rules));
}

static void offer_scenarios(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                            GVariant *parameter G_GNUC_UNUSED) {
  gtk_menu_button_popup(GTK_MENU_BUTTON(MJ_RULES_EDITOR(widget)->try_button));
}

static gboolean mj_rules_editor_grab_focus(GtkWidget *widget) {
  MjRulesEditor *self = MJ_RULES_EDITOR(widget);
  return gtk_widget_grab_focus(mj_rules_document_cursor(self->rules).sheet
                                   ? GTK_WIDGET(gtk_list_box_get_selected_row(self->sheets))
                                   : adw_bin_get_child(self->name));
}

static void mj_rules_editor_finalize(GObject *object) {
  MjRulesEditor *self = MJ_RULES_EDITOR(object);
  g_object_unref(self->rules);
  g_clear_pointer(&self->scenarios, g_ptr_array_unref);
  G_OBJECT_CLASS(mj_rules_editor_parent_class)->finalize(object);
}

static void mj_rules_editor_class_init(MjRulesEditorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_rules_editor_finalize;
  widget->grab_focus = mj_rules_editor_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/rules-editor"));
  gtk_widget_class_bind_template_child(widget, MjRulesEditor, name);
  gtk_widget_class_bind_template_child(widget, MjRulesEditor, view);
  gtk_widget_class_bind_template_child(widget, MjRulesEditor, sheets);
  gtk_widget_class_bind_template_child(widget, MjRulesEditor, try_button);
  gtk_widget_class_bind_template_child(widget, MjRulesEditor, sample_button);
  gtk_widget_class_bind_template_callback(widget, on_line_activated);
  gtk_widget_class_install_action(widget, "rules.sample", NULL, toggle_sample);
  gtk_widget_class_install_action(widget, "rules.show-cursor", NULL, show_cursor);
  gtk_widget_class_install_action(widget, "rules.turn-sheet", "i", turn_sheet);
  gtk_widget_class_install_action(widget, "rules.new-row", NULL, name_new_row);
  gtk_widget_class_install_action(widget, "rules.try", NULL, offer_scenarios);
}

static void mj_rules_editor_init(MjRulesEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_list_follow(self->sheets, G_CALLBACK(on_line_selected), GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->try_button), list_scenarios, self,
                                        NULL);
}

static GtkWidget *page_new(MjRulesDocument *rules) {
  MjRulesEditor *self = g_object_new(MJ_TYPE_RULES_EDITOR, NULL);
  MjTablePlace cursor = mj_rules_document_cursor(rules);
  self->rules = g_object_ref(rules);
  if (mj_table_sheet(mj_rules_document_table(rules), MJ_SHEET_STAGES)) {
    self->sample = MJ_SAMPLE_PANE(mj_append(GTK_WIDGET(self), mj_sample_pane_new(rules)));
    g_signal_connect_object(self->sample_button, "toggled", G_CALLBACK(show_sample), self,
                            G_CONNECT_SWAPPED);
  }
  adw_bin_set_child(self->name, mj_cell_editor_new(rules, (MjTablePlace){0}, MJ_CELL_IN_FORM));
  MJ_EACH (const MjSheet, sheet, mj_rules_document_table(rules)->sheets)
    add_line(self, mj_tr(sheet->label));
  if (mj_rules_document_table(rules)->options->len)
    add_line(self, _("Options"));
  if (!mj_table_is_template(mj_rules_document_published(rules)))
    add_line(self, _("All changes"));
  gtk_list_box_select_row(self->sheets, gtk_list_box_get_row_at_index(self->sheets, 0));
  mj_rules_document_set_cursor(rules, cursor);

  GtkWidget *page = mj_editor_page_new(MJ_EDITOR_DOCUMENT(rules), GTK_WIDGET(self),
                                       (MjEditorActions){export, print});
  mj_editor_page_add_button(MJ_EDITOR_PAGE(page), self->try_button);
  if (self->sample)
    mj_editor_page_add_button(MJ_EDITOR_PAGE(page), self->sample_button);
  g_signal_connect_object(rules, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return page;
}

gboolean mj_edit_rules(GtkWidget *widget, const char *path, MjTablePlace start) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjRulesDocument) rules = mj_rules_document_open(path, &error);
  if (!rules) {
    mj_window_complain(widget, _("The file cannot be opened"), error->message);
    return FALSE;
  }
  mj_rules_document_set_cursor(rules, start);
  mj_window_push(widget, page_new(rules));
  return TRUE;
}

gboolean mj_import_rules(GtkWidget *widget, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *shelved = mj_rules_shelf_import(path, &error);
  if (shelved)
    return mj_edit_rules(widget, shelved, (MjTablePlace){MJ_SHEET_TYPES});
  gtk_window_present(GTK_WINDOW(gtk_widget_get_root(widget)));
  mj_window_complain(widget, _("The file cannot be opened"), error->message);
  return FALSE;
}

void mj_rules_print(GtkWidget *widget, MjRuleTable *table) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = mj_rules_sample_scenario(table, &error);
  g_autoptr(MjBattle) battle = scenario ? mj_battle_begin(scenario, 0, &error) : NULL;
  if (!battle) {
    mj_window_complain(widget, _("Nothing was printed"), error->message);
    return;
  }
  mj_window_print_reference(widget, battle);
}

void mj_rules_export(GtkWidget *widget, const MjRuleTable *table) {
  char *text = mj_rules_shelf_text(table);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  mj_save_file(widget, _("Export the rules"), table->name, "xml", bytes);
}
