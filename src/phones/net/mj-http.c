/* We accept each connection ourselves, so as to count it and to cut it off, and libsoup speaks HTTP
 * on it. A SoupServer that has no listener closes a connection after one exchange. */
#include "phones/net/mj-http.h"

#include "base/mj-platform.h"
#include "phones/net/mj-lazy-library.h"

#include <libsoup/soup.h>
#include <string.h>

/* clang-format off */
#define FUNCTIONS(X) \
  X(soup_message_body_append_bytes) X(soup_message_body_complete) X(soup_message_body_flatten) \
  X(soup_message_body_set_accumulate) X(soup_message_headers_get_content_length) \
  X(soup_message_headers_get_one) X(soup_message_headers_remove) X(soup_message_headers_replace) \
  X(soup_message_headers_set_encoding) X(soup_server_accept_iostream) X(soup_server_add_handler) \
  X(soup_server_disconnect) X(soup_server_message_get_method) \
  X(soup_server_message_get_request_body) X(soup_server_message_get_request_headers) \
  X(soup_server_message_get_response_body) X(soup_server_message_get_response_headers) \
  X(soup_server_message_get_uri) X(soup_server_message_pause) X(soup_server_message_set_status) \
  X(soup_server_message_steal_connection) X(soup_server_message_unpause) X(soup_server_new)
/* clang-format on */

static struct { FUNCTIONS(MJ_LAZY_MEMBER) } soup;

/* A page that hears no beat for a little longer than this takes the stream for dead. */
enum { BEAT_MS = 500, UNANSWERED_SECONDS = 10 };

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; "
                                "form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
    {"Connection", "close"},
};

typedef struct {
  MjHttp *http;
  GSocketConnection *stream;
  char *peer;                 /* its address */
  SoupServerMessage *message; /* from when libsoup has the connection */
  MjCall *call;               /* once the request has been read */
  gint64 deadline;            /* or 0 */
  gboolean has_body;
  gboolean has_begun; /* its answer */
  gboolean is_stream;
  gboolean is_writing;
  gboolean is_done; /* nothing more is given to libsoup */
} Connection;

struct MjHttp {
  GSocket *listener;
  guint16 port;
  GThread *thread;
  GMainContext *context; /* the thread's */
  GSource *wake;         /* in it: there is something to send */
  int is_stopping;
  GAsyncQueue *calls; /* MjCall, for the handler */
  GSource *deliver;   /* in the owner's context */
  MjCallHandler handler;
  GObject *owner;

  /* The thread's own. */
  SoupServer *server;
  GPtrArray *connections; /* Connection */
  GHashTable *rates;      /* from an address to its MjRate */
};

char *mj_http_authority(const char *address, guint16 port) {
  return g_strdup_printf(strchr(address, ':') ? "[%s]:%u" : "%s:%u", address, port);
}

