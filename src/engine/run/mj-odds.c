#include "engine/run/mj-odds.h"

#include "base/mj-platform.h"
#include "engine/log/mj-entry-text.h"

#include <string.h>

/* All the ways of reaching one fresh throw. */
typedef struct {
  const char *piece;
  GArray *dice; /* MjAnswer: the first of those ways */
  double chance;
} Rethrow;

typedef struct MjWays {
  MjState *state;
  MjOrder *order;      /* with the answers on the way to this branch */
  const GArray *given; /* the dice that the caller spelt out, or NULL */
  GArray *results;
  GHashTable *places; /* from an entry, by its outcomes, to a position in results plus 1 */
  GArray *rethrows;   /* Rethrow: put off until the rest has been walked */
  gboolean in_rethrow;
  int budget;
  double deadline; /* by mj_thread_seconds(); 0 for none */
  gint64 earliest; /* the monotonic time before which that cannot have come */
  double inactive;
} Walk;

static void rethrow_clear(Rethrow *rethrow) {
  g_array_unref(rethrow->dice);
}

static void result_clear(MjResult *result) {
  g_free(result->text);
  mj_entry_unref(result->entry);
}

void mj_odds_free(MjOdds *odds) {
  if (!odds)
    return;
  g_array_unref(odds->results);
  g_free(odds);
}

/* "No effect" is the same as no outcome. */
static const GArray *outcomes_of(const MjEntry *entry) {
  static const GArray none = {0};
  const GArray *outcomes = entry->outcomes;
  const MjOutcome *only = outcomes->len == 1 ? &g_array_index(outcomes, MjOutcome, 0) : NULL;
  return only && !only->piece && mj_same(only->id, MJ_NO_EFFECT) ? &none : outcomes;
}

static guint hash_outcomes(gconstpointer entry) {
  guint hash = 0;
  MJ_EACH_IN (const MjOutcome, outcome, outcomes_of(entry)) {
    hash = hash * 31 + g_direct_hash(outcome->piece) + g_str_hash(outcome->id);
    for (guint i = 0; outcome->text && i < outcome->text->n_args; i++)
      hash = hash * 31 + g_str_hash(outcome->text->args[i]);
  }
  return hash;
}

/* The same things befell the same pieces, by the same figures. No language comes into it. */
static gboolean same_outcomes(gconstpointer a, gconstpointer b) {
  const GArray *one = outcomes_of(a);
  const GArray *other = outcomes_of(b);
  gboolean same = one->len == other->len;
  for (guint i = 0; same && i < one->len; i++) {
    const MjOutcome *first = &g_array_index(one, MjOutcome, i);
    const MjOutcome *second = &g_array_index(other, MjOutcome, i);
    same = first->piece == second->piece && mj_same(first->id, second->id) &&
           mj_text_equal(first->text, second->text);
  }
  return same;
}

static void add_result(Walk *walk, MjEntry *entry, double chance) {
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(walk->places, entry));
  if (place) {
    g_array_index(walk->results, MjResult, place - 1).chance += chance;
    return;
  }
  MjResult result = {entry->outcomes->len ? mj_entry_outcomes(entry) : g_strdup(_("no effect")),
                     chance, mj_entry_ref(entry)};
  g_array_append_val(walk->results, result);
  g_hash_table_insert(walk->places, entry, GUINT_TO_POINTER(walk->results->len));
}

static void put_off(Walk *walk, const char *piece, double chance) {
  MJ_EACH_IN (Rethrow, known, walk->rethrows)
    if (known->piece == piece && known->dice->len == walk->order->dice->len) {
      known->chance += chance;
      return;
    }
  Rethrow rethrow = {piece, g_array_copy(walk->order->dice), chance};
  g_array_append_val(walk->rethrows, rethrow);
}

