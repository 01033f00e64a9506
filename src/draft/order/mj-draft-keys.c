/* What a typed key means: letters begin a unit's id, and digits finish it or are dice. */
#include "draft/order/mj-draft-private.h"

#include <string.h>

/* How many units' ids begin so. */
static guint count_ids(MjDraft *self, const char *start) {
  guint count = 0;
  MJ_EACH (const MjPiece, unit, mj_draft_state(self)->units)
    count += g_ascii_strncasecmp(unit->id, start, strlen(start)) == 0;
  return count;
}

gboolean mj_draft_end_id(MjDraft *self) {
  GString *typed = self->view.typed;
  const MjPiece *from = mj_find(mj_draft_state(self), g_steal_pointer(&self->view.range_from));
  const MjPiece *unit = mj_find(mj_draft_state(self), typed->str);
  if (typed->len == 0 && !from)
    return FALSE;
  if (typed->len == 0) {
    mj_draft_nudge(self, from, -1);
  } else if (!unit) {
    mj_draft_complain(self, _("There is no unit “%s”."), typed->str);
  } else {
    self->view.spelt = unit->id;
    self->view.n_spelt++;
    g_clear_pointer(&self->view.complaint, g_free);
    if (from)
      mj_draft_pick_more(self, unit, TRUE);
    else
      mj_draft_pick(self, unit);
  }
  g_string_truncate(typed, 0);
  mj_draft_retry(self);
  return TRUE;
}

static int highest_answer(const MjRequest *request) {
  if (request->kind == MJ_THROW_POOL)
    return request->count;
  return request->faces ? g_array_index(request->faces, int, request->faces->len - 1)
                        : request->sides;
}

/* The die that a digit is for. The table's dice outrank Montjoy's, and those of an old entry. */
static const MjRequest *aimed_request(MjDraft *self) {
  const MjRequest *request = mj_draft_request_at(self, self->view.aim);
  return request ? request : mj_draft_request_at(self, self->retype);
}

/* A digit straight after an id may be the first die, as in "f1361", but only one that it can show.
 */
static gboolean could_be_a_die(MjDraft *self, char key) {
  const MjRequest *request = aimed_request(self);
  return !request || request->kind != MJ_THROW_DIE || request->sides >= 10 ||
         (key != '0' && key - '0' <= highest_answer(request));
}

/* Returns whether the key was used up. */
static gboolean extend_id(MjDraft *self, char key) {
  GString *typed = self->view.typed;
  g_autofree char *longer = g_strdup_printf("%s%c", typed->str, g_ascii_toupper(key));
  guint matches = count_ids(self, longer);
  if (matches == 0 && mj_find(mj_draft_state(self), typed->str)) {
    mj_draft_end_id(self);
    return FALSE;
  }
  g_string_assign(typed, longer);
  if (matches == 0 || (matches == 1 && mj_find(mj_draft_state(self), longer)))
    mj_draft_end_id(self);
  return TRUE;
}

/* A number is entered as it is typed, and stays open while another digit could follow. */
static gboolean add_digit(MjDraft *self, int digit) {
  int value = self->number.value * 10 + digit;
  gboolean percentile = self->number.most == 100 && self->number.kind == MJ_ANSWER_VALUE;
  if (value > self->number.most)
    return FALSE;
  self->number.value = value;
  self->number.digits++;
  if (percentile && self->number.digits == 2 && value == 0)
    value = 100;
  self->number.of_hundred = percentile && value == 10 ? 2 : 0;
  gboolean is_hits = self->number.kind == MJ_ANSWER_HITS;
  if (value || is_hits)
    mj_draft_set_answer(self, self->number.place,
                        &(MjAnswer){self->number.kind, {.number = value}});
  if (value * 10 > self->number.most || (percentile && self->number.digits == 2) ||
      (is_hits && !value))
    self->number.digits = 0;
  return TRUE;
}

