/* A paragraph for each turn: which episodes to tell, and how they are linked. */
#include "report/story/story-private.h"

#include <string.h>

/* Episodes in a paragraph. Slight ones are told only until it has the usual number. */
enum { USUAL_LENGTH = 3, MOST_LENGTH = 12 };
enum { SHORT_CLAUSE = 64 }; /* characters: two such may share a sentence */
enum { CROWDS_APART = 6 };  /* turns, between two remarks on the ranks behind */
enum { NEWS_LASTS = 2 };    /* turns, in which more hits between the same two units are no news */
enum { NAMES_LAST = 3 };    /* paragraphs, after which troops are named in full again */

/* The turns in a row that have had a slight episode of some gist. */
typedef struct {
  int last, length;
} Run;

/* What has been told so far. */
typedef struct {
  const Teller *teller;
  Remarks remarks;
  GHashTable *said;       /* headlines */
  GHashTable *runs;       /* from a gist to its Run */
  GHashTable *marched;    /* from a command to the last turn in which any of it moved */
  GHashTable *fought;     /* from a pair of units to the last turn in which their fight was told */
  MjParagraph *paragraph; /* the last, or NULL */
  int n_paragraphs;
  gboolean was_quiet; /* the last turn */
  gboolean is_lone;   /* the last paragraph tells of one slight episode, and nothing else */
  gboolean has_shifted;
  const char *place; /* the last that was named */
  int n_places;
  int upset_turn; /* in which long odds were last remarked on */
  int crowd_turn; /* the same, for the ranks behind */
} Memory;

/* The sentence in hand. */
typedef struct {
  Memory *memory;
  const MjEpisode *previous;
  const char *clause; /* the last sentence, if another may be joined to it; or NULL */
  int n_places;
  gboolean is_linked; /* the last sentence began with a linking word */
  gboolean follows_lull;
} Pen;

/* Translators: {clause} and {other} are whole clauses, without a capital or a full stop. */
STORY_PATTERNS(AGAIN, N_("once more, {clause}"), N_("again {clause}"));
STORY_PATTERNS(IN_REPLY, N_("in return, {clause}"));
STORY_PATTERNS(BUT, N_("but {clause}"), "{clause}", N_("but {clause}"), N_("even so, {clause}"),
               "{clause}");
STORY_PATTERNS(SWAYED, N_("but it did not all go one way: {clause}"),
               N_("the fight swayed to and fro: {clause}"),
               N_("the other side had its moments too: {clause}"));
STORY_PATTERNS(ELSEWHERE, N_("elsewhere, {clause}"), N_("meanwhile, {clause}"));
STORY_PATTERNS(THEN, N_("then {clause}"), N_("soon after, {clause}"));
STORY_PATTERNS(AFTER_LULL, N_("after a lull, {clause}"), N_("after a pause, {clause}"));
STORY_PATTERNS(WITH_THAT, N_("with that, {clause}"), N_("at that, {clause}"));
STORY_PATTERNS(CROWDED, N_("{clause}, and the ranks behind were crowded together"),
               N_("{clause}, and those behind were pushed back too"),
               N_("{clause}, and the press carried others back as well"));
STORY_PATTERNS(ALONGSIDE, N_("{clause}, while {other}"), N_("{clause}, and {other}"));
STORY_PATTERNS(OPPOSED, N_("{clause}, but {other}"), N_("{clause}, while {other}"));
STORY_PATTERNS(FIRST_MELEE, N_("now it came to close quarters"),
               N_("the hand-to-hand fighting began"), N_("the two sides came to grips"));
STORY_PATTERNS(BOTH_ADVANCED, N_("both sides advanced"), N_("the two sides closed on each other"),
               N_("each side came on to meet the other"));
STORY_PATTERNS(WAITED, N_("the first {clause} turns had passed quietly"));
STORY_PATTERNS(ENDED_IT, N_("that ended the battle"), N_("and there the battle ended"));

static gboolean is_manoeuvre(const MjEpisode *episode) {
  return episode->kind >= MJ_DEED_BALK && episode->kind <= MJ_DEED_WITHDRAWAL;
}

