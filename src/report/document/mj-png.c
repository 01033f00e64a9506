#include "report/document/mj-png.h"

#include <gio/gio.h>

enum {
  MOST_COLOURS = 256,
  FLAT_AREA = 400, /* pixels: a colour that covers so many is kept exactly */
  NEAR = 44,       /* a rarer one is dropped if the palette has one within this distance */
};

typedef struct {
  guint32 argb; /* premultiplied, as cairo has it */
  guint count;
  guint8 index; /* in the palette */
} Colour;

typedef struct {
  guint32 colours[MOST_COLOURS];
  guint count;
} Palette;

static const guint32 *row_of(cairo_surface_t *image, int y) {
  return (const guint32 *)(const void *)(cairo_image_surface_get_data(image) +
                                         (gsize)y * cairo_image_surface_get_stride(image));
}

static int run_length(const guint32 *row, int x, int width) {
  int end = x + 1;
  while (end < width && row[end] == row[x])
    end++;
  return end - x;
}

/* From a pixel to its Colour. */
static GHashTable *count_colours(cairo_surface_t *image) {
  GHashTable *colours = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  int width = cairo_image_surface_get_width(image);
  for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
    const guint32 *row = row_of(image, y);
    for (int x = 0, length = 0; x < width; x += length) {
      Colour *colour = g_hash_table_lookup(colours, GUINT_TO_POINTER(row[x]));
      if (!colour) {
        colour = g_memdup2(&(Colour){row[x]}, sizeof(Colour));
        g_hash_table_insert(colours, GUINT_TO_POINTER(row[x]), colour);
      }
      length = run_length(row, x, width);
      colour->count += (guint)length;
    }
  }
  return colours;
}

static int by_count(const void *one, const void *other) {
  const Colour *a = one;
  const Colour *b = other;
  if (a->count != b->count)
    return a->count > b->count ? -1 : 1;
  return a->argb < b->argb ? -1 : 1;
}

/* Sets the colour's index to the nearest, and returns the square of their distance. */
static int match(const Palette *palette, Colour *colour) {
  int least = G_MAXINT;
  for (guint i = 0; i < palette->count; i++) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int step = (int)(palette->colours[i] >> shift & 255) - (int)(colour->argb >> shift & 255);
      sum += step * step;
    }
    if (sum < least) {
      least = sum;
      colour->index = (guint8)i;
    }
  }
  return least;
}

static Palette choose_palette(GHashTable *colours) {
  Palette palette = {0};
  g_autoptr(GList) commonest = g_list_sort(g_hash_table_get_values(colours), by_count);
  for (const GList *link = commonest; link; link = link->next) {
    Colour *colour = link->data;
    gboolean is_wanted = match(&palette, colour) > NEAR * NEAR ||
                         (colour->count >= FLAT_AREA && palette.count < MOST_COLOURS / 8);
    if (is_wanted && palette.count < MOST_COLOURS) {
      colour->index = (guint8)palette.count;
      palette.colours[palette.count++] = colour->argb;
    }
  }
  return palette;
}

static GBytes *deflate_rows(cairo_surface_t *image, GHashTable *colours) {
  int width = cairo_image_surface_get_width(image);
  int height = cairo_image_surface_get_height(image);
  /* Each row begins with a 0, for no filter. */
  gsize size = (gsize)(width + 1) * height;
  g_autofree guint8 *rows = g_malloc0(size);
  for (int y = 0; y < height; y++) {
    const guint32 *row = row_of(image, y);
    for (int x = 0, length = 0; x < width; x += length) {
      const Colour *colour = g_hash_table_lookup(colours, GUINT_TO_POINTER(row[x]));
      length = run_length(row, x, width);
      memset(rows + (gsize)y * (width + 1) + 1 + x, colour->index, (gsize)length);
    }
  }
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 8);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
  g_output_stream_write_all(stream, rows, size, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static void append_number(GByteArray *out, guint32 number) {
  number = GUINT32_TO_BE(number);
  g_byte_array_append(out, (const guint8 *)&number, sizeof number);
}

static void append_chunk(GByteArray *out, const char *type, const guint8 *data, gsize size) {
  append_number(out, (guint32)size);
  guint start = out->len;
  g_byte_array_append(g_byte_array_append(out, (const guint8 *)type, 4), data, (guint)size);
  guint32 crc = G_MAXUINT32;
  for (guint i = start; i < out->len; i++) {
    crc ^= out->data[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
  }
  append_number(out, ~crc);
}

static void append_palette(GByteArray *out, const Palette *palette) {
  guint8 rgb[3 * MOST_COLOURS];
  guint8 alphas[MOST_COLOURS];
  gboolean is_opaque = TRUE;
  for (guint i = 0; i < palette->count; i++) {
    guint32 alpha = alphas[i] = palette->colours[i] >> 24;
    is_opaque &= alpha == 255;
    for (guint part = 0; part < 3; part++)
      rgb[3 * i + part] =
          MIN(255, (palette->colours[i] >> (16 - 8 * part) & 255) * 255 / MAX(alpha, 1));
  }
  append_chunk(out, "PLTE", rgb, 3 * palette->count);
  if (!is_opaque)
    append_chunk(out, "tRNS", alphas, palette->count);
}

GBytes *mj_png_of_image(cairo_surface_t *image) {
  static const guint8 SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  static const guint8 EIGHT_BIT_PALETTE[] = {8, 3, 0, 0, 0};
  cairo_surface_flush(image);
  g_autoptr(GHashTable) colours = count_colours(image);
  Palette palette = choose_palette(colours);
  g_autoptr(GBytes) pixels = deflate_rows(image, colours);
  g_autoptr(GByteArray) header = g_byte_array_new();
  append_number(header, (guint32)cairo_image_surface_get_width(image));
  append_number(header, (guint32)cairo_image_surface_get_height(image));
  g_byte_array_append(header, EIGHT_BIT_PALETTE, sizeof EIGHT_BIT_PALETTE);
  cairo_surface_destroy(image);

  GByteArray *out = g_byte_array_append(g_byte_array_new(), SIGNATURE, sizeof SIGNATURE);
  append_chunk(out, "IHDR", header->data, header->len);
  append_palette(out, &palette);
  append_chunk(out, "IDAT", g_bytes_get_data(pixels, NULL), g_bytes_get_size(pixels));
  append_chunk(out, "IEND", SIGNATURE, 0);
  return g_byte_array_free_to_bytes(out);
}

GBytes *mj_png_of_drawing(const MjDrawing *drawing, MjLayers layers, double scale) {
  int width = MAX(1, (int)(drawing->width * scale));
  int height = MAX(1, (int)(drawing->height * scale));
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(image);
  cairo_scale(cr, scale, scale);
  drawing->draw(drawing->subject, layers, cr);
  cairo_destroy(cr);
  return mj_png_of_image(image);
}
