/* Taking an order in hand, and trying it: its dice, what its rule asks for, and its odds. */
#include "draft/order/mj-draft-private.h"
#include "formats/campaign/mj-campaign-orders.h"

void mj_draft_take(MjDraft *self, MjOrder *order) {
  mj_order_free(self->view.order);
  self->view.order = order;
  self->view.uncovered = self->skips_prelude = FALSE;
  self->view.offered &= order != NULL;
  mj_draft_stop_consulting(self);
  self->view.aim = 0;
  self->view.armed = self->view.picking = NULL;
  self->retype = MJ_NO_PLACE;
  self->number.digits = 0;
  self->number.place = 0;
  if (!self->view.waiting)
    self->picks.first = self->picks.second = NULL;
  g_array_set_size(self->dice, 0);
  if (order && order->dice)
    MJ_EACH_IN (const MjAnswer, answer, order->dice)
      mj_draft_set_answer(self, answer_index, answer);
  if (order && !self->view.waiting)
    self->view.tab = order->spec->flags & MJ_ORDER_FIGHT ? order->spec : NULL;
}

/* Once dice are being given, picks are no longer for a fact that comes before them. */
void mj_draft_set_answer(MjDraft *self, guint place, const MjAnswer *answer) {
  if (place >= self->dice->len)
    g_array_set_size(self->dice, place + 1);
  g_array_index(self->dice, MjSlotForDie, place) =
      answer ? (MjSlotForDie){TRUE, *answer} : (MjSlotForDie){0};
  self->view.armed = NULL;
  self->view.marking = NULL;
  self->view.aim = 0;
  while (
      mj_draft_answer(self, self->view.aim) &&
      !(self->view.aim > place && g_array_index(self->dice, MjSlotForDie, self->view.aim).is_lent))
    self->view.aim++;
}

gboolean mj_draft_has_dice(MjDraft *self) {
  MJ_EACH_IN (const MjSlotForDie, slot, self->dice)
    if (slot->given)
      return TRUE;
  return FALSE;
}

static GArray *answers_from(MjDraft *self, guint place) {
  GArray *answers = mj_array_new(sizeof(MjAnswer), NULL);
  while (mj_draft_answer(self, place))
    g_array_append_vals(answers, mj_draft_answer(self, place++), 1);
  return answers;
}

MjOrder *mj_draft_order_with_dice(MjDraft *self) {
  MjOrder *order = mj_order_copy(self->view.order);
  g_clear_pointer(&order->dice, g_array_unref);
  order->dice = answers_from(self, 0);
  return order;
}

const MjRequest *mj_draft_request_at(MjDraft *self, guint place) {
  if (!self->view.trial)
    return NULL;
  gboolean later = place >= MJ_LATER_DICE && self->view.amendment;
  MJ_EACH_IN (const MjRequest, request,
              later ? self->view.amendment->requests : self->view.trial->requests)
    if (request->answer == place)
      return request;
  return NULL;
}

const MjRequest *mj_draft_wanted(MjDraft *self) {
  if (!self->view.trial || self->view.trial->status != MJ_TRIAL_DONE || !self->view.amendment)
    return self->view.trial ? mj_trial_wanted(self->view.trial) : NULL;
  MJ_EACH_IN (const MjRequest, request, self->view.amendment->requests)
    if (!mj_draft_answer(self, request->answer))
      return request;
  return NULL;
}

/* An entry that was overruled may be amended without being overruled again. */
static gboolean has_breach(MjDraft *self) {
  const MjDraftView *view = &self->view;
  if (!view->amendment)
    return view->trial->breaches->len && !view->order->force && !mj_draft_is_early(self);
  return !view->order->force && (view->amendment->fallen->len ||
                                 (view->trial->breaches->len &&
                                  !mj_battle_stored_entry(self->battle, view->amending)->forced));
}

