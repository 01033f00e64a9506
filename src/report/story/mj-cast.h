/* What a story calls the sides, the commands and the troops. It never uses an id. */
#pragma once

#include "report/story/mj-chronicle.h"
#include "report/story/mj-wording.h"

typedef struct MjCast MjCast;

/* Both must outlast it. */
MjCast *mj_cast_new(const MjState *state, MjWording *wording);
void mj_cast_free(MjCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjCast, mj_cast_free)

/* "the English", "the Royal army", "Red". */
MjNoun mj_cast_side(MjCast *cast, const MjPiece *side);
/* "the English left": something of a side's, by a word in the user's language. */
MjNoun mj_cast_owned(MjCast *cast, const MjPiece *side, const char *word);
/* "the Duke of Alençon", from a leader's name as it is stored. */
const char *mj_cast_person(MjCast *cast, const char *name);
/* The person that a command is named after or led by, or NULL. */
const char *mj_cast_commander(MjCast *cast, const MjPiece *command);
/* "Boucicaut’s command", "the French vanguard". */
MjNoun mj_cast_command(MjCast *cast, const MjPiece *command);
/* "the vanguard", where it is plain whose that is. */
MjNoun mj_cast_own_command(MjCast *cast, const MjPiece *command);
/* "the stone bridge", "Jak". */
const char *mj_cast_place(MjCast *cast, const char *name);
/* "knights". */
const char *mj_cast_troops(MjCast *cast, const MjPiece *unit);

/* An array of MjActor, all of one side: "Camoys and the English longbows". Troops that were named
 * since the last mj_cast_forget() lose their owner, if the enemy has none of their name. */
MjNoun mj_cast_units(MjCast *cast, const GArray *actors);
/* The same for those who struck a blow. If the paragraph has just given them a long name, they may
 * be "the French" instead. */
MjNoun mj_cast_doers(MjCast *cast, const GArray *actors);
/* Whether the side's name can stand for some of its troops, as "the French" can. */
gboolean mj_cast_is_people(MjCast *cast, const MjPiece *side);
void mj_cast_forget(MjCast *cast);
/* Within a paragraph, troops that come up again are named in other words. */
void mj_cast_begin_paragraph(MjCast *cast);
/* The subjects of an array of MjDeed, counted: "two units of French knights". */
MjNoun mj_cast_counted(MjCast *cast, const GPtrArray *deeds);
/* "Camoys", or "a unit of English longbows". */
MjNoun mj_cast_one(MjCast *cast, const MjActor *actor);
/* "the Duke of Alençon", or "the Royal general". */
MjNoun mj_cast_general(MjCast *cast, const MjActor *general);
/* "a unit", "three units". */
MjNoun mj_cast_number_of_units(MjCast *cast, int count);
/* The same in figures, if largest must be, so that one sentence does not mix the two. */
const char *mj_cast_units_among(MjCast *cast, int count, int largest);
