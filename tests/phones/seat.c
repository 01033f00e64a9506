#include "phones/seat.h"

#include "engine/log/mj-entry-text.h"
#include "phones/mj-server-private.h"

static JsonObject *parse(const char *text) {
  g_autoptr(JsonNode) node = json_from_string(text, NULL);
  g_assert_nonnull(node);
  return json_node_dup_object(node);
}

const char *json_word(JsonObject *object, const char *name) {
  return json_object_get_string_member_with_default(object, name, NULL);
}

static void hear(Seat *seat) {
  static const char *const NAMES[] = {"view", "hands", "seat", NULL};
  g_autoptr(GBytes) body = mj_call_take(seat->stream).body;
  g_autofree char *text =
      body ? g_strndup(g_bytes_get_data(body, NULL), g_bytes_get_size(body)) : g_strdup("");
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_string_append(seat->heard, text);
  for (guint i = 0; i + 2 < g_strv_length(lines); i += 3) {
    JsonObject **frame = &seat->frames[mj_name_index(NAMES, lines[i] + strlen("event: "))];
    g_clear_pointer(frame, json_object_unref);
    *frame = parse(lines[i + 1] + strlen("data: "));
  }
}

static void listen_to(Seat *seat, MjServer *server) {
  g_autofree char *query = g_strconcat("token=", seat->token, NULL);
  if (seat->stream) {
    mj_call_hang_up(seat->stream);
    mj_server_take_call(server, seat->stream);
    mj_call_unref(seat->stream);
  }
  seat->server = server;
  seat->stream = mj_call_new(FALSE, "/events", query, seat->languages, NULL, NULL);
  mj_server_take_call(server, seat->stream);
  hear(seat);
}

static void seat_free(Seat *seat) {
  for (int kind = 0; kind < MJ_N_FRAMES; kind++)
    g_clear_pointer(&seat->frames[kind], json_object_unref);
  mj_call_unref(seat->stream);
  g_string_free(seat->heard, TRUE);
  g_free(seat->token);
  g_free(seat->answer);
  g_free(seat);
}

static void open_game(Game *game, MjStore *store, gboolean has_window) {
  game->store = store;
  game->battle = mj_store_battle(store);
  game->draft = has_window ? mj_draft_new(game->battle) : NULL;
  game->server = mj_server_new(store, game->draft);
  game->server->delay = 0;
}

static void close_game(Game *game) {
  g_object_unref(game->server);
  g_clear_object(&game->draft);
  test_close_store(game->store);
}

Game *game_new(const char *start, guint64 seed, GameKind kind) {
  static guint count;
  g_autoptr(MjBattle) battle = test_battle(start, seed);
  MjStore *store =
      mj_store_new(battle, kind == GAME_IN_WINDOW ? MJ_SYNC_BACKGROUND : MJ_SYNC_AT_ONCE);
  Game *game = g_new0(Game, 1);
  if (kind != GAME_IN_MEMORY) {
    g_autofree char *name = g_strdup_printf("game-%u.montjoy", ++count);
    g_autofree char *path = test_scratch_path(name);
    g_assert_true(mj_store_move(store, path, NULL));
  }
  game->seats = MJ_LIST_OF(seat_free);
  open_game(game, store, kind == GAME_IN_WINDOW);
  return game;
}

void game_free(Game *game) {
  close_game(game);
  g_ptr_array_unref(game->seats);
  g_free(game);
}

void game_restart(Game *game) {
  g_autofree char *path = g_strdup(mj_store_path(game->store));
  close_game(game);
  open_game(game, mj_store_open(path, MJ_SYNC_AT_ONCE, NULL), FALSE);
  MJ_EACH (Seat, seat, game->seats)
    listen_to(seat, game->server);
}

void game_settle(Game *game) {
  while (game->server->publishing ||
         (mj_store_is_behind(game->store) && !mj_store_error(game->store)))
    g_main_context_iteration(NULL, TRUE);
  MJ_EACH (Seat, seat, game->seats)
    hear(seat);
}

void game_play(Game *game, const char *lines) {
  test_play(game->battle, lines);
  game_settle(game);
}

