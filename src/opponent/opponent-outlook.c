/* From the plan and the state of the battle to each command's posture and each unit's aim. */
#include "opponent/mj-game.h"
#include "opponent/opponent-best.h"

/* By MjCharacter. */
static const struct {
  double caution, push, hesitance;
  double patience; /* quiet turns for which it will stand and wait */
} CHARACTERS[] = {
    [MJ_CAUTIOUS] = {1.6, 0.8, 0.05, 10},
    [MJ_STEADY] = {1.25, 1, 0.02, 7},
    [MJ_BOLD] = {0.7, 1.4, -0.02, 4},
    [MJ_RASH] = {0.15, 2, -0.1, 2},
};

static const double PUSH = 0.04;
static const double STALEMATE = 15; /* quiet turns after which elements leave their line */
static const double DECISIVE = 3;   /* an objective that is worth so many units decides the game */

static void survey_armies(const Mind *mind, Outlook *outlook) {
  int last_bound = mj_now(mind->view) - MAX(mind->tactics->pace, 2);
  MjVec sums[2] = {{0}};
  int counts[2] = {0};
  outlook->west = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, unit, mind->view->units) {
    const MjBase *base = mj_base_of(mind->survey, unit);
    int army = unit->side != mind->side;
    if (!base->is_present || unit->status != MJ_STATUS_ACTIVE)
      continue;
    sums[army] = mj_along(sums[army], mj_point_of(base->from), 1);
    counts[army]++;
    outlook->is_enemy_moving |= army && mj_get(unit, MJ_MOVED_IN) >= last_bound;
    outlook->west = army ? outlook->west : fmin(outlook->west, base->from.x);
    outlook->east = army ? outlook->east : fmax(outlook->east, base->from.x);
  }
  for (int army = 0; army < 2; army++)
    outlook->middles[army] = mj_along((MjVec){0}, sums[army], 1.0 / MAX(counts[army], 1));
}

Outlook *opponent_outlook(Mind *mind) {
  if (mind->outlook)
    return mind->outlook;
  const MjState *view = mind->view;
  Outlook *outlook = mind->outlook = g_malloc0(sizeof(Outlook) + view->pieces->len * sizeof(Study));
  double strength[2] = {0};
  int last_melee = 0;
  outlook->studies = (Study *)(outlook + 1);
  outlook->is_enemy_moving = !mind->survey;
  if (mind->survey)
    survey_armies(mind, outlook);
  MJ_EACH (const MjPiece, unit, view->units) {
    last_melee = MAX(last_melee, mj_is_engaged(unit) ? mj_now(view) : mj_get(unit, MJ_FOUGHT_IN));
    if (unit->status == MJ_STATUS_ACTIVE)
      strength[unit->side != mind->side] += opponent_health(mind, unit);
  }
  int pace = mind->tactics->pace;
  outlook->clock = pace ? (double)mj_now(view) / pace : mj_turn(view);
  outlook->quiet = outlook->clock * (mj_now(view) - last_melee) / MAX(mj_now(view), 1);
  outlook->turns_left = mj_turn_cap(view->rules) - mj_turn(view) + 1;
  if (!view->rules->last_turn && (outlook->turns_left < 1 || pace))
    outlook->turns_left = MJ_MAX_FIGURE;
  outlook->balance = (strength[0] - strength[1]) / fmax(strength[0] + strength[1], 1);
  return outlook;
}

Study *opponent_study(Mind *mind, const MjBase *base) {
  Study *study = &opponent_outlook(mind)->studies[base->index];
  if (study->is_measured)
    return study;
  const MjPiece *unit = mj_piece_of(mind->survey, base);
  gboolean is_active = unit->status == MJ_STATUS_ACTIVE;
  study->is_measured = TRUE;
  study->reach = is_active ? reach_of(mind, unit) : 0;
  study->stride = study->reach /
                  (mind->tactics->moves_given ? mind->tactics->moves_given(mind->view, unit) : 1);
  study->range = is_active ? mind->survey->rules->arc(mind->survey, unit).range : 0;
  study->is_pinned = opponent_is_in_melee(mind, unit);
  study->n_exposed = -1;
  return study;
}

