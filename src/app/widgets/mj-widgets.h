/* Small pieces that every page uses. Text given to these is plain text, never markup. */
#pragma once

#include "engine/state/mj-state.h"

#include <adwaita.h>

#define MJ_UI(name) ("/app/montjoy/Montjoy/ui/" name ".ui")

/* classes is a list of style classes separated by spaces, or NULL. */
void mj_add_classes(GtkWidget *widget, const char *classes);
void mj_set_class(GtkWidget *widget, const char *name, gboolean on);
void mj_set_name(GtkWidget *widget, const char *accessible_name);
/* What has the keyboard in the widget's window. NULL too for a page that has just been closed. */
GtkWidget *mj_focus_near(GtkWidget *widget);

GtkWidget *mj_label_new(const char *text, const char *classes);     /* one line, cut short */
GtkWidget *mj_paragraph_new(const char *text, const char *classes); /* wraps */
/* Hides the label when there is no text. */
void mj_label_show(GtkLabel *label, const char *text);
/* The same for a template, which binds "visible" to this function of the text. */
gboolean mj_has_text(GtkWidget *owner, const char *text);
GtkWidget *mj_box_new(GtkOrientation orientation, int spacing);
/* A box that can be given an accessible name, which newer GTK denies to a plain one. */
GtkWidget *mj_group_new(GtkOrientation orientation, int spacing);
/* An AdwActionRow whose title and subtitle are plain text. */
GtkWidget *mj_row_new(const char *title, const char *subtitle);
void mj_row_set_text(AdwPreferencesRow *row, const char *title, const char *subtitle);

#define MJ_EACH_CHILD(child, parent)                                                               \
  for (GtkWidget *child = gtk_widget_get_first_child(parent); (child);                             \
       (child) = gtk_widget_get_next_sibling(child))

/* Appends to a GtkBox or an MjWrap, and returns the child. */
GtkWidget *mj_append(GtkWidget *parent, GtkWidget *child);
void mj_remove_children(GtkWidget *parent);
/* Sets its child, hidden while it is closed: GTK 4.8 would send Tab into it even then. */
void mj_expander_fill(GtkExpander *expander, GtkWidget *child);

/* For a list whose selected row says what the page shows. Calls selected(page, row) when that
 * changes. Tab leaves the list, where it would otherwise select each row on its way through. */
void mj_list_follow(GtkListBox *list, GCallback selected, GtkWidget *page);
/* The menu's widgets are made when it is first opened. */
void mj_set_menu_lazily(GtkMenuButton *button, GMenuModel *model);

GdkRGBA mj_side_colour(const MjState *state, const MjPiece *side);
/* A colour that the style sheet defines. */
GdkRGBA mj_named_colour(GtkWidget *widget, const char *name);
GdkRGBA mj_text_colour(GtkWidget *widget, float alpha);
GdkRGBA mj_harm_colour(GtkWidget *widget, MjHarm harm);
/* The height of a line of the widget's text, by which drawings scale with large text. */
int mj_line_height(GtkWidget *widget);

void mj_draw_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
/* Centred on x and y, at a fraction of the widget's font size, in the current colour. */
void mj_draw_text(cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                  double scale);
/* A bar of colour, which runs across the box that it is put in. */
GtkWidget *mj_stripe_new(GdkRGBA colour, int thickness);

/* Runs a function once before the next frame, however often it is asked for. */
typedef struct {
  GtkWidget *widget;
  void (*run)(GtkWidget *widget);
  guint source;
  GdkFrameClock *clock; /* while it waits */
} MjLater;
void mj_later_queue(MjLater *later);
void mj_later_cancel(MjLater *later);
