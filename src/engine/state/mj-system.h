/* What a rule system declares. The parser, the window, help, completion and print are all driven by
 * these declarations. Labels are N_() strings, or labels from the table. */
#pragma once

#include "engine/state/mj-look.h"
#include "field/mj-tape.h"
#include "scenario/mj-scenario.h"

/* The holder of an objective that nobody holds. */
#define MJ_NOBODY "none"
/* The verb of the order that gives an objective to a side. */
#define MJ_AWARD "award"

typedef enum {
  MJ_FACT_FLAG,
  MJ_FACT_NUMBER,
  MJ_FACT_NUMBERS, /* 6,2,4 */
  MJ_FACT_CHOICE,
  MJ_FACT_TEXT,
  MJ_FACT_UNIT,
  MJ_FACT_UNITS,
  MJ_FACT_COUNT, /* a number of units, or their ids */
  MJ_FACT_COMMAND,
  MJ_FACT_SIDE,
  MJ_FACT_PIECE, /* any of the three, or an objective */
} MjFactKind;

typedef enum {
  MJ_FACT_NAME = 1 << 0,     /* given by its place after the verb */
  MJ_FACT_OPTIONAL = 1 << 1, /* a name that may be left out */
  MJ_FACT_LASTING = 1 << 2,  /* remembered while a melee goes on */
  MJ_FACT_LATE = 1 << 3,     /* only some results ask for it; others ignore it without a word */
  MJ_FACT_SECRET = 1 << 4,   /* hidden while the entry's seal holds, and shown only on request */
  MJ_FACT_FRIEND = 1 << 5,   /* on the side of the unit that the fact is about */
  MJ_FACT_ENEMY = 1 << 6,    /* on the other side */
  MJ_FACT_RARE = 1 << 7,     /* the calculator keeps no place for it */
  MJ_FACT_IN_BOUND = 1 << 8, /* only the side whose bound it is is offered for it */
} MjFactFlags;

typedef struct {
  const char *id; /* as it is typed */
  const char *label;
  MjFactKind kind;
  MjFactFlags flags;
  int min, max;            /* of a number or a count; both 0 allows 0 to MJ_MAX_FIGURE */
  const MjChoice *choices; /* ending in an empty one */
  const char *sheet;       /* or the sheet whose rows are the choices */
  /* The next two only guide the window; the rule still checks what it is given. */
  gboolean (*suits)(const MjState *state, const MjPiece *piece);
  /* Appends the MjChoice worth offering now, for a choice or a number. */
  void (*offer)(const MjState *state, const MjOrder *order, GArray *choices);
  MjOwner owner;
  const char *name;   /* what it has in common with the other unit's fact; NULL for its id */
  const char *symbol; /* set when it is declared */
} MjFactSpec;

/* A fact about the second unit of a fight, typed "b.flank"; and the same fact for both. */
/* clang-format off */
#define MJ_FACT_OF_SECOND(id, ...) {"b." id, __VA_ARGS__, .owner = MJ_OF_SECOND, .name = (id)}
#define MJ_FACT_PAIR(id, ...) \
  {"a." id, __VA_ARGS__, .owner = MJ_OF_FIRST, .name = (id)}, MJ_FACT_OF_SECOND(id, __VA_ARGS__)
/* clang-format on */

typedef enum {
  MJ_ORDER_FIGHT = 1 << 0,    /* has a calculator of its own; its names are "a" and "b" */
  MJ_ORDER_MELEE = 1 << 1,    /* the fight that mj_engage() lists to be fought again */
  MJ_ORDER_ADVANCES = 1 << 2, /* may end the last turn, and so asks who holds the objectives */
  MJ_ORDER_ANY_TIME = 1 << 3, /* allowed when the game is over */
  MJ_ORDER_COMMON = 1 << 4,   /* every system has it */
  MJ_ORDER_UNDO = 1 << 5,     /* these three act on the log, and have no rule */
  MJ_ORDER_REDO = 1 << 6,
  MJ_ORDER_AMEND = 1 << 7,
  MJ_ORDER_TEXT = 1 << 8, /* all that follows its names is its remark */
  MJ_ORDER_MOVE = 1 << 9, /* what picking a command or a range begins */
} MjOrderFlags;

typedef struct MjWays MjWays;

