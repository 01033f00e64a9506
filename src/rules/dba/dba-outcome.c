/* The outcome sheets: what befalls an element whose total is equalled, beaten or doubled. */
#include "rules/dba/dba-private.h"

static const MjSheetKey *const SHEETS[DBA_N_MARGINS] = {SHEET_EQUAL, SHEET_BEATEN, SHEET_DOUBLED};
/* By DbaResult: the words of the column "result", and the ids of the outcomes. */
static const char *const RESULTS[] = {"nothing", "recoils", "flees", "eliminated", NULL};

static gboolean needs(const MjRow *row, const char *condition) {
  return mj_cell_has(row, COL_WHEN, condition);
}

gboolean dba_has_outcome(const MjState *state, const MjColumnKey *column, const char *word,
                         const MjPiece *loser, const MjPiece *winner) {
  for (DbaMargin margin = DBA_EQUAL; margin < DBA_N_MARGINS; margin++)
    MJ_EACH (const MjRow, row, mj_rows(state->rules, SHEETS[margin]))
      if (mj_cell_has(row, column, word) && dba_lists(row, COL_LOSER, loser) &&
          dba_lists(row, COL_WINNER, winner))
        return TRUE;
  return FALSE;
}

static gboolean has_charged(MjRun *run, const MjPiece *unit) {
  return mj_fact_flag(run,
                      mj_order_names(run->order, MJ_FIRST, unit) ? FACT_CHARGE : MJ_B(FACT_CHARGE));
}

/* Asked only of the rows for the pair, so that the calculator offers no other row's facts. */
static gboolean fits(MjRun *run, const MjRow *row, const MjPiece *unit, const MjPiece *foe) {
  if (needs(row, is_melee(run) ? "shooting" : "melee"))
    return FALSE;
  return (!needs(row, "good-going") || !unit_flag(run, unit, FACT_BAD_GOING)) &&
         (!needs(row, "bad-going") || unit_flag(run, unit, FACT_BAD_GOING)) &&
         (!needs(row, "charged") || (is_melee(run) && has_charged(run, unit))) &&
         (!needs(row, "fortified") || dba_is_fortified(run, unit)) &&
         (!needs(row, "unfortified") ||
          (!dba_is_fortified(run, unit) && !dba_is_fortified(run, foe)));
}

static gboolean gives_ground(DbaResult result) {
  return result == DBA_RECOILS || result == DBA_FLEES;
}

static gboolean is_trapped(MjRun *run, const MjPiece *unit) {
  gboolean hemmed_in = is_melee(run)
                           ? mj_is_hemmed_in(run, unit)
                           : rare_flag(run, unit, FACT_FLANK) || rare_flag(run, unit, FACT_REAR);
  return hemmed_in || is_followers(unit) || dba_is_fortified(run, unit);
}

/* The last row that fits decides, so that a row added as a house rule overrides the rest. */
static DbaFate look_up(MjRun *run, const DbaFighter *fighter, DbaMargin margin) {
  const GPtrArray *rows = mj_rows(run->state->rules, SHEETS[margin]);
  for (guint i = rows->len; i-- > 0;) {
    const MjRow *row = rows->pdata[i];
    if (!dba_lists(row, COL_LOSER, fighter->unit) || !dba_lists(row, COL_WINNER, fighter->foe))
      continue;
    for (DbaResult result = DBA_NOTHING; result <= DBA_ELIMINATED; result++) {
      if (!mj_cell_has(row, COL_RESULT, RESULTS[result]) ||
          !fits(run, row, fighter->unit, fighter->foe))
        continue;
      gboolean trapped = gives_ground(result) && is_trapped(run, fighter->unit);
      return (DbaFate){trapped ? DBA_ELIMINATED : result, row, trapped};
    }
  }
  return (DbaFate){DBA_NOTHING, NULL, FALSE};
}

