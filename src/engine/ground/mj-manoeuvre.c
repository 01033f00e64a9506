#include "engine/ground/mj-manoeuvre.h"

void mj_manoeuvre_clear(MjManoeuvre *manoeuvre) {
  g_clear_pointer(&manoeuvre->nonsense, mj_text_free);
  g_clear_pointer(&manoeuvre->breaches, g_ptr_array_unref);
  g_clear_pointer(&manoeuvre->cautions, g_ptr_array_unref);
}

gboolean mj_move_is_measured(const MjOrder *order) {
  const char *ahead = mj_order_word(order, MJ_FACT_AHEAD);
  return (ahead && !mj_same(ahead, "full")) || mj_order_fact(order, MJ_FACT_WHEEL) ||
         mj_order_fact(order, MJ_FACT_TO) || mj_order_fact(order, MJ_FACT_FACING) ||
         mj_order_fact(order, MJ_FACT_INTO);
}

typedef struct {
  MjSurvey *survey;
  const MjOrder *order;
  GPtrArray *bases; /* MjBase, the first named first */
  MjPlace *places;  /* to which each has got */
  double *gone;     /* how far each has */
  MjManoeuvre *result;
} Move;

static MjGrounds closed_to(const MjSurvey *survey, const MjBase *base) {
  return survey->rules->closed(survey, mj_piece_of(survey, base));
}

static double reach_to(const MjSurvey *survey, const MjBase *base, MjPlace place) {
  const MjPiece *unit = mj_piece_of(survey, base);
  return survey->rules->reach_to ? survey->rules->reach_to(survey, unit, place)
                                 : survey->rules->reach(survey, unit);
}

/* The furthest that all can go straight ahead, where the ground that they cross may shorten or
 * lengthen a move. What never moves does not hold the rest back. */
static double full_move(const MjSurvey *survey, const GPtrArray *bases) {
  enum { STEPS = 20 };
  double least = G_MAXDOUBLE;
  MJ_EACH (const MjBase, base, bases) {
    double open = survey->rules->reach(survey, mj_piece_of(survey, base));
    double best = survey->rules->reach_to ? 0 : open;
    for (int step = 1; survey->rules->reach_to && step <= 2 * STEPS; step++) {
      double tried = open * step / STEPS;
      MjPlace end = mj_place_moved(base->place, mj_heading(base->place.facing), tried);
      double allowed = reach_to(survey, base, end);
      best = fmax(best, fmin(tried, allowed));
      if (allowed < tried)
        break;
    }
    least = open > 0 ? fmin(least, best) : least;
  }
  return least < G_MAXDOUBLE ? least : 0;
}

/* Each goes its own way, so those that face alike go together. */
static void go_straight_ahead(MjSurvey *survey, const GPtrArray *bases, double distance,
                              gboolean is_assumed) {
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjBase, first, bases) {
    int facing = first->place.facing;
    if (!g_hash_table_add(done, GINT_TO_POINTER(facing + 1)))
      continue;
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    MJ_EACH (MjBase, base, bases)
      if (base->place.facing == facing &&
          survey->rules->reach(survey, mj_piece_of(survey, base)) > 0)
        g_ptr_array_add(alike, base);
    mj_advance_bases(survey->scene, alike, mj_heading(facing), distance, &survey->paths,
                     is_assumed);
  }
}

static gboolean refuse(const Move *move, MjText *why) {
  move->result->nonsense = why;
  return FALSE;
}

static void breach(const Move *move, MjText *why) {
  enum { MOST_TOLD = 3 };
  if (move->result->breaches->len < MOST_TOLD)
    g_ptr_array_add(move->result->breaches, why);
  else
    mj_text_free(why);
}

static const char *name_of(const MjFeature *feature) {
  return feature->name ? feature->name : mj_ground_labels[feature->kind];
}

static void tell_of_ground(const Move *move, const MjBase *base, const MjFeature *feature) {
  breach(move, MJ_T("%s cannot go there: “%s” is closed to it.",
                    mj_piece_of(move->survey, base)->id, name_of(feature)));
}

/* The movers are off the scene meanwhile. Its narrower measure is carried along the centre's
 * course, which lets a corner brush a neighbour as it turns. */
