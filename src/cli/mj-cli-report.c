/* "report" and "photo". */
#include "mj-battle-xml.h"
#include "mj-campaign-output.h"
#include "mj-cli.h"
#include "mj-entry-text.h"
#include "mj-file.h"
#include "mj-photo.h"
#include "mj-replay.h"
#include "mj-report-output.h"
#include "mj-store.h"
#include "mj-xml.h"

#include <unistd.h>

static const char *const PAPERS[] = {[MJ_PAPER_A4] = "a4", [MJ_PAPER_LETTER] = "letter", NULL};

/* Leaves *index alone if the option was not given. */
static gboolean choose(const char *option, const char *given, const char *const *names, int *index,
                       GError **error) {
  if (!given || (*index = mj_name_index(names, given)) >= 0)
    return TRUE;
  g_autofree char *list = g_strjoinv(", ", (char **)names);
  return mj_cli_usage(error, _("“%s” cannot be “%s”. It takes: %s."), option, given, list);
}

static MjBattle *read_battle_or_report(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_BATTLE_BYTES, error);
  if (!bytes)
    return NULL;
  if (mj_same(mj_xml_root_name(bytes), "battle-report"))
    return mj_replay_from_xml(bytes, path, error);
  MjBattleTail tail = {0};
  MjBattle *battle = mj_battle_from_xml(bytes, path, &tail, error);
  if (tail.torn)
    mj_cli_warn_torn(battle, path);
  return battle;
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
      !choose("--format", format_name, mj_report_format_names, &format, error) ||
      !choose("--paper", paper_name, PAPERS, &paper, error))
    return FALSE;
  if (format == MJ_REPORT_PDF && !output && isatty(STDOUT_FILENO))
    return mj_cli_usage(error, _("Say where to write the PDF, with -o."));
  g_autoptr(MjBattle) battle = read_battle_or_report((*argv)[1], error);
  if (!battle)
    return FALSE;
  MjWorkingMode mode = working ? MJ_WITH_WORKING : MJ_WITHOUT_WORKING;
  g_autoptr(GBytes) report =
      mj_battle_scenario(battle)->campaign
          ? mj_campaign_render(battle, (*argv)[1], (MjReportFormat)format, mode, error)
          : mj_report_render(battle, (MjReportFormat)format, mode, (MjPaper)paper);
  return report &&
         mj_cli_output(output, g_bytes_get_data(report, NULL), g_bytes_get_size(report), error);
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
  g_autoptr(MjStore) store = image ? mj_store_open(path, MJ_SYNC_AT_ONCE, error) : NULL;
  if (!store)
    return FALSE;
  MjBattle *battle = mj_store_battle(store);
  if (mj_store_was_torn(store))
    mj_cli_warn_torn(battle, path);
  if (!mj_photo_add(battle, image, file, turn_text ? turn : mj_turn(mj_battle_state(battle)),
                    caption, error))
    return FALSE;
  if (mj_store_error(store)) {
    g_propagate_error(error, g_error_copy(mj_store_error(store)));
    return FALSE;
  }
  g_autoptr(MjEntry) entry = mj_battle_entry(battle, mj_battle_n_entries(battle));
  g_autofree char *summary = mj_entry_summary(entry);
  mj_cli_print("%d. %s\n", entry->n, summary);
  return TRUE;
}
