/* Shooting and melee, up to the throw and what the winner does after it. */
#include "engine/ground/mj-suggest.h"
#include "rules/dba/dba-private.h"

static gboolean shoots_in_own_bound_only(const MjPiece *unit) {
  return mj_has_trait(unit, TRAIT_OWN_BOUND);
}

gboolean dba_may_shoot(const MjState *state, const MjPiece *unit) {
  return can_shoot(unit) && mj_is_on_table(unit) && !mj_is_engaged(unit) &&
         mj_get(unit, SHOT) != mj_now(state) &&
         (!shoots_in_own_bound_only(unit) ||
          (mj_bound(state) == unit->side && mj_get(unit, MOVED) != mj_now(state)));
}

static gboolean find_fighters(MjRun *run, DbaFighter *a, DbaFighter *b) {
  if (!mj_fighters(run, &a->unit, &b->unit))
    return FALSE;
  a->foe = b->unit;
  b->foe = a->unit;
  const MjPiece *stand = is_attached(a->unit) ? a->unit : b->unit;
  if (is_attached(stand))
    mj_refuse(run, MJ_T("%s is attached to %s: name that element instead.", stand->id,
                        mj_get_word(stand, HOST)));
  return mj_going(run);
}

static void open_tally(MjRun *run, DbaFighter *fighter) {
  const MjRow *type = fighter->unit->row;
  fighter->tally = mj_tally(run, fighter->unit, NULL);
  if (!is_melee(run) && mj_cell(type, COL_DISTANT))
    mj_add_cell(fighter->tally, type, COL_DISTANT, 1, MJ_T("%s at a distance", type->label));
  else if (is_mounted(fighter->foe))
    mj_add_cell(fighter->tally, type, COL_V_MOUNTED, 1, MJ_T("%s against mounted", type->label));
  else
    mj_add_cell(fighter->tally, type, COL_V_FOOT, 1, MJ_T("%s against foot", type->label));
}

/* What helps an element in melee and when it is shot at, but not when it only shoots. */
static void add_defences(MjRun *run, const DbaFighter *fighter) {
  const MjPiece *unit = fighter->unit;
  if (!is_general_stand(unit))
    mj_add_general(run, fighter->tally, unit);
  if (is_mounted(unit))
    return;
  gboolean in_camp = unit_flag(run, unit, FACT_CAMP);
  if (unit_flag(run, unit, FACT_BUA))
    mj_add_figure(run, fighter->tally, FIG_BUA, 1, NULL);
  else if (in_camp)
    mj_add_figure(run, fighter->tally, FIG_CAMP, 1, NULL);
}

static void follow_up(MjRun *run, const MjPiece *winner) {
  if (!mj_cell_number(winner->row, COL_FOLLOWS_UP) || dba_is_fortified(run, winner))
    return;
  mj_say(run, MJ_LINE_ACTION,
         is_unconfirmed(winner->row, COL_FOLLOWS_UP)
             ? MJ_T("%s follows up (unconfirmed).", winner->id)
             : MJ_T("%s follows up.", winner->id));
}

static void throw_for(MjRun *run, const DbaFighter *a, const DbaFighter *b) {
  mj_add_house_modifiers(run, a->tally, a->unit);
  mj_add_house_modifiers(run, b->tally, b->unit);
  MjContest contest = mj_contest(run, a->tally, b->tally);
  mj_say_score(run, a->tally, b->tally);

  gboolean decided = FALSE;
  if (contest.loser) {
    decided = dba_suffer(run, contest.loser == a->unit ? a : b,
                         contest.doubled ? DBA_DOUBLED : DBA_BEATEN) != DBA_NOTHING;
  } else {
    decided |= dba_suffer(run, a, DBA_EQUAL) != DBA_NOTHING;
    decided |= dba_suffer(run, b, DBA_EQUAL) != DBA_NOTHING;
  }
  if (!decided)
    mj_no_effect(run);
  if (!is_melee(run))
    return;

  if (contest.winner && unit_flag(run, contest.winner, FACT_FLANK))
    mj_say(run, MJ_LINE_ACTION, MJ_T("Recoil the element on %s’s flank.", contest.winner->id));
  if (contest.winner && unit_flag(run, contest.winner, FACT_REAR))
    mj_say(run, MJ_LINE_ACTION, MJ_T("Recoil the element on %s’s rear.", contest.winner->id));
  if (!decided) {
    mj_say(run, MJ_LINE_ACTION, MJ_T("The melee goes on."));
    mj_engage(run, a->unit, b->unit);
  } else if (contest.winner) {
    follow_up(run, contest.winner);
  }
}

