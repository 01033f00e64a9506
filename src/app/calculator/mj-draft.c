#include "mj-draft-private.h"

G_DEFINE_FINAL_TYPE(MjDraft, mj_draft, G_TYPE_OBJECT)

static guint changed_signal;

void mj_draft_complain(MjDraft *self, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_free(self->view.complaint);
  self->view.complaint = g_strdup_vprintf(format, args);
  va_end(args);
}

static MjOrder *parse(MjDraft *self, const char *text) {
  g_autoptr(GError) error = NULL;
  MjOrder *order = mj_order_parse(mj_draft_state(self), text, &error);
  if (error)
    mj_draft_complain(self, "%s", error->message);
  return order;
}

void mj_draft_take(MjDraft *self, MjOrder *order) {
  mj_order_free(self->view.order);
  self->view.order = order;
  self->view.uncovered = self->skips_prelude = FALSE;
  self->view.aim = 0;
  self->armed = NULL;
  self->first_pick = NULL;
  self->number.digits = 0;
  g_array_set_size(self->dice, 0);
  if (order && order->dice)
    MJ_EACH_IN (const MjAnswer, answer, order->dice)
      mj_draft_set_answer(self, answer_index, answer);
  if (order && !self->view.waiting)
    self->view.tab = order->spec->flags & MJ_ORDER_FIGHT ? order->spec : NULL;
}

void mj_draft_set_answer(MjDraft *self, guint place, const MjAnswer *answer) {
  if (place >= self->dice->len)
    g_array_set_size(self->dice, place + 1);
  g_array_index(self->dice, MjSlotForDie, place) =
      answer ? (MjSlotForDie){TRUE, *answer} : (MjSlotForDie){0};
  self->view.aim = 0;
  while (mj_draft_answer(self, self->view.aim))
    self->view.aim++;
}

static gboolean has_all_names(const MjOrder *order, gboolean pieces_only) {
  for (const MjFactSpec *fact = order->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    if (!(fact->flags & MJ_FACT_OPTIONAL) && !mj_order_get(order, fact->id) &&
        (!pieces_only || mj_fact_names_pieces(fact)))
      return FALSE;
  return TRUE;
}

void mj_draft_fill_likely(MjDraft *self) {
  MjOrder *order = self->view.order;
  if (order && order->spec->likely && has_all_names(order, TRUE))
    order->spec->likely(mj_draft_state(self), order);
}

/* Returns whether any fact was dropped. */
static gboolean drop_facts(MjOrder *order, const MjTrial *trial, gboolean late_too) {
  guint before = order->facts->len;
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++) {
    const MjQuestion *question = mj_trial_question(trial, fact->id);
    if (!(fact->flags & MJ_FACT_NAME) && (!question || (late_too && question->late)))
      mj_order_put(order, fact->id, NULL);
  }
  return order->facts->len != before;
}

static void work_out_odds(MjDraft *self) {
  MjDraftView *view = &self->view;
  g_autoptr(MjOrder) bare = NULL;
  g_autofree char *key = NULL;
  if (view->trial && view->trial->requests->len && !view->trial->entry->seal.piece) {
    bare = mj_order_copy(self->effective);
    drop_facts(bare, view->trial, TRUE);
    g_clear_pointer(&bare->dice, g_array_unref);
    key = mj_order_spell(bare, MJ_SPELL_ALL);
  }
  if (key && g_strcmp0(key, self->odds_key) == 0)
    return;
  g_free(self->odds_key);
  self->odds_key = g_steal_pointer(&key);
  g_clear_pointer(&view->odds, mj_odds_free);
  g_clear_pointer(&view->no_odds, g_free);
  g_autoptr(GError) error = NULL;
  if (bare)
    view->odds = mj_battle_odds(self->battle, bare, MJ_ODDS_QUICK, &error);
  if (error && bare->spec->flags & MJ_ORDER_FIGHT)
    view->no_odds = g_strdup(error->message);
}