/* The rules are asked who would win, so that it plays for the scenario's own conditions. */
static int lead_of(Mind *mind) {
  Outlook *outlook = opponent_outlook(mind);
  if (outlook->knows_lead)
    return outlook->lead;
  g_autoptr(MjOrder) end = mj_order_about(mind->view->rules, "end", NULL);
  if (mind->view->objectives->len)
    mj_suggest_facts(mind->view, end);
  g_autoptr(MjTrial) trial = mj_try_in(mind->view, end, MJ_TRY_WHOLE);
  outlook->knows_lead = TRUE;
  MJ_EACH (const MjPiece, objective, mind->view->objectives)
    outlook->studies[objective->place].is_enemys =
        mj_same(mj_order_word(end, mj_fact_key(objective->id)), mind->enemy->id);
  MJ_EACH_IN (const MjChange, change, trial->entry->changes)
    if (mj_change_is_to(change, MJ_WINNER) && change->to.word)
      outlook->lead = mj_same(change->to.word, mind->side->id) ? 1 : -1;
  return outlook->lead;
}

static gboolean is_short_of_time(Mind *mind) {
  const MjState *view = mind->view;
  return opponent_outlook(mind)->turns_left <= MIN(0.6 * mj_turn_cap(view->rules), 12) ||
         (view->rules->last_turn && view->rules->last_turn <= 20 && mj_turn(view) > 1 &&
          lead_of(mind) < 0);
}

/* Waiting pays for as long as the enemy has to come on. With less than the whole share of its
 * patience, it waits only so long from the start of the game. */
static gboolean can_afford_to_wait(Mind *mind, double share) {
  const Outlook *outlook = opponent_outlook(mind);
  double patience = CHARACTERS[mind->player->character].patience * share;
  if (is_short_of_time(mind))
    return lead_of(mind) > 0 && (share >= 1 || outlook->clock <= patience);
  if (outlook->balance > 0.25 && share >= 1 && !outlook->is_enemy_moving)
    return lead_of(mind) > 0 && outlook->quiet <= patience / 2;
  return (share >= 1 ? outlook->quiet : outlook->clock) <= patience ||
         (share >= 1 && outlook->quiet <= 2 * patience &&
          (outlook->is_enemy_moving || lead_of(mind) > 0));
}

static double prize_of(const Mind *mind, const MjPiece *objective) {
  return mind->tactics->prize ? mind->tactics->prize(mind->view, mind->side, objective)
                              : opponent_score_of(mind, objective);
}

static gboolean is_about_to_break(const Mind *mind, const MjPiece *command) {
  g_auto(MjLook) look = {0};
  if (command->side->commands->len < 2 || mj_units_lost(command) == 0)
    return FALSE;
  mj_look_at(mind->view, command, &look);
  return look.breaks_at > 1 && look.lost == look.breaks_at - 1;
}

static gboolean is_dug_in(const Mind *mind, const MjPiece *command) {
  int count = 0;
  MJ_EACH (const MjPiece, unit, command->units)
    count += mind->tactics->is_dug_in && mj_is_on_table(unit) &&
             mind->tactics->is_dug_in(&mind->situation, unit);
  return count > 0 && 4 * count >= mj_units_left(command);
}

static Posture posture_of(Mind *mind, const MjPiece *command) {
  const Outlook *outlook = opponent_outlook(mind);
  MjPlan plan = mind->situation.plan;
  gboolean is_rash = mind->player->character == MJ_RASH;
  /* A side that has only to last out does not throw its army away. */
  if (!is_rash && mind->view->rules->last_turn && outlook->balance < -0.15 && lead_of(mind) > 0)
    return outlook->balance < -0.4 ? POSTURE_WITHDRAW : POSTURE_HOLD;
  if (mind->player->character <= MJ_STEADY && outlook->quiet < 2 &&
      is_about_to_break(mind, command))
    return POSTURE_HOLD;
  /* Whatever the plan, it lets an enemy who is coming on come on to its defences. */
  if (!is_rash && outlook->is_enemy_moving && is_dug_in(mind, command) &&
      can_afford_to_wait(mind, 1))
    return POSTURE_HOLD;
  if (plan == MJ_PLAN_HOLD && can_afford_to_wait(mind, lead_of(mind) < 0 ? 0.5 : 1))
    return POSTURE_HOLD;
  if (!is_rash && mind->view->rules->last_turn && outlook->turns_left <= 3 && lead_of(mind) > 0)
    return POSTURE_HOLD;
  MJ_EACH (const MjPiece, objective, mind->view->objectives)
    if (plan == MJ_PLAN_OBJECTIVE ? prize_of(mind, objective) > 0
                                  : prize_of(mind, objective) >= DECISIVE && is_short_of_time(mind))
      return POSTURE_SEIZE;
  return POSTURE_ATTACK;
}

