#include "app/battle/mj-battle-page-private.h"
#include "app/battle/mj-play-parts.h"
#include "app/widgets/mj-briefing.h"
#include "app/widgets/mj-snug-scroller.h"
#include "draft/solo/mj-solo-setup.h"

G_DEFINE_FINAL_TYPE(MjBattlePage, mj_battle_page, GTK_TYPE_BOX)

enum { SIDE_BY_SIDE = 1300 }; /* the pixels that the field and the rosters need together */

static void show_views(MjBattlePage *self) {
  const MjState *state = mj_battle_state(self->battle);
  GtkWidget *page = GTK_WIDGET(self);
  gboolean in_play = mj_field_in_play(state) != NULL;
  gboolean shown = mj_field_in_play(mj_draft_state(self->draft)) && in_play &&
                   gtk_toggle_button_get_active(self->field_button);
  gtk_widget_set_visible(self->views, in_play);
  gtk_widget_set_visible(self->bound_scroller, in_play);
  gtk_widget_set_visible(GTK_WIDGET(self->field), shown);
  gtk_widget_set_visible(self->roster_scroller,
                         !shown || gtk_paned_get_position(self->divider) >= SIDE_BY_SIDE);
  gtk_widget_action_set_enabled(page, "battle.field", in_play);
  gtk_widget_action_set_enabled(page, "battle.field-off", in_play);
  gtk_widget_action_set_enabled(page, "battle.field-on", mj_get(state->game, MJ_FIELD_AWAY));
}

static void on_view_chosen(MjBattlePage *self) {
  if (!self->draft)
    return;
  gtk_toggle_button_set_active(self->briefing_button, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
  show_views(self);
}

static void on_divider_moved(MjBattlePage *self) {
  if (self->draft && mj_field_in_play(mj_battle_state(self->battle)))
    mj_later_queue(&self->refresh);
}

static void refresh(GtkWidget *widget) {
  MjBattlePage *self = MJ_BATTLE_PAGE(widget);
  const MjState *state = mj_draft_state(self->draft);
  if (self->state_changed) {
    g_autoptr(MjBoard) board = mj_board_new(state);
    adw_window_title_set_subtitle(self->title, board->when);
    mj_status_strip_show(self->strip, state, board, self->table);
    mj_roster_show(self->roster, state);
  }
  self->state_changed = FALSE;
  show_views(self);
  mj_roster_mark(self->roster, self->draft);
}

/* While an entry is amended the page shows things as they stood before it. That state is the
 * draft's, and may be gone by the next frame. */
static void on_draft_changed(MjBattlePage *self) {
  guint amending = mj_draft_view(self->draft)->amending;
  if (amending || self->amending) {
    self->amending = amending;
    self->state_changed = TRUE;
    refresh(GTK_WIDGET(self));
  }
  mj_later_queue(&self->refresh);
}

static void on_battle_changed(MjBattlePage *self) {
  self->state_changed = TRUE;
  mj_later_queue(&self->refresh);
}

static void on_briefing_toggled(MjBattlePage *self) {
  gboolean open = gtk_toggle_button_get_active(self->briefing_button);
  if (open)
    mj_fill_briefing_for(self->briefing, mj_battle_scenario(self->battle),
                         mj_solo_side(mj_battle_state(self->battle)));
  gtk_stack_set_visible_child(self->left, open ? self->briefing_pane : self->rosters_pane);
  gtk_widget_grab_focus(open ? self->briefing_pane : GTK_WIDGET(self->calculator));
}

static void on_find_changed(MjBattlePage *self) {
  mj_roster_filter(self->roster, gtk_editable_get_text(self->find));
}

static void on_find_entered(MjBattlePage *self) {
  on_find_changed(self); /* which otherwise waits for a pause in the typing */
  mj_roster_focus_unit(self->roster);
}

static void on_find_stopped(MjBattlePage *self) {
  gtk_search_bar_set_search_mode(self->find_bar, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
}

static void mj_battle_page_map(GtkWidget *widget) {
  MjBattlePage *self = MJ_BATTLE_PAGE(widget);
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
  GTK_WIDGET_CLASS(mj_battle_page_parent_class)->map(widget);
  mj_battle_page_grab_keys(self);
  gtk_window_set_title(window, adw_window_title_get_title(self->title));
  if (gtk_window_get_application(window))
    self->inhibitor =
        gtk_application_inhibit(gtk_window_get_application(window), window,
                                GTK_APPLICATION_INHIBIT_IDLE, _("A battle is being played"));
}

static void mj_battle_page_unmap(GtkWidget *widget) {
  MjBattlePage *self = MJ_BATTLE_PAGE(widget);
  if (self->inhibitor)
    gtk_application_uninhibit(GTK_APPLICATION(g_application_get_default()), self->inhibitor);
  self->inhibitor = 0;
  mj_battle_page_release_keys(self);
  GTK_WIDGET_CLASS(mj_battle_page_parent_class)->unmap(widget);
}

static gboolean mj_battle_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MJ_BATTLE_PAGE(widget)->calculator));
}

