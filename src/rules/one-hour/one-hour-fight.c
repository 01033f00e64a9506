/* Shooting and melee. */
#include "engine/ground/mj-suggest.h"
#include "rules/one-hour/one-hour-private.h"

/* One unit's throw for hits on another. */
typedef struct {
  const MjPiece *from, *at;
  MjTally *tally;
  const MjFigureKey *shelter; /* by which the ground divides the hits, or NULL */
  gboolean outflanks;
} Blow;

gboolean one_hour_is_fatal(const MjState *state, const MjPiece *unit, int hits) {
  return mj_get(unit, HITS) + hits >= fatal_hits(state);
}

void one_hour_inflict(MjRun *run, const MjPiece *unit, int hits) {
  int total = MIN(mj_get(unit, HITS) + hits, fatal_hits(run->state));
  mj_set(run, unit, HITS, total);
  if (total == fatal_hits(run->state)) {
    mj_lose(run, unit, MJ_STATUS_ELIMINATED);
    mj_say(run, MJ_LINE_ACTION, MJ_T("Take %s off the table.", unit->id));
  } else if (hits > 0) {
    mj_outcome(run, unit, "hit", MJ_HARM_LIGHT,
               MJ_TN("%s takes %d hit", "%s takes %d hits", hits, unit->id, hits));
    mj_say_of_hits(run, MJ_LINE_ACTION,
                   MJ_TN("%s now has %d hit.", "%s now has %d hits.", total, unit->id, total));
  } else {
    mj_outcome(run, unit, "unhurt", MJ_HARM_NONE, MJ_T("%s takes no hits", unit->id));
  }
}

static void apply_factor(MjRun *run, MjTally *tally, MjTermKind kind, const MjFigureKey *figure,
                         const char *label) {
  if (mj_figure(run->state, figure) > 1)
    mj_apply_figure(run, tally, kind, figure, mj_text_label(label));
}

static void apply_flank(MjRun *run, MjTally *tally) {
  mj_add_figure(run, tally, FIG_FLANK, 1, MJ_T("Flank or rear"));
  apply_factor(run, tally, MJ_TERM_MULTIPLY, FIG_FLANK_TIMES, N_("Flank or rear"));
}

/* Turns a score into hits. */
static void apply_target(MjRun *run, const Blow *blow, MjTally *tally) {
  gboolean flank_first = mj_option_on(run->state, OPT_FLANK_FIRST);
  if (tally->total < 0 && mj_going(run))
    mj_apply(tally, MJ_TERM_AT_LEAST, 0, MJ_T("Never below 0"));
  if (blow->outflanks && flank_first)
    apply_flank(run, tally);
  if (blow->shelter)
    apply_factor(run, tally, MJ_TERM_DIVIDE, blow->shelter,
                 blow->shelter == FIG_COVER ? N_("Target in cover") : N_("Terrain held"));
  if (mj_cell_number(blow->at->row, COL_ARMOUR))
    apply_factor(run, tally, MJ_TERM_DIVIDE, FIG_ARMOUR, N_("Target in armour"));
  if (blow->outflanks && !flank_first)
    apply_flank(run, tally);
}

static void forecast_loss(MjRun *run, const Blow *blow) {
  for (int face = 1; face <= 6; face++) {
    MjTally *trial = mj_tally_new(NULL, NULL);
    mj_apply(trial, MJ_TERM_DIE, blow->tally->total + face, NULL);
    apply_target(run, blow, trial);
    gboolean fatal = mj_get(blow->at, HITS) + trial->total >= fatal_hits(run->state);
    mj_tally_free(trial);
    if (fatal) {
      mj_forecast(run, blow->at, "eliminated",
                  face == 1 ? MJ_T("%s is eliminated on any die", blow->at->id)
                            : MJ_T("%s is eliminated on %d or more", blow->at->id, face));
      return;
    }
  }
}

/* Opens the column with all that comes before the die. */
static void open_blow(MjRun *run, Blow *blow, const MjColumnKey *column) {
  blow->tally = mj_tally(run, blow->from, NULL);
  mj_tally_sum(blow->tally, MJ_T("Hits on %s", blow->at->id));
  if (mj_cell_number(blow->from->row, column))
    mj_add_cell(blow->tally, blow->from->row, column, 1, MJ_T("Troop type"));
  mj_add_house_modifiers(run, blow->tally, blow->from);
  forecast_loss(run, blow);
}

