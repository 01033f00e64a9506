#include "report/story/mj-campaign-story.h"

#include "report/story/story-private.h"

enum { MOST_MARCHES = 8, MOST_FORCES = 5 }; /* that a paragraph names */

static void turn_clear(MjCampaignTurn *turn) {
  g_array_unref(turn->marches);
  g_array_unref(turn->fates);
  g_array_unref(turn->clashes);
}

static const MjSquare *square_of(const MjState *state, MjValue value) {
  return mj_value_is_set(value) ? mj_square_find(mj_campaign_of(state), mj_value_to_word(value))
                                : NULL;
}

static gboolean gives_result(const MjEntry *entry) {
  return mj_same(entry->verb, "result") || mj_same(entry->verb, "count");
}

/* A corrected result takes back the retreat that ended where this march begins, and so the march
 * begins where that did. Nobody has marched since. */
static void take_back_retreat(const GArray *turns, MjMarch *march) {
  for (guint t = turns->len; t-- > 0;) {
    GArray *marches = g_array_index(turns, MjCampaignTurn, t).marches;
    for (guint i = marches->len; i-- > 0;) {
      const MjMarch *last = &g_array_index(marches, MjMarch, i);
      if (!last->is_retreat && last->from != last->to)
        return;
      if (last->is_retreat && last->force == march->force && last->to == march->from) {
        march->from = last->from;
        g_array_remove_index(marches, i);
        return;
      }
    }
  }
}

static void take_back_fate(const GArray *turns, const MjPiece *force) {
  for (guint t = turns->len; t-- > 0;) {
    GArray *fates = g_array_index(turns, MjCampaignTurn, t).fates;
    for (guint i = fates->len; i-- > 0;)
      if (g_array_index(fates, MjFateOfForce, i).force == force) {
        g_array_remove_index(fates, i);
        return;
      }
  }
}

static MjFate fate_of(MjValue value) {
  for (int fate = 0; mj_fates[fate].id; fate++)
    if (mj_same(mj_fates[fate].id, mj_value_to_word(value)))
      return (MjFate)fate;
  return MJ_FATE_ON_MAP;
}

/* Into the last of the turns. squares has where each force stands, by its place. */
static void read_entry(const MjState *state, const MjEntry *entry, const MjSquare **squares,
                       const GArray *turns) {
  MjCampaignTurn *turn = &g_array_index(turns, MjCampaignTurn, turns->len - 1);
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    const MjPiece *force = mj_find(state, change->piece);
    if (!force || force->kind != MJ_PIECE_COMMAND)
      continue;
    if (change->added) {
      squares[force->place] = square_of(state, mj_get_value(change->added, MJ_SQUARE));
    } else if (mj_change_is_to(change, MJ_SQUARE)) {
      MjMarch march = {(guint)entry->n, force, square_of(state, change->from),
                       square_of(state, change->to),
                       mj_same(entry->verb, "retreat") || gives_result(entry)};
      if (gives_result(entry))
        take_back_retreat(turns, &march);
      squares[force->place] = march.to;
      if (march.from && march.to && march.from != march.to)
        g_array_append_val(turn->marches, march);
    } else if (mj_change_is_to(change, MJ_FATE)) {
      MjFateOfForce fate = {(guint)entry->n, force, fate_of(change->to)};
      if (fate_of(change->from) != MJ_FATE_ON_MAP)
        take_back_fate(turns, force);
      if (fate.fate != MJ_FATE_ON_MAP)
        g_array_append_val(turn->fates, fate);
    }
  }
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    const MjPiece *force = outcome->piece ? mj_find(state, outcome->piece) : NULL;
    if (force && squares[force->place] && outcome->harm == MJ_HARM_LIGHT &&
        mj_same(entry->verb, "move")) {
      MjMarch march = {(guint)entry->n, force, squares[force->place], squares[force->place]};
      g_array_append_val(turn->marches, march);
    }
  }
}

