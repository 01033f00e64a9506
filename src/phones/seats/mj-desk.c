#include "phones/seats/mj-desk.h"

#include "draft/order/mj-draft-outside.h"

#include <string.h>

enum { MOST_RECEIPTS = 1000, KEY_LETTERS = 16 };

struct _MjDesk {
  GObject parent;
  MjStore *store;
  MjBattle *battle;
  MjDraft *draft;
  const MjGuestList *guests;
  MjLogDigests *digests;
  MjBattle *views[3];  /* the sides' and the spectator's, as they are wanted */
  GPtrArray *tickets;  /* MjTicket */
  MjTicket *umpires;   /* or NULL */
  GPtrArray *receipts; /* MjReceipt */
  GHashTable *played;  /* the interned keys of all that have ever been in the log */
  GHashTable *granted; /* the keys of the dice, follow-ups and withdrawals that were taken */
  gboolean log_changed, hand_changed;
};

G_DEFINE_FINAL_TYPE(MjDesk, mj_desk, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(MjDesk *self) {
  g_signal_emit(self, changed_signal, 0);
}

MjBattle *mj_desk_view(MjDesk *self, const char *side) {
  const MjState *state = mj_battle_state(self->battle);
  const MjPiece *piece = mj_find(state, side);
  MjBattle **view = &self->views[!piece ? 2 : piece == state->sides->pdata[1]];
  if (!*view)
    *view = mj_battle_view(self->battle, piece);
  return *view;
}

MjLogPosition mj_desk_position(MjDesk *self) {
  return mj_log_position_now(self->digests);
}

/* Receipts. */

static void receipt_free(MjReceipt *receipt) {
  g_free(receipt->id);
  g_free(receipt->key);
  g_free(receipt->why);
  g_free(receipt);
}

/* Everyone sees a ticket's id, and it must not serve to ask after another's order. */
static char *key_of(const char *one, const char *other) {
  g_autofree char *both = g_strjoin("\n", one, other, NULL);
  char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
  key[KEY_LETTERS] = '\0';
  return key;
}

static MjReceipt *receipt_by_key(MjDesk *self, const char *key) {
  MJ_EACH (MjReceipt, receipt, self->receipts)
    if (g_str_equal(receipt->key, key))
      return receipt;
  return NULL;
}

static void note_disk(MjDesk *self) {
  if (mj_store_is_behind(self->store) || mj_store_error(self->store))
    return;
  MJ_EACH (MjReceipt, receipt, self->receipts)
    if (receipt->status == MJ_RECEIPT_SAVING)
      receipt->status = MJ_RECEIPT_DONE;
}

static MjReceipt *add_receipt(MjDesk *self, const MjGuest *guest, const char *id) {
  for (guint i = 0; self->receipts->len >= MOST_RECEIPTS && i < self->receipts->len; i++)
    if (((const MjReceipt *)self->receipts->pdata[i])->status != MJ_RECEIPT_IN_HAND)
      g_ptr_array_remove_index(self->receipts, i);
  MjReceipt *receipt = g_new(MjReceipt, 1);
  *receipt = (MjReceipt){g_strdup(id), key_of(guest->side, id), guest->side, guest->name};
  g_ptr_array_add(self->receipts, receipt);
  announce(self);
  return receipt;
}

static void close_receipt(MjDesk *self, MjReceipt *receipt, MjReceiptStatus status,
                          const GError *why) {
  receipt->status = status;
  receipt->why = why ? g_strdup(why->message) : NULL;
  note_disk(self);
  announce(self);
}

const MjReceipt *mj_desk_receipt(MjDesk *self, const MjGuest *guest, const char *id) {
  g_autofree char *key = key_of(guest->side, id);
  MjReceipt *receipt = receipt_by_key(self, key);
  if (!receipt && g_hash_table_contains(self->played, key))
    close_receipt(self, receipt = add_receipt(self, guest, id), MJ_RECEIPT_SAVING, NULL);
  return receipt;
}

const GPtrArray *mj_desk_receipts(MjDesk *self) {
  return self->receipts;
}

/* Tickets. */

const GPtrArray *mj_desk_tickets(MjDesk *self) {
  return self->tickets;
}

static MjTicket *find_ticket(MjDesk *self, const char *id) {
  MJ_EACH (MjTicket, ticket, self->tickets)
    if (id ? g_str_equal(ticket->id, id) : ticket->status == MJ_TICKET_READY)
      return ticket;
  return NULL;
}

static void close_ticket(MjDesk *self, MjTicket *ticket, MjReceiptStatus status,
                         const GError *why) {
  MjReceipt *receipt = receipt_by_key(self, ticket->id);
  g_ptr_array_remove(self->tickets, ticket);
  close_receipt(self, receipt, status, why);
}

static gboolean is_in_order(const MjTrial *trial, gboolean has_dice) {
  return trial->status != MJ_TRIAL_REFUSED && trial->breaches->len == 0 &&
         (trial->status != MJ_TRIAL_WANTS_FACT || has_dice);
}

/* A reason comes from the sender's view, since the battle's own might tell a secret. */
static gboolean check_ticket(MjDesk *self, MjTicket *ticket, GError **error) {
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(ticket->language);
  MjBattle *view = mj_desk_view(self, ticket->order->author);
  g_autofree char *spelt = mj_order_spell(ticket->order, MJ_SPELL_ALL);
  g_autoptr(MjOrder) still = mj_order_parse(mj_battle_state(view), spelt, error);
  if (!still || !mj_log_position_check(self->digests, ticket->seen, view, ticket->order, error))
    return FALSE;
  mj_ticket_try(ticket, self->battle);
  if (is_in_order(ticket->trial, mj_ticket_has_dice(ticket)))
    return TRUE;
  g_autoptr(MjOrder) open = mj_ticket_open_order(ticket);
  g_autoptr(MjTrial) trial = mj_battle_try(view, open);
  if (!is_in_order(trial, FALSE))
    return mj_trial_check(trial, FALSE, error);
  return mj_fail(error, MJ_ERROR_BREACH, _("Ask the umpire to give this order."));
}

static gboolean keeps(MjDesk *self, MjTicket *ticket) {
  g_autoptr(GError) error = NULL;
  if (check_ticket(self, ticket, &error))
    return TRUE;
  close_ticket(self, ticket, MJ_RECEIPT_REFUSED, error);
  return FALSE;
}

static void play(MjDesk *self, MjTicket *ticket) {
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(NULL);
  g_autoptr(MjOrder) order = mj_ticket_whole_order(ticket);
  g_autoptr(GError) error = NULL;
  mj_draft_begin_outside(self->draft);
  gboolean is_played = mj_battle_play(self->battle, order, NULL, &error);
  mj_draft_end_outside(self->draft, order);
  close_ticket(self, ticket, is_played ? MJ_RECEIPT_SAVING : MJ_RECEIPT_REFUSED, error);
}

/* There is nothing for an umpire to judge in a note, or in a card that is face down. */
static gboolean waits_for_umpire(MjDesk *self, const MjTicket *ticket) {
  const MjOrder *order = ticket->order;
  if (!self->draft || order->spec->flags & MJ_ORDER_TEXT)
    return FALSE;
  return (self->guests->waits_for_key && !mj_order_has_secret_fact(order)) ||
         mj_draft_would_be_upset(self->draft, order, mj_ticket_has_secret_throw(ticket));
}

static gboolean share_a_fighter(const MjState *state, const MjOrder *one, const MjOrder *other) {
  const MjFactKey *const names[] = {MJ_FIRST, MJ_SECOND};
  for (gsize i = 0; one->spec->flags & other->spec->flags & MJ_ORDER_FIGHT && i < 2; i++) {
    const MjPiece *unit = mj_order_piece(one, state, names[i]);
    if (unit && (mj_order_names(other, MJ_FIRST, unit) || mj_order_names(other, MJ_SECOND, unit)))
      return TRUE;
  }
  return FALSE;
}

/* A fight that the window has only proposed gives way to one that a player has declared. */
static gboolean is_umpires_shown(MjDesk *self, const MjDraftView *hand) {
  gboolean has_open_die = FALSE;
  if (!hand->order || hand->amending || hand->trial->status == MJ_TRIAL_REFUSED ||
      mj_order_has_secret_fact(hand->order))
    return FALSE;
  MJ_EACH (const MjTicket, ticket, self->tickets)
    if (hand->offered && share_a_fighter(mj_draft_state(self->draft), ticket->order, hand->order))
      return FALSE;
  MJ_EACH_IN (const MjRequest, request, hand->trial->requests)
    has_open_die |= mj_request_is_open(request);
  return has_open_die;
}

/* Its id lasts as long as its names do, so a die still finds it after a change of facts. */
static void follow_umpire(MjDesk *self) {
  g_autoptr(MjTicket) before = g_steal_pointer(&self->umpires);
  const MjDraftView *hand = self->draft ? mj_draft_view(self->draft) : NULL;
  if (!hand || !is_umpires_shown(self, hand))
    return;
  g_autoptr(MjOrder) names = mj_order_new(hand->order->spec);
  for (const MjFactSpec *fact = names->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    mj_order_put(names, fact->id, mj_order_get(hand->order, fact->id));
  g_autofree char *spelt = mj_order_spell(names, MJ_SPELL_ALL);
  guint since = hand->last.entry ? (guint)hand->last.entry->n : 0;
  g_autofree char *when = g_strdup_printf("%d %u", mj_now(mj_draft_state(self->draft)), since);
  g_autofree char *key = key_of(when, spelt);
  MjTicket *ticket = self->umpires = mj_ticket_new(key, mj_order_copy(hand->order));
  MJ_EACH_IN (const MjRequest, request, hand->trial->requests)
    for (guint place = request->answer; mj_draft_answer(self->draft, place); place++)
      mj_ticket_set_answer(ticket, place, *mj_draft_answer(self->draft, place));
  g_autoptr(MjOrder) order = mj_ticket_order_with_dice(ticket);
  ticket->trial = mj_battle_throw(self->battle, order);
  ticket->status = mj_trial_wanted(ticket->trial) ? MJ_TICKET_WANTS_DICE : MJ_TICKET_READY;
}

const MjTicket *mj_desk_umpires(MjDesk *self) {
  if (self->hand_changed)
    follow_umpire(self);
  self->hand_changed = FALSE;
  return self->umpires;
}

static MjTicket *next_to_play(MjDesk *self) {
  MJ_EACH (MjTicket, ticket, self->tickets)
    if (ticket->status == MJ_TICKET_READY && !waits_for_umpire(self, ticket))
      return ticket;
  return NULL;
}

void mj_desk_settle(MjDesk *self) {
  MjTicket *ready = NULL;
  do {
    if (ready)
      play(self, ready);
    for (guint i = 0; self->log_changed && i < self->tickets->len;)
      i += keeps(self, self->tickets->pdata[i]);
    self->log_changed = FALSE;
  } while ((ready = next_to_play(self)));
}

gboolean mj_ticket_is_from(const MjTicket *ticket, const MjGuest *guest) {
  return ticket->order->author == guest->side && ticket->order->sender.name == guest->name;
}

static gboolean check_room(MjDesk *self, const MjGuest *guest, const MjOrder *order,
                           GError **error) {
  const MjState *state = mj_battle_state(self->battle);
  const MjTicket *umpires = mj_desk_umpires(self);
  gboolean clashes = umpires && !mj_draft_view(self->draft)->offered &&
                     share_a_fighter(state, order, umpires->order);
  guint count = 0;
  MJ_EACH (const MjTicket, other, self->tickets) {
    count += mj_ticket_is_from(other, guest);
    clashes |= share_a_fighter(state, order, other->order);
  }
  if (clashes)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("One of those units is in a fight that is already in hand."));
  if (order->remark && g_utf8_strlen(order->remark, -1) > MJ_MAX_REMARK)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A note from a phone can have %d letters at most."),
                   MJ_MAX_REMARK);
  return count < MJ_MAX_TICKETS ||
         mj_fail(error, MJ_ERROR_LIMIT, _("You have %d orders in hand, which is the most."),
                 MJ_MAX_TICKETS);
}

