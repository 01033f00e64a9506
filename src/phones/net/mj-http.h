/* The web server. It has a thread of its own, so no phone can hold up the caller's. It turns away
 * whatever is past its limits or comes from another site, and knows nothing of battles. */
#pragma once

#include "phones/net/mj-call.h"

#include <glib-object.h>

enum {
  MJ_MAX_CONNECTIONS = 192,
  MJ_MAX_CONNECTIONS_OF_ONE = 64, /* from one address, as are the next two */
  MJ_MAX_REQUESTS_A_SECOND = 100,
  MJ_MAX_REQUESTS_AT_ONCE = 300,
  MJ_MAX_QUERY_BYTES = 16 << 10,
  MJ_MAX_BODY_BYTES = 4 << 20,
  MJ_MAX_BODIES = 4,           /* being received at once */
  MJ_HEADERS_PATIENCE = 5,     /* seconds */
  MJ_CONNECTION_PATIENCE = 30, /* the same, for a whole exchange or for one frame of a stream */
};

/* Called in the main context of the thread that began the server: once for each request, and again
 * for a stream when it is over. */
typedef void (*MjCallHandler)(GObject *owner, MjCall *call);

typedef struct MjHttp MjHttp;

/* Port 0 takes a free one. It keeps no reference to owner. */
MjHttp *mj_http_new(const char *address, guint16 port, MjCallHandler handler, GObject *owner,
                    GError **error);
/* Closes every connection. */
void mj_http_free(MjHttp *http);

guint16 mj_http_port(const MjHttp *http);

/* "192.168.1.20:8080" or "[::1]:8080", as a link and the header Host have it. */
char *mj_http_authority(const char *address, guint16 port);
