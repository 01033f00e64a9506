#include "report/mj-luck.h"

#include "base/mj-platform.h"
#include "engine/log/mj-entry-text.h"
#include "report/mj-report-private.h"
#include "report/story/mj-namer.h"

#include <math.h>

enum {
  MOST_UPSETS = 5,
  /* Runs of the rules for a whole report: enough for an evening, and a bound on a marathon. */
  BUDGET = 100000,
};

static const double LIKELIEST_UPSET = 0.25;
static const double TINY = 1e-9;

typedef struct {
  MjLuck *luck;
  MjBattle *replay;
  const MjState *state; /* the replay's, just before the entry in hand */
  GPtrArray *counters;  /* MjCounterSpec: the drawn ones. Row 0 is units lost, and theirs follow. */
  double budget;
  double seconds;        /* of processor time that are left for it */
  double lead, variance; /* of the sum of the fights' ranks, for side 0 */
} Judge;

static MjLuckRow *row_at(const Judge *judge, guint index) {
  return &g_array_index(judge->luck->rows, MjLuckRow, index);
}

/* Takes the label. */
static MjLuckRow *row_labelled(Judge *judge, char *label) {
  MJ_EACH_IN (MjLuckRow, row, judge->luck->rows)
    if (row_index > judge->counters->len && g_str_equal(row->label, label)) {
      g_free(label);
      return row;
    }
  MjLuckRow row = {.label = label};
  g_array_append_val(judge->luck->rows, row);
  return row_at(judge, judge->luck->rows->len - 1);
}

static int side_of(const Judge *judge, const char *piece) {
  return mj_side_number(judge->state, mj_find(judge->state, piece));
}

/* What a result cost a side, by the measure of one of the first rows. */
static int cost(const Judge *judge, const MjEntry *entry, guint row, int side) {
  int sum = 0;
  if (row == 0) {
    MJ_EACH_IN (const MjChange, change, entry->changes)
      sum += mj_change_is_to(change, MJ_STATUS) && side_of(judge, change->piece) == side &&
             change->to.word && mj_words_have("routing fled captured eliminated", change->to.word);
    return sum;
  }
  const MjCounterSpec *counter = judge->counters->pdata[row - 1];
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_same(change->counter, counter->id) && side_of(judge, change->piece) == side) {
      int rise = change->to.number - change->from.number;
      sum += MAX(counter->style == MJ_COUNTER_STANDS ? -rise : rise, 0);
    }
  return sum;
}

/* Ranks a result for side 0: by units lost, then by the gravity of its outcomes, then by damage. */
static double advantage(const Judge *judge, const MjEntry *entry) {
  static const double GRAVITY[] = {
      [MJ_HARM_GOOD] = -1, [MJ_HARM_LIGHT] = 1, [MJ_HARM_HEAVY] = 3, [MJ_HARM_LOST] = 9};
  const double outcome_weight = 1e3;
  const double unit_weight = 1e6;
  double sum = 0;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    int side = side_of(judge, outcome->piece);
    if (side != MJ_NO_SIDE)
      sum += outcome_weight * GRAVITY[outcome->harm] * (side ? 1 : -1);
  }
  for (guint row = 0; row <= judge->counters->len; row++)
    sum += (row ? 1 : unit_weight) * (cost(judge, entry, row, 1) - cost(judge, entry, row, 0));
  return sum;
}

/* The chances that a fight goes worse for side 0 than this, and better. */
typedef struct {
  double worse, better;
} Standing;

static Standing standing_of(const MjOdds *odds, const double *advantages, double value) {
  Standing standing = {0};
  MJ_EACH_IN (const MjResult, result, odds->results) {
    standing.worse += advantages[result_index] < value ? result->chance : 0;
    standing.better += advantages[result_index] > value ? result->chance : 0;
  }
  return standing;
}

static void consider_upset(Judge *judge, const MjEntry *entry, Standing standing) {
  GArray *upsets = judge->luck->upsets;
  int side = standing.worse < standing.better;
  double chance = 1 - MAX(standing.worse, standing.better);
  g_array_index(judge->luck->chances, double, entry->n) = side ? -chance : chance;
  guint place = upsets->len;
  while (place > 0 && g_array_index(upsets, MjUpset, place - 1).chance > chance + TINY)
    place--;
  if (chance > LIKELIEST_UPSET + TINY || place >= MOST_UPSETS)
    return;
  g_autofree char *sentence = mj_entry_headline(judge->state, entry);
  MjUpset upset = {side, MAX(chance, TINY),
                   g_strdup_printf(_("Turn %d. %s"), entry->turn, sentence)};
  g_array_insert_val(upsets, place, upset);
  g_array_set_size(upsets, MIN(upsets->len, MOST_UPSETS));
}

