#include "support/random-player.h"

#include "campaign/mj-campaign-state.h"
#include "support/helpers.h"

enum { MOST_QUESTIONS = 60 };

static const char AWKWARD_TEXT[] = "<b>Jeanne</b> & \"Œil\" #1 = 100%s \\ ]]>";

static gboolean one_in(GRand *random, int chances) {
  return g_rand_int_range(random, 0, chances) == 0;
}

static guint below(GRand *random, guint count) {
  return (guint)g_rand_int_range(random, 0, (gint32)count);
}

static const char *any_choice(GRand *random, const GArray *choices) {
  return choices->len ? g_array_index(choices, MjChoice, below(random, choices->len)).id : NULL;
}

void random_options(GRand *random, MjScenario *scenario) {
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = g_rand_boolean(random) ? "yes" : "no";
    if (option->is_number)
      value = mj_value_to_word(
          (MjValue){.number = g_rand_int_range(random, option->min, option->max + 1)});
    else if (option->choices->len)
      value = any_choice(random, option->choices);
    if (g_rand_boolean(random))
      g_assert_true(mj_scenario_set_option(scenario, option->id, value, NULL));
  }
}

static MjPiece *enlist(MjScenario *scenario, MjPieceKind kind, const char *id,
                       const MjPiece *parent) {
  MjPiece *piece = mj_piece_new(kind, id, parent ? parent->id : NULL);
  piece->name = kind == MJ_PIECE_UNIT ? NULL : g_strdup(AWKWARD_TEXT);
  g_ptr_array_add(scenario->pieces, piece);
  return piece;
}

static void add_army(GRand *random, MjScenario *scenario, const char *id, const char *letter) {
  const GPtrArray *types = mj_table_sheet(scenario->table, MJ_SHEET_TYPES)->rows;
  MjPiece *side = enlist(scenario, MJ_PIECE_SIDE, id, NULL);
  side->letter = g_intern_string(letter);
  for (guint commands = 1 + below(random, 3), number = 1; commands > 0; commands--) {
    g_autofree char *command_id = g_strdup_printf("%s-%u", id, commands);
    const MjPiece *command = enlist(scenario, MJ_PIECE_COMMAND, command_id, side);
    for (guint units = 1 + below(random, 12); units > 0; units--) {
      const MjRow *type = types->pdata[below(random, types->len)];
      g_autofree char *unit_id = g_strdup_printf("%s%u", letter, number++);
      enlist(scenario, MJ_PIECE_UNIT, unit_id, command)->type = type->id;
    }
  }
}

MjScenario *random_scenario(GRand *random, MjRuleTable *table) {
  MjScenario *scenario = mj_scenario_new("random", AWKWARD_TEXT, table);
  add_army(random, scenario, "a", "A");
  add_army(random, scenario, "b", "B");
  return scenario;
}

/* Now and then it is one that does not suit, since the quick-entry bar takes any. */
static const MjPiece *any_piece(GRand *random, const MjState *state, const MjOrder *order,
                                const MjFactSpec *fact) {
  g_autoptr(GPtrArray) fit = g_ptr_array_new();
  gboolean wild = one_in(random, 12);
  MJ_EACH (MjPiece, piece, state->pieces)
    if (wild ? mj_fact_takes(fact, piece) : mj_order_suits(order, state, fact, piece))
      g_ptr_array_add(fit, piece);
  return fit->len ? fit->pdata[below(random, fit->len)] : NULL;
}

static char *any_text(GRand *random, const MjState *state, const MjOrder *order,
                      const MjFactSpec *fact) {
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  if (fact->offer)
    fact->offer(state, order, choices);
  if (choices->len)
    return g_strdup(any_choice(random, choices));

  if (mj_fact_names_pieces(fact) && (fact->kind != MJ_FACT_COUNT || g_rand_boolean(random))) {
    GString *ids = g_string_new(NULL);
    do {
      const MjPiece *piece = any_piece(random, state, order, fact);
      mj_append_part(ids, ",", piece ? piece->id : NULL);
    } while (mj_fact_is_list(fact) && one_in(random, 3));
    return g_string_free(ids, FALSE);
  }
  if (fact->kind == MJ_FACT_FLAG)
    return g_strdup(one_in(random, 5) ? "no" : "yes");
  if (fact->kind == MJ_FACT_TEXT)
    return g_strdup(g_rand_boolean(random) ? AWKWARD_TEXT : "2d6+1");
  if (fact->kind == MJ_FACT_CHOICE) {
    g_autoptr(GArray) declared = mj_fact_choices(state->rules, fact);
    return g_strdup(any_choice(random, declared));
  }
  if (one_in(random, 12))
    return g_strdup_printf("%d", g_rand_boolean(random) ? fact->min : mj_fact_max(fact));
  int least = CLAMP(-3, fact->min, mj_fact_max(fact));
  return g_strdup_printf("%d",
                         g_rand_int_range(random, least, MIN(mj_fact_max(fact), least + 8) + 1));
}

