#include "base/mj-text.h"

#include "base/mj-language.h"

#include <string.h>

enum { MAX_ARGS = 12 };

const char *mj_spell_number(int number, char buffer[MJ_NUMBER_SIZE]) {
  char *at = buffer + MJ_NUMBER_SIZE - 1;
  *at = '\0';
  for (gint64 rest = ABS((gint64)number); rest || !*at; rest /= 10)
    *--at = (char)('0' + rest % 10);
  if (number < 0)
    *--at = '-';
  return at;
}

/* Both formats must last as long as the program. */
static MjText *text_new(const char *format, const char *plural, int count, const char *const *args,
                        guint n_args) {
  gsize size = sizeof(MjText) + n_args * sizeof(char *);
  gsize strings = 0;
  for (guint i = 0; i < n_args; i++)
    strings += strlen(args[i]) + 1;

  MjText *text = g_malloc(size + strings);
  text->format = format;
  text->plural = plural;
  text->count = count;
  text->n_args = n_args;
  char *next = (char *)text + size;
  for (guint i = 0; i < n_args; i++) {
    text->args[i] = next;
    next = g_stpcpy(next, args[i]) + 1;
  }
  return text;
}

MjText *mj_text_new_from(const char *format, const char *plural, int count, const char *const *args,
                         guint n_args) {
  return text_new(g_intern_string(format), g_intern_string(plural), count, args, n_args);
}

MjText *mj_text_new(const char *singular, int count, const char *format, ...) {
  const char *args[MAX_ARGS];
  char numbers[MAX_ARGS][MJ_NUMBER_SIZE];
  guint n = 0;
  va_list list;

  va_start(list, format);
  for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
    at += at[1] == '+' ? 2 : 1;
    if (*at == '%')
      continue;
    g_assert(n < MAX_ARGS && (*at == 's' || *at == 'd'));
    if (*at == 'd') {
      args[n] = mj_spell_number(va_arg(list, int), numbers[n]);
    } else {
      const char *word = va_arg(list, const char *);
      args[n] = word ? word : "";
    }
    n++;
  }
  va_end(list);
  return singular ? text_new(singular, format, count, args, n) : text_new(format, NULL, 0, args, n);
}

MjText *mj_text_label(const char *label) {
  return mj_text_new(NULL, 0, "%s", label);
}

MjText *mj_text_copy(const MjText *text) {
  return text ? text_new(text->format, text->plural, text->count, text->args, text->n_args) : NULL;
}

gboolean mj_text_equal(const MjText *a, const MjText *b) {
  if (!a || !b)
    return a == b;
  gboolean same = g_str_equal(a->format, b->format) && a->n_args == b->n_args;
  for (guint i = 0; same && i < a->n_args; i++)
    same = g_str_equal(a->args[i], b->args[i]);
  return same;
}

void mj_text_free(MjText *text) {
  g_free(text);
}

/* Over each language's table of phrases: from their English to that language, both interned. It
 * only grows, as a catalogue of messages would, and stays NULL in English. */
G_LOCK_DEFINE_STATIC(phrases);

const char *mj_tr(const char *label) {
  const char *shown = label && *label ? _(label) : label;
  if (!label || shown != label || !g_atomic_pointer_get(mj_language_phrases()))
    return shown;
  G_LOCK(phrases);
  shown = g_hash_table_lookup(*mj_language_phrases(), label);
  G_UNLOCK(phrases);
  return shown ? shown : label;
}

void mj_append_number(GString *out, int number, gboolean plus) {
  if (number < 0)
    g_string_append(out, "−");
  else if (plus)
    g_string_append_c(out, '+');
  g_string_append_printf(out, "%" G_GINT64_FORMAT, ABS((gint64)number));
}

void mj_append_part(GString *out, const char *separator, const char *part) {
  if (!part || !*part)
    return;
  if (out->len)
    g_string_append(out, separator);
  g_string_append(out, part);
}

