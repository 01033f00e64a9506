#include "engine/battle/mj-battle.h"

#include "engine/battle/mj-veil.h"
#include "engine/log/mj-entry-text.h"
#include "engine/run/mj-load-rules.h"

#include <string.h>

struct _MjBattle {
  GObject parent;
  MjState *state;
  MjVeil veil;         /* over that state */
  gboolean is_open;    /* it comes from a battle that hid no hits, and hides none when wound back */
  MjState *copy;       /* in which orders are tried, or NULL; it may be some entries behind */
  GPtrArray *entries;  /* the opening, then those in force */
  GArray *records;     /* MjRecord: those in force, then those undone */
  guint n_done;        /* records */
  GPtrArray *replaced; /* for each amendment in force, a GPtrArray of the entries that it put out */
  MjWriteUp *write_up;
  guint winding;
  gboolean read_only;
  const char *frozen; /* why, or NULL */
};

G_DEFINE_FINAL_TYPE(MjBattle, mj_battle, G_TYPE_OBJECT)

enum { RECORDED, CHANGED, WRITTEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static void mj_battle_finalize(GObject *object) {
  MjBattle *self = MJ_BATTLE(object);
  mj_state_free(self->state);
  mj_state_free(self->veil.truth);
  mj_state_free(self->copy);
  g_ptr_array_unref(self->entries);
  g_array_unref(self->records);
  g_ptr_array_unref(self->replaced);
  mj_write_up_free(self->write_up);
  G_OBJECT_CLASS(mj_battle_parent_class)->finalize(object);
}

static void mj_battle_class_init(MjBattleClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_battle_finalize;
  signals[RECORDED] = g_signal_new("recorded", MJ_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[WRITTEN] = g_signal_new("written", MJ_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CHANGED] = g_signal_new("changed", MJ_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void record_clear(MjRecord *record) {
  mj_entry_unref(record->entry);
  g_clear_pointer(&record->entries, g_ptr_array_unref);
}

static void mj_battle_init(MjBattle *self) {
  self->records = mj_array_new(sizeof(MjRecord), MJ_FREE_FUNC(record_clear));
  self->replaced = MJ_LIST_OF(g_ptr_array_unref);
  self->entries = MJ_LIST_OF(mj_entry_unref);
  self->write_up = mj_write_up_new();
}

MjBattle *mj_battle_new(const MjRuleSystem *system, const MjScenario *scenario, guint64 seed,
                        MjEntry *opening, GError **error) {
  g_autoptr(MjBattle) self = g_object_new(MJ_TYPE_BATTLE, NULL);
  g_autoptr(MjLoadedRules) rules = mj_rules_new(system, scenario);
  if (!(self->veil.shown = self->state = mj_state_new(rules, seed, error)))
    return NULL;
  g_ptr_array_add(self->entries, opening ? mj_entry_ref(opening) : mj_try_opening(self->state));
  if (!mj_state_apply_entry(self->state, self->entries->pdata[0], error))
    return NULL;
  return g_steal_pointer(&self);
}

MjBattle *mj_battle_fork(MjBattle *self, guint n_entries) {
  MjBattle *fork = mj_battle_new(self->state->rules->system, mj_battle_scenario(self),
                                 self->state->seed, self->entries->pdata[0], NULL);
  fork->is_open = !self->veil.truth;
  if (self->state->is_view)
    mj_state_make_view(fork->state, self->state->viewer);
  for (guint n = 1; n <= MIN(n_entries, mj_battle_n_entries(self)); n++)
    mj_battle_replay(fork, MJ_RECORD_ENTRY, self->entries->pdata[n], NULL);
  fork->read_only = self->read_only;
  return fork;
}

MjBattle *mj_battle_view(MjBattle *self, const MjPiece *side) {
  MjBattle *view = g_object_new(MJ_TYPE_BATTLE, NULL);
  view->veil.shown = view->state = mj_state_copy(self->state, MJ_TRIAL_SEED);
  view->is_open = TRUE;
  mj_state_make_view(view->state, side ? side->id : NULL);
  MJ_EACH (MjEntry, entry, self->entries)
    g_ptr_array_add(view->entries, mj_veil_entry(&self->veil, entry));
  g_autoptr(GPtrArray) written = mj_write_up_list(self->write_up);
  MJ_EACH (const MjWords, words, written)
    mj_write_up_put(view->write_up, words);
  view->read_only = TRUE;
  return view;
}

void mj_battle_make_read_only(MjBattle *self) {
  self->read_only = TRUE;
}

gboolean mj_battle_is_read_only(MjBattle *self) {
  return self->read_only;
}

void mj_battle_freeze(MjBattle *self, const char *why) {
  self->frozen = why;
}

gboolean mj_battle_is_frozen(MjBattle *self) {
  return self->frozen != NULL;
}

static gboolean check_writable(MjBattle *self, GError **error) {
  if (self->frozen)
    return mj_fail(error, MJ_ERROR_NONSENSE, "%s", self->frozen);
  return !self->read_only ||
         mj_fail(error, MJ_ERROR_NONSENSE,
                 _("This is the replay of a report. To play on, open the battle’s own file."));
}

const MjState *mj_battle_state(MjBattle *self) {
  return self->state;
}

const MjScenario *mj_battle_scenario(MjBattle *self) {
  return self->state->rules->scenario;
}

guint mj_battle_n_entries(MjBattle *self) {
  return (guint)self->state->n_entries;
}

guint mj_battle_n_undone(MjBattle *self) {
  return self->records->len - self->n_done;
}

const GArray *mj_battle_records(MjBattle *self) {
  return self->records;
}

const MjEntry *mj_battle_stored_entry(MjBattle *self, guint n) {
  g_return_val_if_fail(n < self->entries->len && !self->state->is_view, NULL);
  return self->entries->pdata[n];
}

MjEntry *mj_battle_entry(MjBattle *self, guint n) {
  g_return_val_if_fail(n >= 1 && n < self->entries->len, NULL);
  g_autoptr(MjEntry) entry = mj_veil_entry(&self->veil, self->entries->pdata[n]);
  return mj_state_hides(self->state, entry) ? mj_entry_known_to(entry, self->state->viewer)
                                            : mj_entry_ref(entry);
}

MjState *mj_battle_state_before(MjBattle *self, guint n) {
  return mj_state_before(mj_veil_truth(&self->veil), self->entries, n);
}

/* Kept from one trial to the next, so that a trial costs no more in a larger battle. */
static MjState *copy_for_trial(MjBattle *self, guint64 seed) {
  if (!self->copy)
    self->copy = mj_state_copy(mj_veil_truth(&self->veil), seed);
  for (guint n = (guint)self->copy->n_entries + 1; n < self->entries->len; n++)
    mj_state_apply_entry(self->copy, self->entries->pdata[n], NULL);
  self->copy->seed = seed;
  return self->copy;
}

MjTrial *mj_battle_try(MjBattle *self, const MjOrder *order) {
  return mj_veil_try(&self->veil, copy_for_trial(self, MJ_TRIAL_SEED), order);
}

MjTrial *mj_battle_throw(MjBattle *self, const MjOrder *order) {
  return mj_veil_try(&self->veil, copy_for_trial(self, self->state->seed), order);
}

MjOdds *mj_battle_odds(MjBattle *self, const MjOrder *order, int budget, GError **error) {
  if (self->veil.truth) {
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("Hits are hidden, so the odds and the working are kept until the end."));
    return NULL;
  }
  return mj_odds_in(copy_for_trial(self, MJ_TRIAL_SEED), order, budget, error);
}

/* The state is one entry ahead if the order has just been done in it. */
static gboolean add_entry(MjBattle *self, MjEntry *entry, GError **error) {
  guint n = self->entries->len;
  if (n > MJ_MAX_ENTRIES)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A battle can hold %d entries at most."),
                   MJ_MAX_ENTRIES);
  if (entry->n != (int)n)
    return mj_fail(error, MJ_ERROR_FILE, _("Entry %d stands where entry %u should."), entry->n, n);
  if (mj_battle_n_entries(self) < n && !mj_veil_apply(&self->veil, entry, error))
    return FALSE;
  g_ptr_array_add(self->entries, mj_entry_ref(entry));
  return TRUE;
}

static gboolean check_amended(MjBattle *self, const GPtrArray *entries, GError **error) {
  int last = 0;
  MJ_EACH (const MjEntry, entry, entries) {
    if (entry->n <= last || entry->n > self->state->n_entries)
      return mj_fail(error, MJ_ERROR_FILE, _("There is no entry %d to amend."), entry->n);
    last = entry->n;
  }
  self->winding += self->entries->len - (guint)((const MjEntry *)entries->pdata[0])->n;
  return self->winding <= MJ_MAX_WINDING ||
         mj_fail(error, MJ_ERROR_LIMIT,
                 _("This battle has been amended as much as one can be. Play on from a copy that "
                   "“What if” makes."));
}

/* Gives each entry the place of the one with its number, and returns those that were there. */
static GPtrArray *exchange(MjBattle *self, const GPtrArray *entries) {
  GPtrArray *old = MJ_LIST_OF(mj_entry_unref);
  MJ_EACH (MjEntry, entry, entries) {
    g_ptr_array_add(old, self->entries->pdata[entry->n]);
    self->entries->pdata[entry->n] = mj_entry_ref(entry);
  }
  return old;
}

static void revert_to_before(MjBattle *self, int n) {
  while (self->state->n_entries >= n)
    mj_state_revert_entry(self->state, self->entries->pdata[self->state->n_entries]);
}

static gboolean apply_the_rest(MjBattle *self, GError **error) {
  while (mj_battle_n_entries(self) + 1 < self->entries->len)
    if (!mj_state_apply_entry(self->state, self->entries->pdata[self->state->n_entries + 1], error))
      return FALSE;
  return TRUE;
}

/* The same, with the state wound back and forth again. NULL if the changes do not follow. */
static GPtrArray *put_in(MjBattle *self, const GPtrArray *entries, GError **error) {
  if (!check_amended(self, entries, error))
    return NULL;
  int first = ((const MjEntry *)entries->pdata[0])->n;
  g_clear_pointer(&self->copy, mj_state_free);
  mj_veil_lift(&self->veil);
  revert_to_before(self, first);
  g_autoptr(GPtrArray) old = exchange(self, entries);
  if (apply_the_rest(self, error))
    return g_steal_pointer(&old);
  revert_to_before(self, first);
  g_ptr_array_unref(exchange(self, old));
  apply_the_rest(self, NULL);
  return NULL;
}

static gboolean apply(MjBattle *self, const MjRecord *record, GError **error) {
  g_return_val_if_fail(record->entry && (record->kind == MJ_RECORD_ENTRY || record->entries),
                       FALSE);
  if (record->kind == MJ_RECORD_ENTRY)
    return add_entry(self, record->entry, error);
  GPtrArray *old = put_in(self, record->entries, error);
  if (old)
    g_ptr_array_add(self->replaced, old);
  return old != NULL;
}

static gboolean revert(MjBattle *self, const MjRecord *record, GError **error) {
  if (record->kind == MJ_RECORD_ENTRY) {
    if (self->copy && self->copy->n_entries == record->entry->n)
      mj_state_revert_entry(self->copy, record->entry);
    mj_veil_revert(&self->veil, record->entry);
    g_ptr_array_set_size(self->entries, record->entry->n);
    return TRUE;
  }
  g_autoptr(GPtrArray) out = put_in(self, self->replaced->pdata[self->replaced->len - 1], error);
  if (out)
    g_ptr_array_set_size(self->replaced, (int)self->replaced->len - 1);
  return out != NULL;
}

/* Fills in what the record undoes or redoes. */
static gboolean step(MjBattle *self, MjRecord *record, GError **error) {
  gboolean back = record->kind == MJ_RECORD_UNDO;
  if (back ? self->n_done == 0 : mj_battle_n_undone(self) == 0)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   back ? _("There is nothing to undo.") : _("There is nothing to redo."));
  const MjRecord *done = &g_array_index(self->records, MjRecord, self->n_done - back);
  if (!(back ? revert : apply)(self, done, error))
    return FALSE;
  self->n_done += back ? -1U : 1;
  *record = (MjRecord){record->kind, done->entry, done->entries};
  return TRUE;
}

static gboolean take_record(MjBattle *self, MjRecord *record, GError **error) {
  if (record->kind == MJ_RECORD_UNDO || record->kind == MJ_RECORD_REDO) {
    if (!step(self, record, error))
      return FALSE;
  } else {
    if (!apply(self, record, error))
      return FALSE;
    MjRecord kept = {record->kind, mj_entry_ref(record->entry),
                     record->entries ? g_ptr_array_ref(record->entries) : NULL};
    g_array_append_val(g_array_set_size(self->records, self->n_done++), kept);
  }
  if (!self->is_open)
    mj_veil_follow(&self->veil);
  g_signal_emit(self, signals[RECORDED], 0, record);
  return TRUE;
}

gboolean mj_battle_add_record(MjBattle *self, MjRecord record, GError **error) {
  return take_record(self, &record, error);
}

gboolean mj_battle_replay(MjBattle *self, MjRecordKind kind, MjEntry *entry, GError **error) {
  return take_record(self, &(MjRecord){kind, entry}, error);
}

void mj_battle_step(MjBattle *self, MjRecordKind kind) {
  if (mj_battle_replay(self, kind, NULL, NULL))
    g_signal_emit(self, signals[CHANGED], 0);
}

void mj_battle_wind_to(MjBattle *self, guint n_entries) {
  MjRecordKind kind = n_entries < mj_battle_n_entries(self) ? MJ_RECORD_UNDO : MJ_RECORD_REDO;
  while (mj_battle_n_entries(self) != n_entries && mj_battle_replay(self, kind, NULL, NULL))
    continue;
  g_signal_emit(self, signals[CHANGED], 0);
}

void mj_played_clear(MjPlayed *played) {
  g_clear_pointer(&played->entry, mj_entry_unref);
  g_clear_pointer(&played->asides, g_free);
  g_clear_pointer(&played->effects, g_free);
}

static char *join_asides(const MjTrial *trial) {
  if (!trial || trial->asides->len == 0)
    return NULL;
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjText, aside, trial->asides) {
    g_string_append(out, aside_index ? "\n" : "");
    mj_text_append(aside, out);
  }
  return g_string_free(out, FALSE);
}

