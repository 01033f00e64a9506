/* Ordered decks, Reaction Points and Hit Dice. docs/card-sequence.md has the rules and rulings. */
#pragma once

#include "rules/shared/mj-tactics.h"

extern const MjRuleSystem mj_card_sequence;
extern const MjTactics mj_card_sequence_tactics;
