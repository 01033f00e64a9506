#include "phones/json/mj-json-seat.h"

#include "engine/log/mj-entry-text.h"
#include "phones/json/mj-json-form.h"
#include "phones/json/mj-json-view.h"

enum { MOST_RECEIPTS = 3 * MJ_MAX_TICKETS };

static void add_faces(JsonObject *die, const MjRequest *request) {
  JsonArray *faces = mj_json_array(die, "faces");
  if (request->kind == MJ_THROW_PICK) {
    MJ_EACH_IN (const MjChoice, choice, request->choices) {
      JsonObject *face = mj_json_append(faces);
      mj_json_set(face, "id", choice->id);
      mj_json_set(face, "label", mj_tr(choice->label));
    }
    mj_json_set_flag(die, "draw", TRUE);
    return;
  }
  gboolean is_pool = request->kind == MJ_THROW_POOL;
  int last = -1;
  for (int i = 0; request->faces && !is_pool && i < request->sides; i++) {
    if (last == g_array_index(request->faces, int, i))
      continue;
    JsonObject *face = mj_json_append(faces);
    last = g_array_index(request->faces, int, i);
    mj_json_set(face, "id", mj_intern_number(last));
    mj_json_set(face, "label", mj_intern_number(last));
  }
  json_object_set_int_member(die, "least", !is_pool);
  json_object_set_int_member(die, "most", is_pool ? request->count : request->sides);
  if (is_pool)
    mj_json_take(die, "detail", mj_pool_describe(request));
}

static char *value_of(const MjTicket *ticket, const MjRequest *request) {
  const MjAnswer *answer = mj_ticket_answer(ticket, request->answer);
  if (request->thrown >= 0)
    return mj_throw_value(&g_array_index(ticket->trial->entry->throws, MjThrow, request->thrown));
  return !answer ? NULL
                 : g_strdup(answer->kind <= MJ_ANSWER_HITS ? mj_value_to_word(answer->value) : "?");
}

static void add_dice(JsonObject *hand, const MjTicket *ticket, const MjState *view,
                     const MjGuestList *guests) {
  JsonArray *dice = mj_json_array(hand, "dice");
  MJ_EACH_IN (const MjRequest, request, ticket->trial->requests) {
    if (!mj_request_is_open(request))
      continue;
    const MjPiece *thrower = mj_ticket_thrower(ticket, request, view);
    JsonObject *die = mj_json_append(dice);
    json_object_set_int_member(die, "place", request->answer);
    mj_json_set_text(die, "label", request->label);
    mj_json_take(die, "value", value_of(ticket, request));
    mj_json_set(die, "side", thrower ? thrower->side->id : NULL);
    mj_json_set(die, "command", thrower && thrower->command ? thrower->command->id : NULL);
    mj_json_set_flag(die, "unseated",
                     thrower && !mj_guest_list_has_players(guests, thrower->side->id));
    add_faces(die, request);
  }
}

static void add_follow_ups(JsonObject *hand, const MjTicket *ticket, const MjTrial *trial,
                           const MjState *view) {
  JsonArray *controls = mj_json_array(hand, "controls");
  JsonArray *parties = mj_json_array(hand, "parties");
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (question->late && view->viewer && ticket->order->author &&
        ticket->status != MJ_TICKET_READY)
      mj_json_add_control(controls, view, ticket->order, question->fact);
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++) {
    const MjPiece *piece = mj_order_subject(ticket->order, view, owner);
    if (piece && piece->command)
      json_array_add_string_element(parties, piece->command->id);
  }
}

