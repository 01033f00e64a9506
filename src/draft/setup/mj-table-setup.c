#include "draft/setup/mj-table-setup.h"

#include "campaign/mj-playable.h"
#include "draft/setup/mj-layout.h"
#include "field/mj-table-size.h"

static const MjGroundRules *rules_of(const MjScenario *scenario) {
  return mj_scenario_system(scenario)->ground;
}

gboolean mj_scenario_can_have_field(const MjScenario *scenario) {
  return rules_of(scenario) != NULL;
}

int mj_scenario_base_width(const MjScenario *scenario) {
  return (int)lround((double)mj_usual_frontage(rules_of(scenario), scenario) *
                     scenario->field->scale / MJ_THOUSANDTHS);
}

gboolean mj_table_setup_read_unit(MjTableSetup *setup, const char *text, GError **error) {
  return mj_parse_tape_unit(text, &setup->unit, error);
}

static MjUnit bare_unit(const MjTableSetup *setup, const MjScenario *scenario) {
  if (setup->unit)
    return setup->unit;
  return scenario->field ? scenario->field->unit : rules_of(scenario)->unit;
}

gboolean mj_table_setup_read_base_width(MjTableSetup *setup, const MjScenario *scenario,
                                        const char *text, GError **error) {
  return mj_parse_base_width(text, bare_unit(setup, scenario), &setup->base_width, error);
}

gboolean mj_table_setup_read_size(MjTableSetup *setup, const MjScenario *scenario, const char *text,
                                  GError **error) {
  return mj_parse_table_size(text, bare_unit(setup, scenario), &setup->width, &setup->depth, error);
}

/* What becomes of one axis of the table. */
typedef struct {
  int before, after;
  double factor;
} Axis;

static int rounded(double length) {
  return (int)CLAMP(round(length), -G_MAXINT, G_MAXINT);
}

static int moved(Axis axis, double at) {
  return rounded((at - axis.before / 2.0) * axis.factor + axis.after / 2.0);
}

static int moved_corner(Axis axis, double at) {
  if (at <= MJ_SLACK || at >= axis.before - MJ_SLACK)
    return at <= MJ_SLACK ? 0 : axis.after;
  return CLAMP(moved(axis, at), 0, axis.after);
}

static gboolean move_feature(MjFeature *feature, const MjField *field, Axis across, Axis along,
                             GError **error) {
  MjVec *points = (MjVec *)feature->points->data;
  guint kept = 0;
  for (guint i = 0; i < feature->points->len; i++) {
    MjVec point = {moved_corner(across, points[i].x), moved_corner(along, points[i].y)};
    if (kept == 0 || mj_apart(point, points[kept - 1]) >= 1)
      points[kept++] = point;
  }
  g_array_set_size(feature->points, kept);
  if (mj_ground_is_line(feature->kind))
    feature->width = MAX(rounded(feature->width * across.factor), MJ_MM);
  return mj_feature_check(feature, field, NULL) ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("The table has no room for %s."),
                 feature->name ? mj_tr(feature->name) : _(mj_ground_labels[feature->kind]));
}

static gboolean blame_size(GError **error) {
  g_prefix_error(error, "%s ", _("That table is too small for these bases and this layout."));
  return FALSE;
}

static MjField *resized(const MjTableSetup *setup, const MjField *old, int frontage,
                        GError **error) {
  g_autoptr(MjField) field = mj_field_copy(old);
  if (setup->unit)
    field->unit = setup->unit;
  if (setup->base_width)
    field->scale = rounded((double)setup->base_width * MJ_THOUSANDTHS / frontage);
  double factor = (double)field->scale / old->scale;
  gboolean is_scale_sound = field->scale >= MJ_LEAST_SCALE && field->scale <= MJ_MOST_SCALE;
  if (is_scale_sound) { /* otherwise the error is to be about the bases, and not the table */
    field->width = setup->width ? setup->width : rounded(old->width * factor);
    field->depth = setup->depth ? setup->depth : rounded(old->depth * factor);
  }
  if (!mj_field_check_size(field, error))
    return NULL;
  Axis across = {old->width, field->width, factor};
  Axis along = {old->depth, field->depth, factor};
  gboolean fits = TRUE;
  MJ_EACH_IN (MjStart, start, field->starts) {
    start->place.x = moved(across, start->place.x);
    start->place.y = moved(along, start->place.y);
    if (fits && !mj_field_check_point(field, mj_point_of(start->place), NULL))
      fits = mj_fail(error, MJ_ERROR_NONSENSE, _("The table has no room for %s."), start->piece);
  }
  MJ_EACH (MjFeature, feature, field->features)
    fits = fits && move_feature(feature, field, across, along, error);
  return fits || blame_size(error) ? g_steal_pointer(&field) : NULL;
}

static gboolean check_troops(const MjScenario *scenario, MjField *field, GError **error) {
  g_autoptr(MjScenario) copy = mj_scenario_copy(scenario);
  mj_scenario_set_field(copy, mj_field_ref(field));
  g_autoptr(MjLayout) layout = mj_layout_new(copy);
  return !layout || mj_layout_check(layout, error);
}

gboolean mj_table_setup_apply(const MjTableSetup *setup, MjScenario *scenario, GError **error) {
  if (!setup->has_field) {
    mj_scenario_set_field(scenario, NULL);
    return TRUE;
  }
  if (!rules_of(scenario))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("These rules cannot be played on a field."));
  g_autoptr(MjField) old = scenario->field
                               ? mj_field_ref(scenario->field)
                               : mj_usual_field(mj_scenario_system(scenario), scenario->table);
  g_autoptr(MjField) field =
      resized(setup, old, mj_usual_frontage(rules_of(scenario), scenario), error);
  if (!field)
    return FALSE;
  /* A fault that the layout had already is not the new table's. */
  if (setup->width && check_troops(scenario, old, NULL) && !check_troops(scenario, field, error))
    return blame_size(error);
  mj_scenario_set_field(scenario, g_steal_pointer(&field));
  return TRUE;
}
