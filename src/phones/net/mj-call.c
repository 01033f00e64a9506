#include "phones/net/mj-call.h"

#include <string.h>

#define LOCK(call) G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(call)->lock)

MjCall *mj_call_new(gboolean is_post, const char *path, const char *query, const char *languages,
                    GBytes *body, GSource *wake) {
  MjCall *call = g_atomic_rc_box_new0(MjCall);
  call->is_post = is_post;
  call->path = g_strdup(path);
  call->query = g_strdup(query ? query : "");
  call->languages = g_strdup(languages ? languages : "");
  call->body = body ? body : g_bytes_new(NULL, 0);
  call->wake = wake;
  g_mutex_init(&call->lock);
  return call;
}

MjCall *mj_call_ref(MjCall *call) {
  return g_atomic_rc_box_acquire(call);
}

static void call_clear(MjCall *call) {
  g_free(call->path);
  g_free(call->query);
  g_free(call->languages);
  g_bytes_unref(call->body);
  g_bytes_unref(call->reply.body);
  for (int kind = 0; kind < MJ_N_FRAMES; kind++)
    g_bytes_unref(call->frames[kind]);
  g_mutex_clear(&call->lock);
}

void mj_call_unref(MjCall *call) {
  g_atomic_rc_box_release_full(call, MJ_FREE_FUNC(call_clear));
}

static void wake(MjCall *call) {
  if (call->wake && !call->is_over)
    g_source_set_ready_time(call->wake, 0);
}

void mj_call_answer(MjCall *call, MjHttpStatus status, const char *type, GBytes *body) {
  LOCK(call);
  g_bytes_unref(call->reply.body);
  call->reply = (MjReply){status, type, body, .is_last = TRUE};
  wake(call);
}

void mj_call_refuse(MjCall *call, MjHttpStatus status, const char *why) {
  mj_call_answer(call, status, "text/plain; charset=utf-8", g_bytes_new(why, strlen(why)));
}

void mj_call_push(MjCall *call, GBytes *const frames[MJ_N_FRAMES]) {
  LOCK(call);
  call->reply = (MjReply){MJ_HTTP_OK, "text/event-stream", .is_stream = TRUE};
  for (int kind = 0; kind < MJ_N_FRAMES; kind++)
    if (frames[kind]) {
      g_bytes_unref(call->frames[kind]);
      call->frames[kind] = g_bytes_ref(frames[kind]);
    }
  wake(call);
}

void mj_call_end_stream(MjCall *call) {
  LOCK(call);
  call->reply = (MjReply){MJ_HTTP_OK, "text/event-stream", .is_stream = TRUE, .is_last = TRUE};
  wake(call);
}

MjReply mj_call_take(MjCall *call) {
  static const char *const NAMES[MJ_N_FRAMES] = {"view", "hands", "seat"};
  LOCK(call);
  MjReply reply = call->reply;
  call->reply.body = NULL;
  GString *events = NULL;
  for (int kind = 0; kind < MJ_N_FRAMES; kind++) {
    g_autoptr(GBytes) frame = g_steal_pointer(&call->frames[kind]);
    if (!frame)
      continue;
    events = events ? events : g_string_new(NULL);
    g_string_append_printf(events, "event: %s\ndata: ", NAMES[kind]);
    g_string_append_len(events, g_bytes_get_data(frame, NULL), (gssize)g_bytes_get_size(frame));
    g_string_append(events, "\n\n");
  }
  if (events)
    reply.body = g_string_free_to_bytes(events);
  return reply;
}

void mj_call_hang_up(MjCall *call) {
  LOCK(call);
  call->is_over = TRUE;
}

gboolean mj_call_is_over(MjCall *call) {
  LOCK(call);
  return call->is_over;
}

gboolean mj_rate_allows(MjRate *rate, int a_second, int at_once) {
  gint64 now = g_get_monotonic_time();
  gint64 cost = G_USEC_PER_SEC / a_second;
  gint64 full_at = MAX(rate->full_at, now) + cost;
  if (full_at > now + cost * at_once)
    return FALSE;
  rate->full_at = full_at;
  return TRUE;
}
