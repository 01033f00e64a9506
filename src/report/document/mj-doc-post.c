#include "report/document/mj-doc-post.h"

#include "report/document/mj-png.h"

#include <string.h>

typedef struct {
  const char *before, *after;
} Tags;

enum { N_LEVELS = 4 };

typedef struct {
  /* Appends one line of text, so that none of it is markup. */
  void (*escape)(GString *out, const char *line);
  void (*picture)(GString *out, const char *address, const char *escaped_text);
  const char *line_break;
  Tags headings[N_LEVELS], paragraph, quote, list, item, bold, italic;
} Dialect;

/* Entities for what not every Markdown lets a backslash escape. */
static void escape_markdown(GString *out, const char *line) {
  line += strspn(line, " \t");
  const char *after_number = line + strspn(line, "0123456789");
  for (const char *at = line; *at; at++) {
    gboolean opens_block =
        at == line ? strchr("-+=:", *at) != NULL : at == after_number && strchr(".)", *at);
    if (strchr("<>&|~$^", *at) || (opens_block && strchr("=:", *at)))
      g_string_append_printf(out, "&#%d;", *at);
    else if (opens_block || strchr("\\`*_{}[]#", *at))
      g_string_append_c(g_string_append_c(out, '\\'), *at);
    else
      g_string_append_c(out, *at);
  }
}

/* Forums share no escape, but none takes a bracket for a tag if a space of no width follows it. */
static void escape_bbcode(GString *out, const char *line) {
  for (const char *at = line; *at; at++) {
    g_string_append_c(out, *at);
    if (*at == '[')
      g_string_append_unichar(out, 0x200b);
  }
}

static void escape_html(GString *out, const char *line) {
  g_autofree char *escaped = g_markup_escape_text(line, -1);
  g_string_append(out, escaped);
}

static void markdown_picture(GString *out, const char *address, const char *text) {
  g_string_append_printf(out, "![%s](%s)", text, address);
}

static void bbcode_picture(GString *out, const char *address, const char *text G_GNUC_UNUSED) {
  g_string_append_printf(out, "[img]%s[/img]", address);
}

static void html_picture(GString *out, const char *address, const char *text) {
  g_string_append_printf(out, "<img alt=\"%s\" style=\"max-width:100%%\" src=\"%s\"/>", text,
                         address);
}

/* Forums do not agree on what a [size] means, so BBCode's headings have none. */
static const Dialect DIALECTS[] = {
    [MJ_POST_MARKDOWN] = {escape_markdown,
                          markdown_picture,
                          "  \n",
                          {{"# ", "\n\n"}, {"## ", "\n\n"}, {"### ", "\n\n"}, {"#### ", "\n\n"}},
                          {"", "\n\n"},
                          {"> ", "\n\n"},
                          {"", "\n"},
                          {"- ", "\n"},
                          {"**", "**"},
                          {"*", "*"}},
    [MJ_POST_BBCODE] = {escape_bbcode,
                        bbcode_picture,
                        "\n",
                        {{"[b][u]", "[/u][/b]\n\n"},
                         {"\n[b][u]", "[/u][/b]\n\n"},
                         {"[b]", "[/b]\n\n"},
                         {"[b]", "[/b]\n\n"}},
                        {"", "\n\n"},
                        {"[quote]", "[/quote]\n\n"},
                        {"[list]\n", "[/list]\n\n"},
                        {"[*]", "\n"},
                        {"[b]", "[/b]"},
                        {"[i]", "[/i]"}},
    [MJ_POST_HTML] =
        {escape_html,
         html_picture,
         "<br/>",
         {{"<h1>", "</h1>\n"}, {"<h2>", "</h2>\n"}, {"<h3>", "</h3>\n"}, {"<h4>", "</h4>\n"}},
         {"<p>", "</p>\n"},
         {"<blockquote>", "</blockquote>\n"},
         {"<ul>\n", "</ul>\n"},
         {"<li>", "</li>\n"},
         {"<b>", "</b>"},
         {"<i>", "</i>"}},
};

static const Tags NO_TAGS = {"", ""};

typedef struct {
  MjPost *post;
  MjPostOptions options;
  const Dialect *dialect;
  const MjArticle *article;
  int depth; /* how many headings the article stands under */
  int n_photos, n_charts;
} Poster;

static void put_children(Poster *poster, const MjDocNode *parent);

static void put_markup(const Poster *poster, const char *markup) {
  g_string_append(poster->post->text, markup);
}

/* The one way in which words reach a post. */
static void put_words(const Poster *poster, Tags tags, const char *line_break, const char *text) {
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  gboolean is_first = TRUE;
  for (guint i = 0; lines[i]; i++)
    if (*g_strstrip(lines[i])) {
      put_markup(poster, is_first ? tags.before : line_break);
      poster->dialect->escape(poster->post->text, lines[i]);
      is_first = FALSE;
    }
  put_markup(poster, is_first ? "" : tags.after);
}

