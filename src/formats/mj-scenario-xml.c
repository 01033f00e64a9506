#include "formats/mj-scenario-xml.h"

#include "campaign/mj-playable.h"
#include "engine/run/mj-load-rules.h"
#include "engine/run/mj-sequence.h"
#include "formats/mj-campaign-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-entry-xml.h"
#include "formats/mj-field-xml.h"
#include "formats/mj-piece-xml.h"
#include "formats/mj-table-xml.h"

#include <string.h>

enum { VERSION = 2 };

static const char ATTRIBUTES[] = "version id rules title summary first turns";

static MjRuleTable *read_table(const MjNode *node, MjReadMode mode, GError **error) {
  const MjNode *own = mj_node_child(node, "rules");
  if (own)
    return mode == MJ_READ_STORED ? mj_table_from_stored_xml(own, error)
                                  : mj_table_from_xml(own, error);
  MjRuleTable *table = mj_catalogue_table(mj_node_get(node, "rules"), error);
  if (!table)
    mj_node_blame(node, error);
  return table;
}

/* A paragraph's line breaks and indentation are only the file's layout. */
static void append_paragraph(GString *out, const char *text) {
  g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
  const char *gap = "\n";
  for (guint i = 0; words[i]; i++)
    if (*words[i]) {
      mj_append_part(out, gap, words[i]);
      gap = " ";
    }
}

static gboolean read_section(MjScenario *scenario, const MjNode *node, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (!mj_node_check(node, "title", "side if", error))
    return FALSE;
  append_paragraph(text, node->text ? node->text->str : "");
  MJ_EACH (const MjNode, child, node->children) {
    if (!mj_node_is(child, "p"))
      return mj_node_unexpected(child, error);
    if (child->children->len)
      return mj_node_unexpected(child->children->pdata[0], error);
    if (*child->attributes)
      return mj_node_fail(child, error,
                          _("<p> takes no “%s”. Only a whole <briefing> can be for one side or "
                            "depend on an option."),
                          *child->attributes);
    append_paragraph(text, child->text ? child->text->str : "");
  }
  MjSection *section = mj_scenario_add_section(scenario, mj_node_get(node, "title"), text->str);
  section->only_if = g_intern_string(mj_node_get(node, "if"));
  return mj_node_id(node, "side", &section->side, error);
}

static gboolean read_phrase(MjScenario *scenario, const MjNode *node, GError **error) {
  if (!mj_node_check(node, "text", NULL, error))
    return FALSE;
  MjText *phrase = mj_text_from_xml(node);
  mj_learn_phrase(phrase);
  g_ptr_array_add(scenario->phrases, phrase);
  return TRUE;
}

static gboolean read_options(MjScenario *scenario, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    if (!mj_node_is(child, "option"))
      continue;
    if (!mj_node_check(child, "id value", "", error))
      return FALSE;
    guint before = scenario->options->len;
    if (!mj_scenario_set_option(scenario, mj_node_get(child, "id"), mj_node_get(child, "value"),
                                error))
      return mj_node_blame(child, error);
    if (scenario->options->len == before)
      return mj_node_fail(child, error, _("“%s” is given twice."), mj_node_get(child, "id"));
  }
  return TRUE;
}

static gboolean read_parts(MjScenario *scenario, const MjNode *node, const MjLoadedRules *rules,
                           GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    gboolean read = TRUE;
    if (mj_node_is(child, "campaign"))
      continue;
    if (mj_node_is(child, "briefing"))
      read = read_section(scenario, child, error);
    else if (mj_node_is(child, "phrase"))
      read = read_phrase(scenario, child, error);
    else if (mj_node_is(child, "side") || mj_node_is(child, "objective"))
      read = mj_pieces_from_xml(child, NULL, rules, scenario->pieces, error);
    else if (!mj_node_is(child, "option") && child != mj_node_child(node, "rules") &&
             child != mj_node_child(node, "field"))
      read = mj_node_unexpected(child, error);
    if (!read)
      return FALSE;
  }
  const MjNode *field = mj_node_child(node, "field");
  if (field && !(scenario->field = mj_field_from_xml(field, scenario, error)))
    return FALSE;
  return mj_counters_from_xml(node, ATTRIBUTES, rules, scenario->game, error);
}