/* The caller's own answer for this request, if it gave one as a single value. */
static GArray *chances_for(const Walk *walk, const MjRequest *request) {
  if (walk->given && request->answer < walk->given->len) {
    MjChance known = {g_array_index(walk->given, MjAnswer, request->answer), 1};
    if (known.answer.kind == MJ_ANSWER_VALUE || known.answer.kind == MJ_ANSWER_HITS)
      return g_array_append_val(mj_array_new(sizeof(MjChance), NULL), known);
  }
  return mj_request_chances(request);
}

/* In runs of a plain rule. A long series of throws costs by its length, and a draw from a whole
 * army by the size of the army. */
static int extra_cost(const MjTrial *trial) {
  enum { FEW_THROWS = 18, THROWS_A_RUN = 4, CHOICES_A_RUN = 32 };
  guint cost = trial->requests->len > FEW_THROWS ? trial->requests->len / THROWS_A_RUN : 0;
  MJ_EACH_IN (const MjRequest, request, trial->requests)
    cost += request->choices ? request->choices->len / CHOICES_A_RUN : 0;
  return (int)cost;
}

double mj_odds_seconds(int budget) {
  return 0.25 + budget * 25e-6;
}

/* The wall clock is much the quicker to read. */
static gboolean is_out_of_time(const Walk *walk) {
  return walk->deadline > 0 && g_get_monotonic_time() > walk->earliest &&
         mj_thread_seconds() > walk->deadline;
}

static gboolean give_up(GError **error) {
  return mj_fail(error, MJ_ERROR_LIMIT, _("There are too many throws to work out the odds."));
}

gboolean mj_ways_afford(const MjWays *ways, int runs, GError **error) {
  return (runs <= ways->budget && !is_out_of_time(ways)) || give_up(error);
}

gboolean mj_ways_spend(MjWays *ways, int runs, GError **error) {
  ways->budget -= runs;
  return mj_ways_afford(ways, 0, error);
}

void mj_ways_assume_activation(MjWays *ways, double chance) {
  ways->inactive = 1 - chance;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the order has dice, which the budget bounds */
static gboolean walk_on(Walk *walk, double chance, GError **error) {
  if (walk->order->dice->len > 2 * MJ_MAX_POOL)
    return give_up(error);
  if (!mj_ways_spend(walk, 1, error))
    return FALSE;

  g_autoptr(MjTrial) trial = mj_try_in(walk->state, walk->order, MJ_TRY_RESULT);
  const MjRequest *request = mj_trial_wanted(trial);
  walk->budget -= extra_cost(trial);
  if (trial->status == MJ_TRIAL_DONE)
    add_result(walk, trial->entry, chance);
  if (!request)
    return mj_trial_check(trial, TRUE, error);

  guint depth = walk->order->dice->len;
  if (trial->rethrow.piece && trial->rethrow.answer == depth && !walk->in_rethrow) {
    put_off(walk, trial->rethrow.piece, chance);
    return TRUE;
  }
  MjRequest rest = *request;
  rest.answer =
      depth; /* further on than the request's own, part of the way through a pool's faces */
  if (depth > request->answer &&
      (!walk->given || depth >= walk->given->len ||
       g_array_index(walk->given, MjAnswer, depth).kind != MJ_ANSWER_VALUE))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("For odds, give all of a pool’s dice or none."));
  g_autoptr(GArray) chances = chances_for(walk, &rest);
  MJ_EACH_IN (const MjChance, branch, chances) {
    mj_order_add_answer(walk->order, branch->answer);
    if (!walk_on(walk, chance * branch->chance, error))
      return FALSE;
    g_array_set_size(walk->order->dice, depth);
  }
  return TRUE;
}

gboolean mj_ways_add(MjWays *ways, const GArray *dice, double chance, const void *prepared,
                     GError **error) {
  g_array_append_vals(g_array_set_size(ways->order->dice, 0), dice->data, dice->len);
  ways->order->prepared = prepared;
  return walk_on(ways, chance, error);
}

static gboolean find_ways(Walk *walk, const MjOrder *order, GError **error) {
  g_autoptr(MjTrial) trial = mj_try_in(walk->state, walk->order, MJ_TRY_RESULT);
  if (!mj_trial_wanted(trial))
    return walk_on(walk, 1, error);
  walk->given = NULL;
  return order->spec->ways(walk->state, order, walk, error);
}

