/* Lays its children out in rows that wrap. GtkFlowBox lines them up in columns and puts each in a
 * focusable child of its own, and neither suits a row of buttons. */
#pragma once

#include <gtk/gtk.h>

/* Property "spacing". A child that expands takes what is left of its row. */
#define MJ_TYPE_WRAP (mj_wrap_get_type())
G_DECLARE_FINAL_TYPE(MjWrap, mj_wrap, MJ, WRAP, GtkWidget)

GtkWidget *mj_wrap_new(int spacing);
void mj_wrap_append(MjWrap *self, GtkWidget *child);
/* The child has a whole line to itself. */
void mj_wrap_give_line(GtkWidget *child);
/* Makes it a grid that fills its width with equal cells at least this wide; 0 undoes that. */
void mj_wrap_set_cell(MjWrap *self, int width);
