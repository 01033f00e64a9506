#include "app/photos/mj-table-photo.h"

#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-task.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-file.h"
#include "field/mj-perspective.h"
#include "report/photo/mj-photo.h"

#include <glib/gstdio.h>

enum {
  PLAN_SIDE = 1400, /* pixels */
  MARGIN = 28,      /* round the photograph, for corners that it has just missed */
  MARK_RADIUS = 9,
};

/* What a widget has asked for, which is kept on it. */
typedef struct {
  MjTablePhotoReady ready;
  char *path; /* where the photograph is to be kept */
} Request;

static const char REQUEST_KEY[] = "mj-table-photo-request";
static const char *const CORNER_NAMES[] = {N_("South-west"), N_("South-east"), N_("North-east"),
                                           N_("North-west")};

#define MJ_TYPE_TABLE_PHOTO (mj_table_photo_get_type())
G_DECLARE_FINAL_TYPE(MjTablePhoto, mj_table_photo, MJ, TABLE_PHOTO, AdwWindow)

struct _MjTablePhoto {
  AdwWindow parent;
  GtkWidget *area;
  GtkLabel *fault;

  GtkWidget *owner;
  cairo_surface_t *photo;
  MjVec corners[4]; /* in its pixels, by MjTableCorner */
  int in_hand;
};

G_DEFINE_FINAL_TYPE(MjTablePhoto, mj_table_photo, ADW_TYPE_WINDOW)

static MjPixels pixels_of(cairo_surface_t *image) {
  cairo_surface_flush(image);
  return (MjPixels){cairo_image_surface_get_data(image), cairo_image_surface_get_width(image),
                    cairo_image_surface_get_height(image), cairo_image_surface_get_stride(image)};
}

/* From the photograph's pixels to the area's. */
static cairo_matrix_t to_area(MjTablePhoto *self) {
  MjPixels photo = pixels_of(self->photo);
  double width = gtk_widget_get_width(self->area);
  double height = gtk_widget_get_height(self->area);
  double scale =
      fmin(fmax(width - 2 * MARGIN, 1) / photo.width, fmax(height - 2 * MARGIN, 1) / photo.height);
  return (cairo_matrix_t){
      scale, 0, 0, scale, (width - photo.width * scale) / 2, (height - photo.height * scale) / 2};
}

static MjVec mapped(const cairo_matrix_t *matrix, MjVec point) {
  cairo_matrix_transform_point(matrix, &point.x, &point.y);
  return point;
}

