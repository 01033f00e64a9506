#include "app/house-rules/mj-sheet-form.h"

#include "app/house-rules/mj-cell-editor.h"
#include "base/mj-text.h"
#include "draft/documents/mj-rules-review.h"

enum { CAPTION_CHARACTERS = 13, LIST_BESIDE_SAMPLE = 170 /* pixels */ };

struct _MjSheetForm {
  GtkBox parent;
  GtkListBox *list;
  GtkWidget *fields;
  MjRulesDocument *rules;
  const char *sheet;
  GPtrArray *rows; /* interned ids, as listed */
};

G_DEFINE_FINAL_TYPE(MjSheetForm, mj_sheet_form, GTK_TYPE_BOX)

static const char *mark_of(MjSheetForm *self, const char *row) {
  MjReviewLevel level = mj_review_row(self->rules, self->sheet, row);
  return level == MJ_REVIEW_CHANGED ? " •" : level == MJ_REVIEW_UNCONFIRMED ? " ?" : "";
}

static void refresh_list(MjSheetForm *self) {
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  MJ_EACH (const char, id, self->rows) {
    MjTablePlace place = {self->sheet, id};
    if (!mj_place_exists(table, place))
      continue;
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)id_index);
    GtkWidget *name = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    GtkWidget *detail = gtk_widget_get_next_sibling(name);
    const char *problem = mj_review_row_problem(self->rules, self->sheet, id);
    g_autofree char *title = mj_place_title(table, place);
    g_autofree char *marked = g_strconcat(title, mark_of(self, id), NULL);
    g_autofree char *summary = mj_place_summary(table, place);
    mj_label_show(GTK_LABEL(name), marked);
    mj_label_show(GTK_LABEL(detail), problem ? problem : summary);
    mj_set_class(detail, "error", problem != NULL);
    mj_set_class(detail, "quiet", !problem);
    mj_set_name(GTK_WIDGET(row), title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   problem ? problem : summary, -1);
  }
}

