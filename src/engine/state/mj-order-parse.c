/* Reads the text of an order. */
#include "engine/state/mj-order.h"

#include <string.h>

/* Room to name every unit, and far short of the 10 MB past which libxml2 cannot read a tag back. */
enum { MAX_ORDER_BYTES = 64 << 10 };

typedef struct {
  char *word;  /* or the name before "=" */
  char *value; /* after "=", or NULL */
  gboolean quoted;
} Token;

typedef struct {
  const MjState *state;
  MjOrder *order;
  const MjFactSpec *name; /* the next name to be given by its place */
  char *listed;           /* the words so far of that name, if it is a list */
  char *listed_end;
} Parser;

static const char *skip_spaces(const char *at) {
  while (!g_ascii_isgraph(*at) && *at && (*at == ' ' || g_unichar_isspace(g_utf8_get_char(at))))
    at = g_utf8_next_char(at);
  return at;
}

const char *mj_closing_quotes(gunichar opening) {
  static const char *const PAIRS[][2] = {
      {"\"", "\"”"}, {"“”„", "”“\""}, {"‘‚", "’‘"}, {"«", "»"}, {"»", "«"}};
  for (gsize i = 0; opening && i < G_N_ELEMENTS(PAIRS); i++)
    if (g_utf8_strchr(PAIRS[i][0], -1, opening))
      return PAIRS[i][1];
  return NULL;
}

/* Where the quotation that opens here closes, or NULL. A straight mark is closed by another if it
 * can be. Any other must end a word, since it may also be an apostrophe. */
static const char *find_closing_quote(const char *opening) {
  if (g_ascii_isalnum(*opening))
    return NULL;
  const char *closers = mj_closing_quotes(g_utf8_get_char(opening));
  const char *found = NULL;
  for (const char *at = g_utf8_next_char(opening); closers && *at; at = g_utf8_next_char(at)) {
    const char *next = g_utf8_next_char(at);
    if (*at == '\\' && (*next == '"' || *next == '\\'))
      at = next;
    else if (*opening == '"' && *at == '"')
      return at;
    else if (!found && g_utf8_strchr(closers, -1, g_utf8_get_char(at)) &&
             (!*next || *next == '#' || skip_spaces(next) != next))
      found = at;
    if (found && *opening != '"')
      break;
  }
  return found;
}

static void read_quoted(const char **cursor, const char *closing, char *word) {
  char *end = word;
  for (const char *at = skip_spaces(g_utf8_next_char(*cursor)); at < closing; at++) {
    at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
    *end++ = *at;
  }
  *end = '\0';
  if (g_str_has_suffix(word, "\u00a0") && **cursor != '"') /* as in French */
    *(end - strlen("\u00a0")) = '\0';
  *cursor = g_utf8_next_char(closing);
}

/* Copies it to word, which has room for the whole line, and returns that. A word runs on over the
 * spaces around a comma: "dice=5, 2". */
static char *read_word(const char **cursor, char *word, GError **error) {
  const char *closing = **cursor ? find_closing_quote(*cursor) : NULL;
  if (closing) {
    read_quoted(cursor, closing, word);
    return word;
  }
  if (**cursor == '"') {
    mj_fail(error, MJ_ERROR_NONSENSE, _("A quotation mark is not closed."));
    return NULL;
  }
  char *end = word;
  const char *at = *cursor;
  while (g_ascii_isalnum(*at))
    *end++ = *at++;
  while (*at && *at != '=' && *at != '#') {
    const char *next = skip_spaces(at);
    if (next == at) {
      for (next = g_utf8_next_char(at); at < next;)
        *end++ = *at++;
    } else if (*next != ',' && (end == word || end[-1] != ',')) {
      break;
    }
    at = next;
  }
  *end = '\0';
  *cursor = at;
  return word;
}

static gboolean read_token(const char **cursor, char *room, Token *token, GError **error) {
  token->quoted = find_closing_quote(*cursor) != NULL;
  if (!(token->word = read_word(cursor, room, error)))
    return FALSE;
  *cursor = skip_spaces(*cursor);
  if (**cursor != '=')
    return TRUE;
  *cursor = skip_spaces(*cursor + 1);
  token->value = read_word(cursor, room + strlen(room) + 1, error);
  *cursor = skip_spaces(*cursor);
  return token->value != NULL;
}

