/* What units and fights are worth, from the rules' own odds. */
#include "opponent/opponent-sums.h"

/* As shares of a whole unit. */
static const double LAST_BREATH = 0.3; /* what one that is all but lost is still worth */
static const double CAP = 0.25;        /* of what it has left */
static const double SETBACK = 0.02;    /* a recoil, or any harm that marks nothing */

static double worth_of(const Mind *mind, const MjPiece *unit) {
  if (mind->tactics->worth)
    return mind->tactics->worth(mind->view, unit);
  double score = opponent_score_of(mind, unit);
  return (score > 0 ? 0.3 + 0.7 * score : 1) + (mj_get(unit, MJ_GENERAL) ? 0.2 : 0);
}

double opponent_worth(const Mind *mind, const MjPiece *unit) {
  double *known = &mind->worths[unit->place];
  if (*known == 0)
    *known = worth_of(mind, unit);
  return *known;
}

/* entry may be NULL. */
static int value_after(const MjPiece *unit, const MjVariable *variable, const MjEntry *entry) {
  int value = mj_get(unit, variable);
  for (guint i = 0; entry && i < entry->changes->len; i++) {
    const MjChange *change = &g_array_index(entry->changes, MjChange, i);
    if (change->piece == unit->id && mj_change_is_to(change, variable))
      value = change->to.number;
  }
  return value;
}

/* Stands that can run out, beside a counter that loses the unit, are its arrows or the like. */
static gboolean is_a_store(const Mind *mind, const MjPiece *unit, const MjCounterSpec *counter) {
  if (counter->style != MJ_COUNTER_STANDS ||
      mj_boxes_of(mind->view, unit, counter->id).last_is_fatal)
    return FALSE;
  MJ_EACH_IN (const MjCounterSpec, other, mind->view->rules->counters)
    if (mj_counter_is_drawn(other) && mj_counter_is_on(other, mind->view, unit) &&
        mj_boxes_of(mind->view, unit, other->id).last_is_fatal)
      return TRUE;
  return FALSE;
}

static double health_after(const Mind *mind, const MjPiece *unit, const MjEntry *entry) {
  double health = 1;
  MJ_EACH_IN (const MjCounterSpec, counter, mind->view->rules->counters) {
    if (!mj_counter_is_drawn(counter) || !mj_counter_is_on(counter, mind->view, unit) ||
        is_a_store(mind, unit, counter))
      continue;
    int value = MAX(value_after(unit, counter->variable, entry), 0);
    if (counter->style == MJ_COUNTER_CAPS) {
      health /= 1 + CAP * value;
      continue;
    }
    double share = (double)value / MAX(mj_boxes_of(mind->view, unit, counter->id).count, 1);
    health *= CLAMP(counter->style == MJ_COUNTER_STANDS ? share : 1 - share, 0, 1);
  }
  return health;
}

double opponent_health(const Mind *mind, const MjPiece *unit) {
  guint64 key = mix(OF_HEALTH, opponent_likeness(mind, unit));
  const Known *known = g_hash_table_lookup(mind->player->exchanges, &key);
  return (known ? known
                : opponent_remember(mind, (Known){key, .value = health_after(mind, unit, NULL)}))
      ->value;
}

static MjHarm harm_to(const MjEntry *entry, const MjPiece *unit) {
  MjHarm harm = MJ_HARM_NONE;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (outcome->piece == unit->id && !mj_same(outcome->id, MJ_INACTIVE))
      harm = MAX(harm, outcome->harm);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->piece == unit->id && mj_change_is_to(change, MJ_STATUS) &&
        !mj_same(change->to.word, mj_statuses[MJ_STATUS_ACTIVE].id))
      harm = MJ_HARM_LOST;
  return harm;
}

double opponent_loss(const Mind *mind, const MjPiece *unit, const MjEntry *entry) {
  MjHarm harm = harm_to(entry, unit);
  double before = opponent_health(mind, unit);
  if (harm == MJ_HARM_LOST)
    return LAST_BREATH + (1 - LAST_BREATH) * before;
  double marked = (1 - LAST_BREATH) * (before - health_after(mind, unit, entry));
  if ((marked != 0 && mind->tactics->melee) || harm < MJ_HARM_LIGHT)
    return marked;
  return marked + (harm == MJ_HARM_HEAVY ? 4 * SETBACK : SETBACK);
}

