/* What a phone may do, and that what it does counts once. */
#include "formats/mj-catalogue.h"
#include "formats/mj-report-xml.h"
#include "phones/net/mj-networks.h"
#include "phones/seat.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#define NO_FIELD "agincourt --no-field"

#define assert_last(game, order)                                                                   \
  G_STMT_START {                                                                                   \
    g_autofree char *last = game_last_order(game);                                                 \
    g_assert_cmpstr(last, ==, order);                                                              \
  }                                                                                                \
  G_STMT_END

static void test_only_a_sides_own_orders(void) {
  static const char *const FORBIDDEN[] = {"set F2 caps=1",
                                          "put F2 at=100,100",
                                          "amend 1 note x",
                                          "peek",
                                          "end",
                                          "undo",
                                          "redo",
                                          "field off",
                                          "add marle Bd",
                                          "move F2 force",
                                          "move E1",
                                          "fire E1 F2",
                                          "move F2 E1",
                                          "kill-prisoners"};
  g_autoptr(Game) game = game_new("agincourt", 1, GAME_IN_MEMORY);
  Seat *anne = game_join(game, "french", "Anne", "boucicaut");
  Seat *hal = game_join(game, "english", "Hal", "");
  game_join(game, "french", "Bert", "alencon");
  game_play(game, "note first");
  for (gsize i = 0; i < G_N_ELEMENTS(FORBIDDEN); i++)
    assert_contains(seat_order(anne, FORBIDDEN[i]), "not this side’s to give");
  assert_contains(seat_order(hal, "next"), "not this side’s to give");
  assert_contains(seat_order(anne, "pips dice=6,6,6"), "their own dice");
  assert_contains(seat_order(anne, "move F15"), "Another player leads F15");
  assert_contains(seat_order(anne, "move F2 ahead=200"), "refused");
  g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, 1);

  seat_order(anne, "move F2");
  assert_last(game, "move F2");
  seat_order(anne, "move F24"); /* whose command nobody has picked */
  assert_last(game, "move F24");
  g_autofree char *report = mj_report_xml(game->battle);
  assert_contains(report, "player=\"Anne\"");
  test_assert_report_is_valid(game->battle);
}

static void test_no_rules_let_a_phone_umpire(void) {
  g_auto(GStrv) scenarios = mj_catalogue_playable_ids();
  for (guint i = 0; scenarios[i]; i++) {
    g_autoptr(MjBattle) battle = test_battle(scenarios[i], 1);
    MJ_EACH (const MjOrderSpec, spec, mj_battle_state(battle)->rules->orders)
      if (mj_words_have("set put amend peek end undo redo field suspense opponent", spec->verb))
        g_assert_null(spec->given_by);
  }
}

static void test_a_link_gives_no_orders(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *const links[] = {game_join(game, NULL, NULL, NULL), game_join(game, "french", NULL, NULL)};
  for (gsize i = 0; i < G_N_ELEMENTS(links); i++) {
    seat_ask(links[i], "POST /order", "id", "a", "order", "note x", "position", "0-0", NULL);
    g_assert_cmpint(links[i]->status, ==, MJ_HTTP_FORBIDDEN);
  }
  seat_ask(links[0], "POST /join", "name", "Spy", NULL);
  g_assert_cmpint(links[0]->status, ==, MJ_HTTP_FORBIDDEN);
  links[1]->token[3] ^= 1;
  seat_ask(links[1], "GET /papers", NULL);
  g_assert_cmpint(links[1]->status, ==, MJ_HTTP_FORBIDDEN);
  g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, 0);
}

static void test_each_gives_their_own_die(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  Seat *hal = game_join(game, "english", "Hal", "");
  Seat *anne = game_join(game, "french", "Anne", "boucicaut");
  Seat *bert = game_join(game, "french", "Bert", "alencon");
  game_play(game, "next bound");
  seat_order(hal, "fire E1 F2");
  game_settle(game);
  assert_contains(seat_die(hal, "E1", 1, "1"), "another player’s");
  assert_contains(seat_die(hal, "E1", 1, "?"), "another player’s");
  assert_contains(seat_die(bert, "E1", 1, "6"), "another player’s");
  assert_contains(seat_die(anne, "E1", 1, "7"), "cannot come to “7”");
  g_assert_cmpstr(seat_die(anne, "E1", 1, "2"), ==, "{}");
  g_assert_cmpstr(seat_die(anne, "E1", 1, "2"), ==, "{}");
  assert_contains(seat_die(anne, "E1", 1, "6"), "given already");
  const char *id = g_intern_string(json_word(seat_hand(hal, "E1"), "id"));
  assert_contains(seat_ask(hal, "POST /withdraw", "hand", id, NULL), "Only the umpire");
  seat_die(hal, "E1", 0, "5");
  game_settle(game);

  /* With no field, only the players know whether F2 has room to recoil. */
  g_assert_cmpstr(json_word(seat_hand(anne, "E1"), "result"), ==, "8 against 7: F2 recoils, 1 cap");
  assert_contains(seat_ask(bert, "POST /follow-up", "hand", id, NULL), "not for you");
  assert_contains(
      seat_ask(anne, "POST /follow-up", "hand", id, "fact", "support", "value", "2", NULL),
      "not for you");
  seat_ask(anne, "POST /follow-up", "hand", id, "fact", "pushes", "value", "F8", NULL);
  seat_ask(anne, "POST /follow-up", "hand", id, NULL);
  game_settle(game);
  assert_last(game, "fire E1 F2 pushes=F8 dice=5,2");
  g_assert_cmpstr(seat_status(hal), ==, "done");
}

