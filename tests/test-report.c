/* The report in every format, photographs, replay and "what if". PDFs are read back by pdftotext.
 */
#include "helpers.h"
#include "mj-catalogue.h"
#include "mj-entry-text.h"
#include "mj-file.h"
#include "mj-html.h"
#include "mj-photo.h"
#include "mj-replay.h"
#include "mj-report-output.h"
#include "mj-report-xml.h"
#include "mj-what-if.h"
#include "random-player.h"

#include <gio/gio.h>
#include <libxml/parser.h>

#define AWKWARD "<b>&\"Alençon’s ½″ %s &amp;</b><script>"

static const char MARCH[] = "set marle banked=20\nflank-march F33 dice=4";
static const char MARCH_SECRET[] = "It is due in turn 5.";

static void assert_lacks(const char *text, const char *part) {
  if (strstr(text, part))
    g_error("“%s” is in: %s", part, text);
}

static void assert_same_lines(const char *found, const char *expected) {
  g_auto(GStrv) lines = g_strsplit(found, "\n", -1);
  g_auto(GStrv) expected_lines = g_strsplit(expected, "\n", -1);
  for (guint i = 0; lines[i] || expected_lines[i]; i++)
    g_assert_cmpstr(lines[i], ==, expected_lines[i]);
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

/* The HTML is also well-formed XML, so markup that got through would show as lost text. */
static char *text_of_markup(GBytes *bytes) {
  xmlDoc *document = xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                                   NULL, NULL, XML_PARSE_NONET);
  g_assert_nonnull(document);
  xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
  char *text = g_strdup((char *)content);
  xmlFree(content);
  xmlFreeDoc(document);
  return text;
}

/* What a reader sees, with the working. */
static char *read_report(MjBattle *battle, MjReportFormat format) {
  g_autoptr(GBytes) bytes = mj_report_render(battle, format, MJ_WITH_WORKING, MJ_PAPER_A4);
  if (format == MJ_REPORT_TEXT)
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return format == MJ_REPORT_PDF ? text_of_pdf(bytes) : text_of_markup(bytes);
}

static void assert_reports(MjBattle *battle, const char *part, gboolean is_there) {
  for (MjReportFormat format = 0; mj_report_format_names[format]; format++) {
    g_autofree char *text = read_report(battle, format);
    if (is_there)
      assert_contains(text, part);
    else
      assert_lacks(text, part);
  }
}

static MjBattle *replay_of_text(const char *xml, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
  return mj_replay_from_xml(bytes, "report.xml", error);
}

static MjBattle *replay_of(MjBattle *battle) {
  g_autoptr(GError) error = NULL;
  g_autofree char *xml = mj_report_xml(battle);
  MjBattle *replay = replay_of_text(xml, &error);
  g_assert_no_error(error);
  return replay;
}

static MjBattle *what_if(MjBattle *battle, guint n_entries) {
  g_autoptr(GError) error = NULL;
  MjBattle *branch = mj_what_if(battle, n_entries, 99, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(mj_battle_n_entries(branch), ==, n_entries);
  return branch;
}

static MjBattle *sample_game(void) {
  MjBattle *battle = test_battle("agincourt dry=yes distance=6", 1);
  g_autofree char *path = test_source_path("data/samples/agincourt.txt");
  g_autofree char *orders = test_read(path);
  g_auto(GStrv) lines = g_strsplit(orders, "\n", -1);
  for (guint i = 0; lines[i]; i++)
    if (*lines[i] && *lines[i] != '#')
      test_play(battle, lines[i]);
  return battle;
}

static void test_tells_the_game(void) {
  static const char *const PARTS[] = {
      "A marginal victory for the English",
      "F13 (Knights) fights E1 (Longbows): F13 captured.",
      "4 attacks come to nothing (E1 on F13, E4 on F5, E7 on F8, E10 on F14).",
      "Boucicaut is routed.",
      "Eliminated in turn 5",
      "Dry ground: Yes (usually: No)",
      "The least likely throws",
      "Blades in melee"};
  g_autoptr(MjBattle) battle = sample_game();
  for (MjReportFormat format = MJ_REPORT_HTML; mj_report_format_names[format]; format++) {
    g_autofree char *text = read_report(battle, format);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
      assert_contains(text, PARTS[i]);
  }
}

static void test_xml_tells_the_same_story(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autofree char *expected = read_report(battle, MJ_REPORT_TEXT);
  g_autofree char *found = read_report(replay, MJ_REPORT_TEXT);
  assert_same_lines(found, expected);
}

static void test_charts_follow_the_turns(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjReport) report = mj_report_new(battle);
  const MjChart *strength = report->charts->pdata[0];
  const MjChart *score = report->charts->pdata[1];
  g_assert_cmpuint(strength->points->len, ==, 13);
  /* Two of the forty French stands are captured in turn 2, for 2 points each. */
  g_assert_cmpfloat(g_array_index(strength->points, MjChartPoint, 1).values[1], ==, 100);
  g_assert_cmpfloat(g_array_index(strength->points, MjChartPoint, 2).values[1], ==, 95);
  g_assert_cmpfloat(g_array_index(score->points, MjChartPoint, 2).values[0], ==, 4);
}