static void check_way(const Move *move, const MjBase *base, MjPlace from, MjPlace to) {
  MjSurvey *survey = move->survey;
  MjQuad start = mj_base_quad_at(base, from);
  MjQuad end = mj_base_quad_at(base, to);
  double distance = mj_apart(mj_quad_centre(&start), mj_quad_centre(&end));
  if (distance < MJ_SLACK)
    return;
  MjVec way =
      mj_along((MjVec){0}, mj_minus(mj_quad_centre(&end), mj_quad_centre(&start)), 1 / distance);
  if (from.facing != to.facing || fabs(mj_dot(way, mj_heading(from.facing))) < 0.9999) {
    double size = MIN(base->width, base->depth) / 2.0;
    int course = mj_bearing((MjVec){0}, way);
    start = mj_quad_at(mj_place_at(mj_along(mj_quad_centre(&start), way, size / 2), course), size,
                       size);
  }
  MjRoom room = mj_room_on_ground(survey->field, &start, way, distance, closed_to(survey, base));
  if (room.ground)
    tell_of_ground(move, base, room.ground);
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &start, distance);
  const MjPiece *unit = mj_piece_of(survey, base);
  MJ_EACH (const MjBase, other, near) {
    const MjPiece *in_way = mj_piece_of(survey, other);
    if (mj_run_into(MJ_OUTLINE(start), way, MJ_OUTLINE(other->quad)) < distance - MJ_SLACK &&
        !mj_convex_overlap(MJ_OUTLINE(end), MJ_OUTLINE(other->quad)) &&
        !(survey->rules->may_pass && survey->rules->may_pass(survey, unit, in_way)))
      breach(move, MJ_T("%s cannot go through %s.", unit->id, in_way->id));
  }
}

MjPlace mj_keeping_station(MjPlace place, MjPlace from, MjPlace to) {
  MjVec seen = mj_seen_from(from, mj_point_of(place));
  return mj_place_at(mj_offset_from(to, seen.x, seen.y),
                     place.facing + mj_turn_between(from.facing, to.facing));
}

/* One leg of the move, in which all keep station on the first. */
static void take_leg(const Move *move, MjPlace lead) {
  MjPlace old = move->places[0];
  MJ_EACH (const MjBase, base, move->bases) {
    MjPlace from = move->places[base_index];
    MjPlace to = base_index ? mj_keeping_station(from, old, lead) : lead;
    MjQuad start = mj_base_quad_at(base, from);
    MjQuad end = mj_base_quad_at(base, to);
    move->gone[base_index] += move->survey->rules->pivots
                                  ? mj_apart(mj_quad_centre(&start), mj_quad_centre(&end))
                                  : mj_furthest_corner(&start, &end);
    check_way(move, base, from, to);
    move->places[base_index] = to;
  }
}

static gboolean read_angle(const Move *move, const MjFactKey *fact, int *angle) {
  const char *text = mj_order_word(move->order, fact);
  /* A compass point is a way to face, and no amount to turn by. */
  return !text ||
         ((fact != MJ_FACT_WHEEL || !g_ascii_isalpha(*text)) && mj_parse_angle(text, angle)) ||
         refuse(move, MJ_T("“%s” takes degrees from −360 to 360, not “%s”.", MJ_ID(fact), text));
}

/* On the front corner that is furthest towards the way that it turns. */
static gboolean wheel(const Move *move) {
  int angle = 0;
  if (!read_angle(move, MJ_FACT_WHEEL, &angle))
    return FALSE;
  MjPlace lead = move->places[0];
  MjVec pivot = {-G_MAXDOUBLE, -G_MAXDOUBLE};
  double hand = angle > 0 ? 1 : -1;
  MJ_EACH (const MjBase, base, move->bases)
    for (int corner = 0; corner < 4; corner++) {
      MjVec seen = mj_seen_from(lead, base->quad.corners[corner]);
      pivot = (MjVec){fmax(pivot.x, seen.x * hand), fmax(pivot.y, seen.y)};
    }
  if (angle)
    take_leg(move, mj_place_wheeled(lead, mj_offset_from(lead, pivot.x * hand, pivot.y), angle));
  return TRUE;
}

/* Paces are the rules' own. So are inches, where the table is the rules' own and measured in
 * millimetres: a move of "3″" must not be too far for a unit that moves 3″ of 25 mm. */
static gboolean read_distance(const MjSurvey *survey, const char *text, double *distance) {
  const MjField *field = survey->field;
  MjLength written = {0};
  if (!mj_length_parse(text + (*text == '-'), &written) ||
      (written.unit != MJ_UNIT_PACE &&
       (written.unit != MJ_UNIT_INCH || field->unit == MJ_UNIT_INCH ||
        field->scale != MJ_THOUSANDTHS)))
    return mj_field_parse_length(field, text, distance);
  *distance = (*text == '-' ? -1 : 1) * mj_true_length(survey, written);
  return TRUE;
}

