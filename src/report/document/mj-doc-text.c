/* A document as plain text. */
#include "report/document/mj-doc-output.h"

static void add_children(GString *out, const MjDocNode *parent);

static void add_heading(GString *out, const char *text, char underline) {
  const glong widest = 60;
  g_autofree char *rule = g_strnfill((gsize)MIN(g_utf8_strlen(text, -1), widest), underline);
  g_string_append_printf(out, "%s%s\n%s\n", out->len ? "\n\n" : "", text, rule);
}

/* After a blank line. */
static void add_text(GString *out, const char *text) {
  if (text && *text)
    g_string_append_printf(out, "\n%s\n", text);
}

static void add_labelled(GString *out, const char *before, const char *label, const char *text) {
  g_string_append(out, before);
  g_string_append_printf(out, _("%s: %s"), label, text);
  g_string_append_c(out, '\n');
}

static void add_section(GString *out, const MjDocNode *section) {
  add_heading(out, section->text, '-');
  add_children(out, section);
}

static void add_topic(GString *out, const MjDocNode *topic) {
  g_autofree char *capitals = topic->style == MJ_STYLE_MAJOR ? g_utf8_strup(topic->text, -1) : NULL;
  add_text(out, capitals ? capitals : topic->text);
  add_children(out, topic);
}

static void add_passage(GString *out, const MjDocNode *passage) {
  g_autoptr(GString) lines = g_string_new(passage->label);
  MJ_EACH (const MjDocNode, node, passage->children)
    if (node->kind == MJ_DOC_PARAGRAPH && node->media & MJ_MEDIUM_TEXT)
      mj_append_part(lines, "\n", node->text);
  add_text(out, lines->str);
}

static void add_list(GString *out, const MjDocNode *list) {
  if (list->style == MJ_STYLE_ABREAST)
    g_string_append_c(out, '\n');
  add_children(out, list);
}

static void add_item(GString *out, const MjDocNode *item) {
  if (item->style == MJ_STYLE_RUN_IN) {
    g_string_append_printf(out, "- %s — %s\n", item->label, item->text);
  } else if (item->style == MJ_STYLE_STACKED) {
    g_string_append_printf(out, "\n%s\n%s\n", item->label, item->text);
  } else if (item->style == MJ_STYLE_ABREAST) {
    g_autoptr(GString) line = g_string_new(item->text);
    g_string_replace(line, "\n", " · ", 0);
    add_labelled(out, "- ", item->label, line->str);
  } else {
    g_string_append_printf(out, "- %s\n", item->text);
  }
}

/* A list for each column. */
static void add_table(GString *out, const MjDocNode *table) {
  const MjDocNode *head = table->children->pdata[0];
  for (guint column = 1; head->cells[column]; column++) {
    guint shown = 0;
    MJ_EACH (const MjDocNode, row, table->children) {
      if (row == head || !*row->cells[column])
        continue;
      if (shown++ == 0)
        add_text(out, head->cells[column]);
      add_labelled(out, "- ", row->cells[0], row->cells[column]);
    }
  }
}

static void add_row_group(GString *out, const MjDocNode *group) {
  g_string_append_printf(out, "\n%s (%s)\n", group->text, group->label);
  add_children(out, group);
}

static void add_row(GString *out, const MjDocNode *row) {
  g_string_append_printf(out, "- %s %s — %s\n", row->cells[0], row->cells[1], row->cells[2]);
}

static void add_paragraph(GString *out, const MjDocNode *paragraph) {
  if (paragraph->style == MJ_STYLE_NOTE)
    add_labelled(out, "\n", _("Note"), paragraph->text);
  else if (paragraph->style == MJ_STYLE_MINOR)
    g_string_append_printf(out, "%s\n", paragraph->text);
  else
    add_text(out, paragraph->text);
}

static void add_prose(GString *out, const MjDocNode *node) {
  g_autoptr(GString) text = g_string_new(node->label);
  mj_append_part(text, " ", node->text);
  add_text(out, text->str);
  if (node->prose.notice)
    g_string_append_printf(out, "(%s)\n", node->prose.notice);
}

static void add_chart(GString *out, const MjDocNode *node) {
  const MjChart *chart = node->chart;
  add_text(out, chart->title);
  for (int side = 0; side < 2; side++) {
    if (!chart->lines[side].name)
      continue;
    g_autoptr(GString) figures = g_string_new(NULL);
    MJ_EACH_IN (const MjChartPoint, point, chart->points) {
      g_autofree char *figure = mj_chart_figure(chart, point->values[side]);
      mj_append_part(figures, ", ", figure);
    }
    add_labelled(out, "- ", chart->lines[side].name, figures->str);
  }
}

static void add_photo(GString *out, const MjDocNode *photo) {
  g_autofree char *captioned = g_strdup_printf(_("(Photograph: %s)"), photo->text);
  add_text(out, *photo->text ? captioned : _("(Photograph)"));
}

/* Folds wait for the appendix, and drawings are left out. */
static void add_children(GString *out, const MjDocNode *parent) {
  static void (*const ADD[MJ_N_DOC_KINDS])(GString *, const MjDocNode *) = {
      [MJ_DOC_SECTION] = add_section,     [MJ_DOC_TOPIC] = add_topic,
      [MJ_DOC_PANEL] = add_children,      [MJ_DOC_PASSAGE] = add_passage,
      [MJ_DOC_COLUMNS] = add_children,    [MJ_DOC_CARDS] = add_children,
      [MJ_DOC_GALLERY] = add_children,    [MJ_DOC_LIST] = add_list,
      [MJ_DOC_TABLE] = add_table,         [MJ_DOC_ROSTER] = add_children,
      [MJ_DOC_ROW_GROUP] = add_row_group, [MJ_DOC_PARAGRAPH] = add_paragraph,
      [MJ_DOC_ITEM] = add_item,           [MJ_DOC_ROW] = add_row,
      [MJ_DOC_CHART] = add_chart,         [MJ_DOC_PHOTO] = add_photo,
      [MJ_DOC_FIGURES] = add_children,    [MJ_DOC_PROSE] = add_prose,
  };
  MJ_EACH (const MjDocNode, node, parent->children)
    if (node->media & MJ_MEDIUM_TEXT && ADD[node->kind])
      ADD[node->kind](out, node);
}

static void add_appendix(GString *out, const MjArticle *article) {
  g_autoptr(GPtrArray) folds = mj_article_folds(article, MJ_MEDIUM_TEXT);
  const char *heading = NULL;
  MJ_EACH (const MjDocNode, fold, folds) {
    if (g_strcmp0(fold->text, heading) != 0)
      add_heading(out, heading = fold->text, '-');
    add_children(out, fold);
  }
}

char *mj_doc_to_text(const MjDoc *doc, MjAppendixMode mode) {
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjArticle, article, doc->articles) {
    add_heading(out, article->title, '=');
    g_string_append_printf(out, "%s\n", article->byline);
    add_text(out, article->summary);
    add_children(out, article->body);
    if (mode == MJ_WITH_APPENDIX)
      add_appendix(out, article);
    add_text(out, article->credit);
  }
  add_text(out, _("Umpired with Montjoy."));
  return g_string_free(out, FALSE);
}
