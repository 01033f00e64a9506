/* The odds that players in different threads have worked out, so that each is worked out once. */
#include "opponent/opponent-private.h"

struct MjSharedSums {
  GMutex lock;
  GHashTable *sums; /* Sum */
};

typedef struct {
  guint64 key;
  Exchange exchange;
} Sum;

MjSharedSums *mj_shared_sums_new(void) {
  MjSharedSums *shared = g_new(MjSharedSums, 1);
  g_mutex_init(&shared->lock);
  shared->sums = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return shared;
}

void mj_shared_sums_free(MjSharedSums *shared) {
  g_hash_table_unref(shared->sums);
  g_mutex_clear(&shared->lock);
  g_free(shared);
}

gboolean opponent_find_shared(MjSharedSums *shared, guint64 key, Exchange *exchange) {
  if (!shared)
    return FALSE;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared->lock);
  const Sum *sum = g_hash_table_lookup(shared->sums, &key);
  if (sum)
    *exchange = sum->exchange;
  return sum != NULL;
}

void opponent_share(MjSharedSums *shared, guint64 key, Exchange exchange) {
  if (!shared)
    return;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared->lock);
  Sum sum = {key, exchange};
  if (g_hash_table_size(shared->sums) >= MOST_SUMS)
    g_hash_table_remove_all(shared->sums);
  g_hash_table_add(shared->sums, g_memdup2(&sum, sizeof sum));
}
