/* Reads all of an own game but its calculators. */
#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/mj-lookup.h"
#include "rules/custom/language/own-game-reader.h"

#include <string.h>

void own_complain(const Place *place, const MjColumnKey *column, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);
  mj_problems_add(place->problems, place->sheet, place->row->id, column ? MJ_ID(column) : NULL,
                  "%s", message);
}

static const MjSum *first_naming_enemy(const MjSum *sum) {
  for (gsize i = 0; sum->kind != MJ_SUM_THEIR && i < G_N_ELEMENTS(sum->parts); i++)
    if (sum->parts[i] && sum->parts[i]->needs_enemy)
      return first_naming_enemy(sum->parts[i]);
  return sum;
}

static gboolean counts_command(const MjSum *sum) {
  return sum && sum->counts_units &&
         (sum->kind == MJ_SUM_COMMAND || sum->kind == MJ_SUM_LOOKUP ||
          counts_command(sum->parts[0]) || counts_command(sum->parts[1]) ||
          counts_command(sum->parts[2]));
}

const MjSum *own_read_part(const Place *place, const MjColumnKey *column, const char *text,
                           gssize length) {
  g_auto(MjMistake) mistake = {0};
  const MjSum *sum = mj_sum_parse(place->scope, text, length, &mistake);
  if (sum && sum->needs_enemy && place->is_alone) {
    const MjSum *part = first_naming_enemy(sum);
    mistake = (MjMistake){g_strdup(_("There is no enemy here: this is about one unit alone.")),
                          (int)(part->text - text), (int)(part->text - text) + part->length};
  }
  if (!mj_same(place->sheet, MJ_ID(SHEET_BREAKING)))
    place->game->counts_commands |= counts_command(sum);
  if (!mistake.message)
    return sum;
  own_complain(place, column, "%s", mistake.message);
  MjProblem *problem = &g_array_index(place->problems, MjProblem, place->problems->len - 1);
  int start = (int)(text - mj_cell_text(place->row, column));
  problem->from = start + mistake.from;
  problem->to = start + mistake.to;
  return NULL;
}

const MjSum *own_read_sum(const Place *place, const MjColumnKey *column) {
  const char *text = mj_cell_text(place->row, column);
  return text ? own_read_part(place, column, text, -1) : NULL;
}

int own_choice(const Place *place, const MjColumnKey *column) {
  const MjColumn *declared =
      mj_sheet_column(mj_table_sheet(place->game->table, place->sheet), MJ_ID(column));
  for (guint i = 0; declared && i < declared->choices->len; i++)
    if (mj_cell_has(place->row, column, g_array_index(declared->choices, MjChoice, i).id))
      return (int)i;
  return 0;
}

void own_check_id(const Place *place) {
  if (!g_ascii_isalpha(*place->row->id))
    own_complain(place, NULL, _("Its id must begin with a letter."));
}

static gboolean has(const Place *place, const MjColumnKey *column) {
  return mj_cell(place->row, column) != NULL;
}

static void name_rows(MjOwnGame *game, const MjSheetKey *sheet, MjNameKind kind, guint aspects) {
  MJ_EACH (const MjRow, row, mj_table_rows(game->table, MJ_ID(sheet)))
    mj_scope_add(game->scope, (MjName){kind, row->label, row->id, row, .aspects = aspects});
}

static void name_figures(MjOwnGame *game, const MjSheetKey *key) {
  const MjSheet *sheet = mj_table_sheet(game->table, MJ_ID(key));
  for (guint i = 0; sheet && i < sheet->columns->len; i++) {
    const MjColumn *column = sheet->columns->pdata[i];
    if (column->kind <= MJ_COLUMN_FLAG || column->holds == MJ_VALUE_LENGTH ||
        column->reads == MJ_READS_LENGTH)
      mj_scope_add(game->scope,
                   (MjName){MJ_NAME_FIGURE, column->label, column->id, .is_ours = !column->own});
  }
}

static void read_die(const Place *place) {
  g_autoptr(GError) error = NULL;
  MjDieKind die = {place->row, .copies = mj_cell_number(place->row, COL_COPIES)};
  if (!has(place, COL_FACES))
    return;
  if (!mj_die_parse(&die, mj_cell_text(place->row, COL_FACES), &error)) {
    own_complain(place, COL_FACES, "%s", error->message);
    return;
  }
  g_ptr_array_add(place->game->dice, g_memdup2(&die, sizeof die));
  for (int i = 0; i < die.sides && die.symbols[i]; i++)
    mj_scope_add(place->scope, (MjName){MJ_NAME_SYMBOL, .label = die.symbols[i]});
}

