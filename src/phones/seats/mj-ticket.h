/* An order that is in hand, as the phones take part in it: one that a player has declared, or the
 * umpire's own. Several may be in hand at once, and their dice come in any order. */
#pragma once

#include "base/mj-language.h"
#include "phones/seats/mj-log-position.h"

typedef enum {
  MJ_TICKET_WANTS_DICE,
  MJ_TICKET_WANTS_WORD, /* the players are to answer its follow-ups, or say that there are none */
  MJ_TICKET_READY,
} MjTicketStatus;

typedef struct {
  gboolean is_given;
  MjAnswer answer;
} MjTicketDie;

typedef struct {
  const char *id; /* interned */
  MjOrder *order; /* with no dice. The umpire's has no author */
  GArray *dice;   /* MjTicketDie, by their places */
  MjTrial *trial; /* on the battle itself, so it has secrets */
  MjTicketStatus status;
  gboolean is_confirmed; /* its follow-ups are as they should be */
  MjLogPosition seen;
  MjLanguage *language; /* its sender's */
} MjTicket;

/* Takes order. It has no trial yet. */
MjTicket *mj_ticket_new(const char *id, MjOrder *order);
void mj_ticket_free(MjTicket *ticket);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjTicket, mj_ticket_free)

const MjAnswer *mj_ticket_answer(const MjTicket *ticket, guint place); /* or NULL */
void mj_ticket_set_answer(MjTicket *ticket, guint place, MjAnswer answer);
/* Whether a player or the umpire has given it any die. */
gboolean mj_ticket_has_dice(const MjTicket *ticket);

/* Makes its trial afresh, leaving secret throws to Montjoy. */
void mj_ticket_try(MjTicket *ticket, MjBattle *battle);
/* With its dice as far as the first that is missing. */
MjOrder *mj_ticket_order_with_dice(const MjTicket *ticket);
/* What is to be played: the same, without the facts that its rule did not ask for. */
MjOrder *mj_ticket_whole_order(const MjTicket *ticket);
/* The order with its dice as far as the first secret one, to be tried on a view. */
MjOrder *mj_ticket_open_order(const MjTicket *ticket);
gboolean mj_ticket_has_secret_throw(const MjTicket *ticket);
gboolean mj_order_has_secret_fact(const MjOrder *order);

/* Whether it can be thrown on the table, for all to see. */
gboolean mj_request_is_open(const MjRequest *request);
/* The unit, command or side that is to throw; NULL for either side. */
const MjPiece *mj_ticket_thrower(const MjTicket *ticket, const MjRequest *request,
                                 const MjState *state);
/* Reads a face, a number of hits or a card's id; "?" has Montjoy throw. */
gboolean mj_request_parse_answer(const MjRequest *request, const char *text, MjAnswer *answer,
                                 GError **error);
