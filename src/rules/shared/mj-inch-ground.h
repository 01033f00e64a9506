/* The field of the games in which units pivot on their centres and are measured in inches. */
#pragma once

#include "engine/ground/mj-manoeuvre.h"

#include "rules/shared/ground-keys.def"

/* The members of MjGroundRules that these games share. */
#define MJ_INCH_TABLE                                                                              \
  .unit = MJ_UNIT_INCH, .inch = MJ_INCH, .width = 60 * MJ_INCH, .depth = 48 * MJ_INCH,             \
  .deploy = 12 * MJ_INCH, .pivots = TRUE

enum {
  MJ_STAND_INCHES = 2,
  MJ_IMPASSABLE = MJ_GROUND(MJ_LAKE) | MJ_GROUND(MJ_RIVER) | MJ_GROUND(MJ_CASTLE),
  MJ_COVER = MJ_GROUND(MJ_WOOD) | MJ_GROUND(MJ_TOWN),
};

/* Objectives. */

void mj_declare_within(MjLoadedRules *rules);
/* Whether the base is near enough to hold it. */
gboolean mj_is_at_objective(const MjSurvey *survey, const MjBase *base, const MjPiece *objective);
/* For an order that may end the game: who holds each objective that has "within". That is the only
 * side with a unit so near, except that keeper, if there is one, holds it against any enemy. */
void mj_say_holders(MjSurvey *survey, MjOrder *order, const MjPiece *keeper);

/* Sight and contact. */

MjArc mj_cone(double range);
gboolean mj_is_in_cover(const MjSurvey *survey, const MjPiece *unit);
/* Whether it is in a listed melee, or in contact with an enemy. */
gboolean mj_is_in_melee(const MjSurvey *survey, const MjPiece *unit);
/* The enemy that it would fight: the one on its front, or else one that it is in contact or in a
 * listed melee with. NULL if there is none. */
const MjPiece *mj_opponent_of(const MjSurvey *survey, const MjPiece *unit);
const MjPiece *mj_nearest_enemy(const MjSurvey *survey, const MjPiece *unit); /* or NULL */
/* Gives a fight's two units, if both are on the field. */
gboolean mj_fighters_on_field(const MjSurvey *survey, const MjOrder *order, const MjPiece **a,
                              const MjPiece **b);
/* For MjGroundRules: a shot out of range or sight, and a charge that is too long, turns too far or
 * has no room. */
void mj_doubt_attack(MjSurvey *survey, const MjOrder *order, const GArray *before,
                     GPtrArray *cautions);

/* Giving ground. */

/* The facing that leads straight away from the enemy; straight back if that is NULL. */
int mj_way_from(const MjSurvey *survey, const MjPiece *unit, const MjPiece *enemy);
/* Goes that way without turning, and stops at whatever it meets. */
void mj_give_ground(MjSurvey *survey, const MjPiece *unit, int way, double distance);
/* Stands it there, if that is clear of other bases and of ground that is closed to it. */
gboolean mj_stand_at(MjSurvey *survey, const MjPiece *unit, MjPlace place);
/* The first piece to which the entry gives this outcome, or NULL. */
const MjPiece *mj_piece_that(const MjSurvey *survey, const MjEntry *entry, const char *outcome);

/* The fights that are due. */

typedef gboolean (*MjMayFight)(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe);

/* For each unit of the side whose bound it is, a shot at its likeliest target. */
void mj_add_shots_due(MjSurvey *survey, GPtrArray *orders, const char *verb);
/* Where both units strike: each unit is paired once, with the side whose bound it is first. */
void mj_add_melees_due(MjSurvey *survey, GPtrArray *orders, const char *verb, MjMayFight may_fight);
