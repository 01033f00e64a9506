/* The report's maps, the writer's part in it, and its forms for blogs, forums and chats. */
#include "formats/mj-catalogue.h"
#include "report/document/mj-doc-post.h"
#include "report/document/mj-png.h"
#include "report/mj-moment.h"
#include "report/mj-rewriting.h"
#include "report/story/mj-chronicle.h"
#include "support/report-helpers.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define SKIRMISH                                                                                   \
  "move F13 ahead=20 force\nnext bound\nfire E1 F2 dice=6,1\nnext bound\nmelee F13 E1 charge "     \
  "stakes dice=5,5"

static GdkPixbuf *decode(GBytes *bytes) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  g_autoptr(GError) error = NULL;
  GdkPixbuf *pixbuf = gdk_pixbuf_new_from_stream(stream, NULL, &error);
  g_assert_no_error(error);
  return pixbuf;
}

static const MjDrawing *map_of(const MjDoc *report, guint chapter) {
  const MjDocNode *topic = child_of_kind(report_section(report, "story"), MJ_DOC_TOPIC, chapter);
  return &child_of_kind(child_of_kind(topic, MJ_DOC_FIGURES, 0), MJ_DOC_DRAWING, 0)->drawing;
}

static guint kinds_traced(const MjDrawing *map) {
  guint kinds = 0;
  MJ_EACH_IN (const MjTrace, trace, MJ_MOMENT(map->subject)->marks)
    kinds |= 1U << trace->kind;
  return kinds;
}

static void test_maps_show_each_turn(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, SKIRMISH);
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  g_assert_cmpuint(report_section(report, "story")->children->len, ==, 4);
  g_assert_cmpuint(kinds_traced(map_of(report, 0)), ==, 0);
  g_assert_cmpuint(kinds_traced(map_of(report, 1)), ==,
                   1U << MJ_TRACE_MOVE | 1U << MJ_TRACE_SHOT | 1U << MJ_TRACE_RECOIL);
  g_assert_cmpuint(kinds_traced(map_of(report, 2)), ==,
                   1U << MJ_TRACE_CHARGE | 1U << MJ_TRACE_MELEE | 1U << MJ_TRACE_LOSS);
  g_assert_cmpuint(kinds_traced(map_of(report, 3)), ==, 1U << MJ_TRACE_LOSS);
  const MjViewport *close = &MJ_MOMENT(map_of(report, 2)->subject)->viewport;
  g_assert_cmpfloat(close->scale, >, 1.3 * MJ_MOMENT(map_of(report, 0)->subject)->viewport.scale);
}

/* Its units are several times as wide as the rules' usual base. */
static void test_map_holds_a_line_of_wide_units(void) {
  g_autoptr(MjBattle) battle = test_battle("brigade", 1);
  test_play(battle, "set C1 status=eliminated\nset C7 status=eliminated\nset U1 status=eliminated");
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  const MjMoment *moment = MJ_MOMENT(map_of(report, 1)->subject);
  MjExtent seen = mj_viewport_extent(&moment->viewport);
  g_assert_cmpuint(moment->marks->len, ==, 3);
  MJ_EACH_IN (const MjTrace, trace, moment->marks) {
    g_assert_cmpfloat(CLAMP(trace->to.x, seen.least.x, seen.most.x), ==, trace->to.x);
    g_assert_cmpfloat(CLAMP(trace->to.y, seen.least.y, seen.most.y), ==, trace->to.y);
  }
}

