/* The tests that an own game leaves to the player, such as a rally: what each is worth, and when it
 * is taken. */
#include "engine/run/mj-odds.h"
#include "engine/state/mj-suspense.h"
#include "opponent/opponent-best.h"

enum { RUNS = 200, MOST_STUDIED = 8, SALT_TEST = 5 << 24 };
enum { HITS_FEARED = 2 }; /* beyond those that are known, while hits are hidden */

/* In units' worth. */
static const double LEAST = 0.01;    /* that is worth a player's trouble */
static const double SETBACK = 0.5;   /* of a failure that halts other units, or ends the bound */
static const double USUAL_GO = 0.05; /* of a go, beyond the move and the shot that it can see */

/* The harm that the unit could do in its next bound. It is what a marker such as "Shaken" costs. */
static double punch_of(const Mind *mind, const MjPiece *unit) {
  g_autofree guint64 *likenesses = g_new0(guint64, mind->view->pieces->len);
  Mind changed = *mind;
  changed.likenesses = likenesses;
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(mind->view, unit)->units)
    if (mj_is_on_table(enemy))
      return fmax(
          opponent_suppose(&changed, unit, enemy, (MjSupposition){0}).loss[1],
          opponent_suppose(&changed, unit, enemy, (MjSupposition){MJ_CONTACT_FRONT}).loss[1] / 2);
  return 0;
}

static const MjCounterSpec *counter_changed(const Mind *mind, const MjChange *change) {
  const MjPiece *piece = mj_find(mind->view, change->piece);
  const MjCounterSpec *counter =
      piece ? mj_rules_counter(mind->view->rules, piece->kind, change->counter) : NULL;
  return counter && !(counter->flags & MJ_COUNTER_SCORE) ? counter : NULL;
}

/* What a result adds to the punch that the unit has. */
static double punch_gained(const Mind *mind, const MjPiece *unit, double punch,
                           const MjEntry *entry) {
  MjPiece *piece = (MjPiece *)unit;
  GArray *before = piece->slots;
  gboolean is_changed = FALSE;
  piece->slots = g_array_copy(before);
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    const MjCounterSpec *counter = change->piece == unit->id ? counter_changed(mind, change) : NULL;
    if (counter && mind->tactics->lasts(mind->view, counter)) {
      mj_piece_put(piece, counter->id, change->to);
      is_changed = TRUE;
    }
  }
  double gain = is_changed ? punch_of(mind, unit) - punch : 0;
  g_array_unref(piece->slots);
  piece->slots = before;
  return gain;
}

static gboolean costs_others(const Mind *mind, const MjPiece *unit, const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_BOUNDS) ||
        (change->piece != unit->id && counter_changed(mind, change)))
      return TRUE;
  return FALSE;
}

static gboolean brings_on(const MjPiece *unit, const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->piece == unit->id && mj_change_is_to(change, MJ_STATUS))
      return mj_same(change->to.word, mj_statuses[MJ_STATUS_ACTIVE].id);
  return FALSE;
}

Exchange opponent_work_out_test(const Mind *mind, const MjOrder *test) {
  const MjPiece *unit = mj_order_subject(test, mind->view, MJ_OF_FIRST);
  g_autoptr(MjOdds) odds = mj_odds_untimed(mind->view, test, RUNS, NULL);
  if (!odds)
    return (Exchange){0};
  Exchange exchange = {.spec = test->spec, .inactive = odds->inactive};
  double punch = punch_of(mind, unit);
  MJ_EACH_IN (const MjResult, result, odds->results) {
    double chance = result->chance * (1 - odds->inactive);
    double gain =
        brings_on(unit, result->entry) ? 1 : punch_gained(mind, unit, punch, result->entry);
    exchange.loss[0] += chance * (opponent_loss(mind, unit, result->entry) - gain);
    exchange.inactive += costs_others(mind, unit, result->entry) ? chance : 0;
  }
  exchange.loss[0] = opponent_steadied(exchange.loss[0]);
  exchange.inactive = opponent_steadied(exchange.inactive);
  return exchange;
}

typedef struct {
  const MjOrderSpec *spec;
  const MjPiece *unit;
  MjTestUse use;
  double merit;
} Candidate;

static int best_first(const void *a, const void *b) {
  double lead = ((const Candidate *)b)->merit - ((const Candidate *)a)->merit;
  return (lead > 0) - (lead < 0);
}

static MjOrder *order_of(const Mind *mind, const Candidate *candidate) {
  return mj_order_about(mind->view->rules, candidate->spec->verb, candidate->unit->id);
}

