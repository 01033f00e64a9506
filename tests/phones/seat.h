/* A battle and its server, with seats that ask as the page does but with no network between. */
#pragma once

#include "phones/mj-server.h"
#include "support/helpers.h"

#include <json-glib/json-glib.h>

typedef struct {
  MjServer *server;
  char *token;
  const char *languages;
  MjCall *stream;
  JsonObject *frames[MJ_N_FRAMES]; /* the latest of each kind */
  GString *heard;                  /* every byte that it has been sent, but for its token */
  MjHttpStatus status;             /* of the last answer */
  char *answer;
  guint n_orders;
} Seat;

typedef struct {
  MjStore *store;
  MjBattle *battle;
  MjDraft *draft; /* or NULL */
  MjServer *server;
  GPtrArray *seats; /* Seat */
} Game;

typedef enum { GAME_IN_MEMORY, GAME_ON_DISK, GAME_IN_WINDOW } GameKind;

/* start is as for test_battle(). */
Game *game_new(const char *start, guint64 seed, GameKind kind);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)
/* Opens the battle's file again, with the same seats. */
void game_restart(Game *game);
/* Waits until every seat has been sent what it is owed. */
void game_settle(Game *game);
void game_play(Game *game, const char *lines);
char *game_last_order(Game *game);

/* With no name, it only holds the link. side is NULL to watch. */
Seat *game_join(Game *game, const char *side, const char *name, const char *commands);

/* request is "GET /log"; then names and values, ending in NULL. Returns the answer's text. */
const char *seat_ask(Seat *seat, const char *request, ...) G_GNUC_NULL_TERMINATED;
const char *seat_send(Seat *seat, const char *request, const char *query, GBytes *body);
/* The last answer. */
JsonObject *seat_read(Seat *seat);
/* From the place in the log that it last heard of, with a new id. Returns the receipt's text. */
const char *seat_order(Seat *seat, const char *order);
/* The order in hand that has this in its title, or NULL. */
JsonObject *seat_hand(Seat *seat, const char *title);
const char *seat_die(Seat *seat, const char *title, guint place, const char *value);
/* The status in its latest receipt. */
const char *seat_status(Seat *seat);
char *seat_frame_text(Seat *seat, MjFrameKind kind);

const char *json_word(JsonObject *object, const char *name); /* or NULL */
#define JSON_EACH(item, parent, name)                                                              \
  for (guint item##_index = 0, item##_go = 1;                                                      \
       item##_go &&                                                                                \
       item##_index < json_array_get_length(json_object_get_array_member(parent, name));           \
       item##_index++)                                                                             \
    for (JsonObject *item =                                                                        \
             (item##_go = 0, json_array_get_object_element(                                        \
                                 json_object_get_array_member(parent, name), item##_index));       \
         !item##_go; item##_go = 1)
