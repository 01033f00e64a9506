/* The writer's own words for a battle's report. They are no part of the log, so undo leaves them
 * alone. */
#pragma once

#include "engine/state/mj-state.h"

enum { MJ_MAX_WORDS = 20000, MJ_TURNING_POINTS = 3 }; /* characters in one part */

typedef enum {
  MJ_WORDS_TITLE, /* the first four are of one line */
  MJ_WORDS_DATE,
  MJ_WORDS_PLACE,
  MJ_WORDS_PLAYER, /* who played a side or a command */
  MJ_WORDS_INTRODUCTION,
  MJ_WORDS_CONCLUSION,
  MJ_WORDS_SET_UP, /* this and the rest take the place of a paragraph of the story */
  MJ_WORDS_TURN,
  MJ_WORDS_POINT, /* a turning point, from 1 */
  MJ_WORDS_ENDING,
} MjWordsKind;

typedef struct {
  MjWordsKind kind;
  int number;        /* of a turn or a point */
  const char *piece; /* of a player: an interned id */
} MjWordsPart;

/* As files and the command line spell it: "title", "turn-3", "player-english". */
char *mj_words_part_name(MjWordsPart part);
gboolean mj_words_part_parse(const char *name, MjWordsPart *part, GError **error);
/* Whether the battle has such a turn, side or command. A player's piece takes its true spelling. */
gboolean mj_words_part_check(MjWordsPart *part, const MjState *state, GError **error);

typedef struct {
  MjWordsPart part;
  const char *text; /* "" takes the part's words away */
  /* Of a paragraph: how many entries it was written about, and a digest of them; or 0 and NULL. */
  int n_entries;
  const char *digest;
} MjWords;

gboolean mj_words_check(const MjWords *words, GError **error);

typedef struct MjWriteUp MjWriteUp;

MjWriteUp *mj_write_up_new(void);
void mj_write_up_free(MjWriteUp *write_up);
/* Copies the words. */
void mj_write_up_put(MjWriteUp *write_up, const MjWords *words);
/* Both give NULL for a part that has not been written. */
const MjWords *mj_write_up_get(const MjWriteUp *write_up, MjWordsPart part);
const char *mj_write_up_text(const MjWriteUp *write_up, MjWordsPart part);
/* MjWords, not owned, in the order of their parts. */
GPtrArray *mj_write_up_list(const MjWriteUp *write_up);
