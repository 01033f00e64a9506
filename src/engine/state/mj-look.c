#include "engine/state/mj-look.h"

#include "base/mj-text.h"
#include "engine/state/mj-suspense.h"

void mj_look_at(const MjState *state, const MjPiece *piece, MjLook *look) {
  *look = (MjLook){.note = g_string_new(NULL), .badge = piece->type};
  if (piece->units)
    look->lost = mj_units_lost(piece);
  if (mj_cell_text(piece->row, MJ_COL_BADGE))
    look->badge = mj_tr(mj_cell_text(piece->row, MJ_COL_BADGE));
  if (state->rules->system->look)
    state->rules->system->look(state, piece, look);
  if (piece->status == MJ_STATUS_OFF_TABLE && mj_get(piece, MJ_ARRIVES) > mj_turn(state))
    mj_look_note(look, _("due in turn %d"), mj_get(piece, MJ_ARRIVES));
  if (mj_is_in_doubt(piece) && mj_suspense_since(state))
    /* Translators: on a unit's card, where room is short. */
    mj_look_note(look, _("hits hidden"));
  if (mj_is_finished(state) || mj_is_lost(piece))
    look->may_act = look->spent = FALSE;
}

void mj_look_clear(MjLook *look) {
  if (look->note)
    g_string_free(g_steal_pointer(&look->note), TRUE);
}

void mj_look_note(MjLook *look, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *part = g_strdup_vprintf(format, args);
  va_end(args);
  mj_append_part(look->note, " · ", part);
}

char *mj_look_losses(const MjPiece *group, const MjLook *look) {
  if (mj_get(group, MJ_ROUTED))
    return g_strdup_printf(ngettext("%d lost, routed", "%d lost, routed", look->lost), look->lost);
  if (look->breaks_at)
    return g_strdup_printf(ngettext("%d lost, routs at %d", "%d lost, routs at %d", look->lost),
                           look->lost, look->breaks_at);
  return g_strdup_printf(ngettext("%u unit, %d lost", "%u units, %d lost", group->units->len),
                         group->units->len, look->lost);
}

MjBoxes mj_boxes_of(const MjState *state, const MjPiece *unit, const char *counter) {
  const MjCounterSpec *spec = mj_rules_counter(state->rules, MJ_PIECE_UNIT, counter);
  MjBoxes boxes = {.count = spec->max, .legend = NULL};
  if (spec->boxes)
    spec->boxes(state, unit, &boxes);
  if (spec->fit)
    spec->fit(state, spec, unit, &boxes);
  if (spec->style == MJ_COUNTER_STANDS)
    boxes.count = MAX(boxes.count, mj_get(unit, mj_variable(counter)));
  boxes.count = CLAMP(boxes.count, 0, MJ_MAX_BOXES);
  return boxes;
}

char *mj_unit_condition(const MjState *state, const MjPiece *unit) {
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    if (!mj_counter_is_drawn(counter) || !mj_counter_is_on(counter, state, unit))
      continue;
    int value = mj_get(unit, counter->variable);
    g_autofree char *what = g_utf8_strdown(mj_tr(counter->label), -1);
    g_autofree char *part = NULL;
    if (counter->style != MJ_COUNTER_CAPS)
      /* Translators: as in "7 of 17 hits". */
      part = g_strdup_printf(_("%d of %d %s"), value, mj_boxes_of(state, unit, counter->id).count,
                             what);
    else if (value)
      /* Translators: as in "casualty caps: 2". */
      part = g_strdup_printf(_("%s: %d"), what, value);
    mj_append_part(out, ", ", part);
  }
  if (unit->status != MJ_STATUS_ACTIVE)
    mj_append_part(out, ", ", _(mj_statuses[unit->status].label));
  g_auto(MjLook) look = {0};
  mj_look_at(state, unit, &look);
  mj_append_part(out, ", ", look.note->str);
  return g_string_free(out, FALSE);
}

char *mj_unit_describe(const MjState *state, const MjPiece *unit) {
  GString *out = g_string_new(unit->id);
  g_autofree char *condition = mj_unit_condition(state, unit);
  mj_append_part(out, ", ", mj_tr(mj_name(unit)));
  if (mj_get(unit, MJ_GENERAL))
    mj_append_part(out, ", ", unit->leader ? mj_tr(unit->leader) : _("general"));
  mj_append_part(out, ", ", condition);
  return g_string_free(out, FALSE);
}

char *mj_piece_heading(const MjPiece *piece) {
  return piece->kind == MJ_PIECE_UNIT && piece->leader
             ? g_strconcat(piece->id, " ", mj_tr(piece->leader), NULL)
             : mj_piece_title(piece);
}

