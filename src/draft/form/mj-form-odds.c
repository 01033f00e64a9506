/* A few results are a bar with their names; many are each unit's spread and its telling figures. */
#include "draft/form/mj-form-private.h"

enum { MOST_NAMED = 4, MOST_LISTED = 8 };

const char *mj_form_colour_of(const MjForm *form, const char *piece) {
  const MjPiece *found = mj_find(form->state, piece);
  return found && found->side ? g_intern_string(mj_side_rgb(form->state, found->side)) : NULL;
}

typedef struct {
  MjSlice slice;
  int place; /* from the worst for the first unit to the worst for the second */
  const char *text;
} Share;

static int compare_shares(const void *a, const void *b) {
  return ((const Share *)a)->place - ((const Share *)b)->place;
}

static Share share_of(const MjForm *form, const MjResult *result, const MjPiece *first) {
  MjHarm harm = mj_entry_harm(result->entry);
  Share share = {{result->chance, harm}, (int)harm, result->text};
  MJ_EACH_IN (const MjOutcome, outcome, result->entry->outcomes) {
    const MjPiece *piece = mj_find(form->state, outcome->piece);
    if (!piece || outcome->harm != harm || share.slice.colour)
      continue;
    share.slice.colour = harm >= MJ_HARM_LIGHT ? mj_form_colour_of(form, piece->id) : NULL;
    share.place = first && piece->side == first->side ? -(int)harm : (int)harm;
  }
  return share;
}

static void add_shares(const MjForm *form, MjPart *list) {
  const MjPiece *first = mj_order_subject(form->view->order, form->state, MJ_OF_FIRST);
  g_autoptr(GArray) shares = mj_array_new(sizeof(Share), NULL);
  MJ_EACH_IN (const MjResult, result, form->view->odds->results) {
    Share share = share_of(form, result, first);
    g_array_append_val(shares, share);
  }
  g_array_sort(shares, compare_shares);
  MjPart *bar = mj_part_add(list, MJ_PART_BAR, NULL);
  MjPart *legend = mj_part_add(list, MJ_PART_WRAP, "legend");
  MJ_EACH_IN (const Share, share, shares) {
    g_autofree char *percent = mj_percent(share->slice.size);
    MjPart *item = mj_part_add(legend, MJ_PART_ROW, NULL);
    mj_part_add_slice(bar, share->slice);
    mj_part_add_slice(mj_part_add(item, MJ_PART_SWATCH, NULL), share->slice);
    mj_part_add_text(item, MJ_PART_FIGURE, "small heading", percent);
    mj_part_add_text(item, MJ_PART_LABEL, "small", share->text);
  }
}

static char *describe_chance(const char *what, double chance) {
  g_autofree char *percent = mj_percent(chance);
  return g_strdup_printf(_("%s: %s"), what, percent);
}

static void add_chance(GString *figures, const char *what, double chance) {
  g_autofree char *part = describe_chance(what, chance);
  mj_append_part(figures, " · ", chance > 0 ? part : NULL);
}

/* An outcome that has no figure in it can be named: "F2 eliminated". */
static void add_named_outcomes(const MjForm *form, const MjPiece *unit, GString *figures) {
  const MjOdds *odds = form->view->odds;
  g_autoptr(GPtrArray) seen = g_ptr_array_new();
  MJ_EACH_IN (const MjForecast, forecast, form->view->trial->forecasts)
    if (forecast->piece == unit->id)
      g_ptr_array_add(seen, (char *)forecast->outcome);
  MJ_EACH_IN (const MjResult, result, odds->results)
    MJ_EACH_IN (const MjOutcome, outcome, result->entry->outcomes)
      if (outcome->piece == unit->id && outcome->text->n_args == 1 &&
          outcome->harm >= MJ_HARM_LIGHT &&
          !g_ptr_array_find_with_equal_func(seen, outcome->id, g_str_equal, NULL)) {
        g_autofree char *text = mj_text_to_string(outcome->text);
        g_ptr_array_add(seen, (char *)outcome->id);
        add_chance(figures, text, mj_odds_of(odds, unit->id, outcome->id));
      }
}