const MjReceipt *mj_desk_declare(MjDesk *self, const MjGuest *guest, MjLanguage *language,
                                 const char *id, MjLogPosition seen, const char *text) {
  const MjReceipt *known = mj_desk_receipt(self, guest, id);
  if (known)
    return known;
  MjReceipt *receipt = add_receipt(self, guest, id);
  const MjState *state = mj_battle_state(mj_desk_view(self, guest->side));
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOrder) order = mj_order_parse(state, text, &error);
  if (order)
    order->author = guest->side;
  if (!order || !mj_guest_may_give(self->guests, guest, state, order, &error) ||
      !check_room(self, guest, order, &error)) {
    close_receipt(self, receipt, MJ_RECEIPT_REFUSED, error);
    return receipt;
  }
  MjTicket *ticket = mj_ticket_new(receipt->key, g_steal_pointer(&order));
  ticket->order->sender = (MjSender){guest->name, ticket->id};
  ticket->seen = seen;
  ticket->language = language;
  g_ptr_array_add(self->tickets, ticket);
  self->hand_changed = TRUE;
  if (keeps(self, ticket))
    mj_desk_settle(self);
  return receipt;
}

static gboolean check_room_for_photo(MjDesk *self, const MjPhoto *photo, GError **error) {
  gsize size = g_bytes_get_size(photo->jpeg);
  MJ_EACH_IN (const MjRecord, record, mj_battle_records(self->battle))
    if (record->kind == MJ_RECORD_ENTRY && record->entry->photo.jpeg)
      size += g_bytes_get_size(record->entry->photo.jpeg);
  return size <= MJ_MAX_PHOTO_BYTES ||
         mj_fail(error, MJ_ERROR_LIMIT,
                 _("This battle has all the photographs that phones can send (%d MiB)."),
                 MJ_MAX_PHOTO_BYTES >> 20);
}

