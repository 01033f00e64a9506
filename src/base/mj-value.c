#include "base/mj-value.h"

#include "base/mj-text.h"

#include <string.h>

MjValue mj_value_parse(const char *text) {
  if (!text || !*text)
    return (MjValue){0};
  const char *digits = text + (*text == '-');
  size_t length = g_ascii_isdigit(*digits) ? strspn(digits, "0123456789") : 0;
  if (length > 0 && length <= 9 && !digits[length] && (*digits != '0' || length == 1))
    return (MjValue){.number = (int)g_ascii_strtoll(text, NULL, 10)};
  return (MjValue){.kind = MJ_VALUE_WORD, .word = g_intern_string(text)};
}

const char *mj_intern_number(int number) {
  char digits[MJ_NUMBER_SIZE];
  return g_intern_string(mj_spell_number(number, digits));
}

static guint hash_list(gconstpointer key) {
  const MjList *list = key;
  guint hash = list->len;
  MJ_EACH_ITEM (item, list)
    hash = hash * 31 + (guint)item->number + g_direct_hash(item->word);
  return hash;
}

static gboolean equal_lists(gconstpointer a, gconstpointer b) {
  const MjList *one = a;
  const MjList *other = b;
  gboolean same = one->len == other->len;
  for (guint i = 0; same && i < one->len; i++)
    same = one->items[i].kind == other->items[i].kind &&
           mj_value_equal(one->items[i], other->items[i]);
  return same;
}

static GHashTable *lists;
G_LOCK_DEFINE_STATIC(lists);

const MjList *mj_list_of(const MjValue *items, guint count) {
  MjList *list = g_malloc(sizeof(MjList) + count * sizeof(MjValue));
  list->len = count;
  for (guint i = 0; i < count; i++)
    list->items[i] = items[i];

  G_LOCK(lists);
  if (!lists)
    lists = g_hash_table_new(hash_list, equal_lists);
  const MjList *known = g_hash_table_lookup(lists, list);
  if (!known)
    g_hash_table_add(lists, list);
  G_UNLOCK(lists);
  if (!known)
    return list;
  g_free(list);
  return known;
}

gboolean mj_list_has(const MjList *list, MjValue item) {
  MJ_EACH_ITEM (each, list)
    if (mj_value_equal(*each, item))
      return TRUE;
  return FALSE;
}

static MjValue as_record(MjValue value) {
  g_auto(GStrv) words = g_strsplit(value.word, ":", -1);
  guint count = g_strv_length(words);
  g_autofree MjValue *items = g_new(MjValue, count);
  for (guint i = 0; i < count; i++)
    items[i] = mj_value_parse(words[i]);
  return (MjValue){.kind = MJ_VALUE_LIST, .word = value.word, .list = mj_list_of(items, count)};
}

static MjValue as_list(MjValue value) {
  g_auto(GStrv) words = mj_words_split(mj_value_to_word(value));
  guint count = g_strv_length(words);
  g_autofree MjValue *items = g_new(MjValue, count + 1);
  for (guint i = 0; i < count; i++)
    items[i] =
        strchr(words[i], ':') ? as_record(mj_value_parse(words[i])) : mj_value_parse(words[i]);
  value.kind = MJ_VALUE_LIST;
  value.list = mj_list_of(items, count);
  return value;
}

MjValue mj_value_as(MjValue value, MjValueKind kind) {
  if (value.kind == kind || !mj_value_is_set(value))
    return value;
  if (kind == MJ_VALUE_LIST)
    return as_list(value);

  MjValue typed = value;
  typed.kind = kind;
  if (kind == MJ_VALUE_PIECE ||
      (kind == MJ_VALUE_LENGTH && mj_length_parse(mj_value_to_word(value), &typed.length)) ||
      (kind == MJ_VALUE_POINT && mj_point_parse(mj_value_to_word(value), &typed.point)))
    return typed;
  return value;
}

MjValue mj_value_of_list(const MjValue *items, guint count, const char *separator) {
  g_autoptr(GString) spelt = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    mj_append_part(spelt, separator, mj_value_to_word(items[i]));
  MjValue value = mj_value_parse(spelt->str);
  if (count) {
    value.kind = MJ_VALUE_LIST;
    value.list = mj_list_of(items, count);
  }
  return value;
}

MjValue mj_value_of_length(MjLength length) {
  g_autofree char *spelt = mj_length_to_string(length);
  return mj_value_as(mj_value_parse(spelt), MJ_VALUE_LENGTH);
}

MjValue mj_value_of_point(MjPoint point) {
  g_autofree char *spelt = mj_point_to_string(point);
  return mj_value_as(mj_value_parse(spelt), MJ_VALUE_POINT);
}
