/* Plays a plan: asks for its dice, shows its working and records what it does. */
#include "rules/custom/custom-plan.h"

#include <string.h>

enum { LEAST_CHART_SIDES = 20 };

typedef struct {
  MjRun *run;
  const Plan *plan;
  int *slots;
  MjTally **tallies; /* by working */
  gboolean is_quiet;
  gboolean is_told, ends_bound;
} Player;

static int value_of(const Player *player, const Formula *formula) {
  return custom_evaluate(formula, player->slots);
}

static MjText *label_of(const Player *player, const Term *term) {
  int times = term->times && term->kind == MJ_TERM_ADD ? value_of(player, term->times) : 1;
  g_autofree char *words =
      term->label ? NULL : g_strndup(term->sum->text, (gsize)term->sum->length);
  if (times > 1)
    return MJ_T("%s × %d", term->label, times);
  /* Translators: as in "Armour of B1". */
  return term->of ? MJ_T("%s of %s", term->label, term->of->id)
                  : mj_text_label(words ? words : term->label);
}

static void add_terms(const Player *player, const Working *working, gboolean after_dice) {
  MjTally *tally = player->tallies[working->index];
  for (const Term *term = working->terms; term && tally; term = term->next)
    if (term->after_dice == after_dice && (!term->times || value_of(player, term->times) > 0))
      mj_apply(tally, term->kind, value_of(player, term->value), label_of(player, term));
}

/* NULL for the unit's own name. */
static MjText *title_of(const Working *working) {
  const char *id = working->unit->id;
  const char *name = working->stage->row->label;
  if (working->weapon)
    /* Translators: a unit, its weapon and a stage: "A1, Rifle: Hits". */
    return MJ_T("%s, %s: %s", id, working->weapon->label, name);
  if (!working->is_first)
    return MJ_T("%s: %s", id, name);
  return working->kind == WORKING_HIT    ? MJ_T("%s to hit", id)
         : working->kind == WORKING_SAVE ? MJ_T("%s to save", id)
                                         : NULL;
}

static MjText *total_is(const Player *player, const Step *step) {
  const MjRow *row = step->working->stage->row;
  gboolean is_under = mj_cell_number(row, COL_UNDER);
  switch (step->working->kind) {
  case WORKING_DICE:
    return MJ_T("Dice");
  case WORKING_HIT:
    return is_under                  ? MJ_T("Needs at most")
           : step->working->is_first ? MJ_T("Hits on")
                                     : MJ_T("Needs");
  case WORKING_SAVE:
    return is_under ? MJ_T("Needs at most") : MJ_T("Saves on");
  case WORKING_NEED:
    return is_under ? MJ_T("Needs at most") : MJ_T("Needs");
  default:
    break;
  }
  if (step->low)
    /* Translators: a stage, and the total that passes it: "Courage, needs 4+". */
    return is_under ? MJ_T("%s, needs %d or less", row->label, value_of(player, step->low))
                    : MJ_T("%s, needs %d+", row->label, value_of(player, step->low));
  return mj_cell_number(row, COL_WHOLE) ? MJ_T("Hits")
         : step->working->is_first      ? NULL
                                        : mj_text_label(row->label);
}

static void open_working(const Player *player, const Step *step) {
  const Working *working = step->working;
  if (player->is_quiet || player->tallies[working->index] || !custom_happens(step, player->slots))
    return;
  MjTally *tally = player->tallies[working->index] =
      mj_tally(player->run, working->unit, title_of(working));
  mj_tally_sum(tally, total_is(player, step));
  add_terms(player, working, FALSE);
}

static gboolean is_outcome(const Step *step) {
  return step->kind >= STEP_MARK && step->kind <= STEP_INACTIVE;
}

/* Shows the working that waits for no die from this one on, up to the next outcome. */
static void open_ahead(const Player *player, int place, const MjPiece *striking_side) {
  const GPtrArray *steps = player->plan->steps;
  for (guint i = (guint)place + 1; i < steps->len && !is_outcome(steps->pdata[i]); i++) {
    const Step *step = steps->pdata[i];
    if (step->kind == STEP_SET && step->ready <= place)
      custom_follow(step, player->slots, 0);
    if (step->kind == STEP_OPEN && step->ready <= place &&
        (!striking_side ||
         (step->working->unit->side == striking_side) != (step->working->kind == WORKING_SAVE)))
      open_working(player, step);
  }
}

