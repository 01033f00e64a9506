#include "formats/mj-report-xml.h"

#include "engine/ground/mj-survey.h"
#include "engine/log/mj-entry-text.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-entry-xml.h"
#include "formats/mj-field-xml.h"
#include "formats/mj-table-xml.h"

enum { VERSION = 1, LAST_EDITION_IN_FIRST_RELEASE = 3 };

static const char *yes_or_no(gboolean flag) {
  return flag ? "yes" : "no";
}

static void write_sentence(MjWriter *writer, const char *attribute, const MjText *text) {
  g_autofree char *sentence = text ? mj_text_to_string(text) : NULL;
  if (attribute)
    mj_write_attribute(writer, attribute, sentence);
  else if (sentence)
    mj_write_text(writer, sentence);
}

static gboolean is_list_of_units(const MjState *state, const char *argument) {
  g_auto(GStrv) ids = g_strsplit(argument, "\t", -1);
  for (guint i = 0; ids[i]; i++) {
    const MjPiece *piece = mj_find(state, ids[i]);
    if (!piece || piece->kind != MJ_PIECE_UNIT || !g_str_equal(piece->id, ids[i]))
      return FALSE;
  }
  return ids[0] != NULL;
}

/* An id that has its unit's name after it is no place for that name. */
static gboolean is_place_for_names(const MjState *state, const MjText *text, guint index) {
  const MjPiece *unit = mj_find(state, text->args[index]);
  return is_list_of_units(state, text->args[index]) &&
         !(unit && index + 1 < text->n_args && g_str_equal(text->args[index + 1], mj_name(unit)));
}

/* Says where a sentence names units. A translation may move them, so it is spelt with a mark for
 * each: a control character, which no text holds, and the argument's number. */
static void write_units(MjWriter *writer, const MjState *state, const MjText *text,
                        gboolean even_if_none) {
  g_autoptr(GPtrArray) args = MJ_LIST_OF(g_free);
  g_autoptr(GString) pattern = g_string_new(NULL);
  g_autoptr(GString) units = g_string_new(NULL);
  for (guint i = 0; text && i < text->n_args; i++)
    g_ptr_array_add(args, is_place_for_names(state, text, i) ? g_strdup_printf("\1%c", 'a' + i)
                                                             : g_strdup(text->args[i]));
  g_autoptr(MjText) marked = text ? mj_text_new_from(text->format, text->plural, text->count,
                                                     (const char *const *)args->pdata, args->len)
                                  : NULL;
  g_autofree char *words = mj_text_to_string(marked);
  for (const char *at = words; *at; at++) {
    if (*at == '\1' && text && (guint)(at[1] - 'a') < text->n_args) {
      mj_append_part(units, " ", text->args[*++at - 'a']);
      g_string_append(pattern, "%s");
    } else {
      g_string_append_len(pattern, *at == '%' ? "%%" : at, *at == '%' ? 2 : 1);
    }
  }
  if (units->len || even_if_none)
    mj_write_attribute(writer, "units", g_strdelimit(units->str, "\t", ','));
  if (units->len)
    mj_write_attribute(writer, "pattern", pattern->str);
}

static void write_edits(MjWriter *writer, const MjRuleTable *table) {
  g_autoptr(MjRuleTable) published = mj_catalogue_published(table);
  if (!published)
    return;
  g_autoptr(GArray) edits = mj_table_edits(table, published);
  MJ_EACH_IN (const MjEdit, edit, edits) {
    mj_write_open(writer, "edit");
    mj_write_attribute(writer, "sheet", edit->sheet->id);
    mj_write_attribute(writer, "row", edit->row->id);
    mj_write_attribute(writer, "column", edit->column->id);
    mj_write_attribute(writer, "published", edit->published);
    mj_write_attribute(writer, "value", edit->played);
    mj_write_close(writer);
  }
}

/* The first release refuses a report with an option that its own table lacks. So a later option is
 * written only if it is changed, and the report then holds the table. */
static gboolean is_later_option(const MjOption *option) {
  return option->since > LAST_EDITION_IN_FIRST_RELEASE;
}

static gboolean is_changed(const MjScenario *scenario, const MjOption *option) {
  return !mj_same(mj_scenario_option(scenario, option->id), option->fallback);
}

