#include "report/story/mj-wording.h"

#include "report/story/mj-namer.h"

#include <string.h>

#define GRAMMAR "a regular expression; see docs/translating.md"
/* These stand round what fills a slot, until the contractions have been made. No text holds them.
 */
enum { SLOT_START = 1, SLOT_END = 2 };

static const char *const TRAITS[MJ_N_NAME_TRAITS] = {
    /* Translators: troops whose name is plural. */
    [MJ_NAME_PLURAL] = NC_("a regular expression; see docs/translating.md",
                           "(s|men|horse|foot|ry|loi|lia)$|^(\\S+s|men)[ -](at|of)\\b"),
    /* Translators: troops or a side whose name is feminine. This one matches nothing. */
    [MJ_NAME_FEMININE] = NC_("a regular expression; see docs/translating.md", "^$"),
    /* Translators: a name that begins with its own article. */
    [MJ_NAME_HAS_ARTICLE] = NC_("a regular expression; see docs/translating.md", "^the "),
    /* Translators: a name whose first word needs no capital in a sentence. */
    [MJ_NAME_COMMON] = NC_(
        "a regular expression; see docs/translating.md",
        "^(\\w*(bow|spear|pike|bill|sword|horse|marks|tides|tub|boat|marsh|gun)(s|m[ae]n|ners)?|"
        "archers|knights|men|levy|guard|garrison|household|mounted|foot|light|heavy|hired|border|"
        "shire|guild|town|castle|siege|life|forlorn|riding|camp|baggage|wagons|column|main|left|"
        "right|centre|first|second|third|reserve|\\w+guard|skipper|lookout|dragoons|hussars|"
        "bombard|falconets|patricians|lancers|f(or|ow)\\w+ers|\\w+(eers|iers|riders)|besiegers|"
        "se\\w+nts|militia|peasants|cavalry|infantry|skirmishers)\\b"),
    /* Translators: a leader who takes an article, or troops that are named after one. */
    [MJ_NAME_TITLED] =
        NC_("a regular expression; see docs/translating.md",
            "^(the )?(king|queen|prince|duke|duchess|earl|count|countess|marquis|baron|"
            "bishop|archbishop|constable|marshal|captain|sheriff|emperor|pretender)($| of |[’']s)"),
    /* Translators: troops whose name takes no article. */
    [MJ_NAME_PROPER] = NC_("a regular expression; see docs/translating.md",
                           "\\w[’']s |s[’'] |^(sir|lord|lady|king|queen|prince|captain) \\w"),
    /* Translators: a unit that is one person. */
    [MJ_NAME_INDIVIDUAL] = NC_("a regular expression; see docs/translating.md",
                               "(man|er|captain|hero|champion|lookout|scout|general)$"),
    /* Translators: troops whose name is that of one unit, for "one of {the-troops}s". */
    [MJ_NAME_FORMATION] = NC_("a regular expression; see docs/translating.md",
                              "(section|squad|team|platoon|battalion|regiment|squadron)$"),
    /* Translators: a side whose name is a plural, as "the English" is. */
    [MJ_NAME_PEOPLE] = NC_("a regular expression; see docs/translating.md", "(ish|ch|ese|s)$"),
    /* Translators: a side whose name takes no article. */
    [MJ_NAME_COLOUR] =
        NC_("a regular expression; see docs/translating.md",
            "^(red|blue|green|yellow|white|black|grey|orange|purple)$|^(side|player) "),
    /* Translators: a side whose name can be an adjective for troops that are not feminine. */
    [MJ_NAME_ADJECTIVE] =
        NC_("a regular expression; see docs/translating.md", "^[\\w-]*([^s\\W]|ss)$"),
};

typedef struct {
  GRegex *pattern;
  const char *replacement;
} Contraction;

struct MjWording {
  GStringChunk *texts;
  GRegex *traits[MJ_N_NAME_TRAITS]; /* NULL where a translation is no regular expression */
  GHashTable *names;                /* from a name to a bit for each of its traits, and one more */
  GArray *contractions;             /* Contraction */
  GHashTable *turns;                /* from a list of patterns to how often it has been used */
  guint start;
};

static void contraction_clear(Contraction *contraction) {
  g_regex_unref(contraction->pattern);
}