const MjReceipt *mj_desk_add_photo(MjDesk *self, const MjGuest *guest, const char *id,
                                   const MjPhoto *photo, const char *caption) {
  const MjReceipt *known = mj_desk_receipt(self, guest, id);
  if (known)
    return known;
  MjReceipt *receipt = add_receipt(self, guest, id);
  g_autoptr(GError) error = NULL;
  if (!check_room_for_photo(self, photo, &error)) {
    close_receipt(self, receipt, MJ_RECEIPT_REFUSED, error);
    return receipt;
  }
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(NULL);
  MjPhoto of_now = *photo;
  of_now.turn = mj_turn(mj_battle_state(self->battle));
  mj_draft_begin_outside(self->draft);
  gboolean is_added =
      mj_battle_add_photo_from(self->battle, &of_now, caption, guest->side,
                               (MjSender){guest->name, g_intern_string(receipt->key)}, &error);
  mj_draft_end_outside(self->draft, NULL);
  close_receipt(self, receipt, is_added ? MJ_RECEIPT_SAVING : MJ_RECEIPT_REFUSED, error);
  return receipt;
}

static char *key_of_request(const MjGuest *guest, const char *ticket_id, const char *what,
                            const char *value) {
  g_autofree char *request = g_strjoin("\n", ticket_id, what, value, NULL);
  return key_of(guest->token, request);
}

