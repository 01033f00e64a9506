/* What the kinds of paperwork share. Private to this folder. */
#pragma once

#include "base/mj-text.h"
#include "engine/state/mj-state.h"
#include "print/layout/mj-flow.h"
#include "print/mj-phrases.h"
#include "print/mj-printout.h"

#define MJ_SHEET_DECK "deck"
#define MJ_SIGN_UNCONFIRMED MJ_FOOTNOTE "?"

typedef struct {
  MjFlow *flow;
  const MjPrintOptions *options;
  const MjScenario *scenario;
  const MjState *state; /* says which pieces there are */
  const MjState *shown; /* says how they stand: the opening state, for blank paper */
  gboolean is_under_way;
  MjBattle *battle;
} MjPrintJob;

void mj_print_rosters(const MjPrintJob *job);
void mj_print_unit_cards(const MjPrintJob *job);
void mj_print_labels(const MjPrintJob *job);
void mj_print_reference(const MjPrintJob *job);
void mj_print_briefings(const MjPrintJob *job);
void mj_print_deck(const MjPrintJob *job);
void mj_print_map(const MjPrintJob *job);
void mj_print_field(const MjPrintJob *job);

/* Whether the side was asked for, and has any units. */
gboolean mj_job_prints_side(const MjPrintJob *job, const MjPiece *side);
/* The piece as it is to be shown, and the state that it belongs to. */
const MjPiece *mj_job_shown(const MjPrintJob *job, const MjPiece *piece, const MjState **state);
/* The head of a sheet. The two remarks, which may be NULL, go on the right. */
MjBlock *mj_job_masthead(const MjPrintJob *job, double width, double zoom, const char *title,
                         const char *upper, const char *lower);
/* Appends a section of a briefing to an array of MjBlock, in type of this size. */
void mj_job_add_section(const MjPrintJob *job, const MjSection *section, double size,
                        GPtrArray *blocks);
/* Appends the set-up diagram with the table's size, if there is a field, in no more than this
 * height unless that would make it too small to read. */
void mj_job_add_diagram(const MjPrintJob *job, double size, double room, GPtrArray *blocks);
/* Appends the board's tracks, or else an open one of turns. They tell nothing of the enemy. */
void mj_job_add_tracks(const MjPrintJob *job, const MjBoard *board, const MjPiece *side,
                       double zoom, GPtrArray *blocks);
/* How to play, in type of this size; NULL if the table does not say. */
MjBlock *mj_job_procedure(const MjPrintJob *job, double size);
/* Adds to the flow the notes that were too long for their rows, in a side or in one command. The
 * side's own note has no row, and goes with either. */
void mj_job_add_long_notes(const MjPrintJob *job, const MjPiece *group, double zoom);
/* "Commander: Henry V", or NULL for a side that names none. */
char *mj_side_commander(const MjPiece *side);
/* "French army". A name of several words, such as "Army of Flanders", is a title already. */
char *mj_army_title(const MjPiece *side);

/* The words that go with a unit. Any but the name may be empty. */
typedef struct {
  char *name;
  char *factors;
  char *condition; /* its status and notes, without what its boxes show */
  gboolean is_lost;
} MjUnitWords;

MjUnitWords mj_unit_words(const MjPrintJob *job, const MjPiece *unit);
void mj_unit_words_clear(MjUnitWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjUnitWords, mj_unit_words_clear)

/* Whether a piece's note is too long for its row, and so follows the roster. */
gboolean mj_note_is_long(const MjPiece *piece);

/* A unit's row on a roster. zoom is 1 for normal type, and padding goes above and below. */
MjBlock *mj_unit_row(const MjPrintJob *job, const MjPiece *unit, double width, double zoom,
                     double padding);
/* A unit's caps, boxes and stands, wrapped to a width; the block is only as wide as it needs. */
MjBlock *mj_unit_boxes(const MjPrintJob *job, const MjPiece *unit, double width, double box);
/* A box for each counter that the table keeps on a command or a side; NULL if there are none. */
MjBlock *mj_group_boxes(const MjPrintJob *job, const MjPiece *group, double width, double box);
/* What the marks on a side's units mean, in a line or two. */
char *mj_boxes_key(const MjPrintJob *job, const MjPiece *side);