/* One side's blow is shown whole, with the saves against it, before the other's. */
static void look_ahead(const Player *player, const Step *step) {
  if (player->is_quiet)
    return;
  if (step->kind == STEP_OPEN) {
    open_working(player, step);
    open_ahead(player, step->place, step->working->unit->side);
  } else {
    open_ahead(player, step->place, NULL);
  }
}

static MjDie die_for(const Player *player, const Step *step) {
  MjTally *tally = step->working ? player->tallies[step->working->index] : NULL;
  return (MjDie){.sides = step->die->sides,
                 .faces = mj_die_is_plain(step->die) ? NULL : step->die->faces,
                 .tally = tally,
                 .piece = step->piece,
                 .adds = step->kind != STEP_POOL && step->stage->action == MJ_STAGE_TOTAL,
                 .together = TRUE,
                 .saves = step->stage->action == MJ_STAGE_SAVE};
}

static MjText *label_for(const Step *step, const MjDie *die) {
  if (step->is_reroll)
    return MJ_T("%s: %s, re-rolled", step->piece->id, step->stage->row->label);
  return die->tally ? mj_text_copy(die->tally->title)
                    : MJ_T("%s: %s", step->piece->id, step->stage->row->label);
}

static int ask_about(const Player *player, const Step *step, const Question *question, int count) {
  MjDie die = die_for(player, step);
  int faces[MJ_MAX_FACES];
  if (question->among == AMONG_ALL)
    return mj_pool(player->run, &die, count, question->first, question->last,
                   label_for(step, &die));
  if (question->n_faces < die.sides) {
    die.sides = 0;
    die.faces = faces;
    for (int i = 0; i < step->die->sides; i++)
      if (question->is_possible[i])
        faces[die.sides++] = step->die->faces[i];
  }
  die.saves = FALSE;
  die.counted = step->die->symbols[0] ? step->die->symbols[question->first - 1]
                                      : mj_intern_number(question->first);
  /* Translators: a unit, a stage and a face of a die: "A1: Hits, showing 6". */
  return mj_pool(player->run, &die, count, question->first, question->last,
                 MJ_T("%s: %s, showing %s", step->piece->id, step->stage->row->label, die.counted));
}

static void throw_pool(const Player *player, const Step *step) {
  Question questions[MOST_QUESTIONS];
  int n_questions = custom_questions(step, player->slots, questions);
  int dice = value_of(player, step->value);
  int left[] = {[AMONG_ALL] = dice, [AMONG_SUCCESSES] = 0, [AMONG_FAILURES] = dice};
  for (int i = 0; i < n_questions && (i == 0 || mj_going(player->run)); i++) {
    const Question *question = &questions[i];
    int count = left[question->among];
    gboolean is_asked = custom_is_asked(question, count);
    int found = is_asked ? ask_about(player, step, question, count) : count;
    /* Where the first answer gave every face, nothing more need be asked. */
    const char *faces =
        i == 0 && is_asked && mj_going(player->run) ? mj_last_faces(player->run) : NULL;
    if (faces && step->faces) {
      custom_count_faces_in(questions, n_questions, faces, player->slots);
      return;
    }
    player->slots[question->slot] = found;
    left[question->among == AMONG_ALL ? AMONG_FAILURES : question->among] -= found;
    left[AMONG_SUCCESSES] += question->among == AMONG_ALL ? found : 0;
  }
}

static MjHarm harm_of(const Step *result) {
  const MjRow *row = result->stage ? result->stage->row : NULL;
  MjStatus fate = custom_fate(row);
  if (mj_cell_number(row, COL_GOOD))
    return MJ_HARM_GOOD;
  if (fate != MJ_STATUS_ACTIVE)
    return fate >= MJ_STATUS_FLED ? MJ_HARM_LOST : MJ_HARM_HEAVY;
  return row && result->stage->amount && result->stage->amount->kind == MJ_SUM_NEGATE
             ? MJ_HARM_GOOD
             : MJ_HARM_LIGHT;
}

/* What would follow from this face. FALSE if that takes more dice. */
static gboolean foresee(const Player *player, const Step *die, int face, MjBand *band,
                        guint64 *trace) {
  const GPtrArray *steps = player->plan->steps;
  g_autofree int *slots = g_memdup2(player->slots, sizeof(int) * (gsize)player->plan->n_slots);
  slots[die->slot] = face;
  *band = (MjBand){face, N_("No effect"), MJ_HARM_NONE};
  for (guint i = (guint)die->place + 1; i < steps->len; i++) {
    const Step *step = steps->pdata[i];
    if (step->kind < STEP_SET && custom_happens(step, slots))
      return FALSE;
    if (step->kind == STEP_RESULT && step->stage && band->harm == MJ_HARM_NONE &&
        custom_happens(step, slots))
      *band = (MjBand){face, step->stage->row->label, harm_of(step)};
    *trace = custom_follow(step, slots, *trace);
  }
  return TRUE;
}

