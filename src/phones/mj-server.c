/* Opening and closing, and keeping every page up to date. */
#include "phones/json/mj-json-seat.h"
#include "phones/json/mj-json-view.h"
#include "phones/mj-server-private.h"
#include "phones/net/mj-networks.h"

/* In a window, the frame that answers the umpire's key comes first. */
enum { DELAY_IN_WINDOW = 20 };
enum { ADVICE_AFTER = 30000 }; /* milliseconds */

G_DEFINE_FINAL_TYPE(MjServer, mj_server, G_TYPE_OBJECT)

static guint changed_signal;

static void forget_view(MjAudience *audience) {
  g_clear_pointer(&audience->view, g_bytes_unref);
  g_clear_pointer(&audience->field, mj_field_image_unref);
}

static void audience_free(MjAudience *audience) {
  forget_view(audience);
  g_bytes_unref(audience->hands);
  g_bytes_unref(audience->papers);
  g_free(audience);
}

MjAudience *mj_server_audience(MjServer *self, const char *side, MjLanguage *language) {
  MJ_EACH (MjAudience, audience, self->audiences)
    if (audience->side == side && audience->language == language)
      return audience;
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(language);
  MJ_EACH (const MjText, phrase, mj_battle_scenario(mj_store_battle(self->store))->phrases)
    mj_learn_phrase(phrase);
  MjAudience *audience = g_new(MjAudience, 1);
  *audience = (MjAudience){side, language};
  g_ptr_array_add(self->audiences, audience);
  return audience;
}

static void stream_free(MjStream *stream) {
  mj_call_end_stream(stream->call);
  mj_call_unref(stream->call);
  g_free(stream->token);
  for (int kind = 0; kind < MJ_N_FRAMES; kind++)
    g_bytes_unref(stream->sent[kind]);
  g_free(stream);
}

static void bring_up_to_date(MjServer *self, MjStream *stream, const MjGuest *guest) {
  MjAudience *audience = stream->audience;
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(audience->language);
  if (!audience->view)
    audience->view =
        mj_json_view(mj_desk_view(self->desk, audience->side), mj_desk_position(self->desk));
  if (!audience->hands)
    audience->hands = mj_json_hands(self->desk, self->guests, audience->side);
  g_autoptr(GBytes) seat = mj_json_seat(self->desk, self->guests, guest);
  GBytes *frames[MJ_N_FRAMES] = {audience->view, audience->hands, seat};
  for (int kind = 0; kind < MJ_N_FRAMES; kind++) {
    g_autoptr(GBytes) before = stream->sent[kind];
    stream->sent[kind] = g_bytes_ref(frames[kind]);
    if (before && (before == frames[kind] || g_bytes_equal(before, frames[kind])))
      frames[kind] = NULL;
  }
  mj_call_push(stream->call, frames);
}

void mj_server_turn_out(MjCall *call) {
  JsonObject *seat = json_object_new();
  mj_json_set_flag(seat, "withdrawn", TRUE);
  g_autoptr(GBytes) frame = mj_json_finish(seat);
  mj_call_push(call, (GBytes *[MJ_N_FRAMES]){[MJ_FRAME_SEAT] = frame});
  mj_call_end_stream(call);
}

