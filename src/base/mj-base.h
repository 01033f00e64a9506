/* What every layer shares: errors, limits, loops and the names of the model's types. */
#pragma once

#include <glib.h>
#include <glib/gi18n-lib.h>

/* gettext's own, unless this thread has entered another language: see mj-language.h. */
const char *mj_gettext(const char *message) G_GNUC_FORMAT(1);
const char *mj_context_gettext(const char *both, const char *message) G_GNUC_FORMAT(2);
const char *mj_plural_gettext(const char *one, const char *many, gulong n) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);
#undef _
#undef C_
#undef ngettext
#define _(message) ((char *)mj_gettext(message))
#define C_(context, message) mj_context_gettext(context "\004" message, message)
#define ngettext(one, many, n) mj_plural_gettext(one, many, n)

#define MJ_ERROR (mj_error_quark())
GQuark mj_error_quark(void);

typedef enum {
  MJ_ERROR_NONSENSE, /* an order that cannot be carried out, even by force */
  MJ_ERROR_BREACH,   /* an order that breaks a rule; "force" overrules it */
  MJ_ERROR_FILE,     /* a file that is damaged or of the wrong kind */
  MJ_ERROR_NEWER,    /* a file from a later release */
  MJ_ERROR_LOCKED,   /* a file that another writer holds */
  MJ_ERROR_LIMIT,
} MjError;

/* Sets *error and returns FALSE, so that a check is one statement. */
gboolean mj_fail(GError **error, MjError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

enum {
  MJ_MAX_UNITS = 5000,
  MJ_MAX_ENTRIES = 200000,
  MJ_MAX_BATTLE_BYTES = 256 << 20,
  MJ_MAX_IMPORT_BYTES = 16 << 20,
  MJ_MAX_POOL = 200,
  MJ_MAX_DEPTH = 64,
  MJ_MAX_FIGURE = 9999, /* the most that anyone may type; keeps sums far from overflow */
};

typedef struct MjBoard MjBoard;
typedef struct MjEntry MjEntry;
typedef struct MjOrder MjOrder;
typedef struct MjPiece MjPiece;
typedef struct MjLoadedRules MjLoadedRules;
typedef struct MjRun MjRun;
typedef struct MjState MjState;

/* Loops over a GPtrArray of Type, and over a GArray of Type. "break" and "continue" work as usual,
 * and item_index holds the position. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in brackets */
#define MJ_LOOP(Type, item, array, element)                                                        \
  for (guint item##_index = 0, item##_go = 1; item##_go && item##_index < (array)->len;            \
       item##_index++)                                                                             \
    for (Type *item = (item##_go = 0, (element)); !item##_go; item##_go = 1)
#define MJ_EACH(Type, item, array) MJ_LOOP(Type, item, array, (array)->pdata[item##_index])
#define MJ_EACH_IN(Type, item, array)                                                              \
  MJ_LOOP(Type, item, array, &g_array_index(array, Type, item##_index))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Containers that own their elements. The cast through void (*)(void) is the one that C allows. */
#define MJ_FREE_FUNC(function) ((GDestroyNotify)(void (*)(void))(function))
#define MJ_LIST_OF(free_function) g_ptr_array_new_with_free_func(MJ_FREE_FUNC(free_function))
GArray *mj_array_new(guint element_size, GDestroyNotify clear);
GArray *mj_array_with_room(guint element_size, GDestroyNotify clear, guint room);

/* Whether two ids are the same. Ids are ASCII and their case never matters; NULL equals NULL. */
static inline gboolean mj_same(const char *a, const char *b) {
  if (a == b || !a || !b)
    return a == b;
  for (; *a == *b || ((*a ^ *b) == 0x20 && g_ascii_isalpha(*a)); a++, b++)
    if (!*a)
      return TRUE;
  return FALSE;
}

/* Whether text can be an id: a letter or digit, then letters, digits and hyphens. */
gboolean mj_is_id(const char *text);

/* Whether word is one of a list separated by spaces or commas. A NULL list is empty. */
gboolean mj_words_have(const char *words, const char *word);

/* Splits a list separated by spaces or commas. */
GStrv mj_words_split(const char *words);

/* Reads a whole number no further from 0 than MJ_MAX_FIGURE. */
gboolean mj_parse_number(const char *text, int *number);

/* Reads yes or no in their usual spellings. */
gboolean mj_parse_flag(const char *text, gboolean *flag);

/* Whether text is UTF-8 that an XML file can hold. */
gboolean mj_is_plain_text(const char *text);

/* The position of name in a NULL-terminated table of an enum's names, or -1. */
int mj_name_index(const char *const *names, const char *name);

/* Finds Montjoy's translations: where they are installed, or under $MONTJOY_LOCALEDIR. */
void mj_init_translations(void);
