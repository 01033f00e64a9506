#include "opponent/mj-balance-figures.h"

#include <math.h>
#include <stdlib.h>

static const double Z = 1.96;

static guint count_wins(const MjSeries *series, int winner) {
  guint wins = 0;
  for (guint i = 0; i < series->n_games; i++)
    wins += series->results[i].winner == winner;
  return wins;
}

static MjEstimate wilson(double count, double n) {
  double share = count / n;
  double middle = (count + Z * Z / 2) / (n + Z * Z);
  double half = Z * sqrt(n * share * (1 - share) + Z * Z / 4) / (n + Z * Z);
  return (MjEstimate){share, fabs(middle - share) + half};
}

MjEstimate mj_share_of_wins(const MjSeries *series, int winner) {
  return wilson(count_wins(series, winner), series->n_games);
}

MjEstimate mj_change_in_wins(const MjBalance *balance, int winner) {
  double gained = 0;
  double lost = 0;
  double n = balance->settings.games;
  for (guint i = 0; i < balance->settings.games; i++) {
    gboolean before = balance->series[0].results[i].winner == winner;
    gboolean after = balance->series[1].results[i].winner == winner;
    gained += after && !before;
    lost += before && !after;
  }
  double net = gained - lost;
  return (MjEstimate){net / n, Z * sqrt(gained + lost + 1 - net * net / (n + 2)) / (n + 2)};
}

