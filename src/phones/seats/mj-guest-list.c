#include "phones/seats/mj-guest-list.h"

#include "base/mj-file.h"
#include "base/mj-platform.h"

#include <glib/gstdio.h>
#include <string.h>

#define SERVER "server"
/* None is easily taken for another when a link is typed. */
#define LETTERS "0123456789abcdefghjkmnpqrstvwxyz"

static void guest_free(MjGuest *guest) {
  g_free(guest->commands);
  g_free(guest);
}

void mj_guest_renew(MjGuest *guest) {
  guint8 bytes[MJ_PLAYER_LETTERS];
  gsize length = guest->name ? MJ_PLAYER_LETTERS : MJ_LINK_LETTERS;
  mj_random_bytes(bytes, length);
  for (gsize i = 0; i < length; i++)
    guest->token[i] = LETTERS[bytes[i] % (sizeof LETTERS - 1)];
  guest->token[length] = '\0';
}

MjGuest *mj_guest_list_add(MjGuestList *list, const char *side, const char *name) {
  MjGuest *guest = g_new0(MjGuest, 1);
  guest->side = g_intern_string(side);
  guest->name = g_intern_string(name);
  guest->commands = g_strdup("");
  mj_guest_renew(guest);
  g_ptr_array_add(list->guests, guest);
  return guest;
}

static char *file_for(const char *path) {
  g_autofree char *resolved = mj_path_resolve(path);
  g_autofree char *name =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, resolved ? resolved : path, -1);
  return g_build_filename(g_get_user_data_dir(), "montjoy", "phones", name, NULL);
}

gboolean mj_guest_list_exists(const char *path) {
  g_autofree char *file = path ? file_for(path) : NULL;
  return file && g_file_test(file, G_FILE_TEST_EXISTS);
}

/* A group is named by its token. One that is damaged lets nobody in. */
static void read_guest(MjGuestList *list, GKeyFile *keys, const char *token, const MjState *state) {
  g_autofree char *id = g_key_file_get_string(keys, token, "side", NULL);
  g_autofree char *given = g_key_file_get_string(keys, token, "name", NULL);
  g_autofree char *name = given ? mj_guest_name_parse(given, NULL) : NULL;
  char *commands = g_key_file_get_string(keys, token, "commands", NULL);
  const MjPiece *side = mj_find(state, id);
  gsize length = given ? MJ_PLAYER_LETTERS : MJ_LINK_LETTERS;
  if (commands && strlen(token) == length && strspn(token, LETTERS) == length && (name || !given) &&
      (side ? side->kind == MJ_PIECE_SIDE : !id && !name)) {
    MjGuest *guest = mj_guest_list_add(list, side ? side->id : NULL, name);
    g_strlcpy(guest->token, token, sizeof guest->token);
    g_free(guest->commands);
    guest->commands = g_steal_pointer(&commands);
  }
  g_free(commands);
}

void mj_guest_list_read(MjGuestList *list, const MjState *state) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (!g_key_file_load_from_file(keys, list->file, G_KEY_FILE_NONE, NULL))
    return;
  g_autofree char *fingerprint = g_key_file_get_string(keys, SERVER, "battle", NULL);
  if (g_strcmp0(fingerprint, list->fingerprint) != 0)
    return;
  list->address = g_key_file_get_string(keys, SERVER, "address", NULL);
  list->port = (guint16)g_key_file_get_integer(keys, SERVER, "port", NULL);
  list->is_open = list->address && g_key_file_get_boolean(keys, SERVER, "open", NULL);
  list->waits_for_key = g_key_file_get_boolean(keys, SERVER, "waits", NULL);
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  for (guint i = 0; groups[i]; i++)
    read_guest(list, keys, groups[i], state);
}

MjGuestList *mj_guest_list_new(MjBattle *battle, const char *path) {
  const MjState *state = mj_battle_state(battle);
  g_autofree char *identity =
      g_strdup_printf("%s %" G_GUINT64_FORMAT, mj_battle_scenario(battle)->id, state->seed);
  MjGuestList *list = g_new0(MjGuestList, 1);
  list->guests = MJ_LIST_OF(guest_free);
  list->waits_for_key = TRUE;
  list->fingerprint = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
  list->file = path ? file_for(path) : NULL;
  if (list->file)
    mj_guest_list_read(list, state);
  MJ_EACH (const MjPiece, side, state->sides)
    if (!mj_guest_list_link(list, side->id))
      mj_guest_list_add(list, side->id, NULL);
  if (!mj_guest_list_link(list, NULL))
    mj_guest_list_add(list, NULL, NULL);
  return list;
}