static MjCampaignTurn *turn_for(GArray *turns, int number) {
  if (turns->len == 0 || g_array_index(turns, MjCampaignTurn, turns->len - 1).number < number) {
    MjCampaignTurn turn = {number, 0, mj_array_new(sizeof(MjMarch), NULL),
                           mj_array_new(sizeof(MjFateOfForce), NULL),
                           mj_array_new(sizeof(MjBattleInCampaign), NULL)};
    g_array_append_val(turns, turn);
  }
  return &g_array_index(turns, MjCampaignTurn, turns->len - 1);
}

/* From the counter of each mark that holds a battle's record, to that one of the battles. */
static GHashTable *index_battles(const MjState *state, MjBattleInCampaign *battles) {
  GHashTable *by_counter = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < mj_n_clashes(state); i++) {
    battles[i].clash = mj_clash(state, i + 1);
    g_autoptr(GArray) marks = mj_clash_marks(&battles[i].clash);
    MJ_EACH_IN (const MjClashMark, mark, marks)
      g_hash_table_insert(by_counter, (void *)mj_key_symbol(&mark->variable->key), &battles[i]);
  }
  return by_counter;
}

static void read_battles(const MjEntry *entry, GHashTable *by_counter) {
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    MjBattleInCampaign *battle = g_hash_table_lookup(by_counter, change->counter);
    if (battle && !battle->met)
      battle->met = (guint)entry->n;
    if (battle && gives_result(entry))
      battle->settled = (guint)entry->n;
  }
}

GArray *mj_campaign_turns(MjBattle *campaign) {
  const MjState *state = mj_battle_state(campaign);
  g_autoptr(MjBattle) opening = mj_battle_fork(campaign, 0);
  g_autoptr(GArray) all = mj_array_new(sizeof(MjCampaignTurn), NULL);
  g_autofree const MjSquare **squares = g_new0(const MjSquare *, state->pieces->len);
  g_autofree MjBattleInCampaign *battles = g_new0(MjBattleInCampaign, mj_n_clashes(state) + 1);
  g_autoptr(GHashTable) by_counter = index_battles(state, battles);
  MJ_EACH (const MjPiece, force, mj_battle_state(opening)->commands)
    squares[force->place] = square_of(state, mj_get_value(force, MJ_SQUARE));
  for (guint n = 1; n <= mj_battle_n_entries(campaign); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(campaign, n);
    turn_for(all, MAX(entry->turn, 1))->last = n;
    read_entry(state, entry, squares, all);
    read_battles(entry, by_counter);
  }
  GArray *turns = mj_array_new(sizeof(MjCampaignTurn), MJ_FREE_FUNC(turn_clear));
  int next = 0;
  MJ_EACH_IN (MjCampaignTurn, turn, all) {
    for (; next < mj_n_clashes(state) && battles[next].clash.turn <= turn->number; next++)
      if (battles[next].clash.stage != MJ_STAGE_NONE)
        g_array_append_val(turn->clashes, battles[next]);
    if (turn->marches->len || turn->fates->len || turn->clashes->len)
      g_array_append_val(turns, *turn);
    else
      turn_clear(turn);
  }
  return turns;
}

static MjNoun name_force(const Teller *teller, const MjPiece *force, gboolean is_side_known) {
  const char *commander = mj_cast_commander(teller->cast, force);
  if (commander)
    return (MjNoun){commander};
  return (is_side_known ? mj_cast_own_command : mj_cast_command)(teller->cast, force);
}

/* forces is an array of MjPiece, of one side. */
static MjNoun name_forces(const Teller *teller, const GPtrArray *forces, gboolean is_side_known) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  MjNoun name = {""};
  if (forces->len > MOST_FORCES)
    return mj_cast_side(teller->cast, ((const MjPiece *)forces->pdata[0])->side);
  MJ_EACH (const MjPiece, force, forces) {
    name = name_force(teller, force, is_side_known || force_index > 0);
    g_ptr_array_add(names, (char *)name.text);
  }
  return (MjNoun){mj_join_words(teller->wording, names), name.is_plural || forces->len > 1};
}

