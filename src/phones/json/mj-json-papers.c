/* The briefing and the reference sheet, from the same words as those that are printed. */
#include "campaign/mj-playable.h"
#include "phones/json/mj-json-view.h"
#include "print/mj-print-reference.h"

static char *without_print_marks(const char *text) {
  GString *plain = g_string_new(text);
  g_string_replace(plain, MJ_FOOTNOTE, "", 0);
  return g_string_free(plain, FALSE);
}

static void add_paragraph(JsonArray *paragraphs, const char *lead, const char *text) {
  if (!text || !*text)
    return;
  JsonObject *paragraph = mj_json_append(paragraphs);
  mj_json_set(paragraph, "lead", lead);
  mj_json_take(paragraph, "text", without_print_marks(text));
}

static JsonObject *add_section(JsonArray *sections, const char *title, const char *text) {
  JsonObject *section = mj_json_append(sections);
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
  mj_json_set(section, "title", title);
  JsonArray *paragraphs = mj_json_array(section, "paragraphs");
  for (guint i = 0; lines[i]; i++)
    add_paragraph(paragraphs, NULL, lines[i]);
  return section;
}

/* A spectator has what was written for both sides. */
static void add_briefing(JsonObject *root, const MjState *view) {
  const MjScenario *scenario = view->rules->scenario;
  JsonArray *sections = mj_json_array(root, "briefing");
  g_autoptr(GPtrArray) briefing = mj_scenario_briefing(scenario, view->viewer ? view->viewer : "");
  add_section(sections, mj_tr(scenario->title), mj_tr(scenario->summary));
  MJ_EACH (const MjSection, section, briefing)
    add_section(sections, section->title, section->text);
}

static void add_grid(JsonObject *section, const MjGrid *grid) {
  JsonArray *rows = mj_json_array(section, "rows");
  JsonArray *row = NULL;
  mj_json_set_flag(section, "headed", mj_grid_has_headings(grid));
  for (guint i = 0; mj_grid_cell(grid, i); i++) {
    if (i % mj_grid_n_columns(grid) == 0)
      json_array_add_array_element(rows, row = json_array_new());
    g_autofree char *cell = without_print_marks(mj_grid_cell(grid, i));
    json_array_add_string_element(row, cell);
  }
}

static void add_reference(JsonObject *root, const MjLoadedRules *rules) {
  JsonArray *sections = mj_json_array(root, "reference");
  g_auto(MjWording) wording = mj_wording_of(rules->scenario);
  g_autoptr(GArray) panels = mj_reference_panels(&wording, rules);
  MJ_EACH_IN (const MjPanel, panel, panels) {
    JsonObject *section = add_section(sections, panel->title, NULL);
    JsonArray *paragraphs = json_object_get_array_member(section, "paragraphs");
    if (panel->grid && (panel->paragraphs->len == 0 || mj_grid_n_columns(panel->grid) <= 2))
      add_grid(section, panel->grid);
    else
      MJ_EACH_IN (const MjParagraph, paragraph, panel->paragraphs)
        add_paragraph(paragraphs, paragraph->lead, paragraph->text->str);
    add_paragraph(paragraphs, NULL, panel->note);
  }
  g_autofree char *legend = mj_wording_legend(&wording, "\n");
  g_autoptr(GString) foot = g_string_new(legend);
  mj_append_part(foot, "\n", mj_tr(rules->table->credit));
  add_section(sections, mj_tr(rules->table->name), foot->str);
}

GBytes *mj_json_papers(const MjState *view) {
  JsonObject *root = json_object_new();
  add_briefing(root, view);
  add_reference(root, view->rules);
  return mj_json_finish(root);
}
