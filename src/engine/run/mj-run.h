/* The vocabulary of rules.
 *
 * A rule is a pure function of the state, the order and the answers so far. It reads facts, names
 * factors, asks for dice and records changes, all through its MjRun; changes show in the state at
 * once, and are taken back when the run ends.
 *
 * A rule need not check whether a die was given. Once it asks for one that was not, or refuses, the
 * run has stopped: the rule carries on with stand-in answers and nothing more is recorded. So:
 *  - read the facts that bear on a throw before throwing, and only those that can matter, since the
 *    calculator offers exactly the facts that were read;
 *  - a fact read after a throw is a follow-up question;
 *  - a loop that throws again must also test mj_going().
 *
 * Every MjText is taken over by the function that it is passed to. */
#pragma once

#include "engine/run/mj-trial.h"

struct MjRun {
  const MjState *state;
  const MjOrder *order; /* NULL in the opening */
};

gboolean mj_going(const MjRun *run);

/* Facts. One that was not given is FALSE, 0 (or its least value), NULL or empty. */

gboolean mj_fact_flag(MjRun *run, const MjFactKey *key);
int mj_fact_number(MjRun *run, const MjFactKey *key);       /* also how many a list has */
const char *mj_fact_word(MjRun *run, const MjFactKey *key); /* a choice, a text, or any spelling */
const MjList *mj_fact_numbers(MjRun *run, const MjFactKey *key);
const MjPiece *mj_fact_piece(MjRun *run, const MjFactKey *fact);
const GPtrArray *mj_fact_pieces(MjRun *run, const MjFactKey *key); /* MjPiece */
/* Stops the run, asking the question, unless the fact was given. Returns mj_going(). */
gboolean mj_fact_require(MjRun *run, const MjFactKey *fact, MjText *question);
/* MJ_A() or MJ_B() of the fact, whichever is about this one of the order's two units. */
const MjFactKey *mj_about(const MjRun *run, const MjPiece *unit, const MjFactKey *fact);

/* Checks. */

/* The order makes no sense, and not even force carries it out. Stops the run. */
void mj_refuse(MjRun *run, MjText *why);
/* The order breaks a rule. The rule goes on, as it would if the umpire overruled it. */
void mj_breach(MjRun *run, MjText *why);
/* The order looks wrong. This is shown before it is applied and kept in its entry, but is no bar
 * to it, so any check that a release did not make must be one of these. */
void mj_caution(MjRun *run, MjText *why);
/* A breach unless it is the piece's side's bound; the window then offers to move on. */
void mj_check_bound(MjRun *run, const MjPiece *piece);
/* Refuses a lost unit; one that is off the table is a breach. Returns mj_going(). */
gboolean mj_check_present(MjRun *run, const MjPiece *unit);
/* Gives a fight's two units, having checked that they are present and enemies, and that no other
 * fact names either. Returns mj_going(). */
gboolean mj_fighters(MjRun *run, const MjPiece **a, const MjPiece **b);

/* Working. Terms may follow a die that is still wanted, so that they show before the throw. */

/* Opens a column. With a unit, title may be NULL. */
MjTally *mj_tally(MjRun *run, const MjPiece *unit, MjText *title);
/* Opens another with the same terms but the dice, to throw again. */
MjTally *mj_tally_again(MjRun *run, const MjTally *tally);
/* Promises that the outcomes from here on depend on the dice so far only through this piece's being
 * the reason to throw again. The odds then follow the new throw once, however it is reached. */
void mj_throw_afresh(MjRun *run, const MjPiece *piece);
/* Names what the total is. */
void mj_tally_sum(MjTally *tally, MjText *sum);
/* A term of 0 is left out, unless it is the first. */
void mj_add(MjTally *tally, int value, MjText *label);
/* These carry the table's "unconfirmed" mark into the working. A NULL label is the row's. */
void mj_add_cell(MjTally *tally, const MjRow *row, const MjColumnKey *column, int times,
                 MjText *label);
void mj_add_figure(MjRun *run, MjTally *tally, const MjFigureKey *figure, int times, MjText *label);
void mj_apply_figure(MjRun *run, MjTally *tally, MjTermKind kind, const MjFigureKey *figure,
                     MjText *label);
/* The same for a cell that a user's own table picks out; it may be NULL. */
void mj_add_any_cell(MjTally *tally, const MjCell *cell, int times, MjText *label);
void mj_apply(MjTally *tally, MjTermKind kind, int value, MjText *label);
/* Adds the house modifiers that are given for this unit. Call it for each unit that throws. */
void mj_add_house_modifiers(MjRun *run, MjTally *tally, const MjPiece *unit);

