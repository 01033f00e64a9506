/* A rule system's figures: options, and sheets of rows and columns. The shape is the same for every
 * system, so one reader, editor and printer serve them all. Ids are interned.
 *
 * A release that adds an option, sheet, column or row to a published table raises the table's
 * edition and marks the new part "since" that edition. That is how an older copy, which is filled
 * in, is told from one that has lost a part. */
#pragma once

#include "base/mj-key.h"

/* Sheets that the engine itself reads. */
#define MJ_SHEET_TYPES "types"         /* a row for each troop type */
#define MJ_SHEET_FIGURES "figures"     /* a row for each single figure, in the column "value" */
#define MJ_SHEET_MODIFIERS "modifiers" /* house modifiers: "order", "value" and "types" */

#define MJ_SHEET_ARMY "army" /* limits on an army list */

#include "table/table-keys.def"

#define MJ_SHEET_STAGES "stages" /* an own game's, several to each of its calculators */

enum { MJ_MAX_ROWS = 1000, MJ_MAX_STAGES = 8000, MJ_MAX_COLUMNS = 100, MJ_MAX_SHEETS = 100 };

typedef enum {
  MJ_COLUMN_NUMBER,
  MJ_COLUMN_FLAG,
  MJ_COLUMN_WORDS, /* ids separated by spaces */
  MJ_COLUMN_TEXT,
} MjColumnKind;
extern const char *const mj_column_kind_names[];

/* What the rules make of a column of text. Any but prose is matched as it is written, and so is
 * never translated. */
typedef enum {
  MJ_READS_PROSE,
  MJ_READS_SUM,
  MJ_READS_GEAR,
  MJ_READS_DIE,
  MJ_READS_FACES,
  MJ_READS_GRID,
  MJ_READS_LENGTH,
} MjReads;
extern const char *const mj_reads_names[];

typedef struct {
  const char *id;
  char *label;
  MjColumnKind kind;
  MjValueKind holds; /* a length for a move or a range, and a point for the size of a base */
  int min, max;      /* of a number */
  char *words;       /* the ids that a column of words may hold, or NULL for any */
  char *help;
  GArray *choices;        /* MjChoice, interned: labels for those words, where it has any */
  const char *rows_of;    /* the sheet whose rows its words name, or NULL */
  const char *columns_of; /* or the sheet whose columns of numbers they name */
  gboolean single;        /* it holds one word at most */
  gboolean required;      /* an empty cell is a problem */
  gboolean own;           /* a user added it, and may remove it */
  int since;
  MjReads reads;
} MjColumn;

typedef struct {
  const char *column;
  const char *symbol; /* of its column */
  char *text;
  int number;           /* of a number or a flag */
  MjValue value;        /* a list of words in lower case, a length or a point; or else nothing */
  gboolean ruling;      /* the author is silent, and this is our reading */
  gboolean unconfirmed; /* not checked against the published rules */
} MjCell;

typedef struct {
  const char *id;
  char *label;
  GArray *cells; /* MjCell; an empty cell is absent */
  int since;
} MjRow;

typedef struct {
  const char *id;
  char *label;
  char *note;
  gboolean open;         /* users may add rows; in other sheets the rules look rows up by id */
  GPtrArray *columns;    /* MjColumn */
  GPtrArray *rows;       /* MjRow */
  gboolean open_columns; /* users may add columns */
  char *reserved;        /* ids that no row may have, or NULL */
  int since;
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
  int since;
} MjOption;

typedef struct {
  const char *id;
  const char *module; /* the MjRuleSystem that reads it */
  char *name;
  char *credit;
  GPtrArray *options;   /* MjOption */
  GPtrArray *sheets;    /* MjSheet */
  const char *based_on; /* the id of the published table that it descends from, or NULL */
  int edition;          /* of the published table; from 1 */
} MjRuleTable;

MjRuleTable *mj_table_new(const char *id, const char *module, const char *name);
MjRuleTable *mj_table_ref(MjRuleTable *table);
void mj_table_unref(MjRuleTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjRuleTable, mj_table_unref)

/* Shares nothing with the original. */
MjRuleTable *mj_table_copy(const MjRuleTable *table);

/* Each returns the new part, which its parent owns. */
MjOption *mj_table_add_option(MjRuleTable *table, const char *id, const char *label);
MjSheet *mj_table_add_sheet(MjRuleTable *table, const char *id, const char *label);
MjColumn *mj_sheet_add_column(MjSheet *sheet, const char *id, const char *label, MjColumnKind kind);
MjRow *mj_sheet_add_row(MjSheet *sheet, const char *id, const char *label);
/* These add a copy of a part of another table. A sheet is copied without its rows. */
MjOption *mj_table_copy_option(MjRuleTable *table, const MjOption *option);
MjSheet *mj_table_copy_sheet(MjRuleTable *table, const MjSheet *sheet);
MjColumn *mj_sheet_copy_column(MjSheet *sheet, const MjColumn *column);
MjRow *mj_sheet_copy_row(MjSheet *sheet, const MjRow *row);

