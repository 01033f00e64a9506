/* "check". */
#include "base/mj-file.h"
#include "cli/mj-cli-army.h"
#include "cli/mj-cli-campaign.h"
#include "engine/state/mj-table-problems.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-scenario-xml.h"
#include "formats/mj-table-xml.h"
#include "report/replay/mj-replay.h"
#include "rules/mj-registry.h"
#include "table/mj-table-check.h"

static gboolean check_battle(GBytes *bytes, const char *path, GError **error) {
  g_autoptr(MjBattle) battle = mj_cli_parse_battle(bytes, path, error);
  if (!battle)
    return FALSE;
  guint n = mj_battle_n_entries(battle);
  if (mj_battle_scenario(battle)->campaign)
    return mj_cli_check_campaign(battle, path, error);
  mj_cli_print(
      ngettext("%s: a battle, “%s”, with %u entry\n", "%s: a battle, “%s”, with %u entries\n", n),
      mj_display_path(path), mj_tr(mj_battle_scenario(battle)->title), n);
  return TRUE;
}

/* A table with problems can still be played, so they are warnings. */
static void warn_problems(const MjRuleTable *table, const MjNode *rules) {
  g_autoptr(GArray) problems = mj_table_problems(table, mj_system_find(table->module));
  MJ_EACH_IN (const MjProblem, problem, problems) {
    g_autofree char *text = mj_problem_to_string(problem, table);
    mj_cli_warn("%s:%d: %s", rules->file, mj_table_problem_node(rules, problem)->line, text);
  }
}

static gboolean check_report(GBytes *bytes, const char *path, GError **error) {
  g_autoptr(MjBattle) battle = mj_replay_from_xml(bytes, path, error);
  if (battle)
    mj_cli_print(_("%s: a battle report, “%s”\n"), mj_display_path(path),
                 mj_battle_scenario(battle)->title);
  return battle != NULL;
}

static gboolean check_scenario(const MjNode *root, GError **error) {
  g_autoptr(MjScenario) scenario = mj_scenario_from_xml(root, MJ_READ_CHECKED, error);
  if (!scenario)
    return FALSE;
  mj_cli_print(_("%s: a scenario, “%s”\n"), root->file, mj_tr(scenario->title));
  mj_cli_warn_points(scenario);
  if (mj_node_child(root, "rules"))
    warn_problems(scenario->table, mj_node_child(root, "rules"));
  return TRUE;
}

static gboolean check_table(const MjNode *root, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_from_xml(root, error);
  if (!table)
    return FALSE;
  mj_cli_print(_("%s: a table of rules, “%s”\n"), root->file, mj_tr(table->name));
  warn_problems(table, root);
  return TRUE;
}

static gboolean check_army(const MjNode *root, const char *rules, GError **error) {
  g_autoptr(MjArmy) unchecked = mj_army_from_xml(root, NULL, error);
  if (!unchecked)
    return FALSE;
  g_autoptr(MjRuleTable) table =
      rules ? mj_table_load(rules, error) : mj_catalogue_table(unchecked->rules, error);
  if (!table)
    return rules ? FALSE : mj_node_blame(root, error);
  g_autoptr(MjArmy) army = mj_army_from_xml(root, table, error);
  if (!army)
    return FALSE;
  guint n = mj_army_n_units(army);
  mj_cli_print(
      ngettext("%s: an army for “%s”, with %u unit\n", "%s: an army for “%s”, with %u units\n", n),
      root->file, mj_tr(table->name), n);
  mj_cli_warn_army_notes(army, table, root->file);
  return TRUE;
}

static gboolean check_list(const char *path, const char *rules, const MjCliListOptions *list,
                           GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_load(rules, error);
  g_autoptr(MjArmy) army = table ? mj_cli_read_army(path, table, list, error) : NULL;
  if (!army)
    return FALSE;
  guint n = mj_army_n_units(army);
  mj_cli_print(ngettext("%s: an army list for “%s”, with %u unit\n",
                        "%s: an army list for “%s”, with %u units\n", n),
               mj_display_path(path), mj_tr(table->name), n);
  return TRUE;
}

static gboolean check_xml(GBytes *bytes, const char *path, const char *rules, GError **error) {
  if (mj_same(mj_xml_root_name(bytes), "battle"))
    return check_battle(bytes, path, error);
  if (mj_same(mj_xml_root_name(bytes), "battle-report"))
    return check_report(bytes, path, error);
  g_autoptr(MjNode) root = mj_xml_parse(bytes, path, error);
  if (!root)
    return FALSE;
  if (mj_node_is(root, "scenario"))
    return check_scenario(root, error);
  if (mj_node_is(root, "army"))
    return check_army(root, rules, error);
  if (mj_node_is(root, "rules"))
    return check_table(root, error);
  return mj_node_fail(root, error, _("This is not a file that Montjoy reads: it begins with <%s>."),
                      root->name);
}

gboolean mj_cli_check(GStrv *argv, GError **error) {
  g_autofree char *rules = NULL;
  g_auto(MjCliListOptions) list = {0};
  const GOptionEntry options[] = {
      {"rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &rules},
      MJ_CLI_LIST_OPTIONS(list),
      {0},
  };
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  const char *path = (*argv)[1];
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_BATTLE_BYTES, error);
  if (!bytes)
    return FALSE;
  if (!mj_cli_is_foreign(bytes))
    return check_xml(bytes, path, rules, error);
  return rules ? check_list(path, rules, &list, error)
               : check_xml(bytes, path, NULL, error) || mj_cli_suggest_import(error);
}
