/* The turn orders. Whatever the order, a bound is one go at the steps: a whole side's, one
 * command's or one unit's. */
#include "rules/custom/custom-plan.h"

static const char END_OF_TURN[] = "end-of-turn";

static gboolean is_drawn(const MjState *state) {
  return mj_option_on(state, OPT_BAG) || mj_option_on(state, OPT_CARDS);
}

/* What a bound belongs to. */
static MjPieceKind taker(const MjState *state) {
  return mj_option_on(state, OPT_CARDS)                                   ? MJ_PIECE_COMMAND
         : mj_option_on(state, OPT_BAG) || mj_option_on(state, OPT_UNITS) ? MJ_PIECE_UNIT
                                                                          : MJ_PIECE_SIDE;
}

static const MjPiece *acting(const MjState *state) {
  return mj_get_piece(state, state->game, ACTING);
}

/* The unit or command that would take the bound if this piece acted, or NULL if none need. */
static const MjPiece *taker_for(const MjState *state, const MjPiece *piece) {
  MjPieceKind kind = taker(state);
  return kind == MJ_PIECE_SIDE || piece->kind < kind ? NULL
         : kind == MJ_PIECE_COMMAND                  ? piece->command
                                                     : piece;
}

static gboolean has_acted(const MjState *state, const MjPiece *piece) {
  return mj_get(piece, ACTED) == mj_turn(state);
}

static gboolean is_halted(const MjState *state) {
  return mj_get(state->game, HALTED) == mj_now(state);
}

gboolean custom_has_bound(const MjState *state, const MjPiece *piece) {
  const MjPiece *own = taker_for(state, piece);
  return piece->side == mj_bound(state) && !is_halted(state) &&
         (!own || (acting(state) ? acting(state) == own : !has_acted(state, own)));
}

gboolean custom_has_had_bound(const MjState *state, const MjPiece *unit) {
  const MjPiece *own = taker_for(state, unit);
  return own && has_acted(state, own) && own != acting(state);
}

gboolean custom_goes_by_sides(const MjState *state) {
  return taker(state) == MJ_PIECE_SIDE;
}

gboolean custom_goes_by_units(const MjState *state) {
  return taker(state) == MJ_PIECE_UNIT;
}

gboolean custom_melee_is_due(const MjState *state, const MjPiece *first) {
  return custom_goes_by_sides(state) ||
         (acting(state) &&
          (custom_has_bound(state, first) || custom_has_bound(state, mj_melee_foe(state, first))));
}

static void give_bound(MjRun *run, const MjPiece *piece) {
  mj_set_piece(run, run->state->game, ACTING, piece);
  mj_set(run, piece, ACTED, mj_turn(run->state));
}

void custom_take_bound(MjRun *run, const MjPiece *piece) {
  const MjState *state = run->state;
  const MjPiece *own = taker_for(state, piece);
  if (!mj_bound(state))
    mj_breach(run, MJ_T("Nothing has been drawn to say who acts."));
  else if (mj_bound(state) != piece->side)
    mj_check_bound(run, piece);
  else if (is_halted(state))
    mj_breach(run, MJ_T("A failure has ended the %s bound.", mj_name(piece->side)));
  else if (own && acting(state) && acting(state) != own)
    mj_breach(run, MJ_T("This bound has gone to %s.", mj_short_name(acting(state))));
  else if (own && !acting(state) && has_acted(state, own))
    mj_breach(run, MJ_T("%s has had its go in this turn.", mj_short_name(own)));
  else if (own)
    give_bound(run, own);
}

static gboolean is_fresh(const MjState *state, const MjPiece *piece) {
  gboolean is_present = piece->kind == MJ_PIECE_UNIT && mj_is_on_table(piece);
  for (guint i = 0; piece->units && !is_present && i < piece->units->len; i++)
    is_present = !mj_is_lost(piece->units->pdata[i]);
  return is_present && !has_acted(state, piece);
}

/* The bound in hand counts as used, though no unit has taken it. */
static int bounds_left(const MjState *state, const MjPiece *side) {
  int count = -mj_get(side, UNNAMED) - (mj_bound(state) == side && !acting(state));
  MJ_EACH (const MjPiece, unit, side->units)
    count += is_fresh(state, unit);
  return MAX(count, 0);
}

static void add_choice(GArray *bag, const MjState *state, const MjPiece *piece, int weight) {
  g_array_append_vals(bag,
                      &(MjChoice){piece->id, mj_name(piece),
                                  g_intern_string(mj_side_rgb(state, piece->side)), weight},
                      1);
}

GArray *custom_bag(const MjState *state) {
  if (!is_drawn(state))
    return NULL;
  GArray *bag = mj_array_new(sizeof(MjChoice), NULL);
  gboolean any = FALSE;
  MJ_EACH (const MjPiece, piece, mj_option_on(state, OPT_BAG) ? state->sides : state->commands) {
    int weight = piece->kind == MJ_PIECE_SIDE ? bounds_left(state, piece) : is_fresh(state, piece);
    if (weight)
      add_choice(bag, state, piece, weight);
    any |= weight > 0;
  }
  if (any && mj_option_number(state, OPT_END_CARDS))
    g_array_append_vals(bag,
                        &(MjChoice){END_OF_TURN, N_("End of the turn"),
                                    .weight = mj_option_number(state, OPT_END_CARDS)},
                        1);
  return bag;
}