static gboolean go_ahead(const Move *move) {
  const char *text = mj_order_word(move->order, MJ_FACT_AHEAD);
  double distance = 0;
  if (mj_same(text, "full")) {
    double gone = 0;
    for (guint i = 0; i < move->bases->len; i++)
      gone = fmax(gone, move->gone[i]);
    distance = fmax(full_move(move->survey, move->bases) - gone, 0);
  } else if (text && !read_distance(move->survey, text, &distance)) {
    return refuse(move, MJ_T("“%s” takes a length or “full”, not “%s”.", "ahead", text));
  }
  if (distance != 0)
    take_leg(move, mj_place_moved(move->places[0], mj_heading(move->places[0].facing), distance));
  return TRUE;
}

static gboolean go_to(const Move *move) {
  const char *text = mj_order_word(move->order, MJ_FACT_TO);
  MjBase lead = *(const MjBase *)move->bases->pdata[0];
  int facing = move->places[0].facing;
  MjVec point;
  if (!read_angle(move, MJ_FACT_FACING, &facing))
    return FALSE;
  if (text && !mj_field_parse_point(move->survey->field, text, &point))
    return refuse(move, MJ_T("“%s” is not a point. Give one as X,Y.", text));
  lead.quad = mj_base_quad_at(&lead, move->places[0]);
  if (text || facing != move->places[0].facing)
    take_leg(move, text ? mj_place_at(point, facing) : mj_base_pivoted(&lead, facing));
  return TRUE;
}

static MjFace face_for(const MjBase *target, MjContact contact, MjVec from) {
  if (contact == MJ_CONTACT_NONE)
    return mj_face_towards(target, from);
  if (contact == MJ_CONTACT_FLANK)
    return mj_side_towards(target, from);
  return contact == MJ_CONTACT_FRONT ? MJ_FACE_FRONT : MJ_FACE_REAR;
}

static gboolean go_into(const Move *move) {
  static const char *const FACES[] = {"", "front", "flank", "rear", NULL};
  const MjSurvey *survey = move->survey;
  const MjPiece *enemy = mj_order_piece(move->order, survey->state, MJ_FACT_INTO);
  int contact = MAX(mj_name_index(FACES, mj_order_word(move->order, MJ_FACT_ON)), 0);
  if (!enemy)
    return TRUE;
  const MjBase *target = mj_base_of(survey, enemy);
  if (!target->is_present)
    return refuse(move, MJ_T("%s is not on the field.", enemy->id));
  take_leg(move, mj_lined_up(move->bases->pdata[0], target,
                             face_for(target, (MjContact)contact, mj_point_of(move->places[0])),
                             survey->rules->pivots));
  return TRUE;
}

/* Where free pivots square a charger up, only the gap that it closes counts. */
static void count_only_the_gap(const Move *move) {
  const MjPiece *enemy = mj_order_piece(move->order, move->survey->state, MJ_FACT_INTO);
  if (enemy && move->survey->rules->pivots)
    for (guint i = 0; i < move->bases->len; i++)
      move->gone[i] = fmin(move->gone[i],
                           mj_bases_apart(move->bases->pdata[0], mj_base_of(move->survey, enemy)));
}

static gboolean check_ends(const Move *move) {
  MjSurvey *survey = move->survey;
  MjManoeuvre *result = move->result;
  gboolean too_far = FALSE;
  result->reach = G_MAXDOUBLE;
  MJ_EACH (const MjBase, base, move->bases) {
    MjPlace place = move->places[base_index];
    MjQuad quad = mj_base_quad_at(base, place);
    const char *id = mj_piece_of(survey, base)->id;
    if (!mj_field_holds(survey->field, &quad))
      return refuse(move, MJ_T("That would take %s off the table.", id));
    const MjBase *other = mj_scene_base_in_way(survey->scene, base, place);
    const MjFeature *ground =
        mj_ground_under_part(survey->field, closed_to(survey, base) & ~MJ_GROUND(MJ_RIVER), &quad);
    if (other)
      breach(move, MJ_T("%s would stand on %s.", id, mj_piece_of(survey, other)->id));
    if (ground && !mj_feature_meets(ground, &base->quad) && result->breaches->len == 0)
      tell_of_ground(move, base, ground);
    double reach = reach_to(survey, base, place);
    result->reach = fmin(result->reach, reach);
    result->distance = fmax(result->distance, move->gone[base_index]);
    if (too_far || move->gone[base_index] <= reach + MJ_SLACK)
      continue;
    too_far = TRUE;
    g_autofree char *gone = mj_field_show_length(survey->field, move->gone[base_index]);
    g_autofree char *most = mj_field_show_length(survey->field, reach);
    breach(move, MJ_T("%s would go %s, and can go %s.", id, gone, most));
  }
  return TRUE;
}