guint mj_sheet_most_rows(const MjSheet *sheet);
/* 2 for a table that the first release could not read, and otherwise 1. */
int mj_table_version(const MjRuleTable *table);

/* A whole number, which may be written as a score needed, "5+", or with a true minus sign. */
gboolean mj_parse_figure(const char *text, int *number);

/* Whether text can be a column's id, which is also the name of an attribute of its rows. */
gboolean mj_is_column_id(const char *text);

/* Checks text against the column and stores it; "" empties the cell. The figure is then the user's
 * own, and so neither unconfirmed nor a ruling. A word that names a missing row is stored, and left
 * to mj_table_problems(). */
gboolean mj_row_set(MjRow *row, const MjColumn *column, const char *text, GError **error);

/* A row's cell, by a declared column. The row may be NULL, and an empty cell is NULL or 0. */
static inline const MjCell *mj_cell(const MjRow *row, const MjColumnKey *column) {
  const char *symbol = mj_key_symbol(&column->key);
  const MjCell *cell = row ? (const MjCell *)row->cells->data : NULL;
  for (guint left = row ? row->cells->len : 0; left > 0; left--, cell++)
    if (cell->symbol == symbol)
      return cell;
  return NULL;
}

static inline int mj_cell_number(const MjRow *row, const MjColumnKey *column) {
  const MjCell *cell = mj_cell(row, column);
  return cell ? cell->number : 0;
}

static inline const char *mj_cell_text(const MjRow *row, const MjColumnKey *column) {
  const MjCell *cell = mj_cell(row, column);
  return cell ? cell->text : NULL;
}

/* Never NULL. */
static inline const MjList *mj_cell_list(const MjRow *row, const MjColumnKey *column) {
  const MjCell *cell = mj_cell(row, column);
  return mj_value_items(cell ? cell->value : (MjValue){0});
}

gboolean mj_cell_has(const MjRow *row, const MjColumnKey *column, const char *word);

/* Look-ups by an id from a file or a user. They take NULL, and give NULL or 0 for what is not
 * there. */
MjOption *mj_table_option(const MjRuleTable *table, const char *id);
MjSheet *mj_table_sheet(const MjRuleTable *table, const char *id);
/* Whether users give its troops figures of their own, as they do in a game that they make. */
gboolean mj_table_is_own_game(const MjRuleTable *table);
MjRow *mj_table_row(const MjRuleTable *table, const char *sheet, const char *id);
const GPtrArray *mj_table_rows(const MjRuleTable *table, const char *sheet); /* MjRow; never NULL */
int mj_table_figure(const MjRuleTable *table, const char *id);
MjColumn *mj_sheet_column(const MjSheet *sheet, const char *id);
MjRow *mj_sheet_row(const MjSheet *sheet, const char *id);
MjCell *mj_row_cell(const MjRow *row, const char *column);
int mj_row_number(const MjRow *row, const char *column);
const char *mj_row_text(const MjRow *row, const char *column);
/* The label that a column of words has for one of them. */
const char *mj_column_word_label(const MjColumn *column, const char *word);
/* The label of a class or a trait of troops, such as "mounted", from the sheet of types. */
const char *mj_table_trait_label(const MjRuleTable *table, const char *word);

/* The value as it is stored (interned), or NULL with an error that lists what the option takes. */
const char *mj_option_parse(const MjOption *option, const char *text, GError **error);
/* A stored value in the user's words. */
const char *mj_option_value_label(const MjOption *option, const char *value);

typedef enum {
  MJ_EDIT_CELL,
  MJ_EDIT_ROW_ADDED, /* followed by an MJ_EDIT_CELL for each of its cells */
  MJ_EDIT_ROW_REMOVED,
  MJ_EDIT_ROW_RENAMED,
} MjEditKind;

/* A place in which a table departs from another. An edit to a whole row has a stand-in column,
 * "label", and the row's names for its figures. */
typedef struct {
  const MjSheet *sheet;
  const MjRow *row;
  const MjColumn *column;
  const char *published; /* NULL where the cell is empty */
  const char *played;
  MjEditKind kind;
} MjEdit;

/* MjEdit, pointing into both tables, and so good only until either changes. */
GArray *mj_table_edits(const MjRuleTable *played, const MjRuleTable *published);
