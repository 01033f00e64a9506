#include "app/phones/mj-phones-bar.h"

#include "app/phones/mj-invite-window.h"
#include "app/phones/mj-ticket-row.h"
#include "engine/log/mj-entry-text.h"

struct _MjPhonesBar {
  GtkBox parent;
  GtkButton *players;
  MjTicketRow *first;
  GtkMenuButton *more;
  GtkWidget *others;
  MjServer *server;
  MjBattle *battle;
  GtkWindow *invitation; /* while it is open */
  char *trouble;         /* why serving did not resume as it was, or NULL */
};

G_DEFINE_FINAL_TYPE(MjPhonesBar, mj_phones_bar, GTK_TYPE_BOX)

static guint count_present(MjPhonesBar *self) {
  guint count = 0;
  MJ_EACH (const MjGuest, guest, mj_server_guests(self->server)->guests)
    count += guest->name && mj_server_count_pages(self->server, guest);
  return count;
}

/* With nothing in hand: trouble, or what a player last did. */
static char *news(MjPhonesBar *self) {
  guint n = mj_battle_n_entries(self->battle);
  g_autoptr(MjEntry) entry = n ? mj_battle_entry(self->battle, n) : NULL;
  if (self->trouble || mj_server_advice(self->server))
    return g_strdup(self->trouble ? self->trouble : mj_server_advice(self->server));
  if (!entry || !entry->sender.name)
    return NULL;
  g_autofree char *summary = mj_entry_summary(entry);
  g_autofree char *actions = mj_entry_sentences(entry, MJ_LINES(MJ_LINE_ACTION), " ");
  GString *text = g_string_new(entry->sender.name);
  mj_append_part(text, " · ", summary);
  mj_append_part(text, " · ", actions);
  return g_string_free(text, FALSE);
}

static const MjTicket *foremost(const GPtrArray *tickets) {
  MJ_EACH (const MjTicket, ticket, tickets)
    if (ticket->status == MJ_TICKET_READY)
      return ticket;
  return tickets->len ? tickets->pdata[0] : NULL;
}

static void show_others(MjPhonesBar *self, const GPtrArray *tickets, const MjTicket *first) {
  GtkWidget *row = gtk_widget_get_first_child(self->others);
  MJ_EACH (const MjTicket, ticket, tickets) {
    if (ticket == first)
      continue;
    if (!row)
      row = mj_append(self->others, g_object_new(MJ_TYPE_TICKET_ROW, NULL));
    mj_ticket_row_show(MJ_TICKET_ROW(row), mj_server_desk(self->server), ticket, FALSE);
    row = gtk_widget_get_next_sibling(row);
  }
  for (GtkWidget *spare = row; spare; spare = row) {
    row = gtk_widget_get_next_sibling(spare);
    gtk_box_remove(GTK_BOX(self->others), spare);
  }
  g_autofree char *count = g_strdup_printf("+%u", MAX(tickets->len, 1) - 1);
  gtk_menu_button_set_label(self->more, count);
  gtk_widget_set_sensitive(GTK_WIDGET(self->more), tickets->len > 1);
  if (tickets->len <= 1)
    gtk_menu_button_popdown(self->more);
}

static void show(MjPhonesBar *self) {
  const GPtrArray *tickets = mj_desk_tickets(mj_server_desk(self->server));
  const MjTicket *first = foremost(tickets);
  guint present = count_present(self);
  if (present)
    g_clear_pointer(&self->trouble, g_free);
  g_autofree char *text = news(self);
  g_autofree char *players = g_strdup_printf(ngettext("%u phone…", "%u phones…", present), present);
  gtk_widget_set_visible(GTK_WIDGET(self), mj_server_is_open(self->server) || self->trouble);
  if (g_strcmp0(players, gtk_button_get_label(self->players)) != 0)
    gtk_button_set_label(self->players, players);
  if (first)
    mj_ticket_row_show(self->first, mj_server_desk(self->server), first, TRUE);
  else
    mj_ticket_row_show_news(self->first, text);
  show_others(self, tickets, first);
}

void mj_phones_bar_apply(MjPhonesBar *self) {
  mj_ticket_row_apply(self->first);
}

void mj_phones_bar_invite(MjPhonesBar *self) {
  g_clear_pointer(&self->trouble, g_free);
  if (!self->invitation)
    g_set_weak_pointer(&self->invitation,
                       mj_invite_window_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                            self->server, mj_battle_state(self->battle)));
  gtk_window_present(self->invitation);
  show(self);
}

/* Only where it was: the umpire may since have carried the laptop to a network that is less safe.
 */
static void resume(MjPhonesBar *self) {
  const MjGuestList *guests = mj_server_guests(self->server);
  guint16 port = guests->port;
  if (!mj_server_open(self->server, guests->address, 0, NULL))
    self->trouble = g_strdup_printf(
        _("The phones were served at %s, which cannot be used now. Invite the players again."),
        guests->address);
  else if (guests->port != port)
    self->trouble = g_strdup(
        _("Another program has the port that the phones knew. Show the players their new links."));
}

static void mj_phones_bar_dispose(GObject *object) {
  MjPhonesBar *self = MJ_PHONES_BAR(object);
  if (self->invitation)
    gtk_window_destroy(self->invitation);
  g_clear_weak_pointer(&self->invitation);
  G_OBJECT_CLASS(mj_phones_bar_parent_class)->dispose(object);
  if (self->server)
    g_signal_handlers_disconnect_by_data(self->server, self);
  g_clear_object(&self->server);
  g_clear_pointer(&self->trouble, g_free);
}

static void mj_phones_bar_class_init(MjPhonesBarClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_phones_bar_dispose;
  g_type_ensure(MJ_TYPE_TICKET_ROW);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("phones/phones-bar"));
  gtk_widget_class_bind_template_child(widget, MjPhonesBar, players);
  gtk_widget_class_bind_template_child(widget, MjPhonesBar, first);
  gtk_widget_class_bind_template_child(widget, MjPhonesBar, more);
  gtk_widget_class_bind_template_child(widget, MjPhonesBar, others);
}

static void mj_phones_bar_init(MjPhonesBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

gboolean mj_phones_bar_is_wanted(MjStore *store) {
  return !mj_battle_is_frozen(mj_store_battle(store)) && mj_guest_list_exists(mj_store_path(store));
}

MjPhonesBar *mj_phones_bar_new(MjStore *store, MjDraft *draft) {
  MjPhonesBar *self = g_object_new(MJ_TYPE_PHONES_BAR, NULL);
  self->battle = mj_store_battle(store);
  self->server = mj_server_new(store, draft);
  g_signal_connect_swapped(self->server, "changed", G_CALLBACK(show), self);
  if (mj_server_guests(self->server)->is_open)
    resume(self);
  show(self);
  return self;
}