static MjText *say_any_win_destroys(const DbaFighter *fighter) {
  const DbaFate *fate = &fighter->fates[DBA_BEATEN];
  const char *winners = fighter->foe->row->label;
  const char *losers = fighter->unit->row->label;
  if (fighter->fates[DBA_EQUAL].result == DBA_ELIMINATED)
    return MJ_T("%s are lost on anything but a win", losers);
  if (fate->trapped)
    return MJ_T("%s cannot give ground, so any defeat destroys it", fighter->unit->id);
  if (needs(fate->row, "good-going"))
    return MJ_T("%s destroy %s on any win in good going", winners, losers);
  if (needs(fate->row, "bad-going"))
    return MJ_T("%s in bad going are lost on any defeat", losers);
  if (needs(fate->row, "charged"))
    return MJ_T("%s that charge %s are lost on any defeat", losers, winners);
  if (needs(fate->row, "fortified"))
    return MJ_T("%s in a camp or built-up area are lost on any defeat", losers);
  return MJ_T("%s destroy %s on any win", winners, losers);
}

/* The rule behind a flight or a loss, in words that serve before the throw and after it. They are
 * made from the fates, not stored with the rows, and so stay true when a table is edited. */
static MjText *say_rule(const DbaFighter *fighter, DbaMargin margin) {
  const char *winners = fighter->foe->row->label;
  const char *losers = fighter->unit->row->label;
  gboolean destroys = fighter->fates[margin].result == DBA_ELIMINATED;
  if (margin == DBA_EQUAL)
    return destroys ? MJ_T("%s are lost on equal totals", losers)
                    : MJ_T("%s flee on equal totals", losers);
  if (fighter->fates[DBA_BEATEN].result == fighter->fates[DBA_DOUBLED].result)
    return destroys ? say_any_win_destroys(fighter)
                    : MJ_T("%s put %s to flight on any win", winners, losers);
  /* Between two of a kind, naming the types would not say which is meant. */
  if (margin == DBA_DOUBLED && destroys && fighter->unit->row == fighter->foe->row)
    return MJ_T("%s destroys %s by doubling it", fighter->foe->id, fighter->unit->id);
  if (margin == DBA_DOUBLED)
    return destroys ? MJ_T("%s destroy %s by doubling them", winners, losers)
                    : MJ_T("%s put %s to flight by doubling them", winners, losers);
  return destroys ? MJ_T("%s destroy %s on a win short of doubling", winners, losers)
                  : MJ_T("%s put %s to flight on a win short of doubling", winners, losers);
}

void dba_foresee(MjRun *run, DbaFighter *fighter) {
  for (DbaMargin margin = DBA_EQUAL; margin < DBA_N_MARGINS; margin++)
    fighter->fates[margin] = look_up(run, fighter, margin);
  for (DbaMargin margin = DBA_BEATEN; margin < DBA_N_MARGINS; margin++) {
    DbaResult result = fighter->fates[margin].result;
    if (result >= DBA_FLEES &&
        (margin == DBA_BEATEN || result != fighter->fates[DBA_BEATEN].result))
      mj_forecast(run, fighter->unit, RESULTS[result], say_rule(fighter, margin));
  }
}

/* Adds the element, and the general's stand if it has one, to those to be taken off. */
static void destroy(MjRun *run, const MjPiece *unit, GPtrArray *lost) {
  const MjPiece *pieces[] = {unit, dba_stand_of(run->state, unit)};
  for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++)
    if (pieces[i] && !mj_is_lost(pieces[i])) {
      mj_lose(run, pieces[i], MJ_STATUS_ELIMINATED);
      g_ptr_array_add(lost, (MjPiece *)pieces[i]);
    }
}

static void eliminate(MjRun *run, const DbaFighter *fighter, GPtrArray *lost) {
  destroy(run, fighter->unit, lost);
  if (fighter->backer) {
    destroy(run, fighter->backer, lost);
    mj_say(run, MJ_LINE_REASON,
           MJ_T("%s is lost with the element that it backed.", fighter->backer->id));
  }
  if (is_followers(fighter->unit))
    mj_say(run, MJ_LINE_EVENT,
           is_melee(run)
               ? MJ_T("The camp lies open. It counts once an enemy takes it.")
               : MJ_T("The followers surrender. The camp counts once an enemy takes it."));
}

