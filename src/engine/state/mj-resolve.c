#include "engine/state/mj-resolve.h"

#include "engine/state/mj-state.h"

#include "engine/state/common-order-keys.def"
#include "engine/state/opponent-keys.def"

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const ENGINE_KEYS[] = {
#include "engine/state/common-order-keys.def"
#include "engine/state/opponent-keys.def"
#include "engine/state/state-keys.def"
#include "scenario/piece-keys.def"
#include "table/table-keys.def"
    NULL};

static void add_keys(GPtrArray *keys, const MjKey *const *list) {
  for (; list && *list; list++)
    g_ptr_array_add(keys, (MjKey *)*list);
}

GPtrArray *mj_system_keys(const MjRuleSystem *system) {
  GPtrArray *keys = g_ptr_array_new();
  add_keys(keys, ENGINE_KEYS);
  add_keys(keys, system->keys);
  return keys;
}

static MjFound find(const MjLoadedRules *rules, const MjKey *key) {
  MjFound found = {.is_listed = TRUE};
  if (key->kind == MJ_KEY_OPTION) {
    const char *value = mj_scenario_option(rules->scenario, key->id);
    found.number = mj_value_parse(value).number;
    found.is_on = mj_same(value, key->value ? key->value : "yes");
  } else if (key->kind == MJ_KEY_SHEET) {
    found.sheet = mj_table_sheet(rules->table, key->id);
  } else {
    found.row = mj_table_row(rules->table,
                             key->kind == MJ_KEY_FIGURE ? MJ_SHEET_FIGURES : key->sheets, key->id);
    found.number = mj_cell_number(found.row, MJ_COL_VALUE);
  }
  return found;
}

void mj_rules_resolve_also(MjLoadedRules *rules, const MjRuleSystem *system) {
  g_autoptr(GPtrArray) keys = mj_system_keys(system);
  MJ_EACH (const MjKey, key, keys) {
    if (key->kind == MJ_KEY_VARIABLE)
      g_hash_table_insert(rules->variables, (char *)mj_key_symbol(key), (MjKey *)key);
    if (key->kind < MJ_KEY_OPTION || key->kind > MJ_KEY_FIGURE)
      continue;
    guint number = mj_key_number(key);
    g_array_set_size(rules->found, MAX(rules->found->len, number + 1));
    g_array_index(rules->found, MjFound, number) = find(rules, key);
  }
}

void mj_rules_resolve(MjLoadedRules *rules) {
  rules->found = mj_array_new(sizeof(MjFound), NULL);
  rules->variables = g_hash_table_new(NULL, NULL);
  mj_rules_resolve_also(rules, rules->system);
}

void mj_rules_forget_keys(MjLoadedRules *rules) {
  g_array_unref(rules->found);
  g_hash_table_unref(rules->variables);
}

const GPtrArray *mj_rows(const MjLoadedRules *rules, const MjSheetKey *sheet) {
  static const GPtrArray none = {0};
  const MjSheet *whole = mj_sheet(rules, sheet);
  return whole ? whole->rows : &none;
}

const MjFound *mj_not_listed(const MjLoadedRules *rules, const MjKey *key) {
  static const MjFound nothing = {0};
  g_critical("The rules “%s” do not list the key “%s”.", rules->system->id, key->id);
  return &nothing;
}

const MjKey *mj_rules_variable(const MjLoadedRules *rules, const char *symbol) {
  const MjKey *key = g_hash_table_lookup(rules->variables, symbol);
  const char *family = key ? NULL : mj_numbered_family(symbol);
  return family ? g_hash_table_lookup(rules->variables, family) : key;
}
