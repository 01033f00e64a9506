#include "rules/custom/language/mj-template.h"

#include "rules/custom/language/own-game-reader.h"
#include "table/mj-table-edit.h"

#include <string.h>

/* clang-format off */
const MjTemplate mj_templates[] = {
  {"pool", N_("Pool against a target number"), N_("So many dice, each hitting on a score. The target saves."),
   "fire", "Attacks=6,Skill=4+,Save=5+", .stages = {
     "Hits scored|does=pool|dice=Attacks|need=Skill",
     "Unsaved|does=save|who=second|dice=Hits scored|need=Save",
     "Harm|does=mark|who=second|amount=Unsaved|counter=$"}},
  {"hit-wound-save", N_("Hit, wound, save"), N_("Three pools, each thrown with the successes of the last."),
   "fire", "Attacks=6,Skill=4+,Toughness=4+,Save=5+", .stages = {
     "Hits scored|does=pool|dice=Attacks|need=Skill|naturals=worst best",
     "Wounding|does=pool|dice=Hits scored|need=their Toughness|naturals=worst best",
     "Unsaved|does=save|who=second|dice=Wounding|need=Save|naturals=worst",
     "Harm|does=mark|who=second|amount=Unsaved|counter=$"}},
  {"armour", N_("Hits divided by armour"), N_("It takes so many hits to cause each loss."),
   "fire", "Attacks=12,Skill=5+,Armour=2", .stages = {
     "Hits scored|does=pool|dice=Attacks|need=Skill",
     "Harm|does=mark|who=second|amount=Hits scored / Armour|counter=$"}},
  {"both-strike", N_("Both strike at once"), N_("Each throws a pool and saves, and the one that takes more gives way."),
   "melee", "Attacks=6,Skill=4+,Save=5+", .stages = {
     "Hits scored|does=pool|who=both|dice=Attacks|need=Skill",
     "Unsaved|does=save|who=both|dice=their Hits scored|need=Save",
     "Harm|does=mark|who=both|amount=Unsaved|counter=$",
     "Driven back|does=result|who=both|if=Unsaved > their Unsaved|parts=yes|retreat=3″"}},
  {"opposed", N_("Opposed throw"), N_("A die and a figure each. The loser suffers the margin."),
   "melee", "Fight=3", .stages = {
     "Throw|does=total|who=both|plus=Fight",
     "Harm|does=mark|who=both|if=their Throw > Throw|amount=their Throw - Throw|counter=$",
     "Locked together|does=result|if=Throw = their Throw"}},
  {"die", N_("Die of hits"), N_("One die and a figure give the number of hits."),
   "fire", "Firepower=0", .stages = {
     "Hits scored|does=total|plus=Firepower|whole=yes",
     "Harm|does=mark|who=second|amount=Hits scored|counter=$"}},
  {"chart", N_("Percentage chart"), N_("A d100 and two figures, with a result for each band."),
   "fire", "Attack=10,Defence=10", .stages = {
     "Throw|does=total|die=d100|plus=Attack - their Defence",
     "Runs|does=result|who=second|if=Throw > 85|fate=fled",
     "Wavers|does=result|who=second|otherwise=yes|if=Throw > 60|counter=$"}},
  {"test", N_("2d6 test"), N_("One unit throws two dice against a figure, as for morale."),
   "test", "Morale=7+", N_("Shaken"), .stages = {
     "Test|does=total|dice=2|need=Morale",
     "Holds|does=result|if=Test passed|good=yes",
     "Runs|does=result|otherwise=yes|if=Shaken|fate=fled",
     "Wavers|does=result|otherwise=yes|counter=!"}},
  {"activation", N_("Activation"), N_("Two dice against a figure. Other calculators activate with it, and stop if it fails."),
   "part", "Activation=6+", .stages = {
     "Test|does=total|dice=2|need=Activation",
     "Stop|does=end|if=Test failed|ends=order"}},
  {0}};
/* clang-format on */

static gboolean is_known(const MjRuleTable *table, const char *label) {
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(table, problems);
  return mj_scope_find(game->scope, label) != NULL;
}

static gboolean add_figures(MjRuleTable *table, const char *figures, GError **error) {
  MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  g_auto(GStrv) pairs = g_strsplit_set(figures, ",=", -1);
  for (char **pair = pairs; *pair; pair += 2) {
    if (is_known(table, pair[0]))
      continue;
    const MjColumn *column = mj_sheet_new_column(types, pair[0], MJ_COLUMN_NUMBER, error);
    if (!column)
      return FALSE;
    MJ_EACH (MjRow, type, types->rows)
      mj_row_set(type, column, pair[1], NULL);
  }
  return TRUE;
}

/* The id of the counter with this label, or of the first if that is NULL; it is added if need be.
 */
static const char *counter_for(MjRuleTable *table, const char *label, GError **error) {
  MjSheet *counters = mj_table_sheet(table, MJ_ID(SHEET_COUNTERS));
  MJ_EACH (const MjRow, row, counters->rows)
    if (!label || mj_same(row->label, label))
      return row->id;
  MjRow *row = mj_sheet_new_row(counters, label ? label : N_("Hits"), error);
  if (row)
    mj_row_set(row, mj_sheet_column(counters, MJ_ID(COL_STYLE)), label ? "flag" : "caps", NULL);
  return row ? row->id : NULL;
}

static gboolean add_stage(MjRuleTable *table, const char *calculator, const char *line,
                          const char *counter, const char *flag, GError **error) {
  g_auto(GStrv) parts = g_strsplit(line, "|", -1);
  g_autoptr(GPtrArray) cells = g_ptr_array_new();
  for (char **part = parts + 1; *part; part++) {
    char *text = strchr(*part, '=');
    *text++ = '\0';
    g_ptr_array_add(cells, *part);
    g_ptr_array_add(cells, *text == '$' ? (char *)counter : *text == '!' ? (char *)flag : text);
  }
  g_ptr_array_add(cells, NULL);
  return mj_stage_add(table, calculator, parts[0], (const char *const *)cells->pdata, error) !=
         NULL;
}

gboolean mj_template_apply(const MjTemplate *template, MjRuleTable *table, const char *calculator,
                           GError **error) {
  const MjSheet *calculators = mj_table_sheet(table, MJ_ID(SHEET_CALCULATORS));
  const char *counter = counter_for(table, NULL, error);
  const char *flag =
      counter && template->flag ? counter_for(table, template->flag, error) : counter;
  gboolean done = flag && add_figures(table, template->figures, error) &&
                  mj_row_set(mj_sheet_row(calculators, calculator),
                             mj_sheet_column(calculators, MJ_ID(COL_KIND)), template->kind, error);
  for (const char *const *line = template->stages; done && *line; line++)
    done = add_stage(table, calculator, *line, counter, flag, error);
  return done;
}
