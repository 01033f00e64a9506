/* One order that a player has declared, with what the umpire can do about it. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "phones/seats/mj-desk.h"

#define MJ_TYPE_TICKET_ROW (mj_ticket_row_get_type())
G_DECLARE_FINAL_TYPE(MjTicketRow, mj_ticket_row, MJ, TICKET_ROW, GtkBox)

/* The desk must outlast the row. has_key is for the one that F12 applies. */
void mj_ticket_row_show(MjTicketRow *self, MjDesk *desk, const MjTicket *ticket, gboolean has_key);
/* In place of an order. text may be NULL. */
void mj_ticket_row_show_news(MjTicketRow *self, const char *text);
void mj_ticket_row_apply(MjTicketRow *self);
