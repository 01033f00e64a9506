/* A document as a web page. */
#include "report/document/mj-doc-output.h"
#include "report/document/mj-html-style.h"
#include "report/document/mj-png.h"

/* A longer list of small print is folded away. */
enum { LONGEST_LIST = 12 };
enum { WIDEST_MAP = 38 };            /* rem, and the highest */
static const double MAP_SCALE = 0.8; /* as many pixels as that width needs */

typedef struct {
  GString *out;
  const MjArticle *article;
  int depth;          /* how many headings the article stands under */
  GHashTable *layers; /* the ids of those that the page holds */
} Page;

typedef enum { TITLE = 1, SECTION, TOPIC } Rank;

static void put_children(const Page *page, const MjDocNode *parent);

/* The one way in which words reach a page: every argument is escaped. */
G_GNUC_PRINTF(2, 3) static void put(const Page *page, const char *markup, ...) {
  va_list args;
  va_start(args, markup);
  g_autofree char *text = g_markup_vprintf_escaped(markup, args);
  va_end(args);
  g_string_append(page->out, text);
}

static void put_base64(const Page *page, GBytes *bytes) {
  g_autofree char *data = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_string_append(page->out, data);
}

/* Nothing is written for no text. class may be NULL. */
static void put_text(const Page *page, const char *class, const char *text) {
  if (text && *text && class)
    put(page, "<p class=\"%s\">%s</p>\n", class, text);
  else if (text && *text)
    put(page, "<p>%s</p>\n", text);
}

static void put_heading(const Page *page, Rank rank, const char *text) {
  static const char *const CLASSES[] = {
      [TITLE] = "title", [SECTION] = "section", [TOPIC] = "topic"};
  int level = (int)rank + page->depth;
  put(page, "<h%d class=\"%s\">%s</h%d>\n", level, CLASSES[rank], text, level);
}

/* A <div> of the class, in the colour of the node's side. */
static void open_box(const Page *page, const char *class, const MjDocNode *node) {
  static const char *const OWNERS[] = {"", " of0", " of1"};
  put(page, "<div class=\"%s%s\">\n", class, OWNERS[node->side + 1]);
}

static void put_box(const Page *page, const char *class, const MjDocNode *node) {
  open_box(page, class, node);
  put_text(page, "who", node->label);
  put_children(page, node);
  put(page, "</div>\n");
}

static void put_section(const Page *page, const MjDocNode *section) {
  put(page, "<section id=\"%s-%s\">\n", page->article->id, section->id);
  put_heading(page, SECTION, section->text);
  if (section->style == MJ_STYLE_FOLDED)
    put(page, "<details class=\"whole\"><summary>%s</summary>\n",
        _("Every order, with the dice and working"));
  put_children(page, section);
  if (section->style == MJ_STYLE_FOLDED)
    put(page, "</details>\n");
  put(page, "</section>\n");
}

static void put_topic(const Page *page, const MjDocNode *topic) {
  if (topic->id)
    put(page, "<div class=\"chapter\" id=\"%s-%s\">\n", page->article->id, topic->id);
  put_heading(page, TOPIC, topic->text);
  put_children(page, topic);
  if (topic->id)
    put(page, "</div>\n");
}

static void put_figures(const Page *page, const MjDocNode *figures) {
  put_box(page, "figures", figures);
}

static void put_step_button(const Page *page, const MjDocNode *steps, guint to, const char *sign) {
  if (to < steps->children->len)
    put(page, "<label for=\"%s-step-%u\" aria-hidden=\"true\">%s</label>", page->article->id, to,
        sign);
  else
    put(page, "<span></span>");
}

/* Radio buttons and the style sheet do the stepping, so it needs no script. */
static void put_steps(const Page *page, const MjDocNode *steps) {
  const char *id = page->article->id;
  put(page, "<div class=\"steps\" role=\"radiogroup\" aria-label=\"%s\">\n", _("Turn"));
  MJ_EACH (const MjDocNode, step, steps->children) {
    put(page,
        "<input type=\"radio\" name=\"%s-step\" id=\"%s-step-%u\" title=\"%s\" aria-label=\"%s\"",
        id, id, step_index, step->text, step->text);
    g_string_append(page->out, step_index ? "/>" : " checked=\"checked\"/>");
    put(page, "<div class=\"step\"><div class=\"turner\">");
    put_step_button(page, steps, step_index - 1, "‹");
    put(page, "<a href=\"#%s-%s\">%s</a>", id, step->id, step->text);
    put_step_button(page, steps, step_index + 1, "›");
    put(page, "</div>\n");
    put_children(page, step);
    put(page, "</div>\n");
  }
  put(page, "</div>\n");
}