static gboolean changes_a_later_option(const MjScenario *scenario) {
  MJ_EACH (const MjOption, option, scenario->table->options)
    if (is_later_option(option) && is_changed(scenario, option))
      return TRUE;
  return FALSE;
}

static void write_rules(MjWriter *writer, const MjScenario *scenario) {
  mj_write_open(writer, "rules");
  mj_write_attribute(writer, "name", mj_tr(scenario->table->name));
  mj_write_attribute(writer, "credit", mj_tr(scenario->table->credit));
  MJ_EACH (const MjOption, option, scenario->table->options) {
    if (is_later_option(option) && !is_changed(scenario, option))
      continue;
    mj_write_open(writer, "option");
    mj_write_attribute(writer, "name", option->id);
    mj_write_attribute(writer, "value", mj_scenario_option(scenario, option->id));
    mj_write_attribute(writer, "default", option->fallback);
    mj_write_close(writer);
  }
  write_edits(writer, scenario->table);
  mj_write_close(writer);
}

static char *table_text(const MjRuleTable *table) {
  MjWriter *writer = mj_writer_new(MJ_WRITE_LINE);
  mj_table_to_xml(table, writer);
  return mj_writer_finish(writer);
}

/* A replay needs the table. A published one is found by its id, which keeps most reports short. */
static void write_own_table(MjWriter *writer, const MjScenario *scenario) {
  const MjRuleTable *table = scenario->table;
  g_autoptr(MjRuleTable) published = mj_catalogue_table(table->id, NULL);
  g_autofree char *ours = published ? table_text(published) : NULL;
  g_autofree char *played = table_text(table);
  if (g_strcmp0(ours, played) == 0 && !changes_a_later_option(scenario))
    return;
  mj_write_open(writer, "table");
  mj_table_to_xml(table, writer);
  mj_write_close(writer);
}

static void open_piece(MjWriter *writer, const MjPiece *piece) {
  mj_write_open(writer, mj_piece_kind_names[piece->kind]);
  mj_write_attribute(writer, "id", piece->id);
  mj_write_attribute(writer, "name", mj_tr(mj_name(piece)));
  mj_write_attribute(writer, "leader", mj_tr(piece->leader));
  mj_write_attribute(writer, "note", mj_tr(piece->note));
}

static void write_figures(MjWriter *writer, const MjState *state, const MjPiece *piece,
                          gboolean are_settings) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    gboolean is_attribute =
        mj_same(counter->id, MJ_ID(MJ_STATUS)) || mj_same(counter->id, MJ_ID(MJ_ROUTED));
    /* Scripts read an objective's counters as its holder and its points. */
    gboolean is_rule = counter->on == MJ_PIECE_OBJECTIVE && counter->flags & MJ_COUNTER_SET_UP;
    if (is_attribute || !mj_counter_is_on(counter, state, piece) ||
        (counter->flags & MJ_COUNTER_TRAIT && !mj_get_word(piece, counter->variable)))
      continue;
    if (is_rule != are_settings)
      continue;
    mj_write_open(writer, is_rule ? "setting" : "counter");
    mj_write_attribute(writer, "name", counter->id);
    mj_write_attribute(writer, "value", mj_value_to_word(mj_get_value(piece, counter->variable)));
    mj_write_close(writer);
  }
}

static void write_counters(MjWriter *writer, const MjState *state, const MjPiece *piece) {
  write_figures(writer, state, piece, FALSE);
  write_figures(writer, state, piece, TRUE);
}

static void write_side(MjWriter *writer, const MjState *state, const MjPiece *side) {
  open_piece(writer, side);
  mj_write_attribute(writer, "colour", side->colour);
  mj_write_attribute(writer, "letter", side->letter);
  write_counters(writer, state, side);
  MJ_EACH (const MjPiece, command, side->commands) {
    open_piece(writer, command);
    mj_write_attribute(writer, "routed", yes_or_no(mj_get(command, MJ_ROUTED)));
    write_counters(writer, state, command);
    MJ_EACH (const MjPiece, unit, command->units) {
      open_piece(writer, unit);
      mj_write_attribute(writer, "type", unit->type);
      mj_write_attribute(writer, "status", mj_statuses[unit->status].id);
      MjPlace place;
      if (mj_field_in_play(state) && mj_is_on_table(unit) && mj_place_of(unit, &place))
        mj_place_to_xml(mj_field_in_play(state), place, writer);
      write_counters(writer, state, unit);
      mj_write_close(writer);
    }
    mj_write_close(writer);
  }
  mj_write_close(writer);
}