static void read_contractions(MjWording *wording) {
  /* Translators: how words run together before a name, as "PATTERN>REPLACEMENT", parted by ";". A
   * "~" is the start of the name, and "`" its end. See docs/translating.md. */
  g_autofree char *all = g_strdup(C_("contractions", "none"));
  g_auto(GStrv) rules =
      g_strsplit(g_strdelimit(g_strdelimit(all, "~", SLOT_START), "`", SLOT_END), ";", -1);
  for (guint i = 0; rules[i]; i++) {
    g_auto(GStrv) halves = g_strsplit(rules[i], ">", 2);
    if (g_strv_length(halves) < 2 || !g_regex_check_replacement(halves[1], NULL, NULL))
      continue;
    Contraction contraction = {g_regex_new(halves[0], 0, 0, NULL),
                               g_string_chunk_insert(wording->texts, halves[1])};
    if (contraction.pattern)
      g_array_append_val(wording->contractions, contraction);
  }
}

MjWording *mj_wording_new(void) {
  MjWording *wording = g_new(MjWording, 1);
  *wording = (MjWording){
      g_string_chunk_new(4096), .names = g_hash_table_new(g_str_hash, g_str_equal),
      .contractions = mj_array_new(sizeof(Contraction), MJ_FREE_FUNC(contraction_clear)),
      .turns = g_hash_table_new(NULL, NULL)};
  for (int i = 0; i < MJ_N_NAME_TRAITS; i++)
    wording->traits[i] =
        g_regex_new(g_dpgettext2(GETTEXT_PACKAGE, GRAMMAR, TRAITS[i]), G_REGEX_CASELESS, 0, NULL);
  read_contractions(wording);
  return wording;
}

void mj_wording_free(MjWording *wording) {
  for (int i = 0; i < MJ_N_NAME_TRAITS; i++)
    g_clear_pointer(&wording->traits[i], g_regex_unref);
  g_hash_table_unref(wording->names);
  g_hash_table_unref(wording->turns);
  g_array_unref(wording->contractions);
  g_string_chunk_free(wording->texts);
  g_free(wording);
}

gboolean mj_name_is(MjWording *wording, const char *name, MjNameTrait trait) {
  enum { LONGEST_JUDGED = 200 }; /* bytes: a pattern may cost by the square of them */
  guint traits = GPOINTER_TO_UINT(g_hash_table_lookup(wording->names, name));
  if (!traits) {
    traits = 1U << MJ_N_NAME_TRAITS;
    for (int i = 0; i < MJ_N_NAME_TRAITS && *name && strlen(name) < LONGEST_JUDGED; i++)
      if (wording->traits[i] && g_regex_match(wording->traits[i], name, 0, NULL))
        traits |= 1U << i;
    g_hash_table_insert(wording->names, g_string_chunk_insert(wording->texts, name),
                        GUINT_TO_POINTER(traits));
  }
  return (traits & 1U << trait) != 0;
}

const char *mj_wording_keep(MjWording *wording, char *text) {
  const char *kept = g_string_chunk_insert_const(wording->texts, text);
  g_free(text);
  return kept;
}

static const char *with_first(MjWording *wording, const char *text, gunichar (*change)(gunichar)) {
  if (!*text)
    return text;
  GString *out = g_string_new(g_utf8_next_char(text));
  g_string_prepend_unichar(out, change(g_utf8_get_char(text)));
  return mj_wording_keep(wording, g_string_free(out, FALSE));
}

const char *mj_lower_first(MjWording *wording, const char *text) {
  return with_first(wording, text, g_unichar_tolower);
}

const char *mj_upper_first(MjWording *wording, const char *text) {
  return with_first(wording, text, g_unichar_totitle);
}

static const char *contract(MjWording *wording, char *text) {
  MJ_EACH_IN (const Contraction, contraction, wording->contractions) {
    char *next =
        g_regex_replace(contraction->pattern, text, -1, 0, contraction->replacement, 0, NULL);
    if (next) {
      g_free(text);
      text = next;
    }
  }
  char *to = text;
  for (const char *from = text; *from; from++)
    if (*from != SLOT_START && *from != SLOT_END)
      *to++ = *from;
  *to = '\0';
  return mj_wording_keep(wording, text);
}