Posture opponent_posture(Mind *mind, const MjPiece *command) {
  Study *study = &opponent_outlook(mind)->studies[command->place];
  if (!study->has_posture)
    study->aim.posture = posture_of(mind, command);
  study->has_posture = TRUE;
  return study->aim.posture;
}

/* From −1 on its own left to 1 on its right. */
static double wing_of(Mind *mind, double x) {
  const Outlook *outlook = opponent_outlook(mind);
  double across = (2 * x - outlook->west - outlook->east) / fmax(outlook->east - outlook->west, 1);
  return CLAMP(mj_is_south(mind->survey, mind->side) ? across : -across, -1.5, 1.5);
}

int opponent_leading_wing(MjPlan plan) {
  if (plan == MJ_PLAN_STRIKE_LEFT || plan == MJ_PLAN_REFUSE_RIGHT)
    return -1;
  return plan == MJ_PLAN_STRIKE_RIGHT || plan == MJ_PLAN_REFUSE_LEFT;
}

static void list_foes(Mind *mind, const MjBase *base, Aim *aim) {
  const MjPiece *unit = mj_piece_of(mind->survey, base);
  double gaps[MOST_FOES] = {0};
  MjVec centre = centre_of(base);
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(mind->view, unit)->units) {
    const MjBase *other = mj_base_of(mind->survey, enemy);
    if (!other->is_present)
      continue;
    double gap = mj_apart(centre, centre_of(other));
    if (aim->n_foes == MOST_FOES && gap >= gaps[MOST_FOES - 1])
      continue;
    guint at = aim->n_foes < MOST_FOES ? aim->n_foes++ : MOST_FOES - 1;
    for (; at > 0 && gaps[at - 1] > gap; at--) {
      gaps[at] = gaps[at - 1];
      aim->foes[at] = aim->foes[at - 1];
    }
    gaps[at] = gap;
    aim->foes[at] = other;
  }
}

static double prize_near(const Mind *mind, const MjBase *enemy, double within) {
  double most = 0;
  MJ_EACH (const MjPiece, objective, mind->view->objectives) {
    const MjBase *base = mj_base_of(mind->survey, objective);
    if (base->has_place && mj_apart(mj_point_of(base->place), centre_of(enemy)) <= within)
      most = fmax(most, prize_of(mind, objective));
  }
  return fmin(most, 3);
}

/* An element may need several moves to square up to an enemy that stands askew. */
static void find_berth(Mind *mind, const MjBase *base, const MjBase *enemy, Aim *aim) {
  double least = 2.5 * base->width;
  for (MjFace face = MJ_FACE_FRONT; face <= MJ_FACE_LEFT; face++) {
    MjPlace place = mj_lined_up(base, enemy, face, FALSE);
    MjQuad quad = mj_base_quad_at(base, place);
    double cost = mj_furthest_corner(&base->quad, &quad);
    if (cost >= least || mj_seen_from(place, centre_of(base)).y > 0 ||
        !mj_scene_has_room(mind->survey->scene, base, place, closed_to(mind, base)))
      continue;
    least = cost;
    aim->berth = place;
    aim->has_berth = TRUE;
  }
}

