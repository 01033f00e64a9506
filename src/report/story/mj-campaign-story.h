/* A campaign's story: its marches and its battles, turn by turn. */
#pragma once

#include "formats/campaign/mj-clash-file.h"
#include "report/story/mj-story.h"

typedef struct {
  guint entry;
  const MjPiece *force;      /* of the campaign's last state */
  const MjSquare *from, *to; /* the same, if it failed to march */
  gboolean is_retreat;
} MjMarch;

typedef struct {
  guint entry;
  const MjPiece *force;
  MjFate fate;
} MjFateOfForce;

typedef struct {
  MjClash clash;
  guint met, settled; /* the entries in which it came due, and last had a result (or 0) */
} MjBattleInCampaign;

typedef struct {
  int number;
  guint last;      /* entry */
  GArray *marches; /* MjMarch */
  GArray *fates;   /* MjFateOfForce: those that left the map */
  GArray *clashes; /* MjBattleInCampaign: those of this turn */
} MjCampaignTurn;

/* MjCampaignTurn: those in which anything happened. */
GArray *mj_campaign_turns(MjBattle *campaign);

/* stories has an MjStory, or NULL, for each battle by its number less one. */
MjStory *mj_campaign_story_new(MjBattle *campaign, const GArray *turns, const GPtrArray *stories);
