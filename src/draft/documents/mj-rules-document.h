/* House rules that are being edited: a table, how it differs from the published one, and a cursor.
 * Signal "cursor-changed": the cursor or the refusal is new. */
#pragma once

#include "draft/documents/mj-differences.h"
#include "draft/documents/mj-editor-document.h"
#include "scenario/mj-scenario.h"
#include "table/mj-table-check.h"

#define MJ_TYPE_RULES_DOCUMENT (mj_rules_document_get_type())
G_DECLARE_FINAL_TYPE(MjRulesDocument, mj_rules_document, MJ, RULES_DOCUMENT, MjEditorDocument)

MjRulesDocument *mj_rules_document_open(const char *path, GError **error);

MjRuleTable *mj_rules_document_table(MjRulesDocument *self);
const MjRuleTable *mj_rules_document_published(MjRulesDocument *self);
const GArray *mj_rules_document_differences(MjRulesDocument *self); /* MjDifference */
const GArray *mj_rules_document_problems(MjRulesDocument *self);    /* MjProblem */
/* The first at just this place, or NULL. */
const MjDifference *mj_rules_document_difference_at(MjRulesDocument *self, MjTablePlace place);
const MjProblem *mj_rules_document_problem_at(MjRulesDocument *self, MjTablePlace place);
/* "House rules for DBA 2.2 · 3 changes · 1 problem". */
char *mj_rules_document_describe(MjRulesDocument *self);

/* The place that the user is working on. It may since have been removed. */
MjTablePlace mj_rules_document_cursor(MjRulesDocument *self);
/* The cursor, or the sheet as a whole if the cursor is not on it. */
MjTablePlace mj_rules_document_cursor_on(MjRulesDocument *self, const char *sheet);
void mj_rules_document_set_cursor(MjRulesDocument *self, MjTablePlace place);

/* Takes a field's text after each keystroke. A run of them is undone as one, and while the text
 * will not do, the place holds what it did before the run: "250" in a column that stops at 200
 * never leaves 25 behind. */
gboolean mj_rules_document_type(MjRulesDocument *self, MjTablePlace place, const char *text);
/* Why the text last typed will not do, or NULL. */
const char *mj_rules_document_refusal(MjRulesDocument *self);
void mj_rules_document_end_typing(MjRulesDocument *self);

gboolean mj_rules_document_set(MjRulesDocument *self, MjTablePlace place, const char *text,
                               GError **error);
/* For a change of many parts, which is made to a copy of the table and undone as one. The second
 * adds a row to such a copy, with an id that the rules do not use for anything else. */
gboolean mj_rules_document_replace(MjRulesDocument *self, MjRuleTable *copy, MjTablePlace cursor,
                                   GError **error);
MjRow *mj_rules_document_new_row(MjRulesDocument *self, MjSheet *sheet, const char *name,
                                 GError **error);
/* These three move the cursor to what they add. */
gboolean mj_rules_document_add_row(MjRulesDocument *self, const char *sheet, const char *name,
                                   GError **error);
gboolean mj_rules_document_duplicate_row(MjRulesDocument *self, MjTablePlace place, GError **error);
gboolean mj_rules_document_add_column(MjRulesDocument *self, const char *sheet, const char *name,
                                      MjColumnKind kind, GError **error);
/* The place's row, or its column if it has no row. The cursor goes to a neighbour. */
gboolean mj_rules_document_remove(MjRulesDocument *self, MjTablePlace place, GError **error);
gboolean mj_rules_document_move_row(MjRulesDocument *self, MjTablePlace place, int by,
                                    GError **error);
/* Makes each option's default what it is in the scenario. */
void mj_rules_document_set_defaults(MjRulesDocument *self, const MjScenario *settings);
void mj_rules_document_confirm(MjRulesDocument *self, MjTablePlace place);
void mj_rules_document_put_back(MjRulesDocument *self, const MjDifference *difference);
void mj_rules_document_put_all_back(MjRulesDocument *self);
