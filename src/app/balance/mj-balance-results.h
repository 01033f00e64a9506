/* What a finished balance test found, in words and pictures. */
#pragma once

#include "app/balance/mj-balance-charts.h"

/* Replaces the box's children. Its buttons ask for "balance.open" with a series and a game. */
void mj_fill_balance_results(GtkWidget *box, MjBalance *balance);
