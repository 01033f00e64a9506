/* A scenario's field in its file. */
#include "engine/ground/mj-suggest.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-scenario-xml.h"
#include "support/helpers.h"

#define TABLE "<field width='600' depth='600' unit='mm'>"

static MjScenario *read_with(const char *field, GError **error) {
  g_autofree char *text =
      g_strdup_printf("<scenario version='2' id='s' rules='agincourt' title='S'>\n"
                      "<side id='a' name='A' letter='A'><command id='c' name='C'><unit id='A1' "
                      "type='Lb'/></command>"
                      "</side><side id='b' name='B' letter='B'/>\n%s</field></scenario>",
                      field);
  return mj_scenario_from_text(text, "s.xml", MJ_READ_CHECKED, error);
}

static void test_what_is_absurd_is_named(void) {
  static const char *const CASES[][2] = {
      {"<field width='5' depth='600' unit='mm'>", "Each side of a table must be from"},
      {"<field width='600' depth='999999' unit='in'>", "Each side of a table must be from"},
      {"<field width='wide' depth='600' unit='mm'>", "“width” takes a length, not “wide”"},
      {"<field width='600' depth='600' unit='cubit'>", "cubit"},
      {"<field width='600' depth='600' unit='mm' scale='50'>", "to ten times as wide"},
      {"<field width='600' depth='600' unit='mm' south='c'>", "There is no side “c”"},
      {TABLE "<terrain kind='wood' points='0,0 10,10'/>", "three corners at least"},
      {TABLE "<terrain kind='wood' points='0,0 10,10 20,20'/>", "all be in one line"},
      {TABLE "<terrain kind='wood' points='0,0 10,10 10,0 0,10'/>", "cannot cross itself"},
      {TABLE "<terrain kind='wood' points='0,0 700,0 0,10'/>", "700,0 is off the table"},
      {TABLE "<terrain kind='wood' points='0,0 1,5,2 0,10'/>", "“1,5,2” is not a point"},
      {TABLE "<terrain kind='road' points='0,0 10,10'/>", "A line needs a width"},
      {TABLE "<terrain kind='road' width='5' points='0,0 0,0'/>", "same point twice"},
      {TABLE "<terrain kind='lava' points='0,0 10,0 0,10'/>", "lava"},
      {TABLE "<place id='A2' x='1' y='1'/>", "no unit or objective “A2”"},
      {TABLE "<place id='A1' x='nan' y='1'/>", "“x” takes a length"},
      {TABLE "<place id='A1' x='100' y='601'/>", "is off the table"},
      {TABLE "<place id='A1' x='100' y='100' facing='up'/>", "takes degrees"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(read_with(CASES[i][0], &error));
    assert_contains(error->message, "s.xml:3: ");
    assert_contains(error->message, CASES[i][1]);
  }
}

static void test_terrain_has_a_limit(void) {
  g_autoptr(GString) field = g_string_new(TABLE);
  g_autoptr(GError) error = NULL;
  for (int i = 0; i < MJ_MAX_FEATURES; i++)
    g_string_append(field, "<terrain kind='hill' points='0,0 10,0 0,10'/>");
  g_autoptr(MjScenario) full = read_with(field->str, &error);
  g_assert_no_error(error);
  g_string_append(field, "<terrain kind='hill' points='0,0 10,0 0,10'/>");
  g_assert_null(read_with(field->str, &error));
  assert_contains(error->message, "200 pieces of terrain at most");
}

static void test_a_field_reads_back_to_the_micrometre(void) {
  g_autoptr(MjScenario) scenario = read_with(
      "<field width='60' depth='48' unit='in' scale='1.5' south='b'>"
      "<terrain kind='river' name='&lt;Ternoise&gt;' width='3cm' points='0,1.33333 60,7'/>"
      "<place id='a1' x='10.00004' y='8' facing='SW'/>",
      NULL);
  g_autofree char *text = mj_scenario_to_text(scenario);
  g_autoptr(MjScenario) again = mj_scenario_from_text(text, "s.xml", MJ_READ_CHECKED, NULL);
  g_autofree char *second = mj_scenario_to_text(again);
  g_assert_cmpstr(second, ==, text);
  g_autoptr(MjBattle) battle = mj_battle_begin(again, 1, NULL);
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  const MjPiece *unit = mj_find(survey->state, "A1");
  g_assert_true(
      mj_same_place(mj_base_of(survey, unit)->place, (MjPlace){254001, 203200, 225 * MJ_DEGREE}));
  g_assert_cmpint(mj_base_of(survey, unit)->width, ==, 60 * MJ_MM);
  g_assert_cmpfloat(survey->rules->reach(survey, unit), ==, 75 * MJ_MM);
}

/* Under each choice of each option, since some bring in units and some move them. */
static void test_our_layouts_fit(gconstpointer id) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario(id, NULL);
  MJ_EACH (const MjOption, option, scenario->table->options)
    for (guint i = 0; scenario->field && i < MAX(option->choices->len, 1); i++) {
      g_autoptr(MjScenario) varied = mj_scenario_copy(scenario);
      const char *value = option->choices->len ? g_array_index(option->choices, MjChoice, i).id
                          : option->is_number  ? option->fallback
                                               : "yes";
      g_assert_true(mj_scenario_set_option(varied, option->id, value, NULL));
      g_autoptr(MjBattle) battle = mj_battle_begin(varied, 1, NULL);
      g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
      MJ_EACH (const MjPiece, unit, survey->state->units) {
        const MjBase *base = mj_base_of(survey, unit);
        gboolean fits = !base->is_present || mj_scene_has_room(survey->scene, base, base->place, 0);
        g_assert_cmpstr(fits ? NULL : unit->id, ==, NULL);
      }
    }
}

