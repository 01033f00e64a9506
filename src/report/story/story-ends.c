/* The first and last paragraphs of a battle's story: the armies, and the reckoning. */
#include "report/story/story-private.h"

enum { MOST_KINDS = 4, MOST_LEADERS = 4, MOST_OBJECTIVES = 4 };

typedef struct {
  const char *name;
  int count;
  guint position;
} Kind;

static int by_count(const void *one, const void *other) {
  const Kind *a = one;
  const Kind *b = other;
  return a->count != b->count ? b->count - a->count : (int)a->position - (int)b->position;
}

/* Kind: the troops that a side began with, the most numerous first. */
static GArray *kinds_of(const Teller *teller, const MjPiece *side) {
  GArray *kinds = mj_array_new(sizeof(Kind), NULL);
  g_autoptr(GHashTable) positions = g_hash_table_new(g_str_hash, g_str_equal);
  MJ_EACH_IN (const MjActor, actor, teller->story->chronicle->on_table) {
    if (actor->piece->side != side)
      continue;
    Kind kind = {mj_cast_troops(teller->cast, actor->piece), 0, kinds->len};
    if (!g_hash_table_contains(positions, kind.name)) {
      g_hash_table_insert(positions, (char *)kind.name, GUINT_TO_POINTER(kinds->len));
      g_array_append_val(kinds, kind);
    }
    g_array_index(kinds, Kind, GPOINTER_TO_UINT(g_hash_table_lookup(positions, kind.name))).count++;
  }
  g_array_sort(kinds, by_count);
  return kinds;
}

/* "twelve units: eight of longbows and four of men-at-arms". NULL if there are none. */
static const char *describe_army(const Teller *teller, const MjPiece *side) {
  MjWording *wording = teller->wording;
  g_autoptr(GArray) kinds = kinds_of(teller, side);
  g_autoptr(GPtrArray) parts = g_ptr_array_new();
  int count = 0;
  int named = 0;
  gboolean are_bodies = TRUE;
  MJ_EACH_IN (const Kind, kind, kinds) {
    count += kind->count;
    are_bodies &= !mj_name_is(wording, kind->name, MJ_NAME_INDIVIDUAL) &&
                  (kind->count > 1 || mj_name_is(wording, kind->name, MJ_NAME_PLURAL));
  }
  if (count == 0)
    return NULL;
  gboolean is_counted = are_bodies && kinds->len > 1 && kinds->len <= MOST_KINDS;
  MJ_EACH_IN (const Kind, kind, kinds)
    if (is_counted)
      g_ptr_array_add(parts, (char *)mj_fill(wording, _("{n} of {troops}"), "n",
                                             mj_number_among(wording, kind->count, count), "troops",
                                             kind->name, NULL));
    else if (parts->len < MOST_KINDS - 1 &&
             (kinds->len == 1 || mj_name_is(wording, kind->name, MJ_NAME_PLURAL))) {
      g_ptr_array_add(parts, (char *)kind->name);
      named += kind->count;
    }
  const char *pattern = is_counted          ? _("{units}: {troops}")
                        : kinds->len == 1   ? _("{units} of {troops}")
                        : named * 2 > count ? _("{units}, mostly {troops}")
                        : parts->len > 1    ? _("{units}, including {troops}")
                                            : "{units}";
  return mj_fill(wording, pattern, "units", mj_cast_number_of_units(teller->cast, count).text,
                 "troops", mj_join_words(wording, parts), NULL);
}

/* Its commands' leaders, or else its units'; NULL if it has none, or too many to name. */
static const char *name_leaders(const Teller *teller, const MjPiece *side) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const char *own = mj_cast_side(teller->cast, side).text;
  MJ_EACH (const MjPiece, command, side->commands)
    if (mj_cast_commander(teller->cast, command))
      g_ptr_array_add(names, (char *)mj_cast_commander(teller->cast, command));
  gboolean are_found = names->len > 0;
  MJ_EACH_IN (const MjActor, actor, teller->story->chronicle->on_table)
    if (!are_found && actor->piece->side == side && actor->leader)
      g_ptr_array_add(names, (char *)mj_cast_person(teller->cast, actor->leader));
  if (names->len == 0 || names->len > MOST_LEADERS ||
      (names->len == 1 && g_str_has_suffix(names->pdata[0], own)))
    return NULL;
  return mj_join_words(teller->wording, names);
}

