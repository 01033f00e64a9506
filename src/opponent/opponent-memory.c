/* Odds are dear, so each is kept under a hash of all that it depends on: the verb, the facts, and
 * the likeness of each unit that is named. Which unit it is does not come into that. */
#include "opponent/opponent-sums.h"

void opponent_sort_counters(MjPlayer *player) {
  const MjTactics *tactics = &player->tactics;
  g_ptr_array_set_size(player->heeded, 0);
  g_ptr_array_set_size(player->unheeded, 0);
  MJ_EACH_IN (MjCounterSpec, counter, player->rules->counters) {
    gboolean is_heeded = !tactics->heeds_counter || tactics->heeds_counter(player->rules, counter);
    if (!(counter->flags & MJ_COUNTER_SCORE))
      g_ptr_array_add(is_heeded ? player->heeded : player->unheeded, counter);
  }
}

/* Where a system does not name its fights, they may read a unit's command and its side too. */
static guint64 mix_counters(guint64 hash, const Mind *mind, const GPtrArray *counters,
                            const MjPiece *unit) {
  MJ_EACH (const MjCounterSpec, counter, counters) {
    const MjPiece *piece = counter->on == MJ_PIECE_UNIT      ? unit
                           : counter->on == MJ_PIECE_COMMAND ? unit->command
                                                             : unit->side;
    if (counter->on != piece->kind || (piece != unit && mind->tactics->melee))
      continue;
    MjValue value = mj_get_value(piece, counter->variable);
    hash = mix(hash, (guint64)value.number + GPOINTER_TO_SIZE(value.word) + 1);
  }
  return hash;
}

guint64 opponent_likeness(const Mind *mind, const MjPiece *unit) {
  guint64 *known = &mind->likenesses[unit->place];
  if (*known)
    return *known;
  *known = mix_counters(mix(GPOINTER_TO_SIZE(unit->row), unit->side->place), mind,
                        mind->player->heeded, unit);
  if (mind->tactics->heeds_comrades && mind->tactics->heeds_comrades(mind->view->rules))
    *known = mix(*known, unit->command->place);
  return *known;
}

const Known *opponent_remember(const Mind *mind, Known known) {
  Known *kept = g_memdup2(&known, sizeof known);
  g_hash_table_add(mind->player->exchanges, kept);
  return kept;
}

static guint64 mix_word(guint64 hash, const Mind *mind, const MjFactSpec *fact, const char *word) {
  const MjPiece *piece = mj_fact_names_pieces(fact) ? mj_find(mind->view, word) : NULL;
  return mix(hash, piece && piece->kind == MJ_PIECE_UNIT ? opponent_likeness(mind, piece)
                                                         : g_str_hash(word));
}

gboolean opponent_is_test_in_melee(const Mind *mind, const MjOrder *order) {
  return !(order->spec->flags & MJ_ORDER_FIGHT) &&
         mj_is_engaged(mj_order_subject(order, mind->view, MJ_OF_FIRST));
}

guint64 opponent_key_of_order(const Mind *mind, const MjOrder *fight) {
  const MjPiece *mover = mj_bound(mind->view);
  guint64 key = mix(GPOINTER_TO_SIZE(fight->spec), mover ? mover->place + 1 : 0);
  if (!(fight->spec->flags & MJ_ORDER_FIGHT))
    key = mix_counters(mix(key, (guint64)opponent_is_test_in_melee(mind, fight)), mind,
                       mind->player->unheeded, mj_order_subject(fight, mind->view, MJ_OF_FIRST));
  MJ_EACH_IN (const MjFact, fact, fight->facts) {
    key = mix(key, GPOINTER_TO_SIZE(fact->spec));
    if (!fact->items)
      key = mix_word(key, mind, fact->spec, fact->value);
    for (guint i = 0; fact->items && i < fact->items->len; i++)
      key = mix_word(key, mind, fact->spec, mj_value_to_word(fact->items->items[i]));
  }
  return key;
}
