#include "draft/order/mj-draft-outside.h"

#include "draft/order/mj-draft-private.h"

static gboolean names_the_same(MjDraft *self, const MjOrder *order) {
  g_autoptr(GHashTable) named = mj_draft_named(self);
  MJ_EACH_IN (const MjFact, fact, order->facts) {
    g_auto(GStrv) ids = mj_words_split(mj_fact_names_pieces(fact->spec) ? fact->value : NULL);
    for (guint i = 0; ids[i]; i++)
      if (g_hash_table_contains(named, g_intern_string(ids[i])))
        return TRUE;
  }
  return FALSE;
}

gboolean mj_draft_would_be_upset(MjDraft *self, const MjOrder *order, gboolean uses_battles_dice) {
  const MjDraftView *view = &self->view;
  if (view->amending)
    return TRUE;
  if (!view->order || (view->offered && !mj_draft_has_dice(self)))
    return order->spec->flags & MJ_ORDER_ADVANCES && view->typed->len;
  /* A unit that is picked alone may have been left so for an hour. */
  if (view->marking && !view->typed->len)
    return FALSE;
  return order->spec->flags & MJ_ORDER_ADVANCES || names_the_same(self, order) ||
         (uses_battles_dice && mj_draft_has_dice(self));
}

static void show(MjDraft *self) {
  mj_draft_retry(self);
  mj_draft_work_out_odds(self);
  g_signal_emit_by_name(self, "changed");
}

void mj_draft_begin_outside(MjDraft *self) {
  if (!self)
    return;
  self->busy = TRUE;
  if (mj_draft_has_dice(self)) /* what is applied is the result that was shown */
    mj_draft_stop_consulting(self);
}

void mj_draft_end_outside(MjDraft *self, const MjOrder *played) {
  if (!self)
    return;
  self->busy = FALSE;
  mj_draft_forget_doubt(self);
  mj_draft_forget_field(self);
  g_clear_pointer(&self->odds_key, g_free);
  mj_draft_try(self);
  if (self->view.offered && !mj_draft_has_dice(self) &&
      (self->view.trial->breaches->len || (played && names_the_same(self, played))))
    mj_draft_drop_everything(self);
  mj_draft_follow_sequence(self);
  show(self);
}

void mj_draft_lend_answer(MjDraft *self, guint place, const MjAnswer *answer) {
  g_array_set_size(self->dice, MAX(self->dice->len, place + 1));
  g_array_index(self->dice, MjSlotForDie, place) = (MjSlotForDie){TRUE, *answer, .is_lent = TRUE};
  self->view.offered = FALSE;
  show(self);
}

void mj_draft_take_outside(MjDraft *self, const MjOrder *order) {
  mj_draft_finish(self);
  mj_draft_take(self, mj_order_copy(order));
  self->view.order->author = NULL; /* so that it can be overruled */
  self->skips_prelude = TRUE;
  show(self);
}
