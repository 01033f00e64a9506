#include "formats/mj-piece-xml.h"

#include "engine/run/mj-load-rules.h"
#include "engine/run/mj-opponent-order.h"
#include "rules/custom/language/mj-gear.h"
#include "rules/mj-registry.h"
#include "scenario/mj-army.h"

static const char ATTRIBUTES[] = "id name leader note if type letter colour parent";

gboolean mj_counters_from_xml(const MjNode *node, const char *others, const MjLoadedRules *rules,
                              MjPiece *piece, GError **error) {
  for (const char **pair = node->attributes; *pair; pair += 2) {
    if (mj_words_have(others, *pair))
      continue;
    const MjCounterSpec *counter = rules ? mj_rules_counter(rules, piece->kind, *pair) : NULL;
    const char *name = counter                            ? counter->id
                       : mj_same(*pair, MJ_ID(MJ_STATUS)) ? MJ_ID(MJ_STATUS)
                                                          : *pair;
    MjValue value = mj_value_parse(pair[1]);
    if (rules && !counter)
      return mj_node_fail(node, error, _("<%s> takes no “%s”."), node->name, *pair);
    if (counter ? !mj_counter_parse(rules, counter, pair[1], &value, error)
                : !mj_value_check(name, value, error))
      return mj_node_blame(node, error);
    mj_piece_put(piece, name, value);
  }
  return TRUE;
}

void mj_counters_to_xml(const MjPiece *piece, MjWriter *writer) {
  MJ_EACH_IN (const MjSlot, slot, piece->slots)
    if (!mj_same(slot->name, MJ_ID(MJ_STATUS)) || piece->status != MJ_STATUS_ACTIVE)
      mj_write_attribute(writer, slot->name, mj_value_to_word(slot->value));
}

MjLoadedRules *mj_army_rules(MjRuleTable *table) {
  g_autoptr(MjScenario) empty = mj_scenario_new("armies", "", table);
  return mj_rules_new(mj_system_find(table->module), empty);
}

static gboolean has_own_models(MjRuleTable *table) {
  g_autoptr(MjLoadedRules) rules = mj_army_rules(table);
  return !(mj_rules_counter(rules, MJ_PIECE_UNIT, MJ_ID(MJ_MODELS))->flags & MJ_COUNTER_TRAIT);
}

gboolean mj_pieces_need_version_2(const GPtrArray *pieces, MjRuleTable *table) {
  MJ_EACH (const MjPiece, piece, pieces)
    if (table && mj_gear_text(table, piece))
      return TRUE;
  MJ_EACH (const MjPiece, piece, pieces)
    MJ_EACH_IN (const MjSlot, slot, piece->slots)
      if (piece->kind == MJ_PIECE_SIDE && mj_is_plan_weight(slot->name))
        return TRUE;
  MJ_EACH (const MjPiece, piece, pieces)
    MJ_EACH_IN (const MjSlot, slot, piece->slots)
      if (mj_same(slot->name, MJ_ID(MJ_MODELS)))
        return !table || !has_own_models(table);
  return FALSE;
}

gboolean mj_node_check_condition(const MjNode *node, const MjRuleTable *table, GError **error) {
  const char *condition = mj_node_get(node, "if");
  if (!condition)
    return TRUE;
  g_auto(GStrv) pair = g_strsplit(condition, "=", 2);
  const char *id = pair[0] ? pair[0] : "";
  const MjOption *option = mj_table_option(table, id);
  if (!option)
    return mj_node_fail(node, error, _("These rules have no option “%s”."), id);
  const char *given = pair[1] ? pair[1] : "yes";
  const char *value = mj_option_parse(option, given, error);
  if (!value)
    return mj_node_blame(node, error);
  return mj_same(value, given) ||
         mj_node_fail(node, error, _("Write this condition as “%s=%s”."), option->id, value);
}

gboolean mj_colour_from_xml(const MjNode *node, MjPiece *side, GError **error) {
  const char *colour = mj_node_get(node, "colour");
  if (colour && !mj_army_is_colour(colour))
    return mj_node_fail(node, error, _("“%s” is not a colour. Write one as #c01c28."), colour);
  side->colour = g_intern_string(colour);
  return TRUE;
}

static gboolean read_side(const MjNode *node, MjPiece *side, GError **error) {
  const char *letter = mj_node_get(node, "letter");
  if (!letter || !g_ascii_isalpha(*letter) || !mj_is_id(letter))
    return mj_node_fail(node, error, _("A side needs a “letter” for its units’ ids."));
  side->letter = g_intern_string(letter);
  return mj_colour_from_xml(node, side, error);
}

