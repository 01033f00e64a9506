/* What every editor's page has: Back, Undo, Redo, a title, and a bar that shows a failed save. */
#pragma once

#include "mj-library.h"
#include "mj-widgets.h"

#define MJ_TYPE_EDITOR_PAGE (mj_editor_page_get_type())
G_DECLARE_FINAL_TYPE(MjEditorPage, mj_editor_page, MJ, EDITOR_PAGE, GtkBox)

/* The content fills the page, and follows the file's signal "changed". */
GtkWidget *mj_editor_page_new(MjEditedFile *file, GtkWidget *content);
/* The page that a widget is on, or NULL. */
MjEditorPage *mj_editor_page_of(GtkWidget *widget);
MjEditedFile *mj_editor_page_file(MjEditorPage *self);
void mj_editor_page_set_title(MjEditorPage *self, const char *title, const char *subtitle);
/* At the end of the header bar; the first added is the outermost. */
void mj_editor_page_add_button(MjEditorPage *self, GtkWidget *button);