static GPtrArray *movers_of(const MjSurvey *survey, const MjOrder *order) {
  const MjFact *names = mj_order_given(order, &order->spec->facts[0]);
  GPtrArray *bases = g_ptr_array_new();
  for (guint i = 0; names && i < (names->items ? names->items->len : 1); i++) {
    const MjPiece *unit = mj_find(
        survey->state, names->items ? mj_value_to_word(names->items->items[i]) : names->value);
    if (unit && mj_base_of(survey, unit)->is_present)
      g_ptr_array_add(bases, mj_base_of(survey, unit));
  }
  return bases;
}

static gboolean is_held_up(MjSurvey *survey, const MjBase *base, MjPlace start, double distance) {
  return mj_apart(mj_point_of(start), mj_point_of(base->place)) < distance - MJ_CLOSE &&
         !mj_enemy_ahead(survey->scene, base);
}

/* Behind the nearest of the MjBase that has room there. It then becomes one of them. */
static void fall_in(MjSurvey *survey, MjBase *base, GPtrArray *through) {
  MjPlace best = base->place;
  double least = G_MAXDOUBLE;
  MJ_EACH (const MjBase, ahead, through) {
    MjPlace place = mj_place_moved(ahead->place, mj_heading(ahead->place.facing), -ahead->depth);
    double gap = mj_apart(mj_point_of(place), mj_point_of(base->place));
    if (gap < least && mj_scene_has_room(survey->scene, base, place, closed_to(survey, base))) {
      least = gap;
      best = place;
    }
  }
  mj_scene_move(survey->scene, base, best, base->is_assumed);
  if (least < G_MAXDOUBLE)
    g_ptr_array_add(through, base);
}

static void go_dropping_files(MjSurvey *survey, const GPtrArray *bases, double distance,
                              gboolean is_assumed) {
  g_autofree MjPlace *starts = g_new(MjPlace, bases->len);
  g_autoptr(GPtrArray) through = g_ptr_array_new();
  g_autoptr(GPtrArray) held_up = g_ptr_array_new();
  MJ_EACH (const MjBase, base, bases)
    starts[base_index] = base->place;
  go_straight_ahead(survey, bases, distance, is_assumed);
  MJ_EACH (MjBase, base, bases)
    g_ptr_array_add(is_held_up(survey, base, starts[base_index], distance) ? held_up : through,
                    base);
  MJ_EACH (MjBase, base, held_up)
    fall_in(survey, base, through);
}

MjManoeuvre mj_survey_move(MjSurvey *survey, const MjOrder *order) {
  MjManoeuvre result = {.breaches = MJ_LIST_OF(mj_text_free), .cautions = MJ_LIST_OF(mj_text_free)};
  g_autoptr(GPtrArray) bases = movers_of(survey, order);
  gboolean drops = mj_same(mj_order_word(order, MJ_FACT_DROP), "yes");
  if (!mj_move_is_measured(order)) {
    result.distance = result.reach = full_move(survey, bases);
    (drops ? go_dropping_files : go_straight_ahead)(survey, bases, result.reach,
                                                    !mj_order_fact(order, MJ_FACT_AHEAD));
    return result;
  }
  if (drops) {
    result.nonsense = MJ_T("Files drop behind only in a full move straight ahead.");
    return result;
  }
  if (bases->len == 0) {
    result.nonsense = MJ_T("None of them has a place on the field.");
    return result;
  }

  g_autofree MjPlace *places = g_new(MjPlace, bases->len);
  g_autofree double *gone = g_new0(double, bases->len);
  const Move move = {survey, order, bases, places, gone, &result};
  g_autoptr(GArray) before = mj_array_new(sizeof(MjBase), NULL);
  MJ_EACH (MjBase, base, bases) {
    g_array_append_vals(before, base, 1);
    places[base_index] = base->place;
    base->is_present = FALSE;
  }
  gboolean goes = wheel(&move) && go_ahead(&move) && go_to(&move) && go_into(&move);
  count_only_the_gap(&move);
  goes = goes && check_ends(&move);
  MJ_EACH (MjBase, base, bases) {
    base->is_present = TRUE;
    if (goes)
      mj_scene_move(survey->scene, base, places[base_index], FALSE);
  }
  if (goes && survey->rules->doubts)
    survey->rules->doubts(survey, order, before, result.cautions);
  return result;
}

