/* Pictures of one series of a finished test. Each keeps the test, and is named for a screen reader.
 */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "opponent/mj-balance-figures.h"

/* Each side's wins from its own end of a bar, with their margins. */
GtkWidget *mj_wins_chart_new(MjBalance *balance, guint series);
/* How many games had each figure, on a scale that both series share. */
GtkWidget *mj_spread_chart_new(MjBalance *balance, guint series, MjMeasure measure);
/* The field, with a mark as large as the losses in each part of it. */
GtkWidget *mj_falls_chart_new(MjBalance *balance, guint series);
