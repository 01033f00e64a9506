/* DBA's moves on the field: how far, through what, at what cost, and into what contact. */
#include "rules/dba/dba-ground.h"

/* In millimetres. */
enum { FORDING = 25, COMMAND = 300, COMMAND_UNSEEN = 150, SHORT_OF_CONTACT = 2 };

#define ROADS (MJ_GROUND(MJ_ROAD) | MJ_GROUND(MJ_BRIDGE))

static gboolean is_general_on_foot(const MjPiece *unit) {
  return is_general_stand(unit) && mj_get(unit, ON_FOOT);
}

double dba_reach(const MjSurvey *survey, const MjPiece *unit) {
  if (is_followers(unit))
    return 0;
  return is_general_on_foot(unit) ? mj_true_figure(survey, FIG_GENERAL_ON_FOOT)
                                  : mj_true_cell(survey, unit->row, COL_MOVE);
}

double dba_bad_going_reach(const MjSurvey *survey, const MjPiece *unit) {
  return is_general_on_foot(unit) ? dba_reach(survey, unit)
                                  : mj_true_cell(survey, unit->row, COL_BAD_MOVE);
}

/* Troops that cannot enter bad going may still follow a road through it. */
MjGrounds dba_closed(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = mj_base_of(survey, unit);
  gboolean enters =
      is_followers(unit) || dba_bad_going_reach(survey, unit) > 0 ||
      (base->has_place && mj_ground_at(survey->field, ROADS, mj_point_of(base->place)));
  return MJ_GROUND(MJ_LAKE) | MJ_GROUND(MJ_CASTLE) | (enters ? 0 : BAD_GOING);
}

static gboolean are_opposed(int facing, int other) {
  return ABS(mj_turn_between(facing, other)) >= MJ_FULL_TURN / 2 - MJ_SQUARE_ON;
}

gboolean dba_moves_through(const MjSurvey *survey, const MjPiece *mover, const MjPiece *other) {
  const MjBase *base = mj_base_of(survey, mover);
  const MjBase *in_way = mj_base_of(survey, other);
  return other->side == mover->side && !is_followers(other) &&
         (mj_face_alike(base, in_way) || are_opposed(base->place.facing, in_way->place.facing)) &&
         dba_may_pass(survey->state, mover, other, FALSE);
}

/* Whether the place is on the flank of an enemy that the base overlaps. */
static gboolean closes_the_door(const MjSurvey *survey, const MjBase *base, MjPlace place) {
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad, MJ_CLOSE);
  MJ_EACH (const MjBase, enemy, near) {
    MjFace side = mj_side_towards(enemy, mj_point_of(base->place));
    MjCorner corner = side == MJ_FACE_LEFT ? MJ_FRONT_LEFT : MJ_FRONT_RIGHT;
    MjQuad door = mj_base_quad_at(base, mj_lined_up(base, enemy, side, FALSE));
    MjQuad end = mj_base_quad_at(base, place);
    if (enemy->side != base->side && are_opposed(base->place.facing, enemy->place.facing) &&
        mj_apart(base->quad.corners[corner], enemy->quad.corners[corner]) <= MJ_CLOSE &&
        mj_furthest_corner(&door, &end) <= MJ_CLOSE &&
        mj_attacker_on(survey->scene, enemy, MJ_CONTACT_FRONT))
      return TRUE;
  }
  return FALSE;
}

static double reach_over_ground(const MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  const MjBase *base = mj_base_of(survey, unit);
  double reach = dba_reach(survey, unit);
  if (reach > 0 && dba_way_keeps_to(survey, base->place, place, ROADS))
    return fmax(reach, mj_true_cell(survey, unit->row, COL_ROAD_MOVE));
  if (dba_way_meets(survey, base, base->place, place, BAD_GOING))
    reach = fmin(reach, dba_bad_going_reach(survey, unit));
  if (dba_way_meets(survey, base, base->place, place, MJ_GROUND(MJ_RIVER)) &&
      !mj_ground_across(survey->field, MJ_GROUND(MJ_BRIDGE), mj_point_of(base->place),
                        mj_point_of(place)))
    reach = fmin(reach, mj_true_mm(survey, FORDING));
  return reach;
}

double dba_reach_to(const MjSurvey *survey, const MjPiece *unit, MjPlace place) {
  const MjBase *base = mj_base_of(survey, unit);
  double reach = reach_over_ground(survey, unit, place);
  MjQuad end = mj_base_quad_at(base, place);
  double distance = mj_furthest_corner(&base->quad, &end);
  return may_close(unit) && closes_the_door(survey, base, place) ? fmax(reach, distance) : reach;
}

