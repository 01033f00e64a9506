#include "report/replay/mj-replay-entry.h"

#include "formats/mj-entry-xml.h"
#include "report/replay/mj-entry-pieces.h"

#include <string.h>

enum { MOST_ARGS = 12 };

static const char *word_of(const MjNode *node, const char *attribute) {
  return g_intern_string(mj_node_get(node, attribute));
}

static const char *text_of(const MjNode *node) {
  return node && node->text ? node->text->str : "";
}

static MjText *label_of(const MjNode *node, const char *attribute) {
  return mj_node_get(node, attribute) ? mj_text_label(mj_node_get(node, attribute)) : NULL;
}

static gsize word_length(const char *at) {
  gsize length = 0;
  while (g_ascii_isalnum(at[length]) || at[length] == '-')
    length++;
  return MAX(length, 1);
}

/* Montjoy 0.1 did not say where a sentence names units. In its reports, each id of one of the
 * entry's own units is taken for that unit. */
static MjText *unmarked_sentence(GHashTable *units, const char *words) {
  g_autoptr(GString) format = g_string_new(NULL);
  g_autoptr(GPtrArray) args = MJ_LIST_OF(g_free);
  for (const char *at = words; *at; at += word_length(at)) {
    g_autofree char *word = g_strndup(at, word_length(at));
    gboolean is_unit = args->len < MOST_ARGS && g_hash_table_contains(units, word);
    g_string_append(format, is_unit ? "%s" : *word == '%' ? "%%" : word);
    if (is_unit)
      g_ptr_array_add(args, g_steal_pointer(&word));
  }
  return mj_text_new_from(format->str, NULL, 0, (const char *const *)args->pdata, args->len);
}

/* Where the words go on after this list, whatever joins its ids in the report's language. NULL if
 * they do not begin with it. */
static const char *skip_list(const char *words, const char *list) {
  g_auto(GStrv) ids = g_strsplit(list, "\t", -1);
  for (guint i = 0; ids[i]; i++) {
    const char *found = strstr(words, ids[i]);
    if (!found || (i == 0 && found != words))
      return NULL;
    words = found + strlen(ids[i]);
  }
  return words;
}

static gboolean fits(const char *pattern, char **lists, const char *words) {
  for (const char *at = pattern; *at && words; at++) {
    gboolean is_escape = *at == '%';
    at += is_escape;
    if (is_escape && *at == 's' && *lists)
      words = skip_list(words, *lists++);
    else if ((is_escape && *at != '%') || *words++ != *at)
      return FALSE;
  }
  return words && !*words;
}

/* The units become arguments again, which is how a story knows where to put their names. Words that
 * no longer fit their pattern have been edited, and are kept as they are. */
static MjText *marked_sentence(const MjNode *node, const char *words) {
  const char *pattern = mj_node_get(node, "pattern");
  const char *units = mj_node_get(node, "units");
  if (!pattern || !units)
    return mj_text_label(words);
  g_auto(GStrv) args = g_strsplit(units, " ", MOST_ARGS);
  for (guint i = 0; args[i]; i++)
    g_strdelimit(args[i], ",", '\t');
  return fits(pattern, args, words)
             ? mj_text_new_from(pattern, NULL, 0, (const char *const *)args, g_strv_length(args))
             : mj_text_label(words);
}

/* unmarked holds the entry's units, or is NULL if the entry says where they are named. */
static MjText *sentence(const MjNode *node, GHashTable *unmarked, const char *words) {
  return unmarked ? unmarked_sentence(unmarked, words) : marked_sentence(node, words);
}

static gboolean read_throw(MjEntry *entry, const MjNode *node, GError **error) {
  gboolean is_draw = mj_node_is(node, "draw");
  MjThrow thrown = {.kind = is_draw                    ? MJ_THROW_PICK
                            : mj_node_is(node, "pool") ? MJ_THROW_POOL
                                                       : MJ_THROW_DIE,
                    .piece = word_of(node, "unit"),
                    .pick = is_draw ? word_of(node, "value") : NULL,
                    .rolled = mj_same(mj_node_get(node, "by"), "montjoy"),
                    .saves = mj_node_flag(node, "saves"),
                    .secret = mj_node_flag(node, "secret"),
                    .hidden = !mj_node_get(node, "value")};
  if (!mj_node_int(node, "sides", &thrown.sides, error) ||
      !mj_node_int(node, "count", &thrown.count, error) ||
      (!is_draw && !mj_node_int(node, "value", &thrown.value, error)))
    return FALSE;
  const double most = MJ_MAX_FIGURE;
  double mean = mj_node_get(node, "mean") ? g_ascii_strtod(mj_node_get(node, "mean"), NULL) : 0;
  thrown.mean_permille = mean > 0 && mean < most ? (int)(mean * 1000 + 0.5) : 0;
  thrown.faces = g_strdup(mj_node_get(node, "faces"));
  thrown.label = label_of(node, "label");
  thrown.picked = is_draw ? label_of(node, mj_node_get(node, "name") ? "name" : "value") : NULL;
  g_array_append_val(entry->throws, thrown);
  return TRUE;
}

