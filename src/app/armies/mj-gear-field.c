#include "app/armies/mj-gear-field.h"

#include "app/library/mj-completer.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-text.h"

struct _MjGearField {
  GtkBox parent;
  GtkLabel *label, *complaint;
  GtkBox *holder;
  GtkEditable *entry;
  MjArmyDocument *document;
  const MjCounterSpec *counter;
  gboolean is_busy; /* the entry and the army are being made to agree */
};

G_DEFINE_FINAL_TYPE(MjGearField, mj_gear_field, GTK_TYPE_BOX)

static void on_changed(MjGearField *self) {
  g_autoptr(GError) error = NULL;
  if (self->is_busy)
    return;
  self->is_busy = TRUE;
  mj_army_document_type_trait(self->document, self->counter, gtk_editable_get_text(self->entry),
                              &error);
  self->is_busy = FALSE;
  mj_label_show(self->complaint, error ? error->message : NULL);
  mj_set_class(GTK_WIDGET(self->entry), "error", error != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 error ? error->message : "", -1);
}

static MjSuggestions suggest(GtkWidget *holder, const char *text, int cursor) {
  MjGearField *self = MJ_GEAR_FIELD(gtk_widget_get_parent(holder));
  return mj_suggest_gear(mj_army_document_table(self->document), text, cursor);
}

static void mj_gear_field_finalize(GObject *object) {
  g_object_unref(MJ_GEAR_FIELD(object)->document);
  G_OBJECT_CLASS(mj_gear_field_parent_class)->finalize(object);
}

static void mj_gear_field_class_init(MjGearFieldClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_gear_field_finalize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/gear-field"));
  gtk_widget_class_bind_template_child(widget, MjGearField, label);
  gtk_widget_class_bind_template_child(widget, MjGearField, complaint);
  gtk_widget_class_bind_template_child(widget, MjGearField, holder);
  gtk_widget_class_bind_template_child(widget, MjGearField, entry);
  gtk_widget_class_bind_template_callback(widget, on_changed);
}

static void mj_gear_field_init(MjGearField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_gear_field_new(MjArmyDocument *document, const MjCounterSpec *counter) {
  MjGearField *self = g_object_new(MJ_TYPE_GEAR_FIELD, NULL);
  self->document = g_object_ref(document);
  self->counter = counter;
  gtk_label_set_text(self->label, mj_tr(counter->label));
  mj_set_name(GTK_WIDGET(self->entry), mj_tr(counter->label));
  mj_completer_attach(GTK_ENTRY(self->entry), self->holder, suggest, TRUE);
  return GTK_WIDGET(self);
}

void mj_gear_field_show(MjGearField *self, MjValue value) {
  const char *text = value.word || value.number ? mj_value_to_word(value) : "";
  if (self->is_busy)
    return;
  if (gtk_widget_get_visible(GTK_WIDGET(self->complaint))) {
    g_autofree char *news =
        g_strdup_printf(_("Not changed. %s"), gtk_label_get_text(self->complaint));
    mj_window_toast(GTK_WIDGET(self), news);
  }
  self->is_busy = TRUE;
  if (!g_str_equal(text, gtk_editable_get_text(self->entry)))
    gtk_editable_set_text(self->entry, text);
  mj_label_show(self->complaint, NULL);
  mj_set_class(GTK_WIDGET(self->entry), "error", FALSE);
  self->is_busy = FALSE;
}
