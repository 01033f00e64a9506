/* Who may come in, and where a battle is served. It is kept in a file that only the user can read,
 * apart from the battle's own, so that a battle can be passed on with no token in it. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "phones/net/mj-call.h"

enum {
  MJ_LINK_LETTERS = 16,   /* of five bits each */
  MJ_PLAYER_LETTERS = 26, /* likewise */
  MJ_MAX_GUESTS = 48,     /* players */
  MJ_MAX_NAME = 40,       /* characters */
};

/* A link, or a player who has come in by one. */
typedef struct {
  char token[MJ_PLAYER_LETTERS + 1];
  const char *side; /* its id, interned; NULL for the link to watch by */
  const char *name; /* interned; NULL for a link */
  char *commands;   /* the ids of those that a player has picked, parted by spaces */
  MjRate rate;
} MjGuest;

typedef struct {
  gboolean is_open;       /* opening the battle is to serve it */
  gboolean waits_for_key; /* the players' orders wait for the umpire */
  char *address;          /* or NULL */
  guint16 port;
  GPtrArray *guests; /* MjGuest */

  char *file;        /* or NULL while the battle has none */
  char *fingerprint; /* of the battle, since another may come to have its path */
} MjGuestList;

/* As it was left, or new. It has a link for each side and one to watch by. path may be NULL. */
MjGuestList *mj_guest_list_new(MjBattle *battle, const char *path);
void mj_guest_list_free(MjGuestList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjGuestList, mj_guest_list_free)
/* Whether the battle at this path has ever been served. */
gboolean mj_guest_list_exists(const char *path);

/* Adds what its file holds, unless that is another battle's. A new list has done so. */
void mj_guest_list_read(MjGuestList *list, const MjState *state);
/* It is on disk when this returns. */
gboolean mj_guest_list_save(const MjGuestList *list, GError **error);
/* Follows the battle to another path. */
gboolean mj_guest_list_move(MjGuestList *list, const char *path, GError **error);

MjGuest *mj_guest_list_find(const MjGuestList *list, const char *token); /* or NULL */
MjGuest *mj_guest_list_link(const MjGuestList *list, const char *side);
MjGuest *mj_guest_list_named(const MjGuestList *list, const char *side, const char *name);
gboolean mj_guest_list_has_players(const MjGuestList *list, const char *side);
/* A player with no commands yet. */
MjGuest *mj_guest_list_add(MjGuestList *list, const char *side, const char *name);
/* The old token no longer lets anyone in. */
void mj_guest_renew(MjGuest *guest);

/* A name as it is kept, or NULL with the reason. */
char *mj_guest_name_parse(const char *text, GError **error);

/* Whether a player speaks for a piece: it is of their side, and in a command that they have picked
 * or that nobody has. */
gboolean mj_guest_leads(const MjGuestList *list, const MjGuest *guest, const MjPiece *piece);
/* Whether a player may give the order, whose author must be their side. */
gboolean mj_guest_may_give(const MjGuestList *list, const MjGuest *guest, const MjState *state,
                           const MjOrder *order, GError **error);
