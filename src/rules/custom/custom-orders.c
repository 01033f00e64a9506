/* Each calculator as an order: its names and facts, and who may give it when. */
#include "rules/custom/custom-plan.h"

static void resolve(MjRun *run);

const MjOwnCalculator *custom_calculator(const MjLoadedRules *rules, const MjOrderSpec *spec) {
  return spec->rule == resolve ? mj_own_calculator(custom_game(rules), spec->verb) : NULL;
}

MjStatus custom_fate(const MjRow *row) {
  for (int status = 0; mj_statuses[status].id; status++)
    if (says(row, COL_FATE, mj_statuses[status].id))
      return (MjStatus)status;
  return MJ_STATUS_ACTIVE;
}

gboolean custom_weapon_suits(const MjOwnCalculator *calculator, const MjWeapon *weapon) {
  return !calculator || !mj_calculator_is_fight(calculator) ||
         mj_weapon_shoots(weapon) == (calculator->kind == MJ_CALCULATOR_FIRE);
}

static gboolean has_weapon(const MjState *state, const MjOwnCalculator *calculator,
                           const MjPiece *unit, const char *id) {
  MJ_EACH_IN (const MjWeapon, weapon, custom_gear(state, unit)->weapons)
    if (custom_weapon_suits(calculator, weapon) && (!id || mj_same(weapon->id, id)))
      return TRUE;
  return FALSE;
}

static gboolean lacks_weapon(const MjState *state, const MjOwnCalculator *calculator,
                             const MjPiece *unit) {
  return mj_cell_number(calculator->row, COL_WEAPON) && !has_weapon(state, calculator, unit, NULL);
}

/* A test falls due by the hits that are known, and no others. */
gboolean custom_is_armed(const MjState *state, const MjOwnCalculator *calculator,
                         const MjPiece *unit) {
  return !lacks_weapon(state, calculator, unit) &&
         (mj_cell_number(calculator->row, COL_DUE)
              ? custom_may_hold(state, calculator, calculator->condition, unit, NULL)
              : custom_may_allow(state, calculator, calculator->condition, unit));
}

static const MjVariable *used_mark(const MjOwnCalculator *calculator) {
  return mj_variable_in(USED, calculator->row->id);
}

gboolean custom_has_used(const MjState *state, const MjOwnCalculator *calculator,
                         const MjPiece *unit) {
  return mj_get(unit, used_mark(calculator)) == mj_now(state);
}

static gboolean has_had_go(const MjState *state, const MjOwnCalculator *calculator,
                           const MjPiece *piece) {
  return mj_cell_number(calculator->row, COL_ACTS) && mj_get(piece, SPENT) == mj_turn(state);
}

gboolean custom_gave_go_to_test(const MjState *state, const MjPiece *unit) {
  if (mj_get(unit, SPENT) != mj_turn(state))
    return FALSE;
  MJ_EACH (const MjOwnCalculator, test, custom_game(state->rules)->calculators)
    if (test->kind == MJ_CALCULATOR_TEST && mj_cell_number(test->row, COL_ACTS) &&
        custom_has_used(state, test, unit))
      return TRUE;
  return FALSE;
}

/* With no step, nothing says when the enemy's bound allows it. */
gboolean custom_is_for_both_sides(const MjOwnCalculator *shot) {
  return shot->kind == MJ_CALCULATOR_FIRE && mj_cell_number(shot->row, COL_ANY_BOUND) &&
         !mj_cell_number(shot->row, COL_ACTS) && mj_cell(shot->row, COL_STEP);
}

/* A melee is fought in either bound, unless it is something that a unit sets out to do. */
static gboolean needs_bound(const MjState *state, const MjOwnCalculator *calculator) {
  if (mj_cell_number(calculator->row, COL_ACTS))
    return TRUE;
  return !mj_cell_number(calculator->row, COL_ANY_BOUND) &&
         (calculator->kind != MJ_CALCULATOR_MELEE || calculator->activates ||
          !custom_goes_by_sides(state));
}

/* The unit whose figures stand for a command or a side: its general's, or else its first. */
static const MjPiece *spokesman(const MjPiece *piece) {
  const MjPiece *first = NULL;
  if (!piece || piece->kind == MJ_PIECE_UNIT)
    return piece;
  MJ_EACH (const MjPiece, unit, piece->units) {
    if (!mj_is_lost(unit) && mj_get(unit, MJ_GENERAL))
      return unit;
    first = first || mj_is_lost(unit) ? first : unit;
  }
  return first;
}

