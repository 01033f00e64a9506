/* What comes to the battle from a player while the umpire has something else in hand. None of it
 * moves the umpire's picks, typing or dice. */
#pragma once

#include "draft/order/mj-draft.h"

/* Whether playing this order now would change what the umpire is in the middle of. */
gboolean mj_draft_would_be_upset(MjDraft *self, const MjOrder *order, gboolean uses_battles_dice);

/* These go round a change to the battle. self may be NULL, and so may the order that was played. */
void mj_draft_begin_outside(MjDraft *self);
void mj_draft_end_outside(MjDraft *self, const MjOrder *played);

/* A player's die for the order in hand. The umpire's digits still go where they would have gone. */
void mj_draft_lend_answer(MjDraft *self, guint place, const MjAnswer *answer);
/* Puts a copy of a player's order in hand, at the umpire's own wish. */
void mj_draft_take_outside(MjDraft *self, const MjOrder *order);
