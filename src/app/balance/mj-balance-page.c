#include "app/balance/mj-balance-page.h"

#include "app/balance/mj-balance-results.h"
#include "app/library/mj-form-rows.h"
#include "app/library/mj-option-rows.h"
#include "app/scenarios/mj-scenario-widgets.h"
#include "app/widgets/mj-snug-scroller.h"
#include "app/widgets/mj-task.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/library/mj-scenario-shelf.h"

enum { PROGRESS_MS = 100 };

#define MJ_TYPE_BALANCE_PAGE (mj_balance_page_get_type())
G_DECLARE_FINAL_TYPE(MjBalancePage, mj_balance_page, MJ, BALANCE_PAGE, GtkBox)

struct _MjBalancePage {
  GtkBox parent;
  AdwWindowTitle *title;
  GtkWidget *run_button, *cancel_button, *settings, *games, *seed, *results;
  GtkProgressBar *progress;
  GtkSwitch *compares;
  AdwComboRow *first_player, *second_player, *rules;
  GtkListBox *options;

  MjScenario *scenario;
  MjScenario *versus; /* what the rows of options write to */
  GPtrArray *tables;  /* MjRuleTable: what the row of rules offers */
  MjBalance *running, *shown;
  GCancellable *cancellable; /* while a thread is at work */
  guint ticker;
};

G_DEFINE_FINAL_TYPE(MjBalancePage, mj_balance_page, GTK_TYPE_BOX)

/* What a thread is given. */
typedef struct {
  MjBalance *balance;
  guint series, game;
} Job;

static void job_free(Job *job) {
  mj_balance_unref(job->balance);
  g_free(job);
}

static gboolean show_progress(MjBalancePage *self) {
  if (!self->running) {
    gtk_progress_bar_set_text(self->progress, _("Playing that game again…"));
    gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
  }
  guint all = self->running->settings.games * self->running->n_series;
  int played = g_atomic_int_get(&self->running->n_played);
  g_autofree char *text =
      g_strdup_printf(ngettext("%d of %u game played", "%d of %u games played", all), played, all);
  gtk_progress_bar_set_text(self->progress, text);
  gtk_progress_bar_set_fraction(self->progress, (double)played / all);
  return G_SOURCE_CONTINUE;
}

static void show_work(MjBalancePage *self) {
  gboolean is_busy = self->cancellable != NULL;
  gtk_widget_set_visible(GTK_WIDGET(self->progress), is_busy);
  gtk_widget_set_visible(self->cancel_button, is_busy);
  gtk_widget_set_visible(self->run_button, !is_busy);
  gtk_widget_grab_focus(is_busy ? self->cancel_button : self->run_button);
  gtk_widget_set_sensitive(self->settings, !is_busy);
  gtk_widget_set_sensitive(self->results, !is_busy);
}

static void stop_work(MjBalancePage *self) {
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->running, mj_balance_unref);
  g_clear_handle_id(&self->ticker, g_source_remove);
}

/* The task does not hold the page, so that leaving the page cancels it. done is called only if it
 * has not been cancelled, and is given the page. */
static void start_work(MjBalancePage *self, Job job, GTaskThreadFunc work,
                       GAsyncReadyCallback done) {
  self->cancellable = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, done, self);
  mj_balance_ref(job.balance);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), MJ_FREE_FUNC(job_free));
  self->ticker = g_timeout_add(PROGRESS_MS, G_SOURCE_FUNC(show_progress), self);
  show_progress(self);
  show_work(self);
  mj_task_run(task, work);
}

static gboolean was_cancelled(GAsyncResult *result) {
  return g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)));
}

static void on_cancel(MjBalancePage *self) {
  stop_work(self);
  show_work(self);
}

