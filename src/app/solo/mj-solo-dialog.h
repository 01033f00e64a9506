/* Giving Montjoy a side or some commands in mid-game, or taking them back. */
#pragma once

#include "app/solo/mj-solo-rows.h"

void mj_solo_dialog_present(GtkWidget *page, MjBattle *battle);
