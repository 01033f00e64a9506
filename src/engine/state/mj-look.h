/* What a rule system says about the state for people to see. It declares; the window, the command
 * line and the printer draw. Every string here is already translated. */
#pragma once

#include "engine/log/mj-entry.h"

enum { MJ_MAX_BOX_GROUPS = 12, MJ_MAX_BOXES = 200 };

typedef struct {
  int count;
  gboolean last_is_fatal; /* marking the last box loses the unit */
  guint n_groups;         /* 0 for plain boxes */
  struct {
    int count;
    char label[24]; /* short: "3+" */
  } groups[MJ_MAX_BOX_GROUPS];
  const char *legend; /* what the groups' labels mean, or NULL */
} MjBoxes;

/* One unit, command or side. */
typedef struct {
  GString *note;     /* a few words: "no bows", "3 PIPs" */
  const char *badge; /* a unit's type in a few letters; the column "badge", or its id */
  gboolean may_act;  /* a unit that the step is waiting for */
  gboolean spent;    /* a unit that has had its go */
  int lost;          /* of a command or a side */
  int breaks_at;     /* how many lost break it, or 0 */
} MjLook;

/* Fills look, which the caller clears. */
void mj_look_at(const MjState *state, const MjPiece *piece, MjLook *look);
void mj_look_clear(MjLook *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjLook, mj_look_clear)

/* Adds to the note. */
void mj_look_note(MjLook *look, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "3 lost, routs at 5", or "6 units, 1 lost" where nothing breaks. */
char *mj_look_losses(const MjPiece *group, const MjLook *look);

/* The boxes or stands of one of a unit's counters. */
MjBoxes mj_boxes_of(const MjState *state, const MjPiece *unit, const char *counter);

/* "7 of 17 hits, routing": a unit's drawn counters, status and note, without its name. */
char *mj_unit_condition(const MjState *state, const MjPiece *unit);
/* "F2, Levy, 7 of 17 hits". */
char *mj_unit_describe(const MjState *state, const MjPiece *unit);
/* "F1 Boucicaut" for a unit that has a leader, and otherwise what mj_piece_title() gives. */
char *mj_piece_heading(const MjPiece *piece);
/* A copy whose title, outcomes and sentences call each such unit so. */
MjEntry *mj_entry_naming_leaders(const MjEntry *entry, const MjState *state);
/* "#rrggbb". */
const char *mj_side_rgb(const MjState *state, const MjPiece *side);
/* The system's line of figures for a unit. */
char *mj_unit_factors(const MjState *state, const MjPiece *unit);

typedef enum {
  MJ_DISPLAY_FIGURE, /* label in bold, then detail: "4 VP", "7 more for a marginal victory" */
  MJ_DISPLAY_GAUGE,  /* value out of max, with its label */
  MJ_DISPLAY_TRACK,  /* numbered spaces up to max, a marker on value; items flag spaces by count */
  MJ_DISPLAY_CARDS,  /* items are cards */
  MJ_DISPLAY_BAG,    /* items are the kinds of dice left in it, count of each */
} MjDisplayKind;

typedef struct {
  char *label;
  char *detail;
  const char *colour; /* "#rrggbb", or NULL */
  int count;
  gboolean current; /* the card in play, drawn large; others are those to come */
} MjItem;

typedef struct {
  MjDisplayKind kind;
  const MjPiece *side; /* whose it is, or NULL */
  char *label;
  char *detail;
  int value, max;
  GArray *items;  /* MjItem */
  GArray *offers; /* MjOffer: the orders that change a figure, as a menu on it */
} MjDisplay;

typedef enum {
  MJ_OFFER_PLAIN,   /* a button */
  MJ_OFFER_DEFAULT, /* on the board: the one that Enter takes when nothing else is in hand */
  MJ_OFFER_FIRST,   /* in a rule: the window has it done before the order in hand */
} MjOfferKind;

/* An order that is proposed. The window carries out a complete one at once, and opens the
 * calculator for one that wants dice or facts. */
typedef struct {
  MjOfferKind kind;
  char *label;
  MjOrder *order;
} MjOffer;

GArray *mj_offers_new(void);
/* Takes label and order. */
void mj_offers_add(GArray *offers, MjOfferKind kind, char *label, MjOrder *order);

/* The game at a glance. */
struct MjBoard {
  const MjLoadedRules *rules;
  char *when;          /* "Turn 4 · English bound", unless the system replaces it */
  GString *prompt;     /* what happens now, in a sentence or two */
  GPtrArray *displays; /* MjDisplay */
  GArray *offers;      /* MjOffer */
  MjDisplay *turns;    /* the track among the displays, or NULL in a game that has no limit */
};

MjBoard *mj_board_new(const MjState *state);
void mj_board_free(MjBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjBoard, mj_board_free)

/* Both take their strings; detail may be NULL. */
MjDisplay *mj_board_add(MjBoard *board, MjDisplayKind kind, char *label, char *detail);
MjItem *mj_display_add(MjDisplay *display, char *label, char *detail);

/* Returns the bare order, for the caller to fill in. */
MjOrder *mj_board_offer(MjBoard *board, MjOfferKind kind, const char *label, const char *verb);
/* Offers the bare order, under its own label, if it applies now. */
void mj_board_offer_verb(MjBoard *board, const MjState *state, const char *verb);

/* The display as one line of text. */
char *mj_display_to_string(const MjDisplay *display);
