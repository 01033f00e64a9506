#include "report/story/mj-cast.h"

#include <string.h>

enum { MOST_COMPARED = 100 }; /* names of troops, on one side */
enum { LEAST_STEM = 5 };      /* bytes of a side's name, for it to be known in another form */
enum { MOST_NAMED = 3, SMALLEST_ARMY = 10, MOST_SPELT = 12 /* a sentence begins with no figure */ };

typedef struct {
  GHashTable *units; /* MjPiece */
  const char *text;  /* what they were called */
} Mention;

struct MjCast {
  const MjState *state;
  MjWording *wording;
  GHashTable *troops[2];  /* the names that each side's units have */
  GHashTable *unled[2];   /* the same, of those that have no leader to go by */
  GHashTable *commanders; /* from a command to a person's name */
  GHashTable *named;      /* the troops that have been named in full */
  GHashTable *counted;    /* the troops of which a unit has been counted in this paragraph */
  GHashTable *mentions;   /* from the name of troops to their last Mention in this paragraph */
  GHashTable *spoken[2];  /* the troops that this paragraph has given a long name */
  gboolean is_person[2];  /* the side is named after one of its leaders */
  int n_generals[2];
  gboolean has_others; /* this paragraph has spoken of "other" troops */
};

static void mention_free(Mention *mention) {
  g_hash_table_unref(mention->units);
  g_free(mention);
}

static gboolean is(MjCast *cast, const char *name, MjNameTrait trait) {
  return mj_name_is(cast->wording, name, trait);
}

static const char *name_of(const MjPiece *piece) {
  return mj_tr(mj_name(piece));
}

static const char *uncapitalised(MjCast *cast, const char *name) {
  return is(cast, name, MJ_NAME_COMMON) ? mj_lower_first(cast->wording, name) : name;
}

const char *mj_cast_troops(MjCast *cast, const MjPiece *unit) {
  const char *name = name_of(unit);
  if (!unit->row || g_strcmp0(mj_name(unit), unit->row->label) != 0 || !*name)
    return uncapitalised(cast, name);
  /* A type's name is a common noun, and some tables give each of its words a capital. Initials and
   * what follows "of" are left alone. */
  g_auto(GStrv) words = g_strsplit(name, " ", -1);
  GString *out = g_string_new(NULL);
  for (guint i = 0; words[i]; i++) {
    gboolean is_common = (i == 0 || !words[2]) && *words[i] &&
                         g_unichar_islower(g_utf8_get_char(g_utf8_next_char(words[i])));
    mj_append_part(out, " ", is_common ? mj_lower_first(cast->wording, words[i]) : words[i]);
  }
  return mj_wording_keep(cast->wording, g_string_free(out, FALSE));
}

const char *mj_cast_person(MjCast *cast, const char *name) {
  name = mj_tr(name);
  if (!is(cast, name, MJ_NAME_HAS_ARTICLE) && !is(cast, name, MJ_NAME_TITLED))
    return name;
  return mj_with_article(cast->wording, uncapitalised(cast, name), name).text;
}

const char *mj_cast_place(MjCast *cast, const char *name) {
  name = mj_tr(name);
  return is(cast, name, MJ_NAME_HAS_ARTICLE) ? mj_lower_first(cast->wording, name) : name;
}

/* Whether part begins one of the text's words, and if it must be whole, ends one too. */
static gboolean has_words(const char *text, const char *part, gboolean is_whole) {
  const char *at = *part ? strstr(text, part) : NULL;
  return at && (at == text || !g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(at)))) &&
         !(is_whole && g_unichar_isalpha(g_utf8_get_char(at + strlen(part))));
}

static gboolean leads(const MjPiece *leader, const MjPiece *group) {
  return leader->leader && has_words(leader->leader, mj_name(group), TRUE);
}

static const char *find_commander(MjCast *cast, const MjPiece *command) {
  if (command->leader)
    return mj_cast_person(cast, command->leader);
  MJ_EACH (const MjPiece, unit, command->units)
    if (leads(unit, command))
      return mj_cast_person(cast, is(cast, name_of(command), MJ_NAME_TITLED) ? unit->leader
                                                                             : mj_name(command));
  const char *name = name_of(command);
  return is(cast, name, MJ_NAME_TITLED) && !is(cast, name, MJ_NAME_PROPER)
             ? mj_cast_person(cast, mj_name(command))
             : NULL;
}

static GHashTable *set_of_texts(void) {
  return g_hash_table_new(g_str_hash, g_str_equal);
}