static void test_png_keeps_the_picture(void) {
  g_autoptr(MjBattle) battle = test_battle("two-bridges", 1);
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  const MjDrawing *map = map_of(report, 0);
  g_autoptr(GBytes) png = mj_png_of_drawing(map, MJ_BOTH_LAYERS, 1);
  g_autoptr(GdkPixbuf) read = decode(png);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, map->width, map->height);
  cairo_t *cr = cairo_create(image);
  map->draw(map->subject, MJ_BOTH_LAYERS, cr);
  cairo_destroy(cr);
  gint64 error = 0;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      guint32 drawn =
          ((const guint32 *)(void *)cairo_image_surface_get_data(image))[y * map->width + x];
      const guint8 *pixel = gdk_pixbuf_read_pixels(read) + y * gdk_pixbuf_get_rowstride(read) +
                            x * gdk_pixbuf_get_n_channels(read);
      for (int part = 0; part < 3; part++)
        error += ABS(pixel[part] - (int)(drawn >> (16 - 8 * part) & 255));
    }
  cairo_surface_destroy(image);
  g_assert_cmpint(error, <, 3L * map->width * map->height);
  g_assert_cmpuint(g_bytes_get_size(png), <, 40000);
}

static void write_part(MjBattle *battle, const char *name, const char *text) {
  MjWordsPart part;
  g_assert_true(mj_words_part_parse(name, &part, NULL) && mj_rewrite(battle, part, text, NULL));
}

static void test_writer_is_in_every_format(void) {
  static const char *const PARTS[] = {
      "title",      "date",   "place",  "player-english", "player-marle", "introduction",
      "conclusion", "set-up", "turn-1", "turn-2",         "point-1",      "ending"};
  g_autoptr(MjBattle) battle = test_battle("agincourt --no-field", 1);
  test_play(battle, "next bound\nfire E1 F2 dice=6,1\nnext bound\nend");
  for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
    g_autofree char *text = g_strdup_printf("Words%czz", (char)('a' + i));
    write_part(battle, PARTS[i], text);
  }
  test_play(battle, "undo\nundo\namend 2 fire E1 F3");
  g_autoptr(MjBattle) replay = replay_of(battle);
  for (MjReportFormat format = MJ_REPORT_HTML; format < MJ_REPORT_SUMMARY; format++) {
    g_autofree char *text = read_report(replay, format);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
      g_autofree char *words = g_strdup_printf("Words%czz", (char)('a' + i));
      assert_contains(text, words);
    }
    assert_contains(text, "This turn was amended after these words were written.");
  }
}

static void test_text_stays_text(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt --no-field", 1);
  write_part(battle, "introduction",
             "# A *b* _c_ `d` [url=e]f[/url] ![g](h) <i>&amp; |~\n- j\n1. k\n===\n\n    > l\\");
  g_autofree char *markdown = read_report(battle, MJ_REPORT_MARKDOWN);
  g_autofree char *bbcode = read_report(battle, MJ_REPORT_BBCODE);
  g_autoptr(GBytes) blog = report_file(battle, MJ_REPORT_BLOG);
  assert_contains(markdown, "\n\\# A \\*b\\* \\_c\\_ \\`d\\` \\[url=e\\]f\\[/url\\] !\\[g\\](h) "
                            "&#60;i&#62;&#38;amp; &#124;&#126;  \n"
                            "\\- j  \n1\\. k  \n&#61;==\n\n&#62; l\\\\\n");
  assert_contains(bbcode, "[\u200burl=e]f[\u200b/url]");
  g_assert_true(bytes_have(blog, "&lt;i&gt;&amp;amp;"));
}

static void test_posts_have_their_pictures_beside_them(void) {
  static const char *const NAMES[] = {"set-up.png", "turn-1.png", "photo-1.jpg",
                                      "turn-2.png", "ending.png", "chart-1.png"};
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, SKIRMISH);
  add_photo(battle, 1, "Mud");
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  g_autofree char *path = test_scratch_path("a (b).md");
  g_assert_true(mj_report_save_post(report, (MjReportOptions){MJ_REPORT_MARKDOWN}, path, NULL));
  g_autofree char *text = test_read(path);
  const char *rest = text;
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
    g_autofree char *link = g_strconcat("](a%20%28b%29-pictures/", NAMES[i], ")", NULL);
    g_autofree char *name = g_strconcat("a (b)-pictures/", NAMES[i], NULL);
    g_autofree char *file = test_scratch_path(name);
    assert_contains(rest, link);
    rest = strstr(rest, link);
    g_assert_nonnull(gdk_pixbuf_get_file_info(file, NULL, NULL));
  }
  g_assert_null(strstr(text, "Dice and working"));
  g_autoptr(GBytes) blog = mj_report_render_doc(report, (MjReportOptions){MJ_REPORT_BLOG});
  g_assert_true(bytes_have(blog, "src=\"data:image/png;base64,"));
  g_assert_false(bytes_have(blog, "<svg") || bytes_have(blog, "<style") ||
                 bytes_have(blog, "class="));
}

