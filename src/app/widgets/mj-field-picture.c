#include "app/widgets/mj-field-picture.h"

#include "print/field/mj-set-up.h"

/* In lines of text. */
enum { LEAST_SIDE = 4, TALLEST_SET_UP = 26 };
enum { GLIDE_MILLISECONDS = 450, MOST_GLIDING = 300 };

typedef struct {
  guint base;
  MjPlace from, to;
} Glide;

struct _MjFieldPicture {
  GtkWidget parent;
  MjState *state;
  MjSurvey *survey; /* NULL until there is something to show */
  MjEntry *entry;
  gboolean is_marked;
  gboolean is_set_up;
  /* While the bases are on their way from the last places shown: */
  AdwAnimation *animation;
  GArray *glides; /* Glide */
  MjViewport view_from, view_to;
};

G_DEFINE_FINAL_TYPE(MjFieldPicture, mj_field_picture, GTK_TYPE_WIDGET)

static MjFieldStyle style_of(MjFieldPicture *self) {
  AdwStyleManager *manager = adw_style_manager_get_default();
  MjFieldStyle style = {.type = mj_line_height(GTK_WIDGET(self)) * (self->is_set_up ? 0.56 : 0.62)};
  if (adw_style_manager_get_dark(manager))
    style.theme = MJ_FIELD_DARK;
  else if (adw_style_manager_get_high_contrast(manager))
    style.theme = MJ_FIELD_BLACK_AND_WHITE;
  return style;
}

static gboolean is_gliding(MjFieldPicture *self) {
  return self->animation && adw_animation_get_state(self->animation) == ADW_ANIMATION_PLAYING;
}

static MjViewport viewport_of(MjFieldPicture *self) {
  MjFieldStyle style = style_of(self);
  return mj_field_event_viewport(self->survey, (MjFieldEvent){self->entry, self->is_marked}, &style,
                                 gtk_widget_get_width(GTK_WIDGET(self)),
                                 gtk_widget_get_height(GTK_WIDGET(self)));
}

static void glide(double share, void *data) {
  MjFieldPicture *self = data;
  MjScene *scene = self->survey->scene;
  MJ_EACH_IN (const Glide, each, self->glides) {
    int turn = (int)lround(mj_turn_between(each->from.facing, each->to.facing) * share);
    mj_scene_put(scene, &scene->bases[each->base],
                 mj_place_at(mj_between(mj_point_of(each->from), mj_point_of(each->to), share),
                             each->from.facing + turn));
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* before has a copy of each MjBase as it was last shown. */
static void begin_gliding(MjFieldPicture *self, const GArray *before, MjViewport view) {
  const MjScene *scene = self->survey->scene;
  MJ_EACH_IN (const MjBase, was, before) {
    const MjBase *base = was->index < scene->n_bases ? &scene->bases[was->index] : NULL;
    if (base && base->is_present && was->is_present && !mj_same_place(was->place, base->place))
      g_array_append_vals(self->glides, &(Glide){was->index, was->place, base->place}, 1);
  }
  if (self->glides->len == 0)
    return;
  self->view_from = view;
  self->view_to = viewport_of(self);
  if (!self->animation)
    self->animation = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, GLIDE_MILLISECONDS,
                                              adw_callback_animation_target_new(glide, self, NULL));
  adw_animation_play(self->animation);
}

static void draw_gliding(MjFieldPicture *self, const MjFieldStyle *style, cairo_t *cr) {
  double share = adw_animation_get_value(self->animation);
  MjViewport view = self->view_to;
  view.centre = mj_between(self->view_from.centre, view.centre, share);
  view.scale = self->view_from.scale + (view.scale - self->view_from.scale) * share;
  mj_field_draw(self->survey, &view, style, &(MjFieldMarks){MJ_SHOW_SCALE}, cr);
}

static void forget(MjFieldPicture *self) {
  g_clear_pointer(&self->survey, mj_survey_free);
  g_clear_pointer(&self->state, mj_state_free);
  g_clear_pointer(&self->entry, mj_entry_unref);
}

static void take_state(MjFieldPicture *self, const MjState *state) {
  forget(self);
  self->state = mj_state_copy(state, 0);
  mj_state_make_view(self->state, NULL);
  self->survey = mj_survey_new(self->state);
}

static void describe(MjFieldPicture *self, const char *name, const char *description) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static GtkSizeRequestMode mj_field_picture_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void mj_field_picture_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *least, int *natural, int *least_baseline,
                                     int *natural_baseline) {
  MjFieldPicture *self = MJ_FIELD_PICTURE(widget);
  int line = mj_line_height(widget);
  *least_baseline = *natural_baseline = -1;
  *least = *natural = LEAST_SIDE * line;
  if (!self->is_set_up || orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  MjFieldStyle style = style_of(self);
  double height = mj_set_up_height(mj_extent_of_table(self->survey->field), &style, for_size);
  *least = *natural = (int)CLAMP(height, LEAST_SIDE * line, TALLEST_SET_UP * line);
}

static void mj_field_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MjFieldPicture *self = MJ_FIELD_PICTURE(widget);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  if (!self->survey || width <= 0 || height <= 0)
    return;
  MjFieldStyle style = style_of(self);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  if (self->is_set_up)
    mj_set_up_draw(self->survey, mj_extent_of_table(self->survey->field), &style, width, height,
                   cr);
  else if (is_gliding(self))
    draw_gliding(self, &style, cr);
  else
    mj_field_event_draw(self->survey, (MjFieldEvent){self->entry, self->is_marked}, &style, width,
                        height, cr);
  cairo_destroy(cr);
}

