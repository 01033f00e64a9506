/* Reads an own game's calculators: each stage, and then how they use one another. */
#include "base/mj-text.h"
#include "rules/custom/language/mj-lookup.h"
#include "rules/custom/language/own-game-reader.h"
#include "table/mj-table-edit.h"

#include <string.h>

enum { USUAL_SIDES = 6 };

MjStage *own_stage_new(const MjRow *row) {
  MjStage *stage = g_new(MjStage, 1);
  *stage = (MjStage){row, .modifiers = g_ptr_array_new(), .results = g_ptr_array_new(),
                     .quoted = g_ptr_array_new()};
  return stage;
}

void own_stage_free(MjStage *stage) {
  g_ptr_array_unref(stage->modifiers);
  g_ptr_array_unref(stage->results);
  g_ptr_array_unref(stage->quoted);
  g_free(stage);
}

const char *mj_find_braces(const char *text, gssize *length) {
  const char *open = text ? strchr(text, '{') : NULL;
  const char *close = open ? strchr(open, '}') : NULL;
  if (!close)
    return NULL;
  *length = close - open - 1;
  return open + 1;
}

static void check_fields(const Place *place, const MjStageKind *kind) {
  const MjSheet *sheet = mj_table_sheet(place->game->table, MJ_SHEET_STAGES);
  for (const MjStageField *field = kind->fields; field->column; field++) {
    const MjColumn *column = mj_sheet_column(sheet, field->column);
    if (field->required && !mj_row_cell(place->row, field->column))
      mj_problems_add(place->problems, place->sheet, place->row->id, field->column,
                      _("“%s” is empty."), column ? mj_tr(column->label) : field->column);
  }
  MJ_EACH_IN (const MjCell, cell, place->row->cells) {
    const MjColumn *column = mj_sheet_column(sheet, cell->column);
    if (!mj_stage_kind_uses(kind, cell->column) && (column->kind != MJ_COLUMN_FLAG || cell->number))
      mj_problems_add(place->problems, place->sheet, place->row->id, cell->column,
                      _("This kind of stage has no use for “%s”."), mj_tr(column->label));
  }
}

static const MjDieKind *read_die(const Place *place) {
  const char *text = mj_cell_text(place->row, COL_DIE);
  g_autofree char *folded = mj_name_fold(text ? text : "", -1);
  MJ_EACH (const MjDieKind, die, place->game->dice) {
    g_autofree char *label = mj_name_fold(die->row->label, -1);
    if (text && (mj_same(die->row->id, text) || g_str_equal(label, folded)))
      return die;
  }
  int sides = !text ? USUAL_SIDES : g_ascii_isdigit(*text) ? 0 : mj_die_sides(text);
  MjDieKind *plain = mj_scope_alloc(place->scope, sizeof *plain);
  if (sides == 0)
    own_complain(place, COL_DIE,
                 _("“%s” is neither one die, such as d10, nor one of your dice and decks."), text);
  else if (sides < 2 || sides > MJ_MAX_FACES)
    own_complain(place, COL_DIE, _("A die has from 2 to 100 sides."));
  mj_die_init_plain(plain, sides < 2 || sides > MJ_MAX_FACES ? USUAL_SIDES : sides);
  return plain;
}

static void read_throw(const Place *place, MjStage *stage) {
  stage->die = read_die(place);
  gboolean has_symbols = stage->die->symbols[0] != NULL;
  gboolean has_need = mj_cell(place->row, COL_NEED) != NULL;
  int most = mj_stage_most_dice(stage);
  if (has_symbols && has_need)
    own_complain(place, COL_NEED,
                 _("Dice with symbols need no score. Count a symbol in a later stage, as in “flag "
                   "in Attack”."));
  if (stage->action == MJ_STAGE_POOL && !has_symbols && !has_need)
    own_complain(place, COL_NEED, _("Nothing says what score hits."));
  if (stage->dice && stage->dice->kind == MJ_SUM_NUMBER && stage->dice->number > most)
    own_complain(place, COL_DICE, _("This stage can throw %d dice at most."), most);
}

