/* Editing a scenario's field, and what becomes of its layout when the rest is edited. */
#include "draft/documents/mj-field-edit.h"
#include "draft/library/mj-scenario-shelf.h"
#include "field/mj-perspective.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"

#define MM(x, y) ((MjVec){(x)*MJ_MM, (y)*MJ_MM})

static MjFieldEdit *open_agincourt(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_free(test_scratch_path("")); /* so that the shelf is emptied afterwards */
  g_autofree char *path = mj_scenarios_add(scenario, NULL);
  g_autoptr(MjScenarioDocument) document = mj_scenario_document_open(path, NULL);
  return mj_field_edit_new(document);
}

static char *text_of(const MjFieldEdit *edit) {
  return g_strdup(mj_editor_document_text(MJ_EDITOR_DOCUMENT(edit->document)));
}

static void assert_text_is(const MjFieldEdit *edit, const char *text) {
  g_assert_cmpstr(mj_editor_document_text(MJ_EDITOR_DOCUMENT(edit->document)), ==, text);
}

static void undo(const MjFieldEdit *edit) {
  mj_editor_document_undo(MJ_EDITOR_DOCUMENT(edit->document));
}

static const MjBase *base_of(MjFieldEdit *edit, const char *id) {
  const MjSurvey *survey = mj_field_edit_layout(edit)->survey;
  return mj_base_of(survey, mj_find(survey->state, id));
}

static void assert_stands(MjFieldEdit *edit, const char *id, int x, int y) {
  g_assert_cmpint(base_of(edit, id)->place.x, ==, x * MJ_MM);
  g_assert_cmpint(base_of(edit, id)->place.y, ==, y * MJ_MM);
}

static guint count_starts(const MjFieldEdit *edit, const char *prefix) {
  guint count = 0;
  MJ_EACH_IN (const MjStart, start, mj_field_edit_field(edit)->starts)
    count += g_str_has_prefix(start->piece, prefix);
  return count;
}

static void assert_refused(gboolean done, GError **error, const char *cause) {
  g_assert_false(done);
  assert_contains((*error)->message, cause);
  g_clear_error(error);
}

static void select_unit(MjArmyDocument *army, guint number) {
  guint position = 0;
  while (mj_army_document_unit_number(army, position) < number)
    position++;
  mj_army_document_select(army, position);
}

static void test_places_follow_their_units_through_the_army_editor(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autoptr(MjArmyDocument) army = mj_scenario_document_open_army(edit->document, "english", NULL);
  guint placed = mj_army_n_units(mj_army_document_army(army));
  select_unit(army, 1);
  g_assert_true(mj_army_document_remove(army));
  assert_stands(edit, "E1", 180, 230);
  assert_stands(edit, "E2", 220, 250);
  g_assert_cmpuint(count_starts(edit, "E"), ==, placed - 1);

  mj_editor_document_undo(MJ_EDITOR_DOCUMENT(army));
  assert_stands(edit, "E1", 180, 250);
  assert_stands(edit, "E2", 180, 230);

  select_unit(army, 1); /* it and the next are alike in all but their places */
  g_assert_true(mj_army_document_move(army, 1));
  assert_stands(edit, "E2", 180, 250);
  g_assert_true(mj_army_document_duplicate(army));
  assert_stands(edit, "E2", 180, 250);
  assert_stands(edit, "E4", 220, 250);
  g_assert_cmpuint(count_starts(edit, "E"), ==, placed);
  g_assert_true(mj_layout_check(mj_field_edit_layout(edit), NULL));

  g_autofree char *advice = mj_army_document_advice(army);
  g_autofree char *text = text_of(edit);
  g_assert_null(strstr(advice, "carried"));
  g_assert_null(strstr(text, "carried-places"));
}

