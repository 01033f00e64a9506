/* What is in view, and a button for each base. */
#include "app/battle/mj-field-pane-private.h"
#include "app/photos/mj-table-photo.h"
#include "draft/field/mj-base-words.h"

G_DEFINE_FINAL_TYPE(MjFieldPane, mj_field_pane, GTK_TYPE_WIDGET)

/* In pixels, but for the first. Beyond so many units, only those in view have buttons. */
enum {
  MOST_BUTTONS = 200,
  MARGIN = 14,
  LEGIBLE_BASE = 60,
  WIDEST_FITTED_BASE = 90,
  WIDEST_BASE = 400
};
static const double ZOOM_STEP = 1.4;

MjSurvey *mj_field_pane_survey(MjFieldPane *self) {
  if (!self->survey && self->draft && mj_field_in_play(mj_draft_state(self->draft)))
    self->survey = mj_survey_new(mj_draft_state(self->draft));
  return self->survey;
}

void mj_field_pane_redraw(MjFieldPane *self) {
  self->picture_is_current = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double scale_for(MjFieldPane *self, int base_pixels) {
  return base_pixels / mj_true_mm(self->survey, (double)self->survey->rules->frontage / MJ_MM);
}

/* The same picture on a page that is so much wider, on the side of the tools. */
static MjViewport widened(MjFieldPane *self, MjViewport viewport, double by) {
  double side = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  if (viewport.scale > 0)
    viewport.centre = mj_viewport_to_field(
        &viewport, (MjVec){(viewport.width + side * by) / 2, viewport.height / 2});
  viewport.width += by;
  return viewport;
}

/* The part of the pane that the tools do not cover. */
static MjViewport clear_view(MjFieldPane *self) {
  return widened(self, self->viewport, -gtk_widget_get_width(self->tools));
}

static void set_clear_view(MjFieldPane *self, MjViewport clear) {
  mj_viewport_keep_on_table(&clear, self->survey->field, MARGIN);
  self->viewport = widened(self, clear, self->viewport.width - clear.width);
}

void mj_field_pane_view_changed(MjFieldPane *self) {
  MjViewport *viewport = &self->viewport;
  set_clear_view(self, clear_view(self));
  /* It moves by whole pixels, so that the stamps still serve. */
  viewport->centre = (MjVec){round(viewport->centre.x * viewport->scale) / viewport->scale,
                             round(viewport->centre.y * viewport->scale) / viewport->scale};
  self->ground_is_current = FALSE;
  mj_field_pane_redraw(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  if (self->survey->state->units->len > MOST_BUTTONS) {
    self->buttons_are_stale = TRUE;
    mj_later_queue(&self->refresh);
  }
}

void mj_field_pane_zoom(MjFieldPane *self, double factor, MjVec on_page) {
  MjViewport whole = clear_view(self);
  if (!mj_field_pane_survey(self) || whole.scale <= 0)
    return;
  mj_viewport_fit(&whole, mj_extent_of_table(self->survey->field), MARGIN);
  double scale =
      fmax(fmin(self->viewport.scale * factor, scale_for(self, WIDEST_BASE)), whole.scale);
  mj_viewport_zoom(&self->viewport, scale / self->viewport.scale, on_page);
  self->is_zoomed_by_hand = TRUE;
  mj_field_pane_view_changed(self);
}

/* A camp far in the rear would only make the rest smaller. */
static MjExtent extent_of_movers(const MjSurvey *survey) {
  MjExtent extent = MJ_NO_EXTENT;
  MJ_EACH (const MjPiece, unit, survey->state->units)
    if (mj_base_of(survey, unit)->is_present &&
        (survey->rules->reach(survey, unit) > 0 || survey->rules->arc(survey, unit).range > 0))
      mj_extent_add(&extent, MJ_OUTLINE(mj_base_of(survey, unit)->quad));
  return mj_extent_is_empty(extent) ? mj_extent_of_troops(survey) : extent;
}

static void fit_troops(MjFieldPane *self) {
  MjViewport clear = clear_view(self);
  mj_viewport_fit(
      &clear, self->shows_all ? mj_extent_of_troops(self->survey) : extent_of_movers(self->survey),
      2 * MARGIN);
  clear.scale = fmin(clear.scale, scale_for(self, WIDEST_FITTED_BASE));
  self->fitted_in = self->survey->now;
  self->is_zoomed_by_hand = FALSE;
  set_clear_view(self, clear);
}

static gboolean is_in_view(MjViewport viewport, MjExtent extent) {
  MjExtent seen = mj_viewport_extent(&viewport);
  return extent.least.x >= seen.least.x && extent.least.y >= seen.least.y &&
         extent.most.x <= seen.most.x && extent.most.y <= seen.most.y;
}

/* The view stays as it is if it can, so that the next base is where the hand expects it. */
static void bring_into_view(MjFieldPane *self, const char *one, const char *other) {
  const char *const ids[] = {one, other};
  MjExtent extent = MJ_NO_EXTENT;
  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
    const MjPiece *unit = mj_find(self->survey->state, ids[i]);
    if (unit && mj_base_of(self->survey, unit)->is_present)
      mj_extent_add(&extent, MJ_OUTLINE(mj_base_of(self->survey, unit)->quad));
  }
  if (mj_extent_is_empty(extent))
    return;
  MjViewport close = clear_view(self);
  mj_viewport_fit(&close, extent, LEGIBLE_BASE);
  gboolean closes_in = other && !self->is_zoomed_by_hand;
  close.scale =
      fmin(close.scale, fmax(self->viewport.scale, closes_in * scale_for(self, LEGIBLE_BASE)));
  if (close.scale <= self->viewport.scale * 1.2 && is_in_view(clear_view(self), extent))
    return;
  set_clear_view(self, close);
  mj_field_pane_view_changed(self);
}

/* Nobody has picked the units that Montjoy moves, so they may be out of view. */
static void follow_move(MjFieldPane *self, const MjMovePlan *plan) {
  MjExtent extent = MJ_NO_EXTENT;
  for (guint i = 0; plan && i < plan->bases->len; i++) {
    mj_extent_add(&extent, MJ_OUTLINE(plan->starts[i].quad));
    mj_extent_add(&extent, MJ_OUTLINE(((const MjBase *)plan->bases->pdata[i])->quad));
  }
  if (mj_extent_is_empty(extent) || is_in_view(self->viewport, extent))
    return;
  MjViewport all = self->viewport;
  mj_viewport_fit(&all, extent, LEGIBLE_BASE);
  all.scale = fmin(all.scale, self->viewport.scale);
  self->viewport = all;
  mj_field_pane_view_changed(self);
}

static void follow_draft(MjFieldPane *self) {
  const MjDraftView *view = mj_draft_view(self->draft);
  const MjOrder *order = view->waiting ? view->waiting : view->order;
  gboolean is_fight = order && order->spec->flags & MJ_ORDER_FIGHT;
  const char *a = is_fight ? g_intern_string(mj_order_word(order, MJ_FIRST)) : NULL;
  const char *b = is_fight ? g_intern_string(mj_order_word(order, MJ_SECOND)) : NULL;
  if (self->fitted_in != self->survey->now && !self->is_zoomed_by_hand) {
    self->shows_all = FALSE;
    fit_troops(self);
    mj_field_pane_view_changed(self);
  }
  if (b && (a != self->followed[0] || b != self->followed[1]))
    bring_into_view(self, a, b);
  else if (view->solo.is_in_hand && order && order->spec->flags & MJ_ORDER_MOVE)
    follow_move(self, mj_draft_move_plan(self->draft));
  else if (view->n_spelt != self->n_spelt)
    bring_into_view(self, view->spelt, NULL);
  self->followed[0] = a;
  self->followed[1] = b;
  self->n_spelt = view->n_spelt;
}

static gboolean wants_button(MjFieldPane *self, const MjPiece *unit) {
  const MjBase *base = unit ? mj_base_of(self->survey, unit) : NULL;
  if (!base || !base->is_present)
    return FALSE;
  MjVec point = mj_point_of(base->place);
  return self->survey->state->units->len <= MOST_BUTTONS ||
         (self->viewport.scale > 0 && is_in_view(self->viewport, (MjExtent){point, point}));
}

static gboolean drop_button(void *id, void *button, void *data) {
  MjFieldPane *self = data;
  if (wants_button(self, mj_find(self->survey->state, id)))
    return FALSE;
  if (gtk_widget_is_focus(button))
    gtk_widget_activate_action(button, "battle.home", NULL);
  gtk_widget_unparent(button);
  return TRUE;
}

static void renew_buttons(MjFieldPane *self) {
  const MjState *state = self->survey->state;
  g_hash_table_foreach_remove(self->buttons, drop_button, self);
  MJ_EACH (const MjPiece, unit, state->units) {
    MjBaseButton *button = g_hash_table_lookup(self->buttons, unit->id);
    if (!button && g_hash_table_size(self->buttons) < MOST_BUTTONS && wants_button(self, unit)) {
      g_hash_table_insert(self->buttons, (char *)unit->id, button = mj_base_button_new(unit->id));
      gtk_widget_insert_before(GTK_WIDGET(button), GTK_WIDGET(self), self->tools);
    }
    if (button)
      mj_base_button_describe(button, mj_base_describe(self->survey, unit),
                              mj_unit_describe(state, unit));
  }
  self->buttons_are_stale = FALSE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void refresh(GtkWidget *widget) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  if (!gtk_widget_get_visible(widget) || !mj_field_pane_survey(self))
    return;
  if (self->viewport.scale > 0)
    follow_draft(self);
  if (self->buttons_are_stale)
    renew_buttons(self);
  g_autoptr(GHashTable) named = mj_draft_named(self->draft);
  MJ_EACH_CHILD (child, widget)
    if (MJ_IS_BASE_BUTTON(child))
      mj_base_button_set_picked(
          MJ_BASE_BUTTON(child),
          g_hash_table_contains(named, mj_base_button_id(MJ_BASE_BUTTON(child))));
}

static void on_battle_changed(MjFieldPane *self) {
  mj_field_pane_stop_drag(self);
  g_clear_pointer(&self->survey, mj_survey_free);
  self->buttons_are_stale = TRUE;
}

/* An amendment has a state of its own, which may be gone by the next change. */
static void on_draft_changed(MjFieldPane *self) {
  gboolean amending = mj_draft_view(self->draft)->amending != 0;
  if (amending || self->was_amending)
    on_battle_changed(self);
  self->was_amending = amending;
  mj_field_pane_stop_drag(self);
  mj_field_pane_redraw(self);
  mj_later_queue(&self->refresh);
}

static void on_theme_changed(MjFieldPane *self) {
  self->ground_is_current = FALSE;
  mj_field_pane_redraw(self);
}

static void show_photo(GtkWidget *widget, cairo_surface_t *plan) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  const char *name = plan ? _("Take the photograph away") : _("Lay a photograph under the field…");
  cairo_surface_destroy(self->photo);
  self->photo = cairo_surface_reference(plan);
  mj_set_name(self->photo_button, name);
  gtk_widget_set_tooltip_text(self->photo_button, name);
  on_theme_changed(self);
}

