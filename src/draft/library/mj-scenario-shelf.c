#include "draft/library/mj-scenario-shelf.h"

#include "draft/library/mj-army-shelf.h"
#include "draft/library/mj-library.h"
#include "draft/library/mj-rules-shelf.h"
#include "draft/setup/mj-layout.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-scenario-xml.h"
#include "rules/custom/language/mj-gear-summary.h"

static void listed_free(MjListedScenario *listed) {
  g_free(listed->path);
  g_free(listed->problem);
  mj_scenario_free(listed->scenario);
  g_free(listed);
}

GPtrArray *mj_scenarios_own(void) {
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_SCENARIOS);
  GPtrArray *list = MJ_LIST_OF(listed_free);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(GError) error = NULL;
    MjListedScenario *listed = g_new(MjListedScenario, 1);
    listed->path = g_strdup(paths[i]);
    listed->scenario = mj_scenario_load(paths[i], &error);
    listed->problem = error ? g_strdup(error->message) : NULL;
    g_ptr_array_add(list, listed);
  }
  return list;
}

/* Published rules come before the games that show what a club can make. */
static int by_rules(const void *a, const void *b) {
  const MjRuleTable *one = (*(MjListedScenario *const *)a)->scenario->table;
  const MjRuleTable *other = (*(MjListedScenario *const *)b)->scenario->table;
  int order = mj_table_is_own_game(one) - mj_table_is_own_game(other);
  return order ? order : g_strcmp0(one->id, other->id);
}

/* Takes the ids. */
static GPtrArray *list_bundled(GStrv taken) {
  g_auto(GStrv) ids = taken;
  GPtrArray *list = MJ_LIST_OF(listed_free);
  for (guint i = 0; ids[i]; i++) {
    MjListedScenario *listed = g_new0(MjListedScenario, 1);
    listed->scenario = mj_catalogue_scenario(ids[i], NULL);
    g_ptr_array_add(list, listed);
  }
  g_ptr_array_sort(list, by_rules);
  return list;
}

GPtrArray *mj_scenarios_bundled(void) {
  return list_bundled(mj_catalogue_scenario_ids());
}

GPtrArray *mj_scenarios_playable(void) {
  return list_bundled(mj_catalogue_playable_ids());
}

static MjShelf shelf_for(const MjScenario *scenario) {
  return scenario->campaign ? MJ_SHELF_CAMPAIGNS : MJ_SHELF_SCENARIOS;
}

char *mj_scenarios_add(const MjScenario *scenario, GError **error) {
  g_autofree char *path = mj_library_fresh_path(shelf_for(scenario), mj_tr(scenario->title));
  return mj_scenario_save(scenario, path, error) ? g_steal_pointer(&path) : NULL;
}

char *mj_scenarios_import(const char *path, GError **error) {
  g_autoptr(MjScenario) scenario = mj_scenario_load(path, error);
  if (!scenario)
    return NULL;
  g_autofree char *text = mj_scenario_to_text(scenario);
  g_auto(GStrv) paths = mj_library_list(shelf_for(scenario));
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(MjScenario) own = mj_scenario_load(paths[i], NULL);
    g_autofree char *other = own ? mj_scenario_to_text(own) : NULL;
    if (g_strcmp0(text, other) == 0)
      return g_strdup(paths[i]);
  }
  return mj_scenarios_add(scenario, error);
}

MjPiece *mj_nth_side(const MjScenario *scenario, guint place) {
  MJ_EACH (MjPiece, piece, scenario->pieces)
    if (piece->kind == MJ_PIECE_SIDE && place-- == 0)
      return piece;
  g_return_val_if_reached(NULL);
}

char *mj_translate_paragraphs(const char *text) {
  g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
  GString *out = g_string_new(NULL);
  for (guint i = 0; paragraphs[i]; i++)
    g_string_append_printf(out, "%s%s", i ? "\n" : "", mj_tr(paragraphs[i]));
  return g_string_free(out, FALSE);
}

static void translate(char **text) {
  g_autofree char *original = *text;
  *text = original ? mj_translate_paragraphs(original) : NULL;
}

MjScenario *mj_scenario_derive(const MjScenario *scenario) {
  MjScenario *copy = mj_scenario_copy(scenario);
  g_free(copy->title);
  copy->title = g_strdup_printf(_("%s (copy)"), mj_tr(scenario->title));
  translate(&copy->summary);
  MJ_EACH (MjSection, section, copy->briefing) {
    translate(&section->title);
    translate(&section->text);
  }
  return copy;
}

char *mj_scenario_outline(const MjScenario *scenario) {
  const char *rules = mj_tr(scenario->table->name);
  GString *out = g_string_new(g_str_equal(rules, mj_tr(scenario->title)) ? NULL : rules);
  guint units = 0;
  if (scenario->campaign)
    mj_append_part(out, " · ", _("a campaign"));
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    units += piece->kind == MJ_PIECE_UNIT && mj_scenario_includes(scenario, piece);
  g_autofree char *size = mj_count_units(units);
  mj_append_part(out, " · ", units ? size : NULL);
  return g_string_free(out, FALSE);
}