static void try_order(MjDraft *self) {
  MjDraftView *view = &self->view;
  g_clear_pointer(&view->trial, mj_trial_free);
  g_clear_pointer(&self->effective, mj_order_free);
  if (!view->order)
    return;
  MjOrder *order = self->effective = mj_order_copy(view->order);
  g_clear_pointer(&order->dice, g_array_unref);
  order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  for (guint place = 0; mj_draft_answer(self, place); place++)
    mj_order_add_answer(order, *mj_draft_answer(self, place));

  view->trial = mj_battle_try(self->battle, order);
  gboolean ran = view->trial->status == MJ_TRIAL_DONE || view->trial->status == MJ_TRIAL_WANTS_DICE;
  if (ran && drop_facts(order, view->trial, FALSE)) {
    mj_trial_free(view->trial);
    view->trial = mj_battle_try(self->battle, order);
  }
}

static gboolean put_aside_for(MjDraft *self, const char *text) {
  MjOrder *order = self->view.waiting ? NULL : parse(self, text);
  if (!order)
    return FALSE;
  self->view.waiting = g_steal_pointer(&self->view.order);
  mj_draft_take(self, order);
  mj_draft_fill_likely(self);
  return TRUE;
}

void mj_draft_retry(MjDraft *self) {
  try_order(self);
  if (self->view.trial && !self->skips_prelude && !self->view.amending)
    MJ_EACH_IN (const MjOffer, offer, self->view.trial->offers)
      if (offer->kind == MJ_OFFER_FIRST && put_aside_for(self, offer->order)) {
        self->in_prelude = TRUE;
        try_order(self);
        break;
      }
  self->view.picking = mj_draft_fact_to_pick(self);
}

static void take_up_waiting(MjDraft *self) {
  self->in_prelude = FALSE;
  mj_draft_take(self, g_steal_pointer(&self->view.waiting));
}

/* The calculator that is up follows the step, when the step changes. */
static void follow_sequence(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  const char *step = mj_get_word(state->game, MJ_STEP);
  gboolean moved = step != self->step || mj_now(state) != self->bound;
  self->step = step;
  self->bound = mj_now(state);
  if (self->view.order || (!moved && self->view.tab))
    return;
  self->view.tab = NULL;
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT && (!self->view.tab || (step && mj_same(spec->step, step) &&
                                                             !mj_same(self->view.tab->step, step))))
      self->view.tab = spec;
}

static gboolean play(MjDraft *self, const MjOrder *order, gboolean show) {
  g_autoptr(GError) error = NULL;
  MjPlayed played = {0};
  self->busy = TRUE;
  gboolean done = mj_battle_play(self->battle, order, &played, &error);
  self->busy = FALSE;
  g_clear_pointer(&self->odds_key, g_free);
  if (!done)
    mj_draft_complain(self, "%s", error->message);
  if (done && show) {
    mj_played_clear(&self->view.last);
    self->view.last = played;
  } else {
    mj_played_clear(&played);
  }
  return done;
}

static void wind_to(MjDraft *self, guint n_entries) {
  self->busy = TRUE;
  mj_battle_wind_to(self->battle, n_entries);
  self->busy = FALSE;
  mj_played_clear(&self->view.last);
  g_clear_pointer(&self->odds_key, g_free);
}

/* What followed an amended fight is done again. What no longer can be is named, so that the umpire
 * can put it right. */
static void finish_amending(MjDraft *self) {
  g_autoptr(GString) failed = g_string_new(NULL);
  MJ_EACH (const MjOrder, order, self->replay)
    if (!play(self, order, FALSE)) {
      g_autofree char *text = mj_order_spell(order, MJ_SPELL_OPEN);
      g_string_append_printf(failed, "\n%s%s%s", text, MJ_COLON, self->view.complaint);
    }
  if (failed->len)
    mj_draft_complain(self, _("These came after the fight, and no longer hold:%s"), failed->str);
  g_ptr_array_set_size(self->replay, 0);
  self->view.amending = FALSE;
}

static void drop_everything(MjDraft *self) {
  if (self->view.amending)
    wind_to(self, self->amend_from);
  self->view.amending = self->in_prelude = FALSE;
  g_ptr_array_set_size(self->replay, 0);
  g_clear_pointer(&self->view.waiting, mj_order_free);
  g_string_truncate(self->view.typed, 0);
  mj_draft_take(self, NULL);
}

static gboolean move_on(MjDraft *self) {
  g_autoptr(MjOrder) next = parse(self, "next bound");
  if (!play(self, next, TRUE))
    return FALSE;
  try_order(self);
  const MjTrial *trial = self->view.trial;
  return trial && trial->status == MJ_TRIAL_DONE && trial->breaches->len == 0;
}

