/* The values that pieces, orders and tables hold.
 *
 * A value is small, is passed by copy and owns nothing: its words and lists are interned. Files
 * keep only its spelling, so two values are equal when they are spelt alike. */
#pragma once

#include "base/mj-length.h"

typedef enum {
  MJ_VALUE_NUMBER,
  MJ_VALUE_WORD,
  MJ_VALUE_PIECE,  /* its word is the piece's id */
  MJ_VALUE_LIST,   /* of numbers, words, pieces, or records: lists that are spelt with colons */
  MJ_VALUE_ORDER,  /* a list: the verb, then the id and the value of each fact */
  MJ_VALUE_LENGTH, /* "8″" */
  MJ_VALUE_POINT,  /* a place, or a width and a depth: "40×20 mm" */
} MjValueKind;

typedef struct MjList MjList;

/* All zeroes is the number 0, which is also what was never set. */
typedef struct {
  int number; /* where it is spelt as a number, and otherwise 0 */
  MjValueKind kind;
  const char *word; /* any other spelling */
  union {
    guint place; /* where a piece is likely to be among a state's */
    const MjList *list;
    MjLength length;
    MjPoint point;
  };
} MjValue;

struct MjList {
  guint len;
  MjValue items[];
};

/* A number if the text spells one, and otherwise a word. NULL and "" are 0. */
MjValue mj_value_parse(const char *text);
const char *mj_intern_number(int number);

/* Its spelling, interned. */
static inline const char *mj_value_to_word(MjValue value) {
  return value.word ? value.word : mj_intern_number(value.number);
}

static inline gboolean mj_value_equal(MjValue a, MjValue b) {
  return a.number == b.number && a.word == b.word;
}

static inline gboolean mj_value_is_set(MjValue value) {
  return value.number || value.word;
}

/* The same spelling read as another kind, or the value as it was if it is no such thing. An order
 * is not read here, since that takes the rules. */
MjValue mj_value_as(MjValue value, MjValueKind kind);

/* A list that is spelt as its items, with the separator between them. An empty one is 0. */
MjValue mj_value_of_list(const MjValue *items, guint count, const char *separator);
MjValue mj_value_of_length(MjLength length);
MjValue mj_value_of_point(MjPoint point);

/* Interns the items. */
const MjList *mj_list_of(const MjValue *items, guint count);
/* Never NULL: what is no list has no items. */
static inline const MjList *mj_value_items(MjValue value) {
  static const MjList none = {0};
  return value.kind == MJ_VALUE_LIST || value.kind == MJ_VALUE_ORDER ? value.list : &none;
}
gboolean mj_list_has(const MjList *list, MjValue item);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): item is a name that is declared */
#define MJ_EACH_ITEM(item, list) MJ_LOOP(const MjValue, item, list, &(list)->items[item##_index])
