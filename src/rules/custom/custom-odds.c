/* Exact odds for a plan. Every way that the dice can fall is followed one step at a time, and ways
 * that agree in their outcomes so far, and in every slot that is still to be read, become one. At
 * the end the rule itself is run once for each, with one set of dice that leads there. */
#include "rules/custom/custom-schedule.h"

#include <string.h>

enum { WORK_A_RUN = 600 }; /* branches that cost about as much as one run of a rule may */

/* The last of a way's answers. */
typedef struct {
  int before; /* or -1 */
  MjAnswer answer;
} Trail;

typedef struct {
  double chance;
  guint64 trace;
  guint64 cards; /* those that it has drawn, by their classes */
  int trail;
  int n_given;          /* of the order's own dice that it has used */
  gboolean is_inactive; /* its activation failed */
} Way;

/* The ways at one point of the plan. */
typedef struct {
  GArray *live; /* int: the slots that are still to be read, then the cards that only thin a deck */
  guint n_read;
  GArray *ways;   /* Way */
  GArray *values; /* int: those slots, for each way */
  guint *places;  /* open addressing, into ways, from 1 */
  guint room;
} Layer;

enum { MOST_PENDING = MJ_MAX_POOL + MOST_QUESTIONS };

typedef struct {
  const Plan *plan;
  MjWays *ways;
  int *slots;
  const Schedule *schedule;
  Layer now, next;
  GArray *trails;
  MjAnswer pending[MOST_PENDING]; /* the answers of the branch in hand */
  int n_pending;
  GHashTable *binomials;
  int work;
  gboolean is_stuck; /* a way has met something that the rule will refuse */
  Way stuck;
  GError *error;
} Search;

static void layer_init(Layer *layer) {
  enum { FIRST_ROOM = 64 };
  *layer = (Layer){mj_array_new(sizeof(int), NULL), 0,
                   mj_array_new(sizeof(Way), NULL), mj_array_new(sizeof(int), NULL),
                   g_new0(guint, FIRST_ROOM),       FIRST_ROOM};
}

static void layer_clear(Layer *layer) {
  g_array_unref(layer->live);
  g_array_unref(layer->ways);
  g_array_unref(layer->values);
  g_free(layer->places);
}

static int *values_of(const Layer *layer, guint index) {
  gsize first = (gsize)index * layer->live->len;
  return layer->live->len ? &g_array_index(layer->values, int, first) : NULL;
}