static void mj_battle_page_dispose(GObject *object) {
  MjBattlePage *self = MJ_BATTLE_PAGE(object);
  mj_later_cancel(&self->refresh);
  g_clear_object(&self->draft);
  g_clear_object(&self->store);
  G_OBJECT_CLASS(mj_battle_page_parent_class)->dispose(object);
}

static void mj_battle_page_class_init(MjBattlePageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_battle_page_dispose;
  widget->map = mj_battle_page_map;
  widget->unmap = mj_battle_page_unmap;
  widget->grab_focus = mj_battle_page_grab_focus;
  mj_play_parts_ensure_types();
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  g_type_ensure(MJ_TYPE_FIELD_PANE);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("battle/battle-page"));
  gtk_widget_class_bind_template_child(widget, MjBattlePage, title);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, notice);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, table);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, briefing);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, briefing_pane);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, rosters_pane);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, briefing_button);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, menu_button);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, menu);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, left);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, find_bar);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, find);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, strip);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, roster);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, calculator);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, log);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, quick_entry);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, views);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, field_button);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, rosters_button);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, divider);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, field);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, roster_scroller);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, bound_scroller);
  gtk_widget_class_bind_template_child(widget, MjBattlePage, bound);
  gtk_widget_class_bind_template_callback(widget, on_view_chosen);
  gtk_widget_class_bind_template_callback(widget, on_divider_moved);
  gtk_widget_class_bind_template_callback(widget, on_briefing_toggled);
  gtk_widget_class_bind_template_callback(widget, on_find_changed);
  gtk_widget_class_bind_template_callback(widget, on_find_entered);
  gtk_widget_class_bind_template_callback(widget, on_find_stopped);
  mj_battle_page_install_actions(widget);
}

static void mj_battle_page_init(MjBattlePage *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_set_menu_lazily(self->menu_button, self->menu);
  gtk_search_bar_connect_entry(self->find_bar, self->find);
}

MjPhonesBar *mj_battle_page_phones(MjBattlePage *self) {
  if (!self->phones)
    gtk_box_append(GTK_BOX(self),
                   GTK_WIDGET(self->phones = mj_phones_bar_new(self->store, self->draft)));
  return self->phones;
}

GtkWidget *mj_battle_page_new(MjStore *store) {
  MjBattlePage *self = g_object_new(MJ_TYPE_BATTLE_PAGE, NULL);
  self->store = g_object_ref(store);
  self->battle = mj_store_battle(store);
  self->draft = mj_draft_new(self->battle);
  adw_window_title_set_title(self->title, mj_tr(mj_battle_scenario(self->battle)->title));
  mj_calculator_show_bound_in(self->calculator, self->bound);
  mj_play_parts_connect(&(MjPlayParts){GTK_WIDGET(self), self->draft, MJ_STORE_NOTICE(self->notice),
                                       self->calculator, self->log, self->quick_entry},
                        store);
  mj_field_pane_set_draft(self->field, self->draft);
  g_signal_connect_object(self->battle, "changed", G_CALLBACK(on_battle_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->draft, "changed", G_CALLBACK(on_draft_changed), self,
                          G_CONNECT_SWAPPED);
  if (mj_phones_bar_is_wanted(store))
    mj_battle_page_phones(self);
  self->state_changed = TRUE;
  refresh(GTK_WIDGET(self));
  return GTK_WIDGET(self);
}

MjStore *mj_battle_page_store(MjBattlePage *self) {
  return self->store;
}
