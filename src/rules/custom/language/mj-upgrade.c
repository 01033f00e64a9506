/* Each of the four mechanisms becomes stages that ask for the same dice in the same order, and give
 * the same results. */
#include "rules/custom/language/mj-upgrade.h"

#include "base/mj-text.h"
#include "rules/custom/language/own-game-reader.h"

#include <string.h>

/* Columns of the old calculators, which no table of today has. */
MJ_COLUMN(OLD_REPLY, "reply", "calculators")
MJ_COLUMN(OLD_SIDES, "sides", "calculators")
static const char GONE[] = "mechanism sides attack base defence per needs skill save counter reply";

static const char *const STAGES[] = {"Throw", "Hits", "Unsaved", "Harm", "Result", NULL};

typedef struct {
  const MjRuleTable *old;
  MjRuleTable *table;
  MjScope *scope; /* the new table's names, and those that the stages will have */
  GStringChunk *texts;
  const MjRow *calculator; /* in the old table */
  GError **error;
  gboolean failed;
  int copies[G_N_ELEMENTS(STAGES)]; /* how many stages have each name */
} Upgrade;

/* A user's column keeps its id, unless one of ours has since taken it. */
static const char *column_id(const MjRuleTable *old, const char *id) {
  const MjSheet *types = mj_table_sheet(old, MJ_SHEET_TYPES);
  if (!mj_same(id, MJ_ID(COL_GEAR)))
    return id;
  for (int copy = 2;; copy++) {
    g_autofree char *other = g_strdup_printf("%s-%d", id, copy);
    if (!mj_sheet_column(types, other))
      return g_intern_string(other);
  }
}

/* The sentences on the mechanisms were printed only for a game that used them. */
static gboolean is_in_force(const MjRuleTable *old, const char *condition) {
  const char *wanted = strchr(condition, '=');
  g_autofree char *column = g_strndup(condition + strlen("calculators."),
                                      strcspn(condition, "=") - strlen("calculators."));
  MJ_EACH (const MjRow, calculator, mj_table_rows(old, MJ_ID(SHEET_CALCULATORS))) {
    const char *text = mj_row_text(calculator, column);
    if (text && (!wanted || mj_words_have(text, wanted + 1)))
      return TRUE;
  }
  return FALSE;
}

static gboolean copy_row(const Upgrade *upgrade, MjSheet *sheet, const MjRow *row) {
  gboolean of_types = mj_same(sheet->id, MJ_SHEET_TYPES);
  const char *condition =
      mj_same(sheet->id, MJ_ID(MJ_PROCEDURE)) ? mj_cell_text(row, MJ_COL_IF) : NULL;
  gboolean is_settled =
      condition && g_str_has_prefix(condition, "calculators.") && !strchr(condition, ' ');
  if (is_settled && !is_in_force(upgrade->old, condition))
    return TRUE;
  MjRow *copy = mj_sheet_add_row(sheet, row->id, row->label);
  MJ_EACH_IN (const MjCell, cell, row->cells) {
    const MjColumn *column =
        mj_sheet_column(sheet, of_types ? column_id(upgrade->old, cell->column) : cell->column);
    if (!column || (is_settled && cell->text == condition))
      continue;
    if (!mj_row_set(copy, column,
                    column->columns_of ? column_id(upgrade->old, cell->text) : cell->text,
                    upgrade->error))
      return FALSE;
    mj_row_cell(copy, column->id)->ruling = cell->ruling;
    mj_row_cell(copy, column->id)->unconfirmed = cell->unconfirmed;
  }
  return TRUE;
}

static gboolean copy_sheet(const Upgrade *upgrade, const MjSheet *shape, const MjSheet *old) {
  MjSheet *sheet = mj_table_copy_sheet(upgrade->table, shape);
  gboolean of_types = mj_same(sheet->id, MJ_SHEET_TYPES);
  for (guint i = 0; old && i < old->columns->len; i++) {
    const MjColumn *column = old->columns->pdata[i];
    const char *id = of_types ? column_id(upgrade->old, column->id) : column->id;
    if (!mj_sheet_column(sheet, id) &&
        !(mj_same(sheet->id, MJ_ID(SHEET_CALCULATORS)) && mj_words_have(GONE, id)))
      mj_sheet_copy_column(sheet, column)->id = id;
  }
  MJ_EACH (const MjRow, row, old ? old->rows : shape->rows)
    if ((old || !shape->open) && !copy_row(upgrade, sheet, row))
      return FALSE;
  return TRUE;
}

static const char *cell(const Upgrade *upgrade, const char *column) {
  return mj_row_text(upgrade->calculator, column);
}

G_GNUC_PRINTF(2, 3)
static const char *spell(const Upgrade *upgrade, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *text = g_strdup_vprintf(format, args);
  va_end(args);
  return g_string_chunk_insert(upgrade->texts, text);
}