static int likeliest_first(gconstpointer a, gconstpointer b) {
  const MjResult *first = a;
  const MjResult *second = b;
  double gap = first->chance - second->chance;
  if (ABS(gap) > 1e-9 * first->chance)
    return gap > 0 ? -1 : 1;
  return strcmp(first->text, second->text);
}

MjOdds *mj_odds_new(const MjState *state, const MjOrder *order, int budget, GError **error) {
  g_autoptr(MjState) copy = mj_state_copy(state, MJ_TRIAL_SEED);
  return mj_odds_in(copy, order, budget, error);
}

static MjOdds *work_out(MjState *state, const MjOrder *order, int budget, gboolean is_timed,
                        GError **error) {
  g_autoptr(MjOrder) branch = mj_order_copy(order);
  g_autoptr(GHashTable) places = g_hash_table_new(hash_outcomes, same_outcomes);
  g_autoptr(MjOdds) odds = g_new(MjOdds, 1);
  odds->results = mj_array_new(sizeof(MjResult), MJ_FREE_FUNC(result_clear));
  g_clear_pointer(&branch->dice, g_array_unref);
  branch->dice = mj_array_new(sizeof(MjAnswer), NULL);

  g_autoptr(GArray) rethrows = mj_array_new(sizeof(Rethrow), MJ_FREE_FUNC(rethrow_clear));
  Walk walk = {state, branch, order->dice, odds->results, places, rethrows, .budget = budget};
  if (is_timed) {
    walk.deadline = mj_thread_seconds() + mj_odds_seconds(budget);
    walk.earliest = g_get_monotonic_time() + (gint64)(mj_odds_seconds(budget) * G_USEC_PER_SEC);
  }
  if (!(order->spec->ways ? find_ways(&walk, order, error) : walk_on(&walk, 1, error)))
    return NULL;
  odds->inactive = walk.inactive;
  walk.in_rethrow = TRUE;
  MJ_EACH_IN (const Rethrow, rethrow, rethrows) {
    g_array_append_vals(g_array_set_size(branch->dice, 0), rethrow->dice->data, rethrow->dice->len);
    if (!walk_on(&walk, rethrow->chance, error))
      return NULL;
  }
  g_array_sort(odds->results, likeliest_first);
  return g_steal_pointer(&odds);
}

MjOdds *mj_odds_in(MjState *state, const MjOrder *order, int budget, GError **error) {
  return work_out(state, order, budget, TRUE, error);
}

MjOdds *mj_odds_untimed(MjState *state, const MjOrder *order, int budget, GError **error) {
  return work_out(state, order, budget, FALSE, error);
}

double mj_odds_of(const MjOdds *odds, const char *piece, const char *outcome) {
  double chance = 0;
  MJ_EACH_IN (const MjResult, result, odds->results)
    MJ_EACH_IN (const MjOutcome, each, result->entry->outcomes)
      if (mj_same(each->piece, piece) && mj_same(each->id, outcome)) {
        chance += result->chance;
        break;
      }
  return chance;
}

MjSpread mj_odds_spread(const MjOdds *odds, const char *piece, const MjVariable *counter) {
  MjSpread spread = {mj_array_new(sizeof(double), NULL), 0};
  MJ_EACH_IN (const MjResult, result, odds->results) {
    int moved = 0;
    MJ_EACH_IN (const MjChange, change, result->entry->changes)
      if (mj_same(change->piece, piece) && mj_change_is_to(change, counter))
        moved += change->to.number - change->from.number;
    guint distance = (guint)MIN(ABS(moved), MJ_MAX_FIGURE);
    if (distance >= spread.chances->len)
      g_array_set_size(spread.chances, distance + 1);
    g_array_index(spread.chances, double, distance) += result->chance;
    spread.mean += distance * result->chance;
  }
  return spread;
}

void mj_spread_clear(MjSpread *spread) {
  g_clear_pointer(&spread->chances, g_array_unref);
}
