/* Which of the fights that are due comes next, and at whom a shot is aimed. */
#include "opponent/opponent-private.h"

enum { MOST_WEIGHED = 8, SALT_TARGET = 3 << 24 };

static const MjPiece *first_of(const Mind *mind, const MjOrder *order) {
  return mj_order_subject(order, mind->view, MJ_OF_FIRST);
}

static const MjPiece *second_of(const Mind *mind, const MjOrder *order) {
  return mj_order_piece(order, mind->view, MJ_SECOND);
}

static void add_fields_facts(const Mind *mind, MjOrder *order) {
  if (mind->survey->rules->facts)
    mind->survey->rules->facts(mind->survey, order);
}

static gboolean reaches(const Mind *mind, const MjOrder *fight) {
  const MjSurvey *survey = mind->survey;
  return !mind->tactics->range_of || opponent_is_melee(mind, fight) ||
         mj_bases_apart(mj_base_of(survey, first_of(mind, fight)),
                        mj_base_of(survey, second_of(mind, fight))) <=
             mind->tactics->range_of(survey, fight) + MJ_SLACK;
}

static void pick_weapon(Mind *mind, MjOrder *fight) {
  const MjFactKey *key = mind->tactics->weapon;
  const MjFactSpec *fact = key ? mj_declared_fact(fight->spec, key) : NULL;
  if (!fact || !mind->situation.weighs || !second_of(mind, fight))
    return;
  g_autoptr(GArray) weapons = mj_array_new(sizeof(MjChoice), NULL);
  const char *best = NULL;
  double most = -G_MAXDOUBLE;
  fact->offer(mind->view, fight, weapons);
  for (guint i = 0; weapons->len > 1 && i < MIN(weapons->len, MOST_WEIGHED); i++) {
    const char *id = g_array_index(weapons, MjChoice, i).id;
    g_autoptr(MjOrder) armed = mj_order_copy(fight);
    mj_order_set(armed, key, id);
    if (!reaches(mind, armed))
      continue;
    add_fields_facts(mind, armed);
    double merit = opponent_merit(mind, armed);
    best = merit > most ? id : best;
    most = fmax(most, merit);
  }
  if (best)
    mj_order_set(fight, key, best);
}

static void add_facts(Mind *mind, MjOrder *order) {
  pick_weapon(mind, order);
  add_fields_facts(mind, order);
}

static MjText *reason_for_shot(Mind *mind, const MjOrder *shot, guint n_targets) {
  if (n_targets < 2)
    return MJ_T("It is the only target.");
  if (mind->player->kind != MJ_PLAYER_BEST)
    return mind->player->kind == MJ_PLAYER_RANDOM ? MJ_T("It is chosen at random.")
                                                  : MJ_T("It is the nearest target.");
  int percent = (int)(100 * opponent_exchange(mind, shot).kill + 0.5);
  return percent >= 10 ? MJ_T("That has %d chances in 100 of finishing it.", percent)
                       : MJ_T("The shot will hurt most there.");
}

static gboolean choose_shot(Mind *mind, const MjOrder *due) {
  const MjPiece *shooter = first_of(mind, due);
  g_autoptr(MjOrder) best = mj_order_copy(due);
  add_facts(mind, best);
  if (mind->tactics->is_forced && mind->tactics->is_forced(best))
    return opponent_choose(mind, g_steal_pointer(&best), MJ_T("The rules leave it no choice."));
  if (mind->player->kind == MJ_PLAYER_SIMPLE)
    return opponent_choose(mind, g_steal_pointer(&best), MJ_T("It is the nearest target."));

  g_autoptr(GPtrArray) targets = mj_survey_targets(mind->survey, shooter);
  double most = -G_MAXDOUBLE;
  guint n_targets = 0;
  MJ_EACH (const MjPiece, target, targets) {
    if (n_targets >= MOST_WEIGHED)
      break;
    g_autoptr(MjOrder) shot = opponent_fight_new(due->spec, shooter, target);
    if (!reaches(mind, shot))
      continue;
    n_targets++;
    add_facts(mind, shot);
    if (opponent_spares(mind, target) && opponent_exchange(mind, shot).kill > 0)
      continue;
    double merit = mind->player->kind == MJ_PLAYER_RANDOM
                       ? opponent_roll(mind, SALT_TARGET + shooter->place * 8 + target_index, 1000)
                       : opponent_merit(mind, shot);
    if (merit > most) {
      most = merit;
      mj_order_free(best);
      best = g_steal_pointer(&shot);
    }
  }
  if (most == -G_MAXDOUBLE && opponent_spares(mind, second_of(mind, due)))
    return FALSE;
  MjText *reason = reason_for_shot(mind, best, n_targets);
  return opponent_choose(mind, g_steal_pointer(&best), reason);
}

