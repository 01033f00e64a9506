/* What the files of this rule system share. A turn is three of the engine's bounds: the bidding,
 * which is neither side's, and then a go for each side. */
#pragma once

#include "engine/run/mj-melee.h"
#include "engine/run/mj-run-suspense.h"
#include "engine/run/mj-sequence.h"
#include "rules/shared/mj-stands.h"

#include "rules/armour-value/armour-value-keys.def"

/* armour-value-cards.c */

/* The deck's card with this number, or NULL. */
const MjRow *armour_card(const MjState *state, int number);
/* "3 actions, melee allowed". */
char *armour_card_effect(const MjRow *card);
/* What a side may do in its go. */
MjText *armour_go_instruction(const MjState *state, const MjPiece *side);
gboolean armour_is_dealt(const MjState *state);
gboolean armour_has_bid(const MjPiece *side);
int armour_hand_size(const MjState *state);
void armour_advance(MjRun *run);
void armour_peek(MjRun *run);
void armour_declare_cards(MjLoadedRules *rules);

/* armour-value-chart.c */

typedef struct {
  int hits, stands;
} ArmourHarm;

/* Throws on the chart with the column's total as the bonus, and adds the result to harm. */
void armour_throw(MjRun *run, MjTally *tally, gboolean together, MjText *label, ArmourHarm *harm);
/* Marks the harm on the unit, and eliminates it if that is its end. */
void armour_suffer(MjRun *run, const MjPiece *unit, ArmourHarm harm);
int armour_hit_boxes(const MjState *state);
void armour_settle_unit(MjRun *run, const MjPiece *unit);

/* armour-value-fight.c */

/* The row of the unit's weapon, or NULL if it does not shoot. */
const MjRow *armour_weapon(const MjState *state, const MjPiece *unit);
void armour_check_cards_played(MjRun *run);
void armour_declare_fights(MjLoadedRules *rules);

/* armour-value-move.c */

/* In inches, on its side's card. With none played, it is as far as any card allows. */
int armour_move_of(const MjState *state, const MjPiece *unit);
gboolean armour_may_close(const MjState *state, const MjPiece *unit);
void armour_declare_move(MjLoadedRules *rules);

/* armour-value-ground.c */

extern const MjGroundRules armour_ground;

/* armour-value-support.c */

/* The unit that has tried to join the melee that lead is about to fight, or NULL. */
const MjPiece *armour_support_tried(const MjState *state, const MjPiece *lead);
gboolean armour_came_in(const MjState *state, const MjPiece *unit);
/* The melee has been fought, so the side's next contact has a try of its own. */
void armour_forget_support(MjRun *run, const MjPiece *lead);
void armour_declare_support(MjLoadedRules *rules);

/* armour-value-look.c */

void armour_board(const MjState *state, MjBoard *board);
void armour_look(const MjState *state, const MjPiece *piece, MjLook *look);
void armour_factors(const MjState *state, const MjPiece *unit, GString *out);
