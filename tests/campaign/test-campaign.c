/* Campaigns: the rules of the map, battles that go out and come back, and the editor's changes. */
#include "campaign/mj-campaign-battle.h"
#include "draft/documents/mj-campaign-edit.h"
#include "draft/library/mj-library.h"
#include "draft/order/mj-draft.h"
#include "engine/ground/mj-survey.h"
#include "formats/campaign/mj-campaign-orders.h"
#include "formats/campaign/mj-campaign-report.h"
#include "formats/campaign/mj-clash-file.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "support/helpers.h"
#include "support/random-player.h"

#include <glib/gstdio.h>

#define TO_CONTACT                                                                                 \
  "move prince bray dice=6\nnext\nmove godemar eu dice=6\nnext\nmove prince eu dice=6"

static MjStore *keep(MjBattle *campaign) {
  g_autofree char *path = test_scratch_path("campaign.montjoy");
  MjStore *store = mj_store_new(campaign, MJ_SYNC_BACKGROUND);
  g_assert_true(mj_store_move(store, path, NULL));
  return store;
}

static const MjPiece *piece(MjBattle *battle, const char *id) {
  const MjPiece *found = mj_find(mj_battle_state(battle), id);
  g_assert_nonnull(found);
  return found;
}

static MjClash clash(MjBattle *campaign, int number) {
  return mj_clash(mj_battle_state(campaign), number);
}

static MjBattle *read_battle(MjBattle *campaign, int number) {
  return mj_battle_read(clash(campaign, number).file, NULL, NULL);
}

static void play_battle(MjBattle *campaign, int number, const char *orders) {
  g_autoptr(MjStore) store = mj_store_open(clash(campaign, number).file, MJ_SYNC_AT_ONCE, NULL);
  test_play(mj_store_battle(store), orders);
}

static void assert_at(MjBattle *campaign, const char *force, const char *square) {
  g_assert_cmpstr(mj_get_word(piece(campaign, force), MJ_SQUARE), ==, square);
}

static void play(MjStore *store, const char *lines) {
  g_auto(GStrv) orders = g_strsplit(lines, "\n", -1);
  for (guint i = 0; orders[i]; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MjOrder) order = test_order(mj_store_battle(store), orders[i]);
    mj_campaign_play(store, order, NULL, &error);
    g_assert_no_error(error);
  }
}

static void assert_refused(MjStore *store, const char *line, const char *why) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOrder) order = mj_order_parse(mj_battle_state(mj_store_battle(store)), line, &error);
  g_assert_false(order && mj_campaign_play(store, order, NULL, &error));
  assert_contains(error->message, why);
}

static void assert_file(MjStore *store, int number, MjClashFileState state) {
  g_autoptr(MjClashFile) file =
      mj_clash_file_new(mj_battle_state(mj_store_battle(store)), mj_store_path(store), number);
  g_assert_cmpint(file->state, ==, state);
}

static void assert_report_is_valid(MjBattle *campaign, const char *path) {
  g_autofree char *report = mj_campaign_report_xml(campaign, path);
  test_assert_valid(report, "campaign-report.xsd");
}

static void test_marches(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  assert_refused(store, "move king bray dice=6", "not next to");
  assert_refused(store, "move king a2 dice=6", "No force may enter");
  assert_refused(store, "move king paris", "does not name one square");
  assert_refused(store, "move philip poix", "English bound");
  assert_refused(store, "set king square=z9", "There is no square");
  assert_refused(store, "add baggage bowmen", "Baggage has no units");
  test_play(campaign, "move king rouen dice=3\nmove arundel lyons dice=2");
  assert_at(campaign, "baggage", "b3");
  assert_at(campaign, "arundel", "b4");
  assert_refused(store, "move arundel lyons", "has had its move");
  test_play(campaign, "escort baggage prince\nnext\nmove philip airaines dice=3\n"
                      "move alencon airaines dice=4\nnext\nmove baggage bray dice=6");
  assert_at(campaign, "philip", "e4");
  assert_at(campaign, "alencon", "e3");
  g_assert_null(mj_get_word(piece(campaign, "baggage"), MJ_ESCORT));
  test_play(campaign, "set godemar square=c3");
  g_assert_cmpint(mj_force_fate(piece(campaign, "baggage")), ==, MJ_FATE_CAPTURED);
  g_assert_cmpint(mj_get(piece(campaign, "french"), MJ_CAMPAIGN_POINTS), ==, 1);
  test_play(campaign, "add-command french crecy Bohemians\nadd french-4 mounted");
  assert_at(campaign, "french-4", "f1");
  g_assert_cmpint(mj_force_strength(piece(campaign, "french-4")), ==, 1);
  test_close_store(store);
}

