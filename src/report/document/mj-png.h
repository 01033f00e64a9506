/* Small PNG files. A map has few colours, so a palette makes it a third of the size that cairo's
 * own writer does. */
#pragma once

#include "report/document/mj-doc.h"

/* Takes an ARGB32 image. */
GBytes *mj_png_of_image(cairo_surface_t *image);
/* Whatever the layers do not cover is transparent. */
GBytes *mj_png_of_drawing(const MjDrawing *drawing, MjLayers layers, double scale);