static void assert_place(MjBattle *battle, const char *id, MjPlace expected) {
  MjPlace place = {0};
  g_assert_true(mj_place_of(mj_find(mj_battle_state(battle), id), &place));
  g_assert_cmpmem(&place, sizeof place, &expected, sizeof expected);
}

static void test_a_file_is_read_as_people_write_it(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = read_with("<field width='600' depth='600' unit='mm' south='b'>"
                                             "<terrain kind='wood' points='(0, 100) 1,5;2,5 "
                                             "30,40cm 0,100'/><place id='A1' x='100' y='500'/>",
                                             &error);
  g_assert_no_error(error);
  g_autofree char *text = mj_scenario_to_text(scenario);
  assert_contains(text, "points=\"0,100 1.5,2.5 300,400\"");
  assert_contains(text, "y=\"500\" facing=\"180\"");
}

static void test_orders_are_read_as_people_type_them(void) {
  static const struct {
    const char *order;
    MjPlace place; /* of F13, which begins at 180,450 and faces south */
  } CASES[] = {
      {"move F13 ahead=2,5 CM", {180000, 425000, 180000}},
      {"move F13 ahead=+.5cm", {180000, 445000, 180000}},
      {"move F13 ahead=−10", {180000, 460000, 180000}},
      {"move F13 ahead=1½″", {180000, 412500, 180000}},
      {"move F13 ahead=100 paces", {180000, 425000, 180000}},
      {"put F13 at=30,35cm facing=South", {300000, 350000, 180000}},
      {"put F13 at=30cm,35 facing=O", {300000, 350000, 270000}},
      {"put F13 at=30, 35 cm facing=−22,5°", {300000, 350000, 337500}},
      {"put F13 at=(300, 350)", {300000, 350000, 180000}},
      {"put F13 at=300,5;350,5", {300500, 350500, 180000}},
  };
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    test_play(battle, CASES[i].order);
    assert_place(battle, "F13", CASES[i].place);
    test_play(battle, "undo");
  }
}

static void test_version_2_still_reads(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = test_source_path("tests/formats/field-2.montjoy");
  g_autoptr(MjBattle) battle = mj_battle_read(path, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(mj_field_in_play(mj_battle_state(battle)));
  assert_place(battle, "R2", (MjPlace){7 * MJ_INCH, 19 * MJ_INCH, 180 * MJ_DEGREE});
  assert_place(battle, "S4", (MjPlace){10 * MJ_INCH, 5 * MJ_INCH, 90 * MJ_DEGREE});
  test_play(battle, "next bound\nmove S4 ahead=2");
  assert_place(battle, "S4", (MjPlace){12 * MJ_INCH, 5 * MJ_INCH, 90 * MJ_DEGREE});
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/field-files/absurd", test_what_is_absurd_is_named);
  g_test_add_func("/field-files/limit", test_terrain_has_a_limit);
  g_test_add_func("/field-files/reads-back", test_a_field_reads_back_to_the_micrometre);
  g_test_add_func("/field-files/as-written", test_a_file_is_read_as_people_write_it);
  g_test_add_func("/field-files/as-typed", test_orders_are_read_as_people_type_them);
  g_test_add_func("/field-files/version-2-still-reads", test_version_2_still_reads);
  g_auto(GStrv) scenarios = mj_catalogue_scenario_ids();
  test_add_each("/field-files/layouts/", scenarios, test_our_layouts_fit);
  return g_test_run();
}
