#include "phones/json/mj-json-view.h"

#include "draft/roster/mj-roster-item.h"
#include "engine/ground/mj-suggest.h"
#include "engine/log/mj-entry-text.h"
#include "engine/run/mj-melee.h"
#include "phones/json/mj-field-image.h"

enum { LOG_PAGE = 15, MOST_DUE = 60 };

static void add_counter(JsonArray *counters, const MjCounterLook *look) {
  JsonObject *counter = mj_json_append(counters);
  mj_json_set(counter, "label", mj_tr(look->label));
  mj_json_set(counter, "style",
              look->style == MJ_COUNTER_CAPS    ? "caps"
              : look->style == MJ_COUNTER_BOXES ? "boxes"
                                                : "stands");
  json_object_set_int_member(counter, "value", look->value);
  json_object_set_int_member(counter, "count", look->boxes.count);
  JsonArray *groups = mj_json_array(counter, "groups");
  for (guint i = 0; i < look->boxes.n_groups; i++) {
    JsonObject *group = mj_json_append(groups);
    json_object_set_int_member(group, "count", look->boxes.groups[i].count);
    mj_json_set(group, "label", look->boxes.groups[i].label);
  }
}

static JsonObject *add_piece(JsonArray *list, const MjState *state, const MjPiece *piece) {
  g_autoptr(MjRosterItem) item = mj_roster_item_new(state, piece);
  JsonObject *object = mj_json_append(list);
  mj_roster_item_watch(item);
  mj_json_set(object, "id", piece->id);
  mj_json_set(object, "name", mj_roster_item_text(item, MJ_ITEM_NAME));
  mj_json_set(object, "note", mj_roster_item_text(item, MJ_ITEM_NOTE));
  mj_json_set(object, "losses", mj_roster_item_text(item, MJ_ITEM_LOSSES));
  if (piece->kind == MJ_PIECE_UNIT) {
    mj_json_set_flag(object, "lost", mj_is_lost(piece));
    mj_json_set_flag(object, "mayAct", mj_roster_item_flag(item, MJ_ITEM_MAY_ACT));
    mj_json_set_flag(object, "general", mj_get(piece, MJ_GENERAL));
    mj_json_take(object, "factors", mj_unit_factors(state, piece));
    JsonArray *counters = mj_json_array(object, "counters");
    MJ_EACH_IN (const MjCounterLook, look, mj_roster_item_counters(item))
      add_counter(counters, look);
  }
  mj_roster_item_unwatch(item);
  return object;
}

static void add_sides(JsonObject *root, const MjState *state) {
  JsonArray *sides = mj_json_array(root, "sides");
  MJ_EACH (const MjPiece, side, state->sides) {
    JsonObject *object = add_piece(sides, state, side);
    mj_json_set(object, "colour", mj_side_rgb(state, side));
    JsonArray *commands = mj_json_array(object, "commands");
    MJ_EACH (const MjPiece, command, side->commands) {
      JsonArray *units = mj_json_array(add_piece(commands, state, command), "units");
      MJ_EACH (const MjPiece, unit, command->units)
        add_piece(units, state, unit);
    }
  }
}

static void add_display(JsonArray *displays, const MjState *state, const MjDisplay *display) {
  JsonObject *object = mj_json_append(displays);
  JsonArray *cards = mj_json_array(object, "cards");
  if (display->kind != MJ_DISPLAY_CARDS) {
    mj_json_take(object, "text", mj_display_to_string(display));
  } else {
    mj_json_set(object, "text", display->label);
    MJ_EACH_IN (const MjItem, item, display->items) {
      JsonObject *card = mj_json_append(cards);
      mj_json_set(card, "label", item->label);
      mj_json_set(card, "detail", item->detail);
      mj_json_set(card, "colour", item->colour);
      mj_json_set_flag(card, "current", item->current);
    }
  }
  if (display->kind != MJ_DISPLAY_GAUGE || display->max <= 0)
    return;
  json_object_set_int_member(object, "percent", 100L * display->value / display->max);
  mj_json_set(object, "colour", display->side ? mj_side_rgb(state, display->side) : NULL);
}

/* MjPiece: those of the viewer's that suit an order's first name. NULL if that names no piece. */
static GPtrArray *suited_pieces(const MjState *state, const MjOrderSpec *spec) {
  const MjFactSpec *first = spec->facts;
  if (!(first->flags & MJ_FACT_NAME) || !mj_fact_names_pieces(first))
    return NULL;
  GPtrArray *suited = g_ptr_array_new();
  MJ_EACH (MjPiece, piece, state->pieces)
    if (piece->side && mj_same(piece->side->id, state->viewer) &&
        mj_order_suits(NULL, state, first, piece))
      g_ptr_array_add(suited, piece);
  return suited;
}

