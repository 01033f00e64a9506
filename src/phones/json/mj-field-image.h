/* The field for a page: a drawing, and where each base is on it. A side has the whole table, with
 * its own edge at the foot. A spectator has what the players' screen would show. */
#pragma once

#include "phones/json/mj-json.h"
#include "print/field/mj-field-event.h"

/* Adds "field", if one is in play. */
void mj_json_add_field(JsonObject *root, MjBattle *view);

MjViewport mj_field_image_viewport(const MjSurvey *survey);
/* "x,y x,y x,y x,y", as SVG takes a polygon. */
char *mj_field_image_outline(const MjViewport *viewport, const MjQuad *quad);

/* A drawing that is yet to be made. It holds a copy of the view's state, so any thread may make it.
 * NULL if no field is in play. */
typedef struct MjFieldImage MjFieldImage;

MjFieldImage *mj_field_image_new(MjBattle *view);
MjFieldImage *mj_field_image_ref(MjFieldImage *image);
void mj_field_image_unref(MjFieldImage *image);
/* A side's ground is apart from its troops, since it is large and does not change. */
typedef enum { MJ_LAYER_GROUND, MJ_LAYER_TROOPS, MJ_LAYER_SCREEN, MJ_N_LAYERS } MjFieldLayer;

/* Each is drawn once and kept, so only one thread may call this. */
GBytes *mj_field_image_svg(MjFieldImage *image, MjFieldLayer layer, gboolean is_dark);
