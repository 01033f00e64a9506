#include "app/report/mj-doc-view.h"

#include "app/photos/mj-photo-view.h"
#include "app/widgets/mj-wrap.h"
#include "report/mj-rewriting.h"

#include <string.h>

enum {
  PHOTO_SIDE = 560,
  FIGURE_WIDTH = 340,
  CHART_WIDTH = 280,
  CHART_HEIGHT = 230,
  LEAST_LINE = 40
};
/* Pango takes more than linear time over one long text, and GTK is slow with a label for each line.
 */
enum { LABEL_BYTES = 4000 };
/* How much is shown at once, in nodes and further lines. */
enum { PAGE_LINES = 300, LINE_BYTES = 120, DRAWING_LINES = 6 };

/* A node whose children are being shown. */
typedef struct {
  const MjDocNode *parent;
  guint next, end;
  GtkWidget *box;
} Level;

/* Where the showing has got to. It belongs to its button. */
typedef struct {
  const MjArticle *article;
  GArray *levels; /* Level, the innermost last */
  GtkWidget *button;
  gssize room; /* lines that are left of this page */
} Pager;

static GtkWidget *pages_new(const MjArticle *article, Level level);

static Level level_of(const MjDocNode *parent, GtkWidget *box) {
  return (Level){parent, 0, parent->children->len, box};
}

/* The node's children are shown next, in the box. */
static void enter(Pager *pager, GtkWidget *box, const MjDocNode *node) {
  Level level = level_of(node, box);
  g_array_append_val(pager->levels, level);
}

static gboolean is_dark(void) {
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

/* The bytes of a text that go in one label: all, or else up to a space, or else up to a letter. */
static gsize label_length(const char *text, gsize length) {
  if (length <= LABEL_BYTES)
    return length;
  const char *space = g_strrstr_len(text, LABEL_BYTES, " ");
  return (gsize)((space ? space + 1 : g_utf8_find_prev_char(text, text + LABEL_BYTES)) - text);
}

static void add_text(GtkWidget *box, const char *text, const char *classes) {
  for (gsize left = text ? strlen(text) : 0; left;) {
    gsize length = label_length(text, left);
    g_autofree char *part = g_strndup(text, length);
    GtkWidget *label = mj_append(box, mj_paragraph_new(part, classes));
    /* GTK lays a label out at its least width too, which is slow if that is a few letters. */
    if (length > (gsize)2 * LINE_BYTES)
      gtk_label_set_width_chars(GTK_LABEL(label), LEAST_LINE);
    text += length;
    left -= length;
  }
}

static GtkWidget *add_column(GtkWidget *parent, int spacing, const char *classes) {
  GtkWidget *column = mj_append(parent, mj_box_new(GTK_ORIENTATION_VERTICAL, spacing));
  mj_add_classes(column, classes);
  return column;
}

static GtkWidget *add_equal_parts(GtkWidget *box, int spacing) {
  GtkWidget *row = mj_append(box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, spacing));
  gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
  return row;
}

static void draw_stripe(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        void *ink) {
  mj_set_ink(cr, mj_ink_legible(*(const MjInk *)ink, is_dark()), 1);
  mj_draw_rounded(cr, 0, 0, width, height, 2);
  cairo_fill(cr);
}

/* A column that hangs from a stripe in the colour of the node's side, and begins with a heading.
 * Not a row of the two: a box measures wrapping text in a row hundreds of times over. */
static GtkWidget *add_striped(const Pager *pager, GtkWidget *box, const MjDocNode *node,
                              const char *heading, const char *classes) {
  GtkWidget *column = mj_box_new(GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = mj_append(box, g_object_new(GTK_TYPE_OVERLAY, "child", column, NULL));
  GtkWidget *stripe =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 4, "halign", GTK_ALIGN_START,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(row), stripe);
  if (node->side != MJ_NO_SIDE)
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(stripe), draw_stripe,
                                   (void *)&pager->article->inks[node->side], NULL);
  g_object_set(column, "hexpand", TRUE, "margin-start", 14, NULL);
  add_text(column, heading, classes);
  return column;
}

