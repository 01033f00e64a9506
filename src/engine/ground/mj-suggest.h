/* What the field proposes. With no field in play it proposes nothing. */
#pragma once

#include "engine/ground/mj-manoeuvre.h"

/* Adds the facts that the places give to an order that has its names. Those that it has already are
 * kept. For a fight, the places are those that it would be fought from. Returns whether there is a
 * field to ask. */
gboolean mj_suggest_facts(const MjState *state, MjOrder *order);

/* The same, but for the facts that rest on guessed places, or on a fight's two units being in no
 * place for it. Those are put in guesses, which is an order of the same kind. */
void mj_suggest_sure_facts(const MjState *state, MjOrder *order, MjOrder *guesses);
/* Whether there is a field that has a fight's two units in place for it, with neither guessed. */
gboolean mj_field_knows(const MjState *state, const MjOrder *fight);

/* MjOrder: the fights still due in this bound, each with its facts, as things stand. */
GPtrArray *mj_suggest_fights(const MjState *state);
