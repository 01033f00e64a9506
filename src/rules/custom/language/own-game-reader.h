/* What the files that read an own game share. */
#pragma once

#include "rules/custom/language/mj-own-game.h"

#include "rules/custom/language/custom-keys.def"

#define SIZE_SUFFIX "-max" /* "hits-max" gives one unit its own number of boxes */

/* The row that is being read. */
typedef struct {
  MjOwnGame *game;
  GArray *problems;
  const char *sheet;
  const MjRow *row;
  MjScope *scope;
  gboolean is_alone; /* there is no enemy for its sums to name */
} Place;

void own_complain(const Place *place, const MjColumnKey *column, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* NULL for an empty cell, and for one that has a mistake, which is then added to the problems. */
const MjSum *own_read_sum(const Place *place, const MjColumnKey *column);
/* The same for part of a cell. */
const MjSum *own_read_part(const Place *place, const MjColumnKey *column, const char *text,
                           gssize length);
/* The position of a cell's word among its column's choices; 0 if it is empty. */
int own_choice(const Place *place, const MjColumnKey *column);
void own_check_id(const Place *place);

MjStage *own_stage_new(const MjRow *row);
void own_stage_free(MjStage *stage);
/* Reads the calculators and their stages, once all that they may name has been read. */
void own_read_calculators(MjOwnGame *game, GArray *problems);