/* A large die whose faces fall into a few named results is drawn as a chart. */
static guint find_bands(const Player *player, const Step *step, MjBand *bands) {
  guint count = 0;
  guint64 last = 0;
  for (int face = 1; face <= step->die->sides; face++) {
    guint64 trace = 0;
    MjBand band;
    if (!foresee(player, step, face, &band, &trace) || (trace && band.harm == MJ_HARM_NONE))
      return 0;
    count += face == 1 || trace != last;
    bands[count - 1] = band;
    last = trace;
  }
  return count < LEAST_CHART_SIDES / 2 ? count : 0;
}

static void throw_die(const Player *player, const Step *step) {
  gboolean is_chart = !player->is_quiet && step->is_chart &&
                      step->die->sides >= LEAST_CHART_SIDES && mj_die_is_plain(step->die) &&
                      mj_going(player->run);
  g_autofree MjBand *bands = is_chart ? g_new(MjBand, step->die->sides) : NULL;
  MjDie die = die_for(player, step);
  die.bands = bands;
  die.n_bands = bands ? find_bands(player, step, bands) : 0;
  player->slots[step->slot] = mj_throw(player->run, &die, label_for(step, &die));
  if (step->die->symbols[0])
    mj_say(player->run, MJ_LINE_REASON,
           MJ_T("%s: %s", step->piece->id, step->die->symbols[player->slots[step->slot] - 1]));
}

static void draw_card(const Player *player, const Step *step) {
  const MjDieKind *deck = step->die;
  const MjPiece *side = step->piece->side;
  g_autoptr(GArray) cards = mj_array_new(sizeof(MjChoice), NULL);
  int left[MJ_MAX_FACES];
  if (custom_cards_left(step, player->slots, left))
    custom_shuffle(player->run, deck, side);
  for (int i = 0; i < deck->sides; i++) {
    const char *id = custom_card_id(deck, i);
    g_array_append_vals(
        cards, &(MjChoice){id, deck->symbols[i] ? deck->symbols[i] : id, .weight = left[i]}, 1);
  }
  MjDie die = die_for(player, step);
  int place = (int)mj_pick(player->run, cards, NULL, label_for(step, &die));
  if (!mj_going(player->run))
    return;
  player->slots[step->slot] = deck->faces[place];
  mj_change(player->run, side, custom_drawn_mark(deck, place), 1);
  if (die.adds && die.tally && !deck->symbols[0])
    mj_add(die.tally, deck->faces[place], MJ_T("Card"));
}

static MjText *describe_change(const Step *step, int change) {
  const char *name = mj_short_name(step->piece);
  const char *counter = step->counter->label;
  if (step->counter->style != MJ_COUNTER_FLAG)
    /* Translators: a unit, one of its counters and the change to it: "B1 Hits +2". */
    return MJ_T("%s %s %+d", name, counter, change);
  return change > 0 ? MJ_T("%s is marked “%s”", name, counter)
                    : MJ_T("%s is no longer marked “%s”", name, counter);
}

static void mark(Player *player, const Step *step) {
  const MjCounterSpec *counter = step->counter;
  const char *name = mj_short_name(step->piece);
  gboolean stands = counter->style == MJ_COUNTER_STANDS;
  int change = value_of(player, step->value);
  MjHarm harm = (change < 0) != stands ? MJ_HARM_GOOD : stands ? MJ_HARM_HEAVY : MJ_HARM_LIGHT;
  mj_change(player->run, step->piece, counter->variable, change);
  if (!step->is_quiet)
    mj_outcome(player->run, step->piece, counter->id,
               step->piece->kind == MJ_PIECE_UNIT ? harm : MJ_HARM_NONE,
               describe_change(step, change));
  player->is_told |= !step->is_quiet;
  if (player->is_quiet || mj_cell_number(step->stage->row, COL_QUIET))
    return;
  mj_say(player->run, MJ_LINE_ACTION,
         counter->style != MJ_COUNTER_FLAG
             /* Translators: as in "Mark B1: Hits 3." */
             ? MJ_T("Mark %s: %s %d.", name, counter->label, mj_get(step->piece, counter->variable))
             : change > 0 ? MJ_T("Mark %s: %s.", name, counter->label)
                          : MJ_T("Clear “%s” from %s.", counter->label, name));
}

