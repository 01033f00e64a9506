/* A large picture that is shown as tiles. One whose pixels have not changed keeps its render node,
 * so that GTK neither draws it again nor sends it to the screen. */
#pragma once

#include "app/widgets/mj-widgets.h"

typedef struct MjTiles MjTiles;

MjTiles *mj_tiles_new(void);
void mj_tiles_free(MjTiles *tiles);

/* picture is an image with no alpha. It is copied. */
void mj_tiles_update(MjTiles *tiles, cairo_surface_t *picture);
void mj_tiles_snapshot(const MjTiles *tiles, GtkSnapshot *snapshot);
