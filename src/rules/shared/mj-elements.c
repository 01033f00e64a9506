#include "rules/shared/mj-elements.h"

#include "engine/run/mj-melee.h"

enum { LEAST_BREAK_OFF = 50 }; /* millimetres */

gboolean mj_is_camp(const MjSurvey *survey, const MjPiece *unit) {
  return survey->rules->reach(survey, unit) <= 0;
}

double mj_recoil_of(const MjSurvey *survey, const MjPiece *unit) {
  return fmin(mj_base_of(survey, unit)->depth, mj_base_of(survey, unit)->width);
}

gboolean mj_touches_enemy(const MjSurvey *survey, const MjPiece *unit) {
  g_autoptr(GPtrArray) enemies = mj_enemies_in_contact(survey->scene, mj_base_of(survey, unit));
  return enemies->len > 0;
}

gboolean mj_has_charged(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe) {
  const MjBase *base = mj_base_of(survey, unit);
  return base->has_moved && mj_contact(base, mj_base_of(survey, foe)) == MJ_CONTACT_FRONT &&
         !mj_are_engaged(unit, foe);
}

GPtrArray *mj_overlaps_on(const MjSurvey *survey, const MjPiece *unit, const MjPiece *foe) {
  const MjBase *base = mj_base_of(survey, unit);
  GPtrArray *overlaps = g_ptr_array_new();
  for (MjFace side = MJ_FACE_RIGHT; side <= MJ_FACE_LEFT; side += 2) {
    MjBase *other = mj_overlapper(survey->scene, base, side);
    if (other && mj_piece_of(survey, other) != foe &&
        !mj_is_camp(survey, mj_piece_of(survey, other)) &&
        mj_attacker_on(survey->scene, base, MJ_CONTACT_FRONT))
      g_ptr_array_add(overlaps, other);
  }
  return overlaps;
}

MjBase *mj_element_foe(const MjSurvey *survey, const MjBase *base) {
  MjBase *opponent = mj_enemy_ahead(survey->scene, base);
  if (!opponent || mj_contact(base, opponent) == MJ_CONTACT_FRONT)
    return opponent;
  /* A front may lie along the sides of several ranks. It is the foremost that it attacks. */
  g_autoptr(GPtrArray) touched = mj_enemies_in_contact(survey->scene, base);
  MJ_EACH (MjBase, other, touched)
    if (mj_contact(base, other) && mj_face_alike(other, opponent) &&
        mj_seen_from(opponent->place, mj_point_of(other->place)).y > MJ_CLOSE)
      opponent = other;
  return mj_attacker_on(survey->scene, opponent, MJ_CONTACT_FRONT) ? NULL : opponent;
}

void mj_extent_from(const MjBase *base, const MjBase *other, MjVec *least, MjVec *most) {
  *least = *most = mj_seen_from(base->place, other->quad.corners[0]);
  for (int corner = 1; corner < 4; corner++) {
    MjVec seen = mj_seen_from(base->place, other->quad.corners[corner]);
    *least = (MjVec){fmin(least->x, seen.x), fmin(least->y, seen.y)};
    *most = (MjVec){fmax(most->x, seen.x), fmax(most->y, seen.y)};
  }
}

gboolean mj_is_straight_back(MjPlace from, MjPlace to) {
  MjVec seen = mj_seen_from(from, mj_point_of(to));
  return ABS(mj_turn_between(from.facing, to.facing)) <= MJ_SQUARE_ON && fabs(seen.x) <= MJ_CLOSE &&
         seen.y < 0;
}

MjContact mj_front_to_front(const MjOrder *order G_GNUC_UNUSED, MjOwner target G_GNUC_UNUSED) {
  return MJ_CONTACT_FRONT;
}

/* A round base is a general's own stand. */
static gboolean has_zone(const MjSurvey *survey, const MjBase *base) {
  return !base->is_round && !mj_is_camp(survey, mj_piece_of(survey, base));
}

