/* The sentence that closes a turn's paragraph, by saying what things had come to. */
#include "report/story/story-private.h"

enum { TURNS_APART = 3 }; /* for two remarks of one kind */

/* Each of these says whether it had anything to say. */

static gboolean remark_on_brink(Remarks *memory, MjParagraph *paragraph,
                                const MjChronicleTurn *turn) {
  STORY_PATTERNS(BRINK, MJ_AGREEING("one more loss would break {b}"),
                 MJ_AGREEING("{b} now stood one loss from breaking"));
  const Teller *teller = memory->teller;
  g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);
  for (guint i = turn->deeds->len; i-- > 0;) {
    const MjDeed *deed = &g_array_index(turn->deeds, MjDeed, i);
    const MjPiece *command = deed->subject.piece->command;
    gboolean tells =
        mj_deed_is_loss(deed->kind) || deed->kind == MJ_DEED_BREAK || deed->kind == MJ_DEED_RETURN;
    if (!tells || !g_hash_table_add(passed, (MjPiece *)command) || !deed->is_on_brink ||
        !g_hash_table_add(memory->remarked, (MjPiece *)command))
      continue;
    MjNoun name = command->side->commands->len > 1 ? mj_cast_command(teller->cast, command)
                                                   : mj_cast_side(teller->cast, command->side);
    story_cite_deed(story_say(teller, paragraph, story_clause(teller, BRINK, name, name)), deed);
    return TRUE;
  }
  return FALSE;
}

static gboolean remark_on_spent(Remarks *memory, MjParagraph *paragraph,
                                const MjChronicleTurn *turn) {
  STORY_PATTERNS(SPENT, MJ_AGREEING("{b} could not take much more"),
                 MJ_AGREEING("{b} had little strength left"),
                 MJ_AGREEING("the strain now told on {b}"));
  const Teller *teller = memory->teller;
  g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) spent = g_ptr_array_new();
  if (memory->spent_turn && turn->number < memory->spent_turn + 2 * TURNS_APART)
    return FALSE;
  for (guint i = turn->deeds->len; i-- > 0;) {
    MjDeed *deed = &g_array_index(turn->deeds, MjDeed, i);
    MjPiece *unit = (MjPiece *)deed->subject.piece;
    gboolean tells = deed->kind > MJ_DEED_STALEMATE || deed->kind == MJ_DEED_RALLY;
    if (tells && g_hash_table_add(passed, unit) && deed->is_spent &&
        (spent->len == 0 || unit->side == ((MjDeed *)spent->pdata[0])->subject.piece->side) &&
        g_hash_table_add(memory->remarked, unit))
      g_ptr_array_add(spent, deed);
  }
  if (spent->len == 0)
    return FALSE;
  memory->spent_turn = turn->number;
  MjNoun name = mj_cast_counted(teller->cast, spent);
  MjStatement *statement = story_say(teller, paragraph, story_clause(teller, SPENT, name, name));
  MJ_EACH (const MjDeed, deed, spent)
    story_cite_deed(statement, deed);
  return TRUE;
}

static const char *figure(const Teller *teller, int number) {
  GString *out = g_string_new(NULL);
  mj_append_number(out, number, FALSE);
  return mj_wording_keep(teller->wording, g_string_free(out, FALSE));
}

static gboolean remark_on_score(Remarks *memory, MjParagraph *paragraph,
                                const MjChronicleTurn *turn) {
  const Teller *teller = memory->teller;
  int leader = turn->scores[1] > turn->scores[0];
  if (!teller->story->chronicle->has_scores || turn->scores[0] == turn->scores[1] ||
      leader == memory->leader)
    return FALSE;
  MjNoun name = mj_cast_side(teller->cast, teller->state->sides->pdata[leader]);
  const char *pattern = memory->leader < 0
                            ? MJ_AGREEING("{side} led on points, by {n} to {m}")
                            : MJ_AGREEING("{side} had now taken the lead, by {n} to {m}");
  memory->leader = leader;
  story_cite_entry(story_say(teller, paragraph,
                             mj_fill(teller->wording, mj_agree(pattern, name.is_plural), "side",
                                     name.text, "n", figure(teller, turn->scores[leader]), "m",
                                     figure(teller, turn->scores[!leader]), NULL)),
                   turn->last);
  return TRUE;
}

static gboolean remark_on_losses(Remarks *memory, MjParagraph *paragraph,
                                 const MjChronicleTurn *turn) {
  enum { LOSSES_APART = 4 };
  const Teller *teller = memory->teller;
  const int *lost = turn->n_lost;
  if (lost[0] + lost[1] < memory->tallied + LOSSES_APART ||
      (memory->tally_turn && turn->number < memory->tally_turn + TURNS_APART))
    return FALSE;
  memory->tallied = lost[0] + lost[1];
  memory->tally_turn = turn->number;
  int worse = lost[1] > lost[0];
  MjNoun loser = mj_cast_side(teller->cast, teller->state->sides->pdata[worse]);
  STORY_PATTERNS(TALLY, MJ_AGREEING("by now {a} had lost {n}, and {b} {m}"),
                 MJ_AGREEING("the toll stood at {n} for {a}, and {m} for {b}"));
  const char *pattern = lost[0] == lost[1]
                            ? _("each side had now lost {n}")
                            : mj_agree(mj_vary(teller->wording, TALLY), loser.is_plural);
  story_cite_entry(
      story_say(teller, paragraph,
                mj_fill(teller->wording, pattern, "a", loser.text, "b",
                        mj_cast_side(teller->cast, teller->state->sides->pdata[!worse]).text, "n",
                        mj_cast_number_of_units(teller->cast, lost[worse]).text, "m",
                        mj_number_word(teller->wording, lost[!worse]), NULL)),
      turn->last);
  return TRUE;
}

static gboolean remark_on_gap(Remarks *memory, MjParagraph *paragraph,
                              const MjChronicleTurn *turn) {
  STORY_PATTERNS(GAP, N_("the nearest troops were some {clause} apart"),
                 N_("about {clause} now lay between the two sides"),
                 N_("the gap stood at about {clause}"));
  const Teller *teller = memory->teller;
  if (memory->has_clashed || turn->gap < 1.5 * MJ_INCH ||
      fabs(turn->gap - memory->gap) < 0.15 * memory->gap)
    return FALSE;
  memory->gap = turn->gap;
  const MjField *field = teller->state->rules->scenario->field;
  double step = field->unit == MJ_UNIT_INCH ? MJ_INCH : 10 * MJ_MM;
  g_autofree char *length = mj_field_show_length(field, round(turn->gap / step) * step);
  story_cite_entry(story_say(teller, paragraph, story_vary(teller, GAP, length)), turn->last);
  return TRUE;
}

void story_remark(Remarks *memory, MjParagraph *paragraph, const MjChronicleTurn *turn,
                  gboolean has_room) {
  if (!remark_on_brink(memory, paragraph, turn) && !remark_on_score(memory, paragraph, turn) &&
      !remark_on_losses(memory, paragraph, turn) && !remark_on_gap(memory, paragraph, turn) &&
      has_room)
    remark_on_spent(memory, paragraph, turn);
}