/* An order that has yet to name a piece is the viewer's if one of theirs would do. */
static gboolean may_begin(const MjState *state, const MjOrder *order) {
  const MjFactSpec *first = order->spec->facts;
  g_autoptr(MjOrder) ours = mj_order_copy(order);
  g_autoptr(GPtrArray) suited =
      mj_order_given(order, first) ? NULL : suited_pieces(state, order->spec);
  ours->author = state->viewer;
  if (suited && suited->len)
    mj_order_put(ours, first->id, ((const MjPiece *)suited->pdata[0])->id);
  else if (suited && !(first->flags & MJ_FACT_OPTIONAL))
    return FALSE;
  return state->viewer && mj_order_is_allowed(ours, state);
}

JsonObject *mj_json_add_offer(JsonArray *offers, const MjState *view, const MjOrder *order,
                              const char *label) {
  if (!may_begin(view, order))
    return NULL;
  const MjPiece *subject = mj_order_subject(order, view, MJ_OF_FIRST);
  JsonObject *offer = mj_json_append(offers);
  mj_json_set(offer, "label", label);
  mj_json_take(offer, "order", mj_order_spell(order, MJ_SPELL_ALL));
  mj_json_set(offer, "command", subject && subject->command ? subject->command->id : NULL);
  return offer;
}

static void add_board(JsonObject *root, MjBattle *view) {
  const MjState *state = mj_battle_state(view);
  g_autoptr(MjBoard) board = mj_board_new(state);
  g_auto(MjVerdict) verdict = {0};
  mj_json_set(root, "when", board->when);
  mj_json_set(root, "prompt", board->prompt->str);
  if (mj_battle_verdict(view, &verdict)) {
    mj_json_set(root, "verdict", verdict.verdict);
    mj_json_take(root, "prompt", g_strjoin(" ", verdict.ending, verdict.grounds, NULL));
  } else {
    mj_json_set(root, "bound", mj_bound(state) ? mj_bound(state)->id : NULL);
    MJ_EACH_IN (const MjStepSpec, step, state->rules->steps)
      mj_json_set(root, "step", mj_at_step(state, step->id) ? mj_tr(step->label) : NULL);
  }
  JsonArray *displays = mj_json_array(root, "displays");
  MJ_EACH (const MjDisplay, display, board->displays)
    add_display(displays, state, display);
  JsonArray *offers = mj_json_array(root, "offers");
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    mj_json_add_offer(offers, state, offer->order, offer->label);
}

/* With no field to say what is due, the melees that go on. */
static GPtrArray *fights_due(const MjState *state) {
  GPtrArray *fights = mj_suggest_fights(state);
  if (!mj_field_in_play(state) && !mj_is_finished(state))
    MJ_EACH (const MjPiece, unit, state->units)
      if (mj_melee_foe(state, unit) && !mj_melee_was_fought(state, unit))
        g_ptr_array_add(fights, mj_melee_order(state, unit));
  return fights;
}

static void add_due(JsonObject *root, const MjState *state) {
  JsonArray *due = mj_json_array(root, "due");
  g_autoptr(GPtrArray) fights = state->viewer ? fights_due(state) : g_ptr_array_new();
  MJ_EACH (const MjOrder, fight, fights) {
    if (!fight || json_array_get_length(due) >= MOST_DUE)
      continue;
    const MjPiece *first = mj_order_subject(fight, state, MJ_OF_FIRST);
    const MjPiece *second = mj_order_piece(fight, state, MJ_SECOND);
    if (!first)
      continue;
    gboolean turned = fight->spec->flags & MJ_ORDER_MELEE && second &&
                      mj_same(second->side->id, state->viewer) && second->side == mj_bound(state);
    g_autoptr(MjOrder) names =
        mj_order_about(state->rules, fight->spec->verb, turned ? second->id : first->id);
    mj_order_set(names, MJ_SECOND, turned ? first->id : second ? second->id : NULL);
    g_autofree char *pair = second ? g_strdup_printf(_("%s v %s"), mj_order_word(names, MJ_FIRST),
                                                     mj_order_word(names, MJ_SECOND))
                                   : g_strdup(first->id);
    g_autofree char *label = g_strdup_printf(_("%s: %s"), mj_tr(fight->spec->label), pair);
    mj_json_add_offer(due, state, names, label);
  }
}

/* One that is about a piece lists those of the viewer's that it suits. */
static void add_order(JsonArray *orders, const MjState *state, const MjOrderSpec *spec) {
  g_autoptr(MjOrder) order = mj_order_new(spec);
  if (!may_begin(state, order))
    return;
  g_autoptr(GPtrArray) suited = suited_pieces(state, spec);
  JsonObject *object = mj_json_append(orders);
  mj_json_set(object, "verb", spec->verb);
  mj_json_set(object, "label", mj_tr(spec->label));
  mj_json_set_flag(object, "usual",
                   spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MOVE | MJ_ORDER_ADVANCES));
  JsonArray *pieces = mj_json_array(object, "pieces");
  for (guint i = 0; suited && i < suited->len; i++)
    json_array_add_string_element(pieces, ((const MjPiece *)suited->pdata[i])->id);
}

