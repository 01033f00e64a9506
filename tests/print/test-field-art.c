/* The drawing of a field, looked at as pixels; and the set-up diagram, read back from its PDF. */
#include "formats/mj-catalogue.h"
#include "print/field/mj-field-event.h"
#include "print/field/mj-set-up.h"
#include "support/print-helpers.h"

enum { WIDTH = 900, HEIGHT = 700 };

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* Set MJ_KEEP_PDFS to a folder to look at those that have names. */
static Image *picture_of(const MjSurvey *survey, MjViewport viewport, MjFieldStyle style,
                         MjFieldMarks marks, const char *name) {
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  mj_set_ink(cr, MJ_INK_WHITE, 1);
  cairo_paint(cr);
  mj_field_draw(survey, &viewport, &style, &marks, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  if (name && g_getenv("MJ_KEEP_PDFS")) {
    g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("MJ_KEEP_PDFS"), name);
    cairo_surface_write_to_png(image, path);
  }
  return image;
}

static MjInk pixel(Image *image, int x, int y) {
  return ((const guint32 *)cairo_image_surface_get_data(image))[y * WIDTH + x] & MJ_INK_WHITE;
}

static MjInk ink_at(Image *image, const MjViewport *viewport, MjVec point) {
  MjVec at = mj_viewport_to_page(viewport, point);
  return pixel(image, (int)at.x, (int)at.y);
}

static int count_differences(Image *one, Image *other) {
  int count = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += pixel(one, i % WIDTH, i / WIDTH) != pixel(other, i % WIDTH, i / WIDTH);
  return count;
}

static MjViewport near_the_stakes(int turns) {
  return (MjViewport){WIDTH, HEIGHT, {300 * MJ_MM, 340 * MJ_MM}, 1.8 / MJ_MM, turns};
}

static const MjBase *base_called(const MjSurvey *survey, const char *id) {
  return mj_base_of(survey, mj_find(survey->state, id));
}