static gboolean publish(void *data) {
  MjServer *self = data;
  mj_desk_settle(self->desk);
  self->publishing = 0;
  for (guint i = self->streams->len; i-- > 0;) {
    MjStream *stream = self->streams->pdata[i];
    const MjGuest *guest = mj_guest_list_find(self->guests, stream->token);
    if (guest) {
      bring_up_to_date(self, stream, guest);
    } else {
      mj_server_turn_out(stream->call);
      g_ptr_array_remove_index(self->streams, i);
    }
  }
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

void mj_server_queue_publishing(MjServer *self) {
  MJ_EACH (MjAudience, audience, self->audiences)
    g_clear_pointer(&audience->hands, g_bytes_unref);
  if (!self->publishing)
    self->publishing = g_timeout_add_full(G_PRIORITY_LOW - 1, self->delay, publish, self, NULL);
}

guint mj_server_count_pages(MjServer *self, const MjGuest *guest) {
  guint count = 0;
  MJ_EACH (const MjStream, stream, self->streams)
    count += g_str_equal(stream->token, guest->token);
  return count;
}

static void stop_awaiting(MjServer *self) {
  g_clear_handle_id(&self->awaiting, g_source_remove);
  self->is_unvisited = FALSE;
}

static void on_nobody_came(void *data) {
  MjServer *self = data;
  self->awaiting = 0;
  self->is_unvisited = TRUE;
  g_signal_emit(self, changed_signal, 0);
}

const char *mj_server_advice(MjServer *self) {
  if (!self->is_unvisited)
    return NULL;
  if (mj_words_have("127.0.0.1 ::1", self->guests->address))
    return _("Nobody has joined. This address reaches only this computer: join the players’ Wi-Fi, "
             "and choose its address.");
  return _("Nobody has joined. Club and guest Wi-Fi often keeps devices apart, so that phones "
           "cannot reach this computer. Turn on the hotspot of one phone, join it from this "
           "computer and the other phones, and choose its address. It needs no mobile data. A "
           "firewall on this computer can keep them out too.");
}

void mj_server_add_stream(MjServer *self, MjCall *call, const MjGuest *guest,
                          MjLanguage *language) {
  stop_awaiting(self);
  if (mj_server_count_pages(self, guest) >= (guest->name ? MJ_MAX_STREAMS : MJ_MAX_LINK_STREAMS))
    MJ_EACH (const MjStream, oldest, self->streams)
      if (g_str_equal(oldest->token, guest->token)) {
        g_ptr_array_remove_index(self->streams, oldest_index);
        break;
      }
  MjStream *stream = g_new(MjStream, 1);
  *stream = (MjStream){mj_call_ref(call), g_strdup(guest->token),
                       mj_server_audience(self, guest->side, language)};
  g_ptr_array_add(self->streams, stream);
  bring_up_to_date(self, stream, guest);
  mj_server_queue_publishing(self);
}

void mj_server_drop_ended_streams(MjServer *self) {
  for (guint i = self->streams->len; i-- > 0;)
    if (mj_call_is_over(((const MjStream *)self->streams->pdata[i])->call))
      g_ptr_array_remove_index(self->streams, i);
  mj_server_queue_publishing(self);
}

gboolean mj_server_save_guests(MjServer *self, GError **error) {
  g_autoptr(GError) fault = NULL;
  mj_server_queue_publishing(self);
  return mj_guest_list_save(self->guests, &fault) ||
         mj_fail(error, MJ_ERROR_FILE, _("The list of players cannot be kept. %s"), fault->message);
}

static void stop_serving(MjServer *self) {
  stop_awaiting(self);
  g_clear_pointer(&self->http, mj_http_free);
  g_ptr_array_set_size(self->streams, 0);
}

static void on_call(GObject *server, MjCall *call) {
  mj_server_take_call(MJ_SERVER(server), call);
}

gboolean mj_server_open(MjServer *self, const char *address, guint16 port, GError **error) {
  MjGuestList *guests = self->guests;
  g_autofree char *kept = g_strdup(address);
  stop_serving(self);
  mj_server_queue_publishing(self);
  if (!port && guests->port)
    self->http = mj_http_new(kept, guests->port, on_call, G_OBJECT(self), NULL);
  if (!self->http && !(self->http = mj_http_new(kept, port, on_call, G_OBJECT(self), error)))
    return FALSE;
  self->awaiting = g_timeout_add_once(ADVICE_AFTER, on_nobody_came, self);
  if (guests->is_open && g_strcmp0(guests->address, kept) == 0 &&
      guests->port == mj_http_port(self->http))
    return TRUE;
  g_free(guests->address);
  guests->address = g_steal_pointer(&kept);
  guests->port = mj_http_port(self->http);
  guests->is_open = TRUE;
  if (!mj_server_save_guests(self, error))
    stop_serving(self);
  return self->http != NULL;
}

static void refuse_orders_of(MjServer *self, const MjGuest *guest) {
  const GPtrArray *tickets = mj_desk_tickets(self->desk);
  for (guint i = tickets->len; i-- > 0;) {
    const MjTicket *ticket = tickets->pdata[i];
    if (!guest || mj_ticket_is_from(ticket, guest))
      mj_desk_refuse(self->desk, ticket->id);
  }
}

gboolean mj_server_close(MjServer *self, GError **error) {
  stop_serving(self);
  refuse_orders_of(self, NULL);
  self->guests->is_open = FALSE;
  return mj_server_save_guests(self, error);
}

gboolean mj_server_is_open(MjServer *self) {
  return self->http != NULL;
}

const MjGuestList *mj_server_guests(MjServer *self) {
  return self->guests;
}

MjDesk *mj_server_desk(MjServer *self) {
  return self->desk;
}

char *mj_server_link(MjServer *self, const char *side) {
  const char *address = self->guests->address;
  g_autoptr(GArray) networks = mj_words_have("0.0.0.0 ::", address) ? mj_networks_list() : NULL;
  g_autofree char *authority = mj_http_authority(
      networks ? g_array_index(networks, MjNetwork, 0).interface.address : address,
      self->guests->port);
  return g_strdup_printf("http://%s/%s", authority, mj_guest_list_link(self->guests, side)->token);
}

gboolean mj_server_set_waits_for_key(MjServer *self, gboolean waits, GError **error) {
  self->guests->waits_for_key = waits;
  return mj_server_save_guests(self, error);
}

gboolean mj_server_withdraw(MjServer *self, const char *token, GError **error) {
  const MjGuest *only = mj_guest_list_find(self->guests, token);
  GPtrArray *guests = self->guests->guests;
  for (guint i = guests->len; (only || !token) && i-- > 0;) {
    MjGuest *guest = guests->pdata[i];
    if (token && guest != only)
      continue;
    mj_guest_renew(mj_guest_list_link(self->guests, guest->side));
    if (!guest->name)
      continue;
    refuse_orders_of(self, guest);
    g_ptr_array_remove_index(guests, i);
  }
  return mj_server_save_guests(self, error);
}

static void on_battle_changed(MjServer *self) {
  MJ_EACH (MjAudience, audience, self->audiences)
    forget_view(audience);
}

static void on_desk_changed(MjServer *self) {
  if (self->http || self->streams->len)
    mj_server_queue_publishing(self);
}

static void on_store_changed(MjServer *self) {
  const char *path = mj_store_path(self->store);
  if (path && g_strcmp0(path, self->path) != 0) {
    g_free(self->path);
    self->path = g_strdup(path);
    mj_guest_list_move(self->guests, path, NULL); /* the next change to it says if that failed */
  }
}

static void mj_server_finalize(GObject *object) {
  MjServer *self = MJ_SERVER(object);
  stop_serving(self);
  g_thread_pool_free(self->worker, FALSE, TRUE);
  g_clear_handle_id(&self->publishing, g_source_remove);
  g_ptr_array_unref(self->streams);
  g_ptr_array_unref(self->audiences);
  g_object_unref(self->desk);
  mj_guest_list_free(self->guests);
  g_object_unref(self->store);
  g_free(self->path);
  G_OBJECT_CLASS(mj_server_parent_class)->finalize(object);
}

static void mj_server_class_init(MjServerClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_server_finalize;
  changed_signal = g_signal_new("changed", MJ_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mj_server_init(MjServer *self) {
  self->audiences = MJ_LIST_OF(audience_free);
  self->streams = MJ_LIST_OF(stream_free);
  self->worker = g_thread_pool_new(mj_server_work, NULL, 1, FALSE, NULL);
}

MjServer *mj_server_new(MjStore *store, MjDraft *draft) {
  MjServer *self = g_object_new(MJ_TYPE_SERVER, NULL);
  MjBattle *battle = mj_store_battle(store);
  self->store = g_object_ref(store);
  self->path = g_strdup(mj_store_path(store));
  self->guests = mj_guest_list_new(battle, self->path);
  self->desk = mj_desk_new(store, draft, self->guests);
  self->delay = draft ? DELAY_IN_WINDOW : 0;
  g_signal_connect_object(battle, "changed", G_CALLBACK(on_battle_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->desk, "changed", G_CALLBACK(on_desk_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(store, "changed", G_CALLBACK(on_store_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(store, "moved", G_CALLBACK(on_store_changed), self, G_CONNECT_SWAPPED);
  return self;
}
