/* What the reading of one entry shares with the reading of the whole log. */
#pragma once

#include "report/story/mj-chronicle.h"

/* A unit that an entry touches, as it was before. */
typedef struct {
  const MjPiece *unit; /* the replay's */
  gboolean is_new;
  MjStatus status;
  double strength;
  gboolean had_place;
  MjPlace place;
  MjHarm harm;      /* the worst of its outcomes */
  MjDeedKind named; /* a recoil or a flight that an outcome's id tells of, or else a stalemate */
  gboolean wins, arrives; /* by the ids of its good outcomes */
  gboolean is_inactive;   /* it was given an order, and did not carry it out */
  int damage;             /* marked on its roster; less than 0 if any was rubbed out */
  int stands;             /* lost */
} Touched;

/* Sums over the units on the table, which give each army's middle and the line's width. */
typedef struct {
  double count, x, y, x_squared;
} Mass;

typedef struct {
  int all, left;
} Kin;

/* What a unit has lately suffered. */
typedef struct {
  MjActor doer;
  guint entry;
  int turn;
  MjContact face;
} Wound;

typedef struct {
  MjChronicle *chronicle;
  const MjState *last;  /* the battle's */
  const MjState *state; /* the replay's, just after the entry in hand */
  const MjEntry *entry;
  GArray *touched;     /* Touched */
  GHashTable *indexes; /* from a unit's id to one more than its position among those */
  MjChronicleTurn turn;
  double chance; /* as in MjLuck */
  Mass masses[2];
  int n_lost[2];
  GHashTable *kin[2];     /* from a name to its Kin */
  GHashTable *melees;     /* from a pair's places to the turn in which they last fought */
  GHashTable *wounds;     /* from a unit's id to its last Wound */
  int n_bounds, n_fights; /* in the turn, and in its part */
  GHashTable *marches; /* from a unit to one more than the position of its move among the traces */
} Reader;

/* NULL if the entry does not touch it. */
Touched *chronicle_touched(const Reader *reader, const char *id);
/* Adds the entry's deeds and traces to the turn in hand. */
void chronicle_read_entry(Reader *reader);
MjActor chronicle_actor(const Reader *reader, const MjPiece *piece);
