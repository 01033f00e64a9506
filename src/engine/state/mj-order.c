#include "engine/state/mj-order.h"

#include <string.h>

static void fact_clear(MjFact *fact) {
  g_free(fact->value);
  g_free(fact->items);
}

MjOrder *mj_order_new(const MjOrderSpec *spec) {
  MjOrder *order = g_new0(MjOrder, 1);
  order->spec = spec;
  order->facts = mj_array_with_room(sizeof(MjFact), MJ_FREE_FUNC(fact_clear), 4);
  return order;
}

static MjList *read_items(const char *text) {
  g_auto(GStrv) words = mj_words_split(text);
  guint count = g_strv_length(words);
  MjList *list = g_malloc(sizeof(MjList) + count * sizeof(MjValue));
  list->len = count;
  for (guint i = 0; i < count; i++)
    list->items[i] = mj_value_parse(words[i]);
  return list;
}

static MjFact fact_new(const MjFactSpec *spec, char *value) {
  MjFact fact = {spec, value};
  gboolean counts = spec->kind == MJ_FACT_COUNT && !g_ascii_isalpha(*value);
  if (spec->kind == MJ_FACT_FLAG) {
    fact.number = mj_same(value, "yes");
  } else if (spec->kind == MJ_FACT_NUMBER || counts) {
    mj_parse_number(value, &fact.number);
  } else if (mj_fact_is_list(spec)) {
    fact.items = read_items(value);
    fact.number = (int)fact.items->len;
  }
  return fact;
}

void mj_order_take(MjOrder *order, const MjFactSpec *spec, char *value) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec == spec) {
      g_array_remove_index(order->facts, fact_index);
      break;
    }
  if (!value || !*value) {
    g_free(value);
    return;
  }
  MjFact fresh = fact_new(spec, value);
  g_array_append_val(order->facts, fresh);
}

static void put(MjOrder *order, const MjFactSpec *spec, const char *value) {
  if (spec)
    mj_order_take(order, spec, g_strdup(value));
}

MjOrder *mj_order_about(const MjLoadedRules *rules, const char *verb, const char *name) {
  MjOrder *order = mj_order_new(mj_rules_order(rules, verb));
  put(order, &order->spec->facts[0], name);
  return order;
}

MjOrder *mj_order_copy(const MjOrder *order) {
  MjOrder *copy = mj_order_new(order->spec);
  MJ_EACH_IN (const MjFact, fact, order->facts) {
    put(copy, fact->spec, fact->value);
    g_array_index(copy->facts, MjFact, fact_index).from_field = fact->from_field;
  }
  copy->author = order->author;
  copy->sender = order->sender;
  copy->dice = order->dice ? g_array_copy(order->dice) : NULL;
  copy->force = order->force;
  copy->remark = g_strdup(order->remark);
  return copy;
}

void mj_order_free(MjOrder *order) {
  if (!order)
    return;
  g_array_unref(order->facts);
  g_clear_pointer(&order->dice, g_array_unref);
  g_free(order->remark);
  g_free(order);
}

void mj_order_set(MjOrder *order, const MjFactKey *fact, const char *value) {
  put(order, mj_declared_fact(order->spec, fact), value);
}

void mj_order_put(MjOrder *order, const char *id, const char *value) {
  put(order, mj_order_spec_fact(order->spec, id), value);
}

const char *mj_order_get(const MjOrder *order, const char *id) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (mj_same(fact->spec->id, id))
      return fact->value;
  return NULL;
}

const MjFact *mj_order_given(const MjOrder *order, const MjFactSpec *spec) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec == spec)
      return fact;
  return NULL;
}

const MjFact *mj_order_fact(const MjOrder *order, const MjFactKey *key) {
  const char *symbol = mj_key_symbol(&key->key);
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec->symbol == symbol)
      return fact;
  return NULL;
}

const char *mj_order_word(const MjOrder *order, const MjFactKey *key) {
  const MjFact *fact = mj_order_fact(order, key);
  return fact ? fact->value : NULL;
}

const MjPiece *mj_order_piece(const MjOrder *order, const MjState *state, const MjFactKey *fact) {
  return mj_find(state, mj_order_word(order, fact));
}

gboolean mj_fact_lists(const MjFact *fact, const MjPiece *piece) {
  if (!fact->items)
    return mj_same(fact->value, piece->id);
  MJ_EACH_ITEM (item, fact->items)
    if (mj_same(mj_value_to_word(*item), piece->id))
      return TRUE;
  return FALSE;
}

gboolean mj_order_names(const MjOrder *order, const MjFactKey *key, const MjPiece *piece) {
  const MjFact *fact = mj_order_fact(order, key);
  return fact && mj_fact_lists(fact, piece);
}

const MjPiece *mj_order_subject(const MjOrder *order, const MjState *state, MjOwner owner) {
  const MjFact *name = owner == MJ_OF_SECOND ? mj_order_fact(order, MJ_SECOND)
                                             : mj_order_given(order, &order->spec->facts[0]);
  if (name && name->items)
    return name->items->len ? mj_find(state, mj_value_to_word(name->items->items[0])) : NULL;
  return name ? mj_find(state, name->value) : NULL;
}

