/* What the opponent must be told of one rule system.
 *
 * The opponent learns most of a game from its declared orders, its odds and its MjGroundRules. This
 * table has the rest: the orders that are neither a move nor a fight, and what the armies are
 * playing for. Every member may be left out, and a system with no table is played all the same. */
#pragma once

#include "engine/ground/mj-survey.h"
#include "engine/run/mj-opponent-order.h"

enum { MJ_MOST_MOVES = 6 };

typedef enum {
  MJ_PROPOSAL_OPTIONAL = 1 << 0, /* the game goes on without it */
  MJ_PROPOSAL_WAITS = 1 << 1,    /* after it, the enemy may want to act */
} MjProposalFlags;

typedef struct {
  MjOrder *order;
  MjText *reason; /* it must tell nothing of a secret */
  double merit;   /* in units' worth */
  MjProposalFlags flags;
} MjProposal;

/* One side's moment of choice. */
typedef struct MjSituation MjSituation;
struct MjSituation {
  const MjState *state; /* the side's view */
  MjSurvey *survey;     /* NULL with no field in play */
  const MjPiece *side;
  gboolean has_whole_side; /* if not, what is the whole side's to choose is left to its player */
  gboolean weighs;         /* merits count; otherwise they need not be worked out */
  MjPlan plan;
  MjCharacter character;
  gboolean must_wait; /* set by a hook: somebody else has something to do first */
  GArray *proposals;  /* MjProposal */

  /* Whether a unit or a command is this player's. */
  gboolean (*has)(const MjSituation *situation, const MjPiece *piece);
  /* What a fight is likely to gain its first unit's side, in units' worth. It adds the facts. */
  double (*merit_of)(MjSituation *situation, MjOrder *fight);
  /* What each number of moves would gain a command, each of a unit or a group. */
  void (*use_of_moves)(MjSituation *situation, const MjPiece *command,
                       double use[MJ_MOST_MOVES + 1]);
  /* What a side's units stand to gain by charging, with this share of their moves. */
  double (*use_of_charges)(MjSituation *situation, const MjPiece *side, double share);
};

/* A fight that has yet to come about, for weighing a move. */
typedef struct {
  MjContact contact; /* the face of the second unit that is attacked; none for a shot */
  MjGrounds ground;  /* under the second unit */
  int overlaps;      /* on the second unit */
  int gap;           /* that a shot crosses, rounded up; 0 unless the tactics heed it */
} MjSupposition;

/* What a test that the rules leave to the player would take of a unit's bound. */
typedef enum { MJ_TEST_BARRED, MJ_TEST_EXTRA, MJ_TEST_WHOLE_GO } MjTestUse;

