/* "scenarios", "rules" and "new". */
#include "cli/mj-cli-army.h"
#include "draft/setup/mj-table-setup.h"
#include "engine/run/mj-opponent-order.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-store.h"

static gboolean list_scenarios(GStrv listed, GError **error) {
  g_auto(GStrv) ids = listed;
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(ids[i], error);
    if (!scenario)
      return FALSE;
    mj_cli_print("%s\t%s\n", scenario->id, mj_tr(scenario->title));
  }
  return TRUE;
}

gboolean mj_cli_scenarios(GStrv *argv, GError **error) {
  return mj_cli_parse(argv, NULL, 0, 0, error) &&
         list_scenarios(mj_catalogue_playable_ids(), error) &&
         list_scenarios(mj_catalogue_retired_ids(), error);
}

gboolean mj_cli_rules(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 0, 0, error))
    return FALSE;
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjRuleTable) table = mj_catalogue_table(ids[i], error);
    if (!table)
      return FALSE;
    mj_cli_print("%s\t%s\n", ids[i], mj_tr(table->name));
  }
  return TRUE;
}

gboolean mj_cli_set_options(MjScenario *scenario, GStrv settings, GError **error) {
  for (guint i = 0; settings && settings[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(settings[i], "=", 2);
    if (!pair[0])
      return mj_cli_usage(error, _("--set takes OPTION=VALUE."));
    if (!mj_scenario_set_option(scenario, pair[0], pair[1] ? pair[1] : "yes", error))
      return FALSE;
  }
  return TRUE;
}

gboolean mj_cli_read_seed(const char *text, guint64 *seed, GError **error) {
  return !text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL) ||
         mj_cli_usage(error, _("--seed takes a whole number from 0 up, not “%s”."), text);
}

static gboolean check_source(const char *source, const char *rules, GStrv armies,
                             const MjCliListOptions *list, GError **error) {
  if (source && (rules || armies || list->encoding || list->answers))
    return mj_cli_usage(error, _("A scenario has its own rules and armies."));
  return source || (rules && armies && g_strv_length(armies) <= 2) ||
         mj_cli_usage(error, _("Say what to play: --scenario, or --rules and --army twice."));
}

MjScenario *mj_cli_load_scenario(const char *source, const char *rules, GStrv armies,
                                 const MjCliListOptions *options, GError **error) {
  if (!check_source(source, rules, armies, options, error))
    return NULL;
  if (source)
    return mj_scenario_load(source, error);
  g_autoptr(MjRuleTable) table = mj_table_load(rules, error);
  return table ? mj_cli_match_armies(table, armies, options, error) : NULL;
}

static gboolean set_table_up(MjScenario *scenario, const char *unit, const char *base_width,
                             const char *size, GError **error) {
  MjTableSetup setup = {.has_field = TRUE};
  if (mj_scenario_can_have_field(scenario) &&
      ((unit && !mj_table_setup_read_unit(&setup, unit, error)) ||
       (base_width && !mj_table_setup_read_base_width(&setup, scenario, base_width, error)) ||
       (size && !mj_table_setup_read_size(&setup, scenario, size, error))))
    return FALSE;
  return mj_table_setup_apply(&setup, scenario, error);
}

static gboolean bring_opponents(MjBattle *battle, GStrv ids, MjCharacter character,
                                GError **error) {
  const MjState *state = mj_battle_state(battle);
  for (guint i = 0; ids && ids[i]; i++) {
    const MjPiece *piece = mj_find(state, ids[i]);
    if (!piece || piece->kind != MJ_PIECE_COMMAND)
      piece = mj_cli_find_side(state, ids[i], error);
    if (!piece)
      return FALSE;
    g_autoptr(MjOrder) order = mj_opponent_order(state, piece, character);
    if (!order)
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("These rules have an order “opponent” of their own."));
    if (!mj_battle_play(battle, order, NULL, error))
      return FALSE;
  }
  return TRUE;
}

gboolean mj_cli_new(GStrv *argv, GError **error) {
  g_autofree char *source = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *rules = NULL;
  g_auto(GStrv) armies = NULL;
  g_auto(GStrv) settings = NULL;
  g_autofree char *base_width = NULL;
  g_autofree char *size = NULL;
  g_autofree char *unit = NULL;
  g_auto(GStrv) opponents = NULL;
  g_autofree char *character_id = NULL;
  int character = MJ_STEADY;
  gboolean wants_field = FALSE;
  gboolean wants_none = FALSE;
  g_auto(MjCliListOptions) list = {0};
  const GOptionEntry options[] = {
      {"scenario", .arg = G_OPTION_ARG_FILENAME, .arg_data = &source},
      {"rules", .arg = G_OPTION_ARG_FILENAME, .arg_data = &rules},
      {"army", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &armies},
      MJ_CLI_LIST_OPTIONS(list),
      {"set", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &settings},
      {"field", .arg = G_OPTION_ARG_NONE, .arg_data = &wants_field},
      {"no-field", .arg = G_OPTION_ARG_NONE, .arg_data = &wants_none},
      {"base-width", .arg = G_OPTION_ARG_FILENAME, .arg_data = &base_width},
      {"table", .arg = G_OPTION_ARG_FILENAME, .arg_data = &size},
      {"unit", .arg = G_OPTION_ARG_FILENAME, .arg_data = &unit},
      {"opponent", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &opponents},
      {"character", .arg = G_OPTION_ARG_FILENAME, .arg_data = &character_id},
      {"seed", .arg = G_OPTION_ARG_FILENAME, .arg_data = &seed_text},
      {0},
  };
  guint64 seed = mj_random_seed();
  if (!mj_cli_parse(argv, options, 1, 1, error) ||
      !mj_cli_choose("--character", character_id, mj_characters, &character, error))
    return FALSE;
  if (character_id && !opponents)
    return mj_cli_usage(error, _("--character goes with --opponent."));
  wants_field |= base_width || size || unit;
  if (wants_field && wants_none)
    return mj_cli_usage(error,
                        _("--no-field cannot go with --field, --base-width, --table or --unit."));
  if (!mj_cli_read_seed(seed_text, &seed, error))
    return FALSE;

  g_autoptr(MjScenario) scenario = mj_cli_load_scenario(source, rules, armies, &list, error);
  if (!scenario || !mj_cli_set_options(scenario, settings, error))
    return FALSE;
  if (source || settings) /* otherwise each list has had its note */
    mj_cli_warn_points(scenario);
  if (wants_none)
    mj_scenario_set_field(scenario, NULL);
  else if (wants_field && !set_table_up(scenario, unit, base_width, size, error))
    return FALSE;
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, seed, error);
  if (!battle || !bring_opponents(battle, opponents, (MjCharacter)character, error))
    return FALSE;
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  return mj_store_move(store, (*argv)[1], error);
}
