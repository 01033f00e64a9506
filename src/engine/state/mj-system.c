#include "engine/state/mj-system.h"

#include "engine/state/mj-fact.h"
#include "engine/state/mj-state.h"

static void rules_clear(MjLoadedRules *rules) {
  if (rules->prepared)
    rules->free_prepared(rules->prepared);
  mj_scenario_free(rules->scenario);
  g_ptr_array_unref(rules->orders);
  g_ptr_array_unref(rules->facts);
  g_array_unref(rules->counters);
  g_array_unref(rules->steps);
  mj_rules_forget_keys(rules);
}

MjLoadedRules *mj_rules_new_empty(const MjRuleSystem *system, const MjScenario *scenario) {
  MjLoadedRules *rules = g_atomic_rc_box_new0(MjLoadedRules);
  rules->system = system;
  rules->scenario = mj_scenario_copy(scenario);
  rules->table = rules->scenario->table;
  rules->orders = MJ_LIST_OF(g_free);
  rules->facts = MJ_LIST_OF(g_array_unref);
  rules->counters = mj_array_new(sizeof(MjCounterSpec), NULL);
  rules->steps = mj_array_new(sizeof(MjStepSpec), NULL);
  rules->last_turn = mj_scenario_last_turn(scenario);
  mj_rules_resolve(rules);
  return rules;
}

MjLoadedRules *mj_rules_ref(MjLoadedRules *rules) {
  return g_atomic_rc_box_acquire(rules);
}

void mj_rules_unref(MjLoadedRules *rules) {
  g_atomic_rc_box_release_full(rules, MJ_FREE_FUNC(rules_clear));
}

static void append_fact(GArray *facts, MjFactSpec fact) {
  fact.symbol = mj_fold(fact.id);
  fact.name = fact.name ? fact.name : fact.id;
  g_array_append_val(facts, fact);
}

void mj_declare_order(MjLoadedRules *rules, const MjOrderSpec *order) {
  GArray *facts = g_array_sized_new(TRUE, TRUE, sizeof(MjFactSpec), 1);
  for (const MjFactSpec *fact = order->facts; fact && fact->id; fact++)
    append_fact(facts, *fact);
  MjOrderSpec *copy = g_memdup2(order, sizeof *order);
  copy->verb = g_intern_string(order->verb);
  copy->facts = &g_array_index(facts, MjFactSpec, 0);
  g_ptr_array_add(rules->orders, copy);
  g_ptr_array_add(rules->facts, facts);
}

void mj_declare_fact(MjLoadedRules *rules, const char *verb, const MjFactSpec *fact) {
  MJ_EACH (MjOrderSpec, order, rules->orders)
    if (mj_same(order->verb, verb) && !mj_order_spec_fact(order, fact->id)) {
      GArray *facts = rules->facts->pdata[order_index];
      append_fact(facts, *fact);
      order->facts = &g_array_index(facts, MjFactSpec, 0);
    }
}

void mj_declare_fact_of(MjLoadedRules *rules, const char *verb, MjOwner owner,
                        const MjFactSpec *fact) {
  MjFactSpec owned = *fact;
  owned.id = MJ_ID(&mj_fact_key(fact->id)[owner]);
  owned.name = fact->id;
  owned.owner = owner;
  mj_declare_fact(rules, verb, &owned);
}

void mj_declare_counter(MjLoadedRules *rules, const MjCounterSpec *counter) {
  MjCounterSpec copy = *counter;
  copy.id = mj_key_symbol(&counter->variable->key);
  if (counter->flags & MJ_COUNTER_WORKED_OUT)
    copy.adjustment = mj_variable_in(MJ_ADJUSTMENTS, copy.id);
  if (!mj_rules_counter(rules, copy.on, copy.id))
    g_array_append_val(rules->counters, copy);
}

void mj_declare_step(MjLoadedRules *rules, const MjStepSpec *step) {
  g_array_append_vals(rules->steps, step, 1);
}