/* A battle's file may be renamed, but its seed is its own for good. */
static char *photo_key(MjFieldPane *self) {
  const MjState *state = mj_draft_state(self->draft);
  return g_strdup_printf("%s %" G_GUINT64_FORMAT, state->rules->scenario->id, state->seed);
}

static void on_photo(MjFieldPane *self) {
  g_autofree char *key = photo_key(self);
  if (self->photo) {
    mj_table_photo_forget(key);
    show_photo(GTK_WIDGET(self), NULL);
  } else {
    mj_table_photo_choose(GTK_WIDGET(self), key, show_photo);
  }
}

static void change_view(GtkWidget *widget, const char *action, GVariant *parameter) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  if (!mj_field_pane_survey(self) || self->viewport.scale <= 0)
    return;
  if (parameter) {
    mj_field_pane_zoom(self, pow(ZOOM_STEP, g_variant_get_int32(parameter)),
                       (MjVec){self->viewport.width / 2, self->viewport.height / 2});
    return;
  }
  if (g_str_equal(action, "field.turn"))
    self->viewport.turns = (self->viewport.turns + 1) % 4;
  else
    self->shows_all = TRUE;
  fit_troops(self);
  mj_field_pane_view_changed(self);
}

static void mj_field_pane_measure(GtkWidget *widget, GtkOrientation orientation,
                                  int for_size G_GNUC_UNUSED, int *least, int *natural,
                                  int *least_baseline, int *natural_baseline) {
  gtk_widget_measure(MJ_FIELD_PANE(widget)->tools, orientation, -1, least, natural, least_baseline,
                     natural_baseline);
}

