/* Fitting a scenario to the players' own table, bases and tape measure. */
#include "campaign/mj-playable.h"
#include "draft/setup/mj-layout.h"
#include "draft/setup/mj-table-setup.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-scenario-xml.h"
#include "scenario/mj-army.h"
#include "support/helpers.h"

static gboolean set_up(MjScenario *scenario, const char *unit, const char *base, const char *size,
                       GError **error) {
  MjTableSetup setup = {.has_field = TRUE};
  return (!unit || mj_table_setup_read_unit(&setup, unit, error)) &&
         (!base || mj_table_setup_read_base_width(&setup, scenario, base, error)) &&
         (!size || mj_table_setup_read_size(&setup, scenario, size, error)) &&
         mj_table_setup_apply(&setup, scenario, error);
}

static const MjBase *base_of(const MjLayout *layout, const char *id) {
  return mj_base_of(layout->survey, mj_find(layout->survey->state, id));
}

static void test_everything_scales_with_the_bases(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjLayout) before = mj_layout_new(scenario);
  g_assert_true(set_up(scenario, "cm", "6", NULL, NULL));
  g_autoptr(MjLayout) after = mj_layout_new(scenario);
  g_assert_cmpint(scenario->field->width, ==, 900 * MJ_MM);
  g_assert_cmpint(scenario->field->unit, ==, MJ_UNIT_CENTIMETRE);
  g_assert_cmpint(base_of(after, "E1")->width, ==, 60 * MJ_MM);
  g_assert_cmpint(base_of(after, "E1")->place.y * 2, ==, base_of(before, "E1")->place.y * 3);
  const MjGroundRules *rules = after->survey->rules;
  g_assert_cmpfloat(rules->reach(after->survey, mj_find(after->survey->state, "F4")), ==,
                    1.5 * rules->reach(before->survey, mj_find(before->survey->state, "F4")));
}

static void assert_briefing_has(const char *unit, const char *base, const char *part) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(GString) all = g_string_new(NULL);
  g_assert_true(set_up(scenario, unit, base, NULL, NULL));
  g_autoptr(GPtrArray) briefing = mj_scenario_briefing(scenario, NULL);
  MJ_EACH (const MjSection, section, briefing)
    g_string_append(all, section->text);
  g_string_replace(all, "\u00a0", " ", 0);
  assert_contains(all->str, part);
}

static void test_the_briefing_scales(void) {
  assert_briefing_has(NULL, NULL, "foot move 1″, knights 1½″ and longbows 2″.");
  assert_briefing_has(NULL, "80", "foot move 50 mm, knights 75 mm and longbows 100 mm.");
  assert_briefing_has("cm", NULL, "The armies start 20 cm apart.");
}

static void test_lengths_are_restated_in_every_form(void) {
  static const char *const CASES[][2] = {
      {"8″, 1½″ or ½″†", "40 cm, 7.5 cm or 2.5 cm†"},
      {"from 6–12″ on 5×2″", "from 30–60 cm on 25×10 cm"},
      {"2d6″ or D6+2″", "2d6 × 5 cm or (D6+2) × 5 cm"},
      {"1,5″, 8 inches, 12345″", "7.5 cm, 8 inches, 12345″"},
  };
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_assert_true(set_up(scenario, "cm", "8", NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *restated = mj_tape_restate(mj_scenario_tape(scenario), CASES[i][0]);
    g_auto(GStrv) words = g_strsplit(restated, "\u00a0", -1);
    g_autofree char *plain = g_strjoinv(" ", words);
    g_assert_cmpstr(plain, ==, CASES[i][1]);
  }
}

static void test_any_base_width_keeps_the_layout_sound(void) {
  for (int width = 7; width < 400; width += 23) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
    g_autoptr(GError) error = NULL;
    MjTableSetup setup = {TRUE, MJ_UNIT_INCH, width * MJ_MM + 70};
    g_assert_true(mj_table_setup_apply(&setup, scenario, NULL));
    g_autofree char *text = mj_scenario_to_text(scenario);
    g_autoptr(MjScenario) read = mj_scenario_from_text(text, "", MJ_READ_CHECKED, &error);
    g_assert_no_error(error);
    g_autoptr(MjLayout) layout = mj_layout_new(read);
    mj_layout_check(layout, &error);
    g_assert_no_error(error);
  }
}

static void test_a_larger_table_keeps_the_lines_and_the_flanks(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_assert_true(set_up(scenario, NULL, NULL, "100 x 95 cm", NULL));
  g_autoptr(MjLayout) layout = mj_layout_new(scenario);
  g_assert_cmpint(base_of(layout, "E1")->place.x, ==, 380 * MJ_MM);
  g_assert_cmpint(base_of(layout, "E3")->place.x, ==, 420 * MJ_MM);
  g_assert_cmpint(base_of(layout, "E3")->place.y, ==, 350 * MJ_MM);
  g_assert_nonnull(mj_ground_at(scenario->field, MJ_GROUND(MJ_WOOD), (MjVec){MJ_MM, 940 * MJ_MM}));
}

static void test_sizes_are_read_as_players_write_them(void) {
  static const char *const SIX_BY_FOUR[] = {"6x4 ft",    "6' X 4'",         "72×48in",
                                            "72″ × 48″", "1828.8 x 1219.2", "182,88x121,92 cm"};
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(SIX_BY_FOUR); i++) {
    MjTableSetup setup = {0};
    g_assert_true(mj_table_setup_read_size(&setup, scenario, SIX_BY_FOUR[i], NULL));
    g_assert_cmpint(setup.width, ==, 72 * MJ_INCH);
    g_assert_cmpint(setup.depth, ==, 48 * MJ_INCH);
  }
}

