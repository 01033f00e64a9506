/* What every page on which orders are given has, be it a battle's or a campaign's. */
#pragma once

#include "app/calculator/mj-calculator.h"
#include "app/log/mj-log-view.h"
#include "app/log/mj-quick-entry.h"
#include "app/widgets/mj-store-notice.h"

typedef struct {
  GtkWidget *page; /* which holds the rest, and keeps the draft alive */
  MjDraft *draft;
  MjStoreNotice *notice;
  MjCalculator *calculator;
  MjLogView *log;
  MjQuickEntry *quick_entry;
} MjPlayParts;

/* Lets a Builder file name the parts, the status strip and the roster. */
void mj_play_parts_ensure_types(void);

/* Has the parts show the store's battle, and gives the page the actions that they ask for: home,
 * order, wind, undo, redo, type, note, search, photo, move, solo, ask and play-on, each after
 * "battle.". The page adds its own pick, open, print and report. */
void mj_play_parts_connect(const MjPlayParts *parts, MjStore *store);
