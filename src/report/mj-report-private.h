/* What the makers of a report's parts share. Private to this folder. */
#pragma once

#include "mj-report.h"

/* The number of the side that a piece is on, or MJ_NO_SIDE. piece may be NULL. */
int mj_side_number(const MjState *state, const MjPiece *piece);

/* "E1 (Longbows) shoots at F2 (Men-at-arms): F2 recoils, 1 cap." */
char *mj_story_sentence(const MjState *state, const MjEntry *entry);
/* MjReportTurn. */
GPtrArray *mj_story_new(MjBattle *battle);

/* These two wind replay, a fork of the battle, through the whole of it. */
GPtrArray *mj_charts_new(const MjReport *report, MjBattle *battle, MjBattle *replay);
MjLuck mj_luck_new(const MjReport *report, MjBattle *battle, MjBattle *replay);
void mj_luck_clear(MjLuck *luck);

/* MjReportList. */
GPtrArray *mj_rules_in_force(MjBattle *battle);

/* A <figure> of a passage that is a photograph. */
void mj_html_photo(GString *out, const MjPassage *passage);
