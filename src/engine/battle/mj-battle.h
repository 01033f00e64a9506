/* A battle: its state, its log, and what has been undone. */
#pragma once

#include "engine/battle/mj-amendment.h"
#include "engine/battle/mj-write-up.h"
#include "engine/run/mj-odds.h"

#include <glib-object.h>

typedef enum {
  MJ_RECORD_ENTRY,
  MJ_RECORD_UNDO,
  MJ_RECORD_REDO,
  MJ_RECORD_AMEND,
} MjRecordKind;

/* One thing that was done to the log, as the battle's file keeps it. */
typedef struct {
  MjRecordKind kind;
  MjEntry *entry;     /* the one added; otherwise the first that is amended, undone or redone */
  GPtrArray *entries; /* MjEntry, or NULL: all of an amendment's, each for the one of its number */
} MjRecord;

/* Each amendment, and each undo or redo of one, winds the log back. A file of nothing else would
 * take hours to open, so a battle has this many entries of winding in all. */
enum { MJ_MAX_WINDING = 5000000 };

/* Signals:
 *   "recorded" (const MjRecord *): the log has changed. A store writes it down.
 *   "changed": follows one or more records, when it is time to redraw.
 *   "written" (const MjWords *): the write-up has changed. A store writes that down too. */
#define MJ_TYPE_BATTLE (mj_battle_get_type())
G_DECLARE_FINAL_TYPE(MjBattle, mj_battle, MJ, BATTLE, GObject)

/* opening is a stored battle's own, or NULL to have the rules set up a new one. */
MjBattle *mj_battle_new(const MjRuleSystem *system, const MjScenario *scenario, guint64 seed,
                        MjEntry *opening, GError **error);
/* A battle that stands where this one did after its first n_entries. */
MjBattle *mj_battle_fork(MjBattle *self, guint n_entries);

/* All that one side may know of the battle as it stands; with NULL, what a spectator may. It is
 * read-only and does not follow the battle. Its state and its entries hold no other secret, and
 * nothing in it tells of the throws to come. The players' screen and the reports are made from it.
 */
MjBattle *mj_battle_view(MjBattle *self, const MjPiece *side);

/* A read-only battle, and any fork of it, can be wound back and forth but takes no order. */
void mj_battle_make_read_only(MjBattle *self);
gboolean mj_battle_is_read_only(MjBattle *self);
/* A frozen battle refuses orders with this reason, until it is thawed with NULL. */
void mj_battle_freeze(MjBattle *self, const char *why);
gboolean mj_battle_is_frozen(MjBattle *self);

/* While hits are hidden, this has them as last told; and trials, odds and entries keep them too. */
const MjState *mj_battle_state(MjBattle *self);
const MjScenario *mj_battle_scenario(MjBattle *self);

/* None of these three touches the battle's state. A trial's dice are not the battle's. */
MjTrial *mj_battle_try(MjBattle *self, const MjOrder *order);
/* For the order in hand, once the umpire has had Montjoy roll: what giving it will come to. Nothing
 * that advises or chooses may call this. */
MjTrial *mj_battle_throw(MjBattle *self, const MjOrder *order);
MjOdds *mj_battle_odds(MjBattle *self, const MjOrder *order, int budget, GError **error);

/* What carrying out an order came to. */
typedef struct {
  MjRecordKind kind;
  MjEntry *entry;        /* the one added, undone or redone, without its secrets */
  char *asides;          /* for the umpire's eyes only, or NULL */
  char *effects;         /* of an amendment on the rest of the battle, a line each; or NULL */
  gboolean is_amendment; /* what was made, undone or redone */
} MjPlayed;

void mj_played_clear(MjPlayed *played);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjPlayed, mj_played_clear)

/* Carries out an order, undo and redo included, or changes nothing. played may be NULL. */
gboolean mj_battle_play(MjBattle *self, const MjOrder *order, MjPlayed *played, GError **error);
gboolean mj_battle_play_line(MjBattle *self, const char *line, MjPlayed *played, GError **error);

/* Nothing can be amended while hits are hidden: what it changed would give them away. */
gboolean mj_battle_check_amendable(MjBattle *self, GError **error);
/* The order that an "amend" ends in, read as things stood before its entry; n is set to that. */
MjOrder *mj_battle_parse_amendment(MjBattle *self, const MjOrder *amend, guint *n, GError **error);
/* Carries out the "amend" that gave that order. */
gboolean mj_battle_play_amendment(MjBattle *self, guint n, MjOrder *order, MjPlayed *played,
                                  GError **error);
/* See mj_amendment_new(). n is from 1 to the number of entries. */
MjAmendment *mj_battle_try_amendment(MjBattle *self, guint n, const MjOrder *order,
                                     const GArray *later);
/* The amendment must have been tried on the battle as it stands. */
gboolean mj_battle_amend(MjBattle *self, const MjAmendment *amendment, gboolean force,
                         MjPlayed *played, GError **error);
/* A copy of the state before entry n. */
MjState *mj_battle_state_before(MjBattle *self, guint n);

/* Adds a note that holds the photograph, and is undone like any other. caption may be NULL. */
gboolean mj_battle_add_photo(MjBattle *self, const MjPhoto *photo, const char *caption,
                             GError **error);

/* A view has the write-up as it stood, and a fork begins with none. */
const MjWriteUp *mj_battle_write_up(MjBattle *self);
gboolean mj_battle_write(MjBattle *self, const MjWords *words, GError **error);

/* The same from a player, with the id of their side. */
gboolean mj_battle_add_photo_from(MjBattle *self, const MjPhoto *photo, const char *caption,
                                  const char *author, MjSender sender, GError **error);

/* Undoes or redoes until the log has this many entries, or as near as it can. */
void mj_battle_wind_to(MjBattle *self, guint n_entries);
/* One undo or redo, if there is anything to undo or redo. */
void mj_battle_step(MjBattle *self, MjRecordKind kind);
/* Adds a stored record without running any rule. An undo or a redo needs only its kind. */
gboolean mj_battle_add_record(MjBattle *self, MjRecord record, GError **error);
/* The same for a record that is no amendment. */
gboolean mj_battle_replay(MjBattle *self, MjRecordKind kind, MjEntry *entry, GError **error);
/* MjRecord: the entries and amendments that led here, then those that are undone. */
const GArray *mj_battle_records(MjBattle *self);

guint mj_battle_n_entries(MjBattle *self);
guint mj_battle_n_undone(MjBattle *self); /* records */
/* Entry n, counted from 1, with the secrets that have not come out removed. Whatever is shown,
 * searched or exported comes from here. */
MjEntry *mj_battle_entry(MjBattle *self, guint n);
/* Entry n with its secrets, for the battle's own file. 0 is the opening. Not for a view. */
const MjEntry *mj_battle_stored_entry(MjBattle *self, guint n);

/* How a finished game came out, in the user's language. */
typedef struct {
  const MjPiece *winner; /* NULL for a draw */
  char *verdict;         /* "A marginal English victory" */
  char *ending;          /* why it ended */
  char *grounds;         /* why that is the verdict */
} MjVerdict;

/* FALSE while the game goes on. */
gboolean mj_battle_verdict(MjBattle *self, MjVerdict *verdict);
void mj_verdict_clear(MjVerdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjVerdict, mj_verdict_clear)
