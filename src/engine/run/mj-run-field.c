#include "engine/run/mj-run-field.h"

#include "engine/run/mj-run-private.h"

static void record_place(MjRun *run, const MjPiece *piece, const MjBase *base) {
  MjPlace old;
  if (!mj_place_of(piece, &old) || old.x != base->place.x || old.y != base->place.y)
    mj_set_value(run, piece, MJ_PLACE, mj_value_of_place(base->place));
  mj_set(run, piece, MJ_FACING, base->place.facing);
  mj_set(run, piece, MJ_ASSUMED,
         !base->is_assumed  ? MJ_PLACE_KNOWN
         : base->is_guessed ? MJ_PLACE_GUESSED
                            : MJ_PLACE_ASSUMED);
}

static void record(MjRun *run, const MjSurvey *survey) {
  MJ_EACH (const MjPiece, piece, run->state->pieces) {
    const MjBase *base = mj_base_of(survey, piece);
    if (!base->is_changed)
      continue;
    record_place(run, piece, base);
    if (!base->has_moved || mj_get(piece, MJ_MOVED_IN) == survey->now)
      continue;
    mj_set(run, piece, MJ_MOVED_IN, survey->now);
    mj_set_value(run, piece, MJ_MOVED_FROM, mj_value_of_place(base->from));
    mj_set(run, piece, MJ_FACED, base->from.facing);
  }
}

static gboolean lacks_room(const MjSurvey *survey, const MjPiece *unit) {
  MjBase size = {0};
  return !mj_base_of(survey, unit)->is_present && mj_is_on_table(unit) &&
         survey->rules->base(survey, unit, &size);
}

/* A unit that comes on, or back, stands as near as it can to its place; one that has none is drawn
 * up on its side's edge. */
static void find_room(MjSurvey *survey, const MjPiece *side, gboolean is_opening) {
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  double deepest = 0;
  MJ_EACH (MjPiece, unit, side->units) {
    MjBase *base = mj_base_of(survey, unit);
    MjPlace place = base->place;
    if (!lacks_room(survey, unit))
      continue;
    if (base->has_place && mj_find_room(survey->scene, base, &place, 2.0 * base->width, 0)) {
      base->is_assumed |= !mj_same_place(place, base->place);
      base->is_present = TRUE;
      mj_scene_put(survey->scene, base, place);
    } else {
      g_ptr_array_add(units, unit);
      deepest = MAX(deepest, base->depth);
    }
  }
  if (units->len == 0)
    return;
  if (survey->rules->marshal)
    survey->rules->marshal(survey, units);
  g_autoptr(GPtrArray) bases = g_ptr_array_new();
  MJ_EACH (const MjPiece, unit, units) {
    g_ptr_array_add(bases, mj_base_of(survey, unit));
    mj_base_of(survey, unit)->is_assumed = !is_opening;
  }
  double depth = mj_true_mm(survey, (double)survey->rules->deploy / MJ_MM);
  mj_draw_up(survey->scene, bases, mj_is_south(survey, side),
             is_opening ? fmin(depth, survey->field->depth / 3.0) : deepest, &survey->paths);
}

void mj_field_open(MjRun *run) {
  const MjState *state = run->state;
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  if (!survey)
    return;
  MJ_EACH_IN (const MjStart, start, survey->field->starts) {
    const MjPiece *piece = mj_find(state, start->piece);
    if (!piece || piece->kind < MJ_PIECE_UNIT ||
        !mj_scenario_holds(state->rules->scenario, start->only_if))
      continue;
    MjBase *base = mj_base_of(survey, piece);
    /* An option may have made the bases too wide for the layout. */
    base->is_present |= piece->kind == MJ_PIECE_UNIT && lacks_room(survey, piece) &&
                        mj_scene_has_room(survey->scene, base, start->place, 0);
    mj_scene_put(survey->scene, base, start->place);
  }
  MJ_EACH (const MjPiece, side, state->sides)
    find_room(survey, side, TRUE);
  record(run, survey);
}

static void make_move(MjRun *run, MjSurvey *survey) {
  static const MjFactKey *const FACTS[] = {MJ_FACT_AHEAD,  MJ_FACT_WHEEL, MJ_FACT_TO,
                                           MJ_FACT_FACING, MJ_FACT_INTO,  MJ_FACT_ON,
                                           MJ_FACT_DROP};
  for (gsize i = 0; i < G_N_ELEMENTS(FACTS); i++)
    if (mj_order_fact(run->order, FACTS[i]))
      mj_fact_word(run, FACTS[i]); /* it counts, though the window does not ask for it */
  if (mj_order_fact(run->order, MJ_FACT_ON) && !mj_order_fact(run->order, MJ_FACT_INTO))
    mj_refuse(run, MJ_T("“on” goes with “into”, which names the enemy."));
  g_auto(MjManoeuvre) manoeuvre = mj_survey_move(survey, run->order);
  if (manoeuvre.nonsense)
    mj_refuse(run, g_steal_pointer(&manoeuvre.nonsense));
  MJ_EACH (const MjText, breach, manoeuvre.breaches)
    mj_breach(run, mj_text_copy(breach));
  MJ_EACH (const MjText, caution, manoeuvre.cautions)
    mj_caution(run, mj_text_copy(caution));
}