static void test_viewport(void) {
  static const MjVec SOUTH_GOES[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
  MjExtent table = {{0, 0}, {600 * MJ_MM, 750 * MJ_MM}};
  MjQuad corners = mj_extent_quad(table);
  for (int turns = 0; turns < 4; turns++) {
    MjViewport viewport = {WIDTH, HEIGHT, .turns = turns};
    mj_viewport_fit(&viewport, table, 10);
    MjRect bounds = mj_viewport_bounds(&viewport, MJ_OUTLINE(corners));
    g_assert_cmpfloat_with_epsilon(MIN(bounds.x, bounds.y), 10, 0.01);
    MjVec south = mj_minus(mj_viewport_to_page(&viewport, (MjVec){300 * MJ_MM, 0}),
                           (MjVec){WIDTH / 2., HEIGHT / 2.});
    g_assert_cmpfloat_with_epsilon(mj_dot(south, SOUTH_GOES[turns]), 375 * MJ_MM * viewport.scale,
                                   0.01);
    MjVec point = mj_viewport_to_field(&viewport, (MjVec){100, 200});
    mj_viewport_zoom(&viewport, 3, (MjVec){100, 200});
    g_assert_cmpfloat(mj_apart(mj_viewport_to_page(&viewport, point), (MjVec){100, 200}), <, 0.01);
  }
}

static void test_fronts_and_sides_show_in_grey(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  for (int turns = 0; turns < 4; turns++) {
    MjViewport viewport = near_the_stakes(turns);
    g_autoptr(Image) image = picture_of(survey, viewport, (MjFieldStyle){MJ_FIELD_BLACK_AND_WHITE},
                                        (MjFieldMarks){0}, NULL);
    double tints[2];
    for (int side = 0; side < 2; side++) {
      const MjBase *base = base_called(survey, side ? "F13" : "E2");
      g_assert_cmphex(ink_at(image, &viewport, mj_offset_from(base->place, 0, -MJ_MM)), ==, 0);
      tints[side] = mj_ink_lightness(ink_at(
          image, &viewport, mj_offset_from(base->place, 17 * MJ_MM, 2 * MJ_MM - base->depth)));
    }
    g_assert_cmpfloat(fabs(tints[0] - tints[1]), >, 0.15);
  }
}

static void test_a_base_shows_its_state(void) {
  static const char *const ORDERS[] = {"set F2 caps=1", "set F2 caps=2", "set F2 caps=5",
                                       "set F2 status=eliminated", "field off\nfield on"};
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(Image) before = NULL;
  for (gsize i = 0; i <= G_N_ELEMENTS(ORDERS); i++) {
    if (i > 0)
      test_play(battle, ORDERS[i - 1]);
    g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
    Image *now = picture_of(survey, near_the_stakes(0), (MjFieldStyle){MJ_FIELD_BLACK_AND_WHITE},
                            (MjFieldMarks){0}, NULL);
    if (before)
      g_assert_cmpint(count_differences(before, now), >, 20);
    g_clear_pointer(&before, cairo_surface_destroy);
    before = now;
  }
}

/* A stamp that was cut for one look of a base is never used for another. */
static void test_stamps_follow_the_bases(void) {
  static const char *const ORDERS[] = {"set F2 caps=1", "set F2 caps=5", "set F3 general=yes",
                                       "put E1 at=200,300 facing=30",
                                       "next bound\nmelee E4 F3 dice=3,3"};
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  MjStamps *kept = mj_stamps_new();
  for (gsize i = 0; i < G_N_ELEMENTS(ORDERS); i++) {
    test_play(battle, ORDERS[i]);
    g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
    MjStamps *fresh = mj_stamps_new();
    MjFieldTheme theme = i == 3 ? MJ_FIELD_DARK : MJ_FIELD_LIGHT;
    MjFieldMarks marks = {.fight = {survey->state->units->pdata[i]}};
    g_autoptr(Image) one = picture_of(survey, near_the_stakes(0),
                                      (MjFieldStyle){theme, .stamps = kept}, marks, "stamped");
    g_autoptr(Image) other =
        picture_of(survey, near_the_stakes(0), (MjFieldStyle){theme, .stamps = fresh}, marks, NULL);
    g_autoptr(Image) direct =
        picture_of(survey, near_the_stakes(0), (MjFieldStyle){theme}, marks, NULL);
    g_assert_cmpint(count_differences(one, other), ==, 0);
    g_assert_cmpint(count_differences(one, direct), <, WIDTH * HEIGHT / 8);
    mj_stamps_free(fresh);
  }
  mj_stamps_free(kept);
}

static void test_an_objective_shows_its_holder(void) {
  g_autoptr(MjBattle) battle = test_battle("two-bridges", 1);
  const MjState *state = mj_battle_state(battle);
  g_autoptr(GPtrArray) images = MJ_LIST_OF(cairo_surface_destroy);
  static const char *const HOLDERS[] = {NULL, "english", "french"};
  for (gsize i = 0; i < G_N_ELEMENTS(HOLDERS); i++) {
    g_autofree char *order = g_strjoin(
        " ", "award", ((const MjPiece *)state->objectives->pdata[0])->id, HOLDERS[i], NULL);
    if (HOLDERS[i])
      test_play(battle, order);
    g_autoptr(MjSurvey) survey = mj_survey_new(state);
    MjViewport viewport = {WIDTH, HEIGHT};
    mj_viewport_fit(&viewport, mj_extent_of_table(survey->field), 0);
    Image *image = picture_of(survey, viewport, (MjFieldStyle){MJ_FIELD_BLACK_AND_WHITE},
                              (MjFieldMarks){0}, "objective");
    MJ_EACH (Image, other, images)
      g_assert_cmpint(count_differences(image, other), >, 100);
    g_ptr_array_add(images, image);
  }
}

static void test_every_mark_shows(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  const MjState *state = mj_battle_state(battle);
  test_play(battle,
            "move F2 F3 F1 ahead=50 force\nmove F13 ahead=60 wheel=20 force\nset F3 caps=2");
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  const MjPiece *archers = mj_find(state, "E4");
  const MjPiece *target = mj_find(state, "F3");
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  g_autoptr(GArray) ghosts = mj_array_new(sizeof(MjGhost), NULL);
  g_autoptr(GArray) arrows = mj_array_new(sizeof(MjArrow), NULL);
  g_ptr_array_add(units, (MjPiece *)mj_find(state, "F2"));
  g_array_append_vals(
      ghosts, &(MjGhost){MJ_GHOST_WILL_BE, mj_find(state, "F1"), {300000, 350000, 170000}}, 1);
  g_array_append_vals(arrows, &(MjArrow){{400000, 440000}, {400000, 300000}, "140 mm"}, 1);
  const MjFieldMarks marks[] = {{MJ_SHOW_CAPTIONS},
                                {MJ_SHOW_SCALE},
                                {MJ_SHOW_REACH, .studied = archers},
                                {MJ_SHOW_ARC, .studied = archers},
                                {.picked = units},
                                {.offered = units},
                                {.cursor = archers},
                                {.fight = {archers, target}},
                                {.ghosts = ghosts},
                                {.arrows = arrows}};
  MjFieldStyle grey = {MJ_FIELD_BLACK_AND_WHITE};
  g_autoptr(Image) plain = picture_of(survey, near_the_stakes(0), grey, (MjFieldMarks){0}, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    g_autoptr(Image) marked = picture_of(survey, near_the_stakes(0), grey, marks[i], NULL);
    g_assert_cmpint(count_differences(plain, marked), >, 100);
  }
  MjFieldMarks all = {~0U, NULL, units, target, archers, {archers, target}, ghosts, arrows};
  g_autoptr(Image) light = picture_of(survey, near_the_stakes(0), (MjFieldStyle){0}, all, "light");
  g_autoptr(Image) dark =
      picture_of(survey, near_the_stakes(1), (MjFieldStyle){MJ_FIELD_DARK}, all, "dark");
  g_assert_cmpfloat(mj_ink_lightness(pixel(light, WIDTH / 2, HEIGHT / 2 + 60)), >, 0.6);
  g_assert_cmpfloat(mj_ink_lightness(pixel(dark, WIDTH / 2 - 60, HEIGHT / 2)), <, 0.4);
}

static void add_feature(MjField *field, MjGroundKind kind, int square) {
  static const MjVec AREA[] = {{15, 40}, {50, 10}, {120, 20}, {135, 80}, {90, 120}, {25, 105}};
  static const MjVec LINE[] = {{10, 30}, {60, 70}, {140, 80}};
  MjFeature *feature = mj_field_add_feature(field, kind);
  gboolean is_line = mj_ground_is_line(kind);
  feature->width = is_line ? (kind < MJ_WALL ? 24 : 6) * MJ_MM : 0;
  int row = square / 5;
  for (gsize i = 0; i < (is_line ? G_N_ELEMENTS(LINE) : G_N_ELEMENTS(AREA)); i++) {
    MjVec at = is_line ? LINE[i] : AREA[i];
    at = (MjVec){(at.x + square % 5 * 150) * MJ_MM, (at.y + row * 150) * MJ_MM};
    g_array_append_val(feature->points, at);
  }
}

/* Agincourt's armies on an open table of 750 by 600 mm, which is returned to be furnished. */
static MjField *open_ground(MjScenario *scenario) {
  MjField *field = mj_field_new(750 * MJ_MM, 600 * MJ_MM, MJ_UNIT_MILLIMETRE);
  mj_scenario_set_field(scenario, field);
  return field;
}

static Image *terrain_picture(MjGroundKind first, MjGroundKind last, MjFieldStyle style,
                              const char *name) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  MjField *field = open_ground(scenario);
  for (MjGroundKind kind = first; kind <= last; kind++)
    add_feature(field, kind, (int)(kind - first));
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  for (guint i = 0; i < survey->scene->n_bases; i++)
    survey->scene->bases[i].is_present = FALSE;
  MjViewport viewport = {WIDTH, HEIGHT};
  mj_viewport_fit(&viewport, mj_extent_of_table(field), 0);
  return picture_of(survey, viewport, style, (MjFieldMarks){0}, name);
}