/* A look-up table needs the whole width, and help that suits its grid. */
static void add_field(GtkWidget *fields, MjRulesDocument *rules, MjTablePlace place) {
  const MjColumn *column = mj_place_column(mj_rules_document_table(rules), place);
  gboolean is_grid = column && column->reads == MJ_READS_GRID;
  const char *help =
      is_grid  ? _("Each line is a band, such as 1-3 or 7+, or a type, and then its figure. For a "
                    "table that is read two ways, put headings along the top too. Ctrl+V pastes a "
                    "whole table from a spreadsheet.")
      : column ? mj_tr(column->help)
               : NULL;
  GtkWidget *field = mj_append(fields, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
  if (!is_grid)
    g_object_set(
        mj_append(field, mj_paragraph_new(column ? mj_tr(column->label) : _("Name"), "field-name")),
        "width-chars", CAPTION_CHARACTERS, "max-width-chars", CAPTION_CHARACTERS, "valign",
        GTK_ALIGN_START, NULL);
  GtkWidget *body = mj_append(field, mj_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_widget_set_hexpand(body, TRUE);
  mj_add_classes(field, "field");
  mj_append(body, mj_cell_editor_new(rules, place, MJ_CELL_IN_FORM));
  if (help)
    mj_append(body, mj_paragraph_new(help, "quiet small"));
}

void mj_sheet_form_fill(GtkWidget *fields, MjRulesDocument *rules, MjTablePlace row) {
  add_field(fields, rules, row);
  MJ_EACH (const MjColumn, column,
           mj_table_sheet(mj_rules_document_table(rules), row.sheet)->columns)
    add_field(fields, rules, (MjTablePlace){row.sheet, row.row, column->id});
}

static MjTablePlace place_of(MjSheetForm *self, GtkListBoxRow *row) {
  return (MjTablePlace){self->sheet, self->rows->pdata[gtk_list_box_row_get_index(row)]};
}

/* The cursor may have gone elsewhere, as to the name of the rules, while the row stayed chosen. */
static void point_at_selected(MjSheetForm *self) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (!row)
    return;
  MjTablePlace place = place_of(self, row);
  if (mj_place_exists(mj_rules_document_table(self->rules), place) &&
      !mj_same(mj_rules_document_cursor(self->rules).row, place.row))
    mj_rules_document_set_cursor(self->rules, place);
}

static void on_row_selected(MjSheetForm *self, GtkListBoxRow *row) {
  if (!row)
    return;
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  MjTablePlace place = place_of(self, row);
  mj_remove_children(self->fields);
  if (!mj_place_exists(table, place))
    return;
  point_at_selected(self);
  mj_sheet_form_fill(self->fields, self->rules, place);
}

static void on_row_activated(MjSheetForm *self) {
  if (gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
    gtk_widget_child_focus(self->fields, GTK_DIR_TAB_FORWARD);
}

static gboolean scroll_when_laid_out(GtkWidget *row, GdkFrameClock *clock G_GNUC_UNUSED,
                                     void *data G_GNUC_UNUSED) {
  GtkWidget *list = gtk_widget_get_parent(row);
  graphene_rect_t box;
  if (gtk_widget_get_width(row) == 0 || !gtk_widget_compute_bounds(row, list, &box))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(GTK_LIST_BOX(list)), box.origin.y,
                            box.origin.y + box.size.height);
  return G_SOURCE_REMOVE;
}

static void mj_sheet_form_finalize(GObject *object) {
  g_object_unref(MJ_SHEET_FORM(object)->rules);
  g_ptr_array_unref(MJ_SHEET_FORM(object)->rows);
  G_OBJECT_CLASS(mj_sheet_form_parent_class)->finalize(object);
}

static void mj_sheet_form_class_init(MjSheetFormClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_sheet_form_finalize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/sheet-form"));
  gtk_widget_class_bind_template_child(widget, MjSheetForm, list);
  gtk_widget_class_bind_template_child(widget, MjSheetForm, fields);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void mj_sheet_form_init(MjSheetForm *self) {
  self->rows = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_list_follow(self->list, G_CALLBACK(on_row_selected), GTK_WIDGET(self));
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(point_at_selected), self);
  gtk_widget_add_controller(GTK_WIDGET(self->list), focus);
}

GtkWidget *mj_sheet_form_new(MjRulesDocument *rules, const MjSheet *sheet) {
  MjSheetForm *self = g_object_new(MJ_TYPE_SHEET_FORM, NULL);
  int chosen = 0;
  self->rules = g_object_ref(rules);
  self->sheet = sheet->id;
  if (mj_table_sheet(mj_rules_document_table(rules), MJ_SHEET_STAGES))
    gtk_widget_set_size_request(gtk_widget_get_first_child(GTK_WIDGET(self)), LIST_BESIDE_SAMPLE,
                                -1);
  MJ_EACH (const MjRow, row, sheet->rows) {
    GtkWidget *lines = mj_box_new(GTK_ORIENTATION_VERTICAL, 1);
    g_object_set(mj_append(lines, mj_label_new(NULL, "heading")), "max-width-chars", 1, NULL);
    g_object_set(mj_append(lines, mj_paragraph_new(NULL, "small")), "max-width-chars", 1, "lines",
                 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_list_box_append(self->list, lines);
    g_ptr_array_add(self->rows, (void *)row->id);
    if (mj_same(row->id, mj_rules_document_cursor(rules).row))
      chosen = (int)row_index;
  }
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, chosen);
  gtk_list_box_select_row(self->list, row);
  gtk_widget_add_tick_callback(GTK_WIDGET(row), scroll_when_laid_out, NULL, NULL);
  g_signal_connect_object(rules, "changed", G_CALLBACK(refresh_list), self, G_CONNECT_SWAPPED);
  refresh_list(self);
  return GTK_WIDGET(self);
}