static gboolean grant(MjDesk *self, const char *key) {
  g_hash_table_add(self->granted, g_strdup(key));
  return TRUE;
}

/* A phone that missed our answer asks again, though its request may have finished the order. */
static gboolean answer_when_gone(MjDesk *self, const char *key, GError **error) {
  return g_hash_table_contains(self->granted, key) ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("That order is no longer in hand."));
}

static void go_on_with(MjDesk *self, MjTicket *ticket) {
  if (keeps(self, ticket))
    mj_desk_settle(self);
  announce(self);
}

/* Montjoy may be asked to throw for a side that has no phone, so that the game can go on. */
static gboolean may_throw(MjDesk *self, const MjGuest *guest, const MjPiece *thrower,
                          const char *text) {
  return !thrower || mj_guest_leads(self->guests, guest, thrower) ||
         (g_str_equal(text, "?") && !mj_guest_list_has_players(self->guests, thrower->side->id));
}

gboolean mj_desk_give_die(MjDesk *self, const MjGuest *guest, const char *ticket_id, guint place,
                          const char *text, GError **error) {
  MjTicket *declared = find_ticket(self, ticket_id);
  const MjTicket *ticket = declared ? declared : mj_desk_umpires(self);
  const MjRequest *request = NULL;
  g_autofree char *what = g_strdup_printf("die %u", place);
  g_autofree char *key = key_of_request(guest, ticket_id, what, text);
  if (ticket && g_str_equal(ticket->id, ticket_id))
    MJ_EACH_IN (const MjRequest, each, ticket->trial->requests)
      if (each->answer == place && mj_request_is_open(each))
        request = each;
  if (!request)
    return answer_when_gone(self, key, error);
  const MjAnswer *given = mj_ticket_answer(ticket, place);
  MjAnswer answer = {0};
  if (!may_throw(self, guest, mj_ticket_thrower(ticket, request, mj_battle_state(self->battle)),
                 text))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That die is another player’s to give."));
  if (!mj_request_parse_answer(request, text, &answer, error))
    return FALSE;
  if (given)
    return (answer.rolled ? given->rolled : mj_value_equal(given->value, answer.value)) ||
           mj_fail(error, MJ_ERROR_NONSENSE,
                   _("That die has been given already. Only the umpire can change it."));
  if (declared) {
    mj_ticket_set_answer(declared, place, answer);
    go_on_with(self, declared);
  } else {
    G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(NULL);
    mj_draft_lend_answer(self->draft, place, &answer);
  }
  return grant(self, key);
}