static void test_places_that_wait_on_an_option_follow_too(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autoptr(MjArmyDocument) army = mj_scenario_document_open_army(edit->document, "french", NULL);
  guint number = 0;
  MJ_EACH (const MjPiece, unit, mj_find(mj_field_edit_layout(edit)->survey->state, "french")->units)
    number = mj_same(unit->id, "F3") ? unit_index + 1 : number;
  select_unit(army, 1);
  g_assert_true(mj_army_document_remove(army));
  g_autoptr(MjScenario) options = mj_scenario_document_copy_options(edit->document);
  g_assert_true(mj_scenario_set_option(options, "distance", "7", NULL));
  mj_scenario_document_set_options(edit->document, options);
  g_autofree char *id = g_strdup_printf("F%u", number - 1);
  assert_stands(edit, id, 260, 425);
}

static void test_a_new_army_inherits_no_places(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autoptr(MjArmy) army =
      mj_army_from_side(mj_scenario_document_scenario(edit->document), "english");
  g_assert_true(mj_scenario_document_replace_army(edit->document, "french", army, NULL));
  g_assert_cmpuint(count_starts(edit, "F"), ==, 0);
  assert_stands(edit, "E1", 180, 250);
  g_assert_true(mj_layout_check(mj_field_edit_layout(edit), NULL));
}

static void test_an_objective_takes_its_place_with_it(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  mj_scenario_document_add_objective(edit->document);
  mj_field_edit_pick_piece(edit, "objective-1");
  g_assert_true(mj_field_edit_set_detail(edit, MJ_DETAIL_PLACE, "30, 35cm", NULL));
  g_assert_true(mj_field_edit_deploy(edit, NULL));
  assert_stands(edit, "objective-1", 300, 350);
  mj_scenario_document_remove_objective(edit->document, "objective-1");
  g_assert_cmpuint(edit->pieces->len, ==, 0);
  mj_scenario_document_add_objective(edit->document);
  g_assert_false(base_of(edit, "objective-1")->has_place);
}

static void test_places_go_with_an_option_that_new_rules_lack(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjRuleTable) table = mj_table_copy(scenario->table);
  g_assert_true(g_ptr_array_remove(table->options, (MjOption *)mj_table_option(table, "distance")));
  g_autoptr(MjScenario) changed = mj_scenario_with_table(scenario, table, NULL);
  g_assert_cmpuint(changed->field->starts->len, >, 0);
  g_assert_cmpuint(changed->field->starts->len, <, scenario->field->starts->len);
  MJ_EACH_IN (const MjStart, start, changed->field->starts)
    g_assert_false(start->only_if && g_str_has_prefix(start->only_if, "distance"));
}

static void test_every_kind_of_terrain_is_drawn_and_undone(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autofree char *before = text_of(edit);
  for (MjGroundKind kind = 0; kind < MJ_N_GROUNDS; kind++) {
    mj_field_edit_begin_drawing(edit, kind);
    mj_field_edit_draw_to(edit, MM(200, 300));
    mj_field_edit_draw_to(edit, MM(300, 300));
    mj_field_edit_draw_to(edit, MM(300, 300));
    mj_field_edit_draw_to(edit, MM(300, 400));
    g_assert_true(mj_field_edit_finish_drawing(edit, NULL));
    g_assert_true(mj_ground_at(mj_field_edit_field(edit), MJ_GROUND(kind), MM(299, 350)) ==
                  mj_field_edit_feature(edit));
    undo(edit);
    assert_text_is(edit, before);
  }
}

static void test_a_bad_shape_is_refused_and_stays_in_hand(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autoptr(GError) error = NULL;
  mj_field_edit_begin_drawing(edit, MJ_HILL);
  mj_field_edit_draw_to(edit, MM(200, 300));
  mj_field_edit_draw_to(edit, MM(300, 300));
  assert_refused(mj_field_edit_finish_drawing(edit, &error), &error, "three corners");
  mj_field_edit_draw_to(edit, MM(200, 400));
  mj_field_edit_draw_to(edit, MM(300, 400));
  assert_refused(mj_field_edit_finish_drawing(edit, &error), &error, "cross itself");
  mj_field_edit_draw_back(edit);
  g_assert_true(mj_field_edit_finish_drawing(edit, NULL));

  g_autofree char *before = text_of(edit);
  assert_refused(mj_field_edit_move(edit, MM(400, 0), &error), &error, "off the table");
  assert_refused(mj_field_edit_set_detail(edit, MJ_DETAIL_POINTS, "1,1 2,x 3,9", &error), &error,
                 "“2,x” is not a point");
  mj_field_edit_pick_corner(edit, 1);
  assert_refused(mj_field_edit_remove(edit, &error), &error, "three corners");
  assert_text_is(edit, before);
}