char *mj_percent(double chance) {
  const double rounding = 1e-9;
  int percent = (int)(chance * 100 + 0.5 + rounding);
  if (percent == 0 && chance > 0)
    return g_strdup(_("<1%"));
  if (percent == 100 && chance < 1 - rounding)
    return g_strdup(_(">99%"));
  return g_strdup_printf(_("%d%%"), percent);
}

typedef enum { IN_ENGLISH, TRANSLATED } Tongue;

static void append_words(GString *out, const char *words, Tongue tongue) {
  if (!strchr(words, '\t')) {
    g_string_append(out, tongue == TRANSLATED ? mj_tr(words) : words);
    return;
  }
  const char *last = tongue == TRANSLATED ? C_("between the last two of a list", " and ") : " and ";
  g_auto(GStrv) items = g_strsplit(words, "\t", -1);
  for (guint i = 0; items[i]; i++) {
    if (i > 0)
      g_string_append(out, items[i + 1] ? ", " : last);
    g_string_append(out, tongue == TRANSLATED ? mj_tr(items[i]) : items[i]);
  }
}

static const char *format_in(const MjText *text, Tongue tongue) {
  if (tongue == IN_ENGLISH)
    return text->format;
  if (text->plural)
    return mj_plural_gettext(text->format, text->plural, (gulong)ABS((gint64)text->count));
  return *text->format ? _(text->format) : text->format;
}

/* Formats come from files as well as from us, so they never reach printf. The argument of a "%d″"
 * may have been restated, and then has a unit of its own. */
static void append_in(const MjText *text, Tongue tongue, GString *out) {
  const char *at = format_in(text, tongue);
  for (guint next = 0; *at; at++) {
    if (*at != '%' || at[1] == '%' || !at[1]) {
      g_string_append_c(out, *at);
      at += *at == '%' && at[1];
      continue;
    }
    guint index = next++;
    if (g_ascii_isdigit(at[1]) && at[2] == '$') {
      index = (guint)(at[1] - '1');
      at += 2;
    }
    gboolean plus = at[1] == '+';
    at += plus;
    if (at[1] != 's' && at[1] != 'd')
      continue;
    const char *arg = index < text->n_args ? text->args[index] : "";
    if (g_str_has_prefix(++at, "d″") && arg[strspn(arg, "-0123456789")]) {
      g_string_append(out, arg);
      at += strlen("″");
    } else if (*at == 'd') {
      mj_append_number(out, (int)g_ascii_strtoll(arg, NULL, 10), plus);
    } else {
      append_words(out, arg, tongue);
    }
  }
}

void mj_text_append(const MjText *text, GString *out) {
  if (text)
    append_in(text, TRANSLATED, out);
}

static const char *intern_in(const MjText *text, Tongue tongue) {
  g_autoptr(GString) words = g_string_new(NULL);
  append_in(text, tongue, words);
  return g_intern_string(words->str);
}

/* Only a message of ours is spelt out: another could repeat its arguments without end. */
void mj_learn_phrase(const MjText *text) {
  if (text->plural || format_in(text, TRANSLATED) == text->format)
    return;
  const char *english = intern_in(text, IN_ENGLISH);
  const char *shown = intern_in(text, TRANSLATED);
  G_LOCK(phrases);
  GHashTable **known = mj_language_phrases();
  if (!*known)
    g_atomic_pointer_set(known, g_hash_table_new(g_str_hash, g_str_equal));
  g_hash_table_insert(*known, (char *)english, (char *)shown);
  G_UNLOCK(phrases);
}

const char *mj_phrase(const MjText *text) {
  mj_learn_phrase(text);
  return intern_in(text, IN_ENGLISH);
}

char *mj_text_to_string(const MjText *text) {
  GString *out = g_string_new(NULL);
  mj_text_append(text, out);
  return g_string_free(out, FALSE);
}

void mj_append_sentence(GString *out, const char *separator, MjText *text) {
  g_autofree char *sentence = mj_text_to_string(text);
  mj_append_part(out, separator, sentence);
  mj_text_free(text);
}