/* NOLINTNEXTLINE(misc-no-recursion): side, command, unit */
static gboolean check_ids(const MjNode *node, GHashTable *seen, GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    const char *id = mj_node_get(child, "id");
    if (mj_name_index(mj_piece_kind_names, child->name) < 0)
      continue;
    if (!g_hash_table_add(seen, g_ascii_strdown(id, -1)))
      return mj_node_fail(child, error, _("The id “%s” is used twice."), id);
    if (!check_ids(child, seen, error))
      return FALSE;
  }
  return TRUE;
}

/* Words that stand where nothing reads them would be lost. */
/* NOLINTNEXTLINE(misc-no-recursion): side, command, unit */
static gboolean check_no_text(const MjNode *node, GError **error) {
  if (node->text && node->text->str[strspn(node->text->str, " \t\r\n")])
    return mj_node_fail(node, error,
                        _("<%s> holds loose text. Put it in a <briefing>, or in a “note”."),
                        node->name);
  MJ_EACH (const MjNode, child, node->children)
    if (mj_name_index(mj_piece_kind_names, child->name) >= 0 && !check_no_text(child, error))
      return FALSE;
  return TRUE;
}

static gboolean check_names_side(const MjScenario *scenario, const MjNode *node,
                                 const char *attribute, GError **error) {
  const char *id = mj_node_get(node, attribute);
  g_autoptr(GString) sides = g_string_new(NULL);
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    mj_append_part(sides, ", ", piece->kind == MJ_PIECE_SIDE ? piece->id : NULL);
  return !id || mj_words_have(sides->str, id) ||
         mj_node_fail(node, error, _("There is no side “%s”. The sides are: %s."), id, sides->str);
}

/* rules knows nothing yet of the objectives, each of which becomes a fact of some orders. */
static gboolean check_objective(const MjScenario *scenario, const MjNode *node,
                                const MjLoadedRules *rules, GError **error) {
  const char *id = mj_node_get(node, "id");
  MJ_EACH (const MjOrderSpec, order, rules->orders)
    if (order->flags & MJ_ORDER_ADVANCES && mj_order_spec_fact(order, id))
      return mj_node_fail(node, error,
                          _("“%s” cannot be an id: an order would read it as something else."), id);
  return mj_same(mj_node_get(node, MJ_ID(MJ_HOLDER)), MJ_NOBODY) ||
         check_names_side(scenario, node, MJ_ID(MJ_HOLDER), error);
}