static void put_panel(const Page *page, const MjDocNode *panel) {
  put_box(page, "result", panel);
}

static void put_passage(const Page *page, const MjDocNode *passage) {
  put_box(page, "play", passage);
}

static void put_gallery(const Page *page, const MjDocNode *gallery) {
  put_box(page, "columns charts", gallery);
}

static void put_fold(const Page *page, const MjDocNode *fold) {
  put(page, "<details><summary>%s</summary>", fold->text);
  put_children(page, fold);
  put(page, "</details>\n");
}

static void put_columns(const Page *page, const MjDocNode *columns) {
  open_box(page, "columns", columns);
  MJ_EACH (const MjDocNode, topic, columns->children) {
    if (topic->side == MJ_NO_SIDE)
      put(page, "<div>\n");
    else
      open_box(page, "army", topic);
    put_topic(page, topic);
    put(page, "</div>\n");
  }
  put(page, "</div>\n");
}

static void put_between(const Page *page, const char *opening, const MjDocNode *node,
                        const char *closing) {
  g_string_append(page->out, opening);
  put_children(page, node);
  g_string_append(page->out, closing);
}

static void put_list(const Page *page, const MjDocNode *list) {
  guint count = list->children->len;
  if (list->style == MJ_STYLE_RUN_IN) {
    put_children(page, list);
  } else if (list->style == MJ_STYLE_STACKED) {
    put_between(page, "<dl>\n", list, "</dl>");
  } else if (list->style == MJ_STYLE_ABREAST) {
    put_box(page, "sides", list);
  } else if (list->style == MJ_STYLE_MINOR && count > LONGEST_LIST) {
    g_autofree char *summary = g_strdup_printf(ngettext("%u item", "%u items", count), count);
    put(page, "<details><summary>%s</summary>\n", summary);
    put_between(page, "<ul>\n", list, "</ul></details>\n");
  } else {
    put_between(page, "<ul>\n", list, "</ul>\n");
  }
}

static void put_item(const Page *page, const MjDocNode *item) {
  if (item->style == MJ_STYLE_RUN_IN) {
    put(page, "<p><span class=\"odds side%d\">%s</span> %s</p>\n", item->side, item->label,
        item->text);
  } else if (item->style == MJ_STYLE_STACKED) {
    put(page, "<dt>%s</dt><dd>%s</dd>\n", item->label, item->text);
  } else if (item->style == MJ_STYLE_ABREAST) {
    g_auto(GStrv) lines = g_strsplit(item->text, "\n", -1);
    put(page, "<p><b class=\"side%d\">%s</b> ", item->side, item->label);
    for (guint i = 0; lines[i]; i++)
      put(page, i ? "<br/>%s" : "%s", lines[i]);
    put(page, "</p>\n");
  } else {
    put(page, "<li>%s</li>\n", item->text);
  }
}

static void put_row(const Page *page, const MjDocNode *row) {
  put(page,
      row->style == MJ_STYLE_STRUCK ? "<tr class=\"lost\"><th scope=\"row\">%s</th>"
                                    : "<tr><th scope=\"row\">%s</th>",
      row->cells[0]);
  for (guint i = 1; row->cells[i]; i++)
    put(page, "<td>%s</td>", mj_doc_cell(row, i));
  put(page, "</tr>\n");
}

static void put_table(const Page *page, const MjDocNode *table) {
  const MjDocNode *head = table->children->pdata[0];
  put(page, "<table>\n<tr><td>%s</td>", head->cells[0]);
  for (guint i = 1; head->cells[i]; i++)
    put(page, "<th scope=\"col\" class=\"side%u\">%s</th>", i - 1, head->cells[i]);
  put(page, "</tr>\n");
  for (guint i = 1; i < table->children->len; i++)
    put_row(page, table->children->pdata[i]);
  put(page, "</table>\n");
}

