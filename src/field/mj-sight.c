#include "field/mj-sight.h"

enum { SAMPLES = 16 };

/* Cuts a line down to where a·x + b·y + c is 0 or more. FALSE if nothing is left. */
static gboolean clip(MjVec line[2], double a, double b, double c) {
  double one = a * line[0].x + b * line[0].y + c;
  double other = a * line[1].x + b * line[1].y + c;
  if (one < 0 && other < 0)
    return FALSE;
  if (one < 0 || other < 0)
    line[other < 0] = mj_between(line[0], line[1], one / (one - other));
  return TRUE;
}

/* MjBase: the others that may stand in the way of a shot within these bounds. */
static GPtrArray *bystanders(MjScene *scene, const MjQuad *bounds, const MjBase *shooter,
                             const MjBase *target) {
  GPtrArray *near = mj_scene_near(scene, bounds, 0);
  g_ptr_array_remove_fast(near, (MjBase *)shooter);
  g_ptr_array_remove_fast(near, (MjBase *)target);
  return near;
}

static gboolean is_base_inside(const GPtrArray *bases, MjOutline shape) {
  MJ_EACH (const MjBase, other, bases)
    if (mj_convex_overlap(shape, MJ_OUTLINE(other->quad)))
      return TRUE;
  return FALSE;
}

static gboolean is_screened(const MjField *field, MjGrounds screen, const MjVec front[2],
                            const MjVec edge[2]) {
  MJ_EACH (const MjFeature, feature, field->features)
    if (screen & MJ_GROUND(feature->kind) && mj_feature_meets_line(feature, front[0], edge[1]) &&
        mj_feature_meets_line(feature, front[1], edge[0]))
      return TRUE;
  return FALSE;
}

static MjPlace place_of_face(const MjBase *base, MjFace face) {
  return mj_place_at(mj_between(base->quad.corners[face], base->quad.corners[(face + 1) % 4], 0.5),
                     base->place.facing + (int)face * MJ_FULL_TURN / 4);
}

/* The range from one face to another, or G_MAXDOUBLE if there is no such shot. */
static double strip_shot(MjScene *scene, const MjBase *shooter, MjFace from, const MjBase *target,
                         MjFace to, MjArc arc) {
  const MjVec front[] = {shooter->quad.corners[from], shooter->quad.corners[(from + 1) % 4]};
  const MjVec edge[] = {target->quad.corners[to], target->quad.corners[(to + 1) % 4]};
  MjPlace stand = place_of_face(shooter, from);
  MjVec seen[] = {mj_seen_from(stand, edge[0]), mj_seen_from(stand, edge[1])};
  double half = mj_apart(front[0], front[1]) / 2 + arc.widening - MJ_SLACK;
  if (mj_seen_from(place_of_face(target, to), mj_point_of(stand)).y <= MJ_SLACK ||
      !clip(seen, 0, 1, -MJ_SLACK) || !clip(seen, 1, 0, half) || !clip(seen, -1, 0, half))
    return G_MAXDOUBLE;
  double range = mj_lines_apart(front[0], front[1], edge[0], edge[1]);
  MjQuad between = {{front[0], front[1], edge[0], edge[1]}};
  MjQuad hull = between;
  if (range > arc.range + MJ_SLACK)
    return G_MAXDOUBLE;
  g_autoptr(GPtrArray) others = bystanders(scene, &between, shooter, target);
  if (is_base_inside(others, (MjOutline){hull.corners, mj_convex_hull(hull.corners)}) ||
      is_screened(scene->field, arc.screen, front, edge))
    return G_MAXDOUBLE;
  return range;
}

static gboolean sees(const MjField *field, const GPtrArray *others, MjVec eye, MjVec point,
                     MjGrounds screen) {
  const MjVec line[] = {eye, point};
  MJ_EACH (const MjFeature, feature, field->features)
    if (screen & MJ_GROUND(feature->kind) && mj_feature_meets_line(feature, line[0], line[1]) &&
        !mj_feature_has_point(feature, line[0]) && !mj_feature_has_point(feature, point))
      return FALSE;
  return !is_base_inside(others, (MjOutline){line, 2});
}

