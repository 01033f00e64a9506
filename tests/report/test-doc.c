/* The report's document, and its back ends. */
#include "formats/mj-battle-xml.h"
#include "support/report-helpers.h"

static MjArticle *add_article(MjDoc *doc, const char *title) {
  MjArticle *article = mj_doc_add_article(doc, "story");
  article->title = g_strdup(title);
  article->byline = g_strdup("A byline");
  article->description = g_strdup("A description");
  return article;
}

static void add_fold(MjDocNode *parent, const char *title, const char *text) {
  mj_doc_add_paragraph(mj_doc_add(parent, MJ_DOC_FOLD, MJ_STYLE_PLAIN, title), MJ_STYLE_PLAIN,
                       MJ_ALL_MEDIA, text);
}

static void test_nodes_keep_to_their_media(void) {
  static const struct {
    MjMedia medium;
    MjReportFormat format;
    const char *text;
  } CASES[] = {{MJ_MEDIUM_WEB, MJ_REPORT_HTML, "For a browser"},
               {MJ_MEDIUM_PAPER, MJ_REPORT_PDF, "For a printer"},
               {MJ_MEDIUM_TEXT, MJ_REPORT_TEXT, "For a forum"}};
  g_autoptr(MjDoc) doc = mj_doc_new();
  MjDocNode *section = mj_doc_add_section(add_article(doc, "Crécy")->body, "a", "Dawn", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
    mj_doc_add_paragraph(section, MJ_STYLE_PLAIN, CASES[i].medium, CASES[i].text);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GBytes) file = mj_report_render_doc(doc, (MjReportOptions){CASES[i].format});
    g_autofree char *text = text_of_file(file, CASES[i].format);
    for (gsize other = 0; other < G_N_ELEMENTS(CASES); other++)
      g_assert_cmpint(strstr(text, CASES[other].text) != NULL, ==, other == i);
  }
}

static void test_folds_make_an_appendix(void) {
  g_autoptr(MjDoc) doc = mj_doc_new();
  MjDocNode *section = mj_doc_add_section(add_article(doc, "Crécy")->body, "a", "Dawn", NULL);
  add_fold(section, "Dice", "First");
  mj_doc_add_paragraph(section, MJ_STYLE_PLAIN, MJ_ALL_MEDIA, "Between");
  add_fold(mj_doc_add(section, MJ_DOC_TOPIC, MJ_STYLE_PLAIN, "Noon"), "Dice", "Second");
  g_autofree char *with = mj_doc_to_text(doc, MJ_WITH_APPENDIX);
  g_autofree char *without = mj_doc_to_text(doc, MJ_WITHOUT_APPENDIX);
  g_autofree char *page = mj_doc_to_html(doc);
  assert_contains(with, "Between\n\nNoon\n\n\nDice\n----\n\nFirst\n\nSecond\n");
  g_assert_null(strstr(without, "Dice"));
  assert_contains(page, "<details><summary>Dice</summary><p>First</p>\n</details>\n<p>Between");
}

static void test_campaign_is_a_document_too(void) {
  g_autofree char *path = test_source_path("tests/formats/campaign-1.montjoy");
  MjBattle *campaign = mj_battle_read(path, NULL, NULL);
  g_autoptr(MjDoc) report = mj_report_new(campaign, path);
  mj_battle_wind_to(campaign, 0);
  g_object_unref(campaign);
  child_of_kind(report_section(report, "map"), MJ_DOC_DRAWING, 0);
  for (MjReportFormat format = MJ_REPORT_HTML; format <= MJ_REPORT_TEXT; format++) {
    g_autoptr(GBytes) file = mj_report_render_doc(report, (MjReportOptions){format});
    g_autofree char *text = text_of_file(file, format);
    assert_contains(text, "The guard, English, 2 units, at c1");
    assert_contains(text, "Battle 1 at Ford, turn 1: A major Scots victory");
    g_assert_true(g_regex_match_simple("Turn 1: Battle at Ford.*Scots won a major victory at Ford",
                                       text, G_REGEX_CASELESS | G_REGEX_DOTALL, 0));
    g_assert_null(strstr(text, ": ."));
    g_assert_cmpint(bytes_have(file, "data:image/png"), ==, format == MJ_REPORT_HTML);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/doc/nodes-keep-to-their-media", test_nodes_keep_to_their_media);
  g_test_add_func("/doc/folds-make-an-appendix", test_folds_make_an_appendix);
  g_test_add_func("/doc/campaign-is-a-document-too", test_campaign_is_a_document_too);
  return g_test_run();
}
