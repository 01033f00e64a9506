/* An entry in the user's language, as plain text. Give these an entry from mj_battle_entry(), which
 * has been through the filter for secrets. */
#pragma once

#include "engine/log/mj-entry.h"

/* "fire E1 F2 dice=5,2": an order that gives the same entry again. A hidden die is "?". */
char *mj_entry_order_text(const MjEntry *entry);

/* Its outcomes in one phrase: "F2 recoils, 1 cap"; "" if it has none. */
char *mj_entry_outcomes(const MjEntry *entry);
/* "8 against 7: F2 recoils, 1 cap". */
char *mj_entry_result(const MjEntry *entry);
/* "E1 shoots at F2: F2 recoils, 1 cap". */
char *mj_entry_summary(const MjEntry *entry);

#define MJ_LINES(kind) (1U << (kind))
#define MJ_LINES_ALL (~MJ_LINES(MJ_LINE_SCORE))
/* The sentences of the kinds in a mask made of MJ_LINES(). */
char *mj_entry_sentences(const MjEntry *entry, guint kinds, const char *separator);

/* "Given by Anne", or NULL for an order that came from no player's phone. */
char *mj_entry_sender(const MjEntry *entry);

/* The figures alone: "3 + die 5 = 8  against  5 + die 2 = 7". */
char *mj_entry_sums(const MjEntry *entry);
/* One tally as a line: "A1: Range 4, Cover −1 = 3 (Dice)". */
char *mj_tally_working(const MjTally *tally);
/* Every named factor, throw and sentence, one to a line. */
char *mj_entry_working(const MjEntry *entry);

/* "−1", "÷2"; the first term of a sum has no plus sign. */
char *mj_term_figure(const MjTerm *term, gboolean first);
/* Its label, marked if the figure is unconfirmed. */
char *mj_term_label(const MjTerm *term);
/* "5", "2 hits", a card's name, or "secret". */
char *mj_throw_value(const MjThrow *thrown);
/* A line's sentence, after "Caution:" or "Overruled:" if it is of such a kind. */
char *mj_line_marked(MjLineKind kind, const char *sentence);