/* The enemy that is best worth the walk. */
static void aim_at_enemy(Mind *mind, const MjBase *base, Aim *aim) {
  const MjPiece *unit = mj_piece_of(mind->survey, base);
  const Study *study = opponent_study(mind, base);
  gboolean pivots = mind->survey->rules->pivots;
  const MjBase *best = NULL;
  double most = -G_MAXDOUBLE;
  for (guint i = 0; i < aim->n_foes; i++) {
    const MjBase *foe = aim->foes[i];
    const MjPiece *enemy = mj_piece_of(mind->survey, foe);
    if (!opponent_may_attack(mind, unit, enemy) ||
        (study->range > 0 && opponent_spares(mind, enemy)))
      continue;
    double value = opponent_charge_value(mind, base, foe);
    if (study->range > 0)
      value = opponent_gain(mind, opponent_suppose(mind, unit, enemy, (MjSupposition){0}), unit,
                            enemy) *
              !opponent_study(mind, foe)->is_pinned;
    double walk = mj_apart(centre_of(base), centre_of(foe)) / fmax(study->stride, base->width);
    double merit = CLAMP(value, -0.5, 0.5) * (pivots ? 1 : 0.3) - 0.15 * walk +
                   0.03 * prize_near(mind, foe, 2.0 * base->width) -
                   (enemy->status == MJ_STATUS_ROUTING ? 0.3 : 0) +
                   0.04 * opponent_leading_wing(mind->situation.plan) * wing_of(mind, foe->place.x);
    if (merit > most) {
      most = merit;
      best = foe;
    }
  }
  if (best && !pivots && study->range <= 0 && mind->outlook->quiet > STALEMATE)
    find_berth(mind, base, best, aim);
  best = best ? best : opponent_nearest(mind, unit, centre_of(base));
  aim->goal = centre_of(best ? best : base);
  aim->near = fmax(0.9 * study->range, base->depth);
  aim->push *= best != NULL;
}

/* How many of its side's units, that are free to go, are nearer to a point. */
static int rank_towards(Mind *mind, const MjBase *base, MjVec point) {
  double own = mj_apart(mj_point_of(base->from), point);
  int rank = 0;
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    const MjBase *other = mj_base_of(mind->survey, unit);
    rank += other != base && other->is_present && unit->status == MJ_STATUS_ACTIVE &&
            mj_apart(mj_point_of(other->from), point) < own &&
            opponent_study(mind, other)->reach > 0;
  }
  return rank;
}

/* Whether the scenario says how near a unit must be to hold it. */
static gboolean has_bounds(const Mind *mind, const MjPiece *objective) {
  return mj_rules_counter(mind->view->rules, MJ_PIECE_OBJECTIVE, MJ_ID(MJ_WITHIN)) &&
         mj_get(objective, MJ_WITHIN) > 0;
}

static gboolean is_lost_though_reached(Mind *mind, const MjPiece *objective) {
  MjVec point = mj_point_of(mj_base_of(mind->survey, objective)->place);
  lead_of(mind);
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    const MjBase *base = mj_base_of(mind->survey, unit);
    if (has_bounds(mind, objective)
            ? mj_is_at_objective(mind->survey, base, objective)
            : base->is_present && mj_apart(centre_of(base), point) < base->width)
      return mind->outlook->studies[objective->place].is_enemys;
  }
  return FALSE;
}

/* The nearest units go for an objective: from the start if that is the plan, and otherwise in time
 * for the end. */
static gboolean aim_at_objective(Mind *mind, const MjBase *base, Aim *aim) {
  const GPtrArray *objectives = mind->view->objectives;
  double stride = fmax(opponent_study(mind, base)->stride, 1);
  int turns_left = opponent_outlook(mind)->turns_left;
  int sent = aim->posture == POSTURE_SEIZE ? mj_units_left(mind->side) / 2 : 2;
  double most = 0;
  MJ_EACH (const MjPiece, objective, objectives) {
    const MjBase *place = mj_base_of(mind->survey, objective);
    MjVec point = mj_point_of(place->place);
    double walk = mj_apart(centre_of(base), point) / stride;
    gboolean is_time = turns_left <= walk + 2.5 && turns_left >= walk - 1;
    double merit = prize_of(mind, objective) / (1 + walk);
    if (!place->has_place || merit <= most || !(is_time || aim->posture == POSTURE_SEIZE))
      continue;
    int rank = rank_towards(mind, base, point);
    if (rank >= MAX(sent / (int)objectives->len, 1))
      continue;
    const MjBase *guard = opponent_nearest(mind, mj_piece_of(mind->survey, base), point);
    gboolean is_bounded = has_bounds(mind, objective);
    gboolean is_guarded = guard && mj_apart(centre_of(guard), point) < 2.0 * guard->width;
    /* It takes more than standing there to win one that the enemy holds all the same. */
    if ((is_bounded || !is_guarded) && is_lost_though_reached(mind, objective))
      continue;
    /* The nearest takes one that is free, and leaves any enemy near by to the rest. */
    if (is_bounded && guard)
      is_guarded = mj_is_at_objective(mind->survey, guard, objective) || (is_guarded && rank > 0);
    most = merit;
    aim->post = is_bounded && is_time ? objective : NULL;
    aim->goal = is_guarded && lead_of(mind) <= 0 ? centre_of(guard) : point;
    aim->near = is_time ? base->depth / 2.0 : base->width;
    aim->push = is_time ? fmin(prize_of(mind, objective), DECISIVE) * 0.25 : fmax(aim->push, PUSH);
  }
  return most > 0;
}

