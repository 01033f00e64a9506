#include "report/photo/mj-image-header.h"

#include <string.h>

/* A file, or a part of one. Whatever is read past its end is 0. */
typedef struct {
  const guint8 *data;
  gsize size;
} Span;

typedef guint32 (*ReadNumber)(Span span, gsize at, gsize n_bytes);

static Span span_from(Span span, gsize at) {
  return at < span.size ? (Span){span.data + at, span.size - at} : (Span){0};
}

static gboolean has_tag(Span span, gsize at, const char *tag) {
  Span rest = span_from(span, at);
  return rest.data && rest.size >= strlen(tag) && memcmp(rest.data, tag, strlen(tag)) == 0;
}

static guint32 big_endian(Span span, gsize at, gsize n_bytes) {
  Span rest = span_from(span, at);
  guint32 number = 0;
  for (gsize i = 0; n_bytes <= rest.size && i < n_bytes; i++)
    number = number << 8 | rest.data[i];
  return number;
}

static guint32 little_endian(Span span, gsize at, gsize n_bytes) {
  return GUINT32_SWAP_LE_BE(big_endian(span, at, n_bytes)) >> (32 - 8 * n_bytes);
}

/* The picture's own data never has a marker's byte before this one. */
static gboolean has_jpeg_end(Span rest) {
  for (gsize at = rest.size; at >= 2; at--)
    if (rest.data[at - 1] == 0xd9 && rest.data[at - 2] == 0xff)
      return TRUE;
  return FALSE;
}

/* A JPEG is a row of segments, each with a marker and a length. The first "start of frame" has the
 * size. Decoders pass over stray bytes between segments, and so does this. */
static MjImageHeader read_jpeg(Span file) {
  enum { FIRST_FRAME = 0xc0, LAST_FRAME = 0xcf, HUFFMAN = 0xc4, RESERVED = 0xc8, CODING = 0xcc };
  enum { FIRST_RESTART = 0xd0, START_OF_IMAGE = 0xd8, MARKER = 0xff };
  for (gsize at = 2; at + 1 < file.size;) {
    guint8 code = file.data[at + 1];
    if (file.data[at] != MARKER || code <= 1 || code == MARKER ||
        (code >= FIRST_RESTART && code <= START_OF_IMAGE))
      at++;
    else if (code >= FIRST_FRAME && code <= LAST_FRAME && code != HUFFMAN && code != RESERVED &&
             code != CODING)
      return (MjImageHeader){MJ_IMAGE_JPEG, big_endian(file, at + 7, 2),
                             big_endian(file, at + 5, 2), !has_jpeg_end(span_from(file, at))};
    else
      at += 2 + big_endian(file, at + 2, 2);
  }
  return (MjImageHeader){MJ_IMAGE_JPEG};
}

/* HEIC and AVIF are boxes within boxes, each with a length and a type. Moves *boxes past the next
 * box of the type, and returns what is in it: nothing if there is no such box. */
static Span take_box(Span *boxes, const char *type) {
  enum { TO_THE_END = 0, HAS_LONG_LENGTH = 1 };
  while (boxes->size) {
    Span box = *boxes;
    guint64 length = big_endian(box, 0, 4);
    gsize header = length == HAS_LONG_LENGTH ? 16 : 8;
    if (length == HAS_LONG_LENGTH)
      length = (guint64)big_endian(box, 8, 4) << 32 | big_endian(box, 12, 4);
    if (length != TO_THE_END)
      box.size = (gsize)MIN(MAX(length, header), box.size);
    *boxes = span_from(*boxes, box.size);
    if (has_tag(box, 4, type))
      return span_from(box, header);
  }
  return (Span){0};
}

/* There is an extent for the picture, and one for its tiles and each preview. The largest counts.
 */
