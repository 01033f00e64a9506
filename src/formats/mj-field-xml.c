#include "formats/mj-field-xml.h"

#include "formats/mj-piece-xml.h"

/* By MjUnit, from the inch on. */
static const char *const UNITS[] = {"in", "cm", "mm", NULL};

static gboolean read_length(const MjField *field, const MjNode *node, const char *attribute,
                            int *length, GError **error) {
  const char *text = mj_node_get(node, attribute);
  double read = 0;
  if (text && !mj_field_parse_length(field, text, &read))
    return mj_node_fail(node, error, _("“%s” takes a length, not “%s”."), attribute, text);
  *length = (int)CLAMP(read, -G_MAXINT, G_MAXINT);
  return TRUE;
}

/* Spaces part the points, but for those after the comma within one. */
static GStrv split_points(const char *text) {
  g_autoptr(GString) closed_up = g_string_new(text);
  g_string_replace(closed_up, ", ", ",", 0);
  return g_strsplit_set(closed_up->str, " \t\r\n", -1);
}

/* Drawing programs close an area by giving its first corner again. */
static void drop_closing_point(MjFeature *feature) {
  GArray *points = feature->points;
  if (!mj_ground_is_line(feature->kind) && points->len > 3 &&
      mj_apart(g_array_index(points, MjVec, 0), g_array_index(points, MjVec, points->len - 1)) == 0)
    g_array_set_size(points, points->len - 1);
}

static gboolean read_points(const MjField *field, const MjNode *node, MjFeature *feature,
                            GError **error) {
  g_auto(GStrv) words = split_points(mj_node_get(node, "points"));
  for (guint i = 0; words[i] && feature->points->len <= MJ_MAX_FEATURE_POINTS; i++) {
    MjVec point;
    if (!*words[i])
      continue;
    if (!mj_field_parse_point(field, words[i], &point))
      return mj_node_fail(node, error, _("“%s” is not a point. Give one as X,Y."), words[i]);
    g_array_append_val(feature->points, point);
  }
  if (feature->points->len <= MJ_MAX_FEATURE_POINTS)
    drop_closing_point(feature);
  return TRUE;
}

static gboolean read_feature(MjField *field, const MjNode *node, GError **error) {
  int kind = MJ_WOOD;
  if (!mj_node_check(node, "kind points", "name width", error) ||
      !mj_node_enum(node, "kind", mj_ground_names, &kind, error))
    return FALSE;
  MjFeature *feature = mj_field_add_feature(field, (MjGroundKind)kind);
  feature->name = g_strdup(mj_node_get(node, "name"));
  if (!read_length(field, node, "width", &feature->width, error) ||
      !read_points(field, node, feature, error))
    return FALSE;
  return (mj_field_check_size(field, error) && mj_feature_check(feature, field, error)) ||
         mj_node_blame(node, error);
}

gboolean mj_place_from_xml(const MjField *field, const MjNode *node, MjPlace *place,
                           GError **error) {
  const char *facing = mj_node_get(node, "facing");
  *place = (MjPlace){0};
  if (!read_length(field, node, "x", &place->x, error) ||
      !read_length(field, node, "y", &place->y, error))
    return FALSE;
  if (facing && !mj_parse_angle(facing, &place->facing))
    return mj_node_fail(node, error, _("“%s” takes degrees from −360 to 360, not “%s”."), "facing",
                        facing);
  place->facing = mj_turned(place->facing, 0);
  return mj_field_check_point(field, mj_point_of(*place), error) || mj_node_blame(node, error);
}

static gboolean is_northern(const MjField *field, const MjScenario *scenario, const char *id) {
  const MjPiece *piece = mj_scenario_find(scenario, id);
  const char *south = field->south;
  MJ_EACH (const MjPiece, each, scenario->pieces)
    if (!south && each->kind == MJ_PIECE_SIDE)
      south = each->id;
  return piece->kind == MJ_PIECE_UNIT && !mj_same(mj_scenario_side_of(scenario, piece)->id, south);
}

static gboolean read_start(MjField *field, const MjNode *node, const MjScenario *scenario,
                           GHashTable *pieces, GError **error) {
  if (!mj_node_check(node, "id x y", "facing if", error) ||
      !mj_node_check_condition(node, scenario->table, error))
    return FALSE;
  MjStart start = {g_hash_table_lookup(pieces, mj_fold(mj_node_get(node, "id"))),
                   g_intern_string(mj_node_get(node, "if"))};
  if (!start.piece)
    return mj_node_fail(node, error, _("There is no unit or objective “%s” to place."),
                        mj_node_get(node, "id"));
  if (!mj_place_from_xml(field, node, &start.place, error))
    return FALSE;
  if (!mj_node_get(node, "facing") && is_northern(field, scenario, start.piece))
    start.place.facing = 180 * MJ_DEGREE;
  g_array_append_val(field->starts, start);
  return TRUE;
}

