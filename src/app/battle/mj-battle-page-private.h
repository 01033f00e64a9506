#pragma once

#include "app/battle/mj-battle-page.h"
#include "app/battle/mj-field-pane.h"
#include "app/battle/mj-status-strip.h"
#include "app/calculator/mj-calculator.h"
#include "app/log/mj-log-view.h"
#include "app/log/mj-quick-entry.h"
#include "app/phones/mj-phones-bar.h"
#include "app/roster/mj-roster.h"

struct _MjBattlePage {
  GtkBox parent;
  AdwWindowTitle *title;
  GtkWidget *notice, *table, *briefing, *briefing_pane, *rosters_pane;
  GtkWidget *views, *roster_scroller, *bound_scroller, *bound;
  GtkToggleButton *briefing_button, *field_button, *rosters_button;
  GtkPaned *divider;
  MjFieldPane *field;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkStack *left;
  GtkSearchBar *find_bar;
  GtkEditable *find;
  MjStatusStrip *strip;
  MjRoster *roster;
  MjCalculator *calculator;
  MjLogView *log;
  MjQuickEntry *quick_entry;
  MjPhonesBar *phones; /* NULL until it is wanted */

  MjStore *store;
  MjBattle *battle;
  MjDraft *draft;
  MjLater refresh;
  gboolean state_changed;
  guint amending;           /* the entry before which the rosters were last shown, or 0 */
  GtkEventController *keys; /* on the window, while the page is showing */
  guint inhibitor;
};

/* mj-battle-page.c */
MjPhonesBar *mj_battle_page_phones(MjBattlePage *self);

/* mj-battle-actions.c */
void mj_battle_page_install_actions(GtkWidgetClass *class);

/* mj-battle-keys.c */
void mj_battle_page_grab_keys(MjBattlePage *self);
void mj_battle_page_release_keys(MjBattlePage *self);