static MjText *check_group(MjSurvey *survey, const GArray *before) {
  MjBase *first = &survey->scene->bases[g_array_index(before, MjBase, 0).index];
  g_autoptr(GPtrArray) group = mj_group_of(survey->scene, first);
  g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);
  gboolean is_column = TRUE;
  gboolean is_hindered = FALSE;
  MJ_EACH (MjBase, member, group)
    g_hash_table_add(members, member);
  MJ_EACH_IN (const MjBase, was, before) {
    const MjBase *base = &survey->scene->bases[was->index];
    if (!g_hash_table_contains(members, base))
      return MJ_T("%s is not in a group with %s.", mj_piece_of(survey, base)->id,
                  mj_piece_of(survey, first)->id);
    is_column &= fabs(mj_seen_from(first->place, mj_point_of(base->place)).x) <= MJ_CLOSE;
    is_hindered |=
        dba_way_meets(survey, base, was->place, base->place, BAD_GOING | MJ_GROUND(MJ_RIVER));
  }
  return is_hindered && !is_column ? MJ_T("A group enters bad going or a river only as a column.")
                                   : NULL;
}

void dba_doubt_move(MjSurvey *survey, const MjOrder *order, const GArray *before,
                    GPtrArray *cautions) {
  if (!before)
    return;
  MjText *caution = check_group(survey, before);
  if (caution)
    g_ptr_array_add(cautions, caution);
  MJ_EACH_IN (const MjBase, was, before) {
    const MjPiece *unit = mj_piece_of(survey, was);
    if (!may_close(unit) && mj_enemy_ahead(survey->scene, mj_base_of(survey, unit)))
      g_ptr_array_add(cautions,
                      MJ_T("%s (%s) cannot move into contact.", unit->id, unit->row->label));
  }
  mj_doubt_element_moves(survey, order, before, cautions);
}

/* MjBase: those that a move names, and that are on the field. */
static GPtrArray *movers_of(const MjSurvey *survey, const MjOrder *order) {
  GPtrArray *bases = g_ptr_array_new();
  MJ_EACH (const MjPiece, unit, survey->state->units)
    if (mj_base_of(survey, unit)->is_present && mj_order_names(order, FACT_ELEMENTS, unit))
      g_ptr_array_add(bases, mj_base_of(survey, unit));
  return bases;
}

/* As it stood before the order in hand, which may be its second move in the bound. */
static MjBase at_start(const MjSurvey *survey, const MjBase *base) {
  MjBase start = *base;
  mj_place_of(mj_piece_of(survey, base), &start.place);
  start.quad = mj_base_quad_at(base, start.place);
  return start;
}

static gboolean is_unseen(const MjSurvey *survey, const MjBase *general, const MjBase *base) {
  MjVec from = mj_quad_centre(&general->quad);
  MjVec to = mj_quad_centre(&base->quad);
  MjGrounds screens = MJ_GROUND(MJ_WOOD) | MJ_GROUND(MJ_TOWN) | MJ_GROUND(MJ_CAMP);
  MJ_EACH (const MjFeature, feature, survey->field->features)
    if (screens & MJ_GROUND(feature->kind) && mj_feature_meets_line(feature, from, to) &&
        (mj_feature_has_point(feature, to) ? feature->kind == MJ_WOOD
                                           : !mj_feature_has_point(feature, from)))
      return TRUE;
  return dba_crosses_crest(survey, from, to);
}

