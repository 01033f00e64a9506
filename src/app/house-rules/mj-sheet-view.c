#include "app/house-rules/mj-sheet-view.h"

#include "app/house-rules/mj-cell-editor.h"
#include "app/house-rules/mj-sheet-form.h"
#include "app/house-rules/mj-sheet-grid.h"
#include "app/widgets/mj-window-actions.h"
#include "app/widgets/mj-wrap.h"
#include "base/mj-text.h"
#include "draft/documents/mj-rules-review.h"
#include "draft/own-game/mj-paste.h"

enum { MOST_CELLS_IN_GRID = 1000, LONGEST_TEXT_IN_GRID = 120, MOST_PROBLEMS_SHOWN = 3 };

struct _MjSheetView {
  GtkBox parent;
  GtkLabel *title, *note, *problems, *place, *remark;
  GtkWidget *row_tools, *add_column, *put_back, *confirm;
  GtkEditable *new_row, *new_column;
  AdwBin *body;
  MjRulesDocument *rules;
  const char *sheet;
  char *shape; /* the ids of the rows and columns that the body was built for */
  MjLater rebuild;
};

G_DEFINE_FINAL_TYPE(MjSheetView, mj_sheet_view, GTK_TYPE_BOX)

static const MjSheet *sheet_of(MjSheetView *self) {
  return mj_table_sheet(mj_rules_document_table(self->rules), self->sheet);
}

static MjTablePlace cursor_of(MjSheetView *self) {
  return mj_rules_document_cursor_on(self->rules, self->sheet);
}

static char *shape_of(const MjSheet *sheet) {
  GString *shape = g_string_new(NULL);
  MJ_EACH (const MjRow, row, sheet->rows)
    g_string_append_printf(shape, "%s ", row->id);
  MJ_EACH (const MjColumn, column, sheet->columns)
    g_string_append_printf(shape, "/%s", column->id);
  return g_string_free(shape, FALSE);
}

static gboolean holds_prose(const MjSheet *sheet) {
  if (mj_same(sheet->id, "procedure")) /* which is empty in a new game */
    return TRUE;
  MJ_EACH (const MjRow, row, sheet->rows)
    MJ_EACH_IN (const MjCell, cell, row->cells)
      if (g_utf8_strlen(cell->text, -1) > LONGEST_TEXT_IN_GRID)
        return TRUE;
  return FALSE;
}

/* Figures are best compared in a grid; choices and prose need the room of a form. Prose is looked
 * for in the published sheet, so that typing never changes the view. */
static gboolean suits_grid(MjSheetView *self) {
  const MjSheet *sheet = sheet_of(self);
  const MjSheet *published = mj_table_sheet(mj_rules_document_published(self->rules), self->sheet);
  guint n_words = 0;
  MJ_EACH (const MjColumn, column, sheet->columns) {
    if (column->reads == MJ_READS_GRID)
      return FALSE;
    n_words += column->kind == MJ_COLUMN_WORDS;
  }
  gboolean is_wordy = holds_prose(published) || (n_words > 1 && n_words * 3 >= sheet->columns->len);
  return sheet->rows->len * sheet->columns->len <= MOST_CELLS_IN_GRID && !(sheet->open && is_wordy);
}

static GtkWidget *body_new(MjSheetView *self, const MjSheet *sheet) {
  if (suits_grid(self))
    return mj_sheet_grid_new(self->rules, sheet);
  if (sheet->rows->len)
    return mj_sheet_form_new(self->rules, sheet);
  GtkWidget *empty = g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("None yet"), "description",
                                  _("Type a name above, and press Enter to add the first."), NULL);
  mj_add_classes(empty, "compact");
  return empty;
}

static gboolean mj_sheet_view_grab_focus(GtkWidget *widget) {
  MjSheetView *self = MJ_SHEET_VIEW(widget);
  GtkWidget *cell = mj_cell_editor_find(GTK_WIDGET(self->body), cursor_of(self));
  return (cell && gtk_widget_grab_focus(cell)) ||
         (sheet_of(self)->rows->len &&
          gtk_widget_child_focus(GTK_WIDGET(self->body), GTK_DIR_TAB_FORWARD)) ||
         gtk_widget_grab_focus(GTK_WIDGET(self->new_row));
}

