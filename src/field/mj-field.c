#include "field/mj-field.h"

#include <string.h>

const char *const mj_ground_names[] = {"wood",   "hill",   "marsh",  "rough", "lake",
                                       "town",   "castle", "camp",   "river", "road",
                                       "bridge", "wall",   "stakes", NULL};
const char *const mj_ground_labels[] = {
    N_("Wood"),           N_("Hill"),   N_("Marsh"), N_("Rough ground"), N_("Lake"),
    N_("Town"),           N_("Castle"), N_("Camp"),  N_("River"),        N_("Road"),
    N_("Bridge or ford"), N_("Wall"),   N_("Stakes")};

static void feature_free(MjFeature *feature) {
  g_free(feature->name);
  g_array_unref(feature->points);
  g_free(feature);
}

static void field_clear(MjField *field) {
  g_ptr_array_unref(field->features);
  g_array_unref(field->starts);
}

MjField *mj_field_new(int width, int depth, MjUnit unit) {
  MjField *field = g_atomic_rc_box_new0(MjField);
  *field = (MjField){width,
                     depth,
                     unit,
                     MJ_THOUSANDTHS,
                     NULL,
                     MJ_LIST_OF(feature_free),
                     mj_array_new(sizeof(MjStart), NULL)};
  return field;
}

MjField *mj_field_copy(const MjField *field) {
  MjField *copy = mj_field_new(field->width, field->depth, field->unit);
  copy->scale = field->scale;
  copy->south = field->south;
  g_array_append_vals(copy->starts, field->starts->data, field->starts->len);
  MJ_EACH (const MjFeature, feature, field->features) {
    MjFeature *added = mj_field_add_feature(copy, feature->kind);
    added->name = g_strdup(feature->name);
    added->width = feature->width;
    g_array_append_vals(added->points, feature->points->data, feature->points->len);
  }
  return copy;
}

MjField *mj_field_ref(MjField *field) {
  return g_atomic_rc_box_acquire(field);
}

void mj_field_unref(MjField *field) {
  g_atomic_rc_box_release_full(field, MJ_FREE_FUNC(field_clear));
}

MjFeature *mj_field_add_feature(MjField *field, MjGroundKind kind) {
  MjFeature *feature = g_new(MjFeature, 1);
  *feature = (MjFeature){kind, .points = mj_array_new(sizeof(MjVec), NULL)};
  g_ptr_array_add(field->features, feature);
  return feature;
}

gboolean mj_field_check_size(const MjField *field, GError **error) {
  if (MIN(field->width, field->depth) < MJ_LEAST_TABLE ||
      MAX(field->width, field->depth) > MJ_MOST_TABLE) {
    g_autofree char *least = mj_field_show_length(field, MJ_LEAST_TABLE);
    g_autofree char *most = mj_field_show_length(field, MJ_MOST_TABLE);
    return mj_fail(error, MJ_ERROR_LIMIT, _("Each side of a table must be from %s to %s long."),
                   least, most);
  }
  if (field->scale < MJ_LEAST_SCALE || field->scale > MJ_MOST_SCALE)
    return mj_fail(error, MJ_ERROR_LIMIT,
                   _("Bases can be from a tenth to ten times as wide as the rules have them."));
  return field->features->len <= MJ_MAX_FEATURES ||
         mj_fail(error, MJ_ERROR_LIMIT, _("A field can hold %d pieces of terrain at most."),
                 MJ_MAX_FEATURES);
}

static gboolean holds_point(const MjField *field, MjVec point) {
  return point.x >= -MJ_SLACK && point.y >= -MJ_SLACK && point.x <= field->width + MJ_SLACK &&
         point.y <= field->depth + MJ_SLACK;
}

gboolean mj_field_check_point(const MjField *field, MjVec point, GError **error) {
  if (holds_point(field, point))
    return TRUE;
  g_autofree char *spelt = mj_field_spell_point(field, point);
  g_autofree char *width = mj_field_show_length(field, field->width);
  g_autofree char *depth = mj_field_show_length(field, field->depth);
  return mj_fail(error, MJ_ERROR_NONSENSE, _("%s is off the table, which is %s by %s."), spelt,
                 width, depth);
}

