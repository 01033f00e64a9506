/* What it is worth for a unit to stand in a place: its fights in this bound, and a look ahead to
 * the enemy's answer and to its own next move. */
#include "opponent/opponent-best.h"

static const double LATER_SHOT = 0.5;   /* the share of a shot's worth that waits a bound */
static const double LATER_CHARGE = 0.3; /* and of a charge's, on an enemy that is free to move */
static const double LINK = 0.025;       /* a neighbour in line */
static const double CROWDING = 0.07;
static const double DUG_IN = 0.25;

double opponent_total(const Judgement *judgement) {
  double total = 0;
  for (int term = 0; term < N_TERMS; term++)
    total += judgement->terms[term];
  return total;
}

MjGrounds opponent_ground_under(const Mind *mind, const MjBase *base) {
  const MjGrounds no_help = MJ_GROUND(MJ_ROAD) | MJ_GROUND(MJ_RIVER) | MJ_GROUND(MJ_BRIDGE);
  MjGrounds ground = 0;
  MJ_EACH (const MjFeature, feature, mind->survey->field->features)
    if (!((no_help | ground) & MJ_GROUND(feature->kind)) &&
        mj_feature_has_point(feature, mj_ground_is_line(feature->kind)
                                          ? mj_offset_from(base->place, 0, MJ_CLOSE)
                                          : centre_of(base)))
      ground |= MJ_GROUND(feature->kind);
  return ground;
}

/* The rules let a base overhang a river, but only one that is on a bridge has any business to. */
gboolean opponent_is_in_river(const Mind *mind, const MjBase *base, MjPlace place) {
  const MjField *field = mind->survey->field;
  MjQuad quad = mj_base_quad_at(base, place);
  return mj_ground_under_part(field, closed_to(mind, base) & MJ_GROUND(MJ_RIVER), &quad) &&
         !mj_ground_across(field, MJ_GROUND(MJ_BRIDGE), mj_offset_from(place, 0, MJ_CLOSE),
                           mj_offset_from(place, 0, -2.0 * base->depth));
}

static MjContact contact_on(MjFace face) {
  if (face == MJ_FACE_FRONT)
    return MJ_CONTACT_FRONT;
  return face == MJ_FACE_REAR ? MJ_CONTACT_REAR : MJ_CONTACT_FLANK;
}

static double value_on(Mind *mind, const MjBase *base, const MjBase *enemy, MjContact contact) {
  gboolean is_busy = opponent_study(mind, enemy)->is_pinned;
  gboolean pivots = mind->survey->rules->pivots;
  if (is_busy && mind->tactics->one_melee_each)
    return 0;
  return opponent_melee_value(
      mind, mj_piece_of(mind->survey, base), mj_piece_of(mind->survey, enemy),
      (MjSupposition){contact, opponent_ground_under(mind, enemy), is_busy && !pivots}, is_busy);
}

double opponent_charge_value(Mind *mind, const MjBase *base, const MjBase *enemy) {
  return value_on(mind, base, enemy, contact_on(mj_face_towards(enemy, mj_point_of(base->place))));
}

/* Whether any of the other is within about 45° of straight ahead. */
static gboolean is_before(const MjBase *base, const MjBase *other) {
  MjVec way = mj_heading(base->place.facing);
  for (int corner = 0; corner < 4; corner++) {
    MjVec to = mj_minus(other->quad.corners[corner], mj_point_of(base->place));
    if (mj_dot(to, way) > 0.69 * sqrt(mj_dot(to, to)))
      return TRUE;
  }
  return FALSE;
}

/* How likely it is that one base could charge another in its next move, and on which face. */
static double chance_to_charge(Mind *mind, const MjBase *base, const MjBase *target, double gap,
                               MjFace *face) {
  MjSurvey *survey = mind->survey;
  double reach = opponent_study(mind, base)->reach;
  if (gap > reach + MJ_SLACK || reach <= 0)
    return 0;
  *face = mj_face_towards(target, mj_point_of(base->place));
  MjPlace place = mj_lined_up(base, target, *face, survey->rules->pivots);
  MjQuad end = mj_base_quad_at(base, place);
  if ((!survey->rules->pivots && mj_furthest_corner(&base->quad, &end) > reach + MJ_SLACK) ||
      !mj_scene_has_room(survey->scene, base, place,
                         closed_to(mind, base) & ~MJ_GROUND(MJ_RIVER)) ||
      !opponent_is_way_clear(survey->field, closed_to(mind, base), centre_of(base),
                             mj_quad_centre(&end)) ||
      opponent_is_in_river(mind, base, place))
    return 0;
  return !survey->rules->pivots || !survey->rules->doubts || is_before(base, target) ? 1 : 0.25;
}

