/* The draft itself, and which part of it each input goes to. */
#include "draft/order/mj-draft-private.h"

G_DEFINE_FINAL_TYPE(MjDraft, mj_draft, G_TYPE_OBJECT)

static guint changed_signal;

void mj_draft_complain(MjDraft *self, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_free(self->view.complaint);
  self->view.complaint = g_strdup_vprintf(format, args);
  va_end(args);
}

MjOrder *mj_draft_parse(MjDraft *self, const char *text) {
  g_autoptr(GError) error = NULL;
  MjOrder *order = mj_order_parse(mj_draft_state(self), text, &error);
  if (error)
    mj_draft_complain(self, "%s", error->message);
  return order;
}

/* The pair that has been picked stays picked in the other calculator. So do its dice, if that
 * throws the same ones. */
static void switch_fight(MjDraft *self, const MjOrderSpec *spec) {
  if (self->view.waiting)
    mj_draft_take_up_waiting(self);
  mj_draft_try(self);
  g_autoptr(GArray) dice = g_array_copy(self->dice);
  g_autoptr(MjTrial) before = mj_draft_try_order(self, self->effective);
  const char *first = self->picks.first;
  const char *second = self->picks.second;
  MjOrder *order = mj_order_new(spec);
  mj_order_set(order, MJ_FIRST, mj_order_word(self->view.order, MJ_FIRST));
  mj_order_set(order, MJ_SECOND, mj_order_word(self->view.order, MJ_SECOND));
  mj_draft_take(self, order);
  self->picks.first = first;
  self->picks.second = second;
  mj_draft_fill_likely(self);
  MJ_EACH_IN (const MjRequest, old, before->requests) {
    mj_draft_try(self);
    const MjRequest *request = mj_draft_request_at(self, old->answer);
    if (request && old->answer < dice->len && request->kind == old->kind &&
        request->sides == old->sides && request->count == old->count &&
        request->piece == old->piece && g_array_index(dice, MjSlotForDie, old->answer).given)
      mj_draft_set_answer(self, old->answer,
                          &g_array_index(dice, MjSlotForDie, old->answer).answer);
  }
}

static void switch_tab(MjDraft *self, const char *verb) {
  const MjOrderSpec *spec = mj_rules_order(mj_draft_state(self)->rules, verb);
  const MjOrder *old = self->view.waiting ? self->view.waiting : self->view.order;
  if (spec && old && old->spec == spec)
    return;
  if (spec && old && old->spec->flags & MJ_ORDER_FIGHT)
    switch_fight(self, spec);
  else
    mj_draft_finish(self);
  self->view.tab = self->chosen_tab = spec;
}

static void cancel(MjDraft *self) {
  if (self->view.typed->len || self->view.range_from) {
    g_string_truncate(self->view.typed, 0);
    self->view.range_from = NULL;
  } else if (self->view.armed) {
    self->view.armed = NULL;
  } else if (self->view.waiting && !self->in_prelude) {
    mj_draft_take_up_waiting(self);
  } else {
    mj_played_clear(&self->view.last);
    self->chosen_tab = NULL;
    mj_draft_drop_everything(self);
  }
}

static void undo(MjDraft *self) {
  if (self->view.amending || mj_draft_has_dice(self))
    mj_draft_drop_everything(self);
  else
    mj_battle_step(self->battle, MJ_RECORD_UNDO);
}

/* An Enter too many after a unit's action must not end the bound, so that one is asked about. */
static gboolean may_be_a_bounce(MjDraft *self, const MjOrder *offered) {
  const MjEntry *last = self->view.last.entry;
  if (!self->after_enter || !last || !(offered->spec->flags & MJ_ORDER_ADVANCES))
    return FALSE;
  const MjOrderSpec *spec = mj_rules_order(mj_draft_state(self)->rules, last->verb);
  return self->solo.gave_last || spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MOVE) ||
         mj_entry_harm(last) >= MJ_HARM_LIGHT;
}

static void take_default_offer(MjDraft *self) {
  g_autoptr(MjBoard) board = mj_board_new(mj_draft_state(self));
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    if (offer->kind == MJ_OFFER_DEFAULT) {
      if (may_be_a_bounce(self, offer->order)) {
        mj_draft_take(self, mj_order_copy(offer->order));
        mj_draft_fill_likely(self);
      } else {
        g_autofree char *as_its_button = mj_order_spell_whole(offer->order);
        mj_draft_open(self, as_its_button, FALSE);
      }
      return;
    }
}

