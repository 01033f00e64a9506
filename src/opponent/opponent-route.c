/* The way round closed ground: a network of the points just off its corners and off the ends of
 * bridges, with the shortest distance between each two. */
#include "opponent/opponent-private.h"

enum { MOST_NODES = 48 };

typedef struct {
  MjGrounds closed;
  guint count;
  MjVec nodes[MOST_NODES];
  double apart[MOST_NODES][MOST_NODES];
} Network;

GHashTable *opponent_networks_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

gboolean opponent_is_way_clear(const MjField *field, MjGrounds closed, MjVec from, MjVec to) {
  const MjGrounds river = MJ_GROUND(MJ_RIVER);
  if (mj_ground_across(field, closed & ~river, from, to))
    return FALSE;
  if (!mj_ground_across(field, closed & river, from, to))
    return TRUE;
  MjQuad dot = mj_quad_at(mj_place_at(from, 0), MJ_MM, MJ_MM);
  return !mj_room_on_ground(field, &dot, mj_heading(mj_bearing(from, to)), mj_apart(from, to),
                            river)
              .ground;
}

static MjVec way_between(MjVec from, MjVec to) {
  return mj_along((MjVec){0}, mj_minus(to, from), 1 / fmax(mj_apart(from, to), 1));
}

static void add_node(Network *network, const MjField *field, MjVec point, double margin) {
  if (network->count < MOST_NODES && point.x >= margin && point.y >= margin &&
      point.x <= field->width - margin && point.y <= field->depth - margin &&
      !mj_ground_at(field, network->closed, point))
    network->nodes[network->count++] = point;
}

static void add_nodes(Network *network, const MjField *field, const MjFeature *feature,
                      double clearance) {
  const MjVec *points = (const MjVec *)feature->points->data;
  guint count = feature->points->len;
  for (guint i = 0; i < count && count > 1; i++) {
    MjVec before = way_between(points[(i + count - 1) % count], points[i]);
    MjVec after = way_between(points[(i + 1) % count], points[i]);
    if (!mj_ground_is_line(feature->kind))
      add_node(network, field,
               mj_along(points[i], way_between((MjVec){0}, mj_along(before, after, 1)), clearance),
               clearance / 2);
    else if (i == 0 || i == count - 1)
      add_node(network, field, mj_along(points[i], i ? before : after, clearance / 4), 0);
  }
}

static const Network *network_for(Mind *mind, MjGrounds closed) {
  const MjSurvey *survey = mind->survey;
  Network *network = g_hash_table_lookup(mind->player->networks, GUINT_TO_POINTER(closed));
  if (network)
    return network;
  network = g_new0(Network, 1);
  network->closed = closed;
  g_hash_table_insert(mind->player->networks, GUINT_TO_POINTER(closed), network);
  double clearance = 0.8 * mj_true_mm(survey, (double)survey->rules->frontage / MJ_MM);
  MJ_EACH (const MjFeature, feature, survey->field->features)
    if (closed & MJ_GROUND(feature->kind == MJ_BRIDGE ? MJ_RIVER : feature->kind))
      add_nodes(network, survey->field, feature, clearance);
  guint count = network->count;
  for (guint a = 0; a < count; a++)
    for (guint b = 0; b < a; b++)
      network->apart[a][b] = network->apart[b][a] =
          opponent_is_way_clear(survey->field, closed, network->nodes[a], network->nodes[b])
              ? mj_apart(network->nodes[a], network->nodes[b])
              : G_MAXFLOAT;
  for (guint by = 0; by < count; by++)
    for (guint a = 0; a < count; a++)
      for (guint b = 0; b < count; b++)
        network->apart[a][b] =
            fmin(network->apart[a][b], network->apart[a][by] + network->apart[by][b]);
  return network;
}

MjVec opponent_waypoint(Mind *mind, const MjBase *base, MjVec goal, double *further) {
  const MjField *field = mind->survey->field;
  MjGrounds closed = closed_to(mind, base);
  MjVec from = centre_of(base);
  MjVec best = goal;
  double least = G_MAXFLOAT;
  double to_goal[MOST_NODES];
  if (further)
    *further = 0;
  if (opponent_is_way_clear(field, closed, from, goal))
    return goal;
  const Network *network = network_for(mind, closed);
  for (guint i = 0; i < network->count; i++)
    to_goal[i] = opponent_is_way_clear(field, closed, network->nodes[i], goal)
                     ? mj_apart(network->nodes[i], goal)
                     : G_MAXFLOAT;
  for (guint i = 0; i < network->count; i++) {
    double rest = G_MAXFLOAT;
    for (guint last = 0; last < network->count; last++)
      rest = fmin(rest, network->apart[i][last] + to_goal[last]);
    double gap = mj_apart(from, network->nodes[i]);
    if (gap + rest >= least || gap < base->depth / 2.0 ||
        !opponent_is_way_clear(field, closed, from, network->nodes[i]))
      continue;
    least = gap + rest;
    best = network->nodes[i];
    if (further)
      *further = rest;
  }
  return best;
}

/* Each friend in the way is as good as a move lost. */
static double cost_of_leg(const Mind *mind, const MjBase *base, MjVec from, MjVec to) {
  double cost = mj_apart(from, to);
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    const MjBase *other = mj_base_of(mind->survey, unit);
    MjVec at = mj_point_of(other->place);
    if (other != base && other->is_present && mj_dot(mj_minus(at, from), mj_minus(to, from)) > 0 &&
        mj_apart(at, mj_nearest_on_line(at, from, to)) < base->width)
      cost += reach_of(mind, mj_piece_of(mind->survey, base));
  }
  return cost;
}

MjVec opponent_open_waypoint(Mind *mind, const MjBase *base, MjVec goal, double *further) {
  enum { FEW_NODES = 12, FEW_UNITS = 40, CHOKED = 3 };
  const MjField *field = mind->survey->field;
  MjVec from = centre_of(base);
  MjVec best = opponent_waypoint(mind, base, goal, further);
  if (!mind->survey->rules->pivots || mind->side->units->len > FEW_UNITS)
    return best;
  const Network *network = network_for(mind, closed_to(mind, base));
  guint count = network->count;
  if (count < 2 || count > FEW_NODES)
    return best;
  double least = cost_of_leg(mind, base, from, best) + cost_of_leg(mind, base, best, goal);
  if (least - mj_apart(from, best) - mj_apart(best, goal) <
      CHOKED * reach_of(mind, mj_piece_of(mind->survey, base)))
    return best;
  /* By way of two corners, which takes it round one piece of closed ground. */
  for (guint a = 0; a < count; a++)
    for (guint b = 0; b < count; b++) {
      MjVec first = network->nodes[a];
      MjVec second = network->nodes[b];
      double rest = mj_apart(first, second) + mj_apart(second, goal);
      if (mj_apart(from, first) + rest >= least || mj_apart(from, first) < base->depth ||
          network->apart[a][b] > mj_apart(first, second) + 1)
        continue;
      double cost = cost_of_leg(mind, base, from, first) + cost_of_leg(mind, base, first, second) +
                    cost_of_leg(mind, base, second, goal);
      if (cost >= least || !opponent_is_way_clear(field, network->closed, from, first) ||
          !opponent_is_way_clear(field, network->closed, second, goal))
        continue;
      least = cost;
      best = first;
      *further = rest;
    }
  return best;
}