typedef struct {
  const char *verb;
  const char *label;
  const char *help;
  void (*rule)(MjRun *run);
  const MjFactSpec *facts; /* names first; ending in an empty one; may be NULL */
  const char *step;        /* the step that the sequence moves to, or NULL */
  MjOrderFlags flags;
  /* Whether to offer it now. NULL: whenever some piece suits its first name. */
  gboolean (*applies)(const MjState *state);
  /* Fills in, with mj_order_put(), what is likely once the names are picked in the window. */
  void (*likely)(const MjState *state, MjOrder *order);
  /* Whether a side may give it, as the umpire always may; see mj-author.h. NULL: no side may. */
  gboolean (*given_by)(const MjState *state, const MjOrder *order, const MjPiece *side);
  /* For a rule that can find its odds more quickly than by being run with every answer: lists the
   * ways in which the order can come out. See mj-odds.h. */
  gboolean (*ways)(const MjState *state, const MjOrder *order, MjWays *ways, GError **error);
} MjOrderSpec;

typedef enum {
  MJ_COUNTER_FIGURE, /* a number */
  MJ_COUNTER_CAPS,   /* markers that pile up */
  MJ_COUNTER_BOXES,  /* boxes that are marked off */
  MJ_COUNTER_STANDS, /* stands that are taken away */
  MJ_COUNTER_FLAG,
  MJ_COUNTER_WORD, /* one of its choices */
  MJ_COUNTER_TEXT,
} MjCounterStyle;

typedef enum {
  MJ_COUNTER_WORKED_OUT = 1 << 0, /* kept by mj_work_out(); setting it leaves an adjustment */
  MJ_COUNTER_TRAIT = 1 << 1,      /* part of the army list, not of the fighting */
  MJ_COUNTER_SCORE = 1 << 2,      /* the figure by which a side wins */
  MJ_COUNTER_SET_UP =
      1 << 3, /* belongs to one scenario, and stays there when its army is borrowed */
} MjCounterFlags;

/* Counters are reported and can be set by hand. A rule may also keep marks on a piece as its
 * memory; no output shows those. */
typedef struct MjCounterSpec MjCounterSpec;
struct MjCounterSpec {
  const MjVariable *variable;
  const char *label;
  MjPieceKind on;
  MjCounterStyle style;
  MjCounterFlags flags;
  int min, max;            /* both 0 allows 0 to MJ_MAX_FIGURE */
  const MjChoice *choices; /* of a word; ending in an empty one */
  const char *sheet;       /* or the sheet whose rows are the choices; with neither, any id */
  gboolean (*has)(const MjState *state, const MjPiece *piece); /* NULL: all of its kind */
  /* For boxes and stands: how many to draw, and in what groups. */
  void (*boxes)(const MjState *state, const MjPiece *unit, MjBoxes *boxes);
  /* Does the work of both for counters that come from the table, and so must share a function. */
  gboolean (*fit)(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit,
                  MjBoxes *boxes);

  gboolean (*check)(const MjLoadedRules *rules, const char *text, GError **error); /* of a text */

  /* Set when it is declared. */
  const char *id;
  const MjVariable *adjustment; /* the mark that holds the umpire's change to a worked-out one */
};

typedef struct {
  const char *id;
  const char *label;
  gboolean (*applies)(const MjState *state); /* in this bound; NULL for always */
} MjStepSpec;

typedef struct MjGroundRules MjGroundRules;

/* What an outcome has to do with hidden hits. In a setback a unit falls back, and they are told. */
typedef enum { MJ_HAS_NO_BEARING, MJ_TELLS_OF_HITS, MJ_IS_SETBACK } MjBearing;

/* Only declare and judge are required. */
typedef struct {
  const char *id;
  const MjKey *const *keys;    /* all that its code uses, ending in NULL */
  MjUnit unit;                 /* what a bare number measures; inches unless it says otherwise */
  const MjGroundRules *ground; /* how it plays on a field; NULL if it cannot */
  /* A bound may belong to neither side; otherwise mj_bound() is never NULL. */
  gboolean has_open_bounds;
  /* For hidden hits, lists of outcomes' ids: those that tell only of hits, and those in which a
   * unit falls back. Where the table names the outcomes, the function says so instead. */
  const char *hit_outcomes, *setbacks;
  MjBearing (*bearing)(const MjLoadedRules *rules, const char *verb, const MjOutcome *outcome);
  /* Calls mj_declare_*(). What it declares may depend on the table and the options. */
  void (*declare)(MjLoadedRules *rules);
  /* Gives a piece its starting counters, when the battle begins or the piece is added. */
  void (*set_up)(MjRun *run, const MjPiece *piece);
  /* Ends the bound and opens the next with mj_begin_bound(). NULL: mj_pass_bound(). */
  void (*advance)(MjRun *run);
  /* What follows from a change to a unit, by a rule or by hand: full boxes eliminate it. */
  void (*settle_unit)(MjRun *run, const MjPiece *unit);
  /* What follows for the armies: routs, points, and mj_finish(). Odds leave it out. */
  void (*settle)(MjRun *run);
  /* Whether a first-named unit's melee is to be fought in this bound. NULL: always. */
  gboolean (*melee_is_due)(const MjState *state, const MjPiece *first);
  /* Calls mj_verdict() for a game that is over. */
  void (*judge)(MjRun *run);
  /* Tells the secrets with mj_aside(). NULL for a system that has none. */
  void (*peek)(MjRun *run);

  /* What to show. These are never stored, so they use _() and may show nothing secret. */
  void (*board)(const MjState *state, MjBoard *board);
  void (*look)(const MjState *state, const MjPiece *piece, MjLook *look);
  /* A unit's figures in one line, for paper: "Move 1″ · melee 5". */
  void (*factors)(const MjState *state, const MjPiece *unit, GString *out);

  /* Adds, with mj_problems_add(), what is half made or at odds in a user's table. */
  void (*check)(const MjRuleTable *table, GArray *problems);
  /* Makes a new table from one whose edition is before upgrades_before, as it is read. blank is
   * today's table that has the system's id. */
  MjRuleTable *(*upgrade)(const MjRuleTable *old, const MjRuleTable *blank, GError **error);
  int upgrades_before;
} MjRuleSystem;

