#include "formats/mj-store.h"

#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-read-back.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

struct _MjStore {
  GObject parent;
  MjBattle *battle;
  MjSyncMode mode;
  char *path;
  int fd;
  goffset size;      /* of the file as we last left it; -1 if that could not be told */
  MjBattleTail tail; /* end is where the records that are known to be on disk end */
  GString *waiting;  /* the records after those */
  int version;       /* that they need */
  gsize written;     /* how much of waiting has been handed to the kernel whole */
  gboolean syncing;
  gsize syncing_length; /* how much of waiting the background sync covers */
  GError *error;
};

G_DEFINE_FINAL_TYPE(MjStore, mj_store, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

static gboolean write_closed(int fd, const GString *records, gsize offset) {
  g_autofree char *text = g_strconcat(records ? records->str : "", MJ_BATTLE_CLOSING, NULL);
  gsize size = strlen(text);
  return mj_fd_write_at(fd, text, size, offset) && mj_fd_truncate(fd, offset + size);
}

/* A longer file could not be opened again. */
static gboolean check_size(const char *path, gsize records_end, GError **error) {
  return records_end + strlen(MJ_BATTLE_CLOSING) <= MJ_MAX_BATTLE_BYTES ||
         mj_fail(error, MJ_ERROR_LIMIT, _("%s: A battle’s file holds %d MiB at most."),
                 mj_display_path(path), MJ_MAX_BATTLE_BYTES >> 20);
}

static goffset size_of(int fd) {
  MjFileInfo info;
  return mj_fd_info(fd, &info) ? info.size : -1;
}

/* FALSE if the file has a name, but not the one that we know. */
static gboolean follow(MjStore *self) {
  MjFileInfo held;
  MjFileInfo named;
  if (self->fd < 0 || !mj_fd_info(self->fd, &held) || held.deleted ||
      (mj_path_info(self->path, &named) && mj_file_info_is_same_file(&held, &named)))
    return TRUE;
  g_autofree char *path = mj_fd_path(self->fd);
  if (!path)
    return FALSE;
  g_autofree char *before = mj_path_resolve(self->path);
  if (g_strcmp0(path, before) == 0) /* some file systems number a file afresh at each look */
    return TRUE;
  g_free(self->path);
  self->path = g_steal_pointer(&path);
  g_signal_emit(self, moved_signal, 0);
  return TRUE;
}

void mj_store_follow(MjStore *self) {
  follow(self);
}

gboolean mj_store_is_in_trash(MjStore *self) {
  return self->path && g_regex_match_simple("/(Trash|\\.Trash-\\d+|\\.Trash/\\d+)/files/",
                                            self->path, G_REGEX_RAW, 0);
}

/* The lock is not enough: editors take no notice of it, and some network drives and the portal
 * that hands files to a sandbox have none. */
static gboolean check_still_ours(MjStore *self, GError **error) {
  MjFileInfo info;
  if (!mj_fd_info(self->fd, &info))
    return mj_fail_to_write(error, self->path, errno);
  if (info.deleted || !follow(self))
    return mj_fail(error, MJ_ERROR_FILE, _("%s: The file has been deleted or replaced."),
                   mj_display_path(self->path));
  return self->size < 0 || info.size == self->size ||
         mj_fail(error, MJ_ERROR_LOCKED,
                 _("%s: Another program has changed the file, so it is not written over."),
                 mj_display_path(self->path));
}

/* Records that were shown as done stay. The file is cut first: should either step fail, what is
 * left reads as a torn tail, where records after a closing tag would read as damage. */
static void close_after_failure(MjStore *self) {
  gsize end = self->tail.end + self->written;
  if (mj_fd_truncate(self->fd, end + strlen(MJ_BATTLE_CLOSING)))
    write_closed(self->fd, NULL, end);
}

/* Writes every record that is not yet known to be on disk: after a failed sync the kernel may have
 * dropped the ones before, too. */
static gboolean write_waiting(MjStore *self, GError **error) {
  if (self->fd < 0)
    return mj_fail(error, MJ_ERROR_FILE, _("The battle has no file."));
  if (!check_still_ours(self, error) ||
      !check_size(self->path, self->tail.end + self->waiting->len, error))
    return FALSE;
  /* First, so that an older release refuses the file as newer, and not as damaged. */
  const char digit = (char)('0' + self->version);
  if (self->version > self->tail.version &&
      !mj_fd_write_at(self->fd, &digit, 1, self->tail.version_at))
    return mj_fail_to_write(error, self->path, errno);
  self->tail.version = MAX(self->tail.version, self->version);
  gboolean written = write_closed(self->fd, self->waiting, self->tail.end) ||
                     mj_fail_to_write(error, self->path, errno);
  if (written)
    self->written = self->waiting->len;
  else
    close_after_failure(self);
  self->size = size_of(self->fd);
  return written;
}

static void mark_synced(MjStore *self, gsize length) {
  self->tail.end += length;
  self->written -= MIN(length, self->written);
  g_string_erase(self->waiting, 0, (gssize)length);
  self->syncing_length = 0;
}

static void sync_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  int fd = GPOINTER_TO_INT(data);
  int number = mj_fd_sync_data(fd) ? 0 : errno;
  mj_fd_close(fd);
  g_task_return_int(task, number);
}

