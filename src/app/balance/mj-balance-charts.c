#include "app/balance/mj-balance-charts.h"

#include "print/field/mj-field-art.h"

#include <math.h>

enum { MOST_BARS = 40 };

typedef struct {
  MjBalance *balance;
  const MjSeries *series;
  MjMeasure measure;
} Chart;

static void chart_free(Chart *chart) {
  mj_balance_unref(chart->balance);
  g_free(chart);
}

static GtkWidget *chart_new(Chart chart, GtkDrawingAreaDrawFunc draw, double lines,
                            const char *name) {
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "hexpand", TRUE, NULL);
  mj_balance_ref(chart.balance);
  gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(area), (int)(lines * mj_line_height(area)));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(&chart, sizeof chart),
                                 MJ_FREE_FUNC(chart_free));
  mj_set_name(area, name);
  return area;
}

static void use_colour(cairo_t *cr, GdkRGBA colour, float alpha) {
  colour.alpha *= alpha;
  gdk_cairo_set_source_rgba(cr, &colour);
}

static GdkRGBA colour_of(const Chart *chart, guint side) {
  const MjState *state = mj_battle_state(chart->series->start);
  return mj_side_colour(state, state->sides->pdata[side]);
}

static void draw_wins(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const Chart *chart = data;
  double bar = height - 8;
  use_colour(cr, mj_text_colour(GTK_WIDGET(area), 0.18F), 1);
  cairo_rectangle(cr, 0, 0, width, bar);
  cairo_fill(cr);
  for (guint side = 0; side < 2; side++) {
    MjEstimate wins = mj_share_of_wins(chart->series, (int)side);
    double end = width * (side ? 1 - wins.value : wins.value);
    use_colour(cr, colour_of(chart, side), 1);
    cairo_rectangle(cr, side ? end + 1 : 0, 0, MAX(width * wins.value - 1, 0), bar);
    cairo_rectangle(cr, end - width * wins.margin, bar + 2 + 3 * side, 2 * width * wins.margin, 2);
    cairo_fill(cr);
  }
  use_colour(cr, mj_named_colour(GTK_WIDGET(area), "view_bg_color"), 0.8F);
  for (int y = 0; y < bar; y += 6)
    cairo_rectangle(cr, width / 2.0, y, 1, 3);
  cairo_fill(cr);
}

GtkWidget *mj_wins_chart_new(MjBalance *balance, guint series) {
  return chart_new((Chart){balance, &balance->series[series]}, draw_wins, 1.8,
                   _("Each side’s share of the games"));
}

static void draw_figure(cairo_t *cr, GtkWidget *widget, int figure, double x, double y) {
  g_autoptr(GString) text = g_string_new(NULL);
  mj_append_number(text, figure, FALSE);
  mj_draw_text(cr, widget, text->str, x, y, 0.8);
}

static void draw_spread(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const Chart *chart = data;
  GtkWidget *widget = GTK_WIDGET(area);
  MjMeasureSpread one = mj_spread_of(&chart->balance->series[0], chart->measure);
  MjMeasureSpread other =
      mj_spread_of(&chart->balance->series[chart->balance->n_series - 1], chart->measure);
  int least = MIN(one.least, other.least);
  int range = MAX(one.most, other.most) - least + 1;
  int step = (range + MOST_BARS - 1) / MOST_BARS;
  int n_bars = (range + step - 1) / step;
  int counts[MOST_BARS] = {0};
  int tallest = 1;
  for (guint i = 0; i < chart->series->n_games; i++) {
    int bar = (chart->series->results[i].measures[chart->measure] - least) / step;
    counts[bar]++;
    tallest = MAX(tallest, counts[bar]);
  }
  double line = mj_line_height(widget);
  double foot = height - line * 0.8;
  double across = MIN((width - line) / n_bars, 2 * line);
  use_colour(cr,
             chart->measure == MJ_MEASURE_TURNS
                 ? mj_text_colour(widget, 0.55F)
                 : colour_of(chart, (chart->measure - MJ_MEASURE_POINTS) % 2),
             1);
  for (int i = 0; i < n_bars; i++) {
    double tall = counts[i] ? MAX(foot * counts[i] / tallest, 2) : 0;
    cairo_rectangle(cr, line / 2 + i * across, foot - tall, across - 1, tall);
  }
  cairo_fill(cr);
  use_colour(cr, mj_text_colour(widget, 0.72F), 1);
  cairo_rectangle(cr, line / 2, foot, n_bars * across - 1, 1);
  cairo_fill(cr);
  int every = (int)ceil(1.5 * line / across);
  for (int i = 0; i < n_bars; i += every)
    draw_figure(cr, widget, least + i * step, line / 2 + (i + 0.5) * across, foot + line * 0.45);
}

