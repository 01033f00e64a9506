/* A battle or a campaign, told in the user's language. Each sentence keeps the entries and the
 * deeds that it was made from, and says nothing that they do not. */
#pragma once

#include "report/story/mj-chronicle.h"
#include "report/story/mj-wording.h"

typedef struct {
  const char *text;
  GArray *entries;      /* guint; 0 is the battle's opening */
  GPtrArray *deeds;     /* MjDeed: none in the set-up, or in a campaign */
  gboolean begins_part; /* of a long turn, and so a new line */
} MjStatement;

typedef struct {
  MjWordsPart part;
  int turn;             /* or 0 */
  int last_turn;        /* a later one, if it passes over quiet turns */
  const char *headline; /* "The fall of York", or NULL */
  GArray *statements;   /* MjStatement; at least one */
  double weight;        /* of the episode in its headline, or of a turning point */
} MjParagraph;

typedef struct {
  MjWording *wording;     /* holds the texts */
  MjChronicle *chronicle; /* NULL for a campaign */
  GPtrArray *points;      /* MjParagraph: the turning points */
  GPtrArray *paragraphs; /* MjParagraph: the set-up, the turns that are not quiet, and the ending */
} MjStory;

/* The arguments are those of mj_chronicle_new(). */
MjStory *mj_story_new(MjBattle *battle, MjBattle *replay, const GArray *chances);
void mj_story_free(MjStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjStory, mj_story_free)

char *mj_paragraph_text(const MjParagraph *paragraph);
/* The turning point that mattered most, or NULL. */
const MjParagraph *mj_story_climax(const MjStory *story);
