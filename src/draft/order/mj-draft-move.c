/* Moves on the field: shaping the one in hand, and putting bases where they really stand. */
#include "draft/order/mj-draft-private.h"

/* A key's or a button's step, as a share of a base's width. */
static const double STEP = 0.125;

const MjPiece *mj_draft_lone_unit(MjDraft *self) {
  if (self->view.amending || self->view.offered || mj_draft_has_dice(self))
    return NULL;
  return mj_find(mj_draft_state(self),
                 self->picks.first && !self->picks.second ? self->picks.first : self->view.marking);
}

MjMovePlan *mj_draft_move_plan(MjDraft *self) {
  const MjOrder *move = self->in_prelude ? self->view.waiting : self->view.order;
  const MjState *state = mj_draft_state(self);
  if (!mj_field_in_play(state) || self->view.amending)
    return NULL;
  gboolean is_move = move && move->spec->flags & MJ_ORDER_MOVE;
  const MjPiece *unit = mj_draft_lone_unit(self);
  g_autoptr(MjOrder) order = is_move ? mj_order_copy(move)
                             : unit  ? mj_move_of(state, unit->id)
                                     : NULL;
  if (!order)
    return NULL;
  mj_order_drop_field_facts(order);
  g_autofree char *wanted = mj_order_spell(order, MJ_SPELL_ALL);
  g_autofree char *kept =
      self->field.plan ? mj_order_spell(self->field.plan->order, MJ_SPELL_ALL) : NULL;
  if (g_strcmp0(wanted, kept) != 0) {
    mj_move_plan_free(self->field.plan);
    self->field.plan = mj_move_plan_new(state, order);
  }
  return self->field.plan;
}

GArray *mj_draft_snaps(MjDraft *self) {
  MjMovePlan *plan = mj_draft_move_plan(self);
  MjPlace lead = mj_move_plan_lead(plan);
  double reach = plan->survey->rules->reach(plan->survey, mj_piece_of(plan->survey, plan->starts));
  GArray *snaps = mj_move_plan_snaps(plan, lead, reach + plan->starts[0].width / 2.0);
  if (snaps->len && g_array_index(snaps, MjSnap, 0).gap <= MJ_SLACK)
    g_array_remove_index(snaps, 0);
  return snaps;
}

static gboolean has_movers_of(const MjOrder *order, const MjOrder *move) {
  const char *id = move->spec->facts[0].id;
  return order && order->spec == move->spec &&
         mj_same(mj_order_get(order, id), mj_order_get(move, id));
}

/* A move of the same units takes the place of the one in hand, and keeps its dice. */
static void take_move(MjDraft *self, const MjOrder *move) {
  g_autoptr(MjOrder) order = mj_order_copy(move);
  if (self->in_prelude && has_movers_of(self->view.waiting, order)) {
    order->dice = g_steal_pointer(&self->view.waiting->dice);
    mj_order_free(self->view.waiting);
    self->view.waiting = g_steal_pointer(&order);
    return;
  }
  if (!self->view.amending && has_movers_of(self->view.order, order)) {
    mj_order_free(self->view.order);
    self->view.order = g_steal_pointer(&order);
  } else {
    mj_draft_finish(self);
    mj_draft_take(self, g_steal_pointer(&order));
  }
  mj_draft_fill_likely(self);
}

void mj_draft_take_move(MjDraft *self, const char *text) {
  g_autoptr(MjOrder) order = mj_draft_parse(self, text);
  if (order)
    take_move(self, order);
}

void mj_draft_pick_group(MjDraft *self, const char *id) {
  const MjState *state = mj_draft_state(self);
  const MjPiece *unit = mj_find(state, id ? id : self->picks.last);
  if (!unit || unit->kind != MJ_PIECE_UNIT || (!id && !self->view.order)) {
    mj_draft_complain(self, _("Pick the unit that is to move."));
    return;
  }
  g_autofree char *ids = mj_group_ids(state, unit);
  g_autoptr(MjOrder) order = mj_move_of(state, ids);
  if (!order && !(order = mj_move_of(state, unit->id))) {
    mj_draft_complain(self, _("These rules have no order for several units."));
    return;
  }
  /* The picks that led here were no move of their own. */
  if (self->view.order && self->view.order->spec == order->spec && !mj_draft_has_dice(self) &&
      !self->view.waiting && self->picks.last == unit->id && !mj_move_is_shaped(self->view.order))
    mj_draft_drop_everything(self);
  self->picks.last = unit->id;
  take_move(self, order);
}

static void put_right(MjDraft *self, const MjMovePlan *plan) {
  g_autoptr(MjOrder) order = mj_move_plan_put(plan);
  g_autofree char *why = plan->result.nonsense ? mj_text_to_string(plan->result.nonsense) : NULL;
  if (why || mj_same_place(mj_move_plan_lead(plan), plan->starts[0].place)) {
    mj_draft_complain(self, "%s", why ? why : _("Drag or step it to its place first."));
    return;
  }
  if (mj_draft_has_dice(self))
    mj_draft_set_aside(self, _("The place was corrected instead."));
  mj_draft_drop_everything(self);
  if (order)
    mj_draft_play(self, order);
}

static gboolean snap(MjDraft *self, MjMovePlan *plan, guint position) {
  g_autoptr(GArray) snaps = mj_draft_snaps(self);
  if (position < snaps->len)
    mj_move_plan_snap(plan, &g_array_index(snaps, MjSnap, position));
  else
    mj_draft_complain(self, _("There is nothing near to line up with."));
  return position < snaps->len;
}

void mj_draft_shape_move(MjDraft *self, const MjInput *input) {
  MjMovePlan *plan = mj_draft_move_plan(self);
  if (!plan) {
    mj_draft_complain(self, _("Pick the unit that is to move."));
    return;
  }
  MjPlace lead = mj_move_plan_lead(plan);
  switch (input->kind) {
  case MJ_INPUT_PUT:
    put_right(self, plan);
    return;
  case MJ_INPUT_STEP:
    mj_move_plan_go_to(
        plan, mj_place_moved(lead, mj_heading(input->angle), plan->starts[0].width * STEP));
    break;
  case MJ_INPUT_WHEEL:
    mj_move_plan_wheel(plan, lead, input->angle);
    break;
  case MJ_INPUT_SNAP:
    if (!snap(self, plan, input->place))
      return;
    break;
  default:
    mj_move_plan_go_full(plan);
  }
  take_move(self, plan->order);
  mj_draft_retry(self);
  if (input->kind == MJ_INPUT_FULL_MOVE && mj_draft_status(self) == MJ_HAND_READY &&
      !mj_draft_is_early(self) && !self->in_prelude)
    mj_draft_apply(self, FALSE);
}
