#include "mj-catalogue.h"

#include "mj-data-resources.h"
#include "mj-file.h"
#include "mj-registry.h"
#include "mj-scenario-xml.h"
#include "mj-table-xml.h"

#include <stdlib.h>
#include <string.h>

static const char RULES[] = "/app/montjoy/Montjoy/rules/";
static const char SCENARIOS[] = "/app/montjoy/Montjoy/scenarios/";

static int compare_ids(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv list_ids(const char *folder) {
  GStrv names = g_resource_enumerate_children(mj_data_get_resource(), folder, 0, NULL);
  for (guint i = 0; names[i]; i++)
    *strrchr(names[i], '.') = '\0';
  qsort(names, g_strv_length(names), sizeof *names, compare_ids);
  return names;
}

GStrv mj_catalogue_table_ids(void) {
  return list_ids(RULES);
}

GStrv mj_catalogue_scenario_ids(void) {
  return list_ids(SCENARIOS);
}

static GBytes *look_up(const char *folder, const char *id) {
  g_autofree char *lower = g_ascii_strdown(id, -1);
  g_autofree char *path = g_strconcat(folder, lower, ".xml", NULL);
  return mj_is_id(id) ? g_resource_lookup_data(mj_data_get_resource(), path, 0, NULL) : NULL;
}

static MjNode *parse(const char *folder, const char *name, gboolean or_file, GError **error) {
  g_autoptr(GBytes) bytes = look_up(folder, name);
  if (!bytes && or_file && (!mj_is_id(name) || g_file_test(name, G_FILE_TEST_EXISTS))) {
    bytes = mj_file_read(name, MJ_MAX_IMPORT_BYTES, error);
  } else if (!bytes) {
    g_auto(GStrv) ids = list_ids(folder);
    g_autofree char *list = g_strjoinv(", ", ids);
    mj_fail(error, MJ_ERROR_NONSENSE,
            folder == RULES ? _("There are no rules called “%s”. Montjoy has: %s.")
                            : _("There is no scenario called “%s”. Montjoy has: %s."),
            name, list);
  }
  return bytes ? mj_xml_parse(bytes, name, error) : NULL;
}

static MjTable *load_table(const char *name, gboolean or_file, GError **error) {
  g_autoptr(MjNode) root = parse(RULES, name, or_file, error);
  return root ? mj_table_from_xml(root, error) : NULL;
}

static MjScenario *load_scenario(const char *name, gboolean or_file, GError **error) {
  g_autoptr(MjNode) root = parse(SCENARIOS, name, or_file, error);
  return root ? mj_scenario_from_xml(root, MJ_READ_CHECKED, error) : NULL;
}

MjTable *mj_catalogue_table(const char *id, GError **error) {
  return load_table(id, FALSE, error);
}

MjScenario *mj_catalogue_scenario(const char *id, GError **error) {
  return load_scenario(id, FALSE, error);
}

MjTable *mj_table_load(const char *id_or_path, GError **error) {
  return load_table(id_or_path, TRUE, error);
}

MjScenario *mj_scenario_load(const char *id_or_path, GError **error) {
  return load_scenario(id_or_path, TRUE, error);
}

MjBattle *mj_battle_begin(const MjScenario *scenario, guint64 seed, GError **error) {
  return mj_battle_new(mj_system_find(scenario->table->module), scenario, seed, NULL, error);
}

guint64 mj_random_seed(void) {
  return (guint64)g_random_int() << 32 | g_random_int();
}