static void test_reserves_and_retreats(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  play(store, "set king square=c3\nset arundel square=b2\nset philip square=d2\n"
              "set godemar square=c2\nset prince square=c2");
  assert_refused(store, "next", "has no result yet");
  play(store, "fight dice=3,2,3,1,5,6,1");
  g_autoptr(MjBattle) battle = read_battle(campaign, 1);
  g_assert_cmpuint(clash(campaign, 1).reserves->len, ==, 1);
  g_assert_true(mj_clash_list_has(clash(campaign, 1).reserves, piece(campaign, "king")));
  g_assert_cmpint(piece(battle, "E1")->status, ==, MJ_STATUS_ACTIVE);
  g_assert_cmpint(piece(battle, "E7")->status, ==, MJ_STATUS_OFF_TABLE);
  g_assert_null(mj_find(mj_battle_state(battle), "philip"));
  g_autofree char *terrain = mj_clash_terrain((MjClash[]){clash(campaign, 1)});
  g_assert_cmpstr(terrain, ==, "Wood, Hill, Road, Wood");

  play(store, "result french lost=E2,E3,E4,F14,F15");
  g_assert_false(clash(campaign, 1).major);
  assert_refused(store, "retreat cayeux", "The ways out");
  play(store, "undo\nresult french lost=E2,E3,E4,E5,F14,F15\nretreat cayeux");
  g_assert_true(clash(campaign, 1).major);
  g_assert_cmpint(mj_force_strength(piece(campaign, "prince")), ==, 6);
  play(store, "result english 1 defender-commander");
  g_assert_true(clash(campaign, 1).major);
  assert_at(campaign, "prince", "c2");
  test_close_store(store);
}

/* The kinds of its terrain. Every unit that is on the table has room on it. */
static char *assert_drawn_up(MjBattle *battle, const MjPiece *defender) {
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  GString *kinds = g_string_new(NULL);
  MJ_EACH (const MjFeature, feature, survey->field->features) {
    g_assert_true(mj_feature_check(feature, survey->field, NULL));
    mj_append_part(kinds, " ", mj_ground_names[feature->kind]);
  }
  MJ_EACH (const MjPiece, unit, survey->state->units) {
    const MjBase *base = mj_base_of(survey, unit);
    g_assert_cmpint(base->is_present, ==, mj_is_on_table(unit));
    if (!base->is_present)
      continue;
    g_assert_true(
        mj_scene_has_room(survey->scene, base, base->place, survey->rules->closed(survey, unit)));
    g_assert_cmpint(base->place.y < survey->field->depth / 2, ==, unit->side->id == defender->id);
  }
  return g_string_free(kinds, FALSE);
}

static void test_own_table(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  g_autoptr(MjOrder) cramped = test_order(campaign, "table size=2x2ft");
  g_autoptr(GError) error = NULL;
  g_assert_false(mj_campaign_play(store, cramped, NULL, &error));
  assert_contains(error->message, "too small");
  play(store, "table base=4in unit=cm\ntable size=120x90\n" TO_CONTACT);
  g_autofree char *path = g_strdup(mj_store_path(store));
  test_close_store(store);
  store = mj_store_open(path, MJ_SYNC_AT_ONCE, NULL);
  play(store, "fight");
  g_autoptr(MjBattle) battle = read_battle(mj_store_battle(store), 1);
  const MjField *field = mj_battle_scenario(battle)->field;
  g_assert_cmpint(field->width, ==, 1200 * MJ_MM);
  g_assert_cmpint(field->scale, ==, 500);
  g_assert_cmpint(field->unit, ==, MJ_UNIT_CENTIMETRE);
  g_free(assert_drawn_up(battle, clash(mj_store_battle(store), 1).defender));
  test_close_store(store);
}