MjCast *mj_cast_new(const MjState *state, MjWording *wording) {
  MjCast *cast = g_new(MjCast, 1);
  *cast = (MjCast){
      state,
      wording,
      .troops = {set_of_texts(), set_of_texts()},
      .unled = {set_of_texts(), set_of_texts()},
      .spoken = {set_of_texts(), set_of_texts()},
      .commanders = g_hash_table_new(NULL, NULL),
      .named = set_of_texts(),
      .counted = set_of_texts(),
      .mentions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, MJ_FREE_FUNC(mention_free))};
  MJ_EACH (const MjPiece, unit, state->units) {
    int side = mj_side_of(state, unit);
    char *troops = (char *)mj_cast_troops(cast, unit);
    g_hash_table_add(cast->troops[side], troops);
    if (!unit->leader)
      g_hash_table_add(cast->unled[side], troops);
    cast->is_person[side] |= leads(unit, unit->side);
    cast->n_generals[side] += mj_get(unit, MJ_GENERAL) != 0;
  }
  MJ_EACH (MjPiece, command, state->commands)
    g_hash_table_insert(cast->commanders, command, (char *)find_commander(cast, command));
  return cast;
}

void mj_cast_free(MjCast *cast) {
  for (int side = 0; side < 2; side++) {
    g_hash_table_unref(cast->troops[side]);
    g_hash_table_unref(cast->unled[side]);
    g_hash_table_unref(cast->spoken[side]);
  }
  g_hash_table_unref(cast->commanders);
  g_hash_table_unref(cast->named);
  g_hash_table_unref(cast->counted);
  g_hash_table_unref(cast->mentions);
  g_free(cast);
}

const char *mj_cast_commander(MjCast *cast, const MjPiece *command) {
  return g_hash_table_lookup(cast->commanders, command);
}

static gboolean takes_no_article(MjCast *cast, const MjPiece *side) {
  return cast->is_person[mj_side_of(cast->state, side)] ||
         is(cast, name_of(side), MJ_NAME_COLOUR) || is(cast, name_of(side), MJ_NAME_TITLED);
}

MjNoun mj_cast_side(MjCast *cast, const MjPiece *side) {
  MjWording *wording = cast->wording;
  const char *name = name_of(side);
  if (takes_no_article(cast, side) || is(cast, name, MJ_NAME_PROPER))
    return (MjNoun){mj_cast_person(cast, mj_name(side))};
  if (is(cast, name, MJ_NAME_HAS_ARTICLE))
    return (MjNoun){mj_lower_first(wording, name), is(cast, name, MJ_NAME_PEOPLE)};
  if (is(cast, name, MJ_NAME_PEOPLE))
    return (MjNoun){mj_fill(wording, C_("plural", "the {name}"), "name", name, NULL), TRUE};
  if (strchr(name, ' '))
    return mj_with_article(wording, name, name);
  /* Translators: a side whose name is no plural. It is given an article that agrees with the name,
   * so this may be the name alone. */
  const char *pattern = side->units->len < SMALLEST_ARMY ? _("{side} force") : _("{side} army");
  return (MjNoun){
      mj_with_article(wording, mj_fill(wording, pattern, "side", name, NULL), name).text};
}

/* Troops and whose they are, without an article and with one. */
typedef struct {
  const char *bare;
  MjNoun whole;
} Owned;

static Owned possessed(MjCast *cast, MjNoun owner, const char *troops, const char *head) {
  MjWording *wording = cast->wording;
  MjNoun the_troops = mj_with_article(wording, troops, head);
  gboolean ends_in_s = owner.is_plural && g_str_has_suffix(owner.text, "s");
  /* Translators: this follows "a unit of". */
  const char *bare =
      ends_in_s ? C_("no article", "{owner}’ {troops}") : C_("no article", "{owner}’s {troops}");
  /* Translators: {the-troops} gives them with their article. */
  const char *whole = ends_in_s ? _("{owner}’ {troops}") : _("{owner}’s {troops}");
  return (Owned){mj_fill(wording, bare, "owner", owner.text, "troops", troops, NULL),
                 {mj_fill(wording, whole, "owner", owner.text, "troops", troops, "the-troops",
                          the_troops.text, NULL),
                  the_troops.is_plural}};
}