/* With no die wanted, a digit answers the first name that is a number. */
static gboolean answer_question(MjDraft *self, char key) {
  for (const MjFactSpec *fact = self->view.order->spec->facts; fact->flags & MJ_FACT_NAME; fact++)
    if (fact->kind == MJ_FACT_NUMBER) {
      const char *before =
          self->number.place == MJ_NO_PLACE ? mj_order_get(self->view.order, fact->id) : NULL;
      g_autofree char *text = g_strdup_printf("%s%c", before ? before : "", key);
      g_autoptr(GError) error = NULL;
      g_autofree char *value = mj_fact_parse(mj_draft_state(self), fact, text, &error);
      if (value)
        mj_order_put(self->view.order, fact->id, value);
      else
        mj_draft_complain(self, "%s", error->message);
      self->number.place = MJ_NO_PLACE;
      return TRUE;
    }
  return FALSE;
}

MjOrder *mj_draft_default_throw(MjDraft *self) {
  g_autoptr(MjBoard) board = mj_board_new(mj_draft_state(self));
  MJ_EACH_IN (const MjOffer, offer, board->offers) {
    if (offer->kind != MJ_OFFER_DEFAULT || offer->order->dice)
      continue;
    g_autoptr(MjOrder) order = mj_order_copy(offer->order);
    order->dice = mj_array_new(sizeof(MjAnswer), NULL);
    g_autoptr(MjTrial) trial = mj_draft_try_order(self, order);
    if (mj_trial_wanted(trial) && mj_trial_wanted(trial)->kind == MJ_THROW_DIE)
      return g_steal_pointer(&order);
  }
  return NULL;
}

static void complain_of_spare_digit(MjDraft *self, char key) {
  const MjOrder *order = self->view.order;
  if (self->view.complaint)
    return;
  if (!order)
    mj_draft_complain(self, _("“%c” was not used: no die is wanted. Pick the units first."), key);
  else if (order->spec->flags & MJ_ORDER_FIGHT && !mj_order_word(order, MJ_SECOND))
    mj_draft_complain(self, _("“%c” was not used: pick the enemy of %s before the dice."), key,
                      mj_order_word(order, MJ_FIRST));
  else
    mj_draft_complain(self, _("“%c” was not used: no die is wanted."), key);
}

static void begin_number(MjDraft *self, const MjRequest *request, char key) {
  gboolean pool = request->kind == MJ_THROW_POOL;
  self->number.value = 0;
  self->number.place = request->answer;
  self->number.most = highest_answer(request);
  self->number.kind = pool ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE;
  if (add_digit(self, key - '0') && (pool || key != '0' || self->number.most >= 100))
    return;
  self->number.digits = 0;
  if (pool)
    mj_draft_complain(self,
                      request->saves ? ngettext("%d die cannot make %c saves.",
                                                "%d dice cannot make %c saves.", request->count)
                                     : ngettext("%d die cannot score %c hits.",
                                                "%d dice cannot score %c hits.", request->count),
                      request->count, key);
  else
    mj_draft_complain(self, _("A d%d cannot show %c."), request->sides, key);
}

static void type_die(MjDraft *self, char key) {
  if (key != '?' && self->number.digits && add_digit(self, key - '0'))
    return;
  self->number.digits = 0;
  if (self->in_prelude && self->view.trial->status == MJ_TRIAL_DONE && !aimed_request(self)) {
    mj_draft_apply(self, FALSE);
    mj_draft_retry(self);
  } else if (!self->view.order && !self->view.complaint) {
    mj_draft_take(self, mj_draft_default_throw(self));
    mj_draft_retry(self);
  } else if (!mj_draft_has_dice(self)) {
    mj_draft_reconsider_pick(self);
  }
  const MjRequest *request = aimed_request(self);
  if (!request || (request->kind == MJ_THROW_PICK && key != '?')) {
    if (!self->view.order || key == '?' || !answer_question(self, key))
      complain_of_spare_digit(self, key);
    return;
  }
  if (request->is_montjoys && key != '?') {
    mj_draft_complain(self, _("“%c” was not used: while hits are hidden, Montjoy throws."), key);
    return;
  }
  if (request->answer == self->retype)
    self->retype++;
  if (key == '?')
    mj_draft_set_answer(
        self, request->answer,
        &(MjAnswer){request->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL});
  else
    begin_number(self, request, key);
}