static double cone_shot(MjScene *scene, const MjBase *shooter, const MjBase *target, MjFace to,
                        MjArc arc) {
  MjPlace stand = shooter->place;
  MjVec seen[] = {mj_seen_from(stand, target->quad.corners[to]),
                  mj_seen_from(stand, target->quad.corners[(to + 1) % 4])};
  double least = G_MAXDOUBLE;
  if (mj_seen_from(place_of_face(target, to), mj_point_of(stand)).y < -MJ_SLACK ||
      !clip(seen, 1, 1, MJ_SLACK) || !clip(seen, -1, 1, MJ_SLACK))
    return least;
  MjVec nearest = mj_nearest_on_line((MjVec){0, 0}, seen[0], seen[1]);
  if (mj_apart(nearest, (MjVec){0, 0}) > arc.range + MJ_SLACK)
    return least;
  MjVec eye = mj_point_of(stand);
  MjQuad cone = {{eye, target->quad.corners[to], target->quad.corners[(to + 1) % 4], eye}};
  g_autoptr(GPtrArray) others = bystanders(scene, &cone, shooter, target);
  for (int i = -1; i <= SAMPLES; i++) {
    MjVec point = i < 0 ? nearest : mj_between(seen[0], seen[1], (double)i / SAMPLES);
    double range = mj_apart(point, (MjVec){0, 0});
    if (range < least && range <= arc.range + MJ_SLACK &&
        sees(scene->field, others, eye, mj_offset_from(stand, point.x, point.y), arc.screen))
      least = range;
  }
  return least;
}

gboolean mj_has_shot(MjScene *scene, const MjBase *shooter, const MjBase *target, MjArc arc,
                     double *distance) {
  double least = G_MAXDOUBLE;
  MjFace last = arc.kind == MJ_ARC_ALL_ROUND ? MJ_FACE_LEFT : MJ_FACE_FRONT;
  if (!shooter->is_present || !target->is_present || arc.range <= 0)
    return FALSE;
  for (MjFace from = MJ_FACE_FRONT; from <= last; from++)
    for (MjFace to = MJ_FACE_FRONT; to <= MJ_FACE_LEFT; to++)
      least =
          fmin(least, arc.kind == MJ_ARC_CONE ? cone_shot(scene, shooter, target, to, arc)
                                              : strip_shot(scene, shooter, from, target, to, arc));
  if (distance)
    *distance = least;
  return least < G_MAXDOUBLE;
}

typedef struct {
  MjBase *base;
  double range, aside;
} Target;

static int nearest_first(const void *a, const void *b) {
  const Target *one = a;
  const Target *other = b;
  double lead = round(one->range / MJ_CLOSE) - round(other->range / MJ_CLOSE);
  lead = lead != 0 ? lead : round(one->aside / MJ_CLOSE) - round(other->aside / MJ_CLOSE);
  return (lead > 0) - (lead < 0);
}

GPtrArray *mj_targets_of(MjScene *scene, const MjBase *shooter, MjArc arc) {
  GPtrArray *bases = g_ptr_array_new();
  if (!shooter->is_present || arc.range <= 0)
    return bases;
  g_autoptr(GPtrArray) near = mj_scene_near(scene, &shooter->quad, arc.range);
  g_autoptr(GArray) targets = mj_array_new(sizeof(Target), NULL);
  MJ_EACH (MjBase, other, near) {
    Target target = {other,
                     .aside = fabs(mj_seen_from(shooter->place, mj_quad_centre(&other->quad)).x)};
    if (other->side != shooter->side && mj_has_shot(scene, shooter, other, arc, &target.range))
      g_array_append_val(targets, target);
  }
  g_array_sort(targets, nearest_first);
  MJ_EACH_IN (const Target, target, targets)
    g_ptr_array_add(bases, target->base);
  return bases;
}
