#include "app/phones/mj-invite-window.h"

#include "app/phones/mj-invite-card.h"
#include "phones/net/mj-networks.h"

/* The umpire may join a hotspot while this is open. */
enum { LOOK_SECONDS = 2 };

struct _MjInviteWindow {
  AdwWindow parent;
  GtkDropDown *address;
  GtkCheckButton *waits;
  GtkLabel *message;
  GtkWidget *cards;
  MjServer *server;
  GArray *networks; /* MjNetwork, as the list shows them */
  char *fault;      /* why the last thing that was tried failed, or NULL */
  gboolean is_listing;
  guint watch;
};

G_DEFINE_FINAL_TYPE(MjInviteWindow, mj_invite_window, ADW_TYPE_WINDOW)

static guint position_of(const GArray *networks, const char *address) {
  MJ_EACH_IN (const MjNetwork, network, networks)
    if (g_strcmp0(network->interface.address, address) == 0)
      return network_index;
  return GTK_INVALID_LIST_POSITION;
}

static const char *message_of(MjInviteWindow *self) {
  guint position = position_of(self->networks, mj_server_guests(self->server)->address);
  if (self->fault || mj_server_advice(self->server))
    return self->fault ? self->fault : mj_server_advice(self->server);
  if (position == 0 && g_array_index(self->networks, MjNetwork, 0).kind == MJ_NETWORK_OWN)
    return _("This computer is on no Wi-Fi or cable, so no phone can reach it yet. Join the "
             "players’ Wi-Fi, or a phone’s hotspot.");
  return NULL;
}

static void show(MjInviteWindow *self) {
  mj_label_show(self->message, message_of(self));
  MJ_EACH_CHILD (card, self->cards)
    mj_invite_card_update(MJ_INVITE_CARD(card));
}

static void report(MjInviteWindow *self, const GError *error) {
  g_free(self->fault);
  self->fault = error ? g_strdup(error->message) : NULL;
  show(self);
}

static void serve_on(MjInviteWindow *self, guint position) {
  g_autoptr(GError) error = NULL;
  mj_server_open(self->server, g_array_index(self->networks, MjNetwork, position).interface.address,
                 0, &error);
  report(self, error);
}

static void on_address_chosen(MjInviteWindow *self) {
  if (!self->is_listing)
    serve_on(self, gtk_drop_down_get_selected(self->address));
}

static gboolean are_the_same(const GArray *one, const GArray *other) {
  gboolean same = one && one->len == other->len;
  MJ_EACH_IN (const MjNetwork, network, other)
    same = same && position_of(one, network->interface.address) == network_index;
  return same;
}

/* The address stays while it can. Loopback stays only while there is nothing better. */
static gboolean list_networks(void *data) {
  MjInviteWindow *self = data;
  g_autoptr(GArray) networks = mj_networks_list();
  if (are_the_same(self->networks, networks))
    return G_SOURCE_CONTINUE;
  const char *address = mj_server_guests(self->server)->address;
  guint position = position_of(networks, address);
  gboolean is_open = mj_server_is_open(self->server);
  gboolean stays = position != GTK_INVALID_LIST_POSITION &&
                   (position == 0 || (is_open && !self->networks) ||
                    g_array_index(networks, MjNetwork, position).kind != MJ_NETWORK_OWN);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  MJ_EACH_IN (const MjNetwork, network, networks)
    gtk_string_list_take(names, mj_network_describe(network));
  g_clear_pointer(&self->networks, g_array_unref);
  self->networks = g_steal_pointer(&networks);
  self->is_listing = TRUE;
  gtk_drop_down_set_model(self->address, G_LIST_MODEL(names));
  gtk_drop_down_set_selected(self->address, stays ? position : 0);
  self->is_listing = FALSE;
  if (!stays || !is_open)
    serve_on(self, stays ? position : 0);
  return G_SOURCE_CONTINUE;
}

static void on_waits_toggled(MjInviteWindow *self) {
  g_autoptr(GError) error = NULL;
  if (!self->networks)
    return;
  mj_server_set_waits_for_key(self->server, gtk_check_button_get_active(self->waits), &error);
  report(self, error);
}

static void on_stop(MjInviteWindow *self) {
  g_autoptr(GError) error = NULL;
  if (mj_server_close(self->server, &error))
    gtk_window_destroy(GTK_WINDOW(self));
  else
    report(self, error);
}

static void withdraw(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *token) {
  g_autoptr(GError) error = NULL;
  g_autofree char *kept = g_variant_dup_string(token, NULL);
  mj_server_withdraw(MJ_INVITE_WINDOW(widget)->server, kept, &error);
  report(MJ_INVITE_WINDOW(widget), error);
}

static void stop_following(MjInviteWindow *self) {
  g_clear_handle_id(&self->watch, g_source_remove);
  if (self->server)
    g_signal_handlers_disconnect_by_data(self->server, self);
  self->server = NULL;
  self->is_listing = TRUE;
}

/* Others may hold a window that has been destroyed, and by then the server may have gone. */
static void mj_invite_window_unrealize(GtkWidget *widget) {
  stop_following(MJ_INVITE_WINDOW(widget));
  GTK_WIDGET_CLASS(mj_invite_window_parent_class)->unrealize(widget);
}

static void mj_invite_window_dispose(GObject *object) {
  MjInviteWindow *self = MJ_INVITE_WINDOW(object);
  stop_following(self);
  g_clear_pointer(&self->networks, g_array_unref);
  g_clear_pointer(&self->fault, g_free);
  G_OBJECT_CLASS(mj_invite_window_parent_class)->dispose(object);
}

static void mj_invite_window_class_init(MjInviteWindowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_invite_window_dispose;
  widget->unrealize = mj_invite_window_unrealize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("phones/invite-window"));
  gtk_widget_class_bind_template_child(widget, MjInviteWindow, address);
  gtk_widget_class_bind_template_child(widget, MjInviteWindow, waits);
  gtk_widget_class_bind_template_child(widget, MjInviteWindow, message);
  gtk_widget_class_bind_template_child(widget, MjInviteWindow, cards);
  gtk_widget_class_bind_template_callback(widget, on_address_chosen);
  gtk_widget_class_bind_template_callback(widget, on_waits_toggled);
  gtk_widget_class_bind_template_callback(widget, on_stop);
  gtk_widget_class_install_action(widget, "invite.withdraw", "s", withdraw);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mj_invite_window_init(MjInviteWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *mj_invite_window_new(GtkWindow *parent, MjServer *server, const MjState *state) {
  MjInviteWindow *self = g_object_new(MJ_TYPE_INVITE_WINDOW, "transient-for", parent, NULL);
  self->server = server;
  gtk_check_button_set_active(self->waits, mj_server_guests(server)->waits_for_key);
  /* The sides' codes are far apart, so that a camera does not take the wrong one. */
  mj_append(self->cards, mj_invite_card_new(server, state, state->sides->pdata[0]));
  mj_append(self->cards, mj_invite_card_new(server, state, NULL));
  mj_append(self->cards, mj_invite_card_new(server, state, state->sides->pdata[1]));
  list_networks(self);
  self->watch = g_timeout_add_seconds(LOOK_SECONDS, list_networks, self);
  g_signal_connect_swapped(server, "changed", G_CALLBACK(show), self);
  show(self);
  return GTK_WINDOW(self);
}
