/* A document laid out on paper. Sizes are in points. */
#include "print/layout/mj-flow.h"
#include "print/layout/mj-grid.h"
#include "report/document/mj-doc-output.h"
#include "report/photo/mj-jpeg-block.h"

static const double BODY = 9.5;
static const double PROSE = 10.5;
static const double SMALL = 8;
static const double HEADING = 11;
static const double GUTTER = 18;
static const double INDENT = 9;
enum { SHORT_PROSE = 900 }; /* bytes */

static const MjFont FONTS[MJ_N_STYLES] = {
    [MJ_STYLE_PLAIN] = {9.5},
    [MJ_STYLE_MAJOR] = {15, TRUE},
    [MJ_STYLE_MINOR] = {8, .ink = MJ_INK_SOFT},
    [MJ_STYLE_STRONG] = {9.5, TRUE},
    [MJ_STYLE_LEAD] = {11.5, .ink = MJ_INK_SOFT},
    [MJ_STYLE_NOTE] = {10.5, .ink = MJ_INK_SOFT},
};

typedef struct {
  const MjArticle *article;
  MjFlow *flow;
  double width;
  GPtrArray *held; /* MjBlock: where blocks go in place of the flow, or NULL */
} Job;

static void add_children(const Job *job, const MjDocNode *parent);

static MjInk side_ink(const Job *job, int side) {
  return side == MJ_NO_SIDE ? MJ_INK_SOFT : mj_ink_legible(job->article->inks[side], FALSE);
}

static double column_width(const Job *job, guint n_columns) {
  return (job->width - GUTTER * (n_columns - 1)) / n_columns;
}

/* Takes the block. */
static void add_block(const Job *job, MjBlock *block, double space_before) {
  block->space_before = space_before;
  if (job->held)
    g_ptr_array_add(job->held, block);
  else
    mj_flow_add(job->flow, block);
}

/* Takes the array. */
static void add_blocks(const Job *job, GPtrArray *blocks) {
  MJ_EACH (MjBlock, block, blocks)
    add_block(job, mj_block_ref(block), block->space_before);
  g_ptr_array_unref(blocks);
}

/* MjBlock: a node's children at another width, for the caller to place. */
static GPtrArray *lay_out(const Job *job, const MjDocNode *parent, double width) {
  Job inner = {job->article, job->flow, width, MJ_LIST_OF(mj_block_unref)};
  add_children(&inner, parent);
  return inner.held;
}

static void add_text(const Job *job, MjFont font, const char *text) {
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_paragraphs(blocks, job->width, font, text);
  add_blocks(job, blocks);
}

/* Lines that hang from a rule in the margin, which a page may end between. */
static void add_ruled(const Job *job, MjPen pen, MjFont font, const char *text, double space,
                      gboolean is_heading) {
  g_autoptr(GPtrArray) lines = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_paragraphs(lines, job->width - INDENT, font, text);
  MJ_EACH (MjBlock, line, lines) {
    MjBlock *block = mj_block_new(job->width);
    double bottom = mj_block_put(block, INDENT, font.size * 0.15, mj_block_ref(line));
    mj_block_line(block, 1, line_index || space == 0 ? -0.3 : 0, 1, bottom, pen);
    block->keep_with_next = line->keep_with_next || is_heading;
    add_block(job, block, line_index ? 0 : space);
  }
}

static void add_heading(const Job *job, const char *text) {
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_heading(blocks, job->width, FONTS[MJ_STYLE_MAJOR].size, text);
  add_blocks(job, blocks);
}

static void add_section(const Job *job, const MjDocNode *section) {
  add_heading(job, section->text);
  add_children(job, section);
}

static void add_topic(const Job *job, const MjDocNode *topic) {
  MjFont font = {topic->style == MJ_STYLE_MINOR ? BODY : HEADING, TRUE};
  MjBlock *heading = mj_block_new_text(job->width, font, topic->text);
  heading->keep_with_next = TRUE;
  add_block(job, heading, font.size);
  add_children(job, topic);
}