/* Its working and its result are those of a trial on the view. */
static void add_hand(JsonArray *hands, const MjTicket *ticket, MjBattle *view,
                     const MjGuestList *guests) {
  static const char *const STATUSES[] = {"dice", "word", "ready"};
  const MjState *state = mj_battle_state(view);
  gboolean is_secret = mj_order_has_secret_fact(ticket->order);
  if (is_secret && !mj_same(ticket->order->author, state->viewer))
    return;
  g_autoptr(MjOrder) order = mj_ticket_open_order(ticket);
  g_autoptr(MjTrial) trial = mj_battle_try(view, order);
  g_autoptr(MjEntry) entry = mj_entry_censor(trial->entry);
  JsonObject *hand = mj_json_append(hands);
  mj_json_set(hand, "id", ticket->id);
  mj_json_take(hand, "order", mj_order_spell(order, MJ_SPELL_OPEN));
  mj_json_set(hand, "status", STATUSES[ticket->status]);
  mj_json_set(hand, "side", ticket->order->author);
  mj_json_set(hand, "sender", ticket->order->sender.name);
  if (trial->status == MJ_TRIAL_DONE && !is_secret)
    mj_json_add_result(hand, entry, state);
  else
    mj_json_set_text(hand, "title", entry->title);
  mj_json_add_tallies(hand, entry);
  add_dice(hand, ticket, state, guests);
  add_follow_ups(hand, ticket, trial, state);
}

GBytes *mj_json_hands(MjDesk *desk, const MjGuestList *guests, const char *side) {
  JsonObject *root = json_object_new();
  JsonArray *hands = mj_json_array(root, "hands");
  MJ_EACH (const MjTicket, ticket, mj_desk_tickets(desk))
    add_hand(hands, ticket, mj_desk_view(desk, side), guests);
  if (mj_desk_umpires(desk))
    add_hand(hands, mj_desk_umpires(desk), mj_desk_view(desk, side), guests);
  return mj_json_finish(root);
}

JsonObject *mj_json_receipt(const MjReceipt *receipt) {
  static const char *const STATUSES[] = {"in-hand", "saving", "done", "refused", "taken"};
  JsonObject *object = json_object_new();
  mj_json_set(object, "id", receipt->id);
  mj_json_set(object, "status", STATUSES[receipt->status]);
  mj_json_set(object, "hand", receipt->key);
  mj_json_set(object, "why", receipt->why);
  return object;
}

static void add_commands(JsonObject *seat, const MjGuestList *guests, const MjGuest *guest,
                         const MjPiece *side) {
  JsonArray *commands = mj_json_array(seat, "commands");
  for (guint i = 0; side && i < side->commands->len; i++) {
    const MjPiece *piece = side->commands->pdata[i];
    JsonObject *command = mj_json_append(commands);
    g_autoptr(GString) others = g_string_new(NULL);
    MJ_EACH (const MjGuest, other, guests->guests)
      if (other != guest && mj_words_have(other->commands, piece->id))
        mj_append_part(others, ", ", other->name);
    mj_json_set(command, "id", piece->id);
    mj_json_set_flag(command, "picked", mj_words_have(guest->commands, piece->id));
    mj_json_set_flag(command, "led", mj_guest_leads(guests, guest, piece));
    mj_json_set(command, "others", others->str);
  }
}

GBytes *mj_json_seat(MjDesk *desk, const MjGuestList *guests, const MjGuest *guest) {
  JsonObject *seat = json_object_new();
  const GPtrArray *all = mj_desk_receipts(desk);
  mj_json_set(seat, "side", guest->side);
  mj_json_set(seat, "name", guest->name);
  add_commands(seat, guests, guest,
               mj_find(mj_battle_state(mj_desk_view(desk, guest->side)), guest->side));
  JsonArray *receipts = mj_json_array(seat, "receipts");
  for (guint i = all->len; guest->name && i-- > 0;) {
    const MjReceipt *receipt = all->pdata[i];
    if (receipt->name == guest->name && receipt->side == guest->side &&
        (json_array_get_length(receipts) < MOST_RECEIPTS || receipt->status == MJ_RECEIPT_IN_HAND))
      json_array_add_object_element(receipts, mj_json_receipt(receipt));
  }
  return mj_json_finish(seat);
}
