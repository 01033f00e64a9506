/* Exact odds, found by running an order's own rule with every answer in turn. */
#pragma once

#include "engine/run/mj-trial.h"

/* One whole result. */
typedef struct {
  char *text; /* "F2 recoils, 1 cap" */
  double chance;
  MjEntry *entry; /* one way in which it comes about: its outcomes and changes */
} MjResult;

typedef struct {
  GArray *results; /* MjResult, likeliest first */
  double inactive; /* the chance that an activation fails, where the results take it as passed */
} MjOdds;

enum {
  MJ_ODDS_QUICK = 2500,     /* runs of the rule that the window can afford at each keystroke */
  MJ_ODDS_PATIENT = 200000, /* and that a command can */
};

/* The processor time that a budget of runs may take. Plain runs use a small part of it, but a house
 * table or a huge army can make one run cost as much as thousands. */
double mj_odds_seconds(int budget);

/* Dice that the order spells out are taken as thrown. Whose turn it is, and any other breach, is
 * passed over. Past budget runs of the rule, or their time, it fails with MJ_ERROR_LIMIT. */
MjOdds *mj_odds_new(const MjState *state, const MjOrder *order, int budget, GError **error);
/* The same with no copy, in a state that is the caller's alone. */
MjOdds *mj_odds_in(MjState *state, const MjOrder *order, int budget, GError **error);
/* The same again, but only the runs count, so every machine gives the same answer. */
MjOdds *mj_odds_untimed(MjState *state, const MjOrder *order, int budget, GError **error);
void mj_odds_free(MjOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjOdds, mj_odds_free)

/* The id of the outcome that a unit fails its activation, and does nothing of its order. */
#define MJ_INACTIVE "inactive"

/* For an order's ways(), which is called once the rule has taken the order as far as its dice. */

/* Runs the rule with dice that lead to one result, and with prepared in its order. */
gboolean mj_ways_add(MjWays *ways, const GArray *dice, double chance, const void *prepared,
                     GError **error);
/* Whether the budget has so many runs left; and the same, using them up on other work. */
gboolean mj_ways_afford(const MjWays *ways, int runs, GError **error);
gboolean mj_ways_spend(MjWays *ways, int runs, GError **error);
/* The ways leave out a failed activation, which passes with this chance. */
void mj_ways_assume_activation(MjWays *ways, double chance);

/* The chance that an outcome with this id befalls the piece. */
double mj_odds_of(const MjOdds *odds, const char *piece, const char *outcome);

/* How far one counter of one piece may move. */
typedef struct {
  GArray *chances; /* double: of each distance from 0 up */
  double mean;
} MjSpread;

MjSpread mj_odds_spread(const MjOdds *odds, const char *piece, const MjVariable *counter);
void mj_spread_clear(MjSpread *spread);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjSpread, mj_spread_clear)
