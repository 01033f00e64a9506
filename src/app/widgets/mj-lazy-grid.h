/* Equal cells in rows that wrap, under headings that take a row each. A long one has widgets only
 * for the items in and near view, so that thousands cost no more than a screenful. It goes anywhere
 * inside one or more GtkViewports. */
#pragma once

#include <gtk/gtk.h>

#define MJ_TYPE_LAZY_GRID (mj_lazy_grid_get_type())
G_DECLARE_FINAL_TYPE(MjLazyGrid, mj_lazy_grid, MJ, LAZY_GRID, GtkWidget)

/* Makes the widget of an item, whose height must not depend on its width. */
typedef GtkWidget *(*MjMakeItem)(GtkWidget *owner, const char *id);

MjLazyGrid *mj_lazy_grid_new(int spacing, MjMakeItem make, GtkWidget *owner);
/* id is interned. Returns the item's position. */
guint mj_lazy_grid_add(MjLazyGrid *self, const char *id, gboolean is_heading);
/* Call when all have been added. */
void mj_lazy_grid_begin(MjLazyGrid *self);
/* Cells fill the width, and are at least this wide. */
void mj_lazy_grid_set_cell(MjLazyGrid *self, int width);
void mj_lazy_grid_set_hidden(MjLazyGrid *self, guint position, gboolean hidden);
gboolean mj_lazy_grid_is_hidden(MjLazyGrid *self, guint position);

/* The item's widget if it has one now, or NULL. */
GtkWidget *mj_lazy_grid_peek(MjLazyGrid *self, guint position);
/* Makes the widget if need be. It lasts until the next frame, and while in view or in focus. */
GtkWidget *mj_lazy_grid_get(MjLazyGrid *self, guint position);
void mj_lazy_grid_scroll_to(MjLazyGrid *self, guint position);