static void test_montjoy_throws_for_a_side_with_no_phone(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *hal = game_join(game, "english", "Hal", "");
  game_play(game, "next bound");
  seat_order(hal, "fire E1 F2");
  game_settle(game);
  assert_contains(seat_die(hal, "E1", 1, "1"), "another player’s");
  seat_die(hal, "E1", 1, "?");
  seat_die(hal, "E1", 0, "1");
  const GArray *throws = mj_battle_stored_entry(game->battle, 2)->throws;
  g_assert_false(g_array_index(throws, MjThrow, 0).rolled);
  g_assert_true(g_array_index(throws, MjThrow, 1).rolled);
}

static void test_two_fights_side_by_side(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *hal = game_join(game, "english", "Hal", "");
  Seat *tom = game_join(game, "english", "Tom", "");
  Seat *anne = game_join(game, "french", "Anne", "");
  game_play(game, "next bound");
  seat_order(hal, "fire E1 F2");
  seat_order(tom, "fire E10 F6");
  assert_contains(seat_order(tom, "fire E4 F2"), "already in hand");
  game_settle(game);
  seat_die(hal, "E1 ", 0, "1");
  seat_die(anne, "E10", 1, "6");
  seat_die(tom, "E10", 0, "2");
  assert_last(game, "fire E10 F6 dice=2,6");
  seat_die(anne, "E1 ", 1, "5");
  assert_last(game, "fire E1 F2 dice=1,5");
}

static void test_sent_twice_it_applies_once(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  Seat *anne = game_join(game, "french", "Anne", "");
  for (int round = 0; round < 4; round++) {
    assert_contains(
        seat_ask(anne, "POST /order", "id", "once", "order", "note Once", "position", "0-0", NULL),
        "\"done\"");
    g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, round < 2);
    if (round == 1)
      game_play(game, "undo");
    else
      game_restart(game);
  }
}

static void test_a_lost_answer_can_be_asked_for_again(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *hal = game_join(game, "english", "Hal", "");
  Seat *anne = game_join(game, "french", "Anne", "");
  game_play(game, "next bound");
  seat_order(hal, "fire E10 F6");
  seat_order(hal, "fire E1 F2");
  seat_order(hal, "fire E4 F3");
  game_settle(game);
  seat_die(hal, "E10", 0, "2");
  seat_die(hal, "E1 ", 0, "5");
  seat_die(anne, "E1 ", 1, "2");
  const char *recoil = json_word(seat_hand(hal, "E1 "), "id");
  const char *unwanted = json_word(seat_hand(hal, "E4"), "id");
  for (int round = 0; round < 2; round++) {
    g_assert_cmpstr(seat_die(anne, "E10", 1, "6"), ==, "{}");
    g_assert_cmpstr(seat_ask(anne, "POST /follow-up", "hand", recoil, NULL), ==, "{}");
    g_assert_cmpstr(seat_ask(hal, "POST /withdraw", "hand", unwanted, NULL), ==, "{}");
    g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, 3);
  }
  assert_contains(seat_die(anne, "E10", 1, "5"), "no longer in hand");
  assert_contains(seat_die(hal, "E10", 1, "6"), "no longer in hand");
}

