/* How the opponent plays Agincourt: PIPs, the flank march, the camp and victory points. */
#include "rules/agincourt/agincourt-private.h"
#include "rules/agincourt/mj-agincourt.h"
#include "rules/shared/mj-elements.h"

enum { MOST_DEALT = 6 }; /* commands whose dice are dealt out afresh */

static gboolean is_moving_time(const MjState *state) {
  return mj_at_step(state, "pips") || mj_at_step(state, "move");
}

/* Swaps dice between commands for as long as a swap gains anything. */
static void deal_pips(MjSituation *situation) {
  const GPtrArray *commands = situation->side->commands;
  double use[MOST_DEALT][MJ_MOST_MOVES + 1] = {{0}};
  int dice[MOST_DEALT] = {0};
  double gained = 0;
  if (commands->len < 2 || commands->len > MOST_DEALT)
    return;
  MJ_EACH (const MjPiece, command, commands) {
    dice[command_index] = CLAMP(mj_get(command, THROWN), 0, MJ_MOST_MOVES);
    if (situation->weighs)
      situation->use_of_moves(situation, command, use[command_index]);
  }
  for (gboolean swapped = TRUE; swapped;) {
    swapped = FALSE;
    for (guint a = 0; a < commands->len; a++)
      for (guint b = 0; b < a; b++) {
        int die = dice[a];
        double gain = use[a][dice[b]] + use[b][die] - use[a][die] - use[b][dice[b]];
        if (gain < 0.01)
          continue;
        dice[a] = dice[b];
        dice[b] = die;
        gained += gain;
        swapped = TRUE;
      }
  }
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < commands->len; i++)
    mj_append_part(list, ",", mj_intern_number(dice[i]));
  if (gained > 0)
    mj_propose(situation, MJ_PROPOSAL_OPTIONAL, gained,
               MJ_T("The high dice go where there is most to do."), "assign %s", list->str);
}

static const MjPiece *camp_of(const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units)
    if (is_camp(unit) && mj_is_on_table(unit))
      return unit;
  return NULL;
}

static void hold_camp(MjSituation *situation) {
  const MjSurvey *survey = situation->survey;
  const MjPiece *camp = camp_of(situation->side);
  gboolean is_threatened = FALSE;
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(situation->state, situation->side)->units)
    is_threatened |= mj_get(enemy, AT_CAMP) && enemy->status == MJ_STATUS_ACTIVE;
  if (!survey || !camp || !is_threatened || agincourt_garrison(situation->state))
    return;
  MJ_EACH (const MjPiece, unit, situation->side->units)
    if (unit != camp && situation->has(situation, unit) && mj_base_of(survey, unit)->is_present &&
        !mj_touches_enemy(survey, unit) &&
        mj_bases_apart(mj_base_of(survey, unit), mj_base_of(survey, camp)) <= MJ_CLOSE)
      mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 1, MJ_T("Peasants have reached the camp."),
                 "garrison %s", unit->id);
}

static void prepare(MjSituation *situation) {
  const MjState *state = situation->state;
  if (mj_bound(state) != situation->side || !is_moving_time(state))
    return;
  if (!agincourt_pips_thrown(state)) {
    mj_propose(situation, 0, 0, MJ_T("A bound begins with PIPs."), "pips");
    return;
  }
  if (situation->has_whole_side && mj_at_step(state, "pips"))
    deal_pips(situation);
  hold_camp(situation);
  gboolean may_march = mj_verb_applies(state, "flank-march");
  MJ_EACH (const MjPiece, unit, situation->side->units) {
    if (!situation->has(situation, unit))
      continue;
    if (may_march && mj_verb_suits(state, "flank-march", unit))
      mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0.002,
                 MJ_T("Enough PIPs are saved to send it round the flank."), "flank-march %s",
                 unit->id);
    if (mj_get(unit, FREED) && !mj_get(unit->command, MJ_ROUTED))
      mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0.001, MJ_T("It has been freed."), "rejoin %s",
                 unit->id);
  }
}

static gboolean has_marcher(const MjState *state, const MjPiece *command) {
  MJ_EACH (const MjPiece, unit, command->side->units)
    if (mj_verb_suits(state, "flank-march", unit))
      return TRUE;
  return FALSE;
}

static void after_moves(MjSituation *situation) {
  const MjState *state = situation->state;
  const MjPiece *marching = agincourt_marching_command(state);
  if (!is_moving_time(state))
    return;
  /* With no field, the moves that the PIPs must pay for first are not known. */
  if (situation->survey && marching && situation->has(situation, marching) &&
      mj_get(marching, PIPS) > 0 && mj_verb_applies(state, "bank") &&
      camp_of(agincourt_defenders(state)) && has_marcher(state, marching))
    mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0.01, MJ_T("It has no better use for them."),
               "bank %d", mj_get(marching, PIPS));
  MJ_EACH (const MjPiece, unit, situation->side->units)
    if (mj_option_on(state, OPT_ROUTED_COUNT_WHEN_FLED) && unit->status == MJ_STATUS_ROUTING &&
        situation->has(situation, unit) && mj_get(unit->command, PIPS) > 0 &&
        mj_get(unit, HELD) != mj_now(state))
      mj_propose(situation, MJ_PROPOSAL_OPTIONAL, 0.1,
                 MJ_T("It does not count as lost until it has fled."), "hold %s", unit->id);
}

static int moves_left(const MjState *state G_GNUC_UNUSED, const MjPiece *command) {
  return mj_get(command, PIPS);
}

static gboolean has_shot(const MjState *state, const MjPiece *unit) {
  return mj_get(unit, FIRED) == mj_now(state);
}

