/* How "best" draws up an army that its scenario has not laid out. */
#include "engine/run/mj-deploy-order.h"
#include "opponent/opponent-best.h"

/* The share of the table's width that its first line may take. */
static const double FRONTAGE = 0.75;

/* From the middle of a line outward: close foot, shooters, then whatever is fastest. */
static double station_of(Mind *mind, const MjPiece *unit) {
  const Study *study = opponent_study(mind, mj_base_of(mind->survey, unit));
  return study->reach * (study->range > 0 ? 1.1 : 1) - (mj_get(unit, MJ_GENERAL) ? 1 : 0);
}

static int middle_first(const void *a, const void *b, void *mind) {
  double lead = station_of(mind, *(MjPiece *const *)a) - station_of(mind, *(MjPiece *const *)b);
  return (lead > 0) - (lead < 0);
}

/* Shooters need a clear view. Commanders and the fastest can best come up from behind. */
static double claim_to_front(Mind *mind, const MjPiece *unit) {
  const Study *study = opponent_study(mind, mj_base_of(mind->survey, unit));
  return (study->range > 0) - mj_get(unit, MJ_GENERAL) - study->reach / MJ_MOST_TABLE;
}

static int front_first(const void *a, const void *b, void *mind) {
  double lead =
      claim_to_front(mind, *(MjPiece *const *)b) - claim_to_front(mind, *(MjPiece *const *)a);
  return (lead > 0) - (lead < 0);
}

/* Appends them from the left, with the fastest on the wing that leads, or else on both. */
static void arrange(Mind *mind, GPtrArray *units, GPtrArray *line) {
  int wing = opponent_leading_wing(mind->situation.plan);
  guint left = line->len;
  g_ptr_array_sort_with_data(units, middle_first, mind);
  MJ_EACH (MjPiece, unit, units) {
    /* Shooters who were all on one wing would mask the troops that are to strike there. */
    gboolean is_fast = opponent_study(mind, mj_base_of(mind->survey, unit))->range <= 0 &&
                       station_of(mind, unit) > 1.2 * station_of(mind, units->pdata[0]);
    gboolean goes_left = wing && is_fast ? wing < 0 : unit_index % 2 == 1;
    g_ptr_array_insert(line, goes_left ? (int)left : -1, unit);
  }
}

/* MjPiece: those that can move. */
static GPtrArray *troops_of(Mind *mind, const MjPiece *group, double *width) {
  GPtrArray *units = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, group->units)
    if (mj_base_of(mind->survey, unit)->is_present && reach_of(mind, unit) > 0) {
      g_ptr_array_add(units, unit);
      *width += mj_base_of(mind->survey, unit)->width;
    }
  return units;
}

/* Each command has a stretch of the line, and its own reserve behind. */
static void draw_up(Mind *mind, const MjPiece *command, double share, double *room, GPtrArray *line,
                    GPtrArray *reserve) {
  double width = 0;
  g_autoptr(GPtrArray) units = troops_of(mind, command, &width);
  g_autoptr(GPtrArray) front = g_ptr_array_new();
  g_autoptr(GPtrArray) rear = g_ptr_array_new();
  *room += width * share;
  g_ptr_array_sort_with_data(units, front_first, mind);
  MJ_EACH (MjPiece, unit, units) {
    gboolean fits = mj_base_of(mind->survey, unit)->width <= *room + MJ_SLACK;
    *room -= fits ? mj_base_of(mind->survey, unit)->width : 0;
    g_ptr_array_add(fits ? front : rear, unit);
  }
  arrange(mind, front, line);
  arrange(mind, rear, reserve);
}

static gboolean is_laid_out(const Mind *mind) {
  MJ_EACH_IN (const MjStart, start, mind->survey->field->starts) {
    const MjPiece *piece = mj_find(mind->view, start->piece);
    if (piece && piece->side == mind->side)
      return TRUE;
  }
  return FALSE;
}

gboolean opponent_choose_deployment(Mind *mind) {
  if (mind->player->kind != MJ_PLAYER_BEST || !mind->situation.has_whole_side ||
      !mj_may_deploy(mind->view, mind->side) || is_laid_out(mind))
    return FALSE;
  double width = 0;
  double room = 0;
  g_autoptr(GPtrArray) troops = troops_of(mind, mind->side, &width);
  g_autoptr(GPtrArray) line = g_ptr_array_new();
  g_autoptr(GPtrArray) reserve = g_ptr_array_new();
  MJ_EACH (const MjPiece, command, mind->side->commands)
    draw_up(mind, command, fmin(FRONTAGE * mind->survey->field->width / fmax(width, 1), 1), &room,
            line, reserve);
  MjOrder *order = troops->len > 1 && line->len ? mj_deploy_order(mind->view, line, reserve) : NULL;
  return order && opponent_choose(mind, order, MJ_T("The scenario leaves that to the side."));
}