static void mention_doubts(MjRun *run, MjSurvey *survey) {
  g_autoptr(GPtrArray) cautions = MJ_LIST_OF(mj_text_free);
  survey->rules->doubts(survey, run->order, NULL, cautions);
  MJ_EACH (const MjText, caution, cautions)
    mj_caution(run, mj_text_copy(caution));
}

static void put(MjRun *run);

MjSurvey *mj_field_before(MjRun *run) {
  const MjOrderSpec *spec = run->order->spec;
  if (!mj_field_in_play(run->state) || spec->flags & MJ_ORDER_TEXT || spec->rule == put)
    return NULL;
  MjSurvey *survey = mj_survey_new(run->state);
  if (survey->rules->doubts && spec->flags & MJ_ORDER_FIGHT)
    mention_doubts(run, survey);
  if (spec->flags & MJ_ORDER_MOVE)
    make_move(run, survey);
  else if (spec->flags & MJ_ORDER_FIGHT)
    mj_survey_approach(survey, run->order);
  return survey;
}

void mj_field_after(MjRun *run, MjSurvey *survey) {
  const MjState *state = run->state;
  mj_survey_take_stock(survey);
  if (survey->rules->follow)
    survey->rules->follow(survey, run->order, mj_runner(run)->entry);
  MJ_EACH (const MjPiece, side, state->sides)
    find_room(survey, side, FALSE);
  record(run, survey);
  if (run->order->spec->flags & MJ_ORDER_MELEE) {
    mj_set(run, mj_order_piece(run->order, state, MJ_FIRST), MJ_FOUGHT_IN, survey->now);
    mj_set(run, mj_order_piece(run->order, state, MJ_SECOND), MJ_FOUGHT_IN, survey->now);
  }
}

/* Where "at" and "facing" put a base. */
static MjPlace place_given(MjRun *run, const MjSurvey *survey, const MjBase *base) {
  const char *at = mj_fact_word(run, MJ_FACT_AT);
  const char *facing = mj_fact_word(run, MJ_FACT_FACING);
  g_autoptr(GError) error = NULL;
  MjVec point = mj_point_of(base->place);
  int angle = base->place.facing;
  if (!facing || !base->has_place)
    mj_fact_require(run, MJ_FACT_AT, MJ_T("Say where, as in “at=120,80”."));
  if (at && !mj_field_parse_point(survey->field, at, &point))
    mj_refuse(run, MJ_T("“%s” is not a point. Give one as X,Y.", at));
  else if (!mj_field_check_point(survey->field, point, &error))
    mj_refuse(run, mj_text_label(error->message));
  if (facing && !mj_parse_angle(facing, &angle))
    mj_refuse(run, MJ_T("“%s” takes degrees from −360 to 360, not “%s”.", "facing", facing));
  return at ? mj_place_at(point, angle) : mj_base_pivoted(base, angle);
}

/* The real table outranks our picture of it, so only what is impossible is refused. */
static void set_down(MjRun *run, MjSurvey *survey, const GPtrArray *pieces, const MjPlace *places) {
  gboolean is_crowded = FALSE;
  MJ_EACH (const MjPiece, piece, pieces) {
    mj_base_of(survey, piece)->is_assumed = FALSE;
    mj_scene_put(survey->scene, mj_base_of(survey, piece), places[piece_index]);
  }
  MJ_EACH (const MjPiece, piece, pieces) {
    const MjBase *base = mj_base_of(survey, piece);
    const MjBase *other =
        base->is_present ? mj_scene_base_in_way(survey->scene, base, base->place) : NULL;
    if (!mj_field_holds(survey->field, &base->quad))
      mj_refuse(run, MJ_T("That would take %s off the table.", piece->id));
    if (other && !is_crowded)
      mj_caution(run, MJ_T("%s would stand on %s.", piece->id, mj_piece_of(survey, other)->id));
    is_crowded |= other != NULL;
    record_place(run, piece, base);
  }
}

