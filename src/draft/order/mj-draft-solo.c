/* Montjoy's orders in the draft. It thinks whenever the battle has changed and the hand is free,
 * and its order is put in hand unasked. Such an order is applied only by an input that is meant for
 * it.
 */
#include "draft/order/mj-draft-private.h"

#include "draft/solo/mj-solo-setup.h"
#include "draft/solo/mj-thought.h"
#include "engine/log/mj-entry-text.h"
#include "engine/run/mj-sequence.h"

#include "engine/state/common-order-keys.def"

static gboolean has_opponent(const MjState *state) {
  return mj_has_opponent(state->sides->pdata[0]) || mj_has_opponent(state->sides->pdata[1]);
}

gboolean mj_is_opponents_bound(const MjState *state) {
  return mj_bound(state) && mj_is_opponents(mj_bound(state)) && !mj_is_finished(state);
}

void mj_draft_let_opponent_think(MjDraft *self, MjTaskRunner run) {
  self->solo.run = run;
  mj_draft_publish(self);
}

static void stop_thinking(MjDraft *self) {
  g_cancellable_cancel(self->solo.thinking);
  g_clear_object(&self->solo.thinking);
}

static void forget_advice(MjDraft *self) {
  MjSoloView *solo = &self->view.solo;
  stop_thinking(self);
  g_clear_pointer(&solo->advice, mj_advice_free);
  g_clear_pointer(&solo->assumed, g_ptr_array_unref);
  solo->is_in_hand = solo->is_asked_for = FALSE;
  solo->stage = MJ_SOLO_DUE;
  self->solo.wanted_step = NULL;
  self->solo.holds_enter = FALSE;
}

static void forget_players(MjDraft *self) {
  for (int i = 0; i < 2; i++)
    g_clear_pointer(&self->solo.players[i], mj_player_free);
}

void mj_draft_clear_solo(MjDraft *self) {
  forget_advice(self);
  forget_players(self);
  g_clear_pointer(&self->view.solo.done, g_ptr_array_unref);
  g_clear_pointer(&self->solo.old_list, g_ptr_array_unref);
  g_clear_pointer(&self->view.solo.last_move, g_free);
}

static void pause_opponent(MjDraft *self) {
  gboolean was_asked_for = self->view.solo.is_asked_for;
  forget_advice(self);
  self->view.solo.plays_on = FALSE;
  self->view.solo.stage = was_asked_for ? MJ_SOLO_DUE : MJ_SOLO_PAUSED;
  self->solo.paused_in = mj_now(mj_draft_state(self));
}

/* An Enter too many may come before the figures have been moved, so undoing the entry that took
 * the list of what it did away brings the list back. */
static void put_list_by(MjDraft *self, const MjEntry *entry) {
  MjSoloView *solo = &self->view.solo;
  guint n = mj_battle_n_entries(self->battle);
  g_autoptr(GPtrArray) shown = g_steal_pointer(&solo->done);
  g_autoptr(GPtrArray) kept = g_steal_pointer(&self->solo.old_list);
  if (entry) {
    self->solo.old_list = g_steal_pointer(&shown);
    self->solo.old_list_to = n - 1;
  } else if (n == self->solo.old_list_to) {
    solo->done = g_steal_pointer(&kept);
  }
}

void mj_draft_solo_follow(MjDraft *self, const MjEntry *entry) {
  MjSoloView *solo = &self->view.solo;
  const MjState *state = mj_battle_state(self->battle);
  gboolean stays_paused = solo->stage == MJ_SOLO_PAUSED && entry && mj_is_opponents_bound(state) &&
                          self->solo.paused_in == mj_now(state);
  self->solo.gave_last = solo->is_in_hand && entry;
  g_clear_pointer(&solo->last_move, g_free);
  if (self->solo.gave_last && solo->advice->order->spec->flags & MJ_ORDER_MOVE)
    solo->last_move = g_strdup(solo->advice->words);
  if (solo->is_in_hand && !entry)
    mj_draft_drop_everything(self);
  if (!entry || mj_same(entry->verb, MJ_OPPONENT_VERB))
    forget_players(self);
  if (!entry)
    self->solo.confirmed_in = 0;
  if (!entry || !solo->is_in_hand)
    solo->plays_on = FALSE;
  if (!solo->plays_on)
    put_list_by(self, entry);
  gboolean waits = solo->is_in_hand && solo->advice->waits && !solo->is_asked_for &&
                   self->solo.advised_in == mj_now(state);
  forget_advice(self);
  if (stays_paused || waits)
    pause_opponent(self);
}