static void test_battlefield(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  play(store, "set king square=c3\nset arundel square=b2\nset philip square=d2\n"
              "set godemar square=c2\nset prince square=c2\nfight dice=3,2,3,1,5,6,1");
  g_autoptr(MjBattle) battle = read_battle(campaign, 1);
  MjClash record = clash(campaign, 1);
  g_autofree char *kinds = assert_drawn_up(battle, record.defender);
  g_assert_cmpstr(kinds, ==, "road wood hill wood");

  /* The most pieces that a battle can have, all of one face of each terrain's die. */
  MjSquare square = *record.square;
  record.square = &square;
  MJ_EACH (const MjTerrain, terrain, mj_campaign_of(mj_battle_state(campaign))->terrains)
    for (guint face = 1; face <= terrain->faces->len; face++) {
      MjValue faces[MJ_MAX_TERRAIN_PIECES];
      for (guint i = 0; i < G_N_ELEMENTS(faces); i++)
        faces[i] = (MjValue){.number = (int)(i ? face : 1)};
      square.terrain = terrain;
      record.terrain = mj_clash_list(faces, G_N_ELEMENTS(faces));
      g_autoptr(MjScenario) scenario = mj_clash_scenario(mj_battle_state(campaign), &record);
      g_autoptr(MjBattle) crowded = mj_battle_begin(scenario, 1, NULL);
      g_autofree char *all = assert_drawn_up(crowded, record.defender);
      g_assert_cmpint(strstr(all, "river") != NULL, ==, strstr(all, "bridge") != NULL);
    }
  test_close_store(store);
}

static void test_surrender(void) {
  g_autoptr(MjBattle) campaign = test_battle("relief", 1);
  test_play(campaign, "next\nmove besiegers castle dice=6\nresult french");
  g_assert_cmpint(mj_force_fate(piece(campaign, "garrison")), ==, MJ_FATE_CAPTURED);
  test_play(campaign, "undo\nresult english\nretreat e2\nset column square=f2\n"
                      "set wagons square=f2\nset van square=f2");
  g_assert_true(mj_is_finished(mj_battle_state(campaign)));
  g_assert_cmpint(mj_get(piece(campaign, "english"), MJ_CAMPAIGN_POINTS), ==, 5);
  g_assert_cmpint(mj_get(piece(campaign, "french"), MJ_CAMPAIGN_POINTS), ==, 0);
}

static MjBattle *begin_card_campaign(MjCarry carry) {
  g_autofree char *path = test_source_path("tests/formats/campaign-1.xml");
  g_autoptr(MjScenario) scenario = mj_campaign_load(path, NULL);
  scenario->campaign->carry = carry;
  return mj_battle_begin(scenario, 1, NULL);
}

static void test_carry_over(const void *data) {
  MjCarry carry = (MjCarry)GPOINTER_TO_INT(data);
  g_autoptr(MjBattle) campaign = begin_card_campaign(carry);
  MjStore *store = keep(campaign);
  play(store, "move host ford\nfight");
  play_battle(campaign, 1, "set A2 stands=1\nset A3 hits=1\nset B3 stands=0\nset b vp=1\nend");
  play(store, "count\nretreat c1\nadd guard bows\nnext\nnext\nmove host c1\nfight");
  g_autoptr(MjBattle) second = read_battle(campaign, 2);
  g_assert_cmpint(mj_get(piece(second, "A2"), mj_variable("stands")), ==, carry ? 1 : 3);
  g_assert_cmpint(mj_get(piece(second, "A2"), mj_variable("full-stands")), ==, 3);
  g_assert_cmpint(mj_get(piece(second, "A3"), mj_variable("hits")), ==, carry == MJ_CARRY_HITS);
  g_assert_cmpint(mj_find(mj_battle_state(second), "B3") != NULL, ==, !carry);
  g_assert_cmpint(mj_get(piece(second, "B4"), mj_variable("stands")), ==, 4);
  g_assert_cmpint(mj_get(piece(campaign, "a"), MJ_CAMPAIGN_POINTS), ==, 2 + 3);
  assert_report_is_valid(campaign, mj_store_path(store));
  test_close_store(store);
}

