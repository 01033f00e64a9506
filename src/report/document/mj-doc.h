/* The document that a report is: a tree of sections, paragraphs, lists, tables and figures. It
 * knows nothing of battles. Each back end (the window, HTML, PDF, text, posts) has a small function
 * for each kind of node, and decides how that looks.
 *
 * Every string is plain text in the user's language, never markup. A finished document is only
 * read, so threads can share it. */
#pragma once

#include "engine/battle/mj-write-up.h"
#include "report/document/mj-chart.h"

/* Sides are numbered 0 and 1. */
enum { MJ_NO_SIDE = -1 };

/* Each names the fields of a node that it uses. */
typedef enum {
  /* These hold other nodes. */
  MJ_DOC_SECTION, /* text: its heading; id: its anchor; label: its tab, or NULL to share the last */
  MJ_DOC_TOPIC,   /* a part of a section. text: its heading; side; id: its anchor, or NULL */
  MJ_DOC_PANEL,   /* a box that stands out; side */
  MJ_DOC_PASSAGE, /* paragraphs set close, by a stripe in a side's colour. label: over them; side */
  MJ_DOC_FOLD,    /* folded under its text on a screen; on paper and in text, an appendix or none */
  MJ_DOC_COLUMNS, /* topics side by side. The window puts a topic's label under its heading */
  MJ_DOC_CARDS,   /* short topics, which may be set in any number of columns */
  MJ_DOC_GALLERY, /* charts */
  MJ_DOC_FIGURES, /* a drawing and photographs, side by side where there is room */
  MJ_DOC_STEPS,   /* topics that a web page shows one at a time. A topic's id is the one it leads to
                   */
  MJ_DOC_LIST,    /* items */
  MJ_DOC_TABLE,   /* rows. The first has headings, with a side for each column after the first */
  MJ_DOC_ROSTER,  /* groups of rows, each row an id, a name and a remark. text: its name */
  MJ_DOC_ROW_GROUP, /* text: its heading; label: a remark; side */
  /* These do not. */
  MJ_DOC_PARAGRAPH, /* text; id: an article that it leads to, or NULL */
  MJ_DOC_PROSE,     /* prose; text, which may have lines; label: words that begin it, or NULL */
  MJ_DOC_ITEM,      /* text; label and side, if its list's style has them */
  MJ_DOC_ROW,       /* cells, of which "" is one that does not apply */
  MJ_DOC_CHART,     /* chart */
  MJ_DOC_PHOTO,     /* photo; text: its caption, or "" */
  MJ_DOC_DRAWING,   /* drawing; text: what it shows, for those who cannot see it */
  MJ_N_DOC_KINDS,
} MjDocKind;

typedef enum {
  MJ_STYLE_PLAIN,  /* a plain list has bullets */
  MJ_STYLE_MAJOR,  /* a topic such as a turn or an army; a paragraph that is a headline */
  MJ_STYLE_MINOR,  /* small print; a long list of it may be folded */
  MJ_STYLE_STRONG, /* a paragraph or a row that matters more than those around it */
  MJ_STYLE_LEAD,   /* a paragraph that introduces what follows */
  MJ_STYLE_NOTE,   /* a paragraph in the players' own words */
  MJ_STYLE_STRUCK, /* a row for what is lost */
  MJ_STYLE_FOLDED, /* a section that a web page folds under its first paragraph, and a post leaves
                      out */
  /* Lists whose items have labels: */
  MJ_STYLE_RUN_IN,  /* the label begins the line */
  MJ_STYLE_STACKED, /* the label is over lines of text */
  MJ_STYLE_ABREAST, /* the same, with the items side by side */
  MJ_N_STYLES,
} MjDocStyle;

typedef enum {
  MJ_MEDIUM_WINDOW = 1 << 0,
  MJ_MEDIUM_WEB = 1 << 1,
  MJ_MEDIUM_PAPER = 1 << 2,
  MJ_MEDIUM_TEXT = 1 << 3,
  MJ_MEDIUM_POST = 1 << 4, /* on a blog or a forum */
  MJ_ALL_MEDIA = (1 << 5) - 1,
} MjMedia;

