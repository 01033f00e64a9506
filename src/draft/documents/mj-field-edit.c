#include "draft/documents/mj-field-edit.h"

#include "draft/library/mj-scenario-shelf.h"

static const MjScenario *scenario_of(const MjFieldEdit *self) {
  return mj_scenario_document_scenario(self->document);
}

const MjField *mj_field_edit_field(const MjFieldEdit *self) {
  return scenario_of(self)->field;
}

const MjLayout *mj_field_edit_layout(MjFieldEdit *self) {
  if (!self->layout)
    self->layout = mj_layout_new(scenario_of(self));
  return self->layout;
}

const MjFeature *mj_field_edit_feature(const MjFieldEdit *self) {
  return self->feature == MJ_NONE_PICKED
             ? NULL
             : mj_field_edit_field(self)->features->pdata[self->feature];
}

const MjPiece *mj_field_edit_piece(MjFieldEdit *self, guint n) {
  return n < self->pieces->len
             ? mj_find(mj_field_edit_layout(self)->survey->state, self->pieces->pdata[n])
             : NULL;
}

/* What is picked stays so, unless it has gone. */
static void on_changed(MjFieldEdit *self) {
  const MjScenario *scenario = scenario_of(self);
  g_clear_pointer(&self->layout, mj_layout_free);
  if (!scenario->field || self->feature >= (int)scenario->field->features->len)
    self->feature = MJ_NONE_PICKED;
  const MjFeature *feature = mj_field_edit_feature(self);
  if (!feature || self->corner >= (int)feature->points->len)
    self->corner = MJ_NONE_PICKED;
  for (guint i = self->pieces->len; i-- > 0;)
    if (!mj_field_edit_layout(self) || !mj_field_edit_piece(self, i))
      g_ptr_array_remove_index(self->pieces, i);
  if (!scenario->field)
    mj_field_edit_stop_drawing(self);
}

MjFieldEdit *mj_field_edit_new(MjScenarioDocument *document) {
  MjFieldEdit *self = g_new(MjFieldEdit, 1);
  *self = (MjFieldEdit){g_object_ref(document), MJ_NONE_PICKED, MJ_NONE_PICKED, g_ptr_array_new(),
                        .sketch.points = mj_array_new(sizeof(MjVec), NULL)};
  g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), self);
  return self;
}

void mj_field_edit_free(MjFieldEdit *self) {
  g_signal_handlers_disconnect_by_data(self->document, self);
  g_object_unref(self->document);
  g_ptr_array_unref(self->pieces);
  g_array_unref(self->sketch.points);
  mj_layout_free(self->layout);
  g_free(self);
}

static gboolean commit(MjFieldEdit *self, MjField *field, const char *step, GError **error) {
  mj_scenario_set_field(mj_scenario_document_edit(self->document),
                        field ? mj_field_ref(field) : NULL);
  return mj_editor_document_try_commit(MJ_EDITOR_DOCUMENT(self->document), MJ_CHANGED_VALUE, step,
                                       error);
}

gboolean mj_field_edit_set_field(MjFieldEdit *self, MjField *field, GError **error) {
  g_autoptr(MjField) taken = field;
  return commit(self, taken, NULL, error);
}

/* Terrain. */

static MjFeature *picked_in(const MjFieldEdit *self, const MjField *copy) {
  return copy->features->pdata[self->feature];
}

static gboolean commit_feature(MjFieldEdit *self, MjField *copy, const char *step, GError **error) {
  MJ_EACH_IN (MjVec, point, picked_in(self, copy)->points)
    *point = (MjVec){round(point->x), round(point->y)};
  return mj_feature_check(picked_in(self, copy), copy, error) && commit(self, copy, step, error);
}

static gboolean move_feature(MjFieldEdit *self, MjVec by, GError **error) {
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  MJ_EACH_IN (MjVec, point, picked_in(self, copy)->points)
    if (self->corner == MJ_NONE_PICKED || self->corner == (int)point_index)
      *point = mj_along(*point, by, 1);
  return commit_feature(self, copy, "move terrain", error);
}