static double shooting_reach(const Mind *mind, const Study *study) {
  return study->range + (study->range <= 0 || mind->tactics->moves_or_shoots ? 0 : study->reach);
}

/* An enemy strikes at only one of those that it could. */
static double share_of_attention(Mind *mind, const MjBase *foe, const MjBase *base) {
  Study *study = opponent_study(mind, foe);
  double reach = fmax(study->reach, shooting_reach(mind, study)) + foe->depth;
  if (study->n_exposed < 0) {
    study->n_exposed = 0;
    MJ_EACH (const MjPiece, unit, mind->side->units) {
      const MjBase *other = mj_base_of(mind->survey, unit);
      MjPlace place;
      study->n_exposed += other->is_present && mj_place_of(unit, &place) && !mj_is_engaged(unit) &&
                          mj_apart(mj_point_of(place), mj_point_of(foe->place)) <= reach;
    }
  }
  int others =
      study->n_exposed - (mj_apart(mj_point_of(base->from), mj_point_of(foe->place)) <= reach);
  return 1 / (1 + 0.5 * MAX(others, 0));
}

static int open_sides(const Mind *mind, const MjBase *base) {
  return !mj_friend_at(mind->survey->scene, base, MJ_FACE_LEFT) +
         !mj_friend_at(mind->survey->scene, base, MJ_FACE_RIGHT);
}

/* A unit in the place that is being judged. */
typedef struct {
  const MjBase *base;
  const MjPiece *unit;
  const Aim *aim;
  MjGrounds ground;
  const MjBase *opponent; /* in contact with its front, or NULL */
  int open_sides;
  double gaps[MOST_FOES];
} Stance;

static MjSupposition shot_over(const Mind *mind, double gap, MjGrounds ground) {
  double band = mind->tactics->heeds_gap ? mj_true_inches(mind->survey, RANGE_BAND) : 0;
  return (MjSupposition){0, ground, .gap = band > 0 ? (int)(fmax(ceil(gap / band), 1) * band) : 0};
}

/* Where units close the range and shoot in one bound, whoever comes near is shot at in turn, and
 * next bound's shot can be had from anywhere. */
static gboolean is_firefight(const Mind *mind) {
  return mind->tactics->heeds_gap && !mind->tactics->moves_or_shoots;
}

static double danger_from(Mind *mind, const Stance *stance, guint index, int helpers) {
  const MjBase *foe = stance->aim->foes[index];
  const MjPiece *enemy = mj_piece_of(mind->survey, foe);
  const Study *study = opponent_study(mind, foe);
  double gap = stance->gaps[index];
  double range = shooting_reach(mind, study);
  double danger = 0;
  MjFace face = MJ_FACE_FRONT;
  if (study->is_pinned || foe == stance->opponent || gap > fmax(range, study->reach) + MJ_SLACK ||
      !opponent_may_attack(mind, enemy, stance->unit))
    return 0;
  double chance = stance->opponent && mind->tactics->one_melee_each
                      ? 0
                      : chance_to_charge(mind, foe, stance->base, gap, &face);
  if (chance > 0) {
    int overlaps =
        stance->opponent ? !mind->survey->rules->pivots : MIN(stance->open_sides, helpers);
    danger = chance * (opponent_may_close(mind, enemy) ? 1 : 0.4) *
             opponent_melee_value(mind, enemy, stance->unit,
                                  (MjSupposition){contact_on(face), stance->ground, overlaps},
                                  stance->opponent != NULL);
  }
  if (study->range > 0 && gap <= range && !stance->opponent) {
    Exchange shot = opponent_suppose(mind, enemy, stance->unit,
                                     shot_over(mind, fmin(gap, study->range), stance->ground));
    danger = fmax(danger, opponent_gain(mind, shot, enemy, stance->unit) *
                              (is_firefight(mind) ? 1.3 : 1) *
                              (gap <= study->range && is_before(foe, stance->base) ? 0.8 : 0.4));
  }
  return danger > 0 ? danger * share_of_attention(mind, foe, stance->base) : 0;
}

static double danger_to(Mind *mind, const Stance *stance) {
  double worst = 0;
  double all = 0;
  int helpers = -1;
  for (guint i = 0; i < stance->aim->n_foes; i++) {
    const Study *study = opponent_study(mind, stance->aim->foes[i]);
    helpers += !study->is_pinned && stance->gaps[i] <= study->reach;
  }
  for (guint i = 0; i < stance->aim->n_foes; i++) {
    double danger = danger_from(mind, stance, i, MAX(helpers, 0));
    worst = fmax(worst, danger);
    all += danger;
  }
  return worst + 0.4 * (all - worst);
}

