#include "draft/own-game/mj-suggestions.h"

#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/mj-stage-kind.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

static void completion_clear(MjCompletion *completion) {
  g_free(completion->spelling);
}

void mj_suggestions_clear(MjSuggestions *suggestions) {
  g_clear_pointer(&suggestions->names, g_array_unref);
}

gboolean mj_column_has_suggestions(const MjColumn *column) {
  return column && (column->reads == MJ_READS_SUM || column->reads == MJ_READS_GEAR ||
                    column->reads == MJ_READS_DIE);
}

static MjSuggestions none_from(int from, int cursor) {
  return (MjSuggestions){mj_array_new(sizeof(MjCompletion), MJ_FREE_FUNC(completion_clear)), from,
                         from < cursor};
}

static void offer(MjSuggestions *suggestions, const char *typed, const char *name, const char *tail,
                  const char *help) {
  g_autofree char *folded = mj_name_fold(name, -1);
  if (g_str_has_prefix(folded, typed))
    g_array_append_vals(suggestions->names,
                        &(MjCompletion){g_strconcat(name, tail, NULL), .help = help}, 1);
}

static void offer_figures(MjSuggestions *suggestions, const char *typed, const MjSheet *sheet) {
  MJ_EACH (const MjColumn, column, sheet->columns)
    if (column->own || column->kind == MJ_COLUMN_NUMBER || column->reads == MJ_READS_LENGTH)
      offer(suggestions, typed, column->label, " ", _("A figure"));
}

MjSuggestions mj_suggest_gear(const MjRuleTable *table, const char *text, int cursor) {
  int from = 0;
  gboolean in_profile = FALSE;
  for (int i = 0; i < cursor; i++) {
    from = strchr(";,()", text[i]) ? i + 1 : from;
    in_profile = text[i] == '(' || (in_profile && text[i] != ')');
  }
  from += (int)strspn(text + from, " ");
  int digits = (int)strspn(text + from, "0123456789");
  from += digits + (int)strspn(text + from + digits, " ");
  if (digits && (g_str_has_prefix(text + from, "× ") || g_str_has_prefix(text + from, "x ")))
    from += (int)strcspn(text + from, " ") + 1;
  from = MIN(from, cursor);
  MjSuggestions suggestions = none_from(from, cursor);
  g_autofree char *typed = mj_name_fold(text + from, cursor - from);
  g_autoptr(MjGear) gear = mj_gear_parse(table, text, NULL);
  suggestions.is_needed = !gear;
  if (!in_profile)
    MJ_EACH (const MjRow, weapon, mj_table_rows(table, MJ_ID(SHEET_WEAPONS)))
      offer(&suggestions, typed, weapon->label, NULL, _("A weapon"));
  if (!in_profile && !digits)
    MJ_EACH (const MjRow, tag, mj_table_rows(table, MJ_ID(SHEET_UPGRADES)))
      offer(&suggestions, typed, tag->label, NULL, _("A tag or an upgrade"));
  if (!digits)
    offer_figures(&suggestions, typed,
                  mj_table_sheet(table, in_profile ? MJ_ID(SHEET_WEAPONS) : MJ_SHEET_TYPES));
  return suggestions;
}

static MjSuggestions suggest_die(const MjRuleTable *table, MjTablePlace place, const char *text,
                                 int cursor) {
  MjSuggestions suggestions = none_from(0, cursor);
  g_autofree char *typed = mj_name_fold(text, cursor);
  g_autoptr(GArray) dice =
      mj_stage_choices(table, mj_table_row(table, place.sheet, place.row), place.column);
  MJ_EACH_IN (const MjChoice, die, dice)
    offer(&suggestions, typed, die->label, NULL, NULL);
  return suggestions;
}

MjSuggestions mj_suggest_for_place(const MjRuleTable *table, MjTablePlace place, const char *text,
                                   int cursor) {
  MjReads reads = mj_place_column(table, place)->reads;
  if (reads == MJ_READS_GEAR)
    return mj_suggest_gear(table, text, cursor);
  MjSuggestions suggestions = {0};
  if (reads == MJ_READS_DIE) {
    suggestions = suggest_die(table, place, text, cursor);
  } else {
    suggestions.names =
        mj_sum_complete(table, place.sheet, place.row, text, cursor, &suggestions.from);
    suggestions.is_begun = suggestions.from < cursor;
  }
  g_autofree char *typed = mj_name_fold(text + suggestions.from, cursor - suggestions.from);
  MJ_EACH_IN (const MjCompletion, name, suggestions.names) {
    g_autofree char *folded = mj_name_fold(name->spelling, -1);
    if (g_str_equal(folded, typed))
      return suggestions;
  }
  g_auto(MjMistake) mistake = {0};
  g_autofree char *so_far = g_strndup(text, (gsize)cursor);
  /* A mistake elsewhere in the sum is no reason to change a name that is whole. */
  suggestions.is_needed =
      !mj_sum_check(table, place.sheet, place.row, place.column, so_far, &mistake) &&
      (mistake.to == 0 || (mistake.to > suggestions.from && mistake.from < cursor));
  return suggestions;
}
