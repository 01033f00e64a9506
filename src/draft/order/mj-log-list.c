#include "draft/order/mj-log-list.h"

#include "engine/log/mj-entry-text.h"

struct _MjLogItem {
  GObject parent;
  guint number;
};

G_DEFINE_FINAL_TYPE(MjLogItem, mj_log_item, G_TYPE_OBJECT)

static void mj_log_item_class_init(MjLogItemClass *class G_GNUC_UNUSED) {}

static void mj_log_item_init(MjLogItem *self G_GNUC_UNUSED) {}

guint mj_log_item_number(MjLogItem *self) {
  return self->number;
}

struct _MjLogList {
  GObject parent;
  MjBattle *battle;
  char *search;
  GArray *numbers;   /* guint: the entries that are listed, oldest first */
  GHashTable *items; /* a listed number to its MjLogItem, once that has been asked for */
  guint settled; /* entries up to this one have not been undone since the list was last updated */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MjLogList, mj_log_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model G_GNUC_UNUSED) {
  return MJ_TYPE_LOG_ITEM;
}

static guint get_n_items(GListModel *model) {
  return MJ_LOG_LIST(model)->numbers->len;
}

guint mj_log_list_number_at(MjLogList *self, guint position) {
  guint count = self->numbers->len;
  return position < count ? g_array_index(self->numbers, guint, count - 1 - position) : 0;
}

/* An entry keeps its item. Given a new one, a list view would fill that row in again, and it asks
 * for hundreds after each order. */
static void *get_item(GListModel *model, guint position) {
  MjLogList *self = MJ_LOG_LIST(model);
  guint number = mj_log_list_number_at(self, position);
  if (!number)
    return NULL;
  MjLogItem *item = g_hash_table_lookup(self->items, GUINT_TO_POINTER(number));
  if (!item) {
    item = g_object_new(MJ_TYPE_LOG_ITEM, NULL);
    item->number = number;
    g_hash_table_insert(self->items, GUINT_TO_POINTER(number), item);
  }
  return g_object_ref(item);
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean matches(MjLogList *self, guint number) {
  if (!self->search || !*self->search)
    return TRUE;
  g_autoptr(MjEntry) entry = mj_battle_entry(self->battle, number);
  const MjPiece *piece = mj_find(mj_battle_state(self->battle), self->search);
  if (piece && piece->kind == MJ_PIECE_UNIT)
    return mj_entry_concerns(entry, piece->id);
  g_autofree char *summary = mj_entry_summary(entry);
  g_autofree char *working = mj_entry_working(entry);
  g_autofree char *order = mj_entry_order_text(entry);
  g_autofree char *all = g_strjoin(" ", summary, working, order, NULL);
  return g_str_match_string(self->search, all, TRUE);
}

static void update(MjLogList *self) {
  guint removed = 0;
  for (; mj_log_list_number_at(self, removed) > self->settled; removed++)
    g_hash_table_remove(self->items, GUINT_TO_POINTER(mj_log_list_number_at(self, removed)));
  guint kept = self->numbers->len - removed;
  g_array_set_size(self->numbers, kept);
  for (guint number = self->settled + 1; number <= mj_battle_n_entries(self->battle); number++)
    if (matches(self, number))
      g_array_append_val(self->numbers, number);
  self->settled = mj_battle_n_entries(self->battle);
  g_list_model_items_changed(G_LIST_MODEL(self), 0, removed, self->numbers->len - kept);
}

static gboolean alters_secrecy(const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->counter && (mj_is_seal(change->counter) || mj_change_is_to(change, MJ_SUSPENSE) ||
                            g_str_equal(change->counter, MJ_ID(MJ_FINISHED))))
      return TRUE;
  return FALSE;
}

/* When a secret comes out or is hidden again, entries long past read differently. */
static void on_recorded(MjLogList *self, const MjRecord *record) {
  self->settled = record->entries || alters_secrecy(record->entry)
                      ? 0
                      : MIN(self->settled, mj_battle_n_entries(self->battle));
}

static void mj_log_list_finalize(GObject *object) {
  MjLogList *self = MJ_LOG_LIST(object);
  g_object_unref(self->battle);
  g_free(self->search);
  g_array_unref(self->numbers);
  g_hash_table_unref(self->items);
  G_OBJECT_CLASS(mj_log_list_parent_class)->finalize(object);
}

static void mj_log_list_class_init(MjLogListClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_log_list_finalize;
}

static void mj_log_list_init(MjLogList *self) {
  self->numbers = mj_array_new(sizeof(guint), NULL);
  self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}

MjLogList *mj_log_list_new(MjBattle *battle) {
  MjLogList *self = g_object_new(MJ_TYPE_LOG_LIST, NULL);
  self->battle = g_object_ref(battle);
  g_signal_connect_object(battle, "recorded", G_CALLBACK(on_recorded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(battle, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return self;
}

void mj_log_list_search(MjLogList *self, const char *text) {
  g_free(self->search);
  self->search = g_strstrip(g_strdup(text));
  self->settled = 0;
  update(self);
}