static void test_terrain_differs_in_grey(void) {
  MjFieldStyle grey = {MJ_FIELD_BLACK_AND_WHITE};
  g_autoptr(GPtrArray) images = MJ_LIST_OF(cairo_surface_destroy);
  for (MjGroundKind kind = 0; kind < MJ_N_GROUNDS; kind++) {
    Image *image = terrain_picture(kind, kind, grey, NULL);
    MJ_EACH (Image, other, images)
      g_assert_cmpint(count_differences(image, other), >, 500);
    g_ptr_array_add(images, image);
  }
  g_autoptr(Image) all = terrain_picture(0, MJ_N_GROUNDS - 1, grey, "terrain-grey");
  g_autoptr(Image) tinted = terrain_picture(0, MJ_N_GROUNDS - 1, (MjFieldStyle){0}, "terrain");
  int coloured[2] = {0};
  for (int i = 0; i < WIDTH * HEIGHT * 2; i++) {
    MjInk ink = pixel(i % 2 ? tinted : all, i / 2 % WIDTH, i / 2 / WIDTH);
    coloured[i % 2] += ink != (ink & 255) * 0x010101;
  }
  g_assert_cmpint(coloured[0], ==, 0);
  g_assert_cmpint(coloured[1], >, 0);
}

static void test_a_picture_lies_under_the_table(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autoptr(Image) photo = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 100, 100);
  cairo_t *cr = cairo_create(photo);
  mj_set_ink(cr, 0xff0000, 1);
  cairo_rectangle(cr, 0, 50, 50, 50);
  cairo_fill(cr);
  cairo_destroy(cr);
  for (int turns = 0; turns < 4; turns++) {
    MjViewport viewport = {WIDTH, HEIGHT, .turns = turns};
    mj_viewport_fit(&viewport, mj_extent_of_table(survey->field), 0);
    g_autoptr(Image) image =
        picture_of(survey, viewport, (MjFieldStyle){.is_thin = TRUE, .picture = photo},
                   (MjFieldMarks){0}, NULL);
    g_assert_cmphex(ink_at(image, &viewport, (MjVec){50 * MJ_MM, 50 * MJ_MM}), ==, 0xff0000);
    g_assert_cmphex(ink_at(image, &viewport, (MjVec){550 * MJ_MM, 50 * MJ_MM}), ==, 0);
    g_assert_cmpuint(ink_at(image, &viewport, (MjVec){50 * MJ_MM, 200 * MJ_MM}) >> 16, >, 230);
  }
}