static void start_sync(MjStore *self);

static void on_synced(GObject *source, GAsyncResult *result, void *data G_GNUC_UNUSED) {
  MjStore *self = MJ_STORE(source);
  int number = (int)g_task_propagate_int(G_TASK(result), NULL);
  self->syncing = FALSE;
  if (!self->error && number && self->syncing_length)
    mj_fail_to_write(&self->error, self->path, number);
  if (!self->error)
    mark_synced(self, self->syncing_length);
  start_sync(self);
  g_signal_emit(self, changed_signal, 0);
}

static void start_sync(MjStore *self) {
  if (self->syncing || self->error || self->waiting->len == 0)
    return;
  g_autoptr(GTask) task = g_task_new(self, NULL, on_synced, NULL);
  self->syncing = TRUE;
  self->syncing_length = self->waiting->len;
  /* The thread has a descriptor of its own, so that the battle can move while it waits. */
  g_task_set_task_data(task, GINT_TO_POINTER(mj_fd_duplicate(self->fd)), NULL);
  g_task_run_in_thread(task, sync_in_thread);
}

/* A battle that never had a file keeps the reason why none could be made. */
static gboolean write_afresh(MjStore *self) {
  if (self->fd < 0 && self->error)
    return FALSE;
  g_clear_error(&self->error);
  return write_waiting(self, &self->error);
}

gboolean mj_store_flush(MjStore *self) {
  if (mj_battle_is_frozen(self->battle) || (self->waiting->len == 0 && self->fd >= 0))
    return TRUE;
  if (write_afresh(self)) {
    if (mj_fd_sync_data(self->fd))
      mark_synced(self, self->waiting->len);
    else
      mj_fail_to_write(&self->error, self->path, errno);
  }
  g_signal_emit(self, changed_signal, 0);
  return !self->error;
}

static void on_recorded(MjStore *self, const MjRecord *record) {
  if (mj_battle_is_frozen(self->battle))
    return;
  self->version = MAX(self->version, mj_record_version(record));
  mj_record_to_xml(record, ++self->tail.n_records, self->waiting);
}

