/* An order tried against a state. Play, the calculator's preview and the
 * odds are all trials. */
#pragma once

#include "engine/state/mj-author.h"

/* A run of a die's faces that a rule treats alike. */
typedef struct {
  int up_to;
  const char *label; /* an N_() string or a table's label; may be NULL */
  MjHarm harm;
} MjBand;

/* A die, a pool or a card that a rule asked for. */
typedef struct {
  MjThrowKind kind;
  MjText *label;
  int tally;            /* the column of working that it belongs to, or -1 */
  int sides;            /* of a die, or of each in a pool */
  int count;            /* dice in a pool */
  int hit_from, hit_to; /* the faces that hit */
  gboolean saves;       /* those faces save */
  const char *counted;  /* or else they are only counted, as this face; interned */
  const char *piece;    /* who throws, or NULL */
  GArray *faces;        /* int: of a die that is not numbered from 1, or NULL */
  GArray *bands;        /* MjBand, rising to the last face, or NULL */
  GArray *choices;      /* MjChoice of a pick, or NULL */
  gboolean secret;
  gboolean is_montjoys; /* hits are hidden, so it cannot be thrown on the table */
  guint answer;         /* where its answer stands, or will stand, in the order's dice */
  int thrown;           /* its place in the entry's throws, or -1 while it is wanted */
} MjRequest;

void mj_request_clear(MjRequest *request);

/* A fact that the rule looked at, and that can therefore matter. */
typedef struct {
  const MjFactSpec *fact;
  gboolean late;   /* looked at once dice had fallen: a follow-up question */
  gboolean wanted; /* it has no default, and was not given */
} MjQuestion;

/* What the dice will do, in words; the calculator adds the chance of that outcome. */
typedef struct {
  const char *piece;
  const char *outcome;
  MjText *text;
} MjForecast;

typedef enum {
  MJ_TRIAL_DONE,
  MJ_TRIAL_WANTS_FACT,
  MJ_TRIAL_WANTS_DICE,
  MJ_TRIAL_REFUSED,
} MjTrialStatus;

typedef struct {
  MjTrialStatus status;
  MjText *reason;      /* for any status but done */
  MjEntry *entry;      /* whole when done, else the working so far; secrets included */
  GArray *requests;    /* MjRequest: those answered, then those wanted now */
  GArray *questions;   /* MjQuestion, not counting the names that are required */
  GPtrArray *breaches; /* MjText: the rules that the order breaks */
  gboolean next_bound; /* one of them is that the order belongs to the next bound */
  GArray *room;        /* the engine's own: where the entry's changes are gathered */
  GArray *offers;      /* MjOffer: orders that go with this one */
  GArray *forecasts;   /* MjForecast */
  GPtrArray *asides;   /* MjText: shown to the umpire once, and never stored */
  struct {
    const char *piece; /* or NULL */
    guint answer;      /* where the first of the new dice stands in the order's dice */
  } rethrow;           /* see mj_throw_afresh() */
} MjTrial;

typedef enum {
  MJ_TRY_WHOLE,
  MJ_TRY_RESULT, /* stops at the outcomes, short of routs and points */
} MjTryDepth;

/* The seed of a trial's dice. Any number would do that does not come from the battle's. */
#define MJ_TRIAL_SEED G_GUINT64_CONSTANT(0x747269616c)

/* Works on a copy, whose dice are not the state's. */
MjTrial *mj_try(const MjState *state, const MjOrder *order, MjTryDepth depth);
/* Works in a state that is the caller's alone, with that state's dice, and puts it back. */
MjTrial *mj_try_in(MjState *state, const MjOrder *order, MjTryDepth depth);
/* The same in whole, but an order that passes mj_trial_check() is left applied to the state. */
MjTrial *mj_do_in(MjState *state, const MjOrder *order);
void mj_trial_free(MjTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjTrial, mj_trial_free)

/* The entry that sets up the pieces and begins the first bound. */
MjEntry *mj_try_opening(MjState *state);

/* Whether the entry may be added to the battle; if not, the error says why. */
gboolean mj_trial_check(const MjTrial *trial, gboolean force, GError **error);
/* The first request that has no answer, or NULL. */
const MjRequest *mj_trial_wanted(const MjTrial *trial);
const MjQuestion *mj_trial_question(const MjTrial *trial, const char *fact);

/* A throw is a function (SplitMix64) of a seed and a number. From 0 to range - 1. */
int mj_roll(guint64 seed, guint64 number, int range);

/* "7 dice, hitting on 1–2". */
char *mj_pool_describe(const MjRequest *request);

/* An answer that a request can have, and its chance. */
typedef struct {
  MjAnswer answer;
  double chance;
} MjChance;

/* The chance of each number of hits, from 0 to count, when each die hits with this chance. */
void mj_pool_chances(int count, double hit, double *chances);
/* MjChance: one for each class of throws that are alike to the rule. They add up to 1. */
GArray *mj_request_chances(const MjRequest *request);
