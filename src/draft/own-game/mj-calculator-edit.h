/* Changes to an own game's calculators and their stages. Each is undone as one, and leaves the
 * cursor on what it has added or moved. */
#pragma once

#include "draft/documents/mj-rules-document.h"
#include "rules/custom/language/mj-stage-kind.h"
#include "rules/custom/language/mj-template.h"

#define MJ_SHEET_CALCULATORS "calculators"

/* The id of the calculator that a place is, or is a stage of; or NULL. */
const char *mj_place_calculator(const MjRuleTable *table, MjTablePlace place);
/* The same; or for a modifier or a result, one that it applies to, which is this one if it can be.
 */
const char *mj_place_bears_on(const MjRuleTable *table, MjTablePlace place, const char *calculator);
/* How many problems a calculator and its stages have. */
guint mj_calculator_count_problems(MjRulesDocument *rules, const char *calculator);
/* Whether some stage belongs to no calculator, as can happen in a file that was written by hand. */
gboolean mj_table_has_stray_stages(const MjRuleTable *table);

/* A sentence on the columns that a template has added to the types, which had so many before; NULL
 * if it has added none. */
char *mj_added_columns_news(const MjRuleTable *table, guint n_before);
/* With no template it has no stages, and with no name it takes the template's. */
gboolean mj_rules_add_calculator(MjRulesDocument *rules, const char *name,
                                 const MjTemplate *template, GError **error);
/* After the calculator's last, under a name that nothing else there has. */
gboolean mj_rules_add_stage(MjRulesDocument *rules, const char *calculator, const MjStageKind *kind,
                            GError **error);

/* These take a stage, or a calculator with its stages. A stage stays within its calculator. */
gboolean mj_rules_move_part(MjRulesDocument *rules, MjTablePlace place, int by, GError **error);
gboolean mj_rules_duplicate_part(MjRulesDocument *rules, MjTablePlace place, GError **error);
gboolean mj_rules_remove_part(MjRulesDocument *rules, MjTablePlace place, GError **error);
