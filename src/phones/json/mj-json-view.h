/* A battle as a page shows it. Each of these is given a view, never the battle itself. */
#pragma once

#include "phones/json/mj-json.h"
#include "phones/seats/mj-log-position.h"

/* The board, both rosters, the latest entries and the viewer's secrets and orders. */
GBytes *mj_json_view(MjBattle *view, MjLogPosition position);
/* A page of the entries before this one, the latest first. */
GBytes *mj_json_log(MjBattle *view, guint before);
/* The viewer's briefing, and the reference sheet. */
GBytes *mj_json_papers(const MjState *view);

/* An entry's columns of working, as "tallies". */
void mj_json_add_tallies(JsonObject *object, const MjEntry *entry);
/* What it came to, as "title", "result", "actions" and "remarks". */
void mj_json_add_result(JsonObject *object, const MjEntry *entry, const MjState *view);
/* An order that the viewer could begin. Adds nothing if it is not that side's to give. */
JsonObject *mj_json_add_offer(JsonArray *offers, const MjState *view, const MjOrder *order,
                              const char *label);
