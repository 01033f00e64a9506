#include "engine/log/mj-entry-text.h"

static void append_answer(GString *out, const MjThrow *thrown) {
  if (thrown->hidden)
    g_string_append(out, thrown->kind == MJ_THROW_POOL ? "?h" : "?");
  else if (thrown->kind == MJ_THROW_PICK)
    g_string_append(out, thrown->pick);
  else if (thrown->faces)
    g_string_append(out, thrown->faces);
  else
    g_string_append_printf(out, thrown->kind == MJ_THROW_POOL ? "%dh" : "%d", thrown->value);
}

char *mj_entry_order_text(const MjEntry *entry) {
  GString *out = g_string_new(entry->order);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws) {
    g_string_append(out, thrown_index ? "," : " dice=");
    append_answer(out, thrown);
  }
  if (entry->forced)
    g_string_append(out, " force");
  mj_append_part(out, mj_same(entry->verb, "note") ? " " : " # ", entry->remark);
  return g_string_free(out, FALSE);
}

static void append_text(GString *out, const char *separator, const MjText *text) {
  if (out->len && text)
    g_string_append(out, separator);
  mj_text_append(text, out);
}

char *mj_entry_outcomes(const MjEntry *entry) {
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    append_text(out, MJ_SEMICOLON, outcome->text);
  return g_string_free(out, FALSE);
}

static char *lead_to(const MjText *lead, const char *rest) {
  g_autofree char *first = mj_text_to_string(lead);
  if (!*first || !rest || !*rest)
    return g_strconcat(first, rest, NULL);
  /* Translators: what was done, then what came of it. */
  return g_strdup_printf(_("%s: %s"), first, rest);
}

char *mj_entry_result(const MjEntry *entry) {
  const MjLine *score = mj_entry_find_line(entry, MJ_LINE_SCORE);
  g_autofree char *outcomes = mj_entry_outcomes(entry);
  return lead_to(score ? score->text : NULL, outcomes);
}

char *mj_entry_summary(const MjEntry *entry) {
  g_autofree char *outcomes = mj_entry_outcomes(entry);
  return lead_to(entry->title, mj_same(entry->verb, "note") ? entry->remark : outcomes);
}

/* A phrase that is a forecast before the throw is the reason after it, and then needs a full stop.
 */
static char *as_sentence(const MjText *text) {
  GString *out = g_string_new(NULL);
  mj_text_append(text, out);
  if (out->len && g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(out->str + out->len))))
    g_string_append_c(out, '.');
  return g_string_free(out, FALSE);
}

char *mj_line_marked(MjLineKind kind, const char *sentence) {
  return kind == MJ_LINE_OVERRULED ? g_strdup_printf(_("Overruled: %s"), sentence)
         : kind == MJ_LINE_CAUTION ? g_strdup_printf(_("Caution: %s"), sentence)
                                   : g_strdup(sentence);
}

char *mj_entry_sentences(const MjEntry *entry, guint kinds, const char *separator) {
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjLine, line, entry->lines) {
    if (!(kinds & MJ_LINES(line->kind)))
      continue;
    g_autofree char *sentence =
        line->kind == MJ_LINE_REASON ? as_sentence(line->text) : mj_text_to_string(line->text);
    g_autofree char *marked = mj_line_marked(line->kind, sentence);
    mj_append_part(out, separator, marked);
  }
  return g_string_free(out, FALSE);
}

char *mj_term_figure(const MjTerm *term, gboolean first) {
  static const char *const signs[] = {"", "", "÷", "×", "≥"};
  GString *out = g_string_new(signs[term->kind]);
  mj_append_number(out, term->value, !first && term->kind == MJ_TERM_ADD);
  return g_string_free(out, FALSE);
}

char *mj_term_label(const MjTerm *term) {
  g_autofree char *label = term->label ? mj_text_to_string(term->label) : g_strdup(_("Die"));
  return term->unconfirmed ? g_strdup_printf(_("%s (unconfirmed)"), label)
                           : g_steal_pointer(&label);
}

