/* Like deeds of one turn, gathered to be told in one breath, and how much each gathering matters.
 */
#pragma once

#include "report/story/mj-chronicle.h"

typedef struct {
  const MjChronicleTurn *turn;
  GPtrArray *deeds; /* MjDeed, by their entries; at least one */
  /* What is true of them all. Both sides are subjects in a mutual one. */
  MjDeedKind kind;
  MjMeans means;
  MjCharge charge;
  MjContact face;
  gboolean is_mutual;
  gboolean has_cause;
  gboolean is_pursuit;                                   /* of units in rout */
  gboolean is_general;                                   /* the loss of one */
  gboolean is_first_loss, is_first_melee, is_first_shot; /* of the whole battle */
  const MjDeed *upset;                                   /* its only deed, if the odds were long */
  double weight;
} MjEpisode;

/* An episode of this weight is never left out. */
enum { MJ_WEIGHTY = 20 };

/* For each of the chronicle's turns, an array of MjEpisode in the order that they began. */
GPtrArray *mj_episodes_new(const MjChronicle *chronicle);
/* MjEpisode, not owned: the few that did most to decide the battle, in their order. */
GPtrArray *mj_turning_points(const MjChronicle *chronicle, const GPtrArray *episodes);

static inline const MjDeed *mj_first_deed(const MjEpisode *episode) {
  return episode->deeds->pdata[0];
}

static inline const MjDeed *mj_last_deed(const MjEpisode *episode) {
  return episode->deeds->pdata[episode->deeds->len - 1];
}

/* The deed that broke a command, as an episode of its own; or NULL. */
MjEpisode *mj_episode_new_cause(const MjEpisode *breaking);
void mj_episode_free(MjEpisode *episode);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjEpisode, mj_episode_free)

/* The side that it was good for. */
const MjPiece *mj_episode_gainer(const MjState *state, const MjEpisode *episode);
