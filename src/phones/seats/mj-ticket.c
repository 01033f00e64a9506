#include "phones/seats/mj-ticket.h"

#include "engine/ground/mj-survey.h"

MjTicket *mj_ticket_new(const char *id, MjOrder *order) {
  MjTicket *ticket = g_new0(MjTicket, 1);
  ticket->id = g_intern_string(id);
  ticket->order = order;
  ticket->dice = mj_array_new(sizeof(MjTicketDie), NULL);
  g_clear_pointer(&order->dice, g_array_unref);
  return ticket;
}

void mj_ticket_free(MjTicket *ticket) {
  mj_order_free(ticket->order);
  g_array_unref(ticket->dice);
  mj_trial_free(ticket->trial);
  g_free(ticket);
}

const MjAnswer *mj_ticket_answer(const MjTicket *ticket, guint place) {
  const MjTicketDie *die =
      place < ticket->dice->len ? &g_array_index(ticket->dice, MjTicketDie, place) : NULL;
  return die && die->is_given ? &die->answer : NULL;
}

void mj_ticket_set_answer(MjTicket *ticket, guint place, MjAnswer answer) {
  g_array_set_size(ticket->dice, MAX(ticket->dice->len, place + 1));
  g_array_index(ticket->dice, MjTicketDie, place) = (MjTicketDie){TRUE, answer};
}

gboolean mj_ticket_has_dice(const MjTicket *ticket) {
  MJ_EACH_IN (const MjTicketDie, die, ticket->dice)
    if (die->is_given && die->answer.kind <= MJ_ANSWER_HITS)
      return TRUE;
  return FALSE;
}

gboolean mj_request_is_open(const MjRequest *request) {
  return !request->secret && !request->is_montjoys;
}

static MjOrder *with_no_dice(const MjTicket *ticket) {
  MjOrder *order = mj_order_copy(ticket->order);
  order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  return order;
}

MjOrder *mj_ticket_order_with_dice(const MjTicket *ticket) {
  MjOrder *order = with_no_dice(ticket);
  while (mj_ticket_answer(ticket, order->dice->len))
    mj_order_add_answer(order, *mj_ticket_answer(ticket, order->dice->len));
  return order;
}

static MjOrder *without_idle_facts(MjOrder *order, const MjTrial *trial) {
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++)
    if (!(fact->flags & MJ_FACT_NAME) && !mj_trial_question(trial, fact->id))
      mj_order_put(order, fact->id, NULL);
  return order;
}

/* A field has answered them before the throw. */
static gboolean has_follow_ups(const MjTicket *ticket, const MjState *state) {
  MJ_EACH_IN (const MjQuestion, question, ticket->trial->questions)
    if (question->late && !mj_field_in_play(state))
      return TRUE;
  return FALSE;
}

void mj_ticket_try(MjTicket *ticket, MjBattle *battle) {
  const MjRequest *wanted = NULL;
  do {
    if (wanted)
      mj_ticket_set_answer(
          ticket, wanted->answer,
          (MjAnswer){wanted->kind == MJ_THROW_POOL ? MJ_ANSWER_ROLL_POOL : MJ_ANSWER_ROLL});
    g_autoptr(MjOrder) order = mj_ticket_order_with_dice(ticket);
    mj_trial_free(ticket->trial);
    ticket->trial = mj_battle_throw(battle, order);
    wanted = mj_trial_wanted(ticket->trial);
  } while (wanted && !mj_request_is_open(wanted) && !mj_ticket_answer(ticket, wanted->answer));

  if (wanted)
    ticket->status = MJ_TICKET_WANTS_DICE;
  else if (ticket->trial->status != MJ_TRIAL_DONE ||
           (!ticket->is_confirmed && mj_ticket_has_dice(ticket) &&
            has_follow_ups(ticket, mj_battle_state(battle))))
    ticket->status = MJ_TICKET_WANTS_WORD;
  else
    ticket->status = MJ_TICKET_READY;
}

MjOrder *mj_ticket_whole_order(const MjTicket *ticket) {
  return without_idle_facts(mj_ticket_order_with_dice(ticket), ticket->trial);
}