void custom_shuffle(MjRun *run, const MjDieKind *deck, const MjPiece *side) {
  gboolean any = FALSE;
  for (int i = 0; i < deck->sides; i++) {
    any |= mj_get(side, custom_drawn_mark(deck, i)) != 0;
    mj_set(run, side, custom_drawn_mark(deck, i), 0);
  }
  if (any)
    mj_say(run, MJ_LINE_ACTION,
           MJ_T("%s: shuffle all of “%s” together.", mj_name(side), deck->row->label));
}

static void shuffle_decks(MjRun *run, const MjPiece *side, const char *when) {
  MJ_EACH (const MjDieKind, deck, custom_game(run->state->rules)->dice)
    if (deck->copies && says(deck->row, COL_CLEARS, when))
      custom_shuffle(run, deck, side);
}

static void begin_bound(MjRun *run, const MjPiece *side) {
  mj_set(run, run->state->game, ACTING, 0);
  mj_begin_bound(run, side);
}

/* Clears what lasts for the bound of this side, command or unit. */
static void clear_bound(MjRun *run, const MjPiece *piece) {
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  if (!piece)
    return;
  g_ptr_array_add(pieces, (MjPiece *)piece->side);
  if (piece != piece->side)
    g_ptr_array_add(pieces, (MjPiece *)piece);
  if (piece->commands)
    g_ptr_array_extend(pieces, piece->commands, NULL, NULL);
  if (piece->units)
    g_ptr_array_extend(pieces, piece->units, NULL, NULL);
  custom_clear_counters(run, pieces, "bound");
  shuffle_decks(run, piece->side, "bound");
}

/* Whose bound follows without a draw; NULL if the turn is over. */
static const MjPiece *next_side(const MjState *state) {
  const MjPiece *side =
      mj_bound(state) ? mj_bound(state) : mj_enemy_side(state, mj_first_side(state));
  const MjPiece *other = mj_enemy_side(state, side);
  if (taker(state) == MJ_PIECE_SIDE)
    return side == mj_first_side(state) ? other : NULL;
  return bounds_left(state, other) ? other : bounds_left(state, side) ? side : NULL;
}

static gboolean is_turn_over(const MjState *state) {
  g_autoptr(GArray) bag = custom_bag(state);
  return bag ? bag->len == 0 : !next_side(state);
}

/* next is the side, or the command, whose bound follows; NULL leaves it to be drawn. */
static void pass(MjRun *run, const MjPiece *next, gboolean ends_turn) {
  const MjState *state = run->state;
  const MjPiece *side = mj_bound(state);
  const MjPiece *finished = taker(state) == MJ_PIECE_SIDE ? side : acting(state);
  if (ends_turn && !mj_begin_turn(run))
    return;
  if (side && !finished)
    mj_change(run, side, UNNAMED, 1);
  begin_bound(run, ends_turn ? (is_drawn(state) ? NULL : mj_first_side(state))
                   : next    ? next->side
                             : NULL);
  if (next && next->kind == MJ_PIECE_COMMAND)
    give_bound(run, next);
  clear_bound(run, finished);
  if (!ends_turn)
    return;
  custom_clear_counters(run, state->pieces, "turn");
  MJ_EACH (const MjPiece, each, state->sides) {
    mj_set(run, each, UNNAMED, 0);
    shuffle_decks(run, each, "turn");
  }
}

void custom_advance(MjRun *run) {
  const MjState *state = run->state;
  g_autoptr(GArray) bag = custom_bag(state);
  if (!bag || bag->len == 0) {
    pass(run, bag ? NULL : next_side(state), is_turn_over(state));
    if (bag && !mj_is_finished(state))
      mj_title(run, MJ_T("Turn %d: all go back to be drawn", mj_turn(state)));
    return;
  }
  guint place = mj_pick(run, bag, NULL,
                        mj_option_on(state, OPT_BAG) ? MJ_T("The bag") : MJ_T("The next card"));
  const char *id = g_array_index(bag, MjChoice, place).id;
  const MjPiece *drawn = id == END_OF_TURN ? NULL : mj_find(state, id);
  if (!mj_going(run))
    return;
  mj_title(run, MJ_T("Who acts next"));
  mj_outcome(run, drawn, drawn ? "drawn" : END_OF_TURN, MJ_HARM_NONE,
             !drawn                         ? MJ_T("the turn ends")
             : drawn->kind == MJ_PIECE_SIDE ? MJ_T("one unit of the side “%s”", mj_name(drawn))
                                            : mj_text_label(mj_name(drawn)));
  pass(run, drawn, !drawn);
}

void custom_end_bound(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *side = mj_bound(state);
  const MjPiece *subject = mj_order_subject(run->order, state, MJ_OF_FIRST);
  if (side != subject->side)
    return;
  gboolean ends_turn = is_turn_over(state);
  mj_say(run, MJ_LINE_EVENT, MJ_T("That ends the %s bound.", mj_name(side)));
  if (ends_turn && state->rules->last_turn && mj_turn(state) >= state->rules->last_turn)
    mj_set(run, state->game, HALTED, mj_now(state));
  else
    pass(run, is_drawn(state) ? NULL : next_side(state), ends_turn);
}

void custom_open_turn(MjRun *run) {
  if (is_drawn(run->state))
    begin_bound(run, NULL);
}

static gboolean is_in_a_bound(const MjState *state) {
  return !is_drawn(state) || mj_bound(state);
}

void custom_declare_steps(MjLoadedRules *rules) {
  MJ_EACH (const MjRow, step, mj_rows(rules, SHEET_STEPS))
    mj_declare_step(rules, &(MjStepSpec){step->id, step->label, is_in_a_bound});
  if (rules->steps->len == 0)
    mj_declare_step(rules, &(MjStepSpec){"play", N_("Play"), is_in_a_bound});
}
