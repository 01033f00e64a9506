#include "formats/campaign/mj-campaign-orders.h"

#include "base/mj-file.h"
#include "campaign/mj-campaign-battle.h"
#include "engine/run/mj-opponent-order.h"
#include "formats/campaign/mj-clash-file.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"

/* The campaign may next be opened from another folder. */
static gboolean put_file(MjOrder *order, const char *path, GError **error) {
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  mj_order_set(order, MJ_FACT_OF_FILE, whole);
  return mj_is_plain_text(whole) ||
         mj_fail(error, MJ_ERROR_FILE, _("%s: A campaign cannot keep a path that is not UTF-8."),
                 mj_display_path(whole));
}

static char *fresh_path(const MjState *state, const MjClash *clash) {
  g_autofree char *folder = mj_user_folder("battles");
  g_autofree char *title = g_strdup_printf("%s %d %s", mj_tr(state->rules->scenario->title),
                                           clash->number, mj_tr(mj_square_name(clash->square)));
  return mj_file_fresh_path(folder, title, MJ_BATTLE_EXTENSION);
}

/* Montjoy fights the battles of the sides and forces that it marches. */
static gboolean bring_opponent(const MjState *campaign, MjBattle *battle, GError **error) {
  const MjState *state = mj_battle_state(battle);
  MJ_EACH (const MjPiece, piece, state->pieces) {
    const MjPiece *own = mj_find(campaign, piece->id);
    if (piece->kind > MJ_PIECE_COMMAND || !own || !mj_is_opponents(own) || mj_is_opponents(piece))
      continue;
    g_autoptr(MjOrder) order = mj_opponent_order(state, piece, mj_opponent_character(own->side));
    if (order && !mj_battle_play(battle, order, NULL, error))
      return FALSE;
  }
  return TRUE;
}

/* The file comes first, from a rehearsal with the same dice, so that the campaign never names a
 * battle that could not be written. */
static gboolean begin_battle(MjBattle *campaign, MjOrder *order, const MjClash *due,
                             GError **error) {
  g_autofree char *path = mj_order_word(order, MJ_FACT_OF_FILE)
                              ? g_strdup(mj_order_word(order, MJ_FACT_OF_FILE))
                              : fresh_path(mj_battle_state(campaign), due);
  g_autoptr(MjBattle) rehearsal = mj_battle_fork(campaign, mj_battle_n_entries(campaign));
  if (!put_file(order, path, error) || !mj_battle_play(rehearsal, order, NULL, error))
    return FALSE;
  const MjState *state = mj_battle_state(rehearsal);
  MjClash clash = mj_clash(state, due->number);
  g_autoptr(MjScenario) scenario = mj_clash_scenario(state, &clash);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, mj_clash_seed(state, &clash), error);
  if (!battle || !bring_opponent(state, battle, error))
    return FALSE;
  g_autoptr(MjStore) store = mj_store_new(battle, MJ_SYNC_AT_ONCE);
  return mj_store_move(store, mj_order_word(order, MJ_FACT_OF_FILE), error);
}

static gboolean put_result(const MjState *state, const char *path, MjOrder *order, int number,
                           GError **error) {
  g_autoptr(MjClashFile) file = mj_clash_file_new(state, path, number);
  MjClashCount count =
      file->battle ? mj_clash_count(state, &file->clash, file->battle) : (MjClashCount){0};
  mj_clash_count_put(&count, order);
  return !mj_same(order->spec->verb, "count") || file->state != MJ_CLASH_FILE_MISSING ||
         mj_fail(error, MJ_ERROR_FILE, "%s", file->notice);
}

static gboolean put_found_file(const MjState *state, MjOrder *order, const MjClash *clash,
                               GError **error) {
  const char *path = mj_order_word(order, MJ_FACT_OF_FILE);
  g_autoptr(MjBattle) battle = path ? mj_clash_read_battle(state, clash, path, error) : NULL;
  return !path || (battle && put_file(order, path, error));
}

/* An order that names no battle is left for its rule to refuse. */
static gboolean put_facts(const MjState *state, const char *path, MjOrder *order, GError **error) {
  MjClash clash = mj_clash_of_order(state, order);
  if (clash.stage == MJ_STAGE_NONE)
    return TRUE;
  if (mj_words_have("count keep result", order->spec->verb))
    return put_result(state, path, order, clash.number, error);
  return !mj_same(order->spec->verb, "locate") || put_found_file(state, order, &clash, error);
}

gboolean mj_campaign_ready_amendment(MjBattle *campaign, const char *path, guint n, MjOrder *order,
                                     GError **error) {
  if (mj_same(order->spec->verb, "fight"))
    return mj_fail(
        error, MJ_ERROR_NONSENSE,
        _("An amendment cannot make or change a battle’s file. Undo back to the entry, and "
          "fight the battle from there."));
  g_autoptr(MjState) past = mj_battle_state_before(campaign, n);
  return put_facts(past, path, order, error);
}

static gboolean play_amendment(MjStore *store, const MjOrder *amend, MjPlayed *played,
                               GError **error) {
  MjBattle *campaign = mj_store_battle(store);
  guint n = 0;
  g_autoptr(MjOrder) order = mj_battle_parse_amendment(campaign, amend, &n, error);
  return order && mj_campaign_ready_amendment(campaign, mj_store_path(store), n, order, error) &&
         mj_battle_play_amendment(campaign, n, order, played, error);
}

MjTrial *mj_campaign_throw(MjStore *store, const MjOrder *order) {
  g_autoptr(MjOrder) own = mj_order_copy(order);
  put_facts(mj_battle_state(mj_store_battle(store)), mj_store_path(store), own, NULL);
  return mj_battle_throw(mj_store_battle(store), own);
}

gboolean mj_campaign_play(MjStore *store, const MjOrder *order, MjPlayed *played, GError **error) {
  MjBattle *campaign = mj_store_battle(store);
  const MjState *state = mj_battle_state(campaign);
  if (mj_battle_is_frozen(campaign))
    return mj_battle_play(campaign, order, played, error); /* which says why not */
  if (order->spec->flags & MJ_ORDER_AMEND)
    return play_amendment(store, order, played, error);
  g_autoptr(MjOrder) own = mj_order_copy(order);
  MjClash clash = mj_clash_of_order(state, own);
  gboolean begins = clash.stage != MJ_STAGE_NONE && mj_same(own->spec->verb, "fight");
  return (begins ? begin_battle(campaign, own, &clash, error)
                 : put_facts(state, mj_store_path(store), own, error)) &&
         mj_battle_play(campaign, own, played, error);
}
