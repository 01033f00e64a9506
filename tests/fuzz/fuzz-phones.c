/* What a phone can send, and the file of those who may. */
#include "fuzz/fuzz.h"
#include "phones/seat.h"

enum { MOST_LINES = 40 };

static void check_entries(MjBattle *battle) {
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    const MjEntry *entry = mj_battle_stored_entry(battle, n);
    g_assert_nonnull(entry->sender.name);
    g_assert_nonnull(entry->author);
    g_assert_false(entry->forced);
    g_assert_nonnull(mj_rules_order(mj_battle_state(battle)->rules, entry->verb)->given_by);
  }
}

/* In a query, "@" stands for the place in the log and "^" for the first order in hand. */
static gboolean feed_line(Game *game, const char *line) {
  g_auto(GStrv) parts = g_strsplit(line, "\t", 5);
  if (g_strv_length(parts) < 3)
    return FALSE;
  Seat *seat = game->seats->pdata[(guchar)*parts[0] % game->seats->len];
  JsonObject *hand = seat_hand(seat, "");
  g_autoptr(GString) query = g_string_new(parts[2]);
  g_string_replace(query, "@", json_word(seat->frames[MJ_FRAME_VIEW], "position"), 1);
  g_string_replace(query, "^", hand ? json_word(hand, "id") : "", 1);
  gsize size = 0;
  guchar *body = parts[3] && parts[4] ? g_base64_decode(parts[4], &size) : NULL;
  seat->languages = parts[3];
  const char *answer = seat_send(seat, parts[1], query->str, g_bytes_new_take(body, size));
  seat->languages = NULL;
  g_assert_true(g_utf8_validate(answer, -1, NULL) || g_str_equal(parts[1], "GET /photo") ||
                g_str_has_prefix(answer, "\xff\xd8"));
  game_settle(game);
  return seat->status == MJ_HTTP_OK;
}

/* A scenario, then a line for each request: a seat, its method and path, its query, and perhaps its
 * languages and its body in base 64, parted by tabs. */
gboolean fuzz_phones(GBytes *input) {
  static const char *const STARTS[] = {
      "agincourt", "agincourt --no-field", "five-contingents", "auberoche", "jak", "dba", "cove"};
  g_autofree char *text = g_strndup(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", MOST_LINES);
  if (!lines[0])
    return FALSE;
  g_autoptr(Game) game =
      game_new(STARTS[(guchar)(*lines[0] - '0') % G_N_ELEMENTS(STARTS)], 1, GAME_IN_MEMORY);
  const GPtrArray *sides = mj_battle_state(game->battle)->sides;
  gboolean accepted = FALSE;
  MJ_EACH (const MjPiece, side, sides)
    game_join(game, side->id, side->id, "");
  game_join(game, ((const MjPiece *)sides->pdata[0])->id, NULL, NULL);
  game_join(game, NULL, NULL, NULL);
  for (guint i = 1; lines[i]; i++)
    accepted |= feed_line(game, lines[i]);
  check_entries(game->battle);
  return accepted;
}

gboolean fuzz_guest_list(GBytes *input) {
  static MjBattle *battle;
  const char *path = fuzz_as_file(input);
  if (!battle)
    battle = test_battle("agincourt --no-field", 1);
  g_autoptr(MjGuestList) list = mj_guest_list_new(battle, NULL);
  list->file = g_strdup(path);
  mj_guest_list_read(list, mj_battle_state(battle));
  MJ_EACH (const MjGuest, guest, list->guests) {
    g_assert_cmpuint(strlen(guest->token), >=, MJ_LINK_LETTERS);
    g_assert_true(guest->side ? mj_find(mj_battle_state(battle), guest->side) != NULL
                              : !guest->name);
  }
  return list->address != NULL;
}