static char *address_of(GSocketAddress *address) {
  return g_inet_address_to_string(
      g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
}

static void hand_over(MjHttp *http, MjCall *call) {
  g_async_queue_push(http->calls, mj_call_ref(call));
  g_source_set_ready_time(http->deliver, 0);
}

static gint64 in_seconds(int seconds) {
  return g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
}

static void connection_free(Connection *connection) {
  if (connection->message)
    g_signal_handlers_disconnect_by_data(connection->message, connection);
  if (connection->call) {
    mj_call_hang_up(connection->call);
    if (connection->is_stream)
      hand_over(connection->http, connection->call);
    mj_call_unref(connection->call);
  }
  g_clear_object(&connection->message);
  g_object_unref(connection->stream);
  g_free(connection->peer);
  g_free(connection);
}

static gboolean is_closed(const Connection *connection) {
  return g_io_stream_is_closed(G_IO_STREAM(connection->stream));
}

/* For what must not be read to its end, as libsoup would before it answered. */
static void turn_away(GSocket *socket, const char *status) {
  g_autofree char *text =
      g_strdup_printf("HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status);
  g_socket_send_with_blocking(socket, text, strlen(text), FALSE, NULL, NULL);
  g_socket_shutdown(socket, TRUE, TRUE, NULL);
}

/* libsoup closes it when it next reads or writes. */
static void cut_off(Connection *connection) {
  g_socket_shutdown(g_socket_connection_get_socket(connection->stream), TRUE, TRUE, NULL);
  connection->is_done = TRUE;
  connection->deadline = 0;
  if (!connection->call)
    return;
  soup.soup_message_body_complete(soup.soup_server_message_get_response_body(connection->message));
  soup.soup_server_message_unpause(connection->message);
}

static const char *header_of(const Connection *connection, const char *name) {
  return soup.soup_message_headers_get_one(
      soup.soup_server_message_get_request_headers(connection->message), name);
}

/* Any other name is another site's, which has had it pointed at us. */
static gboolean is_our_host(const Connection *connection, const char *host) {
  g_autoptr(GSocketAddress) local = g_socket_connection_get_local_address(connection->stream, NULL);
  if (!local || !host)
    return FALSE;
  g_autofree char *address = address_of(local);
  g_autofree char *ours = mj_http_authority(
      g_str_has_prefix(address, "::ffff:") ? address + strlen("::ffff:") : address,
      connection->http->port);
  g_autofree char *by_name = mj_http_authority("localhost", connection->http->port);
  g_autofree char *with_port = g_strconcat(host, ":80", NULL);
  return g_str_equal(host, ours) || g_str_equal(with_port, ours) ||
         (g_str_equal(host, by_name) && mj_words_have("127.0.0.1 ::1", address));
}

static guint count_bodies(const MjHttp *http) {
  guint count = 0;
  MJ_EACH (const Connection, other, http->connections)
    count += other->has_body && !other->is_done && !is_closed(other);
  return count;
}

/* The status with which a request is turned away, or NULL. */
static const char *fault_of(Connection *connection) {
  SoupServerMessage *message = connection->message;
  const char *host = header_of(connection, "Host");
  const char *origin = header_of(connection, "Origin");
  const char *method = soup.soup_server_message_get_method(message);
  const char *query = g_uri_get_query(soup.soup_server_message_get_uri(message));
  goffset length = soup.soup_message_headers_get_content_length(
      soup.soup_server_message_get_request_headers(message));
  gboolean is_post = g_str_equal(method, "POST");
  if (!is_our_host(connection, host) ||
      (origin &&
       (!g_str_has_prefix(origin, "http://") || !g_str_equal(origin + strlen("http://"), host))))
    return "403 Forbidden";
  if (!is_post && !g_str_equal(method, "GET"))
    return "405 Method Not Allowed";
  if (header_of(connection, "Transfer-Encoding"))
    return "411 Length Required";
  if (length < 0 || length > (is_post ? MJ_MAX_BODY_BYTES : 0))
    return "413 Content Too Large";
  if (query && strlen(query) > MJ_MAX_QUERY_BYTES)
    return "414 URI Too Long";
  if (length && count_bodies(connection->http) >= MJ_MAX_BODIES)
    return "429 Too Many Requests";
  connection->has_body = length > 0;
  return NULL;
}

static void on_headers(Connection *connection) {
  SoupServerMessage *message = connection->message;
  const char *fault = fault_of(connection);
  soup.soup_message_headers_remove(soup.soup_server_message_get_request_headers(message), "Range");
  for (gsize i = 0; i < G_N_ELEMENTS(HEADERS); i++)
    soup.soup_message_headers_replace(soup.soup_server_message_get_response_headers(message),
                                      HEADERS[i][0], HEADERS[i][1]);
  connection->deadline = in_seconds(MJ_CONNECTION_PATIENCE);
  if (!fault)
    return;
  turn_away(g_socket_connection_get_socket(connection->stream), fault);
  g_object_unref(soup.soup_server_message_steal_connection(message));
  g_io_stream_close(G_IO_STREAM(connection->stream), NULL, NULL);
  connection->is_done = TRUE;
}

static void on_request(SoupServer *server G_GNUC_UNUSED, SoupServerMessage *message,
                       const char *path, GHashTable *query G_GNUC_UNUSED, void *data) {
  MjHttp *http = data;
  MJ_EACH (Connection, connection, http->connections) {
    if (connection->message != message || connection->is_done)
      continue;
    connection->call = mj_call_new(
        g_str_equal(soup.soup_server_message_get_method(message), "POST"), path,
        g_uri_get_query(soup.soup_server_message_get_uri(message)),
        header_of(connection, "Accept-Language"),
        soup.soup_message_body_flatten(soup.soup_server_message_get_request_body(message)),
        http->wake);
    soup.soup_server_message_pause(message);
    hand_over(http, connection->call);
  }
}

static void write_part(Connection *connection, GBytes *part, gboolean is_last) {
  SoupMessageBody *body = soup.soup_server_message_get_response_body(connection->message);
  if (part && g_bytes_get_size(part))
    soup.soup_message_body_append_bytes(body, part);
  if (is_last)
    soup.soup_message_body_complete(body);
  connection->is_done = is_last;
  connection->is_writing = TRUE;
  connection->deadline = in_seconds(MJ_CONNECTION_PATIENCE);
  soup.soup_server_message_unpause(connection->message);
}

static void begin_answer(Connection *connection, const MjReply *reply) {
  SoupServerMessage *message = connection->message;
  SoupMessageHeaders *headers = soup.soup_server_message_get_response_headers(message);
  soup.soup_server_message_set_status(message, reply->status, NULL);
  soup.soup_message_headers_replace(headers, "Content-Type", reply->type);
  connection->has_begun = TRUE;
  connection->is_stream = reply->is_stream;
  if (!reply->is_stream)
    return;
  soup.soup_message_headers_set_encoding(headers, SOUP_ENCODING_EOF);
  soup.soup_message_body_set_accumulate(soup.soup_server_message_get_response_body(message), FALSE);
}

static gboolean can_write(const Connection *connection) {
  return connection->call && !connection->is_done && !connection->is_writing &&
         !is_closed(connection);
}

static gboolean send_answers(void *data) {
  MjHttp *http = data;
  MJ_EACH (Connection, connection, http->connections) {
    MjReply reply = can_write(connection) ? mj_call_take(connection->call) : (MjReply){0};
    g_autoptr(GBytes) body = reply.body;
    if (!body && !reply.is_last)
      continue;
    if (!connection->has_begun)
      begin_answer(connection, &reply);
    write_part(connection, body, reply.is_last);
  }
  return G_SOURCE_CONTINUE;
}

static void on_part_written(Connection *connection) {
  connection->is_writing = FALSE;
  g_source_set_ready_time(connection->http->wake, 0);
}

/* Emitted while a connection is being accepted. */
static void on_request_started(MjHttp *http, SoupServerMessage *message) {
  Connection *connection = http->connections->pdata[http->connections->len - 1];
  connection->message = g_object_ref(message);
  g_signal_connect_swapped(message, "got-headers", G_CALLBACK(on_headers), connection);
  g_signal_connect_swapped(message, "wrote-chunk", G_CALLBACK(on_part_written), connection);
}

static void forget_closed(MjHttp *http) {
  for (guint i = http->connections->len; i-- > 0;)
    if (is_closed(http->connections->pdata[i]))
      g_ptr_array_remove_index(http->connections, i);
}

static gboolean has_room_for(MjHttp *http, const char *peer) {
  MjRate *rate = g_hash_table_lookup(http->rates, peer);
  guint count = 0;
  if (!rate)
    g_hash_table_insert(http->rates, g_strdup(peer), rate = g_new0(MjRate, 1));
  MJ_EACH (const Connection, other, http->connections)
    count += g_str_equal(other->peer, peer);
  return http->connections->len < MJ_MAX_CONNECTIONS && count < MJ_MAX_CONNECTIONS_OF_ONE &&
         mj_rate_allows(rate, MJ_MAX_REQUESTS_A_SECOND, MJ_MAX_REQUESTS_AT_ONCE);
}

static gboolean on_connection(GSocket *listener, GIOCondition condition G_GNUC_UNUSED, void *data) {
  MjHttp *http = data;
  g_autoptr(GSocket) socket = g_socket_accept(listener, NULL, NULL);
  g_autoptr(GSocketAddress) remote = socket ? g_socket_get_remote_address(socket, NULL) : NULL;
  g_autoptr(GSocketAddress) local = socket ? g_socket_get_local_address(socket, NULL) : NULL;
  if (!remote || !local)
    return G_SOURCE_CONTINUE;
  g_autofree char *peer = address_of(remote);
  forget_closed(http);
  if (!has_room_for(http, peer)) {
    turn_away(socket, "429 Too Many Requests");
    return G_SOURCE_CONTINUE;
  }
  mj_socket_make_prompt(g_socket_get_fd(socket), UNANSWERED_SECONDS);
  Connection *connection = g_new(Connection, 1);
  *connection = (Connection){http, g_socket_connection_factory_create_connection(socket),
                             g_steal_pointer(&peer), .deadline = in_seconds(MJ_HEADERS_PATIENCE)};
  g_ptr_array_add(http->connections, connection);
  soup.soup_server_accept_iostream(http->server, G_IO_STREAM(connection->stream), local, remote,
                                   NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean is_at_rest(void *address G_GNUC_UNUSED, void *rate, void *data G_GNUC_UNUSED) {
  return ((const MjRate *)rate)->full_at < g_get_monotonic_time();
}

static gboolean beat(void *data) {
  static const char BEAT[] = "event: beat\ndata: 0\n\n";
  MjHttp *http = data;
  g_autoptr(GBytes) event = g_bytes_new_static(BEAT, sizeof BEAT - 1);
  forget_closed(http);
  g_hash_table_foreach_remove(http->rates, is_at_rest, NULL);
  MJ_EACH (Connection, connection, http->connections)
    if (connection->is_stream && can_write(connection))
      write_part(connection, event, FALSE);
    else if (connection->deadline && connection->deadline < g_get_monotonic_time())
      cut_off(connection);
  return G_SOURCE_CONTINUE;
}

static GSource *attach(GSource *source, GSourceFunc function, MjHttp *http, GMainContext *context) {
  g_source_set_callback(source, function, http, NULL);
  g_source_attach(source, context);
  return source;
}

static void detach(GSource *source) {
  g_source_destroy(source);
  g_source_unref(source);
}

static void *serve(void *data) {
  MjHttp *http = data;
  g_main_context_push_thread_default(http->context);
  http->server = soup.soup_server_new(NULL, NULL);
  http->connections = MJ_LIST_OF(connection_free);
  http->rates = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  soup.soup_server_add_handler(http->server, NULL, on_request, http, NULL);
  g_signal_connect_swapped(http->server, "request-started", G_CALLBACK(on_request_started), http);
  GSource *accepting = attach(g_socket_create_source(http->listener, G_IO_IN, NULL),
                              G_SOURCE_FUNC(on_connection), http, http->context);
  GSource *beating = attach(g_timeout_source_new(BEAT_MS), beat, http, http->context);
  while (!g_atomic_int_get(&http->is_stopping))
    g_main_context_iteration(http->context, TRUE);

  detach(accepting);
  detach(beating);
  /* libsoup lets go of a connection that fails, but leaks one that it is told to disconnect. */
  MJ_EACH (Connection, connection, http->connections)
    if (!is_closed(connection))
      cut_off(connection);
  while (g_main_context_iteration(http->context, FALSE))
    continue;
  soup.soup_server_disconnect(http->server);
  g_ptr_array_unref(http->connections);
  g_hash_table_unref(http->rates);
  g_object_unref(http->server);
  g_main_context_pop_thread_default(http->context);
  return NULL;
}

/* One at a time, so that keys and frames come between them. */
static gboolean deliver(void *data) {
  MjHttp *http = data;
  g_autoptr(MjCall) call = g_async_queue_try_pop(http->calls);
  if (call) {
    g_source_set_ready_time(http->deliver, 0);
    http->handler(http->owner, call);
  }
  return G_SOURCE_CONTINUE;
}

static gboolean dispatch_when_woken(GSource *source, GSourceFunc function, void *data) {
  g_source_set_ready_time(source, -1);
  return function(data);
}

static GSource *waker_new(int priority) {
  static GSourceFuncs functions = {.dispatch = dispatch_when_woken};
  GSource *source = g_source_new(&functions, sizeof(GSource));
  g_source_set_priority(source, priority);
  return source;
}

static GSocket *listen_on(const char *address, guint16 port, GError **error) {
  g_autoptr(GSocketAddress) place = g_inet_socket_address_new_from_string(address, port);
  g_autoptr(GError) fault = NULL;
  if (!place) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is no address. Give one such as 192.168.1.20."),
            address);
    return NULL;
  }
  g_autoptr(GSocket) socket = g_socket_new(g_socket_address_get_family(place), G_SOCKET_TYPE_STREAM,
                                           G_SOCKET_PROTOCOL_TCP, &fault);
  if (socket) {
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_listen_backlog(socket, MJ_MAX_CONNECTIONS);
  }
  if (socket && g_socket_bind(socket, place, TRUE, &fault) && g_socket_listen(socket, &fault))
    return g_steal_pointer(&socket);
  g_autofree char *authority = mj_http_authority(address, port);
  mj_fail(error, MJ_ERROR_LOCKED, _("Phones cannot be served at %s. %s"), authority,
          fault->message);
  return NULL;
}

static gboolean load_soup(GError **error) {
  static gboolean is_loaded;
  if (!is_loaded)
    is_loaded = mj_lazy_library_load(
        "libsoup-3.0.so.0", (const char *const[]){FUNCTIONS(MJ_LAZY_NAME) NULL}, &soup, error);
  return is_loaded;
}

MjHttp *mj_http_new(const char *address, guint16 port, MjCallHandler handler, GObject *owner,
                    GError **error) {
  GSocket *listener = load_soup(error) ? listen_on(address, port, error) : NULL;
  if (!listener)
    return NULL;
  g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, NULL);
  MjHttp *http = g_new0(MjHttp, 1);
  http->listener = listener;
  http->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
  http->handler = handler;
  http->owner = owner;
  http->context = g_main_context_new();
  http->calls = g_async_queue_new_full(MJ_FREE_FUNC(mj_call_unref));
  http->wake = attach(waker_new(G_PRIORITY_DEFAULT), send_answers, http, http->context);
  http->deliver =
      attach(waker_new(G_PRIORITY_LOW), deliver, http, g_main_context_get_thread_default());
  http->thread = g_thread_new("phones", serve, http);
  return http;
}

void mj_http_free(MjHttp *http) {
  g_atomic_int_set(&http->is_stopping, TRUE);
  g_main_context_wakeup(http->context);
  g_thread_join(http->thread);
  detach(http->wake);
  detach(http->deliver);
  g_socket_close(http->listener, NULL);
  g_object_unref(http->listener);
  g_async_queue_unref(http->calls);
  g_main_context_unref(http->context);
  g_free(http);
}

guint16 mj_http_port(const MjHttp *http) {
  return http->port;
}