static const MjFactSpec *mirrored_fact(const MjOrderSpec *spec, const MjFactSpec *fact) {
  const MjFactSpec *first = mj_declared_fact(spec, MJ_FIRST);
  const MjFactSpec *second = mj_declared_fact(spec, MJ_SECOND);
  if (fact == first || fact == second)
    return fact == first ? second : first;
  return fact->owner ? mj_twin_fact(spec, fact) : fact;
}

MjOrder *mj_order_mirror(const MjOrder *order) {
  MjOrder *mirrored = mj_order_new(order->spec);
  MJ_EACH_IN (const MjFact, fact, order->facts)
    put(mirrored, mirrored_fact(order->spec, fact->spec), fact->value);
  return mirrored;
}

static const MjList *lasting_parts(const MjOrder *order) {
  g_autofree MjValue *parts = g_new(MjValue, 1 + 2 * order->facts->len);
  guint count = 0;
  parts[count++] = mj_value_parse(order->spec->verb);
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec->flags & (MJ_FACT_NAME | MJ_FACT_LASTING)) {
      parts[count++] = (MjValue){.kind = MJ_VALUE_WORD, .word = fact->spec->symbol};
      parts[count++] = mj_value_parse(fact->value);
    }
  return mj_list_of(parts, count);
}

MjValue mj_value_of_order(const MjOrder *order) {
  g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_LASTING);
  return (MjValue){
      .kind = MJ_VALUE_ORDER, .word = g_intern_string(spelt), .list = lasting_parts(order)};
}

MjValue mj_value_as_order(const MjState *state, MjValue spelt) {
  g_autoptr(MjOrder) order = spelt.word ? mj_order_parse(state, spelt.word, NULL) : NULL;
  return order ? (MjValue){.kind = MJ_VALUE_ORDER, .word = spelt.word, .list = lasting_parts(order)}
               : spelt;
}

MjOrder *mj_order_from_value(const MjLoadedRules *rules, MjValue value) {
  const MjList *parts = value.kind == MJ_VALUE_ORDER ? value.list : NULL;
  const MjOrderSpec *spec = parts ? mj_rules_order(rules, parts->items[0].word) : NULL;
  MjOrder *order = spec ? mj_order_new(spec) : NULL;
  for (guint i = 1; order && i + 1 < parts->len; i += 2)
    mj_order_put(order, parts->items[i].word, mj_value_to_word(parts->items[i + 1]));
  return order;
}

void mj_order_add_answer(MjOrder *order, MjAnswer answer) {
  if (!order->dice)
    order->dice = mj_array_with_room(sizeof(MjAnswer), NULL, 2);
  g_array_append_val(order->dice, answer);
}

static void append_quoted(GString *out, const char *text) {
  g_string_append_c(out, '"');
  for (; *text; text++) {
    if (*text == '"' || *text == '\\')
      g_string_append_c(out, '\\');
    g_string_append_c(out, *text);
  }
  g_string_append_c(out, '"');
}

/* Whether the parser would end the word early, run it on into its neighbour, or take it for its
 * own. */
static gboolean needs_quotes(const char *text) {
  if (mj_closing_quotes(g_utf8_get_char(text)))
    return TRUE;
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    if (g_unichar_isspace(g_utf8_get_char(at)) || strchr("\"#=", *at))
      return TRUE;
  return *text == ',' || g_str_has_suffix(text, ",") || mj_words_have("force dice", text);
}

static void append_fact(GString *out, const MjFactSpec *fact, const char *value,
                        gboolean by_place) {
  g_string_append_c(out, ' ');
  if (fact->kind == MJ_FACT_FLAG && mj_same(value, "yes")) {
    g_string_append(out, fact->id);
    return;
  }
  if (!by_place)
    g_string_append_c(g_string_append(out, fact->id), '=');
  gsize start = out->len;
  if (fact->kind == MJ_FACT_TEXT && needs_quotes(value))
    append_quoted(out, value);
  else
    g_string_append(out, value);
  if (by_place && fact->kind == MJ_FACT_UNITS)
    g_strdelimit(out->str + start, ",", ' ');
}

char *mj_order_spell(const MjOrder *order, MjSpelling spelling) {
  if (order->facts->len == 0)
    return g_strdup(order->spec->verb);
  GString *out = g_string_append(g_string_sized_new(32), order->spec->verb);
  gboolean in_place = TRUE;
  guint left = order->facts->len;
  for (const MjFactSpec *fact = order->spec->facts; left && fact->id; fact++) {
    const MjFact *given = mj_order_given(order, fact);
    left -= given != NULL;
    const char *value = given ? given->value : NULL;
    if ((spelling == MJ_SPELL_OPEN && fact->flags & MJ_FACT_SECRET) ||
        (spelling == MJ_SPELL_LASTING && !(fact->flags & (MJ_FACT_NAME | MJ_FACT_LASTING))))
      value = NULL;
    in_place &= value && fact->flags & MJ_FACT_NAME;
    if (value)
      append_fact(out, fact, value, in_place);
  }
  return g_string_free(out, FALSE);
}

