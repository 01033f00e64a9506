#include "rules/custom/language/mj-gear-summary.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-gear.h"

#include "rules/custom/language/custom-keys.def"

static gboolean is_own_game(const MjRuleTable *table) {
  return mj_table_sheet(table, MJ_SHEET_STAGES) != NULL;
}

char *mj_gear_summary(const MjRuleTable *table, const MjPiece *unit) {
  if (!is_own_game(table))
    return NULL;
  const MjRow *type = mj_table_row(table, MJ_SHEET_TYPES, unit->type);
  g_autoptr(MjGear) gear = mj_gear_of(table, unit);
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjWeapon, weapon, gear->weapons) {
    g_autofree char *count = weapon->count > 1 ? g_strdup_printf("%d ×", weapon->count) : NULL;
    mj_append_part(out, " · ", count);
    mj_append_part(out, count ? " " : " · ", mj_tr(weapon->label));
  }
  MJ_EACH_IN (const MjTag, tag, gear->tags)
    mj_append_part(out, " · ", mj_tr(tag->label));
  MJ_EACH_IN (const MjGearFigure, figure, gear->figures)
    if (g_strcmp0(figure->text, mj_row_text(type, figure->column->id)) != 0) {
      mj_append_part(out, " · ", mj_tr(figure->column->label));
      mj_append_part(out, " ", figure->text);
    }
  return g_string_free(out, out->len == 0);
}

gint64 mj_units_points(const MjRuleTable *table, const GPtrArray *units) {
  gint64 points = 0;
  for (guint i = 0; is_own_game(table) && i < units->len; i++) {
    g_autoptr(MjGear) gear = mj_gear_of(table, units->pdata[i]);
    points += gear->cost;
  }
  return points;
}

static int army_points(const MjArmy *army, const MjRuleTable *table) {
  gint64 points = 0;
  MJ_EACH (const MjPiece, command, army->commands)
    points += mj_units_points(table, command->units);
  return (int)MIN(points, G_MAXINT);
}

static int limit_of(const MjRuleTable *table) {
  const MjOption *option =
      is_own_game(table) ? mj_table_option(table, MJ_ID(OPT_POINTS_LIMIT)) : NULL;
  return option ? mj_value_parse(option->fallback).number : 0;
}

char *mj_points_text(gint64 points) {
  int shown = (int)MIN(points, G_MAXINT);
  return shown ? g_strdup_printf(ngettext("%d point", "%d points", (gulong)shown), shown) : NULL;
}

char *mj_army_points_text(const MjArmy *army, const MjRuleTable *table) {
  int points = army_points(army, table);
  int limit = limit_of(table);
  return limit ? g_strdup_printf(ngettext("%d of %d point", "%d of %d points", (gulong)limit),
                                 points, limit)
               : mj_points_text(points);
}

char *mj_army_points_note(const MjArmy *army, const MjRuleTable *table) {
  int limit = limit_of(table);
  int excess = limit ? army_points(army, table) - limit : 0;
  return excess > 0
             ? g_strdup_printf(ngettext("It is %d point over the limit of %d.",
                                        "It is %d points over the limit of %d.", (gulong)excess),
                               excess, limit)
             : NULL;
}

MjRuleTable *mj_scenario_priced_table(const MjScenario *scenario) {
  const char *id = MJ_ID(OPT_POINTS_LIMIT);
  const MjOption *usual =
      is_own_game(scenario->table) ? mj_table_option(scenario->table, id) : NULL;
  if (!usual || mj_same(usual->fallback, mj_scenario_option(scenario, id)))
    return mj_table_ref(scenario->table);
  MjRuleTable *table = mj_table_copy(scenario->table);
  mj_table_option(table, id)->fallback = mj_scenario_option(scenario, id);
  return table;
}

GStrv mj_scenario_points_notes(const MjScenario *scenario) {
  g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
  g_autoptr(MjRuleTable) table = mj_scenario_priced_table(scenario);
  MJ_EACH (const MjPiece, side, scenario->pieces) {
    if (side->kind != MJ_PIECE_SIDE || !limit_of(table))
      continue;
    g_autoptr(MjArmy) army = mj_army_from_side(scenario, side->id);
    g_autofree char *excess = mj_army_points_note(army, table);
    g_autofree char *note =
        excess ? g_strdup_printf(_("%s: %s"), mj_tr(mj_name(side)), excess) : NULL;
    if (note)
      g_strv_builder_add(notes, note);
  }
  return g_strv_builder_end(notes);
}

char *mj_army_priced_summary(const MjArmy *army, const MjRuleTable *table) {
  g_autofree char *points = mj_army_points_text(army, table);
  g_autofree char *units = mj_army_summary(army, table);
  GString *out = g_string_new(points);
  mj_append_part(out, " · ", units);
  return g_string_free(out, FALSE);
}
