/* What the tellers of a story's parts share. */
#pragma once

#include "report/story/mj-cast.h"
#include "report/story/mj-episode.h"
#include "report/story/mj-story.h"

typedef struct {
  MjStory *story;
  const MjState *state; /* the last */
  MjWording *wording;
  MjCast *cast;
} Teller;

/* With no paragraph yet. Clearing it leaves the story. */
Teller story_teller(MjBattle *battle);
void story_teller_clear(Teller *teller);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Teller, story_teller_clear)

MjParagraph *story_add_paragraph(GPtrArray *paragraphs, MjWordsPart part, int turn);
/* Makes a sentence of the clause. The statement is good until the next is added. */
MjStatement *story_say(const Teller *teller, MjParagraph *paragraph, const char *clause);
void story_cite_entry(MjStatement *statement, guint entry);
void story_cite_deed(MjStatement *statement, const MjDeed *deed);

/* One of the patterns from MJ_AGREEING(), filled with a doer as "{a}" and a subject as "{b}". */
const char *story_clause(const Teller *teller, const char *const *patterns, MjNoun a, MjNoun b);
const char *story_fill(const Teller *teller, const char *pattern, MjNoun a, MjNoun b);
#define STORY_PATTERNS(name, ...) static const char *const name[] = {__VA_ARGS__, NULL}

/* An episode, without a capital or a full stop. */
const char *story_tell_episode(const Teller *teller, const MjEpisode *episode);
/* "on the left", as the side at the foot of the map sees it; or NULL. */
const char *story_place(const Teller *teller, const MjEpisode *episode);
/* NULL for an episode that deserves none. */
const char *story_headline(const Teller *teller, const MjEpisode *episode);

/* One of the patterns from N_(), filled with a "{clause}". */
const char *story_vary(const Teller *teller, const char *const *patterns, const char *clause);

/* What has been remarked on so far. */
typedef struct {
  const Teller *teller;
  GHashTable *remarked; /* pieces that have been said to be near their end */
  int tally_turn;       /* in which the losses were last added up */
  int tallied;          /* how many those were */
  int leader;           /* the side that was last said to be ahead, or -1 */
  int spent_turn;       /* in which a unit was last said to be near its end */
  double gap;
  gboolean has_clashed; /* there has been a melee */
} Remarks;

/* Closes a paragraph with one sentence, or none. Without room, it takes only news of the armies. */
void story_remark(Remarks *memory, MjParagraph *paragraph, const MjChronicleTurn *turn,
                  gboolean has_room);

void story_tell_set_up(const Teller *teller);
/* episodes is from mj_episodes_new(). */
void story_tell_turns(const Teller *teller, const GPtrArray *episodes);
void story_tell_points(const Teller *teller, const GPtrArray *episodes);
void story_tell_ending(const Teller *teller);
/* "After twelve turns, victory went to the English", of a game that is over. */
void story_tell_verdict(const Teller *teller, MjParagraph *paragraph, MjBattle *battle);