static const char *id_of(const Step *result) {
  return result->state ? result->state->id : result->stage->outcome;
}

static MjText *describe(const Step *result) {
  const MjRow *row = result->state ? result->state->row : result->stage->row;
  if (mj_cell(row, COL_SAYS))
    /* Translators: a unit and what befalls it: "B1 is battered". */
    return MJ_T("%s %s", result->piece->id, mj_cell_text(row, COL_SAYS));
  /* Translators: a unit and a result from the table: "B1: Falls back". */
  return MJ_T("%s: %s", result->piece->id, row->label);
}

static void forecast(const Player *player) {
  g_autoptr(GPtrArray) told = g_ptr_array_new();
  MJ_EACH (Step, step, player->plan->steps) {
    gboolean is_new = step->kind == STEP_RESULT;
    for (guint i = 0; is_new && i < told->len; i++)
      is_new = ((const Step *)told->pdata[i])->piece != step->piece ||
               id_of(told->pdata[i]) != id_of(step);
    if (is_new && !step->is_activation) {
      g_ptr_array_add(told, step);
      mj_forecast(player->run, step->piece, id_of(step), describe(step));
    }
  }
}

static void tell(const Player *player, const Step *step) {
  const char *words = mj_cell_text(step->stage->row, COL_ACTION);
  g_autoptr(GString) filled = g_string_new(NULL);
  gssize length = 0;
  MjTape tape = player->run->state->rules->tape;
  words = *step->quoted || (tape.field && strstr(words, "″")) ? mj_tr(words) : words;
  const char *at = NULL;
  for (const Formula **quoted = step->quoted; *quoted && (at = mj_find_braces(words, &length));
       quoted++) {
    g_string_append_len(filled, words, at - words - 1);
    mj_append_number(filled, value_of(player, *quoted), FALSE);
    words = at + length + 1;
  }
  g_string_append(filled, words);
  g_autofree char *action = mj_tape_restate(tape, filled->str);
  mj_say(player->run, MJ_LINE_ACTION, MJ_T("%s: %s", step->piece->id, action));
}

static MjText *score_of(const Player *player, const Step *step) {
  const MjStage *stage = step->stage;
  int score = value_of(player, step->value);
  int other = step->low ? value_of(player, step->low) : 0;
  if (stage->action != MJ_STAGE_TOTAL || mj_cell_number(stage->row, COL_WHOLE))
    return step->low ? MJ_TN("%d hit against %d", "%d hits against %d", score, score, other)
                     : MJ_TN("%d hit", "%d hits", score, score);
  if (step->low)
    return MJ_T("%d against %d", score, other);
  return stage->die->sides == MJ_MAX_FACES ? MJ_T("%d on the chart", score)
                                           : MJ_T("total %d", score);
}

/* "Hits 7 / (Armour 3 + In cover 0)". */
static MjText *working_of(const Player *player, const Step *step) {
  const char *text = mj_cell_text(step->stage->row, COL_SUM);
  g_autoptr(GString) filled = g_string_new(text);
  g_autoptr(GString) figure = g_string_new(NULL);
  for (const Seen *seen = step->seen; seen; seen = seen->next) {
    mj_append_number(g_string_assign(figure, " "), value_of(player, seen->value), FALSE);
    g_string_insert(filled, seen->name->text + seen->name->length - text, figure->str);
  }
  /* Translators: a unit, a stage, its sum and the answer. */
  return MJ_T("%s, %s: %s = %d.", step->piece->id, step->stage->row->label, filled->str,
              value_of(player, step->value));
}

static void explain(const Player *player, const Step *step) {
  const char *name = step->stage->row->label;
  if (step->kind == STEP_TELL) {
    tell(player, step);
    return;
  }
  int value = value_of(player, step->value);
  if (step->kind == STEP_SCORE)
    mj_say(player->run, MJ_LINE_SCORE, score_of(player, step));
  else if (step->kind == STEP_EXPLAIN)
    mj_say(player->run, MJ_LINE_DETAIL, working_of(player, step));
  else if (value_of(player, step->high) > 0)
    mj_say(player->run, MJ_LINE_REASON,
           MJ_T("%s passes “%s” with %d, needing %d.", step->piece->id, name, value,
                value_of(player, step->low)));
  else
    mj_say(player->run, MJ_LINE_REASON,
           MJ_T("%s fails “%s” with %d, needing %d.", step->piece->id, name, value,
                value_of(player, step->low)));
}

