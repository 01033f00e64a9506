/* Where the players' orders come in. Each is checked, waits for its dice and perhaps for the
 * umpire, and is played once. */
#pragma once

#include "draft/order/mj-draft.h"
#include "phones/seats/mj-guest-list.h"
#include "phones/seats/mj-ticket.h"

enum { MJ_MAX_TICKETS = 8 /* of one player */, MJ_MAX_REMARK = 500 /* characters */ };
/* Past this a battle takes no photograph from a phone, so that its file has room for the game. */
enum { MJ_MAX_PHOTO_BYTES = MJ_MAX_BATTLE_BYTES / 4 };

typedef enum {
  MJ_RECEIPT_IN_HAND,
  MJ_RECEIPT_SAVING, /* it is in the log, but not yet on disk */
  MJ_RECEIPT_DONE,
  MJ_RECEIPT_REFUSED,
  MJ_RECEIPT_TAKEN, /* into the umpire's calculator */
} MjReceiptStatus;

/* What has become of an order. */
typedef struct {
  char *id;                /* as the phone gave it */
  char *key;               /* the ticket's id, and the entry's receipt */
  const char *side, *name; /* of its sender; interned */
  MjReceiptStatus status;
  char *why; /* it was refused, in its sender's language; or NULL */
} MjReceipt;

/* Signal "changed": there is something new for the phones, or mj_desk_settle() has work to do. */
#define MJ_TYPE_DESK (mj_desk_get_type())
G_DECLARE_FINAL_TYPE(MjDesk, mj_desk, MJ, DESK, GObject)

/* draft is the umpire's, or NULL where there is no window and so nothing waits for a key. The list
 * must outlast it. */
MjDesk *mj_desk_new(MjStore *store, MjDraft *draft, const MjGuestList *guests);

/* A side's view as things stand, or with NULL a spectator's. It lasts until the battle changes. */
MjBattle *mj_desk_view(MjDesk *self, const char *side);
MjLogPosition mj_desk_position(MjDesk *self);

/* Refuses what the log has overtaken, and plays what is ready and need not wait. The rest of these
 * functions expect it to have been called since the last change. */
void mj_desk_settle(MjDesk *self);

const GPtrArray *mj_desk_tickets(MjDesk *self); /* MjTicket: the players', oldest first */
/* The umpire's order in hand, if it has a die that a player could give; or NULL. */
const MjTicket *mj_desk_umpires(MjDesk *self);
const GPtrArray *mj_desk_receipts(MjDesk *self); /* MjReceipt: the latest */

gboolean mj_ticket_is_from(const MjTicket *ticket, const MjGuest *guest);

/* From a player. Errors are in the language that the thread has entered. */

/* The receipt for the order with this id, or NULL if it is new. */
const MjReceipt *mj_desk_receipt(MjDesk *self, const MjGuest *guest, const char *id);
/* Both of these do nothing but give the receipt, for an id that they have had before. */
const MjReceipt *mj_desk_declare(MjDesk *self, const MjGuest *guest, MjLanguage *language,
                                 const char *id, MjLogPosition seen, const char *text);
const MjReceipt *mj_desk_add_photo(MjDesk *self, const MjGuest *guest, const char *id,
                                   const MjPhoto *photo, const char *caption);
/* Each of these three may be sent again, and still succeeds once the order has left the desk. */
gboolean mj_desk_give_die(MjDesk *self, const MjGuest *guest, const char *ticket_id, guint place,
                          const char *text, GError **error);
/* Sets a follow-up; with no fact, says that they are as they should be. */
gboolean mj_desk_follow_up(MjDesk *self, const MjGuest *guest, const char *ticket_id,
                           const char *fact, const char *value, GError **error);
/* Only before any die has been given. */
gboolean mj_desk_withdraw(MjDesk *self, const MjGuest *guest, const char *ticket_id,
                          GError **error);

/* From the umpire. Each passes over a ticket that has gone. */

/* NULL for the oldest that is ready. */
void mj_desk_apply(MjDesk *self, const char *ticket_id);
void mj_desk_refuse(MjDesk *self, const char *ticket_id);
/* Puts it in the calculator, with the dice that it has. */
void mj_desk_take_over(MjDesk *self, const char *ticket_id);