static MjEntry *undone_entry(MjBattle *self, MjEntry *entry) {
  g_autoptr(MjEntry) shown = mj_veil_entry(&self->veil, entry);
  return mj_entry_censor(shown);
}

/* trial is NULL for an undo or a redo. */
static gboolean carry_out(MjBattle *self, MjRecord record, const MjTrial *trial, MjPlayed *played,
                          GError **error) {
  if (!take_record(self, &record, error))
    return FALSE;
  /* Undoing an entry takes its seal away with it, but its secret has not come out. */
  if (played)
    *played =
        (MjPlayed){record.kind,
                   record.kind == MJ_RECORD_UNDO ? undone_entry(self, record.entry)
                                                 : mj_battle_entry(self, (guint)record.entry->n),
                   join_asides(trial), .is_amendment = record.entries != NULL};
  g_signal_emit(self, signals[CHANGED], 0);
  return TRUE;
}

gboolean mj_battle_check_amendable(MjBattle *self, GError **error) {
  return !self->veil.truth ||
         mj_fail(error, MJ_ERROR_NONSENSE,
                 _("Nothing can be amended while hits are hidden. Undo it, or show the hits."));
}

MjAmendment *mj_battle_try_amendment(MjBattle *self, guint n, const MjOrder *order,
                                     const GArray *later) {
  return mj_amendment_new(mj_veil_truth(&self->veil), self->entries, n, order, later);
}

