/* Fire and melee. */
#include "rules/armour-value/armour-value-private.h"

enum { MAX_THROWS = 10 };

static const char DRAW[] = "draw";

const MjRow *armour_weapon(const MjState *state, const MjPiece *unit) {
  const char *usual = mj_cell_text(unit->row, COL_WEAPON);
  const char *own = mj_get_word(unit, WEAPON);
  return usual ? mj_sheet_row(mj_sheet(state->rules, SHEET_WEAPONS), own ? own : usual) : NULL;
}

void armour_check_cards_played(MjRun *run) {
  if (!mj_bound(run->state))
    mj_breach(run, MJ_T("The cards for this turn have yet to be played."));
}

static void fire(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (!mj_fighters(run, &a, &b))
    return;
  const MjRow *weapon = armour_weapon(state, a);
  if (!weapon) {
    mj_refuse(run, MJ_T("%s (%s) cannot fire.", a->id, mj_name(a)));
    return;
  }
  armour_check_cards_played(run);
  mj_check_bound(run, a);
  if (mj_get(a, FIRED) == mj_now(state))
    mj_breach(run, MJ_T("%s has already fired in this go.", a->id));
  mj_set(run, a, FIRED, mj_now(state));
  mj_title(run, MJ_T("%s fires at %s", a->id, b->id));

  MjTally *bonus = mj_tally(run, a, NULL);
  mj_tally_sum(bonus, MJ_T("Bonus"));
  mj_add_cell(bonus, weapon, COL_IMPACT, 1, NULL);
  mj_add_cell(bonus, b->row, COL_ARMOUR, -1, MJ_T("Armour of %s", b->id));
  mj_apply(bonus, MJ_TERM_MULTIPLY, mj_get(a, MJ_STANDS), MJ_T("Stands"));
  mj_add_house_modifiers(run, bonus, a);
  mj_forecast(run, b, "hit", MJ_T("%s is hit", b->id));
  mj_forecast(run, b, "stand", MJ_T("%s loses a stand", b->id));

  ArmourHarm harm = {0};
  armour_throw(run, bonus, FALSE, MJ_T("Throw of %s", a->id), &harm);
  if (harm.hits <= 0 && harm.stands <= 0)
    mj_no_effect(run);
  armour_suffer(run, b, harm);
}

/* One side of a melee. */
typedef struct {
  const MjPiece *lead;
  const MjPiece *support; /* or NULL */
  MjTally *bonus;
  ArmourHarm dealt;
} Party;

static void offer_support(MjRun *run, const MjPiece *lead) {
  MJ_EACH (const MjPiece, unit, lead->side->units)
    if (unit != lead && mj_is_on_table(unit)) {
      MjOrder *support = mj_order_about(run->state->rules, "support", NULL);
      mj_order_set(support, FACT_FOR, lead->id);
      mj_offer(run, MJ_OFFER_PLAIN, MJ_T("Support for %s", lead->id), support);
      return;
    }
}

static void add_strength(MjTally *tally, const MjPiece *unit) {
  int stands = mj_get(unit, MJ_STANDS);
  mj_add_cell(tally, unit->row, COL_ARMOUR, stands,
              MJ_TN("%s (%d stand of armour %d)", "%s (%d stands of armour %d)", stands, unit->id,
                    stands, mj_cell_number(unit->row, COL_ARMOUR)));
}

static Party muster(MjRun *run, const MjPiece *lead, gboolean on_contact) {
  const MjState *state = run->state;
  const MjPiece *tried = armour_support_tried(state, lead);
  Party party = {lead, mj_fact_piece(run, mj_about(run, lead, FACT_SUPPORT)),
                 .bonus = mj_tally(run, lead, NULL)};
  if (party.support && mj_check_present(run, party.support) && party.support == tried &&
      !armour_came_in(state, tried))
    mj_breach(run, MJ_T("%s failed its support throw.", tried->id));
  if (!party.support && tried && armour_came_in(state, tried))
    mj_say(run, MJ_LINE_REASON,
           MJ_T("%s came in, but is not counted: the order does not name it.", tried->id));
  if (!party.support && !tried && on_contact)
    offer_support(run, lead);

  mj_tally_sum(party.bonus, MJ_T("Bonus"));
  add_strength(party.bonus, lead);
  if (party.support)
    add_strength(party.bonus, party.support);
  mj_apply(party.bonus, MJ_TERM_DIVIDE, MAX(mj_figure(state, FIG_MELEE_DIVISOR), 1),
           MJ_T("Strength to bonus"));
  mj_add_house_modifiers(run, party.bonus, lead);
  mj_forecast(run, lead, "wins", MJ_T("%s wins", lead->id));
  return party;
}