/* "{_side}" is "{side}" without its capital. NULL if there is no such slot. */
static const char *slot_text(MjWording *wording, const GPtrArray *slots, const char *name,
                             gsize length) {
  gboolean is_lower = *name == '_';
  for (guint i = 0; i + 1 < slots->len; i += 2)
    if (strlen(slots->pdata[i]) == length - is_lower &&
        strncmp(slots->pdata[i], name + is_lower, length - is_lower) == 0)
      return is_lower ? mj_lower_first(wording, slots->pdata[i + 1]) : slots->pdata[i + 1];
  return NULL;
}

const char *mj_fill(MjWording *wording, const char *pattern, ...) {
  g_autoptr(GPtrArray) slots = g_ptr_array_new();
  va_list args;
  va_start(args, pattern);
  for (char *name = NULL; (name = va_arg(args, char *));) {
    char *text = va_arg(args, char *);
    g_ptr_array_add(slots, name);
    g_ptr_array_add(slots, text ? text : "");
  }
  va_end(args);
  GString *out = g_string_new(NULL);
  for (const char *at = pattern; *at; at++) {
    const char *end = *at == '{' ? strchr(at, '}') : NULL;
    const char *text = end ? slot_text(wording, slots, at + 1, (gsize)(end - at - 1)) : NULL;
    if (text) {
      g_string_append_printf(out, "%c%s%c", SLOT_START, text, SLOT_END);
      at = end;
    } else {
      g_string_append_c(out, *at);
    }
  }
  return contract(wording, g_string_free(out, FALSE));
}

const char *mj_agree(const char *pattern, gboolean is_plural) {
  return ngettext(pattern, pattern, is_plural ? 2 : 1);
}

void mj_wording_set_start(MjWording *wording, guint start) {
  wording->start = start;
}

const char *mj_vary(MjWording *wording, const char *const *patterns) {
  guint used = GPOINTER_TO_UINT(g_hash_table_lookup(wording->turns, patterns));
  g_hash_table_insert(wording->turns, (void *)patterns, GUINT_TO_POINTER(used + 1));
  return patterns[(wording->start + used) % g_strv_length((GStrv)patterns)];
}

const char *mj_vary_once(MjWording *wording, const char *const *patterns) {
  guint used = GPOINTER_TO_UINT(g_hash_table_lookup(wording->turns, patterns));
  return used < g_strv_length((GStrv)patterns) ? mj_vary(wording, patterns) : NULL;
}

MjNoun mj_with_article(MjWording *wording, const char *text, const char *head) {
  gboolean is_plural = mj_name_is(wording, head, MJ_NAME_PLURAL);
  if (mj_name_is(wording, text, MJ_NAME_HAS_ARTICLE))
    return (MjNoun){mj_lower_first(wording, text), is_plural};
  const char *pattern = is_plural ? C_("plural", "the {name}")
                        : mj_name_is(wording, head, MJ_NAME_FEMININE)
                            ? C_("feminine", "the {name}")
                            : C_("masculine", "the {name}");
  return (MjNoun){mj_fill(wording, pattern, "name", text, NULL), is_plural};
}

const char *mj_number_word(MjWording *wording, int number) {
  return mj_number_among(wording, number, number);
}

const char *mj_number_among(MjWording *wording, int number, int largest) {
  /* Translators: the numbers from 0, as they count units and turns. */
  g_auto(GStrv) words =
      g_strsplit(_("none one two three four five six seven eight nine ten eleven twelve"), " ", -1);
  GString *out = g_string_new(NULL);
  if (number >= 0 && (guint)MAX(number, largest) < g_strv_length(words))
    g_string_append(out, words[number]);
  else
    mj_append_number(out, number, FALSE);
  return mj_wording_keep(wording, g_string_free(out, FALSE));
}

const char *mj_join_words(MjWording *wording, const GPtrArray *texts) {
  g_autoptr(GString) first = g_string_new(NULL);
  if (texts->len < 2)
    return texts->len ? texts->pdata[0] : "";
  for (guint i = 0; i + 1 < texts->len; i++)
    mj_append_part(first, ", ", texts->pdata[i]);
  return mj_fill(wording, _("{others} and {last}"), "others", first->str, "last",
                 texts->pdata[texts->len - 1], NULL);
}

const char *mj_as_sentence(MjWording *wording, const char *clause) {
  return mj_wording_keep(wording, mj_end_sentence(g_strdup(mj_upper_first(wording, clause))));
}
