#include "base/mj-base.h"

#include <string.h>

G_DEFINE_QUARK(mj_error, mj_error)

gboolean mj_fail(GError **error, MjError code, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_propagate_error(error, g_error_new_valist(MJ_ERROR, (int)code, format, args));
  va_end(args);
  return FALSE;
}

GArray *mj_array_new(guint element_size, GDestroyNotify clear) {
  return mj_array_with_room(element_size, clear, 0);
}

GArray *mj_array_with_room(guint element_size, GDestroyNotify clear, guint room) {
  GArray *array = g_array_sized_new(FALSE, TRUE, element_size, room);
  g_array_set_clear_func(array, clear);
  return array;
}

gboolean mj_is_id(const char *text) {
  if (!text || !g_ascii_isalnum(*text))
    return FALSE;
  while (g_ascii_isalnum(*text) || *text == '-')
    text++;
  return *text == '\0';
}

/* Quicker than strcspn() on short words. */
static size_t word_length(const char *words) {
  const char *end = words;
  while (*end && *end != ' ' && *end != ',' && *end != '\t' && *end != '\n')
    end++;
  return (size_t)(end - words);
}

gboolean mj_words_have(const char *words, const char *word) {
  if (!words || !word)
    return FALSE;
  while (*words) {
    size_t length = word_length(words);
    if (length && (*words | 0x20) == (*word | 0x20) &&
        g_ascii_strncasecmp(words, word, length) == 0 && !word[length])
      return TRUE;
    words += MAX(length, 1);
  }
  return FALSE;
}

GStrv mj_words_split(const char *words) {
  GPtrArray *parts = g_ptr_array_new();
  while (words && *words) {
    size_t length = word_length(words);
    if (length)
      g_ptr_array_add(parts, g_strndup(words, length));
    words += MAX(length, 1);
  }
  g_ptr_array_add(parts, NULL);
  return (GStrv)g_ptr_array_free(parts, FALSE);
}

gboolean mj_parse_number(const char *text, int *number) {
  gint64 value = 0;
  if (!text || !g_ascii_string_to_signed(text, 10, -MJ_MAX_FIGURE, MJ_MAX_FIGURE, &value, NULL))
    return FALSE;
  *number = (int)value;
  return TRUE;
}

gboolean mj_parse_flag(const char *text, gboolean *flag) {
  *flag = mj_words_have("yes on true 1", text);
  return *flag || mj_words_have("no off false 0", text);
}

gboolean mj_is_plain_text(const char *text) {
  while ((signed char)*text >= ' ')
    text++;
  if (*text && !g_utf8_validate(text, -1, NULL))
    return FALSE;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar c = *text & 0x80 ? g_utf8_get_char(text) : (gunichar)*text;
    if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff)
      return FALSE;
  }
  return TRUE;
}

int mj_name_index(const char *const *names, const char *name) {
  for (int i = 0; names[i]; i++)
    if (mj_same(names[i], name))
      return i;
  return -1;
}

void mj_init_translations(void) {
  const char *folder = g_getenv("MONTJOY_LOCALEDIR");
  bindtextdomain(GETTEXT_PACKAGE, folder ? folder : MJ_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