MjOrder *mj_ticket_open_order(const MjTicket *ticket) {
  MjOrder *order = without_idle_facts(with_no_dice(ticket), ticket->trial);
  MJ_EACH_IN (const MjRequest, request, ticket->trial->requests) {
    if (request->thrown < 0 || !mj_request_is_open(request))
      break;
    const MjThrow *thrown = &g_array_index(ticket->trial->entry->throws, MjThrow, request->thrown);
    mj_order_add_answer(
        order, (MjAnswer){thrown->kind == MJ_THROW_POOL ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE,
                          thrown->kind == MJ_THROW_PICK ? mj_value_parse(thrown->pick)
                                                        : (MjValue){.number = thrown->value},
                          thrown->rolled});
  }
  return order;
}

gboolean mj_ticket_has_secret_throw(const MjTicket *ticket) {
  MJ_EACH_IN (const MjRequest, request, ticket->trial->requests)
    if (!mj_request_is_open(request))
      return TRUE;
  return FALSE;
}

gboolean mj_order_has_secret_fact(const MjOrder *order) {
  MJ_EACH_IN (const MjFact, fact, order->facts)
    if (fact->spec->flags & MJ_FACT_SECRET)
      return TRUE;
  return FALSE;
}

const MjPiece *mj_ticket_thrower(const MjTicket *ticket, const MjRequest *request,
                                 const MjState *state) {
  const MjPiece *const likely[] = {mj_find(state, request->piece),
                                   mj_order_subject(ticket->order, state, MJ_OF_FIRST),
                                   mj_find(state, ticket->order->author), mj_bound(state)};
  for (gsize i = 0; i < G_N_ELEMENTS(likely); i++)
    if (likely[i] && likely[i]->side)
      return likely[i];
  return NULL;
}

static int face_at(const MjRequest *request, int index) {
  return request->faces ? g_array_index(request->faces, int, index) : index + 1;
}

static MjValue draw_card(const MjRequest *request) {
  int total = 0;
  MJ_EACH_IN (const MjChoice, choice, request->choices)
    total += choice->weight;
  int place = g_random_int_range(0, total);
  MJ_EACH_IN (const MjChoice, choice, request->choices)
    if ((place -= choice->weight) < 0)
      return mj_value_parse(choice->id);
  g_return_val_if_reached((MjValue){0});
}

/* Not with the battle's dice. Those follow the order of the log, so a throw that had been shown
 * would change whenever another fight was finished first. */
static MjAnswer throw_for(const MjRequest *request) {
  MjAnswer answer = {MJ_ANSWER_VALUE, .rolled = TRUE};
  g_autoptr(GString) faces = g_string_new(NULL);
  if (request->kind == MJ_THROW_PICK)
    answer.value = draw_card(request);
  if (request->kind == MJ_THROW_DIE)
    answer.value.number = face_at(request, g_random_int_range(0, request->sides));
  for (int i = 0; request->kind == MJ_THROW_POOL && i < request->count; i++) {
    int face = face_at(request, g_random_int_range(0, request->sides));
    g_string_append_printf(faces, i ? ",%d" : "%d", face);
    answer.kind = MJ_ANSWER_HITS;
    answer.value.number += face >= request->hit_from && face <= request->hit_to;
  }
  answer.faces = faces->len ? g_intern_string(faces->str) : NULL;
  return answer;
}

gboolean mj_request_parse_answer(const MjRequest *request, const char *text, MjAnswer *answer,
                                 GError **error) {
  int number = -1;
  gboolean fits = FALSE;
  if (g_str_equal(text, "?")) {
    *answer = throw_for(request);
    return TRUE;
  }
  if (request->kind == MJ_THROW_PICK) {
    MJ_EACH_IN (const MjChoice, choice, request->choices)
      fits |= g_str_equal(choice->id, text);
  } else if (mj_parse_number(text, &number)) {
    fits = request->kind == MJ_THROW_POOL && number >= 0 && number <= request->count;
    for (int i = 0; request->kind == MJ_THROW_DIE && i < request->sides; i++)
      fits |= number == face_at(request, i);
  }
  if (!fits)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("That throw cannot come to “%s”."), text);
  *answer = (MjAnswer){request->kind == MJ_THROW_POOL ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE,
                       request->kind == MJ_THROW_PICK ? mj_value_parse(text)
                                                      : (MjValue){.number = number}};
  return TRUE;
}
