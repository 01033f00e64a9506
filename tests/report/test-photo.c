/* Photographs, from the camera to the report. */
#include "base/mj-file.h"
#include "report/photo/mj-image-header.h"
#include "report/photo/mj-jpeg-block.h"
#include "report/photo/mj-photo.h"
#include "support/report-helpers.h"

static void test_photo_is_fit_to_publish(void) {
  g_autoptr(GBytes) image = camera_file(3200, 2000);
  g_auto(MjPhoto) photo = {0};
  g_assert_true(bytes_have(image, "Azincourt"));
  g_assert_true(mj_photo_from_image(&photo, image, "camera.jpg", NULL));
  g_assert_cmpint(photo.width, ==, 1000);
  g_assert_cmpint(photo.height, ==, MJ_PHOTO_SIDE);
  g_assert_false(bytes_have(photo.jpeg, "Azincourt"));
  g_assert_false(bytes_have(photo.jpeg, "Exif"));
  /* What was on the left is now at the top, right across. */
  g_autoptr(GdkPixbuf) pixbuf = mj_photo_pixbuf(photo.jpeg, 160);
  const guchar *top_right = gdk_pixbuf_read_pixels(pixbuf) + (gsize)3 * 99;
  g_assert_cmpint(gdk_pixbuf_get_width(pixbuf), ==, 100);
  g_assert_cmpint(top_right[0], >, 200);
  g_assert_cmpint(top_right[2], <, 50);
}

static void test_bad_photo_is_refused(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(GBytes) words = g_bytes_new_static("no picture", 10);
  g_autoptr(GBytes) image = camera_file(60, 40);
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_photo_add(battle, words, "notes.txt", 1, NULL, &error));
  assert_contains(error->message, "notes.txt: This is not a picture");
  g_assert_false(mj_photo_add(battle, image, "camera.jpg", 2, NULL, NULL));
  g_assert_cmpuint(mj_battle_n_entries(battle), ==, 0);
}

static void test_cut_photo_is_refused(void) {
  g_autoptr(GBytes) image = camera_file(600, 400);
  g_autoptr(GBytes) most = g_bytes_new_from_bytes(image, 0, g_bytes_get_size(image) * 3 / 4);
  g_autoptr(GError) error = NULL;
  g_auto(MjPhoto) photo = {0};
  g_assert_false(mj_photo_from_image(&photo, most, "camera.jpg", &error));
  assert_contains(error->message, "camera.jpg: The end of this picture is missing");
}

static void run(const char *const *argv) {
  int status = -1;
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                             &status, NULL));
  g_assert_cmpint(status, ==, 0);
}

/* 300 by 200 red pixels, written by ImageMagick with one of its settings. */
static GBytes *red_picture(const char *suffix, const char *setting) {
  g_autofree char *name = g_strconcat("red.", suffix, NULL);
  g_autofree char *path = test_scratch_path(name);
  run((const char *[]){"convert", "-size", "300x200", "xc:red", "-depth", "8", "-type", "TrueColor",
                       "-define", setting, path, NULL});
  return mj_file_read(path, MJ_MAX_IMAGE_BYTES, NULL);
}

static void assert_colour(GdkPixbuf *pixbuf, int x, int y, guint32 colour) {
  const guchar *pixel = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf) +
                        x * gdk_pixbuf_get_n_channels(pixbuf);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint(ABS(pixel[i] - (int)(colour >> (16 - 8 * i) & 255)), <, 40);
}

static void check_is_read(GBytes *image) {
  g_autoptr(GError) error = NULL;
  g_auto(MjPhoto) photo = {0};
  mj_photo_from_image(&photo, image, "red", &error);
  g_assert_no_error(error);
  g_autoptr(GdkPixbuf) pixbuf = mj_photo_pixbuf(photo.jpeg, 30);
  g_assert_cmpint(photo.width, ==, 300);
  assert_colour(pixbuf, 15, 10, 0xff0000);
}

/* A file that is cut short is read no further than it goes, which the sanitizers would notice. */
static void check_is_measured_and_read(const char *suffix, const char *setting) {
  g_autoptr(GBytes) image = red_picture(suffix, setting);
  MjImageHeader header = mj_image_header_read(image);
  g_test_message("%s %s", suffix, setting);
  g_assert_cmpuint(header.width, ==, 300);
  g_assert_cmpuint(header.height, ==, 200);
  check_is_read(image);
  for (gsize size = 0; size < MIN(g_bytes_get_size(image), 600); size++) {
    g_autoptr(GBytes) start = g_bytes_new(g_bytes_get_data(image, NULL), size);
    g_assert_cmpuint(mj_image_header_read(start).width, <=, 300);
  }
}

