#include "phones/json/mj-json-form.h"

#include "draft/field/mj-move-plan.h"
#include "engine/ground/mj-suggest.h"
#include "engine/log/mj-entry-text.h"
#include "engine/run/mj-melee.h"
#include "engine/state/mj-suspense.h"
#include "phones/json/mj-field-image.h"
#include "phones/json/mj-json-view.h"

enum { MOST_NUMBERS = 10, MOST_CHOICES = 400, MOST_ODDS = 6, MOST_SNAPS = 6 };
enum { WHEEL_STEP = 15 * MJ_DEGREE };

static JsonObject *add_choice(JsonArray *choices, const char *id, const char *label) {
  JsonObject *choice = mj_json_append(choices);
  mj_json_set(choice, "id", id);
  mj_json_set(choice, "label", label);
  return choice;
}

static double gap_between(const MjPiece *one, const MjPiece *other) {
  MjPlace from;
  MjPlace to;
  return mj_place_of(one, &from) && mj_place_of(other, &to)
             ? mj_apart(mj_point_of(from), mj_point_of(to))
             : G_MAXDOUBLE;
}

static int nearest_first(const void *a, const void *b, void *subject) {
  double one = gap_between(subject, *(MjPiece *const *)a);
  double other = gap_between(subject, *(MjPiece *const *)b);
  return (one > other) - (one < other);
}

/* The first name is the viewer's own, and a fight's second is the enemy's. */
static void add_pieces(JsonArray *choices, const MjState *view, const MjOrder *order,
                       const MjFactSpec *fact) {
  gboolean is_first = fact == order->spec->facts && fact->flags & MJ_FACT_NAME;
  gboolean is_enemy = order->spec->flags & MJ_ORDER_FIGHT && fact == order->spec->facts + 1;
  const MjPiece *subject = is_first ? NULL : mj_order_subject(order, view, fact->owner);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  MJ_EACH (MjPiece, piece, view->pieces) {
    gboolean is_ours = piece->side && mj_same(piece->side->id, view->viewer);
    if ((is_ours ? !is_enemy : !is_first) && (is_enemy || piece != subject) &&
        (mj_order_suits(order, view, fact, piece) ||
         mj_words_have(mj_order_get(order, fact->id), piece->id)))
      g_ptr_array_add(pieces, piece);
  }
  subject = is_enemy ? mj_order_subject(order, view, MJ_OF_FIRST) : subject;
  if (subject && mj_field_in_play(view))
    g_ptr_array_sort_with_data(pieces, nearest_first, (MjPiece *)subject);
  for (guint i = 0; i < MIN(pieces->len, MOST_CHOICES); i++) {
    const MjPiece *piece = pieces->pdata[i];
    JsonObject *choice = add_choice(choices, piece->id, mj_tr(mj_short_name(piece)));
    if (piece->kind == MJ_PIECE_UNIT)
      mj_json_set(choice, "detail", mj_tr(piece->leader ? piece->leader : mj_name(piece)));
    mj_json_set(choice, "command", is_first && piece->command ? piece->command->id : NULL);
  }
}

static void add_choices(JsonArray *choices, const MjState *view, const MjOrder *order,
                        const MjFactSpec *fact) {
  g_autoptr(GArray) listed =
      fact->offer ? mj_array_new(sizeof(MjChoice), NULL) : mj_fact_choices(view->rules, fact);
  gboolean counts = fact->kind == MJ_FACT_NUMBER || fact->kind == MJ_FACT_COUNT;
  if (fact->offer)
    fact->offer(view, order, listed);
  MJ_EACH_IN (const MjChoice, choice, listed)
    add_choice(choices, choice->id, mj_tr(choice->label));
  if (listed->len)
    return;
  if (counts && fact->max && fact->max - fact->min < MOST_NUMBERS)
    for (int number = fact->min; number <= fact->max; number++)
      add_choice(choices, mj_intern_number(number), mj_intern_number(number));
  else if (!counts && mj_fact_names_pieces(fact))
    add_pieces(choices, view, order, fact);
}