gboolean mj_battle_amend(MjBattle *self, const MjAmendment *amendment, gboolean force,
                         MjPlayed *played, GError **error) {
  if (!check_writable(self, error) || !mj_amendment_check(amendment, force, error))
    return FALSE;
  MjRecord record = {MJ_RECORD_AMEND, amendment->entries->pdata[0], amendment->entries};
  if (!carry_out(self, record, amendment->trial, played, error))
    return FALSE;
  if (played)
    played->effects = mj_amendment_describe(amendment);
  return TRUE;
}

MjOrder *mj_battle_parse_amendment(MjBattle *self, const MjOrder *amend, guint *n, GError **error) {
  const char *number = mj_order_word(amend, MJ_FACT_OF_ENTRY);
  guint64 value = 0;
  if (!mj_battle_check_amendable(self, error))
    return NULL;
  if (!number || !amend->remark) {
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("Give an entry’s number and its new order, as in “amend 3 note Rain”."));
    return NULL;
  }
  if (!g_ascii_string_to_unsigned(number, 10, 1, G_MAXINT, &value, NULL) ||
      value > mj_battle_n_entries(self)) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("There is no entry “%s”. The last is %u."), number,
            mj_battle_n_entries(self));
    return NULL;
  }
  *n = (guint)value;
  g_autoptr(MjState) past = mj_battle_state_before(self, *n);
  g_autoptr(MjOrder) order = mj_order_parse(past, amend->remark, error);
  if (order && !order->spec->rule) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("An entry cannot become “%s”."), order->spec->verb);
    return NULL;
  }
  return g_steal_pointer(&order);
}