void mj_draft_apply(MjDraft *self, gboolean force) {
  if (!self->effective || (!force && mj_draft_is_early(self) && !move_on(self)))
    return;
  self->effective->force |= force;
  if (!play(self, self->effective, TRUE))
    return;
  gboolean failed = self->in_prelude && mj_entry_harm(self->view.last.entry) >= MJ_HARM_LIGHT;
  if (failed)
    g_clear_pointer(&self->view.waiting, mj_order_free);
  take_up_waiting(self);
  mj_draft_fill_likely(self);
  if (self->view.amending && !self->view.order)
    finish_amending(self);
  follow_sequence(self);
}

/* Moving on is one action, unless it ends the game and there is something to ask first. */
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
  return TRUE;
}

static void open_order(MjDraft *self, const char *text, gboolean as_typed) {
  MjOrder *order = parse(self, text);
  if (!order)
    return;
  drop_everything(self);
  g_autoptr(MjTrial) trial = mj_battle_try(self->battle, order);
  if ((as_typed || leaves_nothing_to_say(order, trial)) &&
      mj_trial_check(trial, order->force, NULL)) {
    play(self, order, TRUE);
    mj_order_free(order);
    if (self->view.last.kind == MJ_RECORD_UNDO)
      mj_played_clear(&self->view.last);
    follow_sequence(self);
  } else if (as_typed && trial->status == MJ_TRIAL_REFUSED) {
    g_autofree char *reason = mj_text_to_string(trial->reason);
    mj_draft_complain(self, "%s", reason);
    mj_order_free(order);
  } else {
    mj_draft_take(self, order);
    self->skips_prelude = as_typed;
    if (!as_typed) {
      mj_draft_pick_the_only(self);
      mj_draft_fill_likely(self);
    }
  }
}

/* The pair that has been picked stays picked in the other calculator. */
static void switch_tab(MjDraft *self, const char *verb) {
  const MjOrderSpec *spec = mj_rules_order(mj_draft_state(self)->rules, verb);
  const MjOrder *old = self->view.waiting ? self->view.waiting : self->view.order;
  MjOrder *order = NULL;
  if (spec && old && old->spec == spec)
    return;
  if (spec && old && old->spec->flags & MJ_ORDER_FIGHT) {
    order = mj_order_new(spec);
    mj_order_put(order, "a", mj_order_get(old, "a"));
    mj_order_put(order, "b", mj_order_get(old, "b"));
  }
  drop_everything(self);
  mj_draft_take(self, order);
  mj_draft_fill_likely(self);
  self->view.tab = spec;
}

static void amend(MjDraft *self) {
  drop_everything(self);
  guint fight = mj_draft_last_fight(self);
  if (!fight)
    return;
  self->amend_from = mj_battle_n_entries(self->battle);
  for (guint n = fight; n <= self->amend_from; n++) {
    g_autoptr(GError) error = NULL;
    const MjEntry *entry = mj_battle_stored_entry(self->battle, n);
    MjOrder *order = mj_order_from_entry(mj_draft_state(self), entry, &error);
    if (!order) {
      mj_draft_complain(self, "%s", error->message);
      g_ptr_array_set_size(self->replay, 0);
      return;
    }
    order->force = n > fight && entry->forced;
    g_ptr_array_add(self->replay, order);
  }
  wind_to(self, fight - 1);
  mj_draft_take(self, g_ptr_array_steal_index(self->replay, 0));
  self->view.amending = TRUE;
}

static void cancel(MjDraft *self) {
  if (self->view.typed->len) {
    g_string_truncate(self->view.typed, 0);
  } else if (self->view.waiting && !self->in_prelude) {
    take_up_waiting(self);
  } else {
    mj_played_clear(&self->view.last);
    drop_everything(self);
    follow_sequence(self);
  }
}

static void roll(MjDraft *self) {
  const MjRequest *wanted = NULL;
  self->number.digits = 0;
  while (self->view.trial && (wanted = mj_trial_wanted(self->view.trial))) {
    MjAnswer answer = {wanted->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL};
    mj_draft_set_answer(self, self->effective->dice->len, &answer);
    try_order(self);
  }
}