/* Those of its group that are free to come with it. */
static GPtrArray *company_of(MjSurvey *survey, MjBase *leader) {
  GPtrArray *group = survey->rules->pivots ? g_ptr_array_new() : mj_group_of(survey->scene, leader);
  for (guint i = group->len; i-- > 0;) {
    const MjBase *base = group->pdata[i];
    g_autoptr(GPtrArray) enemies = mj_enemies_in_contact(survey->scene, base);
    if (base == leader || enemies->len || mj_has_fought(survey->state, mj_piece_of(survey, base)) ||
        mj_piece_of(survey, base)->command != mj_piece_of(survey, leader)->command)
      g_ptr_array_remove_index(group, i);
  }
  g_ptr_array_add(group, leader);
  return group;
}

static void advance_with_company(MjSurvey *survey, MjBase *leader, double distance) {
  g_autoptr(GPtrArray) company = company_of(survey, leader);
  go_straight_ahead(survey, company, distance, TRUE);
  MJ_EACH (MjBase, base, company)
    base->is_guessed = TRUE;
}

static void bring_up(MjSurvey *survey, MjBase *base, MjPlace place) {
  mj_scene_move(survey->scene, base, place, TRUE);
  base->is_guessed = TRUE;
}

static gboolean may_be_moved(MjSurvey *survey, const MjBase *base) {
  return survey->rules->reach(survey, mj_piece_of(survey, base)) > 0;
}

/* Returns whether it found room. */
static gboolean close_with(MjSurvey *survey, MjBase *mover, const MjBase *target,
                           MjContact contact) {
  MjVec ahead = mj_heading(mover->place.facing);
  MjFace face = face_for(target, contact, mj_point_of(mover->place));
  MjPlace place = mj_lined_up(mover, target, face, survey->rules->pivots);
  MjVec seen = mj_seen_from(mover->place, mj_point_of(place));
  if (!may_be_moved(survey, mover))
    return FALSE;
  if (ABS(mj_turn_between(mover->place.facing, place.facing)) <= MJ_SQUARE_ON && seen.y > 0 &&
      fabs(seen.x) <= mover->width / 2.0 &&
      mj_room(survey->scene, mover, ahead, seen.y + MJ_CLOSE, 0).base == target)
    advance_with_company(survey, mover, seen.y);
  if (mj_scene_has_room(survey->scene, mover, place, 0))
    bring_up(survey, mover, place);
  return mj_in_contact(mover, target);
}

static void come_into_range(MjSurvey *survey, MjBase *mover, MjBase *shooter, MjBase *target) {
  MjArc arc = survey->rules->arc(survey, mj_piece_of(survey, shooter));
  const MjBase *other = mover == shooter ? target : shooter;
  double apart = mj_bases_apart(shooter, target);
  if (arc.range <= 0 || !may_be_moved(survey, mover) ||
      mj_has_shot(survey->scene, shooter, target, arc, NULL))
    return;
  /* The least advance that brings it within range, if any does. */
  MjVec seen = mj_seen_from(mover->place, mj_quad_centre(&other->quad));
  MjBase tried = *mover;
  double low = 0;
  double high = apart > arc.range + MJ_SLACK ? fmin(seen.y, apart) : 0;
  for (double most = high; high - low > 1 || high == most;) {
    double middle = high == most && low == 0 ? most - 1 : (low + high) / 2;
    tried.quad = mj_base_quad_at(
        mover, mj_place_moved(mover->place, mj_heading(mover->place.facing), middle));
    gboolean within = mj_bases_apart(&tried, other) <= arc.range;
    if (high == most && (!within || most <= 1)) {
      high = 0;
      break;
    }
    *(within ? &high : &low) = middle;
  }
  if (high > 0)
    advance_with_company(survey, mover, high);
  if (survey->rules->pivots && !mj_has_shot(survey->scene, shooter, target, arc, NULL)) {
    MjPlace turned = mj_base_pivoted(
        shooter, mj_bearing(mj_quad_centre(&shooter->quad), mj_quad_centre(&target->quad)));
    if (mj_scene_has_room(survey->scene, shooter, turned, 0))
      bring_up(survey, shooter, turned);
  }
}