static void add_each_line(GtkWidget *box, const char *text) {
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
  for (guint i = 0; lines[i]; i++)
    add_text(box, lines[i], NULL);
}

/* One that begins a tab is named by that. */
static void add_section(Pager *pager, GtkWidget *box, const MjDocNode *section) {
  add_text(box, section->label ? NULL : section->text, "title-2");
  enter(pager, box, section);
}

static void add_topic(Pager *pager, GtkWidget *box, const MjDocNode *topic) {
  if (topic->style == MJ_STYLE_MINOR)
    box = add_column(box, 4, "card panel");
  add_text(box, topic->text, topic->style == MJ_STYLE_MAJOR ? "title-3" : "title-4");
  enter(pager, box, topic);
}

static void add_panel(Pager *pager, GtkWidget *box, const MjDocNode *panel) {
  enter(pager, add_column(box, 10, "card panel"), panel);
}

static void add_passage(Pager *pager, GtkWidget *box, const MjDocNode *passage) {
  enter(pager, add_striped(pager, box, passage, passage->label, "small heading quiet"), passage);
}

typedef struct {
  const MjArticle *article;
  const MjDocNode *node;
} Fold;

static void on_unfolded(GtkExpander *expander, GParamSpec *property G_GNUC_UNUSED,
                        const Fold *fold) {
  if (gtk_expander_get_child(expander))
    return;
  GtkWidget *column = mj_box_new(GTK_ORIENTATION_VERTICAL, 2);
  mj_add_classes(column, "working");
  mj_expander_fill(expander, pages_new(fold->article, level_of(fold->node, column)));
}

static void fold_free(void *fold, GClosure *closure G_GNUC_UNUSED) {
  g_free(fold);
}

static void add_fold(Pager *pager, GtkWidget *box, const MjDocNode *node) {
  GtkWidget *expander = mj_append(box, gtk_expander_new(node->text));
  mj_add_classes(expander, "small quiet");
  mj_set_name(expander, node->text);
  g_signal_connect_data(expander, "notify::expanded", G_CALLBACK(on_unfolded),
                        g_memdup2(&(Fold){pager->article, node}, sizeof(Fold)), fold_free, 0);
}

/* Each column reads on by itself. */
static void add_columns(Pager *pager, GtkWidget *box, const MjDocNode *columns) {
  GtkWidget *row = add_equal_parts(box, 24);
  MJ_EACH (const MjDocNode, topic, columns->children) {
    GtkWidget *column = mj_box_new(GTK_ORIENTATION_VERTICAL, 12);
    add_each_line(add_striped(pager, column, topic, topic->text, "title-4"), topic->label);
    mj_append(row, pages_new(pager->article, level_of(topic, column)));
  }
}

static void add_gallery(Pager *pager, GtkWidget *box, const MjDocNode *gallery) {
  GtkWidget *wrap = mj_append(box, mj_wrap_new(12));
  mj_wrap_set_cell(MJ_WRAP(wrap), gallery->children->len % 3 ? CHART_WIDTH * 3 / 2 : CHART_WIDTH);
  enter(pager, wrap, gallery);
}

static void add_list(Pager *pager, GtkWidget *box, const MjDocNode *list) {
  enter(pager, list->style == MJ_STYLE_ABREAST ? add_equal_parts(box, 24) : box, list);
}

static void add_item(Pager *pager, GtkWidget *box, const MjDocNode *item) {
  if (item->style == MJ_STYLE_ABREAST) {
    add_each_line(add_striped(pager, box, item, item->label, "title-4"), item->text);
  } else if (item->style == MJ_STYLE_RUN_IN) {
    add_text(add_striped(pager, box, item, item->label, "heading"), item->text, NULL);
  } else {
    add_text(box, item->label, "heading");
    add_text(box, item->text, NULL);
  }
}

