/* What the files that work out odds, and keep them, share. */
#pragma once

#include "engine/run/mj-odds.h"
#include "opponent/opponent-private.h"

/* opponent-memory.c */

typedef struct {
  guint64 key;
  Exchange exchange;
  double value;
} Known;

/* What a key is the key to, apart from a fight that is spelt out. */
enum { OF_SUPPOSITION = 1, OF_HEALTH, OF_MELEE, OF_DEARNESS };

static inline guint64 mix(guint64 hash, guint64 more) {
  hash = (hash ^ more) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return hash ^ hash >> 29;
}

guint64 opponent_likeness(const Mind *mind, const MjPiece *unit);
/* Of a fight, or of one unit's test. */
guint64 opponent_key_of_order(const Mind *mind, const MjOrder *fight);
const Known *opponent_remember(const Mind *mind, Known known);
gboolean opponent_is_test_in_melee(const Mind *mind, const MjOrder *order);

/* opponent-value.c */

MjOdds *opponent_odds(const Mind *mind, const MjOrder *fight, GError **error);
/* One that is dear is judged from trial throws, with no attempt at exact odds. */
Exchange opponent_work_out(const Mind *mind, const MjOrder *fight, gboolean is_dear);

/* opponent-apart.c */

Exchange opponent_work_out_apart(const Mind *mind, const MjOrder *fight);
