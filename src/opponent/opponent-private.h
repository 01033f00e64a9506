/* What the files of the players share. */
#pragma once

#include "engine/ground/mj-suggest.h"
#include "engine/run/mj-melee.h"
#include "opponent/mj-player.h"
#include "rules/mj-registry.h"

enum { MOST_SUMS = 200000 }; /* that a player keeps before it starts afresh */
/* In inches. Range bands mostly end at a multiple, and each that is told apart costs more sums. */
enum { RANGE_BAND = 3 };

struct MjPlayer {
  MjPlayerKind kind;
  const char *side; /* interned */
  guint64 seed;
  MjCharacter character;
  MjPlan plan;         /* MJ_N_PLANS leaves it to the seed */
  GPtrArray *commands; /* interned ids; empty for all */

  /* Sums that hold for as long as the rules are the same. */
  MjLoadedRules *rules;
  MjTactics tactics;
  GPtrArray *tests;             /* MjOrderSpec: those that it may choose to take */
  GPtrArray *heeded, *unheeded; /* MjCounterSpec: by fights. The score is in neither */
  MjState *opening;             /* for a system with no tactics; or NULL */
  GArray *scores;               /* double, by place; see opponent_score_of() */
  GHashTable *exchanges;        /* see opponent-memory.c */
  MjSharedSums *shared;         /* or NULL */
  GHashTable *networks;         /* see opponent-route.c */
};

typedef struct Outlook Outlook;

/* All that goes into one piece of advice. */
typedef struct {
  MjSituation situation;
  MjPlayer *player;
  MjState *view;    /* its own, so orders are tried in place */
  MjSurvey *survey; /* or NULL; put back whatever is moved in it */
  const MjTactics *tactics;
  const MjPiece *side, *enemy;
  const MjOrderSpec *move, *melee; /* or NULL */
  gboolean explains;
  GCancellable *cancellable;
  guint64 *likenesses; /* by place; see opponent-memory.c */

  double *worths;   /* by place; 0 until it is known */
  Outlook *outlook; /* see opponent-best.h; NULL until it is wanted */

  /* What has been chosen. */
  MjOrder *order;
  MjText *words, *reason;
  gboolean waits;
} Mind;

/* mj-player.c */

const MjTactics *opponent_tactics(const MjLoadedRules *rules);
MjState *opponent_view(const MjState *state, const char *side);
/* Without explains, it has only its order and its flags. */
MjAdvice *opponent_advise(MjPlayer *player, MjState *view, gboolean explains,
                          GCancellable *cancellable);
gboolean opponent_has(const Mind *mind, const MjPiece *piece);
/* From 0 to range - 1, and the same for the same salt throughout a bound. */
int opponent_roll(const Mind *mind, guint salt, int range);
/* Chooses the order, or one that must come before it, if the rules allow it. Takes both. */
gboolean opponent_choose(Mind *mind, MjOrder *given, MjText *given_reason);
/* The same, with the facts that the field gives. */
gboolean opponent_choose_with_facts(Mind *mind, MjOrder *order, MjText *reason);

/* opponent-memory.c */

/* Fills its lists of counters, for the rules that it has just taken. */
void opponent_sort_counters(MjPlayer *player);

/* opponent-value.c: what units and fights are worth. */

/* What a fight is likely to cost each of its units, as a share of the whole unit. */
typedef struct {
  double loss[2];
  double others;           /* what else it gains the first unit's side, in units' worth */
  double kill;             /* the chance that the second is lost */
  double inactive;         /* that the first fails to act at all, which the rest allow for */
  const MjOrderSpec *spec; /* NULL if it cannot be fought */
} Exchange;

/* Results are listed by their words, so the last digits of a sum over them depend on the language.
 */
static inline double opponent_steadied(double sum) {
  return floor(sum * 65536 + 0.437) / 65536;
}

