/* Reads a sum, by recursive descent. */
#include "rules/custom/language/mj-die-kind.h"
#include "rules/custom/language/mj-lookup.h"

#include <string.h>

typedef struct {
  MjScope *scope;
  const char *start, *at, *limit;
  const char *taken; /* the end of the last thing read */
  int depth;
  MjSumKind division;
  MjMistake *mistake;
} Parser;

typedef struct {
  const char *spelling;
  MjSumKind kind;
  int level; /* the higher binds the tighter */
} Operator;

enum { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_ADD, LEVEL_MULTIPLY, LEVEL_ONE };

/* A spelling comes before any that begins it. */
static const Operator OPERATORS[] = {
    {"or", MJ_SUM_OR, LEVEL_OR},
    {"and", MJ_SUM_AND, LEVEL_AND},
    {"<=", MJ_SUM_AT_MOST, LEVEL_COMPARE},
    {"≤", MJ_SUM_AT_MOST, LEVEL_COMPARE},
    {">=", MJ_SUM_AT_LEAST, LEVEL_COMPARE},
    {"≥", MJ_SUM_AT_LEAST, LEVEL_COMPARE},
    {"<>", MJ_SUM_UNEQUAL, LEVEL_COMPARE},
    {"!=", MJ_SUM_UNEQUAL, LEVEL_COMPARE},
    {"≠", MJ_SUM_UNEQUAL, LEVEL_COMPARE},
    {"==", MJ_SUM_EQUAL, LEVEL_COMPARE},
    {"=", MJ_SUM_EQUAL, LEVEL_COMPARE},
    {"<", MJ_SUM_LESS, LEVEL_COMPARE},
    {">", MJ_SUM_MORE, LEVEL_COMPARE},
    {"+", MJ_SUM_ADD, LEVEL_ADD},
    {"-", MJ_SUM_SUBTRACT, LEVEL_ADD},
    {"−", MJ_SUM_SUBTRACT, LEVEL_ADD},
    {"–", MJ_SUM_SUBTRACT, LEVEL_ADD},
    {"*", MJ_SUM_MULTIPLY, LEVEL_MULTIPLY},
    {"×", MJ_SUM_MULTIPLY, LEVEL_MULTIPLY},
    {"x", MJ_SUM_MULTIPLY, LEVEL_MULTIPLY},
    {"/", MJ_SUM_DIVIDE, LEVEL_MULTIPLY},
    {"÷", MJ_SUM_DIVIDE, LEVEL_MULTIPLY},
};

void mj_mistake_clear(MjMistake *mistake) {
  g_clear_pointer(&mistake->message, g_free);
}

static gint64 divide_down(gint64 a, gint64 b) {
  return b ? a / b - (a % b != 0 && (a < 0) != (b < 0)) : 0;
}

static gint64 apply(MjSumKind kind, gint64 a, gint64 b) {
  switch (kind) {
  case MJ_SUM_ADD:
    return a + b;
  case MJ_SUM_SUBTRACT:
    return a - b;
  case MJ_SUM_MULTIPLY:
    return a * b;
  case MJ_SUM_DIVIDE:
    return divide_down(a, b);
  case MJ_SUM_DIVIDE_UP:
    return -divide_down(-a, b);
  case MJ_SUM_DIVIDE_NEAREST:
    return divide_down(2 * a + b, 2 * b);
  case MJ_SUM_LESS:
    return a < b;
  case MJ_SUM_AT_MOST:
    return a <= b;
  case MJ_SUM_EQUAL:
    return a == b;
  case MJ_SUM_UNEQUAL:
    return a != b;
  case MJ_SUM_AT_LEAST:
    return a >= b;
  case MJ_SUM_MORE:
    return a > b;
  case MJ_SUM_MIN:
    return MIN(a, b);
  case MJ_SUM_MAX:
    return MAX(a, b);
  case MJ_SUM_AND:
    return a > 0 && b > 0;
  case MJ_SUM_OR:
    return a > 0 || b > 0;
  case MJ_SUM_NOT:
    return a <= 0;
  default:
    return -a;
  }
}

int mj_sum_apply(MjSumKind kind, int a, int b) {
  gint64 value = apply(kind, a, b);
  return (int)CLAMP(value, -MJ_MAX_SUM_VALUE, MJ_MAX_SUM_VALUE);
}