static void add_panel(const Job *job, const MjDocNode *node) {
  const double padding = 10;
  const MjInk cream = 0xf4efe4;
  g_autoptr(GPtrArray) blocks = lay_out(job, node, job->width - 2 * padding);
  MjBlock *words = mj_block_new(job->width - 2 * padding);
  MJ_EACH (MjBlock, block, blocks)
    mj_block_put(words, 0, block_index ? words->height + block->space_before : 0,
                 mj_block_ref(block));
  MjBlock *panel = mj_block_new(job->width);
  mj_block_rect(panel, (MjRect){0, 0, job->width, words->height + 2 * padding}, (MjPen){0, cream});
  mj_block_rect(panel, (MjRect){0, 0, job->width, 2.5}, (MjPen){0, side_ink(job, node->side)});
  mj_block_put(panel, padding, padding, words);
  add_block(job, panel, 12);
}

static void add_passage(const Job *job, const MjDocNode *passage) {
  const double space = 5;
  MjPen pen = {1.6, side_ink(job, passage->side)};
  add_ruled(job, pen, (MjFont){SMALL, TRUE, pen.ink}, passage->label, space, TRUE);
  MJ_EACH (const MjDocNode, node, passage->children)
    if (node->kind == MJ_DOC_PARAGRAPH && node->media & MJ_MEDIUM_PAPER)
      add_ruled(job, pen, FONTS[node->style], node->text, passage->label || node_index ? 0 : space,
                FALSE);
}

/* A topic that runs down its part of the width, over as many pages as it needs. */
typedef struct {
  const MjDocNode *topic;
  double x, width;
  GPtrArray *blocks;
  guint next; /* the first that has yet to be placed */
} Column;

static void column_clear(Column *column) {
  g_ptr_array_unref(column->blocks);
}

/* Puts the heading in, then the column's blocks while they fit. It takes at least one. */
static void fill_column(const Job *job, Column *column, MjBlock *strip, double room) {
  const GPtrArray *blocks = column->blocks;
  if (column->next > 0 && column->next == blocks->len)
    return;
  g_autofree char *again = g_strdup_printf(_("%s, continued"), column->topic->text);
  double y = mj_block_text(strip, column->x, 7, column->width,
                           (MjFont){HEADING, TRUE, side_ink(job, column->topic->side)},
                           column->next ? again : column->topic->text);
  for (guint first = column->next; column->next < blocks->len; column->next++) {
    MjBlock *block = blocks->pdata[column->next];
    double needed = block->space_before + block->height;
    if (block->keep_with_next && column->next + 1 < blocks->len)
      needed += ((const MjBlock *)blocks->pdata[column->next + 1])->height;
    if (column->next > first && y + needed > room)
      return;
    y = mj_block_put(strip, column->x, y + block->space_before, mj_block_ref(block));
  }
}

static void add_columns(const Job *job, const MjDocNode *node) {
  const double least_room = 120;
  double width = column_width(job, node->children->len);
  g_autoptr(GArray) columns = mj_array_new(sizeof(Column), MJ_FREE_FUNC(column_clear));
  MJ_EACH (const MjDocNode, topic, node->children) {
    Column column = {topic, topic_index * (width + GUTTER), width, lay_out(job, topic, width)};
    g_array_append_val(columns, column);
  }
  for (gboolean has_more = TRUE; has_more;) {
    double room = mj_flow_room(job->flow);
    if (room < least_room)
      room = mj_flow_height(job->flow) - least_room / 2; /* a heading may come with it */
    MjBlock *strip = mj_block_new(job->width);
    has_more = FALSE;
    MJ_EACH_IN (Column, column, columns) {
      fill_column(job, column, strip, room);
      has_more |= column->next < column->blocks->len;
    }
    add_block(job, strip, 0);
  }
}

