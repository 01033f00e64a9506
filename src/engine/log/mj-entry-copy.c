/* Copies of an entry, with its secrets or without, and whether two are the same. */
#include "engine/log/mj-entry.h"

static MjTally *tally_copy(const MjTally *tally) {
  MjTally *copy = mj_tally_new(tally->piece, mj_text_copy(tally->title));
  copy->sum = mj_text_copy(tally->sum);
  MJ_EACH_IN (const MjTerm, term, tally->terms)
    mj_tally_append(
        copy, (MjTerm){term->kind, term->value, mj_text_copy(term->label), term->unconfirmed});
  return copy;
}

static MjThrow throw_copy(const MjThrow *thrown, gboolean hidden) {
  MjThrow copy = *thrown;
  copy.label = mj_text_copy(thrown->label);
  copy.faces = hidden ? NULL : g_strdup(thrown->faces);
  copy.picked = hidden ? NULL : mj_text_copy(thrown->picked);
  if (hidden) {
    copy.hidden = TRUE;
    copy.value = 0;
    copy.pick = NULL;
  }
  return copy;
}

static gboolean is_theirs(const char *known_to, const char *side) {
  return side && mj_same(known_to, side);
}

static MjEntry *copy_entry(const MjEntry *entry, gboolean secrets, const char *side) {
  gboolean knows_facts = secrets || is_theirs(entry->seal.known_to, side);
  MjEntry *copy = mj_entry_new();
  copy->n = entry->n;
  copy->turn = entry->turn;
  copy->bound = entry->bound;
  copy->verb = entry->verb;
  copy->order = g_strdup(entry->open_order && !knows_facts ? entry->open_order : entry->order);
  copy->remark = g_strdup(entry->remark);
  copy->author = entry->author;
  copy->sender = entry->sender;
  copy->amended = entry->amended;
  copy->photo = mj_photo_copy(&entry->photo);
  copy->title = mj_text_copy(entry->title);
  if (secrets) {
    copy->open_order = g_strdup(entry->open_order);
    copy->seal = entry->seal;
  }
  MJ_EACH (const MjTally, tally, entry->tallies)
    g_ptr_array_add(copy->tallies, tally_copy(tally));
  MJ_EACH_IN (const MjThrow, thrown, entry->throws) {
    MjThrow kept =
        throw_copy(thrown, thrown->secret && !secrets && !is_theirs(thrown->known_to, side));
    g_array_append_val(copy->throws, kept);
  }
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    MjOutcome kept = {outcome->piece, outcome->id, outcome->harm, mj_text_copy(outcome->text)};
    g_array_append_val(copy->outcomes, kept);
  }
  MJ_EACH_IN (const MjLine, line, entry->lines)
    if (secrets || !line->secret || is_theirs(line->known_to, side)) {
      MjLine kept = {line->kind, mj_text_copy(line->text), line->secret, line->known_to};
      g_array_append_val(copy->lines, kept);
      copy->forced |= line->kind == MJ_LINE_OVERRULED;
    }
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (secrets || !change->secret) {
      MjChange kept = *change;
      kept.added = change->added ? mj_piece_copy(change->added) : NULL;
      g_array_append_val(copy->changes, kept);
    }
  return copy;
}

MjEntry *mj_entry_copy(const MjEntry *entry) {
  return copy_entry(entry, TRUE, NULL);
}

MjEntry *mj_entry_known_to(const MjEntry *entry, const char *side) {
  return copy_entry(entry, FALSE, side);
}

MjEntry *mj_entry_censor(const MjEntry *entry) {
  return copy_entry(entry, FALSE, NULL);
}

static gboolean tallies_equal(const MjTally *a, const MjTally *b) {
  if (a->piece != b->piece || a->terms->len != b->terms->len)
    return FALSE;
  MJ_EACH_IN (const MjTerm, term, a->terms) {
    const MjTerm *other = &g_array_index(b->terms, MjTerm, term_index);
    if (term->kind != other->kind || term->value != other->value ||
        !mj_text_equal(term->label, other->label))
      return FALSE;
  }
  return TRUE;
}

static gboolean changes_equal(const MjChange *a, const MjChange *b) {
  return a->piece == b->piece && a->counter == b->counter && mj_value_equal(a->from, b->from) &&
         mj_value_equal(a->to, b->to);
}

gboolean mj_entry_equal(const MjEntry *a, const MjEntry *b) {
  gboolean same = a->turn == b->turn && a->bound == b->bound && mj_text_equal(a->title, b->title) &&
                  a->tallies->len == b->tallies->len && a->throws->len == b->throws->len &&
                  a->outcomes->len == b->outcomes->len && a->lines->len == b->lines->len &&
                  a->changes->len == b->changes->len;
  MJ_EACH (const MjTally, tally, a->tallies)
    same = same && tallies_equal(tally, b->tallies->pdata[tally_index]);
  MJ_EACH_IN (const MjThrow, thrown, a->throws)
    same = same && thrown->value == g_array_index(b->throws, MjThrow, thrown_index).value &&
           thrown->pick == g_array_index(b->throws, MjThrow, thrown_index).pick;
  MJ_EACH_IN (const MjOutcome, outcome, a->outcomes)
    same = same &&
           mj_text_equal(outcome->text, g_array_index(b->outcomes, MjOutcome, outcome_index).text);
  MJ_EACH_IN (const MjLine, line, a->lines)
    same = same && mj_text_equal(line->text, g_array_index(b->lines, MjLine, line_index).text);
  MJ_EACH_IN (const MjChange, change, a->changes)
    same = same && changes_equal(change, &g_array_index(b->changes, MjChange, change_index));
  return same;
}