static void rebuild(GtkWidget *widget) {
  MjSheetView *self = MJ_SHEET_VIEW(widget);
  GtkWidget *focus = mj_focus_near(widget);
  gboolean had_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->body));
  mj_later_cancel(&self->rebuild);
  if (had_focus)
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
  g_free(self->shape);
  self->shape = shape_of(sheet_of(self));
  adw_bin_set_child(self->body, body_new(self, sheet_of(self)));
  if (had_focus)
    mj_sheet_view_grab_focus(widget);
}

static const char *remark_on(MjSheetView *self, MjTablePlace place) {
  const MjColumn *column = mj_place_column(mj_rules_document_table(self->rules), place);
  const char *remark = mj_review_place(self->rules, place).remark;
  return remark ? remark : column && suits_grid(self) ? mj_tr(column->help) : NULL;
}

static void show_cursor(MjSheetView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  const MjSheet *sheet = sheet_of(self);
  MjTablePlace place = cursor_of(self);
  const MjRow *row = sheet->open ? mj_sheet_row(sheet, place.row) : NULL;
  const MjCell *cell = mj_place_cell(table, place);
  gboolean is_somewhere = place.row || place.column;
  gboolean differs = mj_rules_document_difference_at(self->rules, place) != NULL;
  g_autofree char *title = is_somewhere ? mj_place_title(table, place) : NULL;
  const char *remark = remark_on(self, place);
  gboolean has_key =
      !is_somewhere && !mj_table_is_template(mj_rules_document_published(self->rules));
  mj_label_show(self->place, title);
  mj_label_show(self->remark, remark ? remark
                              : has_key
                                  ? _("A dot marks what you have changed, and a question mark "
                                      "a figure that is unconfirmed.")
                                  : " ");
  gtk_widget_set_visible(self->put_back, differs);
  gtk_widget_set_visible(self->confirm, cell && cell->unconfirmed);
  gtk_widget_action_set_enabled(widget, "sheet.put-back", differs);
  gtk_widget_action_set_enabled(widget, "sheet.confirm", cell && cell->unconfirmed);
  gtk_widget_action_set_enabled(widget, "sheet.up", row && row != sheet->rows->pdata[0]);
  gtk_widget_action_set_enabled(widget, "sheet.down",
                                row && row != sheet->rows->pdata[sheet->rows->len - 1]);
  gtk_widget_action_set_enabled(widget, "sheet.duplicate", row != NULL);
  gtk_widget_action_set_enabled(widget, "sheet.remove", row || (place.column && !place.row));
}

/* A form shows each row's problems beside the row. */
static void show_problems(MjSheetView *self) {
  g_autoptr(GString) lines = g_string_new(NULL);
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  guint count = 0;
  MJ_EACH_IN (const MjProblem, problem, mj_rules_document_problems(self->rules))
    if (mj_same(problem->sheet, self->sheet) && (!problem->row || suits_grid(self)) &&
        count++ < MOST_PROBLEMS_SHOWN) {
      g_autofree char *line = mj_problem_to_string(problem, table);
      mj_append_part(lines, "\n", line);
    }
  mj_label_show(self->problems, lines->str);
}

static void on_changed(MjSheetView *self) {
  g_autofree char *shape = shape_of(sheet_of(self));
  if (g_strcmp0(shape, self->shape) != 0)
    mj_later_queue(&self->rebuild);
  show_problems(self);
  show_cursor(self);
}

/* After an action that has added, moved or removed something, or failed to. */
static void follow(MjSheetView *self, const GError *error) {
  if (error) {
    mj_window_toast(GTK_WIDGET(self), error->message);
    return;
  }
  if (self->rebuild.source)
    rebuild(GTK_WIDGET(self));
  mj_sheet_view_grab_focus(GTK_WIDGET(self));
}