/* command is the one that they are all of, or NULL. */
static Owned owned(MjCast *cast, const MjPiece *side, const MjPiece *command, const char *troops,
                   const char *head) {
  MjWording *wording = cast->wording;
  const char *name = name_of(side);
  const char *commander =
      command && side->commands->len > 1 ? mj_cast_commander(cast, command) : NULL;
  g_autofree char *folded_troops = g_utf8_casefold(troops, -1);
  g_autofree char *folded_name = g_utf8_casefold(name, -1);
  if (has_words(folded_troops, folded_name, strlen(name) < LEAST_STEM))
    return (Owned){troops, mj_with_article(wording, troops, head)};
  if (commander)
    return possessed(cast, (MjNoun){commander}, troops, head);
  if (takes_no_article(cast, side) || !is(cast, name, MJ_NAME_ADJECTIVE) ||
      is(cast, head, MJ_NAME_FEMININE))
    return possessed(cast, mj_cast_side(cast, side), troops, head);
  /* Translators: "English archers". {_side} gives the side's name without its capital. */
  const char *bare = mj_fill(wording, _("{side} {troops}"), "side", name, "troops", troops, NULL);
  return (Owned){bare, mj_with_article(wording, bare, head)};
}

MjNoun mj_cast_owned(MjCast *cast, const MjPiece *side, const char *word) {
  return owned(cast, side, NULL, word, word).whole;
}

/* What a piece is called if its name says whose it is; or else NULL. */
static const char *own_name(MjCast *cast, const MjPiece *piece) {
  const char *name = name_of(piece);
  if (is(cast, name, MJ_NAME_HAS_ARTICLE) ||
      (is(cast, name, MJ_NAME_PROPER) && is(cast, name, MJ_NAME_TITLED)))
    return mj_with_article(cast->wording, name, name).text;
  return is(cast, name, MJ_NAME_PROPER) ? name : NULL;
}

MjNoun mj_cast_command(MjCast *cast, const MjPiece *command) {
  const char *commander = mj_cast_commander(cast, command);
  const char *name = name_of(command);
  /* Translators: a part of an army, in "Boucicaut’s command". It is taken to be singular. */
  const char *word = C_("in a story", "command");
  if (commander)
    return (MjNoun){possessed(cast, (MjNoun){commander}, word, "").whole.text};
  if (own_name(cast, command))
    return (MjNoun){own_name(cast, command), is(cast, name, MJ_NAME_PLURAL)};
  return mj_cast_owned(cast, command->side, uncapitalised(cast, name));
}

MjNoun mj_cast_own_command(MjCast *cast, const MjPiece *command) {
  const char *name = uncapitalised(cast, name_of(command));
  if (mj_cast_commander(cast, command) || own_name(cast, command))
    return mj_cast_command(cast, command);
  return mj_with_article(cast->wording, name, name);
}

static void add_once(GPtrArray *texts, const char *text) {
  if (texts->len <= MOST_NAMED && !g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
    g_ptr_array_add(texts, (char *)text);
}

static guint count_shared(GHashTable *one, GHashTable *other) {
  guint count = 0;
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, one);
  for (void *unit = NULL; g_hash_table_iter_next(&iter, &unit, NULL);)
    count += g_hash_table_contains(other, unit);
  return count;
}

/* Whether the name is part of that of other troops of either side, as "knights" may be. */
static gboolean is_in_another_name(MjCast *cast, const char *troops) {
  for (int side = 0; side < 2; side++) {
    if (g_hash_table_size(cast->troops[side]) > MOST_COMPARED)
      return TRUE;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, cast->troops[side]);
    for (void *name = NULL; g_hash_table_iter_next(&iter, &name, NULL);)
      if (!g_str_equal(name, troops) && has_words(name, troops, TRUE))
        return TRUE;
  }
  return FALSE;
}

/* Troops that have just been called by this name: "the same knights", "other French knights". */
static MjNoun name_again(MjCast *cast, const MjPiece *side, const char *troops, GHashTable *units,
                         MjNoun noun) {
  const Mention *last = g_hash_table_lookup(cast->mentions, troops);
  gboolean is_again = last && noun.is_plural && g_str_equal(last->text, noun.text);
  guint shared = is_again ? count_shared(units, last->units) : 0;
  const char *bare = owned(cast, side, NULL, troops, troops).bare;
  gboolean is_plain = !g_hash_table_contains(cast->unled[!mj_side_of(cast->state, side)], troops);
  if (is_again && is_plain && shared == g_hash_table_size(units) &&
      shared == g_hash_table_size(last->units) && !is_in_another_name(cast, troops))
    noun.text = mj_fill(cast->wording, _("the same {troops}"), "troops", troops, NULL);
  else if (is_again && shared == 0 && !cast->has_others &&
           is(cast, name_of(side), MJ_NAME_ADJECTIVE) && !takes_no_article(cast, side)) {
    noun.text = mj_fill(cast->wording, _("other {troops}"), "troops", bare, NULL);
    cast->has_others = TRUE;
  }
  Mention mention = {g_hash_table_ref(units), noun.text};
  g_hash_table_insert(cast->mentions, (char *)troops, g_memdup2(&mention, sizeof mention));
  return noun;
}

