/* "report". */
#include "mj-cli.h"
#include "mj-report-xml.h"

#include <string.h>

gboolean mj_cli_report(GStrv *argv, GError **error) {
  g_autofree char *format = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
      {"format", .arg = G_OPTION_ARG_FILENAME, .arg_data = &format},
      {"output", 'o', .arg = G_OPTION_ARG_FILENAME, .arg_data = &output},
      {0},
  };
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  if (format && !mj_same(format, "xml"))
    return mj_cli_usage(error, _("“%s” cannot be “%s”. It takes: %s."), "--format", format, "xml");
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  if (!battle)
    return FALSE;
  g_autofree char *report = mj_report_xml(battle);
  return mj_cli_output(output, report, strlen(report), error);
}