/* A unit whose hits are hidden is taken to be hurt, or else not, with even chances. */
static Exchange exchange_in_doubt(const Mind *mind, const MjPiece *unit, const MjOrder *test) {
  g_autofree guint64 *likenesses = g_new0(guint64, mind->view->pieces->len);
  Mind changed = *mind;
  changed.likenesses = likenesses;
  MjPiece *piece = (MjPiece *)unit;
  GArray *before = piece->slots;
  piece->slots = g_array_copy(before);
  MJ_EACH_IN (const MjCounterSpec, counter, mind->view->rules->counters) {
    if (!mj_counter_can_be_hidden(counter) || !mj_counter_is_on(counter, mind->view, unit))
      continue;
    int hits = mj_get(unit, counter->variable) + HITS_FEARED;
    if (counter->style == MJ_COUNTER_BOXES)
      hits = MIN(hits, mj_boxes_of(mind->view, unit, counter->id).count - 1);
    mj_piece_put(piece, counter->id, (MjValue){.number = MAX(hits, 0)});
  }
  Exchange exchange = opponent_exchange(&changed, test);
  g_array_unref(piece->slots);
  piece->slots = before;
  exchange.loss[0] /= 2;
  return exchange;
}

/* Less what it costs to take it before the rest of the bound. */
static double merit_of(Mind *mind, const Candidate *candidate, TestTime time) {
  if (!mind->situation.weighs)
    return opponent_roll(mind, SALT_TEST + candidate->unit->place, 2);
  g_autoptr(MjOrder) test = order_of(mind, candidate);
  Exchange exchange = mj_suspense_since(mind->view) && mj_is_in_doubt(candidate->unit)
                          ? exchange_in_doubt(mind, candidate->unit, test)
                          : opponent_exchange(mind, test);
  double gain = -exchange.loss[0] * opponent_worth(mind, candidate->unit) - LEAST;
  if (time == TEST_END_OF_BOUND)
    return gain;
  if (candidate->use == MJ_TEST_WHOLE_GO)
    gain -= USUAL_GO;
  return time == TEST_FIRST ? gain - SETBACK * exchange.inactive : gain;
}

/* The best first. */
static GArray *list_candidates(Mind *mind, TestTime time) {
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  if (mind->player->kind == MJ_PLAYER_SIMPLE)
    return candidates;
  MJ_EACH (const MjOrderSpec, spec, mind->player->tests) {
    if (spec->step ? !mj_at_step(mind->view, spec->step) : time == TEST_END_OF_STEP)
      continue;
    MJ_EACH (const MjPiece, unit, mind->side->units) {
      Candidate candidate = {spec, unit, mind->tactics->use_of_test(mind->view, spec, unit)};
      if (candidate.use == MJ_TEST_BARRED || !opponent_has(mind, unit))
        continue;
      candidate.merit = merit_of(mind, &candidate, time);
      if (candidate.merit > 0)
        g_array_append_val(candidates, candidate);
    }
  }
  g_array_sort(candidates, best_first);
  return candidates;
}

gboolean opponent_wants_test(Mind *mind) {
  g_autoptr(GArray) candidates = list_candidates(mind, TEST_END_OF_STEP);
  return candidates->len > 0;
}

static MjText *reason_for(const Mind *mind, const Candidate *candidate, TestTime time) {
  if (!mind->situation.weighs)
    return MJ_T("It is chosen at random.");
  if (!mj_is_on_table(candidate->unit))
    return MJ_T("It is wanted on the table.");
  if (candidate->use == MJ_TEST_WHOLE_GO && time != TEST_END_OF_BOUND)
    return MJ_T("That does it more good than a move or a shot.");
  return time == TEST_FIRST ? MJ_T("It would fight better for that.")
                            : MJ_T("There is nothing to lose by trying now.");
}

/* Where it does not choose the moves itself, or they come in a later step, the throws that allow
 * them cannot wait for a unit to want one. */
static gboolean choose_order_to_move(Mind *mind) {
  const char *step = mind->move ? mind->move->step : NULL;
  if (!mind->tactics->order_to_move || (mind->survey && (!step || mj_at_step(mind->view, step))))
    return FALSE;
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    g_autoptr(MjOrder) order = mind->tactics->order_to_move(&mind->situation, unit);
    if (order && (mind->survey || opponent_posture(mind, unit->command) != POSTURE_HOLD) &&
        opponent_choose_with_facts(mind, g_steal_pointer(&order),
                                   MJ_T("That must come before it can move.")))
      return TRUE;
  }
  return FALSE;
}

gboolean opponent_choose_test(Mind *mind, TestTime time) {
  if (time != TEST_FIRST && choose_order_to_move(mind))
    return TRUE;
  if (mind->player->tests->len == 0)
    return FALSE;
  g_autoptr(GArray) candidates = list_candidates(mind, time);
  MJ_EACH_IN (const Candidate, candidate, candidates) {
    gboolean costs_go = candidate->use == MJ_TEST_WHOLE_GO && time != TEST_END_OF_BOUND &&
                        mind->situation.weighs && mind->survey;
    if (costs_go && (candidate_index >= MOST_STUDIED ||
                     candidate->merit < opponent_use_of_go(mind, candidate->unit)))
      continue;
    if (opponent_choose_with_facts(mind, order_of(mind, candidate),
                                   reason_for(mind, candidate, time)))
      return TRUE;
  }
  return FALSE;
}
