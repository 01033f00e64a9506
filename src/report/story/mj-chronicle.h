/* What a battle's log comes to, as facts with no words: who did what to whom, where, and in which
 * entry. It is read from the entries' outcomes, changes and places, and knows no rule system. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "print/field/mj-field-action.h"

typedef enum {
  /* What a unit did. */
  MJ_DEED_ARRIVAL,
  MJ_DEED_RETURN, /* from being lost or in rout */
  MJ_DEED_RALLY,
  MJ_DEED_BALK,  /* it failed a test, and nothing came of that */
  MJ_DEED_SHIFT, /* a move to neither side's gain, or on no field */
  MJ_DEED_ADVANCE,
  MJ_DEED_WITHDRAWAL,
  /* What befell it, from the least to the worst. */
  MJ_DEED_STALEMATE,
  MJ_DEED_UNSEEN,  /* a fight whose dice and hits are still hidden */
  MJ_DEED_WORSTED, /* a bad outcome of no known kind */
  MJ_DEED_HURT,
  MJ_DEED_MAULED,
  MJ_DEED_RECOIL,
  MJ_DEED_FLIGHT,
  MJ_DEED_ROUT,
  MJ_DEED_FLED, /* these three are losses */
  MJ_DEED_CAPTURE,
  MJ_DEED_DESTRUCTION,
  /* And the rest. */
  MJ_DEED_PRISONER_KILLED,
  MJ_DEED_BREAK,     /* of a command */
  MJ_DEED_OBJECTIVE, /* taken by a side */
  MJ_DEED_STROKE,    /* anything else by which a side scored */
  MJ_N_DEEDS,
} MjDeedKind;

static inline gboolean mj_deed_is_loss(MjDeedKind kind) {
  return kind >= MJ_DEED_FLED && kind <= MJ_DEED_DESTRUCTION;
}

typedef enum { MJ_NO_FIGHT, MJ_BY_SHOT, MJ_BY_MELEE, MJ_BY_OTHER_FIGHT } MjMeans;
/* Who has just come up, in a melee's first round. */
typedef enum { MJ_NO_CHARGE, MJ_DOER_CHARGED, MJ_SUBJECT_CHARGED } MjCharge;
/* As the side at the foot of the map sees it. */
typedef enum { MJ_NO_WING, MJ_LEFT, MJ_CENTRE, MJ_RIGHT } MjWing;

/* A piece of the battle's last state, as it was at the time. */
typedef struct {
  const MjPiece *piece; /* or NULL */
  const char *leader;   /* interned, or NULL */
  gboolean is_general;
} MjActor;

typedef struct {
  MjDeedKind kind;
  guint entry;
  MjActor subject;
  MjActor doer;  /* the other unit in a fight, or the side that took an objective */
  MjActor cause; /* where there is no doer: the enemy that hurt it last, of late; or none */
  guint cause_entry;
  MjMeans means;
  MjCharge charge;
  MjContact face;      /* where the order says that it was flanked, unless that is old news */
  gboolean is_mutual;  /* the two hurt each other in this turn, by the same means */
  gboolean has_won;    /* the doer is named as the winner */
  gboolean is_crowded; /* others of the subject's side were pushed back with it */
  gboolean was_routing;
  gboolean ends_game;
  gboolean is_at_close; /* an objective's holder is named at the end, whenever it was taken */
  gboolean stays;       /* a broken command has units that still fight */
  gboolean is_spent;    /* it is left with a quarter of its strength, or less */
  double chance;        /* of so good a result for the doer; 1 if that is not known */
  int n_lost;           /* by the subject's command, so far */
  gboolean is_on_brink; /* one more loss will break that command */
  int n_kin, kin_left;  /* its side's units of its name: all, and those not lost */
  MjWing wing;
  const MjFeature *ground;  /* that it stood in, or NULL */
  const MjPiece *objective; /* that it stood by, or NULL */
} MjDeed;

/* A turn; or, of one that has many bounds and fights, a part. */
typedef struct {
  int number;
  int part;           /* from 0 */
  guint first, last;  /* entries */
  GArray *deeds;      /* MjDeed, by their entries */
  GArray *traces;     /* MjTrace */
  gboolean has_field; /* at its end, as are the rest */
  int n_lost[2];
  int scores[2];
  double gap; /* between the armies, in a turn that did no harm; or 0 */
} MjChronicleTurn;

typedef struct {
  MjBattle *battle;
  guint set_up;     /* the entries that only drew the armies up */
  GArray *on_table; /* MjActor: the units that began there */
  int n_to_come[2];
  gboolean has_field;   /* when they were drawn up */
  gboolean has_scores;  /* both sides keep one */
  const MjPiece *south; /* the side at the foot of the map, or NULL */
  GArray *turns;        /* MjChronicleTurn: those with a deed */
} MjChronicle;

/* battle is a view, which must outlast it. replay is a fork of that, which this winds. chances is
 * as in MjLuck, or NULL. */
MjChronicle *mj_chronicle_new(MjBattle *battle, MjBattle *replay, const GArray *chances);
void mj_chronicle_free(MjChronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjChronicle, mj_chronicle_free)

/* The share that is left of a unit's boxes and stands. Caps have no ceiling to be a share of. */
double mj_unit_strength(const MjState *state, const MjPiece *unit);

/* In some rules a general is a piece of his own, who rides with a unit and falls with it. */
static inline gboolean mj_is_general_himself(const MjPiece *piece) {
  return piece->kind == MJ_PIECE_UNIT && g_ascii_strcasecmp(mj_name(piece), "general") == 0;
}

static inline int mj_side_of(const MjState *state, const MjPiece *piece) {
  return piece->side != state->sides->pdata[0];
}
