#include "app/battle/mj-tiles.h"

#include <string.h>

enum { SIDE = 96, BYTES_A_PIXEL = 4 };

typedef struct {
  cairo_rectangle_int_t area; /* in the picture's pixels */
  cairo_surface_t *pixels;
  GskRenderNode *node;
} Tile;

struct MjTiles {
  GArray *tiles;
  int width, height, density;
};

static void tile_clear(Tile *tile) {
  g_clear_pointer(&tile->node, gsk_render_node_unref);
  g_clear_pointer(&tile->pixels, cairo_surface_destroy);
}

MjTiles *mj_tiles_new(void) {
  MjTiles *tiles = g_new0(MjTiles, 1);
  tiles->tiles = mj_array_new(sizeof(Tile), MJ_FREE_FUNC(tile_clear));
  return tiles;
}

void mj_tiles_free(MjTiles *tiles) {
  g_array_unref(tiles->tiles);
  g_free(tiles);
}

static const guchar *pixel_at(cairo_surface_t *image, int x, int y) {
  return cairo_image_surface_get_data(image) +
         (gsize)y * (gsize)cairo_image_surface_get_stride(image) + (gsize)x * BYTES_A_PIXEL;
}

static gboolean is_unchanged(const Tile *tile, cairo_surface_t *picture) {
  for (int y = 0; tile->pixels && y < tile->area.height; y++)
    if (memcmp(pixel_at(tile->pixels, 0, y), pixel_at(picture, tile->area.x, tile->area.y + y),
               (gsize)tile->area.width * BYTES_A_PIXEL) != 0)
      return FALSE;
  return tile->pixels != NULL;
}

static void paint_at(cairo_t *cr, cairo_surface_t *image, double x, double y) {
  cairo_set_source_surface(cr, image, x, y);
  cairo_paint(cr);
  cairo_destroy(cr);
}

static void renew(Tile *tile, cairo_surface_t *picture, int density) {
  graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)tile->area.x, (float)tile->area.y,
                                              (float)tile->area.width, (float)tile->area.height);
  graphene_rect_scale(&bounds, 1.F / (float)density, 1.F / (float)density, &bounds);
  tile_clear(tile);
  tile->pixels =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, tile->area.width, tile->area.height);
  cairo_surface_set_device_scale(tile->pixels, density, density);
  paint_at(cairo_create(tile->pixels), picture, -bounds.origin.x, -bounds.origin.y);
  tile->node = gsk_cairo_node_new(&bounds);
  paint_at(gsk_cairo_node_get_draw_context(tile->node), tile->pixels, bounds.origin.x,
           bounds.origin.y);
}

static void lay_out(MjTiles *self, int width, int height, int density) {
  if (width == self->width && height == self->height && density == self->density)
    return;
  *self = (MjTiles){g_array_set_size(self->tiles, 0), width, height, density};
  int side = SIDE * density;
  for (int y = 0; y < height; y += side)
    for (int x = 0; x < width; x += side) {
      Tile tile = {{x, y, MIN(side, width - x), MIN(side, height - y)}};
      g_array_append_val(self->tiles, tile);
    }
}

void mj_tiles_update(MjTiles *tiles, cairo_surface_t *picture) {
  double density = 1;
  cairo_surface_flush(picture);
  cairo_surface_get_device_scale(picture, &density, NULL);
  lay_out(tiles, cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture),
          (int)density);
  MJ_EACH_IN (Tile, tile, tiles->tiles)
    if (!is_unchanged(tile, picture))
      renew(tile, picture, tiles->density);
}

void mj_tiles_snapshot(const MjTiles *tiles, GtkSnapshot *snapshot) {
  MJ_EACH_IN (const Tile, tile, tiles->tiles)
    gtk_snapshot_append_node(snapshot, tile->node);
}