gboolean custom_may_use(const MjState *state, const MjOwnCalculator *calculator,
                        const MjPiece *piece) {
  const MjPiece *unit = spokesman(piece);
  gboolean is_reserve = calculator->kind == MJ_CALCULATOR_RESERVE;
  if (!unit ||
      (piece == unit && (is_reserve ? unit->status != MJ_STATUS_OFF_TABLE : !mj_is_on_table(unit))))
    return FALSE;
  return (!needs_bound(state, calculator) ||
          custom_has_bound(state, is_reserve ? unit->side : piece)) &&
         !has_had_go(state, calculator, piece) &&
         !(mj_cell_number(calculator->row, COL_ONCE) &&
           custom_has_used(state, calculator, piece)) &&
         custom_is_armed(state, calculator, unit);
}

static void add_listed(GPtrArray *units, const MjState *state, const MjFact *fact) {
  for (guint i = 0; fact && fact->items && i < fact->items->len; i++) {
    MjPiece *unit = (MjPiece *)mj_find(state, mj_value_to_word(fact->items->items[i]));
    if (unit && unit->kind == MJ_PIECE_UNIT && (units->len == 0 || unit != units->pdata[0]))
      g_ptr_array_add(units, unit);
  }
}

GPtrArray *custom_party(const MjState *state, const MjOrder *order, MjOwner owner) {
  GPtrArray *units = g_ptr_array_new();
  const MjPiece *lead = spokesman(mj_order_subject(order, state, owner));
  if (!lead)
    return units;
  g_ptr_array_add(units, (MjPiece *)lead);
  add_listed(units, state,
             order->spec->flags & MJ_ORDER_MOVE ? mj_order_fact(order, FACT_UNIT)
                                                : mj_order_fact(order, &FACT_WITH[owner]));
  return units;
}

gboolean custom_can_plan(const MjState *state, const MjOrder *order) {
  const MjOwnCalculator *calculator = custom_calculator(state->rules, order->spec);
  const MjPiece *first = spokesman(mj_order_subject(order, state, MJ_OF_FIRST));
  const MjPiece *second = mj_order_subject(order, state, MJ_OF_SECOND);
  if (!first || calculator->problem ||
      (mj_calculator_is_fight(calculator) && (!second || second->side == first->side)))
    return FALSE;
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++) {
    g_autoptr(GPtrArray) party = custom_party(state, order, owner);
    if (party->len > MOST_IN_PARTY && mj_cell_number(calculator->row, COL_SEVERAL))
      return FALSE;
    MJ_EACH (const MjPiece, unit, party)
      if ((unit->side == first->side) != (owner == MJ_OF_FIRST))
        return FALSE;
  }
  return TRUE;
}

static gboolean only_asks_for_figures(const MjSum *sum) {
  return sum->kind == MJ_SUM_AND
             ? only_asks_for_figures(sum->parts[0]) && only_asks_for_figures(sum->parts[1])
             : sum->aspect == MJ_ASPECT_HAS && sum->name->kind == MJ_NAME_FIGURE;
}

/* The part of a condition that does not hold, where it is one of several. */
static const MjSum *unmet(const Plan *plan, const MjSum *sum) {
  for (int i = 0; sum->kind == MJ_SUM_AND && i < 2; i++)
    if (!custom_may_allow(plan->state, plan->calculator, sum->parts[i], plan->barred))
      return unmet(plan, sum->parts[i]);
  return sum;
}

static void check_condition(MjRun *run, const Plan *plan) {
  const char *name = plan->calculator->row->label;
  if (!plan->barred)
    return;
  const MjSum *part = unmet(plan, plan->calculator->condition);
  g_autofree char *words = g_strndup(part->text, (gsize)part->length);
  mj_breach(run, only_asks_for_figures(part)
                     ? MJ_T("%s has no figure for “%s”.", plan->barred->id, name)
                     : MJ_T("%s can use “%s” only if: %s.", plan->barred->id, name, words));
}

