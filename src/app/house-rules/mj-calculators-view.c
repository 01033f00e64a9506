#include "app/house-rules/mj-calculators-view.h"

#include "app/house-rules/mj-cell-editor.h"
#include "app/house-rules/mj-sheet-form.h"
#include "app/house-rules/mj-stage-editor.h"
#include "app/library/mj-shelf-controls.h"
#include "app/widgets/mj-window-actions.h"
#include "app/widgets/mj-wrap.h"
#include "base/mj-text.h"
#include "draft/documents/mj-rules-review.h"
#include "draft/own-game/mj-calculator-edit.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

struct _MjCalculatorsView {
  GtkBox parent;
  GtkMenuButton *new_button, *add_button;
  GtkEditable *new_name;
  GtkListBox *templates, *kinds;
  GtkWidget *tools, *empty, *scroller, *chips, *fields, *stages;
  GtkExpander *settings;
  GtkLabel *summary, *problem;
  MjRulesDocument *rules;
  const char *calculator; /* the one shown, or NULL if there are none */
  const char *stage;      /* the one open, or NULL */
  /* What the widgets were made for: */
  GPtrArray *chip_ids, *stage_ids;
  const char *fields_for, *editor_for;
  const MjStageKind *editor_kind;
  GtkWidget *editor; /* or NULL */
  MjLater update;
};

G_DEFINE_FINAL_TYPE(MjCalculatorsView, mj_calculators_view, GTK_TYPE_BOX)

static const MjRuleTable *table_of(MjCalculatorsView *self) {
  return mj_rules_document_table(self->rules);
}

/* Returns whether the ids had to change. */
static gboolean take_ids(GPtrArray *ids, const GPtrArray *rows) {
  gboolean differ = ids->len != rows->len;
  g_ptr_array_set_size(ids, (int)rows->len);
  MJ_EACH (const MjRow, row, rows) {
    differ |= ids->pdata[row_index] != row->id;
    ids->pdata[row_index] = (char *)row->id;
  }
  return differ;
}

static const char *id_of_child(const GPtrArray *ids, GtkWidget *child) {
  guint position = 0;
  while ((child = gtk_widget_get_prev_sibling(child)))
    position++;
  return ids->pdata[position];
}

static void update(GtkWidget *widget);

static void go_to(MjCalculatorsView *self, const char *sheet, const char *row) {
  mj_rules_document_set_cursor(self->rules, (MjTablePlace){sheet, row});
  update(GTK_WIDGET(self));
}

static void on_chip_clicked(MjCalculatorsView *self, GtkWidget *chip) {
  self->stage = NULL;
  go_to(self, MJ_SHEET_CALCULATORS, id_of_child(self->chip_ids, chip));
}

static void on_stage_clicked(MjCalculatorsView *self, GtkWidget *line) {
  go_to(self, MJ_SHEET_STAGES, id_of_child(self->stage_ids, line));
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_chips(MjCalculatorsView *self) {
  const GPtrArray *rows = mj_table_rows(table_of(self), MJ_SHEET_CALCULATORS);
  if (take_ids(self->chip_ids, rows)) {
    mj_remove_children(self->chips);
    for (guint i = 0; i < rows->len; i++) {
      GtkWidget *chip =
          g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", mj_label_new(NULL, NULL), NULL);
      mj_add_classes(mj_append(self->chips, chip), "word");
      g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
    }
  }
  GtkWidget *chip = gtk_widget_get_first_child(self->chips);
  MJ_EACH (const MjRow, row, rows) {
    guint problems = mj_calculator_count_problems(self->rules, row->id);
    g_autofree char *label = g_strconcat(problems ? "! " : "", mj_tr(row->label), NULL);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u problem", "%u problems", problems), problems);
    mj_label_show(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(chip))), label);
    mj_set_name(chip, mj_tr(row->label));
    mj_set_class(chip, "at-fault", problems > 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(chip), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   problems ? count : "", -1);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip), row->id == self->calculator);
    chip = gtk_widget_get_next_sibling(chip);
  }
}

static void fill_settings(MjCalculatorsView *self) {
  const char *wanted = gtk_expander_get_expanded(self->settings) ? self->calculator : NULL;
  if (wanted == self->fields_for)
    return;
  self->fields_for = wanted;
  mj_remove_children(self->fields);
  if (wanted)
    mj_sheet_form_fill(self->fields, self->rules, (MjTablePlace){MJ_SHEET_CALCULATORS, wanted});
}