static void test_recount(void) {
  g_autoptr(MjBattle) campaign = begin_card_campaign(MJ_CARRY_HITS);
  MjStore *store = keep(campaign);
  play(store, "move host ford\nfight");
  assert_refused(store, "count", "no result to count");
  play_battle(campaign, 1, "set A2 stands=1\nset B3 stands=0\nset b vp=1\nend");
  assert_file(store, 1, MJ_CLASH_FILE_FINISHED);
  play(store, "count\nretreat c1");
  play_battle(campaign, 1, "note A close thing");
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);

  play_battle(campaign, 1, "undo\nundo\nundo\nundo");
  assert_file(store, 1, MJ_CLASH_FILE_CHANGED);
  play(store, "count 1");
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  assert_at(campaign, "guard", "b1");
  g_assert_cmpint(mj_get(piece(campaign, "A2"), mj_variable("stands")), ==, 3);
  g_assert_false(mj_is_lost(piece(campaign, "B3")));
  g_assert_cmpint(mj_get(piece(campaign, "a"), MJ_CAMPAIGN_POINTS), ==, 0);

  play_battle(campaign, 1, "set a vp=1\nend");
  play(store, "count\nretreat a1\nnext\nmove guard c1");
  play_battle(campaign, 1, "set A2 stands=2");
  assert_file(store, 1, MJ_CLASH_FILE_CHANGED);
  play(store, "keep 1");
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  g_assert_cmpint(mj_get(piece(campaign, "A2"), mj_variable("stands")), ==, 1);
  play(store, "undo\ncount 1");
  g_assert_cmpint(mj_get(piece(campaign, "A2"), mj_variable("stands")), ==, 2);
  assert_at(campaign, "guard", "c1");
  assert_at(campaign, "host", "a1");
  test_close_store(store);
}

static void test_lost_file(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  play(store, TO_CONTACT);
  assert_refused(store, "fight file=/no/such/folder/x.montjoy", "Cannot be written");
  g_assert_cmpint(clash(campaign, 1).stage, ==, MJ_STAGE_DUE);
  play(store, "fight");
  g_autofree char *name = g_path_get_basename(clash(campaign, 1).file);
  g_autofree char *beside = test_scratch_path(name);
  g_autofree char *renamed = test_scratch_path("Alençon & co.montjoy");
  g_autofree char *wrong = g_strdup_printf("locate 1 \"%s\"", mj_store_path(store));
  g_autofree char *right = g_strdup_printf("locate 1 \"%s\"", renamed);
  g_assert_cmpint(g_rename(clash(campaign, 1).file, beside), ==, 0);
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  g_assert_cmpint(g_rename(beside, renamed), ==, 0);
  assert_file(store, 1, MJ_CLASH_FILE_MISSING);
  assert_report_is_valid(campaign, mj_store_path(store));
  assert_refused(store, "count", name);
  assert_refused(store, wrong, "not battle 1 of this campaign");
  play(store, right);
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  test_close_store(store);
}

static void amend_by_line(MjStore *store, const char *line, const char *refusal) {
  if (refusal)
    assert_refused(store, line, refusal);
  else
    play(store, line);
}

static void amend_in_draft(MjStore *store, const char *line, const char *refusal) {
  g_autoptr(MjDraft) draft = mj_draft_new_for_campaign(store);
  mj_draft_input(draft, &(MjInput){MJ_INPUT_TYPED, line});
  if (mj_draft_view(draft)->amending)
    mj_draft_input(draft, &(MjInput){MJ_INPUT_APPLY});
  if (refusal)
    assert_contains(mj_draft_view(draft)->complaint, refusal);
  else
    g_assert_cmpstr(mj_draft_view(draft)->complaint, ==, NULL);
}

static void check_amending(void (*amend)(MjStore *store, const char *line, const char *refusal)) {
  g_autoptr(MjBattle) campaign = begin_card_campaign(MJ_CARRY_HITS);
  MjStore *store = keep(campaign);
  play(store, "move host ford\nfight");
  play_battle(campaign, 1, "set A2 stands=1\nset b vp=1\nend");
  play(store, "result draw");
  amend(store, "amend 3 result b", NULL);
  g_assert_true(clash(campaign, 1).winner == piece(campaign, "b"));
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  amend(store, "amend 3 count", NULL);
  g_assert_cmpint(mj_get(piece(campaign, "A2"), mj_variable("stands")), ==, 1);
  amend(store, "amend 2 fight file=other.montjoy", "Undo back to the entry");
  assert_file(store, 1, MJ_CLASH_FILE_AGREES);
  test_close_store(store);
}

static void test_amending_by_line(void) {
  check_amending(amend_by_line);
}

static void test_amending_in_draft(void) {
  check_amending(amend_in_draft);
}

static void test_no_stray_file(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  MjStore *store = keep(campaign);
  g_autofree char *path = test_scratch_path("stray.montjoy");
  g_autofree char *line = g_strdup_printf("fight file=\"%s\"", path);
  play(store, TO_CONTACT);
  g_autoptr(MjOrder) order = test_order(campaign, line);
  mj_trial_free(mj_campaign_throw(store, order));
  mj_battle_freeze(campaign, "Frozen.");
  assert_refused(store, line, "Frozen.");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  mj_battle_freeze(campaign, NULL);
  play(store, line);
  g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
  test_close_store(store);
}

