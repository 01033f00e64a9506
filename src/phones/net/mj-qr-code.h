#pragma once

#include "base/mj-base.h"

#include <cairo.h>

/* An image with a pixel for each square, and the margin that a camera needs. */
cairo_surface_t *mj_qr_code_new(const char *text, GError **error);
