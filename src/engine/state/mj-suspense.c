#include "engine/state/mj-suspense.h"

#include <string.h>

gboolean mj_counter_can_be_hidden(const MjCounterSpec *counter) {
  return counter->on == MJ_PIECE_UNIT &&
         (counter->style == MJ_COUNTER_BOXES || counter->style == MJ_COUNTER_CAPS);
}

const MjCounterSpec *mj_hidden_counter(const MjLoadedRules *rules) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (mj_counter_can_be_hidden(counter))
      return counter;
  return NULL;
}

static const MjCounterSpec *hidden_by_id(const MjLoadedRules *rules, const char *id) {
  const MjCounterSpec *counter = id ? mj_rules_counter(rules, MJ_PIECE_UNIT, id) : NULL;
  return counter && mj_counter_can_be_hidden(counter) ? counter : NULL;
}

const MjCounterSpec *mj_hidden_counter_of(const MjLoadedRules *rules, const MjChange *change) {
  return hidden_by_id(rules, change->counter);
}

const MjVariable *mj_told(const MjCounterSpec *counter) {
  return mj_variable_in(MJ_TOLD, counter->id);
}

static const MjCounterSpec *told_counter_of(const MjLoadedRules *rules, const MjChange *change) {
  return change->counter && g_str_has_prefix(change->counter, MJ_ID(MJ_TOLD))
             ? hidden_by_id(rules, change->counter + strlen(MJ_ID(MJ_TOLD)))
             : NULL;
}

gboolean mj_order_bears_on_hits(const MjOrderSpec *spec) {
  const MjFactSpec *first = spec->facts;
  return spec->flags & MJ_ORDER_FIGHT ||
         (!(spec->flags & (MJ_ORDER_COMMON | MJ_ORDER_MOVE)) && first->flags & MJ_FACT_NAME &&
          first->kind == MJ_FACT_UNIT);
}

static MjBearing bearing_of(const MjLoadedRules *rules, const char *verb,
                            const MjOutcome *outcome) {
  const MjRuleSystem *system = rules->system;
  if (mj_same(outcome->id, MJ_NO_EFFECT) || hidden_by_id(rules, outcome->id))
    return MJ_TELLS_OF_HITS;
  if (system->bearing)
    return system->bearing(rules, verb, outcome);
  if (mj_words_have(system->hit_outcomes, outcome->id))
    return MJ_TELLS_OF_HITS;
  return mj_words_have(system->setbacks, outcome->id) ? MJ_IS_SETBACK : MJ_HAS_NO_BEARING;
}

static gboolean tells_of_hits(const MjLoadedRules *rules, const MjEntry *entry,
                              const MjOutcome *outcome) {
  return bearing_of(rules, entry->verb, outcome) == MJ_TELLS_OF_HITS;
}

gboolean mj_is_setback(const MjLoadedRules *rules, const char *verb, const MjOutcome *outcome) {
  return outcome->harm == MJ_HARM_LOST || bearing_of(rules, verb, outcome) == MJ_IS_SETBACK;
}

/* A user's own game cannot say which of its sentences are about hits, but they name the counter. */
static gboolean names_hidden_counter(const MjLoadedRules *rules, const MjText *text) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    for (guint i = 0; mj_counter_can_be_hidden(counter) && i < text->n_args; i++)
      if (g_str_equal(text->args[i], counter->label))
        return TRUE;
  return FALSE;
}

static gboolean is_working(const MjLoadedRules *rules, const MjLine *line) {
  return line->kind == MJ_LINE_SCORE || line->kind == MJ_LINE_REASON ||
         line->kind == MJ_LINE_DETAIL ||
         (line->kind == MJ_LINE_ACTION && names_hidden_counter(rules, line->text));
}

static gboolean has_hidden_working(const MjLoadedRules *rules, const MjEntry *entry) {
  const MjOrderSpec *spec = mj_rules_order(rules, entry->verb);
  if (spec && spec->flags & MJ_ORDER_COMMON && !(spec->flags & MJ_ORDER_ADVANCES))
    return FALSE;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (outcome->piece && tells_of_hits(rules, entry, outcome))
      return TRUE;
  return !spec || mj_order_bears_on_hits(spec);
}

static void hide_working(const MjLoadedRules *rules, const MjEntry *whole, MjEntry *entry) {
  g_ptr_array_set_size(entry->tallies, 0);
  for (guint i = entry->throws->len; i-- > 0;)
    if (g_array_index(entry->throws, MjThrow, i).kind != MJ_THROW_PICK)
      g_array_remove_index(entry->throws, i);
  for (guint i = entry->outcomes->len; i-- > 0;)
    if (tells_of_hits(rules, whole, &g_array_index(entry->outcomes, MjOutcome, i)))
      g_array_remove_index(entry->outcomes, i);
  for (guint i = entry->lines->len; i-- > 0;)
    if (is_working(rules, &g_array_index(entry->lines, MjLine, i)))
      g_array_remove_index(entry->lines, i);
  const MjOrderSpec *spec = mj_rules_order(rules, entry->verb);
  if (entry->outcomes->len == 0 &&
      (whole->outcomes->len || (spec && spec->flags & MJ_ORDER_FIGHT))) {
    MjOutcome unseen = {NULL, MJ_NO_EFFECT, MJ_HARM_NONE, MJ_T("nothing that can be seen")};
    g_array_append_val(entry->outcomes, unseen);
  }
}

static gboolean has_hidden_change(const MjLoadedRules *rules, const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_hidden_counter_of(rules, change) || told_counter_of(rules, change))
      return TRUE;
  return FALSE;
}

MjEntry *mj_entry_in_suspense(const MjLoadedRules *rules, MjEntry *entry) {
  gboolean hides_working = has_hidden_working(rules, entry);
  if (!hides_working && !has_hidden_change(rules, entry))
    return mj_entry_ref(entry);
  MjEntry *shown = mj_entry_copy(entry);
  if (hides_working)
    hide_working(rules, entry, shown);
  for (guint i = shown->changes->len; i-- > 0;) {
    MjChange *change = &g_array_index(shown->changes, MjChange, i);
    const MjCounterSpec *told = told_counter_of(rules, change);
    if (told)
      change->counter = told->id;
    else if (mj_hidden_counter_of(rules, change) || mj_change_is_to(change, MJ_THROWS))
      g_array_remove_index(shown->changes, i);
  }
  return shown;
}