static void check_weapons(MjRun *run, const MjOwnCalculator *calculator) {
  for (MjOwner owner = MJ_OF_FIRST;
       owner <= MJ_OF_SECOND && mj_cell_number(calculator->row, COL_WEAPON); owner++) {
    const MjPiece *unit = spokesman(mj_order_subject(run->order, run->state, owner));
    const char *named = mj_order_word(run->order, &FACT_WEAPON[owner]);
    if (unit && named && !has_weapon(run->state, calculator, unit, named))
      mj_refuse(run,
                MJ_T("%s has no weapon “%s” for “%s”.", unit->id, named, calculator->row->label));
    if (unit && owner == MJ_OF_FIRST && lacks_weapon(run->state, calculator, unit))
      mj_breach(run, MJ_T("%s has no weapon for “%s”.", unit->id, calculator->row->label));
  }
}

static void use_up(MjRun *run, const MjOwnCalculator *calculator, const MjPiece *piece,
                   gboolean leads) {
  const MjState *state = run->state;
  if (needs_bound(state, calculator) && leads)
    custom_take_bound(run, calculator->kind == MJ_CALCULATOR_RESERVE ? piece->side : piece);
  if (mj_cell_number(calculator->row, COL_ONCE) && custom_has_used(state, calculator, piece))
    mj_breach(run, MJ_T("%s has already used “%s” in this bound.", mj_short_name(piece),
                        calculator->row->label));
  else if (has_had_go(state, calculator, piece))
    mj_breach(run, MJ_T("%s has had its go in this turn.", mj_short_name(piece)));
  mj_set(run, piece, used_mark(calculator), mj_now(state));
  if (mj_cell_number(calculator->row, COL_ACTS))
    mj_set(run, piece, SPENT, mj_turn(state));
}

static void check_names(MjRun *run, const MjOwnCalculator *calculator) {
  const MjPiece *a = mj_order_subject(run->order, run->state, MJ_OF_FIRST);
  const MjPiece *b = NULL;
  g_autoptr(GPtrArray) friends = custom_party(run->state, run->order, MJ_OF_FIRST);
  g_autoptr(GPtrArray) enemies = custom_party(run->state, run->order, MJ_OF_SECOND);
  if (calculator->problem)
    mj_refuse(run, MJ_T("The calculator “%s” is not ready. %s", calculator->row->label,
                        calculator->problem));
  if (!a || friends->len == 0)
    mj_refuse(run, MJ_T("%s has no units left.", a ? mj_name(a) : ""));
  if (!a || !mj_going(run) || (mj_calculator_is_fight(calculator) && !mj_fighters(run, &a, &b)))
    return;
  if (MAX(friends->len, enemies->len) > MOST_IN_PARTY &&
      mj_cell_number(calculator->row, COL_SEVERAL))
    mj_refuse(run, MJ_T("An order can have %d units on a side at most.", MOST_IN_PARTY));
  if (calculator->kind == MJ_CALCULATOR_RESERVE && a->status != MJ_STATUS_OFF_TABLE)
    mj_refuse(run, MJ_T("%s is not waiting off the table.", a->id));
  MJ_EACH (const MjPiece, unit, friends) {
    if (unit->side != a->side)
      mj_refuse(run, MJ_T("%s is not on the same side as %s.", unit->id, a->id));
    if (calculator->kind < MJ_CALCULATOR_RESERVE && (unit != a || !b))
      mj_check_present(run, unit);
  }
  for (guint i = 1; i < enemies->len; i++)
    mj_check_present(run, enemies->pdata[i]);
  mj_title(run, b ? MJ_T("%s: %s against %s", calculator->row->label, mj_list(run, friends),
                         mj_list(run, enemies))
                  : MJ_T("%s: %s", calculator->row->label,
                         a->kind == MJ_PIECE_UNIT ? mj_list(run, friends) : mj_name(a)));
  MJ_EACH (const MjPiece, unit, friends)
    use_up(run, calculator, unit_index ? unit : a,
           unit_index == 0 || (!b && !mj_cell_number(calculator->row, COL_SEVERAL)));
  check_weapons(run, calculator);
}

