/* The order in hand, before its result: names, working, and where its dice go. */
#include "draft/form/mj-form-private.h"

#include "engine/log/mj-entry-text.h"
#include "rules/custom/language/mj-gear-summary.h"

/* What fits in the room that is kept for a unit's terms, in plain type and in small. */
enum { PLAIN_LINES = 3, PLAIN_LETTERS = 25, SMALL_LINES = 4, SMALL_LETTERS = 34 };

static void add_pair(MjPart *list, const char *style, const char *label, const char *figure,
                     const char *figure_style) {
  MjPart *row = mj_part_add(list, MJ_PART_ROW, style);
  mj_part_add_text(row, MJ_PART_PARAGRAPH, "fill", label);
  mj_part_add_text(row, MJ_PART_FIGURE, figure_style, figure);
}

/* A score that ends in its die is shown as the factor that the die is added to. A sum with a name
 * of its own, such as "Hits on F2", is not, since the name would be false without the die. */
static gboolean is_factor(const MjTally *tally) {
  const GArray *terms = tally->terms;
  return !tally->sum && terms->len &&
         g_array_index(terms, MjTerm, terms->len - 1).kind == MJ_TERM_DIE &&
         g_array_index(terms, MjTerm, 0).kind != MJ_TERM_DIE;
}

static guint count_lines(const MjTally *tally, guint letters) {
  guint lines = 0;
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    g_autofree char *label = mj_term_label(term);
    if (term->kind != MJ_TERM_DIE || !is_factor(tally))
      lines += 1 + (guint)g_utf8_strlen(label, -1) / (letters + 1);
  }
  return lines;
}

/* Where controls stand below them, many terms are set closer so that they take no more room. */
static void add_terms(MjPart *list, const MjTally *tally, gboolean in_fixed_room) {
  gboolean run_in = in_fixed_room && count_lines(tally, SMALL_LETTERS) > SMALL_LINES;
  gboolean close = in_fixed_room && count_lines(tally, PLAIN_LETTERS) > PLAIN_LINES;
  const char *style = close ? "pair close" : "pair";
  g_autoptr(GString) all = g_string_new(NULL);
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    if (term->kind == MJ_TERM_DIE && is_factor(tally))
      continue;
    g_autofree char *label = mj_term_label(term);
    g_autofree char *figure = term->kind == MJ_TERM_DIE && !term->value
                                  ? g_strdup("–")
                                  : mj_term_figure(term, term_index == 0);
    g_autofree char *both = g_strconcat(label, "\u00a0", figure, NULL);
    if (run_in)
      mj_append_part(all, " · ", both);
    else
      add_pair(list, style, label, figure, "numeric");
  }
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "close", all->str);
}

static void add_total(MjPart *list, const MjTally *tally) {
  gboolean factor = is_factor(tally);
  gboolean unknown = FALSE;
  int total = tally->total;
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    total -= factor && term->kind == MJ_TERM_DIE ? term->value : 0;
    unknown |= !factor && term->kind == MJ_TERM_DIE && !term->value;
  }
  g_autofree char *sum =
      tally->sum ? mj_text_to_string(tally->sum) : g_strdup(factor ? _("Factor") : _("Total"));
  g_autoptr(GString) figure = g_string_new(unknown ? "–" : NULL);
  if (!unknown)
    mj_append_number(figure, total, FALSE);
  add_pair(list, "pair total", sum, figure->str, "numeric figure");
}

/* A throw of one side against the other is laid out like a fight. */
static gboolean is_opposed(const MjForm *form) {
  const GPtrArray *tallies = form->view->trial->entry->tallies;
  if (form->fighters[0])
    return form->fighters[1] != NULL;
  return tallies->len == 2 && is_factor(tallies->pdata[0]) && is_factor(tallies->pdata[1]);
}

/* Which of the two columns a tally stands in. */
static int column_of(const MjForm *form, const MjTally *tally) {
  if (!is_opposed(form))
    return 0;
  return form->fighters[1] ? tally->piece == form->fighters[1]->id
                           : tally == form->view->trial->entry->tallies->pdata[1];
}

static const MjTally *first_tally(const MjForm *form, int column) {
  MJ_EACH (const MjTally, tally, form->view->trial->entry->tallies)
    if (column_of(form, tally) == column)
      return tally;
  return NULL;
}

static const MjTally *tally_of(const MjForm *form, const MjRequest *request) {
  return request->tally < 0 ? NULL : form->view->trial->entry->tallies->pdata[request->tally];
}