static MjImageHeader read_heif(Span file) {
  const gsize version = 4; /* bytes at the start of some boxes */
  MjImageHeader header = {has_tag(file, 8, "avi") ? MJ_IMAGE_AVIF : MJ_IMAGE_HEIC};
  Span meta = span_from(take_box(&file, "meta"), version);
  Span item_properties = take_box(&meta, "iprp");
  for (Span properties = take_box(&item_properties, "ipco"); properties.size;) {
    Span extent = span_from(take_box(&properties, "ispe"), version);
    guint32 width = big_endian(extent, 0, 4);
    guint32 height = big_endian(extent, 4, 4);
    if ((guint64)width * height > (guint64)header.width * header.height)
      header = (MjImageHeader){header.kind, width, height};
  }
  return header;
}

/* The first chunk says which of three kinds it is: extended, lossless or lossy. */
static MjImageHeader read_webp(Span file) {
  const guint32 fourteen_bits = 0x3fff;
  if (has_tag(file, 12, "VP8X"))
    return (MjImageHeader){MJ_IMAGE_WEBP, little_endian(file, 24, 3) + 1,
                           little_endian(file, 27, 3) + 1};
  if (has_tag(file, 12, "VP8L"))
    return (MjImageHeader){MJ_IMAGE_WEBP, (little_endian(file, 21, 4) & fourteen_bits) + 1,
                           (little_endian(file, 21, 4) >> 14 & fourteen_bits) + 1};
  return (MjImageHeader){MJ_IMAGE_WEBP, little_endian(file, 26, 2) & fourteen_bits,
                         little_endian(file, 28, 2) & fourteen_bits};
}

/* The first directory has a field for each of the two. */
static MjImageHeader read_tiff(Span file, ReadNumber number) {
  enum { FIELD_BYTES = 12, WIDTH = 256, HEIGHT = 257, SHORT = 3 };
  MjImageHeader header = {MJ_IMAGE_TIFF};
  Span directory = span_from(file, number(file, 4, 4));
  for (gsize i = 0; i < number(directory, 0, 2); i++) {
    Span field = span_from(directory, 2 + i * FIELD_BYTES);
    guint32 value = number(field, 8, number(field, 2, 2) == SHORT ? 2 : 4);
    if (number(field, 0, 2) == WIDTH)
      header.width = MAX(header.width, value);
    else if (number(field, 0, 2) == HEIGHT)
      header.height = MAX(header.height, value);
  }
  return header;
}

/* The oldest header has short numbers. In the others a height below zero runs from the top down. */
static MjImageHeader read_bmp(Span file) {
  const guint32 oldest_length = 12;
  if (little_endian(file, 14, 4) == oldest_length)
    return (MjImageHeader){MJ_IMAGE_BMP, little_endian(file, 18, 2), little_endian(file, 20, 2)};
  guint32 height = little_endian(file, 22, 4);
  return (MjImageHeader){MJ_IMAGE_BMP, little_endian(file, 18, 4), MIN(height, -height)};
}

MjImageHeader mj_image_header_read(GBytes *bytes) {
  const guint32 tiff_version = 42;
  Span file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
  if (has_tag(file, 0, "\xff\xd8"))
    return read_jpeg(file);
  if (has_tag(file, 0, "\x89PNG"))
    return (MjImageHeader){MJ_IMAGE_PNG, big_endian(file, 16, 4), big_endian(file, 20, 4)};
  if (has_tag(file, 4, "ftyp"))
    return read_heif(file);
  if (has_tag(file, 0, "RIFF") && has_tag(file, 8, "WEBP"))
    return read_webp(file);
  if (has_tag(file, 0, "II") && little_endian(file, 2, 2) == tiff_version)
    return read_tiff(file, little_endian);
  if (has_tag(file, 0, "MM") && big_endian(file, 2, 2) == tiff_version)
    return read_tiff(file, big_endian);
  if (has_tag(file, 0, "GIF8"))
    return (MjImageHeader){MJ_IMAGE_GIF, little_endian(file, 6, 2), little_endian(file, 8, 2)};
  if (has_tag(file, 0, "BM"))
    return read_bmp(file);
  return (MjImageHeader){MJ_IMAGE_OTHER};
}