static gboolean turn_feature(MjFieldEdit *self, int angle, GError **error) {
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  GArray *points = picked_in(self, copy)->points;
  MjVec middle = {0};
  MJ_EACH_IN (const MjVec, point, points)
    middle = mj_along(middle, *point, 1.0 / points->len);
  MJ_EACH_IN (MjVec, point, points)
    *point = mj_point_of(mj_place_wheeled(mj_place_at(*point, 0), middle, angle));
  return commit_feature(self, copy, "turn terrain", error);
}

static gboolean remove_feature(MjFieldEdit *self, GError **error) {
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  if (self->corner != MJ_NONE_PICKED) {
    g_array_remove_index(picked_in(self, copy)->points, (guint)self->corner);
    return commit_feature(self, copy, NULL, error);
  }
  g_ptr_array_remove_index(copy->features, (guint)self->feature);
  mj_field_edit_pick_none(self);
  return commit(self, copy, NULL, error);
}

gboolean mj_field_edit_add_corner(MjFieldEdit *self, const MjVec *point, GError **error) {
  if (self->feature == MJ_NONE_PICKED)
    return TRUE;
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  const MjFeature *feature = picked_in(self, copy);
  const MjVec *points = (const MjVec *)feature->points->data;
  guint count = feature->points->len;
  guint n_edges = count - mj_ground_is_line(feature->kind);
  guint edge = MIN((guint)MAX(self->corner, 0), n_edges - 1);
  double nearest = G_MAXDOUBLE;
  for (guint i = 0; point && i < n_edges; i++) {
    double apart = mj_apart(*point, mj_nearest_on_line(*point, points[i], points[(i + 1) % count]));
    edge = apart < nearest ? i : edge;
    nearest = fmin(apart, nearest);
  }
  MjVec added = point ? *point : mj_between(points[edge], points[(edge + 1) % count], .5);
  g_array_insert_val(feature->points, edge + 1, added);
  if (!commit_feature(self, copy, NULL, error))
    return FALSE;
  self->corner = (int)edge + 1;
  return TRUE;
}

static gboolean features_meet(const MjFeature *one, const MjFeature *other) {
  MjQuad rooms[2];
  for (guint i = 0; i < mj_feature_n_parts(one); i++)
    for (guint k = 0; k < mj_feature_n_parts(other); k++)
      if (mj_outlines_apart(mj_feature_part(one, i, &rooms[0]),
                            mj_feature_part(other, k, &rooms[1])) <= 0)
        return TRUE;
  return FALSE;
}

/* To pass terrain that is elsewhere on the table would change nothing that can be seen. */
static int next_layer(const MjFieldEdit *self, int by) {
  const MjFeature *picked = mj_field_edit_feature(self);
  const GPtrArray *features = mj_field_edit_field(self)->features;
  for (int i = self->feature + by; picked && i >= 0 && i < (int)features->len; i += by)
    if (features_meet(picked, features->pdata[i]))
      return i;
  return MJ_NONE_PICKED;
}

gboolean mj_field_edit_can_raise(const MjFieldEdit *self, int by) {
  return next_layer(self, by) != MJ_NONE_PICKED;
}

gboolean mj_field_edit_raise(MjFieldEdit *self, int by, GError **error) {
  int layer = next_layer(self, by);
  if (layer == MJ_NONE_PICKED)
    return TRUE;
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  g_ptr_array_insert(copy->features, layer,
                     g_ptr_array_steal_index(copy->features, (guint)self->feature));
  self->corner = MJ_NONE_PICKED;
  if (!commit(self, copy, NULL, error))
    return FALSE;
  self->feature = layer;
  return TRUE;
}

/* Units and objectives. */

/* Changes the start that is in force. A new one goes first, since any that waits on an option must
 * still outrank it. */
static void set_start(MjField *field, const MjScenario *scenario, const char *id, MjPlace place) {
  for (guint i = field->starts->len; i-- > 0;) {
    MjStart *start = &g_array_index(field->starts, MjStart, i);
    if (start->piece == id && mj_scenario_holds(scenario, start->only_if)) {
      start->place = place;
      return;
    }
  }
  g_array_prepend_vals(field->starts, &(MjStart){id, NULL, place}, 1);
}

