/* A report as a web page, as pages of paper, and as plain text. */
#pragma once

#include "mj-document.h"
#include "mj-report.h"

/* One file, with no script and nothing to fetch. The working is in it, folded away. */
char *mj_report_to_html(const MjReport *report);
/* The same as one <article>, for a page that mj_html_begin() has begun. id is its anchor, and must
 * be the only such in the page. depth is how many headings it stands under. */
void mj_report_append_html(const MjReport *report, const char *id, int depth, GString *out);

/* Paper and text cannot fold, so they take the working as an appendix or not at all. */
typedef enum { MJ_WITHOUT_WORKING, MJ_WITH_WORKING } MjWorkingMode;

/* A line to a paragraph and no columns, since a forum sets it in its own type and width. */
char *mj_report_to_text(const MjReport *report, MjWorkingMode mode);

/* For the printer, the preview or mj_document_to_pdf(). The size is the sheet's, in points. */
MjDocument *mj_report_to_document(const MjReport *report, MjWorkingMode mode, double width,
                                  double height);

typedef enum { MJ_REPORT_XML, MJ_REPORT_HTML, MJ_REPORT_PDF, MJ_REPORT_TEXT } MjReportFormat;
extern const char *const mj_report_format_names[];

/* A battle's report as the bytes of a file. */
GBytes *mj_report_render(MjBattle *battle, MjReportFormat format, MjWorkingMode mode,
                         MjPaper paper);
