/* How a page asks the window for another page, so that it includes neither. Each function takes the
 * window or any widget in it. Paths and text go by the window's "win." actions, and objects, which
 * a GVariant cannot carry, by its action signals. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-army-document.h"
#include "formats/mj-store.h"

/* Passing news, and a failure that must be read. Both are plain text. */
void mj_window_toast(GtkWidget *widget, const char *text);
void mj_window_complain(GtkWidget *widget, const char *heading, const char *cause);

/* For a page of the caller's own feature. "win.back" takes it off again. */
void mj_window_push(GtkWidget *widget, GtkWidget *page);

/* Opens a battle, campaign, scenario, army, table of rules or XML report, or says why not. */
void mj_window_open(GtkWidget *widget, const char *path);
/* Opens the editor of a scenario or a campaign that is on the shelf, or says why not. */
void mj_window_edit_scenario(GtkWidget *widget, const char *path);
/* Puts one from anywhere on the shelf first. */
void mj_window_import_scenario(GtkWidget *widget, const char *path);
void mj_window_edit_army(GtkWidget *widget, MjArmyDocument *document);

/* Begins a battle, in a new file in the user's data folder. */
void mj_window_begin(GtkWidget *widget, const MjScenario *scenario);
/* The same for a battle that has been made but has no file. */
void mj_window_play_new(GtkWidget *widget, MjBattle *battle);
void mj_window_play(GtkWidget *widget, MjStore *store);
/* Notes which battles are open, so that the next launch shows them. */
void mj_window_remember(GtkWidget *widget);

void mj_window_print(GtkWidget *widget, MjBattle *battle);
void mj_window_print_reference(GtkWidget *widget, MjBattle *battle);
void mj_window_report(GtkWidget *widget, MjBattle *battle);
void mj_window_replay(GtkWidget *widget, MjBattle *battle);
void mj_window_test_balance(GtkWidget *widget, const MjScenario *scenario);
