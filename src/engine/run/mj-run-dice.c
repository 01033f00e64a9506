/* A rule's requests for dice, and where the answers come from. */
#include "engine/run/mj-run-private.h"

const int mj_average_faces[] = {2, 3, 3, 4, 4, 5};

void mj_request_clear(MjRequest *request) {
  mj_text_free(request->label);
  g_clear_pointer(&request->faces, g_array_unref);
  g_clear_pointer(&request->bands, g_array_unref);
  g_clear_pointer(&request->choices, g_array_unref);
}

static guint64 mix(guint64 bits) {
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Stored battles rely on this function. */
int mj_roll(guint64 seed, guint64 number, int range) {
  return (int)(mix(mix(seed) + number * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) % (guint64)range);
}

/* Throws are counted in the state, so undoing one brings the same one up again. */
static int roll(MjRun *run, int range) {
  const MjPiece *game = run->state->game;
  mj_change(run, game, MJ_THROWS, 1);
  return mj_roll(run->state->seed, (guint64)mj_get(game, MJ_THROWS), range);
}

static gboolean is_rolled(const MjAnswer *answer) {
  return answer->rolled || answer->kind == MJ_ANSWER_ROLL || answer->kind == MJ_ANSWER_ROLL_POOL;
}

/* FALSE when the order's dice have run out. */
static gboolean peek_answer(MjRun *run, MjAnswer *answer) {
  const GArray *dice = run->order ? run->order->dice : NULL;
  guint next = mj_runner(run)->next_answer;
  *answer = (MjAnswer){.kind = MJ_ANSWER_ROLL};
  if (dice && next < dice->len)
    *answer = g_array_index(dice, MjAnswer, next);
  return !dice || next < dice->len;
}

static gboolean take_answer(MjRun *run, MjAnswer *answer) {
  gboolean given = peek_answer(run, answer);
  mj_runner(run)->next_answer++;
  return given;
}

/* The request, now in the trial, or NULL if the run has stopped and it is not to be shown. */
static MjRequest *open_request(MjRun *run, MjThrowKind kind, const MjDie *die, MjText *label) {
  MjRunner *runner = mj_runner(run);
  runner->in_group &= die->together;
  if (!mj_going(run) && !runner->in_group) {
    mj_text_free(label);
    return NULL;
  }
  g_assert(label || die->tally);
  guint tally = 0;
  MjRequest request = {
      .kind = kind,
      .label = label ? label : mj_text_copy(die->tally->title),
      .tally = g_ptr_array_find(runner->entry->tallies, die->tally, &tally) ? (int)tally : -1,
      .sides = MAX(die->sides, 1),
      .saves = die->saves,
      .counted = die->counted,
      .piece = die->tally   ? die->tally->piece
               : die->piece ? die->piece->id
                            : NULL,
      .secret = runner->in_secret,
      .answer = runner->next_answer,
      .thrown = -1,
  };
  GArray *requests = g_array_append_val(runner->trial->requests, request);
  return &g_array_index(requests, MjRequest, requests->len - 1);
}

static void want(MjRun *run, const MjRequest *request) {
  if (!mj_going(run))
    return;
  g_autofree char *label = mj_text_to_string(request->label);
  MjText *reason = NULL;
  if (request->saves)
    reason = MJ_TN("Too few dice: %d die, or its saves as in 1h, is wanted for %s.",
                   "Too few dice: %d dice, or their saves as in 2h, are wanted for %s.",
                   request->count, request->count, label);
  else if (request->kind == MJ_THROW_POOL)
    reason = MJ_TN("Too few dice: %d die, or its hits as in 1h, is wanted for %s.",
                   "Too few dice: %d dice, or their hits as in 2h, are wanted for %s.",
                   request->count, request->count, label);
  else if (request->kind == MJ_THROW_PICK)
    reason = MJ_T("Too few dice: a draw is wanted for %s.", label);
  else
    reason = MJ_T("Too few dice: a d%d is wanted for %s.", request->sides, label);
  mj_run_stop(run, MJ_TRIAL_WANTS_DICE, reason);
  mj_runner(run)->in_group = TRUE;
}

static void record(MjRun *run, MjRequest *request, MjThrow thrown) {
  GArray *throws = mj_runner(run)->entry->throws;
  thrown.kind = request->kind;
  thrown.label = mj_text_copy(request->label);
  thrown.piece = request->piece;
  thrown.saves = request->saves;
  thrown.sides = request->kind == MJ_THROW_PICK ? 0 : request->sides;
  thrown.count = request->count;
  thrown.secret = request->secret;
  thrown.known_to = mj_runner(run)->known_to;
  request->thrown = (int)throws->len;
  g_array_append_val(throws, thrown);
}

static int face_at(const MjDie *die, int index) {
  return die->faces ? die->faces[index] : index + 1;
}

/* The face that an answer stands for, or 0 with the run refused. */
static int read_face(MjRun *run, const MjDie *die, int sides, const MjAnswer *answer) {
  if (answer->kind == MJ_ANSWER_ROLL || answer->kind == MJ_ANSWER_ROLL_POOL)
    return face_at(die, roll(run, sides));
  for (int i = 0; i < sides && answer->kind == MJ_ANSWER_VALUE; i++)
    if (answer->value.number == face_at(die, i))
      return answer->value.number;

  const char *given = mj_value_to_word(answer->value);
  if (answer->kind == MJ_ANSWER_HITS)
    mj_refuse(run, MJ_T("A d%d is wanted here, not hits (%sh).", sides, given));
  else if (die->faces)
    mj_refuse(run, MJ_T("This die cannot show %s: its faces run from %d to %d.", given,
                        face_at(die, 0), face_at(die, sides - 1)));
  else
    mj_refuse(run, MJ_T("A d%d cannot show %s.", sides, given));
  return 0;
}

static void describe_die(MjRequest *request, const MjDie *die) {
  if (die->faces)
    request->faces =
        g_array_append_vals(mj_array_new(sizeof(int), NULL), die->faces, (guint)request->sides);
  if (!die->n_bands)
    return;
  request->bands = mj_array_new(sizeof(MjBand), NULL);
  int reached = 0;
  for (guint i = 0; i < die->n_bands; i++) {
    MjBand band = die->bands[i];
    band.up_to = i + 1 == die->n_bands ? request->sides : MIN(band.up_to, request->sides);
    if (band.up_to > reached)
      g_array_append_val(request->bands, band);
    reached = MAX(reached, band.up_to);
  }
}

int mj_throw(MjRun *run, const MjDie *die, MjText *label) {
  MjRequest *request = open_request(run, MJ_THROW_DIE, die, label);
  MjAnswer answer;
  int face = 0;
  if (request) {
    describe_die(request, die);
    if (take_answer(run, &answer))
      face = read_face(run, die, request->sides, &answer);
    else
      want(run, request);
  }
  if (face) {
    gint64 sum = 0;
    for (int i = 0; i < request->sides; i++)
      sum += face_at(die, i);
    record(run, request,
           (MjThrow){.value = face,
                     .mean_permille = (int)(sum * 1000 / request->sides),
                     .rolled = is_rolled(&answer)});
  }
  if (die->adds && die->tally)
    mj_apply(die->tally, MJ_TERM_DIE, face, NULL);
  return face ? face : face_at(die, 0);
}

int mj_d6(MjRun *run, MjText *label) {
  return mj_throw(run, &(MjDie){.sides = 6}, label);
}

void mj_opposed(MjRun *run, MjTally *a, MjTally *b) {
  mj_throw(run, &(MjDie){.sides = 6, .tally = a, .adds = TRUE}, NULL);
  mj_throw(run, &(MjDie){.sides = 6, .tally = b, .adds = TRUE, .together = TRUE}, NULL);
}

static void read_pool_faces(MjRun *run, const MjRequest *request, const MjDie *die,
                            MjThrow *thrown) {
  g_autoptr(GString) faces = g_string_new(NULL);
  MjAnswer answer = {0};
  for (int i = 0; i < request->count && mj_going(run); i++) {
    if (answer.kind != MJ_ANSWER_ROLL_POOL && !take_answer(run, &answer)) {
      want(run, request);
      return;
    }
    int face = read_face(run, die, request->sides, &answer);
    mj_append_part(faces, ",", mj_spell_number(face, (char[MJ_NUMBER_SIZE]){0}));
    thrown->value += face >= request->hit_from && face <= request->hit_to;
    thrown->rolled |= is_rolled(&answer);
  }
  if (mj_going(run))
    thrown->faces = g_strdup(faces->str);
}

static int hitting_faces(const MjRequest *request) {
  int count = 0;
  for (int i = 0; i < request->sides; i++) {
    int face = request->faces ? g_array_index(request->faces, int, i) : i + 1;
    count += face >= request->hit_from && face <= request->hit_to;
  }
  return count;
}

/* FALSE, leaving hits alone, if they are those of a pool of another size. */
static gboolean count_given_faces(const MjRequest *request, const char *faces, int *hits) {
  g_auto(GStrv) each = mj_words_split(faces);
  if ((int)g_strv_length(each) != request->count)
    return FALSE;
  *hits = 0;
  for (char **word = each; *word; word++) {
    int face = mj_value_parse(*word).number;
    *hits += face >= request->hit_from && face <= request->hit_to;
  }
  return TRUE;
}

const char *mj_last_faces(MjRun *run) {
  const GArray *throws = mj_runner(run)->entry->throws;
  return throws->len ? g_array_index(throws, MjThrow, throws->len - 1).faces : NULL;
}

int mj_pool(MjRun *run, const MjDie *die, int count, int hit_from, int hit_to, MjText *label) {
  if (count > MJ_MAX_POOL)
    mj_refuse(run, MJ_T("A pool holds %d dice at most, and this one has %d.", MJ_MAX_POOL, count));
  if (count <= 0 || count > MJ_MAX_POOL) {
    mj_text_free(label);
    return 0;
  }
  MjRequest *request = open_request(run, MJ_THROW_POOL, die, label);
  if (!request)
    return 0;
  request->count = count;
  if (die->faces)
    describe_die(request, die);
  request->hit_from = MAX(hit_from, face_at(die, 0));
  request->hit_to = MIN(hit_to, face_at(die, request->sides - 1));
  MjThrow thrown = {.mean_permille =
                        (int)((gint64)count * hitting_faces(request) * 1000 / request->sides)};

  MjAnswer answer;
  if (!peek_answer(run, &answer) || answer.kind == MJ_ANSWER_HITS) {
    if (!take_answer(run, &answer))
      want(run, request);
    thrown.value = answer.value.number;
    thrown.rolled = answer.rolled;
  } else {
    read_pool_faces(run, request, die, &thrown);
  }
  gboolean has_faces = answer.faces && count_given_faces(request, answer.faces, &thrown.value);
  if (thrown.value > count)
    mj_refuse(run, die->saves ? MJ_TN("%d die cannot make %d saves.",
                                      "%d dice cannot make %d saves.", count, count, thrown.value)
                              : MJ_TN("%d die cannot score %d hits.",
                                      "%d dice cannot score %d hits.", count, count, thrown.value));
  if (!mj_going(run))
    return 0;
  if (has_faces)
    thrown.faces = g_strdup(answer.faces);
  record(run, request, thrown);
  return thrown.value;
}

static const MjChoice *read_pick(MjRun *run, const GArray *choices, int total,
                                 const MjAnswer *answer) {
  g_autoptr(GString) ids = g_string_new(NULL);
  gboolean rolled = answer->kind == MJ_ANSWER_ROLL || answer->kind == MJ_ANSWER_ROLL_POOL;
  int place = rolled ? roll(run, total) : 0;
  MJ_EACH_IN (const MjChoice, choice, choices) {
    if (choice->weight <= 0)
      continue;
    place -= choice->weight;
    if (rolled ? place < 0 : mj_same(choice->id, mj_value_to_word(answer->value)))
      return choice;
    mj_append_part(ids, ", ", choice->id);
  }
  mj_refuse(run, MJ_T("“%s” cannot be drawn. What is left: %s.", mj_value_to_word(answer->value),
                      ids->str));
  return NULL;
}

guint mj_pick(MjRun *run, const GArray *choices, const char *given, MjText *label) {
  const MjDie none = {0};
  int total = 0;
  MJ_EACH_IN (const MjChoice, choice, choices)
    total += MAX(choice->weight, 0);
  if (total == 0)
    mj_refuse(run, MJ_T("There is nothing left to draw."));

  MjAnswer answer = {MJ_ANSWER_VALUE, mj_value_parse(given)};
  MjRequest *request = NULL;
  if (given || total == 0)
    mj_text_free(label);
  else
    request = open_request(run, MJ_THROW_PICK, &none, label);
  if (request) {
    request->choices = mj_array_new(sizeof(MjChoice), NULL);
    MJ_EACH_IN (const MjChoice, choice, choices)
      if (choice->weight > 0) {
        MjChoice kept = {g_intern_string(choice->id), g_intern_string(choice->label),
                         g_intern_string(choice->colour), choice->weight};
        g_array_append_val(request->choices, kept);
      }
    if (!take_answer(run, &answer))
      want(run, request);
  }
  const MjChoice *drawn = mj_going(run) && total ? read_pick(run, choices, total, &answer) : NULL;
  if (!drawn)
    return 0;
  if (request)
    record(run, request,
           (MjThrow){.pick = g_intern_string(drawn->id),
                     .picked = mj_text_label(drawn->label),
                     .rolled = is_rolled(&answer)});
  return (guint)(drawn - &g_array_index(choices, MjChoice, 0));
}

char *mj_pool_describe(const MjRequest *request) {
  int count = request->count;
  g_autofree char *faces = request->hit_from == request->hit_to
                               ? g_strdup_printf("%d", request->hit_from)
                               : g_strdup_printf("%d–%d", request->hit_from, request->hit_to);
  if (request->counted)
    /* Translators: a number of dice, and a face: "4 dice, counting each flag". */
    return g_strdup_printf(ngettext("%d die, counting each %s", "%d dice, counting each %s", count),
                           count, request->counted);
  if (request->hit_from > request->hit_to)
    return g_strdup_printf(
        ngettext("%d die, which cannot score", "%d dice, which cannot score", count), count);
  return g_strdup_printf(request->saves
                             ? ngettext("%d die, saving on %s", "%d dice, saving on %s", count)
                             : ngettext("%d die, hitting on %s", "%d dice, hitting on %s", count),
                         count, faces);
}

static void add_chance(GArray *chances, MjAnswerKind kind, MjValue value, double chance) {
  MjChance added = {{kind, value}, chance};
  if (chance > 0)
    g_array_append_val(chances, added);
}

/* Pascal's triangle, a die at a time, which stays exact enough where powers would underflow. */
void mj_pool_chances(int count, double hit, double *chances) {
  chances[0] = 1;
  for (int die = 1; die <= count; die++)
    for (int hits = die; hits >= 0; hits--)
      chances[hits] =
          (hits < die ? chances[hits] * (1 - hit) : 0) + (hits ? chances[hits - 1] * hit : 0);
}

static void add_pool_chances(GArray *chances, const MjRequest *request) {
  double ways[MJ_MAX_POOL + 1] = {0};
  mj_pool_chances(request->count, hitting_faces(request) / (double)request->sides, ways);
  for (int hits = 0; hits <= request->count; hits++)
    add_chance(chances, MJ_ANSWER_HITS, (MjValue){.number = hits}, ways[hits]);
}

GArray *mj_request_chances(const MjRequest *request) {
  GArray *chances = mj_array_new(sizeof(MjChance), NULL);
  if (request->kind == MJ_THROW_POOL) {
    add_pool_chances(chances, request);
  } else if (request->kind == MJ_THROW_PICK) {
    double total = 0;
    MJ_EACH_IN (const MjChoice, choice, request->choices)
      total += choice->weight;
    MJ_EACH_IN (const MjChoice, choice, request->choices)
      add_chance(chances, MJ_ANSWER_VALUE, mj_value_parse(choice->id), choice->weight / total);
  } else if (request->bands) {
    int reached = 0;
    MJ_EACH_IN (const MjBand, band, request->bands) {
      add_chance(chances, MJ_ANSWER_VALUE, (MjValue){.number = band->up_to},
                 (band->up_to - reached) / (double)request->sides);
      reached = band->up_to;
    }
  } else {
    for (int i = 0; i < request->sides; i++) {
      int face = request->faces ? g_array_index(request->faces, int, i) : i + 1;
      add_chance(chances, MJ_ANSWER_VALUE, (MjValue){.number = face}, 1.0 / request->sides);
    }
  }
  return chances;
}
