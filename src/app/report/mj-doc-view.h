/* The back end that shows a document in the window. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "report/document/mj-doc.h"

/* A box that shows the children of an article's body from first up to end. It must not outlive the
 * article. A long one stops after a few hundred lines, at a button that reads on, so that it opens
 * as quickly as a short one. */
GtkWidget *mj_doc_view_new(const MjArticle *article, guint first, guint end);

/* A paragraph that can be rewritten has a button for the action "report.rewrite", with the name of
 * its part. This shows other words for that part, wherever it is under the widget. prose may be
 * NULL, if there are none now. */
void mj_doc_view_replace_prose(GtkWidget *widget, const char *part, const MjDocNode *prose);
