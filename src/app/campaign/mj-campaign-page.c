#include "app/battle/mj-play-parts.h"
#include "app/campaign/mj-campaign-page-private.h"
#include "app/widgets/mj-briefing.h"
#include "draft/solo/mj-solo-setup.h"

G_DEFINE_FINAL_TYPE(MjCampaignPage, mj_campaign_page, GTK_TYPE_BOX)

static void add_offer(MjCampaignPage *self, const char *label, gboolean is_main, const char *action,
                      GVariant *target) {
  g_autofree char *text = is_main ? g_strdup_printf(_("%s (Enter)"), label) : g_strdup(label);
  GtkWidget *button =
      mj_append(self->offers, g_object_new(GTK_TYPE_BUTTON, "label", text, "action-target", target,
                                           "action-name", action, NULL));
  mj_add_classes(button, is_main ? "input large suggested-action" : "input large");
  mj_set_name(button, label);
  if (is_main)
    self->main_offer = button;
}

static void show_offers(MjCampaignPage *self, const MjState *state, const MjBoard *board) {
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  MjClash clash = mj_clash_in_hand(state);
  if (focus && gtk_widget_is_ancestor(focus, self->offers))
    gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
  self->main_offer = NULL;
  mj_remove_children(self->offers);
  mj_label_show(self->prompt, board->prompt->str);
  if (clash.stage == MJ_STAGE_DRAWN_UP && clash.file)
    add_offer(self, _("Open the battle"), TRUE, "campaign.open-battle",
              g_variant_new_int32(clash.number));
  /* The main offer is one action, so it throws its own dice. */
  MJ_EACH_IN (const MjOffer, offer, board->offers)
    add_offer(self, offer->label, offer->kind == MJ_OFFER_DEFAULT,
              offer->kind == MJ_OFFER_DEFAULT ? "campaign.do" : "battle.open",
              g_variant_new_take_string(mj_order_spell_whole(offer->order)));
}

static void show_state(MjCampaignPage *self) {
  const MjState *state = mj_battle_state(self->campaign);
  g_autoptr(MjBoard) board = mj_board_new(state);
  adw_window_title_set_subtitle(self->title, board->when);
  mj_status_strip_show(self->strip, state, board, self->table);
  mj_map_view_show(self->map, self->campaign);
  mj_roster_show(self->roster, state);
  show_offers(self, state, board);
  mj_campaign_page_show_battles(self);
}

/* Units are picked on the roster and squares on the map, so the view follows the order in hand. */
static void follow_draft(MjCampaignPage *self) {
  const MjDraftView *view = mj_draft_view(self->draft);
  gboolean picking = view->picking && view->picking->kind == MJ_FACT_UNITS;
  if (picking != self->was_picking)
    gtk_stack_set_visible_child_name(self->views, picking ? "forces" : "map");
  if (self->gives_back_focus && !view->order)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  self->was_picking = picking;
  self->gives_back_focus &= view->order != NULL;
  gtk_widget_set_visible(self->now, !view->order && !mj_draft_is_montjoys(self->draft) &&
                                        gtk_widget_get_first_child(self->offers));
  mj_roster_mark(self->roster, self->draft);
  mj_campaign_page_mark_map(self);
}

static void open_fresh_battle(MjCampaignPage *self) {
  const MjState *state = mj_battle_state(self->campaign);
  const char *file = g_steal_pointer(&self->fresh_file);
  for (int number = 1; file && number <= mj_n_clashes(state); number++)
    if (mj_clash(state, number).file == file)
      mj_campaign_page_open_battle(self, number);
}

static void refresh(GtkWidget *widget) {
  MjCampaignPage *self = MJ_CAMPAIGN_PAGE(widget);
  gboolean has_returned = self->has_returned;
  self->has_returned = FALSE;
  if (has_returned)
    mj_campaign_page_return_from_battle(self);
  if (self->state_changed)
    show_state(self);
  self->state_changed = FALSE;
  follow_draft(self);
  if (has_returned)
    gtk_widget_grab_focus(widget);
  open_fresh_battle(self);
}

static void on_draft_changed(MjCampaignPage *self) {
  mj_later_queue(&self->refresh);
}

static void on_campaign_changed(MjCampaignPage *self) {
  self->state_changed = TRUE;
  mj_later_queue(&self->refresh);
}

