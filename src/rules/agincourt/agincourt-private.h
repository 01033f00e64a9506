/* What the parts of the Agincourt rules share. The code knows troops by the traits that the table
 * gives them, and the English as the defenders, so that other armies can be played. */
#pragma once

#include "engine/run/mj-melee.h"
#include "engine/run/mj-sequence.h"
#include "rules/shared/mj-contest.h"

#include "rules/agincourt/agincourt-keys.def"

enum { MOST_CAPS = 99 };

static inline gboolean is_camp(const MjPiece *unit) {
  return mj_has_trait(unit, TRAIT_CAMP);
}
static inline gboolean is_longbow(const MjPiece *unit) {
  return mj_has_trait(unit, TRAIT_LONGBOW);
}
static inline gboolean is_mounted(const MjPiece *unit) {
  return mj_has_trait(unit, TRAIT_MOUNTED);
}
static inline gboolean is_marcher(const MjPiece *unit) {
  return mj_has_trait(unit, TRAIT_MARCHER);
}
static inline gboolean is_defender(const MjState *state, const MjPiece *piece) {
  return mj_points_at(state->game, DEFENDERS, piece->side);
}
static inline gboolean has_dropped_bows(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, BOWS_BACK) > mj_turn(state);
}

/* agincourt-fight.c */
void agincourt_declare_fights(MjLoadedRules *rules);
gboolean agincourt_may_fire(const MjState *state, const MjPiece *unit);
void agincourt_add_cap(MjRun *run, const MjPiece *unit);
/* The longbow cannot shoot until it has stood idle for the table's number of turns. */
void agincourt_drop_bows(MjRun *run, const MjPiece *unit);

/* agincourt-pips.c */
void agincourt_declare_pips(MjLoadedRules *rules);
gboolean agincourt_pips_thrown(const MjState *state);
void agincourt_spend(MjRun *run, const MjPiece *command, int cost);
void agincourt_clear_pips(MjRun *run);

/* agincourt-camp.c */
void agincourt_declare_camp(MjLoadedRules *rules);
/* The command that has the peasants, or NULL. */
const MjPiece *agincourt_marching_command(const MjState *state);
const MjPiece *agincourt_garrison(const MjState *state);
void agincourt_break_in(MjRun *run, const MjPiece *attacker, const MjPiece *camp);
void agincourt_end_march(MjRun *run);
void agincourt_settle_march(MjRun *run, const MjPiece *unit);
void agincourt_bring_marchers(MjRun *run);
void agincourt_peek(MjRun *run);

/* agincourt-rout.c */
void agincourt_declare_rout(MjLoadedRules *rules);
const MjPiece *agincourt_defenders(const MjState *state);
/* Of a command, or of the attackers' army. */
int agincourt_lost(const MjState *state, const MjPiece *group);
int agincourt_breaks_at(const MjState *state, const MjPiece *group);
/* The row of the sheet "victory" that the points reach, and the row after it or NULL. */
const MjRow *agincourt_grade(const MjState *state, const MjRow **next);
/* The row of the sheet "points" for its loss, or NULL. */
const MjRowKey *agincourt_scoring_line(const MjState *state, const MjPiece *unit);
void agincourt_settle(MjRun *run);
void agincourt_judge(MjRun *run);

/* agincourt-ground.c */
extern const MjGroundRules agincourt_ground;

/* agincourt-look.c */
void agincourt_board(const MjState *state, MjBoard *board);
void agincourt_look(const MjState *state, const MjPiece *piece, MjLook *look);
void agincourt_factors(const MjState *state, const MjPiece *unit, GString *out);