/* Whether an earlier die belongs to the same working. */
static gboolean follows_another(const MjForm *form, const MjRequest *request) {
  const MjRequest *first = &g_array_index(form->view->trial->requests, MjRequest, 0);
  while (first < request && first->tally != request->tally)
    first++;
  return request->tally >= 0 && first < request;
}

/* The die that stands straight under a column's factor, or NULL. */
static const MjRequest *first_die(const MjForm *form, int column) {
  const MjTally *tally = is_opposed(form) ? first_tally(form, column) : NULL;
  MJ_EACH_IN (const MjRequest, request, form->view->trial->requests)
    if (tally && tally_of(form, request) == tally)
      return mj_request_is_plain(request) ? request : NULL;
  return NULL;
}

/* The dice of one total stand together. */
static gboolean is_under_column(const MjForm *form, const MjRequest *request, int column) {
  const MjRequest *first = first_die(form, column);
  return first &&
         (request == first || (form->view->order->spec->ways && request->kind == MJ_THROW_DIE &&
                               request->tally == first->tally));
}

/* A press on a unit's name has the next pick take its place. */
static void add_unit_title(const MjForm *form, MjPart *list, const MjPiece *unit,
                           const MjFactSpec *name) {
  MjPart *row = mj_part_add(list, MJ_PART_ROW, NULL);
  g_autofree char *title = mj_piece_heading(unit);
  mj_part_add_slice(mj_part_add(row, MJ_PART_SWATCH, NULL),
                    (MjSlice){1, MJ_HARM_LOST, mj_form_colour_of(form, unit->id)});
  MjPart *button = mj_part_add_toggle(row, "flat fighter", title, form->view->armed == name,
                                      (MjInput){MJ_INPUT_ARM, .fact = name->id});
  mj_part_set_name(button, _("%s: pick another unit in its place"), title);
  mj_part_next(button)->hint = g_strdup(_("Pick another unit in its place"));
}

static void add_column(const MjForm *form, int column) {
  const MjPiece *unit = form->fighters[column];
  const MjTally *tally = first_tally(form, column);
  const MjFactSpec *name = form->fighters[0] ? &form->view->order->spec->facts[column] : NULL;
  MjPart *title = mj_part_add(form->regions[MJ_REGION_TITLES], MJ_PART_COLUMN, NULL);
  MjPart *terms =
      mj_part_add(form->regions[MJ_REGION_TERMS], MJ_PART_COLUMN, name ? "terms" : NULL);
  MjPart *total = mj_part_add(form->regions[MJ_REGION_TOTALS], MJ_PART_COLUMN, NULL);
  MjPart *die = mj_part_add(form->regions[MJ_REGION_FIRST_DICE], MJ_PART_COLUMN, NULL);
  g_autofree char *heading = tally ? mj_text_to_string(tally->title) : NULL;
  g_autofree char *condition = unit && !tally ? mj_unit_condition(form->state, unit) : NULL;
  if (unit && name)
    add_unit_title(form, title, unit, name);
  else
    mj_part_add_text(title, MJ_PART_LABEL, name ? "heading quiet" : "heading",
                     name ? mj_tr(name->label) : heading);
  mj_part_add_text(terms, MJ_PART_PARAGRAPH, "quiet",
                   name && !unit ? _("Pick it, or type its id.") : condition);
  if (tally) {
    add_terms(terms, tally, name != NULL);
    add_total(total, tally);
  }
  MJ_EACH_IN (const MjRequest, request, form->view->trial->requests)
    if (is_under_column(form, request, column))
      mj_form_add_die(form, die, request, FALSE);
}