static void cite_set_up(const Teller *teller, MjStatement *statement) {
  story_cite_entry(statement, teller->story->chronicle->set_up);
}

static void tell_army(const Teller *teller, MjParagraph *paragraph, const MjPiece *side) {
  const char *army = describe_army(teller, side);
  const char *leaders = name_leaders(teller, side);
  MjNoun name = mj_cast_side(teller->cast, side);
  gboolean is_first = paragraph->statements->len == 0;
  const char *pattern = NULL;
  if (leaders)
    pattern = is_first ? MJ_AGREEING("{side}, under {leaders}, took the field with {army}")
                       : MJ_AGREEING("{side}, led by {leaders}, had {army}");
  else
    pattern = is_first ? MJ_AGREEING("{side} took the field with {army}")
                       : MJ_AGREEING("{side} had {army}");
  if (army)
    cite_set_up(teller,
                story_say(teller, paragraph,
                          mj_fill(teller->wording, mj_agree(pattern, name.is_plural), "side",
                                  name.text, "leaders", leaders, "army", army, NULL)));
}

/* FALSE unless the armies are alike, and have no leaders to name. */
static gboolean tell_twin_armies(const Teller *teller, MjParagraph *paragraph) {
  const MjPiece *one = teller->state->sides->pdata[0];
  const MjPiece *other = teller->state->sides->pdata[1];
  const char *army = describe_army(teller, one);
  if (!army || g_strcmp0(army, describe_army(teller, other)) != 0 || name_leaders(teller, one) ||
      name_leaders(teller, other))
    return FALSE;
  cite_set_up(teller,
              story_say(teller, paragraph,
                        mj_fill(teller->wording, _("{a} and {b} each took the field with {army}"),
                                "a", mj_cast_side(teller->cast, one).text, "b",
                                mj_cast_side(teller->cast, other).text, "army", army, NULL)));
  return TRUE;
}

static void tell_reserves(const Teller *teller, MjParagraph *paragraph) {
  const int *to_come = teller->story->chronicle->n_to_come;
  const GPtrArray *sides = teller->state->sides;
  int more = to_come[1] > to_come[0];
  MjNoun name = mj_cast_side(teller->cast, sides->pdata[more]);
  const char *pattern =
      to_come[0] == to_come[1]
          ? _("each side had {units} still to come")
          : mj_agree(to_come[!more] ? MJ_AGREEING("{a} had {units} still to come, and {b} {m}")
                                    : MJ_AGREEING("{a} had {units} still to come"),
                     name.is_plural);
  if (to_come[more])
    cite_set_up(
        teller,
        story_say(teller, paragraph,
                  mj_fill(teller->wording, pattern, "a", name.text, "b",
                          mj_cast_side(teller->cast, sides->pdata[!more]).text, "units",
                          mj_cast_number_of_units(teller->cast, to_come[more]).text, "m",
                          mj_number_among(teller->wording, to_come[!more], to_come[more]), NULL)));
}

static void tell_objectives(const Teller *teller, MjParagraph *paragraph) {
  const GPtrArray *objectives = teller->state->objectives;
  if (objectives->len == 0 || objectives->len > MOST_OBJECTIVES)
    return;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  MJ_EACH (const MjPiece, objective, objectives)
    g_ptr_array_add(names, (char *)mj_cast_place(teller->cast, mj_name(objective)));
  cite_set_up(teller, story_say(teller, paragraph,
                                mj_fill(teller->wording, _("the fight was for {places}"), "places",
                                        mj_join_words(teller->wording, names), NULL)));
}