double opponent_worth(const Mind *mind, const MjPiece *unit);
/* From 1 for a fresh unit down towards 0. */
double opponent_health(const Mind *mind, const MjPiece *unit);
/* What a result costs the unit, as a share of a whole one. */
double opponent_loss(const Mind *mind, const MjPiece *unit, const MjEntry *entry);
/* Of a fight, or of one unit's test. */
Exchange opponent_exchange(Mind *mind, const MjOrder *fight);
/* The same for a fight that a begins in its own bound. */
Exchange opponent_suppose(Mind *mind, const MjPiece *a, const MjPiece *b,
                          MjSupposition supposition);
/* What a gains by such a melee, with the rounds that follow. b may be too busy to strike back. */
double opponent_melee_value(Mind *mind, const MjPiece *a, const MjPiece *b,
                            MjSupposition supposition, gboolean is_busy);
/* To the first unit's side. */
double opponent_gain(const Mind *mind, Exchange exchange, const MjPiece *a, const MjPiece *b);
double opponent_merit(Mind *mind, const MjOrder *fight);
MjOrder *opponent_fight_new(const MjOrderSpec *spec, const MjPiece *a, const MjPiece *b);

/* opponent-shared-sums.c. With no pool, nothing is found and nothing is kept. */

gboolean opponent_find_shared(MjSharedSums *shared, guint64 key, Exchange *exchange);
void opponent_share(MjSharedSums *shared, guint64 key, Exchange exchange);

/* opponent-probe.c: what has to be found out about a system that has no tactics. */

/* Fills in the player's tactics, scores and opening. */
void opponent_probe(const Mind *mind);
/* What the loss of a unit or the holding of an objective scores, where the average unit is 1. */
double opponent_score_of(const Mind *mind, const MjPiece *piece);
gboolean opponent_is_melee(const Mind *mind, const MjOrder *fight);
/* Makes it a fresh bound of this side's, and returns what restores the state. */
GArray *opponent_suppose_bound(MjState *state, const MjPiece *side);
void opponent_restore_bound(MjState *state, GArray *before);
guint opponent_count_breaches(MjState *state, const MjOrder *given);
/* The tests, rallies and arrivals that the board says are due. */
void opponent_propose_offers(MjSituation *situation);
/* Whether the order would take the bound past a step that has some, or a test that it wants. */
gboolean opponent_skips_offers(Mind *mind, const MjOrder *order);

/* opponent-tests.c: rallies, and the other tests that an own game leaves to the player. */

typedef enum {
  TEST_FIRST,       /* before its moves and fights */
  TEST_END_OF_STEP, /* the step that it belongs to is about to be left */
  TEST_END_OF_BOUND,
} TestTime;

/* Its loss is what it does for the unit, and it is "inactive" when it costs others something. */
Exchange opponent_work_out_test(const Mind *mind, const MjOrder *test);
gboolean opponent_choose_test(Mind *mind, TestTime time);
/* Whether it would want one before the present step ended. */
gboolean opponent_wants_test(Mind *mind);

/* opponent-fights.c */

/* Of those whose step comes before this one; with G_MAXINT, of all. */
gboolean opponent_choose_fight(Mind *mind, int before_step);
/* In the enemy's bound, once the shooting has begun. */
gboolean opponent_choose_answer(Mind *mind);
gboolean opponent_choose_listed_melee(Mind *mind);

/* opponent-moves.c: making up moves, and finding out whether they are allowed. */

/* One unit, or a group that keeps station on it. It wheels and goes ahead, or goes into an enemy,
 * or else goes straight to its end. */
typedef struct {
  MjBase *lead;
  const GPtrArray *group; /* MjBase, the lead among them; or NULL */
  MjPlace end;            /* of the lead */
  gboolean is_ahead;
  int wheel;
  double distance;
  const MjBase *into;
  MjContact on;
} Move;

static inline guint move_size(const Move *move) {
  return move->group ? move->group->len : 1;
}

static inline MjBase *move_member(const Move *move, guint index) {
  return move->group ? move->group->pdata[index] : move->lead;
}

