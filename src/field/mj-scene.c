#include "field/mj-scene.h"

enum { FEW_BASES = 24, SQUARES_A_SIDE = 64 };

typedef struct {
  double west, south, east, north;
} Box;

/* The bases by the square of the table that each one's centre is in, as linked lists. */
struct MjSquares {
  double size;
  double largest; /* the furthest that any corner is from its base's centre, along either axis */
  guint first[SQUARES_A_SIDE * SQUARES_A_SIDE]; /* a base's index plus 1, or 0 */
  guint next[];
};

MjScene *mj_scene_new(const MjField *field, guint n_bases) {
  MjScene *scene = g_new(MjScene, 1);
  *scene = (MjScene){field, g_new0(MjBase, n_bases), n_bases};
  for (guint i = 0; i < n_bases; i++)
    scene->bases[i].index = i;
  return scene;
}

void mj_scene_free(MjScene *scene) {
  if (!scene)
    return;
  g_free(scene->bases);
  g_free(scene->squares);
  g_free(scene);
}

static Box box_of(const MjQuad *quad, double reach) {
  const MjVec *at = quad->corners;
  return (Box){MIN(MIN(at[0].x, at[1].x), MIN(at[2].x, at[3].x)) - reach,
               MIN(MIN(at[0].y, at[1].y), MIN(at[2].y, at[3].y)) - reach,
               MAX(MAX(at[0].x, at[1].x), MAX(at[2].x, at[3].x)) + reach,
               MAX(MAX(at[0].y, at[1].y), MAX(at[2].y, at[3].y)) + reach};
}

static int row_of(const MjSquares *squares, double at) {
  double row = at / squares->size;
  return (int)CLAMP(row, 0, SQUARES_A_SIDE - 1);
}

static guint *square_of(MjSquares *squares, const MjBase *base) {
  MjVec centre = mj_quad_centre(&base->quad);
  return &squares->first[row_of(squares, centre.y) * SQUARES_A_SIDE + row_of(squares, centre.x)];
}

static void enter(MjSquares *squares, const MjBase *base) {
  guint *first = square_of(squares, base);
  squares->next[base->index] = *first;
  *first = base->index + 1;
  Box box = box_of(&base->quad, 0);
  squares->largest = MAX(squares->largest, MAX(box.east - box.west, box.north - box.south) / 2);
}

static void leave(MjSquares *squares, const MjBase *base) {
  guint *link = square_of(squares, base);
  while (*link && *link != base->index + 1)
    link = &squares->next[*link - 1];
  if (*link)
    *link = squares->next[base->index];
}

static MjSquares *squares_of(MjScene *scene) {
  if (scene->squares)
    return scene->squares;
  scene->squares = g_malloc0(sizeof(MjSquares) + scene->n_bases * sizeof(guint));
  scene->squares->size = (double)MAX(scene->field->width, scene->field->depth) / SQUARES_A_SIDE;
  for (guint i = 0; i < scene->n_bases; i++)
    if (scene->bases[i].has_place)
      enter(scene->squares, &scene->bases[i]);
  return scene->squares;
}

void mj_scene_put(MjScene *scene, MjBase *base, MjPlace place) {
  if (scene->squares && base->has_place)
    leave(scene->squares, base);
  base->place = place;
  base->from = base->has_moved ? base->from : place;
  base->quad = mj_base_quad_at(base, place);
  base->has_place = base->is_changed = TRUE;
  if (scene->squares)
    enter(scene->squares, base);
}

void mj_scene_move(MjScene *scene, MjBase *base, MjPlace place, gboolean is_assumed) {
  if (mj_same_place(place, base->place))
    return;
  base->has_moved = TRUE;
  base->is_assumed = is_assumed;
  base->is_guessed &= is_assumed;
  mj_scene_put(scene, base, place);
}

static inline void add_if_in(GPtrArray *near, MjBase *base, const Box *box) {
  MjVec corner = base->quad.corners[0];
  double span = (double)base->width + base->depth;
  if (corner.x + span < box->west || corner.x - span > box->east || corner.y + span < box->south ||
      corner.y - span > box->north || !base->is_present)
    return;
  Box own = box_of(&base->quad, 0);
  if (own.east >= box->west && own.west <= box->east && own.north >= box->south &&
      own.south <= box->north)
    g_ptr_array_add(near, base);
}

static int in_order(const void *a, const void *b) {
  return (int)(*(MjBase *const *)a)->index - (int)(*(MjBase *const *)b)->index;
}

GPtrArray *mj_scene_near(MjScene *scene, const MjQuad *quad, double reach) {
  GPtrArray *near = g_ptr_array_new();
  Box box = box_of(quad, reach + MJ_SLACK);
  if (scene->n_bases <= FEW_BASES * 4) {
    for (guint i = 0; i < scene->n_bases; i++)
      add_if_in(near, &scene->bases[i], &box);
    return near;
  }
  const MjSquares *squares = squares_of(scene);
  Box wide = box_of(quad, reach + MJ_SLACK + squares->largest);
  for (int row = row_of(squares, wide.south); row <= row_of(squares, wide.north); row++)
    for (int file = row_of(squares, wide.west); file <= row_of(squares, wide.east); file++)
      for (guint at = squares->first[row * SQUARES_A_SIDE + file]; at; at = squares->next[at - 1])
        add_if_in(near, &scene->bases[at - 1], &box);
  g_ptr_array_sort(near, in_order);
  return near;
}

MjBase *mj_scene_base_in_way(MjScene *scene, const MjBase *base, MjPlace place) {
  MjQuad quad = mj_base_quad_at(base, place);
  g_autoptr(GPtrArray) near = mj_scene_near(scene, &quad, 0);
  MJ_EACH (MjBase, other, near)
    if (other != base && mj_convex_overlap(MJ_OUTLINE(quad), MJ_OUTLINE(other->quad)))
      return other;
  return NULL;
}

gboolean mj_scene_has_room(MjScene *scene, const MjBase *base, MjPlace place, MjGrounds closed) {
  MjQuad quad = mj_base_quad_at(base, place);
  return mj_field_holds(scene->field, &quad) && !mj_scene_base_in_way(scene, base, place) &&
         !mj_ground_under_part(scene->field, closed, &quad);
}

double mj_bases_apart(const MjBase *a, const MjBase *b) {
  return mj_outlines_apart(MJ_OUTLINE(a->quad), MJ_OUTLINE(b->quad));
}

MjQuad mj_base_quad_at(const MjBase *base, MjPlace place) {
  return mj_quad_at(place, base->width, base->depth);
}

MjPlace mj_base_pivoted(const MjBase *base, int facing) {
  return mj_place_at(mj_along(mj_quad_centre(&base->quad), mj_heading(facing), base->depth / 2.0),
                     facing);
}
