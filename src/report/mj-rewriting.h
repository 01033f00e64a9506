/* Putting the writer's words in a report, and noticing when play has left them behind. */
#pragma once

#include "engine/battle/mj-battle.h"

/* Blank text takes the part's words away. Nothing is recorded if nothing would change. */
gboolean mj_rewrite(MjBattle *battle, MjWordsPart part, const char *text, GError **error);

/* "Turn 3", "Introduction". A player's is only "Player". */
char *mj_words_part_title(MjWordsPart part);

/* What to tell the reader of a paragraph whose entries have been amended, undone or added to since
 * it was written; or NULL. */
const char *mj_rewriting_notice(MjBattle *battle, const MjWords *words);
