/* What is fuzzed. scripts/fuzz runs these targets under libFuzzer, and test-fuzz replays their
 * seeds and the faults that they once found. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "formats/mj-xml.h"

typedef struct {
  const char *name;
  /* Takes any bytes. Says whether they were accepted, and aborts if Montjoy misbehaves. */
  gboolean (*feed)(GBytes *input);
  const char *seed_files; /* patterns under the source folder, separated by spaces */
  /* Makes a seed out of a short game; may be NULL. */
  char *(*seed_from_game)(MjBattle *battle);
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGETS[]; /* ends with a NULL name */

const FuzzTarget *fuzz_target(const char *name);

gboolean fuzz_feed_sums(GBytes *input);

/* Whether a reader accepted its input. If not, it must have said why, in UTF-8. */
gboolean fuzz_accepted(const void *result, GError **error);
/* NULL if the input is not XML. */
MjNode *fuzz_parse(GBytes *input);
/* A path that holds the input until the next call, for a reader that takes only files. */
const char *fuzz_as_file(GBytes *input);

/* Plays orders that are made up at random. */
void fuzz_play(MjBattle *battle, guint32 seed, int count);
/* Shows and reports the battle, undoes and redoes all of it, and writes it and reads it back. */
void fuzz_check_battle(MjBattle *battle);

/* Targets that have a file to themselves. */
gboolean fuzz_phones(GBytes *input);
gboolean fuzz_guest_list(GBytes *input);
