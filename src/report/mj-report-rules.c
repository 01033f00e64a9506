/* What was played: the options, the house rules, and the figures that are not the authors' own. */
#include "engine/log/mj-entry-text.h"
#include "formats/mj-catalogue.h"
#include "print/mj-phrases.h"
#include "report/mj-report-private.h"
#include "report/story/mj-namer.h"

/* Takes the items, which are strings. about may be NULL. */
static void add_list(MjDocNode *cards, const char *title, const char *about, GPtrArray *items) {
  if (items->len) {
    MjDocNode *topic = mj_doc_add(cards, MJ_DOC_TOPIC, MJ_STYLE_MINOR, title);
    mj_doc_add_paragraph(topic, MJ_STYLE_MINOR, MJ_ALL_MEDIA, about);
    MjDocNode *list = mj_doc_add(topic, MJ_DOC_LIST, MJ_STYLE_MINOR, NULL);
    MJ_EACH (const char, item, items)
      mj_doc_add_item(list, MJ_NO_SIDE, NULL, item);
  }
  g_ptr_array_unref(items);
}

static GPtrArray *options_played(const MjScenario *scenario) {
  GPtrArray *items = MJ_LIST_OF(g_free);
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = mj_scenario_option(scenario, option->id);
    const char *shown = mj_option_value_label(option, value);
    const char *label = mj_tr(option->label);
    g_ptr_array_add(items, mj_same(value, option->fallback)
                               ? g_strdup_printf(_("%s: %s"), label, shown)
                               : g_strdup_printf(_("%s: %s (usually: %s)"), label, shown,
                                                 mj_option_value_label(option, option->fallback)));
  }
  return items;
}

/* The rows of figures and of troop types explain themselves, without their sheet's name. */
static char *cell_name(const MjSheet *sheet, const MjRow *row, const MjColumn *column) {
  const char *label = mj_row_name(row);
  if (mj_same(sheet->id, MJ_SHEET_FIGURES))
    return g_strdup(label);
  if (mj_same(sheet->id, MJ_SHEET_TYPES))
    return g_strdup_printf("%s · %s", label, mj_tr(column->label));
  return g_strdup_printf("%s · %s · %s", mj_tr(sheet->label), label, mj_tr(column->label));
}

static char *cell_value(const MjRuleTable *table, const MjColumn *column, const char *text) {
  return text && *text ? mj_cell_words(table, column, text) : g_strdup(_("none"));
}

static const char *row_label(const char *label) {
  return label ? mj_tr(label) : _("none");
}

static char *describe_edit(const MjEdit *edit, const MjRuleTable *table,
                           const MjRuleTable *published) {
  const char *sheet = mj_tr(edit->sheet->label);
  if (edit->kind == MJ_EDIT_ROW_ADDED)
    return g_strdup_printf(_("%s: “%s” is added"), sheet, row_label(edit->played));
  if (edit->kind == MJ_EDIT_ROW_REMOVED)
    return g_strdup_printf(_("%s: “%s” is left out"), sheet, row_label(edit->published));
  if (edit->kind == MJ_EDIT_ROW_RENAMED)
    return g_strdup_printf(_("%s: “%s” is called “%s”"), sheet, row_label(edit->published),
                           row_label(edit->played));
  g_autofree char *name = cell_name(edit->sheet, edit->row, edit->column);
  g_autofree char *now = cell_value(table, edit->column, edit->played);
  g_autofree char *was = cell_value(published, edit->column, edit->published);
  return edit->published ? g_strdup_printf(_("%s: %s (published: %s)"), name, now, was)
                         : g_strdup_printf(_("%s: %s"), name, now);
}

static GPtrArray *house_rules(const MjRuleTable *table) {
  GPtrArray *items = MJ_LIST_OF(g_free);
  g_autoptr(MjRuleTable) published = mj_catalogue_published(table);
  g_autoptr(GArray) edits = published ? mj_table_edits(table, published) : NULL;
  if (edits)
    MJ_EACH_IN (const MjEdit, edit, edits)
      g_ptr_array_add(items, describe_edit(edit, table, published));
  return items;
}

