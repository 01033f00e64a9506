/* What the files of this rule system share. Each card is one of the engine's bounds, and a pass
 * through both decks is a turn. */
#pragma once

#include "engine/run/mj-melee.h"
#include "engine/run/mj-run-suspense.h"
#include "engine/run/mj-sequence.h"
#include "rules/shared/mj-stands.h"

#include "rules/card-sequence/card-sequence-keys.def"

#define STEP_ACT "act"
#define STEP_REACT "react"
#define STEP_MELEE "melee"
#define STEP_ADMINISTRATION "administration"

enum { MAX_RP = 999 };

/* card-sequence-deck.c */

typedef struct {
  int number;       /* its place in the deck, from 1 */
  const MjRow *row; /* NULL if the deck is empty */
} SequenceCard;

/* A side's card, or the one so many after it. */
SequenceCard sequence_card(const MjState *state, const MjPiece *side, int ahead);
SequenceCard sequence_present_card(const MjState *state);
const char *sequence_card_name(SequenceCard card);
/* Whether the present card lets the unit move or fire, and it has not done so. */
gboolean sequence_may_act(const MjState *state, const MjPiece *unit);
GPtrArray *sequence_actors(const MjState *state);
/* Checks that the unit may move or fire, on its own card or as a response, and notes that it has.
 */
void sequence_take_action(MjRun *run, const MjPiece *unit);
/* Reads the fact "react" for a unit of the side that did not draw, and pays for it. */
gboolean sequence_responds(MjRun *run, const MjPiece *unit);
void sequence_likely_response(const MjState *state, MjOrder *order);
void sequence_spend(MjRun *run, const MjPiece *side, int cost);
void sequence_advance(MjRun *run);
void sequence_declare_deck(MjLoadedRules *rules);

/* card-sequence-administration.c */

typedef struct {
  const MjPiece *unit;
  int hits; /* to take off */
} SequenceRally;

/* The side whose administration follows the present card, or NULL. */
const MjPiece *sequence_administering(const MjState *state);
int sequence_hits_a_stand(const MjState *state);
/* The stands that the unit would lose at an administration if it carried these hits. */
int sequence_stands_at_risk(const MjState *state, const MjPiece *unit, int hits);
gboolean sequence_has_hits(const MjPiece *side);
/* SequenceRally: the spending that saves most stands. */
GArray *sequence_best_rallies(const MjState *state, const MjPiece *side);
/* MjText: the choice before the side, a sentence each. */
GPtrArray *sequence_advice(const MjState *state, const MjPiece *side);
void sequence_rally(MjRun *run, const MjPiece *unit, int hits);
void sequence_administer(MjRun *run, const MjPiece *side);
void sequence_declare_administration(MjLoadedRules *rules);

/* card-sequence-fight.c */

gboolean sequence_can_fire(const MjPiece *unit);
gboolean sequence_is_commander(const MjPiece *unit);
void sequence_declare_fights(MjLoadedRules *rules);

/* card-sequence-ground.c */

extern const MjGroundRules sequence_ground;

/* card-sequence-look.c */

/* The units' ids as a list for a %s in MJ_T(), cut short if it is long. */
char *sequence_list(const GPtrArray *units);
/* What the present card lets the drawing side do. */
MjText *sequence_card_instruction(const MjState *state);
void sequence_hit_boxes(const MjState *state, const MjPiece *unit, MjBoxes *boxes);
void sequence_board(const MjState *state, MjBoard *board);
void sequence_look(const MjState *state, const MjPiece *piece, MjLook *look);
void sequence_factors(const MjState *state, const MjPiece *unit, GString *out);