static void take_shot(MjRun *run, const MjPiece *shooter, gboolean answering) {
  int now = mj_now(run->state);
  if (!can_shoot(shooter))
    mj_refuse(run, MJ_T("%s (%s) cannot shoot.", shooter->id, shooter->row->label));
  if (shoots_in_own_bound_only(shooter) && !answering) {
    mj_check_bound(run, shooter);
    if (mj_get(shooter, MOVED) == now)
      mj_breach(run, MJ_T("%s has moved in this bound, and cannot shoot.", shooter->id));
  }
  if (mj_get(shooter, SHOT) == now)
    mj_breach(run, MJ_T("%s has already shot in this bound.", shooter->id));
  if (mj_is_engaged(shooter))
    mj_breach(run, MJ_T("%s is in a melee, and cannot shoot.", shooter->id));
  mj_set(run, shooter, SHOT, now);
}

static void come_under_fire(MjRun *run, DbaFighter *target, gboolean in_answer) {
  const MjFactKey *support = mj_about(run, target->foe, FACT_SUPPORT);
  const GPtrArray *named = mj_fact_pieces(run, support);
  take_shot(run, target->foe, in_answer);
  MJ_EACH (const MjPiece, supporter, named)
    if (mj_check_present(run, supporter))
      take_shot(run, supporter, in_answer);
  if (mj_field_in_play(run->state))
    mj_set(run, target->unit, SHOT_AT, mj_now(run->state));
  add_defences(run, target);
  mj_add_shooting_support(
      run, target->tally,
      MIN(mj_fact_number(run, support), mj_figure(run->state, FIG_MOST_SUPPORT)));
  dba_foresee(run, target);
}

static void shoot(MjRun *run) {
  DbaFighter a = {0};
  DbaFighter b = {0};
  if (!find_fighters(run, &a, &b))
    return;
  gboolean mutual = can_shoot(b.unit) && mj_fact_flag(run, FACT_MUTUAL);
  mj_title(run, mutual ? MJ_T("%s and %s shoot at each other", a.unit->id, b.unit->id)
                       : MJ_T("%s shoots at %s", a.unit->id, b.unit->id));
  if (mj_is_engaged(b.unit))
    mj_breach(run, MJ_T("%s is in a melee, and nobody shoots into one.", b.unit->id));
  open_tally(run, &a);
  open_tally(run, &b);
  come_under_fire(run, &b, FALSE);
  if (mutual)
    come_under_fire(run, &a, TRUE);
  throw_for(run, &a, &b);
}

static gboolean is_hindered(MjRun *run, const MjPiece *unit, const MjPiece *foe) {
  if (mj_has_trait(unit, TRAIT_SURE_FOOTED))
    return FALSE;
  gboolean by_foe = is_mounted(unit) && unit_flag(run, foe, FACT_BAD_GOING);
  return unit_flag(run, unit, FACT_BAD_GOING) || by_foe;
}

static void add_enemies_around(MjRun *run, MjTally *tally, const MjPiece *unit) {
  int overlaps = mj_fact_number(run, mj_about(run, unit, FACT_OVERLAPS));
  gboolean flanked = unit_flag(run, unit, FACT_FLANK);
  int room = MAX(mj_figure(run->state, FIG_MOST_OVERLAPS) - flanked, 0);
  mj_add_overlaps(run, tally, MIN(overlaps, room));
  if (flanked)
    mj_add_figure(run, tally, FIG_FLANK, 1, NULL);
  if (unit_flag(run, unit, FACT_REAR))
    mj_add_figure(run, tally, FIG_REAR, 1, NULL);
}