static gboolean parse_answer(const char *word, MjAnswer *answer) {
  gsize digits = strspn(word, "0123456789");
  *answer = (MjAnswer){.kind = mj_same(word, "?h") ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL};
  if (mj_same(word, "?") || mj_same(word, "?h"))
    return TRUE;
  answer->kind = digits && mj_same(word + digits, "h") ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE;
  if (mj_same(word, "00"))
    answer->value.number = 100;
  else if (digits && digits < 9 && (answer->kind == MJ_ANSWER_HITS || !word[digits]))
    answer->value.number = (int)g_ascii_strtoll(word, NULL, 10);
  else
    answer->value.word = g_intern_string(word);
  return mj_is_id(word);
}

static gboolean parse_dice(MjOrder *order, char *list, GError **error) {
  if (order->dice)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is given twice."), "dice");
  if (!list || !*list)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” needs a value after its “=”."), "dice");
  for (char *word = list, *comma = NULL; word; word = comma ? comma + 1 : NULL) {
    MjAnswer answer;
    if ((comma = strchr(word, ',')))
      *comma = '\0';
    if (!parse_answer(word, &answer))
      return mj_fail(
          error, MJ_ERROR_NONSENSE,
          _("“%s” is not a die. Give a number, hits such as 3h, or ? for Montjoy to roll."), word);
    mj_order_add_answer(order, answer);
  }
  return TRUE;
}

/* A fact with no prefix is about the first unit or the whole fight, so "a." comes and goes. */
static const MjFactSpec *find_fact(const MjOrderSpec *spec, const char *id) {
  const MjFactSpec *fact = mj_order_spec_fact(spec, id);
  if (!fact && g_ascii_tolower(*id) == 'a' && id[1] == '.')
    return mj_order_spec_fact(spec, id + 2);
  for (const MjFactSpec *each = spec->facts; !fact && each->id; each++)
    if (each->owner == MJ_OF_FIRST && mj_same(each->name, id))
      return each;
  return fact;
}

/* Where the unit of length that begins here ends, or NULL. */
static const char *end_of_unit(const char *at) {
  static const char *const UNITS[] = {"mm", "cm", "in", "inch", "inches", "paces"};
  for (gsize i = 0; i < G_N_ELEMENTS(UNITS); i++) {
    gsize length = strlen(UNITS[i]);
    if (g_ascii_strncasecmp(at, UNITS[i], length) == 0 && (!at[length] || at[length] == ' '))
      return at + length;
  }
  return NULL;
}

/* A number in a text keeps the unit that follows it: "ahead=2 cm". */
static void join_unit(const Parser *parser, const char **cursor, const Token *token) {
  gsize length = strlen(token->value);
  const char *end =
      length && g_ascii_isdigit(token->value[length - 1]) ? end_of_unit(*cursor) : NULL;
  if (!end)
    return;
  const MjFactSpec *fact = find_fact(parser->order->spec, token->word);
  g_autofree char *unit = g_strndup(*cursor, (gsize)(end - *cursor));
  if (!fact || fact->kind != MJ_FACT_TEXT || mj_find(parser->state, unit) ||
      find_fact(parser->order->spec, unit))
    return;
  g_stpcpy(token->value + length, unit);
  *cursor = skip_spaces(end);
}

static gboolean store(Parser *parser, const MjFactSpec *fact, const char *text, GError **error) {
  char *value = mj_fact_parse(parser->state, fact, text, error);
  if (value)
    mj_order_take(parser->order, fact, value);
  return value != NULL;
}

static gboolean take_name(Parser *parser, const char *word, GError **error) {
  if (!mj_fact_is_list(parser->name))
    return store(parser, parser->name++, word, error);
  if (*word && *parser->listed)
    *parser->listed_end++ = ',';
  parser->listed_end = g_stpcpy(parser->listed_end, word);
  return TRUE;
}