static void allocate_button(MjFieldPane *self, GtkWidget *button) {
  const MjPiece *unit = mj_find(self->survey->state, mj_base_button_id(MJ_BASE_BUTTON(button)));
  MjRect box =
      unit ? mj_viewport_bounds(&self->viewport, MJ_OUTLINE(mj_base_of(self->survey, unit)->quad))
           : (MjRect){0};
  /* A pixel less all round, or the arrow keys would take neighbours that touch to overlap. */
  gtk_widget_size_allocate(button,
                           &(GtkAllocation){(int)box.x + 1, (int)box.y + 1,
                                            MAX((int)box.width - 2, 1),
                                            MAX((int)box.height - 2, 1)},
                           -1);
}

static void mj_field_pane_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  gtk_widget_size_allocate(self->glass, &(GtkAllocation){0, 0, width, height}, baseline);
  gtk_widget_size_allocate(self->tools, &(GtkAllocation){0, 0, width, height}, baseline);
  if (!mj_field_pane_survey(self))
    return;
  if (width != (int)self->viewport.width || height != (int)self->viewport.height) {
    self->viewport.width = width;
    self->viewport.height = height;
    if (!self->is_zoomed_by_hand)
      fit_troops(self);
    self->followed[0] = NULL;
    self->buttons_are_stale |= self->survey->state->units->len > MOST_BUTTONS;
    on_theme_changed(self);
    mj_later_queue(&self->refresh);
  }
  MJ_EACH_CHILD (child, widget)
    if (MJ_IS_BASE_BUTTON(child))
      allocate_button(self, child);
}