static void resolve(MjRun *run) {
  const MjOwnCalculator *calculator = custom_calculator(run->state->rules, run->order->spec);
  if (run->order->prepared) {
    custom_play_plan(run, run->order->prepared, TRUE);
    return;
  }
  check_names(run, calculator);
  if (!mj_going(run))
    return;
  g_autoptr(Plan) plan = custom_plan_new(run->state, run->order);
  if (plan->refusal)
    mj_refuse(run, mj_text_copy(plan->refusal));
  check_condition(run, plan);
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++)
    if (mj_cell_number(calculator->row, COL_SEVERAL) &&
        mj_declared_fact(run->order->spec, &FACT_WITH[owner]))
      mj_fact_word(run, &FACT_WITH[owner]);
  MJ_EACH (const MjFactKey, fact, plan->asked)
    mj_fact_word(run, fact);
  if (mj_going(run) && custom_play_plan(run, plan, FALSE))
    custom_end_bound(run);
}

gboolean custom_is_asked_for(const MjRow *modifier) {
  return !mj_cell_number(modifier, COL_ALWAYS) && !mj_cell_text(modifier, COL_COUNTER);
}

/* Whether the calculator can ever ask it of that one of the two units. */
static gboolean is_offered(const MjOwnCalculator *calculator, const MjRow *modifier, MjOwner unit) {
  gboolean for_attacker = (unit == MJ_OF_FIRST) != says(modifier, COL_ABOUT, "enemy");
  return custom_is_asked_for(modifier) &&
         (unit == MJ_OF_FIRST || mj_calculator_is_fight(calculator)) &&
         !says(modifier, COL_ONLY, for_attacker ? "defender" : "attacker");
}

static void declare_modifier(MjLoadedRules *rules, const MjOwnCalculator *calculator,
                             const MjRow *row, MjOwner unit) {
  gboolean is_counted = mj_cell_number(row, COL_MOST) > 1;
  mj_declare_fact_of(rules, calculator->row->id, unit,
                     &(MjFactSpec){row->id, row->label, is_counted ? MJ_FACT_NUMBER : MJ_FACT_FLAG,
                                   (mj_cell_number(row, COL_LASTING) ? MJ_FACT_LASTING : 0) |
                                       (is_offered(calculator, row, unit) ? 0 : MJ_FACT_RARE),
                                   .max = is_counted ? mj_cell_number(row, COL_MOST) : 0});
}

static void offer_weapons(const MjState *state, const MjOrder *order, MjOwner owner,
                          GArray *choices) {
  const MjPiece *unit = spokesman(mj_order_subject(order, state, owner));
  if (unit)
    MJ_EACH_IN (const MjWeapon, weapon, custom_gear(state, unit)->weapons)
      if (custom_weapon_suits(custom_calculator(state->rules, order->spec), weapon))
        g_array_append_vals(choices, &(MjChoice){.id = weapon->id, .label = weapon->label}, 1);
}

static void offer_own_weapons(const MjState *state, const MjOrder *order, GArray *choices) {
  offer_weapons(state, order, MJ_OF_FIRST, choices);
}

static void offer_their_weapons(const MjState *state, const MjOrder *order, GArray *choices) {
  offer_weapons(state, order, MJ_OF_SECOND, choices);
}

static void declare_facts(MjLoadedRules *rules, const MjOwnCalculator *calculator) {
  const char *verb = calculator->row->id;
  MjOwner last = mj_calculator_is_fight(calculator) ? MJ_OF_SECOND : MJ_OF_FIRST;
  for (MjOwner unit = MJ_OF_FIRST; unit <= last; unit++) {
    if (mj_cell_number(calculator->row, COL_WEAPON))
      mj_declare_fact_of(
          rules, verb, unit,
          &(MjFactSpec){MJ_ID(FACT_WEAPON), N_("Weapon"), MJ_FACT_CHOICE, MJ_FACT_LASTING,
                        .offer = unit == MJ_OF_FIRST ? offer_own_weapons : offer_their_weapons});
    if (mj_cell_number(calculator->row, COL_SEVERAL) && calculator->kind != MJ_CALCULATOR_MOVE)
      mj_declare_fact_of(
          rules, verb, unit,
          &(MjFactSpec){MJ_ID(FACT_WITH), N_("Joined by"), MJ_FACT_UNITS, .flags = MJ_FACT_FRIEND});
  }
  MJ_EACH (const MjRow, row, mj_rows(rules, MJ_MODIFIERS)) {
    gboolean is_listed = says(row, MJ_COL_ORDER, verb);
    for (MjOwner unit = MJ_OF_FIRST; unit <= (is_listed ? MJ_OF_SECOND : last); unit++)
      if (is_listed ||
          (custom_is_asked_for(row) && g_hash_table_contains(calculator->modifiers, row)))
        declare_modifier(rules, calculator, row, unit);
  }
}

