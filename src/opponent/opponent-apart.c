/* An own game's sums can read anything in the battle. So that they read no more than their key has,
 * they are done in the battle as it began, with only the two units and their chiefs as they are. */
#include "opponent/opponent-sums.h"

/* A piece of the opening state, as it was before it stood in for the view's. */
typedef struct {
  MjPiece *piece;
  GArray *slots;
  MjStatus status;
} Understudy;

static void understudy_clear(Understudy *understudy) {
  g_array_unref(understudy->piece->slots);
  understudy->piece->slots = understudy->slots;
  understudy->piece->status = understudy->status;
}

/* The opening state's own piece, which may be changed until the list is freed. */
static MjPiece *understudy_for(const MjState *opening, const MjPiece *piece, GArray *understudies) {
  MjPiece *other = opening->pieces->pdata[piece->place];
  g_array_append_vals(understudies, &(Understudy){other, other->slots, other->status}, 1);
  other->slots = g_array_copy(other->slots);
  return other;
}

static void stand_in(const MjState *opening, const MjPiece *piece, GArray *understudies) {
  MjPiece *other = understudy_for(opening, piece, understudies);
  MJ_EACH_IN (const MjCounterSpec, counter, opening->rules->counters)
    if (counter->on == piece->kind && !(counter->flags & MJ_COUNTER_SCORE) &&
        !mj_value_equal(mj_get_value(piece, counter->variable),
                        mj_get_value(other, counter->variable)))
      mj_piece_put(other, counter->id, mj_get_value(piece, counter->variable));
  other->status = piece->status;
}

static void freshen(const MjState *opening, const MjPiece *unit, GArray *understudies) {
  MjPiece *piece = understudy_for(opening, unit, understudies);
  MJ_EACH_IN (const MjCounterSpec, counter, opening->rules->counters)
    if (counter->on == MJ_PIECE_UNIT && !(counter->flags & MJ_COUNTER_TRAIT) &&
        (counter->style == MJ_COUNTER_BOXES || counter->style == MJ_COUNTER_CAPS ||
         counter->style == MJ_COUNTER_FLAG) &&
        mj_get(piece, counter->variable))
      mj_piece_put(piece, counter->id, (MjValue){0});
}

/* Whether the two have too many throws for exact odds, even with no hits and no markers. Then it is
 * not worth finding that out again for each of those. */
static gboolean is_dear(Mind apart, const MjOrder *melee) {
  const MjPiece *a = mj_order_piece(melee, apart.view, MJ_FIRST);
  const MjPiece *b = mj_order_piece(melee, apart.view, MJ_SECOND);
  g_autofree guint64 *likenesses = g_new0(guint64, apart.view->pieces->len);
  g_autoptr(GArray) understudies = mj_array_new(sizeof(Understudy), MJ_FREE_FUNC(understudy_clear));
  g_autoptr(MjOrder) plain = opponent_fight_new(melee->spec, a, b);
  apart.likenesses = likenesses;
  freshen(apart.view, a, understudies);
  freshen(apart.view, b, understudies);
  guint64 key = mix(OF_DEARNESS, opponent_key_of_order(&apart, plain));
  const Known *known = g_hash_table_lookup(apart.player->exchanges, &key);
  if (known)
    return known->value > 0;
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOdds) odds = opponent_odds(&apart, plain, &error);
  gboolean gave_up = !odds && error->code == MJ_ERROR_LIMIT;
  opponent_remember(&apart, (Known){key, .value = gave_up});
  return gave_up;
}

Exchange opponent_work_out_apart(const Mind *mind, const MjOrder *fight) {
  MjState *opening = mind->player->opening;
  const MjPiece *const units[] = {mj_order_subject(fight, mind->view, MJ_OF_FIRST),
                                  mj_order_subject(fight, mind->view, MJ_OF_SECOND)};
  int count = units[1] ? 2 : 1;
  if (!opening || MAX(units[0]->place, units[count - 1]->place) >= opening->pieces->len)
    return opponent_work_out(mind, fight, FALSE);
  g_autoptr(GArray) understudies = mj_array_new(sizeof(Understudy), MJ_FREE_FUNC(understudy_clear));
  for (int i = 0; i < count; i++) {
    stand_in(opening, units[i], understudies);
    stand_in(opening, units[i]->command, understudies);
    stand_in(opening, units[i]->side, understudies);
  }
  if (opponent_is_test_in_melee(mind, fight))
    mj_piece_put(opening->pieces->pdata[units[0]->place], MJ_ID(MJ_MELEE_ATTACKERS),
                 (MjValue){.number = 1});
  Mind apart = *mind;
  apart.view = opening;
  GArray *before = opponent_suppose_bound(opening, opening->pieces->pdata[units[0]->side->place]);
  Exchange exchange = opponent_work_out(
      &apart, fight, fight->spec->flags & MJ_ORDER_MELEE && is_dear(apart, fight));
  opponent_restore_bound(opening, before);
  return exchange;
}