/* Made as the editor makes one, with the user's own army. */
static void test_any_rules(const void *id) {
  g_autoptr(MjScenario) made = mj_catalogue_blank_campaign();
  g_autoptr(MjRuleTable) table = mj_catalogue_table(id, NULL);
  g_autoptr(MjArmy) stored = mj_army_new(id, "<b>&\"Alençon");
  MjPiece *command = mj_army_add_command(stored, NULL, NULL);
  const MjRow *type = mj_table_sheet(table, MJ_SHEET_TYPES)->rows->pdata[0];
  for (int i = 0; i < 4; i++)
    mj_army_add_unit(command, type->id);
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_ARMIES, "own");
  g_assert_true(mj_army_write(stored, NULL, path, NULL));
  mj_campaign_set_table(made, table);
  g_autoptr(GPtrArray) armies = mj_campaign_armies(table);
  mj_campaign_place(made, mj_nth_side(made, 0), armies->pdata[0],
                    mj_square_find(made->campaign, "a1"));
  mj_campaign_place(made, mj_nth_side(made, 1), armies->pdata[armies->len - 1],
                    mj_square_find(made->campaign, "b1"));
  mj_campaign_place(made, mj_nth_side(made, 1), NULL, mj_square_find(made->campaign, "f4"));
  g_assert_cmpuint(mj_campaign_set_size(made, 3, 3), ==, 1);

  g_autoptr(GError) error = NULL;
  g_autofree char *text = mj_scenario_to_text(made);
  g_autoptr(MjScenario) scenario = mj_scenario_from_text(text, "made", MJ_READ_CHECKED, &error);
  g_assert_no_error(error);
  g_autoptr(MjBattle) campaign = mj_battle_begin(scenario, 1, NULL);
  MjStore *store = keep(campaign);
  g_assert_cmpstr(mj_name(piece(campaign, "a-1")), ==, "<b>&\"Alençon");
  play(store, "move a-1 b1 dice=6\nfight");
  play_battle(campaign, 1, "set A2 status=eliminated\nend force");
  play(store, "count");
  g_assert_true(mj_is_lost(piece(campaign, "A2")));
  assert_report_is_valid(campaign, mj_store_path(store));
  test_close_store(store);
}

static void test_terrain_die(void) {
  g_autoptr(MjScenario) made = mj_catalogue_blank_campaign();
  MjTerrain *open = made->campaign->terrains->pdata[0];
  g_autoptr(GString) faces = g_string_new(NULL);
  for (int i = 0; i < MJ_MAX_TERRAIN_FACES; i++)
    g_string_append(faces, "Hill,");
  g_assert_true(mj_terrain_set_faces(open, faces->str, NULL));
  g_assert_false(mj_terrain_set_faces(open, g_string_append(faces, "Hill")->str, NULL));
  g_assert_true(mj_terrain_set_faces(open, " Mill <b>&,, Hill ,Mill <b>&,", NULL));
  g_assert_false(mj_terrain_set_faces(open, " , ", NULL));

  g_autofree char *text = mj_scenario_to_text(made);
  g_autoptr(MjScenario) read = mj_scenario_from_text(text, "made", MJ_READ_CHECKED, NULL);
  g_autofree char *die = mj_terrain_faces_text(read->campaign->terrains->pdata[0]);
  g_assert_cmpstr(die, ==, "Mill <b>&, Hill, Mill <b>&");
}

static void test_bad_files(void) {
  static const char *const CASES[][3] = {
      {"square=\"a1\"", "square=\"q7\"", "There is no square “q7”"},
      {"terrain=\"river\"", "terrain=\"lava\"", "no terrain “lava”"},
      {"columns=\"3\"", "columns=\"17\"", "from 1 to 16"},
      {"points=\"3\"", "goal=\"danes\"", "no side “danes”"},
      {"carry=\"hits\"", "cary=\"hits\"", "cary"},
  };
  g_autofree char *path = test_source_path("tests/formats/campaign-1.xml");
  g_autofree char *good = test_read(path);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) bad = g_string_new(good);
    g_autofree char *place = g_strdup_printf("bad:%d:", test_line_of(good, CASES[i][0]));
    g_assert_cmpuint(g_string_replace(bad, CASES[i][0], CASES[i][1], 1), ==, 1);
    g_assert_null(mj_scenario_from_text(bad->str, "bad", MJ_READ_CHECKED, &error));
    assert_contains(error->message, place);
    assert_contains(error->message, CASES[i][2]);
  }
}

