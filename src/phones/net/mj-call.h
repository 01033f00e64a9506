/* One request from a browser, and its answer. It is all that passes between the server's thread and
 * the others, and any thread may answer it. */
#pragma once

#include "base/mj-base.h"

typedef enum {
  MJ_HTTP_OK = 200,
  MJ_HTTP_BAD_REQUEST = 400,
  MJ_HTTP_FORBIDDEN = 403,
  MJ_HTTP_NOT_FOUND = 404,
  MJ_HTTP_CONFLICT = 409,
  MJ_HTTP_TOO_LARGE = 413,
  MJ_HTTP_TOO_MANY = 429,
} MjHttpStatus;

/* The events of a stream. Each replaces the last of its kind, so a phone that has stalled is owed
 * no more than one of each. */
typedef enum { MJ_FRAME_VIEW, MJ_FRAME_HANDS, MJ_FRAME_SEAT, MJ_N_FRAMES } MjFrameKind;

typedef struct {
  MjHttpStatus status; /* 0 while there is no answer */
  const char *type;    /* lasts for ever */
  GBytes *body;        /* what has not been taken before, or NULL */
  gboolean is_stream;
  gboolean is_last;
} MjReply;

typedef struct {
  gboolean is_post;
  char *path;
  char *query;     /* still encoded; never NULL */
  char *languages; /* the header Accept-Language; never NULL */
  GBytes *body;    /* never NULL */

  /* Private. */
  GMutex lock;
  MjReply reply;
  GBytes *frames[MJ_N_FRAMES];
  gboolean is_over;
  GSource *wake;
} MjCall;

/* Copies its strings, and takes body. Any but path may be NULL. wake is made ready whenever there
 * is something to take, until the call is over. */
MjCall *mj_call_new(gboolean is_post, const char *path, const char *query, const char *languages,
                    GBytes *body, GSource *wake);
MjCall *mj_call_ref(MjCall *call);
void mj_call_unref(MjCall *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjCall, mj_call_unref)

/* Takes body. */
void mj_call_answer(MjCall *call, MjHttpStatus status, const char *type, GBytes *body);
/* With a reason, in plain text. */
void mj_call_refuse(MjCall *call, MjHttpStatus status, const char *why);
/* Answers with a stream of server-sent events. Each frame is one line of JSON, or NULL. */
void mj_call_push(MjCall *call, GBytes *const frames[MJ_N_FRAMES]);
void mj_call_end_stream(MjCall *call);

/* For the server. The caller owns the body. */
MjReply mj_call_take(MjCall *call);
void mj_call_hang_up(MjCall *call);
gboolean mj_call_is_over(MjCall *call);

/* So many a second, and so many at once after a pause. All zero is full. */
typedef struct {
  gint64 full_at;
} MjRate;

gboolean mj_rate_allows(MjRate *rate, int a_second, int at_once);
