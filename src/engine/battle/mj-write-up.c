#include "engine/battle/mj-write-up.h"

#include <string.h>

/* One that ends in a hyphen is followed by a number or an id. */
static const char *const NAMES[] = {"title",      "date",   "place", "player-", "introduction",
                                    "conclusion", "set-up", "turn-", "point-",  "ending"};

struct MjWriteUp {
  GTree *parts; /* from an MjWordsPart to the MjWords that it is in */
};

char *mj_words_part_name(MjWordsPart part) {
  if (part.kind == MJ_WORDS_TURN || part.kind == MJ_WORDS_POINT)
    return g_strdup_printf("%s%d", NAMES[part.kind], part.number);
  return g_strconcat(NAMES[part.kind], part.piece, NULL);
}

static gboolean parse_rest(const char *rest, MjWordsPart *part) {
  if (part->kind == MJ_WORDS_PLAYER) {
    part->piece = mj_is_id(rest) ? g_intern_string(rest) : NULL;
    return part->piece != NULL;
  }
  if (part->kind != MJ_WORDS_TURN && part->kind != MJ_WORDS_POINT)
    return !*rest;
  guint64 number = 0;
  gboolean is_read = g_ascii_string_to_unsigned(
      rest, 10, 1, part->kind == MJ_WORDS_POINT ? MJ_TURNING_POINTS : G_MAXINT, &number, NULL);
  part->number = (int)number;
  return is_read;
}

gboolean mj_words_part_parse(const char *name, MjWordsPart *part, GError **error) {
  for (gsize kind = 0; kind < G_N_ELEMENTS(NAMES); kind++) {
    *part = (MjWordsPart){(MjWordsKind)kind};
    if (g_str_has_prefix(name, NAMES[kind]) && parse_rest(name + strlen(NAMES[kind]), part))
      return TRUE;
  }
  g_autofree char *shown = g_utf8_make_valid(name, -1);
  return mj_fail(error, MJ_ERROR_NONSENSE, _("A report has no part “%s”. Its parts are %s."), shown,
                 "title, date, place, player-ID, introduction, conclusion, set-up, turn-N, "
                 "point-1, point-2, point-3, ending");
}

gboolean mj_words_part_check(MjWordsPart *part, const MjState *state, GError **error) {
  if (part->kind == MJ_WORDS_TURN && part->number > mj_turn(state))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("There is no turn %d: play has reached turn %d."),
                   part->number, mj_turn(state));
  if (part->kind != MJ_WORDS_PLAYER)
    return TRUE;
  const MjPiece *piece = mj_find(state, part->piece);
  if (!piece || (piece->kind != MJ_PIECE_SIDE && piece->kind != MJ_PIECE_COMMAND))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("There is no side or command “%s”."), part->piece);
  part->piece = piece->id;
  return TRUE;
}

gboolean mj_words_check(const MjWords *words, GError **error) {
  if (!mj_is_plain_text(words->text))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The text holds control characters or is not UTF-8."));
  return g_utf8_strlen(words->text, -1) <= MJ_MAX_WORDS ||
         mj_fail(error, MJ_ERROR_LIMIT, _("One part of a report holds %d characters at most."),
                 MJ_MAX_WORDS);
}

static int compare_parts(const void *one, const void *other, void *data G_GNUC_UNUSED) {
  const MjWordsPart *a = one;
  const MjWordsPart *b = other;
  if (a->kind != b->kind)
    return a->kind < b->kind ? -1 : 1;
  return a->number != b->number ? a->number - b->number : g_strcmp0(a->piece, b->piece);
}

static void words_free(MjWords *words) {
  g_free((char *)words->text);
  g_free((char *)words->digest);
  g_free(words);
}

MjWriteUp *mj_write_up_new(void) {
  MjWriteUp *write_up = g_new(MjWriteUp, 1);
  write_up->parts = g_tree_new_full(compare_parts, NULL, NULL, MJ_FREE_FUNC(words_free));
  return write_up;
}

void mj_write_up_free(MjWriteUp *write_up) {
  g_tree_unref(write_up->parts);
  g_free(write_up);
}

void mj_write_up_put(MjWriteUp *write_up, const MjWords *words) {
  if (!*words->text) {
    g_tree_remove(write_up->parts, &words->part);
    return;
  }
  MjWords *copy = g_new(MjWords, 1);
  *copy = (MjWords){words->part, g_strdup(words->text), words->n_entries, g_strdup(words->digest)};
  g_tree_replace(write_up->parts, &copy->part, copy);
}

const MjWords *mj_write_up_get(const MjWriteUp *write_up, MjWordsPart part) {
  return g_tree_lookup(write_up->parts, &part);
}

const char *mj_write_up_text(const MjWriteUp *write_up, MjWordsPart part) {
  const MjWords *words = mj_write_up_get(write_up, part);
  return words ? words->text : NULL;
}

GPtrArray *mj_write_up_list(const MjWriteUp *write_up) {
  GPtrArray *list = g_ptr_array_new();
  for (GTreeNode *node = g_tree_node_first(write_up->parts); node; node = g_tree_node_next(node))
    g_ptr_array_add(list, g_tree_node_value(node));
  return list;
}
