/* The players' screen is filled, whatever the number of commands and units. */
#include "app/screen/mj-screen-plan.h"

static const MjPlanSizes SIZES = {124, 58, 240, 28, 1.1};
static const double WIDTH = 800;
static const double HEIGHT = 510;
static const double SLACK = 0.01;

static gboolean overlap(MjRect a, MjRect b) {
  return a.x + SLACK < b.x + b.width && b.x + SLACK < a.x + a.width &&
         a.y + SLACK < b.y + b.height && b.y + SLACK < a.y + a.height;
}

/* Returns the part of the area that is used. */
static double check_plan(GArray *groups, double *scale) {
  g_autoptr(GArray) areas = mj_array_new(sizeof(MjRect), NULL);
  *scale = mj_screen_plan(groups, &SIZES, WIDTH, HEIGHT);
  MJ_EACH_IN (const MjPlanGroup, group, groups) {
    g_array_append_val(areas, group->label);
    for (guint i = 0; i < group->n_tiles; i++) {
      MjRect tile = mj_plan_tile(group, i);
      g_assert_cmpfloat(tile.width + SLACK, >=, SIZES.tile_width * *scale);
      g_assert_cmpfloat(tile.height + SLACK, >=, SIZES.tile_height * *scale);
      g_array_append_val(areas, tile);
    }
  }
  double used = 0;
  double bottom = 0;
  MJ_EACH_IN (const MjRect, area, areas) {
    g_assert_cmpfloat(area->x + area->width, <=, WIDTH + SLACK);
    for (guint i = 0; i < area_index; i++)
      g_assert_false(overlap(*area, g_array_index(areas, MjRect, i)));
    used += area->width * area->height;
    bottom = MAX(bottom, area->y + area->height);
  }
  g_assert_cmpfloat_with_epsilon(bottom, HEIGHT, SLACK);
  return used / (WIDTH * HEIGHT);
}

static void test_even_armies_fill_it(void) {
  static const guint COMMANDS[] = {1, 2, 3, 7, 10, 40};
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    for (guint units = 1; units <= 12; units++) {
      g_autoptr(GArray) groups = mj_array_new(sizeof(MjPlanGroup), NULL);
      for (guint n = 0; n < 2 * COMMANDS[i]; n++) {
        MjPlanGroup group = {n / COMMANDS[i], units, COMMANDS[i] > 1};
        g_array_append_val(groups, group);
      }
      double scale = 0;
      g_assert_cmpfloat(check_plan(groups, &scale), >=, 0.7);
      if (COMMANDS[i] <= 10 && units <= 3)
        g_assert_cmpfloat(scale, >=, 0.7);
    }
}

static void test_uneven_armies_fit_it(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 100; round++) {
    g_autoptr(GArray) groups = mj_array_new(sizeof(MjPlanGroup), NULL);
    for (guint band = 0; band < 2; band++)
      for (int left = g_rand_int_range(random, 1, 12); left > 0; left--) {
        MjPlanGroup group = {band, (guint)g_rand_int_range(random, 1, 20), TRUE};
        g_array_append_val(groups, group);
      }
    double scale = 0;
    g_assert_cmpfloat(check_plan(groups, &scale), >=, 0.6);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/screen-plan/even-armies-fill-it", test_even_armies_fill_it);
  g_test_add_func("/screen-plan/uneven-armies-fit-it", test_uneven_armies_fit_it);
  return g_test_run();
}