static int throw_blow(MjRun *run, const Blow *blow, const MjFactKey *reroll, gboolean together) {
  MjDie die = {.sides = 6, .tally = blow->tally, .together = together};
  one_hour_throw(run, blow->from, die, reroll, 6);
  apply_target(run, blow, blow->tally);
  return MAX(blow->tally->total, 0);
}

static void check_target(MjRun *run, const MjPiece *target) {
  if (!mj_get(target, SHELTERED))
    return;
  mj_breach(run, MJ_T("%s cannot be attacked until it has come out.", target->id));
  if (is_waiting(run->state, target))
    return;
  MjOrder *come_out = mj_order_about(run->state->rules, "set", target->id);
  mj_order_put(come_out, MJ_ID(SHELTERED), "no");
  mj_offer(run, MJ_OFFER_PLAIN, MJ_T("%s has come out", target->id), come_out);
}

static void shoot(MjRun *run) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (!mj_fighters(run, &a, &b))
    return;
  if (!can_shoot(a))
    mj_refuse(run, MJ_T("%s has nothing to shoot with.", a->id));
  mj_title(run, MJ_T("%s shoots at %s", a->id, b->id));
  one_hour_act(run, a);
  check_target(run, b);
  if (is_waiting(run->state, a))
    mj_breach(run, MJ_T("%s may not shoot before turn %d.", a->id, mj_get(a, READY)));
  if (this_turn(run->state, a, NO_SHOT))
    mj_breach(run, MJ_T("%s has no ammunition this turn.", a->id));
  if (mj_is_engaged(a))
    mj_breach(run, MJ_T("%s is in a melee, and cannot shoot.", a->id));

  Blow blow = {a, b, .shelter = mj_fact_flag(run, MJ_B(FACT_COVER)) ? FIG_COVER : NULL};
  open_blow(run, &blow, COL_SHOOT);
  mark_turn(run, b, SHOT_AT);
  one_hour_inflict(run, b, throw_blow(run, &blow, FACT_REROLL, FALSE));
}

static gboolean last_struck(const MjPiece *unit, const MjPiece *foe) {
  return mj_points_at(unit, LAST_FOE, foe);
}

/* NULL unless the unit's last blow was in the melee that it is still in with this foe. */
static MjOrder *last_blow(const MjState *state, const MjPiece *unit, const MjPiece *foe) {
  if (!mj_are_engaged(unit, foe) || !last_struck(unit, foe))
    return NULL;
  return mj_order_from_value(state->rules, mj_get_value(unit, LAST_ORDER));
}

static void remember(MjRun *run, const MjPiece *unit, const MjPiece *foe, const MjOrder *order) {
  mj_set_piece(run, unit, LAST_FOE, foe);
  mj_set_value(run, unit, LAST_ORDER, mj_value_of_order(order));
}

static void remember_melee(MjRun *run, const MjPiece *a, const MjPiece *b) {
  g_autoptr(MjOrder) answer =
      has_green_die(run->state) ? mj_order_mirror(run->order) : last_blow(run->state, b, a);
  if (answer && !has_green_die(run->state)) {
    /* To strike back, a has turned to face. */
    mj_order_set(answer, MJ_B(FACT_FLANK), NULL);
    mj_order_set(answer, MJ_B(FACT_REAR), NULL);
  }
  if (answer)
    remember(run, b, a, answer);
  else if (last_struck(b, a))
    mj_set(run, b, LAST_ORDER, 0);
  remember(run, a, b, run->order);
  mark_turn(run, a, LAST_TURN);
  mj_engage(run, a, b);
}

static gboolean have_fought(const MjState *state, const MjPiece *a, const MjPiece *b) {
  return (last_struck(a, b) && this_turn(state, a, LAST_TURN)) ||
         (last_struck(b, a) && this_turn(state, b, LAST_TURN));
}

/* A move into an enemy and the blow that follows it are one action. */
static gboolean is_charging(const MjState *state, const MjPiece *unit) {
  return this_turn(state, unit, CHARGED) && one_hour_has_go(state, unit->command);
}

static gboolean suits_attacker(const MjState *state, const MjPiece *unit) {
  return one_hour_may_act(state, unit) || (mj_is_on_table(unit) && is_charging(state, unit));
}

gboolean one_hour_may_strike(const MjState *state, const MjPiece *unit, const MjPiece *foe) {
  gboolean is_ready = suits_attacker(state, unit) ||
                      (one_hour_has_go(state, unit->command) && !one_hour_is_spent(state, unit));
  return is_ready && !mj_get(foe, SHELTERED) && !mj_get(unit, SHELTERED) &&
         !(has_green_die(state) && have_fought(state, unit, foe));
}