const MjPiece *mj_attacker_of(const MjSurvey *survey, const MjOrder *order) {
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  return order->spec->flags & MJ_ORDER_MELEE && b->side == survey->mover
             ? b
             : mj_order_piece(order, survey->state, MJ_FIRST);
}

/* Whether some unit has made a move that no fight brought about. */
static gboolean are_moves_logged(const MjState *state) {
  MJ_EACH (const MjPiece, unit, state->units)
    if (mj_get(unit, MJ_ASSUMED) != MJ_PLACE_GUESSED &&
        mj_get(unit, MJ_MOVED_IN) > mj_get(unit, MJ_FOUGHT_IN))
      return TRUE;
  return FALSE;
}

/* Where a charge is no order of its own, one that is within reach says all that a move would. That
 * holds only while the troops can have made no move that the field has not seen. */
static gboolean is_plain_charge(const MjSurvey *survey, const MjBase *mover, const MjBase *target) {
  return survey->rules->pivots && !mover->is_guessed && !target->is_guessed &&
         mj_bases_apart(mover, target) <=
             survey->rules->reach(survey, mj_piece_of(survey, mover)) + MJ_SLACK &&
         (mj_turn(survey->state) <= 1 || are_moves_logged(survey->state));
}

void mj_survey_approach(MjSurvey *survey, const MjOrder *order) {
  const MjGroundRules *rules = survey->rules;
  const MjPiece *a = mj_order_piece(order, survey->state, MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, survey->state, MJ_SECOND);
  if (!a || !b || a->side == b->side || !mj_base_of(survey, a)->is_present ||
      !mj_base_of(survey, b)->is_present)
    return;
  if (rules->before_fights)
    rules->before_fights(survey);
  gboolean is_melee = (order->spec->flags & MJ_ORDER_MELEE) != 0;
  const MjPiece *comer = (rules->comes_up ? rules->comes_up : mj_attacker_of)(survey, order);
  if (!comer)
    return;
  MjBase *mover = mj_base_of(survey, comer);
  MjBase *other = mj_base_of(survey, comer == a ? b : a);
  if (!is_melee) {
    come_into_range(survey, mover, mj_base_of(survey, a), mj_base_of(survey, b));
    return;
  }
  if (mj_in_contact(mover, other))
    return;
  MjOwner met = comer == a ? MJ_OF_SECOND : MJ_OF_FIRST;
  MjContact contact = rules->contact_of ? rules->contact_of(order, met) : MJ_CONTACT_NONE;
  gboolean is_charge = is_plain_charge(survey, mover, other);
  if (close_with(survey, mover, other, contact))
    mover->is_guessed = !is_charge;
  else if (!mj_enemy_ahead(survey->scene, other))
    close_with(survey, other, mover, rules->pivots ? MJ_CONTACT_NONE : MJ_CONTACT_FRONT);
}

static MjVec backwards(const MjBase *base) {
  return mj_heading(mj_turned(base->place.facing, MJ_FULL_TURN / 2));
}

void mj_survey_fall_back(MjSurvey *survey, const MjPiece *unit, double distance) {
  MjBase *base = mj_base_of(survey, unit);
  if (base->is_present)
    mj_push(survey->scene, base, backwards(base), distance, &survey->paths);
}

MjPush mj_survey_try_falling_back(MjSurvey *survey, const MjPiece *unit, double distance) {
  const MjBase *base = mj_base_of(survey, unit);
  return mj_try_push(survey->scene, base, backwards(base), base->is_present ? distance : 0,
                     &survey->paths);
}

void mj_survey_go_ahead(MjSurvey *survey, const MjPiece *unit, double distance) {
  MjBase *base = mj_base_of(survey, unit);
  MjVec way = mj_heading(base->place.facing);
  if (!base->is_present)
    return;
  MjRoom room = mj_room(survey->scene, base, way, distance, closed_to(survey, base));
  mj_scene_put(survey->scene, base, mj_place_moved(base->place, way, room.distance));
}

void mj_survey_turn(MjSurvey *survey, const MjPiece *unit, int facing) {
  MjBase *base = mj_base_of(survey, unit);
  MjPlace place = mj_base_pivoted(base, facing);
  if (base->is_present && mj_scene_has_room(survey->scene, base, place, 0))
    mj_scene_put(survey->scene, base, place);
}
