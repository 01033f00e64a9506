/* What is asked of a pool, and what is left in a deck. Play and odds both go by these. */
#include "rules/custom/custom-plan.h"

#include <string.h>

/* Takes the faces that it counts out of those that later questions may meet. */
static void pose(Question *question, const MjDieKind *die, guint8 *is_possible) {
  question->n_faces = question->n_good = 0;
  memcpy(question->is_possible, is_possible, (gsize)die->sides);
  for (int i = 0; i < die->sides; i++) {
    gboolean is_good =
        is_possible[i] && die->faces[i] >= question->first && die->faces[i] <= question->last;
    question->n_faces += is_possible[i];
    question->n_good += is_good;
    is_possible[i] &= !is_good;
  }
}

int custom_questions(const Step *pool, const int *slots, Question questions[MOST_QUESTIONS]) {
  const MjDieKind *die = pool->die;
  int low = custom_evaluate(pool->low, slots);
  int high = custom_evaluate(pool->high, slots);
  guint8 failures[MJ_MAX_FACES];
  guint8 successes[MJ_MAX_FACES];
  Question *next = questions;
  memset(failures, 1, sizeof failures);
  next->among = AMONG_ALL;
  next->first = low;
  next->last = high;
  next->slot = pool->slot;
  pose(next, die, failures);
  next += next->n_good > 0;
  for (int i = 0; i < die->sides; i++)
    successes[i] = !failures[i];
  for (const Faces *faces = pool->faces; faces; faces = faces->next) {
    next->among = faces->first >= low && faces->first <= high ? AMONG_SUCCESSES : AMONG_FAILURES;
    next->first = faces->first;
    next->last = faces->last;
    next->slot = faces->slot;
    pose(next, die, next->among == AMONG_SUCCESSES ? successes : failures);
    next += next->n_good > 0;
  }
  return (int)(next - questions);
}

void custom_count_faces(const Question *questions, int n_questions, int face, int *slots) {
  for (int i = 0; i < n_questions; i++)
    slots[questions[i].slot] += face >= questions[i].first && face <= questions[i].last;
}

void custom_count_faces_in(const Question *questions, int n_questions, const char *faces,
                           int *slots) {
  for (char *end = NULL; *faces; faces = end + (*end != '\0'))
    custom_count_faces(questions, n_questions, (int)g_ascii_strtoll(faces, &end, 10), slots);
}

int custom_first_like(const MjDieKind *die, int place) {
  while (place > 0 && (die->symbols[0] ? die->symbols[place - 1] == die->symbols[place]
                                       : die->faces[place - 1] == die->faces[place]))
    place--;
  return place;
}

const char *custom_card_id(const MjDieKind *deck, int place) {
  if (!deck->symbols[place])
    return mj_intern_number(deck->faces[place]);
  g_autofree char *id = mj_id_from_label(deck->symbols[place]);
  for (int i = 0; i < place; i++) {
    g_autofree char *other = mj_id_from_label(deck->symbols[i]);
    if (g_str_equal(id, other))
      return mj_intern_number(deck->faces[place]);
  }
  return g_intern_string(id);
}

const MjVariable *custom_drawn_mark(const MjDieKind *deck, int place) {
  g_autofree char *id = g_strdup_printf("%s:%d", deck->row->id, deck->faces[place]);
  return mj_variable_in(DRAWN, id);
}

static int fill(const MjDieKind *deck, const int *drawn, int left[MJ_MAX_FACES]) {
  int total = 0;
  memset(left, 0, sizeof(int) * (gsize)deck->sides);
  for (int i = 0; i < deck->sides; i++)
    left[custom_first_like(deck, i)] += deck->copies;
  for (int i = 0; i < deck->sides; i++)
    total += left[i] = CLAMP(left[i] - (drawn ? drawn[i] : 0), 0, left[i]);
  return total;
}

gboolean custom_cards_left(const Step *draw, const int *slots, int left[MJ_MAX_FACES]) {
  const MjDieKind *deck = draw->die;
  const Step *last = draw->earlier;
  int total = 0;
  while (last && slots[last->slot] == 0)
    last = last->earlier;
  if (last)
    custom_cards_left(last, slots, left);
  else
    fill(deck, draw->drawn, left);
  for (int i = 0; i < deck->sides; i++) {
    left[i] -= last && left[i] > 0 && deck->faces[i] == slots[last->slot];
    total += left[i];
  }
  return total == 0 && fill(deck, NULL, left) > 0;
}