/* An argument may be a list. A sentence that has the leader's name already is left alone. */
static char *name_leaders_in(const MjText *text, const char *argument, const MjState *state) {
  g_auto(GStrv) items = g_strsplit(argument, "\t", -1);
  for (guint i = 0; items[i]; i++) {
    const MjPiece *unit = mj_find(state, items[i]);
    gboolean led =
        unit && unit->kind == MJ_PIECE_UNIT && unit->leader && g_str_equal(unit->id, items[i]);
    for (guint other = 0; led && other < text->n_args; other++)
      led = !g_str_equal(text->args[other], unit->leader);
    if (led) {
      g_free(items[i]);
      items[i] = mj_piece_heading(unit);
    }
  }
  return g_strjoinv("\t", items);
}

static void name_leaders(MjText **text, const MjState *state) {
  if (!*text)
    return;
  g_autoptr(MjText) old = *text;
  g_auto(GStrv) args = g_new0(char *, old->n_args + 1);
  for (guint i = 0; i < old->n_args; i++)
    args[i] = name_leaders_in(old, old->args[i], state);
  *text = mj_text_new_from(old->format, old->plural, old->count, (const char *const *)args,
                           old->n_args);
}

MjEntry *mj_entry_naming_leaders(const MjEntry *entry, const MjState *state) {
  MjEntry *copy = mj_entry_copy(entry);
  name_leaders(&copy->title, state);
  MJ_EACH_IN (MjOutcome, outcome, copy->outcomes)
    name_leaders(&outcome->text, state);
  MJ_EACH_IN (MjLine, line, copy->lines)
    name_leaders(&line->text, state);
  return copy;
}

const char *mj_side_rgb(const MjState *state, const MjPiece *side) {
  return side->colour ? side->colour : side == state->sides->pdata[0] ? "#c01c28" : "#1c71d8";
}

char *mj_unit_factors(const MjState *state, const MjPiece *unit) {
  g_autoptr(GString) out = g_string_new(NULL);
  if (state->rules->system->factors)
    state->rules->system->factors(state, unit, out);
  return mj_tape_restate(state->rules->tape, out->str);
}

static void offer_clear(MjOffer *offer) {
  g_free(offer->label);
  mj_order_free(offer->order);
}

GArray *mj_offers_new(void) {
  return mj_array_new(sizeof(MjOffer), MJ_FREE_FUNC(offer_clear));
}

void mj_offers_add(GArray *offers, MjOfferKind kind, char *label, MjOrder *order) {
  MjOffer offer = {.kind = kind};
  offer.label = label;
  offer.order = order;
  g_array_append_val(offers, offer);
}

static void item_clear(MjItem *item) {
  g_free(item->label);
  g_free(item->detail);
}

static void display_free(MjDisplay *display) {
  g_free(display->label);
  g_free(display->detail);
  g_array_unref(display->items);
  g_array_unref(display->offers);
  g_free(display);
}

/* The first turn after this one in which any unit is due, or 0; due gets those units. */
static int next_arrivals(const MjState *state, int after, GPtrArray *due) {
  int next = 0;
  MJ_EACH (MjPiece, unit, state->units) {
    int turn = unit->status == MJ_STATUS_OFF_TABLE ? mj_get(unit, MJ_ARRIVES) : 0;
    if (turn <= after || (next && turn > next))
      continue;
    if (turn != next)
      g_ptr_array_set_size(due, 0);
    next = turn;
    g_ptr_array_add(due, unit);
  }
  return next;
}

static char *arrivals_label(const GPtrArray *due) {
  if (due->len == 1)
    return g_strdup_printf(_("%s arrives"), ((const MjPiece *)due->pdata[0])->id);
  return g_strdup_printf(ngettext("%u unit arrives", "%u units arrive", due->len), due->len);
}

/* On the track of turns; with no track, only the next, as a figure. */
static void show_arrivals(const MjState *state, MjBoard *board) {
  enum { MOST_SHOWN = 4 };
  g_autoptr(GPtrArray) due = g_ptr_array_new();
  int turn = next_arrivals(state, mj_turn(state), due);
  if (turn && !board->turns)
    mj_board_add(board, MJ_DISPLAY_FIGURE, g_strdup_printf(_("Turn %d"), turn),
                 arrivals_label(due));
  for (int shown = 0; turn && board->turns && turn <= board->turns->max && shown < MOST_SHOWN;
       shown++) {
    mj_display_add(board->turns, arrivals_label(due), NULL)->count = turn;
    turn = next_arrivals(state, turn, due);
  }
}

static void offer_award(const MjState *state, MjDisplay *display, const MjPiece *objective,
                        const MjPiece *side) {
  MjOrder *award = mj_order_about(state->rules, MJ_AWARD, objective->id);
  mj_order_take(award, &award->spec->facts[1], g_strdup(side ? side->id : MJ_NOBODY));
  mj_offers_add(display->offers, MJ_OFFER_PLAIN,
                side ? g_strdup_printf(_("Award to %s"), mj_tr(mj_name(side)))
                     : g_strdup(_("Neither side holds it")),
                award);
}

