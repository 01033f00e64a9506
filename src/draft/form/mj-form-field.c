/* What the field adds to the calculator: this bound's fights, a shooter's targets, and the buttons
 * that shape a move. */
#include "draft/form/mj-form-private.h"

#include "engine/log/mj-entry-text.h"

enum { MOST_TILES = 24, MOST_SNAPS = 3 };

/* The order's verb and names, which its button sends. */
static char *spell_bare(const MjOrder *order) {
  g_autoptr(MjOrder) bare = mj_order_copy(order);
  mj_order_drop_field_facts(bare);
  return mj_order_spell(bare, MJ_SPELL_ALL);
}

static char *name_fight(const MjOrder *order) {
  const char *first = mj_order_get(order, order->spec->facts[0].id);
  const char *second = mj_order_word(order, MJ_SECOND);
  if (!second)
    return g_strdup(first);
  /* Translators: a shooter and its target. */
  return g_strdup_printf(order->spec->flags & MJ_ORDER_MELEE ? _("%s v %s") : _("%s at %s"), first,
                         second);
}

static const MjOrder *order_in_hand(const MjForm *form) {
  return form->view->waiting ? form->view->waiting : form->view->order;
}

static gboolean is_in_hand(const MjForm *form, const MjOrder *due) {
  const MjOrder *order = order_in_hand(form);
  const MjPiece *first = mj_order_piece(due, form->state, MJ_FIRST);
  return order && first && order->spec == due->spec && !form->view->amending &&
         (mj_order_names(order, MJ_FIRST, first) ||
          (due->spec->flags & MJ_ORDER_MELEE && mj_order_names(order, MJ_SECOND, first)));
}

static void add_due(const MjForm *form, MjPart *row, const MjOrder *due) {
  gboolean in_hand = is_in_hand(form, due);
  /* A shooter may have been given another target than the likeliest. */
  const char *target = in_hand && !(due->spec->flags & MJ_ORDER_MELEE)
                           ? mj_order_word(order_in_hand(form), MJ_SECOND)
                           : NULL;
  g_autoptr(MjOrder) order = mj_order_copy(due);
  if (target)
    mj_order_set(order, MJ_SECOND, target);
  g_autofree char *title = name_fight(order);
  g_autofree char *bare = spell_bare(order);
  g_autofree char *text =
      g_strconcat(in_hand ? "▶ " : "", title, "\n", mj_tr(order->spec->label), NULL);
  mj_part_set_name(mj_part_add_toggle(row, "tile", text, in_hand, (MjInput){MJ_INPUT_DUE, bare}),
                   _("Due: %s"), title);
}

static void add_fought(const MjForm *form, MjPart *row, guint n) {
  MjBattle *battle = mj_draft_battle(form->draft);
  g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
  g_autoptr(MjOrder) order = mj_order_parse(mj_battle_state(battle), entry->order, NULL);
  g_autofree char *title = order ? name_fight(order) : mj_text_to_string(entry->title);
  g_autofree char *result = mj_entry_outcomes(entry);
  g_autofree char *text = g_strconcat("✓ ", title, "\n", result, NULL);
  MjPart *tile = mj_part_add_button(row, "tile flat", text, (MjInput){MJ_INPUT_AMEND, .place = n});
  mj_part_set_name(tile, _("Fought: %s. %s"), title, result);
  mj_part_next(tile)->hint = g_strdup_printf(_("%s. Press to amend it."), result);
}

/* What is due comes first, so the next fight is always in the same place. */
void mj_form_fill_bound(const MjForm *form) {
  MjPart *row = form->regions[MJ_REGION_BOUND];
  if (!mj_field_in_play(mj_battle_state(mj_draft_battle(form->draft))))
    return;
  const GPtrArray *due = mj_draft_due(form->draft);
  g_autoptr(GArray) fought = mj_draft_fought(form->draft);
  guint all = fought->len + due->len;
  g_autofree char *count = g_strdup_printf(
      ngettext("%u of %u fought", "%u of %u fought", fought->len), fought->len, all);
  MjPart *words = mj_part_add(row, MJ_PART_STACK, "tally");
  mj_part_add_text(words, MJ_PART_FIGURE, "heading", _("This bound"));
  mj_part_add_text(words, MJ_PART_FIGURE, "small quiet", all ? count : _("No fight is due"));
  for (guint i = 0; i < MIN(due->len, MOST_TILES); i++)
    add_due(form, row, due->pdata[i]);
  for (guint i = 0; i < MIN(fought->len, MOST_TILES); i++)
    add_fought(form, row, g_array_index(fought, guint, i));
}

/* Where a shot marks boxes, it nearly always marks some, so how many tells more. */
static char *describe_odds(const MjTarget *target) {
  if (target->boxes)
    return g_strdup_printf("%s %.1f", mj_tr(target->boxes->label), target->expected);
  return target->chance < 0 ? NULL : mj_percent(target->chance);
}

