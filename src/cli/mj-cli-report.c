/* "report", "write" and "photo". */
#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "cli/mj-cli.h"
#include "engine/log/mj-entry-text.h"
#include "formats/mj-xml.h"
#include "report/mj-report-output.h"
#include "report/mj-rewriting.h"
#include "report/photo/mj-photo.h"
#include "report/replay/mj-replay.h"

#include <string.h>

static const MjChoice FORMATS[] = {[MJ_REPORT_XML] = {"xml"},
                                   [MJ_REPORT_HTML] = {"html"},
                                   [MJ_REPORT_PDF] = {"pdf"},
                                   [MJ_REPORT_TEXT] = {"text"},
                                   [MJ_REPORT_MARKDOWN] = {"markdown"},
                                   [MJ_REPORT_BBCODE] = {"bbcode"},
                                   [MJ_REPORT_BLOG] = {"blog"},
                                   [MJ_REPORT_SUMMARY] = {"summary"},
                                   {0}};

/* Scripts rely on XML being the default, so a file's name is not taken to choose the format. */
static void warn_of_extension(const char *output) {
  const char *dot = output ? strrchr(output, '.') : NULL;
  const char *extension = dot ? dot + 1 : NULL;
  if (mj_words_have("html pdf txt md png", extension))
    mj_cli_warn(_("%s: The report is XML. Add --format for HTML, PDF, text or another form."),
                mj_display_path(output));
}

static MjBattle *read_battle_or_report(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_BATTLE_BYTES, error);
  if (!bytes)
    return NULL;
  if (mj_same(mj_xml_root_name(bytes), "battle-report"))
    return mj_replay_from_xml(bytes, path, error);
  return mj_cli_parse_battle(bytes, path, error);
}

gboolean mj_cli_report(GStrv *argv, GError **error) {
  g_autofree char *format_name = NULL;
  g_autofree char *paper_name = NULL;
  g_autofree char *output = NULL;
  gboolean working = FALSE;
  const GOptionEntry options[] = {
      {"format", .arg = G_OPTION_ARG_FILENAME, .arg_data = &format_name},
      {"output", 'o', .arg = G_OPTION_ARG_FILENAME, .arg_data = &output},
      {"paper", .arg = G_OPTION_ARG_FILENAME, .arg_data = &paper_name},
      {"working", .arg = G_OPTION_ARG_NONE, .arg_data = &working},
      {0},
  };
  int format = MJ_REPORT_XML;
  int paper = MJ_PAPER_A4;
  if (!mj_cli_parse(argv, options, 1, 1, error) ||
      !mj_cli_choose("--format", format_name, FORMATS, &format, error) ||
      !mj_cli_choose("--paper", paper_name, mj_papers, &paper, error))
    return FALSE;
  if (format == MJ_REPORT_PDF && !output && mj_fd_is_terminal(MJ_FD_STDOUT))
    return mj_cli_usage(error, _("Say where to write the PDF, with -o."));
  if (format == MJ_REPORT_SUMMARY && !output && mj_fd_is_terminal(MJ_FD_STDOUT))
    return mj_cli_usage(error, _("Say where to write the picture, with -o."));
  g_autoptr(MjBattle) battle = read_battle_or_report((*argv)[1], error);
  if (!battle || !mj_cli_check_not_source((*argv)[1], output, error))
    return FALSE;
  if (!format_name)
    warn_of_extension(output);
  MjReportOptions chosen = {(MjReportFormat)format,
                            working ? MJ_WITH_APPENDIX : MJ_WITHOUT_APPENDIX, (MjPaper)paper};
  if (mj_report_is_post(chosen.format) && output && !g_str_equal(output, "-")) {
    g_autoptr(MjDoc) doc = mj_report_new(battle, (*argv)[1]);
    return mj_report_save_post(doc, chosen, output, error);
  }
  g_autoptr(GBytes) report = mj_report_render(battle, (*argv)[1], chosen);
  return mj_cli_output(output, g_bytes_get_data(report, NULL), g_bytes_get_size(report), error);
}

gboolean mj_cli_write(GStrv *argv, GError **error) {
  const GOptionEntry options[] = {{0}};
  MjWordsPart part;
  if (!mj_cli_parse(argv, options, 3, 3, error) || !mj_words_part_parse((*argv)[2], &part, error))
    return FALSE;
  g_autoptr(MjStore) store = mj_cli_open_store((*argv)[1], error);
  return store && mj_rewrite(mj_store_battle(store), part, (*argv)[3], error) &&
         mj_cli_check_written(store, error);
}

gboolean mj_cli_photo(GStrv *argv, GError **error) {
  g_autofree char *caption = NULL;
  g_autofree char *turn_text = NULL;
  const GOptionEntry options[] = {
      {"caption", .arg = G_OPTION_ARG_FILENAME, .arg_data = &caption},
      {"turn", .arg = G_OPTION_ARG_FILENAME, .arg_data = &turn_text},
      {0},
  };
  int turn = 0;
  if (!mj_cli_parse(argv, options, 2, 2, error))
    return FALSE;
  if (turn_text && !mj_parse_number(turn_text, &turn))
    return mj_cli_usage(error, _("“%s” takes a whole number, not “%s”."), "--turn", turn_text);
  const char *path = (*argv)[1];
  const char *file = (*argv)[2];
  g_autoptr(GBytes) image = mj_file_read(file, MJ_MAX_IMAGE_BYTES, error);
  g_autoptr(MjStore) store = image ? mj_cli_open_store(path, error) : NULL;
  if (!store)
    return FALSE;
  MjBattle *battle = mj_store_battle(store);
  if (!mj_photo_add(battle, image, file, turn_text ? turn : mj_turn(mj_battle_state(battle)),
                    caption, error))
    return FALSE;
  if (!mj_cli_check_written(store, error))
    return FALSE;
  g_autoptr(MjEntry) entry = mj_battle_entry(battle, mj_battle_n_entries(battle));
  g_autofree char *summary = mj_entry_summary(entry);
  mj_cli_print("%d. %s\n", entry->n, summary);
  return TRUE;
}
