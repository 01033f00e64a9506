/* "advise". */
#include "cli/mj-cli.h"
#include "engine/ground/mj-survey.h"
#include "opponent/mj-player.h"

/* Without an opponent, the battle is asked about whichever side has something to do. */
static MjPlayer *player_for(const MjState *state, const MjPiece *side, gboolean is_asked_for) {
  gboolean has_opponent =
      mj_has_opponent(state->sides->pdata[0]) || mj_has_opponent(state->sides->pdata[1]);
  if (is_asked_for ? mj_is_opponents(side) : has_opponent)
    return mj_player_of(side);
  return mj_player_new_adviser(state, side);
}

/* With a field the notes are short, and go in the remark so that an order is one line. */
static void print_advice(const MjState *state, MjAdvice *advice) {
  gboolean in_remark = advice->order && mj_field_in_play(state);
  g_autofree char *whole = advice->order ? mj_order_spell_whole(advice->order) : NULL;
  g_autoptr(GString) out = g_string_new(whole);
  MJ_EACH (const char, note, advice->notes) {
    g_string_append(out, in_remark ? " " : out->len ? "\n# " : "# ");
    g_string_append(out, note);
  }
  if (out->len)
    mj_cli_print("%s\n", out->str);
  if (!advice->order)
    mj_cli_warn("%s", advice->reason);
}

gboolean mj_cli_advise(GStrv *argv, GError **error) {
  g_autofree char *id = NULL;
  const GOptionEntry options[] = {{"side", .arg = G_OPTION_ARG_FILENAME, .arg_data = &id}, {0}};
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  if (!battle)
    return FALSE;
  const MjState *state = mj_battle_state(battle);
  const MjPiece *asked = id ? mj_cli_find_side(state, id, error) : NULL;
  if (id && !asked)
    return FALSE;

  /* The side whose bound it is not is asked first, since it only ever interrupts. */
  g_autoptr(MjAdvice) advice = NULL;
  int mover = mj_bound(state) == state->sides->pdata[1];
  for (int i = 1; i >= 0 && !(advice && advice->order); i--) {
    const MjPiece *side = state->sides->pdata[mover ^ i];
    g_autoptr(MjPlayer) player =
        !asked || side == asked ? player_for(state, side, side == asked) : NULL;
    if (!player)
      continue;
    mj_advice_free(advice);
    advice = mj_player_advise(player, state, NULL, NULL);
  }
  g_assert(advice);
  print_advice(state, advice);
  return TRUE;
}

const MjPiece *mj_cli_find_side(const MjState *state, const char *id, GError **error) {
  const MjPiece *side = mj_find(state, id);
  const MjPiece *first = state->sides->pdata[0];
  if (side && side->kind == MJ_PIECE_SIDE)
    return side;
  mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is not a side. The sides are %s and %s."), id,
          first->id, mj_enemy_side(state, first)->id);
  return NULL;
}
