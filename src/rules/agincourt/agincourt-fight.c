/* Fire, melee and recoils. */
#include "engine/ground/mj-suggest.h"
#include "rules/agincourt/agincourt-private.h"

static gboolean can_shoot(const MjPiece *unit) {
  return mj_cell(unit->row, COL_SHOOT) != NULL;
}

static gboolean shoots_in_own_bound_only(const MjState *state, const MjPiece *unit) {
  return is_longbow(unit) && !mj_option_on(state, OPT_FIRE_EVERY_BOUND);
}

gboolean agincourt_may_fire(const MjState *state, const MjPiece *unit) {
  return can_shoot(unit) && unit->status == MJ_STATUS_ACTIVE && !mj_is_engaged(unit) &&
         !has_dropped_bows(state, unit) && mj_get(unit, FIRED) != mj_now(state) &&
         (!shoots_in_own_bound_only(state, unit) || mj_bound(state) == unit->side);
}

void agincourt_drop_bows(MjRun *run, const MjPiece *unit) {
  if (is_longbow(unit))
    mj_set(run, unit, BOWS_BACK, mj_turn(run->state) + mj_figure(run->state, FIG_IDLE_TURNS) + 1);
}

void agincourt_add_cap(MjRun *run, const MjPiece *unit) {
  mj_set(run, unit, CAPS, MIN(mj_get(unit, CAPS) + 1, MOST_CAPS));
}

static MjTally *open_tally(MjRun *run, const MjPiece *unit, const MjColumnKey *column,
                           MjText *label) {
  MjTally *tally = mj_tally(run, unit, NULL);
  int caps = mj_get(unit, CAPS);
  mj_add_cell(tally, unit->row, column, 1, label);
  mj_add_figure(run, tally, FIG_CAP, caps,
                MJ_TN("%d casualty cap", "%d casualty caps", caps, caps));
  return tally;
}

/* Before the dice nobody knows who will recoil, so a melee may say it of each stand. */
static const MjFactKey *of_loser(MjRun *run, const MjPiece *loser, const MjFactKey *plain,
                                 const MjFactKey *of_each) {
  const MjFactKey *own = mj_about(run, loser, of_each);
  return mj_order_fact(run->order, own) && !mj_order_fact(run->order, plain) ? own : plain;
}

static gboolean is_blocked(MjRun *run, const MjPiece *loser) {
  return mj_fact_flag(run, of_loser(run, loser, FACT_BLOCKED, FACT_NO_ROOM));
}

static void fall_back(MjRun *run, const MjPiece *unit, gboolean capped, GPtrArray *moved,
                      GPtrArray *to_cap) {
  mj_disengage(run, unit);
  g_ptr_array_add(moved, (MjPiece *)unit);
  if (capped) {
    agincourt_add_cap(run, unit);
    g_ptr_array_add(to_cap, (MjPiece *)unit);
  }
  mj_outcome(run, unit, "recoils", MJ_HARM_LIGHT,
             capped ? MJ_T("%s recoils, 1 cap", unit->id) : MJ_T("%s recoils", unit->id));
}

static void recoil(MjRun *run, const MjPiece *unit, gboolean capped) {
  g_autoptr(GPtrArray) to_cap = g_ptr_array_new();
  g_autoptr(GPtrArray) moved = g_ptr_array_new();
  const GPtrArray *behind = mj_fact_pieces(run, of_loser(run, unit, FACT_PUSHES, FACT_BEHIND));
  fall_back(run, unit, capped, moved, to_cap);
  MJ_EACH (const MjPiece, pushed, behind) {
    /* A breach and not a refusal, so that a melee has odds whoever is named as standing behind. */
    if (pushed->side != unit->side || pushed == unit || is_camp(pushed))
      mj_breach(run, MJ_T("%s cannot push back %s.", unit->id, pushed->id));
    else if (mj_check_present(run, pushed))
      fall_back(run, pushed, TRUE, moved, to_cap);
  }
  mj_say(run, MJ_LINE_ACTION, MJ_T("Move %s back one base depth.", mj_list(run, moved)));
  if (to_cap->len)
    mj_say(run, MJ_LINE_ACTION, MJ_T("Put 1 cap on %s.", mj_list(run, to_cap)));
}

