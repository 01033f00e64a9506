/* Each request that a page can make. All that it says is in the query, but for a photograph. */
#include "phones/json/mj-json-form.h"
#include "phones/json/mj-json-seat.h"
#include "phones/json/mj-json-view.h"
#include "phones/mj-page.h"
#include "phones/mj-server-private.h"
#include "report/photo/mj-image-header.h"
#include "report/photo/mj-photo.h"

#include <string.h>

enum { MOST_JOBS = 64, LONGEST_ID = 64, MOST_PHOTO_SIDE = 8192 };

typedef struct {
  MjServer *server;
  MjCall *call;
  GHashTable *query; /* of plain text */
  MjGuest *guest;
  MjLanguage *language;
} Request;

/* Never NULL. */
static const char *word(const Request *request, const char *name) {
  const char *value = g_hash_table_lookup(request->query, name);
  return value ? value : "";
}

static guint number(const Request *request, const char *name) {
  guint64 value = 0;
  return g_ascii_string_to_unsigned(word(request, name), 10, 0, G_MAXINT, &value, NULL)
             ? (guint)value
             : G_MAXINT;
}

static MjBattle *view_of(const Request *request) {
  return mj_desk_view(request->server->desk, request->guest->side);
}

static void answer_json(MjCall *call, GBytes *json) {
  mj_call_answer(call, MJ_HTTP_OK, "application/json", json);
}

static gboolean answer_plainly(const Request *request) {
  answer_json(request->call, mj_json_finish(json_object_new()));
  return TRUE;
}

static gboolean fail_as_busy(GError **error) {
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                      _("That is too many requests at once. Wait a moment."));
  return FALSE;
}

static void refuse(MjCall *call, const GError *error) {
  mj_call_refuse(call, error->domain == G_IO_ERROR ? MJ_HTTP_TOO_MANY : MJ_HTTP_CONFLICT,
                 error->message);
}

/* What the worker does. It has a copy of the view's state, or a field to draw. */

typedef struct Job Job;
struct Job {
  void (*run)(const Job *job);
  MjCall *call;
  GHashTable *query;
  MjLanguage *language;
  MjState *view;
  MjFieldImage *field;
};

void mj_server_work(void *job, void *data G_GNUC_UNUSED) {
  g_autofree Job *ours = job;
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(ours->language);
  if (!mj_call_is_over(ours->call))
    ours->run(ours);
  mj_call_unref(ours->call);
  g_hash_table_unref(ours->query);
  mj_state_free(ours->view);
  g_clear_pointer(&ours->field, mj_field_image_unref);
}

static gboolean give_job(const Request *request, void (*run)(const Job *job), MjFieldImage *field,
                         GError **error) {
  if (g_thread_pool_unprocessed(request->server->worker) >= MOST_JOBS)
    return fail_as_busy(error);
  Job *job = g_new(Job, 1);
  *job = (Job){run,
               mj_call_ref(request->call),
               g_hash_table_ref(request->query),
               request->language,
               field ? NULL : mj_state_copy(mj_battle_state(view_of(request)), MJ_TRIAL_SEED),
               field ? mj_field_image_ref(field) : NULL};
  return g_thread_pool_push(request->server->worker, job, error);
}

static void draw_field(const Job *job) {
  const char *name = g_hash_table_lookup(job->query, "layer");
  MjFieldLayer layer = mj_same(name, "ground")   ? MJ_LAYER_GROUND
                       : mj_same(name, "troops") ? MJ_LAYER_TROOPS
                                                 : MJ_LAYER_SCREEN;
  mj_call_answer(job->call, MJ_HTTP_OK, "image/svg+xml",
                 mj_field_image_svg(job->field, layer, g_hash_table_contains(job->query, "dark")));
}

static gboolean get_field(const Request *request, GError **error) {
  MjAudience *audience =
      mj_server_audience(request->server, request->guest->side, request->language);
  if (!audience->field && !(audience->field = mj_field_image_new(view_of(request))))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("This battle has no field in play."));
  return give_job(request, draw_field, audience->field, error);
}

static void fill_form(const Job *job) {
  GHashTable *query = job->query;
  const char *order = g_hash_table_lookup(query, "order");
  g_autoptr(GError) error = NULL;
  GBytes *form = mj_json_form(job->view,
                              &(MjFormQuery){order ? order : "", g_hash_table_lookup(query, "off"),
                                             g_hash_table_lookup(query, "fact"),
                                             g_hash_table_lookup(query, "value"),
                                             g_hash_table_lookup(query, "shape")},
                              &error);
  if (form)
    answer_json(job->call, form);
  else
    refuse(job->call, error);
}