/* A square with no name is known by its id, which the map has along its edges. */
static MjNoun name_square(const Teller *teller, const MjSquare *square) {
  const char *name = mj_tr(square->name);
  return (MjNoun){name ? mj_cast_place(teller->cast, square->name)
                       : mj_fill(teller->wording, _("square {id}"), "id", square->id, NULL)};
}

static gboolean go_together(const MjMarch *one, const MjMarch *other) {
  gboolean stays = one->from == one->to;
  return one->force->side == other->force->side && one->is_retreat == other->is_retreat &&
         stays == (other->from == other->to) && (stays || one->to == other->to);
}

/* Tells the retreats from a square, or with NULL the other marches. Those to one place are told
 * together. is_told is by the turn's marches. */
static void tell_marches(const Teller *teller, MjParagraph *paragraph, const MjCampaignTurn *turn,
                         const MjSquare *lost, gboolean *is_told) {
  /* Translators: in these, {a} is a force and {b} a place. */
  STORY_PATTERNS(MARCHED, MJ_AGREEING("{a} marched to {b}"), MJ_AGREEING("{a} reached {b}"),
                 MJ_AGREEING("{a} took the road to {b}"), MJ_AGREEING("{a} moved on to {b}"),
                 MJ_AGREEING("the march brought {a} to {b}"));
  STORY_PATTERNS(STAYED, MJ_AGREEING("{a} failed to get under way"),
                 MJ_AGREEING("{a} made no progress"), MJ_AGREEING("{a} did not break camp"));
  STORY_PATTERNS(RETREATED, MJ_AGREEING("{a} fell back on {b}"),
                 MJ_AGREEING("{a} retreated to {b}"));
  const char *held = NULL; /* the last sentence, while another of its side may be joined to it */
  const MjPiece *held_side = NULL;
  int count = 0;
  MJ_EACH_IN (const MjMarch, march, turn->marches) {
    if (is_told[march_index] || (march->is_retreat ? march->from != lost : lost != NULL) ||
        count++ >= MOST_MARCHES)
      continue;
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_autoptr(GArray) entries = mj_array_new(sizeof(guint), NULL);
    MJ_EACH_IN (const MjMarch, other, turn->marches)
      if (go_together(march, other)) {
        is_told[other_index] = TRUE;
        g_array_append_val(entries, other->entry);
        if (forces->len <= MOST_FORCES && !g_ptr_array_find(forces, other->force, NULL))
          g_ptr_array_add(forces, (MjPiece *)other->force);
      }
    const char *clause = story_clause(teller,
                                      lost                       ? RETREATED
                                      : march->from == march->to ? STAYED
                                                                 : MARCHED,
                                      name_forces(teller, forces, held_side == march->force->side),
                                      name_square(teller, march->to));
    MjStatement *statement = NULL;
    if (held && held_side == march->force->side) {
      statement =
          &g_array_index(paragraph->statements, MjStatement, paragraph->statements->len - 1);
      statement->text =
          mj_as_sentence(teller->wording, mj_fill(teller->wording, _("{clause}, while {other}"),
                                                  "clause", held, "other", clause, NULL));
      held = NULL;
    } else {
      statement = story_say(teller, paragraph, clause);
      held = clause;
      held_side = march->force->side;
    }
    g_array_append_vals(statement->entries, entries->data, entries->len);
  }
}

static int n_lost(const Teller *teller, const MjClash *clash, const MjPiece *side) {
  g_autoptr(GPtrArray) lost = mj_pieces_in(teller->state, clash->lost, side);
  return (int)lost->len;
}

