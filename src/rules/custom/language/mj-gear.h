/* A unit's weapons, tags, upgrades and own figures. They are kept as one text, in its type's column
 * "gear" and in its own counter of that name:
 *
 *   10 × Rifle; Plasma gun (Range 24″, Attacks 2); Fearless; “Infantry”; Armour 4; Move +2
 *
 * A weapon with figures in brackets need not be in the table, nor need a tag in quotation marks. */
#pragma once

#include "scenario/mj-piece.h"

enum { MJ_MAX_GEAR_LENGTH = 4000 }; /* bytes */

typedef struct {
  const MjColumn *column; /* of the types, or of the weapons */
  const char *text;       /* interned, as are the ids and labels below */
  int number;             /* a length gives its whole units */
  MjValue value;          /* a length or a point, as in MjCell */
  gboolean adds;          /* it has a sign, and changes the figure that the unit would have had */
} MjGearFigure;

typedef struct {
  const char *id;
  const char *label;
  const MjRow *row; /* or NULL */
  int count;
  GArray *figures; /* MjGearFigure */
} MjWeapon;

typedef struct {
  const char *label;
  const MjRow *row; /* or NULL */
} MjTag;

/* It points into the table, and is good until that changes. */
typedef struct {
  GArray *weapons;    /* MjWeapon */
  GArray *tags;       /* MjTag */
  GArray *figures;    /* MjGearFigure */
  int cost;           /* of a whole unit */
  gboolean is_faulty; /* a whole unit's own text could not be read under this table */
} MjGear;

/* Only what the text says. NULL is the empty text. */
MjGear *mj_gear_parse(const MjRuleTable *table, const char *text, GError **error);
char *mj_gear_to_text(const MjGear *gear);
/* All that a unit has: its type's figures and gear, then its own, with what upgrades give. Its own
 * weapons, if it names any, take the place of its type's. Every figure is final, and a weapon has
 * those of its row too. A text that cannot be read counts for nothing. type and own may be NULL. */
MjGear *mj_gear_resolve(const MjRuleTable *table, const MjRow *type, const char *own);
/* The same for a piece, which need not be in a state. Its own points value outranks the sum. */
MjGear *mj_gear_of(const MjRuleTable *table, const MjPiece *unit);
void mj_gear_free(MjGear *gear);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjGear, mj_gear_free)

/* The unit's own text, or NULL. */
const char *mj_gear_text(const MjRuleTable *table, const MjPiece *unit);
/* Whether units can have gear of their own: it is an own game, and no counter has taken the id. */
gboolean mj_table_has_gear(const MjRuleTable *table);

/* Among MjGearFigure, by a column's id; NULL if it is not there. */
const MjGearFigure *mj_gear_figure(const GArray *figures, const char *column);
gboolean mj_weapon_shoots(const MjWeapon *weapon);
/* "10 × Rifle (Range 24″, Attacks 1)", in the user's language. */
char *mj_weapon_describe(const MjWeapon *weapon);
