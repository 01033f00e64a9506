#include "draft/field/mj-move-plan.h"

enum { MOST_SNAPPING = 32, MOST_GROUP_TURN = 30 * MJ_DEGREE };
/* How near a drag must come to be drawn on, as a share of a base's width. */
static const double PULL = 0.25;

static void put_back(MjMovePlan *plan) {
  MJ_EACH (MjBase, base, plan->bases) {
    const MjBase *start = &plan->starts[base_index];
    mj_scene_put(plan->survey->scene, base, start->place);
    *base = *start;
  }
}

static void run(MjMovePlan *plan) {
  put_back(plan);
  mj_manoeuvre_clear(&plan->result);
  plan->result = mj_survey_move(plan->survey, plan->order);
}

MjMovePlan *mj_move_plan_new(const MjState *state, const MjOrder *order) {
  if (!mj_field_in_play(state))
    return NULL;
  g_autoptr(MjMovePlan) plan = g_new0(MjMovePlan, 1);
  g_auto(GStrv) ids = mj_words_split(mj_order_get(order, order->spec->facts[0].id));
  plan->survey = mj_survey_new(state);
  plan->order = mj_order_new(order->spec);
  plan->bases = g_ptr_array_new();
  plan->starts = g_new(MjBase, g_strv_length(ids));
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (!fact->from_field)
      mj_order_take(plan->order, fact->spec, g_strdup(fact->value));
  for (guint i = 0; ids[i]; i++) {
    const MjPiece *unit = mj_find(state, ids[i]);
    if (!unit || !mj_base_of(plan->survey, unit)->is_present)
      continue;
    plan->starts[plan->bases->len] = *mj_base_of(plan->survey, unit);
    g_ptr_array_add(plan->bases, mj_base_of(plan->survey, unit));
  }
  if (plan->bases->len == 0)
    return NULL;
  run(plan);
  return g_steal_pointer(&plan);
}

void mj_move_plan_free(MjMovePlan *plan) {
  if (!plan)
    return;
  mj_manoeuvre_clear(&plan->result);
  g_ptr_array_unref(plan->bases);
  g_free(plan->starts);
  mj_order_free(plan->order);
  mj_survey_free(plan->survey);
  g_free(plan);
}

MjOrder *mj_move_of(const MjState *state, const char *ids) {
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders) {
    char *value = spec->flags & MJ_ORDER_MOVE ? mj_fact_parse(state, spec->facts, ids, NULL) : NULL;
    if (value) {
      MjOrder *order = mj_order_new(spec);
      mj_order_take(order, spec->facts, value);
      return order;
    }
  }
  return NULL;
}

gboolean mj_move_is_shaped(const MjOrder *order) {
  return order->spec->flags & MJ_ORDER_MOVE &&
         (mj_move_is_measured(order) || mj_order_fact(order, MJ_FACT_AHEAD));
}

char *mj_group_ids(const MjState *state, const MjPiece *unit) {
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  if (!survey || !mj_base_of(survey, unit)->is_present)
    return g_strdup(unit->id);
  g_autoptr(GPtrArray) group = mj_group_of(survey->scene, mj_base_of(survey, unit));
  g_autofree gboolean *joins = g_new0(gboolean, state->pieces->len);
  GString *ids = g_string_new(NULL);
  MJ_EACH (const MjBase, base, group)
    joins[base->index] = TRUE;
  MJ_EACH (const MjPiece, other, unit->side->units)
    if (joins[other->place] && other->command == unit->command)
      mj_append_part(ids, ",", other->id);
  return g_string_free(ids, FALSE);
}

MjPlace mj_move_plan_lead(const MjMovePlan *plan) {
  return mj_move_is_shaped(plan->order) ? ((const MjBase *)plan->bases->pdata[0])->place
                                        : plan->starts[0].place;
}

MjPlace mj_move_plan_station(const MjMovePlan *plan, guint mover, MjPlace lead) {
  return mj_keeping_station(plan->starts[mover].place, plan->starts[0].place, lead);
}

MjVec mj_move_plan_corner(const MjMovePlan *plan, MjPlace lead, gboolean right) {
  double hand = right ? 1 : -1;
  MjVec most = {-G_MAXDOUBLE, -G_MAXDOUBLE};
  for (guint i = 0; i < plan->bases->len; i++)
    for (int corner = 0; corner < 4; corner++) {
      MjVec seen = mj_seen_from(plan->starts[0].place, plan->starts[i].quad.corners[corner]);
      most = (MjVec){fmax(most.x, seen.x * hand), fmax(most.y, seen.y)};
    }
  return mj_offset_from(lead, most.x * hand, most.y);
}

