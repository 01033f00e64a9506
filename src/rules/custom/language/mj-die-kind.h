/* The dice of an own game: plain ones, those with other numbers or with symbols, and decks. */
#pragma once

#include "rules/custom/language/mj-sum.h"

enum { MJ_MAX_FACES = 100 };

struct MjDieKind {
  const MjRow *row; /* NULL for a plain die */
  int sides;
  int faces[MJ_MAX_FACES]; /* rising. Symbols are numbered from 1, with like ones together */
  const char *symbols[MJ_MAX_FACES]; /* interned; all NULL on a die of numbers */
  int copies;                        /* of each face in a deck; 0 for a die */
};

/* The sides of "d10" or "2d6", or 0 for any other text. */
int mj_die_sides(const char *text);
void mj_die_init_plain(MjDieKind *die, int sides);
/* Reads "2, 3, 3, 4, 4, 5", "1-10" or "sword, sword, flag". */
gboolean mj_die_parse(MjDieKind *die, const char *faces, GError **error);

gboolean mj_die_has_face(const MjDieKind *die, int face);
gboolean mj_die_find_symbol(const MjDieKind *die, const char *symbol, int *first, int *last);
/* Whether its faces are the numbers from 1. */
gboolean mj_die_is_plain(const MjDieKind *die);
