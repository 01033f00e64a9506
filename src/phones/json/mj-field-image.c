#include "phones/json/mj-field-image.h"

#include <cairo-svg.h>

/* In the page's pixels. A base is wide enough for a finger. */
enum { FRONTAGE = 56, LONGEST_SIDE = 8000, SCREEN_WIDTH = 1000, SCREEN_HEIGHT = 700 };

struct MjFieldImage {
  MjState *view;
  MjEntry *event; /* or NULL */
  GBytes *drawn[MJ_N_LAYERS][2];
};

MjViewport mj_field_image_viewport(const MjSurvey *survey) {
  const MjField *field = survey->field;
  const MjPiece *side = mj_find(survey->state, survey->state->viewer);
  double scale = fmin(FRONTAGE / mj_true_mm(survey, (double)survey->rules->frontage / MJ_MM),
                      (double)LONGEST_SIDE / MAX(field->width, field->depth));
  return (MjViewport){round(field->width * scale), round(field->depth * scale),
                      (MjVec){field->width / 2.0, field->depth / 2.0}, scale,
                      side && !mj_is_south(survey, side) ? 2 : 0};
}

char *mj_field_image_outline(const MjViewport *viewport, const MjQuad *quad) {
  GString *points = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(quad->corners); i++) {
    MjVec point = mj_viewport_to_page(viewport, quad->corners[i]);
    g_string_append_printf(points, i ? " %ld,%ld" : "%ld,%ld", lround(point.x), lround(point.y));
  }
  return g_string_free(points, FALSE);
}

void mj_json_add_field(JsonObject *root, MjBattle *view) {
  const MjState *state = mj_battle_state(view);
  if (!mj_field_in_play(state))
    return;
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  g_autoptr(MjEntry) event = mj_last_field_event(view);
  MjViewport viewport =
      state->viewer ? mj_field_image_viewport(survey) : (MjViewport){SCREEN_WIDTH, SCREEN_HEIGHT};
  JsonObject *field = mj_json_object(root, "field");
  json_object_set_int_member(field, "width", (gint64)viewport.width);
  json_object_set_int_member(field, "height", (gint64)viewport.height);
  mj_json_take(field, "description", mj_field_event_describe(survey, (MjFieldEvent){event, TRUE}));
  JsonObject *bases = mj_json_object(field, "bases");
  MJ_EACH (const MjPiece, unit, state->units)
    if (state->viewer && mj_base_of(survey, unit)->is_present)
      mj_json_take(bases, unit->id,
                   mj_field_image_outline(&viewport, &mj_base_of(survey, unit)->quad));
}

MjFieldImage *mj_field_image_new(MjBattle *view) {
  if (!mj_field_in_play(mj_battle_state(view)))
    return NULL;
  MjFieldImage *image = g_atomic_rc_box_new0(MjFieldImage);
  image->view = mj_state_copy(mj_battle_state(view), MJ_TRIAL_SEED);
  g_autoptr(MjEntry) event = mj_last_field_event(view);
  image->event = event ? mj_entry_copy(event) : NULL; /* threads cannot share one */
  return image;
}

MjFieldImage *mj_field_image_ref(MjFieldImage *image) {
  return g_atomic_rc_box_acquire(image);
}

static void image_clear(MjFieldImage *image) {
  mj_state_free(image->view);
  g_clear_pointer(&image->event, mj_entry_unref);
  for (int layer = 0; layer < MJ_N_LAYERS; layer++) {
    g_bytes_unref(image->drawn[layer][FALSE]);
    g_bytes_unref(image->drawn[layer][TRUE]);
  }
}

void mj_field_image_unref(MjFieldImage *image) {
  g_atomic_rc_box_release_full(image, MJ_FREE_FUNC(image_clear));
}

static cairo_status_t append(void *text, const unsigned char *data, unsigned int length) {
  g_string_append_len(text, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *draw(const MjFieldImage *image, MjFieldLayer layer, MjFieldTheme theme) {
  g_autoptr(MjSurvey) survey = mj_survey_new(image->view);
  g_autoptr(GArray) ghosts = mj_array_new(sizeof(MjGhost), NULL);
  const MjFieldStyle style = {theme};
  gboolean is_side = layer != MJ_LAYER_SCREEN;
  MjViewport viewport =
      is_side ? mj_field_image_viewport(survey) : (MjViewport){SCREEN_WIDTH, SCREEN_HEIGHT};
  GString *text = g_string_new(NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append, text, viewport.width, viewport.height);
  cairo_t *cr = cairo_create(surface);
  if (is_side && image->event)
    mj_ghosts_recall(ghosts, survey, image->event);
  if (layer == MJ_LAYER_GROUND)
    mj_field_draw_ground(survey->field, &viewport, &style, cr);
  else if (layer == MJ_LAYER_TROOPS)
    mj_field_draw_troops(survey, &viewport, &style,
                         &(MjFieldMarks){MJ_SHOW_CAPTIONS | MJ_SHOW_SCALE, .ghosts = ghosts}, cr);
  else
    mj_field_event_draw(survey, (MjFieldEvent){image->event, TRUE}, &style, viewport.width,
                        viewport.height, cr);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return g_string_free_to_bytes(text);
}

GBytes *mj_field_image_svg(MjFieldImage *image, MjFieldLayer layer, gboolean is_dark) {
  GBytes **drawn = &image->drawn[layer][is_dark != FALSE];
  if (!*drawn)
    *drawn = draw(image, layer, is_dark ? MJ_FIELD_DARK : MJ_FIELD_LIGHT);
  return g_bytes_ref(*drawn);
}
