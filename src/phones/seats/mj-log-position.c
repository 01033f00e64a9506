#include "phones/seats/mj-log-position.h"

#include "engine/ground/mj-suggest.h"
#include "engine/log/mj-entry-text.h"

enum { MOST_BEHIND = 200 }; /* entries */

struct _MjLogDigests {
  GObject parent;
  MjBattle *battle;
  GArray *digests; /* guint64, by the number of entries; it is extended when it is wanted */
};

G_DEFINE_FINAL_TYPE(MjLogDigests, mj_log_digests, G_TYPE_OBJECT)

static void mj_log_digests_finalize(GObject *object) {
  MjLogDigests *self = MJ_LOG_DIGESTS(object);
  g_object_unref(self->battle);
  g_array_unref(self->digests);
  G_OBJECT_CLASS(mj_log_digests_parent_class)->finalize(object);
}

static void mj_log_digests_class_init(MjLogDigestsClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_log_digests_finalize;
}

static void mj_log_digests_init(MjLogDigests *self) {
  self->digests = g_array_set_size(mj_array_new(sizeof(guint64), NULL), 1);
}

static void on_recorded(MjLogDigests *self, const MjRecord *record) {
  g_array_set_size(self->digests, MIN(self->digests->len, (guint)record->entry->n));
}

MjLogDigests *mj_log_digests_new(MjBattle *battle) {
  MjLogDigests *self = g_object_new(MJ_TYPE_LOG_DIGESTS, NULL);
  self->battle = g_object_ref(battle);
  g_signal_connect_object(battle, "recorded", G_CALLBACK(on_recorded), self, G_CONNECT_SWAPPED);
  return self;
}

/* FNV-1a. */
static guint64 digest_at(MjLogDigests *self, guint n_entries) {
  for (guint n = self->digests->len; n <= n_entries; n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(self->battle, n);
    g_autoptr(MjEntry) open = mj_entry_censor(entry);
    g_autofree char *text = mj_entry_order_text(open);
    guint64 digest = g_array_index(self->digests, guint64, n - 1) + n;
    for (const char *at = text; *at; at++)
      digest = (digest ^ (guchar)*at) * G_GUINT64_CONSTANT(0x100000001b3);
    g_array_append_val(self->digests, digest);
  }
  return g_array_index(self->digests, guint64, n_entries);
}

MjLogPosition mj_log_position_now(MjLogDigests *self) {
  guint n = mj_battle_n_entries(self->battle);
  return (MjLogPosition){n, digest_at(self, n)};
}

char *mj_log_position_spell(MjLogPosition position) {
  return g_strdup_printf("%u-%" G_GINT64_MODIFIER "x", position.n_entries, position.digest);
}

gboolean mj_log_position_parse(const char *text, MjLogPosition *position) {
  g_auto(GStrv) parts = g_strsplit(text ? text : "", "-", 2);
  guint64 n = 0;
  gboolean is_sound =
      g_strv_length(parts) == 2 &&
      g_ascii_string_to_unsigned(parts[0], 10, 0, MJ_MAX_ENTRIES, &n, NULL) &&
      g_ascii_string_to_unsigned(parts[1], 16, 0, G_MAXUINT64, &position->digest, NULL);
  position->n_entries = (guint)n;
  return is_sound;
}

static gboolean names_piece(const MjOrder *order, const MjPiece *piece) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (piece && mj_fact_names_pieces(fact->spec) && mj_fact_lists(fact, piece))
      return TRUE;
  return FALSE;
}

static gboolean bears_on(const MjState *state, const MjEntry *entry, const MjOrder *order) {
  const MjFactSpec *first = order->spec->facts;
  gboolean advances = (order->spec->flags & MJ_ORDER_ADVANCES) != 0;
  gboolean is_about_pieces = first->flags & MJ_FACT_NAME && mj_fact_names_pieces(first);
  const MjPiece *subject = mj_order_subject(order, state, MJ_OF_FIRST);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->counter && !change->secret &&
        (mj_change_is_to(change, MJ_BOUNDS) || mj_change_is_to(change, MJ_FINISHED) ||
         (advances && mj_change_is_to(change, MJ_STEP)) ||
         names_piece(order, mj_find(state, change->piece))))
      return TRUE;
  /* Two players of a side may both think that it falls to them. */
  return mj_same(entry->verb, order->spec->verb) &&
         (!is_about_pieces ||
          (subject && mj_entry_concerns(entry, subject->id) && subject->kind == MJ_PIECE_UNIT));
}

/* Once it is undone, there is no telling what the field made of the bases that it moved. */
static gboolean moves_bases(const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_PLACE) || mj_change_is_to(change, MJ_STATUS))
      return TRUE;
  return FALSE;
}

void mj_log_position_step_back(MjLogDigests *self, MjLogPosition *seen, const MjEntry *undone,
                               const MjOrder *order) {
  const MjState *state = mj_battle_state(self->battle);
  if (seen->n_entries == (guint)undone->n && !bears_on(state, undone, order) &&
      !(mj_field_in_play(state) && moves_bases(undone)))
    *seen = mj_log_position_now(self);
}

static char *field_facts(const MjState *state, const MjOrder *fight) {
  g_autoptr(MjOrder) bare = mj_order_new(fight->spec);
  g_autoptr(MjOrder) guesses = mj_order_new(fight->spec);
  for (const MjFactSpec *fact = fight->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    mj_order_put(bare, fact->id, mj_order_get(fight, fact->id));
  mj_suggest_sure_facts(state, bare, guesses);
  return mj_order_spell(bare, MJ_SPELL_ALL);
}

static gboolean check_field(MjBattle *view, guint seen, const MjOrder *fight, GError **error) {
  g_autoptr(MjState) past = mj_battle_state_before(view, seen + 1);
  g_autofree char *spelt = mj_order_spell(fight, MJ_SPELL_ALL);
  g_autoptr(MjOrder) as_then = mj_order_parse(past, spelt, NULL);
  g_autofree char *then = as_then ? field_facts(past, as_then) : NULL;
  g_autofree char *now = field_facts(mj_battle_state(view), fight);
  return g_strcmp0(then, now) == 0 ||
         mj_fail(error, MJ_ERROR_NONSENSE,
                 _("The troops round this fight have moved since, and its factors have changed."));
}

gboolean mj_log_position_check(MjLogDigests *self, MjLogPosition seen, MjBattle *view,
                               const MjOrder *order, GError **error) {
  const MjState *state = mj_battle_state(view);
  guint now = mj_battle_n_entries(view);
  if (order->spec->flags & MJ_ORDER_COMMON && order->spec->flags & MJ_ORDER_ANY_TIME)
    return TRUE; /* a note, or a throw for its own sake */
  if (seen.n_entries > now || digest_at(self, seen.n_entries) != seen.digest)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The umpire has since undone or amended part of the log."));
  if (now - seen.n_entries > MOST_BEHIND)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("The game has gone on a long way since."));
  for (guint n = seen.n_entries + 1; n <= now; n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(view, n);
    g_autofree char *summary = bears_on(state, entry, order) ? mj_entry_summary(entry) : NULL;
    if (summary)
      return mj_fail(error, MJ_ERROR_NONSENSE, _("This has happened since: %s."), summary);
  }
  return seen.n_entries == now || !(order->spec->flags & MJ_ORDER_FIGHT) ||
         !mj_field_in_play(state) || check_field(view, seen.n_entries, order, error);
}