GtkWidget *mj_spread_chart_new(MjBalance *balance, guint series, MjMeasure measure) {
  g_autofree char *name = mj_measure_label(&balance->series[series], measure);
  return chart_new((Chart){balance, &balance->series[series], measure}, draw_spread, 3.2, name);
}

static int most_falls(const MjBalance *balance) {
  int most = 1;
  for (guint i = 0; i < balance->n_series * 2; i++)
    for (int y = 0; y < MJ_FALL_ROWS; y++)
      for (int x = 0; x < MJ_FALL_COLUMNS; x++)
        most = MAX(most, balance->series[i / 2].falls[i % 2][y][x]);
  return most;
}

/* One side's marks are discs and the other's diamonds, so that colour is not needed. */
static void add_mark(cairo_t *cr, guint side, MjVec at, double radius) {
  cairo_new_sub_path(cr);
  if (side == 0) {
    cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    return;
  }
  for (int i = 0; i < 4; i++)
    cairo_line_to(cr, at.x + 1.25 * radius * cos(i * G_PI_2),
                  at.y + 1.25 * radius * sin(i * G_PI_2));
  cairo_close_path(cr);
}

static void draw_falls(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const Chart *chart = data;
  const MjField *field = mj_battle_scenario(chart->series->start)->field;
  gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  MjFieldStyle style = {is_dark ? MJ_FIELD_DARK : MJ_FIELD_LIGHT,
                        mj_line_height(GTK_WIDGET(area)) * 0.56};
  MjViewport viewport = {width, height};
  mj_viewport_fit(&viewport, mj_extent_of_table(field), 2);
  mj_field_draw_ground(field, &viewport, &style, cr);
  MjVec cell = {(double)field->width / MJ_FALL_COLUMNS, (double)field->depth / MJ_FALL_ROWS};
  double largest = sqrt(cell.x * cell.y) * viewport.scale;
  double most = most_falls(chart->balance);
  for (guint side = 0; side < 2; side++) {
    for (int y = 0; y < MJ_FALL_ROWS; y++)
      for (int x = 0; x < MJ_FALL_COLUMNS; x++)
        if (chart->series->falls[side][y][x])
          add_mark(cr, side,
                   mj_viewport_to_page(&viewport, (MjVec){(x + 0.5) * cell.x, (y + 0.5) * cell.y}),
                   largest * sqrt(chart->series->falls[side][y][x] / most));
    use_colour(cr, colour_of(chart, side), 0.65F);
    cairo_fill(cr);
  }
}

static void describe_falls(GString *out, const MjSeries *series, guint side) {
  static const char *const PARTS[] = {N_("south-west"), N_("south"),  N_("south-east"),
                                      N_("west"),       N_("middle"), N_("east"),
                                      N_("north-west"), N_("north"),  N_("north-east")};
  g_autoptr(GString) parts = g_string_new(NULL);
  for (int i = 0; i < (int)G_N_ELEMENTS(PARTS); i++) {
    double share = mj_share_of_falls(series, side, i % 3, i / 3);
    g_autofree char *percent = mj_percent(share);
    g_autofree char *part = g_strconcat(_(PARTS[i]), " ", percent, NULL);
    mj_append_part(parts, ", ", share > 0 ? part : NULL);
  }
  g_autofree char *line = g_strdup_printf(_("%s: %s"), mj_series_side(series, side), parts->str);
  mj_append_part(out, MJ_SEMICOLON, parts->len ? line : NULL);
}

GtkWidget *mj_falls_chart_new(MjBalance *balance, guint series) {
  g_autoptr(GString) description = g_string_new(NULL);
  describe_falls(description, &balance->series[series], 0);
  describe_falls(description, &balance->series[series], 1);
  GtkWidget *chart = chart_new((Chart){balance, &balance->series[series]}, draw_falls,
                               balance->n_series > 1 ? 15 : 19, _("Where units fell"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description->str, -1);
  return chart;
}
