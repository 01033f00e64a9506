/* One entry in the turn log, which opens to its working. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/order/mj-log-list.h"

#define MJ_TYPE_LOG_ROW (mj_log_row_get_type())
G_DECLARE_FINAL_TYPE(MjLogRow, mj_log_row, MJ, LOG_ROW, GtkBox)

/* Does nothing if it shows that item already. */
void mj_log_row_show(MjLogRow *self, MjBattle *battle, MjLogItem *item);
/* The heading of the turn that this entry is the latest listed of; hidden for the others. */
void mj_log_row_set_heads_turn(MjLogRow *self, gboolean heads);
void mj_log_row_toggle(MjLogRow *self);
/* The turn of a row's entry, or -1 for any other widget. */
int mj_log_row_turn_of(GtkWidget *widget);
