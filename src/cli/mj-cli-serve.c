/* "serve". */
#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "cli/mj-cli.h"
#include "phones/mj-server.h"

#include <gio/gio.h>
#include <string.h>

/* Standard input is read by a thread, which waits while each line is played. */
typedef struct {
  MjStore *store;
  GString *line;
  int number;
  GAsyncQueue *played;
  guint from_phone; /* the number of an entry that is to be printed once it is on disk, or 0 */
} Input;

/* A slip of the umpire's must not stop the game. */
static gboolean play_line(void *data) {
  Input *input = data;
  g_autoptr(GError) error = NULL;
  if (!mj_cli_play_input_line(input->store, input->line, input->number, &error))
    mj_cli_warn("%s", error->message);
  g_async_queue_push(input->played, input);
  return G_SOURCE_REMOVE;
}

static void *read_input(void *data) {
  Input *input = data;
  for (input->number = 1; mj_stdin_read_line(input->line); input->number++) {
    g_idle_add_full(G_PRIORITY_LOW, play_line, input, NULL);
    g_async_queue_pop(input->played);
  }
  return NULL;
}

static void on_recorded(Input *input, const MjRecord *record) {
  if (record->kind == MJ_RECORD_ENTRY && record->entry->sender.name)
    input->from_phone = (guint)record->entry->n;
}

static void print_from_phone(Input *input, MjBattle *battle) {
  if (!input->from_phone)
    return;
  g_auto(MjPlayed) played = {MJ_RECORD_ENTRY, mj_battle_entry(battle, input->from_phone)};
  input->from_phone = 0;
  if (mj_store_error(input->store))
    mj_cli_warn("%s", mj_store_error(input->store)->message);
  else
    mj_cli_print_played(&played);
  mj_cli_flush(NULL);
}

static void give_advice(MjServer *server) {
  if (!mj_server_advice(server))
    return;
  mj_cli_warn("%s", mj_server_advice(server));
  g_signal_handlers_disconnect_by_func(server, give_advice, NULL);
}

static void print_link(MjServer *server, const char *seat, const char *side) {
  g_autofree char *link = mj_server_link(server, side);
  mj_cli_print("%s\t%s\n", seat, link);
}

static gboolean open_server(MjServer *server, const char *place, GError **error) {
  g_autofree char *address = NULL;
  const char *colon = strrchr(place, ':');
  guint64 port = 0;
  if (colon) {
    gboolean bracketed = *place == '[' && colon > place + 1 && colon[-1] == ']';
    address = g_strndup(place + bracketed, (gsize)(colon - place) - 2UL * bracketed);
  }
  gboolean is_own = g_strcmp0(address, "localhost") == 0;
  if (!address || !(is_own || g_hostname_is_ip_address(address)) ||
      !g_ascii_string_to_unsigned(colon + 1, 10, 0, G_MAXUINT16, &port, NULL))
    return mj_cli_usage(
        error, _("--listen takes an address and a port, as in 192.168.1.20:8080, not “%s”."),
        mj_display_path(place));
  return mj_server_open(server, is_own ? "127.0.0.1" : address, (guint16)port, error);
}

gboolean mj_cli_serve(GStrv *argv, GError **error) {
  g_autofree char *place = NULL;
  gboolean renews = FALSE;
  const GOptionEntry options[] = {{"listen", 0, 0, G_OPTION_ARG_FILENAME, &place},
                                  {"new-links", 0, 0, G_OPTION_ARG_NONE, &renews},
                                  {0}};
  if (!mj_cli_parse(argv, options, 1, 1, error))
    return FALSE;
  if (!place)
    return mj_cli_usage(error, _("Say where to serve, as in “--listen 192.168.1.20:8080”."));
  g_autoptr(MjStore) store = mj_cli_open_store((*argv)[1], error);
  if (!store)
    return FALSE;
  MjBattle *battle = mj_store_battle(store);
  if (mj_battle_scenario(battle)->campaign)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("Phones cannot join a campaign. Serve one of its battles."));
  g_autoptr(MjServer) server = mj_server_new(store, NULL);
  if ((renews && !mj_server_withdraw(server, NULL, error)) || !open_server(server, place, error))
    return FALSE;
  MJ_EACH (const MjPiece, side, mj_battle_state(battle)->sides)
    print_link(server, side->id, side->id);
  print_link(server, "watch", NULL);
  if (!mj_cli_flush(error))
    return FALSE;

  Input input = {store, g_string_new(NULL), .played = g_async_queue_new()};
  g_signal_connect_swapped(battle, "recorded", G_CALLBACK(on_recorded), &input);
  g_signal_connect_swapped(battle, "changed", G_CALLBACK(print_from_phone), &input);
  g_signal_connect(server, "changed", G_CALLBACK(give_advice), NULL);
  g_thread_unref(g_thread_new("input", read_input, &input));
  /* Until it is killed, which loses nothing: each entry is on disk before it is answered. */
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}