gboolean mj_field_holds(const MjField *field, const MjQuad *quad) {
  for (int i = 0; i < 4; i++)
    if (!holds_point(field, quad->corners[i]))
      return FALSE;
  return TRUE;
}

static MjOutline points_of(const MjFeature *feature) {
  return (MjOutline){(const MjVec *)feature->points->data, feature->points->len};
}

static double area_of(MjOutline outline) {
  double twice = 0;
  for (guint i = 0; i < outline.count; i++) {
    MjVec next = outline.points[(i + 1) % outline.count];
    twice += outline.points[i].x * next.y - next.x * outline.points[i].y;
  }
  return fabs(twice) / 2;
}

gboolean mj_feature_check(const MjFeature *feature, const MjField *field, GError **error) {
  MjOutline outline = points_of(feature);
  gboolean is_line = mj_ground_is_line(feature->kind);
  if (outline.count > MJ_MAX_FEATURE_POINTS)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A piece of terrain can have %d points at most."),
                   MJ_MAX_FEATURE_POINTS);
  if (outline.count < (is_line ? 2 : 3))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   is_line ? _("A line needs two points at least.")
                           : _("An area needs three corners at least."));
  for (guint i = 0; i < outline.count; i++) {
    if (!mj_field_check_point(field, outline.points[i], error))
      return FALSE;
    if (i > 0 && mj_apart(outline.points[i - 1], outline.points[i]) < 1)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("A shape has the same point twice running."));
  }
  if (is_line)
    return (feature->width >= MJ_MM && feature->width <= MIN(field->width, field->depth)) ||
           mj_fail(error, MJ_ERROR_NONSENSE,
                   _("A line needs a width, from 1 mm up to the size of the table."));
  if (mj_outline_crosses_itself(outline))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("The edge of an area cannot cross itself."));
  return area_of(outline) >= MJ_MM * MJ_MM ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("The corners of an area cannot all be in one line."));
}

guint mj_feature_n_parts(const MjFeature *feature) {
  return mj_ground_is_line(feature->kind) ? MAX(feature->points->len, 1) - 1 : 1;
}

MjOutline mj_feature_part(const MjFeature *feature, guint part, MjQuad *room) {
  MjOutline points = points_of(feature);
  if (!mj_ground_is_line(feature->kind))
    return points;
  MjVec from = points.points[part];
  MjVec to = points.points[part + 1];
  double half = feature->width / 2.0 / fmax(mj_apart(from, to), 1);
  MjVec ahead = mj_minus(to, from);
  MjVec aside = {ahead.y, -ahead.x};
  /* Stretches run on into one another, so that a bend has no notch. */
  from = mj_along(from, ahead, part > 0 ? -half : 0);
  to = mj_along(to, ahead, part + 2 < points.count ? half : 0);
  *room = (MjQuad){{mj_along(to, aside, -half), mj_along(to, aside, half),
                    mj_along(from, aside, half), mj_along(from, aside, -half)}};
  return MJ_OUTLINE(*room);
}

gboolean mj_feature_has_point(const MjFeature *feature, MjVec point) {
  MjQuad room;
  for (guint part = 0; part < mj_feature_n_parts(feature); part++)
    if (mj_outline_holds(mj_feature_part(feature, part, &room), point, -MJ_SLACK))
      return TRUE;
  return FALSE;
}

gboolean mj_feature_meets_line(const MjFeature *feature, MjVec from, MjVec to) {
  MjQuad room;
  for (guint part = 0; part < mj_feature_n_parts(feature); part++)
    if (mj_line_enters(from, to, mj_feature_part(feature, part, &room)))
      return TRUE;
  return FALSE;
}

