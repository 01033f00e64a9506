/* Each own game that ships, or that the rules' tests have, is entered afresh with only what the
 * editor offers: its sheets pasted as they are shown, and its stages clause by clause. */
#include "draft/library/mj-rules-shelf.h"
#include "draft/own-game/mj-calculator-edit.h"
#include "draft/own-game/mj-clauses.h"
#include "draft/own-game/mj-paste.h"
#include "draft/own-game/mj-sample-fight.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

static void paste_rows(MjRulesDocument *rules, const MjRuleTable *game, const char *id) {
  const MjSheet *sheet = mj_table_sheet(game, id);
  g_autoptr(GString) cells = g_string_new("Name");
  g_autoptr(GError) error = NULL;
  for (const GPtrArray *rows = NULL;
       sheet->open && (rows = mj_table_rows(mj_rules_document_table(rules), id))->len;)
    mj_rules_document_remove(rules, (MjTablePlace){id, ((const MjRow *)rows->pdata[0])->id}, NULL);
  MJ_EACH (const MjColumn, column, sheet->columns)
    g_string_append_printf(cells, "\t%s", column->label);
  MJ_EACH (const MjRow, row, sheet->rows) {
    g_string_append_printf(cells, "\n%s", row->label);
    MJ_EACH (const MjColumn, column, sheet->columns) {
      g_autofree char *text = mj_place_text(game, (MjTablePlace){id, row->id, column->id});
      g_string_append_printf(cells, "\t%s", text);
    }
  }
  if (sheet->rows->len)
    g_free(mj_rules_paste(rules, (MjTablePlace){id}, cells->str, &error));
  g_assert_no_error(error);
}

static void enter_lookups(MjRulesDocument *rules, const MjRuleTable *game) {
  MJ_EACH (const MjRow, row, mj_table_rows(game, "lookups")) {
    g_autofree char *cells =
        g_strdelimit(g_strdelimit(g_strdup(mj_row_text(row, "grid")), "|", '\t'), ";", '\n');
    mj_rules_document_add_row(rules, "lookups", row->label, NULL);
    g_autofree char *news = mj_rules_paste(rules, mj_rules_document_cursor(rules), cells, NULL);
    g_assert_nonnull(news);
  }
}

static const char *find_choice(const GArray *choices, gboolean by_label, const char *text) {
  const char *found = NULL;
  MJ_EACH_IN (const MjChoice, choice, choices)
    if (g_str_equal(by_label ? choice->label : choice->id, text))
      found = by_label ? choice->id : choice->label;
  g_assert_nonnull(found);
  return found;
}

/* Words are pressed by their labels, and anything else is typed. */
static void enter_cell(MjRulesDocument *rules, MjTablePlace place, const MjRuleTable *game,
                       MjTablePlace source) {
  const MjColumn *column = mj_place_column(game, source);
  const char *text = mj_place_cell(game, source)->text;
  const MjRow *die = column->reads == MJ_READS_DIE ? mj_table_row(game, "dice", text) : NULL;
  if (column->kind != MJ_COLUMN_WORDS) {
    g_assert_true(mj_rules_document_set(rules, place, die ? die->label : text, NULL));
    return;
  }
  g_autoptr(GArray) theirs = mj_place_choices(game, source);
  g_autoptr(GArray) ours = mj_place_choices(mj_rules_document_table(rules), place);
  g_auto(GStrv) words = mj_words_split(text);
  for (guint i = 0; words[i]; i++) {
    const char *word = find_choice(ours, TRUE, find_choice(theirs, FALSE, words[i]));
    g_autofree char *pressed =
        mj_place_toggle_word(mj_rules_document_table(rules), place, word, TRUE);
    g_assert_true(mj_rules_document_set(rules, place, pressed, NULL));
  }
}

static void enter_stage(MjRulesDocument *rules, const char *calculator, const MjRuleTable *game,
                        const MjRow *stage) {
  g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
  g_assert_true(mj_rules_add_stage(rules, calculator, mj_stage_kind_of(stage), NULL));
  MjTablePlace place = mj_rules_document_cursor(rules);
  g_assert_true(mj_rules_document_set(rules, place, stage->label, NULL));
  g_autoptr(GArray) clauses = mj_stage_clauses(rules, place.row, asked);
  MJ_EACH_IN (const MjClause, clause, clauses)
    if (clause->column && mj_row_cell(stage, clause->column))
      enter_cell(rules, (MjTablePlace){place.sheet, place.row, clause->column}, game,
                 (MjTablePlace){place.sheet, stage->id, clause->column});
  const MjRuleTable *table = mj_rules_document_table(rules);
  g_autofree char *theirs = mj_stage_sentence(game, stage);
  g_autofree char *ours = mj_stage_sentence(table, mj_table_row(table, place.sheet, place.row));
  g_assert_cmpstr(ours, ==, theirs);
}

