#include "app/house-rules/mj-cell-editor.h"

#include "app/house-rules/mj-lookup-grid.h"
#include "app/house-rules/mj-word-picker.h"
#include "app/library/mj-completer.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/documents/mj-rules-review.h"
#include "draft/own-game/mj-lookup-edit.h"

#include <string.h>

enum { POPOVER_WIDTH = 360, LEAST_IN_SENTENCE = 4, MOST_IN_SENTENCE = 70 /* characters */ };

struct _MjCellEditor {
  GtkBox parent;
  MjRulesDocument *rules;
  MjTablePlace place;
  MjCellSetting setting;
  const char *usual; /* interned, or NULL */
  GtkWidget *control;
  GtkLabel *mark, *words, *complaint; /* the last two may be NULL */
  MjLater select;
  gboolean is_busy; /* the control and the table are being made to agree */
};

G_DEFINE_FINAL_TYPE(MjCellEditor, mj_cell_editor, GTK_TYPE_BOX)

static const char *refusal_of(MjCellEditor *self) {
  return mj_place_equal(mj_rules_document_cursor(self->rules), self->place)
             ? mj_rules_document_refusal(self->rules)
             : NULL;
}

static void underline_mistake(MjCellEditor *self) {
  const MjProblem *problem = mj_rules_document_problem_at(self->rules, self->place);
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->control));
  PangoAttrList *marks = problem && problem->to > problem->from ? pango_attr_list_new() : NULL;
  if (marks) {
    guint spaces = (guint)strspn(typed, " "); /* which the table does not keep */
    PangoAttribute *parts[] = {pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                               pango_attr_weight_new(PANGO_WEIGHT_BOLD)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
      parts[i]->start_index = spaces + (guint)problem->from;
      parts[i]->end_index = spaces + (guint)problem->to;
      pango_attr_list_insert(marks, parts[i]);
    }
  }
  if (marks || gtk_entry_get_attributes(GTK_ENTRY(self->control)))
    gtk_entry_set_attributes(GTK_ENTRY(self->control), marks);
  g_clear_pointer(&marks, pango_attr_list_unref);
}

static void fit_to_text(MjCellEditor *self) {
  GtkEditable *entry = GTK_EDITABLE(self->control);
  glong length = g_utf8_strlen(gtk_editable_get_text(entry), -1);
  gtk_editable_set_max_width_chars(entry, CLAMP(length + 1, LEAST_IN_SENTENCE, MOST_IN_SENTENCE));
}

static void show_marks(MjCellEditor *self) {
  static const char *const MARKS[] = {
      [MJ_REVIEW_UNCONFIRMED] = "?", [MJ_REVIEW_CHANGED] = "•", [MJ_REVIEW_AT_FAULT] = "!"};
  MjReview review = mj_review_place(self->rules, self->place);
  mj_set_class(GTK_WIDGET(self), "at-fault", review.level == MJ_REVIEW_AT_FAULT);
  mj_set_class(GTK_WIDGET(self), "changed", review.level == MJ_REVIEW_CHANGED);
  mj_set_class(GTK_WIDGET(self), "unconfirmed", review.level == MJ_REVIEW_UNCONFIRMED);
  mj_label_show(self->mark, MARKS[review.level]);
  if (GTK_IS_ENTRY(self->control))
    underline_mistake(self);
  if (GTK_IS_ENTRY(self->control) && self->setting == MJ_CELL_IN_SENTENCE)
    fit_to_text(self);
  if (self->complaint)
    mj_label_show(self->complaint, review.level == MJ_REVIEW_AT_FAULT ? review.remark : NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 review.level == MJ_REVIEW_UNCONFIRMED ? _("Unconfirmed")
                                 : MARKS[review.level]                 ? review.remark
                                                                       : "",
                                 -1);
}

static GtkTextBuffer *buffer_of(MjCellEditor *self) {
  return GTK_IS_TEXT_VIEW(self->control) ? gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->control))
                                         : NULL;
}

/* What holds the property "text", or NULL if the control is not typed in. */
static GObject *text_holder(MjCellEditor *self) {
  return GTK_IS_ENTRY(self->control) ? G_OBJECT(self->control) : G_OBJECT(buffer_of(self));
}

static char *typed_text(MjCellEditor *self) {
  char *text = NULL;
  if (text_holder(self))
    g_object_get(text_holder(self), "text", &text, NULL);
  return text;
}

static void show_value(MjCellEditor *self, const MjRuleTable *table) {
  const MjCell *cell = mj_place_cell(table, self->place);
  g_autofree char *text = mj_place_text(table, self->place);
  g_autofree char *typed = typed_text(self);
  self->is_busy = TRUE;
  if (GTK_IS_CHECK_BUTTON(self->control))
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), cell && cell->number);
  else if (self->words)
    gtk_label_set_text(self->words, *text || self->setting != MJ_CELL_IN_SENTENCE ? text
                                    : self->usual                                 ? self->usual
                                                                                  : "…");
  else if (typed && !g_str_equal(text, typed))
    g_object_set(text_holder(self), "text", text, NULL);
  self->is_busy = FALSE;
}

