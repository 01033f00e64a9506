/* What is wrong with a table. One that has lost the published table's shape is refused; one that is
 * only half made has problems, and can still be saved and played. */
#pragma once

#include "table/mj-table.h"

typedef struct {
  const char *sheet; /* interned ids, each NULL if it is not about one; with no sheet, the row */
  const char *row;   /* is an option */
  const char *column;
  char *message; /* a translated sentence */
  int from, to;  /* the bytes of a sum that are at fault; both 0 for the whole cell */
} MjProblem;

GArray *mj_problems_new(void);
void mj_problems_add(GArray *problems, const char *sheet, const char *row, const char *column,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);

/* MjProblem: cells that are wanted or that name what is not there. With whole_modifiers, each house
 * modifier is wanted to have its order and its figure. */
GArray *mj_table_cell_problems(const MjRuleTable *table, gboolean whole_modifiers);
/* "Calculators, Shoot: “Mechanism” is empty." */
char *mj_problem_to_string(const MjProblem *problem, const MjRuleTable *table);

/* The table's rows and figures in the published table's shape, with what later editions added.
 * NULL if they do not fit, with the reasons added to faults. */
MjRuleTable *mj_table_conform(const MjRuleTable *table, const MjRuleTable *published,
                              GArray *faults);