static void write_throw(MjWriter *writer, const MjThrow *thrown) {
  mj_write_open(writer, thrown->kind == MJ_THROW_PICK ? "draw" : mj_throw_kind_names[thrown->kind]);
  write_sentence(writer, "label", thrown->label);
  mj_write_attribute(writer, "unit", thrown->piece);
  mj_write_attribute(writer, "by", thrown->rolled ? "montjoy" : "table");
  if (thrown->kind != MJ_THROW_PICK)
    mj_write_int(writer, "sides", thrown->sides);
  if (thrown->kind == MJ_THROW_POOL)
    mj_write_int(writer, "count", thrown->count);
  mj_write_attribute(writer, "faces", thrown->faces);
  mj_write_yes(writer, "saves", thrown->saves);
  if (thrown->kind == MJ_THROW_PICK)
    mj_write_attribute(writer, "value", thrown->pick);
  else if (!thrown->hidden)
    mj_write_int(writer, "value", thrown->value);
  write_sentence(writer, "name", thrown->picked);
  if (thrown->kind != MJ_THROW_PICK && !thrown->hidden) {
    char mean[G_ASCII_DTOSTR_BUF_SIZE];
    mj_write_attribute(writer, "mean",
                       g_ascii_formatd(mean, sizeof mean, "%.3f", thrown->mean_permille / 1000.));
  }
  mj_write_yes(writer, "secret", thrown->secret);
  mj_write_close(writer);
}

static void write_tally(MjWriter *writer, const MjTally *tally) {
  mj_write_open(writer, "working");
  write_sentence(writer, "label", tally->title);
  mj_write_attribute(writer, "unit", tally->piece);
  mj_write_int(writer, "total", tally->total);
  write_sentence(writer, "sum", tally->sum);
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    mj_write_open(writer, "modifier");
    mj_write_attribute(writer, "kind", mj_term_kind_names[term->kind]);
    write_sentence(writer, "label", term->label);
    mj_write_int(writer, "value", term->value);
    mj_write_yes(writer, "unconfirmed", term->unconfirmed);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}

/* A rule's marks are its own business, and free to change between releases. */
static void write_change(MjWriter *writer, const MjState *state, const MjChange *change) {
  const MjPiece *piece = mj_find(state, change->piece);
  if (change->added) {
    mj_write_open(writer, "added");
    mj_write_attribute(writer, "id", change->piece);
    mj_write_close(writer);
  } else if (mj_rules_counter(state->rules, piece->kind, change->counter)) {
    mj_write_open(writer, "change");
    mj_write_attribute(writer, "id", change->piece);
    mj_write_attribute(writer, "counter", change->counter);
    mj_write_attribute(writer, "from", mj_value_to_word(change->from));
    mj_write_attribute(writer, "to", mj_value_to_word(change->to));
    mj_write_close(writer);
  }
}

static gboolean resumes_play(const MjEntry *entry) {
  gboolean resumes = FALSE;
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (mj_change_is_to(change, MJ_FINISHED))
      resumes = !change->to.number;
  return resumes;
}

