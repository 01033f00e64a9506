/* Agincourt on the field: bases, moves, shots, contacts and recoils. */
#include "rules/agincourt/agincourt-private.h"
#include "rules/shared/mj-elements.h"

static int depth_of(const MjPiece *unit) {
  if (is_camp(unit))
    return 40;
  if (is_mounted(unit) || is_marcher(unit))
    return 30;
  return mj_cell(unit->row, COL_SHOOT) ? 20 : 15;
}

static gboolean size_base(const MjSurvey *survey, const MjPiece *unit, MjBase *base) {
  base->width = (int)mj_true_mm(survey, is_camp(unit) ? 2 * MJ_FRONTAGE : MJ_FRONTAGE);
  base->depth = (int)mj_true_mm(survey, depth_of(unit));
  return TRUE;
}

static double reach(const MjSurvey *survey, const MjPiece *unit) {
  return mj_true_cell(survey, unit->row,
                      mj_option_on(survey->state, OPT_DRY) ? COL_DRY_MOVE : COL_MOVE);
}

static MjGrounds closed(const MjSurvey *survey, const MjPiece *unit) {
  gboolean enters_woods = is_longbow(unit) || (!is_defender(survey->state, unit) &&
                                               mj_option_on(survey->state, OPT_OPEN_WOODS));
  return (enters_woods ? 0 : MJ_GROUND(MJ_WOOD)) | MJ_GROUND(MJ_LAKE) | MJ_GROUND(MJ_CASTLE) |
         MJ_GROUND(MJ_RIVER);
}

static MjArc arc(const MjSurvey *survey, const MjPiece *unit) {
  double range = mj_cell(unit->row, COL_SHOOT) ? mj_true_cell(survey, unit->row, COL_RANGE) : 0;
  return (MjArc){MJ_ARC_STRIP, range, mj_true_mm(survey, MJ_FRONTAGE),
                 MJ_GROUND(MJ_WOOD) | MJ_GROUND(MJ_CASTLE)};
}

static gboolean may_push(const MjSurvey *survey G_GNUC_UNUSED, const MjPiece *pusher,
                         const MjPiece *pushed) {
  return pushed->side == pusher->side && !is_camp(pushed);
}

static gboolean is_free_to_shoot(const MjSurvey *survey, const MjPiece *unit) {
  return agincourt_may_fire(survey->state, unit) && !mj_touches_enemy(survey, unit);
}

static gboolean may_shoot(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target) {
  return is_free_to_shoot(survey, shooter) && mj_cell(target->row, COL_SHOT_AT) &&
         !mj_is_engaged(target) && !mj_touches_enemy(survey, target);
}

/* The English wait behind their stakes, so it is a French target that has come into range. One that
 * is out of it by no more than a recoil is taken to be where the shot says, and is left alone. */
