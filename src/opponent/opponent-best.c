/* The moves of "best": choosing among the options, and saying why. */
#include "opponent/opponent-best.h"

enum { MOST_TRIED = 40, MOST_STUDIED = 60 };

/* What it will give up of its best move to keep in step with its neighbour. */
static const double KEEPING_STEP = 0.012;

static int best_first(const void *a, const void *b) {
  double lead = ((const Option *)b)->merit - ((const Option *)a)->merit;
  return (lead > 0) - (lead < 0);
}

static MjText *reason_for_charge(Mind *mind, const Option *option) {
  const Move *move = &option->move;
  const char *enemy = mj_piece_of(mind->survey, move->into)->id;
  if (move->on != MJ_CONTACT_FRONT)
    return opponent_study(mind, move->into)->is_pinned
               ? MJ_T("%s is already fighting, and is open on that side.", enemy)
               : MJ_T("%s has left that side open.", enemy);
  if (option->gain.terms[TERM_FIGHT] > 0.03)
    return MJ_T("The odds against %s favour it.", enemy);
  return option->gain.terms[TERM_DANGER] > 0.02
             ? MJ_T("It is better to attack than to wait for it.")
             : MJ_T("It must come to blows.");
}

/* These are the same words under every plan. */
static MjText *reason_for(Mind *mind, const Option *option) {
  const Move *move = &option->move;
  const double *terms = option->gain.terms;
  Term chief = TERM_GROUND;
  if (move->into)
    return reason_for_charge(mind, option);
  for (Term term = 0; term < N_TERMS; term++)
    chief = terms[term] > terms[chief] ? term : chief;
  if (chief == TERM_FIGHT)
    return mind->survey->rules->pivots ||
                   opponent_judge_standing(mind, move->lead)->terms[TERM_FIGHT] < 0
               ? MJ_T("That betters its place against the nearest enemy.")
               : MJ_T("That helps a friend in a melee.");
  if (chief == TERM_SHOT)
    return MJ_T("That gives it a good shot.");
  if (chief == TERM_PROSPECT)
    return MJ_T("From there it threatens a charge.");
  if (chief == TERM_LINE)
    return MJ_T("That keeps the line together.");
  if (chief == TERM_ROOM)
    return MJ_T("That makes room to fight.");
  if (chief == TERM_DANGER)
    return !move->group && mj_get(mj_piece_of(mind->survey, move->lead), MJ_GENERAL)
               ? MJ_T("That keeps the commander out of danger.")
               : MJ_T("It is safer there.");
  return move->distance > 0 ? MJ_T("That gains ground.") : MJ_T("That turns it the right way.");
}

static gboolean choose_among(Mind *mind, const Options *options) {
  for (guint i = 0; i < MIN(options->list->len, MOST_TRIED); i++) {
    const Option *option = &g_array_index(options->list, Option, i);
    if (opponent_choose_move(mind, &option->move, reason_for(mind, option)))
      return TRUE;
  }
  return FALSE;
}

static Options options_of_unit(Mind *mind, MjBase *base) {
  Options options = opponent_options_new();
  opponent_add_unit_options(mind, &options, base);
  g_array_sort(options.list, best_first);
  return options;
}

static gboolean is_free(Mind *mind, const MjPiece *unit) {
  return opponent_may_move(mind, unit) && !opponent_is_in_melee(mind, unit);
}

