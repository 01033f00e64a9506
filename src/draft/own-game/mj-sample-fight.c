#include "draft/own-game/mj-sample-fight.h"

#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-own-game.h"
#include "scenario/mj-army.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

enum { MOST_TYPES_TRIED = 12, MOST_CHANCES = 30, MOST_JOINING = 5 };

/* The ids of inputs that are no fact. None can be a fact's, which has no colon. */
static const char CALCULATOR[] = ":calculator";
static const char LAST_FIRST[] = ":last-first";
static const char NOBODY[] = ":nobody"; /* nor a type's */
static const char *const TYPES[] = {":first", ":second"};
static const char *const UNITS[] = {"A1", "B1"};

typedef struct {
  MjSampleFight *sample;
  MjRuleTable *table;
  const MjOwnCalculator *calculator;
  int n_units;
} Setting;

/* The types of one side's units: the one that leads, then any that join it, then NULL. */
typedef struct {
  const char *types[MOST_JOINING + 2];
} Party;

static void input_clear(MjSampleInput *input) {
  g_free(input->label);
  g_clear_pointer(&input->choices, g_array_unref);
}

static void chance_clear(MjSampleChance *chance) {
  g_free(chance->text);
}

static const char *chosen(const MjSampleFight *sample, const char *id) {
  return g_hash_table_lookup(sample->chosen, g_intern_string(id));
}

static void choose(MjSampleFight *sample, const char *id, const char *value) {
  g_hash_table_insert(sample->chosen, (char *)g_intern_string(id), (char *)g_intern_string(value));
}

/* Takes the label. */
static void add_input(MjSampleFight *sample, MjSampleInput input) {
  input.id = g_intern_string(input.id);
  g_array_append_val(sample->inputs, input);
}

static void add_choice(GArray *choices, const char *id, const char *label) {
  g_array_append_vals(choices, &(MjChoice){g_intern_string(id), g_intern_string(mj_tr(label))}, 1);
}

static int place_of(const GArray *choices, const char *id) {
  MJ_EACH_IN (const MjChoice, choice, choices)
    if (mj_same(choice->id, id))
      return (int)choice_index;
  return 0;
}

/* Takes the label and the choices. */
static void add_choice_input(MjSampleFight *sample, const char *id, char *label, GArray *choices,
                             const char *value) {
  add_input(sample, (MjSampleInput){id, label, MJ_SAMPLE_CHOICE, TRUE, place_of(choices, value),
                                    .choices = choices});
}

/* Calculators that use one another in a circle have a problem, and so are not followed. */
static gboolean uses(const MjOwnCalculator *calculator, const MjOwnCalculator *part) {
  MJ_EACH (const MjStage, stage, calculator->stages)
    if (stage->uses && (stage->uses == part || (!calculator->problem && uses(stage->uses, part))))
      return TRUE;
  return FALSE;
}

static const MjOwnCalculator *pick_calculator(MjSampleFight *sample, const MjOwnGame *game) {
  const MjOwnCalculator *wanted = mj_own_calculator(game, chosen(sample, CALCULATOR));
  const MjOwnCalculator *picked = NULL;
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  gboolean is_part = wanted && wanted->kind == MJ_CALCULATOR_PART;
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators) {
    if (calculator->kind == MJ_CALCULATOR_PART)
      continue;
    add_choice(choices, calculator->row->id, calculator->row->label);
    if (!picked && (!wanted || calculator == wanted || (is_part && uses(calculator, wanted))))
      picked = calculator;
  }
  if (picked)
    add_choice_input(sample, CALCULATOR, g_strdup(_("Calculator")), g_steal_pointer(&choices),
                     picked->row->id);
  else if (is_part)
    g_string_printf(sample->remark, _("“%s” is tried here once another calculator uses it."),
                    mj_tr(wanted->row->label));
  else
    g_string_assign(sample->remark, _("Add a calculator, and its odds are shown here."));
  return picked;
}

