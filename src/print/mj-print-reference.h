/* The making of the reference sheet: words, then panels, then pages. Private to this folder. */
#pragma once

#include "print/layout/mj-grid.h"
#include "print/mj-print-job.h"

#define MJ_SHEET_PROCEDURE "procedure"

/* Panels are set in this size of type, and the page is then scaled as a whole. */
#define MJ_REFERENCE_SIZE 9.0

/* A table in words. It notes what has been used, so that the page explains only that. */
typedef struct {
  const MjScenario *scenario;
  MjRuleTable *published;
  GArray *edits;      /* MjEdit */
  GHashTable *quoted; /* MjRow: the figures that belong to the procedure */
  MjTape tape;
  guint signs; /* a bit for each kind of footnote */
} MjWording;

MjWording mj_wording_of(const MjScenario *scenario);
void mj_wording_clear(MjWording *wording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjWording, mj_wording_clear)

gboolean mj_wording_is_edited(const MjWording *wording, const MjRow *row, const MjColumn *column);
/* Translates words from the table, and restates their lengths. The result is interned, or NULL. */
const char *mj_wording_prose(const MjWording *wording, const char *words);
/* The cell, or a dash, and the signs of its footnotes. */
char *mj_wording_cell(MjWording *wording, const MjRow *row, const MjColumn *column);
/* "Troops: Kn", or the column's name alone for a yes. NULL for a cell with nothing to say. */
char *mj_wording_phrase(MjWording *wording, const MjRow *row, const MjColumn *column);
/* A row of the procedure with its figures filled in, or NULL if the options leave it out. */
char *mj_wording_procedure(MjWording *wording, const MjRow *row);
/* What the signs used so far mean. */
char *mj_wording_legend(const MjWording *wording, const char *separator);

typedef struct {
  const char *lead; /* in bold */
  GString *text;
} MjParagraph;

/* One sheet of the table. It is a grid where there is room for that, and paragraphs if not. */
typedef struct {
  const char *title;
  const char *note;
  MjGrid *grid;       /* or NULL */
  GArray *paragraphs; /* MjParagraph; empty for a panel that must be a grid */
  gboolean is_foremost;
} MjPanel;

/* The panel is good until the next is added. Its title and note, like a lead, must outlast it. */
MjPanel *mj_panels_add(GArray *panels, const char *title, const char *note);
GString *mj_panel_add_paragraph(MjPanel *panel, const char *lead);
/* A sheet's rows, unless it has none, in whichever form suits them. */
void mj_panels_add_sheet(GArray *panels, MjWording *wording, const MjSheet *sheet,
                         const char *note);
/* All that follows the procedure, for a table that has stages. */
void mj_own_game_add_panels(GArray *panels, MjWording *wording);

/* The procedure's MjPanel alone, or none. */
GArray *mj_procedure_panels(MjWording *wording);
/* MjPanel, pointing into the wording's tables. The procedure is first. */
GArray *mj_reference_panels(MjWording *wording, const MjLoadedRules *rules);
