#include "draft/documents/mj-campaign-edit.h"

#include "base/mj-file.h"
#include "draft/library/mj-library.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear.h"

MjScenario *mj_campaign_load(const char *source, GError **error) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(source, error);
  if (!scenario || scenario->campaign)
    return g_steal_pointer(&scenario);
  mj_fail(error, MJ_ERROR_FILE, _("%s: This is the scenario of one battle, and not a campaign."),
          mj_display_path(source));
  return NULL;
}

static const MjSquare *start_of(const MjScenario *scenario, const MjPiece *force) {
  return mj_square_find(scenario->campaign, mj_get_word(force, MJ_SQUARE));
}

GPtrArray *mj_campaign_forces_at(const MjScenario *scenario, const MjSquare *square) {
  GPtrArray *forces = g_ptr_array_new();
  MJ_EACH (MjPiece, piece, scenario->pieces)
    if (piece->kind == MJ_PIECE_COMMAND && start_of(scenario, piece) == square)
      g_ptr_array_add(forces, piece);
  return forces;
}

char *mj_campaign_force_summary(const MjScenario *scenario, const MjPiece *force) {
  g_autoptr(MjArmy) army = mj_army_new(scenario->table->id, NULL);
  MjPiece *command = mj_army_add_command(army, NULL, NULL);
  MJ_EACH (const MjPiece, unit, scenario->pieces)
    if (mj_same(unit->parent, force->id))
      mj_army_add_unit(command, unit->type);
  return mj_army_summary(army, scenario->table);
}

static gboolean has_type(const MjRuleTable *table, const MjPiece *unit) {
  return mj_table_row(table, MJ_SHEET_TYPES, unit->type) != NULL;
}

static gboolean has_its_gear(const MjRuleTable *table, const MjPiece *unit) {
  g_autoptr(MjGear) gear = mj_gear_parse(table, mj_gear_text(table, unit), NULL);
  return gear != NULL;
}

/* Only that command, or all for NULL. Takes title. */
static void offer(GPtrArray *armies, const MjRuleTable *table, const MjArmy *army,
                  const MjPiece *only, char *title) {
  g_autofree char *own_title = title;
  g_autoptr(MjArmy) part = mj_army_new(table->id, own_title);
  const char *name = only ? (only->name ? only->name : only->leader) : NULL;
  MjPiece *force = mj_army_add_command(part, name ? name : army->side->name, NULL);
  MJ_EACH (const MjPiece, command, army->commands) {
    if (only && command != only)
      continue;
    if (only || army->commands->len == 1) {
      force->leader = g_strdup(command->leader);
      g_array_append_vals(force->slots, command->slots->data, command->slots->len);
    }
    MJ_EACH (const MjPiece, unit, command->units) {
      if (!has_type(table, unit) || !has_its_gear(table, unit))
        return;
      g_ptr_array_add(force->units, mj_piece_copy(unit));
    }
  }
  if (force->units->len)
    g_ptr_array_add(armies, g_steal_pointer(&part));
}

static void offer_parts(GPtrArray *armies, const MjRuleTable *table, const MjArmy *army,
                        const char *title) {
  offer(armies, table, army, NULL, g_strdup(title));
  MJ_EACH (const MjPiece, command, army->commands) {
    g_autofree char *number = g_strdup_printf(_("Command %u"), command_index + 1);
    const char *name = command->name ? command->name : command->leader;
    if (army->commands->len > 1)
      offer(armies, table, army, command,
            g_strdup_printf(_("%s: %s"), title, name ? mj_tr(name) : number));
  }
}

static void offer_stored(GPtrArray *armies, const MjRuleTable *table, const char *path) {
  g_autoptr(MjArmy) army = mj_army_read(path, NULL, NULL);
  g_autoptr(MjRuleTable) own = army ? mj_catalogue_table(army->rules, NULL) : NULL;
  g_autoptr(MjRuleTable) copy = mj_table_copy(table);
  g_autoptr(MjArmy) checked = army ? mj_army_read(path, copy, NULL) : NULL;
  g_autofree char *file = g_filename_display_basename(path);
  if (checked && (!own || mj_same(own->module, table->module)))
    offer_parts(armies, table, checked, checked->side->name ? checked->side->name : file);
}

