/* What changes the battle: carrying an order out, and seeing that none is dropped. */
#include "draft/order/mj-draft-private.h"
#include "formats/campaign/mj-campaign-orders.h"

/* The calculator that is up follows the step, unless the umpire has chosen one since it changed. */
void mj_draft_follow_sequence(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  const char *step = mj_get_word(state->game, MJ_STEP);
  gboolean moved = step != self->step || mj_now(state) != self->bound;
  self->step = step;
  self->bound = mj_now(state);
  if (moved && self->chosen_tab && !mj_same(self->chosen_tab->step, step))
    self->chosen_tab = NULL;
  if (self->view.order)
    return;
  self->view.tab = self->chosen_tab;
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT && !self->chosen_tab &&
        (!self->view.tab ||
         (step && mj_same(spec->step, step) && !mj_same(self->view.tab->step, step))))
      self->view.tab = spec;
}

static gboolean take_result(MjDraft *self, gboolean done, MjPlayed *played, const GError *error) {
  self->busy = FALSE;
  g_clear_pointer(&self->odds_key, g_free);
  mj_draft_forget_field(self);
  if (!done) {
    mj_draft_complain(self, "%s", error->message);
    return FALSE;
  }
  mj_played_clear(&self->view.last);
  self->view.last = *played;
  if (played->kind != MJ_RECORD_ENTRY)
    self->view.solo.is_in_hand = FALSE;
  mj_draft_solo_follow(self, played->kind == MJ_RECORD_ENTRY ? played->entry : NULL);
  if (played->kind == MJ_RECORD_UNDO)
    mj_played_clear(&self->view.last);
  return TRUE;
}

gboolean mj_draft_play(MjDraft *self, const MjOrder *order) {
  g_autoptr(GError) error = NULL;
  MjPlayed played = {0};
  if (!self->view.order && mj_draft_lets_opponent_in(self, order))
    return FALSE;
  gboolean is_its_secret = mj_is_opponents_secret(mj_draft_state(self), order);
  self->busy = TRUE;
  gboolean done = self->campaign ? mj_campaign_play(self->campaign, order, &played, &error)
                                 : mj_battle_play(self->battle, order, &played, &error);
  if (played.asides && is_its_secret) {
    g_free(played.asides);
    played.asides = g_strdup(_("That is Montjoy’s secret."));
  }
  return take_result(self, done, &played, error);
}

static void apply_amendment(MjDraft *self, gboolean force) {
  g_autoptr(GError) error = NULL;
  MjPlayed played = {0};
  if (self->amendment_error) {
    mj_draft_complain(self, "%s", self->amendment_error->message);
    return;
  }
  force |= self->view.order->force || mj_draft_status(self) == MJ_HAND_READY;
  self->busy = TRUE;
  gboolean done = mj_battle_amend(self->battle, self->view.amendment, force, &played, &error);
  if (take_result(self, done, &played, error))
    mj_draft_drop_everything(self);
}

void mj_draft_drop_everything(MjDraft *self) {
  mj_draft_stop_amending(self);
  self->in_prelude = FALSE;
  self->view.marking = self->view.range_from = NULL;
  g_clear_pointer(&self->view.waiting, mj_order_free);
  mj_draft_take(self, NULL);
  mj_draft_follow_sequence(self);
}

static gboolean move_on(MjDraft *self) {
  g_autoptr(MjOrder) next = mj_draft_parse(self, "next bound");
  if (mj_draft_has_dice(self)) /* what is applied is the result that was shown */
    mj_draft_stop_consulting(self);
  if (!mj_draft_play(self, next))
    return FALSE;
  mj_draft_try(self);
  return mj_draft_status(self) == MJ_HAND_READY && !mj_draft_is_early(self);
}

/* A unit that fails what must come first takes no part. Any others go on without it. */
static void leave_out(MjDraft *self, const MjPiece *unit) {
  MjOrder *waiting = self->view.waiting;
  const MjFactSpec *first = waiting->spec->facts;
  g_auto(GStrv) ids = mj_words_split(mj_order_get(waiting, first->id));
  g_autoptr(GString) rest = g_string_new(NULL);
  for (guint i = 0; unit && ids[i]; i++)
    mj_append_part(rest, ",", mj_same(ids[i], unit->id) ? NULL : ids[i]);
  mj_order_put(waiting, first->id, rest->str);
  if (rest->len == 0)
    g_clear_pointer(&self->view.waiting, mj_order_free);
}

