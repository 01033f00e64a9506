/* Where the writer types their own words for a report. They are kept at each pause in the typing,
 * and when it closes. Signal "finished": it has closed, and something was kept. */
#pragma once

#include "engine/battle/mj-battle.h"

#include <adwaita.h>

#define MJ_TYPE_WORDS_DIALOG (mj_words_dialog_get_type())
G_DECLARE_FINAL_TYPE(MjWordsDialog, mj_words_dialog, MJ, WORDS_DIALOG, AdwWindow)

/* Each shows it over the widget's window. */

/* The title, the date, the place, the players, the introduction and the conclusion. */
MjWordsDialog *mj_words_dialog_write_up(GtkWidget *widget, MjBattle *battle);
/* One paragraph. original is Montjoy's own words for it, or NULL. */
MjWordsDialog *mj_words_dialog_rewrite(GtkWidget *widget, MjBattle *battle, MjWordsPart part,
                                       const char *original);