/* FALSE if nothing can happen to the unit's boxes. */
static gboolean add_spread(const MjForm *form, MjPart *row, const MjPiece *unit) {
  MjPart *box = NULL;
  g_autoptr(GString) figures = g_string_new(NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, form->state->rules->counters) {
    if (!mj_counter_is_drawn(counter) || !mj_counter_is_on(counter, form->state, unit))
      continue;
    g_auto(MjSpread) spread = mj_odds_spread(form->view->odds, unit->id, counter->variable);
    if (counter->style == MJ_COUNTER_STANDS && spread.mean > 0)
      add_chance(figures, _("Loses a stand"), 1 - g_array_index(spread.chances, double, 0));
    if (counter->style != MJ_COUNTER_BOXES || spread.mean <= 0 || box)
      continue;
    /* Translators: a unit and one of its counters, as in "F2 · Hits: 3.5 expected". */
    g_autofree char *heading =
        g_strdup_printf(_("%s · %s: %.1f expected"), unit->id, mj_tr(counter->label), spread.mean);
    box = mj_part_add(row, MJ_PART_STACK, NULL);
    mj_part_add_text(box, MJ_PART_LABEL, "small heading", heading);
    MjPart *graph = mj_part_add(box, MJ_PART_SPREAD, NULL);
    const char *colour = mj_form_colour_of(form, unit->id);
    MJ_EACH_IN (const double, chance, spread.chances)
      mj_part_add_slice(graph, chance_index ? (MjSlice){*chance, MJ_HARM_HEAVY, colour}
                                            : (MjSlice){*chance, MJ_HARM_NONE});
  }
  add_named_outcomes(form, unit, figures);
  if (box)
    mj_part_add_text(box, MJ_PART_PARAGRAPH, "small", figures->str);
  return box != NULL;
}

static gboolean add_spreads(const MjForm *form, MjPart *list) {
  const MjOrder *order = form->view->order;
  MjPart *row = mj_part_add(list, MJ_PART_EVEN_ROW, "columns");
  gboolean any = FALSE;
  for (const MjFactSpec *fact = order->spec->facts; fact->flags & MJ_FACT_NAME; fact++) {
    const MjPiece *unit = mj_order_piece(order, form->state, mj_fact_key(fact->id));
    any |= unit && add_spread(form, row, unit);
  }
  return any;
}

static gboolean is_worth_showing(const MjOdds *odds) {
  MJ_EACH_IN (const MjResult, result, odds->results)
    if (mj_entry_harm(result->entry) != MJ_HARM_NONE)
      return TRUE;
  return odds->results->len == 1;
}

void mj_form_fill_odds(const MjForm *form) {
  const MjDraftView *view = form->view;
  MjPart *list = form->regions[MJ_REGION_ODDS];
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "small quiet", view->no_odds);
  if (!view->odds || !is_worth_showing(view->odds))
    return;
  guint count = view->odds->results->len;
  if (view->odds->inactive > 0) {
    g_autofree char *percent = mj_percent(1 - view->odds->inactive);
    g_autofree char *line =
        g_strdup_printf(_("It activates with a chance of %s. If it does:"), percent);
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small quiet", line);
  }
  if ((count <= MOST_NAMED || !add_spreads(form, list)) && count <= MOST_LISTED)
    add_shares(form, list);
  MJ_EACH_IN (const MjForecast, forecast, view->trial->forecasts) {
    /* Stages foretell every result that they name, though these dice may not reach it. */
    if (view->order->spec->ways && mj_odds_of(view->odds, forecast->piece, forecast->outcome) <= 0)
      continue;
    g_autofree char *words = mj_text_to_string(forecast->text);
    g_autofree char *line =
        describe_chance(words, mj_odds_of(view->odds, forecast->piece, forecast->outcome));
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small", line);
  }
}