static void on_add_row(MjSheetView *self) {
  g_autoptr(GError) error = NULL;
  const char *name = gtk_editable_get_text(self->new_row);
  if (!*name) {
    gtk_widget_grab_focus(GTK_WIDGET(self->new_row));
    return;
  }
  if (mj_rules_document_add_row(self->rules, self->sheet, name, &error))
    gtk_editable_set_text(self->new_row, "");
  follow(self, error);
}

/* The popover stays open, since a new game wants several columns at once. */
static void add_column(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *kind) {
  MjSheetView *self = MJ_SHEET_VIEW(widget);
  g_autoptr(GError) error = NULL;
  if (mj_rules_document_add_column(
          self->rules, self->sheet, gtk_editable_get_text(self->new_column),
          (MjColumnKind)mj_name_index(mj_column_kind_names, g_variant_get_string(kind, NULL)),
          &error))
    gtk_editable_set_text(self->new_column, "");
  else
    mj_window_toast(widget, error->message);
  gtk_widget_grab_focus(GTK_WIDGET(self->new_column));
}

static void on_add_column(MjSheetView *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "sheet.add-column", "s",
                             mj_column_kind_names[MJ_COLUMN_NUMBER]);
}

static void name_new_row(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED) {
  gtk_widget_grab_focus(GTK_WIDGET(MJ_SHEET_VIEW(widget)->new_row));
}

typedef struct {
  MjSheetView *view;
  MjTablePlace place;
  GtkWidget *field; /* the text that takes a single cell, or NULL */
} Pasting;

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autofree Pasting *pasting = data;
  g_autoptr(MjSheetView) self = pasting->view;
  g_autoptr(GtkWidget) field = pasting->field;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_root(GTK_WIDGET(self)) ||
      !mj_place_exists(mj_rules_document_table(self->rules), pasting->place))
    return;
  if (field && (!text || !mj_is_block_of_cells(text))) {
    gtk_widget_activate_action(field, "clipboard.paste", NULL);
    return;
  }
  g_autofree char *news = mj_rules_paste(self->rules, pasting->place, text ? text : "", &error);
  if (error) {
    mj_window_complain(GTK_WIDGET(self), _("Nothing was pasted"), error->message);
    return;
  }
  mj_window_toast(GTK_WIDGET(self), news);
  rebuild(GTK_WIDGET(self));
  mj_sheet_view_grab_focus(GTK_WIDGET(self));
}

/* The key pastes where the cursor is. The button, or the key outside a cell, pastes whole rows. */
static void paste(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  MjSheetView *self = MJ_SHEET_VIEW(widget);
  GtkWidget *focus = mj_focus_near(widget);
  gboolean is_key = focus && g_str_equal(action, "sheet.paste");
  if (is_key && (GTK_IS_TEXT_VIEW(focus) || gtk_widget_is_ancestor(focus, self->add_column))) {
    gtk_widget_activate_action(focus, "clipboard.paste", NULL);
    return;
  }
  Pasting pasting = {g_object_ref(self), cursor_of(self),
                     is_key && GTK_IS_TEXT(focus) ? g_object_ref(focus) : NULL};
  if (!is_key || !gtk_widget_get_ancestor(focus, MJ_TYPE_CELL_EDITOR))
    pasting.place.column = NULL;
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_clipboard_read,
                                g_memdup2(&pasting, sizeof pasting));
}

static void act_on_cursor(GtkWidget *widget, const char *action,
                          GVariant *parameter G_GNUC_UNUSED) {
  MjSheetView *self = MJ_SHEET_VIEW(widget);
  g_autoptr(GError) error = NULL;
  MjTablePlace place = cursor_of(self);
  if (g_str_equal(action, "sheet.put-back"))
    mj_rules_document_put_back(self->rules, mj_rules_document_difference_at(self->rules, place));
  else if (g_str_equal(action, "sheet.confirm"))
    mj_rules_document_confirm(self->rules, place);
  else if (g_str_equal(action, "sheet.duplicate"))
    mj_rules_document_duplicate_row(self->rules, place, &error);
  else if (g_str_equal(action, "sheet.remove"))
    mj_rules_document_remove(self->rules, place, &error);
  else
    mj_rules_document_move_row(self->rules, place, g_str_equal(action, "sheet.up") ? -1 : 1,
                               &error);
  follow(self, error);
}

