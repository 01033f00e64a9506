/* The commands of montjoy-cli, and what they share. */
#pragma once

#include "mj-battle.h"

typedef struct {
  const char *name;
  const char *arguments; /* for the usage line */
  const char *summary;   /* an N_() string */
  /* argv[0] is the command's name. An error in the domain G_OPTION_ERROR is one of usage. */
  gboolean (*run)(GStrv *argv, GError **error);
} MjCommand;

gboolean mj_cli_scenarios(GStrv *argv, GError **error);
gboolean mj_cli_new(GStrv *argv, GError **error);
gboolean mj_cli_play(GStrv *argv, GError **error);
gboolean mj_cli_odds(GStrv *argv, GError **error);
gboolean mj_cli_orders(GStrv *argv, GError **error);
gboolean mj_cli_status(GStrv *argv, GError **error);
gboolean mj_cli_report(GStrv *argv, GError **error);
gboolean mj_cli_photo(GStrv *argv, GError **error);
gboolean mj_cli_roster(GStrv *argv, GError **error);
gboolean mj_cli_print_paper(GStrv *argv, GError **error);
gboolean mj_cli_check(GStrv *argv, GError **error);

/* Takes the options out of argv, and checks that from least to most arguments follow the command's
 * name. Declare every string option as a FILENAME, so that it is taken as UTF-8 in any locale. */
gboolean mj_cli_parse(GStrv *argv, const GOptionEntry *options, guint least, guint most,
                      GError **error);
gboolean mj_cli_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reads a battle without locking it, and warns of a torn tail. */
MjBattle *mj_cli_read_battle(const char *path, GError **error);
void mj_cli_warn_torn(MjBattle *battle, const char *path);

/* Output is UTF-8 whatever the locale. */
void mj_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void mj_cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Each line of text, indented. */
void mj_cli_print_indented(const char *text);
/* To the file, or to standard output for NULL or "-". */
gboolean mj_cli_output(const char *path, const void *data, gsize size, GError **error);
gboolean mj_cli_flush(GError **error);