MjHandStatus mj_draft_status(MjDraft *self) {
  const MjDraftView *view = &self->view;
  if (mj_draft_wanted(self))
    return MJ_HAND_WANTS_DICE;
  if (!view->trial || view->trial->status != MJ_TRIAL_DONE ||
      (view->amendment && view->amendment->wanted))
    return MJ_HAND_UNFINISHED;
  return has_breach(self) ? MJ_HAND_BREACH : MJ_HAND_READY;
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
  if (!order || !has_all_names(order, TRUE))
    return;
  if (order->spec->likely)
    order->spec->likely(mj_draft_state(self), order);
  mj_draft_begin_consulting(self);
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

void mj_draft_work_out_odds(MjDraft *self) {
  MjDraftView *view = &self->view;
  g_autoptr(MjOrder) bare = NULL;
  g_autofree char *key = NULL;
  if (view->trial && view->trial->requests->len && !view->trial->entry->seal.piece) {
    bare = mj_order_copy(self->effective);
    drop_facts(bare, view->trial, TRUE);
    /* The field knows before the throw who has no room. Who is pushed would only add words. */
    MJ_EACH_IN (const MjFact, fact, view->order->facts)
      if (fact->from_field && fact->spec->flags & MJ_FACT_LATE && !mj_fact_names_pieces(fact->spec))
        mj_order_put(bare, fact->spec->id, fact->value);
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
    view->odds = self->past ? mj_odds_in(self->past, bare, MJ_ODDS_QUICK, &error)
                            : mj_battle_odds(self->battle, bare, MJ_ODDS_QUICK, &error);
  if (error && bare->spec->flags & MJ_ORDER_FIGHT)
    view->no_odds = g_strdup(error->message);
}

MjTrial *mj_draft_try_order(MjDraft *self, const MjOrder *order) {
  if (self->past)
    return mj_try_in(self->past, order, MJ_TRY_WHOLE);
  return self->campaign ? mj_campaign_throw(self->campaign, order)
                        : mj_battle_throw(self->battle, order);
}

static void try_effective(MjDraft *self) {
  MjDraftView *view = &self->view;
  g_clear_pointer(&self->trial, mj_trial_free);
  g_clear_pointer(&view->amendment, mj_amendment_free);
  if (!self->effective || !view->amending) {
    view->trial = self->trial = self->effective ? mj_draft_try_order(self, self->effective) : NULL;
    return;
  }
  g_autoptr(GArray) later = answers_from(self, MJ_LATER_DICE);
  g_autoptr(MjOrder) order = mj_order_copy(self->effective);
  g_clear_error(&self->amendment_error);
  if (self->campaign)
    mj_campaign_ready_amendment(self->battle, mj_store_path(self->campaign), view->amending, order,
                                &self->amendment_error);
  view->amendment = mj_battle_try_amendment(self->battle, view->amending, order, later);
  view->trial = view->amendment->trial;
  MJ_EACH_IN (MjRequest, request, view->amendment->requests)
    request->answer += MJ_LATER_DICE;
  /* The rest of a throw that is being typed again comes before the dice that it makes others want.
   */
  gboolean retyping = self->retype > 0 && mj_draft_request_at(self, self->retype);
  if (!mj_draft_request_at(self, view->aim) && mj_draft_wanted(self) && !retyping)
    view->aim = mj_draft_wanted(self)->answer;
}

void mj_draft_try(MjDraft *self) {
  mj_draft_consult_field(self);
  mj_order_free(self->effective);
  self->effective = self->view.order ? mj_draft_order_with_dice(self) : NULL;
  try_effective(self);
  const MjTrial *trial = self->view.trial;
  if (trial && (trial->status == MJ_TRIAL_DONE || trial->status == MJ_TRIAL_WANTS_DICE) &&
      drop_facts(self->effective, trial, FALSE))
    try_effective(self);
}

gboolean mj_draft_put_aside_for(MjDraft *self, const MjOrder *first) {
  if (self->view.waiting)
    return FALSE;
  self->view.waiting = mj_draft_order_with_dice(self);
  mj_draft_take(self, mj_order_copy(first));
  mj_draft_fill_likely(self);
  return TRUE;
}

void mj_draft_retry(MjDraft *self) {
  mj_draft_try(self);
  if (self->view.trial && !self->skips_prelude && !self->view.amending)
    MJ_EACH_IN (const MjOffer, offer, self->view.trial->offers)
      if (offer->kind == MJ_OFFER_FIRST && mj_draft_put_aside_for(self, offer->order)) {
        self->in_prelude = TRUE;
        mj_draft_try(self);
        break;
      }
  self->view.picking = mj_draft_fact_to_pick(self);
}

void mj_draft_take_up_waiting(MjDraft *self) {
  const char *first = self->view.waiting ? self->picks.first : NULL;
  const char *second = self->view.waiting ? self->picks.second : NULL;
  self->in_prelude = FALSE;
  mj_draft_take(self, g_steal_pointer(&self->view.waiting));
  self->picks.first = first;
  self->picks.second = second;
}

void mj_draft_roll(MjDraft *self) {
  const MjRequest *wanted = NULL;
  self->number.digits = 0;
  while ((wanted = mj_draft_wanted(self))) {
    MjAnswer answer = {wanted->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL};
    guint place = wanted->answer;
    while (mj_draft_answer(self, place)) /* part of the way through a pool's faces */
      place++;
    self->retype = MIN(self->retype, place);
    mj_draft_set_answer(self, place, &answer);
    mj_draft_try(self);
  }
}