static void remove_stand(MjRun *run, const MjPiece *unit, MjStatus status, MjText *why) {
  mj_lose(run, unit, status);
  mj_say(run, MJ_LINE_REASON, why);
  mj_say(run, MJ_LINE_ACTION,
         status == MJ_STATUS_CAPTURED ? MJ_T("Move %s to the prisoners, with its caps.", unit->id)
                                      : MJ_T("Take %s off the table.", unit->id));
}

static void loose(MjRun *run, const MjPiece *shooter) {
  if (!can_shoot(shooter))
    mj_refuse(run, MJ_T("%s (%s) cannot shoot.", shooter->id, shooter->row->label));
  if (shoots_in_own_bound_only(run->state, shooter))
    mj_check_bound(run, shooter);
  if (mj_get(shooter, FIRED) == mj_now(run->state))
    mj_breach(run, MJ_T("%s has already fired in this bound.", shooter->id));
  if (has_dropped_bows(run->state, shooter))
    mj_breach(run, MJ_T("%s has dropped its bows until turn %d.", shooter->id,
                        mj_get(shooter, BOWS_BACK)));
  else if (mj_is_engaged(shooter))
    mj_breach(run, MJ_T("%s is in a melee, and cannot shoot.", shooter->id));
  if (shooter->status == MJ_STATUS_ROUTING)
    mj_breach(run, MJ_T("%s is routing, and cannot shoot.", shooter->id));
  mj_set(run, shooter, FIRED, mj_now(run->state));
}

static void fire(MjRun *run) {
  const MjPiece *shooter = NULL;
  const MjPiece *target = NULL;
  if (!mj_fighters(run, &shooter, &target))
    return;
  mj_title(run, MJ_T("%s shoots at %s", shooter->id, target->id));
  loose(run, shooter);
  const GPtrArray *supporters = mj_fact_pieces(run, FACT_SUPPORT);
  MJ_EACH (const MjPiece, supporter, supporters)
    if (mj_check_present(run, supporter))
      loose(run, supporter);
  if (!mj_cell(target->row, COL_SHOT_AT))
    mj_refuse(run, MJ_T("%s (%s) cannot be shot at.", target->id, target->row->label));
  if (mj_is_engaged(target))
    mj_breach(run, MJ_T("%s is in a melee, and nobody shoots into one.", target->id));

  MjTally *a = open_tally(run, shooter, COL_SHOOT, MJ_T("%s shooting", shooter->row->label));
  MjTally *b = open_tally(run, target, COL_SHOT_AT, MJ_T("%s shot at", target->row->label));
  mj_add_shooting_support(
      run, b, MIN(mj_fact_number(run, FACT_SUPPORT), mj_figure(run->state, FIG_MOST_SUPPORT)));
  mj_add_house_modifiers(run, a, shooter);
  mj_add_house_modifiers(run, b, target);

  MjContest contest = mj_contest(run, a, b);
  mj_say_score(run, a, b);
  if (contest.loser != target)
    mj_no_effect(run);
  else if (contest.doubled)
    remove_stand(run, target, MJ_STATUS_ELIMINATED, MJ_T("It is doubled."));
  else if (is_blocked(run, target))
    remove_stand(run, target, MJ_STATUS_ELIMINATED, MJ_T("It has no room to recoil."));
  else
    recoil(run, target, TRUE);
}

static gboolean holds_camp(MjRun *run, const MjPiece *unit, const MjPiece *foe) {
  const MjFactKey *fact = mj_about(run, unit, FACT_CAMP);
  gboolean might = mj_get(unit, GARRISON) || is_marcher(foe) || mj_order_word(run->order, fact);
  return might && is_defender(run->state, unit) && !is_camp(unit) && mj_fact_flag(run, fact);
}