static const char *tell_result(const Teller *teller, const MjClash *clash) {
  MjWording *wording = teller->wording;
  const MjPiece *side = clash->winner ? clash->winner : teller->state->sides->pdata[0];
  MjNoun name = mj_cast_side(teller->cast, side);
  const char *pattern =
      !clash->winner ? _("the battle at {place} was drawn")
                     : mj_agree(clash->major ? MJ_AGREEING("{side} won a major victory at {place}")
                                             : MJ_AGREEING("{side} won a minor victory at {place}"),
                                name.is_plural);
  const char *clause = mj_fill(wording, pattern, "side", name.text, "place",
                               name_square(teller, clash->square).text, NULL);
  const MjPiece *loser = mj_enemy_side(teller->state, side);
  int lost = clash->winner ? n_lost(teller, clash, loser) : 0;
  name = mj_cast_side(teller->cast, loser);
  return lost ? mj_fill(wording, _("{clause}, which cost {side} {units}"), "clause", clause, "side",
                        name.text, "units", mj_cast_number_of_units(teller->cast, lost).text, NULL)
              : clause;
}

static void tell_clash(const Teller *teller, MjParagraph *paragraph,
                       const MjBattleInCampaign *battle, const MjStory *story) {
  const MjClash *clash = &battle->clash;
  guint last = mj_clash_has_result(clash) ? battle->settled : battle->met;
  g_autoptr(GPtrArray) defenders = mj_pieces_in(teller->state, clash->forces, clash->defender);
  g_autoptr(GPtrArray) attackers =
      mj_pieces_in(teller->state, clash->forces, mj_enemy_side(teller->state, clash->defender));
  MjNoun name = name_forces(teller, attackers, FALSE);
  const char *place = name_square(teller, clash->square).text;
  STORY_PATTERNS(MET, MJ_AGREEING("{a} brought {b} to battle"),
                 MJ_AGREEING("{a} came up against {b}"));
  guint first = paragraph->statements->len;
  if (attackers->len && defenders->len)
    story_cite_entry(
        story_say(teller, paragraph,
                  story_clause(teller, MET, name, name_forces(teller, defenders, FALSE))),
        battle->met);
  const MjParagraph *climax = story ? mj_story_climax(story) : NULL;
  if (climax && climax->weight >= 1.5 * MJ_WEIGHTY)
    MJ_EACH_IN (const MjStatement, statement, climax->statements)
      if (statement->deeds->len)
        story_cite_entry(story_say(teller, paragraph, statement->text), last);
  story_cite_entry(
      story_say(teller, paragraph,
                mj_clash_has_result(clash)
                    ? tell_result(teller, clash)
                    : mj_fill(teller->wording, _("the battle at {place} has yet to be decided"),
                              "place", place, NULL)),
      last);
  g_array_index(paragraph->statements, MjStatement, first).begins_part = first > 0;
  if (!paragraph->headline)
    paragraph->headline = mj_fill(teller->wording, _("Battle at {place}"), "place", place, NULL);
}

static const char *tell_fate(const Teller *teller, const MjFateOfForce *fate) {
  STORY_PATTERNS(ARRIVED, MJ_AGREEING("{b} reached the goal, and left the map"));
  STORY_PATTERNS(DESTROYED, MJ_AGREEING("{b} had nothing left to fight with"));
  STORY_PATTERNS(CAPTURED, MJ_AGREEING("{b} fell into enemy hands"));
  MjNoun name = name_force(teller, fate->force, FALSE);
  return story_clause(teller,
                      fate->fate == MJ_FATE_ARRIVED     ? ARRIVED
                      : fate->fate == MJ_FATE_DESTROYED ? DESTROYED
                                                        : CAPTURED,
                      name, name);
}

