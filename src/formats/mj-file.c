#include "mj-file.h"

#include "mj-xml.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

static gboolean fail_with(GError **error, const char *path, int number, gboolean writing) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number),
              writing ? _("%s: Cannot be written: %s") : _("%s: Cannot be read: %s"), name,
              g_strerror(number));
  return FALSE;
}

gboolean mj_fail_to_read(GError **error, const char *path, int number) {
  return fail_with(error, path, number, FALSE);
}

gboolean mj_fail_to_write(GError **error, const char *path, int number) {
  return fail_with(error, path, number, TRUE);
}

GBytes *mj_file_read_fd(int fd, const char *path, gsize limit, GError **error) {
  struct stat info;
  gsize expected = fstat(fd, &info) == 0 && S_ISREG(info.st_mode) ? (gsize)info.st_size : 0;
  g_autoptr(GByteArray) data = g_byte_array_sized_new(expected <= limit ? (guint)expected : 0);
  guint8 chunk[64 * 1024];
  while (expected <= limit && data->len <= limit) {
    gssize got = read(fd, chunk, sizeof chunk);
    if (got == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&data));
    if (got > 0) {
      g_byte_array_append(data, chunk, (guint)got);
    } else if (errno != EINTR) {
      mj_fail_to_read(error, path, errno);
      return NULL;
    }
  }
  mj_fail(error, MJ_ERROR_LIMIT, _("%s: The file is larger than the limit of %u MiB."), path,
          (guint)(limit >> 20));
  return NULL;
}

GBytes *mj_file_read(const char *path, gsize limit, GError **error) {
  int fd = g_open(path, O_RDONLY | O_CLOEXEC, 0);
  if (fd < 0) {
    mj_fail_to_read(error, path, errno);
    return NULL;
  }
  GBytes *bytes = mj_file_read_fd(fd, path, limit, error);
  close(fd);
  return bytes;
}

static gboolean holds_battle(const char *path) {
  char head[1024];
  int fd = g_open(path, O_RDONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return FALSE;
  gssize got = read(fd, head, sizeof head);
  close(fd);
  g_autoptr(GBytes) bytes = g_bytes_new(head, (gsize)MAX(got, 0));
  return mj_same(mj_xml_root_name(bytes), "battle");
}

static gboolean write_to_device(const char *path, const void *data, gsize size, GError **error) {
  FILE *device = g_fopen(path, "we");
  if (!device)
    return mj_fail_to_write(error, path, errno);
  gboolean written = fwrite(data, 1, size, device) == size;
  return (fclose(device) == 0 && written) || mj_fail_to_write(error, path, errno);
}

gboolean mj_file_write(const char *path, const void *data, gsize size, GError **error) {
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return write_to_device(path, data, size, error);
  if (holds_battle(path))
    return mj_fail(error, MJ_ERROR_FILE, _("%s: This file is a battle, and is not written over."),
                   path);
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents_full(path, data, (gssize)size,
                               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                               &cause))
    return TRUE;
  /* GLib's message names its temporary file; the cause follows the last colon. */
  const char *colon = g_strrstr(cause->message, ": ");
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, cause->domain, cause->code, _("%s: Cannot be written: %s"), name,
              colon ? colon + 2 : cause->message);
  return FALSE;
}

char *mj_user_folder(const char *name) {
  char *folder = g_build_filename(g_get_user_data_dir(), "montjoy", name, NULL);
  g_mkdir_with_parents(folder, 0700); /* if this fails, the write that follows says why */
  return folder;
}

char *mj_file_fresh_path(const char *folder, const char *title, const char *extension) {
  g_autofree char *stem = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), 50));
  g_strdelimit(stem, "/\\:*?\"<>|.\n", ' ');
  g_strstrip(stem);
  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 || !*stem ? g_strdup_printf(" %d", copy) : g_strdup("");
    g_autofree char *name = g_strconcat(stem, number, ".", extension, NULL);
    char *path = g_build_filename(folder, g_strstrip(name), NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return path;
    g_free(path);
  }
}
