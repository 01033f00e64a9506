/* What changes between entries: the orders in hand, and a seat's own affairs. */
#pragma once

#include "phones/json/mj-json.h"
#include "phones/seats/mj-desk.h"

/* As one side sees them, or with NULL a spectator. */
GBytes *mj_json_hands(MjDesk *desk, const MjGuestList *guests, const char *side);
/* Who the guest is, what they lead, who else is on their side, and their receipts. */
GBytes *mj_json_seat(MjDesk *desk, const MjGuestList *guests, const MjGuest *guest);
JsonObject *mj_json_receipt(const MjReceipt *receipt);
