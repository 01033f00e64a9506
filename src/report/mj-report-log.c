/* The log, retold as a passage for each bound. */
#include "engine/log/mj-entry-text.h"
#include "report/mj-report-private.h"
#include "report/story/mj-namer.h"

typedef struct {
  const MjState *state;
  GArray *turns; /* Turn, in their order */
  /* The passage in hand: */
  MjDocNode *passage; /* or NULL */
  int turn;
  MjDocNode *working; /* its list, which joins it at the end; NULL while that is empty */
  GString *misses;    /* its fights that had no effect, which share one sentence */
  int n_misses;
  MjDocNode *miss_line; /* that sentence */
} Teller;

typedef struct {
  int number;
  MjDocNode *topic;
} Turn;

/* All that is said of one entry. */
typedef struct {
  const MjEntry *entry;
  MjNamer *namer;
  GString *text;
  gboolean is_notable; /* a unit is lost or routs, or the game ends */
} Line;

static MjDocNode *turn_topic(const Teller *teller, int number) {
  GArray *turns = teller->turns;
  if (turns->len == 0 || g_array_index(turns, Turn, turns->len - 1).number != number) {
    g_autofree char *title = g_strdup_printf(_("Turn %d"), number);
    g_array_append_val(turns,
                       ((Turn){number, mj_doc_node_new(MJ_DOC_TOPIC, MJ_STYLE_MAJOR, title)}));
  }
  return g_array_index(turns, Turn, turns->len - 1).topic;
}

/* A lone miss keeps its own sentence. */
static void end_passage(Teller *teller) {
  if (teller->n_misses > 1) {
    g_free(teller->miss_line->text);
    teller->miss_line->text =
        g_strdup_printf(ngettext("%d attack comes to nothing (%s).",
                                 "%d attacks come to nothing (%s).", teller->n_misses),
                        teller->n_misses, teller->misses->str);
  }
  if (teller->passage && teller->passage->children->len == 0)
    mj_doc_add_paragraph(teller->passage, MJ_STYLE_PLAIN, MJ_ALL_MEDIA, _("No fighting."));
  if (teller->passage && teller->working) {
    MjDocNode *fold =
        mj_doc_add(teller->passage, MJ_DOC_FOLD, MJ_STYLE_PLAIN, _("Dice and working"));
    g_ptr_array_add(fold->children, g_steal_pointer(&teller->working));
  }
  g_string_truncate(teller->misses, 0);
  teller->n_misses = 0;
  teller->passage = NULL;
}

static MjDocNode *passage_for(Teller *teller, const MjEntry *entry) {
  int side = mj_side_number(teller->state, mj_find(teller->state, entry->bound));
  if (teller->passage && teller->passage->side == side && teller->turn == entry->turn)
    return teller->passage;
  end_passage(teller);
  teller->turn = entry->turn;
  teller->passage =
      mj_doc_add(turn_topic(teller, entry->turn), MJ_DOC_PASSAGE, MJ_STYLE_PLAIN, NULL);
  teller->passage->side = side;
  teller->passage->label = side == MJ_NO_SIDE ? NULL : g_strdup(mj_side_name(teller->state, side));
  return teller->passage;
}

/* Takes the sentence. */
static void say(Line *line, char *sentence) {
  mj_append_part(line->text, " ", sentence);
  g_free(sentence);
}

static gboolean changes_a_unit(const MjState *state, const MjEntry *entry, gboolean status_only) {
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    const MjCounterSpec *counter =
        change->added ? NULL : mj_rules_counter(state->rules, MJ_PIECE_UNIT, change->counter);
    if (counter &&
        (mj_same(counter->id, MJ_ID(MJ_STATUS)) || (!status_only && mj_counter_is_drawn(counter))))
      return TRUE;
  }
  return FALSE;
}

static gboolean loses_a_unit(const MjEntry *entry) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_STATUS) && change->to.word &&
        !mj_same(change->to.word, mj_statuses[MJ_STATUS_ACTIVE].id) &&
        !mj_same(change->to.word, mj_statuses[MJ_STATUS_OFF_TABLE].id))
      return TRUE;
  return FALSE;
}

static gboolean has_secret(const MjEntry *entry) {
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    if (thrown->secret)
      return TRUE;
  return entry->seal.piece != NULL;
}

