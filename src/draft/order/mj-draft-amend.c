/* Taking an entry back in hand. The battle does not change until the amendment is applied. */
#include "draft/order/mj-draft-private.h"

static char *spell_with_dice(MjDraft *self) {
  g_autofree char *order = mj_order_spell(self->view.order, MJ_SPELL_ALL);
  GString *text = g_string_new(order);
  for (guint place = 0; mj_draft_answer(self, place); place++)
    g_string_append_printf(text, " %d:%s", mj_draft_answer(self, place)->kind,
                           mj_value_to_word(mj_draft_answer(self, place)->value));
  return g_string_free(text, FALSE);
}

/* An order with no dice of its own is given the entry's, where each can then be changed. */
static void lend_dice(MjDraft *self, guint n, MjOrder *order) {
  if (order->dice || mj_battle_stored_entry(self->battle, n)->throws->len == 0)
    return;
  g_autoptr(MjAmendment) amendment = mj_battle_try_amendment(self->battle, n, order, NULL);
  mj_order_answer_as(order, amendment->trial->entry);
}

void mj_draft_amend(MjDraft *self, guint n, MjOrder *order) {
  g_autoptr(MjOrder) given = order;
  g_autoptr(GError) error = NULL;
  mj_draft_finish(self);
  if (!mj_battle_check_amendable(self->battle, &error)) {
    mj_draft_complain(self, "%s", error->message);
    return;
  }
  if (n == 0)
    n = mj_draft_last_fight(self);
  if (n == 0)
    mj_draft_complain(self, _("No fight has been fought yet. The log can amend any entry."));
  if (n == 0 || n > mj_battle_n_entries(self->battle))
    return;
  const MjEntry *entry = mj_battle_stored_entry(self->battle, n);
  g_autoptr(MjState) past = mj_battle_state_before(self->battle, n);
  if (given)
    lend_dice(self, n, given);
  else if (!(given = mj_order_from_entry(past, entry, &error))) {
    mj_draft_complain(self, "%s", error->message);
    return;
  }
  self->past = g_steal_pointer(&past);
  self->view.amending = n;
  mj_played_clear(&self->view.last);
  g_clear_pointer(&self->odds_key, g_free);
  mj_draft_take(self, g_steal_pointer(&given));
  self->retype = 0;
  self->amended_from = order ? NULL : spell_with_dice(self);
}

void mj_draft_strike(MjDraft *self) {
  if (!self->view.amending)
    return;
  g_autoptr(MjEntry) entry = mj_battle_entry(self->battle, self->view.amending);
  MjOrder *note = mj_order_new(mj_rules_order(self->past->rules, "note"));
  note->remark = g_strdup_printf(_("Struck out: %s"), entry->order);
  mj_draft_take(self, note);
}

gboolean mj_draft_has_amended(MjDraft *self) {
  g_autofree char *now = spell_with_dice(self);
  return g_strcmp0(now, self->amended_from) != 0;
}

void mj_draft_stop_amending(MjDraft *self) {
  if (!self->view.amending)
    return;
  self->view.amending = 0;
  self->view.trial = NULL;
  g_clear_pointer(&self->view.amendment, mj_amendment_free);
  g_clear_pointer(&self->view.odds, mj_odds_free);
  g_clear_pointer(&self->odds_key, g_free);
  g_clear_pointer(&self->amended_from, g_free);
  g_clear_error(&self->amendment_error);
  g_clear_pointer(&self->past, mj_state_free);
}