/* The same for two episodes in which troops of the same names did the same to each other. */
static void *gist_of(const MjEpisode *episode) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  guint gist = 1 + episode->kind * 8 + episode->means * 2 + episode->is_mutual;
  MJ_EACH (const MjDeed, deed, episode->deeds)
    for (int i = 0; i < 2; i++) {
      const MjActor *actor = i ? &deed->doer : &deed->subject;
      if (!actor->piece)
        continue;
      guint name = g_str_hash(actor->leader ? actor->leader : mj_name(actor->piece)) * 31 +
                   (actor->piece->command ? actor->piece->command->place : 0);
      name *= episode->is_mutual || i ? 2654435761U : 40503U;
      gist += g_hash_table_add(seen, GUINT_TO_POINTER(name)) ? name : 0;
    }
  return GUINT_TO_POINTER(gist);
}

/* In how many turns just before its own the same was told. */
static int repeats_of(const Memory *memory, const MjEpisode *episode) {
  const Run *run = g_hash_table_lookup(memory->runs, gist_of(episode));
  return episode->weight < MJ_WEIGHTY && run && run->last == episode->turn->number - 1 ? run->length
                                                                                       : 0;
}

/* Once the fighting is close, a move is news only if it is a large one by fresh troops. */
static gboolean is_stale_move(const Memory *memory, const MjEpisode *episode) {
  enum { LARGE = 3 };
  guint fresh = 0;
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    int turn = GPOINTER_TO_INT(g_hash_table_lookup(memory->marched, deed->subject.piece->command));
    fresh += !turn || turn < episode->turn->number - 2;
  }
  return memory->remarks.has_clashed ? fresh < LARGE : fresh == 0;
}

static void *pair_of(const MjDeed *deed) {
  guint one = deed->subject.piece->place;
  guint other = deed->doer.piece->place;
  return GUINT_TO_POINTER((MIN(one, other) * 2654435761U + MAX(one, other)) * 4 + deed->means);
}

/* Whether it only wears down units whose fights have just been told. */
static gboolean is_old_fight(const Memory *memory, const MjEpisode *episode) {
  if (!episode->means || episode->kind > MJ_DEED_MAULED || episode->weight >= MJ_WEIGHTY)
    return FALSE;
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    int turn = GPOINTER_TO_INT(g_hash_table_lookup(memory->fought, pair_of(deed)));
    if (!turn || turn < episode->turn->number - NEWS_LASTS)
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const MjEpisode *episode;
  double weight;
  guint position;
} Candidate;

static int by_position(const void *one, const void *other) {
  return (int)((const Candidate *)one)->position - (int)((const Candidate *)other)->position;
}

static int by_weight(const void *one, const void *other) {
  const Candidate *a = one;
  const Candidate *b = other;
  return a->weight != b->weight ? (a->weight < b->weight ? 1 : -1) : by_position(a, b);
}

/* Candidate. What only repeats the last turn is told if there is little else. */
static GArray *choose(const Memory *memory, const GPtrArray *episodes) {
  /* The longer the paragraph, the more it takes to get into it. */
  static const double BARS[USUAL_LENGTH + 1] = {0, 2.9, 5.5, 13};
  GArray *chosen = mj_array_new(sizeof(Candidate), NULL);
  MJ_EACH (const MjEpisode, episode, episodes) {
    Candidate candidate = {episode, episode->weight, episode_index};
    if (is_manoeuvre(episode) && is_stale_move(memory, episode))
      candidate.weight *= 0.25;
    else if (is_old_fight(memory, episode))
      candidate.weight *= 0.15;
    else if (repeats_of(memory, episode))
      candidate.weight *= 0.45;
    if (episode->kind != MJ_DEED_SHIFT || episode->turn->has_field || !memory->has_shifted)
      g_array_append_val(chosen, candidate);
  }
  g_array_sort(chosen, by_weight);
  guint count = 0;
  MJ_EACH_IN (const Candidate, candidate, chosen)
    count += count < MOST_LENGTH &&
             candidate->weight >= (count <= USUAL_LENGTH ? BARS[count] : MJ_WEIGHTY);
  g_array_set_size(chosen, count);
  g_array_sort(chosen, by_position);
  return chosen;
}

