#include "mj-html.h"
#include "mj-report-output.h"
#include "mj-report-private.h"

static const char *const ANCHORS[MJ_N_SECTIONS] = {"course", "turns", "armies", "luck", "rules"};

/* A longer list of rules is folded away. */
enum { LONGEST_LIST = 12 };

/* Where the report stands in its page. */
typedef struct {
  const char *id;
  int depth;
} Place;

static const char *owner_class(int side) {
  static const char *const CLASSES[] = {"", " of0", " of1"};
  return CLASSES[side + 1];
}

static void put_header(GString *out, const MjReport *report, Place place) {
  mj_html_put(out, "<header>\n");
  mj_html_paragraph(out, "byline", report->byline);
  mj_html_heading(out, MJ_HEADING_TITLE, place.depth, report->title);
  mj_html_paragraph(out, "lead", report->summary);
  mj_html_put(out, "<div class=\"result%s\">\n", owner_class(report->winner));
  mj_html_paragraph(out, "verdict", report->verdict);
  mj_html_paragraph(out, NULL, report->grounds);
  mj_html_put(out, "<div class=\"sides\">\n");
  for (int i = 0; i < 2; i++) {
    const MjReportSide *side = &report->sides[i];
    mj_html_put(out, "<p><b class=\"side%d\">%s</b> %s", i, side->name, side->losses);
    if (side->score)
      mj_html_put(out, "<br/>%s", side->score);
    mj_html_put(out, "</p>\n");
  }
  mj_html_put(out, "</div>\n</div>\n<nav aria-label=\"%s\">\n", _("Contents"));
  for (MjReportSection section = 0; section < MJ_N_SECTIONS; section++)
    if (mj_report_heading(report, section))
      mj_html_put(out, "<a href=\"#%s-%s\">%s</a>\n", place.id, ANCHORS[section],
                  mj_report_heading(report, section));
  mj_html_put(out, "</nav>\n</header>\n");
}

static void put_charts(GString *out, const MjReport *report, Place place) {
  mj_html_put(out, "<div class=\"columns charts\">\n");
  MJ_EACH (const MjChart, chart, report->charts) {
    mj_html_put(out, "<figure>\n");
    mj_html_heading(out, MJ_HEADING_TOPIC, place.depth, chart->title);
    mj_chart_append_svg(chart, out);
    mj_html_put(out, "<figcaption>%s</figcaption>\n</figure>\n", chart->summary);
  }
  mj_html_put(out, "</div>\n");
}

void mj_html_photo(GString *out, const MjPassage *passage) {
  const MjPhoto *photo = &passage->photo;
  g_autofree char *data =
      g_base64_encode(g_bytes_get_data(photo->jpeg, NULL), g_bytes_get_size(photo->jpeg));
  mj_html_put(out,
              "<figure><img class=\"%s\" width=\"%d\" height=\"%d\" alt=\"%s\" "
              "src=\"data:image/jpeg;base64,%s\"/>",
              photo->height > photo->width ? "tall" : "wide", photo->width, photo->height,
              *passage->text ? passage->text : _("The table"), data);
  if (*passage->text)
    mj_html_put(out, "<figcaption>%s</figcaption>", passage->text);
  mj_html_put(out, "</figure>\n");
}

static void put_play(GString *out, const MjReport *report, const MjPassage *passage) {
  mj_html_put(out, "<div class=\"play%s\">\n", owner_class(passage->side));
  if (passage->side != MJ_NO_SIDE)
    mj_html_paragraph(out, "who", report->sides[passage->side].name);
  MJ_EACH_IN (const MjReportSentence, sentence, passage->sentences)
    mj_html_put(out, sentence->is_notable ? "<p><strong>%s</strong></p>\n" : "<p>%s</p>\n",
                sentence->text);
  if (passage->workings->len) {
    mj_html_put(out, "<details><summary>%s</summary><dl>\n", _("Dice and working"));
    MJ_EACH_IN (const MjReportWorking, working, passage->workings)
      mj_html_put(out, "<dt>%s</dt><dd>%s</dd>\n", working->heading, working->text);
    mj_html_put(out, "</dl></details>\n");
  }
  mj_html_put(out, "</div>\n");
}

static void put_story(GString *out, const MjReport *report, Place place) {
  MJ_EACH (const MjReportTurn, turn, report->turns) {
    mj_html_heading(out, MJ_HEADING_TOPIC, place.depth, turn->title);
    MJ_EACH (const MjPassage, passage, turn->passages)
      if (passage->kind == MJ_PASSAGE_PLAY)
        put_play(out, report, passage);
      else if (passage->kind == MJ_PASSAGE_PHOTO)
        mj_html_photo(out, passage);
      else
        mj_html_put(out, "<blockquote>%s</blockquote>\n", passage->text);
  }
}

