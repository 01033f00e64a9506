/* Every call to the system that neither standard C nor GLib covers. A port replaces mj-platform.c.
 * Unless it says otherwise, a function that fails returns FALSE, -1 or NULL, and errno says why. */
#pragma once

#include <glib.h>

enum { MJ_FD_STDIN = 0, MJ_FD_STDOUT = 1, MJ_FD_STDERR = 2 };

/* Called first by each program. It makes a limit on file size an error that can be reported. */
void mj_platform_init(void);

/* The seconds of processor time that this thread has used. Other programs do not add to them. */
double mj_thread_seconds(void);

/* Open files. No descriptor is passed on to a child process. */

typedef enum {
  MJ_OPEN_READ,
  MJ_OPEN_WRITE,
  MJ_OPEN_READ_WRITE,
  MJ_OPEN_CREATE, /* to read and write; fails with EEXIST if the name is taken */
} MjOpenMode;

int mj_fd_open(const char *path, MjOpenMode mode);
/* Creates a file for writing. The XXXXXX in pattern is replaced, to give the file's path. */
int mj_fd_open_unique(char *pattern);
int mj_fd_duplicate(int fd);
gboolean mj_fd_close(int fd);

/* Returns how many bytes were read, which is 0 only at the end of the file. */
gssize mj_fd_read(int fd, void *buffer, gsize size);
/* Writes all of data at the offset, over whatever is there. */
gboolean mj_fd_write_at(int fd, const void *data, gsize size, gsize offset);
gboolean mj_fd_truncate(int fd, gsize size);
/* Waits until the file is on disk. The second is quicker, and may leave its dates behind. */
gboolean mj_fd_sync(int fd);
gboolean mj_fd_sync_data(int fd);
/* Locks the file until it is closed. It fails only if another holds the lock: where the file system
 * has no locks, there is nothing to wait for. */
gboolean mj_fd_try_lock(int fd);
/* Gives the file the permissions of the one at path, if there is one. */
void mj_fd_copy_permissions(int fd, const char *path);
gboolean mj_fd_is_terminal(int fd);
/* Where the open file is now, even if it has been renamed or moved. NULL if it has been deleted,
 * or if the platform cannot tell. */
char *mj_fd_path(int fd);

/* What the file system says of a file. Links are followed. */

typedef struct {
  guint64 device, inode; /* together they tell one file from another */
  goffset size;
  gint64 modified;  /* in microseconds since 1970 */
  gboolean regular; /* not a folder, a pipe or a device */
  gboolean deleted; /* it is open, but has no name any more */
} MjFileInfo;

gboolean mj_fd_info(int fd, MjFileInfo *info);
gboolean mj_path_info(const char *path, MjFileInfo *info);
gboolean mj_file_info_is_same_file(const MjFileInfo *a, const MjFileInfo *b);

/* The absolute path of a file that exists, with no links in it. */
char *mj_path_resolve(const char *path);
/* Puts a new file's name on disk, where its folder allows that. */
void mj_path_sync_folder(const char *path);

/* Replaces line with the next line of standard input, its line feed and any NULs included.
 * Returns FALSE at the end. */
gboolean mj_stdin_read_line(GString *line);

/* Searches in bytes that may hold NULs. Each returns NULL if there is no match. */
const char *mj_find_bytes(const char *data, gsize size, const char *wanted, gsize wanted_size);
const char *mj_find_last_byte(const char *data, gsize size, char wanted);

/* The network. */

/* Fills a buffer of up to 256 bytes so that nobody can guess them. It cannot fail. */
void mj_random_bytes(void *buffer, gsize size);

/* An IPv4 address of an interface that is up. */
typedef struct {
  char name[32];
  char address[16];
  gboolean is_hardware; /* Wi-Fi or a cable; not a tunnel, a bridge or a container's */
  gboolean is_wireless;
} MjInterface;

GArray *mj_list_interfaces(void); /* MjInterface */
/* Has a TCP connection send each write at once, and fail if one goes unanswered for so long. */
void mj_socket_make_prompt(int fd, int seconds);