static void refresh(MjCellEditor *self) {
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  if (!mj_place_exists(table, self->place))
    return;
  g_autofree char *title = mj_place_title(table, self->place);
  g_autofree char *name = !self->place.sheet ? g_strdup(_("Name of these rules"))
                          : self->place.row && self->place.column
                              ? g_strdup(title)
                              : g_strdup_printf(_("Name of %s"), title);
  mj_set_name(self->control, name);
  if (self->words) /* the focus goes to the button inside a menu button */
    mj_set_name(gtk_widget_get_first_child(self->control), name);
  if (!self->is_busy)
    show_value(self, table);
  show_marks(self);
}

static void on_edited(MjCellEditor *self) {
  if (self->is_busy || !mj_place_exists(mj_rules_document_table(self->rules), self->place))
    return;
  g_autofree char *typed = typed_text(self);
  mj_later_cancel(&self->select);
  self->is_busy = TRUE;
  if (typed)
    mj_rules_document_type(self->rules, self->place, typed);
  else
    mj_rules_document_set(self->rules, self->place,
                          gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "yes" : "",
                          NULL);
  self->is_busy = FALSE;
  show_marks(self);
}

static void select_figure(GtkWidget *widget) {
  GtkWidget *entry = MJ_CELL_EDITOR(widget)->control;
  if (gtk_widget_get_focus_child(entry))
    gtk_editable_select_region(GTK_EDITABLE(entry), 0, -1);
}

/* A click selects a figure, so that it can be typed over. */
static void on_enter(MjCellEditor *self) {
  const MjColumn *column = mj_place_column(mj_rules_document_table(self->rules), self->place);
  if (column && column->kind == MJ_COLUMN_NUMBER)
    mj_later_queue(&self->select);
  mj_rules_document_set_cursor(self->rules, self->place);
}

static void on_leave(MjCellEditor *self) {
  if (!refusal_of(self) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autofree char *news = g_strdup_printf(_("Not changed. %s"), refusal_of(self));
  mj_window_toast(GTK_WIDGET(self), news);
  mj_rules_document_end_typing(self->rules);
  refresh(self);
}

static void on_activate(MjCellEditor *self) {
  if (!refusal_of(self))
    g_signal_emit_by_name(gtk_widget_get_root(GTK_WIDGET(self)), "move-focus",
                          self->setting == MJ_CELL_IN_GRID ? GTK_DIR_DOWN : GTK_DIR_TAB_FORWARD);
}

static MjSuggestions suggest(GtkWidget *widget, const char *text, int cursor) {
  MjCellEditor *self = MJ_CELL_EDITOR(widget);
  return mj_suggest_for_place(mj_rules_document_table(self->rules), self->place, text, cursor);
}

static GtkWidget *entry_new(MjCellEditor *self, MjCellSetting setting) {
  const MjColumn *column = mj_sheet_column(
      mj_table_sheet(mj_rules_document_table(self->rules), self->place.sheet), self->place.column);
  gboolean is_number = column && column->kind == MJ_COLUMN_NUMBER;
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", is_number ? 4 : 6,
                                  "max-width-chars", is_number ? 4 : 6, "xalign",
                                  is_number ? 0.5 : 0.0, "truncate-multiline", TRUE, NULL);
  if (setting == MJ_CELL_IN_SENTENCE)
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), LEAST_IN_SENTENCE);
  if (self->place.row && mj_column_has_suggestions(column))
    mj_completer_attach(GTK_ENTRY(entry), GTK_BOX(self), suggest, setting != MJ_CELL_IN_GRID);
  if (is_number && setting == MJ_CELL_IN_FORM)
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_START);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_edited), self);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);
  return entry;
}

static GtkWidget *prose_new(MjCellEditor *self) {
  GtkTextView *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  g_signal_connect_object(gtk_text_view_get_buffer(view), "changed", G_CALLBACK(on_edited), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(view);
}

/* A text view does not ask for the height of its text, so an unseen label asks for it. */
static void size_to_text(GtkOverlay *overlay, GtkTextBuffer *buffer) {
  GtkWidget *twin = mj_paragraph_new(NULL, "twin");
  g_object_set(twin, "opacity", 0.0, "can-target", FALSE, NULL);
  g_object_bind_property(buffer, "text", twin, "label", G_BINDING_SYNC_CREATE);
  GtkWidget *view = g_object_ref(gtk_overlay_get_child(overlay));
  gtk_overlay_set_child(overlay, twin);
  gtk_overlay_add_overlay(overlay, view);
  g_object_unref(view);
}

static void make_popover(GtkMenuButton *button, void *data) {
  MjCellEditor *self = data;
  if (gtk_menu_button_get_popover(button))
    return;
  GtkWidget *clamp =
      g_object_new(ADW_TYPE_CLAMP, "child", mj_word_picker_new(self->rules, self->place),
                   "maximum-size", POPOVER_WIDTH, "tightening-threshold", POPOVER_WIDTH, NULL);
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", clamp, NULL));
}

static GtkWidget *menu_button_new(MjCellEditor *self) {
  self->words = GTK_LABEL(mj_label_new(NULL, NULL));
  gtk_label_set_max_width_chars(self->words,
                                self->setting == MJ_CELL_IN_GRID ? 1 : MOST_IN_SENTENCE);
  gtk_widget_set_hexpand(GTK_WIDGET(self->words), TRUE);
  GtkWidget *face = mj_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  mj_append(face, GTK_WIDGET(self->words));
  mj_add_classes(mj_append(face, gtk_image_new_from_icon_name("pan-down-symbolic")), "dim-label");
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, NULL);
  gtk_widget_set_halign(gtk_widget_get_parent(face), GTK_ALIGN_FILL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_popover, self, NULL);
  return button;
}