/* The pair that fought to no effect, as "E1 on F13"; NULL for any other entry. */
static char *miss_of(const MjState *state, const MjOrderSpec *spec, const MjEntry *entry) {
  if (!spec || !(spec->flags & MJ_ORDER_FIGHT) || mj_entry_harm(entry) != MJ_HARM_NONE ||
      entry->remark || entry->forced || entry->amended || has_secret(entry) ||
      mj_entry_find_line(entry, MJ_LINE_CAUTION) || mj_entry_find_line(entry, MJ_LINE_EVENT) ||
      changes_a_unit(state, entry, FALSE))
    return NULL;
  g_auto(GStrv) words = g_strsplit(entry->order, " ", 4);
  if (g_strv_length(words) < 3 || !mj_unit_with_id(state, words[1]) ||
      !mj_unit_with_id(state, words[2]))
    return NULL;
  /* Translators: an attacker's id, and its target's. */
  return g_strdup_printf(_("%s on %s"), words[1], words[2]);
}

/* Instructions for the table and the reasons for a result belong to the working. An instruction is
 * told only where nothing else says that a unit has come or gone. */
static void say_lines(Line *line) {
  const MjEntry *entry = line->entry;
  gboolean needs_actions = entry->outcomes->len == 0 && !mj_entry_find_line(entry, MJ_LINE_EVENT) &&
                           changes_a_unit(line->namer->state, entry, TRUE);
  guint told = MJ_LINES(MJ_LINE_EVENT) | MJ_LINES(MJ_LINE_OVERRULED) | MJ_LINES(MJ_LINE_CAUTION) |
               MJ_LINES(MJ_LINE_ENDING) | (needs_actions ? MJ_LINES(MJ_LINE_ACTION) : 0);
  MJ_EACH_IN (const MjLine, part, entry->lines) {
    if (part->secret || !(told & MJ_LINES(part->kind)))
      continue;
    g_autofree char *sentence = mj_namer_sentence(line->namer, part->text);
    say(line, mj_line_marked(part->kind, sentence));
    line->is_notable |= part->kind == MJ_LINE_ENDING;
  }
}

static void say_routs(Line *line) {
  MJ_EACH_IN (const MjChange, change, line->entry->changes)
    if (mj_change_is_to(change, MJ_ROUTED) && change->to.number) {
      const MjPiece *command = mj_find(line->namer->state, change->piece);
      /* Translators: %s is the name of a command, which is often its leader's. */
      say(line, g_strdup_printf(_("%s is routed."), mj_tr(mj_name(command))));
      line->is_notable = TRUE;
    }
}

/* Moving the sequence on, or throwing for what a command may do, is for the working alone. */
static gboolean is_bookkeeping(const MjState *state, const MjEntry *entry) {
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    const MjPiece *piece = mj_find(state, outcome->piece);
    if (outcome->harm != MJ_HARM_NONE || !piece || piece->kind > MJ_PIECE_COMMAND)
      return FALSE;
  }
  return entry->outcomes->len ? entry->throws->len && !entry->remark && !entry->forced
                              : !entry->throws->len && mj_words_have("next end", entry->verb);
}

/* The words of the order that were kept back. */
static void append_secret_facts(GString *out, const MjEntry *entry) {
  g_auto(GStrv) words = g_strsplit(entry->order, " ", -1);
  for (guint i = 0; entry->open_order && words[i]; i++)
    if (!mj_words_have(entry->open_order, words[i]))
      mj_append_part(out, " ", words[i]);
}

/* "Card for Red: 7, 10; Card for Blue: 4". */
static void append_secret_throws(GString *out, const MjEntry *entry) {
  g_autoptr(GString) last_label = g_string_new(NULL);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws) {
    if (!thrown->secret || thrown->hidden)
      continue;
    g_autofree char *label = mj_text_to_string(thrown->label);
    g_autofree char *value = mj_throw_value(thrown);
    g_autofree char *both = g_strdup_printf(_("%s: %s"), label, value);
    gboolean goes_on = g_str_equal(last_label->str, label);
    mj_append_part(out, goes_on ? ", " : MJ_SEMICOLON, goes_on ? value : both);
    g_string_assign(last_label, label);
  }
}

/* A secret that has come out is told in the rule's own sentences, if it gave any. */
static void say_secrets(Line *line) {
  g_autoptr(GString) secrets = g_string_new(NULL);
  MJ_EACH_IN (const MjLine, part, line->entry->lines)
    if (part->secret && part->kind != MJ_LINE_ACTION) {
      g_autofree char *sentence = mj_namer_sentence(line->namer, part->text);
      mj_append_part(secrets, " ", sentence);
    }
  if (secrets->len == 0) {
    append_secret_facts(secrets, line->entry);
    append_secret_throws(secrets, line->entry);
  }
  if (secrets->len)
    say(line, mj_end_sentence(g_strdup_printf(_("Secret at the time: %s"), secrets->str)));
}

