#include "report/document/mj-doc.h"

MjDocNode *mj_doc_node_new(MjDocKind kind, MjDocStyle style, const char *text) {
  MjDocNode *node = g_new0(MjDocNode, 1);
  node->kind = kind;
  node->style = style;
  node->media = MJ_ALL_MEDIA;
  node->side = MJ_NO_SIDE;
  node->text = g_strdup(text);
  node->children = kind < MJ_DOC_PARAGRAPH ? MJ_LIST_OF(mj_doc_node_free) : NULL;
  return node;
}

void mj_doc_node_free(MjDocNode *node) {
  if (node->kind == MJ_DOC_ROW)
    g_strfreev(node->cells);
  else if (node->kind == MJ_DOC_CHART)
    mj_chart_free(node->chart);
  else if (node->kind == MJ_DOC_PHOTO)
    mj_photo_clear(&node->photo);
  else if (node->kind == MJ_DOC_PROSE)
    g_free(node->prose.original);
  if (node->kind == MJ_DOC_DRAWING) {
    g_object_unref(node->drawing.subject);
    g_free(node->drawing.name);
  }
  g_clear_pointer(&node->children, g_ptr_array_unref);
  g_free(node->id);
  g_free(node->label);
  g_free(node->text);
  g_free(node);
}

MjDocNode *mj_doc_add(MjDocNode *parent, MjDocKind kind, MjDocStyle style, const char *text) {
  MjDocNode *node = mj_doc_node_new(kind, style, text);
  g_ptr_array_add(parent->children, node);
  return node;
}

MjDocNode *mj_doc_add_section(MjDocNode *parent, const char *id, const char *heading,
                              const char *tab) {
  MjDocNode *section = mj_doc_add(parent, MJ_DOC_SECTION, MJ_STYLE_PLAIN, heading);
  section->id = g_strdup(id);
  section->label = g_strdup(tab);
  return section;
}

MjDocNode *mj_doc_add_item(MjDocNode *list, int side, const char *label, const char *text) {
  MjDocNode *item = mj_doc_add(list, MJ_DOC_ITEM, list->style, text);
  item->side = side;
  item->label = g_strdup(label);
  return item;
}

MjDocNode *mj_doc_add_row(MjDocNode *parent, MjDocStyle style, const char *const *cells) {
  MjDocNode *row = mj_doc_add(parent, MJ_DOC_ROW, style, NULL);
  row->side = parent->side;
  row->cells = g_strdupv((GStrv)cells);
  return row;
}

void mj_doc_add_paragraph(MjDocNode *parent, MjDocStyle style, MjMedia media, const char *text) {
  if (text && *text)
    mj_doc_add(parent, MJ_DOC_PARAGRAPH, style, text)->media = media;
}

void mj_drawing_fit(const MjDrawing *drawing, cairo_t *cr, double width, double height) {
  double scale = MIN(width / drawing->width, height / drawing->height);
  if (scale <= 0)
    return;
  cairo_save(cr);
  cairo_translate(cr, (width - drawing->width * scale) / 2, 0);
  cairo_scale(cr, scale, scale);
  drawing->draw(drawing->subject, MJ_BOTH_LAYERS, cr);
  cairo_restore(cr);
}

GStrv mj_doc_paragraphs(const char *text) {
  return g_regex_split_simple("\\n\\s*\\n", text, 0, 0);
}

const char *mj_doc_cell(const MjDocNode *row, guint column) {
  return *row->cells[column] || column == 0 ? row->cells[column] : "–";
}

/* NOLINTNEXTLINE(misc-no-recursion): a document is a few nodes deep, whatever the input */
static void find_folds(const MjDocNode *parent, MjMedia medium, GPtrArray *folds) {
  MJ_EACH (MjDocNode, node, parent->children)
    if (node->media & medium && node->kind == MJ_DOC_FOLD)
      g_ptr_array_add(folds, node);
    else if (node->media & medium && node->children)
      find_folds(node, medium, folds);
}

GPtrArray *mj_article_folds(const MjArticle *article, MjMedia medium) {
  GPtrArray *folds = g_ptr_array_new();
  find_folds(article->body, medium, folds);
  return folds;
}

static const MjDocNode *find_prose(const MjDocNode *node, MjWordsPart part) {
  if (node->kind == MJ_DOC_PROSE && node->prose.part.kind == part.kind &&
      node->prose.part.number == part.number)
    return node;
  const MjDocNode *found = NULL;
  for (guint i = 0; node->children && i < node->children->len && !found; i++)
    found = find_prose(node->children->pdata[i], part);
  return found;
}

const MjDocNode *mj_article_prose(const MjArticle *article, MjWordsPart part) {
  return find_prose(article->body, part);
}

static void article_free(MjArticle *article) {
  g_free(article->id);
  g_free(article->title);
  g_free(article->byline);
  g_free(article->summary);
  g_free(article->description);
  g_free(article->credit);
  mj_doc_node_free(article->body);
  g_free(article);
}

MjDoc *mj_doc_new(void) {
  MjDoc *doc = g_atomic_rc_box_new0(MjDoc);
  doc->articles = MJ_LIST_OF(article_free);
  return doc;
}

MjDoc *mj_doc_ref(MjDoc *doc) {
  return g_atomic_rc_box_acquire(doc);
}

static void doc_clear(MjDoc *doc) {
  g_ptr_array_unref(doc->articles);
}

void mj_doc_unref(MjDoc *doc) {
  g_atomic_rc_box_release_full(doc, MJ_FREE_FUNC(doc_clear));
}

MjArticle *mj_doc_add_article(MjDoc *doc, const char *id) {
  MjArticle *article = g_new0(MjArticle, 1);
  article->id = g_strdup(id);
  article->body = mj_doc_node_new(MJ_DOC_SECTION, MJ_STYLE_PLAIN, NULL);
  g_ptr_array_add(doc->articles, article);
  return article;
}

const MjArticle *mj_doc_main_article(const MjDoc *doc) {
  return doc->articles->pdata[0];
}
