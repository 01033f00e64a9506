/* The battle file's text. docs/file-formats.md describes it. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "formats/mj-xml.h"

#define MJ_BATTLE_EXTENSION "montjoy"
#define MJ_BATTLE_CLOSING "\n</battle>\n"

/* Where a file's records end, and so where the next one goes. */
typedef struct {
  gsize end;
  int n_records;
  int version;
  gsize version_at; /* where its digit stands */
  gboolean torn;    /* what follows is not the closing tag: a write was cut short */
} MjBattleTail;

/* Never runs a rule. tail may be NULL. */
MjBattle *mj_battle_from_xml(GBytes *bytes, const char *file, MjBattleTail *tail, GError **error);
/* Reads a battle without taking its lock. */
MjBattle *mj_battle_read(const char *path, MjBattleTail *tail, GError **error);

/* The whole battle, with what has been undone, up to but not including the closing tag. */
MjBattleTail mj_battle_to_xml(MjBattle *battle, GString *out);
/* A newline and the record. */
void mj_record_to_xml(const MjRecord *record, int number, GString *out);
/* The least version of a file that holds the record. */
int mj_record_version(const MjRecord *record);

/* The same for words of the write-up, which need this version. */
void mj_words_record_to_xml(const MjWords *words, int number, GString *out);
enum { MJ_WORDS_VERSION = 3 };

/* The attributes of a <words> that is open. An XML report spells it as a battle does. */
void mj_words_to_xml(const MjWords *words, MjWriter *writer);
/* Gives a <words> to the battle. */
gboolean mj_words_from_xml(const MjNode *node, MjBattle *battle, GError **error);

/* What to tell the user about a torn tail. */
char *mj_battle_torn_message(MjBattle *battle);