static gboolean is_in_reserve(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return unit->status == MJ_STATUS_OFF_TABLE;
}

static gboolean has_units(const MjState *state G_GNUC_UNUSED, const MjPiece *group) {
  return mj_units_left(group) > 0;
}

static gboolean may_move(const MjState *state, const MjPiece *unit) {
  return mj_is_on_table(unit) && custom_has_bound(state, unit);
}

void custom_declare_orders(MjLoadedRules *rules) {
  static const MjFactSpec NAMES[][3] = {
      [MJ_CALCULATOR_FIRE] = {{"a", N_("Attacker"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME},
                              {"b", N_("Defender"), MJ_FACT_UNIT,
                               .flags = MJ_FACT_NAME | MJ_FACT_ENEMY}},
      [MJ_CALCULATOR_TEST] = {{"unit", N_("Unit"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME}},
      [MJ_CALCULATOR_MOVE] = {{"unit", N_("Units"), MJ_FACT_UNITS, MJ_FACT_NAME,
                               .suits = may_move}},
      [MJ_CALCULATOR_RESERVE] = {{"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME,
                                  .suits = is_in_reserve}},
      [MJ_CALCULATOR_COMMAND] = {{"command", N_("Command"), MJ_FACT_COMMAND, MJ_FACT_NAME,
                                  .suits = has_units}},
      [MJ_CALCULATOR_SIDE] = {{"side", N_("Side"), MJ_FACT_SIDE, MJ_FACT_NAME, .suits = has_units}},
  };
  MJ_EACH (const MjOwnCalculator, calculator, custom_game(rules)->calculators) {
    const MjRow *row = calculator->row;
    if (!custom_is_usable(rules, SHEET_CALCULATORS, row) || calculator->kind == MJ_CALCULATOR_PART)
      continue;
    gboolean is_fight = mj_calculator_is_fight(calculator);
    const MjRow *step = mj_sheet_row(mj_sheet(rules, SHEET_STEPS), mj_cell_text(row, COL_STEP));
    const char *help = mj_cell_text(row, COL_HELP);
    MjOrderFlags flags =
        is_fight ? MJ_ORDER_FIGHT | (mj_cell_number(row, COL_GOES_ON) ? MJ_ORDER_MELEE : 0)
        : calculator->kind == MJ_CALCULATOR_MOVE ? MJ_ORDER_MOVE
                                                 : 0;
    mj_declare_order(rules, &(MjOrderSpec){row->id, row->label,
                                           help       ? help
                                           : is_fight ? N_("Pick the attacker, then its target.")
                                                      : N_("Pick whom it is for."),
                                           resolve,
                                           NAMES[is_fight ? MJ_CALCULATOR_FIRE : calculator->kind],
                                           step ? step->id : NULL, flags, .given_by = mj_by_owner,
                                           .ways = custom_find_ways});
    declare_facts(rules, calculator);
  }
}

static void move(MjRun *run) {
  const GPtrArray *units = mj_fact_pieces(run, FACT_UNIT);
  mj_title(run, MJ_TN("%s moves", "%s move", (int)units->len, mj_list(run, units)));
  MJ_EACH (const MjPiece, unit, units)
    if (mj_check_present(run, unit)) {
      custom_take_bound(run, unit);
      mj_disengage(run, unit);
    }
}

void custom_declare_move(MjLoadedRules *rules) {
  static const MjFactSpec names[] = {
      {"unit", N_("Units"), MJ_FACT_UNITS, MJ_FACT_NAME, .suits = may_move}, {0}};
  MJ_EACH (const MjOrderSpec, order, rules->orders)
    if (order->flags & MJ_ORDER_MOVE)
      return;
  if (rules->scenario->field && !mj_rules_order(rules, "move"))
    mj_declare_order(rules,
                     &(MjOrderSpec){"move", N_("Move"), N_("Log a unit’s move. This is optional."),
                                    move, names, .flags = MJ_ORDER_MOVE, .given_by = mj_by_owner});
}
