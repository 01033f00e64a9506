/* The links, who has come in by them, and how the battle is served. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "phones/mj-server.h"

#define MJ_TYPE_INVITE_WINDOW (mj_invite_window_get_type())
G_DECLARE_FINAL_TYPE(MjInviteWindow, mj_invite_window, MJ, INVITE_WINDOW, AdwWindow)

/* It opens the server, if that is closed. The server must outlast it. */
GtkWindow *mj_invite_window_new(GtkWindow *parent, MjServer *server, const MjState *state);