static double best_shot(Mind *mind, const Stance *stance) {
  MjSurvey *survey = mind->survey;
  double range = opponent_study(mind, stance->base)->range;
  double best = 0;
  for (guint i = 0; range > 0 && i < stance->aim->n_foes; i++) {
    const MjBase *foe = stance->aim->foes[i];
    const MjPiece *enemy = mj_piece_of(survey, foe);
    if (stance->gaps[i] > range + MJ_SLACK || opponent_study(mind, foe)->is_pinned ||
        !opponent_may_attack(mind, stance->unit, enemy) || opponent_spares(mind, enemy))
      continue;
    MjSupposition supposition = shot_over(mind, stance->gaps[i], opponent_ground_under(mind, foe));
    double value = opponent_gain(mind, opponent_suppose(mind, stance->unit, enemy, supposition),
                                 stance->unit, enemy);
    if (value > best && mj_has_shot(survey->scene, stance->base, foe,
                                    survey->rules->arc(survey, stance->unit), NULL))
      best = value;
  }
  return best;
}

static double best_prospect(Mind *mind, const Stance *stance) {
  double best = 0;
  for (guint i = 0; i < stance->aim->n_foes; i++) {
    const MjBase *foe = stance->aim->foes[i];
    MjFace face = MJ_FACE_FRONT;
    double chance = opponent_may_attack(mind, stance->unit, mj_piece_of(mind->survey, foe))
                        ? chance_to_charge(mind, stance->base, foe, stance->gaps[i], &face)
                        : 0;
    if (chance > 0)
      best = fmax(best, chance * value_on(mind, stance->base, foe, contact_on(face)) *
                            (opponent_study(mind, foe)->is_pinned ? 1.5 : 1));
  }
  return LATER_CHARGE * best;
}

/* In full moves, with what it will cost to turn that way. */
static double way_left(Mind *mind, const Stance *stance) {
  const Aim *aim = stance->aim;
  const MjBase *base = stance->base;
  double left = mj_apart(centre_of(base), aim->waypoint) + aim->further - aim->near;
  double stride = fmax(opponent_study(mind, base)->stride, 1);
  if (stance->opponent && aim->posture != POSTURE_SEIZE && aim->push < 0.2)
    return 0;
  if (aim->has_berth) {
    MjQuad berth = mj_base_quad_at(base, aim->berth);
    return mj_furthest_corner(&base->quad, &berth) / stride;
  }
  int turn = ABS(mj_turn_between(base->place.facing, mj_bearing(centre_of(base), aim->waypoint)));
  double turning = fmax(turn - 20 * MJ_DEGREE, 0) / (90 * MJ_DEGREE);
  return fmax(left, 0) / stride + (mind->survey->rules->pivots ? 0.2 : 0.8) * turning;
}

/* Where units do not move in groups, they keep their line by staying near their friends, on their
 * own side of the enemy, and facing him. In links. */
static double disorder_of(Mind *mind, const Stance *stance) {
  const MjBase *base = stance->base;
  const MjVec *middles = mind->outlook->middles;
  double least = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    const MjBase *other = mj_base_of(mind->survey, unit);
    if (other == base || !other->is_present)
      continue;
    /* One that has yet to move can follow. */
    const Study *study = opponent_study(mind, other);
    double gap = mj_apart(mj_point_of(other->place), mj_point_of(base->place)) -
                 (other->has_moved || study->is_pinned || mj_get(stance->unit, MJ_GENERAL)
                      ? 0
                      : 0.8 * study->reach);
    least = gap < least ? gap : least;
  }
  if (least == G_MAXDOUBLE)
    return 0;
  double span = fmax(base->width, opponent_study(mind, base)->stride / 2);
  double alone = CLAMP((least - 1.25 * base->width) / span, 0, 2);
  MjVec forward = mj_heading(mj_is_south(mind->survey, mind->side) ? 0 : MJ_FULL_TURN / 2);
  /* Armies that have become mixed up have no line to keep. */
  double order = CLAMP(mj_dot(mj_minus(middles[1], middles[0]), forward) / span, 0, 1);
  double beyond = CLAMP(mj_dot(mj_minus(centre_of(base), middles[1]), forward) / span + 0.5, 0, 2);
  double askew = 1 - mj_dot(mj_heading(base->place.facing), forward);
  double stray = (alone + order * beyond) * (mj_get(stance->unit, MJ_GENERAL) ? 3 : 1.5);
  return stance->opponent ? stray / 2 : stray + 1.5 * order * askew;
}