/* label, in bold, begins it. Either may be NULL. */
static void put_block(const Poster *poster, Tags block, const char *label, Tags emphasis,
                      const char *text) {
  if (!label && (!text || !*text))
    return;
  put_markup(poster, block.before);
  put_words(poster, poster->dialect->bold, " ", label ? label : "");
  put_markup(poster, label && text && *text ? " " : "");
  put_words(poster, emphasis, poster->dialect->line_break, text ? text : "");
  put_markup(poster, block.after);
}

static void put_text(const Poster *poster, Tags emphasis, const char *text) {
  put_block(poster, poster->dialect->paragraph, NULL, emphasis, text);
}

static void put_heading(const Poster *poster, int level, const char *text) {
  put_words(poster, poster->dialect->headings[MIN(level + poster->depth, N_LEVELS - 1)], " ", text);
}

static void put_section(Poster *poster, const MjDocNode *section) {
  if (section->style == MJ_STYLE_FOLDED && poster->options.appendix == MJ_WITHOUT_APPENDIX)
    return;
  put_heading(poster, 1, section->text);
  put_children(poster, section);
}

static void put_topic(Poster *poster, const MjDocNode *topic) {
  put_heading(poster, 2, topic->text);
  put_children(poster, topic);
}

static void put_passage(Poster *poster, const MjDocNode *passage) {
  put_text(poster, poster->dialect->bold, passage->label);
  put_children(poster, passage);
}

static void put_list(Poster *poster, const MjDocNode *list) {
  if (list->children->len == 0)
    return;
  put_markup(poster, poster->dialect->list.before);
  put_children(poster, list);
  put_markup(poster, poster->dialect->list.after);
}

static void put_labelled(const Poster *poster, const char *label, const char *text) {
  g_autoptr(GString) line = g_string_new(text);
  g_autofree char *heading = label ? g_strconcat(label, MJ_COLON, NULL) : NULL;
  g_string_replace(line, "\n", " · ", 0);
  put_block(poster, poster->dialect->item, heading, NO_TAGS, line->str);
}

static void put_item(Poster *poster, const MjDocNode *item) {
  put_labelled(poster, item->label, item->text);
}

/* A list for each column, since many forums have no tables. */
static void put_table(Poster *poster, const MjDocNode *table) {
  const MjDocNode *head = table->children->pdata[0];
  put_markup(poster, poster->dialect->list.before);
  MJ_EACH (const MjDocNode, row, table->children) {
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint i = 1; row != head && row->cells[i]; i++) {
      g_autofree char *cell = g_strjoin(" ", head->cells[i], row->cells[i], NULL);
      mj_append_part(cells, "\n", *row->cells[i] ? cell : NULL);
    }
    if (cells->len)
      put_labelled(poster, row->cells[0], cells->str);
  }
  put_markup(poster, poster->dialect->list.after);
}

static void put_row_group(Poster *poster, const MjDocNode *group) {
  g_autofree char *remark = g_strdup_printf("(%s)", group->label);
  put_block(poster, poster->dialect->paragraph, group->text, NO_TAGS, remark);
  put_list(poster, group);
}

static void put_row(Poster *poster, const MjDocNode *row) {
  g_autofree char *line =
      g_strdup_printf("%s %s — %s", row->cells[0], row->cells[1], row->cells[2]);
  put_labelled(poster, NULL, line);
}

static void put_paragraph(Poster *poster, const MjDocNode *paragraph) {
  const Dialect *dialect = poster->dialect;
  MjDocStyle style = paragraph->style;
  put_block(poster, style == MJ_STYLE_NOTE ? dialect->quote : dialect->paragraph, NULL,
            style == MJ_STYLE_MAJOR || style == MJ_STYLE_STRONG ? dialect->bold : NO_TAGS,
            paragraph->text);
}

static void put_prose(Poster *poster, const MjDocNode *node) {
  g_auto(GStrv) paragraphs = mj_doc_paragraphs(node->text);
  for (guint i = 0; paragraphs[i]; i++)
    put_block(poster, poster->dialect->paragraph, i ? NULL : node->label, NO_TAGS, paragraphs[i]);
  put_text(poster, poster->dialect->italic, node->prose.notice);
}

/* Takes the bytes. */
static void put_picture(const Poster *poster, const char *name, const char *type, GBytes *bytes,
                        const char *text) {
  g_autofree char *address = NULL;
  if (poster->options.pictures == MJ_PICTURES_WITHIN) {
    g_autofree char *data = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    address = g_strconcat("data:image/", type, ";base64,", data, NULL);
    g_bytes_unref(bytes);
  } else {
    MjPicture picture = {g_strconcat(poster->depth ? poster->article->id : "",
                                     poster->depth ? "-" : "", name,
                                     g_str_equal(type, "png") ? ".png" : ".jpg", NULL),
                         bytes};
    g_autofree char *folder = g_uri_escape_string(poster->options.folder, NULL, FALSE);
    address = g_strconcat(folder, "/", picture.name, NULL);
    g_array_append_val(poster->post->pictures, picture);
  }
  g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
  g_autoptr(GString) escaped = g_string_new(NULL);
  poster->dialect->escape(escaped, line);
  put_markup(poster, poster->dialect->paragraph.before);
  poster->dialect->picture(poster->post->text, address, escaped->str);
  put_markup(poster, poster->dialect->paragraph.after);
}