static void assert_ghost(const GArray *ghosts, MjGhostKind kind, const char *id, int y) {
  g_assert_cmpuint(ghosts->len, ==, 1);
  const MjGhost *ghost = &g_array_index(ghosts, MjGhost, 0);
  g_assert_cmpint(ghost->kind, ==, kind);
  g_assert_cmpstr(ghost->unit->id, ==, id);
  g_assert_cmpint(ghost->place.y, ==, y * MJ_MM);
}

static void check_ghosts(MjBattle *battle, const char *line, gboolean is_loss, int from, int to) {
  g_autoptr(GArray) ghosts = mj_array_new(sizeof(MjGhost), NULL);
  g_autoptr(MjOrder) order = test_order(battle, line);
  g_autoptr(MjTrial) trial = mj_battle_try(battle, order);
  g_autoptr(MjSurvey) before = mj_survey_new(mj_battle_state(battle));
  mj_ghosts_foresee(ghosts, before, trial->entry);
  assert_ghost(ghosts, is_loss ? MJ_GHOST_LOST : MJ_GHOST_WILL_BE, "F2", to);
  test_play(battle, line);
  test_play(battle, "note Tea");
  g_autoptr(MjSurvey) after = mj_survey_new(mj_battle_state(battle));
  g_autoptr(MjEntry) event = mj_last_field_event(battle);
  mj_ghosts_recall(g_array_set_size(ghosts, 0), after, event);
  assert_ghost(ghosts, is_loss ? MJ_GHOST_LOST : MJ_GHOST_WAS, "F2", from);
}

static void test_ghosts(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  check_ghosts(battle, "move F2 ahead=30 force", FALSE, 450, 420);
  check_ghosts(battle, "set F2 status=captured", TRUE, 420, 420);
}

static void test_an_event_is_framed(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "melee F2 E3 dice=3,3");
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autoptr(MjEntry) entry = mj_last_field_event(battle);
  MjFieldStyle style = {0};
  MjViewport all = mj_field_event_viewport(survey, (MjFieldEvent){0}, &style, 600, 400);
  MjViewport near = mj_field_event_viewport(survey, (MjFieldEvent){entry}, &style, 600, 400);
  g_assert_cmpfloat(near.scale, >, all.scale);
  MjQuad whole = mj_extent_quad(mj_viewport_extent(&all));
  MjQuad part = mj_extent_quad(mj_viewport_extent(&near));
  MJ_EACH (const MjPiece, unit, survey->state->units)
    g_assert_true(
        mj_outline_holds(MJ_OUTLINE(whole), mj_point_of(mj_base_of(survey, unit)->place), -1));
  g_assert_true(
      mj_outline_holds(MJ_OUTLINE(part), mj_point_of(base_called(survey, "F2")->place), 0));
  g_assert_true(
      mj_outline_holds(MJ_OUTLINE(part), mj_point_of(base_called(survey, "E3")->place), 0));
}

