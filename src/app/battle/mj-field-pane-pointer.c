/* The mouse and the finger: a press picks, and a drag moves a unit, wheels it or slides the view.
 */
#include "app/battle/mj-field-pane-private.h"

enum { LEAST_DRAG = 6, HANDLE_REACH = 13, FINGER = 6 }; /* pixels */
static const double SCROLL_ZOOM = 1.2;

static void send(MjFieldPane *self, MjInputKind kind, const char *text) {
  mj_draft_input(self->draft, &(MjInput){kind, text});
}

/* The unit whose base is there, or failing that within a finger's breadth; or NULL. */
static const MjPiece *unit_at(MjFieldPane *self, MjVec on_page) {
  if (!mj_field_pane_survey(self) || self->viewport.scale <= 0)
    return NULL;
  MjVec point = mj_viewport_to_field(&self->viewport, on_page);
  MjQuad spot = mj_quad_at(mj_place_at(point, 0), 1, 1);
  double least = FINGER / self->viewport.scale;
  g_autoptr(GPtrArray) near = mj_scene_near(self->survey->scene, &spot, least);
  const MjBase *nearest = NULL;
  MJ_EACH (const MjBase, base, near) {
    double apart = mj_outlines_apart(MJ_OUTLINE(spot), MJ_OUTLINE(base->quad));
    if (apart < least) {
      least = apart;
      nearest = base;
    }
  }
  return mj_piece_of(self->survey, nearest);
}

static void on_released(MjFieldPane *self, int presses, double x, double y,
                        GtkEventController *click) {
  const MjPiece *unit = unit_at(self, (MjVec){x, y});
  const char *before = self->clicked;
  if (!unit || self->was_dragged)
    return;
  self->clicked = unit->id;
  if (presses == 1 || before != unit->id)
    mj_base_pick(GTK_WIDGET(self), unit->id, gtk_event_controller_get_current_event_state(click));
  else if (presses == 2 && (mj_draft_lone_unit(self->draft) || !mj_draft_view(self->draft)->order ||
                            mj_draft_move_plan(self->draft)))
    send(self, MJ_INPUT_GROUP, unit->id);
}

static void on_held(MjFieldPane *self, double x, double y, GtkGesture *gesture) {
  const MjPiece *unit = unit_at(self, (MjVec){x, y});
  if (!unit || self->was_dragged)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  mj_base_edit(GTK_WIDGET(self), unit->id);
}

static void on_right_click(MjFieldPane *self, int presses G_GNUC_UNUSED, double x, double y,
                           GtkGesture *gesture) {
  self->was_dragged = FALSE;
  on_held(self, x, y, gesture);
}

void mj_field_pane_stop_drag(MjFieldPane *self) {
  self->drag.kind = MJ_DRAG_NONE;
  g_clear_pointer(&self->drag.plan, mj_move_plan_free);
}

/* Whether the drag began on a handle of the move in hand, on one of its units, or on where one is
 * shown to go. */
static MjDragKind take_hold(MjFieldPane *self, const MjMovePlan *plan) {
  MjVec point = mj_viewport_to_field(&self->viewport, self->drag.start);
  const MjPiece *unit = unit_at(self, self->drag.start);
  self->drag.from = mj_move_plan_lead(plan);
  for (int right = 0; right < 2; right++)
    if (mj_apart(mj_field_pane_handle(self, plan, right), self->drag.start) <= HANDLE_REACH) {
      self->drag.by_right_corner = right;
      return MJ_DRAG_WHEEL;
    }
  MJ_EACH (const MjBase, base, plan->bases)
    if (mj_move_is_shaped(plan->order) && mj_outline_holds(MJ_OUTLINE(base->quad), point, 0))
      return MJ_DRAG_MOVE;
  self->drag.from = plan->starts[0].place;
  MJ_EACH (const MjBase, base, plan->bases)
    if (mj_piece_of(plan->survey, base) == unit)
      return MJ_DRAG_MOVE;
  return MJ_DRAG_PAN;
}

/* One that is not picked brings its group, unless its place is only being corrected. */
static void pick_to_move(MjFieldPane *self, const MjPiece *unit) {
  g_autoptr(MjOrder) move = mj_move_of(self->survey->state, unit->id);
  g_autofree char *text = move ? mj_order_spell(move, MJ_SPELL_ALL) : NULL;
  if (text && gtk_toggle_button_get_active(self->correcting))
    send(self, MJ_INPUT_DRAG, text);
  else
    send(self, MJ_INPUT_GROUP, unit->id);
}

static void begin_drag(MjFieldPane *self) {
  const MjMovePlan *plan = mj_draft_move_plan(self->draft);
  const MjPiece *unit = unit_at(self, self->drag.start);
  MjDragKind kind = plan ? take_hold(self, plan) : MJ_DRAG_PAN;
  if (kind == MJ_DRAG_PAN && unit && !mj_draft_view(self->draft)->amending) {
    pick_to_move(self, unit);
    plan = mj_draft_move_plan(self->draft);
    kind = plan ? MJ_DRAG_MOVE : MJ_DRAG_NONE;
    self->drag.from = plan ? plan->starts[0].place : self->drag.from;
  }
  self->drag.kind = kind;
  self->drag.centre = self->viewport.centre;
  if (kind >= MJ_DRAG_MOVE)
    self->drag.plan = mj_move_plan_new(mj_draft_state(self->draft), plan->order);
  mj_field_pane_redraw(self);
}

