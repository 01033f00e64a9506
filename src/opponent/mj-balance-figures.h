/* What a balance test's games come to, in figures and in words. Margins are at 95%. */
#pragma once

#include "opponent/mj-balance.h"

typedef struct {
  double value, margin;
} MjEstimate;

/* The share of the games that went to a side, by its place, or to MJ_DRAWN. The margin reaches the
 * further end of Wilson's interval. */
MjEstimate mj_share_of_wins(const MjSeries *series, int winner);
/* How much greater that is in the second series. Games with one seed are taken as a pair, by
 * Agresti and Min's method. */
MjEstimate mj_change_in_wins(const MjBalance *balance, int winner);
/* The same for the mean of a measure. */
MjEstimate mj_change_in_mean(const MjBalance *balance, MjMeasure measure);

typedef struct {
  int least, low, median, high, most; /* four games in five fall from low to high */
  double mean;
} MjMeasureSpread;

MjMeasureSpread mj_spread_of(const MjSeries *series, MjMeasure measure);
/* Whether these rules keep such a figure. */
gboolean mj_has_measure(const MjSeries *series, MjMeasure measure);
/* The share of a side's lost units that fell in a ninth of the field, counted from the south-west.
 */
double mj_share_of_falls(const MjSeries *series, guint side, int column, int row);
/* The game of middling length among those that this winner took, or -1 if it took none. */
int mj_typical_game(const MjSeries *series, int winner);

/* All that follows is translated. */

const char *mj_series_side(const MjSeries *series, guint side);
char *mj_winner_label(const MjSeries *series, int winner);         /* "English wins", "Draws" */
char *mj_measure_label(const MjSeries *series, MjMeasure measure); /* "French units lost" */
char *mj_share_text(MjEstimate share);                             /* "62% ± 7" */
char *mj_change_text(MjEstimate change, gboolean is_share);        /* "+4 ± 6" */
char *mj_spread_text(MjMeasureSpread spread);
/* What the second series has that the first has not: "Dry ground: yes". */
char *mj_balance_difference(const MjBalance *balance);
/* One sentence on whom the scenario favours, and one on what the variant changes, or NULL. */
char *mj_series_verdict(const MjSeries *series);
char *mj_change_verdict(const MjBalance *balance);
/* How many games were stopped at the cap on turns. */
char *mj_series_cap_note(const MjSeries *series);
/* Who played, and what they leave out, a paragraph to a line. */
char *mj_balance_caveats(const MjBalance *balance);