G_GNUC_PRINTF(4, 5)
static MjSum *fail(Parser *parser, const char *from, const char *to, const char *format, ...) {
  va_list args;
  va_start(args, format);
  if (!parser->mistake->message)
    *parser->mistake = (MjMistake){g_strdup_vprintf(format, args), (int)(from - parser->start),
                                   (int)(to - parser->start)};
  va_end(args);
  return NULL;
}

static void go_to(Parser *parser, const char *at) {
  parser->taken = at;
  while (at < parser->limit && g_unichar_isspace(g_utf8_get_char(at)))
    at = g_utf8_next_char(at);
  parser->at = at;
}

static gboolean is_in_word(const Parser *parser, const char *at) {
  return at < parser->limit && g_unichar_isalnum(g_utf8_get_char(at));
}

/* Where the spelling ends, if it is next; or NULL. */
static const char *peek(const Parser *parser, const char *spelling) {
  gsize length = strlen(spelling);
  if ((gsize)(parser->limit - parser->at) < length ||
      g_ascii_strncasecmp(parser->at, spelling, length) != 0)
    return NULL;
  const char *end = parser->at + length;
  return g_ascii_isalpha(spelling[length - 1]) && is_in_word(parser, end) ? NULL : end;
}

static gboolean take(Parser *parser, const char *spelling) {
  const char *end = peek(parser, spelling);
  if (end)
    go_to(parser, end);
  return end != NULL;
}

/* A user's name that begins with one of our words, and is longer, is meant before it. */
static gboolean take_keyword(Parser *parser, const char *spelling) {
  const char *end = peek(parser, spelling);
  const char *name_end = NULL;
  if (!end || (mj_scope_match(parser->scope, parser->at, parser->limit, FALSE, &name_end) &&
               name_end > end))
    return FALSE;
  go_to(parser, end);
  return TRUE;
}

static const Operator *peek_operator(const Parser *parser) {
  for (gsize i = 0; i < G_N_ELEMENTS(OPERATORS); i++)
    if (peek(parser, OPERATORS[i].spelling))
      return &OPERATORS[i];
  return NULL;
}

/* The end of the words that are next, short of any operator. */
static const char *end_of_words(const Parser *parser) {
  Parser ahead = *parser;
  ahead.taken = parser->at < parser->limit ? g_utf8_next_char(parser->at) : parser->at;
  while (is_in_word(&ahead, ahead.at) && (ahead.at == parser->at || !peek_operator(&ahead))) {
    const char *end = ahead.at;
    while (is_in_word(&ahead, end))
      end = g_utf8_next_char(end);
    go_to(&ahead, end);
  }
  return ahead.taken;
}

static MjSum *sum_new(Parser *parser, const char *from, MjSum shape) {
  MjSum *sum = mj_scope_alloc(parser->scope, sizeof *sum);
  *sum = shape;
  sum->text = from;
  sum->length = (int)(parser->taken - from);
  sum->weight++;
  for (gsize i = 0; i < G_N_ELEMENTS(sum->parts) && sum->parts[i]; i++) {
    sum->weight += sum->parts[i]->weight;
    sum->needs_enemy |= sum->parts[i]->needs_enemy;
    sum->counts_units |= sum->parts[i]->counts_units;
  }
  if (sum->weight > MJ_MAX_SUM_WEIGHT)
    return fail(parser, from, parser->taken,
                _("With its states and tables written out, a sum can have %d parts at most."),
                MJ_MAX_SUM_WEIGHT);
  return sum;
}

static const MjSum *parse_level(Parser *parser, int level);

static const MjSum *parse_inner(Parser *parser, int level) {
  if (++parser->depth > MJ_MAX_SUM_DEPTH)
    return fail(parser, parser->at, parser->limit, _("A sum can be %d brackets deep at most."),
                MJ_MAX_SUM_DEPTH);
  const MjSum *sum = parse_level(parser, level);
  parser->depth--;
  return sum;
}

static gboolean stray(Parser *parser) {
  const char *end = end_of_words(parser);
  g_autofree char *words = g_strndup(parser->at, (gsize)(end - parser->at));
  fail(parser, parser->at, end,
       _("“%s” is not expected here. Is a sign such as + missing before it?"), words);
  return FALSE;
}

