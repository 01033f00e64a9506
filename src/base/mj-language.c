#include "base/mj-language.h"

#include <string.h>

struct MjLanguage {
  const char *code;
  GHashTable *messages; /* from an English message to its Forms, within the file's contents */
  const char *plural_rule;
  GHashTable *phrases;
};

/* A translation's plural forms, each ending in a NUL. */
typedef struct {
  const char *first, *end;
} Forms;

static _Thread_local MjLanguage *current;

/* The plural rule is an expression of C, in n. */

static gboolean skip(const char **at, const char *token) {
  *at += strspn(*at, " ");
  gboolean found = g_str_has_prefix(*at, token);
  *at += found ? strlen(token) : 0;
  return found;
}

static gulong read_choice(const char **at, gulong n);

static gulong read_operand(const char **at, gulong n) {
  if (skip(at, "!"))
    return !read_operand(at, n);
  if (skip(at, "n"))
    return n;
  if (!skip(at, "("))
    return g_ascii_strtoull(*at, (char **)at, 10);
  gulong value = read_choice(at, n);
  skip(at, ")");
  return value;
}

static gulong read_operation(const char **at, gulong n, int level) {
  enum { N_LEVELS = 5 };
  static const struct {
    const char *token;
    int level;
  } OPERATORS[] = {{"||", 0}, {"&&", 1}, {"==", 2}, {"!=", 2}, {"<=", 3},
                   {">=", 3}, {"<", 3},  {">", 3},  {"%", 4}};
  if (level == N_LEVELS)
    return read_operand(at, n);
  gulong a = read_operation(at, n, level + 1);
  for (gsize i = 0; i < G_N_ELEMENTS(OPERATORS);) {
    if (OPERATORS[i].level != level || !skip(at, OPERATORS[i].token)) {
      i++;
      continue;
    }
    gulong b = read_operation(at, n, level + 1);
    const gulong results[] = {a || b, a && b,  a == b,  a != b,       a <= b,
                              a >= b, (a < b), (a > b), b ? a % b : 0};
    a = results[i];
    i = 0;
  }
  return a;
}

static gulong read_choice(const char **at, gulong n) {
  gulong condition = read_operation(at, n, 0);
  if (!skip(at, "?"))
    return condition;
  gulong yes = read_choice(at, n);
  skip(at, ":");
  gulong no = read_choice(at, n);
  return condition ? yes : no;
}

gulong mj_plural_form(const char *rule, gulong n) {
  return read_choice(&rule, n);
}

/* A catalogue, as msgfmt writes it: a header, then two tables of lengths and offsets. */

typedef struct {
  char *data;
  gsize size;
} Catalogue;

static gsize word_at(const Catalogue *file, gsize offset) {
  const guint32 magic = 0x950412de;
  guint32 first = 0;
  guint32 word = 0;
  if (offset + sizeof word > file->size)
    return 0;
  memcpy(&first, file->data, sizeof first);
  memcpy(&word, file->data + offset, sizeof word);
  return first == magic ? word : GUINT32_SWAP_LE_BE(word);
}

static Forms string_at(const Catalogue *file, gsize table, gsize index) {
  gsize length = word_at(file, table + 8 * index);
  gsize start = word_at(file, table + 8 * index + 4);
  return start && start + length < file->size
             ? (Forms){file->data + start, file->data + start + length}
             : (Forms){0};
}

static MjLanguage *language_new(const char *code, const Catalogue *file) {
  enum { COUNT = 8, ORIGINALS = 12, TRANSLATIONS = 16 };
  MjLanguage *language = g_new0(MjLanguage, 1);
  language->code = g_intern_string(code);
  language->messages = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize i = 0; i < MIN(word_at(file, COUNT), file->size / 8); i++) {
    Forms english = string_at(file, word_at(file, ORIGINALS), i);
    Forms forms = string_at(file, word_at(file, TRANSLATIONS), i);
    if (english.first && forms.first)
      g_hash_table_insert(language->messages, (char *)english.first,
                          g_memdup2(&forms, sizeof forms));
  }
  const Forms *header = g_hash_table_lookup(language->messages, "");
  const char *rule = header ? strstr(header->first, " plural=") : NULL;
  language->plural_rule = rule ? rule + strlen(" plural=") : "n != 1";
  return language;
}

static MjLanguage *load(const char *code) {
  Catalogue file = {0};
  g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), code,
                                           "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
  return g_str_equal(code, "en") || g_file_get_contents(path, &file.data, &file.size, NULL)
             ? language_new(code, &file)
             : NULL;
}

MjLanguage *mj_language_find(const char *code) {
  static GHashTable *loaded;
  static GMutex lock;
  if (!g_regex_match_simple("^[a-z]{2,3}(_[A-Z]{2})?\\z", code, G_REGEX_RAW, 0))
    return NULL;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  if (!loaded)
    loaded = g_hash_table_new(g_str_hash, g_str_equal);
  MjLanguage *language = g_hash_table_lookup(loaded, code);
  if (!language && (language = load(code)))
    g_hash_table_insert(loaded, (char *)language->code, language);
  return language;
}

const char *mj_language_code(const MjLanguage *language) {
  return language->code;
}

MjLanguageScope mj_language_enter(MjLanguage *language) {
  MjLanguageScope scope = {current};
  current = language;
  return scope;
}

void mj_language_leave(MjLanguageScope *scope) {
  current = scope->outer;
}

GHashTable **mj_language_phrases(void) {
  static GHashTable *of_user;
  return current ? &current->phrases : &of_user;
}

const char *mj_gettext(const char *message) {
  if (!current)
    return g_dgettext(GETTEXT_PACKAGE, message);
  const Forms *forms = g_hash_table_lookup(current->messages, message);
  return forms ? forms->first : message;
}

const char *mj_context_gettext(const char *both, const char *message) {
  const char *found = mj_gettext(both);
  return found == both ? message : found;
}

const char *mj_plural_gettext(const char *one, const char *many, gulong n) {
  if (!current)
    return g_dngettext(GETTEXT_PACKAGE, one, many, n);
  const Forms *forms = g_hash_table_lookup(current->messages, one);
  if (!forms)
    return n == 1 ? one : many;
  const char *form = forms->first;
  for (gulong left = mj_plural_form(current->plural_rule, n);
       left > 0 && form + strlen(form) < forms->end; left--)
    form += strlen(form) + 1;
  return form;
}