typedef struct {
  const char *shoot, *melee; /* verbs; without them, whichever fights a unit may begin */
  const char *unused;        /* verbs that a side may give and the opponent never does */
  int turn_cap;              /* for a game with no limit, if its turns are unusually long */
  int rounds;                /* that a melee is likely to go on for, after its first */
  int pace;                  /* bounds from one move of a unit to its next, if that is not a turn */
  double charge_risk;        /* what a charge risks that its odds do not show, in units' worth */
  gboolean shares_moves;     /* a side's commands pay for their moves from one purse */
  gboolean one_melee_each;   /* a second attacker adds nothing to a melee */
  gboolean pushing_hurts;    /* a unit that a recoiling friend runs into is the worse for it */
  gboolean boxes_only_kill;  /* marked boxes change no throw, so odds need not be worked out anew */
  gboolean moves_or_shoots;  /* a unit does one or the other in a bound */
  gboolean heeds_gap;        /* a shot's odds may depend on how far it goes */

  gboolean moves_or_fights; /* so a charge is a melee's order alone */

  const MjFactKey *weapon; /* the fact by which a unit picks one of its own, or NULL */

  /* Each proposes orders with mj_propose(). One is chosen, and the hook is then asked again. */

  /* Before anything else, in either side's bound: throws, cards, bids, responses and rallies. */
  void (*prepare)(MjSituation *situation);
  /* In its own bound, once no move is worth making. */
  void (*after_moves)(MjSituation *situation);
  /* The order that ends its bound, if that is not "next bound". */
  void (*finish)(MjSituation *situation);

  /* For rules whose orders come from a table: whether one is unused, besides those named above. */
  gboolean (*leaves_out)(const MjLoadedRules *rules, const MjOrderSpec *order);
  /* Whether a unit's odds may depend on the other units of its command. NULL: they do not. */
  gboolean (*heeds_comrades)(const MjLoadedRules *rules);
  /* Whether a fight's odds may depend on the counter. NULL: on any but the score. */
  gboolean (*heeds_counter)(const MjLoadedRules *rules, const MjCounterSpec *counter);
  /* Whether a modifier counts with nobody to choose it. NULL: only an umpire applies them. */
  gboolean (*uses_modifier)(const MjRow *modifier);
  /* Whether an order is a test that a player may choose to take, such as a rally. With this, the
   * next two are needed: what it would take of a unit now, and whether a counter outlasts a turn.
   */
  gboolean (*offers_test)(const MjLoadedRules *rules, const MjOrderSpec *order);
  MjTestUse (*use_of_test)(const MjState *state, const MjOrderSpec *order, const MjPiece *unit);
  gboolean (*lasts)(const MjState *state, const MjCounterSpec *counter);
  /* Whether an order is a shot that is fired in the enemy's bound too. NULL: "shoot" may be. */
  gboolean (*is_answer)(const MjLoadedRules *rules, const MjOrderSpec *order);
  /* How far a shot carries, where that may be less than its unit's arc. */
  double (*range_of)(const MjSurvey *survey, const MjOrder *shot);
  /* The throw that must come before the unit moves, with any that can share it; or NULL. */
  MjOrder *(*order_to_move)(const MjSituation *situation, const MjPiece *unit);
  /* How many moves that throw has given it; at least 1. */
  int (*moves_given)(const MjState *state, const MjPiece *unit);
  /* Whether that throw has given it no move, or cannot be made. It may still shoot. */
  gboolean (*lacks_orders)(const MjState *state, const MjPiece *unit);

  /* How many more moves the command can pay for. NULL: each unit has its own. */
  int (*moves_left)(const MjState *state, const MjPiece *command);
  /* Why a unit that the move order takes cannot or need not move, as an N_() string; or NULL. */
  const char *(*why_still)(const MjState *state, const MjPiece *unit);
  /* Whether it has shot in this bound, or has otherwise begun to fight. */
  gboolean (*has_shot)(const MjState *state, const MjPiece *unit);
  /* Whether it may ever shoot at or charge this enemy, and whether it may charge in this bound. */
  gboolean (*may_attack)(const MjState *state, const MjPiece *unit, const MjPiece *enemy);
  gboolean (*may_close)(const MjSurvey *survey, const MjPiece *unit);
  /* Whether the rules leave no choice of target in a shot that is due. */
  gboolean (*is_forced)(const MjOrder *shot);
  /* Whether to shoot this enemy down would lose the game. */
  gboolean (*must_spare)(const MjState *state, const MjPiece *enemy);
  /* Adds the facts that are a player's choice, such as a second throw. */
  void (*complete)(const MjSituation *situation, MjOrder *order);
  /* Adds the facts that the field would give. */
  void (*suppose)(const MjSituation *situation, MjOrder *fight, MjSupposition supposition);

  /* What losing the unit costs its side, where 1 is usual. With rounds, it may depend only on
   * the unit's type and counters. */
  double (*worth)(const MjState *state, const MjPiece *unit);
  /* What a change that is not to a unit's drawn counters gains the side of its piece. */
  double (*gain)(const MjState *state, const MjChange *change);
  /* What holding an objective at the end is worth to the side. */
  double (*prize)(const MjState *state, const MjPiece *side, const MjPiece *objective);
  /* Whether the unit does best where it stands, as behind stakes. */
  gboolean (*is_dug_in)(const MjSituation *situation, const MjPiece *unit);
  /* Whether the players would now end a game that the rules do not. */
  gboolean (*is_decided)(const MjState *state);
} MjTactics;

/* Proposes the order that the format spells, and returns it; NULL if these rules have no such
 * order. Takes reason. */
MjOrder *mj_propose(MjSituation *situation, MjProposalFlags flags, double merit, MjText *reason,
                    const char *format, ...) G_GNUC_PRINTF(5, 6);
void mj_proposal_clear(MjProposal *proposal);

/* Whether the order is one to offer now. */
gboolean mj_verb_applies(const MjState *state, const char *verb);
/* Whether the piece suits the order's first name. */
gboolean mj_verb_suits(const MjState *state, const char *verb, const MjPiece *piece);
