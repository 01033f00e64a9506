#include "app/house-rules/mj-stage-editor.h"

#include "app/house-rules/mj-cell-editor.h"
#include "app/widgets/mj-wrap.h"
#include "base/mj-text.h"
#include "draft/own-game/mj-clauses.h"
#include "rules/custom/language/mj-stage-kind.h"

#include "rules/custom/language/custom-keys.def"

enum { WORD_GAP = 5 };

typedef struct {
  const char *column;
  gboolean is_flag;
  GtkWidget *box, *cell, *offer; /* the last two are NULL for words alone */
  GtkLabel *before, *after;
} ClauseView;

struct _MjStageEditor {
  GtkBox parent;
  GtkLabel *number, *problems, *help;
  AdwBin *name, *kind;
  GtkWidget *sentence, *offers;
  MjRulesDocument *rules;
  const char *stage;
  const MjStageKind *built_for;
  GArray *views;     /* ClauseView */
  GHashTable *asked; /* see mj_stage_clauses() */
};

G_DEFINE_FINAL_TYPE(MjStageEditor, mj_stage_editor, GTK_TYPE_BOX)

static MjTablePlace place_of(MjStageEditor *self, const char *column) {
  return (MjTablePlace){MJ_SHEET_STAGES, self->stage, g_intern_string(column)};
}

static void show_problems(MjStageEditor *self) {
  g_autoptr(GString) lines = g_string_new(NULL);
  if (mj_same(mj_rules_document_cursor(self->rules).row, self->stage))
    mj_append_part(lines, "\n", mj_rules_document_refusal(self->rules));
  MJ_EACH_IN (const MjProblem, problem, mj_rules_document_problems(self->rules))
    if (mj_same(problem->sheet, MJ_SHEET_STAGES) && mj_same(problem->row, self->stage))
      mj_append_part(lines, "\n", problem->message);
  mj_label_show(self->problems, lines->str);
}

/* What the cell with the focus is for, or else what the stage does. */
static void show_cursor(MjStageEditor *self) {
  MjTablePlace cursor = mj_rules_document_cursor(self->rules);
  const MjColumn *column = mj_place_column(mj_rules_document_table(self->rules), cursor);
  g_autoptr(GString) help = g_string_new(self->built_for ? _(self->built_for->help) : NULL);
  if (column && column->help && !mj_same(column->id, MJ_ID(COL_DOES))) {
    g_autofree char *line = g_strdup_printf(_("%s: %s"), mj_tr(column->label), mj_tr(column->help));
    mj_append_part(help, "\n", line);
  } else {
    g_string_append_c(help,
                      '\n'); /* the line keeps its room, so that nothing moves under a click */
  }
  mj_label_show(self->help, help->str);
  show_problems(self);
}

static void refresh(MjStageEditor *self) {
  const MjRow *stage =
      mj_table_row(mj_rules_document_table(self->rules), MJ_SHEET_STAGES, self->stage);
  if (!stage || mj_stage_kind_of(stage) != self->built_for)
    return;
  g_autoptr(GArray) clauses = mj_stage_clauses(self->rules, self->stage, self->asked);
  MJ_EACH_IN (const MjClause, clause, clauses) {
    const ClauseView *view = &g_array_index(self->views, ClauseView, clause_index);
    gboolean loses_focus = !clause->is_shown && gtk_widget_get_focus_child(view->box);
    mj_label_show(view->before, clause->before);
    mj_label_show(view->after, clause->after);
    if (view->offer)
      gtk_widget_set_visible(view->offer, !clause->is_shown);
    if (loses_focus)
      gtk_widget_grab_focus(view->offer);
    gtk_widget_set_visible(view->box, clause->is_shown);
  }
  show_cursor(self);
}

static void on_offer_taken(MjStageEditor *self, GtkWidget *offer) {
  MJ_EACH_IN (const ClauseView, view, self->views) {
    if (view->offer != offer)
      continue;
    gtk_widget_set_visible(view->box, TRUE);
    gtk_widget_grab_focus(view->cell);
    if (view->is_flag)
      mj_rules_document_set(self->rules, place_of(self, view->column), "yes", NULL);
    else
      g_hash_table_add(self->asked, (char *)view->column);
    refresh(self);
    mj_cell_editor_offer(MJ_CELL_EDITOR(view->cell));
  }
}