char *mj_order_spell_whole(const MjOrder *order) {
  static const char *const ENDINGS[] = {[MJ_ANSWER_VALUE] = "",
                                        [MJ_ANSWER_HITS] = "h",
                                        [MJ_ANSWER_ROLL] = "?",
                                        [MJ_ANSWER_ROLL_POOL] = "?h"};
  g_autofree char *facts = mj_order_spell(order, MJ_SPELL_ALL);
  GString *out = g_string_new(facts);
  for (guint i = 0; order->dice && i < order->dice->len; i++) {
    const MjAnswer *answer = &g_array_index(order->dice, MjAnswer, i);
    g_string_append_printf(out, "%s%s%s", i ? "," : " dice=",
                           answer->kind < MJ_ANSWER_ROLL ? mj_value_to_word(answer->value) : "",
                           ENDINGS[answer->kind]);
  }
  mj_append_part(out, " ", order->force ? "force" : NULL);
  mj_append_part(out, order->spec->flags & MJ_ORDER_TEXT ? " " : " # ", order->remark);
  return g_string_free(out, FALSE);
}

static void answer_as_thrown(MjOrder *order, const MjThrow *thrown) {
  MjAnswer answer = {MJ_ANSWER_VALUE, {.number = thrown->value}};
  if (thrown->rolled)
    answer.kind = thrown->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL;
  else if (thrown->kind == MJ_THROW_POOL)
    answer.kind = MJ_ANSWER_HITS;
  else if (thrown->kind == MJ_THROW_PICK)
    answer.value = mj_value_parse(thrown->pick);
  /* Stages may count faces, and did not ask for them where they were given. */
  if (answer.kind == MJ_ANSWER_HITS && order->spec->ways)
    answer.faces = g_intern_string(thrown->faces);
  mj_order_add_answer(order, answer);
}

void mj_order_answer_as(MjOrder *order, const MjEntry *entry) {
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    answer_as_thrown(order, thrown);
}

MjOrder *mj_order_from_entry(const MjState *state, const MjEntry *entry, GError **error) {
  MjOrder *order = mj_order_parse(state, entry->order, error);
  if (!order)
    return NULL;
  order->remark = g_strdup(entry->remark);
  order->author = entry->author;
  mj_order_answer_as(order, entry);
  return order;
}

char *mj_order_usage(const MjOrderSpec *spec) {
  static const char *const values[] = {
      [MJ_FACT_FLAG] = "",           [MJ_FACT_NUMBER] = "=N",  [MJ_FACT_NUMBERS] = "=N,N",
      [MJ_FACT_CHOICE] = "=ID",      [MJ_FACT_TEXT] = "=TEXT", [MJ_FACT_UNIT] = "=UNIT",
      [MJ_FACT_UNITS] = "=UNIT,...", [MJ_FACT_COUNT] = "=N",   [MJ_FACT_COMMAND] = "=COMMAND",
      [MJ_FACT_SIDE] = "=SIDE",      [MJ_FACT_PIECE] = "=ID",
  };
  GString *out = g_string_new(spec->verb);
  for (const MjFactSpec *fact = spec->facts; fact->id; fact++) {
    g_autofree char *name = g_ascii_strup(fact->id, -1);
    if (!(fact->flags & MJ_FACT_NAME))
      g_string_append_printf(out, " [%s%s]", fact->id, values[fact->kind]);
    else
      g_string_append_printf(out, fact->flags & MJ_FACT_OPTIONAL ? " [%s%s]" : " %s%s", name,
                             fact->kind == MJ_FACT_UNITS ? "..." : "");
  }
  if (spec->flags & MJ_ORDER_AMEND)
    g_string_append(out, " ORDER");
  return g_string_free(out, FALSE);
}

gboolean mj_order_suits(const MjOrder *order, const MjState *state, const MjFactSpec *fact,
                        const MjPiece *piece) {
  if (!mj_fact_takes(fact, piece))
    return FALSE;
  const MjPiece *subject = order ? mj_order_subject(order, state, fact->owner) : NULL;
  if (subject && fact->flags & (MJ_FACT_FRIEND | MJ_FACT_ENEMY) &&
      (piece->side == subject->side) != ((fact->flags & MJ_FACT_FRIEND) != 0))
    return FALSE;
  if (fact->flags & MJ_FACT_IN_BOUND && piece->side != mj_bound(state))
    return FALSE;
  if (fact->suits)
    return fact->suits(state, piece);
  return fact->kind == MJ_FACT_PIECE || mj_is_on_table(piece);
}

gboolean mj_order_applies(const MjOrderSpec *spec, const MjState *state) {
  const MjFactSpec *first = &spec->facts[0];
  if (mj_is_finished(state) && !(spec->flags & MJ_ORDER_ANY_TIME))
    return FALSE;
  if (spec->applies)
    return spec->applies(state);
  if (!(first->flags & MJ_FACT_NAME) || !mj_fact_names_pieces(first))
    return TRUE;
  MJ_EACH (const MjPiece, piece, state->pieces)
    if (mj_order_suits(NULL, state, first, piece))
      return TRUE;
  return FALSE;
}
