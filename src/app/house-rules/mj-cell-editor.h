/* Edits one place in a table, and marks it when it is changed, unconfirmed or at fault. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

typedef enum {
  MJ_CELL_IN_GRID,     /* small, with its words in a popover */
  MJ_CELL_IN_FORM,     /* with its words and its problem spelt out */
  MJ_CELL_IN_SENTENCE, /* as wide as what it holds, with its words in a popover */
} MjCellSetting;

#define MJ_TYPE_CELL_EDITOR (mj_cell_editor_get_type())
G_DECLARE_FINAL_TYPE(MjCellEditor, mj_cell_editor, MJ, CELL_EDITOR, GtkBox)

GtkWidget *mj_cell_editor_new(MjRulesDocument *rules, MjTablePlace place, MjCellSetting setting);
/* What to show while the cell is empty; it may be NULL. */
void mj_cell_editor_set_usual(MjCellEditor *self, const char *usual);
/* Opens its popover of words, if it has one. */
void mj_cell_editor_offer(MjCellEditor *self);
/* The editor of a place among a widget's descendants, or NULL. */
GtkWidget *mj_cell_editor_find(GtkWidget *within, MjTablePlace place);