/* Asking. */

static GPtrArray *list_assumed(const MjState *state) {
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  MjPlace place;
  MJ_EACH (MjPiece, unit, state->units)
    if (mj_is_on_table(unit) && mj_get(unit, MJ_ASSUMED) && mj_place_of(unit, &place))
      g_ptr_array_add(units, unit);
  return units->len && mj_field_in_play(state) ? g_steal_pointer(&units) : NULL;
}

/* Once a bound is enough: its own orders say where they leave a unit. */
static gboolean asks_to_confirm(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  MjSoloView *solo = &self->view.solo;
  if (self->solo.confirmed_in == mj_now(state) + 1 || !(solo->assumed = list_assumed(state)))
    return FALSE;
  solo->stage = MJ_SOLO_CONFIRMING;
  return TRUE;
}

static void confirm_places(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  const GPtrArray *units = self->view.solo.assumed;
  gboolean was_asked_for = self->view.solo.is_asked_for;
  const MjPiece *first = units->pdata[0];
  g_autoptr(GString) others = g_string_new(NULL);
  MjPlace place;
  mj_place_of(first, &place);
  for (guint i = 1; i < units->len; i++)
    mj_append_part(others, ",", ((const MjPiece *)units->pdata[i])->id);
  g_autofree char *at = mj_field_spell_point(mj_field_in_play(state), mj_point_of(place));
  g_autoptr(MjOrder) put = mj_order_about(state->rules, "put", first->id);
  mj_order_set(put, MJ_FACT_AT, at);
  mj_order_set(put, MJ_FACT_WITH, others->len ? others->str : NULL);
  put->remark = g_strdup(_("Confirmed as drawn."));
  /* Rules with a "put" of their own cannot record it, and the places are trusted all the same. */
  if (put->spec->flags & MJ_ORDER_COMMON)
    mj_draft_play(self, put);
  mj_played_clear(&self->view.last);
  forget_advice(self);
  self->solo.confirmed_in = mj_now(state) + 1;
  self->view.solo.is_asked_for = was_asked_for;
}

static void think_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *thought,
                            GCancellable *cancellable) {
  mj_think(thought, cancellable);
  g_task_return_boolean(task, TRUE);
}

void mj_draft_send_held_enter(MjDraft *self) {
  if (!self->solo.holds_enter)
    return;
  self->solo.holds_enter = FALSE;
  self->solo.passes_enter = TRUE;
  mj_draft_input(self, &(MjInput){MJ_INPUT_ENTER});
}

/* The draft cancels the task when it goes, and is then not touched. */
static void on_thought(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *draft) {
  g_autoptr(MjThought) thought = g_task_get_task_data(G_TASK(result));
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  MjDraft *self = draft;
  MjSoloView *solo = &self->view.solo;
  g_clear_object(&self->solo.thinking);
  for (int i = 0; i < 2 && !solo->is_asked_for; i++)
    self->solo.players[i] = g_steal_pointer(&thought->players[i]);
  self->solo.holds_enter &= !thought->advice->order;
  if (!thought->advice->order || !asks_to_confirm(self)) {
    solo->stage = MJ_SOLO_ADVISED;
    solo->side = thought->side;
    solo->advice = g_steal_pointer(&thought->advice);
    solo->plays_on &= solo->advice->order && !solo->advice->ends_bound;
    self->solo.wanted_step = solo->is_asked_for ? NULL : thought->wanted_step;
    self->solo.advised_in = mj_now(mj_draft_state(self));
  }
  if (self->solo.holds_enter)
    mj_draft_send_held_enter(self);
  else
    mj_draft_publish(self);
}

/* The side whose bound it is, unless Montjoy plays that and not the other. */
static const MjPiece *side_to_advise(const MjState *state) {
  const MjPiece *own = mj_find(state, mj_solo_side(state));
  return own ? own : mj_bound(state) ? mj_bound(state) : mj_first_side(state);
}

static void start_thinking(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  MjPlayer *advisers[2] = {0};
  MJ_EACH (const MjPiece, side, state->sides)
    if (self->view.solo.is_asked_for && side == side_to_advise(state))
      advisers[side_index] = mj_player_new_adviser(state, side);
    else if (!self->view.solo.is_asked_for && !self->solo.players[side_index])
      self->solo.players[side_index] = mj_player_of(side);
  self->view.solo.stage = MJ_SOLO_THINKING;
  self->solo.thinking = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->solo.thinking, on_thought, self);
  /* It is freed in this thread, since the battle's table may not be let go of in another. */
  g_task_set_task_data(
      task, mj_thought_new(state, self->view.solo.is_asked_for ? advisers : self->solo.players),
      NULL);
  self->solo.run(task, think_in_thread);
}