static void add_result(const Mind *mind, Exchange *exchange, const MjPiece *const units[2],
                       const MjEntry *entry, double chance) {
  for (int i = 0; i < 2; i++)
    exchange->loss[i] += chance * opponent_loss(mind, units[i], entry);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    exchange->inactive += mj_same(outcome->id, MJ_INACTIVE) ? chance : 0;
  exchange->kill += harm_to(entry, units[1]) == MJ_HARM_LOST ? chance : 0;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    const MjPiece *other = outcome->piece ? mj_find(mind->view, outcome->piece) : NULL;
    if (other && other->kind == MJ_PIECE_UNIT && other != units[0] && other != units[1])
      exchange->others +=
          (other->side == units[0]->side ? -chance : chance) * opponent_loss(mind, other, entry);
  }
  for (guint i = 0; mind->tactics->gain && i < entry->changes->len; i++) {
    const MjChange *change = &g_array_index(entry->changes, MjChange, i);
    double gain = chance * mind->tactics->gain(mind->view, change);
    if (gain != 0)
      exchange->others += mj_find(mind->view, change->piece)->side == units[0]->side ? gain : -gain;
  }
}

/* For a fight with too many throws for exact odds: always the same dice, which are not the game's.
 */
static void add_samples(const Mind *mind, Exchange *exchange, const MjPiece *const units[2],
                        const MjOrder *fight) {
  enum { SAMPLES = 36 };
  for (int i = 0; i < SAMPLES; i++) {
    mind->view->seed = MJ_TRIAL_SEED + (guint64)i;
    g_autoptr(MjTrial) trial = mj_try_in(mind->view, fight, MJ_TRY_RESULT);
    if (trial->status == MJ_TRIAL_DONE)
      add_result(mind, exchange, units, trial->entry, 1.0 / SAMPLES);
  }
  mind->view->seed = MJ_TRIAL_SEED;
}

MjOdds *opponent_odds(const Mind *mind, const MjOrder *fight, GError **error) {
  /* An own game's runs are dear, and it may have very many. */
  return mj_odds_untimed(mind->view, fight, mind->tactics->melee ? 600 : 100, error);
}

Exchange opponent_work_out(const Mind *mind, const MjOrder *fight, gboolean is_dear) {
  if (!(fight->spec->flags & MJ_ORDER_FIGHT))
    return opponent_work_out_test(mind, fight);
  const MjPiece *const units[] = {mj_order_piece(fight, mind->view, MJ_FIRST),
                                  mj_order_piece(fight, mind->view, MJ_SECOND)};
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOdds) odds = is_dear ? NULL : opponent_odds(mind, fight, &error);
  Exchange exchange = {.spec =
                           is_dear || odds || error->code == MJ_ERROR_LIMIT ? fight->spec : NULL};
  if (!odds && exchange.spec)
    add_samples(mind, &exchange, units, fight);
  for (guint i = 0; odds && i < odds->results->len; i++) {
    const MjResult *result = &g_array_index(odds->results, MjResult, i);
    add_result(mind, &exchange, units, result->entry, result->chance * (1 - odds->inactive));
  }
  exchange.inactive += odds ? odds->inactive : 0;
  double *const sums[] = {&exchange.loss[0], &exchange.loss[1], &exchange.others, &exchange.kill};
  for (gsize i = 0; i < G_N_ELEMENTS(sums); i++)
    *sums[i] = opponent_steadied(*sums[i]);
  return exchange;
}

Exchange opponent_exchange(Mind *mind, const MjOrder *fight) {
  guint64 key = opponent_key_of_order(mind, fight);
  const Known *known = g_hash_table_lookup(mind->player->exchanges, &key);
  if (known)
    return known->exchange;
  Exchange exchange;
  if (!opponent_find_shared(mind->player->shared, key, &exchange)) {
    exchange = opponent_work_out_apart(mind, fight);
    opponent_share(mind->player->shared, key, exchange);
  }
  return opponent_remember(mind, (Known){key, exchange})->exchange;
}