/* A copy that spells out the places of those that were drawn up. Otherwise they would close their
 * ranks when one was moved. */
static MjField *copy_with_all_placed(MjFieldEdit *self) {
  const MjSurvey *survey = mj_field_edit_layout(self)->survey;
  MjField *copy = mj_field_copy(survey->field);
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) added = mj_array_new(sizeof(MjStart), NULL);
  MJ_EACH_IN (const MjStart, start, copy->starts)
    if (mj_scenario_holds(scenario_of(self), start->only_if))
      g_hash_table_add(placed, (char *)start->piece);
  MJ_EACH (const MjPiece, unit, survey->state->units)
    if (mj_base_of(survey, unit)->has_place && !g_hash_table_contains(placed, unit->id))
      g_array_append_vals(added, &(MjStart){unit->id, NULL, mj_base_of(survey, unit)->place}, 1);
  g_array_prepend_vals(copy->starts, added->data, added->len);
  return copy;
}

/* A turn about a point, and then a move. */
typedef struct {
  MjVec pivot;
  int angle;
  MjVec by;
} Motion;

static gboolean commit_pieces(MjFieldEdit *self, MjField *copy, const char *step, GError **error) {
  g_autoptr(MjScenario) tried = mj_scenario_copy(scenario_of(self));
  mj_scenario_set_field(tried, mj_field_ref(copy));
  g_autoptr(MjLayout) layout = mj_layout_new(tried);
  MJ_EACH (const char, id, self->pieces)
    if (!mj_layout_check_piece(layout, mj_find(layout->survey->state, id), error))
      return FALSE;
  return commit(self, copy, step, error);
}

static const MjBase *picked_base(MjFieldEdit *self, guint n) {
  return mj_base_of(mj_field_edit_layout(self)->survey, mj_field_edit_piece(self, n));
}

static gboolean move_pieces(MjFieldEdit *self, Motion motion, const char *step, GError **error) {
  g_autoptr(MjField) copy = copy_with_all_placed(self);
  MJ_EACH (const char, id, self->pieces) {
    const MjBase *base = picked_base(self, id_index);
    const char *name = mj_tr(mj_short_name(mj_field_edit_piece(self, id_index)));
    if (!base->has_place)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("%s has no place yet. Give it one first."), name);
    MjPlace place = mj_place_wheeled(base->place, motion.pivot, motion.angle);
    MjVec point = mj_along(mj_point_of(place), motion.by, 1);
    if (!mj_field_check_point(copy, point, NULL))
      return mj_fail(error, MJ_ERROR_NONSENSE, _("%s does not fit on the table there."), name);
    set_start(copy, scenario_of(self), id, mj_place_at(point, place.facing));
  }
  return commit_pieces(self, copy, step, error);
}

gboolean mj_field_edit_move(MjFieldEdit *self, MjVec by, GError **error) {
  if (self->feature != MJ_NONE_PICKED)
    return move_feature(self, by, error);
  return self->pieces->len == 0 || move_pieces(self, (Motion){.by = by}, "move troops", error);
}

gboolean mj_field_edit_turn(MjFieldEdit *self, int angle, GError **error) {
  if (self->feature != MJ_NONE_PICKED)
    return turn_feature(self, angle, error);
  Motion motion = {.angle = angle};
  for (guint i = 0; i < self->pieces->len; i++)
    motion.pivot = mj_along(motion.pivot, mj_quad_centre(&picked_base(self, i)->quad),
                            1.0 / self->pieces->len);
  return self->pieces->len == 0 || move_pieces(self, motion, "turn troops", error);
}

gboolean mj_field_edit_place(MjFieldEdit *self, MjVec point, GError **error) {
  const MjPiece *piece = mj_field_edit_piece(self, 0);
  if (!piece)
    return TRUE;
  if (!mj_field_check_point(mj_field_edit_field(self), point, error))
    return FALSE;
  const MjBase *base = picked_base(self, 0);
  if (base->has_place)
    return move_pieces(self, (Motion){.by = mj_minus(point, mj_point_of(base->place))}, NULL,
                       error);
  g_autoptr(MjField) copy = copy_with_all_placed(self);
  gboolean faces_south = piece->kind == MJ_PIECE_UNIT && !mj_is_south(self->layout->survey, piece);
  set_start(copy, scenario_of(self), piece->id,
            mj_place_at(point, faces_south ? MJ_FULL_TURN / 2 : 0));
  return commit_pieces(self, copy, NULL, error);
}

