#pragma once

#include "mj-battle-page.h"
#include "mj-calculator.h"
#include "mj-log-view.h"
#include "mj-quick-entry.h"
#include "mj-roster.h"
#include "mj-status-strip.h"

struct _MjBattlePage {
  GtkBox parent;
  AdwWindowTitle *title;
  GtkWidget *notice, *table, *briefing, *briefing_pane, *rosters_pane;
  GtkToggleButton *briefing_button;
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

  MjStore *store;
  MjBattle *battle;
  MjDraft *draft;
  MjLater refresh;
  gboolean state_changed;
  GtkEventController *keys; /* on the window, while the page is showing */
  guint inhibitor;
};

/* mj-battle-page.c */
/* A fight that is being amended has been undone, and must not stay so in the file or a report. */
void mj_battle_page_stop_amending(MjBattlePage *self);

/* mj-battle-actions.c */
void mj_battle_page_install_actions(GtkWidgetClass *class);

/* mj-battle-keys.c */
void mj_battle_page_grab_keys(MjBattlePage *self);
void mj_battle_page_release_keys(MjBattlePage *self);