static void close_with(MjRun *run, DbaFighter *fighter) {
  const MjPiece *unit = fighter->unit;
  open_tally(run, fighter);
  add_defences(run, fighter);
  fighter->backer = dba_add_rear_support(run, fighter->tally, unit, fighter->foe);
  if (unit_flag(run, unit, FACT_UPHILL))
    mj_add_figure(run, fighter->tally, FIG_UPHILL, 1, NULL);
  add_enemies_around(run, fighter->tally, unit);
  if (is_hindered(run, unit, fighter->foe))
    mj_add_figure(run, fighter->tally, FIG_BAD_GOING, 1, NULL);
}

static void melee(MjRun *run) {
  DbaFighter a = {0};
  DbaFighter b = {0};
  if (!find_fighters(run, &a, &b))
    return;
  mj_title(run, MJ_T("%s fights %s", a.unit->id, b.unit->id));
  if (is_general_stand(a.unit) && mj_order_word(run->order, FACT_CHARGE) &&
      mj_fact_flag(run, FACT_CHARGE))
    mj_breach(run, MJ_T("A general on his own cannot move into contact."));
  close_with(run, &a);
  close_with(run, &b);
  dba_foresee(run, &b);
  dba_foresee(run, &a);
  throw_for(run, &a, &b);
}

static void likely_camps(const MjState *state, MjOrder *order) {
  if (is_followers(mj_order_piece(order, state, MJ_FIRST)))
    mj_order_set(order, MJ_A(FACT_CAMP), "yes");
  if (is_followers(mj_order_piece(order, state, MJ_SECOND)))
    mj_order_set(order, MJ_B(FACT_CAMP), "yes");
}

/* A new melee was most likely begun by the side whose bound it is. */
static void likely_melee(const MjState *state, MjOrder *order) {
  if (mj_field_knows(state, order))
    return;
  const MjPiece *a = mj_order_piece(order, state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, state, MJ_SECOND);
  const MjPiece *mover = mj_bound(state) == a->side ? a : b;
  likely_camps(state, order);
  if (!mj_are_engaged(a, b) &&
      dba_has_outcome(state, COL_WHEN, "charged", mover, mover == a ? b : a))
    mj_order_set(order, mover == a ? FACT_CHARGE : MJ_B(FACT_CHARGE), "yes");
}

/* A target answers if it is free to shoot and reaches at least as far. */
static void likely_shoot(const MjState *state, MjOrder *order) {
  if (mj_field_knows(state, order))
    return;
  const MjPiece *a = mj_order_piece(order, state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, state, MJ_SECOND);
  likely_camps(state, order);
  if (can_shoot(b) && mj_get(b, SHOT) != mj_now(state) && !mj_is_engaged(b) &&
      mj_cell_number(b->row, COL_RANGE) >= mj_cell_number(a->row, COL_RANGE))
    mj_order_set(order, FACT_MUTUAL, "yes");
}

static gboolean suits_shooter(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return can_shoot(unit) && mj_is_on_table(unit);
}

static gboolean suits_fighter(const MjState *state G_GNUC_UNUSED, const MjPiece *unit) {
  return mj_is_on_table(unit) && !is_attached(unit);
}

/* Both fights take every fact. The calculator offers only those that a rule reads, and the log
 * says when one that was typed made no difference. */
static const MjFactSpec MELEE_FACTS[] = {
    {"charge", N_("Charged"), .owner = MJ_OF_FIRST},
    MJ_FACT_OF_SECOND("charge", N_("Charged")),
    MJ_FACT_PAIR("overlaps", N_("Overlaps"), MJ_FACT_COUNT, MJ_FACT_ENEMY | MJ_FACT_LASTING,
                 .max = 2),
    MJ_FACT_PAIR("backed", N_("Backed by"), MJ_FACT_UNIT, MJ_FACT_FRIEND | MJ_FACT_LASTING,
                 .suits = dba_suits_backer),
    MJ_FACT_PAIR("backed-aside", N_("Behind a neighbour"), .flags = MJ_FACT_LASTING | MJ_FACT_RARE),
    MJ_FACT_PAIR("uphill", N_("Uphill or bank"), .flags = MJ_FACT_LASTING),
    MJ_FACT_PAIR("flank", N_("Flanked"), .flags = MJ_FACT_LASTING),
    MJ_FACT_PAIR("rear", N_("Hit in rear"), .flags = MJ_FACT_LASTING),
};

