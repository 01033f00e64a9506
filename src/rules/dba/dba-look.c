/* What the window, the command line and paper show. */
#include "rules/dba/dba-private.h"
#include "rules/shared/mj-show.h"

static void show_score(const MjState *state, MjBoard *board) {
  const MjPiece *first = state->sides->pdata[0];
  mj_board_add(board, MJ_DISPLAY_FIGURE, dba_score(state, first),
               /* Translators: whose the two halves of the score are. */
               g_strdup_printf(_("%s against %s"), mj_tr(mj_name(first)),
                               mj_tr(mj_name(mj_enemy_side(state, first)))));
}

static void show_pips(const MjState *state, MjBoard *board) {
  const MjPiece *side = mj_bound(state);
  int pips = mj_get(side, PIPS);
  if (!dba_counts_pips(state))
    return;
  gboolean has_free = dba_has_detached_general(side) && mj_get(side, FREE_PIP) != mj_now(state);
  mj_board_add(board, MJ_DISPLAY_FIGURE, g_strdup_printf(ngettext("%d PIP", "%d PIPs", pips), pips),
               has_free ? g_strdup(_("and the general’s free PIP")) : NULL)
      ->side = side;
}

static const char *prompt(const MjState *state) {
  if (mj_at_step(state, "pips") && !dba_counts_pips(state))
    return _("Throw for PIPs, or leave them to the players.");
  if (mj_at_step(state, "shoot"))
    return _("Both sides shoot. Pick each shooter, then its target.");
  return mj_at_step(state, "melee") ? _("Pick each pair of elements in contact.")
                                    : _("Make the moves. Logging them is optional.");
}

static void offer(MjBoard *board, const char *label, const char *verb, const MjPiece *piece) {
  mj_offers_add(board->offers, MJ_OFFER_PLAIN, g_strdup(label),
                mj_order_about(board->rules, verb, piece->id));
}

static void offer_moves(const MjState *state, MjBoard *board) {
  mj_board_offer_verb(board, state, "move");
  MJ_EACH (const MjPiece, unit, mj_bound(state)->units)
    if (is_general_stand(unit) && mj_is_on_table(unit)) {
      offer(board, is_attached(unit) ? _("Detach general") : _("Attach general"),
            is_attached(unit) ? "detach" : "attach", unit);
      break;
    }
  mj_board_offer_verb(board, state, "pass");
}

void dba_board(const MjState *state, MjBoard *board) {
  const MjPiece *side = mj_bound(state);
  const MjPiece *beaten = dba_beaten_side(state);
  show_score(state, board);
  show_pips(state, board);
  g_string_assign(board->prompt, prompt(state));
  if (beaten) {
    g_string_append_c(board->prompt, ' ');
    g_string_append_printf(board->prompt,
                           _("As things stand, the %s army loses when this bound ends."),
                           mj_tr(mj_name(beaten)));
  }
  if (mj_at_step(state, "pips"))
    mj_board_offer_pips(board, dba_counts_pips(state));
  if (mj_at_step(state, "pips") && !dba_counts_pips(state)) {
    mj_board_offer_verb(board, state, "set-up");
  } else if (mj_at_step(state, "pips") || mj_at_step(state, "move")) {
    offer_moves(state, board);
  }
  if (mj_get(side, CAMP_TAKEN))
    offer(board, _("Retake the camp"), "retake-camp", side);
  else if (dba_camp_is_open(mj_enemy_side(state, side)))
    offer(board, _("Take the camp"), "take-camp", side);
}

static void show_losses(const MjState *state, const MjPiece *side, MjLook *look) {
  look->lost = MAX(dba_losses(state, side), 0);
  look->breaks_at = mj_figure(state, FIG_BREAKS_AT);
}

static void look_at_side(const MjState *state, const MjPiece *side, MjLook *look) {
  show_losses(state, side, look);
  if (dba_general_is_lost(side))
    mj_look_note(look, _("general lost"));
  if (mj_get(side, CAMP_TAKEN))
    mj_look_note(look, _("camp taken"));
  MJ_EACH (const MjPiece, unit, side->units)
    if (mj_is_lost(unit) && is_unconfirmed(unit->row, COL_COUNTS)) {
      mj_look_note(look, _("count of %s unconfirmed"), mj_tr(unit->row->label));
      break;
    }
}

static void look_at_unit(const MjState *state, const MjPiece *unit, MjLook *look) {
  gboolean moved = mj_get(unit, MOVED) == mj_now(state);
  if (is_attached(unit))
    mj_look_note(look, _("with %s"), mj_get_word(unit, HOST));
  else if (is_general_stand(unit))
    mj_look_note(look, _("detached"));
  if (mj_get(unit, SHOT) == mj_now(state))
    mj_look_note(look, _("has shot"));

  if (mj_at_step(state, "move")) {
    look->spent = moved;
  } else if (mj_at_step(state, "shoot")) {
    look->may_act = dba_may_shoot(state, unit);
    look->spent = can_shoot(unit) && !look->may_act;
  } else if (mj_at_step(state, "melee")) {
    look->may_act = mj_awaits_melee(state, unit);
  }
}

void dba_look(const MjState *state, const MjPiece *piece, MjLook *look) {
  if (piece->kind == MJ_PIECE_SIDE)
    look_at_side(state, piece, look);
  else if (piece->kind == MJ_PIECE_COMMAND && piece->side->commands->len == 1)
    show_losses(state, piece->side, look);
  else if (piece->kind == MJ_PIECE_UNIT && !mj_is_lost(piece))
    look_at_unit(state, piece, look);
}

/* A cell for paper, where a question mark stands for "unconfirmed"; NULL if it is empty. */
static char *figure(const MjRow *row, const MjColumnKey *column) {
  const char *text = mj_cell_text(row, column);
  return text ? g_strconcat(mj_tr(text), is_unconfirmed(row, column) ? "?" : "", NULL) : NULL;
}

static void append_figure(GString *out, const char *format, const MjRow *row,
                          const MjColumnKey *column) {
  g_autofree char *text = figure(row, column);
  mj_append_factor(out, format, text);
}

void dba_factors(const MjState *state, const MjPiece *unit, GString *out) {
  const MjRow *type = unit->row;
  /* Translators: this and the next few are an element's figures, as in "v foot 3 · move 300". */
  append_figure(out, N_("v foot %s"), type, COL_V_FOOT);
  append_figure(out, N_("v mounted %s"), type, COL_V_MOUNTED);
  append_figure(out, N_("at a distance %s"), type, COL_DISTANT);
  append_figure(out, N_("range %s"), type, COL_RANGE);
  if (mj_get(unit, ON_FOOT)) {
    append_figure(out, N_("move %s"), mj_figure_row(state->rules, FIG_GENERAL_ON_FOOT),
                  MJ_COL_VALUE);
  } else if (mj_cell(type, COL_MOVE)) {
    g_autofree char *bad = figure(type, COL_BAD_MOVE);
    append_figure(out, N_("move %s"), type, COL_MOVE);
    mj_append_part(out, "/", bad ? bad : "–");
  }
  append_figure(out, N_("road %s"), type, COL_ROAD_MOVE);
  append_figure(out, N_("base %s"), type, COL_BASE);
  append_figure(out, N_("figures %s"), type, COL_FIGURES);
}