/* What follows an opening bracket, with commas between. Returns how many, or 0. */
static int parse_parts(Parser *parser, const char *from, const MjSum **parts, int room) {
  int count = 0;
  do {
    const MjSum *part = parse_inner(parser, LEVEL_OR);
    if (!part)
      return 0;
    if (count < room)
      parts[count] = part;
    count++;
  } while (take(parser, ",") || take(parser, ";"));
  if (take(parser, ")"))
    return count;
  if (parser->at < parser->limit)
    return stray(parser);
  fail(parser, from, parser->limit, _("A bracket is not closed."));
  return 0;
}

static const MjSum *parse_function(Parser *parser, const char *from, const MjKeyword *function) {
  const MjSum *parts[10] = {0};
  MjSumKind kind = (MjSumKind)function->meaning;
  MjSumKind division = parser->division;
  gboolean rounds = kind >= MJ_SUM_DIVIDE && kind <= MJ_SUM_DIVIDE_NEAREST;
  parser->division = rounds ? kind : division;
  int count = parse_parts(parser, from, parts, G_N_ELEMENTS(parts));
  parser->division = division;
  if (count == 0)
    return NULL;
  if (count < function->least || count > function->most)
    return function->most == 1
               ? fail(parser, from, parser->taken, _("“%s” takes one sum."), function->spelling)
               : fail(parser, from, parser->taken,
                      _("“%s” takes from %d to %d sums, with commas between."), function->spelling,
                      function->least, function->most);
  if (rounds)
    return sum_new(parser, from, (MjSum){MJ_SUM_BRACKETS, .parts = {parts[0]}});
  if (kind == MJ_SUM_IF)
    return sum_new(parser, from, (MjSum){kind, .parts = {parts[0], parts[1], parts[2]}});
  if (kind >= MJ_SUM_ALL && parts[0]->counts_units)
    return fail(parser, from, parser->taken, _("One sum over units cannot stand inside another."));
  if (kind >= MJ_SUM_ALL)
    return sum_new(parser, from, (MjSum){kind, .parts = {parts[0]}, .counts_units = TRUE});
  const MjSum *sum = parts[0];
  for (int i = 1; sum && i < count; i++)
    sum = sum_new(parser, from, (MjSum){kind, .parts = {sum, parts[i]}});
  return sum;
}

static gboolean is_type(const MjSum *sum) {
  while (sum->kind == MJ_SUM_THEIR)
    sum = sum->parts[0];
  return sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_WORD &&
         sum->name->word == MJ_WORD_TYPE;
}

static const MjSum *parse_lookup(Parser *parser, const char *from, const MjName *name) {
  const MjSum *parts[2] = {0};
  int count = take(parser, "(") ? parse_parts(parser, from, parts, G_N_ELEMENTS(parts)) : 0;
  if (count != 1 + name->two_way)
    return fail(parser, from, parser->taken,
                name->two_way
                    ? _("“%s” is read by a line and a column, in brackets with a comma between.")
                    : _("“%s” is read by one figure, in brackets."),
                name->label);
  int weight = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(parts) && parts[i]; i++) {
    const MjHeadings *headings = &name->lookup->headings[i];
    if (is_type(parts[i]) != headings->are_names)
      return fail(parser, parts[i]->text, parts[i]->text + parts[i]->length,
                  headings->are_names
                      ? _("“%s” has names here, so read it by “type” or “their type”.")
                      : _("“%s” has numbers here, so read it by a figure."),
                  name->label);
    weight += headings->weight;
  }
  return sum_new(parser, from,
                 (MjSum){MJ_SUM_LOOKUP, .name = name, .parts = {parts[0], parts[1]},
                         .weight = weight, .counts_units = name->lookup->counts_units});
}

static const MjName *take_name(Parser *parser) {
  const char *end = NULL;
  gboolean only_figures = take_keyword(parser, "figure");
  const MjName *name = mj_scope_match(parser->scope, parser->at, parser->limit, only_figures, &end);
  if (name) {
    go_to(parser, end);
    return name;
  }
  end = end_of_words(parser);
  g_autofree char *words = g_strndup(parser->at, (gsize)(end - parser->at));
  if (parser->at == parser->limit)
    fail(parser, parser->start, parser->limit, _("The sum ends too soon."));
  else if (!is_in_word(parser, parser->at))
    fail(parser, parser->at, end, _("A name or a number is wanted before “%s”."), words);
  else if (mj_die_sides(words))
    fail(parser, parser->at, end,
         _("A sum cannot throw “%s”. Throw it in an earlier stage, and name that."), words);
  else
    fail(parser, parser->at, end, _("No figure, counter, tag or earlier stage is called “%s”."),
         words);
  return NULL;
}