static gboolean read_table(MjField *field, const MjNode *node, const MjScenario *scenario,
                           GError **error) {
  const char *scale = mj_node_get(node, "scale");
  MjLength factor = {MJ_THOUSANDTHS};
  int unit = 0;
  if (!mj_node_check(node, "width depth unit", "scale south", error) ||
      !mj_node_enum(node, "unit", UNITS, &unit, error) ||
      !mj_node_id(node, "south", &field->south, error))
    return FALSE;
  field->unit = (MjUnit)(MJ_UNIT_INCH + unit);
  if (scale && (!mj_length_parse(scale, &factor) || factor.unit))
    return mj_node_fail(node, error, _("“%s” takes a number such as 1.5, not “%s”."), "scale",
                        scale);
  field->scale = factor.thousandths;
  const MjPiece *south = field->south ? mj_scenario_find(scenario, field->south) : NULL;
  if (field->south && (!south || south->kind != MJ_PIECE_SIDE))
    return mj_node_fail(node, error, _("There is no side “%s” to have the south edge."),
                        field->south);
  return read_length(field, node, "width", &field->width, error) &&
         read_length(field, node, "depth", &field->depth, error) &&
         (mj_field_check_size(field, error) || mj_node_blame(node, error));
}

MjField *mj_field_from_xml(const MjNode *node, const MjScenario *scenario, GError **error) {
  g_autoptr(MjField) field = mj_field_new(0, 0, MJ_UNIT_INCH);
  g_autoptr(GHashTable) pieces = g_hash_table_new(NULL, NULL);
  if (!read_table(field, node, scenario, error))
    return NULL;
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (piece->kind == MJ_PIECE_UNIT || piece->kind == MJ_PIECE_OBJECTIVE)
      g_hash_table_insert(pieces, (char *)mj_fold(piece->id), (char *)piece->id);
  MJ_EACH (const MjNode, child, node->children)
    if (!(mj_node_is(child, "terrain") ? read_feature(field, child, error)
          : mj_node_is(child, "place") ? read_start(field, child, scenario, pieces, error)
                                       : mj_node_unexpected(child, error)))
      return NULL;
  return g_steal_pointer(&field);
}

static void write_length(const MjField *field, const char *name, double length, MjWriter *writer) {
  g_autofree char *spelt = mj_field_spell_length(field, length);
  mj_write_attribute(writer, name, spelt);
}

void mj_place_to_xml(const MjField *field, MjPlace place, MjWriter *writer) {
  g_autofree char *facing = mj_spell_angle(place.facing);
  write_length(field, "x", place.x, writer);
  write_length(field, "y", place.y, writer);
  mj_write_attribute(writer, "facing", facing);
}

static void write_feature(const MjField *field, const MjFeature *feature, MjWriter *writer) {
  g_autoptr(GString) points = g_string_new(NULL);
  MJ_EACH_IN (const MjVec, point, feature->points) {
    g_autofree char *spelt = mj_field_spell_point(field, *point);
    mj_append_part(points, " ", spelt);
  }
  mj_write_open(writer, "terrain");
  mj_write_attribute(writer, "kind", mj_ground_names[feature->kind]);
  mj_write_attribute(writer, "name", feature->name);
  if (mj_ground_is_line(feature->kind))
    write_length(field, "width", feature->width, writer);
  mj_write_attribute(writer, "points", points->str);
  mj_write_close(writer);
}

void mj_field_to_xml(const MjField *field, MjWriter *writer) {
  if (!field)
    return;
  g_autofree char *scale = mj_length_to_string((MjLength){field->scale});
  mj_write_open(writer, "field");
  write_length(field, "width", field->width, writer);
  write_length(field, "depth", field->depth, writer);
  mj_write_attribute(writer, "unit", UNITS[field->unit - MJ_UNIT_INCH]);
  mj_write_attribute(writer, "scale", field->scale == MJ_THOUSANDTHS ? NULL : scale);
  mj_write_attribute(writer, "south", field->south);
  MJ_EACH (const MjFeature, feature, field->features)
    write_feature(field, feature, writer);
  MJ_EACH_IN (const MjStart, start, field->starts) {
    mj_write_open(writer, "place");
    mj_write_attribute(writer, "id", start->piece);
    mj_write_attribute(writer, "if", start->only_if);
    mj_place_to_xml(field, start->place, writer);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}