static GtkWidget *cell_new(const char *text, const char *classes) {
  GtkWidget *label = mj_paragraph_new(text, classes);
  gtk_label_set_yalign(GTK_LABEL(label), 0);
  gtk_widget_set_hexpand(label, TRUE);
  return label;
}

static void add_table(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *table) {
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 4, NULL);
  mj_append(add_column(box, 0, "card panel"), grid);
  MJ_EACH (const MjDocNode, row, table->children)
    for (guint i = row_index == 0; row->cells[i]; i++) {
      const char *classes = i ? "numeric" : NULL;
      gtk_grid_attach(GTK_GRID(grid),
                      cell_new(mj_doc_cell(row, i), row_index ? classes : "heading"), (int)i,
                      (int)row_index, 1, 1);
    }
}

/* Not a grid, which overstates its least height, so that newer GTK warns of the box around it. */
static void add_row_group(Pager *pager, GtkWidget *box, const MjDocNode *group) {
  GtkWidget *card = add_column(box, 4, "card panel");
  add_text(card, group->text, "heading");
  add_text(card, group->label, "quiet small");
  enter(pager, card, group);
}

static void add_row(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *node) {
  g_autofree char *title = g_strjoin(" ", node->cells[0], node->cells[1], NULL);
  GtkWidget *row = add_equal_parts(box, 14);
  mj_append(row, cell_new(title, node->style == MJ_STYLE_STRUCK ? "quiet struck" : NULL));
  mj_append(row, cell_new(node->cells[2], node->style == MJ_STYLE_PLAIN ? "quiet" : NULL));
}

static void add_paragraph(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *paragraph) {
  static const char *const CLASSES[MJ_N_STYLES] = {[MJ_STYLE_MAJOR] = "title-1",
                                                   [MJ_STYLE_MINOR] = "quiet small",
                                                   [MJ_STYLE_STRONG] = "heading",
                                                   [MJ_STYLE_LEAD] = "quiet remark",
                                                   [MJ_STYLE_NOTE] = "card panel remark"};
  add_text(box, paragraph->text, CLASSES[paragraph->style]);
}

static G_DEFINE_QUARK(mj_doc_view_part, part)

static void fill_prose(GtkWidget *column, const MjDocNode *node) {
  g_autoptr(GString) text = g_string_new(node->label);
  mj_append_part(text, " ", node->text);
  add_text(column, text->str, NULL);
  add_text(column, node->prose.notice, "small warning");
  add_text(column, node->prose.is_rewritten && node->prose.original ? _("In your own words") : NULL,
           "small quiet");
}

static void add_prose(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *node) {
  GtkWidget *column = mj_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *row = mj_append(box, g_object_new(GTK_TYPE_OVERLAY, "child", column, NULL));
  GtkWidget *button = gtk_button_new_from_icon_name("document-edit-symbolic");
  char *part = mj_words_part_name(node->prose.part);
  g_autofree char *name = mj_words_part_title(node->prose.part);
  g_autofree char *label = g_strdup_printf(_("Rewrite: %s"), name);
  g_object_set(button, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "has-frame", FALSE,
               "tooltip-text", _("Rewrite this paragraph"), "action-target",
               g_variant_new_string(part), "action-name", "report.rewrite", NULL);
  mj_set_name(button, label);
  gtk_overlay_add_overlay(GTK_OVERLAY(row), button);
  gtk_overlay_set_measure_overlay(GTK_OVERLAY(row), button, TRUE);
  gtk_widget_set_margin_end(column, 44);
  g_object_set_qdata_full(G_OBJECT(column), part_quark(), part, g_free);
  fill_prose(column, node);
}

