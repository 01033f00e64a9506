/* The facts that the field gives the order in hand, and those that the umpire has taken off. */
#include "draft/order/mj-draft-private.h"

#include "engine/ground/mj-suggest.h"
#include "engine/run/mj-melee.h"

void mj_order_drop_field_facts(MjOrder *order) {
  for (guint i = order->facts->len; i-- > 0;)
    if (g_array_index(order->facts, MjFact, i).from_field)
      g_array_remove_index(order->facts, i);
}

gboolean mj_draft_is_from_field(MjDraft *self, const MjFactSpec *fact) {
  const MjFact *given = self->view.order ? mj_order_given(self->view.order, fact) : NULL;
  return given && given->from_field;
}

/* An order that waits keeps its own, apart from those of the one that it waits for. */
static MjOrder **declined(MjDraft *self) {
  return &self->field.declined[self->view.waiting != NULL];
}

const char *mj_draft_guess(MjDraft *self, const MjFactSpec *fact) {
  const MjOrder *guesses = self->field.guesses;
  const MjFact *guess = guesses ? mj_order_given(guesses, fact) : NULL;
  return guess ? guess->value : NULL;
}

static void take_guesses(MjOrder *order, const MjOrder *guesses) {
  MJ_EACH_IN (const MjFact, guess, guesses->facts)
    mj_survey_say(order, mj_fact_key(guess->spec->id), guess->value);
}

MjTrial *mj_draft_try_guesses(MjDraft *self) {
  if (!self->field.guesses || self->field.guesses->facts->len == 0)
    return NULL;
  g_autoptr(MjOrder) order = mj_draft_order_with_dice(self);
  take_guesses(order, self->field.guesses);
  return mj_draft_try_order(self, order);
}

gboolean mj_draft_trusts_field(MjDraft *self) {
  return self->field.is_trusted;
}

void mj_draft_toggle_trust(MjDraft *self) {
  self->field.is_trusted = !self->field.is_trusted;
  g_clear_pointer(&self->field.targets, g_array_unref);
  g_clear_pointer(&self->field.asked, g_free);
}

void mj_draft_decline(MjDraft *self, const MjFactSpec *fact) {
  MjOrder *order = self->view.order;
  if (!*declined(self) || (*declined(self))->spec != order->spec ||
      !mj_draft_is_from_field(self, fact))
    return;
  mj_order_put(*declined(self), fact->id, mj_order_get(order, fact->id));
  if (!mj_draft_guess(self, fact))
    return;
  /* The picture has proved wrong. This order keeps its other guesses, which the umpire has seen. */
  MJ_EACH_IN (MjFact, other, order->facts)
    other->from_field &= other->spec == fact || !mj_draft_guess(self, other->spec);
  self->field.is_trusted = FALSE;
  g_clear_pointer(&self->field.targets, g_array_unref);
}

/* guesses is an order of the same kind, and takes those that the field makes. */
static void ask_field(MjDraft *self, const MjState *state, MjOrder *order, MjOrder *guesses) {
  mj_suggest_sure_facts(state, order, guesses);
  if (self->field.is_trusted)
    take_guesses(order, guesses);
}