void mj_draft_apply(MjDraft *self, gboolean force) {
  if (self->view.amending) {
    apply_amendment(self, force);
    return;
  }
  if (!self->effective || (!force && mj_draft_is_early(self) && !move_on(self)))
    return;
  const MjOrderSpec *spec = self->effective->spec;
  const MjPiece *subject = mj_order_subject(self->effective, mj_draft_state(self), MJ_OF_FIRST);
  self->effective->force |= force;
  if (!mj_draft_play(self, self->effective))
    return;
  if (self->in_prelude && mj_entry_harm(self->view.last.entry) >= MJ_HARM_LIGHT)
    leave_out(self, subject);
  /* A calculator that was chosen lasts for one fight, or through its own step. */
  if (spec->flags & MJ_ORDER_FIGHT && !spec->step)
    self->chosen_tab = NULL;
  mj_draft_take_up_waiting(self);
  mj_draft_fill_likely(self);
  mj_draft_follow_sequence(self);
}

void mj_draft_set_aside(MjDraft *self, const char *why) {
  const MjTrial *trial = self->view.trial;
  g_autoptr(GError) error = NULL;
  if (why)
    mj_fail(&error, MJ_ERROR_NONSENSE, "%s", why);
  else if (mj_trial_wanted(trial))
    mj_fail(&error, MJ_ERROR_NONSENSE, _("A die was still wanted."));
  else if (self->view.amending)
    mj_amendment_check(self->view.amendment, FALSE, &error);
  else
    mj_trial_check(trial, FALSE, &error);
  MjSetAside aside = {self->view.amending ? NULL : mj_draft_order_with_dice(self),
                      self->view.amending
                          ? g_strdup_printf(_("The amendment of entry %u"), self->view.amending)
                          : mj_text_to_string(trial->entry->title),
                      error ? g_strdup(error->message) : g_steal_pointer(&self->view.complaint)};
  g_array_append_val(self->view.set_aside, aside);
}

/* An order that only moves the sequence on is waiting to be confirmed, and a pair without dice may
 * have been a mistake. */
static gboolean is_a_result(MjDraft *self) {
  if (self->view.amending)
    return mj_draft_has_amended(self);
  return mj_draft_has_dice(self) ||
         (self->view.trial->status == MJ_TRIAL_DONE &&
          !(self->view.order->spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_ADVANCES)));
}

static guint count_records(MjDraft *self) {
  return mj_battle_records(self->battle)->len - mj_battle_n_undone(self->battle);
}

/* Returns whether it was applied. */
static gboolean apply_or_set_aside(MjDraft *self) {
  guint before = count_records(self);
  const MjOrder *in_hand = self->view.order;
  if (mj_draft_status(self) == MJ_HAND_READY)
    mj_draft_apply(self, FALSE);
  if (self->view.order != in_hand && count_records(self) != before)
    return TRUE;
  mj_draft_set_aside(self, NULL);
  return FALSE;
}

void mj_draft_finish(MjDraft *self) {
  /* Montjoy's order is only a proposal until it is accepted or thrown for. */
  if (self->view.solo.is_in_hand && !mj_draft_has_dice(self)) {
    self->view.solo.is_in_hand = FALSE;
    mj_draft_drop_everything(self);
  }
  while (self->view.order) {
    mj_draft_try(self);
    if (is_a_result(self) && apply_or_set_aside(self))
      continue;
    if (!self->view.waiting || self->view.waiting->dice->len == 0)
      break;
    mj_draft_take_up_waiting(self);
  }
  mj_draft_drop_everything(self);
}

void mj_draft_resume(MjDraft *self, guint position) {
  if (position >= self->view.set_aside->len)
    return;
  MjOrder *order =
      g_steal_pointer(&g_array_index(self->view.set_aside, MjSetAside, position).order);
  g_array_remove_index(self->view.set_aside, position);
  mj_draft_finish(self);
  g_autofree char *text = order ? mj_order_spell(order, MJ_SPELL_ALL) : NULL;
  g_autoptr(MjOrder) still = text ? mj_draft_parse(self, text) : NULL;
  if (still)
    mj_draft_take(self, order);
  else
    mj_order_free(order);
}

/* Moving on is one action, unless there is something to ask or to mention first. */
static gboolean leaves_nothing_to_say(const MjOrder *order, const MjTrial *trial) {
  gboolean moves_on = order->spec->flags & MJ_ORDER_ADVANCES;
  gboolean ends = mj_entry_find_line(trial->entry, MJ_LINE_ENDING) != NULL;
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (!mj_order_get(order, question->fact->id) &&
        (!moves_on || (ends && question->fact->flags & MJ_FACT_LATE)))
      return FALSE;
  MJ_EACH_IN (const MjRequest, request, trial->requests)
    if (request->kind != MJ_THROW_PICK || !request->secret) /* nobody may see those to give them */
      return FALSE;
  return !mj_entry_find_line(trial->entry, MJ_LINE_CAUTION);
}

static void open_amendment(MjDraft *self, const MjOrder *amend) {
  g_autoptr(GError) error = NULL;
  guint n = (guint)mj_value_parse(mj_order_word(amend, MJ_FACT_OF_ENTRY)).number;
  if (!amend->remark && n >= 1 && n <= mj_battle_n_entries(self->battle)) {
    mj_draft_amend(self, n, NULL);
    return;
  }
  MjOrder *order = mj_battle_parse_amendment(self->battle, amend, &n, &error);
  if (order)
    mj_draft_amend(self, n, order);
  else
    mj_draft_complain(self, "%s", error->message);
}

