/* Controls that the pages about scenarios share. */
#pragma once

#include "mj-shelf-controls.h"

/* Takes the labels. They are plain text, and are shown whole however long they are. */
void mj_combo_row_fill(AdwComboRow *row, GtkStringList *labels, guint selected);
/* Offers mj_tables_akin(), with the first chosen, and returns them. */
GPtrArray *mj_combo_row_fill_rules(AdwComboRow *row, MjTable *table);

/* So that scrolling a page past a number never changes it. */
void mj_spin_ignore_wheel(GtkWidget *spin);

/* Shows the page that prints the scenario's rosters and briefings. */
void mj_print_scenario(GtkWidget *widget, const MjScenario *scenario);
/* Asks where to put one file that holds it all. */
void mj_send_scenario(GtkWidget *widget, const MjScenario *scenario);
