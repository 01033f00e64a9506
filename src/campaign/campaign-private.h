/* What the files of the campaign's rules share. */
#pragma once

#include "campaign/mj-clash.h"
#include "engine/run/mj-sequence.h"

#include "campaign/campaign-keys.def"

/* For an order that the window has a button of its own for, beside the battle that it is about. */
static inline gboolean never(const MjState *state G_GNUC_UNUSED) {
  return FALSE;
}

/* mj-campaign-rules.c */
const MjRuleSystem *campaign_battle_system(const MjLoadedRules *rules);
void campaign_put_clash(MjRun *run, const MjClash *clash);
/* The battle that the order names, or else the one in hand. Returns mj_going(). */
gboolean campaign_named_clash(MjRun *run, MjClash *clash);
void campaign_offer_clashes(const MjState *state, const MjOrder *order, GArray *choices);
#define CLASH_FACT                                                                                 \
  {                                                                                                \
    "battle", N_("Battle"), MJ_FACT_NUMBER, MJ_FACT_NAME | MJ_FACT_OPTIONAL, 1, MJ_MAX_FIGURE,     \
        .offer = campaign_offer_clashes                                                            \
  }

/* campaign-map.c */
/* Marks on the game: the side that last had the square to itself, and the bound in which a battle
 * there was drawn. */
const MjVariable *campaign_holder_mark(const MjSquare *square);
const MjVariable *campaign_draw_mark(const MjSquare *square);
/* Whether the side has troops in the square. */
gboolean campaign_is_in(const MjState *state, const MjPiece *side, const MjSquare *square);
/* The battle in the square that is not over, if there is one. */
MjClash campaign_clash_at(const MjState *state, const MjSquare *square);
/* The moves from the square to the side's nearest goal, or -1 if it has none. */
int campaign_goal_distance(const MjState *state, const MjPiece *side, const MjSquare *square);
const MjPiece *campaign_baggage_of(const MjPiece *force);
/* What follows from where the forces stand: escorts, captures, arrivals and battles. */
void campaign_settle_map(MjRun *run);

/* campaign-march.c */
void campaign_declare_marches(MjLoadedRules *rules);
/* The side's activation throw. */
gboolean campaign_activate(MjRun *run, const MjPiece *force, gboolean together);
gboolean campaign_may_march(const MjState *state, const MjPiece *force);
/* The order's square; refuses, and gives NULL, if it is not on the map. */
const MjSquare *campaign_fact_square(MjRun *run);
void campaign_offer_square(GArray *choices, const MjSquare *square);

/* campaign-muster.c */
void campaign_declare_muster(MjLoadedRules *rules);
/* Notes which forces are in the battle's square. */
void campaign_gather(const MjState *state, MjClash *clash);

/* campaign-table.c */
void campaign_declare_table(MjLoadedRules *rules);
/* The players' table with nothing on it; NULL for rules that know no field. */
MjField *campaign_open_ground(const MjState *state);

/* campaign-result.c */
void campaign_declare_results(MjLoadedRules *rules);

/* campaign-retreat.c */
void campaign_declare_retreat(MjLoadedRules *rules);
/* Moves the loser at once if there is nothing to choose. */
void campaign_begin_retreat(MjRun *run, MjClash *clash);
/* MjSquare: where the loser may go. */
GPtrArray *campaign_retreats(const MjState *state, const MjClash *clash);
MjText *campaign_retreat_prompt(const MjState *state, const MjClash *clash);

/* campaign-score.c */
void campaign_settle_score(MjRun *run);
void campaign_judge(MjRun *run);

/* campaign-look.c */
void campaign_board(const MjState *state, MjBoard *board);
void campaign_look(const MjState *state, const MjPiece *piece, MjLook *look);

/* campaign-field.c */

/* The battle's table, with the defender on the south edge; NULL for rules that know no field. */
MjField *campaign_field(const MjState *campaign, const MjClash *clash, guint32 seed);