/* Whole sides take turns here, so that the first unit may always act. */
static MjBattle *battle_of(const Setting *setting, const Party *parties, GError **error) {
  g_autoptr(MjArmy) first = mj_army_new(setting->table->id, NULL);
  g_autoptr(MjArmy) second = mj_army_new(setting->table->id, NULL);
  for (int side = 0; side < 2; side++) {
    MjPiece *command = mj_army_add_command(side ? second : first, NULL, NULL);
    for (const char *const *type = parties[side].types; *type; type++)
      mj_army_add_unit(command, *type);
  }
  g_autoptr(MjScenario) scenario = mj_scenario_from_armies(setting->table, first, second, error);
  if (!scenario)
    return NULL;
  mj_scenario_set_option(scenario, MJ_ID(OPT_BAG), "sides", NULL);
  MjBattle *battle = mj_battle_begin(scenario, 0, error);
  if (battle && setting->calculator->kind == MJ_CALCULATOR_RESERVE)
    mj_battle_play_line(battle, "set A1 status=off-table force", NULL, NULL);
  return battle;
}

/* Every other unit of a side's joins its first. */
static void append_joining(GString *line, const MjPiece *first, const char *fact) {
  MJ_EACH (const MjPiece, unit, first->side->units)
    if (unit_index)
      g_string_append(g_string_append(line, unit_index == 1 ? fact : ","), unit->id);
}

static MjOrder *order_in(const Setting *setting, MjBattle *battle, GError **error) {
  const MjState *state = mj_battle_state(battle);
  const MjPiece *unit = mj_find(state, UNITS[0]);
  MjCalculatorKind kind = setting->calculator->kind;
  const MjPiece *first = kind == MJ_CALCULATOR_SIDE      ? unit->side
                         : kind == MJ_CALCULATOR_COMMAND ? unit->command
                                                         : unit;
  g_autoptr(GString) line = g_string_new(setting->calculator->row->id);
  mj_append_part(line, " ", first->id);
  mj_append_part(line, " ", setting->n_units == 2 ? UNITS[1] : NULL);
  append_joining(line, unit, kind == MJ_CALCULATOR_MOVE ? " " : " with=");
  append_joining(line, mj_find(state, UNITS[1]), " b.with=");
  return mj_order_parse(state, line->str, error);
}

static gboolean may_use(const Setting *setting, const char *type) {
  g_autoptr(MjBattle) battle = battle_of(setting, (const Party[]){{{type}}, {{type}}}, NULL);
  g_autoptr(MjOrder) order = battle ? order_in(setting, battle, NULL) : NULL;
  g_autoptr(MjTrial) trial = order ? mj_battle_try(battle, order) : NULL;
  return trial && trial->status != MJ_TRIAL_REFUSED && trial->breaches->len == 0;
}

/* Until one is chosen, the first unit is of a type that can use the calculator. */
static const char *pick_type(const Setting *setting, int unit) {
  const GPtrArray *rows = mj_table_rows(setting->table, MJ_SHEET_TYPES);
  const MjRow *type =
      mj_table_row(setting->table, MJ_SHEET_TYPES, chosen(setting->sample, TYPES[unit]));
  if (!type && unit == 0 && setting->calculator->problem) /* as it has while a name is half typed */
    type = mj_table_row(setting->table, MJ_SHEET_TYPES, chosen(setting->sample, LAST_FIRST));
  for (guint i = 0; !type && unit == 0 && i < MIN(rows->len, MOST_TYPES_TRIED); i++)
    if (may_use(setting, ((const MjRow *)rows->pdata[i])->id))
      type = rows->pdata[i];
  type = type ? type : rows->pdata[0];
  if (unit == 0)
    choose(setting->sample, LAST_FIRST, type->id);
  if (unit < setting->n_units) {
    GArray *choices = mj_array_new(sizeof(MjChoice), NULL);
    MJ_EACH (const MjRow, row, rows)
      add_choice(choices, row->id, row->label);
    add_choice_input(setting->sample, TYPES[unit], g_strdup(UNITS[unit]), choices, type->id);
  }
  return type->id;
}

/* Where several units may take part, there is always a list for one more. */
static Party pick_party(const Setting *setting, int side) {
  Party party = {{pick_type(setting, side)}};
  gboolean is_open =
      side < setting->n_units && mj_cell_number(setting->calculator->row, COL_SEVERAL);
  for (int place = 1; is_open && place <= MOST_JOINING; place++) {
    char *unit = g_strdup_printf("%c%d", *UNITS[side], place + 1);
    g_autofree char *id = g_strconcat(":", unit, NULL);
    const MjRow *type = mj_table_row(setting->table, MJ_SHEET_TYPES, chosen(setting->sample, id));
    GArray *choices = mj_array_new(sizeof(MjChoice), NULL);
    add_choice(choices, NOBODY, N_("No unit joins"));
    MJ_EACH (const MjRow, row, mj_table_rows(setting->table, MJ_SHEET_TYPES))
      add_choice(choices, row->id, row->label);
    party.types[place] = type ? type->id : NULL;
    add_choice_input(setting->sample, id, unit, choices, party.types[place]);
    is_open = type != NULL;
  }
  return party;
}