/* A note is all text, so its last word is "force" only if nothing else would let it through. */
static gboolean take_force_from_note(MjOrder *order, const MjAmendment *amendment) {
  if (amendment->fallen->len == 0 || !(order->spec->flags & MJ_ORDER_TEXT))
    return FALSE;
  char *last = strrchr(order->remark, ' ');
  if (!last || g_ascii_strcasecmp(last + 1, "force") != 0)
    return FALSE;
  *last = '\0';
  g_strchomp(order->remark);
  return order->force = TRUE;
}

gboolean mj_battle_play_amendment(MjBattle *self, guint n, MjOrder *order, MjPlayed *played,
                                  GError **error) {
  g_autoptr(MjAmendment) amendment = mj_battle_try_amendment(self, n, order, NULL);
  if (take_force_from_note(order, amendment)) {
    mj_amendment_free(amendment);
    amendment = mj_battle_try_amendment(self, n, order, NULL);
  }
  return mj_battle_amend(self, amendment, order->force, played, error);
}

static gboolean play_amendment(MjBattle *self, const MjOrder *amend, MjPlayed *played,
                               GError **error) {
  guint n = 0;
  g_autoptr(MjOrder) order = mj_battle_parse_amendment(self, amend, &n, error);
  return order && mj_battle_play_amendment(self, n, order, played, error);
}

