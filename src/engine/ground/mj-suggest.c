#include "engine/ground/mj-suggest.h"

/* The side that alone has a unit within the slowest troops' move of it, or NULL. */
static const MjPiece *side_at(MjSurvey *survey, const MjBase *objective) {
  const MjPiece *side = NULL;
  double reach = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, unit, survey->state->units)
    if (survey->rules->reach(survey, unit) > 0)
      reach = fmin(reach, survey->rules->reach(survey, unit));
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &objective->quad, reach);
  MJ_EACH (const MjBase, base, near) {
    if (mj_bases_apart(base, objective) > reach + MJ_SLACK)
      continue;
    if (side && side != mj_piece_of(survey, base)->side)
      return NULL;
    side = mj_piece_of(survey, base)->side;
  }
  return side;
}

/* Where it is contested or left empty, whoever held it last still does. */
static void suggest_holders(MjSurvey *survey, MjOrder *order) {
  MJ_EACH (const MjPiece, objective, survey->state->objectives) {
    const MjBase *base = mj_base_of(survey, objective);
    const MjPiece *side = base->has_place ? side_at(survey, base) : NULL;
    const char *last = mj_get_word(objective, MJ_HOLDER);
    if (base->has_place)
      mj_survey_say(order, mj_fact_key(objective->id), side ? side->id : last ? last : "none");
  }
}

static gboolean has_names(const MjOrder *order) {
  for (const MjFactSpec *fact = order->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    if (!(fact->flags & MJ_FACT_OPTIONAL) && !mj_order_given(order, fact))
      return FALSE;
  return TRUE;
}

/* With the bases where the order takes them. NULL if there is no field, or nothing to ask yet. */
static MjSurvey *survey_for(const MjState *state, const MjOrder *order) {
  MjSurvey *survey = mj_field_in_play(state) && has_names(order) ? mj_survey_new(state) : NULL;
  if (survey && order->spec->flags & MJ_ORDER_FIGHT)
    mj_survey_approach(survey, order);
  if (survey && order->spec->flags & MJ_ORDER_MOVE) {
    G_GNUC_UNUSED g_auto(MjManoeuvre) manoeuvre = mj_survey_move(survey, order);
  }
  return survey;
}

static void say_facts(MjSurvey *survey, MjOrder *order) {
  if (survey->rules->facts)
    survey->rules->facts(survey, order);
  if (order->spec->flags & MJ_ORDER_ADVANCES)
    suggest_holders(survey, order);
}

gboolean mj_suggest_facts(const MjState *state, MjOrder *order) {
  g_autoptr(MjSurvey) survey = survey_for(state, order);
  if (survey)
    say_facts(survey, order);
  return mj_field_in_play(state) != NULL;
}

static gboolean knows_fight(MjSurvey *survey, const MjOrder *fight) {
  const MjPiece *first = mj_order_piece(fight, survey->state, MJ_FIRST);
  const MjPiece *second = mj_order_piece(fight, survey->state, MJ_SECOND);
  if (!first || !second)
    return TRUE;
  const MjBase *a = mj_base_of(survey, first);
  const MjBase *b = mj_base_of(survey, second);
  if (!a->is_present || !b->is_present || a->is_guessed || b->is_guessed)
    return FALSE;
  if (fight->spec->flags & MJ_ORDER_MELEE)
    return mj_bases_apart(a, b) <= MJ_CLOSE;
  MjArc arc = survey->rules->arc(survey, first);
  return arc.range <= 0 || mj_has_shot(survey->scene, a, b, arc, NULL);
}

gboolean mj_field_knows(const MjState *state, const MjOrder *fight) {
  g_autoptr(MjSurvey) survey = survey_for(state, fight);
  return survey ? knows_fight(survey, fight) : mj_field_in_play(state) != NULL;
}

/* Takes off the bases whose places are guessed, and returns whether there were any. A move that
 * says where it goes takes the picture as it is. */
static gboolean lift_guesses(MjSurvey *survey, const MjOrder *order) {
  gboolean any = FALSE;
  if (order->spec->flags & MJ_ORDER_MOVE &&
      (mj_move_is_measured(order) || mj_order_fact(order, MJ_FACT_AHEAD)))
    return FALSE;
  if (order->spec->flags & MJ_ORDER_FIGHT && !knows_fight(survey, order)) {
    mj_base_of(survey, mj_order_piece(order, survey->state, MJ_SECOND))->is_present = FALSE;
    any = TRUE;
  }
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    MjBase *base = mj_base_of(survey, unit);
    any |= base->is_present && base->is_guessed;
    base->is_present &= !base->is_guessed;
  }
  return any;
}

