/* What the pane points out. The ground and the troops are kept as pictures, so that a drag draws
 * only the units that it moves. */
#include "app/battle/mj-field-pane-private.h"

enum { HANDLE_RADIUS = 9, HANDLE_OFFSET = 13 }; /* pixels */

static MjFieldStyle style_of(MjFieldPane *self) {
  return (MjFieldStyle){
      adw_style_manager_get_dark(adw_style_manager_get_default()) ? MJ_FIELD_DARK : MJ_FIELD_LIGHT,
      mj_line_height(GTK_WIDGET(self)) * 0.7, self->photo != NULL, self->photo,
      .stamps = self->stamps};
}

static GPtrArray *list_picked(MjFieldPane *self) {
  const MjDraftView *view = mj_draft_view(self->draft);
  const MjOrder *order = view->waiting ? view->waiting : view->order;
  gboolean is_fight = order && order->spec->flags & MJ_ORDER_FIGHT;
  g_autoptr(GHashTable) named = mj_draft_named(self->draft);
  GPtrArray *units = g_ptr_array_new();
  /* Those that only overlap, support or are pushed would drown the pair. */
  MJ_EACH (MjPiece, unit, self->survey->state->units)
    if (is_fight ? mj_order_names(order, MJ_FIRST, unit) : g_hash_table_contains(named, unit->id))
      g_ptr_array_add(units, unit);
  return units;
}

/* A lone shooter's targets, or the others that a fight's facts name. */
static GPtrArray *list_ringed(MjFieldPane *self, const MjFieldMarks *marks) {
  const GArray *targets = marks->fight[1] ? NULL : mj_draft_targets(self->draft);
  g_autoptr(GHashTable) named = mj_draft_named(self->draft);
  GPtrArray *units = g_ptr_array_new();
  if (targets)
    MJ_EACH_IN (const MjTarget, target, targets)
      g_ptr_array_add(units, (MjPiece *)mj_find(self->survey->state, target->unit));
  if (marks->fight[1])
    MJ_EACH (MjPiece, unit, self->survey->state->units)
      if (g_hash_table_contains(named, unit->id) && unit != marks->fight[0] &&
          unit != marks->fight[1])
        g_ptr_array_add(units, unit);
  return units;
}

/* The arrow follows the corner that goes furthest. label may be NULL, for a place that is only
 * being corrected. */
static void add_move(const MjMovePlan *plan, const char *label, GArray *ghosts, GArray *arrows) {
  MjArrow longest = {.label = label};
  gboolean is_barred = label && plan->result.breaches->len;
  longest.from = longest.to = mj_point_of(plan->starts[0].place);
  MJ_EACH (const MjBase, base, plan->bases) {
    const MjQuad *start = &plan->starts[base_index].quad;
    MjGhost ghost = {is_barred ? MJ_GHOST_BARRED : MJ_GHOST_WILL_BE,
                     mj_piece_of(plan->survey, base), base->place};
    if (!mj_same_place(base->place, plan->starts[base_index].place))
      g_array_append_val(ghosts, ghost);
    for (int i = 0; i < 4; i++)
      if (mj_apart(start->corners[i], base->quad.corners[i]) >
          mj_apart(longest.from, longest.to) + MJ_SLACK)
        longest = (MjArrow){start->corners[i], base->quad.corners[i], label};
  }
  if (label)
    g_array_append_val(arrows, longest);
}

MjVec mj_field_pane_handle(MjFieldPane *self, const MjMovePlan *plan, gboolean right) {
  MjPlace lead = mj_move_plan_lead(plan);
  double offset = HANDLE_OFFSET / self->viewport.scale;
  MjPlace corner = mj_place_at(mj_move_plan_corner(plan, lead, right), lead.facing);
  return mj_viewport_to_page(&self->viewport,
                             mj_offset_from(corner, right ? offset : -offset, offset / 2));
}

static void draw_handles(MjFieldPane *self, const MjMovePlan *plan, cairo_t *cr) {
  GdkRGBA colour = mj_named_colour(GTK_WIDGET(self), "accent_bg_color");
  for (int right = 0; right < 2; right++) {
    MjVec at = mj_field_pane_handle(self, plan, right);
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, HANDLE_RADIUS, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    mj_draw_text(cr, GTK_WIDGET(self), right ? "↺" : "↻", at.x, at.y, 0.9);
  }
}

/* Where the figures still stand on the table, after Montjoy has played on. */
static void recall_its_bound(MjFieldPane *self, GArray *ghosts) {
  const MjSoloView *solo = &mj_draft_view(self->draft)->solo;
  MjBattle *battle = mj_draft_battle(self->draft);
  for (guint n = solo->done_from; solo->done && n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    mj_ghosts_recall(ghosts, self->survey, entry);
  }
}