static void show_objective(const MjState *state, const MjPiece *objective, MjBoard *board) {
  const MjPiece *holder = mj_get_piece(state, objective, MJ_HOLDER);
  int points = mj_get(objective, MJ_POINTS);
  char *detail = holder ? g_strdup_printf(ngettext("%d point to %s", "%d points to %s", points),
                                          points, mj_tr(mj_name(holder)))
                        : g_strdup_printf(ngettext("%d point", "%d points", points), points);
  MjDisplay *display = mj_board_add(board, MJ_DISPLAY_FIGURE, mj_piece_title(objective), detail);
  display->side = holder;
  MJ_EACH (const MjPiece, side, state->sides)
    if (side != holder)
      offer_award(state, display, objective, side);
  if (holder)
    offer_award(state, display, objective, NULL);
}

MjBoard *mj_board_new(const MjState *state) {
  MjBoard *board = g_new0(MjBoard, 1);
  int last_turn = mj_scenario_last_turn(state->rules->scenario);
  const MjPiece *side = mj_bound(state);
  board->when = side
                    ? g_strdup_printf(_("Turn %d · %s bound"), mj_turn(state), mj_tr(mj_name(side)))
                    : g_strdup_printf(_("Turn %d"), mj_turn(state));
  board->rules = state->rules;
  board->prompt = g_string_new(NULL);
  board->displays = MJ_LIST_OF(display_free);
  board->offers = mj_offers_new();
  if (last_turn) {
    board->turns = mj_board_add(board, MJ_DISPLAY_TRACK, g_strdup(_("Turn")), NULL);
    board->turns->value = mj_turn(state);
    board->turns->max = last_turn;
  }
  if (state->rules->system->board)
    state->rules->system->board(state, board);
  if (state->rules->tape.field) {
    g_autofree char *prompt = mj_tape_restate(state->rules->tape, board->prompt->str);
    g_string_assign(board->prompt, prompt);
  }
  if (!mj_is_finished(state))
    show_arrivals(state, board);
  MJ_EACH (const MjPiece, objective, state->objectives)
    show_objective(state, objective, board);
  if (mj_is_finished(state)) {
    g_free(board->when);
    board->when = g_strdup_printf(_("Ended in turn %d"), mj_turn(state));
    g_string_truncate(board->prompt, 0);
    g_array_set_size(board->offers, 0);
  }
  return board;
}

void mj_board_free(MjBoard *board) {
  g_free(board->when);
  g_string_free(board->prompt, TRUE);
  g_ptr_array_unref(board->displays);
  g_array_unref(board->offers);
  g_free(board);
}

MjDisplay *mj_board_add(MjBoard *board, MjDisplayKind kind, char *label, char *detail) {
  MjDisplay *display = g_new0(MjDisplay, 1);
  display->kind = kind;
  display->label = label;
  display->detail = detail;
  display->items = mj_array_new(sizeof(MjItem), MJ_FREE_FUNC(item_clear));
  display->offers = mj_offers_new();
  g_ptr_array_add(board->displays, display);
  return display;
}

MjItem *mj_display_add(MjDisplay *display, char *label, char *detail) {
  g_array_set_size(display->items, display->items->len + 1);
  MjItem *item = &g_array_index(display->items, MjItem, display->items->len - 1);
  item->label = label;
  item->detail = detail;
  return item;
}

MjOrder *mj_board_offer(MjBoard *board, MjOfferKind kind, const char *label, const char *verb) {
  MjOrder *order = mj_order_about(board->rules, verb, NULL);
  mj_offers_add(board->offers, kind, g_strdup(label), order);
  return order;
}

void mj_board_offer_verb(MjBoard *board, const MjState *state, const char *verb) {
  const MjOrderSpec *order = mj_rules_order(state->rules, verb);
  if (order && mj_order_applies(order, state))
    mj_board_offer(board, MJ_OFFER_PLAIN, mj_tr(order->label), verb);
}

char *mj_display_to_string(const MjDisplay *display) {
  GString *out = g_string_new(display->label);
  if (display->kind == MJ_DISPLAY_TRACK)
    g_string_printf(out, _("%s %d of %d"), display->label, display->value, display->max);
  mj_append_part(out, " · ", display->detail);
  MJ_EACH_IN (const MjItem, item, display->items) {
    mj_append_part(out, item_index ? MJ_SEMICOLON : MJ_COLON, item->label);
    if (display->kind == MJ_DISPLAY_BAG)
      g_string_append_printf(out, " × %d", item->count);
    else if (item->detail)
      g_string_append_printf(out, " (%s)", item->detail);
  }
  return g_string_free(out, FALSE);
}
