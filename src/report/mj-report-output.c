#include "mj-report-output.h"

#include "mj-report-xml.h"

#include <string.h>

const char *const mj_report_format_names[] = {"xml", "html", "pdf", "text", NULL};

static GBytes *take_string(char *text) {
  return g_bytes_new_take(text, strlen(text));
}

GBytes *mj_report_render(MjBattle *battle, MjReportFormat format, MjWorkingMode mode,
                         MjPaper paper) {
  if (format == MJ_REPORT_XML)
    return take_string(mj_report_xml(battle));
  g_autoptr(MjReport) report = mj_report_new(battle);
  if (format != MJ_REPORT_PDF)
    return take_string(format == MJ_REPORT_HTML ? mj_report_to_html(report)
                                                : mj_report_to_text(report, mode));
  double width = 0;
  double height = 0;
  mj_paper_size(paper, &width, &height);
  g_autoptr(MjDocument) document = mj_report_to_document(report, mode, width, height);
  return mj_document_to_pdf(document);
}