/* How a sum names the column of the types that the calculator gives for this role; or NULL. */
static const char *figure(const Upgrade *upgrade, const char *role) {
  if (!cell(upgrade, role))
    return NULL;
  const char *id = column_id(upgrade->old, cell(upgrade, role));
  const MjColumn *column = mj_sheet_column(mj_table_sheet(upgrade->table, MJ_SHEET_TYPES), id);
  g_auto(MjMistake) mistake = {0};
  const char *bare =
      column && g_regex_match_simple("^\\pL+( \\pL+)*$", column->label, 0, 0) ? column->label : "";
  const MjSum *sum = mj_sum_parse(upgrade->scope, bare, -1, &mistake);
  return sum && sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_FIGURE &&
                 mj_same(sum->name->id, id) && sum->length == (int)strlen(bare)
             ? bare
             : spell(upgrade, "figure %s", id);
}

/* Either part may be NULL. */
static const char *join(const Upgrade *upgrade, const char *a, const char *sign, const char *b) {
  if (b && *b == '-' && *sign == '+')
    return a ? spell(upgrade, "%s - %s", a, b + 1) : b;
  return a && b              ? spell(upgrade, "%s %s %s", a, sign, b)
         : a                 ? a
         : b && *sign == '-' ? spell(upgrade, "-%s", b)
                             : b;
}

static const char *prefixed(const Upgrade *upgrade, const char *prefix, const char *name) {
  return name ? spell(upgrade, "%s %s", prefix, name) : NULL;
}

static const char *armed(const Upgrade *upgrade) {
  return join(upgrade, prefixed(upgrade, "has", figure(upgrade, "attack")), "and",
              prefixed(upgrade, "has", figure(upgrade, "skill")));
}

/* Ids are numbered as the editor would, but without searching for a free one. */
static void add(Upgrade *upgrade, const char *label, const char *const *cells) {
  MjSheet *sheet = mj_table_sheet(upgrade->table, MJ_SHEET_STAGES);
  int copy = ++upgrade->copies[mj_name_index(STAGES, label)];
  const char *id = mj_fold(copy > 1 ? spell(upgrade, "%s-%d", label, copy) : label);
  MjRow *stage = mj_sheet_add_row(sheet, id, label);
  mj_row_set(stage, mj_sheet_column(sheet, MJ_ID(COL_CALCULATOR)), upgrade->calculator->id, NULL);
  for (; *cells && !upgrade->failed; cells += 2)
    upgrade->failed =
        cells[1] && !mj_row_set(stage, mj_sheet_column(sheet, cells[0]), cells[1], upgrade->error);
}
#define ADD(upgrade, label, ...) add(upgrade, label, (const char *const[]){__VA_ARGS__, NULL})

static gboolean has_results(const Upgrade *upgrade) {
  MJ_EACH (const MjRow, result, mj_table_rows(upgrade->old, MJ_ID(SHEET_RESULTS)))
    if (mj_cell_has(result, MJ_COL_ORDER, upgrade->calculator->id))
      return TRUE;
  return FALSE;
}

/* What a score does to the unit that is struck. */
static void land(Upgrade *upgrade, const char *who, const char *condition, const char *score) {
  if (cell(upgrade, "counter"))
    ADD(upgrade, N_("Harm"), "does", "mark", "who", who, "if",
        mj_same(cell(upgrade, "mechanism"), "chart")
            ? join(upgrade, condition, "and", spell(upgrade, "%s > 0", score))
            : condition,
        "counter", cell(upgrade, "counter"), "amount", score);
  if (has_results(upgrade))
    ADD(upgrade, N_("Result"), "does", "read", "who", who, "if", condition, "sum", score);
}

static void add_opposed(Upgrade *upgrade, const char *die, gboolean either_loses) {
  const char *attack = join(upgrade, figure(upgrade, "attack"), "+", cell(upgrade, "base"));
  const char *defence = figure(upgrade, cell(upgrade, "defence") ? "defence" : "attack");
  const char *who = either_loses ? "both" : "second";
  if (g_strcmp0(attack, defence) == 0) {
    ADD(upgrade, N_("Throw"), "does", "total", "who", "both", "die", die, "plus", attack);
  } else {
    ADD(upgrade, N_("Throw"), "does", "total", "die", die, "plus", attack);
    ADD(upgrade, N_("Throw"), "does", "total", "who", "second", "die", die, "plus", defence);
  }
  if (cell(upgrade, "counter"))
    ADD(upgrade, N_("Harm"), "does", "mark", "who", who, "if", "their Throw > Throw", "counter",
        cell(upgrade, "counter"), "amount", "their Throw - Throw");
  if (has_results(upgrade))
    ADD(upgrade, N_("Result"), "does", "read", "who", who, "if", "their Throw >= Throw", "sum",
        "their Throw - Throw", "doubled", "their Throw > Throw and their Throw >= 2 × Throw");
}

