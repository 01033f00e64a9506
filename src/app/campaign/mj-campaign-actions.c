/* The campaign page's actions, and what its keys and its map mean. The calculator, the roster and
 * the log are a battle's, and so ask for actions whose names begin with "battle". */
#include "app/campaign/mj-campaign-page-private.h"
#include "app/report/mj-report-export.h"
#include "app/widgets/mj-keys.h"
#include "app/widgets/mj-window-actions.h"

static void send(MjCampaignPage *self, MjInputKind kind, const char *text) {
  mj_draft_input(self->draft, &(MjInput){kind, text});
}

static void home(MjCampaignPage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
}

static void open_order(MjCampaignPage *self, GVariant *order) {
  home(self);
  self->gives_back_focus = TRUE;
  send(self, MJ_INPUT_OPEN, g_variant_get_string(order, NULL));
}

/* Carries an order out at once, with Montjoy's dice. */
static void do_order(MjCampaignPage *self, GVariant *order) {
  home(self);
  self->gives_back_focus = TRUE;
  send(self, MJ_INPUT_TYPED, g_variant_get_string(order, NULL));
}

static void show_view(MjCampaignPage *self, GVariant *name) {
  gtk_stack_set_visible_child_name(self->views, g_variant_get_string(name, NULL));
  gtk_widget_child_focus(gtk_stack_get_visible_child(self->views), GTK_DIR_TAB_FORWARD);
}

static void print(MjCampaignPage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_window_print(GTK_WIDGET(self), self->campaign);
}

static void show_report(MjCampaignPage *self, GVariant *parameter G_GNUC_UNUSED) {
  mj_window_report(GTK_WIDGET(self), self->campaign);
}

static void export_as(MjCampaignPage *self, MjReportFormat format) {
  mj_report_export(GTK_WIDGET(self),
                   &(MjReportExport){self->campaign, mj_store_path(self->store), .format = format});
}

static void export_html(MjCampaignPage *self, GVariant *parameter G_GNUC_UNUSED) {
  export_as(self, MJ_REPORT_HTML);
}

static void export_pdf(MjCampaignPage *self, GVariant *parameter G_GNUC_UNUSED) {
  export_as(self, MJ_REPORT_PDF);
}

static void export_xml(MjCampaignPage *self, GVariant *parameter G_GNUC_UNUSED) {
  export_as(self, MJ_REPORT_XML);
}

static void open_battle(MjCampaignPage *self, GVariant *number) {
  mj_campaign_page_open_battle(self, g_variant_get_int32(number));
}

static void seek_battle(MjCampaignPage *self, GVariant *number) {
  mj_campaign_page_choose_battle_file(self, g_variant_get_int32(number));
}

static const struct {
  const char *name;
  const char *parameter;
  void (*run)(MjCampaignPage *self, GVariant *parameter);
} ACTIONS[] = {
    {"battle.open", "s", open_order},           {"battle.print", NULL, print},
    {"battle.report", NULL, export_html},       {"campaign.do", "s", do_order},
    {"campaign.view", "s", show_view},          {"campaign.pdf", NULL, export_pdf},
    {"campaign.xml", NULL, export_xml},         {"campaign.open-battle", "i", open_battle},
    {"campaign.seek-battle", "i", seek_battle}, {"campaign.report", NULL, show_report},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, name))
      ACTIONS[i].run(MJ_CAMPAIGN_PAGE(widget), parameter);
}

void mj_campaign_page_install_actions(GtkWidgetClass *class) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(class, ACTIONS[i].name, ACTIONS[i].parameter, activate);
}

/* The squares that the order in hand offers, or else those of a retreat that is due. */
static char *list_offered(MjCampaignPage *self) {
  const MjState *state = mj_battle_state(self->campaign);
  const MjOrder *order = mj_draft_view(self->draft)->order;
  const MjFactSpec *fact = mj_order_spec_fact(
      order ? order->spec : mj_rules_order(state->rules, "retreat"), MJ_ID(MJ_SQUARE));
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  GString *ids = g_string_new(NULL);
  if (fact && fact->offer)
    fact->offer(state, order, choices);
  MJ_EACH_IN (const MjChoice, choice, choices)
    mj_append_part(ids, " ", choice->id);
  return g_string_free(ids, FALSE);
}

static const MjPiece *force_in_hand(MjCampaignPage *self) {
  const MjOrder *order = mj_draft_view(self->draft)->order;
  return order ? mj_order_piece(order, mj_battle_state(self->campaign), MJ_FACT_OF_COMMAND) : NULL;
}

void mj_campaign_page_mark_map(MjCampaignPage *self) {
  const MjOrder *order = mj_draft_view(self->draft)->order;
  const MjPiece *force = force_in_hand(self);
  const MjSquare *square = mj_square_find(mj_battle_scenario(self->campaign)->campaign,
                                          order ? mj_order_get(order, MJ_ID(MJ_SQUARE)) : NULL);
  g_autofree char *offered = list_offered(self);
  mj_map_view_mark(self->map, force ? force->id : NULL, square ? square->id : NULL, offered);
}

