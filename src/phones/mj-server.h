/* A battle that players can join from their phones. The battle goes on just as it would without it.
 */
#pragma once

#include "phones/seats/mj-desk.h"

enum {
  MJ_MAX_CALLS_A_SECOND = 20, /* with one token */
  MJ_MAX_CALLS_AT_ONCE = 80,
  MJ_MAX_STREAMS = 3,       /* of a player; a newer one ends the oldest */
  MJ_MAX_LINK_STREAMS = 32, /* of a link */
};

/* Signal "changed": its guests, their presence, their orders in hand or its advice have. */
#define MJ_TYPE_SERVER (mj_server_get_type())
G_DECLARE_FINAL_TYPE(MjServer, mj_server, MJ, SERVER, GObject)

/* It is closed, but has the links and players that the battle had. draft is as for mj_desk_new().
 */
MjServer *mj_server_new(MjStore *store, MjDraft *draft);

/* Port 0 takes the one that the battle had, so that phones find it again, or else a free one. A
 * server that is open moves there. If this fails, it is closed. */
gboolean mj_server_open(MjServer *self, const char *address, guint16 port, GError **error);
/* It then stays closed when the battle is next opened. Its orders in hand are refused. */
gboolean mj_server_close(MjServer *self, GError **error);
gboolean mj_server_is_open(MjServer *self);

const MjGuestList *mj_server_guests(MjServer *self);
MjDesk *mj_server_desk(MjServer *self);
/* For a side by its id, or with NULL to watch by. The server must be open. */
char *mj_server_link(MjServer *self, const char *side);
/* What to try, once nobody has come in the half minute since it opened; otherwise NULL. */
const char *mj_server_advice(MjServer *self);
/* How many pages are open with the guest's token. */
guint mj_server_count_pages(MjServer *self, const MjGuest *guest);

/* Each of these takes effect even if it fails, as it does when the guest list cannot be written. */

gboolean mj_server_set_waits_for_key(MjServer *self, gboolean waits, GError **error);
/* A link gets a new token. A player is sent away, and so that they stay away their side's link gets
 * one too. NULL withdraws every token. */
gboolean mj_server_withdraw(MjServer *self, const char *token, GError **error);

/* Answers a request, now or later. It is called for each that comes in, and by tests. */
void mj_server_take_call(MjServer *self, MjCall *call);