static void find_earlier(const Place *place, const MjOwnCalculator *calculator, MjStage *stage) {
  const char *id = mj_cell_text(place->row, COL_STAGE);
  MJ_EACH (const MjStage, earlier, calculator->stages)
    if (mj_same(earlier->row->id, id))
      stage->earlier = earlier;
  if (!mj_table_row(place->game->table, MJ_SHEET_STAGES, id))
    return;
  if (!stage->earlier)
    own_complain(place, COL_STAGE, _("That is not an earlier stage of this calculator."));
  else if (stage->action == MJ_STAGE_REROLL &&
           (stage->earlier->action > MJ_STAGE_SAVE || stage->earlier->die->symbols[0]))
    own_complain(place, COL_STAGE,
                 _("Only a pool or a save of numbered dice can be re-rolled. For a total, throw it "
                   "again under the same name."));
}

static gboolean suits(MjEffect effect, MjStageAction action, gboolean is_named) {
  if (effect == MJ_EFFECT_NONE || action > MJ_STAGE_WORK || action == MJ_STAGE_REROLL)
    return FALSE;
  if (effect == MJ_EFFECT_SAVE)
    return action == MJ_STAGE_SAVE;
  if (effect == MJ_EFFECT_DICE)
    return action == MJ_STAGE_POOL || (is_named && action != MJ_STAGE_WORK);
  return is_named || action == MJ_STAGE_POOL || action == MJ_STAGE_TOTAL;
}

static gboolean is_for(const MjRow *row, const MjOwnCalculator *calculator, const MjStage *stage) {
  return mj_cell(row, COL_STAGES) ? mj_cell_has(row, COL_STAGES, stage->row->id)
                                  : mj_cell_has(row, MJ_COL_ORDER, calculator->row->id);
}

