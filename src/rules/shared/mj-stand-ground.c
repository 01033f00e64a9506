#include "rules/shared/mj-stand-ground.h"

#include "rules/shared/mj-stands.h"

gboolean mj_size_stands(const MjSurvey *survey, const MjPiece *unit, MjBase *base) {
  base->depth = (int)mj_true_inches(survey, MJ_STAND_INCHES);
  base->width = base->depth * MAX(mj_get(unit, MJ_STANDS), 1);
  return TRUE;
}

MjGrounds mj_closed_to_stands(const MjSurvey *survey G_GNUC_UNUSED,
                              const MjPiece *unit G_GNUC_UNUSED) {
  return MJ_IMPASSABLE | MJ_GROUND(MJ_MARSH);
}

double mj_reach_through_woods(const MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  const MjBase *base = mj_base_of(survey, unit);
  const MjGrounds woods = MJ_GROUND(MJ_WOOD);
  MjQuad end = mj_base_quad_at(base, place);
  gboolean is_slowed =
      mj_ground_under_part(survey->field, woods, &base->quad) ||
      mj_ground_under_part(survey->field, woods, &end) ||
      mj_ground_across(survey->field, woods, mj_quad_centre(&base->quad), mj_quad_centre(&end));
  return survey->rules->reach(survey, unit) / (is_slowed ? 2 : 1);
}

double mj_true_figure_or(const MjSurvey *survey, const MjFigureKey *figure, int inches) {
  return mj_figure_row(survey->state->rules, figure) ? mj_true_figure(survey, figure)
                                                     : mj_true_inches(survey, inches);
}

void mj_fall_back_from(MjSurvey *survey, const MjPiece *unit, const MjPiece *enemy,
                       const MjFigureKey *figure) {
  mj_give_ground(survey, unit, mj_way_from(survey, unit, enemy),
                 mj_true_figure_or(survey, figure, 5));
}
