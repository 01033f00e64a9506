/* A moment of a battle or a campaign, as the subject of a map. All the moments of one report wind
 * the same replay, so that a hundred maps do not hold a hundred copies of the armies. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "print/field/mj-viewport.h"

#define MJ_TYPE_MOMENT (mj_moment_get_type())
G_DECLARE_FINAL_TYPE(MjMoment, mj_moment, MJ, MOMENT, GObject)

struct _MjMoment {
  GObject parent;
  MjBattle *replay;
  guint n_entries;
  GArray *marks; /* whatever is drawn over the map */
  MjViewport viewport;
  const char *label; /* interned, or NULL */
};

/* replay is a fork that nothing else winds from now on. It and the marks gain a reference. */
MjMoment *mj_moment_new(MjBattle *replay, guint n_entries, GArray *marks, MjViewport viewport);

/* The state is the calling thread's until it leaves. */
const MjState *mj_moment_enter(MjMoment *self);
void mj_moment_leave(MjMoment *self);