char *mj_throw_value(const MjThrow *thrown) {
  if (thrown->hidden)
    return g_strdup(_("secret"));
  if (thrown->kind == MJ_THROW_PICK)
    return mj_text_to_string(thrown->picked);
  if (thrown->kind == MJ_THROW_DIE)
    return g_strdup_printf("%d", thrown->value);
  return g_strdup_printf(thrown->saves
                             ? ngettext("%d save from %d", "%d saves from %d", thrown->value)
                             : ngettext("%d hit from %d", "%d hits from %d", thrown->value),
                         thrown->value, thrown->count);
}

/* Brackets keep the sum true when it is read with the usual precedence. */
static void append_sum(GString *out, const MjTally *tally) {
  static const char *const signs[] = {" + ", " + ", " ÷ ", " × "};
  gsize start = out->len;
  gboolean compound = FALSE;
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    gboolean adds = term->kind == MJ_TERM_ADD || term->kind == MJ_TERM_DIE;
    if (term->kind == MJ_TERM_AT_LEAST)
      continue;
    if (!adds && compound) {
      g_string_insert_c(out, (gssize)start, '(');
      g_string_append_c(out, ')');
    }
    gboolean first = out->len == start;
    gboolean subtracts = adds && !first && term->value < 0;
    compound = adds && !first;
    if (!first)
      g_string_append(out, subtracts ? " − " : signs[term->kind]);
    if (term->kind == MJ_TERM_DIE)
      g_string_append_printf(out, _("die %d"), term->value);
    else
      mj_append_number(out, subtracts ? -term->value : term->value, FALSE);
  }
  if (tally->terms->len > 1) {
    g_string_append(out, " = ");
    mj_append_number(out, tally->total, FALSE);
  }
}

static guint count_dice_in(const MjTally *tally) {
  guint count = 0;
  MJ_EACH_IN (const MjTerm, term, tally->terms)
    count += term->kind == MJ_TERM_DIE;
  return count;
}

static guint count_dice_terms(const MjEntry *entry) {
  guint count = 0;
  MJ_EACH (const MjTally, tally, entry->tallies)
    count += count_dice_in(tally);
  return count;
}

static gboolean has_one_die_each(const MjEntry *entry) {
  MJ_EACH (const MjTally, tally, entry->tallies)
    if (count_dice_in(tally) != 1)
      return FALSE;
  return TRUE;
}

static char *value_in_line(const MjThrow *thrown) {
  g_autofree char *value = mj_throw_value(thrown);
  return thrown->kind == MJ_THROW_DIE ? g_strdup_printf(_("die %s"), value)
                                      : g_steal_pointer(&value);
}

static void append_bare_sums(GString *out, const MjEntry *entry, gboolean opposed) {
  gboolean are_dice_in_sums = count_dice_terms(entry) >= entry->throws->len;
  MJ_EACH (const MjTally, tally, entry->tallies) {
    if (tally_index)
      g_string_append(out, opposed && tally_index % 2 ? _("  against  ") : "  ·  ");
    append_sum(out, tally);
  }
  MJ_EACH_IN (const MjThrow, thrown, entry->throws) {
    g_autofree char *value = value_in_line(thrown);
    if (!are_dice_in_sums && thrown->kind != MJ_THROW_PICK)
      mj_append_part(out, thrown_index ? ", " : "  ·  ", value);
  }
}

/* Takes the first of them that adds up this die, which has its title for a label; or NULL. */
static const MjTally *take_tally_of(GPtrArray *tallies, const MjThrow *thrown) {
  MJ_EACH (const MjTally, tally, tallies)
    if (thrown->kind == MJ_THROW_DIE && count_dice_in(tally) &&
        mj_text_equal(tally->title, thrown->label))
      return g_ptr_array_steal_index(tallies, tally_index);
  return NULL;
}

