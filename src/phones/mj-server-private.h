#pragma once

#include "phones/json/mj-field-image.h"
#include "phones/mj-server.h"
#include "phones/net/mj-http.h"

/* All who have one view in one language, and so are sent the same. */
typedef struct {
  const char *side;
  MjLanguage *language;
  GBytes *view, *hands; /* each NULL until it is wanted, and again once it is out of date */
  MjFieldImage *field;  /* likewise */
  GBytes *papers;       /* NULL until they are wanted */
} MjAudience;

/* A page that is open. */
typedef struct {
  MjCall *call;
  char *token;
  MjAudience *audience;
  GBytes *sent[MJ_N_FRAMES];
} MjStream;

struct _MjServer {
  GObject parent;
  MjStore *store;
  char *path; /* the store's, when the guest list last followed it */
  MjGuestList *guests;
  MjDesk *desk;
  MjHttp *http;         /* NULL while it is closed */
  GPtrArray *audiences; /* MjAudience */
  GPtrArray *streams;   /* MjStream */
  GThreadPool *worker;  /* for what may take longer than a frame */
  guint n_photos;       /* being decoded */
  guint publishing;     /* the source that is to */
  guint delay;          /* before that, in milliseconds */
  guint awaiting;       /* the source that will give advice, unless somebody comes first */
  gboolean is_unvisited;
};

/* mj-server.c */
MjAudience *mj_server_audience(MjServer *self, const char *side, MjLanguage *language);
void mj_server_add_stream(MjServer *self, MjCall *call, const MjGuest *guest, MjLanguage *language);
void mj_server_drop_ended_streams(MjServer *self);
/* Has the pages brought up to date, shortly. */
void mj_server_queue_publishing(MjServer *self);
/* Tells a page that its token is no good. */
void mj_server_turn_out(MjCall *call);
/* After a change to the guest list. */
gboolean mj_server_save_guests(MjServer *self, GError **error);

/* mj-server-calls.c */
void mj_server_work(void *job, void *data);
