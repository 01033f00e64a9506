#include "app/armies/mj-army-editor.h"

#include "app/armies/mj-army-list.h"
#include "app/armies/mj-army-widgets.h"
#include "app/armies/mj-piece-form.h"
#include "app/library/mj-editor-page.h"
#include "app/widgets/mj-window-actions.h"
#include "app/widgets/mj-wrap.h"
#include "base/mj-text.h"
#include "draft/library/mj-army-shelf.h"
#include "formats/mj-army-xml.h"
#include "rules/custom/language/mj-gear-summary.h"

/* More would crowd out the list. The rest can be typed, or chosen for a unit. */
enum { MAX_TYPE_BUTTONS = 30 };

struct _MjArmyEditor {
  GtkBox parent;
  GtkEntry *entry;
  GtkLabel *reading, *advice;
  GtkWidget *type_buttons;
  MjArmyList *list;
  MjPieceForm *form;

  MjArmyDocument *document;
  MjRuleTable *table; /* that the buttons are for; NULL if the army's has gone */
};

G_DEFINE_FINAL_TYPE(MjArmyEditor, mj_army_editor, GTK_TYPE_BOX)

void mj_print_army(GtkWidget *widget, const MjArmy *army, MjRuleTable *table) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjArmy) fitted = mj_army_fitted(army, table);
  g_autoptr(MjBattle) battle = mj_army_battle(fitted, table, &error);
  if (battle)
    mj_window_print(widget, battle);
  else
    mj_window_complain(widget, _("The army cannot be printed"), error->message);
}

static void fill_type_buttons(MjArmyEditor *self) {
  const MjSheet *types = mj_table_sheet(self->table, MJ_SHEET_TYPES);
  mj_remove_children(self->type_buttons);
  for (guint i = 0; types && i < MIN(types->rows->len, MAX_TYPE_BUTTONS); i++) {
    const MjRow *type = types->rows->pdata[i];
    g_autofree char *name = g_strdup_printf(_("Add %s"), mj_tr(type->label));
    GtkWidget *label = mj_label_new(mj_tr(type->label), NULL);
    /* The keyboard has the line above, and need not pass through each of these. */
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "focusable", FALSE, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 24);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", type->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "army.add-type");
    mj_add_classes(button, "input small");
    mj_set_name(mj_append(self->type_buttons, button), name);
  }
  const MjRow *first = types && types->rows->len ? types->rows->pdata[0] : NULL;
  g_autofree char *hint =
      first ? g_strdup_printf(_("Type units, such as “3 %s”, and press Enter"), mj_tr(first->label))
            : NULL;
  gtk_entry_set_placeholder_text(self->entry, hint ? hint : "");
  gtk_widget_set_sensitive(GTK_WIDGET(self->entry), self->table != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->reading), self->table != NULL);
}

static void enable_actions(MjArmyEditor *self) {
  static const char *const NOT_FOR_THE_SIDE[] = {"army.duplicate", "army.remove", "army.up",
                                                 "army.down"};
  for (gsize i = 0; i < G_N_ELEMENTS(NOT_FOR_THE_SIDE); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), NOT_FOR_THE_SIDE[i],
                                  mj_army_document_selected(self->document)->kind != MJ_PIECE_SIDE);
}

static void on_entry_changed(MjArmyEditor *self) {
  const char *line = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  g_autofree char *reading = NULL;
  gboolean is_read = mj_army_document_read_line(self->document, line, &reading);
  gtk_label_set_text(self->reading, reading ? reading : _("Or click a type to add one unit."));
  mj_set_class(GTK_WIDGET(self->reading), "breach", *line && !is_read);
}

static void refresh(MjArmyEditor *self) {
  const MjArmy *army = mj_army_document_army(self->document);
  MjRuleTable *table = mj_army_document_table(self->document);
  if (table != self->table || !table) {
    self->table = table;
    fill_type_buttons(self);
    on_entry_changed(self);
  }
  g_autofree char *advice = mj_army_document_advice(self->document);
  g_strdelimit(advice, "\n", ' '); /* the label limits the lines of each paragraph */
  mj_label_show(self->advice, advice);
  enable_actions(self);
  MjEditorPage *page = mj_editor_page_of(GTK_WIDGET(self));
  gtk_widget_action_set_enabled(GTK_WIDGET(page), "editor.print", table != NULL);
  g_autoptr(GString) subtitle = g_string_new(table ? mj_tr(table->name) : army->rules);
  g_autofree char *points = mj_army_points_text(army, table);
  mj_append_part(subtitle, " · ", points);
  mj_editor_page_set_title(page, mj_army_name(army), subtitle->str);
}

static gboolean ring_unless(MjArmyEditor *self, gboolean done) {
  if (!done)
    gtk_widget_error_bell(GTK_WIDGET(self));
  return done;
}

static void go_to_entry(MjArmyEditor *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void go_to_list(MjArmyEditor *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void go_to_form(MjArmyEditor *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->form));
}