void story_tell_set_up(const Teller *teller) {
  const MjChronicle *chronicle = teller->story->chronicle;
  if (chronicle->on_table->len == 0)
    return;
  MjParagraph *paragraph =
      story_add_paragraph(teller->story->paragraphs, (MjWordsPart){MJ_WORDS_SET_UP}, 0);
  if (!tell_twin_armies(teller, paragraph))
    MJ_EACH (const MjPiece, side, teller->state->sides)
      tell_army(teller, paragraph, side);
  tell_reserves(teller, paragraph);
  tell_objectives(teller, paragraph);
  if (!chronicle->has_field || !chronicle->south)
    return;
  MjNoun south = mj_cast_side(teller->cast, chronicle->south);
  const char *pattern = MJ_AGREEING("left and right are given as {side} saw them");
  cite_set_up(teller, story_say(teller, paragraph,
                                mj_fill(teller->wording, mj_agree(pattern, south.is_plural), "side",
                                        south.text, NULL)));
}

void story_tell_verdict(const Teller *teller, MjParagraph *paragraph, MjBattle *battle) {
  const MjPiece *winner = mj_get_piece(teller->state, teller->state->game, MJ_WINNER);
  MjNoun name = winner ? mj_cast_side(teller->cast, winner) : (MjNoun){0};
  const char *pattern =
      winner ? _("after {turns}, victory went to {side}") : _("after {turns}, it was a draw");
  int count = mj_turn(teller->state);
  const char *turns =
      mj_fill(teller->wording, ngettext("a single turn", "{n} turns", (gulong)count), "n",
              mj_number_word(teller->wording, count), NULL);
  guint n = mj_battle_n_entries(battle);
  for (; n > 1; n--) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (mj_entry_find_line(entry, MJ_LINE_VERDICT))
      break;
  }
  story_cite_entry(
      story_say(teller, paragraph,
                mj_fill(teller->wording, pattern, "turns", turns, "side", name.text, NULL)),
      n);
}

static void tell_cost(const Teller *teller, MjParagraph *paragraph) {
  MjWording *wording = teller->wording;
  const GPtrArray *sides = teller->state->sides;
  int worse = mj_units_lost(sides->pdata[1]) > mj_units_lost(sides->pdata[0]);
  const MjPiece *loser = sides->pdata[worse];
  const MjPiece *other = sides->pdata[!worse];
  MjNoun name = mj_cast_side(teller->cast, loser);
  const char *pattern =
      MJ_AGREEING("{a} had lost {units} out of {all}, and {b} {m} out of {others}");
  if (!mj_units_lost(other) && !mj_units_left(loser))
    pattern = MJ_AGREEING("{a} had lost every unit, and {b} not one");
  else if (!mj_units_lost(other))
    pattern = MJ_AGREEING("{a} had lost {units} out of {all}, and {b} not one");
  else if (!mj_units_left(loser) && mj_units_left(other))
    pattern = MJ_AGREEING("{a} had lost every unit, and {b} {m} out of {others}");
  pattern =
      mj_units_lost(loser) ? mj_agree(pattern, name.is_plural) : _("neither side had lost a unit");
  if (mj_units_lost(loser) && mj_units_lost(loser) == mj_units_lost(other) &&
      loser->units->len == other->units->len)
    pattern = _("each side had lost {units} out of {all}");
  int most = (int)MAX(loser->units->len, other->units->len);
  story_cite_entry(
      story_say(teller, paragraph,
                mj_fill(wording, pattern, "a", name.text, "b",
                        mj_cast_side(teller->cast, other).text, "units",
                        mj_cast_units_among(teller->cast, mj_units_lost(loser), most), "all",
                        mj_number_among(wording, (int)loser->units->len, most), "m",
                        mj_number_among(wording, mj_units_lost(other), most), "others",
                        mj_number_among(wording, (int)other->units->len, most), NULL)),
      mj_battle_n_entries(teller->story->chronicle->battle));
}

