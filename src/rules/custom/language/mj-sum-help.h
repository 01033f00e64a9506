/* Help with a sum while it is typed, in any cell whose column reads one. Its mistakes, once it is
 * in the table, are among mj_table_problems(), each with the bytes at fault. */
#pragma once

#include "rules/custom/language/mj-sum.h"

typedef struct {
  char *spelling; /* as it is typed: "their Armour", "Men left", "min(" */
  MjNameKind kind;
  const char *help; /* a few translated words on what it is */
} MjCompletion;

/* MjCompletion: all that a sum in this row may name, the game's own names first. */
GArray *mj_sum_names(const MjRuleTable *table, const char *sheet, const char *row);
/* The same, cut down to those that finish what stands before the cursor. *from is the byte at
 * which one of them would begin. */
GArray *mj_sum_complete(const MjRuleTable *table, const char *sheet, const char *row,
                        const char *text, int cursor, int *from);
/* Whether the text would do in that cell; if not, mistake says why, and where. */
gboolean mj_sum_check(const MjRuleTable *table, const char *sheet, const char *row,
                      const char *column, const char *text, MjMistake *mistake);