static void test_summary_is_one_picture(void) {
  g_autoptr(MjBattle) with_field = test_battle("cove", 1);
  g_autoptr(MjBattle) without = test_battle("cove --no-field", 1);
  g_autofree char *long_title = g_strnfill(MJ_MAX_WORDS, 'W');
  write_part(without, "title", long_title);
  g_autoptr(GBytes) one = report_file(with_field, MJ_REPORT_SUMMARY);
  g_autoptr(GBytes) other = report_file(without, MJ_REPORT_SUMMARY);
  g_autoptr(GdkPixbuf) with_map = decode(one);
  g_autoptr(GdkPixbuf) words = decode(other);
  g_assert_cmpint(gdk_pixbuf_get_height(words), <, 600);
  g_assert_cmpint(gdk_pixbuf_get_height(with_map), >, 800);
}

/* The pictures too, since a map could give away where a flank march is. */
static void test_pictures_hold_no_secret(void) {
  g_autoptr(MjBattle) one = test_battle("agincourt", 1);
  g_autoptr(MjBattle) other = test_battle("agincourt", 2);
  test_play(one, MARCH "\nmove F2 force");
  test_play(other, "set marle banked=20\nflank-march F33 dice=2\nmove F2 force");
  for (MjReportFormat format = MJ_REPORT_BLOG; format <= MJ_REPORT_SUMMARY; format++) {
    g_autoptr(GBytes) first = report_file(one, format);
    g_autoptr(GBytes) second = report_file(other, format);
    g_assert_true(g_bytes_equal(first, second));
  }
}

static void test_reinforcements_are_no_weakness(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche --no-field", 1);
  test_play(battle, "next bound\nnext bound\nadd derby men-at-arms\nadd derby men-at-arms");
  g_autoptr(MjDoc) report = mj_report_new(battle, NULL);
  const MjDocNode *charts = child_of_kind(report_section(report, "course"), MJ_DOC_GALLERY, 0);
  MJ_EACH_IN (const MjChartPoint, point, child_of_kind(charts, MJ_DOC_CHART, 0)->chart->points)
    g_assert_cmpfloat(point->values[0], ==, 100);
}

static void test_hidden_hits_do_not_outdate_words(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche --no-field", 1);
  test_play(battle, "suspense on\nshoot E1 F6");
  write_part(battle, "turn-1", "Arrows.");
  test_play(battle, "next bound\nnext bound\nend");
  assert_reports(battle, "after these words", FALSE);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/posts/maps-show-each-turn", test_maps_show_each_turn);
  g_test_add_func("/posts/map-holds-a-line-of-wide-units", test_map_holds_a_line_of_wide_units);
  g_test_add_func("/posts/png-keeps-the-picture", test_png_keeps_the_picture);
  g_test_add_func("/posts/writer-is-in-every-format", test_writer_is_in_every_format);
  g_test_add_func("/posts/text-stays-text", test_text_stays_text);
  g_test_add_func("/posts/posts-have-their-pictures-beside-them",
                  test_posts_have_their_pictures_beside_them);
  g_test_add_func("/posts/summary-is-one-picture", test_summary_is_one_picture);
  g_test_add_func("/posts/pictures-hold-no-secret", test_pictures_hold_no_secret);
  g_test_add_func("/posts/reinforcements-are-no-weakness", test_reinforcements_are_no_weakness);
  g_test_add_func("/posts/hidden-hits-do-not-outdate-words", test_hidden_hits_do_not_outdate_words);
  return g_test_run();
}