static void test_luck_is_by_exact_odds(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "next bound\nfire E1 F2 dice=6,1");
  g_autoptr(MjReport) report = mj_report_new(battle);
  const MjUpset *upset = &g_array_index(report->luck.upsets, MjUpset, 0);
  g_autoptr(MjBattle) before = mj_battle_fork(battle, 1);
  g_autoptr(MjOrder) order = test_order(before, "fire E1 F2");
  g_autoptr(MjOdds) odds = mj_battle_odds(before, order, MJ_ODDS_QUICK, NULL);
  g_autofree char *best = mj_entry_outcomes(mj_battle_stored_entry(battle, 2));
  double chance = 0;
  MJ_EACH_IN (const MjResult, result, odds->results)
    chance += g_str_equal(result->text, best) ? result->chance : 0;
  g_assert_cmpuint(report->luck.upsets->len, ==, 1);
  g_assert_cmpint(upset->side, ==, 0);
  g_assert_cmpfloat_with_epsilon(upset->chance, chance, 1e-9);
  g_assert_cmpfloat(report->luck.lean, >, 0);
}

static void test_articles_share_a_page(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjReport) report = mj_report_new(battle);
  GString *out = mj_html_begin("Season", "Two battles");
  mj_report_append_html(report, "one", 1, out);
  mj_report_append_html(report, "two", 1, out);
  g_autofree char *html = mj_html_finish(out);
  assert_contains(html, "href=\"#two-armies\"");
  assert_contains(html, "id=\"two-armies\"");
  assert_lacks(html, "<h1");
}

/* A JPEG that is red on the left and blue on the right, from a camera that was held on its side and
 * knew where it was. */
static GBytes *camera_file(int width, int height) {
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

static gboolean bytes_have(GBytes *bytes, const char *part) {
  const char *data = g_bytes_get_data(bytes, NULL);
  for (gsize at = 0; at + strlen(part) <= g_bytes_get_size(bytes); at++)
    if (memcmp(data + at, part, strlen(part)) == 0)
      return TRUE;
  return FALSE;
}

static void add_photo(MjBattle *battle, int turn, const char *caption) {
  g_autoptr(GBytes) image = camera_file(60, 40);
  g_assert_true(mj_photo_add(battle, image, "camera.jpg", turn, caption, NULL));
}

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
  g_autoptr(GdkPixbuf) pixbuf = mj_photo_pixbuf(&photo, 160);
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
  g_autoptr(MjReport) report = mj_report_new(branch);
  const MjReportTurn *first = report->turns->pdata[0];
  const MjPassage *passage = first->passages->pdata[0];
  g_assert_cmpint(first->number, ==, 0);
  g_assert_cmpstr(passage->text, ==, "The field");
  g_assert_true(g_bytes_equal(passage->photo.jpeg, mj_battle_stored_entry(battle, 4)->photo.jpeg));
  g_autofree char *html = mj_report_to_html(report);
  g_autoptr(GBytes) pdf = mj_report_render(branch, MJ_REPORT_PDF, MJ_WITHOUT_WORKING, MJ_PAPER_A4);
  assert_contains(html, "src=\"data:image/jpeg;base64,/9j/");
  g_assert_true(bytes_have(pdf, "DCTDecode"));
  test_assert_report_is_valid(battle);
}

