#include "draft/form/mj-form-private.h"

#include "engine/state/common-order-keys.def"

MjForm *mj_form_new(MjDraft *draft) {
  MjForm *form = g_new0(MjForm, 1);
  form->draft = g_object_ref(draft);
  for (MjRegion region = 0; region < MJ_N_REGIONS; region++)
    form->regions[region] = mj_part_new_list();
  return form;
}

void mj_form_free(MjForm *form) {
  for (MjRegion region = 0; region < MJ_N_REGIONS; region++)
    g_object_unref(form->regions[region]);
  g_object_unref(form->draft);
  g_free(form);
}

MjDraft *mj_form_draft(const MjForm *form) {
  return form->draft;
}

MjPart *mj_form_region(const MjForm *form, MjRegion region) {
  return form->regions[region];
}

static void fill_tabs(const MjForm *form) {
  MjPart *tabs = form->regions[MJ_REGION_TABS];
  gboolean any = FALSE;
  MJ_EACH (const MjOrderSpec, spec, form->state->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT) {
      mj_part_add_toggle(tabs, "fill", mj_tr(spec->label), spec == form->view->tab,
                         (MjInput){MJ_INPUT_TAB, spec->verb});
      any = TRUE;
    }
  if (any)
    mj_part_add_toggle(tabs, "fill", _("Other orders"), !form->view->tab, (MjInput){MJ_INPUT_TAB});
}

/* Of the end of Montjoy's bound, unless the rules then want a die or an answer. */
static gboolean card_says_all(const MjForm *form) {
  const MjTrial *trial = form->view->trial;
  if (!mj_form_shows_advice(form) || !(form->view->order->spec->flags & MJ_ORDER_ADVANCES))
    return FALSE;
  guint skips = mj_trial_question(trial, MJ_ID(FACT_BOUND)) != NULL;
  return trial->requests->len == 0 && trial->questions->len == skips;
}

void mj_form_update(MjForm *form) {
  form->view = mj_draft_view(form->draft);
  form->state = mj_draft_state(form->draft);
  const MjOrder *order = form->view->order;
  gboolean is_fight = order && order->spec->flags & MJ_ORDER_FIGHT;
  form->fighters[0] = is_fight ? mj_order_piece(order, form->state, MJ_FIRST) : NULL;
  form->fighters[1] = form->fighters[0] ? mj_order_piece(order, form->state, MJ_SECOND) : NULL;
  fill_tabs(form);
  if (order && !card_says_all(form))
    mj_form_fill_order(form);
  else if (!order)
    mj_form_fill_idle(form);
  mj_form_fill_field(form);
  mj_form_fill_result(form);
  mj_form_fill_bound(form);
  for (MjRegion region = 0; region < MJ_N_REGIONS; region++)
    mj_part_commit(form->regions[region]);
}

void mj_form_send(MjForm *form, MjPart *part, const char *text) {
  MjInput input = *mj_part_input(part);
  g_autofree char *kept = g_strdup(text ? text : input.text);
  input.text = kept;
  mj_draft_input(form->draft, &input);
  mj_form_update(form);
}
