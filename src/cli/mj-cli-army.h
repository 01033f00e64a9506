/* The commands of montjoy-cli that deal with armies, and what others need of them. */
#pragma once

#include "cli/mj-cli.h"
#include "scenario/mj-army.h"

gboolean mj_cli_import(GStrv *argv, GError **error);
gboolean mj_cli_export(GStrv *argv, GError **error);

/* How a list is to be read, since the command line cannot ask. */
typedef struct {
  char *encoding;
  GStrv answers;              /* "QUESTION=CHOICE" */
  gboolean for_several_files; /* so the encoding is not forced on one that is in Unicode */
} MjCliListOptions;
void mj_cli_list_options_clear(MjCliListOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjCliListOptions, mj_cli_list_options_clear)

/* Their entries in a command's table of options. */
#define MJ_CLI_LIST_OPTIONS(options)                                                               \
  {"encoding", .arg = G_OPTION_ARG_FILENAME, .arg_data = &(options).encoding}, {                   \
    "answer", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &(options).answers                   \
  }

/* An army file or any list that can be imported. Fails unless all of it was read, and warns of what
 * was assumed and of the limits that the army breaks. */
MjArmy *mj_cli_read_army(const char *path, MjRuleTable *table, const MjCliListOptions *options,
                         GError **error);
/* The same for two paths, or for one list that holds both armies. */
MjScenario *mj_cli_match_armies(MjRuleTable *table, GStrv paths, const MjCliListOptions *options,
                                GError **error);
/* What --scenario, or else --rules and --army, name. */
MjScenario *mj_cli_load_scenario(const char *source, const char *rules, GStrv armies,
                                 const MjCliListOptions *options, GError **error);
/* Each is OPTION=VALUE; there may be none. */
gboolean mj_cli_set_options(MjScenario *scenario, GStrv settings, GError **error);
/* Leaves *seed alone for NULL. */
gboolean mj_cli_read_seed(const char *text, guint64 *seed, GError **error);
/* A battle for printing, with the army as side a and nobody on side b. rules is the value of
 * --rules; for an army file it may be NULL. */
MjBattle *mj_cli_army_battle(const char *path, const char *rules, GError **error);
void mj_cli_warn_points(const MjScenario *scenario);
void mj_cli_warn_army_notes(const MjArmy *army, const MjRuleTable *table, const char *path);

/* Whether a file is none of Montjoy's own, and so may be a list to import. */
gboolean mj_cli_is_foreign(GBytes *bytes);
/* Adds that advice to the error, and returns FALSE. */
gboolean mj_cli_suggest_import(GError **error);