static void set_percentile(MjDraft *self, int value) {
  mj_draft_set_answer(self, self->number.place, &(MjAnswer){MJ_ANSWER_VALUE, {.number = value}});
}

/* A d100 is two digits, but "100" is a hundred, unless it goes on as "1005" does: 10 and then 5. */
static void type_digit(MjDraft *self, char key, int of_hundred) {
  if (of_hundred == 2 && key == '0') {
    set_percentile(self, 100);
    self->number.of_hundred = 3;
    return;
  }
  if (of_hundred == 3 && aimed_request(self)) {
    set_percentile(self, 10);
    mj_draft_try(self);
    type_die(self, '0');
  }
  type_die(self, key);
}

static void rub_out(MjDraft *self) {
  guint last = self->dice->len;
  while (last > 0 && !mj_draft_answer(self, last - 1))
    last--;
  self->number.digits = 0;
  self->number.place = 0;
  g_clear_pointer(&self->view.complaint, g_free);
  if (self->view.typed->len)
    g_string_truncate(self->view.typed, self->view.typed->len - 1);
  else if (self->view.range_from)
    self->view.range_from = NULL;
  else if (last > 0)
    mj_draft_set_answer(self, last - 1, NULL);
}

/* "f99" is no unit, and not F9 and a die that shows 9. */
static void unpick_misspelt(MjDraft *self, char key) {
  const MjPiece *first = mj_find(mj_draft_state(self), self->picks.first);
  g_autofree char *id = g_strdup_printf("%s%c", self->view.spelt, key);
  if (self->in_prelude)
    mj_draft_take_up_waiting(self);
  if (first && self->picks.second)
    mj_draft_take(self, mj_order_new(self->view.order->spec));
  if (first && !mj_order_word(self->view.order, MJ_FIRST)) {
    mj_order_set(self->view.order, MJ_FIRST, first->id);
    self->picks.first = first->id;
  } else {
    mj_draft_drop_everything(self);
  }
  mj_draft_complain(self, _("There is no unit “%s”."), id);
}

/* Straight after an id, a dash begins a range. Anywhere else it takes one off the unit's damage. */
static void type_dash(MjDraft *self, gboolean after_id) {
  mj_draft_end_id(self);
  if (after_id && !self->view.complaint)
    self->view.range_from = self->view.spelt;
  else
    mj_draft_nudge(self, NULL, -1);
}

void mj_draft_key(MjDraft *self, char key) {
  GString *typed = self->view.typed;
  gboolean after_id = self->just_spelt;
  int of_hundred = self->number.of_hundred;
  self->just_spelt = FALSE;
  self->number.of_hundred = 0;
  if (key == '\b') {
    rub_out(self);
    return;
  }
  if (g_ascii_isdigit(key) && self->view.range_from && typed->len == 0) /* as in "f15-22" */
    g_string_append_len(typed, self->view.range_from,
                        (gssize)strcspn(self->view.range_from, "0123456789"));
  if ((g_ascii_isalnum(key) && typed->len && extend_id(self, key)) ||
      (g_ascii_isalpha(key) && extend_id(self, key))) {
    self->number.digits = 0;
    self->just_spelt = TRUE;
    return;
  }
  if (key == '-') {
    type_dash(self, after_id);
    return;
  }
  mj_draft_end_id(self);
  if (g_ascii_isdigit(key) && after_id && !self->view.complaint && self->picks.first &&
      !mj_draft_has_dice(self) && !could_be_a_die(self, key)) {
    unpick_misspelt(self, key);
  } else if (g_ascii_isdigit(key)) {
    type_digit(self, key, of_hundred);
  } else if (key == '?') {
    type_die(self, key);
  } else {
    self->number.digits = 0;
    self->number.place = 0;
    if (key == '+')
      mj_draft_nudge(self, NULL, 1);
  }
}