static const MjPiece *comes_up(const MjSurvey *survey, const MjOrder *order) {
  const MjPiece *a = mj_order_piece(order, survey->state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  const MjBase *target = mj_base_of(survey, b);
  if (order->spec->flags & MJ_ORDER_MELEE || !is_defender(survey->state, a))
    return mj_attacker_of(survey, order);
  double beyond = mj_bases_apart(mj_base_of(survey, a), target) - arc(survey, a).range;
  return beyond > target->depth + MJ_SLACK ? b : NULL;
}

static void say_recoil(MjSurvey *survey, MjOrder *order, const MjPiece *unit,
                       const MjFactKey *pushes, const MjFactKey *blocked) {
  g_auto(MjPush) push = mj_survey_try_falling_back(survey, unit, mj_recoil_of(survey, unit));
  if (is_camp(unit))
    return;
  if (mj_is_stopped(push.room))
    mj_survey_say_flag(order, blocked, TRUE);
  else
    mj_survey_say_bases(survey, order, pushes, push.pushed);
}

/* MjBase: the longbows that touch a longbow at two corners and are free to add their arrows. */
static GPtrArray *supporters_of(MjSurvey *survey, const MjPiece *shooter) {
  static const MjFace FACES[] = {MJ_FACE_REAR, MJ_FACE_LEFT, MJ_FACE_RIGHT};
  GPtrArray *bases = g_ptr_array_new();
  for (gsize i = 0; is_longbow(shooter) && i < G_N_ELEMENTS(FACES); i++) {
    MjBase *base = mj_friend_at(survey->scene, mj_base_of(survey, shooter), FACES[i]);
    const MjPiece *unit = mj_piece_of(survey, base);
    if (!unit || !is_longbow(unit) || !is_free_to_shoot(survey, unit))
      continue;
    /* A neighbour with a target of its own does better to shoot at that. */
    g_autoptr(GPtrArray) targets = mj_survey_targets(survey, unit);
    if (FACES[i] == MJ_FACE_REAR || targets->len == 0)
      g_ptr_array_add(bases, base);
  }
  return bases;
}

/* Who supports it does not depend on where the target is. */
static void say_shot(MjSurvey *survey, MjOrder *order, const MjPiece *a, const MjPiece *b) {
  g_autoptr(GPtrArray) supporters = supporters_of(survey, a);
  mj_survey_say_bases(survey, order, FACT_SUPPORT, supporters);
  if (mj_base_of(survey, b)->is_present)
    say_recoil(survey, order, b, FACT_PUSHES, FACT_BLOCKED);
}

static gboolean came_on_to_stakes(const MjSurvey *survey, const MjBase *base) {
  MjQuad before = mj_base_quad_at(base, base->from);
  MJ_EACH (const MjFeature, feature, survey->field->features)
    if (feature->kind == MJ_STAKES && mj_feature_meets(feature, &base->quad) &&
        !mj_feature_meets(feature, &before))
      return TRUE;
  return FALSE;
}

static void say_melee(MjSurvey *survey, MjOrder *order, MjOwner owner, const MjPiece *unit,
                      const MjPiece *foe) {
  MjScene *scene = survey->scene;
  const MjBase *base = mj_base_of(survey, unit);
  gboolean charged = mj_has_charged(survey, unit, foe);
  mj_survey_say_flag(order, owner == MJ_OF_FIRST ? FACT_CHARGE : MJ_B(FACT_CHARGE),
                     charged && is_mounted(unit) && is_longbow(foe));
  mj_survey_say_flag(order, FACT_STAKES,
                     is_longbow(foe) && survey->mover == unit->side &&
                         came_on_to_stakes(survey, base));
  mj_survey_say_flag(order, &FACT_CAMP[owner], mj_get(unit, GARRISON));
  if (is_camp(unit))
    return;

  g_autoptr(GPtrArray) overlaps = mj_overlaps_on(survey, unit, foe);
  gboolean flanked = mj_attacker_on(scene, base, MJ_CONTACT_FLANK) != NULL;
  gboolean in_rear = mj_attacker_on(scene, base, MJ_CONTACT_REAR) != NULL;
  mj_survey_say_bases(survey, order, &FACT_OVERLAPS[owner], overlaps);
  mj_survey_say_flag(order, &FACT_FLANK[owner], flanked);
  mj_survey_say_flag(order, &FACT_REAR[owner], in_rear);
  if (!flanked && !in_rear && !mj_order_fact(order, FACT_PUSHES) &&
      !mj_order_fact(order, FACT_BLOCKED))
    say_recoil(survey, order, unit, &FACT_BEHIND[owner], &FACT_NO_ROOM[owner]);
}

static void facts(MjSurvey *survey, MjOrder *order) {
  const MjPiece *a = mj_order_piece(order, survey->state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  if (!(order->spec->flags & MJ_ORDER_FIGHT) || !mj_base_of(survey, a)->is_present)
    return;
  if (!(order->spec->flags & MJ_ORDER_MELEE)) {
    say_shot(survey, order, a, b);
  } else if (mj_base_of(survey, b)->is_present) {
    say_melee(survey, order, MJ_OF_FIRST, a, b);
    say_melee(survey, order, MJ_OF_SECOND, b, a);
  }
}

static int homeward(const MjSurvey *survey, const MjPiece *unit) {
  return mj_is_south(survey, unit) ? MJ_FULL_TURN / 2 : 0;
}

static double flight_of(const MjSurvey *survey, const MjPiece *unit) {
  return mj_true_cell(survey, unit->row, COL_DRY_MOVE) / 2;
}

static gboolean is_fleeing(const MjSurvey *survey, const MjPiece *unit) {
  return unit->status == MJ_STATUS_ROUTING && unit->side == survey->mover &&
         mj_base_of(survey, unit)->is_present && mj_get(unit, HELD) != survey->now &&
         mj_get(unit, MOVED) != survey->now && !mj_touches_enemy(survey, unit);
}

/* As their bound ends, since a PIP may hold them until then. */
static void flee(MjSurvey *survey) {
  g_autoptr(GPtrArray) bases = g_ptr_array_new();
  double furthest = 0;
  MJ_EACH (const MjPiece, unit, survey->mover->units)
    if (is_fleeing(survey, unit)) {
      mj_survey_turn(survey, unit, homeward(survey, unit));
      g_ptr_array_add(bases, mj_base_of(survey, unit));
      furthest = fmax(furthest, flight_of(survey, unit));
    }
  /* The slowest go their whole way together, and the faster then go on. */
  for (double gone = 0; gone < furthest && bases->len;) {
    double next = furthest;
    for (guint i = bases->len; i-- > 0;) {
      double flight = flight_of(survey, mj_piece_of(survey, bases->pdata[i]));
      if (flight <= gone)
        g_ptr_array_remove_index(bases, i);
      else
        next = fmin(next, flight);
    }
    mj_advance_bases(survey->scene, bases, mj_heading(homeward(survey, survey->mover)), next - gone,
                     &survey->paths, TRUE);
    gone = next;
  }
}

/* Beside the camp, on whichever hand has room, and facing it. */
static void arrive(MjSurvey *survey, const MjPiece *unit) {
  MjBase *base = mj_base_of(survey, unit);
  MJ_EACH (const MjPiece, other, agincourt_defenders(survey->state)->units)
    for (MjFace side = MJ_FACE_RIGHT; is_camp(other) && side <= MJ_FACE_LEFT; side += 2) {
      MjPlace place = mj_lined_up(base, mj_base_of(survey, other), side, TRUE);
      place = mj_place_moved(place, mj_heading(place.facing),
                             -mj_true_figure(survey, FIG_MARCH_DISTANCE));
      if (mj_base_of(survey, other)->has_place &&
          mj_find_room(survey->scene, base, &place, side == MJ_FACE_LEFT ? 3.0 * base->width : 0,
                       0)) {
        base->is_assumed = TRUE;
        mj_scene_put(survey->scene, base, place);
        return;
      }
    }
}

/* Whoever the first to recoil pushes goes with it, so only that one is moved here. */
static void follow_fight(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  const MjPiece *a = mj_order_piece(order, survey->state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    const MjPiece *loser = mj_find(survey->state, outcome->piece);
    if ((loser != a && loser != b) || outcome->harm < MJ_HARM_LIGHT)
      continue;
    const MjPiece *winner = loser == a ? b : a;
    mj_survey_fall_back(survey, loser, mj_recoil_of(survey, loser));
    if (order->spec->flags & MJ_ORDER_MELEE && is_mounted(winner))
      mj_survey_go_ahead(survey, winner, mj_recoil_of(survey, winner));
    return;
  }
}

static void follow(MjSurvey *survey, const MjOrder *order, const MjEntry *entry) {
  if (order->spec->flags & MJ_ORDER_FIGHT)
    follow_fight(survey, order, entry);
  if (mj_now(survey->state) == survey->now)
    return;
  flee(survey);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (mj_same(outcome->id, "arrives"))
      arrive(survey, mj_find(survey->state, outcome->piece));
}

static void add_shots(MjSurvey *survey, GPtrArray *orders) {
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    if (!agincourt_may_fire(survey->state, unit))
      continue;
    const MjPiece *ahead =
        mj_piece_of(survey, mj_friend_at(survey->scene, mj_base_of(survey, unit), MJ_FACE_FRONT));
    g_autoptr(GPtrArray) targets = mj_survey_targets(survey, unit);
    if (targets->len &&
        !(ahead && is_longbow(unit) && is_longbow(ahead) && is_free_to_shoot(survey, ahead)))
      mj_survey_add_due(survey, orders, "fire", unit, targets->pdata[0]);
  }
}

static void add_fugitives(MjSurvey *survey, GPtrArray *orders) {
  MJ_EACH (const MjPiece, unit, survey->mover->units)
    if (is_fleeing(survey, unit) &&
        mj_room(survey->scene, mj_base_of(survey, unit), mj_heading(homeward(survey, unit)),
                flight_of(survey, unit), 0)
            .is_at_edge)
      mj_survey_add_due(survey, orders, "fled", unit, NULL);
}

/* Nobody turns to face, so a stand that is touched only on its flank or rear fights as it is. */
static void due(MjSurvey *survey, GPtrArray *orders) {
  add_fugitives(survey, orders);
  if (!mj_at_step(survey->state, "melee"))
    add_shots(survey, orders);
  mj_add_element_melees(survey, orders);
}

const MjGroundRules agincourt_ground = {
    .unit = MJ_UNIT_MILLIMETRE,
    .inch = 25 * MJ_MM,
    .width = 600 * MJ_MM,
    .depth = 750 * MJ_MM,
    .frontage = MJ_FRONTAGE * MJ_MM,
    .deploy = 250 * MJ_MM,
    .zone = MJ_FRONTAGE * MJ_MM,
    .base = size_base,
    .reach = reach,
    .closed = closed,
    .arc = arc,
    .may_push = may_push,
    .may_shoot = may_shoot,
    .doubts = mj_doubt_element_moves,
    .comes_up = comes_up,
    .contact_of = mj_front_to_front,
    .facts = facts,
    .follow = follow,
    .due = due,
    .marshal = mj_pitch_camps,
};
