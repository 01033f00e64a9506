#include "phones/mj-page.h"

#include "mj-page-resources.h"
#include "phones/json/mj-json.h"

#include <string.h>

#define FOLDER "/app/montjoy/Montjoy/page/"

enum { MOST_LANGUAGES = 8 };

static GStrv list_files(void) {
  static gboolean is_registered; /* not at launch */
  if (!is_registered)
    mj_page_register_resource();
  is_registered = TRUE;
  return g_resource_enumerate_children(mj_page_get_resource(), FOLDER, 0, NULL);
}

GBytes *mj_page_file(const char *name, const char **type) {
  g_auto(GStrv) names = list_files();
  if (!g_strv_contains((const char *const *)names, name))
    return NULL;
  g_autofree char *path = g_strconcat(FOLDER, name, NULL);
  *type = g_str_has_suffix(name, ".js")    ? "text/javascript; charset=utf-8"
          : g_str_has_suffix(name, ".css") ? "text/css; charset=utf-8"
          : g_str_has_suffix(name, ".svg") ? "image/svg+xml"
                                           : "text/html; charset=utf-8";
  return g_resource_lookup_data(mj_page_get_resource(), path, 0, NULL);
}

/* Browsers list the languages from the most wanted to the least. */
MjLanguage *mj_page_language(const char *accepted) {
  g_auto(GStrv) tags = g_strsplit(accepted, ",", MOST_LANGUAGES);
  for (guint i = 0; tags[i]; i++) {
    char *code = g_strstrip(g_strdelimit(g_strdelimit(tags[i], "-", '_'), ";", '\0'));
    MjLanguage *language = mj_language_find(code);
    if (language || (language = mj_language_find(g_strdelimit(code, "_", '\0'))))
      return language;
  }
  return mj_language_find("en");
}

static void add_words(JsonObject *words, GBytes *script) {
  const char *text = g_bytes_get_data(script, NULL); /* a resource ends in a NUL */
  for (const char *at = strstr(text, "_(\""); at; at = strstr(at, "_(\"")) {
    at += strlen("_(\"");
    g_autofree char *message = g_strndup(at, strcspn(at, "\""));
    mj_json_set(words, message, _(message));
  }
}

GBytes *mj_page_words(MjLanguage *language) {
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(language);
  g_auto(GStrv) names = list_files();
  JsonObject *root = json_object_new();
  JsonObject *words = mj_json_object(root, "words");
  mj_json_take(root, "language", g_strdelimit(g_strdup(mj_language_code(language)), "_", '-'));
  for (guint i = 0; names[i]; i++) {
    const char *type = NULL;
    g_autoptr(GBytes) file = mj_page_file(names[i], &type);
    if (g_str_has_suffix(names[i], ".js"))
      add_words(words, file);
  }
  g_autoptr(GBytes) json = mj_json_finish(root);
  GString *script = g_string_new("export default ");
  g_string_append_len(script, g_bytes_get_data(json, NULL), (gssize)g_bytes_get_size(json));
  return g_string_free_to_bytes(g_string_append(script, ";\n"));
}