gboolean mj_field_edit_remove(MjFieldEdit *self, GError **error) {
  if (self->feature != MJ_NONE_PICKED)
    return remove_feature(self, error);
  MJ_EACH (const char, id, self->pieces)
    if (picked_base(self, id_index)->is_present)
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("%s begins on the table, so it must stand somewhere. Remove it from its "
                       "army, or have it arrive later."),
                     id);
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  for (guint i = copy->starts->len; i-- > 0;)
    if (g_ptr_array_find(self->pieces, g_array_index(copy->starts, MjStart, i).piece, NULL))
      g_array_remove_index(copy->starts, i);
  return commit(self, copy, NULL, error);
}

static gboolean deploy(MjFieldEdit *self, const char *south, GError **error) {
  const MjField *field = mj_field_edit_field(self);
  g_autoptr(MjField) copy = mj_field_copy(field);
  g_autoptr(GPtrArray) objectives = mj_scenario_document_objectives(self->document);
  copy->south = south;
  g_array_set_size(copy->starts, 0);
  MJ_EACH_IN (const MjStart, start, field->starts)
    MJ_EACH (const MjPiece, objective, objectives)
      if (objective->id == start->piece)
        g_array_append_val(copy->starts, *start);
  return commit(self, copy, NULL, error);
}

gboolean mj_field_edit_deploy(MjFieldEdit *self, GError **error) {
  return deploy(self, mj_field_edit_field(self)->south, error);
}

gboolean mj_field_edit_change_edges(MjFieldEdit *self, GError **error) {
  const char *second = mj_nth_side(scenario_of(self), 1)->id;
  return deploy(self, mj_same(mj_field_edit_field(self)->south, second) ? NULL : second, error);
}

/* Details. */

static char *spell_points(const MjField *field, const MjFeature *feature) {
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjVec, point, feature->points) {
    g_autofree char *spelt = mj_field_spell_point(field, *point);
    mj_append_part(out, "  ", spelt);
  }
  return g_string_free(out, FALSE);
}

char *mj_field_edit_detail(MjFieldEdit *self, MjFieldDetail detail) {
  const MjField *field = mj_field_edit_field(self);
  const MjFeature *feature = mj_field_edit_feature(self);
  const MjPiece *piece = mj_field_edit_piece(self, 0);
  const MjBase *base = piece ? picked_base(self, 0) : NULL;
  if (feature && detail == MJ_DETAIL_NAME)
    return g_strdup(feature->name ? mj_tr(feature->name) : "");
  if (feature && detail == MJ_DETAIL_WIDTH && mj_ground_is_line(feature->kind))
    return mj_field_spell_length(field, feature->width);
  if (feature && detail == MJ_DETAIL_POINTS)
    return spell_points(field, feature);
  if (base && detail == MJ_DETAIL_PLACE)
    return base->has_place ? mj_field_spell_point(field, mj_point_of(base->place)) : g_strdup("");
  if (base && detail == MJ_DETAIL_FACING && base->has_place && piece->kind == MJ_PIECE_UNIT)
    return mj_spell_angle(base->place.facing);
  return NULL;
}

static gboolean read_point(const MjField *field, const char *text, MjVec *point, GError **error) {
  return mj_field_parse_point(field, text, point) ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is not a point. Give one as X,Y."), text);
}

static gboolean read_points(const MjField *field, const char *text, GArray *points,
                            GError **error) {
  g_auto(GStrv) words = g_regex_split_simple("(?<![,\\s])\\s++(?!,)", text, 0, 0);
  g_array_set_size(points, 0);
  for (guint i = 0; words[i] && i <= MJ_MAX_FEATURE_POINTS; i++) {
    MjVec point;
    if (!read_point(field, words[i], &point, error))
      return FALSE;
    g_array_append_val(points, point);
  }
  return TRUE;
}