static gboolean read_working(MjEntry *entry, const MjNode *node, GError **error) {
  MjTally *tally = mj_tally_new(word_of(node, "unit"), label_of(node, "label"));
  tally->sum = label_of(node, "sum");
  g_ptr_array_add(entry->tallies, tally);
  MJ_EACH (const MjNode, child, node->children) {
    int kind = MJ_TERM_ADD;
    int value = 0;
    if (!mj_node_is(child, "modifier"))
      continue;
    if (!mj_node_enum(child, "kind", mj_term_kind_names, &kind, error) ||
        !mj_node_int(child, "value", &value, error))
      return FALSE;
    mj_tally_append(tally, (MjTerm){(MjTermKind)kind, value, label_of(child, "label"),
                                    mj_node_flag(child, "unconfirmed")});
  }
  return TRUE;
}

static gboolean read_outcome(MjEntry *entry, const MjNode *node, GError **error) {
  int harm = MJ_HARM_NONE;
  if (!mj_node_check(node, "kind", NULL, error) ||
      !mj_node_enum(node, "harm", mj_harm_names, &harm, error))
    return FALSE;
  MjOutcome outcome = {word_of(node, "unit"), word_of(node, "kind"), (MjHarm)harm};
  g_array_append_val(entry->outcomes, outcome);
  return TRUE;
}

static gboolean read_line(MjEntry *entry, const MjNode *node, GError **error) {
  int kind = MJ_LINE_EVENT;
  if (!mj_node_enum(node, "kind", mj_line_kind_names, &kind, error))
    return FALSE;
  MjLine line = {mj_line_kind_of_sort((MjLineKind)kind, mj_node_get(node, "sort")), NULL,
                 mj_node_flag(node, "secret")};
  g_array_append_val(entry->lines, line);
  return TRUE;
}

static gboolean read_change(MjEntry *entry, const MjNode *node, GError **error) {
  gboolean is_arrival = mj_node_is(node, "added");
  if (!mj_node_check(node, is_arrival ? "id" : "id counter from to", NULL, error))
    return FALSE;
  MjChange change = {word_of(node, "id")};
  if (!is_arrival) {
    change.counter = word_of(node, "counter");
    change.from = mj_value_parse(mj_node_get(node, "from"));
    change.to = mj_value_parse(mj_node_get(node, "to"));
  }
  g_array_append_val(entry->changes, change);
  return TRUE;
}

/* The report's order ends in the dice, "force" and the remark, which an entry keeps apart. */
static char *bare_order(const MjEntry *entry, const char *text) {
  GString *order = g_string_new(text);
  g_autofree char *remark =
      g_strconcat(mj_same(entry->verb, "note") ? " " : " # ", entry->remark, NULL);
  if (entry->remark && g_str_has_suffix(order->str, remark))
    g_string_truncate(order, order->len - strlen(remark));
  if (entry->forced && g_str_has_suffix(order->str, " force"))
    g_string_truncate(order, order->len - strlen(" force"));
  const char *dice = entry->throws->len ? g_strrstr(order->str, " dice=") : NULL;
  if (dice)
    g_string_truncate(order, (gsize)(dice - order->str));
  return g_string_free(order, FALSE);
}

static GHashTable *own_units(const MjEntry *entry, GHashTable *all_units) {
  GHashTable *units = mj_entry_pieces(entry);
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, units);
  for (void *id = NULL; g_hash_table_iter_next(&iter, &id, NULL);)
    if (!g_hash_table_contains(all_units, id))
      g_hash_table_iter_remove(&iter);
  return units;
}

static void read_sentences(MjEntry *entry, const MjNode *node, GHashTable *all_units) {
  g_autoptr(GHashTable) units = mj_node_get(node, "units") ? NULL : own_units(entry, all_units);
  const char *title = mj_node_get(node, "title");
  entry->title = sentence(node, units, title ? title : text_of(mj_node_child(node, "text")));
  guint outcome = 0;
  guint line = 0;
  MJ_EACH (const MjNode, child, node->children)
    if (mj_node_is(child, "outcome"))
      g_array_index(entry->outcomes, MjOutcome, outcome++).text =
          sentence(child, units, text_of(child));
    else if (mj_node_is(child, "line"))
      g_array_index(entry->lines, MjLine, line++).text = sentence(child, units, text_of(child));
}

MjEntry *mj_replay_entry(const MjNode *node, GHashTable *units, GError **error) {
  static const struct {
    const char *name;
    gboolean (*read)(MjEntry *entry, const MjNode *node, GError **error);
  } PARTS[] = {{"change", read_change}, {"added", read_change},    {"die", read_throw},
               {"pool", read_throw},    {"draw", read_throw},      {"working", read_working},
               {"line", read_line},     {"outcome", read_outcome}, {"photo", mj_entry_read_photo}};
  g_autoptr(MjEntry) entry = mj_entry_new();
  if (!mj_node_check(node, "n turn verb order", NULL, error) ||
      !mj_node_int(node, "n", &entry->n, error) || !mj_node_int(node, "turn", &entry->turn, error))
    return NULL;
  /* Elements that a later release has added are passed over. */
  MJ_EACH (const MjNode, child, node->children)
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
      if (mj_node_is(child, PARTS[i].name) && !PARTS[i].read(entry, child, error))
        return NULL;
  const char *remark = text_of(mj_node_child(node, "remark"));
  entry->bound = word_of(node, "bound");
  entry->verb = word_of(node, "verb");
  entry->forced = mj_node_flag(node, "forced");
  entry->amended = mj_node_flag(node, "amended");
  entry->sender.name = word_of(node, "player");
  entry->remark = *remark ? g_strdup(remark) : NULL;
  entry->open_order = g_strdup(mj_node_get(node, "without-secrets"));
  entry->order = bare_order(entry, mj_node_get(node, "order"));
  read_sentences(entry, node, units);
  return g_steal_pointer(&entry);
}
