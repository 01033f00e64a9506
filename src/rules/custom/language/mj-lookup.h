/* Look-up tables. One is kept in a single cell, as lines of cells:
 *
 *   one-way   1-3 | 0; 4-5 | 1; 6+ | 2
 *   two-way   | 1-3 | 4+; Foot | 0 | 1; Horse | 1 | 2
 *
 * A spreadsheet's tabs and line ends do as well. */
#pragma once

#include "rules/custom/language/mj-sum.h"

enum { MJ_MAX_HEADINGS = 50 };

typedef struct {
  int count;
  gboolean are_names;
  int from[MJ_MAX_HEADINGS];           /* the least of each band. They rise or fall with no gap */
  const MjSum *names[MJ_MAX_HEADINGS]; /* NULL for "other" */
  int weight;
} MjHeadings;

struct MjLookup {
  MjHeadings headings[2]; /* of the lines, and of the columns if it has more than one */
  gboolean two_way;
  gboolean counts_units;
  int cells[]; /* line by line */
};

/* GStrv: the cells of each line that has any, trimmed. */
GPtrArray *mj_grid_split(const char *text);
/* The same lines as a cell keeps them. */
char *mj_grid_join(const GPtrArray *lines);

/* "4", "1-3", "7+", "2 or less", "<=0". An open end is MJ_MAX_SUM_VALUE from 0. */
gboolean mj_band_parse(const char *text, int *low, int *high);

/* It lasts as long as the scope, whose names its headings may be. */
const MjLookup *mj_lookup_parse(MjScope *scope, const char *text, GError **error);