/* The next along the line on one hand that would as soon make the same advance; or NULL. */
static MjBase *next_in_step(Mind *mind, const MjBase *base, int hand, double distance) {
  const MjPiece *command = mj_piece_of(mind->survey, base)->command;
  g_autoptr(GPtrArray) near = mj_scene_near(mind->survey->scene, &base->quad, base->width);
  MjBase *next = NULL;
  double least = G_MAXDOUBLE;
  MJ_EACH (MjBase, other, near) {
    const MjPiece *unit = mj_piece_of(mind->survey, other);
    MjVec seen = mj_seen_from(base->place, mj_point_of(other->place));
    if (unit->command == command && other->place.facing == base->place.facing &&
        fabs(seen.y) < base->depth && seen.x * hand > 0 && seen.x * hand < least &&
        is_free(mind, unit)) {
      next = other;
      least = seen.x * hand;
    }
  }
  Move move;
  if (!next ||
      !opponent_step(mind, next, next->place.facing, distance, next->place.facing, &move) ||
      move.distance != distance)
    return NULL;
  g_auto(Options) own = options_of_unit(mind, next);
  Judgement gain = opponent_judge_move(mind, &move);
  double best = own.list->len ? g_array_index(own.list, Option, 0).merit : 0;
  return opponent_total(&gain) > 0 && opponent_total(&gain) + KEEPING_STEP >= best ? next : NULL;
}

/* Where the rules know no groups, a line that advances together is still one order. */
static gboolean advance_in_line(Mind *mind, const Option *option) {
  g_autoptr(GPtrArray) line = g_ptr_array_new();
  Move move = option->move;
  if (!move.is_ahead || mind->tactics->moves_or_fights || !mj_fact_is_list(&mind->move->facts[0]))
    return FALSE;
  g_ptr_array_add(line, move.lead);
  for (int hand = -1; hand <= 1; hand += 2)
    for (MjBase *base = move.lead; (base = next_in_step(mind, base, hand, move.distance));)
      g_ptr_array_add(line, base);
  move.group = line;
  return line->len > 1 && opponent_choose_move(mind, &move, reason_for(mind, option));
}

static gboolean move_unit(Mind *mind, const MjPiece *unit) {
  g_auto(Options) options = options_of_unit(mind, mj_base_of(mind->survey, unit));
  return options.list->len && (advance_in_line(mind, &g_array_index(options.list, Option, 0)) ||
                               choose_among(mind, &options));
}

static int nearest_first(const void *a, const void *b, void *data) {
  const MjBase *const bases[] = {*(MjBase *const *)a, *(MjBase *const *)b};
  double gaps[2] = {0};
  for (int i = 0; i < 2; i++) {
    const Aim *aim = opponent_aim(data, bases[i]);
    gaps[i] = aim->n_foes ? mj_apart(centre_of(bases[i]), centre_of(aim->foes[0])) : 0;
  }
  return (gaps[0] > gaps[1]) - (gaps[0] < gaps[1]);
}

/* The best first. */
static Options options_of_units(Mind *mind, const GPtrArray *units) {
  Options options = opponent_options_new();
  g_autoptr(GPtrArray) bases = g_ptr_array_new();
  MJ_EACH (const MjPiece, unit, units)
    if (is_free(mind, unit))
      g_ptr_array_add(bases, mj_base_of(mind->survey, unit));
  if (!mind->survey->rules->pivots)
    opponent_add_group_options(mind, &options, bases);
  if (bases->len > MOST_STUDIED)
    g_ptr_array_sort_with_data(bases, nearest_first, mind);
  MJ_EACH (MjBase, base, bases)
    if (base_index < MOST_STUDIED && !g_cancellable_is_cancelled(mind->cancellable))
      opponent_add_unit_options(mind, &options, base);
  g_array_sort(options.list, best_first);
  return options;
}

/* Each move that must be paid for goes to the unit or group that gains most by it. It takes up with
 * the last command that moved. */
static gboolean spend_a_move(Mind *mind) {
  const GPtrArray *commands = mind->side->commands;
  guint start = 0;
  if (mind->tactics->shares_moves && commands->len) {
    if (opponent_moves_left(mind, commands->pdata[0]) <= 0)
      return FALSE;
    g_auto(Options) options = options_of_units(mind, mind->side->units);
    return choose_among(mind, &options);
  }
  MJ_EACH (const MjPiece, command, commands)
    MJ_EACH (const MjPiece, unit, command->units)
      start = mj_base_of(mind->survey, unit)->has_moved ? command_index : start;
  for (guint i = 0; i < commands->len; i++) {
    const MjPiece *command = commands->pdata[(start + i) % commands->len];
    if (opponent_moves_left(mind, command) <= 0)
      continue;
    g_auto(Options) options = options_of_units(mind, command->units);
    if (choose_among(mind, &options))
      return TRUE;
  }
  return FALSE;
}