static void trample(MjRun *run, const MjPiece *unit, GPtrArray *lost) {
  /* With no prefix, the fact is about whichever of the two recoils. */
  const MjFactKey *own = mj_about(run, unit, FACT_TRAMPLES);
  const GPtrArray *victims =
      mj_fact_pieces(run, mj_order_word(run->order, own) ? own : FACT_TRAMPLES);
  mj_say(run, MJ_LINE_REASON,
         MJ_T("Recoiling %s destroy any friends in their way.", unit->row->label));
  MJ_EACH (const MjPiece, victim, victims) {
    /* A breach and not a refusal, so that the fight has odds whoever is named. */
    if (victim->side != unit->side || victim == unit || is_attached(victim))
      mj_breach(run, MJ_T("%s cannot trample %s.", unit->id, victim->id));
    else if (mj_check_present(run, victim))
      destroy(run, victim, lost);
  }
}

static void give_ground(MjRun *run, const MjPiece *unit, DbaResult result, GPtrArray *lost) {
  mj_disengage(run, unit);
  if (result == DBA_FLEES) {
    mj_outcome(run, unit, RESULTS[result], MJ_HARM_HEAVY, MJ_T("%s flees", unit->id));
    mj_say(run, MJ_LINE_ACTION, MJ_T("Recoil %s, turn it about and make its flight.", unit->id));
    return;
  }
  mj_outcome(run, unit, RESULTS[result], MJ_HARM_LIGHT, MJ_T("%s recoils", unit->id));
  mj_say(run, MJ_LINE_ACTION, MJ_T("Move %s straight back, still facing the enemy.", unit->id));
  if (mj_has_trait(unit, TRAIT_TRAMPLES))
    trample(run, unit, lost);
}

/* Like a rare flag, it counts only when it is spelt out. */
static void back_into_enemy(MjRun *run, const MjPiece *unit, GPtrArray *lost) {
  const MjFactKey *fact = mj_about(run, unit, FACT_BACKS_INTO);
  const MjPiece *enemy = mj_order_word(run->order, fact) ? mj_fact_piece(run, fact) : NULL;
  if (!enemy || !mj_is_on_table(enemy) || is_attached(enemy))
    return;
  mj_say(run, MJ_LINE_REASON,
         MJ_T("%s recoils into the rear of %s, and both are lost.", unit->id, enemy->id));
  destroy(run, enemy, lost);
}

DbaResult dba_suffer(MjRun *run, const DbaFighter *fighter, DbaMargin margin) {
  g_autoptr(GPtrArray) lost = g_ptr_array_new();
  DbaFate fate = fighter->fates[margin];
  if (gives_ground(fate.result) && unit_flag(run, fighter->unit, FACT_BLOCKED)) {
    fate.result = DBA_ELIMINATED;
    mj_say(run, MJ_LINE_REASON, MJ_T("%s has no room to recoil.", fighter->unit->id));
    back_into_enemy(run, fighter->unit, lost);
  } else if (fate.result == DBA_FLEES && rare_flag(run, fighter->unit, FACT_CUT_OFF)) {
    fate.result = DBA_ELIMINATED;
    mj_say(run, MJ_LINE_REASON, MJ_T("%s flees into a river or off the table.", fighter->unit->id));
  } else if (fate.result >= DBA_FLEES) {
    mj_say(run, MJ_LINE_REASON, say_rule(fighter, margin));
  }
  if (is_unconfirmed(fate.row, COL_RESULT))
    mj_say(run, MJ_LINE_REASON,
           MJ_T("This outcome for %s is unconfirmed.", fighter->unit->row->label));

  if (fate.result == DBA_ELIMINATED)
    eliminate(run, fighter, lost);
  else if (gives_ground(fate.result))
    give_ground(run, fighter->unit, fate.result, lost);
  if (lost->len)
    mj_say(run, MJ_LINE_ACTION, MJ_T("Take %s off the table.", mj_list(run, lost)));
  return fate.result;
}
