/* The battle page's actions. Their shortcuts are in its Builder file. */
#include "mj-battle-page-private.h"
#include "mj-photo-dialog.h"
#include "mj-players-screen.h"
#include "mj-print-page.h"
#include "mj-replay-page.h"
#include "mj-report-page.h"
#include "mj-store-notice.h"
#include "mj-window.h"

static void send(MjBattlePage *self, MjInputKind kind, const char *text) {
  mj_draft_input(self->draft, &(MjInput){kind, text});
}

static void home(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
}

static void pick(MjBattlePage *self, GVariant *id) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (mj_log_view_wants_unit(self->log)) {
    mj_log_view_search(self->log, g_variant_get_string(id, NULL));
    return;
  }
  send(self, MJ_INPUT_PICK, g_variant_get_string(id, NULL));
  if (!MJ_IS_UNIT_CARD(focus)) /* so that the dice can be typed */
    home(self, NULL);
}

static void open_order(MjBattlePage *self, GVariant *order) {
  send(self, MJ_INPUT_OPEN, g_variant_get_string(order, NULL));
  home(self, NULL);
}

/* Carries an order out and leaves the one in hand alone. */
static void play(MjBattlePage *self, GVariant *order) {
  g_autoptr(GError) error = NULL;
  if (!mj_battle_play_line(self->battle, g_variant_get_string(order, NULL), NULL, &error))
    mj_window_toast(GTK_WIDGET(self), error->message);
}

static void wind(MjBattlePage *self, GVariant *n_entries) {
  home(self, NULL);
  mj_battle_wind_to(self->battle, g_variant_get_uint32(n_entries));
}

static void undo(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  if (mj_draft_view(self->draft)->amending)
    send(self, MJ_INPUT_CANCEL, NULL);
  else if (mj_battle_n_entries(self->battle))
    mj_battle_wind_to(self->battle, mj_battle_n_entries(self->battle) - 1);
}

static void redo(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_battle_wind_to(self->battle, mj_battle_n_entries(self->battle) + 1);
}

static void amend(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  send(self, MJ_INPUT_AMEND, NULL);
  home(self, NULL);
}

static void overrule(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  const MjTrial *trial = mj_draft_view(self->draft)->trial;
  if (trial && trial->status == MJ_TRIAL_DONE)
    send(self, trial->breaches->len ? MJ_INPUT_FORCE : MJ_INPUT_APPLY, NULL);
}

static void tab(MjBattlePage *self, GVariant *position) {
  mj_calculator_choose_tab(self->calculator, (guint)g_variant_get_int32(position));
}

static void type_order(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_quick_entry_begin(self->quick_entry, "");
}

static void note(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_quick_entry_begin(self->quick_entry, "note ");
}

static void search_log(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_log_view_search(self->log, NULL);
}

static void find_unit(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_toggle_button_set_active(self->briefing_button, FALSE);
  gtk_search_bar_set_search_mode(self->find_bar, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->find));
}

static void briefing(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_toggle_button_set_active(self->briefing_button,
                               !gtk_toggle_button_get_active(self->briefing_button));
}

static gboolean has_focus_within(GtkWidget *widget) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  return focus && gtk_widget_is_ancestor(focus, widget);
}

/* Calculator, rosters or briefing, log, and round again. */
static void next_pane(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  GtkWidget *left = gtk_toggle_button_get_active(self->briefing_button) ? self->briefing_pane
                                                                        : GTK_WIDGET(self->roster);
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), TRUE);
  if (has_focus_within(GTK_WIDGET(self->log)) || has_focus_within(GTK_WIDGET(self->quick_entry)))
    home(self, NULL);
  else if (has_focus_within(GTK_WIDGET(self->left)) || !gtk_widget_grab_focus(left))
    gtk_widget_grab_focus(GTK_WIDGET(self->log));
}

static void screen(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_players_screen_present(GTK_WIDGET(self), self->battle);
}

static void push(MjBattlePage *self, GtkWidget *(*page_new)(MjBattle *battle)) {
  mj_battle_page_stop_amending(self);
  mj_window_push(GTK_WIDGET(self), page_new(self->battle));
}

static void print(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  push(self, mj_print_page_new);
}

static void report(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  push(self, mj_report_page_new);
}

static void replay(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  push(self, mj_replay_page_new);
}

static void photo(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_photos_choose(GTK_WIDGET(self), self->battle);
}

static void move(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_store_notice_move(MJ_STORE_NOTICE(self->notice));
}

static const struct {
  const char *name;
  const char *parameter;
  void (*run)(MjBattlePage *self, GVariant *parameter);
} ACTIONS[] = {
    {"battle.home", NULL, home},         {"battle.pick", "s", pick},
    {"battle.open", "s", open_order},    {"battle.order", "s", play},
    {"battle.wind", "u", wind},          {"battle.undo", NULL, undo},
    {"battle.redo", NULL, redo},         {"battle.amend", NULL, amend},
    {"battle.overrule", NULL, overrule}, {"battle.tab", "i", tab},
    {"battle.type", NULL, type_order},   {"battle.note", NULL, note},
    {"battle.search", NULL, search_log}, {"battle.find", NULL, find_unit},
    {"battle.briefing", NULL, briefing}, {"battle.next-pane", NULL, next_pane},
    {"battle.screen", NULL, screen},     {"battle.print", NULL, print},
    {"battle.report", NULL, report},     {"battle.replay", NULL, replay},
    {"battle.photo", NULL, photo},       {"battle.move", NULL, move},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, name))
      ACTIONS[i].run(MJ_BATTLE_PAGE(widget), parameter);
}

void mj_battle_page_install_actions(GtkWidgetClass *class) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(class, ACTIONS[i].name, ACTIONS[i].parameter, activate);
}

void mj_battle_page_enable_actions(MjBattlePage *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_action_set_enabled(widget, "battle.undo", mj_battle_n_entries(self->battle) > 0);
  gtk_widget_action_set_enabled(widget, "battle.redo", mj_battle_n_undone(self->battle) > 0);
  gtk_widget_action_set_enabled(widget, "battle.amend", mj_draft_last_fight(self->draft) > 0);
}
