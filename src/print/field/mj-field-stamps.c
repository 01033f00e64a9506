#include "print/field/mj-field-pen.h"

#include <string.h>

enum { LARGEST_SIDE = 200, MOST_PIXELS = 2 << 20, STEPS_IN_A_PIXEL = 4 };

struct MjStamps {
  GHashTable *pictures; /* cairo_surface_t, by a Key and the bytes of its subject */
  gsize pixels;
};

typedef struct {
  MjStampArt art;
  const MjPalette *palette;
  double type, density;
  MjVec within_pixel;
} Key;

MjStamps *mj_stamps_new(void) {
  MjStamps *stamps = g_new0(MjStamps, 1);
  stamps->pictures = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, MJ_FREE_FUNC(g_bytes_unref),
                                           MJ_FREE_FUNC(cairo_surface_destroy));
  return stamps;
}

void mj_stamps_free(MjStamps *stamps) {
  g_hash_table_unref(stamps->pictures);
  g_free(stamps);
}

static GBytes *name_of(const Key *key, const MjStamp *stamp) {
  GByteArray *name = g_byte_array_sized_new((guint)(sizeof *key + stamp->size));
  g_byte_array_append(name, (const guint8 *)key, sizeof *key);
  return g_byte_array_free_to_bytes(g_byte_array_append(name, stamp->subject, (guint)stamp->size));
}

/* The subject is drawn at the origin of the picture, but for a part of a pixel. */
static cairo_surface_t *cut(const MjFieldPen *pen, const Key *key, const MjStamp *stamp) {
  MjStamps *stamps = pen->style->stamps;
  MjVec half = {ceil(stamp->reach.x) + 1, ceil(stamp->reach.y) + 1};
  int width = (int)(2 * half.x * key->density);
  int height = (int)(2 * half.y * key->density);
  if ((stamps->pixels += (gsize)width * (gsize)height) > MOST_PIXELS) {
    g_hash_table_remove_all(stamps->pictures);
    stamps->pixels = 0;
  }
  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale(picture, key->density, key->density);
  cairo_surface_set_device_offset(picture, half.x * key->density, half.y * key->density);
  MjFieldPen own = *pen;
  own.cr = cairo_create(picture);
  cairo_set_line_join(own.cr, cairo_get_line_join(pen->cr));
  stamp->art(&own, key->within_pixel, stamp->subject);
  cairo_destroy(own.cr);
  return picture;
}

void mj_pen_stamp(const MjFieldPen *pen, MjVec at, const MjStamp *stamp) {
  MjStamps *stamps = pen->style->stamps;
  if (!stamps || 2 * fmax(stamp->reach.x, stamp->reach.y) > LARGEST_SIDE) {
    stamp->art(pen, at, stamp->subject);
    return;
  }
  double steps = stamp->may_shift ? 1 : STEPS_IN_A_PIXEL;
  at = (MjVec){round(at.x * steps) / steps, round(at.y * steps) / steps};
  MjVec pixel = {floor(at.x), floor(at.y)};
  Key key = {stamp->art, pen->palette, pen->type, .within_pixel = mj_minus(at, pixel)};
  cairo_surface_get_device_scale(cairo_get_target(pen->cr), &key.density, NULL);
  g_autoptr(GBytes) name = name_of(&key, stamp);
  cairo_surface_t *picture = g_hash_table_lookup(stamps->pictures, name);
  if (!picture) {
    picture = cut(pen, &key, stamp);
    g_hash_table_insert(stamps->pictures, g_steal_pointer(&name), picture);
  }
  cairo_set_source_surface(pen->cr, picture, pixel.x, pixel.y);
  cairo_paint(pen->cr);
}
