#include "mj-campaign-output.h"

#include "mj-campaign-files.h"
#include "mj-campaign-report.h"
#include "mj-html.h"
#include "mj-map-art.h"
#include "mj-report-private.h"

#include <string.h>

enum { MAP_WIDTH = 900 };

static const char *const OWNERS[] = {"", " of0", " of1"}; /* by a side's number, plus one */

static void put_header(GString *out, const MjState *state, const MjReport *report) {
  mj_html_put(out, "<header>\n");
  mj_html_paragraph(out, "byline", report->byline);
  mj_html_heading(out, MJ_HEADING_TITLE, 0, report->title);
  mj_html_paragraph(out, "lead", report->summary);
  mj_html_put(out, "<div class=\"result%s\">\n", OWNERS[report->winner + 1]);
  mj_html_paragraph(out, "verdict",
                    report->is_finished ? report->verdict : _("The campaign goes on"));
  mj_html_paragraph(out, NULL, report->grounds);
  mj_html_put(out, "<div class=\"sides\">\n");
  MJ_EACH (const MjPiece, side, state->sides) {
    int points = mj_get(side, MJ_CAMPAIGN_POINTS);
    g_autofree char *score = g_strdup_printf(ngettext("%d point", "%d points", points), points);
    mj_html_put(out, "<p><b class=\"side%u\">%s</b> %s</p>\n", side_index, mj_tr(mj_name(side)),
                score);
  }
  mj_html_put(out, "</div>\n</div>\n</header>\n");
}

static void put_map(GString *out, const MjState *state) {
  g_autoptr(GBytes) svg = mj_map_to_svg(state, MAP_WIDTH);
  g_autofree char *data = g_base64_encode(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
  mj_html_heading(out, MJ_HEADING_SECTION, 0, _("The map"));
  mj_html_put(out, "<figure><img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\"/></figure>\n",
              _("The campaign map. Where each force stands is listed below."), data);
  mj_html_put(out, "<div class=\"columns\">\n");
  MJ_EACH (const MjPiece, side, state->sides) {
    mj_html_put(out, "<div class=\"army%s\">\n", OWNERS[side_index + 1]);
    mj_html_heading(out, MJ_HEADING_TOPIC, 0, mj_tr(mj_name(side)));
    mj_html_put(out, "<ul>\n");
    MJ_EACH (const MjPiece, force, side->commands) {
      g_autofree char *line = mj_force_describe(state, force);
      mj_html_put(out, "<li>%s</li>\n", line);
    }
    mj_html_put(out, "</ul>\n</div>\n");
  }
  mj_html_put(out, "</div>\n");
}

static void put_history(GString *out, const MjState *state, const GPtrArray *links) {
  if (links->len)
    mj_html_heading(out, MJ_HEADING_SECTION, 0, _("Battles"));
  MJ_EACH (const MjLink, link, links) {
    const MjClash *clash = &link->clash;
    g_autofree char *summary = mj_clash_summary(clash);
    g_autofree char *account = mj_clash_account(state, clash);
    g_auto(GStrv) lines = g_strsplit(account, "\n", -1);
    mj_html_put(out, "<div class=\"play%s\">\n",
                OWNERS[clash->winner ? mj_side_index(state, clash->winner) + 1 : 0]);
    if (link->battle)
      mj_html_put(out, "<p><a href=\"#battle-%d\"><b>%s</b></a></p>\n", clash->number, summary);
    else
      mj_html_put(out, "<p><b>%s</b></p>\n", summary);
    for (guint i = 0; lines[i]; i++)
      mj_html_paragraph(out, "soft", lines[i]);
    if (link->notice)
      mj_html_put(out, "<p><strong>%s</strong></p>\n", link->notice);
    mj_html_put(out, "</div>\n");
  }
}

static void put_story(GString *out, const MjReport *report) {
  if (report->turns->len)
    mj_html_heading(out, MJ_HEADING_SECTION, 0, _("The campaign, turn by turn"));
  MJ_EACH (const MjReportTurn, turn, report->turns) {
    mj_html_heading(out, MJ_HEADING_TOPIC, 0, turn->title);
    MJ_EACH (const MjPassage, passage, turn->passages) {
      g_autofree char *text =
          passage->kind == MJ_PASSAGE_PLAY ? mj_passage_paragraph(passage) : NULL;
      if (text)
        mj_html_put(out, "<div class=\"play%s\"><p>%s</p></div>\n", OWNERS[passage->side + 1],
                    text);
      else if (passage->kind == MJ_PASSAGE_PHOTO)
        mj_html_photo(out, passage);
      else
        mj_html_put(out, "<blockquote>%s</blockquote>\n", passage->text);
    }
  }
}

static char *to_html(const MjState *state, const MjReport *report, const GPtrArray *links) {
  GString *out = mj_html_begin(report->title, report->summary ? report->summary : report->title);
  mj_html_open_article(out, "campaign", report->sides[0].ink, report->sides[1].ink);
  put_header(out, state, report);
  put_map(out, state);
  put_history(out, state, links);
  put_story(out, report);
  mj_html_put(out, "</article>\n");
  MJ_EACH (const MjLink, link, links)
    if (link->battle) {
      g_autoptr(MjReport) battle = mj_report_new(link->battle);
      g_autofree char *id = g_strdup_printf("battle-%d", link->clash.number);
      mj_report_append_html(battle, id, 1, out);
    }
  return mj_html_finish(out);
}

static char *to_text(const MjReport *report, const GPtrArray *links, MjWorkingMode mode) {
  g_autofree char *own = mj_report_to_text(report, mode);
  GString *out = g_string_new(own);
  MJ_EACH (const MjLink, link, links) {
    g_autoptr(MjReport) battle = link->battle ? mj_report_new(link->battle) : NULL;
    g_autofree char *text = battle ? mj_report_to_text(battle, mode) : NULL;
    if (link->notice)
      g_string_append_printf(out, "\n%s\n", link->notice);
    mj_append_part(out, "\n\n", text);
  }
  return g_string_free(out, FALSE);
}

GBytes *mj_campaign_render(MjBattle *campaign, const char *path, MjReportFormat format,
                           MjWorkingMode mode, GError **error) {
  const MjState *state = mj_battle_state(campaign);
  char *text = NULL;
  if (format == MJ_REPORT_PDF) {
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("A campaign’s report is XML, HTML or text. For paper, print its map, or the report "
              "of one of its battles."));
    return NULL;
  }
  if (format == MJ_REPORT_XML) {
    text = mj_campaign_report_xml(campaign, path);
  } else {
    g_autoptr(MjReport) report = mj_report_new(campaign);
    g_autoptr(GPtrArray) links = mj_campaign_links(state, path);
    text = format == MJ_REPORT_HTML ? to_html(state, report, links) : to_text(report, links, mode);
  }
  return g_bytes_new_take(text, strlen(text));
}
