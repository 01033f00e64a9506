/* For Linux with glibc. No other file under src/ is compiled with more than standard C. */
#define _GNU_SOURCE
#include "base/mj-platform.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void mj_platform_init(void) {
  (void)signal(SIGXFSZ, SIG_IGN);
}

double mj_thread_seconds(void) {
  struct timespec used = {0};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

int mj_fd_open(const char *path, MjOpenMode mode) {
  static const int FLAGS[] = {[MJ_OPEN_READ] = O_RDONLY,
                              [MJ_OPEN_WRITE] = O_WRONLY,
                              [MJ_OPEN_READ_WRITE] = O_RDWR,
                              [MJ_OPEN_CREATE] = O_RDWR | O_CREAT | O_EXCL};
  return open(path, FLAGS[mode] | O_CLOEXEC, 0666);
}

int mj_fd_open_unique(char *pattern) {
  return g_mkstemp_full(pattern, O_WRONLY | O_CLOEXEC, 0666);
}

int mj_fd_duplicate(int fd) {
  return fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

gboolean mj_fd_close(int fd) {
  return close(fd) == 0;
}

gssize mj_fd_read(int fd, void *buffer, gsize size) {
  return TEMP_FAILURE_RETRY(read(fd, buffer, size));
}

gboolean mj_fd_write_at(int fd, const void *data, gsize size, gsize offset) {
  for (gsize done = 0; done < size;) {
    gssize written = pwrite(fd, (const char *)data + done, size - done, (off_t)(offset + done));
    if (written < 0 && errno != EINTR)
      return FALSE;
    done += (gsize)MAX(written, 0);
  }
  return TRUE;
}

gboolean mj_fd_truncate(int fd, gsize size) {
  return ftruncate(fd, (off_t)size) == 0;
}

gboolean mj_fd_sync(int fd) {
  return fsync(fd) == 0;
}

gboolean mj_fd_sync_data(int fd) {
  return fdatasync(fd) == 0;
}

gboolean mj_fd_try_lock(int fd) {
  return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void mj_fd_copy_permissions(int fd, const char *path) {
  struct stat model;
  if (stat(path, &model) == 0)
    fchmod(fd, model.st_mode & 0777);
}

gboolean mj_fd_is_terminal(int fd) {
  return isatty(fd);
}

char *mj_fd_path(int fd) {
  g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", fd);
  g_autofree char *path = g_file_read_link(link, NULL);
  /* For a deleted file the kernel gives the old path with " (deleted)" after it, which could be
   * the name of some other file. */
  MjFileInfo opened;
  MjFileInfo named;
  gboolean found = path && mj_fd_info(fd, &opened) && mj_path_info(path, &named) &&
                   mj_file_info_is_same_file(&opened, &named);
  return found ? g_steal_pointer(&path) : NULL;
}

static MjFileInfo info_from(const struct stat *status) {
  return (MjFileInfo){
      .device = status->st_dev,
      .inode = status->st_ino,
      .size = status->st_size,
      .modified = (gint64)status->st_mtim.tv_sec * G_USEC_PER_SEC + status->st_mtim.tv_nsec / 1000,
      .regular = S_ISREG(status->st_mode),
      .deleted = status->st_nlink == 0,
  };
}

gboolean mj_fd_info(int fd, MjFileInfo *info) {
  struct stat status;
  if (fstat(fd, &status) != 0)
    return FALSE;
  *info = info_from(&status);
  return TRUE;
}

gboolean mj_path_info(const char *path, MjFileInfo *info) {
  struct stat status;
  if (stat(path, &status) != 0)
    return FALSE;
  *info = info_from(&status);
  return TRUE;
}

gboolean mj_file_info_is_same_file(const MjFileInfo *a, const MjFileInfo *b) {
  return a->device == b->device && a->inode == b->inode;
}

char *mj_path_resolve(const char *path) {
  return realpath(path, NULL); /* g_free() is free() */
}

void mj_path_sync_folder(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (fd >= 0) {
    fsync(fd);
    close(fd);
  }
}

gboolean mj_stdin_read_line(GString *line) {
  g_autofree char *buffer = NULL;
  size_t capacity = 0;
  gssize length = getline(&buffer, &capacity, stdin);
  g_string_truncate(line, 0);
  if (length > 0)
    g_string_append_len(line, buffer, length);
  return length > 0;
}

const char *mj_find_bytes(const char *data, gsize size, const char *wanted, gsize wanted_size) {
  return memmem(data, size, wanted, wanted_size);
}

const char *mj_find_last_byte(const char *data, gsize size, char wanted) {
  return memrchr(data, wanted, size);
}

void mj_random_bytes(void *buffer, gsize size) {
  if (getentropy(buffer, size) != 0)
    g_error("The system gives no random numbers: %s", g_strerror(errno));
}

static gboolean interface_has(const char *name, const char *part) {
  g_autofree char *path = g_build_filename("/sys/class/net", name, part, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

GArray *mj_list_interfaces(void) {
  GArray *found = g_array_new(FALSE, TRUE, sizeof(MjInterface));
  struct ifaddrs *all = NULL;
  if (getifaddrs(&all) != 0)
    return found;
  for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
    if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET || !(each->ifa_flags & IFF_UP))
      continue;
    MjInterface one = {.is_hardware = interface_has(each->ifa_name, "device") &&
                                      each->ifa_flags & IFF_RUNNING &&
                                      !(each->ifa_flags & (IFF_POINTOPOINT | IFF_NOARP)),
                       .is_wireless = interface_has(each->ifa_name, "phy80211")};
    g_strlcpy(one.name, each->ifa_name, sizeof one.name);
    inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, one.address,
              sizeof one.address);
    g_array_append_val(found, one);
  }
  freeifaddrs(all);
  return found;
}

void mj_socket_make_prompt(int fd, int seconds) {
  int milliseconds = 1000 * seconds;
  int on = 1;
  setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}
