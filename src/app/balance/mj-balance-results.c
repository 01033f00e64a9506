#include "app/balance/mj-balance-results.h"

#include "app/library/mj-form-rows.h"

/* Takes text. */
static GtkWidget *add_text(GtkWidget *box, char *text, const char *classes) {
  GtkWidget *label = mj_append(box, mj_paragraph_new(text, classes));
  g_free(text);
  return label;
}

/* Takes both strings. */
static GtkWidget *add_pair(GtkWidget *box, char *label, char *figure) {
  GtkWidget *row = mj_append(box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  gtk_widget_set_hexpand(add_text(row, label, NULL), TRUE);
  mj_add_classes(mj_append(row, gtk_label_new(figure)), "heading numeric");
  g_free(figure);
  return row;
}

static void add_wins(GtkWidget *box, MjBalance *balance, guint index) {
  const MjSeries *series = &balance->series[index];
  mj_append(box, mj_wins_chart_new(balance, index));
  for (int winner = 0; winner <= MJ_DRAWN; winner++) {
    int game = mj_typical_game(series, winner);
    g_autofree char *label = mj_winner_label(series, winner);
    g_autofree char *name = g_strdup_printf(_("%s: open a typical game"), label);
    GtkWidget *row =
        add_pair(box, g_strdup(label), mj_share_text(mj_share_of_wins(series, winner)));
    GtkWidget *button = mj_append(row, gtk_button_new_with_label(_("Open one")));
    mj_set_name(button, name);
    gtk_widget_set_sensitive(button, game >= 0);
    if (game < 0)
      continue;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)", index, (guint)game);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "balance.open");
  }
  add_text(box, mj_series_cap_note(series), "small quiet");
}

static void on_open_numbered(GtkWidget *button, GtkWidget *spin) {
  gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
  gtk_widget_activate_action(button, "balance.open", "(uu)",
                             GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(spin), "series")),
                             (guint)gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin)) - 1);
}

static void add_any_game(GtkWidget *box, const MjBalance *balance, guint index) {
  GtkWidget *row = mj_append(box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_widget_set_hexpand(mj_append(row, mj_paragraph_new(_("Any game"), NULL)), TRUE);
  GtkWidget *spin =
      mj_append(row, mj_spin_new(1, (int)balance->settings.games, 1, _("Number of the game")));
  GtkWidget *button = mj_append(row, gtk_button_new_with_label(_("Open")));
  mj_set_name(button, _("Open that game as a battle"));
  g_object_set_data(G_OBJECT(spin), "series", GUINT_TO_POINTER(index));
  g_signal_connect(button, "clicked", G_CALLBACK(on_open_numbered), spin);
}

static void add_heading(GtkWidget *box, char *text) {
  gtk_widget_set_margin_top(add_text(box, text, "heading"), 10);
}

static void add_falls(GtkWidget *box, MjBalance *balance, guint index) {
  const MjSeries *series = &balance->series[index];
  add_heading(box, g_strdup(_("Where units fell")));
  mj_append(box, mj_falls_chart_new(balance, index));
  add_text(box,
           g_strdup_printf("● %s   ◆ %s", mj_series_side(series, 0), mj_series_side(series, 1)),
           "small quiet");
}

static void add_spreads(GtkWidget *box, MjBalance *balance, guint index) {
  const MjSeries *series = &balance->series[index];
  for (MjMeasure measure = 0; measure < MJ_N_MEASURES; measure++) {
    if (!mj_has_measure(series, measure))
      continue;
    add_heading(box, mj_measure_label(series, measure));
    add_text(box, mj_spread_text(mj_spread_of(series, measure)), "small quiet");
    mj_append(box, mj_spread_chart_new(balance, index, measure));
  }
}

static void add_change(GtkWidget *box, const MjBalance *balance) {
  add_text(box, mj_change_verdict(balance), "title-3");
  add_text(box, g_strdup(_("The difference, on the same seeds")), "small quiet");
  GtkWidget *columns = mj_append(box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 24));
  GtkWidget *wins = mj_append(columns, mj_box_new(GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *means = mj_append(columns, mj_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
  for (int winner = 0; winner <= MJ_DRAWN; winner++)
    add_pair(wins, mj_winner_label(balance->series, winner),
             mj_change_text(mj_change_in_wins(balance, winner), TRUE));
  for (MjMeasure measure = 0; measure < MJ_N_MEASURES; measure++)
    if (mj_has_measure(balance->series, measure))
      add_pair(means, mj_measure_label(balance->series, measure),
               mj_change_text(mj_change_in_mean(balance, measure), FALSE));
  mj_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

/* Two columns of equal width. */
static void add_columns(GtkWidget *box, GtkWidget *columns[2]) {
  GtkWidget *row = mj_append(box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 24));
  gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
  for (int i = 0; i < 2; i++)
    columns[i] = mj_append(row, mj_box_new(GTK_ORIENTATION_VERTICAL, 4));
}

static void add_comparison(GtkWidget *box, MjBalance *balance) {
  GtkWidget *titles[2];
  GtkWidget *columns[2];
  add_change(box, balance);
  add_columns(box, titles);
  add_columns(box, columns);
  for (guint i = 0; i < 2; i++) {
    add_text(titles[i], i ? mj_balance_difference(balance) : g_strdup(_("As it stands")),
             "title-4");
    add_text(titles[i], mj_series_verdict(&balance->series[i]), NULL);
    add_wins(columns[i], balance, i);
    add_any_game(columns[i], balance, i);
    add_falls(columns[i], balance, i);
    add_spreads(columns[i], balance, i);
  }
}

void mj_fill_balance_results(GtkWidget *box, MjBalance *balance) {
  GtkWidget *columns[2];
  guint games = balance->settings.games;
  mj_remove_children(box);
  add_text(box, g_strdup_printf(ngettext("From %u game", "From %u games", games), games), "quiet");
  if (balance->n_series > 1) {
    add_comparison(box, balance);
  } else {
    add_text(box, mj_series_verdict(balance->series), "title-3");
    add_columns(box, columns);
    add_wins(columns[0], balance, 0);
    add_any_game(columns[0], balance, 0);
    add_falls(columns[0], balance, 0);
    add_spreads(columns[1], balance, 0);
  }
  GtkWidget *caveats = add_text(box, mj_balance_caveats(balance), "small");
  gtk_box_reorder_child_after(GTK_BOX(box), caveats, gtk_widget_get_first_child(box));
}