static gboolean get_form(const Request *request, GError **error) {
  return give_job(request, fill_form, NULL, error);
}

/* What is answered at once. */

static gboolean get_events(const Request *request, GError **error G_GNUC_UNUSED) {
  mj_server_add_stream(request->server, request->call, request->guest, request->language);
  return TRUE;
}

static gboolean get_papers(const Request *request, GError **error G_GNUC_UNUSED) {
  MjAudience *audience =
      mj_server_audience(request->server, request->guest->side, request->language);
  if (!audience->papers)
    audience->papers = mj_json_papers(mj_battle_state(view_of(request)));
  answer_json(request->call, g_bytes_ref(audience->papers));
  return TRUE;
}

static gboolean get_log(const Request *request, GError **error G_GNUC_UNUSED) {
  answer_json(request->call, mj_json_log(view_of(request), number(request, "before")));
  return TRUE;
}

static gboolean get_photo(const Request *request, GError **error) {
  MjBattle *view = view_of(request);
  guint n = number(request, "entry");
  g_autoptr(MjEntry) entry =
      n >= 1 && n <= mj_battle_n_entries(view) ? mj_battle_entry(view, n) : NULL;
  if (!entry || !entry->photo.jpeg)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That entry has no photograph."));
  mj_call_answer(request->call, MJ_HTTP_OK, "image/jpeg", g_bytes_ref(entry->photo.jpeg));
  return TRUE;
}

static gboolean pick_commands(const Request *request, MjGuest *player, GError **error) {
  const MjPiece *side = mj_find(mj_battle_state(view_of(request)), player->side);
  GString *picked = g_string_new(NULL);
  MJ_EACH (const MjPiece, command, side->commands)
    if (mj_words_have(word(request, "commands"), command->id))
      mj_append_part(picked, " ", command->id);
  g_free(player->commands);
  player->commands = g_string_free(picked, FALSE);
  return mj_server_save_guests(request->server, error);
}

static gboolean post_commands(const Request *request, GError **error) {
  return pick_commands(request, request->guest, error) && answer_plainly(request);
}

/* A player who has changed phones or browsers has their seat back by giving the same name. */
static gboolean post_join(const Request *request, GError **error) {
  MjGuestList *guests = request->server->guests;
  const char *side = request->guest->side;
  g_autofree char *name = mj_guest_name_parse(word(request, "name"), error);
  if (!name)
    return FALSE;
  MjGuest *player = mj_guest_list_named(guests, side, name);
  guint n_players = 0;
  MJ_EACH (const MjGuest, guest, guests->guests)
    n_players += guest->name != NULL;
  if (player && mj_server_count_pages(request->server, player))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("%s is here already. Give another name."), name);
  if (!player && n_players >= MJ_MAX_GUESTS)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A battle can have %d players at most."),
                   MJ_MAX_GUESTS);
  if (player)
    mj_guest_renew(player);
  else
    player = mj_guest_list_add(guests, side, name);
  if (!pick_commands(request, player, error))
    return FALSE;
  JsonObject *seat = json_object_new();
  mj_json_set(seat, "token", player->token);
  answer_json(request->call, mj_json_finish(seat));
  return TRUE;
}

static gboolean check_id(const Request *request, GError **error) {
  return (mj_is_id(word(request, "id")) && strlen(word(request, "id")) <= LONGEST_ID) ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("An order from a phone needs an id."));
}

static void answer_receipt(MjCall *call, const MjReceipt *receipt) {
  answer_json(call, mj_json_finish(mj_json_receipt(receipt)));
}

static gboolean get_receipt(const Request *request, GError **error) {
  const MjReceipt *receipt =
      mj_desk_receipt(request->server->desk, request->guest, word(request, "id"));
  if (!receipt)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That order is no longer in hand."));
  answer_receipt(request->call, receipt);
  return TRUE;
}

static gboolean post_order(const Request *request, GError **error) {
  MjLogPosition seen = {0};
  if (!check_id(request, error))
    return FALSE;
  if (!mj_log_position_parse(word(request, "position"), &seen))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("An order from a phone needs the place in the log that it was given from."));
  answer_receipt(request->call,
                 mj_desk_declare(request->server->desk, request->guest, request->language,
                                 word(request, "id"), seen, word(request, "order")));
  return TRUE;
}