static MjOrder *names_of(const MjOrder *order) {
  MjOrder *names = mj_order_new(order->spec);
  for (const MjFactSpec *fact = order->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    mj_order_put(names, fact->id, mj_order_get(order, fact->id));
  return names;
}

static gboolean have_same_names(const MjOrder *a, const MjOrder *b) {
  for (const MjFactSpec *fact = a->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    if (g_strcmp0(mj_order_get(a, fact->id), mj_order_get(b, fact->id)) != 0)
      return FALSE;
  return a->spec == b->spec;
}

/* The number of the last entry before this one in which the pair fought so, or 0. */
static guint last_round(MjDraft *self, const MjOrder *order, guint before) {
  const MjState *state = mj_draft_state(self);
  while (--before > 0) {
    const MjEntry *entry = mj_battle_stored_entry(self->battle, before);
    if (entry->turn < mj_turn(state) - 1)
      break;
    g_autoptr(MjOrder) fought =
        mj_same(entry->verb, order->spec->verb) ? mj_order_parse(state, entry->order, NULL) : NULL;
    g_autoptr(MjOrder) mirrored = fought ? mj_order_mirror(fought) : NULL;
    if (fought && (have_same_names(fought, order) || have_same_names(mirrored, order)))
      return before;
  }
  return 0;
}

/* Sets an earlier round beside what the field proposed for it. What the two agree on was the
 * field's, and is asked for afresh; what the round lacks had been taken off. Returns whether the
 * round before it may have more to tell, as where the sides strike in turn. */
static gboolean recall_round(MjDraft *self, guint n) {
  MjOrder *order = self->view.order;
  g_autoptr(MjState) past = mj_battle_state_before(self->battle, n);
  g_autoptr(MjOrder) fought =
      mj_order_from_entry(past, mj_battle_stored_entry(self->battle, n), NULL);
  if (!fought)
    return FALSE;
  g_autoptr(MjOrder) proposed = names_of(fought);
  g_autoptr(MjTrial) trial = mj_try_in(past, fought, MJ_TRY_RESULT);
  gboolean turned = !have_same_names(fought, order);
  g_autoptr(MjOrder) guesses = mj_order_new(fought->spec);
  ask_field(self, past, proposed, guesses);
  MJ_EACH_IN (const MjFact, fact, proposed->facts) {
    const char *had = mj_order_get(fought, fact->spec->id);
    const MjFactSpec *now =
        turned && fact->spec->owner ? mj_twin_fact(order->spec, fact->spec) : fact->spec;
    if (!fact->from_field || !now)
      continue;
    if (!had && mj_trial_question(trial, fact->spec->id))
      mj_order_put(*declined(self), now->id, fact->value);
    else if (mj_same(had, fact->value) && mj_same(mj_order_get(order, now->id), had))
      mj_order_put(order, now->id, NULL);
  }
  return turned && mj_are_engaged(mj_order_piece(fought, past, MJ_FIRST),
                                  mj_order_piece(fought, past, MJ_SECOND));
}

/* The log is the memory, so undoing or reopening the battle cannot put it out of step. */
static void recall_melee(MjDraft *self) {
  const MjOrder *order = self->view.order;
  const MjPiece *a = mj_order_piece(order, mj_draft_state(self), MJ_FIRST);
  const MjPiece *b = mj_order_piece(order, mj_draft_state(self), MJ_SECOND);
  if (!(order->spec->flags & MJ_ORDER_MELEE) || self->view.amending || !mj_are_engaged(a, b))
    return;
  guint n = last_round(self, order, mj_battle_n_entries(self->battle) + 1);
  if (n && recall_round(self, n) && (n = last_round(self, order, n)))
    recall_round(self, n);
}

void mj_draft_begin_consulting(MjDraft *self) {
  const MjOrder *order = self->view.order;
  if (!mj_field_in_play(mj_draft_state(self)))
    return;
  if (!*declined(self) || !have_same_names(*declined(self), order)) {
    mj_order_free(*declined(self));
    *declined(self) = names_of(order);
  }
  if (!self->field.consults)
    recall_melee(self);
  self->field.consults = TRUE;
  g_clear_pointer(&self->field.asked, g_free);
}

void mj_draft_stop_consulting(MjDraft *self) {
  self->field.consults = FALSE;
  g_clear_pointer(&self->field.guesses, mj_order_free);
  g_clear_pointer(&self->field.asked, g_free);
  for (guint i = 0; !self->view.order && i < G_N_ELEMENTS(self->field.declined); i++)
    g_clear_pointer(&self->field.declined[i], mj_order_free);
}

void mj_draft_consult_field(MjDraft *self) {
  MjOrder *order = self->view.order;
  if (!self->field.consults)
    return;
  g_autoptr(MjOrder) proposed = mj_order_copy(order);
  mj_order_drop_field_facts(proposed);
  g_autofree char *asked = mj_order_spell(proposed, MJ_SPELL_ALL);
  if (g_strcmp0(asked, self->field.asked) == 0)
    return;
  g_free(self->field.asked);
  self->field.asked = g_steal_pointer(&asked);
  mj_order_free(self->field.guesses);
  self->field.guesses = mj_order_new(order->spec);
  ask_field(self, mj_draft_state(self), proposed, self->field.guesses);
  mj_order_drop_field_facts(order);
  MJ_EACH_IN (const MjFact, fact, proposed->facts)
    if (fact->from_field && !mj_same(mj_order_get(*declined(self), fact->spec->id), fact->value)) {
      mj_order_take(order, fact->spec, g_strdup(fact->value));
      g_array_index(order->facts, MjFact, order->facts->len - 1).from_field = TRUE;
    }
}

void mj_draft_forget_field(MjDraft *self) {
  g_clear_pointer(&self->field.asked, g_free);
  g_clear_pointer(&self->field.due, g_ptr_array_unref);
  g_clear_pointer(&self->field.targets, g_array_unref);
  g_clear_pointer(&self->field.plan, mj_move_plan_free);
}
