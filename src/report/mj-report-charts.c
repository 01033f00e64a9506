/* Strength, score and markers, measured at the end of each turn. */
#include "report/mj-report-private.h"

#include <math.h>

/* Strength is counted in whole parts, so that a running sum does not drift. */
static const double FULL_STRENGTH = 1e12;

/* What one chart measures. Its sums are kept up entry by entry, since to add up every unit in every
 * turn is too slow in a large battle. */
typedef struct {
  const MjCounterSpec *counter; /* NULL for strength */
  gint64 sums[2];               /* over each side's units */
  MjChart *chart;
} Gauge;

/* Adds a unit to the sums, or with a sign of -1 takes it out. Any other piece is passed over. */
static void count_unit(GArray *gauges, const MjState *state, const MjPiece *unit, gint64 sign) {
  if (!unit || unit->kind != MJ_PIECE_UNIT)
    return;
  MJ_EACH_IN (Gauge, gauge, gauges)
    gauge->sums[mj_side_number(state, unit)] +=
        sign * (gauge->counter ? mj_get(unit, gauge->counter->variable)
                               : llround(FULL_STRENGTH * mj_unit_strength(state, unit)));
}

static void count_changed(GArray *gauges, const MjState *state, const MjEntry *entry, gint64 sign) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (g_hash_table_add(seen, (char *)change->piece))
      count_unit(gauges, state, mj_find(state, change->piece), sign);
}

/* Strength is measured against the army as it was at the time: units that are added later are no
 * loss before they come. */
static double measure(const Gauge *gauge, int side, const MjState *state) {
  guint units = ((const MjPiece *)state->sides->pdata[side])->units->len;
  if (!gauge->counter)
    return units ? 100 * ((double)gauge->sums[side] / FULL_STRENGTH) / units : 100;
  return gauge->counter->on == MJ_PIECE_SIDE
             ? mj_get(state->sides->pdata[side], gauge->counter->variable)
             : (double)gauge->sums[side];
}

static void add_gauge(GArray *gauges, const MjArticle *article, const MjState *state,
                      const MjCounterSpec *counter) {
  MjChart *chart = mj_chart_new(counter ? mj_tr(counter->label) : _("Fighting strength"));
  chart->is_percent = !counter;
  MJ_EACH (const MjPiece, side, state->sides)
    if (!counter || counter->on != MJ_PIECE_SIDE || mj_counter_is_on(counter, state, side)) {
      chart->lines[side_index].name = g_strdup(mj_tr(mj_name(side)));
      chart->lines[side_index].ink = article->inks[side_index];
    }
  Gauge gauge = {counter, .chart = chart};
  g_array_append_val(gauges, gauge);
}

/* Strength, then any score, then any markers that units carry. */
static GArray *gauges_new(const MjArticle *article, const MjState *state) {
  GArray *gauges = mj_array_new(sizeof(Gauge), NULL);
  add_gauge(gauges, article, state, NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->on == MJ_PIECE_SIDE && counter->flags & MJ_COUNTER_SCORE)
      add_gauge(gauges, article, state, counter);
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->on == MJ_PIECE_UNIT && counter->style == MJ_COUNTER_CAPS)
      add_gauge(gauges, article, state, counter);
  return gauges;
}

static void add_points(GArray *gauges, int turn, const MjState *state) {
  MJ_EACH_IN (const Gauge, gauge, gauges) {
    MjChartPoint point = {turn, {measure(gauge, 0, state), measure(gauge, 1, state)}};
    g_array_append_val(gauge->chart->points, point);
  }
}

static void follow_battle(GArray *gauges, MjBattle *battle, MjBattle *replay) {
  const MjState *state = mj_battle_state(replay);
  mj_battle_wind_to(replay, 0);
  MJ_EACH (const MjPiece, unit, state->units)
    count_unit(gauges, state, unit, 1);
  add_points(gauges, 0, state);
  int turn = MAX(mj_turn(state), 1);
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    count_changed(gauges, state, entry, -1);
    mj_battle_wind_to(replay, n);
    count_changed(gauges, state, entry, 1);
    /* The entry that opens a turn also closes the last, and may score it. */
    if (mj_turn(state) > turn)
      add_points(gauges, turn, state);
    turn = MAX(turn, mj_turn(state));
  }
  add_points(gauges, turn, state);
}

static gboolean is_blank(const MjChart *chart) {
  MJ_EACH_IN (const MjChartPoint, point, chart->points)
    if (point->values[0] != 0 || point->values[1] != 0)
      return FALSE;
  return TRUE;
}

static char *summarise(const MjChart *chart) {
  const MjChartPoint *first = &g_array_index(chart->points, MjChartPoint, 0);
  const MjChartPoint *last = first + chart->points->len - 1;
  GString *out = g_string_new(NULL);
  for (int side = 0; side < 2; side++) {
    if (!chart->lines[side].name)
      continue;
    g_autofree char *from = mj_chart_figure(chart, first->values[side]);
    g_autofree char *to = mj_chart_figure(chart, last->values[side]);
    /* Translators: a side's name, and a figure at the start and the end of the battle. */
    g_autofree char *part =
        g_strdup_printf(_("%s: from %s to %s."), chart->lines[side].name, from, to);
    mj_append_part(out, " ", part);
  }
  return g_string_free(out, FALSE);
}

void mj_report_add_charts(MjArticle *article, MjBattle *battle, MjBattle *replay) {
  if (mj_battle_n_entries(battle) == 0)
    return;
  g_autoptr(GArray) gauges = gauges_new(article, mj_battle_state(battle));
  follow_battle(gauges, battle, replay);
  const char *heading = mj_battle_scenario(battle)->campaign ? _("The course of the campaign")
                                                             : _("The course of the battle");
  MjDocNode *section = mj_doc_add_section(article->body, "course", heading, _("Charts"));
  mj_doc_add_paragraph(section, MJ_STYLE_PLAIN, MJ_MEDIUM_TEXT,
                       _("The figures are for the start, then for the end of each turn."));
  MjDocNode *gallery = mj_doc_add(section, MJ_DOC_GALLERY, MJ_STYLE_PLAIN, NULL);
  MJ_EACH_IN (const Gauge, gauge, gauges) {
    gauge->chart->summary = summarise(gauge->chart);
    if (is_blank(gauge->chart))
      mj_chart_free(gauge->chart);
    else
      mj_doc_add(gallery, MJ_DOC_CHART, MJ_STYLE_PLAIN, NULL)->chart = gauge->chart;
  }
  if (gallery->children->len == 0)
    g_ptr_array_remove(article->body->children, section);
}