static void rename_awkwardly(char **name) {
  g_free(*name);
  *name = g_strdup(AWKWARD);
}

static void test_text_stays_text(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  rename_awkwardly(&scenario->title);
  rename_awkwardly(&scenario->summary);
  MJ_EACH (MjPiece, piece, scenario->pieces)
    rename_awkwardly(&piece->name);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  test_play(battle, "note Note " AWKWARD "\nmelee F2 E3 dice=1,6 # Remark " AWKWARD);
  add_photo(battle, 1, "Caption " AWKWARD);
  g_autoptr(MjBattle) replay = replay_of(battle);
  assert_reports(battle, "Note " AWKWARD, TRUE);
  assert_reports(battle, "Caption " AWKWARD, TRUE);
  assert_reports(replay, "Note " AWKWARD, TRUE);
  for (MjReportFormat format = MJ_REPORT_XML; format <= MJ_REPORT_HTML; format++) {
    g_autoptr(GBytes) bytes = mj_report_render(battle, format, MJ_WITH_WORKING, MJ_PAPER_A4);
    g_autofree char *text = text_of_markup(bytes);
    assert_contains(text, "Remark " AWKWARD);
    g_assert_false(bytes_have(bytes, "<script"));
    g_assert_false(bytes_have(bytes, "<b>&"));
  }
  g_assert_cmpstr(mj_find(mj_battle_state(replay), "E1")->name, ==, AWKWARD);
}

static void test_final_reports_reveal(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, MARCH);
  g_autoptr(MjBattle) running = replay_of(battle);
  assert_reports(battle, MARCH_SECRET, FALSE);
  assert_reports(running, MARCH_SECRET, FALSE);
  test_play(battle, "end");
  g_autoptr(MjBattle) finished = replay_of(battle);
  assert_reports(battle, MARCH_SECRET, TRUE);
  assert_reports(finished, MARCH_SECRET, TRUE);
}

/* Two games that differ only in their secrets must read alike until they end. */
static void check_secrets_leave_no_trace(const char *scenario, const char *one, const char *other) {
  g_autoptr(MjBattle) first = test_battle(scenario, 1);
  g_autoptr(MjBattle) second = test_battle(scenario, 2);
  test_play(first, one);
  test_play(second, other);
  for (int ended = 0; ended < 2; ended++) {
    for (MjReportFormat format = MJ_REPORT_HTML; mj_report_format_names[format]; format++) {
      g_autofree char *text = read_report(first, format);
      g_autofree char *other_text = read_report(second, format);
      g_assert_cmpint(g_str_equal(text, other_text), ==, !ended);
    }
    g_autofree char *xml = mj_report_xml(first);
    g_autofree char *other_xml = mj_report_xml(second);
    g_assert_cmpint(g_str_equal(xml, other_xml), ==, !ended);
    if (!ended) {
      test_play(first, "end");
      test_play(second, "end");
    }
  }
}

static void test_secrets_leave_no_trace(void) {
  check_secrets_leave_no_trace("agincourt", MARCH, "set marle banked=20\nflank-march F33 dice=2");
  check_secrets_leave_no_trace("five-contingents", "deal", "deal");
  check_secrets_leave_no_trace("five-contingents", "bid red 3", "bid red 7");
}

static void test_what_if_keeps_secrets(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, MARCH);
  g_autoptr(MjBattle) running = replay_of(battle);
  g_autoptr(MjBattle) afresh = what_if(running, 2);
  g_assert_false(mj_what_if_shares_secrets(battle, 1));
  g_assert_true(mj_what_if_shares_secrets(battle, 2));
  assert_reports(afresh, "It is due", FALSE);

  test_play(battle, "end");
  g_autoptr(MjBattle) finished = replay_of(battle);
  MjBattle *const sources[] = {battle, finished};
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    g_autoptr(MjBattle) branch = what_if(sources[i], 2);
    g_assert_false(mj_what_if_shares_secrets(sources[i], 2));
    assert_reports(branch, MARCH_SECRET, FALSE);
    test_play(branch, "end");
    assert_reports(branch, MARCH_SECRET, TRUE);
  }
}