GPtrArray *mj_campaign_armies(const MjRuleTable *table) {
  GPtrArray *armies = MJ_LIST_OF(mj_army_free);
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_ARMIES);
  g_auto(GStrv) ids = mj_catalogue_playable_ids();
  for (guint i = 0; paths[i]; i++)
    offer_stored(armies, table, paths[i]);
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(ids[i], NULL);
    for (guint index = 0; index < 2 && mj_same(scenario->table->module, table->module); index++) {
      const MjPiece *side = mj_nth_side(scenario, index);
      g_autoptr(MjArmy) army = mj_army_borrow(scenario, side->id);
      g_autofree char *title =
          g_strdup_printf("%s · %s", mj_tr(scenario->title), mj_tr(mj_name(side)));
      offer_parts(armies, table, army, title);
    }
  }
  return armies;
}

/* Gives out the ids "STEM1", "STEM2" and so on, passing over those that a scenario has. */
typedef struct {
  GHashTable *taken; /* in lower case */
  const char *stem;
  guint last;
} Numbering;

static GHashTable *ids_in(const MjScenario *scenario) {
  GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    g_hash_table_add(ids, g_ascii_strdown(piece->id, -1));
  return ids;
}

static char *next_id(Numbering *numbering) {
  while (TRUE) {
    g_autofree char *id = g_strdup_printf("%s%u", numbering->stem, ++numbering->last);
    if (g_hash_table_add(numbering->taken, g_ascii_strdown(id, -1)))
      return g_steal_pointer(&id);
  }
}

/* Without the counters that belong to one battle or to other rules. */
static MjPiece *adopt(MjScenario *scenario, const MjLoadedRules *rules, const MjPiece *source,
                      Numbering *numbering, const MjPiece *parent) {
  g_autofree char *id = next_id(numbering);
  MjPiece *piece = mj_piece_new(source->kind, id, parent->id);
  piece->type = source->type;
  piece->name = g_strdup(source->name);
  piece->leader = g_strdup(source->leader);
  piece->note = g_strdup(source->note);
  MJ_EACH_IN (const MjSlot, slot, source->slots) {
    const MjCounterSpec *counter = mj_rules_counter(rules, source->kind, slot->name);
    if (counter && mj_army_lists_counter(counter) && !mj_same(slot->name, MJ_ID(MJ_ARRIVES)))
      mj_piece_put(piece, slot->name, slot->value);
  }
  g_ptr_array_add(scenario->pieces, piece);
  return piece;
}

MjPiece *mj_campaign_place(MjScenario *scenario, const MjPiece *side, const MjArmy *army,
                           const MjSquare *square) {
  g_autoptr(MjLoadedRules) rules = mj_army_rules(scenario->table);
  g_autoptr(MjPiece) baggage = mj_piece_new(MJ_PIECE_COMMAND, NULL, NULL);
  g_autofree char *stem = g_strconcat(side->id, "-", NULL);
  g_autoptr(GHashTable) taken = ids_in(scenario);
  Numbering forces = {taken, stem};
  Numbering units = {taken, side->letter};
  MjPiece *force = adopt(scenario, rules, army ? army->commands->pdata[0] : baggage, &forces, side);
  mj_piece_put(force, MJ_ID(MJ_SQUARE), mj_value_parse(square->id));
  if (!force->name)
    force->name = g_strdup(army ? army->side->name : N_("Baggage"));
  if (!army) {
    mj_piece_put(force, MJ_ID(MJ_BAGGAGE), (MjValue){.number = 1});
    return force;
  }
  MJ_EACH (const MjPiece, command, army->commands)
    MJ_EACH (const MjPiece, unit, command->units)
      adopt(scenario, rules, unit, &units, force);
  return force;
}

/* Baggage that has no escort takes the first force in its square when play begins. */
static void part_from_escort(MjScenario *scenario, const MjPiece *force) {
  MJ_EACH (MjPiece, piece, scenario->pieces)
    if (piece == force || mj_points_at(piece, MJ_ESCORT, force))
      mj_piece_unset(piece, MJ_ID(MJ_ESCORT));
}