static void add_targets(const MjForm *form, MjPart *list) {
  const GArray *targets = mj_draft_targets(form->draft);
  const MjOrder *order = form->view->order;
  if (!targets || targets->len == 0)
    return;
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "targets");
  mj_part_add_text(wrap, MJ_PART_LABEL, "fact-label", _("Targets"));
  MJ_EACH_IN (const MjTarget, listed, targets) {
    gboolean is_picked = mj_same(mj_order_word(order, MJ_SECOND), listed->unit);
    MjTarget target = is_picked ? mj_draft_target_in_hand(form->draft) : *listed;
    g_autofree char *odds = describe_odds(&target);
    g_autofree char *label = g_strjoin(" · ", target.unit, odds, NULL);
    g_autofree char *shot =
        g_strjoin(" ", order->spec->verb, mj_order_word(order, MJ_FIRST), target.unit, NULL);
    MjPart *button =
        mj_part_add_toggle(wrap, "fact", label, is_picked, (MjInput){MJ_INPUT_DUE, shot});
    mj_part_set_name(button, _("Target %s"), label);
    mj_part_next(button)->hint =
        g_strdup(target.boxes ? _("What the shot does to it on average")
                              : _("The chance that the shot does it harm"));
  }
}

static char *name_snap(const MjMovePlan *plan, const MjSnap *snap) {
  const char *id = snap->other->id;
  if (mj_base_of(plan->survey, snap->other)->side == plan->starts[0].side)
    return g_strdup_printf(snap->face == MJ_FACE_REAR    ? _("Behind %s")
                           : snap->face == MJ_FACE_RIGHT ? _("Right of %s")
                                                         : _("Left of %s"),
                           id);
  return g_strdup_printf(snap->face == MJ_FACE_FRONT  ? _("Into %s")
                         : snap->face == MJ_FACE_REAR ? _("Into the rear of %s")
                                                      : _("Into the flank of %s"),
                         id);
}

static void add_steps(MjPart *wrap, int facing) {
  static const char *const LABELS[] = {N_("Step ahead"), N_("Step right"), N_("Step back"),
                                       N_("Step left")};
  for (int i = 0; i < (int)G_N_ELEMENTS(LABELS); i++)
    mj_part_add_button(wrap, "fact", _(LABELS[i]),
                       (MjInput){MJ_INPUT_STEP, .angle = mj_turned(facing, i * MJ_FULL_TURN / 4)});
  mj_part_add_button(wrap, "fact", _("Wheel left"),
                     (MjInput){MJ_INPUT_WHEEL, .angle = -MJ_WHEEL_STEP});
  mj_part_add_button(wrap, "fact", _("Wheel right"),
                     (MjInput){MJ_INPUT_WHEEL, .angle = MJ_WHEEL_STEP});
}

static void add_move_buttons(const MjForm *form, MjPart *list) {
  MjMovePlan *plan = mj_draft_move_plan(form->draft);
  if (!plan)
    return;
  gboolean is_move = !mj_draft_lone_unit(form->draft);
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "moving");
  mj_part_add_button(wrap, "fact", _("Full move ahead"), (MjInput){MJ_INPUT_FULL_MOVE});
  add_steps(wrap, mj_move_plan_lead(plan).facing);
  if (is_move)
    mj_part_add_button(wrap, "fact", _("Put there, with no move"), (MjInput){MJ_INPUT_PUT});
  else if (mj_fact_is_list(plan->order->spec->facts))
    mj_part_add_button(wrap, "fact", _("Pick its group"), (MjInput){MJ_INPUT_GROUP});
  g_autoptr(MjOrder) dropping = mj_move_plan_dropping_files(plan);
  g_autofree char *narrowed = dropping ? mj_order_spell(dropping, MJ_SPELL_ALL) : NULL;
  if (narrowed)
    mj_part_add_button(wrap, "fact", _("Drop files behind"), (MjInput){MJ_INPUT_DRAG, narrowed});
  g_autoptr(GArray) snaps = mj_draft_snaps(form->draft);
  for (guint i = 0; i < MIN(snaps->len, MOST_SNAPS); i++) {
    const MjSnap *snap = &g_array_index(snaps, MjSnap, i);
    g_autofree char *place = name_snap(plan, snap);
    /* Any base of a group may be the one that goes there. */
    const MjPiece *mover = mj_piece_of(plan->survey, plan->bases->pdata[snap->mover]);
    g_autofree char *label =
        plan->bases->len > 1 ? g_strdup_printf(_("%s: %s"), mover->id, place) : g_strdup(place);
    mj_part_add_button(wrap, "fact", label, (MjInput){MJ_INPUT_SNAP, .place = i});
  }
  g_autofree char *measure = is_move ? mj_move_plan_measure(plan) : NULL;
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "heading", plan->result.nonsense ? NULL : measure);
}

void mj_form_fill_field(const MjForm *form) {
  add_targets(form, form->regions[MJ_REGION_FIELD]);
  add_move_buttons(form, form->regions[MJ_REGION_FIELD]);
}