static void test_terrain_is_reshaped_named_and_removed(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_assert_true(mj_field_edit_pick_at(edit, MM(50, 400), MJ_MM, FALSE));
  g_assert_true(mj_field_edit_set_detail(edit, MJ_DETAIL_POINTS, "0,0  90, 0 90 ,90 0,90", NULL));
  g_assert_true(mj_field_edit_set_detail(edit, MJ_DETAIL_NAME, " <Bois> & \"co\" ", NULL));
  g_assert_true(mj_field_edit_add_corner(edit, &MM(100, 45), NULL));
  g_assert_true(mj_field_edit_move(edit, MM(20, 0), NULL));
  g_autofree char *points = mj_field_edit_detail(edit, MJ_DETAIL_POINTS);
  g_assert_cmpstr(points, ==, "0,0  90,0  120,45  90,90  0,90");
  g_assert_cmpstr(mj_field_edit_feature(edit)->name, ==, "<Bois> & \"co\"");
  g_assert_true(mj_field_edit_pick_at(edit, MM(40, 40), MJ_MM, FALSE));
  g_assert_true(mj_field_edit_remove(edit, NULL));
  g_assert_null(mj_ground_at(mj_field_edit_field(edit), ~0U, MM(40, 40)));
}

static void test_bases_may_not_overlap_or_leave_the_table(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_autoptr(GError) error = NULL;
  g_autofree char *before = text_of(edit);
  mj_field_edit_pick_piece(edit, "E1");
  assert_refused(mj_field_edit_move(edit, MM(10, 0), &error), &error, "E1 and E3 overlap");
  assert_refused(mj_field_edit_turn(edit, 45 * MJ_DEGREE, &error), &error, "overlap");
  assert_refused(mj_field_edit_place(edit, MM(10, 50), &error), &error, "does not fit");
  assert_refused(mj_field_edit_place(edit, MM(700, 50), &error), &error, "off the table");
  assert_refused(mj_field_edit_remove(edit, &error), &error, "must stand somewhere");
  assert_text_is(edit, before);

  mj_field_edit_pick_group(edit);
  for (int i = 0; i < 5; i++)
    g_assert_true(mj_field_edit_move(edit, MM(0, 10), NULL));
  assert_stands(edit, "E10", 420, 300);
  undo(edit);
  assert_text_is(edit, before);
}

static void test_an_army_that_was_drawn_up_stands_still_when_one_moves(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  g_assert_true(mj_field_edit_change_edges(edit, NULL));
  g_assert_true(mj_layout_check(mj_field_edit_layout(edit), NULL));
  g_assert_cmpint(base_of(edit, "E1")->place.facing, ==, MJ_FULL_TURN / 2);
  MjPlace first = base_of(edit, "E1")->place;
  MjPlace second = base_of(edit, "E2")->place;
  mj_field_edit_pick_piece(edit, "E1");
  g_assert_true(mj_field_edit_move(edit, MM(0, -60), NULL));
  g_assert_true(mj_same_place(base_of(edit, "E2")->place, second));
  g_assert_true(
      mj_field_edit_move(edit, mj_field_edit_snap_drag(edit, MM(3, 57), 8 * MJ_MM), NULL));
  g_assert_true(mj_same_place(base_of(edit, "E1")->place, first));
}

