#include "formats/mj-campaign-xml.h"

#include "campaign/mj-campaign-state.h"
#include "formats/mj-catalogue.h"

static gboolean read_within(const MjNode *node, const char *attribute, int least, int most,
                            int *number, GError **error) {
  return mj_node_int(node, attribute, number, error) &&
         ((*number >= least && *number <= most) ||
          mj_node_fail(node, error, _("“%s” takes a whole number from %d to %d, not “%s”."),
                       attribute, least, most, mj_node_get(node, attribute)));
}

static gboolean read_flag(const MjNode *node, const char *attribute, gboolean *flag,
                          GError **error) {
  const char *text = mj_node_get(node, attribute);
  return !text || mj_parse_flag(text, flag) ||
         mj_node_fail(node, error, _("“%s” takes yes or no, not “%s”."), attribute, text);
}

static gboolean read_faces(MjTerrain *terrain, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    int faces = 1;
    if (!mj_node_is(child, "piece"))
      return mj_node_unexpected(child, error);
    if (!mj_node_check(child, "label", "faces", error) ||
        !read_within(child, "faces", 1, MJ_MAX_TERRAIN_FACES, &faces, error))
      return FALSE;
    while (faces-- > 0)
      g_ptr_array_add(terrain->faces, g_strdup(mj_node_get(child, "label")));
  }
  return (terrain->faces->len <= MJ_MAX_TERRAIN_FACES &&
          (terrain->faces->len || !terrain->n_pieces)) ||
         mj_node_fail(node, error, _("The die for a terrain’s pieces has from 1 to %d faces."),
                      MJ_MAX_TERRAIN_FACES);
}

static gboolean read_terrain(MjCampaign *campaign, const MjNode *node, GError **error) {
  const char *id = NULL;
  int look = MJ_TERRAIN_OPEN;
  if (!mj_node_check(node, "id label", "look closed pieces", error) ||
      !mj_node_id(node, "id", &id, error) ||
      !mj_node_enum(node, "look", mj_terrain_look_names, &look, error))
    return FALSE;
  if (mj_campaign_terrain(campaign, id))
    return mj_node_fail(node, error, _("The id “%s” is used twice."), id);
  MjTerrain *terrain = mj_campaign_add_terrain(campaign, id, mj_node_get(node, "label"));
  terrain->look = (MjTerrainLook)look;
  return read_flag(node, "closed", &terrain->closed, error) &&
         read_within(node, "pieces", 0, MJ_MAX_TERRAIN_PIECES, &terrain->n_pieces, error) &&
         read_faces(terrain, node, error);
}

static gboolean read_terrains(MjCampaign *campaign, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children)
    if (mj_node_is(child, "terrain") && !read_terrain(campaign, child, error))
      return FALSE;
  if (campaign->terrains->len)
    return TRUE;
  g_autoptr(MjScenario) blank = mj_catalogue_blank_campaign();
  g_ptr_array_unref(campaign->terrains);
  campaign->terrains = g_ptr_array_ref(blank->campaign->terrains);
  return TRUE;
}

static gboolean fail_square(const MjNode *node, const char *text, GError **error) {
  return mj_node_fail(node, error, _("There is no square “%s”."), text);
}

static gboolean read_square(MjCampaign *campaign, const MjNode *node, GHashTable *seen,
                            GError **error) {
  if (!mj_node_check(node, "at", "name terrain goal points", error))
    return FALSE;
  MjSquare *square = mj_square_find(campaign, mj_node_get(node, "at"));
  const char *terrain = mj_node_get(node, "terrain");
  const char *name = mj_node_get(node, "name");
  if (!square)
    return fail_square(node, mj_node_get(node, "at"), error);
  if (!g_hash_table_add(seen, square))
    return mj_node_fail(node, error, _("“%s” is given twice."), square->id);
  if (node->children->len)
    return mj_node_unexpected(node->children->pdata[0], error);
  if (terrain && !(square->terrain = mj_campaign_terrain(campaign, terrain)))
    return mj_node_fail(node, error, _("This campaign has no terrain “%s”."), terrain);
  square->name = name && *name ? g_strdup(name) : NULL;
  return mj_node_id(node, "goal", &square->goal, error) &&
         read_within(node, "points", 0, MJ_MAX_FIGURE, &square->points, error);
}