static const MjFactSpec FACTS[] = {
    MJ_FACT_PAIR("bad-going", N_("Bad going"), .flags = MJ_FACT_LASTING),
    MJ_FACT_PAIR("camp", N_("In camp"), .flags = MJ_FACT_LASTING),
    MJ_FACT_PAIR("bua", N_("Built-up area"), .flags = MJ_FACT_LASTING),
    MJ_FACT_PAIR("blocked", N_("No room"), .flags = MJ_FACT_LATE),
    MJ_FACT_PAIR("backs-into", N_("Recoils into the rear of"), MJ_FACT_UNIT,
                 MJ_FACT_ENEMY | MJ_FACT_LATE | MJ_FACT_RARE, .suits = suits_fighter),
    MJ_FACT_PAIR("cut-off", N_("Flight cut off"), .flags = MJ_FACT_LATE | MJ_FACT_RARE),
    {"tramples", N_("Tramples"), MJ_FACT_UNITS, MJ_FACT_LATE, .suits = suits_fighter,
     .owner = MJ_OF_FIRST},
    MJ_FACT_OF_SECOND("tramples", N_("Tramples"), MJ_FACT_UNITS, MJ_FACT_LATE,
                      .suits = suits_fighter),
};

static MjFactSpec rare(MjFactSpec fact) {
  fact.flags |= MJ_FACT_RARE;
  return fact;
}

void dba_declare_fights(MjLoadedRules *rules) {
  int most_support = mj_rules_figure(rules, FIG_MOST_SUPPORT);
  const MjFactSpec mutual = {"mutual", N_("Target shoots back")};
  const MjFactSpec support[] = {MJ_FACT_PAIR("support", N_("More shooters"), MJ_FACT_COUNT,
                                             MJ_FACT_FRIEND, .max = MAX(most_support, 1),
                                             .suits = suits_shooter)};
  const MjFactSpec shoot_facts[] = {
      {"a", N_("Shooter"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_shooter},
      {"b", N_("Target"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY, .suits = suits_fighter},
      mutual,
      support[0],
      support[1],
      {0},
  };
  const MjFactSpec melee_facts[] = {
      {"a", N_("First element"), MJ_FACT_UNIT, MJ_FACT_NAME, .suits = suits_fighter},
      {"b", N_("Its enemy"), MJ_FACT_UNIT, MJ_FACT_NAME | MJ_FACT_ENEMY, .suits = suits_fighter},
      rare(mutual),
      rare(support[0]),
      rare(support[1]),
      {0},
  };
  mj_declare_order(rules, &(MjOrderSpec){"shoot", N_("Shoot"), N_("One element shoots at another."),
                                         shoot, shoot_facts, "shoot", MJ_ORDER_FIGHT,
                                         .likely = likely_shoot, .given_by = mj_by_owner});
  mj_declare_order(rules,
                   &(MjOrderSpec){"melee", N_("Melee"), N_("Two elements in contact fight."), melee,
                                  melee_facts, "melee", MJ_ORDER_FIGHT | MJ_ORDER_MELEE,
                                  .likely = likely_melee, .given_by = mj_by_owner});
  for (gsize i = 0; i < G_N_ELEMENTS(MELEE_FACTS); i++) {
    const MjFactSpec in_shooting = rare(MELEE_FACTS[i]);
    mj_declare_fact(rules, "shoot", &in_shooting);
    mj_declare_fact(rules, "melee", &MELEE_FACTS[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(FACTS); i++) {
    mj_declare_fact(rules, "shoot", &FACTS[i]);
    mj_declare_fact(rules, "melee", &FACTS[i]);
  }
}