static int wheel_of(const MjMovePlan *plan) {
  const char *text = mj_order_word(plan->order, MJ_FACT_WHEEL);
  int angle = 0;
  return text && mj_parse_angle(text, &angle) ? angle : 0;
}

static MjPlace wheeled(const MjMovePlan *plan, MjPlace from, int angle) {
  return angle ? mj_place_wheeled(from, mj_move_plan_corner(plan, from, angle > 0), angle) : from;
}

static void spell(MjMovePlan *plan, const MjFactKey *fact, char *value) {
  mj_order_set(plan->order, fact, value);
  g_free(value);
}

static void begin_with_wheel(MjMovePlan *plan, int angle) {
  static const MjFactKey *const FACTS[] = {MJ_FACT_AHEAD, MJ_FACT_TO, MJ_FACT_FACING,
                                           MJ_FACT_INTO,  MJ_FACT_ON, MJ_FACT_DROP};
  for (gsize i = 0; i < G_N_ELEMENTS(FACTS); i++)
    mj_order_set(plan->order, FACTS[i], NULL);
  spell(plan, MJ_FACT_WHEEL, angle ? mj_spell_angle(angle) : NULL);
}

void mj_move_plan_go_full(MjMovePlan *plan) {
  begin_with_wheel(plan, wheel_of(plan));
  mj_order_set(plan->order, MJ_FACT_AHEAD, "full");
  run(plan);
}

/* The order says it as a player would: so far ahead if that is what it comes to. */
void mj_move_plan_go_to(MjMovePlan *plan, MjPlace lead) {
  const MjField *field = plan->survey->field;
  MjPlace from = wheeled(plan, plan->starts[0].place, wheel_of(plan));
  MjVec seen = mj_seen_from(from, mj_point_of(lead));
  if (lead.facing == from.facing && fabs(seen.x) <= MJ_SLACK && seen.y >= -MJ_SLACK) {
    begin_with_wheel(plan, wheel_of(plan));
    if (seen.y > MJ_SLACK || !wheel_of(plan))
      spell(plan, MJ_FACT_AHEAD, mj_field_spell_length(field, fmax(seen.y, 0)));
  } else {
    begin_with_wheel(plan, 0);
    spell(plan, MJ_FACT_TO, mj_field_spell_point(field, mj_point_of(lead)));
    if (lead.facing != plan->starts[0].place.facing)
      spell(plan, MJ_FACT_FACING, mj_spell_angle(lead.facing));
  }
  run(plan);
}

static gboolean is_near(MjPlace a, MjPlace b) {
  return a.facing == b.facing && mj_apart(mj_point_of(a), mj_point_of(b)) <= MJ_SLACK;
}

void mj_move_plan_wheel(MjMovePlan *plan, MjPlace from, int angle) {
  MjPlace start = plan->starts[0].place;
  int so_far = mj_turn_between(start.facing, from.facing);
  if (!is_near(from, wheeled(plan, start, so_far))) {
    mj_move_plan_go_to(plan, wheeled(plan, from, angle));
    return;
  }
  begin_with_wheel(plan, mj_turn_between(0, mj_turned(so_far, angle)));
  if (!wheel_of(plan))
    mj_order_set(plan->order, MJ_FACT_AHEAD, "0");
  run(plan);
}

/* Against an enemy with its front; beside or behind a friend, facing the same way. */
static MjPlace place_against(const MjMovePlan *plan, const MjBase *mover, const MjBase *other,
                             MjFace face) {
  double across = (mover->width + other->width) / 2.0;
  if (other->side != mover->side)
    return mj_lined_up(mover, other, face, plan->survey->rules->pivots);
  MjVec point = face == MJ_FACE_REAR
                    ? mj_offset_from(other->place, 0, -other->depth)
                    : mj_offset_from(other->place, face == MJ_FACE_RIGHT ? across : -across, 0);
  return mj_place_at(point, other->place.facing);
}

