/* The fights of this bound: those fought, those due, and the next, which is put in hand unasked.
 * Such a fight gives way to any input that is not plainly meant for it. */
#include "draft/order/mj-draft-private.h"

#include "engine/ground/mj-suggest.h"

enum { MOST_TARGETS = 5 };

const GPtrArray *mj_draft_due(MjDraft *self) {
  if (!self->field.due)
    self->field.due = mj_suggest_fights(mj_battle_state(self->battle));
  return self->field.due;
}

static gboolean begins_a_bound(const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_BOUNDS))
      return TRUE;
  return FALSE;
}

GArray *mj_draft_fought(MjDraft *self) {
  GArray *numbers = mj_array_new(sizeof(guint), NULL);
  for (guint n = mj_battle_n_entries(self->battle); n > 0; n--) {
    const MjEntry *entry = mj_battle_stored_entry(self->battle, n);
    const MjOrderSpec *spec = mj_rules_order(mj_draft_state(self)->rules, entry->verb);
    if (begins_a_bound(entry))
      break;
    if (spec && spec->flags & MJ_ORDER_FIGHT)
      g_array_append_val(numbers, n);
  }
  return numbers;
}

void mj_draft_begin_due(MjDraft *self, const char *text) {
  g_autoptr(MjOrder) order = mj_draft_parse(self, text);
  if (order && !(order->spec->flags & MJ_ORDER_FIGHT)) {
    mj_draft_open(self, text, FALSE);
  } else if (order) {
    mj_draft_finish(self);
    mj_draft_take_fight(self, order);
  }
}

/* A fight follows a fight, and a melee a move; otherwise it waits for its step. */
static const MjOrder *next_due(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  const MjEntry *last = self->view.last.entry;
  const MjOrderSpec *done = last ? mj_rules_order(state->rules, last->verb) : NULL;
  MjOrderFlags after = done ? done->flags : 0;
  const MjOrder *next = NULL;
  MJ_EACH (const MjOrder, order, mj_draft_due(self)) {
    const MjOrderSpec *spec = order->spec;
    if (!(spec->flags & MJ_ORDER_FIGHT) || !mj_order_word(order, MJ_SECOND))
      continue;
    if (spec == done)
      return order;
    if (!next && (after & MJ_ORDER_FIGHT || (spec->step && mj_at_step(state, spec->step)) ||
                  (after & MJ_ORDER_MOVE && spec->flags & MJ_ORDER_MELEE)))
      next = order;
  }
  return next;
}

void mj_draft_offer_next(MjDraft *self) {
  if (self->view.order || self->view.complaint || !mj_field_in_play(mj_draft_state(self)))
    return;
  const MjOrder *next = next_due(self);
  g_autoptr(MjOrder) throw = next ? mj_draft_default_throw(self) : NULL;
  if (!next || throw)
    return;
  mj_draft_take_fight(self, next);
  mj_draft_try(self);
  if (self->view.trial->status == MJ_TRIAL_WANTS_DICE && self->view.trial->breaches->len == 0)
    self->view.offered = TRUE;
  else
    mj_draft_drop_everything(self);
}

static gboolean has_default_offer(MjDraft *self) {
  g_autoptr(MjBoard) board = mj_board_new(mj_draft_state(self));
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    if (offer->kind == MJ_OFFER_DEFAULT)
      return TRUE;
  return FALSE;
}

/* Where Enter would move the sequence on, it still does for an umpire whose players threw the last
 * fight's dice. */
static gboolean enter_rolls(MjDraft *self) {
  guint n = mj_draft_last_fight(self);
  if (!has_default_offer(self))
    return TRUE;
  if (n)
    MJ_EACH_IN (const MjThrow, thrown, mj_battle_stored_entry(self->battle, n)->throws)
      if (thrown->rolled)
        return TRUE;
  return FALSE;
}

static void put_down(MjDraft *self) {
  if (mj_draft_has_dice(self))
    mj_draft_set_aside(self, _("It was rolled for, but never picked."));
  mj_draft_drop_everything(self);
}