/* Where a way with these values is, or would go. */
static guint *place_for(const Layer *layer, const Way *way, const int *values) {
  guint64 hash = way->trace + way->cards + (guint)way->n_given;
  for (guint i = 0; i < layer->n_read; i++)
    hash = (hash ^ (guint)values[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  for (guint at = (guint)(hash >> 32);; at++) {
    guint *place = &layer->places[at & (layer->room - 1)];
    const Way *known = *place ? &g_array_index(layer->ways, Way, *place - 1) : NULL;
    if (!known || (known->trace == way->trace && known->cards == way->cards &&
                   known->n_given == way->n_given &&
                   (layer->n_read == 0 || memcmp(values_of(layer, *place - 1), values,
                                                 sizeof(int) * layer->n_read) == 0)))
      return place;
  }
}

static void grow(Layer *layer) {
  layer->room *= 4;
  g_free(layer->places);
  layer->places = g_new0(guint, layer->room);
  MJ_EACH_IN (const Way, way, layer->ways)
    *place_for(layer, way, values_of(layer, way_index)) = way_index + 1;
}

static void lay_trail(Search *search, Way *way) {
  for (int i = 0; i < search->n_pending; i++) {
    Trail trail = {way->trail, search->pending[i]};
    way->trail = (int)search->trails->len;
    g_array_append_val(search->trails, trail);
  }
}

static void arrive(Search *search, Way way) {
  Layer *layer = &search->next;
  int *values = search->slots + search->plan->n_slots;
  for (guint i = 0; i < layer->live->len; i++)
    values[i] = search->slots[g_array_index(layer->live, int, i)];
  way.cards = 0;
  for (guint i = layer->n_read; i < layer->live->len; i++)
    way.cards +=
        custom_card_class(&search->schedule->slots[g_array_index(layer->live, int, i)], values[i]);
  search->work += 1 + (int)layer->live->len / 8;
  guint *place = place_for(layer, &way, values);
  if (*place) {
    g_array_index(layer->ways, Way, *place - 1).chance += way.chance;
    return;
  }
  lay_trail(search, &way);
  g_array_append_val(layer->ways, way);
  g_array_append_vals(layer->values, values, layer->live->len);
  *place = layer->ways->len;
  if (layer->ways->len * 2 > layer->room)
    grow(layer);
}

static gboolean may_go_on(Search *search) {
  if (search->work >= WORK_A_RUN && !search->error) {
    mj_ways_spend(search->ways, search->work / WORK_A_RUN, &search->error);
    search->work %= WORK_A_RUN;
  }
  return !search->error && !search->is_stuck;
}

/* The rule is left to say what is wrong. */
static void give_up(Search *search, Way way) {
  lay_trail(search, &way);
  search->stuck = way;
  search->is_stuck = TRUE;
}

/* The order's own next answer; NULL if it has none, or leaves this one to Montjoy. */
static const MjAnswer *take_given(const Search *search, Way *way) {
  const GArray *dice = search->plan->order->dice;
  const MjAnswer *answer =
      dice && way->n_given < (int)dice->len ? &g_array_index(dice, MjAnswer, way->n_given++) : NULL;
  return answer && answer->kind <= MJ_ANSWER_HITS ? answer : NULL;
}

static const double *binomial(Search *search, int count, const Question *question) {
  void *key = GINT_TO_POINTER(count << 16 | question->n_faces << 8 | question->n_good);
  double *ways = g_hash_table_lookup(search->binomials, key);
  if (ways)
    return ways;
  ways = g_new(double, count + 1);
  mj_pool_chances(count, (double)question->n_good / question->n_faces, ways);
  search->work += count * count / 16;
  g_hash_table_insert(search->binomials, key, ways);
  return ways;
}

typedef struct {
  Question questions[MOST_QUESTIONS];
  int n_questions;
  gboolean is_rolled; /* so the order gives none of its answers */
} Pool;

typedef struct {
  int of[3]; /* the dice that a question among each may be about */
} Left;

static void ask_pool(Search *search, Pool *pool, int index, Left left, Way way);

static void answer_pool(Search *search, Pool *pool, int index, Left left, Way way, int found) {
  const Question *question = &pool->questions[index];
  search->slots[question->slot] = found;
  left.of[question->among == AMONG_ALL ? AMONG_FAILURES : question->among] -= found;
  left.of[AMONG_SUCCESSES] += question->among == AMONG_ALL ? found : 0;
  ask_pool(search, pool, index + 1, left, way);
}

/* Takes a face for each die from the order. Those of the first question answer them all. */
static void take_faces(Search *search, Pool *pool, int index, Left left, Way way) {
  const Question *question = &pool->questions[index];
  int before = search->n_pending;
  int found = 0;
  way.n_given--;
  for (int i = 0; i < left.of[question->among]; i++) {
    const MjAnswer *answer = take_given(search, &way);
    if (!answer || answer->kind != MJ_ANSWER_VALUE ||
        search->n_pending == MOST_PENDING - MOST_QUESTIONS) {
      mj_fail(&search->error, MJ_ERROR_NONSENSE, _("For odds, give all of a pool’s dice or none."));
      return;
    }
    search->pending[search->n_pending++] = *answer;
    found += answer->value.number >= question->first && answer->value.number <= question->last;
    if (index == 0)
      custom_count_faces(pool->questions, pool->n_questions, answer->value.number, search->slots);
  }
  if (index == 0)
    arrive(search, way);
  else
    answer_pool(search, pool, index, left, way, found);
  search->n_pending = before;
}

static void ask_pool(Search *search, Pool *pool, int index, Left left, Way way) {
  if (index == pool->n_questions) {
    arrive(search, way);
    return;
  }
  const Question *question = &pool->questions[index];
  int count = left.of[question->among];
  if (!custom_is_asked(question, count)) {
    answer_pool(search, pool, index, left, way, count);
    return;
  }
  const MjAnswer *given = index && pool->is_rolled ? NULL : take_given(search, &way);
  pool->is_rolled = index ? pool->is_rolled : !given;
  if (given && given->faces && index == 0 && pool->n_questions > 1) {
    search->pending[search->n_pending++] = *given;
    custom_count_faces_in(pool->questions, pool->n_questions, given->faces, search->slots);
    arrive(search, way);
    search->n_pending--;
    return;
  }
  if (given && given->kind == MJ_ANSWER_VALUE) {
    take_faces(search, pool, index, left, way);
    return;
  }
  MjAnswer *answer = &search->pending[search->n_pending++];
  const double *chances = binomial(search, count, question);
  double chance = way.chance;
  for (int found = 0; found <= count && may_go_on(search); found++) {
    *answer = (MjAnswer){MJ_ANSWER_HITS, .value.number = given ? given->value.number : found};
    way.chance = given ? chance : chance * chances[found];
    if (answer->value.number > count)
      give_up(search, way);
    else if (answer->value.number == found && way.chance > 0)
      answer_pool(search, pool, index, left, way, found);
  }
  search->n_pending--;
}

static void throw_pool(Search *search, const Step *step, Way way) {
  Pool pool;
  int dice = custom_evaluate(step->value, search->slots);
  pool.n_questions = custom_questions(step, search->slots, pool.questions);
  pool.is_rolled = FALSE;
  if (dice > MJ_MAX_POOL && pool.n_questions)
    give_up(search, way);
  else
    ask_pool(search, &pool, 0, (Left){{dice, 0, dice}}, way);
}

static void throw_one(Search *search, const Step *step, Way way) {
  const MjDieKind *die = step->die;
  const MjAnswer *given = take_given(search, &way);
  int weights[MJ_MAX_FACES];
  int total = 0;
  gboolean is_found = FALSE;
  double chance = way.chance;
  for (int i = 0; i < die->sides; i++)
    weights[i] = 1;
  if (step->kind == STEP_DRAW)
    custom_cards_left(step, search->slots, weights);
  for (int i = 0; i < die->sides; i++)
    total += weights[i];
  search->n_pending = 1;
  for (int i = 0; i < die->sides && !is_found; i++) {
    MjValue face = step->kind == STEP_DRAW && die->symbols[0]
                       ? mj_value_parse(custom_card_id(die, i))
                       : (MjValue){.number = die->faces[i]};
    if (!weights[i] ||
        (given && (given->kind != MJ_ANSWER_VALUE ||
                   !mj_same(mj_value_to_word(given->value), mj_value_to_word(face)))))
      continue;
    search->pending[0] = (MjAnswer){MJ_ANSWER_VALUE, .value = face};
    search->slots[step->slot] = die->faces[i];
    way.chance = given ? chance : chance * weights[i] / total;
    is_found = given != NULL;
    arrive(search, way);
  }
  if (given && !is_found) {
    search->pending[0] = *given;
    give_up(search, way);
  }
  search->n_pending = 0;
}

static gboolean is_throw(const Step *step) {
  return step && step->kind < STEP_SET;
}

/* Takes a way through one throw, or through a run of steps that throw nothing. */
static void take_steps(Search *search, guint from, guint to, Way way) {
  const GPtrArray *steps = search->schedule->steps;
  const Step *first = steps->pdata[from];
  if (is_throw(first)) {
    search->slots[first->slot] = 0;
    for (const Faces *faces = first->faces; faces; faces = faces->next)
      search->slots[faces->slot] = 0;
    if (!custom_happens(first, search->slots))
      arrive(search, way);
    else
      (first->kind == STEP_POOL ? throw_pool : throw_one)(search, first, way);
    return;
  }
  for (guint place = from; place < to; place++) {
    const Step *step = steps->pdata[place];
    if (!step)
      continue;
    way.trace = custom_follow(step, search->slots, way.trace);
    way.is_inactive |= step->kind == STEP_INACTIVE && custom_happens(step, search->slots);
    if (step->kind == STEP_TOO_MANY && custom_happens(step, search->slots))
      give_up(search, way);
  }
  search->work += (int)(to - from) / 4;
  arrive(search, way);
}

static void keep_if_live(Search *search, int slot, guint place) {
  Layer *layer = &search->next;
  if (slot >= 0 && search->schedule->slots[slot].last_read >= (int)place)
    g_array_insert_val(layer->live, layer->n_read++, slot);
  else if (slot >= 0 && search->schedule->slots[slot].last_draw >= (int)place)
    g_array_append_val(layer->live, slot);
}

static void advance(Search *search, guint from, guint to) {
  layer_init(&search->next);
  MJ_EACH_IN (const int, slot, search->now.live)
    keep_if_live(search, *slot, to);
  for (guint place = from; place < to; place++) {
    const Step *step = search->schedule->steps->pdata[place];
    keep_if_live(search, step ? step->slot : -1, to);
    for (const Faces *faces = step ? step->faces : NULL; faces; faces = faces->next)
      keep_if_live(search, faces->slot, to);
  }
  for (guint index = 0; index < search->now.ways->len && may_go_on(search); index++) {
    const int *values = values_of(&search->now, index);
    for (guint i = 0; i < search->now.live->len; i++)
      search->slots[g_array_index(search->now.live, int, i)] = values[i];
    take_steps(search, from, to, g_array_index(search->now.ways, Way, index));
  }
  layer_clear(&search->now);
  search->now = search->next;
}

static gboolean run_way(Search *search, const Way *way, double chance) {
  g_autoptr(GArray) dice = mj_array_new(sizeof(MjAnswer), NULL);
  for (int at = way->trail; at >= 0; at = g_array_index(search->trails, Trail, at).before)
    g_array_prepend_vals(dice, &g_array_index(search->trails, Trail, at).answer, 1);
  return mj_ways_add(search->ways, dice, chance, search->plan, &search->error);
}

static void run_ways(Search *search) {
  double active = 0;
  MJ_EACH_IN (const Way, way, search->now.ways)
    active += way->is_inactive ? 0 : way->chance;
  gboolean assumes = search->plan->assumes_activation && active > 0;
  if (assumes)
    mj_ways_assume_activation(search->ways, active);
  /* So that too many are refused before the time is spent on them. */
  if (!mj_ways_afford(search->ways, (int)search->now.ways->len, &search->error))
    return;
  MJ_EACH_IN (const Way, way, search->now.ways)
    if ((!assumes || !way->is_inactive) &&
        !run_way(search, way, assumes ? way->chance / active : way->chance))
      return;
}

gboolean custom_find_ways(const MjState *state, const MjOrder *order, MjWays *ways,
                          GError **error) {
  g_autoptr(Plan) plan = custom_plan_new(state, order);
  g_autofree int *slots = g_new0(int, 2 * plan->n_slots + 1);
  g_auto(Schedule) schedule;
  custom_schedule_init(&schedule, plan);
  g_autoptr(GArray) trails = mj_array_new(sizeof(Trail), NULL);
  g_autoptr(GHashTable) binomials = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autofree Search *search = g_new0(Search, 1);
  *search = (Search){plan, ways, slots, &schedule, .trails = trails, .binomials = binomials};
  layer_init(&search->now);
  g_array_append_vals(search->now.ways, &(Way){1, .trail = -1}, 1);
  for (guint from = 0, to = 1; from < plan->steps->len && may_go_on(search); from = to++) {
    while (!is_throw(schedule.steps->pdata[from]) && to < plan->steps->len &&
           !is_throw(schedule.steps->pdata[to]))
      to++;
    advance(search, from, to);
  }
  if (search->is_stuck && !search->error)
    run_way(search, &search->stuck, 1);
  else if (!search->error)
    run_ways(search);
  layer_clear(&search->now);
  if (search->error)
    g_propagate_error(error, search->error);
  return !search->error;
}
