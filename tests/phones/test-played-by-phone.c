/* Every scenario is played by two phones that press at random what their pages offer. What a form
 * says is ready must be taken, and nothing in hand may be left with nobody to finish it. */
#include "formats/mj-catalogue.h"
#include "phones/seat.h"

enum { N_TRIES = 90, MOST_TAPS = 6 };

static JsonObject *any_of(GRand *dice, JsonObject *parent, const char *name) {
  JsonArray *list = json_object_get_array_member(parent, name);
  int count = (int)json_array_get_length(list);
  return count ? json_array_get_object_element(list, (guint)g_rand_int_range(dice, 0, count))
               : NULL;
}

static const char *something_to_begin(GRand *dice, Seat *seat) {
  static const char *const LISTS[] = {"offers", "due", "due", "orders", "orders"};
  JsonObject *found = any_of(dice, seat->frames[MJ_FRAME_VIEW],
                             LISTS[g_rand_int_range(dice, 0, G_N_ELEMENTS(LISTS))]);
  return found ? json_word(found, json_object_has_member(found, "verb") ? "verb" : "order") : NULL;
}

static const char *any_value(GRand *dice, JsonObject *control) {
  JsonObject *choice = any_of(dice, control, "choices");
  if (mj_same(json_word(control, "kind"), "flag"))
    return json_word(control, "value") ? "" : "yes";
  return choice ? json_word(choice, "id") : "1";
}

/* The last control is the name that is wanted, while one is. */
static JsonObject *fill_in(GRand *dice, Seat *seat, const char *order) {
  seat_ask(seat, "GET /form", "order", order, NULL);
  JsonObject *form = seat_read(seat);
  for (int tap = 0; tap < MOST_TAPS; tap++) {
    JsonObject *control = any_of(dice, form, "controls");
    JSON_EACH (each, form, "controls")
      if (json_object_has_member(each, "name") && !json_word(each, "value"))
        control = each;
    if (!control || (json_object_has_member(form, "ready") && g_rand_int_range(dice, 0, 3)))
      break;
    gboolean shapes = json_object_has_member(form, "move") && g_rand_boolean(dice);
    seat_ask(seat, "GET /form", "order", json_word(form, "own"), "off", json_word(form, "off"),
             shapes ? "shape" : "fact", shapes ? "full" : json_word(control, "id"), "value",
             any_value(dice, control), NULL);
    if (seat->status != MJ_HTTP_OK)
      continue;
    json_object_unref(form);
    form = seat_read(seat);
  }
  return form;
}

static void throw_own_dice(GRand *dice, Seat *seat, JsonObject *hand) {
  JSON_EACH (die, hand, "dice") {
    const char *side = json_word(die, "side");
    if (json_word(die, "value") ||
        (side && !mj_same(side, json_word(seat->frames[MJ_FRAME_SEAT], "side"))))
      continue;
    JsonObject *face = any_of(dice, die, "faces");
    const char *value =
        face
            ? json_word(face, "id")
            : mj_intern_number(g_rand_int_range(dice, (int)json_object_get_int_member(die, "least"),
                                                (int)json_object_get_int_member(die, "most") + 1));
    g_assert_cmpstr(seat_ask(seat, "POST /die", "hand", json_word(hand, "id"), "place",
                             mj_intern_number((int)json_object_get_int_member(die, "place")),
                             "value", value, NULL),
                    ==, "{}");
    return;
  }
}

static void finish(GRand *dice, Game *game, Seat *sender) {
  for (int round = 0; game_settle(game), seat_hand(sender, ""); round++) {
    JsonObject *hand = seat_hand(sender, "");
    Seat *seat = game->seats->pdata[round % 2];
    g_assert_cmpint(round, <, 200);
    if (!mj_same(json_word(hand, "status"), "word")) {
      throw_own_dice(dice, seat, seat_hand(seat, ""));
      continue;
    }
    JsonObject *control = g_rand_boolean(dice) ? any_of(dice, hand, "controls") : NULL;
    seat_ask(sender, "POST /follow-up", "hand", json_word(hand, "id"), "fact",
             control ? json_word(control, "id") : NULL, "value",
             control ? any_value(dice, control) : NULL, NULL);
  }
}

static void play(const char *start, gboolean hides_hits) {
  g_autoptr(Game) game = game_new(start, 1, GAME_IN_MEMORY);
  g_autoptr(GRand) dice = g_rand_new_with_seed(g_str_hash(start));
  guint n_taken = 0;
  MJ_EACH (const MjPiece, side, mj_battle_state(game->battle)->sides)
    seat_ask(game_join(game, side->id, side->id, ""), "GET /papers", NULL);
  if (hides_hits)
    mj_battle_play_line(game->battle, "suspense on", NULL, NULL);
  game_settle(game);
  for (int i = 0; i < N_TRIES; i++) {
    Seat *seat = game->seats->pdata[g_rand_boolean(dice)];
    const char *order = something_to_begin(dice, seat);
    g_autoptr(JsonObject) form = order ? fill_in(dice, seat, order) : NULL;
    if (!form || !json_object_has_member(form, "ready"))
      continue;
    guint before = mj_battle_n_entries(game->battle);
    seat_order(seat, json_word(form, "whole"));
    finish(dice, game, seat);
    g_autofree char *receipts = seat_frame_text(seat, MJ_FRAME_SEAT);
    if (mj_battle_n_entries(game->battle) != before + 1)
      g_error("%s: “%s” was not played: %s", start, json_word(form, "whole"), receipts);
    n_taken++;
  }
  g_test_message("%s: %u orders", start, n_taken);
  g_assert_cmpuint(n_taken, >, N_TRIES / 10);
}

static void test_scenario(const void *id) {
  g_autofree char *bare = g_strconcat(id, " --no-field", NULL);
  play(id, FALSE);
  play(bare, FALSE);
  play(id, TRUE);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  test_add_each("/played-by-phone/", ids, test_scenario);
  return g_test_run();
}