gboolean mj_feature_meets(const MjFeature *feature, const MjQuad *quad) {
  MjQuad room;
  for (guint part = 0; part < mj_feature_n_parts(feature); part++) {
    MjOutline outline = mj_feature_part(feature, part, &room);
    if (mj_outline_holds(outline, mj_quad_centre(quad), MJ_SLACK))
      return TRUE;
    for (guint i = 0; i < outline.count; i++)
      if (mj_convex_overlap(
              MJ_OUTLINE(*quad),
              (MjOutline){
                  (const MjVec[]){outline.points[i], outline.points[(i + 1) % outline.count]}, 2}))
        return TRUE;
  }
  return FALSE;
}

static gboolean has_all(const MjFeature *feature, const MjQuad *quad) {
  for (int i = 0; i < 4; i++)
    if (!mj_feature_has_point(feature, quad->corners[i]) ||
        !mj_feature_has_point(feature,
                              mj_between(quad->corners[i], quad->corners[(i + 1) % 4], .5)))
      return FALSE;
  return TRUE;
}

/* The next feature of these kinds under the one at *place, which begins as their number. */
static const MjFeature *next_down(const MjField *field, MjGrounds kinds, guint *place) {
  while (*place > 0) {
    const MjFeature *feature = field->features->pdata[--*place];
    if (kinds & MJ_GROUND(feature->kind))
      return feature;
  }
  return NULL;
}

const MjFeature *mj_ground_at(const MjField *field, MjGrounds kinds, MjVec point) {
  guint place = field->features->len;
  const MjFeature *feature = NULL;
  while ((feature = next_down(field, kinds, &place)) && !mj_feature_has_point(feature, point))
    continue;
  return feature;
}

const MjFeature *mj_ground_across(const MjField *field, MjGrounds kinds, MjVec from, MjVec to) {
  guint place = field->features->len;
  const MjFeature *feature = NULL;
  while ((feature = next_down(field, kinds, &place)) && !mj_feature_meets_line(feature, from, to))
    continue;
  return feature;
}

const MjFeature *mj_ground_under_part(const MjField *field, MjGrounds kinds, const MjQuad *quad) {
  guint place = field->features->len;
  const MjFeature *feature = NULL;
  while ((feature = next_down(field, kinds, &place)) && !mj_feature_meets(feature, quad))
    continue;
  return feature;
}

const MjFeature *mj_ground_under_all(const MjField *field, MjGrounds kinds, const MjQuad *quad) {
  guint place = field->features->len;
  const MjFeature *feature = NULL;
  while ((feature = next_down(field, kinds, &place)) && !has_all(feature, quad))
    continue;
  return feature;
}

int mj_unit_size(MjUnit unit) {
  return unit == MJ_UNIT_INCH ? MJ_INCH : unit == MJ_UNIT_CENTIMETRE ? 10 * MJ_MM : MJ_MM;
}

/* Digits, with a point and a sign if need be, and nothing else. */
static gboolean parse_decimal(const char *text, double *number) {
  const char *digits = text + (*text == '-' || *text == '+');
  char *end = NULL;
  *number = g_ascii_strtod(text, &end);
  return end != text && !*end && !digits[strspn(digits, "0123456789.")] && fabs(*number) < 1e6;
}

/* The text after a sign, which may be a true minus. */
static const char *after_sign(const char *text, double *sign) {
  gboolean is_minus = *text == '-' || g_str_has_prefix(text, "−");
  *sign = is_minus ? -1 : 1;
  return is_minus || *text == '+' ? g_utf8_next_char(text) : text;
}

/* *unit is that of a bare number, and becomes that of this one. */
static gboolean parse_length(const char *text, MjUnit *unit, double *length) {
  MjLength written;
  double sign = 1;
  if (parse_decimal(text, length)) {
    *length = round(*length * mj_unit_size(*unit));
    return TRUE;
  }
  text = after_sign(text, &sign);
  g_autofree char *whole = g_strconcat(*text == '.' ? "0" : "", text, NULL);
  if (!mj_length_parse(whole, &written) || written.unit == MJ_UNIT_PACE)
    return FALSE;
  *unit = written.unit ? written.unit : *unit;
  *length = round(sign * written.thousandths * mj_unit_size(*unit) / MJ_THOUSANDTHS);
  return TRUE;
}

