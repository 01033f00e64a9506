#include "engine/battle/mj-amendment.h"

#include "engine/battle/mj-rerun.h"
#include "engine/log/mj-entry-text.h"

enum { MOST_EFFECTS = 40 };

/* The battle as it went and as it would go, at the same entry. */
typedef struct {
  MjAmendment *amendment;
  MjState *was, *now;
  MjSpareDice spare;
} Replay;

MjState *mj_state_before(const MjState *state, const GPtrArray *entries, guint n) {
  MjState *past = mj_state_copy(state, state->seed);
  for (guint last = (guint)state->n_entries; last >= n; last--)
    mj_state_revert_entry(past, entries->pdata[last]);
  return past;
}

static void add_effect(MjAmendment *amendment, char *effect) {
  if (amendment->effects->len < MOST_EFFECTS)
    g_ptr_array_add(amendment->effects, g_steal_pointer(&effect));
  else if (amendment->effects->len == MOST_EFFECTS)
    g_ptr_array_add(amendment->effects, g_strdup(_("And more.")));
  g_free(effect);
}

static void tell_entry(MjAmendment *amendment, const MjEntry *old, const MjEntry *entry) {
  g_autoptr(MjEntry) before = mj_entry_censor(old);
  g_autoptr(MjEntry) after = mj_entry_censor(entry);
  g_autofree char *was = mj_entry_summary(before);
  g_autofree char *now = mj_entry_summary(after);
  g_autofree char *outcomes = mj_entry_outcomes(before);
  if (!g_str_equal(was, now))
    /* Translators: an entry's number, what it would say, and what it says. */
    add_effect(
        amendment,
        g_strdup_printf(_("%d. %s (was: %s)"), entry->n, now,
                        *outcomes && mj_text_equal(old->title, entry->title) ? outcomes : was));
}

static void replace(Replay *replay, MjEntry *entry) {
  mj_state_apply_entry(replay->now, entry, NULL);
  g_ptr_array_add(replay->amendment->entries, mj_entry_ref(entry));
}

static void tell_figures(const Replay *replay, const MjPiece *piece) {
  const MjPiece *old = mj_find(replay->was, piece->id);
  g_autoptr(GString) parts = g_string_new(NULL);
  if (!old || old->kind != piece->kind)
    return;
  MJ_EACH_IN (const MjCounterSpec, counter, replay->now->rules->counters) {
    MjValue before = mj_get_value(old, counter->variable);
    MjValue after = mj_get_value(piece, counter->variable);
    if (counter->on == piece->kind && !mj_value_equal(before, after))
      mj_append_sentence(parts, ", ",
                         mj_counter_change_text(replay->now->rules, counter, before, after));
  }
  if (parts->len)
    add_effect(replay->amendment,
               g_strdup_printf(_("%s: %s"), mj_tr(mj_short_name(piece)), parts->str));
}

static void tell_state(const Replay *replay) {
  gboolean ends = mj_is_finished(replay->now);
  if (ends != mj_is_finished(replay->was))
    add_effect(replay->amendment, g_strdup(ends ? _("The game ends.") : _("The game goes on.")));
  MJ_EACH (const MjPiece, piece, replay->now->pieces)
    tell_figures(replay, piece);
}

static void stamp(MjEntry *entry, const MjState *state) {
  const MjPiece *side = mj_bound(state);
  entry->turn = mj_turn(state);
  entry->bound = side ? side->id : NULL;
}

/* Takes why. */
static void turn_into_note(Replay *replay, const MjEntry *old, char *why) {
  g_autoptr(MjEntry) open = mj_entry_censor(old);
  g_autoptr(MjEntry) note = mj_entry_new();
  note->n = old->n;
  note->verb = g_intern_static_string("note");
  note->order = g_strdup(note->verb);
  note->remark = mj_entry_order_text(open);
  note->title = MJ_T("Set aside");
  note->amended = TRUE;
  stamp(note, replay->now);
  mj_entry_keep_dice_count(note, old);
  MjLine line = {MJ_LINE_REASON, mj_text_label(why)};
  g_array_append_val(note->lines, line);
  g_ptr_array_add(replay->amendment->fallen,
                  MJ_T("Entry %d, “%s”, can no longer stand. %s", old->n, open->order, why));
  replace(replay, note);
  g_free(why);
}

/* NULL if the order cannot even be read, with the reason in error. */
static MjTrial *rerun(MjState *state, const MjEntry *entry, MjSpareDice *spare, GError **error) {
  g_autoptr(MjOrder) order = mj_order_parse(state, entry->order, error);
  if (!order)
    return NULL;
  order->remark = g_strdup(entry->remark);
  order->author = entry->author;
  order->sender = entry->sender;
  return mj_rerun(state, order, entry, spare);
}

/* The rules may have been corrected since the entry was made, so it is touched only if today's
 * rules make something else of it after the amendment than before. */
static gboolean is_untouched(const Replay *replay, const MjEntry *old, const MjTrial *trial) {
  if (trial && trial->status == MJ_TRIAL_DONE && mj_entry_equal(trial->entry, old))
    return TRUE;
  g_autoptr(MjTrial) before = rerun(replay->was, old, &(MjSpareDice){0}, NULL);
  if (!trial || !before)
    return trial == before;
  return trial->status == before->status && mj_text_equal(trial->reason, before->reason) &&
         mj_entry_equal(trial->entry, before->entry);
}

