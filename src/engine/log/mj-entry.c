#include "engine/log/mj-entry.h"

const char *const mj_term_kind_names[] = {"add", "die", "divide", "multiply", "at-least", NULL};
const char *const mj_throw_kind_names[] = {"die", "pool", "pick", NULL};
const char *const mj_harm_names[] = {"none", "good", "light", "heavy", "lost", NULL};
const char *const mj_line_kind_names[] = {"score",     "reason", "action",  "event",
                                          "overruled", "ending", "verdict", "grounds",
                                          "reason",    "reason", NULL};

const char *mj_line_sort_name(MjLineKind kind) {
  return kind == MJ_LINE_CAUTION ? "caution" : kind == MJ_LINE_DETAIL ? "detail" : NULL;
}

MjLineKind mj_line_kind_of_sort(MjLineKind kind, const char *sort) {
  for (MjLineKind special = MJ_LINE_CAUTION; special <= MJ_LINE_DETAIL; special++)
    if (mj_same(sort, mj_line_sort_name(special)))
      return special;
  return kind;
}

/* Far beyond any real total, and small enough that one more step cannot overflow. */
static const gint64 MAX_TOTAL = 100000000;

static void term_clear(MjTerm *term) {
  mj_text_free(term->label);
}

MjTally *mj_tally_new(const char *piece, MjText *title) {
  MjTally *tally = g_new0(MjTally, 1);
  tally->piece = piece;
  tally->title = title;
  tally->terms = mj_array_with_room(sizeof(MjTerm), MJ_FREE_FUNC(term_clear), 4);
  return tally;
}

void mj_tally_free(MjTally *tally) {
  mj_text_free(tally->title);
  mj_text_free(tally->sum);
  g_array_unref(tally->terms);
  g_free(tally);
}

void mj_tally_append(MjTally *tally, MjTerm term) {
  gint64 total = tally->total;
  switch (term.kind) {
  case MJ_TERM_ADD:
  case MJ_TERM_DIE:
    total += term.value;
    break;
  case MJ_TERM_DIVIDE:
    if (term.value > 0)
      total = total / term.value + (total % term.value > 0);
    break;
  case MJ_TERM_MULTIPLY:
    total *= term.value;
    break;
  case MJ_TERM_AT_LEAST:
    total = MAX(total, term.value);
    break;
  }
  tally->total = (int)CLAMP(total, -MAX_TOTAL, MAX_TOTAL);
  g_array_append_val(tally->terms, term);
}

static void throw_clear(MjThrow *thrown) {
  mj_text_free(thrown->label);
  mj_text_free(thrown->picked);
  g_free(thrown->faces);
}

static void outcome_clear(MjOutcome *outcome) {
  mj_text_free(outcome->text);
}

static void line_clear(MjLine *line) {
  mj_text_free(line->text);
}

static void change_clear(MjChange *change) {
  mj_piece_free(change->added);
}

MjPhoto mj_photo_copy(const MjPhoto *photo) {
  MjPhoto copy = *photo;
  copy.jpeg = photo->jpeg ? g_bytes_ref(photo->jpeg) : NULL;
  return copy;
}

void mj_photo_clear(MjPhoto *photo) {
  g_clear_pointer(&photo->jpeg, g_bytes_unref);
}

static void entry_clear(MjEntry *entry) {
  mj_photo_clear(&entry->photo);
  g_free(entry->order);
  g_free(entry->open_order);
  g_free(entry->remark);
  mj_text_free(entry->title);
  g_ptr_array_unref(entry->tallies);
  g_array_unref(entry->throws);
  g_array_unref(entry->outcomes);
  g_array_unref(entry->lines);
  g_array_unref(entry->changes);
}

MjEntry *mj_entry_new(void) {
  MjEntry *entry = g_rc_box_new0(MjEntry);
  entry->tallies = MJ_LIST_OF(mj_tally_free);
  entry->throws = mj_array_new(sizeof(MjThrow), MJ_FREE_FUNC(throw_clear));
  entry->outcomes = mj_array_new(sizeof(MjOutcome), MJ_FREE_FUNC(outcome_clear));
  entry->lines = mj_array_new(sizeof(MjLine), MJ_FREE_FUNC(line_clear));
  entry->changes = mj_array_new(sizeof(MjChange), MJ_FREE_FUNC(change_clear));
  return entry;
}

MjEntry *mj_entry_ref(MjEntry *entry) {
  return g_rc_box_acquire(entry);
}

void mj_entry_unref(MjEntry *entry) {
  g_rc_box_release_full(entry, MJ_FREE_FUNC(entry_clear));
}

gboolean mj_entry_concerns(const MjEntry *entry, const char *piece) {
  g_autofree char *words =
      g_strdelimit(g_strconcat(entry->order, " ", entry->remark, NULL), "=.:;()", ' ');
  if (mj_words_have(words, piece))
    return TRUE;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (mj_same(outcome->piece, piece))
      return TRUE;
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_same(change->piece, piece))
      return TRUE;
  return FALSE;
}

const MjLine *mj_entry_find_line(const MjEntry *entry, MjLineKind kind) {
  MJ_EACH_IN (const MjLine, line, entry->lines)
    if (line->kind == kind)
      return line;
  return NULL;
}

MjHarm mj_entry_harm(const MjEntry *entry) {
  MjHarm worst = MJ_HARM_NONE;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    worst = MAX(worst, outcome->harm);
  return worst;
}
