/* One link: its code, and who has come in by it. Its buttons ask for "invite.withdraw". */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "phones/mj-server.h"

#define MJ_TYPE_INVITE_CARD (mj_invite_card_get_type())
G_DECLARE_FINAL_TYPE(MjInviteCard, mj_invite_card, MJ, INVITE_CARD, GtkBox)

/* side is NULL for the link to watch by. */
GtkWidget *mj_invite_card_new(MjServer *server, const MjState *state, const MjPiece *side);
void mj_invite_card_update(MjInviteCard *self);