static void set_counter(MjSampleFight *sample, MjBattle *battle, const char *unit_id,
                        const MjCounterSpec *counter) {
  const MjState *state = mj_battle_state(battle);
  const MjPiece *unit = mj_find(state, unit_id);
  const MjPiece *holder = counter->on == MJ_PIECE_SIDE      ? unit->side
                          : counter->on == MJ_PIECE_COMMAND ? unit->command
                                                            : unit;
  MjBoxes boxes = {0};
  if (!counter->fit || !counter->fit(state, counter, holder, &boxes))
    return;
  gboolean is_flag = counter->style == MJ_COUNTER_FLAG;
  int max = boxes.count && mj_counter_is_drawn(counter) ? boxes.count : counter->max;
  g_autofree char *id = g_strconcat(unit_id, ":", counter->id, NULL);
  const char *given = chosen(sample, id);
  int value = given ? MIN(mj_value_parse(given).number, max) : mj_get(holder, counter->variable);
  add_input(sample,
            (MjSampleInput){id, g_strdup_printf(_("%s: %s"), unit_id, mj_tr(counter->label)),
                            is_flag ? MJ_SAMPLE_FLAG : MJ_SAMPLE_NUMBER, FALSE, value, max});
  g_autofree char *line = g_strdup_printf("set %s %s=%d force", holder->id, counter->id, value);
  if (given)
    mj_battle_play_line(battle, line, NULL, NULL);
}

static void offer_fact(const Setting *setting, const MjState *state, MjOrder *order,
                       const MjFactSpec *fact) {
  const char *given = chosen(setting->sample, fact->id);
  const char *unit = UNITS[fact->owner == MJ_OF_SECOND];
  g_autofree char *label = g_strdup_printf(_("%s: %s"), unit, mj_tr(fact->label));
  if (fact->kind == MJ_FACT_CHOICE && fact->offer) {
    g_autoptr(GArray) offered = mj_array_new(sizeof(MjChoice), NULL);
    fact->offer(state, order, offered);
    if (offered->len == 0)
      return;
    GArray *choices = mj_array_new(sizeof(MjChoice), NULL);
    MJ_EACH_IN (const MjChoice, choice, offered)
      add_choice(choices, choice->id, choice->label);
    mj_order_put(order, fact->id, g_array_index(choices, MjChoice, place_of(choices, given)).id);
    add_choice_input(setting->sample, fact->id, g_steal_pointer(&label), choices, given);
  } else if (fact->kind == MJ_FACT_FLAG || fact->kind == MJ_FACT_NUMBER) {
    gboolean is_flag = fact->kind == MJ_FACT_FLAG;
    int value = MIN(given ? mj_value_parse(given).number : 0, is_flag ? 1 : mj_fact_max(fact));
    if (value)
      mj_order_put(order, fact->id, is_flag ? "yes" : mj_value_to_word((MjValue){.number = value}));
    add_input(setting->sample, (MjSampleInput){fact->id, g_steal_pointer(&label),
                                               is_flag ? MJ_SAMPLE_FLAG : MJ_SAMPLE_NUMBER, FALSE,
                                               value, mj_fact_max(fact)});
  }
}

static void add_chance(GArray *chances, GHashTable *places, char *text, double chance) {
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, text));
  if (place) {
    g_array_index(chances, MjSampleChance, place - 1).chance += chance;
    g_free(text);
    return;
  }
  g_array_append_vals(chances, &(MjSampleChance){text, chance}, 1);
  g_hash_table_insert(places, text, GUINT_TO_POINTER(chances->len));
}

static int likeliest_first(const void *a, const void *b) {
  double difference = ((const MjSampleChance *)b)->chance - ((const MjSampleChance *)a)->chance;
  return (difference > 0) - (difference < 0);
}