/* After a key that came to nothing, Enter neither rolls in its place nor moves the sequence on. */
static void enter(MjDraft *self, gboolean after_slip) {
  if (mj_draft_end_id(self))
    return;
  if (mj_draft_status(self) == MJ_HAND_READY)
    mj_draft_apply(self, FALSE);
  else if (after_slip)
    return;
  else if (!self->view.order)
    take_default_offer(self);
  else
    mj_draft_roll(self);
}

static void open_aside(MjDraft *self, const char *text) {
  g_autoptr(MjOrder) order = mj_draft_parse(self, text);
  if (order)
    mj_draft_put_aside_for(self, order);
}

static void set_fact(MjDraft *self, const MjInput *input) {
  g_autoptr(GError) error = NULL;
  const MjFactSpec *fact = mj_order_spec_fact(self->view.order->spec, input->fact);
  gboolean given = fact && input->text && *input->text;
  g_autofree char *value =
      given ? mj_fact_parse(mj_draft_state(self), fact, input->text, &error) : NULL;
  if (error) {
    mj_draft_complain(self, "%s", error->message);
    return;
  }
  mj_draft_decline(self, fact);
  mj_order_put(self->view.order, input->fact, value);
}

/* Who stands behind the loser is of no use once the dice may have made another loser. */
static void answer(MjDraft *self, const MjInput *input) {
  for (const MjFactSpec *fact = self->view.order->spec->facts; fact->id; fact++)
    if (fact->flags & MJ_FACT_LATE && mj_fact_names_pieces(fact) && !self->view.amending &&
        !mj_draft_is_from_field(self, fact))
      mj_order_put(self->view.order, fact->id, NULL);
  mj_draft_set_answer(self, input->place, &input->answer);
}

static void change_order(MjDraft *self, const MjInput *input) {
  const MjFactSpec *fact = mj_order_spec_fact(self->view.order->spec, input->fact);
  if (input->kind == MJ_INPUT_FACT)
    set_fact(self, input);
  else if (input->kind == MJ_INPUT_ARM)
    self->view.armed = self->view.armed == fact ? NULL : fact;
  else if (input->kind == MJ_INPUT_UNCOVER)
    self->view.uncovered = !self->view.uncovered;
  else if (input->kind == MJ_INPUT_ANSWER)
    answer(self, input);
  else if (input->kind == MJ_INPUT_AIM)
    self->view.aim = input->place;
  else if (input->kind == MJ_INPUT_ASIDE)
    open_aside(self, input->text);
}

static void pick(MjDraft *self, const MjInput *input) {
  const MjPiece *piece = mj_find(mj_draft_state(self), input->text);
  if (!piece)
    return;
  if (input->kind == MJ_INPUT_PICK) {
    mj_draft_pick(self, piece);
  } else if (input->kind != MJ_INPUT_PAIR) {
    mj_draft_pick_more(self, piece, input->kind == MJ_INPUT_PICK_TO);
  } else {
    mj_draft_finish(self);
    mj_draft_begin_fight(self, mj_find(mj_draft_state(self), input->text),
                         mj_find(mj_draft_state(self), input->fact));
  }
}

static void mark(MjDraft *self, const MjInput *input) {
  const MjPiece *unit = mj_find(mj_draft_state(self), input->text);
  if (input->kind == MJ_INPUT_NUDGE)
    mj_draft_nudge(self, unit, input->answer.value.number);
  else if (unit)
    mj_draft_mark(self, unit, input->fact, input->answer.value.number);
}