static void draw_troops(MjFieldPane *self, cairo_t *cr) {
  const MjDraftView *view = mj_draft_view(self->draft);
  const MjState *state = self->survey->state;
  const MjOrder *order = view->waiting ? view->waiting : view->order;
  const MjMovePlan *plan = self->drag.plan ? NULL : mj_draft_move_plan(self->draft);
  const MjPiece *lone = mj_draft_lone_unit(self->draft);
  GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
  MjFieldStyle style = style_of(self);
  g_autoptr(GPtrArray) picked = list_picked(self);
  g_autoptr(GArray) ghosts = mj_array_new(sizeof(MjGhost), NULL);
  g_autoptr(GArray) arrows = mj_array_new(sizeof(MjArrow), NULL);
  g_autofree char *measure = plan && !lone ? mj_move_plan_measure(plan) : NULL;
  MjFieldMarks marks = {MJ_SHOW_CAPTIONS | MJ_SHOW_SCALE | MJ_SHOW_REACH, picked, .studied = lone,
                        .ghosts = ghosts, .arrows = arrows};
  if (order && order->spec->flags & MJ_ORDER_FIGHT && mj_order_word(order, MJ_FIRST) &&
      mj_order_word(order, MJ_SECOND)) {
    marks.fight[0] = mj_order_piece(order, state, MJ_FIRST);
    marks.fight[1] = mj_order_piece(order, state, MJ_SECOND);
  }
  if (lone)
    marks.shows |= MJ_SHOW_ARC | MJ_SHOW_ZONE;
  else if (picked->len == 1 && (plan || self->drag.plan))
    marks.studied = picked->pdata[0];
  if (MJ_IS_BASE_BUTTON(focus))
    marks.cursor = mj_find(state, mj_base_button_id(MJ_BASE_BUTTON(focus)));
  if (measure)
    add_move(plan, measure, ghosts, arrows);
  else if (view->trial && view->trial->status == MJ_TRIAL_DONE && !self->drag.plan &&
           !view->trial->entry->seal.piece)
    mj_ghosts_foresee(ghosts, self->survey, view->trial->entry);
  if (!view->amending && (!order || view->solo.is_in_hand))
    recall_its_bound(self, ghosts);
  g_autoptr(GPtrArray) ringed = list_ringed(self, &marks);
  marks.offered = ringed;
  mj_field_draw_troops(self->survey, &self->viewport, &style, &marks, cr);
  if (plan)
    draw_handles(self, plan, cr);
}

static void draw_drag(MjFieldPane *self, cairo_t *cr) {
  MjFieldStyle style = style_of(self);
  g_autoptr(GArray) ghosts = mj_array_new(sizeof(MjGhost), NULL);
  g_autoptr(GArray) arrows = mj_array_new(sizeof(MjArrow), NULL);
  g_autofree char *measure =
      gtk_toggle_button_get_active(self->correcting) ? NULL : mj_move_plan_measure(self->drag.plan);
  add_move(self->drag.plan, measure, ghosts, arrows);
  mj_field_draw_marks(self->survey, &self->viewport, &style,
                      &(MjFieldMarks){.ghosts = ghosts, .arrows = arrows}, cr);
}

/* Returns a context that draws over what it held. */
static cairo_t *begin_picture(MjFieldPane *self, cairo_surface_t **picture) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  int width = (int)self->viewport.width * scale;
  int height = (int)self->viewport.height * scale;
  if (!*picture || cairo_image_surface_get_width(*picture) != width ||
      cairo_image_surface_get_height(*picture) != height) {
    g_clear_pointer(picture, cairo_surface_destroy);
    *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  }
  cairo_surface_set_device_scale(*picture, scale, scale);
  return cairo_create(*picture);
}

static void renew_ground(MjFieldPane *self) {
  MjFieldStyle style = style_of(self);
  GdkRGBA beyond = mj_named_colour(GTK_WIDGET(self), "window_bg_color");
  cairo_t *cr = begin_picture(self, &self->ground);
  gdk_cairo_set_source_rgba(cr, &beyond);
  cairo_paint(cr);
  mj_field_draw_ground(self->survey->field, &self->viewport, &style, cr);
  cairo_destroy(cr);
}

static void renew_picture(MjFieldPane *self) {
  cairo_t *cr = begin_picture(self, &self->picture);
  cairo_set_source_surface(cr, self->ground, 0, 0);
  cairo_paint(cr);
  draw_troops(self, cr);
  cairo_destroy(cr);
  mj_tiles_update(self->tiles, self->picture);
}

void mj_field_pane_draw(MjFieldPane *self, GtkSnapshot *snapshot) {
  if (!self->ground_is_current)
    renew_ground(self);
  if (!self->picture_is_current)
    renew_picture(self);
  self->ground_is_current = self->picture_is_current = TRUE;
  mj_tiles_snapshot(self->tiles, snapshot);
  if (!self->drag.plan)
    return;
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, self->viewport.width, self->viewport.height));
  draw_drag(self, cr);
  cairo_destroy(cr);
}