static void on_drag_begun(MjFieldPane *self, double x, double y) {
  self->drag.start = (MjVec){x, y};
  self->was_dragged = FALSE;
}

/* A corner is pulled forward, about the other one, by whole degrees. */
static void wheel(MjFieldPane *self, MjVec start, MjVec now) {
  gboolean by_right = self->drag.by_right_corner;
  MjVec pivot = mj_move_plan_corner(self->drag.plan, self->drag.from, !by_right);
  int angle = mj_turn_between(mj_bearing(pivot, start), mj_bearing(pivot, now)) / MJ_DEGREE;
  mj_move_plan_wheel(self->drag.plan, self->drag.from,
                     (by_right ? MIN(angle, 0) : MAX(angle, 0)) * MJ_DEGREE);
}

static void on_dragged(MjFieldPane *self, double x, double y, GtkGesture *gesture) {
  if (!mj_field_pane_survey(self) || (!self->was_dragged && hypot(x, y) < LEAST_DRAG))
    return;
  if (!self->was_dragged) {
    self->was_dragged = TRUE;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    begin_drag(self);
  }
  MjVec start = mj_viewport_to_field(&self->viewport, self->drag.start);
  MjVec now = mj_viewport_to_field(&self->viewport, mj_along(self->drag.start, (MjVec){x, y}, 1));
  if (self->drag.kind == MJ_DRAG_PAN && mj_field_pane_survey(self)) {
    self->viewport.centre = mj_along(self->drag.centre, mj_minus(start, now), 1);
    mj_field_pane_view_changed(self);
  } else if (self->drag.kind == MJ_DRAG_WHEEL) {
    wheel(self, start, now);
  } else if (self->drag.kind == MJ_DRAG_MOVE) {
    MjPlace lead = mj_place_moved(self->drag.from, mj_minus(now, start), 1);
    if (gtk_toggle_button_get_active(self->correcting))
      mj_move_plan_correct_to(self->drag.plan, lead);
    else
      mj_move_plan_drag_to(self->drag.plan, lead);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A unit that is let go where it stood has not been moved. */
static void on_drag_ended(MjFieldPane *self) {
  g_autoptr(MjMovePlan) plan = g_steal_pointer(&self->drag.plan);
  self->drag.kind = MJ_DRAG_NONE;
  if (!plan)
    return;
  g_autofree char *order = mj_order_spell(plan->order, MJ_SPELL_ALL);
  gboolean stays =
      !plan->result.nonsense && mj_same_place(mj_move_plan_lead(plan), plan->starts[0].place);
  send(self, stays ? MJ_INPUT_CANCEL : MJ_INPUT_DRAG, order);
  if (!stays && gtk_toggle_button_get_active(self->correcting))
    send(self, MJ_INPUT_PUT, NULL);
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.home", NULL);
}

static void on_drag_cancelled(MjFieldPane *self) {
  if (self->drag.plan)
    send(self, MJ_INPUT_CANCEL, NULL);
  mj_field_pane_stop_drag(self);
}

static void on_motion(MjFieldPane *self, double x, double y) {
  self->pointer = (MjVec){x, y};
}

static gboolean on_scroll(MjFieldPane *self, double x G_GNUC_UNUSED, double y) {
  if (self->drag.kind == MJ_DRAG_NONE)
    mj_field_pane_zoom(self, pow(SCROLL_ZOOM, -CLAMP(y, -1, 1)), self->pointer);
  return TRUE;
}

static void on_pinch_begun(MjFieldPane *self) {
  on_drag_cancelled(self);
  self->was_dragged = TRUE;
  self->pinch = 1;
}

static void on_pinched(MjFieldPane *self, double spread, GtkGesture *gesture) {
  MjVec centre;
  if (spread <= 0 || !gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y))
    return;
  mj_field_pane_zoom(self, spread / self->pinch, centre);
  self->pinch = spread;
}

void mj_field_pane_bind_pointer(GtkWidgetClass *class) {
  gtk_widget_class_bind_template_callback(class, on_released);
  gtk_widget_class_bind_template_callback(class, on_held);
  gtk_widget_class_bind_template_callback(class, on_right_click);
  gtk_widget_class_bind_template_callback(class, on_drag_begun);
  gtk_widget_class_bind_template_callback(class, on_dragged);
  gtk_widget_class_bind_template_callback(class, on_drag_ended);
  gtk_widget_class_bind_template_callback(class, on_drag_cancelled);
  gtk_widget_class_bind_template_callback(class, on_motion);
  gtk_widget_class_bind_template_callback(class, on_scroll);
  gtk_widget_class_bind_template_callback(class, on_pinch_begun);
  gtk_widget_class_bind_template_callback(class, on_pinched);
}