MjOrder *opponent_fight_new(const MjOrderSpec *spec, const MjPiece *a, const MjPiece *b) {
  MjOrder *fight = mj_order_new(spec);
  mj_order_set(fight, MJ_FIRST, a->id);
  mj_order_set(fight, MJ_SECOND, b->id);
  return fight;
}

double opponent_gain(const Mind *mind, Exchange exchange, const MjPiece *a, const MjPiece *b) {
  return exchange.loss[1] * opponent_worth(mind, b) - exchange.loss[0] * opponent_worth(mind, a) +
         exchange.others;
}

double opponent_merit(Mind *mind, const MjOrder *fight) {
  return opponent_gain(mind, opponent_exchange(mind, fight),
                       mj_order_piece(fight, mind->view, MJ_FIRST),
                       mj_order_piece(fight, mind->view, MJ_SECOND));
}

/* The gap is the far end of a band. */
static gboolean falls_short(const Mind *mind, const MjOrder *shot, int gap) {
  return gap > 0 && mind->tactics->range_of &&
         mind->tactics->range_of(mind->survey, shot) <=
             gap - mj_true_inches(mind->survey, RANGE_BAND) + MJ_SLACK;
}

static gboolean is_wanted(const Mind *mind, const MjOrder *fight, MjSupposition supposition) {
  MjContact contact = supposition.contact;
  const char *verb = contact ? mind->tactics->melee : mind->tactics->shoot;
  return verb ? mj_same(verb, fight->spec->verb)
              : !opponent_is_melee(mind, fight) == !contact &&
                    !falls_short(mind, fight, supposition.gap) &&
                    opponent_count_breaches(mind->view, fight) == 0;
}

/* A general is worth more, even where he fights like any other. */
static guint64 key_of(const Mind *mind, guint64 kind, const MjPiece *a, const MjPiece *b,
                      MjSupposition supposition) {
  kind = mix(mix(kind, (guint64)mj_get(a, MJ_GENERAL)), (guint64)mj_get(b, MJ_GENERAL));
  return mix(mix(mix(kind, opponent_likeness(mind, a)), opponent_likeness(mind, b)),
             (guint64)supposition.gap << 32 | (guint64)supposition.ground << 8 |
                 supposition.contact << 4 | (guint)supposition.overlaps);
}

static Exchange best_fight(Mind *mind, const MjPiece *a, const MjPiece *b,
                           MjSupposition supposition) {
  Exchange best = {0};
  GArray *before = opponent_suppose_bound(mind->view, a->side);
  MJ_EACH (const MjOrderSpec, spec, mind->view->rules->orders) {
    gboolean is_fight = spec->flags & MJ_ORDER_FIGHT && mj_declared_fact(spec, MJ_SECOND);
    g_autoptr(MjOrder) fight = is_fight ? opponent_fight_new(spec, a, b) : NULL;
    if (!fight || !is_wanted(mind, fight, supposition))
      continue;
    if (mind->tactics->suppose)
      mind->tactics->suppose(&mind->situation, fight, supposition);
    Exchange exchange = opponent_exchange(mind, fight);
    if (exchange.spec &&
        (!best.spec || opponent_gain(mind, exchange, a, b) > opponent_gain(mind, best, a, b)))
      best = exchange;
  }
  opponent_restore_bound(mind->view, before);
  return best;
}

static const MjCounterSpec *boxes_of(const Mind *mind, const MjPiece *unit) {
  MJ_EACH_IN (const MjCounterSpec, counter, mind->view->rules->counters)
    if (counter->style == MJ_COUNTER_BOXES && mj_counter_is_on(counter, mind->view, unit))
      return counter;
  return NULL;
}

static void put_boxes(Mind *mind, const MjPiece *unit, int marked) {
  const MjCounterSpec *counter = boxes_of(mind, unit);
  if (counter && mj_get(unit, counter->variable) != marked)
    mj_piece_put((MjPiece *)unit, counter->id, (MjValue){.number = marked});
  mind->likenesses[unit->place] = 0;
}