static void mj_field_pane_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  if (!mj_field_pane_survey(self) || self->viewport.scale <= 0)
    return;
  mj_field_pane_draw(self, snapshot);
  gtk_widget_snapshot_child(widget, self->tools, snapshot);
}

static void mj_field_pane_set_focus_child(GtkWidget *widget, GtkWidget *child) {
  MjFieldPane *self = MJ_FIELD_PANE(widget);
  GTK_WIDGET_CLASS(mj_field_pane_parent_class)->set_focus_child(widget, child);
  if (MJ_IS_BASE_BUTTON(child) && mj_field_pane_survey(self) && self->viewport.scale > 0)
    bring_into_view(self, mj_base_button_id(MJ_BASE_BUTTON(child)), NULL);
  mj_field_pane_redraw(self);
}

static void mj_field_pane_show(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mj_field_pane_parent_class)->show(widget);
  refresh(widget);
}

static void mj_field_pane_dispose(GObject *object) {
  MjFieldPane *self = MJ_FIELD_PANE(object);
  mj_field_pane_stop_drag(self);
  g_clear_pointer(&self->survey, mj_survey_free);
  if (self->draft) {
    g_signal_handlers_disconnect_by_data(self->draft, self);
    g_signal_handlers_disconnect_by_data(mj_draft_battle(self->draft), self);
  }
  g_clear_object(&self->draft);
  mj_remove_children(GTK_WIDGET(self));
  mj_later_cancel(&self->refresh);
  gtk_widget_dispose_template(GTK_WIDGET(self), MJ_TYPE_FIELD_PANE);
  g_clear_pointer(&self->buttons, g_hash_table_unref);
  g_clear_pointer(&self->ground, cairo_surface_destroy);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  g_clear_pointer(&self->photo, cairo_surface_destroy);
  g_clear_pointer(&self->tiles, mj_tiles_free);
  g_clear_pointer(&self->stamps, mj_stamps_free);
  G_OBJECT_CLASS(mj_field_pane_parent_class)->dispose(object);
}

static void mj_field_pane_class_init(MjFieldPaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_field_pane_dispose;
  widget->measure = mj_field_pane_measure;
  widget->size_allocate = mj_field_pane_size_allocate;
  widget->snapshot = mj_field_pane_snapshot;
  widget->set_focus_child = mj_field_pane_set_focus_child;
  widget->show = mj_field_pane_show;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action(widget, "field.zoom", "i", change_view);
  gtk_widget_class_install_action(widget, "field.fit", NULL, change_view);
  gtk_widget_class_install_action(widget, "field.turn", NULL, change_view);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("battle/field-pane"));
  gtk_widget_class_bind_template_child(widget, MjFieldPane, glass);
  gtk_widget_class_bind_template_child(widget, MjFieldPane, tools);
  gtk_widget_class_bind_template_child(widget, MjFieldPane, correcting);
  gtk_widget_class_bind_template_child(widget, MjFieldPane, photo_button);
  gtk_widget_class_bind_template_callback(widget, on_photo);
  mj_field_pane_bind_pointer(widget);
}

static void mj_field_pane_init(MjFieldPane *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  self->buttons = g_hash_table_new(NULL, NULL);
  self->tiles = mj_tiles_new();
  self->stamps = mj_stamps_new();
  self->buttons_are_stale = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(on_theme_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(on_theme_changed), NULL);
}

void mj_field_pane_set_draft(MjFieldPane *self, MjDraft *draft) {
  self->draft = g_object_ref(draft);
  g_autofree char *key = photo_key(self);
  if (mj_draft_state(draft)->rules->scenario->field)
    mj_table_photo_recall(GTK_WIDGET(self), key, show_photo);
  g_signal_connect_swapped(mj_draft_battle(draft), "changed", G_CALLBACK(on_battle_changed), self);
  g_signal_connect_swapped(draft, "changed", G_CALLBACK(on_draft_changed), self);
}

gboolean mj_field_pane_focus_unit(MjFieldPane *self) {
  g_autoptr(GHashTable) named = mj_draft_named(self->draft);
  GtkWidget *first = gtk_widget_get_next_sibling(self->glass);
  MJ_EACH_CHILD (child, GTK_WIDGET(self))
    if (MJ_IS_BASE_BUTTON(child) &&
        g_hash_table_contains(named, mj_base_button_id(MJ_BASE_BUTTON(child))))
      return gtk_widget_grab_focus(child);
  return MJ_IS_BASE_BUTTON(first) && gtk_widget_grab_focus(first);
}

int mj_field_pane_bearing(MjFieldPane *self, int quarters) {
  return mj_turned(0, (quarters - self->viewport.turns) * (MJ_FULL_TURN / 4));
}
