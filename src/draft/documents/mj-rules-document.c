#include "draft/documents/mj-rules-document.h"

#include "base/mj-text.h"
#include "draft/documents/mj-renaming.h"
#include "draft/library/mj-rules-shelf.h"
#include "engine/run/mj-load-rules.h"
#include "engine/state/mj-table-problems.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-table-xml.h"
#include "rules/custom/language/mj-stage-kind.h"
#include "rules/mj-registry.h"
#include "table/mj-table-edit.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

struct _MjRulesDocument {
  MjEditorDocument parent;
  MjRuleTable *table, *published;
  GArray *differences, *problems;
  MjTablePlace cursor;
  MjRuleTable *before_typing; /* or NULL between runs of keystrokes */
  char *refusal;
};

G_DEFINE_FINAL_TYPE(MjRulesDocument, mj_rules_document, MJ_TYPE_EDITOR_DOCUMENT)

static const char TYPING_STEP[] = "typing";

static guint cursor_changed_signal;

static void forget_table(MjRulesDocument *self) {
  g_clear_pointer(&self->table, mj_table_unref);
  g_clear_pointer(&self->differences, g_array_unref);
  g_clear_pointer(&self->problems, g_array_unref);
}

static void forget_typing(MjRulesDocument *self) {
  g_clear_pointer(&self->before_typing, mj_table_unref);
  g_clear_pointer(&self->refusal, g_free);
}

static gboolean load(MjEditorDocument *document, const MjNode *root, MjDocumentChange change,
                     GError **error) {
  MjRulesDocument *self = MJ_RULES_DOCUMENT(document);
  MjRuleTable *table = mj_table_from_xml(root, error);
  if (!table)
    return FALSE;
  forget_table(self);
  if (!self->published)
    self->published = mj_catalogue_published(table);
  if (change == MJ_CHANGED_ALL)
    forget_typing(self);
  self->table = table;
  self->differences = mj_differences_new(table, self->published);
  self->problems = mj_table_problems(table, mj_system_find(table->module));
  return TRUE;
}

static char *to_text(MjEditorDocument *document) {
  return mj_rules_shelf_text(MJ_RULES_DOCUMENT(document)->table);
}

/* Changes are made to a copy, since battles and scenarios may share the table. */
static void set_table(MjRulesDocument *self, MjRuleTable *copy) {
  mj_table_unref(self->table);
  self->table = mj_table_ref(copy);
}

static gboolean commit(MjRulesDocument *self, MjRuleTable *copy, MjDocumentChange change,
                       GError **error) {
  mj_rules_document_end_typing(self);
  set_table(self, copy);
  return mj_editor_document_try_commit(MJ_EDITOR_DOCUMENT(self), change, NULL, error);
}

/* A stage always has a kind, and holds only what that kind uses. */
static void put_stage_kind(MjRuleTable *table, MjRow *stage, const char *id) {
  for (const MjStageKind *kind = mj_stage_kinds; kind->id; kind++)
    if (mj_same(kind->id, id))
      mj_stage_set_kind(table, stage, kind);
}

static gboolean put(MjRuleTable *table, MjTablePlace place, const char *text, GError **error) {
  const MjSheet *sheet = mj_table_sheet(table, place.sheet);
  MjRow *row = mj_sheet_row(sheet, place.row);
  MjColumn *column = mj_sheet_column(sheet, place.column);
  g_return_val_if_fail(mj_place_exists(table, place), FALSE);
  if (!row && !column)
    return mj_table_rename(table, text, error);
  if (!row || !column)
    return mj_place_rename(table, place, text, error);
  if (mj_same(sheet->id, MJ_SHEET_STAGES) && mj_same(column->id, MJ_ID(COL_DOES))) {
    put_stage_kind(table, row, text);
    return TRUE;
  }
  g_autofree char *stripped = g_strstrip(g_strdelimit(g_strdup(text), "\t\r\n", ' '));
  g_autoptr(GString) tidy = g_string_new(stripped);
  if (column->kind == MJ_COLUMN_NUMBER) {
    g_string_replace(tidy, "−", "-", 1);
    g_string_replace(tidy, "–", "-", 1);
  }
  return mj_row_set(row, column, tidy->str, error);
}

/* The ids of the system's own facts. A house modifier with one of them would never be offered. */
static void reserve_facts(MjRulesDocument *self, MjSheet *sheet) {
  g_autoptr(MjScenario) scenario = mj_scenario_new("facts", "", self->published);
  g_autoptr(MjLoadedRules) rules = mj_rules_new(mj_system_find(self->published->module), scenario);
  GString *reserved = g_string_new(sheet->reserved);
  MJ_EACH (const MjOrderSpec, order, rules->orders)
    for (const MjFactSpec *fact = order->facts; fact && fact->id; fact++)
      mj_append_part(reserved, " ", strchr(fact->id, '.') ? strchr(fact->id, '.') + 1 : fact->id);
  g_free(sheet->reserved);
  sheet->reserved = g_string_free(reserved, FALSE);
}

