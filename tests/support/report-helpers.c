#include "support/report-helpers.h"

#include "base/mj-file.h"
#include "formats/mj-report-xml.h"
#include "report/photo/mj-photo.h"
#include "report/replay/mj-replay.h"
#include "report/replay/mj-what-if.h"

#include <libxml/parser.h>

static void assert_lacks(const char *text, const char *part) {
  if (strstr(text, part))
    g_error("“%s” is in: %s", part, text);
}

static char *text_of_pdf(GBytes *pdf) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = test_scratch_path("report.pdf");
  const char *argv[] = {"pdftotext", path, "-", NULL};
  char *text = NULL;
  g_assert_true(mj_file_write(path, g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), NULL));
  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL,
               &error);
  g_assert_no_error(error);
  return g_strdelimit(text, "\n", ' ');
}

void assert_same_lines(const char *found, const char *expected) {
  g_auto(GStrv) lines = g_strsplit(found, "\n", -1);
  g_auto(GStrv) expected_lines = g_strsplit(expected, "\n", -1);
  for (guint i = 0; lines[i] || expected_lines[i]; i++)
    g_assert_cmpstr(lines[i], ==, expected_lines[i]);
}

char *text_of_markup(GBytes *bytes) {
  xmlDoc *document = xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                                   NULL, NULL, XML_PARSE_NONET);
  g_assert_nonnull(document);
  xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
  char *text = g_strdup((char *)content);
  xmlFree(content);
  xmlFreeDoc(document);
  return text;
}

GBytes *report_file(MjBattle *battle, MjReportFormat format) {
  return mj_report_render(battle, NULL, (MjReportOptions){format, MJ_WITH_APPENDIX});
}

const MjDocNode *report_section(const MjDoc *report, const char *id) {
  MJ_EACH (const MjDocNode, node, mj_doc_main_article(report)->body->children)
    if (mj_same(node->id, id))
      return node;
  g_error("The report has no section “%s”.", id);
}

const MjDocNode *child_of_kind(const MjDocNode *parent, MjDocKind kind, guint position) {
  MJ_EACH (const MjDocNode, node, parent->children)
    if (node->kind == kind && position-- == 0)
      return node;
  g_error("There are too few nodes of kind %d.", kind);
}

char *text_of_file(GBytes *bytes, MjReportFormat format) {
  if (format >= MJ_REPORT_TEXT)
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return format == MJ_REPORT_PDF ? text_of_pdf(bytes) : text_of_markup(bytes);
}

char *read_report(MjBattle *battle, MjReportFormat format) {
  g_autoptr(GBytes) bytes = report_file(battle, format);
  return text_of_file(bytes, format);
}

void assert_reports(MjBattle *battle, const char *part, gboolean is_there) {
  for (MjReportFormat format = 0; format <= MJ_REPORT_TEXT; format++) {
    g_autofree char *text = read_report(battle, format);
    if (is_there)
      assert_contains(text, part);
    else
      assert_lacks(text, part);
  }
}

MjBattle *replay_of_text(const char *xml, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
  return mj_replay_from_xml(bytes, "report.xml", error);
}

MjBattle *replay_of(MjBattle *battle) {
  g_autoptr(GError) error = NULL;
  g_autofree char *xml = mj_report_xml(battle);
  MjBattle *replay = replay_of_text(xml, &error);
  g_assert_no_error(error);
  return replay;
}

MjBattle *what_if(MjBattle *battle, guint n_entries) {
  g_autoptr(GError) error = NULL;
  MjBattle *branch = mj_what_if(battle, n_entries, 99, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(mj_battle_n_entries(branch), ==, n_entries);
  return branch;
}

MjBattle *sample_game(void) {
  MjBattle *battle = test_battle("agincourt dry=yes distance=6", 1);
  g_autofree char *path = test_source_path("data/samples/agincourt.txt");
  g_autofree char *orders = test_read(path);
  g_auto(GStrv) lines = g_strsplit(orders, "\n", -1);
  for (guint i = 0; lines[i]; i++)
    if (*lines[i] && *lines[i] != '#')
      test_play(battle, lines[i]);
  return battle;
}

GBytes *camera_file(int width, int height) {
  static const char EXIF[] = "\xff\xe1\x00\x4e"
                             "Exif\0\0"
                             "MM\0\x2a\0\0\0\x08"
                             "\0\x02"                             /* two fields: */
                             "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0" /* turn it clockwise */
                             "\x88\x25\0\x04\0\0\0\x01\0\0\0\x26" /* where the GPS is */
                             "\0\0\0\0"
                             "\0\x01"                           /* one field: */
                             "\0\x1c\0\x07\0\0\0\x0e\0\0\0\x38" /* the name of the place */
                             "\0\0\0\0"
                             "Azincourt 50N.";
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr(GdkPixbuf) left = gdk_pixbuf_new_subpixbuf(pixbuf, 0, 0, width / 2, height);
  g_autofree char *jpeg = NULL;
  gsize size = 0;
  gdk_pixbuf_fill(pixbuf, 0x0000ffff);
  gdk_pixbuf_fill(left, 0xff0000ff);
  g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &jpeg, &size, "jpeg", NULL, NULL));
  GString *file = g_string_new_len(jpeg, (gssize)size);
  return g_string_free_to_bytes(g_string_insert_len(file, 2, EXIF, sizeof EXIF - 1));
}

gboolean bytes_have(GBytes *bytes, const char *part) {
  const char *data = g_bytes_get_data(bytes, NULL);
  for (gsize at = 0; at + strlen(part) <= g_bytes_get_size(bytes); at++)
    if (memcmp(data + at, part, strlen(part)) == 0)
      return TRUE;
  return FALSE;
}

void add_photo(MjBattle *battle, int turn, const char *caption) {
  g_autoptr(GBytes) image = camera_file(60, 40);
  g_assert_true(mj_photo_add(battle, image, "camera.jpg", turn, caption, NULL));
}