/* A system's declarations for one scenario. */
struct MjLoadedRules {
  const MjRuleSystem *system;
  MjScenario *scenario;
  const MjRuleTable *table;
  GPtrArray *orders;     /* MjOrderSpec: the system's, then the common ones */
  GArray *counters;      /* MjCounterSpec */
  GArray *steps;         /* MjStepSpec */
  GPtrArray *facts;      /* for each order, the GArray behind its facts */
  GArray *found;         /* MjFound, by mj_key_number() */
  GHashTable *variables; /* from a symbol to its MjKey */
  int last_turn;         /* or 0 */
  MjTape tape;           /* for the lengths that the rules quote */
  void *prepared;        /* whatever the system's declare() has worked out from the table */
  GDestroyNotify free_prepared;
};

/* With nothing declared; mj_rules_new() is the whole. Copies the scenario. */
MjLoadedRules *mj_rules_new_empty(const MjRuleSystem *system, const MjScenario *scenario);
MjLoadedRules *mj_rules_ref(MjLoadedRules *rules);
void mj_rules_unref(MjLoadedRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjLoadedRules, mj_rules_unref)

/* Each copies the struct, but not what it points to. */
void mj_declare_order(MjLoadedRules *rules, const MjOrderSpec *order);
void mj_declare_fact(MjLoadedRules *rules, const char *verb, const MjFactSpec *fact);
/* The same, about one unit of a fight. The fact's id is given with no "a." or "b.". */
void mj_declare_fact_of(MjLoadedRules *rules, const char *verb, MjOwner owner,
                        const MjFactSpec *fact);
void mj_declare_counter(MjLoadedRules *rules, const MjCounterSpec *counter);
void mj_declare_step(MjLoadedRules *rules, const MjStepSpec *step);
/* Declares every element of an array: MJ_DECLARE_ALL(order, rules, ORDERS). */
#define MJ_DECLARE_ALL(what, rules, array)                                                         \
  for (gsize declared = 0; declared < G_N_ELEMENTS(array); declared++)                             \
  mj_declare_##what(rules, &(array)[declared])

/* NULL for what is not declared. */
const MjOrderSpec *mj_rules_order(const MjLoadedRules *rules, const char *verb);
const MjCounterSpec *mj_rules_counter(const MjLoadedRules *rules, MjPieceKind on, const char *id);
const MjFactSpec *mj_order_spec_fact(const MjOrderSpec *order, const char *id);

const MjFactSpec *mj_declared_fact(const MjOrderSpec *order, const MjFactKey *key);
/* The same fact about the fight's other unit, or NULL. */
const MjFactSpec *mj_twin_fact(const MjOrderSpec *order, const MjFactSpec *fact);

gboolean mj_counter_is_on(const MjCounterSpec *counter, const MjState *state, const MjPiece *piece);
/* Whether it is drawn on the roster: caps, boxes or stands. */
gboolean mj_counter_is_drawn(const MjCounterSpec *counter);
/* The fact that sets a counter, which is also how its values are checked. */
MjFactSpec mj_counter_as_fact(const MjCounterSpec *counter);
/* Reads a counter's value from a file or an order. */
gboolean mj_counter_parse(const MjLoadedRules *rules, const MjCounterSpec *counter,
                          const char *text, MjValue *value, GError **error);

/* "Hits 3 → 5". */
MjText *mj_counter_change_text(const MjLoadedRules *rules, const MjCounterSpec *counter,
                               MjValue from, MjValue to);

/* The label of a choice from a list that ends in an empty one, or the id itself. */
const char *mj_choice_label(const MjChoice *choices, const char *id);