static GtkWidget *offer_new(MjStageEditor *self, const char *id) {
  const MjColumn *column =
      mj_place_column(mj_rules_document_table(self->rules), place_of(self, id));
  g_autofree char *label = g_strconcat("+ ", mj_tr(column->label), NULL);
  g_autofree char *name = g_strdup_printf(_("Add “%s”"), mj_tr(column->label));
  GtkWidget *offer = g_object_new(GTK_TYPE_BUTTON, "child", mj_label_new(label, NULL),
                                  "tooltip-text", mj_tr(column->help), NULL);
  mj_add_classes(offer, "word small");
  mj_set_name(offer, name);
  g_signal_connect_swapped(offer, "clicked", G_CALLBACK(on_offer_taken), self);
  return offer;
}

static void add_clause(MjStageEditor *self, const MjClause *clause) {
  ClauseView view = {clause->column, clause->is_flag,
                     mj_append(self->sentence, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 0))};
  view.before = GTK_LABEL(mj_append(view.box, mj_label_new(NULL, "clause-start")));
  if (clause->column) {
    view.cell =
        mj_cell_editor_new(self->rules, place_of(self, clause->column), MJ_CELL_IN_SENTENCE);
    mj_cell_editor_set_usual(MJ_CELL_EDITOR(view.cell), clause->usual);
    gtk_box_insert_child_after(GTK_BOX(view.box), view.cell,
                               clause->is_flag ? NULL : GTK_WIDGET(view.before));
    gtk_widget_set_margin_end(view.cell, clause->is_flag ? WORD_GAP : 0);
    view.offer = mj_append(self->offers, offer_new(self, clause->column));
  }
  view.after = GTK_LABEL(mj_append(view.box, gtk_label_new(NULL)));
  if (g_unichar_isalnum(g_utf8_get_char(clause->after)))
    gtk_widget_set_margin_start(GTK_WIDGET(view.after), WORD_GAP);
  g_array_append_val(self->views, view);
}

static gboolean mj_stage_editor_grab_focus(GtkWidget *widget) {
  MjStageEditor *self = MJ_STAGE_EDITOR(widget);
  GtkWidget *cell = mj_cell_editor_find(widget, mj_rules_document_cursor(self->rules));
  return (cell && gtk_widget_is_visible(cell) && gtk_widget_grab_focus(cell)) ||
         gtk_widget_grab_focus(adw_bin_get_child(self->name));
}

static void mj_stage_editor_dispose(GObject *object) {
  MjStageEditor *self = MJ_STAGE_EDITOR(object);
  if (self->rules)
    g_signal_handlers_disconnect_by_data(self->rules, self);
  g_clear_object(&self->rules);
  g_clear_pointer(&self->views, g_array_unref);
  g_clear_pointer(&self->asked, g_hash_table_unref);
  G_OBJECT_CLASS(mj_stage_editor_parent_class)->dispose(object);
}

static void mj_stage_editor_class_init(MjStageEditorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_stage_editor_dispose;
  widget->grab_focus = mj_stage_editor_grab_focus;
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/stage-editor"));
  gtk_widget_class_bind_template_child(widget, MjStageEditor, number);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, problems);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, help);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, name);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, kind);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, sentence);
  gtk_widget_class_bind_template_child(widget, MjStageEditor, offers);
}

static void mj_stage_editor_init(MjStageEditor *self) {
  self->views = mj_array_new(sizeof(ClauseView), NULL);
  self->asked = g_hash_table_new(NULL, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_stage_editor_new(MjRulesDocument *rules, const char *stage, guint number) {
  MjStageEditor *self = g_object_new(MJ_TYPE_STAGE_EDITOR, NULL);
  g_autofree char *numeral = g_strdup_printf("%u", number);
  self->rules = g_object_ref(rules);
  self->stage = stage;
  self->built_for =
      mj_stage_kind_of(mj_table_row(mj_rules_document_table(rules), MJ_SHEET_STAGES, stage));
  gtk_label_set_text(self->number, numeral);
  adw_bin_set_child(self->name,
                    mj_cell_editor_new(rules, place_of(self, NULL), MJ_CELL_IN_SENTENCE));
  adw_bin_set_child(
      self->kind, mj_cell_editor_new(rules, place_of(self, MJ_ID(COL_DOES)), MJ_CELL_IN_SENTENCE));
  g_autoptr(GArray) clauses = mj_stage_clauses(rules, stage, self->asked);
  MJ_EACH_IN (const MjClause, clause, clauses)
    add_clause(self, clause);
  g_signal_connect_swapped(rules, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(rules, "cursor-changed", G_CALLBACK(show_cursor), self);
  refresh(self);
  return GTK_WIDGET(self);
}