static gboolean check_parts(const MjScenario *scenario, const MjNode *node,
                            const MjLoadedRules *rules, GError **error) {
  guint sides = 0;
  MJ_EACH (const MjNode, child, node->children) {
    if (mj_node_is(child, "side") && (++sides > 2 || mj_node_get(child, "if")))
      return mj_node_fail(child, error,
                          _("A battle needs exactly two sides, whatever its options."));
    if (mj_node_is(child, "objective") && !check_objective(scenario, child, rules, error))
      return FALSE;
    if (mj_node_is(child, "briefing") && (!mj_node_check_condition(child, scenario->table, error) ||
                                          !check_names_side(scenario, child, "side", error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_whole(const MjScenario *scenario, const MjNode *node,
                            const MjLoadedRules *bare, GError **error) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (!check_ids(node, seen, error) || !check_no_text(node, error) ||
      !check_parts(scenario, node, bare, error))
    return FALSE;
  g_autoptr(MjLoadedRules) rules = mj_rules_new(bare->system, scenario);
  g_autoptr(MjState) state = mj_state_new(rules, 0, error);
  if (!state)
    return mj_node_blame(node, error);
  if (scenario->first && !mj_same(mj_first_side(state)->id, scenario->first))
    return mj_node_fail(node, error, _("There is no side “%s” to go first."), scenario->first);
  if (scenario->turns < 0 || scenario->turns > MJ_MAX_FIGURE)
    return mj_node_fail(node, error, _("A game cannot last %d turns."), scenario->turns);
  return TRUE;
}

MjScenario *mj_scenario_from_xml(const MjNode *node, MjReadMode mode, GError **error) {
  const char *id = NULL;
  if (!mj_node_check_root(node, "scenario", VERSION, _("a scenario"), error) ||
      !mj_node_check(node, "id rules title", NULL, error) || !mj_node_id(node, "id", &id, error))
    return NULL;
  g_autoptr(MjRuleTable) table = read_table(node, mode, error);
  if (!table)
    return NULL;
  g_autoptr(MjScenario) scenario = mj_scenario_new(id, mj_node_get(node, "title"), table);
  scenario->summary = g_strdup(mj_node_get(node, "summary"));
  if (!mj_node_id(node, "first", &scenario->first, error) ||
      !mj_node_int(node, "turns", &scenario->turns, error) ||
      !read_options(scenario, node, error) || !mj_campaign_from_xml(scenario, node, error))
    return NULL;

  g_autoptr(MjLoadedRules) rules =
      mode == MJ_READ_CHECKED ? mj_rules_new(mj_scenario_system(scenario), scenario) : NULL;
  if (!read_parts(scenario, node, rules, error) ||
      (rules && !check_whole(scenario, node, rules, error)))
    return NULL;
  return mj_campaign_check(scenario, node, error) ? g_steal_pointer(&scenario) : NULL;
}

static void write_section(const MjSection *section, MjWriter *writer) {
  g_auto(GStrv) paragraphs = g_strsplit(section->text, "\n", -1);
  mj_write_open(writer, "briefing");
  mj_write_attribute(writer, "title", section->title);
  mj_write_attribute(writer, "side", section->side);
  mj_write_attribute(writer, "if", section->only_if);
  for (guint i = 0; paragraphs[i]; i++)
    mj_write_element(writer, "p", paragraphs[i]);
  mj_write_close(writer);
}

static void write_scenario(const MjScenario *scenario, int version, MjWriter *writer) {
  mj_write_open(writer, "scenario");
  mj_write_int(writer, "version", version);
  mj_write_attribute(writer, "id", scenario->id);
  mj_write_attribute(writer, "rules", scenario->table->id);
  mj_write_attribute(writer, "title", scenario->title);
  mj_write_attribute(writer, "summary", scenario->summary);
  mj_write_attribute(writer, "first", scenario->first);
  if (scenario->turns)
    mj_write_int(writer, "turns", scenario->turns);
  mj_counters_to_xml(scenario->game, writer);
  MJ_EACH_IN (const MjSlot, option, scenario->options) {
    mj_write_open(writer, "option");
    mj_write_attribute(writer, "id", option->name);
    mj_write_attribute(writer, "value", option->value.word);
    mj_write_close(writer);
  }
  MJ_EACH (const MjSection, section, scenario->briefing)
    write_section(section, writer);
  MJ_EACH (const MjText, phrase, scenario->phrases)
    mj_text_to_xml(writer, "phrase", phrase);
  mj_campaign_to_xml(scenario->campaign, writer);
  mj_pieces_to_xml(scenario->pieces, NULL, writer);
  mj_field_to_xml(scenario->field, writer);
  mj_table_to_xml(scenario->table, writer);
  mj_write_close(writer);
}

int mj_scenario_version(const MjScenario *scenario) {
  return scenario->field ? 2 : mj_table_version(scenario->table);
}

void mj_scenario_to_xml(const MjScenario *scenario, MjWriter *writer) {
  write_scenario(scenario, mj_scenario_version(scenario), writer);
}

char *mj_scenario_to_text(const MjScenario *scenario) {
  MjWriter *writer = mj_writer_new(MJ_WRITE_DOCUMENT);
  gboolean is_new = mj_scenario_version(scenario) > 1 ||
                    mj_pieces_need_version_2(scenario->pieces, scenario->table);
  write_scenario(scenario, is_new ? 2 : 1, writer);
  return mj_writer_finish(writer);
}

MjScenario *mj_scenario_from_text(const char *text, const char *name, MjReadMode mode,
                                  GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(MjNode) root = mj_xml_parse(bytes, name, error);
  return root ? mj_scenario_from_xml(root, mode, error) : NULL;
}
