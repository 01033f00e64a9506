#include "app/house-rules/mj-word-picker.h"

#include "app/widgets/mj-window-actions.h"
#include "app/widgets/mj-wrap.h"
#include "base/mj-text.h"

struct _MjWordPicker {
  GtkBox parent;
  MjRulesDocument *rules;
  MjTablePlace place;
  GtkWidget *toggles, *hint;
  GtkWidget *other; /* the entry for a word that is not offered, or NULL */
  GArray *offered;  /* MjChoice, one for each toggle; it only grows, so that the focus stays put */
};

G_DEFINE_FINAL_TYPE(MjWordPicker, mj_word_picker, GTK_TYPE_BOX)

static void set_word(MjWordPicker *self, const char *word, gboolean on) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text =
      mj_place_toggle_word(mj_rules_document_table(self->rules), self->place, word, on);
  if (!mj_rules_document_set(self->rules, self->place, text, &error))
    mj_window_toast(GTK_WIDGET(self), error->message);
}

static void on_clicked(MjWordPicker *self, GtkWidget *toggle) {
  guint position = 0;
  for (GtkWidget *earlier = toggle; (earlier = gtk_widget_get_prev_sibling(earlier));)
    position++;
  GtkWidget *popover = gtk_widget_get_ancestor(toggle, GTK_TYPE_POPOVER);
  const MjColumn *column = mj_place_column(mj_rules_document_table(self->rules), self->place);
  if (popover && column->single)
    gtk_popover_popdown(GTK_POPOVER(popover));
  set_word(self, g_array_index(self->offered, MjChoice, position).id,
           gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle)));
}

static void on_other_word(MjWordPicker *self, GtkEditable *entry) {
  g_autofree char *word = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
  set_word(self, word, TRUE);
  gtk_editable_set_text(entry, "");
}

static void offer(MjWordPicker *self, const MjChoice *choice, const MjColumn *column) {
  MJ_EACH_IN (const MjChoice, known, self->offered)
    if (mj_same(known->id, choice->id))
      return;
  GtkWidget *toggle = mj_append(self->toggles, gtk_toggle_button_new());
  g_autofree char *name = g_strdup_printf(_("%s: %s"), mj_tr(column->label), choice->label);
  gtk_button_set_child(GTK_BUTTON(toggle), mj_label_new(choice->label, NULL));
  mj_set_name(toggle, name);
  mj_add_classes(toggle, "word");
  g_signal_connect_swapped(toggle, "clicked", G_CALLBACK(on_clicked), self);
  g_array_append_vals(self->offered, choice, 1);
}

static void refresh(MjWordPicker *self) {
  const MjRuleTable *table = mj_rules_document_table(self->rules);
  if (!mj_place_exists(table, self->place))
    return;
  const MjCell *cell = mj_place_cell(table, self->place);
  g_autoptr(GArray) choices = mj_place_choices(table, self->place);
  MJ_EACH_IN (const MjChoice, choice, choices)
    offer(self, choice, mj_place_column(table, self->place));
  GtkWidget *toggle = gtk_widget_get_first_child(self->toggles);
  MJ_EACH_IN (const MjChoice, choice, self->offered) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle),
                                 cell && mj_words_have(cell->text, choice->id));
    toggle = gtk_widget_get_next_sibling(toggle);
  }
  gtk_widget_set_visible(self->hint, self->offered->len == 0);
}

static GtkWidget *first_chosen(MjWordPicker *self) {
  MJ_EACH_CHILD (toggle, self->toggles)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle)))
      return toggle;
  return NULL;
}

/* Tab stops here once, on a chosen word if there is one, and the arrow keys go from word to word.
 */
static gboolean mj_word_picker_focus(GtkWidget *widget, GtkDirectionType direction) {
  MjWordPicker *self = MJ_WORD_PICKER(widget);
  gboolean is_on_word = gtk_widget_get_focus_child(widget) == self->toggles;
  if (is_on_word && direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  if (is_on_word && direction == GTK_DIR_TAB_FORWARD)
    return self->other && gtk_widget_grab_focus(self->other);
  if (direction == GTK_DIR_TAB_FORWARD && !gtk_widget_get_focus_child(widget) && first_chosen(self))
    return gtk_widget_grab_focus(first_chosen(self));
  return GTK_WIDGET_CLASS(mj_word_picker_parent_class)->focus(widget, direction);
}

static gboolean mj_word_picker_grab_focus(GtkWidget *widget) {
  return gtk_widget_get_focus_child(widget) || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void mj_word_picker_finalize(GObject *object) {
  g_object_unref(MJ_WORD_PICKER(object)->rules);
  g_array_unref(MJ_WORD_PICKER(object)->offered);
  G_OBJECT_CLASS(mj_word_picker_parent_class)->finalize(object);
}

static void mj_word_picker_class_init(MjWordPickerClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_word_picker_finalize;
  GTK_WIDGET_CLASS(class)->focus = mj_word_picker_focus;
  GTK_WIDGET_CLASS(class)->grab_focus = mj_word_picker_grab_focus;
}

static void mj_word_picker_init(MjWordPicker *self) {
  self->offered = mj_array_new(sizeof(MjChoice), NULL);
  self->toggles = mj_append(GTK_WIDGET(self), mj_wrap_new(4));
}

GtkWidget *mj_word_picker_new(MjRulesDocument *rules, MjTablePlace place) {
  MjWordPicker *self = g_object_new(MJ_TYPE_WORD_PICKER, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, "hexpand", TRUE, NULL);
  const MjRuleTable *table = mj_rules_document_table(rules);
  const MjColumn *column = mj_place_column(table, place);
  const MjSheet *source =
      mj_table_sheet(table, column->rows_of ? column->rows_of : column->columns_of);
  g_autofree char *hint =
      source ? g_strdup_printf(_("Add some to “%s” first."), mj_tr(source->label)) : NULL;
  self->rules = g_object_ref(rules);
  self->place = place;
  self->hint = mj_append(GTK_WIDGET(self), mj_paragraph_new(hint, "quiet"));
  if (mj_column_takes_any_word(column)) {
    self->other = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Another word"), "halign",
                               GTK_ALIGN_START, NULL);
    mj_set_name(mj_append(GTK_WIDGET(self), self->other), _("Another word"));
    g_signal_connect_swapped(self->other, "activate", G_CALLBACK(on_other_word), self);
  }
  g_signal_connect_object(rules, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