static void put_roster(const Page *page, const MjDocNode *roster) {
  put(page, "<table aria-label=\"%s\">\n", roster->text);
  put_between(page, "", roster, "</table>\n");
}

static void put_row_group(const Page *page, const MjDocNode *group) {
  put(page,
      "<tbody>\n<tr><th scope=\"rowgroup\" colspan=\"3\">%s <span "
      "class=\"soft\">%s</span></th></tr>\n",
      group->text, group->label);
  put_between(page, "", group, "</tbody>\n");
}

static void put_paragraph(const Page *page, const MjDocNode *paragraph) {
  static const char *const CLASSES[MJ_N_STYLES] = {
      [MJ_STYLE_MAJOR] = "verdict", [MJ_STYLE_MINOR] = "soft", [MJ_STYLE_LEAD] = "lead"};
  if (paragraph->id)
    put(page, "<p><a href=\"#%s\"><b>%s</b></a></p>\n", paragraph->id, paragraph->text);
  else if (paragraph->style == MJ_STYLE_STRONG)
    put(page, "<p><strong>%s</strong></p>\n", paragraph->text);
  else if (paragraph->style == MJ_STYLE_NOTE)
    put(page, "<blockquote>%s</blockquote>\n", paragraph->text);
  else
    put_text(page, CLASSES[paragraph->style], paragraph->text);
}

static void put_prose(const Page *page, const MjDocNode *node) {
  g_auto(GStrv) paragraphs = mj_doc_paragraphs(node->text);
  for (guint i = 0; paragraphs[i]; i++) {
    put(page, "<p class=\"prose\">");
    if (i == 0 && node->label && node->id)
      put(page, "<a href=\"#%s-%s\"><b>%s</b></a> ", page->article->id, node->id, node->label);
    put(page, "%s</p>\n", paragraphs[i]);
  }
  put_text(page, "soft", node->prose.notice);
}

static void put_chart(const Page *page, const MjDocNode *node) {
  put(page, "<figure>\n");
  put_heading(page, TOPIC, node->chart->title);
  mj_chart_append_svg(node->chart, page->out);
  put(page, "<figcaption>%s</figcaption>\n</figure>\n", node->chart->summary);
}

static void put_photo(const Page *page, const MjDocNode *node) {
  const MjPhoto *photo = &node->photo;
  put(page,
      "<figure><img class=\"%s\" width=\"%d\" height=\"%d\" alt=\"%s\" "
      "src=\"data:image/jpeg;base64,",
      photo->height > photo->width ? "tall" : "wide", photo->width, photo->height,
      *node->text ? node->text : _("The table"));
  put_base64(page, photo->jpeg);
  put(page, "\"/>");
  if (*node->text)
    put(page, "<figcaption>%s</figcaption>", node->text);
  put(page, "</figure>\n");
}

/* A layer is written once, and used wherever else it is wanted. Takes the id. */
static void put_layer(const Page *page, const MjDrawing *drawing, MjLayers layer, char *id) {
  if (!g_hash_table_add(page->layers, id)) {
    put(page, "<use href=\"#%s\"/>", id);
    return;
  }
  g_autoptr(GBytes) png = mj_png_of_drawing(drawing, layer, MAP_SCALE);
  put(page, "<image id=\"%s\" width=\"%d\" height=\"%d\" href=\"data:image/png;base64,", id,
      drawing->width, drawing->height);
  put_base64(page, png);
  put(page, "\"/>");
}

static void put_drawing(const Page *page, const MjDocNode *node) {
  const MjDrawing *drawing = &node->drawing;
  const char *id = page->article->id;
  put(page,
      "<figure class=\"map\"><svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\" "
      "style=\"max-width:%drem\">",
      drawing->width, drawing->height, node->text,
      WIDEST_MAP * drawing->width / MAX(drawing->width, drawing->height));
  put_layer(page, drawing, MJ_LAYER_GROUND, g_strdup_printf("%s-ground-%d", id, drawing->ground));
  put_layer(page, drawing, MJ_LAYER_TOP,
            g_strdup_printf("%s-%s-on-%d", id, drawing->name, drawing->ground));
  put(page, "</svg></figure>\n");
}