/* Each child makes one block. They stand in rows of so many. */
static void add_across(const Job *job, const MjDocNode *parent, guint across, double space) {
  double width = column_width(job, across);
  g_autoptr(GPtrArray) blocks = lay_out(job, parent, width);
  for (guint first = 0; first < blocks->len; first += across) {
    MjBlock *row = mj_block_new(job->width);
    for (guint i = first; i < MIN(first + across, blocks->len); i++)
      mj_block_put(row, (i - first) * (width + GUTTER), 0, mj_block_ref(blocks->pdata[i]));
    add_block(job, row, space);
  }
}

static void add_gallery(const Job *job, const MjDocNode *gallery) {
  add_across(job, gallery, gallery->children->len % 3 == 0 ? 3 : 2, 8);
}

static void add_list(const Job *job, const MjDocNode *list) {
  if (list->style == MJ_STYLE_ABREAST)
    add_across(job, list, list->children->len, 7);
  else
    add_children(job, list);
}

static void add_item(const Job *job, const MjDocNode *item) {
  MjInk ink = side_ink(job, item->side);
  if (item->style == MJ_STYLE_STACKED) {
    add_ruled(job, (MjPen){0.8, ink}, (MjFont){SMALL, TRUE}, item->label, 4, TRUE);
    add_ruled(job, (MjPen){0.8, ink}, FONTS[MJ_STYLE_MINOR], item->text, 0, FALSE);
    return;
  }
  MjBlock *block = mj_block_new(job->width);
  if (item->style == MJ_STYLE_ABREAST) {
    double y = mj_block_text(block, 0, 0, job->width, (MjFont){HEADING, TRUE, ink}, item->label);
    mj_block_text(block, 0, y, job->width, (MjFont){BODY}, item->text);
  } else if (item->style == MJ_STYLE_RUN_IN) {
    mj_block_text(block, 0, 0, job->width * 0.19, (MjFont){BODY, TRUE, ink}, item->label);
    mj_block_text(block, job->width * 0.2, 0, job->width * 0.8, (MjFont){BODY}, item->text);
  } else {
    MjFont font = {FONTS[item->style].size};
    mj_block_text(block, 0, 0, INDENT, font, "•");
    mj_block_text(block, INDENT, 0, job->width - INDENT, font, item->text);
  }
  add_block(job, block, item->label ? 3 : 1.5);
}

static void add_table(const Job *job, const MjDocNode *table) {
  const MjDocNode *head = table->children->pdata[0];
  g_autoptr(MjGrid) grid = mj_grid_new(g_strv_length(head->cells), BODY - 0.5);
  MJ_EACH (const MjDocNode, row, table->children)
    for (guint i = 0; row->cells[i]; i++)
      if (row == head)
        mj_grid_add_heading(grid, row->cells[i]);
      else
        mj_grid_add_cell(grid, mj_doc_cell(row, i), FALSE);
  GPtrArray *rows = mj_grid_rows(grid, job->width);
  ((MjBlock *)rows->pdata[0])->space_before = 6;
  add_blocks(job, rows);
}

static void add_row_group(const Job *job, const MjDocNode *group) {
  double width = job->width;
  MjBlock *head = mj_block_new(width);
  mj_block_text(head, 0, 5, width * 0.54, (MjFont){SMALL, TRUE}, group->text);
  mj_block_text(head, width * 0.56, 5, width * 0.44, FONTS[MJ_STYLE_MINOR], group->label);
  mj_block_line(head, 0, head->height + 1, width, head->height + 1,
                (MjPen){0.8, side_ink(job, group->side)});
  head->keep_with_next = TRUE;
  add_block(job, head, 0);
  add_children(job, group);
}

static void add_row(const Job *job, const MjDocNode *node) {
  double width = job->width;
  gboolean is_struck = node->style == MJ_STYLE_STRUCK;
  MjBlock *row = mj_block_new(width);
  MjFont font = {SMALL, .ink = is_struck ? MJ_INK_SOFT : MJ_INK_BLACK};
  mj_block_text(row, 0, 1, width * 0.11, (MjFont){SMALL, TRUE, side_ink(job, node->side)},
                node->cells[0]);
  mj_block_text(row, width * 0.12, 1, width * 0.42, font, node->cells[1]);
  font.bold = is_struck;
  mj_block_text(row, width * 0.56, 1, width * 0.44, font, node->cells[2]);
  mj_block_line(row, 0, row->height + 1, width, row->height + 1, (MjPen){0.3, MJ_INK_RULE});
  add_block(job, row, 0);
}