static gboolean is_charging_bows(MjRun *run, const MjPiece *unit, const MjPiece *foe) {
  return is_mounted(unit) && is_longbow(foe) &&
         mj_fact_flag(run,
                      mj_order_names(run->order, MJ_FIRST, unit) ? FACT_CHARGE : MJ_B(FACT_CHARGE));
}

/* The enemy can come on to a longbow's stakes only in his own bound. */
static gboolean is_behind_stakes(MjRun *run, const MjPiece *unit) {
  if (!is_longbow(unit))
    return FALSE;
  if (mj_bound(run->state) != unit->side)
    return mj_fact_flag(run, FACT_STAKES);
  if (mj_order_word(run->order, FACT_STAKES) && mj_fact_flag(run, FACT_STAKES))
    mj_caution(run, MJ_T("Stakes give %s nothing in the %s bound.", unit->id, mj_name(unit->side)));
  return FALSE;
}

static void add_enemies_around(MjRun *run, MjTally *tally, const MjPiece *unit) {
  const MjFactKey *overlaps = mj_about(run, unit, FACT_OVERLAPS);
  const GPtrArray *named = mj_fact_pieces(run, overlaps);
  MJ_EACH (const MjPiece, enemy, named)
    if (mj_check_present(run, enemy))
      agincourt_drop_bows(run, enemy);
  mj_add_overlaps(run, tally, mj_fact_number(run, overlaps));
  if (mj_fact_flag(run, mj_about(run, unit, FACT_FLANK)))
    mj_add_figure(run, tally, FIG_FLANK, 1, NULL);
  if (mj_fact_flag(run, mj_about(run, unit, FACT_REAR)))
    mj_add_figure(run, tally, FIG_REAR, 1, NULL);
}

static MjTally *melee_tally(MjRun *run, const MjPiece *unit, const MjPiece *foe) {
  const char *type = unit->row->label;
  MjTally *tally = is_mounted(foe) && mj_cell(unit->row, COL_V_KNIGHTS)
                       ? open_tally(run, unit, COL_V_KNIGHTS, MJ_T("%s against knights", type))
                       : open_tally(run, unit, COL_V_FOOT, MJ_T("%s in melee", type));
  mj_add_general(run, tally, unit);
  if (!is_camp(unit))
    add_enemies_around(run, tally, unit);
  if (is_behind_stakes(run, unit))
    mj_add_figure(run, tally, is_mounted(foe) ? FIG_STAKES_KNIGHTS : FIG_STAKES_FOOT, 1, NULL);
  if (holds_camp(run, unit, foe))
    mj_add_figure(run, tally, FIG_GARRISON, 1, NULL);
  mj_add_house_modifiers(run, tally, unit);
  return tally;
}

static MjStatus fate_in_melee(const MjPiece *unit) {
  return mj_cell_number(unit->row, COL_CAPTURED) ? MJ_STATUS_CAPTURED : MJ_STATUS_ELIMINATED;
}

/* Why any win, however narrow, loses the beaten stand; or NULL. */
static MjText *why_any_win_kills(MjRun *run, const MjPiece *winner, const MjPiece *loser) {
  if (is_camp(loser) || holds_camp(run, loser, winner))
    return NULL;
  if (is_mounted(winner) &&
      (is_longbow(loser) || (mj_has_trait(loser, TRAIT_BLADES) &&
                             mj_option_on(run->state, OPT_KNIGHTS_RIDE_DOWN_BLADES))))
    return MJ_T("%s ride down %s on any win", winner->row->label, loser->row->label);
  if (is_charging_bows(run, loser, winner))
    return MJ_T("%s that charge %s are lost on any defeat", loser->row->label, winner->row->label);
  if (mj_is_hemmed_in(run, loser))
    return MJ_T("%s cannot recoil with an enemy on its flank or rear", loser->id);
  return NULL;
}