/* Its order in hand. */

static gboolean skips_its_step(MjDraft *self, const MjOrder *order) {
  const MjState *state = mj_draft_state(self);
  const char *wanted = self->solo.wanted_step;
  gboolean is_one_step = mj_same(order->spec->verb, "next") && !mj_order_fact(order, FACT_BOUND);
  if (!wanted || is_one_step || mj_same(order->spec->verb, "end"))
    return FALSE;
  return order->spec->flags & MJ_ORDER_ADVANCES ||
         mj_step_index(state, order->spec->step) > mj_step_index(state, wanted);
}

gboolean mj_draft_lets_opponent_in(MjDraft *self, const MjOrder *order) {
  const MjState *state = mj_draft_state(self);
  const char *step = self->solo.wanted_step;
  if (!skips_its_step(self, order))
    return FALSE;
  g_autoptr(MjOrder) next = mj_order_about(state->rules, "next", NULL);
  mj_draft_drop_everything(self);
  while (!mj_at_step(state, step) && mj_next_step(state) && mj_draft_play(self, next))
    continue;
  mj_draft_follow_sequence(self);
  mj_draft_complain(self, _("That must wait: Montjoy has something to do first."));
  return TRUE;
}

/* A move's own instruction gives only the furthest that it may go. What leaves nothing to do on the
 * table, such as an activation that is passed, is left to the log. */
static void note_done(MjDraft *self, const char *words) {
  MjSoloView *solo = &self->view.solo;
  const MjEntry *entry = self->view.last.entry;
  MjOrderFlags flags = mj_rules_order(mj_draft_state(self)->rules, entry->verb)->flags;
  g_autoptr(GString) line = g_string_new(words);
  g_autofree char *outcomes = mj_entry_outcomes(entry);
  g_autofree char *actions = mj_entry_sentences(
      entry, MJ_LINES(MJ_LINE_EVENT) | (flags & MJ_ORDER_MOVE ? 0 : MJ_LINES(MJ_LINE_ACTION)), " ");
  if (!solo->done) {
    solo->done = MJ_LIST_OF(g_free);
    solo->done_from = (guint)entry->n;
    g_clear_pointer(&self->solo.old_list, g_ptr_array_unref);
  }
  /* On a campaign's map, it is a throw that is passed that moves a force. */
  gboolean is_passed =
      mj_entry_harm(entry) == MJ_HARM_GOOD && !mj_draft_state(self)->rules->scenario->campaign;
  if (!*actions && !(flags & (MJ_ORDER_FIGHT | MJ_ORDER_MOVE)) &&
      (flags & MJ_ORDER_ADVANCES || is_passed))
    return;
  if (*outcomes && g_str_has_suffix(line->str, "."))
    g_string_truncate(line, line->len - 1);
  mj_append_part(line, MJ_COLON, outcomes);
  mj_append_part(line, *outcomes ? ". " : " ", actions);
  g_ptr_array_add(solo->done, g_strdup(line->str));
}

/* With no field, only the player can say who stands behind a loser, so the result waits. */
static void accept(MjDraft *self) {
  MjSoloView *solo = &self->view.solo;
  gboolean was_ready = mj_draft_status(self) == MJ_HAND_READY;
  gboolean plays_on = solo->plays_on;
  g_autofree char *words = g_strdup(solo->advice->words);
  guint before = mj_battle_n_entries(self->battle);
  mj_draft_roll(self);
  gboolean asks = FALSE;
  MJ_EACH_IN (const MjQuestion, question, self->view.trial->questions)
    asks |= question->late && !mj_order_given(self->view.order, question->fact);
  if (mj_draft_status(self) == MJ_HAND_READY &&
      (was_ready || !asks || mj_field_in_play(mj_draft_state(self))))
    mj_draft_apply(self, FALSE);
  if (mj_battle_n_entries(self->battle) == before)
    solo->plays_on = FALSE;
  else if (plays_on)
    note_done(self, words);
}

static gboolean is_unchanged(MjDraft *self) {
  g_autofree char *advised = mj_order_spell(self->view.solo.advice->order, MJ_SPELL_ALL);
  g_autofree char *now = self->view.order ? mj_order_spell(self->view.order, MJ_SPELL_ALL) : NULL;
  return g_strcmp0(advised, now) == 0;
}

