/* Words an entry for a reader who has no roster: each unit is given its name the first time that
 * the entry mentions it. */
#pragma once

#include "engine/log/mj-entry.h"
#include "engine/state/mj-state.h"

/* One is used for each entry. */
typedef struct {
  const MjState *state;
  GHashTable *named; /* MjPiece */
} MjNamer;

MjNamer mj_namer_new(const MjState *state);
void mj_namer_clear(MjNamer *namer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjNamer, mj_namer_clear)

/* The text as a sentence. */
char *mj_namer_sentence(MjNamer *namer, const MjText *text);
/* "E1 (Longbows) shoots at F2 (Men-at-arms): F2 recoils, 1 cap." The title may be NULL. outcomes is
 * an array of MjOutcome. */
char *mj_namer_headline(MjNamer *namer, const MjText *title, const GArray *outcomes);
/* The same for one entry on its own. */
char *mj_entry_headline(const MjState *state, const MjEntry *entry);

/* The unit that has exactly this id, or NULL. */
const MjPiece *mj_unit_with_id(const MjState *state, const char *id);
/* Takes a phrase, and gives it a full stop if it has none. */
char *mj_end_sentence(char *phrase);