MjRow *mj_rules_document_new_row(MjRulesDocument *self, MjSheet *sheet, const char *name,
                                 GError **error) {
  g_autofree char *reserved = g_strdup(sheet->reserved);
  if (mj_same(sheet->id, MJ_SHEET_MODIFIERS))
    reserve_facts(self, sheet);
  MjRow *row = mj_sheet_new_row(sheet, name, error);
  g_free(sheet->reserved);
  sheet->reserved = g_steal_pointer(&reserved);
  return row;
}

static guint position_of(const MjSheet *sheet, const char *row) {
  guint position = 0;
  g_ptr_array_find(sheet->rows, mj_sheet_row(sheet, row), &position);
  return position;
}

static void mj_rules_document_finalize(GObject *object) {
  MjRulesDocument *self = MJ_RULES_DOCUMENT(object);
  forget_table(self);
  forget_typing(self);
  g_clear_pointer(&self->published, mj_table_unref);
  G_OBJECT_CLASS(mj_rules_document_parent_class)->finalize(object);
}

static void mj_rules_document_class_init(MjRulesDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_rules_document_finalize;
  MJ_EDITOR_DOCUMENT_CLASS(class)->load = load;
  MJ_EDITOR_DOCUMENT_CLASS(class)->to_text = to_text;
  cursor_changed_signal = g_signal_new("cursor-changed", MJ_TYPE_RULES_DOCUMENT, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mj_rules_document_init(MjRulesDocument *self G_GNUC_UNUSED) {}

MjRulesDocument *mj_rules_document_open(const char *path, GError **error) {
  g_autoptr(MjRulesDocument) self = g_object_new(MJ_TYPE_RULES_DOCUMENT, NULL);
  return mj_editor_document_open(MJ_EDITOR_DOCUMENT(self), path, error) ? g_steal_pointer(&self)
                                                                        : NULL;
}

MjRuleTable *mj_rules_document_table(MjRulesDocument *self) {
  return self->table;
}

const MjRuleTable *mj_rules_document_published(MjRulesDocument *self) {
  return self->published;
}

const GArray *mj_rules_document_differences(MjRulesDocument *self) {
  return self->differences;
}

const GArray *mj_rules_document_problems(MjRulesDocument *self) {
  return self->problems;
}

const MjDifference *mj_rules_document_difference_at(MjRulesDocument *self, MjTablePlace place) {
  MJ_EACH_IN (const MjDifference, difference, self->differences)
    if (mj_place_equal(difference->place, place))
      return difference;
  return NULL;
}

const MjProblem *mj_rules_document_problem_at(MjRulesDocument *self, MjTablePlace place) {
  MJ_EACH_IN (const MjProblem, problem, self->problems)
    if (mj_place_equal((MjTablePlace){problem->sheet, problem->row, problem->column}, place))
      return problem;
  return NULL;
}

char *mj_rules_document_describe(MjRulesDocument *self) {
  GString *text = g_string_new(NULL);
  guint changes = self->differences->len;
  guint problems = self->problems->len;
  if (mj_table_is_template(self->published))
    g_string_append(text, _("Your own game"));
  else
    g_string_printf(text, _("House rules for “%s”"), mj_tr(self->published->name));
  if (changes)
    g_string_append_printf(g_string_append(text, " · "),
                           ngettext("%u change", "%u changes", changes), changes);
  if (problems)
    g_string_append_printf(g_string_append(text, " · "),
                           ngettext("%u problem", "%u problems", problems), problems);
  return g_string_free(text, FALSE);
}

MjTablePlace mj_rules_document_cursor(MjRulesDocument *self) {
  return self->cursor;
}

MjTablePlace mj_rules_document_cursor_on(MjRulesDocument *self, const char *sheet) {
  return mj_same(self->cursor.sheet, sheet) && mj_place_exists(self->table, self->cursor)
             ? self->cursor
             : (MjTablePlace){sheet};
}

void mj_rules_document_set_cursor(MjRulesDocument *self, MjTablePlace place) {
  if (mj_place_equal(place, self->cursor))
    return;
  self->cursor = place;
  mj_rules_document_end_typing(self);
}

gboolean mj_rules_document_type(MjRulesDocument *self, MjTablePlace place, const char *text) {
  g_autoptr(GError) error = NULL;
  mj_rules_document_set_cursor(self, place);
  if (!self->before_typing)
    self->before_typing = mj_table_ref(self->table);
  g_autoptr(MjRuleTable) table = mj_table_copy(self->before_typing);
  g_clear_pointer(&self->refusal, g_free);
  if (put(table, place, text, &error)) {
    set_table(self, table);
    mj_editor_document_try_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, TYPING_STEP, &error);
  }
  if (error) {
    self->refusal = g_strdup(error->message);
    mj_editor_document_cancel_step(MJ_EDITOR_DOCUMENT(self), TYPING_STEP);
  }
  g_signal_emit(self, cursor_changed_signal, 0);
  return !error;
}

const char *mj_rules_document_refusal(MjRulesDocument *self) {
  return self->refusal;
}

void mj_rules_document_end_typing(MjRulesDocument *self) {
  forget_typing(self);
  mj_editor_document_end_step(MJ_EDITOR_DOCUMENT(self));
  g_signal_emit(self, cursor_changed_signal, 0);
}

gboolean mj_rules_document_set(MjRulesDocument *self, MjTablePlace place, const char *text,
                               GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  if (!put(table, place, text, error))
    return FALSE;
  self->cursor = place;
  return commit(self, table, MJ_CHANGED_VALUE, error);
}

gboolean mj_rules_document_replace(MjRulesDocument *self, MjRuleTable *copy, MjTablePlace cursor,
                                   GError **error) {
  self->cursor = cursor;
  return commit(self, copy, MJ_CHANGED_PARTS, error);
}

gboolean mj_rules_document_add_row(MjRulesDocument *self, const char *sheet, const char *name,
                                   GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MjSheet *holder = mj_table_sheet(table, sheet);
  const MjRow *row = mj_rules_document_new_row(self, holder, name, error);
  if (!row)
    return FALSE;
  const MjColumn *first = holder->columns->len ? holder->columns->pdata[0] : NULL;
  self->cursor = (MjTablePlace){holder->id, row->id, first ? first->id : NULL};
  return commit(self, table, MJ_CHANGED_PARTS, error);
}

gboolean mj_rules_document_duplicate_row(MjRulesDocument *self, MjTablePlace place,
                                         GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  const MjRow *source = mj_sheet_row(sheet, place.row);
  g_autofree char *name = g_strdup_printf(_("%s (copy)"), mj_tr(source->label));
  MjRow *row = mj_rules_document_new_row(self, sheet, name, error);
  if (!row)
    return FALSE;
  MJ_EACH_IN (const MjCell, cell, source->cells)
    if (!mj_same(cell->column, "also")) /* an army list's word must mean only one type */
      mj_row_set(row, mj_sheet_column(sheet, cell->column), cell->text, NULL);
  mj_sheet_move_row(sheet, row->id, position_of(sheet, source->id) + 1, NULL);
  self->cursor = (MjTablePlace){sheet->id, row->id};
  return commit(self, table, MJ_CHANGED_PARTS, error);
}

gboolean mj_rules_document_add_column(MjRulesDocument *self, const char *sheet, const char *name,
                                      MjColumnKind kind, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MjSheet *holder = mj_table_sheet(table, sheet);
  const MjColumn *column = mj_sheet_new_column(holder, name, kind, error);
  if (!column)
    return FALSE;
  self->cursor = (MjTablePlace){holder->id, NULL, column->id};
  return commit(self, table, MJ_CHANGED_PARTS, error);
}

gboolean mj_rules_document_remove(MjRulesDocument *self, MjTablePlace place, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  guint position = position_of(sheet, place.row);
  if (!(place.row ? mj_sheet_remove_row(sheet, place.row, error)
                  : mj_sheet_remove_column(sheet, place.column, error)))
    return FALSE;
  const MjRow *next =
      sheet->rows->len ? sheet->rows->pdata[MIN(position, sheet->rows->len - 1)] : NULL;
  self->cursor = (MjTablePlace){sheet->id, next ? next->id : NULL};
  return commit(self, table, MJ_CHANGED_PARTS, error);
}

gboolean mj_rules_document_move_row(MjRulesDocument *self, MjTablePlace place, int by,
                                    GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  int position = (int)position_of(sheet, place.row) + by;
  return mj_sheet_move_row(sheet, place.row, (guint)MAX(position, 0), error) &&
         commit(self, table, MJ_CHANGED_PARTS, error);
}

void mj_rules_document_set_defaults(MjRulesDocument *self, const MjScenario *settings) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  MJ_EACH (MjOption, option, table->options)
    option->fallback = mj_scenario_option(settings, option->id);
  commit(self, table, MJ_CHANGED_VALUE, NULL);
}

void mj_rules_document_confirm(MjRulesDocument *self, MjTablePlace place) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  mj_row_confirm(mj_table_row(table, place.sheet, place.row), place.column);
  commit(self, table, MJ_CHANGED_PARTS, NULL);
}

void mj_rules_document_put_back(MjRulesDocument *self, const MjDifference *difference) {
  g_autoptr(MjRuleTable) table = mj_table_copy(self->table);
  mj_difference_put_back(difference, table, self->published);
  commit(self, table, MJ_CHANGED_PARTS, NULL);
}

void mj_rules_document_put_all_back(MjRulesDocument *self) {
  g_autoptr(MjRuleTable) table = mj_table_derive(self->published, self->table->name);
  table->id = self->table->id;
  commit(self, table, MJ_CHANGED_PARTS, NULL);
}