/* A note says the same wherever the sequence has come to. */
static void carry_note(Replay *replay, MjEntry *old) {
  g_autoptr(MjEntry) note = mj_entry_copy(old);
  stamp(note, replay->now);
  if (mj_entry_equal(note, old))
    mj_state_apply_entry(replay->now, old, NULL);
  else
    replace(replay, note);
}

static void play_later(Replay *replay, MjEntry *old) {
  MjAmendment *amendment = replay->amendment;
  g_autoptr(GError) error = NULL;
  guint n_requests = amendment->requests->len;
  g_autoptr(MjTrial) trial = rerun(replay->now, old, &replay->spare, &error);
  if (is_untouched(replay, old, trial) && mj_state_apply_entry(replay->now, old, NULL)) {
    g_array_set_size(amendment->requests, n_requests);
  } else if (trial && trial->status == MJ_TRIAL_WANTS_DICE) {
    g_autofree char *reason = mj_text_to_string(trial->reason);
    amendment->wanted = MJ_T("Entry %d, “%s”, now wants more dice. %s", old->n,
                             old->open_order ? old->open_order : old->order, reason);
  } else if (!trial || !mj_trial_check(trial, old->forced, &error)) {
    turn_into_note(replay, old, g_strdup(error->message));
  } else {
    trial->entry->amended = old->amended;
    tell_entry(amendment, old, trial->entry);
    replace(replay, trial->entry);
  }
}

static void play_rest(Replay *replay, const GPtrArray *entries, guint first) {
  MjAmendment *amendment = replay->amendment;
  for (guint n = first; n < entries->len && !amendment->wanted; n++) {
    MjEntry *old = entries->pdata[n];
    if (mj_same(old->verb, "note"))
      carry_note(replay, old);
    else
      play_later(replay, old);
    mj_state_apply_entry(replay->was, old, NULL);
    if (amendment->entries->len > MJ_MAX_AMENDED)
      amendment->wanted = MJ_T("An amendment can change %d entries at most.", MJ_MAX_AMENDED);
  }
  if (!amendment->wanted)
    tell_state(replay);
}

MjAmendment *mj_amendment_new(const MjState *state, const GPtrArray *entries, guint n,
                              const MjOrder *order, const GArray *later) {
  MjAmendment *amendment = g_new0(MjAmendment, 1);
  amendment->entries = MJ_LIST_OF(mj_entry_unref);
  amendment->requests = mj_array_new(sizeof(MjRequest), MJ_FREE_FUNC(mj_request_clear));
  amendment->fallen = MJ_LIST_OF(mj_text_free);
  amendment->effects = MJ_LIST_OF(g_free);

  const MjEntry *old = entries->pdata[n];
  g_autoptr(MjState) was = mj_state_before(state, entries, n);
  g_autoptr(MjState) now = mj_state_copy(was, was->seed);
  /* An entry that threw nothing has no dice to lend, so Montjoy rolls as for any other order. */
  g_autoptr(GArray) rolls = mj_array_new(sizeof(MjAnswer), NULL);
  while (!order->dice && old->throws->len == 0 && rolls->len < 2 * MJ_MAX_POOL)
    g_array_append_vals(rolls, &(MjAnswer){MJ_ANSWER_ROLL_POOL}, 1);
  MjSpareDice own = {order->dice ? order->dice : rolls, .come_first = order->dice != NULL};
  amendment->trial = mj_rerun(now, order, old, &own);
  if (amendment->trial->status != MJ_TRIAL_DONE)
    return amendment;

  Replay replay = {
      amendment,
      was,
      now,
      {later ? later : order->dice, later ? 0 : own.next, .requests = amendment->requests}};
  MjEntry *entry = amendment->trial->entry;
  entry->amended = TRUE;
  if (mj_same(entry->verb, "note") && old->photo.jpeg) {
    entry->photo = mj_photo_copy(&old->photo);
    mj_text_free(entry->title);
    entry->title = mj_text_copy(old->title);
  }
  replace(&replay, entry);
  mj_state_apply_entry(was, old, NULL);
  play_rest(&replay, entries, n + 1);
  return amendment;
}

void mj_amendment_free(MjAmendment *amendment) {
  if (!amendment)
    return;
  mj_trial_free(amendment->trial);
  g_ptr_array_unref(amendment->entries);
  g_array_unref(amendment->requests);
  mj_text_free(amendment->wanted);
  g_ptr_array_unref(amendment->fallen);
  g_ptr_array_unref(amendment->effects);
  g_free(amendment);
}

gboolean mj_amendment_check(const MjAmendment *amendment, gboolean force, GError **error) {
  g_autoptr(GString) why = g_string_new(NULL);
  if (!mj_trial_check(amendment->trial, force, error))
    return FALSE;
  if (!force && amendment->fallen->len) {
    MJ_EACH (const MjText, fallen, amendment->fallen)
      if (fallen_index < MOST_EFFECTS)
        mj_append_sentence(why, " ", mj_text_copy(fallen));
    return mj_fail(error, MJ_ERROR_BREACH, "%s", why->str);
  }
  mj_text_append(amendment->wanted, why);
  return !amendment->wanted || mj_fail(error, MJ_ERROR_NONSENSE, "%s", why->str);
}

char *mj_amendment_describe(const MjAmendment *amendment) {
  g_autoptr(GString) lines = g_string_new(NULL);
  MJ_EACH (const MjText, fallen, amendment->fallen)
    mj_append_sentence(lines, "\n", mj_text_copy(fallen));
  MJ_EACH (const char, effect, amendment->effects)
    mj_append_part(lines, "\n", effect);
  return lines->len ? g_strdup(lines->str) : NULL;
}