static void begin_on_map(MjCampaignPage *self, const char *verb, const char *name) {
  g_autofree char *order = g_strconcat(verb, " ", name, NULL);
  self->gives_back_focus = TRUE;
  send(self, MJ_INPUT_OPEN, order);
}

static void aim_at(MjCampaignPage *self, const char *square) {
  mj_draft_input(self->draft, &(MjInput){MJ_INPUT_FACT, square, MJ_ID(MJ_SQUARE)});
  home(self);
}

/* Pressing a square takes up the first of its forces that may move, and then each of the rest. */
static const MjPiece *next_force(MjCampaignPage *self, const MjSquare *square) {
  const MjState *state = mj_battle_state(self->campaign);
  g_autoptr(GPtrArray) forces = mj_square_forces(state, square);
  guint position = 0;
  if (g_ptr_array_find(forces, force_in_hand(self), &position))
    return position + 1 < forces->len ? forces->pdata[position + 1] : NULL;
  MJ_EACH (const MjPiece, force, forces) {
    g_auto(MjLook) look = {0};
    mj_look_at(state, force, &look);
    if (look.may_act)
      return force;
  }
  return forces->len ? forces->pdata[0] : NULL;
}

static void on_chosen(MjCampaignPage *self, const char *id, const char *marker) {
  const MjState *state = mj_battle_state(self->campaign);
  const MjOrder *order = mj_draft_view(self->draft)->order;
  const MjSquare *square = mj_square_find(mj_campaign_of(state), id);
  const MjPiece *held = force_in_hand(self);
  const MjPiece *force = marker ? mj_find(state, marker) : next_force(self, square);
  g_autofree char *offered = list_offered(self);
  gboolean is_offered = mj_words_have(offered, id);
  gboolean is_move = order && mj_same(order->spec->verb, "move");
  gboolean at_home = held && mj_force_square(state, held) == square;
  gboolean wants_square = order && mj_order_spec_fact(order->spec, MJ_ID(MJ_SQUARE));
  if (!order && is_offered) {
    begin_on_map(self, "retreat", id);
  } else if (is_move ? held && !at_home && (is_offered || !force) : wants_square) {
    aim_at(self, id);
  } else if (force && force != held) {
    begin_on_map(self, "move", force->id);
  } else if (is_move) {
    send(self, MJ_INPUT_CANCEL, NULL);
  }
}

static void on_dropped(MjCampaignPage *self, const char *square, const char *force) {
  if (mj_clash_in_hand(mj_battle_state(self->campaign)).stage == MJ_STAGE_RETREAT) {
    begin_on_map(self, "retreat", square);
    return;
  }
  if (!force_in_hand(self) || !mj_same(force_in_hand(self)->id, force))
    begin_on_map(self, "move", force);
  aim_at(self, square);
}

static gboolean on_enter(MjCampaignPage *self, GtkWidget *focus) {
  const MjDraftView *view = mj_draft_view(self->draft);
  gboolean ready = view->trial && view->trial->status == MJ_TRIAL_DONE;
  gboolean on_toggle =
      GTK_IS_TOGGLE_BUTTON(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->calculator));
  gboolean is_montjoys = view->solo.is_in_hand || mj_draft_is_montjoys(self->draft);
  if (focus != GTK_WIDGET(self->calculator) && !(ready && on_toggle) &&
      !(is_montjoys && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->map))))
    return FALSE;
  if (view->order || is_montjoys)
    send(self, MJ_INPUT_ENTER, NULL);
  else if (self->main_offer)
    g_signal_emit_by_name(self->main_offer, "clicked");
  else
    gtk_widget_grab_focus(GTK_WIDGET(self));
  return TRUE;
}

static gboolean on_key(MjCampaignPage *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  gunichar character = mj_key_character(key, code, modifiers);
  gboolean in_calculator = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->calculator));
  if (!focus || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
      (GTK_IS_TEXT(focus) && !(in_calculator && key == GDK_KEY_Escape)))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return on_enter(self, focus);
  if (key == GDK_KEY_Escape) {
    send(self, MJ_INPUT_CANCEL, NULL);
    return gtk_widget_grab_focus(GTK_WIDGET(self));
  }
  if (key >= GDK_KEY_Left && key <= GDK_KEY_Down && focus == GTK_WIDGET(self->calculator))
    return gtk_widget_get_mapped(GTK_WIDGET(self->map)) &&
           gtk_widget_grab_focus(GTK_WIDGET(self->map));
  if (character == '/' || character == ':')
    return gtk_widget_activate_action(GTK_WIDGET(self), "battle.type", NULL);
  if ((character < '0' || character > '9') && character != '?' && character != '\b')
    return FALSE;
  mj_draft_input(self->draft, &(MjInput){MJ_INPUT_KEY, .key = (char)character});
  home(self);
  return TRUE;
}

void mj_campaign_page_connect_input(MjCampaignPage *self) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect_swapped(self->map, "chosen", G_CALLBACK(on_chosen), self);
  g_signal_connect_swapped(self->map, "dropped", G_CALLBACK(on_dropped), self);
}
