/* An army that is being edited, and the piece of it that is selected: the side, a command or a
 * unit. Changes act on that piece.
 * Signal "selection-changed": another piece is selected, and the army is the same. */
#pragma once

#include "draft/documents/mj-editor-document.h"
#include "engine/state/mj-system.h"
#include "scenario/mj-army.h"

#define MJ_TYPE_ARMY_DOCUMENT (mj_army_document_get_type())
G_DECLARE_FINAL_TYPE(MjArmyDocument, mj_army_document, MJ, ARMY_DOCUMENT, MjEditorDocument)

MjArmyDocument *mj_army_document_open(const char *path, GError **error);
/* An empty army, which goes on the shelf when it is first changed. */
MjArmyDocument *mj_army_document_new(const char *rules);
/* An army that is part of another document, and must keep to its table. */
MjArmyDocument *mj_army_document_open_part(MjEditorDocument *whole, const char *id,
                                           MjRuleTable *table, GError **error);

const MjArmy *mj_army_document_army(MjArmyDocument *self);
/* MjRuleTable: those that the army can be written for. */
GPtrArray *mj_army_document_tables(MjArmyDocument *self);
/* Both are NULL if the army's table is not on this computer. */
MjRuleTable *mj_army_document_table(MjArmyDocument *self);
MjLoadedRules *mj_army_document_rules(MjArmyDocument *self);
/* mj_army_advice(), but none for an army that has only just been begun. */
char *mj_army_document_advice(MjArmyDocument *self);

/* MjPiece: the side, then each command followed by its units. Positions count in this list. */
const GPtrArray *mj_army_document_outline(MjArmyDocument *self);
/* A unit's number in the army, from 1. */
guint mj_army_document_unit_number(MjArmyDocument *self, guint position);
guint mj_army_document_position(MjArmyDocument *self);
const MjPiece *mj_army_document_selected(MjArmyDocument *self);
void mj_army_document_select(MjArmyDocument *self, guint position);
/* Whether the selected piece is a command or an army with no units, which can be given some. */
gboolean mj_army_document_needs_units(MjArmyDocument *self);

/* A counter that an army list may give the selected piece: stands, the general, a weapon. */
typedef struct {
  const MjCounterSpec *counter; /* one of mj_army_document_rules() */
  MjValue value;                /* a number that is left to the rules is what they make it */
} MjTrait;
GArray *mj_army_document_traits(MjArmyDocument *self); /* MjTrait */

/* Whether a line of a typed list can be added. *reading is how it is read, or why it is not. */
gboolean mj_army_document_read_line(MjArmyDocument *self, const char *line, char **reading);

/* Each of these selects what it adds or moves, and returns FALSE if it cannot be done. */
gboolean mj_army_document_add_line(MjArmyDocument *self, const char *line);
gboolean mj_army_document_add_unit(MjArmyDocument *self, const char *type);
gboolean mj_army_document_add_command(MjArmyDocument *self);
gboolean mj_army_document_duplicate(MjArmyDocument *self);
gboolean mj_army_document_remove(MjArmyDocument *self);
/* One place up (-1) or down (1). */
gboolean mj_army_document_move(MjArmyDocument *self, int by);
/* A unit, to the end of the command that is so many before (below 0) or after its own. */
gboolean mj_army_document_transfer(MjArmyDocument *self, int by);
gboolean mj_army_document_toggle_general(MjArmyDocument *self);

void mj_army_document_set_name(MjArmyDocument *self, const char *text);
void mj_army_document_set_leader(MjArmyDocument *self, const char *text);
void mj_army_document_set_note(MjArmyDocument *self, const char *text);
void mj_army_document_set_type(MjArmyDocument *self, const char *type);
/* A value of 0 leaves the counter to the rules. */
void mj_army_document_set_trait(MjArmyDocument *self, const MjCounterSpec *counter, MjValue value);
/* The same for a counter of text, as it is typed. One that the rules cannot read changes nothing.
 */
gboolean mj_army_document_type_trait(MjArmyDocument *self, const MjCounterSpec *counter,
                                     const char *text, GError **error);
/* Of the whole army. The colour is "#rrggbb", or NULL. */
void mj_army_document_set_colour(MjArmyDocument *self, const char *colour);
void mj_army_document_set_table(MjArmyDocument *self, const MjRuleTable *table);