/* The stage that follows "6s in" or "flag in". */
static const MjSum *parse_faces(Parser *parser, const char *from, int face, const char *symbol) {
  const MjName *stage = take_name(parser);
  int last = face;
  if (!stage)
    return NULL;
  if (!stage->die)
    return fail(parser, from, parser->taken, _("“%s” is not a stage that throws dice."),
                stage->label);
  if (symbol ? !mj_die_find_symbol(stage->die, symbol, &face, &last)
             : !mj_die_has_face(stage->die, face))
    return fail(parser, from, parser->taken, _("The dice of “%s” have no such face."),
                stage->label);
  return sum_new(parser, from, (MjSum){MJ_SUM_NAME, face, last, stage, .aspect = MJ_ASPECT_FACES});
}

static const MjSum *parse_name(Parser *parser, const char *from, gboolean asks_if_has) {
  const MjName *name = take_name(parser);
  if (!name)
    return NULL;
  MjSum sum = {MJ_SUM_NAME, .name = name, .aspect = asks_if_has ? MJ_ASPECT_HAS : MJ_ASPECT_VALUE};
  if (name->is_ambiguous)
    return fail(parser, from, parser->taken,
                _("“%s” is the name of a stage and of something else. Rename the stage."),
                name->label);
  if (asks_if_has && (name->kind < MJ_NAME_COUNTER || name->kind > MJ_NAME_WEAPON))
    return fail(parser, from, parser->taken,
                _("“has” goes with a figure, a counter, a tag or a weapon."));
  if ((name->kind == MJ_NAME_STATE && !name->sum) ||
      (name->kind == MJ_NAME_LOOKUP && !name->lookup))
    return fail(parser, from, parser->taken,
                _("“%s” cannot be used here: it has a mistake, or comes later."), name->label);
  if (name->kind == MJ_NAME_LOOKUP)
    return parse_lookup(parser, from, name);
  if (name->kind == MJ_NAME_SYMBOL)
    return take(parser, "in")
               ? parse_faces(parser, from, 0, name->label)
               : fail(parser, from, parser->taken,
                      _("Say which stage threw it, as in “%s in Attack”."), name->label);
  if (name->sum) {
    sum.weight = name->sum->weight;
    sum.counts_units = name->sum->counts_units;
  }
  for (const MjKeyword *aspect = mj_sum_aspects; aspect->spelling && !sum.aspect; aspect++)
    if (take(parser, aspect->spelling)) {
      sum.aspect = (MjAspect)aspect->meaning;
      if (!(name->aspects & 1U << sum.aspect))
        return fail(parser, from, parser->taken, _("“%s” cannot follow “%s”."), aspect->spelling,
                    name->label);
    }
  return sum_new(parser, from, sum);
}

static const MjSum *parse_number(Parser *parser, const char *end) {
  const char *from = parser->at;
  g_autofree char *digits = g_strndup(from, (gsize)(end - from));
  int number = 0;
  if (!mj_parse_number(digits, &number))
    return fail(parser, from, end, _("A number in a sum can be %d at most."), MJ_MAX_FIGURE);
  if (end + 1 < parser->limit && *end == '.' && g_ascii_isdigit(end[1]))
    return fail(parser, from, end + 2,
                _("Sums take whole numbers. Divide instead, as in “Men / 2”."));
  go_to(parser, end);
  if (parser->at == end && (take(parser, "s in") || take(parser, "'s in") || take(parser, "’s in")))
    return parse_faces(parser, from, number, NULL);
  if (parser->at == end && is_in_word(parser, end) && !peek(parser, "x")) {
    parser->at = from;
    return parse_name(parser, from, FALSE);
  }
  /* The plus of "5+" adds nothing, unless a figure follows it. */
  Parser ahead = *parser;
  if (parser->at == end && take(&ahead, "+") &&
      (ahead.at == ahead.limit || peek_operator(&ahead) || strchr(",;)", *ahead.at)))
    *parser = ahead;
  return sum_new(parser, from, (MjSum){MJ_SUM_NUMBER, .number = number});
}

static const MjSum *parse_prefixed(Parser *parser, const char *from, MjSumKind kind, int level) {
  const MjSum *part = parse_inner(parser, level);
  return part ? sum_new(parser, from,
                        (MjSum){kind, .parts = {part}, .needs_enemy = kind == MJ_SUM_THEIR})
              : NULL;
}