static void test_a_photograph_is_made_square(void) {
  enum { SIDE = 100, PLAN = 10 };
  static const MjVec CORNERS[] = {{0, 90}, {100, 90}, {70, 10}, {30, 10}};
  static const MjVec SHARES[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  MjPerspective view;
  g_assert_true(mj_perspective_init(&view, CORNERS, NULL));
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat(mj_apart(mj_perspective_map(&view, SHARES[i]), CORNERS[i]), <, 1e-9);
  /* The table's middle is where its diagonals cross, which is beyond the picture's. */
  MjVec middle = {50, 90 - 80 * 50 / 70.0};
  g_assert_cmpfloat(mj_apart(mj_perspective_map(&view, (MjVec){.5, .5}), middle), <, 1e-9);

  static guint32 picture[SIDE][SIDE];
  guint32 plan[PLAN][PLAN];
  for (int y = 0; y < middle.y; y++)
    for (int x = 0; x < middle.x; x++)
      picture[y][x] = G_MAXUINT32;
  mj_perspective_flatten(&view, (MjPixels){(guint8 *)picture, SIDE, SIDE, SIDE * 4},
                         (MjPixels){(guint8 *)plan, PLAN, PLAN, PLAN * 4});
  for (int y = 0; y < PLAN; y++)
    for (int x = 0; x < PLAN; x++)
      g_assert_cmpuint(plan[y][x], ==, x < PLAN / 2 && y < PLAN / 2 ? G_MAXUINT32 : 0);

  const MjVec crossed[] = {CORNERS[0], CORNERS[1], CORNERS[3], CORNERS[2]};
  const MjVec mirrored[] = {CORNERS[1], CORNERS[0], CORNERS[3], CORNERS[2]};
  g_assert_false(mj_perspective_init(&view, crossed, NULL));
  g_assert_false(mj_perspective_init(&view, mirrored, NULL));
}

static void test_terrain_changes_layers(void) {
  g_autoptr(MjFieldEdit) edit = open_agincourt();
  const MjGrounds both = MJ_GROUND(MJ_WOOD) | MJ_GROUND(MJ_HILL);
  mj_field_edit_begin_drawing(edit, MJ_HILL);
  mj_field_edit_draw_to(edit, MM(50, 500));
  mj_field_edit_draw_to(edit, MM(200, 500));
  mj_field_edit_draw_to(edit, MM(100, 600));
  g_assert_true(mj_field_edit_finish_drawing(edit, NULL));
  g_assert_false(mj_field_edit_can_raise(edit, 1));
  g_assert_true(mj_field_edit_raise(edit, -1, NULL));
  g_assert_cmpint(mj_ground_at(mj_field_edit_field(edit), both, MM(100, 520))->kind, ==, MJ_WOOD);
  g_assert_cmpint(mj_field_edit_feature(edit)->kind, ==, MJ_HILL);
  g_assert_true(mj_field_edit_raise(edit, 1, NULL));
  g_assert_cmpint(mj_ground_at(mj_field_edit_field(edit), both, MM(100, 520))->kind, ==, MJ_HILL);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/places/follow-their-units",
                  test_places_follow_their_units_through_the_army_editor);
  g_test_add_func("/places/under-an-option-follow-too",
                  test_places_that_wait_on_an_option_follow_too);
  g_test_add_func("/places/do-not-pass-to-a-new-army", test_a_new_army_inherits_no_places);
  g_test_add_func("/places/go-with-an-objective", test_an_objective_takes_its_place_with_it);
  g_test_add_func("/places/go-with-an-option", test_places_go_with_an_option_that_new_rules_lack);
  g_test_add_func("/terrain/every-kind-is-drawn", test_every_kind_of_terrain_is_drawn_and_undone);
  g_test_add_func("/terrain/a-bad-shape-is-refused", test_a_bad_shape_is_refused_and_stays_in_hand);
  g_test_add_func("/terrain/is-reshaped", test_terrain_is_reshaped_named_and_removed);
  g_test_add_func("/troops/keep-to-free-ground", test_bases_may_not_overlap_or_leave_the_table);
  g_test_add_func("/troops/stand-still-when-one-moves",
                  test_an_army_that_was_drawn_up_stands_still_when_one_moves);
  g_test_add_func("/photograph/is-made-square", test_a_photograph_is_made_square);
  g_test_add_func("/field-edit/layers", test_terrain_changes_layers);
  return g_test_run();
}
