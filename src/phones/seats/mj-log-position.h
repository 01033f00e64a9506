/* The place in the log that a phone has seen, and whether an order that was given from there still
 * stands. */
#pragma once

#include "engine/battle/mj-battle.h"

/* The digest tells this log from one that has been undone or amended to the same length. It is made
 * of nothing secret, and is the same after a restart. */
typedef struct {
  guint n_entries;
  guint64 digest;
} MjLogPosition;

/* Follows a battle. */
#define MJ_TYPE_LOG_DIGESTS (mj_log_digests_get_type())
G_DECLARE_FINAL_TYPE(MjLogDigests, mj_log_digests, MJ, LOG_DIGESTS, GObject)

MjLogDigests *mj_log_digests_new(MjBattle *battle);
MjLogPosition mj_log_position_now(MjLogDigests *self);

char *mj_log_position_spell(MjLogPosition position);
gboolean mj_log_position_parse(const char *text, MjLogPosition *position);

/* Fails, with the reason, if anything that the order depends on has changed since then. view is its
 * author's, as things stand. */
gboolean mj_log_position_check(MjLogDigests *self, MjLogPosition seen, MjBattle *view,
                               const MjOrder *order, GError **error);

/* For when the last entry that was seen has just been undone. Takes the position back over it, if
 * the order did not depend on it. */
void mj_log_position_step_back(MjLogDigests *self, MjLogPosition *seen, const MjEntry *undone,
                               const MjOrder *order);