static void write_entry(MjWriter *writer, const MjState *state, const MjEntry *entry,
                        MjMoveWriter *moves) {
  g_autofree char *order = mj_entry_order_text(entry);
  g_autofree char *summary = mj_entry_summary(entry);
  mj_write_open(writer, "entry");
  mj_write_int(writer, "n", entry->n);
  mj_write_int(writer, "turn", entry->turn);
  mj_write_attribute(writer, "bound", entry->bound);
  mj_write_attribute(writer, "verb", entry->verb);
  mj_write_attribute(writer, "order", order);
  mj_write_attribute(writer, "without-secrets", entry->open_order);
  write_sentence(writer, "title", entry->title);
  write_units(writer, state, entry->title, TRUE);
  mj_write_yes(writer, "forced", entry->forced);
  mj_write_yes(writer, "amended", entry->amended);
  mj_write_attribute(writer, "player", entry->sender.name);
  mj_write_yes(writer, "resumes", resumes_play(entry));
  mj_write_element(writer, "text", summary);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    write_throw(writer, thrown);
  MJ_EACH (const MjTally, tally, entry->tallies)
    write_tally(writer, tally);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    mj_write_open(writer, "outcome");
    mj_write_attribute(writer, "unit", outcome->piece);
    mj_write_attribute(writer, "kind", outcome->id);
    mj_write_attribute(writer, "harm", mj_harm_names[outcome->harm]);
    write_units(writer, state, outcome->text, FALSE);
    write_sentence(writer, NULL, outcome->text);
    mj_write_close(writer);
  }
  MJ_EACH_IN (const MjChange, change, entry->changes)
    write_change(writer, state, change);
  mj_write_moves(moves, entry, writer);
  MJ_EACH_IN (const MjLine, line, entry->lines) {
    mj_write_open(writer, "line");
    mj_write_attribute(writer, "kind", mj_line_kind_names[line->kind]);
    mj_write_attribute(writer, "sort", mj_line_sort_name(line->kind));
    mj_write_yes(writer, "secret", line->secret);
    write_units(writer, state, line->text, FALSE);
    write_sentence(writer, NULL, line->text);
    mj_write_close(writer);
  }
  mj_write_element(writer, "remark", entry->remark);
  mj_photo_to_xml(&entry->photo, writer);
  mj_write_close(writer);
}

static void write_result(MjWriter *writer, MjBattle *battle) {
  g_auto(MjVerdict) verdict = {0};
  mj_write_open(writer, "result");
  if (mj_battle_verdict(battle, &verdict)) {
    mj_write_attribute(writer, "winner", verdict.winner ? verdict.winner->id : NULL);
    mj_write_element(writer, "verdict", verdict.verdict);
    mj_write_element(writer, "ending", verdict.ending);
    mj_write_element(writer, "grounds", verdict.grounds);
  }
  mj_write_close(writer);
}

static void write_words(MjWriter *writer, MjBattle *battle) {
  g_autoptr(GPtrArray) written = mj_write_up_list(mj_battle_write_up(battle));
  MJ_EACH (const MjWords, words, written) {
    mj_write_open(writer, "words");
    mj_words_to_xml(words, writer);
    mj_write_close(writer);
  }
}

void mj_report_open(MjWriter *writer, const char *name, MjBattle *whole) {
  g_autoptr(MjBattle) battle = mj_battle_view(whole, NULL);
  const MjState *state = mj_battle_state(battle);
  const MjScenario *scenario = mj_battle_scenario(battle);
  mj_write_open(writer, name);
  mj_write_int(writer, "version", VERSION);
  mj_write_attribute(writer, "rules", scenario->table->id);
  mj_write_attribute(writer, "title", mj_tr(scenario->title));
  mj_write_attribute(writer, "finished", yes_or_no(mj_is_finished(state)));
  mj_write_attribute(writer, "scenario", scenario->id);
  mj_write_int(writer, "turn", mj_turn(state));
  mj_write_attribute(writer, "summary", mj_tr(scenario->summary));
  mj_write_attribute(writer, "first", scenario->first);
  if (scenario->turns)
    mj_write_int(writer, "turns", scenario->turns);
  write_rules(writer, scenario);
  MJ_EACH (const MjPiece, side, state->sides)
    write_side(writer, state, side);
  MJ_EACH (const MjPiece, objective, state->objectives) {
    open_piece(writer, objective);
    write_counters(writer, state, objective);
    mj_write_close(writer);
  }
  mj_write_open(writer, "game");
  write_counters(writer, state, state->game);
  mj_write_close(writer);
  g_autoptr(MjMoveWriter) moves = mj_move_writer_new(battle);
  mj_write_open(writer, "log");
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    write_entry(writer, state, entry, moves);
  }
  mj_write_close(writer);
  write_result(writer, battle);
  mj_write_opening_field(moves, writer);
  write_own_table(writer, scenario);
  write_words(writer, battle);
}

char *mj_report_xml(MjBattle *battle) {
  MjWriter *writer = mj_writer_new(MJ_WRITE_DOCUMENT);
  mj_report_open(writer, "battle-report", battle);
  return mj_writer_finish(writer);
}
