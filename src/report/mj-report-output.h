/* A report as the bytes of a file. */
#pragma once

#include "report/document/mj-doc-output.h"
#include "report/mj-report.h"

typedef enum {
  MJ_REPORT_XML,
  MJ_REPORT_HTML,
  MJ_REPORT_PDF,
  MJ_REPORT_TEXT,
  MJ_REPORT_MARKDOWN, /* these three are posts */
  MJ_REPORT_BBCODE,
  MJ_REPORT_BLOG,
  MJ_REPORT_SUMMARY,
} MjReportFormat;
extern const char *const mj_report_format_names[];
extern const char *const mj_report_extensions[];

static inline gboolean mj_report_is_post(MjReportFormat format) {
  return format >= MJ_REPORT_MARKDOWN && format <= MJ_REPORT_BLOG;
}

typedef struct {
  MjReportFormat format;
  MjAppendixMode appendix; /* whether PDF, text and posts have the dice and working */
  MjPaper paper;
} MjReportOptions;

/* path is as for mj_report_new(). A blog's HTML holds its pictures, and other posts have none. */
GBytes *mj_report_render(MjBattle *battle, const char *path, MjReportOptions options);
/* The same from a report that has been made already, in any format but XML. That one is a record of
 * the battle, and is not made from the document. */
GBytes *mj_report_render_doc(const MjDoc *report, MjReportOptions options);

/* Writes a post to a file, and its pictures to a folder beside that. */
gboolean mj_report_save_post(const MjDoc *report, MjReportOptions options, const char *path,
                             GError **error);
/* The folder's name: "friday-pictures" for "posts/friday.md". */
char *mj_post_folder_name(const char *path);