static void check_counter(const Place *place) {
  const MjRow *row = place->row;
  gboolean unsized = !has(place, COL_SIZE) && !has(place, COL_MOST);
  gboolean is_drawn = mj_cell_has(row, COL_STYLE, "boxes") || mj_cell_has(row, COL_STYLE, "stands");
  own_check_id(place);
  if (g_str_has_suffix(row->id, SIZE_SUFFIX))
    own_complain(place, NULL, _("Its id cannot end in “-max”."));
  if (own_choice(place, COL_KEPT_ON) &&
      (is_drawn || has(place, COL_SIZE) || mj_cell_number(row, COL_FATAL)))
    own_complain(place, COL_KEPT_ON,
                 _("Show a command’s or a side’s counter as caps, a number or yes or no. It cannot "
                   "go by type, or lose a unit."));
  else if (unsized && is_drawn)
    own_complain(place, COL_SIZE, _("Nothing says how many boxes or stands a unit has."));
  else if (unsized && mj_cell_number(row, COL_FATAL) && !mj_cell_has(row, COL_STYLE, "flag"))
    own_complain(place, COL_MOST, _("Nothing says how many it takes to lose a unit."));
  if (mj_cell_number(row, COL_START) && (is_drawn || mj_cell_has(row, COL_STYLE, "flag")))
    own_complain(place, COL_START, _("Only caps or a number can start at a figure."));
  else if (has(place, COL_MOST) && mj_cell_number(row, COL_START) > mj_cell_number(row, COL_MOST))
    own_complain(place, COL_START, _("That is more than its most, which is %d."),
                 mj_cell_number(row, COL_MOST));
}

static void check_gear(const Place *place) {
  gboolean is_upgrade = mj_same(place->sheet, MJ_ID(SHEET_UPGRADES));
  const MjColumnKey *column = is_upgrade ? COL_GIVES : COL_GEAR;
  g_autoptr(GError) error = NULL;
  g_autoptr(MjGear) gear =
      mj_gear_parse(place->game->table, mj_cell_text(place->row, column), &error);
  if (!gear)
    own_complain(place, column, "%s", error->message);
  else if (is_upgrade && gear->tags->len)
    own_complain(place, column, _("An upgrade gives figures and weapons, but no other upgrade."));
}

static MjName *name_of(const Place *place) {
  MJ_EACH (MjName, name, mj_scope_names(place->scope))
    if (name->row == place->row)
      return name;
  g_return_val_if_reached(NULL);
}

/* A name that sums would take for something else. */
static void check_unhidden(const Place *place, const MjName *name) {
  if (mj_scope_find(place->scope, name->label) != name)
    own_complain(place, NULL, _("A sum would take “%s” for something else of that name."),
                 name->label);
}

static gboolean asks_modifier(const MjSum *sum) {
  gboolean asks = sum->kind == MJ_SUM_NAME && sum->name->kind == MJ_NAME_MODIFIER;
  for (gsize i = 0; !asks && i < G_N_ELEMENTS(sum->parts) && sum->parts[i]; i++)
    asks = asks_modifier(sum->parts[i]);
  return asks;
}

/* One that is worked out with no order in hand. */
static const MjSum *read_standing_sum(const Place *place) {
  Place alone = *place;
  alone.is_alone = TRUE;
  const MjSum *sum = own_read_sum(&alone, COL_WHEN);
  if (!sum || !asks_modifier(sum))
    return sum;
  own_complain(place, COL_WHEN,
               _("A modifier is only known during an order, so it cannot be named here."));
  return NULL;
}

static void read_state(const Place *place) {
  MjName *name = name_of(place);
  check_unhidden(place, name);
  name->sum = read_standing_sum(place);
  if (name->sum)
    g_ptr_array_add(place->game->states, name);
}

static void read_lookup(const Place *place) {
  g_autoptr(GError) error = NULL;
  MjName *name = name_of(place);
  check_unhidden(place, name);
  if (!has(place, COL_GRID))
    return;
  name->lookup = mj_lookup_parse(place->scope, mj_cell_text(place->row, COL_GRID), &error);
  name->two_way = name->lookup && name->lookup->two_way;
  if (error)
    own_complain(place, COL_GRID, "%s", error->message);
}

/* A table that names no state is read first, so that states can use it. */
static void try_lookup(const Place *place) {
  MjName *name = name_of(place);
  name->lookup = mj_lookup_parse(place->scope, mj_cell_text(place->row, COL_GRID), NULL);
  name->two_way = name->lookup && name->lookup->two_way;
}

