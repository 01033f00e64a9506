#include "phones/net/mj-qr-code.h"

#include "phones/net/mj-lazy-library.h"

#include <errno.h>
#include <qrencode.h>

#define FUNCTIONS(X) X(QRcode_encodeString8bit) X(QRcode_free)

enum { MARGIN = 4 };

cairo_surface_t *mj_qr_code_new(const char *text, GError **error) {
  struct {
    FUNCTIONS(MJ_LAZY_MEMBER)
  } library;
  if (!mj_lazy_library_load("libqrencode.so.4", (const char *const[]){FUNCTIONS(MJ_LAZY_NAME) NULL},
                            &library, error))
    return NULL;
  QRcode *code = library.QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
  if (!code) {
    mj_fail(error, MJ_ERROR_LIMIT, "%s", g_strerror(errno));
    return NULL;
  }
  int side = code->width + 2 * MARGIN;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
  cairo_t *cr = cairo_create(image);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle(cr, MARGIN + x, MARGIN + y, 1, 1);
  cairo_fill(cr);
  cairo_destroy(cr);
  library.QRcode_free(code);
  return image;
}