static void put(MjRun *run) {
  const MjPiece *first = mj_fact_piece(run, MJ_FACT_OF_PIECE);
  gboolean swaps = mj_order_fact(run->order, MJ_FACT_SWAP) != NULL;
  g_autoptr(MjSurvey) survey = mj_survey_new(run->state);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  const MjBase *lead = mj_base_of(survey, first);
  g_ptr_array_add(pieces, (MjPiece *)first);
  if (first->kind < MJ_PIECE_UNIT)
    mj_refuse(run, MJ_T("Only a unit or an objective has a place."));
  if (swaps)
    g_ptr_array_add(pieces, (MjPiece *)mj_fact_piece(run, MJ_FACT_SWAP));
  else
    g_ptr_array_extend(pieces, (GPtrArray *)mj_fact_pieces(run, MJ_FACT_WITH), NULL, NULL);
  if (swaps && run->order->facts->len > 2)
    mj_refuse(run, MJ_T("“swap” goes with no other fact."));
  MJ_EACH (const MjPiece, piece, pieces) {
    if (piece_index && piece == first)
      mj_refuse(run, MJ_T("%s is named twice.", piece->id));
    if (pieces->len > 1 && !mj_base_of(survey, piece)->has_place)
      mj_refuse(run, MJ_T("%s is not on the field.", piece->id));
  }
  g_autofree MjPlace *places = g_new(MjPlace, pieces->len);
  places[0] = swaps ? mj_base_of(survey, pieces->pdata[1])->place : place_given(run, survey, lead);
  if (!mj_going(run))
    return;

  for (guint i = 1; i < pieces->len; i++)
    places[i] = swaps ? lead->place
                      : mj_keeping_station(mj_base_of(survey, pieces->pdata[i])->place, lead->place,
                                           places[0]);
  if (swaps)
    mj_title(run, MJ_T("%s change places", mj_list(run, pieces)));
  else if (pieces->len > 1)
    mj_title(run, MJ_T("%s are put in their places", mj_list(run, pieces)));
  else
    mj_title(run, MJ_T("%s is put in its place", mj_short_name(first)));
  set_down(run, survey, pieces, places);
}

static void put_away(MjRun *run) {
  gboolean away = mj_same(mj_fact_word(run, MJ_FACT_IN_PLAY), "off");
  mj_title(run, away ? MJ_T("The field is put away") : MJ_T("The field is brought back"));
  if (away == mj_get(run->state->game, MJ_FIELD_AWAY))
    mj_refuse(run, away ? MJ_T("The field has been put away already.")
                        : MJ_T("The field is in play already."));
  mj_set(run, run->state->game, MJ_FIELD_AWAY, away);
  g_autoptr(MjSurvey) survey = away ? NULL : mj_survey_new(run->state);
  if (!survey)
    return;
  /* Nothing has followed the troops meanwhile, nor placed those that came on. */
  MJ_EACH (const MjPiece, side, run->state->sides)
    find_room(survey, side, FALSE);
  record(run, survey);
  MJ_EACH (const MjPiece, unit, run->state->units)
    if (mj_is_on_table(unit))
      mj_set(run, unit, MJ_ASSUMED, MJ_PLACE_GUESSED);
}

static gboolean never(const MjState *state G_GNUC_UNUSED) {
  return FALSE;
}

static const MjOrderSpec ORDERS[] = {
    {"put", N_("Correct a place"), N_("Set a base where it really stands, under no rule."), put,
     (const MjFactSpec[]){{"piece", N_("Unit or objective"), MJ_FACT_PIECE, MJ_FACT_NAME},
                          {"at", N_("Place"), MJ_FACT_TEXT},
                          {"facing", N_("Facing"), MJ_FACT_TEXT},
                          {"with", N_("Together with"), MJ_FACT_UNITS},
                          {"swap", N_("Changing places with"), MJ_FACT_UNIT},
                          {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME, .applies = never},
    {"field", N_("Put the field away"), N_("Play on with no field, or bring it back."), put_away,
     (const MjFactSpec[]){
         {"in-play", N_("Field"), MJ_FACT_CHOICE, MJ_FACT_NAME,
          .choices = (const MjChoice[]){{"on", N_("In play")}, {"off", N_("Put away")}, {0}}},
         {0}},
     .flags = MJ_ORDER_COMMON | MJ_ORDER_ANY_TIME, .applies = never},
};

static const MjFactSpec MOVE_FACTS[] = {
    {"ahead", N_("Ahead"), MJ_FACT_TEXT, MJ_FACT_RARE},
    {"wheel", N_("Wheel"), MJ_FACT_TEXT, MJ_FACT_RARE},
    {"to", N_("Place"), MJ_FACT_TEXT, MJ_FACT_RARE},
    {"facing", N_("Facing"), MJ_FACT_TEXT, MJ_FACT_RARE},
    {"into", N_("Into contact with"), MJ_FACT_UNIT, MJ_FACT_RARE | MJ_FACT_ENEMY},
    {"on", N_("On its"), MJ_FACT_CHOICE, MJ_FACT_RARE,
     .choices =
         (const MjChoice[]){
             {"front", N_("Front")}, {"flank", N_("Flank")}, {"rear", N_("Rear")}, {0}}},
};

/* Only troops that move in groups have files. */
static const MjFactSpec DROP = {"drop", N_("Drop files behind"), MJ_FACT_FLAG, MJ_FACT_RARE};

void mj_declare_field(MjLoadedRules *rules) {
  if (!rules->scenario->field || !rules->system->ground)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS(ORDERS); i++)
    if (!mj_rules_order(rules, ORDERS[i].verb))
      mj_declare_order(rules, &ORDERS[i]);
  MJ_EACH (const MjOrderSpec, order, rules->orders) {
    if (!(order->flags & MJ_ORDER_MOVE))
      continue;
    for (gsize i = 0; i < G_N_ELEMENTS(MOVE_FACTS); i++)
      mj_declare_fact(rules, order->verb, &MOVE_FACTS[i]);
    if (!rules->system->ground->pivots)
      mj_declare_fact(rules, order->verb, &DROP);
  }
}
