/* An order that a player is making up. The phone keeps it, and asks after each tap what it has come
 * to; nothing is kept here. */
#pragma once

#include "engine/run/mj-trial.h"
#include "phones/json/mj-json.h"

/* Any but order may be NULL. */
typedef struct {
  const char *order;        /* what the player has said so far */
  const char *off;          /* the ids of the facts that were proposed, and taken off */
  const char *fact, *value; /* one more that is set, or with no value taken off */
  const char *shape;        /* for a move: "group", "full", "left", "right", or "X,Y" on the page */
} MjFormQuery;

/* Its controls, working and odds. The view is a side's, and the caller's alone. For any thread. */
GBytes *mj_json_form(MjState *view, const MjFormQuery *query, GError **error);

/* What sets one of an order's facts. */
JsonObject *mj_json_add_control(JsonArray *controls, const MjState *view, const MjOrder *order,
                                const MjFactSpec *fact);