static void put_command(GString *out, const MjReportCommand *command) {
  mj_html_put(out,
              "<tbody>\n<tr><th scope=\"rowgroup\" colspan=\"3\">%s <span "
              "class=\"soft\">%s</span></th></tr>\n",
              command->name, command->fate);
  MJ_EACH_IN (const MjReportUnit, unit, command->units) {
    g_string_append(out, unit->is_lost ? "<tr class=\"lost\">" : "<tr>");
    mj_html_put(out, "<th scope=\"row\">%s</th><td>%s</td><td>%s</td></tr>\n", unit->id, unit->name,
                unit->fate);
  }
  mj_html_put(out, "</tbody>\n");
}

static void put_armies(GString *out, const MjReport *report, Place place) {
  mj_html_put(out, "<div class=\"columns\">\n");
  for (int i = 0; i < 2; i++) {
    const MjReportSide *side = &report->sides[i];
    mj_html_put(out, "<div class=\"army%s\">\n", owner_class(i));
    mj_html_heading(out, MJ_HEADING_TOPIC, place.depth, side->name);
    mj_html_put(out, "<table aria-label=\"%s\">\n", side->name);
    MJ_EACH_IN (const MjReportCommand, command, side->commands)
      put_command(out, command);
    mj_html_put(out, "</table>\n</div>\n");
  }
  mj_html_put(out, "</div>\n");
}

static void put_luck(GString *out, const MjReport *report, Place place) {
  const MjLuck *luck = &report->luck;
  mj_html_paragraph(out, NULL, luck->verdict);
  if (luck->rows->len) {
    mj_html_put(out,
                "<table>\n<tr><td></td><th scope=\"col\" class=\"side0\">%s</th>"
                "<th scope=\"col\" class=\"side1\">%s</th></tr>\n",
                report->sides[0].name, report->sides[1].name);
    MJ_EACH_IN (const MjLuckRow, row, luck->rows) {
      g_autofree char *first = mj_luck_figures(row, 0);
      g_autofree char *second = mj_luck_figures(row, 1);
      mj_html_put(out, "<tr><th scope=\"row\">%s</th><td>%s</td><td>%s</td></tr>\n", row->label,
                  first, second);
    }
    mj_html_put(out, "</table>\n");
  }
  if (luck->upsets->len)
    mj_html_heading(out, MJ_HEADING_TOPIC, place.depth, _("The least likely throws"));
  MJ_EACH_IN (const MjUpset, upset, luck->upsets)
    mj_html_put(out, "<p><span class=\"odds side%d\">%s, %s</span> %s</p>\n", upset->side,
                report->sides[upset->side].name, upset->odds, upset->text);
}

static void put_rules(GString *out, const MjReport *report, Place place) {
  mj_html_put(out, "<div class=\"columns\">\n");
  MJ_EACH (const MjReportList, list, report->rules) {
    mj_html_put(out, "<div>\n");
    mj_html_heading(out, MJ_HEADING_TOPIC, place.depth, list->title);
    mj_html_paragraph(out, "soft", list->about);
    guint count = list->items->len;
    g_autofree char *figures = g_strdup_printf(ngettext("%u item", "%u items", count), count);
    if (count > LONGEST_LIST)
      mj_html_put(out, "<details><summary>%s</summary>\n", figures);
    mj_html_put(out, "<ul>\n");
    MJ_EACH (const char, item, list->items)
      mj_html_put(out, "<li>%s</li>\n", item);
    g_string_append(out, count > LONGEST_LIST ? "</ul></details>\n</div>\n" : "</ul>\n</div>\n");
  }
  mj_html_put(out, "</div>\n");
}

void mj_report_append_html(const MjReport *report, const char *id, int depth, GString *out) {
  static void (*const SECTIONS[MJ_N_SECTIONS])(GString *, const MjReport *, Place) = {
      put_charts, put_story, put_armies, put_luck, put_rules};
  Place place = {id, depth};
  mj_html_open_article(out, id, report->sides[0].ink, report->sides[1].ink);
  put_header(out, report, place);
  for (MjReportSection section = 0; section < MJ_N_SECTIONS; section++)
    if (mj_report_heading(report, section)) {
      mj_html_put(out, "<section id=\"%s-%s\">\n", id, ANCHORS[section]);
      mj_html_heading(out, MJ_HEADING_SECTION, depth, mj_report_heading(report, section));
      SECTIONS[section](out, report, place);
      mj_html_put(out, "</section>\n");
    }
  mj_html_put(out, "<footer>\n");
  mj_html_paragraph(out, NULL, report->credit);
  mj_html_paragraph(out, NULL, depth ? NULL : _("Umpired with Montjoy."));
  mj_html_put(out, "</footer>\n</article>\n");
}

char *mj_report_to_html(const MjReport *report) {
  GString *out = mj_html_begin(report->title, report->verdict);
  mj_report_append_html(report, "battle", 0, out);
  return mj_html_finish(out);
}
