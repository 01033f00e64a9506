/* Scrolls its child up and down, but asks for all the height that the child needs at this width.
 * GtkScrolledWindow measures with no width, which is wrong for anything that wraps. */
#pragma once

#include <gtk/gtk.h>

/* Property "child". */
#define MJ_TYPE_SNUG_SCROLLER (mj_snug_scroller_get_type())
G_DECLARE_FINAL_TYPE(MjSnugScroller, mj_snug_scroller, MJ, SNUG_SCROLLER, GtkWidget)