/* Of a move that turns, only the two ends are known. */
static gboolean meets_zone(MjSurvey *survey, const MjBase *before, const MjBase *owner,
                           double depth) {
  MjPlace end = survey->scene->bases[before->index].place;
  int steps = end.facing == before->place.facing ? 16 : 1;
  MjBase passing = *before;
  for (int step = 0; step <= steps; step++) {
    MjVec at = mj_between(mj_point_of(before->place), mj_point_of(end), (double)step / steps);
    passing.quad =
        mj_base_quad_at(before, mj_place_at(at, step ? end.facing : before->place.facing));
    if (mj_is_in_zone(survey->scene, &passing, owner, depth))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_lined_up_opposite(const MjBase *base, const MjBase *owner) {
  MjVec seen = mj_seen_from(owner->place, mj_point_of(base->place));
  return fabs(seen.x) <= MJ_CLOSE && seen.y >= -MJ_CLOSE &&
         ABS(mj_turn_between(owner->place.facing, base->place.facing)) >=
             MJ_FULL_TURN / 2 - MJ_SQUARE_ON;
}

/* In several zones, it need heed only one. */
static MjText *check_zones(MjSurvey *survey, const MjBase *before, const MjBase *base) {
  double depth = mj_true_mm(survey, (double)survey->rules->zone / MJ_MM);
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &base->quad,
                                            depth + mj_furthest_corner(&before->quad, &base->quad));
  const MjBase *ignored = NULL;
  MJ_EACH (const MjBase, owner, near) {
    if (owner->side == base->side || !has_zone(survey, base) || !has_zone(survey, owner) ||
        !meets_zone(survey, before, owner, depth))
      continue;
    if (mj_contact(base, owner) == MJ_CONTACT_FRONT || is_lined_up_opposite(base, owner) ||
        (mj_is_in_zone(survey->scene, before, owner, depth) &&
         mj_is_straight_back(before->place, base->place)))
      return NULL;
    ignored = owner;
  }
  return ignored ? MJ_T("In %s’s zone of control, %s may only close with its front, line up "
                        "opposite it or go straight back.",
                        mj_piece_of(survey, ignored)->id, mj_piece_of(survey, base)->id)
                 : NULL;
}

static MjText *check_breaking_off(MjSurvey *survey, const MjBase *before, const MjBase *base) {
  const char *id = mj_piece_of(survey, base)->id;
  double least = mj_true_mm(survey, LEAST_BREAK_OFF);
  const MjBase *enemy = mj_attacker_on(survey->scene, before, MJ_CONTACT_FRONT);
  if (!enemy || mj_in_contact(base, enemy))
    return NULL;
  if (mj_attacker_on(survey->scene, before, MJ_CONTACT_FLANK) ||
      mj_attacker_on(survey->scene, before, MJ_CONTACT_REAR))
    return MJ_T("%s cannot break off with an enemy on its flank or rear.", id);
  if (mj_is_straight_back(before->place, base->place) &&
      mj_furthest_corner(&before->quad, &base->quad) >= least - MJ_SLACK)
    return NULL;
  g_autofree char *length = mj_field_show_length(survey->field, least);
  return MJ_T("To break off, %s must go straight back, %s or more.", id, length);
}

static MjText *check_way_round(MjSurvey *survey, const MjBase *before, const MjBase *base) {
  const MjBase *enemy = mj_enemy_ahead(survey->scene, base);
  if (!enemy || mj_contact(base, enemy) == MJ_CONTACT_FRONT || !has_zone(survey, enemy))
    return NULL;
  MjVec least;
  MjVec most;
  mj_extent_from(enemy, before, &least, &most);
  gboolean is_right = mj_side_towards(enemy, mj_point_of(base->place)) == MJ_FACE_RIGHT;
  double side = enemy->width / 2.0 - MJ_CLOSE;
  double rear = MJ_CLOSE - enemy->depth;
  gboolean wholly_beyond = (is_right ? least.x : -most.x) >= side;
  gboolean partly_beyond_both = (is_right ? most.x : -least.x) > side && least.y < rear;
  if (mj_contact(base, enemy) == MJ_CONTACT_REAR ? most.y <= rear
                                                 : wholly_beyond || partly_beyond_both)
    return NULL;
  return MJ_T("%s did not begin far enough round %s to attack it there.",
              mj_piece_of(survey, base)->id, mj_piece_of(survey, enemy)->id);
}

/* One caution is enough for a whole group. */
void mj_doubt_element_moves(MjSurvey *survey, const MjOrder *order G_GNUC_UNUSED,
                            const GArray *before, GPtrArray *cautions) {
  MjText *caution = NULL;
  for (guint i = 0; before && !caution && i < before->len; i++) {
    const MjBase *was = &g_array_index(before, MjBase, i);
    const MjBase *base = &survey->scene->bases[was->index];
    if (mj_same_place(was->place, base->place))
      continue;
    caution = check_breaking_off(survey, was, base);
    caution = caution ? caution : check_way_round(survey, was, base);
    caution = caution ? caution : check_zones(survey, was, base);
  }
  if (caution)
    g_ptr_array_add(cautions, caution);
}

static int west_to_east(const void *a, const void *b, void *data) {
  const MjSurvey *survey = data;
  const MjBase *one =
      mj_base_of(survey, mj_order_piece(*(MjOrder *const *)a, survey->state, MJ_FIRST));
  const MjBase *other =
      mj_base_of(survey, mj_order_piece(*(MjOrder *const *)b, survey->state, MJ_FIRST));
  return one->place.x - other->place.x;
}

void mj_add_element_melees(MjSurvey *survey, GPtrArray *orders) {
  g_autoptr(GPtrArray) melees = g_ptr_array_new();
  g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
  for (MjContact contact = MJ_CONTACT_FRONT; contact <= MJ_CONTACT_REAR; contact++)
    MJ_EACH (const MjPiece, unit, survey->state->units) {
      const MjBase *base = mj_base_of(survey, unit);
      const MjBase *enemy = mj_element_foe(survey, base);
      const MjPiece *foe = mj_piece_of(survey, enemy);
      if (!foe || mj_contact(base, enemy) != contact || mj_has_fought(survey->state, unit) ||
          mj_has_fought(survey->state, foe) || g_hash_table_contains(paired, unit) ||
          g_hash_table_contains(paired, foe))
        continue;
      g_hash_table_add(paired, (MjPiece *)unit);
      g_hash_table_add(paired, (MjPiece *)foe);
      gboolean leads = unit->side == survey->mover;
      mj_survey_add_due(survey, melees, "melee", leads ? unit : foe, leads ? foe : unit);
    }
  g_ptr_array_sort_with_data(melees, west_to_east, survey);
  g_ptr_array_extend(orders, melees, NULL, NULL);
}

gboolean mj_draw_up_at(const MjSurvey *survey, const MjPiece *unit, double in) {
  const MjField *field = survey->field;
  MjBase *base = mj_base_of(survey, unit);
  gboolean is_south = mj_is_south(survey, unit);
  MjPlace place = mj_place_at((MjVec){field->width / 2.0, is_south ? in : field->depth - in},
                              is_south ? 0 : MJ_FULL_TURN / 2);
  if (!mj_find_room(survey->scene, base, &place, 2.0 * base->width,
                    survey->rules->closed(survey, unit)))
    return FALSE;
  mj_scene_put(survey->scene, base, place);
  base->is_present = TRUE;
  return TRUE;
}

void mj_pitch_camps(const MjSurvey *survey, GPtrArray *units) {
  for (guint i = units->len; i-- > 0;) {
    const MjPiece *unit = units->pdata[i];
    if (mj_is_camp(survey, unit) && mj_draw_up_at(survey, unit, mj_base_of(survey, unit)->depth))
      g_ptr_array_remove_index(units, i);
  }
}
