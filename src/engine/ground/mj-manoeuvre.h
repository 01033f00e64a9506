/* Where an order takes the bases before its rule is run: a move, or the approach to a fight. */
#pragma once

#include "engine/ground/mj-survey.h"

/* Of a group's move straight ahead: files that are stopped fall in behind those that get through.
 */
MJ_FACT(MJ_FACT_DROP, "drop", .optional = TRUE)
/* Of "put": the units that keep station on the one that is put, and the one that it changes places
 * with. */
MJ_FACT(MJ_FACT_WITH, "with", .optional = TRUE)
MJ_FACT(MJ_FACT_SWAP, "swap", .optional = TRUE)

/* What is wrong with a move that spells out a distance or a place. One that does not is never
 * wrong: it goes straight ahead, and stops where it must. */
typedef struct {
  MjText *nonsense;    /* it cannot be carried out at all, and nothing has moved; or NULL */
  GPtrArray *breaches; /* MjText: too far, or through what is closed. The bases have moved */
  GPtrArray *cautions; /* MjText: against the rules in some other way, but no bar to it */
  double distance;     /* by the rules' way of measuring */
  double reach;        /* that the slowest of them is allowed */
} MjManoeuvre;

void mj_manoeuvre_clear(MjManoeuvre *manoeuvre);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjManoeuvre, mj_manoeuvre_clear)

/* Carries out an order with the flag MJ_ORDER_MOVE. For a group, "to", "facing" and "into" are
 * about the first unit named, and the rest keep station on it. It wheels first, and then goes
 * ahead. */
MjManoeuvre mj_survey_move(MjSurvey *survey, const MjOrder *order);
/* Whether a move spells out a distance or a place. */
gboolean mj_move_is_measured(const MjOrder *order);

/* Where one stands if another, on which it keeps station, goes from one place to the next. */
MjPlace mj_keeping_station(MjPlace place, MjPlace from, MjPlace to);

/* In a melee, the unit whose bound it is; otherwise the shooter. */
const MjPiece *mj_attacker_of(const MjSurvey *survey, const MjOrder *order);
/* Brings a fight's two units into contact or range, if they are not and there is room. */
void mj_survey_approach(MjSurvey *survey, const MjOrder *order);

/* For a system's follow(): straight back, pushing whom it may; and straight ahead, pushing nobody.
 * Each stops where it must. */
void mj_survey_fall_back(MjSurvey *survey, const MjPiece *unit, double distance);
void mj_survey_go_ahead(MjSurvey *survey, const MjPiece *unit, double distance);
MjPush mj_survey_try_falling_back(MjSurvey *survey, const MjPiece *unit, double distance);
/* Turns it on the spot, if it has room. */
void mj_survey_turn(MjSurvey *survey, const MjPiece *unit, int facing);