/* A result's rank runs from −1 to 1 and is 0 on average, so every fight counts alike however
 * lopsided it was. */
static void weigh(Judge *judge, const MjEntry *entry, const MjEntry *actual, const MjOdds *odds) {
  g_autofree double *advantages = g_new(double, odds->results->len);
  MJ_EACH_IN (const MjResult, result, odds->results)
    advantages[result_index] = advantage(judge, result->entry);
  MJ_EACH_IN (const MjResult, result, odds->results) {
    Standing standing = standing_of(odds, advantages, advantages[result_index]);
    judge->variance += result->chance * pow(standing.worse - standing.better, 2);
  }
  Standing standing = standing_of(odds, advantages, advantage(judge, actual));
  judge->lead += standing.worse - standing.better;
  judge->luck->n_weighed++;
  consider_upset(judge, entry, standing);

  for (guint index = 0; index <= judge->counters->len; index++)
    for (int side = 0; side < 2; side++) {
      MjLuckRow *row = row_at(judge, index);
      row->actual[side] += cost(judge, actual, index, !side);
      MJ_EACH_IN (const MjResult, result, odds->results)
        row->expected[side] += result->chance * cost(judge, result->entry, index, !side);
      row->applies[side] = row->expected[side] > 0;
    }
}

/* By what happened and not by its wording, which depends on the release and the language. */
static gboolean is_same_fight(const Judge *judge, const MjEntry *stored, const MjEntry *again) {
  if (stored->tallies->len != again->tallies->len || stored->throws->len != again->throws->len ||
      stored->outcomes->len != again->outcomes->len)
    return FALSE;
  MJ_EACH (const MjTally, tally, stored->tallies)
    if (tally->total != ((const MjTally *)again->tallies->pdata[tally_index])->total)
      return FALSE;
  MJ_EACH_IN (const MjOutcome, then, stored->outcomes) {
    const MjOutcome *now = &g_array_index(again->outcomes, MjOutcome, then_index);
    if (!mj_same(then->piece, now->piece) || !mj_same(then->id, now->id))
      return FALSE;
  }
  for (guint row = 0; row <= judge->counters->len; row++)
    for (int side = 0; side < 2; side++)
      if (cost(judge, stored, row, side) != cost(judge, again, row, side))
        return FALSE;
  return TRUE;
}

/* The result among the odds that stands for what happened. */
static const MjEntry *find_result(const MjOdds *odds, const MjEntry *entry) {
  g_autofree char *text = mj_entry_outcomes(entry);
  MJ_EACH_IN (const MjResult, result, odds->results) {
    g_autofree char *other = mj_entry_outcomes(result->entry);
    if (g_str_equal(text, other))
      return result->entry;
  }
  return NULL;
}

static double runs_needed(const MjTrial *trial) {
  double runs = 1;
  MJ_EACH_IN (const MjRequest, request, trial->requests) {
    g_autoptr(GArray) chances = mj_request_chances(request);
    runs *= chances->len;
  }
  return MIN(runs, MJ_ODDS_QUICK);
}

static void weigh_fight(Judge *judge, const MjEntry *entry) {
  /* The text spells out every die, so that this also works where the seed is not known. */
  g_autofree char *line = mj_entry_order_text(entry);
  g_autoptr(MjOrder) order = mj_order_parse(judge->state, line, NULL);
  g_autoptr(MjTrial) trial = order ? mj_battle_try(judge->replay, order) : NULL;
  if (!trial || trial->status != MJ_TRIAL_DONE || !is_same_fight(judge, entry, trial->entry))
    return;
  g_autoptr(MjOdds) thrown = mj_battle_odds(judge->replay, order, MJ_ODDS_QUICK, NULL);
  g_clear_pointer(&order->dice, g_array_unref);
  g_autoptr(MjOdds) odds = mj_battle_odds(judge->replay, order, MJ_ODDS_QUICK, NULL);
  judge->budget -= odds ? MAX(runs_needed(trial), odds->results->len) : MJ_ODDS_QUICK;
  /* Odds stop short of what follows for the armies, so the result is looked up as they give it. */
  const MjEntry *actual =
      odds && thrown ? find_result(odds, g_array_index(thrown->results, MjResult, 0).entry) : NULL;
  if (actual)
    weigh(judge, entry, actual, odds);
}