/* Why the beaten stand is lost, or NULL if it is not. */
static MjText *why_lost(MjRun *run, MjContest contest) {
  if (!contest.loser || is_camp(contest.loser))
    return NULL;
  if (contest.doubled)
    return MJ_T("It is doubled.");
  if (holds_camp(run, contest.loser, contest.winner))
    return NULL;
  MjText *rule = why_any_win_kills(run, contest.winner, contest.loser);
  if (rule)
    return rule;
  return is_blocked(run, contest.loser) ? MJ_T("It has no room to recoil.") : NULL;
}

static void forecast(MjRun *run, const MjPiece *winner, const MjPiece *loser) {
  MjText *rule = why_any_win_kills(run, winner, loser);
  if (rule)
    mj_forecast(run, loser, mj_statuses[fate_in_melee(loser)].id, rule);
}

static gboolean has_camp(const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units)
    if (is_camp(unit) && mj_is_on_table(unit))
      return TRUE;
  return FALSE;
}

static void check_camp_fight(MjRun *run, const MjPiece *unit, const MjPiece *foe, gboolean first) {
  const MjPiece *garrison = is_camp(foe) ? agincourt_garrison(run->state) : NULL;
  if (garrison)
    mj_breach(run, MJ_T("%s holds the camp, and must be fought first.", garrison->id));
  if (is_camp(foe) && !is_marcher(unit))
    mj_breach(run, MJ_T("Only peasants attack the camp."));
  if (first && is_marcher(unit) && has_camp(foe->side) && !is_camp(foe) && !mj_get(foe, GARRISON) &&
      !mj_are_engaged(unit, foe) && !holds_camp(run, foe, unit))
    mj_breach(run, MJ_T("Peasants do nothing but go for the camp."));
}

static gboolean has_reprieve(const MjPiece *unit) {
  return mj_get(unit, KING) && !mj_get(unit, REPRIEVED) &&
         fate_in_melee(unit) == MJ_STATUS_CAPTURED;
}

static void melee(MjRun *run) {
  const MjPiece *first = NULL;
  const MjPiece *second = NULL;
  if (!mj_fighters(run, &first, &second))
    return;
  mj_title(run, MJ_T("%s fights %s", first->id, second->id));
  check_camp_fight(run, first, second, TRUE);
  check_camp_fight(run, second, first, FALSE);
  agincourt_drop_bows(run, first);
  agincourt_drop_bows(run, second);
  is_charging_bows(run, first, second); /* asked now, since the odds depend on it */
  is_charging_bows(run, second, first);
  MjTally *a = melee_tally(run, first, second);
  MjTally *b = melee_tally(run, second, first);
  forecast(run, first, second);
  forecast(run, second, first);

  MjContest contest = mj_contest(run, a, b);
  g_autoptr(MjText) why = why_lost(run, contest);
  if (why && has_reprieve(contest.loser)) {
    mj_set(run, contest.loser, REPRIEVED, 1);
    mj_say(run, MJ_LINE_REASON,
           MJ_T("At %d against %d, %s would be captured: both dice are thrown again, this once.",
                a->total, b->total,
                contest.loser->leader ? contest.loser->leader : contest.loser->id));
    mj_throw_afresh(run, contest.loser);
    a = mj_tally_again(run, a);
    b = mj_tally_again(run, b);
    contest = mj_contest(run, a, b);
    mj_text_free(why);
    why = why_lost(run, contest);
  }
  mj_say_score(run, a, b);

  const MjPiece *loser = contest.loser;
  if (why) {
    remove_stand(run, loser, fate_in_melee(loser), g_steal_pointer(&why));
    if (is_camp(contest.winner) && is_marcher(loser) && contest.doubled)
      agincourt_end_march(run);
  } else if (loser && is_camp(loser) && contest.doubled) {
    agincourt_break_in(run, contest.winner, loser);
    return;
  } else if (!loser || is_camp(loser) || holds_camp(run, loser, contest.winner)) {
    mj_no_effect(run);
    mj_say(run, MJ_LINE_ACTION, MJ_T("The melee goes on."));
    mj_engage(run, first, second);
    return;
  } else {
    recoil(run, loser, mj_option_on(run->state, OPT_MELEE_CAPS));
  }
  if (is_mounted(contest.winner))
    mj_say(run, MJ_LINE_ACTION, MJ_T("%s follows up.", contest.winner->id));
}