static void test_what_has_been_overtaken_is_refused(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *anne = game_join(game, "french", "Anne", "");
  Seat *bert = game_join(game, "french", "Bert", "");
  seat_order(anne, "next");
  assert_contains(seat_order(bert, "next"), "This has happened since");
  seat_order(anne, "move F2");
  assert_contains(seat_order(bert, "move F2"), "This has happened since: F2 moves");
  seat_order(bert, "move F3");
  assert_last(game, "move F3");

  game_settle(game);
  test_play(game->battle, "undo\nmove F4");
  assert_contains(seat_order(anne, "move F5"), "undone or amended");
  game_settle(game);
  test_play(game->battle, "amend 2 move F6");
  assert_contains(seat_order(anne, "move F5"), "undone or amended");

  game_settle(game);
  seat_order(anne, "melee F5 E1");
  game_play(game, "note No matter");
  g_assert_cmpstr(seat_status(anne), ==, "in-hand");
  game_play(game, "set E1 caps=2");
  g_assert_cmpstr(seat_status(anne), ==, "refused");
  g_assert_null(seat_hand(bert, "F5"));
}

static void test_an_undo_elsewhere_leaves_a_fight_in_hand(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *anne = game_join(game, "french", "Anne", "");
  game_play(game, "set E1 caps=1\nmove F30");
  seat_order(anne, "melee F5 E1");
  static const char *const ELSEWHERE[] = {"move F31", "undo", "undo"};
  for (gsize i = 0; i < G_N_ELEMENTS(ELSEWHERE); i++) {
    game_play(game, ELSEWHERE[i]);
    g_assert_cmpstr(seat_status(anne), ==, "in-hand");
  }
  game_play(game, "undo");
  g_assert_cmpstr(seat_status(anne), ==, "refused");
}

static void test_a_fight_depends_on_its_neighbours(void) {
  g_autoptr(Game) game = game_new("agincourt", 1, GAME_IN_MEMORY);
  Seat *hal = game_join(game, "english", "Hal", "");
  game_play(game, "move boucicaut ahead=150 force\nnext bound\nset E5 status=off-table");
  seat_ask(hal, "GET /form", "order", "fire E4 F1", NULL);
  g_autoptr(JsonObject) form = seat_read(hal);
  g_assert_null(strstr(json_word(form, "whole"), "E5"));
  test_play(game->battle, "set E5 status=active");
  assert_contains(seat_order(hal, json_word(form, "whole")), "its factors have changed");
}

static void test_done_means_on_disk(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_WINDOW);
  Seat *anne = game_join(game, "french", "Anne", "");
  assert_contains(seat_order(anne, "note One"), "\"saving\"");
  game_settle(game);
  g_assert_cmpstr(seat_status(anne), ==, "done");

  g_assert_cmpint(g_unlink(mj_store_path(game->store)), ==, 0);
  seat_order(anne, "note Two");
  game_settle(game);
  g_assert_cmpstr(seat_status(anne), ==, "saving");
  g_autofree char *path = test_scratch_path("elsewhere.montjoy");
  g_assert_true(mj_store_move(game->store, path, NULL));
  game_settle(game);
  g_assert_cmpstr(seat_status(anne), ==, "done");
  game_restart(game);
  g_assert_cmpstr(json_word(anne->frames[MJ_FRAME_SEAT], "name"), ==, "Anne");
}

static void test_tokens_are_private_and_can_be_withdrawn(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  Seat *link = game_join(game, "french", NULL, NULL);
  Seat *anne = game_join(game, "french", "Anne", "");
  Seat *bert = game_join(game, "french", "Bert", "");
  seat_order(anne, "note Hello");
  seat_order(anne, "melee F2 E1");
  const MjGuestList *guests = mj_server_guests(game->server);
  g_autofree char *battle = test_read(mj_store_path(game->store));
  GStatBuf status;
  g_assert_cmpint(g_stat(guests->file, &status), ==, 0);
  g_assert_cmpint(status.st_mode & 077, ==, 0);
  MJ_EACH (const MjGuest, guest, guests->guests)
    g_assert_true(!strstr(battle, guest->token) && !strstr(bert->heard->str, guest->token));

  g_assert_true(mj_server_withdraw(game->server, anne->token, NULL));
  game_settle(game);
  g_assert_null(seat_hand(bert, "F2"));
  for (int round = 0; round < 2; round++, game_restart(game)) {
    g_assert_true(json_object_has_member(anne->frames[MJ_FRAME_SEAT], "withdrawn"));
    g_assert_true(json_object_has_member(link->frames[MJ_FRAME_SEAT], "withdrawn"));
    seat_ask(anne, "GET /papers", NULL);
    g_assert_cmpint(anne->status, ==, MJ_HTTP_FORBIDDEN);
    assert_contains(seat_order(bert, "note Still here"), "\"done\"");
  }
}