/* Chance. */

typedef struct {
  int sides;
  const int *faces;     /* as many as sides, rising, for a die such as the average die */
  const MjBand *bands;  /* which faces are alike; keeps the odds quick, and is drawn as a chart */
  guint n_bands;        /* they may overshoot or be empty: they are trimmed to the die */
  MjTally *tally;       /* the column that it is thrown for, or NULL */
  gboolean adds;        /* its face is added to that column */
  gboolean together;    /* it is wanted whatever the throw before it shows */
  gboolean saves;       /* a pool of these scores saves, and not hits */
  const char *counted;  /* a pool of these only counts the dice that show this face; interned */
  const MjPiece *piece; /* who throws, if there is no column to say */
} MjDie;

/* The faces of the average die. */
extern const int mj_average_faces[6];

/* The face. With a tally, label may be NULL. */
int mj_throw(MjRun *run, const MjDie *die, MjText *label);
int mj_d6(MjRun *run, MjText *label);
/* Adds a d6 to each of two columns, thrown together. */
void mj_opposed(MjRun *run, MjTally *a, MjTally *b);
/* The hits from count dice, each hitting on a face from hit_from to hit_to. */
int mj_pool(MjRun *run, const MjDie *die, int count, int hit_from, int hit_to, MjText *label);
/* The faces of the last throw, as in MjThrow; NULL if only its hits were given. */
const char *mj_last_faces(MjRun *run);
/* Draws one of the MjChoice by their weights, and returns its position. given is the id of one that
 * a fact has already named, or NULL. Refuses, and returns 0, if nothing can be drawn. */
guint mj_pick(MjRun *run, const GArray *choices, const char *given, MjText *label);

/* Changes. */

/* The value must be 0, or of the kind that the variable is declared to hold. */
void mj_set_value(MjRun *run, const MjPiece *piece, const MjVariable *variable, MjValue value);
void mj_set(MjRun *run, const MjPiece *piece, const MjVariable *variable, int value);
void mj_set_word(MjRun *run, const MjPiece *piece, const MjVariable *variable, const char *word);
void mj_set_piece(MjRun *run, const MjPiece *piece, const MjVariable *variable,
                  const MjPiece *other);
void mj_change(MjRun *run, const MjPiece *piece, const MjVariable *counter, int by);
/* Sets a worked-out counter to value plus the umpire's adjustment; returns by how much it moved. */
int mj_work_out(MjRun *run, const MjPiece *piece, const MjVariable *counter, int value);
/* Whether the order in hand has given the piece this counter, or brought it in with it. */
gboolean mj_has_gained(MjRun *run, const MjPiece *piece, const MjVariable *counter);
/* Leaving the table also ends the unit's melees. */
void mj_set_status(MjRun *run, const MjPiece *unit, MjStatus status);
/* mj_set_status() to fled, captured or eliminated, with its outcome: "F2 eliminated". */
void mj_lose(MjRun *run, const MjPiece *unit, MjStatus status);
/* Adds a copy of the piece to the battle and sets it up; NULL if that is refused. */
const MjPiece *mj_add_piece(MjRun *run, const MjPiece *piece);

/* Words. */

void mj_title(MjRun *run, MjText *title);
/* The id of an outcome must outlast the battle: a literal, or an id from a table. */
void mj_outcome(MjRun *run, const MjPiece *piece, const char *id, MjHarm harm, MjText *text);
void mj_no_effect(MjRun *run);
void mj_say(MjRun *run, MjLineKind kind, MjText *text);
void mj_forecast(MjRun *run, const MjPiece *piece, const char *outcome, MjText *text);
void mj_aside(MjRun *run, MjText *text);
/* Proposes an order that goes with this one. Takes order. */
void mj_offer(MjRun *run, MjOfferKind kind, MjText *label, MjOrder *order);
/* The pieces as a list for a %s in MJ_T(). It lasts as long as the run. */
const char *mj_list(MjRun *run, const GPtrArray *pieces);

/* Secrets. The throws, lines and changes between these two, and the order's secret facts, are
 * known only to the owner (a side, or NULL for nobody) until mj_reveal() of the same secret or the
 * end of the game. An entry has one seal at most, but may begin again with another owner. Keep a
 * secret in marks that are declared so, and out of counters, titles, tallies and outcomes. */

void mj_secret_begin(MjRun *run, const MjPiece *piece, const MjSecret *secret,
                     const MjPiece *owner);
void mj_secret_end(MjRun *run);
void mj_reveal(MjRun *run, const MjPiece *piece, const MjSecret *secret);