static gboolean takes_part(MjDesk *self, const MjGuest *guest, const MjTicket *ticket) {
  const MjState *state = mj_battle_state(self->battle);
  return mj_ticket_is_from(ticket, guest) ||
         mj_guest_leads(self->guests, guest, mj_order_subject(ticket->order, state, MJ_OF_FIRST)) ||
         mj_guest_leads(self->guests, guest, mj_order_subject(ticket->order, state, MJ_OF_SECOND));
}

/* A slip in a follow-up must not cost the fight its dice. */
static gboolean set_follow_up(MjDesk *self, MjTicket *ticket, const MjFactSpec *fact,
                              const char *text, GError **error) {
  const MjState *state = mj_battle_state(mj_desk_view(self, ticket->order->author));
  g_autofree char *value = *text ? mj_fact_parse(state, fact, text, error) : NULL;
  g_autofree char *before = g_strdup(mj_order_get(ticket->order, fact->id));
  if (*text && !value)
    return FALSE;
  mj_order_put(ticket->order, fact->id, value);
  mj_ticket_try(ticket, self->battle);
  if (is_in_order(ticket->trial, TRUE))
    return TRUE;
  mj_order_put(ticket->order, fact->id, before);
  mj_ticket_try(ticket, self->battle);
  return mj_fail(error, MJ_ERROR_NONSENSE, _("The rules do not allow that answer here."));
}

gboolean mj_desk_follow_up(MjDesk *self, const MjGuest *guest, const char *ticket_id,
                           const char *fact, const char *value, GError **error) {
  MjTicket *ticket = find_ticket(self, ticket_id);
  g_autofree char *what = g_strconcat("follow-up ", fact, NULL);
  g_autofree char *key = key_of_request(guest, ticket_id, what, value);
  if (!ticket)
    return answer_when_gone(self, key, error);
  const MjQuestion *question = mj_trial_question(ticket->trial, fact);
  if (!takes_part(self, guest, ticket) || (fact && (!question || !question->late)))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That is not for you to say."));
  if (fact && !set_follow_up(self, ticket, question->fact, value, error))
    return FALSE;
  ticket->is_confirmed = !fact && ticket->status != MJ_TICKET_WANTS_DICE;
  go_on_with(self, ticket);
  return grant(self, key);
}

gboolean mj_desk_withdraw(MjDesk *self, const MjGuest *guest, const char *ticket_id,
                          GError **error) {
  MjTicket *ticket = find_ticket(self, ticket_id);
  g_autofree char *key = key_of_request(guest, ticket_id, "withdraw", "");
  if (!ticket)
    return answer_when_gone(self, key, error);
  if (!mj_ticket_is_from(ticket, guest) || mj_ticket_has_dice(ticket))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("Only the umpire can call that off now."));
  close_ticket(self, ticket, MJ_RECEIPT_REFUSED, NULL);
  self->hand_changed = TRUE;
  return grant(self, key);
}