static gboolean is_open_fight(const MjState *state, const MjEntry *entry) {
  const MjOrderSpec *spec = mj_rules_order(state->rules, entry->verb);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    if (thrown->hidden)
      return FALSE;
  return spec && spec->flags & MJ_ORDER_FIGHT && entry->throws->len;
}

/* throws[2 * row + side] counts the dice in an average. */
static void count_throw(Judge *judge, const MjThrow *thrown, GArray *throws) {
  int side = side_of(judge, thrown->piece);
  if (thrown->hidden || thrown->kind == MJ_THROW_PICK || side == MJ_NO_SIDE)
    return;
  gboolean is_die = thrown->kind == MJ_THROW_DIE;
  MjLuckRow *row = row_labelled(judge, is_die ? g_strdup_printf(_("Average d%d"), thrown->sides)
                                              : g_strdup(_("Dice that scored")));
  row->is_average = is_die;
  row->applies[side] = TRUE;
  row->actual[side] += thrown->value;
  row->expected[side] += thrown->mean_permille / 1000.;
  g_array_set_size(throws, 2 * judge->luck->rows->len);
  g_array_index(throws, int, 2 * (row - row_at(judge, 0)) + side)++;
}

static void finish_rows(GArray *rows, const GArray *throws) {
  MJ_EACH_IN (MjLuckRow, row, rows)
    for (guint side = 0; side < 2; side++)
      if (row->is_average && row->applies[side]) {
        row->actual[side] /= g_array_index(throws, int, 2 * row_index + side);
        row->expected[side] /= g_array_index(throws, int, 2 * row_index + side);
      }
  for (guint i = rows->len; i-- > 0;) {
    const MjLuckRow *row = &g_array_index(rows, MjLuckRow, i);
    if (!row->applies[0] && !row->applies[1])
      g_array_remove_index(rows, i);
  }
}

static void row_clear(MjLuckRow *row) {
  g_free(row->label);
}

static void upset_clear(MjUpset *upset) {
  g_free(upset->text);
}

MjLuck mj_luck_new(MjBattle *battle, MjBattle *replay) {
  MjLuck luck = {.rows = mj_array_new(sizeof(MjLuckRow), MJ_FREE_FUNC(row_clear)),
                 .upsets = mj_array_new(sizeof(MjUpset), MJ_FREE_FUNC(upset_clear)),
                 .chances = g_array_new(FALSE, TRUE, sizeof(double))};
  g_array_set_size(luck.chances, mj_battle_n_entries(battle) + 1);
  g_autoptr(GPtrArray) counters = g_ptr_array_new();
  g_autoptr(GArray) throws = g_array_new(FALSE, TRUE, sizeof(int));
  Judge judge = {&luck, replay, mj_battle_state(replay), counters, BUDGET, mj_odds_seconds(BUDGET)};
  row_labelled(&judge, g_strdup(_("Enemy units put out of the fight")));
  MJ_EACH_IN (MjCounterSpec, counter, judge.state->rules->counters)
    if (counter->on == MJ_PIECE_UNIT && mj_counter_is_drawn(counter)) {
      g_ptr_array_add(counters, counter);
      /* Translators: %s is the name of a counter, such as "Stands" or "Hits". */
      const char *format =
          counter->style == MJ_COUNTER_STANDS ? _("%s lost by the enemy") : _("%s inflicted");
      row_labelled(&judge, g_strdup_printf(format, mj_tr(counter->label)));
    }

  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    mj_battle_wind_to(replay, n - 1);
    MJ_EACH_IN (const MjThrow, thrown, entry->throws)
      count_throw(&judge, thrown, throws);
    if (!is_open_fight(judge.state, entry))
      continue;
    luck.n_fights++;
    if (judge.budget <= 0 || judge.seconds <= 0)
      continue;
    double start = mj_thread_seconds();
    weigh_fight(&judge, entry);
    judge.seconds -= mj_thread_seconds() - start;
  }
  finish_rows(luck.rows, throws);
  luck.lean = judge.variance > TINY ? judge.lead / sqrt(judge.variance) : 0;
  return luck;
}

void mj_luck_clear(MjLuck *luck) {
  g_array_unref(luck->rows);
  g_array_unref(luck->upsets);
  g_array_unref(luck->chances);
}