static gboolean read_supplied(MjCampaign *campaign, const MjNode *node, const MjRuleTable *table,
                              GError **error) {
  g_auto(GStrv) types = mj_words_split(mj_node_get(node, "supplied"));
  for (guint i = 0; types[i]; i++) {
    const MjRow *row = mj_table_row(table, MJ_SHEET_TYPES, types[i]);
    if (!row)
      return mj_node_fail(node, error, _("These rules have no troop type “%s”."), types[i]);
    g_ptr_array_add(campaign->supplied, (char *)g_intern_string(row->id));
  }
  return TRUE;
}

static gboolean read_campaign(MjCampaign *campaign, const MjNode *node, GError **error) {
  int columns = 0;
  int rows = 0;
  int carry = MJ_CARRY_NOTHING;
  if (!mj_node_check(node, "columns rows",
                     "carry diagonal defences reserves attrition battle-turns supplied deployment",
                     error) ||
      !read_within(node, "columns", 1, MJ_MAX_MAP, &columns, error) ||
      !read_within(node, "rows", 1, MJ_MAX_MAP, &rows, error) ||
      !mj_node_enum(node, "carry", mj_carry_names, &carry, error) ||
      !read_flag(node, "diagonal", &campaign->diagonal, error) ||
      !read_flag(node, "defences", &campaign->defences, error) ||
      !read_within(node, "reserves", 0, MJ_MAX_FIGURE, &campaign->reserves, error) ||
      !read_within(node, "attrition", 0, MJ_MAX_FIGURE, &campaign->attrition, error) ||
      !read_within(node, "battle-turns", 0, MJ_MAX_FIGURE, &campaign->battle_turns, error) ||
      !read_terrains(campaign, node, error))
    return FALSE;
  campaign->carry = (MjCarry)carry;
  campaign->deployment = g_strdup(mj_node_get(node, "deployment"));
  mj_campaign_resize(campaign, columns, rows);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjNode, child, node->children)
    if (mj_node_is(child, "square")
            ? !read_square(campaign, child, seen, error)
            : !mj_node_is(child, "terrain") && !mj_node_unexpected(child, error))
      return FALSE;
  return TRUE;
}

gboolean mj_campaign_from_xml(MjScenario *scenario, const MjNode *root, GError **error) {
  MJ_EACH (const MjNode, node, root->children) {
    if (!mj_node_is(node, "campaign"))
      continue;
    if (scenario->campaign)
      return mj_node_unexpected(node, error);
    scenario->campaign = mj_campaign_new();
    if (!read_campaign(scenario->campaign, node, error) ||
        !read_supplied(scenario->campaign, node, scenario->table, error))
      return FALSE;
  }
  return TRUE;
}

static const MjPiece *find_piece(const MjScenario *scenario, MjPieceKind kind, const char *id) {
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (piece->kind == kind && mj_same(piece->id, id))
      return piece;
  return NULL;
}

static gboolean check_force(const MjScenario *scenario, const MjNode *node, GError **error) {
  const MjPiece *force = find_piece(scenario, MJ_PIECE_COMMAND, mj_node_get(node, "id"));
  const char *named = mj_node_get(node, MJ_ID(MJ_ESCORT));
  const MjPiece *escort = find_piece(scenario, MJ_PIECE_COMMAND, named);
  if (!mj_node_check(node, MJ_ID(MJ_SQUARE), NULL, error))
    return FALSE;
  const MjSquare *square = mj_square_find(scenario->campaign, mj_node_get(node, MJ_ID(MJ_SQUARE)));
  if (!square)
    return fail_square(node, mj_node_get(node, MJ_ID(MJ_SQUARE)), error);
  if (square->terrain->closed)
    return mj_node_fail(node, error, _("No force may enter %s (%s)."), square->id,
                        mj_tr(square->terrain->label));
  if (mj_get(force, MJ_BAGGAGE) && node->children->len)
    return mj_node_fail(node, error, _("Baggage has no units of its own. Add them to a force."));
  if (named && (!mj_get(force, MJ_BAGGAGE) || !escort || !mj_same(escort->parent, force->parent) ||
                mj_square_find(scenario->campaign, mj_get_word(escort, MJ_SQUARE)) != square))
    return mj_node_fail(
        node, error, _("Only baggage has an escort, which is a force of its side in its square."));
  return TRUE;
}

