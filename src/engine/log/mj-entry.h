/* What one order did: its working, dice, outcomes and changes. An entry names pieces by id and
 * points at nothing, so it outlives the state and the rule that made it. */
#pragma once

#include "base/mj-text.h"
#include "scenario/mj-piece.h"

typedef enum {
  MJ_TERM_ADD,
  MJ_TERM_DIE,
  MJ_TERM_DIVIDE, /* rounding up */
  MJ_TERM_MULTIPLY,
  MJ_TERM_AT_LEAST,
} MjTermKind;
extern const char *const mj_term_kind_names[];

typedef struct {
  MjTermKind kind;
  int value; /* 0 for a die that has yet to be thrown */
  MjText *label;
  gboolean unconfirmed;
} MjTerm;

/* One column of working: a unit's factors and modifiers, in the order that they apply. */
typedef struct {
  const char *piece; /* or NULL */
  MjText *title;
  MjText *sum;   /* what the total is, such as "Hit dice"; NULL for a plain total */
  GArray *terms; /* MjTerm */
  int total;
} MjTally;

typedef enum {
  MJ_THROW_DIE,
  MJ_THROW_POOL, /* its value is the number of hits */
  MJ_THROW_PICK, /* a card from a deck, a die from a bag, a unit at random */
} MjThrowKind;
extern const char *const mj_throw_kind_names[];

typedef struct {
  MjThrowKind kind;
  MjText *label;
  const char *piece; /* who threw, or NULL */
  int sides;
  int count;      /* dice in a pool */
  gboolean saves; /* what the pool scores are saves, and not hits */
  int value;
  char *faces;       /* of a pool, as "1,5,2"; NULL when only its hits were given */
  const char *pick;  /* the id of what was drawn */
  MjText *picked;    /* and its name */
  int mean_permille; /* the value to be expected, in thousandths */
  gboolean rolled;   /* by Montjoy, wholly or in part, and not on the table */
  gboolean secret;
  const char *known_to; /* the id of the side whose secret it is, or NULL for nobody */
  gboolean hidden;      /* a secret one whose value the filter has taken out */
} MjThrow;

typedef enum {
  MJ_HARM_NONE,
  MJ_HARM_GOOD,  /* a check passed, a camp broken into */
  MJ_HARM_LIGHT, /* a recoil, hits, a check failed */
  MJ_HARM_HEAVY, /* a flight, a stand lost */
  MJ_HARM_LOST,
} MjHarm;
extern const char *const mj_harm_names[];

/* What befell a piece, in a phrase without a full stop: "F2 recoils, 1 cap". An order's outcomes
 * taken together are its result, and are what odds are given for. */
typedef struct {
  const char *piece; /* or NULL */
  const char *id;    /* "recoils" */
  MjHarm harm;
  MjText *text;
} MjOutcome;

#define MJ_NO_EFFECT "nothing" /* the id of the outcome that nothing happens */

typedef enum {
  MJ_LINE_SCORE,     /* a phrase that leads to the outcomes: "8 against 7" */
  MJ_LINE_REASON,    /* why the result is what it is */
  MJ_LINE_ACTION,    /* what to do on the table */
  MJ_LINE_EVENT,     /* what follows in the game: a rout, points, a new bound */
  MJ_LINE_OVERRULED, /* a rule that the umpire set aside */
  MJ_LINE_ENDING,    /* why the game ended */
  MJ_LINE_VERDICT,   /* who won */
  MJ_LINE_GROUNDS,   /* and why */
  MJ_LINE_CAUTION,   /* something that looks wrong, but is no bar to the order */
  MJ_LINE_DETAIL,    /* a step of the working, which only the whole working shows */
} MjLineKind;
/* Files know the last two as reasons of some "sort", so that a program which is older reads them.
 */
extern const char *const mj_line_kind_names[];
const char *mj_line_sort_name(MjLineKind kind); /* or NULL */
MjLineKind mj_line_kind_of_sort(MjLineKind kind, const char *sort);

typedef struct {
  MjLineKind kind;
  MjText *text;
  gboolean secret;
  const char *known_to; /* as in MjThrow */
} MjLine;

/* A counter's step from one value to another, or a piece's arrival. */
typedef struct {
  const char *piece;
  const char *counter;
  MjValue from, to;
  MjPiece *added;
  gboolean secret;
  gboolean made_here; /* by a rule, and not read from a file */
  guint place;        /* of its piece, when it was made */
} MjChange;

static inline gboolean mj_change_is_to(const MjChange *change, const MjVariable *variable) {
  return change->counter == mj_key_symbol(&variable->key);
}

/* A picture of the table. It belongs to a note, whose remark is its caption. */
typedef struct {
  GBytes *jpeg; /* NULL where there is no photograph */
  int width, height;
  int turn; /* the one that it shows, which may be past; 0 is before the battle */
} MjPhoto;

/* The copy shares the bytes. */
MjPhoto mj_photo_copy(const MjPhoto *photo);
void mj_photo_clear(MjPhoto *photo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjPhoto, mj_photo_clear)

/* The player from whose phone an order came. Both are interned, and NULL for any other order. */
typedef struct {
  const char *name;
  const char *receipt; /* by which the same order is known if it is sent again */
} MjSender;

struct MjEntry {
  int n; /* from 1; 0 is the battle's opening, which is not in the log */
  int turn;
  const char *bound; /* a side's id, or NULL */
  const char *verb;
  char *order;        /* without its dice, "force" or remark */
  char *open_order;   /* the same without its secret facts; NULL if it has none */
  char *remark;       /* the umpire's own words */
  const char *author; /* the id of the side that gave the order; NULL for the umpire */
  MjSender sender;
  gboolean forced;
  gboolean amended; /* its order has taken the place of another */
  struct {
    const char *piece, *secret;
    const char *known_to; /* who knows the order's secret facts, as in MjThrow */
  } seal;                 /* the secret that its secret parts wait for */
  MjText *title;          /* "E1 shoots at F2" */
  GPtrArray *tallies;     /* MjTally */
  GArray *throws;         /* MjThrow */
  GArray *outcomes;       /* MjOutcome */
  GArray *lines;          /* MjLine */
  GArray *changes;        /* MjChange */
  MjPhoto photo;
};

MjEntry *mj_entry_new(void);
MjEntry *mj_entry_ref(MjEntry *entry);
void mj_entry_unref(MjEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjEntry, mj_entry_unref)

/* Takes title. */
MjTally *mj_tally_new(const char *piece, MjText *title);
void mj_tally_free(MjTally *tally);
/* Takes the term's label, and brings the total up to date. */
void mj_tally_append(MjTally *tally, MjTerm term);

MjEntry *mj_entry_copy(const MjEntry *entry);
/* Whether two entries tell of the same working, dice and outcomes, and make the same changes. */
gboolean mj_entry_equal(const MjEntry *a, const MjEntry *b);

/* A copy with no secret but those of one side, by its id. Any other secret throw stays, with no
 * value. */
MjEntry *mj_entry_known_to(const MjEntry *entry, const char *side);
/* The same with no secret at all. */
MjEntry *mj_entry_censor(const MjEntry *entry);

/* Whether the piece is named in the order, worked out, or befallen by anything. */
gboolean mj_entry_concerns(const MjEntry *entry, const char *piece);
const MjLine *mj_entry_find_line(const MjEntry *entry, MjLineKind kind);
/* The worst of its outcomes. */
MjHarm mj_entry_harm(const MjEntry *entry);