/* So "2 Hits" comes before "10 Hits", and each unit's fortunes stand together. */
static int by_text(const void *a, const void *b) {
  g_autofree char *first = g_utf8_collate_key_for_filename(((const MjSampleChance *)a)->text, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename(((const MjSampleChance *)b)->text, -1);
  return strcmp(first, second);
}

static void list_chances(MjSampleFight *sample, const MjOdds *odds) {
  g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
  MJ_EACH_IN (const MjResult, result, odds->results) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MJ_EACH_IN (const MjOutcome, outcome, result->entry->outcomes)
      if (g_hash_table_add(seen, mj_text_to_string(outcome->text)))
        add_chance(sample->chances, places, mj_text_to_string(outcome->text), result->chance);
  }
  g_array_sort(sample->chances, likeliest_first);
  if (sample->chances->len > MOST_CHANCES) {
    g_array_set_size(sample->chances, MOST_CHANCES);
    mj_append_part(sample->remark, "\n", _("The least likely results are left out."));
  }
  g_array_sort(sample->chances, by_text);
  if (odds->inactive > 0) {
    g_autofree char *percent = mj_percent(odds->inactive);
    mj_append_sentence(sample->remark, "\n",
                       MJ_T("The activation fails %s of the time. If it passes:", percent));
  }
}

static gboolean work_out(const Setting *setting, GError **error) {
  MjSampleFight *sample = setting->sample;
  if (mj_table_rows(setting->table, MJ_SHEET_TYPES)->len == 0)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("There are no troop types."));
  Party parties[2] = {pick_party(setting, 0)};
  parties[1] = pick_party(setting, 1);
  g_autoptr(MjBattle) battle = battle_of(setting, parties, error);
  if (!battle)
    return FALSE;
  for (int unit = 0; unit < setting->n_units; unit++)
    MJ_EACH_IN (const MjCounterSpec, counter, mj_battle_state(battle)->rules->counters)
      set_counter(sample, battle, UNITS[unit], counter);
  g_autoptr(MjOrder) order = order_in(setting, battle, error);
  if (!order)
    return FALSE;
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++)
    if (fact->owner && !(fact->flags & MJ_FACT_RARE))
      offer_fact(setting, mj_battle_state(battle), order, fact);
  if (setting->calculator->problem)
    return mj_fail(error, MJ_ERROR_NONSENSE, "%s", setting->calculator->problem);
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  MJ_EACH (const MjText, breach, trial->breaches)
    mj_append_sentence(sample->remark, "\n", mj_text_copy(breach));
  g_autoptr(MjOdds) odds = mj_battle_odds(battle, order, MJ_ODDS_QUICK, error);
  if (odds)
    list_chances(sample, odds);
  return odds != NULL;
}

MjSampleFight *mj_sample_fight_new(void) {
  MjSampleFight *sample = g_new(MjSampleFight, 1);
  *sample = (MjSampleFight){mj_array_new(sizeof(MjSampleInput), MJ_FREE_FUNC(input_clear)),
                            mj_array_new(sizeof(MjSampleChance), MJ_FREE_FUNC(chance_clear)),
                            g_string_new(NULL), FALSE, g_hash_table_new(NULL, NULL)};
  return sample;
}

void mj_sample_fight_free(MjSampleFight *sample) {
  g_array_unref(sample->inputs);
  g_array_unref(sample->chances);
  g_string_free(sample->remark, TRUE);
  g_hash_table_unref(sample->chosen);
  g_free(sample);
}

void mj_sample_fight_follow(MjSampleFight *sample, const char *calculator) {
  choose(sample, CALCULATOR, calculator);
}

void mj_sample_fight_set(MjSampleFight *sample, const char *input, int value) {
  MJ_EACH_IN (const MjSampleInput, known, sample->inputs) {
    if (!mj_same(known->id, input) || (known->choices && (guint)value >= known->choices->len))
      continue;
    choose(sample, input,
           known->choices ? g_array_index(known->choices, MjChoice, value).id
                          : mj_value_to_word((MjValue){.number = value}));
  }
}

void mj_sample_fight_update(MjSampleFight *sample, MjRuleTable *table) {
  g_autoptr(GArray) problems = mj_problems_new();
  g_autoptr(MjOwnGame) game = mj_own_game_new(table, problems);
  g_autoptr(GError) error = NULL;
  g_array_set_size(sample->inputs, 0);
  g_array_set_size(sample->chances, 0);
  g_string_truncate(sample->remark, 0);
  const MjOwnCalculator *calculator = pick_calculator(sample, game);
  sample->is_faulty = calculator && !work_out(&(Setting){sample, table, calculator,
                                                         1 + mj_calculator_is_fight(calculator)},
                                              &error);
  if (error)
    g_string_assign(sample->remark, error->message);
}