static void test_another_battle_at_the_same_path_has_other_links(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  g_autoptr(MjBattle) other = test_battle(NO_FIELD, 2);
  Seat *anne = game_join(game, "french", "Anne", "");
  g_autoptr(MjGuestList) guests = mj_guest_list_new(other, mj_store_path(game->store));
  g_assert_null(mj_guest_list_find(guests, anne->token));
}

static void test_names_and_limits(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *link = game_join(game, "french", NULL, NULL);
  Seat *anne = game_join(game, "french", "Anne", "");
  g_autofree char *letters = g_strnfill(MJ_MAX_REMARK + 1, 'x');
  g_autofree char *note = g_strconcat("note ", letters, NULL);
  assert_contains(seat_ask(link, "POST /join", "name", " ", NULL), "Give your name");
  assert_contains(seat_ask(link, "POST /join", "name", "a\001", NULL), "control characters");
  assert_contains(seat_ask(link, "POST /join", "name", "\xff", NULL), "not UTF-8");
  assert_contains(seat_ask(link, "POST /join", "name", letters, NULL), "40 letters");
  assert_contains(seat_ask(link, "POST /join", "name", "anne", NULL), "here already");
  assert_contains(seat_order(anne, note), "500 letters");
  note[strlen(note) - 1] = '\0';
  assert_contains(seat_order(anne, note), "saving");
  for (int i = 0; i <= MJ_MAX_TICKETS; i++)
    assert_contains(seat_order(anne, "roll d6"), i < MJ_MAX_TICKETS ? "in-hand" : "the most");
  for (int i = 1; i <= MJ_MAX_GUESTS; i++)
    assert_contains(seat_ask(link, "POST /join", "name", mj_intern_number(i), NULL),
                    i < MJ_MAX_GUESTS ? "token" : "48 players");
}

static void test_words_stay_on_one_line(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *anne = game_join(game, "french", "Aliénor\302\2332J", "");
  seat_ask(anne, "POST /order", "id", "a", "position", "0-0", "order",
           "note Déjà\n2. F2 moves\rundo\u2028end\177!", NULL);
  assert_last(game, "note Déjà 2. F2 moves undo end !");
  g_assert_cmpstr(mj_battle_stored_entry(game->battle, 1)->sender.name, ==, "Aliénor 2J");
}

static void test_the_oldest_page_gives_way(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *const seats[] = {game_join(game, "french", "Anne", ""), game_join(game, NULL, NULL, NULL)};
  const guint most[] = {MJ_MAX_STREAMS, MJ_MAX_LINK_STREAMS};
  for (gsize i = 0; i < G_N_ELEMENTS(seats); i++) {
    g_autofree char *query = g_strconcat("token=", seats[i]->token, NULL);
    for (guint open = 1; open <= most[i]; open++) {
      g_autoptr(MjCall) call = mj_call_new(FALSE, "/events", query, NULL, NULL, NULL);
      mj_server_take_call(game->server, call);
      MjReply reply = mj_call_take(seats[i]->stream);
      g_bytes_unref(reply.body);
      g_assert_cmpint(reply.is_last, ==, open == most[i]);
    }
  }
}

static void test_each_phone_has_its_language(void) {
  mj_init_translations();
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  Seat *hal = game_join(game, "english", "Hal", "");
  Seat *anne = game_join(game, "french", "Anne", "");
  anne->languages = "tlh, fr-CA;q=0.9, en;q=0.5";
  game_restart(game);
  assert_contains(seat_order(anne, "end"), "donner cet ordre");
  assert_contains(seat_ask(anne, "GET /words.js", NULL), "\"Join\":\"Rejoindre\"");
  seat_order(anne, "move F2");
  game_settle(game);
  g_autofree char *french = seat_frame_text(anne, MJ_FRAME_VIEW);
  g_autofree char *english = seat_frame_text(hal, MJ_FRAME_VIEW);
  assert_contains(french, "Donné par Anne");
  assert_contains(english, "Given by Anne");
}

static GBytes *picture(const char *format) {
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 40, 30);
  char *data = NULL;
  gsize size = 0;
  gdk_pixbuf_fill(pixels, 0x336699ff);
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &data, &size, format, NULL, NULL));
  return g_bytes_new_take(data, size);
}

static void test_a_photograph(void) {
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_ON_DISK);
  Seat *anne = game_join(game, "french", "Anne", "");
  Seat *screen = game_join(game, NULL, NULL, NULL);
  assert_contains(seat_send(anne, "POST /photo", "id=a", picture("png")), "must be a JPEG");
  for (int round = 0; round < 2; round++)
    assert_contains(seat_send(anne, "POST /photo", "id=a&caption=The+van", picture("jpeg")),
                    "done");
  g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, 1);
  const MjEntry *entry = mj_battle_stored_entry(game->battle, 1);
  g_assert_cmpstr(entry->remark, ==, "The van");
  g_assert_cmpstr(entry->sender.name, ==, "Anne");
  g_assert_cmpint(entry->photo.width, ==, 40);
  g_assert_true(g_str_has_prefix(seat_ask(screen, "GET /photo", "entry", "1", NULL), "\xff\xd8"));
}