static void mj_field_picture_dispose(GObject *object) {
  MjFieldPicture *self = MJ_FIELD_PICTURE(object);
  if (is_gliding(self))
    adw_animation_skip(self->animation);
  g_clear_object(&self->animation);
  G_OBJECT_CLASS(mj_field_picture_parent_class)->dispose(object);
}

static void mj_field_picture_finalize(GObject *object) {
  g_array_unref(MJ_FIELD_PICTURE(object)->glides);
  forget(MJ_FIELD_PICTURE(object));
  G_OBJECT_CLASS(mj_field_picture_parent_class)->finalize(object);
}

static void mj_field_picture_class_init(MjFieldPictureClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_field_picture_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_field_picture_finalize;
  widget->get_request_mode = mj_field_picture_get_request_mode;
  widget->measure = mj_field_picture_measure;
  widget->snapshot = mj_field_picture_snapshot;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void mj_field_picture_init(MjFieldPicture *self) {
  self->glides = mj_array_new(sizeof(Glide), NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *mj_field_picture_new_set_up(const MjState *state) {
  MjFieldPicture *self = g_object_new(MJ_TYPE_FIELD_PICTURE, NULL);
  self->is_set_up = TRUE;
  take_state(self, state);
  g_autofree char *summary = mj_set_up_summary(self->survey);
  describe(self, _("Set-up diagram"), summary);
  return GTK_WIDGET(self);
}

void mj_field_picture_show(MjFieldPicture *self, const MjState *state, MjFieldEvent event) {
  g_autoptr(GArray) before = mj_array_new(sizeof(MjBase), NULL);
  MjViewport view = {0};
  if (self->survey && gtk_widget_get_width(GTK_WIDGET(self)) > 0 &&
      state->units->len <= MOST_GLIDING) {
    g_array_append_vals(before, self->survey->scene->bases, self->survey->scene->n_bases);
    view = is_gliding(self) ? self->view_to : viewport_of(self);
  }
  if (is_gliding(self))
    adw_animation_skip(self->animation);
  g_array_set_size(self->glides, 0);
  take_state(self, state);
  self->entry = event.entry ? mj_entry_ref((MjEntry *)event.entry) : NULL;
  self->is_marked = event.is_marked;
  g_autofree char *description = mj_field_event_describe(self->survey, event);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _("The field"), description);
  describe(self, name, "");
  begin_gliding(self, before, view);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
