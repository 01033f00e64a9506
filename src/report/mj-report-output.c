#include "report/mj-report-output.h"

#include "base/mj-file.h"
#include "formats/campaign/mj-campaign-report.h"
#include "formats/mj-output.h"
#include "formats/mj-report-xml.h"
#include "report/document/mj-doc-post.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

const char *const mj_report_format_names[] = {"xml",    "html", "pdf",     "text", "markdown",
                                              "bbcode", "blog", "summary", NULL};
const char *const mj_report_extensions[] = {"xml", "html", "pdf",  "txt",
                                            "md",  "txt",  "html", "png"};

static MjPostOptions post_options(MjReportOptions options, MjPictureMode pictures) {
  return (MjPostOptions){(MjPostDialect)(options.format - MJ_REPORT_MARKDOWN), options.appendix,
                         pictures};
}

static GBytes *take_string(char *text) {
  return g_bytes_new_take(text, strlen(text));
}

GBytes *mj_report_render_doc(const MjDoc *report, MjReportOptions options) {
  g_return_val_if_fail(options.format != MJ_REPORT_XML, NULL);
  if (mj_report_is_post(options.format)) {
    g_auto(MjPost) post = mj_doc_to_post(
        report, post_options(options, options.format == MJ_REPORT_BLOG ? MJ_PICTURES_WITHIN
                                                                       : MJ_PICTURES_LEFT_OUT));
    return g_string_free_to_bytes(g_steal_pointer(&post.text));
  }
  if (options.format == MJ_REPORT_SUMMARY)
    return mj_doc_to_summary(report);
  if (options.format == MJ_REPORT_PDF)
    return mj_doc_to_pdf(report, options.appendix, options.paper);
  return take_string(options.format == MJ_REPORT_HTML ? mj_doc_to_html(report)
                                                      : mj_doc_to_text(report, options.appendix));
}

GBytes *mj_report_render(MjBattle *battle, const char *path, MjReportOptions options) {
  if (options.format == MJ_REPORT_XML)
    return take_string(mj_battle_scenario(battle)->campaign ? mj_campaign_report_xml(battle, path)
                                                            : mj_report_xml(battle));
  g_autoptr(MjDoc) report = mj_report_new(battle, path);
  return mj_report_render_doc(report, options);
}

char *mj_post_folder_name(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return g_strconcat(name, "-pictures", NULL);
}

gboolean mj_report_save_post(const MjDoc *report, MjReportOptions options, const char *path,
                             GError **error) {
  g_autofree char *name = mj_post_folder_name(path);
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *folder = g_build_filename(parent, name, NULL);
  MjPostOptions beside = post_options(options, MJ_PICTURES_BESIDE);
  beside.folder = name;
  g_auto(MjPost) post = mj_doc_to_post(report, beside);
  if (!mj_output_write(path, post.text->str, post.text->len, error))
    return FALSE;
  if (post.pictures->len && !g_file_test(folder, G_FILE_TEST_IS_DIR) && g_mkdir(folder, 0777) != 0)
    return mj_fail_to_write(error, folder, errno);
  MJ_EACH_IN (const MjPicture, picture, post.pictures) {
    g_autofree char *file = g_build_filename(folder, picture->name, NULL);
    if (!mj_output_write(file, g_bytes_get_data(picture->bytes, NULL),
                         g_bytes_get_size(picture->bytes), error))
      return FALSE;
  }
  return TRUE;
}
