/* Before the first move: random armies, stakes and pavises. */
#include "rules/one-hour/one-hour-private.h"

const MjChoice one_hour_defences[] = {
    {"stakes", .label = N_("Stakes")}, {"pavises", .label = N_("Pavises")}, {0}};

static const MjPiece *enlist(MjRun *run, const MjPiece *command, const char *type) {
  g_autoptr(MjPiece) unit = mj_recruit(run->state, command);
  unit->type = type;
  if (command->side->units->len == 0)
    mj_piece_put(unit, MJ_ID(MJ_GENERAL), (MjValue){.number = 1});
  return mj_add_piece(run, unit);
}

/* The sheet has a row for each face of the die, and a column for each troop type. */
static void muster(MjRun *run) {
  const MjPiece *command = mj_fact_piece(run, FACT_COMMAND);
  const MjSheet *sheet = mj_sheet(run->state->rules, SHEET_RANDOM_ARMY);
  if (!sheet || sheet->rows->len == 0) {
    mj_refuse(run, MJ_T("These rules have no table of random armies."));
    return;
  }
  mj_title(run, MJ_T("A random army for %s", mj_name(command)));
  if (command->units->len > 0)
    mj_breach(run, MJ_T("%s already has its units.", mj_name(command)));
  int face = mj_throw(run, &(MjDie){.sides = (int)sheet->rows->len}, MJ_T("The army"));
  const MjRow *army = sheet->rows->pdata[face - 1];
  gboolean unconfirmed = FALSE;
  MJ_EACH (const MjColumn, type, sheet->columns) {
    const MjCell *cell = mj_row_cell(army, type->id);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    for (int i = 0; cell && i < cell->number && mj_going(run); i++)
      g_ptr_array_add(units, (MjPiece *)enlist(run, command, type->id));
    if (!cell || units->len == 0 || !mj_going(run))
      continue;
    const char *name = mj_name(units->pdata[0]);
    mj_outcome(run, command, "mustered", MJ_HARM_NONE, MJ_T("%d × %s", cell->number, name));
    mj_say(run, MJ_LINE_ACTION, MJ_T("Set out %s: %s.", mj_list(run, units), name));
    unconfirmed |= cell->unconfirmed;
  }
  if (unconfirmed)
    mj_say(run, MJ_LINE_REASON, MJ_T("The make-up of this army is unconfirmed."));
}

static void throw_defences(MjRun *run) {
  const MjPiece *side = mj_fact_piece(run, FACT_SIDE);
  /* Translators: the first %s is a side's name, such as "French". */
  mj_title(run, MJ_T("%s stakes and pavises", mj_name(side)));
  if (!mj_get(side, DEFENCES_DUE))
    mj_breach(run, MJ_T("The %s side has no throw for stakes and pavises.", mj_name(side)));
  int count = mj_throw(run, &(MjDie){.sides = 6, .faces = mj_average_faces}, MJ_T("Average die"));
  mj_set(run, side, DEFENCES_DUE, 0);
  mj_set(run, side, DEFENCES, count);
  mj_outcome(run, side, "defences", MJ_HARM_GOOD,
             MJ_TN("%d to place", "%d to place", count, count));
}

static void place(MjRun *run) {
  const MjPiece *unit = mj_fact_piece(run, FACT_UNIT);
  const char *kind = mj_fact_word(run, FACT_DEFENCE);
  int left = mj_get(unit->side, DEFENCES);
  mj_check_present(run, unit);
  mj_title(run, MJ_T("%s in front of %s", mj_choice_label(one_hour_defences, kind), unit->id));
  if (left == 0)
    mj_breach(run, MJ_T("The %s side has no stakes or pavises to place.", mj_name(unit->side)));
  if (mj_get_word(unit, DEFENCE))
    mj_breach(run, MJ_T("%s already has stakes or pavises.", unit->id));
  mj_set(run, unit->side, DEFENCES, MAX(left - 1, 0));
  mj_set_word(run, unit, DEFENCE, kind);
}

static gboolean suits_muster(const MjState *state G_GNUC_UNUSED, const MjPiece *command) {
  return command->units->len == 0;
}

static gboolean suits_defences(const MjState *state G_GNUC_UNUSED, const MjPiece *side) {
  return mj_get(side, DEFENCES_DUE);
}

static gboolean suits_place(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_get(unit->side, DEFENCES) > 0 && mj_is_on_table(unit) && !mj_get_word(unit, DEFENCE);
}

gboolean one_hour_prompt_muster(const MjState *state, MjBoard *board) {
  MJ_EACH (const MjPiece, side, state->sides) {
    const char *name = mj_tr(mj_name(side));
    if (side->units->len == 0 && side->commands->len > 0) {
      const MjPiece *command = side->commands->pdata[0];
      g_string_printf(board->prompt, _("Throw a die for the %s army."), name);
      mj_offers_add(board->offers, MJ_OFFER_DEFAULT, g_strdup(_("Throw for the army")),
                    mj_order_about(board->rules, "muster", command->id));
      return TRUE;
    }
    if (mj_get(side, DEFENCES_DUE) && mj_turn(state) == 1 &&
        mj_bound(state) != mj_enemy_side(state, mj_first_side(state))) {
      g_string_printf(board->prompt, _("Throw an average die for the %s stakes and pavises."),
                      name);
      mj_offers_add(board->offers, MJ_OFFER_DEFAULT, g_strdup(_("Throw for defences")),
                    mj_order_about(board->rules, "defences", side->id));
      return TRUE;
    }
  }
  return FALSE;
}

static const MjOrderSpec ORDERS[] = {
    {"muster", N_("Random army"), N_("Throw a die for the units of an empty command."), muster,
     .facts =
         (const MjFactSpec[]){
             {"command", N_("Command"), MJ_FACT_COMMAND, MJ_FACT_NAME, .suits = suits_muster}, {0}},
     .given_by = mj_by_owner},
    {"defences", N_("Throw for defences"), N_("Throw for a side’s stakes and pavises."),
     throw_defences,
     .facts =
         (const MjFactSpec[]){
             {"side", N_("Side"), MJ_FACT_SIDE, MJ_FACT_NAME, .suits = suits_defences}, {0}},
     .given_by = mj_by_owner},
    {"place", N_("Place defences"), N_("Put stakes or pavises in front of a unit."), place,
     .facts =
         (const MjFactSpec[]){
             {"unit", N_("Unit"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_place},
             {"defence", N_("Defence"), MJ_FACT_CHOICE, MJ_FACT_NAME, .choices = one_hour_defences},
             {0}},
     .given_by = mj_by_owner},
};

void one_hour_declare_muster(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
