#include "draft/own-game/mj-calculator-edit.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-own-game.h"
#include "table/mj-table-edit.h"

#include "rules/custom/language/custom-keys.def"

const char *mj_place_calculator(const MjRuleTable *table, MjTablePlace place) {
  const MjRow *row = mj_table_row(table, place.sheet, place.row);
  if (mj_same(place.sheet, MJ_SHEET_STAGES))
    row = mj_table_row(table, MJ_SHEET_CALCULATORS, mj_cell_text(row, COL_CALCULATOR));
  else if (!mj_same(place.sheet, MJ_SHEET_CALCULATORS))
    return NULL;
  return row ? row->id : NULL;
}

const char *mj_place_bears_on(const MjRuleTable *table, MjTablePlace place,
                              const char *calculator) {
  const MjRow *row = mj_table_row(table, place.sheet, place.row);
  const char *found = mj_place_calculator(table, place);
  if (mj_same(place.sheet, MJ_SHEET_MODIFIERS) || mj_same(place.sheet, MJ_ID(SHEET_RESULTS)))
    MJ_EACH (const MjRow, other, mj_table_rows(table, MJ_SHEET_CALCULATORS))
      if (mj_cell_has(row, MJ_COL_ORDER, other->id) && (!found || mj_same(other->id, calculator)))
        found = other->id;
  return found;
}

guint mj_calculator_count_problems(MjRulesDocument *rules, const char *calculator) {
  guint count = 0;
  MJ_EACH_IN (const MjProblem, problem, mj_rules_document_problems(rules))
    count += mj_same(calculator, mj_place_calculator(mj_rules_document_table(rules),
                                                     (MjTablePlace){problem->sheet, problem->row}));
  return count;
}

gboolean mj_table_has_stray_stages(const MjRuleTable *table) {
  MJ_EACH (const MjRow, stage, mj_table_rows(table, MJ_SHEET_STAGES))
    if (!mj_table_row(table, MJ_SHEET_CALCULATORS, mj_cell_text(stage, COL_CALCULATOR)))
      return TRUE;
  return FALSE;
}

gboolean mj_rules_add_calculator(MjRulesDocument *rules, const char *name,
                                 const MjTemplate *template, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(mj_rules_document_table(rules));
  MjSheet *sheet = mj_table_sheet(table, MJ_SHEET_CALCULATORS);
  const char *usual = template ? _(template->label) : _("Calculator");
  const MjRow *row = mj_sheet_new_row(sheet, *name ? name : usual, error);
  return row && (!template || mj_template_apply(template, table, row->id, error)) &&
         mj_rules_document_replace(rules, table, (MjTablePlace){sheet->id, row->id}, error);
}

char *mj_added_columns_news(const MjRuleTable *table, guint n_before) {
  const MjSheet *types = mj_table_sheet(table, MJ_SHEET_TYPES);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = n_before; i < types->columns->len; i++)
    mj_append_part(names, ", ", ((const MjColumn *)types->columns->pdata[i])->label);
  return names->len ? g_strdup_printf(_("Added to “%s”, with figures for you to change: %s"),
                                      mj_tr(types->label), names->str)
                    : NULL;
}

static gboolean is_taken(const MjOwnCalculator *calculator, const char *name) {
  MJ_EACH (const MjStage, stage, calculator->stages)
    if (mj_same(stage->row->label, name))
      return TRUE;
  return mj_scope_find(calculator->scope, name) != NULL;
}

/* Stages that have one name share one figure, and a stage's name hides any other. */
static char *unused_name(const MjRuleTable *table, const char *calculator, const char *wanted) {
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(table, problems);
  char *name = g_strdup(wanted);
  for (int number = 2; is_taken(mj_own_calculator(game, calculator), name); number++) {
    g_free(name);
    name = g_strdup_printf("%s %d", wanted, number);
  }
  return name;
}

static const char *first_name(const MjStageKind *kind) {
  switch (kind->action) {
  case MJ_STAGE_POOL:
    return _("Successes");
  case MJ_STAGE_SAVE:
    return _("Unsaved");
  case MJ_STAGE_TOTAL:
    return _("Total");
  case MJ_STAGE_RESULT:
    return _("Result");
  default:
    return _("Stage");
  }
}

gboolean mj_rules_add_stage(MjRulesDocument *rules, const char *calculator, const MjStageKind *kind,
                            GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(mj_rules_document_table(rules));
  g_autofree char *name = unused_name(table, calculator, first_name(kind));
  const char *const cells[] = {MJ_ID(COL_DOES), kind->id, NULL};
  const MjRow *stage = mj_stage_add(table, calculator, name, cells, error);
  return stage &&
         mj_rules_document_replace(rules, table, (MjTablePlace){MJ_SHEET_STAGES, stage->id}, error);
}

static guint position_in(GPtrArray *rows, const MjRow *row) {
  guint position = 0;
  g_ptr_array_find(rows, row, &position);
  return position;
}

gboolean mj_rules_move_part(MjRulesDocument *rules, MjTablePlace place, int by, GError **error) {
  const MjRuleTable *table = mj_rules_document_table(rules);
  const MjSheet *sheet = mj_table_sheet(table, place.sheet);
  const MjRow *row = mj_sheet_row(sheet, place.row);
  g_autoptr(GPtrArray) fellows = mj_same(place.sheet, MJ_SHEET_STAGES)
                                     ? mj_stages_of(table, mj_place_calculator(table, place))
                                     : g_ptr_array_ref(sheet->rows);
  int target = CLAMP((int)position_in(fellows, row) + by, 0, (int)fellows->len - 1);
  return mj_rules_document_move_row(rules, place,
                                    (int)position_in(sheet->rows, fellows->pdata[target]) -
                                        (int)position_in(sheet->rows, row),
                                    error);
}