void mj_doc_view_replace_prose(GtkWidget *widget, const char *part, const MjDocNode *prose) {
  if (g_strcmp0(g_object_get_qdata(G_OBJECT(widget), part_quark()), part) != 0) {
    MJ_EACH_CHILD (child, widget)
      mj_doc_view_replace_prose(child, part, prose);
    return;
  }
  mj_remove_children(widget);
  if (prose)
    fill_prose(widget, prose);
}

static void add_figures(Pager *pager, GtkWidget *box, const MjDocNode *figures) {
  GtkWidget *wrap = figures->children->len > 1 ? mj_append(box, mj_wrap_new(12)) : NULL;
  if (wrap)
    mj_wrap_set_cell(MJ_WRAP(wrap), FIGURE_WIDTH);
  enter(pager, wrap ? wrap : box, figures);
}

static GtkWidget *add_picture(GtkWidget *box, const char *name, GtkDrawingAreaDrawFunc draw,
                              const MjDocNode *node) {
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, (void *)node, NULL);
  mj_set_name(area, name);
  return mj_append(box, area);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *node) {
  mj_chart_draw(((const MjDocNode *)node)->chart, cr, width, height,
                mj_line_height(GTK_WIDGET(area)) * 0.62, is_dark());
}

static void add_chart(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *node) {
  GtkWidget *card = add_column(box, 4, "card panel");
  add_text(card, node->chart->title, "heading");
  add_picture(card, node->chart->title, draw_chart, node);
  add_text(card, node->chart->summary, "quiet small");
}

static void add_photo(Pager *pager G_GNUC_UNUSED, GtkWidget *box, const MjDocNode *node) {
  GtkWidget *figure = add_column(box, 2, NULL);
  mj_photo_view_show(MJ_PHOTO_VIEW(mj_append(figure, g_object_new(MJ_TYPE_PHOTO_VIEW, NULL))),
                     &node->photo, MJ_IS_WRAP(box) ? FIGURE_WIDTH : PHOTO_SIDE, node->text);
  add_text(figure, node->text, "quiet");
}

static void draw_drawing(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                         void *node) {
  mj_drawing_fit(&((const MjDocNode *)node)->drawing, cr, width, height);
}

static void add_drawing(Pager *pager, GtkWidget *box, const MjDocNode *node) {
  const MjDrawing *drawing = &node->drawing;
  int side = MJ_IS_WRAP(box) ? FIGURE_WIDTH : PHOTO_SIDE;
  pager->room -= DRAWING_LINES;
  gtk_drawing_area_set_content_height(
      GTK_DRAWING_AREA(add_picture(box, node->text, draw_drawing, node)),
      side * drawing->height / MAX(drawing->width, drawing->height));
}

static const MjDocNode *next_of(const Level *level) {
  return level->next < level->end ? level->parent->children->pdata[level->next] : NULL;
}

static gsize text_length(const MjDocNode *node) {
  return node->text ? strlen(node->text) : 0;
}

static void take_next(Pager *pager, Level *level) {
  pager->room -= 1 + (gssize)(text_length(next_of(level)) / LINE_BYTES);
  level->next++;
}

static gboolean is_line_that_fits(const Level *level, gsize used) {
  const MjDocNode *node = next_of(level);
  return level->parent->kind == MJ_DOC_PASSAGE && node && node->kind == MJ_DOC_PARAGRAPH &&
         node->media & MJ_MEDIUM_WINDOW && used + text_length(node) <= LABEL_BYTES;
}

/* A passage's paragraphs share a label. */
static void add_lines(Pager *pager, Level *level) {
  const guint16 dimmed = 0xb000;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  for (; is_line_that_fits(level, text->len); take_next(pager, level)) {
    const MjDocNode *line = next_of(level);
    guint start = (guint)text->len;
    mj_append_part(text, "\n", line->text);
    if (line->style == MJ_STYLE_PLAIN)
      continue;
    PangoAttribute *look = line->style == MJ_STYLE_MINOR ? pango_attr_foreground_alpha_new(dimmed)
                                                         : pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    look->start_index = start;
    look->end_index = (guint)text->len;
    pango_attr_list_insert(attributes, look);
  }
  g_object_set(mj_append(level->box, mj_paragraph_new(text->str, NULL)), "attributes", attributes,
               "width-chars", LEAST_LINE, NULL);
}