/* From here on it is the player's order, and Montjoy's reason would be false of it. */
static void make_players_own(MjDraft *self) {
  self->view.solo.is_in_hand = self->view.solo.plays_on = FALSE;
  MjOrder *order = self->view.waiting ? self->view.waiting : self->view.order;
  if (order) {
    g_clear_pointer(&order->remark, g_free);
    order->author = NULL;
  }
}

static gboolean hand_is_free(MjDraft *self) {
  const MjDraftView *view = &self->view;
  return (!view->order || (view->offered && !mj_draft_has_dice(self))) && !view->typed->len &&
         !view->range_from && !view->marking;
}

static void put_in_hand(MjDraft *self) {
  MjSoloView *solo = &self->view.solo;
  mj_draft_drop_everything(self);
  mj_draft_take(self, mj_order_copy(solo->advice->order));
  self->skips_prelude = solo->is_in_hand = TRUE;
  if (solo->plays_on) {
    mj_draft_try(self);
    accept(self);
  }
}

gboolean mj_draft_consider_opponent(MjDraft *self) {
  MjSoloView *solo = &self->view.solo;
  const MjState *state = mj_battle_state(self->battle);
  if (!self->solo.run || self->view.amending || mj_is_finished(state) ||
      (!has_opponent(state) && !solo->is_asked_for))
    return FALSE;
  if (solo->is_in_hand && !is_unchanged(self))
    make_players_own(self);
  if (self->view.order && !self->view.offered && !mj_draft_has_dice(self))
    mj_draft_lets_opponent_in(self, self->view.order);
  if (solo->stage == MJ_SOLO_ADVISED && solo->advice->order && hand_is_free(self))
    put_in_hand(self);
  gboolean must_think = solo->is_asked_for || (mj_bound(state) && mj_has_opponent(mj_bound(state)));
  if (solo->stage == MJ_SOLO_DUE && !mj_is_finished(state) &&
      (!must_think || !asks_to_confirm(self)))
    start_thinking(self);
  /* In its own bound Montjoy says which fight is next. */
  if (self->view.offered && !mj_draft_has_dice(self) && solo->stage != MJ_SOLO_PAUSED &&
      (mj_is_opponents_bound(state) || solo->stage == MJ_SOLO_CONFIRMING))
    mj_draft_drop_everything(self);
  return TRUE;
}

static gboolean is_meant_for_order(const MjInput *input) {
  switch (input->kind) {
  case MJ_INPUT_KEY:
    return !g_ascii_isalpha(input->key) && input->key != '+' && input->key != '-';
  case MJ_INPUT_ASIDE:
  case MJ_INPUT_FACT:
  case MJ_INPUT_ARM:
  case MJ_INPUT_UNCOVER:
  case MJ_INPUT_ANSWER:
  case MJ_INPUT_AIM:
  case MJ_INPUT_TRUST:
  case MJ_INPUT_ROLL:
  case MJ_INPUT_APPLY:
  case MJ_INPUT_FORCE:
  case MJ_INPUT_DRAG:
  case MJ_INPUT_FULL_MOVE:
  case MJ_INPUT_STEP:
  case MJ_INPUT_WHEEL:
  case MJ_INPUT_SNAP:
  case MJ_INPUT_PUT:
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean has_secret_fact(const MjOrder *order) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec->flags & MJ_FACT_SECRET)
      return TRUE;
  return FALSE;
}

/* Returns whether the input is used up. */
static gboolean weigh_input(MjDraft *self, const MjInput *input, gboolean after_slip) {
  MjSoloView *solo = &self->view.solo;
  gboolean is_pick =
      input->kind == MJ_INPUT_PICK || (input->kind == MJ_INPUT_KEY && g_ascii_isalpha(input->key));
  if (input->kind == MJ_INPUT_ENTER || input->kind == MJ_INPUT_PLAY_ON) {
    solo->plays_on = input->kind == MJ_INPUT_PLAY_ON;
    if (!after_slip)
      accept(self);
    return TRUE;
  }
  if (is_meant_for_order(input) || (is_pick && self->view.armed)) {
    gboolean changes_and_applies = input->kind == MJ_INPUT_FORCE ||
                                   input->kind == MJ_INPUT_FULL_MOVE || input->kind == MJ_INPUT_PUT;
    if (changes_and_applies)
      make_players_own(self);
    /* A digit would otherwise change a bid that the player cannot see. */
    return input->kind == MJ_INPUT_KEY && has_secret_fact(self->view.order) && !solo->is_asked_for;
  }
  gboolean has_dice = mj_draft_has_dice(self);
  if (has_dice && input->kind != MJ_INPUT_CANCEL && input->kind != MJ_INPUT_UNDO)
    return FALSE; /* a result is applied or set aside, like any other */
  mj_draft_drop_everything(self);
  solo->is_in_hand = FALSE;
  if (!has_dice &&
      (input->kind == MJ_INPUT_CANCEL || input->kind == MJ_INPUT_TAB || solo->is_asked_for))
    pause_opponent(self);
  return has_dice || input->kind == MJ_INPUT_CANCEL;
}