static void show_settings(MjCalculatorsView *self) {
  MjTablePlace place = {MJ_SHEET_CALCULATORS, self->calculator};
  g_autofree char *summary = self->calculator ? mj_place_summary(table_of(self), place) : NULL;
  g_autoptr(GString) label = g_string_new(_("Name and settings"));
  mj_append_part(label, " · ", summary);
  mj_label_show(self->summary, label->str);
  mj_label_show(self->problem, mj_review_row_problem(self->rules, place.sheet, place.row));
  fill_settings(self);
}

/* A number, then the name, the sentence and the first problem, each on a line of its own. */
static GtkWidget *stage_line_new(MjCalculatorsView *self, guint number) {
  g_autofree char *numeral = g_strdup_printf("%u", number);
  GtkWidget *box = mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_set_valign(mj_append(box, gtk_label_new(numeral)), GTK_ALIGN_START);
  mj_add_classes(gtk_widget_get_first_child(box), "stage-number");
  GtkWidget *lines = mj_append(box, mj_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_set_hexpand(lines, TRUE);
  mj_append(lines, mj_label_new(NULL, "heading"));
  mj_append(lines, mj_paragraph_new(NULL, NULL));
  mj_append(lines, mj_paragraph_new(NULL, "error"));
  GtkWidget *line = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
  mj_add_classes(line, "flat stage-line");
  g_signal_connect_swapped(line, "clicked", G_CALLBACK(on_stage_clicked), self);
  return line;
}

static void show_stage_line(MjCalculatorsView *self, GtkWidget *line, const MjRow *stage) {
  GtkWidget *lines = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(line)));
  GtkWidget *name = gtk_widget_get_first_child(lines);
  const char *problem = mj_review_row_problem(self->rules, MJ_SHEET_STAGES, stage->id);
  g_autofree char *sentence = mj_stage_sentence(table_of(self), stage);
  g_autofree char *whole = g_strdup_printf(_("%s: %s"), mj_tr(stage->label), sentence);
  mj_label_show(GTK_LABEL(name), mj_tr(stage->label));
  mj_label_show(GTK_LABEL(gtk_widget_get_next_sibling(name)), sentence);
  mj_label_show(GTK_LABEL(gtk_widget_get_last_child(lines)), problem);
  mj_set_name(line, whole);
  gtk_accessible_update_property(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 problem ? problem : "", -1);
}

/* A new editor has no place until its first frame has been laid out. */
static gboolean scroll_when_laid_out(GtkWidget *editor, GdkFrameClock *clock G_GNUC_UNUSED,
                                     void *data) {
  MjCalculatorsView *self = data;
  graphene_rect_t box;
  if (gtk_widget_get_width(editor) == 0 ||
      !gtk_widget_compute_bounds(editor, gtk_widget_get_parent(self->stages), &box))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page(
      gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), box.origin.y,
      box.origin.y + box.size.height + 2.0 * mj_line_height(editor));
  return G_SOURCE_REMOVE;
}

static void show_stages(MjCalculatorsView *self) {
  g_autoptr(GPtrArray) stages =
      self->calculator ? mj_stages_of(table_of(self), self->calculator) : g_ptr_array_new();
  const MjStageKind *kind =
      mj_stage_kind_of(mj_table_row(table_of(self), MJ_SHEET_STAGES, self->stage));
  if (take_ids(self->stage_ids, stages) || self->stage != self->editor_for ||
      kind != self->editor_kind) {
    mj_remove_children(self->stages);
    self->editor_for = self->stage;
    self->editor_kind = kind;
    self->editor = NULL;
    MJ_EACH (const MjRow, stage, stages)
      if (stage->id == self->stage)
        self->editor =
            mj_append(self->stages, mj_stage_editor_new(self->rules, stage->id, stage_index + 1));
      else
        mj_append(self->stages, stage_line_new(self, stage_index + 1));
    if (self->editor)
      gtk_widget_add_tick_callback(self->editor, scroll_when_laid_out, self, NULL);
  }
  GtkWidget *line = gtk_widget_get_first_child(self->stages);
  MJ_EACH (const MjRow, stage, stages) {
    if (line != self->editor)
      show_stage_line(self, line, stage);
    line = gtk_widget_get_next_sibling(line);
  }
}