/* An order that passes is left in the state, unless the battle has more to do than note it. */
static MjTrial *run_for_real(MjBattle *self, const MjOrder *order) {
  if (!self->veil.truth && self->entries->len <= MJ_MAX_ENTRIES)
    return mj_do_in(self->state, order);
  g_autoptr(MjOrder) spelt = mj_veil_order(&self->veil, order);
  return mj_try_in(mj_veil_truth(&self->veil), spelt, MJ_TRY_WHOLE);
}

gboolean mj_battle_play(MjBattle *self, const MjOrder *order, MjPlayed *played, GError **error) {
  MjOrderFlags flags = order->spec->flags;
  if (!check_writable(self, error))
    return FALSE;
  if (!order->spec->rule && !mj_order_is_allowed(order, self->state))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That order is not this side’s to give."));
  if (flags & MJ_ORDER_AMEND)
    return play_amendment(self, order, played, error);
  if (flags & (MJ_ORDER_UNDO | MJ_ORDER_REDO))
    return carry_out(self, (MjRecord){flags & MJ_ORDER_UNDO ? MJ_RECORD_UNDO : MJ_RECORD_REDO},
                     NULL, played, error);
  g_autoptr(MjTrial) trial = run_for_real(self, order);
  return mj_trial_check(trial, order->force, error) &&
         carry_out(self, (MjRecord){MJ_RECORD_ENTRY, trial->entry}, trial, played, error);
}