typedef enum { RULINGS, UNCONFIRMED } Doubt;

/* One item for a row, however many of its cells are in doubt. NULL if none is. */
static char *doubtful_cells(const MjRuleTable *table, const MjSheet *sheet, const MjRow *row,
                            Doubt doubt) {
  gboolean is_figure = mj_same(sheet->id, MJ_SHEET_FIGURES);
  g_autoptr(GString) cells = g_string_new(NULL);
  MJ_EACH (const MjColumn, column, sheet->columns) {
    const MjCell *cell = mj_row_cell(row, column->id);
    if (!cell || !(doubt == RULINGS ? cell->ruling : cell->unconfirmed))
      continue;
    mj_append_part(cells, MJ_SEMICOLON, is_figure ? NULL : mj_tr(column->label));
    g_autofree char *words = cell_value(table, column, cell->text);
    mj_append_part(cells, " ", words);
  }
  if (cells->len == 0)
    return NULL;
  gboolean stands_alone = is_figure || mj_same(sheet->id, MJ_SHEET_TYPES);
  g_autoptr(GString) name = g_string_new(stands_alone ? NULL : mj_tr(sheet->label));
  mj_append_part(name, " · ", mj_row_name(row));
  return g_strdup_printf(_("%s: %s"), name->str, cells->str);
}

static GPtrArray *doubtful_figures(const MjState *state, Doubt doubt) {
  GPtrArray *items = MJ_LIST_OF(g_free);
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) fielded = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjPiece, unit, state->units)
    g_hash_table_add(fielded, (void *)unit->row);
  MJ_EACH (const MjSheet, sheet, state->rules->table->sheets)
    MJ_EACH (const MjRow, row, sheet->rows) {
      if (mj_same(sheet->id, MJ_SHEET_TYPES) && !g_hash_table_contains(fielded, row))
        continue;
      g_autofree char *item = doubtful_cells(state->rules->table, sheet, row, doubt);
      if (item && !g_hash_table_contains(listed, item)) {
        g_hash_table_add(listed, item);
        g_ptr_array_add(items, g_steal_pointer(&item));
      }
    }
  return items;
}

static GPtrArray *overrulings(MjBattle *battle) {
  GPtrArray *items = MJ_LIST_OF(g_free);
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (!entry->forced)
      continue;
    g_autofree char *deed = mj_entry_headline(mj_battle_state(battle), entry);
    g_autofree char *rules = mj_entry_sentences(entry, MJ_LINES(MJ_LINE_OVERRULED), " ");
    g_autofree char *both = g_strjoin(" ", deed, rules, NULL);
    g_ptr_array_add(items, g_strdup_printf(_("Turn %d. %s"), entry->turn, both));
  }
  return items;
}

void mj_report_add_rules(MjArticle *article, MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  MjDocNode *section =
      mj_doc_add_section(article->body, "rules", _("The rules in force"), _("Rules in force"));
  MjDocNode *cards = mj_doc_add(section, MJ_DOC_CARDS, MJ_STYLE_PLAIN, NULL);
  add_list(cards, _("Options"), NULL, options_played(mj_battle_scenario(battle)));
  add_list(cards, _("House rules"), NULL, house_rules(state->rules->table));
  if (!mj_battle_scenario(battle)->campaign) { /* its battles each list their own */
    add_list(cards, _("Rulings"), _("The rules are silent on these figures."),
             doubtful_figures(state, RULINGS));
    add_list(cards, _("Unconfirmed figures"),
             _("These have not been checked against the published rules."),
             doubtful_figures(state, UNCONFIRMED));
  }
  add_list(cards, _("The umpire’s decisions"), NULL, overrulings(battle));
  mj_doc_add_paragraph(section, MJ_STYLE_MINOR, MJ_MEDIUM_WINDOW, article->credit);
  if (cards->children->len == 0)
    g_ptr_array_remove(article->body->children, section);
}
