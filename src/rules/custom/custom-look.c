/* What the window, the command line and paper show. */
#include "rules/custom/custom-private.h"
#include "rules/shared/mj-show.h"

enum { MOST_PROPOSED = 6 };

static gboolean is_timely(const MjState *state, const MjOwnCalculator *calculator) {
  const char *step = mj_cell_text(calculator->row, COL_STEP);
  return step ? mj_at_step(state, step)
              : mj_cell_number(calculator->row, COL_ACTS) || !custom_goes_by_sides(state);
}

static const char *prompt(const MjState *state) {
  const MjRow *step =
      mj_sheet_row(mj_sheet(state->rules, SHEET_STEPS), mj_get_word(state->game, MJ_STEP));
  if (!mj_bound(state))
    return _("Draw to see who acts.");
  if (mj_get(state->game, HALTED) == mj_now(state))
    return _("A failure has ended this bound.");
  if (mj_cell_text(step, COL_PROMPT))
    return mj_tr(mj_cell_text(step, COL_PROMPT));
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(state->rules)->calculators)
    if (mj_calculator_is_fight(calculator) && is_timely(state, calculator))
      return _("Pick the attacker, then its target.");
  return _("Play this step on the table, and mark any losses on the roster.");
}

static void show_turn_order(const MjState *state, MjBoard *board) {
  const MjPiece *acting = mj_get_piece(state, state->game, ACTING);
  g_autoptr(GArray) bag = custom_bag(state);
  if (acting)
    mj_board_add(board, MJ_DISPLAY_FIGURE, mj_piece_title(acting), g_strdup(_("has this bound")))
        ->side = acting->side;
  if (!bag)
    return;
  MjDisplay *display = mj_board_add(
      board, MJ_DISPLAY_BAG,
      g_strdup(mj_option_on(state, OPT_BAG) ? _("In the bag") : _("In the deck")), NULL);
  MJ_EACH_IN (const MjChoice, choice, bag) {
    MjItem *item = mj_display_add(display, g_strdup(mj_tr(choice->label)), NULL);
    item->colour = choice->colour;
    item->count = choice->weight;
  }
  if (!mj_bound(state) && !mj_is_finished(state))
    mj_board_offer(board, MJ_OFFER_DEFAULT, _("Draw"), "next");
}

static void propose(const MjState *state, const MjOwnCalculator *calculator, MjBoard *board) {
  const MjRow *row = calculator->row;
  const GPtrArray *pieces = calculator->kind == MJ_CALCULATOR_SIDE      ? state->sides
                            : calculator->kind == MJ_CALCULATOR_COMMAND ? state->commands
                                                                        : state->units;
  if (!mj_cell_number(row, COL_DUE) || mj_calculator_is_fight(calculator) || calculator->problem ||
      calculator->kind == MJ_CALCULATOR_PART ||
      !custom_is_usable(state->rules, SHEET_CALCULATORS, row) ||
      (mj_cell(row, COL_STEP) && !is_timely(state, calculator)))
    return;
  MJ_EACH (const MjPiece, piece, pieces)
    if (board->offers->len < MOST_PROPOSED && !custom_has_used(state, calculator, piece) &&
        custom_may_use(state, calculator, piece))
      mj_offers_add(board->offers, MJ_OFFER_PLAIN,
                    g_strdup_printf(_("%s: %s"), mj_tr(row->label), mj_tr(mj_short_name(piece))),
                    mj_order_about(state->rules, row->id, piece->id));
}

void custom_board(const MjState *state, MjBoard *board) {
  MJ_EACH (const MjPiece, side, state->sides) {
    GString *figure = g_string_new(NULL);
    mj_append_number(figure, mj_get(side, VP), FALSE);
    g_string_append_printf(figure, " %s", C_("victory points", "VP"));
    mj_board_add(board, MJ_DISPLAY_FIGURE, g_string_free(figure, FALSE),
                 g_strdup(mj_tr(mj_name(side))))
        ->side = side;
  }
  g_string_assign(board->prompt, prompt(state));
  show_turn_order(state, board);
  if (!mj_is_finished(state))
    MJ_EACH (const MjOwnCalculator, calculator, custom_game(state->rules)->calculators)
      propose(state, calculator, board);

  const GArray *problems = custom_problems(state->rules);
  if (problems->len)
    mj_board_add(board, MJ_DISPLAY_FIGURE,
                 g_strdup_printf(
                     ngettext("%u problem in the rules", "%u problems in the rules", problems->len),
                     problems->len),
                 mj_problem_to_string(&g_array_index(problems, MjProblem, 0), state->rules->table));
}