static void take_default_offer(MjDraft *self) {
  g_autoptr(MjBoard) board = mj_board_new(mj_draft_state(self));
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    if (offer->kind == MJ_OFFER_DEFAULT) {
      open_order(self, offer->order, FALSE);
      return;
    }
}

static void enter(MjDraft *self) {
  const MjTrial *trial = self->view.trial;
  if (mj_draft_end_id(self))
    return;
  if (!trial)
    take_default_offer(self);
  else if (trial->status == MJ_TRIAL_WANTS_DICE)
    roll(self);
  else if (trial->status == MJ_TRIAL_DONE && (!trial->breaches->len || mj_draft_is_early(self)))
    mj_draft_apply(self, FALSE);
}

static void set_fact(MjDraft *self, const MjInput *input) {
  g_autoptr(GError) error = NULL;
  const MjFactSpec *fact = mj_order_spec_fact(self->view.order->spec, input->fact);
  gboolean given = fact && input->text && *input->text;
  g_autofree char *value =
      given ? mj_fact_parse(mj_draft_state(self), fact, input->text, &error) : NULL;
  if (error)
    mj_draft_complain(self, "%s", error->message);
  else
    mj_order_put(self->view.order, input->fact, value);
}

/* Who stands behind the loser is of no use once the dice may have made another loser. */
static void answer(MjDraft *self, const MjInput *input) {
  for (const MjFactSpec *fact = self->view.order->spec->facts; fact->id; fact++)
    if (fact->flags & MJ_FACT_LATE && mj_fact_names_pieces(fact) && !self->view.amending)
      mj_order_put(self->view.order, fact->id, NULL);
  mj_draft_set_answer(self, input->place, &input->answer);
}

static void change_order(MjDraft *self, const MjInput *input) {
  const MjFactSpec *fact = mj_order_spec_fact(self->view.order->spec, input->fact);
  if (input->kind == MJ_INPUT_FACT)
    set_fact(self, input);
  else if (input->kind == MJ_INPUT_ARM)
    self->armed = self->armed == fact ? NULL : fact;
  else if (input->kind == MJ_INPUT_UNCOVER)
    self->view.uncovered = !self->view.uncovered;
  else if (input->kind == MJ_INPUT_ANSWER)
    answer(self, input);
  else if (input->kind == MJ_INPUT_AIM)
    self->view.aim = input->place;
  else if (input->kind == MJ_INPUT_ASIDE)
    put_aside_for(self, input->text);
}

static void dispatch(MjDraft *self, const MjInput *input) {
  const MjPiece *piece = mj_find(mj_draft_state(self), input->text);
  switch (input->kind) {
  case MJ_INPUT_TAB:
    switch_tab(self, input->text);
    break;
  case MJ_INPUT_OPEN:
  case MJ_INPUT_TYPED:
    open_order(self, input->text, input->kind == MJ_INPUT_TYPED);
    break;
  case MJ_INPUT_PICK:
    g_string_truncate(self->view.typed, 0);
    if (piece)
      mj_draft_pick(self, piece);
    break;
  case MJ_INPUT_KEY:
    mj_draft_key(self, input->key);
    break;
  case MJ_INPUT_ROLL:
    roll(self);
    break;
  case MJ_INPUT_ENTER:
    enter(self);
    break;
  case MJ_INPUT_APPLY:
  case MJ_INPUT_FORCE:
    mj_draft_apply(self, input->kind == MJ_INPUT_FORCE);
    break;
  case MJ_INPUT_CANCEL:
    cancel(self);
    break;
  case MJ_INPUT_AMEND:
    amend(self);
    break;
  default:
    if (self->view.order)
      change_order(self, input);
  }
}

/* A prelude that leaves nothing to decide does not wait for Enter: it and the fight are one flow.
 */
static gboolean prelude_is_settled(MjDraft *self) {
  const MjTrial *trial = self->view.trial;
  if (!self->in_prelude || trial->status != MJ_TRIAL_DONE || trial->breaches->len ||
      self->number.digits)
    return FALSE;
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (question->late)
      return FALSE;
  return TRUE;
}

static void publish(MjDraft *self) {
  mj_draft_retry(self);
  if (prelude_is_settled(self)) {
    mj_draft_apply(self, FALSE);
    mj_draft_retry(self);
  }
  work_out_odds(self);
  g_signal_emit(self, changed_signal, 0);
}