static void cite(MjStatement *statement, const MjEpisode *episode) {
  MJ_EACH (const MjDeed, deed, episode->deeds)
    story_cite_deed(statement, deed);
}

static gboolean is_crowded(const MjEpisode *episode) {
  MJ_EACH (const MjDeed, deed, episode->deeds)
    if (deed->is_crowded)
      return TRUE;
  return FALSE;
}

static gboolean are_opposed(const Teller *teller, const MjEpisode *one, const MjEpisode *other) {
  return !one->is_mutual && !other->is_mutual && one->kind > MJ_DEED_UNSEEN &&
         other->kind > MJ_DEED_UNSEEN &&
         mj_episode_gainer(teller->state, one) != mj_episode_gainer(teller->state, other);
}

/* Whether they begin with troops of one name, which one sentence would have to give twice. */
static gboolean share_troops(const MjEpisode *one, const MjEpisode *other) {
  const MjDeed *deeds[] = {mj_first_deed(one), mj_first_deed(other)};
  for (int i = 0; i < 4; i++) {
    const MjPiece *a = i & 1 ? deeds[0]->doer.piece : deeds[0]->subject.piece;
    const MjPiece *b = i & 2 ? deeds[1]->doer.piece : deeds[1]->subject.piece;
    if (a && b && a->side == b->side && g_str_equal(mj_name(a), mj_name(b)))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_short(const char *clause) {
  return g_utf8_strlen(clause, -1) <= SHORT_CLAUSE && !strchr(clause, ',');
}

static const char *place_first(const Teller *teller, const char *place, const char *clause) {
  return mj_fill(teller->wording, _("{place}, {clause}"), "place", place, "clause", clause, NULL);
}

/* NULL if it has no place worth naming. Slight shooting has none, since it has two. */
static const char *with_place(Pen *pen, const MjEpisode *episode, const char *clause) {
  Memory *memory = pen->memory;
  const Teller *teller = memory->teller;
  gboolean is_slight = episode->weight < MJ_WEIGHTY;
  if (is_manoeuvre(episode) || episode->kind == MJ_DEED_ARRIVAL || pen->n_places >= 2 ||
      (is_slight && episode->means != MJ_BY_MELEE))
    return NULL;
  const char *place = story_place(teller, episode);
  if (!place || (g_strcmp0(place, memory->place) == 0 && (is_slight || pen->n_places)))
    return NULL;
  memory->place = place;
  pen->n_places++;
  if (++memory->n_places % 3 == 0 && !strchr(clause, ','))
    return mj_fill(teller->wording, _("{clause} {place}"), "place", place, "clause", clause, NULL);
  return place_first(teller, place, clause);
}

/* On another part of the field, and by other units. */
static gboolean is_elsewhere(const MjDeed *one, const MjDeed *other) {
  const MjPiece *doer = one->doer.piece;
  const MjPiece *subject = one->subject.piece;
  return one->wing && other->wing && one->wing != other->wing && one->entry != other->entry &&
         subject != other->subject.piece && subject != other->doer.piece &&
         (!doer || (doer != other->subject.piece && doer != other->doer.piece));
}

/* How it follows from what went before, or NULL. */
static const char *with_link(const Pen *pen, const MjEpisode *episode, const char *clause) {
  const Teller *teller = pen->memory->teller;
  const MjEpisode *previous = pen->previous;
  int repeats = episode->means && !pen->is_linked ? repeats_of(pen->memory, episode) : 0;
  if (repeats > 1)
    return mj_fill(teller->wording, _("{clause}, as in the last {n} turns"), "clause", clause, "n",
                   mj_number_word(teller->wording, repeats), NULL);
  if (repeats)
    return story_vary(teller, AGAIN, clause);
  if (!previous)
    return pen->follows_lull && !is_manoeuvre(episode) ? story_vary(teller, AFTER_LULL, clause)
                                                       : NULL;
  const MjDeed *last = mj_last_deed(previous);
  const MjDeed *first = mj_first_deed(episode);
  if (episode->kind == MJ_DEED_BREAK && first->entry == last->entry)
    return previous->kind == MJ_DEED_BREAK ? NULL : story_vary(teller, WITH_THAT, clause);
  if (pen->is_linked || first->is_at_close || is_manoeuvre(episode) || is_manoeuvre(previous))
    return NULL;
  gboolean is_later = first->entry > last->entry;
  if (are_opposed(teller, previous, episode))
    return story_vary(
        teller,
        is_later && episode->means == MJ_BY_SHOT && previous->means == MJ_BY_SHOT ? IN_REPLY : BUT,
        clause);
  if (is_later && episode->weight >= MJ_WEIGHTY)
    return story_vary(teller, THEN, clause);
  gboolean are_single = episode->deeds->len == 1 && previous->deeds->len == 1;
  return are_single && is_elsewhere(first, last) ? story_vary(teller, ELSEWHERE, clause) : NULL;
}

static void join_to_last(Pen *pen, const MjEpisode *episode, const char *clause) {
  const Teller *teller = pen->memory->teller;
  GArray *statements = pen->memory->paragraph->statements;
  MjStatement *last = &g_array_index(statements, MjStatement, statements->len - 1);
  const MjEpisode *previous = pen->previous;
  gboolean is_opposed = are_opposed(teller, previous, episode) && previous->kind != episode->kind;
  const char *pattern = mj_vary(teller->wording, is_opposed ? OPPOSED : ALONGSIDE);
  /* Troops that advance do not fall back at the same time. */
  if (previous->kind == MJ_DEED_ADVANCE && episode->kind > MJ_DEED_UNSEEN && !episode->is_mutual &&
      mj_episode_gainer(teller->state, previous) != mj_episode_gainer(teller->state, episode))
    pattern = OPPOSED[0];
  last->text = mj_as_sentence(teller->wording, mj_fill(teller->wording, _(pattern), "clause",
                                                       pen->clause, "other", clause, NULL));
  cite(last, episode);
}

static void remark_on_odds(const Teller *teller, MjParagraph *paragraph, const MjDeed *upset) {
  STORY_PATTERNS(ODDS, N_("the odds against it were {n} to one"),
                 N_("it was a chance of one in {m}"), N_("it would happen only once in {m} tries"));
  MjWording *wording = teller->wording;
  int times = (int)lround(fmin(1 / upset->chance, 1e9));
  story_cite_deed(
      story_say(teller, paragraph,
                mj_fill(wording, _(mj_vary(wording, ODDS)), "n", mj_number_word(wording, times - 1),
                        "m", mj_number_word(wording, times), NULL)),
      upset);
}

static void say_one_of(const Teller *teller, MjParagraph *paragraph, const char *const *clauses,
                       guint entry) {
  story_cite_entry(story_say(teller, paragraph, story_vary(teller, clauses, NULL)), entry);
}

static void tell(Pen *pen, const MjEpisode *episode) {
  Memory *memory = pen->memory;
  const Teller *teller = memory->teller;
  int turn = episode->turn->number;
  gboolean is_slight = episode->weight < MJ_WEIGHTY;
  gboolean is_first = episode->is_first_melee;
  gboolean has_odds =
      episode->upset && (!memory->upset_turn || turn > memory->upset_turn + is_slight);
  if (is_first)
    say_one_of(teller, memory->paragraph, FIRST_MELEE, mj_first_deed(episode)->entry);
  const char *clause = story_tell_episode(teller, episode);
  if (is_crowded(episode) && !repeats_of(memory, episode) && !strchr(clause, ',') &&
      (!memory->crowd_turn || turn >= memory->crowd_turn + CROWDS_APART)) {
    clause = story_vary(teller, CROWDED, clause);
    memory->crowd_turn = turn;
  }
  const char *placed = with_place(pen, episode, clause);
  const MjEpisode *previous = pen->previous;
  gboolean sways = previous && previous->kind == episode->kind && is_slight &&
                   previous->means == MJ_BY_MELEE && episode->means == MJ_BY_MELEE &&
                   episode->deeds->len > 1 && are_opposed(teller, previous, episode);
  if (sways)
    placed = story_vary(teller, SWAYED, placed ? placed : clause);
  gboolean may_share = !placed && is_short(clause) && is_slight && !has_odds;
  if (may_share && pen->clause && !is_first && !share_troops(previous, episode)) {
    join_to_last(pen, episode, clause);
    pen->clause = NULL;
    pen->is_linked = FALSE;
  } else {
    const char *linked = placed || is_first ? NULL : with_link(pen, episode, clause);
    cite(story_say(teller, memory->paragraph, placed ? placed : linked ? linked : clause), episode);
    pen->clause = may_share && !linked ? clause : NULL;
    pen->is_linked = linked || sways;
  }
  if (has_odds) {
    remark_on_odds(teller, memory->paragraph, episode->upset);
    memory->upset_turn = turn;
  }
  pen->previous = episode;
}

/* Whether they are advances by most of each side. */
static gboolean is_general_advance(const MjEpisode *one, const MjEpisode *other) {
  const MjEpisode *both[] = {one, other};
  for (int i = 0; i < 2; i++)
    if (both[i]->kind != MJ_DEED_ADVANCE ||
        both[i]->deeds->len * 2 < mj_first_deed(both[i])->subject.piece->side->units->len)
      return FALSE;
  return TRUE;
}

static void tell_all(Pen *pen, const GArray *chosen) {
  const Teller *teller = pen->memory->teller;
  for (guint i = 0; i < chosen->len; i++) {
    const MjEpisode *episode = g_array_index(chosen, Candidate, i).episode;
    const MjEpisode *next =
        i + 1 < chosen->len ? g_array_index(chosen, Candidate, i + 1).episode : NULL;
    if (!next || !is_general_advance(episode, next)) {
      tell(pen, episode);
      continue;
    }
    MjStatement *statement =
        story_say(teller, pen->memory->paragraph, story_vary(teller, BOTH_ADVANCED, NULL));
    cite(statement, episode);
    cite(statement, next);
    pen->previous = next;
    pen->clause = NULL;
    i++;
  }
}

static void give_headline(Memory *memory, const GArray *chosen) {
  MjParagraph *paragraph = memory->paragraph;
  g_autoptr(GArray) weightiest = g_array_copy((GArray *)chosen);
  g_array_sort(weightiest, by_weight);
  MJ_EACH_IN (const Candidate, candidate, weightiest) {
    const char *headline = candidate->weight > paragraph->weight
                               ? story_headline(memory->teller, candidate->episode)
                               : NULL;
    if (headline && g_hash_table_add(memory->said, (char *)headline)) {
      paragraph->headline = headline;
      paragraph->weight = candidate->weight;
    }
  }
}

static void remember(Memory *memory, const GPtrArray *episodes, const GArray *chosen) {
  MJ_EACH (const MjEpisode, episode, episodes) {
    memory->remarks.has_clashed |= episode->means == MJ_BY_MELEE;
    memory->has_shifted |= episode->kind == MJ_DEED_SHIFT;
    for (guint i = 0; is_manoeuvre(episode) && i < episode->deeds->len; i++) {
      const MjDeed *deed = episode->deeds->pdata[i];
      g_hash_table_insert(memory->marched, (MjPiece *)deed->subject.piece->command,
                          GINT_TO_POINTER(episode->turn->number));
    }
  }
  MJ_EACH_IN (const Candidate, candidate, chosen) {
    Run run = {candidate->episode->turn->number, repeats_of(memory, candidate->episode) + 1};
    g_hash_table_insert(memory->runs, gist_of(candidate->episode), g_memdup2(&run, sizeof run));
    MJ_EACH (const MjDeed, deed, candidate->episode->deeds)
      if (deed->means)
        g_hash_table_insert(memory->fought, pair_of(deed), GINT_TO_POINTER(run.last));
  }
}

/* Nobody was harmed, nobody came, and nothing was done for the first time. */
static gboolean is_quiet(const GPtrArray *episodes) {
  MJ_EACH (const MjEpisode, episode, episodes)
    if (episode->kind < MJ_DEED_BALK || episode->kind > MJ_DEED_STALEMATE ||
        episode->is_first_melee || episode->is_first_shot)
      return FALSE;
  return TRUE;
}

/* Says so if the last paragraph has taken in quiet turns after its own. */
static void end_lull(Memory *memory, const MjChronicleTurn *last) {
  STORY_PATTERNS(ONE, N_("the next turn passed without harm to either side"),
                 N_("another turn went by without loss"));
  STORY_PATTERNS(MANY, N_("the next {clause} turns passed without harm to either side"),
                 N_("{clause} more turns went by without loss"));
  const Teller *teller = memory->teller;
  MjParagraph *paragraph = memory->paragraph;
  int count = paragraph ? paragraph->last_turn - paragraph->turn : 0;
  if (!memory->was_quiet || !last)
    return;
  if (count)
    story_cite_entry(story_say(teller, paragraph,
                               story_vary(teller, count > 1 ? MANY : ONE,
                                          mj_number_word(teller->wording, count))),
                     last->last);
  story_remark(&memory->remarks, paragraph, last, FALSE);
}

/* Lets the last paragraph take in a turn that only repeats it. FALSE if this is no such turn. */
static gboolean tell_as_before(Memory *memory, const MjChronicleTurn *turn, const GArray *chosen) {
  STORY_PATTERNS(ONE, N_("the next turn brought more of the same"),
                 N_("it was the same story a turn later"));
  STORY_PATTERNS(MANY, N_("so it went on for {clause} more turns"),
                 N_("the next {clause} turns brought more of the same"));
  const Teller *teller = memory->teller;
  MjParagraph *paragraph = memory->paragraph;
  const MjEpisode *episode = chosen->len == 1 ? g_array_index(chosen, Candidate, 0).episode : NULL;
  if (!memory->is_lone || !episode || !episode->means || !repeats_of(memory, episode) ||
      paragraph->last_turn != turn->number - 1)
    return FALSE;
  int count = turn->number - paragraph->turn;
  const char *clause =
      story_vary(teller, count > 1 ? MANY : ONE, mj_number_word(teller->wording, count));
  MjStatement *statement = count > 1 ? &g_array_index(paragraph->statements, MjStatement, 1)
                                     : story_say(teller, paragraph, clause);
  statement->text = mj_as_sentence(teller->wording, clause);
  cite(statement, episode);
  paragraph->last_turn = turn->number;
  return TRUE;
}

static void tell_turn(Memory *memory, const MjChronicleTurn *turn, const GPtrArray *episodes,
                      const GArray *chosen) {
  const Teller *teller = memory->teller;
  const MjParagraph *last = memory->paragraph;
  Pen pen = {memory, .follows_lull = last && turn->number > last->last_turn + 1};
  if (!last || last->last_turn != turn->number)
    memory->paragraph = story_add_paragraph(
        teller->story->paragraphs, (MjWordsPart){MJ_WORDS_TURN, turn->number}, turn->number);
  MjParagraph *paragraph = memory->paragraph;
  guint first = paragraph->statements->len;
  if (memory->n_paragraphs++ % NAMES_LAST == 0)
    mj_cast_forget(teller->cast);
  mj_cast_begin_paragraph(teller->cast);
  if (!last && turn->number > 2)
    story_cite_entry(
        story_say(teller, paragraph,
                  story_vary(teller, WAITED, mj_number_word(teller->wording, turn->number - 1))),
        turn->first);
  tell_all(&pen, chosen);
  give_headline(memory, chosen);
  g_array_index(paragraph->statements, MjStatement, first).begins_part = first > 0;
  memory->was_quiet = is_quiet(episodes);
  const MjDeed *deed = &g_array_index(turn->deeds, MjDeed, turn->deeds->len - 1);
  const GArray *turns = teller->story->chronicle->turns;
  gboolean is_final = mj_is_finished(teller->state) &&
                      turn == &g_array_index(turns, MjChronicleTurn, turns->len - 1);
  if (is_final && deed->ends_game && deed == mj_last_deed(pen.previous) &&
      deed->kind > MJ_DEED_STALEMATE)
    say_one_of(teller, paragraph, ENDED_IT, deed->entry);
  else if (!is_final && !memory->was_quiet)
    story_remark(&memory->remarks, paragraph, turn, chosen->len <= USUAL_LENGTH);
  memory->is_lone = chosen->len == 1 && paragraph->statements->len == 1 && !paragraph->headline &&
                    !memory->was_quiet;
}

static gboolean is_parted(const GArray *turns, guint index) {
  return g_array_index(turns, MjChronicleTurn, index).part ||
         (index + 1 < turns->len && g_array_index(turns, MjChronicleTurn, index + 1).part);
}

void story_tell_turns(const Teller *teller, const GPtrArray *episodes) {
  g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) remarked = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) runs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) marched = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) fought = g_hash_table_new(NULL, NULL);
  Memory memory = {teller, {teller, remarked, .leader = -1}, said, runs, marched, fought};
  const MjChronicleTurn *last = NULL;
  MJ_EACH_IN (const MjChronicleTurn, turn, teller->story->chronicle->turns) {
    const GPtrArray *own = episodes->pdata[turn_index];
    g_autoptr(GArray) chosen = choose(&memory, own);
    if (memory.was_quiet && is_quiet(own)) {
      memory.paragraph->last_turn = turn->number;
    } else if (chosen->len && !(turn->part && is_quiet(own)) &&
               (is_parted(teller->story->chronicle->turns, turn_index) ||
                !tell_as_before(&memory, turn, chosen))) {
      end_lull(&memory, last);
      tell_turn(&memory, turn, own, chosen);
    }
    remember(&memory, own, chosen);
    last = turn;
  }
  end_lull(&memory, last);
}