/* Whether the friend before it has no room to recoil. Shooters may be there to help him. */
static gboolean is_crowding(Mind *mind, const MjBase *base) {
  if (!mind->tactics->pushing_hurts || opponent_study(mind, base)->range > 0)
    return FALSE;
  MjRoom room = mj_room(mind->survey->scene, base, mj_heading(base->place.facing), base->width, 0);
  return room.base && room.base->side == base->side && room.distance < room.base->depth - MJ_SLACK;
}

/* Where a charger squares up on its enemy it needs room, which a unit that is just short of an
 * enemy or jammed against a friend denies to itself and to others. In links. */
static double cramp_of(Mind *mind, const Stance *stance) {
  const MjBase *base = stance->base;
  double cramp = 0;
  for (guint i = 0; i < stance->aim->n_foes; i++)
    cramp += stance->gaps[i] < 1.25 * base->depth ? 3 : 0;
  g_autoptr(GPtrArray) near = mj_scene_near(mind->survey->scene, &base->quad, base->depth / 2.0);
  MJ_EACH (const MjBase, other, near) {
    if (other == base || other->side != base->side)
      continue;
    MjVec seen = mj_seen_from(other->place, mj_point_of(base->place));
    gboolean is_beside =
        mj_face_alike(base, other) && fabs(seen.x) >= (base->width + other->width) / 2.0 - MJ_CLOSE;
    cramp += !is_beside && mj_bases_apart(base, other) < base->depth / 2.0 ? 1.5 : 0;
  }
  return cramp;
}

static Judgement judge(Mind *mind, const MjBase *base, gboolean has_moved) {
  MjSurvey *survey = mind->survey;
  const MjTactics *tactics = mind->tactics;
  gboolean pivots = survey->rules->pivots;
  Stance stance = {base, mj_piece_of(survey, base), opponent_aim(mind, base)};
  const Study *own = opponent_study(mind, base);
  Judgement judgement = {{0}};
  double *terms = judgement.terms;
  gboolean is_near = FALSE;
  for (guint i = 0; i < stance.aim->n_foes; i++) {
    const MjBase *foe = stance.aim->foes[i];
    const Study *study = opponent_study(mind, foe);
    double matters = fmax(fmax(own->reach, own->range), study->reach + study->range);
    double gap = mj_apart(centre_of(base), centre_of(foe)) -
                 (base->width + base->depth + foe->width + foe->depth) / 2.0;
    stance.gaps[i] = gap > matters ? gap : mj_bases_apart(base, foe);
    is_near |= stance.gaps[i] <= matters + MJ_SLACK;
    if (stance.gaps[i] <= MJ_CLOSE && mj_contact(base, foe))
      stance.opponent = foe;
  }
  stance.open_sides = pivots ? 0 : open_sides(mind, base);
  if (is_near) {
    stance.ground = opponent_ground_under(mind, base);
    terms[TERM_DANGER] = -stance.aim->caution *
                         (danger_to(mind, &stance) + (is_crowding(mind, base) ? CROWDING : 0));
  }
  if (stance.opponent) {
    terms[TERM_FIGHT] = -stance.aim->hesitance;
    if (pivots)
      terms[TERM_FIGHT] += value_on(mind, base, stance.opponent, mj_contact(base, stance.opponent));
  } else if (is_near) {
    terms[TERM_SHOT] = best_shot(mind, &stance) * ((is_firefight(mind) ? 0 : LATER_SHOT) +
                                                   !(has_moved && tactics->moves_or_shoots));
    terms[TERM_PROSPECT] = best_prospect(mind, &stance);
    /* A shooter has little use for a charge while it has a shot. */
    if (own->range > 0)
      terms[TERM_PROSPECT] = fmax(terms[TERM_PROSPECT] - terms[TERM_SHOT], 0) / 2;
  }
  terms[TERM_GROUND] = -stance.aim->push * way_left(mind, &stance);
  if (stance.aim->post && mj_is_at_objective(survey, base, stance.aim->post))
    terms[TERM_GROUND] += stance.aim->push;
  terms[TERM_LINE] = -LINK * (pivots ? disorder_of(mind, &stance) : stance.open_sides);
  if (pivots && !stance.opponent && base->width > 2 * base->depth)
    terms[TERM_ROOM] = -LINK * cramp_of(mind, &stance);
  if (!has_moved && tactics->is_dug_in && tactics->is_dug_in(&mind->situation, stance.unit))
    terms[TERM_LINE] += stance.aim->posture == POSTURE_HOLD || terms[TERM_SHOT] > 0 ? DUG_IN : 0;
  return judgement;
}