void mj_draft_input(MjDraft *self, const MjInput *input) {
  g_clear_pointer(&self->view.complaint, g_free);
  g_clear_pointer(&self->view.last.asides, g_free);
  if (input->kind != MJ_INPUT_KEY)
    self->number.digits = 0;
  dispatch(self, input);
  publish(self);
}

/* Undo, or a click on a box. The order in hand stays, unless a unit that it names has gone. */
static void on_battle_changed(MjDraft *self) {
  if (self->busy)
    return;
  MjOrder *order = self->view.waiting ? self->view.waiting : self->view.order;
  g_autofree char *text = order ? mj_order_spell(order, MJ_SPELL_ALL) : NULL;
  g_autoptr(MjOrder) still = text ? mj_order_parse(mj_draft_state(self), text, NULL) : NULL;
  gboolean was_amending = self->view.amending;
  self->view.amending = FALSE;
  if (!still || was_amending || self->view.waiting)
    drop_everything(self);
  mj_played_clear(&self->view.last);
  g_clear_pointer(&self->view.complaint, g_free);
  g_clear_pointer(&self->odds_key, g_free);
  follow_sequence(self);
  publish(self);
}

static void mj_draft_finalize(GObject *object) {
  MjDraft *self = MJ_DRAFT(object);
  mj_order_free(self->view.order);
  mj_order_free(self->view.waiting);
  mj_order_free(self->effective);
  mj_trial_free(self->view.trial);
  mj_odds_free(self->view.odds);
  mj_played_clear(&self->view.last);
  g_string_free(self->view.typed, TRUE);
  g_free(self->view.no_odds);
  g_free(self->view.complaint);
  g_free(self->odds_key);
  g_array_unref(self->dice);
  g_ptr_array_unref(self->replay);
  g_object_unref(self->battle);
  G_OBJECT_CLASS(mj_draft_parent_class)->finalize(object);
}

static void mj_draft_class_init(MjDraftClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_draft_finalize;
  changed_signal = g_signal_new("changed", MJ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mj_draft_init(MjDraft *self) {
  self->view.typed = g_string_new(NULL);
  self->dice = mj_array_new(sizeof(MjSlotForDie), NULL);
  self->replay = MJ_LIST_OF(mj_order_free);
}

MjDraft *mj_draft_new(MjBattle *battle) {
  MjDraft *self = g_object_new(MJ_TYPE_DRAFT, NULL);
  self->battle = g_object_ref(battle);
  g_signal_connect_object(battle, "changed", G_CALLBACK(on_battle_changed), self,
                          G_CONNECT_SWAPPED);
  follow_sequence(self);
  return self;
}

MjBattle *mj_draft_battle(MjDraft *self) {
  return self->battle;
}

const MjDraftView *mj_draft_view(MjDraft *self) {
  return &self->view;
}

const MjAnswer *mj_draft_answer(MjDraft *self, guint place) {
  const MjSlotForDie *slot =
      place < self->dice->len ? &g_array_index(self->dice, MjSlotForDie, place) : NULL;
  return slot && slot->given ? &slot->answer : NULL;
}

const char *mj_draft_fact(MjDraft *self, const MjFactSpec *fact) {
  const char *value = mj_order_get(self->view.order, fact->id);
  const MjPiece *piece = mj_order_piece(self->view.order, mj_draft_state(self), "piece");
  if (value || !piece || !mj_rules_counter(mj_draft_state(self)->rules, piece->kind, fact->id))
    return value;
  if (fact->kind == MJ_FACT_FLAG)
    return mj_get(piece, fact->id) ? "yes" : NULL;
  return mj_get_word(piece, fact->id);
}

gboolean mj_draft_names(MjDraft *self, const MjPiece *piece) {
  const MjOrder *const orders[] = {self->effective, self->view.waiting};
  for (gsize i = 0; i < G_N_ELEMENTS(orders); i++)
    if (orders[i])
      MJ_EACH_IN (const MjFact, fact, orders[i]->facts)
        if (mj_fact_names_pieces(mj_order_spec_fact(orders[i]->spec, fact->id)) &&
            mj_words_have(fact->value, piece->id))
          return TRUE;
  return FALSE;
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
