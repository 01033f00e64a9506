/* "import" and "export". */
#include "cli/mj-cli-army.h"

#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-catalogue.h"
#include "import/mj-export.h"
#include "import/mj-import.h"
#include "rules/custom/language/mj-gear-summary.h"

#include <string.h>

void mj_cli_warn_army_notes(const MjArmy *army, const MjRuleTable *table, const char *path) {
  g_auto(GStrv) notes = mj_army_notes(army, table);
  for (guint i = 0; notes[i]; i++)
    mj_cli_warn("%s: %s", path, notes[i]);
  g_autofree char *points = mj_army_points_note(army, table);
  if (points)
    mj_cli_warn("%s: %s", path, points);
}

void mj_cli_warn_points(const MjScenario *scenario) {
  g_auto(GStrv) notes = mj_scenario_points_notes(scenario);
  for (guint i = 0; notes[i]; i++)
    mj_cli_warn("%s", notes[i]);
}

void mj_cli_list_options_clear(MjCliListOptions *options) {
  g_free(options->encoding);
  g_strfreev(options->answers);
}

static GBytes *read_list(const char *path, const char *name, const MjCliListOptions *options,
                         GError **error) {
  g_autoptr(GBytes) bytes = g_str_equal(path, "-")
                                ? mj_file_read_fd(MJ_FD_STDIN, name, MJ_MAX_IMPORT_BYTES, error)
                                : mj_file_read(path, MJ_MAX_IMPORT_BYTES, error);
  if (!bytes || !options->encoding ||
      (options->for_several_files && !mj_import_needs_encoding(bytes)))
    return g_steal_pointer(&bytes);
  return mj_import_recode(bytes, name, options->encoding, error);
}

static void append_usage(GString *out, const MjImportQuestion *question) {
  g_string_append_printf(out, "\n    --answer %s=", question->key);
  MJ_EACH_IN (const MjImportChoice, choice, question->choices)
    g_string_append_printf(out, "%s%s", choice_index ? "|" : "", choice->id);
}

/* The options that would answer the open questions, or else change what has been assumed. */
static char *ways_to_answer(const MjImport *import, gboolean open) {
  enum { MOST_TOLD = 10 };
  GString *out = g_string_new(NULL);
  guint told = 0;
  MJ_EACH (const MjImportQuestion, question, import->questions)
    if ((open ? !question->chosen : !question->answered && !question->type_name) &&
        told++ < MOST_TOLD)
      append_usage(out, question);
  return g_string_free(out, FALSE);
}

static gboolean check_answered(const MjImport *import, const char *key, const char *answer,
                               GError **error) {
  g_autoptr(GString) ways = g_string_new(NULL);
  MJ_EACH (const MjImportQuestion, question, import->questions) {
    if (g_str_equal(question->key, key) && question->answered)
      return TRUE;
    append_usage(ways, question);
  }
  return mj_cli_usage(error,
                      ways->len ? _("“%s” answers none of this list’s questions. It takes:%s")
                                : _("“%s” answers nothing: this list raises no question.%s"),
                      mj_display_path(answer), ways->str);
}