static void run_games(GTask *task, void *source G_GNUC_UNUSED, void *data,
                      GCancellable *cancellable) {
  GError *error = NULL;
  if (mj_balance_run(((Job *)data)->balance, NULL, cancellable, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void complain(MjBalancePage *self, const GError *error) {
  mj_window_complain(GTK_WIDGET(self), _("The games cannot be played"), error->message);
}

static void on_games_played(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *page) {
  MjBalancePage *self = page;
  g_autoptr(GError) error = NULL;
  if (was_cancelled(result))
    return;
  if (g_task_propagate_boolean(G_TASK(result), &error)) {
    g_clear_pointer(&self->shown, mj_balance_unref);
    self->shown = g_steal_pointer(&self->running);
    mj_fill_balance_results(self->results, self->shown);
  } else {
    complain(self, error);
  }
  on_cancel(self);
}

static guint number_in(GtkWidget *spin) {
  gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
  return (guint)gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

static void on_run(MjBalancePage *self) {
  g_autoptr(GError) error = NULL;
  MjBalanceSettings settings = {{(MjPlayerKind)adw_combo_row_get_selected(self->first_player),
                                 (MjPlayerKind)adw_combo_row_get_selected(self->second_player)},
                                number_in(self->games),
                                number_in(self->seed)};
  g_autoptr(MjScenario) versus =
      gtk_switch_get_active(self->compares)
          ? mj_scenario_with_table(
                self->versus, self->tables->pdata[adw_combo_row_get_selected(self->rules)], &error)
          : NULL;
  self->running = error ? NULL : mj_balance_new(self->scenario, versus, &settings, &error);
  if (self->running)
    start_work(self, (Job){self->running}, run_games, on_games_played);
  else
    complain(self, error);
}

static void replay_game(GTask *task, void *source G_GNUC_UNUSED, void *data,
                        GCancellable *cancellable) {
  const Job *job = data;
  GError *error = NULL;
  MjBattle *battle = mj_balance_replay(job->balance, job->series, job->game, cancellable, &error);
  if (battle)
    g_task_return_pointer(task, battle, g_object_unref);
  else
    g_task_return_error(task, error);
}

static void on_game_replayed(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *page) {
  g_autoptr(GError) error = NULL;
  if (was_cancelled(result))
    return;
  g_autoptr(MjBattle) battle = g_task_propagate_pointer(G_TASK(result), &error);
  on_cancel(page);
  if (battle)
    mj_window_play_new(page, battle);
  else
    complain(page, error);
}

static void open_game(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *which) {
  MjBalancePage *self = MJ_BALANCE_PAGE(widget);
  Job job = {self->shown};
  g_variant_get(which, "(uu)", &job.series, &job.game);
  if (self->shown && !self->cancellable)
    start_work(self, job, replay_game, on_game_replayed);
}

static gboolean mj_balance_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_BALANCE_PAGE(widget)->run_button);
}

/* The window may close while games are being played, and must not wait for them. */
static void mj_balance_page_unrealize(GtkWidget *widget) {
  stop_work(MJ_BALANCE_PAGE(widget));
  GTK_WIDGET_CLASS(mj_balance_page_parent_class)->unrealize(widget);
}

static void mj_balance_page_finalize(GObject *object) {
  MjBalancePage *self = MJ_BALANCE_PAGE(object);
  g_clear_pointer(&self->shown, mj_balance_unref);
  g_ptr_array_unref(self->tables);
  mj_scenario_free(self->versus);
  mj_scenario_free(self->scenario);
  G_OBJECT_CLASS(mj_balance_page_parent_class)->finalize(object);
}

static void mj_balance_page_class_init(MjBalancePageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_balance_page_finalize;
  widget->unrealize = mj_balance_page_unrealize;
  widget->grab_focus = mj_balance_page_grab_focus;
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("balance/balance-page"));
  gtk_widget_class_bind_template_child(widget, MjBalancePage, title);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, run_button);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, cancel_button);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, settings);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, games);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, seed);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, results);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, progress);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, compares);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, first_player);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, second_player);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, rules);
  gtk_widget_class_bind_template_child(widget, MjBalancePage, options);
  gtk_widget_class_bind_template_callback(widget, on_run);
  gtk_widget_class_bind_template_callback(widget, on_cancel);
  gtk_widget_class_install_action(widget, "balance.open", "(uu)", open_game);
}

static void mj_balance_page_init(MjBalancePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_spin_ignore_wheel(self->games);
  mj_spin_ignore_wheel(self->seed);
}

static void offer_players(AdwComboRow *row, const MjPiece *side) {
  GtkStringList *labels = gtk_string_list_new(NULL);
  g_autofree char *title = g_strdup_printf(_("Player for %s"), mj_tr(mj_name(side)));
  for (const MjChoice *kind = mj_player_kinds; kind->id; kind++)
    gtk_string_list_append(labels, _(kind->label));
  mj_row_set_text(ADW_PREFERENCES_ROW(row), title, NULL);
  mj_combo_row_fill(row, labels, MJ_PLAYER_BEST);
}

static void read_when_run(GtkWidget *page G_GNUC_UNUSED) {}

GtkWidget *mj_balance_page_new(const MjScenario *scenario) {
  MjBalancePage *self = g_object_new(MJ_TYPE_BALANCE_PAGE, NULL);
  self->scenario = mj_scenario_copy(scenario);
  self->versus = mj_scenario_copy(scenario);
  self->tables = mj_combo_row_fill_rules(self->rules, self->scenario->table);
  adw_window_title_set_subtitle(self->title, mj_tr(scenario->title));
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->games), MJ_USUAL_GAMES);
  offer_players(self->first_player, mj_nth_side(scenario, 0));
  offer_players(self->second_player, mj_nth_side(scenario, 1));
  mj_fill_option_rows(self->options, self->versus, read_when_run, GTK_WIDGET(self));
  return GTK_WIDGET(self);
}