JsonObject *mj_json_add_control(JsonArray *controls, const MjState *view, const MjOrder *order,
                                const MjFactSpec *fact) {
  JsonObject *control = mj_json_append(controls);
  const MjFact *given = mj_order_given(order, fact);
  const MjPiece *owner = fact->owner ? mj_order_subject(order, view, fact->owner) : NULL;
  gboolean counts = fact->kind == MJ_FACT_NUMBER || fact->kind == MJ_FACT_COUNT;
  mj_json_set(control, "id", fact->id);
  mj_json_take(control, "label",
               owner && !(fact->flags & MJ_FACT_NAME)
                   ? g_strdup_printf(_("%s: %s"), owner->id, mj_tr(fact->label))
                   : g_strdup(mj_tr(fact->label)));
  mj_json_set(control, "kind",
              fact->kind == MJ_FACT_FLAG    ? "flag"
              : fact->kind == MJ_FACT_UNITS ? "many"
              : counts                      ? "number"
              : mj_fact_names_pieces(fact)  ? "piece"
                                            : "text");
  mj_json_set(control, "value",
              !given   ? NULL
              : counts ? mj_intern_number(given->number)
                       : given->value);
  mj_json_set_flag(control, "name", fact->flags & MJ_FACT_NAME);
  mj_json_set_flag(control, "fromField", given && given->from_field);
  add_choices(mj_json_array(control, "choices"), view, order, fact);
  return control;
}