static void mj_sheet_view_dispose(GObject *object) {
  MjSheetView *self = MJ_SHEET_VIEW(object);
  mj_later_cancel(&self->rebuild);
  if (self->rules)
    g_signal_handlers_disconnect_by_data(self->rules, self);
  g_clear_object(&self->rules);
  g_clear_pointer(&self->shape, g_free);
  G_OBJECT_CLASS(mj_sheet_view_parent_class)->dispose(object);
}

static void mj_sheet_view_class_init(MjSheetViewClass *class) {
  static const char *const ON_CURSOR[] = {"sheet.put-back", "sheet.confirm", "sheet.duplicate",
                                          "sheet.remove",   "sheet.up",      "sheet.down"};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_sheet_view_dispose;
  widget->grab_focus = mj_sheet_view_grab_focus;
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/sheet-view"));
  gtk_widget_class_bind_template_child(widget, MjSheetView, title);
  gtk_widget_class_bind_template_child(widget, MjSheetView, note);
  gtk_widget_class_bind_template_child(widget, MjSheetView, problems);
  gtk_widget_class_bind_template_child(widget, MjSheetView, place);
  gtk_widget_class_bind_template_child(widget, MjSheetView, remark);
  gtk_widget_class_bind_template_child(widget, MjSheetView, row_tools);
  gtk_widget_class_bind_template_child(widget, MjSheetView, add_column);
  gtk_widget_class_bind_template_child(widget, MjSheetView, put_back);
  gtk_widget_class_bind_template_child(widget, MjSheetView, confirm);
  gtk_widget_class_bind_template_child(widget, MjSheetView, new_row);
  gtk_widget_class_bind_template_child(widget, MjSheetView, new_column);
  gtk_widget_class_bind_template_child(widget, MjSheetView, body);
  gtk_widget_class_bind_template_callback(widget, on_add_row);
  gtk_widget_class_bind_template_callback(widget, on_add_column);
  gtk_widget_class_install_action(widget, "sheet.add-column", "s", add_column);
  gtk_widget_class_install_action(widget, "sheet.new-row", NULL, name_new_row);
  gtk_widget_class_install_action(widget, "sheet.paste", NULL, paste);
  gtk_widget_class_install_action(widget, "sheet.paste-rows", NULL, paste);
  for (gsize i = 0; i < G_N_ELEMENTS(ON_CURSOR); i++)
    gtk_widget_class_install_action(widget, ON_CURSOR[i], NULL, act_on_cursor);
}

static void mj_sheet_view_init(MjSheetView *self) {
  self->rebuild = (MjLater){GTK_WIDGET(self), rebuild};
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_sheet_view_new(MjRulesDocument *rules, const char *sheet) {
  MjSheetView *self = g_object_new(MJ_TYPE_SHEET_VIEW, NULL);
  const MjSheet *shown = mj_table_sheet(mj_rules_document_table(rules), sheet);
  self->rules = g_object_ref(rules);
  self->sheet = shown->id;
  mj_rules_document_set_cursor(rules, cursor_of(self));
  mj_label_show(self->title, mj_tr(shown->label));
  mj_label_show(self->note, mj_tr(shown->note));
  gtk_widget_set_visible(self->row_tools, shown->open);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet.new-row", shown->open);
  gtk_widget_set_visible(self->add_column, shown->open_columns);
  rebuild(GTK_WIDGET(self));
  g_signal_connect_swapped(rules, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(rules, "cursor-changed", G_CALLBACK(show_cursor), self);
  on_changed(self);
  return GTK_WIDGET(self);
}
