/* What the dice did, against the exact odds. A high die is not always a good one, so luck is judged
 * by the results of fights, and the dice themselves are only counted. */
#pragma once

#include "engine/battle/mj-battle.h"

/* What each side did, and what the odds led it to expect. */
typedef struct {
  char *label;
  double actual[2], expected[2];
  gboolean applies[2];
  gboolean is_average; /* and so not a whole number */
} MjLuckRow;

/* A fight that went unusually well for one side. */
typedef struct {
  int side;
  double chance; /* of a result as good for that side, or better; above 0 */
  char *text;    /* with its turn */
} MjUpset;

typedef struct {
  int n_fights;
  int n_weighed;  /* those whose exact odds are known */
  double lean;    /* standard deviations by which the fights favoured side 0 */
  GArray *rows;   /* MjLuckRow */
  GArray *upsets; /* MjUpset, least likely first */
  /* double, by an entry's number: the chance of so good a result for the side that it favoured,
   * below 0 for side 1; or 0 if that is not known. */
  GArray *chances;
} MjLuck;

/* replay is a fork of the battle, which this winds through the whole of it. */
MjLuck mj_luck_new(MjBattle *battle, MjBattle *replay);
void mj_luck_clear(MjLuck *luck);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjLuck, mj_luck_clear)
