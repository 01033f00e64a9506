/* A battle at one moment: the scenario with every entry's changes applied. */
#pragma once

#include "engine/log/mj-entry.h"
#include "engine/state/mj-resolve.h"
#include "engine/state/state-keys.def"

typedef struct MjPlaces MjPlaces;

/* Any number of threads may read a state that none is changing, and each may copy it. */
struct MjState {
  MjLoadedRules *rules;
  MjPiece *game;
  GPtrArray *pieces; /* MjPiece: all but the game, in the order that they came */
  GPtrArray *sides;  /* always two */
  GPtrArray *commands;
  GPtrArray *units;
  GPtrArray *objectives;
  MjPlaces *places; /* from ids to places; shared with copies until a piece comes or goes */
  guint64 seed;     /* of Montjoy's dice */
  int n_entries;
  gboolean is_view; /* it lacks the marks that its viewer may not know, and ignores their changes */
  const char *viewer; /* the id of a side, or NULL for a spectator */
};

/* The scenario's pieces, before any rule has touched them. */
MjState *mj_state_new(MjLoadedRules *rules, guint64 seed, GError **error);
/* The copy has dice of its own, from this seed, so nothing in it tells of the throws to come. */
MjState *mj_state_copy(const MjState *state, guint64 seed);
/* Takes out every secret but those of one side, by its id; with NULL, all of them. */
void mj_state_make_view(MjState *state, const char *viewer);
void mj_state_free(MjState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjState, mj_state_free)

/* Fails, changing nothing, if the change does not start from what the state holds. */
gboolean mj_state_apply(MjState *state, const MjChange *change, GError **error);
gboolean mj_state_apply_entry(MjState *state, const MjEntry *entry, GError **error);
void mj_state_revert_entry(MjState *state, const MjEntry *entry);

/* A new command for a side, or unit for a command, with the side's next free id. It has yet to be
 * added to the state. */
MjPiece *mj_recruit(const MjState *state, const MjPiece *parent);

/* NULL if there is none. */
const MjPiece *mj_find(const MjState *state, const char *id);
/* The piece that a variable names, or NULL. */
const MjPiece *mj_get_piece(const MjState *state, const MjPiece *piece, const MjVariable *variable);
const MjPiece *mj_enemy_side(const MjState *state, const MjPiece *piece);
/* MjPiece: the units from one to another of the same side, as the roster lists them. */
GPtrArray *mj_units_between(const MjPiece *one, const MjPiece *other);
/* The side that opens each turn. */
const MjPiece *mj_first_side(const MjState *state);

int mj_turn(const MjState *state);
const MjPiece *mj_bound(const MjState *state); /* whose it is, or NULL */
/* A number that differs for every bound, to mark what a unit has done in this one. */
int mj_now(const MjState *state);
gboolean mj_at_step(const MjState *state, const char *step);
/* Its place among the steps of a bound, or −1. */
int mj_step_index(const MjState *state, const char *step);
gboolean mj_is_finished(const MjState *state);

/* A row of the sheet of figures, and the options in force. */
static inline int mj_figure(const MjState *state, const MjFigureKey *figure) {
  return mj_rules_figure(state->rules, figure);
}

static inline gboolean mj_option_on(const MjState *state, const MjOptionKey *option) {
  return mj_rules_option_on(state->rules, option);
}

static inline int mj_option_number(const MjState *state, const MjOptionKey *option) {
  return mj_found(state->rules, &option->key)->number;
}

/* A move or a range, in the rules' own unit if it names none. FALSE for an empty cell, and for one
 * that is no length. */
gboolean mj_cell_length(const MjState *state, const MjRow *row, const MjColumnKey *column,
                        MjLength *length);
MjLength mj_figure_length(const MjState *state, const MjFigureKey *figure);

/* The mark that holds the number of the entry from which a secret has been kept. */
static inline const MjVariable *mj_seal_of(const MjSecret *secret) {
  return (const MjVariable *)&secret->key;
}
gboolean mj_is_sealed(const MjPiece *piece, const MjSecret *secret);
gboolean mj_is_seal(const char *mark);
/* Whether the entry holds a secret that has not come out. */
gboolean mj_state_hides(const MjState *state, const MjEntry *entry);

/* Every counter and mark, secrets included, in a form that can be compared. */
char *mj_state_dump(const MjState *state);