/* Where one of the two may not begin a melee, the other is named first. */
static gboolean choose_melee(Mind *mind, const MjOrder *due) {
  MjOrder *melee = mj_order_copy(due);
  add_facts(mind, melee);
  /* Where an attack is a unit's whole go, it is also a choice. */
  if (mind->tactics->moves_or_fights && mind->situation.weighs &&
      opponent_merit(mind, melee) < -0.03) {
    mj_order_free(melee);
    return FALSE;
  }
  if (opponent_choose(mind, melee, MJ_T("They are in contact.")))
    return TRUE;
  if (!mind->tactics->melee || mind->tactics->rounds)
    return FALSE;
  melee = opponent_fight_new(due->spec, second_of(mind, due), first_of(mind, due));
  add_facts(mind, melee);
  return opponent_choose(mind, melee, MJ_T("They are in contact."));
}

static gboolean choose_due(Mind *mind, const MjOrder *due) {
  gboolean is_fight = due->spec->flags & MJ_ORDER_FIGHT && second_of(mind, due);
  if (is_fight && opponent_is_melee(mind, due))
    return choose_melee(mind, due);
  if (is_fight && opponent_has(mind, first_of(mind, due)))
    return choose_shot(mind, due);
  MjOrder *order = mj_order_copy(due);
  add_facts(mind, order);
  return opponent_choose(mind, order, MJ_T("That is what the rules call for."));
}

static GPtrArray *list_due(Mind *mind) {
  const MjGroundRules *rules = mind->survey->rules;
  GPtrArray *orders = MJ_LIST_OF(mj_order_free);
  if (rules->before_fights)
    rules->before_fights(mind->survey);
  if (rules->due)
    rules->due(mind->survey, orders);
  return orders;
}

/* A win often leaves an overlap for the next melee, so the likeliest win is fought first. Where a
 * failure ends the bound, so is the fight that gains most for its risk. */
static void put_best_first(Mind *mind, GPtrArray *due, guint from) {
  double most = -G_MAXDOUBLE;
  guint best = from;
  for (guint i = from; i < due->len && i < from + MOST_WEIGHED; i++) {
    g_autoptr(MjOrder) melee = mj_order_copy(due->pdata[i]);
    if (!(melee->spec->flags & (mind->tactics->moves_or_fights ? MJ_ORDER_FIGHT : MJ_ORDER_MELEE)))
      continue;
    add_facts(mind, melee);
    double merit = opponent_merit(mind, melee) / (opponent_exchange(mind, melee).inactive + 0.05);
    if (merit > most) {
      most = merit;
      best = i;
    }
  }
  g_ptr_array_insert(due, (int)from, g_ptr_array_steal_index(due, best));
}

gboolean opponent_choose_fight(Mind *mind, int before_step) {
  g_autoptr(GPtrArray) due = list_due(mind);
  gboolean is_sorted = mind->player->kind != MJ_PLAYER_BEST || mind->survey->rules->pivots;
  if (mind->situation.weighs && mind->tactics->moves_or_fights && due->len > 1)
    put_best_first(mind, due, 0);
  for (guint i = 0; i < due->len; i++) {
    if (!is_sorted && ((const MjOrder *)due->pdata[i])->spec->flags & MJ_ORDER_MELEE) {
      put_best_first(mind, due, i);
      is_sorted = TRUE;
    }
    const MjPiece *unit = first_of(mind, due->pdata[i]);
    const char *step = ((const MjOrder *)due->pdata[i])->spec->step;
    if (before_step < G_MAXINT && (!step || mj_step_index(mind->view, step) >= before_step))
      continue;
    if ((mind->situation.has_whole_side || (unit && opponent_has(mind, unit))) &&
        choose_due(mind, due->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_answer_now(const Mind *mind, const MjOrderSpec *spec) {
  const MjTactics *tactics = mind->tactics;
  return spec->flags & MJ_ORDER_FIGHT && spec->step && mj_at_step(mind->view, spec->step) &&
         (tactics->is_answer ? tactics->is_answer(mind->view->rules, spec)
                             : mj_same(spec->verb, tactics->shoot));
}

gboolean opponent_choose_answer(Mind *mind) {
  gboolean may_answer = FALSE;
  MJ_EACH (const MjOrderSpec, spec, mind->view->rules->orders)
    may_answer |= is_answer_now(mind, spec);
  if (!may_answer)
    return FALSE;
  g_autoptr(GPtrArray) due = list_due(mind);
  MJ_EACH (const MjOrder, order, due)
    if (is_answer_now(mind, order->spec) && opponent_has(mind, first_of(mind, order)) &&
        choose_shot(mind, order))
      return TRUE;
  return FALSE;
}

gboolean opponent_choose_listed_melee(Mind *mind) {
  const MjState *view = mind->view;
  const MjRuleSystem *system = view->rules->system;
  MJ_EACH (const MjPiece, unit, view->units) {
    const MjPiece *foe = mj_melee_foe(view, unit);
    if (!foe || mj_melee_was_fought(view, unit) ||
        !(opponent_has(mind, unit) || opponent_has(mind, foe)) ||
        (system->melee_is_due && !system->melee_is_due(view, unit)))
      continue;
    MjOrder *melee = mj_melee_order(view, unit);
    if (melee && opponent_choose(mind, melee, MJ_T("The melee goes on.")))
      return TRUE;
  }
  return FALSE;
}
