/* The order "deploy", by which a side draws its army up afresh before the first move. */
#pragma once

#include "engine/run/mj-run.h"

/* Whether the battle has a field and has yet to begin, and the side has not deployed. */
gboolean mj_may_deploy(const MjState *state, const MjPiece *side);
/* Each list is of MjPiece, from the side's own left. NULL if an own game has taken the verb. */
MjOrder *mj_deploy_order(const MjState *state, const GPtrArray *line, const GPtrArray *reserve);

void mj_declare_deploy(MjLoadedRules *rules);
