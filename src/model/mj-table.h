/* A rule system's figures: options, and sheets of rows and columns. The shape is the same for every
 * system, so one reader, editor and printer serve them all. Ids are interned. */
#pragma once

#include "mj-base.h"

/* Sheets that the engine itself reads. */
#define MJ_SHEET_TYPES "types"         /* a row for each troop type */
#define MJ_SHEET_FIGURES "figures"     /* a row for each single figure, in the column "value" */
#define MJ_SHEET_MODIFIERS "modifiers" /* house modifiers: "order", "value" and "types" */

typedef enum {
  MJ_COLUMN_NUMBER,
  MJ_COLUMN_FLAG,
  MJ_COLUMN_WORDS, /* ids separated by spaces */
  MJ_COLUMN_TEXT,
} MjColumnKind;
extern const char *const mj_column_kind_names[];

typedef struct {
  const char *id;
  char *label;
  MjColumnKind kind;
  int min, max; /* of a number */
  char *words;  /* the ids that a column of words may hold, or NULL for any */
} MjColumn;

typedef struct {
  const char *column;
  char *text;
  int number;           /* of a number or a flag */
  gboolean ruling;      /* the author is silent, and this is our reading */
  gboolean unconfirmed; /* not checked against the published rules */
} MjCell;

typedef struct {
  const char *id;
  char *label;
  GArray *cells; /* MjCell; an empty cell is absent */
} MjRow;

typedef struct {
  const char *id;
  char *label;
  char *note;
  gboolean open;      /* users may add rows; in other sheets the rules look rows up by id */
  GPtrArray *columns; /* MjColumn */
  GPtrArray *rows;    /* MjRow */
} MjSheet;

typedef struct {
  const char *id;
  const char *label;
  const char *colour; /* "#rrggbb", or NULL */
  int weight;         /* how many of it are in the deck or the bag */
} MjChoice;

typedef struct {
  const char *id;
  char *label;
  char *help;
  const char *fallback; /* the default */
  GArray *choices;      /* MjChoice, interned; empty for a yes-or-no option and for a number */
  gboolean is_number;
  int min, max;
} MjOption;

typedef struct {
  const char *id;
  const char *module; /* the MjSystem that reads it */
  char *name;
  char *credit;
  GPtrArray *options; /* MjOption */
  GPtrArray *sheets;  /* MjSheet */
} MjTable;

MjTable *mj_table_new(const char *id, const char *module, const char *name);
MjTable *mj_table_ref(MjTable *table);
void mj_table_unref(MjTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjTable, mj_table_unref)

/* Each returns the new part, which its parent owns. */
MjOption *mj_table_add_option(MjTable *table, const char *id, const char *label);
MjSheet *mj_table_add_sheet(MjTable *table, const char *id, const char *label);
MjColumn *mj_sheet_add_column(MjSheet *sheet, const char *id, const char *label, MjColumnKind kind);
MjRow *mj_sheet_add_row(MjSheet *sheet, const char *id, const char *label);

/* Checks text against the column and stores it; "" empties the cell. */
gboolean mj_row_set(MjRow *row, const MjColumn *column, const char *text, GError **error);

/* Look-ups take NULL and give NULL or 0 for what is not there. */
MjOption *mj_table_option(const MjTable *table, const char *id);
MjSheet *mj_table_sheet(const MjTable *table, const char *id);
MjRow *mj_table_row(const MjTable *table, const char *sheet, const char *id);
MjColumn *mj_sheet_column(const MjSheet *sheet, const char *id);
MjRow *mj_sheet_row(const MjSheet *sheet, const char *id);
MjCell *mj_row_cell(const MjRow *row, const char *column);
int mj_row_number(const MjRow *row, const char *column);
const char *mj_row_text(const MjRow *row, const char *column);

/* The value as it is stored (interned), or NULL with an error that lists what the option takes. */
const char *mj_option_parse(const MjOption *option, const char *text, GError **error);
/* A stored value in the user's words. */
const char *mj_option_value_label(const MjOption *option, const char *value);

/* A cell in which a table departs from another. */
typedef struct {
  const MjSheet *sheet;
  const MjRow *row;
  const MjColumn *column;
  const char *published; /* NULL where the cell is empty */
  const char *played;
} MjEdit;

/* MjEdit, pointing into both tables. */
GArray *mj_table_edits(const MjTable *played, const MjTable *published);