static void add_paragraph(const Job *job, const MjDocNode *paragraph) {
  MjFont font = FONTS[paragraph->style];
  if (paragraph->style == MJ_STYLE_NOTE)
    add_ruled(job, (MjPen){1.6, MJ_INK_RULE}, font, paragraph->text, 7, FALSE);
  else
    add_text(job, font, paragraph->text);
}

static void add_prose(const Job *job, const MjDocNode *node) {
  g_autoptr(GString) text = g_string_new(node->label);
  MjFont font = {PROSE, .lead = (guint)text->len};
  mj_append_part(text, " ", node->text);
  g_auto(GStrv) paragraphs = mj_doc_paragraphs(text->str);
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  for (guint i = 0; paragraphs[i]; i++, font.lead = 0)
    mj_blocks_add_paragraphs(blocks, job->width, font, paragraphs[i]);
  /* A turn's paragraph stays with its map, unless it is long. */
  gboolean has_map = node->prose.part.kind >= MJ_WORDS_SET_UP &&
                     node->prose.part.kind != MJ_WORDS_POINT && job->article->last_map &&
                     strlen(text->str) < SHORT_PROSE;
  MJ_EACH (MjBlock, block, blocks)
    block->keep_with_next |= has_map;
  add_blocks(job, blocks);
  add_text(job, FONTS[MJ_STYLE_MINOR], node->prose.notice);
}

static void add_chart(const Job *job, const MjDocNode *node) {
  const double height = 135;
  MjBlock *block = mj_block_new(job->width);
  double y = mj_block_text(block, 0, 0, job->width, (MjFont){BODY, TRUE}, node->chart->title) + 2;
  cairo_t *cr = mj_block_canvas(block, (MjRect){0, y, job->width, height});
  mj_chart_draw(node->chart, cr, job->width, height, 7, FALSE);
  cairo_destroy(cr);
  add_block(job, block, 8);
}

static void add_photo(const Job *job, const MjDocNode *node) {
  MjBlock *block =
      mj_block_new_jpeg(job->width, mj_flow_height(job->flow) * 0.38, node->photo.jpeg);
  MjFont caption = {SMALL, .ink = MJ_INK_SOFT, .align = PANGO_ALIGN_CENTER};
  if (block) {
    block->keep_with_next = *node->text != '\0';
    add_block(job, block, 8);
  } else {
    add_text(job, caption, _("The photograph is damaged."));
  }
  add_text(job, caption, node->text);
}

static void add_drawing(const Job *job, const MjDocNode *node) {
  const MjDrawing *drawing = &node->drawing;
  if (drawing->add_blocks) {
    GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
    drawing->add_blocks(drawing->subject, blocks, job->width, mj_flow_height(job->flow) / 2);
    add_blocks(job, blocks);
    return;
  }
  /* Two turns go on a page. */
  double height =
      MIN(MIN(job->width, mj_flow_width(job->flow) * 0.7) * drawing->height / drawing->width,
          mj_flow_height(job->flow) * 0.35);
  MjBlock *block = mj_block_new(job->width);
  cairo_t *cr = mj_block_canvas(block, (MjRect){0, 0, job->width, height});
  mj_drawing_fit(drawing, cr, job->width, height);
  cairo_destroy(cr);
  add_block(job, block, 6);
}

