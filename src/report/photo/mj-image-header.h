/* What a picture's file says of itself, read without decoding it. GdkPixbuf cannot be asked: its
 * glycin and HEIF loaders decode the whole picture, however large, even to give its size. */
#pragma once

#include <glib.h>

typedef enum {
  MJ_IMAGE_OTHER,
  MJ_IMAGE_JPEG,
  MJ_IMAGE_PNG,
  MJ_IMAGE_HEIC,
  MJ_IMAGE_AVIF,
  MJ_IMAGE_WEBP,
  MJ_IMAGE_TIFF,
  MJ_IMAGE_GIF,
  MJ_IMAGE_BMP,
  MJ_N_IMAGE_KINDS,
} MjImageKind;

typedef struct {
  MjImageKind kind;
  guint32 width, height; /* 0 for MJ_IMAGE_OTHER, and where the header is damaged */
  gboolean is_cut_short; /* a JPEG with no end, which a decoder would fill out with grey */
} MjImageHeader;

MjImageHeader mj_image_header_read(GBytes *bytes);
