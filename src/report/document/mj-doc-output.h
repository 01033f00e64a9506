/* The back ends that write a document as a file. */
#pragma once

#include "print/mj-printout.h"
#include "report/document/mj-doc.h"

/* Paper and text cannot fold anything away, so they take the folds as an appendix or not at all. */
typedef enum { MJ_WITHOUT_APPENDIX, MJ_WITH_APPENDIX } MjAppendixMode;

/* One file, with no script and nothing to fetch. */
char *mj_doc_to_html(const MjDoc *doc);
GBytes *mj_doc_to_pdf(const MjDoc *doc, MjAppendixMode mode, MjPaper paper);
/* A line to a paragraph and no columns, since a forum sets it in its own type and width. */
char *mj_doc_to_text(const MjDoc *doc, MjAppendixMode mode);
/* One PNG for a chat: the title, the result, each side's losses and the last map. */
GBytes *mj_doc_to_summary(const MjDoc *doc);
