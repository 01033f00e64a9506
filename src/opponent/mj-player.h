/* A player that Montjoy provides, for a side or for some of its commands.
 *
 * Its advice is a function of what it was set up with and of its side's view. It remembers nothing
 * but sums that it would otherwise do again, so undo, amending and a new process change nothing. It
 * is bounded by work and not by the clock. One thread at a time may use a player, and any thread.
 */
#pragma once

#include "engine/run/mj-opponent-order.h"

#include <gio/gio.h>

typedef enum {
  MJ_PLAYER_RANDOM, /* any legal order */
  MJ_PLAYER_SIMPLE, /* each unit shoots at the nearest enemy, or heads for it and charges */
  MJ_PLAYER_BEST,   /* the opponent */
} MjPlayerKind;
/* By MjPlayerKind, ending in an empty one. */
extern const MjChoice mj_player_kinds[];

typedef struct MjPlayer MjPlayer;

/* side is an id. seed is that of its own stream of choices, and draws its plan. It is steady, and
 * has all of the side's commands. It serves one battle, or any with the same MjLoadedRules. */
MjPlayer *mj_player_new(MjPlayerKind kind, const char *side, guint64 seed);
/* The opponent that a battle has for this side, as its "opponent" orders left it; or NULL. */
MjPlayer *mj_player_of(const MjPiece *side);
/* One that says what the opponent would do with a side, and knows nothing of any sealed plan. */
MjPlayer *mj_player_new_adviser(const MjState *state, const MjPiece *side);
void mj_player_free(MjPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjPlayer, mj_player_free)

const char *mj_player_side(const MjPlayer *player);
void mj_player_set_character(MjPlayer *player, MjCharacter character);
/* In place of the one that its seed draws. */
void mj_player_set_plan(MjPlayer *player, MjPlan plan);
/* For another game. It keeps its sums, so this is quicker than a new player. */
void mj_player_set_seed(MjPlayer *player, guint64 seed);
/* Confines it to this command and any others so added, by id. */
void mj_player_add_command(MjPlayer *player, const char *command);
/* Its plan, which is a secret while the game goes on. */
MjPlan mj_player_plan(const MjPlayer *player, const MjState *state);

/* Players that have the same side and MjLoadedRules may pool their odds, each from its own thread.
 * That changes no advice. The pool must outlive them. */
typedef struct MjSharedSums MjSharedSums;
MjSharedSums *mj_shared_sums_new(void);
void mj_shared_sums_free(MjSharedSums *shared);
void mj_player_share_sums(MjPlayer *player, MjSharedSums *shared);

/* What a player does next. Its strings are translated, and tell nothing of a plan or a bid. */
typedef struct {
  /* With the field's facts, no dice, and the words and the reason as its remark. NULL when it has
   * nothing to do for now. Show it with MJ_SPELL_OPEN, since a bid is one of its facts. It belongs
   * to the state's rules, and so can be given to the battle that the state was copied from. */
  MjOrder *order;
  char *words;  /* "Advance F1–F12 1″." */
  char *reason; /* one line; also given with no order */
  /* char, a line each, with the order that ends its bound or with none: why each idle unit is
   * idle; or, with no field, its postures and its targets in order of merit. */
  GPtrArray *notes;
  gboolean ends_bound; /* it has no more to do in this bound */
  gboolean waits;      /* whoever plays its whole bound should stop here for the other player */
} MjAdvice;

void mj_advice_free(MjAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjAdvice, mj_advice_free)

/* It works on its own view of the state, which no other thread may change meanwhile: give a task
 * an mj_state_copy(). Ask in either side's bound, since a player may deploy, bid, respond or rally
 * in the enemy's. In its own it also advises the fights that the rules force on the enemy. Fails
 * only with G_IO_ERROR_CANCELLED. cancellable may be NULL. */
MjAdvice *mj_player_advise(MjPlayer *player, const MjState *state, GCancellable *cancellable,
                           GError **error);

/* const char, untranslated: the labels of the orders and modifiers that no player of ours uses. */
GPtrArray *mj_unused_rules(const MjLoadedRules *rules);