static void follow_cursor(MjCalculatorsView *self) {
  const MjRuleTable *table = table_of(self);
  const GPtrArray *rows = mj_table_rows(table, MJ_SHEET_CALCULATORS);
  MjTablePlace cursor = mj_rules_document_cursor(self->rules);
  const char *calculator = mj_place_calculator(table, cursor);
  if (calculator && mj_same(cursor.sheet, MJ_SHEET_STAGES))
    self->stage = cursor.row;
  if (calculator)
    self->calculator = calculator;
  else if (!mj_table_row(table, MJ_SHEET_CALCULATORS, self->calculator))
    self->calculator = rows->len ? ((const MjRow *)rows->pdata[0])->id : NULL;
  if (!self->calculator ||
      mj_place_calculator(table, (MjTablePlace){MJ_SHEET_STAGES, self->stage}) != self->calculator)
    self->stage = NULL;
}

static void update(GtkWidget *widget) {
  MjCalculatorsView *self = MJ_CALCULATORS_VIEW(widget);
  g_autoptr(GtkWidget) focus = mj_focus_near(widget);
  gboolean had_focus = focus && gtk_widget_is_ancestor(g_object_ref(focus), widget);
  mj_later_cancel(&self->update);
  follow_cursor(self);
  show_chips(self);
  show_settings(self);
  show_stages(self);
  gtk_widget_set_visible(self->empty, !self->calculator);
  gtk_widget_set_visible(self->scroller, self->calculator != NULL);
  gtk_widget_set_sensitive(self->tools, self->calculator != NULL);
  if (had_focus && (!gtk_widget_is_ancestor(focus, widget) || !gtk_widget_is_visible(focus)))
    gtk_widget_grab_focus(widget);
}

static void queue_update(MjCalculatorsView *self) {
  mj_later_queue(&self->update);
}

/* After an action that has added, moved or removed something, or failed to. */
static void follow(MjCalculatorsView *self, const GError *error) {
  if (error)
    mj_window_toast(GTK_WIDGET(self), error->message);
  update(GTK_WIDGET(self));
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_name_entered(MjCalculatorsView *self) {
  gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->templates, 0)));
}

static void on_template_chosen(MjCalculatorsView *self, GtkListBoxRow *row) {
  g_autoptr(GError) error = NULL;
  const MjTemplate *template = &mj_templates[gtk_list_box_row_get_index(row)];
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->new_name)));
  guint n_columns =
      mj_table_sheet(mj_rules_document_table(self->rules), MJ_SHEET_TYPES)->columns->len;
  gtk_menu_button_popdown(self->new_button);
  if (mj_rules_add_calculator(self->rules, name, template->id ? template : NULL, &error))
    gtk_editable_set_text(self->new_name, "");
  g_autofree char *news = mj_added_columns_news(mj_rules_document_table(self->rules), n_columns);
  if (news)
    mj_window_toast(GTK_WIDGET(self), news);
  follow(self, error);
}

static void on_kind_chosen(MjCalculatorsView *self, GtkListBoxRow *row) {
  g_autoptr(GError) error = NULL;
  gtk_menu_button_popdown(self->add_button);
  mj_rules_add_stage(self->rules, self->calculator,
                     &mj_stage_kinds[gtk_list_box_row_get_index(row)], &error);
  follow(self, error);
}

static void open_menu(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  MjCalculatorsView *self = MJ_CALCULATORS_VIEW(widget);
  gboolean is_stage = self->calculator && g_str_equal(action, "sheet.new-stage");
  gtk_widget_grab_focus(GTK_WIDGET(is_stage ? self->add_button : self->new_button));
  gtk_menu_button_popup(is_stage ? self->add_button : self->new_button);
  gtk_widget_grab_focus(is_stage ? GTK_WIDGET(gtk_list_box_get_row_at_index(self->kinds, 0))
                                 : GTK_WIDGET(self->new_name));
}

/* A key acts on the stage that has the focus, open or not, and otherwise on the calculator. */
static MjTablePlace place_for(MjCalculatorsView *self, const char *action) {
  GtkWidget *line = gtk_widget_get_focus_child(self->stages);
  if (g_str_has_prefix(action, "stage."))
    return (MjTablePlace){MJ_SHEET_STAGES, self->stage};
  if (g_str_has_prefix(action, "part.") && line)
    return (MjTablePlace){MJ_SHEET_STAGES, id_of_child(self->stage_ids, line)};
  return (MjTablePlace){MJ_SHEET_CALCULATORS, self->calculator};
}