void mj_draft_weigh_offer(MjDraft *self, const MjInput *input) {
  switch (input->kind) {
  case MJ_INPUT_KEY:
    if (g_ascii_isdigit(input->key) || input->key == '?')
      self->view.offered = FALSE;
    else if (input->key != ' ' && input->key != '\b')
      put_down(self);
    break;
  case MJ_INPUT_ENTER:
    if (!mj_draft_has_dice(self) && !enter_rolls(self))
      put_down(self);
    break;
  case MJ_INPUT_UNDO:
    if (!mj_draft_has_dice(self))
      put_down(self);
    break;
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
  case MJ_INPUT_CANCEL:
    self->view.offered = FALSE;
    break;
  default:
    put_down(self);
  }
}

/* odds may be NULL. */
static MjTarget weigh_target(const MjState *state, const MjOdds *odds, const MjPiece *unit) {
  MjTarget target = {unit->id, odds ? 0 : -1};
  if (!odds)
    return target;
  MJ_EACH_IN (const MjResult, result, odds->results) {
    gboolean harms = FALSE;
    MJ_EACH_IN (const MjOutcome, outcome, result->entry->outcomes)
      harms |= outcome->piece == unit->id && outcome->harm >= MJ_HARM_LIGHT;
    target.chance += harms ? result->chance : 0;
  }
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    if (target.boxes || counter->style != MJ_COUNTER_BOXES ||
        !mj_counter_is_on(counter, state, unit))
      continue;
    g_auto(MjSpread) spread = mj_odds_spread(odds, unit->id, counter->variable);
    target.boxes = spread.mean > 0 ? counter : NULL;
    target.expected = spread.mean;
  }
  return target;
}

static GArray *list_targets(MjDraft *self, const MjOrderSpec *spec, const MjPiece *shooter) {
  const MjState *state = mj_draft_state(self);
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  g_autoptr(GPtrArray) units =
      mj_base_of(survey, shooter)->is_present ? mj_survey_targets(survey, shooter) : NULL;
  GArray *targets = mj_array_new(sizeof(MjTarget), NULL);
  for (guint i = 0; units && i < MIN(units->len, MOST_TARGETS); i++) {
    const MjPiece *unit = units->pdata[i];
    g_autoptr(MjOrder) shot = mj_order_new(spec);
    mj_order_set(shot, MJ_FIRST, shooter->id);
    mj_order_set(shot, MJ_SECOND, unit->id);
    /* With the facts that it would have in hand, so that its odds are the calculator's. */
    g_autoptr(MjOrder) guesses = mj_order_new(spec);
    if (spec->likely)
      spec->likely(state, shot);
    if (mj_draft_trusts_field(self))
      mj_suggest_facts(state, shot);
    else
      mj_suggest_sure_facts(state, shot, guesses);
    g_autoptr(MjOdds) odds = mj_battle_odds(self->battle, shot, MJ_ODDS_QUICK, NULL);
    MjTarget target = weigh_target(state, odds, unit);
    g_array_append_val(targets, target);
  }
  return targets;
}

MjTarget mj_draft_target_in_hand(MjDraft *self) {
  const MjState *state = mj_draft_state(self);
  return weigh_target(state, self->view.odds, mj_order_piece(self->view.order, state, MJ_SECOND));
}

const GArray *mj_draft_targets(MjDraft *self) {
  const MjOrder *order = self->view.order;
  const MjState *state = mj_draft_state(self);
  if (!order || (order->spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MELEE)) != MJ_ORDER_FIGHT ||
      self->view.amending || mj_draft_has_dice(self) || !mj_field_in_play(state))
    return NULL;
  const MjPiece *shooter = mj_order_piece(order, state, MJ_FIRST);
  if (!shooter)
    return NULL;
  if (self->field.shooter != shooter->id || self->field.shot != order->spec)
    g_clear_pointer(&self->field.targets, g_array_unref);
  self->field.shooter = shooter->id;
  self->field.shot = order->spec;
  if (!self->field.targets)
    self->field.targets = list_targets(self, order->spec, shooter);
  return self->field.targets;
}
