/* Short ways to build what is sent to a page. page/types.js describes each object from the other
 * end. A string that is NULL or empty and a flag that is off are left out. */
#pragma once

#include "base/mj-text.h"

#include <json-glib/json-glib.h>

void mj_json_set(JsonObject *object, const char *name, const char *text);
void mj_json_take(JsonObject *object, const char *name, char *text);
void mj_json_set_text(JsonObject *object, const char *name, const MjText *text);
void mj_json_set_flag(JsonObject *object, const char *name, gboolean flag);

/* Each adds an empty one, which its parent owns. */
JsonObject *mj_json_object(JsonObject *parent, const char *name);
JsonArray *mj_json_array(JsonObject *parent, const char *name);
JsonObject *mj_json_append(JsonArray *array);

void mj_json_append_text(JsonArray *array, const MjText *text);

/* On one line. Takes the object. */
GBytes *mj_json_finish(JsonObject *object);