static MjRow *copy_row(MjSheet *sheet, const MjRow *source, const char *name, GError **error) {
  MjRow *row = mj_sheet_new_row(sheet, name, error);
  if (row)
    MJ_EACH_IN (const MjCell, cell, source->cells)
      mj_row_set(row, mj_sheet_column(sheet, cell->column), cell->text, NULL);
  return row;
}

/* Modifiers and results that name the id come to name its copy too, or with none, to leave it out.
 */
static void relist(MjRuleTable *table, const MjColumnKey *column, const char *id,
                   const char *copy) {
  const MjSheet *sheets[] = {mj_table_sheet(table, MJ_SHEET_MODIFIERS),
                             mj_table_sheet(table, MJ_ID(SHEET_RESULTS))};
  for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++)
    MJ_EACH (MjRow, row, sheets[i]->rows) {
      if (!mj_cell_has(row, column, id))
        continue;
      MjTablePlace place = {sheets[i]->id, row->id, MJ_ID(column)};
      g_autofree char *text = mj_place_toggle_word(table, place, copy ? copy : id, copy != NULL);
      /* One that would apply to nothing keeps the name, and so is shown as a problem. */
      if (*text)
        mj_row_set(row, mj_place_column(table, place), text, NULL);
    }
}

static gboolean copy_stages(MjRuleTable *table, const char *from, const char *to, GError **error) {
  MjSheet *sheet = mj_table_sheet(table, MJ_SHEET_STAGES);
  g_autoptr(GPtrArray) stages = mj_stages_of(table, from);
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL); /* ids, by the original's row */
  MJ_EACH (MjRow, stage, stages) {
    MjRow *copy = copy_row(sheet, stage, stage->label, error);
    if (!copy)
      return FALSE;
    const char *earlier =
        g_hash_table_lookup(copies, mj_sheet_row(sheet, mj_cell_text(stage, COL_STAGE)));
    g_hash_table_insert(copies, stage, (char *)copy->id);
    mj_row_set(copy, mj_sheet_column(sheet, MJ_ID(COL_CALCULATOR)), to, NULL);
    if (earlier)
      mj_row_set(copy, mj_sheet_column(sheet, MJ_ID(COL_STAGE)), earlier, NULL);
    relist(table, COL_STAGES, stage->id, copy->id);
  }
  relist(table, MJ_COL_ORDER, from, to);
  return TRUE;
}

gboolean mj_rules_duplicate_part(MjRulesDocument *rules, MjTablePlace place, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(mj_rules_document_table(rules));
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  const MjRow *source = mj_sheet_row(sheet, place.row);
  gboolean is_stage = mj_same(place.sheet, MJ_SHEET_STAGES);
  g_autofree char *name =
      is_stage ? unused_name(table, mj_place_calculator(table, place), mj_tr(source->label))
               : g_strdup_printf(_("%s (copy)"), mj_tr(source->label));
  const MjRow *row = copy_row(sheet, source, name, error);
  return row && (is_stage || copy_stages(table, source->id, row->id, error)) &&
         mj_sheet_move_row(sheet, row->id, position_in(sheet->rows, source) + 1, error) &&
         mj_rules_document_replace(rules, table, (MjTablePlace){sheet->id, row->id}, error);
}

static void remove_stage(MjRuleTable *table, const char *id) {
  relist(table, COL_STAGES, id, NULL);
  mj_sheet_remove_row(mj_table_sheet(table, MJ_SHEET_STAGES), id, NULL);
}

/* The row that takes the place of one that was at this position, or else the fallback. */
static MjTablePlace neighbour(const char *sheet, const GPtrArray *rows, guint position,
                              MjTablePlace fallback) {
  const MjRow *row = rows->len ? rows->pdata[MIN(position, rows->len - 1)] : NULL;
  return row ? (MjTablePlace){sheet, row->id} : fallback;
}

gboolean mj_rules_remove_part(MjRulesDocument *rules, MjTablePlace place, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_copy(mj_rules_document_table(rules));
  MjSheet *calculators = mj_table_sheet(table, MJ_SHEET_CALCULATORS);
  const MjRow *row = mj_table_row(table, place.sheet, place.row);
  const char *calculator = mj_place_calculator(table, place);
  g_autoptr(GPtrArray) stages = mj_stages_of(table, calculator);
  gboolean is_stage = mj_same(place.sheet, MJ_SHEET_STAGES);
  GPtrArray *fellows = is_stage ? stages : calculators->rows;
  guint position = position_in(fellows, row);
  if (is_stage) {
    g_ptr_array_remove_index(stages, position);
    remove_stage(table, place.row);
  } else {
    MJ_EACH (const MjRow, stage, stages)
      remove_stage(table, stage->id);
    relist(table, MJ_COL_ORDER, calculator, NULL);
    mj_sheet_remove_row(calculators, calculator, NULL);
  }
  MjTablePlace outside = {calculators->id, is_stage ? calculator : NULL};
  return mj_rules_document_replace(rules, table, neighbour(place.sheet, fellows, position, outside),
                                   error);
}