gboolean mj_campaign_check(const MjScenario *scenario, const MjNode *root, GError **error) {
  if (!scenario->campaign)
    return TRUE;
  if (scenario->turns < 1)
    return mj_node_fail(root, error, _("A campaign needs a limit, in “turns”."));
  MJ_EACH (const MjNode, node, root->children) {
    if (mj_node_is(node, "objective"))
      return mj_node_fail(node, error, _("A campaign has no objectives. Give a square “points”."));
    MJ_EACH (const MjNode, child, node->children) {
      const char *goal = mj_node_is(node, "campaign") ? mj_node_get(child, "goal") : NULL;
      if (goal && !find_piece(scenario, MJ_PIECE_SIDE, goal))
        return mj_node_fail(child, error, _("There is no side “%s” to have this goal."), goal);
      if (mj_node_is(node, "side") && !check_force(scenario, child, error))
        return FALSE;
    }
  }
  return TRUE;
}

static void write_unless_zero(MjWriter *writer, const char *name, int value) {
  if (value)
    mj_write_int(writer, name, value);
}

static void write_terrain(const MjTerrain *terrain, MjWriter *writer) {
  mj_write_open(writer, "terrain");
  mj_write_attribute(writer, "id", terrain->id);
  mj_write_attribute(writer, "label", terrain->label);
  mj_write_attribute(writer, "look", mj_terrain_look_names[terrain->look]);
  mj_write_yes(writer, "closed", terrain->closed);
  write_unless_zero(writer, "pieces", terrain->n_pieces);
  for (guint first = 0, end = 0; first < terrain->faces->len; first = end) {
    const char *label = terrain->faces->pdata[first];
    while (end < terrain->faces->len && g_str_equal(terrain->faces->pdata[end], label))
      end++;
    mj_write_open(writer, "piece");
    mj_write_attribute(writer, "label", label);
    mj_write_int(writer, "faces", (int)(end - first));
    mj_write_close(writer);
  }
  mj_write_close(writer);
}

void mj_campaign_to_xml(const MjCampaign *campaign, MjWriter *writer) {
  if (!campaign)
    return;
  mj_write_open(writer, "campaign");
  mj_write_int(writer, "columns", campaign->columns);
  mj_write_int(writer, "rows", campaign->rows);
  mj_write_attribute(writer, "carry", mj_carry_names[campaign->carry]);
  mj_write_yes(writer, "diagonal", campaign->diagonal);
  mj_write_yes(writer, "defences", campaign->defences);
  write_unless_zero(writer, "reserves", campaign->reserves);
  write_unless_zero(writer, "attrition", campaign->attrition);
  write_unless_zero(writer, "battle-turns", campaign->battle_turns);
  g_autoptr(GString) supplied = g_string_new(NULL);
  MJ_EACH (const char, type, campaign->supplied)
    mj_append_part(supplied, " ", type);
  mj_write_attribute(writer, "supplied", supplied->len ? supplied->str : NULL);
  mj_write_attribute(writer, "deployment", campaign->deployment);
  MJ_EACH (const MjTerrain, terrain, campaign->terrains)
    write_terrain(terrain, writer);
  MJ_EACH (const MjSquare, square, campaign->squares) {
    mj_write_open(writer, "square");
    mj_write_attribute(writer, "at", square->id);
    mj_write_attribute(writer, "name", square->name);
    mj_write_attribute(writer, "terrain", square->terrain->id);
    mj_write_attribute(writer, "goal", square->goal);
    write_unless_zero(writer, "points", square->points);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}