static gboolean post_die(const Request *request, GError **error) {
  return mj_desk_give_die(request->server->desk, request->guest, word(request, "hand"),
                          number(request, "place"), word(request, "value"), error) &&
         answer_plainly(request);
}

static gboolean post_follow_up(const Request *request, GError **error) {
  return mj_desk_follow_up(request->server->desk, request->guest, word(request, "hand"),
                           g_hash_table_lookup(request->query, "fact"), word(request, "value"),
                           error) &&
         answer_plainly(request);
}

static gboolean post_withdraw(const Request *request, GError **error) {
  return mj_desk_withdraw(request->server->desk, request->guest, word(request, "hand"), error) &&
         answer_plainly(request);
}

/* A photograph is decoded in a thread, and added once that is done. */

typedef struct {
  GWeakRef server;
  MjCall *call;
  GHashTable *query;
  MjLanguage *language;
  MjPhoto photo;
} Upload;

static void upload_free(Upload *upload) {
  g_weak_ref_clear(&upload->server);
  mj_call_unref(upload->call);
  g_hash_table_unref(upload->query);
  mj_photo_clear(&upload->photo);
  g_free(upload);
}

static void decode_photo(GTask *task, void *source G_GNUC_UNUSED, void *data,
                         GCancellable *cancellable G_GNUC_UNUSED) {
  Upload *upload = data;
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(upload->language);
  GError *error = NULL;
  if (mj_photo_from_image(&upload->photo, upload->call->body, _("Photograph"), &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_photo_decoded(GObject *source G_GNUC_UNUSED, GAsyncResult *result,
                             void *data G_GNUC_UNUSED) {
  Upload *upload = g_task_get_task_data(G_TASK(result));
  g_autoptr(MjServer) server = g_weak_ref_get(&upload->server);
  g_autoptr(GError) error = NULL;
  if (!server)
    return;
  Request request = {server, upload->call, upload->query};
  const MjGuest *guest = mj_guest_list_find(server->guests, word(&request, "token"));
  server->n_photos--;
  if (!g_task_propagate_boolean(G_TASK(result), &error))
    refuse(upload->call, error);
  else if (!guest)
    mj_call_refuse(upload->call, MJ_HTTP_FORBIDDEN, "");
  else
    answer_receipt(upload->call, mj_desk_add_photo(server->desk, guest, word(&request, "id"),
                                                   &upload->photo, word(&request, "caption")));
}

/* The page makes a JPEG of any picture, so what comes from the network meets only that decoder. */
static gboolean post_photo(const Request *request, GError **error) {
  MjImageHeader header = mj_image_header_read(request->call->body);
  if (!check_id(request, error))
    return FALSE;
  if (header.kind != MJ_IMAGE_JPEG || MAX(header.width, header.height) > MOST_PHOTO_SIDE)
    return mj_fail(error, MJ_ERROR_FILE,
                   _("A phone’s photograph must be a JPEG, with %d pixels a side at most."),
                   MOST_PHOTO_SIDE);
  if (g_utf8_strlen(word(request, "caption"), -1) > MJ_MAX_REMARK)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A note from a phone can have %d letters at most."),
                   MJ_MAX_REMARK);
  if (request->server->n_photos >= MJ_MAX_BODIES)
    return fail_as_busy(error);
  Upload *upload = g_new(Upload, 1);
  *upload = (Upload){.call = mj_call_ref(request->call),
                     .query = g_hash_table_ref(request->query),
                     .language = request->language};
  g_weak_ref_init(&upload->server, request->server);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_photo_decoded, NULL);
  g_task_set_task_data(task, upload, MJ_FREE_FUNC(upload_free));
  g_task_run_in_thread(task, decode_photo);
  request->server->n_photos++;
  return TRUE;
}

typedef enum { FOR_ANY_GUEST, FOR_SIDES_LINK, FOR_PLAYER } Access;

typedef struct {
  const char *path;
  gboolean is_post;
  Access access;
  gboolean (*answer)(const Request *request, GError **error);
} Route;

static const Route ROUTES[] = {
    {"/events", FALSE, FOR_ANY_GUEST, get_events},
    {"/field", FALSE, FOR_ANY_GUEST, get_field},
    {"/log", FALSE, FOR_ANY_GUEST, get_log},
    {"/papers", FALSE, FOR_ANY_GUEST, get_papers},
    {"/photo", FALSE, FOR_ANY_GUEST, get_photo},
    {"/form", FALSE, FOR_PLAYER, get_form},
    {"/receipt", FALSE, FOR_PLAYER, get_receipt},
    {"/join", TRUE, FOR_SIDES_LINK, post_join},
    {"/commands", TRUE, FOR_PLAYER, post_commands},
    {"/order", TRUE, FOR_PLAYER, post_order},
    {"/die", TRUE, FOR_PLAYER, post_die},
    {"/follow-up", TRUE, FOR_PLAYER, post_follow_up},
    {"/withdraw", TRUE, FOR_PLAYER, post_withdraw},
    {"/photo", TRUE, FOR_PLAYER, post_photo},
};

static const Route *find_route(const MjCall *call) {
  for (gsize i = 0; i < G_N_ELEMENTS(ROUTES); i++)
    if (g_str_equal(ROUTES[i].path, call->path) && ROUTES[i].is_post == call->is_post)
      return &ROUTES[i];
  return NULL;
}

static gboolean admits(const Route *route, const MjGuest *guest) {
  return guest && (route->access == FOR_ANY_GUEST ||
                   (guest->side && (route->access == FOR_PLAYER) == (guest->name != NULL)));
}

/* The page holds nothing of the battle. A link that has been withdrawn still has it, though as "not
 * found": it says so, or lets back in a player who has a token of their own. */
static void answer_with_file(MjServer *self, MjCall *call, MjLanguage *language) {
  const char *name = call->path + (*call->path == '/');
  const char *type = NULL;
  GBytes *file = call->is_post ? NULL : mj_page_file(name, &type);
  const MjGuest *link = mj_guest_list_find(self->guests, name);
  if (file)
    mj_call_answer(call, MJ_HTTP_OK, type, file);
  else if (!call->is_post && g_str_equal(name, "words.js"))
    mj_call_answer(call, MJ_HTTP_OK, "text/javascript; charset=utf-8", mj_page_words(language));
  else if (!call->is_post && (!*name || mj_is_id(name)) &&
           (file = mj_page_file(MJ_PAGE_INDEX, &type)))
    mj_call_answer(call, link && !link->name ? MJ_HTTP_OK : MJ_HTTP_NOT_FOUND, type, file);
  else
    mj_call_refuse(call, MJ_HTTP_NOT_FOUND, "");
}

/* A phone's words are printed in the umpire's terminal and in lists of orders, where a new line
 * could pass for another entry. */
static void put_on_one_line(char *text) {
  char *end = text;
  for (const char *at = text; *at;) {
    gunichar letter = g_utf8_get_char(at);
    GUnicodeType type = g_unichar_type(letter);
    gboolean is_break = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                        type == G_UNICODE_PARAGRAPH_SEPARATOR;
    at = g_utf8_next_char(at);
    end += g_unichar_to_utf8(is_break ? ' ' : letter, end);
  }
  *end = '\0';
}

static GHashTable *parse_query(const char *text) {
  g_autoptr(GHashTable) query = g_uri_parse_params(text, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
  GHashTableIter each;
  void *value = NULL;
  if (query)
    g_hash_table_iter_init(&each, query);
  while (query && g_hash_table_iter_next(&each, NULL, &value)) {
    if (!mj_is_plain_text(value))
      return NULL;
    put_on_one_line(value);
  }
  return g_steal_pointer(&query);
}

void mj_server_take_call(MjServer *self, MjCall *call) {
  if (mj_call_is_over(call)) {
    mj_server_drop_ended_streams(self);
    return;
  }
  const Route *route = find_route(call);
  MjLanguage *language = mj_page_language(call->languages);
  if (!route) {
    answer_with_file(self, call, language);
    return;
  }
  mj_desk_settle(self->desk);
  G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(language);
  g_autoptr(GHashTable) query = parse_query(call->query);
  g_autoptr(GError) error = NULL;
  Request request = {self, call, query, .language = language};
  request.guest = query ? mj_guest_list_find(self->guests, word(&request, "token")) : NULL;
  if (!query)
    mj_call_refuse(call, MJ_HTTP_BAD_REQUEST,
                   _("The text holds control characters or is not UTF-8."));
  else if (!request.guest && route->answer == get_events)
    mj_server_turn_out(call);
  else if (!admits(route, request.guest))
    mj_call_refuse(call, MJ_HTTP_FORBIDDEN, _("This link does not allow that."));
  else if (mj_rate_allows(&request.guest->rate, MJ_MAX_CALLS_A_SECOND, MJ_MAX_CALLS_AT_ONCE))
    route->answer(&request, &error);
  else
    fail_as_busy(&error);
  if (error)
    refuse(call, error);
}
