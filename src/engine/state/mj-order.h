/* An order: what the window, the command line and the tests all give to a battle.
 *
 *   VERB [NAME...] [FACT | FACT=VALUE ...] [dice=D,D,...] [force] [# remark] */
#pragma once

#include "engine/state/mj-fact.h"

typedef enum {
  MJ_ANSWER_VALUE,     /* a face, or the id of a card */
  MJ_ANSWER_HITS,      /* a whole pool: "3h" */
  MJ_ANSWER_ROLL,      /* one die left to Montjoy: "?" */
  MJ_ANSWER_ROLL_POOL, /* a whole pool left to Montjoy: "?h" */
} MjAnswerKind;

typedef struct {
  MjAnswerKind kind;
  MjValue value;
  /* For a throw that is used again, when an entry is amended. */
  gboolean rolled;   /* it was Montjoy's */
  const char *faces; /* of a pool, as in MjThrow; interned */
} MjAnswer;

typedef struct {
  const MjFactSpec *spec;
  char *value;         /* as mj_fact_parse() spells it */
  int number;          /* 1 for yes, a number, or how many a list has */
  MjList *items;       /* the pieces or the numbers of a list; or NULL */
  gboolean from_field; /* the field proposed it, and the umpire has not changed it */
} MjFact;

struct MjOrder {
  const MjOrderSpec *spec;
  GArray *facts; /* MjFact, names included */
  GArray *dice;  /* MjAnswer; NULL leaves every die to Montjoy */
  gboolean force;
  const char *author; /* the id of the side that gives it; NULL for the umpire */
  MjSender sender;
  char *remark;         /* for an order that ends in free text, that text */
  const void *prepared; /* see mj_ways_add(); NULL in any other order */
};

MjOrder *mj_order_new(const MjOrderSpec *spec);
/* A new order, by a verb that the rules have, with its first name unless that is NULL. */
MjOrder *mj_order_about(const MjLoadedRules *rules, const char *verb, const char *name);
MjOrder *mj_order_copy(const MjOrder *order);
void mj_order_free(MjOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjOrder, mj_order_free)

/* Names may be missing from the result: it is running the order that asks for them. */
MjOrder *mj_order_parse(const MjState *state, const char *line, GError **error);

/* The marks that can close a quotation which begins with this character, or NULL. */
const char *mj_closing_quotes(gunichar opening);

/* A fact, or NULL if it is not given. */
const MjFact *mj_order_fact(const MjOrder *order, const MjFactKey *key);
const char *mj_order_word(const MjOrder *order, const MjFactKey *key);
const MjPiece *mj_order_piece(const MjOrder *order, const MjState *state, const MjFactKey *fact);
/* Whether a fact's value is, or lists, the piece. */
gboolean mj_order_names(const MjOrder *order, const MjFactKey *key, const MjPiece *piece);
/* Sets a fact to a value that is known to be good; NULL removes it. A fact that the order does not
 * declare is passed over. */
void mj_order_set(MjOrder *order, const MjFactKey *fact, const char *value);

/* For code that goes through an order's declared facts, and so has their ids. */
void mj_order_put(MjOrder *order, const char *id, const char *value);
void mj_order_take(MjOrder *order, const MjFactSpec *spec, char *value); /* takes value */
const char *mj_order_get(const MjOrder *order, const char *id);
const MjFact *mj_order_given(const MjOrder *order, const MjFactSpec *spec);
gboolean mj_fact_lists(const MjFact *fact, const MjPiece *piece);

/* The piece that a fact of this owner is about: the fight's second unit, or else the order's first
 * name. May be NULL. */
const MjPiece *mj_order_subject(const MjOrder *order, const MjState *state, MjOwner owner);

/* An order's names and lasting facts, to be kept in a mark; and the order that such a value holds,
 * or NULL. */
MjValue mj_value_of_order(const MjOrder *order);
MjOrder *mj_order_from_value(const MjLoadedRules *rules, MjValue value);
/* Reads one as a file spells it. What is no order is left as it was. */
MjValue mj_value_as_order(const MjState *state, MjValue spelt);

/* The same fight with its two units named the other way about, and no dice. Facts that are about
 * neither unit are kept. */
MjOrder *mj_order_mirror(const MjOrder *order);

/* Starts the list of dice if there is none. */
void mj_order_add_answer(MjOrder *order, MjAnswer answer);

typedef enum {
  MJ_SPELL_ALL,
  MJ_SPELL_OPEN,    /* without secret facts */
  MJ_SPELL_LASTING, /* names and lasting facts only */
} MjSpelling;

/* The verb, names and facts in their one spelling; no dice, "force" or remark. */
char *mj_order_spell(const MjOrder *order, MjSpelling spelling);

/* With those too, as it could be typed again. */
char *mj_order_spell_whole(const MjOrder *order);

/* Gives the order an entry's dice. Those that Montjoy threw are left to it. */
void mj_order_answer_as(MjOrder *order, const MjEntry *entry);
/* The order that made an entry, with its dice, to be amended. */
MjOrder *mj_order_from_entry(const MjState *state, const MjEntry *entry, GError **error);

/* "fire A B [support=N]": how an order is typed. */
char *mj_order_usage(const MjOrderSpec *spec);

/* Whether the window should offer the order now. */
gboolean mj_order_applies(const MjOrderSpec *spec, const MjState *state);
/* Whether the piece is a fit one to pick for a fact of the order. */
gboolean mj_order_suits(const MjOrder *order, const MjState *state, const MjFactSpec *fact,
                        const MjPiece *piece);
