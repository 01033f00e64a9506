/* The names that could finish what is being typed: in a sum, a die, or a unit's gear. */
#pragma once

#include "draft/documents/mj-table-place.h"
#include "rules/custom/language/mj-sum-help.h"

typedef struct {
  GArray *names;     /* MjCompletion */
  int from;          /* the byte at which one of them would begin */
  gboolean is_begun; /* part of a name is typed; otherwise these are all the names that there are */
  gboolean is_needed; /* the text will not do as it is, so Tab and Enter may take the first */
} MjSuggestions;

void mj_suggestions_clear(MjSuggestions *suggestions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjSuggestions, mj_suggestions_clear)

gboolean mj_column_has_suggestions(const MjColumn *column);
/* cursor is a byte of the text. */
MjSuggestions mj_suggest_for_place(const MjRuleTable *table, MjTablePlace place, const char *text,
                                   int cursor);
MjSuggestions mj_suggest_gear(const MjRuleTable *table, const char *text, int cursor);