static void note_counters(const MjState *state, const MjPiece *piece, MjLook *look) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    int value = mj_get(piece, counter->variable);
    if (!counter->fit || counter->on != piece->kind ||
        (mj_counter_is_drawn(counter) && piece->kind == MJ_PIECE_UNIT) ||
        (value == 0 && custom_start(state, counter, piece) == 0))
      continue;
    if (counter->style == MJ_COUNTER_FLAG)
      mj_look_note(look, "%s", mj_tr(counter->label));
    else
      mj_look_note(look, "%s %d", mj_tr(counter->label), value);
  }
}

static void look_at_turn(const MjState *state, const MjPiece *unit, MjLook *look) {
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(state->rules)->calculators) {
    const MjRow *row = calculator->row;
    if (!is_timely(state, calculator) || calculator->kind > MJ_CALCULATOR_MOVE)
      continue;
    if (calculator->kind == MJ_CALCULATOR_MELEE && !mj_cell_number(row, COL_ACTS) &&
        !calculator->activates && custom_goes_by_sides(state)) {
      look->may_act |= mj_awaits_melee(state, unit);
    } else {
      look->may_act |= custom_may_use(state, calculator, unit);
      look->spent |= mj_cell_number(row, COL_ONCE) && custom_has_used(state, calculator, unit);
    }
  }
  look->spent |= custom_has_had_bound(state, unit) || mj_get(unit, SPENT) == mj_turn(state);
  look->spent &= !look->may_act;
}

void custom_look(const MjState *state, const MjPiece *piece, MjLook *look) {
  if (piece->kind == MJ_PIECE_SIDE)
    look->breaks_at = custom_breaks_at(state, piece);
  if (piece->kind == MJ_PIECE_UNIT && !mj_is_on_table(piece))
    return;
  note_counters(state, piece, look);
  if (piece->kind != MJ_PIECE_UNIT)
    return;
  MJ_EACH (const MjName, name, custom_game(state->rules)->states)
    if (custom_may_hold(state, NULL, name->sum, piece, NULL))
      mj_look_note(look, "%s", mj_tr(name->label));
  if (custom_gear(state, piece)->is_faulty)
    mj_look_note(look, "%s", _("its own weapons and tags do not fit these rules"));
  look_at_turn(state, piece, look);
}

/* The roster already draws these as boxes or stands. */
static gboolean is_drawn_size(const MjLoadedRules *rules, const MjColumn *column) {
  MJ_EACH (const MjRow, counter, mj_rows(rules, SHEET_COUNTERS))
    if (says(counter, COL_SIZE, column->id) &&
        (says(counter, COL_STYLE, "boxes") || says(counter, COL_STYLE, "stands")))
      return TRUE;
  return FALSE;
}

void custom_factors(const MjState *state, const MjPiece *unit, GString *out) {
  const MjGear *gear = custom_gear(state, unit);
  MJ_EACH_IN (const MjGearFigure, figure, gear->figures) {
    const MjColumn *column = figure->column;
    if (!column->own || is_drawn_size(state->rules, column))
      continue;
    g_autofree char *part = g_strconcat(mj_tr(column->label), " ", mj_tr(figure->text), NULL);
    if (column->kind != MJ_COLUMN_FLAG)
      mj_append_part(out, " · ", part);
    else if (figure->number)
      mj_append_part(out, " · ", mj_tr(column->label));
  }
  MJ_EACH_IN (const MjWeapon, weapon, gear->weapons) {
    g_autofree char *part = mj_weapon_describe(weapon);
    mj_append_part(out, " · ", part);
  }
  MJ_EACH_IN (const MjTag, tag, gear->tags)
    mj_append_part(out, " · ", mj_tr(tag->label));
}