/* Why it mattered, where the log says. */
static void tell_sequel(const Teller *teller, MjParagraph *point, const MjEpisode *episode) {
  const MjDeed *deed = mj_last_deed(episode);
  if (deed->ends_game && mj_is_finished(teller->state) &&
      episode->turn->number == mj_turn(teller->state))
    say_one_of(teller, point, ENDED_IT, deed->entry);
  else if (episode->upset)
    remark_on_odds(teller, point, episode->upset);
  else if (episode->is_first_loss)
    story_cite_entry(story_say(teller, point, _("until then, neither side had lost a unit")),
                     mj_first_deed(episode)->entry);
}

/* The blow that broke a command, unless that is a turning point of its own. */
static gboolean tell_cause(const Teller *teller, MjParagraph *point, const MjEpisode *episode,
                           const GPtrArray *points) {
  g_autoptr(MjEpisode) cause =
      episode->kind == MJ_DEED_BREAK ? mj_episode_new_cause(episode) : NULL;
  if (!cause)
    return FALSE;
  MJ_EACH (const MjEpisode, other, points)
    if (g_ptr_array_find(other->deeds, mj_first_deed(cause), NULL))
      return FALSE;
  cite(story_say(teller, point, story_tell_episode(teller, cause)), cause);
  return TRUE;
}