/* Rubs some boxes out, and returns how many were marked. */
static int round_boxes_down(Mind *mind, const MjPiece *unit) {
  const MjCounterSpec *counter = boxes_of(mind, unit);
  int marked = counter ? mj_get(unit, counter->variable) : 0;
  if (marked <= 0)
    return marked;
  int quarter = (mj_boxes_of(mind->view, unit, counter->id).count + 3) / 4;
  put_boxes(mind, unit, mind->tactics->boxes_only_kill ? 0 : marked - marked % MAX(quarter, 1));
  return marked;
}

/* Where odds are dear, those of a slightly fresher unit serve. A worn one is nearer to its end. */
static Exchange best_fresh_fight(Mind *mind, const MjPiece *a, const MjPiece *b,
                                 MjSupposition supposition) {
  const MjPiece *const units[] = {a, b};
  const int marked[] = {round_boxes_down(mind, a), round_boxes_down(mind, b)};
  Exchange exchange = best_fight(mind, a, b, supposition);
  for (int i = 0; i < 2; i++) {
    double fresh = opponent_health(mind, units[i]);
    put_boxes(mind, units[i], marked[i]);
    double health = opponent_health(mind, units[i]);
    exchange.loss[i] = fmin(exchange.loss[i] * (1.5 - 0.5 * health / fmax(fresh, 0.01)),
                            LAST_BREATH + (1 - LAST_BREATH) * health);
  }
  return exchange;
}

Exchange opponent_suppose(Mind *mind, const MjPiece *a, const MjPiece *b,
                          MjSupposition supposition) {
  if (!mind->tactics->suppose)
    supposition = (MjSupposition){MIN(supposition.contact, MJ_CONTACT_FRONT)};
  guint64 key = key_of(mind, OF_SUPPOSITION, a, b, supposition);
  const Known *known = g_hash_table_lookup(mind->player->exchanges, &key);
  if (!known)
    known = opponent_remember(mind,
                              (Known){key, (mind->tactics->boxes_only_kill || !mind->tactics->melee
                                                ? best_fresh_fight
                                                : best_fight)(mind, a, b, supposition)});
  return known->exchange;
}

static double melee_value(Mind *mind, const MjPiece *a, const MjPiece *b, MjSupposition supposition,
                          gboolean is_busy) {
  static const double LATER = 0.8; /* what a round is worth beside the one before */
  const MjPiece *const units[] = {a, b};
  Exchange first = opponent_suppose(mind, a, b, supposition);
  double value = opponent_gain(mind, first, a, b);
  /* One that is free turns to face, and strikes back. */
  supposition.contact = is_busy ? supposition.contact : MJ_CONTACT_FRONT;
  const Exchange blows[] = {opponent_suppose(mind, a, b, supposition),
                            opponent_suppose(mind, b, a, (MjSupposition){MJ_CONTACT_FRONT})};
  double left[2];
  double weight = 1 - first.kill;
  for (int i = 0; i < 2; i++)
    left[i] = LAST_BREATH + (1 - LAST_BREATH) * opponent_health(mind, units[i]) - first.loss[i];
  for (int blow = 1; blow <= 2 * mind->tactics->rounds && left[0] > 0 && left[1] > 0; blow++) {
    int striker = blow % 2;
    weight *= striker ? LATER : 1;
    for (int i = 0; i < 2; i++) {
      double loss = blows[striker].loss[i ^ striker] * (striker && is_busy ? 0.3 : 1);
      loss = loss > 0 && left[i] - loss < LAST_BREATH ? left[i] : loss;
      left[i] -= loss;
      value += (i ? weight : -weight) * loss * opponent_worth(mind, units[i]);
    }
  }
  return value;
}

double opponent_melee_value(Mind *mind, const MjPiece *a, const MjPiece *b,
                            MjSupposition supposition, gboolean is_busy) {
  if (!mind->tactics->rounds)
    return opponent_gain(mind, opponent_suppose(mind, a, b, supposition), a, b);
  guint64 key = mix(key_of(mind, OF_MELEE, a, b, supposition), (guint64)is_busy);
  const Known *known = g_hash_table_lookup(mind->player->exchanges, &key);
  if (!known)
    known = opponent_remember(mind,
                              (Known){key, .value = melee_value(mind, a, b, supposition, is_busy)});
  return known->value;
}