static void add_snaps(MjMovePlan *plan, GArray *snaps, guint mover, MjPlace lead, double reach) {
  MjScene *scene = plan->survey->scene;
  const MjBase *base = plan->bases->pdata[mover];
  MjPlace at = mj_move_plan_station(plan, mover, lead);
  MjQuad quad = mj_base_quad_at(base, at);
  g_autoptr(GPtrArray) near = mj_scene_near(scene, &quad, reach + base->width / 2.0);
  MJ_EACH (const MjBase, other, near)
    for (MjFace face = other->side == base->side; face <= MJ_FACE_LEFT; face++) {
      MjPlace to = place_against(plan, base, other, face);
      MjQuad end = mj_base_quad_at(base, to);
      MjSnap snap = {mover, mj_piece_of(plan->survey, other), face,
                     mj_keeping_station(lead, at, to),
                     mj_apart(mj_quad_centre(&quad), mj_quad_centre(&end))};
      gboolean may_turn = plan->bases->len == 1 && other->side != base->side;
      gboolean fits = snap.gap <= reach && !is_near(snap.lead, plan->starts[0].place) &&
                      (may_turn || ABS(mj_turn_between(at.facing, to.facing)) <= MOST_GROUP_TURN);
      MJ_EACH_IN (MjSnap, known, snaps)
        if (fits && is_near(known->lead, snap.lead)) {
          if (other->side != base->side && known->other->side != snap.other->side)
            *known = snap;
          fits = FALSE;
        }
      for (guint i = 0; fits && i < plan->bases->len; i++)
        fits = mj_scene_has_room(scene, plan->bases->pdata[i],
                                 mj_move_plan_station(plan, i, snap.lead), 0);
      if (fits)
        g_array_append_val(snaps, snap);
    }
}

static int nearest_first(const void *a, const void *b) {
  double difference = ((const MjSnap *)a)->gap - ((const MjSnap *)b)->gap;
  return (difference > 0) - (difference < 0);
}

GArray *mj_move_plan_snaps(MjMovePlan *plan, MjPlace lead, double reach) {
  GArray *snaps = mj_array_new(sizeof(MjSnap), NULL);
  MJ_EACH (MjBase, base, plan->bases)
    base->is_present = FALSE;
  for (guint i = 0; i < MIN(plan->bases->len, MOST_SNAPPING); i++)
    add_snaps(plan, snaps, i, lead, reach);
  MJ_EACH (MjBase, base, plan->bases)
    base->is_present = TRUE;
  g_array_sort(snaps, nearest_first);
  return snaps;
}

void mj_move_plan_snap(MjMovePlan *plan, const MjSnap *snap) {
  static const char *const FACES[] = {"front", "flank", "rear", "flank"};
  const MjBase *other = mj_base_of(plan->survey, snap->other);
  const MjBase *start = &plan->starts[0];
  gboolean is_sidelong = snap->face == MJ_FACE_LEFT || snap->face == MJ_FACE_RIGHT;
  /* "into" is about the first mover, and takes the nearer flank. */
  if (snap->mover || other->side == start->side ||
      (is_sidelong && mj_side_towards(other, mj_point_of(start->place)) != snap->face)) {
    mj_move_plan_go_to(plan, snap->lead);
    return;
  }
  begin_with_wheel(plan, 0);
  mj_order_set(plan->order, MJ_FACT_INTO, snap->other->id);
  mj_order_set(plan->order, MJ_FACT_ON, FACES[snap->face]);
  run(plan);
}

/* To what a tape can measure. */
static double rounded(const MjField *field, double length) {
  double step = field->unit == MJ_UNIT_INCH ? MJ_INCH / 10.0 : MJ_MM;
  return round(length / step) * step;
}

void mj_move_plan_drag_to(MjMovePlan *plan, MjPlace lead) {
  const MjField *field = plan->survey->field;
  double pull = plan->starts[0].width * PULL;
  g_autoptr(GArray) snaps = mj_move_plan_snaps(plan, lead, pull);
  MjPlace from = wheeled(plan, plan->starts[0].place, wheel_of(plan));
  MjVec seen = mj_seen_from(from, mj_point_of(lead));
  if (snaps->len) {
    mj_move_plan_snap(plan, &g_array_index(snaps, MjSnap, 0));
  } else if (lead.facing == from.facing && fabs(seen.x) <= pull) {
    mj_move_plan_go_to(plan, mj_place_moved(from, mj_heading(from.facing), rounded(field, seen.y)));
    double beyond = plan->result.distance - plan->result.reach;
    if (!plan->result.nonsense && seen.y > 0 && beyond > -MJ_SLACK && beyond <= pull)
      mj_move_plan_go_full(plan);
  } else {
    mj_move_plan_go_to(
        plan, mj_place_at((MjVec){rounded(field, lead.x), rounded(field, lead.y)}, lead.facing));
  }
}

