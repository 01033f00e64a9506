/* The balance test: its settings, its progress, and what it found. */
#pragma once

#include "app/widgets/mj-widgets.h"

GtkWidget *mj_balance_page_new(const MjScenario *scenario);