/* White on black, to show on any photograph. */
static void stroke_boldly(cairo_t *cr, double width) {
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void draw_mark(MjTablePhoto *self, cairo_t *cr, int corner, MjVec at, MjVec middle) {
  g_autoptr(PangoLayout) name = gtk_widget_create_pango_layout(self->area, _(CORNER_NAMES[corner]));
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(name, &width, &height);
  cairo_new_sub_path(cr);
  cairo_arc(cr, at.x, at.y, MARK_RADIUS, 0, 2 * G_PI);
  stroke_boldly(cr, corner == self->in_hand ? 4 : 1.5);
  double x = at.x < middle.x ? at.x + 2 * MARK_RADIUS : at.x - 2 * MARK_RADIUS - width;
  double y = at.y < middle.y ? at.y + MARK_RADIUS : at.y - MARK_RADIUS - height;
  mj_draw_rounded(cr, x - 4, y - 1, width + 8, height + 2, 4);
  cairo_set_source_rgba(cr, 0, 0, 0, .75);
  cairo_fill(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_move_to(cr, x, y);
  pango_cairo_show_layout(cr, name);
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                 void *data) {
  MjTablePhoto *self = data;
  cairo_matrix_t matrix = to_area(self);
  cairo_save(cr);
  cairo_transform(cr, &matrix);
  cairo_set_source_surface(cr, self->photo, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
  for (int i = 0; i < 4; i++)
    cairo_line_to(cr, self->corners[i].x, self->corners[i].y);
  cairo_close_path(cr);
  cairo_restore(cr);
  stroke_boldly(cr, 1);
  for (int i = 0; i < 4; i++)
    draw_mark(self, cr, i, mapped(&matrix, self->corners[i]), (MjVec){width / 2.0, height / 2.0});
}

static void show_marks(MjTablePhoto *self) {
  MjPixels photo = pixels_of(self->photo);
  MjVec at = self->corners[self->in_hand];
  g_autofree char *where = g_strdup_printf(
      _("%s corner: %d%% across the photograph and %d%% down"), _(CORNER_NAMES[self->in_hand]),
      (int)lround(100 * at.x / photo.width), (int)lround(100 * at.y / photo.height));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 where, -1);
  mj_label_show(self->fault, NULL);
  gtk_widget_queue_draw(self->area);
}

/* at is in the area, and is kept there. */
static void put_mark(MjTablePhoto *self, MjVec at) {
  cairo_matrix_t matrix = to_area(self);
  cairo_matrix_invert(&matrix);
  self->corners[self->in_hand] =
      mapped(&matrix, (MjVec){CLAMP(at.x, 0, gtk_widget_get_width(self->area)),
                              CLAMP(at.y, 0, gtk_widget_get_height(self->area))});
  show_marks(self);
}

static void on_drag_begin(MjTablePhoto *self, double x, double y) {
  cairo_matrix_t matrix = to_area(self);
  MjVec at = {x, y};
  for (int i = 0; i < 4; i++)
    if (mj_apart(at, mapped(&matrix, self->corners[i])) <
        mj_apart(at, mapped(&matrix, self->corners[self->in_hand])))
      self->in_hand = i;
  gtk_widget_grab_focus(self->area);
  put_mark(self, at);
}

static void on_drag_update(MjTablePhoto *self, double right, double down, GtkGestureDrag *drag) {
  MjVec from;
  gtk_gesture_drag_get_start_point(drag, &from.x, &from.y);
  put_mark(self, (MjVec){from.x + right, from.y + down});
}

static void on_turn(MjTablePhoto *self) {
  MjVec first = self->corners[0];
  for (int i = 0; i < 4; i++)
    self->corners[i] = i < 3 ? self->corners[i + 1] : first;
  show_marks(self);
}

static char *path_for(const char *key) {
  g_autofree char *folder = mj_user_folder("tables");
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
  g_autofree char *name = g_strdup_printf("%.16s.jpg", sum);
  return g_build_filename(folder, name, NULL);
}

static cairo_surface_t *surface_of(const GdkPixbuf *pixbuf) {
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
  cairo_t *cr = cairo_create(image);
  gdk_cairo_set_source_pixbuf(cr, pixbuf, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  return image;
}

/* What the photograph missed of the table is clear, and a JPEG has no such thing. */
static gboolean keep(cairo_surface_t *plan, const char *path, GError **error) {
  cairo_surface_t *solid = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PLAN_SIDE, PLAN_SIDE);
  cairo_t *cr = cairo_create(solid);
  cairo_set_source_rgb(cr, .5, .5, .5);
  cairo_paint(cr);
  cairo_set_source_surface(cr, plan, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_get_from_surface(solid, 0, 0, PLAN_SIDE, PLAN_SIDE);
  cairo_surface_destroy(solid);
  g_autofree char *jpeg = NULL;
  gsize size = 0;
  return gdk_pixbuf_save_to_buffer(pixbuf, &jpeg, &size, "jpeg", error, NULL) &&
         mj_file_write(path, jpeg, size, error);
}

static void on_accept(MjTablePhoto *self) {
  const Request *request = g_object_get_data(G_OBJECT(self->owner), REQUEST_KEY);
  g_autoptr(GError) error = NULL;
  MjPerspective view;
  if (!mj_perspective_init(&view, self->corners, &error)) {
    mj_label_show(self->fault, error->message);
    return;
  }
  cairo_surface_t *plan = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PLAN_SIDE, PLAN_SIDE);
  mj_perspective_flatten(&view, pixels_of(self->photo), pixels_of(plan));
  cairo_surface_mark_dirty(plan);
  if (gtk_widget_get_root(self->owner)) {
    request->ready(self->owner, plan);
    if (!keep(plan, request->path, &error))
      mj_window_complain(self->owner, _("The photograph will not be here next time"),
                         error->message);
  }
  cairo_surface_destroy(plan);
  gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_key(MjTablePhoto *self, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType modifiers) {
  cairo_matrix_t matrix = to_area(self);
  MjVec way = {(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
               (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};
  if (way.x != 0 || way.y != 0) {
    put_mark(self, mj_along(mapped(&matrix, self->corners[self->in_hand]), way,
                            modifiers & GDK_SHIFT_MASK ? 1 : 10));
  } else if (keyval == GDK_KEY_space) {
    self->in_hand = (self->in_hand + 1) % 4;
    show_marks(self);
  } else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
    on_accept(self);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void mj_table_photo_finalize(GObject *object) {
  g_object_unref(MJ_TABLE_PHOTO(object)->owner);
  cairo_surface_destroy(MJ_TABLE_PHOTO(object)->photo);
  G_OBJECT_CLASS(mj_table_photo_parent_class)->finalize(object);
}

static void mj_table_photo_class_init(MjTablePhotoClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_table_photo_finalize;
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("photos/table-photo"));
  gtk_widget_class_bind_template_child(widget, MjTablePhoto, area);
  gtk_widget_class_bind_template_child(widget, MjTablePhoto, fault);
  gtk_widget_class_bind_template_callback(widget, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget, on_drag_update);
  gtk_widget_class_bind_template_callback(widget, on_key);
  gtk_widget_class_bind_template_callback(widget, on_turn);
  gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void mj_table_photo_init(MjTablePhoto *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}

static void ask_for_corners(GtkWidget *owner, const GdkPixbuf *pixbuf) {
  static const MjVec FIRST_GUESS[] = {{.1, .85}, {.9, .85}, {.8, .15}, {.2, .15}};
  int width = gdk_pixbuf_get_width(pixbuf);
  int height = gdk_pixbuf_get_height(pixbuf);
  GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(owner));
  MjTablePhoto *self = g_object_new(MJ_TYPE_TABLE_PHOTO, "transient-for", parent, "default-width",
                                    gtk_widget_get_width(parent) * 9 / 10, "default-height",
                                    gtk_widget_get_height(parent) * 9 / 10, NULL);
  self->owner = g_object_ref(owner);
  self->photo = surface_of(pixbuf);
  for (int i = 0; i < 4; i++)
    self->corners[i] = (MjVec){FIRST_GUESS[i].x * width, FIRST_GUESS[i].y * height};
  show_marks(self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(self->area);
}

static void read_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  const char *path = data;
  GError *error = NULL;
  MjPhoto photo = {0};
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(GBytes) image = mj_file_read(path, MJ_MAX_IMAGE_BYTES, &error);
  if (image && mj_photo_from_image(&photo, image, name, &error))
    g_task_return_pointer(task, mj_photo_pixbuf(photo.jpeg, MJ_PHOTO_SIDE), g_object_unref);
  else
    g_task_return_error(task, error);
  mj_photo_clear(&photo);
}

static void on_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
  g_autoptr(GtkWidget) owner = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPixbuf) pixbuf = g_task_propagate_pointer(G_TASK(result), &error);
  if (!gtk_widget_get_root(owner))
    return;
  if (pixbuf)
    ask_for_corners(owner, pixbuf);
  else
    mj_window_complain(owner, _("The photograph was not added"), error ? error->message : "");
}

static void on_chosen(GtkWidget *widget, const char *path) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, g_object_ref(widget));
  g_task_set_task_data(task, g_strdup(path), g_free);
  mj_task_run(task, read_in_thread);
}

static void request_free(void *request) {
  g_free(((Request *)request)->path);
  g_free(request);
}

void mj_table_photo_choose(GtkWidget *widget, const char *key, MjTablePhotoReady ready) {
  g_autofree char *suffixes = mj_photo_suffixes();
  Request request = {ready, path_for(key)};
  g_object_set_data_full(G_OBJECT(widget), REQUEST_KEY, g_memdup2(&request, sizeof request),
                         request_free);
  mj_choose_file(widget, _("Choose a photograph of the table"), suffixes, on_chosen);
}

void mj_table_photo_recall(GtkWidget *widget, const char *key, MjTablePhotoReady ready) {
  g_autofree char *path = path_for(key);
  g_autoptr(GBytes) jpeg = mj_file_read(path, MJ_MAX_IMAGE_BYTES, NULL);
  g_autoptr(GdkPixbuf) pixbuf = jpeg ? mj_photo_pixbuf(jpeg, PLAN_SIDE) : NULL;
  if (!pixbuf)
    return;
  cairo_surface_t *plan = surface_of(pixbuf);
  ready(widget, plan);
  cairo_surface_destroy(plan);
}

void mj_table_photo_forget(const char *key) {
  g_autofree char *path = path_for(key);
  g_remove(path);
}
