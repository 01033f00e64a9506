/* Names, and finding them in a text. They may have spaces, so the longest that fits is meant. */
#include "rules/custom/language/mj-sum.h"

#include <string.h>

struct MjScope {
  MjScope *outer;
  GPtrArray *names;    /* MjName */
  GHashTable *known;   /* from a folded spelling to its MjName */
  GHashTable *figures; /* the same for figures alone, which another name may hide */
  GPtrArray *kept;
  gsize longest; /* of those spellings, in bytes */
};

const MjKeyword mj_sum_words[] = {
    {"turn", N_("The number of the turn"), .meaning = MJ_WORD_TURN},
    {"attacking", N_("Whether it is on the side that the order names first"),
     .meaning = MJ_WORD_ATTACKING},
    {"lost", N_("Whether it has fled, or been captured or eliminated"), .meaning = MJ_WORD_LOST},
    {"routing", N_("Whether it is routing"), .meaning = MJ_WORD_ROUTING},
    {"general", N_("Whether a general is with it"), .meaning = MJ_WORD_GENERAL},
    {"engaged", N_("Whether it is in a fight that goes on"), .meaning = MJ_WORD_ENGAGED},
    {"broken", N_("Whether its command has broken"), .meaning = MJ_WORD_BROKEN},
    {"models", N_("How many models its army list gives it"), .meaning = MJ_WORD_MODELS},
    {"carried", N_("How many it has of the weapon in use"), .meaning = MJ_WORD_CARRIED},
    {"given", N_("The figure that was handed to this calculator, or read in the results"),
     .meaning = MJ_WORD_GIVEN},
    {"type", N_("Its type and tags, to pick a line of a look-up table"), .meaning = MJ_WORD_TYPE},
    {0}};

const MjKeyword mj_sum_aspects[] = {
    {"left", N_("Its unmarked boxes, or its stands"), .meaning = MJ_ASPECT_LEFT},
    {"lost", N_("Its marked boxes, or the stands that it has lost"), .meaning = MJ_ASPECT_LOST},
    {"in all", N_("Its boxes or stands at full strength"), .meaning = MJ_ASPECT_IN_ALL},
    {"passed", N_("Whether the total made the score that it needed"), .meaning = MJ_ASPECT_PASSED},
    {"failed", N_("Whether the total was thrown, and missed that score"),
     .meaning = MJ_ASPECT_FAILED},
    {"natural", N_("The dice alone, with nothing added"), .meaning = MJ_ASPECT_NATURAL},
    {"highest", N_("The highest of the dice"), .meaning = MJ_ASPECT_HIGHEST},
    {"lowest", N_("The lowest of the dice"), .meaning = MJ_ASPECT_LOWEST},
    {"double", N_("Whether two or more dice all show the same face"), .meaning = MJ_ASPECT_DOUBLE},
    {0}};

const MjKeyword mj_sum_functions[] = {
    {"if", N_("if(A, B, C) is B when A holds, and otherwise C"), MJ_SUM_IF, 2, 3},
    {"min", N_("The least of its parts"), MJ_SUM_MIN, 2, 10},
    {"max", N_("The greatest of its parts"), MJ_SUM_MAX, 2, 10},
    {"up", N_("Divisions inside it round up"), MJ_SUM_DIVIDE_UP, 1, 1},
    {"nearest", N_("Divisions inside it round to the nearest, and halves up"),
     MJ_SUM_DIVIDE_NEAREST, 1, 1},
    {"down", N_("Divisions inside it round down, as they usually do"), MJ_SUM_DIVIDE, 1, 1},
    {"all", N_("Added up over the units on its side of this order"), MJ_SUM_ALL, 1, 1},
    {"command", N_("Added up over the units of its command"), MJ_SUM_COMMAND, 1, 1},
    {"side", N_("Added up over the units of its side"), MJ_SUM_SIDE, 1, 1},
    {0}};