/* Two abreast, each with its caption. */
static void add_figures(const Job *job, const MjDocNode *node) {
  guint across = MIN(node->children->len, 2);
  double width = column_width(job, MAX(across, 1));
  MjBlock *row = NULL;
  MJ_EACH (const MjDocNode, figure, node->children) {
    Job inner = {job->article, job->flow, width, MJ_LIST_OF(mj_block_unref)};
    g_autoptr(GPtrArray) blocks = inner.held;
    (figure->kind == MJ_DOC_PHOTO ? add_photo : add_drawing)(&inner, figure);
    double height = 0;
    MJ_EACH (const MjBlock, block, blocks)
      height += block->height;
    /* A caption may run on for pages. */
    gboolean is_too_long = height > mj_flow_height(job->flow) / 2;
    gboolean is_second = row != NULL;
    if (!is_too_long && !row)
      row = mj_block_new(job->width);
    double y = 0;
    for (guint i = 0; i < blocks->len && !is_too_long; i++)
      y = mj_block_put(row, is_second * (width + GUTTER), y, mj_block_ref(blocks->pdata[i]));
    if (row && (is_second || figure_index + 1 == node->children->len))
      add_block(job, g_steal_pointer(&row), 6);
    if (is_too_long)
      add_photo(job, figure);
  }
}

/* Folds wait for the appendix. */
static void add_children(const Job *job, const MjDocNode *parent) {
  static void (*const ADD[MJ_N_DOC_KINDS])(const Job *, const MjDocNode *) = {
      [MJ_DOC_SECTION] = add_section,     [MJ_DOC_TOPIC] = add_topic,
      [MJ_DOC_PANEL] = add_panel,         [MJ_DOC_PASSAGE] = add_passage,
      [MJ_DOC_COLUMNS] = add_columns,     [MJ_DOC_CARDS] = add_children,
      [MJ_DOC_GALLERY] = add_gallery,     [MJ_DOC_LIST] = add_list,
      [MJ_DOC_TABLE] = add_table,         [MJ_DOC_ROSTER] = add_children,
      [MJ_DOC_ROW_GROUP] = add_row_group, [MJ_DOC_PARAGRAPH] = add_paragraph,
      [MJ_DOC_ITEM] = add_item,           [MJ_DOC_ROW] = add_row,
      [MJ_DOC_CHART] = add_chart,         [MJ_DOC_PHOTO] = add_photo,
      [MJ_DOC_DRAWING] = add_drawing,     [MJ_DOC_FIGURES] = add_figures,
      [MJ_DOC_PROSE] = add_prose,
  };
  MJ_EACH (const MjDocNode, node, parent->children)
    if (node->media & MJ_MEDIUM_PAPER && ADD[node->kind])
      ADD[node->kind](job, node);
}

static void add_appendix(const Job *job) {
  g_autoptr(GPtrArray) folds = mj_article_folds(job->article, MJ_MEDIUM_PAPER);
  const char *heading = NULL;
  MJ_EACH (const MjDocNode, fold, folds) {
    if (g_strcmp0(fold->text, heading) != 0)
      add_heading(job, heading = fold->text);
    add_children(job, fold);
  }
}

static void add_article(MjFlow *flow, const MjArticle *article, MjAppendixMode mode) {
  Job job = {article, flow, mj_flow_width(flow)};
  mj_flow_begin_part(flow, article->title);
  add_text(&job, (MjFont){BODY, .ink = MJ_INK_SOFT}, article->byline);
  add_block(&job, mj_block_new_text(job.width, (MjFont){28, TRUE}, article->title), 0);
  add_text(&job, FONTS[MJ_STYLE_LEAD], article->summary);
  add_children(&job, article->body);
  add_text(&job, FONTS[MJ_STYLE_MINOR], article->credit);
  if (mode == MJ_WITH_APPENDIX)
    add_appendix(&job);
}

GBytes *mj_doc_to_pdf(const MjDoc *doc, MjAppendixMode mode, MjPaper paper) {
  double width = 0;
  double height = 0;
  mj_paper_size(paper, &width, &height);
  MjFlow *flow = mj_flow_new(width, height);
  MJ_EACH (const MjArticle, article, doc->articles)
    add_article(flow, article, mode);
  g_autoptr(MjPrintout) pages =
      mj_printout_new_from_pages(mj_doc_main_article(doc)->title, mj_flow_finish(flow));
  return mj_printout_to_pdf(pages);
}
