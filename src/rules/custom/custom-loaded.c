/* What is read once for all the battles that share these rules. */
#include "engine/state/mj-key-check.h"
#include "rules/custom/custom-private.h"

typedef struct {
  MjOwnGame *game;
  GArray *problems;
  GHashTable *usual; /* from a type's row to its MjGear */
  GMutex lock;
  GHashTable *own; /* under the lock: from a type's id and a unit's text to its MjGear */
} Loaded;

static void loaded_free(Loaded *loaded) {
  mj_own_game_free(loaded->game);
  g_array_unref(loaded->problems);
  g_hash_table_unref(loaded->usual);
  g_hash_table_unref(loaded->own);
  g_mutex_clear(&loaded->lock);
  g_free(loaded);
}

void custom_load(MjLoadedRules *rules) {
  Loaded *loaded = g_new0(Loaded, 1);
  loaded->problems = mj_table_cell_problems(rules->table, FALSE);
  mj_check_keys(rules->table, rules->system, loaded->problems);
  loaded->game = mj_own_game_new(rules->table, loaded->problems);
  loaded->usual = g_hash_table_new_full(NULL, NULL, NULL, MJ_FREE_FUNC(mj_gear_free));
  loaded->own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, MJ_FREE_FUNC(mj_gear_free));
  g_mutex_init(&loaded->lock);
  MJ_EACH (MjRow, type, mj_rows(rules, MJ_TYPES))
    g_hash_table_insert(loaded->usual, type, mj_gear_resolve(rules->table, type, NULL));
  rules->prepared = loaded;
  rules->free_prepared = MJ_FREE_FUNC(loaded_free);
}

const MjOwnGame *custom_game(const MjLoadedRules *rules) {
  return ((const Loaded *)rules->prepared)->game;
}

const GArray *custom_problems(const MjLoadedRules *rules) {
  return ((const Loaded *)rules->prepared)->problems;
}

const MjGear *custom_gear(const MjState *state, const MjPiece *unit) {
  Loaded *loaded = state->rules->prepared;
  const char *text = mj_gear_text(state->rules->table, unit);
  MjGear *gear = text ? NULL : g_hash_table_lookup(loaded->usual, unit->row);
  if (gear)
    return gear;
  g_autofree char *key = g_strconcat(unit->type ? unit->type : "", " ", text, NULL);
  g_mutex_lock(&loaded->lock);
  gear = g_hash_table_lookup(loaded->own, key);
  if (!gear) {
    gear = mj_gear_resolve(state->rules->table,
                           mj_table_row(state->rules->table, MJ_SHEET_TYPES, unit->type), text);
    g_hash_table_insert(loaded->own, g_steal_pointer(&key), gear);
  }
  g_mutex_unlock(&loaded->lock);
  return gear;
}

int custom_cost(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, COST) ? mj_get(unit, COST) : custom_gear(state, unit)->cost;
}