static void add_orders(JsonObject *root, const MjState *state) {
  JsonArray *orders = mj_json_array(root, "orders");
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders)
    if (state->viewer && spec->given_by && !(spec->flags & MJ_ORDER_TEXT) &&
        mj_order_applies(spec, state))
      add_order(orders, state, spec);
}

/* What peeking at a view tells is what its side may know. */
static void add_secrets(JsonObject *root, MjBattle *view) {
  const MjState *state = mj_battle_state(view);
  const MjOrderSpec *peek = mj_rules_order(state->rules, "peek");
  JsonArray *secrets = mj_json_array(root, "secrets");
  if (!state->viewer || !state->rules->system->peek || !peek || !mj_order_applies(peek, state))
    return;
  g_autoptr(MjOrder) order = mj_order_new(peek);
  g_autoptr(MjTrial) trial = mj_battle_try(view, order);
  MJ_EACH (const MjText, aside, trial->asides)
    mj_json_append_text(secrets, aside);
}

void mj_json_add_tallies(JsonObject *object, const MjEntry *entry) {
  JsonArray *tallies = mj_json_array(object, "tallies");
  MJ_EACH (const MjTally, tally, entry->tallies) {
    JsonObject *column = mj_json_append(tallies);
    g_autoptr(GString) total = g_string_new(NULL);
    gboolean awaits_die = FALSE;
    mj_json_set_text(column, "title", tally->title);
    JsonArray *terms = mj_json_array(column, "terms");
    MJ_EACH_IN (const MjTerm, term, tally->terms) {
      JsonObject *row = mj_json_append(terms);
      gboolean is_wanted = term->kind == MJ_TERM_DIE && !term->value;
      awaits_die |= is_wanted;
      mj_json_take(row, "label", mj_term_label(term));
      mj_json_take(row, "figure", is_wanted ? g_strdup("–") : mj_term_figure(term, !term_index));
    }
    mj_append_number(total, tally->total, FALSE);
    mj_json_take(column, "sum", tally->sum ? mj_text_to_string(tally->sum) : g_strdup(_("Total")));
    mj_json_set(column, "total", awaits_die ? "–" : total->str);
  }
}

void mj_json_add_result(JsonObject *object, const MjEntry *entry, const MjState *view) {
  g_autoptr(MjEntry) named = mj_entry_naming_leaders(entry, view);
  guint remarks = MJ_LINES_ALL & ~(MJ_LINES(MJ_LINE_ACTION) | MJ_LINES(MJ_LINE_DETAIL));
  mj_json_set_text(object, "title", named->title);
  mj_json_take(object, "result", mj_entry_result(named));
  mj_json_take(object, "actions", mj_entry_sentences(named, MJ_LINES(MJ_LINE_ACTION), " "));
  mj_json_take(object, "remarks", mj_entry_sentences(named, remarks, " "));
}

static void add_log(JsonObject *root, MjBattle *view, guint before) {
  JsonArray *log = mj_json_array(root, "log");
  guint last = MIN(MAX(before, 1) - 1, mj_battle_n_entries(view));
  for (guint n = last; n > 0 && last - n < LOG_PAGE; n--) {
    g_autoptr(MjEntry) entry = mj_battle_entry(view, n);
    JsonObject *object = mj_json_append(log);
    json_object_set_int_member(object, "n", n);
    mj_json_add_result(object, entry, mj_battle_state(view));
    mj_json_take(object, "turn", g_strdup_printf(_("Turn %d"), entry->turn));
    mj_json_take(object, "sums", mj_entry_sums(entry));
    mj_json_take(object, "working", mj_entry_working(entry));
    mj_json_take(object, "sender", mj_entry_sender(entry));
    mj_json_set(object, "hand", entry->sender.receipt);
    mj_json_set(object, "note", entry->remark);
    mj_json_set_flag(object, "amended", entry->amended);
    if (entry->photo.jpeg)
      mj_json_take(object, "photo", g_strdup_printf("%zu", g_bytes_get_size(entry->photo.jpeg)));
  }
}

GBytes *mj_json_log(MjBattle *view, guint before) {
  JsonObject *root = json_object_new();
  add_log(root, view, before);
  return mj_json_finish(root);
}

GBytes *mj_json_view(MjBattle *view, MjLogPosition position) {
  const MjState *state = mj_battle_state(view);
  JsonObject *root = json_object_new();
  mj_json_set(root, "title", mj_tr(mj_battle_scenario(view)->title));
  mj_json_take(root, "position", mj_log_position_spell(position));
  add_board(root, view);
  add_sides(root, state);
  add_due(root, state);
  add_orders(root, state);
  add_secrets(root, view);
  add_log(root, view, G_MAXUINT);
  mj_json_add_field(root, view);
  return mj_json_finish(root);
}
