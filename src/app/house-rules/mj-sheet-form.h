/* A sheet of choices as a list of its rows, beside a form for the one that the cursor is on. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-rules-document.h"

#define MJ_TYPE_SHEET_FORM (mj_sheet_form_get_type())
G_DECLARE_FINAL_TYPE(MjSheetForm, mj_sheet_form, MJ, SHEET_FORM, GtkBox)

/* It shows the rows and columns that the sheet has now; there must be a row. */
/* Appends a row's name and each of its cells to a box, with their labels and help. */
void mj_sheet_form_fill(GtkWidget *fields, MjRulesDocument *rules, MjTablePlace row);

GtkWidget *mj_sheet_form_new(MjRulesDocument *rules, const MjSheet *sheet);