/* Each unit's dice go under its working; others go in turn to whichever column is shorter. */
static void add_other_dice(const MjForm *form) {
  const GArray *requests = form->view->trial->requests;
  MjPart *list = form->regions[MJ_REGION_DICE];
  MjPart *columns[2] = {0};
  int counts[2] = {0};
  MJ_EACH_IN (const MjRequest, request, requests) {
    const MjTally *tally = tally_of(form, request);
    if (is_under_column(form, request, 0) || is_under_column(form, request, 1))
      continue;
    MjPart *place = list;
    if (request->kind == MJ_THROW_PICK ||
        (request->bands && (!form->fighters[1] || requests->len == 1))) {
      columns[0] = NULL;
      counts[0] = counts[1] = 0;
    } else {
      MjPart *row = columns[0] ? NULL : mj_part_add(list, MJ_PART_EVEN_ROW, "columns");
      for (int column = 0; row && column < 2; column++)
        columns[column] = mj_part_add(row, MJ_PART_COLUMN, "dice");
      int column = tally && is_opposed(form) ? column_of(form, tally) : counts[1] < counts[0];
      place = columns[column];
      counts[column]++;
    }
    gboolean leads = tally && tally == first_tally(form, column_of(form, tally));
    gboolean follows = form->view->order->spec->ways && follows_another(form, request);
    if (tally && !leads && tally->sum && !follows) {
      MjPart *working = mj_part_add(place, MJ_PART_STACK, NULL);
      add_terms(working, tally, FALSE);
      add_total(working, tally);
    }
    mj_form_add_die(form, place, request,
                    (!leads || !is_opposed(form)) && (!follows || request->kind != MJ_THROW_DIE));
  }
  mj_form_add_keypad(list, requests);
}

static gboolean has_die(const MjForm *form, const MjTally *tally) {
  MJ_EACH_IN (const MjRequest, request, form->view->trial->requests)
    if (tally_of(form, request) == tally)
      return TRUE;
  return FALSE;
}

/* What stages work out with no die of their own. It goes below the dice, and so moves none. */
static void add_other_working(const MjForm *form) {
  MjPart *list = form->regions[MJ_REGION_DICE];
  if (!form->view->order->spec->ways)
    return;
  MJ_EACH (const MjTally, tally, form->view->trial->entry->tallies) {
    if (tally->terms->len < 2 || tally == first_tally(form, column_of(form, tally)) ||
        has_die(form, tally))
      continue;
    g_autofree char *line = mj_tally_working(tally);
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small", line);
  }
  g_autoptr(MjEntry) open = mj_entry_censor(form->view->trial->entry);
  g_autofree char *details = mj_entry_sentences(open, MJ_LINES(MJ_LINE_DETAIL), "\n");
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "small", details);
}

static void add_heading(const MjForm *form) {
  const MjOrder *order = form->view->order;
  MjPart *list = form->regions[MJ_REGION_HEADING];
  if (form->view->amending) {
    g_autofree char *text = g_strdup_printf(
        _("Amending entry %u. Nothing changes until you apply it."), form->view->amending);
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small accent", text);
  }
  if (form->fighters[0])
    return;
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, "title");
  g_autofree char *title = mj_text_to_string(form->view->trial->entry->title);
  mj_part_add_text(wrap, MJ_PART_LABEL, "heading",
                   form->view->waiting ? title : mj_tr(order->spec->label));
  mj_part_add_text(wrap, MJ_PART_PARAGRAPH, "quiet small", mj_tr(order->spec->help));
}

/* At the foot, where it moves no control. */
static void add_gear(const MjForm *form) {
  for (MjOwner owner = MJ_OF_FIRST; owner <= MJ_OF_SECOND; owner++) {
    const MjPiece *unit = mj_order_subject(form->view->order, form->state, owner);
    g_autofree char *gear = unit && unit->kind == MJ_PIECE_UNIT
                                ? mj_gear_summary(form->state->rules->table, unit)
                                : NULL;
    if (!gear)
      continue;
    g_autofree char *factors = mj_unit_factors(form->state, unit);
    g_autofree char *line = g_strdup_printf(_("%s: %s"), unit->id, factors);
    mj_part_add_text(form->regions[MJ_REGION_ODDS], MJ_PART_PARAGRAPH, "small quiet", line);
  }
}

void mj_form_fill_order(const MjForm *form) {
  const MjAmendment *amendment = form->view->amendment;
  add_heading(form);
  add_column(form, 0);
  if (form->fighters[0] || is_opposed(form))
    add_column(form, 1);
  else
    for (MjRegion region = MJ_REGION_TITLES; region <= MJ_REGION_TOTALS; region++)
      mj_part_add(form->regions[region], MJ_PART_COLUMN, NULL);
  mj_form_fill_facts(form);
  add_other_dice(form);
  if (amendment) {
    MJ_EACH_IN (const MjRequest, request, amendment->requests)
      mj_form_add_die(form, form->regions[MJ_REGION_DICE], request, TRUE);
    mj_form_add_keypad(form->regions[MJ_REGION_DICE], amendment->requests);
  }
  add_other_working(form);
  mj_form_fill_odds(form);
  add_gear(form);
}