/* Whether the name could be taken for that of some of the enemy's troops. */
static gboolean is_shared(MjCast *cast, const MjPiece *side, const char *troops) {
  GHashTable *names = cast->troops[!mj_side_of(cast->state, side)];
  if (g_hash_table_size(names) > MOST_COMPARED)
    return TRUE;
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, names);
  for (void *name = NULL; g_hash_table_iter_next(&iter, &name, NULL);)
    if (has_words(name, troops, TRUE))
      return TRUE;
  return FALSE;
}

/* units is the set of them, or NULL if they stand beside a leader. */
static MjNoun name_troops(MjCast *cast, const MjPiece *side, const MjPiece *command,
                          const GPtrArray *troops, GHashTable *units) {
  MjWording *wording = cast->wording;
  const char *head = troops->pdata[0];
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  MJ_EACH (const char, name, troops)
    /* Translators: {the-troops} gives them with their article. */
    g_ptr_array_add(
        items, (char *)(name_index ? mj_fill(wording, C_("after the first of a list", "{troops}"),
                                             "troops", name, "the-troops",
                                             mj_with_article(wording, name, name).text, NULL)
                                   : name));
  const char *list = mj_join_words(wording, items);
  gboolean is_theirs_alone = troops->len == 1 && !is_shared(cast, side, list);
  gboolean needs_no_owner = (is_theirs_alone && !g_hash_table_add(cast->named, (char *)list)) ||
                            (!units && cast->is_person[mj_side_of(cast->state, side)]);
  MjNoun noun = needs_no_owner ? mj_with_article(wording, list, head)
                               : owned(cast, side, command, list, head).whole;
  noun.is_plural |= troops->len > 1;
  if (units && troops->len == 1 && (!is_theirs_alone || strchr(list, ' ')))
    g_hash_table_add(cast->spoken[mj_side_of(cast->state, side)], (char *)list);
  if (units && troops->len == 1 && !needs_no_owner)
    return name_again(cast, side, list, units, noun);
  MJ_EACH (const char, name, troops)
    g_hash_table_remove(cast->mentions, name);
  return noun;
}

/* "five of the French units". Losses are always counted. */
static MjNoun name_many(MjCast *cast, const MjPiece *side, guint count, gboolean are_lost) {
  const char *large = are_lost ? _("no fewer than {n} of {units}") : _("many of {units}");
  const char *units = mj_cast_owned(cast, side, C_("in a story", "units")).text;
  return (MjNoun){mj_fill(cast->wording, count > MOST_SPELT ? large : _("{n} of {units}"), "n",
                          mj_number_word(cast->wording, (int)count), "units", units, NULL),
                  TRUE};
}

/* "knights" takes in "household knights". */
static void drop_special_kinds(GPtrArray *troops) {
  for (guint i = troops->len; i-- > 0;)
    MJ_EACH (const char, other, troops)
      if (other_index != i && has_words(troops->pdata[i], other, TRUE)) {
        g_ptr_array_remove_index(troops, i);
        break;
      }
}

/* The command that they are all of, or NULL. */
static const MjPiece *command_of(const GArray *actors) {
  const MjPiece *command = g_array_index(actors, MjActor, 0).piece->command;
  MJ_EACH_IN (const MjActor, actor, actors)
    if (actor->piece->command != command)
      return NULL;
  return command;
}

