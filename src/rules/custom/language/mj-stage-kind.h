/* The kinds of stage, as data. A stage is a row of the sheet "stages", and its kind says which of
 * the columns it uses and how it reads as a sentence. An editor, or a reference sheet, can be built
 * over this without knowing any one kind. */
#pragma once

#include "table/mj-table.h"

/* In the order of the choices of the column "does". */
typedef enum {
  MJ_STAGE_POOL,
  MJ_STAGE_SAVE,
  MJ_STAGE_REROLL,
  MJ_STAGE_TOTAL,
  MJ_STAGE_WORK,
  MJ_STAGE_MARK,
  MJ_STAGE_RESULT,
  MJ_STAGE_READ,
  MJ_STAGE_TELL,
  MJ_STAGE_CALL,
  MJ_STAGE_ACTIVATE,
  MJ_STAGE_AGAIN,
  MJ_STAGE_END,
} MjStageAction;

/* One clause of the sentence. Its column's kind, and what that reads, say what it holds. */
typedef struct {
  const char *column;
  /* An N_() string with "%s" for the cell. A flag's has none, and stands when the flag is set. */
  const char *clause;
  const char *usual; /* what an empty cell means, if the clause is then still read out; or NULL */
  gboolean required;
  gboolean runs_on;     /* it follows the clause before it with no comma */
  const char *singular; /* the clause for a cell that says 1, if that differs; or NULL */
} MjStageField;

/* The N_() string that suits what the cell says, which may be NULL. */
const char *mj_stage_clause(const MjStageField *field, const char *text);

typedef struct {
  const char *id;
  MjStageAction action;
  const char *help;       /* an N_() string: what it does, and what its name then stands for */
  const char *opening;    /* a clause before the fields, with "%s" for the stage's name; or NULL */
  MjStageField fields[9]; /* ending in an empty one */
} MjStageKind;

/* Ending in an empty one. Their labels are the choices of the column "does". */
extern const MjStageKind mj_stage_kinds[];
/* "Otherwise", "if" and "who", which every sentence may begin with; ending in an empty one. */
extern const MjStageField mj_stage_lead_fields[];

/* NULL for a row that does not say. */
const MjStageKind *mj_stage_kind_of(const MjRow *stage);
/* MjRow: a calculator's stages, in order. */
GPtrArray *mj_stages_of(const MjRuleTable *table, const char *calculator);

/* "Throw 12 dice, needing my Shoot.", in the user's language. */
char *mj_stage_sentence(const MjRuleTable *table, const MjRow *stage);
/* A field's cell as the sentence gives it, with labels for ids; NULL if it is empty. */
char *mj_stage_field_text(const MjRuleTable *table, const MjRow *stage, const MjStageField *field);
/* MjChoice, with labels for mj_tr(): what may be picked for a column of this stage. It is empty for
 * one that is typed. Good until the table changes. */
GArray *mj_stage_choices(const MjRuleTable *table, const MjRow *stage, const char *column);

/* Adds a stage after the calculator's last. cells are pairs of a column and its text, up to a NULL
 * column; a NULL text is passed over. */
MjRow *mj_stage_add(MjRuleTable *table, const char *calculator, const char *label,
                    const char *const *cells, GError **error);
/* Gives it another kind, and empties the cells that this kind does not use. */
void mj_stage_set_kind(MjRuleTable *table, MjRow *stage, const MjStageKind *kind);
gboolean mj_stage_kind_uses(const MjStageKind *kind, const char *column);