const Judgement *opponent_judge_standing(Mind *mind, const MjBase *base) {
  Study *study = opponent_study(mind, base);
  if (!study->is_judged)
    study->standing = judge(mind, base, FALSE);
  study->is_judged = TRUE;
  return &study->standing;
}

/* Elements help one another, so each melee is valued with all the facts that the field gives. */
static double melee_of(Mind *mind, const MjBase *base) {
  MjSurvey *survey = mind->survey;
  const MjBase *enemy = mj_enemy_ahead(survey->scene, base);
  if (enemy && mj_contact(base, enemy) != MJ_CONTACT_FRONT &&
      mj_attacker_on(survey->scene, enemy, MJ_CONTACT_FRONT))
    return 0;
  for (MjContact contact = MJ_CONTACT_FLANK; !enemy && contact <= MJ_CONTACT_REAR; contact++)
    enemy = mj_attacker_on(survey->scene, base, contact);
  if (!enemy || !mind->melee)
    return 0;
  g_autoptr(MjOrder) melee =
      opponent_fight_new(mind->melee, mj_piece_of(survey, base), mj_piece_of(survey, enemy));
  survey->rules->facts(survey, melee);
  return opponent_merit(mind, melee);
}

/* Adds the friends outside the move that are near enough for it to matter to them. */
static void add_bystanders(Mind *mind, const Move *move, const MjQuad *quad, GPtrArray *found) {
  g_autoptr(GPtrArray) near = mj_scene_near(mind->survey->scene, quad, move->lead->width / 4.0);
  MJ_EACH (MjBase, other, near)
    if (other->side == move->lead->side && other != move->lead &&
        !(move->group && g_ptr_array_find((GPtrArray *)move->group, other, NULL)) &&
        !g_ptr_array_find(found, other, NULL))
      g_ptr_array_add(found, other);
}

static void add_bystanders_part(Mind *mind, const GPtrArray *bystanders, gboolean is_after,
                                Judgement *gain) {
  MJ_EACH (const MjBase, base, bystanders) {
    Study *study = opponent_study(mind, base);
    if (!is_after && !study->has_melee_value) {
      study->melee_value = study->is_pinned ? melee_of(mind, base) : 0;
      study->open_sides = open_sides(mind, base);
      study->has_melee_value = TRUE;
    }
    if (!is_after)
      continue;
    gain->terms[TERM_FIGHT] += study->is_pinned ? melee_of(mind, base) - study->melee_value : 0;
    gain->terms[TERM_LINE] -= LINK * (open_sides(mind, base) - study->open_sides);
  }
}

Judgement opponent_judge_move(Mind *mind, const Move *move) {
  MjSurvey *survey = mind->survey;
  guint count = move_size(move);
  gboolean pivots = survey->rules->pivots;
  g_autoptr(GPtrArray) bystanders = g_ptr_array_new();
  g_autofree MjBase *before = g_new(MjBase, count);
  g_autofree MjPlace *ends = g_new(MjPlace, count);
  Judgement gain = {{0}};
  for (guint i = 0; i < count; i++) {
    const MjBase *base = move_member(move, i);
    const Judgement *standing = opponent_judge_standing(mind, base);
    before[i] = *base;
    ends[i] = opponent_end_of(move, base);
    for (int term = 0; term < N_TERMS; term++)
      gain.terms[term] -= standing->terms[term];
    if (pivots)
      continue;
    MjQuad end = mj_base_quad_at(base, ends[i]);
    add_bystanders(mind, move, &base->quad, bystanders);
    add_bystanders(mind, move, &end, bystanders);
  }
  add_bystanders_part(mind, bystanders, FALSE, &gain);

  for (guint i = 0; i < count; i++)
    mj_scene_move(survey->scene, move_member(move, i), ends[i], FALSE);
  for (guint i = 0; i < count; i++) {
    Judgement after = judge(mind, move_member(move, i), TRUE);
    for (int term = 0; term < N_TERMS; term++)
      gain.terms[term] += after.terms[term];
    if (!pivots && move->into)
      gain.terms[TERM_FIGHT] += melee_of(mind, move_member(move, i));
  }
  add_bystanders_part(mind, bystanders, TRUE, &gain);
  for (guint i = 0; i < count; i++) {
    mj_scene_put(survey->scene, move_member(move, i), before[i].place);
    *move_member(move, i) = before[i];
  }
  return gain;
}
