#include "field/mj-shape.h"

int mj_turned(int facing, int by) {
  return ((facing % MJ_FULL_TURN + by % MJ_FULL_TURN) % MJ_FULL_TURN + MJ_FULL_TURN) % MJ_FULL_TURN;
}

int mj_turn_between(int from, int to) {
  int turn = mj_turned(to, -from);
  return turn > MJ_FULL_TURN / 2 ? turn - MJ_FULL_TURN : turn;
}

MjVec mj_heading(int facing) {
  static const MjVec COMPASS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  const int quarter = MJ_FULL_TURN / 4;
  if (facing % quarter == 0)
    return COMPASS[mj_turned(facing, 0) / quarter];
  double radians = facing * 2 * G_PI / MJ_FULL_TURN;
  return (MjVec){sin(radians), cos(radians)};
}

int mj_bearing(MjVec from, MjVec to) {
  return mj_turned((int)lround(atan2(to.x - from.x, to.y - from.y) * MJ_FULL_TURN / (2 * G_PI)), 0);
}

MjPlace mj_place_at(MjVec point, int facing) {
  const double most = G_MAXINT / 2.0;
  return (MjPlace){(int)lround(CLAMP(point.x, -most, most)),
                   (int)lround(CLAMP(point.y, -most, most)), mj_turned(facing, 0)};
}

MjPlace mj_place_moved(MjPlace place, MjVec way, double distance) {
  return mj_place_at(mj_along(mj_point_of(place), way, distance), place.facing);
}

MjPlace mj_place_wheeled(MjPlace place, MjVec pivot, int angle) {
  MjVec arm = mj_minus(mj_point_of(place), pivot);
  MjVec turn = mj_heading(angle);
  return mj_place_at(
      (MjVec){pivot.x + arm.x * turn.y + arm.y * turn.x, pivot.y - arm.x * turn.x + arm.y * turn.y},
      mj_turned(place.facing, angle));
}

gboolean mj_same_place(MjPlace a, MjPlace b) {
  return a.x == b.x && a.y == b.y && a.facing == b.facing;
}

static MjVec right_of(MjVec ahead) {
  return (MjVec){ahead.y, -ahead.x};
}

MjVec mj_seen_from(MjPlace place, MjVec point) {
  MjVec ahead = mj_heading(place.facing);
  MjVec arm = mj_minus(point, mj_point_of(place));
  return (MjVec){mj_dot(arm, right_of(ahead)), mj_dot(arm, ahead)};
}

MjVec mj_offset_from(MjPlace place, double right, double ahead) {
  MjVec heading = mj_heading(place.facing);
  return mj_along(mj_along(mj_point_of(place), right_of(heading), right), heading, ahead);
}

MjQuad mj_quad_at(MjPlace place, double width, double depth) {
  MjVec ahead = mj_heading(place.facing);
  MjVec left = mj_along(mj_point_of(place), right_of(ahead), -width / 2);
  MjVec right = mj_along(mj_point_of(place), right_of(ahead), width / 2);
  return (MjQuad){{left, right, mj_along(right, ahead, -depth), mj_along(left, ahead, -depth)}};
}

MjVec mj_quad_centre(const MjQuad *quad) {
  return mj_between(quad->corners[MJ_FRONT_LEFT], quad->corners[MJ_REAR_RIGHT], 0.5);
}

double mj_furthest_corner(const MjQuad *from, const MjQuad *to) {
  double furthest = 0;
  for (int i = 0; i < 4; i++)
    furthest = fmax(furthest, mj_apart(from->corners[i], to->corners[i]));
  return furthest;
}

MjVec mj_nearest_on_line(MjVec point, MjVec from, MjVec to) {
  MjVec line = mj_minus(to, from);
  double length = mj_dot(line, line);
  double share = length > 0 ? mj_dot(mj_minus(point, from), line) / length : 0;
  return mj_along(from, line, CLAMP(share, 0, 1));
}

static double point_to_line(MjVec point, MjVec from, MjVec to) {
  return mj_apart(point, mj_nearest_on_line(point, from, to));
}

static double cross(MjVec a, MjVec b) {
  return a.x * b.y - a.y * b.x;
}

/* How far along the first line the second crosses it, from 0 to 1; or below 0. */
static double crossing(MjVec a, MjVec b, MjVec c, MjVec d) {
  double turn = cross(mj_minus(b, a), mj_minus(d, c));
  if (turn == 0)
    return -1;
  double share = cross(mj_minus(c, a), mj_minus(d, c)) / turn;
  double other = cross(mj_minus(c, a), mj_minus(b, a)) / turn;
  return share <= 1 && other >= 0 && other <= 1 ? share : -1;
}

double mj_lines_apart(MjVec a, MjVec b, MjVec c, MjVec d) {
  double ends = fmin(fmin(point_to_line(a, c, d), point_to_line(b, c, d)),
                     fmin(point_to_line(c, a, b), point_to_line(d, a, b)));
  /* Lines that are all but parallel may seem to cross anywhere, so see where. */
  double share = crossing(a, b, c, d);
  return share >= 0 ? fmin(ends, point_to_line(mj_between(a, b, share), c, d)) : ends;
}

static MjVec after(MjOutline outline, guint corner) {
  return outline.points[(corner + 1) % outline.count];
}

double mj_outlines_apart(MjOutline a, MjOutline b) {
  if (mj_outline_holds(a, b.points[0], 0) || mj_outline_holds(b, a.points[0], 0))
    return 0;
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < a.count; i++)
    for (guint k = 0; k < b.count; k++)
      least = fmin(least, mj_lines_apart(a.points[i], after(a, i), b.points[k], after(b, k)));
  return least;
}