static void put_node(const Page *page, const MjDocNode *node) {
  static void (*const PUT[MJ_N_DOC_KINDS])(const Page *, const MjDocNode *) = {
      [MJ_DOC_SECTION] = put_section,     [MJ_DOC_TOPIC] = put_topic,
      [MJ_DOC_PANEL] = put_panel,         [MJ_DOC_PASSAGE] = put_passage,
      [MJ_DOC_FOLD] = put_fold,           [MJ_DOC_COLUMNS] = put_columns,
      [MJ_DOC_CARDS] = put_columns,       [MJ_DOC_GALLERY] = put_gallery,
      [MJ_DOC_FIGURES] = put_figures,     [MJ_DOC_STEPS] = put_steps,
      [MJ_DOC_PROSE] = put_prose,         [MJ_DOC_LIST] = put_list,
      [MJ_DOC_TABLE] = put_table,         [MJ_DOC_ROSTER] = put_roster,
      [MJ_DOC_ROW_GROUP] = put_row_group, [MJ_DOC_PARAGRAPH] = put_paragraph,
      [MJ_DOC_ITEM] = put_item,           [MJ_DOC_ROW] = put_row,
      [MJ_DOC_CHART] = put_chart,         [MJ_DOC_PHOTO] = put_photo,
      [MJ_DOC_DRAWING] = put_drawing,
  };
  if (node->media & MJ_MEDIUM_WEB)
    PUT[node->kind](page, node);
}

static void put_children(const Page *page, const MjDocNode *parent) {
  MJ_EACH (const MjDocNode, node, parent->children)
    put_node(page, node);
}

/* The title, whatever is in no section, and a link to each section. */
static void put_header(const Page *page) {
  const MjArticle *article = page->article;
  put(page, "<header>\n");
  put_text(page, "byline", article->byline);
  put_heading(page, TITLE, article->title);
  put_text(page, "lead", article->summary);
  MJ_EACH (const MjDocNode, node, article->body->children)
    if (node->kind != MJ_DOC_SECTION)
      put_node(page, node);
  put(page, "<nav aria-label=\"%s\">\n", _("Contents"));
  MJ_EACH (const MjDocNode, node, article->body->children)
    if (node->kind == MJ_DOC_SECTION && node->media & MJ_MEDIUM_WEB)
      put(page, "<a href=\"#%s-%s\">%s</a>\n", article->id, node->id, node->text);
  put(page, "</nav>\n</header>\n");
}

static void put_article(const Page *page) {
  const MjArticle *article = page->article;
  put(page, "<article class=\"montjoy\" id=\"%s\"", article->id);
  put(page, " style=\"--light0:#%06x;--dark0:#%06x;--light1:#%06x;--dark1:#%06x\">\n",
      mj_ink_legible(article->inks[0], FALSE), mj_ink_legible(article->inks[0], TRUE),
      mj_ink_legible(article->inks[1], FALSE), mj_ink_legible(article->inks[1], TRUE));
  put_header(page);
  MJ_EACH (const MjDocNode, node, article->body->children)
    if (node->kind == MJ_DOC_SECTION)
      put_node(page, node);
  put(page, "<footer>\n");
  put_text(page, NULL, article->credit);
  put_text(page, NULL, page->depth ? NULL : _("Umpired with Montjoy."));
  put(page, "</footer>\n</article>\n");
}

char *mj_doc_to_html(const MjDoc *doc) {
  Page page = {g_string_new(NULL), mj_doc_main_article(doc)};
  /* Translators: the code of your language, for web browsers. */
  put(&page, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n", C_("language code", "en-GB"));
  put(&page,
      "<meta charset=\"utf-8\"/>\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
      "<meta name=\"color-scheme\" content=\"light dark\"/>\n"
      "<meta name=\"description\" content=\"%s\"/>\n<title>%s</title>\n",
      page.article->description, page.article->title);
  g_string_append_printf(page.out, "<style>\n%s</style>\n</head>\n<body style=\"margin:0\">\n",
                         mj_html_style);
  g_autoptr(GHashTable) layers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  MJ_EACH (const MjArticle, article, doc->articles)
    put_article(&(Page){page.out, article, article_index > 0, layers});
  put(&page, "</body>\n</html>\n");
  return g_string_free(page.out, FALSE);
}
