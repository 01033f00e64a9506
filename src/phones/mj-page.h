/* The page's files, which are built into the program, and its words in each language. */
#pragma once

#include "base/mj-language.h"

/* By a name in our own list, never by a path. NULL for any other. */
GBytes *mj_page_file(const char *name, const char **type);
#define MJ_PAGE_INDEX "index.html"

/* The best that Montjoy has for the header Accept-Language, or else English. */
MjLanguage *mj_page_language(const char *accepted);
/* A script that gives the translation of each message in the page's other scripts. */
GBytes *mj_page_words(MjLanguage *language);