/* Whether the point is no further than that from the line. Most are not even near it. */
static gboolean is_within(MjVec point, double reach, MjVec a, MjVec b) {
  return point.x >= MIN(a.x, b.x) - reach && point.x <= MAX(a.x, b.x) + reach &&
         point.y >= MIN(a.y, b.y) - reach && point.y <= MAX(a.y, b.y) + reach &&
         point_to_line(point, a, b) <= reach;
}

gboolean mj_outline_holds(MjOutline outline, MjVec point, double margin) {
  gboolean inside = FALSE;
  for (guint i = 0; i < outline.count; i++) {
    MjVec a = outline.points[i];
    MjVec b = after(outline, i);
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      inside = !inside;
  }
  if (margin != 0 && inside == (margin > 0))
    for (guint i = 0; i < outline.count; i++)
      if (is_within(point, fabs(margin), outline.points[i], after(outline, i)))
        return !inside;
  return inside;
}

/* Between one crossing of the outline and the next, a line is all in or all out. */
gboolean mj_line_enters(MjVec from, MjVec to, MjOutline outline) {
  for (double reached = 0; reached < 1;) {
    double next = 1;
    for (guint i = 0; i < outline.count; i++) {
      double share = crossing(from, to, outline.points[i], after(outline, i));
      next = share > reached && share < next ? share : next;
    }
    if (mj_outline_holds(outline, mj_between(from, to, (reached + next) / 2), MJ_SLACK))
      return TRUE;
    reached = next;
  }
  return FALSE;
}

gboolean mj_outline_crosses_itself(MjOutline outline) {
  for (guint i = 0; i < outline.count; i++)
    for (guint k = i + 2; k < outline.count - (i == 0); k++)
      if (mj_lines_apart(outline.points[i], after(outline, i), outline.points[k],
                         after(outline, k)) < 1)
        return TRUE;
  return FALSE;
}

typedef struct {
  double low, high;
} Span;

static Span span_of(MjOutline outline, MjVec axis) {
  Span span = {G_MAXDOUBLE, -G_MAXDOUBLE};
  for (guint i = 0; i < outline.count; i++) {
    double at = mj_dot(outline.points[i], axis);
    span = (Span){MIN(span.low, at), MAX(span.high, at)};
  }
  return span;
}

/* Two convex shapes are apart if their shadows are, across some edge of one of them. */
static gboolean axis_of(MjOutline a, MjOutline b, guint edge, MjVec *axis) {
  MjOutline outline = edge < a.count ? a : b;
  guint corner = edge < a.count ? edge : edge - a.count;
  MjVec line = mj_minus(after(outline, corner), outline.points[corner]);
  double length = sqrt(mj_dot(line, line));
  if (length >= 1)
    *axis = (MjVec){line.y / length, -line.x / length};
  return length >= 1;
}

gboolean mj_convex_overlap(MjOutline a, MjOutline b) {
  MjVec axis = {0};
  for (guint edge = 0; edge < a.count + b.count; edge++) {
    if (!axis_of(a, b, edge, &axis))
      continue;
    Span one = span_of(a, axis);
    Span other = span_of(b, axis);
    if (one.high - other.low <= MJ_SLACK || other.high - one.low <= MJ_SLACK)
      return FALSE;
  }
  return TRUE;
}

double mj_run_into(MjOutline mover, MjVec way, MjOutline obstacle) {
  Span deep = {-G_MAXDOUBLE, G_MAXDOUBLE}; /* while they overlap by more than the slack */
  double touch = -G_MAXDOUBLE;
  MjVec axis = {0};
  for (guint edge = 0; edge < mover.count + obstacle.count; edge++) {
    if (!axis_of(mover, obstacle, edge, &axis))
      continue;
    axis = mj_dot(way, axis) < 0 ? (MjVec){-axis.x, -axis.y} : axis;
    double speed = mj_dot(way, axis);
    Span one = span_of(mover, axis);
    Span other = span_of(obstacle, axis);
    double gap = other.low - one.high;
    double past = other.high - one.low;
    if (speed < 1e-9) {
      if (gap >= -MJ_SLACK || past <= MJ_SLACK)
        return G_MAXDOUBLE;
      continue;
    }
    if ((gap + MJ_SLACK) / speed > deep.low) {
      deep.low = (gap + MJ_SLACK) / speed;
      touch = gap / speed;
    }
    deep.high = fmin(deep.high, (past - MJ_SLACK) / speed);
  }
  return deep.low >= 0 && deep.low < deep.high ? fmax(touch, 0) : G_MAXDOUBLE;
}

guint mj_convex_hull(MjVec points[4]) {
  MjVec given[4] = {points[0], points[1], points[2], points[3]};
  guint first = 0;
  for (guint i = 1; i < 4; i++)
    if (given[i].x < given[first].x ||
        (given[i].x == given[first].x && given[i].y < given[first].y))
      first = i;
  guint count = 0;
  for (guint at = first; count < 4 && (count == 0 || mj_apart(given[at], given[first]) >= 1);) {
    points[count++] = given[at];
    guint next = at;
    for (guint i = 0; i < 4; i++) {
      double side = cross(mj_minus(given[next], given[at]), mj_minus(given[i], given[at]));
      if (side > 0 ||
          (side == 0 && mj_apart(given[i], given[at]) > mj_apart(given[next], given[at])))
        next = i;
    }
    at = next;
  }
  return count;
}
