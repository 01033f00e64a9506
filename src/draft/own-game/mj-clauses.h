/* A stage's sentence as the editor shows it: words, with a cell to fill in among them. */
#pragma once

#include "draft/documents/mj-rules-document.h"

typedef struct {
  const char *column;   /* interned; NULL for words alone */
  char *before, *after; /* the words round the cell. A flag has only the first */
  const char *usual;    /* what the cell means while it is empty, or NULL */
  gboolean is_flag;
  gboolean is_shown; /* otherwise it is offered, to be added */
} MjClause;

/* MjClause: all that a stage of its kind can have, always in the same order. Those are shown that
 * are filled in, needed or at fault, and those whose column is in asked (interned), which stay. */
GArray *mj_stage_clauses(MjRulesDocument *rules, const char *stage, GHashTable *asked);