/* Each throw under its name, and the dice of a total as their sum. */
static void append_named_throws(GString *out, const MjEntry *entry) {
  g_autoptr(GPtrArray) untold = g_ptr_array_new();
  guint told_ahead = 0;
  g_ptr_array_extend(untold, entry->tallies, NULL, NULL);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws) {
    if (told_ahead) {
      told_ahead--;
      continue;
    }
    const MjTally *tally = take_tally_of(untold, thrown);
    g_autofree char *value = tally ? NULL : value_in_line(thrown);
    g_autoptr(GString) figures = g_string_new(value);
    if (tally) {
      append_sum(figures, tally);
      told_ahead = count_dice_in(tally) - 1;
    }
    g_autofree char *part = lead_to(thrown->label, figures->str);
    mj_append_part(out, "  ·  ", part);
  }
}

/* More sums than two cannot be told apart by their places. */
char *mj_entry_sums(const MjEntry *entry) {
  GString *out = g_string_new(NULL);
  gboolean opposed = entry->tallies->len % 2 == 0 && has_one_die_each(entry);
  gboolean rolled = FALSE;
  if (entry->tallies->len > 2 && entry->throws->len && !opposed)
    append_named_throws(out, entry);
  else
    append_bare_sums(out, entry, opposed);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    rolled |= thrown->rolled;
  if (rolled)
    mj_append_part(out, "  ·  ", _("Montjoy’s dice"));
  return g_string_free(out, FALSE);
}

char *mj_tally_working(const MjTally *tally) {
  g_autoptr(GString) terms = g_string_new(NULL);
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    g_autofree char *label = mj_term_label(term);
    g_autofree char *figure = mj_term_figure(term, term_index == 0);
    mj_append_part(terms, ", ", label);
    mj_append_part(terms, " ", figure);
  }
  g_string_append(terms, " = ");
  mj_append_number(terms, tally->total, FALSE);
  if (tally->sum) {
    g_string_append(terms, " (");
    mj_text_append(tally->sum, terms);
    g_string_append_c(terms, ')');
  }
  return lead_to(tally->title, terms->str);
}

static void append_throw(GString *out, const MjThrow *thrown) {
  g_autofree char *label = mj_text_to_string(thrown->label);
  g_autofree char *value = mj_throw_value(thrown);
  g_autofree char *shown =
      thrown->faces ? g_strdup_printf("%s [%s]", value, thrown->faces) : g_strdup(value);
  g_autofree char *line = g_strdup_printf(thrown->rolled ? _("%s: %s (rolled by Montjoy)")
                                                         : _("%s: %s (from the table)"),
                                          label, shown);
  mj_append_part(out, "\n", line);
}

char *mj_entry_sender(const MjEntry *entry) {
  return entry->sender.name ? g_strdup_printf(_("Given by %s"), entry->sender.name) : NULL;
}

char *mj_entry_working(const MjEntry *entry) {
  GString *out = g_string_new(NULL);
  g_autofree char *sender = mj_entry_sender(entry);
  g_autofree char *result = mj_entry_result(entry);
  g_autofree char *sentences = mj_entry_sentences(entry, MJ_LINES_ALL, "\n");
  MJ_EACH (const MjTally, tally, entry->tallies) {
    g_autofree char *line = mj_tally_working(tally);
    mj_append_part(out, "\n", line);
  }
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    append_throw(out, thrown);
  if (mj_entry_find_line(entry, MJ_LINE_SCORE))
    mj_append_part(out, "\n", result);
  mj_append_part(out, "\n", sentences);
  if (entry->remark && !mj_same(entry->verb, "note")) {
    g_autofree char *remark = g_strdup_printf(_("Remark: %s"), entry->remark);
    mj_append_part(out, "\n", remark);
  }
  mj_append_part(out, "\n", sender);
  return g_string_free(out, FALSE);
}
