/* What rules, and the runs of them, do while hits are hidden. See mj-suspense.h. */
#pragma once

#include "engine/run/mj-run.h"
#include "engine/state/mj-suspense.h"

/* mj_say() for a sentence that tells of hits. In suspense it goes with the hidden working. */
void mj_say_of_hits(MjRun *run, MjLineKind kind, MjText *text);
/* Brings out the hits of a unit that is in doubt. The engine does so for any that has a setback. */
void mj_tell_hits(MjRun *run, const MjPiece *unit);

/* For the engine. The last three come before a rule, after it, and after routs are settled. */
void mj_declare_suspense(MjLoadedRules *rules);
void mj_suspense_before(MjRun *run);
void mj_suspense_after(MjRun *run);
void mj_suspense_tell_broken(MjRun *run);