void mj_campaign_move(MjScenario *scenario, MjPiece *force, const MjSquare *square) {
  part_from_escort(scenario, force);
  mj_piece_put(force, MJ_ID(MJ_SQUARE), mj_value_parse(square->id));
}

void mj_campaign_remove(MjScenario *scenario, MjPiece *force) {
  part_from_escort(scenario, force);
  for (guint i = scenario->pieces->len; i-- > 0;)
    if (mj_same(((MjPiece *)scenario->pieces->pdata[i])->parent, force->id))
      g_ptr_array_remove_index(scenario->pieces, i);
  g_ptr_array_remove(scenario->pieces, force);
  mj_scenario_drop_stray_places(scenario);
}

static guint remove_all(MjScenario *scenario, const GPtrArray *forces) {
  MJ_EACH (MjPiece, force, forces)
    mj_campaign_remove(scenario, force);
  return forces->len;
}

guint mj_campaign_set_table(MjScenario *scenario, MjRuleTable *table) {
  g_autoptr(GPtrArray) misfits = g_ptr_array_new();
  g_autoptr(GArray) options = g_array_copy(scenario->options);
  GPtrArray *supplied = scenario->campaign->supplied;
  gboolean same_system = mj_same(scenario->table->module, table->module);
  MJ_EACH (const MjPiece, unit, scenario->pieces) {
    MjPiece *force = unit->kind == MJ_PIECE_UNIT ? mj_scenario_find(scenario, unit->parent) : NULL;
    if (force && (!same_system || !has_type(table, unit)) &&
        !g_ptr_array_find(misfits, force, NULL))
      g_ptr_array_add(misfits, force);
  }
  mj_table_ref(table);
  mj_table_unref(scenario->table);
  scenario->table = table;
  g_array_set_size(scenario->options, 0);
  MJ_EACH_IN (const MjSlot, option, options)
    if (same_system)
      mj_scenario_set_option(scenario, option->name, option->value.word, NULL);
  for (guint i = supplied->len; i > 0; i--)
    if (!mj_table_row(table, MJ_SHEET_TYPES, supplied->pdata[i - 1]))
      g_ptr_array_remove_index(supplied, i - 1);
  mj_scenario_drop_stray_places(scenario);
  return remove_all(scenario, misfits);
}

guint mj_campaign_set_size(MjScenario *scenario, int columns, int rows) {
  mj_campaign_resize(scenario->campaign, columns, rows);
  g_autoptr(GPtrArray) outside = mj_campaign_forces_at(scenario, NULL);
  return remove_all(scenario, outside);
}

char *mj_terrain_faces_text(const MjTerrain *terrain) {
  GString *text = g_string_new(NULL);
  MJ_EACH (const char, face, terrain->faces)
    mj_append_part(text, ", ", mj_tr(face));
  return g_string_free(text, FALSE);
}

/* One of our own pieces keeps the name by which it is translated. */
static const char *stored_name(const MjTerrain *terrain, const char *typed) {
  MJ_EACH (const char, face, terrain->faces)
    if (g_str_equal(mj_tr(face), typed))
      return face;
  return typed;
}

gboolean mj_terrain_set_faces(MjTerrain *terrain, const char *text, GError **error) {
  g_auto(GStrv) names = g_strsplit(text, ",", -1);
  g_autoptr(GPtrArray) faces = MJ_LIST_OF(g_free);
  for (guint i = 0; names[i]; i++)
    if (*g_strstrip(names[i]))
      g_ptr_array_add(faces, g_strdup(stored_name(terrain, names[i])));
  if (faces->len > MJ_MAX_TERRAIN_FACES || (faces->len == 0 && terrain->n_pieces))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The die for a terrain’s pieces has from 1 to %d faces."),
                   MJ_MAX_TERRAIN_FACES);
  g_ptr_array_unref(terrain->faces);
  terrain->faces = g_steal_pointer(&faces);
  return TRUE;
}
