#include "draft/library/mj-army-shelf.h"

#include "base/mj-text.h"
#include "draft/library/mj-library.h"
#include "draft/library/mj-rules-shelf.h"
#include "draft/setup/mj-carried-places.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear-summary.h"

/* Published rules come first, and so win a tie when a list's rules are guessed. */
static int by_name(const void *a, const void *b) {
  const MjRuleTable *one = *(MjRuleTable *const *)a;
  const MjRuleTable *other = *(MjRuleTable *const *)b;
  int order = mj_table_is_own_game(one) - mj_table_is_own_game(other);
  return order ? order : g_utf8_collate(mj_tr(one->name), mj_tr(other->name));
}

GPtrArray *mj_army_tables(GString *faults) {
  GPtrArray *tables = MJ_LIST_OF(mj_table_unref);
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++)
    g_ptr_array_add(tables, mj_catalogue_table(ids[i], NULL));
  g_ptr_array_sort(tables, by_name);
  g_ptr_array_extend_and_steal(tables, mj_rules_shelf_tables(faults));
  return tables;
}

gboolean mj_army_fits(const MjArmy *army, const MjRuleTable *table) {
  MJ_EACH (const MjPiece, command, army->commands)
    MJ_EACH (const MjPiece, unit, command->units)
      if (!mj_table_row(table, MJ_SHEET_TYPES, unit->type))
        return FALSE;
  return TRUE;
}

/* A table that was copied by hand keeps the id of its original; the army's types tell which. */
MjRuleTable *mj_army_table(const MjArmy *army, const GPtrArray *tables) {
  MjRuleTable *found = NULL;
  MJ_EACH (MjRuleTable, table, tables)
    if (mj_same(table->id, army->rules) &&
        (!found || (!mj_army_fits(army, found) && mj_army_fits(army, table))))
      found = table;
  return found;
}

GPtrArray *mj_army_battle_tables(const MjArmy *army, const GPtrArray *tables) {
  MjRuleTable *own = mj_army_table(army, tables);
  GPtrArray *found = g_ptr_array_new();
  MJ_EACH (MjRuleTable, table, tables)
    if ((!own || mj_same(table->module, own->module)) && mj_army_fits(army, table))
      g_ptr_array_insert(found, table == own ? 0 : -1, table);
  return found;
}

/* Adds the names of the counters that were left out to strays. */
static void fit_piece(MjPiece *piece, const MjLoadedRules *rules, GPtrArray *strays) {
  for (guint i = piece->slots->len; i-- > 0;) {
    MjSlot *slot = &g_array_index(piece->slots, MjSlot, i);
    const MjCounterSpec *counter = mj_rules_counter(rules, piece->kind, slot->name);
    if (counter &&
        mj_counter_parse(rules, counter, mj_value_to_word(slot->value), &slot->value, NULL))
      continue;
    if (!mj_same(slot->name, MJ_CARRIED_PLACES) && !g_ptr_array_find(strays, slot->name, NULL))
      g_ptr_array_add(strays, (char *)slot->name);
    g_array_remove_index(piece->slots, i);
  }
}

static MjArmy *fit(const MjArmy *army, MjRuleTable *table, GPtrArray *strays) {
  MjArmy *copy = mj_army_copy(army);
  g_autoptr(MjLoadedRules) rules = mj_army_rules(table);
  fit_piece(copy->side, rules, strays);
  MJ_EACH (MjPiece, command, copy->commands) {
    fit_piece(command, rules, strays);
    MJ_EACH (MjPiece, unit, command->units)
      fit_piece(unit, rules, strays);
  }
  return copy;
}

MjArmy *mj_army_fitted(const MjArmy *army, MjRuleTable *table) {
  g_autoptr(GPtrArray) strays = g_ptr_array_new();
  return fit(army, table, strays);
}

char *mj_army_advice(const MjArmy *army, MjRuleTable *table) {
  if (!table)
    return g_strdup_printf(_("This army is for the rules “%s”, which are not on this computer."),
                           army->rules);
  g_autoptr(GPtrArray) strays = g_ptr_array_new();
  g_autoptr(MjArmy) fitted = fit(army, table, strays);
  g_auto(GStrv) notes = mj_army_notes(fitted, table);
  g_autofree char *points = mj_army_points_note(fitted, table);
  GString *advice = g_string_new(points);
  for (guint i = 0; notes[i]; i++)
    mj_append_part(advice, "\n", notes[i]);
  MJ_EACH (const char, name, strays) {
    g_autofree char *note = g_strdup_printf(
        _("These rules cannot take this army’s “%s”, so it is left out of battles."), name);
    mj_append_part(advice, "\n", note);
  }
  return g_string_free(advice, FALSE);
}

const char *mj_army_name(const MjArmy *army) {
  const MjPiece *only = army->commands->len == 1 ? army->commands->pdata[0] : NULL;
  if (army->side->name && *army->side->name)
    return army->side->name;
  return only && only->name && *only->name ? only->name : _("Unnamed army");
}

char *mj_count_units(guint count) {
  return g_strdup_printf(ngettext("%u unit", "%u units", count), count);
}

static void stored_army_free(MjStoredArmy *stored) {
  g_free(stored->path);
  mj_army_free(stored->army);
  g_free(stored->cause);
  g_free(stored);
}

GPtrArray *mj_stored_armies(void) {
  GPtrArray *armies = MJ_LIST_OF(stored_army_free);
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_ARMIES);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(GError) error = NULL;
    MjStoredArmy *stored = g_new(MjStoredArmy, 1);
    stored->path = g_strdup(paths[i]);
    stored->army = mj_army_read(paths[i], NULL, &error);
    stored->cause = error ? g_strdup(error->message) : NULL;
    g_ptr_array_add(armies, stored);
  }
  return armies;
}

MjRuleTable *mj_usual_table(const GPtrArray *tables) {
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_ARMIES);
  g_autoptr(MjArmy) last = paths[0] ? mj_army_read(paths[0], NULL, NULL) : NULL;
  return last ? mj_army_table(last, tables) : NULL;
}

MjRuleTable *mj_first_army_table(const GPtrArray *tables) {
  g_auto(GStrv) published = mj_catalogue_table_ids();
  guint first_own = g_strv_length(published);
  return tables->pdata[first_own < tables->len ? first_own : 0];
}

char *mj_army_store(const MjArmy *army, MjRuleTable *table, GError **error) {
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_ARMIES, mj_army_name(army));
  return mj_army_write(army, table, path, error) ? g_steal_pointer(&path) : NULL;
}