void mj_guest_list_free(MjGuestList *list) {
  g_ptr_array_unref(list->guests);
  g_free(list->address);
  g_free(list->file);
  g_free(list->fingerprint);
  g_free(list);
}

gboolean mj_guest_list_save(const MjGuestList *list, GError **error) {
  if (!list->file)
    return TRUE;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_string(keys, SERVER, "battle", list->fingerprint);
  if (list->address)
    g_key_file_set_string(keys, SERVER, "address", list->address);
  g_key_file_set_integer(keys, SERVER, "port", list->port);
  g_key_file_set_boolean(keys, SERVER, "open", list->is_open);
  g_key_file_set_boolean(keys, SERVER, "waits", list->waits_for_key);
  MJ_EACH (const MjGuest, guest, list->guests) {
    g_key_file_set_string(keys, guest->token, "commands", guest->commands);
    if (guest->side)
      g_key_file_set_string(keys, guest->token, "side", guest->side);
    if (guest->name)
      g_key_file_set_string(keys, guest->token, "name", guest->name);
  }
  g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname(list->file);
  g_mkdir_with_parents(folder, 0700);
  return g_file_set_contents_full(list->file, text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, error);
}

gboolean mj_guest_list_move(MjGuestList *list, const char *path, GError **error) {
  g_autofree char *old = list->file;
  list->file = file_for(path);
  if (g_strcmp0(old, list->file) == 0)
    return TRUE;
  if (old)
    g_unlink(old);
  return mj_guest_list_save(list, error);
}

/* In a time that does not tell how much of it is right. */
static gboolean is_token(const char *token, const char *given) {
  gsize length = strlen(token);
  int differs = strlen(given) != length;
  for (gsize i = 0, same_length = !differs; same_length && i < length; i++)
    differs |= token[i] ^ given[i];
  return !differs;
}

MjGuest *mj_guest_list_find(const MjGuestList *list, const char *token) {
  MJ_EACH (MjGuest, guest, list->guests)
    if (token && is_token(guest->token, token))
      return guest;
  return NULL;
}

MjGuest *mj_guest_list_named(const MjGuestList *list, const char *side, const char *name) {
  MJ_EACH (MjGuest, guest, list->guests)
    if (mj_same(guest->side, side) && mj_same(guest->name, name))
      return guest;
  return NULL;
}

MjGuest *mj_guest_list_link(const MjGuestList *list, const char *side) {
  return mj_guest_list_named(list, side, NULL);
}

gboolean mj_guest_list_has_players(const MjGuestList *list, const char *side) {
  MJ_EACH (const MjGuest, guest, list->guests)
    if (guest->name && mj_same(guest->side, side))
      return TRUE;
  return FALSE;
}

char *mj_guest_name_parse(const char *text, GError **error) {
  g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(text), "\t\r\n", ' '));
  if (!mj_is_plain_text(name))
    mj_fail(error, MJ_ERROR_NONSENSE, _("The text holds control characters or is not UTF-8."));
  else if (!*name)
    mj_fail(error, MJ_ERROR_NONSENSE, _("Give your name, so that the log can say who did what."));
  else if (g_utf8_strlen(name, -1) > MJ_MAX_NAME)
    mj_fail(error, MJ_ERROR_LIMIT, _("A name can have %d letters at most."), MJ_MAX_NAME);
  else
    return g_steal_pointer(&name);
  return NULL;
}

gboolean mj_guest_leads(const MjGuestList *list, const MjGuest *guest, const MjPiece *piece) {
  if (!guest->name || !piece || !piece->side || !mj_same(piece->side->id, guest->side))
    return FALSE;
  if (!piece->command || mj_words_have(guest->commands, piece->command->id))
    return TRUE;
  MJ_EACH (const MjGuest, other, list->guests)
    if (mj_words_have(other->commands, piece->command->id))
      return FALSE;
  return TRUE;
}

gboolean mj_guest_may_give(const MjGuestList *list, const MjGuest *guest, const MjState *state,
                           const MjOrder *order, GError **error) {
  if (!guest->name || !mj_same(order->author, guest->side) || !mj_order_is_allowed(order, state))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That order is not this side’s to give."));
  if (order->dice)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("Each player gives their own dice, on the pad."));
  const MjFactSpec *first = order->spec->facts;
  gboolean names_own = first->flags & MJ_FACT_NAME && mj_fact_names_pieces(first);
  g_auto(GStrv) ids = mj_words_split(names_own ? mj_order_get(order, first->id) : NULL);
  for (guint i = 0; ids[i]; i++)
    if (mj_find(state, ids[i]) && !mj_guest_leads(list, guest, mj_find(state, ids[i])))
      return mj_fail(error, MJ_ERROR_NONSENSE, _("Another player leads %s."), ids[i]);
  return TRUE;
}
