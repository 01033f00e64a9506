/* Calculators to start from. Each is only stages, which are then changed like any others. */
#pragma once

#include "table/mj-table.h"

typedef struct {
  const char *id;
  const char *label; /* this and the help are N_() strings */
  const char *help;
  const char *kind;    /* of the calculator */
  const char *figures; /* the columns of the types that it needs, with a value each: "Save=5,…" */
  const char *flag;    /* the label of a yes-or-no counter that it needs, or NULL */
  const char *stages[7]; /* "NAME|COLUMN=TEXT|…"; "$" is the first counter, "!" that flag */
} MjTemplate;

/* Ending in an empty one. */
extern const MjTemplate mj_templates[];

/* Gives a calculator the template's kind, and its stages after any that it has. Figures that the
 * types lack are added, with the template's values, so that it works at once. */
gboolean mj_template_apply(const MjTemplate *template, MjRuleTable *table, const char *calculator,
                           GError **error);