GStrv mj_scenario_notes(const MjScenario *scenario) {
  g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
  g_autoptr(GString) too_late = g_string_new(NULL);
  enum { MOST_NAMED = 12 };
  guint count = 0;
  int last = mj_scenario_last_turn(scenario);
  MJ_EACH (const MjPiece, unit, scenario->pieces)
    if (last && mj_get(unit, MJ_ARRIVES) > last && count <= MOST_NAMED &&
        mj_scenario_includes(scenario, unit))
      mj_append_part(too_late, ", ", count++ < MOST_NAMED ? unit->id : "…");
  if (too_late->len) {
    g_autofree char *note = g_strdup_printf(
        _("The game ends after turn %d, before the arrival of %s."), last, too_late->str);
    g_strv_builder_add(notes, note);
  }
  g_auto(GStrv) points = mj_scenario_points_notes(scenario);
  g_strv_builder_addv(notes, (const char **)points);
  g_autoptr(MjLayout) layout = mj_layout_new(scenario);
  g_autoptr(GError) fault = NULL;
  if (layout && !mj_layout_check(layout, &fault))
    g_strv_builder_add(notes, fault->message);
  return g_strv_builder_end(notes);
}

GPtrArray *mj_tables_all(void) {
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  GPtrArray *tables = mj_rules_shelf_tables(NULL);
  for (guint i = 0; ids[i]; i++)
    g_ptr_array_add(tables, mj_catalogue_table(ids[i], NULL));
  return tables;
}

static const char *family_of(const MjRuleTable *table) {
  g_autoptr(MjRuleTable) published = mj_catalogue_published(table);
  return published ? published->id : NULL;
}

GPtrArray *mj_tables_related(MjRuleTable *table) {
  g_autoptr(GPtrArray) others = mj_rules_shelf_tables(NULL);
  g_autofree char *text = mj_rules_shelf_text(table);
  MjRuleTable *published = mj_catalogue_published(table);
  GPtrArray *related = MJ_LIST_OF(mj_table_unref);
  g_ptr_array_add(related, mj_table_ref(table));
  if (!published)
    return related;
  g_ptr_array_add(others, published);
  MJ_EACH (MjRuleTable, other, others) {
    g_autofree char *other_text = mj_rules_shelf_text(other);
    if (mj_same(family_of(other), published->id) && !g_str_equal(text, other_text))
      g_ptr_array_add(related, mj_table_ref(other));
  }
  return related;
}

static void listed_army_free(MjListedArmy *listed) {
  g_free(listed->label);
  mj_army_free(listed->army);
  g_free(listed);
}

static void list_army(GPtrArray *list, MjArmy *army, const char *source) {
  MjListedArmy *listed = g_new(MjListedArmy, 1);
  GString *label = g_string_new(army->side->name ? mj_tr(army->side->name) : _("Unnamed army"));
  g_autofree char *size = mj_count_units(mj_army_n_units(army));
  mj_append_part(label, " · ", source);
  mj_append_part(label, " · ", size);
  *listed = (MjListedArmy){g_string_free(label, FALSE), army};
  g_ptr_array_add(list, listed);
}

static void list_sides(GPtrArray *list, const MjScenario *scenario) {
  MJ_EACH (const MjPiece, piece, scenario->pieces) {
    g_autoptr(MjArmy) army =
        piece->kind == MJ_PIECE_SIDE ? mj_army_borrow(scenario, piece->id) : NULL;
    if (army && mj_army_n_units(army))
      list_army(list, g_steal_pointer(&army), mj_tr(scenario->title));
  }
}

GPtrArray *mj_armies_for(MjRuleTable *table, const GPtrArray *bundled, guint *left_out) {
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_ARMIES);
  GPtrArray *list = MJ_LIST_OF(listed_army_free);
  for (guint i = 0; paths[i]; i++) {
    MjArmy *army = mj_army_read(paths[i], table, NULL);
    if (army)
      list_army(list, army, NULL);
  }
  *left_out = g_strv_length(paths) - list->len;
  MJ_EACH (const MjListedScenario, listed, bundled) {
    g_autoptr(MjScenario) fitted = mj_same(listed->scenario->table->module, table->module)
                                       ? mj_scenario_with_table(listed->scenario, table, NULL)
                                       : NULL;
    if (fitted)
      list_sides(list, fitted);
  }
  return list;
}

const char *mj_armies_latest_rules(void) {
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_ARMIES);
  g_autoptr(MjArmy) army = paths[0] ? mj_army_read(paths[0], NULL, NULL) : NULL;
  return army ? army->rules : NULL;
}