static void read_modifier(const Place *place) {
  static const char MEASURED[] = "over within leader friends";
  MjModifier modifier = {place->row, (MjEffect)own_choice(place, COL_EFFECT),
                         own_read_sum(place, COL_IF), FALSE};
  const char *tie = mj_cell_text(place->row, COL_FIELD);
  modifier.is_faulty = has(place, COL_IF) && !modifier.condition;
  if (modifier.effect < MJ_EFFECT_HALVE && !has(place, MJ_COL_VALUE))
    own_complain(place, MJ_COL_VALUE, _("It has no figure."));
  if (modifier.effect != MJ_EFFECT_NONE && !has(place, MJ_COL_ORDER) && !has(place, COL_STAGES))
    own_complain(place, MJ_COL_ORDER, _("It applies to no calculator and no stage."));
  if (tie && mj_words_have(MEASURED, tie) && !has(place, COL_DISTANCE))
    own_complain(place, COL_DISTANCE, _("The field needs a distance for this."));
  g_ptr_array_add(place->game->modifiers, g_memdup2(&modifier, sizeof modifier));
}

static void read_result(const Place *place) {
  MjStage *result = own_stage_new(place->row);
  guint before = place->problems->len;
  result->action = MJ_STAGE_RESULT;
  result->outcome = place->row->id;
  result->condition = own_read_sum(place, COL_IF);
  result->amount = own_read_sum(place, COL_AMOUNT);
  result->is_faulty = place->problems->len > before;
  if (has(place, COL_AMOUNT) && !has(place, COL_COUNTER))
    own_complain(place, COL_COUNTER, _("It has an amount, but no counter to put it on."));
  g_ptr_array_add(place->game->results, result);
}

static void read_breaking(const Place *place) {
  *(mj_same(place->row->id, "command") ? &place->game->command_breaks : &place->game->side_breaks) =
      read_standing_sum(place);
}

static void read_rows(MjOwnGame *game, GArray *problems, const MjSheetKey *sheet,
                      void (*read_row)(const Place *place)) {
  MJ_EACH (const MjRow, row, mj_table_rows(game->table, MJ_ID(sheet)))
    read_row(&(Place){game, problems, MJ_ID(sheet), row, game->scope, FALSE});
}

static void calculator_free(MjOwnCalculator *calculator) {
  g_ptr_array_unref(calculator->stages);
  g_hash_table_unref(calculator->modifiers);
  mj_scope_free(calculator->scope);
  g_free(calculator->problem);
  g_free(calculator);
}

MjOwnGame *mj_own_game_new(const MjRuleTable *table, GArray *problems) {
  MjOwnGame *game = g_new(MjOwnGame, 1);
  *game = (MjOwnGame){table,
                      mj_scope_new(NULL),
                      MJ_LIST_OF(calculator_free),
                      MJ_LIST_OF(g_free),
                      MJ_LIST_OF(own_stage_free),
                      g_ptr_array_new(),
                      .dice = MJ_LIST_OF(g_free)};
  name_rows(game, MJ_MODIFIERS, MJ_NAME_MODIFIER, 0);
  name_rows(game, SHEET_STATES, MJ_NAME_STATE, 0);
  name_rows(game, SHEET_COUNTERS, MJ_NAME_COUNTER,
            1U << MJ_ASPECT_LEFT | 1U << MJ_ASPECT_LOST | 1U << MJ_ASPECT_IN_ALL);
  name_figures(game, MJ_TYPES);
  name_figures(game, SHEET_WEAPONS);
  name_rows(game, SHEET_UPGRADES, MJ_NAME_UPGRADE, 0);
  name_rows(game, SHEET_WEAPONS, MJ_NAME_WEAPON, 0);
  name_rows(game, MJ_TYPES, MJ_NAME_TYPE, 0);
  name_rows(game, SHEET_LOOKUPS, MJ_NAME_LOOKUP, 0);
  read_rows(game, problems, SHEET_DICE, read_die);
  mj_scope_finish(game->scope);

  read_rows(game, problems, MJ_TYPES, check_gear);
  read_rows(game, problems, SHEET_UPGRADES, check_gear);
  read_rows(game, problems, SHEET_COUNTERS, check_counter);
  read_rows(game, problems, SHEET_LOOKUPS, try_lookup);
  read_rows(game, problems, SHEET_STATES, read_state);
  read_rows(game, problems, SHEET_LOOKUPS, read_lookup);
  read_rows(game, problems, MJ_MODIFIERS, read_modifier);
  read_rows(game, problems, SHEET_RESULTS, read_result);
  read_rows(game, problems, SHEET_BREAKING, read_breaking);
  own_read_calculators(game, problems);
  return game;
}

void mj_own_game_free(MjOwnGame *game) {
  if (!game)
    return;
  g_ptr_array_unref(game->calculators);
  g_ptr_array_unref(game->modifiers);
  g_ptr_array_unref(game->results);
  g_ptr_array_unref(game->states);
  g_ptr_array_unref(game->dice);
  mj_scope_free(game->scope);
  g_free(game);
}

MjOwnCalculator *mj_own_calculator(const MjOwnGame *game, const char *id) {
  MJ_EACH (MjOwnCalculator, calculator, game->calculators)
    if (mj_same(calculator->row->id, id))
      return calculator;
  return NULL;
}
