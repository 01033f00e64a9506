/* Finds the fight whose odds take longest in each shipped scenario, and prints a line for it:
 * milliseconds, fights tried, fights past the window's budget, scenario, order and whether it is of
 * stages, between tabs. */
#include "formats/mj-catalogue.h"

#include <time.h>

enum { REPEATS = 15, CHECKS = 3 };

typedef struct {
  MjBattle *battle;
  guint tried, past_budget;
  double worst; /* milliseconds */
  char *worst_order;
} Search;

static double milliseconds(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* As the calculator asks for them. 0 for a fight that the rules refuse. */
static double time_odds(Search *search, const MjOrder *order, clockid_t clock) {
  g_autoptr(GError) error = NULL;
  double start = milliseconds(clock);
  mj_odds_free(mj_battle_odds(search->battle, order, MJ_ODDS_QUICK, &error));
  double took = milliseconds(clock) - start;
  gboolean past_budget = g_error_matches(error, MJ_ERROR, MJ_ERROR_LIMIT);
  search->past_budget += past_budget;
  return error && !past_budget ? 0 : took;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_time(Search *search, const MjOrder *order, clockid_t clock, guint repeats) {
  double times[REPEATS];
  guint past_budget = search->past_budget;
  for (guint i = 0; i < repeats; i++)
    times[i] = time_odds(search, order, clock);
  search->past_budget = past_budget;
  qsort(times, repeats, sizeof *times, compare_times);
  return times[repeats / 2];
}

/* The search goes by the processor's time, which other programs disturb less. */
static double try_fight(Search *search, const MjOrder *order) {
  double took = time_odds(search, order, CLOCK_THREAD_CPUTIME_ID);
  search->tried += took > 0;
  if (took > search->worst)
    took = median_time(search, order, CLOCK_THREAD_CPUTIME_ID, CHECKS);
  if (took > search->worst) {
    search->worst = took;
    g_free(search->worst_order);
    search->worst_order = mj_order_spell(order, MJ_SPELL_ALL);
  }
  return took;
}

/* Every choice, both ends of a number, and each list of up to four suitable units. */
static GPtrArray *values_of(const MjState *state, const MjOrder *order, const MjFactSpec *fact) {
  GPtrArray *values = MJ_LIST_OF(g_free);
  g_autoptr(GString) ids = g_string_new(NULL);
  g_autoptr(GArray) choices = fact->kind == MJ_FACT_CHOICE ? mj_fact_choices(state->rules, fact)
                                                           : mj_array_new(sizeof(MjChoice), NULL);
  MJ_EACH_IN (const MjChoice, choice, choices)
    g_ptr_array_add(values, g_strdup(choice->id));
  MJ_EACH (const MjPiece, unit, state->units)
    if (mj_fact_names_pieces(fact) && values->len < 4 && mj_order_suits(order, state, fact, unit) &&
        !mj_order_names(order, MJ_FIRST, unit) && !mj_order_names(order, MJ_SECOND, unit)) {
      mj_append_part(ids, ",", unit->id);
      g_ptr_array_add(values, g_strdup(mj_fact_is_list(fact) ? ids->str : unit->id));
    }
  if (fact->kind == MJ_FACT_FLAG)
    g_ptr_array_add(values, g_strdup("yes"));
  if (fact->kind == MJ_FACT_NUMBER || fact->kind == MJ_FACT_COUNT) {
    g_ptr_array_add(values, g_strdup_printf("%d", fact->min));
    g_ptr_array_add(values, g_strdup_printf("%d", mj_fact_max(fact)));
  }
  return values;
}

/* Takes the facts in turn, and keeps the value of each that makes the odds slowest. */
static void worsen(Search *search, MjOrder *order) {
  const MjState *state = mj_battle_state(search->battle);
  double slowest = try_fight(search, order);
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++) {
    g_autoptr(MjTrial) trial = mj_battle_try(search->battle, order);
    if (!mj_trial_question(trial, fact->id))
      continue;
    g_autoptr(GPtrArray) values = values_of(state, order, fact);
    g_autofree char *kept = NULL;
    MJ_EACH (const char, text, values) {
      g_autofree char *value = mj_fact_parse(state, fact, text, NULL);
      mj_order_put(order, fact->id, value);
      double took = try_fight(search, order);
      if (took > slowest) {
        slowest = took;
        g_free(kept);
        kept = g_steal_pointer(&value);
      }
    }
    mj_order_put(order, fact->id, kept);
  }
}

/* Units of one side and type with the same counters fight alike. */
static GPtrArray *distinct_units(const MjState *state) {
  GPtrArray *units = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  MJ_EACH (MjPiece, unit, state->units) {
    GString *kind = g_string_new(unit->side->id);
    mj_append_part(kind, " ", unit->type);
    MJ_EACH_IN (const MjSlot, slot, unit->slots)
      g_string_append_printf(kind, " %s=%s", slot->name, mj_value_to_word(slot->value));
    if (g_hash_table_add(seen, g_string_free(kind, FALSE)))
      g_ptr_array_add(units, unit);
  }
  return units;
}

/* Odds of stages take longer to find, so they are tried once for each pair of types. */
static gboolean is_first_of_type(const MjPiece *unit) {
  MJ_EACH (const MjPiece, other, unit->side->units)
    if (other->type == unit->type)
      return other == unit;
  return FALSE;
}

static void try_pairs(Search *search, const MjOrderSpec *fight, const GPtrArray *units) {
  MJ_EACH (const MjPiece, a, units)
    MJ_EACH (const MjPiece, b, units) {
      g_autoptr(MjOrder) order = mj_order_new(fight);
      mj_order_set(order, MJ_FIRST, a->id);
      mj_order_set(order, MJ_SECOND, b->id);
      if (a->side != b->side &&
          (!fight->ways || (a_index < b_index && is_first_of_type(a) && is_first_of_type(b))))
        worsen(search, order);
    }
}

/* Some scenarios begin by throwing for their armies. */
static void muster(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  MJ_EACH (const MjPiece, side, state->sides)
    while (side->units->len == 0) {
      g_autoptr(GError) error = NULL;
      g_autoptr(MjBoard) board = mj_board_new(state);
      g_assert(board->offers->len > 0);
      mj_battle_play(battle, g_array_index(board->offers, MjOffer, 0).order, NULL, &error);
      g_assert_no_error(error);
    }
}

int main(void) {
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(ids[i], NULL);
    g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
    const MjState *state = mj_battle_state(battle);
    muster(battle);
    g_autoptr(GPtrArray) units = distinct_units(state);
    Search search = {battle};
    MJ_EACH (const MjOrderSpec, spec, state->rules->orders)
      if (spec->flags & MJ_ORDER_FIGHT)
        try_pairs(&search, spec, units);
    g_autofree char *line = search.worst_order;
    if (!line)
      g_error("No fight of %s has odds.", ids[i]);
    g_autoptr(MjOrder) order = mj_order_parse(state, line, NULL);
    g_print("%.3f\t%u\t%u\t%s\t%s\t%d\n", median_time(&search, order, CLOCK_MONOTONIC, REPEATS),
            search.tried, search.past_budget, ids[i], line, order->spec->ways != NULL);
  }
  return 0;
}
