/* Keeps a heading in sight while what it heads is scrolled. It must be added after the widgets that
 * it is to cover. */
#pragma once

#include <gtk/gtk.h>

#define MJ_TYPE_PINNED (mj_pinned_get_type())
G_DECLARE_FINAL_TYPE(MjPinned, mj_pinned, MJ, PINNED, GtkWidget)

/* Either adjustment may be NULL. */
GtkWidget *mj_pinned_new(GtkWidget *child, GtkAdjustment *across, GtkAdjustment *down);
