/* Elements on the field: the geometry that DBA and the games drawn from it have in common. */
#pragma once

#include "engine/ground/mj-manoeuvre.h"

enum { MJ_FRONTAGE = 40 }; /* millimetres */

/* A camp is a unit that never moves. */
gboolean mj_is_camp(const MjSurvey *survey, const MjPiece *unit);
/* Its depth, or its frontage if that is less. A pursuit is as long. */
double mj_recoil_of(const MjSurvey *survey, const MjPiece *unit);
gboolean mj_touches_enemy(const MjSurvey *survey, const MjPiece *unit);
/* Whether its move in this bound brought its front on to the foe's. */
gboolean mj_has_charged(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe);
/* MjBase: the enemies that overlap a unit, one on each side at most. */
GPtrArray *mj_overlaps_on(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe);
/* The enemy that a base fights with its front, or NULL. One that is on the flank or rear of a
 * friend's enemy only helps that friend. */
MjBase *mj_element_foe(const MjSurvey *survey, const MjBase *base);
/* The least box round another base as seen from this one's place: x to its right, y ahead. */
void mj_extent_from(const MjBase *base, const MjBase *other, MjVec *least, MjVec *most);
/* Whether it has gone straight back from one place to the other. */
gboolean mj_is_straight_back(MjPlace from, MjPlace to);
/* Sets down a unit that is being drawn up, so far in from the middle of its own edge, if there is
 * room near there. */
gboolean mj_draw_up_at(const MjSurvey *survey, const MjPiece *unit, double in);

/* For MjGroundRules. */

/* "Flanked" tells of a third element, so the two that are named meet front to front. */
MjContact mj_front_to_front(const MjOrder *order, MjOwner target);
/* Zones of control, breaking off, and the way on to a flank or rear. */
void mj_doubt_element_moves(MjSurvey *survey, const MjOrder *order, const GArray *before,
                            GPtrArray *cautions);
/* From west to east, each with the element whose bound it is named first. */
void mj_add_element_melees(MjSurvey *survey, GPtrArray *orders);
/* Sets each camp down against its own edge. */
void mj_pitch_camps(const MjSurvey *survey, GPtrArray *units);