gboolean mj_type_from_xml(const MjNode *node, const MjLoadedRules *rules, MjPiece *unit,
                          GError **error) {
  if (!mj_node_check(node, "type", NULL, error) || !mj_node_id(node, "type", &unit->type, error))
    return FALSE;
  if (rules && !mj_table_row(rules->table, MJ_SHEET_TYPES, unit->type))
    return mj_node_fail(node, error, _("These rules have no troop type “%s”."), unit->type);
  return TRUE;
}

MjPiece *mj_piece_from_xml(const MjNode *node, const char *parent, const MjLoadedRules *rules,
                           GError **error) {
  int kind = mj_name_index(mj_piece_kind_names, node->name);
  const char *id = NULL;
  if (kind <= MJ_PIECE_GAME) {
    mj_node_unexpected(node, error);
    return NULL;
  }
  if (!mj_node_check(node, "id", NULL, error) || !mj_node_id(node, "id", &id, error))
    return NULL;
  if (!g_ascii_isalpha(*id) || mj_words_have("force dice none game", id)) {
    mj_node_fail(node, error, _("“%s” cannot be an id: an order would read it as something else."),
                 id);
    return NULL;
  }
  g_autoptr(MjPiece) piece = mj_piece_new((MjPieceKind)kind, id, parent);
  piece->name = g_strdup(mj_node_get(node, "name"));
  piece->leader = g_strdup(mj_node_get(node, "leader"));
  piece->note = g_strdup(mj_node_get(node, "note"));
  piece->only_if = g_intern_string(mj_node_get(node, "if"));
  if ((rules && !mj_node_check_condition(node, rules->table, error)) ||
      (kind == MJ_PIECE_SIDE && !read_side(node, piece, error)) ||
      (kind == MJ_PIECE_UNIT && !mj_type_from_xml(node, rules, piece, error)) ||
      !mj_counters_from_xml(node, ATTRIBUTES, rules, piece, error))
    return NULL;
  return g_steal_pointer(&piece);
}

void mj_piece_to_xml(const MjPiece *piece, MjWriter *writer) {
  mj_write_open(writer, mj_piece_kind_names[piece->kind]);
  mj_write_attribute(writer, "id", piece->id);
  mj_write_attribute(writer, "type", piece->type);
  mj_write_attribute(writer, "name", piece->name);
  mj_write_attribute(writer, "leader", piece->leader);
  mj_write_attribute(writer, "letter", piece->letter);
  mj_write_attribute(writer, "colour", piece->colour);
  mj_write_attribute(writer, "note", piece->note);
  mj_write_attribute(writer, "if", piece->only_if);
  mj_counters_to_xml(piece, writer);
}

/* NOLINTNEXTLINE(misc-no-recursion): side, command, unit */
gboolean mj_pieces_from_xml(const MjNode *node, const char *parent, const MjLoadedRules *rules,
                            GPtrArray *pieces, GError **error) {
  enum { MAX_PIECES = 4 * MJ_MAX_UNITS }; /* before a flood of them takes all the memory */
  if (pieces->len >= MAX_PIECES)
    return mj_node_fail(node, error,
                        _("A battle can hold %d units at most, and %d with its sides, commands and "
                          "objectives."),
                        MJ_MAX_UNITS, MAX_PIECES);
  MjPiece *piece = mj_piece_from_xml(node, parent, rules, error);
  if (!piece)
    return FALSE;
  g_ptr_array_add(pieces, piece);
  MJ_EACH (const MjNode, child, node->children) {
    if (piece->kind >= MJ_PIECE_UNIT || !mj_node_is(child, mj_piece_kind_names[piece->kind + 1]))
      return mj_node_unexpected(child, error);
    if (!mj_pieces_from_xml(child, piece->id, rules, pieces, error))
      return FALSE;
  }
  return TRUE;
}

/* NOLINTNEXTLINE(misc-no-recursion): side, command, unit */
void mj_pieces_to_xml(const GPtrArray *pieces, const char *parent, MjWriter *writer) {
  MJ_EACH (const MjPiece, piece, pieces)
    if (mj_same(piece->parent, parent)) {
      mj_piece_to_xml(piece, writer);
      if (piece->kind < MJ_PIECE_UNIT)
        mj_pieces_to_xml(pieces, piece->id, writer);
      mj_write_close(writer);
    }
}
