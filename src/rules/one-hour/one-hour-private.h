/* What the files of this rule system share. */
#pragma once

#include "engine/run/mj-melee.h"
#include "engine/run/mj-run-suspense.h"
#include "engine/run/mj-sequence.h"

#include "rules/one-hour/one-hour-keys.def"

static inline gboolean this_turn(const MjState *state, const MjPiece *piece,
                                 const MjVariable *mark) {
  return mj_get(piece, mark) == mj_turn(state);
}

static inline void mark_turn(MjRun *run, const MjPiece *piece, const MjVariable *mark) {
  mj_set(run, piece, mark, mj_turn(run->state));
}

static inline gboolean has_green_die(const MjState *state) {
  return mj_option_on(state, OPT_SEQUENCE_BAG_GREEN);
}

static inline gboolean uses_bag(const MjState *state) {
  return mj_option_on(state, OPT_SEQUENCE_BAG) || has_green_die(state);
}

static inline gboolean uses_activation(const MjState *state) {
  return mj_option_on(state, OPT_ACTIVATION_AUTO) ? !uses_bag(state)
                                                  : mj_option_on(state, OPT_ACTIVATION);
}

static inline int fatal_hits(const MjState *state) {
  return MAX(mj_figure(state, FIG_ELIMINATED_AT), 1);
}

static inline gboolean can_shoot(const MjPiece *unit) {
  return mj_cell_number(unit->row, COL_RANGE) > 0;
}

static inline gboolean may_not_be_charged(const MjState *state, const MjPiece *unit) {
  return mj_option_on(state, OPT_CHARGE_BAN) && this_turn(state, unit, SHOT_AT);
}

static inline gboolean is_waiting(const MjState *state, const MjPiece *unit) {
  return mj_turn(state) < mj_get(unit, READY);
}

/* one-hour-act.c: activation, and what every action has in common. */
void one_hour_declare_actions(MjLoadedRules *rules);
/* The least die that activates a unit of this side with so many hits; 1 if it cannot fail. */
int one_hour_die_needed(const MjState *state, const MjPiece *side, int hits);
gboolean one_hour_is_spent(const MjState *state, const MjPiece *unit);
gboolean one_hour_may_act(const MjState *state, const MjPiece *unit);
/* Checks that the unit may act, offers what must come first, and uses up its action. */
void one_hour_act(MjRun *run, const MjPiece *unit);
/* MjText: why the unit cannot move in this turn; empty if it can. */
GPtrArray *one_hour_bans_on_moving(const MjState *state, const MjPiece *unit);
void one_hour_check_move(MjRun *run, const MjPiece *unit);
/* Throws die, and again if the unit's commander has it so. fact names the re-roll, which is asked
 * about only for a face below content. Adds the face that stands to the die's column. */
int one_hour_throw(MjRun *run, const MjPiece *unit, MjDie die, const MjFactKey *fact, int content);
gboolean one_hour_may_reroll(const MjState *state, const MjPiece *unit);

/* one-hour-fight.c */
void one_hour_declare_fights(MjLoadedRules *rules);
/* Whether the unit has a blow left for this enemy now. */
gboolean one_hour_may_strike(const MjState *state, const MjPiece *unit, const MjPiece *foe);
/* Whether so many more hits would eliminate the unit. */
gboolean one_hour_is_fatal(const MjState *state, const MjPiece *unit, int hits);
/* Marks the hits, with their outcome. */
void one_hour_inflict(MjRun *run, const MjPiece *unit, int hits);
/* Lists each melee with this side's unit first, since it is the one to strike. */
void one_hour_turn_melees(MjRun *run, const MjPiece *side);
gboolean one_hour_melee_is_due(const MjState *state, const MjPiece *first);

/* one-hour-turn.c: the sequence of play and the bag. */
extern const MjChoice one_hour_bag_colours[];
void one_hour_declare_turn(MjLoadedRules *rules);
void one_hour_advance(MjRun *run);
/* MjChoice: the sides' dice and the green one, weighted by how many are left. */
GArray *one_hour_bag(const MjState *state);
gboolean one_hour_bag_is_spent(const MjState *state);
/* Whether the sequence of play lets this command's units act now. */
gboolean one_hour_has_go(const MjState *state, const MjPiece *command);
/* A breach unless it does. A die that has no command yet goes to this one. */
void one_hour_take_go(MjRun *run, const MjPiece *command);

/* one-hour-deck.c: what is left in a side's deck. */
/* MjChoice, one for each row of the deck's sheet. Shuffles a deck that has run out. */
GArray *one_hour_deck(MjRun *run, const MjPiece *side);
void one_hour_discard(MjRun *run, const MjPiece *side, const MjRow *card);

/* one-hour-cards.c */
void one_hour_declare_cards(MjLoadedRules *rules);
/* The side that must draw a card before play goes on, or NULL. */
const MjPiece *one_hour_card_due(const MjState *state);
/* A breach while one is due. Returns whether none is. */
gboolean one_hour_check_cards(MjRun *run);
void one_hour_show_cards(const MjState *state, MjBoard *board);

/* one-hour-muster.c: before the first move. */
extern const MjChoice one_hour_defences[];
void one_hour_declare_muster(MjLoadedRules *rules);
/* Prompts for an army or for defences that have yet to be thrown for; FALSE if there are none. */
gboolean one_hour_prompt_muster(const MjState *state, MjBoard *board);

/* one-hour-result.c */
extern const MjChoice one_hour_goals[];
void one_hour_settle_unit(MjRun *run, const MjPiece *unit);
void one_hour_count_commanders(MjRun *run);
void one_hour_settle(MjRun *run);
void one_hour_judge(MjRun *run);

/* one-hour-ground.c */
extern const MjGroundRules one_hour_ground;

/* one-hour-look.c */
void one_hour_boxes(const MjState *state, const MjPiece *unit, MjBoxes *boxes);
void one_hour_board(const MjState *state, MjBoard *board);
void one_hour_look(const MjState *state, const MjPiece *piece, MjLook *look);
void one_hour_factors(const MjState *state, const MjPiece *unit, GString *out);
