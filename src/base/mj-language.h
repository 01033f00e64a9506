/* A language other than the user's, for what is sent to another person's device. gettext has one
 * language for the whole program, and needs its locale to be installed; this needs only our own
 * catalogue. */
#pragma once

#include "base/mj-base.h"

typedef struct MjLanguage MjLanguage;

/* By its code, such as "fr" or "pt_BR". NULL if Montjoy has no such catalogue; "en" is always
 * there. It lasts as long as the program. */
MjLanguage *mj_language_find(const char *code);
const char *mj_language_code(const MjLanguage *language);

/* Has this thread translate into the language until the scope ends. NULL is the user's own:
 *
 *   G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(language); */
typedef struct {
  MjLanguage *outer;
} MjLanguageScope;

MjLanguageScope mj_language_enter(MjLanguage *language);
void mj_language_leave(MjLanguageScope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjLanguageScope, mj_language_leave)

/* Where mj-text.c keeps the phrases of the language that this thread translates into. */
GHashTable **mj_language_phrases(void);

/* Which plural form a catalogue's rule, such as "(n > 1)", gives for a number. */
gulong mj_plural_form(const char *rule, gulong n);