typedef enum { MJ_LAYER_GROUND = 1 << 0, MJ_LAYER_TOP = 1 << 1, MJ_BOTH_LAYERS = 3 } MjLayers;

/* A figure that is drawn with cairo, such as a map. Its size is in pixels, and it can be scaled. */
typedef struct {
  int width, height;
  void (*draw)(GObject *subject, MjLayers layers, cairo_t *cr);
  GObject *subject; /* the node holds this reference. Any thread may draw it */
  int ground;       /* an article's drawings of one number have the same lower layer */
  char *name;       /* for its file: "turn-3" */
  /* Appends it to an array of MjBlock, with its key. NULL if it holds its own key. */
  void (*add_blocks)(GObject *subject, GPtrArray *blocks, double width, double most_height);
} MjDrawing;

/* At the largest size that fits, in the middle of the width. */
void mj_drawing_fit(const MjDrawing *drawing, cairo_t *cr, double width, double height);

/* Words that the writer has written, or may rewrite. */
typedef struct {
  MjWordsPart part;
  char *original; /* Montjoy's own words for the part, or NULL if it has none */
  gboolean is_rewritten;
  const char *notice; /* for the reader, or NULL */
} MjProse;

/* A node owns all that it points to. */
typedef struct {
  MjDocKind kind;
  MjDocStyle style;
  MjMedia media; /* where it appears */
  int side;      /* whose colour it takes, or MJ_NO_SIDE */
  char *id, *label, *text;
  GPtrArray *children; /* MjDocNode; NULL for the kinds that hold none */
  union {
    GStrv cells;
    MjChart *chart;
    MjPhoto photo;
    MjDrawing drawing;
    MjProse prose;
  };
} MjDocNode;

/* It is in all media and of no side. Copies the text, which may be NULL. */
MjDocNode *mj_doc_node_new(MjDocKind kind, MjDocStyle style, const char *text);
void mj_doc_node_free(MjDocNode *node);

/* Each appends a new node to the parent, and copies the strings. */
MjDocNode *mj_doc_add(MjDocNode *parent, MjDocKind kind, MjDocStyle style, const char *text);
MjDocNode *mj_doc_add_section(MjDocNode *parent, const char *id, const char *heading,
                              const char *tab);
MjDocNode *mj_doc_add_item(MjDocNode *list, int side, const char *label, const char *text);
/* cells ends in NULL. */
MjDocNode *mj_doc_add_row(MjDocNode *parent, MjDocStyle style, const char *const *cells);
/* Adds nothing for NULL or "". */
void mj_doc_add_paragraph(MjDocNode *parent, MjDocStyle style, MjMedia media, const char *text);

/* The paragraphs of a writer's text, which blank lines part. They may hold line breaks. */
GStrv mj_doc_paragraphs(const char *text);

/* What a row shows in a column: a dash for a cell that does not apply. */
const char *mj_doc_cell(const MjDocNode *row, guint column);

/* One battle or one campaign. */
typedef struct {
  char *id; /* its anchor */
  char *title;
  char *byline;              /* "Agincourt with casualty caps · 12 turns" */
  char *summary;             /* or NULL */
  char *description;         /* a line for search engines */
  char *credit;              /* or NULL */
  MjInk inks[2];             /* the sides' colours */
  MjDocNode *body;           /* its children are what follows the title: a panel, then sections */
  const MjDrawing *last_map; /* one of the body's, or NULL */
} MjArticle;

/* MjDocNode, not owned: the folds that appear in a medium, in their order. */
GPtrArray *mj_article_folds(const MjArticle *article, MjMedia medium);

/* The prose of that part, or NULL. */
const MjDocNode *mj_article_prose(const MjArticle *article, MjWordsPart part);

typedef struct {
  GPtrArray *articles; /* MjArticle. The first names the whole, and the others stand under it */
} MjDoc;

MjDoc *mj_doc_new(void);
MjDoc *mj_doc_ref(MjDoc *doc);
void mj_doc_unref(MjDoc *doc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjDoc, mj_doc_unref)

/* It has an empty body, and the caller fills in the rest. */
MjArticle *mj_doc_add_article(MjDoc *doc, const char *id);
const MjArticle *mj_doc_main_article(const MjDoc *doc);
