/* What a roster says of one side, command or unit. A widget follows it through its properties.
 * An army may have thousands, so only those that a widget watches are kept up to date. */
#pragma once

#include "engine/state/mj-look.h"
#include "engine/state/mj-state.h"

#include <gio/gio.h>

/* One of a unit's drawn counters, as it stands. */
typedef struct {
  const char *unit, *id, *label; /* interned */
  const char *colour;            /* the side's "#rrggbb", interned */
  MjCounterStyle style;
  MjBoxes boxes;
  int value;
  MjStatus status;
  gboolean lost;
} MjCounterLook;

MjCounterLook mj_counter_look(const MjState *state, const MjPiece *unit,
                              const MjCounterSpec *counter);

/* Each is also a read-only property, named as in "may-act". */
typedef enum {
  MJ_ITEM_MAY_ACT,
  MJ_ITEM_SPENT,
  MJ_ITEM_ROUTING, /* a unit that is running, or a group that has routed */
  MJ_ITEM_LOST,
  MJ_ITEM_LED, /* by a named leader */
  MJ_ITEM_PICKED,
  MJ_ITEM_CANDIDATE, /* the order in hand could name it next */
  MJ_ITEM_MARKING,   /* a click on a counter changes it */
  MJ_ITEM_FOLDED,    /* a command whose units are put away */
  MJ_N_ITEM_FLAGS,
} MjItemFlag;

/* Likewise, and never NULL. */
typedef enum {
  MJ_ITEM_ID,
  MJ_ITEM_NAME,
  MJ_ITEM_BADGE,
  MJ_ITEM_NOTE,
  MJ_ITEM_LOSSES,      /* of a group */
  MJ_ITEM_DESCRIPTION, /* of a unit, for assistive technology */
  MJ_ITEM_GEAR,        /* a unit's weapons, tags and own figures */
  MJ_N_ITEM_TEXTS,
} MjItemText;

typedef struct {
  int lost, breaks_at; /* breaks_at is 0 where there is nothing to draw */
} MjItemMeter;

/* One more property, "figures", has no value. It is notified when the counters or meter change. */
#define MJ_TYPE_ROSTER_ITEM (mj_roster_item_get_type())
G_DECLARE_FINAL_TYPE(MjRosterItem, mj_roster_item, MJ, ROSTER_ITEM, GObject)

/* Brings it up to date, and keeps it so until as many calls of the second. The pair also takes and
 * drops a reference. */
MjRosterItem *mj_roster_item_watch(MjRosterItem *self);
void mj_roster_item_unwatch(MjRosterItem *self);

MjPieceKind mj_roster_item_kind(MjRosterItem *self);
/* Whether these rules give units a row of boxes or stands. */
gboolean mj_roster_item_is_wide(MjRosterItem *self);
const char *mj_roster_item_colour(MjRosterItem *self);
gboolean mj_roster_item_flag(MjRosterItem *self, MjItemFlag flag);
const char *mj_roster_item_text(MjRosterItem *self, MjItemText text);
const GArray *mj_roster_item_counters(MjRosterItem *self); /* MjCounterLook */
MjItemMeter mj_roster_item_meter(MjRosterItem *self);
/* The name of a flag's property. */
const char *mj_item_flag_name(MjItemFlag flag);

/* For the roster's model. */
MjRosterItem *mj_roster_item_new(const MjState *state, const MjPiece *piece);
/* Returns FALSE if the item cannot stand for this piece, which has only inherited its id. */
gboolean mj_roster_item_follow(MjRosterItem *self, const MjState *state, const MjPiece *piece);
void mj_roster_item_set_flag(MjRosterItem *self, MjItemFlag flag, gboolean on);