gboolean mj_field_parse_length(const MjField *field, const char *text, double *length) {
  return parse_length(text, &(MjUnit){field->unit}, length);
}

/* It may be in brackets, as on the set-up sheet. A semicolon leaves commas free for decimals. */
gboolean mj_field_parse_point(const MjField *field, const char *text, MjVec *point) {
  gboolean is_bracketed = *text == '(' && g_str_has_suffix(text, ")");
  g_auto(GStrv) parts = g_strsplit(text + is_bracketed, strchr(text, ';') ? ";" : ",", 3);
  MjUnit unit = field->unit;
  if (g_strv_length(parts) != 2)
    return FALSE;
  parts[1][strlen(parts[1]) - is_bracketed] = '\0';
  /* A unit that is written once is for both, so x is read again with that of y. */
  return parse_length(g_strstrip(parts[0]), &unit, &point->x) &&
         parse_length(g_strstrip(parts[1]), &unit, &point->y) &&
         (unit == field->unit || parse_length(parts[0], &unit, &point->x));
}

/* In eighths of a turn, or -1. The French write O for the west. */
static int compass_point(const char *text) {
  static const char *const SPELLINGS[][9] = {
      {"N", "NE", "E", "SE", "S", "SW", "W", "NW"},
      {"N", "NE", "E", "SE", "S", "SO", "O", "NO"},
      {"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"},
      {"nord", "nord-est", "est", "sud-est", "sud", "sud-ouest", "ouest", "nord-ouest"},
  };
  int index = -1;
  for (gsize i = 0; index < 0 && i < G_N_ELEMENTS(SPELLINGS); i++)
    index = mj_name_index(SPELLINGS[i], text);
  return index;
}

gboolean mj_parse_angle(const char *text, int *angle) {
  double sign = 1;
  const char *digits = after_sign(text, &sign);
  g_autofree char *plain =
      g_strndup(digits, strlen(digits) - (g_str_has_suffix(digits, "°") ? strlen("°") : 0));
  double degrees = 0;
  if (!g_ascii_isdigit(*plain) && *plain != '.')
    degrees = 45 * compass_point(text);
  else if (!parse_decimal(g_strdelimit(plain, ",", '.'), &degrees))
    return FALSE;
  if (degrees < 0 || degrees > 360)
    return FALSE;
  *angle = (int)lround(sign * degrees * MJ_DEGREE);
  return TRUE;
}

/* With no zeroes after the point that say nothing. */
static char *spell_decimal(double number, const char *format) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *end = digits + strlen(g_ascii_formatd(digits, sizeof digits, format, number));
  while (strchr(digits, '.') && (end[-1] == '0' || end[-1] == '.'))
    *--end = '\0';
  return g_strdup(g_str_equal(digits, "-0") ? "0" : digits);
}

char *mj_field_spell_length(const MjField *field, double length) {
  return spell_decimal(length / mj_unit_size(field->unit),
                       field->unit == MJ_UNIT_MILLIMETRE ? "%.3f" : "%.5f");
}

char *mj_field_spell_point(const MjField *field, MjVec point) {
  g_autofree char *x = mj_field_spell_length(field, point.x);
  g_autofree char *y = mj_field_spell_length(field, point.y);
  return g_strconcat(x, ",", y, NULL);
}

char *mj_spell_angle(int angle) {
  return spell_decimal((double)angle / MJ_DEGREE, "%.3f");
}

char *mj_field_show_length(const MjField *field, double length) {
  g_autofree char *number = spell_decimal(length / mj_unit_size(field->unit), "%.1f");
  return g_strconcat(number,
                     field->unit == MJ_UNIT_INCH         ? "″"
                     : field->unit == MJ_UNIT_CENTIMETRE ? "\u00a0cm"
                                                         : "\u00a0mm",
                     NULL);
}
