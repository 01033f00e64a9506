#include "app/phones/mj-invite-card.h"

#include "phones/net/mj-qr-code.h"

#include <string.h>

struct _MjInviteCard {
  GtkBox parent;
  GtkLabel *title, *link, *note;
  GtkWidget *code, *copy, *renew, *players;
  MjServer *server;
  const MjState *state;
  const char *side;       /* its id, or NULL */
  char *address;          /* the link, or "" while there is none */
  cairo_surface_t *image; /* or NULL */
  char *fault;            /* why there is none, or NULL */
  char *listed;           /* what the rows of players say */
};

G_DEFINE_FINAL_TYPE(MjInviteCard, mj_invite_card, GTK_TYPE_BOX)

/* Each square is a whole number of pixels, so that all are alike. */
static void draw_code(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                      void *data) {
  const MjInviteCard *self = data;
  if (!self->image)
    return;
  int squares = cairo_image_surface_get_width(self->image);
  int scale = MAX(MIN(width, height) / squares, 1);
  int left = (width - scale * squares) / 2;
  int top = (height - scale * squares) / 2;
  cairo_translate(cr, left, top);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, self->image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

static void show_link(MjInviteCard *self) {
  g_autofree char *link =
      mj_server_is_open(self->server) ? mj_server_link(self->server, self->side) : g_strdup("");
  g_autoptr(GError) error = NULL;
  gtk_widget_set_sensitive(self->copy, *link);
  gtk_actionable_set_action_target(
      GTK_ACTIONABLE(self->renew), "s",
      mj_guest_list_link(mj_server_guests(self->server), self->side)->token);
  if (g_strcmp0(link, self->address) == 0)
    return;
  g_autoptr(GString) lines = g_string_new(link);
  if (*link) /* the token has a line to itself */
    g_string_insert_c(lines, strrchr(link, '/') + 1 - link, '\n');
  gtk_label_set_text(self->link, lines->str);
  mj_set_name(GTK_WIDGET(self->link), link);
  g_free(self->address);
  self->address = g_strdup(link);
  g_clear_pointer(&self->image, cairo_surface_destroy);
  self->image = *link ? mj_qr_code_new(link, &error) : NULL;
  g_free(self->fault);
  self->fault = error ? g_strdup(error->message) : NULL;
  gtk_widget_queue_draw(self->code);
}

static char *describe(MjInviteCard *self, const MjGuest *player) {
  GString *text = g_string_new(mj_server_count_pages(self->server, player) ? _("Connected")
                                                                           : _("Not connected"));
  g_auto(GStrv) ids = mj_words_split(player->commands);
  for (guint i = 0; ids[i]; i++)
    if (mj_find(self->state, ids[i]))
      mj_append_part(text, " · ", mj_tr(mj_name(mj_find(self->state, ids[i]))));
  return g_string_free(text, FALSE);
}

static void add_player(MjInviteCard *self, const MjGuest *player) {
  g_autofree char *about = describe(self, player);
  g_autofree char *name = g_strdup_printf(_("Send %s away"), player->name);
  GtkWidget *row = mj_append(self->players, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *words = mj_append(row, mj_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *button = mj_append(row, gtk_button_new_from_icon_name("window-close-symbolic"));
  gtk_widget_set_hexpand(words, TRUE);
  mj_append(words, mj_label_new(player->name, "heading"));
  mj_append(words, mj_label_new(about, "small quiet"));
  mj_add_classes(button, "flat");
  mj_set_name(button, name);
  gtk_widget_set_tooltip_text(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", player->token);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "invite.withdraw");
}

/* The rows are made afresh only when they would differ, so that the focus stays on one. */
static void show_players(MjInviteCard *self) {
  g_autoptr(GPtrArray) players = g_ptr_array_new();
  g_autoptr(GString) listed = g_string_new(NULL);
  MJ_EACH (MjGuest, guest, mj_server_guests(self->server)->guests)
    if (guest->name && guest->side == self->side) {
      g_autofree char *about = describe(self, guest);
      g_string_append_printf(listed, "%s %s\n", guest->token, about);
      g_ptr_array_add(players, guest);
    }
  if (g_strcmp0(listed->str, self->listed) == 0)
    return;
  g_free(self->listed);
  self->listed = g_strdup(listed->str);
  mj_remove_children(self->players);
  MJ_EACH (const MjGuest, player, players)
    add_player(self, player);
}

void mj_invite_card_update(MjInviteCard *self) {
  const MjGuestList *guests = mj_server_guests(self->server);
  guint pages = mj_server_count_pages(self->server, mj_guest_list_link(guests, self->side));
  g_autofree char *note = g_strdup_printf(
      self->side ? ngettext("%u phone is joining", "%u phones are joining", pages)
                 : ngettext("%u screen is watching", "%u screens are watching", pages),
      pages);
  show_link(self);
  show_players(self);
  mj_label_show(self->note, self->fault ? self->fault : pages ? note : NULL);
}

static void on_copy(MjInviteCard *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->address);
}

static void mj_invite_card_finalize(GObject *object) {
  MjInviteCard *self = MJ_INVITE_CARD(object);
  g_clear_pointer(&self->image, cairo_surface_destroy);
  g_free(self->fault);
  g_free(self->listed);
  g_free(self->address);
  G_OBJECT_CLASS(mj_invite_card_parent_class)->finalize(object);
}

static void mj_invite_card_class_init(MjInviteCardClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_invite_card_finalize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("phones/invite-card"));
  gtk_widget_class_bind_template_child(widget, MjInviteCard, title);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, code);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, link);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, copy);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, renew);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, note);
  gtk_widget_class_bind_template_child(widget, MjInviteCard, players);
  gtk_widget_class_bind_template_callback(widget, on_copy);
}

static void mj_invite_card_init(MjInviteCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->code), draw_code, self, NULL);
}

static void name_for(GtkWidget *widget, const char *title, const char *what) {
  g_autofree char *name = g_strdup_printf(_("%s: %s"), title, what);
  mj_set_name(widget, name);
}

GtkWidget *mj_invite_card_new(MjServer *server, const MjState *state, const MjPiece *side) {
  MjInviteCard *self = g_object_new(MJ_TYPE_INVITE_CARD, NULL);
  const char *title = side ? mj_tr(mj_name(side)) : _("To watch");
  self->server = server;
  self->state = state;
  self->side = side ? side->id : NULL;
  gtk_label_set_text(self->title, title);
  gtk_box_insert_child_after(GTK_BOX(self),
                             mj_stripe_new(side ? mj_side_colour(state, side) : (GdkRGBA){0}, 4),
                             GTK_WIDGET(self->title));
  name_for(self->code, title, _("QR code"));
  name_for(self->copy, title, _("Copy the link"));
  name_for(self->renew, title, _("New link"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->renew), "s", "");
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->renew), "invite.withdraw");
  return GTK_WIDGET(self);
}
