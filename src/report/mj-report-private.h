/* What the makers of a report's parts share. Private to this folder. */
#pragma once

#include "report/mj-luck.h"
#include "report/mj-report.h"
#include "report/story/mj-story.h"

/* The number of the side that a piece is on, or MJ_NO_SIDE. piece may be NULL. */
int mj_side_number(const MjState *state, const MjPiece *piece);
const char *mj_side_name(const MjState *state, int number);
/* "14 units, 9 lost · Routed", of a side or a command. */
char *mj_group_losses(const MjPiece *group);
/* A line for the side's losses, and one for any score. */
char *mj_side_standing(const MjState *state, int number);

/* Each adds a section to the article, unless it would be empty. replay is a fork of the battle,
 * which they wind through the whole of it. */
void mj_report_add_charts(MjArticle *article, MjBattle *battle, MjBattle *replay);
void mj_report_add_log(MjArticle *article, MjBattle *battle);
void mj_report_add_armies(MjArticle *article, MjBattle *battle);
void mj_report_add_luck(MjArticle *article, const MjState *state, const MjLuck *luck);
void mj_report_add_rules(MjArticle *article, MjBattle *battle);

/* The map of the set-up, a turn or the ending. */
typedef struct {
  MjWordsPart part; /* a long turn has several */
  MjDrawing close;  /* cropped to the action */
  MjDrawing whole;  /* in the frame that all share */
} MjMap;

/* An array that owns them. */
GArray *mj_maps_new(void);
/* In a very long game only every second or third turn has one. */
gboolean mj_turn_has_map(guint position, guint count);
/* They keep the replay, and wind it whenever they are drawn. */
GArray *mj_battle_maps(const MjChronicle *chronicle, MjBattle *replay);

/* The turning points, the turns, the conclusion and the map to step through. */
void mj_report_add_story(MjArticle *article, MjBattle *battle, const MjStory *story,
                         const GArray *maps);
/* The writer's words for the part, or else the paragraph. NULL if there is neither. */
MjDocNode *mj_report_add_prose(MjDocNode *parent, MjBattle *battle, MjWordsPart part,
                               const MjParagraph *paragraph);

/* A campaign's story, its forces and the list of its battles. files is an array of MjClashFile, and
 * stories is as for mj_campaign_story_new(). */
void mj_report_add_campaign(MjArticle *article, MjBattle *campaign, const GPtrArray *files,
                            const GPtrArray *stories);
/* The id of the article of one of a campaign's battles. */
char *mj_battle_anchor(int number);