static void test_what_if_leaves_the_battle(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autofree char *before = mj_report_xml(battle);
  g_autoptr(MjBattle) branch = what_if(battle, mj_replay_turn_after(battle, 0));
  g_autoptr(MjBattle) twig = what_if(branch, 1);
  g_assert_cmpint(mj_turn(mj_battle_state(branch)), ==, 2);
  g_assert_cmpuint(mj_battle_n_undone(branch), ==, 0);
  g_assert_cmpstr(mj_battle_scenario(twig)->title, ==, "What if: Agincourt 1415");
  test_play(branch, "melee F13 E1 dice=6,1");
  g_autofree char *after = mj_report_xml(battle);
  g_assert_cmpstr(after, ==, before);
}

static void test_steps_by_turn(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "note a\nnext bound\nnext bound\nnote b\nnote c");
  g_assert_cmpuint(mj_replay_turn_after(battle, 0), ==, 3);
  g_assert_cmpuint(mj_replay_turn_after(battle, 3), ==, 5);
  g_assert_cmpuint(mj_replay_turn_after(battle, 5), ==, 5);
  g_assert_cmpuint(mj_replay_turn_before(battle, 5), ==, 3);
  g_assert_cmpuint(mj_replay_turn_before(battle, 3), ==, 0);
}

static void test_edited_report(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "melee F2 E3 dice=1,6");
  g_autofree char *xml = mj_report_xml(battle);
  g_autoptr(GString) edited = g_string_new(xml);
  g_autoptr(GError) error = NULL;
  g_string_replace(edited, "melee F2 E3", "melee F3 E3", 1);
  g_autoptr(MjBattle) replay = replay_of_text(edited->str, NULL);
  g_assert_false(mj_battle_play_line(replay, "note more", NULL, NULL));
  g_assert_null(mj_what_if(replay, 1, 1, &error));
  assert_contains(error->message, "do not come to the figures");
  g_clear_error(&error);

  g_string_replace(edited, "<change id=\"F2\"", "<change id=\"F99\"", 1);
  g_autofree char *place = g_strdup_printf("report.xml:%d:", test_line_of(edited->str, "<entry"));
  g_assert_null(replay_of_text(edited->str, &error));
  assert_contains(error->message, place);
  assert_contains(error->message, "F99");
}

/* The turn, and every piece with its counters and boxes. */
static char *figures_of(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  GString *out = g_string_new(NULL);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  MJ_EACH (MjPiece, side, state->sides) {
    g_ptr_array_add(pieces, side);
    MJ_EACH (MjPiece, command, side->commands) {
      g_ptr_array_add(pieces, command);
      g_ptr_array_extend(pieces, command->units, NULL, NULL);
    }
  }
  g_ptr_array_extend(pieces, state->objectives, NULL, NULL);
  g_string_printf(out, "turn %d, finished %d", mj_turn(state), mj_is_finished(state));
  MJ_EACH (const MjPiece, piece, pieces) {
    g_string_append_printf(out, "\n%s %s", piece->id, mj_name(piece));
    g_auto(MjLook) look = {0};
    mj_look_at(state, piece, &look);
    g_string_append_printf(out, " lost %d of %d", look.lost, look.breaks_at);
    MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
      if (mj_counter_is_on(counter, state, piece))
        g_string_append_printf(
            out, " %s=%s/%d", counter->id, mj_value_to_word(mj_piece_value(piece, counter->id)),
            mj_counter_is_drawn(counter) ? mj_boxes_of(state, piece, counter->id).count : 0);
  }
  return g_string_free(out, FALSE);
}

static void assert_same_figures(MjBattle *battle, MjBattle *other) {
  g_autofree char *expected = figures_of(battle);
  g_autofree char *found = figures_of(other);
  assert_same_lines(found, expected);
}

static void play_at_random(MjBattle *battle, GRand *random) {
  for (int i = 0; i < 120; i++) {
    g_autoptr(MjOrder) order = random_order(random, battle);
    mj_battle_play(battle, order, NULL, NULL);
  }
  for (int tries = 0; tries < 20 && !mj_is_finished(mj_battle_state(battle)); tries++) {
    g_autoptr(MjOrder) order = test_order(battle, "end");
    random_answers(random, battle, order);
    mj_battle_play(battle, order, NULL, NULL);
  }
}

