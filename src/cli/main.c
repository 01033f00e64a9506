#include "base/mj-platform.h"
#include "cli/mj-cli-army.h"
#include "cli/mj-cli.h"

#include <locale.h>
#include <stdio.h>

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

typedef struct {
  const char *name;
  const char *arguments; /* for the usage line */
  const char *summary;   /* an N_() string */
  gboolean (*run)(GStrv *argv, GError **error);
  gboolean takes_order; /* whose words may be anything, even "--help" */
} Command;

#define LIST_OPTIONS "[--encoding NAME] [--answer QUESTION=CHOICE]..."

static const Command COMMANDS[] = {
    {"scenarios", "", N_("List the scenarios, id first."), mj_cli_scenarios},
    {"rules", "", N_("List the built-in rules, id first."), mj_cli_rules},
    {"new",
     "BATTLE (--scenario ID|FILE | --rules ID|FILE --army FILE [--army FILE]) "
     "[--set OPTION=VALUE]... [--seed N] [--field | --no-field] "
     "[--opponent SIDE]... [--character cautious|steady|bold|rash] "
     "[--base-width LENGTH] [--table WIDTHxDEPTH] [--unit mm|cm|in] " LIST_OPTIONS,
     N_("Begin a battle in a new file."), mj_cli_new},
    {"play", "BATTLE [ORDER]", N_("Carry out an order, or one a line from standard input."),
     mj_cli_play, TRUE},
    {"serve", "BATTLE --listen ADDRESS:PORT [--new-links]",
     N_("Let the players join from their phones, and carry out orders from standard input."),
     mj_cli_serve},
    {"odds", "BATTLE ORDER", N_("Give the exact odds of an order’s results."), mj_cli_odds, TRUE},
    {"suggest", "BATTLE [ORDER]",
     N_("List the fights that are due, or add the field’s facts to an order."), mj_cli_suggest,
     TRUE},
    {"advise", "BATTLE [--side SIDE]", N_("Give the opponent’s next order, with its reason."),
     mj_cli_advise},
    {"simulate",
     "(--scenario ID|FILE | --rules ID|FILE --army FILE [--army FILE]) [--set OPTION=VALUE]... "
     "[--versus OPTION=VALUE]... [--versus-rules ID|FILE] [--games N] [--seed N] [--jobs N] "
     "[--player SIDE=random|simple|best]... [--keep FOLDER] [--format text|csv] " LIST_OPTIONS,
     N_("Play a scenario many times, to test its balance."), mj_cli_simulate},
    {"preview", "BATTLE amend N ORDER", N_("Show what an amendment would change."), mj_cli_preview,
     TRUE},
    {"orders", "BATTLE", N_("List the orders that the battle’s rules have."), mj_cli_orders},
    {"status", "BATTLE", N_("Show the turn, the score and both rosters."), mj_cli_status},
    {"report",
     "BATTLE|REPORT [--format xml|html|pdf|text|markdown|bbcode|blog|summary] [-o FILE] "
     "[--paper a4|letter] [--working]",
     N_("Write the battle report."), mj_cli_report},
    {"write", "BATTLE PART TEXT", N_("Put your own words in the report."), mj_cli_write},
    {"photo", "BATTLE IMAGE [--caption TEXT] [--turn N]", N_("Add a photograph to the battle."),
     mj_cli_photo},
    {"roster",
     "BATTLE|SCENARIO|ARMY -o FILE.pdf [--rules ID|FILE] [--paper a4|letter] [--blank] "
     "[--size normal|compact|large] [--side ID] [--per-command]",
     N_("Write the rosters as a PDF."), mj_cli_roster},
    {"print",
     "BATTLE|SCENARIO|ARMY --what rosters|cards|labels|reference|briefing|deck|map|field|all -o "
     "FILE.pdf",
     N_("Write any of the paperwork as a PDF. It takes the options of “roster” too."),
     mj_cli_print_paper},
    {"import", "FILE --rules ID|FILE [-o ARMY] " LIST_OPTIONS,
     N_("Read an army from a typed list, a spreadsheet, a document or a roster."), mj_cli_import},
    {"export", "ARMY [--rules ID|FILE] [--format text|csv] [-o FILE] " LIST_OPTIONS,
     N_("Write an army as a typed list or a spreadsheet."), mj_cli_export},
    {"check", "FILE [--rules ID|FILE] " LIST_OPTIONS,
     N_("Say what a file is, or what is wrong with it."), mj_cli_check},
};

static void print_help(FILE *out, const Command *only) {
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    if (!only || only == &COMMANDS[i])
      (void)fprintf(out, "montjoy-cli %s%s%s\n    %s\n", COMMANDS[i].name,
                    *COMMANDS[i].arguments ? " " : "", COMMANDS[i].arguments,
                    _(COMMANDS[i].summary));
}

static const Command *find_command(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    if (g_strcmp0(COMMANDS[i].name, name) == 0)
      return &COMMANDS[i];
  return NULL;
}

static gboolean asks_for_help(const Command *command, char **arguments) {
  for (guint i = 0; arguments[i] && (i < 2 || !command->takes_order); i++)
    if (g_str_equal(arguments[i], "--help") || g_str_equal(arguments[i], "-h"))
      return TRUE;
  return FALSE;
}

int main(int argc, char **argv) {
  (void)setlocale(LC_ALL, "");
  mj_init_translations();
  mj_platform_init();

  const char *name = argc > 1 ? argv[1] : NULL;
  const Command *command = find_command(name);
  if (mj_words_have("--help -h help", name) || (command && asks_for_help(command, argv + 2))) {
    print_help(stdout, command ? command : find_command(argv[2]));
    return 0;
  }
  if (g_strcmp0(name, "--version") == 0) {
    mj_cli_print("montjoy-cli %s\n", MJ_VERSION);
    return 0;
  }

  g_autoptr(GError) error = NULL;
  g_auto(GStrv) arguments = g_strdupv(argv + 1);
  if (!command && name)
    mj_cli_usage(&error, _("There is no command “%s”."), name);
  else if (!command)
    mj_cli_usage(&error, _("Give a command."));
  else if (command->run(&arguments, &error) && mj_cli_flush(&error))
    return 0;

  mj_cli_warn("%s", error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_REFUSED;
  print_help(stderr, command);
  return EXIT_USAGE;
}