static void on_recorded(MjCampaignPage *self, const MjRecord *record) {
  const char *file = record->kind == MJ_RECORD_ENTRY
                         ? mj_clash_file_made_by(mj_battle_state(self->campaign), record->entry)
                         : NULL;
  if (file)
    self->fresh_file = file;
}

/* A battle may have been changed in another window or program. */
static void look_again(MjCampaignPage *self) {
  g_clear_pointer(&self->files_read_for, g_array_unref);
  on_campaign_changed(self);
}

static void on_window_active(MjCampaignPage *self, GParamSpec *spec G_GNUC_UNUSED,
                             GtkWindow *window) {
  if (gtk_window_is_active(window))
    look_again(self);
}

static void mj_campaign_page_map(GtkWidget *widget) {
  MjCampaignPage *self = MJ_CAMPAIGN_PAGE(widget);
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
  GTK_WIDGET_CLASS(mj_campaign_page_parent_class)->map(widget);
  gtk_window_set_title(window, adw_window_title_get_title(self->title));
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_window_active), self);
  self->has_returned = TRUE;
  look_again(self);
}

static void mj_campaign_page_unmap(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  GTK_WIDGET_CLASS(mj_campaign_page_parent_class)->unmap(widget);
}

/* Where Enter does the next thing: the main offer if there is one, or else the map. */
static gboolean mj_campaign_page_grab_focus(GtkWidget *widget) {
  MjCampaignPage *self = MJ_CAMPAIGN_PAGE(widget);
  gboolean to_map = !self->main_offer && gtk_widget_get_mapped(GTK_WIDGET(self->map));
  return gtk_widget_grab_focus(to_map ? GTK_WIDGET(self->map) : GTK_WIDGET(self->calculator));
}

static void mj_campaign_page_dispose(GObject *object) {
  MjCampaignPage *self = MJ_CAMPAIGN_PAGE(object);
  mj_later_cancel(&self->refresh);
  mj_campaign_page_end_visit(self);
  g_clear_pointer(&self->files, g_ptr_array_unref);
  g_clear_pointer(&self->files_read_for, g_array_unref);
  g_clear_object(&self->draft);
  g_clear_object(&self->store);
  G_OBJECT_CLASS(mj_campaign_page_parent_class)->dispose(object);
}

static void mj_campaign_page_class_init(MjCampaignPageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_campaign_page_dispose;
  widget->map = mj_campaign_page_map;
  widget->unmap = mj_campaign_page_unmap;
  widget->grab_focus = mj_campaign_page_grab_focus;
  mj_play_parts_ensure_types();
  g_type_ensure(MJ_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("campaign/campaign-page"));
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, title);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, notice);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, alerts);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, table);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, history);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, briefing);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, now);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, offers);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, prompt);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, views);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, strip);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, map);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, roster);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, calculator);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, log);
  gtk_widget_class_bind_template_child(widget, MjCampaignPage, quick_entry);
  mj_campaign_page_install_actions(widget);
}

static void mj_campaign_page_init(MjCampaignPage *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_campaign_page_connect_input(self);
}

GtkWidget *mj_campaign_page_new(MjStore *store) {
  MjCampaignPage *self = g_object_new(MJ_TYPE_CAMPAIGN_PAGE, NULL);
  self->store = g_object_ref(store);
  self->campaign = mj_store_battle(store);
  self->draft = mj_draft_new_for_campaign(store);
  adw_window_title_set_title(self->title, mj_tr(mj_battle_scenario(self->campaign)->title));
  mj_play_parts_connect(&(MjPlayParts){GTK_WIDGET(self), self->draft, MJ_STORE_NOTICE(self->notice),
                                       self->calculator, self->log, self->quick_entry},
                        store);
  mj_fill_briefing_for(self->briefing, mj_battle_scenario(self->campaign),
                       mj_solo_side(mj_battle_state(self->campaign)));
  g_signal_connect_object(self->campaign, "recorded", G_CALLBACK(on_recorded), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->campaign, "changed", G_CALLBACK(on_campaign_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->draft, "changed", G_CALLBACK(on_draft_changed), self,
                          G_CONNECT_SWAPPED);
  self->state_changed = TRUE;
  refresh(GTK_WIDGET(self));
  return GTK_WIDGET(self);
}

MjStore *mj_campaign_page_store(MjCampaignPage *self) {
  return self->store;
}