static void check_replay(MjScenario *scenario, GRand *random) {
  random_options(random, scenario);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  play_at_random(battle, random);
  g_autoptr(MjBattle) replay = replay_of(battle);
  g_autofree char *xml = mj_report_xml(battle);
  g_autofree char *same_xml = mj_report_xml(replay);
  g_autofree char *page = read_report(battle, MJ_REPORT_HTML);
  g_auto(MjVerdict) verdict = {0};
  assert_same_lines(same_xml, xml);
  g_assert_true(mj_battle_verdict(replay, &verdict));
  assert_contains(page, verdict.verdict);

  g_autoptr(MjBattle) branch = what_if(replay, mj_battle_n_entries(replay));
  for (guint n = mj_battle_n_entries(battle) + 1; n-- > 0;) {
    mj_battle_wind_to(battle, n);
    mj_battle_wind_to(replay, n);
    mj_battle_wind_to(branch, n);
    assert_same_figures(battle, replay);
    assert_same_figures(battle, branch);
  }
}

static guint32 n_games(void) {
  return g_test_slow() ? 15 : 1;
}

static void test_replay_of_scenario(const void *id) {
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(id, NULL);
    check_replay(scenario, random);
  }
}

static void test_replay_of_own_armies(const void *id) {
  g_autoptr(MjTable) table = mj_catalogue_table(id, NULL);
  for (guint32 seed = 1; seed <= n_games(); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjScenario) scenario = random_scenario(random, table);
    check_replay(scenario, random);
  }
}

static void test_stored_report_opens(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = test_source_path("tests/formats/report-1.xml");
  g_autoptr(MjBattle) replay = mj_replay_read(path, &error);
  g_assert_no_error(error);
  g_autofree char *text = read_report(replay, MJ_REPORT_TEXT);
  assert_contains(text, "(Photograph: The field)");
  assert_contains(text, MARCH_SECRET);
  g_assert_true(mj_is_lost(mj_find(mj_battle_state(replay), "F13")));
  mj_battle_wind_to(replay, 0);
  g_assert_false(mj_is_lost(mj_find(mj_battle_state(replay), "F13")));
}

static void add_tests(const char *prefix, GStrv ids, GTestDataFunc test) {
  for (guint i = 0; ids[i]; i++) {
    g_autofree char *name = g_strconcat(prefix, ids[i], NULL);
    g_test_add_data_func(name, ids[i], test);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) scenarios = mj_catalogue_scenario_ids();
  g_auto(GStrv) tables = mj_catalogue_table_ids();
  g_test_add_func("/report/tells-the-game", test_tells_the_game);
  g_test_add_func("/report/xml-tells-the-same-story", test_xml_tells_the_same_story);
  g_test_add_func("/report/charts-follow-the-turns", test_charts_follow_the_turns);
  g_test_add_func("/report/luck-is-by-exact-odds", test_luck_is_by_exact_odds);
  g_test_add_func("/report/articles-share-a-page", test_articles_share_a_page);
  g_test_add_func("/report/photo-is-fit-to-publish", test_photo_is_fit_to_publish);
  g_test_add_func("/report/bad-photo-is-refused", test_bad_photo_is_refused);
  g_test_add_func("/report/photo-travels", test_photo_travels);
  g_test_add_func("/report/text-stays-text", test_text_stays_text);
  g_test_add_func("/report/final-reports-reveal", test_final_reports_reveal);
  g_test_add_func("/report/secrets-leave-no-trace", test_secrets_leave_no_trace);
  g_test_add_func("/report/what-if-keeps-secrets", test_what_if_keeps_secrets);
  g_test_add_func("/report/what-if-leaves-the-battle", test_what_if_leaves_the_battle);
  g_test_add_func("/report/steps-by-turn", test_steps_by_turn);
  g_test_add_func("/report/edited-report", test_edited_report);
  g_test_add_func("/report/stored-report-opens", test_stored_report_opens);
  add_tests("/report/replay/scenario/", scenarios, test_replay_of_scenario);
  add_tests("/report/replay/own-armies/", tables, test_replay_of_own_armies);
  return g_test_run();
}