static void on_entry_activate(MjArmyEditor *self) {
  const char *line = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  if (!*line)
    go_to_list(self);
  else if (ring_unless(self, mj_army_document_add_line(self->document, line)))
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
}

static void on_form_done(MjArmyEditor *self) {
  if (mj_army_document_needs_units(self->document))
    go_to_entry(self);
  else
    go_to_list(self);
}

static void add_type(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *type) {
  MjArmyEditor *self = MJ_ARMY_EDITOR(widget);
  ring_unless(self, mj_army_document_add_unit(self->document, g_variant_get_string(type, NULL)));
}

static void add_command(MjArmyEditor *self) {
  if (ring_unless(self, mj_army_document_add_command(self->document)))
    go_to_form(self);
}

static void duplicate(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_duplicate(self->document));
}

static void remove_selected(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_remove(self->document));
}

static void move_up(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_move(self->document, -1));
}

static void move_down(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_move(self->document, 1));
}

static void to_command_above(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_transfer(self->document, -1));
}

static void to_command_below(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_transfer(self->document, 1));
}

static void toggle_general(MjArmyEditor *self) {
  ring_unless(self, mj_army_document_toggle_general(self->document));
}

static void print(GtkWidget *widget) {
  MjArmyEditor *self = MJ_ARMY_EDITOR(widget);
  mj_print_army(widget, mj_army_document_army(self->document), self->table);
}

static const struct {
  const char *name;
  void (*run)(MjArmyEditor *self);
  guint key;
  GdkModifierType modifiers;
} ACTIONS[] = {
    {"army.add-command", add_command, GDK_KEY_n, GDK_CONTROL_MASK},
    {"army.duplicate", duplicate, GDK_KEY_d, GDK_CONTROL_MASK},
    {"army.remove", remove_selected, GDK_KEY_Delete},
    {"army.up", move_up, GDK_KEY_Up, GDK_ALT_MASK},
    {"army.down", move_down, GDK_KEY_Down, GDK_ALT_MASK},
    {"army.command-above", to_command_above, GDK_KEY_Page_Up, GDK_ALT_MASK},
    {"army.command-below", to_command_below, GDK_KEY_Page_Down, GDK_ALT_MASK},
    {"army.general", toggle_general, GDK_KEY_g, GDK_CONTROL_MASK},
    {"army.entry", go_to_entry, GDK_KEY_l, GDK_CONTROL_MASK},
    {"army.list", go_to_list, GDK_KEY_Escape},
    {"army.form", go_to_form, GDK_KEY_F2},
};

static void activate(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(action, ACTIONS[i].name))
      ACTIONS[i].run(MJ_ARMY_EDITOR(widget));
}

static gboolean mj_army_editor_grab_focus(GtkWidget *widget) {
  MjArmyEditor *self = MJ_ARMY_EDITOR(widget);
  gboolean is_named = mj_army_document_army(self->document)->side->name != NULL;
  return gtk_widget_grab_focus(is_named && self->table ? GTK_WIDGET(self->entry)
                                                       : GTK_WIDGET(self->form));
}

static void mj_army_editor_finalize(GObject *object) {
  g_object_unref(MJ_ARMY_EDITOR(object)->document);
  G_OBJECT_CLASS(mj_army_editor_parent_class)->finalize(object);
}

static void mj_army_editor_class_init(MjArmyEditorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_army_editor_finalize;
  widget->grab_focus = mj_army_editor_grab_focus;
  g_type_ensure(MJ_TYPE_ARMY_LIST);
  g_type_ensure(MJ_TYPE_PIECE_FORM);
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/army-editor"));
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, entry);
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, reading);
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, advice);
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, type_buttons);
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, list);
  gtk_widget_class_bind_template_child(widget, MjArmyEditor, form);
  gtk_widget_class_bind_template_callback(widget, on_entry_changed);
  gtk_widget_class_bind_template_callback(widget, on_entry_activate);
  gtk_widget_class_bind_template_callback(widget, go_to_form);
  gtk_widget_class_bind_template_callback(widget, on_form_done);
  gtk_widget_class_install_action(widget, "army.add-type", "s", add_type);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    gtk_widget_class_install_action(widget, ACTIONS[i].name, NULL, activate);
    gtk_widget_class_add_binding_action(widget, ACTIONS[i].key, ACTIONS[i].modifiers,
                                        ACTIONS[i].name, NULL);
  }
}

static void mj_army_editor_init(MjArmyEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void mj_edit_army(GtkWidget *widget, MjArmyDocument *document) {
  MjArmyEditor *self = g_object_new(MJ_TYPE_ARMY_EDITOR, NULL);
  self->document = g_object_ref(document);
  GtkWidget *page = mj_editor_page_new(MJ_EDITOR_DOCUMENT(document), GTK_WIDGET(self),
                                       (MjEditorActions){.print = print});
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "selection-changed", G_CALLBACK(enable_actions), self,
                          G_CONNECT_SWAPPED);
  refresh(self);
  mj_army_list_set_document(self->list, document);
  mj_piece_form_set_document(self->form, document);
  mj_window_push(widget, page);
}