/* Troops that hold still go to a friend's help, and at shooters whom they cannot answer. */
static gboolean is_called_on(Mind *mind, const MjBase *base, const Aim *aim) {
  const Study *study = opponent_study(mind, base);
  for (guint i = 0; i < aim->n_foes; i++) {
    const Study *foe = opponent_study(mind, aim->foes[i]);
    double gap = mj_apart(centre_of(base), centre_of(aim->foes[i])) - base->width;
    if ((foe->is_pinned && gap < 3 * study->stride && study->range <= 0) ||
        (foe->range > study->range && gap < foe->range - base->width / 2.0))
      return TRUE;
  }
  return FALSE;
}

/* How far it has fallen behind its army, in moves; one more once others are fighting without it. */
static double lag_of(Mind *mind, const MjBase *base) {
  const Outlook *outlook = mind->outlook;
  MjVec at = mj_point_of(base->from);
  double behind =
      mj_apart(at, outlook->middles[1]) - mj_apart(outlook->middles[0], outlook->middles[1]);
  double lag = CLAMP(behind / fmax(opponent_study(mind, base)->stride, base->width), 0, 1);
  return lag * (outlook->quiet < 1 ? 2 : 1);
}

const Aim *opponent_aim(Mind *mind, const MjBase *base) {
  Study *study = opponent_study(mind, base);
  Aim *aim = &study->aim;
  if (study->is_aimed)
    return aim;
  const Outlook *outlook = mind->outlook;
  const MjPiece *unit = mj_piece_of(mind->survey, base);
  MjPlan plan = mind->situation.plan;
  double wing = opponent_leading_wing(plan) * wing_of(mind, base->from.x);
  gboolean refuses = plan == MJ_PLAN_REFUSE_LEFT || plan == MJ_PLAN_REFUSE_RIGHT;
  study->is_aimed = TRUE;
  *aim = (Aim){opponent_posture(mind, unit->command),
               .push = PUSH * CHARACTERS[mind->player->character].push,
               .caution = CHARACTERS[mind->player->character].caution,
               .hesitance =
                   CHARACTERS[mind->player->character].hesitance + mind->tactics->charge_risk};
  /* An attack that takes a unit's whole go has to be worth it. */
  if (mind->tactics->moves_or_fights) {
    aim->hesitance += 0.04;
    aim->push *= 0.7;
  }
  list_foes(mind, base, aim);
  if (aim->posture == POSTURE_ATTACK && refuses && wing < -0.4 && can_afford_to_wait(mind, 0.5))
    aim->posture = POSTURE_HOLD;
  if (!refuses)
    aim->push *= 1 + 0.4 * wing;

  if (aim->posture == POSTURE_WITHDRAW) {
    aim->caution *= 2;
    aim->push = 0;
  } else if (aim->posture == POSTURE_HOLD) {
    aim->push *= is_called_on(mind, base, aim) ? 0.8 : 0;
  } else {
    /* Nothing is won by two armies that stare at each other. */
    double waited = outlook->quiet - 0.6 * CHARACTERS[mind->player->character].patience;
    double urgency = 1 + 0.3 * fmax(waited, 0);
    urgency += is_short_of_time(mind) && lead_of(mind) <= 0 ? 1 : 0;
    aim->push *= fmin(urgency + lag_of(mind, base), 5);
    aim->caution /= urgency;
    aim->hesitance -= 0.015 * fmin(urgency - 1, 10);
  }
  aim->caution *= mj_get(unit, MJ_GENERAL) ? 1.3 : 1;
  if (!aim_at_objective(mind, base, aim))
    aim_at_enemy(mind, base, aim);
  aim->waypoint =
      aim->push > 0 ? opponent_open_waypoint(mind, base, aim->goal, &aim->further) : aim->goal;
  return aim;
}
