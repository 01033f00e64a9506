#include "report/photo/mj-photo.h"

#include "base/mj-file.h"
#include "report/photo/mj-image-header.h"

static const char QUALITY[] = "82";
static const guint32 WHITE = 0xffffffff;

static const struct {
  const char *name, *mime_type, *suffixes;
} KINDS[MJ_N_IMAGE_KINDS] = {
    [MJ_IMAGE_JPEG] = {"JPEG", "image/jpeg", "jpg jpeg"},
    [MJ_IMAGE_PNG] = {"PNG", "image/png", "png"},
    [MJ_IMAGE_HEIC] = {"HEIC", "image/heif", "heic heif"},
    [MJ_IMAGE_AVIF] = {"AVIF", "image/avif", "avif"},
    [MJ_IMAGE_WEBP] = {"WebP", "image/webp", "webp"},
    [MJ_IMAGE_TIFF] = {"TIFF", "image/tiff", "tif tiff"},
    [MJ_IMAGE_GIF] = {"GIF", "image/gif", "gif"},
    [MJ_IMAGE_BMP] = {"BMP", "image/bmp", "bmp"},
};

typedef struct {
  int side; /* the most pixels wanted along the longer side */
  gboolean too_large;
} Decoding;

static gboolean has_loader(MjImageKind kind) {
  g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
  for (const GSList *format = formats; format; format = format->next) {
    g_auto(GStrv) types = gdk_pixbuf_format_get_mime_types(format->data);
    if (g_strv_contains((const char *const *)types, KINDS[kind].mime_type))
      return TRUE;
  }
  return FALSE;
}

char *mj_photo_suffixes(void) {
  GString *suffixes = g_string_new(NULL);
  for (MjImageKind kind = MJ_IMAGE_JPEG; kind < MJ_N_IMAGE_KINDS; kind++)
    mj_append_part(suffixes, " ", has_loader(kind) ? KINDS[kind].suffixes : NULL);
  return g_string_free(suffixes, FALSE);
}

static gboolean is_too_large(double width, double height) {
  return width * height > MJ_MAX_IMAGE_MEGAPIXELS * 1e6;
}

/* Asking for the final size lets the JPEG decoder skip most of a large picture's detail. A kind of
 * picture whose header we do not read is first measured here, where size zero asks to stop. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding) {
  double scale = (double)decoding->side / MAX(MAX(width, height), 1);
  decoding->too_large = is_too_large(width, height);
  if (decoding->too_large)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size(loader, MAX((int)(width * scale + 0.5), 1),
                               MAX((int)(height * scale + 0.5), 1));
}

/* Takes the loader. */
static GdkPixbuf *decode(GdkPixbufLoader *loader, GBytes *bytes, Decoding *decoding) {
  g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), decoding);
  gboolean read = g_bytes_get_size(bytes) && gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
  gboolean closed = gdk_pixbuf_loader_close(loader, NULL);
  GdkPixbuf *pixbuf =
      read && closed && !decoding->too_large ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  if (pixbuf)
    g_object_ref(pixbuf);
  g_object_unref(loader);
  return pixbuf;
}

/* A new pixbuf has none of the old one's options, and JPEG has no transparency. */
static GdkPixbuf *pixels_on_white(GdkPixbuf *source) {
  int width = gdk_pixbuf_get_width(source);
  int height = gdk_pixbuf_get_height(source);
  GdkPixbuf *plain = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  gdk_pixbuf_fill(plain, WHITE);
  gdk_pixbuf_composite(source, plain, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return plain;
}

static GdkPixbuf *read_image(GBytes *image, const char *file, GError **error) {
  MjImageHeader header = mj_image_header_read(image);
  Decoding decoding = {MJ_PHOTO_SIDE, g_bytes_get_size(image) > MJ_MAX_IMAGE_BYTES ||
                                          is_too_large(header.width, header.height)};
  gboolean has_size = header.width && header.height;
  if (!decoding.too_large && header.is_cut_short) {
    mj_fail(error, MJ_ERROR_FILE,
            _("%s: The end of this picture is missing. Copy it from the camera again."), file);
    return NULL;
  }
  if (!decoding.too_large && (has_size || header.kind == MJ_IMAGE_OTHER)) {
    GdkPixbuf *pixbuf = decode(gdk_pixbuf_loader_new(), image, &decoding);
    if (pixbuf)
      return pixbuf;
  }
  if (decoding.too_large)
    mj_fail(error, MJ_ERROR_LIMIT, _("%s: A photograph can have %d MiB and %d megapixels at most."),
            file, MJ_MAX_IMAGE_BYTES >> 20, MJ_MAX_IMAGE_MEGAPIXELS);
  else if (has_size && !has_loader(header.kind))
    mj_fail(error, MJ_ERROR_FILE,
            _("%s: This computer has no loader for %s pictures. Install one, or use a JPEG or a "
              "PNG."),
            file, KINDS[header.kind].name);
  else
    mj_fail(error, MJ_ERROR_FILE,
            _("%s: This is not a picture that can be read. Use a JPEG or a PNG."), file);
  return NULL;
}

gboolean mj_photo_from_image(MjPhoto *photo, GBytes *image, const char *file, GError **error) {
  g_autoptr(GdkPixbuf) read = read_image(image, mj_display_path(file), error);
  if (!read)
    return FALSE;
  g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(read);
  g_autoptr(GdkPixbuf) plain = pixels_on_white(upright);
  char *jpeg = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(plain, &jpeg, &size, "jpeg", error, "quality", QUALITY, NULL)) {
    g_prefix_error(error, "%s: ", mj_display_path(file));
    return FALSE;
  }
  photo->jpeg = g_bytes_new_take(jpeg, size);
  photo->width = gdk_pixbuf_get_width(plain);
  photo->height = gdk_pixbuf_get_height(plain);
  return TRUE;
}

gboolean mj_photo_add(MjBattle *battle, GBytes *image, const char *file, int turn,
                      const char *caption, GError **error) {
  g_auto(MjPhoto) photo = {.turn = turn};
  return mj_photo_from_image(&photo, image, file, error) &&
         mj_battle_add_photo(battle, &photo, caption, error);
}

gboolean mj_photo_measure(GBytes *jpeg, int *width, int *height) {
  MjImageHeader header = mj_image_header_read(jpeg);
  if (header.kind != MJ_IMAGE_JPEG || !header.width || !header.height ||
      is_too_large(header.width, header.height))
    return FALSE;
  *width = (int)header.width;
  *height = (int)header.height;
  return TRUE;
}

GdkPixbuf *mj_photo_pixbuf(GBytes *jpeg, int side) {
  int width = 0;
  int height = 0;
  if (!mj_photo_measure(jpeg, &width, &height))
    return NULL;
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type("jpeg", NULL);
  return loader ? decode(loader, jpeg, &(Decoding){side}) : NULL;
}
