/* The commands of montjoy-cli, and what they share. */
#pragma once

#include "formats/mj-store.h"

/* argv[0] is the command's name. An error in the domain G_OPTION_ERROR is one of usage. */
gboolean mj_cli_scenarios(GStrv *argv, GError **error);
gboolean mj_cli_rules(GStrv *argv, GError **error);
gboolean mj_cli_new(GStrv *argv, GError **error);
gboolean mj_cli_play(GStrv *argv, GError **error);
gboolean mj_cli_serve(GStrv *argv, GError **error);
gboolean mj_cli_odds(GStrv *argv, GError **error);
gboolean mj_cli_suggest(GStrv *argv, GError **error);
gboolean mj_cli_advise(GStrv *argv, GError **error);
gboolean mj_cli_simulate(GStrv *argv, GError **error);
gboolean mj_cli_preview(GStrv *argv, GError **error);
gboolean mj_cli_orders(GStrv *argv, GError **error);
gboolean mj_cli_status(GStrv *argv, GError **error);
gboolean mj_cli_report(GStrv *argv, GError **error);
gboolean mj_cli_write(GStrv *argv, GError **error);
gboolean mj_cli_photo(GStrv *argv, GError **error);
gboolean mj_cli_roster(GStrv *argv, GError **error);
gboolean mj_cli_print_paper(GStrv *argv, GError **error);
gboolean mj_cli_check(GStrv *argv, GError **error);

/* Takes the options out of argv, and checks that from least to most arguments follow the command's
 * name. Declare every string option as a FILENAME, so that it is taken as UTF-8 in any locale. */
gboolean mj_cli_parse(GStrv *argv, const GOptionEntry *options, guint least, guint most,
                      GError **error);
gboolean mj_cli_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The position of an option's text among the choices. Leaves *index alone for NULL. */
gboolean mj_cli_choose(const char *option, const char *text, const MjChoice *choices, int *index,
                       GError **error);
/* An error names the two that there are. */
const MjPiece *mj_cli_find_side(const MjState *state, const char *id, GError **error);
/* Nothing that is made from a file is a substitute for it. output may be NULL. */
gboolean mj_cli_check_not_source(const char *source, const char *output, GError **error);

/* Each warns of a torn tail. Only a store locks the battle. */
MjBattle *mj_cli_parse_battle(GBytes *bytes, const char *path, GError **error);
MjBattle *mj_cli_read_battle(const char *path, GError **error);
MjStore *mj_cli_open_store(const char *path, GError **error);
/* Whether all that was played is on disk. */
gboolean mj_cli_check_written(MjStore *store, GError **error);

/* Plays the line of standard input that has this number, and prints what it came to. */
gboolean mj_cli_play_input_line(MjStore *store, GString *input, int number, GError **error);
void mj_cli_print_played(const MjPlayed *played);

/* Output is UTF-8 whatever the locale. */
void mj_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void mj_cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Each line of text, indented. */
void mj_cli_print_indented(const char *text);
/* To the file, or to standard output for NULL or "-". */
gboolean mj_cli_output(const char *path, const void *data, gsize size, GError **error);
gboolean mj_cli_flush(GError **error);
