#include "engine/battle/mj-rerun.h"

typedef struct {
  const MjState *state;
  MjOrder *order; /* with the dice so far */
  const MjEntry *entry;
  gboolean *used; /* for each of the entry's throws */
  MjSpareDice *spare;
} Rerun;

static gboolean is_named(const Rerun *rerun, const char *piece) {
  MJ_EACH_IN (const MjFact, fact, rerun->order->facts)
    if (mj_words_have(fact->value, piece))
      return TRUE;
  return FALSE;
}

/* Failing the unit's own throw, that of a unit which it has taken the place of. */
static const MjThrow *take_throw(const Rerun *rerun, const MjRequest *request) {
  const MjThrow *found = NULL;
  MJ_EACH_IN (const MjThrow, thrown, rerun->entry->throws) {
    if (rerun->used[thrown_index] || thrown->kind != request->kind ||
        (thrown->kind != MJ_THROW_PICK && thrown->sides != request->sides) ||
        (thrown->kind == MJ_THROW_POOL && thrown->saves && !request->saves))
      continue;
    if (thrown->piece == request->piece) {
      found = thrown;
      break;
    }
    if (!found && thrown->piece && request->piece && !is_named(rerun, thrown->piece))
      found = thrown;
  }
  if (found)
    rerun->used[found - &g_array_index(rerun->entry->throws, MjThrow, 0)] = TRUE;
  return found;
}

/* From a stream of its own, by the entry and the die's place in it, so that trying again gives the
 * same and the dice to come are left alone. */
static int roll(const Rerun *rerun, int face, int range) {
  guint64 number = (guint64)rerun->entry->n << 32 | rerun->order->dice->len << 16 | (guint)face;
  return mj_roll(~rerun->state->seed, number, range);
}

static int roll_face(const Rerun *rerun, const MjRequest *request, int die) {
  int face = roll(rerun, die, request->sides);
  return request->faces ? g_array_index(request->faces, int, face) : face + 1;
}

static MjValue roll_value(const Rerun *rerun, const MjRequest *request) {
  int total = 0;
  if (request->kind != MJ_THROW_PICK)
    return (MjValue){.number = roll_face(rerun, request, 0)};
  MJ_EACH_IN (const MjChoice, choice, request->choices)
    total += choice->weight;
  int place = roll(rerun, 0, MAX(total, 1));
  MJ_EACH_IN (const MjChoice, choice, request->choices)
    if ((place -= choice->weight) < 0)
      return mj_value_parse(choice->id);
  return (MjValue){0};
}

/* Known faces count for as many dice as the pool now has, and Montjoy rolls any more. */
static MjAnswer pool_of_faces(const Rerun *rerun, const MjRequest *request, const MjThrow *thrown) {
  g_auto(GStrv) known = mj_words_split(thrown ? thrown->faces : NULL);
  g_autoptr(GString) faces = g_string_new(NULL);
  int n_known = (int)g_strv_length(known);
  MjAnswer answer = {MJ_ANSWER_HITS, .rolled = !thrown || thrown->rolled};
  for (int i = 0; i < request->count; i++) {
    int face = i < n_known ? mj_value_parse(known[i]).number : roll_face(rerun, request, i);
    answer.value.number += face >= request->hit_from && face <= request->hit_to;
    g_string_append_printf(faces, i ? ",%d" : "%d", face);
  }
  answer.faces = g_intern_string(faces->str);
  return answer;
}

/* thrown is NULL for a throw that Montjoy is to make. */
static void answer_with(const Rerun *rerun, const MjRequest *request, const MjThrow *thrown) {
  MjAnswer answer = {MJ_ANSWER_VALUE, .rolled = !thrown || thrown->rolled};
  if (request->kind == MJ_THROW_POOL && (!thrown || thrown->faces))
    answer = pool_of_faces(rerun, request, thrown);
  else if (!thrown)
    answer.value = roll_value(rerun, request);
  else if (request->kind == MJ_THROW_PICK)
    answer.value = mj_value_parse(thrown->pick);
  else
    answer = (MjAnswer){request->kind == MJ_THROW_POOL ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE,
                        {.number = thrown->value},
                        thrown->rolled};
  mj_order_add_answer(rerun->order, answer);
}