static void check_pair_is_fresh(MjRun *run, const MjPiece *a, const MjPiece *b) {
  if (have_fought(run->state, a, b) && !this_turn(run->state, a, INITIATIVE))
    mj_breach(run, MJ_T("%s and %s have already fought this turn.", a->id, b->id));
}

/* A new melee is a charge, whether or not the order says so. */
static void mention_bans(MjRun *run, const MjPiece *a, MjText *ban) {
  g_autoptr(GPtrArray) bans = one_hour_bans_on_moving(run->state, a);
  if (ban)
    mj_caution(run, ban);
  MJ_EACH (const MjText, each, bans)
    if (!mj_get(a, SHELTERED))
      mj_caution(run, mj_text_copy(each));
}

/* "charge" is asked about only where it could change something. */
static void check_charge(MjRun *run, const MjPiece *a, const MjPiece *b) {
  const MjState *state = run->state;
  gboolean banned = may_not_be_charged(state, b);
  gboolean rooted = is_waiting(state, a) || this_turn(state, a, NO_MOVE) || mj_get_word(a, DEFENCE);
  gboolean charges = (banned || rooted) && mj_fact_flag(run, FACT_CHARGE);
  g_autoptr(MjText) ban =
      banned ? MJ_T("%s was shot at this turn, and cannot be charged.", b->id) : NULL;
  if (charges && ban)
    mj_breach(run, g_steal_pointer(&ban));
  if (!mj_order_word(run->order, FACT_CHARGE) && !mj_are_engaged(a, b))
    mention_bans(run, a, g_steal_pointer(&ban));
  if (charges || mj_get(a, SHELTERED))
    one_hour_check_move(run, a);
}

static Blow melee_blow(MjRun *run, const MjPiece *from, const MjPiece *at) {
  Blow blow = {from, at, .outflanks = mj_fact_flag(run, mj_about(run, at, FACT_FLANK))};
  blow.outflanks |= mj_fact_flag(run, mj_about(run, at, FACT_REAR));
  blow.shelter = mj_fact_flag(run, mj_about(run, at, FACT_TERRAIN)) ? FIG_TERRAIN : NULL;
  open_blow(run, &blow, COL_MELEE);
  return blow;
}

static void melee(MjRun *run) {
  const MjPiece *a = NULL;
  const MjPiece *b = NULL;
  if (!mj_fighters(run, &a, &b))
    return;
  gboolean both = has_green_die(run->state);
  mj_title(run, both ? MJ_T("%s fights %s", a->id, b->id) : MJ_T("%s attacks %s", a->id, b->id));
  if (both)
    check_pair_is_fresh(run, a, b);
  if (is_charging(run->state, a))
    mj_set(run, a, CHARGED, 0);
  else
    one_hour_act(run, a);
  check_target(run, b);
  check_charge(run, a, b);
  remember_melee(run, a, b);

  Blow blow = melee_blow(run, a, b);
  Blow answer = both ? melee_blow(run, b, a) : (Blow){0};
  int dealt = throw_blow(run, &blow, FACT_REROLL, FALSE);
  /* A second throw comes between the two dice, so with a commander they are taken one by one. */
  int taken =
      both ? throw_blow(run, &answer, MJ_B(FACT_REROLL), !one_hour_may_reroll(run->state, a)) : 0;
  one_hour_inflict(run, b, dealt);
  if (both)
    one_hour_inflict(run, a, taken);
}

static void likely_shoot(const MjState *state, MjOrder *order) {
  const MjPiece *b = mj_order_piece(order, state, MJ_SECOND);
  if (b && mj_same(mj_get_word(b, DEFENCE), "pavises") && !mj_field_knows(state, order))
    mj_order_set(order, MJ_B(FACT_COVER), "yes");
}

static void likely_melee(const MjState *state, MjOrder *order) {
  const MjPiece *a = mj_order_piece(order, state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, state, MJ_SECOND);
  if (!a || !b)
    return;
  g_autoptr(MjOrder) last = last_blow(state, a, b);
  if (last)
    MJ_EACH_IN (const MjFact, fact, last->facts)
      mj_order_set(order, mj_fact_key(fact->spec->id), fact->value);
  else if (mj_same(mj_get_word(b, DEFENCE), "stakes") && !mj_field_knows(state, order))
    mj_order_set(order, MJ_B(FACT_TERRAIN), "yes");
  if (!mj_are_engaged(a, b) && !mj_field_knows(state, order))
    mj_order_set(order, FACT_CHARGE, "yes");
}

