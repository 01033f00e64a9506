#include "rules/shared/mj-show.h"

#include "engine/run/mj-melee.h"

void mj_board_tell(MjBoard *board, MjText *sentence) {
  mj_append_sentence(board->prompt, " ", sentence);
}

void mj_board_offer_pips(MjBoard *board, gboolean thrown) {
  mj_board_offer(board, MJ_OFFER_DEFAULT, thrown ? _("On to the moves") : _("Throw PIPs"),
                 thrown ? "next" : "pips");
}

void mj_append_factor(GString *out, const char *format, const char *figure) {
  if (figure)
    mj_append_sentence(out, " · ", mj_text_new_from(format, NULL, 0, &figure, 1));
}

gboolean mj_awaits_melee(const MjState *state, const MjPiece *unit) {
  const MjPiece *first = mj_melee_first(state, unit);
  return first && !mj_melee_was_fought(state, first);
}