static void test_what_is_offered_is_read(void) {
  g_autofree char *offered = mj_photo_suffixes();
  g_auto(GStrv) suffixes = mj_words_split(offered);
  g_autoptr(GBytes) unmeasured = red_picture("ppm", "tiff:endian=lsb");
  g_assert_true(mj_words_have(offered, "jpg"));
  g_assert_cmpint(mj_image_header_read(unmeasured).kind, ==, MJ_IMAGE_OTHER);
  check_is_read(unmeasured);
  for (guint i = 0; suffixes[i]; i++)
    if (!mj_same(suffixes[i], "heif")) /* ImageMagick knows it only as "heic" */
      check_is_measured_and_read(suffixes[i], "tiff:endian=lsb");
  check_is_measured_and_read("tif", "tiff:endian=msb");
  check_is_measured_and_read("bmp", "bmp:format=bmp2");
  if (mj_words_have(offered, "webp"))
    check_is_measured_and_read("webp", "webp:lossless=true");
}

#define HEADER(text)                                                                               \
  { text, sizeof(text) - 1 }

/* Each says that it is 16,000 pixels square and has no pixels, so a decoder would call it damaged.
 */
static void test_size_is_checked_before_decoding(void) {
  static const struct {
    const char *data;
    gsize size;
  } HEADERS[] = {
      HEADER("\xff\xd8\xff\xe0\0\x04\xff\xc0\xff\xff\xc2\0\x11\x08\x3e\x80\x3e\x80"),
      HEADER("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x80\0\0\x3e\x80"),
      HEADER("\0\0\0\014ftypheic\0\0\0\0meta\0\0\0\0\0\0\0\0iprp\0\0\0\0ipco"
             "\0\0\0\024ispe\0\0\0\0\0\0\x02\0\0\0\x02\0" /* a tile */
             "\0\0\0\024ispe\0\0\0\0\0\0\x3e\x80\0\0\x3e\x80"),
      HEADER("RIFF\0\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x7f\x3e\0\x7f\x3e\0"),
      HEADER("MM\0*\0\0\0\x08\0\x02\x01\0\0\x04\0\0\0\x01\0\0\x3e\x80"
             "\x01\x01\0\x03\0\0\0\x01\x3e\x80\0\0"),
      HEADER("GIF89a\x80\x3e\x80\x3e"),
      HEADER("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x80\x3e\0\0\x80\xc1\xff\xff"),
  };
  for (gsize i = 0; i < G_N_ELEMENTS(HEADERS); i++) {
    g_autoptr(GBytes) image = g_bytes_new_static(HEADERS[i].data, HEADERS[i].size);
    g_autoptr(GError) error = NULL;
    g_auto(MjPhoto) photo = {0};
    g_assert_cmpuint(mj_image_header_read(image).width, ==, 16000);
    g_assert_cmpuint(mj_image_header_read(image).height, ==, 16000);
    g_assert_false(mj_photo_from_image(&photo, image, "huge", &error));
    g_assert_error(error, MJ_ERROR, MJ_ERROR_LIMIT);
    g_assert_false(mj_photo_measure(image, &photo.width, &photo.height));
  }
}

/* GdkPixbuf reads its list of loaders once, so this needs a process of its own. */
static void test_missing_loader_is_named(void) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    return;
  }
  g_autofree char *no_loaders = test_scratch_path("loaders.cache");
  g_assert_true(g_file_set_contents(no_loaders, "", 0, NULL));
  g_setenv("GDK_PIXBUF_MODULE_FILE", no_loaders, TRUE);
  g_autofree char *offered = mj_photo_suffixes();
  g_autoptr(GBytes) image = red_picture("webp", "webp:lossless=false");
  g_autoptr(GError) error = NULL;
  g_auto(MjPhoto) photo = {0};
  if (mj_words_have(offered, "webp"))
    return; /* it is built in */
  g_assert_false(mj_photo_from_image(&photo, image, "Cr\xe9\x63y.webp", &error));
  assert_contains(error->message, "y.webp: This computer has no loader for WebP pictures.");
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