static gboolean suits_shooter(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return can_shoot(unit) && mj_is_on_table(unit);
}

/* The French come on to the stakes in their own bound, and a new melee then is their charge. */
static void likely_melee(const MjState *state, MjOrder *order) {
  if (mj_field_knows(state, order))
    return;
  const MjPiece *a = mj_order_piece(order, state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, state, MJ_SECOND);
  const MjPiece *bowman = is_longbow(a) ? a : b;
  gboolean fresh = !mj_are_engaged(a, b);
  gboolean attacked = fresh && is_longbow(bowman) && mj_bound(state) != bowman->side;
  if (attacked && is_mounted(bowman == a ? b : a))
    mj_order_set(order, bowman == a ? MJ_B(FACT_CHARGE) : FACT_CHARGE, "yes");
  if (attacked && !mj_get(bowman, MOVED))
    mj_order_set(order, FACT_STAKES, "yes");
  if (mj_get(a, GARRISON) || mj_get(b, GARRISON))
    mj_order_set(order, mj_get(a, GARRISON) ? MJ_A(FACT_CAMP) : MJ_B(FACT_CAMP), "yes");
}

#define RECOIL_FACTS                                                                               \
  {"pushes", N_("Pushes back"), MJ_FACT_UNITS, MJ_FACT_LATE}, {                                    \
    "blocked", N_("No room"), MJ_FACT_FLAG, MJ_FACT_LATE                                           \
  }

void agincourt_declare_fights(MjLoadedRules *rules) {
  int most_support = mj_rules_figure(rules, FIG_MOST_SUPPORT);
  const MjFactSpec fire_facts[] = {
      {"a", N_("Shooter"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_shooter},
      {"b", N_("Target"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY},
      {"support", N_("Supporting stands"), MJ_FACT_COUNT, MJ_FACT_FRIEND,
       .max = MAX(most_support, 1), .suits = suits_shooter},
      RECOIL_FACTS,
      {0},
  };
  static const MjFactSpec melee_facts[] = {
      {"a", N_("First stand"), MJ_FACT_UNIT, MJ_FACT_NAME},
      {"b", N_("Its enemy"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY},
      {"charge", N_("Charged"), .owner = MJ_OF_FIRST},
      MJ_FACT_OF_SECOND("charge", N_("Charged")),
      {"stakes", N_("On to the stakes")},
      MJ_FACT_PAIR("overlaps", N_("Overlaps"), MJ_FACT_COUNT, MJ_FACT_ENEMY | MJ_FACT_LASTING,
                   .max = 2),
      MJ_FACT_PAIR("flank", N_("Flanked"), .flags = MJ_FACT_LASTING),
      MJ_FACT_PAIR("rear", N_("Hit in rear"), .flags = MJ_FACT_LASTING),
      MJ_FACT_PAIR("camp", N_("Holds the camp"), .flags = MJ_FACT_LASTING | MJ_FACT_RARE),
      MJ_FACT_PAIR("behind", N_("Pushes back"), MJ_FACT_UNITS, MJ_FACT_LATE | MJ_FACT_RARE),
      MJ_FACT_PAIR("no-room", N_("No room"), .flags = MJ_FACT_LATE | MJ_FACT_RARE),
      RECOIL_FACTS,
      {0},
  };
  mj_declare_order(rules,
                   &(MjOrderSpec){"fire", N_("Fire"), N_("One stand shoots at another."), fire,
                                  fire_facts, "fire", MJ_ORDER_FIGHT, .given_by = mj_by_owner});
  mj_declare_order(rules,
                   &(MjOrderSpec){"melee", N_("Melee"), N_("Two stands in contact fight."), melee,
                                  melee_facts, "melee", MJ_ORDER_FIGHT | MJ_ORDER_MELEE,
                                  .likely = likely_melee, .given_by = mj_by_owner});
}