static void act(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  MjCalculatorsView *self = MJ_CALCULATORS_VIEW(widget);
  g_autoptr(GError) error = NULL;
  MjTablePlace place = place_for(self, action);
  const char *verb = strchr(action, '.') + 1;
  if (!mj_place_calculator(table_of(self), place))
    return;
  if (!mj_same(mj_rules_document_cursor(self->rules).sheet, place.sheet) ||
      !mj_same(mj_rules_document_cursor(self->rules).row, place.row))
    mj_rules_document_set_cursor(self->rules, place);
  if (g_str_equal(verb, "duplicate"))
    mj_rules_duplicate_part(self->rules, place, &error);
  else if (g_str_equal(verb, "remove"))
    mj_rules_remove_part(self->rules, place, &error);
  else
    mj_rules_move_part(self->rules, place, g_str_equal(verb, "up") ? -1 : 1, &error);
  follow(self, error);
}

static gboolean mj_calculators_view_grab_focus(GtkWidget *widget) {
  MjCalculatorsView *self = MJ_CALCULATORS_VIEW(widget);
  if (self->editor && mj_same(mj_rules_document_cursor(self->rules).sheet, MJ_SHEET_STAGES))
    return gtk_widget_grab_focus(self->editor);
  MJ_EACH_CHILD (chip, self->chips)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(chip)))
      return gtk_widget_grab_focus(chip);
  return gtk_widget_grab_focus(GTK_WIDGET(self->new_button));
}

static void mj_calculators_view_dispose(GObject *object) {
  MjCalculatorsView *self = MJ_CALCULATORS_VIEW(object);
  mj_later_cancel(&self->update);
  if (self->rules)
    g_signal_handlers_disconnect_by_data(self->rules, self);
  g_clear_object(&self->rules);
  g_clear_pointer(&self->chip_ids, g_ptr_array_unref);
  g_clear_pointer(&self->stage_ids, g_ptr_array_unref);
  G_OBJECT_CLASS(mj_calculators_view_parent_class)->dispose(object);
}

static void mj_calculators_view_class_init(MjCalculatorsViewClass *class) {
  static const char *const ACTIONS[] = {
      "calculator.up", "calculator.down", "calculator.duplicate", "calculator.remove",
      "stage.up",      "stage.down",      "stage.duplicate",      "stage.remove",
      "part.up",       "part.down",       "part.duplicate",       "part.remove"};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_calculators_view_dispose;
  widget->grab_focus = mj_calculators_view_grab_focus;
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/calculators-view"));
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, new_button);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, add_button);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, new_name);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, templates);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, kinds);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, tools);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, empty);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, scroller);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, chips);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, fields);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, stages);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, settings);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, summary);
  gtk_widget_class_bind_template_child(widget, MjCalculatorsView, problem);
  gtk_widget_class_bind_template_callback(widget, on_name_entered);
  gtk_widget_class_bind_template_callback(widget, on_template_chosen);
  gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
  gtk_widget_class_bind_template_callback(widget, fill_settings);
  gtk_widget_class_install_action(widget, "sheet.new-row", NULL, open_menu);
  gtk_widget_class_install_action(widget, "sheet.new-stage", NULL, open_menu);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(widget, ACTIONS[i], NULL, act);
}

static void mj_calculators_view_init(MjCalculatorsView *self) {
  self->update = (MjLater){GTK_WIDGET(self), update};
  self->chip_ids = g_ptr_array_new();
  self->stage_ids = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void fill_menus(MjCalculatorsView *self) {
  const MjColumn *does =
      mj_sheet_column(mj_table_sheet(table_of(self), MJ_SHEET_STAGES), MJ_ID(COL_DOES));
  for (const MjTemplate *template = mj_templates; template->id; template ++)
    mj_list_add_starter(self->templates, _(template->label), _(template->help), _(template->label));
  mj_list_add_starter(self->templates, _("No template"), _("You add every stage yourself."),
                      _("No template"));
  for (const MjStageKind *kind = mj_stage_kinds; kind->id; kind++) {
    const char *label = mj_tr(mj_column_word_label(does, kind->id));
    mj_list_add_starter(self->kinds, label, _(kind->help), label);
  }
}

GtkWidget *mj_calculators_view_new(MjRulesDocument *rules, const char *calculator) {
  MjCalculatorsView *self = g_object_new(MJ_TYPE_CALCULATORS_VIEW, NULL);
  self->rules = g_object_ref(rules);
  self->calculator = calculator;
  fill_menus(self);
  update(GTK_WIDGET(self));
  if (!self->stage)
    mj_rules_document_set_cursor(rules, (MjTablePlace){MJ_SHEET_CALCULATORS, self->calculator});
  g_signal_connect_swapped(rules, "changed", G_CALLBACK(queue_update), self);
  return GTK_WIDGET(self);
}