static void add_next(Pager *pager, Level *level) {
  static void (*const ADD[MJ_N_DOC_KINDS])(Pager *, GtkWidget *, const MjDocNode *) = {
      [MJ_DOC_SECTION] = add_section,
      [MJ_DOC_FIGURES] = add_figures,
      [MJ_DOC_PROSE] = add_prose,
      [MJ_DOC_TOPIC] = add_topic,
      [MJ_DOC_PANEL] = add_panel,
      [MJ_DOC_PASSAGE] = add_passage,
      [MJ_DOC_FOLD] = add_fold,
      [MJ_DOC_COLUMNS] = add_columns,
      [MJ_DOC_CARDS] = enter,
      [MJ_DOC_GALLERY] = add_gallery,
      [MJ_DOC_LIST] = add_list,
      [MJ_DOC_TABLE] = add_table,
      [MJ_DOC_ROSTER] = enter,
      [MJ_DOC_ROW_GROUP] = add_row_group,
      [MJ_DOC_PARAGRAPH] = add_paragraph,
      [MJ_DOC_ITEM] = add_item,
      [MJ_DOC_ROW] = add_row,
      [MJ_DOC_CHART] = add_chart,
      [MJ_DOC_PHOTO] = add_photo,
      [MJ_DOC_DRAWING] = add_drawing,
  };
  const MjDocNode *node = next_of(level);
  take_next(pager, level);
  if (node->media & MJ_MEDIUM_WINDOW)
    ADD[node->kind](pager, level->box, node);
}

/* A page ends before a topic or a command, unless that is far off. */
static gboolean is_page_full(const Pager *pager, const MjDocNode *next) {
  gboolean is_break = next->kind == MJ_DOC_TOPIC || next->kind == MJ_DOC_ROW_GROUP;
  return pager->room <= (is_break ? 0 : -PAGE_LINES / 3);
}

static void show_page(Pager *pager) {
  GArray *levels = pager->levels;
  for (pager->room = PAGE_LINES; levels->len;) {
    Level *level = &g_array_index(levels, Level, levels->len - 1);
    if (!next_of(level))
      g_array_set_size(levels, levels->len - 1);
    else if (is_page_full(pager, next_of(level)))
      break;
    else if (is_line_that_fits(level, 0))
      add_lines(pager, level);
    else
      add_next(pager, level);
  }
  gtk_widget_set_visible(pager->button, levels->len > 0);
}

static void pager_free(void *pager, GClosure *closure G_GNUC_UNUSED) {
  g_array_unref(((Pager *)pager)->levels);
  g_free(pager);
}

/* The level's box, with its first page in it and the button under it. */
static GtkWidget *pages_new(const MjArticle *article, Level level) {
  GtkWidget *box = mj_box_new(GTK_ORIENTATION_VERTICAL, 12);
  Pager *pager = g_new(Pager, 1);
  mj_append(box, level.box);
  *pager = (Pager){article, mj_array_new(sizeof(Level), NULL),
                   mj_append(box, gtk_button_new_with_mnemonic(_("Read _On")))};
  g_array_append_val(pager->levels, level);
  gtk_widget_set_halign(pager->button, GTK_ALIGN_CENTER);
  g_signal_connect_data(pager->button, "clicked", G_CALLBACK(show_page), pager, pager_free,
                        G_CONNECT_SWAPPED);
  show_page(pager);
  return box;
}

GtkWidget *mj_doc_view_new(const MjArticle *article, guint first, guint end) {
  GtkWidget *view = pages_new(
      article, (Level){article->body, first, end, mj_box_new(GTK_ORIENTATION_VERTICAL, 12)});
  mj_add_classes(view, "page report");
  return view;
}
