#include "mj-scenario.h"

#include "mj-text.h"

#include <string.h>

static void section_free(MjSection *section) {
  g_free(section->title);
  g_free(section->text);
  g_free(section);
}

MjScenario *mj_scenario_new(const char *id, const char *title, MjTable *table) {
  MjScenario *scenario = g_new0(MjScenario, 1);
  scenario->id = g_intern_string(id);
  scenario->title = g_strdup(title);
  scenario->table = mj_table_ref(table);
  scenario->options = mj_array_new(sizeof(MjSlot), NULL);
  scenario->briefing = MJ_LIST_OF(section_free);
  scenario->pieces = MJ_LIST_OF(mj_piece_free);
  scenario->game = mj_piece_new(MJ_PIECE_GAME, "game", NULL);
  return scenario;
}

MjScenario *mj_scenario_copy(const MjScenario *scenario) {
  MjScenario *copy = mj_scenario_new(scenario->id, scenario->title, scenario->table);
  copy->summary = g_strdup(scenario->summary);
  copy->first = scenario->first;
  copy->turns = scenario->turns;
  g_array_append_vals(copy->options, scenario->options->data, scenario->options->len);
  g_array_append_vals(copy->game->slots, scenario->game->slots->data, scenario->game->slots->len);
  MJ_EACH (const MjSection, section, scenario->briefing) {
    MjSection *added = mj_scenario_add_section(copy, section->title, section->text);
    added->side = section->side;
    added->only_if = section->only_if;
  }
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    g_ptr_array_add(copy->pieces, mj_piece_copy(piece));
  return copy;
}

void mj_scenario_free(MjScenario *scenario) {
  if (!scenario)
    return;
  g_free(scenario->title);
  g_free(scenario->summary);
  mj_table_unref(scenario->table);
  g_array_unref(scenario->options);
  g_ptr_array_unref(scenario->briefing);
  g_ptr_array_unref(scenario->pieces);
  mj_piece_free(scenario->game);
  g_free(scenario);
}

MjSection *mj_scenario_add_section(MjScenario *scenario, const char *title, const char *text) {
  MjSection *section = g_new0(MjSection, 1);
  section->title = g_strdup(title);
  section->text = g_strdup(text);
  g_ptr_array_add(scenario->briefing, section);
  return section;
}

static MjSlot *find_setting(const MjScenario *scenario, const char *id) {
  MJ_EACH_IN (MjSlot, slot, scenario->options)
    if (mj_same(slot->name, id))
      return slot;
  return NULL;
}

gboolean mj_scenario_set_option(MjScenario *scenario, const char *id, const char *value,
                                GError **error) {
  const MjOption *option = mj_table_option(scenario->table, id);
  if (!option) {
    g_autoptr(GString) ids = g_string_new(NULL);
    MJ_EACH (const MjOption, known, scenario->table->options)
      mj_append_part(ids, ", ", known->id);
    return mj_fail(error, MJ_ERROR_NONSENSE, _("There is no option “%s”. These rules have: %s."),
                   id, ids->len ? ids->str : _("none"));
  }
  MjSlot setting = {option->id, {.word = mj_option_parse(option, value, error)}};
  if (!setting.value.word)
    return FALSE;
  MjSlot *earlier = find_setting(scenario, id);
  if (earlier)
    *earlier = setting;
  else
    g_array_append_val(scenario->options, setting);
  return TRUE;
}

const char *mj_scenario_option(const MjScenario *scenario, const char *id) {
  const MjSlot *setting = find_setting(scenario, id);
  if (setting)
    return setting->value.word;
  const MjOption *option = mj_table_option(scenario->table, id);
  return option ? option->fallback : NULL;
}

gboolean mj_scenario_holds(const MjScenario *scenario, const char *condition) {
  if (!condition)
    return TRUE;
  const char *equals = strchr(condition, '=');
  if (!equals)
    return mj_same(mj_scenario_option(scenario, condition), "yes");
  g_autofree char *id = g_strndup(condition, (gsize)(equals - condition));
  return mj_same(mj_scenario_option(scenario, id), equals + 1);
}

GPtrArray *mj_scenario_briefing(const MjScenario *scenario, const char *side) {
  GPtrArray *briefing = MJ_LIST_OF(section_free);
  MjSection *last = NULL;
  MJ_EACH (const MjSection, section, scenario->briefing) {
    if (!mj_scenario_holds(scenario, section->only_if) ||
        (side && section->side && !mj_same(side, section->side)))
      continue;
    if (!last || last->side != section->side || !g_str_equal(last->title, mj_tr(section->title))) {
      last = g_new(MjSection, 1);
      *last = (MjSection){g_strdup(mj_tr(section->title)), NULL, section->side};
      g_ptr_array_add(briefing, last);
    }
    g_auto(GStrv) paragraphs = g_strsplit(section->text, "\n", -1);
    GString *text = g_string_new(last->text);
    for (guint i = 0; paragraphs[i]; i++)
      mj_append_part(text, "\n", mj_tr(paragraphs[i]));
    g_free(last->text);
    last->text = g_string_free(text, FALSE);
  }
  return briefing;
}