MjNoun mj_cast_units(MjCast *cast, const GArray *actors) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) troops = g_ptr_array_new();
  g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);
  const MjPiece *side = g_array_index(actors, MjActor, 0).piece->side;
  const MjPiece *command = command_of(actors);
  gboolean is_plural = FALSE;
  MJ_EACH_IN (const MjActor, actor, actors)
    g_hash_table_add(units, (MjPiece *)actor->piece);
  /* "Boucicaut’s men-at-arms" takes in Boucicaut himself. */
  gboolean owns_them = command && side->commands->len > 1 && mj_cast_commander(cast, command) &&
                       g_hash_table_size(units) > 1;
  MJ_EACH_IN (const MjActor, actor, actors) {
    gboolean is_owner =
        owns_them && (leads(actor->piece, command) ||
                      (actor->leader && g_strcmp0(actor->leader, command->leader) == 0));
    const char *name = actor->leader && !is_owner ? mj_cast_person(cast, actor->leader)
                                                  : own_name(cast, actor->piece);
    add_once(name ? names : troops, name ? name : mj_cast_troops(cast, actor->piece));
    is_plural |= !actor->leader && is(cast, name_of(actor->piece), MJ_NAME_PLURAL);
  }
  if (troops->len <= MOST_NAMED)
    drop_special_kinds(troops);
  if (names->len + troops->len > MOST_NAMED || (names->len && troops->len > 1))
    return g_hash_table_size(units) * 3 >= side->units->len * 2
               ? mj_cast_side(cast, side)
               : name_many(cast, side, g_hash_table_size(units), FALSE);
  if (names->len == 0)
    return name_troops(cast, side, command, troops, units);
  if (troops->len)
    g_ptr_array_add(names, (char *)name_troops(cast, side, NULL, troops, NULL).text);
  return (MjNoun){mj_join_words(cast->wording, names), is_plural || names->len > 1};
}

gboolean mj_cast_is_people(MjCast *cast, const MjPiece *side) {
  return mj_cast_side(cast, side).is_plural;
}

MjNoun mj_cast_doers(MjCast *cast, const GArray *actors) {
  const MjPiece *first = g_array_index(actors, MjActor, 0).piece;
  gboolean are_alike = mj_cast_is_people(cast, first->side);
  MJ_EACH_IN (const MjActor, actor, actors)
    are_alike &= !actor->leader && g_str_equal(mj_name(actor->piece), mj_name(first));
  return are_alike && g_hash_table_remove(cast->spoken[mj_side_of(cast->state, first)],
                                          mj_cast_troops(cast, first))
             ? mj_cast_side(cast, first->side)
             : mj_cast_units(cast, actors);
}

void mj_cast_begin_paragraph(MjCast *cast) {
  for (int side = 0; side < 2; side++)
    g_hash_table_remove_all(cast->spoken[side]);
  cast->has_others = FALSE;
  g_hash_table_remove_all(cast->counted);
  g_hash_table_remove_all(cast->mentions);
}

void mj_cast_forget(MjCast *cast) {
  mj_cast_begin_paragraph(cast);
  g_hash_table_remove_all(cast->named);
}

MjNoun mj_cast_general(MjCast *cast, const MjActor *general) {
  const MjPiece *side = general->piece->side;
  if (general->leader)
    return (MjNoun){mj_cast_person(cast, general->leader)};
  const char *troops = mj_cast_troops(cast, general->piece);
  gboolean has_title =
      is(cast, troops, MJ_NAME_INDIVIDUAL) && !mj_is_general_himself(general->piece);
  if (cast->n_generals[mj_side_of(cast->state, side)] < 2)
    return mj_cast_owned(cast, side, has_title ? troops : C_("in a story", "general"));
  if (side->commands->len > 1 && !mj_cast_commander(cast, general->piece->command))
    return (MjNoun){mj_fill(cast->wording, _("the leader of {command}"), "command",
                            mj_cast_command(cast, general->piece->command).text, NULL)};
  const char *generals = mj_cast_owned(cast, side, C_("in a story", "generals")).text;
  return (MjNoun){mj_fill(cast->wording, _("one of {generals}"), "generals", generals, NULL)};
}

MjNoun mj_cast_number_of_units(MjCast *cast, int count) {
  return (MjNoun){mj_cast_units_among(cast, count, count), count > 1};
}

const char *mj_cast_units_among(MjCast *cast, int count, int largest) {
  return mj_fill(cast->wording, ngettext("{n} unit", "{n} units", (gulong)count), "n",
                 mj_number_among(cast->wording, count, largest), NULL);
}

/* Subjects that share a name. */
typedef struct {
  const char *name;
  const MjDeed *last;
  const MjPiece *command; /* that they are all of, or NULL */
  int count;
} Lot;

