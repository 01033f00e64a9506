/* The actions that are the battle page's alone. Their shortcuts are in its Builder file. */
#include "app/battle/mj-battle-page-private.h"
#include "app/screen/mj-players-screen.h"
#include "app/widgets/mj-window-actions.h"

static void send(MjBattlePage *self, MjInputKind kind, const char *text) {
  mj_draft_input(self->draft, &(MjInput){kind, text});
}

static void home(MjBattlePage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
}

static void open_order(MjBattlePage *self, GVariant *order) {
  send(self, MJ_INPUT_OPEN, g_variant_get_string(order, NULL));
  home(self);
}

static void overrule(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  MjHandStatus status = mj_draft_status(self->draft);
  if (status >= MJ_HAND_BREACH)
    send(self,
         status == MJ_HAND_BREACH || mj_draft_is_early(self->draft) ? MJ_INPUT_FORCE
                                                                    : MJ_INPUT_APPLY,
         NULL);
}

static void tab(MjBattlePage *self, GVariant *position) {
  mj_calculator_choose_tab(self->calculator, (guint)g_variant_get_int32(position));
}

static void find_unit(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_toggle_button_set_active(self->briefing_button, FALSE);
  if (!gtk_widget_get_visible(self->roster_scroller))
    gtk_toggle_button_set_active(self->rosters_button, TRUE);
  gtk_search_bar_set_search_mode(self->find_bar, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->find));
}

static void briefing(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_toggle_button_set_active(self->briefing_button,
                               !gtk_toggle_button_get_active(self->briefing_button));
}

static void switch_view(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_toggle_button_set_active(
      gtk_toggle_button_get_active(self->field_button) ? self->rosters_button : self->field_button,
      TRUE);
}

static void field_off(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  send(self, MJ_INPUT_TYPED, "field off");
  home(self);
}

static void field_on(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  send(self, MJ_INPUT_TYPED, "field on");
  gtk_toggle_button_set_active(self->field_button, TRUE);
}

static gboolean has_focus_within(GtkWidget *widget) {
  GtkWidget *focus = mj_focus_near(widget);
  return focus && gtk_widget_is_ancestor(focus, widget);
}

static gboolean focus_left(MjBattlePage *self) {
  if (gtk_toggle_button_get_active(self->briefing_button))
    return gtk_widget_grab_focus(self->briefing_pane);
  return gtk_widget_get_visible(GTK_WIDGET(self->field)) ? mj_field_pane_focus_unit(self->field)
                                                         : mj_roster_focus_unit(self->roster);
}

/* Calculator, rosters or briefing, log, and round again. */
static void next_pane(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), TRUE);
  if (has_focus_within(GTK_WIDGET(self->log)) || has_focus_within(GTK_WIDGET(self->quick_entry)))
    home(self);
  else if (has_focus_within(GTK_WIDGET(self->left)) || !focus_left(self))
    gtk_widget_grab_focus(GTK_WIDGET(self->log));
}

static void screen(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_players_screen_present(GTK_WIDGET(self), self->battle);
}

static void invite(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_phones_bar_invite(mj_battle_page_phones(self));
}

static void apply_sent(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  if (self->phones)
    mj_phones_bar_apply(self->phones);
}

static void leave_for(MjBattlePage *self, void (*show)(GtkWidget *widget, MjBattle *battle)) {
  send(self, MJ_INPUT_LEAVE, NULL);
  show(GTK_WIDGET(self), self->battle);
}

static void print(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  leave_for(self, mj_window_print);
}

static void report(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  leave_for(self, mj_window_report);
}

static void replay(MjBattlePage *self, GVariant *parameter G_GNUC_UNUSED) {
  leave_for(self, mj_window_replay);
}

static const struct {
  const char *name;
  const char *parameter;
  void (*run)(MjBattlePage *self, GVariant *parameter);
} ACTIONS[] = {
    {"battle.open", "s", open_order},
    {"battle.overrule", NULL, overrule},
    {"battle.tab", "i", tab},
    {"battle.find", NULL, find_unit},
    {"battle.briefing", NULL, briefing},
    {"battle.field", NULL, switch_view},
    {"battle.field-off", NULL, field_off},
    {"battle.field-on", NULL, field_on},
    {"battle.next-pane", NULL, next_pane},
    {"battle.screen", NULL, screen},
    {"battle.invite", NULL, invite},
    {"battle.apply-sent", NULL, apply_sent},
    {"battle.print", NULL, print},
    {"battle.report", NULL, report},
    {"battle.replay", NULL, replay},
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
