#include "report/story/mj-namer.h"

#include "print/mj-phrases.h"

#include <string.h>

MjNamer mj_namer_new(const MjState *state) {
  return (MjNamer){state, g_hash_table_new(NULL, NULL)};
}

void mj_namer_clear(MjNamer *namer) {
  g_hash_table_unref(namer->named);
}

const MjPiece *mj_unit_with_id(const MjState *state, const char *id) {
  const MjPiece *piece = mj_find(state, id);
  return piece && piece->kind == MJ_PIECE_UNIT && g_str_equal(piece->id, id) ? piece : NULL;
}

static const char *story_name(const MjPiece *unit) {
  return mj_tr(unit->leader ? unit->leader : mj_name(unit));
}

/* Units that share a name are put together, as a text's list: "F2–F5, F8 (Men-at-arms)". */
static char *list_by_name(const GPtrArray *units) {
  g_autoptr(GPtrArray) groups = MJ_LIST_OF(g_ptr_array_unref);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  MJ_EACH (MjPiece, unit, units) {
    GPtrArray *group = g_hash_table_lookup(by_name, story_name(unit));
    if (!group) {
      group = g_ptr_array_new();
      g_ptr_array_add(groups, group);
      g_hash_table_insert(by_name, (char *)story_name(unit), group);
    }
    g_ptr_array_add(group, unit);
  }
  GString *list = g_string_new(NULL);
  MJ_EACH (const GPtrArray, group, groups) {
    g_autofree char *ids = mj_id_ranges(group);
    /* Translators: units' ids, and their name. */
    g_autofree char *named =
        g_strdup_printf(C_("unit", "%s (%s)"), ids, story_name(group->pdata[0]));
    mj_append_part(list, "\t", named);
  }
  return g_string_free(list, FALSE);
}

/* An argument of a text: a unit's id, a list of them, or anything else, which is left alone. */
static char *name_argument(MjNamer *namer, const MjText *text, guint index) {
  const char *argument = text->args[index];
  g_auto(GStrv) words = g_strsplit(argument, "\t", -1);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  gboolean is_new = FALSE;
  for (guint i = 0; words[i]; i++) {
    const MjPiece *unit = mj_unit_with_id(namer->state, words[i]);
    if (!unit)
      return g_strdup(argument);
    g_ptr_array_add(units, (void *)unit);
  }
  MJ_EACH (MjPiece, unit, units)
    is_new |= g_hash_table_add(namer->named, unit);
  gboolean has_own_name = units->len == 1 && index + 1 < text->n_args &&
                          g_str_equal(text->args[index + 1], mj_name(units->pdata[0]));
  return !is_new || has_own_name ? g_strdup(argument) : list_by_name(units);
}

static char *with_names(MjNamer *namer, const MjText *text) {
  if (!text)
    return g_strdup("");
  g_autoptr(GPtrArray) args = MJ_LIST_OF(g_free);
  for (guint i = 0; i < text->n_args; i++)
    g_ptr_array_add(args, name_argument(namer, text, i));
  g_autoptr(MjText) named = mj_text_new_from(text->format, text->plural, text->count,
                                             (const char *const *)args->pdata, args->len);
  return mj_text_to_string(named);
}

char *mj_end_sentence(char *phrase) {
  const char *last = g_utf8_find_prev_char(phrase, phrase + strlen(phrase));
  if (!last || g_utf8_strchr(".!?…。", -1, g_utf8_get_char(last)))
    return phrase;
  g_autofree char *bare = phrase;
  /* Translators: makes a sentence of a phrase. */
  return g_strdup_printf(C_("sentence", "%s."), bare);
}

char *mj_namer_sentence(MjNamer *namer, const MjText *text) {
  return mj_end_sentence(with_names(namer, text));
}

char *mj_namer_headline(MjNamer *namer, const MjText *title, const GArray *outcomes) {
  g_autofree char *deed = with_names(namer, title);
  g_autoptr(GString) result = g_string_new(NULL);
  MJ_EACH_IN (const MjOutcome, outcome, outcomes) {
    g_autofree char *phrase = with_names(namer, outcome->text);
    mj_append_part(result, MJ_SEMICOLON, phrase);
  }
  return mj_end_sentence(*deed && result->len ? g_strdup_printf(_("%s: %s"), deed, result->str)
                                              : g_strconcat(deed, result->str, NULL));
}

char *mj_entry_headline(const MjState *state, const MjEntry *entry) {
  g_auto(MjNamer) namer = mj_namer_new(state);
  return mj_namer_headline(&namer, entry->title, entry->outcomes);
}