static inline MjVec centre_of(const MjBase *base) {
  return mj_quad_centre(&base->quad);
}

static inline double reach_of(const Mind *mind, const MjPiece *unit) {
  return mind->survey->rules->reach(mind->survey, unit);
}

static inline MjGrounds closed_to(const Mind *mind, const MjBase *base) {
  return mind->survey->rules->closed(mind->survey, mj_piece_of(mind->survey, base));
}

MjPlace opponent_end_of(const Move *move, const MjBase *member);
gboolean opponent_is_in_melee(const Mind *mind, const MjPiece *unit);
int opponent_moves_left(const Mind *mind, const MjPiece *command);
/* Whether it is this player's and has a move in hand, whatever it costs. */
gboolean opponent_may_move(const Mind *mind, const MjPiece *unit);
gboolean opponent_lacks_orders(const Mind *mind, const MjPiece *unit);
gboolean opponent_may_attack(const Mind *mind, const MjPiece *unit, const MjPiece *enemy);
/* Whether "best" keeps from shooting at it. */
gboolean opponent_spares(const Mind *mind, const MjPiece *enemy);
gboolean opponent_may_close(const Mind *mind, const MjPiece *unit);
/* Of those that it may attack; or NULL. */
const MjBase *opponent_nearest(const Mind *mind, const MjPiece *unit, MjVec from);
/* A length that a tape measure shows, no longer than this. */
double opponent_tape(const Mind *mind, double length);
/* The nearest facing that is a round number of degrees from its own. */
int opponent_rounded(const MjBase *base, int facing);
/* Each fills in a move of one base, and returns whether it looks possible. A step takes its centre
 * along a course, no further than most, and leaves it with that facing. */
gboolean opponent_step(const Mind *mind, MjBase *base, int course, double most, int facing,
                       Move *move);
gboolean opponent_step_to(const Mind *mind, MjBase *base, MjPlace place, Move *move);
gboolean opponent_charge(const Mind *mind, MjBase *base, const MjBase *enemy, MjFace face,
                         Move *move);
/* NULL if the field finds anything wrong with it. */
MjOrder *opponent_move_order(Mind *mind, const Move *move);
/* Takes reason. */
gboolean opponent_choose_move(Mind *mind, const Move *move, MjText *reason);

/* opponent-route.c */

/* Whether a straight line keeps off closed ground, and crosses rivers only by bridges. */
gboolean opponent_is_way_clear(const MjField *field, MjGrounds closed, MjVec from, MjVec to);
/* The point to make for on the way to a goal, round closed ground. further is what is left from
 * there, and may be NULL. */
MjVec opponent_waypoint(Mind *mind, const MjBase *base, MjVec goal, double *further);
/* The same, but by a longer way if the short one is choked with friends. */
MjVec opponent_open_waypoint(Mind *mind, const MjBase *base, MjVec goal, double *further);
GHashTable *opponent_networks_new(void);

/* opponent-plain.c: the moves of "random" and "simple". */

gboolean opponent_choose_plain_move(Mind *mind);
/* Offers each unit that is free to move its turn, until one takes it. */
gboolean opponent_take_turns(Mind *mind, gboolean (*move)(Mind *mind, const MjPiece *unit));

/* opponent-best.c */

gboolean opponent_choose_best_move(Mind *mind);
/* What the unit's best move and its shot are worth. */
double opponent_use_of_go(Mind *mind, const MjPiece *unit);
/* For MjSituation. */
void opponent_use_of_moves(MjSituation *situation, const MjPiece *command,
                           double use[MJ_MOST_MOVES + 1]);
double opponent_use_of_charges(MjSituation *situation, const MjPiece *side, double share);

/* opponent-deploy.c */

gboolean opponent_choose_deployment(Mind *mind);

/* opponent-notes.c */

void opponent_add_notes(Mind *mind, GPtrArray *notes);

/* opponent-words.c */

MjText *opponent_move_words(const Mind *mind, const Move *move);