static void note_modifiers(MjOwnCalculator *calculator, const MjSum *sum) {
  if (!sum)
    return;
  if (sum->name && sum->name->kind == MJ_NAME_MODIFIER)
    g_hash_table_add(calculator->modifiers, (MjRow *)sum->name->row);
  for (int way = 0; sum->name && sum->kind == MJ_SUM_LOOKUP && way < 2; way++)
    for (int i = 0; i < sum->name->lookup->headings[way].count; i++)
      note_modifiers(calculator, sum->name->lookup->headings[way].names[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(sum->parts); i++)
    note_modifiers(calculator, sum->parts[i]);
}

static void note_stage(MjOwnCalculator *calculator, const MjStage *stage) {
  const MjSum *sums[] = {stage->condition, stage->dice,    stage->plus,  stage->need,
                         stage->sum,       stage->doubled, stage->amount};
  for (gsize i = 0; i < G_N_ELEMENTS(sums); i++) {
    note_modifiers(calculator, sums[i]);
    calculator->needs_enemy |= sums[i] && sums[i]->needs_enemy && stage->name;
  }
  MJ_EACH (const MjSum, sum, stage->quoted) {
    note_modifiers(calculator, sum);
    calculator->needs_enemy |= sum->needs_enemy;
  }
}

static void spoil(MjOwnCalculator *calculator, const char *name) {
  if (!calculator->problem)
    calculator->problem = g_strdup_printf(_("“%s” has a mistake."), mj_tr(name));
}

static int rank_of(const MjStage *result) {
  return (mj_cell(result->row, COL_FROM) ? mj_cell_number(result->row, COL_FROM) : 1) +
         mj_cell_number(result->row, COL_DOUBLED) * 4 * MJ_MAX_FIGURE;
}

static int highest_first(gconstpointer a, gconstpointer b) {
  return rank_of(*(const MjStage *const *)b) - rank_of(*(const MjStage *const *)a);
}

static void gather(const MjOwnGame *game, MjOwnCalculator *calculator, MjStage *stage) {
  MJ_EACH (MjModifier, modifier, game->modifiers) {
    if (!is_for(modifier->row, calculator, stage) ||
        !suits(modifier->effect, stage->action, mj_cell(modifier->row, COL_STAGES) != NULL))
      continue;
    g_ptr_array_add(stage->modifiers, modifier);
    g_hash_table_add(calculator->modifiers, (MjRow *)modifier->row);
    note_modifiers(calculator, modifier->condition);
    if (modifier->is_faulty)
      spoil(calculator, modifier->row->label);
  }
  MJ_EACH (MjStage, result, game->results) {
    if (stage->action != MJ_STAGE_READ || !is_for(result->row, calculator, stage))
      continue;
    g_ptr_array_add(stage->results, result);
    note_stage(calculator, result);
    if (result->is_faulty)
      spoil(calculator, result->row->label);
  }
  g_ptr_array_sort(stage->results, highest_first);
  note_stage(calculator, stage);
}

/* Stages that have one name share one figure, which the later replaces if it applies. */
static const MjName *name_stage(MjScope *scope, const MjStage *stage) {
  const guint of_total = 1U << MJ_ASPECT_NATURAL | 1U << MJ_ASPECT_HIGHEST |
                         1U << MJ_ASPECT_LOWEST | 1U << MJ_ASPECT_DOUBLE;
  MjName *name = mj_scope_find(scope, stage->row->label);
  if (!name || name->kind != MJ_NAME_STAGE) {
    MjName fresh = {MJ_NAME_STAGE, stage->row->label, stage->row->id, .row = stage->row};
    g_autofree char *own = mj_name_fold(fresh.label, -1);
    g_autofree char *other =
        name && name->kind != MJ_NAME_WORD ? mj_name_fold(name->label, -1) : NULL;
    gboolean is_taken = g_strcmp0(own, other) == 0 && stage->action > MJ_STAGE_WORK;
    /* What acts is often called after the counter that it marks, and must not hide it. A call has a
     * figure of its own, so there either might be meant. */
    if (is_taken && !stage->uses)
      return memcpy(mj_scope_alloc(scope, sizeof fresh), &fresh, sizeof fresh);
    fresh.is_ambiguous = is_taken;
    name = mj_scope_add(scope, fresh);
    mj_scope_alias(scope, name);
  }
  name->die = stage->die ? stage->die : name->die;
  if (stage->action == MJ_STAGE_TOTAL)
    name->aspects |=
        of_total |
        (mj_cell(stage->row, COL_NEED) ? 1U << MJ_ASPECT_PASSED | 1U << MJ_ASPECT_FAILED : 0);
  return name;
}

static void read_words(const Place *place, MjStage *stage) {
  gssize length = 0;
  for (const char *at = mj_cell_text(place->row, COL_ACTION); (at = mj_find_braces(at, &length));
       at += length) {
    const MjSum *sum = own_read_part(place, COL_ACTION, at, length);
    if (sum)
      g_ptr_array_add(stage->quoted, (MjSum *)sum);
  }
}

static void read_stage(const Place *place, MjOwnCalculator *calculator, const MjStageKind *kind) {
  MjStage *stage = own_stage_new(place->row);
  g_autofree char *outcome = mj_id_from_label(stage->row->label);
  check_fields(place, kind);
  stage->action = kind->action;
  stage->place = calculator->stages->len;
  stage->outcome = g_intern_string(outcome);
  stage->who = (MjWho)own_choice(place, COL_WHO);
  stage->condition = own_read_sum(place, COL_IF);
  stage->dice = own_read_sum(place, COL_DICE);
  stage->plus = own_read_sum(place, COL_PLUS);
  stage->need = own_read_sum(place, COL_NEED);
  stage->sum = own_read_sum(place, COL_SUM);
  stage->doubled = own_read_sum(place, COL_DOUBLED);
  stage->amount = own_read_sum(place, COL_AMOUNT);
  stage->uses = mj_own_calculator(place->game, mj_cell_text(place->row, COL_USES));
  read_words(place, stage);
  if (stage->action <= MJ_STAGE_TOTAL && stage->action != MJ_STAGE_REROLL)
    read_throw(place, stage);
  find_earlier(place, calculator, stage);
  gboolean by_enemy = stage->who != MJ_WHO_FIRST && stage->who != MJ_WHO_FRIENDS;
  calculator->needs_enemy |= by_enemy;
  if (by_enemy && place->is_alone)
    own_complain(place, COL_WHO, _("There is no enemy here: this is about one unit alone."));
  if (stage->action == MJ_STAGE_AGAIN && stage->who > MJ_WHO_SECOND)
    own_complain(
        place, COL_WHO,
        _("Going back is decided once, for one unit. The stages that it repeats may be for both."));
  calculator->activates |= stage->action == MJ_STAGE_ACTIVATE;
  if (stage->place == 0 && mj_cell_number(place->row, COL_OTHERWISE))
    own_complain(place, COL_OTHERWISE, _("“Otherwise” needs a stage above it."));
  if (stage->amount && !mj_cell(place->row, COL_COUNTER) && stage->action == MJ_STAGE_RESULT)
    own_complain(place, COL_COUNTER, _("It has an amount, but no counter to put it on."));
  stage->name = name_stage(calculator->scope, stage);
  gather(place->game, calculator, stage);
  if (stage->action == MJ_STAGE_READ && stage->results->len == 0)
    own_complain(place, COL_SUM, _("No row of the results applies to it."));
  g_ptr_array_add(calculator->stages, stage);
}

static gboolean is_alone(const MjOwnCalculator *calculator) {
  return !mj_calculator_is_fight(calculator) && calculator->kind != MJ_CALCULATOR_PART;
}

static void add_calculator(MjOwnGame *game, GArray *problems, const MjRow *row) {
  Place place = {game, problems, MJ_ID(SHEET_CALCULATORS), row, game->scope, FALSE};
  MjOwnCalculator *calculator = g_new(MjOwnCalculator, 1);
  *calculator = (MjOwnCalculator){
      row, (MjCalculatorKind)own_choice(&place, COL_KIND), .scope = mj_scope_new(game->scope),
      .stages = MJ_LIST_OF(own_stage_free), .modifiers = g_hash_table_new(NULL, NULL)};
  place.is_alone = is_alone(calculator);
  own_check_id(&place);
  calculator->condition = own_read_sum(&place, COL_IF);
  note_modifiers(calculator, calculator->condition);
  g_ptr_array_add(game->calculators, calculator);
}

/* The calculators that are in use, from the outermost. */
typedef struct {
  MjOwnGame *game;
  GArray *problems;
  GPtrArray *path;
} Walk;

static char *circle_from(const Walk *walk, guint start) {
  GString *names = g_string_new(NULL);
  for (guint i = start; i <= walk->path->len; i++) {
    const MjOwnCalculator *calculator = walk->path->pdata[i < walk->path->len ? i : start];
    mj_append_part(names, " → ", mj_tr(calculator->row->label));
  }
  return g_string_free(names, FALSE);
}

static void measure(Walk *walk, MjOwnCalculator *calculator);

/* Returns how many stages the call comes to. */
static int follow_call(Walk *walk, MjOwnCalculator *calculator, const MjStage *stage) {
  Place place = {walk->game, walk->problems, MJ_SHEET_STAGES, stage->row, NULL, FALSE};
  MjOwnCalculator *used = stage->uses;
  guint start = 0;
  guint before = walk->problems->len;
  if (g_ptr_array_find(walk->path, used, &start)) {
    g_autofree char *circle = circle_from(walk, start);
    own_complain(&place, COL_USES, _("These calculators use one another in a circle: %s."), circle);
  } else {
    measure(walk, used);
    if (used->depth == MJ_MAX_CALL_DEPTH)
      own_complain(&place, COL_USES, _("Calculators can use one another %d deep at most."),
                   MJ_MAX_CALL_DEPTH);
    if (used->needs_enemy && is_alone(calculator))
      own_complain(&place, COL_USES, _("“%s” needs an enemy, and this is about one unit alone."),
                   mj_tr(used->row->label));
  }
  if (walk->problems->len > before && !calculator->problem)
    calculator->problem =
        g_strdup(g_array_index(walk->problems, MjProblem, walk->problems->len - 1).message);
  if (used->problem && !calculator->problem)
    calculator->problem = g_strdup(used->problem);
  GHashTableIter iter;
  void *modifier = NULL;
  g_hash_table_iter_init(&iter, used->modifiers);
  while (used != calculator && g_hash_table_iter_next(&iter, &modifier, NULL))
    g_hash_table_add(calculator->modifiers, modifier);
  calculator->needs_enemy |= used->needs_enemy;
  calculator->depth = MAX(calculator->depth, used->depth + 1);
  return used->size;
}

static void measure(Walk *walk, MjOwnCalculator *calculator) {
  if (calculator->depth)
    return;
  g_autofree gint64 *before = g_new0(gint64, calculator->stages->len + 1);
  gint64 size = 0;
  calculator->depth = 1;
  g_ptr_array_add(walk->path, calculator);
  MJ_EACH (const MjStage, stage, calculator->stages) {
    gint64 own = 1 + (stage->uses ? follow_call(walk, calculator, stage) : 0);
    if (stage->action == MJ_STAGE_AGAIN && stage->earlier)
      own += (size - before[stage->earlier->place]) * MAX(mj_cell_number(stage->row, COL_TIMES), 1);
    before[stage_index] = size;
    size = MIN(size + own * (stage->who == MJ_WHO_BOTH || stage->who == MJ_WHO_ALL ? 2 : 1),
               MJ_MAX_ORDER_STAGES + 1);
  }
  g_ptr_array_remove_index(walk->path, walk->path->len - 1);
  calculator->size = (int)size;
  if (size <= MJ_MAX_ORDER_STAGES || calculator->problem)
    return;
  calculator->problem = g_strdup_printf(
      _("With all that it uses and repeats, a calculator can have %d stages at most."),
      MJ_MAX_ORDER_STAGES);
  mj_problems_add(walk->problems, MJ_ID(SHEET_CALCULATORS), calculator->row->id, NULL, "%s",
                  calculator->problem);
}

static void blame_calculators(MjOwnGame *game, const GArray *problems) {
  MJ_EACH_IN (const MjProblem, problem, problems) {
    gboolean of_stage = mj_same(problem->sheet, MJ_SHEET_STAGES);
    const MjRow *stage = of_stage ? mj_table_row(game->table, problem->sheet, problem->row) : NULL;
    MjOwnCalculator *calculator =
        mj_own_calculator(game, mj_same(problem->sheet, MJ_ID(SHEET_CALCULATORS))
                                    ? problem->row
                                    : mj_cell_text(stage, COL_CALCULATOR));
    if (calculator && !calculator->problem)
      calculator->problem =
          stage ? g_strdup_printf(_("%s: %s"), mj_tr(stage->label), problem->message)
                : g_strdup(problem->message);
  }
}

/* A row that names a calculator in which no stage takes it would be ignored in silence. */
static void check_taken(MjOwnGame *game, GArray *problems, const char *sheet, const MjRow *row,
                        GHashTable *taken) {
  if (!g_hash_table_contains(taken, row) &&
      (mj_cell(row, COL_STAGES) || mj_cell(row, MJ_COL_ORDER)))
    own_complain(&(Place){game, problems, sheet, .row = row},
                 mj_cell(row, COL_STAGES) ? COL_STAGES : MJ_COL_ORDER,
                 mj_same(sheet, MJ_SHEET_MODIFIERS)
                     ? _("No stage there has a throw that its effect can change.")
                     : _("No stage there reads the results."));
}

static void check_all_taken(MjOwnGame *game, GArray *problems) {
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators)
    MJ_EACH (const MjStage, stage, calculator->stages) {
      MJ_EACH (const MjModifier, modifier, stage->modifiers)
        g_hash_table_add(taken, (MjRow *)modifier->row);
      MJ_EACH (const MjStage, result, stage->results) {
        if (stage->doubled || !mj_cell_number(result->row, COL_DOUBLED))
          g_hash_table_add(taken, (MjRow *)result->row);
      }
    }
  MJ_EACH (const MjModifier, modifier, game->modifiers)
    if (modifier->effect != MJ_EFFECT_NONE)
      check_taken(game, problems, MJ_SHEET_MODIFIERS, modifier->row, taken);
  MJ_EACH (const MjStage, result, game->results)
    if (mj_cell_number(result->row, COL_DOUBLED) && !g_hash_table_contains(taken, result->row))
      own_complain(&(Place){game, problems, MJ_ID(SHEET_RESULTS), .row = result->row}, COL_DOUBLED,
                   _("No stage that reads it says when a score is doubled."));
    else
      check_taken(game, problems, MJ_ID(SHEET_RESULTS), result->row, taken);
}

void own_read_calculators(MjOwnGame *game, GArray *problems) {
  MJ_EACH (const MjRow, row, mj_table_rows(game->table, MJ_ID(SHEET_CALCULATORS)))
    add_calculator(game, problems, row);
  MJ_EACH (const MjRow, row, mj_table_rows(game->table, MJ_SHEET_STAGES)) {
    MjOwnCalculator *calculator = mj_own_calculator(game, mj_cell_text(row, COL_CALCULATOR));
    const MjStageKind *kind = mj_stage_kind_of(row);
    if (row && calculator && kind)
      read_stage(
          &(Place){game, problems, MJ_SHEET_STAGES, row, calculator->scope, is_alone(calculator)},
          calculator, kind);
  }
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators)
    if (calculator->stages->len == 0 && calculator->kind != MJ_CALCULATOR_MOVE)
      mj_problems_add(problems, MJ_ID(SHEET_CALCULATORS), calculator->row->id, NULL,
                      _("It has no stages."));
  check_all_taken(game, problems);
  blame_calculators(game, problems);
  g_autoptr(GPtrArray) path = g_ptr_array_new();
  MJ_EACH (MjOwnCalculator, calculator, game->calculators)
    measure(&(Walk){game, problems, path}, calculator);
}
