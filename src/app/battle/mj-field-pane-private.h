#pragma once

#include "app/battle/mj-field-pane.h"
#include "app/battle/mj-tiles.h"
#include "print/field/mj-field-art.h"

typedef enum { MJ_DRAG_NONE, MJ_DRAG_PAN, MJ_DRAG_MOVE, MJ_DRAG_WHEEL } MjDragKind;

struct _MjFieldPane {
  GtkWidget parent;
  GtkWidget *glass; /* takes the pointer wherever the tools do not */
  GtkWidget *tools;
  GtkToggleButton *correcting;
  MjDraft *draft;
  MjSurvey *survey; /* see mj_field_pane_survey() */
  gboolean was_amending;
  MjLater refresh;
  GHashTable *buttons; /* from a unit's id to its MjBaseButton */
  gboolean buttons_are_stale;

  MjViewport viewport;
  gboolean is_zoomed_by_hand;
  gboolean shows_all;      /* even what never moves, until the bound ends */
  int fitted_in;           /* the bound for which the view was last fitted to the troops */
  const char *followed[2]; /* the fight that was last brought into view */
  guint n_spelt;           /* the draft's, when last seen */

  cairo_surface_t *ground;
  cairo_surface_t *picture; /* the same with the troops */
  gboolean ground_is_current, picture_is_current;
  MjTiles *tiles; /* of the picture */
  MjStamps *stamps;

  cairo_surface_t *photo; /* of the real table, to lie under the bases; or NULL */
  GtkWidget *photo_button;

  MjVec pointer;
  double pinch; /* how far the fingers had spread when last seen */
  gboolean was_dragged;
  const char *clicked; /* the unit that last was */
  struct {
    MjDragKind kind;
    MjVec start;      /* on the page */
    MjVec centre;     /* of the viewport, when a pan began */
    MjMovePlan *plan; /* for a move or a wheel, as are the rest */
    MjPlace from;     /* where the first mover was taken hold of */
    gboolean by_right_corner;
  } drag;
};

/* mj-field-pane.c */
/* The places as the draft has them; NULL unless a field is in play. */
MjSurvey *mj_field_pane_survey(MjFieldPane *self);
void mj_field_pane_redraw(MjFieldPane *self);
void mj_field_pane_view_changed(MjFieldPane *self);
void mj_field_pane_zoom(MjFieldPane *self, double factor, MjVec on_page);

/* mj-field-pane-draw.c */
void mj_field_pane_draw(MjFieldPane *self, GtkSnapshot *snapshot);
/* Where on the page the handle is by which a move is wheeled. */
MjVec mj_field_pane_handle(MjFieldPane *self, const MjMovePlan *plan, gboolean right);

/* mj-field-pane-pointer.c */
void mj_field_pane_bind_pointer(GtkWidgetClass *class);
void mj_field_pane_stop_drag(MjFieldPane *self);