void story_tell_points(const Teller *teller, const GPtrArray *episodes) {
  g_autoptr(GPtrArray) points = mj_turning_points(teller->story->chronicle, episodes);
  MJ_EACH (const MjEpisode, episode, points) {
    MjParagraph *point = story_add_paragraph(teller->story->points,
                                             (MjWordsPart){MJ_WORDS_POINT, (int)episode_index + 1},
                                             episode->turn->number);
    point->weight = episode->weight;
    mj_cast_forget(teller->cast);
    gboolean has_cause = tell_cause(teller, point, episode, points);
    const char *clause = story_tell_episode(teller, episode);
    if (has_cause)
      clause = story_vary(teller, WITH_THAT, clause);
    const char *place = episode->kind == MJ_DEED_ARRIVAL ? NULL : story_place(teller, episode);
    const MjDeed *first = mj_first_deed(episode);
    if (episode->kind == MJ_DEED_BREAK && episode->deeds->len == 1 && first->n_lost)
      clause = mj_fill(teller->wording, _("{clause}, having lost {n}"), "clause", clause, "n",
                       mj_cast_number_of_units(teller->cast, first->n_lost).text, NULL);
    cite(story_say(teller, point, place ? place_first(teller, place, clause) : clause), episode);
    tell_sequel(teller, point, episode);
  }
}