static MjNoun count_lot(MjCast *cast, const Lot *lot, gboolean is_first) {
  MjWording *wording = cast->wording;
  const MjActor *subject = &lot->last->subject;
  const MjPiece *unit = subject->piece;
  if (subject->leader)
    return (MjNoun){lot->name};
  const char *own = own_name(cast, unit);
  gboolean is_plural = is(cast, name_of(unit), MJ_NAME_PLURAL);
  Owned troops = own ? (Owned){own, {own, is_plural}}
                 : is_first || lot->count == lot->last->n_kin
                     ? owned(cast, unit->side, lot->command, lot->name, lot->name)
                     : (Owned){lot->name, mj_with_article(wording, lot->name, lot->name)};
  if (lot->count == lot->last->n_kin && (lot->count == 1 || is_plural))
    return troops.whole;
  const char *pattern = ngettext("a unit of {troops}", "{n} units of {troops}", (gulong)lot->count);
  if (mj_deed_is_loss(lot->last->kind) && !g_hash_table_add(cast->counted, (char *)troops.bare))
    pattern =
        ngettext("another unit of {troops}", "{n} more units of {troops}", (gulong)lot->count);
  if (mj_deed_is_loss(lot->last->kind) && lot->last->kin_left == 0 && lot->count < lot->last->n_kin)
    pattern =
        ngettext("the last unit of {troops}", "the last {n} units of {troops}", (gulong)lot->count);
  if (lot->count == 1 && !own && is(cast, lot->name, MJ_NAME_FORMATION))
    /* Translators: "one of Grey’s rifle sections". {troops} gives the name with no article. */
    return (MjNoun){mj_fill(wording,
                            is(cast, lot->name, MJ_NAME_FEMININE)
                                ? C_("feminine", "one of {the-troops}s")
                                : C_("masculine", "one of {the-troops}s"),
                            "the-troops", troops.whole.text, "troops", troops.bare, NULL)};
  if (lot->count == 1 && !is_plural && !own && is(cast, lot->name, MJ_NAME_INDIVIDUAL))
    return (MjNoun){
        mj_fill(wording, _("one {person}"), "person",
                mj_name_is(wording, troops.bare, MJ_NAME_PROPER) ? lot->name : troops.bare, NULL)};
  return (MjNoun){mj_fill(wording, pattern, "n", mj_number_word(wording, lot->count), "troops",
                          troops.bare, NULL),
                  lot->count > 1};
}

/* FALSE if there are too many kinds to name. */
static gboolean sort_into_lots(MjCast *cast, const GPtrArray *deeds, GArray *lots) {
  MJ_EACH (const MjDeed, deed, deeds) {
    const MjActor *subject = &deed->subject;
    const char *name = subject->leader ? mj_cast_person(cast, subject->leader)
                                       : mj_cast_troops(cast, subject->piece);
    Lot *lot = NULL;
    MJ_EACH_IN (Lot, other, lots)
      lot = g_str_equal(other->name, name) ? other : lot;
    if (!lot && lots->len == MOST_NAMED)
      return FALSE;
    if (!lot) {
      g_array_append_val(lots, ((Lot){name, deed, subject->piece->command}));
      lot = &g_array_index(lots, Lot, lots->len - 1);
    }
    lot->count++;
    lot->last = deed;
    lot->command = lot->command == subject->piece->command ? lot->command : NULL;
  }
  return TRUE;
}

MjNoun mj_cast_counted(MjCast *cast, const GPtrArray *deeds) {
  g_autoptr(GArray) lots = mj_array_new(sizeof(Lot), NULL);
  g_autoptr(GPtrArray) texts = g_ptr_array_new();
  if (!sort_into_lots(cast, deeds, lots))
    return name_many(cast, ((const MjDeed *)deeds->pdata[0])->subject.piece->side, deeds->len,
                     TRUE);
  MjNoun noun = {0};
  gboolean has_owner = FALSE;
  MJ_EACH_IN (const Lot, lot, lots) {
    g_hash_table_remove(cast->mentions, lot->name);
    noun = count_lot(cast, lot, !has_owner);
    has_owner |= !lot->last->subject.leader;
    g_ptr_array_add(texts, (char *)noun.text);
  }
  return (MjNoun){mj_join_words(cast->wording, texts), noun.is_plural || lots->len > 1};
}

MjNoun mj_cast_one(MjCast *cast, const MjActor *actor) {
  MjDeed deed = {.subject = *actor};
  MJ_EACH (const MjPiece, unit, actor->piece->side->units)
    deed.n_kin += g_str_equal(mj_name(unit), mj_name(actor->piece));
  g_autoptr(GPtrArray) deeds = g_ptr_array_new();
  g_ptr_array_add(deeds, &deed);
  return mj_cast_counted(cast, deeds);
}