/* NULL if there is nothing to say. */
static MjDocNode *add_line(Teller *teller, const MjEntry *entry) {
  g_auto(MjNamer) namer = mj_namer_new(teller->state);
  g_autoptr(GString) text = g_string_new(NULL);
  Line line = {entry, &namer, text};
  if (!is_bookkeeping(teller->state, entry)) {
    say(&line, mj_namer_headline(&namer, entry->title, entry->outcomes));
    line.is_notable = loses_a_unit(entry);
  }
  say_secrets(&line);
  say_routs(&line);
  say_lines(&line);
  if (entry->remark)
    say(&line, g_strdup_printf(_("“%s”"), entry->remark));
  if (text->len == 0)
    return NULL;
  if (entry->amended)
    say(&line, g_strdup(_("(Amended.)")));
  return mj_doc_add(passage_for(teller, entry), MJ_DOC_PARAGRAPH,
                    line.is_notable ? MJ_STYLE_STRONG : MJ_STYLE_PLAIN, text->str);
}

static void add_miss(Teller *teller, const MjEntry *entry, const char *pair) {
  MjDocNode *passage = passage_for(teller, entry);
  mj_append_part(teller->misses, ", ", pair);
  if (teller->n_misses++ > 0)
    return;
  teller->miss_line = add_line(teller, entry);
  /* Only a report that someone has edited can hold a fight with no words at all. */
  if (!teller->miss_line)
    teller->miss_line = mj_doc_add(passage, MJ_DOC_PARAGRAPH, MJ_STYLE_PLAIN, pair);
}

static void add_working(Teller *teller, const MjEntry *plain) {
  g_autoptr(MjEntry) entry = mj_entry_naming_leaders(plain, teller->state);
  int side = passage_for(teller, entry)->side;
  g_autofree char *summary = mj_entry_summary(entry);
  g_autofree char *heading = g_strdup_printf("%d. %s", entry->n, summary);
  g_autofree char *working = mj_entry_working(entry);
  if (!teller->working)
    teller->working = mj_doc_node_new(MJ_DOC_LIST, MJ_STYLE_STACKED, NULL);
  mj_doc_add_item(teller->working, side, heading, working);
}

static void tell_play(Teller *teller, const MjEntry *entry) {
  const MjOrderSpec *spec = mj_rules_order(teller->state->rules, entry->verb);
  g_autofree char *miss = miss_of(teller->state, spec, entry);
  if (entry->throws->len || entry->tallies->len)
    add_working(teller, entry);
  if (miss)
    add_miss(teller, entry, miss);
  else
    add_line(teller, entry);
}

/* An order that an amendment has set aside is a note with a title and a reason. */
static char *words_of_note(const MjEntry *entry) {
  if (!entry->amended)
    return g_strdup(entry->remark ? entry->remark : "");
  g_autofree char *reason = mj_entry_sentences(entry, MJ_LINES(MJ_LINE_REASON), " ");
  g_autofree char *note =
      *reason ? mj_end_sentence(mj_entry_summary(entry)) : g_strdup(entry->remark);
  GString *words = g_string_new(note);
  mj_append_part(words, " ", *reason ? reason : _("(Amended.)"));
  return g_string_free(words, FALSE);
}

static void tell_note(Teller *teller, const MjEntry *entry) {
  g_autofree char *words = words_of_note(entry);
  end_passage(teller);
  mj_doc_add_paragraph(turn_topic(teller, entry->turn), MJ_STYLE_NOTE, MJ_ALL_MEDIA, words);
}

void mj_report_add_log(MjArticle *article, MjBattle *battle) {
  g_autoptr(GArray) turns = mj_array_new(sizeof(Turn), NULL);
  g_autoptr(GString) misses = g_string_new(NULL);
  Teller teller = {mj_battle_state(battle), turns, .misses = misses};
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (entry->photo.jpeg)
      continue; /* the story has it */
    if (mj_same(entry->verb, "note"))
      tell_note(&teller, entry);
    else
      tell_play(&teller, entry);
  }
  end_passage(&teller);
  if (turns->len == 0)
    return;
  MjDocNode *section =
      mj_doc_add_section(article->body, "turns", _("Turn by turn"), _("Turn by turn"));
  section->style = MJ_STYLE_FOLDED;
  MJ_EACH_IN (const Turn, turn, turns)
    g_ptr_array_add(section->children, turn->topic);
}
