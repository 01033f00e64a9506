#include "app/log/mj-log-row.h"

#include "app/photos/mj-photo-view.h"
#include "engine/log/mj-entry-text.h"

enum { THUMBNAIL_SIDE = 112 };

struct _MjLogRow {
  GtkBox parent;
  GtkLabel *turn, *number, *summary, *sums, *working;
  GtkWidget *details, *amend_button, *undo_button;
  MjPhotoView *photo;
  MjLogItem *item;
  MjEntry *entry;
};

G_DEFINE_FINAL_TYPE(MjLogRow, mj_log_row, GTK_TYPE_BOX)

static void mj_log_row_finalize(GObject *object) {
  g_clear_pointer(&MJ_LOG_ROW(object)->entry, mj_entry_unref);
  g_clear_object(&MJ_LOG_ROW(object)->item);
  G_OBJECT_CLASS(mj_log_row_parent_class)->finalize(object);
}

/* The parent is the list's own widget, which takes the focus and is what a screen reader meets. */
static void set_open(MjLogRow *self, gboolean open) {
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
  gtk_widget_set_visible(self->details, open);
  if (item)
    gtk_accessible_update_state(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}

static void on_undo(MjLogRow *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.wind", "u", (guint)self->entry->n - 1);
}

static void on_amend(MjLogRow *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.amend", "u", (guint)self->entry->n);
}

static void mj_log_row_class_init(MjLogRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_log_row_finalize;
  g_type_ensure(MJ_TYPE_PHOTO_VIEW);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("log/log-row"));
  gtk_widget_class_bind_template_child(widget, MjLogRow, turn);
  gtk_widget_class_bind_template_child(widget, MjLogRow, number);
  gtk_widget_class_bind_template_child(widget, MjLogRow, summary);
  gtk_widget_class_bind_template_child(widget, MjLogRow, sums);
  gtk_widget_class_bind_template_child(widget, MjLogRow, working);
  gtk_widget_class_bind_template_child(widget, MjLogRow, details);
  gtk_widget_class_bind_template_child(widget, MjLogRow, undo_button);
  gtk_widget_class_bind_template_child(widget, MjLogRow, photo);
  gtk_widget_class_bind_template_child(widget, MjLogRow, amend_button);
  gtk_widget_class_bind_template_callback(widget, on_amend);
  gtk_widget_class_bind_template_callback(widget, on_undo);
}

static void mj_log_row_init(MjLogRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void mj_log_row_show(MjLogRow *self, MjBattle *battle, MjLogItem *item) {
  if (!g_set_object(&self->item, item))
    return;
  guint number = mj_log_item_number(item);
  g_clear_pointer(&self->entry, mj_entry_unref);
  g_autoptr(MjEntry) open = mj_battle_entry(battle, number);
  const MjEntry *entry = self->entry = mj_entry_naming_leaders(open, mj_battle_state(battle));
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), entry->turn);
  g_autofree char *digits = g_strdup_printf("%u", number);
  g_autofree char *summary = mj_entry_summary(entry);
  g_autofree char *sums = mj_entry_sums(entry);
  /* A side's remark on its own order is a closer instruction than the rule's. */
  gboolean is_told = entry->outcomes->len || (entry->author && entry->remark);
  g_autofree char *events = mj_entry_sentences(
      entry,
      MJ_LINES(MJ_LINE_EVENT) | MJ_LINES(MJ_LINE_OVERRULED) | MJ_LINES(MJ_LINE_ENDING) |
          MJ_LINES(MJ_LINE_CAUTION) | (is_told ? 0 : MJ_LINES(MJ_LINE_ACTION)),
      " ");
  g_autoptr(GString) second = g_string_new(entry->amended ? _("Amended") : NULL);
  g_autofree char *sender = mj_entry_sender(entry);
  mj_append_part(second, "  ·  ", sender);
  mj_append_part(second, "  ·  ", sums);
  mj_append_part(second, "  ·  ", events);
  mj_append_part(second, "  ·  ", mj_same(entry->verb, "note") ? NULL : entry->remark);

  gtk_label_set_text(self->turn, turn);
  gtk_label_set_text(self->number, digits);
  gtk_label_set_text(self->summary, summary);
  mj_set_class(GTK_WIDGET(self->summary), "heading", mj_entry_harm(entry) == MJ_HARM_LOST);
  mj_label_show(self->sums, second->str);
  mj_photo_view_show(self->photo, &entry->photo, THUMBNAIL_SIDE, entry->remark);
  set_open(self, FALSE);
  if (gtk_widget_get_parent(GTK_WIDGET(self)))
    mj_set_name(gtk_widget_get_parent(GTK_WIDGET(self)), summary);
}

void mj_log_row_set_heads_turn(MjLogRow *self, gboolean heads) {
  gtk_widget_set_visible(GTK_WIDGET(self->turn), heads);
}

void mj_log_row_toggle(MjLogRow *self) {
  g_autofree char *working = mj_entry_working(self->entry);
  g_autofree char *order = mj_entry_order_text(self->entry);
  g_autofree char *typed = g_strdup_printf(_("Order: %s"), order);
  g_autofree char *undo = g_strdup_printf(_("Undo back to before %d"), self->entry->n);
  g_autofree char *amend = g_strdup_printf(_("Amend %d"), self->entry->n);
  g_autoptr(GString) text = g_string_new(working);
  gtk_button_set_label(GTK_BUTTON(self->amend_button), amend);
  mj_append_part(text, "\n", typed);
  gtk_label_set_text(self->working, text->str);
  gtk_button_set_label(GTK_BUTTON(self->undo_button), undo);
  set_open(self, !gtk_widget_get_visible(self->details));
}

int mj_log_row_turn_of(GtkWidget *widget) {
  return MJ_IS_LOG_ROW(widget) && MJ_LOG_ROW(widget)->entry ? MJ_LOG_ROW(widget)->entry->turn : -1;
}
