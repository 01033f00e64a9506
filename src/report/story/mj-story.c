#include "report/story/story-private.h"

#include <string.h>

static void statement_clear(MjStatement *statement) {
  g_array_unref(statement->entries);
  g_ptr_array_unref(statement->deeds);
}

static void paragraph_free(MjParagraph *paragraph) {
  g_array_unref(paragraph->statements);
  g_free(paragraph);
}

Teller story_teller(MjBattle *battle) {
  MjStory *story = g_new(MjStory, 1);
  *story = (MjStory){mj_wording_new(), .points = MJ_LIST_OF(paragraph_free),
                     .paragraphs = MJ_LIST_OF(paragraph_free)};
  const MjState *state = mj_battle_state(battle);
  return (Teller){story, state, story->wording, mj_cast_new(state, story->wording)};
}

void story_teller_clear(Teller *teller) {
  mj_cast_free(teller->cast);
}

MjParagraph *story_add_paragraph(GPtrArray *paragraphs, MjWordsPart part, int turn) {
  MjParagraph *paragraph = g_new(MjParagraph, 1);
  *paragraph =
      (MjParagraph){part, turn, turn,
                    .statements = mj_array_new(sizeof(MjStatement), MJ_FREE_FUNC(statement_clear))};
  g_ptr_array_add(paragraphs, paragraph);
  return paragraph;
}

MjStatement *story_say(const Teller *teller, MjParagraph *paragraph, const char *clause) {
  GArray *statements = paragraph->statements;
  MjStatement statement = {mj_as_sentence(teller->wording, clause),
                           mj_array_new(sizeof(guint), NULL), g_ptr_array_new()};
  g_array_append_val(statements, statement);
  return &g_array_index(statements, MjStatement, statements->len - 1);
}

void story_cite_entry(MjStatement *statement, guint entry) {
  GArray *entries = statement->entries;
  if (entries->len == 0 || g_array_index(entries, guint, entries->len - 1) != entry)
    g_array_append_val(entries, entry);
}

void story_cite_deed(MjStatement *statement, const MjDeed *deed) {
  g_ptr_array_add(statement->deeds, (MjDeed *)deed);
  if (deed->cause.piece)
    story_cite_entry(statement, deed->cause_entry);
  story_cite_entry(statement, deed->entry);
}

const char *story_clause(const Teller *teller, const char *const *patterns, MjNoun a, MjNoun b) {
  return story_fill(teller, mj_vary(teller->wording, patterns), a, b);
}

const char *story_fill(const Teller *teller, const char *pattern, MjNoun a, MjNoun b) {
  const char *first = strchr(pattern, '{');
  return mj_fill(teller->wording, mj_agree(pattern, (first && first[1] == 'a' ? a : b).is_plural),
                 "a", a.text, "b", b.text, NULL);
}

const char *story_vary(const Teller *teller, const char *const *patterns, const char *clause) {
  return mj_fill(teller->wording, _(mj_vary(teller->wording, patterns)), "clause", clause, NULL);
}

/* By the first fight, so that what is told of a turn stays as it is while play goes on. */
static guint start_of(const MjChronicle *chronicle) {
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns)
    MJ_EACH_IN (const MjDeed, deed, turn->deeds)
      if (deed->means)
        return deed->entry + deed->subject.piece->place;
  return 0;
}

MjStory *mj_story_new(MjBattle *battle, MjBattle *replay, const GArray *chances) {
  g_auto(Teller) teller = story_teller(battle);
  teller.story->chronicle = mj_chronicle_new(battle, replay, chances);
  g_autoptr(GPtrArray) episodes = mj_episodes_new(teller.story->chronicle);
  story_tell_set_up(&teller);
  mj_wording_set_start(teller.wording, start_of(teller.story->chronicle));
  story_tell_turns(&teller, episodes);
  story_tell_ending(&teller);
  story_tell_points(&teller, episodes);
  return teller.story;
}

void mj_story_free(MjStory *story) {
  g_ptr_array_unref(story->points);
  g_ptr_array_unref(story->paragraphs);
  g_clear_pointer(&story->chronicle, mj_chronicle_free);
  mj_wording_free(story->wording);
  g_free(story);
}

char *mj_paragraph_text(const MjParagraph *paragraph) {
  GString *text = g_string_new(NULL);
  MJ_EACH_IN (const MjStatement, statement, paragraph->statements)
    mj_append_part(text, statement->begins_part ? "\n\n" : " ", statement->text);
  return g_string_free(text, FALSE);
}

const MjParagraph *mj_story_climax(const MjStory *story) {
  const MjParagraph *climax = NULL;
  MJ_EACH (const MjParagraph, point, story->points)
    climax = !climax || point->weight > climax->weight ? point : climax;
  return climax;
}