static void test_what_is_absurd_is_refused(void) {
  static const struct {
    const char *unit, *base, *size, *cause;
  } CASES[] = {
      {"paces", NULL, NULL, "mm, cm or in"},
      {"", NULL, NULL, "mm, cm or in"},
      {NULL, "wide", NULL, "A base width is a length"},
      {NULL, "0", NULL, "A base width is a length"},
      {NULL, "-40", NULL, "A base width is a length"},
      {NULL, "3", NULL, "a tenth to ten times"},
      {NULL, "9999 m", NULL, "a tenth to ten times"},
      {NULL, NULL, "900", "width by its depth"},
      {NULL, NULL, "6x4", "Each side of a table"},
      {NULL, NULL, "9999x9999 ft", "Each side of a table"},
      {NULL, NULL, "600x400", "too small"},
      {NULL, NULL, "250x750", "too small"},
      {NULL, "80", "600x750", "too small"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
    g_autoptr(GError) error = NULL;
    const MjField *field = scenario->field;
    g_assert_false(set_up(scenario, CASES[i].unit, CASES[i].base, CASES[i].size, &error));
    assert_contains(error->message, CASES[i].cause);
    g_assert_true(scenario->field == field);
  }
}

static void test_two_armies_are_drawn_up_on_a_table_of_their_own(void) {
  g_autoptr(MjScenario) source = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjArmy) army = mj_army_from_side(source, "english");
  g_autoptr(MjScenario) scenario = mj_scenario_from_armies(source->table, army, army, NULL);
  g_assert_false(set_up(scenario, NULL, NULL, "100x100", NULL));
  g_assert_null(scenario->field);
  g_assert_true(set_up(scenario, "in", "60mm", "6x4ft", NULL));
  g_autoptr(MjLayout) layout = mj_layout_new(scenario);
  g_assert_true(mj_layout_check(layout, NULL));
  g_assert_cmpint(base_of(layout, "A1")->place.y, <, 24 * MJ_INCH);
  g_assert_cmpint(base_of(layout, "B1")->place.y, >, 24 * MJ_INCH);
}

static void test_an_option_gives_the_base_width(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("three-battles", NULL);
  MjTableSetup setup = {TRUE, MJ_UNIT_INCH, 6 * MJ_INCH};
  g_assert_cmpint(mj_scenario_base_width(scenario), ==, 4 * MJ_INCH);
  g_assert_true(mj_table_setup_apply(&setup, scenario, NULL));
  g_assert_cmpint(scenario->field->scale, ==, 1500);
}

static void test_an_own_game_has_the_base_width_of_its_types(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("brigade", NULL);
  g_assert_cmpint(mj_scenario_base_width(scenario), ==, 6 * MJ_INCH);
  g_assert_true(set_up(scenario, NULL, "3in", NULL, NULL));
  g_autoptr(MjLayout) layout = mj_layout_new(scenario);
  g_assert_cmpint(base_of(layout, "C1")->width, ==, 3 * MJ_INCH);
}

static void test_every_scenario_takes_larger_bases_and_tables(void) {
  g_auto(GStrv) ids = mj_catalogue_playable_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjScenario) scenario = mj_catalogue_scenario(ids[i], NULL);
    g_autoptr(GError) error = NULL;
    if (!scenario->field || !mj_scenario_can_have_field(scenario))
      continue;
    g_test_message("%s", ids[i]);
    MjTableSetup setup = {TRUE, MJ_UNIT_CENTIMETRE, mj_scenario_base_width(scenario) * 5 / 4,
                          scenario->field->width * 3 / 2, scenario->field->depth * 4 / 3};
    mj_table_setup_apply(&setup, scenario, &error);
    g_assert_no_error(error);
    g_autoptr(MjLayout) layout = mj_layout_new(scenario);
    mj_layout_check(layout, &error);
    g_assert_no_error(error);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/bases/everything-scales", test_everything_scales_with_the_bases);
  g_test_add_func("/bases/an-option-gives-their-width", test_an_option_gives_the_base_width);
  g_test_add_func("/bases/own-base-width", test_an_own_game_has_the_base_width_of_its_types);
  g_test_add_func("/bases/any-width-is-sound", test_any_base_width_keeps_the_layout_sound);
  g_test_add_func("/table/a-larger-one-keeps-the-lines",
                  test_a_larger_table_keeps_the_lines_and_the_flanks);
  g_test_add_func("/table/sizes-as-players-write-them", test_sizes_are_read_as_players_write_them);
  g_test_add_func("/table/what-is-absurd-is-refused", test_what_is_absurd_is_refused);
  g_test_add_func("/table/two-armies-are-drawn-up",
                  test_two_armies_are_drawn_up_on_a_table_of_their_own);
  g_test_add_func("/table/every-scenario-takes-a-larger-one",
                  test_every_scenario_takes_larger_bases_and_tables);
  g_test_add_func("/table-setup/briefing", test_the_briefing_scales);
  g_test_add_func("/table-setup/lengths-in-every-form", test_lengths_are_restated_in_every_form);
  return g_test_run();
}