static const MjSum *parse_one(Parser *parser) {
  static const char *const THEIRS[] = {"their", "enemy's", "enemy’s", "enemy"};
  const char *from = parser->at;
  const char *digits = from;
  const char *name_end = from;
  while (digits < parser->limit && g_ascii_isdigit(*digits))
    digits++;
  if (digits > from && (!mj_scope_match(parser->scope, from, parser->limit, FALSE, &name_end) ||
                        name_end <= digits + 1))
    return parse_number(parser, digits);
  if (take(parser, "-") || take(parser, "−") || take(parser, "–"))
    return parse_prefixed(parser, from, MJ_SUM_NEGATE, LEVEL_ONE);
  if (take(parser, "+") || take_keyword(parser, "my"))
    return parse_inner(parser, LEVEL_ONE);
  for (gsize i = 0; i < G_N_ELEMENTS(THEIRS); i++)
    if (take_keyword(parser, THEIRS[i]))
      return parse_prefixed(parser, from, MJ_SUM_THEIR, LEVEL_ONE);
  if (take(parser, "(")) {
    const MjSum *inner = NULL;
    int count = parse_parts(parser, from, &inner, 1);
    if (count != 1)
      return fail(parser, from, parser->taken, _("These brackets take one sum, with no comma."));
    return sum_new(parser, from, (MjSum){MJ_SUM_BRACKETS, .parts = {inner}});
  }
  for (const MjKeyword *function = mj_sum_functions; function->spelling; function++) {
    Parser ahead = *parser;
    if (take(&ahead, function->spelling) && take(&ahead, "(")) {
      *parser = ahead;
      return parse_function(parser, from, function);
    }
  }
  return parse_name(parser, from, take_keyword(parser, "has"));
}

static const MjSum *parse_level(Parser *parser, int level) {
  const char *from = parser->at;
  if (level == LEVEL_ONE)
    return parse_one(parser);
  if (level == LEVEL_NOT && take_keyword(parser, "not"))
    return parse_prefixed(parser, from, MJ_SUM_NOT, LEVEL_NOT);
  const MjSum *sum = parse_level(parser, level + 1);
  for (int count = 0; sum; count++) {
    const Operator *sign = peek_operator(parser);
    if (!sign || sign->level != level)
      break;
    take(parser, sign->spelling);
    const MjSum *right = parse_level(parser, level + 1);
    if (right && level == LEVEL_COMPARE && count > 0)
      return fail(parser, from, parser->taken,
                  _("Compare two figures at a time, with “and” between."));
    MjSumKind kind = sign->kind == MJ_SUM_DIVIDE ? parser->division : sign->kind;
    sum = right ? sum_new(parser, from, (MjSum){kind, .parts = {sum, right}}) : NULL;
  }
  return sum;
}

/* "type" is no figure. Returns the first place where it is used as one, or NULL. */
static const MjSum *type_as_figure(const MjSum *sum) {
  const MjSum *found = is_type(sum) ? sum : NULL;
  for (gsize i = 0; !found && i < G_N_ELEMENTS(sum->parts) && sum->parts[i]; i++)
    if (sum->kind != MJ_SUM_LOOKUP || !is_type(sum->parts[i]))
      found = type_as_figure(sum->parts[i]);
  return found;
}

const MjSum *mj_sum_parse(MjScope *scope, const char *text, gssize length, MjMistake *mistake) {
  const char *limit = text + (length < 0 ? strlen(text) : (gsize)length);
  Parser parser = {scope, text, text, limit, text, 0, MJ_SUM_DIVIDE, mistake};
  if (!g_utf8_validate(text, limit - text, NULL))
    return fail(&parser, text, text, _("The text holds control characters or is not UTF-8."));
  if (g_utf8_strlen(text, limit - text) > MJ_MAX_SUM_LENGTH)
    return fail(&parser, text, limit, _("A sum can be %d characters long at most."),
                MJ_MAX_SUM_LENGTH);
  go_to(&parser, text);
  const MjSum *sum = parse_level(&parser, LEVEL_OR);
  if (!sum || (parser.at < limit && !stray(&parser)))
    return NULL;
  const MjSum *type = type_as_figure(sum);
  return type ? fail(&parser, type->text, type->text + type->length,
                     _("“type” only reads a look-up table. To ask for a type, write its name."))
              : sum;
}
