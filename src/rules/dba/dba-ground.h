/* What the parts of DBA on the field share. */
#pragma once

#include "rules/dba/dba-private.h"
#include "rules/shared/mj-elements.h"

#define BAD_GOING (MJ_GROUND(MJ_WOOD) | MJ_GROUND(MJ_MARSH) | MJ_GROUND(MJ_ROUGH))

/* A campaign keeps the table that it began with, which may be older than the column. */
static inline gboolean is_wagon(const MjPiece *unit) {
  return mj_cell(unit->row, COL_WAGON) ? mj_cell_number(unit->row, COL_WAGON) != 0
                                       : mj_same(unit->type, "WWg");
}
static inline gboolean may_close(const MjPiece *unit) {
  return !mj_has_trait(unit, TRAIT_ARTILLERY) && !is_wagon(unit) && !is_general_stand(unit) &&
         !is_followers(unit);
}

/* dba-ground-terrain.c */
/* Whether a straight move from one place to the other takes any of the base over such ground. */
gboolean dba_way_meets(const MjSurvey *survey, const MjBase *base, MjPlace from, MjPlace to,
                       MjGrounds kinds);
/* Whether the middle of its front keeps to such ground all the way. */
gboolean dba_way_keeps_to(const MjSurvey *survey, MjPlace from, MjPlace to, MjGrounds kinds);
gboolean dba_crosses_crest(const MjSurvey *survey, MjVec from, MjVec to);
/* Whether it has the slope or the river bank. */
gboolean dba_is_uphill(const MjSurvey *survey, const MjBase *base, const MjBase *enemy);
/* The side whose camp has this point in it, or NULL. */
const MjPiece *dba_camp_at(const MjSurvey *survey, MjVec point);
gboolean dba_is_in_camp(const MjSurvey *survey, const MjBase *base);
gboolean dba_is_in_town(const MjSurvey *survey, const MjBase *base);

/* dba-ground-move.c */
double dba_reach(const MjSurvey *survey, const MjPiece *unit);
double dba_bad_going_reach(const MjSurvey *survey, const MjPiece *unit);
double dba_reach_to(const MjSurvey *survey, const MjPiece *unit, MjPlace place);
MjGrounds dba_closed(const MjSurvey *survey, const MjPiece *unit);
gboolean dba_moves_through(const MjSurvey *survey, const MjPiece *mover, const MjPiece *other);
void dba_doubt_move(MjSurvey *survey, const MjOrder *order, const GArray *before,
                    GPtrArray *cautions);
void dba_say_move(MjSurvey *survey, MjOrder *order);
void dba_line_up(MjSurvey *survey, const MjOrder *order);
void dba_turn_to_face(MjSurvey *survey);

/* dba-ground-fight.c */
/* Whether it is in contact with an enemy, or overlaps one. */
gboolean dba_is_in_melee(const MjSurvey *survey, const MjPiece *unit);
MjArc dba_arc(const MjSurvey *survey, const MjPiece *unit);
gboolean dba_may_shoot_at(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target);
void dba_say_fight(MjSurvey *survey, MjOrder *order);
void dba_add_shots_due(MjSurvey *survey, GPtrArray *orders);

/* dba-ground-result.c */
gboolean dba_may_push(const MjSurvey *survey, const MjPiece *pusher, const MjPiece *pushed);
/* Says what the unit would meet if it had to recoil or flee. */
void dba_say_retreat(MjSurvey *survey, MjOrder *order, MjOwner owner, const MjPiece *unit,
                     const MjPiece *foe);
void dba_follow_fight(MjSurvey *survey, const MjOrder *order, const MjEntry *entry);