static gboolean set_feature_detail(MjFieldEdit *self, MjFieldDetail detail, const char *text,
                                   GError **error) {
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  MjFeature *feature = picked_in(self, copy);
  double width = feature->width;
  if (detail == MJ_DETAIL_NAME) {
    g_free(feature->name);
    feature->name = *text ? g_strdup(text) : NULL;
  }
  if (detail == MJ_DETAIL_WIDTH && !mj_field_parse_length(copy, text, &width))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes a length, not “%s”."), _("Width"), text);
  feature->width = (int)CLAMP(width, 0, G_MAXINT);
  return (detail != MJ_DETAIL_POINTS || read_points(copy, text, feature->points, error)) &&
         commit_feature(self, copy, NULL, error);
}

gboolean mj_field_edit_set_detail(MjFieldEdit *self, MjFieldDetail detail, const char *text,
                                  GError **error) {
  g_autofree char *before = mj_field_edit_detail(self, detail);
  g_autofree char *plain = g_strstrip(g_strdup(text));
  MjVec point;
  int facing = 0;
  if (!before || g_str_equal(before, plain))
    return TRUE;
  if (self->feature != MJ_NONE_PICKED)
    return set_feature_detail(self, detail, plain, error);
  if (detail == MJ_DETAIL_PLACE)
    return read_point(mj_field_edit_field(self), plain, &point, error) &&
           mj_field_edit_place(self, point, error);
  if (!mj_parse_angle(plain, &facing))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” takes degrees from −360 to 360, not “%s”."),
                   _("Facing"), plain);
  /* About the first piece's place, which then stays as it was typed. */
  MjPlace first = picked_base(self, 0)->place;
  return move_pieces(self, (Motion){mj_point_of(first), mj_turn_between(first.facing, facing)},
                     NULL, error);
}

/* Drawing. */

static int usual_width(const MjSurvey *survey, MjGroundKind kind) {
  double bases = kind == MJ_BRIDGE ? 1 : kind == MJ_RIVER || kind == MJ_ROAD ? .5 : .15;
  double width = mj_true_mm(survey, bases * survey->rules->frontage / MJ_MM);
  return mj_ground_is_line(kind) ? MAX((int)lround(width), MJ_MM) : 0;
}

void mj_field_edit_begin_drawing(MjFieldEdit *self, MjGroundKind kind) {
  mj_field_edit_pick_none(self);
  self->is_drawing = TRUE;
  self->sketch.kind = kind;
  self->sketch.width = usual_width(mj_field_edit_layout(self)->survey, kind);
}

void mj_field_edit_draw_to(MjFieldEdit *self, MjVec point) {
  GArray *points = self->sketch.points;
  MjVec whole = {round(point.x), round(point.y)};
  if (points->len == 0 || mj_apart(whole, g_array_index(points, MjVec, points->len - 1)) >= 1)
    g_array_append_val(points, whole);
}

void mj_field_edit_draw_back(MjFieldEdit *self) {
  g_array_set_size(self->sketch.points, MAX(self->sketch.points->len, 1) - 1);
}

void mj_field_edit_stop_drawing(MjFieldEdit *self) {
  self->is_drawing = FALSE;
  g_array_set_size(self->sketch.points, 0);
}

gboolean mj_field_edit_finish_drawing(MjFieldEdit *self, GError **error) {
  g_autoptr(MjField) copy = mj_field_copy(mj_field_edit_field(self));
  MjFeature *feature = mj_field_add_feature(copy, self->sketch.kind);
  const MjVec *points = (const MjVec *)self->sketch.points->data;
  guint count = self->sketch.points->len;
  gboolean is_closed_by_hand =
      !mj_ground_is_line(feature->kind) && count > 1 && mj_apart(points[0], points[count - 1]) < 1;
  feature->width = self->sketch.width;
  g_array_append_vals(feature->points, points, count - is_closed_by_hand);
  if (!mj_field_check_size(copy, error) || !mj_feature_check(feature, copy, error) ||
      !commit(self, copy, NULL, error))
    return FALSE;
  mj_field_edit_stop_drawing(self);
  self->feature = (int)copy->features->len - 1;
  return TRUE;
}