static void test_photographs_leave_room_for_the_game(void) {
  enum { SIZE = 1 << 20, MOST = MJ_MAX_PHOTO_BYTES / SIZE };
  g_autoptr(Game) game = game_new(NO_FIELD, 1, GAME_IN_MEMORY);
  Seat *anne = game_join(game, "french", "Anne", "");
  g_auto(MjPhoto) photo = {g_bytes_new_take(g_malloc0(SIZE), SIZE), 40, 30};
  const MjGuest *guest = mj_guest_list_find(mj_server_guests(game->server), anne->token);
  for (int i = 0; i < MOST; i++)
    mj_desk_add_photo(mj_server_desk(game->server), guest, mj_intern_number(i), &photo, "");
  g_assert_cmpuint(mj_battle_n_entries(game->battle), ==, MOST);
  assert_contains(seat_send(anne, "POST /photo", "id=a", picture("jpeg")), "all the photographs");
  seat_order(anne, "move F2");
  assert_last(game, "move F2");
}

static void test_the_default_address(void) {
  static const char *const CASES[][2] = {
      {"docker0:127.0.0.4 tun0:127.0.0.5 eth0:127.0.0.3:hardware wlan0:127.0.0.2:wireless",
       "127.0.0.2"},
      {"wg0:127.0.0.5 eth0:127.0.0.3:hardware", "127.0.0.3"},
      {"docker0:127.0.0.4 tun0:127.0.0.5 lo:127.0.0.1", "127.0.0.1"},
      {"", "127.0.0.1"}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_setenv("MONTJOY_INTERFACES", CASES[i][0], TRUE);
    g_autoptr(GArray) networks = mj_networks_list();
    g_assert_cmpstr(g_array_index(networks, MjNetwork, 0).interface.address, ==, CASES[i][1]);
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/seats/the-default-address", test_the_default_address);
  g_test_add_func("/seats/only-a-sides-own-orders", test_only_a_sides_own_orders);
  g_test_add_func("/seats/a-link-gives-no-orders", test_a_link_gives_no_orders);
  g_test_add_func("/seats/each-gives-their-own-die", test_each_gives_their_own_die);
  g_test_add_func("/seats/montjoy-throws-for-a-side-with-no-phone",
                  test_montjoy_throws_for_a_side_with_no_phone);
  g_test_add_func("/seats/two-fights-side-by-side", test_two_fights_side_by_side);
  g_test_add_func("/seats/sent-twice-it-applies-once", test_sent_twice_it_applies_once);
  g_test_add_func("/seats/what-has-been-overtaken-is-refused",
                  test_what_has_been_overtaken_is_refused);
  g_test_add_func("/seats/a-fight-depends-on-its-neighbours",
                  test_a_fight_depends_on_its_neighbours);
  g_test_add_func("/seats/an-undo-elsewhere-leaves-a-fight-in-hand",
                  test_an_undo_elsewhere_leaves_a_fight_in_hand);
  g_test_add_func("/seats/done-means-on-disk", test_done_means_on_disk);
  g_test_add_func("/seats/tokens-are-private-and-can-be-withdrawn",
                  test_tokens_are_private_and_can_be_withdrawn);
  g_test_add_func("/seats/another-battle-at-the-same-path-has-other-links",
                  test_another_battle_at_the_same_path_has_other_links);
  g_test_add_func("/seats/names-and-limits", test_names_and_limits);
  g_test_add_func("/seats/each-phone-has-its-language", test_each_phone_has_its_language);
  g_test_add_func("/seats/a-photograph", test_a_photograph);
  g_test_add_func("/seats/photographs-leave-room-for-the-game",
                  test_photographs_leave_room_for_the_game);
  g_test_add_func("/seats/no-rules-let-a-phone-umpire", test_no_rules_let_a_phone_umpire);
  g_test_add_func("/seats/a-lost-answer-can-be-asked-for-again",
                  test_a_lost_answer_can_be_asked_for_again);
  g_test_add_func("/seats/words-stay-on-one-line", test_words_stay_on_one_line);
  g_test_add_func("/seats/the-oldest-page-gives-way", test_the_oldest_page_gives_way);
  return g_test_run();
}