static const MjFactSpec *missing_name(const MjOrder *order) {
  for (const MjFactSpec *fact = order->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    if (!(fact->flags & MJ_FACT_OPTIONAL) && !mj_order_given(order, fact))
      return fact;
  return NULL;
}

/* Other units in a fight's names make it another fight, to which the rest no longer applies. */
static gboolean set_fact(const MjState *view, MjOrder *own, GString *off, const MjFormQuery *query,
                         GError **error) {
  const MjFactSpec *fact = mj_order_spec_fact(own->spec, query->fact);
  gboolean is_given = query->value && *query->value;
  if (!fact)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That is not for you to say."));
  g_autofree char *value = is_given ? mj_fact_parse(view, fact, query->value, error) : NULL;
  if (is_given && !value)
    return FALSE;
  mj_order_put(own, fact->id, value);
  if (fact == mj_declared_fact(own->spec, MJ_FACT_AHEAD) && own->spec->flags & MJ_ORDER_MOVE) {
    const MjFactKey *const others[] = {MJ_FACT_TO, MJ_FACT_FACING, MJ_FACT_INTO, MJ_FACT_ON};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
      mj_order_set(own, others[i], NULL);
  }
  if (!(fact->flags & MJ_FACT_NAME)) {
    mj_append_part(off, ",", is_given || mj_words_have(off->str, fact->id) ? NULL : fact->id);
  } else if (mj_fact_names_pieces(fact)) {
    g_string_truncate(off, 0);
    for (const MjFactSpec *other = own->spec->facts; other->id; other++)
      if (!(other->flags & MJ_FACT_NAME))
        mj_order_put(own, other->id, NULL);
  }
  return TRUE;
}

/* A tap says where the middle of the first base is to be. */
static void drag_to(MjMovePlan *plan, const char *point) {
  MjViewport viewport = mj_field_image_viewport(plan->survey);
  g_auto(GStrv) parts = g_strsplit(point, ",", 2);
  int x = 0;
  int y = 0;
  if (g_strv_length(parts) != 2 || !mj_parse_number(parts[0], &x) || !mj_parse_number(parts[1], &y))
    return;
  MjVec middle = mj_viewport_to_field(
      &viewport, (MjVec){CLAMP(x, 0, viewport.width), CLAMP(y, 0, viewport.height)});
  MjPlace place = mj_place_at(middle, mj_move_plan_lead(plan).facing);
  mj_move_plan_drag_to(
      plan, mj_place_moved(place, mj_heading(place.facing), plan->starts[0].depth / 2.0));
}

static void shape_move(const MjState *view, MjOrder **own, const char *shape) {
  g_autoptr(MjMovePlan) plan =
      (*own)->spec->flags & MJ_ORDER_MOVE ? mj_move_plan_new(view, *own) : NULL;
  if (!plan)
    return;
  g_autofree char *group = mj_group_ids(view, mj_piece_of(plan->survey, plan->bases->pdata[0]));
  if (g_str_equal(shape, "group") && plan->order->spec->facts[0].kind == MJ_FACT_UNITS)
    mj_order_put(plan->order, plan->order->spec->facts[0].id, group);
  else if (g_str_equal(shape, "full"))
    mj_move_plan_go_full(plan);
  else if (mj_words_have("left right", shape))
    mj_move_plan_wheel(plan, mj_move_plan_lead(plan), *shape == 'r' ? WHEEL_STEP : -WHEEL_STEP);
  else
    drag_to(plan, shape);
  mj_order_free(*own);
  *own = mj_order_copy(plan->order);
}

/* An order about the player's side needs no picking. */
static void name_own_side(const MjState *view, MjOrder *own) {
  const MjFactSpec *first = own->spec->facts;
  if (first == missing_name(own) && first->kind == MJ_FACT_SIDE)
    mj_order_put(own, first->id, view->viewer);
}

static MjOrder *melee_that_goes_on(const MjState *view, const MjOrder *own) {
  const MjPiece *first = mj_order_piece(own, view, MJ_FIRST);
  const MjPiece *second = mj_order_piece(own, view, MJ_SECOND);
  if (!(own->spec->flags & MJ_ORDER_MELEE) || !first || !second)
    return NULL;
  if (mj_melee_foe(view, first) == second)
    return mj_melee_order(view, first);
  g_autoptr(MjOrder) listed =
      mj_melee_foe(view, second) == first ? mj_melee_order(view, second) : NULL;
  return listed ? mj_order_mirror(listed) : NULL;
}

/* What the player has said, over what is likely and what the field gives. */
static MjOrder *filled_in(const MjState *view, const MjOrder *own, const char *off,
                          MjOrder *guesses) {
  g_autoptr(MjOrder) listed = melee_that_goes_on(view, own);
  MjOrder *order = mj_order_copy(own);
  order->author = view->viewer;
  order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  const MjFactSpec *missing = missing_name(own);
  if (missing && mj_fact_names_pieces(missing))
    return order;
  if (listed && listed->spec == own->spec && !mj_field_knows(view, own))
    MJ_EACH_IN (const MjFact, fact, listed->facts)
      if (!mj_order_given(order, fact->spec))
        mj_order_put(order, fact->spec->id, fact->value);
  if (order->spec->likely)
    order->spec->likely(view, order);
  MJ_EACH_IN (const MjFact, fact, own->facts)
    mj_order_put(order, fact->spec->id, fact->value);
  mj_suggest_sure_facts(view, order, guesses);
  for (const MjFactSpec *fact = own->spec->facts; fact->id; fact++)
    if (mj_words_have(off, fact->id) && !mj_order_given(own, fact))
      mj_order_put(order, fact->id, NULL);
  return order;
}

static gboolean is_asked(const MjOrder *order, const MjTrial *trial, const MjFactSpec *fact,
                         gboolean is_on_field) {
  const MjFactKey *const shaping[] = {MJ_FACT_WHEEL, MJ_FACT_TO, MJ_FACT_FACING, MJ_FACT_INTO,
                                      MJ_FACT_ON};
  for (gsize i = 0; is_on_field && i < G_N_ELEMENTS(shaping); i++)
    if (fact == mj_declared_fact(order->spec, shaping[i]))
      return FALSE;
  if (fact->flags & MJ_FACT_NAME) /* a card that could be named is drawn instead */
    return fact->kind != MJ_FACT_SIDE && !(fact->flags & MJ_FACT_OPTIONAL &&
                                           fact->kind == MJ_FACT_CHOICE && trial->requests->len);
  return mj_trial_question(trial, fact->id) ||
         (is_on_field && fact == mj_declared_fact(order->spec, MJ_FACT_AHEAD)) ||
         (trial->status == MJ_TRIAL_REFUSED && mj_order_given(order, fact));
}

static void add_controls(JsonObject *form, const MjState *view, const MjOrder *order,
                         const MjTrial *trial, const MjOrder *guesses) {
  JsonArray *controls = mj_json_array(form, "controls");
  gboolean is_on_field = json_object_has_member(form, "move");
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++) {
    const MjFact *guess = mj_order_given(guesses, fact);
    if (is_asked(order, trial, fact, is_on_field))
      mj_json_set(mj_json_add_control(controls, view, order, fact), "guess",
                  guess ? guess->value : NULL);
    if (fact == missing_name(order))
      break;
  }
}

static void add_move(JsonObject *form, const MjState *view, const MjOrder *own) {
  g_autoptr(MjMovePlan) plan =
      own->spec->flags & MJ_ORDER_MOVE ? mj_move_plan_new(view, own) : NULL;
  if (!plan)
    return;
  MjViewport viewport = mj_field_image_viewport(plan->survey);
  JsonObject *move = mj_json_object(form, "move");
  mj_json_take(move, "measure", mj_move_plan_measure(plan));
  JsonArray *ghosts = mj_json_array(move, "ghosts");
  MJ_EACH (const MjBase, base, plan->bases) {
    g_autofree char *outline = mj_field_image_outline(&viewport, &base->quad);
    json_array_add_string_element(ghosts, outline);
  }
  JsonArray *charges = mj_json_array(move, "charges");
  g_autoptr(GArray) snaps = mj_move_plan_snaps(plan, plan->starts[0].place, plan->result.reach);
  const MjPiece *mover = mj_piece_of(plan->survey, plan->bases->pdata[0]);
  MJ_EACH_IN (const MjSnap, snap, snaps) {
    if (snap->other->side == mover->side || json_array_get_length(charges) >= MOST_SNAPS)
      continue;
    mj_move_plan_snap(plan, snap);
    g_autofree char *label =
        g_strdup_printf(snap->face == MJ_FACE_FRONT  ? _("Into the front of %s")
                        : snap->face == MJ_FACE_REAR ? _("Into the rear of %s")
                                                     : _("Into the flank of %s"),
                        snap->other->id);
    if (!plan->result.nonsense && plan->result.breaches->len == 0)
      mj_json_add_offer(charges, view, plan->order, label);
  }
}