static void change_fate(MjRun *run, const Step *step) {
  gboolean arrives = step->piece->status == MJ_STATUS_OFF_TABLE;
  if (step->kind == STEP_LOSE)
    mj_lose(run, step->piece, step->status);
  else
    mj_set_status(run, step->piece, step->status);
  if (mj_is_lost(step->piece) && !arrives)
    mj_say(run, MJ_LINE_ACTION, MJ_T("Take %s off the table.", step->piece->id));
  else if (!mj_is_lost(step->piece) && arrives)
    mj_say(run, MJ_LINE_ACTION, MJ_T("Bring %s on to the table.", step->piece->id));
}

static void play(Player *player, const Step *step) {
  MjRun *run = player->run;
  GPtrArray *const *parties = player->plan->parties;
  player->is_told |= step->kind > STEP_MARK && step->kind <= STEP_INACTIVE;
  switch (step->kind) {
  case STEP_POOL:
    throw_pool(player, step);
    break;
  case STEP_DIE:
    throw_die(player, step);
    break;
  case STEP_DRAW:
    draw_card(player, step);
    break;
  case STEP_SET:
    custom_follow(step, player->slots, 0);
    break;
  case STEP_MARK:
    mark(player, step);
    break;
  case STEP_RESULT:
    mj_outcome(run, step->piece, id_of(step), harm_of(step), describe(step));
    break;
  case STEP_INACTIVE:
    mj_outcome(run, step->piece, MJ_INACTIVE, MJ_HARM_NONE,
               MJ_T("%s does not act", step->piece->id));
    break;
  case STEP_LOSE:
  case STEP_FATE:
    change_fate(run, step);
    break;
  case STEP_OPEN:
    open_working(player, step);
    break;
  case STEP_CLOSE:
    add_terms(player, step->working, TRUE);
    break;
  case STEP_ENGAGE:
    mj_engage(run, parties[0]->pdata[0], parties[1]->pdata[0]);
    break;
  case STEP_PART:
    mj_disengage(run, step->piece);
    break;
  case STEP_END_BOUND:
    player->ends_bound = TRUE;
    break;
  case STEP_TOO_MANY:
    mj_refuse(run,
              MJ_T("“%s” can throw %d dice at most.", step->stage->row->label, MJ_MAX_TOTAL_DICE));
    break;
  default:
    if (!player->is_quiet)
      explain(player, step);
  }
}

/* The run has stopped for a die. Those that follow are wanted with it, as far as they are known. */
static void ask_for_the_rest(Player *player, const Step *stopped) {
  const GPtrArray *steps = player->plan->steps;
  const Step *last = stopped;
  for (guint i = (guint)stopped->place + 1;
       i < steps->len && !last->faces && last->kind != STEP_DRAW; i++) {
    const Step *step = steps->pdata[i];
    gboolean is_throw = step->kind < STEP_SET;
    if (is_outcome(step) || (is_throw && (step->ready > stopped->place || step->kind == STEP_DRAW)))
      return;
    if ((is_throw || step->kind == STEP_CLOSE) && step->ready <= stopped->place &&
        custom_happens(step, player->slots)) {
      play(player, step);
      last = is_throw ? step : last;
    }
  }
}

gboolean custom_play_plan(MjRun *run, const Plan *plan, gboolean is_quiet) {
  g_autofree int *slots = g_new0(int, plan->n_slots + 1);
  g_autofree MjTally **tallies = g_new0(MjTally *, plan->n_workings + 1);
  Player player = {run, plan, slots, tallies, .is_quiet = is_quiet};
  if (!is_quiet)
    forecast(&player);
  MJ_EACH (const Step, step, plan->steps) {
    if (!custom_happens(step, slots))
      continue;
    if (step->kind < STEP_SET || (step->kind == STEP_OPEN && step->working->is_first))
      look_ahead(&player, step);
    play(&player, step);
    if (mj_going(run))
      continue;
    if (!is_quiet)
      ask_for_the_rest(&player, step);
    return FALSE;
  }
  if (!player.is_told && plan->calculator->kind != MJ_CALCULATOR_MOVE)
    mj_no_effect(run);
  return player.ends_bound;
}