/* A pool from the table that has grown lacks some of its dice. */
static gboolean is_enough(const MjRequest *request, const MjThrow *thrown) {
  return request->kind != MJ_THROW_POOL || (thrown->rolled && thrown->faces) ||
         (request->count <= thrown->count && (thrown->faces || thrown->value <= request->count));
}

static gboolean all_were_rolled(const MjEntry *entry) {
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    if (!thrown->rolled)
      return FALSE;
  return entry->throws->len > 0;
}

static void note_request(const Rerun *rerun, const MjRequest *request) {
  g_autofree char *label = mj_text_to_string(request->label);
  MjRequest copy = *request;
  copy.label = MJ_T("Entry %d: %s", rerun->entry->n, label);
  copy.tally = -1;
  copy.answer = rerun->spare->next;
  copy.faces = request->faces ? g_array_ref(request->faces) : NULL;
  copy.bands = request->bands ? g_array_ref(request->bands) : NULL;
  copy.choices = request->choices ? g_array_ref(request->choices) : NULL;
  g_array_append_val(rerun->spare->requests, copy);
}

static gboolean answer_from_spare(const Rerun *rerun, const MjRequest *request,
                                  const MjThrow *thrown) {
  MjSpareDice *spare = rerun->spare;
  if (!spare->answers || spare->next >= spare->answers->len)
    return FALSE;
  MjAnswer answer = g_array_index(spare->answers, MjAnswer, spare->next++);
  gboolean is_pool = request->kind == MJ_THROW_POOL;
  if (answer.kind == MJ_ANSWER_VALUE || answer.kind == MJ_ANSWER_HITS)
    mj_order_add_answer(rerun->order, answer);
  else if (is_pool && (answer.kind == MJ_ANSWER_ROLL || rerun->order->dice->len > request->answer))
    mj_order_add_answer(rerun->order,
                        (MjAnswer){MJ_ANSWER_VALUE, roll_value(rerun, request), .rolled = TRUE});
  else
    answer_with(rerun, request, thrown && thrown->rolled ? thrown : NULL);
  return TRUE;
}

static gboolean answer(const Rerun *rerun, const MjRequest *request) {
  gboolean begun = rerun->order->dice->len > request->answer; /* a pool, a face at a time */
  const MjThrow *thrown = begun ? NULL : take_throw(rerun, request);
  if (!rerun->spare->come_first && !begun) {
    gboolean kept = thrown && is_enough(request, thrown);
    if (kept || all_were_rolled(rerun->entry)) {
      answer_with(rerun, request, kept ? thrown : NULL);
      return TRUE;
    }
    if (rerun->spare->requests)
      note_request(rerun, request);
  }
  return answer_from_spare(rerun, request, thrown);
}

void mj_entry_keep_dice_count(MjEntry *entry, const MjEntry *old) {
  guint place = 0;
  MJ_EACH_IN (const MjChange, change, old->changes)
    if (mj_change_is_to(change, MJ_THROWS) && mj_same(change->piece, "game")) {
      place = MIN(MAX(place, change_index), entry->changes->len);
      g_array_insert_vals(entry->changes, place++, change, 1);
    }
}

MjTrial *mj_rerun(MjState *state, const MjOrder *order, const MjEntry *entry, MjSpareDice *spare) {
  g_autoptr(MjOrder) own = mj_order_copy(order);
  g_autofree gboolean *used = g_new0(gboolean, entry->throws->len + 1);
  const Rerun rerun = {state, own, entry, used, spare};
  g_clear_pointer(&own->dice, g_array_unref);
  own->dice = mj_array_new(sizeof(MjAnswer), NULL);
  for (;;) {
    g_autoptr(MjTrial) trial = mj_try_in(state, own, MJ_TRY_WHOLE);
    const MjRequest *request = mj_trial_wanted(trial);
    if (request && answer(&rerun, request))
      continue;
    if (trial->status == MJ_TRIAL_DONE)
      mj_entry_keep_dice_count(trial->entry, entry);
    return g_steal_pointer(&trial);
  }
}
