/* "status". */
#include "cli/mj-cli-campaign.h"
#include "cli/mj-cli.h"

static void print_group(const MjState *state, const MjPiece *group) {
  g_auto(MjLook) look = {0};
  mj_look_at(state, group, &look);
  g_autofree char *losses = mj_look_losses(group, &look);
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_printf(line, "%s (%s)", mj_tr(mj_name(group)), group->id);
  if (group->kind == MJ_PIECE_COMMAND)
    mj_append_part(line, MJ_COLON, losses);
  mj_append_part(line, " · ", look.note->str);
  mj_cli_print(group->kind == MJ_PIECE_SIDE ? "\n%s\n" : "  %s\n", line->str);
}

static void print_board(MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  g_autoptr(MjBoard) board = mj_board_new(state);
  g_autoptr(GString) when = g_string_new(board->when);
  g_auto(MjVerdict) verdict = {0};
  MJ_EACH_IN (const MjStepSpec, step, state->rules->steps)
    if (mj_at_step(state, step->id) && !mj_is_finished(state))
      mj_append_part(when, " · ", mj_tr(step->label));
  mj_cli_print("%s\n%s\n", mj_tr(mj_battle_scenario(battle)->title), when->str);
  if (mj_battle_verdict(battle, &verdict))
    mj_cli_print("%s\n%s %s\n", verdict.verdict, verdict.ending, verdict.grounds);
  if (board->prompt->len)
    mj_cli_print("%s\n", board->prompt->str);
  MJ_EACH (const MjDisplay, display, board->displays) {
    g_autofree char *line = mj_display_to_string(display);
    mj_cli_print("%s\n", line);
  }
  MJ_EACH_IN (const MjOffer, offer, board->offers) {
    g_autofree char *order = mj_order_spell_whole(offer->order);
    mj_cli_print("  %s: %s\n", offer->label, order);
  }
}

gboolean mj_cli_status(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 1, 1, error))
    return FALSE;
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  if (!battle)
    return FALSE;
  const MjState *state = mj_battle_state(battle);
  print_board(battle);
  MJ_EACH (const MjPiece, side, state->sides) {
    print_group(state, side);
    MJ_EACH (const MjPiece, command, side->commands) {
      print_group(state, command);
      MJ_EACH (const MjPiece, unit, command->units) {
        g_autofree char *line = mj_unit_describe(state, unit);
        mj_cli_print_indented(line);
      }
    }
  }
  mj_cli_print_campaign(battle, (*argv)[1]);
  mj_cli_warn_of_battle_files(battle, (*argv)[1]);
  return TRUE;
}