static void strike(MjRun *run, Party *party, gboolean together) {
  int throws = mj_figure(run->state, FIG_MELEE_THROWS);
  for (int i = 0; i < CLAMP(throws, 1, MAX_THROWS); i++)
    armour_throw(run, party->bonus, together || i > 0,
                 MJ_T("Throw %d of %s", i + 1, party->lead->id), &party->dealt);
}

static int weight_left(const MjPiece *unit, gboolean by_armour) {
  return unit ? mj_stands_left(unit) * (by_armour ? mj_cell_number(unit->row, COL_ARMOUR) : 1) : 0;
}

/* NULL for a draw. */
static const Party *propose_winner(MjRun *run, const Party *a, const Party *b) {
  gboolean by_armour = mj_option_on(run->state, OPT_MELEE_WINNER_ARMOUR);
  int left_a = weight_left(a->lead, by_armour) + weight_left(a->support, by_armour);
  int left_b = weight_left(b->lead, by_armour) + weight_left(b->support, by_armour);
  mj_say(run, MJ_LINE_DETAIL,
         by_armour ? MJ_T("Armour left in the fight: %d against %d.", left_a, left_b)
                   : MJ_T("Stands left in the fight: %d against %d.", left_a, left_b));
  if (left_a != left_b)
    return left_a > left_b ? a : b;
  mj_say(run, MJ_LINE_DETAIL, MJ_T("Hits inflicted: %d against %d.", a->dealt.hits, b->dealt.hits));
  if (a->dealt.hits == b->dealt.hits)
    return NULL;
  return a->dealt.hits > b->dealt.hits ? a : b;
}

static gboolean stands_for(const MjPiece *piece, const Party *party) {
  return piece && (piece == party->lead || piece == party->support || piece == party->lead->side);
}

static const Party *decide_winner(MjRun *run, const Party *a, const Party *b) {
  const Party *proposed = propose_winner(run, a, b);
  const char *word = mj_fact_word(run, FACT_WINNER);
  if (!word)
    return proposed;
  const MjPiece *named = mj_find(run->state, word);
  const Party *winner = NULL;
  if (stands_for(named, a) || stands_for(named, b))
    winner = stands_for(named, a) ? a : b;
  else if (!mj_same(word, DRAW))
    mj_refuse(run,
              MJ_T("The winner is %s, %s or “draw”, not “%s”.", a->lead->id, b->lead->id, word));
  if (winner != proposed)
    mj_say(run, MJ_LINE_REASON,
           proposed ? MJ_T("The umpire overrules the proposed win for %s.", proposed->lead->id)
                    : MJ_T("The umpire overrules the proposed draw."));
  return winner;
}

static void fall_back(MjRun *run, const Party *loser) {
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  if (!mj_is_lost(loser->lead))
    g_ptr_array_add(units, (MjPiece *)loser->lead);
  if (loser->support)
    g_ptr_array_add(units, (MjPiece *)loser->support);
  MJ_EACH (const MjPiece, unit, units)
    mj_disengage(run, unit);
  if (units->len)
    mj_say(run, MJ_LINE_ACTION,
           MJ_TN("%s falls back.", "%s fall back.", (int)units->len, mj_list(run, units)));
}

static void check_may_close(MjRun *run, const MjPiece *attacker) {
  mj_check_bound(run, attacker);
  if (!armour_may_close(run->state, attacker))
    mj_breach(run, MJ_T("Card %d does not let %s close to melee.", mj_get(attacker->side, CARD),
                        mj_name(attacker->side)));
}