/* The first page, at a pixel to the point. */
static GdkPixbuf *picture_of_pdf(GBytes *pdf) {
  g_autofree char *path = test_scratch_path("photo.pdf");
  g_autofree char *picture = g_strconcat(path, ".png", NULL);
  g_assert_true(mj_file_write(path, g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), NULL));
  run((const char *[]){"pdftoppm", "-png", "-r", "72", "-singlefile", path, path, NULL});
  return gdk_pixbuf_new_from_file(picture, NULL);
}

static void test_jpeg_fills_its_place_in_a_pdf(void) {
  g_autoptr(GBytes) jpeg = camera_file(400, 200);
  GPtrArray *pages = MJ_LIST_OF(mj_block_unref);
  MjBlock *page = mj_block_new_jpeg(300, 50, jpeg);
  g_assert_cmpfloat(page->height, ==, 50);
  page->height = 100;
  g_ptr_array_add(pages, page);
  g_autoptr(MjPrintout) document = mj_printout_new_from_pages("Photograph", pages);
  g_autoptr(GBytes) pdf = mj_printout_to_pdf(document);
  g_autoptr(GdkPixbuf) pixbuf = picture_of_pdf(pdf);
  g_assert_true(bytes_have(pdf, "Azincourt 50N."));
  assert_colour(pixbuf, 97, 25, 0xffffff);
  assert_colour(pixbuf, 102, 2, 0xff0000);
  assert_colour(pixbuf, 197, 47, 0x0000ff);
  assert_colour(pixbuf, 203, 25, 0xffffff);
  assert_colour(pixbuf, 150, 53, 0xffffff);
}

static void test_damaged_photo_is_said_to_be(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_auto(MjPhoto) photo = {g_bytes_new_static("\xff\xd8 and no more", 14), 60, 40, 1};
  g_assert_true(mj_battle_add_photo(battle, &photo, "The field", NULL));
  g_autofree char *text = read_report(battle, MJ_REPORT_PDF);
  assert_contains(text, "The photograph is damaged. The field");
}

static void test_photo_travels(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autofree char *path = test_scratch_path("first.montjoy");
  g_autofree char *copy_path = test_scratch_path("copy.montjoy");
  MjStore *store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  g_assert_true(mj_store_move(store, path, NULL));
  test_play(battle, "note Dawn\nnext bound\nnext bound");
  add_photo(battle, 0, "The field");
  test_close_store(store);
  g_autofree char *file = test_read(path);
  g_assert_true(g_file_set_contents(copy_path, file, -1, NULL));

  g_autoptr(MjStore) copy = mj_store_open(copy_path, MJ_SYNC_AT_ONCE, NULL);
  g_autoptr(MjBattle) replay = replay_of(mj_store_battle(copy));
  g_autoptr(MjBattle) branch = what_if(replay, 4);
  g_autoptr(MjDoc) report = mj_report_new(branch, NULL);
  const MjDocNode *first = child_of_kind(report_section(report, "story"), MJ_DOC_TOPIC, 0);
  const MjDocNode *figure = child_of_kind(child_of_kind(first, MJ_DOC_FIGURES, 0), MJ_DOC_PHOTO, 0);
  g_assert_cmpstr(first->text, ==, "Before the battle");
  g_assert_cmpstr(figure->text, ==, "The field");
  g_assert_true(g_bytes_equal(figure->photo.jpeg, mj_battle_stored_entry(battle, 4)->photo.jpeg));

  g_autoptr(GBytes) html = report_file(branch, MJ_REPORT_HTML);
  g_autoptr(GBytes) pdf = report_file(branch, MJ_REPORT_PDF);
  g_assert_true(bytes_have(html, "src=\"data:image/jpeg;base64,/9j/"));
  g_assert_true(bytes_have(pdf, "DCTDecode"));
  test_assert_report_is_valid(battle);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/photo/is-fit-to-publish", test_photo_is_fit_to_publish);
  g_test_add_func("/photo/bad-photo-is-refused", test_bad_photo_is_refused);
  g_test_add_func("/photo/what-is-offered-is-read", test_what_is_offered_is_read);
  g_test_add_func("/photo/size-is-checked-before-decoding", test_size_is_checked_before_decoding);
  g_test_add_func("/photo/missing-loader-is-named", test_missing_loader_is_named);
  g_test_add_func("/photo/jpeg-fills-its-place-in-a-pdf", test_jpeg_fills_its_place_in_a_pdf);
  g_test_add_func("/photo/damaged-photo-is-said-to-be", test_damaged_photo_is_said_to_be);
  g_test_add_func("/photo/travels", test_photo_travels);
  g_test_add_func("/photo/cut-short", test_cut_photo_is_refused);
  return g_test_run();
}
