#include "phones/json/mj-json.h"

void mj_json_set(JsonObject *object, const char *name, const char *text) {
  if (text && *text)
    json_object_set_string_member(object, name, text);
}

void mj_json_take(JsonObject *object, const char *name, char *text) {
  mj_json_set(object, name, text);
  g_free(text);
}

void mj_json_set_text(JsonObject *object, const char *name, const MjText *text) {
  mj_json_take(object, name, mj_text_to_string(text));
}

void mj_json_set_flag(JsonObject *object, const char *name, gboolean flag) {
  if (flag)
    json_object_set_boolean_member(object, name, TRUE);
}

JsonObject *mj_json_object(JsonObject *parent, const char *name) {
  JsonObject *object = json_object_new();
  json_object_set_object_member(parent, name, object);
  return object;
}

JsonArray *mj_json_array(JsonObject *parent, const char *name) {
  JsonArray *array = json_array_new();
  json_object_set_array_member(parent, name, array);
  return array;
}

JsonObject *mj_json_append(JsonArray *array) {
  JsonObject *object = json_object_new();
  json_array_add_object_element(array, object);
  return object;
}

void mj_json_append_text(JsonArray *array, const MjText *text) {
  g_autofree char *words = mj_text_to_string(text);
  json_array_add_string_element(array, words);
}

GBytes *mj_json_finish(JsonObject *object) {
  g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
  g_autoptr(JsonGenerator) generator = json_generator_new();
  json_node_take_object(node, object);
  json_generator_set_root(generator, node);
  return g_string_free_to_bytes(json_generator_to_gstring(generator, g_string_new(NULL)));
}