static const char *calculator_at(const MjRuleTable *table, guint position) {
  return ((const MjRow *)mj_table_rows(table, MJ_SHEET_CALCULATORS)->pdata[position])->id;
}

static void enter_calculators(MjRulesDocument *rules, const MjRuleTable *game) {
  const GPtrArray *calculators = mj_table_rows(game, MJ_SHEET_CALCULATORS);
  MJ_EACH (const MjRow, row, calculators) {
    g_assert_true(mj_rules_add_calculator(rules, row->label, NULL, NULL));
    const char *id = mj_rules_document_cursor(rules).row;
    MJ_EACH_IN (const MjCell, cell, row->cells)
      enter_cell(rules, (MjTablePlace){MJ_SHEET_CALCULATORS, id, cell->column}, game,
                 (MjTablePlace){MJ_SHEET_CALCULATORS, row->id, cell->column});
  }
  MJ_EACH (const MjRow, row, calculators) {
    g_autoptr(GPtrArray) stages = mj_stages_of(game, row->id);
    MJ_EACH (const MjRow, stage, stages)
      enter_stage(rules, calculator_at(mj_rules_document_table(rules), row_index), game, stage);
  }
}

static char *odds_of(MjRuleTable *table, guint calculator) {
  g_autoptr(MjSampleFight) sample = mj_sample_fight_new();
  mj_sample_fight_follow(sample, calculator_at(table, calculator));
  mj_sample_fight_update(sample, table);
  g_assert_cmpstr(sample->is_faulty ? sample->remark->str : NULL, ==, NULL);
  GString *odds = g_string_new(NULL);
  MJ_EACH_IN (const MjSampleChance, chance, sample->chances)
    g_string_append_printf(odds, "%s %.9f\n", chance->text, chance->chance);
  return g_string_free(odds, FALSE);
}

/* The rules' tests keep each game within a scenario. */
static MjRuleTable *load_game(const char *source) {
  g_autoptr(MjScenario) scenario =
      g_str_has_suffix(source, ".xml") ? mj_scenario_load(source, NULL) : NULL;
  MjRuleTable *game = scenario ? mj_table_ref(scenario->table) : mj_table_load(source, NULL);
  g_assert_nonnull(game);
  return game;
}

static void test_game(const void *source) {
  static const char *const BEFORE[] = {"weapons", "upgrades", "types", "counters",
                                       "states",  "dice",     "steps"};
  static const char *const AFTER[] = {"modifiers", "results", "breaking", "figures", "procedure"};
  g_autoptr(MjRuleTable) game = load_game(source);
  g_autoptr(MjRuleTable) frame = mj_catalogue_table("custom", NULL);
  g_autofree char *path = mj_rules_shelf_add_copy(frame, "Ours", NULL);
  g_autoptr(MjRulesDocument) rules = mj_rules_document_open(path, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(BEFORE); i++)
    paste_rows(rules, game, BEFORE[i]);
  enter_lookups(rules, game);
  enter_calculators(rules, game);
  for (gsize i = 0; i < G_N_ELEMENTS(AFTER); i++)
    paste_rows(rules, game, AFTER[i]);
  MJ_EACH_IN (const MjProblem, problem, mj_rules_document_problems(rules))
    g_assert_cmpstr(problem->message, ==, NULL);
  for (guint i = 0; i < mj_table_rows(game, MJ_SHEET_CALCULATORS)->len; i++) {
    g_autofree char *theirs = odds_of(game, i);
    g_autofree char *ours = odds_of(mj_rules_document_table(rules), i);
    g_assert_cmpstr(ours, ==, theirs);
  }
}

static void add_game(const char *source) {
  g_autoptr(MjRuleTable) game = load_game(source);
  if (!mj_table_rows(game, MJ_SHEET_STAGES)->len)
    return;
  g_autofree char *name = g_strconcat("/entering-games/", game->id, NULL);
  g_test_add_data_func(name, g_intern_string(source), test_game);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++)
    add_game(ids[i]);
  g_autofree char *folder = test_source_path("tests/rules/own-games");
  g_autoptr(GDir) games = g_dir_open(folder, 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name(games));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_str_has_suffix(name, ".xml"))
      add_game(path);
  }
  return g_test_run();
}