void mj_desk_apply(MjDesk *self, const char *ticket_id) {
  mj_desk_settle(self);
  MjTicket *ticket = find_ticket(self, ticket_id);
  if (ticket && ticket->trial->status == MJ_TRIAL_DONE)
    play(self, ticket);
  mj_desk_settle(self);
}

void mj_desk_refuse(MjDesk *self, const char *ticket_id) {
  MjTicket *ticket = find_ticket(self, ticket_id);
  if (!ticket)
    return;
  g_autoptr(GError) why = NULL;
  {
    G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(ticket->language);
    mj_fail(&why, MJ_ERROR_NONSENSE, _("The umpire has turned it down."));
  }
  self->hand_changed = TRUE;
  close_ticket(self, ticket, MJ_RECEIPT_REFUSED, why);
}

void mj_desk_take_over(MjDesk *self, const char *ticket_id) {
  mj_desk_settle(self);
  MjTicket *ticket = find_ticket(self, ticket_id);
  if (!ticket || !self->draft)
    return;
  mj_draft_take_outside(self->draft, ticket->order);
  MJ_EACH_IN (const MjTicketDie, die, ticket->dice)
    if (die->is_given)
      mj_draft_input(self->draft,
                     &(MjInput){MJ_INPUT_ANSWER, .place = die_index, .answer = die->answer});
  close_ticket(self, ticket, MJ_RECEIPT_TAKEN, NULL);
}

static void note_played(MjDesk *self, const MjRecord *record) {
  if (record->entry->sender.receipt)
    g_hash_table_add(self->played, (char *)record->entry->sender.receipt);
}

static void on_recorded(MjDesk *self, const MjRecord *record) {
  note_played(self, record);
  MJ_EACH (MjTicket, ticket, self->tickets)
    if (record->kind == MJ_RECORD_UNDO && !record->entries && !self->log_changed)
      mj_log_position_step_back(self->digests, &ticket->seen, record->entry, ticket->order);
}

static void forget_views(MjDesk *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(self->views); i++)
    g_clear_object(&self->views[i]);
}

static void on_battle_changed(MjDesk *self) {
  forget_views(self);
  self->log_changed = self->hand_changed = TRUE;
  announce(self);
}

static void on_draft_changed(MjDesk *self) {
  self->hand_changed = TRUE;
  announce(self);
}

static void on_store_changed(MjDesk *self) {
  note_disk(self);
  announce(self);
}

static void mj_desk_finalize(GObject *object) {
  MjDesk *self = MJ_DESK(object);
  forget_views(self);
  g_clear_pointer(&self->umpires, mj_ticket_free);
  g_ptr_array_unref(self->tickets);
  g_ptr_array_unref(self->receipts);
  g_hash_table_unref(self->played);
  g_hash_table_unref(self->granted);
  g_object_unref(self->digests);
  g_clear_object(&self->draft);
  g_object_unref(self->store);
  G_OBJECT_CLASS(mj_desk_parent_class)->finalize(object);
}

static void mj_desk_class_init(MjDeskClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_desk_finalize;
  changed_signal =
      g_signal_new("changed", MJ_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mj_desk_init(MjDesk *self) {
  self->tickets = MJ_LIST_OF(mj_ticket_free);
  self->receipts = MJ_LIST_OF(receipt_free);
  self->played = g_hash_table_new(g_str_hash, g_str_equal);
  self->granted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->hand_changed = TRUE;
}

MjDesk *mj_desk_new(MjStore *store, MjDraft *draft, const MjGuestList *guests) {
  MjDesk *self = g_object_new(MJ_TYPE_DESK, NULL);
  self->store = g_object_ref(store);
  self->battle = mj_store_battle(store);
  self->guests = guests;
  self->digests = mj_log_digests_new(self->battle);
  MJ_EACH_IN (const MjRecord, record, mj_battle_records(self->battle))
    note_played(self, record);
  g_signal_connect_object(self->battle, "recorded", G_CALLBACK(on_recorded), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->battle, "changed", G_CALLBACK(on_battle_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(store, "changed", G_CALLBACK(on_store_changed), self, G_CONNECT_SWAPPED);
  if (g_set_object(&self->draft, draft))
    g_signal_connect_object(draft, "changed", G_CALLBACK(on_draft_changed), self,
                            G_CONNECT_SWAPPED);
  return self;
}
