/* Any cell of the table may be empty or name something that is not there. A calculator with a
 * problem refuses its orders, and every other such cell has no effect. */
#pragma once

#include "engine/ground/mj-survey.h"
#include "engine/run/mj-melee.h"
#include "engine/run/mj-odds.h"
#include "engine/run/mj-sequence.h"
#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/own-game-reader.h"
#include "table/mj-table-edit.h"

enum { MOST_IN_PARTY = 20 };

/* The id of the counter, if the table has it, that says how many moves a unit has been given. */
#define MOVES "moves"

static inline gboolean says(const MjRow *row, const MjColumnKey *column, const char *word) {
  return mj_cell_has(row, column, word);
}

/* Whether a column of types, which stands for all of them when it is empty, covers the unit. */
static inline gboolean covers(const MjRow *row, const MjColumnKey *column, const MjPiece *unit) {
  return !mj_cell_text(row, column) || (unit && says(row, column, unit->type));
}

static inline int number_or(const MjRow *row, const MjColumnKey *column, int fallback) {
  return mj_cell(row, column) ? mj_cell_number(row, column) : fallback;
}

/* The game, read once when its rules are loaded. */

void custom_load(MjLoadedRules *rules);
const MjOwnGame *custom_game(const MjLoadedRules *rules);
const GArray *custom_problems(const MjLoadedRules *rules); /* MjProblem */
/* It lasts as long as the rules. */
const MjGear *custom_gear(const MjState *state, const MjPiece *unit);
int custom_cost(const MjState *state, const MjPiece *unit);
/* Whether the row's id can be declared as a verb or a counter. */
gboolean custom_is_usable(const MjLoadedRules *rules, const MjSheetKey *sheet, const MjRow *row);
/* Whether a sum holds now, or might if the enemy and the modifiers were known. All but the state
 * and the unit may be NULL. */
gboolean custom_may_hold(const MjState *state, const MjOwnCalculator *calculator, const MjSum *sum,
                         const MjPiece *unit, const MjPiece *enemy);

/* Whether the sum, which may be NULL, depends on the counter's present value. */
gboolean custom_sum_reads(const MjSum *sum, const MjCounterSpec *counter);
/* FALSE only if no fight's odds can depend on it. */
gboolean custom_fights_heed(const MjLoadedRules *rules, const MjCounterSpec *counter);

/* Hidden hits. */

/* Whether a part of a calculator's condition is let pass, because it asks about hidden hits. */
gboolean custom_is_waived(const MjState *state, const MjSum *part, const MjPiece *unit,
                          const MjPiece *enemy);
/* custom_may_hold() for such a condition. */
gboolean custom_may_allow(const MjState *state, const MjOwnCalculator *calculator, const MjSum *sum,
                          const MjPiece *unit);
MjBearing custom_bearing(const MjLoadedRules *rules, const char *verb, const MjOutcome *outcome);

/* Counters. */

void custom_declare_counters(MjLoadedRules *rules);
/* The first of the table's counters in a list of ids that the unit, its command or its side has. */
const MjCounterSpec *custom_counter(const MjState *state, const MjPiece *unit, const char *ids);
const MjPiece *custom_holder(const MjPiece *unit, const MjCounterSpec *counter);
/* 0 where the piece has no boxes or stands, or no limit to its caps. */
int custom_size(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit);
/* What it is when a battle begins, and once it is cleared. */
int custom_start(const MjState *state, const MjCounterSpec *counter, const MjPiece *piece);
gboolean custom_is_fatal(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit);
void custom_set_up_counters(MjRun *run, const MjPiece *piece);
void custom_settle_unit(MjRun *run, const MjPiece *unit);
/* Clears the counters whose "clears" is when. */
void custom_clear_counters(MjRun *run, const GPtrArray *pieces, const char *when);

/* Calculators as orders. */

void custom_declare_orders(MjLoadedRules *rules);
/* NULL for an order that is none of them. */
const MjOwnCalculator *custom_calculator(const MjLoadedRules *rules, const MjOrderSpec *spec);
/* MjPiece: the order's units on one side, the one that leads first. */
GPtrArray *custom_party(const MjState *state, const MjOrder *order, MjOwner owner);
gboolean custom_can_plan(const MjState *state, const MjOrder *order);
/* Whether the unit has what the calculator wants of it, and has not used it up. */
gboolean custom_may_use(const MjState *state, const MjOwnCalculator *calculator,
                        const MjPiece *piece);
gboolean custom_is_armed(const MjState *state, const MjOwnCalculator *calculator,
                         const MjPiece *unit);
gboolean custom_has_used(const MjState *state, const MjOwnCalculator *calculator,
                         const MjPiece *unit);
/* Whether a test that uses the unit's go has done so in this bound. */
gboolean custom_gave_go_to_test(const MjState *state, const MjPiece *unit);
/* Whether it is a shot that both sides fire in one step. */
gboolean custom_is_for_both_sides(const MjOwnCalculator *shot);
gboolean custom_weapon_suits(const MjOwnCalculator *calculator, const MjWeapon *weapon);
gboolean custom_is_asked_for(const MjRow *modifier);
MjStatus custom_fate(const MjRow *row);

/* The turn. */

void custom_declare_steps(MjLoadedRules *rules);
gboolean custom_goes_by_sides(const MjState *state);
gboolean custom_goes_by_units(const MjState *state);
gboolean custom_melee_is_due(const MjState *state, const MjPiece *first);
void custom_open_turn(MjRun *run);
void custom_advance(MjRun *run);
/* After a failure. It passes the bound at once, unless that takes an answer from the players. */
void custom_end_bound(MjRun *run);
/* Checks that the unit, or the command or side, may act now, and notes that it has. */
void custom_take_bound(MjRun *run, const MjPiece *piece);
gboolean custom_has_bound(const MjState *state, const MjPiece *piece);
gboolean custom_has_had_bound(const MjState *state, const MjPiece *unit); /* earlier in this turn */
/* MjChoice: what is left in the bag or the deck; NULL in a game that has neither. */
GArray *custom_bag(const MjState *state);
void custom_shuffle(MjRun *run, const MjDieKind *deck, const MjPiece *side);

/* How many lost units break the side, or 0. */
int custom_breaks_at(const MjState *state, const MjPiece *side);
void custom_settle(MjRun *run);
void custom_judge(MjRun *run);

/* The field. */

extern const MjGroundRules custom_ground;
/* What its move is multiplied by. */
int custom_moves_given(const MjState *state, const MjPiece *unit);
/* How far the unit shoots. With no calculator, or no weapon's id, that is its furthest. */
double custom_range(const MjSurvey *survey, const MjOwnCalculator *shot, const MjPiece *unit,
                    const char *weapon);
/* Whether any of its modifiers is tied to the field. */
gboolean custom_has_ties(const MjOwnCalculator *calculator);
/* Only where there is a field, and no calculator has the verb or is a move. */
void custom_declare_move(MjLoadedRules *rules);

void custom_board(const MjState *state, MjBoard *board);
void custom_look(const MjState *state, const MjPiece *piece, MjLook *look);
void custom_factors(const MjState *state, const MjPiece *unit, GString *out);
