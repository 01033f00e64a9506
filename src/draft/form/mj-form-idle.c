/* With nothing in hand: what happens next, the melees that go on, the other orders, or the ending.
 */
#include "draft/form/mj-form-private.h"

#include "engine/run/mj-melee.h"

enum { MOST_MELEES = 16 };

static void add_ending(const MjForm *form, MjPart *list, const MjVerdict *verdict) {
  gboolean is_campaign = form->state->rules->scenario->campaign != NULL;
  MjPart *card = mj_part_add(list, MJ_PART_STACK, "ending");
  mj_part_add_text(card, MJ_PART_PARAGRAPH, "title-2", verdict->verdict);
  mj_part_add_text(card, MJ_PART_PARAGRAPH, NULL, verdict->ending);
  mj_part_add_text(card, MJ_PART_PARAGRAPH, NULL, verdict->grounds);
  mj_form_add_plans(form, card);
  MjPart *buttons = mj_part_add(card, MJ_PART_WRAP, NULL);
  mj_part_add_action(buttons, "large suggested-action",
                     is_campaign ? _("Campaign report…") : _("Battle report…"), "battle.report");
  mj_part_add_action(buttons, "large", is_campaign ? _("Print the map…") : _("Print rosters…"),
                     "battle.print");
}

static void add_offers(MjPart *list, const MjState *state, gboolean has_enter) {
  g_autoptr(MjBoard) board = mj_board_new(state);
  mj_part_add_text(list, MJ_PART_PARAGRAPH, NULL, board->prompt->str);
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "offers");
  MJ_EACH_IN (const MjOffer, offer, board->offers) {
    gboolean is_default = has_enter && offer->kind == MJ_OFFER_DEFAULT;
    g_autofree char *label =
        is_default ? g_strdup_printf(_("%s (Enter)"), offer->label) : g_strdup(offer->label);
    g_autofree char *order = mj_order_spell_whole(offer->order);
    MjPart *button = mj_part_add_button(wrap, is_default ? "large suggested-action" : "large",
                                        label, (MjInput){MJ_INPUT_OPEN, order});
    mj_part_set_name(button, "%s", offer->label);
  }
}

/* The unit whose bound it is comes first, on the button and so in the dice. */
static void add_melees(MjPart *list, const MjState *state) {
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "melees");
  guint count = 0;
  MJ_EACH (const MjPiece, unit, state->units) {
    const MjPiece *foe = mj_melee_foe(state, unit);
    if (!foe || count++ >= MOST_MELEES)
      continue;
    if (count == 1)
      mj_part_add_text(wrap, MJ_PART_LABEL, "fact-label", _("Melees that go on"));
    gboolean turned = foe->side == mj_bound(state) && mj_melee_foe(state, foe) != unit;
    const char *first = turned ? foe->id : unit->id;
    const char *second = turned ? unit->id : foe->id;
    g_autofree char *label = g_strdup_printf(
        mj_melee_was_fought(state, unit) ? _("%s v %s (fought)") : _("%s v %s"), first, second);
    mj_part_add_button(wrap, NULL, label, (MjInput){MJ_INPUT_PAIR, first, second});
  }
  if (count <= MOST_MELEES)
    return;
  g_autofree char *more =
      g_strdup_printf(ngettext("%u more is marked on the rosters.",
                               "%u more are marked on the rosters.", count - MOST_MELEES),
                      count - MOST_MELEES);
  mj_part_add_text(wrap, MJ_PART_LABEL, "small quiet", more);
}

static MjPart *add_orders(MjPart *list, const MjState *state, gboolean common) {
  const MjOrderFlags elsewhere = MJ_ORDER_FIGHT | MJ_ORDER_UNDO | MJ_ORDER_REDO | MJ_ORDER_AMEND;
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "orders");
  MJ_EACH (const MjOrderSpec, spec, state->rules->orders) {
    if (spec->flags & elsewhere || mj_words_have("next note", spec->verb) ||
        common != ((spec->flags & MJ_ORDER_COMMON) != 0) || !mj_order_applies(spec, state))
      continue;
    MjPart *button =
        mj_part_add_button(wrap, "large", mj_tr(spec->label), (MjInput){MJ_INPUT_OPEN, spec->verb});
    mj_part_next(button)->hint = g_strdup(mj_tr(spec->help));
  }
  return wrap;
}

void mj_form_fill_idle(const MjForm *form) {
  MjPart *list = form->regions[MJ_REGION_IDLE];
  const MjState *state = form->state;
  g_auto(MjVerdict) verdict = {0};
  if (mj_battle_verdict(mj_draft_battle(form->draft), &verdict))
    add_ending(form, list, &verdict);
  if (!form->view->tab) {
    add_orders(list, state, FALSE);
    mj_part_add_text(list, MJ_PART_LABEL, "small quiet", _("In any game"));
    mj_part_add_action(add_orders(list, state, TRUE), "large", _("Write a note"), "battle.note");
  } else if (!verdict.verdict &&
             (!mj_draft_is_montjoys(form->draft) || form->view->solo.stage == MJ_SOLO_PAUSED)) {
    add_offers(list, state, !mj_draft_is_montjoys(form->draft));
    add_melees(list, state);
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small quiet",
                     _("To fight, pick a unit and then its enemy, or type their ids."));
  }
}