static void test_set_up_gives_the_distances(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autofree char *text = print(battle, (MjPrintOptions){MJ_PRINT_FIELD});
  assert_matches(text, "600\\Wmm from west to east and 750\\Wmm from south to north");
  assert_matches(text, "South edge: English");
  assert_matches(text, "40\\Wmm by 15\\Wmm \\(Blades");
  assert_matches(text, "E1, E3, E4, E6, E7, E9, E10\\s+\\(160,\\W250\\), facing north");
  assert_matches(text, "F13, F2, F3, F1, F4, F5, F6.*\\s+\\(160,\\W450\\), facing south");
  assert_matches(text, "Stakes\\s+\\(160,\\W253\\) \\(200,\\W253\\), 6\\Wmm wide");
  g_assert_cmpint(first_page_ink(battle, (MjPrintOptions){MJ_PRINT_FIELD}).coloured, ==, 0);
  g_autofree char *all = print(battle, (MjPrintOptions){MJ_PRINT_ALL});
  assert_contains(all, "Distances for the tape");
  g_autofree char *own = print(battle, (MjPrintOptions){MJ_PRINT_FIELD, .side = "english"});
  assert_contains(own, "E12");
  g_assert_null(strstr(own, "F13"));
}

static void test_set_up_follows_the_game(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  test_play(battle, "note Ready\nput E12 at=200,60\nset F33 status=off-table\n"
                    "put E12 at=400,60");
  g_autofree char *now = print(battle, (MjPrintOptions){MJ_PRINT_FIELD});
  g_autofree char *start = print(battle, (MjPrintOptions){MJ_PRINT_FIELD, .blank = TRUE});
  assert_matches(now, "E12\\s+\\(360,\\W60\\)");
  g_assert_null(strstr(now, "F33"));
  assert_matches(start, "E12\\s+\\(160,\\W60\\)");
  assert_contains(start, "F33");
  test_play(battle, "field off");
  g_autofree char *away = print(battle, (MjPrintOptions){MJ_PRINT_FIELD});
  g_assert_cmpstr(away, ==, start);
}

static void test_set_up_places_each_base_once(const void *id) {
  g_autoptr(MjBattle) battle = test_battle(id, 1);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autoptr(MjPrintout) paper = document_new(battle, (MjPrintOptions){MJ_PRINT_FIELD}, MJ_PAPER_A4);
  g_assert_cmpint(mj_printout_n_pages(paper) > 0, ==, survey != NULL);
  if (!survey)
    return;
  g_autoptr(GArray) measurements = mj_set_up_measurements(survey);
  g_autoptr(GString) all = g_string_new(NULL);
  MJ_EACH_IN (const MjMeasurement, measurement, measurements)
    g_string_append_printf(all, ", %s,", measurement->what);
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    g_autofree char *listed = g_strdup_printf(" %s,", unit->id);
    g_assert_cmpint(count_of(all->str, listed), ==, mj_base_of(survey, unit)->is_present);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/field-art/viewport", test_viewport);
  g_test_add_func("/field-art/fronts-and-sides-show-in-grey", test_fronts_and_sides_show_in_grey);
  g_test_add_func("/field-art/a-base-shows-its-state", test_a_base_shows_its_state);
  g_test_add_func("/field-art/stamps-follow-the-bases", test_stamps_follow_the_bases);
  g_test_add_func("/field-art/every-mark-shows", test_every_mark_shows);
  g_test_add_func("/field-art/terrain-differs-in-grey", test_terrain_differs_in_grey);
  g_test_add_func("/field-art/a-picture-lies-under-the-table", test_a_picture_lies_under_the_table);
  g_test_add_func("/field-art/an-objective-shows-its-holder", test_an_objective_shows_its_holder);
  g_test_add_func("/field-art/ghosts", test_ghosts);
  g_test_add_func("/field-art/an-event-is-framed", test_an_event_is_framed);
  g_test_add_func("/set-up/gives-the-distances", test_set_up_gives_the_distances);
  g_test_add_func("/set-up/follows-the-game", test_set_up_follows_the_game);
  test_add_each("/set-up/places-each-base-once/", mj_catalogue_scenario_ids(),
                test_set_up_places_each_base_once);
  return g_test_run();
}