void one_hour_turn_melees(MjRun *run, const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units) {
    const MjPiece *foe = mj_melee_first(run->state, unit);
    if (!foe || foe == unit)
      continue;
    /* Of several enemies, it goes on with the one that it last struck. */
    const MjPiece *last = mj_get_piece(run->state, unit, LAST_FOE);
    foe = last && mj_are_engaged(unit, last) ? last : foe;
    if (mj_get_value(unit, LAST_ORDER).kind == MJ_VALUE_ORDER && last == foe) {
      mj_list_melee(run, unit, foe, mj_get_value(unit, LAST_ORDER));
      continue;
    }
    g_autoptr(MjOrder) order = mj_order_new(mj_rules_order(run->state->rules, "melee"));
    mj_order_set(order, MJ_FIRST, unit->id);
    mj_order_set(order, MJ_SECOND, foe->id);
    likely_melee(run->state, order);
    mj_list_melee(run, unit, foe, mj_value_of_order(order));
  }
}

gboolean one_hour_melee_is_due(const MjState *state, const MjPiece *first) {
  const MjPiece *foe = mj_melee_foe(state, first);
  gboolean has_die = !uses_bag(state) || mj_points_at(state->game, ACTING, first->command);
  return has_die && one_hour_may_act(state, first) &&
         !(has_green_die(state) && last_struck(foe, first) && this_turn(state, foe, LAST_TURN));
}

static gboolean suits_shooter(const MjState *state, const MjPiece *unit) {
  return one_hour_may_act(state, unit) && can_shoot(unit) && !mj_is_engaged(unit) &&
         !this_turn(state, unit, NO_SHOT);
}

static gboolean suits_target(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_on_table(unit) && !mj_get(unit, SHELTERED);
}

static const MjOrderSpec ORDERS[] = {
    {"shoot", N_("Shoot"), N_("Throw one die for hits on a unit in range."), shoot,
     (const MjFactSpec[]){
         {"a", N_("Shooter"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_shooter},
         {"b", N_("Target"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY, .suits = suits_target},
         MJ_FACT_OF_SECOND("cover", N_("In cover")),
         {"reroll", N_("Throw again"), .flags = MJ_FACT_LATE},
         {"reroll-poor", N_("Throw a poor die again"), .flags = MJ_FACT_LATE | MJ_FACT_RARE},
         {0}},
     .flags = MJ_ORDER_FIGHT, .likely = likely_shoot, .given_by = mj_by_owner},
    {"melee", N_("Melee"), N_("Throw for hits on a unit in contact."), melee,
     (const MjFactSpec[]){
         {"a", N_("Attacker"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_attacker},
         {"b", N_("Defender"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY, .suits = suits_target},
         {"charge", N_("Charging"), .flags = MJ_FACT_LATE | MJ_FACT_RARE},
         MJ_FACT_PAIR("terrain", N_("Holds terrain"), .flags = MJ_FACT_LASTING),
         MJ_FACT_PAIR("flank", N_("Hit in flank"), .flags = MJ_FACT_LASTING),
         MJ_FACT_PAIR("rear", N_("Hit in rear"), .flags = MJ_FACT_LASTING),
         {"reroll", N_("Throw again"), .flags = MJ_FACT_LATE, .owner = MJ_OF_FIRST},
         MJ_FACT_OF_SECOND("reroll", N_("Defender throws again"), .flags = MJ_FACT_RARE),
         {"reroll-poor", N_("Throw a poor die again"), .flags = MJ_FACT_LATE | MJ_FACT_RARE,
          .owner = MJ_OF_FIRST},
         MJ_FACT_OF_SECOND("reroll-poor", N_("Throw a poor die again"),
                           .flags = MJ_FACT_LATE | MJ_FACT_RARE),
         {0}},
     .flags = MJ_ORDER_FIGHT | MJ_ORDER_MELEE, .likely = likely_melee, .given_by = mj_by_owner},
};

void one_hour_declare_fights(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
  /* Only with the green die does the defender strike back. */
  if (!mj_rules_option_on(rules, OPT_SEQUENCE_BAG_GREEN))
    for (const MjFactSpec *fact = mj_rules_order(rules, "melee")->facts; fact->id; fact++)
      if (fact->owner == MJ_OF_FIRST && fact->flags & MJ_FACT_LASTING)
        ((MjFactSpec *)fact)->flags |= MJ_FACT_RARE;
}
