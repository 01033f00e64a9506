/* A document as one picture. Sizes are in pixels. */
#include "report/document/mj-doc-output.h"
#include "report/document/mj-png.h"

#include <math.h>

static const double WIDTH = 1000, MARGIN = 40, MOST_TEXT = 170;
static const MjInk PAPER = 0xfdfbf7, INK = 0x24211c;

/* Returns the y below it. However long the text is, it takes little room. */
static double put_text(MjBlock *block, double x, double y, double width, MjFont font,
                       const char *text) {
  enum { LONGEST = 300 };
  if (!text || !*text)
    return y;
  g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST));
  g_autofree char *shown = g_strconcat(start, text[strlen(start)] ? "…" : NULL, NULL);
  return mj_block_fit(block, (MjRect){x, y, width, MOST_TEXT},
                      mj_block_new_text(width, font, shown));
}

static double put_sides(MjBlock *block, double y, const MjArticle *article, const MjDocNode *list) {
  double width = (WIDTH - 3 * MARGIN) / 2;
  double foot = y;
  MJ_EACH (const MjDocNode, item, list->children) {
    MjInk ink = mj_ink_legible(article->inks[item->side], FALSE);
    double x = MARGIN + item_index * (width + MARGIN);
    double below = put_text(block, x + 18, y, width - 18, (MjFont){32, TRUE, ink}, item->label);
    below = put_text(block, x + 18, below, width - 18, (MjFont){26, .ink = INK}, item->text);
    mj_block_rect(block, (MjRect){x, y, 6, below - y}, (MjPen){0, ink});
    foot = fmax(foot, below);
  }
  return foot;
}

static MjBlock *lay_out_words(const MjArticle *article) {
  const double width = WIDTH - 2 * MARGIN;
  MjBlock *block = mj_block_new(WIDTH);
  double y = put_text(block, MARGIN, MARGIN * 0.7, width, (MjFont){22, .ink = MJ_INK_SOFT},
                      article->byline);
  y = put_text(block, MARGIN, y, width, (MjFont){54, TRUE, INK}, article->title);
  y = put_text(block, MARGIN, y + 6, width, (MjFont){34, TRUE, INK}, article->description);
  MJ_EACH (const MjDocNode, panel, article->body->children)
    for (guint i = 0; panel->kind == MJ_DOC_PANEL && i < panel->children->len; i++) {
      const MjDocNode *list = panel->children->pdata[i];
      if (list->kind == MJ_DOC_LIST)
        y = put_sides(block, y + 22, article, list);
    }
  block->height = y + MARGIN * 0.7;
  return block;
}

GBytes *mj_doc_to_summary(const MjDoc *doc) {
  const MjArticle *article = mj_doc_main_article(doc);
  const MjDrawing *map = article->last_map;
  g_autoptr(MjBlock) words = lay_out_words(article);
  double map_height = map ? WIDTH * map->height / map->width : 0;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)WIDTH,
                                                      (int)(ceil(words->height) + map_height));
  cairo_t *cr = cairo_create(image);
  mj_set_ink(cr, PAPER, 1);
  cairo_paint(cr);
  mj_block_draw(words, cr);
  cairo_translate(cr, 0, ceil(words->height));
  if (map)
    mj_drawing_fit(map, cr, WIDTH, map_height);
  cairo_destroy(cr);
  return mj_png_of_image(image);
}