static void on_changed(MjStore *self) {
  if (self->mode == MJ_SYNC_AT_ONCE) {
    mj_store_flush(self);
    return;
  }
  if (self->waiting->len == 0)
    return;
  write_afresh(self);
  start_sync(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_written(MjStore *self, const MjWords *words) {
  self->version = MAX(self->version, MJ_WORDS_VERSION);
  mj_words_record_to_xml(words, ++self->tail.n_records, self->waiting);
  on_changed(self);
}

static void mj_store_finalize(GObject *object) {
  MjStore *self = MJ_STORE(object);
  if (self->fd >= 0)
    mj_fd_close(self->fd);
  g_clear_object(&self->battle);
  g_free(self->path);
  g_string_free(self->waiting, TRUE);
  g_clear_error(&self->error);
  G_OBJECT_CLASS(mj_store_parent_class)->finalize(object);
}

static void mj_store_class_init(MjStoreClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_store_finalize;
  changed_signal = g_signal_new("changed", MJ_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  moved_signal =
      g_signal_new("moved", MJ_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mj_store_init(MjStore *self) {
  self->fd = -1;
  self->waiting = g_string_new(NULL);
}

MjStore *mj_store_new(MjBattle *battle, MjSyncMode mode) {
  MjStore *self = g_object_new(MJ_TYPE_STORE, NULL);
  self->battle = g_object_ref(battle);
  self->mode = mode;
  g_signal_connect_object(battle, "recorded", G_CALLBACK(on_recorded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(battle, "written", G_CALLBACK(on_written), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(battle, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

/* Where the file system has no locks, the battle is still worth playing. */
static gboolean lock(int fd, const char *path, GError **error) {
  return mj_fd_try_lock(fd) ||
         mj_fail(error, MJ_ERROR_LOCKED,
                 _("%s: The battle is open in another window or program. Close it there first."),
                 mj_display_path(path));
}

/* A pipe that is open for writing too would never come to its end. */
static gboolean check_regular(int fd, const char *path, GError **error) {
  MjFileInfo info;
  return (mj_fd_info(fd, &info) && info.regular) ||
         mj_fail(error, MJ_ERROR_FILE, _("%s: A battle can be played only in an ordinary file."),
                 mj_display_path(path));
}

MjStore *mj_store_open(const char *path, MjSyncMode mode, GError **error) {
  int fd = mj_fd_open(path, MJ_OPEN_READ_WRITE);
  if (fd < 0) {
    (errno == ENOENT || errno == EISDIR ? mj_fail_to_read : mj_fail_to_write)(error, path, errno);
    return NULL;
  }
  MjBattleTail tail = {0};
  g_autoptr(GBytes) bytes = check_regular(fd, path, error) && lock(fd, path, error)
                                ? mj_file_read_fd(fd, path, MJ_MAX_BATTLE_BYTES, error)
                                : NULL;
  g_autoptr(MjBattle) battle = bytes ? mj_battle_from_xml(bytes, path, &tail, error) : NULL;
  if (!battle) {
    mj_fd_close(fd);
    return NULL;
  }
  MjStore *self = mj_store_new(battle, mode);
  self->path = g_strdup(path);
  self->fd = fd;
  self->size = (goffset)g_bytes_get_size(bytes);
  self->tail = tail;
  return self;
}

MjStore *mj_store_open_read_only(const char *path, GError **error) {
  MjBattleTail tail = {0};
  g_autoptr(MjBattle) battle = mj_battle_read(path, &tail, error);
  if (!battle)
    return NULL;
  mj_battle_freeze(battle, _("This battle’s file is read-only. Play on in a copy."));
  MjStore *self = mj_store_new(battle, MJ_SYNC_BACKGROUND);
  self->path = g_strdup(path);
  self->tail = tail;
  return self;
}

static int create(const char *path, const GString *text, GError **error) {
  int fd = mj_fd_open(path, MJ_OPEN_CREATE);
  if (fd < 0 && errno == EEXIST) {
    mj_fail(error, MJ_ERROR_FILE, _("%s: A file of that name exists, and is not written over."),
            mj_display_path(path));
  } else if (fd < 0) {
    mj_fail_to_write(error, path, errno);
  } else if (lock(fd, path, error) && ((write_closed(fd, text, 0) && mj_fd_sync(fd)) ||
                                       mj_fail_to_write(error, path, errno))) {
    mj_path_sync_folder(path);
    return fd;
  } else {
    mj_fd_close(fd);
    g_unlink(path);
  }
  return -1;
}

gboolean mj_store_move(MjStore *self, const char *path, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GError) fault = NULL;
  MjBattleTail tail = mj_battle_to_xml(self->battle, text);
  int fd = check_size(path, text->len, &fault) &&
                   mj_check_within_limits(text->str, text->len, path, &fault)
               ? create(path, text, &fault)
               : -1;
  if (fd < 0) {
    if (!self->path) {
      g_clear_error(&self->error);
      self->error = g_error_copy(fault);
      g_signal_emit(self, changed_signal, 0);
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  if (self->fd >= 0)
    mj_fd_close(self->fd);
  g_free(self->path);
  self->path = g_strdup(path);
  self->fd = fd;
  self->size = size_of(fd);
  mark_synced(self, self->waiting->len);
  self->tail = tail;
  mj_battle_freeze(self->battle, NULL);
  g_clear_error(&self->error);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

MjBattle *mj_store_battle(MjStore *self) {
  return self->battle;
}

const char *mj_store_path(MjStore *self) {
  return self->path;
}

gboolean mj_store_was_torn(MjStore *self) {
  return self->tail.torn;
}

gboolean mj_store_is_behind(MjStore *self) {
  return self->waiting->len > 0;
}

const GError *mj_store_error(MjStore *self) {
  return self->error;
}