static void melee(MjRun *run) {
  const MjPiece *first = NULL;
  const MjPiece *second = NULL;
  if (!mj_fighters(run, &first, &second))
    return;
  gboolean on_contact = !mj_are_engaged(first, second);
  armour_check_cards_played(run);
  if (on_contact)
    check_may_close(run, first);
  mj_title(run, MJ_T("%s fights %s", first->id, second->id));

  Party a = muster(run, first, on_contact);
  Party b = muster(run, second, on_contact);
  strike(run, &a, FALSE);
  strike(run, &b, TRUE);
  armour_suffer(run, first, b.dealt);
  armour_suffer(run, second, a.dealt);
  armour_forget_support(run, first);
  armour_forget_support(run, second);

  const Party *winner = decide_winner(run, &a, &b);
  if (winner) {
    mj_outcome(
        run, winner->lead, "wins", MJ_HARM_GOOD,
        MJ_T("%s wins", mj_is_lost(winner->lead) ? mj_name(winner->lead->side) : winner->lead->id));
    fall_back(run, winner == &a ? &b : &a);
    return;
  }
  mj_outcome(run, NULL, DRAW, MJ_HARM_NONE, MJ_T("a draw"));
  if (mj_is_on_table(first) && mj_is_on_table(second)) {
    mj_engage(run, first, second);
    mj_say(run, MJ_LINE_ACTION, MJ_T("%s and %s stay in contact.", first->id, second->id));
  }
}

static void likely_melee(const MjState *state, MjOrder *order) {
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++) {
    const MjPiece *lead = mj_order_subject(order, state, owner);
    const MjPiece *tried = lead ? armour_support_tried(state, lead) : NULL;
    const MjPiece *named = mj_order_piece(order, state, &FACT_SUPPORT[owner]);
    if (tried && armour_came_in(state, tried))
      mj_order_set(order, &FACT_SUPPORT[owner], tried->id);
    else if (named && !mj_is_on_table(named)) /* remembered from a melee that goes on */
      mj_order_set(order, &FACT_SUPPORT[owner], NULL);
  }
}

static void offer_winners(const MjState *state, const MjOrder *order, GArray *choices) {
  for (MjOwner owner = MJ_OF_FIRST; order && owner <= MJ_OF_SECOND; owner++) {
    const MjPiece *unit = mj_order_subject(order, state, owner);
    if (unit)
      g_array_append_vals(choices, &(MjChoice){.id = unit->id, .label = unit->id}, 1);
  }
  MjChoice draw = {.id = DRAW, .label = N_("A draw")};
  g_array_append_val(choices, draw);
}

static gboolean suits_shooter(const MjState *state, const MjPiece *unit) {
  return mj_is_on_table(unit) && armour_weapon(state, unit);
}

static const MjOrderSpec ORDERS[] = {
    {"fire", N_("Fire"), N_("Throw once on the chart, with impact against armour as the bonus."),
     fire,
     (const MjFactSpec[]){{"a", N_("Shooter"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_shooter},
                          {"b", N_("Target"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME | MJ_FACT_ENEMY},
                          {0}},
     .flags = MJ_ORDER_FIGHT, .given_by = mj_by_owner},
    {"melee", N_("Melee"), N_("Both sides throw on the chart, with their armour as the bonus."),
     melee,
     (const MjFactSpec[]){
         {"a", N_("Attacker"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME},
         {"b", N_("Defender"), MJ_FACT_UNIT, .flags = MJ_FACT_NAME | MJ_FACT_ENEMY},
         MJ_FACT_PAIR("support", N_("Supported by"), MJ_FACT_UNIT,
                      MJ_FACT_FRIEND | MJ_FACT_LASTING),
         {"winner", N_("Overrule the winner"), MJ_FACT_CHOICE, MJ_FACT_LATE,
          .offer = offer_winners},
         {0}},
     .flags = MJ_ORDER_FIGHT | MJ_ORDER_MELEE, .likely = likely_melee, .given_by = mj_by_owner},
};

void armour_declare_fights(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
}