static void add_odds(JsonObject *form, MjState *view, const MjOrder *order, const MjTrial *trial) {
  g_autoptr(MjOrder) bare = mj_order_copy(order);
  g_clear_pointer(&bare->dice, g_array_unref);
  g_autoptr(MjOdds) odds =
      order->spec->flags & MJ_ORDER_FIGHT && mj_trial_wanted(trial) && !mj_suspense_since(view)
          ? mj_odds_in(view, bare, MJ_ODDS_QUICK, NULL)
          : NULL;
  JsonArray *list = mj_json_array(form, "odds");
  for (guint i = 0; odds && i < MIN(odds->results->len, MOST_ODDS); i++) {
    const MjResult *result = &g_array_index(odds->results, MjResult, i);
    JsonObject *row = mj_json_append(list);
    mj_json_set(row, "label", result->text);
    mj_json_take(row, "figure", mj_percent(result->chance));
  }
}

static void add_obstacles(JsonObject *form, const MjState *view, const MjOrder *order,
                          const MjTrial *trial) {
  JsonArray *faults = mj_json_array(form, "faults");
  JsonArray *offers = mj_json_array(form, "offers");
  gboolean is_named = !missing_name(order);
  gboolean can_go = trial->status == MJ_TRIAL_DONE || trial->status == MJ_TRIAL_WANTS_DICE;
  MJ_EACH (const MjText, breach, trial->breaches)
    mj_json_append_text(faults, breach);
  if (is_named && !can_go)
    mj_json_append_text(faults, trial->reason);
  MJ_EACH_IN (const MjOffer, offer, trial->offers) {
    JsonObject *added = mj_json_add_offer(offers, view, offer->order, offer->label);
    if (added)
      mj_json_set_flag(added, "first", offer->kind == MJ_OFFER_FIRST);
  }
  mj_json_take(form, "cautions", mj_entry_sentences(trial->entry, MJ_LINES(MJ_LINE_CAUTION), " "));
  mj_json_set_flag(form, "ready", is_named && can_go && trial->breaches->len == 0);
}

GBytes *mj_json_form(MjState *view, const MjFormQuery *query, GError **error) {
  g_autoptr(MjOrder) own = mj_order_parse(view, query->order, error);
  g_autoptr(GString) off = g_string_new(query->off);
  if (!own || (query->fact && !set_fact(view, own, off, query, error)))
    return NULL;
  if (!own->spec->given_by || own->dice || own->force) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("That order is not this side’s to give."));
    return NULL;
  }
  name_own_side(view, own);
  if (query->shape)
    shape_move(view, &own, query->shape);
  g_autoptr(MjOrder) guesses = mj_order_new(own->spec);
  g_autoptr(MjOrder) order = filled_in(view, own, off->str, guesses);
  g_autoptr(MjTrial) trial = mj_try_in(view, order, MJ_TRY_WHOLE);

  JsonObject *form = json_object_new();
  mj_json_set(form, "label", mj_tr(own->spec->label));
  mj_json_set(form, "help", mj_tr(own->spec->help));
  mj_json_take(form, "own", mj_order_spell(own, MJ_SPELL_ALL));
  mj_json_set(form, "off", off->str);
  mj_json_take(form, "whole", mj_order_spell(order, MJ_SPELL_ALL));
  mj_json_set_flag(form, "fight", own->spec->flags & MJ_ORDER_FIGHT);
  mj_json_set_flag(form, "dice", mj_trial_wanted(trial) != NULL);
  add_move(form, view, own);
  add_controls(form, view, order, trial, guesses);
  mj_json_add_tallies(form, trial->entry);
  add_odds(form, view, order, trial);
  add_obstacles(form, view, order, trial);
  return mj_json_finish(form);
}
