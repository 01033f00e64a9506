/* On the field, a unit of stands: one rank of squares, which woods slow down. */
#pragma once

#include "rules/shared/mj-inch-ground.h"

/* The members of MjGroundRules that such games share. */
#define MJ_STAND_TABLE                                                                             \
  MJ_INCH_TABLE, .frontage = 3 * MJ_STAND_INCHES * MJ_INCH, .base = mj_size_stands,                \
                 .closed = mj_closed_to_stands, .doubts = mj_doubt_attack

gboolean mj_size_stands(const MjSurvey *survey, const MjPiece *unit, MjBase *base);
MjGrounds mj_closed_to_stands(const MjSurvey *survey, const MjPiece *unit);
/* Its full move, or half of it if the way to that place touches a wood. */
double mj_reach_through_woods(const MjSurvey *survey, const MjPiece *unit, MjPlace place);
/* A figure as a length. A campaign may hold a table from before the figure, and has the inches. */
double mj_true_figure_or(const MjSurvey *survey, const MjFigureKey *figure, int inches);
/* What a loser, or a unit whose morale fails, does, by as far as the figure. enemy may be NULL. */
void mj_fall_back_from(MjSurvey *survey, const MjPiece *unit, const MjPiece *enemy,
                       const MjFigureKey *figure);
