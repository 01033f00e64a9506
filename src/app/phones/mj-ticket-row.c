#include "app/phones/mj-ticket-row.h"

#include "engine/log/mj-entry-text.h"

struct _MjTicketRow {
  GtkBox parent;
  GtkLabel *text;
  GtkWidget *buttons, *apply;
  MjDesk *desk;
  const char *ticket; /* its id, or NULL */
};

G_DEFINE_FINAL_TYPE(MjTicketRow, mj_ticket_row, GTK_TYPE_BOX)

void mj_ticket_row_apply(MjTicketRow *self) {
  if (self->ticket && gtk_widget_get_sensitive(self->apply))
    mj_desk_apply(self->desk, self->ticket);
}

static void on_take_over(MjTicketRow *self) {
  GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
  mj_desk_take_over(self->desk, self->ticket);
  if (popover)
    gtk_popover_popdown(GTK_POPOVER(popover));
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.home", NULL);
}

static void on_refuse(MjTicketRow *self) {
  mj_desk_refuse(self->desk, self->ticket);
}

static void mj_ticket_row_class_init(MjTicketRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("phones/ticket-row"));
  gtk_widget_class_bind_template_child(widget, MjTicketRow, text);
  gtk_widget_class_bind_template_child(widget, MjTicketRow, buttons);
  gtk_widget_class_bind_template_child(widget, MjTicketRow, apply);
  gtk_widget_class_bind_template_callback(widget, mj_ticket_row_apply);
  gtk_widget_class_bind_template_callback(widget, on_take_over);
  gtk_widget_class_bind_template_callback(widget, on_refuse);
}

static void mj_ticket_row_init(MjTicketRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* Its tooltip has the whole working. */
static void describe(const MjTicket *ticket, GString *text, GString *working) {
  g_autoptr(MjEntry) entry = mj_entry_censor(ticket->trial->entry);
  gboolean is_open = !mj_ticket_has_secret_throw(ticket) && !entry->seal.piece &&
                     !mj_order_has_secret_fact(ticket->order);
  gboolean has_result = is_open && ticket->trial->status == MJ_TRIAL_DONE;
  g_autofree char *what = has_result ? mj_entry_summary(entry) : mj_text_to_string(entry->title);
  g_autofree char *sums = has_result ? mj_entry_sums(entry) : NULL;
  g_autofree char *whole = has_result ? mj_entry_working(entry) : NULL;
  g_autofree char *order = mj_order_spell(ticket->order, MJ_SPELL_OPEN);
  g_autofree char *typed = g_strdup_printf(_("Order: %s"), order);
  g_autofree char *cautions =
      is_open ? mj_entry_sentences(entry, MJ_LINES(MJ_LINE_CAUTION), " ") : NULL;
  g_autoptr(GString) wanted = g_string_new(NULL);
  MJ_EACH_IN (const MjRequest, request, ticket->trial->requests)
    if (!mj_ticket_answer(ticket, request->answer))
      mj_append_sentence(wanted, ", ", mj_text_copy(request->label));
  g_autofree char *waiting =
      wanted->len ? g_strdup_printf(_("Waiting for: %s"), wanted->str) : NULL;
  const char *const parts[] = {ticket->order->sender.name, what, waiting, cautions, sums};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    mj_append_part(text, " · ", parts[i]);
  mj_append_part(working, "\n", whole);
  mj_append_part(working, "\n", typed);
}

static void set_text(MjTicketRow *self, const char *text, const char *tooltip) {
  if (g_strcmp0(text, gtk_label_get_text(self->text)) != 0)
    gtk_label_set_text(self->text, text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->text), tooltip);
  gtk_widget_set_sensitive(self->buttons, self->ticket != NULL);
  mj_set_class(GTK_WIDGET(self->text), "quiet", !self->ticket);
}

static void set_ready(MjTicketRow *self, gboolean is_ready, gboolean has_key) {
  const char *label = has_key ? _("Apply (F12)") : _("Apply");
  gtk_widget_set_sensitive(self->apply, is_ready);
  mj_set_class(self->apply, "suggested-action", is_ready);
  if (g_strcmp0(label, gtk_button_get_label(GTK_BUTTON(self->apply))) != 0)
    gtk_button_set_label(GTK_BUTTON(self->apply), label);
}

void mj_ticket_row_show(MjTicketRow *self, MjDesk *desk, const MjTicket *ticket, gboolean has_key) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) working = g_string_new(NULL);
  self->desk = desk;
  self->ticket = ticket->id;
  describe(ticket, text, working);
  set_text(self, text->str, working->str);
  set_ready(self, ticket->trial->status == MJ_TRIAL_DONE, has_key);
}

void mj_ticket_row_show_news(MjTicketRow *self, const char *text) {
  self->ticket = NULL;
  set_text(self, text ? text : "", text);
  set_ready(self, FALSE, TRUE);
}
