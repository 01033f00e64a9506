/* A scenario's briefing, as headings and paragraphs, with its set-up diagram. */
#pragma once

#include "app/widgets/mj-widgets.h"

/* Replaces the box's children. */
void mj_fill_briefing(GtkWidget *box, const MjScenario *scenario);
/* The same with only what one side, by its id, may read; NULL is the umpire. */
void mj_fill_briefing_for(GtkWidget *box, const MjScenario *scenario, const char *side);