/* A group on a friend is a slip, but one unit that is put on another is meant to take its place. */
static const MjPiece *friend_under(const MjMovePlan *plan, MjPlace lead) {
  const MjBase *base = plan->bases->pdata[0];
  MjQuad quad = mj_base_quad_at(base, lead);
  g_autoptr(GPtrArray) near = mj_scene_near(plan->survey->scene, &quad, 0);
  MJ_EACH (const MjBase, other, near)
    if (plan->bases->len == 1 && other != base && other->side == base->side &&
        (mj_outline_holds(MJ_OUTLINE(other->quad), mj_quad_centre(&quad), 0) ||
         mj_outline_holds(MJ_OUTLINE(quad), mj_quad_centre(&other->quad), 0)))
      return mj_piece_of(plan->survey, other);
  return NULL;
}

void mj_move_plan_correct_to(MjMovePlan *plan, MjPlace lead) {
  const MjPiece *friend = friend_under(plan, lead);
  if (friend)
    mj_move_plan_go_to(plan, mj_base_of(plan->survey, friend)->place);
  else
    mj_move_plan_drag_to(plan, lead);
}

MjOrder *mj_move_plan_put(const MjMovePlan *plan) {
  const MjSurvey *survey = plan->survey;
  const MjOrderSpec *spec = mj_rules_order(survey->state->rules, "put");
  if (!mj_declared_fact(spec, MJ_FACT_AT))
    return NULL;
  MjPlace lead = mj_move_plan_lead(plan);
  const MjPiece *friend = friend_under(plan, lead);
  MjOrder *order = mj_order_new(spec);
  mj_order_set(order, MJ_FACT_OF_PIECE, mj_piece_of(survey, plan->starts)->id);
  if (friend) {
    mj_order_set(order, MJ_FACT_SWAP, friend->id);
    return order;
  }
  g_autofree char *at = mj_field_spell_point(survey->field, mj_point_of(lead));
  g_autofree char *facing = mj_spell_angle(lead.facing);
  g_autoptr(GString) others = g_string_new(NULL);
  for (guint i = 1; i < plan->bases->len; i++)
    mj_append_part(others, ",", mj_piece_of(survey, &plan->starts[i])->id);
  mj_order_set(order, MJ_FACT_AT, at);
  mj_order_set(order, MJ_FACT_FACING, facing);
  mj_order_set(order, MJ_FACT_WITH, others->len ? others->str : NULL);
  return order;
}

MjOrder *mj_move_plan_dropping_files(const MjMovePlan *plan) {
  if (plan->bases->len < 2 || mj_move_is_measured(plan->order) ||
      !mj_declared_fact(plan->order->spec, MJ_FACT_DROP))
    return NULL;
  g_autoptr(MjOrder) order = mj_order_copy(plan->order);
  g_autoptr(MjSurvey) survey = mj_survey_new(plan->survey->state);
  mj_order_set(order, MJ_FACT_AHEAD, "full");
  mj_order_set(order, MJ_FACT_DROP, "yes");
  G_GNUC_UNUSED g_auto(MjManoeuvre) manoeuvre = mj_survey_move(survey, order);
  MJ_EACH (const MjBase, base, plan->bases)
    if (!mj_same_place(base->place, survey->scene->bases[base->index].place))
      return g_steal_pointer(&order);
  return NULL;
}

char *mj_move_plan_measure(const MjMovePlan *plan) {
  double distance = mj_move_is_measured(plan->order) ? plan->result.distance : 0;
  if (plan->result.nonsense)
    return mj_text_to_string(plan->result.nonsense);
  if (!mj_move_is_measured(plan->order))
    MJ_EACH (const MjBase, base, plan->bases)
      distance = fmax(distance, mj_furthest_corner(&plan->starts[base_index].quad, &base->quad));
  if (mj_order_fact(plan->order, MJ_FACT_DROP)) /* files that fall in are not measured */
    distance = fmin(distance, plan->result.reach);
  g_autofree char *gone = mj_field_show_length(plan->survey->field, distance);
  g_autofree char *most = mj_field_show_length(plan->survey->field, plan->result.reach);
  /* Translators: how far a move goes, and how far it may, as in "38 mm of 50 mm". */
  return g_strdup_printf(C_("distance", "%s of %s"), gone, most);
}
