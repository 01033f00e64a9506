/* What the C tests share. Each helper fails the test if it cannot do its job. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "formats/mj-store.h"

#include <string.h>

/* Also gives the program an empty home, so that it never touches the user's own files. */
void test_init(int *argc, char ***argv);

/* Adds the test once for each id, which it is given as its data. The starter games but Retinue are
 * left to the suite "slow", which asks for them alone with $MONTJOY_STARTER_GAMES. */
void test_add_each(const char *prefix, GStrv ids, GTestDataFunc test);

char *test_source_path(const char *relative);
char *test_read(const char *path);
GStrv test_list_folder(const char *path); /* sorted */
/* The line, from 1, on which part first begins. */
int test_line_of(const char *text, const char *part);
/* A path in the program's home, all of which is emptied when this test ends. */
char *test_scratch_path(const char *name);

/* start is "SCENARIO [OPTION=VALUE | --no-field]...": one of ours, or a file under tests/. */
MjBattle *test_battle(const char *start, guint64 seed);
MjOrder *test_order(MjBattle *battle, const char *line);
/* Orders separated by newlines. */
void test_play(MjBattle *battle, const char *lines);
void test_set_cell(MjRuleTable *table, const char *sheet_id, const char *row, const char *column,
                   const char *text);

/* Drops the last reference, and waits until a background sync has let go of the file too. */
void test_close_store(MjStore *store);

/* Everything on the board, offers' orders included, a line each. */
char *test_board_text(const MjState *state);
void test_assert_valid(const char *xml, const char *schema);
void test_assert_report_is_valid(MjBattle *battle);

#define assert_contains(text, part)                                                                \
  G_STMT_START {                                                                                   \
    if (!strstr(text, part))                                                                       \
      g_assert_cmpstr(text, ==, part);                                                             \
  }                                                                                                \
  G_STMT_END