static GtkWidget *control_new(MjCellEditor *self, MjCellSetting setting) {
  const MjColumn *column = mj_place_column(mj_rules_document_table(self->rules), self->place);
  if (column && column->kind == MJ_COLUMN_WORDS)
    return setting == MJ_CELL_IN_FORM ? mj_word_picker_new(self->rules, self->place)
                                      : menu_button_new(self);
  const MjCell *cell = mj_place_cell(mj_rules_document_table(self->rules), self->place);
  if (column && column->reads == MJ_READS_GRID && mj_lookup_fits_grid(cell ? cell->text : NULL))
    return mj_lookup_grid_new(self->rules, self->place);
  if (column && column->kind == MJ_COLUMN_TEXT && !column->reads && setting == MJ_CELL_IN_FORM)
    return prose_new(self);
  if (!column || column->kind != MJ_COLUMN_FLAG)
    return entry_new(self, setting);
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign",
                                  setting == MJ_CELL_IN_GRID ? GTK_ALIGN_CENTER : GTK_ALIGN_START,
                                  "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_edited), self);
  return check;
}

static gboolean mj_cell_editor_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_CELL_EDITOR(widget)->control);
}

static void mj_cell_editor_dispose(GObject *object) {
  mj_later_cancel(&MJ_CELL_EDITOR(object)->select);
  G_OBJECT_CLASS(mj_cell_editor_parent_class)->dispose(object);
}

static void mj_cell_editor_finalize(GObject *object) {
  g_object_unref(MJ_CELL_EDITOR(object)->rules);
  G_OBJECT_CLASS(mj_cell_editor_parent_class)->finalize(object);
}

static void mj_cell_editor_class_init(MjCellEditorClass *class) {
  G_OBJECT_CLASS(class)->dispose = mj_cell_editor_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_cell_editor_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = mj_cell_editor_grab_focus;
}

static void mj_cell_editor_init(MjCellEditor *self) {
  GtkEventController *focus = gtk_event_controller_focus_new();
  self->select = (MjLater){GTK_WIDGET(self), select_figure};
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_enter), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
  mj_add_classes(GTK_WIDGET(self), "cell-editor");
}

GtkWidget *mj_cell_editor_new(MjRulesDocument *rules, MjTablePlace place, MjCellSetting setting) {
  MjCellEditor *self = g_object_new(MJ_TYPE_CELL_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", FALSE, NULL);
  self->rules = g_object_ref(rules);
  self->place = place;
  self->setting = setting;
  self->control = control_new(self, setting);
  self->mark = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                            "can-target", FALSE, NULL);
  mj_add_classes(GTK_WIDGET(self->mark), "mark");
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->control, "vexpand",
                                    setting == MJ_CELL_IN_GRID, NULL);
  if (buffer_of(self))
    size_to_text(GTK_OVERLAY(overlay), buffer_of(self));
  gtk_overlay_add_overlay(GTK_OVERLAY(mj_append(GTK_WIDGET(self), overlay)),
                          GTK_WIDGET(self->mark));
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
  if (setting == MJ_CELL_IN_FORM)
    self->complaint = GTK_LABEL(mj_append(GTK_WIDGET(self), mj_paragraph_new(NULL, "error small")));
  g_signal_connect_object(rules, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

void mj_cell_editor_set_usual(MjCellEditor *self, const char *usual) {
  self->usual = g_intern_string(usual);
  if (GTK_IS_ENTRY(self->control))
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), usual);
  refresh(self);
}

static gboolean offer_when_laid_out(GtkWidget *button, GdkFrameClock *clock G_GNUC_UNUSED,
                                    void *data G_GNUC_UNUSED) {
  if (gtk_widget_get_width(button) == 0)
    return G_SOURCE_CONTINUE;
  if (mj_is_within_window(button))
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
  return G_SOURCE_REMOVE;
}

void mj_cell_editor_offer(MjCellEditor *self) {
  if (self->words)
    gtk_widget_add_tick_callback(self->control, offer_when_laid_out, NULL, NULL);
}

GtkWidget *mj_cell_editor_find(GtkWidget *within, MjTablePlace place) {
  if (MJ_IS_CELL_EDITOR(within))
    return mj_place_equal(MJ_CELL_EDITOR(within)->place, place) ? within : NULL;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = mj_cell_editor_find(child, place);
  return found;
}