char *game_last_order(Game *game) {
  guint n = mj_battle_n_entries(game->battle);
  return n ? mj_entry_order_text(mj_battle_stored_entry(game->battle, n)) : g_strdup("");
}

const char *seat_send(Seat *seat, const char *request, const char *query, GBytes *body) {
  g_autofree char *whole = g_strconcat("token=", seat->token, *query ? "&" : "", query, NULL);
  const char *path = strchr(request, ' ');
  g_autoptr(MjCall) call = mj_call_new(g_str_has_prefix(request, "POST"), path ? path + 1 : request,
                                       whole, seat->languages, body, NULL);
  MjGuest *guest = mj_guest_list_find(seat->server->guests, seat->token);
  if (guest) /* a test is quicker than any player */
    guest->rate = (MjRate){0};
  mj_server_take_call(seat->server, call);
  MjReply reply = {0};
  while (!(reply = mj_call_take(call)).status)
    if (!g_main_context_iteration(NULL, FALSE))
      g_usleep(50);
  g_autoptr(GBytes) answer = reply.body ? reply.body : g_bytes_new(NULL, 0);
  gsize size = g_bytes_get_size(answer);
  g_free(seat->answer);
  seat->answer = size ? g_strndup(g_bytes_get_data(answer, NULL), size) : g_strdup("");
  seat->status = reply.status;
  g_string_append_printf(seat->heard, "%d %s\n", reply.status, seat->answer);
  return seat->answer;
}

const char *seat_ask(Seat *seat, const char *request, ...) {
  g_autoptr(GString) query = g_string_new(NULL);
  va_list words;
  va_start(words, request);
  for (const char *name = NULL; (name = va_arg(words, const char *));) {
    const char *value = va_arg(words, const char *);
    if (!value)
      continue;
    g_string_append_printf(query, "%s%s=", query->len ? "&" : "", name);
    g_string_append_uri_escaped(query, value, NULL, FALSE);
  }
  va_end(words);
  return seat_send(seat, request, query->str, NULL);
}

JsonObject *seat_read(Seat *seat) {
  if (seat->status != MJ_HTTP_OK)
    g_error("refused with %d: %s", seat->status, seat->answer);
  return parse(seat->answer);
}

Seat *game_join(Game *game, const char *side, const char *name, const char *commands) {
  Seat *seat = g_new0(Seat, 1);
  seat->server = game->server;
  seat->token = g_strdup(mj_guest_list_link(game->server->guests, side)->token);
  seat->heard = g_string_new(NULL);
  if (name) {
    seat_ask(seat, "POST /join", "name", name, "commands", commands, NULL);
    g_autoptr(JsonObject) answer = seat_read(seat);
    g_free(seat->token);
    seat->token = g_strdup(json_word(answer, "token"));
    g_string_truncate(seat->heard, 0);
  }
  g_ptr_array_add(game->seats, seat);
  listen_to(seat, game->server);
  game_settle(game);
  return seat;
}

const char *seat_order(Seat *seat, const char *order) {
  g_autofree char *id =
      g_strdup_printf("%s-%u", json_word(seat->frames[MJ_FRAME_SEAT], "name"), ++seat->n_orders);
  return seat_ask(seat, "POST /order", "id", id, "order", order, "position",
                  json_word(seat->frames[MJ_FRAME_VIEW], "position"), NULL);
}

JsonObject *seat_hand(Seat *seat, const char *title) {
  JSON_EACH (hand, seat->frames[MJ_FRAME_HANDS], "hands")
    if (strstr(json_word(hand, "title"), title))
      return hand;
  return NULL;
}

const char *seat_die(Seat *seat, const char *title, guint place, const char *value) {
  JsonObject *hand = seat_hand(seat, title);
  g_assert_nonnull(hand);
  return seat_ask(seat, "POST /die", "hand", json_word(hand, "id"), "place",
                  mj_intern_number((int)place), "value", value, NULL);
}

const char *seat_status(Seat *seat) {
  JSON_EACH (receipt, seat->frames[MJ_FRAME_SEAT], "receipts")
    return json_word(receipt, "status");
  return NULL;
}

char *seat_frame_text(Seat *seat, MjFrameKind kind) {
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), seat->frames[kind]);
  return json_to_string(node, FALSE);
}