/* With nothing in hand, Enter would move the sequence on over Montjoy's head. */
static gboolean enter_is_for_opponent(MjDraft *self) {
  MjSoloView *solo = &self->view.solo;
  gboolean is_its_bound = mj_is_opponents_bound(mj_draft_state(self));
  if (self->solo.passes_enter || !hand_is_free(self))
    return FALSE;
  if (solo->stage == MJ_SOLO_CONFIRMING)
    confirm_places(self);
  else if (is_its_bound && (solo->stage == MJ_SOLO_PAUSED || solo->is_asked_for))
    forget_advice(self);
  else if (solo->stage == MJ_SOLO_THINKING)
    self->solo.holds_enter = !is_its_bound && !solo->is_asked_for;
  else
    return FALSE;
  return TRUE;
}

gboolean mj_draft_solo_input(MjDraft *self, const MjInput *input, gboolean after_slip) {
  MjSoloView *solo = &self->view.solo;
  gboolean is_used = FALSE;
  if (solo->plays_on && input->kind != MJ_INPUT_ENTER && input->kind != MJ_INPUT_PLAY_ON)
    solo->plays_on = FALSE;
  if (solo->is_in_hand && self->view.order && weigh_input(self, input, after_slip))
    return TRUE;
  switch (input->kind) {
  case MJ_INPUT_ENTER:
    is_used = enter_is_for_opponent(self);
    self->solo.passes_enter = FALSE;
    return is_used;
  case MJ_INPUT_CANCEL:
    is_used =
        hand_is_free(self) && (solo->stage == MJ_SOLO_CONFIRMING || mj_draft_is_waiting(self));
    if (is_used || (solo->is_asked_for && !solo->is_in_hand))
      pause_opponent(self);
    return is_used;
  case MJ_INPUT_ASK:
  case MJ_INPUT_GO_ON:
  case MJ_INPUT_PLAY_ON:
    mj_draft_finish(self);
    if (solo->stage == MJ_SOLO_CONFIRMING && input->kind != MJ_INPUT_ASK)
      confirm_places(self);
    else if (solo->stage == MJ_SOLO_PAUSED || input->kind == MJ_INPUT_ASK)
      forget_advice(self);
    solo->is_asked_for |= input->kind == MJ_INPUT_ASK && !mj_is_finished(mj_draft_state(self));
    solo->plays_on = input->kind == MJ_INPUT_PLAY_ON && !solo->is_asked_for;
    return TRUE;
  default:
    return FALSE;
  }
}

gboolean mj_draft_is_waiting(MjDraft *self) {
  const MjSoloView *solo = &self->view.solo;
  const MjPiece *mover = mj_bound(mj_draft_state(self));
  return solo->stage == MJ_SOLO_THINKING &&
         (solo->is_asked_for || solo->plays_on || (mover && mj_has_opponent(mover)));
}

gboolean mj_draft_is_montjoys(MjDraft *self) {
  MjSoloStage stage = self->view.solo.stage;
  return stage == MJ_SOLO_CONFIRMING || mj_draft_is_waiting(self) ||
         (stage == MJ_SOLO_PAUSED && mj_is_opponents_bound(mj_draft_state(self)));
}

gboolean mj_draft_shows_secrets(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  const MjPiece *subject = mj_order_subject(self->view.order, state, MJ_OF_FIRST);
  return subject && subject->side && mj_same(subject->side->id, mj_solo_side(state));
}

gboolean mj_is_opponents_secret(const MjState *state, const MjOrder *order) {
  const MjPiece *subject = mj_order_subject(order, state, MJ_OF_FIRST);
  return subject && subject->side && mj_is_opponents(subject->side) && !mj_is_finished(state);
}