MjEstimate mj_change_in_mean(const MjBalance *balance, MjMeasure measure) {
  double sum = 0;
  double squares = 0;
  double n = balance->settings.games;
  for (guint i = 0; i < balance->settings.games; i++) {
    double change = (double)balance->series[1].results[i].measures[measure] -
                    balance->series[0].results[i].measures[measure];
    sum += change;
    squares += change * change;
  }
  return (MjEstimate){sum / n, Z * sqrt(fmax(squares - sum * sum / n, 0) / fmax(n - 1, 1) / n)};
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

MjMeasureSpread mj_spread_of(const MjSeries *series, MjMeasure measure) {
  guint n = series->n_games;
  g_autofree int *values = g_new0(int, n);
  double sum = 0;
  for (guint i = 0; i < n; i++)
    sum += values[i] = series->results[i].measures[measure];
  qsort(values, n, sizeof *values, compare_numbers);
  return (MjMeasureSpread){values[0],     values[n / 10], values[n / 2], values[n - 1 - n / 10],
                           values[n - 1], sum / n};
}

static gboolean is_points(MjMeasure measure) {
  return measure >= MJ_MEASURE_POINTS && measure < MJ_MEASURE_LOSSES;
}

gboolean mj_has_measure(const MjSeries *series, MjMeasure measure) {
  return !is_points(measure) || series->score || mj_battle_state(series->start)->objectives->len;
}

double mj_share_of_falls(const MjSeries *series, guint side, int column, int row) {
  double there = 0;
  double all = 0;
  for (int y = 0; y < MJ_FALL_ROWS; y++)
    for (int x = 0; x < MJ_FALL_COLUMNS; x++) {
      all += series->falls[side][y][x];
      if (x * 3 / MJ_FALL_COLUMNS == column && y * 3 / MJ_FALL_ROWS == row)
        there += series->falls[side][y][x];
    }
  return all > 0 ? there / all : 0;
}

int mj_typical_game(const MjSeries *series, int winner) {
  double sum = 0;
  int typical = -1;
  double nearest = G_MAXDOUBLE;
  for (guint i = 0; i < series->n_games; i++)
    sum += series->results[i].winner == winner ? series->results[i].measures[MJ_MEASURE_TURNS] : 0;
  double mean = sum / MAX(count_wins(series, winner), 1);
  for (guint i = 0; i < series->n_games; i++) {
    double off = fabs(series->results[i].measures[MJ_MEASURE_TURNS] - mean);
    if (series->results[i].winner == winner && off < nearest) {
      nearest = off;
      typical = (int)i;
    }
  }
  return typical;
}

const char *mj_series_side(const MjSeries *series, guint side) {
  return mj_tr(mj_name(mj_battle_state(series->start)->sides->pdata[side]));
}

char *mj_winner_label(const MjSeries *series, int winner) {
  return winner == MJ_DRAWN ? g_strdup(_("Drawn"))
                            : g_strdup_printf(_("Won by %s"), mj_series_side(series, winner));
}

char *mj_measure_label(const MjSeries *series, MjMeasure measure) {
  if (measure == MJ_MEASURE_TURNS)
    return g_strdup(_("Length in turns"));
  const char *points = series->score ? mj_tr(series->score->label) : _("Points for objectives");
  return g_strdup_printf(_("%s: %s"), mj_series_side(series, (measure - MJ_MEASURE_POINTS) % 2),
                         is_points(measure) ? points : _("Units lost"));
}

char *mj_share_text(MjEstimate share) {
  g_autofree char *percent = mj_percent(share.value);
  return g_strdup_printf("%s ± %.0f", percent, ceil(share.margin * 100));
}

char *mj_change_text(MjEstimate change, gboolean is_share) {
  double value = is_share ? round(change.value * 100) : round(change.value * 10) / 10;
  const char *sign = value > 0 ? "+" : value < 0 ? "−" : "";
  if (is_share)
    return g_strdup_printf("%s%.0f ± %.0f", sign, fabs(value), ceil(change.margin * 100));
  return g_strdup_printf("%s%.1f ± %.1f", sign, fabs(value), ceil(change.margin * 10) / 10);
}

char *mj_spread_text(MjMeasureSpread spread) {
  /* Translators: a mean, the range of four games in five, and that of all. */
  return g_strdup_printf(_("mean %.1f, mostly %d to %d, at the extremes %d and %d"), spread.mean,
                         spread.low, spread.high, spread.least, spread.most);
}

char *mj_balance_difference(const MjBalance *balance) {
  const MjScenario *first = mj_battle_scenario(balance->series[0].start);
  const MjScenario *second = mj_battle_scenario(balance->series[1].start);
  GString *out = g_string_new(NULL);
  if (g_strcmp0(first->table->name, second->table->name) != 0)
    g_string_assign(out, mj_tr(second->table->name));
  MJ_EACH (const MjOption, option, second->table->options) {
    const char *value = mj_scenario_option(second, option->id);
    g_autofree char *part =
        g_strdup_printf(_("%s: %s"), mj_tr(option->label), mj_option_value_label(option, value));
    mj_append_part(out, MJ_SEMICOLON,
                   mj_same(value, mj_scenario_option(first, option->id)) ? NULL : part);
  }
  if (out->len == 0)
    g_string_assign(out, _("The same options"));
  return g_string_free(out, FALSE);
}

char *mj_series_verdict(const MjSeries *series) {
  guint wins[] = {count_wins(series, 0), count_wins(series, 1)};
  guint better = wins[1] > wins[0];
  if (wins[0] + wins[1] == 0)
    return g_strdup(_("Neither side won a game."));
  MjEstimate decided = wilson(wins[better], wins[0] + wins[1]);
  if (decided.value - decided.margin <= 0.5)
    return g_strdup(_("These games do not show that either side is favoured."));
  if (wins[!better] == 0)
    return g_strdup_printf(_("The %s side never won."), mj_series_side(series, !better));
  return g_strdup_printf(_("These games favour the %s side."), mj_series_side(series, better));
}

char *mj_change_verdict(const MjBalance *balance) {
  if (balance->n_series < 2)
    return NULL;
  for (guint side = 0; side < 2; side++) {
    MjEstimate change = mj_change_in_wins(balance, (int)side);
    const char *name = mj_series_side(&balance->series[0], side);
    if (fabs(change.value) > change.margin)
      return change.value > 0 ? g_strdup_printf(_("With the change, the %s side wins more."), name)
                              : g_strdup_printf(_("With the change, the %s side wins less."), name);
  }
  return g_strdup(_("The change makes no difference to who wins, beyond the margin."));
}

char *mj_series_cap_note(const MjSeries *series) {
  const MjLoadedRules *rules = mj_battle_state(series->start)->rules;
  guint capped = 0;
  for (guint i = 0; i < series->n_games; i++)
    capped += series->results[i].reached_cap;
  if (rules->last_turn)
    return g_strdup_printf(_("The scenario ends by turn %d, so no game needed a cap."),
                           rules->last_turn);
  return g_strdup_printf(
      ngettext("With no turn limit, a game is stopped after turn %d and judged as it stands: %u "
               "reached that cap.",
               "With no turn limit, a game is stopped after turn %d and judged as it stands: %u "
               "reached that cap.",
               capped),
      mj_turn_cap(rules), capped);
}

static void add_label(GPtrArray *labels, const char *label) {
  if (!g_ptr_array_find_with_equal_func(labels, mj_tr(label), g_str_equal, NULL))
    g_ptr_array_add(labels, (char *)mj_tr(label));
}

static char *list_unused(const MjBalance *balance) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (guint i = 0; i < balance->n_series; i++) {
    const MjLoadedRules *rules = mj_battle_state(balance->series[i].start)->rules;
    g_autoptr(GPtrArray) unused = mj_unused_rules(rules);
    MJ_EACH (const char, label, unused)
      add_label(labels, label);
  }
  return labels->len ? g_strjoinv(MJ_SEMICOLON, (char **)labels->pdata) : NULL;
}

char *mj_balance_caveats(const MjBalance *balance) {
  const MjBalanceSettings *settings = &balance->settings;
  const MjSeries *series = &balance->series[0];
  g_autofree char *unused = list_unused(balance);
  GString *out = g_string_new(NULL);
  g_string_printf(out,
                  _("These are a machine’s games, and people will play otherwise. The player “%s” "
                    "had the %s side, and “%s” the %s. Margins are at 95%%."),
                  mj_tr(mj_player_kinds[settings->players[0]].label), mj_series_side(series, 0),
                  mj_tr(mj_player_kinds[settings->players[1]].label), mj_series_side(series, 1));
  mj_append_part(out, "\n",
                 balance->has_usual_field
                     ? _("The scenario has no field, so the armies met on open ground.")
                     : NULL);
  mj_append_part(out, "\n",
                 _("A special rule that is only written in the briefing is not played."));
  if (unused) {
    g_string_append_c(out, '\n');
    g_string_append_printf(out, _("Rules that it does not use: %s."), unused);
  }
  return g_string_free(out, FALSE);
}