static const char *why_still(const MjState *state, const MjPiece *unit) {
  if (mj_is_sealed(unit, MARCH_SECRET))
    return N_("on the flank march");
  if (mj_get(unit, GARRISON))
    return N_("in the camp");
  return is_marcher(unit) && !mj_get(unit, AT_CAMP) && camp_of(mj_enemy_side(state, unit))
             ? N_("waiting for the flank march")
             : NULL;
}

static gboolean may_attack(const MjState *state, const MjPiece *unit, const MjPiece *enemy) {
  if (is_marcher(unit) && camp_of(enemy->side))
    return agincourt_garrison(state) ? mj_get(enemy, GARRISON) : is_camp(enemy);
  return !is_camp(enemy);
}

static void suppose(const MjSituation *situation G_GNUC_UNUSED, MjOrder *fight,
                    MjSupposition supposition) {
  if (!supposition.contact)
    return;
  mj_survey_say_flag(fight, FACT_CHARGE, supposition.contact == MJ_CONTACT_FRONT);
  mj_survey_say_flag(fight, FACT_STAKES, (supposition.ground & MJ_GROUND(MJ_STAKES)) != 0);
  mj_survey_say_flag(fight, MJ_B(FACT_FLANK), supposition.contact != MJ_CONTACT_FRONT);
  mj_survey_say_number(fight, MJ_B(FACT_OVERLAPS), supposition.overlaps);
}

/* In units' worth. */
static const double VICTORY_POINT = 1 / 3.0;
static const double PRISONER = 3; /* on whom the game hangs */

static int points_for(const MjState *state, const MjPiece *unit, const MjColumnKey *fate) {
  const MjRowKey *line = agincourt_scoring_line(state, unit);
  return line ? ABS(mj_cell_number(mj_fixed_row(state->rules, line), fate)) : 0;
}

/* The points that the defenders lack for a win. */
static int points_wanted(const MjState *state) {
  const MjRow *next = NULL;
  if (mj_cell_number(agincourt_grade(state, &next), COL_WIN) || !next)
    return 0;
  return mj_cell_number(next, COL_FROM) - mj_get(agincourt_defenders(state), VP);
}

/* How many more of a command's stands must be lost for its army to break. */
static int losses_left(const MjState *state, const MjPiece *command) {
  int left = agincourt_breaks_at(state, command->side) - agincourt_lost(state, command->side);
  if (mj_units_left(command) >= left && !mj_get(command, MJ_ROUTED))
    left = MIN(left, agincourt_breaks_at(state, command) - agincourt_lost(state, command));
  return MAX(left, 1);
}

/* The game ends when the attackers break, so the defenders have only so many kills in which to
 * score. These are the points that each of a command's stands must bring on average. */
static double par_for(const MjState *state, const MjPiece *command) {
  return fmin((double)points_wanted(state) / losses_left(state, command), 1.9);
}

/* When the next loss ends the game, and only a prisoner or a general would bring enough points. */
static gboolean must_spare(const MjState *state, const MjPiece *enemy) {
  int wanted = points_wanted(state);
  return !is_defender(state, enemy) && enemy->status == MJ_STATUS_ACTIVE &&
         wanted > points_for(state, enemy, COL_IF_ELIMINATED) &&
         wanted <=
             mj_cell_number(mj_fixed_row(state->rules, POINTS_FOR_GENERAL), COL_IF_CAPTURED) &&
         losses_left(state, enemy->command) == 1;
}

/* Every stand brings its command nearer to a rout, and some cost victory points too. */
static double worth(const MjState *state, const MjPiece *unit) {
  double points = points_for(state, unit, COL_IF_CAPTURED);
  if (unit->status == MJ_STATUS_ROUTING)
    return VICTORY_POINT * points;
  if (is_defender(state, unit) || mj_same(state->viewer, unit->side->id))
    return 0.25 + VICTORY_POINT * points;
  if (must_spare(state, unit))
    return points >= points_wanted(state) ? PRISONER : -1;
  return 0.25 + VICTORY_POINT * (points - par_for(state, unit->command));
}

/* An attacker who is shot down scores less than one who is taken. */
static double gain(const MjState *state, const MjChange *change) {
  if (!mj_change_is_to(change, MJ_STATUS) ||
      !mj_same(change->to.word, mj_statuses[MJ_STATUS_ELIMINATED].id))
    return 0;
  const MjPiece *unit = mj_find(state, change->piece);
  return 0.8 * VICTORY_POINT *
         (points_for(state, unit, COL_IF_CAPTURED) - points_for(state, unit, COL_IF_ELIMINATED));
}

/* With no field, the defenders are taken to be behind their stakes until they move. */
static gboolean is_dug_in(const MjSituation *situation, const MjPiece *unit) {
  const MjSurvey *survey = situation->survey;
  if (!survey)
    return is_longbow(unit) && is_defender(situation->state, unit) && !mj_get(unit, MOVED);
  return is_longbow(unit) &&
         mj_ground_under_part(survey->field, MJ_GROUND(MJ_STAKES), &mj_base_of(survey, unit)->quad);
}

const MjTactics mj_agincourt_tactics = {
    .shoot = "fire",
    .melee = "melee",
    .unused = "kill-prisoners rout-through",
    .pushing_hurts = TRUE,
    .prepare = prepare,
    .after_moves = after_moves,
    .moves_left = moves_left,
    .why_still = why_still,
    .has_shot = has_shot,
    .may_attack = may_attack,
    .must_spare = must_spare,
    .suppose = suppose,
    .worth = worth,
    .gain = gain,
    .is_dug_in = is_dug_in,
};
