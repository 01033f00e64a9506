/* The foot of a battle's page while players can join it: who is there, and their orders in hand. It
 * owns the server. It is always as tall, so that nothing moves under the umpire's pointer. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/order/mj-draft.h"

#define MJ_TYPE_PHONES_BAR (mj_phones_bar_get_type())
G_DECLARE_FINAL_TYPE(MjPhonesBar, mj_phones_bar, MJ, PHONES_BAR, GtkBox)

/* Whether the battle has been served before, and so may be due to be again. */
gboolean mj_phones_bar_is_wanted(MjStore *store);
/* Serves the battle again if it was being served when it was closed. Otherwise it is hidden. */
MjPhonesBar *mj_phones_bar_new(MjStore *store, MjDraft *draft);

/* Turns serving on, and shows the links. */
void mj_phones_bar_invite(MjPhonesBar *self);
/* Applies the order that it shows, if that is ready. */
void mj_phones_bar_apply(MjPhonesBar *self);
