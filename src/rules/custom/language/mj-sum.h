/* The sums of an own game: "Hits / (their Armour + their In cover)". docs/own-game-language.md has
 * the grammar. */
#pragma once

#include "table/mj-table.h"

enum {
  MJ_MAX_SUM_LENGTH = 500,  /* characters */
  MJ_MAX_SUM_DEPTH = 20,    /* brackets and prefixes inside one another */
  MJ_MAX_SUM_WEIGHT = 2000, /* parts, once the states that it names are written out */
  MJ_MAX_SUM_VALUE = 999999,
};

/* Where two have the same name, the first in this order is meant. */
typedef enum {
  MJ_NAME_STAGE,
  MJ_NAME_MODIFIER,
  MJ_NAME_STATE,
  MJ_NAME_COUNTER,
  MJ_NAME_FIGURE,
  MJ_NAME_UPGRADE,
  MJ_NAME_WEAPON,
  MJ_NAME_TYPE,
  MJ_NAME_LOOKUP,
  MJ_NAME_SYMBOL, /* a face of a die */
  MJ_NAME_WORD,   /* one of ours, such as "turn" */
  MJ_NAME_FUNCTION,
} MjNameKind;

typedef enum {
  MJ_WORD_TURN,
  MJ_WORD_ATTACKING,
  MJ_WORD_LOST,
  MJ_WORD_ROUTING,
  MJ_WORD_GENERAL,
  MJ_WORD_ENGAGED,
  MJ_WORD_BROKEN,
  MJ_WORD_MODELS,
  MJ_WORD_CARRIED,
  MJ_WORD_GIVEN,
  MJ_WORD_TYPE,
} MjWord;

/* What is asked of a name: "Men left", "Courage failed", "has Save". */
typedef enum {
  MJ_ASPECT_VALUE,
  MJ_ASPECT_HAS,
  MJ_ASPECT_LEFT,
  MJ_ASPECT_LOST,
  MJ_ASPECT_IN_ALL,
  MJ_ASPECT_PASSED,
  MJ_ASPECT_FAILED,
  MJ_ASPECT_NATURAL,
  MJ_ASPECT_HIGHEST,
  MJ_ASPECT_LOWEST,
  MJ_ASPECT_DOUBLE,
  MJ_ASPECT_FACES, /* "6s in Hits" */
} MjAspect;

typedef struct MjSum MjSum;
typedef struct MjDieKind MjDieKind;
typedef struct MjLookup MjLookup;

typedef struct {
  MjNameKind kind;
  const char *label;
  const char *id;
  const MjRow *row;
  MjWord word;
  guint aspects;          /* a bit for each MjAspect that it has besides its value */
  const MjDieKind *die;   /* of a stage that throws */
  const MjSum *sum;       /* of a state; NULL if that has a mistake, or is yet to be read */
  const MjLookup *lookup; /* the same for a table */
  gboolean two_way;       /* of a table */
  gboolean is_ambiguous;  /* a sum may not use it */
  gboolean is_ours;       /* it cannot be renamed, so its id is no name for it */
} MjName;

typedef enum {
  MJ_SUM_NUMBER,
  MJ_SUM_NAME,
  MJ_SUM_ADD,
  MJ_SUM_SUBTRACT,
  MJ_SUM_MULTIPLY,
  MJ_SUM_DIVIDE, /* rounding down */
  MJ_SUM_DIVIDE_UP,
  MJ_SUM_DIVIDE_NEAREST,
  MJ_SUM_LESS,
  MJ_SUM_AT_MOST,
  MJ_SUM_EQUAL,
  MJ_SUM_UNEQUAL,
  MJ_SUM_AT_LEAST,
  MJ_SUM_MORE,
  MJ_SUM_MIN,
  MJ_SUM_MAX,
  MJ_SUM_AND,
  MJ_SUM_OR,
  MJ_SUM_NOT,
  MJ_SUM_NEGATE,
  MJ_SUM_IF,
  MJ_SUM_BRACKETS,
  MJ_SUM_THEIR,
  MJ_SUM_ALL, /* these three add up their part over units */
  MJ_SUM_COMMAND,
  MJ_SUM_SIDE,
  MJ_SUM_LOOKUP,
} MjSumKind;

struct MjSum {
  MjSumKind kind;
  int number;    /* or the first of the faces that are counted */
  int last_face; /* and the last */
  const MjName *name;
  MjAspect aspect;
  const MjSum *parts[3];
  const char *text; /* where it stands in the cell, and for how many bytes */
  int length;
  int weight;
  gboolean needs_enemy;
  gboolean counts_units;
};

/* The names that a sum may use. It owns them, and the sums that are read with it. */
typedef struct MjScope MjScope;

/* A scope's own names hide those of the outer one, which must outlast it and may be NULL. */
MjScope *mj_scope_new(MjScope *outer);
void mj_scope_free(MjScope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjScope, mj_scope_free)

/* Copies the name, and knows it by its label unless the scope has one that is so called. */
MjName *mj_scope_add(MjScope *scope, MjName name);
/* Adds our own words, and then knows each name by its id too, so that a sum outlives a renaming. */
void mj_scope_finish(MjScope *scope);
/* Knows one name by its id. */
void mj_scope_alias(MjScope *scope, MjName *name);
/* NULL if there is none. */
MjName *mj_scope_find(const MjScope *scope, const char *label);
const GPtrArray *mj_scope_names(const MjScope *scope); /* MjName: its own */
/* A name as names are compared: in lower case, with one space for each gap or hyphen. */
char *mj_name_fold(const char *text, gssize length);

typedef struct {
  char *message; /* a translated sentence */
  int from, to;  /* the bytes at fault */
} MjMistake;

void mj_mistake_clear(MjMistake *mistake);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjMistake, mj_mistake_clear)

/* NULL, with the first mistake, if the text is no sum. The text must outlast the result. */
const MjSum *mj_sum_parse(MjScope *scope, const char *text, gssize length, MjMistake *mistake);

/* One of the operators from MJ_SUM_ADD to MJ_SUM_NEGATE. Dividing by 0 gives 0. */
int mj_sum_apply(MjSumKind kind, int a, int b);

/* For the parser and for completion. */

typedef struct {
  const char *spelling;
  const char *help; /* an N_() string */
  int meaning;      /* an MjWord, an MjAspect or an MjSumKind */
  int least, most;  /* of a function's parts */
} MjKeyword;

/* Each ends in an empty one. */
extern const MjKeyword mj_sum_words[], mj_sum_aspects[], mj_sum_functions[];

/* The longest name that the text begins with, or NULL; *end is where it stops. With only_figures,
 * other kinds of name are passed over. */
const MjName *mj_scope_match(const MjScope *scope, const char *text, const char *limit,
                             gboolean only_figures, const char **end);
/* Zeroed room that lasts as long as the scope. */
void *mj_scope_alloc(MjScope *scope, gsize size);