static void dispatch(MjDraft *self, const MjInput *input, gboolean after_slip) {
  switch (input->kind) {
  case MJ_INPUT_TAB:
    switch_tab(self, input->text);
    break;
  case MJ_INPUT_OPEN:
  case MJ_INPUT_TYPED:
    mj_draft_open(self, input->text, input->kind == MJ_INPUT_TYPED);
    break;
  case MJ_INPUT_PICK:
  case MJ_INPUT_PICK_TOO:
  case MJ_INPUT_PICK_TO:
  case MJ_INPUT_PAIR:
    pick(self, input);
    break;
  case MJ_INPUT_MARK:
  case MJ_INPUT_NUDGE:
    mark(self, input);
    break;
  case MJ_INPUT_KEY:
    mj_draft_key(self, input->key);
    break;
  case MJ_INPUT_ROLL:
    mj_draft_roll(self);
    break;
  case MJ_INPUT_ENTER:
    enter(self, after_slip);
    break;
  case MJ_INPUT_APPLY:
  case MJ_INPUT_FORCE:
    mj_draft_apply(self, input->kind == MJ_INPUT_FORCE);
    break;
  case MJ_INPUT_CANCEL:
    cancel(self);
    break;
  case MJ_INPUT_UNDO:
    undo(self);
    break;
  case MJ_INPUT_LEAVE:
    if (self->view.order && mj_draft_status(self) == MJ_HAND_READY)
      mj_draft_finish(self);
    break;
  case MJ_INPUT_AMEND:
    mj_draft_amend(self, input->place, NULL);
    break;
  case MJ_INPUT_STRIKE:
    mj_draft_strike(self);
    break;
  case MJ_INPUT_RESUME:
    mj_draft_resume(self, input->place);
    break;
  case MJ_INPUT_DISMISS:
    if (input->place < self->view.set_aside->len)
      g_array_remove_index(self->view.set_aside, input->place);
    break;
  case MJ_INPUT_DUE:
    mj_draft_begin_due(self, input->text);
    break;
  case MJ_INPUT_GROUP:
    mj_draft_pick_group(self, input->text);
    break;
  case MJ_INPUT_DRAG:
    mj_draft_take_move(self, input->text);
    break;
  case MJ_INPUT_FULL_MOVE:
  case MJ_INPUT_STEP:
  case MJ_INPUT_WHEEL:
  case MJ_INPUT_SNAP:
  case MJ_INPUT_PUT:
    mj_draft_shape_move(self, input);
    break;
  case MJ_INPUT_TRUST:
    mj_draft_toggle_trust(self);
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
  if (!self->in_prelude || self->view.offered || trial->status != MJ_TRIAL_DONE ||
      trial->breaches->len || self->number.digits)
    return FALSE;
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (question->late)
      return FALSE;
  return TRUE;
}

void mj_draft_publish(MjDraft *self) {
  mj_draft_retry(self);
  if (prelude_is_settled(self)) {
    mj_draft_apply(self, FALSE);
    mj_draft_retry(self);
    self->ignores_enter = TRUE;
  }
  if (mj_draft_consider_opponent(self))
    mj_draft_retry(self);
  mj_draft_work_out_odds(self);
  g_signal_emit(self, changed_signal, 0);
}

/* An id that has been typed is a pick, whatever comes next. */
static void end_typing(MjDraft *self, MjInputKind next) {
  self->number.digits = 0;
  self->number.place = 0;
  self->number.of_hundred = 0;
  self->just_spelt = FALSE;
  if (next != MJ_INPUT_ENTER && next != MJ_INPUT_CANCEL)
    mj_draft_end_id(self);
}

void mj_draft_input(MjDraft *self, const MjInput *input) {
  mj_draft_send_held_enter(self);
  gboolean is_enter = input->kind == MJ_INPUT_ENTER;
  gboolean ignored = is_enter && self->ignores_enter;
  /* Someone who types fast does not look up until after Enter, so a complaint lasts that long. */
  gboolean after_slip = self->view.complaint && self->in_keys;
  if (!after_slip || (input->kind != MJ_INPUT_KEY && !is_enter))
    g_clear_pointer(&self->view.complaint, g_free);
  self->in_keys = input->kind == MJ_INPUT_KEY;
  self->ignores_enter &= input->kind == MJ_INPUT_KEY && input->key == ' ';
  g_clear_pointer(&self->view.last.asides, g_free);
  if (input->kind != MJ_INPUT_KEY)
    end_typing(self, input->kind);
  guint n_entries = mj_battle_n_entries(self->battle);
  gboolean is_used = ignored || mj_draft_solo_input(self, input, after_slip);
  if (self->view.offered && (ignored || !is_used)) {
    mj_draft_weigh_offer(self, input);
    mj_draft_try(self);
  }
  if (!is_used)
    dispatch(self, input, after_slip);
  if (mj_battle_n_entries(self->battle) > n_entries && !self->view.marking &&
      input->kind != MJ_INPUT_LEAVE && input->kind != MJ_INPUT_TAB && input->kind != MJ_INPUT_PUT)
    mj_draft_offer_next(self);
  self->after_enter = is_enter;
  mj_draft_publish(self);
}

/* Undo, or an order from elsewhere. The order in hand stays, unless a unit that it names has gone.
 */
static void on_battle_changed(MjDraft *self) {
  if (self->busy)
    return;
  mj_draft_solo_follow(self, NULL);
  MjOrder *order = self->view.waiting ? self->view.waiting : self->view.order;
  g_autofree char *text = order ? mj_order_spell(order, MJ_SPELL_ALL) : NULL;
  g_autoptr(MjOrder) still = text ? mj_order_parse(mj_draft_state(self), text, NULL) : NULL;
  mj_draft_forget_doubt(self);
  mj_draft_forget_field(self);
  if (!still || self->view.amending || self->view.offered)
    mj_draft_drop_everything(self);
  else if (self->in_prelude && !mj_draft_has_dice(self))
    mj_draft_take_up_waiting(self);
  mj_played_clear(&self->view.last);
  g_clear_pointer(&self->view.complaint, g_free);
  g_clear_pointer(&self->odds_key, g_free);
  mj_draft_follow_sequence(self);
  mj_draft_publish(self);
}

static void mj_draft_finalize(GObject *object) {
  MjDraft *self = MJ_DRAFT(object);
  mj_draft_clear_solo(self);
  g_clear_pointer(&self->view.order, mj_order_free);
  mj_draft_stop_consulting(self);
  mj_draft_forget_field(self);
  mj_order_free(self->view.waiting);
  mj_order_free(self->effective);
  mj_trial_free(self->trial);
  mj_draft_stop_amending(self);
  mj_draft_forget_doubt(self);
  mj_odds_free(self->view.odds);
  mj_played_clear(&self->view.last);
  g_string_free(self->view.typed, TRUE);
  g_free(self->view.no_odds);
  g_free(self->view.complaint);
  g_free(self->odds_key);
  g_array_unref(self->dice);
  g_array_unref(self->view.set_aside);
  g_clear_object(&self->campaign);
  g_object_unref(self->battle);
  G_OBJECT_CLASS(mj_draft_parent_class)->finalize(object);
}

static void mj_draft_class_init(MjDraftClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_draft_finalize;
  changed_signal = g_signal_new("changed", MJ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void set_aside_clear(MjSetAside *aside) {
  mj_order_free(aside->order);
  g_free(aside->title);
  g_free(aside->why);
}

static void mj_draft_init(MjDraft *self) {
  self->view.typed = g_string_new(NULL);
  self->dice = mj_array_new(sizeof(MjSlotForDie), NULL);
  self->view.set_aside = mj_array_new(sizeof(MjSetAside), MJ_FREE_FUNC(set_aside_clear));
}

MjDraft *mj_draft_new(MjBattle *battle) {
  MjDraft *self = g_object_new(MJ_TYPE_DRAFT, NULL);
  self->battle = g_object_ref(battle);
  g_signal_connect_object(battle, "changed", G_CALLBACK(on_battle_changed), self,
                          G_CONNECT_SWAPPED);
  mj_draft_follow_sequence(self);
  return self;
}

MjDraft *mj_draft_new_for_campaign(MjStore *store) {
  MjDraft *self = mj_draft_new(mj_store_battle(store));
  self->campaign = g_object_ref(store);
  return self;
}

MjBattle *mj_draft_battle(MjDraft *self) {
  return self->battle;
}

const MjState *mj_draft_state(MjDraft *self) {
  return self->past ? self->past : mj_battle_state(self->battle);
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
  const MjPiece *piece = mj_order_piece(self->view.order, mj_draft_state(self), MJ_FACT_OF_PIECE);
  if (value || !piece || !mj_rules_counter(mj_draft_state(self)->rules, piece->kind, fact->id))
    return value;
  if (fact->kind == MJ_FACT_FLAG)
    return mj_get(piece, mj_variable(fact->id)) ? "yes" : NULL;
  return mj_get_word(piece, mj_variable(fact->id));
}

GHashTable *mj_draft_named(MjDraft *self) {
  GHashTable *named = g_hash_table_new(NULL, NULL);
  const MjOrder *const orders[] = {self->effective, self->view.waiting};
  if (self->view.marking)
    g_hash_table_add(named, (char *)self->view.marking);
  for (gsize i = 0; i < G_N_ELEMENTS(orders); i++)
    if (orders[i])
      MJ_EACH_IN (const MjFact, fact, orders[i]->facts) {
        gboolean names = mj_fact_names_pieces(fact->spec);
        g_auto(GStrv) ids = mj_words_split(names ? fact->value : NULL);
        for (guint k = 0; ids[k]; k++)
          g_hash_table_add(named, (char *)g_intern_string(ids[k]));
      }
  return named;
}