/* A winner who has lost no less needs a reason, which only the rules' own words can give. */
static void tell_grounds(const Teller *teller, MjParagraph *paragraph) {
  g_auto(MjVerdict) verdict = {0};
  mj_battle_verdict(teller->story->chronicle->battle, &verdict);
  if (!verdict.winner || !*verdict.grounds ||
      mj_units_lost(verdict.winner) < mj_units_lost(mj_enemy_side(teller->state, verdict.winner)))
    return;
  guint entry =
      g_array_index(g_array_index(paragraph->statements, MjStatement, 0).entries, guint, 0);
  const char *end = strstr(verdict.grounds, ". ");
  size_t length = end ? (size_t)(end - verdict.grounds)
                      : strlen(verdict.grounds) - g_str_has_suffix(verdict.grounds, ".");
  g_autofree char *first = g_strndup(verdict.grounds, length);
  story_cite_entry(
      story_say(teller, paragraph,
                mj_fill(teller->wording, _("the verdict gives the reason: “{grounds}”"), "grounds",
                        first, NULL)),
      entry);
}

static void name_the_fallen(const Teller *teller, MjParagraph *paragraph) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) deeds = g_ptr_array_new();
  MJ_EACH_IN (const MjChronicleTurn, turn, teller->story->chronicle->turns)
    MJ_EACH_IN (MjDeed, deed, turn->deeds) {
      if (!mj_deed_is_loss(deed->kind) || !deed->subject.leader ||
          !mj_is_lost(deed->subject.piece) || names->len == MOST_LEADERS)
        continue;
      char *name = (char *)mj_cast_person(teller->cast, deed->subject.leader);
      if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
        g_ptr_array_add(names, name);
        g_ptr_array_add(deeds, deed);
      }
    }
  if (names->len == 0)
    return;
  MjStatement *statement = story_say(teller, paragraph,
                                     mj_fill(teller->wording, _("the losses included {names}"),
                                             "names", mj_join_words(teller->wording, names), NULL));
  MJ_EACH (const MjDeed, deed, deeds)
    story_cite_deed(statement, deed);
}

/* To the unit that accounted for more than any other, and for two at least. */
static void give_honours(const Teller *teller, MjParagraph *paragraph) {
  g_autoptr(GHashTable) kills =
      g_hash_table_new_full(NULL, NULL, NULL, MJ_FREE_FUNC(g_ptr_array_unref));
  const GPtrArray *best = NULL;
  gboolean is_tied = FALSE;
  MJ_EACH_IN (const MjChronicleTurn, turn, teller->story->chronicle->turns)
    MJ_EACH_IN (MjDeed, deed, turn->deeds) {
      if (!mj_deed_is_loss(deed->kind) || !deed->doer.piece || !mj_is_lost(deed->subject.piece))
        continue;
      GPtrArray *own = g_hash_table_lookup(kills, deed->doer.piece);
      if (!own)
        g_hash_table_insert(kills, (MjPiece *)deed->doer.piece, own = g_ptr_array_new());
      g_ptr_array_add(own, deed);
      if (best && own != best && own->len <= best->len) {
        is_tied |= own->len == best->len;
      } else {
        best = own;
        is_tied = FALSE;
      }
    }
  if (!best || best->len < 2 || is_tied)
    return;
  const MjDeed *last = best->pdata[best->len - 1];
  MjNoun name = mj_cast_one(teller->cast, &last->doer);
  const MjPiece *winner = mj_get_piece(teller->state, teller->state->game, MJ_WINNER);
  const char *pattern =
      mj_agree(winner && winner != last->doer.piece->side
                   ? MJ_AGREEING("though on the losing side, {name} had accounted for {units}")
                   : MJ_AGREEING("the honours went to {name}, who accounted for {units}"),
               name.is_plural);
  MjStatement *statement =
      story_say(teller, paragraph,
                mj_fill(teller->wording, pattern, "name", name.text, "units",
                        mj_cast_number_of_units(teller->cast, (int)best->len).text, NULL));
  MJ_EACH (const MjDeed, deed, best)
    story_cite_deed(statement, deed);
}

void story_tell_ending(const Teller *teller) {
  if (!mj_is_finished(teller->state))
    return;
  MjParagraph *paragraph =
      story_add_paragraph(teller->story->paragraphs, (MjWordsPart){MJ_WORDS_ENDING}, 0);
  mj_cast_forget(teller->cast);
  story_tell_verdict(teller, paragraph, teller->story->chronicle->battle);
  tell_grounds(teller, paragraph);
  tell_cost(teller, paragraph);
  name_the_fallen(teller, paragraph);
  give_honours(teller, paragraph);
}