static gboolean give_answers(MjImport *import, const MjCliListOptions *options, gboolean all_armies,
                             GError **error) {
  g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (all_armies)
    g_hash_table_insert(answers, g_strdup(MJ_IMPORT_ARMIES), (char *)MJ_IMPORT_ALL);
  for (GStrv each = options->answers; each && *each; each++) {
    char *sign = strchr(*each, '=');
    if (!sign)
      return mj_cli_usage(error, _("--answer takes QUESTION=CHOICE."));
    g_hash_table_insert(answers, g_strndup(*each, (gsize)(sign - *each)), sign + 1);
  }
  if (g_hash_table_size(answers) && !mj_import_answer_all(import, answers, error))
    return FALSE;
  for (GStrv each = options->answers; each && *each; each++) {
    g_autofree char *key = g_strndup(*each, strcspn(*each, "="));
    if (!check_answered(import, key, *each, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_whole(const MjImport *import, GError **error) {
  g_autoptr(GError) fault = NULL;
  if (mj_import_check(import, &fault))
    return TRUE;
  g_autofree char *ways = ways_to_answer(import, TRUE);
  return mj_fail(error, MJ_ERROR_FILE, "%s%s", fault->message, ways);
}

static void warn_of_assumptions(const MjImport *import, const MjRuleTable *table,
                                const char *name) {
  g_auto(GStrv) remarks = mj_import_remarks(import);
  g_autofree char *ways = ways_to_answer(import, FALSE);
  for (guint i = 0; remarks[i]; i++)
    mj_cli_warn("%s", remarks[i]);
  if (*ways)
    mj_cli_warn(_("To have it read another way, give “import” one of these:%s"), ways);
  MJ_EACH (const MjArmy, army, import->armies)
    mj_cli_warn_army_notes(army, table, name);
}

/* wanted is how many armies the file must hold: one or two. */
static MjImport *import_whole(const char *path, MjRuleTable *table, const MjCliListOptions *options,
                              guint wanted, GError **error) {
  const char *name = g_str_equal(path, "-") ? _("standard input") : mj_display_path(path);
  g_autoptr(MjTypeNames) names = mj_type_names_read(NULL, error);
  g_autoptr(GBytes) bytes = names ? read_list(path, name, options, error) : NULL;
  g_autoptr(MjImport) import = bytes ? mj_import_new(bytes, name, table, names, error) : NULL;
  if (!import || !give_answers(import, options, wanted > 1, error))
    return NULL;
  if (wanted > 1 && import->armies->len != wanted) {
    mj_cli_usage(error, _("Give --army twice, or once with a list that holds two armies."));
    return NULL;
  }
  if (!check_whole(import, error))
    return NULL;
  if (import->armies->len != wanted) {
    mj_cli_usage(error,
                 _("One army is read at a time. Choose it by its number, as in --answer army=1."));
    return NULL;
  }
  import->names = NULL; /* nothing more is asked */
  warn_of_assumptions(import, table, name);
  return g_steal_pointer(&import);
}

MjArmy *mj_cli_read_army(const char *path, MjRuleTable *table, const MjCliListOptions *options,
                         GError **error) {
  g_autoptr(MjImport) import = import_whole(path, table, options, 1, error);
  return import ? mj_army_copy(import->army) : NULL;
}

MjScenario *mj_cli_match_armies(MjRuleTable *table, GStrv paths, const MjCliListOptions *options,
                                GError **error) {
  if (!paths[1]) {
    g_autoptr(MjImport) both = import_whole(paths[0], table, options, 2, error);
    return both ? mj_scenario_from_armies(table, both->army, both->armies->pdata[1], error) : NULL;
  }
  if (options->answers) {
    mj_cli_usage(error, _("--answer is for one list. Make an army file of each with “import”."));
    return NULL;
  }
  const MjCliListOptions each = {options->encoding, .for_several_files = TRUE};
  g_autoptr(MjArmy) a = mj_cli_read_army(paths[0], table, &each, error);
  g_autoptr(MjArmy) b = a ? mj_cli_read_army(paths[1], table, &each, error) : NULL;
  return b ? mj_scenario_from_armies(table, a, b, error) : NULL;
}

/* The table that --rules gives, or else the one that an army file names. */
static MjRuleTable *table_for(const char *path, const char *rules, GError **error) {
  if (rules)
    return mj_table_load(rules, error);
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_IMPORT_BYTES, error);
  if (!bytes)
    return NULL;
  if (!mj_same(mj_xml_root_name(bytes), "army")) {
    mj_cli_usage(error, _("“%s” is not an army file. Say which rules it is for, with --rules."),
                 mj_display_path(path));
    return NULL;
  }
  g_autoptr(MjArmy) army = mj_army_read(path, NULL, error);
  MjRuleTable *table = army ? mj_catalogue_table(army->rules, error) : NULL;
  if (army && !table)
    g_prefix_error(error, "%s: ", mj_display_path(path));
  return table;
}

gboolean mj_cli_is_foreign(GBytes *bytes) {
  return !mj_words_have("army battle battle-report campaign-report rules scenario",
                        mj_xml_root_name(bytes));
}

gboolean mj_cli_suggest_import(GError **error) {
  if (error && *error) {
    g_autofree char *cause = (*error)->message;
    (*error)->message = g_strconcat(
        cause, "\n    ",
        _("If it is an army list, add --rules, or make an army file of it with “import”."), NULL);
  }
  return FALSE;
}

MjBattle *mj_cli_army_battle(const char *path, const char *rules, GError **error) {
  g_autoptr(MjRuleTable) table = table_for(path, rules, error);
  g_autoptr(MjArmy) army =
      table ? mj_cli_read_army(path, table, &(MjCliListOptions){0}, error) : NULL;
  return army ? mj_army_battle(army, table, error) : NULL;
}

static void print_reading(const MjImport *import, const MjRuleTable *table) {
  MJ_EACH (const MjImportLine, line, import->lines) {
    g_autofree char *text = g_strdelimit(g_strdup(line->text), "\n\t", ' ');
    mj_cli_print("%d\t%s\t%s\n", line->line, text, line->reading);
  }
  guint n = mj_army_n_units(import->army);
  g_autofree char *summary = mj_army_summary(import->army, table);
  mj_cli_print(ngettext("%u unit: %s\n", "%u units: %s\n", n), n, summary);
  if (import->total)
    mj_cli_print(_("Total: %s\n"), import->total);
}

gboolean mj_cli_import(GStrv *argv, GError **error) {
  g_autofree char *rules = NULL;
  g_autofree char *output = NULL;
  g_auto(MjCliListOptions) list = {0};
  const GOptionEntry options[] = {
      {"rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &rules},
      MJ_CLI_LIST_OPTIONS(list),
      {"output", 'o', .arg = G_OPTION_ARG_FILENAME, .arg_data = &output},
      {0},
  };
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  if (!rules)
    return mj_cli_usage(error, _("Say which rules the army is for, with --rules."));
  const char *path = (*argv)[1];
  g_autoptr(MjRuleTable) table = mj_table_load(rules, error);
  g_autoptr(MjImport) import = table ? import_whole(path, table, &list, 1, error) : NULL;
  if (!import || !mj_cli_check_not_source(path, output, error))
    return FALSE;
  g_autofree char *xml = mj_army_to_xml(import->army, table);
  if (output && !mj_cli_output(output, xml, strlen(xml), error))
    return FALSE;
  if (g_strcmp0(output, "-") != 0)
    print_reading(import, table);
  return TRUE;
}

gboolean mj_cli_export(GStrv *argv, GError **error) {
  g_autofree char *rules = NULL;
  g_autofree char *format = NULL;
  g_autofree char *output = NULL;
  g_auto(MjCliListOptions) list = {0};
  const GOptionEntry options[] = {
      {"rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &rules},
      MJ_CLI_LIST_OPTIONS(list),
      {"format", .arg = G_OPTION_ARG_FILENAME, .arg_data = &format},
      {"output", 'o', .arg = G_OPTION_ARG_FILENAME, .arg_data = &output},
      {0},
  };
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  enum { TEXT, CSV };
  static const MjChoice FORMATS[] = {[TEXT] = {"text"}, [CSV] = {"csv"}, {0}};
  int form = output && mj_same(strrchr(output, '.'), ".csv") ? CSV : TEXT;
  if (!mj_cli_choose("--format", format, FORMATS, &form, error))
    return FALSE;
  const char *path = (*argv)[1];
  g_autoptr(MjRuleTable) table = table_for(path, rules, error);
  g_autoptr(MjArmy) army = table ? mj_cli_read_army(path, table, &list, error) : NULL;
  if (!army || !mj_cli_check_not_source(path, output, error))
    return FALSE;
  g_autofree char *text = form == CSV ? mj_army_to_csv(army, table) : mj_army_to_text(army, table);
  return mj_export_check(text, table, error) && mj_cli_output(output, text, strlen(text), error);
}
