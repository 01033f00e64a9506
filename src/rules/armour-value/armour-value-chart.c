/* The percentage chart, and what its results do to a unit. */
#include "rules/armour-value/armour-value-private.h"
#include "rules/shared/mj-by-hand.h"

enum { SIDES = 100 };

static int least_total(const MjRow *row) {
  return mj_cell_number(row, COL_FROM);
}

static int lowest_first(gconstpointer a, gconstpointer b) {
  return least_total(*(const MjRow *const *)a) - least_total(*(const MjRow *const *)b);
}

/* MjRow, rising, after a NULL that stands for the totals below them all. */
static GPtrArray *chart_rows(const MjState *state) {
  const MjSheet *chart = mj_sheet(state->rules, SHEET_CHART);
  GPtrArray *rows = g_ptr_array_new();
  if (chart)
    g_ptr_array_extend(rows, chart->rows, NULL, NULL);
  g_ptr_array_sort(rows, lowest_first);
  g_ptr_array_insert(rows, 0, NULL);
  return rows;
}

static ArmourHarm harm_of(const MjRow *row) {
  return (ArmourHarm){mj_cell_number(row, COL_HITS), mj_cell_number(row, COL_STANDS)};
}

static MjHarm weight_of(ArmourHarm harm) {
  if (harm.stands > 0)
    return MJ_HARM_HEAVY;
  return harm.hits > 0 ? MJ_HARM_LIGHT : MJ_HARM_NONE;
}

static const char *name_of(const MjRow *row) {
  return row ? row->label : N_("No effect");
}

/* Made from the row's figures, so that it stays true when they are edited. Interned. */
static const char *band_label(const MjRow *row) {
  ArmourHarm harm = harm_of(row);
  g_autoptr(GString) label = g_string_new(NULL);
  g_autofree char *hits = g_strdup_printf(ngettext("%d hit", "%d hits", harm.hits), harm.hits);
  if (harm.stands > 0)
    g_string_printf(label, ngettext("%d stand", "%d stands", harm.stands), harm.stands);
  mj_append_part(label, ", ", harm.hits > 0 ? hits : NULL);
  return label->len ? g_intern_string(label->str) : name_of(row);
}

void armour_throw(MjRun *run, MjTally *tally, gboolean together, MjText *label, ArmourHarm *harm) {
  g_autoptr(GPtrArray) rows = chart_rows(run->state);
  g_autofree MjBand *bands = g_new(MjBand, rows->len);
  int bonus = tally->total;
  MJ_EACH (const MjRow, row, rows) {
    guint next = row_index + 1;
    int up_to = next < rows->len ? least_total(rows->pdata[next]) - 1 - bonus : SIDES;
    bands[row_index] = (MjBand){up_to, band_label(row), weight_of(harm_of(row))};
  }
  const MjDie die = {
      .sides = SIDES, .bands = bands, .n_bands = rows->len, .tally = tally, .together = together};
  int face = mj_throw(run, &die, label);

  guint band = 0;
  while (face > bands[band].up_to)
    band++;
  const MjRow *result = rows->pdata[band];
  harm->hits += harm_of(result).hits;
  harm->stands += harm_of(result).stands;
  mj_say(run, MJ_LINE_DETAIL,
         MJ_T("%s throws %d at %+d, making %d: %s.", tally->piece, face, bonus, face + bonus,
              name_of(result)));
}

int armour_hit_boxes(const MjState *state) {
  int boxes = mj_figure(state, FIG_BOXES);
  return CLAMP(boxes, 1, MJ_MAX_BOXES);
}

void armour_settle_unit(MjRun *run, const MjPiece *unit) {
  int boxes = armour_hit_boxes(run->state);
  mj_hold_down(run, unit, MJ_HITS, boxes);
  mj_settle_stands(run, unit, mj_get(unit, MJ_HITS) == boxes);
}

void armour_suffer(MjRun *run, const MjPiece *unit, ArmourHarm harm) {
  int stands = MIN(harm.stands, mj_get(unit, MJ_STANDS));
  mj_change(run, unit, MJ_STANDS, -stands);
  mj_change(run, unit, MJ_HITS, harm.hits);
  if (stands > 0)
    mj_outcome(run, unit, "stand", MJ_HARM_HEAVY,
               MJ_TN("%s loses %d stand", "%s loses %d stands", stands, unit->id, stands));
  if (harm.hits > 0)
    mj_outcome(run, unit, "hit", MJ_HARM_LIGHT,
               MJ_TN("%s takes %d hit", "%s takes %d hits", harm.hits, unit->id, harm.hits));
  armour_settle_unit(run, unit);

  if (mj_is_lost(unit)) {
    mj_say(run, MJ_LINE_ACTION, MJ_T("Take %s off the table.", unit->id));
    return;
  }
  if (stands > 0)
    mj_say(run, MJ_LINE_ACTION,
           MJ_TN("Take %d stand from %s, leaving %d.", "Take %d stands from %s, leaving %d.",
                 stands, stands, unit->id, mj_get(unit, MJ_STANDS)));
  if (harm.hits > 0)
    mj_say_of_hits(run, MJ_LINE_ACTION,
                   MJ_TN("Mark %d hit on %s, making %d of %d.",
                         "Mark %d hits on %s, making %d of %d.", harm.hits, harm.hits, unit->id,
                         mj_get(unit, MJ_HITS), armour_hit_boxes(run->state)));
}