static gboolean commands_any(const MjSurvey *survey, const MjBase *general,
                             const GPtrArray *movers) {
  MJ_EACH (const MjBase, base, movers) {
    MjBase start = at_start(survey, base);
    double apart = mj_bases_apart(general, &start) - MJ_SLACK;
    if (apart <= mj_true_mm(survey, COMMAND_UNSEEN) ||
        (apart <= mj_true_mm(survey, COMMAND) && !is_unseen(survey, general, &start)))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_in_cover(const MjSurvey *survey, const MjBase *base) {
  return mj_ground_under_all(survey->field,
                             MJ_GROUND(MJ_CAMP) | MJ_GROUND(MJ_TOWN) | MJ_GROUND(MJ_WOOD) |
                                 MJ_GROUND(MJ_MARSH),
                             &base->quad) != NULL;
}

/* Where a side has several generals, the best placed counts. */
static void say_command(const MjSurvey *survey, MjOrder *order, const GPtrArray *movers) {
  const MjPiece *side = mj_piece_of(survey, movers->pdata[0])->side;
  gboolean has_general = FALSE;
  gboolean is_far = TRUE;
  gboolean in_cover = TRUE;
  MJ_EACH (const MjPiece, unit, side->units) {
    const MjBase *general = mj_base_of(survey, unit);
    if (!general->is_present || !(mj_get(unit, MJ_GENERAL) || is_general_stand(unit)))
      continue;
    if (mj_order_names(order, FACT_ELEMENTS, unit))
      return;
    has_general = TRUE;
    is_far &= !commands_any(survey, general, movers);
    in_cover &= is_in_cover(survey, general);
  }
  mj_survey_say_flag(order, FACT_FAR, has_general && is_far);
  mj_survey_say_flag(order, FACT_GENERAL_IN_COVER, has_general && in_cover);
}

static gboolean stays_clear(const MjSurvey *survey, const MjBase *start, const MjBase *base) {
  double clear = mj_true_mm(survey, MJ_FRONTAGE) + MJ_SLACK;
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad,
                                            clear + mj_furthest_corner(&start->quad, &base->quad));
  MJ_EACH (const MjBase, enemy, near)
    for (int corner = 0; enemy->side != base->side && corner < 4; corner++) {
      const MjVec way[] = {start->quad.corners[corner], base->quad.corners[corner]};
      if (fmin(mj_bases_apart(start, enemy), mj_bases_apart(base, enemy)) <= clear ||
          mj_outlines_apart((MjOutline){way, 2}, MJ_OUTLINE(enemy->quad)) <= clear)
        return FALSE;
    }
  return TRUE;
}

static gboolean joins_a_melee(const MjSurvey *survey, const MjBase *base) {
  const MjBase *ahead = mj_friend_at(survey->scene, base, MJ_FACE_FRONT);
  return dba_is_in_melee(survey, mj_piece_of(survey, base)) ||
         (ahead && mj_enemy_ahead(survey->scene, ahead));
}

/* The last three facts only excuse a further move, so they are left off a first one. */
void dba_say_move(MjSurvey *survey, MjOrder *order) {
  g_autoptr(GPtrArray) movers = movers_of(survey, order);
  gboolean by_road = TRUE;
  gboolean is_clear = TRUE;
  gboolean into_contact = TRUE;
  gboolean again = FALSE;
  MJ_EACH (const MjBase, base, movers) {
    const MjPiece *unit = mj_piece_of(survey, base);
    MjBase start = at_start(survey, base);
    mj_survey_say_flag(order, FACT_BUA,
                       dba_way_meets(survey, base, start.place, base->place, MJ_GROUND(MJ_TOWN)));
    if (mj_get(unit, MOVED) != survey->now)
      continue;
    again = TRUE;
    by_road &= dba_way_keeps_to(survey, start.place, base->place, ROADS);
    is_clear &= mj_cell_has(unit->row, COL_AGAIN, "clear") && stays_clear(survey, &start, base);
    into_contact &= mj_cell_has(unit->row, COL_AGAIN, "contact") && joins_a_melee(survey, base);
  }
  if (movers->len)
    say_command(survey, order, movers);
  mj_survey_say_flag(order, FACT_ROAD, again && by_road);
  mj_survey_say_flag(order, FACT_CLEAR, again && is_clear);
  mj_survey_say_flag(order, FACT_CONTACT, again && into_contact);
}

/* Sets the bases down in these places, if there is room for all. */
static void move_together(MjSurvey *survey, const GPtrArray *bases, const MjPlace *places) {
  gboolean has_room = TRUE;
  MJ_EACH (MjBase, base, bases)
    base->is_present = FALSE;
  MJ_EACH (const MjBase, base, bases)
    has_room &= mj_scene_has_room(survey->scene, base, places[base_index],
                                  dba_closed(survey, mj_piece_of(survey, base)));
  MJ_EACH (MjBase, base, bases) {
    base->is_present = TRUE;
    if (has_room)
      mj_scene_move(survey->scene, base, places[base_index], base->is_assumed);
  }
}

/* What never moves into contact halts short of it, and does not hold the rest of its group back. */
static void halt_short(MjSurvey *survey, const GPtrArray *movers) {
  MJ_EACH (const MjBase, base, movers) {
    const MjPiece *unit = mj_piece_of(survey, base);
    double gap = (double)SHORT_OF_CONTACT * MJ_MM;
    MjRoom room = may_close(unit)
                      ? (MjRoom){0}
                      : mj_room(survey->scene, base, mj_heading(base->place.facing), gap, 0);
    if (room.base && room.base->side != base->side &&
        !mj_same_place(base->place, at_start(survey, base).place))
      mj_survey_fall_back(survey, unit, gap - room.distance);
  }
}

/* A move that was left to the field slides sideways to meet an enemy's front squarely. */
void dba_line_up(MjSurvey *survey, const MjOrder *order) {
  g_autoptr(GPtrArray) movers = movers_of(survey, order);
  halt_short(survey, movers);
  MjVec slide = {0};
  MJ_EACH (const MjBase, base, movers) {
    const MjBase *enemy = mj_enemy_ahead(survey->scene, base);
    if (!enemy || mj_contact(base, enemy) != MJ_CONTACT_FRONT)
      continue;
    double aside = fabs(mj_seen_from(base->place, mj_point_of(enemy->place)).x);
    if (aside <= MJ_CLOSE)
      return;
    if (aside <= base->width / 2.0 + MJ_SLACK)
      slide = mj_minus(mj_point_of(enemy->place), mj_point_of(base->place));
  }
  g_autofree MjPlace *places = g_new(MjPlace, movers->len);
  MJ_EACH (const MjBase, base, movers)
    places[base_index] = mj_place_moved(base->place, slide, 1);
  if (slide.x != 0 || slide.y != 0)
    move_together(survey, movers, places);
}

/* A second rank that the attacker also touches turns with the first, and stays behind it. */
static void turn_to(MjSurvey *survey, MjBase *base, const MjBase *attacker) {
  g_autoptr(GPtrArray) file = g_ptr_array_new();
  MjBase *behind = mj_friend_at(survey->scene, base, MJ_FACE_REAR);
  MjPlace front = mj_lined_up(base, attacker, MJ_FACE_FRONT, TRUE);
  const MjPlace places[] = {front, mj_place_moved(front, mj_heading(front.facing), -base->depth)};
  g_ptr_array_add(file, base);
  if (behind && mj_contact(attacker, behind))
    g_ptr_array_add(file, behind);
  move_together(survey, file, places);
}

static gboolean is_alone(MjSurvey *survey, MjBase *base) {
  g_autoptr(GPtrArray) group = mj_group_of(survey->scene, base);
  return group->len == 1;
}

/* By where it began, since a move that is left to the field lets the others go on. */
static gboolean came_in_a_group(MjSurvey *survey, const MjBase *base) {
  MjQuad start = mj_base_quad_at(base, base->from);
  MJ_EACH (const MjPiece, unit, mj_piece_of(survey, base)->side->units) {
    const MjBase *other = mj_base_of(survey, unit);
    MjQuad beside = mj_base_quad_at(other, other->from);
    if (other != base && other->is_present && other->has_moved &&
        other->from.facing == base->from.facing &&
        mj_outlines_apart(MJ_OUTLINE(start), MJ_OUTLINE(beside)) <= MJ_CLOSE)
      return TRUE;
  }
  return FALSE;
}

/* A group that has run into a lone element cannot line up with it, so that one conforms. */
static void make_conform(MjSurvey *survey, MjBase *attacker) {
  MjBase *met =
      mj_room(survey->scene, attacker, mj_heading(attacker->place.facing), MJ_CLOSE, 0).base;
  const MjPiece *foe = mj_piece_of(survey, met);
  if (!met || met->side == attacker->side || is_followers(foe) ||
      mj_has_fought(survey->state, foe) || mj_touches_enemy(survey, foe) ||
      mj_enemy_ahead(survey->scene, attacker) || !may_close(mj_piece_of(survey, attacker)))
    return;
  if (is_alone(survey, met) && came_in_a_group(survey, attacker))
    turn_to(survey, met, attacker);
}

void dba_turn_to_face(MjSurvey *survey) {
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    MjBase *attacker = mj_base_of(survey, unit);
    if (attacker->is_present && attacker->has_moved && !mj_has_fought(survey->state, unit))
      make_conform(survey, attacker);
    MjBase *base = mj_element_foe(survey, attacker);
    const MjPiece *foe = mj_piece_of(survey, base);
    if (foe && !is_followers(foe) && !mj_enemy_ahead(survey->scene, base) &&
        !mj_has_fought(survey->state, unit) && !mj_has_fought(survey->state, foe))
      turn_to(survey, base, attacker);
  }
}