gboolean mj_battle_play_line(MjBattle *self, const char *line, MjPlayed *played, GError **error) {
  g_autoptr(MjOrder) order = mj_order_parse(self->state, line, error);
  return order && mj_battle_play(self, order, played, error);
}

gboolean mj_battle_add_photo(MjBattle *self, const MjPhoto *photo, const char *caption,
                             GError **error) {
  return mj_battle_add_photo_from(self, photo, caption, NULL, (MjSender){0}, error);
}

gboolean mj_battle_add_photo_from(MjBattle *self, const MjPhoto *photo, const char *caption,
                                  const char *author, MjSender sender, GError **error) {
  const MjPiece *side = mj_bound(self->state);
  int now = mj_turn(self->state);
  if (!check_writable(self, error))
    return FALSE;
  if (photo->turn < 0 || photo->turn > now)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("A photograph cannot be of turn %d: the battle has reached turn %d."),
                   photo->turn, now);
  if (caption && !mj_is_plain_text(caption))
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The text holds control characters or is not UTF-8."));

  g_autoptr(MjEntry) entry = mj_entry_new();
  entry->n = self->state->n_entries + 1;
  entry->turn = now;
  entry->bound = side ? side->id : NULL;
  entry->verb = g_intern_static_string("note");
  entry->order = g_strdup(entry->verb);
  entry->title = photo->turn ? MJ_T("Photograph of turn %d", photo->turn)
                             : MJ_T("Photograph before the battle");
  entry->author = author;
  entry->sender = sender;
  entry->photo = mj_photo_copy(photo);
  /* On one line, as the text of any order is. */
  g_autofree char *words = g_strstrip(g_strdelimit(g_strdup(caption ? caption : ""), "\r\n", ' '));
  entry->remark = *words ? g_steal_pointer(&words) : NULL;
  return carry_out(self, (MjRecord){MJ_RECORD_ENTRY, entry}, NULL, NULL, error);
}

const MjWriteUp *mj_battle_write_up(MjBattle *self) {
  return self->write_up;
}

gboolean mj_battle_write(MjBattle *self, const MjWords *words, GError **error) {
  if (!check_writable(self, error) || !mj_words_check(words, error))
    return FALSE;
  mj_write_up_put(self->write_up, words);
  g_signal_emit(self, signals[WRITTEN], 0, words);
  return TRUE;
}

static char *latest_sentences(MjBattle *self, MjLineKind kind) {
  for (guint n = mj_battle_n_entries(self); n > 0; n--)
    if (mj_entry_find_line(self->entries->pdata[n], kind))
      return mj_entry_sentences(self->entries->pdata[n], MJ_LINES(kind), " ");
  return g_strdup("");
}

gboolean mj_battle_verdict(MjBattle *self, MjVerdict *verdict) {
  if (!mj_is_finished(self->state))
    return FALSE;
  *verdict = (MjVerdict){
      .winner = mj_get_piece(self->state, self->state->game, MJ_WINNER),
      .verdict = latest_sentences(self, MJ_LINE_VERDICT),
      .ending = latest_sentences(self, MJ_LINE_ENDING),
      .grounds = latest_sentences(self, MJ_LINE_GROUNDS),
  };
  return TRUE;
}

void mj_verdict_clear(MjVerdict *verdict) {
  g_clear_pointer(&verdict->verdict, g_free);
  g_clear_pointer(&verdict->ending, g_free);
  g_clear_pointer(&verdict->grounds, g_free);
}