static void tell_set_up(const Teller *teller, MjBattle *campaign) {
  g_autoptr(MjBattle) opening = mj_battle_fork(campaign, 0);
  MjParagraph *paragraph = NULL;
  MJ_EACH (const MjPiece, side, mj_battle_state(opening)->sides) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    MJ_EACH (const MjPiece, force, side->commands) {
      const MjSquare *square = mj_force_square(mj_battle_state(opening), force);
      if (square && names->len < MOST_MARCHES)
        g_ptr_array_add(
            names, (char *)mj_fill(teller->wording, _("{force} at {place}"), "force",
                                   name_force(teller, mj_find(teller->state, force->id), TRUE).text,
                                   "place", name_square(teller, square).text, NULL));
    }
    if (names->len == 0)
      continue;
    if (!paragraph)
      paragraph = story_add_paragraph(teller->story->paragraphs, (MjWordsPart){MJ_WORDS_SET_UP}, 0);
    STORY_PATTERNS(BEGAN, MJ_AGREEING("{a} began with {b}"), MJ_AGREEING("{a} had {b}"));
    story_cite_entry(
        story_say(teller, paragraph,
                  story_clause(teller, BEGAN,
                               mj_cast_side(teller->cast, mj_find(teller->state, side->id)),
                               (MjNoun){mj_join_words(teller->wording, names)})),
        0);
  }
}

/* Keeps the weightiest few, in their order. */
static void offer_point(const Teller *teller, const MjCampaignTurn *turn, double weight,
                        const char *clause, guint entry) {
  GPtrArray *points = teller->story->points;
  MjParagraph *point = story_add_paragraph(points, (MjWordsPart){MJ_WORDS_POINT}, turn->number);
  point->weight = weight;
  story_cite_entry(story_say(teller, point, clause), entry);
  guint least = 0;
  MJ_EACH (const MjParagraph, other, points)
    least =
        other->weight < ((const MjParagraph *)points->pdata[least])->weight ? other_index : least;
  if (points->len > MJ_TURNING_POINTS)
    g_ptr_array_remove_index(points, least);
}

static void tell_turn(const Teller *teller, const MjCampaignTurn *turn, const GPtrArray *stories) {
  MjParagraph *paragraph = story_add_paragraph(
      teller->story->paragraphs, (MjWordsPart){MJ_WORDS_TURN, turn->number}, turn->number);
  g_autofree gboolean *is_told = g_new0(gboolean, turn->marches->len + 1);
  tell_marches(teller, paragraph, turn, NULL, is_told);
  MJ_EACH_IN (const MjBattleInCampaign, battle, turn->clashes) {
    const MjClash *clash = &battle->clash;
    tell_clash(teller, paragraph, battle,
               (guint)clash->number <= stories->len ? stories->pdata[clash->number - 1] : NULL);
    if (mj_clash_has_result(clash))
      offer_point(teller, turn,
                  (clash->winner ? 20 + 20 * clash->major : 5) + n_lost(teller, clash, NULL),
                  tell_result(teller, clash), battle->settled);
    tell_marches(teller, paragraph, turn, clash->square, is_told);
  }
  MJ_EACH_IN (const MjMarch, march, turn->marches)
    if (march->is_retreat && !is_told[march_index])
      tell_marches(teller, paragraph, turn, march->from, is_told);
  MJ_EACH_IN (const MjFateOfForce, fate, turn->fates) {
    const char *clause = tell_fate(teller, fate);
    story_cite_entry(story_say(teller, paragraph, clause), fate->entry);
    offer_point(teller, turn, 30, clause, fate->entry);
  }
}

MjStory *mj_campaign_story_new(MjBattle *campaign, const GArray *turns, const GPtrArray *stories) {
  g_auto(Teller) teller = story_teller(campaign);
  tell_set_up(&teller, campaign);
  MJ_EACH_IN (const MjCampaignTurn, turn, turns)
    tell_turn(&teller, turn, stories);
  MJ_EACH (MjParagraph, point, teller.story->points)
    point->part.number = (int)point_index + 1;
  if (mj_is_finished(teller.state))
    story_tell_verdict(
        &teller, story_add_paragraph(teller.story->paragraphs, (MjWordsPart){MJ_WORDS_ENDING}, 0),
        campaign);
  return teller.story;
}
