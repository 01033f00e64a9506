/* The counters, the turn, and the system's table of functions. */
#include "campaign/mj-campaign-rules.h"

#include "campaign/campaign-private.h"
#include "engine/run/mj-load-rules.h"
#include "rules/mj-registry.h"

enum { MOST_POINTS = 99 };

const MjRuleSystem *campaign_battle_system(const MjLoadedRules *rules) {
  return mj_system_find(rules->table->module);
}

void campaign_put_clash(MjRun *run, const MjClash *clash) {
  g_autoptr(GArray) marks = mj_clash_marks(clash);
  MJ_EACH_IN (const MjClashMark, mark, marks)
    mj_set_value(run, run->state->game, mark->variable, mark->value);
}

gboolean campaign_named_clash(MjRun *run, MjClash *clash) {
  *clash = mj_clash_of_order(run->state, run->order);
  int number = clash->number;
  if (clash->stage == MJ_STAGE_NONE)
    mj_refuse(run, number ? MJ_T("There is no battle %d.", number)
                          : MJ_T("No battle is in hand. Name an earlier one by its number."));
  return clash->stage != MJ_STAGE_NONE && mj_going(run);
}

void campaign_offer_clashes(const MjState *state, const MjOrder *order, GArray *choices) {
  for (int number = 1; number <= mj_n_clashes(state); number++) {
    MjClash clash = mj_clash(state, number);
    const char *id = mj_value_to_word((MjValue){.number = number});
    gboolean named = mj_same(mj_order_word(order, MJ_FACT_OF_BATTLE), id);
    if (clash.stage == MJ_STAGE_NONE || (clash.stage == MJ_STAGE_OVER && !named))
      continue;
    MjChoice choice = {id, mj_square_name(clash.square)};
    g_array_append_val(choices, choice);
  }
}

static gboolean is_baggage(const MjState *state G_GNUC_UNUSED, const MjPiece *force) {
  return mj_get(force, MJ_BAGGAGE);
}

static const MjCounterSpec COUNTERS[] = {
    {MJ_CAMPAIGN_POINTS, N_("Campaign points"), MJ_PIECE_SIDE,
     .flags = MJ_COUNTER_WORKED_OUT | MJ_COUNTER_SCORE, .min = -MJ_MAX_FIGURE,
     .max = MJ_MAX_FIGURE},
    {MJ_MOVES_ON, N_("Moves on a throw of"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_TRAIT, .min = 1,
     .max = 6},
    {MJ_SQUARE, N_("Square"), MJ_PIECE_COMMAND, .style = MJ_COUNTER_WORD},
    {MJ_FATE, N_("Fate"), MJ_PIECE_COMMAND, MJ_COUNTER_WORD, .choices = mj_fates},
    {MJ_WORN, N_("Units fewer"), MJ_PIECE_COMMAND, .max = MJ_MAX_UNITS},
    {MJ_FIXED, N_("Never marches"), MJ_PIECE_COMMAND, MJ_COUNTER_FLAG, .flags = MJ_COUNTER_TRAIT},
    {MJ_BAGGAGE, N_("Baggage"), MJ_PIECE_COMMAND, MJ_COUNTER_FLAG, MJ_COUNTER_TRAIT,
     .has = is_baggage},
    {MJ_ESCORT, N_("Escort"), MJ_PIECE_COMMAND, MJ_COUNTER_WORD, .has = is_baggage},
};

/* Between battles, a force keeps what its army list says and what its roster shows. */
static void declare_army_counters(MjLoadedRules *rules) {
  mj_rules_resolve_also(rules, campaign_battle_system(rules));
  g_autoptr(MjLoadedRules) battle = mj_rules_new(campaign_battle_system(rules), rules->scenario);
  MJ_EACH_IN (const MjCounterSpec, counter, battle->counters)
    if (counter->on == MJ_PIECE_UNIT ||
        (counter->on == MJ_PIECE_COMMAND && counter->flags & MJ_COUNTER_TRAIT))
      mj_declare_counter(rules, counter);
  /* Those counters' functions may read it. */
  rules->prepared = g_steal_pointer(&battle->prepared);
  rules->free_prepared = battle->free_prepared;
}

static void declare(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  for (gsize i = 0; i < MJ_N_SCORES; i++)
    mj_declare_counter(rules, &(MjCounterSpec){mj_variable(mj_scores[i].id), mj_scores[i].label,
                                               MJ_PIECE_SIDE, .flags = MJ_COUNTER_TRAIT,
                                               .max = MOST_POINTS});
  declare_army_counters(rules);
  campaign_declare_marches(rules);
  campaign_declare_muster(rules);
  campaign_declare_results(rules);
  campaign_declare_retreat(rules);
}

static void settle(MjRun *run) {
  campaign_settle_map(run);
  campaign_settle_score(run);
}

static void set_up(MjRun *run, const MjPiece *piece) {
  const MjRuleSystem *battle = campaign_battle_system(run->state->rules);
  if (piece->kind == MJ_PIECE_UNIT && battle->set_up)
    battle->set_up(run, piece);
  if (piece->kind == MJ_PIECE_COMMAND)
    mj_set_word(run, piece, MJ_FATE, mj_fates[mj_force_fate(piece)].id);
  if (piece->kind == MJ_PIECE_GAME)
    settle(run);
}

/* Full boxes or no stands, set by hand, lose a unit here as they would in a battle. */
static void settle_unit(MjRun *run, const MjPiece *unit) {
  if (mj_get(unit->command, MJ_BAGGAGE))
    mj_refuse(run, MJ_T("Baggage has no units of its own. Add them to a force."));
  if (!mj_same(run->order->spec->verb, "set") || mj_order_word(run->order, FACT_STATUS) ||
      mj_is_lost(unit))
    return;
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters) {
    if (!mj_counter_is_drawn(counter) || !mj_counter_is_on(counter, run->state, unit) ||
        !mj_order_word(run->order, mj_fact_key(counter->id)))
      continue;
    MjBoxes boxes = mj_boxes_of(run->state, unit, counter->id);
    int value = mj_get(unit, counter->variable);
    if (boxes.last_is_fatal &&
        (counter->style == MJ_COUNTER_STANDS ? value <= 0 : value >= boxes.count))
      mj_lose(run, unit, MJ_STATUS_ELIMINATED);
  }
}

static void advance(MjRun *run) {
  MjClash clash = mj_clash_in_hand(run->state);
  if (clash.stage == MJ_STAGE_RETREAT)
    mj_breach(run, MJ_T("The loser at %s has yet to retreat.", mj_square_name(clash.square)));
  else if (clash.stage != MJ_STAGE_NONE)
    mj_breach(run, MJ_T("The battle at %s has no result yet.", mj_square_name(clash.square)));
  mj_pass_bound(run);
}

static void factors(const MjState *state, const MjPiece *unit, GString *out) {
  const MjRuleSystem *battle = campaign_battle_system(state->rules);
  if (battle->factors)
    battle->factors(state, unit, out);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "campaign/campaign-counters.def"
#include "campaign/campaign-keys.def"
    NULL};

const MjRuleSystem mj_campaign_rules = {
    .id = "campaign",
    .keys = KEYS,
    .declare = declare,
    .set_up = set_up,
    .advance = advance,
    .settle_unit = settle_unit,
    .settle = settle,
    .judge = campaign_judge,
    .board = campaign_board,
    .look = campaign_look,
    .factors = factors,
};