MjScope *mj_scope_new(MjScope *outer) {
  MjScope *scope = g_new(MjScope, 1);
  *scope = (MjScope){outer,
                     MJ_LIST_OF(g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     MJ_LIST_OF(g_free),
                     outer ? outer->longest : 0};
  return scope;
}

void mj_scope_free(MjScope *scope) {
  if (!scope)
    return;
  g_ptr_array_unref(scope->names);
  g_hash_table_unref(scope->known);
  g_hash_table_unref(scope->figures);
  g_ptr_array_unref(scope->kept);
  g_free(scope);
}

void *mj_scope_alloc(MjScope *scope, gsize size) {
  void *room = g_malloc0(size);
  g_ptr_array_add(scope->kept, room);
  return room;
}

static gboolean joins_words(const char *start, const char *at, const char *limit) {
  return *at == '-' && at > start && at + 1 < limit && at[-1] != ' ' && at[1] != ' ';
}

char *mj_name_fold(const char *text, gssize length) {
  const char *limit = text + (length < 0 ? strlen(text) : (gsize)length);
  GString *folded = g_string_sized_new((gsize)(limit - text));
  gboolean gap = FALSE;
  for (const char *at = text; at < limit; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isspace(letter) || joins_words(text, at, limit)) {
      gap = folded->len > 0;
      continue;
    }
    if (gap)
      g_string_append_c(folded, ' ');
    g_string_append_unichar(folded, letter == 0x2019 ? '\'' : g_unichar_tolower(letter));
    gap = FALSE;
  }
  return g_string_free(folded, FALSE);
}

static void know(MjScope *scope, const char *spelling, MjName *name) {
  g_autofree char *folded = mj_name_fold(spelling, -1);
  scope->longest = MAX(scope->longest, strlen(folded));
  if (name->kind == MJ_NAME_FIGURE && !g_hash_table_contains(scope->figures, folded))
    g_hash_table_insert(scope->figures, g_strdup(folded), name);
  if (!g_hash_table_contains(scope->known, folded))
    g_hash_table_insert(scope->known, g_steal_pointer(&folded), name);
}

MjName *mj_scope_add(MjScope *scope, MjName name) {
  MjName *copy = g_memdup2(&name, sizeof name);
  g_ptr_array_add(scope->names, copy);
  know(scope, name.label, copy);
  return copy;
}

void mj_scope_alias(MjScope *scope, MjName *name) {
  if (name->id && !name->is_ours && !mj_scope_find(scope, name->id))
    know(scope, name->id, name);
  if (name->kind == MJ_NAME_FIGURE)
    g_hash_table_insert(scope->figures, mj_name_fold(name->id, -1), name);
}

void mj_scope_finish(MjScope *scope) {
  for (const MjKeyword *word = mj_sum_words; word->spelling; word++)
    mj_scope_add(scope, (MjName){MJ_NAME_WORD, word->spelling, .word = (MjWord)word->meaning});
  MJ_EACH (MjName, name, scope->names) {
    mj_scope_alias(scope, name);
    scope->longest = MAX(scope->longest, name->id ? strlen(name->id) : 0);
  }
}

static MjName *find_folded(const MjScope *scope, const char *folded, gboolean only_figures) {
  MjName *name = NULL;
  for (; scope && !name; scope = scope->outer)
    name = g_hash_table_lookup(only_figures ? scope->figures : scope->known, folded);
  return name;
}

MjName *mj_scope_find(const MjScope *scope, const char *label) {
  g_autofree char *folded = mj_name_fold(label, -1);
  return find_folded(scope, folded, FALSE);
}

const GPtrArray *mj_scope_names(const MjScope *scope) {
  return scope->names;
}

const MjName *mj_scope_match(const MjScope *scope, const char *text, const char *limit,
                             gboolean only_figures, const char **end) {
  const MjName *found = NULL;
  for (const char *at = text; at < limit;) {
    gunichar last = g_utf8_get_char(at);
    at = g_utf8_next_char(at);
    if (g_unichar_isspace(last) ||
        (at < limit && g_unichar_isalnum(last) && g_unichar_isalnum(g_utf8_get_char(at))))
      continue;
    g_autofree char *folded = mj_name_fold(text, at - text);
    if (strlen(folded) > scope->longest)
      break;
    const MjName *name = find_folded(scope, folded, only_figures);
    if (name) {
      found = name;
      *end = at;
    }
  }
  return found;
}