static void give_fact(GRand *random, const MjState *state, MjOrder *order, const MjFactSpec *fact) {
  g_autofree char *text = any_text(random, state, order, fact);
  g_autofree char *value = text ? mj_fact_parse(state, fact, text, NULL) : NULL;
  mj_order_put(order, fact->id, value);
}

static void give_dice(GRand *random, MjOrder *order, const MjRequest *request) {
  g_autoptr(GArray) chances = mj_request_chances(request);
  MjAnswer answer = g_array_index(chances, MjChance, below(random, chances->len)).answer;
  int count = 1;
  if (one_in(random, 3)) {
    answer = (MjAnswer){request->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL};
  } else if (request->kind == MJ_THROW_POOL && one_in(random, 3)) {
    answer = (MjAnswer){MJ_ANSWER_ROLL};
    count = request->count;
  }
  while (count-- > 0)
    mj_order_add_answer(order, answer);
}

void random_answers(GRand *random, MjBattle *battle, MjOrder *order) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(GPtrArray) considered = g_ptr_array_new();
  for (int round = 0; round < MOST_QUESTIONS; round++) {
    g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
    gboolean answered = FALSE;
    MJ_EACH_IN (const MjQuestion, question, trial->questions) {
      gboolean fresh = !g_ptr_array_find(considered, question->fact, NULL);
      if (fresh)
        g_ptr_array_add(considered, (MjFactSpec *)question->fact);
      if (question->wanted ||
          (fresh && !mj_order_get(order, question->fact->id) && one_in(random, 4))) {
        give_fact(random, state, order, question->fact);
        answered = TRUE;
      }
    }
    if (!answered && !mj_trial_wanted(trial))
      return;
    if (!answered)
      give_dice(random, order, mj_trial_wanted(trial));
  }
}

static MjOrder *any_offer(GRand *random, const GArray *offers) {
  if (offers->len == 0)
    return NULL;
  return mj_order_copy(g_array_index(offers, MjOffer, below(random, offers->len)).order);
}

static int weight_of(const MjOrderSpec *spec, const MjState *state) {
  if (mj_same(spec->verb, "suspense")) /* which would refuse the table's dice from there on */
    return 0;
  if (mj_same(spec->verb, "end"))
    return 0;
  if (!mj_order_applies(spec, state))
    return 1;
  if (spec->flags & MJ_ORDER_FIGHT)
    return 40;
  if (mj_words_have("next set", spec->verb))
    return 16;
  return spec->flags & MJ_ORDER_COMMON ? 3 : 10;
}

static MjOrder *any_verb(GRand *random, const MjState *state) {
  const MjOrderSpec *chosen = NULL;
  guint total = 0;
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders) {
    guint weight = (guint)weight_of(spec, state);
    total += weight;
    if (weight && below(random, total) < weight)
      chosen = spec;
  }
  return mj_order_new(chosen);
}

static void give_names(GRand *random, const MjState *state, MjOrder *order) {
  gboolean named = TRUE;
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++) {
    gboolean optional = fact->flags & MJ_FACT_OPTIONAL;
    if (!(fact->flags & MJ_FACT_NAME) || mj_order_get(order, fact->id))
      continue;
    if (!optional || g_rand_boolean(random))
      give_fact(random, state, order, fact);
    named &= optional || mj_order_get(order, fact->id);
  }
  if (named && order->spec->likely && !one_in(random, 4))
    order->spec->likely(state, order);
}

/* An order that the rule proposes with this one, which is sometimes taken instead. */
static MjOrder *any_companion(GRand *random, MjBattle *battle, const MjOrder *order) {
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  return g_rand_boolean(random) ? any_offer(random, trial->offers) : NULL;
}

MjOrder *random_order(GRand *random, MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjBoard) board = mj_board_new(state);
  MjOrder *order = one_in(random, 4) ? any_offer(random, board->offers) : NULL;
  if (!order)
    order = any_verb(random, state);
  give_names(random, state, order);
  MjOrder *companion = any_companion(random, battle, order);
  if (companion) {
    mj_order_free(order);
    order = companion;
    give_names(random, state, order);
  }
  if (!order->dice && g_rand_boolean(random))
    order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  if (!order->remark && (mj_same(order->spec->verb, "note") || one_in(random, 20)))
    order->remark = g_strdup(AWKWARD_TEXT);
  order->force = one_in(random, 3);
  random_answers(random, battle, order);
  return order;
}

void random_campaign_order(GRand *random, MjBattle *campaign) {
  const GPtrArray *squares = mj_campaign_of(mj_battle_state(campaign))->squares;
  g_autoptr(MjOrder) order = random_order(random, campaign);
  const MjSquare *square = squares->pdata[g_rand_int_range(random, 0, (int)squares->len)];
  mj_order_put(order, MJ_ID(MJ_SQUARE), square->id);
  random_answers(random, campaign, order);
  order->force = !mj_same(order->spec->verb, "end");
  mj_battle_play(campaign, order, NULL, NULL);
}