/* A list is checked once, when it is whole. */
static gboolean take_listed(Parser *parser, GError **error) {
  if (!*parser->listed)
    return TRUE;
  const char *spelt_out = mj_order_get(parser->order, parser->name->id);
  g_autofree char *text = g_strconcat(spelt_out ? spelt_out : "", " ", parser->listed, NULL);
  return store(parser, parser->name, g_strchug(text), error);
}

static gboolean take_token(Parser *parser, const Token *token, GError **error) {
  MjOrder *order = parser->order;
  if (!token->quoted && mj_same(token->word, "dice"))
    return parse_dice(order, token->value, error);
  if (!token->quoted && !token->value && mj_same(token->word, "force"))
    return order->force = TRUE;

  while (parser->name->id && !mj_fact_is_list(parser->name) && mj_order_given(order, parser->name))
    parser->name++;
  gboolean wants_name = parser->name->flags & MJ_FACT_NAME;
  gboolean needs_name = wants_name && !(parser->name->flags & MJ_FACT_OPTIONAL) &&
                        !mj_order_given(order, parser->name) && !*parser->listed;
  if (!token->value && needs_name)
    return take_name(parser, token->word, error);
  const MjFactSpec *fact = token->quoted ? NULL : find_fact(order->spec, token->word);
  if (!token->value && wants_name && (!fact || fact->kind != MJ_FACT_FLAG))
    return take_name(parser, token->word, error);

  if (!fact) {
    g_autofree char *usage = mj_order_usage(order->spec);
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is not part of this order. It is typed: %s"),
                   token->word, usage);
  }
  if (mj_order_given(order, fact) || (fact == parser->name && *parser->listed))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is given twice."), fact->id);
  if (!token->value && fact->kind != MJ_FACT_FLAG)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” needs a value after its “=”."), fact->id);
  return store(parser, fact, token->value ? token->value : "yes", error);
}

static const MjOrderSpec *read_verb(const MjState *state, const char **cursor, char *room,
                                    GError **error) {
  const char *verb = read_word(cursor, room, error);
  if (!verb)
    return NULL;
  const MjOrderSpec *spec = mj_rules_order(state->rules, verb);
  if (!spec) {
    g_autoptr(GString) verbs = g_string_new(NULL);
    MJ_EACH (const MjOrderSpec, known, state->rules->orders)
      mj_append_part(verbs, ", ", known->verb);
    mj_fail(error, MJ_ERROR_NONSENSE, _("There is no order “%s”. These rules have: %s."), verb,
            verbs->str);
  }
  *cursor = skip_spaces(*cursor);
  return spec;
}

MjOrder *mj_order_parse(const MjState *state, const char *line, GError **error) {
  if (!mj_is_plain_text(line)) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("The text holds control characters or is not UTF-8."));
    return NULL;
  }
  if (strlen(line) > MAX_ORDER_BYTES) {
    mj_fail(error, MJ_ERROR_LIMIT, _("An order can be %d KiB long at most."),
            MAX_ORDER_BYTES >> 10);
    return NULL;
  }
  const char *at = skip_spaces(line);
  size_t size = strlen(line) + 2;
  g_autofree char *room = g_malloc(2 * size);
  const MjOrderSpec *spec = read_verb(state, &at, room, error);
  if (!spec)
    return NULL;

  g_autoptr(MjOrder) order = mj_order_new(spec);
  Parser parser = {state, order, spec->facts, room + size, room + size};
  *parser.listed = '\0';
  gboolean ends_in_text = spec->flags & MJ_ORDER_TEXT;
  while (*at && *at != '#' && (!ends_in_text || parser.name->id)) {
    Token token = {0};
    if (!read_token(&at, room, &token, error))
      return NULL;
    if (token.value && !ends_in_text)
      join_unit(&parser, &at, &token);
    if (!take_token(&parser, &token, error))
      return NULL;
  }
  if (!take_listed(&parser, error))
    return NULL;
  at = skip_spaces(at + (!ends_in_text && *at == '#'));
  order->remark = *at ? g_strchomp(g_strdup(at)) : NULL;
  return g_steal_pointer(&order);
}