/* Where any order may be the last of the bound, the one that gains most comes first. */
static gboolean risk_a_move(Mind *mind) {
  enum { FEW = 16 };
  if (mj_units_left(mind->side) > FEW)
    return opponent_take_turns(mind, move_unit);
  g_auto(Options) options = options_of_units(mind, mind->side->units);
  return choose_among(mind, &options);
}

gboolean opponent_choose_best_move(Mind *mind) {
  if (!mind->survey->rules->pivots)
    return spend_a_move(mind);
  return mind->tactics->moves_or_fights ? risk_a_move(mind) : opponent_take_turns(mind, move_unit);
}

double opponent_use_of_go(Mind *mind, const MjPiece *unit) {
  MjBase *base = mj_base_of(mind->survey, unit);
  if (!base->is_present)
    return 0;
  if (opponent_is_in_melee(mind, unit))
    return 1;
  double shot = opponent_judge_standing(mind, base)->terms[TERM_SHOT];
  if (!opponent_may_move(mind, unit))
    return shot;
  g_auto(Options) options = options_of_unit(mind, base);
  return shot + (options.list->len ? g_array_index(options.list, Option, 0).merit : 0);
}

/* With no field, the units that are free and sound stand for what there is to do. */
static void guess_use(Mind *mind, const MjPiece *command, double use[MJ_MOST_MOVES + 1]) {
  int idle = 0;
  MJ_EACH (const MjPiece, unit, command->units)
    idle += unit->status == MJ_STATUS_ACTIVE && !mj_is_engaged(unit);
  double need = (opponent_posture(mind, command) == POSTURE_HOLD ? 0.01 : 0.05) * sqrt(idle);
  for (int moves = 1; moves <= MJ_MOST_MOVES; moves++)
    use[moves] = use[moves - 1] + need / moves;
}

void opponent_use_of_moves(MjSituation *situation, const MjPiece *command,
                           double use[MJ_MOST_MOVES + 1]) {
  Mind *mind = (Mind *)situation;
  use[0] = 0;
  if (!mind->survey) {
    guess_use(mind, command, use);
    return;
  }
  g_auto(Options) options = options_of_units(mind, command->units);
  g_autofree gboolean *has_moved = g_new0(gboolean, mind->view->pieces->len);
  int moves = 0;
  MJ_EACH_IN (const Option, option, options.list) {
    gboolean is_fresh = moves < MJ_MOST_MOVES;
    for (guint i = 0; i < move_size(&option->move); i++)
      is_fresh &= !has_moved[move_member(&option->move, i)->index];
    if (!is_fresh)
      continue;
    for (guint i = 0; i < move_size(&option->move); i++)
      has_moved[move_member(&option->move, i)->index] = TRUE;
    use[moves + 1] = use[moves] + option->merit;
    moves++;
  }
  for (; moves < MJ_MOST_MOVES; moves++)
    use[moves + 1] = use[moves];
}

double opponent_use_of_charges(MjSituation *situation, const MjPiece *side, double share) {
  Mind *mind = (Mind *)situation;
  double use = 0;
  if (!mind->survey) {
    MJ_EACH (const MjPiece, command, mind->side->commands)
      use = opponent_posture(mind, command) == POSTURE_HOLD ? use : share / 4;
    return use;
  }
  MJ_EACH (const MjPiece, unit, side->units) {
    const MjBase *base = mj_base_of(mind->survey, unit);
    if (!base->is_present || opponent_study(mind, base)->is_pinned)
      continue;
    double reach = share * opponent_study(mind, base)->reach;
    double best = 0;
    g_autoptr(GPtrArray) near = mj_scene_near(mind->survey->scene, &base->quad, reach);
    MJ_EACH (const MjBase, other, near)
      if (other->side != base->side && mj_bases_apart(base, other) <= reach)
        best = fmax(best, opponent_charge_value(mind, base, other));
    use += best;
  }
  return use;
}