static void put_drawing(Poster *poster, const MjDocNode *node) {
  if (poster->options.pictures != MJ_PICTURES_LEFT_OUT)
    put_picture(poster, node->drawing.name, "png",
                mj_png_of_drawing(&node->drawing, MJ_BOTH_LAYERS, 1), node->text);
}

static void put_photo(Poster *poster, const MjDocNode *node) {
  g_autofree char *name = g_strdup_printf("photo-%d", ++poster->n_photos);
  if (poster->options.pictures != MJ_PICTURES_LEFT_OUT)
    put_picture(poster, name, "jpeg", g_bytes_ref(node->photo.jpeg),
                *node->text ? node->text : _("The table"));
  put_text(poster, poster->dialect->italic, node->text);
}

static GBytes *chart_to_png(const MjChart *chart) {
  enum { WIDTH = 640, HEIGHT = 340, MARGIN = 14, TYPE = 17 };
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  mj_set_ink(cr, MJ_INK_WHITE, 1);
  cairo_paint(cr);
  cairo_translate(cr, MARGIN, MARGIN);
  mj_chart_draw(chart, cr, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN, TYPE, FALSE);
  cairo_destroy(cr);
  return mj_png_of_image(image);
}

static void put_chart(Poster *poster, const MjDocNode *node) {
  g_autofree char *name = g_strdup_printf("chart-%d", ++poster->n_charts);
  put_heading(poster, 2, node->chart->title);
  if (poster->options.pictures != MJ_PICTURES_LEFT_OUT)
    put_picture(poster, name, "png", chart_to_png(node->chart), node->chart->title);
  put_text(poster, NO_TAGS, node->chart->summary);
}

static void put_children(Poster *poster, const MjDocNode *parent) {
  static void (*const PUT[MJ_N_DOC_KINDS])(Poster *, const MjDocNode *) = {
      [MJ_DOC_SECTION] = put_section,
      [MJ_DOC_TOPIC] = put_topic,
      [MJ_DOC_PANEL] = put_children,
      [MJ_DOC_PASSAGE] = put_passage,
      [MJ_DOC_FOLD] = put_children,
      [MJ_DOC_COLUMNS] = put_children,
      [MJ_DOC_CARDS] = put_children,
      [MJ_DOC_GALLERY] = put_children,
      [MJ_DOC_FIGURES] = put_children,
      [MJ_DOC_LIST] = put_list,
      [MJ_DOC_TABLE] = put_table,
      [MJ_DOC_ROSTER] = put_children,
      [MJ_DOC_ROW_GROUP] = put_row_group,
      [MJ_DOC_PARAGRAPH] = put_paragraph,
      [MJ_DOC_PROSE] = put_prose,
      [MJ_DOC_ITEM] = put_item,
      [MJ_DOC_ROW] = put_row,
      [MJ_DOC_CHART] = put_chart,
      [MJ_DOC_PHOTO] = put_photo,
      [MJ_DOC_DRAWING] = put_drawing,
  };
  MJ_EACH (const MjDocNode, node, parent->children)
    if (node->media & MJ_MEDIUM_POST && PUT[node->kind])
      PUT[node->kind](poster, node);
}

static void picture_clear(MjPicture *picture) {
  g_free(picture->name);
  g_bytes_unref(picture->bytes);
}

MjPost mj_doc_to_post(const MjDoc *doc, MjPostOptions options) {
  MjPost post = {g_string_new(NULL), mj_array_new(sizeof(MjPicture), MJ_FREE_FUNC(picture_clear))};
  MJ_EACH (const MjArticle, article, doc->articles) {
    Poster poster = {&post, options, &DIALECTS[options.dialect], article, article_index > 0};
    put_heading(&poster, 0, article->title);
    put_text(&poster, poster.dialect->italic, article->byline);
    put_text(&poster, NO_TAGS, article->summary);
    put_children(&poster, article->body);
    put_text(&poster, poster.dialect->italic, article->credit);
    if (article_index + 1 == doc->articles->len)
      put_text(&poster, poster.dialect->italic, _("Umpired with Montjoy."));
  }
  return post;
}

void mj_post_clear(MjPost *post) {
  if (post->text)
    g_string_free(post->text, TRUE);
  g_clear_pointer(&post->pictures, g_array_unref);
}