static void test_stored_campaign(void) {
  g_autofree char *path = test_source_path("tests/formats/campaign-1.montjoy");
  g_autoptr(MjBattle) campaign = mj_battle_read(path, NULL, NULL);
  g_assert_true(clash(campaign, 1).major);
  g_assert_cmpstr(clash(campaign, 1).winner->id, ==, "a");
  g_assert_true(mj_is_lost(piece(campaign, "B3")));
  assert_at(campaign, "guard", "c1");
}

static void test_stored_records(void) {
  g_autofree char *path = test_source_path("tests/released/campaigns/border/campaign.montjoy");
  g_autoptr(MjBattle) campaign = mj_battle_read(path, NULL, NULL);
  mj_battle_wind_to(campaign, 4);
  MjClash first = clash(campaign, 1);
  MjDamage damage;
  g_assert_true(first.winner == piece(campaign, "scots"));
  g_assert_true(mj_clash_list_has(first.units, piece(campaign, "B5")));
  g_assert_cmpuint(first.damage->len, ==, 13);
  g_assert_true(mj_damage_from_value(mj_battle_state(campaign), first.damage->items[1], &damage));
  g_assert_true(damage.unit == piece(campaign, "A2"));
  g_assert_cmpstr(damage.counter->id, ==, "stands");
  g_assert_cmpint(damage.change, ==, -1);

  static const char *const BAD[] = {"A2:stands", "Z9:stands:1", "A2:general:1", "A2:stands:x", "7"};
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++)
    g_assert_false(
        mj_damage_from_value(mj_battle_state(campaign), mj_value_parse(BAD[i]), &damage));
}

static void test_random_play(const void *id) {
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjBattle) campaign = test_battle(id, seed);
    const MjState *state = mj_battle_state(campaign);
    g_autofree char *start = mj_state_dump(state);
    for (int i = 0; i < 300; i++) {
      random_campaign_order(random, campaign);
      g_free(test_board_text(state));
    }
    g_assert_cmpuint(mj_battle_n_entries(campaign), >, 20);
    assert_report_is_valid(campaign, NULL);
    mj_battle_wind_to(campaign, 0);
    g_autofree char *end = mj_state_dump(state);
    g_assert_cmpstr(end, ==, start);
  }
}

static void add_each(const char *prefix, GStrv ids, GTestDataFunc test) {
  for (guint i = 0; ids[i]; i++) {
    g_autofree char *name = g_strconcat(prefix, ids[i], NULL);
    g_test_add_data_func(name, ids[i], test);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) tables = mj_catalogue_table_ids();
  g_auto(GStrv) campaigns = mj_catalogue_campaign_ids();
  g_test_add_func("/campaign/forces-and-baggage-march", test_marches);
  g_test_add_func("/campaign/reserves-join-and-losers-retreat", test_reserves_and_retreats);
  g_test_add_func("/campaign/battles-are-on-the-players-own-table", test_own_table);
  g_test_add_func("/campaign/a-battle-opens-with-its-terrain-and-armies", test_battlefield);
  g_test_add_func("/campaign/a-garrison-falls-or-is-relieved", test_surrender);
  for (int carry = 0; mj_carry_names[carry]; carry++) {
    g_autofree char *name = g_strconcat("/campaign/carries-over/", mj_carry_names[carry], NULL);
    g_test_add_data_func(name, GINT_TO_POINTER(carry), test_carry_over);
  }
  g_test_add_func("/campaign/a-changed-battle-is-recounted-or-kept", test_recount);
  g_test_add_func("/campaign/a-moved-battle-is-found", test_lost_file);
  g_test_add_func("/campaign/a-fight-that-is-tried-or-refused-makes-no-file", test_no_stray_file);
  g_test_add_func("/campaign/an-amendment-reads-the-battles-file/line", test_amending_by_line);
  g_test_add_func("/campaign/an-amendment-reads-the-battles-file/draft", test_amending_in_draft);
  g_test_add_func("/campaign/terrain-die", test_terrain_die);
  g_test_add_func("/campaign/bad-files-name-their-line", test_bad_files);
  g_test_add_func("/campaign/version-1-opens", test_stored_campaign);
  g_test_add_func("/campaign/stored-records-have-their-types", test_stored_records);
  add_each("/campaign/fought-under/", tables, test_any_rules);
  add_each("/campaign/random-play/", campaigns, test_random_play);
  return g_test_run();
}