static void add_throw(Upgrade *upgrade, const char *die, const char *who, const char *condition) {
  const char *mechanism = cell(upgrade, "mechanism");
  const char *attack = join(upgrade, figure(upgrade, "attack"), "+", cell(upgrade, "base"));
  const char *defence = prefixed(upgrade, "their", figure(upgrade, "defence"));
  const char *skill = join(upgrade, cell(upgrade, "needs"), "+", figure(upgrade, "skill"));
  if (mj_same(mechanism, "pool"))
    ADD(upgrade, N_("Hits"), "does", "pool", "who", who, "if", condition, "dice", attack, "per",
        cell(upgrade, "per"), "die", die, "need",
        join(upgrade, skill || !defence ? skill : "0", "+", defence));
  else
    ADD(upgrade, mj_same(mechanism, "die") ? N_("Hits") : N_("Throw"), "does", "total", "who", who,
        "if", condition, "die", die, "plus", join(upgrade, attack, "-", defence), "whole",
        mj_same(mechanism, "die") ? "yes" : NULL);
}

static void add_stages(Upgrade *upgrade) {
  const char *mechanism = cell(upgrade, "mechanism");
  gboolean replies = mj_cell_number(upgrade->calculator, OLD_REPLY);
  const char *die = cell(upgrade, "sides")
                        ? spell(upgrade, "d%d", mj_cell_number(upgrade->calculator, OLD_SIDES))
                    : mj_same(mechanism, "chart") ? "d100"
                                                  : NULL;
  const char *is_answered = armed(upgrade) ? spell(upgrade, "their (%s)", armed(upgrade)) : NULL;
  const char *score = mj_same(mechanism, "chart") ? "their Throw" : "their Hits";
  if (mj_same(mechanism, "opposed")) {
    add_opposed(upgrade, die, replies || mj_same(cell(upgrade, "kind"), "melee"));
    return;
  }
  add_throw(upgrade, die, NULL, NULL);
  if (replies)
    add_throw(upgrade, die, "second", armed(upgrade));
  if (mj_same(mechanism, "pool") && cell(upgrade, "save")) {
    for (int reply = 0; reply <= replies; reply++)
      ADD(upgrade, N_("Unsaved"), "does", "save", "who", reply ? NULL : "second", "if",
          reply ? is_answered : NULL, "dice", score, "die", die, "need", figure(upgrade, "save"));
    score = "Unsaved";
  }
  land(upgrade, "second", NULL, score);
  if (replies)
    land(upgrade, NULL, is_answered, score);
}

static gboolean add_all_stages(Upgrade *upgrade) {
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(upgrade->table, problems);
  g_autoptr(MjScope) scope = upgrade->scope = mj_scope_new(game->scope);
  MjSheet *calculators = mj_table_sheet(upgrade->table, MJ_ID(SHEET_CALCULATORS));
  for (gsize i = 0; STAGES[i]; i++)
    mj_scope_add(scope, (MjName){MJ_NAME_STAGE, .label = STAGES[i]});
  MJ_EACH (const MjRow, calculator, mj_table_rows(upgrade->old, MJ_ID(SHEET_CALCULATORS))) {
    upgrade->calculator = calculator;
    if (armed(upgrade))
      mj_row_set(mj_sheet_row(calculators, calculator->id),
                 mj_sheet_column(calculators, MJ_ID(COL_IF)), armed(upgrade), NULL);
    if (cell(upgrade, "mechanism"))
      add_stages(upgrade);
  }
  upgrade->scope = NULL;
  return !upgrade->failed;
}

MjRuleTable *mj_own_game_upgrade(const MjRuleTable *old, const MjRuleTable *blank, GError **error) {
  g_autoptr(MjRuleTable) table = mj_table_new(old->id, old->module, old->name);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
  Upgrade upgrade = {old, table, .texts = texts, .error = error};
  table->credit = g_strdup(old->credit);
  table->based_on = old->based_on;
  table->edition = blank->edition;
  MJ_EACH (const MjOption, option, blank->options)
    mj_table_copy_option(table, option);
  MJ_EACH (const MjOption, option, old->options)
    if (!mj_table_option(table, option->id))
      mj_table_copy_option(table, option);
  MJ_EACH (const MjSheet, shape, blank->sheets)
    if (!copy_sheet(&upgrade, shape, mj_table_sheet(old, shape->id)))
      return NULL;
  MJ_EACH (const MjSheet, sheet, old->sheets)
    if (!mj_table_sheet(table, sheet->id) && !copy_sheet(&upgrade, sheet, sheet))
      return NULL;
  return add_all_stages(&upgrade) ? g_steal_pointer(&table) : NULL;
}