void mj_suggest_sure_facts(const MjState *state, MjOrder *order, MjOrder *guesses) {
  g_autoptr(MjSurvey) survey = survey_for(state, order);
  if (!survey)
    return;
  g_autoptr(MjOrder) all = mj_order_copy(order);
  g_autoptr(MjOrder) sure = mj_order_copy(order);
  say_facts(survey, all);
  gboolean differs = lift_guesses(survey, order);
  if (differs)
    say_facts(survey, sure);
  MJ_EACH_IN (const MjFact, fact, all->facts) {
    gboolean is_sure = !differs || mj_same(mj_order_get(sure, fact->spec->id), fact->value);
    if (!mj_order_given(order, fact->spec))
      mj_survey_say(is_sure ? order : guesses, mj_fact_key(fact->spec->id), fact->value);
  }
}

static gboolean is_shot(const MjOrder *order) {
  return (order->spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MELEE)) == MJ_ORDER_FIGHT;
}

/* Leaves out of a shot's supporters those in the set, and adds the others to it. */
static void claim_supporters(const MjSurvey *survey, MjOrder *shot, GHashTable *busy) {
  for (const MjFactSpec *spec = shot->spec->facts; spec->id; spec++) {
    const MjFact *fact = spec->kind == MJ_FACT_COUNT ? mj_order_given(shot, spec) : NULL;
    if (!fact || !fact->items)
      continue;
    g_autoptr(GPtrArray) spare = g_ptr_array_new();
    MJ_EACH_ITEM (item, fact->items) {
      const MjPiece *unit = mj_find(survey->state, mj_value_to_word(*item));
      if (unit && g_hash_table_add(busy, (MjPiece *)unit))
        g_ptr_array_add(spare, mj_base_of(survey, unit));
    }
    mj_order_put(shot, spec->id, NULL);
    mj_survey_say_bases(survey, shot, mj_fact_key(spec->id), spare);
  }
}

/* A unit shoots once, so the list names it once: where it leads, where it can shoot back, or else
 * in the first shot that it could support. */
static void share_out_supporters(MjSurvey *survey, const GPtrArray *orders) {
  g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjOrder, order, orders) {
    const MjPiece *shooter = mj_order_piece(order, survey->state, MJ_FIRST);
    const MjPiece *target = mj_order_piece(order, survey->state, MJ_SECOND);
    if (!is_shot(order) || !target)
      continue;
    MjArc arc = survey->rules->arc(survey, target);
    g_hash_table_add(busy, (MjPiece *)shooter);
    if (arc.range > 0 && mj_has_shot(survey->scene, mj_base_of(survey, target),
                                     mj_base_of(survey, shooter), arc, NULL))
      g_hash_table_add(busy, (MjPiece *)target);
  }
  MJ_EACH (MjOrder, order, orders)
    if (is_shot(order))
      claim_supporters(survey, order, busy);
}

GPtrArray *mj_suggest_fights(const MjState *state) {
  GPtrArray *orders = MJ_LIST_OF(mj_order_free);
  g_autoptr(MjSurvey) survey = mj_field_in_play(state) ? mj_survey_new(state) : NULL;
  if (!survey)
    return orders;
  if (survey->rules->before_fights)
    survey->rules->before_fights(survey);
  if (survey->rules->due && !mj_is_finished(state))
    survey->rules->due(survey, orders);
  MJ_EACH (MjOrder, order, orders)
    if (survey->rules->facts)
      survey->rules->facts(survey, order);
  share_out_supporters(survey, orders);
  return orders;
}