const MjOrderSpec *mj_rules_order(const MjLoadedRules *rules, const char *verb) {
  MJ_EACH (const MjOrderSpec, order, rules->orders)
    if (mj_same(order->verb, verb))
      return order;
  return NULL;
}

const MjCounterSpec *mj_rules_counter(const MjLoadedRules *rules, MjPieceKind on, const char *id) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (counter->on == on && mj_same(counter->id, id))
      return counter;
  return NULL;
}

const MjFactSpec *mj_order_spec_fact(const MjOrderSpec *order, const char *id) {
  for (const MjFactSpec *fact = order->facts; fact->id; fact++)
    if (mj_same(fact->id, id))
      return fact;
  return NULL;
}

const MjFactSpec *mj_declared_fact(const MjOrderSpec *order, const MjFactKey *key) {
  const char *symbol = mj_key_symbol(&key->key);
  for (const MjFactSpec *fact = order->facts; fact->id; fact++)
    if (fact->symbol == symbol)
      return fact;
  return NULL;
}

const MjFactSpec *mj_twin_fact(const MjOrderSpec *order, const MjFactSpec *fact) {
  for (const MjFactSpec *twin = order->facts; fact->owner && twin->id; twin++)
    if (twin->owner && twin->owner != fact->owner && mj_same(twin->name, fact->name))
      return twin;
  return NULL;
}

gboolean mj_counter_is_on(const MjCounterSpec *counter, const MjState *state,
                          const MjPiece *piece) {
  return counter->on == piece->kind && (!counter->has || counter->has(state, piece)) &&
         (!counter->fit || counter->fit(state, counter, piece, &(MjBoxes){0}));
}

gboolean mj_counter_is_drawn(const MjCounterSpec *counter) {
  return counter->style == MJ_COUNTER_CAPS || counter->style == MJ_COUNTER_BOXES ||
         counter->style == MJ_COUNTER_STANDS;
}

MjFactSpec mj_counter_as_fact(const MjCounterSpec *counter) {
  MjFactSpec fact = {counter->id,
                     counter->label,
                     MJ_FACT_NUMBER,
                     .min = counter->min,
                     .max = counter->max,
                     .choices = counter->choices,
                     .sheet = counter->sheet};
  if (counter->style == MJ_COUNTER_FLAG)
    fact.kind = MJ_FACT_FLAG;
  else if (counter->style == MJ_COUNTER_WORD)
    fact.kind = MJ_FACT_CHOICE;
  else if (counter->style == MJ_COUNTER_TEXT)
    fact.kind = MJ_FACT_TEXT;
  return fact;
}

gboolean mj_counter_parse(const MjLoadedRules *rules, const MjCounterSpec *counter,
                          const char *text, MjValue *value, GError **error) {
  MjFactSpec fact = mj_counter_as_fact(counter);
  g_autofree char *plain = mj_fact_parse_plain(rules, &fact, text, error);
  if (!plain || (counter->check && !counter->check(rules, plain, error)))
    return FALSE;
  *value = fact.kind == MJ_FACT_FLAG ? (MjValue){.number = mj_same(plain, "yes")}
                                     : mj_value_parse(plain);
  return TRUE;
}

const char *mj_choice_label(const MjChoice *choices, const char *id) {
  for (; choices && choices->id; choices++)
    if (mj_same(choices->id, id))
      return choices->label;
  return id;
}

static const char *value_label(const MjLoadedRules *rules, const MjCounterSpec *counter,
                               MjValue value) {
  if (counter->style == MJ_COUNTER_FLAG)
    return value.number ? N_("yes") : N_("no");
  if (counter->style >= MJ_COUNTER_WORD && !value.word && !value.number)
    return N_("none");
  const char *word = mj_value_to_word(value);
  const MjRow *row = mj_table_row(rules->table, counter->sheet, word);
  return row ? row->label : mj_choice_label(counter->choices, word);
}

MjText *mj_counter_change_text(const MjLoadedRules *rules, const MjCounterSpec *counter,
                               MjValue from, MjValue to) {
  return MJ_T("%s %s → %s", counter->label, value_label(rules, counter, from),
              value_label(rules, counter, to));
}