/* A second press of what is waiting to be confirmed confirms it. */
static gboolean confirms(MjDraft *self, const char *text) {
  g_autoptr(MjOrder) order = self->view.order ? mj_order_copy(self->view.order) : NULL;
  if (order)
    mj_order_drop_field_facts(order);
  g_autofree char *in_hand = order ? mj_order_spell(order, MJ_SPELL_ALL) : NULL;
  return order && !self->view.amending && mj_same(in_hand, text) &&
         order->spec->flags & MJ_ORDER_ADVANCES && mj_draft_status(self) == MJ_HAND_READY;
}

/* A note is no reason to put down a pair that has been picked. */
static gboolean is_by_the_way(MjDraft *self, const MjOrder *order) {
  return self->view.order && !self->view.amending && !mj_draft_has_dice(self) &&
         self->view.order->spec->flags & MJ_ORDER_FIGHT && mj_same(order->spec->verb, "note");
}

void mj_draft_open(MjDraft *self, const char *text, gboolean as_typed) {
  if (!as_typed && confirms(self, text)) {
    mj_draft_apply(self, FALSE);
    return;
  }
  g_autoptr(MjOrder) order = mj_order_parse(mj_battle_state(self->battle), text, NULL);
  if (order && is_by_the_way(self, order)) {
    mj_draft_play(self, order);
    return;
  }
  if (order)
    mj_draft_finish(self);
  g_clear_pointer(&order, mj_order_free);
  if (!(order = mj_draft_parse(self, text)))
    return;
  if (order->spec->flags & MJ_ORDER_AMEND) {
    open_amendment(self, order);
    return;
  }
  g_autoptr(MjTrial) trial = mj_draft_try_order(self, order);
  if ((as_typed || leaves_nothing_to_say(order, trial)) &&
      mj_trial_check(trial, order->force, NULL)) {
    mj_draft_play(self, order);
    mj_draft_follow_sequence(self);
  } else if (as_typed && trial->status == MJ_TRIAL_REFUSED) {
    g_autofree char *reason = mj_text_to_string(trial->reason);
    mj_draft_complain(self, "%s", reason);
  } else {
    mj_draft_take(self, g_steal_pointer(&order));
    self->skips_prelude = as_typed;
    if (!as_typed) {
      mj_draft_pick_the_only(self);
      mj_draft_fill_likely(self);
    }
  }
}

/* A unit that was picked only to be marked is not half of the next pair. */
void mj_draft_mark(MjDraft *self, const MjPiece *unit, const char *counter, int value) {
  g_autofree char *text = g_strdup_printf("set %s %s=%d", unit->id, counter, value);
  g_autoptr(MjOrder) order = mj_draft_parse(self, text);
  if (self->view.amending) {
    mj_draft_complain(self, _("Apply or cancel the amendment first."));
    return;
  }
  if (!order || !mj_draft_play(self, order))
    return;
  if (!self->view.order || (self->view.marking == unit->id && !mj_draft_has_dice(self))) {
    mj_draft_drop_everything(self);
    self->view.marking = self->picks.last = unit->id;
  }
}

void mj_draft_nudge(MjDraft *self, const MjPiece *unit, int by) {
  const MjState *state = mj_draft_state(self);
  const MjCounterSpec *damage = NULL;
  if (!unit && (self->view.order || self->view.marking))
    unit = mj_find(state, self->picks.last);
  if (!unit || unit->kind != MJ_PIECE_UNIT) {
    mj_draft_complain(self, _("Pick the unit that is to be marked."));
    return;
  }
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (mj_counter_is_drawn(counter) && mj_counter_is_on(counter, state, unit))
      damage = counter;
  if (damage && mj_get(unit, damage->variable) + by >= 0)
    mj_draft_mark(self, unit, damage->id, mj_get(unit, damage->variable) + by);
  else
    mj_draft_complain(self, by < 0 ? _("%s has nothing to clear.") : _("%s has nothing to mark."),
                      unit->id);
}

gboolean mj_draft_is_early(MjDraft *self) {
  const MjTrial *trial = self->view.trial;
  return trial && trial->next_bound && !self->view.amending && trial->status != MJ_TRIAL_REFUSED &&
         !mj_is_finished(mj_draft_state(self));
}

guint mj_draft_last_fight(MjDraft *self) {
  for (guint n = mj_battle_n_entries(self->battle); n > 0; n--) {
    const MjOrderSpec *spec =
        mj_rules_order(mj_draft_state(self)->rules, mj_battle_stored_entry(self->battle, n)->verb);
    if (spec && spec->flags & MJ_ORDER_FIGHT)
      return n;
  }
  return 0;
}
